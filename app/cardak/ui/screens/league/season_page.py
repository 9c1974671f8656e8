"""A season: the table on the wall, and beside it the next evening, the last one, or the verdict."""

from typing import NamedTuple

from cardak.engine.games import find_game
from cardak.present.games import presenter
from cardak.present.language import signed, tr, tr_n
from cardak.present.league import (
    division_names,
    evening_title,
    points_text,
    race_text,
    tie_text,
    verdict,
)
from cardak.present.people import Person, neighbour_as_person, people_of, place_name
from cardak.present.progress import kush_text, progress_text
from cardak.present.remarks import Mood
from cardak.present.rivalry import after_a_game, before_a_game
from cardak.present.standings import all_prizes
from cardak.session.campaign import neighbours
from cardak.session.league.career import Rivalry
from cardak.session.league.evenings import kush_for, players_at
from cardak.session.league.season import GUEST, LAST, ME, Fixture, Season
from cardak.session.protocol.plan import GamePlan
from cardak.storage.records import SavedGame
from cardak.ui.art.brush import CENTRE, RIGHT, WHITE
from cardak.ui.screens.league.board import WallBoard
from cardak.ui.screens.league.parts import LeaguePage, speech
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.navigator import Action
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, INK, MUTED, faded
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Panel, Picture, Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row


class SeasonActions(NamedTuple):
    sit_down: Action
    next_season: Action
    #: Turns to the last evening's results, or back from them.
    turn: Action


class SeasonPage(LeaguePage):
    def __init__(
        self,
        context: AppContext,
        game: str,
        season: Season,
        saved: SavedGame | None,
        actions: SeasonActions,
        *,
        results: bool,
    ) -> None:
        super().__init__()
        self._context, self._game, self._season, self._actions = context, game, season, actions
        self._career = context.profile.league
        people = {key: neighbour_as_person(key) for key in neighbours()}
        self._people = people | {ME: Person(context.name, context.portrait)}
        self._middle = column(gap=8, margins=(18, 14))
        if results:
            self._results()
        elif season.over:
            self._verdict()
        elif season.due:
            self._tonight(season.due, saved)
        else:
            self._other_tables_play()
        layout = row()
        layout.add(WallBoard(season, self._people), stretch=54)
        layout.add(plate(self._middle), stretch=46)
        layout.add(self._other_tables() if results else self._ladder(), stretch=21)
        self.setLayout(layout)

    def _tonight(self, table: Fixture, saved: SavedGame | None) -> None:
        self._head(evening_title(table.evening), race_text(self._season))
        zoom = _zoom(table)
        for who, person in zip(table.seats, self._seated(table), strict=True):
            if who == GUEST:
                self._middle.add(_guest(person), stretch=1)
            elif who != ME:
                rivalry = self._rivalry(who)
                remark = before_a_game(who, rivalry)
                self._middle.add(speech(person, rivalry, remark, zoom), stretch=1)
        self._middle.add(self._on_offer(table))
        notes = [f"{_length(self._game, len(table.seats))}."]
        if table.evening == LAST:
            notes.append(tr("Tonight counts double."))
        if kush := kush_for(self._game, self._season, 1):
            notes.append(tr("Each league point pays {amount}.", amount=kush_text(kush)))
        note = progress_text(saved) if saved else " ".join(notes)
        self._middle.add(Text(note, 16, colour=MUTED, align=CENTRE, wrap=True))
        self._foot(tr("Continue") if saved else tr("Take your seat"), self._actions.sit_down)

    def _results(self) -> None:
        table = next(one for one in self._last_tables() if ME in one.seats)
        place, points = table.place_of(ME), table.points_of(ME)
        earned = [tr("{place} place", place=place_name(place)), f"+{points_text(points)}"]
        if kush := kush_for(self._game, self._season, points):
            earned.append(f"+{kush_text(kush)}")
        self._head(evening_title(table.evening), " · ".join(earned))
        for who, theirs in zip(table.seats, table.places, strict=True):
            if who not in (ME, GUEST):
                rivalry = self._rivalry(who)
                remark = after_a_game(who, rivalry, place, theirs)
                self._middle.add(
                    speech(self._people[who], rivalry, remark, _zoom(table)), stretch=1
                )
        self._foot(tr("Continue"), self._actions.turn, results=False)

    def _verdict(self) -> None:
        season, place = self._season, self._season.place
        step, won = season.step_from(place), all_prizes()[place - 1 : place]
        self._head(verdict(season), tr("You take {place} place", place=place_name(place)))
        if tie := tie_text(season):
            self._middle.add(Text(tie, 16, colour=MUTED, wrap=True))
        champion = self._people[season.standings()[0].who]
        mood = Mood.PLEASED if won else Mood.DISMAYED if step else Mood.CALM
        face = Portrait(self._context.portrait, 150, GOLD, mood)
        self._middle.add(
            STRETCH,
            row(STRETCH, face, *(Picture(prize.picture, 150) for prize in won), STRETCH),
            *(_centred(tr("Your prize: {name}", name=prize.name), 21) for prize in won),
            STRETCH,
            _champion(champion) if place > 1 else None,
            _centred(tr("Next: {name}", name=division_names()[season.division + step]), 18),
        )
        self._foot(tr("Next season"), self._actions.next_season)

    def _other_tables_play(self) -> None:
        playing = sum(not one.places and ME not in one.seats for one in self._season.fixtures)
        lead = tr_n("%n table is still playing.", "%n tables are still playing.", playing)
        self._head(evening_title(LAST), lead)
        self._middle.add(STRETCH, row(STRETCH, Picture("props/tea", 170), STRETCH), STRETCH)

    def _head(self, title: str, lead: str) -> None:
        words = Text(title, 26, HEAVY, wrap=True), Text(lead, 18, BOLD, GOLD, wrap=True)
        self._middle.add(column(*words, gap=0))

    def _foot(self, text: str, action: Action, *, results: bool = True) -> None:
        self.first = Button(text, action, primary=True, size=21, height=58)
        buttons = row(gap=6)
        if results and self._season.played:
            buttons.add(Button(tr("Results"), self._actions.turn, height=58))
        buttons.add(self.first, stretch=1)
        self._middle.add(buttons)

    def _on_offer(self, table: Fixture) -> BoxLayout:
        offer = row(gap=4)
        for place, points in enumerate(table.on_offer, 1):
            gain = Text(f"+{points}", 18, HEAVY, GOLD)
            gain.setAccessibleName(points_text(points))
            name = Text(place_name(place), 16, BOLD, MUTED)
            line = row(STRETCH, name, gain, STRETCH, gap=8, margins=(2, 6))
            offer.add(plate(line, lit=place == 1), stretch=1)
        return offer

    def _ladder(self) -> Panel:
        past = self._career.past.get(self._game, ())
        ladder = column(Text(tr("Divisions"), 22, HEAVY, align=CENTRE), gap=8, margins=(10, 14))
        for division, name in reversed(list(enumerate(division_names()))):
            own = division == self._season.division
            places = [one.place for one in past if one.division == division]
            ink = INK if own else CREAM if places else MUTED
            rung = column(STRETCH, gap=0, margins=(6, 4))
            rung.add(Text(name, 19, HEAVY, ink, align=CENTRE, wrap=True))
            facts = [tr("You are here")] if own else []
            if places:
                facts.append(tr_n("%n season", "%n seasons", len(places)))
                facts.append(tr("Best: {place}", place=place_name(min(places))))
            rung.add(*(Text(one, 15, colour=ink, align=CENTRE) for one in facts), STRETCH)
            fill = GOLD if own else faded(GOLD, 0.16) if places else faded(WHITE, 0.04)
            edge = faded(GOLD, 0.6) if own or places else faded(WHITE, 0.08)
            ladder.add(Panel(rung, fill, edge=edge), stretch=1)
        return plate(ladder)

    def _other_tables(self) -> BoxLayout:
        """Every table of the last evening, with its final scores."""
        tables = column(gap=8)
        for number, table in enumerate(self._last_tables(), 1):
            own = ME in table.seats
            title = tr("Your table") if own else tr("Table {number}", number=number)
            lines = column(STRETCH, Text(title, 18, HEAVY, GOLD), gap=4, margins=(12, 8))
            people, seats = self._seated(table), range(len(table.seats))
            for seat in sorted(seats, key=table.places.__getitem__) if table.places else seats:
                line = row(Portrait(people[seat].portrait, 36), gap=6)
                line.add(FittedText(people[seat].short_name, 17, BOLD), stretch=1)
                if table.places:
                    line.add(Text(signed(table.totals[seat]), 17, HEAVY, align=RIGHT))
                lines.add(line)
            if not table.places:
                lines.add(Text(tr("Still playing…"), 16, colour=MUTED))
            lines.add(STRETCH)
            tables.add(plate(lines, lit=own), stretch=1 + len(table.seats))
        return tables

    def _last_tables(self) -> list[Fixture]:
        return self._season.tables(self._season.played - 1)

    def _seated(self, table: Fixture) -> list[Person]:
        me = table.seats.index(ME) if ME in table.seats else -1
        return people_of(players_at(self._season, table, ""), me, self._context)

    def _rivalry(self, who: str) -> Rivalry:
        return self._career.rivals.get(who, Rivalry())


def _length(name: str, seats: int) -> str:
    game = find_game(name)
    rules = game.rules(game.short_game)
    if deals := game.deals_planned(rules, seats):
        return tr_n("%n deal", "%n deals", deals)
    if start := game.starting_total(rules):
        return tr_n("Down from %n point", "Down from %n points", start)
    plan = GamePlan(name, dict(game.short_game), seats)
    return " · ".join(presenter(name).words.plan_facts(plan))


def _zoom(table: Fixture) -> float:
    """The fewer the opponents, the larger each is shown."""
    return {2: 1.35, 3: 1.15}.get(len(table.seats), 1)


def _guest(person: Person) -> BoxLayout:
    about = Text(tr("Fills the spare seat, and is not in the league."), 16, colour=MUTED, wrap=True)
    line = row(Portrait(person.portrait, 72))
    line.add(column(STRETCH, Text(person.name, 19, HEAVY), about, STRETCH, gap=0), stretch=1)
    return line


def _champion(person: Person) -> Panel:
    name = Text(tr("Champion: {name}", name=person.name), 18, BOLD, wrap=True)
    line = row(Portrait(person.portrait, 48, GOLD, Mood.PLEASED), margins=(12, 6))
    line.add(name, stretch=1)
    return plate(line)


def _centred(text: str, size: float) -> Text:
    return Text(text, size, BOLD, align=CENTRE, wrap=True)
