/* Prints fitted weights as the source of src/engine/weights.c. */
#ifndef TABIYA_TESTS_TUNER_PRINT_H
#define TABIYA_TESTS_TUNER_PRINT_H

#include "engine/weights.h"

void print_weights(const Weight weights[WEIGHT_COUNT]);

#endif
