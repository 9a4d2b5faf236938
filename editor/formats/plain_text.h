#pragma once

#include <QStringDecoder>

#include <string>
#include <string_view>

namespace feelsmith {

/// A text file's bytes as valid UTF-8 with no byte order mark.
inline std::string plainText(std::string_view bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(QByteArrayView(bytes))).toStdString();
}

} // namespace feelsmith
