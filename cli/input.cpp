#include "input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "echo.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_batch_cells = 2'000'000;

}  // namespace

Input::Input(const Arguments& arguments, Console& console)
    : console_(console), options_(read_options(arguments)), sources_(find_sources(arguments.operands, options_)) {
    if (arguments.operands.empty() && isatty(STDIN_FILENO) != 0 && console.watched()) {
        console.tell("type boards such as 1 2 3/4 0 5, and Ctrl-D to end");
    }
}

std::vector<Entry> Input::next_batch(std::size_t most) {
    std::vector<Entry> batch;
    batch.reserve(most);
    std::size_t cells = 0;
    while (!failure_ && !halted() && batch.size() < most && cells < most_batch_cells) {
        const std::size_t before = batch.size();
        try {
            if (advance(batch) != Step::advanced) break;
        } catch (const Error& error) {
            const Error located(locate(error.what()), error.kind());
            if (sources_.size() > 1 && error.kind() == Error::Kind::bad_input) {
                batch.push_back({.error = located.what()});
            } else {
                failure_ = std::make_exception_ptr(located);
            }
            close();
        }
        if (batch.size() > before && batch.back().puzzle) {
            const Entry& entry = batch.back();
            cells += entry.puzzle->board().labels().size() + (entry.moves ? entry.moves->size() : 0);
        }
    }
    if (batch.empty() && failure_) std::rethrow_exception(failure_);
    return batch;
}

Input::Step Input::advance(std::vector<Entry>& batch) {
    if (current_ == sources_.size()) return Step::ended;
    const Source& source = sources_[current_];
    if (source.pair) {
        batch.push_back({.line = 1, .puzzle = source.pair});
        close();
    } else if (!reader_) {
        open(source);
    } else if (std::optional<Entry> entry = reader_->next()) {
        if (!entry->puzzle) entry->error = locate(entry->error);
        batch.push_back(std::move(*entry));
    } else if (!file_) {
        close();
    } else {
        if (!file_->ready()) {
            if (!batch.empty()) return Step::would_wait;
            console_.flush();
        }
        if (const std::string_view bytes = file_->read(); !bytes.empty()) {
            reader_->feed(bytes);
        } else if (!halted()) {
            file_.reset();
            reader_->finish();
        }
    }
    return Step::advanced;
}

void Input::open(const Source& source) {
    reader_.emplace(options_);
    if (source.is_file) {
        file_.emplace(source.word);
    } else {
        reader_->feed(source.word);
        reader_->finish();
    }
}

void Input::close() {
    file_.reset();
    reader_.reset();
    ++current_;
}

std::string Input::locate(const std::string& message) const {
    const Source& source = sources_[current_];
    if (source.word == "-") return sources_.size() > 1 ? "standard input: " + message : message;
    if (source.is_file) return fmt::format("{}: {}", shown_path(source.word), message);
    if (looks_like_path(source.word))
        return fmt::format("no such file: {} (nor is that a board)", shown_path(source.word));
    return sources_.size() > 1 ? fmt::format("{}: {}", shown_word(source.word), message) : message;
}

void report_bad_line(const Entry& entry, const Arguments& arguments, Console& console) {
    if (arguments.json) {
        std::string out;
        JsonLine json(out);
        json.text("error", printable(entry.error, longest_message));
        if (entry.line != 0) json.number("line", entry.line);
        json.end();
        console.write(out);
    } else if (arguments.print) {
        console.write("error\n");
    }
    console.complain(entry.error, ExitCode::bad_input);
}

void refuse(Entry& entry, const Error& error) {
    if (error.kind() != Error::Kind::bad_input) throw error;
    entry.error = fmt::format("line {}: {}", entry.line, error.what());
    entry.puzzle.reset();
}

void answer_each(const Arguments& arguments, Console& console,
                 const std::function<void(const Entry&, std::string&)>& answer) {
    constexpr std::size_t batch_size = 64;
    Input input(arguments, console);
    std::string out;
    for (auto batch = input.next_batch(batch_size); !batch.empty(); batch = input.next_batch(batch_size)) {
        for (Entry& entry : batch) {
            out.clear();
            try {
                if (entry.puzzle) answer(entry, out);
            } catch (const Error& error) {
                refuse(entry, error);
            }
            entry.puzzle ? console.write(out) : report_bad_line(entry, arguments, console);
            if (halted()) return;
        }
    }
}

}  // namespace taquin::cli
