/* A hash table from positions to the names of openings. */
#include "game/openings.h"

#include <stdlib.h>

#include "base/intern.h"
#include "base/memory.h"
#include "chess/move_input.h"
#include "chess/setup.h"
#include "chess/zobrist.h"
#include "game/line.h"
#include "game/openings_build.h"
#include "game/replay.h"
#include "game/tags.h"

typedef struct {
    Opening opening;
    char text[]; /* the code and the name */
} Entry;

struct Openings {
    StringTable keys; /* of the positions */
    Entry **entries;  /* by key */
    size_t capacity;
};

Openings *openings_new(void)
{
    return memory_new(1, sizeof(Openings));
}

void openings_free(Openings *openings)
{
    if (openings == NULL) {
        return;
    }
    for (size_t i = 0; i < openings_count(openings); i++) {
        free(openings->entries[i]);
    }
    free((void *)openings->entries);
    intern_free(&openings->keys);
    free(openings);
}

size_t openings_count(const Openings *openings)
{
    return openings->keys.count;
}

static Slice bytes_of(const PositionKey *key)
{
    return (Slice){(const char *)key, sizeof *key};
}

static Entry *entry_new(Slice eco, Slice name)
{
    Entry *entry = memory_new(1, sizeof *entry + eco.length + 1 + name.length + 1);
    entry->opening.eco = memcpy(entry->text, eco.data, eco.length);
    entry->opening.name = memcpy(entry->text + eco.length + 1, name.data, name.length);
    return entry;
}

static bool play_written_moves(Position *position, Slice moves, Error *error)
{
    const Notation english = {LANGUAGE_ENGLISH, COORDS_ALGEBRAIC};
    for (Slice word = slice_take_word(&moves); word.length > 0; word = slice_take_word(&moves)) {
        Slice text = move_input_drop_number(word);
        if (text.length == 0) {
            continue;
        }
        Move move;
        if (move_input_read(position, text, english, &move, error) != INPUT_LEGAL) {
            return FAIL(error, "at move %d, %s", position->move_number, error->message);
        }
        position_play(position, move);
    }
    return position_ply(position) > 0 || FAIL(error, "the row has no moves");
}

bool openings_add(Openings *openings, Slice eco, Slice name, Slice moves, Error *error)
{
    Position position = *position_initial();
    if (!play_written_moves(&position, moves, error)) {
        return false;
    }
    PositionKey key = zobrist_key(&position);
    if (intern_is_new(&openings->keys, bytes_of(&key))) {
        size_t count = openings_count(openings);
        openings->entries =
            memory_grow((void *)openings->entries, &openings->capacity, count, sizeof(Entry *));
        openings->entries[count - 1] = entry_new(eco, name);
    }
    return true;
}

const Opening *openings_classify(const Openings *openings, const Game *game, NodeId node)
{
    const Opening *latest = NULL;
    Replay replay = replay_to(game, node);
    for (PositionKey key = zobrist_key(&replay.position);;) {
        StringId id = 0;
        if (intern_find(&openings->keys, bytes_of(&key), &id)) {
            latest = &openings->entries[id]->opening;
        }
        Position before = replay.position;
        if (!replay_step(&replay)) {
            break;
        }
        key = zobrist_update(key, &before, game_node(game, replay.node)->move, &replay.position);
    }
    replay_free(&replay);
    return latest;
}

static bool has_tag(const Game *game, const char *name, const char *value)
{
    const char *present = game_tag(game, name);
    return present != NULL && strcmp(present, value) == 0;
}

static bool has_other_value(const Game *game, const char *name, const char *value)
{
    return game_known_tag(game, name) != NULL && !has_tag(game, name, value);
}

bool openings_tag_game(const Openings *openings, Game *game)
{
    const Opening *opening = openings_classify(openings, game, line_end(game, ROOT_NODE));
    if (opening == NULL ||
        (has_tag(game, "ECO", opening->eco) && has_tag(game, "Opening", opening->name))) {
        return false;
    }
    bool replaces = has_other_value(game, "ECO", opening->eco) ||
                    has_other_value(game, "Opening", opening->name);
    game_set_tag(game, slice_of("ECO"), slice_of(opening->eco));
    game_set_tag(game, slice_of("Opening"), slice_of(opening->name));
    return replaces;
}
