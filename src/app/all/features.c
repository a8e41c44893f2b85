/* The lists of features. A new table of commands, or a new task, takes one line here. */
#include "app/all/features.h"

#include "app/command.h"
#include "app/config/option_table.h"
#include "app/task.h"

/* clang-format off */

/* In the order of the help and the manual. */
#define EACH_TABLE(X) \
    X(KEY_COMMANDS) \
    X(NEW_GAME_COMMANDS) \
    X(REMATCH_COMMANDS) \
    X(COMPUTER_COMMANDS) \
    X(LICHESS_COMMANDS) \
    X(ONLINE_MODE_COMMANDS) \
    X(ADVICE_COMMANDS) \
    X(THREAT_COMMANDS) \
    X(ANALYSIS_COMMANDS) \
    X(PROBING_COMMANDS) \
    X(MISTAKES_COMMANDS) \
    X(LINES_COMMANDS) \
    X(TRAIN_COMMANDS) \
    X(TRAINING_MODE_COMMANDS) \
    X(ENDING_COMMANDS) \
    X(CLOCK_COMMANDS) \
    X(NAVIGATE_COMMANDS) \
    X(SEARCH_COMMANDS) \
    X(PANEL_COMMANDS) \
    X(MOVE_EDIT_COMMANDS) \
    X(COMMENTS_COMMANDS) \
    X(GLYPHS_COMMANDS) \
    X(TAGS_COMMANDS) \
    X(VARIATIONS_COMMANDS) \
    X(POSITION_EDITOR_COMMANDS) \
    X(ARROWS_COMMANDS) \
    X(REFERENCE_COMMANDS) \
    X(OPEN_COMMANDS) \
    X(MY_GAMES_COMMANDS) \
    X(RECENT_COMMANDS) \
    X(QUIT_COMMANDS) \
    X(SAVE_COMMANDS) \
    X(COPY_COMMANDS) \
    X(RECOVER_COMMANDS) \
    X(EXPORT_COMMANDS) \
    X(LIST_COMMANDS) \
    X(DEDUPE_COMMANDS) \
    X(HELP_COMMANDS) \
    X(SHOW_COMMANDS) \
    X(PASTE_COMMANDS) \
    X(TREE_COMMANDS) \
    X(DEVIATIONS_COMMANDS) \
    X(GAPS_COMMANDS) \
    X(STATS_COMMANDS) \
    X(CROSSTABLE_COMMANDS) \
    X(SETTINGS_PAGE_COMMANDS) \
    X(SETTINGS_COMMANDS)

/* In the order of their ticks. */
#define EACH_TASK(X) \
    X(ENGINES_TASK) /* first, since the others read their reports */ \
    X(CONNECTION_TASK) /* and their transfers */ \
    X(LICHESS_TASK) /* before all that fair play stops */ \
    X(CLOCK_TASK) \
    X(LINES_TASK) /* before all else that `cancel` ends */ \
    X(REVIEW_TASK) \
    X(DOWNLOADS_TASK) \
    X(MY_GAMES_TASK) \
    X(AUTOPLAY_TASK) \
    X(TRAINING_TASK) \
    X(REPERTOIRE_TASK) \
    X(ADVICE_TASK) \
    X(THREAT_TASK) \
    X(COMPUTER_TASK) \
    X(RESUMING_TASK) \
    X(PREMOVE_TASK) /* after all that make the opponent's move */ \
    X(WATCH_TASK) \
    X(AUTOFLIP_TASK) \
    X(ANALYSIS_TASK) /* after all that may change the position */ \
    X(SETTINGS_PAGE_TASK) \
    X(RECENT_TASK) \
    X(QUIT_TASK) \
    X(RECOVERY_TASK) \
    X(EXPLORER_TASK) \
    X(LOADING_TASK) /* last, since the tree follows the board */

/* clang-format on */

#define DECLARE_TABLE(name) extern const Command name[];
#define DECLARE_TASK(name) extern const Task name;
#define TABLE_ENTRY(name) name,
#define TASK_ENTRY(name) &(name),

EACH_TABLE(DECLARE_TABLE)
EACH_TASK(DECLARE_TASK)

void features_start(App *app)
{
    static const Command *const TABLES[] = {EACH_TABLE(TABLE_ENTRY) NULL};
    static const Task *const TASKS[] = {EACH_TASK(TASK_ENTRY) NULL};
    app_init(app);
    app->tasks = TASKS;
    commands_register(app, TABLES);
    options_init(&app->options);
}

void features_stop(App *app)
{
    options_free(&app->options);
    app_free(app);
}
