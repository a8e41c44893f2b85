/* Asking for the user's name on a site, the first time that their games are fetched. The answers
 * come back as the commands `fetch lichess-name=`, and then `fetch lichess-name=NAME`. */
#ifndef TABIYA_APP_TRAIN_SITE_NAME_H
#define TABIYA_APP_TRAIN_SITE_NAME_H

#include "app/app.h"

enum { SITE_COUNT = 2 };

typedef enum { SITE_NAME_ABSENT, SITE_NAME_ASKED, SITE_NAME_GIVEN } SiteNameAnswer;

/* Off the screen, this fails with the way to set the name. */
bool site_name_ask(App *app, Error *error);

/* Whether the arguments of `fetch` are such an answer. If one lacks the name, this asks for it. */
SiteNameAnswer site_name_read_answer(App *app, Slice arguments);

#endif
