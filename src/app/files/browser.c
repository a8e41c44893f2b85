/* A folder as a menu. */
#include "app/files/browser.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/arguments.h"
#include "base/fold.h"
#include "base/words.h"
#include "io/file_kind.h"
#include "io/path.h"
#include "pgn/reader.h"

static bool may_hold_games(const char *name)
{
    FileKind kind = file_kind_by_name(name);
    Slice text = slice_of(name);
    return kind == FILE_OF_GAMES || kind == FILE_OF_COMPRESSED_GAMES ||
           slice_ends_with(text, ".zip") || slice_ends_with(text, ".7z") ||
           slice_ends_with(text, ".tar") || slice_ends_with(text, ".tar.gz");
}

/* For a game that was saved under a bare name. */
static bool starts_as_pgn(const char *path)
{
    enum { HEAD_BYTES = 64 };
    char head[HEAD_BYTES];
    FILE *file = file_stamp(path).size > 0 ? fopen(path, "r") : NULL; /* a pipe has no size */
    if (file == NULL) {
        return false;
    }
    size_t length = fread(head, 1, sizeof head, file);
    fclose(file);
    return file_kind_starts_as_pgn((Slice){head, length});
}

/* Most CSV files have nothing to do with chess. */
static bool holds_puzzles(const char *path)
{
    Error ignored;
    int descriptor = file_stamp(path).size > 0 ? stream_open_descriptor(path, &ignored) : -1;
    if (descriptor < 0) {
        return false;
    }
    Reader *reader = reader_open(stream_from_descriptor(descriptor), NULL, &ignored);
    bool is_puzzles = reader != NULL && reader_puzzle_layout(reader) != NULL;
    reader_close(reader);
    return is_puzzles;
}

static void add_entry(Menu *menu, const char *name)
{
    const char *folder = buffer_text(&menu->typed);
    bool needs_folder = folder[0] == '\0' && strchr("~'\" ", name[0]) != NULL;
    Buffer path = {0};
    buffer_printf(&path, "%s%s", needs_folder ? "./" : folder, name);
    char *expanded = path_expand_home(buffer_slice(&path));
    bool is_folder = file_stamp(expanded).is_folder;
    if (is_folder || may_hold_games(name) || (file_kind_is_csv(name) && holds_puzzles(expanded)) ||
        (strchr(name, '.') == NULL && starts_as_pgn(expanded))) {
        buffer_add(&path, is_folder ? "/" : "");
        menu_add(menu, NO_KEY, buffer_text(&path) + path.length - strlen(name) - is_folder, "%s %s",
                 menu->path_command, buffer_text(&path));
    }
    free(expanded);
    buffer_free(&path);
}

/* Files come before folders. */
static int compare_items(const void *a, const void *b)
{
    const char *first = ((const MenuItem *)a)->label;
    const char *second = ((const MenuItem *)b)->label;
    int order = slice_ends_with(slice_of(first), "/") - slice_ends_with(slice_of(second), "/");
    return order != 0 ? order : fold_compare(first, second);
}

static void add_entries(Menu *menu, const char *folder)
{
    DIR *listing = opendir(folder[0] != '\0' ? folder : ".");
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (entry->d_name[0] != '.' || strcmp(entry->d_name, "..") == 0) {
            add_entry(menu, entry->d_name);
        }
    }
    closedir(listing);
    if (menu->count > 0) {
        qsort(menu->items, menu->count, sizeof(MenuItem), compare_items);
    }
}

bool browser_open(App *app, const char *command, Slice path)
{
    char *folder = argument_path(path);
    bool has_slash = path.length == 0 || slice_ends_with(path, "/");
    bool is_wanted = app->front_end == FRONT_SCREEN && (has_slash || file_stamp(folder).is_folder);
    if (is_wanted) {
        menu_open(&app->menu, strcmp(command, "open") == 0 ? "Open" : "Open also");
        app->menu.kind = MENU_SEARCH;
        app->menu.path_command = command;
        buffer_printf(&app->menu.typed, "%.*s%s", SLICE_ARGS(word_unquoted(path, QUOTING_WHOLE)),
                      has_slash ? "" : "/");
        add_entries(&app->menu, folder);
    }
    free(folder);
    return is_wanted;
}
