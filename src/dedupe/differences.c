/* The moves and annotations come first, since they decide which copy is kept. */
#include "dedupe/differences.h"

#include "base/width.h"
#include "dedupe/facts.h"
#include "game/line.h"
#include "game/tags.h"

/* What fits beside the board at 80x24, if each difference takes two rows. */
enum { BRIEF_COUNT = 6, BRIEF_COLUMNS = 33, BRIEF_VALUE_COLUMNS = 26 };

typedef struct {
    Buffer *out;
    bool is_brief;
    size_t count;
    size_t last_start; /* of the last line that there was room for */
} Lines;

static void add_value(const Lines *lines, const char *value)
{
    Slice text = slice_of(value != NULL ? value : "?");
    Slice shown = lines->is_brief ? text_fit(text, BRIEF_VALUE_COLUMNS) : text;
    utf8_add_printable(lines->out, shown);
    buffer_add(lines->out, shown.length < text.length ? "..." : "");
}

/* A value is NULL if it is not known. */
static void compare_texts(Lines *lines, const char *label, const char *left, const char *right)
{
    bool is_same = left == NULL || right == NULL ? left == right : strcmp(left, right) == 0;
    if (is_same || (++lines->count > BRIEF_COUNT && lines->is_brief)) {
        return;
    }
    lines->last_start = lines->out->length;
    buffer_add_char(lines->out, '\n');
    add_value(lines, label);
    buffer_add(lines->out, ": ");
    add_value(lines, left);
    size_t width = text_width(slice_drop(buffer_slice(lines->out), lines->last_start + 1)) +
                   strlen(" | ") + (right != NULL ? text_width(slice_of(right)) : 1);
    buffer_add(lines->out, lines->is_brief && width > BRIEF_COLUMNS ? "\n  | " : " | ");
    add_value(lines, right);
}

static void compare_counts(Lines *lines, const char *label, size_t left, size_t right)
{
    Buffer texts[2] = {{0}, {0}};
    buffer_printf(&texts[0], "%zu", left);
    buffer_printf(&texts[1], "%zu", right);
    compare_texts(lines, label, buffer_text(&texts[0]), buffer_text(&texts[1]));
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

static void compare_annotations(Lines *lines, const Game *left, const Game *right)
{
    Annotations a = annotations_of(left);
    Annotations b = annotations_of(right);
    size_t before = lines->count;
    compare_counts(lines, "Comments", a.comments, b.comments);
    compare_counts(lines, "Moves in variations", a.variation_moves, b.variation_moves);
    compare_counts(lines, "Glyphs", a.glyphs, b.glyphs);
    if (lines->count == before && a.checksum != b.checksum) {
        compare_texts(lines, "Annotations", "some", "others");
    }
    compare_counts(lines, "Times and evaluations", a.readings, b.readings);
}

static void compare_tag(Lines *lines, const char *name, const Game *left, const Game *right)
{
    compare_texts(lines, name, game_known_tag(left, name), game_known_tag(right, name));
}

static void compare_tags(Lines *lines, const Game *left, const Game *right)
{
    static const char *const FIRST[ROSTER_COUNT] = {"White", "Black", "Result", "Date",
                                                    "Round", "Event", "Site"};
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        compare_tag(lines, FIRST[i], left, right);
    }
    for (size_t i = 0; i < left->tag_count; i++) {
        Slice name = game_tag_name(left, i);
        if (!tag_is_in_roster(name)) {
            compare_tag(lines, name.data, left, right);
        }
    }
    for (size_t i = 0; i < right->tag_count; i++) {
        Slice name = game_tag_name(right, i);
        if (!tag_is_in_roster(name) && game_tag(left, name.data) == NULL) {
            compare_tag(lines, name.data, left, right);
        }
    }
}

static NumberedMove last_move(const Game *game, Language language)
{
    NodeId end = line_end(game, ROOT_NODE);
    return end != ROOT_NODE ? line_numbered_move(game, end, language) : (NumberedMove){""};
}

size_t differences_add(Buffer *out, const Game *left, const Game *right, Language language,
                       bool is_brief)
{
    Lines lines = {.out = out, .is_brief = is_brief};
    NumberedMove ends[] = {last_move(left, language), last_move(right, language)};
    compare_texts(&lines, "Ends", ends[0].text, ends[1].text);
    compare_annotations(&lines, left, right);
    compare_tags(&lines, left, right);
    if (lines.count > BRIEF_COUNT && is_brief) {
        buffer_truncate(out, lines.last_start);
        buffer_printf(out, "\nAnd %zu more.", lines.count - BRIEF_COUNT + 1);
    }
    return lines.count;
}
