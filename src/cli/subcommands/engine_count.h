/* How many copies of an engine this machine can run side by side. */
#ifndef TABIYA_CLI_SUBCOMMANDS_ENGINE_COUNT_H
#define TABIYA_CLI_SUBCOMMANDS_ENGINE_COUNT_H

#include <stddef.h>

/* One for each core, or fewer if the engine's `options` give it Threads or a large Hash. */
size_t engine_count_for(const char *options);

#endif
