/* Instructions that not every processor has. A hot function is written once and compiled twice,
 * the second time under WITH_BIT_INSTRUCTIONS, and its caller picks one at run time. */
#ifndef TABIYA_BASE_CPU_H
#define TABIYA_BASE_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define WITH_BIT_INSTRUCTIONS __attribute__((target("popcnt,bmi,bmi2"), flatten))
#define CPU_MAY_HAVE_WIDE_BLOCKS
#else
#define WITH_BIT_INSTRUCTIONS
#endif

/* False until cpu_init(), and if the environment sets TABIYA_PORTABLE. */
extern bool cpu_has_bit_instructions;
extern bool cpu_has_wide_blocks; /* see block.h */

void cpu_init(void);

#endif
