"""One action: a command, who sent it, and `apply`, which turns it into a new state and events."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from longbox_rules.core.dice import Dice
from longbox_rules.core.english import listed
from longbox_rules.core.events import Aside, Audience, Event, Fact, Narration, Title, Tone
from longbox_rules.core.model import Model
from longbox_rules.core.prompts import Option, Order, Prompt
from longbox_rules.core.refusal import Refusal, Unconfirmed
from longbox_rules.core.state import CampaignState

S = TypeVar("S", bound=CampaignState)

NOBODY = 0  # the user id of a deadline, or of someone who acts anonymously

_COMMANDS: dict[str, type["Command"]] = {}


@dataclass(frozen=True)
class Sender:
    user: int
    name: str
    channel: int
    manages_server: bool = False
    in_advance: bool = False  # they gave the order earlier
    confirmed: frozenset[str] = frozenset()  # the warnings that they have read and accepted

    @property
    def is_present(self) -> bool:
        return self.user != NOBODY and not self.in_advance


class Command(Model):
    """Something that a user asks for. Subclasses are stored by name in buttons, so keep names and fields."""

    # The game that it belongs to, or None if it works in any.
    STATE: ClassVar[type[CampaignState] | None] = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if _COMMANDS.setdefault(cls.verb(), cls) is not cls:
            raise TypeError(f"Two commands would be stored as {cls.verb()}. Rename the newer one.")

    @classmethod
    def verb(cls) -> str:
        package = cls.__module__.removeprefix("longbox_rules.").partition(".")[0]
        return f"{package}.{cls.__name__}"

    @staticmethod
    def of(order: Order) -> "Command":
        return _COMMANDS[order.verb].model_validate(order.arguments)

    def order(self) -> Order:
        return Order(verb=self.verb(), arguments=self.model_dump(mode="json", exclude_defaults=True))

    def option(self, label: str) -> Option:
        return Option(label=label, order=self.order())

    def works_anywhere(self) -> bool:
        """True of a basic roll that needs no sheet, which may be made in any game's campaign."""
        return False

    def run(self, play: "Play[Any]") -> None:
        """Change `play.state` and say what happened, or raise a Refusal. Refuse before rolling."""
        raise NotImplementedError


class Play(Generic[S]):
    """An action under way: the working copy of the state, the dice, and what has been told so far."""

    def __init__(self, state: S, sender: Sender, dice: Dice) -> None:
        self.state = state
        self.sender = sender
        self.channel = sender.channel
        self.events: list[Event] = []
        self.audience: Audience = "all"  # of what is told from here on
        self.needs_gm_to_undo = False
        self._dice = dice

    def roll(self, sides: int) -> int:
        self.needs_gm_to_undo = True
        return self._dice.roll(sides)

    def perform(self, command: Command) -> None:
        """Run a command, unless it is a move in a scene that the X-card has paused."""
        if command.STATE is not None and self.channel in self.state.x_carded:
            raise Refusal(
                "The X-card has paused this scene. The GM resumes it when everyone is ready: see /waiting."
            )
        command.run(self)

    def attempt(self, command: Command, sender: Sender) -> Refusal | None:
        """Run a command for someone else within this action. If it is refused, nothing of it remains.

        Look characters up again afterwards: on success, `state` is a new object.
        """
        inner = Play(self.state.duplicate(), sender, self)
        try:
            command.run(inner)
        except Refusal as refusal:
            return refusal
        self.state = inner.state
        self.events += inner.events
        return None

    def confirm(self, warning: str, label: str) -> None:
        """Stop, unless the sender has accepted this very warning. Call it before rolling."""
        if warning not in self.sender.confirmed:
            raise Unconfirmed(warning, label) if self.sender.is_present else Refusal(warning)

    # Who may do what.

    @property
    def user(self) -> int:
        return self.sender.user

    @property
    def is_gm(self) -> bool:
        return self.state.is_gm(self.user) or self.user == NOBODY

    @property
    def has_gm_rights(self) -> bool:
        """Until a campaign has a GM, everyone may do a GM's bookkeeping."""
        return self.is_gm or not self.state.gms

    def controls(self, owner: int | None) -> bool:
        return self.is_gm or self.state.controls(self.user, owner)

    def require_gm(self, deed: str) -> None:
        if not self.has_gm_rights:
            gms = listed(map(self.state.user_name, self.state.gms), "or")
            raise Refusal(f"Only the GM can {deed}. Ask {gms}.")
        self.needs_gm_to_undo |= self.is_gm

    def require_appointed_gm(self, deed: str) -> None:
        """For secrets, which need someone to keep them."""
        if not self.state.gms:
            raise Refusal(f"Only a GM can {deed}, and nobody is one yet. /campaign start takes the seat.")
        self.require_gm(deed)

    def require_control(self, owner: int | None, name: str) -> None:
        if not self.controls(owner):
            player = "the GM" if owner is None else f"{self.state.user_name(owner)} or the GM"
            raise Refusal(f"Only {player} can do that for {name}.")

    def claim_gm_seat(self) -> None:
        """Whoever first starts something at a table with no GM becomes its GM, in public."""
        if not self.state.gms:
            self.state.gms.append(self.user)
            self.events.append(Fact(text=f"{self.sender.name} is now the GM."))

    # Telling the table.

    def tell(self, event: Event) -> None:
        if event.audience == "all":
            event.audience = self.audience
        self.events.append(event)

    def title(self, text: str, *about: int) -> None:
        self.tell(Title(text=text, about=about))

    def fact(self, text: str, *about: int, lead: str = "", tone: Tone = "plain") -> None:
        self.tell(Fact(lead=lead, text=text, about=about, tone=tone))

    def aside(self, text: str) -> None:
        self.tell(Aside(text=text))

    def narrate(self, text: str | None, speaker: str = "", portrait: str = "") -> None:
        if text and text.strip():
            writer = self.user if self.sender.in_advance else NOBODY
            self.tell(Narration(text=text.strip(), speaker=speaker, portrait=portrait, writer=writer))

    def narrate_as_own_character(self, text: str | None) -> None:
        """For a roll that names nobody."""
        own = self.state.view_for(None).persona_of(self.user, self.channel) if text else None
        self.narrate(text, *((own.name, own.portrait) if own else ()))

    # Open choices.

    def ask(self, topic: str, text: str, owner: int | None, options: list[Option], **details: Any) -> Prompt:
        """Open a prompt. `details` are the optional fields of Prompt."""
        fields = {"channel": self.channel, "audience": self.audience, **details}
        prompt = Prompt(
            id=self.state.new_id(), topic=topic, text=text, owner=owner, options=options, **fields
        )
        self.state.prompts[prompt.id] = prompt
        return prompt

    def close_prompts(self, where: Callable[[Prompt], bool]) -> None:
        self.state.prompts = {key: each for key, each in self.state.prompts.items() if not where(each)}


class Answer(Command):
    """Choose one of a prompt's options, by its position; or, with none, its default."""

    prompt: int
    choice: int | None = None

    def run(self, play: Play[CampaignState]) -> None:
        prompt = play.state.prompts.get(self.prompt)
        if prompt is None:
            raise Refusal(play.state.closed_prompt_text())
        if not (prompt.open_to_all or play.controls(prompt.owner)):
            raise Refusal(f"That choice is for {play.state.user_name(prompt.owner)} to make.")
        option = prompt.default if self.choice is None else dict(enumerate(prompt.options)).get(self.choice)
        if option is None:
            raise Refusal(play.state.closed_prompt_text())
        del play.state.prompts[prompt.id]
        play.channel = prompt.channel
        play.perform(Command.of(option.order))


class OpenPage(Command):
    """An option whose button shows something in private. It is never played, so its prompt stays open."""

    page: str

    def run(self, _play: Play[CampaignState]) -> None:
        raise Refusal("That opens only from its button.")


@dataclass(frozen=True)
class Outcome:
    state: CampaignState
    events: list[Event]
    prompts: list[Prompt]  # those that this action opened in its own channel
    channel: int  # where it happened
    needs_gm_to_undo: bool


def apply(state: CampaignState, command: Command, sender: Sender, dice: Dice) -> Outcome:
    """The new state and what happened, or a Refusal. `state` itself is never changed."""
    return apply_to_copy(state.duplicate(), command, sender, dice)


def apply_to_copy(state: CampaignState, command: Command, sender: Sender, dice: Dice) -> Outcome:
    """Like `apply`, for a caller who has a copy to spare. Even a Refusal may leave it changed."""
    play, last_id = Play(state, sender, dice), state.last_id
    if sender.user != NOBODY:
        play.state.names[sender.user] = sender.name
    if command.STATE is None or isinstance(state, command.STATE):
        play.perform(command)
        play.state.settle(play)
    elif command.works_anywhere():
        guest = Play(command.STATE.model_validate({}), sender, play)
        command.run(guest)
        play.events = guest.events
    else:
        raise wrong_game(state, command.STATE)
    opened = [
        each for each in play.state.prompts.values() if each.id > last_id and each.channel == play.channel
    ]
    return Outcome(play.state, play.events, opened, play.channel, play.needs_gm_to_undo)


def wrong_game(state: CampaignState, wanted: type[CampaignState]) -> Refusal:
    return Refusal(
        f"This campaign plays {state.TITLE}: use {state.COMMAND} here. "
        f"To play {wanted.TITLE}, choose it in /campaign start, in a new channel or thread."
    )
