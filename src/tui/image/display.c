/* The image is cut into tiles, one for each square as nearly as whole cells allow. */
#include "tui/image/display.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/options.h"
#include "tui/image/protocol.h"

/* Past this many tiles, the whole board in one piece takes fewer bytes. */
enum { MOST_SEPARATE_TILES = 28 };

typedef struct {
    Rect cells; /* empty if there is no board */
    Scene scene;
    const Palette *palette;
} Request;

static Request wanted;

/* What the terminal has. */
static struct {
    Request request;
    ImageSupport support;
    Buffer covered;  /* a byte for each cell */
    Image image;     /* without pixels if nothing is shown */
    int images_sent; /* since the whole board was, that one included */
} shown;

void display_place(const Canvas *canvas, Rect cells, const Scene *scene)
{
    wanted = (Request){cells, *scene, canvas->theme->palette};
    draw_reserve(canvas, cells);
}

bool display_erase(void)
{
    if (shown.image.pixels == NULL) {
        return false;
    }
    fputs(protocol_erase(shown.support.protocol), stdout);
    fflush(stdout);
    free(shown.image.pixels);
    shown.image = (Image){0};
    return true;
}

void display_free(void)
{
    display_erase();
    buffer_free(&shown.covered);
}

/* The rectangles below count cells from the board's corner. */

static int tile_edge(int file)
{
    int side = shown.request.cells.height / BOARD_SIZE * shown.support.cell_height;
    int width = shown.support.cell_width;
    return file < BOARD_SIZE ? (file * side + width / 2) / width : shown.request.cells.width;
}

static Rect tile_at(int index)
{
    int file = index % BOARD_SIZE;
    int rows = shown.request.cells.height / BOARD_SIZE;
    return (Rect){tile_edge(file), index / BOARD_SIZE * rows, tile_edge(file + 1) - tile_edge(file),
                  rows};
}

static Image window_on(Image image, Rect cells)
{
    int width = shown.support.cell_width;
    int height = shown.support.cell_height;
    return (Image){image_row(image, cells.top * height) + (ptrdiff_t)cells.left * width,
                   cells.width * width, cells.height * height, image.stride};
}

static bool differs(Image a, Image b)
{
    for (int y = 0; y < a.height; y++) {
        if (memcmp(image_row(a, y), image_row(b, y), (size_t)a.width * sizeof(uint32_t)) != 0) {
            return true;
        }
    }
    return false;
}

static bool is_covered(int column, int row)
{
    return shown.covered.data[row * shown.request.cells.width + column] != 0;
}

/* The first stretch of a row of the tile that nothing covers. It may be empty. */
static Rect clear_stretch(Rect tile, int row)
{
    Rect stretch = {tile.left, row, 0, 1};
    while (stretch.left < rect_right(tile) && is_covered(stretch.left, row)) {
        stretch.left++;
    }
    while (rect_right(stretch) < rect_right(tile) && !is_covered(rect_right(stretch), row)) {
        stretch.width++;
    }
    return stretch;
}

static void add_part(Image image, Rect part, Buffer *out)
{
    Rect board = shown.request.cells;
    Rect cells = {board.left + part.left, board.top + part.top, part.width, part.height};
    protocol_show(&shown.support, window_on(image, part), cells,
                  1 + part.top * board.width + part.left, out);
    shown.images_sent++;
}

static bool continues(Rect part, Rect stretch)
{
    return stretch.left == part.left && stretch.width == part.width;
}

/* Under the edge of a dialog, a tile goes in several parts. */
static void add_tile(Image image, Rect tile, Buffer *out)
{
    for (int row = tile.top; row < rect_bottom(tile);) {
        Rect part = clear_stretch(tile, row);
        for (row++; row < rect_bottom(tile) && continues(part, clear_stretch(tile, row)); row++) {
            part.height++;
        }
        if (part.width > 0) {
            add_part(image, part, out);
        }
    }
}

static Bitboard changed_tiles(Image image)
{
    Bitboard changed = 0;
    for (int i = 0; i < SQUARE_COUNT; i++) {
        if (shown.image.pixels == NULL ||
            differs(window_on(image, tile_at(i)), window_on(shown.image, tile_at(i)))) {
            changed |= square_bit(i);
        }
    }
    return changed;
}

/* kitty replaces an image only by another of the same id, so there it is always tiles. */
static bool should_send_whole(int tile_count)
{
    int limit = shown.support.most_images;
    if (shown.support.protocol == PICTURES_KITTY || slice_has(buffer_slice(&shown.covered), 1)) {
        return false;
    }
    return tile_count > MOST_SEPARATE_TILES ||
           (limit > 0 && shown.images_sent + tile_count > limit);
}

static void add_changes(Image image, Buffer *out)
{
    Bitboard changed = changed_tiles(image);
    if (changed != 0 && should_send_whole(bitboard_count(changed))) {
        shown.images_sent = 0;
        add_part(image, (Rect){0, 0, shown.request.cells.width, shown.request.cells.height}, out);
        return;
    }
    while (changed != 0) {
        add_tile(image, tile_at(bitboard_take(&changed)), out);
    }
}

static void send(const Request *request, const ImageSupport *support)
{
    shown.request = *request;
    shown.support = *support;
    buffer_clear(&shown.covered);
    buffer_add_slice(&shown.covered, draw_covered_cells());

    Image image = image_new(request->cells.width * support->cell_width,
                            request->cells.height * support->cell_height);
    painter_paint(image, &request->scene, request->palette);
    Buffer out = {0};
    add_changes(image, &out);
    free(shown.image.pixels);
    shown.image = image;

    bool has_images = out.length > 0;
    draw_send(&out);
    if (has_images) {
        support_ask_for_receipt();
    }
}

static bool is_in_same_place(const Request *request, const ImageSupport *support)
{
    return memcmp(&request->cells, &shown.request.cells, sizeof(Rect)) == 0 &&
           memcmp(support, &shown.support, sizeof *support) == 0 &&
           slice_same(draw_covered_cells(), buffer_slice(&shown.covered));
}

Milliseconds display_update(const ImageSupport *support)
{
    if (!is_in_same_place(&wanted, support)) {
        display_erase();
    }
    bool is_up_to_date = shown.image.pixels != NULL && wanted.palette == shown.request.palette &&
                         scenes_look_alike(&wanted.scene, &shown.request.scene);
    bool is_due = wanted.cells.width > 0 && !is_up_to_date;
    Milliseconds held_until = is_due ? support_deadline() : NEVER;
    if (is_due && (held_until == NEVER || !support_is_answer_coming())) {
        send(&wanted, support);
        held_until = NEVER;
    }
    wanted.cells = (Rect){0};
    return held_until;
}
