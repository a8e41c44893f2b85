/* Arrows and marked squares. */
#include "app/command.h"
#include "chess/names.h"

enum { SQUARE_LENGTH = 2 };

static bool read_ink(Slice word, Ink *ink, Error *error)
{
    return ink_from_name(word, ink) ||
           FAIL(error, "'%.*s' is not a colour: use green, red, yellow or blue", SLICE_ARGS(word));
}

static Square take_square(Slice *text)
{
    if (text->length < SQUARE_LENGTH) {
        return NO_SQUARE;
    }
    Square square = square_from_name((Slice){text->data, SQUARE_LENGTH});
    *text = slice_drop(*text, SQUARE_LENGTH);
    return square;
}

static bool toggle(App *app, Square from, Square to, Slice colour, Error *error)
{
    Document *document = &app->file->document;
    Drawing drawing = {app->sketch.ink, from, to};
    if (colour.length > 0 && !read_ink(colour, &drawing.ink, error)) {
        return false;
    }
    embedded_toggle_drawing(document_edit(document), document->node, drawing);
    return true;
}

static bool run_arrow_between(App *app, Slice arguments, Error *error)
{
    Slice squares = slice_take_word(&arguments);
    Square from = take_square(&squares);
    slice_take_prefix(&squares, "-");
    Square to = square_from_name(squares);
    if (from == NO_SQUARE || to == NO_SQUARE || from == to) {
        return FAIL(error, "`arrow` takes two squares, as in `arrow e2e4` or `arrow e2e4 red`");
    }
    return toggle(app, from, to, arguments, error);
}

static bool run_mark(App *app, Slice arguments, Error *error)
{
    Square square = square_from_name(slice_take_word(&arguments));
    if (square == NO_SQUARE) {
        return FAIL(error, "`mark` takes a square, as in `mark e4` or `mark e4 red`");
    }
    return toggle(app, square, square, arguments, error);
}

static bool run_erase(App *app, Slice arguments UNUSED, Error *error UNUSED)
{
    Document *document = &app->file->document;
    Drawings drawings;
    embedded_drawings(&document->game, document->node, &drawings);
    if (drawings.count == 0) {
        app_say(app, MESSAGE_NOTE, "There are no arrows or marks here.");
    } else {
        embedded_erase_drawings(document_edit(document), document->node);
    }
    return true;
}

static bool run_ink(App *app, Slice arguments, Error *error)
{
    Ink ink = (Ink)((app->sketch.ink + 1) % INK_COUNT);
    if (arguments.length > 0 && !read_ink(arguments, &ink, error)) {
        return false;
    }
    app->sketch.ink = ink;
    app_say(app, MESSAGE_NOTE, "Arrows and marks will be %s.", ink_name(ink));
    return true;
}

static bool run_sketch(App *app, Slice arguments UNUSED, Error *error)
{
    app->hides_cursor = false;
    Sketch *sketch = &app->sketch;
    app->in_hand = NO_SQUARE;
    if (app->focus != FOCUS_BOARD) {
        app->focus = FOCUS_BOARD;
        app_say(app, MESSAGE_NOTE, "Move the cursor to where the arrow starts, and press again.");
        return true;
    }

    sketch->is_started = !sketch->is_started;
    if (sketch->is_started) {
        sketch->from = app->cursor;
        return true;
    }
    return toggle(app, sketch->from, app->cursor, slice_of(""), error);
}

/* clang-format off */
const Command ARROWS_COMMANDS[] = {
    {"arrow", "SQUARES [COLOUR]", "", GROUP_EDIT, EDITS, run_arrow_between,
     "Draw an arrow such as e2e4, or remove it"},
    {"mark", "SQUARE [COLOUR]", "", GROUP_EDIT, EDITS, run_mark,
     "Mark a square, or remove its mark"},
    {"sketch", "", "w", GROUP_EDIT, EDITS | SCREEN_ONLY, run_sketch,
     "Start or end an arrow at the cursor; twice marks"},
    {"ink", "[green|red|yellow|blue]", "W", GROUP_EDIT, 0, run_ink,
     "Change the colour of new arrows and marks"},
    {"erase", "", "X", GROUP_EDIT, EDITS, run_erase,
     "Remove this position's arrows and marks"},
    {0},
};
/* clang-format on */
