/* PGN's export format. */
#include "pgn/writer.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "game/tags.h"
#include "game/walk.h"

enum { LONGEST_UNBROKEN_COMMAND = 60 };

static void write_tag(Buffer *out, Slice name, const char *value)
{
    buffer_add_char(out, '[');
    buffer_add_slice(out, name);
    buffer_add(out, " \"");
    size_t length = strcspn(value, "\"\\");
    for (; value[length] != '\0'; length = strcspn(value, "\"\\")) {
        buffer_add_slice(out, (Slice){value, length});
        buffer_add_char(out, '\\');
        buffer_add_char(out, value[length]);
        value += length + 1;
    }
    buffer_add_slice(out, (Slice){value, length});
    buffer_add(out, "\"]\n");
}

typedef struct {
    Slice name;
    const char *value;
} NamedValue;

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const NamedValue *)a)->name.data, ((const NamedValue *)b)->name.data);
}

static void write_tags(const Game *game, Omissions omit, Buffer *out)
{
    size_t start = out->length;
    for (size_t i = 0; i < ROSTER_COUNT && !omit.tags; i++) {
        const char *value = game_tag(game, ROSTER[i].name);
        write_tag(out, slice_of(ROSTER[i].name), value != NULL ? value : ROSTER[i].unknown);
    }

    NamedValue *others = memory_new(game->tag_count, sizeof *others);
    size_t count = 0;
    bool keeps_start = game_tag(game, "FEN") != NULL;
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        if (omit.tags ? keeps_start && tag_defines_start(name) : !tag_is_in_roster(name)) {
            others[count++] = (NamedValue){name, game_tag_value(game, i)};
        }
    }
    qsort(others, count, sizeof *others, compare_names);
    for (size_t i = 0; i < count; i++) {
        write_tag(out, others[i].name, others[i].value);
    }
    free(others);

    if (out->length > start) {
        buffer_add_char(out, '\n');
    }
}

/* Fills lines greedily. A word is written first, and the space before it becomes a line end if
 * the line has grown too long; so brackets can be stuck to a word from either side. */
typedef struct {
    Buffer *out;
    size_t width;
    size_t line_start;
    size_t line_limit; /* their sum, which spares every word a subtraction */
    size_t last_space; /* where the line could break; `line_start` if nowhere */
    bool is_stuck;     /* the next word follows with no space */
} LineWrapper;

static inline void break_if_too_long(LineWrapper *wrapper)
{
    Buffer *out = wrapper->out;
    if (out->length > wrapper->line_limit && wrapper->last_space > wrapper->line_start) {
        out->data[wrapper->last_space] = '\n';
        wrapper->line_start = wrapper->last_space + 1;
        wrapper->line_limit = wrapper->line_start + wrapper->width;
    }
}

static inline void add_stuck(LineWrapper *wrapper, Slice text)
{
    buffer_add_slice(wrapper->out, text);
    break_if_too_long(wrapper);
}

/* Returns room for a word of up to `size` bytes, which end_word() then counts. */
static inline char *begin_word(LineWrapper *wrapper, size_t size)
{
    char *room = buffer_reserve(wrapper->out, size + 1);
    if (!wrapper->is_stuck) {
        wrapper->last_space = wrapper->out->length++;
        *room++ = ' ';
    }
    wrapper->is_stuck = false;
    return room;
}

static inline void end_word(LineWrapper *wrapper, size_t length)
{
    buffer_commit(wrapper->out, length);
    break_if_too_long(wrapper);
}

static inline void add_word(LineWrapper *wrapper, Slice word)
{
    memcpy(begin_word(wrapper, word.length), word.data, word.length);
    end_word(wrapper, word.length);
}

/* A copy of a fixed size needs no call. */
static inline void add_move(LineWrapper *wrapper, const MoveText *san)
{
    memcpy(begin_word(wrapper, sizeof san->text), san->text, sizeof san->text);
    end_word(wrapper, san->length);
}

static inline void add_opening(LineWrapper *wrapper, const char *bracket)
{
    add_word(wrapper, slice_of(bracket));
    wrapper->is_stuck = true;
}

static ALWAYS_INLINE void add_number(LineWrapper *wrapper, const char *prefix, unsigned number,
                                     const char *suffix)
{
    size_t digits = 1;
    for (unsigned rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    size_t length = strlen(prefix) + digits + strlen(suffix);
    char *room = begin_word(wrapper, length);
    while (*prefix != '\0') {
        *room++ = *prefix++;
    }
    memcpy(room + digits, suffix, strlen(suffix) + 1);
    for (; digits > 0; number /= 10) {
        room[--digits] = (char)('0' + number % 10);
    }
    end_word(wrapper, length);
}

/* A [%command] stays on one line, for the sake of readers that search line by line. */
static Slice take_comment_word(Slice *text)
{
    if (slice_starts_with(*text, "[%")) {
        size_t reach =
            text->length < LONGEST_UNBROKEN_COMMAND ? text->length : LONGEST_UNBROKEN_COMMAND;
        const char *bracket = memchr(text->data, ']', reach);
        if (bracket != NULL && (bracket + 1 == slice_end(*text) || bracket[1] == ' ')) {
            Slice command = slice_between(text->data, bracket + 1);
            *text = slice_drop(*text, command.length);
            slice_take_prefix(text, " ");
            return command;
        }
    }
    return slice_take_until(text, ' ');
}

/* At the start of a line, '%' would hide the line and '[Name "' would start a game. */
static bool must_not_start_line(Slice word)
{
    return word.data[0] == '%' || (word.data[0] == '[' && !slice_starts_with(word, "[%"));
}

/* A fast path for a paragraph that fits on the line. It notes no place where the line could break,
 * so nothing may be stuck to it. */
static inline bool write_short_paragraph(LineWrapper *wrapper, Slice paragraph)
{
    size_t length = paragraph.length + strlen("{}");
    if (wrapper->out->length + 1 + length > wrapper->line_limit) {
        return false;
    }
    char *room = begin_word(wrapper, length);
    room[0] = '{';
    memcpy(room + 1, paragraph.data, paragraph.length);
    room[length - 1] = '}';
    end_word(wrapper, length);
    return true;
}

static void write_paragraph(LineWrapper *wrapper, Slice paragraph)
{
    add_opening(wrapper, "{");
    while (paragraph.length > 0) {
        Slice word = take_comment_word(&paragraph);
        if (!wrapper->is_stuck && must_not_start_line(word)) {
            add_stuck(wrapper, slice_of(" "));
            wrapper->is_stuck = true;
        }
        add_word(wrapper, word);
    }
    add_stuck(wrapper, slice_of("}"));
}

typedef struct {
    LineWrapper wrapper;
    const Game *game;
    Omissions omit;
    bool needs_number;    /* even for Black */
    bool follows_bracket; /* so a comment here is known to lead the next move */
    bool is_in_variation;
} MoveWriter;

/* Each paragraph gets its own braces, which is how it is known again. */
static bool write_comment(MoveWriter *writer, Slice comment)
{
    for (Slice rest = comment; rest.length > 0;) {
        const char *line_end = memchr(rest.data, '\n', rest.length);
        Slice paragraph = line_end != NULL ? slice_between(rest.data, line_end) : rest;
        if (writer->is_in_variation || !write_short_paragraph(&writer->wrapper, paragraph)) {
            write_paragraph(&writer->wrapper, paragraph);
        }
        rest = slice_drop(rest, paragraph.length + (line_end != NULL));
    }
    return comment.length > 0;
}

static inline bool write_comment_of(MoveWriter *writer, NodeId node, CommentPlace place)
{
    return !writer->omit.comments && game_node(writer->game, node)->comments[place] != 0 &&
           write_comment(writer, slice_of(game_comment(writer->game, node, place)));
}

static ALWAYS_INLINE void write_annotations(MoveWriter *writer, NodeId id)
{
    const Node *node = game_node(writer->game, id);
    for (size_t i = 0; i < node->nag_count && !writer->omit.nags; i++) {
        add_number(&writer->wrapper, "$", node->nags[i], "");
    }
    writer->needs_number = write_comment_of(writer, id, COMMENT_AFTER);
}

static ALWAYS_INLINE void write_move(MoveWriter *writer, const Walk *walk, bool has_numbers)
{
    /* Elsewhere than after a bracket, a leading comment goes between the number and the move:
     * before the number it would be read as the previous move's. */
    bool has_lead = !writer->omit.comments &&
                    game_node(writer->game, walk->node)->comments[COMMENT_BEFORE] != 0;
    if (has_lead && writer->follows_bracket) {
        write_comment_of(writer, walk->node, COMMENT_BEFORE);
    }
    if (has_numbers && walk->mover == WHITE) {
        add_number(&writer->wrapper, "", (unsigned)walk->move_number, ".");
    } else if (has_numbers && (writer->needs_number || has_lead)) {
        add_number(&writer->wrapper, "", (unsigned)walk->move_number, "...");
    }
    if (has_lead && !writer->follows_bracket) {
        write_comment_of(writer, walk->node, COMMENT_BEFORE);
    }

    add_move(&writer->wrapper, &walk->san);
    write_annotations(writer, walk->node);
}

static ALWAYS_INLINE void write_moves(MoveWriter *writer, bool has_numbers, bool has_checks)
{
    LineWrapper *wrapper = &writer->wrapper;
    Walk walk = walk_start(writer->game, LANGUAGE_ENGLISH, writer->omit.variations);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step == WALK_MOVE) {
            if (!has_checks) {
                san_drop_check(&walk.san);
            }
            write_move(writer, &walk, has_numbers);
        } else if (step == WALK_OPEN_VARIATION) {
            add_opening(wrapper, "(");
        } else if (wrapper->out->length - wrapper->last_space < wrapper->width) {
            add_stuck(wrapper, slice_of(")"));
        } else {
            add_word(wrapper, slice_of(")")); /* too many in a row for one line */
        }
        writer->is_in_variation = walk.depth > 0;
        writer->follows_bracket = step != WALK_MOVE;
        writer->needs_number |= writer->follows_bracket;
    }
    walk_free(&walk);
}

void pgn_write_wrapped(const Game *game, Omissions omit, size_t width, Buffer *out)
{
    write_tags(game, omit, out);

    MoveWriter writer = {.wrapper = {.out = out,
                                     .width = width,
                                     .line_start = out->length,
                                     .line_limit = out->length + width,
                                     .last_space = out->length,
                                     .is_stuck = true},
                         .game = game,
                         .omit = omit};
    write_annotations(&writer, ROOT_NODE);
    writer.needs_number = true;

    /* The usual case is compiled on its own, so that it tests for neither at every move. */
    if (!omit.move_numbers && !omit.checks) {
        write_moves(&writer, true, true);
    } else {
        write_moves(&writer, !omit.move_numbers, !omit.checks);
    }
    if (!omit.results) {
        add_word(&writer.wrapper, slice_of(result_text(game_result(game))));
    }
    buffer_add(out, "\n\n");
}

void pgn_write(const Game *game, Omissions omit, Buffer *out)
{
    pgn_write_wrapped(game, omit, PGN_LINE_WIDTH, out);
}

void pgn_copy_through(Slice text, Buffer *out)
{
    slice_take_prefix(&text, "\uFEFF");
    for (text = slice_trim(text); text.length > 0;) {
        size_t length = 0;
        while (length < text.length && !ascii_is_line_end(text.data[length])) {
            length++;
        }
        utf8_add_storable(out, (Slice){text.data, length});
        buffer_add_char(out, '\n');

        text = slice_drop(text, length);
        slice_take_prefix(&text, "\r");
        slice_take_prefix(&text, "\n");
    }
    buffer_add_char(out, '\n');
}
