import json
from importlib.resources import files

STARTER = files("longbox_data.starter")
SCENE = str(STARTER / "scenes" / "1-the-runaway-tram.toml")
HEROES = [str(STARTER / "heroes" / name) for name in ("bollard.toml", "squall.toml")]


def test_a_seed_repeats_its_fights_and_they_are_counted(longbox):
    arguments = "playtest", SCENE, *HEROES, "--fights", "3", "--seed", "7"
    code, printed, _ = longbox(*arguments, "--json")
    result = json.loads(printed)
    endings = "won", "tracker_ran_out", "all_out", "timer_ran_out", "unfinished"
    assert (code, result["fights"], sum(result[each] for each in endings)) == (0, 3, 3)
    assert longbox(*arguments, "--json")[1] == printed
    assert f"Won: {result['won']} of 3 fights" in longbox(*arguments)[1]


def test_files_in_the_wrong_place_are_named(longbox):
    assert "bollard.toml is not a scene" in longbox("playtest", *HEROES)[2]
    assert "tram.toml is not a hero" in longbox("playtest", SCENE, SCENE)[2]
    assert "number of fights" in longbox("playtest", SCENE, *HEROES, "--fights", "0")[2]
