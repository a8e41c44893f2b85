/* Whether the terminal shows images, and how. It is asked, and its answers come in among the keys.
 */
#ifndef TABIYA_TUI_IMAGE_SUPPORT_H
#define TABIYA_TUI_IMAGE_SUPPORT_H

#include "app/options.h"
#include "base/monotonic.h"
#include "base/slice.h"

typedef struct {
    Pictures protocol; /* never PICTURES_AUTO */
    int cell_width;    /* in pixels */
    int cell_height;
    int colors;       /* in one sixel image */
    int largest_side; /* of one image */
    int most_images;  /* that the terminal remembers at once; 0 for no limit */
} ImageSupport;

/* Whether there is any use in asking, and it has not asked before. */
bool support_should_ask(const Options *options);
void support_ask(void);

/* By the answers so far. */
ImageSupport support_for(const Options *options);

/* Takes what follows the Escape of a sequence, and ignores one that is no answer. */
void support_take_answer(Slice answer);

/* Asks a terminal that is known to answer to say when it has read all that was sent. */
void support_ask_for_receipt(void);

/* When to stop waiting for the answers that are owed; NEVER if none is. */
Milliseconds support_deadline(void);

/* Whether one is owed by a terminal that is known to answer. */
bool support_is_answer_coming(void);

#endif
