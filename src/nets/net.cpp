#include "nets/net.hpp"

#include <bit>
#include <cstring>
#include <string>

#include "platform/checksum.hpp"
#include "taquin/error.hpp"

namespace taquin::learned {

namespace {

static_assert(std::endian::native == std::endian::little, "nets are stored as little-endian machines hold them");

constexpr std::array<char, 8> magic{'t', 'a', 'q', 'u', 'i', 'n', 'N', 'N'};
constexpr std::uint32_t version = 1;

struct Header {
    std::array<char, 8> magic;
    std::uint32_t version;
    std::uint16_t side;
    std::uint8_t last_channel_block;
    std::uint8_t last_unit_block;
    /// Of all that follows.
    std::uint64_t checksum;
};

std::array<std::span<const std::byte>, 3> sections(const Net& net) {
    return {as_bytes(std::span(net.weights)), as_bytes(std::span(net.units)), as_bytes(std::span(net.features))};
}

}  // namespace

Net::Net(Dimensions sizes) : dimensions(sizes) {
    const auto count = [](int value, int least, int most, const std::string& what) {
        if (value >= least && value <= most) return static_cast<std::size_t>(value);
        throw Error("the net's " + what + ", " + std::to_string(value) + ", is out of range");
    };
    count(sizes.side, min_side, max_side, "longest side");
    const std::size_t channel_blocks = count(sizes.channel_blocks, 1, max_blocks, "number of blocks of channels");
    units.resize(count(sizes.unit_blocks, 1, max_blocks, "number of blocks of units"));
    weights.resize(units.size() * channel_blocks);
    features.resize(channel_blocks * feature_count(sizes.side));
}

Net Net::from_bytes(std::span<const std::byte> bytes) {
    Header header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.magic != magic) throw Error("not a net: it does not start with \"taquinNN\"");
    if (header.version != version) {
        throw Error("the net has format " + std::to_string(header.version) + ", not " + std::to_string(version));
    }
    Net net({header.side, header.last_channel_block + 1, header.last_unit_block + 1});
    const auto [weights, units, features] = sections(net);
    const std::size_t size = sizeof header + weights.size() + units.size() + features.size();
    if (bytes.size() != size) {
        throw Error("the net has " + std::to_string(bytes.size()) + " bytes, not " + std::to_string(size));
    }
    const std::span<const std::byte> body = bytes.subspan(sizeof header);
    if (header.checksum != checksum(body)) throw Error("the net is damaged: its checksum is wrong");

    std::memcpy(net.weights.data(), body.data(), weights.size());
    std::memcpy(net.units.data(), &body[weights.size()], units.size());
    std::memcpy(net.features.data(), &body[weights.size() + units.size()], features.size());
    return net;
}

std::vector<std::byte> Net::to_bytes() const {
    std::vector<std::byte> bytes(sizeof(Header));
    for (const auto section : sections(*this)) bytes.insert(bytes.end(), section.begin(), section.end());
    const Header header{magic,
                        version,
                        static_cast<std::uint16_t>(dimensions.side),
                        static_cast<std::uint8_t>(dimensions.channel_blocks - 1),
                        static_cast<std::uint8_t>(dimensions.unit_blocks - 1),
                        checksum(std::span(bytes).subspan(sizeof(Header)))};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace taquin::learned
