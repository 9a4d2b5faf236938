#include "feelsmith/widgets/curve/key_entry.h"

#include "feelsmith/document/editing/arithmetic.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/math/words.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/curve/curve_set.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace feelsmith {
namespace {

constexpr std::array kParts{&Key::t, &Key::v, &Key::in, &Key::out};
constexpr std::size_t kFirstSlope = 2;

} // namespace

KeyEntry::KeyEntry(CurveSet& curves, QWidget* canvas) : QFrame(canvas), m_curves(curves) {
    setProperty("role", "card");
    setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->setSpacing(5);
    const std::array names{tr("Time"), tr("Value"), tr("In"), tr("Out")};
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        m_fields[i] = new QLineEdit;
        m_fields[i]->setAccessibleName(names[i]);
        m_fields[i]->setFixedWidth(56);
        row->addWidget(theme::plainLabel(names[i], "label"));
        row->addWidget(m_fields[i]);
    }
    connect(&curves, &CurveSet::changed, this, &KeyEntry::dismiss);
    hide();
}

void KeyEntry::open() {
    const std::vector<Key> keys = m_curves.selectedKeys();
    if (keys.empty()) {
        return;
    }
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const double first = keys.front().*kParts[i];
        const bool shared =
            std::ranges::all_of(keys, [&](const Key& key) { return key.*kParts[i] == first; });
        m_fields[i]->setText(!shared ? QString() : (std::isinf(first) ? "step" : qtText(numberText(first))));
        m_fields[i]->setCursorPosition(0);
    }
    adjustSize();
    move(std::max(0, (parentWidget()->width() - width()) / 2), 4);
    show();
    m_fields.front()->setFocus();
    m_fields.front()->selectAll();
}

bool KeyEntry::commit() {
    try {
        m_curves.editSelected(tr("Type key"), [this](KeyList& list) {
            for (const std::size_t index : list.selected) {
                Key& key = list.keys[index];
                for (std::size_t i = 0; i < m_fields.size(); ++i) {
                    const QString typed = m_fields[i]->text().trimmed().toLower();
                    if (!m_fields[i]->isModified() || typed.isEmpty()) {
                        continue;
                    }
                    const bool slope = i >= kFirstSlope;
                    key.*kParts[i] =
                        slope && typed == "step" ? kStep : readTypedNumber(typed, {key.*kParts[i]});
                    if (slope) {
                        key.mode = key.in == key.out ? TangentMode::Free : TangentMode::Broken;
                    }
                }
            }
            list.settle();
        });
    } catch (const Refusal& refusal) {
        emit m_curves.workspace().refused(QString::fromUtf8(refusal.what()));
        return false;
    }
    return true;
}

void KeyEntry::dismiss() {
    if (isAncestorOf(window()->focusWidget())) {
        parentWidget()->setFocus();
    }
    hide();
}

void KeyEntry::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        commit();
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

bool KeyEntry::focusNextPrevChild(bool next) {
    const auto index = std::ranges::find(m_fields, focusWidget()) - m_fields.begin() + (next ? 1 : -1);
    if (index >= 0 && index < std::ssize(m_fields)) {
        m_fields[index]->setFocus(Qt::TabFocusReason);
    } else if (commit()) {
        stepSelection(m_curves, next ? 1 : -1, false);
        open();
    }
    return true;
}

void stepSelection(CurveSet& curves, int direction, bool extend) {
    curves.editActive({}, [&](KeyList& list) {
        const std::size_t count = list.keys.size();
        std::size_t index = direction > 0 ? 0 : count - 1;
        if (!list.selected.empty()) {
            index =
                (direction > 0 ? *list.selected.rbegin() + 1 : *list.selected.begin() + count - 1) % count;
        }
        if (!extend) {
            list.selected.clear();
        }
        list.selected.insert(index);
    });
}

} // namespace feelsmith
