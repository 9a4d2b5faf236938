#include "feelsmith/widgets/sound/output_meter.h"

#include "feelsmith/audio/speaker.h"
#include "feelsmith/document/sound_output.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSettings>
#include <QToolButton>

namespace feelsmith {
namespace {

constexpr double kFloor = -48; // dB
constexpr double kLoud = -6;
constexpr double kFallEachPoll = 1.5;
constexpr int kBarWidth = 84;

} // namespace

OutputMeter::OutputMeter(SoundOutput& output, QWidget* parent)
    : QWidget(parent), m_output(output), m_level(kFloor), m_peak(kFloor) {
    setAccessibleName(tr("Output level"));
    setFixedSize(kBarWidth + 76, theme::kRow - 6);
    m_timer.setInterval(33);
    connect(&m_timer, &QTimer::timeout, this, &OutputMeter::poll);
    connect(&output, &SoundOutput::started, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
    poll();
}

void OutputMeter::poll() {
    Speaker& speaker = m_output.speaker();
    const Loudness heard = speaker.takeLoudness();
    m_level = std::max({decibels(heard.peak), m_level - kFallEachPoll, kFloor});
    m_peak = std::max(m_peak, m_level);
    m_clipped += heard.clippedSamples;
    speaker.change([this](const Mixer& mixer) {
        if (mixer.isSilent() && m_level <= kFloor) {
            m_timer.stop();
        }
    });
    setToolTip((hasClipped()
                    ? tr("%1 samples have clipped. Lower a volume, or set a voice limit. Click to reset.")
                          .arg(m_clipped)
                    : tr("The level of the mix, and its peak. Above 0 dB it clips. Click to reset.")) +
               (speaker.lacksDevice() ? tr("\nThere is no sound card, so nothing is heard.") : QString()));
    update();
}

void OutputMeter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto xOf = [](double level) { return qRound(kBarWidth * (1 - std::min(level, 0.0) / kFloor)); };
    const int top = height() / 2 - 3;
    painter.fillRect(0, top, kBarWidth, 6, theme::kField);
    painter.fillRect(0, top, xOf(m_level), 6, theme::kWarning);
    painter.fillRect(0, top, xOf(std::min(m_level, kLoud)), 6, theme::kGood);
    painter.fillRect(xOf(m_peak) - 1, top, 1, 6, theme::kMuted);
    painter.fillRect(kBarWidth + 2, top, 8, 6, hasClipped() ? theme::kError : theme::kField);
    painter.setFont(theme::smallFont());
    const bool unheard = m_output.speaker().lacksDevice();
    painter.setPen(hasClipped() ? theme::kError : unheard ? theme::kWarning : theme::kFaint);
    painter.drawText(rect().adjusted(kBarWidth + 16, 0, 0, 0), Qt::AlignVCenter,
                     m_peak > kFloor ? QString::asprintf("%+.1f dB", m_peak)
                     : unheard       ? tr("no device")
                                     : tr("silent"));
}

void OutputMeter::mousePressEvent(QMouseEvent* /*event*/) {
    m_clipped = 0;
    m_peak = m_level;
    poll();
}

QWidget* makeOutputStrip(SoundOutput& output) {
    QToolButton* mute = theme::iconButton("volume-2", QObject::tr("Mute the editor"));
    mute->setCheckable(true);
    QObject::connect(mute, &QToolButton::toggled, mute, [mute, &output](bool muted) {
        output.speaker().setMuted(muted);
        mute->setIcon(theme::icon(muted ? "volume-x" : "volume-2"));
        QSettings().setValue("muted", muted);
    });
    mute->setChecked(QSettings().value("muted").toBool());
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(theme::kGap / 2);
    row->addWidget(mute);
    row->addWidget(new OutputMeter(output));
    return strip;
}

} // namespace feelsmith
