/* The tree from Lichess's explorer, which is asked only while the panel shows it or the `tree`
 * command waits for it. All of these are for when reference_is_online(). */
#ifndef TABIYA_APP_ONLINE_EXPLORER_H
#define TABIYA_APP_ONLINE_EXPLORER_H

#include "app/app.h"

/* Away from the screen: prints the tree when it comes, unless the position has changed by then. */
bool online_tree_print(App *app, Error *error);

/* While the tree is not ready, appends a sentence that says why. */
void online_tree_describe(const App *app, Buffer *out);

#endif
