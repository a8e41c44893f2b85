/* The built-in engine's side of UCI, on standard input and output. */
#ifndef TABIYA_ENGINE_SERVER_H
#define TABIYA_ENGINE_SERVER_H

/* Returns after `quit`, or at the end of the input. */
void server_run(int level);

#endif
