#!/bin/sh
# Writes a C file that holds each file named as a string: page.css becomes WEB_PAGE_CSS.
set -eu

echo '#include "export/web/files.h"'
for file in "$@"; do
    bytes=$(od -A n -v -t o1 "$file")
    echo "const char WEB_$(basename "$file" | LC_ALL=C tr 'a-z.' 'A-Z_')[] = {"
    echo "$bytes" | sed "s/ *\([0-7][0-7][0-7]\)/'\\\\\1',/g"
    echo '0};'
done
