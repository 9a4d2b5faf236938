#pragma once

#include <QHash>
#include <QStringList>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace feelsmith {

/// The identifiers that designers' names have in generated code and file names. A name keeps its identifier
/// from one export to the next, so adding or deleting another never changes what an identifier means.
class ExportNames {
public:
    struct Wish {
        std::string key;  ///< What is being named.
        std::string name; ///< What its identifier is made from.
    };
    using Scope = std::map<std::string, std::string>; ///< From keys to identifiers.

    /// An identifier for each wish, distinct within the scope in more than letter case. Where new names would
    /// share one, none of them gets it: each has a suffix that depends only on its own key. The scope's other
    /// keys are forgotten, unless `keepsAll`.
    std::vector<std::string> assign(const std::string& scope, std::span<const Wish> wishes,
                                    std::span<const std::string> reserved = {});

    std::map<std::string, Scope> scopes;
    /// By scope, the keys of an export whose list has no names: it numbered those that collided, in this
    /// order.
    std::map<std::string, std::vector<std::string>> numbered;
    bool keepsAll = false;
};

/// The hidden file in which an export notes what it wrote into its folder, and for which preset.
struct ExportList {
    static QString fileName(const QString& name, const QString& target);
    /// Empty where there is no such file.
    static ExportList read(const QString& path);
    std::string text() const;

    QString source; ///< The preset, from the folder; empty where that is not known.
    /// By path, what each file may hold as we left it: two digests while it is being replaced.
    std::map<QString, QStringList> digests;
    ExportNames names;
    bool predatesSources = false; ///< Written by 0.2.0 or earlier, which listed only digests.
};

/// The same whichever line ends git has given a text.
QString digestOf(const std::string& bytes);
/// Of the bytes as they are, which is what the earliest lists hold.
QString exactDigestOf(std::string_view bytes);

} // namespace feelsmith
