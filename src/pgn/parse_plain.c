/* The parser's shortcut through plain movetext: standard moves, their numbers, and the glyphs and
 * comments after them. It stops before anything else, and before anything that needs a diagnostic,
 * and parse_moves.c takes over from there. */
#include "base/ascii.h"
#include "base/cpu.h"
#include "chess/position_play.h"
#include "chess/san_plain.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"
#include "pgn/plain.h"

enum { LONGEST_PLAIN_NUMBER = 3 };

/* Each of these steps returns where its token ends, or NULL. */

static inline const char *take_number(Parser *parser, OpenLine *line, const char *at)
{
    const char *start = at;
    int number = 0;
    for (; ascii_is_digit(*at) && at - start < LONGEST_PLAIN_NUMBER; at++) {
        number = number * 10 + (*at - '0');
    }
    if (*start == '0' || *at++ != '.' ||
        number != line->position.move_number + line->number_offset) {
        return NULL;
    }
    if (memcmp(at, "..", 2) == 0 && line->position.turn == BLACK) {
        at += 2;
    }
    if (*at == '.' || ascii_is_high(*at)) {
        return NULL;
    }
    line->awaits_move = true;
    parser->has_numbers = true;
    return at;
}

static inline const char *take_comment(Parser *parser, const OpenLine *line, const char *at)
{
    const char *brace = line->awaits_move ? NULL : plain_comment_end(at, parser->lexer.end);
    if (brace == NULL || brace - at > PGN_LARGEST_COMMENT) {
        return NULL;
    }
    parse_keep_comment(parser, line->node, COMMENT_AFTER, slice_between(at + 1, brace));
    return brace + 1;
}

/* One or two of '!' and '?', and then a space. */
static inline const char *take_glyph(Parser *parser, const OpenLine *line, const char *at)
{
    static const Nag DOUBLES[2][2] = {{NAG_BRILLIANT, NAG_INTERESTING}, {NAG_DUBIOUS, NAG_BLUNDER}};
    bool doubts = *at++ == '?';
    Nag nag = doubts ? NAG_MISTAKE : NAG_GOOD;
    if (*at == '!' || *at == '?') {
        nag = DOUBLES[doubts][*at++ == '?'];
    }
    return *at == ' ' && game_add_nag(&parser->game, line->node, nag) ? at : NULL;
}

/* Whether a word cannot go on at `at`, as "e2 - e4" does. */
static inline bool ends_word(const char *at)
{
    static const bool ENDS[UINT8_MAX + 1] = {
        [' '] = true, ['\n'] = true, ['\r'] = true, [')'] = true, ['!'] = true, ['?'] = true};
    static const bool JOINS[UINT8_MAX + 1] = {['-'] = true, ['x'] = true, ['='] = true};
    return ENDS[(unsigned char)at[0]] && !JOINS[(unsigned char)at[1]];
}

static inline const char *take_move(Parser *parser, OpenLine *line, const char *at)
{
    Move move = NO_MOVE;
    size_t length = san_plain_read(&line->position, at, &move);
    at += length;
    at += (*at == '+') | (*at == '#');
    if (length == 0 || !ends_word(at) || parser->game.node_count > PGN_MOST_MOVES) {
        return NULL;
    }

    line->node = game_continue_line(&parser->game, line->node, move);
    line->alternative = line->node;
    line->has_moves = true;
    line->awaits_move = false;
    if (parser->may_have_variations) {
        line->before = line->position;
    }
    if (move_kind(move) == MOVE_PLAIN) {
        position_play_plain(&line->position, move_from(move), move_to(move));
    } else {
        position_play(&line->position, move);
    }
    return at;
}

/* What follows a blank line may be prose. */
static const char *take_spaces(const Lexer *lexer, const char *at)
{
    const char *start = at;
    while (at < lexer->end && ascii_is_space(*at)) {
        at++;
    }
    return at > start && !lexer_follows_blank_line(lexer, at) ? at : NULL;
}

static inline void take_tokens(Parser *parser, OpenLine *line)
{
    Lexer *lexer = &parser->lexer;
    for (const char *at = lexer->at; at != NULL && lexer->end - at > SAN_PLAIN_REACH;) {
        at += (*at == ' ') | (*at == '\n');
        if (ascii_is_digit(*at)) {
            at = take_number(parser, line, at);
        } else if (*at == '{') {
            at = take_comment(parser, line, at);
        } else if (*at >= 'A') {
            at = take_move(parser, line, at);
        } else if (*at == '!' || *at == '?') {
            at = take_glyph(parser, line, at);
        } else {
            at = take_spaces(lexer, at);
        }
        if (at != NULL) {
            lexer->at = at;
        }
    }
}

WITH_BIT_INSTRUCTIONS static void take_tokens_with_bit_instructions(Parser *parser, OpenLine *line)
{
    take_tokens(parser, line);
}

void parse_plain_moves(Parser *parser)
{
    OpenLine *line = &parser->lines[parser->depth];
    bool is_waiting = parser->pending.length > line->pending_start || line->pending_nag_count > 0;
    bool starts_variation = parser->depth > 0 && !line->has_moves;
    if (is_waiting || starts_variation || parser->language != LANGUAGE_ENGLISH ||
        parser->odd_result.length > 0 || parser->lexer.shuns_shortcuts) {
        return;
    }
    if (cpu_has_bit_instructions) {
        take_tokens_with_bit_instructions(parser, line);
    } else {
        take_tokens(parser, line);
    }
}
