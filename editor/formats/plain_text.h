#pragma once

#include <QStringDecoder>

#include <string>
#include <string_view>

namespace feelsmith {

/// A text file's bytes as valid UTF-8 with no byte order mark, and with plain line feeds.
inline std::string plainText(std::string_view bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(QByteArrayView(bytes))).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

} // namespace feelsmith
