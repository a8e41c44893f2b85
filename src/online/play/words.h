/* What several of Lichess's messages have in common. */
#ifndef TABIYA_ONLINE_PLAY_WORDS_H
#define TABIYA_ONLINE_PLAY_WORDS_H

#include "base/buffer.h"
#include "online/json.h"

/* Of a game or a challenge. "" stands for none. */
typedef struct {
    char text[16];
} LichessId;

/* "" unless the text can be an id. That of a player's own game has four more letters, which go. */
LichessId lichess_id_of(Slice text);

static inline bool lichess_ids_equal(LichessId a, LichessId b)
{
    return a.text[0] != '\0' && strcmp(a.text, b.text) == 0;
}

/* Appends a stranger's text on one line, and safe to print. */
void stranger_text_add(Buffer *out, Slice text);

/* The same, cut short. */
typedef struct {
    char text[160];
} Label;

Label label_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* A player's name; or "Lichess AI level 3", or "Anonymous". */
Label lichess_player_name(const Json *player);

/* Whether a variant's key is one that is played by the rules here. */
bool lichess_is_chess(const char *variant);

#endif
