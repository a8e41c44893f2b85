/* What the subcommands share: exit statuses, complaints, and the reading of arguments. */
#ifndef TABIYA_CLI_CLI_H
#define TABIYA_CLI_CLI_H

#include "base/buffer.h"
#include "base/error.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_BAD_INPUT = 1, /* the input had errors */
    STATUS_TROUBLE = 2,   /* bad usage, or a file that cannot be read or written */
} Status;

static inline Status worse_status(Status a, Status b)
{
    return a > b ? a : b;
}

/* Prints "tabiya: message" on standard error, and returns STATUS_TROUBLE. */
Status cli_complain(const char *format, ...) PRINTF_LIKE(1, 2);

typedef struct {
    const char *name;     /* without the dashes, or a bracket, which has none; NULL ends a list */
    char letter;          /* or 0 */
    const char *argument; /* as help shows it; NULL if it takes none; in brackets if optional */
    const char *help;
} Flag;

/* Flags that one function handles. It is given the flag's index, and its argument or NULL. */
typedef struct {
    const char *title;
    const Flag *flags;
    bool (*handle)(void *context, size_t index, const char *argument, Error *error);
    void *context;
} FlagGroup;

typedef struct {
    const char *name;  /* "" for the board */
    const char *usage; /* the lines of help above the flags */
    const FlagGroup *groups;
    size_t group_count;
} Syntax;

typedef struct {
    char **words;
    size_t count;

    /* The first operand that stands right after an option's argument, or NULL; and those two. */
    const char *after_argument;
    const char *option;
    const char *argument;
} Operands;

/* Reads GNU-style arguments, after argv[0]. Returns false if the program should now exit with
 * `*status`: after --help, --version, or a complaint. */
bool cli_parse(const Syntax *syntax, char **argv, Operands *operands, Status *status);

/* Complains of bad usage, and points to --help. */
Status cli_bad_usage(const Syntax *syntax, const char *message);

/* Each takes the arguments that follow its name, which is argv[0]. */
Status board_main(char **argv);
Status check_main(char **argv);
Status crosstable_main(char **argv);
Status deviations_main(char **argv);
Status due_main(char **argv);
Status export_main(char **argv);
Status fetch_main(char **argv);
Status gaps_main(char **argv);
Status list_main(char **argv);
Status login_main(char **argv);
Status logout_main(char **argv);
Status perft_main(char **argv);
Status review_main(char **argv);
Status stats_main(char **argv);
Status uci_main(char **argv);
Status tree_main(char **argv);

#endif
