#include "feelsmith/review/drawing/soft_renderer.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/effects/frame/shapes.h"
#include "feelsmith/review/check/screen_shading.h"
#include "feelsmith/review/drawing/mesh_builder.h"

#include <cmath>

namespace feelsmith {
namespace {

constexpr Colour kSky = rgb(0x1d2136);

Colour scaled(Colour colour, float factor) {
    return {colour.r * factor, colour.g * factor, colour.b * factor, colour.a * factor};
}

Colour sum(Colour a, Colour b) {
    return {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

Colour premultiplied(Colour colour) {
    return scaled({colour.r, colour.g, colour.b, 1}, colour.a);
}

Colour over(Colour top, Colour below) {
    const Colour both = sum(top, scaled(below, 1 - top.a));
    return {std::min(both.r, 1.0F), std::min(both.g, 1.0F), std::min(both.b, 1.0F), 1};
}

float areaOf(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

Vec2 flat(Vec3 point) {
    return {point.x, point.y};
}

/// Reads the one mipmap that suits a quad.
class Sampler {
public:
    Sampler(const std::vector<QImage>& mipmaps, const std::array<Vec3, 4>& corners,
            const std::array<Vec2, 4>& uvs, bool nearest, bool repeats)
        : m_repeats(repeats) {
        const Vec2 size{static_cast<float>(mipmaps[0].width()), static_cast<float>(mipmaps[0].height())};
        const float texels = std::abs(areaOf((uvs[1] - uvs[0]) * size, (uvs[3] - uvs[0]) * size));
        const float pixels = std::abs(areaOf(flat(corners[1] - corners[0]), flat(corners[3] - corners[0])));
        const float level = std::log2(std::max(texels / std::max(pixels, 1.0F), 1.0F)) / 2;
        const QImage& image = mipmaps[std::min(static_cast<std::size_t>(level), mipmaps.size() - 1)];
        m_texels = reinterpret_cast<const QRgb*>(image.constBits());
        m_width = image.width();
        m_height = image.height();
        m_nearest = nearest && texels <= pixels;
    }

    Colour at(Vec2 uv) const {
        const float x = (m_repeats ? uv.x - std::floor(uv.x) : uv.x) * static_cast<float>(m_width);
        const float y = (m_repeats ? uv.y - std::floor(uv.y) : uv.y) * static_cast<float>(m_height);
        if (m_nearest) {
            return texel(static_cast<int>(x), static_cast<int>(y));
        }
        const Vec2 shifted{x + 0.5F, y + 0.5F}; // So that its whole part is the texel after the place.
        const auto right = static_cast<int>(shifted.x);
        const auto below = static_cast<int>(shifted.y);
        const float across = shifted.x - static_cast<float>(right);
        const float down = shifted.y - static_cast<float>(below);
        const auto row = [&](int line) {
            return sum(scaled(texel(right - 1, line), 1 - across), scaled(texel(right, line), across));
        };
        return sum(scaled(row(below - 1), 1 - down), scaled(row(below), down));
    }

private:
    Colour texel(int x, int y) const {
        const QRgb bits = m_texels[std::clamp(y, 0, m_height - 1) * m_width + std::clamp(x, 0, m_width - 1)];
        return scaled({static_cast<float>(qRed(bits)), static_cast<float>(qGreen(bits)),
                       static_cast<float>(qBlue(bits)), static_cast<float>(qAlpha(bits))},
                      1.0F / 255);
    }

    const QRgb* m_texels;
    int m_width;
    int m_height;
    bool m_nearest;
    bool m_repeats;
};

/// How far a Figure covers a place in its square. `half` is the square's half size in pixels.
float coverOf(const std::array<float, 4>& figure, Vec2 uv, Vec2 half) {
    const auto kind = static_cast<Figure>(figure[0]);
    const float side = std::max(std::min(half.x, half.y), 1e-3F);
    const float radius = (kind == Figure::Box ? figure[1] : 1) * side;
    const Vec2 corner =
        Vec2{std::abs(2 * uv.x - 1), std::abs(2 * uv.y - 1)} * half - half + Vec2{radius, radius};
    const float inside = radius - length(Vec2{std::max(corner.x, 0.0F), std::max(corner.y, 0.0F)}) -
                         std::min(std::max(corner.x, corner.y), 0.0F);
    const auto share = [](float value) { return std::clamp(value, 0.0F, 1.0F); };
    if (kind == Figure::Glow) {
        return share(inside / std::max(figure[1] * side, 1e-3F));
    }
    if (kind == Figure::Trail) {
        return share(inside + 0.25F) * mix(1.0F, uv.x, figure[1]);
    }
    return share(inside + 0.25F) * (figure[2] > 0 ? share(figure[2] * side - inside + 0.75F) : 1);
}

/// From the back: the backdrop, then meshes, and then squares by their order.
int layerOf(const Batch& batch) {
    if (batch.kind == Batch::Kind::Squares) {
        return 4 * static_cast<int>(batch.order);
    }
    return batch.kind == Batch::Kind::Solid ? 1 : 4 * static_cast<int>(Order::Shadows) + 2;
}

const std::vector<Vertex>& trianglesOf(Mesh mesh) {
    static const auto kAll = [] {
        std::array<std::vector<Vertex>, kMeshCount> all;
        for (std::size_t each = 0; each < kMeshCount; ++each) {
            all[each] = buildMesh(static_cast<Mesh>(each));
        }
        return all;
    }();
    return kAll[static_cast<std::size_t>(mesh)];
}

} // namespace

const SoftRenderer::Mipmaps& SoftRenderer::mipmapsOf(const QImage& image) {
    Mipmaps& levels = m_mipmaps[image.cacheKey()];
    if (levels.empty()) {
        levels.push_back(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
        while (std::min(levels.back().width(), levels.back().height()) >= 8) {
            levels.push_back(levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio,
                                                  Qt::SmoothTransformation));
        }
    }
    return levels;
}

Vec3 SoftRenderer::toPixels(Vec3 point) const {
    const Vec2 pixel = m_lens.toPixels(m_lens.project(point));
    return {pixel.x, m_lens.pixels.y - pixel.y, dot(point - m_lens.focus, m_lens.axes.forward)};
}

void SoftRenderer::fill(Vec3 a, Vec3 b, Vec3 c, bool inScene, const auto& shade) {
    const float area = areaOf(flat(b - a), flat(c - a));
    if (!std::isnormal(area)) {
        return;
    }
    std::array sorted{flat(a), flat(b), flat(c)};
    std::ranges::sort(sorted, {}, &Vec2::y);
    const auto [low, middle, high] = sorted;
    const auto firstFrom = [](float place, int count) {
        return static_cast<int>(std::ceil(std::clamp(place - 0.5F, 0.0F, static_cast<float>(count))));
    };
    for (int row = firstFrom(low.y, m_size.height()), top = firstFrom(high.y, m_size.height()); row < top;
         ++row) {
        const float y = static_cast<float>(row) + 0.5F;
        const auto crossing = [y](Vec2 from, Vec2 to) {
            return mix(from.x, to.x, (y - from.y) / (to.y - from.y));
        };
        const auto [left, right] =
            std::minmax({crossing(low, high), y < middle.y ? crossing(low, middle) : crossing(middle, high)});
        for (int column = firstFrom(left, m_size.width()), end = firstFrom(right, m_size.width());
             column < end; ++column) {
            const Vec2 place = Vec2{static_cast<float>(column) + 0.5F, y} - flat(a);
            const float second = areaOf(place, flat(c - a)) / area;
            const float third = areaOf(flat(b - a), place) / area;
            const Vec3 weights{1 - second - third, second, third};
            const int pixel = row * m_size.width() + column;
            if (!inScene || dot(weights, {a.z, b.z, c.z}) <= m_depths[pixel]) {
                shade(weights, pixel);
            }
        }
    }
}

void SoftRenderer::fillQuad(const Corners& corners, const std::array<Vec2, 4>& uvs,
                            const std::array<Colour, 4>& colours, bool inScene, const auto& shade) {
    const bool even = colours[0] == colours[2];
    for (const std::size_t next : {1, 2}) {
        fill(corners[0], corners[next], corners[next + 1], inScene, [&](Vec3 weights, int pixel) {
            const Colour colour =
                even ? colours[0]
                     : sum(scaled(colours[0], weights.x),
                           sum(scaled(colours[next], weights.y), scaled(colours[next + 1], weights.z)));
            const Vec2 uv = uvs[0] * weights.x + uvs[next] * weights.y + uvs[next + 1] * weights.z;
            m_pixels[pixel] = over(shade(uv, colour), m_pixels[pixel]);
        });
    }
}

void SoftRenderer::drawSolids(const Batch& batch) {
    const std::vector<Vertex>& vertices = trianglesOf(batch.mesh);
    const Vec3 toLight = m_lens.axes.outward({-0.42F, 0.66F, -0.62F});
    for (const Instance& instance : batch.instances) {
        const Axes own{instance.x, instance.y, instance.z};
        const Axes forNormals{cross(own.up, own.forward), cross(own.forward, own.right),
                              cross(own.right, own.up)};
        for (std::size_t first = 0; first < vertices.size(); first += 3) {
            const Vertex& face = vertices[first];
            const Vec3 normal = direction(forNormals.outward(face.normal));
            if (dot(normal, m_lens.axes.forward) >= 0) {
                continue;
            }
            const Vec3 light = mix(Vec3{0.4F, 0.39F, 0.52F}, Vec3{0.6F, 0.62F, 0.68F}, (normal.y + 1) / 2) +
                               Vec3{0.54F, 0.5F, 0.42F} * std::max(dot(normal, toLight), 0.0F);
            Colour colour =
                face.colour * Colour{light.x, light.y, light.z} *
                washed({}, {instance.colour.r, instance.colour.g, instance.colour.b, face.colour.a});
            colour = washed(colour, {instance.data[0], instance.data[1], instance.data[2], instance.data[3]});
            colour = premultiplied({colour.r, colour.g, colour.b, instance.colour.a});
            const auto inWorld = [&](int corner) {
                return instance.position + own.outward(vertices[first + corner].position);
            };
            const std::array world{inWorld(0), inWorld(1), inWorld(2)};
            const std::array seen{toPixels(world[0]), toPixels(world[1]), toPixels(world[2])};
            fill(seen[0], seen[1], seen[2], true, [&](Vec3 weights, int pixel) {
                const Vec3 cell =
                    (Axes{world[0], world[1], world[2]}.outward(weights) - normal * 0.01F) * 0.5F;
                const bool darkCheck =
                    batch.mesh == Mesh::Floor &&
                    static_cast<int>(std::floor(cell.x) + std::floor(cell.y) + std::floor(cell.z)) % 2 != 0;
                m_pixels[pixel] =
                    over(darkCheck ? colour * Colour{0.93F, 0.93F, 0.93F} : colour, m_pixels[pixel]);
                if (batch.kind == Batch::Kind::Solid) {
                    m_depths[pixel] = dot(weights, {seen[0].z, seen[1].z, seen[2].z});
                }
            });
        }
    }
}

void SoftRenderer::drawSquares(const Batch& batch) {
    const Texture& texture = batch.texture;
    const bool isFigure = texture.source == Texture::Source::None;
    QImage image;
    if (!isFigure) {
        image = texture.source == Texture::Source::Font
                    ? m_assets.drawablePage(texture.file, texture.page, texture.channel)
                    : m_assets.picture(texture.file);
    }
    const bool inScene = batch.order <= Order::Sprites;
    for (const Instance& each : batch.instances) {
        const Corners corners{
            toPixels(each.position - each.x - each.y), toPixels(each.position + each.x - each.y),
            toPixels(each.position + each.x + each.y), toPixels(each.position - each.x + each.y)};
        const Colour tint = premultiplied(each.colour);
        const auto [left, top, right, bottom] = isFigure ? std::array{0.0F, 0.0F, 1.0F, 1.0F} : each.data;
        const std::array<Vec2, 4> uvs{{{left, bottom}, {right, bottom}, {right, top}, {left, top}}};
        if (isFigure) {
            const Vec2 half =
                Vec2{length(flat(corners[1] - corners[0])), length(flat(corners[3] - corners[0]))} * 0.5F;
            fillQuad(corners, uvs, {tint, tint, tint, tint}, inScene,
                     [&](Vec2 uv, Colour colour) { return scaled(colour, coverOf(each.data, uv, half)); });
        } else if (!image.isNull()) {
            const Sampler sampler(mipmapsOf(image), corners, uvs, texture.nearest, false);
            fillQuad(corners, uvs, {tint, tint, tint, tint}, inScene, [&](Vec2 uv, Colour colour) {
                const Colour ink = sampler.at(uv);
                return sum(ink * colour, scaled({each.z.x, each.z.y, each.z.z, 0}, ink.a * colour.a));
            });
        }
    }
}

void SoftRenderer::drawQuads(const QuadBatch& batch, const Directory& directory) {
    const Material& material = batch.material;
    const TextureAsset& asset = directory.textures[material.texture];
    QImage image;
    if (!asset.file.empty()) {
        image = asset.font.empty() ? m_assets.picture(asset.file)
                                   : m_assets.drawablePage(asset.font, asset.page, asset.channel);
    } else if (material.texture < kBuiltInTextureCount) {
        QImage& builtIn = m_builtIn[material.texture];
        if (builtIn.isNull()) {
            const shapes::Pixels pixels = shapes::pixelsOf(static_cast<BuiltInTexture>(material.texture));
            builtIn = QImage(pixels.bytes.data(), pixels.width, pixels.height, QImage::Format_RGBA8888);
        }
        image = builtIn;
    }
    for (std::size_t first = 0; first < batch.vertices.size() && !image.isNull(); first += 4) {
        Corners corners;
        std::array<Vec2, 4> uvs;
        std::array<Colour, 4> colours;
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const auto& [position, offset, bytes, uv] = batch.vertices[first + corner];
            corners[corner] =
                toPixels(material.onHud ? m_lens.unproject(m_lens.fromHud(flat(position)))
                                        : position + m_lens.axes.outward({offset.x, offset.y, 0}));
            uvs[corner] = uv;
            colours[corner] =
                premultiplied(rgb(qRgb(bytes[0], bytes[1], bytes[2]), static_cast<float>(bytes[3]) / 255));
            colours[corner].a *= material.additive ? 0 : 1;
        }
        const Sampler sampler(mipmapsOf(image), corners, uvs, material.nearest, material.repeats());
        fillQuad(corners, uvs, colours, material.inScene,
                 [&](Vec2 uv, Colour colour) { return sampler.at(uv) * colour; });
    }
}

QImage SoftRenderer::render(const Picture& picture) {
    m_lens = picture.lens;
    m_size = QSize(qRound(m_lens.pixels.x), qRound(m_lens.pixels.y));
    m_pixels.assign(static_cast<std::size_t>(m_size.width()) * m_size.height(), kSky);
    m_depths.assign(m_pixels.size(), HUGE_VALF);
    std::multimap<std::pair<int, int>, std::function<void()>> layers;
    for (const Batch& batch : picture.batches) {
        if (batch.kind != Batch::Kind::Model) {
            layers.emplace(std::pair(layerOf(batch), batch.rank), [&] {
                batch.kind == Batch::Kind::Squares ? drawSquares(batch) : drawSolids(batch);
            });
        }
    }
    for (const QuadBatch& batch : picture.frame.quads.batches()) {
        layers.emplace(std::pair(4 * static_cast<int>(orderOf(batch.material)) + 1, 0),
                       [&] { drawQuads(batch, picture.frame.tuning->directory); });
    }
    for (const auto& [layer, draw] : layers) {
        draw();
    }
    shadeScreen(picture.frame, m_size.width(), m_pixels);

    QImage image(m_size, QImage::Format_RGB32);
    const auto byte = [](float share) { return static_cast<int>(std::clamp(share, 0.0F, 1.0F) * 255.99F); };
    for (int row = 0; row < m_size.height(); ++row) {
        std::ranges::transform(
            std::span(m_pixels).subspan(static_cast<std::size_t>(row) * m_size.width(), m_size.width()),
            reinterpret_cast<QRgb*>(image.scanLine(m_size.height() - 1 - row)),
            [&](Colour colour) { return qRgb(byte(colour.r), byte(colour.g), byte(colour.b)); });
    }
    return image;
}

} // namespace feelsmith
