// The checkpoint loader. Unless the first byte chooses 7, the text gets a sound first line of version 1 or 2.

#include "proof/checkpoint.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "fuzz/fuzz.hpp"
#include "platform/checksum.hpp"
#include "support/scratch.hpp"
#include "taquin/puzzle.hpp"

namespace taquin::testing {
namespace {

std::string sealed(std::string_view body, bool first_version) {
    const std::string sum = std::to_string(checksum(std::as_bytes(std::span(body))));
    CheckpointHeader header;
    for (std::size_t begin = 0, end = 0; begin < body.size(); begin = end) {
        end = std::min(body.find('\n', begin), body.size() - 1) + 1;
        header.add(body.substr(begin, end - begin));
    }
    return (first_version ? "taquin checkpoint 1 " + sum + "\n" : header.text()) + std::string(body);
}

/// Version 2 may end in lines that its first does not vouch for.
bool is_sealed(std::string_view text) {
    const std::string_view body = text.substr(text.find('\n') + 1);
    if (text == sealed(body, true)) return true;
    const std::string size(text.substr(std::string_view("taquin checkpoint 2 ").size(), 20));
    return text.starts_with(sealed(body.substr(0, std::stoull(size)), false));
}

/// By the public rules, which share little with the loader's own checks.
void expect_sound(const CheckpointRecord& record) {
    const Position& position = record.position;
    const Label blank = position.tiles.at(position.blank);
    const Puzzle puzzle(Board(position.shape, position.tiles, blank), Goal::ordered);
    expect(std::ranges::count(position.tiles, 0) == 1, "tiles are named by their goal cells");
    expect(is_solvable(puzzle), "a stored puzzle is solvable");
    expect(record.proof.bound >= 0 && record.proof.bound < 1 << 30, "a bound leaves room to be raised");
    expect(std::isfinite(record.shortening) && record.shortening >= 0, "time spent is a time");
    if (record.path) {
        expect(verify(puzzle, *record.path).solved, "a stored path solves its puzzle");
        expect(length(*record.path, record.metric) >= record.proof.bound, "no path is below the bound");
    }
    Trail first_free = 0;
    for (const Packet packet : record.proof.finished.packets()) {
        expect(first_free <= packet.begin && packet.begin < packet.end && packet.end <= trail_end, "packets are apart");
        first_free = packet.end + 1;
    }
}

bool same(const CheckpointRecord& a, const CheckpointRecord& b) {
    return a.position == b.position && a.metric == b.metric && a.path == b.path && a.proof.bound == b.proof.bound &&
           a.proof.finished.packets() == b.proof.finished.packets() && a.proof.rules == b.proof.rules &&
           a.proof.leap == b.proof.leap && a.proof.last_nodes == b.proof.last_nodes && a.tables == b.tables &&
           a.shortening == b.shortening;
}

/// Each puzzle's last record, in the order of their first ones.
std::vector<CheckpointRecord> newest_records(const std::string& text) {
    std::vector<CheckpointRecord> newest;
    for (const CheckpointRecord& record : parse_checkpoint(text)) {
        expect_sound(record);
        const auto earlier = std::ranges::find_if(newest, [&](const CheckpointRecord& other) {
            return other.position == record.position && other.metric == record.metric;
        });
        (earlier == newest.end() ? newest.emplace_back() : *earlier) = record;
    }
    return newest;
}

void fuzz(Input input) {
    static const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "proof";
    const int kind = input.choose(8);
    const std::string text = kind == 7 ? std::string(input.rest()) : sealed(input.rest(), kind % 2 == 0);

    write_file(file, text);
    std::optional<std::shared_ptr<Checkpoint>> opened = unless_refused([&] { return Checkpoint::open(file); });
    expect(read_file(file) == text, "opening or refusing a checkpoint changes nothing");
    if (opened) {
        expect(is_sealed(text), "a damaged checkpoint is refused");
        const std::vector<CheckpointRecord> newest = newest_records(text);
        for (const CheckpointRecord& record : newest) {
            expect(same((*opened)->read(record.position, record.metric), record),
                   "a puzzle is as its last line has it");
            (*opened)->write(record);
        }
        (*opened)->save();
        expect(std::ranges::equal(newest_records(read_file(file)), newest, same), "a checkpoint reads back");
    }
    opened.reset();
    expect(folder.entries() == 1, "no litter is left");
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}
