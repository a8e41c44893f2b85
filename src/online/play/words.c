/* Ids, names and variants. */
#include "online/play/words.h"

#include "base/utf8.h"
#include "online/lichess.h"

enum { ID_LENGTH = 8, FULL_ID_LENGTH = 12, LONGEST_NAME = 30 };

LichessId lichess_id_of(Slice text)
{
    LichessId id = {0};
    if (lichess_is_name(text) && text.length < sizeof id.text) {
        memcpy(id.text, text.data, text.length == FULL_ID_LENGTH ? ID_LENGTH : text.length);
    }
    return id;
}

void stranger_text_add(Buffer *out, Slice text)
{
    while (text.length > 0) {
        Codepoint character = utf8_take(&text);
        utf8_add(out, character == '\n' ? ' ' : utf8_printable(character));
    }
}

Label label_of(const char *format, ...)
{
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);

    Label label = {0};
    Buffer line = {0};
    stranger_text_add(&line, utf8_prefix(buffer_slice(&text), sizeof label.text));
    Slice kept = buffer_slice(&line);
    while (kept.length >= sizeof label.text) {
        kept = utf8_without_last(kept);
    }
    memcpy(label.text, kept.data, kept.length);
    buffer_free(&line);
    buffer_free(&text);
    return label;
}

Label lichess_player_name(const Json *player)
{
    int64_t level = json_whole(player, "aiLevel") + json_whole(player, "ai");
    const char *name = json_text(player, json_find(player, "name") != NULL ? "name" : "username");
    if (level > 0) {
        return label_of("Lichess AI level %d", (int)level);
    }
    Slice shown = utf8_prefix(slice_of(name[0] != '\0' ? name : "Anonymous"), LONGEST_NAME);
    return label_of("%.*s", SLICE_ARGS(shown));
}

bool lichess_is_chess(const char *variant)
{
    return variant[0] == '\0' || strcmp(variant, "standard") == 0 ||
           strcmp(variant, "chess960") == 0 || strcmp(variant, "fromPosition") == 0;
}
