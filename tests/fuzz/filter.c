/* Any line as a filter, and the rest as games: no quick answer disagrees with the whole filter. */
#include "query/filter.h"

#include "db/catalogue_filter.h"
#include "fuzz/fuzz.h"
#include "query/advice.h"
#include "query/prefilter.h"

typedef struct {
    const Filter *filter;
    Database *database; /* only its catalogue is filled */
    CatalogueFilter *known;
    Parser parser;
} Trial;

static bool passes_quick_rejections(Trial *trial, const RawGame *raw)
{
    const Filter *filter = trial->filter;
    Slice tags = {raw->bytes.data, raw->tags_length};
    parser_read_tags(&trial->parser, raw);
    return raw->number <= filter_last_number(filter) &&
           filter_may_pass_number(filter, raw->number) &&
           (raw->encoding.page != NULL || prefilter_may_pass(filter, tags)) &&
           filter_may_pass_tags(filter, &trial->parser.game, raw->number);
}

static Truth ask_catalogue(Trial *trial, size_t number)
{
    Catalogue *catalogue = &trial->database->catalogue;
    GameId id = (GameId)catalogue->count;
    catalogue_add(catalogue, &trial->parser.game, trial->parser.state);
    return catalogue_filter_judge(trial->known, trial->filter, id, number);
}

static void try_game(Trial *trial, const RawGame *raw)
{
    const Game *game = &trial->parser.game;
    bool may_pass = passes_quick_rejections(trial, raw);
    parser_read_moves(&trial->parser);
    bool has_moves = trial->parser.state != GAME_UNREADABLE;
    bool passes = filter_passes(trial->filter, game, raw->number, has_moves);

    fuzz_require(may_pass || !passes, "a game that passes is ruled out early");
    fuzz_require(ask_catalogue(trial, raw->number) != truth_of(!passes),
                 "the catalogue gives the other answer");
    if (passes && has_moves) {
        NodeId match = filter_find_match(trial->filter, game, raw->number);
        fuzz_require(match == NO_NODE || match < game->node_count, "the match is not in the game");
    }
}

static void try_games(const Filter *filter, Slice text)
{
    Error error;
    Reader *reader = reader_open(stream_from_memory(text), NULL, &error);
    Trial trial = {filter, database_new(), .parser = parser_new((ParseOptions){0})};
    trial.known = catalogue_filter_new(filter, trial.database);
    for (RawGame raw; reader != NULL && reader_next(reader, &raw, &error) == READ_GAME;) {
        if (raw.is_game && raw.puzzle_layout == NULL) {
            try_game(&trial, &raw);
        }
    }
    catalogue_filter_free(trial.known);
    parser_free(&trial.parser);
    database_free(trial.database);
    reader_close(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Slice games = fuzz_start(data, size);
    Slice line = slice_take_until(&games, '\n');
    FilterKind kind = FILTER_PLAYER;
    Slice argument;
    filter_line_ends_in_argument(line, &kind, &argument);

    Filter filter = {0};
    Error error = {0};
    if (filter_add_line(&filter, line, &error)) {
        filter_find_clash(&filter, &error);
        filter_explain_no_match(&filter, &error);
        try_games(&filter, games);
    } else {
        fuzz_require(error.message[0] != '\0', "a filter is refused without a reason");
        fuzz_require(filter.place <= line.length, "the fault is placed outside the line");
    }
    filter_free(&filter);
    return 0;
}
