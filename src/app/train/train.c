/* The `train` command. */
#include <limits.h>
#include <stdlib.h>

#include "app/command.h"
#include "app/play/opponent.h"
#include "app/repertoire/shown.h"
#include "app/train/answers.h"
#include "app/train/mode.h"
#include "app/train/shelving.h"
#include "app/train/state.h"
#include "app/train/training.h"
#include "base/fold.h"
#include "base/memory.h"
#include "game/tags.h"
#include "train/endgames.h"
#include "train/lesson/courses.h"

static const char *const KIND_NAMES[] = {
    [DRILL_REPERTOIRE] = "repertoire",
    [DRILL_GAME] = "game",
    [DRILL_PUZZLE] = "puzzles",
    [DRILL_MISTAKES] = "mistakes",
};

static bool begin(App *app, Lesson *lesson, bool is_set)
{
    if (!is_set) {
        lesson_free(lesson);
        return false;
    }
    app->mode = &TRAINING_MODE;
    training_begin(app, *lesson);
    return true;
}

static bool read_word(Slice word, LessonRequest *request, Error *error)
{
    if (color_from_name(word, &request->side)) {
        request->has_side = true;
        return true;
    }
    for (size_t kind = 0; kind < COUNT_OF(KIND_NAMES); kind++) {
        if (slice_is_ignoring_case(word, KIND_NAMES[kind])) {
            request->is_kind_named = true;
            request->kind = (DrillKind)kind;
            return true;
        }
    }
    return FAIL(error, "`train` takes white or black, and mistakes, repertoire, game or puzzles; "
                       "or due, rated, endgames, add or remove");
}

static bool read_request(Slice words, LessonRequest *request, Error *error)
{
    while (words.length > 0) {
        if (!read_word(slice_take_word(&words), request, error)) {
            return false;
        }
    }
    return true;
}

static void choose_side(const App *app, LessonRequest *request)
{
    if (request->kind == DRILL_MISTAKES) {
        request->has_side = opponent_find_user(app, &request->side);
    } else if (request->kind != DRILL_PUZZLE && app->flipped) {
        request->has_side = true;
        request->side = BLACK;
    } else if (request->kind != DRILL_PUZZLE) {
        request->has_side = repertoire_find_side(app, &request->side);
    }
}

/* In a script a filter has never narrowed the puzzles of a PGN or EPD file. */
static const Filter *puzzle_filter(const App *app)
{
    bool is_rated = game_tag(&app->file->document.game, "Rating") != NULL;
    return app->front_end != FRONT_SCRIPT || is_rated ? &app->file->list.selection.filter : NULL;
}

static void complete_request(const App *app, LessonRequest *request)
{
    const Document *document = &app->file->document;
    bool is_added = repertoire_entry_of(app, app->file) != NULL;
    if (!request->is_kind_named) {
        request->kind = is_added ? DRILL_REPERTOIRE : drill_kind_of(&document->game);
    }
    if (!request->has_side) {
        choose_side(app, request);
    }
    if (request->kind == DRILL_REPERTOIRE) {
        request->repertoire =
            repertoire_shown(app, request->has_side ? request->side : document->position.turn);
    }
    request->filter = puzzle_filter(app);
}

static bool train_shown(App *app, LessonRequest request, Error *error)
{
    Document *document = &app->file->document;
    Lesson lesson;
    if (!app_check_editable(app, error)) {
        return false;
    }
    complete_request(app, &request);
    if (request.kind == DRILL_PUZZLE) {
        return begin(app, &lesson, lesson_of_puzzles(&lesson, document, request, error));
    }
    Schedule schedule = {0};
    if (request.kind == DRILL_REPERTOIRE && repertoire_entry_of(app, app->file) != NULL &&
        !repertoire_load_schedule(app, &schedule, error)) {
        schedule_free(&schedule);
        return false;
    }
    return begin(app, &lesson, lesson_of_game(&lesson, document, request, &schedule, error));
}

static void tell_of_nothing_due(App *app, const Schedule *schedule)
{
    Buffer outlook = {0};
    schedule_write_outlook(schedule, &outlook);
    app_say(app, MESSAGE_NEWS, "Nothing is due. %s", buffer_text(&outlook));
    buffer_free(&outlook);
}

static bool train_due(App *app, Slice arguments, Error *error)
{
    if (arguments.length > 0) {
        return FAIL(error, "`train due` takes nothing more");
    }
    Schedule schedule;
    Lesson lesson;
    bool is_well = repertoire_load_schedule(app, &schedule, error);
    Buffer problems = buffer_clone(&schedule.problems);
    if (is_well && schedule_count_asked(&schedule) == 0) {
        tell_of_nothing_due(app, &schedule);
    } else if (is_well) {
        is_well = begin(app, &lesson,
                        lesson_of_schedule(&lesson, &app->file->document, &schedule, error));
    }
    if (problems.length > 0) {
        app_say_first(app, MESSAGE_NEWS, buffer_text(&problems));
    }
    buffer_free(&problems);
    schedule_free(&schedule);
    return is_well;
}

static bool train_rated(App *app, Slice theme, Error *error)
{
    Lesson lesson;
    return begin(app, &lesson,
                 lesson_of_rated_puzzles(&lesson, &app->file->document,
                                         &app->file->list.selection.filter, theme, error));
}

static void list_endgames(Menu *menu, const bool *is_mastered, size_t selected)
{
    menu_open(menu, "Ending");
    menu->kind = MENU_SEARCH;
    for (size_t i = 0; i < ENDGAME_COUNT; i++) {
        MenuItem *item = menu_add(menu, NO_KEY, ENDGAMES[i].name, "train endgames %zu", i + 1);
        Buffer note = {0};
        buffer_printf(&note, "%s%s", ENDGAMES[i].goal == GOAL_WIN ? "win" : "hold",
                      is_mastered[i] ? ", done" : "");
        item->note = buffer_release(&note);
        item->group = ENDGAMES[i].group;
    }
    menu->selected = selected;
}

/* By its number or a part of its name. */
static bool find_endgame(Slice name, size_t *index, Error *error)
{
    int number = 0;
    if (slice_to_int(name, 1, (int)ENDGAME_COUNT, &number)) {
        *index = (size_t)number - 1;
        return true;
    }
    char *folded = fold_clone(name);
    for (*index = 0; *index < ENDGAME_COUNT && !fold_contains(ENDGAMES[*index].name, folded);) {
        ++*index;
    }
    free(folded);
    return *index < ENDGAME_COUNT ||
           FAIL(error, "`train endgames` takes a number from 1 to %zu, or a name such as Lucena",
                ENDGAME_COUNT);
}

static bool train_endgames(App *app, Slice name, Error *error)
{
    bool *is_mastered = memory_new(ENDGAME_COUNT, sizeof(bool));
    endgames_find_mastered(is_mastered);
    size_t first = 0;
    while (first < ENDGAME_COUNT && is_mastered[first]) {
        first++;
    }
    first = first < ENDGAME_COUNT ? first : 0;

    bool is_well = name.length == 0 || find_endgame(name, &first, error);
    if (name.length == 0 && app->front_end == FRONT_SCREEN) {
        list_endgames(&app->menu, is_mastered, first);
    } else if (is_well) {
        Lesson lesson;
        lesson_of_endgames(&lesson, &app->file->document, first);
        begin(app, &lesson, true);
    }
    free(is_mastered);
    return is_well;
}

static bool drop_exercise(App *app, const Exercise *exercise, Error *error)
{
    if (!exercises_remove(exercise, error)) {
        return false;
    }
    lesson_drop_drill(&app_training(app)->lesson);
    training_go_on(app);
    app_say_first(app, MESSAGE_NEWS, "That position will not be asked again.");
    return true;
}

static bool stop(App *app, Error *error)
{
    if (!app_training(app)->is_running) {
        return FAIL(error, "no training is running");
    }
    training_end(app);
    return true;
}

static CommandHandler *handler_for(Slice word)
{
    static const struct {
        const char *word;
        CommandHandler *handler;
    } HANDLERS[] = {{"add", shelving_add},
                    {"remove", shelving_remove},
                    {"due", train_due},
                    {"rated", train_rated},
                    {"endgames", train_endgames}};
    for (size_t i = 0; i < COUNT_OF(HANDLERS); i++) {
        if (slice_is_ignoring_case(word, HANDLERS[i].word)) {
            return HANDLERS[i].handler;
        }
    }
    return NULL;
}

static bool run_train(App *app, Slice arguments, Error *error)
{
    training_settle_move(app);
    Training *training = app_training(app);
    const Exercise *exercise = training->is_running ? lesson_exercise(&training->lesson) : NULL;
    if (slice_is(arguments, "stop")) {
        return stop(app, error);
    }
    if (slice_is(arguments, "remove") && training->is_running) {
        return exercise != NULL
                   ? drop_exercise(app, exercise, error)
                   : FAIL(error,
                          "in training, `train remove` drops a puzzle or mistake that is due");
    }

    Slice rest = arguments;
    CommandHandler *handler = handler_for(slice_take_word(&rest));
    LessonRequest request = {0};
    if (handler == NULL && !read_request(arguments, &request, error)) {
        return false;
    }
    if (training->is_running) {
        training_end(app);
    }
    if (handler != NULL) {
        return handler(app, rest, error);
    }
    bool has_begun = train_shown(app, request, error);
    if (has_begun && app->front_end != FRONT_SCRIPT && !repertoire_check_store(app, error)) {
        app_complain(app, error);
    }
    return has_begun;
}

/* clang-format off */
const Command TRAIN_COMMANDS[] = {
    {"train", "[due|rated|endgames|mistakes|white|black|add|remove] [KIND]", "", GROUP_PLAY,
     IN_TRAINING | GIVES_HELP, run_train, "Drill what is due: repertoires, puzzles, endings"},
    {0},
};
/* clang-format on */
