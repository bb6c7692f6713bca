"""The hint: the move that `schwer` makes most often, and a reason from what the player can see."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.games.skull.bots.clues import clues
from accessible_games.games.skull.bots.judging import mixture
from accessible_games.games.skull.bots.odds import own_chance, read_rivals, safest_cards
from accessible_games.games.skull.bots.stakes import Stakes
from accessible_games.games.skull.rules import card_in, number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import SKULL, Card
from accessible_games.games.skull.words.phrases import face

_DOUBTFUL = 0.45
"""A bid with less of a chance is told as under 50 percent, and needs more of a reason."""
_NEARLY_AS_OFTEN = 0.3


def best_move(view: SkullView) -> str:
    moves = mixture(view)
    return max(moves, key=moves.__getitem__)


def hint(words: Wording, view: SkullView) -> list[Line]:
    return _Advice(words, view).explain(best_move(view))


class _Advice:
    """Every line is secret: even the advice to pass tells of the player's own cards."""

    def __init__(self, words: Wording, view: SkullView) -> None:
        self._words = words
        self._view = view

    def explain(self, move: str) -> list[Line]:
        card = card_in(move)
        match move.partition(" ")[0]:
            case "bid":
                bid = number_in(move)
                return [self._say("skull-hint-bid", bid=bid), *self._why_bid(bid)]
            case "pass":
                return [self._say("skull-hint-pass"), *self._why_pass()]
            case "flip":
                seat = number_in(move)
                advice = self._say("skull-hint-flip", who=Person(seat), place=seat + 1)
                return [advice, *self._why_flip(seat)]
            case "take":
                return [self._say("skull-hint-take"), self._say("skull-hint-shuffled")]
            case "discard":
                advice = self._say("skull-hint-discard", face=face(card, self._view))
                return [advice, self._only_card() or self._say(f"skull-hint-give-{card}")]
            case _:
                advice = self._say("skull-hint-lay", face=face(card, self._view))
                return [advice, self._only_card() or self._why_lay(card)]

    def _say(self, key: str, **values: Value) -> Line:
        return self._words.line(key, True, **values)

    def _only_card(self) -> Line | None:
        return self._say("skull-hint-no-choice") if len(self._view.moves) == 1 else None

    def _why_lay(self, card: Card) -> Line:
        view = self._view
        if card == SKULL:
            if close := view.round.threats(view.seat):
                return self._say("skull-hint-close", who=Person(close[0]))
            return self._say("skull-hint-trap")
        if SKULL in view.stack:
            return self._say("skull-hint-wait")
        return self._say("skull-hint-build" if view.stack else "skull-hint-free")

    def _why_bid(self, bid: int) -> list[Line]:
        view, round = self._view, self._view.round
        if SKULL in view.stack and bid == round.table:
            leader = Person(round.threats(view.seat)[0])
            return [self._say("skull-hint-close", who=leader), self._say("skull-hint-sacrifice")]
        if SKULL in view.stack[-bid:]:
            forced = view.phase == "add" and not view.hand
            reason = self._say("skull-hint-forced" if forced else "skull-hint-bluff")
            return [reason, self._say("skull-hint-bluff-risk")]
        if bid <= len(view.stack):
            return [self._say("skull-hint-covered")]
        chance, seats = safest_cards(read_rivals(view), bid - len(view.stack))
        estimate = self._say("skull-hint-chance", percent=percent(chance))
        if round.bid and chance < _DOUBTFUL:
            return [estimate, *self._why_not_pass(bid)]
        if round.bid and round.challenger in round.threats(view.seat):
            return [self._say("skull-hint-close", who=Person(round.challenger)), estimate]
        if bid == round.table:
            return [self._say("skull-hint-highest"), estimate]
        owners = self._words.series([Person(seat) for seat in sorted(set(seats))])
        return [self._say("skull-hint-trust", owners=owners), estimate]

    def _why_not_pass(self, bid: int) -> list[Line]:
        """What a pass would give away, and what the bid can gain or cost."""
        view, holder = self._view, Person(self._view.round.challenger)
        rivals = percent(Stakes(view).holders_chance())
        lines = [self._say("skull-hint-else", who=holder, percent=rivals)]
        if view.wins[holder.seat]:
            lines.append(self._say("skull-hint-close", who=holder))
        elif view.wins[view.seat]:
            lines.append(self._say("skull-hint-close", who=Person(view.seat)))
        elif bid < view.round.table:
            lines.append(self._say("skull-hint-drive"))
        else:
            lines.append(self._say("skull-hint-stake"))
        if mixture(view).get("pass", 0) >= _NEARLY_AS_OFTEN:
            lines.append(self._say("skull-hint-or-pass"))
        return lines

    def _why_pass(self) -> list[Line]:
        view, lowest = self._view, self._view.round.bid + 1
        if SKULL in view.stack:
            return [self._say("skull-hint-trap-set")]
        chance = own_chance(read_rivals(view), view.stack, lowest)
        return [
            self._say("skull-hint-risk", who=Person(view.round.challenger)),
            self._say("skull-hint-chance-of", bid=lowest, percent=percent(chance)),
        ]

    def _why_flip(self, seat: int) -> list[Line]:
        view = self._view
        stakes = Stakes(view)
        riskiest = min(map(number_in, view.moves), key=stakes.chance_from)
        only = len(view.moves) == 1
        reasons = clue_lines(self._words, view, seat, riskiest, secret=True) or [
            self._say("skull-hint-last-stack" if only else "skull-hint-safest")
        ]
        chance = percent(stakes.chance_from(seat))
        return [reasons[0], self._say("skull-hint-chance", percent=chance)]


def clue_lines(
    words: Wording, view: SkullView, safer: int, riskier: int, secret: bool = False
) -> list[Line]:
    return [
        words.line(
            f"skull-hint-clue-{clue}",
            secret,
            safer=Person(safer),
            riskier=Person(riskier),
            face=face(SKULL, view),
        )
        for clue in clues(view, safer, riskier)
    ]


def percent(chance: float) -> int:
    """In tens, and never 0 or 100: it is a guess about other people."""
    return 10 * min(max(round(chance * 10), 1), 9)
