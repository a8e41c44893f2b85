/* A lesson of the built-in endings, each played out against the computer. */
#include "base/memory.h"
#include "chess/fen.h"
#include "game/tags.h"
#include "train/endgames.h"
#include "train/lesson/courses.h"
#include "train/progress/marks.h"
#include "train/progress/store.h"

static size_t index_of(const Lesson *lesson)
{
    return *(const size_t *)lesson->state;
}

static Position position_of(size_t index)
{
    Position position;
    Error cannot_fail; /* a test reads them all */
    fen_parse(slice_of(ENDGAMES[index].fen), false, &position, &cannot_fail);
    return position;
}

static FenText mark_of(size_t index)
{
    Position position = position_of(index);
    return fen_format_epd(&position);
}

static void set_endgame(Lesson *lesson, size_t index)
{
    const Endgame *endgame = &ENDGAMES[index];
    Position position = position_of(index);
    Game game = game_new();
    game_set_start(&game, &position);
    game_set_tag(&game, slice_of("Event"), slice_of(endgame->name));
    lesson_set_goal(lesson, game, (Goal){endgame->goal, 0});
    lesson->name = endgame->name;
    lesson->idea = endgame->idea;
    *(size_t *)lesson->state = index;
}

static bool may_have_next(const Lesson *lesson)
{
    return index_of(lesson) + 1 < ENDGAME_COUNT;
}

static bool set_next(Lesson *lesson)
{
    bool has_next = may_have_next(lesson);
    if (has_next) {
        set_endgame(lesson, index_of(lesson) + 1);
    }
    return has_next;
}

/* Endings can be played in a build that keeps no progress. */
static void grade_drill(Lesson *lesson)
{
    Error ignored;
    if (lesson->grade == GRADE_GOOD && sql_check(&ignored)) {
        journal_add_game(&lesson->journal, ENTRY_ENDING, &lesson->puzzle, ROOT_NODE, GRADE_GOOD);
    }
}

static LessonProgress progress(const Lesson *lesson)
{
    return (LessonProgress){"Ending", index_of(lesson) + 1, lesson->tried, .total = ENDGAME_COUNT};
}

static const Course COURSE = {
    .title = "Endings",
    .counted = "ending",
    .progress = progress,
    .grade_drill = grade_drill,
    .may_have_next = may_have_next,
    .set_next = set_next,
};

void lesson_of_endgames(Lesson *lesson, Document *document, size_t first)
{
    *lesson = lesson_new(&COURSE, memory_new(1, sizeof(size_t)), document);
    set_endgame(lesson, first);
}

/* A store that cannot be read is reported when there is something to keep in it. */
void endgames_find_mastered(bool *is_mastered)
{
    StringTable marks = {0};
    Error ignored;
    Sql *sql = progress_begin_reading(&ignored);
    progress_end(sql, sql != NULL && marks_read(sql, MARK_ENDING, &marks, &ignored), &ignored);
    for (size_t i = 0; i < ENDGAME_COUNT; i++) {
        StringId id = 0;
        is_mastered[i] = intern_find(&marks, slice_of(mark_of(i).text), &id);
    }
    intern_free(&marks);
}
