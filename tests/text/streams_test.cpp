#include <gtest/gtest.h>

#include <functional>
#include <numeric>
#include <random>

#include "text/reading.hpp"

namespace taquin::testing {
namespace {

Board shuffled(Shape shape, std::mt19937& random, Label first = 0) {
    std::vector<Label> labels(shape.cells());
    std::iota(labels.begin(), labels.end(), first);
    for (std::size_t i = 1; i < labels.size(); ++i) std::swap(labels[i], labels[random() % (i + 1)]);
    return {shape, labels};
}

std::string write(const Board& board, const char* between_cells, const char* between_rows) {
    std::string text;
    for (int cell = 0; cell < board.shape().cells(); ++cell) {
        if (cell > 0) text += cell % board.shape().cols == 0 ? between_rows : between_cells;
        text += std::to_string(board.labels()[cell]);
    }
    return text;
}

std::string repeat(std::string_view part, std::size_t times) {
    std::string text;
    while (times-- > 0) text += part;
    return text;
}

void expect_boards(const Reading& reading, const std::vector<Board>& boards) {
    ASSERT_EQ(reading.first_error(), "");
    ASSERT_EQ(reading.entries.size(), boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) ASSERT_EQ(reading.entries[i].puzzle->board(), boards[i]) << i;
}

TEST(Pipe, WholeLinesAreAnsweredAtOnce) {
    Reader reader(sized(2, 2));
    const std::initializer_list<std::pair<const char*, bool>> lines{
        {"1 2/3 0\n", true},       {"[1, 2, 3\n", false},
        {"{not json\n", false},    {"{\"board\": [1,\n", false},
        {"1 1/3 0\n", false},      {"[[1,2],[0,3]]\r", true},
        {"[[1,2],[0,3]\n", false}, {"{\"board\":\"1230\"}\n", true},
        {"{\"board\":}\n", false}, {"1 2 3 0\n", true},
        {"1 2 3\n", false},        {"1230\n", true},
        {"hello\n", false},        {"2x2:1,2,3,0\n", true},
        {"1,2,3,\n", true},
    };
    std::size_t number = 0;
    for (const auto& [line, good] : lines) {
        reader.feed(line);
        const std::optional<Entry> entry = reader.next();
        ASSERT_TRUE(entry) << line;
        EXPECT_EQ(entry->puzzle.has_value(), good) << line;
        EXPECT_EQ(entry->line, ++number);
        EXPECT_FALSE(reader.next()) << line;
    }
}

TEST(Pipe, ABadFirstLineIsAnsweredAtOnce) {
    for (const char* line :
         {"{}", "[]", "\"\"", "{ }", "[[]]", "null", "None", "undefined", "1 2 y", "8 O 7", "?", "RRUL", "{oops"}) {
        Reader reader;
        for (int round = 0; round < 2; ++round) {
            reader.feed(std::string(line) + '\n');
            const std::optional<Entry> bad = reader.next();
            ASSERT_TRUE(bad && !bad->puzzle) << line;
            reader.feed("1 2/0 3\n");
            const std::optional<Entry> good = reader.next();
            ASSERT_TRUE(good && good->puzzle) << line;
        }
    }
}

TEST(RoundTrip, EveryShapeAndBlankReadsBack) {
    std::mt19937 random(1);
    for (int rows = 1; rows <= 12; ++rows) {
        for (int cols = rows == 1 ? 2 : 1; cols <= 12; ++cols) {
            for (const Label first : {0, 1}) {
                const Board board = shuffled({rows, cols}, random, first);
                const Board picture(board.shape(), board.labels(), board.labels().front());
                EXPECT_EQ(parse_board(format_board(board)), board);
                EXPECT_EQ(parse_board(format_board(picture)), picture);
                EXPECT_EQ(parse_board("|" + write(board, "|", "|\n|") + "|"), board);
            }
        }
    }
}

// Long enough for several windows, so that no form may wait for the end of the input.
TEST(Streams, AreReadAsTheyCome) {
    using Writer = std::function<std::string(const Board&, int)>;
    const auto plain = [](const char* before, const char* cells, const char* rows, const char* after) -> Writer {
        return [=](const Board& board, int) { return before + write(board, cells, rows) + after; };
    };
    const Writer numbered = [](const Board& b, int i) { return std::to_string(i) + ' ' + write(b, " ", " ") + '\n'; };
    struct Form {
        Shape shape;
        const char* start;
        Writer writer;
        const char* end = "";
    };
    const std::vector<Form> forms{
        {{3, 3}, "", plain("", " ", " ", "\n")},
        {{3, 3}, "", plain("", "", "", "\n")},
        {{3, 3}, "20000\n", plain("", " ", "\n", "\n")},
        {{3, 3}, "20000\n", plain("3\n", "", "\n", "\n")},
        {{3, 2}, "", plain("", " ", "\n", "\n")},
        {{3, 2}, "", plain("2 3\n", " ", "\n", "\n")},
        {{2, 4}, "", plain("", ",", ",\n", ",\n")},
        {{3, 3}, "", numbered},
        {{2, 3}, "[", plain("[[", ",", "],[", "]], "), "]"},
        {{3, 3}, "[\n", plain(" [", ",", ",", "],\n"), "]"},
        {{3, 3}, "[", plain(R"({"board":")", " ", "/", "\"},"), "]"},
        {{3, 3}, "id,board\n", plain("7,", " ", " ", "\n")},
    };
    std::mt19937 random(2);
    for (const Form& form : forms) {
        std::vector<Board> boards;
        Reader reader;
        Reading reading;
        reader.feed(form.start);
        for (int i = 0; i < 20'000; ++i) {
            reader.feed(form.writer(boards.emplace_back(shuffled(form.shape, random)), i));
            reading.drain(reader);
        }
        SCOPED_TRACE(form.writer(boards[0], 0));
        EXPECT_GT(reading.entries.size(), 14'000U);
        reader.feed(form.end);
        reader.finish();
        reading.drain(reader);
        expect_boards(reading, boards);
    }
}

TEST(Streams, OfOneSortedGridKeepInStep) {
    expect_boards(read_all(repeat("1 2 3\n4 5 6\n7 8 0\n", 12'000)), std::vector(12'000, goal_board({3, 3})));
}

TEST(Streams, MixFormsAndSizes) {
    std::mt19937 random(3);
    std::vector<Board> boards;
    std::string text;
    for (int i = 0; i < 5000; ++i) {
        const Shape shape{static_cast<int>(2 + random() % 4), static_cast<int>(3 + random() % 3)};
        const Board& board = boards.emplace_back(shuffled(shape, random, static_cast<Label>(random() % 2)));
        const std::string size = std::to_string(shape.rows) + ' ' + std::to_string(shape.cols) + '\n';
        switch (random() % 5) {
            case 0: text += write(board, " ", "/"); break;
            case 1: text += write(board, "\t", "\n"); break;
            case 2: text += size + write(board, " ", "\n"); break;
            case 3: text += size + write(board, ",", ","); break;
            default: text += "[[" + write(board, " ", "]\n [") + "]]";
        }
        text += "\n\n";
    }
    expect_boards(read_all(text), boards);
}

TEST(Streams, AFaultFarInIsNamed) {
    const std::string good = repeat("123405786\n", 10'000);
    const Reading reading = read_all(good + "123405785\n" + good);
    EXPECT_EQ(reading.entries.size(), 10'000U);
    EXPECT_EQ(reading.thrown, "line 10001: tile 5 appears twice and 6 is missing");
}

TEST(Limits, AMillionCellsAreFine) {
    std::mt19937 random(4);
    const Board board = shuffled({1000, 1000}, random);
    for (const char* between_rows : {"/", " ", "\n"})
        EXPECT_TRUE(parse_board(write(board, " ", between_rows)) == board);
}

TEST(Limits, ATallSortedGridTakesLinearTime) {
    const Board board = goal_board({100'000, 2}, Goal::blank_first);
    expect_boards(read_all(repeat(write(board, " ", "\n") + '\n', 2)), {board, board});
}

TEST(Limits, MoreAreRefused) {
    for (const std::string& text :
         {repeat("1 ", 1'100'000), repeat(",", 1'100'000) + "1", "[" + repeat("[1,2],", 600'000) + "]"}) {
        EXPECT_NE(read_all(text).first_error().find("1,000,000"), std::string::npos) << text.substr(0, 20);
    }
}

TEST(Limits, AHugeJsonBoardIsRefusedBeforeItEnds) {
    for (const char* start : {R"({"board":[)", R"({"board":")", R"({"id":1,"goal" : [)"}) {
        Reader reader;
        Reading reading;
        reader.feed(start);
        const std::string piece = repeat("1,", 1 << 19);
        for (int mebibytes = 0; mebibytes < 66; ++mebibytes) {
            reader.feed(piece);
            reading.drain(reader);
        }
        EXPECT_NE(reading.first_error().find("1,000,000"), std::string::npos) << start;
    }
}

TEST(Limits, EndlessBadInputIsRefusedEarly) {
    for (const char* line : {"1\n", "1 2 3\n", "[\n"}) {
        Reader reader;
        reader.feed(repeat(line, 100'000));
        EXPECT_THROW(Reading().drain(reader), Error) << line;
    }
}

TEST(Damage, KeepsTheBoardsBeforeAFaultOnALongLineHoweverItArrives) {
    const std::string board = R"({"board":[1,2,3,0]})";
    const std::string text = board + std::string(1 << 16, ' ') + board + "{\"cut\n";
    for (const std::size_t piece : {std::size_t{100}, text.size() - 10, text.size()})
        EXPECT_EQ(read_all(text, {}, piece).summary(), "1 2/3 0, 1 2/3 0, error") << piece;
    EXPECT_EQ(read_all(board + "{\"cut\n").summary(), "error");
}

TEST(Damage, GivesBoardsOrErrorsHoweverTheBytesArrive) {
    const std::vector<std::string> samples{
        "2\n3\n1 2 3\n4 0 5\n7 8 6\n\n2 2\n1,\n2,3\n",
        "1230 12x3\n12/30\n123\n405\n",
        "[[1,2],[0,3]]\n[[[1 2]\n[3 0]],[\"12\",\"30\"]]",
        R"({"board":[1,2,3,0],"goal":"1 2/0 3","rows":2})",
        "id,board,goal\n1,\"1,2,3,0\",snail\n",
        "Level 1\nsize: 2x2, blank = b\nStart: 1 2\nb 3\nGoal:\n[[1,2],[3,b]]\nmoves: R\n",
        "run,Start State,end\n#1,12-3,snail\n",
        "1 2 3\n4   5\n7-8-6\n0x12345A680E7B9DFC\n[np.int64(1), 2, -1, 3]\n0 0",
        "+-+-+\n|1|2|\n|3| |\n# 4\n1 1 2 3 0\n2 1 2 0 3\n2x2:1,2,3,0",
    };
    constexpr std::string_view marks = "0123b-= \t\n\r,;|/#x\"'[]{}():\\\xE2\xFF";
    std::mt19937 random(5);
    for (int round = 0; round < 6000; ++round) {
        std::string text = samples[random() % samples.size()];
        for (auto edits = 1 + random() % 3; edits > 0; --edits) {
            text.replace(random() % text.size(), random() % 2, random() % 2, marks[random() % marks.size()]);
        }
        const ReadOptions options = round % 3 == 0 ? sized(2, 2) : ReadOptions{};
        const Reading reading = read_all(text, options);
        ASSERT_FALSE(reading.summary().empty()) << text;
        ASSERT_EQ(read_all(text, options, 1).summary(), reading.summary()) << text;
    }
}

}  // namespace
}  // namespace taquin::testing
