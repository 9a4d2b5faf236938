#include "command.h"

#include "feelsmith/files/files.h"
#include "feelsmith/math/words.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/schema/problem.h"
#include "feelsmith/schema/typed_number.h"
#include "progress_line.h"

#include <QScopeGuard>
#include <QStringList>

#include <CLI/CLI.hpp>

#include <deque>
#include <iostream>

namespace feelsmith {

Command::Command(CLI::App& program, const std::string& name, const std::string& help)
    : m_parser(program.add_subcommand(name, help)) {}

template <class T>
T& Command::slot() {
    return *static_cast<T*>(m_slots.emplace_back(std::make_shared<T>()).get());
}

const std::string& Command::argument(const std::string& name, const std::string& help) {
    auto& value = slot<std::string>();
    m_parser->add_option(name, value, help)->type_name("")->required();
    return value;
}

const QString& Command::file(const std::string& name, const std::string& help) {
    return text(name, "", help, true);
}

const std::vector<std::string>& Command::arguments(const std::string& name, const std::string& help) {
    auto& values = slot<std::vector<std::string>>();
    m_parser->add_option(name, values, help)->type_name("")->required();
    return values;
}

const bool& Command::flag(const std::string& name, const std::string& help) {
    auto& value = slot<bool>();
    m_parser->add_flag(name, value, help);
    return value;
}

const QString& Command::option(const std::string& name, const std::string& valueName,
                               const std::string& help) {
    return text(name, valueName, help, false);
}

const QString& Command::requiredOption(const std::string& name, const std::string& valueName,
                                       const std::string& help) {
    return text(name, valueName, help, true);
}

const std::vector<std::string>& Command::repeatedOption(const std::string& name, const std::string& valueName,
                                                        const std::string& help) {
    auto& values = slot<std::vector<std::string>>();
    m_parser->add_option(name, values, help)->type_name(valueName)->allow_extra_args(false);
    return values;
}

const std::vector<std::string>& Command::listOption(const std::string& name, const std::string& valueName,
                                                    const std::string& help) {
    const auto& values = repeatedOption(name, valueName, help);
    m_parser->get_option(name)->allow_extra_args();
    return values;
}

const std::optional<double>& Command::number(const std::string& name, const std::string& help, double min,
                                             double max) {
    return numeric(name, help, min, max, false);
}

const std::optional<double>& Command::integer(const std::string& name, const std::string& help, double min,
                                              double max) {
    return numeric(name, help, min, max, true);
}

bool Command::wasChosen() const {
    return m_parser->parsed();
}

const QString& Command::text(const std::string& name, const std::string& valueName, const std::string& help,
                             bool required) {
    auto& value = slot<QString>();
    const auto store = [&value, name](const std::string& given) {
        if (given.empty()) { // Most likely a script's unset variable, so not the same as leaving it out.
            throw Refusal(name, "must not be empty");
        }
        value = QString::fromStdString(given);
    };
    m_parser->add_option_function<std::string>(name, store, help)->type_name(valueName)->required(required);
    return value;
}

const std::optional<double>& Command::numeric(const std::string& name, const std::string& help, double min,
                                              double max, bool whole) {
    auto& value = slot<std::optional<double>>();
    const auto store = [&value, name, min, max, whole](const std::string& given) {
        // In a count, a comma more likely groups thousands.
        value =
            whole ? parseNumber(trim(given)) : inFile(qtText(name), [&] { return parseTypedNumber(given); });
        if (!value || *value < min || *value > max || (whole && *value != std::floor(*value))) {
            throw Refusal(name, quote(given) + " is not a " + (whole ? "whole " : "") + "number from " +
                                    numberText(min) + " to the limit of " + numberText(max));
        }
    };
    m_parser->add_option_function<std::string>(name, store, help)->type_name("N");
    return value;
}

Exit runProgram(const QStringList& arguments, const std::vector<CommandEntry>& entries) {
    CLI::App program("Reads, changes, bakes and plays Feelsmith presets with no window.", "feelsmith-cli");
    program.set_version_flag("--version", "feelsmith-cli " FEELSMITH_VERSION);
    program.footer(
        "Exit status: 0 fine or equal; 1 differences, conflicts or findings; 2 bad input or usage.");
    program.allow_windows_style_options(false)->require_subcommand(1);
    std::deque<Command> commands;
    std::vector<std::string> names;
    for (const CommandEntry& entry : entries) {
        entry.declare(commands.emplace_back(program, entry.name, entry.help));
        names.emplace_back(entry.name);
    }
    std::vector<std::string> reversed;
    std::transform(arguments.rbegin(), arguments.rend() - 1, std::back_inserter(reversed),
                   std::mem_fn(&QString::toStdString));
    try {
        if (!reversed.empty() && !reversed.back().starts_with('-') &&
            std::ranges::count(names, reversed.back()) == 0) {
            throw Refusal("", "there is no command " + quote(reversed.back()) + "; " +
                                  suggestion(reversed.back(), names));
        }
        program.parse(reversed);
        showProgressLine();
        const auto hide = qScopeGuard(hideProgressLine);
        const Exit status = std::ranges::find_if(commands, &Command::wasChosen)->run();
        if (!std::cout.flush()) {
            throw Refusal("", "the output could not be written");
        }
        return status;
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Exit::Fine : Exit::BadInput;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return Exit::BadInput;
    }
}

} // namespace feelsmith
