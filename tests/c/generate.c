/* generate ROWS COLS GOAL SEED COUNT DISTANCE: prints the boards that `taquin generate` should. */
#include <stdio.h>
#include <stdlib.h>
#include <taquin.h>

static taquin_error error;

static void check(taquin_status status) {
    if (status == TAQUIN_OK) return;
    fprintf(stderr, "%s\n", error.message);
    exit((int)status);
}

int main(int count, char** words) {
    if (count != 7) return 2;
    const int distance = atoi(words[6]);
    taquin_generator_options options = {.size = sizeof options, .min_distance = distance, .max_distance = distance};
    taquin_board* goal;
    taquin_generator* generator;
    check(taquin_solver_new(NULL, &options.solver, &error));
    check(taquin_goal_board(atoi(words[1]), atoi(words[2]), words[3], 0, &goal, &error));
    check(taquin_generator_new(goal, strtoull(words[4], NULL, 10), &options, &generator, &error));

    for (int left = atoi(words[5]); left > 0; --left) {
        taquin_board* board;
        check(taquin_generate(generator, NULL, &board, NULL, &error));
        const int cells = taquin_board_rows(board) * taquin_board_cols(board);
        for (int cell = 0; cell < cells; ++cell) {
            printf("%d%c", taquin_board_labels(board)[cell], cell + 1 < cells ? ',' : '\n');
        }
        taquin_board_free(board);
    }
    taquin_generator_free(generator);
    taquin_board_free(goal);
    taquin_solver_free(options.solver);
    return 0;
}
