/* Plain mode. */
#include "cli/plain.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <readline/readline.h>

#include "app/command.h"
#include "app/describe.h"
#include "app/play.h"
#include "game/line.h"
#include "pgn/diagram.h"
#include "tui/line_editor.h"
#include "tui/signals.h"
#include "tui/terminal.h"
#include "tui/wait.h"

/* A person at the prompt. */
typedef struct {
    App *app;
    Question question; /* the one that the prompt is asking, if any */
    bool has_input;
    int fatal_signal;

    /* What was last printed. */
    Position position;
    GameId game;
    bool flipped;
} Plain;

/* Readline's callback takes no context, so it leaves the line here. */
static struct {
    bool is_complete;
    char *text; /* NULL at the end of input */
} typed;

/* Names and comments come from files, and must not be able to drive the terminal. */
static void print_safely(Slice text, FILE *stream)
{
    Buffer safe = {0};
    if (isatty(fileno(stream))) {
        utf8_add_printable(&safe, text);
    } else {
        buffer_add_slice(&safe, text);
    }
    fputs(buffer_text(&safe), stream);
    fflush(stream);
    buffer_free(&safe);
}

/* Prints what the last command left. */
static void print_results(App *app)
{
    print_safely(buffer_slice(&app->output), stdout);
    if (app->message.length > 0 &&
        (app->message_kind != MESSAGE_NOTE || app->front_end == FRONT_PLAIN)) {
        buffer_add_char(&app->message, '\n');
        print_safely(buffer_slice(&app->message),
                     app->message_kind == MESSAGE_ERROR ? stderr : stdout);
    }
    buffer_clear(&app->output);
    buffer_clear(&app->message);
}

static bool has_error(const App *app)
{
    return app->message.length > 0 && app->message_kind == MESSAGE_ERROR;
}

static Status run_script(App *app)
{
    Status status = has_error(app) ? STATUS_BAD_INPUT : STATUS_DONE;
    char *line = NULL;
    size_t capacity = 0;
    print_results(app);
    for (size_t number = 1; !app->wants_quit && getline(&line, &capacity, stdin) >= 0; number++) {
        Error error;
        Slice text = slice_of(line);
        slice_take_prefix(&text, "\uFEFF");
        if (!command_run(app, text.data, &error)) {
            app_say(app, MESSAGE_ERROR, "<stdin>:%zu:1: error: %s", number, error.message);
        }
        if (has_error(app)) {
            status = STATUS_BAD_INPUT;
        }
        print_results(app);
    }
    free(line);
    return status;
}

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

static void write_position(Plain *plain)
{
    App *app = plain->app;
    const Document *document = &app->document;
    const char *comment = game_comment(&document->game, document->node, COMMENT_AFTER);
    if (app->options.describe) {
        write_words(app, &plain->position);
    } else {
        write_board(app);
    }
    plain->position = document->position;
    plain->game = document->id;
    plain->flipped = app->flipped;

    if (comment[0] != '\0') {
        buffer_printf(&app->output, "{%s} ", comment);
    }

    play_describe(app, &app->output);
    buffer_add_char(&app->output, '\n');
    if (slice_ends_with(slice_trim(buffer_slice(&app->output)), buffer_text(&app->message))) {
        buffer_clear(&app->message); /* the end of the game has just been said */
    }
}

static void write_position_if_changed(Plain *plain)
{
    const App *app = plain->app;
    if (!position_repeats(&plain->position, &app->document.position) ||
        plain->game != app->document.id || plain->flipped != app->flipped) {
        write_position(plain);
    }
}

static void print_menu(const Menu *menu)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n", menu->title);
    for (size_t i = 0; i < menu->count; i++) {
        buffer_printf(&text, "  %s  %s\n", name_of_key(menu->items[i].shortcut).text,
                      menu->items[i].label);
    }
    print_safely(buffer_slice(&text), stdout);
    buffer_free(&text);
}

static const char *prompt_of(const Plain *plain)
{
    if (plain->app->menu.title != NULL) {
        return "Choice: ";
    }
    if (plain->question.kind != PROMPT_NONE) {
        return plain->question.label;
    }
    return plain->app->document.position.turn == WHITE ? "White> " : "Black> ";
}

static void keep_line(char *text)
{
    typed.is_complete = true;
    typed.text = text;
    rl_callback_handler_remove(); /* or the next prompt would come before the results */
}

static void open_prompt(Plain *plain)
{
    App *app = plain->app;
    if (app->menu.title != NULL) {
        print_menu(&app->menu);
    } else if (app->question.kind != PROMPT_NONE) {
        plain->question = app->question;
        app->question = (Question){0};
        line_editor_expect(plain->question.command, false);
    }
    typed.is_complete = false;
    rl_callback_handler_install(prompt_of(plain), keep_line);
}

static void answer_menu(App *app, const char *answer)
{
    size_t choice = menu_find(&app->menu, (Key)(unsigned char)slice_trim(slice_of(answer)).data[0]);
    if (choice < app->menu.count) {
        command_choose(app, choice);
    } else {
        menu_close(&app->menu);
    }
}

static void answer_question(Plain *plain, const char *answer)
{
    line_editor_expect("", false);
    if (answer[0] != '\0') {
        Buffer line = {0};
        buffer_printf(&line, "%s%s", plain->question.command, answer);
        command_try(plain->app, buffer_text(&line));
        buffer_free(&line);
    }
    question_clear(&plain->question);
}

static void take_line(Plain *plain, const char *line)
{
    if (plain->app->menu.title != NULL) {
        answer_menu(plain->app, line);
    } else if (plain->question.kind != PROMPT_NONE) {
        answer_question(plain, line);
    } else {
        line_editor_remember(line);
        command_try(plain->app, line);
    }
}

static void take_end_of_input(Plain *plain)
{
    putchar('\n');
    if (plain->app->menu.title != NULL) {
        plain->has_input = false;
    } else if (plain->question.kind != PROMPT_NONE) {
        answer_question(plain, "");
    } else {
        command_try(plain->app, "quit");
    }
}

/* Shows the prompt, and what has been typed at it, on the fresh line where the cursor is. */
static void show_prompt_again(const Plain *plain)
{
    rl_set_prompt(prompt_of(plain));
    rl_on_new_line();
    rl_redisplay();
}

/* As in a shell, Ctrl-C drops the line. Ending the program would drop the game. */
static void drop_line(const Plain *plain)
{
    rl_callback_sigcleanup();
    rl_callback_handler_remove();
    rl_crlf();
    rl_callback_handler_install(prompt_of(plain), keep_line);
}

static void suspend(const Plain *plain)
{
    rl_cleanup_after_signal();
    signals_stop_self();
    rl_reset_after_signal();
    show_prompt_again(plain);
}

/* Says whether there were any. */
static bool serve_signals(Plain *plain)
{
    bool any = false;
    for (int number = signals_take(); number != 0; number = signals_take()) {
        any = true;
        if (number == SIGINT) {
            drop_line(plain);
        } else if (number == SIGTSTP) {
            suspend(plain);
        } else if (number == SIGWINCH) {
            rl_resize_terminal();
        } else if (number != SIGCONT) {
            plain->fatal_signal = number;
        }
    }
    if (terminal_is_hung_up()) {
        plain->fatal_signal = SIGHUP;
    }
    return any;
}

/* Prints whatever happens by itself, such as a flag's fall, without losing a half-typed line. */
static void tick(Plain *plain)
{
    App *app = plain->app;
    app_tick(app, monotonic_now());
    write_position_if_changed(plain);
    if (app->output.length > 0 || app->message.length > 0) {
        rl_crlf();
        print_results(app);
        show_prompt_again(plain);
    }
}

/* Returns false if a signal ends the program first. */
static bool wait_for_line(Plain *plain)
{
    while (!typed.is_complete) {
        tick(plain);
        bool has_key = wait_for_event(plain->app);
        /* Ctrl-C and Ctrl-Z discard waiting keys, and then a read would block. */
        bool was_interrupted = serve_signals(plain);
        if (plain->fatal_signal != 0) {
            rl_callback_handler_remove();
            return false;
        }
        if (has_key && !was_interrupted) {
            rl_callback_read_char();
        }
    }
    return true;
}

static void converse(Plain *plain)
{
    App *app = plain->app;
    puts("Type a move, such as e4 or Nf3. `help` lists the commands, and `quit` ends.");
    write_position(plain);
    print_results(app);

    while (plain->has_input && !app->wants_quit) {
        open_prompt(plain);
        if (!wait_for_line(plain)) {
            return;
        }
        if (typed.text != NULL) {
            take_line(plain, typed.text);
        } else {
            take_end_of_input(plain);
        }
        free(typed.text);
        write_position_if_changed(plain);
        print_results(app);
    }
}

Status plain_run(App *app, int *fatal_signal)
{
    if (app->front_end == FRONT_SCRIPT) {
        return run_script(app);
    }
    Error error;
    if (!signals_watch(&error)) {
        return cli_complain("%s", error.message);
    }

    Plain plain = {.app = app, .has_input = true};
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    line_editor_start(app);
    converse(&plain);

    line_editor_stop();
    question_clear(&plain.question);
    *fatal_signal = plain.fatal_signal;
    return STATUS_DONE;
}
