"""The organiser's controls over a fixture's seats, from its table or from anywhere else."""

from functools import partial
from typing import Literal, NamedTuple

from truco_client.draw.canvas import shorten
from truco_client.screens.tournament.sender import Situation, TournamentSender
from truco_client.session.following import Following
from truco_client.session.gate import Control
from truco_protocol import commands as cmd
from truco_protocol.actions import LEVELS
from truco_protocol.claims import SeatClaim
from truco_protocol.tables import TableInfo
from truco_protocol.tournaments import FixtureInfo


class _Seat(NamedTuple):
    number: int
    name: str
    state: Literal["here", "away", "covered", "expected", "bot", "no_device"]


class FixtureSeats:
    def __init__(self, sender: TournamentSender, fixture: FixtureInfo) -> None:
        self._sender = sender
        self._ui = sender.ui
        self._fixture = fixture
        self._code = fixture.table or ""

    @property
    def _table(self) -> TableInfo | None:
        """From elsewhere, only the tournament's news of it is known."""
        here = self._sender.session.present_place
        return here.table if here and here.table.table == self._code else None

    def is_held_up(self) -> bool:
        following = self._sender.following
        live = following.live.get(self._fixture.fixture)
        if live is None or live.claims:
            return live is not None
        stalls = (each.state in ("away", "expected") for each in self._seats(following))
        return live.has_begun and not self._fixture.real_cards and any(stalls)

    def control(self, key: str, label: str) -> Control:
        return Control(key, label, self._open)

    def _seats(self, following: Following) -> list[_Seat]:
        table, live = self._table, following.live.get(self._fixture.fixture)
        sides, seats = following.sides(self._fixture), []
        bots = {name for each in sides for name in each.bots}
        no_device = {name for each in sides for name in each.no_device}
        for number, name in enumerate(following.fixtures[self._fixture.fixture].players):
            seat = _Seat(number, name, "here")
            if table and (taken := table.seats[number]):
                seat = seat._replace(name=taken.name)
                if taken.bot or taken.no_device:
                    seat = seat._replace(state="bot" if taken.bot else "no_device")
                elif not taken.connected:
                    seat = seat._replace(state="covered" if taken.stand_in else "away")
            elif table or (live and name in live.expected):
                seat = seat._replace(state="expected")
            elif live and name in live.away:
                seat = seat._replace(state="away")
            elif name in bots | no_device:
                seat = seat._replace(state="bot" if name in bots else "no_device")
            seats.append(seat)
        return seats

    def _about(self, *numbers: int) -> Situation:
        def situation(now: Following) -> object:
            seats = [each for each in self._seats(now) if each.number in numbers]
            return now.fixtures[self._fixture.fixture].table, seats

        return situation

    def _open(self) -> None:
        sender, texts = self._sender, self._ui.texts
        items = [
            Control(
                str(seat.number + 1),
                seat.name,
                partial(self._open_seat, seat.number),
                self._note(seat),
            )
            for seat in self._seats(sender.following)
            if self._choices(seat)
        ]
        items += self._watchers()
        heading = texts("tournament.table", number=self._fixture.number)
        if items:
            sender.menu(heading, items, self._about())
        else:
            self._ui.flash(texts("tui.tournament.nothing_to_do"))

    def _claim(self, seat: _Seat) -> SeatClaim | None:
        claims = self._sender.following.live[self._fixture.fixture].claims
        return next((each for each in claims if each.seat == seat.number), None)

    def _note(self, seat: _Seat) -> str:
        if claim := self._claim(seat):
            key = "tui.tournament.other_device" if claim.own else "tui.tournament.asked_by"
            return self._ui.texts(key, name=claim.name)
        return self._ui.texts(f"tui.tournament.seat.{seat.state}")

    def _open_seat(self, number: int) -> None:
        seat = self._seats(self._sender.following)[number]
        if choices := self._choices(seat):
            self._sender.menu(seat.name, choices, self._about(number))

    def _choices(self, seat: _Seat) -> list[Control]:
        sender, texts, name = self._sender, self._ui.texts, shorten(seat.name, 16)
        following, about = sender.following, self._about(seat.number)
        deals, choices = not self._fixture.real_cards, self._claim_answers(seat)
        if seat.state == "expected":
            return [self._bot(cmd.AddBot, seat, texts("lobby.add_bot"))] if deals else []
        is_entered = any(seat.name in each.bots for each in following.sides(self._fixture))
        if (
            is_entered
            or seat.state == "no_device"
            or (seat.name == following.you.name and seat.state == "here")
        ):
            return choices
        if seat.state == "away" and deals and following.has_begun(self._fixture):
            choices.append(self._bot(cmd.StandIn, seat, texts("table.stand_in", name=name)))
        free = partial(cmd.Remove, table=self._code, seat=seat.number)
        question = texts("confirm.remove", name=seat.name)
        choices.append(sender.control("x", texts("lobby.remove"), free, question, about))
        return choices if seat.state == "bot" else [*choices, self._put_out("e", seat.name)]

    def _bot(self, command: type[cmd.AddBot | cmd.StandIn], seat: _Seat, label: str) -> Control:
        sender, texts, about = self._sender, self._ui.texts, self._about(seat.number)
        # A bot in the last free seat starts the match.
        question = texts("tui.tournament.ask_bot", name=seat.name) * (command is cmd.AddBot)
        levels = [
            sender.control(
                str(at),
                texts(f"level.{level}"),
                partial(command, table=self._code, seat=seat.number, level=level),
                question,
                about,
            )
            for at, level in enumerate(LEVELS, 1)
        ]
        return Control("b", label, partial(sender.menu, texts("level.title"), levels, about, 1))

    def _claim_answers(self, seat: _Seat) -> list[Control]:
        sender, texts = self._sender, self._ui.texts
        if (claim := self._claim(seat)) is None:
            return []
        # With the name, the answer can't land on someone else who has asked since.
        answer = partial(cmd.AnswerClaim, table=self._code, seat=seat.number, name=claim.name)
        names = {"name": claim.name, "other": seat.name}
        label = texts("claim.allow_own" if claim.own else "claim.allow", **names)
        key = "tournament.ask_device" if claim.own else "tui.tournament.ask_claim_by"
        question = texts(key, **names)
        allow, refuse = partial(answer, allow=True), partial(answer, allow=False)
        about = self._about(seat.number)
        return [
            sender.control("k", label, allow, question, about),
            sender.control("u", texts("claim.refuse"), refuse),
        ]

    def _put_out(self, key: str, name: str) -> Control:
        texts, out = self._ui.texts, partial(cmd.PutOut, table=self._code, name=name)
        label, question = texts("owner.put_out", name=name), texts("confirm.put_out", name=name)
        return self._sender.control(key, label, out, question, self._about())

    def _watchers(self) -> list[Control]:
        table, live = self._table, self._sender.following.live.get(self._fixture.fixture)
        texts, control = self._ui.texts, self._sender.control
        let_in = partial(cmd.LetIn, table=self._code)
        watchers = dict.fromkeys((*table.watchers, *table.screens) if table else ())
        return [
            *(
                self._put_out("", name)
                for name in watchers
                if name != self._sender.following.state.organiser
            ),
            *(
                control("", texts("owner.let_in", name=n), partial(let_in, name=n))
                for n in (table.barred if table else live.barred if live else ())
            ),
        ]
