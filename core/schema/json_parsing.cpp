#include "feelsmith/math/words.h"
#include "feelsmith/schema/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace feelsmith {
namespace {

class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view text) : m_text(text) {}

    bool null() { return place({}); }
    bool boolean(bool value) { return place(value); }
    bool number_integer(std::int64_t value) { return place(value); }
    bool number_unsigned(std::uint64_t value) { return place(value); }
    bool number_float(double value, const std::string& /*text*/) { return place(value); }
    bool string(std::string& value) { return place(std::move(value)); }
    static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Json::Object()); }
    bool start_array(std::size_t /*size*/) { return open(Json::Array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(std::string& name) {
        std::get<Json::Object>(m_open.back().data).emplace_back(std::move(name), Json());
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) const {
        const std::string_view before = m_text.substr(0, position > 0 ? position - 1 : 0);
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        throw Refusal("line " + std::to_string(std::ranges::count(before, '\n') + 1),
                      "this is not valid JSON: " + std::string(cause.substr(0, cause.find("; last read"))) +
                          hint(position));
    }

    Json root;

private:
    std::string hint(std::size_t position) const {
        const std::string_view read = m_text.substr(0, position);
        const std::size_t comma = read.find_last_not_of("0123456789");
        if (comma + 1 < read.size() && comma + 1 > 1 && read[comma] == ',' && read[comma - 1] >= '0' &&
            read[comma - 1] <= '9') {
            return "; write a decimal point, not a decimal comma";
        }
        if (read.ends_with('/')) {
            return "; remove the comment, as JSON has none";
        }
        if ((read.ends_with('}') || read.ends_with(']')) &&
            trim(read.substr(0, read.size() - 1)).ends_with(',')) {
            return "; remove the comma before it";
        }
        const std::string_view line = m_text.substr(read.rfind('\n') + 1);
        return trim(m_text).empty() ? "; the text is empty"
                                    : "; the line is " + quote(trim(line.substr(0, line.find('\n'))));
    }
    bool open(Json container) {
        requireJsonDepth(m_open.size());
        m_open.push_back(std::move(container));
        return true;
    }
    bool close() {
        Json finished = std::move(m_open.back());
        m_open.pop_back();
        return place(std::move(finished));
    }
    bool place(Json value) {
        if (m_open.empty()) {
            root = std::move(value);
        } else if (auto* array = std::get_if<Json::Array>(&m_open.back().data)) {
            array->push_back(std::move(value));
        } else {
            std::get<Json::Object>(m_open.back().data).back().second = std::move(value);
        }
        return true;
    }

    std::string_view m_text;
    std::vector<Json> m_open;
};

} // namespace

Json parseJson(std::string_view text) {
    TreeBuilder builder(text);
    nlohmann::json::sax_parse(text, &builder);
    return std::move(builder.root);
}

} // namespace feelsmith
