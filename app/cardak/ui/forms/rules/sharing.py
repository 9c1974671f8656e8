"""Lists, imports and exports the files of presets."""

from functools import partial
from pathlib import Path

from cardak.engine.errors import CardakError
from cardak.present.games import labels
from cardak.present.house_rules import all_options, changes, house_rules, summary, with_changes
from cardak.present.language import tr
from cardak.session.names import free_name, is_taken
from cardak.storage.files import Fault, FileError, FormatError
from cardak.storage.presets import (
    LONGEST_NAME,
    Preset,
    PresetStore,
    StoredPreset,
    read_preset,
    write_preset,
)
from cardak.ui.models.presets import PresetItem
from cardak.ui.shell import file_dialogs
from cardak.ui.shell.file_errors import breakable, cause_of
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.notices import notice, plain_notice
from cardak.ui.widgets.sheet import Sheet

#: What reading and writing a preset may raise.
Trouble = CardakError | OSError


def offers(store: PresetStore, game: str) -> tuple[list[PresetItem], dict[Path, CardakError]]:
    """Returns the default, built-in and stored presets, and the files that are unusable."""
    built_in = {tr("Default rules"): {}, **house_rules(game).presets()}
    found = [PresetItem(name, rules) for name, rules in built_in.items()]
    stored, faulty = store.read()
    for path, preset in stored:
        try:
            if preset.game == game:
                found.append(PresetItem(preset.name, _house_rules_of(preset), path))
        except CardakError as error:
            faulty[path] = error
    return found, faulty


def import_preset(navigator: Navigator, path: Path) -> StoredPreset | None:
    """Stores the preset in a file, unless it is stored already. Or tells the player why not."""
    store = PresetStore(navigator.context.folders.data)
    try:
        preset = read_preset(path)
        rules, (known, _) = _house_rules_of(preset), offers(store, preset.game)
        own = [one for one in known if one.path and one.rules == rules]
        others = [one.name for one in known if one not in own]
        name = free_name(preset.name, others, LONGEST_NAME)
        for one in own:
            if one.path and is_taken(one.name, [preset.name, name]):
                return StoredPreset(one.path, Preset(preset.game, one.name, rules))
        preset = Preset(preset.game, name, rules)
        write = store.saving(preset)
        navigator.context.save_queue.put(write)
        return StoredPreset(write.path, preset)
    except (CardakError, OSError) as error:
        navigator.stack.open(trouble_notice(tr("The preset could not be imported"), error, path))
        return None


def open_preset(navigator: Navigator, path: Path) -> None:
    """Imports a file that the system has handed over, and offers a game by its rules."""
    if not (taken := import_preset(navigator, path)):
        return
    free = not (navigator.stack.sheets or navigator.multiplayer)
    sheet = imported_notice(taken.preset)
    sheet.add_button(tr("OK"), primary=not free)
    if free:
        sheet.add_button(
            tr("Set up a game"), partial(_set_up, navigator, taken.preset), primary=True
        )
    navigator.stack.open(sheet)


def imported_notice(preset: Preset) -> Sheet:
    """Returns the notice of an imported preset, without buttons."""
    text = tr(
        "It is among the presets of {title}, under House rules when you set up a game.",
        title=labels(preset.game).title,
    )
    title = tr("Preset imported: {name}", name=breakable(preset.name))
    return notice(title, text, summary(preset.game, preset.rules))


def export_preset(navigator: Navigator, preset: Preset) -> None:
    if path := file_dialogs.file_to_save(
        navigator.stack, tr("Export the preset"), preset.file_name
    ):
        try:
            write_preset(path, preset)
        except OSError as error:
            sheet = trouble_notice(tr("The preset could not be saved"), error, path)
        else:
            text = tr("Anyone with Çardak can open this file to get the same rules.")
            sheet = plain_notice(tr("The preset is exported"), text, breakable(path))
        navigator.stack.open(sheet)


def trouble_notice(title: str, error: Trouble, path: Path) -> Sheet:
    detail = (error.strerror if isinstance(error, OSError) else None) or str(error)
    return plain_notice(title, _cause(error), breakable(detail[:300]), breakable(path))


def _cause(error: Trouble) -> str:
    if isinstance(error, FormatError):
        if error.found in ("cardak.record", "cardak.export"):
            return cause_of(error)
        return tr("This file holds no house rules.")
    if isinstance(error, OSError) or (
        isinstance(error, FileError) and error.fault is not Fault.DAMAGED
    ):
        return cause_of(error)
    return tr("There is a mistake in the file.")


def _house_rules_of(preset: Preset) -> dict[str, object]:
    """Returns a preset's house rules. Raises for an option that is no house rule."""
    options = {one.key: one for one in all_options(preset.game)}
    for key, value in preset.rules.items():
        if key not in options:
            raise CardakError(f"{key} is no house rule: it is chosen when a game is set up")
        if options[key].default is None and not options[key].differs(value):
            raise CardakError(f"{key} {value} is no house rule: it is chosen when a game is set up")
    return changes(preset.game, preset.rules)


def _set_up(navigator: Navigator, preset: Preset) -> None:
    remembered = navigator.context.profile.choices.get(preset.game, {})
    navigator.context.remember_choices(
        preset.game, with_changes(preset.game, remembered, preset.rules)
    )
    navigator.set_up(preset.game)
