// How many single bytes one core reads a second from random places: the limit on look-ups that miss its cache.
//
//     c++ -O2 -std=c++20 -Isrc bench/random_reads.cpp src/platform/pages.cpp -o random-reads && ./random-reads
//     MEBIBYTES

#include <algorithm>
#include <array>
#include <cstdint>
#include <ctime>
#include <iostream>
#include <string>

#include "platform/cpu.hpp"
#include "platform/pages.hpp"

int main(int argc, char** argv) {
    constexpr int rounds = 200'000;
    const std::uint64_t mebibytes = argc > 1 ? std::stoull(argv[1]) : 256;
    taquin::Pages pages(mebibytes << 20);
    const std::span<std::uint8_t> bytes = pages.as<std::uint8_t>();
    std::ranges::fill(bytes, 1);

    // In stages, as the pattern search reads its tables.
    std::array<const std::uint8_t*, 512> addresses{};
    std::uint64_t state = 1;
    std::uint64_t reads = 0;
    const std::clock_t start = std::clock();
    for (int round = 0; round < rounds; ++round) {
        for (const std::uint8_t*& address : addresses) {
            state = state * 0xd1342543de82ef95 + 1;
            address = &bytes[(state >> 24) * mebibytes >> 20];
        }
        for (const std::uint8_t* address : addresses) taquin::prefetch(address);
        for (const std::uint8_t* address : addresses) reads += *address;
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << static_cast<double>(reads) / seconds / 1e6 << " million reads a second\n";
}
