/* A move generator on an 8x8 matrix of FEN letters, with direction vectors and bounds checks.
 * A move is legal if, once it is played, no enemy piece reaches the king. */
#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/reference.h"

enum { SIZE = 8, EMPTY = '.', NO_COLUMN = -1 };

/* A square, or a step between squares. Row 0 is White's first rank. */
typedef struct {
    int row;
    int column;
} Vector;

typedef struct {
    char cells[SIZE][SIZE];
    bool may_castle[SIZE][SIZE]; /* true under each rook that has the right */
    bool white_to_move;
    int passed_column; /* of a pawn that has just made a double step */
} Matrix;

typedef struct {
    Vector from;
    Vector to;
    char promotion; /* a small letter, or 0 */
} Step;

typedef struct {
    Step steps[REFERENCE_MOST_MOVES];
    size_t count;
} Steps;

static const Vector COMPASS[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const Vector LEAPS[] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                               {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};

static const struct {
    const Vector *directions;
    int direction_count;
    int range;
} GAITS['z'] = {
    ['n'] = {LEAPS, 8, 1},   ['b'] = {COMPASS + 4, 4, 7}, ['r'] = {COMPASS, 4, 7},
    ['q'] = {COMPASS, 8, 7}, ['k'] = {COMPASS, 8, 1},
};

static bool is_inside(Vector at)
{
    return at.row >= 0 && at.row < SIZE && at.column >= 0 && at.column < SIZE;
}

static char cell(const Matrix *matrix, Vector at)
{
    return matrix->cells[at.row][at.column];
}

static bool belongs_to(char piece, bool white)
{
    return piece != EMPTY && (piece < 'a') == white;
}

static char letter_for(char small_letter, bool white)
{
    return (char)(white ? toupper(small_letter) : small_letter);
}

/* Lists the squares that the piece on `from` attacks, and returns how many there are. */
static int reach(const Matrix *matrix, Vector from, Vector squares[SIZE * 4])
{
    int count = 0;
    int kind = tolower(cell(matrix, from));
    for (int side = -1; kind == 'p' && side <= 1; side += 2) {
        squares[count] =
            (Vector){from.row + (cell(matrix, from) == 'P' ? 1 : -1), from.column + side};
        count += is_inside(squares[count]);
    }
    for (int i = 0; i < GAITS[kind].direction_count; i++) {
        Vector at = from;
        for (int distance = 0; distance < GAITS[kind].range; distance++) {
            at.row += GAITS[kind].directions[i].row;
            at.column += GAITS[kind].directions[i].column;
            if (!is_inside(at)) {
                break;
            }
            squares[count++] = at;
            if (cell(matrix, at) != EMPTY) {
                break;
            }
        }
    }
    return count;
}

static bool king_is_attacked(const Matrix *matrix, bool white)
{
    char king = letter_for('k', white);
    for (int i = 0; i < SIZE * SIZE; i++) {
        Vector from = {i / SIZE, i % SIZE};
        Vector squares[SIZE * 4];
        int count = belongs_to(cell(matrix, from), !white) ? reach(matrix, from, squares) : 0;
        for (int j = 0; j < count; j++) {
            if (cell(matrix, squares[j]) == king) {
                return true;
            }
        }
    }
    return false;
}

static Matrix after(const Matrix *matrix, Step step)
{
    Matrix next = *matrix;
    bool white = matrix->white_to_move;
    char piece = cell(matrix, step.from);
    char target = cell(matrix, step.to);
    bool is_pawn = tolower(piece) == 'p';

    next.cells[step.from.row][step.from.column] = EMPTY;
    next.cells[step.to.row][step.to.column] = EMPTY;
    if (belongs_to(target, white)) {
        bool is_short = step.to.column > step.from.column;
        next.cells[step.to.row][is_short ? 6 : 2] = piece;
        next.cells[step.to.row][is_short ? 5 : 3] = target;
    } else if (step.promotion != 0) {
        next.cells[step.to.row][step.to.column] = letter_for(step.promotion, white);
    } else {
        next.cells[step.to.row][step.to.column] = piece;
    }
    if (is_pawn && target == EMPTY && step.from.column != step.to.column) {
        next.cells[step.from.row][step.to.column] = EMPTY;
    }

    if (tolower(piece) == 'k') {
        memset(next.may_castle[white ? 0 : SIZE - 1], 0, sizeof next.may_castle[0]);
    }
    next.may_castle[step.from.row][step.from.column] = false;
    next.may_castle[step.to.row][step.to.column] = false;
    next.passed_column =
        is_pawn && abs(step.to.row - step.from.row) == 2 ? step.to.column : NO_COLUMN;
    next.white_to_move = !white;
    return next;
}

static void add_if_legal(const Matrix *matrix, Vector from, Vector to, Steps *steps)
{
    Matrix next = after(matrix, (Step){from, to, 0});
    if (king_is_attacked(&next, matrix->white_to_move)) {
        return;
    }
    if (tolower(cell(matrix, from)) != 'p' || (to.row != 0 && to.row != SIZE - 1)) {
        steps->steps[steps->count++] = (Step){from, to, 0};
        return;
    }
    for (const char *choice = "qrbn"; *choice != '\0'; choice++) {
        steps->steps[steps->count++] = (Step){from, to, *choice};
    }
}

static void add_advances(const Matrix *matrix, Vector from, Steps *steps)
{
    bool white = matrix->white_to_move;
    int range = from.row == (white ? 1 : 6) ? 2 : 1;
    for (int distance = 1; distance <= range; distance++) {
        Vector to = {from.row + (white ? distance : -distance), from.column};
        if (cell(matrix, to) != EMPTY) {
            return;
        }
        add_if_legal(matrix, from, to, steps);
    }
}

static bool lies_within(int column, int one_end, int other_end)
{
    return (column - one_end) * (column - other_end) <= 0;
}

static bool castling_path_is_open(const Matrix *matrix, Vector king, int rook_column)
{
    bool is_short = rook_column > king.column;
    for (int column = 0; column < SIZE; column++) {
        bool king_passes = lies_within(column, king.column, is_short ? 6 : 2);
        bool rook_passes = lies_within(column, rook_column, is_short ? 5 : 3);
        if ((king_passes || rook_passes) && column != king.column && column != rook_column &&
            matrix->cells[king.row][column] != EMPTY) {
            return false;
        }
        if (king_passes) {
            Matrix trial = *matrix;
            trial.cells[king.row][king.column] = EMPTY;
            trial.cells[king.row][column] = cell(matrix, king);
            if (king_is_attacked(&trial, matrix->white_to_move)) {
                return false;
            }
        }
    }
    return true;
}

static void add_castling(const Matrix *matrix, Vector king, Steps *steps)
{
    int home = matrix->white_to_move ? 0 : SIZE - 1;
    for (int column = 0; column < SIZE; column++) {
        if (matrix->may_castle[home][column] && castling_path_is_open(matrix, king, column)) {
            add_if_legal(matrix, king, (Vector){home, column}, steps);
        }
    }
}

static void add_steps_from(const Matrix *matrix, Vector from, Steps *steps)
{
    bool white = matrix->white_to_move;
    int kind = tolower(cell(matrix, from));
    Vector squares[SIZE * 4];
    int count = reach(matrix, from, squares);
    for (int i = 0; i < count; i++) {
        Vector to = squares[i];
        bool is_passed = to.column == matrix->passed_column && to.row == (white ? 5 : 2);
        if (cell(matrix, to) == EMPTY ? kind != 'p' || is_passed
                                      : belongs_to(cell(matrix, to), !white)) {
            add_if_legal(matrix, from, to, steps);
        }
    }

    if (kind == 'p') {
        add_advances(matrix, from, steps);
    } else if (kind == 'k') {
        add_castling(matrix, from, steps);
    }
}

static void find_steps(const Matrix *matrix, Steps *steps)
{
    steps->count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        Vector from = {i / SIZE, i % SIZE};
        if (belongs_to(cell(matrix, from), matrix->white_to_move)) {
            add_steps_from(matrix, from, steps);
        }
    }
}

static void grant_right(Matrix *matrix, char right)
{
    bool white = isupper(right) != 0;
    int row = white ? 0 : SIZE - 1;
    int column = tolower(right) - 'a';
    if (column >= SIZE) {
        int inwards = tolower(right) == 'k' ? -1 : 1;
        column = inwards < 0 ? SIZE - 1 : 0;
        while (matrix->cells[row][column] != letter_for('r', white)) {
            column += inwards;
        }
    }
    matrix->may_castle[row][column] = true;
}

static void *load(const char *fen)
{
    Matrix *matrix = memory_new(1, sizeof *matrix);
    memset(matrix->cells, EMPTY, sizeof matrix->cells);
    for (Vector at = {SIZE - 1, 0}; *fen != ' '; fen++) {
        if (*fen == '/') {
            at = (Vector){at.row - 1, 0};
        } else if (isdigit(*fen)) {
            at.column += *fen - '0';
        } else {
            matrix->cells[at.row][at.column++] = *fen;
        }
    }

    matrix->white_to_move = fen[1] == 'w';
    for (fen += strlen(" w "); *fen != ' '; fen++) {
        if (*fen != '-') {
            grant_right(matrix, *fen);
        }
    }
    matrix->passed_column = fen[1] == '-' ? NO_COLUMN : fen[1] - 'a';
    return matrix;
}

static void list_moves(const void *board, ReferenceMoves *moves)
{
    Steps steps;
    find_steps(board, &steps);
    moves->count = steps.count;
    for (size_t i = 0; i < steps.count; i++) {
        Step step = steps.steps[i];
        const char name[REFERENCE_MOVE_SIZE] = {
            (char)('a' + step.from.column), (char)('1' + step.from.row),
            (char)('a' + step.to.column), (char)('1' + step.to.row), step.promotion};
        memcpy(moves->names[i], name, sizeof name);
    }
}

static void play(void *board, size_t index)
{
    Steps steps;
    find_steps(board, &steps);
    if (index < steps.count) {
        *(Matrix *)board = after(board, steps.steps[index]);
    }
}

static uint64_t perft(const void *board, int depth)
{
    Steps steps;
    find_steps(board, &steps);
    if (depth <= 1) {
        return depth == 1 ? steps.count : 1;
    }

    uint64_t nodes = 0;
    for (size_t i = 0; i < steps.count; i++) {
        Matrix next = after(board, steps.steps[i]);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}

const ReferenceGenerator MATRIX_GENERATOR = {"matrix", load, list_moves, play, perft};
