/* The C interface of taquin, an engine for sliding-tile puzzles. docs/c.md is its guide.
 *
 * - A function that can fail returns a status, and describes a failure in `error` unless that is NULL.
 * - What it returns through a pointer to a pointer is NULL after a failure, and else the caller's to free.
 *   Every `_free` function takes NULL. No function keeps a pointer that it was given, unless it says so.
 * - A goal that a board's text gave wins over `goal`, which if NULL is "blank-last".
 * - NULL options are the defaults, and so is each field that is zero.
 * - Later releases may add fields at the end of a struct, unless it is marked as fixed. Set `size` to the sizeof of
 *   the options, and let the library allocate the results.
 */
#ifndef TAQUIN_H
#define TAQUIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Errors */

/* The numbers are the exit codes of the command. An unsolvable board is an answer, not a failure. */
typedef enum taquin_status {
    TAQUIN_OK = 0,
    TAQUIN_BAD_INPUT = 2, /* The request makes no sense, or is past a documented limit. */
    TAQUIN_LIMIT = 3,     /* A limit or the callback left no answer to give. */
    TAQUIN_SYSTEM = 4     /* A write failed, or memory ran out. */
} taquin_status;

/* Fixed. */
typedef struct taquin_error {
    char message[512]; /* Names the cause, for people. Empty after a success. */
} taquin_error;

/* Of the library that is running, as "1.0.0". */
const char* taquin_version(void);

void taquin_string_free(char* text);

/* Boards. They never change, so threads may share them. */

typedef struct taquin_board taquin_board;

/* The blank is 0 among the labels 0..N-1, and N among 1..N. */
#define TAQUIN_USUAL_BLANK (-1)

/* `labels` are the `count` cells, row by row. `blank` is the label that stands for the blank. */
taquin_status taquin_board_new(int rows, int cols, const int* labels, size_t count, int blank, taquin_board** board,
                               taquin_error* error);
/* Reads one board in any form that the command takes, such as "1 2 3/4 0 5". The board keeps the goal, the metric and
 * the id that the text gives it. */
taquin_status taquin_board_parse(const char* text, taquin_board** board, taquin_error* error);

/* Labels of a goal's free cell, written ?, and of a tile with a letter from 'A' to 'Z'. */
#define TAQUIN_ANY (-100)
#define TAQUIN_LETTER(letter) (1000001 + (letter))

/* These two take any numbers, letters and TAQUIN_ANY. Tiles look alike where labels repeat, and the usual blank is 0.
 * Such a board needs such a goal. */
taquin_status taquin_board_new_alike(int rows, int cols, const int* labels, size_t count, int blank,
                                     taquin_board** board, taquin_error* error);
taquin_status taquin_board_parse_alike(const char* text, taquin_board** board, taquin_error* error);

/* `name` is "blank-last", "blank-first", "ordered" or "snail". The labels are 0..N-1, or 1..N if `blank` is N. */
taquin_status taquin_goal_board(int rows, int cols, const char* name, int blank, taquin_board** goal,
                                taquin_error* error);
/* Writes what taquin_board_parse reads or, for a board that only the other takes, taquin_board_parse_alike. */
taquin_status taquin_board_format(const taquin_board* board, char** text, taquin_error* error);
void taquin_board_free(taquin_board* board);

/* For a NULL board, these give 0 or NULL. */
int taquin_board_rows(const taquin_board* board);
int taquin_board_cols(const taquin_board* board);
int taquin_board_blank(const taquin_board* board);
/* Row by row, for as long as the board lives. */
const int* taquin_board_labels(const taquin_board* board);
/* What the board's text gave it, or NULL. Each is part of the board. */
const taquin_board* taquin_board_goal(const taquin_board* board);
const char* taquin_board_metric(const taquin_board* board);
const char* taquin_board_id(const taquin_board* board);

/* Takes time linear in the cells. `reason`, unless NULL, gets the why in plain words. */
taquin_status taquin_is_solvable(const taquin_board* board, const taquin_board* goal, int* solvable, char** reason,
                                 taquin_error* error);

/* The pairs of tiles out of order, read row by row with the blank left out. */
taquin_status taquin_inversions(const taquin_board* board, uint64_t* count, taquin_error* error);
/* Lines for people, as a course sets them out: how inversions decide solvability, and the digits of the rank. */
taquin_status taquin_explain_inversions(const taquin_board* board, const taquin_board* goal, char** working,
                                        taquin_error* error);
taquin_status taquin_explain_rank(const taquin_board* board, char** working, taquin_error* error);

/* The 0-based place of the labels among all N! orders, in decimal, for up to 34 cells. */
taquin_status taquin_rank(const taquin_board* board, char** rank, taquin_error* error);
taquin_status taquin_unrank(int rows, int cols, const char* rank, int blank, taquin_board** board, taquin_error* error);

/* Pictures */

/* Fixed. A decoded picture, row by row from the top. */
typedef struct taquin_pixels {
    int width;
    int height;
    int channels; /* Bytes for each pixel: 1 for grey, 3 for RGB or 4 for RGBA. */
    const uint8_t* bytes;
    size_t count;  /* Of `bytes`. */
    size_t stride; /* Bytes from the start of one row to the next, or 0 if rows are not padded. */
} taquin_pixels;

/* Fixed. In pixels, from the top left of a picture. */
typedef struct taquin_box {
    int x;
    int y;
    int width;
    int height;
} taquin_box;

typedef struct taquin_picture_options {
    size_t size;
    const taquin_pixels* whole; /* What the pieces show once they are in place. */
    int rows;
    int cols;
    taquin_box crop; /* The part that holds the board. */
} taquin_picture_options;

/* What its pointers lead to is part of it. */
typedef struct taquin_reading {
    const taquin_board* board; /* Only a guess, unless `doubtful_count` is 0. A board of pieces has its own goal. */
    int has_numbers;           /* Whether the tiles show numbers, rather than pieces of a picture. */
    taquin_box grid;           /* Round all the tiles. */
    const taquin_box* cells;   /* The tile of each cell, row by row. */
    const int* doubtful;       /* The cells that may be misread. */
    size_t doubtful_count;
} taquin_reading;

/* Finds the board in a screenshot and reads it. A picture with no board is bad input. */
taquin_status taquin_read_picture(const taquin_pixels* pixels, const taquin_picture_options* options,
                                  taquin_reading** reading, taquin_error* error);
void taquin_reading_free(taquin_reading* reading);

/* The options of one call */

typedef enum taquin_stage { TAQUIN_BUILDING_TABLES = 0, TAQUIN_SHORTENING = 1, TAQUIN_PROVING = 2 } taquin_stage;

typedef struct taquin_progress {
    taquin_stage stage;
    int length; /* Of the best path so far, or -1. */
    int lower_bound;
    double fraction; /* The share done of this table, or of the proof that no path has `lower_bound` moves. */
    double seconds;
    uint64_t nodes;
} taquin_progress;

/* Called about ten times a second, from any of the solver's threads but one at a time. It must return, not throw or
 * jump, and must not call the solver. Anything but 0 stops the work, and it is not called again. */
typedef int (*taquin_callback)(const taquin_progress* progress, void* context);

typedef struct taquin_options {
    size_t size;
    const char* metric;      /* "single" or "multi". By default the board's own, else "single". */
    const char* notation;    /* "blank" (default), "tile" or "number". */
    const char* known_moves; /* A solution that the search starts from and shortens; ignored if it is none. */
    double time_limit;       /* Seconds. By default none up to 16 cells, else 2. */
    uint64_t node_limit;
    taquin_callback on_progress;
    void* context; /* For `on_progress`. */
    int optimal;   /* Lifts the default time limit. */
    int compact;   /* Writes a run of moves as "R2". */
} taquin_options;

/* Verifying */

typedef struct taquin_verdict {
    int solved;
    int length;                 /* Of the moves that could be made. */
    const taquin_board* result; /* The board after them. It is part of the verdict. */
    const char* reason;         /* Empty if solved. */
} taquin_verdict;

/* Of `options` it uses `metric` and `notation`. */
taquin_status taquin_verify(const taquin_board* board, const taquin_board* goal, const char* moves,
                            const taquin_options* options, taquin_verdict** verdict, taquin_error* error);
void taquin_verdict_free(taquin_verdict* verdict);

/* Solving */

/* Keeps the tables that it loads or builds. Several threads may use it at once. */
typedef struct taquin_solver taquin_solver;

typedef struct taquin_solver_options {
    size_t size;
    const char* cache;  /* The folder of tables, by default the command's. "" keeps them in memory only. */
    uint64_t memory;    /* Bytes. By default a quarter of the machine, and at most 4 GiB. */
    int64_t threads;    /* By default all cores. With 1, the library starts no thread. */
    const char* device; /* Where proofs run: "auto" (default), "cpu" or "gpu". */
    /* Told, in a sentence, when a GPU fails and the processor carries on. Like a taquin_callback, it may be called
     * from any of the solver's threads. The solver keeps both pointers. */
    void (*on_notice)(const char* notice, void* context);
    void* context;
} taquin_solver_options;

taquin_status taquin_solver_new(const taquin_solver_options* options, taquin_solver** solver, taquin_error* error);
void taquin_solver_free(taquin_solver* solver);

/* Fixed. */
typedef struct taquin_next_move {
    int tile;         /* The one to push: of a run, the farthest from the blank. */
    const char* move; /* One letter in the chosen notation or, under "number", that tile. */
} taquin_next_move;

/* A part of a solution that places some tiles, and moves none that an earlier part has placed. Fixed. */
typedef struct taquin_solution_stage {
    const char* name; /* As "Row 1". */
    const int* tiles;
    size_t tile_count;
    const char* moves;
    int length;
    int optimal; /* Proven: from the board before it, nothing shorter places its tiles so. */
} taquin_solution_stage;

typedef struct taquin_solution {
    int solvable; /* If 0, `reason` says why, `length` is -1 and `moves` is empty. */
    int length;
    int lower_bound; /* Proven: no path is shorter. */
    int optimal;     /* Whether the two are equal. */
    const char* moves;
    const char* reason;
    uint64_t nodes;
    double seconds;
    /* From taquin_hint: every first move of a shortest path if `optimal`, else the first of the best path found. */
    const taquin_next_move* best;
    size_t best_count;
    int truncated; /* Whether `best` may not be whole. */
    /* NULL, or the limit that cut the answer short: "time", "nodes", "memory" or, for the callback, "signal". */
    const char* stopped;
    const char* device; /* Which did the last iteration: "cpu" or "gpu". */
    /* From taquin_solve_in_stages. Together they are `moves`. */
    const taquin_solution_stage* stages;
    size_t stage_count;
} taquin_solution;

/* A solvable board always gets a path, even if a limit or the callback stops the search. */
taquin_status taquin_solve(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                           const taquin_options* options, taquin_solution** solution, taquin_error* error);
/* Also fills `best`. The solver remembers its recent paths, so following its hints always reaches the goal. */
taquin_status taquin_hint(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                          const taquin_options* options, taquin_solution** solution, taquin_error* error);
/* Also fills `stages`. `plan` is "rows" or "fringe". The stages share the limits, and `optimal` asks for a proof of
 * each. It does not use `known_moves`. */
taquin_status taquin_solve_in_stages(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                                     const char* plan, const taquin_options* options, taquin_solution** solution,
                                     taquin_error* error);
void taquin_solution_free(taquin_solution* solution);

/* Arrays, in the caller's memory */

/* What stands in place of a distance. */
#define TAQUIN_UNSOLVABLE (-1)
#define TAQUIN_UNPROVEN (-2) /* A limit or the callback came before the proof. */

/* `labels` holds `count` boards, each row by row, as integers of `label_size` bytes: 1, 2, 4 or 8. They have the shape
 * and the blank's label of `goal`, which cannot be NULL. Each gets the length of its shortest path. The limits are for
 * each board. */
taquin_status taquin_distances(taquin_solver* solver, const void* labels, size_t label_size, size_t count,
                               const taquin_board* goal, const taquin_options* options, int32_t* distances,
                               taquin_error* error);
/* Each board gets four `moves`: 1 or 0, for whether the blank's U, D, L and R start a shortest path. A board whose
 * moves are in doubt gets TAQUIN_UNPROVEN in `distances` or, if that is NULL, fails the call with TAQUIN_LIMIT. */
taquin_status taquin_best_moves(taquin_solver* solver, const void* labels, size_t label_size, size_t count,
                                const taquin_board* goal, const taquin_options* options, uint8_t* moves,
                                int32_t* distances, taquin_error* error);

/* Reviewing */

/* A move after which the best length known does not fall. Fixed. */
typedef struct taquin_mistake {
    int move;   /* Its place among the moves, from 0. */
    int lost;   /* How much longer it makes the whole. */
    int proven; /* Whether no shortest path starts with it. */
    taquin_next_move played;
    taquin_next_move better; /* Its `move` is NULL if the board was at its goal. */
} taquin_mistake;

/* The moves up to the one after which a row stays right. Fixed. */
typedef struct taquin_split {
    int row;    /* From 0. */
    int end;    /* The moves made by then. */
    int length; /* Those since the split before. */
    int lost;   /* By the mistakes among them. */
} taquin_split;

/* The moves and the best path known, as one metric counts them. Fixed. */
typedef struct taquin_score {
    int length;
    int best;
    int optimal;
} taquin_score;

/* All that it points to is part of it. For an unsolvable board the lists are empty. */
typedef struct taquin_review {
    const taquin_verdict* verdict;
    const taquin_solution* best; /* Never longer than moves that solve the board. */
    int excess;                  /* The moves beyond `best`, or -1 if they do not solve it. */
    int proven;                  /* Whether all of `remaining` is shortest. */
    const char* stopped;         /* NULL if so, else the limit. */
    const int* remaining;        /* The best length known from the start, and after each move. */
    size_t remaining_count;
    const taquin_mistake* mistakes;
    size_t mistake_count;
    const taquin_split* splits; /* Of the rows that are right at the end, as they were finished. */
    size_t split_count;
    taquin_score single;
    taquin_score multi;
} taquin_review;

/* Judges the moves that can be made against the best. The limits are for the whole review. */
taquin_status taquin_review_moves(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                                  const char* moves, const taquin_options* options, taquin_review** review,
                                  taquin_error* error);
void taquin_review_free(taquin_review* review);

/* Generating */

/* Draws solvable boards: for a seed, the same as `taquin generate`. One thread at a time may use it. */
typedef struct taquin_generator taquin_generator;

typedef struct taquin_generator_options {
    size_t size;
    int blank_home; /* Keeps the blank on its goal cell. */
    int unique;     /* Never gives a board twice. */
    /* Unless both are 0: the range of the proven shortest length, in `metric`. That needs `solver`, which the
     * generator then shares, so the two may be freed in either order. */
    int min_distance;
    int max_distance;
    const char* metric;
    taquin_solver* solver;
    uint64_t rising;    /* Unless 0: the lengths of so many boards rise evenly over the range, in order. */
    int64_t unsolvable; /* Draws boards that cannot reach the goal. */
} taquin_generator_options;

/* `goal` gives the shape, so here it cannot be NULL. */
taquin_status taquin_generator_new(const taquin_board* goal, uint64_t seed, const taquin_generator_options* options,
                                   taquin_generator** generator, taquin_error* error);
/* With a distance, the limits and the callback of `options` apply, and `length`, unless NULL, gets the board's
 * distance. Without one it gets -1. */
taquin_status taquin_generate(taquin_generator* generator, const taquin_options* options, taquin_board** board,
                              int* length, taquin_error* error);
void taquin_generator_free(taquin_generator* generator);

typedef struct taquin_level {
    const taquin_board* board; /* It is part of the level. */
    const char* moves;         /* A shortest solution. */
    int length;
    int excess;         /* The moves over the Manhattan distance; -1 unless single steps of numbered tiles count. */
    int solution_count; /* Of shortest solutions, if at most 1,000 and quickly counted; else -1. */
} taquin_level;

/* As taquin_generate, for a generator with a distance. */
taquin_status taquin_generate_level(taquin_generator* generator, const taquin_options* options, taquin_level** level,
                                    taquin_error* error);
void taquin_level_free(taquin_level* level);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
