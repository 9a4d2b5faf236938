#pragma once

#include <feelsmith/math/vec.h>

#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>

#include <string>

namespace example {

// clang-format off
#define EXAMPLE_GL_CALLS(CALL)                                                                               \
    CALL(AttachShader) CALL(BindBuffer) CALL(BindTexture) CALL(BindVertexArray) CALL(BlendFunc)              \
    CALL(BufferData) CALL(Clear) CALL(ClearColor) CALL(CompileShader) CALL(CopyTexImage2D)                   \
    CALL(CreateProgram) CALL(CreateShader) CALL(DeleteTextures) CALL(DrawArrays) CALL(DrawElements)          \
    CALL(Enable) CALL(EnableVertexAttribArray) CALL(GenBuffers) CALL(GenerateMipmap) CALL(GenTextures)       \
    CALL(GenVertexArrays) CALL(GetProgramiv) CALL(GetShaderInfoLog) CALL(GetUniformLocation)                 \
    CALL(LinkProgram) CALL(ReadPixels) CALL(ShaderSource) CALL(TexImage2D) CALL(TexParameteri)               \
    CALL(Uniform1f) CALL(Uniform2f) CALL(Uniform3f) CALL(Uniform4f) CALL(Uniform4fv) CALL(UseProgram)        \
    CALL(VertexAttribPointer) CALL(Viewport)
// clang-format on

/// OpenGL's functions, which not every system's library exports. A Window fills them in.
struct OpenGl {
#define EXAMPLE_DECLARE(name) decltype(&gl##name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
    EXAMPLE_GL_CALLS(EXAMPLE_DECLARE)
#undef EXAMPLE_DECLARE
};
inline OpenGl gl;

/// Takes GLSL 3.30 with no version line. Throws if it does not compile.
unsigned linkProgram(const std::string& vertex, const std::string& fragment);

/// A window with an OpenGL 3.3 context. Throws if there can be none.
class Window {
public:
    explicit Window(feelsmith::Vec2 size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    feelsmith::Vec2 pixels() const;
    /// From a mouse event's place, which differs on a dense display.
    feelsmith::Vec2 pixelAt(int x, int y) const;
    void show() const { SDL_GL_SwapWindow(m_window); }

private:
    SDL_Window* m_window = nullptr;
    SDL_GLContext m_context = nullptr;
};

} // namespace example
