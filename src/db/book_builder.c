/* An external merge sort of a book's entries. */
#include "db/book_builder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "chess/polyglot.h"
#include "db/store.h"

enum { READ_BYTES = 256 * sizeof(BookEntry), WRITE_BYTES = 64 * 1024 };

/* Sorted entries in the store. */
typedef struct {
    uint64_t offset; /* of those not yet read */
    uint64_t end;
    Buffer block;
    size_t taken; /* bytes of the block */
    BookEntry first;
} Run;

typedef struct {
    BookEntry *items;
    size_t count;
    size_t capacity;
} Entries;

struct BookBuilder {
    size_t run_entries;
    Entries entries;
    Store store;
    Run *runs; /* while they are merged, a heap with the least `first` on top */
    size_t run_count;
    size_t run_capacity;
};

BookBuilder *book_builder_new(size_t run_entries)
{
    BookBuilder *builder = memory_new(1, sizeof *builder);
    builder->run_entries = run_entries;
    builder->store = store_empty();
    return builder;
}

void book_builder_free(BookBuilder *builder)
{
    if (builder == NULL) {
        return;
    }
    for (size_t i = 0; i < builder->run_count; i++) {
        buffer_free(&builder->runs[i].block);
    }
    free(builder->runs);
    free(builder->entries.items);
    store_free(&builder->store);
    free(builder);
}

static int compare_entries(const void *first, const void *second)
{
    const BookEntry *a = first;
    const BookEntry *b = second;
    if (a->key != b->key) {
        return a->key < b->key ? -1 : 1;
    }
    return (int)a->move - (int)b->move;
}

/* If the last entry is for the same move, it only gains the weight. */
static void add_entry(Entries *entries, BookEntry entry)
{
    BookEntry *last = entries->count > 0 ? &entries->items[entries->count - 1] : NULL;
    if (last != NULL && compare_entries(last, &entry) == 0) {
        last->weight =
            entry.weight < UINT32_MAX - last->weight ? last->weight + entry.weight : UINT32_MAX;
        return;
    }
    entries->items =
        memory_grow(entries->items, &entries->capacity, entries->count + 1, sizeof entry);
    entries->items[entries->count++] = entry;
}

static bool store_run(BookBuilder *builder, Error *error)
{
    Entries *entries = &builder->entries;
    size_t count = entries->count;
    if (count == 0) {
        return true;
    }
    qsort(entries->items, count, sizeof(BookEntry), compare_entries);
    entries->count = 0;
    for (size_t i = 0; i < count; i++) {
        add_entry(entries, entries->items[i]);
    }

    Slice bytes = {(const char *)entries->items, entries->count * sizeof(BookEntry)};
    entries->count = 0;
    builder->runs =
        memory_grow(builder->runs, &builder->run_capacity, builder->run_count + 1, sizeof(Run));
    builder->runs[builder->run_count++] =
        (Run){.offset = builder->store.size, .end = builder->store.size + bytes.length};
    return store_append(&builder->store, bytes, error);
}

bool book_builder_add(BookBuilder *builder, Slice entries, Error *error)
{
    for (; entries.length > 0; entries = slice_drop(entries, sizeof(BookEntry))) {
        BookEntry entry;
        memcpy(&entry, entries.data, sizeof entry);
        add_entry(&builder->entries, entry);
        if (builder->entries.count == builder->run_entries && !store_run(builder, error)) {
            return false;
        }
    }
    return true;
}

static bool is_spent(const Run *run)
{
    return run->taken == run->block.length && run->offset == run->end;
}

/* Moves `first` on. The run must not be spent. */
static bool advance(const Store *store, Run *run, Error *error)
{
    if (run->taken == run->block.length) {
        uint64_t left = run->end - run->offset;
        size_t length = left < READ_BYTES ? (size_t)left : READ_BYTES;
        buffer_clear(&run->block);
        if (!store_read(store, run->offset, length, &run->block, error)) {
            return false;
        }
        run->offset += length;
        run->taken = 0;
    }
    memcpy(&run->first, run->block.data + run->taken, sizeof run->first);
    run->taken += sizeof run->first;
    return true;
}

static void sift_down(Run *heap, size_t count, size_t parent)
{
    for (size_t child = 2 * parent + 1; child < count; parent = child, child = 2 * child + 1) {
        if (child + 1 < count && compare_entries(&heap[child + 1].first, &heap[child].first) < 0) {
            child++;
        }
        if (compare_entries(&heap[parent].first, &heap[child].first) <= 0) {
            return;
        }
        Run larger = heap[parent];
        heap[parent] = heap[child];
        heap[child] = larger;
    }
}

static bool start_merge(BookBuilder *builder, Error *error)
{
    for (size_t i = builder->run_count; i-- > 0;) {
        if (!advance(&builder->store, &builder->runs[i], error)) {
            return false;
        }
        sift_down(builder->runs, builder->run_count, i);
    }
    return true;
}

/* Moves the entries of the least key from the runs to `builder->entries`. */
static bool take_position(BookBuilder *builder, Error *error)
{
    Run *top = &builder->runs[0];
    uint64_t key = top->first.key;
    builder->entries.count = 0;
    while (builder->run_count > 0 && top->first.key == key) {
        add_entry(&builder->entries, top->first);
        if (is_spent(top)) {
            buffer_free(&top->block);
            *top = builder->runs[--builder->run_count];
        } else if (!advance(&builder->store, top, error)) {
            return false;
        }
        sift_down(builder->runs, builder->run_count, 0);
    }
    return true;
}

bool book_builder_finish(BookBuilder *builder, BlockWriter write, void *context, Error *error)
{
    Buffer out = {0};
    bool done = store_run(builder, error) && start_merge(builder, error);
    while (done && builder->run_count > 0) {
        done = take_position(builder, error);
        polyglot_write_position(builder->entries.items, builder->entries.count, &out);
        if (done && (out.length >= WRITE_BYTES || builder->run_count == 0)) {
            done = write(context, buffer_slice(&out), error);
            buffer_clear(&out);
        }
    }
    buffer_free(&out);
    return done;
}
