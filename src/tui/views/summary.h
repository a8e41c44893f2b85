/* The summary of a review, over the moves. It is in nobody's way: any key puts it away, and then
 * does what it always does. */
#ifndef TABIYA_TUI_VIEWS_SUMMARY_H
#define TABIYA_TUI_VIEWS_SUMMARY_H

#include "tui/view.h"

extern const View SUMMARY_VIEW;

#endif
