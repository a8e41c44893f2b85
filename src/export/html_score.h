/* A game's moves, notes and variations on the web page. */
#ifndef TABIYA_EXPORT_HTML_SCORE_H
#define TABIYA_EXPORT_HTML_SCORE_H

#include "export/html_page.h"

void html_score_add_first_comment(Page *page);

/* An exercise's is folded away, with its first comment. */
void html_score_add(Page *page, const Scene *start);

#endif
