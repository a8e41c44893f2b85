/* A Probe in plain words. */
#ifndef TABIYA_TABLEBASE_DESCRIBE_H
#define TABIYA_TABLEBASE_DESCRIBE_H

#include "base/buffer.h"
#include "chess/names.h"
#include "tablebase/probe.h"

/* "White wins", "Black wins", "Draw" or "Draw by the fifty-move rule". */
const char *probe_verdict(const Probe *probe);

/* "win", "draw" or "loss". */
const char *wdl_name(Wdl wdl);

/* Appends a line that starts with the verdict, and then a line for each move. */
void probe_describe(const Probe *probe, Language language, Buffer *out);

#endif
