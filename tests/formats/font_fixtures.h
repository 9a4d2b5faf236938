#pragma once

#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/fonts/problems.h"
#include "feelsmith/formats/picture.h"
#include "support/scratch.h"

#include <QDataStream>

/// One small font, as each kind of generator would write it: `1` and `7` on a page of 32 × 16.
namespace fixtures {

inline const std::string kText = R"(info face="Two Digits" size=12 padding=1,2,3,4
common lineHeight=14 base=12 scaleW=32 scaleH=16 pages=1
page id=0 file="two.png"
chars count=2
char id=49 x=0 y=0 width=8 height=12 xoffset=1 yoffset=0 xadvance=10 page=0 chnl=15
char id=55 x=10 y=2 width=12 height=10 xoffset=-1 yoffset=2 xadvance=14 page=0 chnl=15
kernings count=1
kerning first=49 second=55 amount=-2
)";

inline const std::string kXml = R"(<?xml version="1.0"?>
<font><info face="Two Digits" size="12"/><common lineHeight="14" base="12" scaleW="32" scaleH="16" pages="1"/>
<pages><page id="0" file="two.png"/></pages><chars count="2">
<char id="49" x="0" y="0" width="8" height="12" xoffset="1" yoffset="0" xadvance="10" letter="""/><!-- -- -->
<char id="55" x="10" y="2" width="12" height="10" xoffset="-1" yoffset="2" xadvance="14" letter="<"/>
</chars><kernings><kerning first="49" second="55" amount="-2"/></kernings></font>)";

inline const std::string kJsonRecords = R"("chars": [
{"id": 49, "x": 0, "y": 0, "width": 8, "height": 12, "xoffset": 1, "yoffset": 0, "xadvance": 10},
{"id": "55", "x": 10, "y": 2, "width": 12, "height": 10, "xOffset": -1, "yOffset": 2, "xAdvance": 14}],
"kernings": [{"first": 49, "second": 55, "amount": -2}]})";
inline const std::string kJsonCommon = R"("lineHeight": 14, "base": 12, "scaleW": 32, "scaleH": 16)";
inline const std::string kNestedJson =
    R"({"pages": ["two.png"], "common": {)" + kJsonCommon + "}, " + kJsonRecords;
inline const std::string kFlatJson =
    R"({"file": "two.png", "pages": 1, )" + kJsonCommon + ", " + kJsonRecords;

inline std::string binary() {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto shorts = [&](std::initializer_list<qint16> numbers) {
        for (const qint16 number : numbers) {
            out << number;
        }
    };
    out.writeRawData("BMF\3", 4);
    out << quint8(2) << quint32(15);
    shorts({14, 12, 32, 16, 1, 0, 0});
    out << quint8(0) << quint8(3) << quint32(8);
    out.writeRawData("two.png", 8);
    out << quint8(4) << quint32(40);
    shorts({49, 0, 0, 0, 8, 12, 1, 0, 10, 0x0F00, 55, 0, 10, 2, 12, 10, -1, 2, 14, 0x0F00});
    out << quint8(5) << quint32(10);
    shorts({49, 0, 55, 0, -2});
    return bytes.toStdString();
}

inline const std::string kUnity = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!128 &12800000
Font:
  m_Name: Two Digits
  m_LineSpacing: 14
  m_DefaultMaterial: {fileID: 2100000, guid: 11111111111111111111111111111111, type: 2}
  m_AsciiStartOffset: 48
  m_Ascent: 12
  m_CharacterRects:
  - index: 1
    uv: {x: 0, y: .25, width: .25, height: .75}
    vert: {x: 1, y: 12, width: 8, height: -12}
    width: 10
    flipped: 0
  - index: 7
    uv: {x: 0.3125, y: 0.875, width: 0.375, height: -0.625}
    vert: {x: -1, y: 0, width: 12, height: 10}
    advance: 14
  m_KerningValues:
  - first:
      49: 55
    second: -2
  m_PixelScale: 0.1
)";

inline QImage page(QRgb ink = 0xFFFFFFFF, QRgb clear = 0) {
    QImage image(32, 16, QImage::Format_ARGB32);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 32; ++x) {
            image.setPixel(
                x, y, QRect(2, 1, 4, 10).contains(x, y) || QRect(11, 3, 10, 3).contains(x, y) ? ink : clear);
        }
    }
    return image;
}

/// Opens a descriptor, with pieces of it replaced, beside its page.
inline feelsmith::Atlas open(const Scratch& folder, const std::string& descriptor,
                             const QList<std::pair<QString, QString>>& changes = {},
                             const QImage& picture = page()) {
    folder.write("two.png", feelsmith::encodePng(picture));
    QByteArray bytes = QByteArray::fromStdString(descriptor);
    for (const auto& [from, to] : changes) {
        bytes.replace(from.toUtf8(), to.toUtf8());
    }
    return feelsmith::loadAtlas(folder.write("font.fnt", bytes.toStdString()));
}

inline std::vector<feelsmith::FontProblem> problemsOf(const feelsmith::Atlas& atlas) {
    feelsmith::Inks inks;
    return feelsmith::fontProblems(atlas, inks);
}

/// The font as it is on disk once saved.
inline feelsmith::Atlas saved(const feelsmith::Atlas& atlas, const QString& path) {
    planAtlasSave(atlas, path, false).commit();
    return feelsmith::loadAtlas(path);
}

} // namespace fixtures
