"""The macOS disk image: signed and notarised if there are credentials, ad hoc otherwise."""

import json
import os
import platform
import sys
from collections.abc import Iterable
from pathlib import Path

from product import APP_ID, BUILD, RECORD_SUFFIX, RECORD_TITLE, TITLE, VERSION, download
from steps import emptied, run

from cardak.ui.shell.language import LANGUAGES

# HFS+ and the shell spell a Ç differently, so the file has a plain name.
BUNDLE = "Cardak.app"

_NOTARY = {
    "--apple-id": "CARDAK_APPLE_ID",
    "--team-id": "CARDAK_APPLE_TEAM",
    "--password": "CARDAK_APPLE_PASSWORD",
}


def identity() -> str | None:
    return os.environ.get("CARDAK_SIGNING_IDENTITY") or None


def check_tools() -> None:
    """macOS has the tools. Half of the credentials is a mistake, and better found now."""
    given = [bool(os.environ.get(name)) for name in _NOTARY.values()]
    if any(given) and not (all(given) and identity()):
        sys.exit(f"Notarising needs CARDAK_SIGNING_IDENTITY, {', '.join(_NOTARY.values())}.")


def info(oldest: str) -> dict[str, object]:
    """What we add to `Info.plist`."""
    record = f"{APP_ID}.record"
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        # Without these, the system's menus and dialogs stay in English.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": oldest,
        "NSHighResolutionCapable": True,
        "NSBonjourServices": ["_cardak._tcp"],
        "NSLocalNetworkUsageDescription": "To host or join a table with friends on this network.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": RECORD_TITLE,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [record],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": record,
                "UTTypeDescription": RECORD_TITLE,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": [RECORD_SUFFIX]},
            }
        ],
    }


def oldest_system(binaries: Iterable[str], machine: str = platform.machine()) -> str:
    """The oldest macOS that all these binaries run on. A wheel's tag may claim an older one.

    PySide's bindings are left out: they declare the system that built them, and not Qt's oldest.
    """
    from macholib import MachO, mach_o

    versions = [
        command.minos if load.cmd == mach_o.LC_BUILD_VERSION else command.version
        for path in binaries
        if Path(path).parent.name not in ("PySide6", "shiboken6")
        for image in MachO.MachO(path).headers
        if mach_o.CPU_TYPE_NAMES[image.header.cputype].lower() == machine
        for load, command, _ in image.commands
        if load.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
    ]
    _, major, minor, _ = int(max(versions)).to_bytes(4)
    return f"{major}.{minor}"


def build(frozen: Path) -> list[Path]:
    print("Packing it.", flush=True)
    folder, image = emptied(BUILD / "dmg"), download("macos", ".dmg")
    run("ditto", frozen.with_name(BUNDLE), folder / BUNDLE)
    run("codesign", "--verify", "--deep", "--strict", folder / BUNDLE)
    run("ln", "-s", "/Applications", folder / "Applications")
    form = ("-fs", "HFS+", "-format", "ULMO")
    # On a busy machine it now and then fails with "Resource busy".
    run("hdiutil", "create", "-ov", "-volname", TITLE, "-srcfolder", folder, *form, image, tries=6)
    if signer := identity():
        run("codesign", "--sign", signer, "--timestamp", image)
        if all(map(os.environ.get, _NOTARY.values())):
            _notarise(image)
    return [image]


def _notarise(image: Path) -> None:
    account = [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
    submit = ("xcrun", "notarytool", "submit", image, "--wait", "--output-format", "json")
    verdict = json.loads(run(*submit, *account))
    if verdict["status"] != "Accepted":
        reasons = run("xcrun", "notarytool", "log", verdict["id"], *account)
        sys.exit(f"{reasons}Apple did not notarise the disk image.")
    run("xcrun", "stapler", "staple", image)
