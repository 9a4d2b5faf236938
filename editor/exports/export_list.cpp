#include "feelsmith/exports/export_list.h"

#include "feelsmith/exports/spelling.h"
#include "feelsmith/files/files.h"
#include "feelsmith/math/words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QUrl>

#include <set>

namespace feelsmith {
namespace {

/// Any text as one word of a line.
QString wordOf(const std::string& text) {
    return QUrl::toPercentEncoding(QString::fromStdString(text), "/");
}

std::string textOf(const QString& word) {
    return QUrl::fromPercentEncoding(word.toUtf8()).toStdString();
}

} // namespace

std::vector<std::string> ExportNames::assign(const std::string& scope, std::span<const Wish> wishes,
                                             std::span<const std::string> reserved) {
    Scope known = std::move(scopes[scope]);
    Identifiers numbering(reserved);
    for (const std::string& key : numbered[scope]) {
        known.try_emplace(key, numbering.take(key));
    }
    Scope& given = scopes[scope] = keepsAll ? known : Scope();
    std::set<std::string> taken;
    std::map<std::string, int> rivals;
    for (const Wish& wish : wishes) {
        if (const auto old = known.find(wish.key); old != known.end()) {
            given.insert(*old);
        } else {
            ++rivals[lowercase(identifierOf(wish.name))];
        }
    }
    for (const auto& [key, identifier] : given) {
        taken.insert(lowercase(identifier));
    }
    std::vector<std::string> identifiers;
    for (const auto& [key, name] : wishes) {
        if (!given.contains(key)) {
            std::string wanted = Identifiers(reserved).take(name);
            const std::string suffix = '_' + exactDigestOf(key).left(4).toStdString();
            wanted += rivals[lowercase(identifierOf(name))] > 1 ? suffix : "";
            while (!taken.insert(lowercase(wanted)).second) {
                wanted += suffix;
            }
            given.emplace(key, wanted);
        }
        identifiers.push_back(given.at(key));
    }
    return identifiers;
}

QString ExportList::fileName(const QString& name, const QString& target) {
    return '.' + name + '.' + target + ".files";
}

ExportList ExportList::read(const QString& path) {
    ExportList list{.predatesSources = QFileInfo(path).isFile()};
    const QString text =
        list.predatesSources ? QString::fromStdString(withLineFeeds(readText(path))) : QString();
    std::set<std::pair<QString, QString>> identifiers;
    // A line that means nothing is passed over, so a list that git left with conflicts has both sides' lines.
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        if (words[0] == "preset") {
            list.source = QString::fromStdString(textOf(words.value(1)));
            list.predatesSources = false;
        } else if (words[0] == "name" && words.size() == 4 && isIdentifier(words[3]) &&
                   identifiers.emplace(words[1], words[3].toLower()).second) {
            list.names.scopes[textOf(words[1])].emplace(textOf(words[2]), words[3].toStdString());
        } else if (words[0].size() == exactDigestOf({}).size() && words.size() > 1) {
            list.digests[line.section(' ', 1)].append(words[0]);
        }
    }
    return list;
}

std::string ExportList::text() const {
    QString lines = "preset " + wordOf(source.toStdString()) + '\n';
    for (const auto& [path, known] : digests) {
        for (const QString& digest : known) {
            lines += digest + ' ' + path + '\n';
        }
    }
    for (const auto& [scope, given] : names.scopes) {
        for (const auto& [key, identifier] : given) {
            lines +=
                "name " + wordOf(scope) + ' ' + wordOf(key) + ' ' + QString::fromStdString(identifier) + '\n';
        }
    }
    return lines.toStdString();
}

QString digestOf(const std::string& bytes) {
    return exactDigestOf(withLineFeeds(bytes));
}

QString exactDigestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace feelsmith
