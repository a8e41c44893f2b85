/* Makes one file of what a format writes for each game. Most formats pass straight through, but a
 * book is summed, and a PDF is set in pages. */
#ifndef TABIYA_DB_ASSEMBLER_H
#define TABIYA_DB_ASSEMBLER_H

#include "db/book_builder.h"
#include "export/pdf/typesetter.h"

/* A zeroed Assembler needs no freeing. */
typedef struct {
    BlockWriter write;
    void *context;
    BookBuilder *book;
    Typesetter *typesetter;
} Assembler;

/* `format` may be NULL, for text that is passed on as it is. */
Assembler assembler_new(const ExportFormat *format, PageSetup setup, BlockWriter write,
                        void *context);
void assembler_free(Assembler *assembler);

/* `games` is what the format wrote for some whole games. */
bool assembler_add(Assembler *assembler, Slice games, Error *error);

/* Sets `*warning` if the file lacks something, and otherwise leaves it alone. */
bool assembler_finish(Assembler *assembler, Error *warning, Error *error);

#endif
