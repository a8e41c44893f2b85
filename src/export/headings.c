/* Titles and subtitles, from a game's tags. */
#include "export/headings.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "chess/names.h"
#include "chess/setup.h"
#include "game/tags.h"

#define LEFT_TO_RIGHT_MARK "\u200E"

typedef void ValueWriter(Buffer *out, Slice value);

/* Without the mark, two Arabic names would change places on a page, and White's come second. */
static void add_in_order(Buffer *out, Slice value)
{
    buffer_add_slice(out, value);
    buffer_add(out, utf8_has_right_to_left(value) ? LEFT_TO_RIGHT_MARK : "");
}

static void add_players(const Game *game, ValueWriter *add_name, Buffer *out)
{
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(game, tag_name_of_player(color));
        const char *rating = game_known_tag(game, tag_name_of_rating(color));
        buffer_add(out, color == WHITE ? "" : " - ");
        add_name(out, slice_of(name != NULL ? name : color_name(color)));
        if (rating != NULL) {
            buffer_printf(out, " (%s)", rating);
        }
    }
}

void headings_add_players(const Game *game, Buffer *out)
{
    add_players(game, buffer_add_slice, out);
}

/* "1960" for the date "1960.??.??". */
static Slice before_unknown_part(const char *value)
{
    const char *unknown = strstr(value, ".??");
    return unknown != NULL ? slice_between(value, unknown) : slice_of(value);
}

void headings_add_details(const Game *game, Buffer *out)
{
    static const char *const DETAILS[] = {"Event", "Site", "Date", "ECO", "Opening"};
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(DETAILS); i++) {
        const char *value = game_known_tag(game, DETAILS[i]);
        if (value != NULL) {
            buffer_add(out, separator);
            buffer_add_slice(out, before_unknown_part(value));
            separator = ", ";
        }
    }
}

/* The tag that names the game in place of its players, or NULL. Chess Forge fills the players'
 * tags of a workbook and of a chapter with other things. */
static const char *naming_tag(const Game *game)
{
    static const char *const NAMES[] = {"ChapterName", "Event", "ChapterTitle", "StudyName"};
    if (game_known_tag(game, "ChessForgeWorkbook") != NULL) {
        return "ChessForgeWorkbook";
    }
    if (game_known_tag(game, "Black") != NULL) {
        return game_tag_is(game, "White", "Chapter") ? "Black" : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(NAMES) && game_known_tag(game, "White") == NULL; i++) {
        if (game_known_tag(game, NAMES[i]) != NULL) {
            return NAMES[i];
        }
    }
    return NULL;
}

void headings_add_title(const Game *game, Buffer *out)
{
    const char *tag = naming_tag(game);
    if (tag != NULL) {
        buffer_add(out, game_tag(game, tag));
    } else if (game_known_tag(game, "White") != NULL || game_known_tag(game, "Black") != NULL) {
        add_players(game, add_in_order, out);
    } else {
        buffer_add(out, position_is_initial(&game->start) ? "Game" : "Position");
    }
}

/* Empty for the "-" of a game that had no round, and for a date with no year. */
static Slice known_part(const char *value)
{
    Slice known = value != NULL ? before_unknown_part(value) : slice_of("");
    return slice_is(known, "-") || slice_is(known, "????") ? slice_of("") : known;
}

void headings_add_subtitle(const Game *game, Buffer *out)
{
    const char *naming = naming_tag(game);
    const char *title = naming != NULL ? game_tag(game, naming) : "";

    /* The Event of a study on Lichess is "study: chapter". */
    bool is_chapter = naming != NULL && game_known_tag(game, "StudyName") != NULL;
    const struct {
        const char *tag;
        const char *lead;
    } details[] = {
        {"ChapterTitle", ""}, {is_chapter ? "StudyName" : "Event", ""},
        {"Site", ""},         {"Round", "round "},
        {"Date", ""},         {"ECO", ""},
        {"Opening", ""},      {"Annotator", "annotated by "},
    };

    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        Slice value = known_part(game_known_tag(game, details[i].tag));
        if (value.length > 0 && !slice_is(value, title)) {
            buffer_printf(out, "%s%s", separator, details[i].lead);
            add_in_order(out, value);
            separator = ", ";
        }
    }
}

void headings_add_accuracy(const Game *game, Buffer *out)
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
