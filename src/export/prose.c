/* Finding the words in comments and preambles. */
#include "export/prose.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "game/embedded.h"
#include "game/tags.h"

/* Chess Forge repeats the tag for each line, and the reader keeps all but the last at the start of
 * the first comment. */
static const char PREAMBLE_LEAD[] = "Preamble:";

/* ChessBase writes "[#]" anywhere, or in older versions a "#" or a sign of its own font. A "#" is a
 * mark only with no other words, since it means a mate or a number too. */
static bool add_without_marks(Slice paragraph, Buffer *out)
{
    static const char *const LONE_MARKS[] = {"#", "Diagram #", "Diagramm #", "Diagramme #",
                                             "Diagrama #"};
    static const char *const MARKS[] = {"[#]", "\uE005"};
    if (paragraph.length > 0 && MATCH_ANY(paragraph, LONE_MARKS) == paragraph.length) {
        return true;
    }
    bool has_mark = false;
    while (paragraph.length > 0) {
        size_t mark = MATCH_ANY(paragraph, MARKS);
        if (mark == 0) {
            buffer_add_char(out, paragraph.data[0]);
            paragraph = slice_drop(paragraph, 1);
            continue;
        }
        has_mark = true;
        paragraph = slice_drop(paragraph, mark);
        if (out->length == 0 || ascii_is_space(out->data[out->length - 1])) {
            slice_take_prefix(&paragraph, " ");
        }
    }
    return has_mark;
}

/* `start` is where the text that the line belongs to began. */
static void add_line(Slice line, size_t start, Buffer *out)
{
    line = slice_trim(line);
    buffer_add_repeated(out, '\n', line.length > 0 && out->length > start);
    buffer_add_slice(out, line);
}

bool prose_add(const char *comment, Buffer *out)
{
    Buffer prose = {0};
    Buffer kept = {0};
    bool has_mark = false;
    size_t start = out->length;
    embedded_add_prose(comment, &prose);
    for (Slice rest = buffer_slice(&prose); rest.length > 0;) {
        buffer_clear(&kept);
        has_mark |= add_without_marks(slice_take_until(&rest, '\n'), &kept);
        add_line(buffer_slice(&kept), start, out);
    }
    buffer_free(&prose);
    buffer_free(&kept);
    return has_mark;
}

static const char *first_comment(const Game *game)
{
    Slice comment = slice_of(game_comment(game, ROOT_NODE, COMMENT_AFTER));
    while (game_tag(game, "Preamble") != NULL && slice_starts_with(comment, PREAMBLE_LEAD)) {
        slice_take_until(&comment, '\n');
    }
    return comment.data;
}

bool prose_add_comment(const Game *game, NodeId node, CommentPlace place, Buffer *out)
{
    size_t start = out->length;
    bool has_mark =
        prose_add(node == ROOT_NODE ? first_comment(game) : game_comment(game, node, place), out);

    /* Chess Forge keeps its "comment before move" in the one after it. */
    Slice words;
    if (place == COMMENT_BEFORE && embedded_find(game, node, "cbm", &words)) {
        buffer_add_repeated(out, ' ', out->length > start);
        buffer_add_slice(out, words);
    }
    return has_mark;
}

bool prose_add_preamble(const Game *game, Buffer *out)
{
    const char *last_line = game_tag(game, "Preamble");
    if (last_line == NULL) {
        return false;
    }
    size_t start = out->length;
    Slice comment = slice_of(game_comment(game, ROOT_NODE, COMMENT_AFTER));
    while (slice_take_prefix(&comment, PREAMBLE_LEAD)) {
        add_line(slice_take_until(&comment, '\n'), start, out);
    }
    add_line(slice_of(last_line), start, out);
    return out->length > start;
}
