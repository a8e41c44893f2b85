/* The whole state of the board program, apart from the terminal. Commands change it, and a front
 * end shows it. */
#ifndef TABIYA_APP_APP_H
#define TABIYA_APP_APP_H

#include "app/dialog.h"
#include "app/keymap.h"
#include "app/open_file.h"
#include "app/options.h"
#include "base/monotonic.h"
#include "chess/move_input.h"
#include "game/embedded.h"
#include "game/openings.h"
#include "online/http.h"

typedef struct App App;
typedef struct Command Command;
typedef struct Mode Mode;
typedef struct Task Task;

typedef enum {
    FRONT_SCREEN,
    FRONT_PLAIN,  /* a person at a prompt */
    FRONT_SCRIPT, /* nobody to ask */
} FrontEnd;

typedef enum { FOCUS_BOARD, FOCUS_MOVES, FOCUS_TREE } Focus;

typedef enum {
    MESSAGE_NOTE, /* for a person; a script does not print it */
    MESSAGE_NEWS, /* such as the end of the game */
    MESSAGE_ERROR,
} MessageKind;

/* How a front end that has taken the terminal over lends it to another program. */
typedef struct {
    void (*lend)(void);
    void (*take_back)(void);
} TerminalHooks;

/* Shows how far a long command has come. False if the user wants it stopped. */
typedef bool (*ProgressDisplay)(const App *app, const char *job, int percent);

/* An arrow that is being drawn with the cursor. */
typedef struct {
    bool is_started;
    Square from;
    Ink ink; /* for every drawing that names no colour */
} Sketch;

struct App {
    FrontEnd front_end;
    TerminalHooks terminal;        /* zeroed where there is no need */
    ProgressDisplay show_progress; /* or NULL */

    /* Call before the board is taken from a user who `is_typing`. A comment is stored as far as it
     * goes, and the line will not be run. */
    void (*outdate_line)(App *app);

    /* What the features bring. */
    const Command **commands;
    size_t command_count;
    size_t override_count;    /* these follow the others in `commands` */
    const Task *const *tasks; /* ends in NULL */
    StateSet *states;

    Options options;
    KeyMap keymap;
    Openings *openings;
    Http *http; /* NULL until the user asks for something online */

    OpenFile *file; /* the one that is shown */
    OpenFile **files;
    size_t file_count;
    size_t file_capacity;
    OpenFile *reference; /* for the tree, or NULL. The App owns it even if it is not in `files` */
    OpenFile *own_file;  /* to go back to from a reference game, or NULL */

    bool shows_list;
    bool lists_reference; /* the list holds the reference file's games, not the shown file's */
    bool shows_tree;
    bool tree_returns_to_board; /* the focus does, when the tree is hidden */

    bool is_playing_online; /* so no engine, tree or book may help */
    const Mode *mode;       /* or NULL */
    Focus focus;
    bool flipped;
    bool faces_own_side; /* the board was last turned by the game's tags */
    Square cursor;
    bool hides_cursor; /* from a typed move until the cursor is next used */
    Sketch sketch;
    Square in_hand;           /* the square of the piece that is picked up, or NO_SQUARE */
    bool is_dragging;         /* that piece is shown under the cursor */
    Milliseconds autoplay_at; /* when the next move is due, or NEVER */
    bool is_asking;           /* the front end has a command's question open */
    bool is_typing;           /* it has that, or a line that is half typed */

    /* What the last command left for the front end to show or do. */
    Buffer message;
    MessageKind message_kind;
    Buffer output; /* lines of text: a FEN, the help */
    Menu menu;
    Question question;
    int wants_scroll;    /* half pages down the moves panel */
    Buffer wants_copied; /* text for the clipboard */
    bool wants_bell;
    bool wants_redraw;
    bool wants_suspend;
    bool wants_quit;
};

/* Starts as a script, with a new game and no features: features_start() adds those. */
void app_init(App *app);
void app_set_front_end(App *app, FrontEnd front_end);
void app_free(App *app);

/* Its place in `files`, or `file_count`. */
size_t app_file_index(const App *app, const OpenFile *file);

static inline bool app_has_file(const App *app, const OpenFile *file)
{
    return app_file_index(app, file) < app->file_count;
}

/* Whether just one player of the game has the user's name, and if so which. */
bool app_find_own_side(const App *app, Color *side);

/* Call after another game comes onto the board: turns it to the user's side, and tells of any
 * problem in it. */
void app_greet_game(App *app);

/* Sets the message, a sentence or two. */
void app_say(App *app, MessageKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts a sentence in front of the message. */
void app_say_first(App *app, MessageKind kind, const char *sentence);

/* Sets the message from an error, as a sentence. */
void app_complain(App *app, const Error *error);

/* Rings the bell, if the user wants one. */
void app_ring(App *app);

/* Call after a move that was not made here: lets go of a piece that it has taken. */
void app_check_hand(App *app);

/* Moves the focus, and drops whatever was half done on the board. */
void app_set_focus(App *app, Focus focus);

/* The encoding that files are read in, or NULL to guess. */
const char *app_encoding(const App *app);

ParseOptions app_parse_options(const App *app);
Notation app_notation(const App *app);

/* Fails while the user has a game running online. */
bool app_check_fair_play(const App *app, Error *error);

/* Fails in a game that could not be read. */
bool app_check_editable(const App *app, Error *error);

/* Opens the prompt for a move, with that text in it. */
void app_ask_for_move(App *app, const char *initial);

/* The opening that led to the position on the board, or NULL. */
const Opening *app_opening(const App *app);

static inline Language app_language(const App *app)
{
    return (Language)app->options.language;
}

#endif
