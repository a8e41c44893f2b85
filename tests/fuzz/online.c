/* Lines of any bytes as Lichess's messages, to every reader of them. Whatever they say, a game has
 * only legal moves, survives being written, and puts no control character before the user. */
#include "base/memory.h"
#include "base/utf8.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "fuzz/fuzz.h"
#include "game/replay.h"
#include "online/explorer_query.h"
#include "online/play/live_game.h"
#include "online/play/lobby.h"
#include "online/watch/messages.h"
#include "pgn/parser.h"
#include "pgn/writer.h"

static void check_text(const char *text)
{
    for (Slice rest = slice_of(text); rest.length > 0;) {
        Codepoint character = utf8_take(&rest);
        fuzz_require(character != '\n' && utf8_printable(character) == character,
                     "a stranger's text is not safe to print");
    }
}

static void check_moves(const Game *game)
{
    for (Replay replay = replay_main_line(game); replay_next_move(&replay) != NO_MOVE;
         replay_step(&replay)) {
        MoveList legal;
        movegen_legal(&replay.position, &legal);
        Move move = replay_next_move(&replay);
        fuzz_require(move == NULL_MOVE || move_list_has(&legal, move), "a move is illegal");
    }
}

static void check_game(const Game *game)
{
    check_moves(game);
    Buffer text = {0};
    Parser parser = parser_new((ParseOptions){0});
    pgn_write(game, (Omissions){0}, &text);
    parser_read(&parser, &(RawGame){.bytes = buffer_slice(&text), .is_game = true});
    fuzz_require(parser.state == GAME_WHOLE, "the game is not read back");
    parser_free(&parser);
    buffer_free(&text);
}

static void check_list(const LobbyList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        check_text(list->items[i].opponent.text);
        check_text(list->items[i].terms.text);
        fuzz_require(strpbrk(list->items[i].id.text, "/?#. ") == NULL,
                     "an id is no part of a path");
    }
}

static void give_to_lobby(Lobby *lobby, const Json *json)
{
    lobby_take_event(lobby, json);
    if (json_find(json, "type") == NULL) {
        lobby_take_games(lobby, json);
        lobby_take_challenges(lobby, json);
    }
    check_list(&lobby->games);
    check_list(&lobby->challenges);
    check_text(lobby->failure.text);
}

static void give_to_game(LiveGame *live, const Json *json)
{
    Buffer news = {0};
    Error error = {0};
    UpdateVerdict verdict = live_game_take(live, json, 0, &news, &error);
    fuzz_require(verdict == UPDATE_TAKEN || error.message[0] != '\0', "a refusal has no reason");
    live_game_take_times(live, json);
    check_text(buffer_text(&news));
    check_game(&live->game);
    buffer_free(&news);
}

static void give_to_explorer(const Json *json)
{
    OpeningTree tree = {0};
    Buffer text = {0};
    Error error;
    if (explorer_read_reply(json, position_initial(), &tree, &error)) {
        opening_tree_write_text(&tree, LANGUAGE_ENGLISH, &text);
    }
    buffer_free(&text);
    opening_tree_free(&tree);
}

static void watch(Slice text, WatchKind kind)
{
    Coverage *coverage = memory_new(1, sizeof *coverage);
    coverage->source = (WatchSource){.kind = kind, .name = "game0001"};
    while (text.length > 0) {
        Slice line = slice_take_until(&text, '\n');
        Error error;
        if (line.length > 0 && watch_take_line(coverage, line, &error) == NEWS_BROKEN) {
            watch_start_over(coverage);
            watch_take_result(coverage, line);
        }
    }
    for (size_t number = coverage_first(coverage); number < coverage->count; number++) {
        check_moves(&coverage_game(coverage, number)->game);
    }
    coverage_free(coverage);
    free(coverage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Slice text = fuzz_start(data, size);
    watch(text, WATCH_TV);
    watch(text, WATCH_GAME);
    watch(text, WATCH_ROUND);

    Lobby lobby = {.user = label_of("ann")};
    LiveGame live = live_game_new(lichess_id_of(slice_of("game0001")), lobby.user);
    while (text.length > 0) {
        Error error;
        Json *json = json_read(slice_take_until(&text, '\n'), &error);
        if (json != NULL) {
            give_to_lobby(&lobby, json);
            give_to_game(&live, json);
            give_to_explorer(json);
        }
        json_free(json);
    }
    live_game_free(&live);
    return 0;
}
