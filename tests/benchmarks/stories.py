"""Play seeded campaigns over all crew sizes and policies, and report on their stories.

python -m tests.benchmarks.stories [CAMPAIGNS]      the report
python -m tests.benchmarks.stories pursuits [N]     Marks and Pursuits over N campaigns of four
python -m tests.benchmarks.stories SAGA SEED [N]    one campaign's story, as far as Journey N, to read
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.stories import campaign, faults, strangers
from tests.wasteland.support import SHIPPED
from wanderer.simulate.wasteland.policies import POLICIES
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.gm.journey.sagas import all_sagas

STORY = ("journey", "leg", "interlude", "choice", "way", "story", "speech", "memory", "arrival", "epilogue")


def ordinary_legs(events):
    return [e.data["card"] for e in events if e.type == "leg" and e.data["role"] == "road"]


def one(seed):
    policy = list(POLICIES)[seed % len(POLICIES)] if seed % 3 else "sensible"
    state, events = campaign(
        seed, policy, 1 + seed // 3 % 6, curious=seed % 5 > 0, own=0.15, quits=seed % 23 == 7
    )
    found = {
        "seen": {id for id, when in state.world.seen.items() if when > 0},
        "faults": [f"seed {seed}: {fault}" for fault in faults(events)],
        "strangers": list(strangers(state, events)),
        "ending": next((e.data["saga"], e.data["ending"]) for e in events if e.type == "epilogue"),
        "returns": [e.data for e in events if e.data.get("role") == "return"],
        "scenes": [e.data["role"] for e in events if e.type == "interlude"],
        "journeys": state.begun,
        "again": [],
    }
    if seed % 5 == 0:
        _, second = campaign(seed + 100_000, seen=dict.fromkeys(found["seen"], -1))
        found["again"] = [card in found["seen"] for card in ordinary_legs(second)]
    return found


def report(count):
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(one, range(count), chunksize=5))

    def every(key):
        return [item for run in runs for item in run[key]]

    threads, seen = all_threads(SHIPPED), set(every("seen"))
    pieces = [scene.id for thread in threads.values() for scene in thread.own_scenes()]
    pieces += [card.id for card in all_cards(SHIPPED).values() if card.thread or card.follows]
    missed = [id for id in pieces if id not in seen]
    print(
        f"Scenes and story Legs reached: {len(pieces) - len(missed)} of {len(pieces)}. Not reached:", *missed
    )
    endings = Counter(run["ending"] for run in runs)
    for id, saga in all_sagas(SHIPPED).items():
        print(id, {outcome: endings[id, outcome] for outcome in saga.facts["outcome"]})
    returns, again, journeys = every("returns"), every("again"), sum(run["journeys"] for run in runs)
    friends, written = sum(r["after"] == "helped" for r in returns), sum("follows" in r for r in returns)
    print(
        f"Returns a campaign: {len(returns) / count:.1f}, of which friends {friends / len(returns):.0%},",
        end=" ",
    )
    print(f"and written for the deed {written / len(returns):.0%}")
    print("Scenes a Journey:", {role: round(n / journeys, 2) for role, n in Counter(every("scenes")).items()})
    print(f"Ordinary Legs of a second campaign that the first had: {sum(again) / len(again):.1%}")
    print(f"Faults: {len(every('faults'))}", *every("faults")[:20], sep="\n")
    unmet = {line.partition(",")[0]: line for line in every("strangers")}
    print(f"People spoken of before they were introduced: {len(unmet)}", *unmet.values(), sep="\n")


def pursued(seed):
    state, events = campaign(seed)
    outcomes = [
        e.facts.get("outcome")
        for id, e in state.world.entities.items()
        if "crew a" in e.facts and id in state.threads
    ]
    finished = sum(outcome is not None for outcome in outcomes)
    scenes = Counter(e.data["role"] for e in events if e.type == "interlude")
    offers = sum(e.type == "interlude" and e.data["id"].startswith("detours/") for e in events)
    offers += sum(e.type == "leg" and e.data["role"] == "pursuit" for e in events)
    return Counter(
        marks=sum(e.type == "mark" for e in events),
        finished=finished,
        offers=offers,
        camps=scenes["camp"],
        journeys=state.begun,
        met=state.met,
        faults=len(faults(events)),
    )


def report_pursuits(count):
    """Half are the ready crew and half random ones, all played sensibly. True if every claim holds."""
    with ProcessPoolExecutor() as pool:
        total = sum(pool.map(pursued, range(count), chunksize=5), Counter())
    marks, finished, camps = (
        total["marks"] / count / 4,
        total["finished"] / count,
        total["camps"] / total["journeys"],
    )
    print(f"Detours offered a campaign: {total['offers'] / count:.1f}")
    print(f"Counts met: {total['met'] / total['journeys']:.0%}")
    claims = {
        f"Two or three Marks each: {marks:.2f}": 2 <= marks <= 3,
        f"Most of four Pursuits finished by those who live: {finished:.2f}": finished > 2,
        f"At least 1.5 camps a Journey: {camps:.2f}": camps >= 1.5,
        f"No faults in the text: {total['faults']}": not total["faults"],
    }
    for claim, holds in claims.items():
        print("holds" if holds else "FAILS", claim)
    return all(claims.values())


def read(saga, seed, journeys):
    _, events = campaign(seed, saga=saga, curious=True)
    for event in events:
        if event.type == "journey" and (journeys := journeys - 1) < 0:
            break
        if event.type in STORY and event.text:
            title = event.data.get("title")
            print(f"\n## {title}\n{event.text}" if title else event.text)


if __name__ == "__main__":
    if sys.argv[1:2] == ["pursuits"]:
        sys.exit(not report_pursuits(int(sys.argv[2]) if sys.argv[2:] else 100))
    elif len(sys.argv) > 2:
        read(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) if sys.argv[3:] else 99)
    else:
        report(int(sys.argv[1]) if sys.argv[1:] else 300)
