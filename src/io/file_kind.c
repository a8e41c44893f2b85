/* Endings and signatures of files. */
#include "io/file_kind.h"

#include "io/path.h"

static const char CHESSBASE[] =
    "a ChessBase database: in ChessBase, select its games and choose Output, Textfile, PGN";
static const char SCID[] = "a Scid database: in Scid, choose Export All Filter Games, to PGN";

static const char COMPRESSED_ENDINGS[] = "gz bz2 xz zst";

/* Removes "." and one of `endings`, which have spaces between them. */
static bool take_ending(Slice *name, const char *endings)
{
    for (Slice rest = slice_of(endings); rest.length > 0;) {
        Slice ending = slice_take_word(&rest);
        size_t stem = name->length - ending.length - 1;
        if (name->length > ending.length && name->data[stem] == '.' &&
            slice_same_ignoring_case(slice_drop(*name, stem + 1), ending)) {
            name->length = stem;
            return true;
        }
    }
    return false;
}

FileKind file_kind_by_name(const char *path)
{
    Slice name = slice_of(path_base_name(path));
    if (slice_starts_with(name, "._") || slice_ends_with(name, "~")) {
        return FILE_BY_PRODUCT;
    }
    bool is_compressed = take_ending(&name, COMPRESSED_ENDINGS);
    if (take_ending(&name, "pgn epd fen")) {
        return is_compressed ? FILE_OF_COMPRESSED_GAMES : FILE_OF_GAMES;
    }
    while (name.length > 0 && ascii_is_digit(slice_end(name)[-1])) {
        name.length--;
    }
    if (take_ending(&name, "bak new old orig")) {
        return FILE_BY_PRODUCT;
    }
    return file_kind_foreign_by_name(path) != NULL ? FILE_FOREIGN : FILE_UNKNOWN;
}

bool file_kind_is_csv(const char *path)
{
    Slice name = slice_of(path);
    take_ending(&name, COMPRESSED_ENDINGS);
    return take_ending(&name, "csv tsv");
}

bool file_kind_starts_as_pgn(Slice head)
{
    slice_take_prefix(&head, "\uFEFF");
    head = slice_trim(head);
    return slice_starts_with(slice_take_word(&head), "[") && slice_starts_with(head, "\"");
}

const char *file_kind_foreign_by_name(const char *path)
{
    Slice name = slice_of(path);
    if (take_ending(&name, "cbh cbg cba cbp cbt cbv cbz cbf cbone 2cbh 2cbg 2cba 2cbv 2cbz")) {
        return CHESSBASE;
    }
    return take_ending(&name, "si3 sg3 sn3 si4 sg4 sn4 si5 sg5 sn5") ? SCID : NULL;
}

const char *file_kind_foreign_by_contents(Slice head)
{
    return slice_starts_with(head, "Scid.si") || slice_starts_with(head, "Scid.sn") ? SCID : NULL;
}
