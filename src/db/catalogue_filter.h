/* What a database's catalogue knows of a filter, so that few games need be read. */
#ifndef TABIYA_DB_CATALOGUE_FILTER_H
#define TABIYA_DB_CATALOGUE_FILTER_H

#include "db/database.h"
#include "query/filter.h"

typedef struct CatalogueFilter CatalogueFilter;

/* For that filter and that database. */
CatalogueFilter *catalogue_filter_new(const Filter *filter, const Database *database);

/* Takes NULL too. */
void catalogue_filter_free(CatalogueFilter *known);

/* The verdict on a game that has been catalogued, and has not changed. */
Truth catalogue_filter_judge(CatalogueFilter *known, const Filter *filter, GameId id,
                             size_t number);

#endif
