#pragma once

#include "feelsmith/document/editing/keys.h"

#include <QObject>

#include <functional>

namespace feelsmith {

class Workspace;

/// One curve in the editor.
struct OpenCurve {
    std::string path;
    BakedCurve baked;
    BakeError error;
    KeyList list;
    bool visible = true;

    /// The worst error as a share of the range of values.
    double errorShare() const;
};

/// The curves of the selected entry, with their selected keys. Every edit goes straight to the document.
class CurveSet : public QObject {
    Q_OBJECT

public:
    explicit CurveSet(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    const std::vector<OpenCurve>& curves() const { return m_curves; }
    /// The curve that takes new keys and shows its bake. Only while there are curves.
    const OpenCurve& active() const { return m_curves[m_active]; }
    std::size_t activeIndex() const { return m_active; }
    void activate(std::size_t index);
    void setVisible(std::size_t index, bool visible);
    /// Whether a curve's keys are drawn and can be picked. An easing shows keys only while it is active.
    bool showsKeys(std::size_t index) const;

    /// A copy of each curve's keys and selection, to change and hand to `apply`.
    std::vector<KeyList> lists() const;
    /// Takes the selections, and writes the curves whose keys changed as one edit.
    void apply(const QString& label, std::vector<KeyList> lists);
    /// Applies `edit` to each curve that has selected keys.
    void editSelected(const QString& label, const std::function<void(KeyList&)>& edit);
    /// Applies `edit` to the active curve, and clears the selection of the others.
    void editActive(const QString& label, const std::function<void(KeyList&)>& edit);
    void replaceActive(const QString& label, const Curve& curve);

    std::vector<Key> selectedKeys() const;

signals:
    /// These are the curves of another entry.
    void reopened();
    void changed();

private:
    void follow();

    Workspace& m_workspace;
    std::vector<OpenCurve> m_curves;
    std::size_t m_active = 0;
};

} // namespace feelsmith
