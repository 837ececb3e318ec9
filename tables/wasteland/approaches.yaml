# How the GM rules on an action in the player's own words. `deeds` are classes from story/lexicon.yaml, and `words`
# are any others that point this way. As a way through a Leg, it has the `cost` given, or else gm.yaml's `own_way`.
# What costs nothing is hard.
format: 1
kind: wasteland/approaches
entries:
  - {id: climb, attribute: vigor, skill: athletics, job: help, cost: {fatigue: 1}, harm: {hp: 2},
     deeds: [climb, jump, swim, run]}
  - {id: balance, attribute: deft, skill: athletics, job: help, cost: {fatigue: 1}, harm: {hp: 2},
     deeds: [crawl, enter], words: [dance]}
  - {id: endure, attribute: vigor, skill: endurance, job: guard, cost: {fatigue_all: 1},
     deeds: [go, carry, hold, eat, rest], words: [endure, outlast, persist, suffer]}
  - {id: fight, attribute: vigor, skill: melee, job: guard, cost: {fatigue: 1}, harm: {hp: 3},
     deeds: [attack], words: [fend, defend, protect]}
  - {id: shoot, attribute: deft, skill: marksmanship, job: scrounge, cost: {stores: 1},
     deeds: [shoot, throw], words: [aim, hunt, arrow, rifle, lasso]}
  - {id: sneak, attribute: deft, skill: stealth, job: help, deeds: [sneak, hide, steal]}
  - {id: handle, attribute: deft, skill: handling, job: guard,
     deeds: [ride, float, lead, tie, lower, cover, put, release, scare, strip, feed], words: [mule, horse, cart, wagon]}
  - {id: labor, attribute: vigor, skill: labor, job: help, cost: {fatigue_all: 1}, harm: {hp: 1},
     deeds: [dig, lift, pull, push, break, cut, block, clear, empty, fill, build, help, bury]}
  - {id: improvise, attribute: deft, skill: handling, job: help, deeds: [attempt, use]}
  - {id: mend, attribute: acuity, skill: mechanics, job: help, cost: {worth: 2},
     deeds: [mend, start, stop, turn, open], words: [rig, engine, motor, machine, pulley, valve]}
  - {id: treat, attribute: acuity, skill: medicine, job: help, deeds: [heal], words: [wound, fever, sick, medicine]}
  - {id: navigate, attribute: acuity, skill: navigation, job: help,
     deeds: [follow, mark, probe], words: [scout, route, stars, survey, left, north]}
  - {id: detour, attribute: acuity, skill: navigation, job: help, cost: {days: 1}, deeds: [detour]}
  - {id: salvage, attribute: acuity, skill: salvage, job: scrounge, deeds: [search, take], words: [scrap, appraise]}
  - {id: forage, attribute: acuity, skill: survival, job: scrounge,
     deeds: [catch, wet, cool, wear], words: [forage, gather, harvest, cook, berries, mushrooms, roots, firewood]}
  - {id: watch, attribute: acuity, skill: survival, job: guard,
     deeds: [guard, copy], words: [watch, scan, listen, spot, look, check, inspect]}
  - {id: mix, attribute: acuity, skill: chemistry, job: help, harm: {hp: 1},
     deeds: [mix, burn, heat, wash, smear], words: [explode, fuel, acid, solvent]}
  - {id: recall, attribute: acuity, skill: lore, job: help,
     deeds: [reckon, teach], words: [read, study, quote, cite, history, law]}
  - {id: barter, attribute: resolve, skill: barter, job: scrounge, cost: {worth: 2}, needs_listener: true,
     deeds: [trade, give, return], words: [wager, bet, gamble]}
  - {id: command, attribute: resolve, skill: command, job: help, dt: 16, cost: {}, deeds: [order, signal]}
  - {id: deceive, attribute: resolve, skill: deception, job: help, dt: 16, cost: {}, needs_listener: true, deeds: [lie]}
  - {id: lure, attribute: resolve, skill: deception, job: help, deeds: [lure]}
  - {id: insight, attribute: resolve, skill: insight, job: help,
     words: [sense, judge, gauge, observe, question, interview, guess, suspect, motive, mood, understand]}
  - {id: threaten, attribute: resolve, skill: intimidation, job: guard, dt: 16, cost: {}, harm: {hp: 1},
     needs_listener: true, deeds: [threaten], words: [frighten, warn, stare]}
  - {id: menace, attribute: vigor, skill: intimidation, job: guard, dt: 16, cost: {}, harm: {hp: 1},
     needs_listener: true, words: [menace, loom, brandish, flex, roar]}
  - {id: nerve, attribute: resolve, skill: nerve, job: guard, dt: 16, cost: {},
     deeds: [refuse, pray, challenge], words: [dare, brave, vigil]}
  - {id: wait, attribute: resolve, skill: nerve, job: guard, cost: {days: 1}, deeds: [wait]}
  - {id: rapport, attribute: resolve, skill: rapport, job: help, dt: 16, cost: {}, needs_listener: true,
     deeds: [tell, persuade, soothe, praise, apologize, promise, sing, wake], words: [talk, chat, story]}
