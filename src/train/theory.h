/* What is known for certain of simple endings, which an engine may misjudge. Repetitions are left
 * out, and so is the fifty-move rule, except with bishop and knight. */
#ifndef TABIYA_TRAIN_THEORY_H
#define TABIYA_TRAIN_THEORY_H

#include "chess/position.h"
#include "train/proof.h"

/* Whether `attacker` has more than a lone bishop or knight. */
bool theory_has_winning_material(const Position *position, Color attacker);

/* Whether it has a queen or a rook against a bare king. */
bool theory_is_basic_mate(const Position *position, Color attacker);

/* Whether `attacker` wins, going by the known endings that are a few moves away at most. */
Proof theory_proof(const Position *position, Color attacker);

/* A move for either side: `suggested`, unless another is known to be better. */
Move theory_move(const Position *position, Color attacker, Move suggested);

#endif
