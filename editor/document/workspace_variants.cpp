// How the Workspace keeps open variants in step with their bases.

#include "feelsmith/document/editing/handing_down.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/review/value_text.h"

#include <QDir>

#include <algorithm>

namespace feelsmith {

Document* Workspace::documentAt(const QString& path) const {
    const auto found = std::ranges::find_if(
        m_documents, [&](const auto& document) { return isSameFile(document->path(), path); });
    return found != m_documents.end() ? found->get() : nullptr;
}

void Workspace::letFollow(Document& document) {
    document.followBases([this](const QString& path) {
        const Document* open = documentAt(path);
        return open != nullptr ? &open->own() : nullptr;
    });
}

void Workspace::tellVariants(const Document* base) {
    for (const auto& document : m_documents) {
        if (document.get() != base && document->preset().base().preset &&
            (base == nullptr || document->extends(base->path()))) {
            document->followBase();
        }
    }
}

void Workspace::startVariant() {
    emit typingMustEnd();
    const Base base{QDir(shippedPresetsFolder()).relativeFilePath(document().path()).toStdString(),
                    std::make_shared<const Preset>(
                        relocated(document().own(), document().folder(), shippedPresetsFolder()))};
    const Place place = m_place;
    const Moment now = moment();
    auto variant = std::make_unique<Document>(base.preset->stating({}, base));
    m_leftAt[variant.get()] = {place, now};
    setCurrent(keep(std::move(variant)));
}

bool Workspace::applyToBase(const std::string& path) {
    emit typingMustEnd();
    try {
        const QString file = baseFiles(preset(), document().folder()).front();
        Document* base = documentAt(file);
        base = base != nullptr ? base : &keep(std::make_unique<Document>(file));
        const AppliedToBase applied = appliedToBase(preset(), path);
        const QString label = tr("Apply %1 to %2").arg(qtText(path), base->name());
        // The base takes only what changed, so the rest of its file keeps its paths as they are written.
        const Preset moved = relocated(applied.base, document().folder(), base->folder());
        std::vector<Restatement> changes;
        for (const Difference& change : statedDifferences(*preset().base().preset, applied.base)) {
            const Statement* now = moved.stated().find(change.path);
            changes.push_back({change.path, now != nullptr ? std::optional(*now) : std::nullopt});
        }
        base->edit(label, base->preset().with({}, changes));
        document().edit(label, applied.variant);
        emit documentsChanged();
        emit noted(tr("Applied to %1, which has a tab of its own and is not saved yet").arg(base->name()));
        return true;
    } catch (const Refusal& refusal) {
        emit refused(QString::fromUtf8(refusal.what()));
        return false;
    }
}

void Workspace::editWithVariants(const QString& label, const Preset& next) {
    std::vector<std::unique_ptr<Document>> closed;
    const bool entriesGo =
        std::ranges::any_of(differences(preset(), next), [](const Difference& each) { return !each.after; });
    for (const QString& file :
         entriesGo && !document().needsPath() ? variantsOf(document().path()) : QStringList()) {
        try {
            if (documentAt(file) == nullptr) {
                letFollow(*closed.emplace_back(std::make_unique<Document>(file)));
            }
        } catch (const Refusal&) {
            continue; // It was broken before, and says why when it is opened.
        }
    }
    document().edit(label, next);
    QStringList opened;
    for (std::unique_ptr<Document>& variant : closed) {
        variant->followBase();
        if (variant->isModified() || !variant->diskProblem().isEmpty()) {
            opened << keep(std::move(variant)).name();
        }
    }
    if (!opened.isEmpty()) {
        emit documentsChanged();
        emit noted(tr("This changes what %1 must say, so save that tab too").arg(briefList(opened)));
    }
}

} // namespace feelsmith
