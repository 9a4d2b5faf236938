#include "feelsmith/widgets/sound/waveform.h"

#include "feelsmith/document/sound_output.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"

#include <QPainter>

namespace feelsmith {
namespace {

std::vector<float> peaksOf(const Clip& clip, std::size_t columns) {
    std::vector<float> peaks(columns);
    const std::size_t count = clip.samples.size();
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = count * column / columns;
        for (std::size_t sample = first; sample < std::max(count * (column + 1) / columns, first + 1);
             ++sample) {
            peaks[column] = std::max(peaks[column], std::abs(clip.samples[sample]));
        }
    }
    return peaks;
}

} // namespace

template <class T>
T Waveform::parameter(std::string_view key, const T& otherwise) const {
    const Value* value = m_workspace.preset().find(joinPath(m_entry, key));
    return value != nullptr ? std::get<T>(*value) : otherwise;
}

Waveform::Waveform(Workspace& workspace, std::string entry)
    : m_workspace(workspace), m_entry(std::move(entry)) {
    setAccessibleName(tr("Hear the sound"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(64);
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_progress, &QVariantAnimation::stateChanged, this, qOverload<>(&QWidget::update));
    connect(this, &QAbstractButton::clicked, this, &Waveform::toggleAudition);
    connect(&workspace, &Workspace::changed, this, &Waveform::refresh);
    connect(&workspace.library(), &AssetLibrary::changed, this, &Waveform::refresh);
    refresh();
}

void Waveform::refresh() {
    const auto file = parameter("clip", std::string());
    if (const auto clip = file.empty() ? nullptr : m_workspace.library().clip(file); clip != m_clip) {
        m_clip = clip;
        m_peaks.clear();
    }
    QString loop;
    if (m_clip && m_clip->loop) {
        const auto seconds = [this](std::size_t frame) {
            return QString::number(static_cast<double>(frame) / m_clip->rate, 'f', 3);
        };
        loop = (parameter("loop", true) ? tr("It repeats from %1 s to %2 s, by the file's loop points.")
                                        : tr("With Loop on, it repeats from %1 s to %2 s."))
                   .arg(seconds(m_clip->loop->start), seconds(m_clip->loop->end));
    }
    setAccessibleDescription(loop);
    setToolTip((tr("Click to hear it at its volume and pitch.") + ' ' + loop).trimmed());
    setEnabled(m_clip != nullptr);
    update();
}

void Waveform::toggleAudition() {
    if (m_progress.state() == QAbstractAnimation::Running &&
        m_progress.duration() > 1500) { // A short one plays again.
        m_progress.stop();
        m_workspace.sound().stopAudition();
        return;
    }
    const double pitch = parameter("pitch", 1.0);
    m_workspace.sound().audition(parameter("clip", std::string()), parameter("volume", 1.0), pitch);
    m_progress.stop();
    m_progress.setDuration(qRound(m_clip->seconds() / pitch * 1000));
    m_progress.start();
}

/// Faint where the entry plays the clip once, straight through.
void Waveform::paintLoop(QPainter& painter, const QRect& area) const {
    const auto xOf = [&](std::size_t frame) {
        return area.left() + static_cast<int>(frame * (area.width() - 1) / m_clip->frames());
    };
    const QRect loop(QPoint(xOf(m_clip->loop->start), area.top()),
                     QPoint(xOf(m_clip->loop->end), area.bottom()));
    const QColor colour = parameter("loop", true) ? theme::kGood : theme::kFaint;
    painter.fillRect(loop, theme::faded(colour, 0.14));
    for (const int x : {loop.left(), loop.right()}) {
        painter.fillRect(x, loop.top(), 1, loop.height(), colour);
    }
    theme::icon("repeat", colour)
        .paint(&painter, std::min(loop.left() + 3, area.right() - 12), loop.top(), 12, 12);
}

void Waveform::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::kAccent) : QPen(Qt::NoPen));
    painter.setBrush(theme::kCanvas);
    painter.drawRoundedRect(rect(), theme::kRadius, theme::kRadius);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::kFaint);
    const QRect area = rect().adjusted(theme::kRow + 2, 4, -4, -4);
    if (!m_clip || area.isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("No clip"));
        return;
    }
    if (std::ssize(m_peaks) != area.width()) {
        m_peaks = peaksOf(*m_clip, area.width());
    }
    const double volume = parameter("volume", 1.0);
    const auto column = [&](int x, double level, const QColor& colour) {
        const int reach = qRound(std::min(level, 1.0) * area.height() / 2);
        painter.fillRect(area.left() + x, area.center().y() - reach, 1, 2 * reach + 1, colour);
    };
    for (int x = 0; x < area.width(); ++x) {
        column(x, m_peaks[x], theme::kHover);
        column(x, m_peaks[x] * volume, m_peaks[x] * volume > 1 ? theme::kError : theme::kAccent);
    }
    if (m_clip->loop) {
        paintLoop(painter, area);
    }
    const bool playing = m_progress.state() == QAbstractAnimation::Running;
    if (playing) {
        column(qRound(m_progress.currentValue().toDouble() * area.width()), 1, theme::kPlayhead);
    }
    painter.drawText(area, Qt::AlignRight | Qt::AlignBottom,
                     tr("%1 s").arg(m_clip->seconds() / parameter("pitch", 1.0), 0, 'f', 2));
    theme::icon(playing ? "pause" : "play", theme::kText)
        .paint(&painter, 6, (height() - theme::kIconSize) / 2, theme::kIconSize, theme::kIconSize);
}

} // namespace feelsmith
