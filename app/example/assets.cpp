#include "assets.h"

#include <SDL.h>
#include <feelsmith/effects/frame/shapes.h>

#include <fstream>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#include <stb_image.h>
#include <stb_vorbis.h>

namespace example {
namespace {

std::vector<std::uint8_t> bytesOf(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

void complain(const std::filesystem::path& file, const char* formats) {
    SDL_Log("%s cannot be read as %s", reinterpret_cast<const char*>(file.u8string().c_str()), formats);
}

Clip toStereo(const void* data, int size, SDL_AudioFormat format, int channels, int rate) {
    SDL_AudioStream* stream = SDL_NewAudioStream(format, channels, rate, AUDIO_F32SYS, 2, rate);
    SDL_AudioStreamPut(stream, data, size);
    SDL_AudioStreamFlush(stream);
    Clip clip{rate, std::vector<float>(SDL_AudioStreamAvailable(stream) / sizeof(float))};
    SDL_AudioStreamGet(stream, clip.samples.data(), SDL_AudioStreamAvailable(stream));
    SDL_FreeAudioStream(stream);
    return clip;
}

} // namespace

std::filesystem::path inFolder(const std::filesystem::path& folder, std::string_view file) {
    return folder / std::u8string(file.begin(), file.end());
}

Image loadImage(const std::filesystem::path& file) {
    const std::vector<std::uint8_t> bytes = bytesOf(file);
    int width = 0;
    int height = 0;
    stbi_uc* pixels =
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &width, &height, nullptr, 4);
    if (pixels == nullptr) {
        complain(file, "a picture");
        return {};
    }
    Image image{width, height, {pixels, pixels + std::size_t{4} * width * height}};
    stbi_image_free(pixels);
    return image;
}

Image builtInImage(feelsmith::BuiltInTexture texture) {
    const auto [width, height, bytes] = feelsmith::shapes::pixelsOf(texture);
    return {width, height, {bytes.begin(), bytes.end()}};
}

Clip loadClip(const std::filesystem::path& file) {
    const std::vector<std::uint8_t> bytes = bytesOf(file);
    const auto size = static_cast<int>(bytes.size());
    Clip clip;
    SDL_AudioSpec spec{};
    Uint8* wave = nullptr;
    Uint32 length = 0;
    short* decoded = nullptr;
    int channels = 0;
    if (SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), size), 1, &spec, &wave, &length) != nullptr) {
        clip = toStereo(wave, static_cast<int>(length), spec.format, spec.channels, spec.freq);
        SDL_FreeWAV(wave);
    } else if (const int frames =
                   stb_vorbis_decode_memory(bytes.data(), size, &channels, &spec.freq, &decoded);
               frames >= 0) {
        clip = toStereo(decoded, 2 * frames * channels, AUDIO_S16SYS, channels, spec.freq);
        std::free(decoded);
    } else {
        complain(file, "WAV or Ogg Vorbis");
    }
    return clip;
}

} // namespace example
