/* open_file FILE: the CPU time of what the screen does with an open file, and its peak memory.
 * It runs the screen's own commands and background work, and leaves out only the drawing. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "app/all/features.h"
#include "app/command.h"
#include "app/task.h"
#include "app/workspace.h"
#include "base/memory.h"
#include "bench/cpu_time.h"
#include "chess/chess.h"
#include "chess/fen.h"

/* The positions are all those of a few games, evenly spaced through the file. */
enum { SAMPLE_GAMES = 10 };

typedef struct {
    double *times;
    size_t count;
    size_t capacity;
} Samples;

static void add_sample(Samples *samples, double time)
{
    samples->times =
        memory_grow(samples->times, &samples->capacity, samples->count + 1, sizeof time);
    samples->times[samples->count++] = time;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *job, double time)
{
    printf("%-32s %9.1f ms\n", job, time);
}

static void report_samples(const char *job, Samples *samples)
{
    if (samples->count > 0) {
        qsort(samples->times, samples->count, sizeof(double), compare_times);
        printf("%-32s %9.1f ms median, %.1f ms worst, of %zu\n", job,
               samples->times[samples->count / 2], samples->times[samples->count - 1],
               samples->count);
    }
    free(samples->times);
}

/* Runs a command and all the work that it brings, and returns the time that took. */
static double run(App *app, const char *command, const char *argument)
{
    Buffer line = {0};
    Error error;
    buffer_printf(&line, "%s %s", command, argument);
    double start = cpu_milliseconds();
    if (!command_run(app, buffer_text(&line), &error)) {
        fprintf(stderr, "open_file: %s: %s\n", buffer_text(&line), error.message);
        exit(EXIT_FAILURE);
    }
    while (tasks_deadline(app) == 0) {
        tasks_tick(app, monotonic_now());
    }
    buffer_free(&line);
    return cpu_milliseconds() - start;
}

static void measure_loading(App *app, const char *path)
{
    Error error;
    double start = cpu_milliseconds();
    if (!app_open(app, path, &error)) {
        fprintf(stderr, "open_file: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    report("first game", cpu_milliseconds() - start);

    Samples slices = {0};
    while (tasks_deadline(app) == 0) {
        double before = cpu_milliseconds();
        tasks_tick(app, monotonic_now());
        add_sample(&slices, cpu_milliseconds() - before);
    }
    report("whole load", cpu_milliseconds() - start);
    report_samples("a slice of it", &slices);
    printf("%-32s %9zu\n", "games", document_game_count(&app->file->document));
}

static double search_for_board(App *app)
{
    double time = run(app, "list --fen", fen_format(&app->file->document.position).text);
    app->shows_list = false;
    return time;
}

static double count_tree(App *app)
{
    double time = run(app, "tree", "");
    run(app, "tree", "");
    return time;
}

static void measure_positions(App *app, const char *job, double (*measure)(App *app))
{
    Document *document = &app->file->document;
    Samples samples = {0};
    Error error;
    for (size_t i = 0; i < SAMPLE_GAMES; i++) {
        /* The `i * i` keeps a file of ten copies from giving the same game each time. */
        size_t count = document_game_count(document);
        document_show_game(document, (GameId)((count * i / SAMPLE_GAMES + i * i) % count), &error);
        for (NodeId node = ROOT_NODE; node != NO_NODE; node = document_node(document)->child) {
            document_go_to(document, node);
            add_sample(&samples, measure(app));
        }
    }
    report_samples(job, &samples);
}

static void measure_list(App *app)
{
    static const char *const FILTERS[] = {"kar", "--elo 2600..", "--date 2000..", "\"\""};
    Samples filters = {0};
    for (size_t i = 0; i < COUNT_OF(FILTERS); i++) {
        add_sample(&filters, run(app, "list", FILTERS[i]));
    }
    report_samples("filter on tags", &filters);

    static const char *const PATTERNS[] = {"--pattern Nd5", "--pattern iqp", "--material KRP*vKRP*",
                                           "--played Bxh7+ Kxh7"};
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        report(PATTERNS[i], run(app, "list", PATTERNS[i]));
    }
    run(app, "list", "\"\"");

    Samples sorts = {0};
    for (size_t key = 0; key < SORT_KEY_COUNT; key++) {
        add_sample(&sorts, run(app, "sort", SORT_KEY_NAMES[key]));
    }
    report_samples("sort", &sorts);
}

static long peak_kilobytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss / 1024;
#else
    return usage.ru_maxrss;
#endif
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: open_file FILE\n", stderr);
        return EXIT_FAILURE;
    }
    App app;
    chess_init();
    features_start(&app);
    app_set_front_end(&app, FRONT_SCREEN);

    measure_loading(&app, argv[1]);
    measure_positions(&app, "opening tree", count_tree);
    run(&app, "start", "");
    run(&app, "new", "");
    report("opening tree, after an edit", count_tree(&app));
    run(&app, "undo", "");
    measure_positions(&app, "position search", search_for_board);
    measure_list(&app);
    printf("%-32s %9.0f MB\n", "peak memory", (double)peak_kilobytes() * 1024 / 1e6);
    features_stop(&app);
    return EXIT_SUCCESS;
}
