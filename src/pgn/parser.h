/* Builds a Game from a raw game's text, and reports what is wrong with it. One Parser serves for
 * any number of games, and reuses its memory. */
#ifndef TABIYA_PGN_PARSER_H
#define TABIYA_PGN_PARSER_H

#include "base/calendar.h"
#include "chess/names.h"
#include "game/game.h"
#include "pgn/fast/move_cache.h"
#include "pgn/lexer.h"
#include "pgn/reader.h"

typedef struct {
    bool language_is_named;     /* otherwise it is guessed for each game */
    bool language_is_preferred; /* it is guessed, but `language` settles a doubt */
    Language language;
    bool is_for_board;      /* so messages name the board's options, not flags */
    bool drop_comments;     /* they are still checked */
    bool disable_fast_path; /* slower, and otherwise the same: the tests compare the two */
    bool is_strict;         /* it also warns of tags that cannot be true */
    Day today;              /* if it is strict */
} ParseOptions;

typedef enum {
    GAME_WHOLE,
    GAME_DAMAGED,    /* it has an error; what could not be read is kept in a comment */
    GAME_UNREADABLE, /* another variant, or a bad FEN: only its tags are known */
} GameState;

/* A line of moves being read: the main line, or an open variation. */
typedef struct {
    NodeId node;        /* its last move, or the one that it continues if it has none yet */
    NodeId alternative; /* the last variation added to that move, or the move itself */
    Position position;  /* after `node` */
    Position before;    /* before it */
    const char *opening;
    bool has_moves;
    bool awaits_move; /* a number or a variation has been read, so a comment leads the next move */
    size_t pending_start; /* where its part of the parser's `pending` text starts */
    Nag pending_nags[MOST_NAGS];
    size_t pending_nag_count;
    int number_offset; /* the text's move numbers less the position's */
} OpenLine;

enum { MOST_USUAL_TAGS = 32 };

/* The names that the last games' tags started with, padded with zeros. */
typedef struct {
    char names[MOST_USUAL_TAGS][BLOCK_BYTES];
    size_t count;
} UsualTags;

typedef struct {
    /* The results, good until the next game. */
    Game game;
    GameState state;
    Diagnostics diagnostics;
    Position final_position; /* at the end of the main line */
    NodeId problem_node;     /* the move before the first error, or NO_NODE */
    DiagnosticSource source; /* the game's text, as UTF-8; PGN for an unreadable puzzle */
    bool dropped_comment;    /* the game has one that `drop_comments` left out */

    ParseOptions options;
    RawGame raw;
    Language language;
    Lexer lexer;
    MoveCache *cache; /* NULL until it is needed */
    UsualTags usual_tags;
    Buffer decoded;
    Buffer scratch;
    Buffer pending;   /* comments that wait for their move: those of each open line in turn */
    Slice odd_result; /* a Result tag that is not a result, such as "0-0" */
    const char *result_tag;
    OpenLine *lines;
    size_t line_capacity;
    size_t depth;
    bool has_numbers;
    bool has_bad_move;
    Slice doubtful_word; /* the first that might be in another language */
    Slice puzzle_moves;  /* a puzzle's field of moves, between the two steps */
} Parser;

Parser parser_new(ParseOptions options);
void parser_free(Parser *parser);

/* Reading is in two steps, so that a filter can skip the moves of a game that its tags rule out.
 * The raw game's bytes must last until both are done. */
void parser_read_tags(Parser *parser, const RawGame *raw);
void parser_read_moves(Parser *parser);

/* Leaves the parser as if it had read a copy of `game`. */
void parser_adopt(Parser *parser, const Game *game);

/* Both steps. */
void parser_read(Parser *parser, const RawGame *raw);

#endif
