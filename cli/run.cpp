#include "run.hpp"

#include <exception>
#include <new>

#include "command_line.hpp"
#include "echo.hpp"
#include "signals.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {

int run(std::span<const Command> commands, std::vector<std::string> words) {
    handle_signals();
    Console console;
    try {
        if (auto call = parse_command_line(commands, std::move(words), console)) {
            call->arguments.resources.on_notice = [&](std::string_view notice) { console.tell(notice); };
            call->command->run(call->arguments, console);
        }
    } catch (const Error& error) {
        const bool asked_for = error.kind() == Error::Kind::limit && halted();
        if (!asked_for) console.complain(worded(error), static_cast<ExitCode>(error.kind()));
    } catch (const std::bad_alloc&) {
        console.complain("out of memory; a lower --memory may help", ExitCode::system);
    } catch (const std::exception& error) {
        console.complain(error.what(), ExitCode::system);
    }
    return static_cast<int>(console.finish());
}

}  // namespace taquin::cli
