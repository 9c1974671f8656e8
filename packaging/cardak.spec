# The frozen folder, and on macOS the application. `installers.py` hands this to PyInstaller.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

import contents
import icons
import kernels
import macos
import windows
from product import APP_ID, BUILD, NAME, ROOT, VERSION
from qt_parts import QT_MODULES
from steps import write

from cardak.bots.search.compiled import AOT_MODULE

for module in QT_MODULES:
    hook = "import contents\nhiddenimports, binaries, datas = contents.qt_needs(__file__)\n"
    write(BUILD / "hooks" / f"hook-PySide6.{module}.py", hook)

found = Analysis(
    ["frozen_main.py"],
    pathex=[str(ROOT / "app"), str(kernels.FOLDER)],
    hiddenimports=[AOT_MODULE],
    datas=contents.own_files() + contents.notice_files() + collect_data_files("fontpkg_nunito"),
    hookspath=[str(BUILD / "hooks")],
    excludes=list(contents.UNUSED_MODULES),
    # It is under the LGPL, so it lies in files that a user can replace.
    module_collection_mode={"zeroconf": "py"},
)
if sys.platform == "linux":
    found.exclude_system_libraries()
binaries = [item for item in found.binaries if Path(item[0]).name not in contents.UNUSED_LIBRARIES]
code = PYZ(found.pure)


def program(name, **settings):
    utf8 = [("X utf8", None, "OPTION")]
    return EXE(code, found.scripts, utf8, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    icon = str(write(windows.ICON_FILE, icons.ico()))
    programs = [
        program(name, console=console, icon=icon, version=str(windows.version_file(name)))
        for name, console in ((windows.WINDOWED, False), (NAME, True))
    ]
elif sys.platform == "darwin":
    programs = [program(NAME, console=False, codesign_identity=macos.identity())]
else:
    programs = [program(NAME)]

folder = COLLECT(*programs, binaries, found.datas, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.BUNDLE,
        icon=str(write(BUILD / f"{NAME}.icns", icons.icns())),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.info(
            macos.oldest_system(source for _, source, kind in binaries if kind != "SYMLINK")
        ),
    )
