/* The position as plain mode shows it: a diagram, or words. */
#include "cli/narrator.h"

#include "app/describe.h"
#include "app/play.h"
#include "game/line.h"
#include "pgn/diagram.h"

static void write_board(App *app)
{
    const Document *document = &app->document;
    diagram_write(&document->position, app->flipped, app_notation(app), &app->output);
    if (document->node != ROOT_NODE) {
        buffer_printf(&app->output, "After %s. ",
                      line_numbered_move(&document->game, document->node, app_language(app)).text);
    }
}

/* A listener needs the whole position only where no single move explains it. */
static void write_words(App *app, const Position *previous)
{
    const Document *document = &app->document;
    bool is_one_move_on = false;
    if (document->node != ROOT_NODE) {
        Position before = line_position(&document->game, document_node(document)->parent);
        is_one_move_on = position_repeats(&before, previous);
        describe_move(&document->game, document->node, &app->output);
    }
    if (!is_one_move_on) {
        describe_position(&document->position, &app->output);
    }
}

void narrator_tell(Narrator *narrator, App *app)
{
    const Document *document = &app->document;
    const char *comment = game_comment(&document->game, document->node, COMMENT_AFTER);
    if (app->options.describe) {
        write_words(app, &narrator->position);
    } else {
        write_board(app);
    }
    narrator->position = document->position;
    narrator->game = document->id;
    narrator->flipped = app->flipped;

    if (comment[0] != '\0') {
        buffer_printf(&app->output, "{%s} ", comment);
    }

    if (timing_applies(app)) {
        timing_describe(app, &app->output);
        buffer_add(&app->output, ". ");
    }
    play_describe(app, &app->output);
    buffer_add_char(&app->output, '\n');
    if (slice_ends_with(slice_trim(buffer_slice(&app->output)), buffer_text(&app->message))) {
        buffer_clear(&app->message); /* the end of the game has just been said */
    }
}

void narrator_tell_if_changed(Narrator *narrator, App *app)
{
    if (!position_repeats(&narrator->position, &app->document.position) ||
        narrator->game != app->document.id || narrator->flipped != app->flipped) {
        narrator_tell(narrator, app);
    }
}
