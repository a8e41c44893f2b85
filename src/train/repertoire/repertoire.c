/* Building a repertoire from chapters, and reading lines back out of it. */
#include "train/repertoire/repertoire.h"

#include <stdlib.h>

#include "base/clamp.h"
#include "base/memory.h"
#include "chess/movegen.h"
#include "chess/zobrist.h"
#include "game/line.h"
#include "game/tags.h"
#include "train/drill_plan.h"

enum { MEN_AT_THE_START = 32 };

void repertoire_free(Repertoire *repertoire)
{
    intern_free(&repertoire->keys);
    intern_free(&repertoire->texts);
    free(repertoire->places);
    free(repertoire->links);
    free(repertoire->chapters);
    buffer_free(&repertoire->errors);
    *repertoire = (Repertoire){0};
}

static PositionKey key_of(const Position *position, Color student)
{
    return student == WHITE ? zobrist_key(position) : ~zobrist_key(position);
}

static int captures_in(const Position *position)
{
    return MEN_AT_THE_START - bitboard_count(position_occupied(position));
}

PlaceId repertoire_find(const Repertoire *repertoire, const Position *position, Color student)
{
    PositionKey key = key_of(position, student);
    StringId id = 0;
    return intern_find(&repertoire->keys, (Slice){(const char *)&key, sizeof key}, &id) ? id
                                                                                        : NO_PLACE;
}

PlaceId repertoire_follow(const Repertoire *repertoire, PlaceId place, Move move)
{
    LinkId id = place != NO_PLACE ? repertoire->places[place].first_link : NO_LINK;
    while (id != NO_LINK && repertoire->links[id].move != move) {
        id = repertoire->links[id].next;
    }
    return id != NO_LINK ? repertoire->links[id].target : NO_PLACE;
}

bool repertoire_may_follow(const Repertoire *repertoire, const Position *position)
{
    return captures_in(position) <= repertoire->most_captures;
}

/* A position that is there already stays as it is. */
static PlaceId add_place(Repertoire *repertoire, Place place)
{
    PositionKey key = key_of(&place.position, place.student);
    PlaceId id = intern_bytes(&repertoire->keys, (Slice){(const char *)&key, sizeof key});
    if (id == repertoire->place_count) {
        place.first_link = NO_LINK;
        place.chapter = (uint32_t)repertoire->chapter_count - 1;
        repertoire->places = memory_grow(repertoire->places, &repertoire->place_capacity,
                                         repertoire->place_count + 1, sizeof place);
        repertoire->places[repertoire->place_count++] = place;
        repertoire->most_captures = larger(repertoire->most_captures, captures_in(&place.position));
    }
    return id;
}

/* Of a move that is written twice, the first comment counts. */
static void add_link(Repertoire *repertoire, PlaceId from, Link link)
{
    repertoire->links = memory_grow(repertoire->links, &repertoire->link_capacity,
                                    repertoire->link_count + 1, sizeof link);
    LinkId *slot = &repertoire->places[from].first_link;
    while (*slot != NO_LINK && repertoire->links[*slot].move != link.move) {
        slot = &repertoire->links[*slot].next;
    }
    if (*slot == NO_LINK) {
        *slot = (LinkId)repertoire->link_count;
        repertoire->links[repertoire->link_count++] = link;
    } else if (interned(&repertoire->texts, repertoire->links[*slot].comment)[0] == '\0') {
        repertoire->links[*slot].comment = link.comment;
    }
}

static StringId add_comment(Repertoire *repertoire, const Game *game, NodeId node)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s", game_comment(game, node, COMMENT_BEFORE),
                  game_comment(game, node, COMMENT_AFTER));
    StringId id = intern_bytes(&repertoire->texts, slice_trim(buffer_slice(&text)));
    buffer_free(&text);
    return id;
}

/* Returns the place after the move of `node`, or NO_PLACE if it is left out. */
static PlaceId add_move(Repertoire *repertoire, PlaceId from, const Game *game, NodeId node)
{
    Place *parent = &repertoire->places[from];
    Move move = game_node(game, node)->move;
    bool is_students = parent->position.turn == parent->student;
    if (move == NULL_MOVE || (is_students && !drill_is_answer(game, DRILL_REPERTOIRE, node))) {
        return NO_PLACE;
    }
    if (parent->first_link == NO_LINK) {
        parent->chapter = (uint32_t)repertoire->chapter_count - 1;
        parent->node = game_node(game, node)->parent;
    }

    Place next = {parent->position, parent->student, .parent = from, .arrival = move, .node = node};
    position_play(&next.position, move);
    PlaceId target = add_place(repertoire, next);
    add_link(repertoire, from, (Link){move, target, NO_LINK, add_comment(repertoire, game, node)});
    return target;
}

static void add_chapter(Repertoire *repertoire, const Game *game, GameId id, Color student)
{
    const char *title = game_known_tag(game, "ChapterName");
    title = title != NULL ? title : game_known_tag(game, "Event");
    repertoire->chapters = memory_grow(repertoire->chapters, &repertoire->chapter_capacity,
                                       repertoire->chapter_count + 1, sizeof(Chapter));
    repertoire->chapters[repertoire->chapter_count++] = (Chapter){
        repertoire->file, id, student, intern(&repertoire->texts, title != NULL ? title : "")};
}

bool repertoire_add_game(Repertoire *repertoire, const Game *game, GameId id, Color student,
                         Error *error)
{
    if (repertoire->place_count + game->node_count > REPERTOIRE_MOST_PLACES) {
        return FAIL(error, "repertoires may hold %d positions in all", REPERTOIRE_MOST_PLACES);
    }
    add_chapter(repertoire, game, id, student);
    repertoire->has_side[student] = true;

    PlaceId *places = memory_new(game->node_count, sizeof(PlaceId));
    places[ROOT_NODE] = add_place(repertoire, (Place){game->start, student, .parent = NO_PLACE});
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = line_next_in_tree(game, node)) {
        PlaceId from = places[game_node(game, node)->parent];
        places[node] = from != NO_PLACE ? add_move(repertoire, from, game, node) : NO_PLACE;
    }
    free(places);
    return true;
}

/* ChessForge has a tag of its own. */
bool repertoire_tagged_side(const Game *game, Color *side)
{
    const char *named = game_tag(game, "TrainingSide");
    return game_orientation(game, side) ||
           (named != NULL && color_from_name(slice_of(named), side));
}

/* It also keeps model games and exercises beside a chapter's lines. */
static bool is_illustration(const Game *game)
{
    return game_tag_is(game, "ContentType", "Model Game") ||
           game_tag_is(game, "ContentType", "Exercise");
}

typedef struct {
    Database *database;
    Parser parser;
    Buffer bytes;
} ChapterReader;

static bool has_chapter(const ChapterReader *reader, size_t index)
{
    database_index_to(reader->database, index + 1);
    return index < database_count(reader->database);
}

static bool read_chapter(ChapterReader *reader, size_t index, Error *error)
{
    return database_load(reader->database, database_id_at(reader->database, index), &reader->bytes,
                         &reader->parser, error);
}

static bool find_first_side(ChapterReader *reader, Color *side, Error *error)
{
    for (size_t i = 0; has_chapter(reader, i); i++) {
        if (!read_chapter(reader, i, error)) {
            return false;
        }
        if (repertoire_tagged_side(&reader->parser.game, side)) {
            return true;
        }
    }
    return FAIL(error, "no Orientation tag says whose repertoire it is");
}

bool repertoire_add_file(Repertoire *repertoire, Database *database, RepertoireSide side,
                         Error *error)
{
    ChapterReader reader = {.database = database, .parser = parser_new(database->options)};
    const Game *game = &reader.parser.game;
    Color student = side == SIDE_BLACK ? BLACK : WHITE;
    bool is_well = side != SIDE_BY_TAGS || find_first_side(&reader, &student, error);
    for (size_t i = 0; is_well && has_chapter(&reader, i); i++) {
        is_well = read_chapter(&reader, i, error);
        if (side == SIDE_BY_TAGS) {
            repertoire_tagged_side(game, &student);
        }
        if (is_well && reader.parser.state != GAME_WHOLE) {
            const char *path = database_location(database);
            diagnostic_format(diagnostics_worst(&reader.parser.diagnostics),
                              path != NULL ? path : "<stdin>", &repertoire->errors);
        }
        if (is_well && reader.parser.state != GAME_UNREADABLE && !is_illustration(game)) {
            is_well =
                repertoire_add_game(repertoire, game, database_id_at(database, i), student, error);
        }
    }
    parser_free(&reader.parser);
    buffer_free(&reader.bytes);
    return is_well;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(((const MoveText *)a)->text, ((const MoveText *)b)->text);
}

void repertoire_write_answers(const Repertoire *repertoire, PlaceId place, Buffer *out)
{
    const Place *from = &repertoire->places[place];
    MoveText texts[MOST_MOVES];
    size_t count = 0;
    for (LinkId id = from->first_link; id != NO_LINK; id = repertoire->links[id].next) {
        texts[count++] = uci_format(repertoire->links[id].move, from->position.chess960);
    }
    qsort(texts, count, sizeof(MoveText), compare_texts);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i > 0 ? " " : "");
        buffer_add(out, texts[i].text);
    }
}

Game repertoire_line_to(const Repertoire *repertoire, PlaceId place)
{
    const Place *places = repertoire->places;
    size_t length = 0;
    for (PlaceId id = place; places[id].parent != NO_PLACE; id = places[id].parent) {
        length++;
    }
    Move *moves = memory_new(length + 1, sizeof(Move));
    for (size_t i = length; i-- > 0; place = places[place].parent) {
        moves[i] = places[place].arrival;
    }

    Game game = game_new();
    game_set_start(&game, &places[place].position);
    game_extend_line(&game, moves, length);
    free(moves);
    return game;
}

/* A line that comes round to one of its own positions would never end. */
static void extend_line(const Repertoire *repertoire, Game *game, NodeId end, Color student)
{
    Position position = line_position(game, end);
    PlaceId place = repertoire_find(repertoire, &position, student);
    while (place != NO_PLACE && repertoire->places[place].first_link != NO_LINK &&
           line_occurrences(game, end) == 1) {
        const Link *link = &repertoire->links[repertoire->places[place].first_link];
        end = game_add_move(game, end, link->move);
        game_set_comment(game, end, COMMENT_AFTER,
                         slice_of(interned(&repertoire->texts, link->comment)));
        place = link->target;
    }
}

void repertoire_extend_lines(const Repertoire *repertoire, Game *game, Color student)
{
    size_t own_count = game->node_count;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = line_next_in_tree(game, node)) {
        if (node < own_count && game_node(game, node)->child == NO_NODE) {
            extend_line(repertoire, game, node, student);
        }
    }
}
