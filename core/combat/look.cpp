#include "feelsmith/combat/look.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

template <class T>
void declareLook(Fields<T>& fields, std::initializer_list<double> cell) {
    fields.asset(&T::file, "file", AssetKind::PictureOrModel,
                 "A picture, a sprite sheet or its JSON, numbered pictures (run_#.png) or a glTF model. With "
                 "none, the built-in look is used.");
    fields
        .number(&T::size, "size", 3, extent(0.25, 12), "Width of the picture, of one cell, or of the model.")
        .when("file");
    fields
        .vector(&T::cell, "cell", cell, pixels(0, 256), "Size of a sheet's cells; 0 uses the whole picture.")
        .when("file");
    fields.since(5);
    fields.number(&T::margin, "margin", 0, pixels(0, 16), "Empty border around a sheet's cells.")
        .when("file");
    fields.number(&T::spacing, "spacing", 0, pixels(0, 16), "Gap between a sheet's cells.").when("file");
    fields.text(&T::animation, "animation", 256, "The animation, or the one frame, that it shows at rest.")
        .when("file");
    fields.flag(&T::ownPivot, "own_pivot", true, "Where a sheet's JSON gives pivots, stand on those.")
        .when("file");
    fields.since(kFirstDrawingRuntime);
    fields
        .text(&T::rows, "rows", 256,
              "The state or animation that each row of the sheet shows, with commas between. Empty uses the "
              "usual order.")
        .when("file");
    fields
        .choice(&T::pivot, "pivot", {"bottom", "centre"},
                "The point of the picture that stands at the object's position.")
        .when("file");
    fields
        .number(&T::frameRate, "frame_rate", 20, {"Hz", {0, 240}, {0, 60}},
                "Frames a second, where the file gives them no times.")
        .when("file");
    fields.flag(&T::sharp, "sharp", true, "Keep pixels sharp in place of smoothing them.").when("file");
}

} // namespace

void declare(Fields<Look>& fields) {
    declareLook(fields, {0, 0});
}
void declare(Fields<Sheet>& fields) {
    declareLook(fields, {48, 48});
}

} // namespace feelsmith
