#include "proof/checkpoint.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <unordered_map>
#include <utility>

#include "platform/checksum.hpp"
#include "platform/file.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr Seconds save_interval{10};

std::uint64_t hash(const Position& position) {
    return checksum(std::as_bytes(std::span(position.tiles)), checksum(std::as_bytes(std::span(position.wanted))));
}

std::vector<CheckpointRecord> read_records(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    try {
        const InputFile input(file);
        // Look at the start first: the name of a huge file may have been given by mistake.
        std::string text(std::min<std::uint64_t>(input.size(), checkpoint_mark.size()), '\0');
        input.read(0, std::as_writable_bytes(std::span(text)));
        if (text == checkpoint_mark) text.resize(input.size());
        input.read(0, std::as_writable_bytes(std::span(text)));
        return parse_checkpoint(text);
    } catch (const Error& error) {
        throw Error("cannot resume from " + file.string() + ": " + error.what());
    }
}

void write_text(AtomicFile& file, std::uint64_t offset, std::string_view text) {
    file.write(offset, std::as_bytes(std::span(text)));
}

/// A save appends the records that have changed, so it costs nothing for the others. The file is written anew when
/// half of it is out of date.
class CheckpointFile final : public Checkpoint {
public:
    explicit CheckpointFile(const std::filesystem::path& file);

    CheckpointRecord read(const Position& position, Metric metric) override;
    void write(CheckpointRecord record) override;
    bool is_due() const override;
    void save() override;

private:
    struct Entry {
        CheckpointRecord record;
        /// Of its newest line.
        std::uint64_t bytes = 0;
    };

    /// The number of this puzzle's entry, which is added if there is none.
    std::size_t claim(const Position& position, Metric metric);
    std::string new_line(Entry& entry);
    void rewrite();
    void append_changes();

    std::mutex mutex_;
    FileLease lease_;
    std::vector<Entry> entries_;
    /// The entries' numbers, by a hash of their tiles.
    std::unordered_multimap<std::uint64_t, std::size_t> numbers_;
    std::set<std::size_t> changed_;
    /// The sum of the entries' bytes.
    std::uint64_t live_bytes_ = 0;

    /// Null until the first save, and after one that failed.
    std::unique_ptr<AtomicFile> file_;
    CheckpointHeader header_;
    std::atomic<Budget::Clock::time_point> last_save_{};
};

/// The checkpoints that are open in this process.
struct OpenCheckpoints {
    struct Shared {
        std::unique_ptr<Checkpoint> checkpoint;
        int users = 0;
    };

    std::mutex mutex;
    std::map<std::filesystem::path, Shared> by_path;
};

}  // namespace

std::shared_ptr<Checkpoint> Checkpoint::open(const std::filesystem::path& file) {
    static const auto all = std::make_shared<OpenCheckpoints>();
    const std::filesystem::path path = resolved(file);
    const std::lock_guard opening(all->mutex);
    OpenCheckpoints::Shared& shared = all->by_path[path];
    if (!shared.checkpoint) shared.checkpoint = std::make_unique<CheckpointFile>(file);
    ++shared.users;
    // It closes under the lock, so that no caller finds it gone and its lease still held.
    return {shared.checkpoint.get(), [open = all, path](Checkpoint*) {
                const std::lock_guard closing(open->mutex);
                if (--open->by_path[path].users == 0) open->by_path.erase(path);
            }};
}

CheckpointFile::CheckpointFile(const std::filesystem::path& file) : lease_(file) {
    for (CheckpointRecord& record : read_records(file)) {
        const std::size_t number = claim(record.position, record.metric);
        entries_[number].record = std::move(record);
    }
}

std::size_t CheckpointFile::claim(const Position& position, Metric metric) {
    const std::uint64_t key = hash(position);
    for (auto [found, end] = numbers_.equal_range(key); found != end; ++found) {
        const CheckpointRecord& record = entries_[found->second].record;
        if (record.metric == metric && record.position == position) return found->second;
    }
    entries_.push_back({{position, metric}});
    return numbers_.emplace(key, entries_.size() - 1)->second;
}

CheckpointRecord CheckpointFile::read(const Position& position, Metric metric) {
    const std::lock_guard lock(mutex_);
    return entries_[claim(position, metric)].record;
}

void CheckpointFile::write(CheckpointRecord record) {
    {
        const std::lock_guard lock(mutex_);
        const std::size_t number = claim(record.position, record.metric);
        entries_[number].record = std::move(record);
        changed_.insert(number);
    }
    if (is_due()) save();
}

bool CheckpointFile::is_due() const {
    return last_save_.load() == Budget::Clock::time_point{} ||
           Budget::Clock::now() - last_save_.load() >= save_interval;
}

void CheckpointFile::save() {
    const std::lock_guard lock(mutex_);
    if (changed_.empty()) return;
    if (file_ && file_->is_in_place() && header_.bytes() <= 2 * live_bytes_) {
        append_changes();
    } else {
        rewrite();
    }
    changed_.clear();
    last_save_ = Budget::Clock::now();
}

std::string CheckpointFile::new_line(Entry& entry) {
    std::string line = format_record(entry.record);
    header_.add(line);
    live_bytes_ += line.size() - std::exchange(entry.bytes, line.size());
    return line;
}

void CheckpointFile::rewrite() {
    file_.reset();
    header_ = {};
    std::string lines;
    for (Entry& entry : entries_) lines += new_line(entry);
    auto file = std::make_unique<AtomicFile>(lease_.path());
    write_text(*file, 0, header_.text());
    write_text(*file, header_.text().size(), lines);
    file->commit(true);
    file_ = std::move(file);
}

void CheckpointFile::append_changes() {
    std::unique_ptr<AtomicFile> file = std::move(file_);
    const std::uint64_t end = header_.text().size() + header_.bytes();
    std::string lines;
    for (const std::size_t number : changed_) lines += new_line(entries_[number]);
    // The header lies within one sector, and changes only once the disk has what it vouches for.
    write_text(*file, end, lines);
    file->sync();
    write_text(*file, 0, header_.text());
    file->sync();
    file_ = std::move(file);
}

}  // namespace taquin
