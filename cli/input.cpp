#include "input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "decode.hpp"
#include "echo.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "pictures.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_batch_cells = 2'000'000;

void check_text_is_wanted(const Arguments& arguments) {
    if (arguments.picture || arguments.crop)
        throw Error(fmt::format("{} is for a PNG, JPEG or WebP file", arguments.picture ? "--picture" : "--crop"));
}

}  // namespace

Input::Input(const Arguments& arguments, Console& console)
    : arguments_(arguments),
      console_(console),
      options_(read_options(arguments)),
      sources_(find_sources(arguments, options_)) {
    if (arguments.operands.empty() && !arguments.scramble && isatty(STDIN_FILENO) != 0 && console.watched()) {
        console.tell("type boards such as 1 2 3/4 0 5, and Ctrl-D to end");
    }
}

std::vector<Entry> Input::next_batch(std::size_t most) {
    if (!ahead_.empty()) return std::exchange(ahead_, {});
    std::vector<Entry> batch;
    batch.reserve(most);
    std::size_t cells = 0;
    while (!failure_ && !halted() && batch.size() < most && cells < most_batch_cells) {
        const std::size_t before = batch.size();
        try {
            if (advance(batch) != Step::advanced) break;
        } catch (const Error& error) {
            const Error located(locate(worded(error)), error.kind());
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

bool Input::holds_several() {
    std::vector<Entry> entries = next_batch(1);
    try {
        for (Entry& entry : next_batch(1)) entries.push_back(std::move(entry));
    } catch (const Error&) {
        // `failure_` throws it again, once the first entry is answered.
        ahead_ = std::move(entries);
        return true;
    }
    ahead_ = std::move(entries);
    return ahead_.size() > 1;
}

Input::Step Input::advance(std::vector<Entry>& batch) {
    if (current_ == sources_.size()) return Step::ended;
    const Source& source = sources_[current_];
    if (source.entry) {
        check_text_is_wanted(arguments_);
        batch.push_back(*source.entry);
        close();
    } else if (!reader_) {
        open(source);
    } else if (std::optional<Entry> entry = reader_->next()) {
        if (entry->failure) entry->error = locate(worded(*entry->failure));
        batch.push_back(std::move(*entry));
    } else if (!file_) {
        close();
    } else {
        if (!file_->ready()) {
            if (!batch.empty()) return Step::would_wait;
            console_.flush();
        }
        if (!file_is_text_) {
            begin_file(batch);
        } else if (const std::string_view bytes = file_->read(); !bytes.empty()) {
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
        check_text_is_wanted(arguments_);
        reader_->feed(source.word);
        reader_->finish();
    }
}

void Input::begin_file(std::vector<Entry>& batch) {
    std::string start;
    bool ended = false;
    while (!ended && may_become_picture(start)) {
        const std::string_view bytes = file_->read();
        start += bytes;
        ended = bytes.empty();
    }
    if (is_picture(start)) {
        const std::string file = file_->read_rest(most_picture_bytes, std::move(start));
        batch.push_back(read_picture_file(file, arguments_, options_));
        if (!arguments_.json) console_.tell(locate("read as " + reading_text(*batch.back().puzzle)), longest_reading);
        return close();
    }
    if (halted()) return;
    check_text_is_wanted(arguments_);
    file_is_text_ = true;
    reader_->feed(start);
    if (ended) {
        file_.reset();
        reader_->finish();
    }
}

void Input::close() {
    file_is_text_ = false;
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
        if (entry.id) json.text("id", *entry.id);
        json.text("error", printable(entry.error, longest_reading));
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
    entry.error = fmt::format("line {}: {}", entry.line, worded(error));
    entry.puzzle.reset();
}

void answer_each(const Arguments& arguments, Console& console,
                 const std::function<void(const Entry&, std::string&)>& answer) {
    Input input(arguments, console);
    input.answer_each(answer);
}

void Input::answer_each(const std::function<void(const Entry&, std::string&)>& answer) {
    constexpr std::size_t batch_size = 64;
    std::string out;
    for (auto batch = next_batch(batch_size); !batch.empty(); batch = next_batch(batch_size)) {
        unanswered_ = batch.size();
        for (Entry& entry : batch) {
            out.clear();
            try {
                if (entry.puzzle) answer(entry, out);
            } catch (const Error& error) {
                refuse(entry, error);
            }
            entry.puzzle ? console_.write(out) : report_bad_line(entry, arguments_, console_);
            ++answered_;
            --unanswered_;
            if (halted()) return;
        }
    }
}

}  // namespace taquin::cli
