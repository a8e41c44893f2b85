/* Sharing the cores and the memory among engines. */
#include "cli/subcommands/engine_count.h"

#include <limits.h>
#include <unistd.h>

#include "cli/batch/scan.h"
#include "pgn/limits.h"
#include "uci/settings.h"

static long memory_in_mebibytes(void)
{
#ifdef _SC_PHYS_PAGES
    long pages = sysconf(_SC_PHYS_PAGES);
    return pages > 0 ? (long)((long long)pages * sysconf(_SC_PAGESIZE) / MEBIBYTE) : 0;
#else
    return 0;
#endif
}

/* How many shares of `supply` there are, if each is as large as the option says. One that is not a
 * plain number, such as Lc0's Threads=0, may mean all of it. */
static long count_shares(const char *options, const char *name, long supply)
{
    Slice value;
    int share = 0;
    if (!settings_find_in_list(options, slice_of(name), &value)) {
        return MOST_THREADS;
    }
    return slice_to_int(value, 1, INT_MAX, &share) ? supply / share : 1;
}

static long least_of(long a, long b)
{
    return a < b ? a : b;
}

size_t engine_count_for(const char *options)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    long count = least_of(cores, count_shares(options, "Threads", cores));
    count = least_of(count, count_shares(options, "Hash", memory_in_mebibytes() / 2));
    return count > 1 ? (size_t)least_of(count, MOST_THREADS) : 1;
}
