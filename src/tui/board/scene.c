/* The game's scene, with the cursor, the hand and the engine's arrows. */
#include "tui/board/scene.h"

#include "app/analyse/analysis.h"
#include "app/analyse/lines.h"
#include "app/analyse/threat.h"
#include "app/browse/hand.h"
#include "app/edit/position_editor.h"
#include "app/play/advice.h"
#include "app/play/premoving.h"

static Scene scene_of_game(const App *app)
{
    const Document *document = &app->file->document;
    Scene scene = scene_at(&document->game, document->node, &document->position, true);
    scene_add_move(&scene, analysis_best_move(app), INK_BLUE);
    scene_add_move(&scene, advice_hint(app), INK_GREEN);
    scene_add_move(&scene, premoving_arrow(app), INK_YELLOW);
    scene_add_move(&scene, threat_move(app), INK_RED);
    scene.targets = hand_targets(app);
    return scene;
}

Scene board_scene(const App *app)
{
    Scene scene = position_editor_setup(app) == NULL ? scene_of_game(app) : (Scene){0};
    scene.flipped = app->flipped;
    scene.coords = app_notation(app).coords;
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        scene.pieces[square] = hand_piece_at(app, square);
    }
    if (app->focus == FOCUS_BOARD && app->cursor != app->in_hand && !app->hides_cursor) {
        scene.cursor = square_bit(app->cursor);
    }
    if (app->in_hand != NO_SQUARE) {
        scene.in_hand = square_bit(app->in_hand);
    }
    if (app->in_hand != NO_SQUARE && app->is_dragging) {
        Piece piece = scene.pieces[app->in_hand];
        scene.pieces[app->in_hand] = (Piece){.type = NO_PIECE};
        scene.pieces[app->cursor] = piece;
    }
    lines_draw(app, &scene);
    return scene;
}
