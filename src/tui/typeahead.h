/* Keys that are pressed while a long command runs. */
#ifndef TABIYA_TUI_TYPEAHEAD_H
#define TABIYA_TUI_TYPEAHEAD_H

#include "app/keymap.h"
#include "base/monotonic.h"

/* Reads all that has been typed, and says whether Escape or Ctrl-C was among it. That key and those
 * before it are dropped, as are clicks. The rest are kept for typeahead_read_key(): without its ':'
 * or '/', a line's letters would run as commands. */
bool typeahead_take_interrupt(void);

/* Waits that long at most for the answers that the terminal owes, and keeps any keys. */
void typeahead_await_answers(Milliseconds patience);

bool typeahead_has_keys(void);

/* The oldest key that was kept, or else terminal_read_key(). */
Key typeahead_read_key(void);

#endif
