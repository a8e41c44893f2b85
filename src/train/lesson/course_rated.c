/* A lesson of puzzles that are near the student's rating, and move it. */
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "chess/fen.h"
#include "query/prefilter.h"
#include "train/lesson/courses.h"
#include "train/progress/marks.h"
#include "train/progress/rating.h"
#include "train/progress/store.h"

enum {
    NEAR_ENOUGH = 50, /* rating points */

    /* A puzzle is the nearest of so many that were picked at random. */
    MOST_CANDIDATES = 2000,
    MOST_GAMES_SAMPLED = 100000,

    LEAST_PUZZLES_TO_NAME_A_THEME = 3,
};

typedef struct {
    const Filter *filter;
    Filter theme_filter;
    Buffer theme;
    Ratings ratings;
    StringTable seen; /* the positions of puzzles that were rated, or set in this lesson */
    bool has_met_old; /* one of those would have been set otherwise */
    int first_points;
    int last_change;
    Random random;
    Parser parser;
    Buffer bytes;
} RatedCourse;

static void free_course(void *state)
{
    RatedCourse *course = state;
    filter_free(&course->theme_filter);
    buffer_free(&course->theme);
    ratings_free(&course->ratings);
    intern_free(&course->seen);
    parser_free(&course->parser);
    buffer_free(&course->bytes);
}

static int points_of(const RatedCourse *course)
{
    return rating_points(ratings_find(&course->ratings, buffer_slice(&course->theme)));
}

static bool load(const Lesson *lesson, size_t index)
{
    RatedCourse *course = lesson->state;
    const Database *database = lesson->document->database;
    Error ignored;
    return database_load(database, database_id_at(database, index), &course->bytes, &course->parser,
                         &ignored) &&
           course->parser.state == GAME_WHOLE;
}

static bool is_candidate(RatedCourse *course, size_t index)
{
    const Game *game = &course->parser.game;
    const Filter *filter = course->filter;
    if (puzzle_rating(game) == 0 || !filter_passes(&course->theme_filter, game, index + 1, true) ||
        !filter_passes(filter, game, index + 1, true)) {
        return false;
    }
    StringId id = 0;
    bool is_old = intern_find(&course->seen, slice_of(fen_format_epd(&game->start).text), &id);
    course->has_met_old |= is_old;
    return !is_old;
}

/* Ratings go by the file's spelling of a theme, which the student need not know. */
static void respell_theme(RatedCourse *course, const Game *puzzle)
{
    for (Slice themes = puzzle_themes(puzzle); themes.length > 0;) {
        Slice theme = slice_take_word(&themes);
        if (slice_same_ignoring_case(theme, buffer_slice(&course->theme))) {
            buffer_clear(&course->theme);
            buffer_add_slice(&course->theme, theme);
        }
    }
}

typedef struct {
    size_t candidates;
    size_t index;
    int gap;
} Choice;

/* Most puzzles that lack the theme are known by their text, unparsed. */
static bool may_have_theme(const Lesson *lesson, size_t index)
{
    RatedCourse *course = lesson->state;
    const Database *database = lesson->document->database;
    GameId id = database_id_at(database, index);
    RawGame raw;
    Error ignored;
    return course->theme.length == 0 || database_change(database, id) != NULL ||
           (database_raw_game(database, id, &course->bytes, &raw, &ignored) &&
            keyword_may_be_in(slice_of(course->theme_filter.conditions[0].text), raw.bytes));
}

static void consider(const Lesson *lesson, size_t index, Choice *choice)
{
    RatedCourse *course = lesson->state;
    if (!may_have_theme(lesson, index) || !load(lesson, index) || !is_candidate(course, index)) {
        return;
    }
    respell_theme(course, &course->parser.game);
    int gap = abs(puzzle_rating(&course->parser.game) - points_of(course));
    choice->candidates++;
    if (gap < choice->gap) {
        choice->index = index;
        choice->gap = gap;
    }
}

/* Striding by a prime that is larger than any count visits every game once, in no useful order. A
 * rare kind of puzzle is then looked for in the whole file. */
static bool pick(const Lesson *lesson, size_t *best)
{
    static const uint64_t STRIDE = 2654435761U;
    RatedCourse *course = lesson->state;
    database_index_to(lesson->document->database, MOST_GAMES_SAMPLED);
    size_t count = document_game_count(lesson->document);
    size_t index = random_below(&course->random, count);
    Choice choice = {.gap = INT_MAX};
    for (size_t i = 0; i < count && i < MOST_GAMES_SAMPLED && choice.candidates < MOST_CANDIDATES &&
                       choice.gap > NEAR_ENOUGH;
         i++) {
        index = (size_t)((index + STRIDE) % count);
        consider(lesson, index, &choice);
    }
    for (index = 0; choice.candidates == 0 && document_has_game(lesson->document, index + 1);
         index++) {
        consider(lesson, index, &choice);
    }
    *best = choice.index;
    return choice.candidates > 0;
}

static bool set_next(Lesson *lesson)
{
    RatedCourse *course = lesson->state;
    const Game *game = &course->parser.game;
    size_t index = 0;
    Error ignored;
    while (pick(lesson, &index) && load(lesson, index)) {
        intern(&course->seen, fen_format_epd(&game->start).text);
        if (lesson_set_puzzle(lesson, game, NULL, &ignored)) {
            lesson->game = database_id_at(lesson->document->database, index);
            return true;
        }
    }
    return false;
}

static bool may_have_next(const Lesson *lesson UNUSED)
{
    return true;
}

static bool read_progress(RatedCourse *course, Error *error)
{
    ratings_free(&course->ratings);
    Sql *sql = progress_begin_reading(error);
    bool is_read = sql != NULL && ratings_read(sql, &course->ratings, error) &&
                   marks_read(sql, MARK_RATED, &course->seen, error);
    return progress_end(sql, is_read, error);
}

/* The new rating is read back, since another program may have moved it too. */
static void grade_drill(Lesson *lesson)
{
    RatedCourse *course = lesson->state;
    int before = points_of(course);
    Error ignored;
    journal_add_game(&lesson->journal, ENTRY_RATED_PUZZLE, &lesson->puzzle, lesson->question,
                     lesson->grade);
    lesson_store(lesson);
    if (!lesson->has_failure) {
        read_progress(course, &ignored);
    }
    course->last_change = points_of(course) - before;
}

static LessonProgress progress(const Lesson *lesson)
{
    return (LessonProgress){"Puzzle", .number = lesson->tried + !lesson->is_graded};
}

/* The puzzle's own rating would be a hint, so it waits until the puzzle is graded. */
static void write_status(const Lesson *lesson, Buffer *out)
{
    const RatedCourse *course = lesson->state;
    buffer_printf(out, "Your rating: %d", points_of(course));
    if (lesson->is_graded) {
        buffer_printf(out, " (%+d); this puzzle: %d", course->last_change,
                      puzzle_rating(&lesson->puzzle));
    }
}

static void write_weakest_theme(const Ratings *ratings, Buffer *out)
{
    const Rating *weakest = NULL;
    const char *name = "";
    for (StringId id = 0; id < ratings->themes.count; id++) {
        const Rating *rating = &ratings->items[id];
        if (interned(&ratings->themes, id)[0] != '\0' &&
            rating->puzzles >= LEAST_PUZZLES_TO_NAME_A_THEME &&
            (weakest == NULL || rating->value < weakest->value)) {
            weakest = rating;
            name = interned(&ratings->themes, id);
        }
    }
    if (weakest != NULL) {
        buffer_printf(out, " Weakest theme: %s, %d.", name, rating_points(*weakest));
    }
}

static void write_summary(Lesson *lesson, Buffer *out)
{
    const RatedCourse *course = lesson->state;
    buffer_printf(out, " Your rating: %d (%+d).", points_of(course),
                  points_of(course) - course->first_points);
    write_weakest_theme(&course->ratings, out);
}

static const Course COURSE = {
    .title = "Rated puzzles",
    .counted = "puzzle",
    .needs_store = true,
    .progress = progress,
    .grade_drill = grade_drill,
    .may_have_next = may_have_next,
    .set_next = set_next,
    .write_status = write_status,
    .write_summary = write_summary,
    .free = free_course,
};

bool lesson_of_rated_puzzles(Lesson *lesson, Document *document, const Filter *filter, Slice theme,
                             Error *error)
{
    RatedCourse *course = memory_new(1, sizeof *course);
    *course = (RatedCourse){.filter = filter,
                            .random = random_from_clock(),
                            .parser = parser_new(document->database->options)};
    *lesson = lesson_new(&COURSE, course, document);
    buffer_add_slice(&course->theme, theme);
    if (theme.length > 0 && !(filter_add(&course->theme_filter, FILTER_THEME, theme, error) &&
                              filter_finish(&course->theme_filter, error))) {
        return false;
    }

    if (puzzle_rating(&document->game) == 0 && document->database->puzzles == NULL) {
        return FAIL(error, "`train rated` needs puzzles with a Rating tag, such as Lichess's CSV");
    }
    if (!read_progress(course, error)) {
        return false;
    }
    if (set_next(lesson)) {
        course->first_points = points_of(course);
        return true;
    }
    if (course->has_met_old) {
        return FAIL(error, "you have tried every such puzzle of this file");
    }
    return theme.length > 0
               ? FAIL(error, "no rated puzzle here has the theme %.*s", SLICE_ARGS(theme))
               : FAIL(error, "no rated puzzle passes the filter");
}
