/* tabiya review: annotates games with an engine. */
#include "review/review.h"
#include "app/all/features.h"
#include "cli/user.h"
#include "train/progress/exercises.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/inputs.h"
#include "cli/progress.h"
#include "cli/scan.h"
#include "review/notes.h"
#include "uci/settings.h"

enum { FLAG_ENGINE, FLAG_ENGINE_OPTIONS, FLAG_DEPTH, FLAG_NODES, FLAG_MOVETIME, FLAG_OUTPUT };

static const Flag FLAGS[] = {
    [FLAG_ENGINE] = {"engine", '\0', "COMMAND", "Use this UCI engine, not the built-in one"},
    [FLAG_ENGINE_OPTIONS] = {"engine-options", '\0', "LIST", "Such as 'Hash=256, Threads=2'"},
    [FLAG_DEPTH] = {"depth", '\0', "N", "Search each position to depth N"},
    [FLAG_NODES] = {"nodes", '\0', "N", "Search N nodes from each position"},
    [FLAG_MOVETIME] = {"movetime", '\0', "MS", "Search each for MS milliseconds (default 120)"},
    [FLAG_OUTPUT] = {"output", 'o', "FILE", "Write to FILE, which may be one of the inputs"},
    {0},
};

typedef struct {
    Job job;
    Output output;
    const char *command;
    const char *engine_options;
    SearchLimits limits;
    Engine *engine;
    bool has_failed; /* the remaining games then pass through as they are */
    size_t reviewed;
    const Options *user; /* whose mistakes are scheduled; or NULL */
    Progress progress;
} Reviewer;

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Reviewer *reviewer = context;
    switch (index) {
    case FLAG_ENGINE:
        reviewer->command = argument;
        return true;
    case FLAG_ENGINE_OPTIONS:
        reviewer->engine_options = argument;
        return settings_check_list(argument, error);
    case FLAG_OUTPUT:
        reviewer->output.path = argument;
        return true;
    default:
        return review_set_limit(&reviewer->limits, slice_of(FLAGS[index].name), slice_of(argument),
                                error);
    }
}

static void await_loading(Reviewer *reviewer)
{
    progress_hide(&reviewer->progress);
    progress_tell_of_loading();
    while (engine_is_loading(reviewer->engine)) {
        engine_wait(reviewer->engine);
    }
}

static bool await_review(Reviewer *reviewer, Review *review, size_t number, Error *error)
{
    bool is_well = true;
    while (is_well && review->left > 0) {
        engine_wait(reviewer->engine);
        if (engine_is_loading(reviewer->engine)) {
            await_loading(reviewer);
        }
        is_well = review_advance(review, reviewer->engine, error);
        progress_update_game(&reviewer->progress, number, review_percent_done(review));
    }
    progress_hide(&reviewer->progress);
    return is_well;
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

static void review_game(Reviewer *reviewer, const char *file_name, Game *game, size_t number)
{
    Error error;
    Review review = review_start(game, reviewer->engine, reviewer->limits);
    if (await_review(reviewer, &review, number, &error)) {
        ReviewSummary summary = review_annotate(&review, game);
        tell_summary(&summary, number);
        schedule_mistakes(reviewer, game);
        reviewer->reviewed++;
    } else {
        cli_complain("%s; the review stops at game %zu of %s", error.message, number, file_name);
        reviewer->has_failed = true;
    }
    review_free(&review);
}

static void render(void *context, const char *file_name, Parser *parser, Buffer *out)
{
    Reviewer *reviewer = context;
    if (!reviewer->has_failed && parser->state != GAME_UNREADABLE &&
        game_node(&parser->game, ROOT_NODE)->child != NO_NODE) {
        review_game(reviewer, file_name, &parser->game, parser->raw.number);
    }
    export_parsed(reviewer->output.format, parser, &(ExportOptions){0}, out);
}

static Status review_files(Reviewer *reviewer, Operands files)
{
    Output *output = &reviewer->output;
    Error error;
    if (!output_open(output, &error)) {
        return cli_complain("%s", error.message);
    }

    Totals totals = {0};
    Status status = STATUS_DONE;
    bool replaces_input = output_replaces_input(output, files);
    if (replaces_input && reviewer->job.filter.count > 0) {
        status = cli_complain("%s would lose the games that the filters leave out", output->path);
    } else {
        status = scan_files(&reviewer->job, files, &totals);
    }
    if (replaces_input && totals.garbled > 0) {
        status = cli_complain("%s is left as it was, since some of its text would be lost",
                              output->path);
    }

    /* Hours of work are not thrown away because the engine failed near the end. */
    bool keeps = status != STATUS_TROUBLE && (!reviewer->has_failed || reviewer->reviewed > 0);
    if (!output_close(output, keeps, &error)) {
        return cli_complain("%s", error.message);
    }
    return reviewer->has_failed ? STATUS_TROUBLE : status;
}

static Status run_review(Reviewer *reviewer, Operands files)
{
    Error error;
    reviewer->engine = engine_start(reviewer->command, reviewer->engine_options, &error);
    if (reviewer->engine == NULL) {
        return cli_complain("%s", error.message);
    }
    reviewer->job.threads = 1;
    reviewer->progress = progress_start();
    App app;
    user_start(&app);
    reviewer->user = &app.options;
    Status status = review_files(reviewer, files);
    reviewer->user = NULL;
    features_stop(&app);
    engine_close(reviewer->engine);
    return status;
}

Status review_main(char **argv)
{
    Reviewer reviewer = {.output.format = &EXPORT_FORMATS[0], .command = "", .engine_options = ""};
    reviewer.job =
        (Job){.render = render, .context = &reviewer, .output = &reviewer.output, .is_slow = true};
    const FlagGroup groups[] = {{"Reviewing", FLAGS, handle_flag, &reviewer},
                                scan_filter_flags(&reviewer.job),
                                scan_flags(&reviewer.job)};
    const Syntax syntax = {"review",
                           "Usage: tabiya review [OPTION...] [FILE...]\n"
                           "Have an engine evaluate each move, and mark the mistakes.\n",
                           groups, COUNT_OF(groups)};

    Operands files;
    Status status;
    if (inputs_parse(&syntax, argv, &reviewer.job, &files, &status)) {
        status = reviewer.job.only_counts ? scan_and_count(&reviewer.job, files)
                                          : run_review(&reviewer, files);
    }
    filter_free(&reviewer.job.filter);
    return status;
}
