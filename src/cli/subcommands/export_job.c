/* From a parsed game to its text, noting whatever is lost on the way. */
#include "cli/subcommands/export_job.h"

#include "game/edit.h"
#include "game/tags.h"
#include "pgn/limits.h"
#include "tidy/split.h"

static bool has_descriptive_tag(const Game *game)
{
    for (size_t i = 0; i < game->tag_count; i++) {
        Slice name = game_tag_name(game, i);
        if (!tag_defines_start(name) && !slice_is(name, "Result")) {
            return true;
        }
    }
    return false;
}

static bool has_escape_line(Slice text)
{
    slice_take_prefix(&text, "\uFEFF");
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '%' && (i == 0 || ascii_is_line_end(text.data[i - 1]))) {
            return true;
        }
    }
    return false;
}

static void note_omissions(Output *output, Omissions omit, const Parser *parser)
{
    const Game *game = &parser->game;
    if (has_escape_line(parser->source.text)) {
        output_note_loss(output, LOSS_ESCAPE_LINES);
    }
    if (omit.move_numbers || omit.checks || omit.results) {
        output_note_loss(output, LOSS_NOTATION);
    }
    if (omit.tags && has_descriptive_tag(game)) {
        output_note_loss(output, LOSS_TAGS);
    }
    for (NodeId id = ROOT_NODE; id < game->node_count; id++) {
        const Node *node = game_node(game, id);
        if (omit.variations && node->sibling != NO_NODE) {
            output_note_loss(output, LOSS_VARIATIONS);
        }
        if (omit.comments &&
            (node->comments[COMMENT_BEFORE] != 0 || node->comments[COMMENT_AFTER] != 0)) {
            output_note_loss(output, LOSS_COMMENTS);
        }
        if (omit.nags && node->nag_count > 0) {
            output_note_loss(output, LOSS_GLYPHS);
        }
    }
}

static void note_losses(Output *output, EditLosses losses)
{
    output_note_loss(output, losses.opening ? LOSS_OPENING : LOSS_NONE);
    output_note_loss(output, losses.tags ? LOSS_TAG_VALUES : LOSS_NONE);
    output_note_loss(output, losses.moves ? LOSS_MOVES : LOSS_NONE);
}

static void correct(Export *export, Game *game, bool is_whole)
{
    EditLosses losses = {0};
    edits_correct(&export->editing.edits, game, is_whole, &losses);
    note_losses(&export->output, losses);
}

/* With --no-comments the mark is the only one. */
static void mark_match(const Export *export, Parser *parser)
{
    Game *game = &parser->game;
    NodeId match = filter_find_match(&export->job.filter, game, parser->raw.number);
    if (export->options.omit.comments && parser->state == GAME_WHOLE) {
        edit_remove_comments(game);
    }
    if (match != NO_NODE) {
        game_add_comment_once(game, match, COMMENT_AFTER, slice_of(export->editing.mark));
    }
}

static void write_game(Export *export, Game *game, bool is_whole, Buffer *out)
{
    if (export->editing.is_used) {
        EditLosses losses = {0};
        edits_label(&export->editing.edits, game, is_whole, &losses);
        note_losses(&export->output, losses);
    }
    ExportOptions options = export->options;
    options.omit.comments &=
        !export->editing.edits.fens_replace_comments && export->editing.mark == NULL;
    size_t length = out->length;
    export_game(export->output.format, game, is_whole, &options, out);
    if (export->output.format->has_pages && out->length == length) {
        export->without_position++;
    }
}

/* Passes one game to the output. After a failure nothing more is wanted, as if a pipe had closed.
 */
static void send_game(Export *export, Buffer *text)
{
    Error error;
    if (text->length > 0 && !export->output.is_closed &&
        !output_write_game(&export->output, buffer_slice(text), &error)) {
        cli_complain("%s", error.message);
        export->cannot_write = true;
        export->output.is_closed = true;
    }
    buffer_clear(text);
}

/* The lines of a large tree are far larger than the tree, so each is sent as it is made. */
static void send_lines(Export *export, const Game *game, bool is_whole, Buffer *text)
{
    Splitter splitter = splitter_start(game);
    while (!export->output.is_closed && splitter_next(&splitter)) {
        write_game(export, &splitter.line, is_whole, text);
        send_game(export, text);
    }
    output_note_loss(&export->output, splitter.count > 1 ? LOSS_SPLIT : LOSS_NONE);
    splitter_free(&splitter);
}

void export_job_render(void *context, const char *file_name UNUSED, Parser *parser, Buffer *out)
{
    Export *export = context;
    bool is_whole = parser->state == GAME_WHOLE;
    if (output_may_replace_input(&export->output)) {
        note_omissions(&export->output, export->options.omit, parser);
    }
    if (parser->state == GAME_UNREADABLE) {
        bool is_copied = export_parsed(export->output.format, parser, &export->options, out);
        export->unedited += is_copied && export->editing.is_used;
        if (export->editing.splits_variations) {
            send_game(export, out);
        }
        return;
    }

    if (export->editing.mark != NULL) {
        mark_match(export, parser);
    }
    if (export->editing.is_used) {
        correct(export, &parser->game, is_whole);
    }
    if (export->merges) {
        output_note_loss(&export->output, LOSS_MERGE);
        merger_add(&export->merger, &parser->game);
    } else if (export->editing.splits_variations) {
        send_lines(export, &parser->game, is_whole, out);
    } else {
        write_game(export, &parser->game, is_whole, out);
    }
}

void export_job_send_merged(Export *export)
{
    Buffer text = {0};
    merger_finish(&export->merger);
    for (size_t i = 0; i < export->merger.count; i++) {
        Game *tree = &export->merger.trees[i];
        if (export->editing.splits_variations) {
            send_lines(export, tree, true, &text);
            continue;
        }
        if (tree->node_count > PGN_MOST_MOVES) {
            cli_complain("warning: the merged tree has %zu moves, and tabiya reads no more than %d "
                         "in one game",
                         tree->node_count - 1, PGN_MOST_MOVES);
        }
        write_game(export, tree, true, &text);
        send_game(export, &text);
    }
    buffer_free(&text);
}
