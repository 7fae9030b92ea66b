#include "run.hpp"

#include <exception>
#include <new>

#include "command_line.hpp"
#include "signals.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

ExitCode exit_code(Error::Kind kind) {
    switch (kind) {
        case Error::Kind::bad_input: return ExitCode::bad_input;
        case Error::Kind::limit: return ExitCode::limit;
        case Error::Kind::system: break;
    }
    return ExitCode::system;
}

}  // namespace

int run(std::span<const Command> commands, std::vector<std::string> words) {
    handle_signals();
    Console console;
    try {
        if (const auto call = parse_command_line(commands, std::move(words), console)) {
            call->command->run(call->arguments, console);
        }
    } catch (const Error& error) {
        const bool asked_for = error.kind() == Error::Kind::limit && halted();
        if (!asked_for) console.complain(error.what(), exit_code(error.kind()));
    } catch (const std::bad_alloc&) {
        console.complain("out of memory; a lower --memory may help", ExitCode::system);
    } catch (const std::exception& error) {
        console.complain(error.what(), ExitCode::system);
    }
    return static_cast<int>(console.finish());
}

}  // namespace taquin::cli
