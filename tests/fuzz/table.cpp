// The table loader. The store itself saves a table, so its checksum is right; then the input damages the file.
// The first byte chooses the table's size, and the second how many edits of three bytes follow. The rest is the
// table's content, and the name of a stray file beside it.

#include "cache/table_store.hpp"
#include "fuzz/fuzz.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

const TableKey key{{Metric::single, {3, 3}, 0}, "fuzz"};
const TableKey other_key{{Metric::multi, {3, 3}, 0}, "fuzz"};

/// Few choices give a table large enough to be checked in several pieces, as those are slow.
Pages make_table(int size_choice, std::string_view content) {
    Pages table(content.size() + (size_choice >= 252 ? (size_choice - 251) << 17 : 0));
    std::ranges::copy(content, table.as<char>().begin());
    return table;
}

void edit(std::string& file, Input& edits) {
    const int kind = edits.choose(8);
    const std::size_t offset = edits.choose(256);
    const int value = edits.choose(256);
    if (file.empty()) return;
    // The end describes the table, so half of the edits count from there.
    const std::size_t at = kind % 2 == 0 ? file.size() - 1 - offset % file.size() : file.size() * offset / 256;
    switch (kind / 2) {
        case 0: file[at] = static_cast<char>(file[at] ^ value); break;
        case 1: file.erase(at, value == 0 ? std::string::npos : value); break;
        case 2: file.insert(at, 1, static_cast<char>(value)); break;
        default: std::fill_n(&file[at], std::min<std::size_t>(value, file.size() - at), '\0');
    }
}

void expect_refused(const TableStore& store, const TableKey& wanted) {
    Budget unlimited;
    expect(!store.load(wanted, 1 << 20, 1, unlimited), "a damaged table is never returned");
    expect_fit_to_print(store.damage(wanted, 1));
}

void expect_loaded(const TableStore& store, const Pages& table) {
    Budget unlimited;
    const std::optional<Pages> loaded = store.load(key, table.size(), 1, unlimited);
    const auto bytes = [](const Pages& pages) { return std::string_view(pages.as<char>().data(), pages.size()); };
    expect(loaded && bytes(*loaded) == bytes(table), "a saved table reads back");
    expect(store.damage(key, 1).empty(), "a sound table verifies");
    expect(table.size() == 0 || !store.load(key, table.size() - 1, 1, unlimited), "the memory limit holds");
}

void expect_own_names_only(const TableStore& store, const std::filesystem::path& folder, std::string_view text) {
    std::string name(text.substr(0, std::min<std::size_t>(text.find('\n'), 100)));
    std::erase_if(name, [](char c) { return c == '/' || c == '\0'; });
    if (name.find_first_not_of('.') == std::string::npos) return;
    write_file(folder / name, std::string(text));
    for (const StoredTable& table : store.list()) {
        expect(store.has(table.key) == table.is_own, "a listed table is found by its key, in this format only", name);
        expect_refused(store, table.key);
    }
    std::filesystem::remove(folder / name);
}

void fuzz(Input input) {
    static const ScratchFolder folder;
    const TableStore store(folder.path());
    const int size_choice = input.choose(256);
    const std::string_view edit_bytes = input.take(3 * input.choose(5));
    const Pages table = make_table(size_choice, input.rest());
    Budget unlimited;
    store.save(key, table, unlimited);

    std::string file(std::filesystem::file_size(store.path(key)), '\0');
    std::ifstream(store.path(key), std::ios::binary).read(file.data(), static_cast<std::streamsize>(file.size()));
    const std::string sound = file;
    for (Input edits(edit_bytes); !edits.rest().empty();) edit(file, edits);
    if (file == sound) {
        expect_loaded(store, table);
    } else {
        store.remove(key);
        write_file(store.path(key), file);
        expect_refused(store, key);
    }

    std::filesystem::rename(store.path(key), store.path(other_key));
    expect_refused(store, other_key);
    store.remove(other_key);
    expect_own_names_only(store, folder.path(), input.rest());
    expect(folder.entries() == 0, "no litter is left");
}

}  // namespace
}  // namespace taquin::testing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    taquin::testing::fuzz({data, size});
    return 0;
}
