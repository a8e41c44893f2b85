/* The prompt, through readline's callback interface. */
#include "tui/prompt.h"

#include <stdio.h>
#include <stdlib.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "app/command.h"
#include "app/play/play.h"
#include "base/memory.h"
#include "term/line_editor.h"
#include "tui/terminal.h"

enum { LONGEST_PASTED_LINE = 64 * 1024 };

/* Readline's hooks take no argument to carry this in. */
static struct {
    Question question; /* open while its kind is not PROMPT_NONE */
    Buffer input;      /* the bytes of the key being fed */
    size_t input_taken;
    char *answer;
    bool is_answered;
    Buffer matches;
    FILE *discard;
} prompt;

static int has_input(void)
{
    return prompt.input_taken < prompt.input.length;
}

/* A command that reads ahead for a key that has not come is told to abort. */
static int next_byte(FILE *stream UNUSED)
{
    return has_input() ? (unsigned char)prompt.input.data[prompt.input_taken++]
                       : (int)CONTROL_KEY('G');
}

static void skip_redisplay(void)
{
}

static void collect_matches(char **matches, int count, int longest UNUSED)
{
    for (int i = 1; i <= count; i++) {
        Slice match = slice_of(matches[i]);
        const char *name = slice_end(match) - slice_ends_with(match, "/");
        while (name > match.data && name[-1] != '/') {
            name--;
        }
        buffer_printf(&prompt.matches, "%s  ", name);
    }
}

static void take_answer(char *line)
{
    prompt.answer = line;
    prompt.is_answered = true;
    rl_callback_handler_remove();
}

/* What is fed for the keys that are not characters, and what that must do in any editing mode. */
static const struct {
    Key key;
    const char *bytes;
    rl_command_func_t *action;
} SEQUENCES[] = {
    {UP_KEY, "\033[A", rl_get_previous_history},
    {DOWN_KEY, "\033[B", rl_get_next_history},
    {RIGHT_KEY, "\033[C", rl_forward_char},
    {LEFT_KEY, "\033[D", rl_backward_char},
    {HOME_KEY, "\033[H", rl_beg_of_line},
    {END_KEY, "\033[F", rl_end_of_line},
    {DELETE_KEY, "\033[3~", rl_delete},
    {WITH_ALT | LEFT_KEY, "\033[1;5D", rl_backward_word},
    {WITH_ALT | RIGHT_KEY, "\033[1;5C", rl_forward_word},
};

void prompt_start(App *app)
{
    prompt.discard = fopen("/dev/null", "w");
    rl_outstream = prompt.discard;
    rl_catch_signals = 0;
    rl_catch_sigwinch = 0;
    rl_prep_term_function = NULL;
    rl_deprep_term_function = NULL;
    rl_getc_function = next_byte;
    rl_input_available_hook = has_input;
    rl_redisplay_function = skip_redisplay;
    rl_completion_display_matches_hook = collect_matches;
    line_editor_start(app);

    rl_initialize();
    rl_variable_bind("bell-style", "none");
    rl_variable_bind("convert-meta", "off");
    for (size_t i = 0; i < COUNT_OF(SEQUENCES); i++) {
        rl_bind_keyseq_if_unbound(SEQUENCES[i].bytes, SEQUENCES[i].action);
    }
}

bool prompt_is_open(void)
{
    return prompt.question.kind != PROMPT_NONE;
}

static void feed(Key key)
{
    buffer_clear(&prompt.input);
    prompt.input_taken = 0;
    for (size_t i = 0; i < COUNT_OF(SEQUENCES); i++) {
        buffer_add(&prompt.input, SEQUENCES[i].key == key ? SEQUENCES[i].bytes : "");
    }
    Key plain = key_without_alt(key);
    if (plain < UP_KEY) {
        buffer_add(&prompt.input, key != plain ? "\033" : "");
        utf8_add(&prompt.input, plain);
    }
    while (has_input() && !prompt.is_answered) {
        rl_callback_read_char();
    }
}

static void close_prompt(void)
{
    if (prompt_is_open() && !prompt.is_answered) {
        feed(CONTROL_KEY('G'));   /* a command that waits for a key, as Ctrl-V does, would leak */
        rl_callback_sigcleanup(); /* leaves a search, if one is under way */
        rl_free_undo_list();
        rl_callback_handler_remove();
    }
    string_replace(&prompt.answer, NULL);
    question_clear(&prompt.question);
    line_editor_expect("", false);
    buffer_clear(&prompt.matches);
}

void prompt_stop(void)
{
    close_prompt();
    line_editor_stop();
    buffer_free(&prompt.input);
    buffer_free(&prompt.matches);
    if (prompt.discard != NULL) {
        fclose(prompt.discard);
    }
}

void prompt_open(App *app)
{
    close_prompt();
    prompt.question = app->question;
    app->question = (Question){0};
    prompt.is_answered = false;

    line_editor_expect(prompt.question.command, prompt.question.kind == PROMPT_MOVE);
    using_history();
    rl_callback_handler_install(prompt.question.label, take_answer);
    rl_insert_text(prompt.question.initial);
    rl_point = (int)prompt.question.cursor;
}

void prompt_keep_draft(App *app)
{
    if (prompt_is_open()) {
        line_editor_keep_draft(app, prompt.question.command);
    }
}

static void run_answer(App *app)
{
    PromptKind kind = prompt.question.kind;
    Slice answer = slice_trim(slice_of(prompt.answer != NULL ? prompt.answer : ""));
    bool is_cancelled = prompt.answer == NULL || (answer.length == 0 && kind != PROMPT_TEXT);
    Buffer line = {0};
    buffer_printf(&line, "%s%.*s", prompt.question.command,
                  SLICE_ARGS(answer.length > 0 ? answer : slice_of("\"\"")));
    Error error;
    bool may_run = line_editor_check_line(&error);
    close_prompt();

    if (is_cancelled) {
        buffer_clear(&app->message);
    } else if (!may_run) {
        line_editor_remember(buffer_text(&line));
        app_complain(app, &error);
    } else {
        line_editor_remember(buffer_text(&line));
        if (!command_try(app, buffer_text(&line)) && kind == PROMPT_MOVE && app->mode == NULL &&
            app->question.kind == PROMPT_NONE && play_check_open(app, &error)) {
            app_ask_for_move(app, "");
        }
    }
    buffer_free(&line);
}

static bool is_searching(void)
{
    return RL_ISSTATE(RL_STATE_ISEARCH | RL_STATE_NSEARCH) != 0;
}

/* An empty move prompt gives way to a key that can be no part of a move, such as an arrow. */
static bool gives_way_to(const App *app, Key key)
{
    bool is_for_readline = key == TAB_KEY || key == ENTER_KEY || key == UP_KEY ||
                           key == BACKSPACE_KEY || key == CONTROL_KEY('R') || key == 'q';
    return prompt.question.kind == PROMPT_MOVE && rl_end == 0 && !is_searching() &&
           !is_for_readline && keymap_command(&app->keymap, key) != NULL &&
           !command_key_starts_move(app, key);
}

bool prompt_edits_with_alt(Key key)
{
    static const char WORD_KEYS[] = "bfdtulcy.<>\177";
    return key == LEFT_KEY || key == RIGHT_KEY ||
           (key <= BACKSPACE_KEY && slice_has(slice_of(WORD_KEYS), (char)key));
}

bool prompt_wants_alt(Key key)
{
    return prompt_is_open() && rl_end > 0 && prompt_edits_with_alt(key);
}

/* When a key ends the line, the line is run. */
static void press(App *app, Key key)
{
    buffer_clear(&prompt.matches);
    bool erases_prompt = key == BACKSPACE_KEY && rl_end == 0 && !is_searching() &&
                         prompt.question.command[0] == '\0';
    if (key == ESCAPE_KEY || key == CONTROL_KEY('C') || erases_prompt) {
        close_prompt();
        buffer_clear(&app->message);
    } else if (gives_way_to(app, key)) {
        close_prompt();
        command_press(app, key);
    } else {
        feed(key);
        if (prompt.is_answered) {
            run_answer(app);
        }
    }
}

/* Line ends and other controls become spaces, so that a paste can neither answer nor edit. */
static void paste(App *app, Slice text)
{
    if (text.length + (size_t)rl_end > LONGEST_PASTED_LINE) {
        app_say(app, MESSAGE_ERROR, "Not pasted: that is too long for the prompt.");
        return;
    }

    Buffer line = {0};
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        if (utf8_printable(character) == character && character >= ' ') {
            utf8_add(&line, character);
        } else if (text.length > 0) {
            buffer_add_char(&line, ' ');
        }
    }
    buffer_clear(&prompt.matches);
    if (is_searching()) {
        for (Slice rest = buffer_slice(&line); rest.length > 0;) {
            feed(utf8_take(&rest));
        }
    } else {
        rl_insert_text(buffer_text(&line));
    }
    buffer_free(&line);
}

static Slice take_match_row(Slice *matches, int width)
{
    Slice row = text_take_line(matches, (size_t)width);
    *matches = slice_trim(*matches);
    return row;
}

static int count_match_rows(Slice matches, int width)
{
    int count = 0;
    for (; matches.length > 0; count++) {
        take_match_row(&matches, width);
    }
    return count;
}

/* Lists the completions at the foot of `room`, over whatever is there. */
static void draw_matches(const Canvas *canvas, Rect room)
{
    Slice rest = slice_trim(buffer_slice(&prompt.matches));
    int rows = smaller(count_match_rows(rest, room.width - 2), room.height);
    for (int row = room.height - rows; row < room.height; row++) {
        Pen pen = pen_at(canvas, room, row);
        pen_write(&pen, ROLE_BAR, " ");
        Slice line = take_match_row(&rest, room.width - 2);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_BAR], line);
        if (row == room.height - 1 && rest.length > 0) {
            pen_write_right(&pen, ROLE_BAR, draw_symbol(canvas, "…", "~"));
        }
        pen_fill(&pen, ROLE_BAR, " ");
    }
}

/* While the line is empty, there is room to say how to get on. */
static void draw_hints(Pen cursor)
{
    if (rl_end > 0 || is_searching()) {
        return;
    }
    bool completes = prompt.question.kind != PROMPT_TEXT;
    const char *hints = completes ? "Tab complete  Esc cancel " : "Esc cancel ";
    if ((int)strlen(hints) < pen_room(&cursor)) {
        pen_write_right(&cursor, ROLE_QUIET, hints);
    }
}

/* The label, the line, and a space for the cursor at its end. */
static void add_text(Buffer *text)
{
    buffer_printf(text, "%s%.*s ", rl_display_prompt, rl_end, rl_line_buffer);
}

/* The rows that start at or before `point`. */
static int count_rows(Slice text, const char *point, const Layout *layout)
{
    int rows = 0;
    for (; text.length > 0 && text.data <= point; rows++) {
        text_take_line(&text, (size_t)layout->whole.width - 1);
    }
    return rows;
}

/* A long line wraps, and grows upwards over the screen. Past half of it, it scrolls. */
int prompt_height(const Layout *layout)
{
    Buffer text = {0};
    add_text(&text);
    int rows = count_rows(buffer_slice(&text), text.data + text.length, layout);
    buffer_free(&text);
    return smaller(rows, layout->whole.height / 2);
}

Pen prompt_draw(const Canvas *canvas, const Layout *layout)
{
    Buffer text = {0};
    add_text(&text);
    const size_t label_length = strlen(rl_display_prompt);
    const char *point = text.data + label_length + rl_point;
    size_t width = (size_t)layout->whole.width;

    int cursor_row = count_rows(buffer_slice(&text), point, layout) - 1;
    int shown = prompt_height(layout);
    Rect area = {0, layout->whole.height - shown, layout->whole.width, shown};
    int first = larger(cursor_row - shown + 1, 0);

    Pen cursor = pen_at(canvas, area, cursor_row - first);
    Slice rest = buffer_slice(&text);
    for (int row = 0; row < first + shown; row++) {
        Slice line = text_take_line(&rest, width - 1);
        Slice label = {line.data, row == 0 && label_length <= line.length ? label_length : 0};
        Pen pen = pen_at(canvas, area, row - first);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_ACCENT], label);
        pen_write_styled(&pen, canvas->theme->roles[ROLE_TEXT], slice_drop(line, label.length));
        pen_fill(&pen, ROLE_TEXT, " ");
        cursor.column += row == cursor_row ? (int)text_width(slice_between(line.data, point)) : 0;
    }
    draw_hints(cursor);
    draw_matches(canvas, (Rect){0, 1, area.width, area.top - 1});
    buffer_free(&text);
    return cursor;
}

static bool is_open(const App *app UNUSED)
{
    return prompt_is_open();
}

/* It is drawn last, by prompt_draw(). It ignores the mouse: a stray click must not cost a line that
 * is half typed. */
const View PROMPT_VIEW = {.is_open = is_open, .is_overlay = true, .key = press, .paste = paste};
