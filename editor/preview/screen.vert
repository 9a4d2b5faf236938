#version 440

layout(location = 0) in vec4 corner;
layout(location = 1) in vec2 cornerUv;
layout(location = 0) out vec2 spot;
layout(std140, binding = 0) uniform buffers {
    mat4 matrix;
    vec4 vectors[76];
};

void main()
{
    spot = cornerUv;
    gl_Position = matrix * corner;
}
