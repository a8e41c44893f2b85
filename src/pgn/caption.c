/* Headings, and requests for diagrams. */
#include "pgn/caption.h"

#include "base/memory.h"
#include "chess/names.h"
#include "game/tags.h"

void caption_add_players(const Game *game, Buffer *out)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(game, color_name(color));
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

bool caption_wants_diagram(const Game *game, NodeId node, Omissions omit)
{
    const char *comment = game_comment(game, node, COMMENT_AFTER);
    return (!omit.nags && game_has_nag(game, node, NAG_DIAGRAM)) ||
           (!omit.comments && strstr(comment, DIAGRAM_REQUEST) != NULL);
}
