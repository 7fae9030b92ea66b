#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "commands.hpp"
#include "flags.hpp"
#include "manual.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

/// What a shell may offer in one place.
struct Offer {
    /// With a space between them.
    std::string words;
    bool files = false;
};

bool accepts(const Flag& flag, const std::string& word) {
    try {
        Arguments arguments;
        flag.store(arguments, word);
        // That flag keeps any text for later, as it may be a board or a file.
        if (flag.value == "GOAL") parse_goal(word);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// A flag's names are the words of its help that its parser accepts, so there is no second list to keep up.
Offer value_offer(const Flag& flag) {
    Offer offer{.files = flag.value.starts_with("FILE") || flag.value == "GOAL"};
    if (accepts(flag, "?")) return offer;
    std::string help(flag.help);
    std::ranges::replace_if(
        help, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '-'; }, ' ');
    std::istringstream words(help);
    std::vector<std::string> names;
    for (std::string word; words >> word;) {
        if (std::islower(static_cast<unsigned char>(word[0])) == 0 || !accepts(flag, word)) continue;
        if (std::ranges::find(names, word) != names.end()) continue;
        offer.words += (names.empty() ? "" : " ") + word;
        names.push_back(word);
    }
    return offer;
}

Offer operand_offer(const Command& command) {
    std::string operands(command.operands);
    if (operands.empty() || std::islower(static_cast<unsigned char>(operands[0])) == 0) {
        return {.files = operands.find("FILE") != std::string::npos};
    }
    std::ranges::replace(operands, '|', ' ');
    return {operands};
}

std::string bash_offer(const Offer& offer) {
    return fmt::format("offer='{}'{}", offer.words, offer.files ? " files=1" : "");
}

std::string bash_case(const Command& command) {
    std::string flags = "--help";
    std::string values;
    for (const std::string_view name : command.flags) {
        const Flag& flag = find_flag(name);
        flags += fmt::format(" {}", name);
        if (!flag.value.empty()) values += fmt::format("        {}) {} ;;\n", name, bash_offer(value_offer(flag)));
    }
    return fmt::format(
        "    {})\n        flags='{}'\n        case $previous in\n{}        *) {} ;;\n        esac\n        ;;\n",
        command.name, flags, values, bash_offer(operand_offer(command)));
}

/// For a description within single quotes.
std::string zsh_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("[]:$`\\").find(letter) != std::string_view::npos) escaped += '\\';
        escaped += letter == '\'' ? std::string("'\\''") : std::string{letter};
    }
    return escaped;
}

std::string zsh_action(const Offer& offer) {
    if (offer.words.empty()) return offer.files ? "_files" : " ";
    if (!offer.files) return fmt::format("({})", offer.words);
    return fmt::format(R"zsh(_alternative "names\:name\:({})" "files\:file\:_files")zsh", offer.words);
}

std::string zsh_case(const Command& command) {
    std::string text = fmt::format("{})\n    _arguments -S '--help[Show the help]'", command.name);
    for (const std::string_view name : command.flags) {
        const Flag& flag = find_flag(name);
        text += flag.value.empty() ? fmt::format(" \\\n        '{}[{}]'", name, zsh_text(flag.help))
                                   : fmt::format(" \\\n        '{}=[{}]:{}:{}'", name, zsh_text(flag.help), flag.value,
                                                 zsh_action(value_offer(flag)));
    }
    if (!command.operands.empty()) {
        const Offer offer = operand_offer(command);
        text += fmt::format(" \\\n        '{}:argument:{}'", offer.words.empty() ? "*" : "1", zsh_action(offer));
    }
    return text + "\n    ;;\n";
}

constexpr std::string_view bash_frame = R"(# bash completion for taquin

_taquin() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command=${{COMP_WORDS[1]}} flags='' offer='' files=''
    ((COMP_CWORD > 1)) || command=''
    # bash takes "--flag=value" as three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi

    case $command in
    '' | help) flags='--help --version' offer='{}' ;;
{}    esac

    [[ $current != -* ]] || offer=$flags files=''
    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current")
    if [[ $files ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$current")
    fi
}}
complete -F _taquin taquin
)";

constexpr std::string_view zsh_frame = R"(#compdef taquin

if ((CURRENT == 2)); then
    local -a choices=(
        '--help:Show the help'
        '--version:Show the version'
{}    )
    _describe command choices
    return
fi

shift words
((CURRENT--))
case $words[1] in
{}esac
)";

}  // namespace

std::string bash_completion() {
    std::string names;
    std::string cases;
    for (const Command& command : commands()) {
        names += fmt::format("{}{}", names.empty() ? "" : " ", command.name);
        cases += bash_case(command);
    }
    return fmt::format(bash_frame, names, cases);
}

std::string zsh_completion() {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands()) {
        summaries += fmt::format("        '{}:{}'\n", command.name, zsh_text(command.summary));
        cases += zsh_case(command);
    }
    return fmt::format(zsh_frame, summaries, cases);
}

}  // namespace taquin::cli
