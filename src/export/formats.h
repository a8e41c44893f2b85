/* The writers that the table in export.c names. */
#ifndef TABIYA_EXPORT_FORMATS_H
#define TABIYA_EXPORT_FORMATS_H

#include "export/export.h"

typedef void GameWriter(const Game *game, const ExportOptions *options, Buffer *out);

/* lines.c */
GameWriter export_fen, export_epd, export_san, export_uci;

/* json.c */
GameWriter export_json;

/* csv.c */
GameWriter export_csv;
void export_csv_header(Buffer *out);

/* text.c */
GameWriter export_text;

/* html.c */
GameWriter export_html;
void export_html_begin(Buffer *out);
void export_html_end(Buffer *out);

/* What a diagram of the game shows. */
static inline Scene export_scene(const Game *game, const ExportOptions *options)
{
    return options->scene != NULL ? *options->scene : scene_at_end(game, !options->omit.comments);
}

/* svg.c */
GameWriter export_svg;

/* png.c */
GameWriter export_png;

/* pdf/bulletin.c */
GameWriter export_pdf;

/* pdf/worksheet.c. It writes nothing for a game from a first position. */
GameWriter export_worksheet;

/* polyglot.c */
GameWriter export_polyglot;

#endif
