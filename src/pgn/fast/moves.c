/* The loop in which most of the time for a file is spent. */
#include "pgn/fast/moves.h"

#include "base/cpu.h"
#include "pgn/fast/scan.h"

/* How many bytes may be read unchecked, from the start of a word or a number. */
enum { REACH = CACHE_LONGEST_WORD + 2 };

/* Any white space short of a blank line. Returns where it ends, or NULL if that is past `limit`. */
static ALWAYS_INLINE const char *take_gap(const Lexer *lexer, const char *at, const char *limit)
{
    static const bool IS_GAP[UINT8_MAX + 1] = {[' '] = true, ['\n'] = true};
    if (at >= limit) {
        return NULL;
    }
    if (LIKELY(IS_GAP[(unsigned char)at[0]] && at[1] > ' ')) {
        return at + 1;
    }
    at = at[0] > ' ' ? at : fast_skip_space(lexer, at);
    return at != NULL && at <= limit ? at : NULL;
}

/* The number of the run's move at `index`, and the gap after it. */
static ALWAYS_INLINE const char *take_number(const RunText *text, const char *at, const char *limit,
                                             size_t index)
{
    if (index >= text->number_count) {
        return NULL;
    }
    const CachedNumber *number = &text->numbers[index];
    return (packed_text_at(at) & number->mask) == number->text
               ? take_gap(text->lexer, at + number->length, limit)
               : NULL;
}

static ALWAYS_INLINE CachedWord find_move(const RunText *text, const char *at, const char *limit,
                                          size_t index, const FastSan *held)
{
    at = take_gap(text->lexer, at, limit);
    if (at != NULL && *at < 'A') {
        at = take_number(text, at, limit, index);
    }
    return at != NULL ? move_cache_read(text->cache, at, held) : (CachedWord){0};
}

/* Whether a word stops at `at`, and does not go on as "e2 - e4" does. A word that another simple
 * move follows always stops. */
static bool ends_word(const char *at)
{
    static const bool ENDS[UINT8_MAX + 1] = {
        [' '] = true, ['\n'] = true, ['\r'] = true, [')'] = true, ['!'] = true, ['?'] = true};
    static const bool JOINS[UINT8_MAX + 1] = {['-'] = true, ['x'] = true, ['='] = true};
    return ENDS[(unsigned char)at[0]] && !JOINS[(unsigned char)at[1]];
}

/* Returns where the comment at `at` ends, or `at` if there is no simple one. */
static ALWAYS_INLINE const char *take_comment(FastRun *run, const Lexer *lexer, const char *at,
                                              size_t move)
{
    const char *brace = memcmp(at, " {", 2) == 0 ? fast_comment_end(lexer, at + 1) : NULL;
    if (brace == NULL) {
        return at;
    }
    run->comments[run->comment_count++] = (RunComment){move, slice_between(at + 2, brace)};
    return brace + 1;
}

/* A constant colour spares many instructions. */
static ALWAYS_INLINE FastOutcome play(Position *position, const FastSan *san, Move *move)
{
    return position->turn == WHITE ? san_fast_play(position, WHITE, san, move)
                                   : san_fast_play(position, BLACK, san, move);
}

/* A move is played only once the next has been looked for. The processor then works on both at
 * once, and the last move is known in time to keep the position before it. */
static ALWAYS_INLINE FastOutcome read_run(FastRun *run, RunText text, Position *position,
                                          Position *before)
{
    const char *limit = text.lexer->end - REACH;
    FastOutcome outcome = FAST_DECLINED;
    size_t count = 0;
    for (CachedWord word = find_move(&text, text.at, limit, 0, NULL); word.san != NULL; count++) {
        const char *end = take_comment(run, text.lexer, word.end, count);
        CachedWord next = count + 1 < LONGEST_RUN
                              ? find_move(&text, end, limit, count + 1, word.san)
                              : (CachedWord){0};
        if (next.san == NULL) {
            if (!ends_word(word.end)) {
                break;
            }
            *before = *position;
        }
        outcome = play(position, word.san, &run->moves[count]);
        if (outcome != FAST_PLAYED) {
            break;
        }
        run->end = end;
        word = next;
    }
    run->count = count;
    return outcome;
}

WITH_BIT_INSTRUCTIONS static FastOutcome read_run_quickly(FastRun *run, const RunText *text,
                                                          Position *position, Position *before)
{
    return read_run(run, *text, position, before);
}

static FastOutcome read_run_portably(FastRun *run, const RunText *text, Position *position,
                                     Position *before)
{
    return read_run(run, *text, position, before);
}

static void replay(const FastRun *run, Position *position)
{
    for (size_t i = 0; i < run->count; i++) {
        position_play(position, run->moves[i]);
    }
}

void fast_run_read(FastRun *run, const RunText *text, Position *position, Position *before)
{
    run->count = 0;
    run->comment_count = 0;
    if (text->lexer->end - text->at <= REACH) {
        return;
    }

    Position start = *position;
    FastOutcome outcome = cpu_has_bit_instructions ? read_run_quickly(run, text, position, before)
                                                   : read_run_portably(run, text, position, before);
    if (outcome == FAST_LEFT_IN_CHECK) {
        *position = start;
        replay(run, position);
    }
    if (run->comment_count > 0 && run->comments[run->comment_count - 1].move == run->count) {
        run->comment_count--; /* its move was not played */
    }
}
