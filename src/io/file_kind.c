/* Endings and signatures of files. */
#include "io/file_kind.h"

#include "base/path.h"

static const char CHESSBASE[] =
    "a ChessBase database: in ChessBase, select its games and choose Output, Textfile, PGN";
static const char SCID[] = "a Scid database: in Scid, choose Export All Filter Games, to PGN";

/* `endings` has spaces between them. */
static bool has_ending(const char *path, const char *endings)
{
    const char *dot = strrchr(path_base_name(path), '.');
    for (Slice rest = slice_of(endings); dot != NULL && rest.length > 0;) {
        if (slice_same_ignoring_case(slice_take_word(&rest), slice_of(dot + 1))) {
            return true;
        }
    }
    return false;
}

bool file_kind_is_named_as_games(const char *path)
{
    return has_ending(path, "pgn epd fen");
}

bool file_kind_starts_as_pgn(Slice head)
{
    slice_take_prefix(&head, "\uFEFF");
    return slice_starts_with(slice_trim(head), "[Event \"");
}

const char *file_kind_foreign_by_name(const char *path)
{
    if (has_ending(path, "cbh cbg cba cbp cbt cbv cbz cbf cbone 2cbh 2cbg 2cba 2cbv 2cbz")) {
        return CHESSBASE;
    }
    return has_ending(path, "si3 sg3 sn3 si4 sg4 sn4 si5 sg5 sn5") ? SCID : NULL;
}

const char *file_kind_foreign_by_contents(Slice head)
{
    return slice_starts_with(head, "Scid.si") || slice_starts_with(head, "Scid.sn") ? SCID : NULL;
}
