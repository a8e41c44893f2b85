/* From a stream to raw games. */
#include "pgn/reader.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "pgn/boundary.h"
#include "pgn/lex_tag.h"
#include "pgn/limits.h"
#include "pgn/transcode.h"
#include "pgn/unpack.h"

enum { BLOCK_SIZE = 256 * 1024, KEPT_OF_LARGE_GAME = 200 };

struct Reader {
    Stream *stream;
    FileForm form;
    Codepage named_page; /* its name is "" unless the user gave one */
    Guesser guesser;
    BlockKeeper keep;
    void *keep_context;

    Buffer buffer;
    size_t taken;       /* the bytes of `buffer` already handed out */
    size_t ascii_until; /* its bytes from `taken` up to here are known to be ASCII */
    bool ended;
    bool failed; /* told only after the games before the failure */
    Error failure;
    RawGame next; /* its place and number */
    char large_game_start[KEPT_OF_LARGE_GAME];
};

static bool is_text(Slice head)
{
    Lexer lexer = lexer_new(head);
    if (head.length == 0 || lexer_next(&lexer).kind == TOKEN_TAG) {
        return true;
    }

    size_t controls = 0;
    for (size_t i = 0; i < head.length; i++) {
        char c = head.data[i];
        controls += (unsigned char)c < ' ' && !ascii_is_space(c) && c != '\a' && c != '\033';
    }
    return !slice_starts_with(head, "%PDF") && (controls <= 2 || controls < head.length / 20);
}

static bool set_up_encoding(Reader *reader, Slice head, const char *named, Error *error)
{
    if (named != NULL && !codepage_load(&reader->named_page, named, error)) {
        return false;
    }
    const char *encoding = transcode_detect(head);
    if (encoding == NULL && reader->named_page.multibyte) {
        encoding = named;
    }
    if (encoding == NULL) {
        return true;
    }
    snprintf(reader->form.transcoded_from, sizeof reader->form.transcoded_from, "%s", encoding);
    return transcode_stream(&reader->stream, encoding, &reader->form.damaged, error);
}

static bool set_up(Reader *reader, const char *encoding, Error *error)
{
    Slice head;
    if (!stream_peek(reader->stream, &head, error)) {
        return false;
    }
    const char *format = unpack_format(head);
    reader->form.packed = format != NULL;
    if (format != NULL && !(unpack_stream(&reader->stream, format, error) &&
                            stream_peek(reader->stream, &head, error))) {
        return false;
    }
    if (!set_up_encoding(reader, head, encoding, error) ||
        !stream_peek(reader->stream, &head, error)) {
        return false;
    }
    return is_text(head) || FAIL(error, "it is not a text file");
}

Reader *reader_open(Stream *stream, const char *encoding, Error *error)
{
    Reader *reader = memory_new(1, sizeof *reader);
    reader->stream = stream;
    reader->next = (RawGame){.place = {1, 1}, .number = 1};
    if (!set_up(reader, encoding, error)) {
        reader_close(reader);
        return NULL;
    }
    return reader;
}

void reader_close(Reader *reader)
{
    if (reader != NULL) {
        stream_close(reader->stream);
        buffer_free(&reader->buffer);
        free(reader);
    }
}

const FileForm *reader_form(const Reader *reader)
{
    return &reader->form;
}

void reader_keep_blocks(Reader *reader, BlockKeeper keep, void *context)
{
    reader->keep = keep;
    reader->keep_context = context;
}

static Slice unread(const Reader *reader)
{
    return slice_drop(buffer_slice(&reader->buffer), reader->taken);
}

static bool read_block(Reader *reader, char *room, size_t wanted, size_t *count)
{
    if (!stream_read(reader->stream, room, wanted, count, &reader->failure)) {
        return false;
    }
    return reader->keep == NULL ||
           reader->keep(reader->keep_context, (Slice){room, *count}, &reader->failure);
}

/* Reads a block, or as much again as is waiting: a long game is then rescanned only a few times. */
static void refill(Reader *reader)
{
    Buffer *buffer = &reader->buffer;
    Slice waiting = unread(reader);
    if (reader->taken > 0) {
        memmove(buffer->data, waiting.data, waiting.length);
    }
    buffer_truncate(buffer, waiting.length);
    reader->taken = 0;
    reader->ascii_until = 0;

    size_t wanted = waiting.length > BLOCK_SIZE ? waiting.length : BLOCK_SIZE;
    while (wanted > 0 && !reader->ended) {
        size_t count = 0;
        if (!read_block(reader, buffer_reserve(buffer, wanted), wanted, &count)) {
            reader->failed = true;
            count = 0;
        }
        buffer_commit(buffer, count);
        reader->ended = count == 0;
        wanted -= count;
    }
}

static void advance(Reader *reader, size_t length)
{
    text_place_advance(&reader->next.place, (Slice){unread(reader).data, length});
    reader->next.offset += length;
    reader->taken += length;
}

/* Drops text up to the next tag that follows a blank line, without holding it all. */
static void skip_large_game(Reader *reader)
{
    advance(reader, PGN_LARGEST_GAME / 2);
    for (;;) {
        Lexer lexer = lexer_new(unread(reader));
        for (const char *at = lexer.at; at < lexer.end; at++) {
            if (*at == '[' && lexer_follows_blank_line(&lexer, at) &&
                lex_tag_starts_at(&lexer, at)) {
                advance(reader, (size_t)(at - lexer.start));
                return;
            }
        }
        size_t length = unread(reader).length;
        if (reader->ended) {
            advance(reader, length);
            return;
        }
        advance(reader, length > KEPT_OF_LARGE_GAME ? length - KEPT_OF_LARGE_GAME : 0);
        refill(reader);
    }
}

/* One long search serves many games. */
static bool is_utf8(Reader *reader, Slice game)
{
    size_t end = reader->taken + game.length;
    if (reader->ascii_until <= reader->taken) {
        reader->ascii_until = reader->buffer.length - utf8_skip_ascii(unread(reader)).length;
    }
    return reader->ascii_until >= end ||
           utf8_is_valid(slice_drop(game, reader->ascii_until - reader->taken));
}

static Encoding encoding_of(Reader *reader, Slice game)
{
    if (reader->form.damaged && transcode_find_damage(game) != NULL) {
        return (Encoding){NULL, ENCODING_DAMAGED};
    }
    if (is_utf8(reader, game)) {
        return (Encoding){NULL, ENCODING_KNOWN};
    }
    if (reader->named_page.name[0] != '\0') {
        return (Encoding){&reader->named_page, ENCODING_KNOWN};
    }
    return guess_encoding(&reader->guesser, game, unread(reader));
}

static Boundary find_boundary(Reader *reader)
{
    Boundary boundary = boundary_find(unread(reader));
    while (boundary.starved && !reader->ended && unread(reader).length <= PGN_LARGEST_GAME) {
        refill(reader);
        boundary = boundary_find(unread(reader));
    }
    return boundary;
}

ReadStatus reader_next(Reader *reader, RawGame *game, Error *error)
{
    Boundary boundary = find_boundary(reader);
    Lexer lexer = lexer_new(unread(reader));
    lexer_skip_space(&lexer);
    if (lexer.at == lexer.end && reader->ended) {
        *error = reader->failure;
        return reader->failed ? READ_FAILED : READ_END;
    }

    *game = reader->next;
    game->is_game = boundary.is_game;
    game->too_large = boundary.length > PGN_LARGEST_GAME;
    reader->next.number++;
    if (game->too_large) {
        memcpy(reader->large_game_start, unread(reader).data, KEPT_OF_LARGE_GAME);
        game->bytes = (Slice){reader->large_game_start, KEPT_OF_LARGE_GAME};
        skip_large_game(reader);
    } else {
        game->bytes = (Slice){unread(reader).data, boundary.length};
        game->lead = boundary.lead;
        game->encoding = encoding_of(reader, game->bytes);
        advance(reader, boundary.length);
    }
    return READ_GAME;
}
