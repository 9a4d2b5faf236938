#include "feelsmith/widgets/curve/curve_commands.h"

#include "feelsmith/document/editing/easings.h"
#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/curve/grips.h"

#include <QClipboard>
#include <QGuiApplication>

namespace feelsmith {
namespace {

/// Edits all keys of the active curve, and leaves none selected.
void editWhole(CurveSet& curves, const QString& label, const std::function<void(KeyList&)>& edit) {
    curves.editActive(label, [&](KeyList& list) {
        list.selectAll();
        edit(list);
        list.selected.clear();
    });
}

} // namespace

void addKey(CurveSet& curves, std::optional<double> time) {
    curves.editActive(QObject::tr("Add key"), [time](KeyList& list) {
        const std::size_t last = list.keys.size() - 1;
        const std::size_t next = std::min(list.selected.empty() ? 1 : *list.selected.rbegin() + 1, last);
        const double halfway =
            last == 0 ? list.keys[0].t + 1 : (list.keys[next - 1].t + list.keys[next].t) / 2;
        list.insertAt(denoised(time.value_or(halfway)));
    });
}

void selectAllKeys(CurveSet& curves) {
    std::vector<KeyList> lists = curves.lists();
    for (std::size_t i = 0; i < lists.size(); ++i) {
        if (curves.showsKeys(i)) {
            lists[i].selectAll();
        }
    }
    curves.apply({}, std::move(lists));
}

void flipKeys(CurveSet& curves, CurvePoint factor) {
    const bool whole = curves.selectedKeys().size() < 2;
    const auto [times, values] = boundsOf(whole ? curves.active().list.keys : curves.selectedKeys());
    const CurvePoint middle{(times.min + times.max) / 2, (values.min + values.max) / 2};
    const auto flip = [&](KeyList& list) { list.scale(middle, factor); };
    whole ? editWhole(curves, QObject::tr("Flip curve"), flip)
          : curves.editSelected(QObject::tr("Flip keys"), flip);
}

void editTangents(CurveSet& curves, const std::function<void(KeyList&)>& edit) {
    const QString label = QObject::tr("Set tangents");
    curves.selectedKeys().empty() ? editWhole(curves, label, edit) : curves.editSelected(label, edit);
}

void copyKeys(const CurveSet& curves) {
    const OpenCurve& active = curves.active();
    const BakedCurve copied =
        active.list.selected.empty() ? active.baked : BakedCurve({active.list.selectedKeys()});
    QGuiApplication::clipboard()->setText(qtText(writeJson(toJson(copied))));
}

void pasteKeys(CurveSet& curves, std::optional<double> time) {
    const QString label = QObject::tr("Paste curve");
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    const OpenCurve& active = curves.active();
    try {
        Curve pasted{.ease = easingIn(text)};
        if (text.startsWith('{')) {
            pasted = std::get<BakedCurve>(fromJson(active.path, parseJson(text.toStdString()))).curve();
        } else if (pasted.ease.empty()) {
            throw Refusal(
                "", "the clipboard holds neither keys nor an easing such as cubic-bezier(0.3, 0, 0, 1)");
        }
        if (pasted.keys.empty()) {
            curves.replaceActive(label, withEasing(active.baked.curve(), pasted.ease));
            return;
        }
        KeyList keys{pasted.keys};
        keys.selectAll();
        if (time) {
            keys.move({*time - keys.keys.front().t, 0});
        }
        curves.editActive(label, [&](KeyList& list) { list.paste(keys.keys); });
    } catch (const Refusal& refusal) {
        emit curves.workspace().refused(QString::fromUtf8(refusal.what()));
    }
}

} // namespace feelsmith
