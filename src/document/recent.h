/* The files that were last on the screen, and the place in each. They are kept in the state
 * folder, in a format that the manual gives under FILES. */
#ifndef TABIYA_DOCUMENT_RECENT_H
#define TABIYA_DOCUMENT_RECENT_H

#include "document/document.h"

enum { MOST_RECENT_FILES = 20 };

typedef struct {
    char *path; /* absolute */
    int game;   /* from 1 */
    bool flipped;
    char *moves; /* from the game's start, as in UCI */
} RecentFile;

/* Newest first. */
typedef struct {
    RecentFile items[MOST_RECENT_FILES];
    size_t count;
} RecentFiles;

/* Leaves out the files that are not there now. */
RecentFiles recent_files_read(void);
void recent_files_free(RecentFiles *files);

/* Puts the document's file first, if it has one. A failure costs only the note, and is not told. */
void recent_files_note(const Document *document, bool flipped);

/* Goes as near to the place as the file now allows. */
void recent_file_go_to_place(const RecentFile *file, Document *document);

#endif
