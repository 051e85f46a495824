"""The base of everything that is stored."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """A stored document. An unknown key is an error, so that a renamed field can't lose data quietly."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
