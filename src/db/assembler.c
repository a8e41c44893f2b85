/* The step between a format's writer and its file. */
#include "db/assembler.h"

Assembler assembler_new(const ExportFormat *format, PageSetup setup, BlockWriter write,
                        void *context)
{
    Assembler assembler = {.write = write, .context = context};
    if (format != NULL && format->is_book) {
        assembler.book = book_builder_new(BOOK_RUN_ENTRIES);
    } else if (format != NULL && format->has_pages) {
        assembler.typesetter = typesetter_new(setup);
    }
    return assembler;
}

void assembler_free(Assembler *assembler)
{
    book_builder_free(assembler->book);
    typesetter_free(assembler->typesetter);
    assembler->book = NULL;
    assembler->typesetter = NULL;
}

bool assembler_add(Assembler *assembler, Slice games, Error *error)
{
    if (assembler->book != NULL) {
        return book_builder_add(assembler->book, games, error);
    }
    if (assembler->typesetter != NULL) {
        return typesetter_add(assembler->typesetter, games, assembler->write, assembler->context,
                              error);
    }
    return assembler->write(assembler->context, games, error);
}

bool assembler_finish(Assembler *assembler, Error *warning, Error *error)
{
    if (assembler->book != NULL) {
        return book_builder_finish(assembler->book, assembler->write, assembler->context, error);
    }
    return assembler->typesetter == NULL ||
           typesetter_finish(assembler->typesetter, assembler->write, assembler->context, warning,
                             error);
}
