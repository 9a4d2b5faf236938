#include "window.h"

#include <array>
#include <stdexcept>

namespace example {

Window::Window(feelsmith::Vec2 size) {
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    m_window = SDL_CreateWindow("Feelsmith's example game", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                static_cast<int>(size.x), static_cast<int>(size.y),
                                SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    m_context = m_window != nullptr ? SDL_GL_CreateContext(m_window) : nullptr;
    if (m_context == nullptr) {
        throw std::runtime_error(std::string("the game needs a display with OpenGL 3.3: ") + SDL_GetError());
    }
    SDL_GL_SetSwapInterval(1);
#define EXAMPLE_LOAD(name) gl.name = reinterpret_cast<decltype(gl.name)>(SDL_GL_GetProcAddress("gl" #name));
    EXAMPLE_GL_CALLS(EXAMPLE_LOAD)
#undef EXAMPLE_LOAD
}

Window::~Window() {
    SDL_GL_DeleteContext(m_context);
    SDL_DestroyWindow(m_window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

feelsmith::Vec2 Window::pixels() const {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(m_window, &width, &height);
    return {static_cast<float>(SDL_max(width, 1)), static_cast<float>(SDL_max(height, 1))};
}

feelsmith::Vec2 Window::pixelAt(int x, int y) const {
    int width = 0;
    SDL_GetWindowSize(m_window, &width, nullptr);
    return feelsmith::Vec2{static_cast<float>(x), static_cast<float>(y)} *
           (pixels().x / static_cast<float>(width));
}

unsigned linkProgram(const std::string& vertex, const std::string& fragment) {
    const unsigned program = gl.CreateProgram();
    std::string complaints;
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const unsigned shader = gl.CreateShader(stage);
        const std::array parts{"#version 330 core\n",
                               (stage == GL_VERTEX_SHADER ? vertex : fragment).c_str()};
        gl.ShaderSource(shader, 2, parts.data(), nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program, shader);
        std::array<char, 1024> log{};
        gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
    }
    int linked = 0;
    gl.LinkProgram(program);
    gl.GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        throw std::runtime_error("a shader does not compile: " + complaints);
    }
    return program;
}

} // namespace example
