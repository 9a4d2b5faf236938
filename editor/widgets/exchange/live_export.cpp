#include "feelsmith/widgets/exchange/live_export.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/widgets/exchange/destinations.h"

#include <QDir>

namespace feelsmith {

LiveExport::LiveExport(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_frame.setInterval(16);
    m_frame.setTimerType(Qt::PreciseTimer);
    connect(&m_frame, &QTimer::timeout, this, &LiveExport::advance);
    connect(&workspace, &Workspace::changed, this, &LiveExport::request);
    connect(&workspace, &Workspace::documentsChanged, this,
            [this] { setOn(m_document == &m_workspace.document()); });
    connect(&workspace.library(), &AssetLibrary::changed, this, [this] {
        m_exportedAssets.clear();
        request();
    });
}

void LiveExport::setOn(bool on) {
    if (on != isOn()) {
        m_document = on ? &m_workspace.document() : nullptr;
        m_exportedAssets.clear();
        m_stale = false;
        emit toggled(on);
    }
}

void LiveExport::settle() {
    try {
        if (m_writing.valid()) {
            m_writing.get();
        }
    } catch (const Refusal& refusal) {
        m_exportedAssets.clear(); // They may not have arrived.
        emit failed(QString::fromUtf8(refusal.what()));
    }
}

void LiveExport::request() {
    m_stale = isOn();
    if (m_stale && !m_frame.isActive()) {
        m_frame.start();
        advance();
    }
}

void LiveExport::advance() {
    if (m_writing.valid() && m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    settle();
    if (!std::exchange(m_stale, false) || m_document != &m_workspace.document()) {
        m_frame.stop();
        return;
    }
    try {
        begin();
    } catch (const Refusal& refusal) {
        emit failed(QString::fromUtf8(refusal.what()));
    }
}

void LiveExport::begin() {
    const Preset& preset = m_document->preset();
    std::string assets = m_document->name().toStdString();
    for (const AssetUse& use : assetUses(preset)) {
        assets.append("\n").append(use.file);
    }
    std::vector<std::function<void()>> jobs;
    for (const auto& [target, folder, enabled] : activeDestinationsOf(*m_document)) {
        if (assets != m_exportedAssets) { // The game will need new clips or pages as well.
            jobs.emplace_back([preset, target = target, folder = folder, home = m_document->folder(),
                               name = m_document->name()] {
                AssetLibrary library(home);
                writeExport(makeExport(preset, library, name, target), folder);
            });
        } else {
            jobs.emplace_back(
                [folder, make = bakedFileMaker(preset, m_workspace.library(), m_document->name(), target)] {
                    const ExportFile file = make();
                    writeFile(QDir(folder).filePath(file.path), file.bytes);
                });
        }
    }
    m_exportedAssets = assets;
    m_writing = std::async(std::launch::async, [jobs = std::move(jobs)] {
        for (const auto& job : jobs) {
            job();
        }
    });
}

} // namespace feelsmith
