/* A game's tags. */
#include "game/tags.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "chess/fen.h"
#include "chess/names.h"

const RosterTag ROSTER[ROSTER_COUNT] = {
    {"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
    {"White", "?"}, {"Black", "?"}, {"Result", "*"},
};

#define NAME(text)             \
    {                          \
        text, sizeof(text) - 1 \
    }

Slice tag_standard_name(Slice name)
{
    static const Slice STANDARD_NAMES[] = {
        NAME("Event"),       NAME("Site"),      NAME("Date"),      NAME("Round"),
        NAME("White"),       NAME("Black"),     NAME("Result"),    NAME("WhiteElo"),
        NAME("BlackElo"),    NAME("ECO"),       NAME("Opening"),   NAME("TimeControl"),
        NAME("Termination"), NAME("SetUp"),     NAME("FEN"),       NAME("Variant"),
        NAME("Variation"),   NAME("Annotator"), NAME("EventDate"), NAME("PlyCount"),
    };
    for (size_t i = 0; i < COUNT_OF(STANDARD_NAMES); i++) {
        if (STANDARD_NAMES[i].length == name.length &&
            slice_same_ignoring_case(STANDARD_NAMES[i], name)) {
            return STANDARD_NAMES[i];
        }
    }
    return name;
}

bool tag_name_is_valid(Slice name)
{
    for (size_t i = 0; i < name.length; i++) {
        if (!ascii_is_alnum(name.data[i]) && (i == 0 || name.data[i] != '_')) {
            return false;
        }
    }
    return name.length > 0;
}

bool tag_is_in_roster(Slice name)
{
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        if (slice_is(name, ROSTER[i].name)) {
            return true;
        }
    }
    return false;
}

bool tag_defines_start(Slice name)
{
    return slice_is(name, "SetUp") || slice_is(name, "FEN") || slice_is(name, "Variant");
}

size_t game_find_tag(const Game *game, Slice name)
{
    size_t index = 0;
    while (index < game->tag_count && !slice_same(game_tag_name(game, index), name)) {
        index++;
    }
    return index;
}

const char *game_tag(const Game *game, const char *name)
{
    size_t index = game_find_tag(game, slice_of(name));
    return index < game->tag_count ? game_tag_value(game, index) : NULL;
}

bool game_tag_is(const Game *game, const char *name, const char *value)
{
    const char *found = game_tag(game, name);
    return found != NULL && slice_is_ignoring_case(slice_of(found), value);
}

const char *game_known_tag(const Game *game, const char *name)
{
    const char *value = game_tag(game, name);
    return value != NULL && value[strspn(value, "?.")] != '\0' ? value : NULL;
}

void game_append_tidy_tag(Game *game, Slice name, Slice value)
{
    char *room = game_make_room_for_tag(game, name.length, value.length);
    memcpy(room, name.data, name.length);
    room[name.length] = '\0';
    room += name.length + 1;
    memcpy(room, value.data, value.length);
    memset(room + value.length, '\0', 2); /* the second ends the pool */
}

void game_append_tag(Game *game, Slice name, Slice value)
{
    game_append_tidy_tag(game, name, slice_of(""));
    game->tags[game->tag_count - 1].value = game_store_line(game, value);
}

void game_set_tag(Game *game, Slice name, Slice value)
{
    size_t index = game_find_tag(game, name);
    if (index < game->tag_count) {
        game->tags[index].value = game_store_line(game, value);
    } else {
        game_append_tag(game, name, value);
    }
}

void game_remove_tag(Game *game, Slice name)
{
    size_t index = game_find_tag(game, name);
    if (index < game->tag_count) {
        game->tag_count--;
        memmove(&game->tags[index], &game->tags[index + 1],
                (game->tag_count - index) * sizeof(Tag));
    }
}

bool game_orientation(const Game *game, Color *side)
{
    const char *value = game_tag(game, "Orientation");
    return value != NULL && color_from_name(slice_trim(slice_of(value)), side);
}

Result game_result(const Game *game)
{
    Result result = RESULT_UNKNOWN;
    const char *text = game_tag(game, "Result");
    return text != NULL && result_from_text(slice_of(text), &result) ? result : RESULT_UNKNOWN;
}

void game_set_result(Game *game, Result result)
{
    game_set_tag(game, slice_of("Result"), slice_of(result_text(result)));
}

void game_set_start(Game *game, const Position *start)
{
    game_set_tagged_start(game, start);
    if (position_is_initial(start)) {
        game_remove_tag(game, slice_of("SetUp"));
        game_remove_tag(game, slice_of("FEN"));
    }
}

void game_set_tagged_start(Game *game, const Position *start)
{
    if (game->start.chess960 && !start->chess960) {
        game_remove_tag(game, slice_of("Variant"));
    }
    game->start = *start;

    FenText fen = fen_format(start);
    game_set_tag(game, slice_of("SetUp"), slice_of("1"));
    game_set_tag(game, slice_of("FEN"), slice_of(fen.text));
    if (start->chess960 && game_tag(game, "Variant") == NULL) {
        game_set_tag(game, slice_of("Variant"), slice_of("Chess960"));
    }
}
