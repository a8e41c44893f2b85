/* The board's one Http. It is polled first in every tick, so a job has only to read its transfers.
 */
#ifndef TABIYA_APP_ONLINE_CONNECTION_H
#define TABIYA_APP_ONLINE_CONNECTION_H

#include "app/app.h"
#include "online/http.h"

/* Made when it is first needed. NULL in a build that cannot go online. It lasts longer than any
 * feature's state, so such a state may close its transfers when it is freed. */
Http *app_http(App *app, Error *error);

#endif
