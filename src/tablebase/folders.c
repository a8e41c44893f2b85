/* Naming, listing and finding the files. */
#include "tablebase/folders.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clamp.h"
#include "base/file.h"
#include "chess/names.h"
#include "io/path.h"

/* A file is whole blocks, and then a checksum. */
enum { BLOCK_BYTES = 64, CHECKSUM_BYTES = 16 };

static const char *const ENDINGS[] = {[TABLE_WDL] = ".rtbw", [TABLE_DISTANCES] = ".rtbz"};

/* A name starts with the side that has more men, or else the best piece that the other lacks. */
static Color side_named_first(const Position *position)
{
    int lead =
        bitboard_count(position->by_color[WHITE]) - bitboard_count(position->by_color[BLACK]);
    for (int type = QUEEN; type >= PAWN && lead == 0; type--) {
        lead = bitboard_count(position_pieces(position, WHITE, (PieceType)type)) -
               bitboard_count(position_pieces(position, BLACK, (PieceType)type));
    }
    return lead >= 0 ? WHITE : BLACK;
}

static void add_men(const Position *position, Color color, Buffer *out)
{
    for (int type = KING; type >= PAWN; type--) {
        int count = bitboard_count(position_pieces(position, color, (PieceType)type));
        buffer_add_repeated(out, piece_fen_letter((Piece){(PieceType)type, WHITE}), (size_t)count);
    }
}

TableName table_name(const Position *position, TableKind kind)
{
    Color first = side_named_first(position);
    Buffer men = {0};
    add_men(position, first, &men);
    buffer_add_char(&men, 'v');
    add_men(position, opponent_of(first), &men);

    TableName name;
    snprintf(name.text, sizeof name.text, "%s%s", buffer_text(&men), ENDINGS[kind]);
    buffer_free(&men);
    return name;
}

/* False at the end of the list. */
static bool take_folder(Slice *rest, Slice *folder)
{
    do {
        *folder = slice_take_until(rest, ':');
    } while (folder->length == 0 && rest->length > 0);
    return folder->length > 0;
}

char *folders_expand(const char *folders)
{
    Buffer list = {0};
    Slice folder;
    buffer_add(&list, "");
    for (Slice rest = slice_of(folders); take_folder(&rest, &folder);) {
        char *expanded = path_expand_home(slice_is(folder, "~") ? slice_of("~/") : folder);
        char *absolute = path_absolute(expanded);
        buffer_printf(&list, "%s%s", list.length > 0 ? ":" : "", absolute);
        free(absolute);
        free(expanded);
    }
    return buffer_release(&list);
}

static void set_path(Buffer *path, Slice folder, const char *name)
{
    buffer_clear(path);
    buffer_printf(path, "%.*s%s%s", SLICE_ARGS(folder), slice_ends_with(folder, "/") ? "" : "/",
                  name);
}

static void survey_file(Slice folder, const char *name, FolderSurvey *survey)
{
    size_t length = strspn(name, "KQRBNPv");
    bool is_wdl = strcmp(name + length, ENDINGS[TABLE_WDL]) == 0;
    if (name[0] != 'K' || (!is_wdl && strcmp(name + length, ENDINGS[TABLE_DISTANCES]) != 0)) {
        return;
    }
    if (is_wdl) {
        survey->most_men = larger(survey->most_men, smaller((int)length - 1, MOST_TABLE_MEN));
    }
    Buffer path = {0};
    set_path(&path, folder, name);
    if (file_stamp(buffer_text(&path)).size % BLOCK_BYTES != CHECKSUM_BYTES) {
        error_set(&survey->cut_short, "the tablebase %s is damaged", buffer_text(&path));
    }
    buffer_free(&path);
}

static bool survey_folder(Slice folder, FolderSurvey *survey, Error *error)
{
    char *path = slice_clone(folder);
    DIR *listing = opendir(path);
    int cause = errno;
    free(path);
    if (listing == NULL) {
        return FAIL(error, "cannot read the folder %.*s: %s", SLICE_ARGS(folder), strerror(cause));
    }
    for (struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        survey_file(folder, entry->d_name, survey);
    }
    closedir(listing);
    return true;
}

bool folders_survey(const char *folders, FolderSurvey *survey, Error *error)
{
    *survey = (FolderSurvey){0};
    Slice folder;
    for (Slice rest = slice_of(folders); take_folder(&rest, &folder);) {
        if (!survey_folder(folder, survey, error)) {
            return false;
        }
    }
    return survey->most_men > 0 ||
           FAIL(error, "there is no Syzygy table, such as KQvK.rtbw, in %s", folders);
}

bool folders_find(const char *folders, const char *name, Buffer *path)
{
    Slice folder;
    for (Slice rest = slice_of(folders); take_folder(&rest, &folder);) {
        set_path(path, folder, name);
        if (file_stamp(buffer_text(path)).exists) {
            return true;
        }
    }
    return false;
}
