#pragma once

#include "feelsmith/effects/frame/screen_pass.h"

#include <QQuickItem>

namespace feelsmith {

/// Draws a picture through the runtime's screen shader, as a game does.
class ScreenPass : public QQuickItem {
public:
    /// `source` provides the picture as a texture.
    ScreenPass(QQuickItem& parent, QQuickItem& source);

    void show(const Frame& frame);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QQuickItem& m_source;
    std::array<float, 4 * kScreenVectors> m_uniforms{};
};

} // namespace feelsmith
