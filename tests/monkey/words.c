/* Random moves, text and command lines, most of them plausible. */
#include "monkey/words.h"
#include "app/all/features.h"
#include "app/config/option_table.h"
#include "chess/chess.h"

#include "app/command.h"
#include "export/export.h"

enum { LONG_TEXT_REPEATS = 60 };

static const char *const FILES[] = {"games.pgn", "latin.pgn", "new.pgn", "two words.pgn", "ü.pgn"};
static const char *const KEYS[] = {"F5", "F6", "z", "Ctrl-B", "Hyper"};
static const char *const NUMBERS[] = {"1", "2", "3", "5", "12", "0", "-1", "2147483648", "2..."};
static const char *const TAGS[] = {"White", "Black", "Result",  "Date",        "WhiteElo",
                                   "FEN",   "SetUp", "Variant", "TimeControl", "Not:a\"name"};
static const char *const CLOCKS[] = {"5+3", "0.02",        "0.01+1",     "1d2",
                                     "off", "999999999+1", "2/0.02+1:1", "1+0 v 0.02"};
static const char *const FIELDS[] = {"chess960",  "chess960=3", "clock=1+1",  "clock=0.02",
                                     "white=Tal", "side=black", "play=black", "level=1"};
static const char *const FILTERS[] = {"Morphy",
                                      "--result 1-0",
                                      "--moves e4",
                                      "--unique",
                                      "--plies 2..",
                                      "--material 'KP* v K' --for 2",
                                      "--ends checkmate",
                                      "--tag 'Round>",
                                      "\"\"",
                                      "(Morphy --or --not --pattern iqp) --either-colour",
                                      "--played e4 * --in-variations",
                                      "--has repetition --or --first 1",
                                      "--pattern Pe4 white --first 1",
                                      "( --not"};
static const char *const ORDERS[] = {"white", "-date", "-elo", "result", "event", "date,round"};
static const char *const SETUP_WORDS[] = {
    "pattern", "pattern Pe4 done", "clear", "Ke1 ke8 Qd1 done", "turn=black", "-e2", "done",
    "cancel"};
static const char *const OPENING_MOVES[] = {"e4", "e5", "d4",   "d5",  "Nf3",   "Nc6",  "Nf6",
                                            "c5", "a8", "exd5", "O-O", "O-O-O", "b8=N", "--"};
static const char *const TEXTS[] = {
    "Tal",
    "Réti",
    "Таль",
    "棋士",
    "e\u0301",
    "♞",
    "🙂",
    "\"",
    "\"\"",
    "\\",
    "{",
    "}",
    "(",
    ")",
    ";",
    "%",
    "%s%n",
    "[Event \"",
    "[%clk 0:01:00]",
    "[%eval #-3]",
    "[%cal Ge2e4]",
    "[%csl",
    "]",
    "1-0",
    "*",
    "!?",
    "$14",
    "$999",
    "<b>&",
    "red",
    "white",
    "e4",
    "3",
    "..",
};

static void add_square(Random *random, Buffer *out)
{
    buffer_add_char(out, (char)('a' + random_below(random, 8)));
    buffer_add_char(out, (char)('1' + random_below(random, 8)));
}

void words_add_move(Random *random, Buffer *out)
{
    static const char *const PIECES[] = {"", "", "", "N", "N", "B", "R", "Q", "K"};
    if (one_in(random, 3)) {
        buffer_add(out, PICK(random, OPENING_MOVES));
    } else {
        buffer_add(out, PICK(random, PIECES));
        add_square(random, out);
    }
}

void words_add_text(Random *random, Buffer *out)
{
    size_t count = one_in(random, 20) ? LONG_TEXT_REPEATS : 1 + random_below(random, 3);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i > 0 && !one_in(random, 4) ? " " : "");
        buffer_add(out, PICK(random, TEXTS));
    }
}

/* Options that take text name files and programs. */
static void add_setting(Random *random, Buffer *out)
{
    const Option *option = &OPTIONS[random_below(random, OPTION_COUNT)];
    if (option->kind == OPTION_NUMBER) {
        buffer_printf(out, "%s=%d", option->name, option->least + (int)random_below(random, 3));
    } else if (option->kind == OPTION_CHOICE) {
        size_t count = 1;
        while (option->choices[count] != NULL) {
            count++;
        }
        buffer_printf(out, "%s=%s", option->name, option->choices[random_below(random, count)]);
    }
}

/* One of the words of a list such as "white|black". */
static Slice pick_alternative(Random *random, Slice list)
{
    Slice chosen = slice_take_until(&list, '|');
    for (size_t seen = 2; list.length > 0; seen++) {
        Slice next = slice_take_until(&list, '|');
        chosen = one_in(random, seen) ? next : chosen;
    }
    return chosen;
}

static const char *pick_word(Random *random, Slice kind)
{
#define WORDS(kind, list)          \
    {                              \
        kind, list, COUNT_OF(list) \
    }
    static const struct {
        const char *kind;
        const char *const *words;
        size_t count;
    } KINDS[] = {
        WORDS("FILE", FILES),   WORDS("KEY", KEYS),       WORDS("NAME", TAGS),
        WORDS("N", NUMBERS),    WORDS("CONTROL", CLOCKS), WORDS("FIELD", FIELDS),
        WORDS("ORDER", ORDERS), WORDS("FILTER", FILTERS), WORDS("WORD", SETUP_WORDS),
    };
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (slice_starts_with(kind, KINDS[i].kind)) {
            return KINDS[i].words[random_below(random, KINDS[i].count)];
        }
    }
    return NULL;
}

/* `kind` is a word of a command's synopsis, without its brackets. */
static void add_argument(Random *random, Slice kind, Buffer *out)
{
    const char *word = pick_word(random, kind);
    if (word != NULL) {
        buffer_add(out, word);
    } else if (slice_starts_with(kind, "MOVE")) {
        words_add_move(random, out);
    } else if (slice_starts_with(kind, "OPTION")) {
        add_setting(random, out);
    } else if (slice_is(kind, "FORMAT")) {
        buffer_add(out, EXPORT_FORMATS[random_below(random, EXPORT_FORMAT_COUNT)].name);
    } else if (slice_is(kind, "COMMAND")) {
        buffer_add(out, "flip");
    } else if (slice_starts_with(kind, "SQUARE")) {
        add_square(random, out);
        if (slice_is(kind, "SQUARES")) {
            add_square(random, out);
        }
    } else if (kind.length > 0 && kind.data[0] >= 'a' && kind.data[0] <= 'z') {
        buffer_add_slice(out, kind);
    } else {
        words_add_text(random, out);
    }
}

/* Quitting is made rare, so that a game has time to grow. */
static const Command *pick_command(Random *random)
{
    static App with_commands;
    App *app = &with_commands;
    if (app->command_count == 0) {
        chess_init();
        features_start(app);
    }
    for (;;) {
        const Command *command = app->commands[random_below(random, app->command_count)];
        bool quits = command->name[0] == 'q' || strncmp(command->name, "wq", 2) == 0;
        if (strstr(command->name, "engine") == NULL && (!quits || one_in(random, 10))) {
            return command;
        }
    }
}

void words_add_command(Random *random, Buffer *out)
{
    const Command *command = pick_command(random);
    buffer_add(out, command->name);
    for (Slice synopsis = slice_of(command->usage); synopsis.length > 0;) {
        Slice kind = slice_take_word(&synopsis);
        if (slice_take_prefix(&kind, "[") && one_in(random, 3)) {
            return;
        }
        buffer_add_char(out, ' ');
        add_argument(random, pick_alternative(random, slice_take_until(&kind, ']')), out);
    }
}
