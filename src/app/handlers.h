/* The handlers that the command table names, by the file that holds them. */
#ifndef TABIYA_APP_HANDLERS_H
#define TABIYA_APP_HANDLERS_H

#include "app/command.h"

/* commands_board.c */
CommandHandler run_up, run_down, run_left, run_right, run_select, run_focus, run_cancel;
CommandHandler run_move, run_prompt, run_flip, run_redraw, run_suspend;

/* commands_play.c */
CommandHandler run_takeback, run_resign, run_draw;

/* commands_opponent.c */
CommandHandler run_play, run_watch;

/* advice.c */
CommandHandler run_hint;

/* analysis.c */
CommandHandler run_analyse, run_add_line;

/* commands_clock.c */
CommandHandler run_clock, run_pause;

/* new_game.c */
CommandHandler run_new, run_new_game;

/* position_editor.c */
CommandHandler run_setup;

/* paste.c */
CommandHandler run_copy_fen, run_copy_pgn;

/* commands_navigate.c */
CommandHandler run_next, run_back, run_skip_next, run_skip_back, run_start, run_end, run_goto;
CommandHandler run_next_variation, run_previous_variation, run_leave, run_autoplay;
CommandHandler run_game, run_next_game, run_previous_game;

/* commands_edit.c */
CommandHandler run_undo, run_redo, run_delete, run_cut, run_null, run_replace;

/* commands_variations.c */
CommandHandler run_promote, run_main_line, run_variation_up, run_variation_down;
CommandHandler run_delete_variation, run_variations;

/* commands_panel.c */
CommandHandler run_fold, run_fold_all, run_scroll_down, run_scroll_up;

/* commands_search.c */
CommandHandler run_search, run_search_next, run_search_back;

/* commands_annotate.c */
CommandHandler run_nag;

/* commands_tags.c */
CommandHandler run_tag, run_tags;

/* commands_arrows.c */
CommandHandler run_arrow_between, run_mark, run_erase, run_ink, run_sketch;

/* commands_comment.c */
CommandHandler run_comment, run_comment_before, run_edit, run_strip;

/* commands_files.c */
CommandHandler run_open, run_open_anyway, run_save, run_save_anyway, run_convert;
CommandHandler run_quit, run_quit_anyway;
CommandHandler run_save_and_quit, run_save_anyway_and_quit;

/* commands_recover.c */
CommandHandler run_recover;

/* commands_export.c */
CommandHandler run_export, run_export_anyway, run_export_list, run_export_list_anyway;

/* commands_list.c */
CommandHandler run_list, run_filter, run_sort, run_delete_game;
bool list_show(App *app, Error *error); /* as it stands: on the screen, or printed */

/* commands_tree.c */
CommandHandler run_tree, run_tree_games;

/* commands_reference.c */
CommandHandler run_reference_game, run_quote;

/* commands_review.c */
CommandHandler run_review, run_next_mistake, run_previous_mistake;

/* commands_train.c */
CommandHandler run_train, run_show;

/* commands_show.c */
CommandHandler run_fen, run_describe, run_pgn, run_board, run_moves, run_opening, run_help;

/* commands_settings.c */
CommandHandler run_set, run_bind, run_unbind;

#endif
