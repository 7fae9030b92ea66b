#include "cache/table_store.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cctype>
#include <map>
#include <sstream>

#include "platform/checksum.hpp"
#include "platform/file.hpp"
#include "platform/threads.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr std::string_view extension = ".taquin-table";
constexpr std::array<char, 8> magic{'t', 'a', 'q', 'u', 'i', 'n', 'T', '\n'};
/// Raise it when any table's layout changes. It is in the file's name, so that releases can share a cache.
/// A machine of the other byte order reads another version.
constexpr std::uint64_t format_version = 1;

/// Pieces are checked while they are still in the processor's cache; a thread takes a stretch of them at a time.
constexpr std::size_t piece_bytes = std::size_t{256} << 10;
constexpr std::size_t stretch_bytes = 32 * piece_bytes;

/// Follows the table, so that the table starts on a page.
struct Trailer {
    std::array<char, 8> magic;
    std::uint64_t version;
    std::uint64_t bytes;
    /// Of the pieces' checksums, seeded by the file's name.
    std::uint64_t checksum;
};

std::string file_stem(const TableKey& key) {
    const auto& [metric, shape, home] = key.family;
    return std::to_string(shape.rows) + "x" + std::to_string(shape.cols) + "-" + std::to_string(home) +
           (metric == Metric::single ? "-single-" : "-multi-") + key.pattern;
}

std::string file_name(const TableKey& key) {
    return file_stem(key) + ".v" + std::to_string(format_version) + std::string(extension);
}

/// The key of a table in any format.
std::optional<TableKey> parse_file_name(std::string name) {
    if (!name.ends_with(extension)) return {};
    name.resize(name.size() - extension.size());
    const std::string_view before_digits = std::string_view(name).substr(0, name.find_last_not_of("0123456789") + 1);
    if (before_digits.ends_with(".v")) name.resize(before_digits.size() - 2);
    TableKey key;
    std::istringstream stream(name);
    std::string metric;
    char mark = 0;
    stream >> key.family.shape.rows >> mark >> key.family.shape.cols >> mark >> key.family.home >> mark;
    std::getline(std::getline(stream, metric, '-'), key.pattern, '.');
    key.family.metric = metric == "multi" ? Metric::multi : Metric::single;
    const bool is_pattern = !key.pattern.empty() && std::ranges::all_of(key.pattern, [](unsigned char letter) {
        return letter < 0x80 && std::isalnum(letter) != 0;
    });
    return is_pattern && file_stem(key) == name ? std::optional(key) : std::nullopt;
}

/// The checksum of a table whose pieces `piece(offset, size, thread)` gives. Nothing if the budget ends first.
template <class Piece>
std::optional<std::uint64_t> table_checksum(const TableKey& key, std::uint64_t bytes, int threads, Budget& budget,
                                            Piece piece) {
    std::vector<std::uint64_t> sums((bytes + piece_bytes - 1) / piece_bytes);
    std::atomic<bool> stopped = false;
    parallel_for(threads, (bytes + stretch_bytes - 1) / stretch_bytes, [&](std::uint64_t stretch, int thread) {
        if (stopped || (stretch > 0 && budget.exhausted())) {
            stopped = true;
            return;
        }
        for (auto offset = stretch * stretch_bytes; offset < std::min(bytes, (stretch + 1) * stretch_bytes);
             offset += piece_bytes) {
            sums[offset / piece_bytes] =
                checksum(piece(offset, std::min<std::uint64_t>(piece_bytes, bytes - offset), thread));
        }
    });
    if (stopped) return {};
    const std::string name = file_name(key);
    return checksum(std::as_bytes(std::span(sums)), checksum(std::as_bytes(std::span(name))));
}

Trailer read_trailer(const InputFile& file) {
    Trailer trailer{};
    if (file.size() >= sizeof trailer)
        file.read(file.size() - sizeof trailer, std::as_writable_bytes(std::span(&trailer, 1)));
    if (trailer.magic != magic || trailer.bytes != file.size() - sizeof trailer)
        throw Error("it is cut short, or no table");
    if (trailer.version != format_version) throw Error("it is from another version of taquin");
    return trailer;
}

}  // namespace

std::filesystem::path TableStore::path(const TableKey& key) const { return folder_ / file_name(key); }

bool TableStore::has(const TableKey& key) const {
    std::error_code ignored;
    return !folder_.empty() && std::filesystem::is_regular_file(path(key), ignored);
}

std::optional<Pages> TableStore::load(const TableKey& key, std::uint64_t max_bytes, int threads, Budget& budget) const {
    if (!has(key)) return {};
    try {
        const InputFile file(path(key));
        const Trailer trailer = read_trailer(file);
        if (trailer.bytes > max_bytes) return {};
        Pages table(trailer.bytes);
        const auto sum =
            table_checksum(key, trailer.bytes, threads, budget, [&](std::size_t offset, std::size_t size, int) {
                const std::span<std::byte> piece = table.as<std::byte>().subspan(offset, size);
                file.read(offset, piece);
                return piece;
            });
        if (sum != trailer.checksum) return {};
        touch(key);
        return table;
    } catch (const Error&) {
        // Whatever is wrong with a cached table, the cure is to build it again.
    }
    return {};
}

void TableStore::save(const TableKey& key, const Pages& table, Budget& budget, std::span<const TableKey> in_use) const {
    if (folder_.empty()) throw Error("there is no cache folder; set TAQUIN_CACHE", Error::Kind::system);
    make_cache_folder(folder_);
    sweep();
    AtomicFile file(path(key));
    make_room(key, table.size() + sizeof(Trailer), in_use);
    const std::span<const std::byte> bytes = table.as<std::byte>();
    const auto sum = table_checksum(key, bytes.size(), 1, budget, [&](std::size_t offset, std::size_t size, int) {
        // Large writes let the system cache the file in large pages.
        if (offset % stretch_bytes == 0)
            file.write(offset, bytes.subspan(offset, std::min(stretch_bytes, bytes.size() - offset)));
        return bytes.subspan(offset, size);
    });
    if (!sum) return;
    const Trailer trailer{magic, format_version, bytes.size(), *sum};
    file.write(bytes.size(), std::as_bytes(std::span(&trailer, 1)));
    // The checksum catches what a power cut leaves.
    file.commit(false);
}

void TableStore::make_room(const TableKey& key, std::uint64_t bytes, std::span<const TableKey> in_use) const {
    std::error_code ignored;
    std::uint64_t total = 0;
    std::uint64_t kept = bytes;
    std::multimap<std::filesystem::file_time_type, TableInfo> idle;
    for (const StoredTable& table : list()) {
        if (table.is_own && table.key == key) continue;
        total += table.info.bytes;
        if (table.is_own && std::ranges::find(in_use, table.key) != in_use.end()) {
            kept += table.info.bytes;
        } else {
            idle.emplace(std::filesystem::last_write_time(table.info.path, ignored), table.info);
        }
    }
    const auto available = static_cast<double>(std::filesystem::space(folder_, ignored).available);
    const double on_disk = limit_.disk_share * (available + static_cast<double>(total));
    const auto cap = static_cast<std::uint64_t>(std::min({static_cast<double>(limit_.bytes), on_disk, 0x1p62}));
    if (kept > cap) {
        throw Error("cannot write " + path(key).string() + ": the tables in use would pass the cache's cap of " +
                        std::to_string(cap >> 20) + " MiB; free some disk or raise TAQUIN_CACHE_LIMIT",
                    Error::Kind::system);
    }
    for (auto oldest = idle.begin(); total + bytes > cap; ++oldest) {
        remove(oldest->second.path);
        total -= oldest->second.bytes;
    }
}

void TableStore::touch(const TableKey& key) const { utimensat(AT_FDCWD, path(key).c_str(), nullptr, 0); }

std::vector<StoredTable> TableStore::list() const {
    std::vector<StoredTable> tables;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder_, ignored), end; entry != end; entry.increment(ignored)) {
        const std::optional<TableKey> key = parse_file_name(entry->path().filename().string());
        if (!key) continue;
        std::error_code no_plain_file;
        const std::uint64_t bytes = entry->file_size(no_plain_file);
        if (!no_plain_file) tables.push_back({*key, {entry->path(), bytes}, entry->path() == path(*key)});
    }
    std::ranges::sort(tables, {}, [](const StoredTable& table) { return table.info.path; });
    return tables;
}

std::string TableStore::damage(const TableKey& key, int threads) const {
    try {
        const InputFile file(path(key));
        const Trailer trailer = read_trailer(file);
        std::vector<std::vector<std::byte>> buffers(threads);
        Budget unlimited;
        const auto sum = table_checksum(key, trailer.bytes, threads, unlimited,
                                        [&](std::uint64_t offset, std::size_t size, int thread) {
                                            buffers[thread].resize(size);
                                            file.read(offset, buffers[thread]);
                                            return std::span(buffers[thread]);
                                        });
        return sum == trailer.checksum ? "" : "its checksum does not match";
    } catch (const Error& error) {
        return error.what();
    }
}

void TableStore::remove(const TableKey& key) const { remove(path(key)); }

void TableStore::remove(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) throw Error("cannot remove " + file.string() + ": " + error.message(), Error::Kind::system);
}

void TableStore::sweep() const { AtomicFile::sweep(folder_, extension); }

}  // namespace taquin
