#include "feelsmith/preset/paths.h"

#include "feelsmith/preset/preset.h"

namespace feelsmith {

std::string_view parentOf(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string_view::npos ? std::string_view() : path.substr(0, dot);
}

std::string_view nameOf(std::string_view path) {
    return path.substr(path.rfind('.') + 1);
}

std::string joinPath(std::string_view parent, std::string_view name) {
    return std::string(parent).append(parent.empty() ? "" : ".").append(name);
}

bool isWithin(std::string_view path, std::string_view ancestor) {
    return path.starts_with(ancestor) && (path.size() == ancestor.size() || path[ancestor.size()] == '.');
}

bool isEntry(std::string_view path) {
    return !parentOf(path).empty() && fieldAt(parentOf(path)).kind == Kind::Collection;
}

std::string entryAround(std::string_view path) {
    while (!path.empty() && !isEntry(path)) {
        path = parentOf(path);
    }
    return std::string(path);
}

std::string subjectOf(std::string_view path) {
    const std::string_view second = path.substr(0, path.find('.', path.find('.') + 1));
    return std::string(isEntry(second) ? second : path.substr(0, path.find('.')));
}

} // namespace feelsmith
