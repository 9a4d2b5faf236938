#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/compare/merge.h"
#include "support/project.h"
#include "support/property.h"

#include <QtTest>

#include <set>

using namespace feelsmith;

namespace {

int below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Entries by an identity that no preset holds, so that a test knows what each edit was made to.
struct History {
    struct Entry {
        std::string name;
        std::array<int, 2> values{}; ///< Few, so that many entries are equal.
        bool operator==(const Entry&) const = default;
    };

    std::map<int, Entry> entries;
    std::set<int> referenced; ///< A step named after the identity refers to each, while it lasts.

    Preset preset() const {
        std::vector<std::string> assignments{"cues.c={}"};
        for (const auto& [identity, entry] : entries) {
            assignments.push_back(QString(R"(bounces.%1={"duration": %2, "peak_at": 0.%3})")
                                      .arg(entry.name.c_str())
                                      .arg(1 + entry.values[0])
                                      .arg(1 + entry.values[1])
                                      .toStdString());
        }
        for (const int identity : referenced) {
            assignments.push_back("cues.c.steps." + std::to_string(identity) + R"(={"effect": ")" +
                                  (entries.contains(identity) ? "bounces." + entries.at(identity).name : "") +
                                  "\"}");
        }
        return withAssignments(Preset(), assignments);
    }

    /// Random renames, deletions, additions and edits. New identities and names start at `fresh`.
    History edited(int fresh, const std::function<bool(int)>& mayTouch) const {
        History next = *this;
        for (int count = below(5); count > 0; --count, ++fresh) {
            const auto entry = std::next(next.entries.begin(), below(next.entries.size() + 1));
            const int action = below(4);
            if (entry == next.entries.end() || action == 0) {
                next.entries[fresh] = {"n" + std::to_string(fresh), {below(2), below(2)}};
            } else if (!mayTouch(entry->first)) {
                continue;
            } else if (action == 1) {
                next.entries.erase(entry);
            } else if (action == 2) {
                entry->second.name = "n" + std::to_string(fresh);
            } else {
                entry->second.values[below(2)] = below(3);
            }
        }
        return next;
    }

    static History any() {
        History base;
        for (int identity = 2 + below(4); identity > 0; --identity) {
            base.entries[identity] = {"n" + std::to_string(identity), {below(2), below(2)}};
            if (below(2) == 0) {
                base.referenced.insert(identity);
            }
        }
        return base;
    }
};

/// Every edit on the entry that it was made to; nothing if two edits to one entry clash.
std::optional<History> trueMerge(const History& base, const History& ours, const History& theirs) {
    History merged = ours;
    bool clash = false;
    const auto join = [&](auto& own, const auto& old, const auto& their) {
        clash = clash || (own != old && their != old && own != their);
        own = their != old ? their : own;
    };
    for (const auto& [identity, old] : base.entries) {
        const auto own = merged.entries.find(identity);
        const auto their = theirs.entries.find(identity);
        if (own != merged.entries.end() && their != theirs.entries.end()) {
            join(own->second.name, old.name, their->second.name);
            join(own->second.values[0], old.values[0], their->second.values[0]);
            join(own->second.values[1], old.values[1], their->second.values[1]);
        } else if (own != merged.entries.end() || their != theirs.entries.end()) {
            clash = clash || (own != merged.entries.end() ? own->second : their->second) != old;
            merged.entries.erase(identity);
        }
    }
    merged.entries.insert(theirs.entries.upper_bound(base.entries.rbegin()->first), theirs.entries.end());
    return clash ? std::nullopt : std::optional(merged);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    std::optional<Project> m_project;

    /// The statuses of the merge in both orders, whose results are then in `forth` and `back`.
    QString statuses(const QString& base, const QString& ours, const QString& theirs) {
        m_project->preset("base", base);
        m_project->preset("ours", ours);
        m_project->preset("theirs", theirs);
        return QString::number(m_project->cli("merge base ours theirs -o forth").status) +
               QString::number(m_project->cli("merge base theirs ours -o back").status);
    }

    bool commitValues(const QString& values) {
        m_project->preset("game.feel.json", "'sounds': {'s': {" + values + "}}");
        m_project->cli("format game.feel.json");
        return m_project->commit();
    }

    /// Two branches that each merged the other's first commit, and then each kept these values.
    void crissCross(const std::array<QString, 2>& first, const std::array<QString, 2>& kept) {
        m_project->git("init -b main");
        m_project->cli("git-setup");
        QVERIFY(commitValues("'volume': 0.5"));
        for (const int side : {0, 1}) {
            m_project->git(QString("switch -c first%1 main").arg(side));
            QVERIFY(commitValues(first[side]));
        }
        for (const int side : {0, 1}) {
            m_project->git(QString("switch -c side%1 first%1").arg(side));
            m_project->git(QString("merge --no-commit first%1").arg(1 - side));
            QVERIFY(commitValues(kept[side]));
        }
    }

private slots:
    void init() { m_project.emplace(); }

    void eachEditLandsOnItsEntryOrIsAConflict() {
        int clean = 0;
        QVERIFY(holds([&] {
            for (int round = 0; round < 10; ++round) {
                const History base = History::any();
                const History ours = base.edited(100, [](int) { return true; });
                const History theirs = base.edited(200, [](int) { return true; });
                const Merged forth = merge(base.preset(), ours.preset(), theirs.preset());
                const Merged back = merge(base.preset(), theirs.preset(), ours.preset());
                RC_ASSERT(forth.conflicts.empty() == back.conflicts.empty());
                if (forth.conflicts.empty()) {
                    const std::optional<History> truth = trueMerge(base, ours, theirs);
                    RC_ASSERT(truth.has_value());
                    RC_ASSERT(writePreset(forth.preset) == writePreset(truth->preset()));
                    RC_ASSERT(back.preset == forth.preset);
                    ++clean;
                }
            }
        }));
        QVERIFY2(clean > 500 && clean < 1000, QByteArray::number(clean));
    }

    void editsToDifferentEntriesMergeCleanly() {
        QVERIFY(holds([] {
            for (int round = 0; round < 5; ++round) {
                const History base = History::any();
                const History ours = base.edited(100, [](int identity) { return identity % 2 == 0; });
                const History theirs = base.edited(200, [](int identity) { return identity % 2 == 1; });
                const Merged merged = merge(base.preset(), ours.preset(), theirs.preset());
                RC_ASSERT(merged.conflicts.empty());
                RC_ASSERT(merged.preset == trueMerge(base, ours, theirs)->preset());
            }
        }));
    }

    void whatHasTwoReadingsIsAConflict_data() {
        QTest::addColumn<QStringList>("sides");
        const auto row = [](const char* name, const QStringList& sides) { QTest::newRow(name) << sides; };
        const auto used = [](const char* bounces, const char* by) {
            return QString("'bounces': {%1}, 'cues': {'c': {'steps': {'s': {'effect': '%2'}}}}")
                .arg(bounces, by);
        };
        row("equal values", {"'custom': {'cheat': {'value': false}}", "'custom': {'clock': {'value': false}}",
                             "'custom': {'cheat': {'value': true}}"});
        row("renamed or deleted", {"'custom': {'x': {'value': 3}}", "'custom': {'y': {'value': 3}}", ""});
        row("renamed and edited, or deleted",
            {"'custom': {'x': {'value': 3}}", "'custom': {'y': {'value': 4}}", ""});
        row("renamed twice", {"'custom': {'x': {}}", "'custom': {'y': {}}", "'custom': {'z': {}}"});
        row("replaced by another",
            {used("'a': {'duration': 1}", "bounces.a"), used("'b': {'duration': 2}", "bounces.b"),
             used("'a': {'duration': 1, 'peak_at': 0.1}", "bounces.a")});
        row("its name used again",
            {used("'a': {'duration': 1}", "bounces.a"), used("'a': {}, 'b': {'duration': 1}", "bounces.b"),
             used("'a': {'duration': 1, 'peak_at': 0.1}", "bounces.a")});
        row("names swapped",
            {"'custom': {'x': {'value': 1, 'unit': 'm'}, 'y': {'value': 2}}",
             "'custom': {'y': {'value': 1, 'unit': 'm'}, 'x': {'value': 2}}",
             "'custom': {'x': {'value': 1, 'unit': 'm', 'help': 'Reach'}, 'y': {'value': 2}}"});
        row("deleted while in use",
            {used("'a': {}", "bounces.a"), used("", ""), used("'a': {'duration': 1}", "bounces.a")});
    }

    void whatHasTwoReadingsIsAConflict() {
        QFETCH(QStringList, sides);
        QCOMPARE(statuses(sides[0], sides[1], sides[2]), "11");
        QCOMPARE(m_project->cli("diff ours forth").status, 0);
    }

    void anyNumberOfRenamesThatReferencesFollowedMergeCleanly() {
        const auto with = [](const QString& prefix, const QString& values) {
            QStringList bounces;
            QStringList steps;
            for (int index = 0; index < 3000; ++index) {
                bounces << QString("'%1%2': {%3}").arg(prefix).arg(index).arg(values);
                steps << QString("'%2': {'effect': 'bounces.%1%2'}").arg(prefix).arg(index);
            }
            return "'bounces': {" + bounces.join(", ") + "}, 'cues': {'c': {'steps': {" + steps.join(", ") +
                   "}}}";
        };
        QCOMPARE(statuses(with("old", "'duration': 1"), with("new", "'duration': 1, 'scale': [2, 2, 2]"),
                          with("old", "'duration': 3")),
                 "00");
        m_project->preset("expected", with("new", "'duration': 3, 'scale': [2, 2, 2]"));
        m_project->cli("format expected");
        QVERIFY(m_project->read("forth") == m_project->read("expected") &&
                m_project->read("back") == m_project->read("expected"));
        QCOMPARE(m_project->cli("diff base ours").out.count("renamed from"), 3000);
    }

    void whatEachSideStatesIsMergedToo() {
        QCOMPARE(statuses("'hero': {'gravity': 9}",
                          "'$schema': 's.json', 'hero': {'gravity': 9}, 'world': {'tick_rate': 60}",
                          "'curves': {}"),
                 "00");
        m_project->preset("expected", "'$schema': 's.json', 'world': {'tick_rate': 60}, 'curves': {}");
        m_project->cli("format expected");
        QCOMPARE(m_project->read("forth"), m_project->read("expected"));
        QCOMPARE(m_project->read("back"), m_project->read("expected"));
    }

    void aCrissCrossConflictStopsGit() {
        const Project& project = *m_project;
        const std::array<QString, 2> volumes{"'volume': 0.1", "'volume': 0.9"};
        crissCross(volumes, volumes);
        const QByteArray head = project.git("rev-parse HEAD").out;
        const auto stopsAtTheConflict = [&] {
            const Ran ran = project.git("merge side0");
            return ran.status == 1 && ran.out.contains("conflict at sounds.s.volume") &&
                   project.cli("get game.feel.json sounds.s.volume").out == "0.9\n" &&
                   project.git("merge --abort").status == 0;
        };
        QVERIFY(stopsAtTheConflict());

        // A clone that an earlier release set up.
        project.git("config --unset merge.feelsmith.recursive");
        project.git("config --remove-section merge.feelsmith-ancestors");
        QVERIFY(stopsAtTheConflict());
        QCOMPARE(project.git("rev-parse HEAD").out, head);

        // Its next plain merge mends it.
        project.git("switch first0");
        QCOMPARE(project.git("merge first1").status, 1);
        QCOMPARE(project.cli("format game.feel.json --check").status, 0);
        QCOMPARE(project.git("config merge.feelsmith.recursive").status, 0);
    }

    void aCrissCrossKeepsWhatWasTakenBack() {
        crissCross({"'volume': 0.1", "'volume': 0.5, 'pitch': 2"},
                   {"'volume': 0.5, 'pitch': 2", "'volume': 0.1, 'pitch': 3"});
        QCOMPARE(m_project->git("merge side0 -m Merge").status, 0);
        QCOMPARE(m_project->cli("get game.feel.json sounds.s.volume").out +
                     m_project->cli("get game.feel.json sounds.s.pitch").out,
                 "0.5\n3\n");
    }

    void gitDifftoolRunsTheUsersTool() {
        m_project->git("init");
        m_project->cli("git-setup");
        QVERIFY(commitValues("'volume': 0.5"));
        m_project->cli("set game.feel.json sounds.s.volume=0.25");
        const Ran tool = m_project->git("difftool -y -x cat");
        QVERIFY2(tool.out.contains("\"volume\": 0.5") && tool.out.contains("\"volume\": 0.25"),
                 tool.out + tool.errors);
        QVERIFY(m_project->git("diff").out.contains("1 change"));
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
