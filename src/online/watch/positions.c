/* From positions to moves. */
#include "online/watch/positions.h"

#include "game/edit.h"
#include "game/embedded.h"
#include "game/line.h"
#include "game/tags.h"

enum { LONGEST_TAKEBACK = 2 };

static void go_to(Cursor *cursor, NodeId node)
{
    cursor->node = node;
    cursor->position = line_position(&cursor->live->game, node);
}

static void play(Cursor *cursor, Move move)
{
    Game *game = &cursor->live->game;
    if (line_next_move(game, cursor->node) != move) {
        edit_cut_after(game, cursor->node);
        game_add_move(game, cursor->node, move);
        cursor->live->revision++;
    }
    cursor->node = game_node(game, cursor->node)->child;
    cursor->plies_due--;
    position_play(&cursor->position, move);
}

static bool cross(Cursor *cursor, const Sighting *sighting, size_t length)
{
    Bridge bridge;
    if (!bridge_find(&cursor->position, sighting, length, &bridge)) {
        return false;
    }
    for (size_t i = 0; i < bridge.count; i++) {
        play(cursor, bridge.moves[i]);
    }
    return true;
}

static bool take_back(Cursor *cursor, const Sighting *sighting)
{
    Game *game = &cursor->live->game;
    NodeId node = cursor->node;
    for (int plies = 0; plies < LONGEST_TAKEBACK && node != ROOT_NODE; plies++) {
        node = game_node(game, node)->parent;
        Position earlier = line_position(game, node);
        if (sighting_matches(sighting, &earlier)) {
            edit_cut_after(game, node);
            cursor->live->revision++;
            go_to(cursor, node);
            return true;
        }
    }
    return false;
}

/* The likeliest explanation comes first. */
static bool reach(Cursor *cursor, const Sighting *sighting)
{
    if (sighting_matches(sighting, &cursor->position) || cross(cursor, sighting, 1) ||
        take_back(cursor, sighting)) {
        return true;
    }
    for (size_t length = 2; length <= LONGEST_BRIDGE; length++) {
        if (cross(cursor, sighting, length)) {
            return true;
        }
    }
    return false;
}

/* For a game with no moves. */
static void start_from(Cursor *cursor, const Sighting *sighting)
{
    game_set_start(&cursor->live->game, &sighting->position);
    cursor->live->is_guessed = !sighting->has_turn;
    cursor->live->revision++;
    cursor->plies_due = 0;
    go_to(cursor, ROOT_NODE);
}

/* If the first move is the other side's, the turn was guessed wrongly. */
static void settle_guess(Cursor *cursor, const Sighting *sighting)
{
    Setup setup = setup_from_position(&cursor->position);
    setup.turn = opponent_of(setup.turn);
    Sighting other = {.has_turn = true};
    Bridge bridge;
    Error ignored;
    if (setup_to_position(&setup, &other.position, &ignored) &&
        bridge_find(&other.position, sighting, 1, &bridge)) {
        start_from(cursor, &other);
    } else if (!bridge_find(&cursor->position, sighting, 1, &bridge)) {
        start_from(cursor, sighting);
    }
}

static void begin_another_part(Coverage *coverage)
{
    RelayedGame *earlier = coverage->cursor.live;
    Game game = game_new();
    for (size_t i = 0; i < earlier->game.tag_count; i++) {
        game_append_tag(&game, game_tag_name(&earlier->game, i),
                        slice_of(game_tag_value(&earlier->game, i)));
    }
    bool is_over = earlier->is_over;
    earlier->is_over = true;
    earlier->revision++;

    RelayedGame *live = coverage_add(coverage, buffer_slice(&earlier->key), game);
    live->follows_gap = true;
    live->is_over = is_over;
    coverage->cursor.live = live;
}

/* TV does not say when a game is over. */
static void notice_ending(const Cursor *cursor)
{
    Ending ending = outcome_ending(&cursor->position, 1);
    if (ending == ENDING_CHECKMATE) {
        relayed_game_end(cursor->live, result_win_for(opponent_of(cursor->position.turn)));
    } else if (ending == ENDING_STALEMATE) {
        relayed_game_end(cursor->live, RESULT_DRAW);
    }
}

void positions_resume(Coverage *coverage, const Sighting *sighting)
{
    Cursor *cursor = &coverage->cursor;
    const RelayedGame *live = cursor->live;
    cursor->has_position = true;
    if (coverage->source.kind == WATCH_GAME && sighting_matches(sighting, &live->game.start)) {
        go_to(cursor, ROOT_NODE); /* the moves will come again */
        return;
    }

    go_to(cursor, line_end(&live->game, ROOT_NODE));
    cursor->plies_due = 0;
    bool has_moves = cursor->node != ROOT_NODE;
    if ((has_moves || !live->is_guessed) && reach(cursor, sighting)) {
        notice_ending(cursor);
        return;
    }
    if (has_moves) {
        begin_another_part(coverage);
    }
    start_from(cursor, sighting);
}

bool positions_follow(Coverage *coverage, const Sighting *sighting, Error *error)
{
    Cursor *cursor = &coverage->cursor;
    const Game *game = &cursor->live->game;
    if (game->node_count > COVERAGE_MOST_MOVES) {
        return FAIL(error, "the game is over the limit of %d plies", COVERAGE_MOST_MOVES);
    }
    if (cursor->live->is_guessed && game_is_blank(game)) {
        settle_guess(cursor, sighting);
    }
    if (!reach(cursor, sighting)) {
        return FAIL(error, "Lichess sent a move that is not legal");
    }
    notice_ending(cursor);
    return true;
}

void positions_set_times(Coverage *coverage, const Milliseconds left[COLOR_COUNT])
{
    const Cursor *cursor = &coverage->cursor;
    RelayedGame *live = cursor->live;
    Milliseconds recorded;
    if (cursor->node != ROOT_NODE && !embedded_clock(&live->game, cursor->node, &recorded)) {
        embedded_set_clock(&live->game, cursor->node, left[opponent_of(cursor->position.turn)]);
    }
    if (game_node(&live->game, cursor->node)->child == NO_NODE) {
        memcpy(live->left, left, sizeof live->left);
        live->has_times = true;
    }
    live->revision++;
}
