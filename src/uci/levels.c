/* The levels' ratings. docs/performance.md has the matches that they come from. */
#include "uci/levels.h"

#include "base/clamp.h"

static const LevelInfo LEVELS[] = {
    {700, "beginner"},        {900, "novice"},       {1150, "casual player"},
    {1350, "regular player"}, {1550, "club player"}, {1800, "strong club player"},
    {2050, "expert"},         {2350, "master"},      {2600, "grandmaster"},
    {2900, "full strength"},
};

LevelInfo level_info(int level)
{
    int count = (int)(sizeof LEVELS / sizeof LEVELS[0]);
    return LEVELS[clamped(level, 1, count) - 1];
}
