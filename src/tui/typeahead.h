/* Keys that are pressed while a long command runs. */
#ifndef TABIYA_TUI_TYPEAHEAD_H
#define TABIYA_TUI_TYPEAHEAD_H

#include "app/keymap.h"

/* Reads all that has been typed, and says whether Escape or Ctrl-C was among it. That key and those
 * before it are dropped, as are clicks. The rest are kept for typeahead_read_key(): without its ':'
 * or '/', a line's letters would run as commands. */
bool typeahead_take_interrupt(void);

/* The oldest key that was kept, or else terminal_read_key(). */
Key typeahead_read_key(void);

#endif
