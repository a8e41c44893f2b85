/* Polyglot books: big-endian entries of a key, a move and a weight, in order of key. */
#include "chess/polyglot.h"

#include <stdlib.h>

#include "base/file.h"
#include "chess/san.h"

enum { ENTRY_SIZE = 16, KEY_SIZE = 8, MOVE_OFFSET = 8, WEIGHT_OFFSET = 10 };
enum { FIRST_CASTLING = 768, FIRST_EN_PASSANT = 772, WHITE_TO_MOVE = 780 };

static size_t entry_count(const Book *book)
{
    return book->entries.length / ENTRY_SIZE;
}

static uint64_t field(const Book *book, size_t entry, size_t offset, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | (unsigned char)book->entries.data[entry * ENTRY_SIZE + offset + i];
    }
    return value;
}

static uint64_t key_of(const Book *book, size_t entry)
{
    return field(book, entry, 0, KEY_SIZE);
}

bool book_open(Book *book, const char *path, Error *error)
{
    *book = (Book){0};
    bool is_read = file_read_all(path, &book->entries, error);
    bool is_book = book->entries.length % ENTRY_SIZE == 0 && entry_count(book) > 0;
    for (size_t i = 1; i < entry_count(book) && is_book; i++) {
        is_book = key_of(book, i - 1) <= key_of(book, i);
    }
    if (is_read && is_book) {
        return true;
    }
    book_free(book);
    return is_read && FAIL(error, "%s is not a Polyglot book", path);
}

void book_free(Book *book)
{
    buffer_free(&book->entries);
}

static bool has_pawn_attacking(const Position *position, Square square)
{
    Color us = position->turn;
    return square != NO_SQUARE &&
           (pawn_attacks(opponent_of(us), square) & position_pieces(position, us, PAWN)) != 0;
}

Square polyglot_passed_square(const Position *position, Move last)
{
    int step = pawn_step(opponent_of(position->turn));
    Square passed = move_from(last) + step;
    bool is_double_push = move_kind(last) == MOVE_ORDINARY && move_to(last) == passed + step &&
                          position_type_at(position, move_to(last)) == PAWN;
    return is_double_push && has_pawn_attacking(position, passed) ? passed : NO_SQUARE;
}

uint64_t polyglot_key(const Position *position, Square passed)
{
    uint64_t key = position->turn == WHITE ? POLYGLOT_RANDOM[WHITE_TO_MOVE] : 0;
    for (Bitboard occupied = position_occupied(position); occupied != 0;) {
        Square square = bitboard_take(&occupied);
        Piece piece = position_piece_at(position, square);
        key ^=
            POLYGLOT_RANDOM[SQUARE_COUNT * (2 * (int)piece.type + (piece.color == WHITE)) + square];
    }
    for (Bitboard rooks = position->castling_rooks; rooks != 0;) {
        Square rook = bitboard_take(&rooks);
        Color color = position_piece_at(position, rook).color;
        key ^= POLYGLOT_RANDOM[FIRST_CASTLING + 2 * (int)color +
                               (rook < position_king(position, color))];
    }
    Square target = position->en_passant != NO_SQUARE ? position->en_passant : passed;
    if (has_pawn_attacking(position, target)) {
        key ^= POLYGLOT_RANDOM[FIRST_EN_PASSANT + file_of(target)];
    }
    return key;
}

static size_t first_entry_of(const Book *book, uint64_t key)
{
    size_t low = 0;
    for (size_t high = entry_count(book); low < high;) {
        size_t middle = low + (high - low) / 2;
        if (key_of(book, middle) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Move legal_move_of(const Book *book, size_t entry, const Position *position)
{
    int bits = (int)field(book, entry, MOVE_OFFSET, 2);
    int promotion = bits >> 12;
    San san = {SAN_ORDINARY,
               NO_PIECE,
               square_bit(bits >> 6 & 63),
               square_bit(bits & 63),
               promotion >= KNIGHT && promotion <= QUEEN ? (PieceType)promotion : NO_PIECE,
               false};
    Move move = NO_MOVE;
    return san_resolve(position, &san, &move) == SAN_FOUND ? move : NO_MOVE;
}

Move book_choose(const Book *book, const Position *position, Square passed, Random *random)
{
    uint64_t key = polyglot_key(position, passed);
    Move chosen = NO_MOVE;
    size_t total = 0;
    for (size_t i = first_entry_of(book, key); i < entry_count(book) && key_of(book, i) == key;
         i++) {
        Move move = legal_move_of(book, i, position);
        size_t weight = move != NO_MOVE ? (size_t)field(book, i, WEIGHT_OFFSET, 2) : 0;
        total += weight;
        if (weight > 0 && random_below(random, total) < weight) {
            chosen = move;
        }
    }
    return chosen;
}

/* Castling is the king taking its rook, here as in a Move. */
uint16_t polyglot_move(Move move)
{
    int promotion = move_promotion(move) != NO_PIECE ? (int)move_promotion(move) : 0;
    return (uint16_t)(promotion << 12 | move_from(move) << 6 | move_to(move));
}

static int compare_weights(const void *first, const void *second)
{
    const BookEntry *a = first;
    const BookEntry *b = second;
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return (int)a->move - (int)b->move;
}

static void add_field(Buffer *out, uint64_t value, size_t size)
{
    while (size-- > 0) {
        buffer_add_char(out, (char)(value >> 8 * size));
    }
}

void polyglot_write_position(BookEntry *entries, size_t count, Buffer *out)
{
    qsort(entries, count, sizeof *entries, compare_weights);
    uint64_t heaviest = entries[0].weight;
    for (size_t i = 0; i < count; i++) {
        uint64_t weight = entries[i].weight;
        if (heaviest > UINT16_MAX) {
            weight = (weight * UINT16_MAX + heaviest - 1) / heaviest; /* never down to 0 */
        }
        add_field(out, entries[i].key, KEY_SIZE);
        add_field(out, entries[i].move, 2);
        add_field(out, weight, 2);
        add_field(out, 0, 4); /* what an engine has learnt */
    }
}
