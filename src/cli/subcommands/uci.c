/* tabiya uci: the built-in engine, for this or any other chess program. */
#include "cli/cli.h"
#include "engine/level.h"
#include "engine/server.h"

static const Flag FLAGS[] = {{"level", '\0', "N", "Start at level N, from 1 to 10 (the default)"},
                             {0}};

static bool handle_flag(void *level, size_t index UNUSED, const char *argument, Error *error)
{
    return slice_to_int(slice_of(argument), WEAKEST_LEVEL, STRONGEST_LEVEL, level) ||
           FAIL(error, "the levels run from %d to %d", WEAKEST_LEVEL, STRONGEST_LEVEL);
}

Status uci_main(char **argv)
{
    int level = STRONGEST_LEVEL;
    const FlagGroup group = {"Options", FLAGS, handle_flag, &level};
    const Syntax syntax = {"uci",
                           "Usage: tabiya uci [OPTION...]\nRun the built-in engine, which speaks "
                           "UCI on standard input and output.\n",
                           &group, 1};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    if (operands.count > 0) {
        return cli_bad_usage(&syntax, "uci takes no file");
    }
    server_run(level);
    return STATUS_DONE;
}
