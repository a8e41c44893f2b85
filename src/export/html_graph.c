/* White's winning chances fill the graph from below, and a dot marks each fault. */
#include "export/html_graph.h"

#include "review/notes.h"

enum { HEIGHT = 100, FEWEST_EVALUATIONS = 2 };

void html_graph_add(const Game *game, Buffer *out)
{
    Buffer outline = {0};
    Buffer dots = {0};
    size_t plies = 0;
    size_t evaluated = 0;
    int y = HEIGHT / 2;
    Color turn = game->start.turn;
    for (NodeId node = game_node(game, ROOT_NODE)->child; node != NO_NODE;
         node = game_node(game, node)->child) {
        plies++;
        turn = opponent_of(turn);
        Evaluation evaluation;
        if (embedded_evaluation(game, node, &evaluation)) {
            y = HEIGHT - (int)judge_win_percent(evaluation, turn);
            evaluated++;
        }
        buffer_printf(&outline, "L%zu %d", plies, y);
        Fault fault = review_fault_of(game, node);
        if (fault != FAULT_NONE) {
            buffer_printf(&dots, "<path class=\"dot %s\" d=\"M%zu %dh0\"/>", fault_name(fault),
                          plies, y);
        }
    }

    if (evaluated >= FEWEST_EVALUATIONS && evaluated * 2 > plies) {
        buffer_printf(out,
                      "<svg class=\"graph\" viewBox=\"0 0 %zu %d\" preserveAspectRatio=\"none\" "
                      "role=\"img\" aria-label=\"White's chances, move by move\">\n",
                      plies, HEIGHT);
        buffer_printf(out, "<path class=\"chances\" d=\"M0 %dV%d%sV%dz\"/>\n", HEIGHT, HEIGHT / 2,
                      buffer_text(&outline), HEIGHT);
        buffer_printf(out, "<path class=\"level\" d=\"M0 %dH%zu\"/><path class=\"cursor\"/>\n",
                      HEIGHT / 2, plies);
        buffer_printf(out, "%s</svg>\n", buffer_text(&dots));
    }
    buffer_free(&outline);
    buffer_free(&dots);
}
