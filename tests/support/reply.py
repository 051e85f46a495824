"""What a person sees of the bot's messages."""

import re

from simcord.components import walk_components

BUTTON, MENU, TEXT_DISPLAY, LABEL = 2, 3, 10, 18
_MARKUP = re.compile(r"\\([^\w\s]|_)|\*\*|\u200b")


def as_read(markdown):
    """The text without escapes, bold marks and zero-width spaces."""
    return _MARKUP.sub(lambda mark: mark[1] or "", markdown)


def the_one(wanted, labelled):
    """From (label, thing) pairs: the thing with this label, or else the only one whose label contains it."""
    exact = [thing for label, thing in labelled if label == wanted]
    found = exact or [thing for label, thing in labelled if wanted.casefold() in label.casefold()]
    assert len(found) == 1, f"{wanted!r} matches {len(found)} of {[label for label, _ in labelled]}"
    return found[0]


class Reply:
    """One message, or an answer with its follow-ups. Like a screen, it shows later edits and deletions."""

    def __init__(self, backend, channel_id, message_ids, interaction=None):
        self._backend = backend
        self._message_ids = message_ids
        self.channel_id = channel_id
        self.interaction = interaction

    @classmethod
    def to(cls, backend, interaction):
        ids = [interaction.message_id, *interaction.followup_ids]
        if interaction.response_kind == "deferred_update" and interaction.followup_ids:
            del ids[0]  # the pressed message is not part of the answer
        return cls(backend, interaction.channel_id, ids, interaction)

    @classmethod
    def of(cls, backend, message):
        return cls(backend, message.channel_id, [message.id])

    @property
    def messages(self):
        """The simulator's records, for what the other properties leave out."""
        stored = self._backend.messages.get(self.channel_id, {})
        return [stored[message_id] for message_id in self._message_ids if message_id in stored]

    @property
    def parts(self):
        return [Reply.of(self._backend, message) for message in self.messages]

    @property
    def id(self):
        return self.messages[0].id

    @property
    def raw(self):
        return "\n".join(text for message in self.messages for text in _texts(message) if text)

    @property
    def text(self):
        return as_read(self.raw)

    @property
    def public_text(self):
        return "\n".join(part.text for part in self.parts if not part.private)

    @property
    def private(self):
        return bool(self.messages) and all(message.is_ephemeral for message in self.messages)

    @property
    def speaker(self):
        """The name that a webhook posted it under, or None."""
        return self.messages[0].author_name

    @property
    def portrait(self):
        return self.messages[0].author_avatar

    @property
    def pinned(self):
        return any(message.pinned for message in self.messages)

    @property
    def embeds(self):
        return [embed for message in self.messages for embed in message.embeds]

    @property
    def buttons(self):
        return [label_of(button) for _, button in self.controls(BUTTON)]

    @property
    def choices(self):
        return [option["label"] for _, menu in self.controls(MENU) for option in menu["options"]]

    @property
    def files(self):
        attachments = [attachment for message in self.messages for attachment in message.attachments]
        return {file["filename"]: self._backend.cdn.get(file["url"]) for file in attachments}

    @property
    def form(self):
        """The open form's fields, as {label: the text already in it}, or None."""
        if self.interaction is None or self.interaction.modal is None:
            return None
        return {label: field.get("value") or "" for label, field in self.fields()}

    def controls(self, *kinds):
        """(message, component) for each enabled component of these kinds."""
        return [
            (message, component)
            for message in self.messages
            for component in walk_components(message.components)
            if component["type"] in kinds and not component.get("disabled")
        ]

    def fields(self):
        rows = self.interaction.modal["components"]
        labelled = [(row["label"], row["component"]) for row in rows if row["type"] == LABEL]
        return labelled + [(field["label"], field) for row in rows for field in row.get("components", ())]

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.buttons + self.choices}>"


def label_of(button):
    return button.get("label") or button["emoji"]["name"]


def _texts(message):
    yield message.content
    for embed in message.embeds:
        yield from (embed.get("author", {}).get("name"), embed.get("title"), embed.get("description"))
        for field in embed.get("fields", ()):
            yield from (field["name"], field["value"])
        yield embed.get("footer", {}).get("text")
    for component in walk_components(message.components):
        if component["type"] == TEXT_DISPLAY:
            yield component["content"]
