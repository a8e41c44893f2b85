/* Every option. Help, completion and the manual are made from this table. */
#include <stddef.h>
#include <stdlib.h>

#include "app/analyse/probing.h"
#include "app/arguments.h"
#include "app/config/engine_settings.h"
#include "app/config/option_table.h"
#include "app/files/reread.h"
#include "app/reference.h"
#include "base/memory.h"
#include "draw/painter.h"
#include "draw/sixel.h"
#include "export/export.h"
#include "online/lichess.h"
#include "train/repertoire/repertoire.h"
#include "uci/protocol.h"

static const char *const SWITCH[] = {"off", "on", NULL};
static const char *const BACKGROUNDS[] = {"auto", "dark", "light", NULL};
static const char *const COORDS[] = {"algebraic", "index", NULL};
static const char *const KEY_SCHEMES[] = {"arrows", "vi", NULL};
static const char *const MISTAKES[] = {"all", "mine", NULL};
static const char *const PICTURES[] = {"auto", "off", "kitty", "sixel", "iterm", NULL};
static const char *const PIECE_STYLES[] = {"symbols", "outline-pawn", "letters", NULL};
static const char *const SIZES[] = {"auto",  "tiny", "small", "medium",
                                    "large", "huge", "giant", NULL};
static const char *const THEMES[] = {"auto",  "wood",       "green", "blue",
                                     "slate", "colorblind", "mono",  NULL};

static bool apply_keys(App *app, Error *error UNUSED)
{
    keymap_use_scheme(&app->keymap, (KeyScheme)app->options.keys);
    return true;
}

static bool check_name(App *app, Error *error)
{
    return argument_check_text(slice_of(app->options.name), error);
}

static bool check_site_names(App *app, Error *error)
{
    const char *const names[] = {app->options.lichess_name, app->options.chesscom_name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i][0] != '\0' && !lichess_is_name(slice_of(names[i]))) {
            return FAIL(error, "a name there has only letters, digits, '_' and '-'");
        }
    }
    return true;
}

static bool check_pictures(App *app, Error *error)
{
    Pictures wanted = (Pictures)app->options.pictures;
    return wanted == PICTURES_AUTO || wanted == PICTURES_OFF ||
           (painter_check(error) && (wanted != PICTURES_SIXEL || sixel_check(error)));
}

static bool apply_openings(App *app, Error *error)
{
    char *path = argument_path(slice_of(app->options.openings));
    Openings *openings = path[0] != '\0' ? openings_load(path, error) : openings_builtin();
    free(path);
    if (openings == NULL) {
        return false;
    }
    openings_free(app->openings);
    app->openings = openings;
    return true;
}

#define CHOICE(field, list) \
    .kind = OPTION_CHOICE, .offset = offsetof(Options, field), .choices = (list)
#define NUMBER(field, from, to) \
    .kind = OPTION_NUMBER, .offset = offsetof(Options, field), .least = (from), .most = (to)
#define TEXT(field) .kind = OPTION_TEXT, .offset = offsetof(Options, field)

const Option OPTIONS[] = {
    {"analysis-engine", TEXT(analysis_engine), .is_command = true, .initial = "",
     .apply = apply_analysis_engine,
     .help = "The engine for analysis, hints and reviews, or built-in; as engine if empty"},
    {"analysis-lines", NUMBER(analysis_lines, 1, MOST_ENGINE_LINES), .initial = "3",
     .apply = apply_analysis_limits, .help = "How many lines analysis shows"},
    {"analysis-options", TEXT(analysis_options), .initial = "", .apply = apply_analysis_engine,
     .help = "The options of the engine for analysis, hints and reviews"},
    {"ascii", CHOICE(ascii, SWITCH), .initial = "off", .help = "Draw with ASCII characters only"},
    {"autoflip", CHOICE(autoflip, SWITCH), .initial = "off",
     .help = "Turn the board to the side to move after each move"},
    {"autoplay", NUMBER(autoplay, 50, 60000), .initial = "1000",
     .help = "Milliseconds between moves in autoplay"},
    {"background", CHOICE(background, BACKGROUNDS), .initial = "auto",
     .help = "The terminal's background, if it does not say"},
    {"bell", CHOICE(bell, SWITCH), .initial = "off",
     .help = "Ring when your opponent moves, and when your time runs short"},
    {"black-engine", TEXT(side_engine[BLACK]), .is_command = true, .initial = "",
     .apply = apply_players,
     .help = "The engine that plays Black, or built-in; as engine if empty"},
    {"black-engine-options", TEXT(side_engine_options[BLACK]), .initial = "",
     .apply = apply_players, .help = "The options of the engine that plays Black"},
    {"black-nodes", NUMBER(side_nodes[BLACK], 0, MOST_SEARCH_NODES), .initial = "0",
     .help = "The most nodes for a move by Black's engine; as nodes if 0"},
    {"book", TEXT(book), .is_path = true, .initial = "", .apply = apply_book,
     .help = "A Polyglot opening book for the computer to play from"},
    {"chesscom-name", TEXT(chesscom_name), .initial = "", .apply = check_site_names,
     .help = "Your name on chess.com, to fetch your games and know them by"},
    {"coords", CHOICE(coords, COORDS), .initial = "algebraic",
     .help = "With index, label the board 0 to 7 and read digits as row, column"},
    {"describe", CHOICE(describe, SWITCH), .initial = "off",
     .help = "In plain mode, say each move in words in place of the board"},
    {"encoding", TEXT(encoding), .initial = "", .apply = reading_apply_encoding,
     .help = "The encoding of files that are not UTF-8; guessed if empty"},
    {"engine", TEXT(engine), .is_command = true, .initial = "", .apply = apply_engine,
     .help = "The command that starts a UCI engine, or built-in, as it is if empty"},
    {"engine-options", TEXT(engine_options), .initial = "", .apply = apply_engine,
     .help = "That engine's own options, such as Hash=256, Threads=2"},
    {"graph", CHOICE(graph, SWITCH), .initial = "on",
     .help = "Show a graph under the moves of a game that has evaluations"},
    {"keys", CHOICE(keys, KEY_SCHEMES), .initial = "arrows", .apply = apply_keys,
     .help = "With vi, h j k l work as the arrows"},
    {"lang", CHOICE(language, LANGUAGE_CODES), .initial = "en", .apply = reading_apply_language,
     .help = "The language of the piece letters that are shown and typed, and read when in doubt"},
    {"level", CHOICE(level, LEVEL_NAMES), .initial = "auto", .apply = apply_players,
     .help = "The computer's strength; auto is a resumed game's, else 3 or another engine's best"},
    {"lichess-name", TEXT(lichess_name), .initial = "", .apply = check_site_names,
     .help = "Your name on Lichess, to fetch your games and know them by"},
    {"mistakes", CHOICE(mistakes, MISTAKES), .initial = "all",
     .help = "With mine, going from mistake to mistake skips your opponent's"},
    {"mouse", CHOICE(mouse, SWITCH), .initial = "on",
     .help = "Use the mouse; when off, the terminal selects text with it"},
    {"movetime", NUMBER(move_time, 10, 600000), .initial = "1000",
     .help = "Milliseconds for a hint, and for the computer's move without a clock"},
    {"name", TEXT(name), .initial = UNKNOWN_USER, .apply = check_name,
     .help = "Your name: against the computer, and to know your own games by"},
    {"new-per-day", NUMBER(new_per_day, 0, REPERTOIRE_MOST_PLACES), .initial = "20",
     .help = "How many positions of your repertoires, never seen before, are due each day"},
    {"nodes", NUMBER(nodes, 0, MOST_SEARCH_NODES), .initial = "0", .apply = apply_analysis_limits,
     .help = "The most nodes for the computer's move, a hint or analysis; no limit if 0"},
    {"openings", TEXT(openings), .is_path = true, .initial = "", .apply = apply_openings,
     .help = "A file or folder of opening names in Lichess's TSV; built in if empty"},
    {"paper", CHOICE(paper, PAPER_NAMES), .initial = "a4",
     .help = "The size of an exported PDF's pages"},
    {"pictures", CHOICE(pictures, PICTURES), .initial = "auto", .apply = check_pictures,
     .help = "Draw the board as an image; auto asks the terminal whether it can"},
    {"pieces", CHOICE(pieces, PIECE_STYLES), .initial = "symbols",
     .help = "How pieces are drawn; outline-pawn helps where the pawn turns into an emoji"},
    {"reference", TEXT(reference), .is_path = true, .initial = "", .apply = reference_apply,
     .help =
         "The tree's games: a file, lichess:masters or lichess:players; the open file if empty"},
    {"resigns", CHOICE(resigns, SWITCH), .initial = "on",
     .help = "On screen, the computer resigns a lost game at levels below 10"},
    {"size", CHOICE(size, SIZES), .initial = "auto",
     .help = "The size of the board, as far as the window allows"},
    {"syzygy", TEXT(syzygy), .is_path = true, .initial = "", .apply = probing_apply_option,
     .help = "The folder of Syzygy endgame tablebases, or several with colons between"},
    {"theme", CHOICE(theme, THEMES), .initial = "auto",
     .help = "The colours; auto is wood, or mono if NO_COLOR is set"},
    {"white-engine", TEXT(side_engine[WHITE]), .is_command = true, .initial = "",
     .apply = apply_players,
     .help = "The engine that plays White, or built-in; as engine if empty"},
    {"white-engine-options", TEXT(side_engine_options[WHITE]), .initial = "",
     .apply = apply_players, .help = "The options of the engine that plays White"},
    {"white-nodes", NUMBER(side_nodes[WHITE], 0, MOST_SEARCH_NODES), .initial = "0",
     .help = "The most nodes for a move by White's engine; as nodes if 0"},
};

const size_t OPTION_COUNT = COUNT_OF(OPTIONS);
