/* Finding out whether the terminal's background is light or dark. */
#ifndef TABIYA_TUI_BACKGROUND_COLOR_H
#define TABIYA_TUI_BACKGROUND_COLOR_H

#include "app/options.h"

#define BACKGROUND_QUESTION "\033]11;?\a"

/* From COLORFGBG; BACKGROUND_AUTO if that does not say. */
Background background_from_environment(void);

/* Reads an answer such as "11;rgb:ffff/ffff/dddd". Anything else leaves `*background` alone. */
void background_from_answer(Slice answer, Background *background);

#endif
