/* The event loop: wait, drain the keys, draw once. */
#include "tui/screen.h"

#include "app/command.h"
#include "app/files/recent.h"
#include "app/task.h"
#include "term/line_editor.h"
#include "term/session.h"
#include "term/signals.h"
#include "term/wait.h"
#include "tui/clipboard.h"
#include "tui/exact_colors.h"
#include "tui/image/display.h"
#include "tui/prompt.h"
#include "tui/terminal.h"
#include "tui/typeahead.h"
#include "tui/view_stack.h"
#include "tui/views/game.h"
#include "tui/views/pager.h"
#include "tui/views/status.h"

enum { LONGEST_STATUS_OUTPUT = 100, KEY_REPEAT_MS = 700 };

/* For the answers of a terminal that may never give any, and of one that is known to. */
enum { SHORT_WAIT_MS = 40, LONG_WAIT_MS = 2000 };

typedef struct {
    App *app;
    Layout layout; /* of the last frame, as are the hotspots */
    Hotspots hotspots;
    Milliseconds erasing_until; /* till then, Backspace is still meant for the prompt */
    Milliseconds image_due;     /* when to send one that is held back, or NEVER */
    int fatal_signal;
} Screen;

/* An answer that came later would be typed at the shell. */
static void leave_terminal(void)
{
    typeahead_await_answers(support_is_answer_coming() && !session_is_hung_up() ? LONG_WAIT_MS
                                                                                : SHORT_WAIT_MS);
    terminal_leave();
}

static const Session SESSION = {leave_terminal, terminal_resume, terminal_refit, NULL};

static void draw_too_small(const Canvas *canvas, Rect area)
{
    Buffer text = {0};
    buffer_printf(&text, "The window is too small: tabiya needs %dx%d.", LEAST_COLUMNS, LEAST_ROWS);
    Slice rest = buffer_slice(&text);
    for (int row = 0; rest.length > 0; row++) {
        Pen pen = pen_at(canvas, area, row);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_TEXT],
                         text_take_line(&rest, (size_t)area.width));
    }
    buffer_free(&text);
}

static Canvas canvas_for(const Options *options, Hotspots *hotspots)
{
    Background background = (Background)options->background;
    Canvas canvas = {
        .theme = terminal_theme((ThemeName)options->theme),
        .unicode = terminal_has_unicode() && !options->ascii,
        .background = background != BACKGROUND_AUTO ? background : terminal_background(),
        .hotspots = hotspots,
        .images = support_for(options),
    };
    if (!canvas.unicode) {
        canvas.images.protocol = PICTURES_OFF;
    }
    return canvas;
}

static void draw(Screen *screen)
{
    if (support_should_ask(&screen->app->options)) {
        terminal_ask_about_images();
        typeahead_await_answers(SHORT_WAIT_MS);
    }
    Canvas canvas = canvas_for(&screen->app->options, &screen->hotspots);
    Layout layout = layout_for(terminal_area(), &canvas, (BoardSize)screen->app->options.size);
    screen->layout = layout;
    screen->hotspots.count = 0;
    terminal_use_mouse(screen->app->options.mouse);

    draw_begin();
    if (layout.fits && prompt_is_open()) {
        layout.status.top -= prompt_height(&layout) - 1; /* so that no error is hidden */
    }
    if (layout.fits) {
        views_draw(screen->app, &canvas, &layout);
    } else {
        draw_too_small(&canvas, layout.whole);
    }
    bool has_cursor = layout.fits && prompt_is_open();
    Pen cursor = has_cursor ? prompt_draw(&canvas, &layout) : (Pen){0};
    Buffer squares = {0};
    if (layout.fits && !canvas_has_images(&canvas)) {
        exact_colors_prepare(canvas.theme, layout.board, &squares);
    }
    draw_finish(has_cursor ? &cursor : NULL);
    draw_send(&squares);
    screen->image_due = display_update(&canvas.images);
    if (screen->app->wants_bell) {
        terminal_ring();
        screen->app->wants_bell = false;
    }
}

/* Over the last frame, since in the middle of a command the other views may be out of step. */
static bool show_progress(const App *app, const char *job, int percent)
{
    Hotspots unused = {0};
    Canvas canvas = canvas_for(&app->options, &unused);
    Layout layout = layout_for(terminal_area(), &canvas, (BoardSize)app->options.size);
    if (layout.fits) {
        view_progress_draw(&canvas, &layout, job, percent);
        draw_finish(NULL);
    }
    hotspots_free(&unused);
    return !signals_ask_to_end() && !session_is_hung_up() && !typeahead_take_interrupt();
}

/* One short line goes on the status line, and anything longer in the pager. */
static void show_output(Screen *screen)
{
    App *app = screen->app;
    Slice output = slice_trim(buffer_slice(&app->output));
    if (slice_has(output, '\n') || output.length > LONGEST_STATUS_OUTPUT) {
        view_pager_show(app, buffer_slice(&app->output));
    } else if (output.length > 0) {
        app_say(app, MESSAGE_NOTE, "%.*s", SLICE_ARGS(output));
    }
    buffer_clear(&app->output);
}

/* Does what the last command asked of the front end. */
static void serve_requests(Screen *screen)
{
    App *app = screen->app;
    show_output(screen);
    if (app->question.kind != PROMPT_NONE) {
        prompt_open(app);
    }
    if (app->wants_copied.length > 0) {
        clipboard_copy(buffer_slice(&app->wants_copied));
        buffer_clear(&app->wants_copied);
    }
    if (app->wants_suspend) {
        session_suspend(&SESSION, app);
    }
    if (app->wants_redraw) {
        terminal_refit();
    }
    view_game_scroll(app, app->wants_scroll);
    app->wants_scroll = 0;
    app->wants_suspend = false;
    app->wants_redraw = false;
}

/* Backspace, held down to erase a line, must not take moves back once the prompt closes. */
static bool is_overrun(Screen *screen, Key key)
{
    Milliseconds now = monotonic_now();
    bool is_erasing = key == BACKSPACE_KEY && (prompt_is_open() || now < screen->erasing_until);
    screen->erasing_until = is_erasing ? now + KEY_REPEAT_MS : 0;
    return is_erasing && !prompt_is_open();
}

static void press(Screen *screen, Key key)
{
    if (is_overrun(screen, key)) {
        return;
    }

    App *app = screen->app;
    const char *bound = keymap_command(&app->keymap, key);
    if (bound != NULL && key < ' ' &&
        (strcmp(bound, "suspend") == 0 || strcmp(bound, "redraw") == 0)) {
        command_try(app, bound); /* these two work over any dialog */
    } else {
        views_take_key(app, key);
    }
    serve_requests(screen);
}

static void tick(Screen *screen)
{
    line_editor_report(screen->app, prompt_is_open());
    tasks_tick(screen->app, monotonic_now());
}

static void take_mouse_event(Screen *screen, MouseEvent event)
{
    if (event.action == MOUSE_PRESS) {
        /* Keys may have changed what is there since the last frame, and the views expect a tick to
         * have caught up with them. */
        tick(screen);
        draw(screen);
    }
    if (!screen->layout.fits || event.action == MOUSE_NOTHING) {
        return;
    }
    Pointer pointer = {.event = event, .layout = &screen->layout};
    if (event.action == MOUSE_PRESS) {
        pointer.clicked = hotspot_at(&screen->hotspots, event.point);
    }
    Key key = views_take_mouse(screen->app, &pointer);
    if (key != NO_KEY) {
        press(screen, key);
    } else {
        serve_requests(screen);
    }
}

static void take_paste(Screen *screen)
{
    App *app = screen->app;
    Buffer text;
    Error error;
    if (!clipboard_take_paste(&text, &error)) {
        app_complain(app, &error);
    } else {
        views_take_paste(app, buffer_slice(&text));
    }
    buffer_free(&text);
    serve_requests(screen);
}

/* Only the prompt has a use for Alt. Elsewhere it was Escape and then a key. */
static void take_key(Screen *screen, Key key)
{
    Key plain = key_without_alt(key);
    if (key == plain || prompt_wants_alt(plain)) {
        press(screen, key);
        return;
    }
    if (key_may_follow_escape(key)) {
        press(screen, ESCAPE_KEY);
    }
    if (plain != NO_KEY) {
        press(screen, plain);
    }
}

static void serve_signals(Screen *screen)
{
    session_serve_signals(&SESSION, screen->app, &screen->fatal_signal);
}

static bool is_running(const Screen *screen)
{
    return !screen->app->wants_quit && screen->fatal_signal == 0;
}

static void run_loop(Screen *screen)
{
    serve_requests(screen);
    tick(screen);
    while (is_running(screen)) {
        draw(screen);
        wait_for_event(screen->app, typeahead_has_keys() ? 0 : screen->image_due);
        serve_signals(screen);
        for (Key key; is_running(screen) && (key = typeahead_read_key()) != NO_KEY;) {
            if (key == MOUSE_KEY) {
                take_mouse_event(screen, terminal_mouse_event());
            } else if (key == PASTE_KEY) {
                take_paste(screen);
            } else {
                take_key(screen, key);
            }
            serve_signals(screen); /* if one cut a command short, the keys after it must not run */
        }
        tick(screen);
    }
}

bool screen_run(App *app, int *fatal_signal, Error *error)
{
    if (!signals_watch(error) || !terminal_open(error)) {
        return false;
    }
    signals_on_crash(terminal_leave);
    Screen screen = {.app = app};
    app->terminal = (TerminalHooks){leave_terminal, terminal_resume};
    app->show_progress = show_progress;
    prompt_start(app);
    run_loop(&screen);

    prompt_keep_draft(app);
    recent_note_shown(app);
    prompt_stop();
    leave_terminal();
    signals_on_crash(NULL);
    terminal_close();
    hotspots_free(&screen.hotspots);
    *fatal_signal = screen.fatal_signal;
    return true;
}
