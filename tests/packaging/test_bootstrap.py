"""The set-up script, on a scratch checkout, with pip and the package manager stood in for."""

import importlib
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"
LDD = "\tlibc.so.6 => /lib/libc.so.6 (0x1)\n\tlibxcb-icccm.so.4 => not found\n"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")


@pytest.fixture
def libraries(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module("qt_libraries")


@pytest.fixture
def calls(monkeypatch):
    """Each command that would have run, as text without its program's folder."""
    made = []

    def call(command, **options):
        made.append(" ".join([Path(command[0]).stem, *command[1:]]))
        return 0

    monkeypatch.setattr(subprocess, "call", call)
    return made


@pytest.fixture
def bootstrap(libraries, calls, monkeypatch, tmp_path):
    module = importlib.import_module("bootstrap")
    monkeypatch.setattr(module, "ROOT", tmp_path)
    (tmp_path / "pyproject.toml").write_text("one")
    (tmp_path / "packaging").mkdir()
    (tmp_path / module.LOCK).write_text("one")
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    return module


@pytest.fixture
def ready(bootstrap, monkeypatch):
    bootstrap.python().parent.mkdir(parents=True)
    bootstrap.python().touch()
    monkeypatch.setattr(bootstrap, "has_pip", lambda: True)
    return bootstrap


def installs(calls):
    return [call.split()[-1] for call in calls if "pip install" in call]


def test_it_installs_only_when_something_changed(ready, calls, tmp_path):
    for command in ("test", "test", "play", "bench", "test"):
        assert ready.main([command]) == 0
    assert installs(calls) == [".[test]", ".[bench]"]
    (tmp_path / "pyproject.toml").write_text("two")
    ready.main(["play"])
    assert installs(calls)[2:] == ["."]


def test_only_installers_are_built_from_the_lock(ready, calls, tmp_path):
    for command in ("package", "package", "test", "package"):
        ready.install(command)
    (tmp_path / ready.LOCK).write_text("two")
    ready.install("package")
    assert installs(calls) == [".[package]", ".[test]", ".[package]", ".[package]"]
    assert [f"--constraint {ready.LOCK}" in call for call in calls] == [True, False, True, True]


def test_a_failed_installation_is_tried_again(ready, monkeypatch):
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 1)
    for _ in range(2):
        with pytest.raises(SystemExit, match="pip could not install"):
            ready.main(["play"])


def test_a_half_made_environment_is_made_again(bootstrap, monkeypatch):
    bootstrap.python().parent.mkdir(parents=True)
    bootstrap.python().write_text("cut short")
    made = []
    monkeypatch.setattr(bootstrap, "make_venv", lambda: made.append(True))
    bootstrap.install("play")
    assert made


def test_a_python_without_venv_is_told_what_to_install(bootstrap, monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "ensurepip is not\navailable", "")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit, match="apt-get install python3-venv"):
        bootstrap.main(["play"])


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 9))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        runpy.run_path(str(PACKAGING / "bootstrap.py"))


def test_an_intel_mac_is_told_which_python_has_numba(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    monkeypatch.setattr(sys, "version_info", (3, 14, 0))
    with pytest.raises(SystemExit, match=r"Intel Mac.*3\.11 to 3\.13"):
        runpy.run_path(str(PACKAGING / "bootstrap.py"))


@pytest.mark.parametrize(
    ("command", "runs"),
    [
        ("play", "-P -m cardak"),
        ("test", "-m pytest -n 2 -m not slow"),
        ("bench", "-m benchmarks"),
        ("package", "packaging/installers.py"),
    ],
)
def test_further_arguments_are_passed_on(ready, calls, command, runs):
    ready.main([command, "-k", "x"])
    assert calls[-1] == f"python {runs} -k x"


def test_all_takes_in_the_slow_tests(ready, calls):
    ready.main(["test", "-x", "--all"])
    assert calls[-1] == "python -m pytest -n 2 -x"


def test_the_linters_can_be_left_out(ready, calls):
    ready.main(["test", "--all", "--no-lint"])
    assert calls[-1] == "python -m pytest -n 2"
    assert not any("ruff" in call or "mypy" in call for call in calls)


@pytest.mark.parametrize("script", [".ci/run", ".github/workflows/release.yml"])
def test_continuous_integration_runs_every_test(script):
    text = (PACKAGING.parent / script).read_text("utf-8")
    assert set(re.findall(r"bootstrap\.py test(.*)", text)) - {" --all --no-lint"} == {" --all"}


def test_a_failing_linter_fails_the_run(ready, monkeypatch, capsys):
    monkeypatch.setattr(subprocess, "call", lambda command, **_: int("win32" in command))
    assert ready.main(["test"]) == 1
    assert capsys.readouterr().out == "Failed: mypy for win32.\n"


@on_linux
def test_only_the_window_needs_a_display(ready, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert ready.main(["play", "solve"]) == 0
    with pytest.raises(SystemExit, match="no display"):
        ready.main(["play"])


@on_linux
@pytest.mark.parametrize(
    ("part", "command", "status"),
    [("sound", "play", 0), ("x11", "play", 1), ("x11", "test", 0), ("core", "test", 1)],
)
def test_only_a_part_that_is_needed_stops_it(ready, libraries, monkeypatch, part, command, status):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(libraries, "provide", lambda *_, **__: {part})
    assert ready.main([command]) == status


@pytest.fixture
def bare_debian(libraries, monkeypatch, tmp_path):
    plugin = tmp_path / "lib/python3.11/site-packages/PySide6/Qt/plugins/platforms/libqxcb.so"
    plugin.parent.mkdir(parents=True)
    plugin.touch()
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr(libraries, "ldd", lambda files: LDD if files else "")
    return tmp_path


@on_linux
def test_a_user_is_given_the_exact_command(libraries, bare_debian, calls, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    assert libraries.provide(bare_debian, ["core", "x11", "sound"]) == {"x11"}
    assert calls == []
    assert capsys.readouterr().err.endswith(
        "sudo apt-get update && sudo apt-get install -y --no-install-recommends libxcb-icccm4\n"
    )


@on_linux
def test_root_installs_after_an_update(libraries, bare_debian, calls, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr(libraries, "ldd", lambda files: LDD if files and not calls else "")
    assert libraries.provide(bare_debian, ["core", "x11", "sound"]) == set()
    assert calls == ["apt-get update", "apt-get install -y --no-install-recommends libxcb-icccm4"]


@on_linux
@pytest.mark.parametrize(
    "binary",
    [
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/wayland-shell-integration/libxdg-shell.so",
        "PySide6/QtMultimedia.abi3.so",
        "numpy/_core/_multiarray_umath.cpython-311-x86_64-linux-gnu.so",
    ],
)
def test_a_shipped_binarys_library_is_named_before_the_build(
    ready, libraries, calls, monkeypatch, capsys, tmp_path, binary
):
    path = tmp_path / ".venv/lib/python3.11/site-packages" / binary
    path.parent.mkdir(parents=True)
    path.touch()
    lost = "\tlibwayland-cursor.so.0 => not found\n"
    monkeypatch.setattr(libraries, "ldd", lambda files: lost if path in files else "")
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    assert ready.main(["package"]) == 1
    assert not any("installers.py" in call for call in calls)
    assert capsys.readouterr().err.endswith("--no-install-recommends libwayland-cursor0\n")


@pytest.mark.parametrize(
    ("library", "debian", "arch"),
    [
        ("libEGL.so.1", "libegl1", "libglvnd"),
        ("libX11.so.6", "libx11-6", "libx11"),
        ("libdbus-1.so.3", "libdbus-1-3", "dbus"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
        ("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
        ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ],
)
def test_each_library_has_its_package(libraries, library, debian, arch):
    assert (libraries.debian_package(library), libraries.arch_package(library)) == (debian, arch)
