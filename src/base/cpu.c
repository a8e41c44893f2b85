/* Asking the processor what it can do. */
#include "base/cpu.h"

#include <stdlib.h>

bool cpu_has_bit_instructions;
bool cpu_has_wide_blocks;

void cpu_init(void)
{
#if defined(__x86_64__) && defined(__GNUC__)
    cpu_has_bit_instructions = getenv("TABIYA_PORTABLE") == NULL &&
                               __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
                               __builtin_cpu_supports("bmi2");
    cpu_has_wide_blocks = cpu_has_bit_instructions && __builtin_cpu_supports("avx2");
#endif
}
