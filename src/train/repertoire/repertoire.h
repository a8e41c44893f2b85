/* The positions of a student's openings, and the moves between them. A position is there once for
 * each side, however many lines, chapters or files reach it. */
#ifndef TABIYA_TRAIN_REPERTOIRE_REPERTOIRE_H
#define TABIYA_TRAIN_REPERTOIRE_REPERTOIRE_H

#include "base/intern.h"
#include "document/history.h"

/* Places are numbered in the order in which the files first reach them. */
typedef uint32_t PlaceId;
typedef uint32_t LinkId;

#define NO_PLACE ((PlaceId)UINT32_MAX)
#define NO_LINK ((LinkId)UINT32_MAX)

enum { REPERTOIRE_MOST_PLACES = 1000000 };

/* Whose openings a file holds. */
typedef enum { SIDE_WHITE = WHITE, SIDE_BLACK = BLACK, SIDE_BY_TAGS } RepertoireSide;

typedef struct {
    Move move;
    PlaceId target;
    LinkId next;      /* from the same place */
    StringId comment; /* in `texts` */
} Link;

typedef struct {
    Position position;
    Color student;
    PlaceId parent; /* on the first way here, or NO_PLACE where a chapter starts */
    Move arrival;
    LinkId first_link;

    /* Where its first move is written, or else where it is first reached. */
    uint32_t chapter;
    NodeId node;
} Place;

typedef struct {
    size_t file;
    GameId game;
    Color student;
    StringId title; /* in `texts` */
} Chapter;

/* A zeroed Repertoire is empty and ready. */
typedef struct {
    StringTable keys; /* their ids are those of the places */
    StringTable texts;
    Place *places;
    size_t place_count;
    size_t place_capacity;
    Link *links;
    size_t link_count;
    size_t link_capacity;
    Chapter *chapters;
    size_t chapter_count;
    size_t chapter_capacity;
    size_t file; /* for the caller to set: the number that chapters get from now on */
    bool has_side[COLOR_COUNT];
    Buffer errors;     /* the first diagnostic of each chapter that could not be read whole */
    int most_captures; /* no place has fewer men than a full board less these */
} Repertoire;

void repertoire_free(Repertoire *repertoire);

/* Leaves out the student's moves that are marked as faults, and all that follows them. */
bool repertoire_add_game(Repertoire *repertoire, const Game *game, GameId id, Color student,
                         Error *error);

/* False if its tags do not say whose repertoire it is. */
bool repertoire_tagged_side(const Game *game, Color *side);

/* Adds each game as a chapter. By tags, one with no Orientation has the side of the one before it,
 * or of the first that has one; and it fails if none has. */
bool repertoire_add_file(Repertoire *repertoire, Database *database, RepertoireSide side,
                         Error *error);

/* NO_PLACE if the repertoire does not hold the position. */
PlaceId repertoire_find(const Repertoire *repertoire, const Position *position, Color student);

/* The place after that move, or NO_PLACE if the repertoire lacks it. `place` may be NO_PLACE. */
PlaceId repertoire_follow(const Repertoire *repertoire, PlaceId place, Move move);

/* False once no later position of a game can be in the repertoire. */
bool repertoire_may_follow(const Repertoire *repertoire, const Position *position);

/* Whether the student is to move there, and has prepared a move. */
static inline bool place_is_question(const Place *place)
{
    return place->position.turn == place->student && place->first_link != NO_LINK;
}

/* Appends the place's moves in UCI, sorted, so that the order of the file does not matter. */
void repertoire_write_answers(const Repertoire *repertoire, PlaceId place, Buffer *out);

/* The first way to the place, as a game that ends there. The caller frees it. */
Game repertoire_line_to(const Repertoire *repertoire, PlaceId place);

/* Lets each line of `game` that stops where the repertoire has more go on along its main line. */
void repertoire_extend_lines(const Repertoire *repertoire, Game *game, Color student);

#endif
