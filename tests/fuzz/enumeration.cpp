// The loader of an enumeration's checkpoint. The first byte chooses a sound one. Then every four bytes make an edit
// behind the checksums: its kind, the section, the place and a byte.

#include <array>

#include "fuzz/fuzz.hpp"
#include "support/scratch.hpp"
#include "support/snapshot_sections.hpp"
#include "taquin/enumerate.hpp"
#include "taquin/puzzle.hpp"

namespace taquin::testing {
namespace {

constexpr int distance = 3;

/// The smaller shape is searched on bits, and the larger on lists.
Enumeration resume(Shape shape, const std::filesystem::path& file, int max_distance) {
    return enumerate(goal_board(shape), {.max_distance = max_distance, .checkpoint = file},
                     {.threads = 1, .memory = 1 << 24});
}

void edit(std::vector<std::string>& sections, Input& input) {
    const int kind = input.choose(8);
    const auto section = sections.begin() + input.choose(256) % std::ssize(sections);
    const std::size_t place = input.choose(256) % (section->size() + 1);
    const auto byte = static_cast<char>(input.choose(256));
    if (kind == 0) {
        section->resize(place);
    } else if (kind == 1) {
        section->insert(place, 4, byte);
    } else if (kind == 2 && sections.size() > 1) {
        sections.erase(section);
    } else if (kind == 3) {
        sections.insert(section, std::string(*section));
    } else if (place < section->size()) {
        (*section)[place] = byte;
    }
}

void fuzz(Input input) {
    static const ScratchFolder folder;
    static const std::filesystem::path file = folder.path() / "counts";
    static constexpr std::array shapes{Shape{3, 2}, Shape{5, 5}};
    static const auto sound = [] {
        std::vector<std::string> files;
        for (const Shape shape : shapes) {
            resume(shape, file, distance);
            files.push_back(read_file(file));
            std::filesystem::remove(file);
        }
        return files;
    }();

    const int number = input.choose(shapes.size());
    SnapshotSections snapshot(sound[number]);
    for (int edits = 0; edits < 8 && !input.rest().empty(); ++edits) edit(snapshot.sections, input);
    const std::string bytes = snapshot.sealed();
    write_file(file, bytes);

    // As far as the file says that it has come, so that no search runs on made-up boards.
    const std::size_t counts = snapshot.sections.size() > 1 ? snapshot.sections[1].size() / sizeof(std::uint64_t) : 0;
    const int reached = std::max(static_cast<int>(counts) - 1, 0);
    const auto result = unless_refused([&] { return resume(shapes[number], file, reached); });
    expect(read_file(file) == bytes && folder.entries() == 1, "opening or refusing a checkpoint changes nothing");
    expect(result || bytes != sound[number], "a sound checkpoint opens");
    if (!result) return;
    expect(!result->counts.empty() && result->counts[0] == 1, "the goal alone is at distance 0");
    for (const Board& board : result->farthest)
        expect(is_solvable(Puzzle(board, goal_board(shapes[number]))), "a stored board can reach the goal");
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}
