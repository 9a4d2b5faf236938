#include "feelsmith/formats/fonts/atlas_copy.h"

#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/schema/value_json.h"

namespace feelsmith {
namespace {

const Json::Array& listIn(const Json& copy, const char* key) {
    if (const Json* list = copy.find(key); list != nullptr && list->as<Json::Array>() != nullptr) {
        return *list->as<Json::Array>();
    }
    throw Refusal(key, "this part of the copy is missing");
}

} // namespace

Json copyOf(const Descriptor& descriptor) {
    Json::Array twists;
    for (const auto& [code, twist] : descriptor.twists) {
        twists.emplace_back(
            toJson(Numbers{static_cast<double>(code), 1.0 * twist.transposed, 1.0 * twist.mirrorX,
                           1.0 * twist.mirrorY, twist.scale.x, twist.scale.y}));
    }
    return Json::Object{{"text", writeBmFont(descriptor)},
                        {"format", descriptor.format},
                        {"ink", toJson(Numbers{descriptor.rim, 1.0 * descriptor.plainInk})},
                        {"remarks", Json::Array(descriptor.remarks.begin(), descriptor.remarks.end())},
                        {"twists", std::move(twists)}};
}

Descriptor descriptorFromCopy(const Json& copy) {
    Descriptor descriptor = readBmFont(copy.textOf("text"));
    descriptor.format = copy.textOf("format");
    const Json* ink = copy.find("ink");
    if (const Numbers row = ink != nullptr ? numbersIn(*ink).value_or(Numbers()) : Numbers();
        row.size() == 2) {
        descriptor.rim = static_cast<float>(row[0]);
        descriptor.plainInk = row[1] != 0;
    }
    descriptor.remarks.clear();
    for (const Json& remark : listIn(copy, "remarks")) {
        descriptor.remarks.push_back(remark.as<std::string>() != nullptr ? *remark.as<std::string>() : "");
    }
    const auto scale = [](double number) {
        return static_cast<float>(std::clamp<double>(number, 0, Twist::kLargestScale));
    };
    for (const Json& twist : listIn(copy, "twists")) {
        if (const Numbers row = numbersIn(twist).value_or(Numbers());
            row.size() == 6 && row[0] >= 0 && row[0] <= std::numeric_limits<std::uint32_t>::max()) {
            descriptor.twists[static_cast<char32_t>(row[0])] = {
                row[1] != 0, row[2] != 0, row[3] != 0, {scale(row[4]), scale(row[5])}};
        }
    }
    return descriptor;
}

Json copyOf(const Atlas& atlas) {
    Json::Array pages;
    for (const Page& page : atlas.pages) {
        const std::string png = page.file.isEmpty() ? encodePng(page.image) : "";
        pages.emplace_back(Json::Object{{"file", page.file.toStdString()},
                                        {"png", QByteArray::fromStdString(png).toBase64().toStdString()}});
    }
    return Json::Object{{"path", atlas.path.toStdString()},
                        {"descriptor", copyOf(atlas.descriptor)},
                        {"pages", std::move(pages)}};
}

Atlas atlasFromCopy(const Json& copy) {
    Atlas atlas{QString::fromStdString(copy.textOf("path")),
                descriptorFromCopy(copy.find("descriptor") != nullptr ? *copy.find("descriptor") : Json())};
    atlas.sources = atlas.path.isEmpty() ? QStringList() : QStringList(atlas.path);
    for (const Json& each : listIn(copy, "pages")) {
        Page& page = atlas.pages.emplace_back(Page{QString::fromStdString(each.textOf("file"))});
        if (page.file.isEmpty()) {
            page.image =
                QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(each.textOf("png"))), "png")
                    .convertToFormat(QImage::Format_ARGB32);
            continue;
        }
        atlas.sources << page.file;
        try {
            page.image = loadPicture(page.file);
        } catch (const Refusal& refusal) {
            page.fault = refusal.what();
        }
    }
    atlas.descriptor.font.pages.resize(atlas.pages.size());
    return atlas;
}

} // namespace feelsmith
