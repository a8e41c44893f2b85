/* Warnings that wait to be told. Several readers of the tables find the same damage, so each is
 * told only once. */
#ifndef TABIYA_TABLEBASE_WARNINGS_H
#define TABIYA_TABLEBASE_WARNINGS_H

#include "base/buffer.h"
#include "base/error.h"

/* A zeroed Warnings has none. */
typedef struct {
    Buffer lines; /* all there have been */
    size_t told;  /* in bytes */
} Warnings;

void warnings_add(Warnings *warnings, Slice text);

/* The oldest that has not been taken. False if there is none. */
bool warnings_take(Warnings *warnings, Error *warning);

void warnings_free(Warnings *warnings);

#endif
