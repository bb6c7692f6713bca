"""The news of a challenge: how it ended, the roses, and what it means for the score."""

from collections import Counter
from collections.abc import Sequence
from functools import partial, reduce

from accessible_games.dialogue.lines import Announcement, Line, joined
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.skull.rules.events import (
    Challenged,
    Crowned,
    Failed,
    Lost,
    SkullView,
    Succeeded,
    Turned,
)
from accessible_games.games.skull.rules.rounds import ROSE, SKULL
from accessible_games.games.skull.words.history import tell
from accessible_games.games.skull.words.phrases import face, is_sparing, points


def is_showdown(viewed: ViewedEvent) -> bool:
    return isinstance(viewed.event, Challenged | Turned | Succeeded | Failed | Lost | Crowned)


def showdown(words: Wording, run: Sequence[ViewedEvent]) -> Announcement:
    events, view = [viewed.event for viewed in run], run[-1].view
    roses = [event for event in events if isinstance(event, Turned) and event.card == ROSE]
    if isinstance(events[-1], Challenged | Turned):
        # Whoever ends the bidding knows who turns the cards, and that their own come first.
        foreseen = isinstance(events[0], Challenged) and run[-1].before.to_move == view.seat
        return Announcement(_under_way(words, run, roses), foreseen=foreseen)
    lines = [line for viewed in run for line in _result(words, viewed)]
    if not is_sparing(words, view):
        lines += _roses(words, roses, view, any(isinstance(event, Failed) for event in events))
    score = [line for viewed in run for line in _score(words, viewed)]
    if not (view.outcome or isinstance(events[-1], Failed)):
        # Whoever feels only the line that holds should find there what has changed.
        score.insert(len(score) if words.settings.step_by_step else 0, points(words, view))
    # At a shared keyboard, a secret shares no line with news for the others.
    last = score if words.you is None else _flowed(words, score)
    return Announcement(_flowed(words, lines) + last, hold=bool(score))


def _under_way(words: Wording, run: Sequence[ViewedEvent], roses: Sequence[Turned]) -> list[Line]:
    first, last, view = run[0].event, run[-1].event, run[-1].view
    own = isinstance(first, Challenged) and first.seat == view.seat
    sentences = [] if own and is_sparing(words, view) else _roses(words, roses, view)
    if isinstance(first, Challenged):
        sentences.insert(0, words.line("skull-news-turns", who=Person(first.seat), bid=first.bid))
    # The challenger's own prompt says how many cards remain.
    if roses and last.seat != view.seat:
        sentences.append(words.line("skull-news-left", left=last.bid - last.count))
    return _flowed(words, sentences)


def _result(words: Wording, viewed: ViewedEvent) -> list[Line]:
    # The view after a challenge that was won is already of the next round.
    bid = (viewed.view.round if viewed.view.round.bid else viewed.view.past[-1]).bid
    match viewed.event:
        case Succeeded(seat, wins):
            return [words.line("skull-news-succeeded", who=Person(seat), bid=bid, wins=wins)]
        case Failed(seat, owner):
            key = "skull-failed-own" if owner == seat else "skull-news-failed"
            skull = face(SKULL, viewed.view)
            return [words.line(key, who=Person(seat), owner=Person(owner), face=skull, bid=bid)]
        case _:
            return []


def _score(words: Wording, viewed: ViewedEvent) -> Sequence[Line]:
    event, view = viewed.event, viewed.view
    match event:
        case Crowned():
            return tell(words, event, view).lines
        case Lost(seat, left=0):
            return [words.line("skull-out", who=Person(seat))]
        case Lost(seat, left=left, card=card) if card and words.you == seat:
            return [words.line("skull-news-lost", secret=True, face=face(card, view), count=left)]
        case Lost():
            # Who drew follows from whose skull it was.
            return tell(words, event, view).lines[1:]
        case _:
            return []


def _roses(
    words: Wording, roses: Sequence[Turned], view: SkullView, earlier: bool = False
) -> list[Line]:
    stacks = Counter(card.owner for card in roses)
    when = "earlier-" if earlier else ""
    key = f"skull-news-{when}stack" if len(stacks) == 1 else "skull-news-rose-item"
    items = [
        words.line(key, who=Person(seat), face=face(ROSE, view), count=count)
        for seat, count in stacks.items()
    ]
    if len(items) <= 1:
        return items
    return words.packed(f"skull-news-{when}roses", items, face=face(ROSE, view))


def _flowed(words: Wording, sentences: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    while sentences:
        line, count = words.most_that_fit(sentences, partial(reduce, joined))
        lines.append(line)
        sentences = sentences[count:]
    return lines
