#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>

#include "echo.hpp"
#include "flags.hpp"
#include "help.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

void refuse_other_values(const CLI::Option& option, const std::string& value) {
    for (const std::string& other : option.results()) {
        if (other == value) continue;
        throw Error("it takes one value, but was given " + shown_word(other) + " and " + shown_word(value));
    }
}

void add_flag(CLI::App& app, const Flag& flag, Arguments& arguments) {
    const std::string name(flag.name);
    const auto store = [&app, &flag, &arguments, name](const std::string& value) {
        try {
            if (!flag.value.empty()) refuse_other_values(*app.get_option(name), value);
            flag.store(arguments, value);
        } catch (const Error& error) {
            throw error.within(name + ": ");
        }
    };
    if (flag.value.empty()) {
        app.add_flag_callback(name, [store] { store(""); })->take_last();
    } else {
        app.add_option_function<std::string>(name, store)->take_last();
    }
}

void add_command(CLI::App& parent, const Command& command, Arguments& arguments) {
    CLI::App& app = *parent.add_subcommand(std::string(command.name));
    for (const std::string_view flag : command.flags) add_flag(app, find_flag(flag), arguments);
}

bool is_flag(const std::string& word) {
    return word.size() > 1 && word[0] == '-' && std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

/// Removes "--", and gives what followed it.
std::vector<std::string> take_literal_words(std::vector<std::string>& words) {
    const auto mark = std::find(words.begin(), words.end(), "--");
    std::vector<std::string> literal(mark == words.end() ? mark : mark + 1, words.end());
    words.erase(mark, words.end());
    return literal;
}

const Command& find_command(std::span<const Command> commands, const std::vector<std::string>& words) {
    std::string names;
    for (const Command& command : commands) {
        if (!words.empty() && command.name == words[0]) return command;
        names += (names.empty() ? "" : ", ") + std::string(command.name);
    }
    const std::string problem = words.empty() ? "a command is needed" : shown_word(words[0]) + " is not a command";
    throw Error(problem + ". The commands are " + names + "; see \"taquin --help\"");
}

}  // namespace

std::optional<Call> parse_command_line(std::span<const Command> commands, std::vector<std::string> words,
                                       Console& console) {
    const std::vector<std::string> literal = take_literal_words(words);
    if (!words.empty() && words[0] == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }

    Call call;
    CLI::App app;
    // Operands are taken as extras, because CLI11 would split a positional such as "[1,2,3,0]" at its commas.
    app.allow_extras()->require_subcommand(0, 1);
    app.set_version_flag("--version", "taquin " TAQUIN_VERSION);
    for (const Command& command : commands) add_command(app, command, call.arguments);

    try {
        app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        const std::vector<CLI::App*> named = app.get_subcommands();
        console.write(named.empty() ? overview_help(commands)
                                    : command_help(find_command(commands, {named[0]->get_name()})));
        return {};
    } catch (const CLI::CallForVersion& version) {
        console.write(std::string(version.what()) + "\n");
        return {};
    } catch (const CLI::ParseError& error) {
        throw Error(printable(error.what(), longest_message));
    }

    call.command = &find_command(commands, words);
    std::vector<std::string>& operands = call.arguments.operands;
    operands = app.remaining(true);
    const std::string advice = "; see \"taquin " + words[0] + " --help\"";
    if (const auto flag = std::find_if(operands.begin(), operands.end(), is_flag); flag != operands.end()) {
        throw Error(words[0] + " has no flag " + shown_word(*flag) + advice);
    }
    operands.insert(operands.end(), literal.begin(), literal.end());
    if (call.command->operands.empty() && !operands.empty()) {
        throw Error(words[0] + " takes only flags, not " + shown_word(operands[0]) + advice);
    }
    return call;
}

}  // namespace taquin::cli
