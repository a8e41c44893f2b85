/* Counting the moves from a position. */
#include "db/opening_tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "game/tags.h"
#include "game/tour.h"
#include "query/tag_value.h"

const Result SHOWN_RESULTS[SHOWN_RESULT_COUNT] = {RESULT_WHITE_WINS, RESULT_DRAW,
                                                  RESULT_BLACK_WINS};

void opening_tree_free(OpeningTree *tree)
{
    free(tree->branches);
    *tree = (OpeningTree){0};
}

OpeningTree opening_tree_clone(const OpeningTree *tree)
{
    OpeningTree clone = {.count = tree->count, .capacity = tree->count};
    if (tree->count > 0) {
        clone.branches = memory_clone(tree->branches, tree->count * sizeof(Branch));
    }
    return clone;
}

size_t opening_tree_find(const OpeningTree *tree, Move move)
{
    size_t index = 0;
    while (index < tree->count && tree->branches[index].move != move) {
        index++;
    }
    return index;
}

/* This runs for every game of a million, and the hint spares nearly all of them the search. */
static Tally *tally_for(OpeningTree *tree, const Position *position, Move move)
{
    uint8_t *hint = &tree->hints[move % PAIRS_OF_SQUARES];
    size_t index = *hint < tree->count && tree->branches[*hint].move == move
                       ? *hint
                       : opening_tree_find(tree, move);
    if (index == tree->count) {
        tree->branches = memory_grow(tree->branches, &tree->capacity, index + 1, sizeof(Branch));
        tree->branches[tree->count++] = (Branch){
            .position = *position,
            .move = move,
            .san = san_format(position, move, LANGUAGE_ENGLISH),
        };
    }
    *hint = (uint8_t)index;
    return &tree->branches[index].tally;
}

void opening_tree_set(OpeningTree *tree, const Position *position, Move move, Tally tally)
{
    *tally_for(tree, position, move) = tally;
}

static void count_move(OpeningTree *tree, const Position *position, Move move, Result result,
                       unsigned rating)
{
    if (move == NO_MOVE || move == NULL_MOVE) {
        return;
    }
    Tally *tally = tally_for(tree, position, move);
    tally->games++;
    tally->results[result]++;
    tally->rated_games += rating > 0;
    tally->rating_sum += rating;
}

static void count_move_of(OpeningTree *tree, const Game *game, const Position *position, Move move)
{
    const char *tag = COLUMN_TAGS[rating_column(position->turn)];
    count_move(tree, position, move, game_result(game), tag_value_rating(game_tag(game, tag)));
}

void opening_tree_add_game(OpeningTree *tree, const ExactPosition *sought, const Game *game)
{
    NodeId node = exact_position_find(sought, game);
    if (node != NO_NODE) {
        Position position = line_position(game, node);
        count_move_of(tree, game, &position, line_next_move(game, node));
    }
}

void opening_tree_add_variations(OpeningTree *tree, const ExactPosition *sought, const Game *game)
{
    if (game->node_count == line_main_length(game) + 1) {
        opening_tree_add_game(tree, sought, game); /* as the catalogue would count it */
        return;
    }
    MoveList counted = {.count = 0};
    Tour tour = tour_start(game, true);
    do {
        bool is_there = exact_position_matches(sought, &tour.position);
        for (NodeId next = game_node(game, tour.node)->child; is_there && next != NO_NODE;
             next = game_node(game, next)->sibling) {
            Move move = game_node(game, next)->move;
            if (counted.count < MOST_MOVES && !move_list_has(&counted, move)) {
                counted.moves[counted.count++] = move;
                count_move_of(tree, game, &tour.position, move);
            }
        }
    } while (tour_step(&tour));
    tour_free(&tour);
}

void opening_tree_add_games(OpeningTree *tree, const Position *position, const Database *database,
                            const GameId *ids, size_t count)
{
    const Catalogue *catalogue = &database->catalogue;
    ExactPosition sought = exact_position_of(position);
    LineQuery query = line_query_for(&sought);
    for (size_t i = 0; i < count; i++) {
        const Change *change = database_change(database, ids[i]);
        Move move = NO_MOVE;
        if (change != NULL) {
            opening_tree_add_game(tree, &sought, change->game);
        } else if (database->puzzles != NULL) {
            if (database_game_reaches(database, ids[i], &query, &move)) {
                count_move(tree, position, move, RESULT_UNKNOWN, 0);
            }
        } else if (main_lines_reach(&catalogue->lines, ids[i], &query, &move)) {
            const Row *row = &catalogue->rows[ids[i]];
            count_move(tree, position, move, (Result)row->result, row->ratings[position->turn]);
        }
    }
}

static int compare_branches(const void *first, const void *second)
{
    const Branch *a = first;
    const Branch *b = second;
    if (a->tally.games != b->tally.games) {
        return a->tally.games > b->tally.games ? -1 : 1;
    }
    int by_name = strcmp(a->san.text, b->san.text);
    return by_name != 0 ? by_name : a->move - b->move;
}

void opening_tree_sort(OpeningTree *tree)
{
    if (tree->count > 0) {
        qsort(tree->branches, tree->count, sizeof(Branch), compare_branches);
    }
}

Tally opening_tree_total(const OpeningTree *tree)
{
    Tally total = {0};
    for (size_t i = 0; i < tree->count; i++) {
        const Tally *tally = &tree->branches[i].tally;
        total.games += tally->games;
        total.rated_games += tally->rated_games;
        total.rating_sum += tally->rating_sum;
        for (size_t result = 0; result < RESULT_KINDS; result++) {
            total.results[result] += tally->results[result];
        }
    }
    return total;
}

int tally_average_rating(const Tally *tally)
{
    uint64_t count = tally->rated_games;
    return count > 0 ? (int)((tally->rating_sum + count / 2) / count) : 0;
}

/* Each is rounded down, and what is left goes to those that lost most by that. */
bool tally_shares(const Tally *tally, int whole, int shares[SHOWN_RESULT_COUNT])
{
    uint64_t finished = tally->games - tally->results[RESULT_UNKNOWN];
    if (finished == 0) {
        return false;
    }

    uint64_t lost[SHOWN_RESULT_COUNT];
    int left = whole;
    for (size_t i = 0; i < SHOWN_RESULT_COUNT; i++) {
        uint64_t scaled = tally->results[SHOWN_RESULTS[i]] * (uint64_t)whole;
        shares[i] = (int)(scaled / finished);
        lost[i] = scaled % finished;
        left -= shares[i];
    }
    for (; left > 0; left--) {
        size_t most = 0;
        for (size_t i = 1; i < SHOWN_RESULT_COUNT; i++) {
            most = lost[i] > lost[most] ? i : most;
        }
        shares[most]++;
        lost[most] = 0;
    }
    return true;
}
