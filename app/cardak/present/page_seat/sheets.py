"""The sheets that every game's page has: the lobby, the rules, the notebook and the places."""

from collections.abc import Sequence

from cardak.engine.games import find_game
from cardak.present.friends import gone_text, person_at, plan_text
from cardak.present.games import labels, presenter
from cardak.present.house_rules import default_rules_text, differences
from cardak.present.language import signed, tr
from cardak.present.page.scene import Line, Sheet
from cardak.present.page.table import PageTable, Position
from cardak.present.people import Person, level_names, place_name
from cardak.present.places import place_text, places_title
from cardak.present.standings import finished_stacks, headings, ranking
from cardak.session.finished_deals import deals_seen_by
from cardak.session.protocol.messages import Stage, State
from cardak.session.protocol.plan import VACANT, GamePlan


def members_of(state: State) -> list[Person]:
    return [person_at(state.members, number) for number in range(len(state.members))]


def names_of(state: State, members: Sequence[int]) -> str:
    return ", ".join(person_at(state.members, member).name for member in members[:3])


def lobby_sheet(state: State) -> Sheet:
    """Who sits where, and whether they are ready."""
    game = find_game(state.plan.game)
    teams = (
        []
        if state.plan.tournament
        else game.teams(game.rules(state.plan.options), state.plan.seats)
    )
    lines = []
    for number, (member, person) in enumerate(zip(state.members, members_of(state), strict=True)):
        team = next((n for n, team in enumerate(teams, 1) if number in team and len(team) > 1), 0)
        side = tr("Team {number}", number=team) if team else ""
        if member in (None, VACANT):
            lines.append(Line(text=tr("Open seat"), total=side))
        else:
            standing, own = _standing(state, number, person), number == state.you
            lines.append(Line(person.name, standing, person.portrait, total=side, lit=own))
    return Sheet(labels(state.plan.game).title, plan_text(state.plan), lines)


def lobby_text(state: State) -> str:
    if state.stage is Stage.RECALL:
        seats = enumerate(state.members)
        missing = [n for n, one in seats if one and not one.removed and n in state.away]
        text = tr("The game goes on when everybody is back. Missing: {names}")
        return text.format(names=names_of(state, missing))
    if state.stage is Stage.PLAYING:
        return (
            ""
            if state.table or state.tournament
            else tr("You are dealt in again with the next game.")
        )
    if all(member not in (None, VACANT) for member in state.members):
        return tr("The game starts when everybody is ready")
    return tr("Waiting for the seats to be filled.")


def standings_sheet(state: State) -> Sheet:
    tournament, due = state.tournament, state.gate is not None
    assert tournament is not None
    # The other tables start early, but the last round's standings stay until the player sits.
    newer = {} if due else finished_stacks(tournament)
    lines = [
        Line(
            rank.person.name,
            rank.kush,
            rank.person.portrait,
            score=place_name(rank.place) if tournament.round > 1 or newer else "",
            lit=rank.is_me,
        )
        for rank in ranking(tournament, members_of(state), state.you, newer)
    ]
    return Sheet(*headings(tournament, state.you, due), lines)


def rules_sheet(plan: GamePlan) -> Sheet:
    chosen = differences(plan.game, plan.options)
    text = default_rules_text(changed=bool(chosen))
    lines = [Line(one.title, one.sentence) for one in chosen]
    return Sheet(tr("House rules"), f"{plan_text(plan)}\n{text}", lines)


def notebook_sheet(position: Position) -> Sheet:
    """The scores of every deal, and how the last one's came about."""
    match, people = position.match, position.everybody
    names, deals = labels(match.game.name), deals_seen_by(match, position.me)
    if not deals:
        return Sheet(tr("Notebook"), tr("Nothing is written until the first deal ends."))
    rows = [
        [names.deal_title(deal.number, deal.extra), *(signed(names.entry(s)) for s in deal.scores)]
        for deal in deals
    ]
    total = [tr("Points left") if names.counts_down else tr("Total"), *map(signed, match.totals)]
    explain = presenter(match.game.name).words.explain
    lines = [
        Line(row[0], "\n".join(f"{one.name}: {explain(deal, n)}" for n, one in enumerate(people)))
        for deal, row in zip(reversed(deals), reversed(rows), strict=True)
    ]
    grid = [["", *(person.short_name for person in people)], *rows, total]
    return Sheet(tr("Notebook"), lines=lines, grids=[grid])


def places_sheet(table: PageTable) -> Sheet:
    position = table.player.position
    places, totals, notes, lead = table.ending()
    team = next(team for team in position.match.teams if position.me in team)
    lines = [
        Line(
            position.everybody[player].name,
            notes[player],
            position.everybody[player].portrait,
            score=signed(totals[player]),
            total=place_text(places, player, len(team)),
            lit=places[player] == 1,
        )
        for player in sorted(range(len(places)), key=lambda one: (places[one], one not in team))
    ]
    return Sheet(places_title(places, position.me, len(team)), lead, lines)


def _standing(state: State, number: int, person: Person) -> str:
    member = state.members[number]
    if person.level:
        return tr("Computer: {level}", level=level_names()[person.level])
    if member and member.removed:
        return gone_text(member)
    if number in state.away:
        return tr("Not connected")
    if state.stage is not Stage.LOBBY:
        return tr("At the table")
    return tr("Ready", "state") if number in state.ready else tr("Not ready yet")
