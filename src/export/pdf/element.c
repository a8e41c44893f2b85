/* An element as bytes: a header, any scene, and the text. Only this process reads them. */
#include "export/pdf/element.h"

typedef struct {
    uint32_t length;
    uint16_t depth;
    uint8_t kind;
    bool is_solution;
} Header;

static size_t scene_size(ElementKind kind)
{
    return kind == ELEMENT_DIAGRAM || kind == ELEMENT_EXERCISE ? sizeof(Scene) : 0;
}

void element_write(const Element *element, Buffer *out)
{
    Header header = {(uint32_t)element->text.length, (uint16_t)element->depth,
                     (uint8_t)element->kind, element->is_solution};
    buffer_add_slice(out, (Slice){(const char *)&header, sizeof header});
    buffer_add_slice(out, (Slice){(const char *)&element->scene, scene_size(element->kind)});
    buffer_add_slice(out, element->text);
}

static void take_bytes(Slice *bytes, void *to, size_t size)
{
    memcpy(to, bytes->data, size);
    *bytes = slice_drop(*bytes, size);
}

bool element_take(Slice *elements, Element *element)
{
    if (elements->length == 0) {
        return false;
    }
    Header header;
    take_bytes(elements, &header, sizeof header);
    element->kind = (ElementKind)header.kind;
    element->depth = header.depth;
    element->is_solution = header.is_solution;
    take_bytes(elements, &element->scene, scene_size(element->kind));
    element->text = (Slice){elements->data, header.length};
    *elements = slice_drop(*elements, header.length);
    return true;
}
