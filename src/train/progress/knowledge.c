/* Adding up the cards along each line. */
#include "train/progress/knowledge.h"

#include "base/memory.h"
#include "game/line.h"

/* A level is reached when the move is expected to last that many days. */
static int level_of(const Item *item)
{
    static const double DAYS[KNOWLEDGE_LEVELS] = {1, 4, 14, 60};
    int level = 0;
    while (item->state >= ITEM_DUE && level < KNOWLEDGE_LEVELS &&
           item->card->memory.stability >= DAYS[level]) {
        level++;
    }
    return level;
}

static void count_item(LineKnowledge *line, Item item)
{
    line->questions++;
    line->unseen += item.state == ITEM_NEW;
    line->due += item.state == ITEM_DUE || item.state == ITEM_CHANGED;
    line->levels += level_of(&item);
}

LineKnowledge *knowledge_of_lines(const Repertoire *repertoire, const Cards *cards,
                                  const Game *game, Color student)
{
    Day today = calendar_today();
    LineKnowledge *lines = memory_new(game->node_count, sizeof *lines);
    lines[ROOT_NODE].place = repertoire_find(repertoire, &game->start, student);
    for (NodeId id = game_node(game, ROOT_NODE)->child; id != NO_NODE;
         id = line_next_in_tree(game, id)) {
        const Node *node = game_node(game, id);
        PlaceId from = lines[node->parent].place;
        lines[id] = lines[node->parent];
        lines[id].place = repertoire_follow(repertoire, from, node->move);
        if (cards != NULL && lines[id].place != NO_PLACE &&
            place_is_question(&repertoire->places[from])) {
            count_item(&lines[id], schedule_item_for(cards, repertoire, from, today));
        }
    }
    return lines;
}

int knowledge_level(const LineKnowledge *line)
{
    return (2 * line->levels + line->questions) / (2 * line->questions);
}
