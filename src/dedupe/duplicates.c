/* Records with the very same facts are grouped by sorting. Of the rest, each that is in no group
 * yet, the longest first, leads a new one, and looks for its copies among the records whose moves
 * are its own or a start of them.
 *
 * Thousands of games may share one short line. There a leader looks only at its neighbours in two
 * orders, by players and by date, so a copy is missed if it is far off in both. */
#include "dedupe/duplicates.h"

#include <stdlib.h>

#include "base/memory.h"
#include "dedupe/names.h"
#include "dedupe/same_game.h"

/* How many neighbours, on either side. */
enum { REACH = 8 };

#define NO_LINE UINT32_MAX
#define NO_GROUP UINT32_MAX

struct DuplicateRecord {
    Facts facts;
    Fullness fullness;
    uint32_t players; /* a key of the two surnames */
    uint32_t twin;    /* the first record with the same facts, which stands for them all */
    uint32_t group;   /* of a record that is its own twin: the one that leads it */
};

typedef DuplicateRecord Record;

void duplicates_add(DuplicateSearch *search, Slice packed)
{
    search->records =
        memory_grow(search->records, &search->capacity, search->count + 1, sizeof(Record));
    Record *record = &search->records[search->count++];
    facts_unpack(&search->table, packed, &record->facts, &record->fullness);
    uint32_t white = names_surname_key(facts_text(&search->table, &record->facts, FACT_WHITE));
    uint32_t black = names_surname_key(facts_text(&search->table, &record->facts, FACT_BLACK));
    record->players = white * 3 + black;
    record->group = NO_GROUP;
}

void duplicates_abandon(DuplicateSearch *search)
{
    fact_table_free(&search->table);
    free(search->records);
    *search = (DuplicateSearch){0};
}

/* The first of the pairs that differs gives the order. */
static int compare_in_turn(const int64_t (*pairs)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (pairs[i][0] != pairs[i][1]) {
            return pairs[i][0] < pairs[i][1] ? -1 : 1;
        }
    }
    return 0;
}

typedef int Comparison(const Record *a, const Record *b);

static int compare_dates(const Record *a, const Record *b)
{
    const int64_t pairs[][2] = {
        {a->facts.days.least, b->facts.days.least},
        {a->facts.texts[FACT_ROUND], b->facts.texts[FACT_ROUND]},
        {a->facts.time, b->facts.time},
        {a->facts.texts[FACT_EVENT], b->facts.texts[FACT_EVENT]},
        {a->players, b->players},
    };
    return compare_in_turn(pairs, COUNT_OF(pairs));
}

static int compare_players(const Record *a, const Record *b)
{
    if (a->players != b->players) {
        return a->players < b->players ? -1 : 1;
    }
    return compare_dates(a, b);
}

/* By line, then as `compare` says. Twins come together, the earliest first. */
static int compare_records(const Record *a, const Record *b, Comparison *compare)
{
    if (a->facts.line != b->facts.line) {
        return a->facts.line < b->facts.line ? -1 : 1;
    }
    int order = compare(a, b);
    order = order != 0 ? order : memcmp(&a->facts, &b->facts, sizeof(Facts));
    return order != 0 ? order : (a > b) - (a < b);
}

static int order_by_players(const void *a, const void *b)
{
    return compare_records(*(Record *const *)a, *(Record *const *)b, compare_players);
}

static int order_by_dates(const void *a, const void *b)
{
    return compare_records(*(Record *const *)a, *(Record *const *)b, compare_dates);
}

typedef struct {
    const FactTable *table;
    Record *records;

    StringId *lines;   /* each after those that it starts with */
    StringId *parents; /* by line: the longest other that it starts with, or NO_LINE */

    /* The records that are their own twins, by line. `starts` says where each line's begin. */
    Record **by_players;
    Record **by_dates;
    uint32_t *starts;

    Record **members; /* of the group that is being made; the first leads it */
    size_t member_count;
    size_t member_capacity;
} Grouping;

typedef struct {
    const char *bytes;
    uint32_t length;
    StringId id;
} LineText;

static int order_lines(const void *first, const void *second)
{
    const LineText *a = first;
    const LineText *b = second;
    int order = memcmp(a->bytes, b->bytes, a->length < b->length ? a->length : b->length);
    return order != 0 ? order : (a->length > b->length) - (a->length < b->length);
}

static bool starts_with_line(const LineText *line, Slice start)
{
    return start.length <= line->length && memcmp(line->bytes, start.data, start.length) == 0;
}

/* In sorted order, a line's parent is the line before it or one of that line's ancestors. */
static void link_lines(Grouping *grouping)
{
    const StringTable *table = &grouping->table->lines;
    LineText *texts = memory_new(table->count, sizeof *texts);
    for (StringId id = 0; id < table->count; id++) {
        Slice bytes = interned_bytes(table, id);
        texts[id] = (LineText){bytes.data, (uint32_t)bytes.length, id};
    }
    qsort(texts, table->count, sizeof *texts, order_lines);

    grouping->lines = memory_new(table->count, sizeof(StringId));
    grouping->parents = memory_new(table->count, sizeof(StringId));
    for (size_t i = 0; i < table->count; i++) {
        StringId parent = i > 0 ? texts[i - 1].id : NO_LINE;
        while (parent != NO_LINE && !starts_with_line(&texts[i], interned_bytes(table, parent))) {
            parent = grouping->parents[parent];
        }
        grouping->lines[i] = texts[i].id;
        grouping->parents[texts[i].id] = parent;
    }
    free(texts);
}

static uint32_t number_of(const Grouping *grouping, const Record *record)
{
    return (uint32_t)(record - grouping->records);
}

static void sort_records(Grouping *grouping, size_t count)
{
    Record **sorted = memory_new(count, sizeof(Record *));
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &grouping->records[i];
    }
    qsort(sorted, count, sizeof(Record *), order_by_players);

    grouping->starts = memory_new(grouping->table->lines.count + 1, sizeof(uint32_t));
    uint32_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        Record *record = sorted[i];
        if (i == 0 || memcmp(&record->facts, &sorted[distinct - 1]->facts, sizeof(Facts)) != 0) {
            sorted[distinct++] = record;
        }
        record->twin = number_of(grouping, sorted[distinct - 1]);
        grouping->starts[record->facts.line + 1] = distinct;
    }
    grouping->by_players = sorted;
    grouping->by_dates = memory_clone(sorted, distinct * sizeof(Record *));
    qsort(grouping->by_dates, distinct, sizeof(Record *), order_by_dates);
}

static void add_member(Grouping *grouping, Record *record)
{
    grouping->members = memory_grow(grouping->members, &grouping->member_capacity,
                                    grouping->member_count + 1, sizeof(Record *));
    grouping->members[grouping->member_count++] = record;
    record->group = number_of(grouping, grouping->members[0]);
}

static bool belongs(const Grouping *grouping, const Record *record)
{
    bool fits = record->group == NO_GROUP &&
                same_game(grouping->table, &grouping->members[0]->facts, &record->facts);
    for (size_t i = 1; i < grouping->member_count && fits; i++) {
        fits = !same_game_conflicts(grouping->table, &grouping->members[i]->facts, &record->facts);
    }
    return fits;
}

static void add_neighbours(Grouping *grouping, Record **sorted, size_t count, Comparison *compare)
{
    size_t place = 0;
    for (size_t end = count; place < end;) {
        size_t middle = place + (end - place) / 2;
        if (compare(sorted[middle], grouping->members[0]) < 0) {
            place = middle + 1;
        } else {
            end = middle;
        }
    }
    for (size_t i = place > REACH ? place - REACH : 0; i < count && i <= place + REACH; i++) {
        if (belongs(grouping, sorted[i])) {
            add_member(grouping, sorted[i]);
        }
    }
}

static void make_group(Grouping *grouping, Record *leader)
{
    grouping->member_count = 0;
    add_member(grouping, leader);
    size_t plies = facts_plies(grouping->table, leader->facts.line);
    for (StringId line = leader->facts.line;
         line != NO_LINE && same_game_allows_cut(facts_plies(grouping->table, line), plies);
         line = grouping->parents[line]) {
        size_t start = grouping->starts[line];
        size_t count = grouping->starts[line + 1] - start;
        add_neighbours(grouping, grouping->by_players + start, count, compare_players);
        if (count > REACH) {
            add_neighbours(grouping, grouping->by_dates + start, count, compare_dates);
        }
    }
}

static void group_records(DuplicateSearch *search)
{
    Grouping grouping = {.table = &search->table, .records = search->records};
    link_lines(&grouping);
    sort_records(&grouping, search->count);
    for (size_t left = search->table.lines.count; left > 0; left--) {
        StringId line = grouping.lines[left - 1];
        for (size_t i = grouping.starts[line]; i < grouping.starts[line + 1]; i++) {
            if (grouping.by_players[i]->group == NO_GROUP) {
                make_group(&grouping, grouping.by_players[i]);
            }
        }
    }
    free(grouping.lines);
    free(grouping.parents);
    free(grouping.by_players);
    free(grouping.by_dates);
    free(grouping.starts);
    free(grouping.members);
}

static bool is_fuller(const FactTable *table, const Record *a, const Record *b)
{
    const int64_t pairs[][2] = {
        {a->fullness.annotations, b->fullness.annotations},
        {(int64_t)facts_plies(table, a->facts.line), (int64_t)facts_plies(table, b->facts.line)},
        {a->facts.result != RESULT_UNKNOWN, b->facts.result != RESULT_UNKNOWN},
        {a->fullness.details, b->fullness.details},
    };
    return compare_in_turn(pairs, COUNT_OF(pairs)) > 0;
}

static uint32_t group_of(const DuplicateSearch *search, size_t number)
{
    return search->records[search->records[number].twin].group;
}

/* By group. Of equals it is the earliest. The caller frees them. */
static const Record **find_fullest(const DuplicateSearch *search)
{
    const Record **fullest = memory_new(search->count, sizeof(Record *));
    for (size_t i = 0; i < search->count; i++) {
        const Record **best = &fullest[group_of(search, i)];
        if (*best == NULL || is_fuller(&search->table, &search->records[i], *best)) {
            *best = &search->records[i];
        }
    }
    return fullest;
}

static Duplicates list_pairs(const DuplicateSearch *search)
{
    const Record **fullest = find_fullest(search);
    Duplicates found = {0};
    size_t capacity = 0;
    for (uint32_t i = 0; i < search->count; i++) {
        const Record *record = &search->records[i];
        const Record *best = fullest[group_of(search, i)];
        if (best != record) {
            found.pairs =
                memory_grow(found.pairs, &capacity, found.count + 1, sizeof(DuplicatePair));
            found.pairs[found.count++] = (DuplicatePair){i, (uint32_t)(best - search->records)};
            uint32_t checksum = record->fullness.annotations_checksum;
            found.annotated_count +=
                checksum != 0 && checksum != best->fullness.annotations_checksum;
        }
    }
    free(fullest);
    return found;
}

Duplicates duplicates_finish(DuplicateSearch *search)
{
    Duplicates found = {0};
    if (search->count > 0) {
        group_records(search);
        found = list_pairs(search);
    }
    duplicates_abandon(search);
    return found;
}

void duplicates_free(Duplicates *duplicates)
{
    free(duplicates->pairs);
    *duplicates = (Duplicates){0};
}
