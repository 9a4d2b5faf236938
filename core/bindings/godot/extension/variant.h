#pragma once

#include "feelsmith.h"
#include "interface.h"
#include "transform.h"

#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

namespace feelsmith::godot {

/// An object by its id, which stays safe to hold after the object is freed. 0 is none.
enum class Id : std::uint64_t { None };

/// Null once it has been freed.
inline Object objectOf(Id id) {
    return api.object_get_instance_from_id(static_cast<std::uint64_t>(id));
}

/// Throws what the C interface refused; else returns the status.
inline std::int32_t checked(std::int32_t status) {
    return status >= 0 ? status : throw std::runtime_error(fs_error());
}

/// Shows an error in Godot.
void complain(const std::string& message, const char* call);

/// A StringName.
class Name {
public:
    explicit Name(const char* text) { api.string_name_new_with_utf8_chars(&m_data, text); }
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;
    ~Name() { api.variant_get_ptr_destructor(Type::StringName)(&m_data); }

    const void* data() const { return &m_data; }

private:
    std::uint64_t m_data = 0;
};

/// A value of Godot's. All zeros is null.
class Variant {
public:
    /// Their names are literals.
    using Members = std::initializer_list<std::pair<const char*, Variant>>;

    Variant() = default;
    Variant(bool value) : Variant(Type::Bool, &value) {}
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(std::int64_t value) : Variant(Type::Int, &value) {}
    Variant(double value) : Variant(Type::Float, &value) {}
    Variant(FsVec2 value) : Variant(Type::Vector2, &value) {}
    Variant(FsVec3 value) : Variant(Type::Vector3, &value) {}
    Variant(FsQuaternion value) : Variant(Type::Quaternion, &value) {}
    Variant(FsColour value) : Variant(Type::Color, &value) {}
    Variant(const Transform2D& value) : Variant(Type::Transform2D, &value) {}
    Variant(const Name& name) : Variant(Type::StringName, name.data()) {}
    Variant(Id id);
    Variant(const std::string& text);
    Variant(const char*) = delete; ///< It would be taken for a bool.
    Variant(const Variant& other) { api.variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept : m_data(std::exchange(other.m_data, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(m_data, other.m_data);
        return *this;
    }
    ~Variant() { api.variant_destroy(this); }

    static Variant empty(Type type);
    static Variant dictionary(Members members);
    /// A PackedByteArray.
    static Variant bytes(std::span<const std::byte> bytes);

    // These change the array or the dictionary that all copies share.
    void append(const Variant& item) { call("push_back", &item); }
    void resize(std::size_t size);
    void set(Members members);
    /// Resizes a PackedByteArray, or a PackedFloat32Array, and gives its storage to fill.
    void* storage(std::size_t size);

    /// Calls `visit(key, value)` for each member of a dictionary.
    void forEachMember(const auto& visit) const {
        Variant cursor;
        bool valid = false;
        for (bool more = api.variant_iter_init(this, &cursor, &valid); more;
             more = api.variant_iter_next(this, &cursor, &valid)) {
            Variant key;
            Variant value;
            api.variant_iter_get(this, &cursor, &key, &valid);
            api.variant_get_keyed(this, &key, &value, &valid);
            visit(key, value);
        }
    }

    Type type() const { return api.variant_get_type(this); }
    bool isNull() const { return type() == Type::Nil; }
    // Each converts as Godot would.
    bool flag() const { return as<bool>(Type::Bool); }
    std::int64_t integer() const { return as<std::int64_t>(Type::Int); }
    double number() const { return as<double>(Type::Float); }
    float single() const { return static_cast<float>(number()); }
    FsVec2 vector2() const { return as<FsVec2>(Type::Vector2); }
    FsVec3 vector3() const { return as<FsVec3>(Type::Vector3); }
    Transform2D transform2D() const { return as<Transform2D>(Type::Transform2D); }
    std::string text() const;
    /// Of a PackedByteArray.
    std::string content() const;
    /// None for anything but an object.
    Id id() const { return Id{api.variant_get_object_instance_id(this)}; }

private:
    Variant(Type type, const void* value) { api.get_variant_from_type_constructor(type)(this, value); }
    Variant call(const char* method, const Variant* argument = nullptr);

    template <class T>
    T as(Type type) const {
        T value{};
        api.get_variant_to_type_constructor(type)(&value, this);
        return value;
    }

    std::array<std::uint64_t, 3> m_data{};
};

/// The name for a literal. It is made once, and lasts until `forgetNames`.
const Name& nameFor(const char* literal);
/// Before Godot closes its table of names.
void forgetNames();

} // namespace feelsmith::godot
