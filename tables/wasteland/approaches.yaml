# The words by which the GM proposes an Attribute, Skill and job for an action in the player's own words.
# Plurals and -ing and -ed forms are matched too.
format: 1
kind: wasteland/approaches
entries:
  - {id: climb, attribute: vigor, skill: athletics, job: help, words: [climb, clamber, scale, jump, leap, vault, swim, wade, dive, run, sprint, dash, race, chase, scramble, swing, hang, row, paddle, cross]}
  - {id: balance, attribute: deft, skill: athletics, job: help, words: [balance, dodge, duck, crawl, squeeze, wriggle, edge, catch, dance, slide, tiptoe]}
  - {id: endure, attribute: vigor, skill: endurance, job: guard, words: [endure, march, walk, trudge, carry, shoulder, bear, hold, brace, outlast, persist, suffer, shield, trek]}
  - {id: fight, attribute: vigor, skill: melee, job: guard, words: [fight, hit, strike, punch, kick, club, stab, wrestle, tackle, grab, attack, fend, defend, protect, block, charge]}
  - {id: shoot, attribute: deft, skill: marksmanship, job: scrounge, words: [shoot, fire, aim, throw, toss, sling, hurl, lob, hunt, snipe, arrow, rifle, bow, lasso]}
  - {id: sneak, attribute: deft, skill: stealth, job: help, words: [sneak, creep, hide, slip, steal, rob, snatch, pilfer, pickpocket, shadow, tail, conceal, camouflage, quietly, unseen, lurk, smuggle, eavesdrop]}
  - {id: handle, attribute: deft, skill: handling, job: guard, words: [drive, steer, ride, harness, hitch, rein, mule, horse, ox, animal, cart, wagon, herd, tie, lash, knot, rope, secure, load, unload, float, tow, pack, ferry]}
  - {id: labor, attribute: vigor, skill: labor, job: help, words: [dig, lift, haul, drag, push, pull, shove, heave, break, smash, pry, force, lever, build, chop, cut, saw, clear, stack, shovel, hammer, prop, wedge, bridge, raft, dam, fill, work]}
  - {id: mend, attribute: acuity, skill: mechanics, job: help, words: [fix, mend, repair, rig, tinker, rewire, wire, adjust, dismantle, disarm, unlock, lock, engine, pump, motor, machine, winch, pulley, valve, gear, jam, sabotage, start]}
  - {id: treat, attribute: acuity, skill: medicine, job: help, words: [treat, heal, bandage, stitch, splint, nurse, tend, diagnose, dose, cure, wound, fever, sick, medicine, doctor]}
  - {id: navigate, attribute: acuity, skill: navigation, job: help, words: [navigate, map, scout, route, path, trail, compass, stars, bearing, survey, detour, guide, plot, chart, measure, shortcut, upstream, downstream, around]}
  - {id: salvage, attribute: acuity, skill: salvage, job: scrounge, words: [salvage, scavenge, search, rummage, loot, strip, scrounge, sift, sort, ransack, scrap, appraise, find, collect]}
  - {id: forage, attribute: acuity, skill: survival, job: scrounge, words: [forage, gather, fish, trap, snare, track, harvest, pick, cook, berries, mushrooms, roots, food, water, firewood, shelter, camp, weather]}
  - {id: watch, attribute: acuity, skill: survival, job: guard, words: [watch, lookout, sentry, patrol, scan, listen, spot, look, check, inspect, eye]}
  - {id: mix, attribute: acuity, skill: chemistry, job: help, words: [mix, brew, distill, boil, purify, filter, burn, ignite, torch, smoke, dissolve, poison, blast, explode, fuel, acid, solvent, gas, test]}
  - {id: recall, attribute: acuity, skill: lore, job: help, words: [read, recall, remember, study, decipher, translate, research, write, quote, cite, explain, teach, history, book, sign, law, calculate, count]}
  - {id: barter, attribute: resolve, skill: barter, job: scrounge, words: [barter, trade, haggle, bargain, buy, sell, pay, bribe, swap, offer, negotiate, deal, hire, borrow, rent, wager, bet, gamble]}
  - {id: command, attribute: resolve, skill: command, job: help, words: [command, order, organize, rally, direct, shout, demand, insist, marshal, encourage, inspire, recruit, coordinate, tell, call]}
  - {id: deceive, attribute: resolve, skill: deception, job: help, words: [lie, bluff, trick, fool, pretend, pose, dress, disguise, distract, fake, forge, cheat, con, flatter, lure, decoy, feign, impersonate, stall]}
  - {id: insight, attribute: resolve, skill: insight, job: help, words: [sense, judge, gauge, observe, question, interview, probe, guess, suspect, motive, mood, face, understand]}
  - {id: threaten, attribute: resolve, skill: intimidation, job: guard, words: [threaten, intimidate, scare, frighten, warn, bully, glare, stare, blackmail, browbeat, growl]}
  - {id: menace, attribute: vigor, skill: intimidation, job: guard, words: [menace, loom, brandish, flex, roar]}
  - {id: nerve, attribute: resolve, skill: nerve, job: guard, words: [stand, stay, wait, dare, brave, steady, pray, resist, refuse, confront, vigil, calm, volunteer]}
  - {id: rapport, attribute: resolve, skill: rapport, job: help, words: [talk, chat, ask, speak, persuade, convince, charm, befriend, comfort, soothe, coax, reassure, apologize, beg, plead, joke, sing, hum, greet, thank, share, story, flirt, reason, play]}
