"""Mau-Mau in the dialogue: its keys, and which module words what."""

from typing import ClassVar

from accessible_games.dialogue.narrator import SPACE, Narrator, Shortcut, with_words
from accessible_games.games.cards.words.moves import CARD_SHORTCUT
from accessible_games.games.mau_mau.rules.events import MauMauEvent, MauMauView
from accessible_games.games.mau_mau.words import diagram, history, moves, news, prompts, queries


class MauMauNarrator(Narrator[MauMauView, MauMauEvent]):
    shortcuts = (
        CARD_SHORTCUT,
        Shortcut(SPACE, "maumau-key-draw"),
        Shortcut("0", "maumau-key-pass"),
    )
    query_help: ClassVar = {"b": "maumau-key-board", "k": "maumau-key-own"}

    tell = with_words(history.tell)
    merge = with_words(news.merge)
    prompt = with_words(prompts.prompt)
    task = with_words(prompts.task)
    score = with_words(queries.score)
    board = with_words(queries.board)
    holdings = with_words(queries.holdings)
    diagram = with_words(diagram.diagram)
    menu = with_words(moves.menu)
    shortcut = with_words(moves.shortcut)
