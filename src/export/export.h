/* The formats that games can be written in. */
#ifndef TABIYA_EXPORT_EXPORT_H
#define TABIYA_EXPORT_EXPORT_H

#include "base/file.h"
#include "chess/names.h"
#include "draw/svg.h"
#include "pgn/parser.h"
#include "pgn/writer.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

/* "a4" and "letter", and then NULL. */
extern const char *const PAPER_NAMES[];

typedef struct {
    Paper paper;
    const char *title; /* at the head of each page, or NULL */
} PageSetup;

typedef struct {
    Omissions omit;
    size_t line_width;  /* for PGN; 0 for the usual one */
    bool every_ply;     /* for positions: all of the main line's, not only its last */
    Language language;  /* for formats that are read by people; the others are always English */
    const Scene *scene; /* for a diagram; NULL for the end of the main line */
} ExportOptions;

typedef struct {
    const char *name;
    const char *purpose; /* a few words, for a menu */
    const char *ending;  /* of a file's name, if that is not `name` */
    bool needs_comments;
    bool is_bulky;  /* a game takes many times the bytes of its PGN */
    bool is_image;  /* and not text */
    bool is_book;   /* `write` gives BookEntry values, which db/book_builder.h makes a file of */
    bool has_pages; /* `write` gives elements, which export/pdf/typesetter.h makes a file of */
    /* `begin` and `end` wrap a whole output, and may be NULL. */
    void (*begin)(Buffer *out);
    void (*write)(const Game *game, const ExportOptions *options, Buffer *out);
    void (*end)(Buffer *out);
} ExportFormat;

/* PGN is the first. */
extern const ExportFormat EXPORT_FORMATS[];
extern const size_t EXPORT_FORMAT_COUNT;

static inline bool export_is_pgn(const ExportFormat *format)
{
    return format == &EXPORT_FORMATS[0];
}

static inline const char *export_ending(const ExportFormat *format)
{
    return format->ending != NULL ? format->ending : format->name;
}

/* Whether a file of that format has no room for a second game. */
bool export_holds_one_game(const ExportFormat *format);

/* The format of that name, or NULL and an error that lists them. */
const ExportFormat *export_format_named(Slice name, Error *error);

/* The format that a file's name suggests, or NULL. The build may lack its libraries. */
const ExportFormat *export_format_by_ending(Slice name);

/* The same, but NULL too if that ending suits `format`. */
const ExportFormat *export_other_format_by_ending(const ExportFormat *format, Slice name);

/* `is_whole` is false for a game that was read with errors. */
void export_game(const ExportFormat *format, const Game *game, bool is_whole,
                 const ExportOptions *options, Buffer *out);

/* Writes the game that the parser has read. One that it could not read is copied through in PGN;
 * otherwise it is left out, and the answer is false. */
bool export_parsed(const ExportFormat *format, const Parser *parser, const ExportOptions *options,
                   Buffer *out);

void export_begin(const ExportFormat *format, Buffer *out);
void export_end(const ExportFormat *format, Buffer *out);

#endif
