/* One diagram, as a file of its own. */
#include "chess/fen.h"
#include "export/formats.h"
#include "export/headings.h"
#include "export/markup.h"

static void add_title(const Game *game, Buffer *out)
{
    Buffer players = {0};
    headings_add_players(game, &players);
    buffer_add(out, "<title>");
    markup_add_text(out, buffer_slice(&players));
    buffer_add(out, "</title>\n");
    buffer_free(&players);
}

void export_svg(const Game *game, const ExportOptions *options, Buffer *out)
{
    Scene scene = export_scene(game, options);
    buffer_add(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                    "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                    "viewBox=\"" SVG_VIEW_BOX "\" width=\"480\" height=\"480\" role=\"img\">\n");
    if (!options->omit.tags) {
        add_title(game, out);
    }
    buffer_printf(out, "<desc>%s</desc>\n", fen_format(&scene.position).text);
    svg_add_definitions(out);
    svg_add_scene(&scene, out);
    buffer_add(out, "</svg>\n");
}
