/* Showing a page in the user's web browser. */
#ifndef TABIYA_CLI_SUBCOMMANDS_WEB_BROWSER_H
#define TABIYA_CLI_SUBCOMMANDS_WEB_BROWSER_H

/* Starts $BROWSER, or else xdg-open or open, and does not wait. Whether a page appears cannot be
 * known, so the caller prints the address too. */
void web_browser_open(const char *address);

#endif
