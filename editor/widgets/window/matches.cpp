#include "feelsmith/widgets/window/matches.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/widgets/common/entry_commands.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <map>
#include <unordered_map>

namespace feelsmith {
namespace {

constexpr std::size_t kMostResults = 50;
constexpr int kInsideAWord = 100;
constexpr int kOnlyInHelp = 1000;
constexpr int kAbsent = -1;

/// How a text has the words: its length, and what the first place of each word adds to that.
struct Fit {
    qsizetype length = 0;
    QVarLengthArray<int, 8> costs;

    /// With a dot and a further name.
    Fit followedBy(const Fit& name) const {
        Fit both{length + (length > 0 ? 1 : 0) + name.length, costs};
        for (qsizetype word = 0; word < costs.size(); ++word) {
            both.costs[word] = costs[word] != kAbsent ? costs[word] : name.costs[word];
        }
        return both;
    }
};

/// No word has a dot, so a path is matched name by name, and each declared key and help only once.
class Matcher {
public:
    explicit Matcher(QStringList words) : m_words(std::move(words)) {}

    Fit fitOf(const QString& text) const {
        Fit fit{text.size()};
        for (const QString& word : m_words) {
            const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
            fit.costs << (at < 0 ? kAbsent : (at > 0 && text[at - 1].isLetter() ? kInsideAWord : 0));
        }
        return fit;
    }

    void addCommand(const Findable& command) {
        if (const auto cost = placingCost(fitOf(command.text), nullptr)) {
            keep(*cost, command);
        }
    }

    /// Adds what lies in a group, and with `listed` the group itself.
    void addGroup(const Field& field, const Group& group, std::string& path, const Fit& fit, bool listed) {
        if (!isAmongBest(fit.length)) {
            return;
        }
        if (const auto cost = listed ? placingCost(fit, nullptr) : std::nullopt) {
            keep(*cost, {qtText(path)});
        }
        const bool isRecord = field.kind == Kind::Record;
        const bool holdsSubjects = !isRecord && parentOf(path).empty();
        const std::size_t size = path.size();
        for (std::size_t i = 0; const Member& each : group.members()) {
            const Field& child = isRecord ? field.fields[i++] : *field.child(each.name);
            const Declared& declared = declaredFit(child);
            const Fit inner = fit.followedBy(isRecord ? declared.key : fitOf(qtText(each.name)));
            if (child.isGroup()) {
                path.append(".").append(each.name);
                addGroup(child, std::get<Group>(each.value), path, inner, holdsSubjects);
                path.resize(size);
            } else if (const auto cost = placingCost(inner, &declared.help)) {
                keep(*cost, {qtText(joinPath(path, each.name))});
            }
        }
    }

    std::vector<Findable> results() const {
        std::vector<Findable> found;
        found.reserve(m_best.size());
        for (const auto& [cost, result] : m_best) {
            found.push_back(result);
        }
        return found;
    }

private:
    struct Declared {
        Fit key;
        Fit help;
    };

    const Declared& declaredFit(const Field& field) {
        const auto [known, isNew] = m_declared.try_emplace(&field);
        if (isNew) {
            known->second = {fitOf(qtText(field.key)), fitOf(qtText(field.help))};
        }
        return known->second;
    }

    bool isAmongBest(qsizetype cost) const {
        return m_best.size() < kMostResults || cost < m_best.rbegin()->first;
    }

    /// Lower is better. Nothing if a word is absent, or if enough others are as good.
    std::optional<qsizetype> placingCost(const Fit& fit, const Fit* help) const {
        qsizetype cost = m_words.isEmpty() ? 0 : fit.length;
        for (qsizetype word = 0; word < m_words.size(); ++word) {
            if (fit.costs[word] == kAbsent && (help == nullptr || help->costs[word] == kAbsent)) {
                return {};
            }
            cost += fit.costs[word] != kAbsent ? fit.costs[word] : kOnlyInHelp;
        }
        return isAmongBest(cost) ? std::optional(cost) : std::nullopt;
    }

    void keep(qsizetype cost, const Findable& result) {
        m_best.emplace(cost, result);
        if (m_best.size() > kMostResults) {
            m_best.erase(std::prev(m_best.end()));
        }
    }

    QStringList m_words;
    std::unordered_map<const Field*, Declared> m_declared;
    std::multimap<qsizetype, Findable> m_best; ///< By cost; of equals, the first found stays first.
};

} // namespace

std::vector<Findable> bestMatches(const Workspace& workspace, const std::vector<Findable>& commands,
                                  const QString& typed) {
    static const QRegularExpression separators(R"([\s._:]+)");
    Matcher matcher(typed.split(separators, Qt::SkipEmptyParts));
    for (const Findable& command : commands) {
        matcher.addCommand(command);
    }
    for (const Member& top : workspace.preset().root().members()) {
        if (std::string path = top.name; isInUse(workspace, path)) {
            const Field& field = fieldAt(path);
            matcher.addGroup(field, std::get<Group>(top.value), path, matcher.fitOf(qtText(path)),
                             field.kind == Kind::Record);
        }
    }
    return matcher.results();
}

} // namespace feelsmith
