"""The `hard` bot: a strategy learnt by self-play, adjusted to its rivals' habits."""

from truco_server.bots.hard.strategy import HardStrategy

__all__ = ["HardStrategy"]
