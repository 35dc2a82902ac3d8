"""What is left on the screen when a rival can see it: nothing that only your team knows.

Keep it in step with the page's `session/cover.js`.
"""

from dataclasses import replace

from truco_client.session.conventions import FACE_DOWN
from truco_client.session.place import Place
from truco_protocol import events
from truco_protocol.guides import MoveWords
from truco_protocol.messages import ChatLine


def covered(place: Place) -> Place:
    view = place.view
    offers = [
        replace(each, card=each.card and FACE_DOWN)
        for each in view.offers
        # A flor is a secret until the table waits for it.
        if each.action != "flor" or place.is_awaited
    ]
    is_about_a_call = view.call is not None
    view = replace(
        view,
        cards=[card and FACE_DOWN for card in view.cards],
        offers=tuple(offers),
        tanto=None,
        flor=None,
        signals=(),
        talk=[],
        owes_tanto=False,
        owed_signals=(),
        advise=view.advise if is_about_a_call else None,
    )
    words = MoveWords(may_recite=place.words.may_recite, envido_first=place.words.envido_first)
    return replace(place, view=view, words=words)


def is_secret(said: object) -> bool:
    if isinstance(said, ChatLine):
        return said.to != "all"
    return isinstance(said, events.Signalled | events.Talk)
