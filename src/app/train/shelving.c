/* Adding and removing repertoires. */
#include "app/train/shelving.h"

#include <stdlib.h>

#include "app/arguments.h"
#include "app/repertoire/shown.h"
#include "base/plural.h"
#include "io/path.h"

static bool count_questions(App *app, RepertoireSide side, size_t *count, Error *error)
{
    Repertoire repertoire = {0};
    bool is_read = repertoire_add_file(&repertoire, app->file->document.database, side, error);
    for (PlaceId id = 0; id < repertoire.place_count; id++) {
        *count += place_is_question(&repertoire.places[id]);
    }
    repertoire_free(&repertoire);
    return is_read;
}

bool shelving_add(App *app, Slice arguments, Error *error)
{
    static const char *const WHOSE[] = {[SIDE_WHITE] = "for White",
                                        [SIDE_BLACK] = "for Black",
                                        [SIDE_BY_TAGS] = "for the side that its tags name"};
    const char *path = database_location(app->file->document.database);
    Color named = WHITE;
    if (arguments.length > 0 && !color_from_name(arguments, &named)) {
        return FAIL(error, "`train add` takes white or black, and adds the open file");
    }
    if (path == NULL || !file_stamp(path).exists) {
        return FAIL(error, "a repertoire is a file; `save` this one first");
    }
    if (app->file->document.database->puzzles != NULL) {
        return FAIL(error,
                    "puzzles are no repertoire; those that you miss come back by themselves");
    }
    RepertoireSide side =
        arguments.length > 0 ? (RepertoireSide)named : repertoire_side_of_file(app);
    size_t count = 0;
    if (!count_questions(app, side, &count, error) || !shelf_add(path, side, error)) {
        return false;
    }
    app_say(app, MESSAGE_NEWS,
            "%s is your repertoire %s, with %zu position%s. `train due` asks them.",
            path_base_name(path), WHOSE[side], count, plural(count));
    if (arguments.length == 0 && side == SIDE_WHITE) {
        buffer_add(&app->message, " If it is for Black: `train add black`.");
    }
    return true;
}

/* A file that is gone can be named without its folder. */
static const ShelvedFile *find_named(const Shelf *shelf, const char *name)
{
    const ShelvedFile *found = shelf_find(shelf, name);
    for (size_t i = 0; i < shelf->count && found == NULL; i++) {
        if (strcmp(path_base_name(shelf->files[i].path), name) == 0) {
            found = &shelf->files[i];
        }
    }
    return found;
}

static bool remove_entry(App *app, const ShelvedFile *entry, const char *name, Error *error)
{
    if (entry == NULL) {
        return FAIL(error, "%s is not one of your repertoires", name);
    }
    if (!shelf_remove(entry->path, error)) {
        return false;
    }
    app_say(app, MESSAGE_NEWS, "%s is no longer a repertoire. What you have learnt of it is kept.",
            path_base_name(entry->path));
    return true;
}

bool shelving_remove(App *app, Slice arguments, Error *error)
{
    const char *shown = database_location(app->file->document.database);
    if (arguments.length == 0 && shown == NULL) {
        return FAIL(error, "`train remove` takes a file's name, or removes the open file");
    }
    char *named = argument_path(arguments);
    Shelf shelf = {0};
    bool is_removed =
        shelf_read(&shelf, error) &&
        (arguments.length > 0
             ? remove_entry(app, find_named(&shelf, named), named, error)
             : remove_entry(app, shelf_find(&shelf, shown), path_base_name(shown), error));
    shelf_free(&shelf);
    free(named);
    return is_removed;
}
