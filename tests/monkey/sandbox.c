/* Furnishing the sandbox, and reading back what was saved in it. */
#include "monkey/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "io/path.h"
#include "io/safe_file.h"

enum { MOST_OPEN_FOLDERS = 16, PRIVATE_MODE = 0600 };

static const char GAMES[] =
    "[Event \"Paris\"]\n[White \"Morphy\"]\n[Result \"*\"]\n\n"
    "{The Opera game.} 1. e4 {[%clk 0:05:00]} e5 2. Nf3 d6 (2... Nc6 3. Bb5 (3. Bc4 Bc5) a6 $1)\n"
    "3. d4 Bg4 $2 {[%eval 1.2] [%cal Gd4e5] 棋} 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 *\n\n"
    "[Event \"Mate\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
    "[Event \"Pawns\"]\n[Result \"*\"]\n[SetUp \"1\"]\n"
    "[FEN \"4k3/PP6/8/8/8/8/6pp/4K3 b - - 0 40\"]\n\n40... h1=Q+ *\n";

static const char LATIN_GAMES[] = "[Event \"Wien\"]\r\n[White \"R\xE9ti\"]\r\n[Result "
                                  "\"*\"]\r\n\r\n1. Nf3 {Tr\xE8s bien} d5 *\r\n";

/* The keys that recall history, yank or complete. */
static const char INPUTRC[] = "TAB: possible-completions\n"
                              "C-n: abort\nC-o: abort\nC-p: abort\nC-r: abort\nC-s: abort\n"
                              "C-y: abort\n\"\\ey\": abort\n\"\\e.\": abort\n"
                              "\"\\e<\": abort\n\"\\e>\": abort\n"
                              "\"\\e[A\": abort\n\"\\e[B\": abort\n";

/* Paths are from the working folder, whose parent is in the sandbox too. */
static const struct {
    const char *path;
    const char *text;
} FURNITURE[] = {
    {"games.pgn", GAMES},
    {"latin.pgn", LATIN_GAMES},
    {"../inputrc", INPUTRC},
    {"../.config/tabiya/tabiyarc", "bind F3 search\n"},
};

/* As in tests/support/offline.sh, which says why. */
static const char *const OFFLINE[] = {
    "TABIYA_LICHESS_URL=http://127.0.0.1:0",
    "TABIYA_CHESSCOM_URL=http://127.0.0.1:0",
    "BROWSER=true",
    "http_proxy=none://none",
    "https_proxy=none://none",
    "all_proxy=none://none",
    "HTTP_PROXY=none://none",
    "HTTPS_PROXY=none://none",
    "ALL_PROXY=none://none",
    "no_proxy=127.0.0.1",
    "NO_PROXY=127.0.0.1",
};

static void add_variable(Sandbox *sandbox, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_variable(Sandbox *sandbox, const char *format, ...)
{
    Buffer variable = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&variable, format, arguments);
    va_end(arguments);

    char **place = sandbox->environment;
    while (*place != NULL) {
        place++;
    }
    *place = buffer_release(&variable);
}

static const char *variable_or(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    return value != NULL ? value : fallback;
}

static void set_environment(Sandbox *sandbox)
{
    const char *root = sandbox->root;
    add_variable(sandbox, "HOME=%s", root);
    add_variable(sandbox, "TMPDIR=%s", root);
    add_variable(sandbox, "PATH=%s/nothing", root);
    add_variable(sandbox, "INPUTRC=%s/inputrc", root);
    add_variable(sandbox, "EDITOR=echo 'From the {editor}.' >>");
    add_variable(sandbox, "TERM=xterm-256color");
    add_variable(sandbox, "LC_ALL=C.UTF-8");
    add_variable(sandbox, "ESCDELAY=1");
    add_variable(sandbox, "ASAN_OPTIONS=%s:log_path=%s/report", variable_or("ASAN_OPTIONS", ""),
                 root);
    add_variable(sandbox, "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1:log_path=%s/report",
                 root);
    add_variable(sandbox, "LSAN_OPTIONS=%s", variable_or("LSAN_OPTIONS", ""));
    add_variable(sandbox, "TSAN_OPTIONS=%s:log_path=%s/report", variable_or("TSAN_OPTIONS", ""),
                 root);
    for (size_t i = 0; i < COUNT_OF(OFFLINE); i++) {
        add_variable(sandbox, "%s", OFFLINE[i]);
    }
}

bool sandbox_enter(Sandbox *sandbox, const char *program, Error *error)
{
    Buffer name = {0};
    buffer_printf(&name, "%s/tabiya-monkey.XXXXXX", variable_or("TMPDIR", "/tmp"));
    *sandbox = (Sandbox){.program = program};
    sandbox->root = mkdtemp(name.data) != NULL ? realpath(name.data, NULL) : NULL;
    buffer_free(&name);
    if (sandbox->root == NULL || chdir(sandbox->root) != 0 || mkdir("work", S_IRWXU) != 0 ||
        chdir("work") != 0) {
        return FAIL(error, "cannot make a temporary folder: %s", strerror(errno));
    }

    set_environment(sandbox);
    for (size_t i = 0; i < COUNT_OF(FURNITURE); i++) {
        path_create_folders(FURNITURE[i].path);
        if (!safe_file_replace(FURNITURE[i].path, slice_of(FURNITURE[i].text), ACCESS_AS_USUAL,
                               error)) {
            return false;
        }
    }
    return true;
}

static bool passes_check(const Sandbox *sandbox, const char *path)
{
    pid_t id = fork();
    if (id == 0) {
        dup2(open("../check", O_WRONLY | O_CREAT | O_TRUNC, PRIVATE_MODE), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        execle(sandbox->program, "tabiya", "check", path, (char *)NULL, sandbox->environment);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    return id > 0 && waitpid(id, &status, 0) == id && status == 0;
}

/* Remembers the stamp, and says whether it is new. */
static bool is_unchecked(Sandbox *sandbox, FileStamp stamp)
{
    for (size_t i = 0; i < sandbox->checked_count; i++) {
        if (file_stamps_equal(&sandbox->checked[i], &stamp)) {
            return false;
        }
    }
    sandbox->checked = memory_grow(sandbox->checked, &sandbox->checked_capacity,
                                   sandbox->checked_count + 1, sizeof stamp);
    sandbox->checked[sandbox->checked_count++] = stamp;
    return true;
}

static bool is_pgn(const char *path)
{
    Buffer text = {0};
    Error ignored;
    file_read_all(path, &text, &ignored);
    Slice start = slice_trim(buffer_slice(&text));
    bool is_games = slice_starts_with(start, "[Event ") || slice_starts_with(start, "%tabiya");
    buffer_free(&text);
    return is_games;
}

/* An export in another format is removed: opened and saved, it would be broken games, kept. */
static bool check_files(Sandbox *sandbox, const char *pattern, Error *error)
{
    glob_t found = {0};
    bool is_sound = true;
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && is_sound; i++) {
        const char *path = found.gl_pathv[i];
        if (!is_pgn(path)) {
            unlink(path);
        } else if (is_unchecked(sandbox, file_stamp(path)) && !passes_check(sandbox, path)) {
            is_sound = FAIL(error, "%s does not read back: see the file `check`", path);
        }
    }
    globfree(&found);
    return is_sound;
}

static bool check_reports(Error *error)
{
    glob_t found = {0};
    Buffer text = {0};
    bool has_report = glob("../report.*", 0, NULL, &found) == 0;
    if (has_report && file_read_all(found.gl_pathv[0], &text, error)) {
        fputs(buffer_text(&text), stderr);
    }
    buffer_free(&text);
    globfree(&found);
    return !has_report || FAIL(error, "a sanitizer has reported");
}

bool sandbox_check(Sandbox *sandbox, Error *error)
{
    return check_reports(error) && check_files(sandbox, "./*", error);
}

bool sandbox_check_all(Sandbox *sandbox, Error *error)
{
    return sandbox_check(sandbox, error) &&
           check_files(sandbox, "../.local/state/tabiya/*.pgn", error);
}

void sandbox_log(const char *format, ...)
{
    FILE *log = fopen("../events", "a");
    if (log != NULL) {
        va_list arguments;
        va_start(arguments, format);
        vfprintf(log, format, arguments);
        va_end(arguments);
        fputc('\n', log);
        fclose(log);
    }
}

static int remove_entry(const char *path, const struct stat *status UNUSED, int kind UNUSED,
                        struct FTW *place UNUSED)
{
    return remove(path);
}

void sandbox_leave(Sandbox *sandbox, bool keeps_folder)
{
    if (!keeps_folder && sandbox->root != NULL && chdir("/") == 0) {
        nftw(sandbox->root, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    }
    for (char **variable = sandbox->environment; *variable != NULL; variable++) {
        free(*variable);
    }
    free(sandbox->checked);
    free(sandbox->root);
}
