/* Shuffles a 15-puzzle, solves it and checks the answer.
 *
 *     cc example.c $(pkg-config --cflags --libs taquin) -o example
 */
#include <stdio.h>
#include <taquin.h>

static int show_progress(const taquin_progress* progress, void* context) {
    fprintf(context, "at least %d moves\r", progress->lower_bound);
    return progress->seconds > 60; /* Stops the search. */
}

int main(void) {
    const taquin_options options = {.size = sizeof options, .on_progress = show_progress, .context = stderr};
    taquin_board *goal = NULL, *board = NULL;
    taquin_generator* generator = NULL;
    taquin_solver* solver = NULL;
    taquin_solution* solution = NULL;
    taquin_verdict* verdict = NULL;
    char* text = NULL;
    taquin_error error;

    const int failed = taquin_goal_board(4, 4, "blank-last", 0, &goal, &error) ||
                       taquin_generator_new(goal, /* seed */ 7, NULL, &generator, &error) ||
                       taquin_generate(generator, NULL, &board, NULL, &error) ||
                       taquin_board_format(board, &text, &error) || taquin_solver_new(NULL, &solver, &error) ||
                       taquin_solve(solver, board, goal, &options, &solution, &error) ||
                       taquin_verify(board, goal, solution->moves, NULL, &verdict, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("%s\n%s\n", text, solution->moves);
        printf("%s in %d moves%s\n", verdict->solved ? "solved" : "not solved", solution->length,
               solution->optimal ? ", proven shortest" : "");
    }

    taquin_string_free(text);
    taquin_verdict_free(verdict);
    taquin_solution_free(solution);
    taquin_solver_free(solver);
    taquin_generator_free(generator);
    taquin_board_free(board);
    taquin_board_free(goal);
    return failed;
}
