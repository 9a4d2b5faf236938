#include "driver.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/preview/thumbnails/film.h"
#include "feelsmith/scenes/picture/draw.h"
#include "feelsmith/widgets/library/gallery.h"
#include "feelsmith/widgets/library/start_page.h"
#include "feelsmith/widgets/window/file_commands.h"

#include <QComboBox>
#include <QDockWidget>

#include <numeric>

using namespace feelsmith;

namespace {

std::vector<double> coloursOf(const QImage& image) {
    std::vector<double> parts;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QColor colour = image.pixelColor(pixel % image.width(), pixel / image.width());
        parts.insert(parts.end(), {colour.redF(), colour.greenF(), colour.blueF()});
    }
    return parts;
}

/// What a recipe draws over time with no stage and no stand-ins, so that those cannot tell two apart. It has
/// a length of 1.
std::vector<double> lookOf(const Recipe& recipe, std::uint64_t seed = 1) {
    AssetLibrary assets(folderOf(recipe.file));
    const Preset preset = loadPreset(recipe.file);
    Playthrough playthrough({.tuning = bake(preset, assets.resolve(preset)),
                             .seed = seed,
                             .seconds = 2,
                             .audition = Audition{"cues." + recipe.name}});
    SoftRenderer renderer(assets);
    Picture picture;
    const auto shot = [&] {
        draw(playthrough, {.pixels = {128, 80}, .effectsOnly = true}, picture);
        return coloursOf(
            renderer.render(picture).scaled(32, 20, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    };
    const std::vector<double> blank = shot();
    std::vector<double> look;
    for (const int tick : {3, 8, 15, 24, 36, 52, 75}) {
        playthrough.stepTo(tick);
        std::ranges::transform(shot(), blank, std::back_inserter(look), std::minus());
    }
    const double size = std::sqrt(std::inner_product(look.begin(), look.end(), look.begin(), 0.0));
    std::ranges::transform(look, look.begin(), [size](double part) { return part / size; });
    return look;
}

double likeness(const std::vector<double>& one, const std::vector<double>& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

class LibraryTest : public Driver {
    Q_OBJECT

    Gallery* gallery() { return named<Gallery>("Recipes"); }
    QRect cardAt(int row) { return gallery()->visualItemRect(gallery()->item(row)); }
    std::string playing() { return player().audition() ? player().audition()->cue : ""; }
    bool has(const char* path) { return preset().find(path) != nullptr; }

    void search(const QString& words) {
        key(Qt::Key_L, Qt::ControlModifier);
        type(words);
    }

    void requireThatItStandsAlone() {
        QVERIFY(!assetUses(loadPreset(file())).empty() || has("scenes.stage"));
        for (const AssetUse& use : assetUses(loadPreset(file()))) {
            const QString asset = absoluteIn(m_folder->path(), use.file);
            QVERIFY2(asset.startsWith(m_folder->path()) && QFile::exists(asset), use.file.c_str());
        }
    }

private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
    }

    void init() {
        activate();
        m_folder.emplace();
        m_window->files().startFrom(templateNamed("2d-action"));
        while (workspace().documents().size() > 1) {
            workspace().close(*workspace().documents().front());
        }
        mouse(QTest::MouseMove, m_window.get(), {700, 5});
        search({});
        key(Qt::Key_Escape);
    }

    void cleanupTestCase() { m_window.reset(); }

    void typingAndEnterAddARecipeAsOneUndoStep() {
        const Preset before = preset();
        search("fireb\n");
        QCOMPARE(workspace().selection(), "cues.fireball");
        QVERIFY(workspace().isAuditioning() && player().isPlaying());
        QCOMPARE(undoSteps(), 1);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(preset() == before);

        search("gem");
        search("no such words\n");
        QCOMPARE(named<QLineEdit>("Search the library")->text(), "no such words");
        QCOMPARE(gallery()->count(), 0);
        QVERIFY(preset() == before);
    }

    void theArrowsTryRecipesOnTheDesignersStandInsAndChangeNothing() {
        key(Qt::Key_Down);
        QTRY_COMPARE(playing(), "cues.sword_hit");
        key(Qt::Key_Right);
        QTRY_COMPARE(playing(), "cues.punch");
        QCOMPARE(player().audition()->casting->scene, "fight");
        QVERIFY(!has("cues.punch") && !workspace().document().isModified());
        key(Qt::Key_1, Qt::ControlModifier);
        QTRY_COMPARE(playing(), "");
        QCOMPARE(player().scene(), "fight");

        search({});
        key(Qt::Key_Down);
        key(Qt::Key_Return);
        QCOMPARE(workspace().selection(), "cues.punch");
    }

    void aRecipeThatBringsASceneIsTriedWithoutIt() {
        search("coin");
        QTRY_COMPARE(playing(), "cues.coin");
        QCOMPARE(player().audition()->casting->scene, "fight");
        key(Qt::Key_Return);
        QVERIFY(has("scenes.coin") && has("cues.coin_idle"));
    }

    void thePointerTriesAndEachWayOfClickingAddsOnce() {
        QWidget* cards = gallery()->viewport();
        mouse(QTest::MouseMove, cards, cardAt(2).center());
        QTRY_COMPARE(playing(), "cues.critical_hit");
        mouse(QTest::MouseMove, m_window.get(), {700, 5});
        QTRY_COMPARE(playing(), "");

        mouse(QTest::MouseDClick, cards, cardAt(1).center());
        QCOMPARE(workspace().selection(), "cues.punch");
        mouse(QTest::MouseDClick, cards, Gallery::buttonIn(cardAt(2)).center());
        QCOMPARE(workspace().selection(), "cues.critical_hit");
        mouse(QTest::MouseClick, cards, cardAt(1).center());
        QCOMPARE(undoSteps(), 2);
        click(named("Add the recipe"));
        QCOMPARE(workspace().selection(), "cues.punch 2");
    }

    void aCategoryNarrowsTheCards() {
        QCOMPARE(gallery()->count(), std::ssize(recipes()));
        key(Qt::Key_Tab);
        key(Qt::Key_Down);
        key(Qt::Key_Down);
        QCOMPARE(gallery()->count(), std::ranges::count(recipes(), "weapons", &Recipe::category));
        QCOMPARE(gallery()->item(0)->text(), "Pistol shot");
        named<QComboBox>("Category")->setCurrentIndex(0);
    }

    void thumbnailsMoveAndTwoRowsFitASmallScreen() {
        QVERIFY(gallery()->viewport()->rect().contains(cardAt(3)));
        QSet<size_t> seen;
        QVERIFY(QTest::qWaitFor(
            [&] {
                const QImage card = gallery()->viewport()->grab(cardAt(1)).toImage();
                seen << qHashBits(card.constBits(), card.sizeInBytes());
                return seen.size() > 8;
            },
            kPatience));
    }

    void savingCopiesWhatARecipeNeedsAndUndoStillWorks() {
        search("explosion\n");
        answer(file(), [this] { key(Qt::Key_S, Qt::ControlModifier); });
        requireThatItStandsAlone();
        search("confetti\n");
        key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadPreset(file()).find("cues.confetti") != nullptr);
        requireThatItStandsAlone();
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(preset().get<std::string>("emitters.explosion_fire.picture"), "art/recipes/blast.png");
    }

    void newOffersSixTemplatesThatPlayAndSaveWhole() {
        QStringList titles;
        for (const Exhibit& exhibit : templates()) {
            m_folder.emplace();
            player().setPlaying(false);
            key(Qt::Key_N, Qt::ControlModifier);
            auto* cards = named<Gallery>("Templates");
            const QListWidgetItem* item = cards->item(static_cast<int>(titles.size()));
            QVERIFY(cards->viewport()->rect().contains(cards->visualItemRect(item)));
            titles << item->text();
            mouse(QTest::MouseClick, cards->viewport(), cards->visualItemRect(item).center());
            QTRY_VERIFY(m_window->findChild<StartPage*>() == nullptr);
            activate();
            QVERIFY(player().isPlaying() && player().problem().isEmpty() &&
                    !workspace().document().isModified());
            QCOMPARE(player().scene(), exhibit.scene);
            QCOMPARE(workspace().opened(), exhibit.cue);
            answer(file(), [this] { key(Qt::Key_S, Qt::ControlModifier); });
            requireThatItStandsAlone();
            QCOMPARE(loadPreset(file()).get<Group>("cues"), loadPreset(exhibit.file).get<Group>("cues"));
            workspace().close(workspace().document());
        }
        QCOMPARE(titles,
                 QStringList({"2D action", "3D action", "Interface", "Shooter", "Platformer", "Empty"}));
    }

    void newWorksByKeyboardAndLeavesEditedWorkAlone() {
        workspace().set("hit_stops.attack_stop.duration", 0.3);
        key(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(named("Templates"), Qt::Key_Return);
        QCOMPARE(workspace().documents().size(), 2U);
        QCOMPARE(number("hit_stops.attack_stop.duration"), 0.08);
        QCOMPARE(workspace().documents().front()->preset().get<double>("hit_stops.attack_stop.duration"),
                 0.3);
    }

    void aThumbnailShowsWhatThePreviewDoes() {
        for (const char* name : {"punch", "explosion", "boss_warning"}) {
            const Recipe& recipe = recipeNamed(name);
            show(recipe.file);
            player().seekTime(recipe.still);
            const QImage real = settledPreview();
            const auto coarse = [](const QImage& image) {
                return coloursOf(image.scaled(48, 30, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            };
            const std::vector<double> drawn = coarse(Film(recipe, real.size()).frameAt(recipe.still));
            const double error =
                std::transform_reduce(drawn.begin(), drawn.end(), coarse(real).begin(), 0.0, std::plus(),
                                      [](double one, double other) { return std::abs(one - other); }) /
                static_cast<double>(drawn.size());
            QVERIFY2(error < 0.01, qPrintable(QString("%1 is off by %2").arg(name).arg(error)));
        }
    }

    void noTwoRecipesLookAlike() {
        constexpr double kAlike = 0.85;
        // The measure does see a likeness: between two plays of one recipe, with other random numbers.
        QVERIFY(likeness(lookOf(recipeNamed("splat")), lookOf(recipeNamed("splat"), 2)) > kAlike);
        std::vector<std::vector<double>> looks;
        QStringList alike;
        for (const Recipe& recipe : recipes()) {
            const std::vector<double> look = lookOf(recipe);
            QVERIFY2(std::isfinite(look[0]), recipe.name.c_str());
            for (std::size_t other = 0; other < looks.size(); ++other) {
                if (const double share = likeness(look, looks[other]); share > kAlike) {
                    alike << QString("%1 and %2: %3").arg(recipe.title, recipes()[other].title).arg(share);
                }
            }
            looks.push_back(look);
        }
        QVERIFY2(alike.isEmpty(), qPrintable(alike.join('\n')));
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
