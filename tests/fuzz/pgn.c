/* Any bytes as a PGN file: nothing breaks, and exporting the export changes nothing. */
#include "fuzz/fuzz.h"
#include "support/reread.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *fault = reread_fault(fuzz_start(data, size));
    fuzz_require(fault == NULL, fault);
    return 0;
}
