"""A build under way. All that is stored is a seed and the answers; the rest is replayed from them."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.questions import Question
from longbox_rules.core.dice import Dice
from longbox_rules.core.model import Model
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

B = TypeVar("B", bound=Builder)

SEEDS = 10**9
ROLL_STANDS = "That die has been rolled, so it stands."
_FINE = 2**32  # the sides of a die that stands in for a fraction


class StoredAnswer(Model):
    topic: str
    words: list[str]  # the labels that were picked, or the text of each blank
    by_chance: bool = False


class BuildDraft(Model):
    seed: int
    given: Document = {}
    answers: list[StoredAnswer] = []
    final: dict[str, str] = {}  # by topic, the label of a choice that can't be taken back
    written: dict[str, list[str]] = {}  # by question, long text: it outlasts the answers that led to it


class SeededDice:
    """The same faces for the same seed, on any machine and in any version of Python."""

    def __init__(self, seed: int | str) -> None:
        self._state = str(seed).encode()

    def roll(self, sides: int) -> int:
        self._state = hashlib.sha256(self._state).digest()
        return int.from_bytes(self._state[:8]) % sides + 1


class Progress(Generic[B]):
    """A builder, run as far as a draft's answers go. One that is no longer legal is asked again."""

    builder: B
    question: Question | None  # None when it is finished

    def __init__(self, kind: type[B], draft: BuildDraft) -> None:
        self._kind = kind
        self.draft = draft
        self._replay(draft.answers)

    def answer(self, *words: str, by_chance: bool = False) -> None:
        """Give the labels picked, or the text of each blank. A Refusal changes nothing."""
        question = self.question
        if question is None or not _fits(question, words):
            raise Refusal("That is not one of this step's choices.")
        self.draft.answers.append(StoredAnswer(topic=question.topic, words=list(words), by_chance=by_chance))
        try:
            self._send(list(words))
        except Refusal:
            self._replay(self.draft.answers[:-1])
            raise
        if not by_chance and any(blank.long for blank in question.blanks):
            self.draft.written[question.text] = list(words)
        for choice in question.choices:
            if choice.final and choice.label in words:
                self.draft.final[question.topic] = choice.label

    def back(self) -> None:
        """Take back the last answer, or the last run of answers that were left to chance."""
        answers = self.draft.answers
        own = [place for place, each in enumerate(answers) if not each.by_chance]
        last_is_own = own[-1:] == [len(answers) - 1]
        self._replay(answers[: own[-1] + (not last_is_own)] if own else [])

    def choose_the_rest(self, wanted: Mapping[str, str | None] = {}, *, to_the_end: bool = False) -> None:
        """Answer by chance, up to the next personal question. `wanted` names a choice, by topic."""
        chance = SeededDice(f"{self.draft.seed} {len(self.draft.answers)}")
        first = self.question
        while (question := self.question) and (to_the_end or question is first or not question.personal):
            if typed := wanted.get(question.topic):
                labels = [choice.label for choice in question.choices]
                self.answer(find(typed, labels, question.topic.lower()))
            else:
                self.answer(*_by_chance(question, chance), by_chance=True)

    def dice(self) -> Dice:
        return SeededDice(self.draft.seed)

    def _replay(self, answers: Sequence[StoredAnswer]) -> None:
        self.builder = self._kind(self.dice(), self.draft.given)
        self._steps = self.builder.steps()
        self._ask(next(self._steps, None))
        self.draft.answers = []
        for each in answers:
            if self.question is None or self.question.topic != each.topic:
                return
            try:
                self.answer(*each.words, by_chance=each.by_chance)
            except Refusal:
                return

    def _send(self, words: list[str]) -> None:
        try:
            self._ask(self._steps.send(words))
        except StopIteration:
            self._ask(None)

    def _ask(self, question: Question | None) -> None:
        self.question = question
        if question and (
            final := [each for each in question.choices if each.label == self.draft.final.get(question.topic)]
        ):
            self.question = replace(question, choices=final, notes=[*question.notes, ROLL_STANDS])
        elif question and question.blanks:
            self.question = self._filled_in(question)

    def _filled_in(self, question: Question) -> Question:
        """With what was written for it, if that answer has since been taken back."""
        words = self.draft.written.get(question.text, [])
        if len(words) != len(question.blanks) or any(each.words == words for each in self.draft.answers):
            return question
        pairs = zip(question.blanks, words, strict=True)
        return replace(question, blanks=[replace(blank, suggestion=text) for blank, text in pairs])


def build_by_chance(
    kind: type[B], seed: int, wanted: Mapping[str, str | None] = {}, given: Document | None = None
) -> B:
    """A finished builder. `wanted` names a choice, by topic, as a person would type it."""
    progress = Progress(kind, BuildDraft(seed=seed, given=given or {}))
    progress.choose_the_rest(wanted, to_the_end=True)
    return progress.builder


def _fits(question: Question, words: Sequence[str]) -> bool:
    if question.blanks:
        return len(words) == len(question.blanks)
    labels = {choice.label for choice in question.choices}
    return question.least <= len(words) == len(labels.intersection(words)) <= question.most


def _by_chance(question: Question, dice: Dice) -> list[str]:
    if question.blanks:
        return [blank.suggestion for blank in question.blanks]
    count = question.least - 1 + dice.roll(question.most - question.least + 1)
    # Sorting by this key draws without replacement, in proportion to the weights.
    drawn = sorted(
        question.choices, key=lambda each: each.weight and -((dice.roll(_FINE) / _FINE) ** (1 / each.weight))
    )
    return [choice.label for choice in drawn[:count]]
