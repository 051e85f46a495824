import pytest

from tests.rules.sentinel.kit import Game


@pytest.fixture
def game():
    return Game()
