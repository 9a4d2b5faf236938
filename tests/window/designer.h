#pragma once

#include "feelsmith/audio/clip.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/widgets/cue/cue_lanes.h"
#include "support/pixels.h"
#include "window/driver.h"

#include <QListWidget>
#include <QPainter>

/// Works as a designer does, and counts each click, drag, shortcut and typed value.
class Designer : public Driver {
protected:
    void press(Qt::Key pressed, Qt::KeyboardModifiers held = {}) {
        ++m_actions;
        key(pressed, held);
    }
    void enter(const QString& value) {
        ++m_actions;
        type(value + '\n');
    }
    void clickOn(QWidget* widget) {
        ++m_actions;
        click(widget);
    }
    void set(const std::string& parameter, const QString& value) {
        clickOn(editorOf(QString::fromStdString(parameter)));
        enter(value);
    }

    void startFrom(const QString& title) {
        m_actions = 0;
        press(Qt::Key_N, Qt::ControlModifier);
        auto* cards = named<QListWidget>("Templates");
        ++m_actions;
        mouse(QTest::MouseClick, cards->viewport(),
              cards->visualItemRect(cards->findItems(title, Qt::MatchExactly).at(0)).center());
        activate();
    }
    void addRecipe(const QString& words) {
        press(Qt::Key_L, Qt::ControlModifier);
        enter(words);
    }
    void addStep(const QString& words) {
        press(Qt::Key_K, Qt::ControlModifier);
        enter(words);
    }
    void openCue(const QString& name) {
        press(Qt::Key_P, Qt::ControlModifier);
        enter("cues " + name);
    }

    feelsmith::CueLanes* lanes() { return named<feelsmith::CueLanes>("Steps of the cue"); }
    /// The middle of the name of the first lane that is called so, scrolled into view.
    QPoint laneAt(std::string_view name) {
        deliverEvents();
        for (const feelsmith::Lane* lane : lanes()->lanes()) {
            if (feelsmith::nameOf(lane->step) == name) {
                const QPoint point = lanes()->labelOf(lane->step).center().toPoint();
                qobject_cast<QScrollArea*>(lanes()->parent()->parent())->ensureVisible(0, point.y());
                return point;
            }
        }
        qFatal("No lane is named %s", std::string(name).c_str());
    }
    void clickLane(std::string_view name) {
        ++m_actions;
        mouse(QTest::MouseClick, lanes(), laneAt(name));
    }

    /// One drag from the file manager, onto the window.
    void dropFiles(QStringList names, QPoint inWindow = {5, 5}) {
        ++m_actions;
        for (QString& name : names) {
            name = file(name);
        }
        drop(names, inWindow);
    }
    void dropOnLane(std::string_view name, const QStringList& names) {
        const QPoint point = laneAt(name);
        dropFiles(names, lanes()->mapTo(m_window.get(), point));
    }
    void dropOnStandIn(std::string_view name, const QString& picture) {
        feelsmith::Viewport& view = m_window->preview().viewport();
        player().seek(player().ticks() - 1); // All is at rest, and in sight.
        const feelsmith::Picture shown = view.probe();
        const auto found = std::ranges::find_if(shown.pickables, [&](const feelsmith::Pickable& each) {
            return each.path.starts_with("scenes.") && feelsmith::nameOf(each.path) == name;
        });
        QVERIFY(found != shown.pickables.end());
        dropFiles({picture}, view.mapTo(m_window.get(), view.toWidget(found->place.centre()).toPoint()));
    }

    /// A sheet with a row of round frames in each colour.
    void drawSheet(const QString& name, int columns, const QList<QColor>& rows) {
        constexpr int kCell = 24;
        QImage sheet(kCell * columns, kCell * static_cast<int>(rows.size()), QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setPen(Qt::NoPen);
        for (int cell = 0; cell < columns * rows.size(); ++cell) {
            painter.setBrush(rows[cell / columns]);
            painter.drawEllipse(cell % columns * kCell + 2, cell / columns * kCell + 2, kCell - 4, kCell - 4);
        }
        QVERIFY(sheet.save(file(name)));
    }
    void recordClip(const QString& name) {
        feelsmith::Clip clip{.samples = std::vector<float>(4800)};
        for (std::size_t sample = 0; sample < clip.samples.size(); ++sample) {
            clip.samples[sample] = sample % 100 < 50 ? 0.3F : -0.3F;
        }
        feelsmith::writeFile(file(name), feelsmith::encodeClip(clip, feelsmith::ClipFormat::Wav16));
    }

    /// Of what is playing; none for a channel that stays at rest.
    std::vector<float> plotOf(std::string_view channel) {
        player().settle();
        const auto& plots = player().take()->plots;
        const auto found = std::ranges::find(plots, channel, &feelsmith::Plot::name);
        return found != plots.end() ? found->values : std::vector<float>();
    }
    float peakOf(std::string_view channel) {
        const std::vector<float> values = plotOf(channel);
        return values.empty() ? 0 : std::ranges::max(values);
    }
    int pixelsAt(double seconds, const QColor& colour) {
        player().setPlaying(false);
        player().seekTime(seconds);
        return pixelsOf(settledPreview(), colour);
    }

    int m_actions = 0;
};
