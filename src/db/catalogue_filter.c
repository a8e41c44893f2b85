/* Answering each condition from the catalogue, where it can be. */
#include "db/catalogue_filter.h"

#include <stdlib.h>

#include "base/memory.h"

enum { NO_COLUMN = -1 };

/* How the catalogue answers one condition. */
typedef struct {
    bool has_tags;
    int columns[2];     /* Columns, or in a puzzle file PuzzleTags */
    Buffer verdicts[2]; /* a Truth for each distinct value of the column, found when first needed */
    bool searches_packed_lines;
    LineQuery *queries; /* one for each position that it looks for */
} CatalogueTest;

struct CatalogueFilter {
    const Database *database;
    CatalogueTest *tests; /* one for each condition */
    size_t count;
    Game line; /* scratch space */

    /* The game being judged. */
    GameId id;
    size_t number;
    bool searches_lines;
};

static int column_of_tag(const char *tag, const Database *database)
{
    const char *const *tags = database->puzzles != NULL ? PUZZLE_TAG_NAMES : COLUMN_TAGS;
    int count = database->puzzles != NULL ? PUZZLE_TAG_COUNT : COLUMN_COUNT;
    for (int column = 0; column < count && tag != NULL; column++) {
        if (strcmp(tag, tags[column]) == 0) {
            return column;
        }
    }
    return NO_COLUMN;
}

/* The catalogue has "" for a missing tag, so it cannot serve a test that tells those apart. */
static CatalogueTest test_for(const Condition *condition, const Database *database)
{
    CatalogueTest test = {.columns = {column_of_tag(condition->tags[0], database),
                                      column_of_tag(condition->tags[1], database)}};
    test.has_tags = test.columns[0] != NO_COLUMN &&
                    (condition->tags[1] == NULL || test.columns[1] != NO_COLUMN) &&
                    condition_accepts(condition, "") == condition_accepts(condition, NULL);
    const Target *target = condition->targets;
    test.searches_packed_lines =
        target != NULL &&
        (target->kind == TARGET_POSITION ||
         (target->kind == TARGET_PATTERN && !pattern_needs_legal_moves(&target->pattern)));
    if (condition_is_on_position(condition)) {
        test.queries = memory_new(condition->target_count, sizeof(LineQuery));
        for (size_t i = 0; i < condition->target_count; i++) {
            test.queries[i] = line_query_for(&condition->targets[i].position);
        }
    }
    return test;
}

CatalogueFilter *catalogue_filter_new(const Filter *filter, const Database *database)
{
    CatalogueFilter *known = memory_new(1, sizeof *known);
    *known = (CatalogueFilter){.database = database,
                               .tests = memory_new(filter->count, sizeof(CatalogueTest)),
                               .count = filter->count,
                               .line = game_new()};
    for (size_t i = 0; i < filter->count; i++) {
        known->tests[i] = test_for(&filter->conditions[i], database);
    }
    return known;
}

void catalogue_filter_free(CatalogueFilter *known)
{
    if (known == NULL) {
        return;
    }
    for (size_t i = 0; i < known->count; i++) {
        buffer_free(&known->tests[i].verdicts[0]);
        buffer_free(&known->tests[i].verdicts[1]);
        free(known->tests[i].queries);
    }
    free(known->tests);
    game_free(&known->line);
    free(known);
}

typedef struct {
    const StringTable *strings;
    StringId id;
} Value;

static Value value_in(const CatalogueFilter *known, int column)
{
    const Database *database = known->database;
    if (database->puzzles != NULL) {
        const PuzzleCatalogue *puzzles = &database->puzzles->catalogue;
        return (Value){&puzzles->strings[column], puzzles->entries[known->id].values[column]};
    }
    const Catalogue *games = &database->catalogue;
    return (Value){&games->strings[column], games->rows[known->id].values[column]};
}

static bool value_passes(const Condition *condition, Buffer *verdicts, Value value)
{
    if (value.id >= verdicts->length) {
        buffer_add_repeated(verdicts, TRUTH_UNKNOWN, value.strings->count - verdicts->length);
    }
    if (verdicts->data[value.id] == TRUTH_UNKNOWN) {
        verdicts->data[value.id] =
            (char)truth_of(condition_accepts(condition, interned(value.strings, value.id)));
    }
    return verdicts->data[value.id] == TRUTH_YES;
}

static bool tags_pass(const CatalogueFilter *known, const Condition *condition, CatalogueTest *test)
{
    Value first = value_in(known, test->columns[0]);
    if (condition_compares_tags(condition)) {
        Value second = value_in(known, test->columns[1]);
        return condition_accepts_tags(condition, interned(first.strings, first.id),
                                      interned(second.strings, second.id));
    }
    bool verdict = value_passes(condition, &test->verdicts[0], first);
    return condition_is_settled_by(condition, verdict)
               ? verdict
               : value_passes(condition, &test->verdicts[1], value_in(known, test->columns[1]));
}

/* A puzzle's moves are not kept, so a position can only be ruled out. */
static Truth test_puzzle_moves(const CatalogueFilter *known, const Condition *condition)
{
    const PuzzleCatalogue *catalogue = &known->database->puzzles->catalogue;
    const PuzzleEntry *entry = &catalogue->entries[known->id];
    if (entry->state == GAME_UNREADABLE) {
        return TRUTH_UNKNOWN;
    }
    if (condition->kind == FILTER_PLIES) {
        return truth_of(condition_accepts_count(condition, entry->plies));
    }
    bool may_pass = !condition_is_on_position(condition);
    for (size_t i = 0; i < condition->target_count && !may_pass; i++) {
        may_pass =
            puzzle_catalogue_may_reach(catalogue, known->id, &condition->targets[i].position);
    }
    return may_pass ? TRUTH_UNKNOWN : TRUTH_NO;
}

static bool main_line_passes(CatalogueFilter *known, const Condition *condition,
                             const CatalogueTest *test)
{
    const MainLines *lines = &known->database->catalogue.lines;
    if (!test->searches_packed_lines) {
        main_lines_unpack(lines, known->id, &known->line);
        return condition_accepts_moves(condition, &known->line, false);
    }
    bool passes = false;
    for (size_t i = 0; i < condition->target_count && !passes; i++) {
        Move next = NO_MOVE;
        passes = test->queries != NULL
                     ? main_lines_reach(lines, known->id, &test->queries[i], &next)
                     : main_lines_have_pattern(lines, known->id, &condition->targets[i].pattern);
    }
    return passes;
}

static Truth test_moves(CatalogueFilter *known, const Filter *filter, size_t index)
{
    const Condition *condition = &filter->conditions[index];
    const Catalogue *catalogue = &known->database->catalogue;
    if (!known->searches_lines && condition->kind != FILTER_PLIES) {
        return TRUTH_UNKNOWN;
    }
    const LineSignature *signature = &catalogue->lines.signatures[known->id];
    if (!signature->is_readable || condition->kind == FILTER_COMMENT ||
        condition->kind == FILTER_SCORE) {
        return TRUTH_UNKNOWN;
    }
    if (condition->kind == FILTER_PLIES) {
        return truth_of(condition_accepts_count(condition, catalogue->rows[known->id].plies));
    }
    if (main_line_passes(known, condition, &known->tests[index])) {
        return TRUTH_YES;
    }
    return filter->in_variations && signature->has_variations ? TRUTH_UNKNOWN : TRUTH_NO;
}

static Truth test_condition(const Filter *filter, size_t index, void *context)
{
    CatalogueFilter *known = context;
    const Condition *condition = &filter->conditions[index];
    CatalogueTest *test = &known->tests[index];
    if (condition_is_on_tags(condition)) {
        return test->has_tags ? truth_of(tags_pass(known, condition, test)) : TRUTH_UNKNOWN;
    }
    if (condition->kind == FILTER_GAMES) {
        return truth_of(condition_accepts_count(condition, known->number));
    }
    return known->database->puzzles != NULL ? test_puzzle_moves(known, condition)
                                            : test_moves(known, filter, index);
}

/* Where there is a choice, the tags come first, since they may spare a search of the moves. */
Truth catalogue_filter_judge(CatalogueFilter *known, const Filter *filter, GameId id, size_t number)
{
    known->id = id;
    known->number = number;
    known->searches_lines = filter->count == 1;
    Truth truth = filter_evaluate(filter, test_condition, known);
    if (truth == TRUTH_UNKNOWN && !known->searches_lines) {
        known->searches_lines = true;
        truth = filter_evaluate(filter, test_condition, known);
    }
    return truth;
}
