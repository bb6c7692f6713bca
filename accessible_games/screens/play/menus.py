"""The menus and questions that come up around a game."""

from functools import partial
from typing import TYPE_CHECKING

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, answer_query, command_for
from accessible_games.dialogue.dialogue import Quit
from accessible_games.dialogue.lines import Line, Sound, joined
from accessible_games.dialogue.menu import Entry, Menu, Step, choose, confirm
from accessible_games.dialogue.wording import Person
from accessible_games.games.lineup import Kind
from accessible_games.screens.menus.settings import settings_menu
from accessible_games.screens.play.coaching import review
from accessible_games.screens.play.presenter import Pace, Presenter
from accessible_games.screens.play.results import result_line, tally_lines
from accessible_games.table.news import UndoAsked

if TYPE_CHECKING:
    from accessible_games.screens.play.screen import PlayScreen


def opening(presenter: Presenter) -> list[Line]:
    """The game's name and who plays, in the order of their turns."""
    words = presenter.words
    title = words.line(f"common-game-{presenter.game.rules.name}")
    players = [words.line("play-player", who=Person(s)) for s in range(len(presenter.players))]
    return [*words.packed("play-opening", players, game=title), *words.numbered_names()]


async def pause_menu(screen: "PlayScreen") -> None:
    presenter, say = screen.presenter, screen.say
    seat = presenter.view.seat

    async def resign() -> None:
        question = say("play-resign-question", who=Person(seat))
        if await confirm(screen.dialogue, question, say("play-resign-no"), say("play-resign-yes")):
            presenter.release()
            screen.link.resign(seat)
            await screen.await_table()

    def skip() -> None:
        presenter.pace = Pace.SKIPPING
        presenter.release()

    def leave() -> None:
        screen.left = True

    def quit_program() -> None:
        raise Quit

    commands = [
        Command((), say("play-go-on"), lambda: None),
        Command((), say("menu-settings"), lambda: _change_settings(screen)),
    ]
    if seat in presenter.playing and not presenter.in_transit:
        commands.append(Command((), say("play-resign"), resign))
    elif presenter.pace is Pace.FOLLOWING:
        commands.append(Command((), say("play-skip"), skip))
    commands += [
        Command((), say(screen.way_out), leave),
        Command((), say("menu-quit"), quit_program),
    ]
    entries = [Entry(command.help, command) for command in commands]
    # An extra answers for itself, so it runs as if its key were pressed after the menu.
    entries += [Entry(extra.help, extra) for extra in screen.extras]
    command = await choose(screen.dialogue, say("play-pause"), entries)
    if command and command in screen.extras:
        screen.dialogue.put_back(keys.Key(command.keys[0]))
    elif command:
        await command()


async def _change_settings(screen: "PlayScreen") -> None:
    settings = screen.context.settings
    before = settings.name
    await settings_menu(screen.context)
    if settings.name != before:
        screen.rename(settings.name)


async def ask_pace(screen: "PlayScreen") -> None:
    presenter, say = screen.presenter, screen.say
    entries = [Entry(say("play-follow"), Pace.FOLLOWING), Entry(say("play-skip"), Pace.SKIPPING)]
    lead, presenter.lead = presenter.lead, []
    queries = partial(answer_query, screen.commands())
    pace = await choose(screen.dialogue, say("play-out"), entries, lead=lead, queries=queries)
    presenter.pace = pace or Pace.FOLLOWING


async def vote_on_undo(screen: "PlayScreen", question: UndoAsked) -> bool:
    """Ask those here who must agree. True if any of them has answered."""
    presenter, say = screen.presenter, screen.say
    voters = [seat for seat in question.voters if seat in presenter.own]
    if not voters and question.seat in presenter.own:
        presenter.lead.append(say("play-undo-asked"))
    if voters and presenter.shared:
        # The keyboard is about to change hands, so secrets are erased as at any hand-over.
        presenter.release()
        presenter.holder_known = False
        screen.dialogue.display.erase()
    for seat in voters:
        title = say("play-undo-question", who=Person(seat), asker=Person(question.seat))
        agree = await confirm(screen.dialogue, title, say("play-undo-no"), say("play-undo-yes"))
        screen.link.answer_undo(seat, agree)
        if not agree:
            break
    return bool(voters)


async def secrets_can_be_told(screen: "PlayScreen") -> bool:
    """Secrets meant for the display alone are printed only if the players say so."""
    dialogue, say = screen.dialogue, screen.say
    if not dialogue.display.conceal or dialogue.outputs.has_braille:
        return True
    question = say("play-no-braille"), say("play-no-braille-no"), say("play-no-braille-yes")
    lead = [say("play-no-braille-why")]
    dialogue.display.conceal = not await confirm(dialogue, *question, lead=lead)
    return not dialogue.display.conceal


async def last_menu(screen: "PlayScreen") -> None:
    """Ends when the players leave or the table has news: a rematch, an undo or its end."""
    presenter, say, dialogue = screen.presenter, screen.say, screen.dialogue
    words, view = presenter.words, presenter.view
    lead, presenter.lead = presenter.lead, []
    if any(seat in view.outcome.credited for seat in presenter.own) and lead:
        dialogue.outputs.play(Sound("win"))
    if len(winners := view.outcome.winners) > 1:
        lead += words.packed("play-winners", [say("play-player", who=Person(s)) for s in winners])
    lead += tally_lines(words, screen.tally.after(view.outcome))
    title = joined(result_line(words, view.outcome), say("play-rematch"))

    async def rematch() -> None:
        screen.wants_rematch = True
        if not screen.next_game_waits:
            screen.link.rematch()
        await screen.await_table()
        if not screen.inbox.news:
            dialogue.display.show([*dialogue.take_notices(), say("play-rematch-wait")])

    async def look_back() -> None:
        await review(dialogue, presenter.game, words, view)
        menu.reprint()

    def leave() -> None:
        screen.left = True

    actions = [Command((), say("play-rematch-yes"), rematch)]
    actions.append(Command((), say("play-rematch-no"), leave))
    if presenter.game.review:
        actions.append(Command((), say("play-review"), look_back))
    entries = [Entry(action.help, action) for action in actions]
    distant = any(player.kind is Kind.GUEST for player in presenter.players)
    with Menu(dialogue, title, entries, lead=lead) as menu:
        while not (screen.left or screen.reseated or screen.has_news):
            key = await (dialogue.key_or_news() if distant else dialogue.key())
            if key is None:
                if notices := dialogue.take_notices():
                    dialogue.display.tell(notices, later=True)
            elif isinstance(step := menu.handle(key), Entry):
                await step.value()
            elif step is Step.LEFT:
                leave()
            elif step is Step.UNKNOWN:
                if not (command := command_for(key, screen.commands())):
                    menu.refuse(key)
                    continue
                await command()
                if screen.unanswered and not screen.has_news:
                    screen.unanswered = False
                    menu.reprint()
