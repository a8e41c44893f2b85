/* Moves that are kept as text. */
#include "game/unread.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chess/move_input.h"

/* `text` from its first paragraph that has a label. */
static Slice from_first_label(Slice text)
{
    while (text.length > 0 && !slice_starts_with(text, UNREAD_LABEL " ") &&
           !slice_starts_with(text, ILLEGAL_LABEL " ")) {
        slice_take_until(&text, '\n');
    }
    return text;
}

static Slice from_last_label(Slice text)
{
    Slice last = from_first_label(text);
    for (Slice rest = last; rest.length > 0; rest = from_first_label(rest)) {
        last = rest;
        slice_take_until(&rest, '\n');
    }
    return last;
}

Slice unread_text(const char *comment)
{
    return from_first_label(slice_of(comment));
}

Slice unread_preamble(const char *comment)
{
    return slice_trim((Slice){comment, strlen(comment) - unread_text(comment).length});
}

void unread_remove(Game *game, NodeId node, CommentPlace place)
{
    char *preamble = slice_clone(unread_preamble(game_comment(game, node, place)));
    game_set_comment(game, node, place, slice_of(preamble));
    free(preamble);
}

/* Splits the "!?" off "Nf3!?". */
static Slice take_judgement(Slice *word)
{
    const char *end = slice_end(*word);
    while (slice_ends_with(*word, "!") || slice_ends_with(*word, "?")) {
        word->length--;
    }
    return slice_between(slice_end(*word), end);
}

/* Plays the next move of `*text` after `*node`, and steps both on; or changes nothing. */
static bool play_next(Game *game, NodeId *node, Position *position, Slice *text)
{
    Slice rest = move_input_drop_number(*text);
    Slice word = slice_take_word(&rest);
    Slice judgement = take_judgement(&word);
    Notation notation = {LANGUAGE_ENGLISH, COORDS_ALGEBRAIC};
    Move move = NO_MOVE;
    Nag nag = 0;
    Error ignored;
    if (move_input_read(position, word, notation, &move, &ignored) != INPUT_LEGAL ||
        (judgement.length > 0 && !nag_parse(judgement, &nag))) {
        return false;
    }

    *node = game_add_move(game, *node, move);
    if (nag != 0) {
        game_add_nag(game, *node, nag);
    }
    position_play(position, move);
    *text = rest;
    return true;
}

typedef struct {
    char text[16];
} MoveNumber;

static MoveNumber number_of(const Position *position)
{
    MoveNumber number;
    snprintf(number.text, sizeof number.text, "%d%s", position->move_number,
             move_number_dots(position->turn));
    return number;
}

size_t unread_resume(Game *game, NodeId node, Position position)
{
    /* Of several texts, only the last can be the line's own: the others were variations. */
    char *comment = string_clone(game_comment(game, node, COMMENT_AFTER));
    Slice text = from_last_label(slice_of(comment));
    Slice earlier = slice_between(comment, text.data);
    Slice label = slice_take_until(&text, ':');
    NodeId last = node;
    size_t count = 0;

    /* The text may be that of a variation, which starts a move earlier. */
    bool belongs_here = slice_is(slice_take_word(&text), number_of(&position).text);
    while (belongs_here && text.length > 0 && play_next(game, &last, &position, &text)) {
        count++;
    }

    if (count > 0) {
        Buffer left = {0};
        if (text.length > 0) {
            buffer_printf(&left, "%.*s: %s %.*s", SLICE_ARGS(label), number_of(&position).text,
                          SLICE_ARGS(move_input_drop_number(text)));
        }
        game_set_comment(game, node, COMMENT_AFTER, earlier);
        game_set_comment(game, last, COMMENT_AFTER, buffer_slice(&left));
        buffer_free(&left);
    }
    free(comment);
    return count;
}
