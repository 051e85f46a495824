"""Nothing is wiped, spent or misread unasked, and a correction may be negative or zero."""

import pytest

from longbox_rules.faserip.ranks import read_rank
from longbox_rules.faserip.sheet import D100_ABILITIES
from longbox_rules.faserip.sheet_entry import read_abilities
from longbox_rules.smallville.sheets.sheet import Trigger
from tests.cogs.games.tables import lay, state_of

GAMES = ["masks", "faserip", "saga", "smallville"]


def sheet_command(game, verb):
    if game == "smallville" and verb != "retire":
        return f"smallville {'sheet' if verb == 'show' else verb}"
    return f"{game} character {verb}"


@pytest.mark.parametrize("game", GAMES)
async def test_an_export_imports_unchanged_and_is_still_there_after_retiring(table, game):
    await lay(table, game)
    before = (await state_of(table)).characters
    file = (await table.ann.run(sheet_command(game, "export"))).files["wren.toml"]
    assert not (await table.ann.run(sheet_command(game, "import"), file=("wren.toml", file))).private
    assert (await state_of(table)).characters == before
    await table.ann.run(sheet_command(game, "retire"))
    assert (await table.ann.run(sheet_command(game, "export"))).files["wren.toml"] == file
    assert "Wren · retired" in await table.bo.suggestions(sheet_command(game, "show"), "name")
    assert "no character" not in (await table.bo.run(sheet_command(game, "show"), name="wre")).text


@pytest.mark.parametrize(
    ("game", "lost"), [("faserip", "stamina"), ("saga", "Agility"), ("smallville", "Flight")]
)
async def test_an_import_that_would_wipe_something_asks_and_then_the_file_wins(table, game, lost):
    await lay(table, game)
    before = (await state_of(table)).characters
    asked = await table.ann.run(sheet_command(game, "import"), file=("a.toml", 'name = "Wren"'))
    assert lost in asked.text
    assert (await state_of(table)).characters == before
    await table.ann.press(asked, "Replace it anyway")
    assert lost.encode() not in (await table.ann.run(sheet_command(game, "export"))).files["wren.toml"]


async def test_sheet_commands_take_the_hero_just_made_and_never_guess_past_an_npc(table):
    await lay(table, "masks")
    await table.ann.run("masks character create", name="Cinder")
    assert "Cinder's sheet" in (await table.ann.run("masks character edit", playbook="Stray")).text
    await table.gm.run("masks character create", name="Pike")
    await table.gm.run("masks character create", name="Vesper", npc=True)
    assert "Vesper or Pike" in await table.gm.refused("masks character retire")
    await table.gm.run("masks character use", name="Pike")
    assert "Pike retires" in (await table.gm.run("masks character retire")).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("masks session end", {}),
        ("faserip issue end", {}),
        ("saga narrator end", {}),
        ("smallville episode end", {"anyway": True}),
    ],
)
async def test_a_second_end_asks(table, command, options):
    game = command.split()[0]
    await lay(table, game)
    await table.gm.run(command, **options)
    asked = await table.gm.run(command, **options)
    assert (await state_of(table)).issue == 2
    await table.gm.press(asked, "End it too")
    await table.gm.run(f"{game} scene start", name="Pier")
    await table.gm.run(command, **options)
    assert (await state_of(table)).issue == 4


async def test_an_earn_trigger_earns(table):
    await lay(table, "smallville")
    await table.ann.run(
        "smallville set trigger", asset="Flight", text="Earn a Plot Point when you Choose to pry"
    )
    assert "gains 1 Plot Point: now 1" in (await table.ann.run("smallville use", trigger="Flight")).text


@pytest.mark.parametrize(
    ("given", "terms"),
    [
        ({"text": "Earn a PP and Add a d8 to Trouble when you pry"}, ("earn", "add", 8)),
        ({"text": "Give your opposition a d10 to Reroll a die"}, ("reroll", "give", 10)),
        ({"text": "Spend a Plot Point to Decrease your opponent's Stress pool"}, ("decrease", "spend", 6)),
        ({"text": "Spend a Plot Point so that a friend gains a Plot Point"}, ("story", "spend", 6)),
        ({"text": "Pry", "benefit": "earn"}, ("earn", "choose", 6)),
        ({"text": "Earn a Plot Point", "benefit": "story", "cost": "spend"}, ("earn", "choose", 6)),
        ({"text": "Choose to reroll", "benefit": "story", "cost": "spend"}, ("story", "spend", 6)),
    ],
)
def test_a_triggers_terms_come_from_its_text_unless_given(given, terms):
    trigger = Trigger.model_validate(given)
    assert (trigger.benefit, trigger.cost, trigger.die) == terms
    assert Trigger.model_validate(trigger.model_dump(exclude_defaults=True)) == trigger


@pytest.mark.parametrize(
    "rank",
    [
        "Ex (20)",
        "EX(20)",
        "Ex 20",
        "ex/20",
        "Ex-20",
        "Ex.",
        "(Ex)",
        "20 (Ex)",
        "Excellent [20]",
        "Ex20",
        "(20)",
    ],
)
def test_ranks_as_stat_blocks_write_them(rank):
    assert read_rank(rank).name in ("Excellent", "Great")
    for typed in f"Fighting {rank}", f"F: {rank}, Agility Gd (10)":
        assert read_rank(read_abilities(typed, D100_ABILITIES)["Fighting"]).value == 20


@pytest.mark.parametrize(
    "typed",
    [
        "Ex (20) Gd (10) Ty (6) Rm (30) In (40) Am (50) ShX (150)",
        "Ex 20 Gd 10 Ty 6 Rm 30 In 40 Am 50 Shift X 150",
        "Ex 20, Gd 10, Ty 6, Rm 30, In 40, Am 50, Sh-X 150",
        "F Ex 20 A Gd 10 S Ty 6 E Rm 30 R In 40 I Am 50 P ShX 150",
    ],
)
def test_a_whole_stat_block(typed):
    ranks = read_abilities(typed, D100_ABILITIES)
    assert [read_rank(ranks[name]).value for name in D100_ABILITIES] == [20, 10, 6, 30, 40, 50, 150]


@pytest.fixture
async def d100(table):
    await table.gm.run("campaign start", game="faserip")
    powers = "Flight Ex (20), Body Armor: Gd(10), Ice - Rm 30, Web (Am), Tune In 20"
    await table.ann.run("faserip character create", name="Wren", health=50, powers=powers)
    await table.gm.run("faserip character create", name="Gaunt", npc=True, health=60, armour=5)
    return table


async def test_powers_keep_their_names(d100):
    assert (await state_of(d100)).someone("Wren").sheet.powers == {
        "Flight": "Excellent",
        "Body Armor": "Good",
        "Ice": "Remarkable",
        "Web": "Amazing",
        "Tune In": "Great",
    }


@pytest.mark.parametrize("target", [None, "Gaunt"])
async def test_the_damage_that_a_hit_lacked_goes_to_its_target_once(d100, target):
    d100.dice.load(50)
    hit = await d100.ann.run("faserip roll", rank="Ex", attack="Blunt", target="Gaunt")
    assert "/faserip damage target:Gaunt" in hit.text
    assert (
        "Gaunt takes 15: Health 45" in (await d100.ann.run("faserip damage", amount=20, target=target)).text
    )
    assert "Wren takes 20" in (await d100.ann.run("faserip damage", amount=20)).text


async def test_d100_damage_meets_armour_and_only_players_deal_it(d100):
    assert "Only the GM and the players" in await d100.bo.refused(
        "faserip roll", rank="Ex", target="Gaunt", damage=20
    )
    d100.dice.load(50)
    assert "Health 45" in (await d100.ann.run("faserip roll", rank="Ex", target="Gaunt", damage=20)).text
    for command, amount, left in ("damage", -5, 50), ("damage", 0, 50), ("heal", -10, 40), ("heal", 0, 40):
        assert f"Health {left}" in (await d100.gm.run(f"faserip {command}", amount=amount, as_="Gaunt")).text


async def test_a_masks_hero_who_is_out_cannot_roll(table):
    await lay(table, "masks")
    await table.gm.run("masks set", name="Wren", out=True)
    assert "out of the scene" in await table.ann.refused("masks roll")
    await table.gm.run("masks set", name="Wren", out=False)
    assert not (await table.ann.run("masks roll")).private


@pytest.mark.parametrize(
    ("faces", "command", "options"),
    [
        ((6, 6), "masks team help", {}),
        ((1, 1), "masks influence spend", {"over": "Wren", "for_": "-2 on their roll"}),
    ],
)
async def test_a_spend_that_cannot_change_a_masks_roll_asks(table, faces, command, options):
    await lay(table, "masks")
    await table.bo.run("masks character create", name="Pike")
    await table.gm.run("masks team set", amount=2)
    await table.ann.run("masks influence give", to="Pike")
    table.dice.load(*faces)
    await table.ann.run("masks roll", move="Directly engage", modifier=3)
    before = await state_of(table)
    asked = await table.bo.run(command, **options)
    assert "already a" in asked.text
    assert await state_of(table) == before
    await table.bo.press(asked, "Spend it anyway")
    [roll] = (await state_of(table)).rolls.values()
    assert roll.late


async def test_erasing_potential_takes_back_the_advance_that_it_earned(table):
    await lay(table, "masks")
    await table.ann.run("masks potential", amount=5)
    await table.ann.run("masks potential", amount=-1)
    sheet = (await state_of(table)).someone("Wren").sheet
    assert (sheet.potential, sheet.unspent_advances) == (4, 0)


@pytest.mark.parametrize(("ability", "armed"), [("Strength", True), ("Blast", False)])
async def test_a_saga_weapon_adds_to_an_ability_but_not_a_power(table, ability, armed):
    await lay(table, "saga")
    await table.ann.run("saga character edit", weapon=4, powers="Blast 9 Intellect")
    await table.gm.run("saga character edit", name="Gaunt", abilities="2 1 1 1")
    await table.ann.run("saga attack", target="Gaunt", ability=ability, bonus=30)
    hit = await table.gm.run("saga play", as_="Wren")
    assert "Gaunt's Strength -2" in hit.text
    assert ("weapon +4" in hit.text) == armed
    assert "already down" in await table.ann.refused("saga attack", target="Gaunt")


async def test_owed_damage_outlasts_retirement_and_can_be_taken_back(table):
    await lay(table, "saga")
    await table.gm.run("saga damage", amount=2, as_="Wren")
    await table.ann.run("saga character retire")
    await table.ann.run("saga character use", name="Wren")
    assert "1 damage to pay" in (await table.gm.run("saga damage", amount=-1, as_="Wren")).text
    state = await state_of(table)
    cards = ", ".join(map(str, state.hand(state.someone("Wren"))[:2]))
    assert "covered without" in await table.ann.refused("saga play", cards=cards)


@pytest.mark.parametrize("game", GAMES)
async def test_a_deleted_thread_leaves_nothing_waiting(table, game):
    await lay(table, game)
    thread = table.new_thread("Aside")
    await table.gm.run(f"{game} scene start", name="Pier", channel=thread)
    command, options = {
        "masks": ("condition mark", {}),
        "faserip": ("fudge contest", {"rank": "Good", "against": "Good"}),
        "saga": ("damage", {"amount": 1}),
        "smallville": ("contest", {"target": "Gaunt", "demand": "Talk", "value": "Duty"}),
    }[game]
    await table.ann.run(f"{game} {command}", channel=thread, **options)
    assert thread.id in [each.channel for each in (await state_of(table)).waits()]
    await table.delete(thread)
    state = await state_of(table)
    assert not state.scenes
    assert thread.id not in [each.channel for each in state.waits()]
