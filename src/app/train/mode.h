/* The mode that training puts the board in. */
#ifndef TABIYA_APP_TRAIN_MODE_H
#define TABIYA_APP_TRAIN_MODE_H

#include "app/command.h"

extern const Mode TRAINING_MODE;

#endif
