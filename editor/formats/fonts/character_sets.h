#pragma once

#include <QString>

#include <set>
#include <vector>

namespace feelsmith {

struct CharacterSet {
    QString name;
    QString characters;
};

/// The sets that the atlas maker offers.
std::vector<CharacterSet> characterSets();

/// The characters of a text, and every form in which its Arabic letters join.
std::set<char32_t> withJoinedForms(const QString& characters);

/// Whether it is such a form, or a ligature of them.
bool isJoinedForm(char32_t code);

/// `characters`, followed by those of `more` that it lacks.
QString unionOf(QString characters, const QString& more);

} // namespace feelsmith
