/* tabiya, a chess client for the terminal. */
#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "base/memory.h"
#include "chess/chess.h"
#include "cli/cli.h"
#include "cli/print.h"
#include "online/token.h"
#include "uci/invocation.h"

static const struct {
    const char *name;
    Status (*run)(char **argv);
} SUBCOMMANDS[] = {
    {"check", check_main},
    {"deviations", deviations_main},
    {"due", due_main},
    {"export", export_main},
    {"gaps", gaps_main},
    {"list", list_main},
    {"login", login_main},
    {"logout", logout_main},
    {"perft", perft_main},
    {"review", review_main},
    {"tree", tree_main},
    {"uci", uci_main},
    {"fetch", fetch_main},
    {"stats", stats_main},
    {"crosstable", crosstable_main},
};

static Status dispatch(char **argv)
{
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS) && argv[1] != NULL; i++) {
        if (strcmp(argv[1], SUBCOMMANDS[i].name) == 0) {
            return SUBCOMMANDS[i].run(argv + 1);
        }
    }
    return board_main(argv);
}

int main(int argc, char **argv)
{
    if (argc < 1) {
        return STATUS_TROUBLE;
    }
    setlocale(LC_CTYPE, "");
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit should fail a write, not end the program */
    token_hide_variable();
    chess_init();
    invocation_set_own_program(argv[0]);

    Status status = dispatch(argv);
    int failure = print_flush();
    bool reader_has_gone = failure == EPIPE || failure == EIO;
    if (failure != 0 && !reader_has_gone) {
        status = cli_complain("cannot write to standard output: %s", strerror(failure));
    }
    return (int)status;
}
