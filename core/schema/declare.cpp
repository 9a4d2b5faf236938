#include "feelsmith/schema/declare.h"

namespace feelsmith {

Quantity seconds(double from, double to) {
    return {"s", {0, 3600}, {from, to}};
}

Quantity duration(double from, double to) {
    return {"s", {0.001, 3600}, {from, to}};
}

Quantity distance(double from, double to) {
    return {"u", {from < 0 ? -1e4 : 0, 1e4}, {from, to}};
}

Quantity extent(double from, double to) {
    return {"u", {0.001, 1e3}, {from, to}};
}

Quantity speed(double from, double to) {
    return {"u/s", {from < 0 ? -1e4 : 0, 1e4}, {from, to}};
}

Quantity factor(double from, double to) {
    return {"×", {from < 0 ? -100.0 : 0, 100}, {from, to}};
}

Quantity pixels(double from, double to) {
    return {"px", {from < 0 ? -16384.0 : 0, 16384}, {from, to}};
}

Quantity degrees(double from, double to) {
    return {"°", {from < 0 ? -360.0 : 0, 360}, {from, to}};
}

Quantity share() {
    return {"of 1", {0, 1}, {0, 1}};
}

Quantity peakShare() {
    return {"of 1", {0, 0.99}, {0, 0.99}};
}

Quantity count(const char* unit, Range limits, double to) {
    return {unit, limits, {limits.min, to}};
}

Curve eased(const char* ease) {
    return {.ease = ease};
}

Curve fadeOut() {
    return {{{0, 1, -2, -2}, {1, 0}}};
}

Field& FieldList::add(const Slot& slot, Kind kind, Value initial, const Quantity& quantity) {
    return m_fields.emplace_back(Field{.key = slot.key,
                                       .kind = kind,
                                       .help = slot.help.text,
                                       .initial = std::move(initial),
                                       .quantity = quantity,
                                       .runtime = m_runtime,
                                       .offset = slot.offset,
                                       .assign = slot.assign});
}

Field& FieldList::addFlag(const Slot& slot, bool initial) {
    return add(slot, Kind::Switch, initial);
}

Field& FieldList::addNumber(const Slot& slot, Kind kind, double initial, const Quantity& quantity) {
    return add(slot, kind, initial, quantity);
}

Field& FieldList::addVector(const Slot& slot, std::initializer_list<double> initial,
                            const Quantity& quantity) {
    return add(slot, Kind::Vector, Numbers(initial), quantity);
}

Field& FieldList::addText(const Slot& slot, Kind kind, const char* initial) {
    return add(slot, kind, std::string(initial));
}

Field& FieldList::addOptions(const Slot& slot, Kind kind, const std::vector<std::string>& options) {
    Field& field = addText(slot, kind, kind == Kind::Choice ? options.front().c_str() : "");
    field.options = options;
    return field;
}

Field& FieldList::addOptions(const Slot& slot, Kind kind, std::initializer_list<const char*> options) {
    return addOptions(slot, kind, std::vector<std::string>(options.begin(), options.end()));
}

Field& FieldList::addCurve(const Slot& slot, const Curve& initial) {
    return add(slot, Kind::Curve, BakedCurve(initial), {.limits = {-1e4, 1e4}});
}

Field& FieldList::addRecord(const Slot& slot, Field record) {
    Field& field = add(slot, Kind::Record, std::move(record.initial));
    field.fields = std::move(record.fields);
    field.rule = std::move(record.rule);
    field.assign = record.assign;
    return field;
}

Field& FieldList::addCollection(const Slot& slot, std::vector<Field> entries) {
    Field& field = add(slot, Kind::Collection, Group());
    field.fields = std::move(entries);
    field.fields.front().help = slot.help.text;
    return field;
}

void FieldList::addAll(Field record, std::size_t offset) {
    for (Field& field : record.fields) {
        field.offset += offset;
        m_fields.push_back(std::move(field));
    }
}

Field FieldList::finishRecord(Assign assign) {
    std::vector<Member> defaults;
    defaults.reserve(m_fields.size());
    for (const Field& field : m_fields) {
        defaults.push_back({field.key, field.initial});
    }
    return {.initial = Group(std::move(defaults)),
            .fields = std::move(m_fields),
            .rule = std::move(m_rule),
            .assign = assign};
}

int FieldList::optionIndex(const Field& field, const Value& value) {
    return static_cast<int>(std::ranges::find(field.options, std::get<std::string>(value)) -
                            field.options.begin());
}

void FieldList::read(Vec2& target, const Value& value, Binder& /*binder*/) {
    const auto& numbers = std::get<Numbers>(value);
    target = {static_cast<float>(numbers[0]), static_cast<float>(numbers[1])};
}

void FieldList::read(Vec3& target, const Value& value, Binder& /*binder*/) {
    const auto& numbers = std::get<Numbers>(value);
    target = {static_cast<float>(numbers[0]), static_cast<float>(numbers[1]), static_cast<float>(numbers[2])};
}

void FieldList::read(Colour& target, const Value& value, Binder& /*binder*/) {
    target = parseColour(std::get<std::string>(value)).value_or(Colour());
}

void FieldList::read(Ref& target, const Value& value, Binder& binder) {
    target = binder.resolve(std::get<std::string>(value));
}

void FieldList::read(FontAsset& target, const Value& value, Binder& binder) {
    target = binder.font(std::get<std::string>(value));
}

void FieldList::read(ClipAsset& target, const Value& value, Binder& binder) {
    target = binder.clip(std::get<std::string>(value));
}

void FieldList::read(PictureAsset& target, const Value& value, Binder& binder) {
    target = binder.picture(std::get<std::string>(value));
}

void FieldList::read(CaptureAsset& target, const Value& value, Binder& binder) {
    target = binder.capture(std::get<std::string>(value));
}

void FieldList::read(GameName& target, const Value& value, Binder& binder) {
    target = binder.name(std::get<std::string>(value));
}

void FieldList::read(Gradient& target, const Value& value, Binder& /*binder*/) {
    target = parseGradient(std::get<std::string>(value)).value_or(Gradient());
}

} // namespace feelsmith
