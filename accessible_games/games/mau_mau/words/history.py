"""Mau-Mau's events in words: one by one, as the history keeps them."""

from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.cards.words.hands import hand_lines
from accessible_games.games.cards.words.phrases import card_name, flowed, suit_name
from accessible_games.games.mau_mau.rules import events
from accessible_games.games.mau_mau.words.queries import arithmetic, result_line


def tell(words: Wording, event: events.MauMauEvent, view: events.MauMauView) -> Announcement:
    say, rounds = words.line, view.options.rounds
    match event:
        case events.Dealt(number, top, hand):
            lines = [say("maumau-round", round=number, rounds=rounds)] * (rounds > 1)
            lines += flowed(words, hand_lines(words, hand))
            return Announcement([*lines, say("maumau-top", card=card_name(words, top))])
        case events.Played(seat):
            lines = flowed(words, played_lines(words, event))
            return Announcement(lines, Sound("click"), foreseen=seat == view.seat)
        case events.Drew(seat, count, cards, shuffled):
            secret = words.packed("maumau-drawn", [card_name(words, c) for c in cards], secret=True)
            # A lone player need not hear of their own draw twice, but others at the keyboard must.
            public = [say("maumau-drew", who=Person(seat), count=count)]
            lines = secret if secret and seat == words.you else public + secret
            return Announcement([say("maumau-shuffled")] * shuffled + lines)
        case events.Passed(seat):
            line = say("maumau-passed", who=Person(seat))
            return Announcement([line], foreseen=seat == view.seat)
        case events.RoundEnded(number, result):
            lines = [result_line(words, view, number), *arithmetic(words, result)]
            return Announcement(lines, hold=True)


def played_lines(words: Wording, event: events.Played, key: str = "maumau-played") -> list[Line]:
    lines = [words.line(key, who=Person(event.seat), card=card_name(words, event.card))]
    if event.wish and event.left:
        lines.append(words.line("maumau-wish", suit=suit_name(words, event.wish)))
    if event.left == 1:
        lines.append(words.line("maumau-mau"))
    if event.skipped is not None:
        lines.append(words.line("maumau-skipped", who=Person(event.skipped)))
    return lines
