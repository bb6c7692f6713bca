"""The play state machine on its own: no loop, no devices and no table, only a match."""

from random import Random

import pytest

from accessible_games import new_match
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Play, Topics
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, load_game
from accessible_games.games.sitting import Tally
from accessible_games.screens.play import telling
from accessible_games.screens.play.effects import (
    Ask,
    Do,
    GiveUp,
    OpenMenu,
    PickMove,
    Read,
    Refuse,
    Request,
    RequestUndo,
    Submit,
    Tell,
    Vote,
    Words,
)
from accessible_games.screens.play.inputs import Chose, Heard, Picked, Pressed
from accessible_games.screens.play.keymap import key_table
from accessible_games.screens.play.phases import (
    HandOver,
    Held,
    Over,
    Sending,
    Turn,
    Voting,
    Waiting,
    stands,
)
from accessible_games.screens.play.questions import Decision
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

    def __init__(self, name, seats, seed=1, braille_secrets=False, **settings):
        self.match = new_match(name, len(seats), seed)
        self.here = [seat for seat, kind in enumerate(seats) if kind == "p"] or [LISTENER]
        players = tuple(Player(NAMES[seat], KINDS[kind]) for seat, kind in enumerate(seats))
        logs = tuple(log_of(self.match, seat) for seat in self.here)
        seated = Seated(1, name, players, Tally((0,) * len(seats)), logs, braille_secrets)
        self.session = Session(Wording(german(), Settings(**settings)), seated)
        self.stamp = 1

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
    if not isinstance(effect, Words):
        return []
    parts = (getattr(effect, field) for field in effect.__struct_fields__)
    values = (
        each for part in parts for each in (part if isinstance(part, list | tuple) else [part])
    )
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
            last = arguments[0][0] if name == "merge" else arguments[name in ("tell", "inquire")]
            return _tag(method(*arguments), getattr(last, "view", last).seat)

        return tagged if name not in ("view_after", "is_out") else method


def _tag(value, seat):
    if isinstance(value, Line):
        return Line(value.short, f"{value.full}<{seat}>", secret=True) if value.secret else value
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
        table = key_table(bench.session.circle.narrator)
        self.keys = [key for binding in table for key in binding.keys] + ODD_KEYS

    def run(self, steps):
        self.feed(Heard(unanswered=True))
        for _ in range(steps):
            if self.random.random() < 0.35:
                self.feed(self.news())
            elif self.menu and self.random.random() < 0.5:
                self.key(Chose(self.random.choice(self.menu.entries).value))
            else:
                name = self.random.choice([keys.ENTER, self.random.choice(self.keys)])
                if not (self.menu and name == keys.ENTER):
                    self.key(Pressed(Key(name), hasty=self.random.random() < 0.1))
        self.feed(Heard([Closed(Fault("play-cancelled"))]))

    def key(self, pressed):
        """Like the screen: what has not answered by the time the table has, must then."""
        if not (self.feed(pressed) or self.feed(Heard(unanswered=True))):
            raise AssertionError(f"{pressed} got no answer in {self.bench.phase}")

    def feed(self, happened):
        """True if the player was answered."""
        confirms = isinstance(happened, Pressed) and happened.key.name == keys.ENTER
        confirms = confirms and not happened.hasty
        if self.offered is not None and (confirms or isinstance(happened, Chose)):
            self.holder = self.offered if not self.menu else None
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
            self.holder, self.on_screen = None, set()
        elif effect is Do.RELEASE:
            self.standing, self.menu, self.offered = self.standing - 1, None, None
        elif kind in ("Ask", "Hold", "PassOn"):
            self.standing += 1
            self.menu = effect if kind == "Ask" else None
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
        if isinstance(effect, PickMove):
            return self.feed(Picked(Play(random.choice(bench.match.legal_moves()))))
        if effect is OpenMenu.BRAILLE_CHECK:
            return self.feed(Chose(Decision.TAKE_OVER))
        if effect is OpenMenu.PAUSE and bench.session.may_resign and random.random() < 0.3:
            return self.feed(Chose(Decision.RESIGN))
        if isinstance(effect, Request):
            return self.feed(Heard(self.obey(effect), unanswered=True))
        return isinstance(effect, Words | Read | Topics) or effect is Do.REPEAT

    def obey(self, request):
        bench, match = self.bench, self.bench.match
        match request:
            case Submit(seat, move, stamp):
                assert (seat, stamp) == (match.to_move, bench.stamp)
                assert seat == self.holder or not self.shared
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
        if match.outcome or (match.to_move in bench.here and match.to_move not in match.resigned):
            return Heard(impatient=True)
        if dice < 0.25:
            return Heard([Thinking(match.to_move)])
        return Heard([bench.move(self.random.choice(match.legal_moves()))])


@pytest.fixture
def tagged(monkeypatch):
    for name in GAMES:
        game = load_game(name)
        narrator = game.narrator
        monkeypatch.setitem(vars(game), "narrator", lambda words, n=narrator: Tagging(n(words)))


def chaos(name, seed):
    random = Random(seed)
    count = random.choice(load_game(name).rules.seats[:2])
    seats = "".join(random.choice("pppcg") for _ in range(count)) if seed else "p" * count
    settings = {"step_by_step": seed % 3 == 1, "width": random.choice([20, 40])}
    result = Chaos(Bench(name, seats, seed, braille_secrets=seed % 4 == 3, **settings), seed)
    result.run(400)
    return result


@pytest.mark.parametrize("name", GAMES)
def test_under_any_keys_and_news_secrets_reach_their_holder_and_keys_are_answered(tagged, name):
    runs = [chaos(name, seed) for seed in range(12)]
    met = set().union(*(run.phases for run in runs))
    assert met >= {Turn, Sending, Waiting, Held, Voting}
    if load_game(name).rules.has_secrets:
        assert HandOver in met
        assert sum(run.secrets for run in runs) > 50


def test_that_check_notices_a_hand_over_without_erasing(tagged, monkeypatch):
    hand_over = telling.Teller._hand_over
    monkeypatch.setattr(telling.Teller, "_hand_over", lambda *both: hand_over(*both)[1:])
    with pytest.raises(AssertionError, match="outlasted"):
        chaos("domino", 0)


def test_that_check_notices_a_query_that_ignores_the_hand_over(tagged, monkeypatch):
    monkeypatch.setattr(HandOver, "holder", property(lambda phase: phase.to))
    with pytest.raises(AssertionError, match="reached None"):
        chaos("domino", 0)


def test_a_move_passes_through_its_phases():
    bench = Bench("vier-gewinnt", "pc")
    bench.hear(unanswered=True)
    assert bench.phase == Turn(0)
    assert bench.session.handle(Picked(Play("4"))) == [Submit(0, "4", 1)]
    assert texts(bench.hear(unanswered=True, pending=True)) == ["Der Zug ist unterwegs."]
    assert texts(bench.press("5")) == ["Dein letzter Zug ist noch unterwegs."]
    assert texts(bench.hear(notices=[Line("Moment.", "")], pending=True)) == ["Moment."]
    assert texts(bench.hear(bench.move("4"))) == ["Du: Spalte 4, Reihe 1."]
    assert bench.phase == Waiting(0)
    assert bench.hear(bench.move("5"))[-1] == Sound("turn")
    assert bench.phase == Turn(0)


def test_moves_that_follow_at_once_are_made_while_they_are_legal():
    bench = Bench("wackelturm", "pc")
    bench.hear(unanswered=True)
    bench.session.handle(Picked(Play("tap 3 l", ("tap 3 m", "place l", "tap 3 r"))))
    assert bench.hear(bench.move("tap 3 l"), unanswered=True) == [Submit(0, "tap 3 m", 2)]
    assert isinstance(bench.hear(bench.move("tap 3 m"), unanswered=True)[-1], Tell)
    assert bench.phase == Turn(0)


def test_the_computers_turns_wait_for_each_other_unless_that_takes_too_long():
    bench = Bench("skull", "ccp")
    bench.hear(unanswered=True)
    assert bench.hear(bench.move()) == []
    assert bench.session.holds_news_back
    assert "Anna" in texts(bench.hear(impatient=True))[0]


def test_a_question_that_is_overtaken_closes_and_its_answer_plays_nothing():
    bench = Bench("vier-gewinnt", "gp")
    bench.hear(bench.move("4"), unanswered=True)
    (question,) = bench.hear(UndoAsked(0, (1,), 7))
    assert isinstance(question, Ask)
    assert bench.hear(UndoClosed(6, "overtaken")) == []
    effects = bench.hear(UndoClosed(7, "overtaken"))
    assert texts(effects) == ["Die Frage von Anna ist erledigt.", "Dein Zug."]
    assert effects[:2] == [Do.RELEASE, Do.GUARD]
    assert not any(isinstance(e, PickMove) for e in bench.press("2", hasty=True))


def test_an_answer_names_its_question():
    bench = Bench("vier-gewinnt", "gp")
    bench.hear(bench.move("4"), UndoAsked(0, (1,), 7), unanswered=True)
    bench.hear(UndoClosed(7, "overtaken"), UndoAsked(0, (1,), 8))
    assert bench.session.handle(Chose(Decision.AGREE))[-1] == Vote(1, True, 8)


def test_a_barrier_that_nobody_has_words_for_is_still_refused():
    bench = Bench("vier-gewinnt", "pg")
    bench.hear(unanswered=True)
    (refusal,) = bench.hear(UndoRefused("dice"), unanswered=True)
    assert isinstance(refusal, Refuse)


def test_a_listener_hears_the_moves_and_the_result_but_cannot_play():
    bench = Bench("vier-gewinnt", "gg")
    assert texts(bench.hear(bench.move("1"), unanswered=True))[-1] == "Ben ist dran."
    assert (
        texts(bench.press("4")) == texts(bench.press("z")) == ["Du hörst nur zu. H ist die Hilfe."]
    )
    bench.hear(*map(bench.move, "212121"))
    assert bench.phase == Over(LISTENER)
