/* A hash table from positions to the names of openings. */
#include "game/openings.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/move_input.h"
#include "chess/setup.h"
#include "chess/zobrist.h"
#include "game/line.h"
#include "game/openings_build.h"
#include "game/tags.h"

/* A power of two, with room for the built-in rows. */
enum { FIRST_SLOT_COUNT = 4096 };

typedef struct {
    Opening opening;
    char text[]; /* the code and the name */
} Entry;

typedef struct {
    PositionKey key;
    Entry *entry; /* NULL in a free slot */
} Slot;

struct Openings {
    Slot *slots; /* probed linearly, and at most half full */
    size_t slot_count;
    size_t count;
};

Openings *openings_new(void)
{
    Openings *openings = memory_new(1, sizeof *openings);
    openings->slots = memory_new(FIRST_SLOT_COUNT, sizeof(Slot));
    openings->slot_count = FIRST_SLOT_COUNT;
    return openings;
}

void openings_free(Openings *openings)
{
    if (openings == NULL) {
        return;
    }
    for (size_t i = 0; i < openings->slot_count; i++) {
        free(openings->slots[i].entry);
    }
    free(openings->slots);
    free(openings);
}

size_t openings_count(const Openings *openings)
{
    return openings->count;
}

/* The slot that holds `key`, or the free one where it belongs. */
static Slot *find_slot(const Openings *openings, PositionKey key)
{
    size_t mask = openings->slot_count - 1;
    size_t index = (size_t)(key & mask);
    while (openings->slots[index].entry != NULL && openings->slots[index].key != key) {
        index = (index + 1) & mask;
    }
    return &openings->slots[index];
}

static void double_slots(Openings *openings)
{
    Openings old = *openings;
    openings->slot_count *= 2;
    openings->slots = memory_new(openings->slot_count, sizeof(Slot));
    for (size_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i].entry != NULL) {
            *find_slot(openings, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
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
    if (openings->count >= openings->slot_count / 2) {
        double_slots(openings);
    }
    PositionKey key = zobrist_key(&position);
    Slot *slot = find_slot(openings, key);
    if (slot->entry == NULL) {
        *slot = (Slot){key, entry_new(eco, name)};
        openings->count++;
    }
    return true;
}

const Opening *openings_classify(const Openings *openings, const Game *game, NodeId node)
{
    Line line = line_to(game, node);
    Position position = game->start;
    PositionKey key = zobrist_key(&position);
    const Entry *latest = find_slot(openings, key)->entry;
    for (size_t i = 0; i < line.count; i++) {
        Position before = position;
        position_play(&position, line.moves[i]);
        key = zobrist_update(key, &before, line.moves[i], &position);
        const Entry *entry = find_slot(openings, key)->entry;
        if (entry != NULL) {
            latest = entry;
        }
    }
    free(line.moves);
    return latest != NULL ? &latest->opening : NULL;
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
