"""Computer players. A bot is given the updates of its seat, and nothing else."""

from truco_server.bots.bot import Bot

__all__ = ["Bot"]
