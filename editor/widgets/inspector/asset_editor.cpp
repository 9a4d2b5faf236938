#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/sheets/sprite_sheet.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/asset_files.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/editors.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace feelsmith {
namespace {

/// The file's name as a button that chooses another, and what is wrong with the file, if anything.
class AssetEditor final : public QWidget {
public:
    AssetEditor(Workspace& workspace, std::string path, AssetKind kind, const QString& name)
        : m_workspace(workspace), m_path(std::move(path)), m_kind(kind) {
        m_choose->setAccessibleName(name);
        m_choose->setProperty("role", "field");
        m_choose->setFocusPolicy(Qt::TabFocus);
        m_choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_locate->setFocusPolicy(Qt::TabFocus);
        m_problem->setWordWrap(true);
        m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setFocusProxy(m_choose);
        setAcceptDrops(true);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(4);
        column->addWidget(sideBySide({m_choose, m_clear}));
        column->addWidget(m_problem);
        column->addWidget(m_locate);

        for (QPushButton* button : {m_choose, m_locate}) {
            connect(button, &QPushButton::clicked, this,
                    [this] { chooseAsset(m_workspace, std::string(m_path), window()); });
        }
        connect(m_clear, &QToolButton::clicked, this, [this] { m_workspace.set(m_path, std::string()); });
        connect(&workspace.library(), &AssetLibrary::changed, this, [this] { showFile(m_file); });
    }

    void showFile(const std::string& file) {
        m_file = file;
        const std::string problem = file.empty() ? "" : m_workspace.library().problem(m_kind, file);
        m_choose->setText(file.empty() ? tr("Choose or drop…")
                                       : theme::plainCaption(QFileInfo(qtText(file)).fileName()));
        m_choose->setToolTip(theme::plainTip(qtText(file)));
        m_choose->setIcon(problem.empty() ? theme::icon("folder-open")
                                          : theme::icon("triangle-alert", theme::kWarning));
        m_clear->setEnabled(!file.empty());
        m_problem->setText(qtText(problem));
        m_problem->setVisible(!problem.empty());
        m_locate->setVisible(!problem.empty());
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        const QStringList files = meantBy(*event);
        event->setAccepted(files.size() == 1 && looksLike(m_kind, files.front()));
    }

    void dropEvent(QDropEvent* event) override {
        useAsset(m_workspace, std::string(m_path), meantBy(*event).value(0));
    }

private:
    /// A picture with its JSON, or all of a numbered run, are one asset.
    QStringList meantBy(const QDropEvent& event) const {
        const QStringList files = filesIn(*event.mimeData());
        return m_kind >= AssetKind::Picture ? withSheetsWhole(files) : files;
    }

    Workspace& m_workspace;
    std::string m_path;
    AssetKind m_kind;
    std::string m_file;
    QPushButton* m_choose = new QPushButton;
    QToolButton* m_clear = theme::iconButton("x", tr("Use no file"));
    QLabel* m_problem = theme::plainLabel({}, "warning");
    QPushButton* m_locate = new QPushButton(tr("Locate…"));
};

} // namespace

Editor makeAssetEditor(Workspace& workspace, const std::string& path, AssetKind kind, const QString& name) {
    auto* editor = new AssetEditor(workspace, path, kind, name);
    return {editor, [editor](const Value& value) { editor->showFile(std::get<std::string>(value)); }};
}

} // namespace feelsmith
