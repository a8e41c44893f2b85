/* Start-up of the rules core. */
#ifndef TABIYA_CHESS_CHESS_H
#define TABIYA_CHESS_CHESS_H

/* Fills the attack and hash tables. Call it before anything else in chess/, and before threads. */
void chess_init(void);

#endif
