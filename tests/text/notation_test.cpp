#include "taquin/notation.hpp"

#include <gtest/gtest.h>

#include "taquin/error.hpp"
#include "taquin/json.hpp"

namespace taquin {
namespace {

const Board start({3, 3}, {1, 2, 3, 4, 5, 6, 0, 7, 8});
const Path path{Move::right, Move::right, Move::up, Move::left};

TEST(FormatBoard, UsesJsonOnlyWhereSlashesLoseSomething) {
    EXPECT_EQ(format_board(start), "1 2 3/4 5 6/0 7 8");
    EXPECT_EQ(format_board(Board({2, 1}, {2, 1})), "2/1");
    EXPECT_EQ(format_board(Board({1, 2}, {0, 1})), R"({"rows":1,"cols":2,"board":[0,1],"blank":0})");
    EXPECT_EQ(format_board(Board({2, 1}, {0, 1}, 1)), R"({"rows":2,"cols":1,"board":[0,1],"blank":1})");
}

TEST(Moves, AreWrittenInThreeNotations) {
    EXPECT_EQ(format_moves(start, path), "RRUL");
    EXPECT_EQ(format_moves(start, path, Notation::tile), "LLDR");
    EXPECT_EQ(format_moves(start, path, Notation::number), "7 8 6 5");
    EXPECT_EQ(format_moves(start, path, Notation::blank, true), "R2UL");
    EXPECT_EQ(format_moves(start, {}, Notation::number), "");
}

TEST(Moves, AreReadInEitherSpellingAndCase) {
    for (const char* text : {"RRUL", "r2ul", "R, R, U1, L\n", R"(["R","R","U","L"])"}) {
        EXPECT_EQ(parse_moves(start, text).path, path) << text;
    }
    EXPECT_EQ(parse_moves(start, "l2DR", Notation::tile).path, path);
    EXPECT_EQ(parse_moves(start, "7,8 6 05", Notation::number).path, path);
    EXPECT_TRUE(parse_moves(start, " ").path.empty());
}

TEST(Moves, MayBeWordsOrArrows) {
    for (const char* text : {"['Right', 'Right', 'Up', 'Left']", "right2 UP left", "RightRightUpLeft", "→→↑←",
                             "➡\uFE0F➡\uFE0F⬆\uFE0F⬅\uFE0F", ">>^<", "Right -> Right -> Up -> Left", "R → R → U → L"}) {
        EXPECT_EQ(parse_moves(start, text).path, path) << text;
    }
    EXPECT_EQ(parse_moves(start, "←←↓→", Notation::tile).path, path);
}

TEST(Moves, ATileInLineWithTheBlankPushesItsRun) {
    EXPECT_EQ(format_moves(start, parse_moves(start, "8 3 1", Notation::number).path), "RRUULL");
}

TEST(Scrambles, TakeTheNotationThatIsLegal) {
    const Board goal = goal_board({3, 3});
    for (const char* text : {"L2", "R2", "8 7", "7"}) {
        const Scramble scramble = parse_scramble(goal, text);
        EXPECT_EQ(scramble.board, start) << text;
        EXPECT_EQ(format_moves(start, scramble.way_back), "RR") << text;
        EXPECT_EQ(format_scramble(scramble, Notation::number), "8 7") << text;
    }
    EXPECT_THROW(parse_scramble(goal, "L3"), Error);
    EXPECT_THROW(parse_scramble(goal, "R2", Notation::blank), Error);
    const Board snail = goal_board({3, 3}, Goal::snail);
    EXPECT_THROW(parse_scramble(snail, "U"), Error);
    EXPECT_EQ(format_board(parse_scramble(snail, "U", Notation::tile).board), "1 2 3/8 6 4/7 0 5");
}

TEST(Text, ComesFromUtf8OrUtf16) {
    EXPECT_EQ(to_utf8("R→"), "R→");
    EXPECT_EQ(to_utf8({"\xFF\xFER\0\x92\x21", 6}), "\uFEFFR→");
    EXPECT_EQ(printable("a\x1b\xE2\x86→\xED\xA0\x80", 99), R"(a\x1b\xe2\x86→\xed\xa0\x80)");
}

TEST(Json, IsValidWhateverTheText) {
    std::string out;
    JsonLine(out).text("id", "\"\\\n\xFF→").seconds("seconds", Seconds{12.0034}).close();
    EXPECT_EQ(out, R"({"id":"\"\\\u000a\ufffd→","seconds":12.003400})");
}

TEST(Moves, StopAtATileThatCannotSlide) {
    const ParsedMoves parsed = parse_moves(start, "7 1 8", Notation::number);
    EXPECT_EQ(parsed.path, Path{Move::right});
    EXPECT_EQ(parsed.illegal, "move 2 slides tile 1, which is not in line with the blank");
    EXPECT_EQ(parse_moves(start, "9", Notation::number).illegal, "move 1 slides tile 9, which is not on the board");
}

TEST(Moves, OtherTextIsAnError) {
    for (const char* text : {"RX", "7 8", "R0", "R-1", "R99999999999"}) EXPECT_THROW(parse_moves(start, text), Error);
    EXPECT_THROW(parse_moves(start, "1 R", Notation::number), Error);
}

TEST(Moves, RunsAfterAnImpossibleOneTakeNoMemory) { EXPECT_EQ(parse_moves(start, "R9L999999R999999").path.size(), 9U); }

TEST(Sizes, AreRowsByColumns) {
    EXPECT_EQ(parse_shape("3x4"), (Shape{3, 4}));
    EXPECT_EQ(parse_shape("1X2"), (Shape{1, 2}));
    EXPECT_EQ(parse_shape("3 × 4"), (Shape{3, 4}));
    EXPECT_EQ(parse_shape("1000"), (Shape{1000, 1000}));
    for (const char* text : {"", "1", "0x5", "3x", "-3", "3x4x5", "1001", "4294967297x2", "100000x100000"}) {
        EXPECT_THROW(parse_shape(text), Error) << text;
    }
}

TEST(Names, ReadBackInAnyCase) {
    for (const Goal goal : {Goal::blank_last, Goal::blank_first, Goal::ordered, Goal::snail}) {
        EXPECT_EQ(parse_goal(name(goal)), goal);
    }
    EXPECT_EQ(parse_goal("Blank-First"), Goal::blank_first);
    EXPECT_EQ(parse_metric("MULTI"), Metric::multi);
    EXPECT_EQ(name(parse_notation("Tile")), "tile");
    try {
        parse_notation("words");
        FAIL();
    } catch (const Error& error) {
        EXPECT_STREQ(error.what(), "\"words\" is no notation: choose blank, tile or number");
    }
}

}  // namespace
}  // namespace taquin
