/* What the parser's files share. Nothing outside pgn/ includes this. */
#ifndef TABIYA_PGN_PARSE_STEPS_H
#define TABIYA_PGN_PARSE_STEPS_H

#include "pgn/parser.h"

/* Reports a problem at `where`. An error marks the game as damaged. */
void parse_report(Parser *parser, Severity severity, const char *where, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Reports what is wrong with a comment or a line of prose, if anything is. */
void parse_check_remark(Parser *parser, const Token *token);

/* Adds a paragraph to a comment, unless comments are being dropped. */
static inline void parse_keep_comment(Parser *parser, NodeId node, CommentPlace place, Slice text)
{
    if (parser->options.drop_comments) {
        parser->dropped_comment = true;
    } else {
        game_add_comment(&parser->game, node, place, text);
    }
}

/* Adds a paragraph to the text that is waiting for its place. */
void parse_hold_comment(Parser *parser, Slice text);

/* Makes the waiting text from `start` on into a comment. */
void parse_release_comment(Parser *parser, size_t start, NodeId node, CommentPlace place);

/* A token's text, cut to a length fit for a message. */
Slice parse_quote(Slice text);

/* Whether a move number ends in "...". */
bool parse_is_blacks_number(const Token *token);

/* Forgets any earlier reading of the game, and reads its header. */
void parse_begin(Parser *parser, Language language);

/* For a game whose English reading has failed, or rests on a letter that English writers hardly
 * use: reads it again with the piece letters that fit. */
void parse_in_other_languages(Parser *parser, Lexer movetext);

/* Reads up to the first move: titles, tags, or a line of FEN or EPD. */
void parse_header(Parser *parser);

/* Reads a line of FEN or EPD as the game's start. */
void parse_position_line(Parser *parser, Slice line);

/* Sets the start from a FEN, whose problems are reported at `where`. */
void parse_start_from_fen(Parser *parser, Slice fen, bool chess960, const char *where);

/* The two steps for a row of a puzzle file. */
void parse_puzzle_tags(Parser *parser);
void parse_puzzle_moves(Parser *parser);

/* Sets the start from the FEN and Variant tags, which were found at those places or are NULL. */
void parse_start_from_tags(Parser *parser, const char *fen_place, const char *variant_place);

/* Reads the moves, the result and what follows it. */
void parse_movetext(Parser *parser);

/* Changes to the open lines, which the caller has found to be allowed. */
void parse_add_move(Parser *parser, Move move); /* to the tree; the caller plays it */
void parse_open_variation(Parser *parser, const char *bracket);
void parse_close_variation(Parser *parser);

/* After any token of the movetext, reads on for as long as the text is simple. */
void parse_fast_moves(Parser *parser);

/* Reads from the token that ended the main line at `last`: a result, prose, or the end. */
void parse_ending(Parser *parser, NodeId last, Token token);

/* After the moves, warns of dates, ratings, ECO codes and ply counts that cannot be right. */
void parse_check_strictly(Parser *parser);

/* Whether the token is where the game ends with a Result tag's odd value, such as "0-0". */
bool parse_is_odd_result(const Parser *parser, const Token *token);

#endif
