"""Limits on a request's body that the simulator misses. Each function yields the breaches that it finds."""

import re

FILE_SIZE_LIMIT = 10 * 1024 * 1024
SLASH_COMMAND = 1
AUTOCOMPLETE_RESULT = 8


def in_commands(commands):
    slash_commands = [command for command in commands if command.get("type", 1) == SLASH_COMMAND]
    for command in slash_commands:
        if (size := _characters(command)) > 8000:
            yield f"/{command['name']} has {size} characters; the limit is 8000"
        yield from _in_option(command, f"/{command['name']}")


def in_choices(choices, where="autocomplete"):
    if len(choices) > 25:
        yield f"{where} has {len(choices)} choices; the limit is 25"
    for choice in choices:
        if not 1 <= len(choice["name"]) <= 100 or len(str(choice["value"])) > 100:
            yield f"{where} has a choice outside 1 to 100 characters: {choice}"


def in_message(body, files):
    if len(str(body.get("nonce", ""))) > 25:
        yield f"the nonce {body['nonce']} is over 25 characters"
    if len(files) > 10:
        yield f"a message has {len(files)} files; the limit is 10"
    for kind in ("users", "roles"):
        if len((body.get("allowed_mentions") or {}).get(kind, ())) > 100:
            yield f"allowed_mentions lists over 100 {kind}"


def in_webhook_name(name):
    if not 1 <= len(name) <= 80 or re.search("clyde|discord", name, re.IGNORECASE):
        yield f"{name!r} is not allowed as a webhook's name"


def _in_option(option, where):
    children = option.get("options") or []
    required = [bool(child.get("required")) for child in children]
    if not re.fullmatch(r"[-\w']{1,32}", option["name"]) or option["name"] != option["name"].lower():
        yield f"{where} has a name that Discord rejects"
    if not 1 <= len(option["description"]) <= 100:
        yield f"{where} has a description of {len(option['description'])} characters; the limit is 100"
    if len(children) > 25:
        yield f"{where} has {len(children)} options; the limit is 25"
    if len({child["name"] for child in children}) < len(children):
        yield f"{where} has two options of one name"
    if required != sorted(required, reverse=True):
        yield f"{where} has a required option after an optional one"
    if option.get("choices") and option.get("autocomplete"):
        yield f"{where} has both choices and autocomplete"
    if (option.get("max_length") or 0) > 6000:
        yield f"{where} has a max_length over 6000"
    yield from in_choices(option.get("choices") or [], where)
    for child in children:
        yield from _in_option(child, f"{where} {child['name']}")


def _characters(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_characters, [*(node.get("options") or []), *(node.get("choices") or [])]))
