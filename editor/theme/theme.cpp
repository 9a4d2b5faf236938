#include "feelsmith/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSvgRenderer>
#include <QToolButton>

#include <array>

namespace feelsmith::theme {
namespace {

/// Draws an SVG in one colour, sharp at any scale. It stays square, so a wider size leaves a gap after it.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor colour = mode == QIcon::Disabled
                                  ? kDisabled
                                  : (state == QIcon::On && m_colour == kMuted ? kAccent : m_colour);
        const QString key =
            m_name + colour.name() + QString::number(size.width()) + 'x' + QString::number(size.height());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            const int side = std::min(size.width(), size.height());
            QSvgRenderer(":/theme/icons/" + m_name + ".svg").render(&painter, QRectF(0, 0, side, side));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
    QColor m_colour;
};

bool hasTextBesideIcon(const QAbstractButton& button) {
    const auto* tool = qobject_cast<const QToolButton*>(&button);
    return tool != nullptr ? tool->toolButtonStyle() == Qt::ToolButtonTextBesideIcon
                           : !button.text().isEmpty();
}

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        if (widget->inherits("QComboBox") || widget->inherits("QAbstractSpinBox") ||
            widget->inherits("QSlider")) {
            widget->setFocusPolicy(widget->focusPolicy() == Qt::WheelFocus ? Qt::StrongFocus
                                                                           : widget->focusPolicy());
            widget->installEventFilter(this);
        }
        auto* button = qobject_cast<QAbstractButton*>(widget);
        if (button != nullptr && hasTextBesideIcon(*button) && button->iconSize().width() == kIconSize) {
            button->setIconSize({kIconSize + 4, kIconSize}); // Qt leaves next to no gap between the two.
        }
        QProxyStyle::polish(widget);
    }

    /// Over a control, the wheel scrolls the panel and never edits the value.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
            return 0;
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        default:
            return QProxyStyle::styleHint(hint, option, widget, returned);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ToolBarIconSize ? kIconSize : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        switch (which) {
        case SP_MessageBoxCritical:
            return icon("circle-alert", kError);
        case SP_MessageBoxWarning:
            return icon("triangle-alert", kWarning);
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion:
            return icon("info", kPlayhead);
        case SP_LineEditClearButton:
            return icon("x");
        case SP_ToolBarHorizontalExtensionButton:
            return icon("chevrons-right");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette palette() {
    QPalette colours(kText, kField, kLine, kCanvas, kLine, kText, kText, kPanel, kPanel);
    colours.setColor(QPalette::AlternateBase, kGrid);
    colours.setColor(QPalette::Highlight, kSelection);
    colours.setColor(QPalette::HighlightedText, kText);
    colours.setColor(QPalette::PlaceholderText, kFaint);
    colours.setColor(QPalette::Link, kAccent);
    colours.setColor(QPalette::ToolTipBase, kField);
    colours.setColor(QPalette::ToolTipText, kText);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(QPalette::Disabled, role, kDisabled);
    }
    return colours;
}

QString styleSheet() {
    QFile file(":/theme/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@canvas", kCanvas}, {"@panel", kPanel},         {"@field", kField},      {"@hover", kHover},
        {"@line", kLine},     {"@text", kText},           {"@muted", kMuted},      {"@faint", kFaint},
        {"@accent", kAccent}, {"@selection", kSelection}, {"@warning", kWarning},  {"@disabled", kDisabled},
        {"@error", kError},   {"@good", kGood},           {"@playhead", kPlayhead}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@radius", QString::number(kRadius) + "px");
}

QFont sizedFont(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QColor series(int index) {
    static constexpr std::array<QRgb, 8> kColours{0xffab47, 0x62d696, 0xb79cff, 0xff7fa8,
                                                  0x6fb4ff, 0xe8dc6a, 0x55d9d3, 0xff8a66};
    return kColours[static_cast<std::size_t>(index) % kColours.size()];
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QIcon icon(const QString& name, QColor colour) {
    return QIcon(new TintedIcon(name, colour));
}

QIcon dot(const QColor& colour) {
    QPixmap picture(40, 40);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(picture.rect().adjusted(4, 4, -4, -4));
    painter.end();
    return picture;
}

QFont smallFont() {
    return sizedFont(11, QFont::Normal);
}

QFont strongFont() {
    return sizedFont(12, QFont::DemiBold);
}

QFont titleFont() {
    return sizedFont(15, QFont::DemiBold);
}

void apply() {
    QFontDatabase::addApplicationFont(":/theme/fonts/Inter-Regular.otf");
    QFontDatabase::addApplicationFont(":/theme/fonts/Inter-SemiBold.otf");
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette());
    QApplication::setFont(sizedFont(12, QFont::Normal));
    QApplication::setWindowIcon(QIcon(":/theme/logo.svg"));
    qApp->setStyleSheet(styleSheet());
}

} // namespace feelsmith::theme
