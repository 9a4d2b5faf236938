#pragma once

#include "feelsmith/schema/field.h"
#include "feelsmith/schema/problem_list.h"

namespace feelsmith {

/// Notes all that is wrong with a value. References are looked up in the collections of `root`.
void validate(const Field& field, const Value& value, const Group& root, ProblemList& problems);

/// Notes what is wrong with a record's values taken together.
void validateRule(const Field& field, const Group& record, ProblemList& problems);

/// Notes what is wrong with the name of an entry.
void validateName(std::string_view name, ProblemList& problems);

/// The right form of a value, for messages: "a number from 0 to 1".
std::string expectation(const Field& field);

/// The keys of a record.
std::vector<std::string> keysOf(const Field& record);

/// The entries of those top-level collections, as `collection.name`.
std::vector<std::string> entriesOf(const Group& root, std::span<const std::string> collections);

} // namespace feelsmith
