/* Taking the facts from a game. */
#include "dedupe/facts.h"

#include <stdlib.h>

#include "base/checksum.h"
#include "chess/zobrist.h"
#include "dedupe/names.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/tags.h"
#include "game/unread.h"
#include "pgn/writer.h"
#include "query/occasion.h"

static const char *const TEXT_TAGS[TEXT_FACT_COUNT] = {"White", "Black",       "Round", "Event",
                                                       "Site",  "TimeControl", "Board", "Date"};

/* The packed form is this, each text with a NUL after it, and the line. */
typedef struct {
    Facts facts;
    Fullness fullness;
    uint32_t is_too_large; /* to be read, so nothing says that it is a copy */
} Header;

static bool is_reading(Slice command)
{
    return slice_is(command, "clk") || slice_is(command, "emt") || slice_is(command, "eval") ||
           slice_is(command, "timestamp");
}

static void note(Annotations *annotations, Move move, uint64_t value)
{
    annotations->checksum = checksum_add(checksum_add(annotations->checksum, move), value);
}

static void count_comment(Annotations *annotations, Move move, Slice comment)
{
    size_t bytes = 0;
    while (comment.length > 0) {
        Slice command;
        Slice value;
        Slice piece = slice_trim(embedded_take_piece(&comment, &command, &value));
        if (is_reading(command)) {
            annotations->readings++;
        } else if (piece.length > 0) {
            bytes += piece.length;
            note(annotations, move, checksum_of(piece));
        }
    }
    annotations->comments += bytes > 0;
    annotations->comment_bytes += bytes;
}

Annotations annotations_of(const Game *game)
{
    Annotations annotations = {0};
    NodeId next_main = ROOT_NODE;
    for (NodeId id = ROOT_NODE; id != NO_NODE; id = line_next_in_tree(game, id)) {
        const Node *node = game_node(game, id);
        if (id == next_main) {
            next_main = node->child;
        } else {
            annotations.variation_moves++;
            note(&annotations, node->move, game_node(game, node->parent)->move);
        }
        for (size_t place = 0; place < COUNT_OF(node->comments); place++) {
            if (node->comments[place] != 0) {
                count_comment(&annotations, node->move,
                              slice_of(game_text(game, node->comments[place])));
            }
        }
        for (size_t i = 0; i < node->nag_count; i++) {
            annotations.glyphs++;
            note(&annotations, node->move, node->nags[i]);
        }
    }
    return annotations;
}

static Fullness fullness_of(const Game *game)
{
    Annotations annotations = annotations_of(game);
    size_t details = annotations.readings;
    for (size_t i = 0; i < game->tag_count; i++) {
        for (const char *c = game_tag_value(game, i); *c != '\0'; c++) {
            details += *c != '?';
        }
    }
    size_t amount = annotations.comment_bytes + annotations.glyphs + annotations.variation_moves;
    return (Fullness){(uint32_t)amount, amount > 0 ? (uint32_t)annotations.checksum | 1 : 0,
                      (uint32_t)details};
}

static bool is_address(const char *value)
{
    return value != NULL && strstr(value, "://") != NULL;
}

static uint64_t link_of(const Game *game)
{
    static const char *const TAGS[] = {"Link", "GameURL", "ChapterURL", "Site"};
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const char *value = game_tag(game, TAGS[i]);
        if (is_address(value)) {
            return checksum_of(slice_of(strstr(value, "://")));
        }
    }
    const char *id = game_known_tag(game, "GameId");
    return id != NULL ? checksum_of(slice_of(id)) : 0;
}

/* Such a date may say more than its days do: of 01/05/1993, only the year is sure. */
static bool is_odd_date(const char *date, Range days)
{
    bool is_one_day = days.least != 0 && days.least == days.most;
    return date != NULL && !is_one_day && strspn(date, "0123456789") != strlen("1993");
}

static void add_bytes(Buffer *out, const void *bytes, size_t size)
{
    buffer_add_slice(out, (Slice){bytes, size});
}

/* Only then does the main line say which game it is. */
static bool has_whole_line(const Parser *parser)
{
    NodeId end = line_end(&parser->game, ROOT_NODE);
    return parser->state == GAME_WHOLE && end != ROOT_NODE &&
           unread_text(game_comment(&parser->game, end, COMMENT_AFTER)).length == 0;
}

static uint64_t checksum_of_game(const Parser *parser)
{
    if (parser->state == GAME_UNREADABLE) {
        return checksum_of(slice_trim(parser->source.text));
    }
    Buffer text = {0};
    pgn_write(&parser->game, (Omissions){0}, &text);
    uint64_t checksum = checksum_of(buffer_slice(&text));
    buffer_free(&text);
    return checksum;
}

static void pack_line(const Parser *parser, Buffer *out)
{
    const Game *game = &parser->game;
    bool is_whole = has_whole_line(parser);
    uint64_t key = is_whole ? zobrist_key(&game->start) : checksum_of_game(parser);
    add_bytes(out, &key, sizeof key);
    for (NodeId id = game_node(game, ROOT_NODE)->child; is_whole && id != NO_NODE;
         id = game_node(game, id)->child) {
        add_bytes(out, &game_node(game, id)->move, sizeof(Move));
    }
}

void facts_pack(const Parser *parser, Buffer *out)
{
    const Game *game = &parser->game;
    int seconds = 0;
    Header header = {
        .facts = {.days = occasion_days(game),
                  .time = occasion_time_of_day(game, &seconds) ? (uint32_t)seconds + 1 : 0,
                  .result = game_result(game),
                  .link = link_of(game)},
        .fullness = fullness_of(game),
        .is_too_large = parser->state == GAME_UNREADABLE && parser->raw.too_large,
    };
    add_bytes(out, &header, sizeof header);
    for (size_t i = 0; i < TEXT_FACT_COUNT; i++) {
        const char *value = game_tag(game, TEXT_TAGS[i]);
        buffer_add_char(out, (char)('0' + i));
        bool is_kept_elsewhere = (i == FACT_SITE && is_address(value)) ||
                                 (i == FACT_ODD_DATE && !is_odd_date(value, header.facts.days));
        buffer_add(out, value == NULL || is_kept_elsewhere ? "" : value);
        buffer_add_char(out, '\0');
    }
    pack_line(parser, out);
}

/* A NUL follows `value`. */
static StringId add_form(FactTable *table, TextFact which, Slice value)
{
    Buffer form = {0};
    if (which == FACT_WHITE || which == FACT_BLACK) {
        names_add_player(&form, value);
    } else if (which == FACT_ROUND) {
        occasion_add_round(&form, value.data);
    } else {
        names_add_words(&form, value);
    }
    StringId id = intern_bytes(&table->texts, buffer_slice(&form));
    buffer_free(&form);
    return id;
}

static StringId unpack_text(FactTable *table, TextFact which, Slice *packed)
{
    Slice spelling = slice_take_until(packed, '\0');
    size_t known = table->spellings.count;
    StringId id = intern_bytes(&table->spellings, spelling);
    if (id == known) {
        table->forms = memory_grow(table->forms, &table->form_capacity, known + 1, sizeof id);
        table->forms[id] = add_form(table, which, slice_drop(spelling, 1));
    }
    return table->forms[id];
}

void facts_unpack(FactTable *table, Slice packed, Facts *facts, Fullness *fullness)
{
    Header header;
    memcpy(&header, packed.data, sizeof header);
    packed = slice_drop(packed, sizeof header);
    *facts = header.facts;
    *fullness = header.fullness;

    intern(&table->texts, ""); /* so that it is 0 */
    for (size_t i = 0; i < TEXT_FACT_COUNT; i++) {
        facts->texts[i] = unpack_text(table, (TextFact)i, &packed);
    }
    uint64_t serial = table->lines.count;
    facts->line =
        intern_bytes(&table->lines,
                     header.is_too_large ? (Slice){(const char *)&serial, sizeof serial} : packed);
    if (!facts_have_players(facts) || facts->result == RESULT_UNKNOWN) {
        facts->study = fullness->annotations_checksum;
    }
}

void fact_table_free(FactTable *table)
{
    intern_free(&table->lines);
    intern_free(&table->texts);
    intern_free(&table->spellings);
    free(table->forms);
}

size_t facts_plies(const FactTable *table, StringId line)
{
    return (interned_bytes(&table->lines, line).length - sizeof(uint64_t)) / sizeof(Move);
}
