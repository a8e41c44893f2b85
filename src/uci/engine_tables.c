/* Setting SyzygyPath, and collecting the warnings about the tables. */
#include "uci/engine_tables.h"

#include "tablebase/folders.h"

#define OPTION "SyzygyPath"

static void take_away(EngineTables *tables, Settings *settings)
{
    if (tables->are_given) {
        settings_add(settings, OPTION, "<empty>");
    }
    tables->are_given = false;
}

bool engine_tables_set(EngineTables *tables, Settings *settings, const char *folders, Error *error)
{
    engine_tables_free(tables);
    tables->own = folders[0] != '\0' ? tablebases_open(folders, error) : NULL;
    if (tables->own == NULL) {
        take_away(tables, settings);
        return folders[0] == '\0';
    }
    Slice users_own;
    settings_add(settings, OPTION, tablebases_folders(tables->own));
    tables->are_given =
        !settings_find_in_list(buffer_text(&settings->user_list), slice_of(OPTION), &users_own);
    return true;
}

void engine_tables_free(EngineTables *tables)
{
    tablebases_close(tables->own);
    warnings_free(&tables->warnings);
}

bool engine_tables_withdraw(EngineTables *tables, Settings *settings, const char *engine_name)
{
    if (!tables->are_given || !settings_engine_has(settings, OPTION)) {
        return false;
    }
    take_away(tables, settings);

    FolderSurvey survey;
    Error ignored;
    folders_survey(tablebases_folders(tables->own), &survey, &ignored);
    const char *cause = survey.cut_short.message;
    Error warning;
    error_set(&warning, "the engine %s failed, and goes on without tablebases; %s", engine_name,
              cause[0] != '\0' ? cause : "one may be damaged");
    warnings_add(&tables->warnings, slice_of(warning.message));
    return true;
}

void engine_tables_hear(EngineTables *tables, Slice info)
{
    if (slice_take_prefix(&info, "string warning: ") && slice_starts_with(info, "the tablebase")) {
        warnings_add(&tables->warnings, info);
    }
}

bool engine_tables_take_warning(EngineTables *tables, Error *warning)
{
    while (tablebases_take_warning(tables->own, warning)) {
        warnings_add(&tables->warnings, slice_of(warning->message));
    }
    return warnings_take(&tables->warnings, warning);
}
