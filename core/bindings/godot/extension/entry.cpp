#include "runtime.h"

namespace feelsmith::godot {
namespace {

constexpr const char* kClassName = "FeelsmithRuntime";
constexpr const char* kBaseName = "Object";

Object create(void* /*data*/, bool /*notify*/) {
    Object object = api.classdb_construct_object2(Name(kBaseName).data());
    api.object_set_instance(object, Name(kClassName).data(), std::make_unique<Instance>().release());
    return object;
}

void destroy(void* /*data*/, void* instance) {
    const std::unique_ptr<Instance> owned(static_cast<Instance*>(instance));
}

void call(void* data, void* instance, const void* const* arguments, std::int64_t count, void* result,
          CallError* /*error*/) {
    const auto& method = *static_cast<const RuntimeMethod*>(data);
    try {
        *static_cast<Variant*>(result) = method.call(*static_cast<Instance*>(instance),
                                                     Arguments({arguments, static_cast<std::size_t>(count)}));
    } catch (const std::exception& error) {
        complain(error.what(), method.name);
    }
}

void initialize(void* library, std::int32_t level) {
    if (level != kSceneLevel) {
        return;
    }
    const Name name(kClassName);
    const ClassInfo type{.create = create, .free = destroy};
    api.classdb_register_extension_class4(library, name.data(), Name(kBaseName).data(), &type);
    const Name noName("");
    const std::uint64_t noText = 0;
    const PropertyInfo result{
        .name = noName.data(), .className = noName.data(), .hintText = &noText, .usage = kAnyVariant};
    for (const RuntimeMethod& method : runtimeMethods()) {
        // Godot makes no pointer call to a method that takes any arguments.
        const Name methodName(method.name);
        const MethodInfo info{methodName.data(), &method, call, nullptr, kVarargMethod, true, &result};
        api.classdb_register_extension_class_method(library, name.data(), &info);
    }
}

void deinitialize(void* library, std::int32_t level) {
    if (level == kSceneLevel) {
        forgetNames();
        api.classdb_unregister_extension_class(library, Name(kClassName).data());
    }
}

} // namespace
} // namespace feelsmith::godot

/// Fails in a Godot that lacks one of the functions.
extern "C" FS_API bool fs_godot_start(void (*(*functionNamed)(const char*))(), void* library,
                                      feelsmith::godot::Initialization* initialization) {
    using namespace feelsmith::godot;
    bool whole = true;
#define FEELSMITH_LOAD(Result, name, ...)                                                                    \
    api.name = reinterpret_cast<decltype(api.name)>(functionNamed(#name));                                   \
    whole = whole && api.name != nullptr;
    FEELSMITH_GODOT_FUNCTIONS(FEELSMITH_LOAD)
#undef FEELSMITH_LOAD
    *initialization = {kSceneLevel, library, initialize, deinitialize};
    return whole;
}
