/* A small seeded generator. */
#include "base/random.h"

#include <time.h>
#include <unistd.h>

Random random_from_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (Random){(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 44};
}

uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

size_t random_below(Random *random, size_t bound)
{
    return (size_t)(random_next(random) % bound);
}
