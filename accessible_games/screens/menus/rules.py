"""A game's rules, in the four parts that the Braillespiel wiki gives a game."""

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.games.game import Game

PARTS = ("introduction", "material", "rules", "adaptation")


async def rule_pages(dialogue: Dialogue, game: Game) -> None:
    words = dialogue.words
    title = words.line("help-rules-of", game=words.line(f"common-game-{game.rules.name}"))
    entries = [Entry(words.line(f"help-part-{part}"), part) for part in PARTS]
    while part := await choose(dialogue, title, entries):
        await read(dialogue, words.prose(f"{game.texts}-rules-{part}"))
