import pytest

from longbox_rules.sentinel.model.zones import zone_tops


@pytest.mark.parametrize(("maximum", "tops"), [(32, (24, 11)), (30, (22, 11)), (17, (13, 6)), (40, (29, 14))])
def test_heroes_follow_the_table(maximum, tops):
    assert zone_tops(maximum) == tops


@pytest.mark.parametrize(
    ("maximum", "tops"), [(10, (9, 4)), (75, (49, 19)), (78, (49, 19)), (100, (74, 25)), (999, (74, 25))]
)
def test_villains_take_their_row_or_the_one_below(maximum, tops):
    assert zone_tops(maximum, villain=True) == tops


def test_heroes_off_the_table_keep_its_proportions():
    assert zone_tops(80) == (60, 30)


@pytest.mark.parametrize("villain", [False, True])
def test_full_health_is_green_and_more_health_never_lowers_a_zone(villain):
    last = (0, 0)
    for maximum in range(1, 1000):
        yellow, red = zone_tops(maximum, villain)
        assert last[1] <= red <= yellow < maximum
        assert last[0] <= yellow
        last = (yellow, red)
