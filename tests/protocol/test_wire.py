import json
from dataclasses import fields, is_dataclass

from hypothesis import given
from hypothesis import strategies as st

from truco_protocol import coaching, events, messages, tables, views
from truco_protocol.commands import COMMANDS
from truco_protocol.errors import Refused
from truco_protocol.messages import Error, Events, Ok
from truco_protocol.wire import adapter, encode, id_of, parse_command, parse_message

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def near_commands(draw):
    model = draw(st.sampled_from(COMMANDS))
    plausible = st.sampled_from(["play", "7e", "all", "kiss", "hard", "1234", 1, 2, 15, True])
    body = {name: draw(plausible | JSON) for name in model.model_fields if draw(st.booleans())}
    return json.dumps({"id": "a"} | body | {"type": model.model_fields["type"].default})


@given(st.text() | st.binary() | JSON.map(json.dumps) | near_commands())
def test_any_frame_is_a_command_or_a_printable_refusal(frame):
    try:
        command = parse_command(frame)
    except Refused as refusal:
        assert refusal.message.isprintable()
        reply = encode(Error(id=id_of(frame), code=refusal.code, message=refusal.message))
        assert json.loads(reply)["code"] in ("bad_request", "bad_name", "bad_chat")
    else:
        assert parse_command(command.model_dump_json()) == command


def test_unknown_messages_fields_and_events_are_ignored():
    assert parse_message('{"type": "fireworks"}') is None
    assert parse_message('{"type": "ok", "id": "a", "colour": "red"}') == Ok(id="a")
    events = adapter(Events).validate_json(
        '[{"type": "confetti"}, {"type": "match_ended", "team": 1}]'
    )
    assert [event.type for event in events] == ["match_ended"]


def test_whatever_is_left_out_of_a_message_has_a_default():
    for module in coaching, events, messages, tables, views:
        for shape in filter(is_dataclass, vars(module).values()):
            for each in fields(shape):
                notes = getattr(each.type, "__metadata__", ())
                if any(getattr(note, "exclude_if", None) for note in notes):
                    assert each.default is None, (shape, each.name)
