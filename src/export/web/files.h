/* The files of the folder web/, which the build turns into strings. */
#ifndef TABIYA_EXPORT_WEB_FILES_H
#define TABIYA_EXPORT_WEB_FILES_H

extern const char WEB_BOARD_JS[];
extern const char WEB_EXERCISE_JS[];
extern const char WEB_HEAD_HTML[];
extern const char WEB_PAGE_CSS[];
extern const char WEB_PAGE_JS[];
extern const char WEB_SCORE_JS[];
extern const char WEB_VIEWER_HTML[];

#endif
