#include "taquin/picture.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "puzzle/random.hpp"
#include "support/refusal.hpp"
#include "support/screenshots.hpp"
#include "taquin/generate.hpp"
#include "vision/assignment.hpp"

namespace taquin::testing {
namespace {

constexpr Rgb cream{240, 225, 190}, navy{20, 30, 90};

Board shuffled(Shape shape, Goal goal = Goal::blank_last) { return Generator(goal_board(shape, goal), 1).next(); }

Painter dark_number(Label label) { return numbered(label, cream, navy); }

Canvas draw_pieces(const Scene& scene, const Board& board, const Painter& whole, int first_place = 0) {
    return scene.draw(board, [&](Label label) { return piece(whole, board.shape(), first_place + label - 1); });
}

void expect_sure(const Reading& reading, const Board& board) {
    EXPECT_EQ(reading.puzzle.shape(), board.shape());
    EXPECT_EQ(reading.puzzle.board().labels(), board.labels());
    EXPECT_EQ(reading.doubtful, std::vector<int>{});
}

void expect_near(Box found, Box wanted, int slack = 2) {
    for (const auto part : {&Box::x, &Box::y, &Box::width, &Box::height}) EXPECT_NEAR(found.*part, wanted.*part, slack);
}

TEST(Numbers, AreReadInAnyShapeAndColours) {
    for (const Shape shape : {Shape{2, 2}, {3, 3}, {4, 4}, {3, 5}, {6, 4}, {11, 11}}) {
        for (const auto& colours : {std::pair{cream, navy}, {navy, cream}, {{220, 40, 40}, {0, 150, 60}}}) {
            const Board board = shuffled(shape);
            const Scene scene{.tile = 48 + shape.cols, .gap = shape.rows};
            const auto face = [&](Label label) { return numbered(label, colours.first, colours.second); };
            const Reading reading = read_picture(scene.draw(board, face).pixels());
            expect_sure(reading, board);
            EXPECT_TRUE(reading.has_numbers);
            for (int cell = 0; cell < shape.cells(); ++cell)
                expect_near(reading.cells.at(cell), scene.box(shape, cell));
        }
    }
}

TEST(Numbers, OfTwoRowsDoNotGainAThird) {
    const Board board = shuffled({2, 3});
    expect_sure(read_picture(Scene{.gap = 1, .top = 160}.draw(board, dark_number).pixels()), board);
}

TEST(Numbers, ThatCannotBeSolvedAreReadAsTheyStand) {
    const Board board({3, 3}, {1, 2, 3, 4, 5, 6, 8, 7, 0});
    expect_sure(read_picture(Scene{}.draw(board, dark_number).pixels()), board);
}

TEST(Numbers, WithNoTilesAreReadIfTheyFillThePicture) {
    const Board board = shuffled({4, 4});
    const auto bare = [](Label label) { return numbered(label, {110, 120, 100}, navy); };
    expect_sure(read_picture(Scene{.gap = 0, .left = 0, .top = 0}.draw(board, bare).pixels()), board);
}

TEST(Numbers, ThatAreMissingOrRepeatedAreInDoubt) {
    const Board board({3, 4}, {5, 1, 7, 3, 9, 2, 11, 4, 10, 6, 8, 0});
    const auto doubts = [&](const std::function<Painter(Label)>& face) {
        return read_picture(Scene{}.draw(board, face).pixels()).doubtful;
    };
    EXPECT_EQ(doubts([](Label label) { return label <= 2 ? plain(cream) : dark_number(label); }),
              (std::vector{1, 5, 11}));
    EXPECT_EQ(doubts([](Label label) { return dark_number(label == 3 ? 7 : label); }), (std::vector{2, 3}));
    EXPECT_EQ(doubts([](Label label) { return dark_number(label == 3 ? 47 : label); }), std::vector{3});
}

TEST(Pieces, ArePlacedWithTheWholePictureOrWithout) {
    const Canvas whole = Canvas{131, 97}.paint(waves);
    for (const Shape shape : {Shape{3, 3}, {3, 4}, {5, 5}}) {
        for (const Goal goal : {Goal::blank_last, Goal::blank_first}) {
            const Board board = shuffled(shape, goal);
            const Canvas shot = draw_pieces({.gap = 5 - shape.cols}, board, waves, goal == Goal::blank_first ? 1 : 0);
            for (const PictureOptions& options : {PictureOptions{}, {.whole = whole.pixels()}}) {
                const Reading reading = read_picture(shot.pixels(), options);
                expect_sure(reading, board);
                EXPECT_FALSE(reading.has_numbers);
                EXPECT_EQ(reading.puzzle.goal(), goal_board(shape, goal));
            }
        }
    }
}

TEST(Pieces, MatchAScreenshotOfTheSolvedBoard) {
    const Board board = shuffled({4, 4});
    const Canvas solved = draw_pieces({.tile = 40, .gap = 6}, goal_board({4, 4}), waves);
    expect_sure(read_picture(draw_pieces({}, board, waves).pixels(), {.whole = solved.pixels()}), board);
}

TEST(Pieces, ThatLookAlikeShareALabelAndSoCanBeSolved) {
    const Painter sky = [](double x, double y) { return y < 1 / 3.0 ? Rgb{90, 160, 250} : waves(x, y); };
    const Canvas whole = Canvas{150, 150}.paint(sky);
    const Canvas shot = draw_pieces({}, Board({3, 3}, {2, 1, 3, 4, 5, 6, 7, 8, 0}), sky);
    const Reading reading = read_picture(shot.pixels(), {.whole = whole.pixels()});
    expect_sure(reading, Board::with_alike({3, 3}, {1, 1, 1, 4, 5, 6, 7, 8, 0}));
    EXPECT_TRUE(is_solvable(reading.puzzle));
}

TEST(Pieces, ThatMakeNoPictureAreInDoubt) {
    const auto unrelated = [](Label label) -> Painter {
        return [=](double x, double y) { return waves(x / 3 + 7.3 * label, y / 3 + 1.7 * label * label); };
    };
    const Canvas shot = Scene{}.draw(shuffled({4, 4}), unrelated);
    EXPECT_FALSE(read_picture(shot.pixels()).doubtful.empty());
    const Canvas whole = Canvas{150, 150}.paint(waves);
    EXPECT_EQ(refusal([&] { read_picture(shot.pixels(), {.whole = whole.pixels()}); }),
              "no board with pieces of the whole picture was found in the picture");
}

TEST(Picture, ASmallBoardIsFoundOnALargeScreen) {
    const Board board = shuffled({4, 4});
    const Reading reading = read_picture(Scene{.left = 1300, .top = 700}.draw(board, dark_number).pixels());
    expect_sure(reading, board);
    expect_near(reading.grid, {1300, 700, 233, 233});
}

TEST(Picture, ACropKeepsThePicturesOwnCoordinates) {
    const Board board = shuffled({3, 3});
    const Canvas shot = Scene{}.draw(board, dark_number);
    const Reading reading = read_picture(shot.pixels(), {.shape = Shape{3, 3}, .crop = Box{20, 50, 185, 190}});
    expect_sure(reading, board);
    expect_near(reading.grid, {25, 60, 174, 174});
}

TEST(Picture, MayBeGreyOrTransparentWithPaddedRows) {
    const Board board = shuffled({3, 3});
    const Canvas shot = Scene{}.draw(board, dark_number);
    for (const int channels : {1, 4}) {
        const std::size_t stride = shot.width * channels + 5;
        std::vector<std::uint8_t> bytes(stride * shot.height - 5);
        // As RGBA it is all black, and shows only by its alpha.
        for (int at = 0; at < shot.width * shot.height; ++at)
            bytes[at / shot.width * stride + (at % shot.width + 1) * channels - 1] = shot.rgb[3 * at];
        expect_sure(read_picture({shot.width, shot.height, channels, bytes, stride}), board);
    }
}

TEST(Picture, BadInputIsRefusedWithItsCause) {
    const Canvas empty = Canvas{200, 100}.paint(waves);
    const auto expect_refusal = [](const char* cause, Pixels pixels, PictureOptions options = {}) {
        const std::string message = refusal([&] { read_picture(pixels, options); });
        EXPECT_NE(message.find(cause), std::string::npos) << cause << ", not: " << message;
    };
    expect_refusal("no board", empty.pixels());
    expect_refusal("no board", {1, 1, 3, empty.rgb});
    expect_refusal("no board", {20'000, 1, 3, empty.rgb});
    expect_refusal("empty", {0, 5, 3, empty.rgb});
    expect_refusal("64 million", {8001, 8000, 3, {}});
    expect_refusal("channels, not 2", {9, 9, 2, empty.rgb});
    expect_refusal("too few", {200, 101, 3, empty.rgb});
    expect_refusal("too few", {200, 100, 3, empty.rgb, std::size_t{1} << 63});
    expect_refusal("stride", {200, 100, 3, empty.rgb, 599});
    expect_refusal("200 by 100", empty.pixels(), {.crop = Box{1, 0, 200, 100}});
    expect_refusal("2 to 16 rows", empty.pixels(), {.shape = Shape{1, 4}});
    expect_refusal("the whole picture: ", empty.pixels(), {.whole = Pixels{}});
    expect_refusal("too small", empty.pixels(), {.whole = Pixels{2, 2, 3, empty.rgb}});
}

TEST(Assignment, FindsTheCheapestWayToEveryChoice) {
    constexpr int count = 5;
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        vision::Costs costs(count, count), least(count, count), found(count, count);
        for (double& cost : costs.values) cost = random.below(6);
        const auto note = [&](vision::Costs& best, const std::vector<int>& columns) {
            double left = 100;
            for (int row = 0; row < count; ++row) left -= costs(columns[row], row);
            for (int row = 0; row < count; ++row) best(columns[row], row) = std::max(best(columns[row], row), left);
        };
        std::vector<int> columns(count);
        std::iota(columns.begin(), columns.end(), 0);
        do note(least, columns);
        while (std::ranges::next_permutation(columns).found);
        for (const vision::Assignment& each : vision::near_assignments(costs, 100)) {
            ASSERT_TRUE(std::ranges::is_permutation(each.columns, columns));
            note(found, each.columns);
        }
        EXPECT_EQ(found.values, least.values);
    }
}

}  // namespace
}  // namespace taquin::testing
