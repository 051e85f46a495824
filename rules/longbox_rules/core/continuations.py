"""A result that waits on an answer, such as the GM's ruling on a roll."""

from longbox_rules.core.play import Command
from longbox_rules.core.prompts import Order


class Continuation(Command):
    """What a roll is for. It is stored as an `Order` until the roll's result is known.

    A game's own subclass declares the fields of a result. Each subclass of that one does something with it.
    """

    def filled_into(self, waiting: Order) -> Command:
        """The stored command, with this one's fields as its result."""
        return Command.of(
            Order(verb=waiting.verb, arguments=waiting.arguments | self.model_dump(mode="json"))
        )
