/* The files of the tables. `folders` is a list with colons between, as in UCI's SyzygyPath. */
#ifndef TABIYA_TABLEBASE_FOLDERS_H
#define TABIYA_TABLEBASE_FOLDERS_H

#include "base/buffer.h"
#include "base/error.h"
#include "chess/position.h"

enum { MOST_TABLE_MEN = 7 };

typedef enum { TABLE_WDL, TABLE_DISTANCES } TableKind;

typedef struct {
    char text[sizeof "KQRBvKQR.rtbw"];
} TableName;

/* Such as "KRvKP.rtbw", for a position of at most MOST_TABLE_MEN. */
TableName table_name(const Position *position, TableKind kind);

/* The list with "~/" expanded and every folder absolute. The caller frees it. */
char *folders_expand(const char *folders);

typedef struct {
    int most_men;
    Error cut_short; /* names a table that has an impossible size; or is empty */
} FolderSurvey;

/* Fails unless every folder can be read, and there is a table in one of them. */
bool folders_survey(const char *folders, FolderSurvey *survey, Error *error);

/* Sets `path` to the first file of that name. False if there is none. */
bool folders_find(const char *folders, const char *name, Buffer *path);

#endif
