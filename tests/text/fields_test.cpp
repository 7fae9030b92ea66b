// What JSON keys, a table's columns and labels in text state about a board.

#include <clocale>

#include "text/expect.hpp"

namespace taquin::testing {
namespace {

const std::string sixteen = "1 2 3 4 5 6 7 0 9 10 11 8 13 14 15 12";

using Fields = std::vector<std::pair<std::string, std::string>>;

/// The same fields as JSON, as a table, and as labelled lines.
std::vector<std::string> in_every_form(const Fields& fields) {
    std::string json;
    std::string header;
    std::string row;
    std::string text;
    for (const auto& [name, value] : fields) {
        json.append(json.empty() ? "{\"" : ",\"").append(name).append("\":\"").append(value) += '"';
        header.append(name) += ',';
        row.append(value) += ',';
        text.append(name).append(": ").append(value) += '\n';
    }
    return {json + '}', header + '\n' + row, text};
}

/// Each entry as "id: board > goal".
std::string puzzles(const std::string& text, const ReadOptions& options = {}) {
    const Reading reading = read_all(text, options);
    std::string all;
    for (const Entry& entry : reading.entries) {
        all += (all.empty() ? "" : ", ") + (entry.id ? *entry.id + ": " : "");
        all += entry.puzzle ? show(entry.puzzle->board()) + " > " + show(entry.puzzle->goal()) : "error";
    }
    return all + reading.thrown;
}

void gives(const std::string& expected, const std::vector<std::string>& texts, const ReadOptions& options = {}) {
    for (const std::string& text : texts) EXPECT_EQ(puzzles(text, options), expected) << text;
}

TEST(Names, ServeEveryForm) {
    for (const char* board : {"board", "Start", "initial_state", "PUZZLE", "state", "Start Node"}) {
        for (const char* goal : {"goal", "Goal State", "goal_state", "targetBoard", "final", "end", "Expected"}) {
            gives("1 2/0 3 > 3 2/1 0", in_every_form({{board, "1 2/0 3"}, {goal, "3 2/1 0"}}));
            gives("1 2/0 3 > 0 1/2 3", in_every_form({{goal, "blank-first"}, {board, "1203"}}));
        }
    }
    for (const char* id : {"id", "Name"})
        gives("07: 1 2/0 3 > 1 2/3 0", in_every_form({{id, "07"}, {"board", "1203"}}));
    gives("0 1/[3] 2 > 0 1/2 [3]", in_every_form({{"blank", "3"}, {"board", "0 1/3 2"}}));
    gives("0 1/[3] 2 > 0 1/2 [3]", in_every_form({{"board", "0 1/3 2"}, {"blank", "max"}}));
    for (const std::string& text :
         in_every_form({{"board", "1203"}, {"moves", "3"}, {"notation", "number"}, {"metric", "multi"}})) {
        const Entry entry = parse_entry(text);
        EXPECT_EQ(entry.moves, "3") << text;
        EXPECT_EQ(entry.notation, Notation::number) << text;
        EXPECT_EQ(entry.metric, Metric::multi) << text;
    }
}

TEST(Sizes, AreObeyedOrRefused) {
    const std::string wide = "1 2 3 4 5 6 7 0/9 10 11 8 13 14 15 12";
    for (Fields fields :
         {Fields{{"Size", "2x8"}}, Fields{{"height", "2"}, {"width", "8"}}, Fields{{"rows", "2"}, {"columns", "8"}}}) {
        fields.emplace_back("board", sixteen);
        reads(wide, in_every_form(fields));
    }
    reads(wide, {"Size 2x8\n" + sixteen, "rows = 2, cols = 8\n" + sixteen, "Size:\n2 8\n" + sixteen,
                 "Level 1 (size: 2x8)\n" + sixteen, R"({"size":[2,8],"board":")" + sixteen + "\"}",
                 R"({"size":{"rows":2,"cols":8},"board":")" + sixteen + "\"}"});
    for (const char* size : {"3", "8", "9", "8-puzzle", "3 x 3", "small"}) {
        reads("8 6 7/2 5 4/3 0 1", in_every_form({{"size", size}, {"board", "867254301"}}));
    }
    for (const char* size : {"4", "2x4", "3x3x3", "-3"})
        refuses("size", in_every_form({{"size", size}, {"board", "867254301"}}));
    refuses("2 rows", in_every_form({{"height", "2"}, {"board", "867254301"}}));
    refuses("2x8", {"Puzzle 2x8\n" + sixteen, "board: " + sixteen + "\nsize: 2x8"});
    refuses("--size", in_every_form({{"size", "2x8"}, {"board", sixteen}}), sized(4, 4));
}

TEST(Statements, ThatCannotBeObeyedAreRefusedByName) {
    refuses("metric", in_every_form({{"metric", "manhattan"}, {"board", "1203"}}));
    refuses("goal", in_every_form({{"Goal State", "spiral"}, {"board", "1203"}}));
    refuses("the blank", {R"({"board":"1203","blank":[1,0]})"});
    refuses("#N/A", {"board,goal\n1203,#N/A"});
    refuses("the goal needs 2 of tile 5", in_every_form({{"board", "123405786"}, {"target", "1 2 3/4 5 5/7 8 0"}}));
    refuses("in the goal", in_every_form({{"board", "123405786"}, {"target", "12345678"}}));
}

TEST(OtherNames, CountOnlyWhereTheyHoldABoard) {
    const std::string plain = "8 6 7/2 5 4/3 0 1 > 1 2 3/4 5 6/7 8 0";
    gives(plain, {"puzzle,board\n7,867254301", "board,expected\n867254301,31", "start,end\n867254301,1702345689",
                  "puzzle,state,expected\n1234,867254301,1230", R"({"start":"12:30","state":"867254301","final":true})",
                  "board,goal,target\n867254301,123456780,123804765", "board,start\n867254301,123456780",
                  "Start: 867254301\nExpected: 31"});
    for (const std::string& text : in_every_form({{"board", "867254301"}, {"moves", "31"}}))
        EXPECT_EQ(parse_entry(text).moves, std::nullopt);
    EXPECT_EQ(parse_entry("board,moves\n1203,3", {.notation = Notation::number}).moves, "3");
    refuses("\"state\"", {"start,state\n867254301,123456780"});
    refuses("\"end\"", {"board,target,end\n867254301,123456780,123804765"});
}

TEST(OtherFields, DoNotHideAGoal) {
    const std::vector<std::string> texts{"board,wanted\n1203,3210", R"({"board":"1203","wanted":[[3,2],[1,0]]})",
                                         R"({"board":"1203","options":{"wanted":"3 2/1 0"}})"};
    refuses("\"wanted\"", texts);
    refuses("\"goal\"", {R"({"board":"1203","options":{"goal":"snail"}})"});
    ReadOptions options;
    options.read_goal("blank-last");
    reads("1 2/0 3", texts, options);
    reads("1 2/0 3",
          {R"({"board":"1203","result":[1,2,3,0],"fixed":[1,2,0,3],"rank":"1230"})", "board,other\n1203,123456780"});
}

TEST(Goals, WithTheSameLabelsHaveTheSameBlank) {
    const std::string puzzle = "0 1/[3] 2 > 0 1/2 [3]";
    ReadOptions options;
    options.read_goal("0 1/2 3");
    gives(puzzle, {"0 1/x 2", R"({"board":"0132","blank":3})"}, options);
    gives(puzzle, in_every_form({{"board", "0 1/x 2"}, {"goal", "0 1/2 3"}}));
    gives(puzzle, {"01x2 0123"}, {.pairs = Pairs::start_goal});
    options.read_goal("1 2/3 x");
    gives(puzzle, {"0 1/x 2"}, options);
}

TEST(Json, ReadsDecimalsInAnyLocale) {
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs.
    if (std::setlocale(LC_NUMERIC, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "needs the locale de_DE.UTF-8";
    reads("1 2/0 3", {R"({"board":[1.0,2.0,0.0,3.0],"rows":2.0})"});
    std::setlocale(LC_NUMERIC, "C");
    // NOLINTEND(concurrency-mt-unsafe)
}

TEST(Titles, ComeBackAsIds) {
    const std::string a = "1 2/0 3 > 1 2/3 0";
    gives("Level 1: " + a + ", Level 2: " + a,
          {"Level 1\n1 2\n0 3\n\nLevel 2\n1 2\n0 3", "Report\n2\nLevel 1:\n1203\nLevel 2,,\n1,2\n0,3",
           "Level 1: 1 2/0 3\n**Level 2:** [[1,2],\n[0,3]]"});
    for (const std::string title : {"初始", "Начало", "Case #1", "15-puzzle", "Level 1 of 20", "Level 1 - 31 moves",
                                    "Saved 01/02/2024", "Puzzle 3", "A", "Puzzle, easy"}) {
        gives(std::string(title).append(": ").append(a), {title + "\n1 2\n0 3", title + ": 1 2/0 3"});
    }
    gives("tiles: " + a, {"tiles = np.array([[1, 2], [0, 3]])", "tiles 1 2 0 3"});
    const std::string eight = "1 2 3/4 5 6/7 0 8 > 1 2 3/4 5 6/7 8 0";
    gives("first: " + eight + ", second: error, Level 3: " + eight,
          {"first 1234567x8\nsecond 1234567x7\nLevel 3 123456708"});
    gives("Level 1: " + a + ", error", {"Level 1\n1 2\n0 3\nLevel 2"});
    gives("Level 1: 0 1/[3] 2 > 0 1/2 [3]",
          {"Level 1: blank: 3\n0132", "Level 1, blank 3 (size 2x2)\n0132", "Blank 3, Level 1\n0132"});
    gives("初始: " + eight, {"初始123456708"});
    gives("error, second: " + eight, {"first 1203\nsecond 123456708"});
    gives("Snail goal: 1 2/0 3 > 1 2/0 3", {"Snail goal\n1 2\n0 3"});
    gives(a, {"Report\nboard,note\n1203,x"});
}

TEST(Labels, GiveAGoalToItsStartOrToTheBoardsAfterIt) {
    const std::string a = "1 2/0 3 > 3 2/1 0";
    const std::string b = "1 0/2 3 > 0 1/2 3";
    gives(a, {"Start\n1 2\n0 3\n\nGoal\n3 2\n1 0", "Goal:\n3 2\n1 0\nInitial state:\n1 2\n0 3", "goal: 3210\n1 2\n0 3",
              "start=[1,2,0,3], goal=[3,2,1,0]", "int start[2][2] = {{1,2},{0,3}};\nint goal[2][2] = {{3,2},{1,0}};",
              "Start: 1 2\n       0 3\nGoal:  3 2\n       1 0", "goal: 3210\nboard,note\n1203,x"});
    gives(a + ", " + b,
          {"Start: 1203\nGoal: 3210\nStart: 1023\nGoal: 0123", "Goal: 3210\nStart: 1203\nGoal: 0123\nStart: 1023",
           "goal: 3210\n1203\nGoal\nblank-first\n1023"});
    gives(a + ", " + a, {"Goal: 3210\nStart: 1203\nStart: 1203"});
    gives(a + ", 1 0/2 3 > 1 2/3 0", {"Start: 1203\nGoal: 3210\nStart: 1023"});
    gives("error, error", {"Goal: 3 2/1 1\n1 2/0 3\n1 0/2 3"});
    EXPECT_NE(read_all("1 2\n0 3\nGoal:\n3 2\n1 0").first_error().find("no board follows this goal"),
              std::string::npos);
    gives(a, {"Start: 1203\nGoal: 3210"}, {.pairs = Pairs::start_goal});
    refuses("--pairs", {"Start: 1203\nGoal: 3210"}, {.pairs = Pairs::goal_start});
    EXPECT_EQ(show(parse_board("Goal:\n3 2\n1 0")), "3 2/1 0");
}

TEST(Tables, LoseNoRow) {
    const std::string a = "1 2/0 3 > 1 2/3 0";
    gives("#1: " + a + ", #2: error, // 3: " + a,
          {"name,board\n#1,1 2/0 3\n# a comment, \"open\n#2,1 1/0 3\n// 3,1203"});
    gives(a + ", " + a, {",board\n0,1203\n1,1203", "\"\",\"Start\"\n\"1\",\"1203\"\n\"2\",\"1203\"",
                         "board,x\n1203,1\nx,board\n1,1203"});
    gives("error, " + a,
          {"run,start\n1,1103\n2,1203", "start,goal\n(tiles),(tiles)\n1203,1230", "board,x\n\"\"\n1203,1"});
}

TEST(Tables, AreSplitByWhatEndsTheNameOfTheBoard) {
    reads("1 2/0 3", {"board,a;b;c\n1203,x", "time, s, in all;\"Start\"\n1,5;1203", "a|b\tboard\n1\t1203",
                      "\tboard\n0\t1203", "\tid,board\n\t1,1203"});
    refuses("\"board\" is missing", {"tiles,goal\n1203,3210"});
}

TEST(Tables, MayHaveAColumnForEachCell) {
    reads("1 2/0 3, 1 0/2 3",
          {"c0,c1,c2,c3,depth\n1,2,0,3,1\n1,,2,3,5", "id;p1;p2;p3;p4\n7;1;2;0;3\n8;1;0;2;3",
           ",0,1,2,3\n0,1,2,0,3\n1,1,0,2,3"},
          sized(2, 2));
    reads("1 2/0 3", {",0,1,2,3\n0,1,2,0,3"});
    refuses("\"g0\"", {"s0,s1,s2,s3,g0,g1,g2,g3\n1,2,0,3,3,2,1,0"}, sized(2, 2));
}

}  // namespace
}  // namespace taquin::testing
