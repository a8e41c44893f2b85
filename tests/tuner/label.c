/* Makes positions for the tuner, each with a teacher engine's score in centipawns for White.
 *
 *     label GAMES.pgn 'ENGINE COMMAND' >positions.txt
 *
 * Real games give natural positions, but are level and stop early. So the teacher plays on from
 * some point of each, often after a random move, which brings lopsided positions and endings. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "chess/chess.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "game/line.h"
#include "pgn/parser.h"
#include "uci/client.h"

enum { DEPTH = 4, SHORT_PLAYOUT = 6, LONG_PLAYOUT = 40, FIRST_PLY = 8, DECIDED = 1500 };

static _Noreturn void die(const char *message)
{
    fprintf(stderr, "label: %s\n", message);
    exit(EXIT_FAILURE);
}

static const SearchReport *ask(Engine *teacher, const Game *game, NodeId node)
{
    engine_search(teacher, game, node, (SearchLimits){.depth = DEPTH}, 1);
    while (!engine_report(teacher)->is_done) {
        engine_wait(teacher);
        if (engine_failure(teacher) != NULL) {
            die(engine_failure(teacher));
        }
    }
    return engine_report(teacher);
}

/* Only where nothing is about to be taken can a static evaluation be right. */
static bool is_quiet(const SearchReport *report)
{
    return !position_in_check(&report->position) &&
           position_victim(&report->position, report->best) == NO_PIECE &&
           move_promotion(report->best) == NO_PIECE;
}

static void play_on(Engine *teacher, Game *game, NodeId node, int plies)
{
    for (int ply = 0; ply < plies && line_ending(game, node) == ENDING_NONE; ply++) {
        const SearchReport *report = ask(teacher, game, node);
        Evaluation score = report->lines[0].score;
        if (report->line_count == 0 || score.is_mate || abs(score.value) > DECIDED) {
            return;
        }
        if (is_quiet(report)) {
            printf("%s;%d\n", fen_format(&report->position).text, score.value);
        }
        node = game_add_move(game, node, report->best);
    }
}

static void label_game(Engine *teacher, Game *game, Random *random)
{
    NodeId node = line_end(game, ROOT_NODE);
    size_t length = line_length(game, node);
    bool from_the_end = random_below(random, 16) == 0;
    if (length <= FIRST_PLY) {
        return;
    }
    for (size_t back = from_the_end ? 0 : random_below(random, length - FIRST_PLY); back > 0;
         back--) {
        node = game_node(game, node)->parent;
    }

    MoveList list;
    Position position = line_position(game, node);
    movegen_legal(&position, &list);
    if (list.count > 0 && random_below(random, 2) == 0) {
        node = game_add_move(game, node, list.moves[random_below(random, list.count)]);
    }
    play_on(teacher, game, node, from_the_end ? LONG_PLAYOUT : SHORT_PLAYOUT);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        die("usage: label GAMES.pgn 'ENGINE COMMAND'");
    }
    chess_init();

    Error error;
    int descriptor = open(argv[1], O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        die("cannot read the games");
    }
    Reader *reader = reader_open(stream_from_descriptor(descriptor), NULL, &error);
    Engine *teacher = reader != NULL ? engine_start(argv[2], "", &error) : NULL;
    if (teacher == NULL) {
        die(error.message);
    }

    Parser parser = parser_new((ParseOptions){.drop_comments = true});
    Random random = {1};
    for (RawGame raw; reader_next(reader, &raw, &error) == READ_GAME;) {
        parser_read(&parser, &raw);
        label_game(teacher, &parser.game, &random);
    }
    parser_free(&parser);
    engine_close(teacher);
    reader_close(reader);
    return EXIT_SUCCESS;
}
