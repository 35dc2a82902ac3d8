"""Every command that changes a table: who may send it, what it does, and how it is listed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from truco_protocol import commands as cmd
from truco_protocol.guides import Words
from truco_server.actions import table_candidates as forms
from truco_server.actions.table_candidates import Candidates, once
from truco_server.model.change import Change
from truco_server.table import guards
from truco_server.table.guards import (
    Guard,
    at_the_table,
    between_matches,
    dealing_cards,
    in_a_match,
    past_the_pin,
    seated,
    the_owner,
    with_a_real_deck,
)
from truco_server.table.handlers import entering, handovers, lessons, own_place, owner, play, sheet
from truco_server.table.people.players import Player
from truco_server.table.state import TableState
from truco_server.words import consequences as ask
from truco_server.words.consequences import Trial

C = TypeVar("C", bound=cmd.Command)


@dataclass(frozen=True)
class TableCommand(Generic[C]):
    command: type[C]
    guards: Sequence[Guard]
    handler: Callable[[TableState, Player, C], Change]
    candidates: Candidates = lambda *_: ()
    question: Callable[[Trial], Words | None] = lambda _: None

    def decide(self, state: TableState, player: Player, command: C) -> Change:
        guards.check(self.guards, state, player, command)
        return self.handler(state, player, command)


_WRITING = with_a_real_deck, guards.keeping_the_score

# Who plays, and how. At a table that is run from outside, its members have no say in that.
_LINE_UP: tuple[TableCommand[Any], ...] = (
    TableCommand(cmd.Configure, [the_owner], owner.configure, forms.configuring),
    TableCommand(cmd.Shuffle, [the_owner, between_matches], owner.shuffle, forms.shuffling),
    TableCommand(
        cmd.SwitchDeck,
        [the_owner, in_a_match],
        owner.switch_deck,
        forms.switching_decks,
        ask.of_switching_decks,
    ),
    TableCommand(cmd.Queue, [at_the_table, past_the_pin], own_place.queue, forms.queueing),
    TableCommand(cmd.OfferSeat, [seated], handovers.offer, forms.offering),
    TableCommand(
        cmd.StandUp,
        [seated],
        own_place.stand_up,
        once("stand_up", "own", "table.stand_up"),
        ask.of_standing_up,
    ),
    TableCommand(
        cmd.TakeControls,
        [at_the_table, past_the_pin],
        own_place.take_controls,
        forms.taking_controls,
    ),
    TableCommand(
        cmd.HandControls,
        [the_owner],
        owner.hand_controls,
        forms.handing_controls,
        ask.of_handing_over,
    ),
    TableCommand(cmd.SeatGuest, [the_owner, with_a_real_deck], sheet.seat_by_name, forms.naming),
    TableCommand(
        cmd.QueueGuest, [the_owner, with_a_real_deck], sheet.queue_by_name, forms.queueing_names
    ),
)
TABLE_COMMANDS: tuple[TableCommand[Any], ...] = (
    TableCommand(
        cmd.Start, [guards.starting_matches, between_matches], owner.start, forms.starting
    ),
    TableCommand(cmd.Create, [], entering.create),
    TableCommand(cmd.Learn, [], lessons.learn),
    TableCommand(cmd.Watch, [past_the_pin], entering.watch),
    TableCommand(cmd.Join, [past_the_pin], entering.join, forms.sitting),
    TableCommand(
        cmd.SeatCode, [at_the_table], handovers.new_code, once("move", "own", "move.title")
    ),
    *(replace(each, guards=[guards.run_by_its_members, *each.guards]) for each in _LINE_UP),
    TableCommand(cmd.Claim, [past_the_pin], handovers.claim, forms.claiming),
    # Each claim says who may answer it.
    TableCommand(
        cmd.AnswerClaim,
        [],
        handovers.answer_claim,
        forms.answering_claims,
        ask.of_answering_a_claim,
    ),
    TableCommand(
        cmd.WithdrawClaim,
        [at_the_table],
        handovers.withdraw_claim,
        once("withdraw", "table", "claim.withdraw"),
    ),
    TableCommand(cmd.AnswerOffer, [at_the_table], handovers.answer_offer, forms.answering_offers),
    TableCommand(
        cmd.AddBot,
        [the_owner, dealing_cards],
        owner.add_bot,
        forms.adding_bots,
        ask.of_adding_a_bot,
    ),
    TableCommand(
        cmd.StandIn, [the_owner, dealing_cards, in_a_match], owner.stand_in, forms.standing_in
    ),
    TableCommand(cmd.Remove, [the_owner], owner.remove, forms.freeing, ask.of_freeing),
    TableCommand(cmd.PutOut, [the_owner], owner.put_out, forms.putting_out, ask.of_putting_out),
    TableCommand(cmd.LetIn, [the_owner], owner.let_in, forms.letting_in),
    TableCommand(cmd.Act, [guards.holding_cards], play.act),
    TableCommand(
        cmd.MarkPoints, _WRITING, sheet.mark, forms.writing("mark", "sheet.mark", team=0, points=1)
    ),
    TableCommand(
        cmd.MarkHand, _WRITING, sheet.mark_hand, forms.writing("mark_hand", "sheet.hand_ended")
    ),
    TableCommand(cmd.Unmark, _WRITING, sheet.unmark, forms.writing("unmark", "sheet.undo")),
    TableCommand(
        cmd.Concede,
        [seated, in_a_match],
        play.concede,
        once("concede", "main", "table.concede"),
        ask.of_conceding,
    ),
    TableCommand(
        cmd.Leave,
        [at_the_table],
        own_place.leave,
        once("leave", "main", "table.leave"),
        ask.of_leaving,
    ),
)
