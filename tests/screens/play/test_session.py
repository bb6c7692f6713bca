"""The play state machine on its own: no loop, no devices and no table, only a match."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from accessible_games import new_match
from accessible_games.dialogue import keys
from accessible_games.dialogue.display import Cursor
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.menu import Entry
from accessible_games.dialogue.narrator import Play, Shortcut, Topics, Typing
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import LISTENER, View
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, load_game
from accessible_games.games.sitting import Tally
from accessible_games.screens.play import choosing, telling
from accessible_games.screens.play.effects import (
    Ask,
    Detour,
    Do,
    GiveUp,
    Refuse,
    RequestUndo,
    Show,
    Submit,
    TableRequest,
    Tell,
    Vote,
    Words,
)
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.inputs import Chose, Heard, Pressed
from accessible_games.screens.play.keymap import key_table, query_bindings
from accessible_games.screens.play.phases import (
    Choosing,
    Gone,
    HandOver,
    Held,
    Out,
    Over,
    Pace,
    Sending,
    Turn,
    Voting,
    Waiting,
    stands,
)
from accessible_games.screens.play.questions import Resolve
from accessible_games.screens.play.session import Session
from accessible_games.table.news import (
    Closed,
    Moved,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoClosed,
    UndoRefused,
)
from accessible_games.table.table import log_of
from tests.support.desk import german

NAMES = ("Anna", "Ben", "Cem", "Dora", "Emil", "Fee")
KINDS = {"p": Kind.PERSON, "c": Kind.COMPUTER, "g": Kind.GUEST}
ODD_KEYS = [*keys.ARROWS, *keys.JUMPS, keys.BACKSPACE, keys.UNKNOWN, keys.ROUTE, *"äİ5 "]


class Bench:
    """A session, and a match that stands in for the table. `seats` has a letter for each kind."""

    def __init__(self, name, seats, seed=1, braille_secrets=False, extras=None, **settings):
        self.match = new_match(name, len(seats), seed)
        self.here = [seat for seat, kind in enumerate(seats) if kind == "p"] or [LISTENER]
        players = tuple(Player(NAMES[seat], KINDS[kind]) for seat, kind in enumerate(seats))
        logs = tuple(log_of(self.match, seat) for seat in self.here)
        seated = Seated(1, name, players, Tally((0,) * len(seats)), logs, braille_secrets)
        self.session = Session(Wording(german(), Settings(**settings)), seated, extras or Extras())
        self.seated, self.stamp = seated, 1

    @property
    def phase(self):
        return self.session.phase

    def hear(self, *news, **more):
        return self.session.handle(Heard(news, **more))

    def press(self, name, **more):
        return self.session.handle(Pressed(Key(name), **more))

    def move(self, move=None):
        self.match.play(move or self.match.legal_moves()[0])
        return self.step()

    def step(self):
        self.stamp += 1
        updates = (log_of(self.match, seat, self.match.number)[0] for seat in self.here)
        return Moved(self.stamp, tuple(updates))


def lines_in(effect):
    if isinstance(effect, Topics):
        return [line for name, lines in effect.answers for line in (name, *lines)]
    if not (isinstance(effect, Words) and hasattr(effect, "__struct_fields__")):
        return []
    parts = (getattr(effect, field) for field in effect.__struct_fields__)
    values = (
        each for part in parts for each in (part if isinstance(part, list | tuple) else [part])
    )
    values = (value.line if isinstance(value, Entry) else value for value in values)
    return [value for value in values if isinstance(value, Line)]


def texts(effects):
    return [line.short for effect in effects for line in lines_in(effect)]


class Tagging:
    """Wraps a narrator, and notes for each secret line the seat from whose view it was made."""

    def __init__(self, narrator):
        self._narrator = narrator

    def __getattr__(self, name):
        method = getattr(self._narrator, name)
        if not callable(method):
            return method

        def tagged(*arguments):
            views = (each for each in arguments if isinstance(each, View))
            view = arguments[0][0].view if name == "merge" else next(views, None)
            return _tag(method(*arguments), view.seat) if view else method(*arguments)

        return tagged


def _tag(value, seat):
    if isinstance(value, Line):
        return replace(value, full=f"{value.full}<{seat}>") if value.secret else value
    if type(value) in (list, tuple):
        return type(value)(_tag(each, seat) for each in value)
    if getattr(value, "secret", None) is True:  # A row of a diagram.
        fields = {field: getattr(value, field) for field in value.__struct_fields__}
        return type(value)(**fields | {"spoken": f"<{seat}>"})
    if hasattr(value, "__struct_fields__") and not isinstance(value, Sound):
        return type(value)(*(_tag(getattr(value, f), seat) for f in value.__struct_fields__))
    return value


class Chaos:
    """Feeds a session any keys and news, and follows who has the keyboard on its own."""

    def __init__(self, bench, seed):
        self.bench, self.random = bench, Random(seed)
        self.shared = bench.match.rules.has_secrets and len(bench.here) > 1
        self.holder = None if self.shared else bench.here[0]
        self.offered = None
        """The seat that the last hand-over named."""
        self.on_screen = set()
        """The seats whose secrets stand there."""
        self.menu = None
        self.standing = 0
        self.question = 0
        self.secrets = 0
        self.phases = set()
        self.shown = None
        """The latest query's answer, in which the cursor may select."""
        self.met = set()
        """What was open when a query was asked."""
        narrator = bench.session.here.narrator
        self.keys = [key for binding in key_table(narrator) for key in binding.keys] + ODD_KEYS
        self.shortcuts = [key for row in narrator.shortcuts for key in row.keys]
        self.queries = [binding.keys[0] for binding in query_bindings(narrator)]

    def run(self, steps):
        random = self.random
        self.feed(Heard(awaited=True))
        for _ in range(steps):
            # As on the screen, news waits for whoever is choosing a move.
            if random.random() < 0.35 and not isinstance(self.bench.phase, Choosing):
                self.feed(self.news())
            else:
                pool = random.choice([[keys.ENTER], [keys.ENTER], self.shortcuts, self.keys])
                self.key(Pressed(Key(random.choice(pool)), self.cursor(), random.random() < 0.1))
        self.feed(Heard([Closed(Fault("play-cancelled"))]))
        assert self.bench.phase == Gone()

    def cursor(self):
        random, shown = self.random, self.shown
        if self.menu and random.random() < 0.7:
            return Cursor(entry=random.randrange(len(self.menu.entries)))
        if not shown or random.random() < 0.7:
            return Cursor()
        line = random.choice(shown.lines)
        squares = [square for strip in line.strips for square in strip.squares]
        route = random.choice(line.routes).keys if line.routes else ""
        return Cursor(
            shown.topic, shown.subject, square=random.choice(squares or [None]), route=route
        )

    def key(self, pressed):
        phase, number = self.bench.phase, self.bench.match.number
        assert self.feed(pressed), f"{pressed} got no answer in {phase}"
        typed = phase.typed if isinstance(phase, Choosing) else None
        if pressed.key.name in self.queries and not (
            typed and pressed.key.name in typed.typing.keys
        ):
            assert (self.bench.phase, self.bench.match.number) == (phase, number), (
                "a query changed it"
            )
            self.met.add("query in entry" if typed else "query in menu" if self.menu else "query")

    def feed(self, happened):
        """True if the player was answered."""
        confirms = isinstance(happened, Pressed) and happened.key.name == keys.ENTER
        confirms = confirms and not happened.hasty
        if self.offered is not None and (confirms or isinstance(happened, Chose)):
            self.holder = self.offered
        effects = self.bench.session.handle(happened)
        for effect in effects:
            self.watch(effect)
        self.phases.add(type(self.bench.phase))
        assert self.standing == stands(self.bench.phase), self.bench.phase
        answered = [self.carry_out(effect) for effect in effects]
        return any(answered)

    def watch(self, effect):
        kind = type(effect).__name__
        if effect is Do.ERASE:
            self.holder, self.on_screen, self.shown = None, set(), None
        elif effect is Do.RELEASE:
            self.standing, self.menu, self.offered = self.standing - 1, None, None
        elif kind in ("Ask", "Hold", "PassOn"):
            self.standing += 1
            self.menu = effect if kind == "Ask" else None
        elif isinstance(effect, Show) and effect.topic:
            self.shown = effect
        if kind == "PassOn":
            assert not self.on_screen, "a secret outlasted the hand-over"
            self.offered = next(s for s, name in enumerate(NAMES) if name in effect.lines[-1].short)
        for line in lines_in(effect):
            owners = {seat for seat in range(6) if f"<{seat}>" in line.full}
            if self.shared and owners:
                assert owners == {self.holder}, f"{line.full!r} reached {self.holder}"
                self.on_screen |= owners
                self.secrets += 1

    def carry_out(self, effect):
        bench, random = self.bench, self.random
        if effect is Detour.BRAILLE_CHECK:
            return self.feed(Chose(Resolve.TAKE_OVER))
        if effect is Detour.PAUSE and bench.session.may_resign and random.random() < 0.3:
            return self.feed(Chose(Resolve.RESIGN))
        if effect is Detour.PAUSE and bench.session.may_skip and random.random() < 0.5:
            return self.feed(Chose(Pace.SKIPPING))
        if isinstance(effect, TableRequest):
            return self.feed(Heard(self.obey(effect), awaited=True))
        if isinstance(effect, Detour | Topics):
            return self.feed(Heard(awaited=True))
        return isinstance(effect, Words)

    def obey(self, request):
        bench, match = self.bench, self.bench.match
        match request:
            case Submit(seat, move, stamp):
                assert (seat, stamp) == (match.to_move, bench.stamp)
                assert seat == self.holder or request.ordered or not self.shared
                return [bench.move(move)]
            case GiveUp(seat) if not match.outcome:
                assert seat == self.holder or not self.shared
                match.resign(seat)
                return [bench.step()]
            case RequestUndo(seat):
                return self.ask_undo(seat) or [UndoRefused("nothing")]
            case Vote(_, _, question):
                assert question == self.question
        return []

    def ask_undo(self, seat):
        voters = tuple(other for other in self.bench.here if other not in (seat, LISTENER))
        self.question += bool(voters)
        closing = UndoClosed(self.question - 1, "overtaken")
        return [closing, UndoAsked(seat, voters, self.question)] if voters else []

    def news(self):
        bench, match, dice = self.bench, self.bench.match, self.random.random()
        seat = self.random.randrange(match.seats)
        if dice < 0.04:
            return Heard(self.ask_undo(seat))
        if dice < 0.08:
            return Heard([UndoClosed(self.question, "overtaken")])
        if dice < 0.1 and (number := match.before_last_move(seat)) is not None:
            match.rewind(number)
            bench.stamp += 1
            return Heard([UndoClosed(self.question, "settled"), Rewound(bench.stamp, seat, number)])
        if dice < 0.2:
            return Heard(notices=[Line("Hallo.", "Hallo.", alone=dice < 0.15)])
        if dice < 0.22:  # The same game, told afresh.
            bench.stamp += 1
            logs = tuple(log_of(match, seat) for seat in bench.here)
            return Heard([replace(bench.seated, stamp=bench.stamp, logs=logs)])
        if match.outcome or (match.to_move in bench.here and match.to_move not in match.resigned):
            return Heard(impatient=True)
        if dice < 0.27:
            return Heard([Thinking(match.to_move)])
        return Heard([bench.move(self.random.choice(match.legal_moves()))])


@pytest.fixture
def tagged(monkeypatch):
    monkeypatch.setattr(choosing, "SystemRandom", lambda: Random(1))  # So that a seed repeats.
    for name in GAMES:
        game = load_game(name)
        narrator = game.narrator
        monkeypatch.setitem(vars(game), "narrator", lambda words, n=narrator: Tagging(n(words)))


def chaos(name, seed):
    random = Random(seed)
    count = random.choice(load_game(name).rules.seats[:2])
    seats = "".join(random.choice("pppcg") for _ in range(count)) if seed else "p" * count
    settings = {"step_by_step": seed % 3 == 1, "width": random.choice([20, 40])}
    settings["forced_moves"] = seed % 2 == 1
    result = Chaos(Bench(name, seats, seed, braille_secrets=seed % 4 == 3, **settings), seed)
    result.run(400)
    return result


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_under_any_keys_and_news_secrets_reach_their_holder_and_keys_are_answered(tagged, name):
    runs = [chaos(name, seed) for seed in range(int(os.environ.get("SESSION_SEEDS", "12")))]
    met = set().union(*(run.phases for run in runs))
    assert met >= {Turn, Choosing, Sending, Waiting, Held, Voting}
    assert Out in met or name != "skull"
    asked = set().union(*(run.met for run in runs))
    assert "query in menu" in asked
    assert "query in entry" in asked or name not in ("domino", "skull", "wackelturm")
    if load_game(name).rules.has_secrets:
        assert HandOver in met
        assert sum(run.secrets for run in runs) > 50


def test_that_check_notices_a_hand_over_without_erasing(tagged, monkeypatch):
    hand_over = telling.NewsTeller._hand_over
    monkeypatch.setattr(telling.NewsTeller, "_hand_over", lambda *both: hand_over(*both)[1:])
    with pytest.raises(AssertionError, match="outlasted"):
        chaos("domino", 0)


def test_that_check_notices_a_query_that_ignores_the_hand_over(tagged, monkeypatch):
    monkeypatch.setattr(HandOver, "holder", property(lambda phase: phase.to))
    with pytest.raises(AssertionError, match="reached None"):
        chaos("domino", 0)


def test_that_check_notices_a_query_that_closes_a_menu_or_an_entry(tagged, monkeypatch):
    monkeypatch.setattr("accessible_games.screens.play.session._ASKING", ())
    with pytest.raises(AssertionError, match="a query changed it"):
        chaos("domino", 0)


def test_an_open_entry_owns_every_key_that_can_continue_it(monkeypatch):
    def spell(_, typed, view):
        return Play("4") if typed == "ähzqw" else Typing(Line(typed, typed), "hzqw")

    narrator = load_game("vier-gewinnt").narrator
    monkeypatch.setattr(narrator, "shortcuts", [Shortcut("ä", "play-key-menu")])
    monkeypatch.setattr(narrator, "shortcut", spell)
    bench = Bench("vier-gewinnt", "pc")
    bench.hear(awaited=True)
    assert [texts(bench.press(key)) for key in "äHzq"] == [["ä"], ["äh"], ["ähz"], ["ähzq"]]
    assert bench.press("w") == [Submit(0, "4", 1)]


def test_a_stand_in_is_told_as_such_until_its_player_takes_the_seat_back():
    stood_in = {"Anna"}
    bench = Bench("vier-gewinnt", "pg", extras=Extras(stand_in=stood_in.__contains__))
    reminder = "Du wirst vertreten. N: selbst spielen."
    assert texts(bench.hear(awaited=True))[-1] == texts(bench.press("4"))[0] == reminder
    assert texts(bench.hear(bench.move("4"))) == ["Ersatz: Spalte 4, Reihe 1.", reminder]
    stood_in.clear()
    assert texts(bench.press("t"))[-1] == "Zuletzt: Ersatz: Spalte 4, Reihe 1."
    assert texts(bench.hear(bench.move("5")))[-1] == "Dein Zug."


def test_another_persons_turn_never_goes_without_saying():
    bench = Bench("vier-gewinnt", "pg", width=14)
    bench.hear(awaited=True)
    bench.press("4")
    assert not bench.hear(bench.move("4"), awaited=True)[-1].prompt.bare
    assert bench.hear(bench.move("4"))[-2].prompt.bare


def test_nobody_is_said_to_be_on_turn_who_has_left_or_is_replaced():
    away, stood_in = {"Anna"}, set()
    extras = Extras(stand_in=stood_in.__contains__, away=away.__contains__)
    bench = Bench("vier-gewinnt", "gp", extras=extras)
    bench.hear(awaited=True)
    left, replaced = Line("Anna ist gegangen.", ""), Line("Ersatz für Anna.", "")
    assert texts(bench.hear(notices=[left])) == [left.short, "Warten auf Anna."]
    stood_in.add(away.pop())
    assert texts(bench.hear(notices=[replaced])) == [replaced.short]


def test_the_tally_names_the_leader_first():
    bench = Bench("domino", "pggg")
    bench.hear(replace(bench.seated, tally=Tally((0, 0, 0, 1))), awaited=True)
    assert "Siege: Dora 1, du 0, Ben 0, Cem 0." in texts(bench.press("s"))


def test_no_notice_hides_that_the_next_game_is_waiting():
    bench, other = Bench("vier-gewinnt", "pg"), Bench("domino", "pg")
    bench.hear(*map(bench.move, "1212121"), awaited=True)
    invitation = "Neue Partie: Domino. Weiter mit 1."
    assert texts(bench.hear(other.seated)) == [invitation]
    assert texts(bench.hear(notices=[Line("Ben ist da.", "")])) == ["Ben ist da.", invitation]
    assert texts(bench.press("z")) == ["Zu spät, der Zug bleibt."]
    bench.press("1")
    assert (bench.phase, bench.session.progress.next_game) == (Gone(), other.seated)


def test_a_move_passes_through_its_phases():
    bench = Bench("vier-gewinnt", "pc")
    bench.hear(awaited=True)
    assert bench.phase == Turn(0)
    assert bench.press("4") == [Submit(0, "4", 1)]
    assert texts(bench.hear(awaited=True, pending=True)) == ["Der Zug ist unterwegs."]
    assert texts(bench.press("5")) == ["Dein letzter Zug ist noch unterwegs."]
    assert texts(bench.hear(notices=[Line("Moment.", "")], pending=True)) == ["Moment."]
    assert texts(bench.hear(bench.move("4"))) == ["Du: Spalte 4, Reihe 1."]
    assert bench.phase == Waiting(0)
    assert bench.hear(bench.move("5"))[-1] == Sound("turn")
    assert bench.phase == Turn(0)


def test_moves_that_follow_at_once_are_made_while_they_are_legal():
    bench = Bench("wackelturm", "pc")
    bench.hear(awaited=True)
    bench.session.handle(Chose(Play("tap 3 l", ("tap 3 m", "place l", "tap 3 r"))))
    assert bench.hear(bench.move("tap 3 l"), awaited=True) == [Submit(0, "tap 3 m", 2)]
    assert isinstance(bench.hear(bench.move("tap 3 m"), awaited=True)[-1], Tell)
    assert bench.phase == Turn(0)


def test_a_standing_order_moves_without_a_key_until_it_runs_out():
    bench, columns = Bench("vier-gewinnt", "pg", step_by_step=True), iter("2")
    bench.hear(awaited=True)
    bench.session.handle(Chose(Play("1", standing=lambda view: next(columns, None))))
    bench.hear(bench.move("1"), awaited=True)
    assert bench.hear(bench.move("7"))[-1] == Submit(0, "2", 3, ordered=True)
    assert bench.hear(pending=True) == [], "it must be sent once"
    bench.hear(bench.move("2"), bench.move("7"))
    assert [texts(bench.press(keys.ENTER)) for _ in range(3)] == [
        ["Ben: Spalte 7, Reihe 1."],
        ["Du: Spalte 2, Reihe 1."],
        ["Ben: Spalte 7, Reihe 2.", "Dein Zug."],
    ]
    assert bench.phase == Turn(0)


def test_the_moves_of_an_order_are_one_run_with_the_computer_s(monkeypatch):
    def merge(_, run):
        return Announcement([Line(" ".join(str(e.event.column + 1) for e in run), "")]), len(run)

    bench, columns = Bench("vier-gewinnt", "pc"), iter("23")
    bench.hear(awaited=True)
    monkeypatch.setattr(load_game("vier-gewinnt").narrator, "merge", merge)
    bench.session.handle(Chose(Play("1", standing=lambda view: next(columns, None))))
    told = [texts(bench.hear(bench.move(move))) for move in "172737"]
    assert told == [["1"], [], [], [], [], ["7 2 7 3 7", "Dein Zug."]]


def test_the_computers_turns_wait_for_each_other_unless_that_takes_too_long():
    bench = Bench("skull", "ccp")
    bench.hear(awaited=True)
    assert bench.hear(bench.move()) == []
    assert bench.session.progress.holds_news_back
    assert "Anna" in texts(bench.hear(impatient=True))[0]


def test_a_question_that_is_overtaken_closes_and_its_answer_plays_nothing():
    bench = Bench("vier-gewinnt", "gp")
    bench.hear(bench.move("4"), awaited=True)
    (question,) = bench.hear(UndoAsked(0, (1,), 7))
    assert isinstance(question, Ask)
    assert bench.hear(UndoClosed(6, "overtaken")) == []
    effects = bench.hear(UndoClosed(7, "overtaken"))
    assert texts(effects) == ["Die Frage von Anna ist erledigt.", "Dein Zug."]
    assert effects[:2] == [Do.RELEASE, Do.GUARD]
    assert not any(isinstance(e, Submit) for e in bench.press("2", hasty=True))


def test_an_answer_names_its_question():
    bench = Bench("vier-gewinnt", "gp")
    bench.hear(bench.move("4"), UndoAsked(0, (1,), 7), awaited=True)
    bench.hear(UndoClosed(7, "overtaken"), UndoAsked(0, (1,), 8))
    assert bench.press("2")[-1] == Vote(1, True, 8)


def test_a_barrier_that_nobody_has_words_for_is_still_refused():
    bench = Bench("vier-gewinnt", "pg")
    bench.hear(awaited=True)
    (refusal,) = bench.hear(UndoRefused("dice"), awaited=True)
    assert isinstance(refusal, Refuse)


def test_a_listener_hears_the_moves_and_the_result_but_cannot_play():
    bench = Bench("vier-gewinnt", "gg")
    assert texts(bench.hear(bench.move("1"), awaited=True))[-1] == "Ben ist dran."
    assert (
        texts(bench.press("4")) == texts(bench.press("z")) == ["Du hörst nur zu. H ist die Hilfe."]
    )
    bench.hear(*map(bench.move, "212121"))
    assert bench.phase == Over(LISTENER)


def test_the_keys_that_a_hint_names_do_not_complete_a_half_typed_move():
    bench = Bench("wackelturm", "pc")
    bench.hear(awaited=True)
    bench.press("1")
    assert bench.press("i") == [Detour.HINT]
    bench.press("2")
    assert bench.press("m") == [Submit(0, "tap 2 m", 1)]


def test_a_refused_undo_does_not_sound_the_win_again():
    bench = Bench("vier-gewinnt", "pg")
    assert Sound("win") in bench.hear(*map(bench.move, "1212121"), awaited=True)
    bench.hear(UndoAsked(1, (0,), 1))
    effects = bench.hear(UndoClosed(1, "overtaken"))
    assert isinstance(bench.phase, Over)
    assert Sound("win") not in effects


def test_whoever_is_given_a_seat_is_not_told_of_its_earlier_wins():
    bench = Bench("vier-gewinnt", "pg")
    bench.hear(replace(bench.seated, tally=Tally((1, 2))), awaited=True)
    assert texts(bench.press("s")) == ["Siege: Ben 2, du 1."]
    players = (Player("Anna"), Player("Eva", Kind.GUEST))
    bench.hear(replace(bench.seated, players=players, tally=Tally((1, 0))))
    assert texts(bench.press("s")) == ["Siege: du 1, Eva 0."]
    assert "Siege: du 2, Eva 0." in texts(bench.hear(*map(bench.move, "1212121")))
