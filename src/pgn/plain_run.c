/* The two loops in which most of the time for a file is spent. */
#include "pgn/plain_run.h"

#include <limits.h>

#include "base/ascii.h"
#include "base/cpu.h"
#include "chess/castling.h"
#include "chess/position_play.h"
#include "pgn/plain.h"

/* How many bytes may be read unchecked, from the start of a word or a number. */
enum { REACH = MEMO_LONGEST_WORD + 2 };

/* Each take_ function returns where its token ends, or NULL. */

/* Any white space short of a blank line, if a token's reach can be read after it. */
static ALWAYS_INLINE const char *take_gap(const Lexer *lexer, const char *at)
{
    static const bool IS_GAP[UINT8_MAX + 1] = {[' '] = true, ['\n'] = true};
    if (lexer->end - at <= REACH) {
        return NULL;
    }
    if ((unsigned char)at[0] > ' ') {
        return at;
    }
    if (IS_GAP[(unsigned char)at[0]] && (unsigned char)at[1] > ' ') {
        return at + 1;
    }
    at = plain_skip_space(lexer, at);
    return at != NULL && lexer->end - at >= REACH ? at : NULL;
}

static ALWAYS_INLINE const char *take_number(const char *at, unsigned ply)
{
    unsigned number = (unsigned)(*at++ - '0');
    if (ascii_is_digit(*at)) {
        number = number * 10 + (unsigned)(*at++ - '0');
        if (ascii_is_digit(*at)) {
            number = number * 10 + (unsigned)(*at++ - '0');
        }
    }
    if (number != ply / 2 + 1 || *at != '.') {
        return NULL;
    }
    return ply % 2 == BLACK && memcmp(at, "...", 3) == 0 ? at + 3 : at + 1;
}

/* Whether a word cannot go on at `at`, as "e2 - e4" does. */
static ALWAYS_INLINE bool ends_word(const char *at)
{
    static const bool ENDS[UINT8_MAX + 1] = {
        [' '] = true, ['\n'] = true, ['\r'] = true, [')'] = true, ['!'] = true, ['?'] = true};
    static const bool JOINS[UINT8_MAX + 1] = {['-'] = true, ['x'] = true, ['='] = true};
    return ENDS[(unsigned char)at[0]] && !JOINS[(unsigned char)at[1]];
}

/* Up to a space, a glyph or a ')'. The next word waits for this, and arithmetic on eight bytes
 * answers sooner than a Block does: the first byte that borrows in a subtraction is the end. */
static ALWAYS_INLINE size_t word_length(const char *at)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    uint64_t borrows =
        (bytes - ones * ('!' + 1)) | ((bytes ^ ones * '?') - ones) | ((bytes ^ ones * ')') - ones);
    uint64_t limit = (uint64_t)1 << CHAR_BIT * MEMO_LONGEST_WORD;
    return (size_t)__builtin_ctzll((borrows & ones * 0x80) | limit) / CHAR_BIT;
}

static ALWAYS_INLINE const char *take_move(const char *at, MoveMemo *memo, PlainSan *san)
{
    Slice word = {at, word_length(at)};
    if (*at < 'A' || !ends_word(slice_end(word))) {
        return NULL;
    }
    *san = *move_memo_find(memo, word);
    return san->is_usable ? slice_end(word) : NULL;
}

static ALWAYS_INLINE const char *take_step(const Lexer *lexer, const char *at, MoveMemo *memo,
                                           unsigned ply, RunStep *step)
{
    at = take_gap(lexer, at);
    step->is_numbered = at != NULL && *at >= '1' && *at <= '9';
    if (step->is_numbered) {
        at = take_number(at, ply);
        at = at != NULL ? take_gap(lexer, at) : NULL;
    }
    at = at != NULL ? take_move(at, memo, &step->san) : NULL;
    if (at == NULL) {
        return NULL;
    }

    const char *brace = memcmp(at, " {", 2) == 0 ? plain_comment_end(at + 1, lexer->end) : NULL;
    step->comment = brace != NULL ? at + 1 : NULL;
    step->end = brace != NULL ? brace + 1 : at;
    return step->end;
}

static ALWAYS_INLINE void find(PlainRun *run, const Lexer *lexer, MoveMemo *memo, unsigned ply)
{
    const char *at = lexer->at;
    size_t count = 0;
    for (; count < LONGEST_RUN; count++, ply++) {
        at = take_step(lexer, at, memo, ply, &run->steps[count]);
        if (at == NULL) {
            break;
        }
    }
    run->count = count;
}

static bool castle(Position *position, RunStep *step)
{
    Wing wing = step->san.kind == SAN_CASTLE_KINGSIDE ? KINGSIDE : QUEENSIDE;
    if (castling_judge(position, wing, &step->move) != CASTLING_ALLOWED) {
        return false;
    }
    position_play(position, step->move);
    return true;
}

/* `us` is a constant, which spares many instructions. */
static ALWAYS_INLINE bool play_step(Position *position, Color us, RunStep *step)
{
    const PlainSan *san = &step->san;
    if (san->kind != SAN_ORDINARY) {
        return castle(position, step);
    }
    Square from = san_plain_origin(position, us, san);
    if (from == NO_SQUARE) {
        return false;
    }
    step->move = move_new(from, san->to, MOVE_PLAIN);
    position_play_plain(position, us, san->piece, from, san->to);
    return true;
}

/* A run that is cut short leaves `before` stale. The tolerant reader takes the next move, and
 * either sets it or gives the line up. */
static ALWAYS_INLINE void play(PlainRun *run, Position *position, Position *before)
{
    RunStep *step = run->steps;
    for (const RunStep *last = step + run->count - 1; step <= last; step++) {
        if (step == last) {
            *before = *position;
        }
        if (!(position->turn == WHITE ? play_step(position, WHITE, step)
                                      : play_step(position, BLACK, step))) {
            break;
        }
    }
    run->count = (size_t)(step - run->steps);
}

WITH_BIT_INSTRUCTIONS static void find_quickly(PlainRun *run, const Lexer *lexer, MoveMemo *memo,
                                               unsigned ply)
{
    find(run, lexer, memo, ply);
}

WITH_BIT_INSTRUCTIONS static void play_quickly(PlainRun *run, Position *position, Position *before)
{
    play(run, position, before);
}

void plain_run_find(PlainRun *run, const Lexer *lexer, MoveMemo *memo, int ply)
{
    if (cpu_has_bit_instructions) {
        find_quickly(run, lexer, memo, (unsigned)ply);
    } else {
        find(run, lexer, memo, (unsigned)ply);
    }
}

void plain_run_play(PlainRun *run, Position *position, Position *before)
{
    if (run->count > 0 && cpu_has_bit_instructions) {
        play_quickly(run, position, before);
    } else if (run->count > 0) {
        play(run, position, before);
    }
}
