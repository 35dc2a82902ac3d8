"""Machines are noisy, so things are compared in alternating rounds of one run."""

from statistics import median


async def alternate(*sides, rounds=7):
    """Each side's results, after a round to warm up."""
    results = [[await side() for side in sides] for _ in range(rounds + 1)]
    return list(zip(*results[1:], strict=True))


def ratio(ours, theirs, unit):
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    return (
        f"{median(ratios):.2f}x ({median(ours):,.0f} against {median(theirs):,.0f} {unit};"
        f" rounds {min(ratios):.2f} to {max(ratios):.2f})"
    )
