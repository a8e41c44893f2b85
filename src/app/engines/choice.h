/* Which engine does a job, and at what level: from the options, and from a saved game's tags. */
#ifndef TABIYA_APP_ENGINES_CHOICE_H
#define TABIYA_APP_ENGINES_CHOICE_H

#include "app/app.h"

typedef enum {
    JOB_WHITE,
    JOB_BLACK,
    JOB_ADVICE,
    JOB_THREAT,
    JOB_ANALYSIS,
    JOB_REVIEW,
    JOB_BACKLOG,
    JOB_REFEREE,
} EngineJob;

enum { ENGINE_JOB_COUNT = JOB_REFEREE + 1 };

static inline bool job_is_player(EngineJob job)
{
    return job == JOB_WHITE || job == JOB_BLACK;
}

typedef struct {
    const char *command; /* "" for the built-in engine */
    const char *options;
    int level; /* LEVEL_AUTO leaves the engine as it is */
    int nodes; /* 0 for no limit */
} Choice;

Choice choice_for(const App *app, EngineJob job);

/* The level of a player, or LEVEL_AUTO for another engine at its full strength. */
int engines_level(const App *app, EngineJob job);
bool engines_is_built_in(const App *app, EngineJob job);

/* Appends such as "tabiya level 3". `engine_name` is NULL until another engine has said it. */
void choice_write_name(Choice choice, const char *engine_name, Buffer *out);

/* The reverse: what a name in the tags of the game on the board tells. Another engine at its full
 * strength cannot be told from a person. */
typedef struct {
    bool is_computer;
    bool is_built_in;
    int level;
} TaggedPlayer;

TaggedPlayer engines_tagged_player(const App *app, Color color);

/* From now on, in this file, level=auto means the levels that those tags give, if they give any. */
void engines_recall_levels(App *app);

/* Those levels change sides. */
void engines_swap_levels(App *app);

#endif
