"""What a builder can ask. Each is used as `answer = yield from pick(...)`."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

MOST_AT_ONCE = 25  # choices, where several are picked together
MOST_BLANKS = 5  # in one form
NO_MORE = "No more"


@dataclass(frozen=True)
class Choice(Generic[T_co]):
    label: str  # a draft stores it, so it is unique within its question
    value: T_co
    gives: str = ""  # one line
    category: str = ""  # a long list is split by this
    weight: float = 1  # how likely it is to be chosen for someone
    final: bool = False  # it shows a roll, so after Back it is the only choice


@dataclass(frozen=True)
class Blank:
    label: str
    suggestion: str = ""  # already filled in, and the answer for someone who leaves it to the builder
    hint: str = ""
    long: bool = False


@dataclass(frozen=True)
class Question:
    """Either choices or blanks."""

    topic: str  # such as `Power source`
    text: str
    notes: Sequence[str] = ()  # lines to read before answering
    choices: Sequence[Choice[Any]] = ()
    least: int = 1
    most: int = 1
    blanks: Sequence[Blank] = ()
    personal: bool = False  # "Choose the rest for me" stops here

    @property
    def must_be_written(self) -> bool:
        """Chance has no answer to it."""
        return self.personal and bool(self.blanks) and not self.blanks[0].suggestion


# It is sent the labels that were picked, or the text of each blank.
Steps = Generator[Question, list[str], T]


def pick(topic: str, text: str, choices: Iterable[Choice[T]], notes: Sequence[str] = ()) -> Steps[T]:
    """One choice's value. Where there is only one, nothing is asked."""
    [value] = yield from pick_several(topic, text, choices, 1, notes=notes)
    return value


def pick_several(
    topic: str,
    text: str,
    choices: Iterable[Choice[T]],
    least: int,
    most: int | None = None,
    notes: Sequence[str] = (),
) -> Steps[list[T]]:
    """The values of `least` different choices, or of up to `most`."""
    offered = list(choices)
    left = {choice.label: choice for choice in offered}
    if len(left) != len(offered) or len(left) < least:
        raise ValueError(f"{topic} needs {least} or more choices with different labels, not {list(left)}.")
    most = min(least if most is None else most, len(left))
    if least == len(left) or most == 0:
        return [choice.value for choice in offered[:least]]
    if least == most == 1 or (least > 0 and len(left) <= MOST_AT_ONCE):
        labels = yield Question(topic, text, notes, offered, least, most)
        return [left[label].value for label in labels]
    values: list[T] = []
    while len(values) < most:
        stop = [Choice(NO_MORE, None, weight=len(left) / most)] if len(values) >= least else []
        [label] = yield Question(
            topic, f"{text} ({len(values) + 1} of {most})", notes, [*stop, *left.values()]
        )
        if label == NO_MORE:
            break
        values.append(left.pop(label).value)
    return values


def write(
    topic: str, text: str, blanks: Sequence[Blank], notes: Sequence[str] = (), *, personal: bool = False
) -> Steps[list[str]]:
    """The text of each blank, stripped. To turn it down, raise a Refusal afterwards."""
    texts: list[str] = []
    for first in range(0, len(blanks), MOST_BLANKS):
        texts += yield Question(
            topic, text, notes, blanks=blanks[first : first + MOST_BLANKS], personal=personal
        )
    return [each.strip() for each in texts]
