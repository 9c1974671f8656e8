/* The WinRT class Windows.UI.ViewManagement.UISettings, which Wine 8 lacks and without which Qt
   aborts. It knows only the colours of a light desktop. */
#include <windows.h>

/* The first field of an interface's identifier is enough to tell these apart. */
#define UNKNOWN 0x00000000
#define INSPECTABLE 0xAF86E2E0
#define ACTIVATION_FACTORY 0x00000035
#define UI_SETTINGS 0x85361600
#define UI_SETTINGS_3 0x03021BE4

enum { BACKGROUND, FOREGROUND };
typedef struct { BYTE alpha, red, green, blue; } Colour;
typedef struct { void **methods; DWORD interfaces[4]; } Object;

static HRESULT query(Object *self, const GUID *wanted, Object **found) {
    *found = NULL;
    for (int i = 0; i < ARRAYSIZE(self->interfaces); i++)
        if (self->interfaces[i] == wanted->Data1) *found = self;
    return *found ? S_OK : E_NOINTERFACE;
}

static ULONG count(void) { return 1; }
static HRESULT refuse(void) { return E_NOTIMPL; }
#define INSPECTABLE_METHODS query, count, count, refuse, refuse, refuse

static HRESULT get_colour(Object *self, int role, Colour *colour) {
    const Colour white = {255, 255, 255, 255}, black = {255}, accent = {255, 0, 120, 215};
    *colour = role == BACKGROUND ? white : role == FOREGROUND ? black : accent;
    return S_OK;
}

static Object settings = {
    (void *[]){INSPECTABLE_METHODS, get_colour, refuse, refuse},
    {UNKNOWN, INSPECTABLE, UI_SETTINGS, UI_SETTINGS_3},
};

static HRESULT activate(Object *self, Object **made) {
    *made = &settings;
    return S_OK;
}

static Object factory = {
    (void *[]){INSPECTABLE_METHODS, activate},
    {UNKNOWN, INSPECTABLE, ACTIVATION_FACTORY},
};

__declspec(dllexport) HRESULT DllGetActivationFactory(void *name, Object **made) {
    *made = &factory;
    return S_OK;
}
