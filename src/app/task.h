/* A task is anything that waits: for an engine, a time, or a pause between keys. The event loops
 * know only the list of them, in app/all/features.c. */
#ifndef TABIYA_APP_TASK_H
#define TABIYA_APP_TASK_H

#include "app/app.h"
#include <sys/select.h>

typedef struct {
    fd_set to_read;
    fd_set to_write;
} Descriptors;

/* Any of these may be NULL. */
struct Task {
    /* What it waits for, and what it does after every wait. */
    void (*add_descriptors)(const App *app, Descriptors *descriptors);
    Milliseconds (*deadline)(const App *app);
    void (*tick)(App *app, Milliseconds now);

    /* Whether it owes an answer that a script must wait for. */
    bool (*is_busy)(const App *app);

    /* Appends a space and a sentence to the screen's status line, while it has one to say. */
    void (*describe)(const App *app, Buffer *out);

    /* Gives up at the user's wish. False if there was nothing to give up. */
    bool (*interrupt)(App *app);

    void (*before_command)(App *app);
    void (*after_position_change)(App *app); /* by a command */
    void (*after_command)(App *app);
    void (*before_blocking)(App *app); /* there will be no tick for a while */
    void (*before_suspend)(App *app);
    void (*leave_file)(App *app); /* another is about to be shown */
};

void tasks_add_descriptors(const App *app, Descriptors *descriptors);
Milliseconds tasks_deadline(const App *app);
void tasks_tick(App *app, Milliseconds now);
bool tasks_are_busy(const App *app);
void tasks_describe(const App *app, Buffer *out);

/* Interrupts the first task that has something to give up. False if none has. */
bool tasks_interrupt(App *app);

void tasks_begin_command(App *app);
void tasks_end_command(App *app, bool has_position_changed);
void tasks_prepare_to_block(App *app);
void tasks_prepare_to_suspend(App *app);
void tasks_leave_file(App *app);

#endif
