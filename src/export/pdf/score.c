/* The main line is bold, and each of its notes is a paragraph. A variation is an indented paragraph
 * with its notes among its moves. */
#include "export/pdf/score.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "export/marks.h"
#include "export/prose.h"
#include "export/symbols.h"
#include "game/tags.h"
#include "game/walk.h"
#include "review/notes.h"
#include "review/reason_note.h"

/* About a page of characters. Pango's time grows faster than the length of a paragraph. */
enum { LONGEST_PARAGRAPH = 8000 };

#define NO_BREAK_SPACE "\u00A0"

enum { START_ISOLATE = 0x2068, END_ISOLATE = 0x2069 };

Score score_new(const Game *game, Omissions omit, Buffer *out)
{
    return (Score){.game = game,
                   .omit = omit,
                   .out = out,
                   .start = ROOT_NODE,
                   .question.node = NO_NODE,
                   .better_line = NO_NODE};
}

static void add_element(const Score *score, ElementKind kind, Slice text)
{
    if (text.length > 0) {
        Element element = {
            .kind = kind, .depth = score->depth, .is_solution = score->is_solution, .text = text};
        element_write(&element, score->out);
    }
}

static void end_paragraph(Score *score, ElementKind kind)
{
    add_element(score, kind, slice_trim(buffer_slice(&score->paragraph)));
    buffer_clear(&score->paragraph);
    score->follows_move = false;
}

void score_add_heading(Score *score, ElementKind kind, Slice text)
{
    utf8_add_storable(&score->paragraph, utf8_prefix(text, LONGEST_PARAGRAPH));
    end_paragraph(score, kind);
}

/* The next paragraph; or of a very long one, the next part, which ends with a word if it can. */
static Slice take_paragraph(Slice *text)
{
    Slice rest = *text;
    Slice whole = slice_take_until(&rest, '\n');
    Slice part = utf8_prefix(whole, LONGEST_PARAGRAPH);
    if (part.length == whole.length) {
        *text = rest;
        return whole;
    }
    size_t length = part.length;
    while (length > 0 && part.data[length - 1] != ' ') {
        length--;
    }
    part.length = length > 0 ? length : part.length;
    *text = slice_drop(*text, part.length);
    return part;
}

static void add_paragraphs(Score *score, Slice text)
{
    while (text.length > 0) {
        end_paragraph(score, ELEMENT_MOVES);
        utf8_add_storable(&score->paragraph, take_paragraph(&text));
        end_paragraph(score, ELEMENT_NOTE);
    }
}

void score_add_note(Score *score, Slice text)
{
    while (text.length > 0) {
        Element picture = {.kind = ELEMENT_DIAGRAM, .is_solution = score->is_solution};
        Slice board = symbols_find_board(text, picture.scene.pieces);
        add_paragraphs(score, slice_between(text.data, board.data));
        if (board.length > 0) {
            end_paragraph(score, ELEMENT_MOVES);
            element_write(&picture, score->out);
        }
        text = slice_between(slice_end(board), slice_end(text));
    }
}

static void add_note_among_moves(Score *score, Slice text)
{
    while (text.length > 0) {
        Slice part = take_paragraph(&text);
        if (utf8_has_right_to_left(part)) {
            utf8_add(&score->paragraph, START_ISOLATE);
            utf8_add_storable(&score->paragraph, part);
            utf8_add(&score->paragraph, END_ISOLATE);
        } else {
            utf8_add_storable(&score->paragraph, part);
        }
        buffer_add_char(&score->paragraph, ' ');
        score->follows_move = false;
        if (text.length > 0) {
            end_paragraph(score, ELEMENT_MOVES);
        }
    }
}

/* A review's own sentence is known to be in English, so its moves can be printed like the score's.
 * In anyone else's words an R may be a king. */
static void restyle_reason(Slice reason, Buffer *prose)
{
    char *wanted = slice_clone(reason);
    const char *text = buffer_text(prose);
    const char *found = reason.length > 0 ? strstr(text, wanted) : NULL;
    free(wanted);
    if (found == NULL) {
        return;
    }
    Buffer restyled = {0};
    buffer_add_slice(&restyled, slice_between(text, found));
    symbols_add_moves(reason, &restyled);
    buffer_add(&restyled, found + reason.length);
    buffer_free(prose);
    *prose = restyled;
}

static void add_prose(Score *score, Slice text)
{
    if (score->depth == 0) {
        score_add_note(score, text);
    } else {
        add_note_among_moves(score, text);
    }
}

void score_add_comment(Score *score, NodeId node, CommentPlace place)
{
    if (score->omit.comments || comment_is_at(score->question, node, place)) {
        return;
    }
    Buffer prose = {0};
    prose_add_comment(score->game, node, place, &prose);
    restyle_reason(reason_note_sentence(score->game, node), &prose);
    add_prose(score, buffer_slice(&prose));
    buffer_free(&prose);
}

static void add_glyphs(const Score *score, const Node *node, NagGroup group, Buffer *out)
{
    for (size_t i = 0; i < node->nag_count && !score->omit.nags; i++) {
        if (nag_group(node->nags[i]) == group && marks_show_glyph(node->nags[i])) {
            buffer_printf(out,
                          group == NAG_GROUP_PREFIX ? "%s" NO_BREAK_SPACE : NO_BREAK_SPACE "%s",
                          nag_format(node->nags[i], false).text);
        }
    }
}

/* "12...♘f6?!". */
static void add_move_name(const Score *score, const Walk *walk, bool has_number, Buffer *out)
{
    Buffer name = {0};
    marks_add_move(walk, score->omit, has_number, &name);
    symbols_add_moves(buffer_slice(&name), out);
    buffer_free(&name);
}

/* Of the position that the walk has reached, or with no walk of the first. */
static void add_caption(const Score *score, const Walk *walk, Buffer *out)
{
    Buffer name = {0};
    if (walk != NULL) {
        add_move_name(score, walk, true, &name);
    }
    marks_add_caption(walk != NULL ? walk_position(walk) : &score->game->start, buffer_slice(&name),
                      out);
    buffer_free(&name);
}

static void add_diagram(Score *score, const Walk *walk)
{
    const Game *game = score->game;
    NodeId node = walk != NULL ? walk->node : ROOT_NODE;
    const Position *position = walk != NULL ? walk_position(walk) : &game->start;
    end_paragraph(score, ELEMENT_MOVES);
    add_caption(score, walk, &score->paragraph);
    Element element = {ELEMENT_DIAGRAM, score->depth, score->is_solution,
                       buffer_slice(&score->paragraph),
                       scene_at(game, node, position, !score->omit.comments)};
    element.scene.flipped = score->flipped || game_has_nag(game, node, NAG_DIAGRAM_FROM_BLACK);
    element_write(&element, score->out);
    buffer_clear(&score->paragraph);
}

void score_add_first_diagram(Score *score)
{
    add_diagram(score, NULL);
}

static void add_move(Score *score, const Walk *walk)
{
    const Node *node = game_node(score->game, walk->node);
    Buffer *text = &score->paragraph;
    if (walk->node == score->better_line && !score->omit.comments) {
        add_prose(score, slice_of("Better was"));
    }
    score_add_comment(score, walk->node, COMMENT_BEFORE);
    if (text->length > LONGEST_PARAGRAPH) {
        end_paragraph(score, ELEMENT_MOVES);
    }

    buffer_add_char(text, walk->depth == 0 ? MARK_MAIN_MOVE : MARK_MOVE);
    add_glyphs(score, node, NAG_GROUP_PREFIX, text);
    add_move_name(score, walk, walk->mover == WHITE || !score->follows_move, text);
    add_glyphs(score, node, NAG_GROUP_OTHER, text);
    add_glyphs(score, node, NAG_GROUP_POSITION, text);
    buffer_printf(text, "%c ", MARK_END);
    score->follows_move = true;
    if (walk->depth == 0) {
        score->better_line = review_better_line(score->game, walk->node);
    }

    if (marks_call_for_diagram(walk, score->omit)) {
        add_diagram(score, walk);
    }
    score_add_comment(score, walk->node, COMMENT_AFTER);
}

void score_add_moves(Score *score)
{
    Walk walk = walk_start(score->game, LANGUAGE_ENGLISH, score->omit.variations);
    for (WalkStep step = walk_next(&walk); step != WALK_END; step = walk_next(&walk)) {
        if (step != WALK_MOVE) {
            end_paragraph(score, ELEMENT_MOVES);
            score->depth = walk.depth;
        } else if (walk.node != score->start) {
            add_move(score, &walk);
        } else {
            score_add_comment(score, walk.node, COMMENT_BEFORE);
            score_add_comment(score, walk.node, COMMENT_AFTER);
        }
    }
    walk_free(&walk);
}

void score_add_result(Score *score)
{
    static const char *const RESULTS[] = {
        [RESULT_WHITE_WINS] = "1–0", [RESULT_BLACK_WINS] = "0–1", [RESULT_DRAW] = "½–½"};
    Result result = game_result(score->game);
    if (result != RESULT_UNKNOWN) {
        buffer_printf(&score->paragraph, "%c%s%c", MARK_MAIN_MOVE, RESULTS[result], MARK_END);
    }
}

void score_finish(Score *score)
{
    end_paragraph(score, ELEMENT_MOVES);
    buffer_free(&score->paragraph);
}
