/* The progress line. */
#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/file.h"

enum { FIRST_DELAY = 300, INTERVAL = 100, LINE_COLUMNS = 32 };

Progress progress_start(void)
{
    return (Progress){isatty(STDERR_FILENO) ? monotonic_now() + FIRST_DELAY : NEVER, false};
}

bool progress_is_due(const Progress *progress)
{
    return progress->next_update != NEVER && monotonic_now() >= progress->next_update;
}

/* Whether it is time to write the line again, which the caller then does. */
static bool begin_update(Progress *progress)
{
    if (!progress_is_due(progress)) {
        return false;
    }
    progress->next_update = monotonic_now() + INTERVAL;
    progress->is_shown = true;
    return true;
}

void progress_update_game(Progress *progress, size_t number, int percent)
{
    if (begin_update(progress)) {
        fprintf(stderr, "\rGame %zu: %3d%%", number, percent);
    }
}

void progress_update_text(Progress *progress, const char *text)
{
    if (begin_update(progress)) {
        fprintf(stderr, "\r%-*s", LINE_COLUMNS, text);
    }
}

void progress_update(Progress *progress, int descriptor, size_t games)
{
    if (!begin_update(progress)) {
        return;
    }
    off_t size = file_stamp_of_descriptor(descriptor).size;
    off_t done = lseek(descriptor, 0, SEEK_CUR);
    if (size > 0 && done >= 0) {
        fprintf(stderr, "\r%3d%%  %zu games", (int)(done * 100 / size), games);
    } else {
        fprintf(stderr, "\r%zu games", games);
    }
}

void progress_tell_of_loading(void)
{
    if (isatty(STDERR_FILENO)) {
        fputs("The engine is loading; Ctrl-C gives up.\n", stderr);
    }
}

void progress_hide(Progress *progress)
{
    if (progress->is_shown) {
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
        progress->is_shown = false;
    }
}
