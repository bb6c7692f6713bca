"""Wackelturm, as the rest of the program sees it."""

from accessible_games.games.game import Game, Option, Variant
from accessible_games.games.tower.bots import Beginner, Companion, Expert, Tapper
from accessible_games.games.tower.coach import TowerCoach
from accessible_games.games.tower.hint import hint
from accessible_games.games.tower.rules import Wackelturm
from accessible_games.games.tower.rules.events import LAYERS
from accessible_games.games.tower.tutorial import TUTORIAL
from accessible_games.games.tower.words import TowerNarrator

SHORT = {"layers": 10, "rough": True}
LONG = {"layers": LAYERS[-1], "rough": False}

GAME = Game(
    rules=Wackelturm(),
    texts="tower",
    narrator=TowerNarrator,
    bots={"leicht": Beginner, "mittel": Tapper, "schwer": Expert},
    adaptive=Companion,
    hint=hint,
    tutorial=TUTORIAL,
    coach=TowerCoach(),
    options=(
        Option("layers", "tower-option-layers", LAYERS, "tower-option-layers-question"),
        Option("rough", "tower-option-rough"),
        Option("tournament", "tower-option-tournament"),
    ),
    variants=(Variant("tower-variant-short", SHORT), Variant("tower-variant-long", LONG)),
)
