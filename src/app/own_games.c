/* Finding the user's fetched games. */
#include "app/own_games.h"

#include <stdlib.h>

#include "app/workspace.h"
#include "io/path.h"

char *own_games_path(void)
{
    return path_in_data("my-games.pgn");
}

bool own_games_are_unopened(const App *app)
{
    char *path = own_games_path();
    bool are_unopened = path != NULL && file_stamp(path).exists && app_find_file(app, path) == NULL;
    free(path);
    return are_unopened;
}

OpenFile *own_games_read(const App *app, Error *error)
{
    char *path = own_games_path();
    OpenFile *file = app_read_file(app, path, error);
    free(path);
    return file;
}
