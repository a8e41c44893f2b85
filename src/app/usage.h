/* A command declares its arguments as the manual shows them, and checking and completion follow
 * from that:
 *
 *     ""                 none
 *     "FORMAT FILE"      a word in capitals is a kind of value
 *     "[on|off]"         small letters are the choices; brackets mean that it may be left out */
#ifndef TABIYA_APP_USAGE_H
#define TABIYA_APP_USAGE_H

#include "base/error.h"
#include "base/slice.h"

typedef enum {
    PARAMETER_OTHER,
    PARAMETER_CHOICE,
    PARAMETER_COMMAND,
    PARAMETER_FILE, /* runs to the end of the line, spaces and all */
    PARAMETER_FILTER,
    PARAMETER_FORMAT,
    PARAMETER_MOVE,
    PARAMETER_OPTION,
    PARAMETER_ORDER,
    PARAMETER_PLAYER, /* runs to the end of the line */
    PARAMETER_TAG,
} ParameterKind;

typedef struct {
    ParameterKind kind;
    Slice choices; /* with '|' between them */
} Parameter;

/* Takes the first parameter off a declaration, which must not be empty. */
Parameter usage_take(Slice *usage);

/* Refuses arguments where none are declared, and a word that is not among the choices. A choice may
 * be typed in any case or by its first letter, and `*arguments` becomes the declared word. */
bool usage_read(const char *command, const char *usage, Slice *arguments, Error *error);

#endif
