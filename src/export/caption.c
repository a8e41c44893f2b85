/* Headings, and requests for diagrams. */
#include "export/caption.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "chess/names.h"
#include "game/embedded.h"
#include "game/tags.h"

void caption_add_players(const Game *game, Buffer *out)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(game, tag_name_of_player(color));
        const char *rating = game_known_tag(game, color == WHITE ? "WhiteElo" : "BlackElo");
        buffer_printf(out, "%s%s", color == WHITE ? "" : " - ",
                      name != NULL ? name : color_name(color));
        if (rating != NULL) {
            buffer_printf(out, " (%s)", rating);
        }
    }
}

void caption_add_details(const Game *game, Buffer *out)
{
    static const char *const DETAILS[] = {"Event", "Site", "Date", "ECO", "Opening"};
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(DETAILS); i++) {
        const char *value = game_known_tag(game, DETAILS[i]);
        if (value != NULL) {
            const char *unknown_part = strstr(value, ".??");
            Slice known =
                unknown_part != NULL ? slice_between(value, unknown_part) : slice_of(value);
            buffer_printf(out, "%s%.*s", separator, SLICE_ARGS(known));
            separator = ", ";
        }
    }
}

void caption_add_accuracy(const Game *game, Buffer *out)
{
    const char *lead = "Accuracy: ";
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *accuracy = game_known_tag(game, tag_name_of_accuracy(color));
        if (accuracy != NULL) {
            buffer_printf(out, "%s%s %s%%", lead, color_name(color), accuracy);
            lead = ", ";
        }
    }
}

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

bool caption_add_prose(const char *comment, Buffer *out)
{
    Buffer prose = {0};
    Buffer kept = {0};
    bool has_mark = false;
    size_t start = out->length;
    embedded_add_prose(comment, &prose);
    for (Slice rest = buffer_slice(&prose); rest.length > 0;) {
        buffer_clear(&kept);
        has_mark |= add_without_marks(slice_take_until(&rest, '\n'), &kept);
        Slice words = slice_trim(buffer_slice(&kept));
        buffer_add_repeated(out, '\n', words.length > 0 && out->length > start);
        buffer_add_slice(out, words);
    }
    buffer_free(&prose);
    buffer_free(&kept);
    return has_mark;
}
