/* Commands embedded in comments. */
#include "game/embedded.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "chess/names.h"
#include "game/unread.h"

enum { LARGEST_WHOLE = 100000 };

static const char INK_LETTERS[] = "GRYB";

/* The length of the command that starts `text`, or 0. */
static size_t command_length(Slice text)
{
    if (!slice_starts_with(text, "[%") || text.length < 3 || !ascii_is_letter(text.data[2])) {
        return 0;
    }
    size_t length = 2;
    while (length < text.length && !slice_has(slice_of("[]\n"), text.data[length])) {
        length++;
    }
    return length < text.length && text.data[length] == ']' ? length + 1 : 0;
}

Slice embedded_take_piece(Slice *comment, Slice *name, Slice *value)
{
    Slice piece = {comment->data, command_length(*comment)};
    *name = slice_of("");
    *value = slice_of("");
    if (piece.length > 0) {
        *value = (Slice){piece.data + 2, piece.length - 3};
        *name = slice_take_word(value);
        *value = slice_trim(*value);
    }
    while (name->length == 0 && piece.length < comment->length &&
           command_length(slice_drop(*comment, piece.length)) == 0) {
        piece.length++;
    }
    *comment = slice_drop(*comment, piece.length);
    return piece;
}

void embedded_add_prose(const char *comment, Buffer *out)
{
    size_t start = out->length;
    char gap = '\0'; /* the white space that is owed before the next character */
    Slice name;
    Slice value;
    for (Slice rest = unread_preamble(comment); rest.length > 0;) {
        Slice piece = embedded_take_piece(&rest, &name, &value);
        for (size_t i = 0; i < piece.length && name.length == 0; i++) {
            if (ascii_is_space(piece.data[i])) {
                gap = (char)(gap == '\n' ? gap : piece.data[i]);
                continue;
            }
            buffer_add_repeated(out, gap, gap != '\0' && out->length > start);
            buffer_add_char(out, piece.data[i]);
            gap = '\0';
        }
    }

    Slice unread = unread_text(comment);
    buffer_add_repeated(out, '\n', unread.length > 0 && out->length > start);
    buffer_add_slice(out, unread);
}

/* Finds the next command called `wanted` in `*rest`. */
static bool take_command(Slice *rest, const char *wanted, Slice *value)
{
    Slice name = {0};
    while (rest->length > 0 && !slice_is(name, wanted)) {
        embedded_take_piece(rest, &name, value);
    }
    return slice_is(name, wanted);
}

static bool has_command(Slice text, Slice wanted)
{
    Slice name = {0};
    Slice value;
    while (text.length > 0 && !slice_same(name, wanted)) {
        embedded_take_piece(&text, &name, &value);
    }
    return slice_same(name, wanted);
}

/* Sets the comment to `text`, followed by the unread moves that it had. */
static void set_preamble(Game *game, NodeId node, CommentPlace place, Buffer *text)
{
    Slice unread = unread_text(game_comment(game, node, place));
    buffer_printf(text, "\n%.*s", SLICE_ARGS(unread));
    game_set_comment(game, node, place, buffer_slice(text));
}

void embedded_set_prose(Game *game, NodeId node, CommentPlace place, Slice prose)
{
    Buffer comment = {0};
    Slice name;
    Slice value;
    for (Slice rest = unread_preamble(game_comment(game, node, place)); rest.length > 0;) {
        Slice piece = embedded_take_piece(&rest, &name, &value);
        if (name.length > 0 && !has_command(prose, name)) {
            buffer_printf(&comment, "%.*s ", SLICE_ARGS(piece));
        }
    }
    for (prose = slice_trim(prose); prose.length > 0;) {
        Slice line = slice_trim(slice_take_until(&prose, '\n'));
        buffer_printf(&comment, "%.*s%c", SLICE_ARGS(line), line.length > 0 ? ' ' : '\n');
    }

    set_preamble(game, node, place, &comment);
    buffer_free(&comment);
}

bool embedded_find(const Game *game, NodeId node, const char *name, Slice *value)
{
    Slice rest = unread_preamble(game_comment(game, node, COMMENT_AFTER));
    return take_command(&rest, name, value);
}

static void set_command(Game *game, NodeId node, CommentPlace place, const char *name, Slice value)
{
    Buffer command = {0};
    Buffer comment = {0};
    if (value.length > 0) {
        buffer_printf(&command, "[%%%s %.*s]", name, SLICE_ARGS(value));
    }

    Slice found;
    Slice ignored;
    for (Slice rest = unread_preamble(game_comment(game, node, place)); rest.length > 0;) {
        Slice piece = embedded_take_piece(&rest, &found, &ignored);
        buffer_add_slice(&comment, slice_is(found, name) ? buffer_slice(&command) : piece);
        if (slice_is(found, name)) {
            buffer_clear(&command);
        }
    }
    buffer_printf(&comment, " %s", buffer_text(&command));

    set_preamble(game, node, place, &comment);
    buffer_free(&command);
    buffer_free(&comment);
}

void embedded_set(Game *game, NodeId node, const char *name, Slice value)
{
    set_command(game, node, COMMENT_AFTER, name, value);
}

bool embedded_remove(Game *game, NodeId node, CommentPlace place, const char *name)
{
    bool is_there = has_command(unread_preamble(game_comment(game, node, place)), slice_of(name));
    if (is_there) {
        set_command(game, node, place, name, slice_of(""));
    }
    return is_there;
}

/* Reads "12" or "12.34" in thousandths. */
static bool read_thousandths(Slice text, int *thousandths)
{
    Slice whole = slice_take_until(&text, '.');
    if (!slice_to_int(whole, 0, LARGEST_WHOLE, thousandths) || !ascii_is_digit(whole.data[0])) {
        return false;
    }
    *thousandths *= 1000;
    for (int scale = 100; text.length > 0; scale /= 10, text = slice_drop(text, 1)) {
        if (!ascii_is_digit(text.data[0])) {
            return false;
        }
        *thousandths += (text.data[0] - '0') * scale;
    }
    return true;
}

bool embedded_clock(const Game *game, NodeId node, Milliseconds *left)
{
    Slice value;
    if (!embedded_find(game, node, "clk", &value) || value.length == 0) {
        return false;
    }
    *left = 0;
    for (int fields = 0; value.length > 0; fields++) {
        int field = 0;
        if (fields == 3 || !read_thousandths(slice_take_until(&value, ':'), &field)) {
            return false;
        }
        *left = *left * 60 + field;
    }
    return true;
}

void embedded_set_clock(Game *game, NodeId node, Milliseconds left)
{
    Buffer value = {0};
    buffer_printf(&value, "%d:%02d:%02d", (int)(left / HOUR), (int)(left % HOUR / MINUTE),
                  (int)(left % MINUTE / SECOND));
    embedded_set(game, node, "clk", buffer_slice(&value));
    buffer_free(&value);
}

bool embedded_evaluation(const Game *game, NodeId node, Evaluation *evaluation)
{
    Slice rest;
    if (!embedded_find(game, node, "eval", &rest)) {
        return false;
    }
    /* A depth may follow. Before a comma and a depth, ChessBase gives whole centipawns. */
    bool has_comma = slice_has(rest, ',');
    Slice value = slice_trim(slice_take_until(&rest, has_comma ? ',' : '/'));
    int per_centipawn = has_comma && !slice_has(value, '.') ? 1000 : 10;
    evaluation->is_mate = slice_take_prefix(&value, "#");
    bool is_negative = slice_take_prefix(&value, "-");
    slice_take_prefix(&value, "+");

    int thousandths = 0;
    if (!read_thousandths(value, &thousandths)) {
        return false;
    }
    evaluation->value =
        (is_negative ? -thousandths : thousandths) / (evaluation->is_mate ? 1000 : per_centipawn);
    return true;
}

EvaluationText evaluation_format(Evaluation evaluation)
{
    EvaluationText out;
    int size = abs(evaluation.value);
    if (evaluation.is_mate) {
        snprintf(out.text, sizeof out.text, "#%d", evaluation.value);
    } else {
        const char *sign = evaluation.value < 0 ? "-" : "+";
        snprintf(out.text, sizeof out.text, "%s%d.%02d", size > 0 ? sign : "", size / 100,
                 size % 100);
    }
    return out;
}

void embedded_set_evaluation(Game *game, NodeId node, Evaluation evaluation)
{
    EvaluationText text = evaluation_format(evaluation);
    Slice value = slice_of(text.text);
    slice_take_prefix(&value, "+");
    embedded_set(game, node, "eval", value);
}

const char *ink_name(Ink ink)
{
    static const char *const NAMES[INK_COUNT] = {"green", "red", "yellow", "blue"};
    return NAMES[ink];
}

bool ink_from_name(Slice name, Ink *ink)
{
    for (Ink known = INK_GREEN; known <= INK_BLUE; known++) {
        if (slice_is_ignoring_case(name, ink_name(known)) ||
            slice_same_ignoring_case(name, (Slice){ink_name(known), 1})) {
            *ink = known;
            return true;
        }
    }
    return false;
}

/* "Gd4" or "Ge2e4". An ink that is not known is shown as blue. */
static bool read_drawing(Slice text, Drawing *drawing)
{
    if (text.length != 3 && text.length != 5) {
        return false;
    }
    if (!ink_from_name((Slice){text.data, 1}, &drawing->ink)) {
        drawing->ink = INK_BLUE;
    }
    drawing->from = square_from_name((Slice){text.data + 1, 2});
    drawing->to = square_from_name(slice_drop(text, text.length - 2));
    return drawing->from != NO_SQUARE && drawing->to != NO_SQUARE;
}

void embedded_drawings(const Game *game, NodeId node, Drawings *drawings)
{
    drawings->count = 0;
    Slice name;
    Slice list;
    for (Slice rest = unread_preamble(game_comment(game, node, COMMENT_AFTER)); rest.length > 0;) {
        embedded_take_piece(&rest, &name, &list);
        while ((slice_is(name, "csl") || slice_is(name, "cal")) && list.length > 0 &&
               drawings->count < MOST_DRAWINGS) {
            drawings->count += read_drawing(slice_trim(slice_take_until(&list, ',')),
                                            &drawings->items[drawings->count]);
        }
    }
}

void embedded_toggle_drawing(Game *game, NodeId node, Drawing drawing)
{
    bool is_arrow = drawing.from != drawing.to;
    const char *name = is_arrow ? "cal" : "csl";
    bool was_there = false;
    Buffer kept = {0};

    Slice list;
    for (Slice rest = unread_preamble(game_comment(game, node, COMMENT_AFTER));
         take_command(&rest, name, &list);) {
        while (list.length > 0) {
            Slice item = slice_trim(slice_take_until(&list, ','));
            Drawing other;
            if (read_drawing(item, &other) && other.from == drawing.from &&
                other.to == drawing.to) {
                was_there |= other.ink == drawing.ink;
            } else {
                buffer_printf(&kept, "%.*s,", SLICE_ARGS(item));
            }
        }
    }
    if (!was_there) {
        buffer_printf(&kept, "%c%s%s,", INK_LETTERS[drawing.ink], square_name(drawing.from),
                      is_arrow ? square_name(drawing.to) : "");
    }

    buffer_truncate(&kept, kept.length - (kept.length > 0));
    embedded_set(game, node, name, buffer_slice(&kept));
    buffer_free(&kept);
}

void embedded_erase_drawings(Game *game, NodeId node)
{
    embedded_set(game, node, "csl", slice_of(""));
    embedded_set(game, node, "cal", slice_of(""));
}
