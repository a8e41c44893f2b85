/* The terms of a game that the user offers, and what Lichess allows of them. */
#ifndef TABIYA_ONLINE_PLAY_TERMS_H
#define TABIYA_ONLINE_PLAY_TERMS_H

#include "base/error.h"
#include "game/time_control.h"
#include "online/request.h"

typedef enum { OFFER_SEEK, OFFER_CHALLENGE, OFFER_INVITATION, OFFER_COMPUTER } OfferKind;

/* Zeroed, they are a casual game of chess with no clock and either side. */
typedef struct {
    ClockStage control;
    int days; /* for each move, in place of a clock */
    bool is_rated;
    bool is_chess960;
    bool has_side;
    Color side;
} Terms;

/* Reads words such as "10+5 rated black chess960". Correspondence is "3d", and no clock "off". */
bool terms_read(Slice words, Terms *terms, Error *error);

bool terms_check(const Terms *terms, OfferKind kind, Error *error);

/* Adds the fields that the kind of offer takes. */
void terms_add_to(const Terms *terms, OfferKind kind, Request *request);

/* Such as "rated 10+5" or "casual 3 days, Chess960". */
void terms_describe(const Terms *terms, Buffer *out);

#endif
