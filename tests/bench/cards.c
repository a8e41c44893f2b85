/* cards COUNT FILE: writes a repertoire of that many positions, of random moves, and stores an
 * answer for each in $XDG_DATA_HOME. One in fifty is left due. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "chess/chess.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "pgn/writer.h"
#include "train/progress/schedule.h"
#include "train/progress/store.h"

enum { CHAPTERS = 50, LONGEST_LINE = 24, ONE_DUE_IN = 50 };

static NodeId add_random_move(Game *game, NodeId node, Random *random)
{
    Position position = line_position(game, node);
    MoveList legal;
    movegen_legal(&position, &legal);
    if (legal.count == 0) {
        return NO_NODE;
    }
    Move move = legal.moves[random_below(random, legal.count)];
    return game_find_move(game, node, move) == NO_NODE ? game_add_move(game, node, move) : NO_NODE;
}

/* Lines branch off after White's moves, so that each position has one answer. */
static void write_chapter(int positions, Random *random, Buffer *out)
{
    Game game = game_new();
    add_random_move(&game, ROOT_NODE, random);
    while (positions > 0) {
        NodeId node = (NodeId)random_below(random, game.node_count);
        size_t length = line_length(&game, node);
        while (length % 2 == 1 && length < LONGEST_LINE && node != NO_NODE && positions > 0) {
            node = add_random_move(&game, node, random);
            node = node != NO_NODE ? add_random_move(&game, node, random) : NO_NODE;
            positions -= node != NO_NODE;
            length += 2;
        }
    }
    pgn_write(&game, (Omissions){0}, out);
    game_free(&game);
}

static bool write_repertoire(int count, const char *path, Error *error)
{
    Random random = {1};
    Buffer text = {0};
    for (int i = 0; i < CHAPTERS; i++) {
        write_chapter(count / CHAPTERS, &random, &text);
    }
    FILE *file = fopen(path, "w");
    bool is_written = file != NULL && fputs(buffer_text(&text), file) >= 0;
    is_written = file != NULL && fclose(file) == 0 && is_written;
    buffer_free(&text);
    return is_written || FAIL(error, "cannot write %s", path);
}

static bool answer_all(const Schedule *schedule, Error *error)
{
    Sql *sql = progress_begin_writing(error);
    bool is_well = sql != NULL;
    Buffer moves = {0};
    for (size_t i = 0; i < schedule->count && is_well; i++) {
        PlaceId place = schedule->items[i].place;
        FenText position = fen_format_epd(&schedule->repertoire.places[place].position);
        buffer_clear(&moves);
        repertoire_write_answers(&schedule->repertoire, place, &moves);
        is_well = cards_grade(sql, (CardKey){position.text, buffer_text(&moves)},
                              i % ONE_DUE_IN == 0 ? GRADE_AGAIN : GRADE_GOOD, error);
    }
    buffer_free(&moves);
    return progress_end(sql, is_well, error);
}

int main(int argc, char **argv)
{
    int count = 0;
    if (argc != 3 || !slice_to_int(slice_of(argv[1]), CHAPTERS, REPERTOIRE_MOST_PLACES, &count)) {
        fputs("Usage: cards COUNT FILE\n", stderr);
        return EXIT_FAILURE;
    }
    chess_init();
    Schedule schedule = {0};
    Error error;
    bool is_done =
        write_repertoire(count, argv[2], &error) && shelf_add(argv[2], SIDE_WHITE, &error) &&
        schedule_load(&schedule, &(ScheduleRequest){0}, &error) && answer_all(&schedule, &error);
    schedule_free(&schedule);
    if (!is_done) {
        fprintf(stderr, "cards: %s\n", error.message);
    }
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
