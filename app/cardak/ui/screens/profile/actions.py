"""Adds, renames, switches, exports, imports and deletes profiles. No table is open then."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import msgspec

from cardak.engine.errors import CardakError
from cardak.present.language import tr, tr_n
from cardak.storage.backups import retire
from cardak.storage.exports import Exported, export_profile, import_profile
from cardak.storage.names import file_name, folded
from cardak.storage.profile import PORTRAITS, Profile
from cardak.storage.progress import Progress
from cardak.storage.roster import Roster, new_id
from cardak.ui.forms.player_name import PlayerNameSheet
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable, failure_notice, left_out_text
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import plain_notice
from cardak.ui.shell.progress_sheet import wait_for
from cardak.ui.widgets.sheet import Sheet


def name_of(profile: Profile) -> str:
    return profile.name or tr("You")


class ProfileActions:
    """`show` brings the list of players up to date, with this one chosen."""

    def __init__(self, navigator: Navigator, show: Callable[[str], object]) -> None:
        self._navigator = navigator
        self._context = navigator.context
        self._stack = navigator.stack
        self._show = show
        self.roster = Roster(self._context.folders.data)
        # The present player may have no folder yet, and is never behind the disk.
        found = {**self.roster.profiles(), self.current: self._context.profile}
        self.profiles = dict(sorted(found.items(), key=lambda one: folded(name_of(one[1]))))

    @property
    def current(self) -> str:
        return self._context.folder.path.name

    def play_as(self, id: str) -> None:
        if id != self.current:
            self._become(id)
        self._navigator.show_home()

    def add(self) -> None:
        used = [profile.portrait for profile in self.profiles.values()]
        fresh = Profile(portrait=min(PORTRAITS, key=used.count))
        self._stack.open(PlayerNameSheet(fresh, self._names(), self._create, new=True))

    def edit(self, id: str) -> None:
        rename = partial(self._rename, id)
        self._stack.open(PlayerNameSheet(self.profiles[id], self._names(but=id), rename, new=False))

    def export(self, id: str) -> None:
        profile = self.profiles[id]
        usual = file_name(profile.name, date.today().isoformat())
        if path := file_dialogs.file_to_save(self._stack, tr("Export the profile"), usual):
            job = partial(export_profile, self.roster.folder(id), profile, path)
            failed = partial(self._fail, tr("The profile could not be exported"), path)
            wait_for(self._stack, tr("Exporting the profile"), job, self._exported, failed)

    def import_profile(self, folder: Path | None = None) -> None:
        if path := file_dialogs.file_to_open(self._stack, tr("Import a profile"), folder):
            job = partial(import_profile, self.roster, path, self._names(), unnamed=tr("You"))
            failed = partial(self._fail, tr("Nothing was imported"), path)
            wait_for(self._stack, tr("Importing the profile"), job, self._imported, failed)

    def ask_to_retire(self, id: str, *, reset: bool) -> None:
        name = name_of(self.profiles[id])
        if reset:
            title, answer = tr("Reset the profile “{name}”?", name=name), tr("Reset")
            text = tr(
                "Its rank, league, album, games and notebooks start afresh. "
                "The name and portrait stay."
            )
        else:
            title, answer = tr("Delete the profile “{name}”?", name=name), tr("Delete")
            text = tr("It leaves this computer with its rank, league, album, games and notebooks.")
        promise = tr("A backup is kept, which you can import at any time.")
        sheet = Sheet(title, f"{text} {promise}", width=760)
        sheet.add_button(answer, partial(self._retire, id, reset))
        sheet.add_button(tr("Cancel"), primary=True)
        self._stack.open(sheet)

    def _names(self, but: str | None = None) -> set[str]:
        others = [profile for id, profile in self.profiles.items() if id != but]
        return {name for profile in others for name in (profile.name, name_of(profile))}

    def _become(self, id: str) -> None:
        self._context.change_settings(profile=id)
        self._context.load_profile()

    def _create(self, name: str, portrait: str) -> None:
        id = new_id()
        self._context.save_queue.put(self.roster.folder(id).slot.saving(Profile(name, portrait)))
        self._keep_current()
        self._show(id)

    def _keep_current(self) -> None:
        """Saves the current profile, so that it stays in the list beside a new one."""
        if not self._context.folder.slot.exists():
            self._context.change_profile()

    def _rename(self, id: str, name: str, portrait: str) -> None:
        if id == self.current:
            self._context.change_profile(name=name, portrait=portrait)
        else:
            slot = self.roster.folder(id).slot
            profile, trouble = slot.load()
            if trouble:
                self._context.troubles.append((trouble, None))
            renamed = msgspec.structs.replace(profile or Profile(), name=name, portrait=portrait)
            self._context.save_queue.put(slot.saving(renamed))
        self._show(id)
        self._navigator.show_file_problems()

    def _exported(self, exported: Exported) -> None:
        text = tr_n(
            "The file holds the profile with %n past game.",
            "The file holds the profile with %n past games.",
            exported.games,
        )
        if exported.left_out:
            text += " " + left_out_text(len(exported.left_out))
        self._stack.open(
            plain_notice(tr("The profile is exported"), text, breakable(exported.path))
        )

    def _imported(self, id: str) -> None:
        self._keep_current()
        self._show(id)
        text = tr("Every game in it has been checked. No other profile has changed.")
        self._stack.open(plain_notice(tr("The profile is imported"), text))

    def _retire(self, id: str, reset: bool) -> None:
        queue, roster, profile = self._context.save_queue.queue, self.roster, self.profiles[id]
        self._context.interrupt()

        def job(progress: Progress) -> tuple[Path, Path | None]:
            # A write that came later would bring a part of the profile back.
            if not queue.flush() and id in roster.unsaved() and (error := queue.error):
                raise error
            return retire(roster, id, profile, progress, reset=reset)

        title = tr("The profile was not reset") if reset else tr("The profile was not deleted")
        failed = partial(self._fail, title, self.roster.backups)
        wait_for(self._stack, tr("Making a backup"), job, partial(self._retired, id, reset), failed)

    def _retired(self, id: str, reset: bool, kept: tuple[Path, Path | None]) -> None:
        if id == self.current:
            others = (other for other in self.profiles if other != id)
            self._become(id if reset else next(others, "default"))
        self._show(id if reset else self.current)
        backup, remains = kept
        details = [breakable(backup)]
        if remains:
            details += [tr("Files that could not go into it are here:"), breakable(remains)]
        title = tr("The profile is reset") if reset else tr("The profile is deleted")
        self._stack.open(plain_notice(title, tr("To bring it back, import this backup:"), *details))
        self._navigator.show_file_problems()

    def _fail(self, title: str, path: Path, error: CardakError | OSError) -> None:
        self._stack.open(failure_notice(title, error, path))
