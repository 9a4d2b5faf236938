#pragma once

#include <QString>

#include <vector>

/// What feelsmith.h declares, from which each other language's view of it is written.
namespace feelsmith {

/// A field or a parameter.
struct CVariable {
    QString type;    ///< Without `const` and `*`. An alias is resolved, so it is a number's type or a struct.
    int pointer = 0; ///< How many `*` it has.
    QString name;
    QString enumeration; ///< For an integer whose comment says "An FsEventKind.", that enum.
};

struct CConstant {
    QString name;
    int value = 0;
};

struct CEnum {
    QString name;
    std::vector<CConstant> constants;
};

struct CStruct {
    QString name;
    std::vector<CVariable> fields;
};

struct CFunction {
    CVariable result; ///< With the function's name.
    std::vector<CVariable> parameters;
};

struct CInterface {
    std::vector<CConstant> constants;
    std::vector<CEnum> enums;
    std::vector<CStruct> structs;
    std::vector<CFunction> functions;
};

CInterface readCInterface();

/// The text of Native.cs.
std::string csharpNative(const CInterface& declared);
/// The text of native.ts, for 32-bit WebAssembly.
std::string typescriptNative(const CInterface& declared);

} // namespace feelsmith
