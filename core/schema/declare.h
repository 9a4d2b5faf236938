#pragma once

#include "feelsmith/schema/binder.h"
#include "feelsmith/schema/gradient.h"

#include <functional>
#include <type_traits>

namespace feelsmith {

/// A line for the inspector and the reference. A build with no editor leaves it out of the program.
struct Help {
#ifdef FEELSMITH_NO_HELP
    constexpr Help(const char* /*words*/) {}
#else
    constexpr Help(const char* words) : text(words) {}
#endif
    const char* text = "";
};

// The usual quantities. The arguments are the slider's range; hard limits keep every result finite.
Quantity seconds(double from, double to);
Quantity duration(double from, double to);
Quantity distance(double from, double to);
Quantity extent(double from, double to);
Quantity speed(double from, double to);
Quantity factor(double from, double to);
Quantity pixels(double from, double to);
Quantity degrees(double from, double to);
Quantity share();
/// A place in an effect short of its very end, so that the phase after it has a length.
Quantity peakShare();
Quantity count(const char* unit, Range limits, double to);

Curve eased(const char* ease);
/// From 1 to 0, fast at first.
Curve fadeOut();

/// The part of `Fields` that is the same for every struct. It takes references, since a move at each of the
/// hundreds of declarations would add kilobytes to the web's download.
class FieldList {
public:
    /// Gives the runtime that first plays the parameters declared from here on.
    void since(int runtime) { m_runtime = runtime; }
    /// The problem's place is a key of the record.
    void rule(std::function<std::optional<Problem>(const Group&)> rule) { m_rule = std::move(rule); }

protected:
    using Assign = decltype(Field::assign);

    /// What every declaration of a parameter gives.
    struct Slot {
        std::size_t offset;
        const char* key;
        Help help;
        Assign assign;
    };

    Field& add(const Slot& slot, Kind kind, Value initial, const Quantity& quantity = {});
    Field& addFlag(const Slot& slot, bool initial);
    Field& addNumber(const Slot& slot, Kind kind, double initial, const Quantity& quantity);
    Field& addVector(const Slot& slot, std::initializer_list<double> initial, const Quantity& quantity);
    Field& addText(const Slot& slot, Kind kind, const char* initial);
    /// A choice starts as its first option, and a reference empty.
    Field& addOptions(const Slot& slot, Kind kind, const std::vector<std::string>& options);
    Field& addOptions(const Slot& slot, Kind kind, std::initializer_list<const char*> options);
    Field& addCurve(const Slot& slot, const Curve& initial);
    Field& addRecord(const Slot& slot, Field record);
    Field& addCollection(const Slot& slot, std::vector<Field> entries);
    void addAll(Field record, std::size_t offset);
    Field finishRecord(Assign assign);

    template <class T>
    static void assignPlain(void* member, const Field& field, const Value& value, Binder& binder) {
        T& target = *static_cast<T*>(member);
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string> ||
                      std::is_same_v<T, BakedCurve>) {
            target = std::get<T>(value);
        } else if constexpr (std::is_arithmetic_v<T>) {
            target = static_cast<T>(std::get<double>(value));
        } else if constexpr (std::is_enum_v<T>) {
            target = static_cast<T>(optionIndex(field, value));
        } else if constexpr (std::is_same_v<T, Value>) {
            target = value;
        } else {
            read(target, value, binder);
        }
    }

private:
    static int optionIndex(const Field& field, const Value& value);
    static void read(Vec2& target, const Value& value, Binder& binder);
    static void read(Vec3& target, const Value& value, Binder& binder);
    static void read(Colour& target, const Value& value, Binder& binder);
    static void read(Ref& target, const Value& value, Binder& binder);
    static void read(FontAsset& target, const Value& value, Binder& binder);
    static void read(ClipAsset& target, const Value& value, Binder& binder);
    static void read(PictureAsset& target, const Value& value, Binder& binder);
    static void read(CaptureAsset& target, const Value& value, Binder& binder);
    static void read(GameName& target, const Value& value, Binder& binder);
    static void read(Gradient& target, const Value& value, Binder& binder);

    std::vector<Field> m_fields;
    std::function<std::optional<Problem>(const Group&)> m_rule;
    int m_runtime = kFirstDrawingRuntime;
};

/// Declares the parameters of the struct `Owner`. Each struct that the core reads has one function,
/// `declare(Fields<Owner>&)`, with a line for each parameter: member, key, default, quantity, help, and then
/// `.when(…)` if it matters only sometimes. `member` is a member pointer, or a function from `Owner&` to the
/// member. If `Owner` has a `derive()`, that is called once its parameters are filled in.
template <class Owner>
class Fields : public FieldList {
public:
    using Declare = void (*)(Fields&);

    static Field record(Declare declareFields) {
        Fields fields;
        declareFields(fields);
        return fields.finishRecord([](void* owner, const Field& field, const Value& value, Binder& binder) {
            binder.fillRecord(owner, field, value);
            if constexpr (requires(Owner filled) { filled.derive(); }) {
                static_cast<Owner*>(owner)->derive();
            }
        });
    }
    static Field record() {
        return record([](Fields& fields) { declare(fields); });
    }

    Field& flag(auto member, const char* key, bool initial, Help help) {
        return addFlag(slot(member, key, help), initial);
    }

    template <class Member>
    Field& number(Member member, const char* key, double initial, const Quantity& quantity, Help help) {
        return addNumber(slot(member, key, help),
                         std::is_integral_v<TypeOf<Member>> ? Kind::Integer : Kind::Number, initial,
                         quantity);
    }

    Field& vector(auto member, const char* key, std::initializer_list<double> initial,
                  const Quantity& quantity, Help help) {
        return addVector(slot(member, key, help), initial, quantity);
    }

    Field& colour(auto member, const char* key, const char* initial, Help help) {
        return addText(slot(member, key, help), Kind::Colour, initial);
    }

    Field& gradient(auto member, const char* key, const char* initial, Help help) {
        return addText(slot(member, key, help), Kind::Gradient, initial);
    }

    /// Starts empty, and holds up to `maxBytes` of UTF-8.
    Field& text(auto member, const char* key, double maxBytes, Help help) {
        Field& field = addText(slot(member, key, help), Kind::Text, "");
        field.quantity.limits.max = maxBytes;
        return field;
    }

    /// The options are in the order of the member's enum; the first is the default.
    Field& choice(auto member, const char* key, const std::vector<std::string>& options, Help help) {
        return addOptions(slot(member, key, help), Kind::Choice, options);
    }
    Field& choice(auto member, const char* key, std::initializer_list<const char*> options, Help help) {
        return addOptions(slot(member, key, help), Kind::Choice, options);
    }

    Field& reference(auto member, const char* key, const std::vector<std::string>& collections, Help help) {
        return addOptions(slot(member, key, help), Kind::Reference, collections);
    }
    Field& reference(auto member, const char* key, std::initializer_list<const char*> collections,
                     Help help) {
        return addOptions(slot(member, key, help), Kind::Reference, collections);
    }

    Field& asset(auto member, const char* key, AssetKind kind, Help help) {
        Field& field = addText(slot(member, key, help), Kind::Asset, "");
        field.asset = kind;
        return field;
    }

    Field& curve(auto member, const char* key, const Curve& initial, Help help) {
        return addCurve(slot(member, key, help), initial);
    }

    /// A number, switch or colour, kept as a Value.
    Field& custom(auto member, const char* key, Help help) {
        return add(slot(member, key, help), Kind::Custom, 0.0);
    }

    template <class Member>
    Field& group(Member member, const char* key, Help help) {
        return addRecord({offsetOf(member), key, help, nullptr}, Fields<TypeOf<Member>>::record());
    }

    /// `entries` has the field of any entry, then those of reserved names.
    template <class T, class Base>
    Field& collection(Entries<T> Base::* member, const char* key, Help help,
                      std::vector<Field> entries = {Fields<T>::record()}) {
        const auto assign = [](void* target, const Field& field, const Value& value, Binder& binder) {
            const Group& group = std::get<Group>(value);
            const std::size_t count = group.members().size();
            T* items = static_cast<Entries<T>*>(target)->reset(count);
            const int firstId = binder.enrol(group);
            for (int i = 0; std::cmp_less(i, count); ++i) {
                binder.fillEntry(&items[i], items[i], firstId + i, field, group.members()[i]);
            }
        };
        return addCollection({offsetOf(member), key, help, assign}, std::move(entries));
    }

    /// Takes over the parameters of a base class: all of them, or those that a function declares.
    template <class Base>
    void inherit(void (*declareSome)(Fields<Base>&) = [](Fields<Base>& fields) { declare(fields); }) {
        addAll(Fields<Base>::record(declareSome), offsetOf([](Owner& owner) -> Base& { return owner; }));
    }

private:
    template <class Member>
    using TypeOf = std::remove_cvref_t<std::invoke_result_t<Member, Owner&>>;

    std::size_t offsetOf(const auto& member) {
        return reinterpret_cast<char*>(&std::invoke(member, m_sample)) - reinterpret_cast<char*>(&m_sample);
    }

    template <class Member>
    Slot slot(Member member, const char* key, Help help) {
        return {offsetOf(member), key, help, assignPlain<TypeOf<Member>>};
    }

    /// Only to measure where its members lie.
#ifdef FEELSMITH_WEB // There it is not made, as that takes code.
    union {
        Owner m_sample;
    };

public:
    Fields() {}
    ~Fields() {}
#else
    Owner m_sample{};
#endif
};

} // namespace feelsmith
