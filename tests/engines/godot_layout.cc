// Compiles only if our declarations agree with the header that Godot dumps.
#include "gdextension_interface.h"
#include "interface.h"

#include <cstddef>

using namespace feelsmith::godot;

#define SAME(Ours, member, Theirs, field)                                                                    \
    static_assert(sizeof(Ours) == sizeof(Theirs) && offsetof(Ours, member) == offsetof(Theirs, field) &&     \
                  sizeof(Ours::member) == sizeof(Theirs::field))
SAME(CallError, expected, GDExtensionCallError, expected);
SAME(PropertyInfo, name, GDExtensionPropertyInfo, name);
SAME(PropertyInfo, className, GDExtensionPropertyInfo, class_name);
SAME(PropertyInfo, hintText, GDExtensionPropertyInfo, hint_string);
SAME(PropertyInfo, usage, GDExtensionPropertyInfo, usage);
SAME(ClassInfo, isExposed, GDExtensionClassCreationInfo4, is_exposed);
SAME(ClassInfo, create, GDExtensionClassCreationInfo4, create_instance_func);
SAME(ClassInfo, free, GDExtensionClassCreationInfo4, free_instance_func);
SAME(MethodInfo, data, GDExtensionClassMethodInfo, method_userdata);
SAME(MethodInfo, call, GDExtensionClassMethodInfo, call_func);
SAME(MethodInfo, flags, GDExtensionClassMethodInfo, method_flags);
SAME(MethodInfo, hasResult, GDExtensionClassMethodInfo, has_return_value);
SAME(MethodInfo, result, GDExtensionClassMethodInfo, return_value_info);
SAME(MethodInfo, argumentCount, GDExtensionClassMethodInfo, argument_count);
SAME(BindingCallbacks, create, GDExtensionInstanceBindingCallbacks, create_callback);
SAME(BindingCallbacks, free, GDExtensionInstanceBindingCallbacks, free_callback);
SAME(Initialization, initialize, GDExtensionInitialization, initialize);
SAME(Initialization, deinitialize, GDExtensionInitialization, deinitialize);

#define TYPE(Ours, THEIRS) static_assert(static_cast<int>(Type::Ours) == GDEXTENSION_VARIANT_TYPE_##THEIRS)
TYPE(Bool, BOOL);
TYPE(Int, INT);
TYPE(Float, FLOAT);
TYPE(String, STRING);
TYPE(Vector2, VECTOR2);
TYPE(Vector3, VECTOR3);
TYPE(Transform2D, TRANSFORM2D);
TYPE(Quaternion, QUATERNION);
TYPE(Color, COLOR);
TYPE(StringName, STRING_NAME);
TYPE(Object, OBJECT);
TYPE(Dictionary, DICTIONARY);
TYPE(Array, ARRAY);
TYPE(PackedByteArray, PACKED_BYTE_ARRAY);
TYPE(PackedFloat32Array, PACKED_FLOAT32_ARRAY);

static_assert(kSceneLevel == GDEXTENSION_INITIALIZATION_SCENE);
static_assert(kVarargMethod == (GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG));
