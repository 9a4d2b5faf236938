#include "feelsmith/assets/animation_names.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/inspector/editors.h"
#include "feelsmith/widgets/sheets/sheet_parameters.h"

#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace feelsmith {
namespace {

/// It holds only the current name until it is used, since a sheet may have thousands of frames.
class AnimationBox final : public QComboBox {
public:
    AnimationBox(Workspace& workspace, std::string path) : m_workspace(workspace), m_path(std::move(path)) {
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMaxVisibleItems(18);
        connect(this, &QComboBox::activated, this,
                [this] { chooseAnimation(m_workspace, art(), currentData().toString().toStdString()); });
    }

    void showOnly(const std::string& name) {
        clear();
        add(name);
    }

    void showPopup() override {
        fill();
        QComboBox::showPopup();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        fill();
        QComboBox::keyPressEvent(event);
    }

private:
    AssetUse art() const { return artOf(m_workspace.preset(), parentOf(m_path)).value_or(AssetUse()); }

    void add(const std::string& name) {
        addItem(!name.empty()
                    ? qtText(name)
                    : (nameOf(parentOf(m_path)) == "look" ? tr("Idle, or the first") : tr("All frames")),
                qtText(name));
    }

    void fill() {
        const Preset& preset = m_workspace.preset();
        const AssetUse use = art();
        const auto cut = m_workspace.library().cut(SheetCut::of(preset, use));
        std::vector<std::string> names = isFlipbook(use)
                                             ? std::vector<std::string>()
                                             : animationsOf(lookOf(preset, use), m_workspace.library());
        if (names.empty() && cut->sheet) {
            std::ranges::transform(cut->sheet->animations, std::back_inserter(names),
                                   &SpriteSheet::Animation::name);
        }
        showOnly("");
        for (const std::string& name : names) {
            add(name);
        }
        if (cut->sheet) {
            insertSeparator(count());
            for (const SpriteSheet::Frame& frame : cut->sheet->frames) {
                add(frame.name);
            }
        }
        const QString current = qtText(preset.get<std::string>(m_path));
        if (findData(current) < 0) {
            insertItem(1, current, current);
        }
        setCurrentIndex(findData(current));
    }

    Workspace& m_workspace;
    std::string m_path;
};

} // namespace

Editor makeAnimationEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* box = new AnimationBox(workspace, path);
    box->setAccessibleName(name);
    return {box, [box](const Value& value) { box->showOnly(std::get<std::string>(value)); }};
}

Editor withAnimationList(Workspace& workspace, const std::string& path, const Editor& text) {
    QToolButton* button = theme::iconButton("chevron-down", QObject::tr("Choose an animation"));
    QObject::connect(button, &QToolButton::clicked, button, [&workspace, path, button] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const std::string& name : animationsOf(workspace.preset(), workspace.library())) {
            menu->addAction(theme::plainCaption(qtText(name)), button,
                            [&workspace, path, name] { workspace.set(path, name); });
        }
        if (menu->isEmpty()) {
            menu->addAction(QObject::tr("No look has named animations"))->setEnabled(false);
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return {sideBySide({text.widget, button}), [&workspace, path, text, button](const Value& value) {
                text.show(value);
                button->setVisible(workspace.preset().get<std::string>(joinPath(parentOf(path), "channel")) ==
                                   "animation");
            }};
}

} // namespace feelsmith
