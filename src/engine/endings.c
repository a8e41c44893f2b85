/* Choosing the root's moves by the tables, and looking up positions during a search. */
#include "engine/endings.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tablebase/tablebases.h"

enum {
    REMEMBERED = 1 << 16, /* lookups, since each is a round trip to another process */
    MATE_SEARCH_NODES = 30000,
    MATE_SEARCH_SHARE = 8, /* it gets one part in this many of the time */
};

typedef struct {
    PositionKey key;
    bool is_known;
    Wdl wdl;
} Lookup;

struct Endings {
    Tablebases *tables;
    bool has_root;
    Probe root;
    ThinkResult mate_search;
    Lookup lookups[REMEMBERED];
};

Endings *endings_open(const char *folders, Error *error)
{
    Tablebases *tables = tablebases_open(folders, error);
    if (tables == NULL) {
        return NULL;
    }
    Endings *endings = memory_new(1, sizeof *endings);
    endings->tables = tables;
    return endings;
}

void endings_close(Endings *endings)
{
    if (endings != NULL) {
        tablebases_close(endings->tables);
        free(endings);
    }
}

bool endings_take_warning(Endings *endings, Error *warning)
{
    return endings != NULL && tablebases_take_warning(endings->tables, warning);
}

static int count_in_game(const Search *search, PositionKey key)
{
    int count = 0;
    for (int i = 0; i <= search->root_key; i++) {
        count += search->keys[i] == key;
    }
    return count;
}

/* The tables know nothing of repetition. */
static bool repeats_away_win(const Search *search, const ProbedMove *move)
{
    Position after = search->frames[0].position;
    position_play(&after, move->move);
    return move->wdl == WDL_WIN && count_in_game(search, zobrist_key(&after)) >= 2;
}

/* Leaves out those that are not among `allowed`, unless that is empty. A win that repeats a
 * position for the third time counts as a draw. */
static void keep_playable_moves(Probe *root, const Search *search, const MoveList *allowed)
{
    size_t kept = 0;
    for (size_t i = 0; i < root->count; i++) {
        ProbedMove move = root->moves[i];
        if (repeats_away_win(search, &move)) {
            move.wdl = WDL_CURSED_WIN; /* the best of the draws, since it may not be claimed */
        }
        if (allowed->count == 0 || move_list_has(allowed, move.move)) {
            root->moves[kept++] = move;
        }
    }
    root->count = kept;
    probe_finish(root);
}

/* The shortest way to a capture can be a silly one, such as giving up a queen. So a mate that a
 * short search finds comes first, unless changing between the two has led to a repetition. */
static Move find_mate(Endings *endings, Search *search, ThinkLimits limits)
{
    const Probe *root = &endings->root;
    if (root->wdl != WDL_WIN || count_in_game(search, search->keys[search->root_key]) > 1) {
        return NO_MOVE;
    }
    limits.only_moves.count = 0;
    for (size_t i = 0; i < root->count && root->moves[i].wdl == WDL_WIN; i++) {
        limits.only_moves.moves[limits.only_moves.count++] = root->moves[i].move;
    }
    limits.lines = 1;
    if (limits.nodes == 0 || limits.nodes > MATE_SEARCH_NODES) {
        limits.nodes = MATE_SEARCH_NODES;
    }
    limits.move_time = (limits.move_time + MATE_SEARCH_SHARE - 1) / MATE_SEARCH_SHARE;
    limits.time_left /= MATE_SEARCH_SHARE;
    think(search, &limits, NULL, &endings->mate_search);

    const Candidate *best = &endings->mate_search.candidates[0];
    return best->score >= SCORE_NEAR_MATE ? best->line.moves[0] : NO_MOVE;
}

/* The mate, or else all that tie for best; and more if more lines are wanted. */
static MoveList choose_moves(const Probe *root, Move mate, size_t lines)
{
    MoveList chosen = {.moves = {mate}, .count = mate != NO_MOVE};
    const ProbedMove *best = &root->moves[0];
    for (size_t i = 0; i < root->count; i++) {
        const ProbedMove *move = &root->moves[i];
        bool ties = mate == NO_MOVE && move->wdl == best->wdl && move->distance == best->distance;
        if (move->move != mate && (ties || chosen.count < lines)) {
            chosen.moves[chosen.count++] = move->move;
        }
    }
    return chosen;
}

void endings_prepare(Endings *endings, Search *search, ThinkLimits *limits)
{
    search->endings = endings;
    if (endings == NULL) {
        return;
    }
    Error ignored; /* damage comes as a warning, and the search does without */
    Probe *root = &endings->root;
    endings->has_root =
        tablebases_probe(endings->tables, &search->frames[0].position, root, &ignored) &&
        root->count > 0;
    if (!endings->has_root) {
        return;
    }

    keep_playable_moves(root, search, &limits->only_moves);
    search->endings = NULL; /* a lookup would hide the mates beyond it */
    limits->only_moves = choose_moves(root, find_mate(endings, search, *limits), limits->lines);
    if (root->lacks_distances) {
        search->endings = endings; /* only a search can then find the way to make progress */
    }
}

static int true_score(const ProbedMove *move, int searched)
{
    int sign = wdl_sign(move->wdl);
    int distance = move->distance > 0 ? move->distance : FIFTY_MOVES;
    return sign * searched >= SCORE_NEAR_MATE ? searched : sign * (TABLEBASE_WIN_SCORE - distance);
}

void endings_correct(const Endings *endings, ThinkResult *result)
{
    for (size_t i = 0; endings != NULL && endings->has_root && i < result->count; i++) {
        Candidate candidate = result->candidates[i];
        candidate.score =
            true_score(probe_find(&endings->root, candidate.line.moves[0]), candidate.score);
        think_insert_by_score(result->candidates, i, &candidate);
    }
}

bool endings_look_up(Search *search, int ply, int *score)
{
    Endings *endings = search->endings;
    const Position *position = &search->frames[ply].position;
    if (position->halfmove_clock != 0 || !tablebases_may_hold(endings->tables, position)) {
        return false;
    }

    PositionKey key = search->keys[search->root_key + ply];
    Lookup *lookup = &endings->lookups[key % REMEMBERED];
    if (lookup->key != key) {
        if (monotonic_now() >= search->deadline) {
            return false; /* the disk may be slow, and the clock is seldom looked at otherwise */
        }
        lookup->key = key;
        lookup->is_known = tablebases_peek(endings->tables, position, &lookup->wdl);
    }
    *score = wdl_sign(lookup->wdl) * (TABLEBASE_WIN_SCORE - ply);
    return lookup->is_known;
}
