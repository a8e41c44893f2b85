/* From a stream to raw games. */
#include "pgn/reader.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "io/csv.h"
#include "io/file_kind.h"
#include "io/transcode.h"
#include "io/unpack.h"
#include "pgn/lex_tag.h"
#include "pgn/limits.h"

enum { KEPT_OF_LARGE_GAME = 200 };

struct Reader {
    /* For reading chunks */
    Stream *stream;
    bool stream_is_damaged;
    BlockKeeper keep;
    void *keep_context;

    /* For cutting them into games */
    FileForm form;
    Codepage named_page; /* its name is "" unless the user gave one */
    Guesser guesser;
    PuzzleLayout puzzle_layout;
    Chunk *chunk;   /* NULL while another is needed */
    Slice unread;   /* the end of its text */
    Buffer waiting; /* what the last chunks left unread */
    size_t awaited; /* how much text there must be for another look at it */
    bool is_in_large_game;
    RawGame next; /* its place, number and layout */

    Chunk own_chunk; /* for reader_next() */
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

/* `*encoding` gets the name of the one that the stream is transcoded from, or NULL. */
static bool transcode_if_needed(Reader *reader, Stream **stream, const char **encoding,
                                Error *error)
{
    Slice head;
    if (!stream_peek(*stream, &head, error)) {
        return false;
    }
    *encoding = transcode_detect(head);
    if (*encoding == NULL && reader->named_page.multibyte) {
        *encoding = reader->named_page.name;
    }
    return *encoding == NULL ||
           transcode_stream(stream, *encoding, &reader->stream_is_damaged, error);
}

/* The members of an archive may differ, so it has no encoding of its own. */
static bool decode_member(void *context, Stream **member, Error *error)
{
    const char *encoding = NULL;
    return transcode_if_needed(context, member, &encoding, error);
}

static bool starts_as_puzzles(Slice head)
{
    PuzzleLayout layout;
    return puzzle_layout_detect(head, &layout);
}

static bool identify_text(Reader *reader, Error *error)
{
    Slice head;
    if (!stream_peek(reader->stream, &head, error)) {
        return false;
    }
    if (puzzle_layout_detect(head, &reader->puzzle_layout)) {
        reader->next.puzzle_layout = &reader->puzzle_layout;
        return true;
    }
    const char *foreign = file_kind_foreign_by_contents(head);
    if (foreign != NULL) {
        return FAIL(error, "it is %s", foreign);
    }
    return is_text(head) || FAIL(error, "it is not a text file");
}

static bool set_up(Reader *reader, const char *named, Error *error)
{
    Decoder decoder = {decode_member, reader, starts_as_puzzles};
    Packing packing = PACKING_NONE;
    const char *encoding = NULL;
    if ((named != NULL && !codepage_load(&reader->named_page, named, error)) ||
        !unpack(&reader->stream, decoder, &packing, error) ||
        (packing != PACKING_ARCHIVE &&
         !transcode_if_needed(reader, &reader->stream, &encoding, error))) {
        return false;
    }
    reader->form.packed = packing != PACKING_NONE;
    reader->form.is_archive = packing == PACKING_ARCHIVE;
    snprintf(reader->form.transcoded_from, sizeof reader->form.transcoded_from, "%s",
             encoding != NULL ? encoding : "");
    return identify_text(reader, error);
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
        buffer_free(&reader->waiting);
        chunk_free(&reader->own_chunk);
        free(reader);
    }
}

const FileForm *reader_form(const Reader *reader)
{
    return &reader->form;
}

const PuzzleLayout *reader_puzzle_layout(const Reader *reader)
{
    return reader->next.puzzle_layout;
}

void reader_keep_blocks(Reader *reader, BlockKeeper keep, void *context)
{
    reader->keep = keep;
    reader->keep_context = context;
}

static bool read_block(Reader *reader, char *room, size_t wanted, size_t *count, Error *error)
{
    return stream_read(reader->stream, room, wanted, count, error) &&
           (reader->keep == NULL ||
            reader->keep(reader->keep_context, (Slice){room, *count}, error));
}

void reader_read_chunk(Reader *reader, Chunk *chunk, size_t size)
{
    chunk_reset(chunk, size);
    for (size_t wanted = size; wanted > 0 && !chunk->is_last;) {
        size_t count = 0;
        if (!read_block(reader, buffer_reserve(&chunk->bytes, wanted), wanted, &count,
                        &chunk->failure)) {
            chunk->failed = true; /* told only after the games before the failure */
            count = 0;
        }
        buffer_commit(&chunk->bytes, count);
        chunk->is_last = count == 0;
        wanted -= count;
    }
    chunk->is_damaged = reader->stream_is_damaged;
}

void reader_feed(Reader *reader, Chunk *chunk)
{
    reader->form.damaged = chunk->is_damaged;
    if (reader->waiting.length + chunk_text(chunk).length < reader->awaited && !chunk->is_last) {
        buffer_add_slice(&reader->waiting, chunk_text(chunk));
        return;
    }
    chunk_prepend(chunk, &reader->waiting);
    reader->chunk = chunk;
    reader->unread = chunk_text(chunk);
}

/* Waits for as much again as is unread: a long game is then rescanned only a few times. */
static ReadStatus await_chunk(Reader *reader)
{
    chunk_keep_rest(reader->chunk, reader->unread, &reader->waiting);
    size_t twice = 2 * reader->unread.length;
    reader->awaited = twice < PGN_LARGEST_GAME ? twice : PGN_LARGEST_GAME + 1;
    reader->chunk = NULL;
    return READ_NEEDS_CHUNK;
}

/* A guess must not depend on where a chunk happens to end. */
static bool lacks_sample(const Reader *reader, const Measure *measure)
{
    return !measure->is_utf8 && !reader->chunk->is_last &&
           reader->unread.length < GUESS_SAMPLE_BYTES && reader->named_page.name[0] == '\0' &&
           guess_looks_ahead(&reader->guesser,
                             (Slice){reader->unread.data, measure->boundary.length});
}

static void advance(Reader *reader, size_t length, TextExtent extent)
{
    text_place_advance(&reader->next.place, extent);
    reader->next.offset += length;
    reader->unread = slice_drop(reader->unread, length);
}

static void skip(Reader *reader, size_t length)
{
    advance(reader, length, text_extent((Slice){reader->unread.data, length}));
}

/* Drops text up to the next tag that follows a blank line. False if that is in a later chunk. */
static bool leave_large_game(Reader *reader)
{
    Lexer lexer = lexer_new(reader->unread);
    for (const char *at = lexer.at; at < lexer.end; at++) {
        if (*at == '[' && lexer_follows_blank_line(&lexer, at) && lex_tag_starts_at(&lexer, at)) {
            skip(reader, (size_t)(at - lexer.start));
            return true;
        }
    }
    size_t length = reader->unread.length;
    size_t kept = reader->chunk->is_last ? 0 : KEPT_OF_LARGE_GAME;
    skip(reader, length > kept ? length - kept : 0);
    return reader->chunk->is_last;
}

static Encoding encoding_of(Reader *reader, Slice game, bool is_utf8)
{
    if (reader->form.damaged && transcode_find_damage(game) != NULL) {
        return (Encoding){NULL, ENCODING_DAMAGED};
    }
    if (is_utf8) {
        return (Encoding){NULL, ENCODING_KNOWN};
    }
    if (reader->named_page.name[0] != '\0') {
        return (Encoding){&reader->named_page, ENCODING_KNOWN};
    }
    return guess_encoding(&reader->guesser, game, reader->unread);
}

/* A code page's hard spaces can make moves look like prose until they are decoded. */
static bool is_game_once_decoded(const RawGame *game)
{
    Buffer decoded = {0};
    codepage_decode(game->encoding.page, game->bytes, &decoded);
    bool is_game = boundary_find(buffer_slice(&decoded)).is_game;
    buffer_free(&decoded);
    return is_game;
}

static void take_game(Reader *reader, const Measure *measure, RawGame *game)
{
    const Boundary *boundary = &measure->boundary;
    *game = reader->next;
    game->is_game = boundary->is_game;
    game->too_large = boundary->length > PGN_LARGEST_GAME;
    reader->next.number++;
    reader->is_in_large_game = game->too_large;
    if (game->too_large) {
        game->bytes = (Slice){reader->unread.data, KEPT_OF_LARGE_GAME};
        skip(reader, PGN_LARGEST_GAME / 2);
    } else {
        game->bytes = (Slice){reader->unread.data, boundary->length};
        game->lead = boundary->lead;
        game->tags_length = boundary->tags_length;
        game->encoding = encoding_of(reader, game->bytes, measure->is_utf8);
        if (!game->is_game && game->encoding.page != NULL && is_game_once_decoded(game)) {
            game->is_game = true;
            game->lead = 0;
        }
        advance(reader, boundary->length, measure->extent);
    }
}

static bool is_blank(Slice text)
{
    Lexer lexer = lexer_new(text);
    lexer_skip_space(&lexer);
    return lexer.at == lexer.end;
}

static ReadStatus end_of_stream(const Chunk *chunk, Error *error)
{
    *error = chunk->failure;
    return chunk->failed ? READ_FAILED : READ_END;
}

/* A line that reaches the end of a chunk may go on in the next, if only with the LF of a CR LF. */
static Measure measure_line(const Reader *reader)
{
    Slice rest = reader->unread;
    Slice line = csv_take_line(&rest);
    Measure measure = {
        .boundary = {.length = line.length, .is_game = true},
        .needs_more = rest.length == 0 && !slice_ends_with(line, "\n") && !reader->chunk->is_last,
        .extent = text_extent(line),
    };
    measure.is_utf8 = measure.extent.stats.is_ascii || utf8_is_valid(line);
    return measure;
}

/* In a puzzle file, a game is one line. */
static ReadStatus cut_puzzle(Reader *reader, RawGame *game, Error *error)
{
    while (reader->unread.length > 0) {
        Measure measure = measure_line(reader);
        Slice line = {reader->unread.data, measure.boundary.length};
        if (line.length <= PGN_LARGEST_GAME &&
            (measure.needs_more || lacks_sample(reader, &measure))) {
            return await_chunk(reader);
        }
        bool is_header = reader->next.offset < reader->puzzle_layout.header_length;
        if (!is_header && !reader->is_in_large_game &&
            !puzzle_layout_skips(&reader->puzzle_layout, line)) {
            take_game(reader, &measure, game);
            return READ_GAME;
        }
        advance(reader, line.length, measure.extent);
        reader->is_in_large_game = measure.needs_more;
    }
    return reader->chunk->is_last ? end_of_stream(reader->chunk, error) : await_chunk(reader);
}

ReadStatus reader_cut(Reader *reader, RawGame *game, Error *error)
{
    Chunk *chunk = reader->chunk;
    if (chunk == NULL) {
        return READ_NEEDS_CHUNK;
    }
    if (reader_puzzle_layout(reader) != NULL) {
        return cut_puzzle(reader, game, error);
    }
    if (reader->is_in_large_game && !leave_large_game(reader)) {
        return await_chunk(reader);
    }
    reader->is_in_large_game = false;
    if (chunk->is_last && is_blank(reader->unread)) {
        return end_of_stream(chunk, error);
    }

    Measure measure = chunk_measure(chunk, reader->unread);
    if (measure.needs_more || lacks_sample(reader, &measure)) {
        return await_chunk(reader);
    }
    take_game(reader, &measure, game);
    return READ_GAME;
}

ReadStatus reader_next(Reader *reader, RawGame *game, Error *error)
{
    ReadStatus status = reader_cut(reader, game, error);
    while (status == READ_NEEDS_CHUNK) {
        reader_read_chunk(reader, &reader->own_chunk, CHUNK_BYTES);
        reader_feed(reader, &reader->own_chunk);
        status = reader_cut(reader, game, error);
    }
    return status;
}
