#include "flags.hpp"

#include <stdexcept>

#include "taquin/error.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

constexpr int most_threads = 1024;

constexpr std::string_view boards = "Boards";
constexpr std::string_view answers = "Answers";
constexpr std::string_view limits = "Limits";
constexpr std::string_view search = "Search";
constexpr std::string_view options = "Options";

using Text = std::string_view;

constexpr Flag flags[] = {
    {"--size", "ROWSxCOLS", boards, "The shape: 3x4 is 3 rows of 4, and 4 is 4x4",
     [](Arguments& to, Text text) { to.shape = parse_shape(text); }},
    {"--goal", "GOAL", boards, "blank-last (default), blank-first, ordered, snail, a board or a file",
     [](Arguments& to, Text text) { to.goal = text; }},
    {"--blank", "LABEL", boards, "The label or mark that stands for the blank, or max for the largest label",
     [](Arguments& to, Text text) { to.blank = text; }},
    {"--pairs", "ORDER", boards, "Take the boards two at a time: start-goal or goal-start",
     [](Arguments& to, Text text) { to.pairs = parse_pairs(text); }},
    {"--scramble", "MOVES", boards, "In place of a board: the one that these moves make of the goal",
     [](Arguments& to, Text text) { to.scramble = text; }},
    {"--picture", "FILE", boards, "For a screenshot of pieces: the whole picture that they make",
     [](Arguments& to, Text text) { to.picture = text; }},
    {"--crop", "X,Y,W,H", boards, "For a screenshot: the part that holds the board, in pixels",
     [](Arguments& to, Text text) { to.crop = parse_crop(text); }},

    {"--json", "", answers, "Write one JSON object a line", [](Arguments& to, Text) { to.json = true; }},
    {"--csv", "", answers, "Write a table with a header, for a spreadsheet",
     [](Arguments& to, Text) { to.csv = true; }},
    {"--print", "WHAT", answers, "Write one bare line a board: length or moves; for generate, scramble",
     [](Arguments& to, Text text) { to.print = parse_print(text); }},
    {"--notation", "NAME", answers, "blank (default: where the blank goes), tile (where the tile goes) or number",
     [](Arguments& to, Text text) { to.notation = parse_notation(text); }},
    {"--compact", "", answers, "Write a run of moves as R2", [](Arguments& to, Text) { to.compact = true; }},
    {"--metric", "NAME", answers, "single (default: each step counts) or multi (a straight run counts once)",
     [](Arguments& to, Text text) { to.metric = parse_metric(text); }},
    {"--steps", "", answers, "Show the board after each move", [](Arguments& to, Text) { to.steps = true; }},
    {"--stages", "PLAN", answers, "Named steps that leave finished tiles alone: rows, or fringe (a row, then a column)",
     [](Arguments& to, Text text) { to.stages = parse_stage_plan(text); }},
    {"--draw", "FILE.svg", answers, "Also write the answers as a picture to print",
     [](Arguments& to, Text text) { to.draw = text; }},
    {"--prefer", "ORDER", answers, "Of all shortest solutions, the first in this order of letters, such as DLRU",
     [](Arguments& to, Text text) { to.search.prefer = parse_order(text); }},
    {"--all", "", answers, "List every shortest solution", [](Arguments& to, Text) { to.all = true; }},
    {"--max-solutions", "N", answers, "List at most N of them (default 10000)",
     [](Arguments& to, Text text) { to.search.max_solutions = parse_whole(text, 1, 1'000'000'000); }},

    {"--optimal", "", limits, "Work until the answer is proven shortest, on any size",
     [](Arguments& to, Text) { to.limits.optimal = true; }},
    {"--time-limit", "SECONDS", limits, "For each board (default: none up to 16 cells, else 2)",
     [](Arguments& to, Text text) { to.limits.time = parse_seconds(text); }},
    {"--node-limit", "N", limits, "The most nodes to generate for each board",
     [](Arguments& to, Text text) { to.limits.nodes = parse_whole(text); }},
    {"--memory", "SIZE", limits, "For tables and search, such as 512M (default: a quarter of the machine, up to 4G)",
     [](Arguments& to, Text text) { to.resources.memory = parse_memory(text); }},
    {"--threads", "N", limits, "Default: all cores",
     [](Arguments& to, Text text) { to.resources.threads = static_cast<int>(parse_whole(text, 1, most_threads)); }},

    {"--method", "NAME", search,
     "auto (default), bfs-chain, bfs-linear, bfs-double, bfs-rank, bfs-bidirectional, astar, idastar, weighted-astar "
     "or greedy",
     [](Arguments& to, Text text) { to.search.method = parse_method(text); }},
    {"--heuristic", "NAME", search, "misplaced, manhattan, conflicts (the methods' default), walking or tables",
     [](Arguments& to, Text text) { to.search.heuristic = parse_heuristic(text); }},
    {"--partition", "GROUPS", search, "For --heuristic tables: groups of tiles, such as 1,2,3/4,5,6/7,8",
     [](Arguments& to, Text text) { to.search.partition = parse_partition(text); }},
    {"--weight", "W", search, "For weighted-astar: what the heuristic counts for, from 1 to 100 (default 2)",
     [](Arguments& to, Text text) { to.search.weight = parse_weight(text); }},
    {"--slots", "N", search, "For bfs-chain, bfs-linear and bfs-double: a hash table of this fixed size",
     [](Arguments& to, Text text) { to.search.slots = parse_whole(text, 1); }},
    {"--trace", "N", search, "Show the first N steps of the method",
     [](Arguments& to, Text text) { to.search.trace = parse_whole(text, 0, max_trace_steps); }},
    {"--exhaust", "", search, "Search an unsolvable board too, until no board is left to try",
     [](Arguments& to, Text) { to.search.exhaust = true; }},
    {"--methods", "LIST", search,
     "Each as METHOD[:HEURISTIC][:WEIGHT], such as bfs-rank,astar:manhattan,weighted-astar:1.5",
     [](Arguments& to, Text text) { to.methods = parse_list(text); }},
    {"--device", "NAME", search, "Where proofs run: auto (default), cpu or gpu",
     [](Arguments& to, Text text) { to.resources.device = parse_device(text); }},
    {"--checkpoint", "FILE", search, "Record the progress of long work there, and resume from it",
     [](Arguments& to, Text text) {
         if (text.empty()) throw Error("the file's name is empty");
         to.search.checkpoint = text;
     }},

    {"--count", "N", options, "How many boards (default 1)",
     [](Arguments& to, Text text) { to.count = parse_whole(text); }},
    {"--seed", "N", options, "The same seed gives the same boards",
     [](Arguments& to, Text text) { to.seed = parse_whole(text); }},
    {"--blank-home", "", options, "Keep the blank on its goal cell",
     [](Arguments& to, Text) { to.generate.blank_home = true; }},
    {"--unique", "", options, "Never give a board twice", [](Arguments& to, Text) { to.generate.unique = true; }},
    {"--unsolvable", "", options, "Draw boards that cannot reach the goal",
     [](Arguments& to, Text) { to.generate.unsolvable = true; }},
    {"--distance", "D|A..B", options, "The proven length of a shortest solution",
     [](Arguments& to, Text text) { to.distance = parse_distance(text); }},
    {"--rising", "", options, "Spread the lengths evenly over --distance, in order: a pack of levels",
     [](Arguments& to, Text) { to.rising = true; }},
    {"--max-distance", "D", options, "Count only the boards up to this distance",
     [](Arguments& to, Text text) { to.max_distance = static_cast<int>(parse_whole(text, 0, 1'000'000'000)); }},
    {"--moves", "TEXT", options, "The moves to make; for solve and hint, a solution to shorten",
     [](Arguments& to, Text text) { to.moves = text; }},
    {"--moves-file", "FILE", options, "A file that holds them, a line a board; or - for standard input",
     [](Arguments& to, Text text) { to.moves_file = text; }},
    {"--marks", "", options, "Only mark each answer, a line each; --csv makes a table of that",
     [](Arguments& to, Text) { to.marks = true; }},
    {"--board", "BOARD", options, "The board, for a table of answers that has none",
     [](Arguments& to, Text text) { to.board = text; }},
    {"--explain", "", options, "Show the working, as a course sets it out",
     [](Arguments& to, Text) { to.explain = true; }},
    {"--fix", "", options, "Also give a solvable board that differs little",
     [](Arguments& to, Text) { to.fix = true; }},
    {"--deep", "", options, "For verify: check each table's invariants as well as its checksum",
     [](Arguments& to, Text) { to.deep = true; }},
};

}  // namespace

const Flag& find_flag(std::string_view name) {
    for (const Flag& flag : flags) {
        if (flag.name == name) return flag;
    }
    throw std::logic_error("no flag is named " + std::string(name));
}

}  // namespace taquin::cli
