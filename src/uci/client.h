/* Drives any UCI engine, the built-in one included, without ever blocking. The owner waits on
 * engine_descriptor() until engine_deadline(), calls engine_poll(), and reads engine_report().
 * An engine that misbehaves is ended, and engine_failure() says why. */
#ifndef TABIYA_UCI_CLIENT_H
#define TABIYA_UCI_CLIENT_H

#include "base/error.h"
#include "tablebase/tablebases.h"
#include "uci/protocol.h"

typedef struct Engine Engine;

/* What is known of the latest search, and only of that. */
typedef struct {
    Position position;
    EngineLine lines[MOST_ENGINE_LINES]; /* best first */
    size_t line_count;
    bool is_done;
    Move best; /* legal once `is_done`; NO_MOVE if the position has no moves */
} SearchReport;

/* An empty `command` starts the built-in engine. `options` is a list such as "Hash=64, Threads=2",
 * and an engine that lacks one of them fails. NULL, with an error, if it cannot be run. */
Engine *engine_start(const char *command, const char *options, Error *error);

/* Ends the engine. Takes NULL too. */
void engine_close(Engine *engine);

/* Sent before the next search, if the engine has the option and was not started with it. */
void engine_suggest_option(Engine *engine, const char *name, const char *value);

/* Says whether the engine is to judge positions, or else to play a game. */
void engine_set_analysing(Engine *engine, bool is_analysing);

/* Has it play from a Polyglot book. If it cannot read one, the moves are looked up for it. */
void engine_set_book(Engine *engine, const char *path);

/* Gives it the folders of the tablebases as its SyzygyPath, or none if they are "". If it then
 * dies, as most do of a damaged table, it is started again without them. */
bool engine_set_tablebases(Engine *engine, const char *folders, Error *error);

/* Those tablebases, to check its scores by, whether it uses them or not; or NULL. */
Tablebases *engine_tablebases(const Engine *engine);

/* Hands over, once, news of trouble with the tablebases that it goes on despite. */
bool engine_take_warning(Engine *engine, Error *warning);

/* False while it starts, loads its data or takes in options. A search waits for that, and its time
 * does not run meanwhile. */
bool engine_is_ready(const Engine *engine);

/* Whether it has been getting ready for so long that a person should be told. */
bool engine_is_loading(const Engine *engine);

/* Stops waiting for an engine that is loading, which then counts as failed. */
void engine_give_up(Engine *engine);

/* Has it forget its searches so far, before the next one. */
void engine_new_game(Engine *engine);

/* Searches the position after `node` for the best `lines` lines, in place of any other search.
 * The report may be done at once. */
void engine_search(Engine *engine, const Game *game, NodeId node, SearchLimits limits,
                   size_t lines);

/* Drops the search and empties the report. */
void engine_cancel(Engine *engine);

/* Whether a search with limits has yet to end. */
bool engine_owes_move(const Engine *engine);

/* -1 once it has failed. */
int engine_descriptor(const Engine *engine);
Milliseconds engine_deadline(const Engine *engine);
void engine_poll(Engine *engine, Milliseconds now);

/* For those with nothing else to wait for: sleeps until there is news, then polls. */
void engine_wait(Engine *engine);

const SearchReport *engine_report(const Engine *engine);

/* NULL while all is well; otherwise such as "the engine stockfish exited with status 1". */
const char *engine_failure(const Engine *engine);

/* What it calls itself, or its command until it has said. */
const char *engine_name(const Engine *engine);

#endif
