#include "nets/net.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <cstring>
#include <string>

#include "taquin/error.hpp"

namespace taquin::learned {

namespace {

static_assert(std::endian::native == std::endian::little, "nets are stored as little-endian machines hold them");

constexpr std::array<char, 8> magic{'t', 'a', 'q', 'u', 'i', 'n', 'N', 'N'};
constexpr std::uint32_t version = 1;

struct Header {
    std::array<char, 8> magic;
    std::uint32_t version;
    std::uint32_t side;
    /// Of all that follows: the head, then the features.
    std::uint64_t checksum;
};

std::size_t file_size(int side) { return sizeof(Header) + sizeof(Head) + feature_count(side) * sizeof(Channels); }

std::uint64_t checksum(std::span<const std::byte> file) {
    return XXH3_64bits(file.data() + sizeof(Header), file.size() - sizeof(Header));
}

}  // namespace

Net Net::from_bytes(std::span<const std::byte> bytes) {
    Header header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.magic != magic) throw Error("not a net: it does not start with \"taquinNN\"");
    if (header.version != version) {
        throw Error("the net has format " + std::to_string(header.version) + ", not " + std::to_string(version));
    }
    if (header.side < min_side || header.side > max_side) {
        throw Error("the net is for boards of side " + std::to_string(header.side) + ", which is out of range");
    }
    Net net;
    net.side = static_cast<int>(header.side);
    if (bytes.size() != file_size(net.side)) {
        throw Error("the net has " + std::to_string(bytes.size()) + " bytes, not " +
                    std::to_string(file_size(net.side)));
    }
    if (header.checksum != checksum(bytes)) throw Error("the net is damaged: its checksum is wrong");

    std::memcpy(&net.head, &bytes[sizeof header], sizeof(Head));
    net.features.resize(feature_count(net.side));
    std::memcpy(net.features.data(), &bytes[sizeof header + sizeof(Head)], net.features.size() * sizeof(Channels));
    return net;
}

std::vector<std::byte> Net::to_bytes() const {
    std::vector<std::byte> bytes(file_size(side));
    std::memcpy(&bytes[sizeof(Header)], &head, sizeof(Head));
    std::memcpy(&bytes[sizeof(Header) + sizeof(Head)], features.data(), features.size() * sizeof(Channels));
    const Header header{magic, version, static_cast<std::uint32_t>(side), checksum(bytes)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace taquin::learned
