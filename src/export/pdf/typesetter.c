/* A bulletin's elements flow into columns. A worksheet's positions fill a grid, and its solutions
 * then flow into columns too. */
#include "export/pdf/typesetter.h"

#include <stdlib.h>

#include "base/memory.h"
#include "export/pdf/columns.h"
#include "export/pdf/grid.h"
#include "export/pdf/score.h"
#include "pgn/limits.h"

enum { MOST_SOLUTION_MEBIBYTES = 64 };

struct Typesetter {
    Pages pages;
    Columns columns;
    size_t exercise_count;
    Buffer solutions; /* their elements */
    bool has_games;
};

bool typesetter_check(Error *error UNUSED)
{
    return true;
}

Typesetter *typesetter_new(PageSetup setup)
{
    Typesetter *typesetter = memory_new(1, sizeof *typesetter);
    pages_open(&typesetter->pages, setup);
    typesetter->columns.pages = &typesetter->pages;
    return typesetter;
}

void typesetter_free(Typesetter *typesetter)
{
    if (typesetter != NULL) {
        columns_free(&typesetter->columns);
        pages_close(&typesetter->pages);
        buffer_free(&typesetter->solutions);
        free(typesetter);
    }
}

/* A question that is cut short is printed whole with its solution. */
static void add_exercise(Typesetter *typesetter, const Element *element)
{
    Slice question = element->text;
    Slice caption = slice_take_until(&question, '\n');
    if (!grid_add(&typesetter->pages, typesetter->exercise_count++, &element->scene, caption,
                  question)) {
        Score score = score_new(NULL, (Omissions){0}, &typesetter->solutions);
        score.is_solution = true;
        score_add_note(&score, question);
        score_finish(&score);
    }
}

bool typesetter_add(Typesetter *typesetter, Slice elements, BlockWriter write, void *context,
                    Error *error)
{
    Element element;
    while (element_take(&elements, &element)) {
        typesetter->has_games = true;
        if (element.is_solution) {
            element_write(&element, &typesetter->solutions);
        } else if (element.kind == ELEMENT_EXERCISE) {
            add_exercise(typesetter, &element);
        } else {
            columns_add(&typesetter->columns, &element);
        }
        if (!pages_flush(&typesetter->pages, write, context, error)) {
            return false;
        }
    }
    return typesetter->solutions.length <= (size_t)MOST_SOLUTION_MEBIBYTES * MEBIBYTE ||
           FAIL(error, "a worksheet holds up to %d MiB of solutions: use --split or a filter",
                MOST_SOLUTION_MEBIBYTES);
}

static void add_title(Typesetter *typesetter, const char *title)
{
    columns_add(&typesetter->columns, &(Element){.kind = ELEMENT_TITLE, .text = slice_of(title)});
}

static bool add_solutions(Typesetter *typesetter, BlockWriter write, void *context, Error *error)
{
    pages_turn(&typesetter->pages);
    add_title(typesetter, "Solutions");
    Slice elements = buffer_slice(&typesetter->solutions);
    Buffer title = {0};
    Element element;
    bool written = true;
    for (size_t number = 0; written && element_take(&elements, &element);) {
        if (element.kind == ELEMENT_SOLUTION_TITLE) {
            buffer_clear(&title);
            buffer_printf(&title, "%zu. %.*s", ++number, SLICE_ARGS(element.text));
            element.text = buffer_slice(&title);
        }
        columns_add(&typesetter->columns, &element);
        written = pages_flush(&typesetter->pages, write, context, error);
    }
    buffer_free(&title);
    return written;
}

bool typesetter_finish(Typesetter *typesetter, BlockWriter write, void *context, Error *warning,
                       Error *error)
{
    if (!typesetter->has_games) {
        add_title(typesetter, "No games");
        error_set(warning, "the PDF has no games");
    }
    if (typesetter->exercise_count > 0 && !add_solutions(typesetter, write, context, error)) {
        return false;
    }
    columns_finish(&typesetter->columns);
    pages_finish(&typesetter->pages);
    if (typesetter->pages.fonts.missing != 0) {
        error_set(warning,
                  "characters that no font has, such as U+%04X, are printed as boxes; "
                  "fonts-noto-core and fonts-noto-cjk cover most scripts",
                  typesetter->pages.fonts.missing);
    }
    return pages_flush(&typesetter->pages, write, context, error);
}
