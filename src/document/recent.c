/* A line for each file: game, side, moves and path, with tabs between them. */
#include "document/recent.h"

#include <limits.h>
#include <stdlib.h>

#include "chess/san.h"
#include "game/replay.h"
#include "io/path.h"
#include "io/safe_file.h"

#define FILE_NAME "recent"
#define FIRST_LINE "tabiya-recent 1\n"

/* False if there is a list that this version cannot read, and so must not replace. */
static bool read_lines(const char *path, Buffer *text, Slice *lines)
{
    Error ignored;
    bool is_read =
        path != NULL && (!file_stamp(path).exists || file_read_all(path, text, &ignored));
    *lines = buffer_slice(text);
    return is_read && (lines->length == 0 || slice_take_prefix(lines, FIRST_LINE));
}

static Slice path_in_line(Slice line)
{
    for (int field = 0; field < 3; field++) {
        slice_take_until(&line, '\t');
    }
    return line;
}

static void add_file(RecentFiles *files, Slice line)
{
    RecentFile file = {.path = slice_clone(path_in_line(line))};
    if (!slice_to_int(slice_take_until(&line, '\t'), 1, INT_MAX, &file.game) ||
        !file_stamp(file.path).exists) {
        free(file.path);
        return;
    }
    file.flipped = slice_is(slice_take_until(&line, '\t'), "black");
    file.moves = slice_clone(slice_take_until(&line, '\t'));
    files->items[files->count++] = file;
}

RecentFiles recent_files_read(void)
{
    RecentFiles files = {0};
    char *path = path_in_state(FILE_NAME);
    Buffer text = {0};
    Slice lines;
    bool is_known = read_lines(path, &text, &lines);
    while (is_known && lines.length > 0 && files.count < MOST_RECENT_FILES) {
        add_file(&files, slice_take_until(&lines, '\n'));
    }
    buffer_free(&text);
    free(path);
    return files;
}

void recent_files_free(RecentFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].path);
        free(files->items[i].moves);
    }
    files->count = 0;
}

static void add_line(const Document *document, bool flipped, const char *path, Buffer *out)
{
    buffer_printf(out, "%zu\t%s\t", document_game_number(document), flipped ? "black" : "white");
    Replay replay = replay_to(&document->game, document->node);
    for (; replay_next_move(&replay) != NO_MOVE; replay_step(&replay)) {
        buffer_printf(out, "%s%s", replay.node != ROOT_NODE ? " " : "",
                      uci_format(replay_next_move(&replay), replay.position.chess960).text);
    }
    replay_free(&replay);
    buffer_printf(out, "\t%s\n", path);
}

static void write_list(const char *list_path, Slice old_lines, const char *path, Buffer *text)
{
    Error ignored;
    for (size_t count = 1; old_lines.length > 0 && count < MOST_RECENT_FILES;) {
        Slice line = slice_take_until(&old_lines, '\n');
        if (!slice_is(path_in_line(line), path)) {
            buffer_printf(text, "%.*s\n", SLICE_ARGS(line));
            count++;
        }
    }
    path_create_folders(list_path);
    safe_file_replace(list_path, buffer_slice(text), ACCESS_OWNER_ONLY, &ignored);
}

void recent_files_note(const Document *document, bool flipped)
{
    const char *given = document->database->path;
    char *path = given != NULL ? realpath(given, NULL) : NULL;
    char *list_path = path_in_state(FILE_NAME);
    Buffer old = {0};
    Buffer text = {0};
    Slice lines;
    if (path != NULL && strchr(path, '\n') == NULL && read_lines(list_path, &old, &lines)) {
        buffer_add(&text, FIRST_LINE);
        add_line(document, flipped, path, &text);
        write_list(list_path, lines, path, &text);
    }
    buffer_free(&text);
    buffer_free(&old);
    free(list_path);
    free(path);
}

void recent_file_go_to_place(const RecentFile *file, Document *document)
{
    Error ignored;
    if (!document_has_game(document, (size_t)file->game) ||
        !document_show_game(document, database_id_at(document->database, (size_t)file->game - 1),
                            &ignored)) {
        return;
    }
    document_go_to(document, ROOT_NODE);
    Move move = NO_MOVE;
    for (Slice moves = slice_of(file->moves);
         uci_parse(&document->position, slice_take_word(&moves), &move);) {
        NodeId next = game_find_move(&document->game, document->node, move);
        if (next == NO_NODE) {
            return;
        }
        document_go_to(document, next);
    }
}
