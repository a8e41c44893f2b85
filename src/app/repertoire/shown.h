/* The file on the board as a repertoire. All of this is worked out when it is first needed, and
 * kept until the file or the stored progress changes. */
#ifndef TABIYA_APP_REPERTOIRE_SHOWN_H
#define TABIYA_APP_REPERTOIRE_SHOWN_H

#include "app/app.h"
#include "train/progress/knowledge.h"

/* Fails if there is a store that cannot be read. No file then counts as a repertoire. */
bool repertoire_check_store(const App *app, Error *error);

/* The user's repertoires. Good until the next call. */
const Shelf *repertoire_shelf(const App *app);

/* The file's entry among the user's repertoires, or NULL. Good until the next call. */
const ShelvedFile *repertoire_entry_of(const App *app, const OpenFile *file);

/* Whose side the game on the board is: as it was added, or else by its Orientation tag. */
bool repertoire_find_side(const App *app, Color *side);

/* As the file was added; else by its tags if this game has one; else the side at the bottom. */
RepertoireSide repertoire_side_of_file(const App *app);

/* The lines that the game on the board may transpose to, as that side's repertoire; or NULL. A
 * script follows only those of a file that has been added. Good until the file is next edited. */
const Repertoire *repertoire_shown(const App *app, Color student);

/* If the line stops at `node` and its position goes on elsewhere, says where. */
bool repertoire_find_sequel(const App *app, NodeId node, Viewpoint *sequel);

/* One for each node of the game on the board, or NULL. `*revision` changes when they do. */
const LineKnowledge *repertoire_knowledge(const App *app, uint64_t *revision);

/* The caller frees the schedule, even after a failure. */
bool repertoire_load_schedule(const App *app, Schedule *schedule, Error *error);

#endif
