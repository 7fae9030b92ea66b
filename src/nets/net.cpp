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
constexpr std::uint32_t version = 3;

struct Header {
    std::array<char, 8> magic;
    std::uint32_t version;
    std::uint8_t counts_runs;
    std::uint8_t is_local;
    std::uint16_t blocks;
    /// Of all that follows.
    std::uint64_t checksum;
};

std::array<std::span<const std::byte>, 2> sections(const Net& net) {
    return {as_bytes(std::span(net.head.get(), 1)), as_bytes(std::span(net.features))};
}

}  // namespace

Net::Net(Kind of_kind, int blocks) : kind(of_kind), head(std::make_unique<Head>()) {
    if (blocks < 1 || blocks > max_blocks)
        throw Error("the net's number of blocks, " + std::to_string(blocks) + ", is out of range");
    features.resize(static_cast<std::size_t>(blocks) * feature::count);
}

Net Net::from_bytes(std::span<const std::byte> bytes) {
    Header header{};
    if (bytes.size() >= sizeof header) std::memcpy(&header, bytes.data(), sizeof header);
    if (header.magic != magic) throw Error("not a net: it does not start with \"taquinNN\"");
    if (header.version != version) {
        throw Error("the net has format " + std::to_string(header.version) + ", not " + std::to_string(version));
    }
    Net net(
        {header.counts_runs != 0 ? Metric::multi : Metric::single, header.is_local != 0 ? Sight::local : Sight::whole},
        header.blocks);
    const auto [head, features] = sections(net);
    const std::size_t size = sizeof header + head.size() + features.size();
    if (bytes.size() != size) {
        throw Error("the net has " + std::to_string(bytes.size()) + " bytes, not " + std::to_string(size));
    }
    const std::span<const std::byte> body = bytes.subspan(sizeof header);
    if (header.checksum != checksum(body)) throw Error("the net is damaged: its checksum is wrong");

    std::memcpy(net.head.get(), body.data(), head.size());
    std::memcpy(net.features.data(), &body[head.size()], features.size());
    return net;
}

std::vector<std::byte> Net::to_bytes() const {
    std::vector<std::byte> bytes(sizeof(Header));
    for (const auto section : sections(*this)) bytes.insert(bytes.end(), section.begin(), section.end());
    const Header header{magic,
                        version,
                        kind.metric == Metric::multi,
                        kind.sight == Sight::local,
                        static_cast<std::uint16_t>(blocks()),
                        checksum(std::span(bytes).subspan(sizeof(Header)))};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace taquin::learned
