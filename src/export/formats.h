/* The writers that the table in export.c names. */
#ifndef TABIYA_EXPORT_FORMATS_H
#define TABIYA_EXPORT_FORMATS_H

#include "export/export.h"

typedef void GameWriter(const Game *game, const ExportOptions *options, Buffer *out);

/* export_lines.c */
GameWriter export_fen, export_epd, export_san, export_uci;

/* export_json.c */
GameWriter export_json;

/* export_csv.c */
GameWriter export_csv;
void export_csv_header(Buffer *out);

/* export_text.c */
GameWriter export_text;

/* export_html.c */
GameWriter export_html;
void export_html_begin(Buffer *out);
void export_html_end(Buffer *out);

/* export_svg.c */
GameWriter export_svg;

#endif
