#include "commands.hpp"

#include <initializer_list>

namespace taquin::cli {
namespace {

using Names = std::vector<std::string_view>;

Names join(std::initializer_list<Names> lists) {
    Names all;
    for (const Names& names : lists) all.insert(all.end(), names.begin(), names.end());
    return all;
}

std::vector<Command> make_commands() {
    const Names goal = {"--size", "--goal", "--blank"};
    const Names input = join({goal, {"--pairs", "--scramble", "--picture", "--crop", "--notation"}});
    const Names limits = {"--optimal", "--time-limit", "--node-limit", "--memory", "--threads"};
    const Names draw = {"--seed", "--distance", "--blank-home", "--unique"};
    constexpr std::string_view boards = "[BOARD | FILE | -]...";
    return {
        {"solve", boards, "Find a shortest solution, or the best one within the limits",
         join({input,
               {"--json", "--print", "--compact", "--metric", "--steps", "--stages", "--draw"},
               {"--prefer", "--all", "--max-solutions", "--moves"},
               limits,
               {"--method", "--heuristic", "--partition", "--weight", "--slots", "--trace", "--exhaust"},
               {"--device", "--checkpoint"}}),
         "  taquin solve \"8 6 7/2 5 4/3 0 1\"\n"
         "  taquin solve boards.txt --goal blank-first --json\n"
         "  taquin solve screenshot.png --picture whole.jpg\n"
         "  taquin solve 283104765 --goal snail --method astar --heuristic manhattan\n"
         "  taquin solve 867254301 --stages rows --draw steps.svg\n"
         "  taquin generate --size 5 | taquin solve --time-limit 10",
         run_solve},
        {"check", boards, "Say whether a board can reach its goal, and why",
         join({{"--explain", "--fix"}, input, {"--json"}}),
         "  taquin check \"1 2 3/4 5 6/8 7 0\" --fix\n"
         "  taquin check \"8 1 2/0 4 3/7 6 5\" --explain\n"
         "  taquin check --blank max \"4 2 1/8 3 6/5 0 7\"",
         run_check},
        {"generate", "", "Draw solvable boards at random (4x4 unless told)",
         join({{"--count"},
               draw,
               {"--rising", "--unsolvable"},
               goal,
               {"--json", "--csv", "--print", "--notation", "--compact", "--metric"},
               limits}),
         "  taquin generate --size 3x4 --count 10 --seed 7\n"
         "  taquin generate --size 4 --distance 30..35\n"
         "  taquin generate --size 5 --distance 10..78 --count 60 --rising --csv",
         run_generate},
        {"verify", boards, "Say whether moves solve a board",
         join({{"--moves", "--moves-file"}, input, {"--json", "--metric"}}),
         "  taquin verify \"1 2 3/4 5 6/0 7 8\" --moves RR\n"
         "  taquin solve boards.txt --json | taquin verify",
         run_verify},
        {"review", boards, "Judge moves against the best: the excess, the mistakes and splits by row",
         join({{"--moves", "--moves-file", "--marks", "--board"},
               input,
               {"--json", "--csv", "--compact", "--metric"},
               limits}),
         "  taquin review \"4 1 2/5 0 3\" --moves RLLURRD\n"
         "  taquin review class.csv --marks\n"
         "  taquin review games.jsonl --metric multi --json",
         run_review},
        {"hint", boards, "Give the moves remaining and every best next move",
         join({{"--moves"}, input, {"--json", "--compact", "--metric"}, limits}),
         "  taquin hint \"1 2 3/4 0 8/7 6 5\"\n"
         "  taquin hint --json      # answers each line as it arrives",
         run_hint},
        {"compare", boards, "Run several methods over the same boards, into one table or chart",
         join({{"--methods", "--partition", "--slots", "--exhaust"},
               input,
               {"--json", "--csv", "--draw", "--metric"},
               limits}),
         "  taquin compare 867254301\n"
         "  taquin compare boards.txt --methods bfs-chain,bfs-rank,astar:manhattan --csv",
         run_compare},
        {"rank", boards, "Give a board's place among all orders of its labels",
         join({{"--explain"}, input, {"--json"}}), "  taquin rank 123804765", run_rank},
        {"unrank", "RANK...", "Give the board of a rank", join({goal, {"--json"}}), "  taquin unrank --size 3 46685",
         run_unrank},
        {"enumerate", "", "Count the boards at every distance from a goal, and list the farthest",
         join({{"--max-distance"}, goal, {"--json", "--metric", "--memory", "--threads", "--checkpoint"}}),
         "  taquin enumerate --size 3x4\n"
         "  taquin enumerate --size 4 --max-distance 20 --json\n"
         "  taquin enumerate --size 2x7 --memory 6G --checkpoint 2x7.checkpoint",
         run_enumerate},
        {"tables", "list|build|verify|remove", "Manage the cache of tables ($TAQUIN_CACHE)",
         join({{"--deep"}, goal, {"--json", "--metric", "--memory", "--threads"}}),
         "  taquin tables build --size 4 --memory 1G\n"
         "  taquin tables verify --deep\n"
         "  taquin tables remove --size 5",
         run_tables},
        {"play", "[BOARD | FILE | -]", "Play in the terminal, with undo and hints",
         join({draw, input, {"--metric"}, limits}),
         "  taquin play\n"
         "  taquin play --size 3 --distance 12\n"
         "  taquin play \"8 6 7/2 5 4/3 0 1\"",
         run_play},
    };
}

}  // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all = make_commands();
    return all;
}

}  // namespace taquin::cli
