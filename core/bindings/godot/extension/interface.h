#pragma once

#include <array>
#include <cstdint>

/// The little that we use of Godot's GDExtension interface, so that the build needs no Godot. A test checks
/// it against what the engine itself dumps.
namespace feelsmith::godot {

/// Of a Variant.
enum class Type : std::int32_t { // NOLINT(performance-enum-size): Godot's size.
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector2 = 5,
    Vector3 = 9,
    Transform2D = 11,
    Quaternion = 15,
    Color = 20,
    StringName = 21,
    Object = 24,
    Dictionary = 27,
    Array = 28,
    PackedByteArray = 29,
    PackedFloat32Array = 32,
};

/// One of Godot's objects.
using Object = void*;

struct CallError {
    std::int32_t error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct PropertyInfo {
    Type type = Type::Nil;
    const void* name = nullptr;
    const void* className = nullptr;
    std::uint32_t hint = 0;
    const void* hintText = nullptr;
    std::uint32_t usage = 0;
};

struct ClassInfo {
    bool isVirtual = false;
    bool isAbstract = false;
    bool isExposed = true;
    bool isRuntime = false;
    std::array<void*, 12> unusedBefore{};
    Object (*create)(void* data, bool notify) = nullptr;
    void (*free)(void* data, void* instance) = nullptr;
    std::array<void*, 5> unusedAfter{};
};

struct MethodInfo {
    const void* name = nullptr;
    const void* data = nullptr;
    void (*call)(void* data, void* instance, const void* const* arguments, std::int64_t count, void* result,
                 CallError* error) = nullptr;
    void* pointerCall = nullptr;
    std::uint32_t flags = 0;
    bool hasResult = true;
    const PropertyInfo* result = nullptr;
    std::int32_t resultMetadata = 0;
    std::uint32_t argumentCount = 0;
    std::array<void*, 4> unused{};
};

/// How Godot keeps something of ours beside one of its objects.
struct BindingCallbacks {
    void* (*create)(void* token, Object object) = nullptr;
    void (*free)(void* token, Object object, void* binding) = nullptr;
    void* unused = nullptr;
};

struct Initialization {
    std::int32_t level = 0;
    void* data = nullptr;
    void (*initialize)(void* data, std::int32_t level) = nullptr;
    void (*deinitialize)(void* data, std::int32_t level) = nullptr;
};

constexpr std::int32_t kSceneLevel = 2;
constexpr std::uint32_t kVarargMethod = 1U | 16U;
constexpr std::uint32_t kAnyVariant = 1U << 17U;

using Copier = void (*)(void* to, const void* from);
using Opener = void* (*)(void* variant);
using Destructor = void (*)(void* value);

#define FEELSMITH_GODOT_FUNCTIONS(F)                                                                         \
    F(void, print_error, const char*, const char*, const char*, std::int32_t, bool)                          \
    F(void, variant_destroy, void*)                                                                          \
    F(void, variant_new_copy, void*, const void*)                                                            \
    F(Type, variant_get_type, const void*)                                                                   \
    F(void, variant_construct, Type, void*, const void* const*, std::int32_t, CallError*)                    \
    F(void, variant_call, void*, const void*, const void* const*, std::int64_t, void*, CallError*)           \
    F(void, variant_set_keyed, void*, const void*, const void*, bool*)                                       \
    F(void, variant_get_keyed, const void*, const void*, void*, bool*)                                       \
    F(bool, variant_iter_init, const void*, void*, bool*)                                                    \
    F(bool, variant_iter_next, const void*, void*, bool*)                                                    \
    F(void, variant_iter_get, const void*, void*, void*, bool*)                                              \
    F(Opener, variant_get_ptr_internal_getter, Type)                                                         \
    F(std::uint64_t, variant_get_object_instance_id, const void*)                                            \
    F(Copier, get_variant_from_type_constructor, Type)                                                       \
    F(Copier, get_variant_to_type_constructor, Type)                                                         \
    F(Destructor, variant_get_ptr_destructor, Type)                                                          \
    F(std::int64_t, string_new_with_utf8_chars_and_len2, void*, const char*, std::int64_t)                   \
    F(std::int64_t, string_to_utf8_chars, const void*, char*, std::int64_t)                                  \
    F(const char32_t*, string_operator_index_const, const void*, std::int64_t)                               \
    F(void, string_name_new_with_utf8_chars, void*, const char*)                                             \
    F(std::uint8_t*, packed_byte_array_operator_index, void*, std::int64_t)                                  \
    F(float*, packed_float32_array_operator_index, void*, std::int64_t)                                      \
    F(Object, global_get_singleton, const void*)                                                             \
    F(Object, object_get_instance_from_id, std::uint64_t)                                                    \
    F(std::uint64_t, object_get_instance_id, Object)                                                         \
    F(void*, object_get_instance_binding, Object, void*, const BindingCallbacks*)                            \
    F(void, object_free_instance_binding, Object, void*)                                                     \
    F(Object, object_cast_to, Object, void*)                                                                 \
    F(void, object_set_instance, Object, const void*, void*)                                                 \
    F(void, object_method_bind_ptrcall, const void*, Object, const void* const*, void*)                      \
    F(Object, classdb_construct_object2, const void*)                                                        \
    F(void*, classdb_get_class_tag, const void*)                                                             \
    F(const void*, classdb_get_method_bind, const void*, const void*, std::int64_t)                          \
    F(void, classdb_register_extension_class4, void*, const void*, const void*, const ClassInfo*)            \
    F(void, classdb_register_extension_class_method, void*, const void*, const MethodInfo*)                  \
    F(void, classdb_unregister_extension_class, void*, const void*)

/// Filled in when Godot loads the library.
struct Interface {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are types and names.
#define FEELSMITH_DECLARE(Result, name, ...) Result (*name)(__VA_ARGS__) = nullptr;
    FEELSMITH_GODOT_FUNCTIONS(FEELSMITH_DECLARE)
#undef FEELSMITH_DECLARE
};

inline Interface api;

} // namespace feelsmith::godot
