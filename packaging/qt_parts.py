"""The parts of Qt that the installers ship. It imports nothing, so it works before Qt does."""

QT_MODULES = ("QtCore", "QtGui", "QtMultimedia", "QtNetwork", "QtSvg", "QtWidgets")

QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    # Before Qt 6.10, the Wayland plugin is `qwayland-generic`.
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwayland-generic", "qwindows", "qxcb"},
    # Dead keys and input methods, for the letters of a player's name.
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    # The desktop's own file dialogs.
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}

#: Qt loads it only where GTK is installed, so neither the build nor the package asks for GTK.
OPTIONAL_PLUGIN = "libqgtk3.so"
