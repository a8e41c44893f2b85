/* Completion. A command's arguments are completed from the way that its row spells them. */
#include "app/config/complete.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "app/command.h"
#include "app/config/complete_filter.h"
#include "app/config/option_table.h"
#include "app/usage.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "base/words.h"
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
    const App *app = completer->app;
    for (size_t i = 0; i < app->command_count; i++) {
        if (app->front_end == FRONT_SCREEN || (app->commands[i]->flags & SCREEN_ONLY) == 0) {
            offer(completer, app->commands[i]->name);
        }
    }
}

static void offer_moves(Completer *completer)
{
    const Position *position = &completer->app->file->document.position;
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
    const Game *game = &completer->app->file->document.game;
    for (size_t i = 0; i < ROSTER_COUNT; i++) {
        offer(completer, ROSTER[i].name);
    }
    for (size_t i = 0; i < game->tag_count; i++) {
        if (!tag_is_in_roster(game_tag_name(game, i))) {
            offer(completer, game_tag_name(game, i).data);
        }
    }
}

static void offer_entries(Completer *completer, DIR *listing, const char *typed, Slice quote)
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
        buffer_printf(&word, "%.*s%s", SLICE_ARGS(path_folder(typed)), name);
        buffer_add_slice(&word, is_folder ? slice_of("/") : quote);
        add(completer, buffer_slice(&word));
    }
    buffer_free(&word);
}

static void add_all(Completer *completer, const StringTable *words)
{
    for (StringId id = 0; id < words->count; id++) {
        add(completer, slice_of(interned(words, id)));
    }
}

static void offer_filters(Completer *completer)
{
    StringTable words = {0};
    completer->typed = complete_filter(completer->app, completer->typed, &words);
    add_all(completer, &words);
    intern_free(&words);
}

static void offer_players(Completer *completer)
{
    StringTable names = {0};
    complete_player(completer->app, completer->typed, &names);
    add_all(completer, &names);
    intern_free(&names);
}

static void offer_files(Completer *completer)
{
    Slice quote = {completer->typed.data, word_is_quoted(completer->typed, QUOTING_WHOLE) ? 1 : 0};
    completer->typed = slice_drop(completer->typed, quote.length);
    char *typed = slice_clone(completer->typed);
    char *folder = path_expand_home(path_folder(typed));
    DIR *listing = opendir(folder[0] != '\0' ? folder : ".");
    if (listing != NULL) {
        offer_entries(completer, listing, typed, quote);
        closedir(listing);
    }
    free(folder);
    free(typed);
}

static void offer_choices(Completer *completer, Slice choices)
{
    while (choices.length > 0) {
        char *word = slice_clone(slice_take_until(&choices, '|'));
        offer(completer, word);
        free(word);
    }
}

static void offer_orders(Completer *completer)
{
    for (size_t i = 0; i < SORT_KEY_COUNT; i++) {
        offer(completer, SORT_KEY_NAMES[i]);
    }
}

static void offer_formats(Completer *completer)
{
    for (size_t i = 0; i < EXPORT_FORMAT_COUNT; i++) {
        offer(completer, EXPORT_FORMATS[i].name);
    }
}

static void offer_argument(Completer *completer, Parameter parameter)
{
    static void (*const OFFERS[])(Completer *) = {
        [PARAMETER_COMMAND] = offer_commands, [PARAMETER_FILE] = offer_files,
        [PARAMETER_FILTER] = offer_filters,   [PARAMETER_FORMAT] = offer_formats,
        [PARAMETER_MOVE] = offer_moves,       [PARAMETER_OPTION] = offer_options,
        [PARAMETER_ORDER] = offer_orders,     [PARAMETER_PLAYER] = offer_players,
        [PARAMETER_TAG] = offer_tags,
    };
    if (OFFERS[parameter.kind] != NULL) {
        OFFERS[parameter.kind](completer);
    }
    offer_choices(completer, parameter.choices);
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

    const Command *command = command_named(app, slice_take_word(&completer.typed));
    for (Slice usage = slice_of(command != NULL ? command->usage : ""); usage.length > 0;) {
        Parameter parameter = usage_take(&usage);
        if (is_last_word(completer.typed) || parameter.kind == PARAMETER_FILE ||
            parameter.kind == PARAMETER_FILTER || parameter.kind == PARAMETER_PLAYER) {
            offer_argument(&completer, parameter);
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
