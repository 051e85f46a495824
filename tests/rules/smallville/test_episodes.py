import pytest

from longbox_rules.smallville.characters.traits import SetTrait
from longbox_rules.smallville.dice.rolls import RollPool
from longbox_rules.smallville.stored.state import FAST_GROWTH, KEEP_GROWTH, ORIGINAL_GROWTH, SLOW_GROWTH
from longbox_rules.smallville.story.cast import CreateCharacter
from longbox_rules.smallville.story.episodes import EndEpisode, StartEpisode, StartTags
from longbox_rules.smallville.story.tags import Grow, KeepDrive, RewriteDrive
from tests.support.random_play import ANN, BO, CY, GM


@pytest.mark.parametrize(
    ("faces", "dealt"), [((4, 4, 2, 3, 2, 2, 2), [4, 3, 2]), ((2, 3, 2, 3, 2, 2, 2), [3, 3, 2])]
)
def test_relationships_deal_the_plot_points(town, faces, dealt):
    town.do(CY, CreateCharacter(name="Pia", relationships="Mara d6"))
    town["Mara"].plot_points = town["Theo"].plot_points = 0
    town.do(GM, StartEpisode(), *faces)
    assert [lead.plot_points for lead in town.state.leads] == dealt


@pytest.fixture
def tags(town):
    """Mara has challenged Truth twice, from d10, and Theo once, from d8."""
    for drive in ("Truth", "Truth", "Theo"):
        town.do(ANN, RollPool(challenge=drive))
    assert "waits for the tag scenes" in town.refused(ANN, KeepDrive(drive="Theo"))
    town.do(GM, StartTags())
    assert (town.awaited(), town["Mara"].growth) == ([ANN, BO], [10, 8, 8])
    return town


def ratings(character, *names):
    return [character.rating(character.trait_called(name)) for name in names]


def test_rewriting_restores_a_drive(tags):
    tags.do(ANN, RewriteDrive(drive="truth", statement="Some things can wait"))
    assert (ratings(tags["Mara"], "Truth"), tags["Mara"].drive("Truth").statement) == (
        [10],
        "Some things can wait",
    )


@pytest.mark.parametrize(("to", "now"), [("Love", [6, 8, 4]), ("love, glory", [6, 6, 6])])
def test_a_kept_value_gives_its_steps_to_others(tags, to, now):
    assert "can't go above d12" in tags.refused(ANN, KeepDrive(drive="Truth", to="Justice, Duty"))
    assert "lost 2 steps" in tags.refused(ANN, KeepDrive(drive="Truth"))
    tags.do(ANN, KeepDrive(drive="Truth", to=to))
    assert ratings(tags["Mara"], "Truth", "Love", "Glory") == now


@pytest.mark.parametrize(("switches", "die"), [([], 6), ([ORIGINAL_GROWTH], 8)])
def test_a_kept_relationship_feeds_growth(tags, switches, die):
    tags.state.switches = switches
    tags.do(ANN, KeepDrive(drive="Theo"))
    assert (tags["Mara"].growth[-1], ratings(tags["Mara"], "Theo")) == (die, [6])


def test_growth_rolls_the_largest_stress_and_a_heritage(tags):
    assert "First settle Truth and Theo" in tags.refused(ANN, Grow(trait="Nosy"))
    tags.do(BO, SetTrait(name="Static", heritage="Sharp"))
    tags["Theo"].growth, tags["Theo"].stress = [4], {"Afraid": 6, "Injured": 10}
    tags.do(BO, Grow(trait="Static"), 5, 5, 2, 6, 5)
    assert (tags.dice.drawn[-5:], ratings(tags["Theo"], "Static")) == ([10, 12, 4, 10, 6], [10])
    assert "already rolled" in tags.refused(BO, Grow(trait="Sharp"))


def test_fast_growth_rolls_again_without_the_two_dice_that_counted(tags):
    tags.state.switches = [FAST_GROWTH]
    tags["Theo"].growth, tags["Theo"].stress = [4, 6, 8], {"Injured": 10}
    assert "d4 + d6 is left" in tags.do(BO, Grow(trait="Sharp"), 2, 2, 2, 3, 7, 9)
    tags.do(BO, Grow(trait="Mara"), 2, 2, 4, 5)
    assert (tags.dice.drawn[-2:], ratings(tags["Theo"], "Sharp", "Mara")) == ([4, 6], [8, 10])
    assert "already rolled" in tags.refused(BO, Grow(trait="Static"))


def test_slow_growth_adds_troubles_largest_die_to_the_opposition(tags):
    tags.state.switches, tags.state.trouble = [SLOW_GROWTH], [6, 6, 12]
    tags["Theo"].growth = [8]
    assert "To beat: 13" in tags.do(BO, Grow(trait="Sharp"), 2, 2, 11, 8)
    assert (tags.dice.drawn[-4:], ratings(tags["Theo"], "Sharp")) == ([8, 10, 12, 8], [6])


def test_a_tie_advances_only_at_the_cost_of_another_trait(tags):
    tags["Theo"].growth = [8]
    tags.do(BO, Grow(trait="Van", new="gear"), 3, 3, 6)
    assert (tags.dice.drawn[-3:], tags["Theo"].trait_called("Van")) == ([4, 8, 8], None)
    tags.press(BO, "Step back Sharp")
    assert ratings(tags["Theo"], "Van", "Sharp") == [4, 4]


@pytest.mark.parametrize(("switches", "growth"), [([], []), ([KEEP_GROWTH], [10, 8, 8])])
def test_the_end_of_an_episode(tags, switches, growth):
    state = tags.state
    state.switches, state.tapped, state.trouble = switches, {"van": 2}, [8, 8, 12]
    tags["Mara"].stress = {"Afraid": 4, "Angry": 10}
    assert "still open for Mara and Theo" in tags.refused(GM, EndEpisode())
    tags.do(GM, EndEpisode(anyway=True))
    mara, state = tags["Mara"], tags.state
    assert (mara.plot_points, mara.stress, mara.growth, ratings(mara, "Truth")) == (
        0,
        {"Angry": 8},
        growth,
        [10],
    )
    assert (state.issue, state.trouble, state.dice_left("Van"), state.prompts) == (2, [6, 6], 2, {})
