"""Computer players. A bot is given the updates of its seat, and nothing else."""

from truco_server.bots.bot import Bot, ComputerPlayer
from truco_server.bots.talk import Remark

__all__ = ["Bot", "ComputerPlayer", "Remark"]
