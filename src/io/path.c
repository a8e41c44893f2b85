/* File names and XDG folders. */
#include "io/path.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"

enum { MOST_LINKS = 40, LINK_SIZE = 4096, PRIVATE_FOLDER_MODE = 0700 };

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Slice path_folder(const char *path)
{
    return slice_between(path, path_base_name(path));
}

char *path_follow_links(const char *path)
{
    Buffer current = {0};
    buffer_add(&current, path);
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[LINK_SIZE];
        ssize_t length = readlink(current.data, link, sizeof link);
        if (length <= 0) {
            break;
        }
        buffer_truncate(&current, link[0] == '/' ? 0 : path_folder(current.data).length);
        buffer_add_slice(&current, (Slice){link, (size_t)length});
    }
    return buffer_release(&current);
}

static FileStamp stamp_of_folder(const char *path)
{
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", SLICE_ARGS(path_folder(path)));
    FileStamp stamp = file_stamp(buffer_text(&folder));
    buffer_free(&folder);
    return stamp;
}

bool path_is_same(const char *a, const char *b)
{
    char *first = path_follow_links(a);
    char *second = path_follow_links(b);
    FileStamp folders[] = {stamp_of_folder(first), stamp_of_folder(second)};
    bool is_same = file_stamps_share_file(&folders[0], &folders[1]) &&
                   strcmp(path_base_name(first), path_base_name(second)) == 0;
    free(first);
    free(second);
    return is_same;
}

char *path_absolute(const char *path)
{
    Buffer absolute = {0};
    char *folder = path[0] != '/' ? realpath(".", NULL) : NULL;
    if (folder != NULL) {
        buffer_printf(&absolute, "%s/", folder);
    }
    buffer_add(&absolute, path);
    free(folder);
    return buffer_release(&absolute);
}

char *path_expand_home(Slice path)
{
    Buffer expanded = {0};
    const char *home = getenv("HOME");
    if (home != NULL && slice_take_prefix(&path, "~/")) {
        buffer_printf(&expanded, "%s/", home);
    }
    buffer_add_slice(&expanded, path);
    return buffer_release(&expanded);
}

static char *path_in(const char *variable, const char *below_home, const char *name)
{
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");
    Buffer path = {0};
    if (folder != NULL && folder[0] == '/') {
        buffer_printf(&path, "%s/tabiya/%s", folder, name);
    } else if (home != NULL && home[0] != '\0') {
        buffer_printf(&path, "%s/%s/tabiya/%s", home, below_home, name);
    }
    return path.data;
}

char *path_in_config(const char *name)
{
    return path_in("XDG_CONFIG_HOME", ".config", name);
}

char *path_in_data(const char *name)
{
    return path_in("XDG_DATA_HOME", ".local/share", name);
}

char *path_in_state(const char *name)
{
    return path_in("XDG_STATE_HOME", ".local/state", name);
}

void path_create_folders(const char *path)
{
    char *partial = string_clone(path);
    for (char *slash = strchr(partial, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, PRIVATE_FOLDER_MODE); /* a failure shows when the file is written */
        *slash = '/';
    }
    free(partial);
}

bool path_check_folder(const char *path, Error *error)
{
    char *folder = slice_clone(path_folder(path));
    bool is_missing = folder[0] != '\0' && access(folder, F_OK) != 0 && errno == ENOENT;
    if (is_missing) {
        error_set(error, "the folder %s does not exist", folder);
    }
    free(folder);
    return !is_missing;
}
