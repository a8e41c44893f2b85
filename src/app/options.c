/* What the options and the new-game dialog share. */
#include "app/options.h"

const char *const LEVEL_NAMES[] = {"auto", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", NULL};

const char *options_name_or(const Options *options, const char *otherwise)
{
    return strcmp(options->name, UNKNOWN_USER) != 0 ? options->name : otherwise;
}
