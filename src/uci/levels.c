/* The levels' ratings. docs/performance.md has the matches that they come from. */
#include "uci/levels.h"

#include "base/clamp.h"

static const LevelInfo LEVELS[] = {
    {800, "beginner"},
    {1000, "novice"},
    {1250, "casual player"},
    {1350, "regular player"},
    {1450, "club player"},
    {1700, "strong club player"},
    {1750, "tournament player"},
    {1900, "nearly an expert"},
    {2050, "expert"},
    {2200, "or more: full strength"}, /* it gains from more time */
};

LevelInfo level_info(int level)
{
    int count = (int)(sizeof LEVELS / sizeof LEVELS[0]);
    return LEVELS[clamped(level, 1, count) - 1];
}
