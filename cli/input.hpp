#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "console.hpp"
#include "file.hpp"
#include "sources.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {

/// The puzzles that a command line names, read as they arrive and in constant memory.
class Input {
public:
    Input(const Arguments& arguments, Console& console);

    /// Up to `most` entries: all that are there without waiting, but at least one. None at the end, or once the work
    /// is halted. Flushes the console before it waits. Throws Error where the only source cannot be read on.
    std::vector<Entry> next_batch(std::size_t most);

    /// Reads ahead to tell. Call it before anything else.
    bool holds_several();

    /// Writes, in input order, what `answer` appends to its string for each puzzle.
    void answer_each(const std::function<void(const Entry&, std::string&)>& answer);
    /// The entries that it has answered so far, bad lines included.
    std::size_t answered() const { return answered_; }
    /// While one is being answered: whether more input has come in behind it.
    bool has_more() const { return unanswered_ > 1 || (file_ && file_->has_bytes()); }

private:
    enum class Step { advanced, would_wait, ended };

    /// Adds an entry to the batch, or else reads on. It waits only if the batch is empty.
    Step advance(std::vector<Entry>& batch);
    void open(const Source& source);
    /// Reads the first bytes of a file, which tell a picture from text.
    void begin_file(std::vector<Entry>& batch);
    void close();
    /// Adds to a message which source it is about.
    std::string locate(const std::string& message) const;

    const Arguments& arguments_;
    Console& console_;
    const ReadOptions options_;
    const std::vector<Source> sources_;
    std::size_t current_ = 0;
    std::optional<Reader> reader_;
    /// Open until the reader has all of it.
    std::optional<InputFile> file_;
    bool file_is_text_ = false;
    std::vector<Entry> ahead_;
    std::size_t answered_ = 0;
    /// Of the batch in hand.
    std::size_t unanswered_ = 0;
    /// Thrown once the entries before it are out.
    std::exception_ptr failure_;
};

/// Reports a bad line, and keeps its place in the output.
void report_bad_line(const Entry& entry, const Arguments& arguments, Console& console);

/// Makes a bad line of an entry whose puzzle was refused. Throws `error` again if the input was not its cause.
void refuse(Entry& entry, const Error& error);

/// `Input::answer_each`, on the input that the arguments name.
void answer_each(const Arguments& arguments, Console& console,
                 const std::function<void(const Entry&, std::string&)>& answer);

}  // namespace taquin::cli
