"""Who does what in a round of a scene."""

from msgspec import Struct
from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Act, Choice, Loss
from wanderer.dungeonpunk.effects import affordable, cost_words, lessened, prize_words, worsened
from wanderer.dungeonpunk.heroes import Gear, Hero, all_items
from wanderer.dungeonpunk.judgment import appeal, could_kill, dread, stakes, usual_damage
from wanderer.dungeonpunk.packs import choose_hero
from wanderer.dungeonpunk.pools import Part, Pool, chances, gather
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import Scene, Stage
from wanderer.dungeonpunk.terms import STATS, Stat
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import capital
from wanderer.story.reading.records import OwnEnding

# The worth of assisting in place of acting, in judgment.py's unit.
_HANGING_BACK = -0.5
# More than any act is worth, so that a careful plan first counts the lives it stakes.
_A_LIFE = 10_000
# A smaller prize, such as healing for the unhurt, is proposed only for want of anything else.
_WORTH_TRYING = 1.5
_FULL_POOL = 3
LONGEST_ACT = 80
_PLAIN_ENDING = OwnEnding("#who# brings it off.", "")


class Task(Struct):
    """One character's part. With no act, they assist."""

    hero: Hero
    act: Act | None = None
    place: int | None = None
    push: bool = False
    improvised: bool = False
    assists: Hero | None = None


class Plan:
    """The GM's proposal for a round, which the player may change. It changes nothing in the state.

    Unless it is `bold`, it stakes as few lives as it can, and `bolder` holds the acts passed over for that.
    """

    def __init__(self, stage: Stage, scene: Scene, fighting: bool, bold: bool = False) -> None:
        self.stage, self.scene, self.fighting, self.bold = stage, scene, fighting, bold
        self.heroes = stage.state.standing
        self._goal = 0.0
        if scene.danger:
            self._goal = stakes(stage.state) / max(2, scene.needed - scene.headway)
        propose = self._fight if fighting else self._best_acts
        self._life = 0
        self.tasks = best = propose()
        self.bolder: list[Task] = []
        if not bold and (staked := self.deadly):
            self._life = _A_LIFE
            self.tasks = propose()
            if len(self.deadly) < len(staked):
                at_stake = [task.hero for task in self.deadly]
                self.bolder = [task for task in staked if not any(task.hero is hero for hero in at_stake)]
            else:
                self.tasks = best

    def open_acts(self) -> dict[int, Act]:
        scene = self.scene
        acts = dict(enumerate(scene.card.acts))
        acts = {place: act for place, act in acts.items() if place not in scene.finished_acts} or acts
        if scene.round == 1 and not scene.unawares:
            return acts
        return {place: replace(act, risk=worsened(act.risk)) for place, act in acts.items()}

    def ways_round(self, opened: bool) -> dict[str, Choice]:
        """The choices that end the scene without its acts. `opened`: the trick has been thought of."""
        scene = self.scene
        ways = [scene.card.trick if opened else None]
        if scene.danger and not scene.surprised and not scene.fighting:
            ways.append(scene.danger.price)
        return {way.id: way for way in ways if way and affordable(self.stage.state, way.loss)}

    def blow(self, hero: Hero) -> Act:
        assert self.scene.danger and self.scene.danger.foe
        foe = self.scene.danger.foe
        stat, _, weapon = hero.attack()
        risk = Loss(damage=foe.damage)
        return Act(
            f"Attack with {weapon}", stat, worsened(risk) if self.scene.surprised else risk, "", foe.harm
        )

    @property
    def acting(self) -> list[Task]:
        return [task for task in self.tasks if task.act]

    @property
    def deadly(self) -> list[Task]:
        """The tasks whose misfortune could kill."""
        return [task for task in self.tasks if self._could_kill(task)]

    def _could_kill(self, task: Task) -> bool:
        return task.act is not None and could_kill(self.stage.state, task.act.risk, task.hero)

    def may_hang_back(self, task: Task) -> bool:
        return not self.scene.surprised and any(other is not task for other in self.acting)

    def kit(self, task: Task) -> Gear | None:
        """The adventuring pack that will stand in for a tool that nobody carries."""
        if not task.act or not task.act.tool or self._carried(task.act.tool):
            return None
        if task.hero.stats[task.act.stat] >= _FULL_POOL:
            return None
        return next((gear for gear in task.hero.gear if gear.item.any_tool), None)

    def pool(self, task: Task, assisted: bool = True) -> Pool:
        hero, act, scene = task.hero, task.act, self.scene
        assert act
        parts: list[Part] = [
            ("unawares", -(scene.surprised and not hero.perk("wary"))),
            ("improvising", -task.improvised),
            *(hero.dice_from("discovery_dice") if scene.discovery else ()),
        ]
        if tool := self._carried(act.tool) or self.kit(task):
            parts.append((tool.item.name, 1))
        helpers = [other.hero for other in self.tasks if self.helped(other) is task] if assisted else []
        return gather(hero, parts, act.stat, task.push, helpers)

    def helped(self, task: Task) -> Task | None:
        """Whom a character with no act assists: the one they chose, or else whoever has fewest dice."""
        if task.act or not task.hero.can_strain:
            return None
        chosen = [other for other in self.acting if other.hero is task.assists]
        if chosen:
            return chosen[0]
        weakest = sorted(self.acting, key=lambda other: self.pool(other, assisted=False).dice)
        idle = [other for other in self.tasks if not other.act]
        return weakest[next(n for n, other in enumerate(idle) if other is task) % len(weakest)]

    def pushers(self) -> list[Task]:
        """Those who could push and not be encumbered by it."""
        return [task for task in self.acting if not task.push and task.hero.room >= task.hero.push_cost]

    def rows(self) -> list[list[str]]:
        rows = []
        for task in self.tasks:
            if task.act:
                odds = self.pool(task).tell + (", pushing" if task.push else "")
                rows.append([task.hero.name, task.act.do, odds, self.terms(task.hero, task.act)])
            else:
                helped, stress = self.helped(task), task.hero.assist_cost
                doing = f"Assist {helped.hero.name}" if helped else "Keep clear"
                rows.append(
                    [task.hero.name, doing, "", f"costs {stress} Stress" if helped and stress else ""]
                )
        return rows

    def terms(self, hero: Hero, act: Act) -> str:
        gain = f"for {prize_words(self.stage, act.gain)}; " if act.gain else ""
        return f"{gain}risks {cost_words(self.stage.state, act.risk, hero)}"

    def peril(self) -> float:
        """What the round is likely to cost if everyone plays safe."""
        return -sum(self._prospects(task, self.pool(task).dice, 0) for task in self.acting)

    @property
    def _left(self) -> int:
        return self.scene.foe_hp if self.fighting else self.scene.needed - self.scene.headway

    def hopeless(self) -> bool:
        """Whether even a success for everyone who acts, in every round that is left, would fall short."""
        rounds = gm(self.stage.library).rounds - self.scene.round + 1
        return not self.fighting and 2 * len(self.acting) * rounds < self._left

    def forecast(self) -> tuple[float, float]:
        """About how many rounds it takes to overcome the Danger by pressing on, and what they cost."""
        made = cost = 0.0
        for task in self.acting:
            assert task.act
            odds = chances(self.pool(task).dice)
            full = usual_damage(task.hero) if self.fighting else 2
            made += full * (odds["crit"] + odds["success"] + odds["twist"] / 2)
            cost += (1 - odds["crit"]) * dread(self.stage.state, task.act.risk, task.hero)
        rounds = max(1, self._left / made)
        return rounds, cost * rounds

    def mildest_act(self, hero: Hero) -> int:
        """The place of the act that they have least to fear from, among those that nobody has."""
        state, acts, taken = self.stage.state, self.open_acts(), {task.place for task in self.acting}

        def fear(place: int) -> tuple[bool, bool, float]:
            risk = acts[place].risk
            return place in taken, could_kill(state, risk, hero), dread(state, risk, hero)

        return min(acts, key=fear)

    def assign(self, task: Task, place: int) -> None:
        """Give a character an act. Whoever had it takes theirs."""
        for other in self.tasks:
            if other is not task and other.act and other.place == place:
                other.act, other.place, other.improvised = task.act, task.place, task.improvised
                other.push = other.push and bool(other.act)
                self._tell_displaced(other)
        task.act, task.place, task.improvised = self.open_acts()[place], place, False

    def _tell_displaced(self, task: Task) -> None:
        """The swap was not asked for, and may have put a life at stake."""
        name = task.hero.name
        part = f"{name} changes places: {task.act.do}" if task.act else f"{name} hangs back instead"
        deadly = self._could_kill(task)
        self.stage.say("proposal", f"{part}{' (could kill)' * deadly}.", "bad" if deadly else "quiet")

    def _carried(self, tool: str) -> Gear | None:
        return (
            next((g for hero in self.heroes for g in hero.gear if g.item.id == tool), None) if tool else None
        )

    def _prospects(self, task: Task, dice: int, aim: float) -> float:
        """What a Struggle is worth on average to someone who always takes the better half."""
        assert task.act
        state, odds = self.stage.state, chances(dice)
        full, less = dread(state, task.act.risk, task.hero), dread(state, lessened(task.act.risk), task.hero)
        halves = odds["success"] * max(aim - full, 0) + odds["twist"] * max(aim / 2 - full, -less)
        return odds["crit"] * aim + halves - odds["failure"] * full

    def _value(self, task: Task) -> float:
        assert task.act
        aim = 2 * self._goal + appeal(self.stage.state, task.act.gain, task.hero)
        dice = self.pool(task, assisted=False).dice
        if self.scene.discovery and aim < _WORTH_TRYING:
            aim += _HANGING_BACK - _WORTH_TRYING
        # The GM leans toward acts that will work, even when a safer one would do nothing.
        value = self._prospects(task, dice, aim) + aim * (1 - chances(dice)["failure"]) / 2
        return value - self._life if self._life and self._could_kill(task) else value

    def _fight(self) -> list[Task]:
        tasks = [Task(hero, self.blow(hero)) for hero in self.heroes]
        if not self.scene.surprised:
            for task in sorted(tasks, key=self._value)[:-1]:
                if self._value(task) < _HANGING_BACK:
                    task.act = None
        return tasks

    def _best_acts(self) -> list[Task]:
        acts = self.open_acts()
        must_act = min(len(acts), len(self.heroes)) if self.scene.surprised else 1
        # The best plan so far for each set of acts taken.
        best: dict[frozenset[int], tuple[float, list[Task]]] = {frozenset(): (0, [])}
        for hero in self.heroes:
            choices = [Task(hero, act, place) for place, act in acts.items()]
            valued = [(self._value(task), task) for task in choices] + [(_HANGING_BACK, Task(hero))]
            longer: dict[frozenset[int], tuple[float, list[Task]]] = {}
            for taken, (total, tasks) in best.items():
                for value, task in valued:
                    key = taken if task.place is None else taken | {task.place}
                    if task.place not in taken and (key not in longer or total + value > longer[key][0]):
                        longer[key] = (total + value, [*tasks, task])
            best = longer
        return max((plan for taken, plan in best.items() if len(taken) >= must_act), key=lambda p: p[0])[1]


def change_task(plan: Plan, task: Task) -> Asks[None]:
    hero = task.hero
    acts = {} if plan.fighting else plan.open_acts()
    tries = {f"act-{place + 1}": Task(hero, act, place) for place, act in acts.items()}
    if plan.fighting:
        tries["attack"] = Task(hero, plan.blow(hero))
    options = [act_option(plan, id, attempt) for id, attempt in tries.items()]
    if task.act and hero.can_strain:
        label = "Stop pushing" if task.push else "Push"
        options.append(Option("push", label, "" if task.push else f"+1d for {hero.push_cost} Stress"))
    if plan.may_hang_back(task):
        cost = f"+1d to another for {hero.assist_cost} Stress" if hero.can_strain else "too laden to assist"
        options.append(Option("assist", "Hang back and assist", cost))
    if task.act and not plan.fighting:
        options.append(
            Option("own", "Do it another way, in your own words", "any stat at -1d, the same risk")
        )
    options.append(Option("back", "No change"))
    answer = yield Question("task", f"What does {hero.name} do?", options, "back")
    if answer == "push":
        task.push = not task.push
    elif answer == "assist":
        yield from hang_back(plan, task)
    elif answer == "own":
        words = yield ask_text("own_act", f"What does {hero.name} try?", "Find another way", LONGEST_ACT)
        yield from improvise(plan, task, words)
    elif answer in tries:
        place = tries[answer].place
        if place is None:
            task.act = tries[answer].act
        else:
            plan.assign(task, place)


def hang_back(plan: Plan, task: Task, helped: Hero | None = None) -> Asks[None]:
    others = [other for other in plan.acting if other is not task]
    details = [plan.pool(other, assisted=False).tell for other in others]
    task.assists = helped or (
        yield from choose_hero("assist", "Assist whom?", [other.hero for other in others], details)
    )
    task.act, task.place, task.push, task.improvised = None, None, False, False


def improvise(plan: Plan, task: Task, words: str, proposed: Stat | None = None) -> Asks[None]:
    hero, own = task.hero, plan.scene.card.own or _PLAIN_ENDING
    assert task.act
    tries = {
        stat: replace(task, act=replace(task.act, stat=stat, tool=""), improvised=True) for stat in STATS
    }
    options = [
        Option(stat, f"{stat.upper()} {hero.stats[stat]}", plan.pool(attempt, assisted=False).tell)
        for stat, attempt in tries.items()
    ]
    default = proposed or max(STATS, key=hero.stats.__getitem__)
    prompt = f"Which stat does {hero.name} use for that? It is at -1d: {plan.terms(hero, task.act)}."
    answer = yield Question("stat", prompt, options, default)
    stat = next(stat for stat in STATS if stat == answer)
    task.act = replace(task.act, do=capital(words), stat=stat, tool="", done=own.success, harm=own.failure)
    task.improvised = True


def act_option(plan: Plan, id: str, task: Task) -> Option:
    act = task.act
    assert act
    tool = all_items(plan.stage.library).get(act.tool)
    uses = act.stat.upper() + (f" and {tool.name}" if tool else "")
    return Option(id, act.do, f"{uses}, {plan.pool(task, assisted=False).tell}; {plan.terms(task.hero, act)}")
