#include "feelsmith/widgets/exchange/live_export.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/exports/export_plan.h"
#include "feelsmith/widgets/exchange/destinations.h"

#include <QDir>
#include <QSettings>
#include <QThread>

namespace feelsmith {
namespace {

/// On Windows a file cannot be replaced while a game reads it, so a write that fails is tried again.
constexpr int kRetryMs = 100;
constexpr int kQuietTries = 5;

/// Set while a game may have a preset's unsaved edits, so that this outlives a crash.
QString keyOf(const QString& path) {
    return "live/" + path.toUtf8().toPercentEncoding();
}

/// Returns the first obstacle, having written nothing, if there is one.
QString write(Export made) {
    const Writes writes = planExport(std::move(made)).writes;
    if (!writes.obstacles().empty()) {
        return QDir::toNativeSeparators(writes.obstacles().front().path) + ' ' +
               writes.obstacles().front().reason;
    }
    writes.commit();
    return {};
}

} // namespace

LiveExport::LiveExport(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    m_frame.setInterval(16);
    m_frame.setTimerType(Qt::PreciseTimer);
    m_retry.setSingleShot(true);
    connect(&m_frame, &QTimer::timeout, this, &LiveExport::advance);
    connect(&m_retry, &QTimer::timeout, this, &LiveExport::request);
    connect(&workspace, &Workspace::changed, this, &LiveExport::request);
    connect(&workspace, &Workspace::documentsChanged, this, &LiveExport::followDocuments);
    connect(&workspace.library(), &AssetLibrary::changed, this, [this] {
        m_exported.clear();
        request();
    });
}

void LiveExport::setOn(bool on) {
    if (on != isOn()) {
        m_document = on ? &m_workspace.document() : nullptr;
        m_exported.clear();
        m_failures = 0;
        request();
        emit toggled(on);
    }
}

void LiveExport::settle() {
    if (!m_writing.valid()) {
        return;
    }
    try {
        Outcome outcome = m_writing.get();
        m_names = std::move(outcome.names);
        m_failures = 0;
        if (!outcome.obstacle.isEmpty()) {
            setOn(false);
            emit failed(tr("stopped, because %1").arg(outcome.obstacle));
        }
    } catch (const Refusal& refusal) {
        m_exported.clear(); // They may not have arrived.
        m_retry.start(++m_failures < kQuietTries ? kRetryMs : 10 * kRetryMs);
        if (m_failures == kQuietTries) {
            emit failed(QString::fromUtf8(refusal.what()));
        }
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
    const std::vector<ExportOrder> orders = exportOrdersOf(*m_document, true);
    QString exported;
    for (const ExportOrder& order : orders) {
        exported += order.listFile() + '\n';
    }
    for (const AssetUse& use : assetUses(preset)) {
        exported += QString::fromStdString(use.file) + '\n';
    }
    for (const Strip& strip : m_workspace.library().resolve(preset).strips) {
        exported += QString::fromStdString(strip.page) + '\n';
    }
    std::vector<std::function<Export()>> makers;
    for (const ExportOrder& order : orders) {
        if (exported == m_exported) {
            makers.push_back(bakedFileMaker(preset, m_workspace.library(), order, m_names[makers.size()]));
        } else { // The game will need new clips or pages as well.
            makers.emplace_back([preset, order, home = m_document->folder()] {
                AssetLibrary library(home);
                return makeExport(preset, library, order);
            });
        }
    }
    if (std::exchange(m_exported, exported) != exported) {
        lend(*m_document);
    }
    m_writing = std::async(std::launch::async, [makers = std::move(makers)] {
        Outcome outcome;
        for (const auto& make : makers) {
            Export made = make();
            outcome.names.push_back(made.names);
            outcome.obstacle = outcome.obstacle.isEmpty() ? write(std::move(made)) : outcome.obstacle;
        }
        return outcome;
    });
}

void LiveExport::lend(const Document& document) {
    // A loan under another name, from before a Save as, is still to be taken back.
    auto loan = std::ranges::find_if(m_loans, [&](const Loan& each) {
        return each.document == &document && !each.orders.empty() &&
               each.orders.front().name == document.name();
    });
    loan = loan != m_loans.end() ? loan : m_loans.insert(loan, Loan());
    std::vector<ExportOrder> orders = exportOrdersOf(document, true);
    for (const ExportOrder& earlier : loan->orders) {
        if (std::ranges::count(orders, earlier.listFile(), &ExportOrder::listFile) == 0) {
            orders.push_back(earlier);
        }
    }
    if (loan->path != document.path()) {
        QSettings().remove(keyOf(loan->path));
        QSettings().setValue(keyOf(document.path()), true);
    }
    *loan = {&document, document.path(), document.folder(), document.onDisk(), std::move(orders)};
}

void LiveExport::followDocuments() {
    setOn(m_document == &m_workspace.document());
    const auto& open = m_workspace.documents();
    const auto lasts = [&](const Loan& loan) {
        return std::ranges::count(open, loan.document, &std::unique_ptr<Document>::get) > 0 &&
               !loan.orders.empty() && loan.orders.front().name == loan.document->name();
    };
    const auto ended = std::ranges::stable_partition(m_loans, lasts);
    const std::vector<Loan> due(ended.begin(), ended.end());
    m_loans.erase(ended.begin(), ended.end());
    for (const Loan& loan : due) {
        takeBack(loan);
    }
    for (const auto& document : open) {
        if (std::ranges::count(m_loans, document.get(), &Loan::document) > 0 ||
            (!document->path().isEmpty() && QSettings().contains(keyOf(document->path())))) {
            lend(*document);
        }
    }
}

void LiveExport::finish() {
    setOn(false);
    for (const Loan& loan : std::exchange(m_loans, {})) {
        takeBack(loan);
    }
}

void LiveExport::takeBackLost(const QString& path) {
    if (path.isEmpty() || !QSettings().contains(keyOf(path))) {
        return;
    }
    try {
        const Document document(path);
        takeBack({nullptr, path, document.folder(), document.saved(), exportOrdersOf(document, true)});
    } catch (const Refusal& refusal) {
        emit notTakenBack(QString::fromUtf8(refusal.what()));
    }
}

void LiveExport::takeBack(const Loan& loan) {
    settle();
    if (loan.path.isEmpty()) { // It was never saved, so there is no other state to give.
        return;
    }
    QSettings().remove(keyOf(loan.path));
    AssetLibrary library(loan.folder);
    for (const ExportOrder& order : loan.orders) {
        QString problem;
        for (int tries = 0; tries < kQuietTries && QFileInfo::exists(order.listFile()); ++tries) {
            try {
                problem = write(makeExport(loan.saved, library, order));
                break;
            } catch (const Refusal& refusal) {
                problem = QString::fromUtf8(refusal.what());
                QThread::msleep(kRetryMs);
            }
        }
        if (!problem.isEmpty()) {
            emit notTakenBack(problem);
        }
    }
}

} // namespace feelsmith
