#include "feelsmith/exports/spelling.h"
#include "feelsmith/exports/targets.h"

namespace feelsmith {
namespace {

/// A field's C# type, and how it is read from `node[…]`.
std::pair<std::string, std::string> typeOf(const Field& field, const Value& value, const std::string& node) {
    if (std::holds_alternative<bool>(value)) {
        return {"bool", node + ".Switch"};
    }
    if (std::holds_alternative<double>(value)) {
        return field.kind == Kind::Integer ? std::pair("int", "(int)" + node + ".Number")
               : field.kind == Kind::Custom || field.quantity.limits.max > 1e7
                   ? std::pair("double", node + ".Number")
                   : std::pair("float", "(float)" + node + ".Number");
    }
    if (std::holds_alternative<Numbers>(value)) {
        return {"float[]", node + ".Floats()"};
    }
    if (std::holds_alternative<BakedCurve>(value)) {
        return {"Table", "TableOf(" + node + ", tables)"};
    }
    const bool isColour = field.kind == Kind::Colour || field.kind == Kind::Custom;
    return isColour ? std::pair("Colour", node + ".Colour()") : std::pair("string", node + ".Text");
}

class Writer {
public:
    /// The members of the class for a record or collection.
    std::string bodyOf(const Field& field, const Group& group, const std::string& path,
                       const std::string& scope) {
        const std::vector<std::string> names = namesOf(field, group, scope);
        std::string fields;
        std::string reads;
        for (std::size_t index = 0; const Member& member : group.members()) {
            const Field& part = *field.child(member.name);
            const std::string& name = names[index++];
            const std::string key = escapedLiteral(member.name);
            const std::string node = "node[" + key + "]";
            if (field.kind == Kind::Record) {
                fields += "        /// <summary>" +
                          QString::fromStdString(part.help).toHtmlEscaped().toStdString() + "</summary>\n";
            }
            reads += "            if (node.Has(" + key + ")) ";
            if (const auto* inner = std::get_if<Group>(&member.value)) {
                const std::string type = classOf(
                    part, *inner, field.kind == Kind::Record ? joinPath(path, member.name) : path + " entry",
                    joinPath(scope, member.name));
                fields.append("        public readonly ")
                    .append(type)
                    .append(" ")
                    .append(name)
                    .append(" = new ")
                    .append(type)
                    .append("();\n");
                reads.append(name).append(".Read(").append(node).append(", tables);\n");
            } else {
                const auto [type, read] = typeOf(part, member.value, node);
                fields.append("        public ").append(type).append(" ").append(name).append(";\n");
                reads.append(name).append(" = ").append(read).append(";\n");
            }
        }
        return "    {\n" + fields +
               "\n        public override void Read(Node node, Node tables)\n        {\n" + reads +
               "        }\n    }\n";
    }

    Writer(const std::string& rootName, ExportNames& names)
        : m_reserved{
              "Read",        "Load",     "ReloadIfChanged", "TableOf",         "Equals",          "GetType",
              "GetHashCode", "ToString", "Finalize",        "MemberwiseClone", "ReferenceEquals", rootName},
          m_names(names) {}

    std::string classes;

private:
    std::vector<std::string> namesOf(const Field& field, const Group& group, const std::string& scope) {
        std::vector<ExportNames::Wish> wishes;
        for (const Member& member : group.members()) {
            wishes.push_back({member.name, member.name});
        }
        // A record's keys never change, so they need no place in the list.
        return field.kind == Kind::Record ? ExportNames().assign(scope, wishes, m_reserved)
                                          : m_names.assign(scope, wishes, m_reserved);
    }

    /// Entries of one shape share a class. Its name has an underscore where no field's can.
    std::string classOf(const Field& field, const Group& group, const std::string& path,
                        const std::string& scope) {
        const std::string body = bodyOf(field, group, path, scope);
        const auto [place, isNew] = m_classByBody.try_emplace({identifierOf(path), body});
        if (isNew) {
            place->second = m_classNames.take(path) + "_Values";
            classes += "\n    public sealed class " + place->second + " : Values\n" + body;
        }
        return place->second;
    }

    std::vector<std::string> m_reserved;
    ExportNames& m_names;
    Identifiers m_classNames;
    std::map<std::pair<std::string, std::string>, std::string> m_classByBody;
};

} // namespace

QString csharpFileOf(const QString& name) {
    return "Runtime/" + QString::fromStdString(identifierOf(name.toStdString())) + "Tuning.cs";
}

std::string csharpValues(const Preset& preset, const QString& name, ExportNames& names) {
    const std::string root = identifierOf(name.toStdString()) + "Tuning";
    Writer writer(root, names);
    const std::string body = writer.bodyOf(presetSchema(), preset.root(), "", kValuesScope);
    return "// Exported by Feelsmith. Change the preset and export again; edits here are lost.\n"
           "namespace Feelsmith\n{\n"
           "    using " +
           root +
           "Parts;\n\n"
           "    public sealed class " +
           root + " : Tuning<" + root + ">\n" + body +
           "}\n\n"
           "namespace Feelsmith." +
           root + "Parts\n{" + writer.classes + "}\n";
}

} // namespace feelsmith
