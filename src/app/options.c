/* The user's names, and what the options and the new-game dialog share. */
#include "app/options.h"

#include "game/tags.h"
#include "query/player_name.h"

const char *const LEVEL_NAMES[] = {"auto", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", NULL};

/* Those on the sites come first, since a stranger there may go by the user's own. */
const char *options_name_among(const Options *options, const char *white, const char *black)
{
    const char *const names[] = {options->lichess_name, options->chesscom_name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Color side = WHITE;
        if (names[i][0] != '\0' && player_name_find_side(names[i], white, black, &side)) {
            return names[i];
        }
    }
    return options->name;
}

const char *options_name_in(const Options *options, const Game *game)
{
    return options_name_among(options, game_tag(game, "White"), game_tag(game, "Black"));
}

const char *options_name_or(const Options *options, const Game *game, const char *otherwise)
{
    bool is_known = strcmp(options->name, UNKNOWN_USER) != 0 || options_has_site_name(options);
    return is_known ? options_name_in(options, game) : otherwise;
}

bool options_find_own_side(const Options *options, const Game *game, Color *side)
{
    return player_name_find_side(options_name_in(options, game), game_tag(game, "White"),
                                 game_tag(game, "Black"), side);
}
