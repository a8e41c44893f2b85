/* Reading tabiyarc for a subcommand. */
#include "cli/subcommands/user.h"

#include "app/all/features.h"
#include "app/config/rc_file.h"

void user_start(App *app)
{
    Buffer problems = {0};
    features_start(app);
    rc_file_load(app, &problems);
    buffer_free(&problems);
}
