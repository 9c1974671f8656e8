"""What can be known of the installers without building them."""

import configparser
import gzip
import importlib
import plistlib
import re
import shutil
import struct
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath
from xml.etree import ElementTree

import grimp
import pytest
from PySide6.QtGui import QImage, QImageReader

from cardak.cli.arguments import WrongCallError, parse

ROOT = Path(__file__).parents[2]
ACCOUNT = ("CARDAK_APPLE_ID", "CARDAK_APPLE_TEAM", "CARDAK_APPLE_PASSWORD")


@pytest.fixture
def load(monkeypatch, tmp_path, qapp):
    """Imports a script of `packaging/`, which then builds in the test's own folder."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    monkeypatch.setattr(importlib.import_module("product"), "DIST", tmp_path)

    def load(name):
        module = importlib.import_module(name)
        monkeypatch.setattr(module, "BUILD", tmp_path, raising=False)
        return module

    return load


def test_every_qt_module_that_the_game_imports_is_bundled(load):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "app").rglob("*.py"))
    assert set(re.findall(r"from PySide6\.(\w+)", sources)) == set(load("qt_parts").QT_MODULES)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")
def test_a_bare_debian_is_told_every_build_tool(load, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path))
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    wanted = r"sudo apt-get install .* dpkg-dev g\+\+ gcc binutils patchelf xz-utils python3.*-dev$"
    with pytest.raises(SystemExit, match=wanted):
        load("linux").check_tools()


def test_the_frozen_folder_is_told_only_the_libraries_that_it_lacks(load, monkeypatch, tmp_path):
    needs = {"a.so": "libinside.so.1", "b.so": "liboutside.so.2", "libqgtk3.so": "libgtk-3.so.0"}
    for name in needs:
        (tmp_path / name).write_bytes(b"\x7fELF")
    (tmp_path / "libinside.so.1").touch()
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr(
        load("qt_libraries"),
        "ldd",
        lambda files: "".join(f"{needs[file.name]} => not found\n" for file in files),
    )
    with pytest.raises(SystemExit, match=r"libraries: liboutside\.so\.2$"):
        load("linux").check_libraries(tmp_path)


def test_every_module_is_reached_by_imports_that_pyinstaller_follows():
    graph = grimp.build_graph("cardak", exclude_type_checking_imports=True, cache_dir=None)
    packages = {name for name in graph.modules if graph.find_children(name)}
    starts = {"cardak.__main__", *packages}
    assert starts.union(*map(graph.find_upstream_modules, starts)) == graph.modules


def test_what_is_found_by_name_is_bundled(load):
    contents = load("contents")
    files = {(Path(file).suffix, Path(place).as_posix()) for file, place in contents.own_files()}
    assert (".qm", "cardak/resources/translations") in files
    assert (".ts", "cardak/resources/translations") not in files


@pytest.mark.parametrize(
    ("path", "used"),
    [
        (PureWindowsPath(r"PySide6\plugins\platforms\qwindows.dll"), True),
        (PurePosixPath("plugins/platforms/libqcocoa.dylib"), True),
        (PurePosixPath("plugins/imageformats/libqsvg.so"), True),
        (PurePosixPath("plugins/imageformats/libqpdf.so"), False),
        (PurePosixPath("plugins/multimedia/libffmpegmediaplugin.so"), False),
    ],
)
def test_only_the_plugins_in_use_are_bundled(load, path, used):
    assert load("contents").is_used_plugin(path) is used


@pytest.mark.parametrize(("kind", "largest"), [("ico", 256), ("icns", 1024)])
def test_qt_reads_each_icon_back(load, tmp_path, kind, largest):
    path = tmp_path / f"icon.{kind}"
    path.write_bytes(getattr(load("icons"), kind)())
    reader = QImageReader(str(path))
    images = [reader.read() for n in range(reader.imageCount()) if reader.jumpToImage(n)]
    assert max(map(QImage.width, images)) == largest
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)
    if kind == "icns":
        assert struct.unpack_from(">I", path.read_bytes(), 4) == (path.stat().st_size,)


def test_the_desktop_files_agree_and_the_manual_has_every_command(load):
    files = load("debian").shared_files()
    menu = configparser.ConfigParser(interpolation=None)
    menu.read_string(files["applications/cardak.desktop"])
    entry = menu["Desktop Entry"]
    [kind] = ElementTree.fromstring(files["mime/packages/cardak.xml"])
    assert entry["MimeType"] == kind.get("type") + ";"
    assert f"icons/hicolor/48x48/apps/{entry['Icon']}.png" in files
    with pytest.raises(WrongCallError, match="there is no file"):
        parse([kind.find("{*}glob").get("pattern")])
    with pytest.raises(WrongCallError) as refusal:
        parse(["dance"])
    commands = re.findall(r"[\w-]+", str(refusal.value).partition("choose from")[2])
    manual = gzip.decompress(files["man/man6/cardak.6.gz"]).decode().replace("\\-", "-")
    assert set(re.findall(r"\.TP\n\\fB([\w-]+)", manual)) - {"--version"} == set(commands)


def test_glibc_versions_compare_as_numbers(load):
    assert load("elf").newest_glibc_in("GLIBC_2.9 GLIBC_2.35 GLIBCXX_3.4.29 GLIBC_2.2.5") == "2.35"


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2", (1, 2, 0, 0)), ("0.3.1rc2", (0, 3, 1, 0))]
)
def test_a_version_has_four_numbers_on_windows(load, version, numbers):
    assert load("windows").four_numbers(version) == numbers


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_and_asks_for_no_administrator(load, monkeypatch, tmp_path):
    windows, write = load("windows"), load("steps").write
    monkeypatch.setattr(windows, "ICON_FILE", write(tmp_path / "icon.ico", load("icons").ico()))
    [installer] = windows.build(write(tmp_path / "frozen" / "cardak.exe", "").parent)
    assert b'level="asInvoker"' in installer.read_bytes()


def test_the_mac_application_opens_the_type_that_it_declares(load):
    info = plistlib.loads(plistlib.dumps(load("macos").info("14.0")))
    [opened], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["cardak"]}


def mach_o(path, processor, major, minor):
    """Writes a library whose one load command, LC_BUILD_VERSION, names the oldest macOS."""
    header = struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, 1, 24, 0, 0)
    path.write_bytes(header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0))
    return str(path)


def test_the_oldest_mac_is_the_latest_that_a_binary_for_this_processor_declares(load, tmp_path):
    arm, intel = 0x0100000C, 0x01000007
    declared = [(arm, 11, 0), (arm, 14, 4), (arm, 14, 0), (intel, 15, 0)]
    binaries = [mach_o(tmp_path / str(n), *one) for n, one in enumerate(declared)]
    (tmp_path / "PySide6").mkdir()
    binaries.append(mach_o(tmp_path / "PySide6" / "QtCore.abi3.so", arm, 26, 0))
    assert load("macos").oldest_system(binaries, "arm64") == "14.4"
    assert load("macos").oldest_system(binaries, "x86_64") == "15.0"


def test_a_tool_that_fails_now_and_then_is_tried_again(load, monkeypatch, tmp_path):
    monkeypatch.setattr(load("steps"), "_PAUSE_S", 0)
    third_time = "f = open('tries', 'a'); f.write('x'); raise SystemExit(f.tell() % 3)"
    command = (sys.executable, "-c", third_time)
    load("steps").run(*command, cwd=tmp_path, tries=6)
    assert (tmp_path / "tries").read_text() == "xxx"
    with pytest.raises(SystemExit, match="status 2"):
        load("steps").run(*command, cwd=tmp_path, tries=2)


@pytest.fixture
def mac(load, monkeypatch, tmp_path):
    """Builds with these variables set and Apple's tools stood in for, and gives what was run."""

    def build(*names, verdict="Accepted"):
        macos, calls = load("macos"), []
        for name in ("CARDAK_SIGNING_IDENTITY", *ACCOUNT):
            monkeypatch.setenv(name, "given" if name in names else "")
        answer = f'{{"id": "1", "status": "{verdict}"}}'
        monkeypatch.setattr(macos, "run", lambda *command, **_: calls.append(command[1]) or answer)
        macos.check_tools()
        macos.build(tmp_path / "cardak")
        return calls[calls.index("create") + 1 :]

    return build


def test_the_disk_image_is_signed_and_notarised_as_far_as_the_credentials_go(mac):
    assert mac() == []
    assert mac("CARDAK_SIGNING_IDENTITY") == ["--sign"]
    assert mac("CARDAK_SIGNING_IDENTITY", *ACCOUNT) == ["--sign", "notarytool", "stapler"]
    with pytest.raises(SystemExit, match="did not notarise"):
        mac("CARDAK_SIGNING_IDENTITY", *ACCOUNT, verdict="Invalid")
    with pytest.raises(SystemExit, match="Notarising needs"):
        mac(*ACCOUNT)


def test_a_failing_tool_does_not_show_its_arguments(load):
    with pytest.raises(SystemExit, match="status 3") as failure:
        load("steps").run(sys.executable, "-c", "raise SystemExit(3)", "secret")
    assert "secret" not in str(failure.value)
