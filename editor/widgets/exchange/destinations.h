#pragma once

#include "feelsmith/exports/export.h"

namespace feelsmith {

class Document;

/// Where one target of a preset is exported to.
struct Destination {
    ExportTarget target = ExportTarget::Json;
    QString folder;
    bool enabled = false;
};

/// One for each target. They are paths on this computer, so they are kept in its settings and not in the
/// preset.
std::vector<Destination> destinationsOf(const Document& document);
void rememberDestinations(Document& document, const std::vector<Destination>& destinations);
/// Those that are enabled.
std::vector<Destination> activeDestinationsOf(const Document& document);
/// An order for each of those.
std::vector<ExportOrder> exportOrdersOf(const Document& document, bool live);

} // namespace feelsmith
