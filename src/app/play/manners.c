/* Taking time, resigning and offering draws. */
#include "app/play/manners.h"

#include <stdlib.h>

#include "app/engines/engines.h"
#include "app/play/opponent.h"
#include "app/play/timing.h"
#include "chess/movegen.h"
#include "chess/setup.h"
#include "game/line.h"
#include "game/pace.h"
#include "game/tags.h"

enum {
    LAST_BOOK_MOVE = 5,

    /* Scores are in centipawns. A weak level's are rough, so they must hold for some turns. */
    LOST_SCORE = -800,
    LOST_MATERIAL = -5,
    LOST_TURNS = 4,
    MATE_WORTH_SEEING = 2, /* the user is let give one that is as near as this */

    LEVEL_SCORE = 40,
    LEVEL_TURNS = 6,
    FIRST_MOVE_FOR_A_DRAW = 30,
    TURNS_BETWEEN_OFFERS = 15,
};

/* Its opinion of the game, over its latest turns. */
typedef struct {
    GameId game;
    NodeId turn; /* where it last had the move */
    int lost_turns;
    int level_turns; /* below 0 after an offer */
    bool has_offered;
    Position offered_in;
} Mood;

static Mood *app_mood(const App *app)
{
    static const StateType TYPE = {sizeof(Mood), NULL};
    return state_get(app->file->states, &TYPE);
}

static bool has_audience(const App *app)
{
    Color person = WHITE;
    return app->front_end == FRONT_SCREEN && opponent_faces(app, &person);
}

static Square square_of_last_capture(const Game *game, NodeId end)
{
    if (end == ROOT_NODE) {
        return NO_SQUARE;
    }
    const Node *last = game_node(game, end);
    Position before = line_position(game, last->parent);
    return position_victim(&before, last->move) != NO_PIECE ? move_to(last->move) : NO_SQUARE;
}

static Turn turn_at_end(const App *app)
{
    const Game *game = &app->file->document.game;
    NodeId end = opponent_main_end(app);
    Position position = line_position(game, end);
    return (Turn){position, NO_MOVE, square_of_last_capture(game, end),
                  position.move_number <= LAST_BOOK_MOVE &&
                      position_repeats(&game->start, position_initial())};
}

static Milliseconds time_for(const App *app, const Turn *turn)
{
    Random random = random_from_clock();
    return pace_thinking_time(turn, &app_timing(app)->clock, &random);
}

static Move find_recapture(const Turn *turn)
{
    MoveList list;
    movegen_legal(&turn->position, &list);
    for (size_t i = 0; i < list.count; i++) {
        if (move_to(list.moves[i]) == turn->captured) {
            return list.moves[i];
        }
    }
    return NO_MOVE;
}

Milliseconds manners_longest_search(const App *app)
{
    Turn turn = turn_at_end(app);
    turn.move = find_recapture(&turn);
    bool is_obvious = turn.is_book || turn.move != NO_MOVE;
    return is_obvious && has_audience(app) &&
                   engines_is_built_in(app, opponent_job(turn.position.turn))
               ? time_for(app, &turn)
               : 0;
}

Milliseconds manners_thinking_time(const App *app, const SearchReport *report)
{
    if (!has_audience(app) || !timing_applies(app) || !clock_is_running(&app_timing(app)->clock)) {
        return 0;
    }
    Turn turn = turn_at_end(app);
    turn.move = report->best;
    turn.is_book |= report->line_count == 0; /* an engine gives no line for a move from a book */
    return time_for(app, &turn);
}

/* After a takeback, or in another game, it starts afresh. */
static Mood *mood_for_turn(const App *app)
{
    const Document *document = &app->file->document;
    Mood *mood = app_mood(app);
    NodeId end = opponent_main_end(app);
    NodeId own_move = game_node(&document->game, end)->parent;
    if (mood->game != document->id || own_move == NO_NODE ||
        game_node(&document->game, own_move)->parent != mood->turn) {
        *mood = (Mood){.game = document->id};
    }
    mood->turn = end;
    mood->has_offered = false;
    return mood;
}

static bool is_lost(const Position *position, Evaluation score)
{
    int material = outcome_material_lead(position, position->turn);
    int lead = evaluation_for(score, position->turn);
    return material <= LOST_MATERIAL && (score.is_mate ? lead < 0 : lead <= LOST_SCORE);
}

bool manners_weigh_game(App *app, const SearchReport *report)
{
    Color color = report->position.turn;
    int level = engines_level(app, opponent_job(color));
    Mood *mood = mood_for_turn(app);
    if (!has_audience(app) || level == LEVEL_AUTO || level == MOST_LEVEL ||
        report->line_count == 0) {
        return false;
    }

    Evaluation score = report->lines[0].score;
    bool is_level = !score.is_mate && abs(score.value) <= LEVEL_SCORE;
    mood->lost_turns = is_lost(&report->position, score) ? mood->lost_turns + 1 : 0;
    mood->level_turns = is_level || mood->level_turns < 0 ? mood->level_turns + 1 : 0;

    bool is_near_mate = score.is_mate && abs(score.value) <= MATE_WORTH_SEEING;
    return app->options.resigns && mood->lost_turns >= LOST_TURNS && !is_near_mate &&
           !timing_is_short(app, opponent_of(color));
}

void manners_offer_draw(App *app)
{
    Mood *mood = app_mood(app);
    Position position = line_position(&app->file->document.game, opponent_main_end(app));
    if (mood->level_turns >= LEVEL_TURNS && position.move_number >= FIRST_MOVE_FOR_A_DRAW) {
        mood->level_turns = LEVEL_TURNS - TURNS_BETWEEN_OFFERS;
        mood->has_offered = true;
        mood->offered_in = position;
    }
}

bool manners_offers_draw(const App *app)
{
    const Document *document = &app->file->document;
    const Mood *mood = app_mood(app);
    if (!mood->has_offered || !has_audience(app) || mood->game != document->id ||
        game_result(&document->game) != RESULT_UNKNOWN) {
        return false;
    }
    Position position = line_position(&document->game, opponent_main_end(app));
    return position_repeats(&position, &mood->offered_in);
}
