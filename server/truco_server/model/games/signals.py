"""Which seña tells which card."""

from collections.abc import Collection

from truco_protocol.actions import Signal
from truco_server.rules.tricks import RANK

SIGNAL_RANK: dict[Signal, int] = {
    "eyebrows": RANK["1e"],
    "wink": RANK["1b"],
    "mouth_right": RANK["7e"],
    "mouth_left": RANK["7o"],
    "bitten_lip": RANK["3e"],
    "kiss": RANK["2e"],
    "open_mouth": RANK["1c"],
}


def signals_for(ranks: Collection[int]) -> list[Signal]:
    return [signal for signal, rank in SIGNAL_RANK.items() if rank in ranks] or ["closed_eyes"]
