"""The `hard` bot: a strategy learnt by self-play, bent by what it reads in its rivals."""

from truco_server.bots.hard.strategy import HardStrategy

__all__ = ["HardStrategy"]
