#pragma once

#include "feelsmith/schema/field.h"
#include "feelsmith/schema/json.h"
#include "feelsmith/schema/problem_list.h"

namespace feelsmith {

/// A value as it stands in a preset.
Json toJson(const Value& value);

/// Reading fills in every default, so a small file can take much memory. Adds what a value of this field
/// brings to `count`, and refuses past the limit.
void countValues(const Field& field, std::size_t& count);

/// Reads values by their declarations. It notes wrong types, unknown keys and duplicates, and goes on with
/// the default, so that one pass finds every problem. Letter case does not matter in declared words.
class ValueReader {
public:
    using ReadCurve = std::function<std::optional<BakedCurve>(const Json&, ProblemList&)>;

    explicit ValueReader(ProblemList& problems);
    ValueReader(ProblemList& problems, ReadCurve readCurve);

    Value read(const Field& field, const Json& json);

private:
    std::optional<Value> readTyped(const Field& field, const Json& json);
    Group readRecord(const Field& field, const Json::Object& object);
    Group readCollection(const Field& field, const Json::Object& object);

    ProblemList& m_problems;
    ReadCurve m_readCurve;
    std::size_t m_valueCount = 0;
};

/// Calls `visit(index of the key, value)` for each member of an object, one step down the path. Notes the
/// members that are not among `keys`, and those that come twice.
void readMembers(const Json::Object& object, std::span<const std::string> keys, ProblemList& problems,
                 const std::function<void(std::size_t, const Json&)>& visit);

/// Notes that `found` should have been what `expected` describes.
void noteWrongType(const Json& found, const std::string& expected, ProblemList& problems);

/// The numbers of an array that holds nothing else.
std::optional<Numbers> numbersIn(const Json& json);

} // namespace feelsmith
