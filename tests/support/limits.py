"""What Discord would reject as malformed: the rules in its docs, then its OpenAPI spec (spec.py).

Each function yields the breaches that it finds.
"""

import re
from collections import Counter

from tests.support import spec

FILE_SIZE_LIMIT = 10 * 1024 * 1024
SLASH_COMMAND = 1
NEW_MESSAGE, UPDATE_MESSAGE, AUTOCOMPLETE_RESULT, FORM = 4, 7, 8, 9
ROW, BUTTON, TEXT_MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18
MENUS = {TEXT_MENU, 5, 6, 7, 8}
COMPONENTS_V2 = 1 << 15

_LONGEST_IN_EMBED = {"title": 256, "description": 4096, "text": 2048, "name": 256, "value": 1024}
_LONGEST_IN_COMPONENT = {
    BUTTON: {"custom_id": 100, "label": 80, "url": 512},
    TEXT_INPUT: {"custom_id": 100, "value": 4000, "placeholder": 100},
    LABEL: {"label": 45, "description": 100},
    **{menu: {"custom_id": 100, "placeholder": 150} for menu in MENUS},
}
_LONGEST_IN_OPTION = {"label": 100, "value": 100, "description": 100}


def in_request(method, path, body, files=()):
    yield from against_the_docs(method, path, body or {}, files)
    yield from spec.breaches(method, path, body)


def against_the_docs(method, path, body, files=()):
    match [method, *path.strip("/").split("/")]:
        case ["PUT", "applications", *_, "commands"]:
            yield from in_commands(body)
        case ["POST", "interactions", _, _, "callback"]:
            yield from _in_callback(body["type"], body.get("data") or {}, files)
        case ["POST", "channels", _, "messages"] | ["POST", "webhooks", _, _]:
            yield from in_message(body, files)
        case ["PATCH", "channels", _, "messages", _] | ["PATCH", "webhooks", _, _, "messages", _]:
            yield from in_message(body, files, new=False)
        case ["POST", "channels", _, "webhooks"]:
            yield from in_webhook_name(body["name"])
        case ["POST", "channels", *_, "threads"] if not 1 <= len(body["name"]) <= 100:
            yield "a thread's name is outside 1 to 100 characters"


def _in_callback(kind, data, files):
    if kind in (NEW_MESSAGE, UPDATE_MESSAGE):
        yield from in_message(data, files, new=kind == NEW_MESSAGE)
    elif kind == AUTOCOMPLETE_RESULT:
        yield from in_choices(data["choices"])
    elif kind == FORM:
        yield from _too_long(data, {"title": 45, "custom_id": 100}, "a form")
        if not 1 <= len(data["components"]) <= 5:
            yield "a form needs 1 to 5 components"
        if any(each.get("disabled") for each in _components(data)):
            yield "a form has a disabled component"
        yield from _in_components(data)


def in_commands(commands):
    slash_commands = [command for command in commands if command.get("type", 1) == SLASH_COMMAND]
    menus = [command for command in commands if command not in slash_commands]
    if max(Counter(each["type"] for each in menus).values(), default=0) > 15:
        yield "there are over 15 user or message commands"
    for menu in menus:
        if not 1 <= len(menu["name"]) <= 32 or menu.get("description") or menu.get("options"):
            yield f"{menu['name']} needs a name of 1 to 32 characters, and no description or options"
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


def in_message(body, files, *, new=True):
    content, embeds, rows = body.get("content") or "", body.get("embeds") or [], body.get("components") or []
    if new and not (content.strip() or embeds or rows or files):
        yield "the message is empty"
    yield from _too_long(body, {"content": 2000, "nonce": 25}, "a message")
    if len(files) > 10:
        yield f"a message has {len(files)} files; the limit is 10"
    if "username" in body:
        yield from in_webhook_name(body["username"])
    if (body.get("flags") or 0) & COMPONENTS_V2:
        components = list(_components(body))
        if content or embeds:
            yield "Components V2 can't go with content or embeds"
        if len(components) > 40 or sum(len(each.get("content", "")) for each in components) > 4000:
            yield "Components V2 allows 40 components and 4000 characters"
    elif len(rows) > 5 or any(row["type"] != ROW for row in rows):
        yield "without Components V2, a message has only rows, and at most 5"
    yield from _in_embeds(embeds, body.get("attachments"), new)
    yield from _in_mentions(body.get("allowed_mentions"), can_ping=bool(content or rows))
    yield from _in_components(body)


def _in_embeds(embeds, attachments, new):
    parts = [
        part
        for each in embeds
        for part in (each, each.get("footer", {}), each.get("author", {}), *each.get("fields", ()))
    ]
    for part in parts:
        yield from _too_long(part, _LONGEST_IN_EMBED, "an embed")
    if sum(len(part.get(key) or "") for part in parts for key in _LONGEST_IN_EMBED) > 6000:
        yield "a message's embeds have over 6000 characters"
    if len(embeds) > 10 or any(len(each.get("fields", ())) > 25 for each in embeds):
        yield "a message has over 10 embeds, or an embed over 25 fields"
    if new or attachments is not None:  # otherwise an edit keeps the files that were there
        attached = {f"attachment://{each.get('filename')}" for each in attachments or ()}
        for url in (each.get("image", {}).get("url", "") for each in embeds):
            if url.startswith("attachment:") and url not in attached:
                yield f"{url} is not attached"


def _in_mentions(allowed, can_ping):
    if allowed is None:
        if can_ping:
            yield "there is no allowed_mentions, so any mention would ping"
        return
    for kind in ("users", "roles"):
        if len(allowed.get(kind, ())) > 100:
            yield f"allowed_mentions lists over 100 {kind}"
        if allowed.get(kind) and kind in allowed.get("parse", ()):
            yield f"allowed_mentions both parses and lists {kind}"


def _components(parent):
    only_children = filter(None, [parent.get("component"), parent.get("accessory")])
    for child in [*(parent.get("components") or ()), *only_children]:
        yield child
        yield from _components(child)


def _in_components(body):
    components = list(_components(body))
    for custom_id, count in Counter(each["custom_id"] for each in components if "custom_id" in each).items():
        if count > 1:
            yield f"the custom_id {custom_id} is used {count} times"
    for each in components:
        kind = each["type"]
        yield from _too_long(each, _LONGEST_IN_COMPONENT.get(kind, {}), "a component")
        if kind == ROW:
            most = 5 if all(child["type"] == BUTTON for child in each["components"]) else 1
            if not 1 <= len(each["components"]) <= most:
                yield "a row holds 1 to 5 buttons, or one menu"
        elif kind == BUTTON and not ((each.get("label") or "").strip() or each.get("emoji")):
            yield "a button has no label"
        elif kind == TEXT_INPUT and len(each.get("value") or "") > (each.get("max_length") or 4000):
            yield "a text input starts with more than its max_length"
        elif kind in MENUS and each.get("min_values") == 0 and each.get("required", True):
            yield "a menu's min_values is 0, so its required must be false"
        if kind == TEXT_MENU:
            yield from _in_menu(each["options"], each.get("max_values", 1))


def _in_menu(options, most_picks):
    if not 1 <= len(options) <= 25:
        yield f"a menu has {len(options)} options; it needs 1 to 25"
    if len({option["value"] for option in options}) < len(options):
        yield "a menu repeats a value"
    if not sum(bool(option.get("default")) for option in options) <= most_picks <= len(options):
        yield "a menu's max_values is above its options, or below its defaults"
    for option in options:
        if not (option["label"] and option["value"]):
            yield "a menu's option has no label or no value"
        yield from _too_long(option, _LONGEST_IN_OPTION, "a menu's option")


def _too_long(node, longest, what):
    for key, limit in longest.items():
        if (length := len(str(node.get(key) or ""))) > limit:
            yield f"{what} has a {key} of {length} characters; the limit is {limit}"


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
