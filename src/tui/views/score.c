/* Laying a game out in rows. */
#include "tui/views/score.h"

#include <stdlib.h>

#include "app/repertoire/shown.h"
#include "base/memory.h"
#include "game/embedded.h"
#include "game/tags.h"
#include "game/walk.h"
#include "review/reason_note.h"
#include "tui/views/figures.h"

enum {
    NUMBER_COLUMNS = 5,
    MOVE_COLUMNS = 11,
    SAN_COLUMNS = 8, /* for a move with figures after it */
    NARROW_PANEL = 24,
    LEAST_TEXT_COLUMNS = 14,
};

typedef struct {
    Score *score;
    const App *app;
    const Game *game;
    const Canvas *canvas;
    const LineKnowledge *knowledge; /* by node; or NULL */
    int margin;                     /* where moves and comments start */
    int column;                     /* 0 while the row is empty */
    size_t depth;
    bool needs_number;                    /* Black's move cannot simply follow on */
    int cell_width;                       /* from White's move to Black's on the main line */
    int figure_widths[FIGURE_KIND_COUNT]; /* with a space; 0 for a kind that gets no column */
    int figures_offset;                   /* where they start in a cell */
    bool *is_opened;                      /* by node: on the way to `source.opened` */
    Buffer word;
} Typesetter;

static void put(Typesetter *setter, int column, Role role, NodeId node, Slice text)
{
    Score *score = setter->score;
    score->spans =
        memory_grow(score->spans, &score->span_capacity, score->span_count + 1, sizeof(Span));
    score->spans[score->span_count++] =
        (Span){score->row_count, column, role, node, score->text.length, text.length};
    buffer_add_slice(&score->text, text);
    setter->column = column + (int)text_width(text);
    if (node != NO_NODE) {
        score->row_of_node[node] = score->row_count;
    }
}

static void end_row(Typesetter *setter)
{
    setter->score->row_count += setter->column > 0;
    setter->column = 0;
}

/* Starts a row with a bar for each level of variation, as many as leave room for text. */
static int start_row(Typesetter *setter)
{
    int column = setter->margin;
    end_row(setter);
    for (size_t level = 0;
         level < setter->depth &&
         (level == 0 || setter->score->source.width - column > LEAST_TEXT_COLUMNS + 2);
         level++) {
        put(setter, column, ROLE_RULE, NO_NODE, slice_of(draw_symbol(setter->canvas, "│", "|")));
        column += 2;
    }
    return column;
}

/* Where text of that width goes: after a space on this row, or at the start of the next. */
static int place_for(Typesetter *setter, size_t width)
{
    bool fits =
        setter->column > 0 && setter->column + 1 + (int)width <= setter->score->source.width;
    return fits ? setter->column + 1 : start_row(setter);
}

static void add_paragraph(Typesetter *setter, Slice text)
{
    while (text.length > 0) {
        Slice rest = text;
        int column = place_for(setter, text_width(slice_take_word(&rest)));
        put(setter, column, ROLE_COMMENT, NO_NODE,
            text_take_line(&text, (size_t)larger(setter->score->source.width - column, 1)));
    }
}

static void add_comment(Typesetter *setter, NodeId node, CommentPlace place)
{
    buffer_clear(&setter->word);
    if (place == COMMENT_AFTER) {
        reason_note_add_prose(setter->game, node, app_language(setter->app), &setter->word);
    } else {
        embedded_add_prose(game_comment(setter->game, node, place), &setter->word);
    }
    Slice comment = buffer_slice(&setter->word);
    for (bool is_first = true; comment.length > 0; is_first = false) {
        if (setter->depth == 0 || !is_first) {
            end_row(setter);
        }
        add_paragraph(setter, slice_take_until(&comment, '\n'));
        setter->needs_number = true;
    }
}

static Role role_of_move(const Node *node)
{
    switch (node->nag_count > 0 ? node->nags[0] : 0) {
    case NAG_GOOD:
    case NAG_BRILLIANT:
        return ROLE_GOOD_MOVE;
    case NAG_DUBIOUS:
    case NAG_INTERESTING:
        return ROLE_DOUBTFUL_MOVE;
    case NAG_MISTAKE:
    case NAG_BLUNDER:
        return ROLE_BAD_MOVE;
    default:
        return ROLE_TEXT;
    }
}

/* Appends the move with its glyphs to `setter->word`. */
static void spell_move(Typesetter *setter, const Walk *walk)
{
    const Node *node = game_node(setter->game, walk->node);
    bool ascii = !setter->canvas->unicode;
    for (size_t i = 0; i < node->nag_count; i++) {
        if (nag_group(node->nags[i]) == NAG_GROUP_PREFIX) {
            buffer_add(&setter->word, nag_format(node->nags[i], ascii).text);
        }
    }
    buffer_add(&setter->word, walk->san.text);
    for (size_t i = 0; i < node->nag_count; i++) {
        NagGroup group = nag_group(node->nags[i]);
        if (group != NAG_GROUP_PREFIX) {
            buffer_printf(&setter->word, "%s%s", group == NAG_GROUP_MOVE ? "" : " ",
                          nag_format(node->nags[i], ascii).text);
        }
    }
}

/* Gives each kind of figure that the game has a column, while that leaves the moves room to spare.
 */
static void plan_columns(Typesetter *setter)
{
    int room = (setter->score->source.width - NUMBER_COLUMNS + 1) / 2;
    int figures = 0;
    for (FigureKind kind = FIGURE_EVALUATION; kind <= FIGURE_CLOCK; kind++) {
        int width = figure_columns(setter->game, kind);
        if (width > 0 && MOVE_COLUMNS + figures + width + 1 <= room) {
            setter->figure_widths[kind] = width + 1;
            figures += width + 1;
        }
    }
    setter->cell_width = smaller(figures > 0 ? SAN_COLUMNS + figures + 2 : MOVE_COLUMNS, room);
    setter->figures_offset = smaller(SAN_COLUMNS, setter->cell_width - figures - 1);
}

/* Each is set flush right in its column, unless the move has run into it. */
static void add_figure_columns(Typesetter *setter, NodeId node, int cell)
{
    int end = cell + setter->figures_offset;
    for (FigureKind kind = FIGURE_EVALUATION; kind <= FIGURE_CLOCK; kind++) {
        Figure figure = figure_of(setter->game, node, kind);
        Slice text = slice_of(figure.text);
        end += setter->figure_widths[kind];
        int column = end - (int)text.length;
        if (setter->figure_widths[kind] > 0 && text.length > 0 && column > setter->column) {
            put(setter, column, ROLE_RULE, NO_NODE, text);
        }
    }
}

static void add_aside(Typesetter *setter, const char *text)
{
    if (text[0] != '\0') {
        put(setter, place_for(setter, text_width(slice_of(text))), ROLE_QUIET, NO_NODE,
            slice_of(text));
    }
}

static void add_main_move(Typesetter *setter, const Walk *walk)
{
    Score *score = setter->score;
    int black_column = NUMBER_COLUMNS + setter->cell_width;
    Role role = role_of_move(game_node(setter->game, walk->node));
    buffer_clear(&setter->word);
    spell_move(setter, walk);

    int width = (int)text_width(buffer_slice(&setter->word));
    int column = walk->mover == WHITE
                     ? NUMBER_COLUMNS
                     : larger(black_column, setter->needs_number ? 0 : setter->column + 1);
    if (walk->mover == WHITE || setter->needs_number || column + width > score->source.width) {
        Buffer number = {0};
        column = walk->mover == WHITE ? NUMBER_COLUMNS
                                      : larger(smaller(black_column, score->source.width - width),
                                               NUMBER_COLUMNS + 2);
        buffer_printf(&number, "%3d.%s", walk->move_number,
                      walk->mover == WHITE          ? ""
                      : column > NUMBER_COLUMNS + 3 ? " ..."
                                                    : "..");
        end_row(setter);
        put(setter, 0, ROLE_QUIET, NO_NODE, buffer_slice(&number));
        column = larger(column, setter->column + 1);
        buffer_free(&number);
    }
    put(setter, column, role, walk->node, buffer_slice(&setter->word));
    add_figure_columns(setter, walk->node, walk->mover == WHITE ? NUMBER_COLUMNS : black_column);
}

static void add_variation_move(Typesetter *setter, const Walk *walk)
{
    buffer_clear(&setter->word);
    if (walk->mover == WHITE || setter->needs_number) {
        buffer_printf(&setter->word, "%d%s", walk->move_number, move_number_dots(walk->mover));
    }
    spell_move(setter, walk);

    Slice word = buffer_slice(&setter->word);
    put(setter, place_for(setter, text_width(word)),
        walk->depth % 2 == 1 ? ROLE_VARIATION : ROLE_DEEP_VARIATION, walk->node, word);
}

/* Such as "●●○○ 1 due". */
static void add_meter(Typesetter *setter, const LineKnowledge *line)
{
    Buffer *text = &setter->word;
    buffer_clear(text);
    for (int i = 0; i < KNOWLEDGE_LEVELS; i++) {
        buffer_add(text, i < knowledge_level(line) ? draw_symbol(setter->canvas, "●", "#")
                                                   : draw_symbol(setter->canvas, "○", "-"));
    }
    if (line->due > 0) {
        buffer_printf(text, " %d due", line->due);
    } else if (line->unseen > 0) {
        buffer_printf(text, " %d new", line->unseen);
    }
    put(setter, place_for(setter, text_width(buffer_slice(text))),
        line->due > 0 ? ROLE_DOUBTFUL_MOVE : ROLE_QUIET, NO_NODE, buffer_slice(text));
}

static void end_repertoire_line(Typesetter *setter, NodeId end)
{
    const LineKnowledge *line = &setter->knowledge[end];
    Viewpoint sequel;
    if (line->place != NO_PLACE && line->questions > 0) {
        add_meter(setter, line);
    }
    if (repertoire_find_sequel(setter->app, end, &sequel)) {
        add_aside(setter, "transposes");
    }
}

static void add_move(Typesetter *setter, const Walk *walk)
{
    add_comment(setter, walk->node, COMMENT_BEFORE);
    if (walk->depth == 0) {
        add_main_move(setter, walk);
    } else {
        add_variation_move(setter, walk);
        add_aside(setter, figure_of(setter->game, walk->node, FIGURE_EVALUATION).text);
    }
    setter->needs_number = false;
    if (setter->knowledge != NULL && game_node(setter->game, walk->node)->child == NO_NODE) {
        end_repertoire_line(setter, walk->node);
    }
    add_comment(setter, walk->node, COMMENT_AFTER);
}

/* Shows the first move of the variation that the walk has just opened, and skips the rest. */
static void add_folded_variation(Typesetter *setter, Walk *walk)
{
    walk_next(walk);
    add_variation_move(setter, walk);
    const Node *first = game_node(setter->game, walk->node);
    if (first->child != NO_NODE || first->comments[COMMENT_BEFORE] != 0 ||
        first->comments[COMMENT_AFTER] != 0) {
        add_aside(setter, draw_symbol(setter->canvas, "[…]", "[...]"));
    }
    walk_skip_variation(walk);
}

static void add_moves(Typesetter *setter)
{
    const App *app = setter->app;
    Walk walk = walk_start(setter->game, app_language(app), false);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        setter->depth = walk.depth;
        if (step == WALK_MOVE) {
            add_move(setter, &walk);
            continue;
        }
        end_row(setter);
        setter->needs_number = true;
        if (step == WALK_OPEN_VARIATION && !setter->is_opened[walk.node] &&
            folds_has(&app->file->folds, &app->file->document, walk.node)) {
            add_folded_variation(setter, &walk);
        }
    }
    walk_free(&walk);
}

static void typeset(Score *score, const App *app, const Canvas *canvas,
                    const LineKnowledge *knowledge)
{
    const Game *game = &app->file->document.game;
    Typesetter setter = {
        .score = score,
        .app = app,
        .game = game,
        .canvas = canvas,
        .knowledge = knowledge,
        .margin = score->source.width < NARROW_PANEL ? 1 : NUMBER_COLUMNS,
        .needs_number = true,
        .is_opened = memory_new(game->node_count, sizeof(bool)),
    };
    for (NodeId node = score->source.opened; node != NO_NODE;
         node = game_node(game, node)->parent) {
        setter.is_opened[node] = true;
    }

    plan_columns(&setter);
    add_comment(&setter, ROOT_NODE, COMMENT_AFTER);
    add_moves(&setter);
    if (game_result(game) != RESULT_UNKNOWN) {
        end_row(&setter);
        put(&setter, NUMBER_COLUMNS, ROLE_STRONG, NO_NODE,
            slice_of(result_text(game_result(game))));
    }
    end_row(&setter);
    buffer_free(&setter.word);
    free(setter.is_opened);
}

static bool is_same_source(const ScoreSource *a, const ScoreSource *b)
{
    return a->revision == b->revision && a->knowledge_revision == b->knowledge_revision &&
           a->folds_revision == b->folds_revision && a->opened == b->opened &&
           a->width == b->width && a->language == b->language && a->unicode == b->unicode;
}

bool score_update(Score *score, const App *app, const Canvas *canvas, int width)
{
    const Document *document = &app->file->document;
    ScoreSource source = {
        .revision = document->revision,
        .folds_revision = app->file->folds.revision,
        .opened = folds_hiding_current(&app->file->folds, document),
        .width = width,
        .language = app_language(app),
        .unicode = canvas->unicode,
    };
    const LineKnowledge *knowledge = repertoire_knowledge(app, &source.knowledge_revision);
    if (is_same_source(&score->source, &source)) {
        return false;
    }

    score_free(score);
    score->source = source;
    score->row_of_node = memory_new(document->game.node_count, sizeof(size_t));
    typeset(score, app, canvas, knowledge);
    return true;
}

void score_free(Score *score)
{
    free(score->spans);
    free(score->row_of_node);
    buffer_free(&score->text);
    *score = (Score){0};
}

size_t score_first_span(const Score *score, size_t row)
{
    size_t low = 0;
    for (size_t high = score->span_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (score->spans[middle].row < row) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
