"""Where the board's side panel is. A dialog that leaves the felt in view takes that place."""

TALL = 40  # From this height on, the banner is higher.


def side_panel(width: int, height: int) -> tuple[int, int]:
    """The columns and the rows that the score and the log take, at the top right."""
    return 27 if width < 114 else 39 if width < 170 else 51, height - (7 if height >= TALL else 4)
