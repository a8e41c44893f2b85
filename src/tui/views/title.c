/* Drawing the title bar. */
#include "tui/views/title.h"

#include "app/edit/position_editor.h"
#include "app/files/loading.h"
#include "game/tags.h"
#include "tui/hotspots.h"

enum { NARROWEST_TAB = 14 };

static void describe_event(const Game *game, Buffer *out)
{
    const char *event = game_known_tag(game, "Event");
    const char *date = game_known_tag(game, "Date");
    if (event != NULL) {
        buffer_add(out, event);
    }
    if (event != NULL && date != NULL && strspn(date, "0123456789") == 4) {
        buffer_printf(out, ", %.4s", date);
    }
}

static void describe_opening_or_event(const App *app, Buffer *out)
{
    const Opening *opening = app_opening(app);
    if (opening != NULL) {
        buffer_printf(out, "%s %s", opening->eco, opening->name);
    } else {
        describe_event(&app->file->document.game, out);
    }
}

static void describe_place(const App *app, Buffer *out)
{
    const Document *document = &app->file->document;
    if (document_game_count(document) > 1) {
        buffer_printf(out, "  game %zu of %zu%s", document_game_number(document),
                      document_game_count(document),
                      database_is_indexed(document->database) ? "" : "+");
    }
    if (app_is_loading(app)) {
        buffer_printf(out, "  loading %d%%", app_loading_percent(app));
    }
}

/* In at most `width` columns. A name loses its middle, since a series differs at the end. */
static void draw_name(Pen *pen, Role role, const OpenFile *file, int width)
{
    const char *mark = document_is_modified(&file->document) ? " [+]" : "";
    size_t room = (size_t)larger(smaller(width, pen_room(pen)) - (int)strlen(mark), 1);
    Slice name = slice_of(open_file_name(file));
    if (text_width(name) > room) {
        Slice head = text_fit(name, room / 3);
        pen_printf(pen, role, "%.*s%s", SLICE_ARGS(head), draw_symbol(pen->canvas, "…", "~"));
        while (text_width(name) > room - text_width(head) - 1) {
            utf8_take(&name);
        }
    }
    pen_printf(pen, role, "%.*s%s", SLICE_ARGS(name), mark);
}

static void draw_tab(const App *app, Pen *pen, size_t index, int width)
{
    Role role = app->files[index] == app->file ? ROLE_SELECTED : ROLE_BAR;
    int start = pen->column;
    pen_printf(pen, role, " %zu ", index + 1);
    draw_name(pen, role, app->files[index], width - (pen->column - start) - 1);
    pen_write(pen, role, " ");
    hotspot_add_written(pen, start, HOTSPOT_FILE, index);
}

/* Where there is no room for all, those around the one that is shown, and a count of the rest. */
static void draw_tabs(const App *app, Pen *pen)
{
    int count = (int)app->file_count;
    int room = pen_room(pen);
    int shown = count;
    if (room < count * NARROWEST_TAB) {
        room -= (int)strlen(" +99");
        shown = larger(room / NARROWEST_TAB, 1);
    }
    int current = (int)app_file_index(app, app->file);
    int first = larger(smaller(current - shown / 2, count - shown), 0);
    for (int i = 0; i < shown; i++) {
        int start = pen->column;
        draw_tab(app, pen, (size_t)first + (size_t)i, room / (shown - i));
        room -= pen->column - start;
    }
    if (shown < count) {
        pen_printf(pen, ROLE_BAR, " +%d", count - shown);
    }
}

/* Above the panels, or as much further left as it takes to fit. */
static void draw_subject(const App *app, Pen *pen, const Layout *layout)
{
    Buffer text = {0};
    if (position_editor_setup(app) == NULL) {
        describe_opening_or_event(app, &text);
    }
    bool are_panels_beside = layout->side.left > layout->board.left;
    int start = smaller(are_panels_beside ? layout->side.left : pen->end,
                        pen->end - (int)text_width(buffer_slice(&text)) - 1);
    pen_printf(pen, ROLE_BAR, "%*s", larger(start - pen->column, 2), "");
    pen_write_shortened(pen, ROLE_BAR, buffer_text(&text));
    buffer_free(&text);
}

void view_title_draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Buffer place = {0};
    describe_place(app, &place);
    Pen pen = pen_at(canvas, layout->title, 0);
    pen.end -= (int)place.length;
    if (app->file_count > 1) {
        draw_tabs(app, &pen);
    } else {
        pen_write(&pen, ROLE_BAR, " ");
        draw_name(&pen, ROLE_BAR, app->file, pen_room(&pen));
    }
    pen.end = rect_right(layout->title);
    pen_write(&pen, ROLE_BAR, buffer_text(&place));
    draw_subject(app, &pen, layout);
    pen_fill(&pen, ROLE_BAR, " ");
    buffer_free(&place);
}
