/* Drawing a board in SVG. The pieces and the labels are in shapes.svg. */
#include "draw/svg.h"

#include <math.h>

#include "chess/names.h"
#include "draw/style.h"

extern const char WEB_SHAPES_SVG[]; /* the build makes it from that file */

static void define_squares(Buffer *out)
{
    buffer_printf(out, "<g id=\"squares\"><path fill=\"#%06x\" d=\"M0 0h800v800H0z\"/>",
                  WOOD_PALETTE.light);
    buffer_printf(out, "<path fill=\"#%06x\" d=\"", WOOD_PALETTE.dark);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        if (!bitboard_has(LIGHT_SQUARES, square)) {
            Corner corner = corner_of(square, false);
            buffer_printf(out, "M%d %dh100v100h-100z", corner.x, corner.y);
        }
    }
    buffer_add(out, "\"/></g>\n");
}

/* A label has the colour of the squares that it is not on. */
static void add_label(char label, Square square, bool flipped, Corner offset, Buffer *out)
{
    Corner corner = corner_of(square, flipped);
    buffer_printf(out, "<use xlink:href=\"#label-%c\" x=\"%d\" y=\"%d\" stroke=\"#%06x\"/>\n",
                  label, corner.x + offset.x, corner.y + offset.y,
                  bitboard_has(LIGHT_SQUARES, square) ? WOOD_PALETTE.dark : WOOD_PALETTE.light);
}

static const char *side_name(Color color)
{
    return color == WHITE ? "white" : "black";
}

static void define_labels(Color viewer, Buffer *out)
{
    bool flipped = viewer == BLACK;
    int edge = flipped ? FILE_H : 0;
    buffer_printf(out,
                  "<g id=\"labels-%s\" fill=\"none\" stroke-width=\"2.2\" "
                  "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
                  side_name(viewer));
    for (int i = 0; i < BOARD_SIZE; i++) {
        add_label((char)('a' + i), square_at(i, edge), flipped,
                  (Corner){FILE_LABEL_X, FILE_LABEL_Y}, out);
        add_label((char)('1' + i), square_at(edge, i), flipped,
                  (Corner){RANK_LABEL_X, RANK_LABEL_Y}, out);
    }
    buffer_add(out, "</g>\n");
}

/* "white-n" and so on. */
static void add_piece_id(Piece piece, Buffer *out)
{
    buffer_printf(out, "%s-%c", side_name(piece.color),
                  piece_fen_letter((Piece){piece.type, BLACK}));
}

static void define_pieces(Color color, Buffer *out)
{
    static const char *const PAINTS[COLOR_COUNT] = {
        [WHITE] = "fill=\"#fff\" color=\"#1b1917\"", [BLACK] = "fill=\"#33302d\" color=\"#ddd\""};
    for (PieceType type = PAWN; type <= KING; type++) {
        buffer_add(out, "<use id=\"");
        add_piece_id((Piece){type, color}, out);
        buffer_printf(out,
                      "\" xlink:href=\"#%s\" %s stroke=\"#1b1917\" stroke-width=\"3\" "
                      "stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
                      piece_name(type), PAINTS[color]);
    }
}

void svg_add_definitions(Buffer *out)
{
    buffer_add(out, WEB_SHAPES_SVG);
    buffer_add(out, "<defs>\n");
    define_squares(out);
    for (Color color = WHITE; color <= BLACK; color++) {
        define_labels(color, out);
        define_pieces(color, out);
    }
    buffer_add(out, "</defs>\n");
}

static void add_use(const Scene *scene, const char *shape, Square square, Buffer *out)
{
    Corner corner = corner_of(square, scene->flipped);
    buffer_printf(out, "<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"/>\n", shape, corner.x, corner.y);
}

static void add_use_on_each(const Scene *scene, const char *shape, Bitboard squares, Buffer *out)
{
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        if (bitboard_has(squares, square)) {
            add_use(scene, shape, square, out);
        }
    }
}

void svg_add_marks(const Scene *scene, Buffer *out)
{
    for (size_t i = 0; i < scene->drawings.count; i++) {
        Drawing mark = scene->drawings.items[i];
        Corner corner = corner_of(mark.from, scene->flipped);
        if (mark.from == mark.to) {
            buffer_printf(out, "<use xlink:href='#mark' x='%d' y='%d' color='#%06x'/>", corner.x,
                          corner.y, WOOD_PALETTE.inks[mark.ink]);
        }
    }
}

/* It is drawn pointing right from the origin, and then turned and moved into place. */
static void add_arrow(Corner from, Corner to, Ink ink, Buffer *out)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    double cosine = (to.x - from.x) / length;
    double sine = (to.y - from.y) / length;
    int tip = (int)length - TIP_GAP;
    int neck = tip - HEAD_LENGTH;
    buffer_printf(out, "<path class='arrow' fill='#%06x' opacity='.8' ", WOOD_PALETTE.inks[ink]);
    buffer_printf(out, "transform='matrix(%.4f %.4f %.4f %.4f %d %d)' ", cosine, sine, -sine,
                  cosine, from.x + SQUARE_UNITS / 2, from.y + SQUARE_UNITS / 2);
    buffer_printf(out, "d='M%d %dH%dV%dL%d 0L%d %dV%dH%dz'/>", TAIL_GAP, -SHAFT_HALF_WIDTH, neck,
                  -HEAD_HALF_WIDTH, tip, neck, HEAD_HALF_WIDTH, SHAFT_HALF_WIDTH, TAIL_GAP);
}

void svg_add_arrows(const Scene *scene, Buffer *out)
{
    for (size_t i = 0; i < scene->drawings.count; i++) {
        Drawing arrow = scene->drawings.items[i];
        if (arrow.from != arrow.to) {
            add_arrow(corner_of(arrow.from, scene->flipped), corner_of(arrow.to, scene->flipped),
                      arrow.ink, out);
        }
    }
}

static void add_pieces(const Scene *scene, Buffer *out)
{
    Buffer id = {0};
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        Piece piece = scene->pieces[square];
        if (piece.type != NO_PIECE) {
            buffer_clear(&id);
            add_piece_id(piece, &id);
            add_use(scene, buffer_text(&id), square, out);
        }
    }
    buffer_free(&id);
}

void svg_add_scene(const Scene *scene, Buffer *out)
{
    buffer_add(out, "<use xlink:href=\"#squares\"/>\n");
    add_use_on_each(scene, "last-move", scene->last_move, out);
    add_use_on_each(scene, "check", scene->check, out);
    svg_add_marks(scene, out);
    buffer_printf(out, "<use xlink:href=\"#labels-%s\"/>\n",
                  side_name(scene->flipped ? BLACK : WHITE));
    add_pieces(scene, out);
    svg_add_arrows(scene, out);
}
