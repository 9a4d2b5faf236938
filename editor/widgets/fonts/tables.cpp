#include "feelsmith/widgets/fonts/tables.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/schema/typed_number.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/fonts/font_controls.h"
#include "feelsmith/widgets/fonts/glyph_adding.h"
#include "feelsmith/widgets/fonts/record_table.h"

#include <QLayout>
#include <QLineEdit>
#include <QPainter>
#include <QTableView>
#include <QToolButton>

#include <cmath>

namespace feelsmith {
namespace {

QString metricText(float pixels) {
    return QString::number(pixels, 'g', 4);
}

class GlyphTable : public RecordTable {
public:
    explicit GlyphTable(FontDocument& document)
        : RecordTable(document, {tr("Glyph"), tr("Code"), tr("Box, px"), tr("Advance")}, tr("Glyphs"), true) {
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Glyph& glyph = m_document.font().glyphs[recordAt(index)];
        if (role == Qt::DecorationRole && index.column() == 0) {
            return thumbnail(glyph);
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const QString character = characterText(glyph.code);
        return std::array{character.startsWith("U+") ? QString() : character,
                          glyph.code == kFallbackCode ? tr("fallback")
                                                      : QString::asprintf("U+%04X", unsigned{glyph.code}),
                          metricText(std::round(glyph.width)) + " × " + metricText(std::round(glyph.height)),
                          metricText(glyph.xAdvance) + " px"}[index.column()];
    }

private:
    int recordCount() const override { return static_cast<int>(m_document.font().glyphs.size()); }
    bool names(int record, char32_t code) const override {
        return m_document.font().glyphs[record].code == code;
    }
    int glyphAt(int record, int /*column*/) const override { return record; }

    QImage thumbnail(const Glyph& glyph) const {
        constexpr int kSide = theme::kRow;
        QImage tile(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
        tile.fill(theme::kDisabled);
        const QImage& page = m_document.inks().of(m_document.atlas(), glyph);
        if (const QRect box = boxOf(glyph).toRect() & page.rect(); !box.isEmpty()) {
            const int longest = std::max(box.width(), box.height());
            const int steps = kSide / longest;
            const QImage ink = steps == 0 ? page.copy(box).scaled(kSide, kSide, Qt::KeepAspectRatio,
                                                                  Qt::SmoothTransformation)
                                          : page.copy(box).scaled(box.size() * steps);
            QPainter(&tile).drawImage(tile.rect().center() - ink.rect().center(), ink);
        }
        return tile;
    }
};

class KerningTable : public RecordTable {
public:
    explicit KerningTable(FontDocument& document)
        : RecordTable(document, {tr("First"), tr("Second"), tr("Amount, px")}, tr("Kerning")) {}

    QVariant data(const QModelIndex& index, int role) const override {
        const Kerning& pair = m_document.font().kernings[recordAt(index)];
        if (role == Qt::ForegroundRole && index.column() < 2 &&
            glyphAt(recordAt(index), index.column()) < 0) {
            return theme::kError;
        }
        if (role != Qt::DisplayRole && role != Qt::EditRole) {
            return {};
        }
        return std::array{characterText(pair.first), characterText(pair.second),
                          QString::fromStdString(numberText(widen(pair.amount)))}[index.column()];
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return RecordTable::flags(index) | Qt::ItemIsEditable;
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        // Later, since an edit moves the row and would close the editor that is still committing.
        QTimer::singleShot(0, this, [this, record = recordAt(index), column = index.column(), value] {
            change(record, column, value);
        });
        return true;
    }

    void change(int record, int column, const QVariant& value) {
        Kerning pair = m_document.font().kernings[record];
        m_document.edit(tr("Change kerning"), [&](Atlas& atlas) {
            const auto code = parseCharacter(value.toString());
            const auto amount = column == 2 ? parseTypedNumber(value.toString().toStdString()) : std::nullopt;
            if (column == 2 ? !amount || std::abs(*amount) > 1e6 : !code) {
                throw Refusal("", column == 2 ? "the amount is a number of pixels"
                                              : "type one character, or a code such as U+0041");
            }
            column == 2 ? void(pair.amount = *amount)
                        : void((column == 0 ? pair.first : pair.second) = *code);
            atlas.descriptor.font.kernings[record] = pair;
            atlas.descriptor.font.sort();
        });
        moveTo(pair, column);
    }

    /// Pairs the selected glyph with the first one that it has no pair with yet.
    void add() {
        const Font& font = m_document.font();
        const Glyph* first = m_document.selected();
        const auto second = std::ranges::find_if(font.glyphs, [&](const Glyph& glyph) {
            return first != nullptr &&
                   !std::ranges::binary_search(
                       font.kernings, std::pair(first->code, glyph.code), {},
                       [](const Kerning& pair) { return std::pair(pair.first, pair.second); });
        });
        if (second != font.glyphs.end()) {
            const Kerning pair{first->code, second->code, 0};
            search()->clear();
            m_document.edit(tr("Add kerning"), [&](Atlas& atlas) {
                atlas.descriptor.font.kernings.push_back(pair);
                atlas.descriptor.font.sort();
            });
            moveTo(pair, 1);
            view()->edit(view()->currentIndex());
        }
    }

    void remove() {
        if (const QModelIndex current = view()->currentIndex(); current.isValid()) {
            m_document.edit(tr("Delete kerning"), [&](Atlas& atlas) {
                atlas.descriptor.font.kernings.erase(atlas.descriptor.font.kernings.begin() +
                                                     recordAt(current));
            });
        }
    }

private:
    int recordCount() const override { return static_cast<int>(m_document.font().kernings.size()); }
    bool names(int record, char32_t code) const override {
        const Kerning& pair = m_document.font().kernings[record];
        return pair.first == code || pair.second == code;
    }
    int glyphAt(int record, int column) const override {
        const Font& font = m_document.font();
        return m_document.indexOf(column == 1 ? font.kernings[record].second : font.kernings[record].first);
    }

    void moveTo(const Kerning& pair, int column) {
        for (int row = 0; row < rowCount(); ++row) {
            if (m_document.font().kernings[recordAt(index(row, 0))] == pair) {
                view()->setCurrentIndex(index(row, column));
            }
        }
    }
};

} // namespace

QWidget* makeGlyphTable(FontDocument& document) {
    auto* table = new GlyphTable(document);
    auto* panel = new QWidget;
    panel->setLayout(stripAbove({table->search()}, table->view()));
    panel->layout()->addWidget(makeAddingRow(document));
    return panel;
}

QWidget* makeKerningTable(FontDocument& document) {
    auto* table = new KerningTable(document);
    QToolButton* add = theme::iconButton("plus", QObject::tr("Add a pair for the selected glyph"));
    QToolButton* remove = theme::iconButton("trash", QObject::tr("Delete the pair"));
    QObject::connect(add, &QToolButton::clicked, table, &KerningTable::add);
    QObject::connect(remove, &QToolButton::clicked, table, &KerningTable::remove);
    auto* panel = new QWidget;
    panel->setLayout(stripAbove({table->search(), add, remove}, table->view()));
    return panel;
}

} // namespace feelsmith
