#include "feelsmith/widgets/exchange/destinations.h"

#include "feelsmith/document/document.h"

#include <QSettings>

namespace feelsmith {
namespace {

/// On the document too, so that its targets follow it through a first save or a Save as.
constexpr const char* kProperty = "destinations";

QString keyOf(const Document& document) {
    return "exports/" + document.path().toUtf8().toPercentEncoding();
}

} // namespace

std::vector<Destination> destinationsOf(const Document& document) {
    const QVariant own = document.property(kProperty);
    const QVariantMap saved =
        (own.isValid() || document.needsPath() ? own : QSettings().value(keyOf(document))).toMap();
    std::vector<Destination> all;
    for (const char* name : kTargetNames) {
        const QVariantMap one = saved[name].toMap();
        all.push_back(
            {static_cast<ExportTarget>(all.size()), one["folder"].toString(), one["enabled"].toBool()});
    }
    return all;
}

void rememberDestinations(Document& document, const std::vector<Destination>& destinations) {
    QVariantMap saved;
    for (const Destination& each : destinations) {
        saved[kTargetNames[static_cast<int>(each.target)]] =
            QVariantMap{{"folder", each.folder}, {"enabled", each.enabled}};
    }
    document.setProperty(kProperty, saved);
    if (!document.needsPath()) {
        QSettings().setValue(keyOf(document), saved);
    }
}

std::vector<ExportOrder> exportOrdersOf(const Document& document, bool live) {
    std::vector<ExportOrder> orders;
    for (const Destination& each : activeDestinationsOf(document)) {
        orders.push_back({document.name(), each.target, each.folder,
                          document.needsPath() ? QString() : document.path(), live});
    }
    return orders;
}

std::vector<Destination> activeDestinationsOf(const Document& document) {
    std::vector<Destination> all = destinationsOf(document);
    std::erase_if(all, [](const Destination& each) { return !each.enabled || each.folder.isEmpty(); });
    return all;
}

} // namespace feelsmith
