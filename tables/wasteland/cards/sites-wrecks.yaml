format: 1
kind: wasteland/cards
entries:
  - id: turbine-blade-burrow
    kind: site
    title: The Long Taper
    teaser: a hollow turbine blade that a miser lived in
    cast:
      nephew: {group: settlements, wants: "To inherit without going in, being too broad for it.", pronoun: he}
    situation: >-
      A turbine blade lies across the road on its trailer, seventy yards long and hollow. A very
      small miser lived in it, and kept her best things where it was narrowest. Her nephew
      #nephew_full#, too broad to inherit, has planked up the wide end to keep the rain out. Halfway
      along, a stovepipe pokes through a square of tin.
    goal: A way into the blade.
    facts:
      - The nephew grants that she owed half the district, and that finders have a claim.
      - The tin around the stovepipe is held down by four bricks.
    ways:
      - id: planks
        do: Stave in the nephew's planking
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar, club]
        wrongs: nephew
        toll: "#nephew# loses a month's carpentry"
        deed: you smashed the planking that kept an inheritance dry
        success: "Three blows do it. #nephew# gathers the bent nails and will not look at you."
        failure: "The planks splinter. Behind them is the aunt's own door, cut from a boiler and locked."
      - id: share
        do: Buy the right to whatever you can reach
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        helps: nephew
        toll: "#nephew# gets something out of the will"
        deed: you paid an heir for what others would have taken
        success: "#nephew# measures #lead#'s shoulders with a string, judges the risk small, and lets you in."
        failure: "#nephew# pockets the payment, then reasons that anything worth paying for is worth keeping shut."
      - id: stovepipe
        do: Lift the stovepipe and drop in behind it
        opened_by: [stovepipe, pipe, stove, tin, chimney, flue, brick, roof]
        hint: That stove was not carried in from either end.
        cost: {fatigue: 1}
        success: "Under the tin is a hole the size of a stove. #lead# lands in thirty years of soot."
    beats:
      - job: guard
        do: Wedge the blade so it cannot roll
        check: {attribute: vigor, skill: labor}
        success: "#who# packs rubble under the belly until a kick no longer rocks it."
        failure: "The blade rolls a hand's breadth in its cradle and settles on a corner of your load."
      - job: help
        do: Get the nephew talking about her
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "Out come her locks, her habits and what she said at the wedding."
        failure: "#who# says she sounds like a sensible woman, and the conversation ends."
      - job: scrounge
        do: Go through her garden under the trailer
        check: {attribute: acuity, skill: survival}
        success: "She planted onions among the nettles, where they would not be borrowed."
        failure: "Every row is labeled, and every label is a lie to mislead thieves."
    rooms:
      - id: kitchen
        do: Search the part she could stand up in
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "Dried peas, in jars, with the number of peas written on each lid."
        failure: "#who# lifts a jar with a string tied to it. A sack of quicklime bursts overhead and you run for air."
        harm: {hp: 1}
      - id: crawl
        do: Crawl the middle stretch on your elbows
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Ten yards of other people's spoons, hinges and scissors, each tagged with the day she borrowed it."
        failure: "Rotten lining comes down as glass wool and fills the blade. You leave everything and go looking for water."
        harm: {hp: 2}
      - id: tip
        do: Grease up with lard and try for the tip
        check: {attribute: deft, skill: athletics, dt: 16}
        cost: {stores: 1}
        gain: {item: radio}
        success: "Two fingers close on a knitted cover. Inside is a radio she was saving for an occasion."
        failure: "#who# sticks. Getting unstuck takes until dark and kicks every loose thing out of reach, and you do not go back in."
        notice: {score: 13, text: "The floor is worn on the left only. She went in on her side, one arm first."}
    price:
      do: Cut away what is pinned under the blade
      cost: {stores_a_head: 1}
      paid: "You save the top half of the sack. The rest now belongs to the estate."
      refused: "Levering it free rolls the blade a quarter turn, and everything inside slides into one plug."
    positive: {text: "She charted every passing cart on the trailer's side, with where it stuck or turned back.", gain: {rumor: true}}
    negative: {text: "#who# leans on the blade and comes away with a forearm full of glass hairs.", cost: {hp: 1}}
    find: {text: "A strip of copper lightning braid hangs loose under the trailer.", gain: {worth: 1}}
    ignored: "You duck under the thin end. The nephew has gone back to skipping meals."

  - id: mixer-strongbox
    kind: site
    title: Mouth Down
    teaser: a concrete mixer that a hanged gang used for a safe
    cast:
      cook: {group: marauders, wants: To be paid four years of wages out of that drum.}
    situation: >-
      A gang used this concrete mixer for a safe: they loaded it, turned the drum until the hatch
      faced the ground, and chained it. All of them have since been hanged except their cook,
      #cook_full#, who is camped against the back wheel with a bill for four years' wages and no
      strength to turn anything.
    goal: The drum turned, and the truck yours to search.
    facts:
      - The chain is anchored to the same axle that holds up the cook's lean-to.
      - The drive gear is sound, but packed solid with old concrete.
    hazard: {text: Everything in the drum shifts when it moves., unless: [rope, pry-bar]}
    ways:
      - id: spin
        do: Knock out the chain pin and let it swing
        style: quick
        check: {attribute: deft, skill: mechanics}
        wrongs: cook
        toll: "#cook#'s lean-to is in the way"
        deed: you whipped a chain through an old cook's only shelter
        success: "The drum groans half a turn. The loose chain goes through the lean-to and takes the kettle with it."
        failure: "The chain flattens the lean-to, wraps the axle, and draws tighter than it was."
        harm: {hp: 2}
      - id: chip
        do: Chip the gear clean and crank it around
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [tool-roll, camp-tools]
        helps: cook
        toll: "#cook# eats with you meanwhile"
        deed: you fed a gang's unpaid cook from your own sacks
        success: "Ninety teeth, one at a time. #cook# eats your food, criticizes it, and cheers when the hatch comes up."
        failure: "Under the last of the concrete, five teeth are missing. #cook# asks if there will be supper anyway."
    beats:
      - job: guard
        do: Turn away the gang's other creditors
        check: {attribute: resolve, skill: intimidation}
        success: "The noise draws a farrier and two widows. #who# tells them the line forms tomorrow."
        failure: "A farrier arrives with his own bill and his own sons, and sits down on the hatch side."
      - job: help
        do: Sound the drum for where the weight lies
        check: {attribute: acuity, skill: salvage}
        success: "#who# follows the dull notes around with a stone and marks the heavy side."
        failure: "It all sounds like a bell, and #who# is deaf in one ear until noon."
      - job: scrounge
        do: Trade gossip for the cook's dumplings
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "They are good enough to explain why the gang never left the district."
        failure: "#cook# has given up cooking on credit."
    rooms:
      - id: cab
        do: Feel under the cab's sprung seats
        check: {attribute: deft, skill: salvage, dt: 8}
        cost: {hp: 1}
        gain: {worth: 1}
        success: "Past the broken springs is a sock of earrings that the lookout was hiding from the others."
        failure: "#who# kneels on the air horn, which has one breath left. Riders turn off the skyline, and you go."
      - id: tank
        do: Unbolt the water tank and smell the grain
        check: {attribute: acuity, skill: chemistry}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "The top layer is dusted with rat poison to punish thieves. Below a sheet of oilcloth it is clean."
        failure: "The top layer is rat poison, and the wind spreads it over the truck and all you took from it. You leave, spitting."
        harm: {hp: 2}
        notice: {score: 11, text: "Three dead mice lie under the tank, and no ants are on them."}
      - id: drum
        do: Spend a day among the fins in the drum
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: stolen-rifle}
        success: "Behind the last fin, past a great many worthless keys, lies a rifle with its stamp half filed off."
        failure: "The drum starts turning by itself. #who# dives out, it rolls mouth down on your pile, and the gear snaps for good."
        harm: {hp: 2}
    price:
      do: Settle the farrier's bill
      cost: {worth: 3}
      paid: "He writes you a receipt, made out to the deceased, and takes his sons home."
      refused: "His sons take possession of the truck, and there are more of them than you first counted."
    positive: {text: "#cook# packed lunches for every ambush on this road, and remembers how far off each was.", gain: {rumor: true}}
    negative: {text: "A slab of old concrete drops off the chute onto your dinner.", cost: {stores: 1}}
    find: {text: "A spare set of picks is wired up behind the mud flap.", gain: {item: lockpicks}}
    ignored: "Behind you, #cook# adds another day to the bill."

  - id: gondola-larders
    kind: site
    title: Dead Men's Larders
    teaser: a stalled cable car line hung with larders
    regions: [hills, ruins]
    cast:
      herder: {group: settlements, wants: To keep the bears from learning about the pylon.}
    situation: >-
      Cable cars hang over the ravine where they stopped. Herders use them as bear-proof larders, and
      by custom a dead owner's car goes to any stranger who can reach it. Three are tied with black
      rag. #herder_full#, whose own car hangs first on the line, says the ladder is for families. Uphill, the great wheel has a brake lever.
    goal: The three black-rag cars within reach.
    facts:
      - The pylon is wrapped in a thorn collar that took years to grow.
      - The loaded cars are all on the downhill run, and only the brake holds them.
    hazard: {text: Gusts come up the ravine without warning., unless: [rope]}
    ways:
      - id: pylon
        do: Hack off the thorns and climb the pylon
        style: quick
        check: {attribute: vigor, skill: athletics}
        gear: [long-knife, camp-tools]
        wrongs: herder
        toll: "bears can reach #herder#'s larder"
        deed: you cut the thorns that kept bears off the larders
        success: "#lead# reaches the cable. Across the ravine a bear has sat down to watch how it is done."
        failure: "The thorns come off and show what they were holding together. The rungs are rust all through."
        harm: {hp: 2}
      - id: sling
        do: Throw a line over and rig a sling seat
        style: slow
        check: {attribute: deft, skill: marksmanship}
        cost: {stores_a_head: 0.5}
        gear: [bow]
        success: "Two meals go by in near misses. Then the stone sails over and comes down the far side, trailing string."
        failure: "By supper nine stones are dangling from the cable, all well out of reach."
      - id: brake
        do: Ease the brake and let the cars come to you
        opened_by: [brake, lever, wheel, release, uphill, bullwheel, winch]
        opened_with: [tool-roll]
        hint: The full cars want to go downhill. Something is stopping them.
        cost: {fatigue: 1}
        success: "#lead# hangs off the lever, and the line creeps along until all three cars sway just off the cliff edge."
    beats:
      - job: guard
        do: Keep the bears off your own food
        check: {attribute: resolve, skill: nerve}
        success: "#who# stands on a rock with coat spread wide until a yearling thinks better of it."
        failure: "A sow walks past #who# and lays one paw on the load."
      - job: help
        do: Time the gusts
        check: {attribute: acuity, skill: survival}
        success: "The birches below turn silver a slow count of six before each one."
        failure: "#who# calls a lull just as the wind takes #herder#'s hat."
      - job: scrounge
        do: Hunt the ravine for what has fallen
        check: {attribute: vigor, skill: endurance}
        success: "A waxed cheese has rolled into a crack too narrow for a paw."
        failure: "It is a long way down, and every wrapper has been licked."
    rooms:
      - id: bachelor
        do: Step across to the bachelor's car
        check: {attribute: deft, skill: athletics, dt: 8}
        gain: {stores: 2}
        success: "He lived on oatcakes and died a good way short of the last one."
        failure: "The car bucks, and the wave running along the cable spills a living family's hams. You are seen off with slings."
      - id: midwife
        do: Work open the midwife's wired door
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "She took a sausage for every birth, and it has been a fruitful district."
        failure: "#who# undoes the wire that held the car to its hanger. It falls, with your sack inside, and the herders close the line."
        notice: {score: 12, text: "Two wires are twisted at the latch. The shinier one runs up to the roof."}
      - id: guide
        do: Wait for calm and try the farthest car
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: tent}
        success: "The old guide's tent is rolled under the seat, every seam freshly waxed for a trip she did not take."
        failure: "The floor drops out, and all you gathered with it. #who# gets back along the cable, and you want no more of the place."
        harm: {hp: 2}
    price:
      do: Let the bear have the sack she has chosen
      cost: {stores_a_head: 1.5}
      paid: "She carries it off by the neck, like a cub."
      refused: "You drag the load away down the trail. She follows for three miles, and you do not come back."
    positive: {text: "From this height #who# can see tomorrow's road laid out whole.", gain: {rumor: true}}
    negative: {text: "A stray strand of cable opens #who#'s palm.", cost: {hp: 1}}
    find: {text: "A sightseer's binoculars hang by their strap in a pine.", gain: {item: binoculars}}
    ignored: "You pass underneath, through a smell of smoked mutton."

  - id: ferry-on-her-side
    kind: site
    title: Port Side Down
    teaser: a ferry lying on her side on the mud
    regions: [coast, valley]
    cast:
      digger: {group: settlements, wants: To keep boots off a clam bed sown by hand.}
    situation: >-
      A car ferry lies on her side on the mud, so that her corridors are wells and her doors are
      trapdoors. The last flood moved her and opened a seam near the stern. The only firm footing
      runs through a clam bed that #digger_full# sowed by hand, and the water comes back at dusk.
    goal: Through the seam before the water returns.
    facts:
      - Young clams lie an inch down, and a boot kills a dozen.
      - Either side of the bed, the mud will take a leg to the hip.
    hazard: {text: Inside the seam it is black and nothing is level., unless: [lantern, chalk-and-line]}
    ways:
      - id: bed
        do: Pick a line straight through the clam bed
        style: quick
        check: {attribute: acuity, skill: navigation}
        gear: [compass]
        wrongs: digger
        toll: "#digger# loses three years of clams"
        deed: you trampled a clam bed three years in the growing
        success: "It crunches the whole way. You reach the seam with clean knees."
        failure: "#lead# tries four lines through the bed, and each ends at the same deep gutter."
      - id: hurdles
        do: Lay a path of brush over the soft mud
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        helps: digger
        toll: "#digger# gets a causeway"
        deed: you hauled brush for a causeway to spare the clams
        success: "Two hundred bundles make a road that quakes and holds. #digger# is already pacing out a second bed beside it."
        failure: "The mud takes each bundle as fast as #lead# can fetch the next."
    beats:
      - job: guard
        do: Watch the water and shift the load in time
        check: {attribute: acuity, skill: survival}
        success: "#who# sees the wading birds lift, and has everything up the bank before the gutters fill."
        failure: "Water comes from the landward side, up a creek, and the load is standing in it."
      - job: help
        do: Read the deck plan sideways
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "#who# tips the old notice board on end, and the ship makes sense."
        failure: "#who# has port and starboard swapped, and here that means up and down."
      - job: scrounge
        do: Knock mussels off the propeller
        check: {attribute: deft, skill: athletics}
        success: "The fattest grow on the top blade, out of the raccoons' reach."
        failure: "The first one #who# opens is full of bilge oil."
    rooms:
      - id: lounge
        do: Climb the lounge seats like a ladder
        check: {attribute: vigor, skill: athletics, dt: 8}
        gain: {stores: 2}
        success: "Gulls have come in by the upper windows and laid in the cup holders."
        failure: "A row of seats tears out and takes the next with it. The whole deck unzips, and you run for the seam."
        harm: {hp: 1}
      - id: galley
        do: Go down the corridor to the galley
        check: {attribute: deft, skill: salvage}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Every steel pan aboard slid into one corner. #who# draws out the best without waking the heap."
        failure: "The door #who# is standing on opens. You get out by swimming, with both hands empty."
        harm: {hp: 2}
        notice: {score: 12, text: "Doors with the hinges showing open toward you, and will bear weight."}
      - id: bridge
        do: Stay over one high water to reach the bridge
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: sextant}
        success: "The water stops a foot under #who#'s perch. At chin height, screwed to the wall, is the captain's retirement present."
        failure: "She floats, a little, and starts to finish rolling over. You leave by a window with what you are wearing."
    price:
      do: Throw out what the water got into
      cost: {stores_a_head: 1}
      paid: "You tip gray porridge into the creek and carry the rest higher."
      refused: "You spread it all on the bank to dry, and by then the seam is under water."
    positive: {text: "A life jacket has drifted loose, its buckles and webbing good as new.", gain: {worth: 1}}
    negative: {text: "Mud has #who# by one boot, and it is a long argument.", cost: {fatigue: 1}}
    find: {text: "A deckhand's yellow coat is snagged on the rail.", gain: {item: oilskin}}
    ignored: "By evening she is an island again, with a name written up it from bottom to top."

  - id: airship-canopy
    kind: site
    title: Dry Ground
    teaser: a fallen airship spread over half a mile of trees
    cast:
      tailor: {group: tenders, wants: To keep the last whole panel of skin whole.}
    situation: >-
      A freight airship came down over a wood, and its skin still roofs the dead trees. No rain has
      fallen under there in living memory, and a spark would take the lot. #tailor_full#, who cuts
      raincoats from the hem, says the gondola is near the middle. A mooring line, thick as a wrist,
      runs in from a stump.
    goal: To find the gondola under the skin.
    facts:
      - The one unweathered panel lies right over the gondola, and is the tailor's old age.
      - The mooring line is still taut, so its other end is tied to something heavy.
    hazard: {text: "It is dim under the skin, and you dare not light anything.", unless: [compass, chalk-and-line]}
    ways:
      - id: slit
        do: Walk over the top and slit your way down
        style: quick
        check: {attribute: deft, skill: athletics}
        gear: [long-knife, reground-knife]
        wrongs: tailor
        toll: "#tailor#'s best panel is ruined"
        deed: you slit the last whole panel of the airship
        success: "The slit runs on by itself for sixty feet. #lead# drops through it onto the gondola roof."
        failure: "The panel rips from end to end and pours #lead# into a dead holly, nowhere near anything."
        harm: {hp: 2}
      - id: under
        do: Quarter the dead wood on foot
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        success: "The dust makes you drink like horses. On the seventh pass a row of windows shows between the trunks."
        failure: "With the water half gone you strike a trail of footprints, and they fit."
      - id: mooring
        do: Follow the mooring line in
        opened_by: [mooring, line, rope, tether, stump, cable, hawser]
        hint: Whatever that line was tied to is still on the end of it.
        cost: {fatigue: 1}
        success: "It goes through every thicket in the wood, and so does #lead#. It ends at a ring beside the gondola door."
    beats:
      - job: guard
        do: Muffle everything that could strike a spark
        check: {attribute: deft, skill: stealth}
        success: "#who# binds rag over each buckle and boot nail."
        failure: "A buckle skips off a flint. In the leaves, a ring of red starts quietly widening."
      - job: help
        do: Ask the tailor how the seams run
        check: {attribute: resolve, skill: rapport}
        success: "They all meet amidships. #tailor# shows how with a sleeve."
        failure: "#tailor# hears a rival in the question and talks about buttons."
      - job: scrounge
        do: Forage where the runoff lands
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "Half a mile of roof drains to one edge, and the cress there is knee deep."
        failure: "Whatever the skin was painted with has killed the ditch too."
    rooms:
      - id: cabin
        do: Go through the crew's lockers
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "The crew walked away from this landing, and one of them forgot a razor."
        failure: "A locker door scrapes, and a flare inside it lights. You outrun the fire by dropping everything."
      - id: hold
        do: Shift pallets in the tilted hold
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Under a ton of patio chairs is rice, in foil, dry as the day it was packed."
        failure: "A pallet slides, the gondola swings, and dead trees start going down in rows. You leave ahead of the roof."
        harm: {hp: 2}
      - id: keel
        do: Wet your clothes and climb into the keel
        check: {attribute: acuity, skill: chemistry}
        cost: {stores: 1}
        gain: {item: repair-kit}
        success: "#who# crawls beneath the one cell that still holds gas and unclips the rigger's kit from its bracket."
        failure: "One cell still holds gas, and #who# puts an elbow through it. You stagger out of the wood giddy and empty-handed."
        notice: {score: 13, text: "All the gas cells hang slack but one, which is pressing upward."}
    price:
      do: Empty your water over the embers
      cost: {stores_a_head: 1.5}
      paid: "It takes all you can pour, and then you kneel and feel every leaf."
      refused: "Stamping spreads it. You and #tailor# beat at it with coats until dark, and the wood is too full of smoke to enter."
    positive: {text: "A yard of girder has dropped into the brambles. It weighs less than a loaf.", gain: {worth: 1}}
    negative: {text: "A dead bough lets go at a touch and lands on #who#.", cost: {hp: 2}}
    find: {text: "A coat with one sleeve too long has been thrown on the offcut heap.", gain: {item: oilskin}}
    ignored: "You walk beside it for ten minutes, past a letter R the size of a barn."

  - id: dowry-wagon
    kind: site
    title: Neither Family's Wagon
    teaser: a dowry wagon that two families refuse to touch
    cast:
      bride: {group: convoys, wants: To have the wagon gone so that she can marry a different man., pronoun: she}
    situation: >-
      A dowry wagon has stood axle-deep in a ditch for two years, exactly between two farms. If the
      groom's people touch it the wedding is on, and if the bride's do they owe for the feast. Each
      side posts an aunt. The bride, #bride_full#, now drives freight, and remarks that a robbery
      would settle everything.
    goal: To get at the wagon with both aunts watching.
    facts:
      - Each aunt has a handbell, and is watching the other more than the wagon.
      - The families would accept a theft if it could be shown that neither had arranged it.
    ways:
      - id: creep
        do: Slip along the ditch while the aunts argue
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        success: "They have reached the matter of a borrowed churn. #lead# unlaces the cover from below."
        failure: "Both bells ring. The families turn out side by side for the first time in years, with rakes."
        harm: {hp: 2}
      - id: stage
        do: Dine both aunts and agree on a robbery
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 1}
        gear: [cook-kit, spear]
        helps: bride
        toll: "#bride# is free of the match"
        deed: you played bandit to get a bride out of her match
        success: "Each aunt believes it was her idea. They ask to be tied to separate trees, and agree there were twenty of you."
        failure: "They eat well, and fall out over which of them is to have resisted longer."
    beats:
      - job: guard
        do: Keep the groom from defending the wagon
        check: {attribute: vigor, skill: melee}
        success: "He comes over the stile with a flail. #who# takes it away and he looks relieved."
        failure: "The groom gets past #who#, trips, and lies howling an inch from the wheel, with his hand out."
      - job: help
        do: Find out what each aunt holds against the other
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "#who# has only to say the word churn."
        failure: "#who# takes them for sisters, and for a moment they are united."
      - job: scrounge
        do: Hunt eggs from the dowry hens, gone wild
        check: {attribute: acuity, skill: survival}
        success: "Six hens set out and there are thirty now, laying in a hedge that neither farm will claim."
        failure: "#who# finds a clutch, and it dates from the engagement."
    rooms:
      - id: tailgate
        do: Unpack the feast from the tailgate
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "The cake was mostly brandy, and has improved."
        failure: "A crock of two-year-old cabbage goes off like a gun. The smell gets into everything you hold and moves you on."
      - id: chest
        do: Drag the linen chest out from under the bed
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Twelve sheets, hemmed by #bride# with visible anger."
        failure: "The wagon lurches and rolls a yard onto the groom's land. His family cheers, claims every stitch, and shows you the road."
      - id: bed
        do: Take the marriage bed apart, peg by peg
        check: {attribute: deft, skill: salvage}
        cost: {days: 1}
        gain: {worth: 3}
        success: "Her grandmother filled one post with steel needles, in case the girl should ever need to leave."
        failure: "The headboard splits across the carved names. That is an omen, both farms say, and they chase you off with nothing."
        notice: {score: 11, text: "Three bedposts have warped in the damp. The fourth is sealed with wax."}
    price:
      do: Buy the groom's dignity back for him
      cost: {worth: 3}
      paid: "He goes home with something he can say he wrested from you."
      refused: "He touches the wheel. The wedding is on, and the wagon is in his barn within the hour."
    positive: {text: "#bride# has driven the road ahead as often as she could get away, and describes it.", gain: {rumor: true}}
    negative: {text: "The dowry rooster has kept his spurs, and uses them on #who#.", cost: {hp: 1}}
    find: {text: "A wedding present fell off in the nettles: nested pans, the card still on them.", gain: {item: cook-kit}}
    ignored: "Both aunts note the time you passed and that you touched nothing."

  - id: peddlers-oxen
    kind: site
    title: The Round
    teaser: a dead peddler's van that is still making its calls
    cast:
      customer: {group: settlements, wants: To go on hearing the van come by.}
    situation: >-
      Two oxen are hauling a shuttered shop van along at a walk. The peddler was buried a month ago,
      says #customer_full#, who waters them when they pass, but they know the round and hook anyone who
      reaches for the yoke. Their necks are rubbed raw. At each farm gate a bit of scrap iron hangs
      beside a striker.
    goal: Aboard the van, with the shutters open.
    facts:
      - The peddler had no kin, and the stock will rot where it is.
      - Customers used to beat the iron at their gates when they wanted to buy.
    ways:
      - id: board
        do: Run up behind and jump for the step
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [rope]
        success: "#lead# catches the rail and gets a shutter up. The oxen lean into the extra weight without looking back."
        failure: "The step comes away. You had not known that oxen could trot."
        harm: {hp: 2}
      - id: gentle
        do: Walk with the oxen until they let you near
        style: slow
        check: {attribute: resolve, skill: handling}
        cost: {days: 1}
        gear: [antiseptic, harness-spares]
        helps: customer
        toll: "#customer# sees the oxen tended"
        deed: you walked a day beside the dead peddler's oxen
        success: "Toward evening the near ox lets #lead# pad the yoke and grease the sores. Both stand, and sigh."
        failure: "They put up with you for twelve miles. At the first touch, the horn comes around."
      - id: gong
        do: Ring at a gate like a customer
        opened_by: [iron, striker, gong, ring, bell, gate, strike, bang, customer, buy]
        hint: They have not forgotten what the round is for.
        cost: {stores: 1}
        success: "At the second stroke they pull over and stop. They expect an apple each, and stand as long as the apples last."
    beats:
      - job: guard
        do: Keep the load out of the oxen's path
        check: {attribute: vigor, skill: handling}
        success: "#who# hauls it clear of ruts that the van has not left in twenty years."
        failure: "The oxen do not go around things. A strap catches on the hub and your bundle sets off on the round."
      - job: help
        do: Work out where the van turns next
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "The calls are painted on the side in order, and #who# cuts across a field to meet it."
        failure: "#who# waits at a farm that the peddler had stopped speaking to."
      - job: scrounge
        do: Ask for what the farms had set by for him
        check: {attribute: resolve, skill: barter}
        success: "Three households owed him eggs and are glad to be rid of the feeling."
        failure: "It turns out that everyone was fully paid up."
    rooms:
      - id: counter
        do: Clear the shelves behind the counter
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "Thread, wicks and fishhooks, each on its own nail."
        failure: "#who# knocks down the closing bell. The oxen make for home through a hedge, and it sweeps you off with nothing."
      - id: roof
        do: Unlash the sacks on the roof
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "He took payment in beans. The inner sacks have stayed dry."
        failure: "The oxen move off under a bough he always ducked for. When #who# can sit up, van and takings are gone."
        harm: {hp: 2}
      - id: orders
        do: Ride a day, puzzling out his order book
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gain: {item: prosthetic}
        success: "His shorthand leads to a parcel under the bunk: a jointed leg, nine years on order, for a man since dead."
        failure: "#who# is still reading when the van calls at the constable's. You are made to put everything back and walk."
        notice: {score: 12, text: "One entry is carried forward on every page, with a small drawing of a bed."}
    price:
      do: Cut the strap and let the bundle go
      cost: {stores_a_head: 1}
      paid: "It leaves a thin line of meal down the road, calling at every gate."
      refused: "Tearing it loose frightens the oxen. They take the van across a river and stand on the other side."
    positive: {text: "A child runs out with the pie that her mother always sent the peddler, and gives it to #who#.", gain: {stores: 1}}
    negative: {text: "The off ox stands on #who#'s foot while thinking about something else.", cost: {hp: 2}}
    find: {text: "His lantern has shaken off its hook into the grass, unbroken.", gain: {item: lantern}}
    ignored: "At the next gate they slow down, wait a moment, and go on."

  - id: tar-spill-strata
    kind: site
    title: Three Who Came to Look
    teaser: a lake of road tar with salvagers' rigs stuck in it
    regions: [flats, ruins]
    seasons: [summer]
    cast:
      boiler: {group: tenders, wants: To get through one hot spell without rescuing anyone.}
    situation: >-
      A tanker split here and made an acre of tar, hard at dawn and soft by ten. A tow truck is sunk
      in it, and beyond that the wagon that came to strip the tow truck, and beyond that a keeper's
      van that came to record both. #boiler_full#, a pitch boiler, works the edge from a plank walk.
    goal: A footing out to the three rigs.
    facts:
      - The morning crust will bear a runner, though never a person standing.
      - Wind-blown grit has made firmer streaks, which show only in a low sun.
    hazard: {text: The heat off the tar is enough to drop a person., unless: [water-cans, water-filter]}
    ways:
      - id: sprint
        do: Run for it before the crust softens
        style: quick
        check: {attribute: vigor, skill: athletics}
        hurried: true
        success: "It is like running on a mattress. #lead# gains the tow truck and tips its tailgate back for a gangway."
        failure: "#lead# slows down for one step. #boiler# keeps a long hook for this, and has a set speech."
      - id: dawn
        do: Wait for dawn and stake out the firm streaks
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 1}
        gear: [chalk-and-line, spear]
        success: "After a thirsty night, the low sun shows a dull ribbon in the shine. It bears #lead# all the way."
        failure: "The night never cools. At sunrise #lead# tries a step and leaves some skin with the boot sole."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep moving the load so it does not stick
        check: {attribute: vigor, skill: endurance}
        success: "Every quarter hour, #who# picks it all up and puts it down again."
        failure: "What looked like the shore was dust on tar. The bottom sacks have taken root."
      - job: help
        do: Mix something to stop boots sticking
        check: {attribute: acuity, skill: chemistry}
        success: "Ash and kettle grease, well rubbed in. The tar lets go with a kiss."
        failure: "#who#'s mixture turns out to be a fair glue."
      - job: scrounge
        do: Noose the ducks that took it for water
        check: {attribute: deft, skill: survival, dt: 8}
        success: "This morning's are stuck only by the feet."
        failure: "The near ones have been there since the spring before last."
    rooms:
      - id: tow
        do: Reach into the scorching tow truck
        check: {attribute: deft, skill: mechanics, dt: 8}
        cost: {hp: 1}
        gain: {worth: 1}
        success: "#who# trades a blister for a good steel shackle."
        failure: "The boom drops and cracks the crust from shore to shore. You throw down what you have and run on the pieces."
      - id: wagon
        do: Haul the salvagers' barrels off the wagon
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "They came provisioned for a long job, and the tar has sealed every stave."
        failure: "The wagon stands on end and goes down. Your pile follows it, and you only just decline to."
        harm: {hp: 2}
      - id: van
        do: Oil the van's roof hatch free of tar
        check: {attribute: acuity, skill: salvage}
        cost: {stores: 1}
        gain: {item: archive-case}
        success: "The keeper's case is on the top shelf. A note on it gives the rate of sinking, and asks you to continue the series."
        failure: "Trapped air was all that held the van up. It leaves through the hatch, and you flee empty-handed across the sag."
        notice: {score: 12, text: "Bubbles rise along the van's low side. The high end will stay up longer."}
    price:
      do: Slit the stuck sacks and save what pours
      cost: {stores_a_head: 1}
      paid: "The rest stays as a fourth exhibit."
      refused: "You pick them loose with a spoon. By then the whole acre is soup, and a hot week is setting in."
    positive: {text: "A slab of clean pitch breaks off at #who#'s feet. Any boatman would want it.", gain: {worth: 1}}
    negative: {text: "A bubble the size of a loaf bursts over #who#'s shin.", cost: {hp: 1}}
    find: {text: "One of the salvagers threw a can of solvent ashore before wading for it.", gain: {item: solvent}}
    ignored: "#boiler# nods, as to the first sensible traveler in some years."

  - id: stalled-siege-tower
    kind: site
    title: A Mile Short
    teaser: a siege tower that never reached its siege
    draw: {town: "#settlement#"}
    cast:
      sentry: {group: holdfasts, wants: To be relieved in proper form and go home.}
    situation: >-
      Three stories of scaffold and road signs stand on a bulldozer, which threw a track a mile short
      of #town#. The army made peace and went home. #sentry_full#, left on guard six years ago, has
      a crossbow and the ladder pulled up. Standing orders are nailed to the blade, with a blank at the
      bottom for the relief to sign.
    goal: Past the sentry and into the tower.
    facts:
      - The town sends up a basket every week, and thinks of the sentry as a sort of stork.
      - The orders do not say who the relief has to be.
    hazard: {text: The sentry shoots at anything that does not look military., unless: [padded-coat, riot-plate, warrant]}
    ways:
      - id: storm
        do: Rush the blind side between two shots
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [club, spear]
        hurried: true
        success: "It is over in one scuffle. #sentry# asks what time it is, for the report, and puts the kettle on."
        failure: "#sentry# has had six years to think about the blind side. It is greased."
        harm: {hp: 2}
      - id: terms
        do: Lay a formal siege and offer terms
        style: slow
        check: {attribute: resolve, skill: command}
        cost: {days: 1}
        helps: sentry
        toll: "#sentry# marches out with honor"
        deed: you offered a forgotten sentry the honors of war
        success: "Honor is satisfied at dawn. #sentry# comes down with the flag and the crossbow, and asks which way home is."
        failure: "The town's basket arrives on schedule, and your lines are too thin to stop it."
      - id: relieve
        do: Sign the orders and relieve the sentry
        opened_by: [relieve, relief, sign, orders, blank, signature, replace, dismiss]
        opened_with: [warrant, papers]
        hint: All the sentry lacks is a name on that paper.
        cost: {stores: 2}
        success: "#lead# signs and issues marching rations. The ladder is down before the ink is dry."
    beats:
      - job: guard
        do: Keep the townspeople out of it
        check: {attribute: resolve, skill: rapport}
        success: "#who# promises that their sentry will be in one piece at the end, and they settle on the grass."
        failure: "A deputation arrives. The tower is the only sight they have, and they charge for it."
      - job: help
        do: Find the ground the loopholes do not cover
        check: {attribute: acuity, skill: marksmanship}
        success: "The old bolts in the turf make a fan, and #who# paces out the gap in it."
        failure: "#who# announces a safe spot, and a bolt arrives in it."
      - job: scrounge
        do: Dig over the army's old kitchen lines
        check: {attribute: vigor, skill: labor, dt: 8}
        success: "Their peelings have become a quarter acre of potatoes."
        failure: "#who# has misread the camp, and these were the latrines."
    rooms:
      - id: mess
        do: Look through the mess deck
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "The assault biscuit is untouched. Soaked overnight, it can be dented."
        failure: "#who# pulls a cord that fires the signal rocket. The peace forbids that, and you leave everything and run."
      - id: engine
        do: Squeeze down beside the engine
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "The injectors have been oiled every week, as per orders."
        failure: "#who# leans on the brake. The tower resumes its advance, as far as the pond, and you jump clear with nothing."
        harm: {hp: 2}
      - id: ramp
        do: Spend a day unrigging the assault deck
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gain: {item: riot-plate}
        success: "Behind the sprung ramp hangs the armor meant for the first man across. They never settled who."
        failure: "The ramp slams down on empty air, and its weight brings the tower after it. You crawl out and keep going."
        harm: {hp: 2}
        notice: {score: 12, text: "One rope of the five is humming. The ramp is still cocked."}
    price:
      do: Pay the town for its loss of a landmark
      cost: {worth: 3}
      paid: "They will put it toward a plaque."
      refused: "The people it was built to conquer link arms around it until you go away."
    positive: {text: "The army's route is painted on the cab door, with remarks on each day's march.", gain: {rumor: true}}
    negative: {text: "#who# finds one of the defenders' caltrops.", cost: {hp: 1}}
    find: {text: "One of the army's spears has been holding up a bean vine.", gain: {item: spear}}
    ignored: "You are challenged, say that you are only passing, and hear it being written down."

  - id: mirror-house-trailer
    kind: site
    title: Admit One
    teaser: a fairground mirror maze jackknifed in a cut
    cast:
      signaler: {group: keepers, wants: Large unbroken mirrors for a line of signal stations.}
    situation: >-
      A fairground trailer has jackknifed in a road cut with its mirror maze intact. A sick courier
      once hid in it with her whole consignment, and you can see her from the door, sitting down,
      eight times. #signaler_full#, a keeper, has come for the glass and has got one pane out in a week.
      The steel floor is painted black.
    goal: A sure way through the maze.
    facts:
      - The panes are the last of their size that the keepers know of.
      - Thousands of customers walked the right route, and far fewer walked each wrong one.
    hazard: {text: Any light you carry comes back at you from all sides., unless: [chalk-and-line, rope]}
    ways:
      - id: smash
        do: Go through it in a straight line
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [club, pry-bar]
        wrongs: signaler
        toll: "#signaler# loses the mirrors"
        deed: you broke the mirrors meant for the signal stations
        success: "Seven panes, and a clear aisle. #signaler# says that was ninety miles of signal line."
        failure: "The panes were holding up the ceiling, which is also glass. It fills the doorway to the waist."
        harm: {hp: 2}
      - id: map
        do: Map it pane by pane, dabbing each with paste
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 0.5}
        gear: [notebook, compass]
        helps: signaler
        toll: "#signaler# gets the plan"
        deed: you spent your flour to spare the keepers' mirrors
        success: "Once smeared with flour paste, it is a small room with some partitions. #signaler# copies your plan twice."
        failure: "The dabs are reflected too. The finished plan shows a trailer a quarter mile long."
      - id: floor
        do: Follow the wear in the floor paint
        opened_by: [floor, paint, wear, worn, feet, footprints, scuff, crawl, ground]
        hint: There is one surface in there that is not a mirror.
        cost: {fatigue: 1}
        success: "On hands and knees, #lead# follows a stripe of bare steel polished by children long since old."
    beats:
      - job: guard
        do: Shade the loose pane before the sun hits it
        check: {attribute: deft, skill: handling}
        success: "It is a curved one. #who# gets a coat over it as the weeds opposite begin to smoke."
        failure: "The pane is a curved one, and it puts a white spot on your load. You smell toast."
      - job: help
        do: Stand still and be a landmark
        check: {attribute: resolve, skill: nerve}
        success: "#who# keeps one hand raised for an hour, among eight dead couriers."
        failure: "One of the figures moves late. It is a rat, but #who# is outside by then."
      - job: scrounge
        do: Open up the candy stall on the tow bar
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: "A drum of pink sugar has set hard and can be quarried."
        failure: "The ants finished here before #who# was born."
    rooms:
      - id: booth
        do: Reach through the broken ticket window
        check: {attribute: deft, skill: salvage, dt: 8}
        cost: {hp: 1}
        gain: {worth: 1}
        success: "A cut wrist, and a coffee can of brass tokens that any smith would melt."
        failure: "The mechanical clown wakes and laughs, and will not stop. Every dog for miles answers, and you clear out."
      - id: barrel
        do: Cross the rolling barrel to her camp
        check: {attribute: deft, skill: athletics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "She laid in food for a month, sealed in wax, and used two days of it."
        failure: "The barrel spins #who# through the trailer wall. The whole frame racks, and you get out ahead of the glass with nothing."
        harm: {hp: 2}
      - id: courier
        do: Find which courier is real, however long
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: stimulants}
        success: "The seventh is cloth to the touch. Her satchel holds the pills that would have got her home, and she never broke the seal."
        failure: "#who# lunges for the satchel and goes through a pane. The rest start falling in turn, and you drop everything and run."
        harm: {hp: 2}
        notice: {score: 11, text: "The number on her satchel reads backward on most of them."}
    price:
      do: Kick the burning sack into the road
      cost: {stores_a_head: 1}
      paid: "It burns to the last crumb, and #signaler# makes a note about the pane."
      refused: "You beat it out against the trailer, whose tires catch. The smoke is still too thick to enter at dusk."
    positive: {text: "#signaler# flashes a question to the next hill, and gets back the state of the road.", gain: {rumor: true}}
    negative: {text: "#who# walks briskly into a clean pane.", cost: {hp: 1}}
    find: {text: "A corner of mirror, big enough to shave by, lies under the steps.", gain: {worth: 1}}
    ignored: "As you pass the door, a very short and very wide traveler passes it too."
