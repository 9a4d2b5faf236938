#include "variant.h"

#include <cstring>

namespace feelsmith::godot {

Variant::Variant(Id id) {
    if (Object object = objectOf(id)) {
        *this = Variant(Type::Object, static_cast<const void*>(&object));
    }
}

Variant::Variant(const std::string& text) {
    std::uint64_t string = 0;
    api.string_new_with_utf8_chars_and_len2(&string, text.data(), std::ssize(text));
    *this = Variant(Type::String, &string);
    api.variant_get_ptr_destructor(Type::String)(&string);
}

Variant Variant::empty(Type type) {
    Variant made;
    CallError error;
    api.variant_construct(type, &made, nullptr, 0, &error);
    return made;
}

Variant Variant::array() {
    return empty(Type::Array);
}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> members) {
    Variant made = empty(Type::Dictionary);
    for (const auto& [name, value] : members) {
        const Variant key(Type::StringName, Name(name).data());
        bool valid = false;
        api.variant_set_keyed(&made, &key, &value, &valid);
    }
    return made;
}

Variant Variant::bytes(std::span<const std::byte> bytes) {
    Variant sized = empty(Type::PackedByteArray);
    if (bytes.empty()) {
        return sized;
    }
    const Variant size(static_cast<std::int64_t>(bytes.size()));
    sized.call("resize", &size);
    auto packed = sized.as<std::array<std::uint64_t, 2>>(Type::PackedByteArray);
    sized = {}; // Writing to an array that is shared would copy it.
    std::memcpy(api.packed_byte_array_operator_index(&packed, 0), bytes.data(), bytes.size());
    Variant made(Type::PackedByteArray, &packed);
    api.variant_get_ptr_destructor(Type::PackedByteArray)(&packed);
    return made;
}

Variant Variant::call(const char* method, const Variant* argument) {
    const void* address = argument;
    Variant result;
    CallError error;
    api.variant_call(this, Name(method).data(), &address, argument != nullptr ? 1 : 0, &result, &error);
    return result;
}

std::string Variant::content() const {
    auto packed = as<std::array<std::uint64_t, 2>>(Type::PackedByteArray);
    const Variant size = Variant(Type::PackedByteArray, &packed).call("size");
    std::string content(static_cast<std::size_t>(size.integer()), ' ');
    if (!content.empty()) {
        std::memcpy(content.data(), api.packed_byte_array_operator_index(&packed, 0), content.size());
    }
    api.variant_get_ptr_destructor(Type::PackedByteArray)(&packed);
    return content;
}

std::string Variant::text() const {
    auto string = as<std::uint64_t>(Type::String);
    std::string text(static_cast<std::size_t>(api.string_to_utf8_chars(&string, nullptr, 0)), ' ');
    api.string_to_utf8_chars(&string, text.data(), std::ssize(text));
    api.variant_get_ptr_destructor(Type::String)(&string);
    return text;
}

} // namespace feelsmith::godot
