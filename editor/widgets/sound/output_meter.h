#pragma once

#include <QTimer>
#include <QWidget>

namespace feelsmith {

class SoundOutput;

/// The level of the mix, with a light that stays on after it has clipped. A click puts the light out.
class OutputMeter : public QWidget {
    Q_OBJECT

public:
    explicit OutputMeter(SoundOutput& output, QWidget* parent = nullptr);

    bool hasClipped() const { return m_clipped > 0; }
    /// The highest level since the last click, in dB.
    double peak() const { return m_peak; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void poll();

    SoundOutput& m_output;
    QTimer m_timer;
    double m_level;
    double m_peak;
    std::size_t m_clipped = 0;
};

/// The meter beside a switch that mutes the editor.
QWidget* makeOutputStrip(SoundOutput& output);

} // namespace feelsmith
