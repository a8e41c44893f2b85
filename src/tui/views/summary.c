/* Drawing the summary. */
#include "tui/views/summary.h"

#include "app/analyse/summing_up.h"
#include "review/breakdown_table.h"
#include "tui/views/game.h"

enum {
    FRAME_ROWS = 2,
    FRAME_COLUMNS = 4,
    LEAST_LINES = 12, /* that any game's table can be cut to */
    BOX_COLUMNS = BREAKDOWN_COLUMNS + FRAME_COLUMNS,
};

/* Over the panels if it fits there, so that the position stays in sight. */
static Rect find_room(const Layout *layout)
{
    Rect side = layout->side;
    if (side.left > 0 && side.width + 1 >= BOX_COLUMNS && side.height >= LEAST_LINES + FRAME_ROWS) {
        return (Rect){side.left - 1, side.top, side.width + 1, side.height};
    }
    return (Rect){0, 1, layout->whole.width, layout->keys.top - 1};
}

/* A label that is not indented stands out, and so do the figures of a whole game. */
static void draw_line(Pen pen, Slice line)
{
    const Style *roles = pen.canvas->theme->roles;
    bool is_indented = slice_starts_with(line, " ");
    bool is_total = !is_indented && slice_has(line, '%');
    Slice rest = slice_drop(line, BREAKDOWN_LABEL_COLUMNS);
    pen_write_styled(&pen, roles[is_indented ? ROLE_TEXT : ROLE_STRONG],
                     slice_between(line.data, rest.data));
    pen_write_styled(&pen, roles[is_total ? ROLE_ACCENT : ROLE_TEXT], rest);
}

static void draw_table(const Canvas *canvas, Rect box, Slice table)
{
    box.height = FRAME_ROWS;
    for (Slice rest = table; rest.length > 0; box.height++) {
        slice_take_until(&rest, '\n');
    }
    Rect inside = draw_box(canvas, box);
    draw_heading(canvas, (Rect){box.left + 1, box.top, box.width - 2, 1}, ROLE_STRONG,
                 "Review summary");
    hotspot_add(canvas, (Hotspot){.rect = box, .kind = HOTSPOT_MENU});

    Pen headings = pen_at(canvas, inside, 0);
    pen_write_styled(&headings, canvas->theme->roles[ROLE_QUIET], slice_take_until(&table, '\n'));
    for (int row = 1; table.length > 0; row++) {
        draw_line(pen_at(canvas, inside, row), slice_take_until(&table, '\n'));
    }
}

static void draw(const App *app, const Canvas *canvas, const Layout *layout)
{
    Rect room = find_room(layout);
    Buffer table = {0};
    if (summing_up_write(app, (size_t)(room.height - FRAME_ROWS), &table)) {
        draw_table(canvas, room, buffer_slice(&table));
    }
    buffer_free(&table);
}

static void draw_hints(const App *app, const Canvas *canvas, const Layout *layout)
{
    GAME_VIEW.draw_hints(app, canvas, layout);
}

static void press(App *app, Key key)
{
    summing_up_hide(app);
    if (key != ESCAPE_KEY) {
        GAME_VIEW.key(app, key);
    }
}

/* A click on the box must not reach the move that it hides. */
static void use_mouse(App *app, const Pointer *pointer)
{
    if (pointer->event.action == MOUSE_PRESS || pointer_notches(pointer) != 0) {
        summing_up_hide(app);
    }
    if (pointer->clicked.kind != HOTSPOT_MENU) {
        GAME_VIEW.mouse(app, pointer);
    }
}

const View SUMMARY_VIEW = {.is_open = summing_up_is_shown,
                           .is_overlay = true,
                           .draw = draw,
                           .draw_hints = draw_hints,
                           .key = press,
                           .mouse = use_mouse,
                           .close = summing_up_hide};
