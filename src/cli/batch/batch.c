/* Reading, filtering and rendering a batch of games. */
#include "cli/batch/batch.h"

#include <stdlib.h>

#include "base/memory.h"
#include "pgn/lookalike.h"
#include "query/prefilter.h"

/* Bounds the memory that a chunk of tiny games can take. */
enum { MOST_GAMES = 4096 };

/* A usual chunk as PGN is well within these. */
enum { SMALL_OUTPUT_BYTES = 1024 * 1024, FEW_DIAGNOSTICS = 1024 };

void batch_results_free(BatchResults *results)
{
    buffer_free(&results->out);
    free(results->out_ends);
    buffer_free(&results->unmatched);
    diagnostics_free(&results->diagnostics);
}

bool batch_results_are_small(const BatchResults *results)
{
    return results->out.capacity + results->unmatched.capacity <= SMALL_OUTPUT_BYTES &&
           results->diagnostics.capacity <= FEW_DIAGNOSTICS;
}

/* Room that one outsize game needed is given back, or every later result would count as large. */
static void clear_results(BatchResults *results)
{
    bool would_fit = results->out.length + results->unmatched.length <= SMALL_OUTPUT_BYTES / 2 &&
                     results->diagnostics.count <= FEW_DIAGNOSTICS / 2;
    if (would_fit && !batch_results_are_small(results)) {
        batch_results_free(results);
        *results = (BatchResults){0};
    }
    buffer_clear(&results->out);
    buffer_clear(&results->unmatched);
    results->out_count = 0;
    results->totals = (Totals){0};
    results->letters = (Letters){0};
    diagnostics_clear(&results->diagnostics);
}

Batch batch_new(const Job *job)
{
    return (Batch){
        .parser = parser_new(job->parse),
        .needs_comments = !job->parse.drop_comments || filter_reads_comments(&job->filter),
    };
}

void batch_free(Batch *batch)
{
    chunk_free(&batch->chunk);
    free(batch->games);
    parser_free(&batch->parser);
    batch_results_free(&batch->results);
}

static bool may_skip_games(const Job *job)
{
    return job->unmatched_path == NULL;
}

bool batch_has_enough(const Job *job, const Taken *taken)
{
    return taken != NULL && may_skip_games(job) && filter_has_enough(&job->filter, taken);
}

ReadStatus batch_fill(Batch *batch, const Job *job, Reader *reader, Error *error)
{
    size_t last_number = filter_last_number(&job->filter);
    bool has_numbers = may_skip_games(job) && filter_has(&job->filter, FILTER_GAMES);
    batch->count = 0;

    size_t most_games = job->is_slow ? 1 : MOST_GAMES;
    while (batch->count < most_games) {
        RawGame raw;
        ReadStatus status = reader_cut(reader, &raw, error);
        if (status != READ_GAME) {
            return status;
        }
        if (!has_numbers || filter_may_pass_number(&job->filter, raw.number)) {
            batch->games =
                memory_grow(batch->games, &batch->capacity, batch->count + 1, sizeof raw);
            batch->games[batch->count++] = raw;
            continue;
        }
        output_note_loss(job->output, LOSS_SOME_GAMES); /* the totals never count it */
        if (raw.number > last_number) {
            return READ_END;
        }
    }
    return READ_GAME;
}

static bool is_wanted(const Job *job, const Parser *parser, Taken *taken)
{
    if (!parser->raw.is_game && !parser->raw.too_large) {
        return false;
    }
    if (parser->state != GAME_WHOLE && job->skips_broken) {
        return false;
    }
    bool has_moves = parser->state != GAME_UNREADABLE;
    return filter_passes(&job->filter, &parser->game, parser->raw.number, has_moves) &&
           (taken == NULL || filter_take(&job->filter, taken, has_moves ? &parser->game : NULL));
}

static void note_letters(Letters *letters, const Parser *parser)
{
    letters->has_foreign_king |= lookalike_has_foreign_king(parser);
    if (letters->first_lookalike == 0 && lookalike_reads_both_ways(parser)) {
        letters->first_lookalike = parser->raw.number;
    }
}

/* False if that shows that the game cannot pass. */
static bool read_tags(Batch *batch, const Job *job, const RawGame *raw)
{
    Parser *parser = &batch->parser;
    if (may_skip_games(job) && raw->encoding.page == NULL &&
        !prefilter_may_pass(&job->filter, (Slice){raw->bytes.data, raw->tags_length})) {
        return false;
    }
    parser->options.drop_comments =
        may_skip_games(job) && (!batch->needs_comments || batch->expects_miss);
    parser_read_tags(parser, raw);
    /* A bad row may lack the very tag that is asked for, and must not pass unnoticed. */
    bool is_bad_row = raw->puzzle_layout != NULL && parser->state != GAME_WHOLE;
    return !may_skip_games(job) || !raw->is_game || is_bad_row ||
           filter_may_pass_tags(&job->filter, &parser->game, raw->number);
}

static void work_on_game(Batch *batch, const Job *job, const RawGame *raw, const char *file_name,
                         Taken *taken)
{
    Parser *parser = &batch->parser;
    BatchResults *results = &batch->results;
    results->totals.games += raw->is_game || raw->too_large;
    if (!read_tags(batch, job, raw)) {
        return;
    }

    parser_read_moves(parser);
    note_letters(&results->letters, parser);
    diagnostics_move(&results->diagnostics, &parser->diagnostics);
    results->totals.garbled +=
        raw->too_large || !raw->is_game || raw->encoding.certainty == ENCODING_DOUBTFUL;
    bool is_match = is_wanted(job, parser, taken);
    if (is_match && batch->needs_comments && parser->dropped_comment) {
        parser->options.drop_comments = false;
        parser_read(parser, raw);
    }
    batch->expects_miss = !is_match && !filter_reads_comments(&job->filter);
    if (!is_match && job->unmatched_path != NULL && raw->is_game) {
        export_parsed(&EXPORT_FORMATS[0], parser, &(ExportOptions){0}, &results->unmatched);
    }
    if (!is_match) {
        return;
    }

    size_t start = results->out.length;
    results->totals.matches++;
    if (job->render != NULL) {
        job->render(job->context, file_name, parser, &results->out);
    }
    if (results->out.length > start) {
        results->out_ends = memory_grow(results->out_ends, &results->out_capacity,
                                        results->out_count + 1, sizeof(size_t));
        results->out_ends[results->out_count++] = results->out.length;
    }
}

void batch_work(Batch *batch, const Job *job, const char *file_name, Taken *taken)
{
    clear_results(&batch->results);
    for (size_t i = 0; i < batch->count && !batch_has_enough(job, taken); i++) {
        work_on_game(batch, job, &batch->games[i], file_name, taken);
    }
}
