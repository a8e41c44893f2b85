/* The pager. */
#include "tui/views/pager.h"

#include <limits.h>
#include <stdlib.h>

#include "base/fold.h"
#include "tui/views/status.h"

/* Open while it has text. A zeroed Pager is closed. */
typedef struct {
    Buffer text;
    int first_row;
    int pages_to_turn; /* in the next frame, which knows how long a page is */
    bool is_searching; /* keys go into `query` */
    Buffer query;      /* only lines that have it are shown */
} Pager;

static void free_pager(void *pager)
{
    buffer_free(&((Pager *)pager)->text);
    buffer_free(&((Pager *)pager)->query);
}

static Pager *app_pager(const App *app)
{
    static const StateType TYPE = {sizeof(Pager), free_pager};
    return state_get(app->states, &TYPE);
}

void view_pager_show(App *app, Slice text)
{
    buffer_add_slice(&app_pager(app)->text, text);
}

static bool is_open(const App *app)
{
    return app_pager(app)->text.length > 0;
}

static void close_pager(App *app)
{
    free_pager(app_pager(app));
    *app_pager(app) = (Pager){0};
}

/* In help, an entry is indented, and two spaces part its name from what it says. */
static Slice take_entry_name(Slice *line)
{
    Slice rest = *line;
    if (!slice_take_prefix(&rest, "  ") || slice_starts_with(rest, " ")) {
        return (Slice){line->data, 0};
    }
    while (rest.length > 0 && !slice_starts_with(rest, "  ")) {
        rest = slice_drop(rest, 1);
    }
    Slice name = slice_between(line->data, rest.length > 0 ? slice_trim(rest).data : line->data);
    *line = slice_drop(*line, name.length);
    return name;
}

static bool is_shown(const Pager *pager, Slice line)
{
    if (pager->query.length == 0) {
        return true;
    }
    char *text = slice_clone(line);
    char *query = fold_clone(buffer_slice(&pager->query));
    bool has_query = fold_contains(text, query);
    free(query);
    free(text);
    return has_query;
}

/* Draws the rows that fall inside `body`, and returns how many the whole text has. */
static int draw_text(const Pager *pager, const Canvas *canvas, Rect body)
{
    int row = 0;
    for (Slice text = buffer_slice(&pager->text); text.length > 0;) {
        Slice line = slice_take_until(&text, '\n');
        if (!is_shown(pager, line)) {
            continue;
        }
        Slice after_name = text;
        bool is_heading =
            line.length > 0 && line.data[0] != ' ' && take_entry_name(&after_name).length > 0;
        Slice name = take_entry_name(&line);
        int indent = smaller((int)text_width(name), body.width / 2);

        Pen pen = pen_at(canvas, body, row - pager->first_row);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_ACCENT], name);
        row += (int)text_width(name) > indent;
        do {
            pen = pen_at(canvas, body, row++ - pager->first_row);
            pen.column += indent;
            pen_write_styled(&pen, canvas->theme->roles[is_heading ? ROLE_STRONG : ROLE_TEXT],
                             text_take_line(&line, (size_t)(body.width - indent)));
        } while (line.length > 0);
    }
    return row;
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Pager *pager = app_pager(app);
    Rect body = {0, 1, layout->whole.width - 1, layout->keys.top - 1};
    int total = draw_text(pager, canvas, (Rect){0, 0, body.width, 0});
    pager->first_row += pager->pages_to_turn * (body.height - 1);
    pager->pages_to_turn = 0;
    pager->first_row = larger(smaller(pager->first_row, total - body.height), 0);
    draw_text(pager, canvas, body);
    body.width++;
    draw_scroll_bar(canvas, body, (size_t)pager->first_row, (size_t)total);

    Pen keys = pen_at(canvas, layout->keys, 0);
    if (pager->is_searching) {
        pen_printf(&keys, ROLE_STRONG, " Search: %s", buffer_text(&pager->query));
        pen_write(&keys, ROLE_SELECTED, " ");
        view_key_hint(&keys, "Esc", total > 0 ? "show all" : "show all; no line has that");
        return;
    }
    view_key_hint(&keys, "Esc", "close");
    view_key_hint(&keys, "/", "search");
    if (total > body.height) {
        view_key_hint(&keys, "Space", "more");
        view_key_hint(&keys, draw_symbol(canvas, "↑↓", "Up Down"), "scroll");
    }
}

/* False for a key that scrolls. */
static bool edit_query(Pager *pager, Key key)
{
    Buffer *query = &pager->query;
    if (key >= UP_KEY) {
        return false;
    }
    if (key == BACKSPACE_KEY && query->length > 0) {
        buffer_truncate(query, utf8_without_last(buffer_slice(query)).length);
    } else if (key == BACKSPACE_KEY || key == ESCAPE_KEY || key == CONTROL_KEY('C')) {
        buffer_clear(query);
        pager->is_searching = false;
    } else if (key >= ' ') {
        utf8_add(query, key);
    }
    pager->first_row = 0;
    return true;
}

static void press(App *app, Key key)
{
    Pager *pager = app_pager(app);
    if (pager->is_searching && edit_query(pager, key)) {
        return;
    }
    key = keymap_as_arrow(&app->keymap, key);
    switch (key) {
    case UP_KEY:
        pager->first_row--;
        break;
    case DOWN_KEY:
        pager->first_row++;
        break;
    case PAGE_UP_KEY:
        pager->pages_to_turn--;
        break;
    case PAGE_DOWN_KEY:
    case ' ':
        pager->pages_to_turn++;
        break;
    case HOME_KEY:
    case END_KEY:
        pager->first_row = key == HOME_KEY ? 0 : INT_MAX / 2;
        pager->pages_to_turn = 0;
        break;
    case '/':
        pager->is_searching = true;
        break;
    default:
        close_pager(app);
    }
}

static void use_mouse(App *app, const Pointer *pointer)
{
    app_pager(app)->first_row += pointer_rows(pointer);
}

const View PAGER_VIEW = {
    .is_open = is_open, .draw = draw, .key = press, .mouse = use_mouse, .close = close_pager};
