#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace feelsmith {

enum class Exit { Fine = 0, Findings = 1, BadInput = 2 };

/// Declares one command. Each declaration returns the place where its value will be when the command runs.
/// CLI11 stays behind this class because its header takes ten seconds to compile.
class Command {
public:
    Command(CLI::App& program, const std::string& name, const std::string& help);

    const std::string& argument(const std::string& name, const std::string& help);
    const QString& file(const std::string& name, const std::string& help);
    /// One or more.
    const std::vector<std::string>& arguments(const std::string& name, const std::string& help);

    const bool& flag(const std::string& name, const std::string& help);
    /// `valueName` is what the help shows for the value. Empty if the option is not given.
    const QString& option(const std::string& name, const std::string& valueName, const std::string& help);
    const QString& requiredOption(const std::string& name, const std::string& valueName,
                                  const std::string& help);
    const std::vector<std::string>& repeatedOption(const std::string& name, const std::string& valueName,
                                                   const std::string& help);
    /// The same, but several values may follow the name.
    const std::vector<std::string>& listOption(const std::string& name, const std::string& valueName,
                                               const std::string& help);
    const std::optional<double>& number(const std::string& name, const std::string& help, double min,
                                        double max);
    const std::optional<double>& integer(const std::string& name, const std::string& help, double min,
                                         double max);

    /// What the command does. Bad input is thrown as a Refusal.
    std::function<Exit()> run;

    bool wasChosen() const;

private:
    template <class T>
    T& slot();
    const QString& text(const std::string& name, const std::string& valueName, const std::string& help,
                        bool required);
    const std::optional<double>& numeric(const std::string& name, const std::string& help, double min,
                                         double max, bool whole);

    CLI::App* m_parser;
    std::vector<std::shared_ptr<void>> m_slots;
};

struct CommandEntry {
    const char* name;
    const char* help;
    void (*declare)(Command&);
};

/// Parses the arguments, runs the command that they choose, and reports what goes wrong.
Exit runProgram(const QStringList& arguments, const std::vector<CommandEntry>& entries);

} // namespace feelsmith
