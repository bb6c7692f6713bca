"""The evening's score: who has won how many games at this table, whatever the game."""

from collections import Counter

from accessible_games.games.lineup import Kind, Player
from accessible_games.network import limits
from accessible_games.network.messages import Score, Standing
from accessible_games.table.news import Moved, News, Rewound, Seated, applied


class Scorekeeper:
    """Follows one party's news. An undo after the end takes a result back."""

    def __init__(self) -> None:
        self.score = Score()
        self._game: Seated | None = None
        self._results: dict[str, dict[Player, bool]] = {}
        """By game, whether each player has won."""

    def hear(self, news: News) -> None:
        if isinstance(news, Seated):
            self._game = news
        elif isinstance(news, Moved | Rewound) and self._game:
            self._game = applied(self._game, news)
        else:
            return
        game = self._game
        self._results.pop(game.game_id, None)
        if outcome := game.logs[0][-1].view.outcome:
            self._results[game.game_id] = {
                player: seat in outcome.credited for seat, player in enumerate(game.players)
            }
        self.score = self._counted()

    def _counted(self) -> Score:
        wins: Counter[str] = Counter()
        for result in self._results.values():
            for player, won in result.items():
                if won or player.kind is not Kind.COMPUTER:
                    wins[player.name] += won
        standings = (Standing(*item) for item in wins.most_common(limits.NAMES))
        return Score(len(self._results), tuple(standings))
