"""Each planted request is wrong in one way, and the check must name it."""

import pytest

from tests.support import limits, spec

QUIET = {"allowed_mentions": {"parse": []}}
BUTTON = {"type": 2, "style": 1, "label": "a", "custom_id": "x"}
OPTION = {"label": "a", "value": "a"}
MENU = {"type": 3, "custom_id": "m", "options": [OPTION]}
TEXT = {"type": 10, "content": "x"}
INPUT = {"type": 4, "custom_id": "a", "style": 1}
CALLBACK = "/interactions/1/token/callback"

needs_the_spec = pytest.mark.skipif(not spec.PATH, reason="DISCORD_SPEC is not set")


def row(*children):
    return {"components": [{"type": 1, "components": list(children)}]}


def form(component=INPUT, label="Post", title="Say"):
    labelled = {"type": 18, "label": label, "component": component}
    return {"type": 9, "data": {"title": title, "custom_id": "f", "components": [labelled]}}


def ways_to_send(message):
    message = QUIET | message
    return [
        ("POST", "/channels/1/messages", message),
        ("PATCH", "/channels/1/messages/2", message),
        ("POST", "/webhooks/1/token", message),
        ("PATCH", "/webhooks/1/token/messages/@original", message),
        ("POST", CALLBACK, {"type": 4, "data": message}),
        ("POST", CALLBACK, {"type": 7, "data": message}),
    ]


@pytest.mark.parametrize(
    "message",
    [
        {"content": "x" * 2000},
        {"embeds": [{"description": "x" * 3000}] * 2},
        row(BUTTON, BUTTON | {"custom_id": "y"}),
        row(MENU | {"min_values": 0, "required": False}),
        {"flags": limits.COMPONENTS_V2, "components": [TEXT]},
    ],
)
def test_a_message_at_the_limits_passes(message):
    assert [breach for request in ways_to_send(message) for breach in limits.in_request(*request)] == []


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"content": "x" * 2001}, "content of 2001"),
        ({"content": "x", "allowed_mentions": None}, "would ping"),
        ({"content": "x", "allowed_mentions": {"parse": ["users"], "users": [1]}}, "parses and lists"),
        ({"embeds": [{"description": "x" * 4097}]}, "description of 4097"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "over 6000"),
        ({"embeds": [{"author": {"name": "x" * 257}}]}, "name of 257"),
        ({"embeds": [{"image": {"url": "attachment://a.png"}}], "attachments": []}, "not attached"),
        (row(BUTTON | {"label": "x" * 81}), "label of 81"),
        (row(BUTTON | {"label": " "}), "no label"),
        (row(BUTTON | {"custom_id": "x" * 101}), "custom_id of 101"),
        (row(BUTTON, BUTTON), "used 2 times"),
        (row(BUTTON, MENU), "or one menu"),
        (row(MENU | {"options": []}), "0 options"),
        (row(MENU | {"options": [OPTION, OPTION]}), "repeats a value"),
        (row(MENU | {"max_values": 2}), "max_values"),
        (row(MENU | {"min_values": 0, "required": True}), "required must be false"),
        ({"components": [TEXT]}, "only rows"),
        ({"content": "x", "flags": limits.COMPONENTS_V2, "components": [TEXT]}, "with content"),
        ({"flags": limits.COMPONENTS_V2, "components": [TEXT] * 41}, "40 components"),
    ],
)
def test_the_documented_rules_hold_however_a_message_is_sent(message, named):
    for request in ways_to_send(message):
        assert named in "; ".join(limits.against_the_docs(*request)), request[:2]


@pytest.mark.parametrize(
    ("request_", "named"),
    [
        (("POST", "/channels/1/messages", QUIET | {"content": " "}), "empty"),
        (("POST", "/channels/1/messages", QUIET | {"content": "x", "nonce": "n" * 26}), "nonce of 26"),
        (("POST", "/channels/1/threads", {"name": "x" * 101}), "thread's name"),
        (("POST", CALLBACK, form(label="x" * 46)), "label of 46"),
        (("POST", CALLBACK, form(title="x" * 46)), "title of 46"),
        (("POST", CALLBACK, form(INPUT | {"value": "xx", "max_length": 1})), "max_length"),
        (("POST", CALLBACK, {"type": 8, "data": {"choices": [{"name": "", "value": "a"}]}}), "choice"),
        (("PUT", "/applications/1/commands", [{"name": "a", "description": "x" * 101}]), "101 characters"),
    ],
)
def test_the_documented_rules_hold_for_other_requests(request_, named):
    assert named in "; ".join(limits.against_the_docs(*request_))


@needs_the_spec
@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"embeds": [{"author": {"name": "a", "icon_url": "not a link"}}]}, "icon_url"),
        ({"embeds": [{"description": "x", "color": -1}]}, "color"),
        (row(BUTTON | {"style": 9}), "style"),
    ],
)
def test_the_spec_finds_what_the_documented_rules_leave(message, named):
    for request in ways_to_send(message):
        assert named in "; ".join(limits.in_request(*request)), request[:2]


@needs_the_spec
def test_the_spec_knows_every_operation():
    assert list(limits.in_request("POST", "/nowhere", None)) == ["Discord has no such operation"]
