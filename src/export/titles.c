/* Titles, captions, and the places of diagrams. */
#include "export/titles.h"

#include "chess/movegen.h"
#include "chess/names.h"
#include "chess/setup.h"
#include "export/caption.h"
#include "game/tags.h"
#include "review/notes.h"
#include "review/solver.h"

static bool tag_is(const Game *game, const char *name, const char *value)
{
    const char *found = game_tag(game, name);
    return found != NULL && slice_is_ignoring_case(slice_of(found), value);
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
        return tag_is(game, "White", "Chapter") ? "Black" : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(NAMES) && game_known_tag(game, "White") == NULL; i++) {
        if (game_known_tag(game, NAMES[i]) != NULL) {
            return NAMES[i];
        }
    }
    return NULL;
}

void titles_add_title(const Game *game, Buffer *out)
{
    const char *tag = naming_tag(game);
    if (tag != NULL) {
        buffer_add(out, game_tag(game, tag));
    } else if (game_known_tag(game, "White") != NULL || game_known_tag(game, "Black") != NULL) {
        caption_add_players(game, out);
    } else {
        buffer_add(out, position_is_initial(&game->start) ? "Game" : "Position");
    }
}

/* Without the unknown end of a date; empty for the "-" of a game that had no round. */
static Slice known_part(const char *value)
{
    if (value == NULL || strcmp(value, "-") == 0) {
        return slice_of("");
    }
    const char *unknown = strstr(value, ".??");
    Slice known = unknown != NULL ? slice_between(value, unknown) : slice_of(value);
    return slice_is(known, "????") ? slice_of("") : known;
}

void titles_add_subtitle(const Game *game, Buffer *out)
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
            buffer_printf(out, "%s%s%.*s", separator, details[i].lead, SLICE_ARGS(value));
            separator = ", ";
        }
    }
}

/* Chess Forge repeats the tag for each line, and the reader keeps all but the last at the start of
 * the first comment. */
static const char PREAMBLE_LEAD[] = "Preamble: ";

static const char *last_preamble(const Game *game)
{
    return game_known_tag(game, "Preamble");
}

bool titles_add_preamble(const Game *game, Buffer *out)
{
    if (last_preamble(game) == NULL) {
        return false;
    }
    Slice comment = slice_of(game_comment(game, ROOT_NODE, COMMENT_AFTER));
    while (slice_take_prefix(&comment, PREAMBLE_LEAD)) {
        Slice line = slice_take_until(&comment, '\n');
        buffer_printf(out, "%.*s\n", SLICE_ARGS(line));
    }
    buffer_add(out, last_preamble(game));
    return true;
}

const char *titles_first_comment(const Game *game)
{
    Slice comment = slice_of(game_comment(game, ROOT_NODE, COMMENT_AFTER));
    while (last_preamble(game) != NULL && slice_starts_with(comment, PREAMBLE_LEAD)) {
        slice_take_until(&comment, '\n');
    }
    return comment.data;
}

static bool is_tagged_as_exercise(const Game *game)
{
    if (game_known_tag(game, "ContentType") != NULL) { /* Chess Forge's games have preambles too */
        return tag_is(game, "ContentType", "Exercise");
    }
    bool is_puzzle = game_tag(game, "Themes") != NULL || game_tag(game, "Rating") != NULL;
    return tag_is(game, "ChapterMode", "gamebook") ||
           (!position_is_initial(&game->start) && (is_puzzle || last_preamble(game) != NULL));
}

bool titles_is_exercise(const Game *game, Color *solver)
{
    if (game_node(game, ROOT_NODE)->child == NO_NODE || !is_tagged_as_exercise(game)) {
        return false;
    }
    *solver = solver_of(game);
    return true;
}

bool titles_has_diagram_mark(const Game *game, NodeId node, Omissions omit)
{
    const Node *move = game_node(game, node);
    for (size_t i = 0; i < move->nag_count && !omit.nags; i++) {
        if (nag_is_diagram(move->nags[i])) {
            return true;
        }
    }
    if (omit.comments) {
        return false;
    }

    Slice unused;
    Buffer prose = {0};
    bool has_mark = embedded_find(game, node, "diag", &unused) || /* Chess Forge's */
                    caption_add_prose(game_comment(game, node, COMMENT_AFTER), &prose);
    buffer_free(&prose);
    return has_mark;
}

bool titles_is_blunder(const Game *game, NodeId node, Omissions omit)
{
    return !omit.comments && review_was_made(game) && review_fault_of(game, node) == FAULT_BLUNDER;
}

void titles_add_caption(const Position *position, Slice move, Buffer *out)
{
    bool has_move = move.length > 0;
    if (has_move) {
        buffer_printf(out, "After %.*s: ", SLICE_ARGS(move));
    }
    if (movegen_count(position) > 0) {
        buffer_printf(out, "%s to move", color_name(position->turn));
    } else if (position_in_check(position)) {
        buffer_add(out, has_move ? "checkmate" : "Checkmate");
    } else {
        buffer_add(out, has_move ? "stalemate" : "Stalemate");
    }
}

bool titles_shows_glyph(Nag nag)
{
    return !nag_is_diagram(nag) && nag_format(nag, false).text[0] != '$';
}
