/* The moves in groups by their result, best first. */
#include "tui/views/tablebase.h"

#include "app/analyse/probing.h"
#include "chess/san.h"
#include "tablebase/describe.h"

enum {
    MOST_GROUPS = 3,
    FEWEST_ROWS = 4,
    MOST_ROWS = 8,
    LABEL_COLUMNS = 7,
    FEWEST_COLUMNS = 26, /* with fewer, only the engine's lines show their results */
};

typedef struct {
    Wdl wdl;
    Buffer moves;
    int wanted_rows;
    int rows;
} Group;

static size_t list_groups(const Probe *probe, Language language, Group *groups)
{
    size_t count = 0;
    for (size_t i = 0; i < probe->count; i++) {
        const ProbedMove *move = &probe->moves[i];
        if (count == 0 || wdl_sign(move->wdl) != wdl_sign(groups[count - 1].wdl)) {
            groups[count++] = (Group){.wdl = move->wdl};
        }
        Buffer *moves = &groups[count - 1].moves;
        buffer_printf(moves, "%s%s", moves->length > 0 ? " " : "",
                      san_format(&probe->position, move->move, language).text);
    }
    return count;
}

static int count_rows(Slice text, size_t columns)
{
    int rows = 0;
    for (; text.length > 0; rows++) {
        text_take_line(&text, columns);
    }
    return rows;
}

/* A row each in turn, so that it is the longest group that is cut short. */
static void share_rows(Group *groups, size_t count, int rows)
{
    for (int round = 0; round < MOST_ROWS; round++) {
        for (size_t i = 0; i < count && rows > 0; i++) {
            if (groups[i].rows < groups[i].wanted_rows) {
                groups[i].rows++;
                rows--;
            }
        }
    }
}

static void write_how_many_more(Pen *pen, Slice moves)
{
    size_t count = 0;
    while (slice_take_word(&moves).length > 0) {
        count++;
    }
    pen_printf(pen, ROLE_QUIET, " and %zu more", count);
}

static void draw_group(const Canvas *canvas, Rect rect, const Group *group, size_t columns)
{
    Slice rest = buffer_slice(&group->moves);
    for (int row = 0; row < group->rows; row++) {
        bool is_cut = row == group->rows - 1 && group->rows < group->wanted_rows;
        int room = (int)columns - (is_cut ? (int)strlen(" and 99 more") : 0);
        Slice moves = text_take_line(&rest, (size_t)room);
        Pen pen = pen_at(canvas, rect, row);
        pen_printf(&pen, ROLE_STRONG, "%*s ", LABEL_COLUMNS - 1,
                   row == 0 ? wdl_name(group->wdl) : "");
        pen_printf(&pen, ROLE_TEXT, "%.*s", SLICE_ARGS(moves));
        if (is_cut) {
            write_how_many_more(&pen, rest);
        }
    }
}

static void draw_verdict(const Canvas *canvas, Rect rect, const Probe *probe)
{
    Buffer title = {0};
    buffer_printf(&title, probe_is_uncounted(probe) ? "%s, if in time" : "%s",
                  probe_verdict(probe));
    draw_heading(canvas, rect, ROLE_STRONG, buffer_text(&title));
    buffer_free(&title);
}

void view_tablebase_draw(const App *app, const Canvas *canvas, Rect *side)
{
    const Probe *probe = probing_result(app);
    if (probe == NULL || probe->count == 0 || side->width < FEWEST_COLUMNS) {
        return;
    }
    /* The height does not depend on the position, so that the moves above keep still. */
    Rect panel = layout_take_panel(side, 1 + clamped(side->height / 4, FEWEST_ROWS, MOST_ROWS));
    if (panel.height == 0) {
        return;
    }
    draw_verdict(canvas, panel, probe);

    Group groups[MOST_GROUPS];
    size_t count = list_groups(probe, app_language(app), groups);
    size_t columns = (size_t)(panel.width - LABEL_COLUMNS);
    for (size_t i = 0; i < count; i++) {
        groups[i].wanted_rows = count_rows(buffer_slice(&groups[i].moves), columns);
    }
    share_rows(groups, count, panel.height - 1);

    Rect rect = {panel.left, panel.top + 1, panel.width, 0};
    for (size_t i = 0; i < count; i++) {
        rect.top += rect.height;
        rect.height = groups[i].rows;
        draw_group(canvas, rect, &groups[i], columns);
        buffer_free(&groups[i].moves);
    }
}
