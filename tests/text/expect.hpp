#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "text/reading.hpp"

namespace taquin::testing {

/// Each text gives this summary, whether it comes at once or a byte at a time.
inline void reads(const std::string& expected, const std::vector<std::string>& texts, const ReadOptions& options = {}) {
    for (const std::string& text : texts) {
        const Reading reading = read_all(text, options);
        EXPECT_EQ(reading.summary(), expected) << text << "\n" << reading.first_error();
        EXPECT_EQ(read_all(text, options, 1).summary(), expected) << text;
    }
}

/// Each text gives no board, and a message with these words.
inline void refuses(const std::string& words, const std::vector<std::string>& texts, const ReadOptions& options = {}) {
    for (const std::string& text : texts) {
        const Reading reading = read_all(text, options);
        const std::string summary = reading.summary();
        EXPECT_TRUE(summary == "error" || summary == "thrown" || summary == "error, thrown") << text << "\n" << summary;
        EXPECT_NE(reading.first_error().find(words), std::string::npos) << text << "\n" << reading.first_error();
    }
}

inline ReadOptions with_blank(std::string_view text) {
    ReadOptions options;
    options.read_blank(text);
    return options;
}

}  // namespace taquin::testing
