/* What the board cannot show of a position, each beside the key that changes it. */
#include "tui/views/setup.h"

#include "app/command.h"
#include "app/edit/paste.h"
#include "app/edit/position_editor.h"
#include "base/ascii.h"
#include "chess/setup_edit.h"
#include "tui/board/board.h"
#include "tui/board/mouse.h"
#include "tui/views/status.h"

enum { KEY_COLUMNS = 7, ROOMY_ROWS = 16, ROOMY_COLUMNS = 23 };

typedef struct {
    const Canvas *canvas;
    Rect rect;
    int row;
} Panel;

static const char *fitting(const Panel *panel, const char *words, const char *brief)
{
    return panel->rect.width >= ROOMY_COLUMNS ? words : brief;
}

static Pen add_row(Panel *panel, const char *keys, const char *text)
{
    Pen pen = pen_at(panel->canvas, panel->rect, panel->row++);
    pen_printf(&pen, ROLE_ACCENT, "%-*s", KEY_COLUMNS, keys);
    pen_write(&pen, ROLE_TEXT, text);
    return pen;
}

static void add_gap(Panel *panel)
{
    panel->row += panel->rect.height >= ROOMY_ROWS;
}

static void add_pieces(Panel *panel, Color color, Language language)
{
    char letters[PIECE_TYPE_COUNT + 1] = {0};
    for (PieceType type = PAWN; type <= KING; type++) {
        char letter = piece_letter(type, language);
        letters[KING - type] = (char)(color == WHITE ? letter : ascii_to_lower(letter));
    }
    Pen pen = add_row(panel, letters, color == WHITE ? "white" : "black");
    pen_write(&pen, ROLE_TEXT, fitting(panel, " piece", ""));
}

static void add_castling(Panel *panel, const Setup *setup, Color color)
{
    bool kingside = setup_may_castle(setup, color, KINGSIDE);
    bool queenside = setup_may_castle(setup, color, QUEENSIDE);
    Pen pen = add_row(panel, color == WHITE ? "1 2" : "3 4", fitting(panel, color_name(color), ""));
    pen_write(&pen, ROLE_STRONG, kingside ? fitting(panel, " O-O", "OO ") : "");
    pen_write(&pen, ROLE_STRONG, queenside ? fitting(panel, " O-O-O", "OOO") : "");
    pen_write(&pen, ROLE_QUIET,
              kingside || queenside ? "" : fitting(panel, " cannot castle", "no O-O"));
}

static void add_turn(Panel *panel, const char *side)
{
    Pen pen = add_row(panel, "Tab", "");
    pen_write(&pen, ROLE_STRONG, side);
    pen_write(&pen, ROLE_TEXT, fitting(panel, " to move", ""));
}

static void add_rights(Panel *panel, const Setup *setup)
{
    add_castling(panel, setup, WHITE);
    add_castling(panel, setup, BLACK);
    bool has_square = setup->en_passant != NO_SQUARE;
    Pen pen = add_row(panel, "5",
                      has_square ? fitting(panel, "en passant ", "ep ")
                                 : fitting(panel, "no en passant", "no ep"));
    pen_write(&pen, ROLE_STRONG, has_square ? square_name(setup->en_passant) : "");
}

static void draw_panel(const App *app, const Canvas *canvas, const Layout *layout)
{
    const Setup *setup = position_editor_setup(app);
    Panel panel = {canvas, layout->side, 1};
    bool asks_turn = false;
    bool is_pattern = position_editor_has_pattern(app, &asks_turn);
    draw_heading(canvas, layout->side, ROLE_ACCENT,
                 is_pattern ? fitting(&panel, "Search for a pattern", "Pattern")
                            : fitting(&panel, "Set up a position", "Set up"));
    add_row(&panel, "Arrows", fitting(&panel, "choose a square", "square"));
    add_pieces(&panel, WHITE, app_language(app));
    add_pieces(&panel, BLACK, app_language(app));
    add_row(&panel, "Space", fitting(&panel, "move a piece", "move"));
    add_row(&panel, "Delete", fitting(&panel, "remove it", "remove"));
    add_row(&panel, "0", fitting(&panel, "empty board", "empty"));
    add_row(&panel, "i",
            is_pattern ? fitting(&panel, "game's position", "game's")
                       : fitting(&panel, "first position", "reset"));
    add_gap(&panel);

    add_turn(&panel, is_pattern && !asks_turn ? "Either" : color_name(setup->turn));
    if (!is_pattern) {
        add_rights(&panel, setup);
    }
}

static void draw_hints(const App *app, const Canvas *canvas, const Layout *layout)
{
    bool is_holding = app->in_hand != NO_SQUARE;
    Pen pen = pen_at(canvas, layout->keys, 0);
    view_key_hint(&pen, "Enter", is_holding ? "put down" : "done");
    view_bound_key_hint(app, &pen, "cancel", is_holding ? "put back" : "cancel");
    view_bound_key_hint(app, &pen, "undo", "undo");
    view_bound_key_hint(app, &pen, "flip", "flip");
    view_bound_key_hint(app, &pen, "prompt", "command");
    view_bound_key_hint(app, &pen, "help", "help");
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    view_board_draw(app, canvas, layout);
    draw_panel(app, canvas, layout);
    view_status_draw(app, canvas, layout);
}

static bool is_open(const App *app)
{
    return position_editor_setup(app) != NULL;
}

const View SETUP_VIEW = {.is_open = is_open,
                         .draw = draw,
                         .draw_hints = draw_hints,
                         .key = command_press,
                         .mouse = board_use_mouse,
                         .paste = paste_text};
