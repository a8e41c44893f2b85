/* The terminal's side of copying and pasting: OSC 52, and bracketed paste. */
#ifndef TABIYA_TUI_CLIPBOARD_H
#define TABIYA_TUI_CLIPBOARD_H

#include "base/buffer.h"
#include "base/error.h"

/* Asks the terminal to put the text on the clipboard. It never says whether it did. */
void clipboard_copy(Slice text);

/* Asks the terminal to put brackets round whatever is pasted, or to stop. */
void clipboard_use_brackets(bool wanted);

/* Before a paste the terminal sends Escape, '[', this and '~'. */
#define PASTE_OPENING_CODE "200"

/* Call on that sequence. All input then belongs to the paste, until it is complete. */
void clipboard_begin_paste(void);
bool clipboard_is_pasting(void);

/* Reads as much as has come, without waiting, and says whether the paste is complete. */
bool clipboard_read_paste(void);

/* Hands the oldest complete paste over, with "\n" for its line ends. There must be one. The caller
 * frees it, even if this fails because it was too long or broke off. */
bool clipboard_take_paste(Buffer *text, Error *error);

/* Forgets the complete pastes. */
void clipboard_drop_pastes(void);

#endif
