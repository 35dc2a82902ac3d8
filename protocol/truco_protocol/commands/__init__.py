"""What clients send. Unknown fields are ignored; known ones are never coerced."""

from truco_protocol.commands.base import *
from truco_protocol.commands.connecting import *
from truco_protocol.commands.history import *
from truco_protocol.commands.owner import *
from truco_protocol.commands.places import *
from truco_protocol.commands.play import *
from truco_protocol.commands.settings import *
from truco_protocol.commands.sheet import *
from truco_protocol.commands.talk import *
from truco_protocol.commands.tournament import *

COMMANDS: list[type[Command]] = [
    each
    for each in list(globals().values())
    if isinstance(each, type)
    and issubclass(each, Command)
    and not each.model_fields["type"].is_required()
]
COMMAND_OF_TYPE = {each.model_fields["type"].default: each for each in COMMANDS}
