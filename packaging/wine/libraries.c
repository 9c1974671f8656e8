/* What three libraries of Windows 10 have and Wine 8 lacks. It is built under each one's name.
   Wine aborts a program that calls any other function of them. */
#include <windows.h>
#include <ntsecapi.h>

#define EXPORTED __declspec(dllexport)
#define U_FILE_ACCESS_ERROR 4

/* bcryptprimitives.dll: the random bytes of Rust's library, for `cryptography`. */
EXPORTED BOOL ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }

/* icuuc.dll: Qt links to it for old text encodings. This one knows none. */
EXPORTED int ucnv_countAvailable(void) { return 0; }

EXPORTED void *ucnv_open(const char *name, int *error) {
    *error = U_FILE_ACCESS_ERROR;
    return NULL;
}

/* mscms.dll: Qt asks for the screen's colour profile. There is none. */
EXPORTED HANDLE OpenColorProfileW(void *profile, DWORD access, DWORD sharing, DWORD creation) {
    return NULL;
}
