/* Completion. A command's arguments are completed from the way that its row spells them. */
#include "app/complete.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "app/command.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "chess/movegen.h"
#include "export/export.h"
#include "game/tags.h"
#include "io/path.h"

typedef struct {
    const App *app;
    Slice typed;
    Completions found;
} Completer;

static void add(Completer *completer, Slice word)
{
    Completions *found = &completer->found;
    found->words = memory_grow(found->words, &found->capacity, found->count + 1, sizeof(char *));
    found->words[found->count++] = slice_clone(word);
}

/* Small letters match capitals too, so that "nf" finds Nf3. */
static void offer(Completer *completer, const char *word)
{
    Slice typed = completer->typed;
    for (size_t i = 0; i < typed.length; i++) {
        if (word[i] != typed.data[i] && ascii_to_lower(word[i]) != typed.data[i]) {
            return;
        }
    }
    add(completer, slice_of(word));
}

static void offer_commands(Completer *completer)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (completer->app->front_end == FRONT_SCREEN || (COMMANDS[i].flags & SCREEN_ONLY) == 0) {
            offer(completer, COMMANDS[i].name);
        }
    }
}

static void offer_moves(Completer *completer)
{
    const Position *position = &completer->app->document.position;
    MoveList list;
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        offer(completer, san_format(position, list.moves[i], app_language(completer->app)).text);
    }
}

static void offer_options(Completer *completer)
{
    Buffer word = {0};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        buffer_clear(&word);
        buffer_printf(&word, "%s=", option->name);
        if (!slice_starts_with(completer->typed, buffer_text(&word))) {
            offer(completer, buffer_text(&word));
            continue;
        }
        for (size_t choice = 0; option->kind == OPTION_CHOICE && option->choices[choice] != NULL;
             choice++) {
            buffer_clear(&word);
            buffer_printf(&word, "%s=%s", option->name, option->choices[choice]);
            offer(completer, buffer_text(&word));
        }
    }
    buffer_free(&word);
}

static void offer_tags(Completer *completer)
{
    const Game *game = &completer->app->document.game;
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        offer(completer, ROSTER[i].name);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!tag_is_in_roster(game_tag_name(game, i))) {
            offer(completer, game_tag_name(game, i).data);
        }
    }
}

static void offer_entries(Completer *completer, DIR *listing, const char *typed)
{
    const char *start = path_base_name(typed);
    Buffer word = {0};
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        const char *name = entry->d_name;
        bool is_hidden = name[0] == '.' && start[0] != '.';
        if (is_hidden || !slice_starts_with(slice_of(name), start)) {
            continue;
        }

        struct stat status;
        bool is_folder = fstatat(dirfd(listing), name, &status, 0) == 0 && S_ISDIR(status.st_mode);
        buffer_clear(&word);
        buffer_printf(&word, "%.*s%s%s", SLICE_ARGS(path_folder(typed)), name,
                      is_folder ? "/" : "");
        add(completer, buffer_slice(&word));
    }
    buffer_free(&word);
}

static void offer_filters(Completer *completer)
{
    Buffer word = {0};
    for (size_t i = 0; i < FILTER_KIND_COUNT; i++) {
        buffer_clear(&word);
        buffer_printf(&word, "--%s", FILTER_INFO[i].name);
        offer(completer, buffer_text(&word));
    }
    buffer_free(&word);
}

static void offer_files(Completer *completer)
{
    char *typed = slice_clone(completer->typed);
    char *folder = path_expand_home(path_folder(typed));
    DIR *listing = opendir(folder[0] != '\0' ? folder : ".");
    if (listing != NULL) {
        offer_entries(completer, listing, typed);
        closedir(listing);
    }
    free(folder);
    free(typed);
}

/* `kind` is such as MOVE, or "white|black". */
static void offer_argument(Completer *completer, Slice kind)
{
    if (slice_starts_with(kind, "MOVE")) {
        offer_moves(completer);
    } else if (slice_starts_with(kind, "COMMAND")) {
        offer_commands(completer);
    } else if (slice_starts_with(kind, "OPTION")) {
        offer_options(completer);
    } else if (slice_starts_with(kind, "NAME")) {
        offer_tags(completer);
    } else if (slice_starts_with(kind, "FILE")) {
        offer_files(completer);
    } else if (slice_starts_with(kind, "FILTER")) {
        offer_filters(completer);
    }
    for (size_t i = 0; i < SORT_KEY_COUNT && slice_starts_with(kind, "ORDER"); i++) {
        offer(completer, SORT_KEY_NAMES[i]);
    }
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT && slice_starts_with(kind, "FORMAT"); i++) {
        offer(completer, EXPORT_FORMATS[i].name);
    }
    while (kind.length > 0 && ascii_is_lower(kind.data[0])) {
        Slice choice = slice_take_until(&kind, '|');
        char *word = slice_clone((Slice){choice.data, strcspn(choice.data, "|[] ")});
        offer(completer, word);
        free(word);
    }
}

static bool is_last_word(Slice text)
{
    return !slice_has(text, ' ');
}

Completions complete_line(const App *app, Slice line, bool moves_only)
{
    Completer completer = {.app = app, .typed = line};
    if (is_last_word(line)) {
        offer_moves(&completer);
        if (!moves_only) {
            offer_commands(&completer);
        }
        return completer.found;
    }

    const Command *command = command_named(slice_take_word(&completer.typed));
    for (Slice kinds = slice_of(command != NULL ? command->arguments : ""); kinds.length > 0;) {
        Slice kind = slice_take_word(&kinds);
        slice_take_prefix(&kind, "[");
        while (slice_starts_with(kind, "FILTER") && !is_last_word(completer.typed)) {
            slice_take_word(&completer.typed);
        }
        /* A file's name runs to the end of the line, spaces and all. */
        if (is_last_word(completer.typed) || slice_starts_with(kind, "FILE")) {
            offer_argument(&completer, kind);
            break;
        }
        slice_take_word(&completer.typed);
    }
    completer.found.start = (size_t)(completer.typed.data - line.data);
    return completer.found;
}

void completions_free(Completions *completions)
{
    for (size_t i = 0; i < completions->count; i++) {
        free(completions->words[i]);
    }
    free((void *)completions->words);
    *completions = (Completions){0};
}
