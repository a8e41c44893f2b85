/* Arguments and help, from tables of flags. Options are not abbreviated, so that a new one never
 * breaks a script. */
#include "cli/cli.h"

#include "config.h"

#include <stdio.h>

#include "base/utf8.h"

enum { FLAG_COLUMNS = 24 };

Status cli_complain(const char *format, ...)
{
    Buffer message = {0};
    Buffer printable = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);

    utf8_add_printable(&printable, buffer_slice(&message));
    fprintf(stderr, "tabiya: %s\n", buffer_text(&printable));
    buffer_free(&message);
    buffer_free(&printable);
    return STATUS_TROUBLE;
}

Status cli_bad_usage(const Syntax *syntax, const char *message)
{
    return cli_complain("%s\nTry 'tabiya %s%s--help'.", message, syntax->name,
                        syntax->name[0] != '\0' ? " " : "");
}

static bool is_optional(const Flag *flag)
{
    return flag->argument != NULL && flag->argument[0] == '[';
}

static bool is_bracket(const char *word)
{
    return strcmp(word, "(") == 0 || strcmp(word, ")") == 0;
}

static const char *dashes_of(const Flag *flag)
{
    return is_bracket(flag->name) ? "" : "--";
}

static void print_flag(const Flag *flag)
{
    Buffer usage = {0};
    if (flag->letter != '\0') {
        buffer_printf(&usage, "-%c, ", flag->letter);
    }
    buffer_printf(&usage, "%s%s", dashes_of(flag), flag->name);
    if (flag->argument != NULL) {
        buffer_printf(&usage, "%s%s", is_optional(flag) ? "" : " ", flag->argument);
    }
    printf("  %-*s %s\n", FLAG_COLUMNS - 3, buffer_text(&usage), flag->help);
    buffer_free(&usage);
}

static void print_help(const Syntax *syntax)
{
    fputs(syntax->usage, stdout);
    for (size_t i = 0; i < syntax->group_count; i++) {
        printf("\n%s:\n", syntax->groups[i].title);
        for (const Flag *flag = syntax->groups[i].flags; flag->name != NULL; flag++) {
            print_flag(flag);
        }
    }
    putchar('\n');
    print_flag(&(Flag){"help", 'h', NULL, "Show this help"});
    print_flag(&(Flag){"version", '\0', NULL, "Show the version"});
    puts("\nThe manual: man tabiya");
}

static bool matches(const Flag *flag, const char *word, const char **attached)
{
    Slice rest = slice_of(word);
    if (is_bracket(word) || is_bracket(flag->name)) {
        return strcmp(word, flag->name) == 0;
    }
    if (slice_take_prefix(&rest, "--")) {
        bool has_value = slice_has(rest, '=');
        bool is_named = slice_is(slice_take_until(&rest, '='), flag->name);
        *attached = has_value ? rest.data : NULL;
        return is_named;
    }
    *attached = word[2] != '\0' ? word + 2 : NULL;
    return flag->letter == word[1];
}

/* `next` is the word after the flag's argument, or NULL. */
static void note_neighbour(Operands *operands, const Flag *flag, const char *argument,
                           const char *next)
{
    if (argument != NULL && next != NULL && next[0] != '-' && !is_bracket(next) &&
        operands->after_argument == NULL) {
        operands->after_argument = next;
        operands->option = flag->name;
        operands->argument = argument;
    }
}

/* `*rest` points at an option in a list that ends in NULL, and is left at its last word. */
static bool read_option(const Syntax *syntax, char ***rest, Operands *operands, Error *error)
{
    const char *word = **rest;
    for (const FlagGroup *group = syntax->groups; group < syntax->groups + syntax->group_count;
         group++) {
        for (size_t i = 0; group->flags[i].name != NULL; i++) {
            const Flag *flag = &group->flags[i];
            const char *argument = NULL;
            if (!matches(flag, word, &argument)) {
                continue;
            }
            if (flag->argument == NULL && argument != NULL) {
                return FAIL(error, "--%s takes no argument", flag->name);
            }
            if (flag->argument != NULL && argument == NULL && !is_optional(flag)) {
                argument = *++*rest;
                if (argument == NULL) {
                    return FAIL(error, "--%s needs an argument: %s", flag->name, flag->argument);
                }
            }
            note_neighbour(operands, flag, argument, (*rest)[1]);
            return group->handle(group->context, i, argument, error) ||
                   FAIL(error, "%s%s: %s", dashes_of(flag), flag->name, error->message);
        }
    }
    return FAIL(error, "there is no option %s", word);
}

static bool is_option(const Syntax *syntax, const char *word)
{
    for (size_t i = 0; i < syntax->group_count && is_bracket(word); i++) {
        for (const Flag *flag = syntax->groups[i].flags; flag->name != NULL; flag++) {
            if (strcmp(word, flag->name) == 0) {
                return true;
            }
        }
    }
    return word[0] == '-' && word[1] != '\0';
}

bool cli_parse(const Syntax *syntax, char **argv, Operands *operands, Status *status)
{
    *operands = (Operands){.words = argv + 1};
    *status = STATUS_DONE;
    bool options_ended = false;
    for (char **rest = argv + 1; *rest != NULL; rest++) {
        Error error;
        Slice word = slice_of(*rest);
        if (options_ended || !is_option(syntax, *rest)) {
            operands->words[operands->count++] = *rest;
        } else if (slice_is(word, "--")) {
            options_ended = true;
        } else if (slice_is(word, "--help") || slice_is(word, "-h")) {
            print_help(syntax);
            return false;
        } else if (slice_is(word, "--version")) {
            puts(PACKAGE_STRING);
            return false;
        } else if (!read_option(syntax, &rest, operands, &error)) {
            *status = cli_bad_usage(syntax, error.message);
            return false;
        }
    }
    return true;
}
