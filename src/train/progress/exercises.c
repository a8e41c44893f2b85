/* Making exercises, and their table. */
#include "train/progress/exercises.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/fen.h"
#include "game/line.h"
#include "game/replay.h"
#include "game/tags.h"
#include "pgn/parser.h"
#include "pgn/writer.h"
#include "review/notes.h"
#include "train/fingerprint.h"
#include "train/progress/store.h"

static const char *const KINDS[] = {[EXERCISE_PUZZLE] = "puzzle", [EXERCISE_MISTAKE] = "mistake"};

static void read_exercise(void *context, const SqlValue *row)
{
    Exercises *exercises = context;
    bool is_mistake = strcmp(row[0].text, KINDS[EXERCISE_MISTAKE]) == 0;
    exercises->items =
        memory_grow(exercises->items, &exercises->capacity, exercises->count + 1, sizeof(Exercise));
    exercises->items[exercises->count++] =
        (Exercise){is_mistake ? EXERCISE_MISTAKE : EXERCISE_PUZZLE, string_clone(row[1].text),
                   string_clone(row[2].text), string_clone(row[3].text)};
}

bool exercises_read(Sql *sql, Exercises *exercises, Error *error)
{
    return sql_query(sql, "SELECT kind, position, moves, pgn FROM exercises ORDER BY rowid", NULL,
                     read_exercise, exercises, error);
}

void exercises_free(Exercises *exercises)
{
    for (size_t i = 0; i < exercises->count; i++) {
        free(exercises->items[i].position);
        free(exercises->items[i].moves);
        free(exercises->items[i].pgn);
    }
    free(exercises->items);
    *exercises = (Exercises){0};
}

Game exercise_game(const Exercise *exercise)
{
    Parser parser = parser_new((ParseOptions){.language_is_named = true});
    parser_read(&parser, &(RawGame){.bytes = slice_of(exercise->pgn), .is_game = true});
    Game game = game_clone(&parser.game);
    parser_free(&parser);
    return game;
}

/* Leaves in `found` the exercise of that position, if there is one. */
static bool find(Sql *sql, const char *position, Exercises *found, Error *error)
{
    return sql_query(sql, "SELECT kind, position, moves, pgn FROM exercises WHERE position = ?",
                     (SqlValue[]){sql_text(position)}, read_exercise, found, error);
}

/* A position keeps the exercise that it has. */
static bool add(Sql *sql, ExerciseKind kind, const Game *game, const Position *position,
                Move answer, Error *error)
{
    FenText fen = fen_format_epd(position);
    MoveText moves = answer != NO_MOVE ? uci_format(answer, position->chess960) : (MoveText){0};
    Buffer pgn = {0};
    pgn_write(game, (Omissions){0}, &pgn);
    const SqlValue values[] = {sql_text(KINDS[kind]), sql_text(fen.text), sql_text(moves.text),
                               sql_text(buffer_text(&pgn))};
    bool is_added = sql_run(
        sql, "INSERT OR IGNORE INTO exercises (kind, position, moves, pgn) VALUES (?, ?, ?, ?)",
        values, error);
    buffer_free(&pgn);
    return is_added;
}

/* As find(), but gives none where a repertoire has made the position's card its own. */
static bool find_to_grade(Sql *sql, const Position *position, Exercises *found, Error *error)
{
    bool differs = false;
    bool is_well =
        find(sql, fen_format_epd(position).text, found, error) &&
        (found->count == 0 || cards_differ(sql, exercise_key(found->items), &differs, error));
    if (differs) {
        exercises_free(found);
    }
    return is_well;
}

bool exercises_grade_puzzle(Sql *sql, const Game *puzzle, NodeId question, Grade grade,
                            Error *error)
{
    Position position = line_position(puzzle, question);
    if (grade < GRADE_GOOD &&
        !add(sql, EXERCISE_PUZZLE, puzzle, &position, line_next_move(puzzle, question), error)) {
        return false;
    }
    Exercises found = {0};
    bool is_well = find_to_grade(sql, &position, &found, error) &&
                   (found.count == 0 || cards_grade(sql, exercise_key(found.items), grade, error));
    exercises_free(&found);
    return is_well;
}

/* The position before the mistake, with that move and the better line. The caller frees it. */
static Game mistake_game(const Game *reviewed, const Position *position, NodeId mistake,
                         NodeId better)
{
    Game game = game_new();
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        const char *value = game_known_tag(reviewed, ROSTER[i].name);
        if (value != NULL && strcmp(ROSTER[i].name, "Result") != 0) {
            game_set_tag(&game, slice_of(ROSTER[i].name), slice_of(value));
        }
    }
    game_set_start(&game, position);
    NodeId played = game_add_move(&game, ROOT_NODE, game_node(reviewed, mistake)->move);
    game_add_nag(&game, played, fault_nag(review_fault_of(reviewed, mistake)));
    for (NodeId copy = ROOT_NODE; better != NO_NODE; better = game_node(reviewed, better)->child) {
        copy = game_add_move(&game, copy, game_node(reviewed, better)->move);
    }
    return game;
}

static bool store_mistake(Sql *sql, const Replay *before, size_t *added, Error *error)
{
    NodeId mistake = replay_next_node(before);
    NodeId better = review_better_line(before->game, mistake);
    Game game = mistake_game(before->game, &before->position, mistake, better);
    Exercises found = {0};
    bool is_news = false;
    bool is_well = add(sql, EXERCISE_MISTAKE, &game, &before->position,
                       game_node(before->game, better)->move, error) &&
                   find_to_grade(sql, &before->position, &found, error) &&
                   (found.count == 0 ||
                    cards_note_lapse(sql, exercise_key(found.items), game_fingerprint(before->game),
                                     NULL, &is_news, error));
    *added += is_news;
    exercises_free(&found);
    game_free(&game);
    return is_well;
}

/* Steps to the position before the next mistake or blunder of that side. False at the end. */
static bool find_mistake(Replay *replay, Color side)
{
    for (NodeId next = replay_next_node(replay); next != NO_NODE; next = replay_next_node(replay)) {
        if (replay->position.turn == side && review_fault_of(replay->game, next) >= FAULT_MISTAKE &&
            review_better_line(replay->game, next) != NO_NODE) {
            return true;
        }
        replay_step(replay);
    }
    return false;
}

bool exercises_store_mistakes(const Game *reviewed, Color side, size_t *added, Error *error)
{
    Replay replay = replay_main_line(reviewed);
    if (!find_mistake(&replay, side)) {
        return true;
    }
    Sql *sql = progress_begin_writing(error);
    bool is_well = sql != NULL;
    while (is_well && find_mistake(&replay, side)) {
        is_well = store_mistake(sql, &replay, added, error);
        replay_step(&replay);
    }
    return progress_end(sql, is_well, error);
}

bool exercises_remove(const Exercise *exercise, Error *error)
{
    Sql *sql = progress_begin_writing(error);
    bool is_removed = sql != NULL && sql_run(sql, "DELETE FROM exercises WHERE position = ?",
                                             (SqlValue[]){sql_text(exercise->position)}, error);
    return progress_end(sql, is_removed, error);
}
