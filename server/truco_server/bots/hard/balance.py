"""Keeps bluffs near the share of calls at which neither answer gains from reading them."""

from random import Random

# Against a first call, a quiero risks one more point to gain three.
BALANCED_SHARE = 0.25
_REMEMBERED_CALLS = 8
# These are in points.
_PRICE_OF_EXCESS = 1.5
_LARGEST_DISCOUNT = 0.15
_WHIM = 0.25


class Balance:
    def __init__(self) -> None:
        self._share = BALANCED_SHARE

    def note(self, bluffed: bool) -> None:
        self._share += (bluffed - self._share) / _REMEMBERED_CALLS

    def price(self, rng: Random) -> float:
        """What a bluff must be expected to gain this time. It varies, so no spot is a sure tell."""
        usual = max(_PRICE_OF_EXCESS * (self._share - BALANCED_SHARE), -_LARGEST_DISCOUNT)
        return rng.gauss(usual, _WHIM)
