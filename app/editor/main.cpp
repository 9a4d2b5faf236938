#include "feelsmith/assets/capture_scenes.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/dialogs/recovery_dialog.h"
#include "feelsmith/document/editing/arithmetic.h"
#include "feelsmith/document/player.h"
#include "feelsmith/files/files.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preview/preview_widget.h"
#include "feelsmith/scenes/catalogue.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/capture/capture_commands.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "feelsmith/widgets/main_window.h"
#include "feelsmith/widgets/window/file_commands.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QTimer>

#include <iostream>

using namespace feelsmith;

namespace {

constexpr int kBadInput = 2;

QString lastPreset() {
    return QSettings().value("recent").toStringList().value(0);
}

void openPresets(MainWindow& window, QStringList files, bool interactive) {
    if (files.isEmpty()) {
        const QString last = interactive ? lastPreset() : QString();
        files << (QFileInfo::exists(last) ? last : shippedPresetsFolder() + "/shooter.feel.json");
    }
    for (const QString& file : files) {
        if (interactive) {
            window.files().open(file);
        } else if (isCaptureFile(file)) {
            Workspace& workspace = window.workspace();
            playingCapture(workspace.preset(), workspace.library(), file); // For its refusal.
            openCapture(workspace, file);
        } else {
            window.workspace().open(file);
        }
    }
}

void goToMoment(Workspace& workspace, const QCommandLineParser& arguments) {
    Player& player = workspace.player();
    const std::string wanted =
        arguments.isSet("select") ? arguments.value("select").toStdString() : "bounces.squash";
    if (arguments.isSet("select")) {
        workspace.preset().at(wanted);
    }
    if (workspace.preset().find(wanted) != nullptr) {
        workspace.select(wanted, arguments.isSet("select"));
    } else if (!workspace.preset().get<Group>("levels").members().empty()) {
        workspace.select("hero", false);
    }
    if (arguments.isSet("scene")) {
        castOf(*player.tuning(), arguments.value("scene").toStdString());
        player.setScene(arguments.value("scene").toStdString());
    }
    if (arguments.isSet("at")) {
        const double seconds = readTypedNumber(arguments.value("at"), {0, "s", workspace.tickRate()});
        if (workspace.isAuditioning() && seconds * player.rate() > player.ticks()) {
            workspace.showInScene(std::string(workspace.opened()));
        }
        if (seconds < 0 || seconds * player.rate() > player.ticks()) {
            throw Refusal("--at", "use a time from 0 to " +
                                      numberText(static_cast<double>(player.ticks()) / player.rate()));
        }
        player.seekTime(seconds);
    }
    player.setPlaying(!arguments.isSet("at") && !arguments.isSet("screenshot"));
}

void saveScreenshot(QWidget& window, const QCommandLineParser& arguments, const QStringList& inputs) {
    QEventLoop layouts;
    QTimer::singleShot(300, &layouts, &QEventLoop::quit);
    layouts.exec();
    Writes writes;
    writes.putOutput(arguments.value("screenshot"), encodePng(grabWithPreview(window)), FileKind::Png);
    writes.protect(inputs);
    if (arguments.isSet("force")) {
        writes.overrule();
    }
    writes.commit();
}

/// An artist's start: the font window alone.
int showFont(const QString& file, const QCommandLineParser& arguments) {
    FontWindow window;
    window.show();
    if (!arguments.isSet("screenshot")) {
        const std::vector<LostWork> lost = askAboutLostWork(&window, true).wanted;
        lost.empty() ? window.open(file) : window.recover(lost.front());
        return QApplication::exec();
    }
    window.document().reset(loadAtlas(file));
    saveScreenshot(window, arguments, window.document().atlas().sources);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Feelsmith");
    QApplication::setApplicationName("Feelsmith");
    QApplication::setApplicationVersion(FEELSMITH_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QCommandLineParser arguments;
    arguments.setApplicationDescription("An editor for game feel.");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "PRESET", "A .feel.json file to open, with any capture after it; or one font for the font window.",
        "[PRESET...]");
    arguments.addOptions({{"scene", "The scene to play.", "NAME"},
                          {"at", "Pause at this time.", "SECONDS"},
                          {"select", "The entry or parameter to show.", "PATH"},
                          {"screenshot", "Save a picture of the whole window, then exit.", "FILE.png"},
                          {"force", "Let the screenshot replace a file that is no PNG."}});
    if (!arguments.parse(QApplication::arguments())) {
        std::cerr << arguments.errorText().toStdString() << '\n';
        return kBadInput;
    }
    arguments.process(application);

    theme::apply();
    try {
        const bool interactive = !arguments.isSet("screenshot");
        if (const QStringList files = arguments.positionalArguments();
            files.size() == 1 && FontWindow::canOpen(files.front())) {
            return showFont(files.front(), arguments);
        }
        MainWindow window;
        const bool firstStart = QApplication::arguments().size() == 1 && !QFileInfo::exists(lastPreset());
        if (firstStart) {
            window.files().startFrom(templates().front());
        } else {
            openPresets(window, arguments.positionalArguments(), interactive);
            goToMoment(window.workspace(), arguments);
        }
        window.show();
        if (!interactive) {
            window.workspace().player().settle();
            saveScreenshot(window, arguments,
                           window.workspace().library().sourcesOf(window.workspace().preset()) +
                               arguments.positionalArguments());
            return 0;
        }
        QTimer::singleShot(0, &window, [&window, firstStart] {
            window.files().offerRecovery();
            if (firstStart && window.workspace().documents().size() == 1 &&
                !window.workspace().document().isModified()) {
                window.files().offerTemplates();
            }
        });
        return QApplication::exec();
    } catch (const Refusal& refusal) {
        std::cerr << refusal.what() << '\n';
        return kBadInput;
    }
}
