/* Taking in what the server sends. Nothing here touches the network or looks at the time. */
#ifndef TABIYA_ONLINE_WATCH_MESSAGES_H
#define TABIYA_ONLINE_WATCH_MESSAGES_H

#include "online/watch/coverage.h"

/* A line of the stream. Every verdict but NEWS_TAKEN comes with its reason. */
NewsVerdict watch_take_line(Coverage *coverage, Slice line, Error *error);

/* The reply to watch_result_request(). One that makes no sense is ignored. */
void watch_take_result(Coverage *coverage, Slice reply);

/* The connection has ended, and any further line is the first of a new one. */
void watch_start_over(Coverage *coverage);

/* Whether moves that were made before the stream was opened are still to come. */
bool watch_is_catching_up(const Coverage *coverage);

#endif
