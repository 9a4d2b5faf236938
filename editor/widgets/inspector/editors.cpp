#include "feelsmith/widgets/inspector/editors.h"

#include "feelsmith/audio/mixer.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/curve/thumbnail.h"
#include "feelsmith/widgets/inspector/gradient_bar.h"
#include "feelsmith/widgets/inspector/number_field.h"
#include "feelsmith/widgets/inspector/text_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace feelsmith {
namespace {

NumberField* numberField(Workspace& workspace, const QString& name, const std::function<void(double)>& set) {
    auto* field = new NumberField;
    field->setAccessibleName(name);
    QObject::connect(field, &NumberField::proposed, field, set);
    QObject::connect(field, &NumberField::refused, &workspace, &Workspace::refused);
    QObject::connect(&workspace, &Workspace::typingMustEnd, field, &NumberField::finishTyping);
    QObject::connect(field, &NumberField::dragBegan, field,
                     [&workspace] { workspace.document().beginGesture(); });
    QObject::connect(field, &NumberField::dragEnded, field,
                     [&workspace](bool kept) { workspace.document().endGesture(kept); });
    return field;
}

Editor numberEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* field =
        numberField(workspace, name, [&workspace, path](double value) { workspace.set(path, value); });
    return {field, [&workspace, path, field](const Value& value) {
                const Field declared = workspace.preset().field(path); // A custom value's range may change.
                field->setQuantity(declared.quantity, declared.kind == Kind::Integer, workspace.tickRate());
                field->setValue(std::get<double>(value));
            }};
}

/// One volume in two fields: linear, and in decibels.
Editor gainEditor(Workspace& workspace, const std::string& path, const Field& field, const QString& name) {
    const Editor linear = numberEditor(workspace, path, name);
    const double most = field.quantity.limits.max;
    auto* inDecibels =
        numberField(workspace, QObject::tr("%1 in dB").arg(name), [&workspace, path, most](double level) {
            workspace.set(
                path, level <= decibels(0) ? 0 : std::min(most, shortNumber(gainOf(level), 4).toDouble()));
        });
    inDecibels->setQuantity({"dB", {decibels(0), std::ceil(decibels(most))}, {-48, 0}}, false,
                            workspace.tickRate());
    QWidget* row = sideBySide({linear.widget, inDecibels});
    static_cast<QBoxLayout*>(row->layout())->setStretchFactor(inDecibels, 1);
    return {row, [=](const Value& value) {
                linear.show(value);
                inDecibels->setValue(std::round(decibels(std::get<double>(value)) * 10) / 10);
            }};
}

Editor vectorEditor(Workspace& workspace, const std::string& path, const Field& declared,
                    const QString& name) {
    QList<QWidget*> fields;
    for (std::size_t axis = 0; axis < std::get<Numbers>(declared.initial).size(); ++axis) {
        auto* field =
            numberField(workspace, name + ' ' + "XYZW"[axis % 4], [&workspace, path, axis](double value) {
                Numbers numbers = workspace.preset().get<Numbers>(path);
                numbers[axis] = value;
                workspace.set(path, numbers);
            });
        field->setAxis(static_cast<int>(axis));
        field->setQuantity(declared.quantity, false, workspace.tickRate());
        fields << field;
    }
    QWidget* row = sideBySide(fields);
    for (QWidget* field : fields) {
        static_cast<QBoxLayout*>(row->layout())->setStretchFactor(field, 1);
    }
    return {row, [fields](const Value& value) {
                for (qsizetype axis = 0; axis < fields.size(); ++axis) {
                    static_cast<NumberField*>(fields[axis])->setValue(std::get<Numbers>(value)[axis]);
                }
            }};
}

Editor switchEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* box = new QCheckBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setFixedHeight(theme::kRow);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [&workspace, path, box](bool on) { box->setChecked(workspace.set(path, on) == on); });
    return {box, [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

Editor textEditor(Workspace& workspace, const std::string& path, const QString& name, Kind kind) {
    auto* line = new TextField(workspace);
    line->setAccessibleName(name);
    QObject::connect(line, &TextField::typed, line, [&workspace, path, line, kind](const QString& typed) {
        const QString text = kind == Kind::Colour ? '#' + typed.trimmed().toLower().remove('#') : typed;
        if (!workspace.set(path, text.toStdString())) {
            line->setText(qtText(workspace.preset().get<std::string>(path)));
        }
    });
    return {line, [line](const Value& value) {
                line->setText(qtText(std::get<std::string>(value)));
                line->setCursorPosition(0);
            }};
}

QColor colourIn(const Value& value) {
    const Colour colour = parseColour(std::get<std::string>(value)).value_or(Colour{});
    return QColor::fromRgbF(colour.r, colour.g, colour.b, colour.a);
}

void pickColourAt(Workspace& workspace, const std::string& path, QWidget* parent) {
    pickColour(workspace, parent, colourIn(workspace.preset().at(path)), [&](const QColor& colour) {
        const QString alpha = colour.alpha() == 255 ? QString() : colour.name(QColor::HexArgb).mid(1, 2);
        workspace.set(path, (colour.name() + alpha).toStdString());
    });
}

Editor colourEditor(Workspace& workspace, const std::string& path, const QString& name) {
    const Editor text = textEditor(workspace, path, name, Kind::Colour);
    QToolButton* swatch = theme::iconButton("pencil", QObject::tr("Pick %1").arg(name.toLower()));
    swatch->setIconSize({40, theme::kIconSize});
    QObject::connect(swatch, &QToolButton::clicked, swatch,
                     [&workspace, path, swatch] { pickColourAt(workspace, path, swatch->window()); });
    return {sideBySide({text.widget, swatch}), [text, swatch](const Value& value) {
                text.show(value);
                QPixmap patch(swatch->iconSize() * swatch->devicePixelRatioF());
                patch.fill(colourIn(value));
                swatch->setIcon(patch);
            }};
}

Editor choiceEditor(Workspace& workspace, const std::string& path, const Field& field, const QString& name) {
    auto* combo = new QComboBox;
    combo->setAccessibleName(name);
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    combo->setMaxVisibleItems(24);
    for (const std::string& option : field.options) {
        combo->addItem(titleOf(QString(qtText(option)).replace('.', '_').toStdString()), qtText(option));
    }
    const auto show = [combo](const Value& value) {
        combo->setCurrentIndex(combo->findData(qtText(std::get<std::string>(value))));
    };
    QObject::connect(combo, &QComboBox::activated, combo, [&workspace, path, combo, show] {
        if (!workspace.set(path, combo->currentData().toString().toStdString())) {
            show(workspace.preset().at(path));
        }
    });
    return {combo, show};
}

/// The stops over their text, which can be typed, copied and pasted.
Editor gradientEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* bar = new GradientBar(workspace, path);
    bar->setAccessibleName(name);
    const Editor text = textEditor(workspace, path, QObject::tr("%1 as text").arg(name), Kind::Text);
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(bar);
    column->addWidget(text.widget);
    both->setFocusProxy(bar);
    return {both, [bar, text](const Value& value) {
                bar->setGradient(parseGradient(std::get<std::string>(value)).value_or(Gradient()));
                text.show(value);
            }};
}

/// For text that names another entry of a collection round it.
Editor siblingEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* combo = new QComboBox;
    combo->setAccessibleName(name);
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    combo->setPlaceholderText(QObject::tr("Missing"));
    combo->addItem(QObject::tr("None"), QString());
    const std::string collection(collectionNamedIn(path));
    for (const std::string& entry : entriesInOrder(workspace.preset(), collection)) {
        if (!isWithin(path, entry)) {
            combo->addItem(captionOf(entry), captionOf(entry));
        }
    }
    QObject::connect(combo, &QComboBox::activated, combo, [&workspace, path, combo] {
        workspace.set(path, combo->currentData().toString().toStdString());
    });
    return {combo, [combo](const Value& value) {
                combo->setCurrentIndex(combo->findData(qtText(std::get<std::string>(value))));
            }};
}

Editor curveEditor(Workspace& workspace, const std::string& path, const QString& name) {
    auto* button = new CurveButton;
    button->setAccessibleName(name);
    QObject::connect(button, &CurveButton::clicked, button,
                     [&workspace, path] { workspace.select(path, false); });
    return {button, [button, path](const Value& value) {
                button->setCurve(std::get<BakedCurve>(value), curveColour(path),
                                 summaryOf(fieldAt(path), value));
            }};
}

Editor plainEditor(Workspace& workspace, const std::string& path, const Field& field, const QString& name) {
    switch (field.kind) {
    case Kind::Switch:
        return switchEditor(workspace, path, name);
    case Kind::Vector:
        return vectorEditor(workspace, path, field, name);
    case Kind::Colour:
        return colourEditor(workspace, path, name);
    case Kind::Gradient:
        return gradientEditor(workspace, path, name);
    case Kind::Text:
        if (field.key == "animation") {
            return makeAnimationEditor(workspace, path, name);
        }
        if (field.key == "name" && parentOf(parentOf(path)) == "tracks") {
            return withAnimationList(workspace, path, textEditor(workspace, path, name, Kind::Text));
        }
        return !field.namesIn.empty() ? siblingEditor(workspace, path, name)
                                      : textEditor(workspace, path, name, Kind::Text);
    case Kind::Choice:
        return choiceEditor(workspace, path, field, name);
    case Kind::Reference:
        return makeReferenceEditor(workspace, path, name);
    case Kind::Asset:
        return makeAssetEditor(workspace, path, field.asset, name);
    case Kind::Curve:
        return curveEditor(workspace, path, name);
    default:
        return field.quantity.unit == "gain" ? gainEditor(workspace, path, field, name)
                                             : numberEditor(workspace, path, name);
    }
}

/// Turns a custom value into a number, a switch or a colour.
QComboBox* customKindBox(Workspace& workspace, const std::string& path, Kind kind) {
    auto* combo = new QComboBox;
    combo->setAccessibleName(QObject::tr("Kind of value"));
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->addItems({QObject::tr("Number"), QObject::tr("Switch"), QObject::tr("Colour")});
    const int current = kind == Kind::Switch ? 1 : (kind == Kind::Colour ? 2 : 0);
    combo->setCurrentIndex(current);
    QObject::connect(combo, &QComboBox::activated, combo, [&workspace, path, current](int index) {
        const std::array<Value, 3> values{workspace.preset().at(joinPath(parentOf(path), "min")), false,
                                          std::string("#ffffff")};
        if (index != current) {
            workspace.set(path, values.at(index));
        }
    });
    return combo;
}

} // namespace

Editor makeEditor(Workspace& workspace, const std::string& path, const Field& field, const QString& name) {
    Editor editor = plainEditor(workspace, path, field, name);
    if (fieldAt(path).kind == Kind::Custom) {
        editor.widget = sideBySide({editor.widget, customKindBox(workspace, path, field.kind)});
    }
    return editor;
}

void pickColour(Workspace& workspace, QWidget* parent, const QColor& first,
                const std::function<void(const QColor&)>& set) {
    QColorDialog dialog(parent);
    dialog.setOption(QColorDialog::ShowAlphaChannel);
    dialog.setCurrentColor(first);
    QObject::connect(&dialog, &QColorDialog::currentColorChanged, &dialog, set);
    workspace.document().beginGesture();
    workspace.document().endGesture(dialog.exec() == QDialog::Accepted);
}

QWidget* sideBySide(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, widget == widgets.front() ? 1 : 0);
    }
    row->setFocusProxy(widgets.front());
    return row;
}

} // namespace feelsmith
