#include "variant.h"

#include <cstring>
#include <unordered_map>

namespace feelsmith::godot {
namespace {

std::unordered_map<const char*, Name> namesByLiteral;

} // namespace

void complain(const std::string& message, const char* call) {
    api.print_error(("Feelsmith: " + message).c_str(), call, "FeelsmithRuntime", 0, true);
}

const Name& nameFor(const char* literal) {
    return namesByLiteral.try_emplace(literal, literal).first->second;
}

void forgetNames() {
    namesByLiteral.clear();
}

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

Variant Variant::dictionary(Members members) {
    Variant made = empty(Type::Dictionary);
    made.set(members);
    return made;
}

Variant Variant::bytes(std::span<const std::byte> bytes) {
    Variant made = empty(Type::PackedByteArray);
    if (!bytes.empty()) {
        std::memcpy(made.storage(bytes.size()), bytes.data(), bytes.size());
    }
    return made;
}

void Variant::resize(std::size_t size) {
    const Variant count(static_cast<std::int64_t>(size));
    call("resize", &count);
}

void Variant::set(Members members) {
    for (const auto& [name, value] : members) {
        const Variant key(nameFor(name));
        bool valid = false;
        api.variant_set_keyed(this, &key, &value, &valid);
    }
}

void* Variant::storage(std::size_t size) {
    resize(size);
    void* packed = api.variant_get_ptr_internal_getter(type())(this);
    return type() == Type::PackedByteArray
               ? static_cast<void*>(api.packed_byte_array_operator_index(packed, 0))
               : api.packed_float32_array_operator_index(packed, 0);
}

Variant Variant::call(const char* method, const Variant* argument) {
    const void* address = argument;
    Variant result;
    CallError error;
    api.variant_call(this, nameFor(method).data(), &address, argument != nullptr ? 1 : 0, &result, &error);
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
    std::string text;
    const char32_t* letter = api.string_operator_index_const(&string, 0);
    for (; letter != nullptr && *letter != 0 && *letter < 0x80; ++letter) {
        text += static_cast<char>(*letter);
    }
    if (letter != nullptr && *letter != 0) { // Godot's own conversion allocates.
        text.resize(static_cast<std::size_t>(api.string_to_utf8_chars(&string, nullptr, 0)));
        api.string_to_utf8_chars(&string, text.data(), std::ssize(text));
    }
    api.variant_get_ptr_destructor(Type::String)(&string);
    return text;
}

} // namespace feelsmith::godot
