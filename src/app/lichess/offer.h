/* Asking Lichess for a game, and waiting until it begins. */
#ifndef TABIYA_APP_LICHESS_OFFER_H
#define TABIYA_APP_LICHESS_OFFER_H

#include "app/app.h"
#include "online/play/lobby.h"
#include "online/play/terms.h"

/* Each needs a settled session, and terms that have been checked. An earlier offer is withdrawn. */
void offer_seek(App *app, Terms terms);
void offer_challenge(App *app, Slice name, Terms terms);
void offer_invite(App *app, Terms terms);
void offer_computer(App *app, int level, Terms terms);

void offer_accept(App *app, const LobbyEntry *challenge);
void offer_decline(App *app, const LobbyEntry *challenge);

/* False if there is none. */
bool offer_withdraw(App *app);

/* Also acts on the games and challenges that are new in the lobby. */
void offer_tick(App *app, Milliseconds now);
Milliseconds offer_deadline(const App *app);

#endif
