/* Reading a source's name. */
#include "online/fetch/source.h"

#include <limits.h>
#include <stdlib.h>

#include "base/file.h"
#include "online/lichess.h"
#include "online/request.h"

enum {
    ID_LENGTH = 8,
    PLAYERS_ID_LENGTH = 12, /* the game's id, and four characters that only its player knows */
    LONGEST_STEM = 80,
};

static bool is_file(Slice text)
{
    char *path = slice_clone(text);
    bool exists = file_stamp(path).exists;
    free(path);
    return exists;
}

static bool is_address(Slice text)
{
    return slice_starts_with(text, "https://") || slice_starts_with(text, "http://");
}

bool source_is_remote(Slice text)
{
    Slice path;
    return (slice_starts_with(text, "lichess:") || slice_starts_with(text, "chesscom:") ||
            is_address(text) || lichess_path_of(text, &path)) &&
           !is_file(text);
}

static bool is_id(Slice text, size_t length)
{
    return text.length == length && lichess_is_name(text);
}

static bool found(Source *source, SourceKind kind, Slice id)
{
    source->kind = kind;
    source->id = slice_clone(id);
    return true;
}

static bool read_player(SourceKind kind, Slice name, Source *source, Error *error)
{
    return lichess_is_name(name) ? found(source, kind, name)
                                 : FAIL(error, "'%.*s' is not a player's name", SLICE_ARGS(name));
}

/* STUDY or STUDY/CHAPTER. */
static bool read_study(Slice path, Source *source)
{
    path.length -= slice_ends_with(path, ".pgn") ? strlen(".pgn") : 0;
    Slice chapter = path;
    Slice study = slice_take_until(&chapter, '/');
    return is_id(study, ID_LENGTH) &&
           found(source, SOURCE_STUDY, is_id(chapter, ID_LENGTH) ? path : study);
}

/* TOURNAMENT/ROUND/ID, and perhaps one of its games. */
static bool read_round(Slice path, Source *source)
{
    slice_take_until(&path, '/');
    slice_take_until(&path, '/');
    Slice id = slice_take_until(&path, '/');
    return is_id(id, ID_LENGTH) && found(source, SOURCE_ROUND, id);
}

/* ID, ID/white or ID/black. */
static bool read_game(Slice path, Slice fragment, Source *source)
{
    Slice id = slice_take_until(&path, '/');
    bool has_side = slice_is(path, "white") || slice_is(path, "black");
    if (!(is_id(id, ID_LENGTH) || is_id(id, PLAYERS_ID_LENGTH)) || (path.length > 0 && !has_side)) {
        return false;
    }
    source->has_side = has_side;
    source->side = slice_is(path, "black") ? BLACK : WHITE;
    if (!slice_to_int(fragment, 0, INT_MAX, &source->ply)) {
        source->ply = 0;
    }
    return found(source, SOURCE_GAME, (Slice){id.data, ID_LENGTH});
}

static bool read_lichess_page(Slice text, Source *source)
{
    Slice path;
    if (!lichess_path_of(text, &path)) {
        return false;
    }
    if (slice_take_prefix(&path, "study/")) {
        return read_study(path, source);
    }
    if (slice_take_prefix(&path, "broadcast/")) {
        return read_round(path, source);
    }
    if (slice_take_prefix(&path, "@/")) {
        Slice name = slice_take_until(&path, '/');
        return lichess_is_name(name) && found(source, SOURCE_LICHESS_PLAYER, name);
    }
    slice_take_prefix(&path, "game/export/");
    slice_take_until(&text, '#');
    return read_game(path, text, source);
}

bool source_parse(Slice text, Source *source, Error *error)
{
    *source = (Source){0};
    if (is_file(text)) {
        return found(source, SOURCE_FILE, text);
    }
    if (slice_take_prefix(&text, "lichess:")) {
        return read_player(SOURCE_LICHESS_PLAYER, text, source, error);
    }
    if (slice_take_prefix(&text, "chesscom:")) {
        return read_player(SOURCE_CHESSCOM_PLAYER, text, source, error);
    }
    if (read_lichess_page(text, source)) {
        return true;
    }
    return is_address(text) ? found(source, SOURCE_ADDRESS, text)
                            : FAIL(error, "'%.*s' is not lichess:NAME, chesscom:NAME or an address",
                                   SLICE_ARGS(text));
}

void source_free(Source *source)
{
    free(source->id);
    source->id = NULL;
}

/* "games" for https://example.org/files/games.pgn.gz?page=2. */
static Slice stem_of_address(const char *address)
{
    const char *after_host = slice_end(url_host(address));
    Slice name = {after_host, strcspn(after_host, "?#")};
    while (slice_has(name, '/')) {
        slice_take_until(&name, '/');
    }
    name = slice_take_until(&name, '.');
    return name.length > 0 && ascii_is_alnum(name.data[0]) ? name : slice_of("download");
}

void source_add_file_stem(const Source *source, Buffer *out)
{
    static const char *const PREFIXES[] = {
        [SOURCE_LICHESS_PLAYER] = "lichess-",
        [SOURCE_CHESSCOM_PLAYER] = "chesscom-",
        [SOURCE_GAME] = "lichess-",
        [SOURCE_STUDY] = "study-",
        [SOURCE_ROUND] = "round-",
        [SOURCE_ADDRESS] = "",
        [SOURCE_FILE] = "",
    };
    bool is_file = source->kind == SOURCE_ADDRESS || source->kind == SOURCE_FILE;
    Slice stem = is_file ? stem_of_address(source->id) : slice_of(source->id);
    buffer_add(out, PREFIXES[source->kind]);
    for (size_t i = 0; i < stem.length && i < LONGEST_STEM; i++) {
        if (ascii_is_alnum(stem.data[i]) || stem.data[i] == '_') {
            buffer_add_char(out, stem.data[i]);
        } else {
            buffer_add_char(out, '-');
        }
    }
}
