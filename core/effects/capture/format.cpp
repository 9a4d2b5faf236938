#include "feelsmith/effects/capture/format.h"

namespace feelsmith::capture {
namespace {

/// All of a view but its one switch.
constexpr std::size_t kViewFloats = 16;

std::array<float*, kViewFloats> numbersOf(View& view) {
    auto& [right, up, forward] = view.axes;
    return {&view.focus.x, &view.focus.y, &view.focus.z,  &view.height,  &view.distance, &right.x,
            &right.y,      &right.z,      &up.x,          &up.y,         &up.z,          &forward.x,
            &forward.y,    &forward.z,    &view.pixels.x, &view.pixels.y};
}

} // namespace

std::string fileStart() {
    return std::string(kSignature) + static_cast<char>(kFormat);
}

void addSection(std::string& file, Section section, std::string_view content) {
    file += static_cast<char>(section);
    for (const std::uint32_t word :
         {static_cast<std::uint32_t>(content.size()), checksumOf(section, content)}) {
        for (unsigned shift = 0; shift < 32; shift += 8) {
            file += static_cast<char>(word >> shift);
        }
    }
    file += content;
}

std::uint32_t checksumOf(Section section, std::string_view content) {
    std::uint32_t sum = 2166136261U; // FNV-1a.
    const auto add = [&](char byte) { sum = (sum ^ static_cast<std::uint8_t>(byte)) * 16777619U; };
    add(static_cast<char>(section));
    std::ranges::for_each(content, add);
    return sum;
}

ViewBits bitsOf(const View& view) {
    View copy = view;
    ViewBits bits{};
    std::ranges::transform(numbersOf(copy), bits.begin(),
                           [](const float* number) { return std::bit_cast<std::uint32_t>(*number); });
    bits.back() = view.hudAtTop ? 1 : 0;
    return bits;
}

View viewOf(const ViewBits& bits) {
    View view{.hudAtTop = bits.back() != 0};
    for (std::size_t i = 0; float* number : numbersOf(view)) {
        *number = std::bit_cast<float>(bits[i++]);
    }
    return view;
}

} // namespace feelsmith::capture
