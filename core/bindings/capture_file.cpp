#include "feelsmith/bindings/capture_file.h"

#include "feelsmith/schema/problem.h"

#include <fstream>

namespace feelsmith {

void saveCapture(const Effects& effects, const std::filesystem::path& path, std::string_view picture) {
    const std::string bytes = effects.capture(picture);
    const std::filesystem::path part = std::filesystem::path(path) += ".part";
    std::ofstream file(part, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code failure;
    if (file) {
        std::filesystem::rename(part, path, failure);
    }
    if (!file || failure) {
        std::filesystem::remove(part, failure);
        const std::u8string name = path.u8string();
        throw Refusal(std::string(name.begin(), name.end()),
                      "the capture cannot be written; check its folder and the free space");
    }
}

} // namespace feelsmith
