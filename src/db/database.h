/* A file of games. The bytes that were opened never change: edited, added and deleted games are
 * laid over them as changes, and saving writes the two together. */
#ifndef TABIYA_DB_DATABASE_H
#define TABIYA_DB_DATABASE_H

#include "db/catalogue.h"
#include "db/puzzle_catalogue.h"
#include "db/store.h"
#include "pgn/parser.h"

/* A game keeps its id while the file is open, whatever is added or deleted around it. The file's
 * own games count from 0, and added ones from FIRST_ADDED_GAME. */
typedef uint32_t GameId;

#define FIRST_ADDED_GAME ((GameId)1 << 31)

/* The largest databases that people keep hold a quarter of this. */
enum { DATABASE_MOST_GAMES = 50000000 };

/* Where one of the file's own games lies. It runs to the next, or to the end. */
typedef struct {
    uint64_t offset;
    uint64_t line;
    const Codepage *page;
    uint32_t lead;
    uint16_t column;
    uint8_t certainty;
    bool too_large;
} Entry;

typedef enum { CHANGE_NONE, CHANGE_REPLACED, CHANGE_DELETED } ChangeKind;

/* It is small, since one command may delete a million games. */
typedef struct {
    GameId id;
    ChangeKind kind;
    Game *game; /* with CHANGE_REPLACED, which an added game is too; otherwise NULL */
} Change;

/* Ids in rising order. */
typedef struct {
    GameId *ids;
    size_t count;
    size_t capacity;
} IdSet;

typedef struct Indexer Indexer;
typedef struct Loader Loader;

/* What only a puzzle file has. */
typedef struct {
    PuzzleLayout layout;
    PuzzleCatalogue catalogue; /* in place of the database's */
    Parser parser;             /* holds the last puzzle read for what the catalogue lacks */
    Buffer bytes;
} Puzzles;

typedef struct {
    char *path;      /* where a save goes; NULL if there is no such place yet */
    char *origin;    /* the path that it was opened by, or NULL */
    char *name;      /* what to call it; NULL for a new game */
    FileStamp stamp; /* of the file, when it was opened or last saved */

    Store store;
    FileForm form;
    char *encoding;             /* as the user named it, or NULL */
    Codepage named_page;        /* the reader's, kept after it has gone */
    const Codepage *usual_page; /* for text that a game did not have before; NULL for UTF-8 */
    bool holds_positions;       /* FEN or EPD lines, which a save turns into PGN */
    Puzzles *puzzles;           /* NULL unless it is a puzzle file, which is saved as PGN too */
    bool converts_to_utf8;
    ParseOptions options;

    Entry *entries;
    size_t entry_count;
    size_t entry_capacity;
    uint64_t end;        /* of the last entry */
    Indexer *indexer;    /* while there may be more entries to find */
    char *failure;       /* why the rest could not be read, until that has been told */
    Catalogue catalogue; /* of the first entries: see loading.h */
    Loader *loader;      /* while that is being filled */

    Change *changes; /* in order of id */
    size_t change_count;
    size_t change_capacity;
    const Store *appended; /* PGN for a save to add at the end, or NULL. It is borrowed */
    IdSet deleted;         /* the file's own games that `changes` deletes */
    IdSet added;           /* the games that it adds */
    uint64_t revision;     /* rises with every change */
    GameId next_added;
    GameId first_unsaved; /* no added game from this id on has been saved */

    Change *saved; /* a copy of `changes` as the last save wrote them */
    size_t saved_count;
} Database;

/* A change that makes `game`, which it takes over, the game `id`. */
Change change_to(GameId id, Game game);
void change_free(Change *change);

/* Frees the array and its games. */
void changes_free(Change *changes, size_t count);

/* The change to a game among `changes`, which are in the order of their ids; or NULL. */
const Change *changes_find(const Change *changes, size_t count, GameId id);

/* The file that holds it, even one that a save would not go back to; or NULL. */
static inline const char *database_location(const Database *database)
{
    return database->path != NULL ? database->path : database->origin;
}

/* A database with no games and no file. */
Database *database_new(void);

/* Opens `path`, or standard input for "-". A file that does not exist gives an empty database.
 * `encoding` may be NULL. */
Database *database_open(const char *path, const char *encoding, ParseOptions options, Error *error);

/* The same, but indexes only the first games of a regular file. Until it is all indexed, the
 * database holds just the games found so far. */
Database *database_begin(const char *path, const char *encoding, ParseOptions options,
                         Error *error);

/* As database_open(), but a large puzzle file is only begun: whoever opens one of those seldom
 * wants more than a few of its puzzles. */
Database *database_open_or_begin(const char *path, const char *encoding, ParseOptions options,
                                 Error *error);

/* Takes over the descriptor of a nameless file, whose games a save is to write to `path`. */
Database *database_open_unsaved(int descriptor, const char *path, ParseOptions options,
                                Error *error);

static inline bool database_is_indexed(const Database *database)
{
    return database->indexer == NULL;
}

/* Goes on until there are that many games, not counting deleted ones, or the file ends. */
void database_index_to(Database *database, size_t count);
void database_index_all(Database *database);

/* How much of the file that has covered, from 0 to 1. */
double database_indexed_share(const Database *database);

/* True, once, if indexing ended early. The games found stay, but `path` becomes NULL. */
bool database_take_failure(Database *database, Error *error);

void database_free(Database *database);

/* Games are counted and numbered, from 0, without the deleted ones. */
size_t database_count(const Database *database);
GameId database_id_at(const Database *database, size_t index);
size_t database_index_of(const Database *database, GameId id);
bool database_has(const Database *database, GameId id);

/* Where one of the file's own games ends. */
static inline uint64_t database_entry_end(const Database *database, GameId id)
{
    return id + 1 < database->entry_count ? database->entries[id + 1].offset : database->end;
}

/* The change to a game, or NULL. Good until the next swap. */
const Change *database_change(const Database *database, GameId id);

/* An id for a game to add. It exists once a CHANGE_REPLACED is swapped in for it. As it goes after
 * the last game, this finishes the index. */
GameId database_new_id(Database *database);

/* Puts `*change` into force, and leaves in it the change that it displaces: so a second swap
 * undoes the first. */
void database_swap(Database *database, Change *change);

/* Makes room for games that a save dropped: before each of the games `before`, which are in rising
 * order, there comes an entry with no bytes, as deleted and saved so. The nth gets the id
 * `before[n] + n`. Only for a database that has just been opened. */
void database_insert_gaps(Database *database, const GameId *before, size_t count);

/* A new database, with no file, of the games that were edited or added. */
Database *database_of_edits(const Database *database);

/* One of the file's own games, with the text above it, as it was opened. It borrows `bytes`. */
bool database_raw_game(const Database *database, GameId id, Buffer *bytes, RawGame *raw,
                       Error *error);

/* The same for a game whose bytes the caller has read already. */
RawGame database_raw_game_in(const Database *database, GameId id, Slice bytes);

/* Leaves the game, changed or not, in `parser->game`. `bytes` is scratch space. */
bool database_load(const Database *database, GameId id, Buffer *bytes, Parser *parser,
                   Error *error);

/* The same for one of the file's own games as it was opened, whatever has changed since. */
bool database_load_original(const Database *database, GameId id, Buffer *bytes, Parser *parser,
                            Error *error);

/* How many of the file's own games have been catalogued. */
static inline size_t database_catalogued_count(const Database *database)
{
    return database->puzzles != NULL ? database->puzzles->catalogue.count
                                     : database->catalogue.count;
}

/* The state of a catalogued game, as it was opened. */
GameState database_original_state(const Database *database, GameId id);

/* What a list shows of a game that has been catalogued or changed. Good until the next change, or
 * the next call of this or the function below. */
Summary database_summary(const Database *database, GameId id);

/* Whether such a game reaches the position. If so, `*next` is its move there, or NO_MOVE. */
bool database_game_reaches(const Database *database, GameId id, const LineQuery *query, Move *next);

/* Whether such a game may have variations. */
bool database_has_variations(const Database *database, GameId id);

#endif
