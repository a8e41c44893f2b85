/* Paths into Jansson's values. */
#include "online/json.h"

#include "config.h"

#ifdef HAVE_JANSSON

#include <jansson.h>
#include <math.h>

/* Beyond any count or time in milliseconds, and far from overflow when such numbers are added. */
static const double LARGEST_NUMBER = 1e15;

bool json_check(Error *error UNUSED)
{
    return true;
}

Json *json_read(Slice text, Error *error)
{
    json_error_t problem;
    Json *json = json_loadb(text.data, text.length, JSON_DECODE_INT_AS_REAL, &problem);
    if (json == NULL) {
        error_set(error, "%s",
                  slice_starts_with(slice_trim(text), "<") ? "the reply is a web page, not JSON"
                                                           : "the reply is broken JSON");
    }
    return json;
}

void json_free(Json *json)
{
    json_decref(json);
}

const Json *json_find(const Json *json, const char *path)
{
    for (Slice rest = slice_of(path); rest.length > 0;) {
        Slice key = slice_take_until(&rest, '.');
        json = json_object_getn(json, key.data, key.length);
    }
    return json_is_null(json) ? NULL : json;
}

const Json *json_item(const Json *array, size_t index)
{
    return json_array_get(array, index);
}

size_t json_count(const Json *array)
{
    return json_array_size(array);
}

bool json_is_list(const Json *json)
{
    return json_is_array(json);
}

const char *json_text(const Json *json, const char *path)
{
    const char *text = json_string_value(json_find(json, path));
    return text != NULL ? text : "";
}

int64_t json_whole(const Json *json, const char *path)
{
    double number = json_number_value(json_find(json, path));
    return (int64_t)fmin(fmax(number, -LARGEST_NUMBER), LARGEST_NUMBER);
}

bool json_flag(const Json *json, const char *path)
{
    const Json *found = json_find(json, path);
    return json_is_true(found);
}

const char *json_first_text(const Json *json)
{
    while (json_is_array(json) || json_is_object(json)) {
        json = json_is_array(json) ? json_array_get(json, 0)
                                   : json_object_iter_value(json_object_iter((Json *)json));
    }
    return json_text(json, "");
}

#else

bool json_check(Error *error)
{
    return FAIL(error, "this build cannot go online: it needs Jansson (libjansson-dev)");
}

Json *json_read(Slice text UNUSED, Error *error)
{
    json_check(error);
    return NULL;
}

void json_free(Json *json UNUSED)
{
}

const Json *json_find(const Json *json UNUSED, const char *path UNUSED)
{
    return NULL;
}

const Json *json_item(const Json *array UNUSED, size_t index UNUSED)
{
    return NULL;
}

size_t json_count(const Json *array UNUSED)
{
    return 0;
}

bool json_is_list(const Json *json UNUSED)
{
    return false;
}

const char *json_text(const Json *json UNUSED, const char *path UNUSED)
{
    return "";
}

int64_t json_whole(const Json *json UNUSED, const char *path UNUSED)
{
    return 0;
}

bool json_flag(const Json *json UNUSED, const char *path UNUSED)
{
    return false;
}

const char *json_first_text(const Json *json UNUSED)
{
    return "";
}

#endif
