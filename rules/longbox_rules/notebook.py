"""Commands for a campaign's notes and tags, in any game."""

import re

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.notes import Note, Tags
from longbox_rules.core.play import Command, Play
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.spoilers import without_spoilers
from longbox_rules.core.state import CampaignState, Persona

MOST_NOTES = 100  # of each person's
LONGEST_NOTE = 4000
MOST_TAGGED = 500
MOST_TAGS, LONGEST_TAG = 20, 80
GONE = "That note has been deleted, or is no longer shared. /notes has the others."


def may_change(state: CampaignState, note: Note, user: int) -> bool:
    return note.owner == user or (note.shared and state.is_gm(user))


def _own_note(play: Play[CampaignState], key: int) -> Note:
    note = play.state.notes.get(key)
    if note is None or not play.state.can_see(play.user, note.audience):
        raise Refusal(GONE)
    if not may_change(play.state, note, play.user):
        raise Refusal(
            f"Only {play.state.user_name(note.owner)} or the GM can change that note. Write your own."
        )
    play.audience = note.audience
    return note


class WriteNote(Command):
    """A new note is private until it is shared."""

    note: int | None = None
    edits: int = 0
    title: str
    text: str

    def run(self, play: Play[CampaignState]) -> None:
        state, text = play.state, self.text.strip()
        if not (text or self.title.strip()):
            raise Refusal("That note is empty. Give it a title or some text.")
        if len(text) > LONGEST_NOTE:
            raise Refusal(f"A note holds {LONGEST_NOTE:,} characters. Split it in two.")
        title = clean_name(self.title.strip() or " ".join(without_spoilers(text).split())[:40], "A title")
        note = self._new(play) if self.note is None else _own_note(play, self.note)
        if note.edits != self.edits:
            raise Refusal("That note has changed since you opened it. Open it again from /notes.")
        state.notes[note.id] = note.model_copy(update={"title": title, "text": text, "edits": note.edits + 1})
        play.title(
            f"{play.sender.name} updates the note {quoted(title)}" if note.shared else f"{title} is saved"
        )
        play.aside(
            "/notes has it." if note.shared else "Only you can see it, until you press Share in /notes."
        )

    @staticmethod
    def _new(play: Play[CampaignState]) -> Note:
        if sum(each.owner == play.user for each in play.state.notes.values()) >= MOST_NOTES:
            raise Refusal(
                f"You can keep {MOST_NOTES} notes in a campaign. Delete one in /notes, or add to one."
            )
        play.audience = play.user
        return Note(id=play.state.new_id(), owner=play.user, title="", text="")


class ShareNote(Command):
    note: int
    shared: bool

    def run(self, play: Play[CampaignState]) -> None:
        note = _own_note(play, self.note)
        if note.shared == self.shared:
            raise Refusal(f"That note is already {'shared' if note.shared else 'private'}.")
        play.state.notes[note.id] = note.model_copy(update={"shared": self.shared})
        if self.shared:
            play.audience = "all"
            play.title(f"{play.sender.name} shares a note: {note.title}")
            play.aside("Read it in /notes.")
        else:
            play.audience = play.user
            play.title(f"{note.title} is private again")


class DeleteNote(Command):
    note: int

    def run(self, play: Play[CampaignState]) -> None:
        note = _own_note(play, self.note)
        play.confirm(f"This deletes the note {quoted(note.title)}.", "Delete it")
        del play.state.notes[note.id]
        play.title(f"The note {quoted(note.title)} is deleted")
        play.aside("/undo brings it back.")


def persona_to_tag(view: CampaignState, user: int, key: int) -> Persona:
    persona = next((each for each in view.personas() if each.id == key), None)
    if persona is None:
        raise Refusal("That character is no longer here. Their tags are kept for when they come back.")
    if not view.controls(user, persona.owner):
        raise Refusal(f"Only {view.user_name(persona.owner)} can tag {persona.name}. Write a note instead.")
    return persona


def _read_tags(typed: str) -> list[str]:
    pieces = (" ".join(each.split()).strip("#•*- ") for each in re.split(r"[,;，\n]", typed))
    tags = list({fold(each) or each: each for each in pieces if each}.values())
    if len(tags) > MOST_TAGS or any(len(each) > LONGEST_TAG for each in tags):
        raise Refusal(
            f"A character can have {MOST_TAGS} tags of up to {LONGEST_TAG} characters, between commas. "
            "Put longer things in /notes."
        )
    return tags


class SetTags(Command):
    character: int
    public: str
    secret: str | None = None  # None leaves them as they are

    def run(self, play: Play[CampaignState]) -> None:
        state = play.state
        persona = persona_to_tag(state.view_for(play.user), play.user, self.character)
        old = state.tags_of(persona.id, persona.name)
        if old is None and len(state.tags) >= MOST_TAGGED:
            raise Refusal(f"A campaign can tag {MOST_TAGGED} characters. Clear someone's tags first.")
        old = old or Tags(id=state.new_id(), character=persona.id, name=persona.name)
        public = _read_tags(self.public)
        secret = _read_tags(self.secret) if self.secret is not None and play.is_gm else old.secret
        if all(each.id != persona.id for each in state.view_for(None).personas()):
            play.audience = "gms"  # a tag would give a hidden name away, so all are secret
            public, secret = (
                old.public,
                list(dict.fromkeys([*secret, *(tag for tag in public if tag not in old.public)])),
            )
        if (public, secret) == (old.public, old.secret):
            raise Refusal(f"{persona.name}'s tags are as they were, so nothing changed.")
        state.tags[old.id] = Tags(
            id=old.id, character=persona.id, name=persona.name, public=public, secret=secret
        )
        if not (public or secret):
            del state.tags[old.id]
        if public != old.public:
            play.title(f"{persona.name}: {listed(public) or 'no tags'}", persona.id)
        if secret != old.secret:
            play.audience = "gms"
            play.fact(listed(secret) or "none", lead=f"{persona.name}'s tags for the GM:")
