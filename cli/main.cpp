#include "run.hpp"

int main(int argc, char** argv) { return taquin::cli::run(taquin::cli::commands(), {argv + 1, argv + argc}); }
