/* For ../interfaces.py: prints the CPU seconds of WORK on COUNT boards of that SIDE. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <taquin.h>
#include <time.h>

static taquin_error error;

static void need(taquin_status status) {
    if (status == TAQUIN_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit(status);
}

static int* generate(int side, size_t count) {
    const size_t cells = (size_t)side * (size_t)side;
    int* labels = malloc(count * cells * sizeof *labels);
    taquin_board* board;
    taquin_generator* generator;
    if (labels == NULL) exit(TAQUIN_SYSTEM);
    need(taquin_goal_board(side, side, NULL, TAQUIN_USUAL_BLANK, &board, &error));
    need(taquin_generator_new(board, 1, NULL, &generator, &error));
    taquin_board_free(board);
    for (size_t index = 0; index < count; ++index) {
        need(taquin_generate(generator, NULL, &board, NULL, &error));
        memcpy(labels + index * cells, taquin_board_labels(board), cells * sizeof *labels);
        taquin_board_free(board);
    }
    taquin_generator_free(generator);
    return labels;
}

static void answer(const char* work, taquin_solver* solver, int side, const int* labels) {
    const taquin_options options = {.size = sizeof options, .time_limit = side > 4 ? 1e-9 : 0};
    taquin_board* board;
    taquin_solution* solution = NULL;
    int solvable;
    need(taquin_board_new(side, side, labels, (size_t)side * (size_t)side, TAQUIN_USUAL_BLANK, &board, &error));
    if (strcmp(work, "check") == 0) {
        need(taquin_is_solvable(board, NULL, &solvable, NULL, &error));
    } else {
        need((strcmp(work, "hint") == 0 ? taquin_hint : taquin_solve)(solver, board, NULL, &options, &solution, &error));
    }
    taquin_solution_free(solution);
    taquin_board_free(board);
}

int main(int count, char** words) {
    if (count != 4) return TAQUIN_BAD_INPUT;
    const int side = atoi(words[2]);
    const size_t boards = (size_t)atol(words[3]);
    const taquin_solver_options one_thread = {.size = sizeof one_thread, .threads = 1};
    taquin_solver* solver;
    need(taquin_solver_new(&one_thread, &solver, &error));

    clock_t start = clock();
    int* labels = generate(side, boards);
    if (strcmp(words[1], "generate") != 0) {
        start = clock();
        for (size_t index = 0; index < boards; ++index) answer(words[1], solver, side, labels + index * side * side);
    }
    printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    free(labels);
    taquin_solver_free(solver);
}
