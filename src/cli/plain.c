/* Plain mode. */
#include "cli/plain.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <readline/readline.h>

#include "app/command.h"
#include "app/play.h"
#include "game/line.h"
#include "pgn/diagram.h"
#include "tui/line_editor.h"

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

static void print_position(App *app)
{
    const Document *document = &app->document;
    const char *comment = game_comment(&document->game, document->node, COMMENT_AFTER);
    diagram_write(&document->position, app->flipped, app_notation(app), &app->output);
    if (document->node != ROOT_NODE) {
        buffer_printf(&app->output, "After %s. ",
                      line_numbered_move(&document->game, document->node, app_language(app)).text);
    }
    if (comment[0] != '\0') {
        buffer_printf(&app->output, "{%s} ", comment);
    }

    play_describe(app, &app->output);
    buffer_add_char(&app->output, '\n');
    if (slice_ends_with(slice_trim(buffer_slice(&app->output)), buffer_text(&app->message))) {
        buffer_clear(&app->message); /* the end of the game has just been said */
    }
}

/* Each of these returns false at the end of input. */
static bool answer_menu(App *app)
{
    Menu *menu = &app->menu;
    Buffer text = {0};
    buffer_printf(&text, "%s\n", menu->title);
    for (size_t i = 0; i < menu->count; i++) {
        buffer_printf(&text, "  %s  %s\n", name_of_key(menu->items[i].shortcut).text,
                      menu->items[i].label);
    }
    print_safely(buffer_slice(&text), stdout);
    buffer_free(&text);

    char *answer = readline("Choice: ");
    size_t choice = answer != NULL
                        ? menu_find(menu, (Key)(unsigned char)slice_trim(slice_of(answer)).data[0])
                        : menu->count;
    if (choice < menu->count) {
        command_choose(app, choice);
    } else {
        menu_close(menu);
    }
    free(answer);
    return answer != NULL;
}

static bool answer_question(App *app)
{
    Question question = app->question;
    app->question = (Question){0};
    line_editor_expect(question.command, false);
    char *answer = readline(question.label);
    line_editor_expect("", false);

    if (answer != NULL && answer[0] != '\0') {
        Buffer line = {0};
        buffer_printf(&line, "%s%s", question.command, answer);
        command_try(app, buffer_text(&line));
        buffer_free(&line);
    }
    question_clear(&question);
    free(answer);
    return true;
}

static bool read_command(App *app)
{
    char *line = readline(app->document.position.turn == WHITE ? "White> " : "Black> ");
    if (line == NULL) {
        putchar('\n');
    } else {
        line_editor_remember(line);
    }
    command_try(app, line != NULL ? line : "quit");
    free(line);
    return true;
}

static volatile sig_atomic_t is_interrupted;

static void note_interrupt(int number UNUSED)
{
    is_interrupted = true;
}

static int drop_interrupted_line(void)
{
    if (is_interrupted) {
        is_interrupted = false;
        rl_replace_line("", true);
        rl_crlf();
        rl_on_new_line();
        rl_redisplay();
    }
    return 0;
}

/* As in a shell, Ctrl-C drops the line. Ending the program would drop the game. */
static void catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = note_interrupt};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    rl_signal_event_hook = drop_interrupted_line;
}

static Status run_prompt_loop(App *app)
{
    const Document *document = &app->document;
    line_editor_start(app);
    catch_interrupts();
    puts("Type a move, such as e4 or Nf3. `help` lists the commands, and `quit` ends.");
    print_position(app);
    print_results(app);

    for (bool has_input = true; has_input && !app->wants_quit;) {
        Position shown = document->position;
        GameId game = document->id;
        bool flipped = app->flipped;

        has_input = app->menu.title != NULL             ? answer_menu(app)
                    : app->question.kind != PROMPT_NONE ? answer_question(app)
                                                        : read_command(app);
        if (!position_repeats(&shown, &document->position) || game != document->id ||
            flipped != app->flipped) {
            print_position(app);
        }
        print_results(app);
    }
    line_editor_stop();
    return STATUS_DONE;
}

Status plain_run(App *app)
{
    return app->front_end == FRONT_SCRIPT ? run_script(app) : run_prompt_loop(app);
}
