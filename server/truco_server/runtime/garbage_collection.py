"""How often the garbage collector looks for cycles. Play makes none; comings and goings do."""

import gc

# In new objects between two looks.
SOONEST, LATEST = 20_000, 160_000
# Each look soon goes on to the older objects, or closed tables would pile up.
_OLDER = 1, 1


def pace_collections() -> None:
    gc.set_threshold(SOONEST, *_OLDER)
    gc.callbacks.append(_after_a_look)


def _after_a_look(phase: str, look: dict[str, int]) -> None:
    """One that finds nothing puts off the next."""
    if phase == "stop":
        later = min(2 * gc.get_threshold()[0], LATEST)
        gc.set_threshold(SOONEST if look["collected"] else later, *_OLDER)
