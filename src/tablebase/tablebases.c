/* Putting a Probe together from the worker's answers, and finding the file to blame for a failure.
 */
#include "tablebase/tablebases.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "tablebase/folders.h"
#include "tablebase/warnings.h"
#include "tablebase/worker.h"

enum {
    MOST_ROUNDING = 2, /* some tables round their distances to whole moves */
    PLIES_AHEAD = 3,   /* how far Fathom looks to work a distance out */
};

static const char DAMAGED[] = "is damaged";
static const char CONTRADICTED[] = "is damaged, or else another that it relies on";

struct Tablebases {
    char *folders;
    int most_men;
    Worker worker;
    Buffer left_out; /* the names of the files that have failed */
    bool is_unavailable;
    Error why_unavailable;
    Warnings warnings;
};

Tablebases *tablebases_open(const char *folders, Error *error)
{
    char *expanded = folders_expand(folders);
    FolderSurvey survey;
    if (!fathom_check(error) || !folders_survey(expanded, &survey, error)) {
        free(expanded);
        return NULL;
    }
    Tablebases *tables = memory_new(1, sizeof *tables);
    tables->folders = expanded;
    tables->most_men = survey.most_men;
    return tables;
}

void tablebases_close(Tablebases *tables)
{
    if (tables != NULL) {
        worker_stop(&tables->worker);
        buffer_free(&tables->left_out);
        warnings_free(&tables->warnings);
        free(tables->folders);
        free(tables);
    }
}

const char *tablebases_folders(const Tablebases *tables)
{
    return tables->folders;
}

static int count_men(const Position *position)
{
    return bitboard_count(position_occupied(position));
}

bool tablebases_may_hold(const Tablebases *tables, const Position *position)
{
    return tables != NULL && count_men(position) <= tables->most_men &&
           position->castling_rooks == 0;
}

bool tablebases_take_warning(Tablebases *tables, Error *warning)
{
    return tables != NULL && warnings_take(&tables->warnings, warning);
}

static bool is_left_out(const Tablebases *tables, const TableName *name)
{
    return strstr(buffer_text(&tables->left_out), name->text) != NULL;
}

static bool is_worth_asking(const Tablebases *tables, const Position *position, TableKind kind)
{
    TableName name = table_name(position, kind);
    Buffer path = {0};
    bool exists = folders_find(tables->folders, name.text, &path);
    buffer_free(&path);
    return exists && !is_left_out(tables, &name);
}

static WorkerStatus ask_once(Tablebases *tables, const Position *position, TableKind kind,
                             FathomAnswer *answer)
{
    if (tables->is_unavailable) {
        return WORKER_UNAVAILABLE;
    }
    WorkerQuestion question = kind == TABLE_WDL ? ASK_WDL : ASK_DISTANCES;
    WorkerStatus status = worker_ask(&tables->worker, tables->folders, question, position, answer,
                                     &tables->why_unavailable);
    if (status == WORKER_UNAVAILABLE) {
        tables->is_unavailable = true;
        warnings_add(&tables->warnings, slice_of(tables->why_unavailable.message));
    }
    return status;
}

/* Only a fresh worker's failure counts: an old one may have been killed, or the files have changed
 * since it opened them. */
static bool ask(Tablebases *tables, const Position *position, TableKind kind, FathomAnswer *answer)
{
    if (!is_worth_asking(tables, position, kind)) {
        return false;
    }
    for (int tries = tables->worker.id != 0 ? 2 : 1; tries > 0; tries--) {
        if (ask_once(tables, position, kind, answer) == WORKER_ANSWERED) {
            return true;
        }
        worker_stop(&tables->worker);
    }
    return false;
}

/* Always false. `fault` ends the message about a file that is there and can be read. */
static bool blame(Tablebases *tables, TableName name, const char *fault, Error *error)
{
    if (tables->is_unavailable) {
        *error = tables->why_unavailable;
        return false;
    }
    Buffer path = {0};
    bool exists = folders_find(tables->folders, name.text, &path);
    if (!exists) {
        error_set(error, "the tablebase %s is missing", name.text);
    } else if (access(buffer_text(&path), R_OK) != 0) {
        error_set(error, "the tablebase %s cannot be read: %s", path.data, strerror(errno));
    } else {
        error_set(error, "the tablebase %s %s", path.data, fault);
    }
    buffer_free(&path);

    if (exists && !is_left_out(tables, &name)) {
        buffer_add(&tables->left_out, name.text);
        warnings_add(&tables->warnings, slice_of(error->message));
    }
    return false;
}

/* Fathom looks up captures too, so the table that fails may be a smaller one. */
static bool read_wdl(Tablebases *tables, const Position *position, Wdl *wdl, Error *error)
{
    FathomAnswer answer = {.wdl = WDL_DRAW};
    if (count_men(position) == COLOR_COUNT || ask(tables, position, TABLE_WDL, &answer)) {
        *wdl = answer.wdl;
        return true;
    }

    MoveList moves = {0};
    if (is_worth_asking(tables, position, TABLE_WDL)) {
        movegen_noisy(position, &moves);
    }
    for (size_t i = 0; i < moves.count; i++) {
        Position after = *position;
        position_play(&after, moves.moves[i]);
        if (count_men(&after) < count_men(position) && !read_wdl(tables, &after, wdl, error)) {
            return false;
        }
    }
    return blame(tables, table_name(position, TABLE_WDL), DAMAGED, error);
}

static bool read_move(Tablebases *tables, Position position, ProbedMove *move, Error *error)
{
    position_play(&position, move->move);
    Wdl reply = WDL_DRAW;
    bool is_mate = outcome_is_checkmate(&position);
    bool is_dead = !outcome_can_mate(&position, WHITE) && !outcome_can_mate(&position, BLACK);
    if (!is_mate && !is_dead && !read_wdl(tables, &position, &reply, error)) {
        return false;
    }
    move->wdl = is_mate ? WDL_WIN : (Wdl)(-reply);
    move->distance = is_mate || (position.halfmove_clock == 0 && wdl_sign(reply) != 0);
    return true;
}

/* Leaves the moves in the order of movegen_legal(), and the best result in `wdl`. */
static bool read_moves(Tablebases *tables, const Position *position, Probe *probe, Error *error)
{
    MoveList moves;
    movegen_legal(position, &moves);
    *probe = (Probe){.position = *position, .wdl = WDL_LOSS, .count = moves.count};
    for (size_t i = 0; i < moves.count; i++) {
        ProbedMove *move = &probe->moves[i];
        move->move = moves.moves[i];
        if (!read_move(tables, *position, move, error)) {
            return false;
        }
        probe->wdl = move->wdl > probe->wdl ? move->wdl : probe->wdl;
    }
    return true;
}

/* Damage may give wrong answers and no crash. Then a position seldom agrees with its best move. */
static bool check_wdl(Tablebases *tables, const Probe *probe, Error *error)
{
    Wdl stored = WDL_DRAW;
    if (!read_wdl(tables, &probe->position, &stored, error)) {
        return false;
    }
    bool agree = stored * probe->wdl > 0 || stored == probe->wdl; /* cursed or not */
    return agree || blame(tables, table_name(&probe->position, TABLE_WDL), CONTRADICTED, error);
}

static bool distances_agree(const Probe *probe, const FathomAnswer *answer)
{
    int best = 0;
    for (size_t i = 0; i < probe->count; i++) {
        int distance = answer->move_distances[i];
        bool is_better = best == 0 || (distance < best) == (probe->wdl == WDL_WIN);
        best = probe->moves[i].wdl == probe->wdl && is_better ? distance : best;
    }
    return wdl_sign(probe->wdl) == 0 || abs(best - answer->distance) <= MOST_ROUNDING;
}

/* Reads the results that Fathom needs for distances, any of which may be what failed. The last ply
 * is a pawn's, and a line ends where the fifty-move count starts again. */
static bool check_ahead(Tablebases *tables, const Position *position, int plies, Error *error)
{
    MoveList moves;
    movegen_legal(position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        if (plies == 1 && position_type_at(position, move_from(moves.moves[i])) != PAWN) {
            continue;
        }
        Position after = *position;
        position_play(&after, moves.moves[i]);
        Wdl wdl = WDL_DRAW;
        if (!read_wdl(tables, &after, &wdl, error) ||
            (after.halfmove_clock > 0 && !check_ahead(tables, &after, plies - 1, error))) {
            return false;
        }
    }
    return true;
}

static bool read_distances(Tablebases *tables, Probe *probe, Error *error)
{
    const Position *position = &probe->position;
    FathomAnswer answer;
    bool is_answered = ask(tables, position, TABLE_DISTANCES, &answer);
    if (is_answered && distances_agree(probe, &answer)) {
        for (size_t i = 0; i < probe->count; i++) {
            probe->moves[i].distance = answer.move_distances[i];
        }
        return true;
    }
    if (is_worth_asking(tables, position, TABLE_DISTANCES) &&
        !check_ahead(tables, position, PLIES_AHEAD, error)) {
        return false;
    }
    return blame(tables, table_name(position, TABLE_DISTANCES),
                 is_answered ? CONTRADICTED : DAMAGED, error);
}

static bool needs_distances(const Probe *probe)
{
    for (size_t i = 0; i < probe->count; i++) {
        if (probe->moves[i].wdl != WDL_DRAW && probe->moves[i].distance == 0) {
            return true;
        }
    }
    return false;
}

bool tablebases_probe(Tablebases *tables, const Position *position, Probe *probe, Error *error)
{
    if (count_men(position) > tables->most_men) {
        return FAIL(error, "the position has %d men, and the tablebases have at most %d",
                    count_men(position), tables->most_men);
    }
    if (position->castling_rooks != 0) {
        return FAIL(error, "tablebases hold no position with a right to castle");
    }
    bool may_end_in_mate = outcome_can_mate(position, WHITE) || outcome_can_mate(position, BLACK);
    if (!read_moves(tables, position, probe, error) ||
        (may_end_in_mate && probe->count > 0 && !check_wdl(tables, probe, error))) {
        return false;
    }
    probe->lacks_distances =
        needs_distances(probe) && !read_distances(tables, probe, &probe->why_no_distances);
    probe_finish(probe);
    return true;
}

bool tablebases_peek(Tablebases *tables, const Position *position, Wdl *wdl)
{
    if (!tablebases_may_hold(tables, position) || tables->left_out.length > 0) {
        return false;
    }
    FathomAnswer answer;
    WorkerStatus status = ask_once(tables, position, TABLE_WDL, &answer);
    if (status == WORKER_ANSWERED) {
        *wdl = answer.wdl;
        return true;
    }
    Error ignored; /* it becomes the warning */
    return status == WORKER_DIED && read_wdl(tables, position, wdl, &ignored);
}
