"""The `hard` bot: it reads its rivals, and plays for its chance of winning the match."""

from truco_server.bots.hard.player import HardPlayer

__all__ = ["HardPlayer"]
