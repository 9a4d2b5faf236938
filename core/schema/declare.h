#pragma once

#include "feelsmith/schema/entry.h"
#include "feelsmith/schema/field.h"

namespace feelsmith {

/// Supplies, while a preset is baked, what its values only name.
class Binder {
public:
    virtual ~Binder() = default;
    virtual Ref resolve(const std::string& reference, const std::vector<std::string>& collections) = 0;
    virtual FontAsset font(const std::string& file) = 0;
    virtual ClipAsset clip(const std::string& file) = 0;
    /// Numbers the entries of the collection being filled, and returns the first id.
    virtual int enrol(const Group& collection) = 0;
    /// Fills the struct `owner` from a value, one step further down the path.
    virtual void fill(void* owner, const Field& field, const Member& member) = 0;
    /// The declaration of the record or collection being filled.
    virtual const Field& field() const = 0;
};

// The usual quantities. The arguments are the slider's range; hard limits keep every result finite.
inline Quantity seconds(double from, double to) {
    return {"s", {0, 3600}, {from, to}};
}
inline Quantity duration(double from, double to) {
    return {"s", {0.001, 3600}, {from, to}};
}
inline Quantity distance(double from, double to) {
    return {"u", {from < 0 ? -1e4 : 0, 1e4}, {from, to}};
}
inline Quantity extent(double from, double to) {
    return {"u", {0.001, 1e3}, {from, to}};
}
inline Quantity speed(double from, double to) {
    return {"u/s", {from < 0 ? -1e4 : 0, 1e4}, {from, to}};
}
inline Quantity factor(double from, double to) {
    return {"×", {from < 0 ? -100.0 : 0, 100}, {from, to}};
}
inline Quantity pixels(double from, double to) {
    return {"px", {from < 0 ? -16384.0 : 0, 16384}, {from, to}};
}
inline Quantity degrees(double from, double to) {
    return {"°", {from < 0 ? -360.0 : 0, 360}, {from, to}};
}
inline Quantity share() {
    return {"of 1", {0, 1}, {0, 1}};
}
/// A place in an effect short of its very end, so that the phase after it has a length.
inline Quantity peakShare() {
    return {"of 1", {0, 0.99}, {0, 0.99}};
}
inline Quantity count(std::string unit, Range limits, double to) {
    return {std::move(unit), limits, {limits.min, to}};
}

inline Curve eased(std::string ease) {
    return {.ease = std::move(ease)};
}
/// From 1 to 0, fast at first.
inline Curve fadeOut() {
    return {{{0, 1, -2, -2}, {1, 0}}};
}

/// Completes a record's field: its default, and how it fills a struct.
Field recordOf(std::vector<Field> fields);
/// Fills the struct at `target` from a valid record.
void fillRecord(void* target, const Value& record, Binder& binder);

/// Declares the parameters of the struct `Owner`. Each struct that the core reads has one function,
/// `declare(Fields<Owner>&)`, with a line for each parameter: member, key, default, quantity, help.
/// `member` is a member pointer, or a function from `Owner&` to the member.
template <class Owner>
class Fields {
public:
    using Declare = void (*)(Fields&);

    static Field record(Declare declareFields) {
        Fields fields;
        declareFields(fields);
        Field field = recordOf(std::move(fields.m_fields));
        field.rule = std::move(fields.m_rule);
        if (const auto finish = fields.m_finish) {
            field.assign = [finish](void* owner, const Value& value, Binder& binder) {
                fillRecord(owner, value, binder);
                finish(*static_cast<Owner*>(owner));
            };
        }
        return field;
    }
    static Field record() {
        return record([](Fields& fields) { declare(fields); });
    }

    void flag(auto member, const char* key, bool initial, const char* help) {
        add<bool>(member, {key, Kind::Switch, help, initial}, [](bool value, Binder&) { return value; });
    }

    template <class Member>
    void number(Member member, const char* key, double initial, Quantity quantity, const char* help) {
        using T = TypeOf<Member>;
        add<double>(
            member,
            {key, std::is_integral_v<T> ? Kind::Integer : Kind::Number, help, initial, std::move(quantity)},
            [](double value, Binder&) { return static_cast<T>(value); });
    }

    template <class Member>
    void vector(Member member, const char* key, Numbers initial, Quantity quantity, const char* help) {
        add<Numbers>(member, {key, Kind::Vector, help, std::move(initial), std::move(quantity)},
                     [](const Numbers& value, Binder&) {
                         TypeOf<Member> vector{static_cast<float>(value[0]), static_cast<float>(value[1])};
                         if constexpr (std::is_same_v<TypeOf<Member>, Vec3>) {
                             vector.z = static_cast<float>(value[2]);
                         }
                         return vector;
                     });
    }

    void colour(auto member, const char* key, std::string initial, const char* help) {
        add<std::string>(
            member, {key, Kind::Colour, help, std::move(initial)},
            [](const std::string& value, Binder&) { return parseColour(value).value_or(Colour()); });
    }

    /// Starts empty, and holds up to `maxBytes` of UTF-8.
    void text(auto member, const char* key, double maxBytes, const char* help) {
        add<std::string>(member, {key, Kind::Text, help, std::string(), {.limits = {0, maxBytes}}},
                         [](const std::string& value, Binder&) { return value; });
    }

    /// The options are in the order of the member's enum; the first is the default.
    template <class Member>
    void choice(Member member, const char* key, const std::vector<std::string>& options, const char* help) {
        add<std::string>(member, {key, Kind::Choice, help, options.front(), {}, options},
                         [options](const std::string& value, Binder&) {
                             return static_cast<TypeOf<Member>>(std::ranges::find(options, value) -
                                                                options.begin());
                         });
    }

    void reference(auto member, const char* key, const std::vector<std::string>& collections,
                   const char* help) {
        add<std::string>(member, {key, Kind::Reference, help, std::string(), {}, collections},
                         [collections](const std::string& value, Binder& binder) {
                             return binder.resolve(value, collections);
                         });
    }

    template <class Member>
    void asset(Member member, const char* key, AssetKind kind, const char* help) {
        add<std::string>(member, {key, Kind::Asset, help, std::string(), {}, {}, kind},
                         [](const std::string& file, [[maybe_unused]] Binder& binder) {
                             if constexpr (std::is_same_v<TypeOf<Member>, FontAsset>) {
                                 return binder.font(file);
                             } else if constexpr (std::is_same_v<TypeOf<Member>, ClipAsset>) {
                                 return binder.clip(file);
                             } else {
                                 return file;
                             }
                         });
    }

    void curve(auto member, const char* key, Curve initial, const char* help) {
        add<BakedCurve>(member,
                        {key, Kind::Curve, help, BakedCurve(std::move(initial)), {.limits = {-1e4, 1e4}}},
                        [](const BakedCurve& value, Binder&) { return value; });
    }

    /// A number, switch or colour, kept as a Value.
    void custom(auto member, const char* key, const char* help) {
        m_fields.push_back({key, Kind::Custom, help, 0.0});
        m_fields.back().assign = [member](void* owner, const Value& value, Binder&) {
            at(owner, member) = value;
        };
    }

    template <class Member>
    void group(Member member, const char* key, const char* help) {
        Field& field = m_fields.emplace_back(Fields<TypeOf<Member>>::record());
        field.key = key;
        field.help = help;
        field.assign = [member, fill = field.assign](void* owner, const Value& value, Binder& binder) {
            fill(&at(owner, member), value, binder);
        };
    }

    /// `entries` has the field of any entry, then those of reserved names.
    template <class T>
    void collection(Entries<T> Owner::* member, const char* key, const char* help,
                    std::vector<Field> entries = {Fields<T>::record()}) {
        entries.front().help = help;
        m_fields.push_back({.key = key,
                            .kind = Kind::Collection,
                            .help = help,
                            .initial = Group(),
                            .fields = std::move(entries)});
        m_fields.back().assign = [member](void* owner, const Value& value, Binder& binder) {
            const auto& group = std::get<Group>(value);
            std::vector<T>& items = at(owner, member).items;
            items.reserve(group.members().size());
            int id = binder.enrol(group);
            for (const Member& entry : group.members()) {
                T& item = items.emplace_back();
                item.name = entry.name;
                item.self.id = id++;
                binder.fill(&item, *binder.field().child(entry.name), entry);
            }
        };
    }

    /// Takes over the parameters of a base class.
    template <class Base>
    void inherit() {
        for (Field& field : Fields<Base>::record().fields) {
            field.assign = [assign = std::move(field.assign)](void* owner, const Value& value,
                                                              Binder& binder) {
                assign(static_cast<Base*>(static_cast<Owner*>(owner)), value, binder);
            };
            m_fields.push_back(std::move(field));
        }
    }

    /// Derives further members, once the parameters have been filled in.
    void finish(void (*derive)(Owner&)) { m_finish = derive; }
    void rule(std::function<std::optional<Problem>(const Group&)> rule) { m_rule = std::move(rule); }

private:
    template <class Member>
    using TypeOf = std::remove_cvref_t<std::invoke_result_t<Member, Owner&>>;

    static auto& at(void* owner, const auto& member) {
        return std::invoke(member, *static_cast<Owner*>(owner));
    }

    template <class Stored>
    void add(auto member, Field field, auto convert) {
        field.assign = [member, convert = std::move(convert)](void* owner, const Value& value,
                                                              Binder& binder) {
            at(owner, member) = convert(std::get<Stored>(value), binder);
        };
        m_fields.push_back(std::move(field));
    }

    std::vector<Field> m_fields;
    void (*m_finish)(Owner&) = nullptr;
    std::function<std::optional<Problem>(const Group&)> m_rule;
};

} // namespace feelsmith
