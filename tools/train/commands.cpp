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
constexpr int rounds_per_checkpoint = 500;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

int longest_side(const std::vector<Shape>& shapes) {
    int side = 0;
    for (const Shape shape : shapes) side = std::max({side, shape.rows, shape.cols});
    return side;
}

}  // namespace

void train(const TrainCommand& command) {
    const int side = longest_side(command.settings.shapes);
    Random random(command.settings.seed);
    Trainer trainer(command.settings,
                    command.start.empty()
                        ? Model::random({side, command.channels / block_channels, command.units / block_units}, random)
                        : Model::from_net(Net::from_bytes(read_file(command.start)), side),
                    !command.start.empty());
    const std::string checkpoint = command.net + ".checkpoint";
    if (std::filesystem::exists(checkpoint)) trainer.resume(checkpoint);

    double examples = 0;
    RoundReport recent;
    while (trainer.rounds_done() < command.settings.rounds) {
        const RoundReport report = trainer.run_round();
        examples += report.examples;
        recent.excess += (report.excess - recent.excess) / 20;
        recent.loss += (report.loss - recent.loss) / 20;
        const auto due = [&](int interval) {
            return trainer.rounds_done() % interval == 0 || trainer.rounds_done() == command.settings.rounds;
        };
        if (due(rounds_per_checkpoint)) {
            write_file(command.net, trainer.model().quantised().to_bytes());
            trainer.save(checkpoint);
        }
        if (!due(rounds_per_report)) continue;
        std::printf("round %d: %.0f CPU s, %.1f million boards, excess %.2f, loss %.4f, walks up to %.0f\n",
                    trainer.rounds_done(), cpu_seconds(), examples / 1e6, recent.excess, recent.loss,
                    trainer.longest_walk());
        std::fflush(stdout);
    }
}

void measure(const MeasureCommand& command) {
    const Net net = Net::from_bytes(read_file(command.net));
    if (longest_side(command.shapes) > net.dimensions.side) throw Error("the net has no weights for so large a board");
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
            lengths += length(*path, command.beam.metric);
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
