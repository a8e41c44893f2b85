/* Seeded random games. Three move generators, each playing on its own board, must agree at every
 * ply; and every position and move on the way must survive being written and read back. */
#include <stdlib.h>

#include "base/random.h"
#include "chess/movegen.h"
#include "chess/san.h"
#include "chess/zobrist.h"
#include "support/play.h"
#include "support/reference.h"

enum { GAME_COUNT = 120, LONGEST_GAME = 200, REFERENCE_COUNT = 2 };

static const ReferenceGenerator *const REFERENCES[REFERENCE_COUNT] = {&MATRIX_GENERATOR,
                                                                      &MAILBOX_GENERATOR};

typedef struct {
    Random random;
    size_t played[MOVE_PASS]; /* by kind of move */
} Series;

static size_t index_in(const ReferenceMoves *theirs, Move move, const Position *position)
{
    MoveText name = uci_format(move, true);
    for (size_t i = 0; i < theirs->count; i++) {
        if (strcmp(theirs->names[i], name.text) == 0) {
            return i;
        }
    }
    fail_because("a reference lacks %s in %s", name.text, fen_format(position).text);
}

/* Returns where the reference lists `chosen`. */
static size_t assert_same_moves(const ReferenceGenerator *reference, const void *board,
                                const Position *position, const MoveList *ours, Move chosen)
{
    ReferenceMoves theirs;
    reference->list_moves(board, &theirs);
    assert_that(theirs.count == ours->count, "the %s has %zu moves, not %zu, in %s",
                reference->name, theirs.count, ours->count, fen_format(position).text);

    bool matched[REFERENCE_MOST_MOVES] = {false};
    for (size_t i = 0; i < ours->count; i++) {
        size_t index = index_in(&theirs, ours->moves[i], position);
        assert_false(matched[index]);
        matched[index] = true;
    }
    return chosen != NO_MOVE ? index_in(&theirs, chosen, position) : 0;
}

static void assert_round_trips(const Position *position, const MoveList *list)
{
    FenText fen = fen_format(position);
    Position parsed;
    Error error;
    assert_that(fen_parse(slice_of(fen.text), position->chess960, &parsed, &error), "%s: %s",
                fen.text, error.message);
    assert_that(position_repeats(position, &parsed), "%s is read differently", fen.text);
    assert_int_equal(movegen_count(position), list->count);

    PositionKey key = zobrist_key(position);
    for (size_t i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        Position next = *position;
        MoveText san = san_format_and_play(&next, move, LANGUAGE_ENGLISH);
        MoveText uci = uci_format(move, position->chess960);
        assert_that(move_of(position, san.text) == move, "%s in %s", san.text, fen.text);
        assert_that(move_of(position, uci.text) == move, "%s in %s", uci.text, fen.text);
        assert_that(zobrist_update(key, position, move, &next) == zobrist_key(&next),
                    "the key after %s in %s", san.text, fen.text);
    }
}

/* Left to chance, castling and en passant would hardly ever be played. */
static Move choose_move(Series *series, const MoveList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if (move_kind(list->moves[i]) >= MOVE_EN_PASSANT && random_below(&series->random, 2) == 0) {
            return list->moves[i];
        }
    }
    return list->count > 0 ? list->moves[random_below(&series->random, list->count)] : NO_MOVE;
}

static void play_game(Series *series, Position position)
{
    void *boards[REFERENCE_COUNT];
    for (size_t i = 0; i < REFERENCE_COUNT; i++) {
        boards[i] = REFERENCES[i]->load(fen_format(&position).text);
    }

    for (int ply = 0; ply < LONGEST_GAME; ply++) {
        MoveList list;
        movegen_legal(&position, &list);
        assert_round_trips(&position, &list);

        Move move = choose_move(series, &list);
        for (size_t i = 0; i < REFERENCE_COUNT; i++) {
            size_t index = assert_same_moves(REFERENCES[i], boards[i], &position, &list, move);
            REFERENCES[i]->play(boards[i], index);
        }
        if (move == NO_MOVE) {
            break;
        }
        position_play(&position, move);
        series->played[move_kind(move)]++;
    }

    for (size_t i = 0; i < REFERENCE_COUNT; i++) {
        free(boards[i]);
    }
}

static void assert_every_kind_was_played(const Series *series)
{
    for (size_t kind = 0; kind < COUNT_OF(series->played); kind++) {
        assert_that(series->played[kind] >= 5, "too few moves of kind %zu", kind);
    }
}

TEST(three_generators_agree_in_ordinary_games)
{
    Series series = {.random = {1}};
    for (int i = 0; i < GAME_COUNT; i++) {
        play_game(&series, *position_initial());
    }
    assert_every_kind_was_played(&series);
}

TEST(three_generators_agree_in_chess960_games)
{
    Series series = {.random = {960}};
    for (int i = 0; i < GAME_COUNT; i++) {
        play_game(&series, position_chess960((int)random_below(&series.random, CHESS960_COUNT)));
    }
    assert_every_kind_was_played(&series);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_generators_agree_in_ordinary_games),
        cmocka_unit_test(three_generators_agree_in_chess960_games),
    };
    chess_init();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
