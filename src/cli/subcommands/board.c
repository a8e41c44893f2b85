/* tabiya with no subcommand: the board, on the full screen or in plain mode. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/all/features.h"
#include "app/command.h"
#include "app/config/option_table.h"
#include "app/config/rc_file.h"
#include "app/files/recover.h"
#include "app/online/downloads.h"
#include "app/play/clock.h"
#include "app/play/opponent.h"
#include "app/play/play.h"
#include "app/workspace.h"
#include "chess/fen.h"
#include "cli/cli.h"
#include "cli/plain/plain.h"
#include "cli/plain/script.h"
#include "game/clock.h"
#include "game/tags.h"
#include "online/fetch/source.h"
#include "tui/screen.h"

static const char USAGE[] =
    "Usage: tabiya [OPTION...] [FILE...]  play a new game, or open files or sources\n"
    "       tabiya check [FILE...]        report every problem\n"
    "       tabiya export [FILE...]       normalise, filter and convert\n"
    "       tabiya list [FILE...]         a line for each game\n"
    "       tabiya tree [FILE...]         the moves played from a position\n"
    "       tabiya stats [FILE...]        a player's results, strengths and weaknesses\n"
    "       tabiya crosstable [FILE...]   a tournament's table and standings\n"
    "       tabiya review [FILE...]       annotate games with an engine\n"
    "       tabiya fetch SOURCE           download games, as from lichess:NAME\n"
    "       tabiya due                    what there is to train today\n"
    "       tabiya deviations FILE...     where games left a repertoire\n"
    "       tabiya gaps FILE...           the replies that a repertoire lacks\n"
    "       tabiya login                  log in to Lichess\n"
    "       tabiya logout                 log out of it\n"
    "       tabiya perft DEPTH            count move sequences\n"
    "       tabiya uci                    the built-in engine\n"
    "A chess client for the terminal. Each subcommand has its own --help.\n";

enum {
    FLAG_GAME,
    FLAG_FEN,
    FLAG_CHESS960,
    FLAG_PLAY,
    FLAG_WATCH,
    FLAG_LEVEL,
    FLAG_ENGINE,
    FLAG_CLOCK,
    FLAG_PLAIN,
    FLAG_ASCII,
    FLAG_SET
};

static const Flag FLAGS[] = {
    [FLAG_GAME] = {"game", '\0', "N", "Start at game N of the file"},
    [FLAG_FEN] = {"fen", '\0', "FEN", "Start a game from this position"},
    [FLAG_CHESS960] = {"chess960", '\0', "[=N]", "Start Chess960 from position N, or a random one"},
    [FLAG_PLAY] = {"play", '\0', "SIDE", "Play white, black or random against the computer"},
    [FLAG_WATCH] = {"watch", '\0', NULL, "Watch the computer play both sides"},
    [FLAG_LEVEL] = {"level", '\0', "N", "The computer's strength, from 1 to 10"},
    [FLAG_ENGINE] = {"engine", '\0', "COMMAND", "Use this UCI engine, not the built-in one"},
    [FLAG_CLOCK] = {"clock", '\0', "5+3", "Play with minutes and an increment; 5d3 is a delay"},
    [FLAG_PLAIN] = {"plain", '\0', NULL, "Use a prompt and a printed board, not the full screen"},
    [FLAG_ASCII] = {"ascii", '\0', NULL, "Draw with ASCII characters only"},
    [FLAG_SET] = {"set", '\0', "NAME=VALUE", "Set an option"},
    {0},
};

typedef struct {
    App *app;
    const char *game;
    const char *fen;
    const char *chess960; /* "" for a random position */
    const char *clock;
    const char *side; /* against the computer */
    bool watch;
    bool plain;
    Buffer rc_problems;
} Start;

static bool run_with(App *app, const char *command, const char *argument, Error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "%s%s", command, argument);
    bool done = command_run(app, buffer_text(&line), error);
    buffer_free(&line);
    return done;
}

static bool handle_flag(void *context, size_t index, const char *argument, Error *error)
{
    Start *start = context;
    switch (index) {
    case FLAG_GAME:
        start->game = argument;
        return true;
    case FLAG_FEN:
        start->fen = argument;
        return true;
    case FLAG_CHESS960:
        start->chess960 = argument != NULL ? argument : "";
        return true;
    case FLAG_PLAY:
        start->side = argument;
        return opponent_read_side(slice_of(argument), &(Color){WHITE}, error);
    case FLAG_WATCH:
        start->watch = true;
        return true;
    case FLAG_LEVEL:
        return run_with(start->app, "set level=", argument, error);
    case FLAG_ENGINE: /* not through `set`, which would take the quotes off a path with spaces */
        return option_set(start->app, option_named(slice_of("engine"), error), slice_of(argument),
                          error);
    case FLAG_CLOCK:
        start->clock = argument;
        return time_control_parse(slice_of(argument), &(TimeControl){0}, error);
    case FLAG_PLAIN:
        start->plain = true;
        return true;
    case FLAG_ASCII:
        return command_run(start->app, "set ascii=on", error);
    default:
        return strchr(argument, '=') != NULL ? run_with(start->app, "set ", argument, error)
                                             : FAIL(error, "it takes NAME=VALUE");
    }
}

static bool start_from_fen(const Start *start, Error *error)
{
    Position position;
    if (start->chess960 != NULL && start->chess960[0] != '\0') {
        return FAIL(error, "--fen and --chess960=N each give the starting position: choose one");
    }
    if (!fen_parse(slice_of(start->fen), start->chess960 != NULL, &position, error)) {
        return FAIL(error, "bad FEN: %s", error->message);
    }
    play_new_game(start->app, &position);
    document_commit(&start->app->file->document, false);
    return true;
}

static bool has_computer(const Start *start)
{
    return start->side != NULL || start->watch;
}

static bool needs_new_game(const Start *start)
{
    if (start->fen != NULL || start->chess960 != NULL) {
        return true;
    }
    if (has_computer(start)) {
        return game_result(&start->app->file->document.game) != RESULT_UNKNOWN;
    }
    return start->clock != NULL && start->game == NULL;
}

/* Adds the game that the flags ask for, if they ask for one. */
static bool add_game(const Start *start, Error *error)
{
    if (!needs_new_game(start)) {
        return !has_computer(start) || command_run(start->app, "end", error);
    }
    if (has_computer(start) || start->clock != NULL) {
        play_leave_reserved_file(start->app);
    }
    if (start->fen != NULL) {
        return start_from_fen(start, error);
    }
    if (start->chess960 != NULL) {
        const char *number = start->chess960[0] != '\0' ? start->chess960 : "random";
        return run_with(start->app, "new chess960=", number, error);
    }
    return command_run(start->app, "new", error);
}

static bool assign_computer(const Start *start, Error *error)
{
    if (start->side == NULL) {
        return !start->watch || command_run(start->app, "watch", error);
    }
    return start->watch ? FAIL(error, "--play and --watch each say who plays: choose one")
                        : run_with(start->app, "play ", start->side, error);
}

static bool open_file(App *app, const char *path, bool is_first, Error *error)
{
    if (source_is_remote(slice_of(path))) {
        return downloads_add(app, slice_of(path), is_first ? PLACE_INSTEAD : PLACE_BEHIND, error);
    }
    if (is_first) {
        return app_open(app, path, error);
    }
    if (app_find_file(app, path) != NULL) {
        return true;
    }
    OpenFile *file = app_read_file(app, path, error);
    if (file != NULL) {
        app_add_file(app, file);
    }
    return file != NULL;
}

/* The board starts before a download has come, unless a flag or a script needs its games. */
static bool open_files(const Start *start, Operands paths, Error *error)
{
    bool needs_games = start->app->front_end == FRONT_SCRIPT || start->game != NULL ||
                       start->fen != NULL || start->chess960 != NULL || start->clock != NULL ||
                       has_computer(start);
    for (size_t i = 0; i < paths.count; i++) {
        if (!open_file(start->app, paths.words[i], i == 0, error) ||
            (needs_games && !downloads_wait(start->app, error))) {
            return false;
        }
    }
    return true;
}

static bool set_up_game(const Start *start, Operands paths, Error *error)
{
    App *app = start->app;
    if (!open_files(start, paths, error) ||
        (start->game != NULL && !run_with(app, "game ", start->game, error))) {
        return false;
    }
    if (!add_game(start, error) ||
        (start->clock != NULL && !run_with(app, "clock ", start->clock, error)) ||
        !assign_computer(start, error)) {
        return false;
    }
    clock_begin_turn_again(app);                /* it has run since `clock`, for nobody's move */
    history_free(&app->file->document.history); /* one undo too many must not take the clock away */
    document_mark_saved(&app->file->document);  /* what the command line says can be said again */
    return true;
}

/* Piped games have used up standard input, so the keys come from the terminal. */
static bool take_keys_from_terminal(Error *error)
{
    int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    bool is_open = terminal >= 0 && dup2(terminal, STDIN_FILENO) >= 0;
    if (terminal >= 0) {
        close(terminal);
    }
    return is_open || FAIL(error, "games on standard input need a terminal to read keys from");
}

static FrontEnd front_end_for(bool wants_plain, bool games_are_piped)
{
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) && !games_are_piped) {
        return FRONT_SCRIPT;
    }
    bool is_dumb = type == NULL || type[0] == '\0' || strcmp(type, "dumb") == 0;
    return wants_plain || is_dumb || !isatty(STDOUT_FILENO) ? FRONT_PLAIN : FRONT_SCREEN;
}

/* Beside others, a word that looks like no file's name is more likely a slip than a new file. */
static bool check_operands(Operands operands, Error *error)
{
    for (size_t i = 0; i < operands.count && operands.count > 1; i++) {
        const char *word = operands.words[i];
        if (file_stamp(word).exists || strpbrk(word, "./") != NULL || strcmp(word, "-") == 0 ||
            source_is_remote(slice_of(word))) {
            continue;
        }
        if (word == operands.after_argument) {
            return FAIL(error, "there is no such file; use quotes if %s belongs to --%s", word,
                        operands.option);
        }
        return i == 0 ? FAIL(error, "%s is not a subcommand or a file", word)
                      : FAIL(error, "there is no file %s", word);
    }
    return true;
}

static bool names_standard_input(Operands operands)
{
    for (size_t i = 0; i < operands.count; i++) {
        if (strcmp(operands.words[i], "-") == 0) {
            return true;
        }
    }
    return false;
}

static Status run_board(Start *start, char **argv, int *fatal_signal)
{
    const FlagGroup group = {"Options", FLAGS, handle_flag, start};
    const Syntax syntax = {"", USAGE, &group, 1};
    Operands operands;
    Status status;
    if (!cli_parse(&syntax, argv, &operands, &status)) {
        return status;
    }
    Error error;
    if (!check_operands(operands, &error)) {
        return cli_bad_usage(&syntax, error.message);
    }

    App *app = start->app;
    bool games_are_piped = names_standard_input(operands);
    app_set_front_end(app, front_end_for(start->plain, games_are_piped));
    if (!set_up_game(start, operands, &error) ||
        (games_are_piped && !take_keys_from_terminal(&error))) {
        return cli_complain("%s", error.message);
    }

    /* On the full screen these lines come back into view at the end. */
    fputs(buffer_text(&start->rc_problems), stderr);
    if (app->front_end == FRONT_SCREEN) {
        rc_file_mention(app, buffer_slice(&start->rc_problems));
    }
    recover_mention(app);

    if (app->front_end == FRONT_SCRIPT) {
        return script_run(app);
    }
    if (app->front_end == FRONT_PLAIN) {
        return plain_run(app, fatal_signal);
    }
    return screen_run(app, fatal_signal, &error) ? STATUS_DONE : cli_complain("%s", error.message);
}

Status board_main(char **argv)
{
    App app;
    int fatal_signal = 0;
    features_start(&app);
    Start start = {.app = &app};
    rc_file_load(&app, &start.rc_problems); /* first, so that the command line wins */
    Status status = run_board(&start, argv, &fatal_signal);

    Error error;
    if (!recover_prepare_exit(&app, &error)) {
        status = cli_complain("%s", error.message);
    }
    buffer_free(&start.rc_problems);
    features_stop(&app);

    if (fatal_signal != 0) {
        /* Now that all is tidy, end as the signal meant, so that the shell knows of it. */
        signal(fatal_signal, SIG_DFL);
        raise(fatal_signal);
    }
    return status;
}
