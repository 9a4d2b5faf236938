#include "feelsmith/exports/c_interface.h"

#include <QMap>
#include <QStringList>

namespace feelsmith {
namespace {

QString typeName(const QString& name) {
    static const QMap<QString, QString> kNames{{"char", "byte"},
                                               {"uint8_t", "byte"},
                                               {"int32_t", "int"},
                                               {"uint32_t", "uint"},
                                               {"uint64_t", "ulong"},
                                               // Unity has types of these names.
                                               {"FsEvent", "EffectEvent"},
                                               {"FsLabel", "EffectLabel"},
                                               {"FsPose", "ObjectPose"},
                                               {"FsQuaternion", "Turn"},
                                               {"FsScreen", "ScreenState"},
                                               {"FsSpace", "GameSpace"},
                                               {"FsTexture", "EffectTexture"},
                                               {"FsVertex", "QuadVertex"}};
    return kNames.value(name, name.startsWith("Fs") ? name.mid(2) : name);
}

QString typeOf(const CVariable& variable) {
    return typeName(variable.enumeration.isEmpty() ? variable.type : variable.enumeration) +
           QString(variable.pointer, '*');
}

/// `FS_EVENT_MUSIC_VOLUME`, without its first two words, is `MusicVolume`.
QString pascalCase(const QString& name, int skippedWords = 0) {
    QString joined;
    for (const QString& word : name.split('_').mid(skippedWords)) {
        joined += word.left(1).toUpper() + word.mid(1).toLower();
    }
    return joined;
}

QString enumText(const CEnum& type) {
    const QString prefix = type.constants.front().name.section('_', 0, 1) + '_';
    const bool shared = std::ranges::all_of(
        type.constants, [&](const CConstant& each) { return each.name.startsWith(prefix); });
    QString text = "    public enum " + typeName(type.name) + "\n    {\n";
    for (const auto& [name, value] : type.constants) {
        text += QString("        %1 = %2,\n").arg(pascalCase(name, shared ? 2 : 1)).arg(value);
    }
    return text + "    }\n\n";
}

QString structText(const CStruct& type) {
    QString text = "    [StructLayout(LayoutKind.Sequential)]\n    public unsafe partial struct " +
                   typeName(type.name) + "\n    {\n";
    for (const CVariable& field : type.fields) {
        text += "        public " + typeOf(field) + " " + pascalCase(field.name) + ";\n";
    }
    return text + "    }\n\n";
}

QString signatureOf(const CFunction& function) {
    QStringList parameters;
    for (const CVariable& parameter : function.parameters) {
        parameters << typeOf(parameter) + " @" + parameter.name; // Some are keywords of C#.
    }
    return typeOf(function.result) + " " + function.result.name + "(" + parameters.join(", ") + ")";
}

/// Where Unity links statically, a call to a library that is absent would fail the whole build.
QString functionsText(const std::vector<CFunction>& functions) {
    QString absent;
    QString imported;
    for (const CFunction& function : functions) {
        absent += "        public static " + signatureOf(function) + " { throw Absent(); }\n";
        imported += "\n        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n"
                    "        public static extern " +
                    signatureOf(function) + ";\n";
    }
    return R"(
#if LINKS_STATICALLY && !FEELSMITH_STATIC_LIBRARY
        static System.Exception Absent()
        {
            return new System.DllNotFoundException("Build it, put it in Plugins, and add FEELSMITH_STATIC_LIBRARY to the scripting defines.");
        }

)" + absent +
           R"(#else
#if LINKS_STATICALLY
        const string Library = "__Internal";
#else
        const string Library = "feelsmith_c";
#endif
)" + imported +
           "#endif\n";
}

} // namespace

std::string csharpNative(const CInterface& declared) {
    QString text = "// Generated from feelsmith.h, which documents it. All is blittable and nothing calls "
                   "back, as IL2CPP needs.\n"
                   "#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR\n"
                   "#define LINKS_STATICALLY\n#endif\n"
                   "using System.Runtime.InteropServices;\n\nnamespace Feelsmith\n{\n";
    for (const CEnum& type : declared.enums) {
        text += enumText(type);
    }
    for (const CStruct& type : declared.structs) {
        text += structText(type);
    }
    text += "    public static unsafe class Native\n    {\n";
    for (const auto& [name, value] : declared.constants) {
        text += QString("        public const int %1 = %2;\n").arg(pascalCase(name, 1)).arg(value);
    }
    return (text + functionsText(declared.functions) + "    }\n}\n").toStdString();
}

} // namespace feelsmith
