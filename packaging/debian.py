"""The Debian package. It brings Python and Qt, and depends on every other library."""

import gzip
import hashlib
import os
import shutil
import textwrap
import time
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

import elf
import icons
from product import APP_ID, BUILD, DESCRIPTION, DIST, ICON, NAME, VERSION, filled
from qt_parts import OPTIONAL_PLUGIN
from steps import emptied, run, write


def build(frozen: Path) -> Path:
    work = emptied(BUILD / "deb")
    root = work / "debian" / NAME
    program = shutil.copytree(frozen, root / "usr" / "lib" / NAME, symlinks=True)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    for name, content in shared_files().items():
        write(root / "usr" / "share" / name, content)
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    write(root / "DEBIAN" / "md5sums", "".join(_checksum(path, root) for path in files))
    architecture = run("dpkg", "--print-architecture").strip()
    control = filled(
        "control",
        ARCHITECTURE=architecture,
        DEPENDS=_depends(work, program),
        KILOBYTES=sum(-(-path.stat().st_size // 1024) for path in files),
        PARAGRAPH=textwrap.indent(textwrap.fill(DESCRIPTION, 76), " "),
    )
    write(root / "DEBIAN" / "control", control)
    package = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, package)
    return package


def shared_files() -> dict[str, str | bytes]:
    """What goes under `/usr/share`. The desktop's own triggers take note of it."""
    now = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    day = now.date().isoformat()
    return {
        f"applications/{NAME}.desktop": filled("cardak.desktop"),
        f"doc/{NAME}/changelog.gz": _zipped(filled("changelog", MOMENT=format_datetime(now))),
        f"doc/{NAME}/copyright": filled("copyright"),
        f"icons/hicolor/scalable/apps/{NAME}.svg": ICON.read_bytes(),
        **{f"icons/hicolor/{n}x{n}/apps/{NAME}.png": icons.png(n) for n in icons.SIDES},
        f"lintian/overrides/{NAME}": filled("lintian-overrides"),
        f"man/man6/{NAME}.6.gz": _zipped(filled("cardak.6", DAY=day)),
        f"metainfo/{APP_ID}.metainfo.xml": filled("metainfo.xml", DAY=day),
        f"mime/packages/{NAME}.xml": filled("mime.xml"),
    }


def _depends(work: Path, program: Path) -> str:
    """The packages, with their oldest versions, that hold what the binaries link to."""
    write(work / "debian" / "control", f"Source: {NAME}\n\nPackage: {NAME}\nArchitecture: any\n")
    needed = [path for path in elf.binaries(program) if path.name != OPTIONAL_PLUGIN]
    found = run("dpkg-shlibdeps", "-O", f"-l{program / '_internal'}", *needed, cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")


def _checksum(path: Path, root: Path) -> str:
    return f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"


def _zipped(text: str) -> bytes:
    return gzip.compress(text.encode(), mtime=0)
