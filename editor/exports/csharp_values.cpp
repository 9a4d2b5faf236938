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
    std::string bodyOf(const Field& field, const Group& group, const std::string& path) {
        Identifiers names{
            "Read",        "Load",     "ReloadIfChanged", "TableOf",         "Equals",          "GetType",
            "GetHashCode", "ToString", "Finalize",        "MemberwiseClone", "ReferenceEquals", m_rootName};
        std::string fields;
        std::string reads;
        for (const Member& member : group.members()) {
            const Field& part = *field.child(member.name);
            const std::string name = names.take(member.name);
            const std::string key = escapedLiteral(member.name);
            const std::string node = "node[" + key + "]";
            if (field.kind == Kind::Record) {
                fields += "        /// <summary>" +
                          QString::fromStdString(part.help).toHtmlEscaped().toStdString() + "</summary>\n";
            }
            reads += "            if (node.Has(" + key + ")) ";
            if (const auto* inner = std::get_if<Group>(&member.value)) {
                const std::string type = classOf(
                    part, *inner, field.kind == Kind::Record ? joinPath(path, member.name) : path + " entry");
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

    explicit Writer(std::string rootName) : m_rootName(std::move(rootName)) {}

    std::string classes;

private:
    /// Entries of one shape share a class. Its name has an underscore where no field's can.
    std::string classOf(const Field& field, const Group& group, const std::string& path) {
        const std::string body = bodyOf(field, group, path);
        const auto [place, isNew] = m_classByBody.try_emplace({identifierOf(path), body});
        if (isNew) {
            place->second = m_classNames.take(path) + "_Values";
            classes += "\n    public sealed class " + place->second + " : Values\n" + body;
        }
        return place->second;
    }

    std::string m_rootName;
    Identifiers m_classNames;
    std::map<std::pair<std::string, std::string>, std::string> m_classByBody;
};

} // namespace

std::string csharpValues(const Preset& preset, const QString& name) {
    const std::string root = identifierOf(name.toStdString()) + "Tuning";
    Writer writer(root);
    const std::string body = writer.bodyOf(presetSchema(), preset.root(), "");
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
