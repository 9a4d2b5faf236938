#pragma once

#include <QImage>

#include <string>

struct GifFileType;

namespace feelsmith {

/// Encodes a GIF that loops for ever. Each frame has a palette of its own.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame is scaled to the GIF's size.
    void add(const QImage& frame, int centiseconds);
    /// The file's bytes. No frame may follow.
    std::string finish();

private:
    QSize m_size;
    std::string m_bytes;
    GifFileType* m_gif;
};

} // namespace feelsmith
