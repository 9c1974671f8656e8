"""Plays on the page by what it shows, knowing no game: piles, gold buttons, then glowing places."""

from itertools import count

from tests.web.chromium import HOST

#: What the page offers now, in the order in which a hasty player would try it.
LOOK = """(() => {
  const has = (selector) => !!document.querySelector(selector);
  if (!has("[data-waiting='0'] #trouble:empty")) return;
  if (has("#sheet[open]")) return "sheet";
  if (has("[data-action=showdown] + .primary")) return "over";
  if (!has(".prompt.on-turn")) return;
  if (has(".pile[data-id]")) return "draw";
  if (has("#main .primary:not([data-action=pass]), [data-action='add all']")) return "button";
  return has("[data-action=pass]") ? "button" : "piece";
})()"""
#: Whatever is too small for a finger, lies off the screen, or has its words cut off or broken.
FAULTS = """(() => {
  const root = document.querySelector("dialog[open]") ?? document.getElementById("main");
  const found = [];
  for (const one of root.querySelectorAll("button, select, input:not([type=checkbox])")) {
    const box = one.getBoundingClientRect(), name = one.ariaLabel || one.textContent || one.name;
    const scrolls = one.closest(".body, .sayings, .with-boxes .felt");
    if (!name) found.push(`no name: ${one.outerHTML}`);
    const small = Math.min(box.width, box.height) < 43.5;
    if (small && !one.closest(".rack")) found.push(`small: ${name}`);
    const beyond = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
    if (beyond > 1 && !scrolls) found.push(`outside: ${name}`);
    const spilt = Math.max(one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight);
    if (spilt > 2 && one.matches(".button:not(.icon)")) found.push(`cut off: ${name}`);
  }
  for (const text of root.querySelectorAll(".line p")) {
    const node = text.firstChild, range = new Range();
    for (const word of node.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(`broken: ${word[0]}`);
    }
  }
  return found;
})()"""


class Finger:
    def __init__(self, browser, net, port=None):
        self.browser, self.net, self._turns = browser, net, count()
        self.url = (
            f"http://{HOST}:{port or net.pages.port}/#{net.server.invitations()[0].spaced_code}"
        )
        self.faults = set()

    def join(self, name="Ayşe"):
        browser = self.browser
        browser.open(self.url)
        # The same port may have had another test's table.
        browser.run("localStorage.clear()")
        browser.type("[name=name]", name)
        browser.tap("#join .primary")
        browser.wait_for("[data-action=ready]")

    def sit_down(self):
        self.join()
        self.net.fill()
        self.browser.tap("[data-action=ready]")
        self.browser.wait_for(".table")

    def look(self):
        for _ in range(20_000):
            if seen := self.browser.run(LOOK):
                return seen
            self.net.act()
        raise AssertionError(f"the page offers nothing: {self.browser.text('body')}")

    def until(self, wanted):
        while (seen := self.look()) != wanted:
            self.act(seen)

    def check(self):
        self.faults.update(self.browser.run(FAULTS))

    def act(self, seen):
        """Does one thing. It drags and taps by turns."""
        browser, drags = self.browser, next(self._turns) % 3 == 0
        if seen == "sheet":
            choices = "#sheet [data-action='sheet/anyway'], #sheet .primary"
            browser.tap(choices if browser.each(choices, "1") else "#sheet button")
        elif seen == "over":
            browser.tap("[data-action=showdown]")
        elif seen == "button":
            gold = ".table > .buttons .primary"
            plain = "[data-action='add all'], [data-action=pass]"
            browser.tap(*(gold, -1) if browser.each(gold, "1") else (plain,))
        elif seen == "draw":
            pile = ".pile[data-id][data-zone=stock]"
            pile = pile if browser.each(pile, "1") else ".pile[data-id]"
            if drags:
                browser.lift(pile)
                browser.let_go(".hand .row", -1)
            else:
                browser.tap(pile)
        else:
            self.play_a_piece(drags)

    def play_a_piece(self, drags):
        browser, places = self.browser, ".glows"
        for number in range(-1, -4, -1):
            (browser.lift if drags else browser.tap)(".hand [data-id]", number)
            if browser.each(places, "1"):
                self.check()
                first = ".cloth .glows" if browser.each(".cloth .glows", "1") else ".pile.glows"
                which = -1 if browser.each(".boxes", "1") else 0
                return (browser.let_go if drags else browser.tap)(first, which)
            browser.let_go(".prompt") if drags else browser.tap("[data-cancel]")
        raise AssertionError(f"nothing glows: {browser.text('.prompt')}")
