/* A lesson of all that is due. What is missed comes back after a few others, until it is right. */
#include <stdlib.h>

#include "base/memory.h"
#include "game/line.h"
#include "game/tags.h"
#include "train/lesson/courses.h"

enum { ITEMS_BEFORE_RETRY = 3 };

typedef struct {
    const Item *item;
    size_t number; /* from 1 */
    bool is_repeat;
} Turn;

typedef struct {
    Schedule schedule;
    Turn present;
    Turn *queue; /* the next is last. It never holds more than at first */
    size_t queue_count;
    size_t total;
} DueCourse;

static void free_course(void *state)
{
    DueCourse *course = state;
    schedule_free(&course->schedule);
    free(course->queue);
}

static void set_card(Lesson *lesson, const Schedule *schedule, const Item *item)
{
    const Repertoire *repertoire = &schedule->repertoire;
    const Place *place = &repertoire->places[item->place];
    const char *title = interned(&repertoire->texts, repertoire->chapters[place->chapter].title);
    const char *file_name = schedule_source_name(schedule, schedule_source_of(schedule, item));
    Game game = repertoire_line_to(repertoire, item->place);

    NodeId question = line_end(&game, ROOT_NODE);
    for (LinkId id = place->first_link; id != NO_LINK; id = repertoire->links[id].next) {
        const Link *link = &repertoire->links[id];
        game_set_comment(&game, game_add_move(&game, question, link->move), COMMENT_AFTER,
                         slice_of(interned(&repertoire->texts, link->comment)));
    }
    DrillLines lines = {0};
    drill_lines_insert(&lines, 0,
                       (DrillLine){question, game_node(&game, question)->child, NO_NODE, 1});
    lesson_set_drill(lesson, game, DRILL_CARD, lines);
    lesson->name = title[0] != '\0' ? title : file_name;
}

static bool set_exercise(Lesson *lesson, const Exercise *exercise)
{
    Game game = exercise_game(exercise);
    DrillLines lines = {0};
    Color solver = WHITE;
    Error ignored;
    if (exercise->kind == EXERCISE_MISTAKE) {
        drill_plan_mistakes(&game, (const bool[]){true, true}, &lines);
    }
    if (lines.count > 0) {
        lesson_set_drill(lesson, game, DRILL_MISTAKES, lines);
        lesson->drill.repeats_misses = false;
        lesson->name = "From a game of yours";
        return true;
    }
    bool is_set = lesson_set_puzzle(lesson, &game,
                                    game_orientation(&game, &solver) ? &solver : NULL, &ignored);
    lesson->name = "A puzzle that you missed";
    game_free(&game);
    return is_set;
}

static bool set_turn(Lesson *lesson, Turn turn)
{
    DueCourse *course = lesson->state;
    if (turn.item->exercise == NULL) {
        set_card(lesson, &course->schedule, turn.item);
    } else if (!set_exercise(lesson, turn.item->exercise)) {
        return false;
    }
    lesson->is_new = turn.item->state != ITEM_DUE && !turn.is_repeat;
    lesson->is_repeat = turn.is_repeat;
    course->present = turn;
    return true;
}

static bool comes_back(const Lesson *lesson)
{
    return lesson->is_graded && lesson->grade == GRADE_AGAIN && lesson_is_drill_over(lesson);
}

static void queue_retry(DueCourse *course)
{
    size_t index = course->queue_count++;
    for (size_t passed = 0; passed < ITEMS_BEFORE_RETRY && index > 0; passed++, index--) {
        course->queue[index] = course->queue[index - 1];
    }
    course->queue[index] = course->present;
    course->queue[index].is_repeat = true;
}

static bool set_next(Lesson *lesson)
{
    DueCourse *course = lesson->state;
    if (comes_back(lesson)) {
        queue_retry(course);
    }
    while (course->queue_count > 0) {
        if (set_turn(lesson, course->queue[--course->queue_count])) {
            return true;
        }
    }
    return false;
}

static bool may_have_next(const Lesson *lesson)
{
    return ((const DueCourse *)lesson->state)->queue_count > 0 || comes_back(lesson);
}

/* To repeat a move that has just been shown is not yet to know it. */
static void grade_drill(Lesson *lesson)
{
    const DueCourse *course = lesson->state;
    const Item *item = course->present.item;
    Grade grade = lesson->is_new && lesson->grade == GRADE_GOOD ? GRADE_HARD : lesson->grade;
    if (item->exercise != NULL) {
        journal_add_card(&lesson->journal, exercise_key(item->exercise), grade);
    } else {
        schedule_note_answer(&course->schedule, item->place, grade, &lesson->journal);
    }
}

static LessonProgress progress(const Lesson *lesson)
{
    const DueCourse *course = lesson->state;
    bool is_done = lesson_is_drill_over(lesson) && !comes_back(lesson);
    return (LessonProgress){
        .unit = "Position",
        .number = course->present.number,
        .done = course->total - course->queue_count - !is_done,
        .total = course->total,
        .is_repeat = lesson->is_repeat,
    };
}

/* Answers that could not be stored have been reported already. */
static void write_summary(Lesson *lesson, Buffer *out)
{
    DueCourse *course = lesson->state;
    Error ignored;
    course->present.item = NULL;
    if (schedule_refresh(&course->schedule, &ignored)) {
        buffer_add_char(out, ' ');
        schedule_write_outlook(&course->schedule, out);
    }
}

static const Course COURSE = {
    .title = "Due today",
    .counted = "position",
    .needs_store = true,
    .progress = progress,
    .grade_drill = grade_drill,
    .comes_back = comes_back,
    .may_have_next = may_have_next,
    .set_next = set_next,
    .write_summary = write_summary,
    .free = free_course,
};

bool lesson_of_schedule(Lesson *lesson, Document *document, Schedule *schedule, Error *error)
{
    DueCourse *course = memory_new(1, sizeof *course);
    course->total = schedule_count_asked(schedule);
    course->queue = memory_new(course->total, sizeof(Turn));
    for (size_t i = schedule->count; i-- > 0;) {
        if (item_is_asked(&schedule->items[i])) {
            size_t number = course->total - course->queue_count;
            course->queue[course->queue_count++] = (Turn){&schedule->items[i], number, false};
        }
    }
    course->schedule = *schedule;
    *schedule = (Schedule){0};
    *lesson = lesson_new(&COURSE, course, document);
    return set_next(lesson) || FAIL(error, "the stored puzzles that are due cannot be read");
}

const Exercise *lesson_exercise(const Lesson *lesson)
{
    const DueCourse *course = lesson->state;
    return lesson->course == &COURSE && course->present.item != NULL
               ? course->present.item->exercise
               : NULL;
}
