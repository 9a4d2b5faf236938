#pragma once

#include "feelsmith/widgets/common/background.h"

#include <QWidget>

#include <array>
#include <optional>

namespace feelsmith {

class NumberField;
class Workspace;
struct Tuning;

/// The height of each jump and its time to the apex, to type or to scrub, under the arcs of the scene `jump`.
/// Like a drag of an arc, they move the jump speed and gravity.
class JumpBar : public QWidget {
    Q_OBJECT

public:
    JumpBar(Workspace& workspace, QWidget* parent);

private:
    enum Figure { Height, Time };

    struct Wish {
        bool held = false;
        std::array<double, 2> figures{};
    };

    void addField(bool held, Figure figure);
    NumberField* fieldOf(bool held, Figure figure) const { return m_fields[held ? 1 : 0][figure]; }
    void propose(bool held, Figure figure, double value);
    void scrubTo(const Wish& wish);
    Background::Work solving();
    void refresh();

    Workspace& m_workspace;
    Background m_solver;
    std::array<std::array<NumberField*, 2>, 2> m_fields{};
    std::optional<Wish> m_wish;               ///< What was typed, until it has been solved.
    std::shared_ptr<const Tuning> m_scrubbed; ///< As it was when a scrub began.
};

} // namespace feelsmith
