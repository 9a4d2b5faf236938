#pragma once

#include "feelsmith/schema/problem.h"
#include "feelsmith/schema/value.h"

#include <functional>

namespace feelsmith {

class Binder;

#ifdef FEELSMITH_WEB
/// Takes anything and keeps nothing, so that the web's download is without what only the editor reads.
struct Unread {
    constexpr Unread(const auto&... /*parts*/) {}
};
template <class T>
using ForEditor = Unread;
using UnitText = std::string_view;
#else
template <class T>
using ForEditor = T;
using UnitText = std::string;
#endif

enum class Kind {
    Switch,     ///< bool
    Number,     ///< double
    Integer,    ///< double with no fraction
    Vector,     ///< Numbers, as many as the default has
    Colour,     ///< string
    Gradient,   ///< string
    Text,       ///< string
    Choice,     ///< string, one of `options`
    Reference,  ///< string, an entry of one of the collections in `options`
    Asset,      ///< string, a path relative to the preset
    Curve,      ///< BakedCurve
    Custom,     ///< A number, switch or colour; `Preset::field` narrows it to the kind that it holds
    Record,     ///< Group of `fields`
    Collection, ///< Group of entries that the designer names
};

enum class AssetKind { Font, Sound, Capture, Picture, PictureOrModel };

struct Range {
    double min = 0;
    double max = 0;

    /// Never holds NaN.
    bool contains(double number) const { return number >= min && number <= max; }
};

struct Quantity {
    UnitText unit;           ///< As shown after the number; `s` marks a duration and `gain` a linear volume.
    Range limits;            ///< Values outside are refused.
    ForEditor<Range> slider; ///< The useful part.
};

/// What another parameter of the same record must be for this one to matter.
struct Need {
    std::string key;
    /// The choices or numbers that will do. With none, it must be set: not 0, off or empty.
    std::vector<std::string> values;
    bool reversed = false; ///< It must be anything else.
};

/// Where a collection stands in lists, and its colour there.
enum class Family { Motion, Visual, Flow, Combat, Setting, Screen, Sound, Data };

/// How the editor presents a collection or record.
struct Emblem {
    std::string title; ///< Of one entry, in lower case.
    std::string icon;
    Family family = Family::Data;
};

/// Runtimes are numbered, and this is ours. Each one plays all that those before it do.
constexpr int kRuntimeNumber = 5;
/// The first that draws, and that passes over keys which it does not know.
constexpr int kFirstDrawingRuntime = 2;

/// The one declaration of a parameter, record or collection. Everything generic is driven by it.
struct Field {
    std::string key;
    Kind kind = Kind::Record;
    ForEditor<std::string> help;
    Value initial; ///< The default.
    Quantity quantity;
    std::vector<std::string> options;
    AssetKind asset = AssetKind::Font;
    /// A record's parameters. In a collection: the field of any entry, then those of reserved names.
    std::vector<Field> fields;
    /// For a group whose members constrain each other; the problem's place is a path within it.
    std::function<std::optional<Problem>(const Group&)> rule;
    /// Fits the unit and the slider to the rest of its record.
    ForEditor<void (*)(Field&, const Group& record)> refine = nullptr;
    /// For text that names an entry of the collection with this key, which the parameter lies inside.
    ForEditor<std::string> namesIn;
    ForEditor<std::vector<Need>> needs; ///< It matters only while all of these hold.
    ForEditor<Emblem> emblem;
    int runtime = kFirstDrawingRuntime; ///< The oldest that plays any value but the default.
    std::vector<int> optionRuntimes;    ///< The same for each option, where some came later.
    std::size_t offset = 0;             ///< Bytes from the start of its struct to its member.
    /// Writes a valid value into that member.
    void (*assign)(void* member, const Field&, const Value&, Binder&) = nullptr;

    /// It matters only while the parameter `key` is one of `values` or, with none, is set.
    Field& when(const char* key, ForEditor<std::vector<std::string>> values = {});
    Field& unless(const char* key, ForEditor<std::vector<std::string>> values = {});

    bool isGroup() const { return kind == Kind::Record || kind == Kind::Collection; }
    /// The field of a record's parameter or a collection's entry; null for a key that a record lacks.
    const Field* child(std::string_view name) const;
};

/// The need that keeps a parameter of a record from mattering, or null. One that depends on a parameter which
/// does not matter does not matter either.
const Need* unmetNeed(const Field& record, const Group& values, const Field& parameter);

/// The number of the oldest runtime that plays a value rightly.
int runtimeNeeded(const Field& field, const Value& value);

} // namespace feelsmith
