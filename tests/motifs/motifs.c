/* Compares the motifs that a review names with the themes of a Lichess puzzle file. A puzzle's
 * first move is the mistake, and its solution the refutation. With -v, each puzzle whose motif is
 * not among its themes is listed. */
#include <stdio.h>
#include <stdlib.h>

#include "chess/chess.h"
#include "chess/fen.h"
#include "game/line.h"
#include "game/tags.h"
#include "pgn/parser.h"
#include "review/sentence.h"

enum { STATUS_USAGE = 2 };

typedef enum {
    ROW_NONE,
    ROW_MATE,
    ROW_HANGING_PIECE,
    ROW_FORK,
    ROW_PIN_TO_KING,
    ROW_OTHER_PIN, /* apart, since the theme is seldom given to these */
    ROW_SKEWER,
    ROW_DISCOVERY,
} Row;

enum { ROW_COUNT = ROW_DISCOVERY + 1 };

static const struct {
    const char *title;
    const char *theme;
} ROWS[ROW_COUNT] = {
    [ROW_MATE] = {"mate", "mate"},
    [ROW_HANGING_PIECE] = {"hanging piece", "hangingPiece"},
    [ROW_FORK] = {"fork", "fork"},
    [ROW_PIN_TO_KING] = {"pin to the king", "pin"},
    [ROW_OTHER_PIN] = {"other pin", "pin"},
    [ROW_SKEWER] = {"skewer", "skewer"},
    [ROW_DISCOVERY] = {"discovered attack", "discoveredAttack"},
};

typedef struct {
    size_t named;  /* by the review */
    size_t tagged; /* by Lichess */
    size_t both;
} Tally;

typedef struct {
    Tally tallies[ROW_COUNT];
    size_t puzzles;
    bool is_verbose;
} Comparison;

/* A pawn that hangs has no theme. */
static Row row_of(const Tactic *tactic)
{
    switch (tactic->motif) {
    case MOTIF_MATE_IN_ONE:
    case MOTIF_MATE:
        return ROW_MATE;
    case MOTIF_HANGING_PIECE:
        return tactic->target != PAWN ? ROW_HANGING_PIECE : ROW_NONE;
    case MOTIF_FORK:
        return ROW_FORK;
    case MOTIF_PIN:
    case MOTIF_OLD_PIN:
        return tactic->other == KING ? ROW_PIN_TO_KING : ROW_OTHER_PIN;
    case MOTIF_SKEWER:
        return ROW_SKEWER;
    case MOTIF_DISCOVERED_ATTACK:
    case MOTIF_DISCOVERED_CHECK:
        return ROW_DISCOVERY;
    default:
        return ROW_NONE;
    }
}

static bool has_word(Slice words, const char *wanted)
{
    while (words.length > 0) {
        if (slice_is(slice_take_word(&words), wanted)) {
            return true;
        }
    }
    return false;
}

/* A solution that ends in mate gets the score that an engine would give it. */
static Tactic tactic_of(const Game *puzzle, NodeId mistake)
{
    EngineLine line = {0};
    NodeId node = mistake;
    for (; game_node(puzzle, node)->child != NO_NODE && line.length < LONGEST_ENGINE_LINE;
         node = game_node(puzzle, node)->child) {
        line.moves[line.length++] = line_next_move(puzzle, node);
    }
    Position position = line_position(puzzle, mistake);
    if (line_ending(puzzle, node) == ENDING_CHECKMATE) {
        int moves = (int)(line.length + 1) / 2;
        line.score = (Evaluation){true, position.turn == WHITE ? moves : -moves};
    }
    return motif_find(&puzzle->start, &position, &line);
}

static void print_disagreement(const Game *puzzle, const Tactic *tactic, const char *themes)
{
    Buffer text = {0};
    MoveText played =
        san_format(&puzzle->start, line_next_move(puzzle, ROOT_NODE), LANGUAGE_ENGLISH);
    sentence_write(VOICE_ALLOWS, played.text, tactic, &text);
    buffer_add_char(&text, '\t');
    sentence_add_moves(&tactic->position, &tactic->gain.proof, LONGEST_ENGINE_LINE,
                       LANGUAGE_ENGLISH, &text);
    printf("%s\t%s\t%s\n", fen_format(&tactic->position).text, buffer_text(&text), themes);
    buffer_free(&text);
}

static void compare_puzzle(const Game *puzzle, Comparison *comparison)
{
    const char *themes = game_tag(puzzle, "Themes");
    NodeId mistake = game_node(puzzle, ROOT_NODE)->child;
    if (themes == NULL || mistake == NO_NODE) {
        return;
    }

    Tactic tactic = tactic_of(puzzle, mistake);
    comparison->puzzles++;
    for (Row row = ROW_MATE; row <= ROW_DISCOVERY; row++) {
        Tally *tally = &comparison->tallies[row];
        bool is_named = row == row_of(&tactic);
        bool is_tagged = has_word(slice_of(themes), ROWS[row].theme);
        tally->named += is_named;
        tally->tagged += is_tagged;
        tally->both += is_named && is_tagged;
        if (is_named && !is_tagged && comparison->is_verbose) {
            print_disagreement(puzzle, &tactic, themes);
        }
    }
}

static bool compare_file(const char *path, Comparison *comparison, Error *error)
{
    int descriptor = stream_open_descriptor(path, error);
    Reader *reader =
        descriptor >= 0 ? reader_open(stream_from_descriptor(descriptor), NULL, error) : NULL;
    if (reader == NULL) {
        return false;
    }

    Parser parser = parser_new((ParseOptions){0});
    RawGame raw;
    ReadStatus status = reader_next(reader, &raw, error);
    for (; status == READ_GAME; status = reader_next(reader, &raw, error)) {
        parser_read(&parser, &raw);
        if (parser.state == GAME_WHOLE) {
            compare_puzzle(&parser.game, comparison);
        }
    }
    parser_free(&parser);
    reader_close(reader);
    return status == READ_END &&
           (comparison->puzzles > 0 || FAIL(error, "%s has no puzzle with themes", path));
}

static void print_share(size_t part, size_t whole)
{
    if (whole > 0) {
        printf(" %8.1f%%", 100.0 * (double)part / (double)whole);
    } else {
        printf(" %9s", "-");
    }
}

static void print_comparison(const Comparison *comparison)
{
    printf("%-17s %6s %6s %6s %9s %9s\n", "motif", "named", "tagged", "both", "precision",
           "recall");
    for (Row row = ROW_MATE; row <= ROW_DISCOVERY; row++) {
        const Tally *tally = &comparison->tallies[row];
        printf("%-17s %6zu %6zu %6zu", ROWS[row].title, tally->named, tally->tagged, tally->both);
        print_share(tally->both, tally->named);
        print_share(tally->both, tally->tagged);
        putchar('\n');
    }
    printf("%zu puzzles\n", comparison->puzzles);
}

int main(int argc, char **argv)
{
    Comparison comparison = {.is_verbose = argc > 1 && strcmp(argv[1], "-v") == 0};
    if (argc != (comparison.is_verbose ? 3 : 2)) {
        fputs("Usage: motifs [-v] PUZZLES.csv\n", stderr);
        return STATUS_USAGE;
    }
    chess_init();

    Error error;
    if (!compare_file(argv[argc - 1], &comparison, &error)) {
        fprintf(stderr, "motifs: %s\n", error.message);
        return EXIT_FAILURE;
    }
    print_comparison(&comparison);
    return EXIT_SUCCESS;
}
