"""A fixture's deck and its result: choosing, confirming, entering and correcting them."""

import re
from functools import partial

from truco_client.draw.tournament_list import fitted
from truco_client.screens.dialogs import Prompt
from truco_client.screens.tournament.sender import TournamentSender, of_fixture
from truco_client.session.following import Following
from truco_client.session.gate import Control
from truco_client.words import tournament as words
from truco_protocol import commands as cmd
from truco_protocol.tournaments import FixtureInfo, TeamInfo

_SCORE = re.compile(r"([0-9]{1,2})[^0-9]+([0-9]{1,2})")


def players_controls(sender: TournamentSender, fixture: FixtureInfo) -> list[Control]:
    """The organiser has them too."""
    return [*_confirm(sender, fixture), *_change_deck(sender, fixture)]


def _change_deck(sender: TournamentSender, fixture: FixtureInfo) -> list[Control]:
    texts, following, number = sender.ui.texts, sender.following, fixture.fixture
    if not following.may_change_deck(fixture):
        return []
    label = texts("tournament.dealt" if fixture.real_cards else "tournament.real_deck")
    change = sender.command(cmd.UseRealDeck, fixture=number, real_cards=not fixture.real_cards)
    question = "" if fixture.real_cards else texts("tournament.ask_real_deck")
    if following.has_begun(fixture):
        question = texts("tournament.ask_dealt")
    return [sender.control("z", label, change, question, of_fixture(number))]


def _confirm(sender: TournamentSender, fixture: FixtureInfo) -> list[Control]:
    texts, following, number = sender.ui.texts, sender.following, fixture.fixture
    if (winner := following.winner_to_confirm(fixture)) is None:
        return []

    def sheet(now: Following) -> object:
        live = now.live.get(number)
        return live and (live.score, live.to_confirm)

    live = following.live[number]
    score = list(live.series if sum(live.series) > 1 else live.score)
    return [
        sender.control(
            "c",
            texts("tournament.confirm", names=fitted(texts, winner.names, 24)),
            sender.command(cmd.ConfirmResult, fixture=number),
            _question(sender, winner, score if winner.team == fixture.teams[0] else score[::-1]),
            sheet,
        )
    ]


def result_controls(sender: TournamentSender, fixture: FixtureInfo) -> list[Control]:
    texts, following = sender.ui.texts, sender.following
    sides = following.sides(fixture)
    if not following.you.is_organiser or len(sides) < 2:
        return []
    choices = [
        (texts(key, names=words.joined(texts, team.names)), partial(run, sender, fixture, team))
        for key, run in (("tui.tournament.won", _ask_score), ("tui.tournament.walkover", _walkover))
        for team in sides
    ]
    items = [Control(str(at), *choice) for at, choice in enumerate(choices, 1)]
    label = texts("tournament.result" if fixture.winner is None else "tournament.correct")
    return [Control("r", label, partial(sender.menu, label, items, of_fixture(fixture.fixture)))]


def _ask_score(sender: TournamentSender, fixture: FixtureInfo, winner: TeamInfo) -> None:
    texts, most = sender.ui.texts, fixture.best_of // 2 + 1
    of_a_series = texts("tournament.matches_not_points", most=most) if most > 1 else ""

    def read(typed: str) -> list[int]:
        """The winner's first, however it was typed."""
        found = _SCORE.fullmatch(typed)
        return sorted(set(map(int, found.groups())), reverse=True) if found else []

    def validate(typed: str) -> str:
        if len(score := read(typed)) != 2:
            return texts("tui.tournament.bad_score")
        return of_a_series if score[0] > most else ""

    def accept(typed: str) -> None:
        _enter(sender, fixture, winner, read(typed))

    heading = texts("tui.tournament.score", names=words.joined(texts, winner.names))
    hint = texts("tui.tournament.score_hint", target=sender.following.state.target)
    prompt = Prompt(sender.ui, heading, accept, validate, hint=of_a_series or hint)
    sender.open(prompt, of_fixture(fixture.fixture))


def _walkover(sender: TournamentSender, fixture: FixtureInfo, winner: TeamInfo) -> None:
    _enter(sender, fixture, winner, [])


def _enter(
    sender: TournamentSender, fixture: FixtureInfo, winner: TeamInfo, score: list[int]
) -> None:
    question = _question(sender, winner, score)
    if sender.following.has_begun(fixture):
        question += f" {sender.ui.texts('tui.tournament.ends_play')}"
    in_order = score if winner.team == fixture.teams[0] else score[::-1]
    enter = sender.command(
        cmd.EnterResult, fixture=fixture.fixture, winner=winner.team, score=in_order or None
    )
    sender.submit(enter, question, of_fixture(fixture.fixture))


def _question(sender: TournamentSender, winner: TeamInfo, score: list[int]) -> str:
    texts = sender.ui.texts
    names = words.joined(texts, winner.names)
    if not score:
        return texts("tui.tournament.ask_walkover", names=names)
    return texts("tui.tournament.ask_result", names=names, high=score[0], low=score[1])
