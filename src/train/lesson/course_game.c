/* A lesson of one game: its lines, its moves or its mistakes. */
#include "base/memory.h"
#include "game/line.h"
#include "review/notes.h"
#include "train/lesson/courses.h"

static LessonProgress progress_in_game(const Drill *drill)
{
    NodeId end = drill_line(drill)->end;
    size_t plies_left = line_length(&drill->game, end) - line_length(&drill->game, drill->node);
    Position last = line_position(&drill->game, game_node(&drill->game, end)->parent);
    bool is_over = drill_stage(drill) == DRILL_LINE_OVER;
    size_t total = (size_t)last.move_number;
    size_t done = total - (is_over ? 0 : (plies_left + 1) / 2);
    return (LessonProgress){"Move", done + (is_over ? 0 : 1), done, .total = total};
}

static LessonProgress progress(const Lesson *lesson)
{
    const Drill *drill = &lesson->drill;
    if (drill->kind == DRILL_GAME) {
        return progress_in_game(drill);
    }
    bool is_done = drill_stage(drill) == DRILL_LINE_OVER && !drill_line_comes_back(drill);
    return (LessonProgress){
        .unit = drill->kind == DRILL_MISTAKES ? "Mistake" : "Line",
        .number = drill_line(drill)->number,
        .done = drill->line_count - drill->lines.count + is_done,
        .total = drill->line_count,
        .is_repeat = drill_line(drill)->missed_at != NO_NODE,
    };
}

typedef struct {
    Schedule schedule;
    StringTable answered; /* the questions that have been answered right */
} GameCourse;

/* Lines share their first moves, and to answer those again proves nothing. */
static void grade_position(Lesson *lesson, NodeId node, Grade grade)
{
    GameCourse *course = lesson->state;
    Position position = line_position(&lesson->drill.game, node);
    PlaceId question = schedule_find_question(&course->schedule, &position);
    Slice key = {(const char *)&question, sizeof question};
    if (question != NO_PLACE && (grade == GRADE_AGAIN || intern_is_new(&course->answered, key))) {
        schedule_note_answer(&course->schedule, question, grade, &lesson->journal);
    }
}

static bool find_place(const Lesson *lesson, Viewpoint *place)
{
    *place = (Viewpoint){lesson->game, lesson->drill.node};
    return lesson->drill.kind == DRILL_GAME;
}

static void free_course(void *state)
{
    GameCourse *course = state;
    schedule_free(&course->schedule);
    intern_free(&course->answered);
}

static const Course COURSE = {.progress = progress,
                              .grade_position = grade_position,
                              .find_place = find_place,
                              .free = free_course};

static DrillLines plan_from(Game *game, NodeId from, LessonRequest request)
{
    DrillLines lines = {0};
    if (request.kind == DRILL_MISTAKES) {
        bool sides[COLOR_COUNT] = {!request.has_side, !request.has_side};
        sides[request.side] = true;
        drill_plan_mistakes(game, sides, &lines);
        return lines;
    }
    Color student = request.has_side ? request.side : line_position(game, from).turn;
    if (request.repertoire != NULL) {
        repertoire_extend_lines(request.repertoire, game, student);
    }
    drill_plan_lines(game, request.kind, from, student, &lines);
    return lines;
}

static bool explain_no_lines(const Game *game, LessonRequest request, Error *error)
{
    const char *side = color_name(request.has_side ? request.side : game->start.turn);
    if (request.kind == DRILL_MISTAKES && review_was_made(game)) {
        return FAIL(error, "the review found no mistake%s%s", request.has_side ? " by " : "",
                    request.has_side ? side : "");
    }
    if (request.kind == DRILL_MISTAKES) {
        return FAIL(error, "no mistake is marked with a better move; `review` finds them");
    }
    if (game_node(game, ROOT_NODE)->child != NO_NODE) {
        return FAIL(error, "this game has no move by %s to ask", side);
    }
    return FAIL(error, "this game has no moves to ask; play some, or `open` a file");
}

bool lesson_of_game(Lesson *lesson, Document *document, LessonRequest request, Schedule *schedule,
                    Error *error)
{
    GameCourse course = {.schedule = *schedule};
    *schedule = (Schedule){0};
    *lesson = lesson_new(&COURSE, memory_clone(&course, sizeof course), document);

    Game game = game_clone(&document->game);
    DrillLines lines = plan_from(&game, document->node, request);
    if (lines.count == 0) {
        lines = plan_from(&game, ROOT_NODE, request);
    }
    if (lines.count == 0) {
        game_free(&game);
        return explain_no_lines(&document->game, request, error);
    }
    lesson_set_drill(lesson, game, request.kind, lines);
    return true;
}
