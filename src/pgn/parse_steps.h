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
void parse_keep_comment(Parser *parser, NodeId node, CommentPlace place, Slice text);

/* A token's text, cut to a length fit for a message. */
Slice parse_quote(Slice text);

/* Reads up to the first move: titles, tags, or a line of FEN or EPD. */
void parse_header(Parser *parser);

/* Reads the moves, the result and what follows it. */
void parse_movetext(Parser *parser);

/* Reads from the token that ended the main line at `last`: a result, prose, or the end. */
void parse_ending(Parser *parser, NodeId last, Token token);

/* Whether the token is where the game ends with a Result tag's odd value, such as "0-0". */
bool parse_is_odd_result(const Parser *parser, const Token *token);

#endif
