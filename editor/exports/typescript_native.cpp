#include "feelsmith/exports/c_interface.h"

#include <QMap>
#include <QStringList>

namespace feelsmith {
namespace {

/// In bytes.
struct CLayout {
    int size = 0;
    int alignment = 1;
    /// With those of the structs within it, as `position_x`.
    std::vector<std::pair<QString, int>> members;
};

int roundedUp(int offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

CLayout layoutOf(const CStruct& type, const QMap<QString, CLayout>& known) {
    CLayout layout;
    for (const CVariable& field : type.fields) {
        const CLayout part = known.value(field.pointer > 0 ? "int32_t" : field.type);
        const int offset = roundedUp(layout.size, part.alignment);
        layout.members.emplace_back(field.name, offset);
        for (const auto& [name, within] : part.members) {
            layout.members.emplace_back(field.name + '_' + name, offset + within);
        }
        layout.size = offset + part.size;
        layout.alignment = std::max(layout.alignment, part.alignment);
    }
    layout.size = roundedUp(layout.size, layout.alignment);
    return layout;
}

QString structText(const QString& name, const CLayout& layout) {
    QString text = QString("\nexport const enum %1 {\n    WORDS = %2,\n").arg(name).arg(layout.size / 4.0);
    for (const auto& [member, offset] : layout.members) {
        text += QString("    %1 = %2,\n").arg(member).arg(offset / 4.0);
    }
    return text + "}\n";
}

QString typeOf(const CVariable& variable) {
    return variable.type == "uint64_t" && variable.pointer == 0 ? "bigint" : "number";
}

QString functionText(const CFunction& function) {
    QStringList parameters;
    for (const CVariable& parameter : function.parameters) {
        parameters << parameter.name + ": " + typeOf(parameter);
    }
    return "    " + function.result.name + ": (" + parameters.join(", ") + ") => " + typeOf(function.result) +
           ";\n";
}

} // namespace

std::string typescriptNative(const CInterface& declared) {
    QString text =
        "// Generated from feelsmith.h, which documents it. Structs are measured in words of four bytes.\n";
    std::vector<CConstant> constants = declared.constants;
    for (const CEnum& type : declared.enums) {
        constants.insert(constants.end(), type.constants.begin(), type.constants.end());
    }
    for (const auto& [name, value] : constants) {
        text += QString("export const %1 = %2;\n").arg(name).arg(value);
    }
    QMap<QString, CLayout> layouts{{"uint8_t", {1, 1}},  {"int32_t", {4, 4}}, {"uint32_t", {4, 4}},
                                   {"uint64_t", {8, 8}}, {"float", {4, 4}},   {"double", {8, 8}}};
    for (const CStruct& type : declared.structs) {
        const CLayout layout = layoutOf(type, layouts);
        layouts[type.name] = layout;
        text += structText(type.name, layout);
    }
    text += "\nexport interface Native {\n";
    for (const CFunction& function : declared.functions) {
        text += functionText(function);
    }
    return (text + "}\n").toStdString();
}

} // namespace feelsmith
