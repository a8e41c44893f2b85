/* The sentence is plain text, which any program shows. Beside it is a mark, such as
 * [%reason 27,5f3a,d8h4]: the sentence's length and checksum, by which it is found again among the
 * user's words, and then the moves of the refutation. */
#include "review/reason_note.h"

#include <stdio.h>

#include "base/checksum.h"
#include "chess/san.h"
#include "game/unread.h"
#include "review/sentence.h"

#define REASON_MARK "reason"

enum { LONGEST_SENTENCE = 300 };

typedef struct {
    char text[16];
} Digest;

static Digest digest_of(Slice sentence)
{
    Digest digest;
    snprintf(digest.text, sizeof digest.text, "%08x", (unsigned)(checksum_of(sentence) >> 32));
    return digest;
}

/* The part of `text` that has that length and digest, or an empty one. */
static Slice find_text(Slice text, size_t length, Slice digest)
{
    for (; length > 0 && text.length >= length; text = slice_drop(text, 1)) {
        Slice part = {text.data, length};
        if (part.data[length - 1] == '.' && slice_is(digest, digest_of(part).text)) {
            return part;
        }
    }
    return slice_of("");
}

static Slice preamble_of(const Game *game, NodeId node)
{
    return unread_preamble(game_comment(game, node, COMMENT_AFTER));
}

Slice reason_note_sentence(const Game *game, NodeId node)
{
    Slice fields;
    int length = 0;
    if (!embedded_find(game, node, REASON_MARK, &fields) ||
        !slice_to_int(slice_take_until(&fields, ','), 0, LONGEST_SENTENCE, &length)) {
        return slice_of("");
    }
    return find_text(preamble_of(game, node), (size_t)length, slice_take_until(&fields, ','));
}

/* Appends the comment, with `text` in place of `part` of it. */
static void add_replaced(const char *comment, Slice part, Slice text, Buffer *out)
{
    buffer_add_slice(out, slice_between(comment, part.data));
    buffer_add_slice(out, text);
    buffer_add(out, slice_end(part));
}

static void replace_in_comment(Game *game, NodeId node, Slice part, Slice text)
{
    Buffer comment = {0};
    add_replaced(game_comment(game, node, COMMENT_AFTER), part, text, &comment);
    game_set_comment(game, node, COMMENT_AFTER, buffer_slice(&comment));
    buffer_free(&comment);
}

void reason_note_remove(Game *game, NodeId node)
{
    Slice sentence = reason_note_sentence(game, node);
    if (sentence.length > 0) {
        replace_in_comment(game, node, sentence, slice_of(""));
    }
    embedded_remove(game, node, COMMENT_AFTER, REASON_MARK);
}

static void set_mark(Game *game, NodeId node, Slice sentence, const EngineLine *refutation)
{
    Buffer mark = {0};
    buffer_printf(&mark, "%zu,%s", sentence.length, digest_of(sentence).text);
    for (size_t ply = 0; ply < refutation->length && ply < LONGEST_TRUSTED_LINE; ply++) {
        buffer_printf(&mark, ",%s", uci_format(refutation->moves[ply], game->start.chess960).text);
    }
    embedded_set(game, node, REASON_MARK, buffer_slice(&mark));
    buffer_free(&mark);
}

void reason_note_add(Game *game, NodeId node, const Mistake *mistake)
{
    Buffer text = {0};
    buffer_add_char(&text, ' ');
    reason_for_mistake(mistake, &text);
    set_mark(game, node, slice_trim(buffer_slice(&text)), &mistake->refutation);

    /* It is there already if its mark was stripped. */
    if (reason_note_sentence(game, node).length == 0) {
        Slice preamble = slice_trim(preamble_of(game, node));
        replace_in_comment(game, node, slice_drop(preamble, preamble.length), buffer_slice(&text));
    }
    buffer_free(&text);
}

void reason_note_add_prose(const Game *game, NodeId node, Language language, Buffer *out)
{
    const char *comment = game_comment(game, node, COMMENT_AFTER);
    Slice sentence = language != LANGUAGE_ENGLISH ? reason_note_sentence(game, node) : slice_of("");
    if (sentence.length == 0) {
        embedded_add_prose(comment, out);
        return;
    }

    Buffer translated = {0};
    Buffer whole = {0};
    sentence_translate(sentence, language, &translated);
    add_replaced(comment, sentence, buffer_slice(&translated), &whole);
    embedded_add_prose(buffer_text(&whole), out);
    buffer_free(&translated);
    buffer_free(&whole);
}

EngineLine reason_note_refutation(const Game *game, NodeId node, const Position *position)
{
    EngineLine line = {0};
    Slice fields;
    if (!embedded_find(game, node, REASON_MARK, &fields)) {
        return line;
    }

    slice_take_until(&fields, ',');
    slice_take_until(&fields, ',');
    Position now = *position;
    Move move = NO_MOVE;
    while (line.length < LONGEST_ENGINE_LINE &&
           uci_parse(&now, slice_take_until(&fields, ','), &move)) {
        line.moves[line.length++] = move;
        position_play(&now, move);
    }
    return line;
}
