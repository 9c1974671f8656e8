"""What a host needs for the page is loaded only by a host, and is all in a frozen program."""

import runpy
from pathlib import Path

from cardak.assets import resource
from cardak.web import files
from tests.present.test_imports import modules_after

PACKAGING = Path(__file__).parents[2] / "packaging"


def test_the_page_of_friends_loads_no_web_server():
    loaded = modules_after("import cardak.ui.app, cardak.ui.screens.friends.page")
    assert "cardak.ui.screens.friends.lobby" in loaded
    unwanted = "websockets", "segno", "cardak.web", "cardak.present.page"
    assert [name for name in loaded if name.startswith(unwanted)] == []


def test_the_installers_hold_the_page_and_serving_needs_nothing_that_they_lack(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    contents = runpy.run_path(str(PACKAGING / "contents.py"))
    shipped = {Path(source).resolve() for source, _ in contents["own_files"]()}
    own = {path.resolve() for path in files.paths().values() if path.suffix != ".ttf"}
    assert resource("page", "tiles.webp").resolve() in own <= shipped
    lacking = f"import sys; sys.modules.update(dict.fromkeys({contents['UNUSED_MODULES']}))"
    use = "import segno, cardak.serve.command, websockets.utils as w; w.accept_key('k')"
    loaded = modules_after(f"{lacking}\n{use}; segno.make_qr('a')")
    qt = {name.removeprefix("PySide6.") for name in loaded if name.startswith("PySide6.Qt")}
    assert qt == {"QtCore", "QtNetwork"}
