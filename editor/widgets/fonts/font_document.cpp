#include "feelsmith/widgets/fonts/font_document.h"

#include "feelsmith/files/files.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/font_merge.h"
#include "feelsmith/review/value_text.h"

#include <QDir>

namespace feelsmith {
namespace {

/// Tells apart the pictures that have no file.
std::vector<qint64> unsavedPages(const Atlas& atlas) {
    std::vector<qint64> keys;
    for (const Page& page : atlas.pages) {
        if (page.file.isEmpty()) {
            keys.push_back(page.image.cacheKey());
        }
    }
    return keys;
}

} // namespace

class FontDocument::Step : public QUndoCommand {
public:
    Step(FontDocument& document, const QString& name, Atlas after, int gesture)
        : QUndoCommand(name), m_document(document), m_before(document.m_atlas), m_after(std::move(after)),
          m_gesture(gesture) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_gesture != 0 ? m_gesture : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Step*>(next)->m_after;
        setObsolete(m_after.descriptor == m_before.descriptor);
        return true;
    }

private:
    FontDocument& m_document;
    Atlas m_before;
    Atlas m_after;
    int m_gesture;
};

FontDocument::FontDocument(QObject* parent)
    : QObject(parent), m_recovery([this] {
          return isModified() ? recoveryContent(m_atlas, m_saved) : RecoveryCopy::Content();
      }) {
    connect(this, &FontDocument::changed, &m_recovery, &RecoveryCopy::writeSoon);
    connect(this, &FontDocument::diskChanged, &m_recovery, &RecoveryCopy::writeSoon);
    connect(&m_recovery, &RecoveryCopy::failed, this, &FontDocument::noticed);
    m_history.setUndoLimit(300);
    // Looking at every glyph's ink would make a drag stutter in a large font.
    m_problemDelay.setSingleShot(true);
    m_problemDelay.setInterval(120);
    connect(&m_problemDelay, &QTimer::timeout, this, &FontDocument::findProblems);
    connect(&m_watcher, &FileWatcher::changed, this, &FontDocument::noticeSaved);
}

void FontDocument::reset(Atlas atlas) {
    m_history.clear();
    m_watcher.clear();
    m_newestPages.clear();
    m_inks = {};
    m_selection = -1;
    m_alsoSelected.clear();
    m_atlas.path = atlas.path;
    m_saved = atlas.descriptor;
    m_clashes.clear();
    m_missing = m_unreadable = false;
    show(std::move(atlas));
    m_atlas.path.isEmpty() ? m_history.resetClean()
                           : m_history.setClean(); // Clearing an empty history does neither.
    emit opened();
    findProblems();
    select(std::max(indexOf('3'), 0));
}

void FontDocument::recover(const LostWork& work) {
    reset(*work.font);
    m_saved = work.savedFont;
    m_history.resetClean();
    checkDisk();
    if (m_recovery.writeNow()) {
        QFile::remove(work.file);
    }
}

void FontDocument::save(const QString& path, const Review& review) {
    const bool inPlace = QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_atlas.path);
    if (inPlace) {
        checkDisk();
    }
    Writes writes = planAtlasSave(
        inPlace && !m_clashes.isEmpty() ? mergeFonts(m_saved, m_atlas, m_onDisk).atlas : m_atlas, path, true);
    if (QFileInfo::exists(path)) {
        if (!inPlace) {
            writes.object(path, tr("is another font"));
        } else if (!m_clashes.isEmpty()) {
            writes.object(path, tr("has another program's changes to %1, which yours would replace")
                                    .arg(briefList(m_clashes)));
        } else if (m_unreadable || !savesInPlace()) {
            writes.object(path, tr("has lines that cannot be read, which a save leaves out"));
        }
    }
    if (review) {
        review(writes);
    }
    writes.commit();
    Atlas saved = loadAtlas(path);
    if (saved.path != m_atlas.path) { // Earlier steps name their pages from another folder.
        reset(std::move(saved));
    } else {
        m_saved = saved.descriptor;
        m_clashes.clear();
        m_missing = m_unreadable = false;
        if (!unsavedPages(m_atlas).empty()) { // Earlier steps' boxes are for pictures that have just gone.
            m_history.clear();
            m_newestPages.clear();
        }
        m_history.setClean();
        show(std::move(saved));
    }
    m_recovery.writeNow();
}

void FontDocument::checkDisk() {
    if (m_atlas.path.isEmpty()) {
        return;
    }
    m_clashes.clear();
    m_unreadable = false;
    m_missing = !QFileInfo::exists(m_atlas.path);
    if (m_missing) {
        emit diskChanged(tr("The file has been moved or deleted. Saving writes it again."));
        return;
    }
    try {
        m_onDisk = loadAtlas(m_atlas.path);
    } catch (const Refusal& refusal) {
        m_unreadable = true;
        emit diskChanged(QString::fromUtf8(refusal.what()));
        return;
    }
    if (m_onDisk.descriptor == m_saved) {
        emit diskChanged({});
        return;
    }
    MergedFont merged = m_history.isClean() ? MergedFont{m_onDisk} : mergeFonts(m_saved, m_atlas, m_onDisk);
    m_clashes = merged.conflicts;
    if (m_clashes.isEmpty()) {
        adopt(std::move(merged.atlas));
    } else {
        emit diskChanged(
            tr("Another program saved this font. You both changed %1.").arg(briefList(m_clashes)));
    }
}

void FontDocument::settleClashes(bool keepMine) {
    m_clashes.clear();
    adopt(mergeFonts(m_saved, m_atlas, m_onDisk, !keepMine).atlas);
}

void FontDocument::adopt(Atlas joined) {
    const bool hasEdits = joined.descriptor != m_onDisk.descriptor;
    edit(hasEdits ? tr("Join changes on disk") : tr("Reload from disk"),
         [&](Atlas& atlas) { atlas = std::move(joined); });
    m_saved = m_onDisk.descriptor;
    hasEdits ? m_history.resetClean() : m_history.setClean();
    emit diskChanged(hasEdits ? tr("Another program saved this font. Its changes are joined with yours.")
                              : QString());
}

void FontDocument::edit(const QString& name, const std::function<void(Atlas&)>& change, int gesture) {
    Atlas next = m_atlas;
    try {
        change(next);
    } catch (const Refusal& refusal) {
        emit noticed(QString::fromUtf8(refusal.what()));
        return;
    }
    if (next.descriptor != m_atlas.descriptor || unsavedPages(next) != unsavedPages(m_atlas)) {
        m_history.push(new Step(*this, name, std::move(next), gesture));
    }
}

void FontDocument::editSelected(const QString& name, const std::function<void(Glyph&)>& change, int gesture) {
    edit(
        name,
        [&](Atlas& atlas) {
            for (const int index : allSelected()) {
                change(atlas.descriptor.font.glyphs[index]);
            }
        },
        gesture);
}

void FontDocument::addGlyph(const QRectF& box, int page, int channel) {
    const auto needed = std::ranges::find_if(m_problems, [&](const FontProblem& problem) {
        return problem.kind == FontProblem::Kind::MissingGlyph && font().find(*problem.code) == nullptr;
    });
    Glyph glyph{needed != m_problems.end() ? *needed->code : U'!'};
    while (font().find(glyph.code) != nullptr) {
        ++glyph.code;
    }
    glyph.x = box.x();
    glyph.y = box.y();
    glyph.width = glyph.xAdvance = box.width();
    glyph.height = box.height();
    glyph.yOffset = font().base - glyph.height;
    glyph.page = page;
    glyph.channel = channel;
    edit(tr("Add glyph"), [&](Atlas& atlas) {
        atlas.descriptor.font.glyphs.push_back(glyph);
        atlas.descriptor.font.sort();
    });
    selectCode(glyph.code);
}

void FontDocument::removeSelected() {
    const std::vector<int> doomed = allSelected();
    m_alsoSelected.clear();
    edit(tr("Delete glyphs"), [&](Atlas& atlas) {
        std::vector<Glyph>& glyphs = atlas.descriptor.font.glyphs;
        std::erase_if(glyphs, [&](const Glyph& glyph) {
            return std::ranges::binary_search(doomed, &glyph - glyphs.data());
        });
    });
}

void FontDocument::recodeSelected(char32_t code) {
    if (m_selection >= 0 && selected()->code != code) {
        const bool isFree = font().find(code) == nullptr;
        edit(tr("Change character"), [&](Atlas& atlas) { recode(atlas.descriptor, m_selection, code); });
        if (isFree) {
            selectCode(code);
        }
    }
}

void FontDocument::locatePage(int page, const QString& file) {
    edit(tr("Locate page"), [&](Atlas& atlas) {
        atlas.descriptor.font.pages[page] = QDir(folderOf(atlas.path)).relativeFilePath(file).toStdString();
        loadPage(atlas, page);
    });
}

std::vector<int> FontDocument::allSelected() const {
    std::set<int> all{m_selection};
    for (const char32_t code : m_alsoSelected) {
        all.insert(indexOf(code));
    }
    all.erase(-1);
    return {all.begin(), all.end()};
}

void FontDocument::select(int index, std::span<const int> others) {
    index = std::min(index, static_cast<int>(font().glyphs.size()) - 1);
    std::set<char32_t> codes;
    for (const int other : others) {
        if (other != index) {
            codes.insert(font().glyphs[other].code);
        }
    }
    if (m_selection != index || m_alsoSelected != codes) {
        m_selection = index;
        m_alsoSelected = std::move(codes);
        emit selectionChanged();
    }
}

void FontDocument::toggle(int index) {
    std::vector<int> all = allSelected();
    if (std::erase(all, index) == 0) {
        select(index, all);
    } else if (!all.empty()) {
        select(index == m_selection ? all.back() : m_selection, all);
    }
}

int FontDocument::indexOf(char32_t code) const {
    const Glyph* glyph = font().find(code);
    return glyph != nullptr ? static_cast<int>(glyph - font().glyphs.data()) : -1;
}

void FontDocument::selectCode(char32_t code) {
    if (indexOf(code) >= 0) {
        select(indexOf(code));
    }
}

void FontDocument::setNeeds(std::vector<CharacterNeed> needs) {
    m_needs = std::move(needs);
    m_problemDelay.start();
}

QString FontDocument::neededCharacters() const {
    QString characters;
    for (const CharacterNeed& need : m_needs) {
        characters += QString::fromStdString(need.characters);
    }
    return characters;
}

void FontDocument::show(Atlas atlas) {
    // The selection stays on its character where that is still there, and otherwise in its place.
    const Glyph* same = m_selection >= 0 ? atlas.descriptor.font.find(selected()->code) : nullptr;
    const std::vector<Glyph>& glyphs = atlas.descriptor.font.glyphs;
    m_selection = std::min(m_selection, static_cast<int>(glyphs.size()) - 1);
    if (same != nullptr && glyphs[m_selection].code != same->code) {
        m_selection = static_cast<int>(same - glyphs.data());
    }
    for (std::size_t index = 0; index < atlas.pages.size(); ++index) {
        if (const auto newest = m_newestPages.find(atlas.descriptor.font.pages[index]);
            newest != m_newestPages.end() && !atlas.pages[index].file.isEmpty()) {
            atlas.pages[index] = newest->second;
        }
    }
    // A font with twists gets new pages with every edit.
    if (!atlas.descriptor.twists.empty() || unsavedPages(atlas) != unsavedPages(m_atlas)) {
        m_inks = {};
    }
    m_atlas = std::move(atlas);
    m_drawable = upright(m_atlas);
    for (const QString& source : std::as_const(m_atlas.sources)) {
        m_watcher.watch(source);
    }
    m_problemDelay.start();
    emit changed();
}

void FontDocument::findProblems() {
    m_problemDelay.stop();
    m_problems = isOpen() ? fontProblems(m_atlas, m_inks, m_needs) : std::vector<FontProblem>();
    emit problemsChanged();
}

void FontDocument::noticeSaved(const QStringList& paths) {
    Atlas repainted = m_atlas;
    for (std::size_t index = 0; index < repainted.pages.size(); ++index) {
        const Page& page = repainted.pages[index];
        if (!page.file.isEmpty() && (paths.contains(page.file) || !page.fault.empty())) {
            loadPage(repainted, index);
            m_newestPages[font().pages[index]] = page;
        }
    }
    m_inks = {};
    show(std::move(repainted));
    const bool described = std::ranges::any_of(
        paths, [&](const QString& path) { return path == m_atlas.path || path.endsWith(".mat"); });
    if (described) {
        checkDisk();
    }
}

} // namespace feelsmith
