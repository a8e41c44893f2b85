/* Shared forms of argument. */
#include "app/arguments.h"

#include <limits.h>

#include "base/utf8.h"
#include "base/words.h"
#include "io/path.h"

Slice argument_unquoted(Slice text)
{
    return word_unquoted(text, QUOTING_DOUBLE);
}

char *argument_path(Slice text)
{
    return path_expand_home(word_unquoted(text, QUOTING_WHOLE));
}

bool argument_check_text(Slice text, Error *error)
{
    /* A null byte would end the stored text, and is most likely UTF-16's. */
    return (utf8_is_valid(text) && !slice_has(text, '\0')) || FAIL(error, "the text is not UTF-8");
}

bool argument_ask_for_file(App *app, const char *label, const char *command, Error *error)
{
    if (app->front_end == FRONT_SCRIPT) {
        return FAIL(error, "a file name is needed: %sFILE", command);
    }
    question_ask(&app->question, PROMPT_ARGUMENT, label, command, "");
    return true;
}

bool argument_game(Document *document, const char *command, Slice text, GameId *id, Error *error)
{
    int number = 0;
    if (!slice_to_int(text, 1, INT_MAX, &number) || !document_has_game(document, (size_t)number)) {
        return FAIL(error, "`%s` takes a number from 1 to %zu", command,
                    document_game_count(document));
    }
    *id = database_id_at(document->database, (size_t)number - 1);
    return true;
}
