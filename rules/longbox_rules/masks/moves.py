"""The basic moves: what each adds, which condition drags it down, and what its results offer."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal, get_args

Label = Literal["Danger", "Freak", "Savior", "Superior", "Mundane"]
Condition = Literal["Afraid", "Angry", "Guilty", "Hopeless", "Insecure"]
Band = Literal["miss", "partial", "full"]

LABELS: tuple[Label, ...] = get_args(Label)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

# What a hero must have done for a condition to clear when the scene ends.
RELIEF = {
    "Afraid": "fled",
    "Angry": "did real harm",
    "Guilty": "made a sacrifice",
    "Hopeless": "grabbed easy relief",
    "Insecure": "acted rashly, alone",
}

# Everything that a result can bring. Buttons store the keys, so keep them. `effects` plays those that count.
EFFECTS = {
    "unharmed": "avoid harm",
    "seize": "seize something",
    "opening": "open the way for allies",
    "awe": "awe the foe",
    "mark": "mark a condition",
    "unstable": "let the GM make it unstable or brief",
    "team": "+1 Team",
    "influence": "gain Influence over them",
    "clear": "clear a condition",
    "potential": "+1 Potential",
    "shift": "shift Labels",
    "forward": "+1 forward",
    "carrot": "+1 Team if they comply",
    "stick": "a condition if they refuse",
    "disprove": "disprove them: +1 Potential",
    "disprove-clear": "disprove them: clear a condition",
    "cancel": "cancel their Influence, +1 forward",
    "lash": "lash out",
    "yield": "yield ground",
    "mark-two": "mark two conditions",
    "leave": "leave the scene",
    "frenzy": "lose control",
    "invite": "they may open up",
    "defined": "the GM shifts your Labels",
    "gm": "the GM makes a move",
}

Pick = tuple[str, ...]


def any_of(count: int, *effects: str) -> tuple[Pick, ...]:
    return tuple(combinations(effects, count))


@dataclass(frozen=True)
class Result:
    text: str
    picks: tuple[Pick, ...] = ()  # one of these is chosen
    follows: Pick = ()  # these come by themselves, once the total is final
    gm_picks: bool = False


MISS = Result("The GM makes a move.", follows=("potential", "gm"))


@dataclass(frozen=True)
class BasicMove:
    name: str
    label: Label | None
    hampered_by: Condition | None
    partial: Result
    full: Result
    miss: Result = MISS

    def result(self, band: Band) -> Result:
        return {"miss": self.miss, "partial": self.partial, "full": self.full}[band]


def band_of(total: int) -> Band:
    return "full" if total >= 10 else "partial" if total >= 7 else "miss"


_ENGAGE = ("unharmed", "seize", "opening", "awe")
_DEFEND = any_of(1, "team", "influence", "clear")
_REJECT = ("disprove", "disprove-clear", "shift", "cancel")
_BLOW = ("lash", "yield", "mark-two")

ENGAGE = BasicMove(
    "Directly engage a threat",
    "Danger",
    "Afraid",
    Result("You trade blows, and get one thing more.", any_of(1, *_ENGAGE)),
    Result("You trade blows, and get two things more.", any_of(2, *_ENGAGE)),
)
UNLEASH = BasicMove(
    "Unleash your powers",
    "Freak",
    "Hopeless",
    Result("It works, at a price.", any_of(1, "mark", "unstable")),
    Result("It works."),
)
DEFEND = BasicMove(
    "Defend",
    "Savior",
    "Insecure",
    Result("They are safe, but you are exposed or matters escalate.", _DEFEND),
    Result("They are safe.", _DEFEND),
)
BLOCK = BasicMove(
    "Defend against a hero",
    "Savior",
    "Insecure",
    Result("Their roll takes -2, and it costs you."),
    Result("Their roll takes -2."),
)
ASSESS = BasicMove(
    "Assess the situation",
    "Superior",
    "Guilty",
    Result("Ask one question. Add +1 when you act on the answer."),
    Result("Ask two questions. Add +1 when you act on the answers."),
)
PROVOKE = BasicMove(
    "Provoke",
    "Superior",
    "Guilty",
    Result("They slip, and the GM says how.", any_of(1, "forward", "opening", "influence"), gm_picks=True),
    Result("They do as you want."),
)
GOAD = BasicMove(
    "Provoke a hero",
    "Superior",
    "Guilty",
    Result("You have one hold on them.", any_of(1, "carrot", "stick")),
    Result("You have both holds on them.", any_of(2, "carrot", "stick")),
)
COMFORT = BasicMove(
    "Comfort or support",
    "Mundane",
    "Angry",
    Result("It helps them, if they open up.", follows=("invite",)),
    Result("It helps them, if they open up, and helps you.", any_of(1, "team", "clear"), ("invite",)),
)
PIERCE = BasicMove(
    "Pierce the mask",
    "Mundane",
    "Angry",
    Result("Ask them one question."),
    Result("Ask them three questions."),
)
REJECT = BasicMove(
    "Reject Influence",
    None,
    "Insecure",
    Result("You hold your ground in one way.", any_of(1, *_REJECT)),
    # Disproving them is one way, whichever reward it brings.
    Result("You hold your ground in two ways.", any_of(2, *_REJECT)[1:]),
    Result("Their words hit home.", follows=("potential", "mark", "defined")),
)
BLOW = BasicMove(
    "Take a powerful blow",
    None,
    None,
    Result("It hurts.", any_of(1, *_BLOW)),
    Result("It is too much.", (*any_of(1, "leave", "frenzy"), *any_of(2, *_BLOW))),
    Result("You withstand it.", follows=("potential",)),
)

AS_WRITTEN = Result("Play it as the move is written.")
ADULT: dict[str, Label] = {
    "Overwhelm": "Danger",
    "Wield your powers": "Freak",
    "Stand up for something": "Savior",
    "Persuade": "Superior",
    "Empathize": "Mundane",
}
# A Label by itself stands for any playbook's move that rolls it.
_BY_LABEL: dict[str, Label] = {label: label for label in LABELS}

PLAIN = BasicMove("2d6", None, None, Result(""), Result(""))

MOVES = {
    move.name: move
    for move in (
        *(ENGAGE, UNLEASH, DEFEND, BLOCK, ASSESS, PROVOKE, GOAD, COMFORT, PIERCE, REJECT, BLOW),
        *(
            BasicMove(name, label, None, AS_WRITTEN, AS_WRITTEN)
            for name, label in (_BY_LABEL | ADULT).items()
        ),
        PLAIN,
    )
}


def described(pick: Pick) -> str:
    text = " and ".join(EFFECTS[effect] for effect in pick)
    return text[0].upper() + text[1:]
