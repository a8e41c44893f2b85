/* A newcomer's first screen. */
#include "tui/views/welcome.h"

#include "base/memory.h"

enum { FIRST_ROW = 2, LEAST_WIDTH = 32, KEY_COLUMNS = 8 };

static const struct {
    const char *command;
    const char *action;
} WAYS[] = {
    {"new-game", "choose an opponent"},
    {"open", "read a PGN file"},
    {"help", "see every key"},
};

static const char *const ADVICE[] = {"Move with the arrows or the", "mouse, or just type a move."};

static bool is_untouched(const App *app)
{
    const Document *document = &app->file->document;
    return document->database->name == NULL && document->history.count == 0 &&
           game_is_blank(&document->game) && app->mode == NULL;
}

void view_welcome_draw(const App *app, const Canvas *canvas, Rect rect)
{
    int rows = FIRST_ROW + (int)(COUNT_OF(ADVICE) + 1 + COUNT_OF(WAYS));
    if (!is_untouched(app) || rect.width < LEAST_WIDTH || rect.height < rows) {
        return;
    }

    int row = FIRST_ROW;
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++) {
        Pen pen = pen_at(canvas, rect, row++);
        pen_printf(&pen, ROLE_QUIET, "   %s", ADVICE[i]);
    }
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Key key = keymap_key(&app->keymap, WAYS[i].command);
        if (key != NO_KEY) {
            Pen pen = pen_at(canvas, rect, ++row);
            pen_printf(&pen, ROLE_ACCENT, "   %-*s", KEY_COLUMNS, name_of_key(key).text);
            pen_write(&pen, ROLE_QUIET, WAYS[i].action);
        }
    }
}
