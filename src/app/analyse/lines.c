/* Playing through a mistake's lines. Only the picture of the board changes, so the game and the
 * place in it are as they were when anything else is done. */
#include "app/analyse/lines.h"

#include "app/command.h"
#include "app/task.h"
#include "base/clamp.h"
#include "game/line.h"
#include "review/notes.h"
#include "review/reason_note.h"
#include "review/sentence.h"

typedef struct {
    NodeId from; /* the move that it follows */
    Position start;
    EngineLine line;
} ShownLine;

/* A zeroed Preview shows nothing. */
typedef struct {
    bool is_shown;
    LineKind kind;
    size_t plies; /* that have been played */
    Buffer caption;
} Preview;

static const struct {
    const char *command;
    const char *title;
    Ink ink;
} KINDS[] = {
    [LINE_BETTER] = {"better", "Better", INK_GREEN},
    [LINE_REFUTATION] = {"refutation", "Refutation", INK_RED},
};

static void free_state(void *state)
{
    buffer_free(&((Preview *)state)->caption);
}

static Preview *app_preview(const App *app)
{
    static const StateType TYPE = {sizeof(Preview), free_state};
    return state_get(app->states, &TYPE);
}

static ShownLine better_line(const Game *game, NodeId mistake)
{
    ShownLine shown = {0};
    for (NodeId node = review_better_line(game, mistake);
         node != NO_NODE && shown.line.length < LONGEST_ENGINE_LINE;
         node = game_node(game, node)->child) {
        shown.line.moves[shown.line.length++] = game_node(game, node)->move;
    }
    if (shown.line.length > 0) {
        shown.from = game_node(game, mistake)->parent;
        shown.start = line_position(game, shown.from);
    }
    return shown;
}

/* With no moves where there is none, or where it would help the user to a move. */
static ShownLine line_here(const App *app, LineKind kind)
{
    const Document *document = &app->file->document;
    const Game *game = &document->game;
    if (app->mode != NULL || app->is_playing_online || document->node == ROOT_NODE ||
        review_fault_of(game, document->node) == FAULT_NONE) {
        return (ShownLine){0};
    }
    if (kind == LINE_BETTER) {
        return better_line(game, document->node);
    }
    return (ShownLine){document->node, document->position,
                       reason_note_refutation(game, document->node, &document->position)};
}

bool lines_has(const App *app, LineKind kind)
{
    return line_here(app, kind).line.length > 0;
}

bool lines_is_playing(const App *app)
{
    return app_preview(app)->is_shown;
}

bool lines_copy_game(const App *app, Game *game, NodeId *end)
{
    const Preview *preview = app_preview(app);
    ShownLine shown = line_here(app, preview->kind);
    if (!preview->is_shown || preview->plies > shown.line.length) {
        return false;
    }
    *game = game_clone(&app->file->document.game);
    *end = shown.from;
    for (size_t ply = 0; ply < preview->plies; ply++) {
        *end = game_add_move(game, *end, shown.line.moves[ply]);
    }
    return true;
}

static void draw_preview(const Game *game, NodeId end, Scene *scene)
{
    Position position = line_position(game, end);
    Scene preview = scene_at(game, end, &position, false);
    preview.flipped = scene->flipped;
    preview.coords = scene->coords;
    *scene = preview;
}

void lines_draw(const App *app, Scene *scene)
{
    Game game;
    NodeId end = ROOT_NODE;
    if (lines_copy_game(app, &game, &end)) {
        draw_preview(&game, end, scene);
        game_free(&game);
        return;
    }
    for (LineKind kind = LINE_BETTER; kind <= LINE_REFUTATION; kind++) {
        scene_add_move(scene, line_here(app, kind).line.moves[0], KINDS[kind].ink);
    }
}

static void say_line(App *app, LineKind kind, const ShownLine *shown, size_t plies)
{
    app_say(app, MESSAGE_NEWS, "%s: %s", KINDS[kind].title, plies == 0 ? "before " : "");
    sentence_add_moves(&shown->start, &shown->line, plies == 0 ? 1 : plies, app_language(app),
                       &app->message);
    buffer_add_char(&app->message, '.');
}

static void say_keys(App *app, LineKind kind, bool has_more)
{
    Key next = keymap_key(&app->keymap, KINDS[kind].command);
    Key cancel = keymap_key(&app->keymap, "cancel");
    if (has_more && next != NO_KEY) {
        buffer_printf(&app->message, " %s goes on.", name_of_key(next).text);
    }
    if (cancel != NO_KEY) {
        buffer_printf(&app->message, " %s returns to the game.", name_of_key(cancel).text);
    }
}

static void show_ply(App *app, LineKind kind, const ShownLine *shown, size_t plies)
{
    Preview *preview = app_preview(app);
    preview->is_shown = true;
    preview->kind = kind;
    preview->plies = plies;
    app->in_hand = NO_SQUARE;
    say_line(app, kind, shown, plies);
    say_keys(app, kind, plies < shown->line.length);
    buffer_clear(&preview->caption);
    buffer_add_slice(&preview->caption, buffer_slice(&app->message));
}

void lines_step(App *app, int plies)
{
    const Preview *preview = app_preview(app);
    ShownLine shown = line_here(app, preview->kind);
    int played = (int)preview->plies;
    int target = played + larger(-played, smaller(plies, (int)shown.line.length - played));
    if (shown.line.length > 0) {
        show_ply(app, preview->kind, &shown, (size_t)target);
    }
}

/* After the last move comes the game again. */
static void step(App *app, LineKind kind, const ShownLine *shown)
{
    Preview *preview = app_preview(app);
    size_t plies = preview->is_shown && preview->kind == kind ? preview->plies + 1 : 1;
    if (plies <= shown->line.length) {
        show_ply(app, kind, shown, plies);
    } else {
        preview->is_shown = false;
    }
}

static bool show_line(App *app, LineKind kind, Error *error)
{
    ShownLine shown = line_here(app, kind);
    if (shown.line.length == 0) {
        return kind == LINE_BETTER ? FAIL(error, "no review has given this move a better line")
                                   : FAIL(error, "no review has given this move a refutation");
    }
    if (app->front_end == FRONT_SCREEN) {
        step(app, kind, &shown);
    } else {
        say_line(app, kind, &shown, shown.line.length);
    }
    return true;
}

static bool run_better(App *app, Slice arguments UNUSED, Error *error)
{
    return show_line(app, LINE_BETTER, error);
}

static bool run_refutation(App *app, Slice arguments UNUSED, Error *error)
{
    return show_line(app, LINE_REFUTATION, error);
}

/* The board shows a position that is not the game's only while the status line says so. */
static void end_without_caption(App *app)
{
    Preview *preview = app_preview(app);
    if (!slice_same(buffer_slice(&preview->caption), buffer_slice(&app->message))) {
        preview->is_shown = false;
    }
}

static void tick(App *app, Milliseconds now UNUSED)
{
    end_without_caption(app);
}

/* So that `cancel` ends nothing else along with it. */
static bool interrupt(App *app)
{
    bool was_shown = lines_is_playing(app);
    app_preview(app)->is_shown = false;
    return was_shown;
}

const Task LINES_TASK = {
    .tick = tick, .interrupt = interrupt, .after_command = end_without_caption};

/* clang-format off */
const Command LINES_COMMANDS[] = {
    {"refutation", "", "&", GROUP_MOVE_ABOUT, GIVES_HELP, run_refutation,
     "At a mistake, play through what punishes it"},
    {"better", "", "|", GROUP_MOVE_ABOUT, GIVES_HELP, run_better,
     "At a mistake, play through the better line"},
    {0},
};
/* clang-format on */
