"""Kills a playing window at random moments. `CARDAK_KILLS` sets how often, over all kinds."""

import json
import multiprocessing
import os
import random
import time
from contextlib import suppress

import psutil
import pytest

from tests.ui import self_playing
from tests.ui.self_playing import KINDS

KILLS = int(os.environ.get("CARDAK_KILLS", len(KINDS)))
PATIENCE_SECONDS = 120
MOST_MOVES_A_LIFE = 40


def ends_by_itself(process):
    with suppress(psutil.NoSuchProcess):
        for _ in range(3000):
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.01)
        return False
    return True


def progress_on_disk(home):
    """By id, each game's moves and each notebook's entries. A torn file raises."""
    found = {}
    for path in home.glob("profiles/*/*/*.json"):
        file, key = json.loads(path.read_bytes()), path.name.partition(".")[0]
        if ".previous" in path.name and path.with_name(f"{key}.json").exists():
            continue
        if "entries" in file:
            found[key] = len(file["entries"])
            continue
        tables = file["party"]["programme"]["tables"] if "party" in file else [{"record": file}]
        for record in (table["record"] for table in tables):
            id = record.get("id", record["seed"])
            moves = sum(len(deal["moves"]) for deal in record["deals"])
            found[id] = max(moves, found.get(id, 0))
    return found


def play_and_kill(kind, home, chance, *, bots_process):
    """Returns all that the window had told of by its end."""
    warm = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if warm else "spawn")
    context.set_forkserver_preload([self_playing.__name__])
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=self_playing.play, args=(kind, home, theirs, bots_process))
    child.start()
    theirs.close()
    told = []
    try:
        for _ in range(chance.randint(3, MOST_MOVES_A_LIFE)):
            assert ours.poll(PATIENCE_SECONDS), "the game has stalled"
            told.append(ours.recv())
        bots = psutil.Process(child.pid).children() if bots_process else []
        time.sleep(chance.choice((0.002, 0.02, 0.2)) * chance.random())
    finally:
        child.kill()
        child.join()
    with ours, suppress(EOFError, OSError):
        while True:
            told.append(ours.recv())
    assert bool(bots) == bots_process
    assert all(map(ends_by_itself, bots))
    return told


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_killed_at_random_moments_it_loses_at_most_the_move_in_flight(kind, folders):
    chance, reached, lost = random.Random(kind), {}, 0
    kills = max(1, len(range(list(KINDS).index(kind), KILLS, len(KINDS))))
    for number in range(kills):
        bots_process = kind == "evening" and number % 10 == 0
        told = play_and_kill(kind, folders.data, chance, bots_process=bots_process)
        reached |= dict(told)
        on_disk, (last, moves) = progress_on_disk(folders.data), told[-1]
        if on_disk.get(last, 0) == moves - 1:
            reached[last], lost = moves - 1, lost + 1
        assert {id: on_disk.get(id, 0) for id, n in reached.items() if on_disk.get(id, 0) < n} == {}
    assert sum(reached.values()) >= kills
    print(f"{kind}: {kills} kills, {len(reached)} games, {lost} moves lost in flight")
