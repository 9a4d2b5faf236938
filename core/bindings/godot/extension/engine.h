#pragma once

#include "variant.h"

#include <bit>
#include <type_traits>

/// The engine's methods that are called for every node in every frame. All else is called from GDScript.
namespace feelsmith::godot {

/// Something of the RenderingServer's.
enum class Rid : std::uint64_t { None };

template <class Signature>
class Method;

template <class Result, class... Arguments>
class Method<Result(Arguments...)> {
public:
    Method(const char* owner, const char* name, std::int64_t hash)
        : m_bind(api.classdb_get_method_bind(Name(owner).data(), Name(name).data(), hash)) {}

    Result operator()(Object self, const Arguments&... arguments) const {
        const std::array<const void*, sizeof...(Arguments)> addresses{&arguments...};
        if constexpr (std::is_void_v<Result>) {
            api.object_method_bind_ptrcall(m_bind, self, addresses.data(), nullptr);
        } else {
            Result result{};
            api.object_method_bind_ptrcall(m_bind, self, addresses.data(), static_cast<void*>(&result));
            return result;
        }
    }

private:
    const void* m_bind;
};

class Class {
public:
    explicit Class(const char* name) : m_tag(api.classdb_get_class_tag(Name(name).data())) {}
    bool has(Object object) const { return api.object_cast_to(object, m_tag) != nullptr; }

private:
    void* m_tag;
};

struct Engine {
    Object server = api.global_get_singleton(Name("RenderingServer").data());

    Class canvasItem{"CanvasItem"};
    Class control{"Control"};
    Class sprite{"Sprite2D"};
    Class animatedSprite{"AnimatedSprite2D"};
    Class node3D{"Node3D"};
    Class visual{"VisualInstance3D"};
    Class geometry{"GeometryInstance3D"};

    Method<Variant(Name, Variant)> meta{"Object", "get_meta", 3990617847};
    Method<std::int64_t(bool)> childCount{"Node", "get_child_count", 894402480};
    Method<Object(std::int64_t, bool)> child{"Node", "get_child", 541253412};
    Method<bool()> isInTree{"Node", "is_inside_tree", 36873697};

    Method<Rid()> item{"CanvasItem", "get_canvas_item", 2944877500};
    Method<Transform2D()> local2D{"CanvasItem", "get_transform", 3814499831};
    Method<Transform2D()> global2D{"CanvasItem", "get_global_transform", 3814499831};
    Method<Transform2D()> onScreen{"CanvasItem", "get_global_transform_with_canvas", 3814499831};
    Method<Colour()> modulate{"CanvasItem", "get_modulate", 3444240500};
    Method<void()> redraw{"CanvasItem", "queue_redraw", 3218959716};
    Method<Vec2()> size{"Control", "get_size", 3341600327};
    Method<Vec2()> pivot{"Control", "get_pivot_offset", 3341600327};
    Method<bool()> isSpriteFlipped{"Sprite2D", "is_flipped_h", 36873697};
    Method<bool()> isAnimatedSpriteFlipped{"AnimatedSprite2D", "is_flipped_h", 36873697};

    Method<Transform3D()> global3D{"Node3D", "get_global_transform", 3229777777};
    Method<Transform3D()> shown3D{"Node3D", "get_global_transform_interpolated", 4183770049};
    Method<bool()> isTopLevel{"Node3D", "is_set_as_top_level", 36873697};
    Method<bool()> isVisible{"Node3D", "is_visible_in_tree", 36873697};
    Method<Rid()> instance{"VisualInstance3D", "get_instance", 2944877500};

    Method<void(Rid, Transform2D)> setItemTransform{"RenderingServer", "canvas_item_set_transform",
                                                    1246044741};
    Method<void(Rid, Colour)> setItemModulate{"RenderingServer", "canvas_item_set_modulate", 2948539648};
    Method<void(Rid, Transform3D)> setTransform{"RenderingServer", "instance_set_transform", 3935195649};
    Method<void(Rid, bool)> setVisible{"RenderingServer", "instance_set_visible", 1265174801};
};

/// Call only once a scene runs, since the server comes after the library.
inline const Engine& engine() {
    static const Engine made;
    return made;
}

inline Vec3 own(FsVec3 vector) {
    return std::bit_cast<Vec3>(vector);
}

inline FsVec3 plain(Vec3 vector) {
    return std::bit_cast<FsVec3>(vector);
}

} // namespace feelsmith::godot
