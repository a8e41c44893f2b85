/* The sentences, each whole, with its values named in braces. They are short, since the status line
 * has to hold one after the move and the better move. That comes just before, so they name the move
 * that they are about. */
#include "review/sentence.h"

#include "game/line.h"

enum { VOICE_COUNT = VOICE_THREATENS + 1, BARE_LINE_PLIES = 4 };

/* clang-format off */
static const char *const SENTENCES[MOTIF_COUNT][VOICE_COUNT] = {
    [MOTIF_NONE] = {
        "{side} can answer {played} with {moves}.",
        "Playing {played} misses {moves}.",
        "If it were {side}'s turn, best play would be {moves}."},
    [MOTIF_MATE_IN_ONE] = {
        "Playing {played} allows mate with {moves}.",
        "Playing {played} misses mate with {moves}.",
        "{side} threatens mate with {moves}."},
    [MOTIF_MATE] = {
        "Playing {played} allows mate in {count}, starting with {moves}.",
        "Playing {played} misses mate in {count}, starting with {moves}.",
        "{side} threatens mate in {count}, starting with {moves}."},
    [MOTIF_BARE_FORK] = {
        "Playing {played} allows {moves}, forking {pair}.",
        "Playing {played} misses {moves}, which forks {pair}.",
        "{side} threatens {moves}, forking {pair}."},
    [MOTIF_BARE_MATE_THREAT] = {
        "Playing {played} allows {moves}, which threatens mate with {threat}.",
        "Playing {played} misses {moves}, which threatens mate with {threat}.",
        "{side} threatens {moves}, and then mate with {threat}."},
    [MOTIF_HANGING_PIECE] = {
        "Playing {played} hangs the {target} on {square} to {moves}.",
        "Playing {played} misses {moves}, which takes an undefended {target}.",
        "{side} threatens {moves}, taking an undefended {target}."},
    [MOTIF_FORK] = {
        "Playing {played} loses {gain} to {moves}, forking {pair}.",
        "Playing {played} misses {moves}, which forks {pair} and wins {gain}.",
        "{side} threatens {moves}, forking {pair}."},
    [MOTIF_PIN] = {
        "Playing {played} loses {gain} to {moves}, pinning the {target} to the {other}.",
        "Playing {played} misses {moves}, which pins the {target} to the {other} and wins {gain}.",
        "{side} threatens {moves}, pinning the {target} to the {other}."},
    [MOTIF_OLD_PIN] = {
        "Playing {played} loses {gain} to {moves}, as the {target} on {square} is pinned.",
        "Playing {played} misses {moves}, which wins {gain} as the {target} on {square} is pinned.",
        "{side} threatens {moves}, winning {gain} as the {target} on {square} is pinned."},
    [MOTIF_SKEWER] = {
        "Playing {played} loses {gain} to {moves}, skewering {pair}.",
        "Playing {played} misses {moves}, which skewers {pair} and wins {gain}.",
        "{side} threatens {moves}, skewering {pair}."},
    [MOTIF_DISCOVERED_ATTACK] = {
        "Playing {played} loses {gain} to {moves}, with a discovered attack on the {target}.",
        "Playing {played} misses {moves}, which wins {gain} by a discovered attack.",
        "{side} threatens {moves}, with a discovered attack on the {target}."},
    [MOTIF_DISCOVERED_CHECK] = {
        "Playing {played} loses {gain} to {moves}, a discovered check.",
        "Playing {played} misses {moves}, which wins {gain} by a discovered check.",
        "{side} threatens {moves}, winning {gain} by a discovered check."},
    [MOTIF_TRAPPED_PIECE] = {
        "Playing {played} loses {gain} to {moves}, trapping the {target} on {square}.",
        "Playing {played} misses {moves}, which traps the {target} on {square} and wins {gain}.",
        "{side} threatens {moves}, trapping the {target} on {square}."},
    [MOTIF_MATE_THREAT] = {
        "Playing {played} loses {gain} to {moves}, which threatens mate with {threat}.",
        "Playing {played} misses {moves}, which threatens mate with {threat} and wins {gain}.",
        "{side} threatens {moves}, winning {gain} by the threat of {threat}."},
    [MOTIF_PROMOTION] = {
        "Playing {played} lets {side} get a new queen with {moves}.",
        "Playing {played} misses {moves}, which gets a new queen.",
        "{side} threatens to get a new queen with {moves}."},
    [MOTIF_MATERIAL] = {
        "Playing {played} loses {gain} to {moves}.",
        "Playing {played} misses {moves}, which wins {gain}.",
        "{side} threatens {moves}, winning {gain}."},
};
/* clang-format on */

void sentence_add_moves(const Position *position, const EngineLine *line, size_t count,
                        Language language, Buffer *out)
{
    Position now = *position;
    for (size_t ply = 0; ply < count && ply < line->length; ply++) {
        Move move = line->moves[ply];
        bool has_number = ply == 0 || now.turn == WHITE;
        buffer_add(out, ply > 0 ? " " : "");
        buffer_add(out, has_number ? numbered_move(&now, move, language).text
                                   : san_format(&now, move, language).text);
        position_play(&now, move);
    }
}

/* One move needs no number. */
static void add_moves(const Tactic *tactic, Buffer *out)
{
    const EngineLine *line = &tactic->line;
    size_t count = tactic->motif == MOTIF_NONE ? BARE_LINE_PLIES : line->length;
    if (line->length == 1) {
        buffer_add(out, san_format(&tactic->position, line->moves[0], LANGUAGE_ENGLISH).text);
    } else {
        sentence_add_moves(&tactic->position, line, count, LANGUAGE_ENGLISH, out);
    }
}

static void add_pair(const Tactic *tactic, Buffer *out)
{
    if (tactic->target == tactic->other) {
        buffer_printf(out, "two %ss", piece_name(tactic->target));
    } else {
        buffer_printf(out, "%s and %s", piece_name(tactic->target), piece_name(tactic->other));
    }
}

static void add_value(Slice name, const char *played, const Tactic *tactic, Buffer *out)
{
    if (slice_is(name, "played")) {
        buffer_add(out, played);
    } else if (slice_is(name, "moves")) {
        add_moves(tactic, out);
    } else if (slice_is(name, "gain")) {
        material_describe(&tactic->gain, out);
    } else if (slice_is(name, "pair")) {
        add_pair(tactic, out);
    } else if (slice_is(name, "target")) {
        buffer_add(out, piece_name(tactic->target));
    } else if (slice_is(name, "other")) {
        buffer_add(out, piece_name(tactic->other));
    } else if (slice_is(name, "square")) {
        buffer_add(out, square_name(tactic->square));
    } else if (slice_is(name, "side")) {
        buffer_add(out, color_name(tactic->position.turn));
    } else if (slice_is(name, "threat")) {
        buffer_add(out, tactic->threat.text);
    } else if (slice_is(name, "count")) {
        buffer_printf(out, "%d", tactic->mate_in);
    }
}

void sentence_write(Voice voice, const char *played, const Tactic *tactic, Buffer *out)
{
    for (Slice rest = slice_of(SENTENCES[tactic->motif][voice]); rest.length > 0;) {
        buffer_add_slice(out, slice_take_until(&rest, '{'));
        add_value(slice_take_until(&rest, '}'), played, tactic, out);
    }
}

static bool has_digit(Slice word)
{
    for (size_t i = 0; i < word.length; i++) {
        if (ascii_is_digit(word.data[i])) {
            return true;
        }
    }
    return false;
}

static void translate_move(Slice move, Language language, Buffer *out)
{
    for (size_t i = 0; i < move.length; i++) {
        PieceType type = piece_from_letter(move.data[i], LANGUAGE_ENGLISH);
        if (type == NO_PIECE) {
            buffer_add_char(out, move.data[i]);
        } else if (language == LANGUAGE_RUSSIAN) {
            buffer_add(out, piece_russian_letters(type));
        } else {
            buffer_add_char(out, piece_letter(type, language));
        }
    }
}

/* In these sentences, only a move has both a capital and a digit. */
void sentence_translate(Slice sentence, Language language, Buffer *out)
{
    while (sentence.length > 0) {
        Slice word = slice_take_until(&sentence, ' ');
        translate_move(word, has_digit(word) ? language : LANGUAGE_ENGLISH, out);
        buffer_add(out, sentence.length > 0 ? " " : "");
    }
}
