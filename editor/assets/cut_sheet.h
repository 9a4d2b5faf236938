#pragma once

#include "feelsmith/formats/sheets/sheet_grid.h"
#include "feelsmith/formats/sheets/sheet_page.h"
#include "feelsmith/preset/assets.h"
#include "feelsmith/scenes/picture/sheet.h"

namespace feelsmith {

/// Whether an asset parameter is the picture of an effect, whose frames the runtime plays.
bool isFlipbook(const AssetUse& use);
/// The look that an asset parameter is the file of. A backdrop's has nothing else.
Look lookOf(const Preset& preset, const AssetUse& use);
/// The same for two looks exactly where their SheetFacts are.
std::string factsKeyOf(const Look& look);

/// Which frames are wanted from a picture or a sheet.
struct SheetCut {
    std::string file;
    SheetGrid grid;        ///< As it is given, for a plain picture.
    std::string animation; ///< Empty takes all frames.

    static SheetCut of(const Look& look);
    static SheetCut of(const Preset& preset, const AssetUse& use);
    /// Its page is no file, so its name says how to make it again.
    std::string pageName() const;
    static std::optional<SheetCut> ofPage(std::string_view name);
};

/// The frames that a SheetCut asks for, and where they lie for drawing.
struct CutSheet {
    /// `listed` is the file's own list of frames; without one, `picture` is cut as a grid.
    CutSheet(SheetCut cut, std::shared_ptr<const SpriteSheet> listed, const QImage& picture);

    SheetCut cut;
    std::shared_ptr<const SpriteSheet> sheet; ///< Null where it cannot be cut.
    std::string problem;                      ///< Why not, unless the file itself is missing or broken.
    std::optional<SheetGrid> grid;            ///< Of a plain picture, complete.
    SpriteSheet::Animation played;            ///< All frames, where the sheet lacks the animation.
    std::optional<SheetPage> page;            ///< None where the artist's picture does as it is.

    /// For an effect; none where the runtime's own grid does.
    std::optional<Strip> stripFor(std::string_view entry) const;
    SheetFacts factsFor(const Look& look) const;
    /// The frames of an animation, placed in shares of `size`. `pivotOf` gives pixels within a frame.
    std::vector<PictureFrame>
    framesOf(const SpriteSheet::Animation& animation, QSizeF size,
             const std::function<QPointF(const SpriteSheet::Frame&)>& pivotOf) const;
};

} // namespace feelsmith
