/* Each game is rendered as usual, on any thread, and then waits on disk. Only what sorting and the
 * search for duplicates need of it stays in memory. */
#include "cli/batch/arrange.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/plural.h"
#include "cli/batch/second_file.h"
#include "db/text_list.h"
#include "dedupe/duplicates.h"

enum { BYTES_IN_A_WRITE = 256 * 1024 };

enum { FLAG_DEDUPE, FLAG_DUPLICATES, FLAG_SORT };

static const Flag FLAGS[] = {
    [FLAG_DEDUPE] = {"dedupe", '\0', NULL, "Keep only the fullest copy of each game"},
    [FLAG_DUPLICATES] = {"duplicates", '\0', "FILE", "Write the other copies to FILE, as PGN"},
    [FLAG_SORT] = {"sort", '\0', "KEY,KEY",
                   "Sort by: number, white, black, result, date, round, eco, event, elo or plies"},
    {0},
};

static bool handle_sort_flag(void *context, size_t index UNUSED, const char *argument, Error *error)
{
    return sort_order_read(slice_of(argument), &((Arrangement *)context)->order, error);
}

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Arrangement *arrangement = context;
    if (index == FLAG_DEDUPE) {
        arrangement->dedupes = true;
    } else if (index == FLAG_DUPLICATES) {
        arrangement->duplicates_path = argument;
    }
    return index != FLAG_SORT || handle_sort_flag(context, index, argument, error);
}

FlagGroup arrange_flags(Arrangement *arrangement)
{
    return (FlagGroup){"Duplicates and order", FLAGS, handle_flag, arrangement};
}

FlagGroup arrange_sort_flag(Arrangement *arrangement)
{
    return (FlagGroup){"Order", &FLAGS[FLAG_SORT], handle_sort_flag, arrangement};
}

static bool sorts(const Arrangement *arrangement)
{
    return !sort_order_is_of_file(&arrangement->order);
}

bool arrange_check(const Arrangement *arrangement, const Job *job, Operands files, bool regroups,
                   Error *error)
{
    const char *path = arrangement->duplicates_path;
    if (regroups && (arrangement->dedupes || sorts(arrangement))) {
        return FAIL(error, "--merge and --split-variations do not go with --sort or --dedupe; "
                           "pipe one export to another");
    }
    if (path == NULL) {
        return true;
    }
    if (!arrangement->dedupes) {
        return FAIL(error, "--duplicates needs --dedupe");
    }
    if (job->unmatched_path != NULL && second_files_clash(job->unmatched_path, path)) {
        return FAIL(error, "--duplicates and --unmatched cannot both write to %s", path);
    }
    return second_file_check(path, "--duplicates", job->output, files, error);
}

/* What a thread hands in for a game: the length of each part, and then the parts. */
typedef enum { PART_FACTS, PART_ORIGINAL, PART_TEXT, PART_ROW } Part;

enum { PART_COUNT = PART_ROW + 1 };

typedef struct {
    const Arrangement *arrangement;
    const Job *job;
    TextList texts;
    TextList originals; /* as PGN, if the duplicates are to be written */
    Catalogue rows;
    DuplicateSearch search;
    bool is_cut_short; /* a game could not be added, so none is written */
} Collection;

/* The job's `render` may edit the game. Copies are judged before that, and sorted after it. */
static void render_part(const Collection *collection, Part part, const char *file_name,
                        Parser *parser, Buffer *out)
{
    const Arrangement *arrangement = collection->arrangement;
    const Job *job = collection->job;
    if (part == PART_FACTS && arrangement->dedupes) {
        facts_pack(parser, out);
    } else if (part == PART_ORIGINAL && arrangement->duplicates_path != NULL) {
        export_parsed(&EXPORT_FORMATS[0], parser, &(ExportOptions){0}, out);
    } else if (part == PART_TEXT && job->render != NULL) {
        job->render(job->context, file_name, parser, out);
    } else if (part == PART_ROW && sorts(arrangement)) {
        sort_pack_row(&parser->game, parser->raw.puzzle_layout != NULL, &arrangement->order, out);
    }
}

static void render(void *context, const char *file_name, Parser *parser, Buffer *out)
{
    size_t lengths[PART_COUNT];
    size_t start = out->length;
    buffer_add_repeated(out, '\0', sizeof lengths);
    for (size_t part = 0; part < PART_COUNT; part++) {
        size_t before = out->length;
        render_part(context, (Part)part, file_name, parser, out);
        lengths[part] = out->length - before;
    }
    memcpy(out->data + start, lengths, sizeof lengths);
}

static Slice part_of(Slice game, Part part)
{
    size_t lengths[PART_COUNT];
    memcpy(lengths, game.data, sizeof lengths);
    size_t start = sizeof lengths;
    for (size_t i = 0; i < part; i++) {
        start += lengths[i];
    }
    return (Slice){game.data + start, lengths[part]};
}

static bool add_game(Collection *collection, Slice game, Error *error)
{
    const Arrangement *arrangement = collection->arrangement;
    if (collection->texts.count == DATABASE_MOST_GAMES) {
        return FAIL(error, "--sort and --dedupe take no more than %d games", DATABASE_MOST_GAMES);
    }
    if ((arrangement->duplicates_path != NULL &&
         !text_list_add(&collection->originals, part_of(game, PART_ORIGINAL), error)) ||
        !text_list_add(&collection->texts, part_of(game, PART_TEXT), error)) {
        return false;
    }
    if (arrangement->dedupes) {
        duplicates_add(&collection->search, part_of(game, PART_FACTS));
    }
    if (sorts(arrangement)) {
        sort_add_row(&collection->rows, part_of(game, PART_ROW));
    }
    return true;
}

static bool collect(void *context, Slice game, Error *error)
{
    Collection *collection = context;
    collection->is_cut_short = !add_game(collection, game, error);
    return !collection->is_cut_short;
}

static bool write_texts(Output *output, const TextList *texts, const GameId *ids, size_t count,
                        Error *error)
{
    bool counts_games = output_counts_games(output);
    Buffer text = {0};
    bool is_well = true;
    for (size_t i = 0; i < count && is_well && !output->is_closed; i++) {
        is_well = text_list_read(texts, ids[i], &text, error);
        bool is_due = counts_games || text.length >= BYTES_IN_A_WRITE || i + 1 == count;
        if (is_well && is_due && text.length > 0) {
            is_well = counts_games ? output_write_game(output, buffer_slice(&text), error)
                                   : output_write(output, buffer_slice(&text), error);
            buffer_clear(&text);
        }
    }
    buffer_free(&text);
    return is_well;
}

/* The file is in place before the main output can replace an input. */
static bool write_duplicates(const Collection *collection, const Duplicates *found, Error *error)
{
    GameId *ids = memory_new(found->count, sizeof *ids);
    for (size_t i = 0; i < found->count; i++) {
        ids[i] = found->pairs[i].copy;
    }
    Output output = {.path = collection->arrangement->duplicates_path,
                     .format = &EXPORT_FORMATS[0],
                     .is_second_file = true};
    bool is_written = output_open(&output, error) &&
                      write_texts(&output, &collection->originals, ids, found->count, error);
    free(ids);
    return output_close_second_file(&output, is_written, error) && is_written;
}

static bool write_kept(Collection *collection, const Duplicates *found, Error *error)
{
    GameId *ids = memory_new(collection->texts.count, sizeof *ids);
    size_t count = 0;
    for (size_t id = 0, next_pair = 0; id < collection->texts.count; id++) {
        if (next_pair < found->count && found->pairs[next_pair].copy == id) {
            next_pair++;
        } else {
            ids[count++] = (GameId)id;
        }
    }
    if (sorts(collection->arrangement)) {
        sort_rows(ids, count, &collection->arrangement->order, &collection->rows);
    }
    bool is_written = write_texts(collection->job->output, &collection->texts, ids, count, error);
    free(ids);
    return is_written;
}

static void tell_of_duplicates(const Duplicates *found, size_t games)
{
    cli_complain("dropped %zu duplicate%s, and kept %zu game%s", found->count, plural(found->count),
                 games - found->count, plural(games - found->count));
    if (found->annotated_count > 0) {
        cli_complain("warning: %zu of the duplicates had other annotations than the copy that is "
                     "kept",
                     found->annotated_count);
    }
}

static Status write_collection(Collection *collection, Status status, size_t *kept)
{
    const Arrangement *arrangement = collection->arrangement;
    Duplicates found = duplicates_finish(&collection->search);
    if (found.count > 0) {
        output_note_loss(collection->job->output, LOSS_SOME_GAMES);
    }
    *kept = collection->texts.count - found.count;

    Error error;
    bool writes_duplicates = arrangement->duplicates_path != NULL && status != STATUS_TROUBLE;
    if ((writes_duplicates && !write_duplicates(collection, &found, &error)) ||
        !write_kept(collection, &found, &error)) {
        status = cli_complain("%s", error.message);
    }
    if (arrangement->dedupes && status != STATUS_TROUBLE) {
        tell_of_duplicates(&found, collection->texts.count);
    }
    duplicates_free(&found);
    return status;
}

static Status arrange(const Arrangement *arrangement, const Job *job, Operands files, size_t *kept)
{
    Collection collection = {arrangement, job, .texts = text_list_new(),
                             .originals = text_list_new()};
    Job collecting = *job;
    collecting.render = render;
    collecting.collect = collect;
    collecting.context = &collection;
    collecting.parse.drop_comments &= !arrangement->dedupes;

    Totals totals = {0};
    Status status = scan_files(&collecting, files, &totals);
    if (!collection.is_cut_short) {
        status = write_collection(&collection, status, kept);
    }
    duplicates_abandon(&collection.search);
    text_list_free(&collection.texts);
    text_list_free(&collection.originals);
    catalogue_free(&collection.rows);
    return status;
}

Status arrange_files(const Arrangement *arrangement, const Job *job, Operands files)
{
    Totals totals = {0};
    size_t kept = 0;
    return arrangement->dedupes || sorts(arrangement) ? arrange(arrangement, job, files, &kept)
                                                      : scan_files(job, files, &totals);
}

Status arrange_and_count(const Arrangement *arrangement, Job *job, Operands files)
{
    if (arrangement->duplicates_path != NULL) {
        return cli_complain("--count prints its number, and does not go with --duplicates");
    }
    if (!arrangement->dedupes) {
        return scan_and_count(job, files);
    }
    Output nowhere = {0};
    Job counting = *job;
    counting.render = NULL;
    counting.output = &nowhere;
    size_t kept = 0;
    Status status = arrange(&(Arrangement){.dedupes = true}, &counting, files, &kept);
    printf("%zu\n", kept);
    return status;
}
