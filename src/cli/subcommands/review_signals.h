/* Puts off a signal that would end a review, so that the finished games can be kept. */
#ifndef TABIYA_CLI_SUBCOMMANDS_REVIEW_SIGNALS_H
#define TABIYA_CLI_SUBCOMMANDS_REVIEW_SIGNALS_H

#include <stdbool.h>

/* From now on the first such signal is only noted. A later one does what it would have done. */
void review_signals_defer(void);

bool review_signals_have_come(void);

/* Ends the process by the signal that was put off, if one was. */
void review_signals_obey(void);

#endif
