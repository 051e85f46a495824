"""Plays one game's commands straight through the rules, and keeps the state between them."""

import pytest

from longbox_rules.core.building.opening import OpensBuilder
from longbox_rules.core.building.progress import BuildDraft, Progress
from longbox_rules.core.events import plain_text
from longbox_rules.core.names import find
from longbox_rules.core.play import NOBODY, Answer, apply
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import new_campaign
from tests.support.dice import LoadedDice
from tests.support.random_play import GM, sender


class Tabletop:
    def __init__(self, game):
        self.state = new_campaign(game).model_copy(update={"gms": [GM]})
        self.dice = LoadedDice()

    def __getitem__(self, name):
        return self.state.someone(name)

    def do(self, user, command, *faces):
        """Gives all that was told, as text."""
        outcome = apply(self.state, command, sender(user), self.dice.load(*faces))
        self.state, self.events = outcome.state, outcome.events
        return "\n".join(map(plain_text, outcome.events))

    def refused(self, user, command):
        with pytest.raises(Refusal) as refusal:
            self.do(user, command)
        return str(refusal.value)

    def answer(self, label):
        """The newest open option whose label starts so."""
        for prompt in reversed(self.state.prompts.values()):
            for choice, option in enumerate(prompt.options):
                if option.label.startswith(label):
                    return Answer(prompt=prompt.id, choice=choice)
        raise AssertionError(f"{label!r} is not among {self.labels()}")

    def press(self, user, label, *faces):
        return self.do(user, self.answer(label), *faces)

    def labels(self, topic=None):
        prompts = (each for each in self.state.prompts.values() if topic in (None, each.topic))
        return [option.label for prompt in prompts for option in prompt.options]

    def prompt(self, topic):
        [prompt] = (each for each in self.state.prompts.values() if each.topic == topic)
        return prompt

    def lapse(self, topic, *faces):
        return self.do(NOBODY, Answer(prompt=self.prompt(topic).id), *faces)


def check_that_the_newest_default_can_be_played(state):
    """A default that is refused at its deadline would hold up the table for good."""
    for prompt in [each for each in state.prompts.values() if each.default][-1:]:
        apply(state, Answer(prompt=prompt.id), sender(NOBODY, prompt.channel), LoadedDice())


def menus_of(game, user, opener):
    """The build that a command opens."""
    with pytest.raises(OpensBuilder) as opened:
        game.do(user, opener)
    opening = opened.value.opening
    return Progress(opening.kind, BuildDraft(seed=1, given=opening.given.model_dump(mode="json")))


def answered(progress, *answers):
    """Each is a label, or the start of one; or a form's first blanks, as a tuple."""
    for each in answers:
        question = progress.question
        if isinstance(each, tuple):
            progress.answer(*each, *[""] * (len(question.blanks) - len(each)))
        else:
            progress.answer(find(each, offered(progress), question.topic))
    return progress


def offered(progress):
    return [choice.label for choice in progress.question.choices]


def wander(progress, random, steps=80):
    """Any choice at all for a while, and then by chance to the end. Gives the finished command."""
    for step in range(1000):
        question = progress.question
        if question is None:
            return progress.builder.command()
        if question.blanks:
            progress.answer(*(str(step + 1) for _ in question.blanks))
        elif step < steps:
            progress.answer(random.choice(question.choices).label)
        else:
            progress.choose_the_rest()
    raise AssertionError("The menus never end")
