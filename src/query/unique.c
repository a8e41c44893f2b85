/* A hash set of games' fingerprints. */
#include "query/unique.h"

#include "base/checksum.h"
#include "base/fold.h"
#include "base/memory.h"
#include "base/random.h"
#include "chess/zobrist.h"
#include "game/tags.h"
#include "game/unread.h"

/* 128 bits, so that no two different games will ever share one. */
typedef struct {
    uint64_t halves[2];
} Fingerprint;

static void mix(Fingerprint *print, uint64_t value)
{
    for (size_t i = 0; i < COUNT_OF(print->halves); i++) {
        print->halves[i] = random_next(&(Random){print->halves[i] ^ value});
    }
}

static void mix_text(Fingerprint *print, Slice text)
{
    for (size_t i = 0; i < text.length; i++) {
        mix(print, (unsigned char)text.data[i]);
    }
    mix(print, text.length);
}

static void mix_players(Fingerprint *print, const Game *game)
{
    Buffer folded = {0};
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *name = game_known_tag(game, tag_name_of_player(color));
        buffer_clear(&folded);
        fold_add(&folded, slice_of(name != NULL ? name : ""));
        mix_text(print, buffer_slice(&folded));
    }
    buffer_free(&folded);
}

/* Their checksums are added up, so that the order of the tags does not matter. */
static void mix_tags(Fingerprint *print, const Game *game)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        const char *value = game_known_tag(game, name.data);
        if (value != NULL) {
            sum += checksum_add(checksum_add(0, checksum_of(name)), checksum_of(slice_of(value)));
        }
    }
    mix(print, sum);
}

static Fingerprint fingerprint_of(const Game *game)
{
    Fingerprint print = {{1, 2}};
    mix_players(&print, game);
    mix(&print, zobrist_key(&game->start));
    NodeId last = ROOT_NODE;
    while (game_node(game, last)->child != NO_NODE) {
        last = game_node(game, last)->child;
        mix(&print, game_node(game, last)->move);
    }

    /* A forfeit, or a note with no moves, has only its words to tell it from another. */
    const char *comment = game_comment(game, last, COMMENT_AFTER);
    if (last == ROOT_NODE) {
        mix_tags(&print, game);
    }
    mix_text(&print, last == ROOT_NODE ? slice_of(comment) : unread_text(comment));
    return print;
}

bool unique_add(UniqueSet *set, const Game *game)
{
    Fingerprint print = fingerprint_of(game);
    return intern_is_new(&set->fingerprints, (Slice){(const char *)&print, sizeof print});
}

void unique_free(UniqueSet *set)
{
    intern_free(&set->fingerprints);
}
