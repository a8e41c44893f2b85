/* Reading tabiyarc for a subcommand. */
#include "cli/user.h"

#include "app/all/features.h"
#include "app/config/rc_file.h"
#include "base/memory.h"

void user_start(App *app)
{
    Buffer problems = {0};
    features_start(app);
    rc_file_load(app, &problems);
    buffer_free(&problems);
}

char *user_name(void)
{
    App app;
    user_start(&app);
    char *name = string_clone(app.options.name);
    features_stop(&app);
    return name;
}
