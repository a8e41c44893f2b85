/* monkey PROGRAM SEED EVENTS sends random input to tabiya, and fails at a crash, a hang, a
 * sanitizer's report, or a saved file that does not read back.
 *
 * The events come in rounds, each with a new sandbox and the next seed, so that one round can be
 * run again alone. A seed fixes the input, though not the timing of clocks and engines. */
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "monkey/events.h"
#include "monkey/sandbox.h"
#include "monkey/subject.h"
#include "monkey/words.h"

enum { ROUND_EVENTS = 1000, LONGEST_BURST = 6, BURSTS_PER_HANG_UP = 300, QUIT_TRIES = 20 };
enum { DEFAULT_PATIENCE_SECONDS = 30, STATUS_USAGE = 2 };

typedef struct {
    Random random;
    Sandbox sandbox;
    Subject subject;
    struct winsize size;
    int events_left;
} Round;

static bool start(Round *round, Error *error)
{
    static const char *const ARGUMENTS[] = {"games.pgn", "games.pgn",  "games.pgn", "latin.pgn",
                                            "--ascii",   "--chess960", NULL};
    const char *argument = PICK(&round->random, ARGUMENTS);
    char *const arguments[] = {(char *)round->sandbox.program, (char *)argument, NULL};
    sandbox_log("start %s", argument != NULL ? argument : "");
    return subject_start(&round->subject, arguments, round->sandbox.environment, round->size,
                         error) &&
           (round->subject.id != 0 || FAIL(error, "it ended before it drew anything"));
}

static bool send(Round *round, const char *input, Error *error)
{
    sandbox_log("%dx%d %s", round->size.ws_col, round->size.ws_row, input);
    return subject_send(&round->subject, slice_of(input), round->size, error) &&
           sandbox_check(&round->sandbox, error);
}

/* Several events at once, as from a fast typist: the program draws only after the last. */
static bool send_burst(Round *round, Error *error)
{
    Buffer input = {0};
    size_t count = 1 + random_below(&round->random, LONGEST_BURST);
    for (; count > 0 && round->events_left > 0; count--, round->events_left--) {
        events_add(&round->random, &round->size, &input);
    }
    bool is_sound = send(round, buffer_text(&input), error);
    buffer_free(&input);
    return is_sound;
}

/* Not by a signal: leaks are looked for only at a normal exit. */
static bool quit(Round *round, Error *error)
{
    for (int i = 0; i < QUIT_TRIES && round->subject.id != 0; i++) {
        /* Each "n" answers for one more unsaved file. */
        if (!send(round, ESCAPES ":quit!\rnnnnnnnnnnnnnnnn", error)) {
            return false;
        }
    }
    return round->subject.id == 0 || FAIL(error, "it does not quit");
}

static bool check_ending(int status, bool was_hung_up, Error *error)
{
    if (WIFSIGNALED(status)) {
        return (was_hung_up && WTERMSIG(status) == SIGHUP) ||
               FAIL(error, "it died of signal %d", WTERMSIG(status));
    }
    return status == 0 || FAIL(error, "it ended with status %d", WEXITSTATUS(status));
}

/* From a start to an end. A hang-up leaves work for the next life to recover. */
static bool run_one_life(Round *round, Error *error)
{
    Subject *subject = &round->subject;
    bool is_sound = start(round, error);
    bool hangs_up = false;
    while (is_sound && subject->id != 0 && round->events_left > 0 && !hangs_up) {
        is_sound = send_burst(round, error);
        hangs_up = one_in(&round->random, BURSTS_PER_HANG_UP);
    }
    is_sound = is_sound && (hangs_up ? subject_signal(subject, SIGHUP, error) : quit(round, error));
    subject_close(subject);
    return is_sound && sandbox_check_all(&round->sandbox, error) &&
           check_ending(subject->status, hangs_up, error);
}

typedef struct {
    char *program;
    int seed;
    int events;
    int patience_seconds;
    size_t files_checked;
} Run;

static bool run_round(Run *run, int seed, int events)
{
    Round round = {
        .random = {(uint64_t)seed},
        .subject = {.patience = (Milliseconds)run->patience_seconds * 1000},
        .size = {.ws_col = 80, .ws_row = 24},
        .events_left = events,
    };
    Error error;
    bool is_sound = sandbox_enter(&round.sandbox, run->program, &error) &&
                    sandbox_check(&round.sandbox, &error);
    size_t furniture = round.sandbox.checked_count;
    while (is_sound && round.events_left > 0) {
        is_sound = run_one_life(&round, &error);
    }

    run->files_checked += round.sandbox.checked_count - furniture;
    if (!is_sound) {
        fprintf(stderr, "monkey: seed %d, event %d: %s\nmonkey: its files are in %s\n", seed,
                events - round.events_left, error.message,
                round.sandbox.root != NULL ? round.sandbox.root : "no folder");
    }
    sandbox_leave(&round.sandbox, !is_sound);
    return is_sound;
}

static bool read_arguments(char **argv, Run *run)
{
    const char *deadline = getenv("DEADLINE");
    run->patience_seconds = DEFAULT_PATIENCE_SECONDS;
    if (!slice_to_int(slice_of(argv[2]), 0, INT_MAX / 2, &run->seed) ||
        !slice_to_int(slice_of(argv[3]), 1, INT_MAX / 2, &run->events) ||
        (deadline != NULL &&
         !slice_to_int(slice_of(deadline), 1, INT_MAX, &run->patience_seconds))) {
        return false;
    }
    run->program = realpath(argv[1], NULL);
    return run->program != NULL;
}

int main(int argc, char **argv)
{
    Run run = {0};
    if (argc != 4 || !read_arguments(argv, &run)) {
        fputs("Usage: [DEADLINE=SECONDS] monkey PROGRAM SEED EVENTS\n", stderr);
        return STATUS_USAGE;
    }

    int failures = 0;
    for (int done = 0; done < run.events; done += ROUND_EVENTS) {
        int left = run.events - done;
        int seed = run.seed + done / ROUND_EVENTS;
        failures += !run_round(&run, seed, left < ROUND_EVENTS ? left : ROUND_EVENTS);
    }
    printf("%d events from seed %d: %zu saved files checked, %d rounds failed\n", run.events,
           run.seed, run.files_checked, failures);
    free(run.program);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
