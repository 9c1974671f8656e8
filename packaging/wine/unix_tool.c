/* A Windows program that runs a Unix one, COMMAND, and waits for it, which CreateProcess cannot.
   Arguments that are absolute Windows paths are translated. The output goes to $WORK/tools.log. */
#include <stdlib.h>
#include <windows.h>

typedef char *(CDECL *UnixPath)(const WCHAR *path);
typedef LONG(WINAPI *Spawn)(char *const arguments[], int wait);

static char *utf8(const WCHAR *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

int wmain(int count, WCHAR **given) {
    UnixPath unix_path =
        (UnixPath)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    Spawn spawn = (Spawn)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    char **arguments = calloc(count + 4, sizeof *arguments);
    arguments[0] = "/bin/sh";
    arguments[1] = "-c";
    arguments[2] = COMMAND " \"$@\" >>\"$WORK/tools.log\" 2>&1";
    for (int i = 0; i < count; i++) {
        BOOL is_path = given[i][0] && given[i][1] == L':';
        arguments[3 + i] = is_path ? unix_path(given[i]) : utf8(given[i]);
    }
    return spawn(arguments, TRUE);
}
