#include "train/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "paths/learned/beam.hpp"
#include "puzzle/symmetry.hpp"
#include "train/files.hpp"

namespace taquin::learned {

namespace {

constexpr int rounds_per_report = 100;
constexpr int rounds_per_checkpoint = 1000;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

void train(const TrainCommand& command) {
    const TrainerSettings& settings = command.settings;
    const int blocks = command.channels / block_channels;
    Random random(settings.seed);
    const std::optional<Net> start =
        command.start.empty() ? std::nullopt : std::optional(Net::from_bytes(read_file(command.start)));
    Model model = start ? Model::from_net(*start) : Model::random(blocks, random);
    model.widen(blocks, random);
    if (start && start->kind.metric == Metric::single && settings.kind.metric == Metric::multi) model.turn_to_runs();
    Trainer trainer(settings, std::move(model), start && start->kind.sight == settings.kind.sight);
    const std::string checkpoint = command.net + ".checkpoint";
    if (std::filesystem::exists(checkpoint)) trainer.resume(checkpoint);

    RoundReport recent;
    while (trainer.rounds_done() < settings.rounds) {
        const int before = trainer.rounds_done();
        const RoundReport report = trainer.run_rounds();
        recent = {recent.examples + report.examples, recent.excess + report.excess, recent.loss + report.loss};
        const auto due = [&](int interval) {
            return trainer.rounds_done() / interval > before / interval || trainer.rounds_done() == settings.rounds;
        };
        if (due(rounds_per_checkpoint)) {
            write_file(command.net, trainer.net().to_bytes());
            trainer.save(checkpoint);
        }
        if (!due(rounds_per_report)) continue;
        std::printf("round %d: %.0f CPU s, excess %.2f, loss %.4f, walks up to %.0f\n", trainer.rounds_done(),
                    cpu_seconds(), recent.excess / recent.examples, recent.loss / recent.examples,
                    trainer.longest_walk());
        std::fflush(stdout);
        recent = {};
    }
}

void measure(const MeasureCommand& command) {
    const Net net = Net::from_bytes(read_file(command.net));
    for (const Shape shape : command.shapes) {
        if (command.home >= shape.cells()) throw Error("the home lies outside the board");
        const Symmetry symmetry = normalising_symmetry(shape, command.home);
        const double start = cpu_seconds();
        Random random(command.seed);
        Budget budget;
        int solved = 0;
        double lengths = 0;
        double distances = 0;
        for (int board = 0; board < command.boards; ++board) {
            const Position position = symmetry(random_position(shape, command.home, random));
            const std::optional<Path> path = beam_search(net, position, command.beam, budget);
            if (!path) continue;
            ++solved;
            lengths += length(*path, net.kind.metric);
            distances += manhattan_distance(position);
        }
        const double seconds = cpu_seconds() - start;
        std::printf("%dx%d: %d of %d solved, mean length %.2f, %.4fx Manhattan, %.3f CPU s each, %.0f ns a node\n",
                    shape.rows, shape.cols, solved, command.boards, lengths / std::max(solved, 1),
                    lengths / std::max(distances, 1.0), seconds / command.boards,
                    1e9 * seconds / static_cast<double>(budget.nodes()));
    }
}

}  // namespace taquin::learned
