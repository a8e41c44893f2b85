/* The whole state of the board program, apart from the terminal. Commands change it, and a front
 * end shows it. */
#ifndef TABIYA_APP_APP_H
#define TABIYA_APP_APP_H

#include "app/advice.h"
#include "app/analysis.h"
#include "app/dialog.h"
#include "app/engines.h"
#include "app/mode.h"
#include "app/new_game.h"
#include "app/opponent.h"
#include "app/options.h"
#include "app/position_editor.h"
#include "app/reviewing.h"
#include "app/sketch.h"
#include "app/timing.h"
#include "app/training.h"
#include "base/monotonic.h"
#include "chess/move_input.h"
#include "document/document.h"
#include "document/explorer.h"
#include "document/folds.h"
#include "document/game_list.h"
#include "document/recovery.h"
#include "game/openings.h"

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
} TerminalLoan;

/* Shows how far a long command has come. False if the user wants it stopped. */
typedef bool (*ProgressDisplay)(const App *app, const char *job, int percent);

struct App {
    FrontEnd front_end;
    TerminalLoan terminal;         /* zeroed where there is no need */
    ProgressDisplay show_progress; /* or NULL */
    Options options;
    KeyMap keymap;
    Document document;
    Recovery recovery;
    Openings *openings;
    Timing timing;
    NewGameForm new_game; /* as the dialog was last left */
    GameList list;
    Engines engines;
    Reviewing reviewing;
    Folds folds;
    Buffer search; /* what was last looked for */
    Explorer explorer;
    Opponent opponent;
    Advice advice;
    Analysis analysis;

    const Mode *mode; /* or NULL */
    PositionEditor position_editor;
    Training training;

    Focus focus;
    bool flipped;
    Square cursor;
    Sketch sketch;
    Square in_hand;           /* the square of the piece that is picked up, or NO_SQUARE */
    bool is_dragging;         /* that piece is shown under the cursor */
    Milliseconds autoplay_at; /* when the next move is due, or NEVER */
    bool is_asking;           /* the front end has a command's question open */

    /* What the last command left for the front end to show or do. */
    Buffer message;
    MessageKind message_kind;
    Buffer output; /* lines of text: a FEN, the help */
    Menu menu;
    Question question;
    int wants_scroll;    /* half pages down the moves panel */
    Buffer wants_copied; /* text for the clipboard */
    bool wants_redraw;
    bool wants_suspend;
    bool wants_quit;
};

/* Starts with a new game. */
void app_init(App *app, FrontEnd front_end);
void app_free(App *app);

/* Opens a file in place of the present one, whose changes are dropped. */
bool app_open(App *app, const char *path, Error *error);

/* The same for a file that is open already. Takes over `database`. */
void app_show(App *app, Database *database);

/* Call after another game comes onto the board: tells of any problem in it. */
void app_greet_game(App *app);

/* Sets the message, a sentence or two. */
void app_say(App *app, MessageKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts a sentence in front of the message. */
void app_say_first(App *app, MessageKind kind, const char *sentence);

/* Sets the message from an error, as a sentence. */
void app_complain(App *app, const Error *error);

/* Moves the focus, and drops whatever was half done on the board. */
void app_set_focus(App *app, Focus focus);

/* The encoding that files are read in, or NULL to guess. */
const char *app_encoding(const App *app);

Notation app_notation(const App *app);

/* The opening that led to the position on the board, or NULL. */
const Opening *app_opening(const App *app);

static inline Language app_language(const App *app)
{
    return (Language)app->options.language;
}

/* When app_tick() next has something to do, or NEVER. */
Milliseconds app_deadline(const App *app);
void app_tick(App *app, Milliseconds now);

/* Appends a sentence that says that an engine is loading, and how to give up. */
void app_describe_loading(const App *app, Buffer *out);

/* Gives up on the engines that are loading or, if there are none, cancels the review. */
void app_interrupt(App *app);

/* Whether an engine owes an answer that a script must wait for. */
bool app_is_busy(const App *app);

#endif
