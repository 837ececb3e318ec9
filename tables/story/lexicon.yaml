# The words by which both games read a typed line. Plurals and -ing and -ed forms are matched too, and a verb
# may stand apart from its particle, as in "turn it off".
format: 1
kind: story/lexicon
settings:
  # A card that names one of these classes means every verb in it.
  deeds:
    go: go, walk, cross, head, proceed, travel, march, trudge, trek, hike, step, pass, move, continue, carry on, press on, push on, get across, get over, get through, get past, traverse, stroll, tread, stride, make for, set off, set out, keep to, stick to, stay on, stay in, keep in, keep on, take the, advance, leave by, exit, plod, slog, shuffle, approach, journey, wander, keep going, keep moving, keep walking, move on, go ahead, go on, walk on
    detour: detour, go around, go round, walk around, walk round, way around, way round, long way, another way, another route, skirt, bypass, circle, avoid, backtrack, double back, upstream, downstream, upriver, downriver, reroute, shortcut
    run: run, sprint, dash, race, rush, hurry, bolt, flee, outrun, chase, leg it, jog, gallop, escape, charge, scurry, speed, make a run, make a break, beat the, outpace
    climb: climb, clamber, scale, scramble, ascend, shin, shimmy, mount, go up, get up, go over, rappel, abseil, descend, swing
    jump: jump, leap, hop, vault, spring, bound, skip
    swim: swim, wade, dive, ford, plunge, splash
    crawl: crawl, squeeze, wriggle, duck, slither, worm, creep, slide, edge, inch, balance, tiptoe, dodge, go under, get under, crouch, lie flat, stoop, kneel
    enter: enter, go in, go into, get in, get into, get inside, go inside, go through, climb in, climb into, step in, step into, walk in, walk into, crawl in, crawl into, slip in, break in, come in, board, get on, hop in, hop on, jump in, go down, shelter in
    follow: follow, steer, navigate, guide, trail, track, tail, trace, shadow, go by, go where, walk where, step where, go with, go along, walk along, walk behind, fall in, keep to, stick to, trust, orient, bearing, compass, marker, landmark, aim for, head for, head toward, lead us, show us, let lead, line up, retrace, tag along, waypoint, direction
    float: float, sail, row, paddle, ferry, raft, punt, launch, scull, drift, boat, canoe
    ride: ride, drive, mount, saddle, hitch, harness, yoke, board, get on, hop on, sit in, sit on, sled, sledge, skate, coast, pedal, lift from
    lead: lead, herd, drive, coax, guide, escort, usher, shepherd, goad, whip, prod, bring, send, evacuate, lead out, get everyone, round up
    dig: dig, excavate, tunnel, burrow, shovel, scoop, trench, unearth, mine, sieve, sift, break through, scrape, uncover, sink a hole, sink a well, bore, drill
    lift: lift, raise, hoist, heave, jack, lever, pry, prise, winch, haul up, pull up, pick up, get up, stand up, prop, sling, elevate, boost, upright, hold up, crank up
    pull: pull, haul, drag, tug, yank, tow, draw, reel, wrench, jerk, lug, heave, pull along
    push: push, shove, press, force, roll, ram, nudge, topple, tip, knock over, knock down, barge, shift, budge, move
    carry: carry, shoulder, bear, lug, pack, portage, bring, fetch, transport, piggyback, haul, deliver, take along, take with, load, relay, move, shift, take up, take across, ferry
    throw: throw, toss, hurl, lob, fling, chuck, cast, pitch, pelt, scatter, strew, sling, kick up, kick sand, kick dust, kick dirt
    break: break, smash, shatter, crack, bash, bust, wreck, destroy, demolish, snap, crush, knock, kick in, kick down, kick out, hammer, batter, force, burst, breach, collapse, blow up, blast, sabotage, puncture, pierce, rip, tear, shoot off, drill, punch through, explode, detonate, dynamite, bomb, ruin, split, grind, trample, flatten, pound, tear down, pull apart, take apart
    cut: cut, chop, saw, hack, slice, sever, snip, slash, fell, trim, carve, chisel, chip, clip, slit, shear, mow, file, shave, prune, breach, hew, split, gash
    open: open, unlock, unbolt, unlatch, unbar, unseal, unscrew, uncork, uncap, pick, jimmy, pry, prise, force, unfasten, undo, unwrap, unzip, unbutton, crack open
    stop: stop, halt, shut, close, turn off, switch off, shut off, shut down, cut off, cut, kill, disable, disconnect, unplug, deactivate, disarm, silence, jam, power down, interrupt, brake, short, isolate, still, muffle
    block: block, plug, stuff, seal, dam, bung, clog, wedge, chock, jam, barricade, bar, stop up, cork, patch, caulk, cap, obstruct, divert
    clear: clear, remove, unblock, unplug, unclog, unstop, unjam, dislodge, extract, clean, sweep, scrape, poke, pull out, take out, get out, knock out, dig out, pick out, push out, fish out, rip out, tear out, yank, pluck, take off, take away, take down, pull off, get rid, free, evict, shift, move, brush, rake, dismantle, detach
    empty: empty, drain, tip, dump, pour out, bail, pump, siphon, spill, unload, turn out, upend, overturn, lighten, jettison, ditch, unpack, shed, discard
    fill: fill, load, weight, weigh down, ballast, stuff, pack, top up, inflate, flood, refill
    wet: wet, soak, douse, drench, dampen, damp, sprinkle, splash, spray, pour, water, dip, dunk, moisten, hose, quench, extinguish, put out, slake, submerge, steep, immerse
    burn: burn, ignite, light, torch, kindle, set fire, set alight, set ablaze, on fire, start fire, make fire, ablaze, alight, spark, scorch, incinerate, smoke out, flame, ember, match, blaze, backburn, cremate
    heat: heat, warm, boil, cook, melt, thaw, bake, roast, steam, simmer, fry, brew, stew, scald, dry, distill
    cool: cool, chill, freeze, ice, shade, fan
    wash: wash, clean, rinse, scrub, wipe, polish, bathe, disinfect, sterilize, sterilise, sanitize, sanitise, purify, filter, decontaminate, cleanse, strain, fumigate
    mix: mix, stir, blend, dissolve, combine, add, dilute, neutralize, neutralise, react, poison, drug, spike, lace
    smear: smear, rub, grease, oil, lubricate, coat, daub, paint, spread, slather, apply, wax, plaster, dab, anoint, soap
    tie: tie, lash, bind, knot, rope, fasten, secure, strap, tether, hitch, attach, hook, clip, anchor, moor, chain, string, connect, link, lasso, belay, loop, splice
    build: build, make, rig, construct, assemble, fashion, craft, improvise, erect, set up, put up, put together, stack, pile, heap, bridge, lay, weave, sew, turn into, convert, forge, cobble, whittle, knit, braid, invent, create, prepare, form, shape
    mend: mend, fix, repair, patch, restore, rewire, tinker, adjust, tighten, replace, rebuild, refit, reattach, reconnect, straighten, sharpen, tune, reset, service, solder, weld, get working, get going, put back, rehang, correct, shore, brace, reinforce, unbend, realign, overhaul, rethread, retie, resew, darn, sort out, unjam, renew
    start: start, work, operate, activate, run, power, turn on, switch on, power up, fire up, crank, wind, play, trigger, trip, engage, flip, flick, throw, pull, press, prime, charge, get going, get working, get moving, get running, set going, set off, restart, hotwire, pump
    turn: turn, rotate, spin, twist, swivel, swing, angle, tilt, slant, aim, point, crank, wind, flip, reverse, pivot, invert, redirect
    release: release, free, loose, loosen, let go, let out, let off, set free, untie, unhook, unchain, unleash, unhitch, untangle, disengage, ease, slacken, liberate, rescue, save, cut loose, take off, unstick, undo, uncouple
    lower: lower, drop, let down, sink, dangle, hang, suspend, put down, bring down, pull down, deploy
    put: put, place, set, lay, leave, stick, insert, plant, position, stand, hang, drop, slip, fit, arrange, line up
    cover: cover, wrap, drape, shroud, veil, mask, blindfold, hood, shield, screen, pad, muffle, smother, bundle, swaddle, shade, tuck, block out, insulate, protect, line with, bandage, wad
    wear: wear, put on, don, dress, clothe, disguise, strap on, pull on, try on, bundle up, suit up
    strip: strip, undress, take off, pull off, peel, shed, unbutton, remove, disrobe, slip out, get out, cut off, lose, doff
    feed: feed, nurse, suckle, milk, nourish, spoon, graze, fodder, serve, bottle feed, let eat, let drink
    eat: eat, drink, taste, chew, swallow, bite, lick, sip, dine, consume, devour, gulp, snack, nibble
    give: give, hand, offer, present, donate, gift, share, lend, pass, grant, bring, hand over, let have, leave for, provide, supply, spare, sacrifice, surrender, dress, clothe, treat to, leave out, bestow, award, contribute, trade, feed
    return: return, give back, bring back, take back, put back, hand back, send back, restore, reunite, repay, pay back, take home, bring home
    take: take, grab, get, pick up, collect, gather, fetch, seize, retrieve, harvest, pick, salvage, scavenge, scrounge, forage, recover, claim
    steal: steal, rob, pilfer, pickpocket, swipe, snatch, nick, pinch, filch, loot, plunder, mug, thieve, burgle, shoplift, hijack, commandeer, make off, run off with, by force, ransack, raid, rustle, kidnap, abduct, extort
    trade: trade, barter, haggle, bargain, buy, sell, pay, bribe, swap, exchange, negotiate, deal, hire, rent, purchase, borrow, tip, compensate, bid, settle up, charter, in exchange, in return, commission, employ, offer money, offer, sell off
    tell: tell, say, explain, inform, point out, mention, reveal, announce, declare, state, report, describe, recite, answer, reply, admit, confess, warn, remind, name, call, let know, speak, recount, narrate, expose, accuse, own up, introduce, address, whisper, share, let on, break the news, remark, suggest, quote, cite, read out, read aloud, rat out, tell on, tip off, snitch, denounce, blame, betray
    persuade: persuade, convince, coax, urge, suggest, propose, reason, argue, plead, beg, appeal, talk into, talk out, talk down, talk round, talk our way, request, ask, invite, encourage, advise, recommend, charm, cajole, sweet talk, mediate, implore, win over, parley, entreat
    order: order, command, demand, insist, organize, organise, rally, direct, marshal, recruit, coordinate, inspire, take charge, muster, enlist, summon, dismiss
    lie: lie, bluff, trick, fool, pretend, pose, fake, forge, cheat, con, feign, impersonate, deceive, make up, invent, claim, disguise, masquerade, pass off, act like, act as, stage, play dead, mislead, fib, let win, show of, good show, lose on purpose, stall
    threaten: threaten, intimidate, bully, menace, blackmail, browbeat, glare, stare down, brandish, loom, growl, gunpoint, knifepoint, or else, face down, confront
    scare: scare, frighten, spook, startle, shoo, drive off, drive away, chase off, chase away, ward off, stampede, flush, repel, roar, haze, terrify
    soothe: soothe, comfort, calm, reassure, console, befriend, pet, stroke, pat, hug, embrace, cuddle, tame, gentle, sympathize, sympathise, cheer, sit with, keep company, rock, hush, settle, scratch, grieve, mourn, joke, flirt, seduce, massage, groom, be kind, be nice, make friends, listen to her, listen to him, hear out, lull, entertain, compliment, humor, placate, appease
    praise: praise, compliment, flatter, admire, thank, applaud, clap, congratulate, honor, honour, salute, bow, toast, greet, respect, kneel, curtsy
    apologize: apologize, apologise, sorry, apology, amends, atone, repent, forgive, forgiveness, pardon, make peace
    promise: promise, swear, vow, pledge, agree, accept, vouch, guarantee, sign, volunteer, consent, undertake
    refuse: refuse, decline, reject, deny, defy, resist, say no, turn down, stand firm, stand our ground, say nothing, keep quiet, keep silent, stay silent, hold our tongues, turn away
    sing: sing, hum, chant, whistle, play, perform, dance, serenade, croon, recite, drum, strum, entertain, juggle
    signal: signal, shout, yell, scream, shriek, call, holler, cry, hail, wave, ring, blow, sound, honk, toot, bang, beat, knock, tap, rap, flash, whistle, clang, rattle, strike, howl, bark, noise, beckon, flag, hit, thump, pound, hammer on, make noise
    copy: copy, imitate, mimic, echo, repeat, mirror, match, emulate, do the same, do what, do as, the way, same way, ape, replicate, duplicate
    lure: lure, bait, tempt, entice, distract, decoy, divert, draw off, draw away, lead away, lead off, attract, diversion, distraction, provoke, taunt, goad, bait with, lay a trail
    hide: hide, conceal, camouflage, stash, lie low, take cover, shelter, hunker, blend, huddle, hole up, bury, stow, smuggle, hide in, stow away, keep out of sight
    sneak: sneak, creep, slip, steal past, tiptoe, skulk, slink, prowl, stealth, quietly, unseen, unnoticed, eavesdrop, spy, infiltrate, stealthily, silently
    wait: wait, stay, linger, pause, delay, sit out, wait out, hold off, bide, camp, outlast, stand still, keep still, hold still, time, endure, sit tight, sit it out, come back, hang back, hang around, stay put, let pass, sleep on it, hunker down
    rest: rest, sleep, nap, sit, lie down, relax, doze, snooze
    wake: wake, rouse, awaken, waken, shake, stir, revive
    help: help, assist, aid, join, pitch in, lend a hand, give a hand, work with, work for, together, alongside, support, take over, relieve, stand in, cooperate, team up, sign on, finish, complete, take a turn, volunteer, give hand, lend hand, work alongside, share the work, do the work, take the place
    heal: heal, treat, cure, bandage, stitch, splint, nurse, tend, doctor, dose, medicate, diagnose, lance, first aid, operate on, amputate, resuscitate, dress the wound, poultice, care for, look after
    teach: teach, show, demonstrate, instruct, train, coach, prove, display, lesson, educate
    mark: mark, write, draw, chalk, scratch, paint, label, sketch, map, chart, note, record, blaze, flag, stake, sign, inscribe, carve, scribble, stamp, plot, rewrite
    reckon: count, calculate, measure, reckon, work out, figure out, tally, time, weigh, estimate, decipher, decode, translate, solve, memorize, memorise, learn, recall, remember, compare, survey, deduce, research, audit
    search: search, rummage, seek, hunt for, look for, find, comb, scour, frisk, explore, scout, locate, go through, dig through, sort
    probe: probe, prod, poke, sound, test, tap, feel, grope, plumb, touch, try
    hold: hold, grip, grasp, clutch, cling, hang on, brace, steady, pin, restrain, clamp, squeeze, pinch
    catch: catch, trap, snare, net, capture, fish, hook, hunt, corner, round up, lasso, ambush, corral, pen
    challenge: challenge, compete, contest, play, wager, bet, gamble, dare, duel, race, match, game, settle, propose, choose, pick
    bury: bury, inter, entomb, lay to rest, funeral, burial, dig a grave, last rites
    pray: pray, bless, worship, consecrate, exorcise, preach, invoke, meditate, offering
    guard: guard, protect, defend, keep watch, stand watch, lookout, patrol, fend, sentry, watch over
    attack: attack, kill, murder, stab, hit, punch, kick, strike, beat, beat up, fight, assault, club, slap, strangle, choke, throttle, tackle, wrestle, knock out, slay, slaughter, butcher, behead, maim, hurt, harm, wound, torture, knife, bludgeon, overpower, subdue, headbutt, execute, smack, whack, clobber, brain, rough up, tie up, drown, spear, stamp on, stomp, hostage, slit
    shoot: shoot, snipe, fire at, fire on, open fire, gun down, take a shot, pick off
    use: use, employ, utilize, utilise, try, take, make use, rely on
  # The words on one line stand for one another.
  things:
    - boat, barge, skiff, canoe, dinghy, punt, vessel, rowboat, ship, craft, ferry
    - river, stream, creek, brook, current, water, torrent, ford
    - lake, pond, pool, reservoir, mere, lagoon, water
    - sea, ocean, tide, surf, waves, water
    - flood, surge, wave, gush, deluge, floodwater
    - ditch, gutter, channel, trench, drain, runnel, gully, culvert, runoff
    - marsh, swamp, bog, fen, mire, wetland
    - mud, muck, sludge, silt, slime, ooze, clay
    - sand, dune, grit, quicksand
    - snow, snowdrift, snowbank, drift
    - ice, floe, frost
    - fog, mist, haze, murk
    - smoke, fumes, vapor, vapour, gas, steam
    - wind, breeze, draft, draught, gust, gale, airflow
    - storm, tempest, thunder, lightning, weather, squall
    - rain, downpour, drizzle, rainwater, weather
    - sky, clouds, sun, horizon, weather
    - fire, flame, blaze, embers, coals, campfire, bonfire
    - ash, cinders, soot
    - road, path, track, trail, lane, route, highway, street, tarmac, asphalt, pavement, roadway
    - tracks, footprints, prints, footsteps, spoor, hoofprints, pawprints, ruts, trail
    - rail, railway, railroad, tracks, railing
    - bridge, span, footbridge, viaduct, overpass, trestle, walkway, catwalk
    - tunnel, passage, shaft, adit, burrow, underpass, passageway, corridor
    - cave, cavern, grotto, den, lair
    - hole, gap, crack, crevice, slit, breach, aperture, fissure
    - pit, sinkhole, crater, hole
    - ravine, gorge, canyon, chasm, gulch, cleft, gully
    - cliff, bluff, precipice, crag, ledge, drop, edge
    - hill, slope, hillside, ridge, rise, incline, mound, mountain
    - bank, shore, riverbank, beach, shoreline, embankment
    - rock, stone, boulder, pebble, cobble, gravel
    - rubble, debris, scree, wreckage, landslide, rockfall, rockslide
    - heap, pile, stack, mound
    - ground, floor, earth, soil, dirt, flooring
    - field, meadow, pasture, grass, paddock, turf, lawn
    - tree, trunk, oak, pine, willow, woods, forest, grove
    - sapling, seedling, young tree, little tree, small tree, baby tree
    - branch, bough, limb, stick, twig
    - bush, shrub, hedge, thicket, brush, scrub, undergrowth, bramble, briar, thorns
    - reeds, rushes, cattails, bulrushes, sedge
    - plant, weed, herb, vegetation, leaves, foliage, greenery, growth
    - metal, iron, steel, scrap
    - judge, magistrate, justice
    - doctor, healer, medic, surgeon, nurse
    - priest, preacher, monk, cleric, parson
    - farmer, peasant, grower
    - inn, tavern, pub, alehouse, bar
    - job, work, position, vacancy
    - robbery, ambush, holdup, theft
    - shadow, shade, silhouette
    - key, keyring
    - spear, lance, pike, javelin
    - arrow, bolt, dart
    - shield, buckler
    - armor, armour, mail, breastplate
    - crown, circlet, coronet
    - king, queen, monarch, ruler, lord
    - egg, clutch
    - feather, plume, quill
    - toy, doll, puppet, plaything
    - brick, masonry, brickwork
    - arch, archway
    - dam, weir, dike, dyke, levee
    - powder, dust
    - vine, creeper, ivy, tendril
    - flower, blossom, bloom, petal
    - mushroom, fungus, fungi, toadstool
    - wood, timber, lumber, log, firewood, woodpile, kindling
    - plank, board, beam, timber, floorboard, slat
    - pole, staff, rod, stick, stake, post
    - pylon, mast, tower, pole, pillar, column
    - rope, line, cord, string, twine, cable, hawser, thread, tether
    - wire, cable, powerline, wiring
    - chain, shackle, manacle, fetter, links
    - net, mesh, netting, web
    - ladder, rungs, stepladder
    - stairs, staircase, steps, stairway, stairwell
    - wall, barrier, barricade, rampart, palisade, roadblock
    - fence, railing, paling, fencing
    - door, gate, doorway, entrance, hatch, gateway, portal, trapdoor, entry
    - window, pane, glass, skylight, windshield, windscreen
    - mirror, reflection, glass, looking glass
    - roof, rooftop, ceiling, gable, rafters, eaves
    - house, home, cottage, hut, shack, cabin, building, dwelling, farmhouse
    - barn, shed, stable, outbuilding, loft
    - village, town, settlement, hamlet, city
    - church, chapel, temple, shrine, altar
    - shop, store, stall, market, workshop
    - cellar, basement, vault, crypt
    - chimney, flue, smokestack
    - stove, oven, furnace, kiln, hearth, fireplace, boiler, forge
    - well, cistern, spring, waterhole, fountain
    - pipe, tube, hose, duct, conduit, pipeline, spout
    - vent, airhole, air hole, intake, inlet, outlet, grille, grate
    - valve, tap, faucet, stopcock, spigot, sluice, floodgate
    - lever, handle, switch, crank, breaker, knob, button, control
    - lock, padlock, latch, bolt, hasp, catch
    - wheel, cog, gear, flywheel, tire, tyre
    - machine, engine, motor, mechanism, machinery, device, gadget, contraption, apparatus, generator
    - power, electricity, current, voltage, juice, electric, mains
    - hoist, winch, pulley, crane, tackle, windlass, derrick, capstan
    - cart, wagon, carriage, barrow, trolley, handcart, caravan, trailer
    - car, vehicle, truck, van, lorry, automobile, bus
    - train, locomotive, boxcar, railcar, carriage
    - plane, airplane, aeroplane, aircraft, jet, fuselage
    - bicycle, bike, cycle
    - barrel, drum, keg, cask, vat, butt
    - tub, trough, basin, bath, bathtub, tank
    - bucket, pail, can, canister, jerrycan
    - bottle, jar, flask, jug, vial, canteen, phial
    - pot, pan, kettle, cauldron, cookpot
    - cup, mug, bowl, goblet, chalice
    - box, crate, chest, trunk, case, container, coffer, locker
    - bag, sack, pack, pouch, satchel, backpack, purse, bundle
    - load, cargo, freight, goods, baggage, luggage, supplies, belongings, wares
    - coffin, casket
    - grave, tomb, gravestone, headstone, tombstone, cairn, graveyard, cemetery
    - body, corpse, cadaver, remains, carcass, skeleton, bones, dead
    - statue, idol, figure, effigy, carving, sculpture, figurine
    - scarecrow, dummy, mannequin, effigy
    - sign, notice, signpost, placard, poster, billboard, plaque, signboard
    - writing, inscription, lettering, words, text, print, runes, graffiti, markings
    - book, journal, diary, ledger, notebook, logbook, tome, register, manual, log
    - letter, note, message, paper, document, envelope, scroll, page
    - map, chart, plan, diagram
    - picture, photo, photograph, painting, portrait, drawing, mural
    - rule, law, regulation, custom, bylaw, terms, tradition
    - flag, banner, pennant, standard
    - lamp, lantern, light, torch, candle, beacon, flashlight
    - bell, chime, gong
    - horn, trumpet, bugle, siren, klaxon
    - radio, transmitter, wireless, receiver, walkie talkie
    - antenna, aerial, dish, satellite, receiver
    - speaker, loudspeaker, megaphone, tannoy
    - clock, watch, timer, timepiece
    - song, tune, music, melody, rhyme, lullaby, verse, hymn
    - sound, noise, racket, din, hum
    - smell, stink, stench, scent, odor, odour, reek
    - coat, jacket, cloak, overcoat, clothes, clothing, garment, robe, shirt, outfit, uniform
    - hat, cap, helmet, helm, hood, bonnet
    - boot, shoe, footwear, sandal
    - glove, mitten, gauntlet
    - cloth, rag, fabric, sheet, canvas, tarp, tarpaulin, linen
    - blanket, bedroll, quilt, bedding, rug
    - bed, cot, bunk, mattress, cradle, crib
    - chair, seat, stool, bench, throne
    - table, desk, counter
    - necklace, locket, pendant, amulet, medallion, charm
    - jewel, gem, gemstone, jewelry, jewellery, treasure, valuables
    - money, coin, gold, silver, cash, payment
    - toll, fee, price, fare, cost, tax, charge, tribute
    - debt, loan, owe, bill, account, dues
    - weapon, gun, rifle, pistol, shotgun, firearm, revolver
    - knife, blade, dagger, sword
    - axe, ax, hatchet
    - shovel, spade, pickaxe
    - tool, toolbox, toolkit, wrench, spanner, crowbar
    - trap, snare, tripwire
    - bomb, explosive, dynamite, mine, shell, gunpowder
    - fuel, oil, petrol, gasoline, diesel, kerosene
    - grease, lard, fat, tallow, butter
    - food, rations, meal, provisions, supper, dinner, lunch, breakfast, stores, grub
    - bread, loaf, biscuit, cake
    - soup, stew, broth, porridge
    - meat, ham, bacon, sausage, jerky
    - grain, wheat, corn, oats, barley, seed, crop, harvest
    - hay, straw, fodder, bale
    - fruit, apple, berry, pear, plum
    - liquor, beer, ale, wine, whiskey, booze, alcohol, brandy, cider, moonshine
    - medicine, drug, pill, remedy, potion, antidote, tonic
    - sickness, illness, disease, fever, plague, infection, sick, ill, symptoms, cough
    - wound, injury, hurt, gash, sore, bite, injured
    - leg, knee, ankle, shin, limp
    - foot, feet, toe, hoof, hooves, paw
    - hand, finger, wrist, arm, thumb
    - mouth, jaw, teeth, tooth, lips, throat, maw, tongue
    - face, eyes, expression
    - baby, infant, newborn, child, babe
    - child, children, kid, boy, girl, youngster, lad, lass, toddler
    - son, boy, child
    - daughter, girl, child
    - mother, mom, mum, parent
    - father, dad, parent
    - wife, husband, spouse, partner
    - family, kin, relatives, household
    - people, crowd, folk, villagers, locals, townsfolk, residents, mob, townspeople
    - leader, chief, boss, captain, headman, headwoman, mayor
    - guard, sentry, watchman, gatekeeper, lookout, soldier
    - bandit, raider, robber, marauder, outlaw, brigand, highwayman, gang, thug, roadmen, roadman
    - thief, burglar, robber
    - trader, merchant, peddler, pedlar, vendor, shopkeeper, seller
    - ghost, spirit, phantom, specter, spectre, wraith, shade
    - wizard, mage, sorcerer, magician, witch
    - horse, mare, stallion, pony, nag, foal, gelding, colt
    - mule, donkey, burro
    - ox, oxen, cow, cattle, bull, bullock, steer, calf, heifer
    - sheep, ewe, lamb, ram, flock
    - goat, nanny, doe, billy
    - pig, hog, sow, boar, swine, piglet
    - dog, hound, mutt, pup, puppy, cur, canine
    - wolf, wolves, coyote
    - cat, kitten, feline
    - deer, stag, doe, elk, buck
    - mouse, mice, rat, rodent, vermin
    - heron, crane, stork, egret, wader
    - crow, raven, rook, magpie, jackdaw
    - vulture, buzzard, hawk, eagle, kite
    - chicken, hen, rooster, cock, poultry, fowl
    - goose, geese, gander, duck, swan
    - pigeon, dove
    - gull, seagull, tern
    - snake, serpent, viper, adder, rattlesnake, rattler
    - frog, toad
    - fish, trout, salmon, carp, pike, perch, eel
    - bee, hive, beehive, wasp, hornet, swarm
    - insect, bug, fly, flies, mosquito, midge, gnat, locust, ant, beetle
    - nest, twigs, roost
  # The word on the left can mean any on the right, but not the other way about.
  kinds:
    plant, greenery, vegetation, growth: fern, moss, reeds, nettle, thistle, vine, flower, bush, grass, cress, rushes
    animal, beast, creature, livestock: horse, mule, ox, sheep, goat, pig, dog, wolf, cat, deer, mouse, bear, snake, frog, rabbit, fox, beaver, otter, camel
    bird: heron, crow, vulture, chicken, goose, pigeon, gull, swallow, owl, sparrow, starling, parrot, canary, lark, swift
    monster, beast, creature: troll, ogre, giant, dragon, wyvern, goblin, golem, spider, basilisk, griffin, worm
    building, structure, ruin: house, barn, church, shop, tower, mill, station, school, motel, factory, warehouse, hall, inn
    machine, device, gadget, mechanism, contraption: pump, hoist, radio, clock, wheel, player, turbine, brake, speaker
    vehicle, wreck: car, cart, train, plane, boat, tractor, tanker
    container: barrel, tub, bucket, bottle, pot, box, bag
  # These begin a look.
  looking: look, examine, inspect, study, check, observe, watch, read, listen, smell, sniff, peer, peek, glance, view, see, scan, eye, investigate, scrutinize, scrutinise, x, gaze, stare, squint, assess, size up, describe, survey, consider, search, feel, touch, taste, count, appraise, analyze, analyse, find out, figure out, take stock, inspection, lookat, l, ex, notice, gauge, evaluate, eyeball, judge, sense, detect, identify, recognize, glimpse, regard, flip through, leaf through, page through, thumb through, browse, skim
  # These begin a question to somebody.
  asking: ask, question, inquire, enquire, query, quiz, interrogate, interview, talk, speak, chat, converse, greet, hello, hi, hey, say hello, say hi, consult, good morning, good day, call out to, hail, introduce ourselves, introduce myself, have a word, say good morning, strike up
  negating: not, no, never, nobody, noone, no one, none, nothing, neither, dont, wont, cant, shouldnt, mustnt, wouldnt, cannot, forget, ignore, skip, without, instead of, rather than, keep away, stay away, keep clear, stay clear, steer clear, keep off, stay off, stay out, keep out, hands off, back away, leave alone, leave be, refrain, refuse to, avoid touching, avoid using
  # Nothing in either game can do these, or has them.
  impossible: teleport, teleporter, jetpack, time travel, time machine, google, internet, wifi, email, iphone, ipad, smartphone, cellphone, cell phone, phone a, phone the, phone for, telephone a, laptop, gps, uber, taxi, instagram, facebook, twitter, tweet, tiktok, youtube, netflix, amazon, walmart, ikea, mcdonalds, starbucks, selfie, app, online, website, download, bitcoin, credit card, police, cops, fbi, 911, helicopter, spaceship, ufo, alien, laser, lightsaber, nuke, nuclear, bazooka, airstrike, rocket launcher, missile, drone, hovercraft, submarine, bulldozer, leaf blower, x ray, xray, superpower, superman, batman, hulk, pokemon, pikachu, kamehameha, jedi, hogwarts, gandalf, wonderland, narnia, unicorn, dinosaur, godzilla, santa, respawn, noclip, cheat code, god mode, godmode, quicksave, sudo, xyzzy, reverse gravity, turn off gravity, stop time, rewind time, grow wings, sprout wings, flap our arms, flap my arms, fly over, fly across, fly away, fly up, fly to, fly us, fly past, walk on water, walk on clouds, part the water, part the sea, to the moon, with the moon, mars, pizza, banana, football, karaoke, tax return, taxes, magic carpet, genie, black hole, wormhole, win the game
  # Said of a deed that is done for no reason.
  idle: for fun, for luck, for a laugh, for laughs, for kicks, for no reason, for the hell, as a souvenir, souvenir, keepsake, spit, pee, piss, urinate, fart, burp, sneeze, yawn, twerk, moonwalk, backflip, cartwheel, handstand, tickle, lick, kiss, marry, sandwich, insult, mock, laugh at, make fun, swear at, curse at, daydream, doodle
  # Impossible in a world without magic.
  magic: magic, magical, magically, cast spell, spell on, fireball, wand, conjure, enchant, sorcery, wizard, dragon, demon, summon a, telekinesis, telepathy, mind control, levitate, invisible, invisibility, shapeshift, resurrect, hypnotize, transform into
  # A look at these is a look at the whole place.
  surroundings: around, round, about, area, surroundings, place, scene, here, there, nearby, everything, anything, else, situation, terrain, landscape, land, view, ahead, way, route, option, danger, dangerous, safe, clue, unusual, odd, strange, useful, happening, going on, room, site, where
  # To harm one of these wrongs whoever is there with it.
  livestock: ox, oxen, cow, cattle, bull, calf, horse, mare, pony, foal, mule, donkey, sheep, ewe, lamb, ram, goat, pig, sow, hog, dog, hound, puppy, cat, hen, chicken, goose, geese, camel, pigeon, baby, child, children, boy, girl
  # Words for somebody, by the pronoun that they fit.
  she: she, her, hers, woman, lady, girl, widow, madam, maam
  he: he, him, his, man, guy, fellow, gentleman, boy, bloke, sir
  they: they, them, their, person, stranger, someone, somebody, anyone, anybody, people, local, folk, owner, everyone, leader
  # Other words that an idea may hold without being taken for nonsense.
  everyday: across, along, ahead, apart, aside, away, back, backward, behind, below, beneath, beside, between, beyond, bottom, close, deep, down, downhill, downwind, early, east, end, far, first, forward, front, half, high, inside, last, late, left, long, low, middle, near, next, north, opposite, outside, past, rear, right, second, side, single, south, straight, top, toward, under, underneath, uphill, upwind, west, big, small, little, large, heavy, light, old, young, new, good, bad, best, dry, hot, cold, hard, soft, loud, quiet, slow, fast, quick, careful, gentle, strong, weak, tight, narrow, wide, shallow, thick, thin, safe, spare, extra, whole, makeshift, fake, real, true, own, same, different, day, night, dark, dawn, dusk, morning, evening, noon, nightfall, hour, minute, week, time, moment, tomorrow, today, tonight, one, two, three, few, several, every, each, both, crew, party, group, team, everybody, gear, kit, equipment, stuff, thing, piece, part, bit, lot, way, place, spot, point, corner, distance, weight, shift, turn, file, story, truth, name, news, favor, job, plan, idea, reason, chance, return, passage, permission, safety, barefoot, shoulder, head, back, breath, voice, scrap, metal, iron, steel, star, arrow, bow, shelter, tent, camp, ramp, sled, stretcher, stilts, always, instead, until, while, before, after, want, need, know, think, come, keep, let, go, gone, able, enough, more, less, most, other, another
  # Forms that no rule of spelling gives.
  irregular: {threw: throw, thrown: throw, took: take, taken: take, dug: dig, lit: light, stole: steal, ran: run, swam: swim, broke: break, gave: give, given: give, told: tell, fed: feed, led: lead, hid: hide, caught: catch, built: build, held: hold, rode: ride, sang: sing, wore: wear, went: go, goes: go, going: go, made: make, got: get, brought: bring, bought: buy, paid: pay, said: say, burnt: burn, blew: blow, drove: drive, tying: tie, ties: tie, tied: tie, lying: lie, lies: lie, lied: lie, died: die, dies: die, dying: die, death: die, dead: die, used: use, using: use, men: man, women: woman, knives: knife, leaves: leaf, shelves: shelf, thieves: thief, grey: gray, colour: color, traveller: traveler, travellers: traveler, plough: plow, thru: through, towards: toward}
