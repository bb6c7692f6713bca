"""Schwein, put together."""

from accessible_games.games.pig.bots import Steady, Timid
from accessible_games.games.pig.coach import PigCoach
from accessible_games.games.pig.hint import hint
from accessible_games.games.pig.rules import Pig
from accessible_games.games.pig.tutorial import TUTORIAL
from accessible_games.games.pig.words import PigNarrator

from accessible_games.games.game import Game, Option, Variant

GAME = Game(
    rules=Pig(),
    texts="pig",
    narrator=PigNarrator,
    bots={"leicht": Timid, "mittel": Steady},
    hint=hint,
    coach=PigCoach(),
    tutorial=TUTORIAL,
    options=(
        Option("target", "pig-option-target", range(10, 101), "pig-ask-target"),
        Option("lives", "pig-option-lives", question="pig-ask-lives", choices=(1, 2, 3)),
    ),
    variants=(
        Variant("pig-variant-usual", {}),
        Variant("pig-variant-sudden", {"lives": 1, "target": 20}),
    ),
)
