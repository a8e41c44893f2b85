/* The answer to whether the attacker can force a win, from methods that never guess. */
#ifndef TABIYA_TRAIN_PROOF_H
#define TABIYA_TRAIN_PROOF_H

typedef enum { PROOF_UNKNOWN, PROOF_WIN, PROOF_NO_WIN } Proof;

#endif
