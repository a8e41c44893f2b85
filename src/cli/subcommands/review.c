/* tabiya review: annotates games with an engine. */
#include "review/review.h"
#include "app/all/features.h"
#include "cli/subcommands/user.h"
#include "train/progress/exercises.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/batch/inputs.h"
#include "cli/batch/scan.h"
#include "cli/subcommands/review_queue.h"
#include "cli/subcommands/review_signals.h"
#include "pgn/writer.h"
#include "review/notes.h"
#include "uci/settings.h"

enum {
    FLAG_ENGINE,
    FLAG_ENGINE_OPTIONS,
    FLAG_SYZYGY,
    FLAG_DEPTH,
    FLAG_NODES,
    FLAG_MOVETIME,
    FLAG_SKIP_REVIEWED,
    FLAG_OUTPUT,
};

static const Flag FLAGS[] = {
    [FLAG_ENGINE] = {"engine", '\0', "COMMAND",
                     "A UCI engine, or built-in; else as analysis-engine"},
    [FLAG_ENGINE_OPTIONS] = {"engine-options", '\0', "LIST", "Such as 'Hash=256, Threads=2'"},
    [FLAG_SYZYGY] = {"syzygy", '\0', "DIR", "Judge endings by the tablebases in DIR"},
    [FLAG_DEPTH] = {"depth", '\0', "N", "Search each position to depth N"},
    [FLAG_NODES] = {"nodes", '\0', "N", "Search N nodes from each position"},
    [FLAG_MOVETIME] = {"movetime", '\0', "MS", "Search each for MS milliseconds (default 120)"},
    [FLAG_SKIP_REVIEWED] = {"skip-reviewed", '\0', NULL, "Leave reviewed games as they are"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, which may be one of the inputs"},
    {0},
};

typedef struct {
    Job job;
    Output output;
    ReviewQueue queue;
    bool skips_reviewed;
    bool has_failed; /* the remaining games then pass through as they are */
    size_t reviewed;
    const Options *user; /* whose mistakes are scheduled; or NULL */
    bool cannot_write;
} Reviewer;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Reviewer *reviewer = context;
    switch (index) {
    case FLAG_ENGINE:
        reviewer->queue.command = argument;
        return true;
    case FLAG_ENGINE_OPTIONS:
        reviewer->queue.engine_options = argument;
        return settings_check_list(argument, error);
    case FLAG_SYZYGY:
        reviewer->queue.syzygy = argument;
        return true;
    case FLAG_SKIP_REVIEWED:
        reviewer->skips_reviewed = true;
        return true;
    case FLAG_OUTPUT:
        reviewer->output.path = argument;
        return true;
    default:
        return review_set_limit(&reviewer->queue.limits, slice_of(FLAGS[index].name),
                                slice_of(argument), error);
    }
}

/* For a person who is watching. A script has the tags. */
static void tell_summary(const ReviewSummary *summary, size_t number)
{
    if (isatty(STDERR_FILENO)) {
        Buffer text = {0};
        review_describe(summary, &text);
        fprintf(stderr, "Game %zu. %s\n", number, buffer_text(&text));
        buffer_free(&text);
    }
}

/* The review is what was asked for, so it goes on without the store. */
static void schedule_mistakes(Reviewer *reviewer, const Game *game)
{
    Color side = WHITE;
    size_t count = 0;
    Error error;
    if (reviewer->user != NULL && sql_check(&error) &&
        options_find_own_side(reviewer->user, game, &side) &&
        !exercises_store_mistakes(game, side, &count, &error)) {
        cli_complain("warning: %s", error.message);
        reviewer->user = NULL;
    }
}

/* After a failure nothing more is wanted, as if a pipe had closed, and that ends the scan. */
static void write_text(Reviewer *reviewer, const Buffer *text)
{
    Error error;
    if (!output_write(&reviewer->output, buffer_slice(text), &error)) {
        cli_complain("%s", error.message);
        reviewer->cannot_write = true;
        reviewer->output.is_closed = true;
    }
}

static void annotate(Reviewer *reviewer, QueuedGame *queued)
{
    if (queued->state == QUEUED_DONE) {
        ReviewSummary summary = review_annotate(&queued->review, &queued->game);
        tell_summary(&summary, queued->number);
        schedule_mistakes(reviewer, &queued->game);
        reviewer->reviewed++;
    } else {
        cli_complain("%s; the review stops at game %zu of %s", queued->failure.message,
                     queued->number, queued->file_name);
        reviewer->has_failed = true;
    }
}

/* After a signal, the rest of the games are copied only to make a whole file of some reviews. */
static bool is_rest_unwanted(const Reviewer *reviewer)
{
    return !review_queue_has_finished_game(&reviewer->queue) &&
           (reviewer->reviewed == 0 || reviewer->output.is_terminal);
}

static void write_first_game(Reviewer *reviewer)
{
    QueuedGame *queued = review_queue_first(&reviewer->queue);
    review_signals_defer();
    if (!reviewer->has_failed) {
        review_queue_await_first(&reviewer->queue);
    }

    Buffer text = {0};
    if (review_signals_have_come() && queued->state != QUEUED_DONE) {
        reviewer->output.is_closed |= is_rest_unwanted(reviewer);
        buffer_add_slice(&text, buffer_slice(&queued->source));
    } else {
        if (!reviewer->has_failed) {
            annotate(reviewer, queued);
        }
        pgn_write(&queued->game, (Omissions){0}, &text);
    }
    buffer_add_slice(&text, buffer_slice(&queued->following));
    write_text(reviewer, &text);
    buffer_free(&text);
    review_queue_remove_first(&reviewer->queue);
}

static bool has_games_to_write(const Reviewer *reviewer)
{
    return reviewer->queue.count > 0 && !reviewer->output.is_closed;
}

/* A game that gets no review must still wait for those before it. */
static void render(void *context, const char *file_name, Parser *parser, Buffer *out)
{
    Reviewer *reviewer = context;
    ReviewQueue *queue = &reviewer->queue;
    const Game *game = &parser->game;
    Buffer *text = queue->count > 0 ? &review_queue_last(queue)->following : out;
    bool is_readable = parser->state != GAME_UNREADABLE;
    bool is_interrupted = review_signals_have_come();
    if (is_readable && (is_interrupted || (reviewer->skips_reviewed && review_was_made(game)))) {
        pgn_copy_through(parser->source.text, text);
    } else if (is_readable && game_node(game, ROOT_NODE)->child != NO_NODE) {
        review_queue_add(queue, parser, file_name);
    } else {
        export_parsed(reviewer->output.format, parser, &(ExportOptions){0}, text);
    }

    while (has_games_to_write(reviewer) && (is_interrupted || review_queue_is_full(queue))) {
        write_first_game(reviewer);
    }
}

static Status review_all(Reviewer *reviewer, Operands files, Totals *totals)
{
    Status status = scan_files(&reviewer->job, files, totals);
    while (has_games_to_write(reviewer)) {
        write_first_game(reviewer);
    }
    return reviewer->cannot_write ? STATUS_TROUBLE : status;
}

static bool is_regular_file(const char *path)
{
    struct stat status;
    int result = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(path, &status);
    return result == 0 && S_ISREG(status.st_mode);
}

/* The same signal may have ended a program that was feeding a pipe, perhaps from the very file that
 * is to be replaced. So that file is backed up, as an input would be. */
static void allow_for_cut_pipe(Output *output, Operands files)
{
    bool has_pipe = files.count == 0 && !is_regular_file("-");
    for (size_t i = 0; i < files.count; i++) {
        has_pipe |= !is_regular_file(files.words[i]);
    }
    if (has_pipe && output->current != NULL) {
        output->current->is_input = true;
        output_note_loss(output, LOSS_SOME_GAMES);
    }
}

static void tell_of_interruption(const Reviewer *reviewer, bool is_kept)
{
    if (is_kept && !reviewer->output.is_closed) {
        cli_complain("interrupted: %zu %s kept, and the other games are unchanged; "
                     "--skip-reviewed goes on from there",
                     reviewer->reviewed, reviewer->reviewed == 1 ? "review is" : "reviews are");
    } else if (reviewer->reviewed == 0) {
        cli_complain("interrupted before any review was finished");
    }
}

static Status review_files(Reviewer *reviewer, Operands files)
{
    Output *output = &reviewer->output;
    Error error;
    output_warn_of_ending(output, "export --to");
    if (!output_open(output, &error)) {
        return cli_complain("%s", error.message);
    }

    Totals totals = {0};
    Status status = STATUS_DONE;
    bool replaces_input = output_replaces_input(output, files);
    if (replaces_input && !filter_is_empty(&reviewer->job.filter)) {
        status = cli_complain("%s would lose the games that the filters leave out", output->path);
    } else {
        status = review_all(reviewer, files, &totals);
    }
    if (replaces_input && totals.garbled > 0) {
        status = cli_complain("%s is left as it was, since some of its text would be lost",
                              output->path);
    }

    bool is_interrupted = review_signals_have_come();
    if (is_interrupted) {
        allow_for_cut_pipe(output, files);
    }

    /* Hours of work are not thrown away because of a failure or a signal near the end. */
    bool is_cut_short = reviewer->has_failed || is_interrupted;
    bool keeps = status != STATUS_TROUBLE && (!is_cut_short || reviewer->reviewed > 0);
    if (!output_close(output, keeps, &error)) {
        return cli_complain("%s", error.message);
    }
    if (is_interrupted) {
        tell_of_interruption(reviewer, keeps);
    }
    return reviewer->has_failed ? STATUS_TROUBLE : status;
}

/* Of tabiyarc's engines only the one for analysis counts, since `engine` may be a weak opponent. */
static void choose_engine(ReviewQueue *queue, const Options *user)
{
    if (queue->engine_options == NULL) {
        bool is_users = queue->command == NULL && user->analysis_engine[0] != '\0';
        queue->engine_options = is_users ? user->analysis_options : "";
    }
    if (queue->command == NULL) {
        queue->command = user->analysis_engine;
    }
    if (queue->syzygy == NULL) {
        queue->syzygy = user->syzygy;
    }
    if (strcmp(queue->command, "built-in") == 0) {
        queue->command = "";
    }
}

static Status run_review(Reviewer *reviewer, Operands files)
{
    App app;
    user_start(&app);
    reviewer->user = &app.options;
    choose_engine(&reviewer->queue, &app.options);
    reviewer->queue.engines_asked = (size_t)reviewer->job.threads;
    reviewer->job.threads = 1;

    Error error;
    Status status = review_queue_start(&reviewer->queue, &error)
                        ? review_files(reviewer, files)
                        : cli_complain("%s", error.message);
    review_queue_free(&reviewer->queue);
    reviewer->user = NULL;
    features_stop(&app);
    return status;
}

Status review_main(char **argv)
{
    Reviewer reviewer = {.output.format = &EXPORT_FORMATS[0]};
    reviewer.job =
        (Job){.render = render, .context = &reviewer, .output = &reviewer.output, .is_slow = true};
    const FlagGroup groups[] = {{"Reviewing", FLAGS, handle_flag, &reviewer},
                                scan_filter_flags(&reviewer.job),
                                scan_flags(&reviewer.job)};
    const Syntax syntax = {
        "review",
        "Usage: tabiya review [OPTION...] [FILE...]\n"
        "Have an engine evaluate each move, and mark the mistakes. Several games\n"
        "are reviewed at once, by an engine for each core or for each of --threads.\n",
        groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &reviewer.job, &files, &status)) {
        status = reviewer.job.only_counts ? scan_and_count(&reviewer.job, files)
                                          : run_review(&reviewer, files);
    }
    filter_free(&reviewer.job.filter);
    review_signals_obey();
    return status;
}
