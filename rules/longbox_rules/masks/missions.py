"""A playset's missions: a goal that most heroes agree on, and the requirements that the GM sets for it."""

from longbox_rules.core.english import counted, listed
from longbox_rules.core.names import clean_name, find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.masks.clocks import TickClock
from longbox_rules.masks.effects import add_team
from longbox_rules.masks.state import MasksCommand, MasksPlay, Mission, Proposal, Requirement

USUAL_REQUIREMENTS = 5
MOST_REQUIREMENTS = 10
GOAL_LENGTH = 200
VOTE = "mission"


def clean_goal(typed: str) -> str:
    return clean_name(typed, "A goal", GOAL_LENGTH)


def _mission(play: MasksPlay) -> Mission:
    if play.state.mission is None:
        raise Refusal("The team has no mission. Anyone can suggest one from /masks mission show.")
    return play.state.mission


def _being_prepared(play: MasksPlay) -> Mission:
    mission = _mission(play)
    if mission.launched:
        raise Refusal("The mission is under way. The GM can end it or call it back: /masks mission show.")
    return mission


def _end_the_vote(play: MasksPlay) -> None:
    play.state.proposal = None
    play.close_prompts(lambda prompt: prompt.topic == VOTE)


def _begin(play: MasksPlay, goal: str) -> None:
    _end_the_vote(play)
    if old := play.state.mission:
        play.fact(f"“{old.goal}” is scrapped, with all its progress.", tone="bad")
    play.state.mission = Mission(goal=goal)
    play.fact(goal, lead="New mission:", tone="good")
    play.aside("The GM lists what it takes, from /masks mission show.")


class ProposeMission(MasksCommand):
    """A GM's starts at once, for a table that has agreed in its own way."""

    goal: str
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        state, goal = play.state, clean_goal(self.goal)
        if play.is_gm:
            if state.mission:
                play.confirm(f"That would scrap “{state.mission.goal}” and all its progress.", "Scrap it")
            play.narrate(self.say)
            _begin(play, goal)
            return
        hero = state.own_hero(play, None)
        if state.proposal:
            play.confirm(f"That would end the vote on “{state.proposal.goal}”.", "Replace it")
        _end_the_vote(play)
        state.proposal = Proposal(goal=goal, votes={hero.id: True})
        play.narrate(self.say, hero.name)
        play.title(f"{hero.name} proposes a mission", hero.id)
        play.fact(goal)
        if state.mission:
            play.aside(f"It would scrap “{state.mission.goal}” and all its progress.")
        for each in state.heroes:
            if each is not hero:
                options = [
                    Vote(actor=each.id, agrees=agrees).option(f"{each.name} {deed}")
                    for deed, agrees in (("agrees", True), ("objects", False))
                ]
                default = Vote(actor=each.id).option("no vote")
                text = f"Does {each.name} agree to “{goal}”?"
                play.ask(VOTE, text, each.owner, options, default=default, character=each.id)


class Vote(MasksCommand):
    actor: int
    agrees: bool | None = None  # None for someone who did not answer

    def run(self, play: MasksPlay) -> None:
        assert play.state.proposal, "a vote's prompts close with it"
        play.state.proposal.votes[self.actor] = bool(self.agrees)
        deed = {True: "agrees to", False: "objects to", None: "does not vote on"}[self.agrees]
        play.fact(f"{play.state.someone(self.actor).name} {deed} the mission.", self.actor)


def count_votes(play: MasksPlay) -> None:
    """It is settled as soon as most heroes agree, or no longer can."""
    proposal, heroes = play.state.proposal, play.state.heroes
    if proposal is None:
        return
    agreed = sum(proposal.votes.get(each.id, False) for each in heroes)
    undecided = sum(each.topic == VOTE for each in play.state.prompts.values())
    if 2 * agreed > len(heroes):
        _begin(play, proposal.goal)
    elif 2 * (agreed + undecided) <= len(heroes):
        _end_the_vote(play)
        play.fact(f"“{proposal.goal}” has no majority, and is dropped.")


def _new_name(mission: Mission, typed: str, own: Requirement | None = None) -> str:
    name = clean_name(typed, "A requirement")
    if any(fold(each.name) == fold(name) for each in mission.requirements.values() if each is not own):
        raise Refusal("The mission has that requirement already.")
    return name


def _requirement(play: MasksPlay, typed: str) -> Requirement:
    play.require_gm("change a requirement")
    return find(typed, _being_prepared(play).requirements.values(), "requirement", lambda each: each.name)


def _tell(play: MasksPlay, requirement: Requirement, lead: str) -> None:
    play.audience = "gms" if requirement.secret else "all"
    play.fact(str(requirement), lead=lead)
    play.audience = "all"


class Require(MasksCommand):
    requirement: str
    secret: bool = False

    def run(self, play: MasksPlay) -> None:
        (play.require_appointed_gm if self.secret else play.require_gm)("add that requirement")
        mission = _being_prepared(play)
        name = _new_name(mission, self.requirement)
        if len(mission.requirements) >= MOST_REQUIREMENTS:
            raise Refusal(f"A mission can hold {MOST_REQUIREMENTS} requirements. Reword one instead.")
        if len(mission.requirements) >= USUAL_REQUIREMENTS:
            play.confirm(
                f"A mission has at most {USUAL_REQUIREMENTS} requirements, bar a disaster.", "Add it anyway"
            )
        mission.requirements[play.state.new_id()] = added = Requirement(name=name, secret=self.secret)
        _tell(play, added, "Required:")


class MeetRequirement(MasksCommand):
    requirement: str
    ally: str | None = None  # the clock of the organisation whose aid meets it

    def run(self, play: MasksPlay) -> None:
        requirement = _requirement(play, self.requirement)
        if requirement.met:
            raise Refusal("That is met already.")
        requirement.met = True
        _tell(play, requirement, "Met:")
        if self.ally:
            TickClock(name=self.ally).run(play)
            play.audience = "all"


class EditRequirement(MasksCommand):
    requirement: str
    secret: bool | None = None
    met: bool | None = None
    reword: str | None = None
    remove: bool = False

    def run(self, play: MasksPlay) -> None:
        requirement, mission = _requirement(play, self.requirement), _mission(play)
        if self.remove:
            mission.requirements = {
                key: each for key, each in mission.requirements.items() if each is not requirement
            }
            _tell(play, requirement, "No longer required:")
            return
        if self.secret:
            play.require_appointed_gm("keep a secret")
        old = requirement.model_copy()
        requirement.name = _new_name(mission, self.reword, requirement) if self.reword else old.name
        requirement.secret = old.secret if self.secret is None else self.secret
        requirement.met = old.met if self.met is None else self.met
        if requirement == old:
            raise Refusal("That changes nothing. Fill in the options that should change.")
        _tell(play, requirement, "Revealed:" if old.secret and not requirement.secret else "Required:")


class LaunchMission(MasksCommand):
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        mission = _being_prepared(play)
        hero = None if play.has_gm_rights else play.state.own_hero(play, None)
        unmet = [each for each in mission.requirements.values() if not each.met]
        if known := [each.name for each in unmet if not each.secret]:
            play.confirm(f"Each unmet requirement costs 1 Team: {listed(known)}.", "Go anyway")
        mission.launched = play.needs_gm_to_undo = True  # it shows how many secret ones are unmet
        play.narrate(self.say, hero.name if hero else "")
        play.title(f"The mission begins: {mission.goal}")
        if unmet:
            play.fact(f"{counted(len(unmet), 'requirement')} unmet, so expect hard moves.", tone="bad")
            add_team(play, -len(unmet))
        else:
            play.fact("Every requirement is met.", tone="good")


class EditMission(MasksCommand):
    """By hand: new words for the goal, or back to preparing. Its requirements stay."""

    goal: str | None = None
    call_back: bool = False

    def run(self, play: MasksPlay) -> None:
        play.require_gm("change the mission")
        mission = _mission(play)
        old = mission.model_copy()
        if self.goal is not None:
            mission.goal = clean_goal(self.goal)
        mission.launched &= not self.call_back
        if mission == old:
            raise Refusal("That changes nothing. /masks mission show has the mission as it is.")
        play.fact(mission.goal, lead="Back to preparing:" if self.call_back else "The mission is now:")
        if self.call_back:
            play.aside("Any Team that setting out cost stays spent. /masks team set gives it back.")


class EndMission(MasksCommand):
    succeeded: bool
    say: str | None = None

    def run(self, play: MasksPlay) -> None:
        play.require_gm("end a mission")
        play.narrate(self.say)
        play.title(f"Mission {'accomplished' if self.succeeded else 'failed'}: {_mission(play).goal}")
        play.state.mission = None
