// Trains a net for the learned beam search, or measures one. See docs/training.md.

#include <CLI/CLI.hpp>
#include <cstdio>
#include <string>
#include <thread>

#include "train/commands.hpp"

namespace {

using namespace taquin;
using namespace taquin::learned;

std::vector<Shape> parse_shapes(const std::vector<std::string>& words) {
    std::vector<Shape> shapes;
    for (const std::string& word : words) {
        Shape shape;
        char rest = 0;
        if (std::sscanf(word.c_str(), "%3dx%3d%c", &shape.rows, &shape.cols, &rest) != 2 ||
            std::min(shape.rows, shape.cols) < min_side || std::max(shape.rows, shape.cols) > max_side) {
            throw Error("'" + word + "' is not a shape from 2x2 to 10x10");
        }
        shapes.push_back(shape);
    }
    return shapes;
}

CLI::IsMember whole_blocks() {
    std::vector<int> widths;
    for (int count = 1; count <= max_blocks; ++count) widths.push_back(count * block_channels);
    return CLI::IsMember(widths);
}

int run(int argc, char** argv) {
    CLI::App app("Trains and measures the nets of the learned beam search");
    app.require_subcommand(1)->option_defaults()->always_capture_default();
    std::vector<std::string> shapes;
    const auto add_command = [&](const char* name, const char* purpose, std::string& net, std::uint64_t& seed) {
        CLI::App* command = app.add_subcommand(name, purpose);
        command->add_option("net", net, "The net's file")->required();
        command->add_option("--shapes", shapes, "Such as 5x5,6x4")->required()->delimiter(',');
        command->add_option("--seed", seed, "Of all that is random");
        return command;
    };

    TrainCommand training;
    TrainerSettings& settings = training.settings;
    CLI::App* fit = add_command("fit", "Train a net, resuming from NET.checkpoint", training.net, settings.seed);
    bool multi = false;
    bool local = false;
    settings.threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    fit->add_option("--from", training.start, "A net to start from")->check(CLI::ExistingFile);
    fit->add_flag("--multi", multi, "Count a straight run as one move");
    fit->add_flag("--local", local, "See only the patches, and so any size of board");
    fit->add_flag("--symmetric", settings.symmetric, "Tie the filters to their reflections");
    fit->add_option("--threads", settings.threads, "Each trains a copy")->check(CLI::Range(1, 1024));
    fit->add_option("--channels", training.channels, "Of each window")->check(whole_blocks());
    fit->add_option("--other-homes", settings.other_homes, "The share of boards with a random home for the blank")
        ->check(CLI::Range(0.0, 1.0));
    fit->add_option("--easy-share", settings.easy_share, "The share of beams that start near the goal")
        ->check(CLI::Range(0.0, 1.0));
    fit->add_option("--longest-walk", settings.longest_walk, "From the goal to a board")
        ->check(CLI::Range(easiest_walk, 1e6));
    fit->add_option("--rounds", settings.rounds, "Of 32,768 boards each")->check(CLI::PositiveNumber);
    fit->add_option("--rate", settings.rate, "The learning rate at its peak")->check(CLI::PositiveNumber);
    fit->add_option("--shared-error", settings.shared_error, "The weight of the error that the boards of a depth share")
        ->check(CLI::Range(0.0, 1.0));
    fit->add_option("--width", settings.explorer.width, "Of the exploring beams")->check(CLI::Range(1, 4096));
    fit->add_option("--trust", settings.explorer.trust, "In what a search finds below a board, against its score")
        ->check(CLI::Range(0.0, 1.0));
    fit->add_option("--patience", settings.explorer.patience, "Their depth limit, in Manhattan distances")
        ->check(CLI::Range(1.0, 10.0));
    fit->add_option("--noise", settings.explorer.noise, "In their scores, in moves")->check(CLI::Range(0.0, 100.0));

    MeasureCommand measuring;
    CLI::App* test = add_command("measure", "Solve uniform boards with a net", measuring.net, measuring.seed);
    test->add_option("--boards", measuring.boards, "Of each shape")->check(CLI::PositiveNumber);
    test->add_option("--width", measuring.beam.width, "Of the beam")->check(CLI::PositiveNumber);
    test->add_option("--home", measuring.home, "The blank's goal cell")->check(CLI::NonNegativeNumber);

    CLI11_PARSE(app, argc, argv);
    settings.shapes = measuring.shapes = parse_shapes(shapes);
    settings.kind = {multi ? Metric::multi : Metric::single, local ? Sight::local : Sight::whole};
    if (*fit) train(training);
    if (*test) measure(measuring);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "taquin-train: %s\n", error.what());
        return 1;
    }
}
