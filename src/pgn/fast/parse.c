/* The parser's fast path through simple movetext: common moves, their numbers, glyphs, comments and
 * variations. It stops before anything else, and before anything that needs a diagnostic, and
 * parse_moves.c takes over from there. */
#include "base/ascii.h"
#include "pgn/fast/moves.h"
#include "pgn/fast/scan.h"
#include "pgn/limits.h"
#include "pgn/parse_steps.h"

/* How many bytes may be read unchecked from the start of a token. */
enum { REACH = sizeof "( 123." - 1 };

/* Each take_ function returns where what it has read ends, or NULL. */

static void add_run(Parser *parser, OpenLine *line, const FastRun *run)
{
    parse_add_move(parser, run->moves[0]);
    NodeId first = line->node;
    line->node = game_extend_line(&parser->game, run->moves + 1, run->count - 1);
    line->alternative = line->node;
    if (parser->options.drop_comments) { /* spares a loop where every move has a comment */
        parser->dropped_comment |= run->comment_count > 0;
        return;
    }
    for (const RunComment *comment = run->comments; comment < run->comments + run->comment_count;
         comment++) {
        game_add_comment(&parser->game, first + (NodeId)comment->move, COMMENT_AFTER,
                         comment->text);
    }
}

static const char *take_run(Parser *parser, OpenLine *line, const char *at)
{
    if (parser->game.node_count + LONGEST_RUN > PGN_MOST_MOVES) {
        return NULL;
    }
    if (parser->cache == NULL) {
        parser->cache = move_cache_new();
    }

    /* The parser must know when it has passed a game's first number, so only a run's first move
     * may have that. */
    bool has_numbers = parser->has_numbers || ascii_is_digit(*at);
    long ply = position_ply(&line->position) + 2L * line->number_offset;
    RunText text = {.lexer = &parser->lexer, .cache = parser->cache, .at = at};
    if (has_numbers && ply >= 0 && ply < CACHE_PLIES) {
        text.numbers = parser->cache->numbers + ply;
        text.number_count = (size_t)(CACHE_PLIES - ply);
    }

    FastRun run;
    fast_run_read(&run, &text, &line->position, &line->before);
    if (run.count == 0) {
        return NULL;
    }
    parser->has_numbers = has_numbers;
    add_run(parser, line, &run);
    return run.end;
}

static const char *take_comment(Parser *parser, const OpenLine *line, const char *at)
{
    const char *brace = line->awaits_move ? NULL : fast_comment_end(&parser->lexer, at);
    if (brace == NULL) {
        return NULL;
    }
    parse_keep_comment(parser, line->node, COMMENT_AFTER, slice_between(at + 1, brace));
    return brace + 1;
}

/* One or two of '!' and '?', and then a space. */
static const char *take_glyph(Parser *parser, const OpenLine *line, const char *at)
{
    static const Nag DOUBLES[2][2] = {{NAG_BRILLIANT, NAG_INTERESTING}, {NAG_DUBIOUS, NAG_BLUNDER}};
    bool doubts = *at++ == '?';
    Nag nag = doubts ? NAG_MISTAKE : NAG_GOOD;
    if (*at == '!' || *at == '?') {
        nag = DOUBLES[doubts][*at++ == '?'];
    }
    bool is_plain = *at == ' ' && line->has_moves;
    return is_plain && game_add_nag(&parser->game, line->node, nag) ? at : NULL;
}

/* With a move number after it, a bracket is not part of "(e.p.)", "(0:05)" or a glyph. */
static const char *take_opening_bracket(Parser *parser, const OpenLine *line, const char *at)
{
    const char *number = at + 1 + (at[1] == ' ');
    const char *dot = number;
    while (dot < at + REACH - 1 && ascii_is_digit(*dot)) {
        dot++;
    }
    if (dot == number || *dot != '.' || !line->has_moves ||
        parser->depth == PGN_DEEPEST_VARIATION) {
        return NULL;
    }
    parse_open_variation(parser, at);
    return at + 1;
}

static const char *take_closing_bracket(Parser *parser, const char *at)
{
    if (parser->depth == 0) {
        return NULL;
    }
    parser->lexer.at = at + 1; /* where any diagnostic points */
    parse_close_variation(parser);
    return at + 1;
}

static const char *take_next(Parser *parser)
{
    OpenLine *line = &parser->lines[parser->depth];
    const char *at = fast_skip_space(&parser->lexer, parser->lexer.at);
    if (at == NULL || parser->lexer.end - at < REACH) {
        return NULL;
    }
    switch (*at) {
    case '{':
        return take_comment(parser, line, at);
    case '!':
    case '?':
        return take_glyph(parser, line, at);
    case '(':
        return take_opening_bracket(parser, line, at);
    case ')':
        return take_closing_bracket(parser, at);
    default:
        return take_run(parser, line, at);
    }
}

void parse_fast_moves(Parser *parser)
{
    if (parser->language != LANGUAGE_ENGLISH || parser->odd_result.length > 0 ||
        parser->lexer.disable_fast_path) {
        return;
    }
    for (const char *end = take_next(parser); end != NULL; end = take_next(parser)) {
        parser->lexer.at = end;
    }
}
