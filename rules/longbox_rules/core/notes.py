"""What people write down about a campaign, outside play: notes, and tags on characters."""

from longbox_rules.core.events import Audience
from longbox_rules.core.model import Model
from longbox_rules.core.names import fold


class Note(Model):
    id: int
    owner: int
    title: str
    text: str
    shared: bool = False
    edits: int = 0  # so that a form that was opened before an edit can't overwrite it

    @property
    def audience(self) -> Audience:
        return "all" if self.shared else self.owner


class Tags(Model):
    """They go by name as well as by id, so a foe who comes back in a later scene still has them."""

    id: int
    character: int
    name: str
    public: list[str] = []
    secret: list[str] = []  # for the GMs

    def are_for(self, character: int, name: str) -> bool:
        return self.character == character or fold(self.name) == fold(name)

    def lines(self) -> list[str]:
        return [", ".join(self.public)] * bool(self.public) + [f"GM only: {', '.join(self.secret)}"] * bool(
            self.secret
        )
