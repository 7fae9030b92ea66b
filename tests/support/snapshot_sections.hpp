#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "platform/checksum.hpp"

namespace taquin::testing {

/// A sound checkpoint of an enumeration, taken apart so that it can be changed behind its checksums.
struct SnapshotSections {
    explicit SnapshotSections(std::string_view bytes) : first_line(bytes.substr(0, bytes.find('\n') + 1)) {
        for (bytes.remove_prefix(first_line.size()); !bytes.empty();) {
            std::uint64_t size = 0;
            std::memcpy(&size, bytes.data(), sizeof size);
            sections.emplace_back(bytes.substr(2 * sizeof size, size));
            bytes.remove_prefix(3 * sizeof size + size);
        }
    }

    std::string sealed() const {
        const auto as_text = [](std::uint64_t number) {
            return std::string(reinterpret_cast<const char*>(&number), sizeof number);
        };
        std::string bytes = first_line;
        std::uint64_t sum = 0;
        for (const std::string& section : sections) {
            for (const std::string& part : {as_text(section.size()), section}) {
                sum = checksum(std::as_bytes(std::span(part)), sum);
                bytes += part + as_text(sum);
            }
        }
        return bytes;
    }

    std::string first_line;
    std::vector<std::string> sections;
};

}  // namespace taquin::testing
