"""What a way and the Price come to for this crew, which may have nothing to pay them with."""

from msgspec.structs import replace

from wanderer.engine.words import bracketed, listed
from wanderer.wasteland.cards.card import Lacking, Price, Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, has_goods
from wanderer.wasteland.gm.effects import stores_in
from wanderer.wasteland.gm.situation import doer, spoken
from wanderer.wasteland.rules.vitality import would_kill
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.orders import asks

# Among a Leg's `done` when no plan was put to the player, who agreed to the Price in choosing the way.
UNASKED = "unasked"
_TOIL = ("days", "fatigue", "fatigue_all", "hp")


def as_afforded(stage: Stage, way: Way) -> Way:
    """The way itself, or what the crew does for want of its Stores or salvage."""
    cost = way.cost
    if cost is None or has_goods(stage, cost):
        return way
    if (other := way.lacking) and can_pay(stage, other.cost):
        texts = {text: getattr(other, text) or getattr(way, text) for text in ("do", "success", "failure")}
        return replace(way, cost=other.cost, **texts)
    days = stage.state.this_journey.spare_days - cost.days
    toils = [toil for toil in gm_rules(stage.library).leg.making_do if toil.days <= max(0, days)]
    # Trouble leaves no time to go and earn anything.
    if not toils or stage.state.this_leg.card.kind == "trouble":
        return way
    stores = stores_in(stage, cost)
    lacked = Cost(
        stores=stores * (stores > stage.state.stores), worth=cost.worth * (cost.worth > stage.state.salvage)
    )
    rest = replace(cost, stores=stores - lacked.stores, stores_a_head=0, worth=cost.worth - lacked.worth)
    toil = {field: getattr(rest, field) + getattr(toils[0], field) for field in _TOIL}
    return replace(way, cost=replace(rest, **toil), instead_of=lacked)


def way_cost_text(stage: Stage, way: Way, actor: str) -> str:
    cost, lacked = cost_text(stage, way.cost, actor), way.instead_of
    if not (cost and lacked and (lacked.stores or lacked.worth)):
        return cost
    return f"{cost}, for want of {'Stores' if lacked.stores else 'salvage'}"


def price_for(stage: Stage, price: Price | None, way: Way | None = None) -> Price | None:
    """The Price, as far as the crew will have it once the way is paid for. With none of it, it is toil."""
    if price is None:
        return None
    state, cost = stage.state, price.cost
    spent = bill(stage, way.cost) if way and way.cost else Cost()
    stores = min(stores_in(stage, cost), max(0, state.stores - spent.stores))
    worth = min(cost.worth, state.salvage - spent.worth)
    has_item = cost.item and cost.item != spent.item and can_pay(stage, Cost(item=cost.item))
    if stores or worth or has_item or not (stores_in(stage, cost) or cost.worth or cost.item):
        item = cost.item if has_item else ""
        return replace(price, cost=replace(cost, stores=stores, stores_a_head=0, worth=worth, item=item))

    def line(rule: str) -> str:
        return stage.phrase(f"#bare_{rule}#", state.legs_begun, {"who": "#who#"})

    if (other := price.lacking) and can_pay(stage, other.cost):
        other = replace(other, do=other.do or price.do, success=other.success or price.paid)
    else:
        other = Lacking(gm_rules(stage.library).leg.bare_price, line("price"), line("paid"), line("mishap"))
    return Price(other.do, other.cost, other.success, line("refused"), mishap=other.failure)


def is_brief(stage: Stage) -> bool:
    """Whether the Leg is to be over in one prompt, so that its stakes must be shown with its ways."""
    return stage.state.this_leg.card.brief and not asks(stage, "passages")


def price_text(stage: Stage, price: Price, guardian: str) -> str:
    return f"{spoken(stage, price.do)} {bracketed(cost_text(stage, price.cost, guardian))}"


def endangers(character: Character, *costs: Cost | None) -> bool:
    return would_kill(character, sum(cost.hp for cost in costs if cost))


def stakes(stage: Stage) -> list[str]:
    """What can go wrong with the plan as it stands, a line for the Lead and one for the Guard."""
    leg = stage.state.this_leg
    way, lines = leg.way, []
    assert way is not None
    lead, guard = doer(stage, "lead"), doer(stage, "guard")
    if lead:
        lost = {"trouble": "a fight", "waypoint": ""}.get(leg.card.kind, "the Leg")
        harm = cost_text(stage, payable(stage, way.harm), lead.name)
        fatal = f" That could kill {lead.name}." * endangers(lead, way.cost, way.harm)
        if harm or fatal or leg.card.kind == "trouble":
            lines.append(f"If the Lead fails, it costs {listed([p for p in (lost, harm) if p])}.{fatal}")
    if price := price_for(stage, leg.card.price, way):
        name = guard.name if guard else "the Guard"
        fatal = f" That could kill {name}." * bool(guard and endangers(guard, price.cost))
        lines.append(f"If the Guard fails, the Price: {price_text(stage, price, name)}.{fatal}")
    return lines


def payable(stage: Stage, cost: Cost | None) -> Cost | None:
    """A mishap takes only what is there, and never Stores in place of salvage."""
    if cost is None:
        return None
    stores = min(stores_in(stage, cost), stage.state.stores)
    return replace(cost, stores=stores, stores_a_head=0, worth=min(cost.worth, stage.state.salvage))
