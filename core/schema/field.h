#pragma once

#include "feelsmith/schema/problem.h"
#include "feelsmith/schema/value.h"

#include <functional>

namespace feelsmith {

class Binder;

enum class Kind {
    Switch,     ///< bool
    Number,     ///< double
    Integer,    ///< double with no fraction
    Vector,     ///< Numbers, as many as the default has
    Colour,     ///< string
    Text,       ///< string
    Choice,     ///< string, one of `options`
    Reference,  ///< string, an entry of one of the collections in `options`
    Asset,      ///< string, a path relative to the preset
    Curve,      ///< BakedCurve
    Custom,     ///< A number, switch or colour; `Preset::field` narrows it to the kind that it holds
    Record,     ///< Group of `fields`
    Collection, ///< Group of entries that the designer names
};

enum class AssetKind { Font, Sound, Picture, PictureOrModel };

struct Range {
    double min = 0;
    double max = 0;

    /// Never holds NaN.
    bool contains(double number) const { return number >= min && number <= max; }
};

struct Quantity {
    std::string unit; ///< As shown after the number; `s` marks a duration and `gain` a linear volume.
    Range limits;     ///< Values outside are refused.
    Range slider;     ///< The useful part.
};

/// The one declaration of a parameter, record or collection. Everything generic is driven by it.
struct Field {
    std::string key;
    Kind kind = Kind::Record;
    std::string help;
    Value initial; ///< The default.
    Quantity quantity;
    std::vector<std::string> options;
    AssetKind asset = AssetKind::Font;
    /// A record's parameters. In a collection: the field of any entry, then those of reserved names.
    std::vector<Field> fields;
    /// For a record whose parameters constrain each other; the problem's place is a key of the record.
    std::function<std::optional<Problem>(const Group&)> rule;
    /// Writes a valid value into the struct that the core reads.
    std::function<void(void* owner, const Value&, Binder&)> assign;

    bool isGroup() const { return kind == Kind::Record || kind == Kind::Collection; }
    /// The field of a record's parameter or a collection's entry; null for a key that a record lacks.
    const Field* child(std::string_view name) const;
};

} // namespace feelsmith
