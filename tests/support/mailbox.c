/* A move generator on a 12x12 mailbox. Two rings of sentinels stop every piece, the knight too, so
 * there are no bounds checks. Attacks are found by looking outwards from the square in question. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/reference.h"

enum { WIDTH = 12, CELL_COUNT = WIDTH * WIDTH, A1 = 2 * WIDTH + 2, A8 = 9 * WIDTH + 2 };

/* White's men are positive and Black's negative, so a man times a side is positive if it is theirs.
 */
enum { VACANT, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, SENTINEL };
enum { WHITE = 1, BLACK = -1 };

static const char LETTERS[] = "kqrbnp.PNBRQK";
static const int ROYAL_OFFSETS[] = {1, -1, 12, -12, 11, -11, 13, -13}; /* straight ones first */
static const int KNIGHT_OFFSETS[] = {10, -10, 14, -14, 23, -23, 25, -25};

typedef struct {
    short cells[CELL_COUNT];
    int side;
    int kings[2];          /* the mover's, then the opponent's */
    int castling_rooks[4]; /* cells, in no order; 0 for none */
    int en_passant;        /* a cell, or 0 */
} Mailbox;

typedef enum { ORDINARY, DOUBLE_STEP, EN_PASSANT, CASTLING } Manner;

typedef struct {
    int from;
    int to;
    int becomes; /* the kind of man that arrives */
    Manner manner;
} Ply;

typedef struct {
    Ply plies[REFERENCE_MOST_MOVES];
    size_t count;
} Plies;

static bool holds_enemy(const Mailbox *box, int cell)
{
    return box->cells[cell] != SENTINEL && box->cells[cell] * box->side < 0;
}

static bool is_attacked(const Mailbox *box, int cell, int by)
{
    int behind = cell - by * WIDTH;
    if (box->cells[behind - 1] == by * PAWN || box->cells[behind + 1] == by * PAWN) {
        return true;
    }
    for (int i = 0; i < 8; i++) {
        int seen = cell + ROYAL_OFFSETS[i];
        if (box->cells[seen] == by * KING || box->cells[cell + KNIGHT_OFFSETS[i]] == by * KNIGHT) {
            return true;
        }
        while (box->cells[seen] == VACANT) {
            seen += ROYAL_OFFSETS[i];
        }
        if (box->cells[seen] == by * QUEEN || box->cells[seen] == by * (i < 4 ? ROOK : BISHOP)) {
            return true;
        }
    }
    return false;
}

static int home_corner(int side)
{
    return side == WHITE ? A1 : A8;
}

static void make(Mailbox *box, Ply ply)
{
    int side = box->side;
    int arrival = ply.to;
    for (int i = 0; i < 4; i++) {
        int rook = box->castling_rooks[i];
        if (rook == ply.from || rook == ply.to ||
            (ply.becomes == KING && box->cells[rook] == side * ROOK)) {
            box->castling_rooks[i] = 0;
        }
    }

    box->cells[ply.from] = VACANT;
    if (ply.manner == CASTLING) {
        arrival = home_corner(side) + (ply.to > ply.from ? 6 : 2);
        box->cells[ply.to] = VACANT;
        box->cells[ply.to > ply.from ? arrival - 1 : arrival + 1] = (short)(side * ROOK);
    } else if (ply.manner == EN_PASSANT) {
        box->cells[ply.to - side * WIDTH] = VACANT;
    }
    box->cells[arrival] = (short)(side * ply.becomes);

    int king = ply.becomes == KING ? arrival : box->kings[0];
    box->kings[0] = box->kings[1];
    box->kings[1] = king;
    box->en_passant = ply.manner == DOUBLE_STEP ? ply.from + side * WIDTH : 0;
    box->side = -side;
}

/* Keeps the ply unless it leaves the king attacked. */
static void offer(const Mailbox *box, Ply ply, Plies *plies)
{
    Mailbox next = *box;
    make(&next, ply);
    if (!is_attacked(&next, next.kings[1], next.side)) {
        plies->plies[plies->count++] = ply;
    }
}

static void offer_pawn_arrival(const Mailbox *box, int from, int to, Plies *plies)
{
    bool promotes = box->cells[to + box->side * WIDTH] == SENTINEL;
    for (int kind = promotes ? KNIGHT : PAWN; kind <= (promotes ? QUEEN : PAWN); kind++) {
        offer(box, (Ply){from, to, kind, ORDINARY}, plies);
    }
}

static void offer_pawn(const Mailbox *box, int from, Plies *plies)
{
    int forward = box->side * WIDTH;
    int ahead = from + forward;
    if (box->cells[ahead] == VACANT) {
        offer_pawn_arrival(box, from, ahead, plies);
        if (box->cells[from - 2 * forward] == SENTINEL && box->cells[ahead + forward] == VACANT) {
            offer(box, (Ply){from, ahead + forward, PAWN, DOUBLE_STEP}, plies);
        }
    }
    for (int to = ahead - 1; to <= ahead + 1; to += 2) {
        if (holds_enemy(box, to)) {
            offer_pawn_arrival(box, from, to, plies);
        } else if (to == box->en_passant) {
            offer(box, (Ply){from, to, PAWN, EN_PASSANT}, plies);
        }
    }
}

static void offer_piece(const Mailbox *box, int from, int kind, Plies *plies)
{
    const int *offsets = kind == KNIGHT ? KNIGHT_OFFSETS : ROYAL_OFFSETS;
    bool slides = kind != KNIGHT && kind != KING;
    for (int i = kind == BISHOP ? 4 : 0; i < (kind == ROOK ? 4 : 8); i++) {
        int to = from + offsets[i];
        for (; slides && box->cells[to] == VACANT; to += offsets[i]) {
            offer(box, (Ply){from, to, kind, ORDINARY}, plies);
        }
        if (box->cells[to] == VACANT || holds_enemy(box, to)) {
            offer(box, (Ply){from, to, kind, ORDINARY}, plies);
        }
    }
}

/* Whether every cell of a rank from `from` to `to` is vacant and, if asked, unattacked. */
static bool can_travel(const Mailbox *box, int from, int to, bool safely)
{
    int last = from > to ? from : to;
    for (int cell = from < to ? from : to; cell <= last; cell++) {
        if (box->cells[cell] != VACANT || (safely && is_attacked(box, cell, -box->side))) {
            return false;
        }
    }
    return true;
}

static void offer_castling(const Mailbox *box, int rook, Plies *plies)
{
    int king = box->kings[0];
    int corner = home_corner(box->side);
    Mailbox lifted = *box;
    lifted.cells[king] = VACANT;
    lifted.cells[rook] = VACANT;

    /* Lifting the rook may bare the king, but then the line is open to where it lands as well,
     * or else the attacker stands in the way. */
    if (can_travel(&lifted, rook, corner + (rook > king ? 5 : 3), false) &&
        can_travel(&lifted, king, corner + (rook > king ? 6 : 2), true)) {
        offer(box, (Ply){king, rook, KING, CASTLING}, plies);
    }
}

static void generate(const Mailbox *box, Plies *plies)
{
    plies->count = 0;
    for (int cell = A1; cell < A8 + 8; cell++) {
        int kind = box->cells[cell] * box->side;
        if (kind == PAWN) {
            offer_pawn(box, cell, plies);
        } else if (kind > PAWN && kind <= KING) {
            offer_piece(box, cell, kind, plies);
        }
    }
    for (int i = 0; i < 4; i++) {
        if (box->cells[box->castling_rooks[i]] == box->side * ROOK) {
            offer_castling(box, box->castling_rooks[i], plies);
        }
    }
}

static void read_men(Mailbox *box, const char *text)
{
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        box->cells[cell] = SENTINEL;
    }
    for (int cell = A8; *text != '\0'; text++) {
        const char *letter = strchr(LETTERS, *text);
        if (letter != NULL) {
            int man = (int)(letter - LETTERS) - KING;
            if (abs(man) == KING) {
                box->kings[man * box->side < 0] = cell;
            }
            box->cells[cell++] = (short)man;
        } else if (*text == '/') {
            cell -= WIDTH + 8;
        } else {
            for (int run = *text - '0'; run > 0; run--) {
                box->cells[cell++] = VACANT;
            }
        }
    }
}

static int rook_of_right(const Mailbox *box, char right)
{
    int side = right < 'a' ? WHITE : BLACK;
    int letter = side == WHITE ? right - 'A' + 'a' : right;
    if (letter <= 'h') {
        return home_corner(side) + letter - 'a';
    }

    int outermost = 0;
    for (int cell = box->kings[side != box->side]; box->cells[cell] != SENTINEL;
         cell += letter == 'k' ? 1 : -1) {
        outermost = box->cells[cell] == side * ROOK ? cell : outermost;
    }
    return outermost;
}

static void *load(const char *fen)
{
    char men[72] = "";
    char mover = 'w';
    char rights[5] = "";
    char passed[3] = "-";
    sscanf(fen, "%71s %c %4s %2s", men, &mover, rights, passed);

    Mailbox *box = memory_new(1, sizeof *box);
    box->side = mover == 'w' ? WHITE : BLACK;
    read_men(box, men);
    for (int i = 0; rights[i] >= 'A'; i++) {
        box->castling_rooks[i] = rook_of_right(box, rights[i]);
    }
    box->en_passant = passed[0] == '-' ? 0 : A1 + (passed[1] - '1') * WIDTH + passed[0] - 'a';
    return box;
}

static void name_cell(int cell, char *name)
{
    name[0] = (char)('a' + (cell - A1) % WIDTH);
    name[1] = (char)('1' + (cell - A1) / WIDTH);
}

static void list_moves(const void *board, ReferenceMoves *moves)
{
    const Mailbox *box = board;
    Plies plies;
    generate(box, &plies);

    *moves = (ReferenceMoves){.count = plies.count};
    for (size_t i = 0; i < plies.count; i++) {
        Ply ply = plies.plies[i];
        name_cell(ply.from, moves->names[i]);
        name_cell(ply.to, moves->names[i] + 2);
        if (ply.becomes != abs(box->cells[ply.from])) {
            moves->names[i][4] = LETTERS[KING - ply.becomes];
        }
    }
}

static void play(void *board, size_t index)
{
    Plies plies;
    generate(board, &plies);
    if (index < plies.count) {
        make(board, plies.plies[index]);
    }
}

static uint64_t perft(const void *board, int depth)
{
    if (depth == 0) {
        return 1;
    }
    Plies plies;
    generate(board, &plies);

    uint64_t nodes = depth == 1 ? plies.count : 0;
    for (size_t i = 0; depth > 1 && i < plies.count; i++) {
        Mailbox next = *(const Mailbox *)board;
        make(&next, plies.plies[i]);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}

const ReferenceGenerator MAILBOX_GENERATOR = {"mailbox", load, list_moves, play, perft};
