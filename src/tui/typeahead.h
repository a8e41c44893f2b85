/* Keys that are pressed while a long command runs. */
#ifndef TABIYA_TUI_TYPEAHEAD_H
#define TABIYA_TUI_TYPEAHEAD_H

#include "app/keymap.h"

/* Reads all that has been typed, and says whether Escape or Ctrl-C was among it. A character with
 * Alt counts as Escape, since the two look alike. If so, all of it is dropped; if not, it is kept
 * for typeahead_read_key(). Clicks are always dropped. */
bool typeahead_take_interrupt(void);

/* The oldest key that was kept, or else terminal_read_key(). */
Key typeahead_read_key(void);

#endif
