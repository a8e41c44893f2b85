/* Reading and changing options by name. */
#ifndef TABIYA_APP_CONFIG_OPTION_TABLE_H
#define TABIYA_APP_CONFIG_OPTION_TABLE_H

#include "app/app.h"

typedef enum { OPTION_CHOICE, OPTION_NUMBER, OPTION_TEXT } OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    size_t offset; /* in Options */
    const char *initial;
    const char *const *choices; /* ends in NULL */
    int least;
    int most;
    /* Acts on a new value, or refuses it, in which case the old one comes back. May be NULL. */
    bool (*apply)(App *app, Error *error);
    const char *help;
    bool is_path;
    bool is_command; /* it starts with a program, which may be a path */
} Option;

extern const Option OPTIONS[];
extern const size_t OPTION_COUNT;

void options_init(Options *options);
void options_free(Options *options);

/* NULL, with an error, if there is no such option. */
const Option *option_named(Slice name, Error *error);

bool option_set(App *app, const Option *option, Slice value, Error *error);
void option_format_value(const Options *options, const Option *option, Buffer *out);

/* What it may be set to, such as "on|off" or "50..60000". */
void option_format_values(const Option *option, Buffer *out);

#endif
