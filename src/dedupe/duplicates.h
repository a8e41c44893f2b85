/* Finding the copies among many games, in n log n time. */
#ifndef TABIYA_DEDUPE_DUPLICATES_H
#define TABIYA_DEDUPE_DUPLICATES_H

#include "dedupe/facts.h"

typedef struct DuplicateRecord DuplicateRecord;

/* A zeroed search is empty and ready. */
typedef struct {
    FactTable table;
    DuplicateRecord *records;
    size_t count;
    size_t capacity;
} DuplicateSearch;

/* Takes what facts_pack() gave. Games are numbered from 0 as they are added. */
void duplicates_add(DuplicateSearch *search, Slice packed);

/* Gives up a search. */
void duplicates_abandon(DuplicateSearch *search);

typedef struct {
    uint32_t copy;
    uint32_t fullest; /* it is never a `copy` itself */
} DuplicatePair;

typedef struct {
    DuplicatePair *pairs; /* in the order of their copies */
    size_t count;
    size_t annotated_count; /* the copies that have annotations, and not those of the fullest */
} Duplicates;

/* Ends the search, and frees what it held. */
Duplicates duplicates_finish(DuplicateSearch *search);
void duplicates_free(Duplicates *duplicates);

#endif
