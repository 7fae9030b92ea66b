// The checkpoint loader. Unless the first byte chooses 7, the text gets a first line with the right checksum.

#include "solver/checkpoint.hpp"

#include <cmath>

#include "fuzz/fuzz.hpp"
#include "platform/checksum.hpp"
#include "support/scratch.hpp"
#include "taquin/puzzle.hpp"

namespace taquin::testing {
namespace {

std::string sealed(std::string_view body) {
    return "taquin checkpoint 1 " + std::to_string(checksum(std::as_bytes(std::span(body)))) + "\n" + std::string(body);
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
           a.proof.last_nodes == b.proof.last_nodes && a.rung == b.rung && a.shortening == b.shortening;
}

void fuzz(Input input) {
    static const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "proof";
    const bool raw = input.choose(8) == 7;
    const std::string text = raw ? std::string(input.rest()) : sealed(input.rest());

    write_file(file, text);
    std::optional<Checkpoint> checkpoint = unless_refused([&] { return Checkpoint(file); });
    expect(read_file(file) == text && folder.entries() == 1, "opening or refusing a checkpoint changes nothing");
    std::filesystem::remove(file);
    if (!checkpoint) return;

    expect(text == sealed(text.substr(text.find('\n') + 1)), "a damaged checkpoint is refused");
    const std::vector<CheckpointRecord> records = parse_checkpoint(text);
    for (const CheckpointRecord& record : records) {
        expect_sound(record);
        const std::size_t number = checkpoint->claim(record.position, record.metric);
        expect(number < records.size() && same((*checkpoint)[number], records[number]), "a stored puzzle is found");
    }
    expect(std::ranges::equal(parse_checkpoint(format_checkpoint(records)), records, same), "a checkpoint reads back");
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}
