"""The `hard` bot: it reads its rivals, and plays for its chance of winning the match."""

from truco_server.bots.hard.strategy import HardStrategy

__all__ = ["HardStrategy"]
