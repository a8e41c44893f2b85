/* The settings that `set` changes. app/config/option_table.c describes them. */
#ifndef TABIYA_APP_OPTIONS_H
#define TABIYA_APP_OPTIONS_H

#include "base/buffer.h"
#include "base/error.h"
#include "game/game.h"

enum { LEVEL_AUTO = 0, MOST_LEVEL = 10 };

typedef enum { PIECES_SYMBOLS, PIECES_OUTLINE_PAWN, PIECES_LETTERS } PieceStyle;

typedef enum {
    SIZE_AUTO,
    SIZE_TINY,
    SIZE_SMALL,
    SIZE_MEDIUM,
    SIZE_LARGE,
    SIZE_HUGE,
    SIZE_GIANT,
} BoardSize;

typedef enum {
    THEME_AUTO,
    THEME_WOOD,
    THEME_GREEN,
    THEME_BLUE,
    THEME_SLATE,
    THEME_COLORBLIND,
    THEME_MONO,
} ThemeName;

typedef enum {
    PICTURES_AUTO,
    PICTURES_OFF,
    PICTURES_KITTY,
    PICTURES_SIXEL,
    PICTURES_ITERM
} Pictures;

typedef enum { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT } Background;

typedef enum { MISTAKES_ALL, MISTAKES_MINE } WhoseMistakes;

/* Switches, choices and numbers are all ints, so that one table can read and write them. */
typedef struct {
    int analysis_lines;
    int ascii;
    int autoflip;
    int autoplay;   /* milliseconds a move */
    int background; /* a Background */
    int bell;
    int coords; /* a Coords */
    int describe;
    int graph;
    int keys;     /* a KeyScheme */
    int language; /* a Language */
    int level;    /* LEVEL_AUTO, or from 1 */
    int mistakes; /* a WhoseMistakes */
    int mouse;
    int move_time; /* milliseconds */
    int new_per_day;
    int nodes; /* 0 for no limit */
    int side_nodes[COLOR_COUNT];
    int paper;    /* a Paper */
    int pictures; /* a Pictures */
    int pieces;   /* a PieceStyle */
    int resigns;
    int size;  /* a BoardSize */
    int theme; /* a ThemeName */
    char *analysis_engine;
    char *analysis_options;
    char *book;
    char *encoding;
    char *engine;
    char *engine_options;
    char *side_engine[COLOR_COUNT];
    char *side_engine_options[COLOR_COUNT];
    char *name;
    char *lichess_name;
    char *chesscom_name;
    char *openings;
    char *reference;
    char *syzygy;
    bool language_is_set; /* and is not just the default */
} Options;

/* What `name` is until the user sets it. */
#define UNKNOWN_USER "Player"

static inline bool options_has_site_name(const Options *options)
{
    return options->lichess_name[0] != '\0' || options->chesscom_name[0] != '\0';
}

/* Whichever of the user's names just one of the players has; or else `name`. */
const char *options_name_among(const Options *options, const char *white, const char *black);
const char *options_name_in(const Options *options, const Game *game);

/* The user's name in that game, or `otherwise` if the user has set none. */
const char *options_name_or(const Options *options, const Game *game, const char *otherwise);

/* Whether just one player of the game has one of the user's names, and if so which. */
bool options_find_own_side(const Options *options, const Game *game, Color *side);

/* "auto", then "1" to "10", then NULL. */
extern const char *const LEVEL_NAMES[];

#endif
