/* Reading JSON, in a build that has Jansson. A path is a list of keys, such as "clock.initial";
 * "" is the value itself. Whatever is missing or of another type reads as empty, and any Json may
 * be NULL. */
#ifndef TABIYA_ONLINE_JSON_H
#define TABIYA_ONLINE_JSON_H

#include <stdint.h>

#include "base/error.h"
#include "base/slice.h"

typedef struct json_t Json;

/* Fails, and names the package, in a build without the library. */
bool json_check(Error *error);

/* An object or an array. NULL on failure. */
Json *json_read(Slice text, Error *error);
void json_free(Json *json);

/* NULL for a null too. These are borrowed, as is the text. */
const Json *json_find(const Json *json, const char *path);
const Json *json_item(const Json *array, size_t index);
size_t json_count(const Json *array);
bool json_is_list(const Json *json);

const char *json_text(const Json *json, const char *path);
int64_t json_whole(const Json *json, const char *path);
bool json_flag(const Json *json, const char *path);

static inline bool json_says(const Json *json, const char *path, const char *text)
{
    return strcmp(json_text(json, path), text) == 0;
}

/* The first text in it, at any depth; or "". */
const char *json_first_text(const Json *json);

#endif
