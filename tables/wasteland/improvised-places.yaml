# Where an improvised Leg happens. Each text opens the situation, and says nothing of what is wrong.
# `spot` follows "the", and `cover` is somewhere to get out of sight. One with no regions suits any setting.
format: 1
kind: wasteland/improvised-places
entries:
  - id: cleft
    tags: [gap]
    text: "The ground is split by a cleft #width# across, with no end in sight either way."
    words: {spot: [cleft], cover: [the boulders], width: [twenty feet, eight paces, five yards]}
    looks:
      around: Bare rock, and a cold draft from below. Older paths come to the edge and stop.
      cleft, deep, wide, bottom, edge, other side: A dropped stone is heard twice, the second time a good deal later.
    negative: {text: "A piece of the edge leaves with #who#'s foot on it.", cost: {hp: 1}}
    find: {text: "Somebody has dropped #leg_salvage# on a ledge, just within reach.", gain: {worth: 1}}

  - id: old-trench
    tags: [gap]
    text: A sheer concrete trench, dug for some forgotten purpose, runs across your way from one horizon to the other.
    words: {spot: [trench], cover: [the spoil heaps]}
    looks:
      around: Spoil heaps, evenly spaced. A number is painted on the far wall, and it is a large one.
      trench, concrete, deep, wide, bottom, other side: Three times your height and about as wide. Things that fell in are still there.
    negative: {text: "#who# finds a reinforcing rod, shin high.", cost: {hp: 1}}
    find: {text: "The builders left #leg_salvage# in a niche.", gain: {worth: 1}}

  - id: quarry-cut
    tags: [gap]
    regions: [hills, flats]
    text: "A quarry has eaten through the road and left a slot sixty feet deep, with #bottom# at the bottom."
    words: {spot: [quarry], cover: [the gorse], bottom: [a yellow digger, a green pool, most of a bus]}
    looks:
      around: White dust on every leaf. The road's center line goes to the edge and resumes opposite.
      quarry, slot, deep, wide, bottom, digger, pool, bus: The walls were sawn, and offer nothing. Jackdaws fly about below you.
    scrounge: {job: scrounge, do: Rob the jackdaws' ledges, check: {attribute: deft, skill: athletics}, success: "#who# comes up with a hatful of something they had stolen first.", failure: "#who# is seen off by forty jackdaws."}
    negative: {text: "#who# breathes the dust, and coughs white all evening.", cost: {fatigue: 1}}
    find: {text: A quarryman's bar is still wedged where he knocked off., gain: {item: pry-bar}}

  - id: sunken-freeway
    tags: [gap]
    regions: [ruins]
    text: "The street ends at a sunken freeway, forty feet down and still full of #traffic#."
    words: {spot: [freeway], cover: [the bus shelter], traffic: [the last evening's traffic, trucks, cars with their doors open]}
    looks:
      around: Houses on both sides, facing each other like people after a quarrel.
      freeway, traffic, cars, trucks, deep, wide: Smooth walls, built to keep the noise in. Birches are coming up through the windshields.
    negative: {text: "#who# kneels in windshield glass.", cost: {hp: 1}}
    find: {text: "A glove box, thrown this far, holds #leg_salvage#.", gain: {worth: 1}}

  - id: brown-river
    tags: [gap, water]
    regions: [valley, hills]
    text: "The road comes down to a river, #state#, and too deep to wade."
    words: {spot: [river], cover: [the willows], state: [narrow and fast, brown with last week's rain, black under its alders]}
    looks:
      around: Willows, with old flood trash in them well above your head.
      river, water, deep, wide, far bank, current: Fifteen yards. A stick thrown in is out of sight before you have wiped your hand.
    scrounge: {job: scrounge, do: Feel under the bank for fish, check: {attribute: deft, skill: survival}, success: "#who# lies on the bank for an hour and gets up with a chub.", failure: "#who# finds a crayfish, or the other way around."}
    negative: {text: "#who# goes in to the armpits and stays cold all day.", cost: {fatigue: 1}}
    find: {text: A flood has hung a good rope in the willows., gain: {item: rope}}

  - id: tidal-creek
    tags: [gap, water]
    regions: [coast]
    text: "A creek cuts the marsh road, #state#, with banks like wet soap."
    words: {spot: [creek], cover: [the reeds], state: [deep even at low water, running hard for the sea]}
    looks:
      around: Reeds, sky, and the ribs of a boat. Something is piping a long way off.
      creek, water, tide, deep, wide, banks, mud: A pole goes down ten feet, and the last three are mud.
    scrounge: {job: scrounge, do: Rake the mud for cockles, check: {attribute: vigor, skill: survival}, success: "#who# comes back gray to the hips with half a bucket.", failure: "#who# spends the time getting one boot back."}
    negative: {text: "#who# sits down on a bed of oyster shells.", cost: {hp: 1}}
    find: {text: "The tide has left an oilskin, with nobody in it.", gain: {item: oilskin}}

  - id: main-canal
    tags: [gap, water]
    regions: [flats, ruins]
    text: "A canal crosses your way between concrete banks, #state#."
    words: {spot: [canal], cover: [the culvert], state: [deep and perfectly straight, still delivering water to nobody]}
    looks:
      around: A service track, a depth gauge, and a sign forbidding nearly everything.
      canal, water, deep, wide, banks, gauge: The gauge says nine feet. The banks are sloped so that nothing which goes in can climb out.
    negative: {text: "#who# slides down the bank and is stopped by a bolt.", cost: {hp: 1}}
    find: {text: "The trash screen has been collecting for years, and has #leg_salvage#.", gain: {worth: 1}}

  - id: defile
    tags: [narrow]
    text: "The way runs for #length# between two walls of rock, hardly a cart apart."
    words: {spot: [defile], cover: [a crack in the wall], length: [a mile, most of a morning, half a league]}
    looks:
      around: A strip of sky. Both walls are polished at hip height by other people's loads.
      defile, walls, rock, climb, high: They lean in toward the top. Nobody is going up them with a pack.
    negative: {text: "A stone comes down from the strip of sky, and #who# is under it.", cost: {hp: 1}}
    find: {text: "The walls have scraped #leg_salvage# off somebody's load.", gain: {worth: 1}}

  - id: ledge
    tags: [narrow]
    text: "The track narrows to a ledge, with a wall on one hand and #drop# on the other."
    words: {spot: [ledge], cover: [an overhang], drop: [a long drop, a great deal of air]}
    looks:
      around: Somebody once fixed a handrail here. The holes are still good.
      ledge, wall, drop, edge, wide, high: Four feet wide, and it slopes the wrong way.
    negative: {text: "#who# looks down, and is no use for an hour.", cost: {fatigue: 1}}
    find: {text: "A niche holds travelers' offerings, among them #leg_salvage#.", gain: {worth: 1}}

  - id: hollow-lane
    tags: [narrow]
    regions: [valley, hills]
    text: "The lane has worn itself ten feet down between banks of #hedge#, one cart wide."
    words: {spot: [lane], cover: [the hedge], hedge: [blackthorn, holly, bramble and roots]}
    looks:
      around: Green dusk at noon. The hedges met overhead years ago.
      lane, banks, hedge, blackthorn, holly, bramble: A wren could get through, and has.
    scrounge: {job: scrounge, do: Pick along the banks, check: {attribute: acuity, skill: survival}, success: "#who# digs pignuts out of the bank with a spoon.", failure: "Everyone who ever walked here has had the same idea."}
    negative: {text: "#who# takes a thorn an inch long.", cost: {hp: 1}}
    find: {text: "A billhook has been left in the hedge, and the hedge has nearly finished swallowing it.", gain: {item: long-knife}}

  - id: wreck-alley
    tags: [narrow]
    regions: [ruins, coast]
    text: "The only way on is an alley between #stacks#, stacked three high and rusted into one piece."
    words: {spot: [alley], cover: [the wreckage], stacks: [shipping containers, crushed cars]}
    looks:
      around: Orange water drips from everything. The place ticks as it warms.
      alley, containers, cars, rust, wreckage, climb: It flakes off in plates wherever you put a hand, each with an edge.
    negative: {text: "#who# brushes the wall and opens a sleeve and the arm in it.", cost: {hp: 1}}
    find: {text: "One rusted seam has let out #leg_salvage#.", gain: {worth: 1}}

  - id: long-grade
    tags: [slope]
    text: "The track goes up #how#, on stones that turn under the foot."
    words: {spot: [grade], cover: [the rocks], how: [in eleven bends, as steep as a roof, all morning]}
    looks:
      around: Both sides of the track are lined with things that people decided they could do without.
      grade, track, slope, stones, top, steep: What looks like the top is not. There is another behind it.
    negative: {text: "A stone turns, and #who#'s ankle goes with it.", cost: {hp: 1}}
    find: {text: "Among the things abandoned on the way up is #leg_salvage#.", gain: {worth: 1}}

  - id: dam-face
    tags: [slope]
    regions: [valley, hills, flats]
    text: "The road climbs the face of a dam, which has held back nothing but #behind# for years."
    words: {spot: [dam], cover: [the spillway], behind: [thistles, a bean field, silt]}
    looks:
      around: A viewing platform, with a telescope that wants a coin.
      dam, face, road, slope, top, steep: Two hundred feet of packed earth, gullied like an old face.
    negative: {text: "#who# puts a leg down a rabbit hole.", cost: {hp: 1}}
    find: {text: "The telescope comes off its post with one good pull, and half of it works.", gain: {worth: 1}}

  - id: landfill
    tags: [slope]
    regions: [ruins, coast]
    text: "The path climbs a hill that used to be the city dump, and is #state# underfoot."
    words: {spot: [hill], cover: [the buddleia], state: [warm, springy]}
    looks:
      around: Gulls, out of tradition. Colored plastic shows wherever the turf is torn.
      hill, dump, path, slope, top, steep: It is laid down in years. You are passing a layer of telephones.
    negative: {text: "#who# stands over a vent and has a headache until night.", cost: {fatigue: 1}}
    find: {text: "The rain has washed out #leg_salvage#.", gain: {worth: 1}}

  - id: barrens
    tags: [open]
    text: "You are #far# out on a barren where nothing stands higher than a knee."
    words: {spot: [barren], cover: [a dip in the ground], far: [half a day, nine miles, a long way]}
    looks:
      around: The horizon, all the way around, like the rim of a plate.
      barren, ground, far, wind: The wind has had nothing to stop it for a week, and is glad to see you.
    negative: {text: "#who# walks into the wind until both eyes run.", cost: {fatigue: 1}}
    find: {text: "A small heap of stones marks somebody, and #leg_salvage# marks the heap.", gain: {worth: 1}}

  - id: runway
    tags: [open]
    regions: [flats, ruins, coast]
    text: "The way lies over an old airfield, miles of #surface# with the buildings all gone."
    words: {spot: [airfield], cover: [a drain], surface: [cracked concrete, moss and painted numbers]}
    looks:
      around: Arrows forty feet long, all pointing somewhere that you are not going.
      airfield, concrete, ground, far, moss: It was made flat on purpose, and is drained by pits whose lids were worth stealing.
    negative: {text: "#who# finds a drain with no lid.", cost: {hp: 1}}
    find: {text: A runway lamp still has its blue lens., gain: {worth: 1}}

  - id: high-moor
    tags: [open]
    regions: [hills, valley]
    text: "The road gives out on a moor, all #growth# and old mine shafts, without a tree on it."
    words: {spot: [moor], cover: [the peat hags], growth: [heather, cotton grass, bracken]}
    looks:
      around: Brown in every direction. A curlew is sorry about something.
      moor, shafts, heather, grass, ground, far: The greenest patches are the ones that will not bear you.
    scrounge: {job: scrounge, do: Beat the ground for grouse, check: {attribute: deft, skill: marksmanship}, success: "#who# knocks one down with a thrown boot.", failure: "One goes up between #who#'s feet, laughing."}
    negative: {text: "#who# tries a green patch.", cost: {fatigue: 1}}
    find: {text: "The peat has kept somebody's compass, and the somebody.", gain: {item: compass}}

  - id: travelers-wall
    tags: [halt]
    text: "Travelers stop here behind a #shape# wall, which each of them has made one stone higher."
    words: {spot: [wall], cover: [the lee of the wall], shape: [curved, crooked, soot-blackened]}
    looks:
      around: Old fire rings, one inside another. Names are scratched on everything.
      wall, stones, names: It is seven feet high now, and the last few have been thrown.
    negative: {text: "#who# adds a stone, and it comes back.", cost: {hp: 1}}
    find: {text: "One of the stones turns out to be #leg_salvage#.", gain: {worth: 1}}

  - id: three-ways
    tags: [halt]
    text: "Three tracks meet at #mark#."
    words: {spot: [junction], cover: [the ditch], mark: [an iron post with no arms left, a stone with a face on it, the stump of a pylon]}
    looks:
      around: The ground is trodden bare by people standing and wondering.
      junction, tracks, post, stone, pylon, face: All three look equally used, and equally long.
    negative: {text: "#who# sits down where the last party put out its fire.", cost: {hp: 1}}
    find: {text: "Somebody buried #leg_salvage# here, and not deep.", gain: {worth: 1}}

  - id: filling-station
    tags: [halt, building]
    regions: [valley, hills, flats, ruins, coast]
    text: "A filling station stands by the road, with #tenant# in the canopy."
    words: {spot: [station], cover: [the car wash], tenant: [swallows, a sycamore growing, a stork's nest]}
    looks:
      around: The last prices are still up. Somebody has added a word.
      station, pumps, canopy, building: The pumps went for scrap. The shop behind was built like a bank.
    negative: {text: "A sheet of the canopy picks #who#'s moment to come down.", cost: {hp: 1}}
    find: {text: "A road atlas has been keeping a table level.", gain: {item: road-book}}

  - id: wind-pump
    tags: [halt]
    regions: [flats, valley, hills]
    text: "A wind pump is still turning beside the road, and brings up #flow#."
    words: {spot: [pump], cover: [the tank], flow: [a cupful a minute, rust and a little water]}
    looks:
      around: A ring of green ten feet across, and every path in the district leading to it.
      pump, water, tank, vanes: Somebody greases it. Nobody has ever seen who.
    scrounge: {job: scrounge, do: Pick over the wet ground, check: {attribute: acuity, skill: survival, dt: 8}, success: "#who# finds cress, and a bean plant from somebody's spilled supper.", failure: "It has been grazed to the mud."}
    negative: {text: "The wind shifts, and the vane catches #who# behind the ear.", cost: {hp: 1}}
    find: {text: "A pair of water cans hangs on the frame, for whoever needs them.", gain: {item: water-cans}}

  - id: depot
    tags: [building]
    text: "A #sort# depot stands a little off the track, with its roof still on."
    words: {spot: [depot], cover: [the loading bay], sort: [windowless, low concrete, half-buried]}
    looks:
      around: No litter, and no soot. Nobody has camped in it, so nobody has been in.
      depot, building, roof, walls: The walls are two feet thick. It was meant to be here after everything else.
    negative: {text: "#who# walks into a bracket at forehead height.", cost: {hp: 1}}
    find: {text: "Under the step, where a key would be, is #leg_salvage#.", gain: {worth: 1}}

  - id: relay-house
    tags: [building]
    text: "A relay house sits at the foot of a #mast# mast, shuttered in steel."
    words: {spot: [relay house], cover: [the cable trench], mast: [fallen, leaning, humming]}
    looks:
      around: Guy wires as thick as a wrist go up to nothing in particular.
      relay, house, mast, shutters, building: It was stocked for two keepers and a long wait. The shutters were closed from outside.
    negative: {text: "A frayed guy wire has #who# by the palm.", cost: {hp: 1}}
    find: {text: "A rigger dropped #leg_salvage# from the top, once.", gain: {worth: 1}}

  - id: grade-school
    tags: [building]
    regions: [valley, hills, ruins, coast]
    text: "A school was boarded up here in good order, and still has #sign# on the gate."
    words: {spot: [school], cover: [the bicycle shed], sign: [the term dates, a notice about head lice]}
    looks:
      around: A climbing frame, with a real tree going up through it.
      school, building, boards, gate: It was used as a relief center at the end. The trucks came, and the people did not.
    negative: {text: "#who# forgets how low the lintels are.", cost: {hp: 1}}
    find: {text: "The lost property box is in the porch, and has a coat that fits.", gain: {item: padded-coat}}

  - id: rest-area
    tags: [halt]
    regions: [valley, hills, flats, ruins, coast]
    text: "The road widens at an old rest area, with concrete tables and #relic#."
    words: {spot: [rest area], cover: [the washrooms], relic: [a map that says you are here, a bin that people still use, a swing]}
    looks:
      around: It was put here for the view, and the view has been kept up.
      tables, map, bin, swing: Too heavy to steal, and no good to burn. They will see everybody out.
    negative: {text: "#who# trusts a bench.", cost: {hp: 1}}
    find: {text: "Somebody has wired #leg_salvage# under a table, and not come back.", gain: {worth: 1}}

  - id: big-wheel
    tags: [halt]
    text: "People camp here in the shelter of #hulk#, too big for anybody to have moved."
    words: {spot: [camp], cover: [the hulk], hulk: [a fallen radar dish, one wheel of some great machine, a tank on its side]}
    looks:
      around: A path goes all the way around, worn by people following the shelter.
      dish, wheel, tank, machine, hulk: Everything that would unscrew has been. Children have been born under it.
    negative: {text: "#who# stands up under the low end.", cost: {hp: 1}}
    find: {text: "High up, where nobody has climbed, is #leg_salvage#.", gain: {worth: 1}}

  - id: pumping-station
    tags: [building]
    regions: [valley, flats, ruins, coast]
    text: "A brick pumping station stands by itself, built like a church and #state#."
    words: {spot: [station], cover: [the coal yard], state: [covered in ivy, nearly as big, dated over the door]}
    looks:
      around: Iron railings, and a flower bed that has kept going by itself.
      station, brick, building, ivy, chimney: People were proud of drains once. There is a carved dolphin.
    negative: {text: "A slate comes off, and #who# is the only one not under the porch.", cost: {hp: 1}}
    find: {text: The engineer's oilskin is still on its peg in the porch., gain: {item: oilskin}}

  - id: rubble-ramp
    tags: [slope]
    text: "The way climbs a long ramp of rubble, which was once #was#."
    words: {spot: [ramp], cover: [the slabs], was: [a tower, somebody's great wall, the side of the hill]}
    looks:
      around: The path has been found by trial, and the errors are marked with crosses.
      ramp, rubble, slope, top, steep: It is still settling, and mutters at night.
    negative: {text: "A slab rocks, with #who#'s fingers under the other end.", cost: {hp: 1}}
    find: {text: "The last slip has turned up #leg_salvage#.", gain: {worth: 1}}

  - id: dead-lake
    tags: [open]
    text: "The track strikes out over the bed of a lake that left long ago, past #left#."
    words: {spot: [lake bed], cover: [an old channel], left: [a mooring buoy, a line of anchors, the shore's last boathouse]}
    looks:
      around: The old waterline is a stripe on the distance, higher than your head.
      lake, bed, ground, far, buoy, anchors, boathouse: It went down holes, and the holes are still here.
    negative: {text: "#who# treads on a century of lost fishhooks.", cost: {hp: 1}}
    find: {text: "Somebody once dropped #leg_salvage# overboard.", gain: {worth: 1}}

  - id: dug-in
    tags: [town]
    text: "#place# is dug into the ground, and shows only as #count# chimneys and a gate."
    words: {spot: [gate], cover: [a doorway], count: [thirty, a field of, a double row of]}
    looks:
      around: You are standing on somebody's roof, and they have started knocking.
      chimneys, gate, town: Each chimney has a name on it. People call down them.
    negative: {text: "#who# steps through a skylight and into a meal.", cost: {hp: 1}}
    find: {text: "The town's sweepings are put out by the gate, and include #leg_salvage#.", gain: {worth: 1}}

  - id: door-wall
    tags: [town]
    text: "#place# has a wall made entirely of #stuff#, and is proud of it."
    words: {spot: [wall], cover: [an entry], stuff: [doors, old signs, filing cabinets]}
    looks:
      around: One street, swept. Everybody in it knows that you have come.
      wall, doors, signs, cabinets, town: It has never been attacked, which is taken as proof.
    negative: {text: "#who# leans on the wall, and spends the evening putting it back.", cost: {fatigue: 1}}
    find: {text: "The builders overlooked #leg_salvage#, on the outside.", gain: {worth: 1}}

  - id: one-roof
    tags: [town]
    text: "All of #place# lives under the roof of one #hall#, in streets of curtains."
    words: {spot: [hall], cover: [the curtains], hall: [hangar, enormous warehouse]}
    looks:
      around: Everybody whispers. A sneeze at the far end is blessed from this one.
      roof, curtains, hangar, warehouse, town: The good addresses are the ones between the leaks.
    negative: {text: "#who# is kept awake by two hundred people turning over.", cost: {fatigue: 1}}
    find: {text: "Up in the girders, nobody's, is #leg_salvage#.", gain: {worth: 1}}

  - id: stadium
    tags: [town]
    regions: [ruins, valley, coast, flats]
    text: "#place# lives in the stands of a stadium, and has put the field down to #field#."
    words: {spot: [stadium], cover: [the turnstiles], field: [beets, barley, onions]}
    looks:
      around: Addresses go by row and seat. The scoreboard shows the population.
      stadium, stands, field, town: Whoever is hoeing has an audience, and gets advice.
    negative: {text: "#who# is lodged in the top row, and has left something at the bottom.", cost: {fatigue: 1}}
    find: {text: "Somebody's field glasses are still under a seat.", gain: {item: binoculars}}
