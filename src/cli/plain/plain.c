/* Plain mode's prompt: reading a person's lines, and the signals that come meanwhile. */
#include "cli/plain/plain.h"

#include <stdio.h>
#include <stdlib.h>

#include <readline/readline.h>

#include "app/command.h"
#include "app/edit/paste.h"
#include "app/edit/position_editor.h"
#include "app/task.h"
#include "base/memory.h"
#include "cli/plain/narrator.h"
#include "cli/print.h"
#include "term/line_editor.h"
#include "term/session.h"
#include "term/signals.h"
#include "term/wait.h"

/* A person at the prompt. */
typedef struct {
    App *app;
    Question question; /* the one that the prompt is asking, if any */
    bool has_input;
    int fatal_signal;
    Narrator narrator;
} PlainMode;

/* Readline's callback takes no context, so it leaves the line here. */
static struct {
    bool is_complete;
    char *text; /* NULL at the end of input */
} typed;

static const char *prompt_of(const PlainMode *plain)
{
    if (plain->app->menu.title != NULL) {
        return "Choice: ";
    }
    if (plain->question.kind != PROMPT_NONE) {
        return plain->question.label;
    }
    if (position_editor_setup(plain->app) != NULL) {
        return "Setup> ";
    }
    return plain->app->file->document.position.turn == WHITE ? "White> " : "Black> ";
}

static void keep_line(char *text)
{
    typed.is_complete = true;
    typed.text = text;
    rl_callback_handler_remove(); /* or the next prompt would come before the results */
}

static void open_prompt(PlainMode *plain)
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

static void answer_question(PlainMode *plain, const char *answer)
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

static void take_line(PlainMode *plain, const char *line)
{
    Error error;
    if (!line_editor_check_line(&error)) {
        answer_question(plain, "");
        line_editor_remember(line);
        app_complain(plain->app, &error);
    } else if (plain->app->menu.title != NULL) {
        answer_menu(plain->app, line);
    } else if (plain->question.kind != PROMPT_NONE) {
        answer_question(plain, line);
    } else if (paste_looks_like_games(slice_of(line))) {
        paste_text(plain->app, slice_of(line));
    } else {
        line_editor_remember(line);
        command_try(plain->app, line);
    }
}

static void take_end_of_input(PlainMode *plain)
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
static void show_prompt_again(const PlainMode *plain)
{
    rl_set_prompt(prompt_of(plain));
    rl_on_new_line();
    rl_redisplay();
}

/* As in a shell, Ctrl-C drops the line. Ending the program would drop the game. */
static void drop_line(void)
{
    char *prompt = string_clone(rl_prompt);
    rl_callback_sigcleanup();
    rl_callback_handler_remove();
    rl_crlf();
    rl_callback_handler_install(prompt, keep_line);
    free(prompt);
}

static void resume(void)
{
    rl_reset_after_signal();
    rl_on_new_line();
    rl_redisplay();
}

static const Session SESSION = {rl_cleanup_after_signal, resume, rl_resize_terminal, drop_line};

/* Prints whatever happens by itself, such as a flag's fall, without losing a half-typed line. */
static void tick(PlainMode *plain)
{
    App *app = plain->app;
    line_editor_report(app, true);
    tasks_tick(app, monotonic_now());
    narrator_tell_if_changed(&plain->narrator, app);
    if (app->wants_bell) {
        fputc('\a', rl_outstream);
        fflush(rl_outstream);
        app->wants_bell = false;
    }
    if (app->output.length > 0 || app->message.length > 0) {
        rl_crlf();
        print_results(app);
        show_prompt_again(plain);
    }
}

/* Returns false if a signal ends the program first. */
static bool wait_for_line(PlainMode *plain)
{
    while (!typed.is_complete) {
        tick(plain);
        bool has_key = wait_for_event(plain->app, NEVER);
        /* Ctrl-C and Ctrl-Z discard waiting keys, and then a read would block. */
        bool was_interrupted = session_serve_signals(&SESSION, plain->app, &plain->fatal_signal);
        if (plain->fatal_signal != 0) {
            line_editor_keep_draft(
                plain->app, plain->question.kind != PROMPT_NONE ? plain->question.command : "");
            rl_callback_handler_remove();
            return false;
        }
        if (has_key && !was_interrupted) {
            rl_callback_read_char();
        }
    }
    return true;
}

static void converse(PlainMode *plain)
{
    App *app = plain->app;
    puts("Type a move, such as e4 or Nf3. `help` lists the commands, and `quit` ends.");
    narrator_tell(&plain->narrator, app);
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
        narrator_tell_if_changed(&plain->narrator, app);
        print_results(app);
    }
}

Status plain_run(App *app, int *fatal_signal)
{
    Error error;
    if (!signals_watch(&error)) {
        return cli_complain("%s", error.message);
    }

    PlainMode plain = {.app = app, .has_input = true};
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    line_editor_start(app);
    signals_on_crash(rl_deprep_terminal);
    converse(&plain);

    signals_on_crash(NULL);
    line_editor_stop();
    question_clear(&plain.question);
    *fatal_signal = plain.fatal_signal;
    return STATUS_DONE;
}
