/* A lesson of a file's puzzles, in order. One that is missed comes back after a few others. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/plural.h"
#include "train/lesson/courses.h"
#include "train/progress/store.h"

enum { MOST_MISSED_PUZZLES_NAMED = 8, PUZZLES_BEFORE_RETRY = 5 };

typedef struct {
    size_t number;
    size_t due; /* once so many puzzles have been set */
} Retry;

/* Numbers are those of the file's games, from 1. */
typedef struct {
    LessonRequest request;
    size_t number;
    size_t furthest_number; /* the last that was asked for the first time */
    bool has_met_all;       /* no new puzzle follows that one */
    size_t games_passed_over;
    Buffer missed;      /* the numbers of the first few, as "3, 7" */
    size_t puzzles_set; /* retries included */
    Retry *retries;     /* the earliest first */
    size_t retry_count;
    size_t retry_capacity;
    Parser parser;
    Buffer bytes;
} PuzzleCourse;

static void free_course(void *state)
{
    PuzzleCourse *course = state;
    buffer_free(&course->missed);
    free(course->retries);
    parser_free(&course->parser);
    buffer_free(&course->bytes);
}

static LessonProgress progress(const Lesson *lesson)
{
    const PuzzleCourse *course = lesson->state;
    bool is_done = lesson->is_repeat || lesson_is_drill_over(lesson);
    return (LessonProgress){
        .unit = "Puzzle",
        .number = course->number,
        .done = course->furthest_number - (is_done ? 0 : 1),
        .total = document_game_count(lesson->document),
        .may_be_more = !database_is_indexed(lesson->document->database),
        .is_repeat = lesson->is_repeat,
    };
}

static void note_miss(const Lesson *lesson, PuzzleCourse *course)
{
    size_t count = lesson->tried - lesson->solved;
    if (count <= MOST_MISSED_PUZZLES_NAMED) {
        buffer_printf(&course->missed, "%s%zu", count > 1 ? ", " : "", course->number);
    } else if (count == MOST_MISSED_PUZZLES_NAMED + 1) {
        buffer_add(&course->missed, " and more");
    }
}

/* Puzzles can be solved in a build that keeps no progress. */
static void grade_drill(Lesson *lesson)
{
    bool is_missed = lesson->grade != GRADE_GOOD;
    Error ignored;
    if (is_missed && !lesson->is_repeat) {
        note_miss(lesson, lesson->state);
    }
    if (sql_check(&ignored) && (is_missed || progress_stamp().exists)) {
        journal_add_game(&lesson->journal, ENTRY_PUZZLE, &lesson->puzzle, lesson->question,
                         lesson->grade);
    }
}

typedef enum { PUZZLE_SET, PUZZLE_UNWANTED, PUZZLE_UNSOLVABLE, PUZZLE_ABSENT } PuzzleStart;

static bool is_wanted(const PuzzleCourse *course, size_t number)
{
    const Filter *filter = course->request.filter;
    const Parser *parser = &course->parser;
    return filter == NULL ||
           filter_passes(filter, &parser->game, number, parser->state != GAME_UNREADABLE);
}

static bool set_game(Lesson *lesson, const Game *game, size_t number, Error *error)
{
    PuzzleCourse *course = lesson->state;
    if (!lesson_set_puzzle(lesson, game, course->request.has_side ? &course->request.side : NULL,
                           error)) {
        return false;
    }
    lesson->game = database_id_at(lesson->document->database, number - 1);
    course->number = number;
    course->puzzles_set++;
    return true;
}

static PuzzleStart set_puzzle(Lesson *lesson, size_t number)
{
    PuzzleCourse *course = lesson->state;
    const Database *database = lesson->document->database;
    Parser *parser = &course->parser;
    Error error;
    if (!document_has_game(lesson->document, number) ||
        !database_load(database, database_id_at(database, number - 1), &course->bytes, parser,
                       &error)) {
        return PUZZLE_ABSENT;
    }
    if (parser->state != GAME_UNREADABLE && !course->request.is_kind_named &&
        drill_kind_of(&parser->game) != DRILL_PUZZLE) {
        return PUZZLE_ABSENT;
    }
    if (!is_wanted(course, number)) {
        return PUZZLE_UNWANTED;
    }
    return set_game(lesson, &parser->game, number, &error) ? PUZZLE_SET : PUZZLE_UNSOLVABLE;
}

static bool set_new_puzzle(Lesson *lesson)
{
    PuzzleCourse *course = lesson->state;
    for (size_t number = course->furthest_number + 1; !course->has_met_all; number++) {
        PuzzleStart start = set_puzzle(lesson, number);
        if (start == PUZZLE_SET) {
            course->furthest_number = number;
            return true;
        }
        course->games_passed_over += start == PUZZLE_UNSOLVABLE;
        course->has_met_all = start == PUZZLE_ABSENT;
    }
    return false;
}

static bool set_retry(Lesson *lesson)
{
    PuzzleCourse *course = lesson->state;
    while (course->retry_count > 0) {
        size_t number = course->retries[0].number;
        memmove(course->retries, course->retries + 1, --course->retry_count * sizeof(Retry));
        if (set_puzzle(lesson, number) == PUZZLE_SET) {
            lesson->is_repeat = true;
            return true;
        }
    }
    return false;
}

static bool comes_back(const Lesson *lesson)
{
    return lesson_is_drill_over(lesson) && lesson->grade != GRADE_GOOD;
}

static bool may_have_next(const Lesson *lesson)
{
    const PuzzleCourse *course = lesson->state;
    return course->retry_count > 0 || comes_back(lesson) ||
           (!course->has_met_all &&
            document_has_game(lesson->document, course->furthest_number + 1));
}

static bool set_next(Lesson *lesson)
{
    PuzzleCourse *course = lesson->state;
    if (comes_back(lesson)) {
        course->retries = memory_grow(course->retries, &course->retry_capacity,
                                      course->retry_count + 1, sizeof(Retry));
        course->retries[course->retry_count++] =
            (Retry){course->number, course->puzzles_set + PUZZLES_BEFORE_RETRY};
    }
    bool is_retry_due = course->retry_count > 0 && course->retries[0].due <= course->puzzles_set;
    return (is_retry_due && set_retry(lesson)) || set_new_puzzle(lesson) || set_retry(lesson);
}

static void write_summary(Lesson *lesson, Buffer *out)
{
    const PuzzleCourse *course = lesson->state;
    if (course->missed.length > 0) {
        buffer_printf(out, " Missed: puzzle%s %s.", plural(lesson->tried - lesson->solved),
                      buffer_text(&course->missed));
    }
    if (course->games_passed_over > 0 && lesson->drill.score.asked > 0) {
        buffer_printf(out, " Games without a solution: %zu.", course->games_passed_over);
    }
}

static bool find_place(const Lesson *lesson, Viewpoint *place)
{
    const PuzzleCourse *course = lesson->state;
    *place = (Viewpoint){database_id_at(lesson->document->database, course->furthest_number - 1),
                         ROOT_NODE};
    return true;
}

static const Course COURSE = {
    .title = "Puzzles",
    .counted = "puzzle",
    .progress = progress,
    .grade_drill = grade_drill,
    .comes_back = comes_back,
    .may_have_next = may_have_next,
    .set_next = set_next,
    .write_summary = write_summary,
    .find_place = find_place,
    .free = free_course,
};

bool lesson_of_puzzles(Lesson *lesson, Document *document, LessonRequest request, Error *error)
{
    size_t number = document_game_number(document);
    PuzzleCourse *course = memory_new(1, sizeof *course);
    *course = (PuzzleCourse){request, .furthest_number = number,
                             .parser = parser_new(document->database->options)};
    *lesson = lesson_new(&COURSE, course, document);

    parser_adopt(&course->parser, &document->game);
    if (!is_wanted(course, number)) {
        return set_new_puzzle(lesson) || FAIL(error, "no puzzle from here on passes the filter");
    }
    return set_game(lesson, &document->game, number, error);
}
