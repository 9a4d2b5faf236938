#include "renderer.h"

#include "assets.h"
#include "window.h"

#include <feelsmith/effects/frame/screen_pass.h>

namespace example {
namespace {

constexpr const char* kQuadVertex = R"(
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec2 offset;
    layout(location = 2) in vec4 colour;
    layout(location = 3) in vec2 uv;
    uniform vec3 focus, right, up;
    uniform vec3 depth; // Forward, over the distance to the focus; zero for an orthographic camera.
    uniform vec2 scale;
    out vec4 tint;
    out vec2 place;
    void main() {
        vec3 seen = position - focus;
        gl_Position = vec4((vec2(dot(seen, right), dot(seen, up)) + offset) * scale, 0.0, 1.0 + dot(seen, depth));
        tint = colour;
        place = uv;
    })";

constexpr const char* kQuadFragment = R"(
    uniform sampler2D picture; // Premultiplied.
    uniform vec4 flash;
    uniform float cover; // 0 adds to what is behind.
    in vec4 tint;
    in vec2 place;
    out vec4 result;
    void main() {
        vec4 texel = texture(picture, place, -0.6);
        result = vec4(mix(texel.rgb * tint.rgb, flash.rgb * texel.a, flash.a), texel.a * cover) * tint.a;
    })";

constexpr const char* kScreenVertex = R"(
    out vec2 place;
    void main() {
        place = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
        gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
    })";

std::string screenFragment() {
    return "uniform vec4 uniforms[" + std::to_string(kScreenVectors) + R"(];
        uniform sampler2D picture;
        #define FS_UNIFORM(i) uniforms[i]
        #define FS_SAMPLE(uv) textureLod(picture, vec2((uv).x, 1.0 - (uv).y), 0.0).rgb
        )" +
           std::string(screenShader()) + R"(
        in vec2 place;
        out vec4 result;
        void main() { result = vec4(fs_screen(place), 1.0); })";
}

void bind(unsigned texture, int wrap, int larger, int smaller) {
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, larger);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smaller);
}

/// Premultiplied, so that clear pixels lend no colour to their neighbours.
unsigned upload(Image image) {
    for (std::size_t i = 0; i < image.bytes.size(); ++i) {
        image.bytes[i] = i % 4 == 3 ? image.bytes[i] : (image.bytes[i] * image.bytes[i | 3U] + 127) / 255;
    }
    unsigned texture = 0;
    gl.GenTextures(1, &texture);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                  image.bytes.data());
    gl.GenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

/// A quad is two triangles, and one call takes this many.
constexpr std::size_t kQuadsInCall = 16'384;

} // namespace

Renderer::Renderer()
    : m_quadProgram(linkProgram(kQuadVertex, kQuadFragment)),
      m_screenProgram(linkProgram(kScreenVertex, screenFragment())) {
    unsigned layout = 0;
    std::array<unsigned, 2> buffers{};
    gl.GenTextures(1, &m_screenCopy);
    gl.GenVertexArrays(1, &layout);
    gl.GenBuffers(2, buffers.data());
    gl.BindVertexArray(layout);
    gl.BindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    gl.BufferData(GL_ARRAY_BUFFER, 4 * sizeof(QuadVertex), nullptr, GL_STREAM_DRAW);

    std::vector<std::uint16_t> corners(6 * kQuadsInCall);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = static_cast<std::uint16_t>(i / 6 * 4 + std::array{0, 1, 2, 0, 2, 3}[i % 6]);
    }
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(corners) * 2, corners.data(), GL_STATIC_DRAW);

    const auto attribute = [](unsigned index, int size, GLenum type, std::size_t offset) {
        gl.EnableVertexAttribArray(index);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        const auto* first = reinterpret_cast<const void*>(offset);
        gl.VertexAttribPointer(index, size, type, GL_TRUE, sizeof(QuadVertex), first);
    };
    attribute(0, 3, GL_FLOAT, offsetof(QuadVertex, position));
    attribute(1, 2, GL_FLOAT, offsetof(QuadVertex, offset));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(QuadVertex, colour));
    attribute(3, 2, GL_FLOAT, offsetof(QuadVertex, uv));
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::load(const Directory& directory, const std::filesystem::path& folder) {
    gl.DeleteTextures(static_cast<int>(m_textures.size()), m_textures.data());
    m_textures.clear();
    for (const TextureAsset& texture : directory.textures) {
        const auto number = static_cast<BuiltInTexture>(m_textures.size());
        m_textures.push_back(
            upload(texture.file.empty() ? builtInImage(number) : loadImage(inFolder(folder, texture.file))));
    }
}

unsigned Renderer::loadPicture(const std::filesystem::path& file) {
    return upload(loadImage(file));
}

void Renderer::draw(const Frame& frame, std::span<const Sprite> sprites, const DrawList& text, Colour sky) {
    gl.Viewport(0, 0, static_cast<int>(frame.view.pixels.x), static_cast<int>(frame.view.pixels.y));
    gl.ClearColor(sky.r, sky.g, sky.b, 1);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    gl.UseProgram(m_quadProgram);
    const auto drawBatches = [&](const DrawList& list, bool onHud, bool behind) {
        for (const QuadBatch& batch : list.batches()) {
            if (batch.material.onHud == onHud && (batch.material.layer == Layer::Behind) == behind) {
                drawQuads(batch.vertices, m_textures[batch.material.texture], batch.material, {0, 0, 0, 0});
            }
        }
    };
    for (const bool onHud : {false, true}) {
        aim(frame.view, onHud);
        drawSprites(frame, sprites, onHud, true);
        drawBatches(frame.quads, onHud, true);
        drawSprites(frame, sprites, onHud, false);
        drawBatches(text, onHud, false);
        drawBatches(frame.quads, onHud, false);
    }
    if (needsScreenPass(frame)) {
        passOverScreen(frame);
    }
}

void Renderer::aim(const View& view, bool onHud) const {
    const auto set = [&](const char* name, Vec3 value) {
        gl.Uniform3f(gl.GetUniformLocation(m_quadProgram, name), value.x, value.y, value.z);
    };
    const float scale = onHud ? view.hudScale() : 2 / view.height;
    set("focus", onHud ? Vec3{0, view.toHud({}).y, 0} : view.focus);
    set("right", onHud ? Axes().right : view.axes.right);
    set("up", onHud ? Axes().up : view.axes.up);
    set("depth", onHud || view.distance == 0 ? Vec3() : view.axes.forward * (1 / view.distance));
    gl.Uniform2f(gl.GetUniformLocation(m_quadProgram, "scale"), scale / view.aspect(), scale);
}

void Renderer::drawSprites(const Frame& frame, std::span<const Sprite> sprites, bool onHud,
                           bool scenery) const {
    for (const Sprite& sprite : sprites) {
        if (!sprite.shown || sprite.onHud != onHud || !sprite.object != scenery) {
            continue;
        }
        for (const Afterimage& image : frame.afterimages) {
            if (image.past.object == sprite.object) {
                drawSprite(sprite, image.past.position, image.past.pose);
            }
        }
        const auto posed = std::ranges::find(frame.poses, sprite.object, &PosedObject::object);
        drawSprite(sprite, sprite.position, posed != frame.poses.end() ? posed->pose : Pose());
    }
}

void Renderer::drawSprite(const Sprite& sprite, Vec3 position, const Pose& pose) const {
    const Vec2 along = heading(pose.rotation.z);
    std::array<QuadVertex, 4> corners;
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 share = std::array<Vec2, 4>{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}[i];
        const Vec2 own = (sprite.place.min + sprite.place.size() * share) * Vec2{pose.scale.x, pose.scale.y};
        corners[i] = {position + pose.offset, turned(own, along), bytesOf(pose.tint), {share.x, 1 - share.y}};
    }
    if (pose.visible != 0) {
        drawQuads(corners, sprite.texture, {}, pose.flash);
    }
}

void Renderer::drawQuads(std::span<const QuadVertex> vertices, unsigned texture, const Material& material,
                         Colour flash) const {
    bind(texture, material.repeats() ? GL_REPEAT : GL_CLAMP_TO_EDGE,
         material.nearest ? GL_NEAREST : GL_LINEAR, material.nearest ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    gl.Uniform4f(gl.GetUniformLocation(m_quadProgram, "flash"), flash.r, flash.g, flash.b, flash.a);
    gl.Uniform1f(gl.GetUniformLocation(m_quadProgram, "cover"), material.additive ? 0 : 1);
    for (std::size_t first = 0; first < vertices.size(); first += 4 * kQuadsInCall) {
        const std::span part = vertices.subspan(first, std::min(vertices.size() - first, 4 * kQuadsInCall));
        gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(part.size_bytes()), part.data(),
                      GL_STREAM_DRAW);
        gl.DrawElements(GL_TRIANGLES, static_cast<int>(part.size() / 4 * 6), GL_UNSIGNED_SHORT, nullptr);
    }
}

void Renderer::passOverScreen(const Frame& frame) const {
    bind(m_screenCopy, GL_CLAMP_TO_EDGE, GL_LINEAR, GL_LINEAR);
    gl.CopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, static_cast<int>(frame.view.pixels.x),
                      static_cast<int>(frame.view.pixels.y), 0);
    gl.UseProgram(m_screenProgram);
    gl.Uniform4fv(gl.GetUniformLocation(m_screenProgram, "uniforms"), kScreenVectors,
                  screenUniforms(frame).data());
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace example
