/* From flags to edits. */
#include "cli/subcommands/edit_flags.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "io/text_file.h"
#include "tidy/spellings_csv.h"

typedef enum {
    FLAG_SET_TAG,
    FLAG_DROP_TAG,
    FLAG_SEVEN_TAGS,
    FLAG_NAMES,
    FLAG_FIX_RESULTS,
    FLAG_ADD_ECO,
    FLAG_OPENINGS,
    FLAG_ADD_PLY_COUNT,
    FLAG_ADD_FEN,
    FLAG_MARK,
    FLAG_MAX_PLIES,
    FLAG_SPLIT_VARIATIONS,
} EditFlag;

static const Flag FLAGS[] = {
    [FLAG_SET_TAG] = {"set-tag", '\0', "NAME=VALUE", "Give every game that tag"},
    [FLAG_DROP_TAG] = {"drop-tag", '\0', "NAME", "Leave out that tag"},
    [FLAG_SEVEN_TAGS] = {"seven-tags", '\0', NULL, "Keep only the seven standard tags"},
    [FLAG_NAMES] = {"names", '\0', "FILE", "Correct names, from a CSV of wrong and right ones"},
    [FLAG_FIX_RESULTS] = {"fix-results", '\0', NULL, "Make the result agree with the board"},
    [FLAG_ADD_ECO] = {"add-eco", '\0', NULL, "Set the ECO and Opening tags"},
    [FLAG_OPENINGS] = {"openings", '\0', "FILE", "Do so from a table in Lichess's TSV format"},
    [FLAG_ADD_PLY_COUNT] = {"add-ply-count", '\0', NULL, "Set the PlyCount tag"},
    [FLAG_ADD_FEN] = {"add-fen", '\0', NULL, "Give the last position in a comment"},
    [FLAG_MARK] = {"mark", '\0', "TEXT", "Add a comment where the moves match the filter"},
    [FLAG_MAX_PLIES] = {"max-plies", '\0', "N", "Cut every line after N plies"},
    [FLAG_SPLIT_VARIATIONS] = {"split-variations", '\0', NULL, "Make a game of each variation"},
    {0},
};

static bool set_most_plies(Edits *edits, const char *argument, Error *error)
{
    int plies = 0;
    if (!slice_to_int(slice_of(argument), 0, INT_MAX, &plies)) {
        return FAIL(error, "'%s' is not a number of plies", argument);
    }
    edits->cuts = true;
    edits->most_plies = (size_t)plies;
    return true;
}

static bool add_name_file(EditFlags *flags, const char *path)
{
    flags->name_files =
        (const char **)memory_grow((void *)flags->name_files, &flags->name_file_capacity,
                                   flags->name_file_count + 1, sizeof path);
    flags->name_files[flags->name_file_count++] = path;
    return true;
}

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    EditFlags *flags = context;
    Edits *edits = &flags->edits;
    flags->is_used = true;
    switch ((EditFlag)index) {
    case FLAG_SET_TAG:
        return edits_set_tag(edits, slice_of(argument), error);
    case FLAG_DROP_TAG:
        return edits_drop_tag(edits, slice_of(argument), error);
    case FLAG_NAMES:
        return add_name_file(flags, argument);
    case FLAG_MAX_PLIES:
        return set_most_plies(edits, argument, error);
    case FLAG_OPENINGS:
        openings_free(edits->openings);
        edits->openings = openings_load(argument, error);
        return edits->openings != NULL;
    case FLAG_ADD_ECO:
        edits->openings = edits->openings != NULL ? edits->openings : openings_builtin();
        break;
    case FLAG_MARK:
        flags->mark = argument;
        break;
    case FLAG_SEVEN_TAGS:
        edits->keeps_only_roster = true;
        break;
    case FLAG_FIX_RESULTS:
        edits->fixes_results = true;
        break;
    case FLAG_ADD_PLY_COUNT:
        edits->adds_ply_count = true;
        break;
    case FLAG_ADD_FEN:
        edits->fen_comments = FEN_AFTER_LAST_MOVE;
        break;
    case FLAG_SPLIT_VARIATIONS:
        flags->splits_variations = true;
        break;
    }
    return true;
}

FlagGroup edit_flags(EditFlags *flags)
{
    return (FlagGroup){"Editing", FLAGS, handle_flag, flags};
}

bool edit_flags_read_names(EditFlags *flags, const char *encoding, Error *error)
{
    bool is_read = true;
    for (size_t i = 0; i < flags->name_file_count && is_read; i++) {
        const char *path = flags->name_files[i];
        TextFile file;
        is_read =
            text_file_read(&file, path, encoding, error) &&
            spellings_read_csv(&flags->edits.spellings, buffer_slice(&file.text), path, error);
        if (is_read && file.guessed_encoding != NULL) {
            cli_complain("warning: %s is not UTF-8, and is read as %s; --encoding names another",
                         path, file.guessed_encoding);
        }
        buffer_free(&file.text);
    }
    return is_read;
}

void edit_flags_free(EditFlags *flags)
{
    edits_free(&flags->edits);
    free((void *)flags->name_files);
}
