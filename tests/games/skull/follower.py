"""A player who keeps track of the table step by step on 20 cells, knowing only the rules."""

import re

NAME = r"(?:[A-Z][a-z]+|du|dich)"
NAMES = rf"{NAME}(?:(?:, | und ){NAME})*"


class Follower:
    """It sits at the first of `names`. `read` fails on any word that it cannot place."""

    def __init__(self, names):
        self.names = names
        self.owned, self.wins = [4] * len(names), [0] * len(names)
        self.champion = None
        self.begun()
        self.sentences = [
            (rf"Runde \d+(?:, {NAME} beginn\w+)?|{NAME} beginnt", self.begun),
            (r"Alle (?:haben )?gelegt|\w+ haben gelegt", None),
            (r"Alle legen nach", lambda: self.added(self.ring(0))),
            (rf"({NAMES}) leg(?:t|en)(?: nach)?", lambda names: self.added(self.seats(names))),
            (rf"({NAME}) (?:bietet )?(\d+) von (\d+)", self.bid),
            (rf"({NAME}) bot (\d+), ({NAME}) (\d+)", self.two_bids),
            (r"Du deckst \d+ auf", self.all_passed),
            (rf"({NAME}) punktes?t", self.scored),
            (rf"({NAME}): (eine|\d) Karten?", self.lost),
            (r"(?:Rose|Kopf) weg, noch (\d)", lambda left: self.lost("du", left)),
            (rf"({NAME}) scheides?t aus", lambda who: self.lost(who, "0")),
            (rf"({NAME}) (?:has?t 2 Punkte|bleibs?t übrig)", self.crowned),
            (r"(?:Noch k|K)eine Punkte", self.lead),
            (rf"({NAME}) führs?t", self.lead),
            (rf"Vorn ({NAMES})", self.lead),
            (rf"Hinten ({NAMES})|Alle je ein Punkt", lambda names: self.lead(names, wins=0)),
            (rf"{NAME} stopps?t {NAME}|{NAME} hat geblufft|Dein Bluff platzt", None),
            (rf"{NAME}: Rose|Rose bei {NAME}|Noch \d+(?:\. (?:Wo|\w+ \d)\?)?", None),
            (r"(?:Zieh|Biete) (?:1 bis )?\d+|Mehr(?: als \d+ bieten)?\?", None),
            (r"Du|Dein Zug|Was legst du\?|Legen oder bieten\?|Eingabe", None),
        ]

    def read(self, line):
        rest = line
        while rest:
            for pattern, action in self.sentences:
                if found := re.match(rf"(?:{pattern})(?:[.-]|(?<=\?)|$)(?: |$)", rest):
                    if action:
                        action(*found.groups())
                    rest = rest[found.end() :]
                    break
            else:
                raise AssertionError(f"cannot read {rest!r} in {line!r}")

    def made(self, move):
        verb, _, number = move.partition(" ")
        if verb in ("bid", "pass"):
            self.calls.append((0, int(number or 0)))
        elif verb in ("rose", "skull") and self.heights[0]:
            self.heights[0] += 1
        elif verb in ("rose", "skull"):
            self.heights = [min(cards, 1) for cards in self.owned]

    def turn_has_come(self):
        if self.calls and self.calls[-1][0] and not self.turning:
            self.passed_up_to(0)

    @property
    def round(self):
        return self.heights, self.calls

    def seat(self, name):
        return 0 if name in ("Du", "du") else self.names.index(name)

    def seats(self, names):
        return [self.seat(name) for name in re.split(", | und ", names)]

    def ring(self, after):
        seats = len(self.names)
        return [
            seat % seats for seat in range(after + 1, after + seats) if self.owned[seat % seats]
        ]

    def begun(self):
        self.heights, self.calls, self.turning = [0] * len(self.names), [], False

    def added(self, seats):
        for seat in seats if self.heights[0] else ():
            self.heights[seat] += 1

    def passed_up_to(self, bidder):
        """Whoever sits between two bidders has passed."""
        ring = self.ring(self.calls[-1][0])
        between = ring[: ring.index(bidder)] if bidder in ring else ring
        self.calls += [(seat, 0) for seat in between if (seat, 0) not in self.calls]

    def bid(self, who, bid, table=None):
        assert table is None or int(table) == sum(self.heights)
        if self.calls:
            self.passed_up_to(self.seat(who))
        self.calls.append((self.seat(who), int(bid)))

    def two_bids(self, first, low, second, high):
        self.bid(first, low)
        self.bid(second, high)

    def all_passed(self):
        self.turning = True
        self.passed_up_to(0)

    def scored(self, who):
        self.wins[self.seat(who)] += 1

    def lost(self, who, left):
        self.owned[self.seat(who)] = 1 if left == "eine" else int(left)

    def lead(self, names=None, wins=1):
        seats = [seat for seat, won in enumerate(self.wins) if won == wins and self.owned[seat]]
        assert seats == (self.seats(names) if names else [])

    def crowned(self, who):
        self.champion = self.seat(who)
