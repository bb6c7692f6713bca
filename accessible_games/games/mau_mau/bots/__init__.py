"""Mau-Mau's computer players. None remembers anything: the view holds the latest draws."""

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.mau_mau.bots.playout import merits
from accessible_games.games.mau_mau.bots.prospects import best_move
from accessible_games.games.mau_mau.rules import PLAYS
from accessible_games.games.mau_mau.rules.events import MauMauView

_OVERLOOKED = 0.4


class Beginner(Bot[MauMauView]):
    """Lays whichever card it sees first, a Bube too, and wishes the suit of any other."""

    def think(self, view: MauMauView) -> str:
        if not view.fitting:
            return view.moves[-1]
        card = self.random.choice(view.fitting)
        suit = self.random.choice([other for other in view.hand if other != card] or [card])[0]
        return next(move for move in view.moves if PLAYS[move] in ((card, ""), (card, suit)))


class Regular(Bot[MauMauView]):
    """Follows the rules of thumb, but takes no notice of the others' cards."""

    def think(self, view: MauMauView) -> str:
        merit = merits(view)
        return max(self.random.sample(view.moves, len(view.moves)), key=merit.__getitem__)


class Expert(Bot[MauMauView]):
    """Counts the cards, notes what others lacked, and tries each move out."""

    def think(self, view: MauMauView) -> str:
        return best_move(view, self.random)


class Companion(Adaptive[MauMauView]):
    def blunder(self, view: MauMauView) -> str:
        """In a full hand it overlooks the only card that it could lay, now and then."""
        hidden = len(view.fitting) == 1 and len(view.hand) > 2 and not view.drawn
        if hidden and not view.demand.penalty and self.random.random() < _OVERLOOKED:
            return view.moves[-1]
        return super().blunder(view)

    def is_alert(self, view: MauMauView) -> bool:
        """Between two players, Achten and one more card can all go in one turn."""
        return view.seats == 2 and sum(not view.options.skips(card) for card in view.hand) < 2
