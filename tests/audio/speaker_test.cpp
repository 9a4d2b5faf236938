#include "feelsmith/audio/speaker.h"
#include "support/scratch.h"
#include "support/waiting.h"

#include <QtTest>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace feelsmith;

class SpeakerTest : public QObject {
    Q_OBJECT

private slots:
    /// OpenAL writes to a pipe in place of a sound card, and closing the pipe's other end unplugs it.
    void soundComesBackAfterTheDeviceIsUnplugged() {
#ifdef Q_OS_UNIX
        const Scratch folder;
        const QByteArray pipe = (folder / "card").toLocal8Bit();
        QCOMPARE(mkfifo(pipe, 0600), 0);
        std::signal(SIGPIPE, SIG_IGN);
        qputenv("ALSOFT_DRIVERS", "wave");
        qputenv("ALSOFT_CONF",
                folder.write("alsoft.conf", "[wave]\nfile=" + pipe.toStdString()).toLocal8Bit());
        int card = open(pipe, O_RDONLY | O_NONBLOCK);
        const auto hearsSound = [&] {
            std::array<float, 8192> samples{};
            const auto size = read(card, samples.data(), sizeof samples);
            return size > 0 && std::ranges::count(samples, 0.0F) < std::ssize(samples) - 500;
        };
        Speaker speaker;
        speaker.change([](Mixer& mixer) {
            mixer.setMusic(std::make_shared<const Clip>(Clip{48'000, 1, std::vector(4800, 0.5F)}), 1);
        });
        QVERIFY(QTest::qWaitFor(hearsSound, kPatience));
        close(card);
        const bool noticed = QTest::qWaitFor([&] { return speaker.lacksDevice(); }, kPatience);
        card = open(pipe, O_RDONLY | O_NONBLOCK);
        const bool heard = QTest::qWaitFor(hearsSound, kPatience);
        QVERIFY(heard && !speaker.lacksDevice());
        close(card);
        QVERIFY(noticed);
#else
        QSKIP("This needs a named pipe");
#endif
    }
};

QTEST_GUILESS_MAIN(SpeakerTest)
#include "speaker_test.moc"
