/* The files of the folder web/, which the build turns into strings. */
#ifndef TABIYA_PGN_WEB_H
#define TABIYA_PGN_WEB_H

extern const char WEB_HEAD_HTML[];
extern const char WEB_PAGE_CSS[];
extern const char WEB_PAGE_JS[];
extern const char WEB_SHAPES_SVG[];
extern const char WEB_VIEWER_HTML[];

#endif
