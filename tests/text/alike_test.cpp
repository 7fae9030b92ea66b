#include "support/refusal.hpp"
#include "taquin/json.hpp"
#include "text/expect.hpp"

namespace taquin::testing {
namespace {

ReadOptions to_goal(std::string_view goal, ReadOptions options = {}) {
    options.read_goal(goal);
    return options;
}

std::string written(const Puzzle& puzzle) {
    return format_board(puzzle.board()) + " to " + format_board(puzzle.goal());
}

/// Each text gives these puzzles, and each of those reads back.
void gives(const std::vector<std::string>& expected, const std::vector<std::string>& texts,
           const ReadOptions& options = {}) {
    for (const std::string& text : texts) {
        for (const std::size_t piece : {1, 1000}) {
            const Reading reading = read_all(text, options, piece);
            ASSERT_EQ(reading.first_error(), "") << text;
            std::vector<std::string> puzzles;
            for (const Entry& entry : reading.entries) {
                puzzles.push_back(written(*entry.puzzle));
                EXPECT_EQ(written(*parse_entry(format_entry(entry)).puzzle), puzzles.back());
                const ReadOptions again = to_goal(format_board(entry.puzzle->goal()));
                EXPECT_EQ(written(*parse_entry(format_board(entry.puzzle->board()), again).puzzle), puzzles.back());
            }
            EXPECT_EQ(puzzles, expected) << text;
        }
    }
}

TEST(Alike, StartsComeInEveryForm) {
    gives(
        {"1 2 1/2 0 1 to 1 1 1/2 2 0"},
        {"1 2 1/2 0 1", "1 2 1 2 x 1", "121/201", "121201", "1 2 1\n2 _ 1", "2 3\n1 2 1\n2 0 1", "121\n201",
         "1,2,1\n2,,1", "[[1,2,1],[2,0,1]]", "[[1,2,1,2,0,1]]", "{\"board\": [1,2,1,2,0,1]}", "id,board\n7,1 2 1/2 0 1",
         "Level 1\n1 2 1\n2 0 1", "+---+---+---+\n| 1 | 2 | 1 |\n| 2 |   | 1 |\n+---+---+---+"},
        to_goal("1 1 1/2 2 0"));
    gives({"R U D/_ L U to D U U/R L _"},
          {"R U D/_ L U", "r u d/. l u", "R U D\n* L U", "R,U,D,0,L,U", R"([["R","U","D"],["_","L","U"]])",
           "Start: R U D/_ L U", "Level 1: R U D/_ L U", "id,start\n7,R U D/_ L U", "| R | U | D |\n|   | L | U |"},
          to_goal("D U U/R L _"));
    gives({"1 2/3 0 to 1 ?/? ?", "2 1/1 0 to 1 ?/? ?", "70 1/0 900 to 1 ?/? ?"},
          {"1 2\n3 0\n2 1\n1 0\n70 1\n0 900", "[[1,2,3,0],[2,1,1,0],[70,1,0,900]]", "1,2,3,0\n2,1,1,0\n70,1,0,900"},
          to_goal("1 ?\n? ?"));
}

TEST(Alike, GoalsComeInEveryForm) {
    gives({"E T E/_ N S to S E ?/? T ?"},
          {R"({"board": "E T E/_ N S", "goal": "S E ?/? T ?"})", R"({"start": "E T E/_ N S", "target": "S E ?/? T ?"})",
           R"({"rows": 2, "board": ["E","T","E",0,"N","S"], "goal": ["s","e","?","?","t","?"]})",
           "board,goal\nE T E/_ N S,S E ?/? T ?", "start\ttarget\nE T E/_ N S\tS E ?/? T ?",
           "Start: E T E/_ N S\nGoal: S E ?/? T ?", "Start\nE T E\n_ N S\n\nGoal\nS E ?\n? T ?",
           "Goal:\nS E ?\n? T ?\n\nE T E\n_ N S", "Goal: S E ?/? T ?\nE T E\n_ N S"});
    gives({"1 2 3/4 0 5 to ? ? ?/? 5 ?"}, {R"({"start": "1 2 3/4 0 5", "target": [["?","?","?"],["?",5,"?"]]})",
                                           "Start: 1 2 3/4 0 5\nTarget: ? ? ?/? 5 ?"});
    gives({"1 2 1/2 0 1 to 1 1 1/2 2 0"}, {"1 2 1/2 0 1\n1 1 1/2 2 0", "1 2 1\n2 0 1\n\n1 1 1\n2 2 0"},
          {.pairs = Pairs::start_goal});
    gives({"1 2 3/4 5 6/0 7 8 to 1 2 3/? ? ?/? ? ?"}, {"1 2 3 ? ? ? ? ? ?\n1 2 3 4 5 6 0 7 8"},
          {.pairs = Pairs::goal_start});
    gives({"1 1/0 2 to 1 2/1 0"}, {R"({"board": "1 1/0 2", "goal": "1 2/1 0"})"}, to_goal("1 2 3/? ? ?"));
    gives({"1 1 2 2/1 2 2 1/2 2 1 1/1 2 0 1 to 1 1 1 1/1 1 1 1/2 2 2 2/2 2 2 0"}, {"1 1 2 2/1 2 2 1/2 2 1 1/1 2 0 1"},
          to_goal("[[1,1,1,1],[1,1,1,1],[2,2,2,2],[2,2,2,0]]"));
}

TEST(Alike, TheGoalIsReadAsItsBoardWas) {
    gives({"1 2 3 4/5 6 7 8/9 10 11 0 to ? ? ? ?/? ? ? ?/10 11 ? 0"}, {"1 2 3 4/5 6 7 8/9 A B x"},
          to_goal("? ? ? ?/? ? ? ?/A b ? x"));
    gives({R"(1 2 3/4 6 5 to {"rows":2,"cols":3,"board":[1,"?","?","?","?",6],"blank":6})"}, {"1 2 3/4 6 5"},
          to_goal("1 ? ?/? ? 6"));
    gives({"O X O/X _ A to X ? ?/? ? ?"}, {"O X O/x _ A"}, to_goal("x ? ?/? ? ?"));
    gives({"1 X 2/3 _ 4 to X ? ?/? ? ?"}, {"1 X 2/3 _ 4"}, to_goal("X ? ?/? ? ?"));
    gives({"1 2/0 3 to ? ?/? 0"}, {"1 2/x 3"}, to_goal("? ?/? x"));
    gives({"O X/X _ to X X/_ O"}, {"O X/X #"}, to_goal("X X/# O", with_blank("#")));
}

TEST(Alike, BadInputNamesItsCause) {
    refuses("tile 1 appears 3 times",
            {"1 2 1/2 0 1", "Start: 1 2 1/2 0 1\nGoal: snail", "{\"board\": \"1 2 1/2 0 1\"}"});
    refuses("tile 1 appears 3 times", {"1 2 1/2 0 1"}, to_goal("1 2 3/4 5 0"));
    refuses("unless the goal is a board with letters", {"R A/T _", "Start: R A/T _"});
    refuses("only a goal can have it", {"1 ?/2 0"});
    const ReadOptions options = to_goal("1 1/? ?");
    refuses("only a goal can have it", {"1 1/? 0", "1 1\n? 0"}, options);
    refuses("the goal needs 2 of tile 1, but the board has only 1", {"1 2/3 0", "1 2/2 0"}, options);
    refuses("several blanks", {"1 1/0 0", "1 1/_ 0", "R T/_ _"}, options);
    refuses("the blank is missing", {"R T/T X"}, options);
    refuses("the size of the goal is 2x2", {"1 1 2/2 2 0"}, options);
    refuses("the board has a tile X", {"1 X/O _"}, to_goal("1 X/? ?"));
    refuses("may hold the goal", {R"({"board": "1 2/3 0", "aim": "1 ?/? ?"})"});
    EXPECT_NE(refusal([] { to_goal("1 0/? 0"); }).find("several blanks"), std::string::npos);
}

TEST(Alike, MovesNameTilesWhereOneIsNearest) {
    const Board board = parse_board("E T E/_ E S", to_goal("E E E/S T _"));
    const Path path{Move::up, Move::right, Move::right};
    EXPECT_EQ(format_moves(board, path, Notation::number), "E:down T E:left");
    EXPECT_EQ(parse_moves(board, "e:Down, t, E:L", Notation::number).path, path);
    EXPECT_EQ(parse_moves(board, "S", Notation::number).path, Path(2, Move::right));
    EXPECT_NE(refusal([&] { parse_moves(board, "E", Notation::number); }).find("equally near"), std::string::npos);
    EXPECT_EQ(parse_moves(board, "T", Notation::number).illegal,
              "move 1 slides tile T, which is not in line with the blank");
    EXPECT_EQ(parse_moves(board, "900", Notation::number).illegal, "move 1 slides tile 900, which is not on the board");
}

TEST(Alike, ScramblesStartFromABoardThatFits) {
    const Scramble scramble = parse_scramble(std::get<Board>(to_goal("2 ?/? ?").goal), "UL");
    EXPECT_EQ(format_board(scramble.board), "0 2/3 1");
    EXPECT_EQ(format_scramble(parse_scramble(std::get<Board>(to_goal("A A/B _").goal), "UL")), "UL");
}

}  // namespace
}  // namespace taquin::testing
