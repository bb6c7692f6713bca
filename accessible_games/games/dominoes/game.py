"""Domino, as the rest of the program meets it."""

from typing import get_args

from accessible_games.games.dominoes.bots import Beginner, Companion, Expert, Regular
from accessible_games.games.dominoes.coach import DominoCoach
from accessible_games.games.dominoes.hint import hint
from accessible_games.games.dominoes.rules import Dominoes
from accessible_games.games.dominoes.rules.options import (
    PARTNER_SEATS,
    ROUNDS,
    Drawing,
    Highest,
    OpeningRule,
)
from accessible_games.games.dominoes.tutorial import TUTORIAL
from accessible_games.games.dominoes.words import DominoNarrator
from accessible_games.games.game import Game, Option, Variant

_OFFERED_TARGETS = (0, 50, 100, 150, 200, 250, 300, 400, 500)


def _choice(name: str, values: tuple[str | int, ...]) -> Option:
    label = f"domino-option-{name}"
    return Option(name, label, question=f"{label}-question", choices=values)


GAME = Game(
    rules=Dominoes(),
    texts="domino",
    narrator=DominoNarrator,
    bots={"leicht": Beginner, "mittel": Regular, "schwer": Expert},
    adaptive=Companion,
    hint=hint,
    coach=DominoCoach(),
    tutorial=TUTORIAL,
    options=[
        Option(
            "rounds",
            "domino-option-rounds",
            ROUNDS,
            "domino-option-rounds-question",
            unless="target",
        ),
        _choice("target", _OFFERED_TARGETS),
        _choice("drawing", get_args(Drawing)),
        Option("teams", "domino-option-teams", seats=PARTNER_SEATS),
        _choice("opening", get_args(OpeningRule)),
        _choice("highest", get_args(Highest)),
    ],
    variants=[
        Variant("domino-option-classic", {}),
        Variant("domino-option-block", {"drawing": "none"}),
        Variant("domino-option-partners", {"teams": True, "target": 100, "opening": "double"}),
    ],
)
