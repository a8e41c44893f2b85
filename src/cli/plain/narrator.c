/* The position as plain mode shows it: a diagram, or words. */
#include "cli/plain/narrator.h"

#include "app/play/play.h"
#include "app/play/timing.h"
#include "app/train/state.h"
#include "draw/describe.h"
#include "draw/diagram.h"
#include "game/embedded.h"
#include "game/line.h"

static void write_board(App *app)
{
    const Document *document = &app->file->document;
    diagram_write(&document->position, app->flipped, app_notation(app), &app->output);
    if (document->node != ROOT_NODE) {
        buffer_printf(&app->output, "After %s. ",
                      line_numbered_move(&document->game, document->node, app_language(app)).text);
    }
}

static bool was_made_in(const Game *game, NodeId move, const Position *position)
{
    if (move == ROOT_NODE) {
        return false;
    }
    Position before = line_position(game, game_node(game, move)->parent);
    return position_repeats(&before, position);
}

/* A listener needs the whole position only where no single move explains it. */
static void write_words(App *app, const Position *previous)
{
    const Document *document = &app->file->document;
    const Game *game = &document->game;
    NodeId first = document->node;
    if (first != ROOT_NODE && app_training(app)->is_running &&
        was_made_in(game, game_node(game, first)->parent, previous)) {
        first = game_node(game, first)->parent; /* the reply comes with the move */
        describe_move(game, first, &app->output);
    }
    if (document->node != ROOT_NODE) {
        describe_move(game, document->node, &app->output);
    }
    if (!was_made_in(game, first, previous)) {
        describe_position(&document->position, &app->output);
    }
}

/* Scores and times are said in words instead, and a review's mark is for the next review. */
static void write_comment(App *app)
{
    Slice rest =
        slice_of(game_comment(&app->file->document.game, app->file->document.node, COMMENT_AFTER));
    Buffer kept = {0};
    while (rest.length > 0) {
        Slice name;
        Slice value;
        Slice piece = slice_trim(embedded_take_piece(&rest, &name, &value));
        if (piece.length > 0 && !slice_is(name, "eval") && !slice_is(name, "clk") &&
            !slice_is(name, "review")) {
            buffer_printf(&kept, "%s%.*s", kept.length > 0 ? " " : "", SLICE_ARGS(piece));
        }
    }
    if (kept.length > 0) {
        buffer_printf(&app->output, "{%s} ", buffer_text(&kept));
    }
    buffer_free(&kept);
}

static void write_figures(App *app)
{
    Evaluation score;
    if (embedded_evaluation(&app->file->document.game, app->file->document.node, &score)) {
        buffer_printf(&app->output, "Score %s. ", evaluation_format(score).text);
    }
    size_t start = app->output.length;
    timing_describe(app, &app->output);
    buffer_add(&app->output, app->output.length > start ? ". " : "");
}

void narrator_tell(Narrator *narrator, App *app)
{
    const Document *document = &app->file->document;
    if (app->options.describe) {
        write_words(app, &narrator->position);
    } else {
        write_board(app);
    }
    narrator->position = document->position;
    narrator->file = app->file;
    narrator->game = document->id;
    narrator->flipped = app->flipped;

    write_comment(app);
    write_figures(app);
    play_describe(app, &app->output);
    buffer_add_char(&app->output, '\n');
    if (slice_ends_with(slice_trim(buffer_slice(&app->output)), buffer_text(&app->message))) {
        buffer_clear(&app->message); /* the end of the game has just been said */
    }
}

void narrator_tell_if_changed(Narrator *narrator, App *app)
{
    if (!position_repeats(&narrator->position, &app->file->document.position) ||
        narrator->file != app->file || narrator->game != app->file->document.id ||
        narrator->flipped != app->flipped) {
        narrator_tell(narrator, app);
    }
}
