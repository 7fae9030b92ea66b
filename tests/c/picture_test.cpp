#include <gtest/gtest.h>
#include <taquin.h>

#include <cmath>
#include <cstdint>
#include <vector>

namespace {

const std::vector labels{4, 1, 3, 7, 2, 6, 5, 0, 8};

/// 150 by 150 pixels of waves, cut into pieces.
std::vector<std::uint8_t> draw(const std::vector<int>& board) {
    std::vector<std::uint8_t> rgb;
    for (int at = 0; at < 150 * 150; ++at) {
        const int place = board[at / 150 / 50 * 3 + at % 150 / 50] - 1;
        const int x = place % 3 * 50 + at % 50, y = place / 3 * 50 + at / 150 % 50;
        for (const double turn : {x / 17.0 + y / 41.0, y / 13.0 - x / 37.0, x * y / 1500.0})
            rgb.push_back(static_cast<std::uint8_t>(place < 0 ? 0 : 128 + 100 * std::sin(turn)));
    }
    return rgb;
}

TEST(CPicture, ReadsPiecesAndRefusesTooFewBytes) {
    const std::vector<std::uint8_t> shot = draw(labels), solved = draw({1, 2, 3, 4, 5, 6, 7, 8, 9});
    taquin_pixels pixels{150, 150, 3, shot.data(), shot.size()};
    const taquin_pixels whole{150, 150, 3, solved.data(), solved.size()};
    const taquin_picture_options options{sizeof options, &whole, 3, 3, {0, 0, 150, 150}};
    taquin_reading* reading = nullptr;
    for (const auto* given : {&options, static_cast<const taquin_picture_options*>(nullptr)}) {
        ASSERT_EQ(taquin_read_picture(&pixels, given, &reading, nullptr), TAQUIN_OK);
        const int* read = taquin_board_labels(reading->board);
        EXPECT_EQ(std::vector(read, read + 9), labels);
        EXPECT_NE(taquin_board_goal(reading->board), nullptr);
        EXPECT_EQ(reading->doubtful_count, 0U);
        EXPECT_NEAR(reading->cells[8].x, 100, 1);
        taquin_reading_free(reading);
    }

    --pixels.count;
    EXPECT_EQ(taquin_read_picture(&pixels, nullptr, &reading, nullptr), TAQUIN_BAD_INPUT);
    EXPECT_EQ(reading, nullptr);
    EXPECT_EQ(taquin_read_picture(nullptr, nullptr, &reading, nullptr), TAQUIN_BAD_INPUT);
}

}  // namespace
