#include "feelsmith/formats/fonts/bmfont_records.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"

#include <QtEndian>

#include <algorithm>

namespace feelsmith {
namespace {

constexpr std::size_t kGlyphBytes = 20;
constexpr std::size_t kKerningBytes = 10;

/// Takes a little-endian number off the front; 0 past the end.
template <class T>
T pop(std::string_view& bytes) {
    const T value = bytes.size() >= sizeof(T) ? qFromLittleEndian<T>(bytes.data()) : 0;
    bytes.remove_prefix(std::min(bytes.size(), sizeof(T)));
    return value;
}

std::string popName(std::string_view& bytes) {
    const std::string name(bytes.substr(0, bytes.find('\0')));
    bytes.remove_prefix(std::min(bytes.size(), name.size() + 1));
    return QString::fromStdString(name).toStdString(); // Valid UTF-8, whatever the bytes were.
}

void readInfo(std::string_view block, Descriptor& into) {
    into.size = pop<qint16>(block);
    pop<quint16>(block); // Flags, whose order generators disagree on, and the character set.
    into.settings["stretchH"] = std::to_string(pop<quint16>(block));
    for (const auto& [key, count] : {std::pair("aa", 1), std::pair("padding", 4), std::pair("spacing", 2)}) {
        std::string& list = into.settings[key] = "";
        for (int index = 0; index < count; ++index) {
            list += (index > 0 ? "," : "") + std::to_string(pop<qint8>(block));
        }
    }
    into.outline = pop<quint8>(block);
    into.face = popName(block);
}

void readCommon(std::string_view block, Descriptor& into) {
    into.font.lineHeight = pop<quint16>(block);
    into.font.base = pop<qint16>(block);
    into.font.pageWidth = pop<quint16>(block);
    into.font.pageHeight = pop<quint16>(block);
    pop<quint16>(block);
    into.packed = (pop<quint8>(block) & 0x81) != 0; // Generators count the bits from either end.
    for (ChannelUse& use : into.channels) {
        use = static_cast<ChannelUse>(std::min<int>(pop<quint8>(block), 4));
    }
}

Glyph popGlyph(std::string_view& block) {
    Glyph glyph{.code = pop<quint32>(block)};
    for (float* part : {&glyph.x, &glyph.y, &glyph.width, &glyph.height}) {
        *part = pop<quint16>(block);
    }
    for (float* part : {&glyph.xOffset, &glyph.yOffset, &glyph.xAdvance}) {
        *part = pop<qint16>(block);
    }
    glyph.page = pop<quint8>(block);
    glyph.channel = pop<quint8>(block);
    return glyph;
}

} // namespace

void readBmBinary(std::string_view bytes, BmBuilder& builder) {
    bytes.remove_prefix(3);
    if (const int version = pop<quint8>(bytes); version != 3) {
        throw Refusal("", "is binary BMFont version " + std::to_string(version) +
                              "; export it again as version 3 or as text");
    }
    Descriptor& made = builder.made();
    while (!bytes.empty()) {
        const bool wholeHeader = bytes.size() >= 5;
        const int type = pop<quint8>(bytes);
        const std::size_t size = pop<quint32>(bytes);
        std::string_view block = bytes.substr(0, size);
        bytes.remove_prefix(block.size());
        if (!wholeHeader || block.size() < size) {
            builder.remark("", "the file is cut off in block " + std::to_string(type));
        }
        if (type == 1) {
            readInfo(block, made);
        } else if (type == 2) {
            readCommon(block, made);
        }
        while (type == 3 && !block.empty() && made.font.pages.size() < kMaxPages) {
            if (std::string name = popName(block); !name.empty()) {
                made.font.pages.push_back(std::move(name));
            }
        }
        while (type == 4 && block.size() >= kGlyphBytes) {
            made.font.glyphs.push_back(popGlyph(block));
        }
        while (type == 5 && block.size() >= kKerningBytes) {
            made.font.kernings.push_back(
                {pop<quint32>(block), pop<quint32>(block), static_cast<float>(pop<qint16>(block))});
        }
    }
}

} // namespace feelsmith
