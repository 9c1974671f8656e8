"""The Linux archive that runs from any folder."""

import re
import shutil
from pathlib import Path

import elf
from product import BUILD, ICON, NAME, download, filled
from steps import emptied, run, write

#: Small libraries that Qt needs and that a desktop may well lack, by their Debian packages.
_CARRIED = (
    *("libva2", "libva-drm2", "libxcb-cursor0", "libxcb-icccm4", "libxcb-image0"),
    *("libxcb-keysyms1", "libxcb-render-util0", "libxcb-util1"),
)


def build(frozen: Path) -> Path:
    work = emptied(BUILD / "portable")
    folder = shutil.copytree(frozen, work / NAME, symlinks=True)
    inside = folder / "_internal"
    notices = ["XCB utilities and libva"]
    for package in _CARRIED:
        for library in re.findall(r"^\S+\.so\.\d+$", run("dpkg", "-L", package), re.MULTILINE):
            shutil.copyfile(library, inside / Path(library).name)
        notices += [package, Path("/usr/share/doc", package, "copyright").read_text("utf-8")]
    write(inside / NAME / "resources" / "notices" / "carried.txt", "\n\n".join(notices))
    write(folder / "README.txt", filled("portable.txt", GLIBC=elf.oldest_glibc(folder)))
    shutil.copyfile(ICON, folder / f"{NAME}.svg")
    archive = download("linux", ".tar.xz")
    owner = ("--owner=0", "--group=0", "--numeric-owner")
    run("tar", "--create", "--sort=name", *owner, "-Ixz -3", "--file", archive, NAME, cwd=work)
    return archive
