format: 1
kind: wasteland/cards
entries:
  - id: seals-intact
    kind: site
    title: Seals Intact
    teaser: a convoy that starved beside its freight
    cast:
      guard: {group: convoys, wants: To have been right not to open the freight.}
    situation: >-
      Three freight wagons were snowed in here two winters ago, and seven people starved. The place is overrun
      with mice. #guard_full#, who lived, tends the graves and still keeps the freight sealed. The waybill says
      roofing nails, so there was never any reason to look. A fiddle with no strings hangs on the lead wagon.
    goal: Into the wagons.
    facts:
      - The shipper was dodging a toll on food. The guard does not know.
      - The guard would leave if there were food for the walk home and a receipt for the freight.
    looks:
      around: A ravine on one side, a cold fire ring, and a green stripe of something growing in the ruts.
      mice, mouse: Fat as dumplings. They come and go from underneath the wagons.
      floor, underneath, under, boards, hole: The floors are rotten enough to pick apart by hand. Husks lie under the holes.
      wagons, freight, inside, wheels, nails: Iron sided and chained together. They sit high on their springs, for nails.
      seals, doors, lock: Lead on wire, all six whole. They have been polished.
      graves, dead, bodies: Seven, weeded. One is four feet long.
      waybill, paper: Nails, roofing, ninety kegs. Nails pay no toll on this road, and food pays a third.
      fiddle, strings: The strings were gut.
      ruts, green, barley, plants: Barley, thickest just behind the tailgates.
      guard, survivor: "#guard# has few teeth left, and still wears the company armband."
    asks:
      guard, survivor:
        happened, snow, winter, starved, survive, graves: Fifty-one days. They wanted to open it, near the end, just to see. I had the gun.
        freight, nails, seals, open, inside, waybill: Nails. It's written down. You can't eat nails, so it made no difference.
        want, need, help, leave, home, stay, why: I can't go until it's signed for.
        mice, barley: They like the shelter, I suppose. I don't look at them much.
        fiddle, child: The boss's girl was learning.
        else: I go up to the graves about now, most days.
    own:
      success: "You are inside, in a dark that smells of barley. #guard# is up at the graves, and does not turn around."
      failure: "#guard# gets between you and the wagons, as #guard_they# has before, and you have not the stomach to go on."
    talk:
      - {trait: blunt, urges: seals, text: "It's food. Somebody should say so."}
      - {trait: gentle, urges: receipt, text: "It's nails. Please. Let it go on being nails."}
      - {trait: upright, after: receipt, text: "That receipt is false. I find I have no objection."}
    ways:
      - id: seals
        do: Break the seals while the guard watches
        like: [force the wagon doors, cut the seals off]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar, club]
        wrongs: guard
        toll: "#guard# sees what was inside"
        deed: you showed a starved convoy's last guard that the freight was food
        success: "The door comes away, and barley runs out over #guard#'s boots. #guard_they.capitalize# looks at it, and then at the smallest grave."
        failure: "The iron door gives an inch and jams for good. A little barley runs out of the gap, and #guard# has seen it."
      - id: receipt
        do: Buy the nails unseen and send the guard home
        like: [sign for the freight, write the guard a receipt]
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {worth: 1}
        helps: guard
        toll: "#guard# never has to know"
        deed: you signed for a dead convoy's freight and let its guard go home
        success: "#lead# signs for three wagons of nails, seals intact. #guard# folds the receipt small and goes to say goodbye to the graves."
        failure: "#guard# takes the payment, then asks why you keep looking at the mice, and sits down against the door."
      - id: floor
        do: Go in from underneath, and leave the seals whole
        opened_by: [floor, underneath, hole, beneath, boards, mice, underside]
        doing: [crawl, enter, break, cut, follow, sneak, go, open, use]
        hint: The mice have not broken any seals.
        cost: {fatigue: 1}
        success: "#lead# waits until #guard# is at the graves, and picks out the soft boards by hand. The dark inside smells of barley."
    beats:
      - job: guard
        do: Chock the wagons on their rotten wheels
        check: {attribute: vigor, skill: handling}
        success: "#who# packs stones under each axle until nothing rocks."
        failure: "A wheel folds, and a corner of the wagon comes down on your own food."
      - job: help
        do: Hear the guard tell it
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "It took fifty-one days. #who# hears the order they went in, and #guard# is easier afterward."
        failure: "#who# asks how #guard# lasted, and gets no answer then or later."
      - job: scrounge
        do: Reap what has come up behind the wagons
        check: {attribute: acuity, skill: survival}
        success: "Barley has seeded itself in the ruts. #guard# has never wondered where it came from."
        failure: "The mice have had every ear."
    rooms:
      - id: first
        do: Open the kegs in the first wagon
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "Each has an inch of nails on top. Under them, two kegs are still free of mice."
        failure: The dust is two years of droppings. You come out coughing blood-specks, and dare not keep anything it touched.
        harm: {hp: 1}
      - id: second
        do: Dig through the crew's trunks in the second
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Here are their knives and buckles. They had boiled the belts."
        failure: "The floor lets go and the freight comes down after it. #who# gets clear, and the haul does not."
        harm: {hp: 2}
      - id: third
        do: Work your lard into the wagon boss's lock
        check: {attribute: deft, skill: mechanics, dt: 16}
        cost: {stores: 1}
        gain: {item: radio}
        success: "Inside are a radio and the true waybill, with the wagon boss's initials on it. He lies in the fifth grave."
        failure: "The box was trapped against thieves. A flare goes off in the dry barley, and all three wagons burn."
        notice: {score: 13, text: "A thread runs from the hasp to something under the lid."}
    price:
      do: Jack the wagon off your food
      cost: {fatigue_all: 1}
      paid: "#guard# cannot bear to see food spilled, and picks the last of it out of the dirt grain by grain."
      refused: You tug at the sack instead. The wagon goes over into the ravine, dragging the other two by their chains.
    positive: {text: "A dead driver's notes on the next stage are still tacked up by the brake.", gain: {rumor: true}}
    negative: {text: "#who# kneels on one of the few real nails.", cost: {hp: 1}}
    find: {text: "A mule's shoes lie by the old fire, with nothing else left of it.", gain: {worth: 1}}
    ignored: "#guard# asks you to tell the depot that the freight is safe."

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
    looks:
      around: A quarry road, a cook fire, and seven stools of which six have grown moss.
      drum, mixer, inside, loot, safe: Slap it and something slides. It must weigh three tons empty.
      hatch, ground, underneath, opening: Four inches off the dirt, over solid rock. People have left spoons there, trying.
      chain, pin, axle: Drum-tight, and held by one pin. Let go, it would sweep everything behind the back wheel.
      gear, crank, concrete, teeth, engine: The crank is there and the gear looks sound, but every tooth is packed with concrete.
      truck, cab, wheel, tank: Stripped to the seat springs. WASH ME is written on the door, and has set.
      lean-to, camp, shelter, kettle: A tarp tied to the axle, over one blanket and a very good kettle.
      bill, wages, paper: Four years of dinners, itemized. The last line is six breakfasts, delivered to the jail.
      cook, gang: "#cook# is seventy, and has wrists like spoon handles."
    asks:
      cook:
        gang, hanged, happened, who: Nice boys, at table. They were taken at their dinner, because nobody would leave the dumplings.
        inside, drum, loot, treasure, safe: Everything they ever stole. Mind the fins. It turns when it likes.
        want, need, help, wages, bill, share: What's on the bill and not a spoon over. The rest's yours.
        chain, pin, turn, open, way, gear: It took all six on the crank, and then they let concrete set in it. Leave that pin be. I live there.
        else: Have you eaten? Not that I'm offering.
    own:
      success: "The hatch comes up into daylight, dribbling keys. #cook# smooths out the bill."
      failure: "The drum rocks, booms, and settles mouth down. #cook# says that is how the farrier did it too."
    talk:
      - {trait: restless, urges: spin, text: "One pin, one knock, and it's only a tarp, tarps go back up."}
      - {trait: exacting, urges: chip, text: "That chain's under three tons. Clean the gear and use the crank."}
      - {trait: hungry, after: chip, text: "Rude about my porridge, and right. I'd have hanged for that cook."}
    ways:
      - id: spin
        do: Knock out the chain pin and let it swing
        like: [release the chain, pull the pin]
        style: quick
        check: {attribute: deft, skill: mechanics}
        wrongs: cook
        toll: "#cook#'s lean-to is in the way"
        deed: you whipped a chain through an old cook's only shelter
        success: "The drum groans half a turn. The loose chain goes through the lean-to and takes the kettle with it."
        failure: "The chain flattens the lean-to, wraps the axle, and draws tighter than it was."
        harm: {hp: 2}
      - id: chip
        do: Feed the cook, and chip the gear clean
        like: [clean the concrete off the gear, turn the drum with the crank]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [tool-roll, camp-tools]
        helps: cook
        toll: "#cook# eats with you meanwhile"
        deed: you fed a gang's unpaid cook from your own sacks
        success: "Ninety teeth, one at a time. #cook# eats your food, criticizes it, and weeps when the hatch comes up."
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
        failure: "The drum rings the same all over, and #who# learns nothing."
      - job: scrounge
        do: Trade gossip for the cook's dumplings
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "They are good enough to explain why the gang never left the district."
        failure: "#cook# has given up cooking on credit."
    search:
      failure: ends
      warning: There is only the drum, and it has not quite stopped moving.
    rooms:
      - id: drum
        do: Spend a day among the fins in the drum
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: stolen-rifle, worth: 2, stores: 2}
        success: "Past a great many worthless keys are earrings, tinned beef, and a rifle with its stamp half filed off. #cook# takes out four years exactly."
        failure: "The drum starts turning by itself. #who# goes around twice with the cutlery and dives out, and the gear snaps for good."
        harm: {hp: 3}
        notice: {score: 11, text: "The drum creeps whenever weight goes left of the third fin."}
    price:
      do: Settle a farrier's bill in trade goods
      cost: {worth: 2}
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
      Cable cars hang over the ravine where they stopped, on their way down from the wheelhouse. Herders use
      them as bear-proof larders, and by custom a dead owner's car goes to any stranger who can reach it. Three
      are tied with black rag. #herder_full#, whose own car hangs first on the line, says the ladder is for
      families. One car has curtains.
    goal: The three black-rag cars within reach.
    facts:
      - The pylon is wrapped in a thorn collar that took years to grow.
      - The loaded cars are all on the downhill run, and only the brake holds them.
    hazard: {text: Gusts come up the ravine without warning., unless: [rope]}
    looks:
      around: Birches, bear droppings, and a smell of smoked mutton. A path goes up to the wheelhouse.
      wheelhouse, wheel, uphill, brake, lever, station, motor: The motor is gone. A long lever holds a brake shoe against the great wheel, which creaks against it.
      cable, line, wire, safe: Thick as a wrist and sound. All the full cars are on the downhill run.
      cars, larders, black rag, rag, far, inside: The three are thirty, fifty and eighty feet out, and hang low with what is in them.
      ravine, deep, wind, gusts, bottom: Two hundred feet. The birches at the bottom turn silver, and then the gust arrives.
      pylon, thorns, tower: Wrapped in a living thorn hedge ten years deep, with tufts of brown fur in it.
      ladder: It is taken home at night by a different family each week, and reaches only the first cars.
      curtains: Gingham. Somebody goes there to get away from somebody.
      bears, tracks: Three of them sit on the far rim, watching the hams go to and fro in the wind.
      herder: "#herder# has a sling, and four old claw marks through one eyebrow."
    asks:
      herder, shepherd:
        custom, black rag, rag, dead, owners, cars, inside: A bachelor, the midwife and the old guide. Kin can't eat it, and it's a sin to waste.
        ladder, borrow, families: If we lent it, it wouldn't be reaching, would it?
        bears, thorns, pylon, want, need, help: They haven't thought of the pylon. They only need to see it done once.
        way, reach, move, wheelhouse, brake, cable: They've hung just there since Gran's day. They do strain, in a frost.
        curtains: That's my uncle's. We don't ask.
        else: Mind the edge when the birches turn.
    own:
      success: "The first black rag is flapping within arm's reach. #herder# allows that it counts, and checks that no bear was looking."
      failure: "The cars swing a little, as far off as ever. #herder# says the last stranger got closer."
    talk:
      - {trait: traveled, urges: pylon, text: "They have these at Mount Sorrel, ninety miles on. You go up the pylon."}
      - {trait: meek, urges: sling, text: "It's only that the bear is watching. Sorry. It may not be."}
      - {trait: superstitious, text: "Dead folks' food. Leave a heel of it in each car, or they follow."}
    ways:
      - id: pylon
        do: Hack the bear thorns off a pylon and climb
        like: [cut through the thorns, climb the tower]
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
        like: [toss a rope over the cable, rig a zip line]
        style: slow
        check: {attribute: deft, skill: marksmanship}
        cost: {stores_a_head: 0.5}
        gear: [bow]
        success: "Two meals go by in near misses. Then the stone sails over and comes down the far side, trailing string."
        failure: "By supper a dozen stones are dangling from the cable, all well out of reach."
      - id: brake
        do: Ease the brake and let the cars come to you
        opened_by: [brake, lever, wheel, bullwheel, winch]
        doing: [release, pull, start, turn, use, lift, push, ease]
        opened_with: [tool-roll]
        hint: The full cars want to go downhill. Something is stopping them.
        cost: {fatigue: 1}
        success: "#lead# hangs off the lever, and the line creeps along until all three cars sway just off the cliff edge."
    beats:
      - job: guard
        do: Keep the bears off your own food
        check: {attribute: resolve, skill: nerve}
        success: "#who# stands on a rock with coat spread wide until a yearling thinks better of it."
        failure: "A she-bear walks past #who# and lays one paw on the load."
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
    search:
      failure: spoils
      warning: Each car hangs by one arm, and dips when it takes your weight.
    rooms:
      - id: bachelor
        do: Step across to the nearest black-rag car
        check: {attribute: deft, skill: athletics, dt: 8}
        gain: {stores: 2}
        success: "It was a bachelor's, and is stacked with oatcakes."
        failure: The car bucks, and its door flies open. The oatcakes go down the ravine like leaves.
      - id: midwife
        do: Work open the second car's wired door
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "It was the midwife's, and she took a sausage for every birth."
        failure: "#who# undoes the wire that held the car to its hanger, and is left holding the cable by one skinned hand."
        notice: {score: 12, text: "Two wires are twisted at the latch. The shinier one runs up to the roof."}
        harm: {hp: 1}
      - id: guide
        do: Wait for calm and try the farthest car
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: tent}
        success: "The old guide's tent is rolled under the seat, every seam freshly waxed for a trip she did not take."
        failure: "The floor drops out, and everything on it. #who# comes back along the cable, hand over hand."
        harm: {hp: 2}
    price:
      do: Give the she-bear a sack of food
      cost: {stores_a_head: 1}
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
    looks:
      around: Half a mile of shining mud, some stakes, and a bank of willow brush behind you.
      ferry, ship, boat, hull, name: Four decks, like shelves stood on end. She is the Spirit of Something; the rest is under.
      seam, stern, gap, hole: A sprung plate, wide enough for shoulders. It is dripping from the top.
      corridors, doors, inside, cars, windows: Black, and ringing with drips. The cars are all in one heap at the bottom, with their wipers up.
      clam bed, clams, bed, stakes, footing: Raked like a garden, and pricked all over with breathing holes. A boot would cover a dozen.
      mud, deep, far, sides: Off the bed, a thrown stone goes in without a splash or a mark.
      water, tide, dusk, long, flood: A bright line, far out. The weed on the hull shows it comes twice your height.
      brush, willow, bank: Enough for a road, if somebody cut it and carried it.
      digger: "#digger# goes about on two barrel staves, and apologizes to the ground."
    asks:
      digger, clammer:
        clams, bed, want, need, help: Three years from seed, carried here in my hat. One more and I can eat one.
        way, cross, mud, around, path: Brush will lie on it. I've always meant to, but it's two hundred bundles.
        tide, water, when, long, dusk, safe: You'll get two rooms done. It comes in behind you, so don't go by the view.
        ferry, inside, seam, valuable, happened: Shut tight until this flood. Galley's down, lounge is up, and the bridge is past that.
        else: You're standing on one.
    own:
      success: "You duck in at the seam, plastered to the thighs. Behind you #digger# is going over the bed on hands and knees, and finds no harm."
      failure: "The mud keeps you until the gutters start to fill. #digger# slides you a stave, and you go back on your stomach."
    talk:
      - {trait: hungry, urges: bed, text: "They're going to be chowder someday. We'd only be early."}
      - {trait: gentle, urges: hurdles, text: "They're just babies. You can see where they breathe."}
      - {trait: gloomy, after: bed, text: "Like walking on small skulls. I shall dream of it."}
    ways:
      - id: bed
        do: Pick a line straight through the clam bed
        like: [walk over the clams, cross on the firm ground]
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
        like: [build a causeway, put down branches on the mud]
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        helps: digger
        toll: "#digger# gets a causeway"
        deed: you hauled brush for a causeway to spare the clams
        success: "Two hundred bundles and a cold dinner make a road that quakes and holds. #digger# is already pacing out a second bed."
        failure: "The mud takes each bundle as fast as #lead# can fetch the next."
    beats:
      - job: guard
        do: Watch the water and shift the load in time
        check: {attribute: acuity, skill: survival}
        success: "#who# sees the wading birds lift, and has everything up the bank before the gutters fill."
        failure: "Water comes from the landward side, up a creek, and the load is standing in it."
      - job: help
        do: Read the deck plan sideways
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "#who# tips the old notice board on end, and the ship makes sense."
        failure: "#who# has port and starboard swapped, and here that means up and down."
      - job: scrounge
        do: Knock mussels off the propeller
        check: {attribute: deft, skill: athletics}
        success: "The fattest grow on the top blade, out of the raccoons' reach."
        failure: "The first one #who# opens is full of bilge oil."
    search:
      failure: spoils
      most: 2
      warning: Somewhere under you, the sea has started coming up the stairs.
      closing: A life ring floats past at knee height, on its way out. You follow it.
    rooms:
      - id: lounge
        do: Climb the lounge seats like a ladder
        check: {attribute: vigor, skill: athletics, dt: 8}
        gain: {stores: 2}
        success: "Gulls have come in by the upper windows and laid in the cup holders."
        failure: "A row of seats tears out and takes the next with it. The whole deck unzips, with #who# on it."
        harm: {hp: 1}
      - id: galley
        do: Go down the corridor to the galley
        check: {attribute: deft, skill: salvage}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Every steel pan aboard slid into one corner. #who# draws out the best without waking the heap."
        failure: "The door #who# is standing on opens. The pans go down first, and a long way."
        harm: {hp: 2}
        notice: {score: 12, text: "Doors with the hinges showing open toward you, and will bear weight."}
      - id: bridge
        do: Stay over one high water to reach the bridge
        behind: lounge
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        gain: {item: sextant}
        success: "The water stops a foot under #who#'s perch. At chin height, screwed to the wall, is the captain's retirement present."
        failure: "She floats, a little, and settles with the bridge under the mud."
    price:
      do: Throw out the food that the tide got into
      cost: {stores_a_head: 1}
      paid: "You tip gray porridge into the creek and carry the rest higher."
      refused: "You spread it all on the bank to dry, and by then the seam is under water."
    positive: {text: "A life jacket has drifted loose, its buckles and webbing good as new.", gain: {worth: 1}}
    negative: {text: "#who# sinks to the thigh, and is an hour getting out.", cost: {fatigue: 1}}
    find: {text: "A deckhand's yellow coat is snagged on the rail.", gain: {item: oilskin}}
    ignored: "By evening she is an island again, with a name written up it from bottom to top."

  - id: airship-canopy
    kind: site
    title: Dry Ground
    teaser: a fallen airship spread over half a mile of trees
    cast:
      tailor: {group: tenders, wants: To keep the last whole panel of skin whole.}
    situation: >-
      A freight airship came down over a wood, trailing its mooring line, and its skin still roofs the dead
      trees. No rain has fallen under there in living memory, and a spark would take the lot. #tailor_full#, who
      cuts raincoats from the hem, says the gondola is near the middle. Something in there whistles, on two
      notes.
    goal: To find the gondola under the skin.
    facts:
      - The one unweathered panel lies right over the gondola, and is the tailor's old age.
      - The mooring line is still taut, so its other end is tied to something heavy.
    hazard: {text: "It is dim under the skin, and you dare not light anything.", unless: [compass, chalk-and-line]}
    looks:
      around: A silver eave half a mile long, a cutting table, and a stump with a line around it.
      mooring line, line, rope, stump, cable: Thick as a wrist. It runs off under the skin, and after all these years it is still taut.
      skin, airship, top, panel, fabric, roof: Gray and crazed, except for one bright panel on the very top. It would bear a light walker.
      wood, trees, under, inside, leaves, spark, dust: Brown dusk, and leaves as dry as matches. Every trunk looks like the last.
      gondola, middle, far, freight: Not to be seen from here. It is somewhere in eighty acres.
      whistle, notes, noise, sound: Wind, across the end of a girder. It moves about, and has led people in circles.
      raincoats, hem, coats, table: Well cut. One has most of a letter G across the back.
      tailor: "#tailor# has a mouthful of pins, and wears felt slippers over the boots."
    asks:
      tailor:
        gondola, where, way, find, middle: Under the good panel. I found it once as a child, and was two days coming out.
        panel, skin, want, need, help, raincoats: There's two hundred coats in that top panel. I'm saving it for when my eyes go.
        line, rope, mooring, stump: I hang the washing on it. It's never sagged.
        fire, spark, safe, light, gas: No pipes, no lamps, no nails in your boots. I eat my dinners cold.
        whistle, noise, crew, happened, freight: The crew all walked home. That's only the wind, whatever it sounds like.
        else: You'd take a forty long.
    own:
      success: A row of round windows shows between the trunks, with the skin whole above them. You are gray with dust.
      failure: "You come out under the hem, a stone's throw from where you went in. #tailor# does not look up from the buttonhole."
    talk:
      - {trait: traveled, urges: slit, text: "Over the top, like the glacier at Skarn. Saves four miles."}
      - {trait: exacting, urges: under, text: "One cut and that panel runs to the hem. It's a lovely weave."}
      - {trait: sly, after: mooring, text: "Tied to the prize the whole time, and nobody called it."}
    ways:
      - id: slit
        do: Walk over the top and slit your way down
        like: [climb on top and cut through, slash the skin]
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
        like: [search the wood in a grid, walk in and look for the gondola]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        success: "The dust makes you drink like horses. On the seventh pass a row of windows shows between the trunks."
        failure: "With the water half gone you strike a trail of footprints. They are your own."
      - id: mooring
        do: Follow the mooring line in
        opened_by: [mooring, line, rope, tether, cable, hawser]
        doing: [follow, go, hold, use, pull, climb]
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
      - id: hold
        do: Shift pallets in the tilted hold
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Under a ton of patio chairs is rice, in foil, dry as the day it was packed."
        failure: A pallet slides, the gondola swings, and dead trees start going down in rows. You drop everything and leave ahead of the roof.
        harm: {hp: 2}
      - id: keel
        do: Soak your clothes and climb into the keel
        check: {attribute: acuity, skill: chemistry}
        cost: {stores: 1}
        gain: {item: repair-kit}
        success: "Dripping with your drinking water, #who# crawls beneath the one live gas cell and unclips the rigger's kit."
        failure: "One cell still holds gas, and #who# puts an elbow through it. You stagger out of the wood giddy, and never find your pile again."
        notice: {score: 13, text: "All the gas cells hang slack but one, which is pressing upward."}
    price:
      do: Empty your water over a stray spark
      cost: {stores_a_head: 1}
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
    looks:
      around: Two farmhouses with their backs to each other, and a boundary stone under the wagon's middle.
      wagon, dowry, inside, cover, axle: Laced tight, with gray ribbons on it. You can make out a bedstead, a chest and some crocks.
      ditch, nettles, mud: Deep enough to stoop along, and it passes right under the tailgate.
      aunts, aunt, bells, women: Each has a chair, a handbell and a shelter that has acquired a chimney. They are watching each other.
      farms, families, people, weapons: A dozen on each side, within earshot, and all handy to a rake.
      groom, stile: He is behind the stile with a flail. He has grown a beard, and seems happier than you would think.
      feast, crocks, hens: Something in the tailgate is still fermenting. The dowry hens have taken to the hedge.
      bride, driver: "#bride# has a whip through her belt and another man's scarf on."
    asks:
      bride, driver:
        want, need, help, robbery, rob, steal, plan: I couldn't possibly suggest it. It would have to look as if neither side had.
        groom, wedding, marry, why, happened: He's all right. The wheel went in, and I sat there and felt so well that I got down.
        wagon, dowry, inside, valuable: Sheets, cake and a bed. Gran said whatever I did, to keep the bed.
        aunts, bells, way, families: They've not had a hot dinner in two years. Or mention the churn.
        else: I'm only passing. I pass most days.
      aunt, aunts, women:
        wagon, touch, ditch, wedding, dowry: It is on their side by an inch, and they know it.
        churn, quarrel, other: It went over there with a lid.
        else: I have a bell, and I have my eye on her.
      groom:
        else: I'm ready whenever she is. There's no hurry.
    own:
      success: "The cover is off, and neither aunt can say it was the other's doing. Down the road, #bride# is whistling."
      failure: "Both bells go at once. #bride# shuts her eyes and says she will be by again on Thursday."
    talk:
      - {trait: showy, urges: stage, text: "A robbery, with a supper and two leading ladies? I'll need a mask."}
      - {trait: restless, urges: creep, text: "Two years they've sat there, it's catching, can we just take it?"}
      - {trait: homesick, text: "My aunts did seventeen years over a pie dish. It kept them going."}
    ways:
      - id: creep
        do: Slip along the ditch while the aunts argue
        like: [sneak up along the ditch, crawl to the wagon unseen]
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        success: "They have reached the matter of a borrowed churn. #lead# unlaces the cover from below."
        failure: "Both bells ring. The families turn out side by side for the first time in years, with rakes."
        harm: {hp: 2}
      - id: stage
        do: Dine both aunts and agree on a robbery
        like: [fake a robbery, get the aunts to agree to a theft]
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
        do: Find out what the aunts quarrel about
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "It is a borrowed churn. #who# has only to mention it and they forget the wagon."
        failure: "#who# takes them for sisters, and for a moment they are united."
      - job: scrounge
        do: Hunt eggs from the dowry hens, gone wild
        check: {attribute: acuity, skill: survival}
        success: "Six hens set out and there are dozens now, laying in a hedge that neither farm will claim."
        failure: "#who# finds a clutch, and it dates from the engagement."
    search:
      failure: ends
      warning: It is a robbery, so it can last only until somebody has to notice.
    rooms:
      - id: tailgate
        do: Unpack the feast from the tailgate
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "The cake was mostly brandy, and has improved."
        failure: "A crock of two-year-old cabbage goes off like a gun, beside #who#'s ear. Both farms have to notice that."
        harm: {hp: 1}
      - id: chest
        do: Drag the linen chest out from under the bed
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Twelve sheets, hemmed by #bride# with visible anger."
        failure: "The wagon lurches over #who#'s foot, toward the groom's land. You heave it back and run with what you have."
        harm: {hp: 2}
      - id: bed
        do: Take the marriage bed apart, peg by peg
        check: {attribute: deft, skill: salvage}
        cost: {days: 1}
        gain: {worth: 3}
        success: "Her grandmother filled one post with steel needles, in case the girl should ever need to leave."
        failure: "The headboard splits across the carved names and lands on #who#. That is an omen, both farms say, and they show you the road."
        notice: {score: 11, text: "Three bedposts have warped in the damp. The fourth is sealed with wax."}
        harm: {hp: 2}
      - id: presents
        do: Unwrap the presents behind the chest
        behind: chest
        check: {attribute: acuity, skill: barter}
        gain: {worth: 1}
        success: "Five butter dishes, and one that #who# can tell is silver."
        failure: "One is a clock, and it strikes. #who# leaves over the side, into the nettles, and the farms turn out."
        harm: {hp: 1}
    price:
      do: Give the groom some goods to win back
      cost: {worth: 2}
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
      Two oxen are hauling a shuttered shop van from one farm gate to the next, at a walk. The peddler was
      buried a month ago, says #customer_full#, who waters them when they pass, but they know the round and hook
      anyone who reaches for the yoke. Their necks are rubbed raw. A straw hat is still riding on the seat.
    goal: Aboard the van, with the shutters open.
    facts:
      - The peddler had no kin, and the stock will rot where it is.
      - Customers used to beat the iron at their gates when they wanted to buy.
    looks:
      around: A lane with deep ruts. Every farm gate has a bit of scrap iron hanging on it.
      gate, iron, striker, farm, gong: A plowshare on a wire, with a bolt tied beside it. One spot is beaten bright.
      oxen, ox, horns, animals: At each gate they slow, and turn their ears to it, and go on.
      yoke, necks, sores, harness: A month without coming off. The flies ride along.
      van, shutters, inside, stock, shop, roof: Hooked from within. It jingles, and there are sacks on the roof.
      step, back, rail, door, fast: The back step hangs by one bolt, just ahead of nothing and just behind the wheel.
      hat, seat, peddler: It is tied on. The oxen glance back at it on hills.
      round, route, ruts, lane, list: Thirty-one calls, painted on the side in order. It takes them four days.
      customer: "#customer# carries two buckets, and has learned to water an ox while walking backward."
    asks:
      customer, farmer:
        peddler, happened, died, kin, owner: We lifted him off at Miller's, and they wouldn't wait. He had nobody else.
        stop, way, oxen, buy, shop: They only ever stopped for trade. Nobody's liked to ask for anything since.
        want, need, help, necks, yoke: Somebody should see to those necks. I'd be sorry not to hear it go by, though.
        gate, iron, striker: That's from when I'd want thread.
        van, stock, inside, take, hat: It'll only rot. Leave them the hat.
        else: Walk along, if you want to talk.
    own:
      success: "A shutter goes up, on thread and lamp wicks. #customer# starts to ask for needles, and remembers."
      failure: "The near horn goes by your ribs, and the van goes on to its next call. #customer# picks up the buckets."
    talk:
      - {trait: gentle, urges: gentle, text: "Their poor necks. And nobody's told them."}
      - {trait: blunt, urges: board, text: "It's doing two miles an hour. Jump."}
      - {trait: superstitious, text: "That hat's driving. Say good day to it, all of you."}
    ways:
      - id: board
        do: Run up behind and jump for the step
        like: [leap onto the back of the van, climb aboard while it moves]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        gear: [rope]
        success: "#lead# catches the rail and gets a shutter up. The oxen lean into the extra weight without looking back."
        failure: "The step comes away, and the back wheel goes over #lead#'s foot."
        harm: {hp: 2}
      - id: gentle
        do: Walk with the oxen until they let you near
        like: [win the trust of the oxen, tend their sore necks]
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
        opened_by: [iron, striker, gong, bell, plowshare, gate, customer]
        doing: [signal, attack, use, probe, copy, lie, ring, strike, bang]
        hint: They have not forgotten what the round is for.
        cost: {stores: 1}
        success: At the second stroke they pull over and stop. They expect an apple each, and stand as long as your apples last.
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
      - id: roof
        do: Unlash the sacks on the roof
        check: {attribute: vigor, skill: salvage, dt: 8}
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
        success: "His shorthand leads to a parcel under the bunk: a jointed leg, six years on order, for a man since dead."
        failure: "#who# is still reading when the van calls at the constable's. You are made to put everything back and walk."
        notice: {score: 12, text: "One entry is carried forward on every page, with a small drawing of a bed."}
    price:
      do: Cut loose a food bundle caught on the hub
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
    looks:
      around: A black acre with the sky in it, a smoking kettle, and a row of single boots on a rail.
      tar, lake, crust, deep, soft, safe: It takes a thumbprint now, and slowly gives it back. In the middle it is deeper than a wagon.
      streaks, grit, shine, path: Blown grit has dulled it here and there, but with the sun up you cannot see where.
      tanker: Only the ladder shows, and a plate asking how the driving is.
      tow truck, truck, far: Thirty yards out, sunk to the doors. Its tailgate would make a gangway.
      wagon, barrels: In to the hubs, with its barrels still roped. The traces were cut in time.
      van, keeper: It has a scale of inches painted up the side.
      plank walk, planks, walk, boots, hook: It goes ten feet out and is stuck fast. A long hook lies ready at the end.
      boiler: "#boiler# is black to the elbows, and has already guessed your weight."
    asks:
      boiler, worker:
        way, cross, tar, safe, when, crust, dawn: It'll bear a runner, early. There's firm streaks too, in a low sun. Or you could go home.
        truck, wagon, van, inside, happened, who: Each one saw what the last did wrong. I got all of them out but a hat.
        want, need, help, rescue: One summer when I don't have to use the hook.
        planks, borrow, walk, boots: Those planks are part of the lake now. The boots are for sale, if you've one foot.
        else: It looks firmer than it is. I say that to everyone.
    own:
      success: "You stand on the tow truck's roof, with a way back. #boiler# puts the hook down, but not far."
      failure: "#boiler# lands you with the hook, gives the whole speech, and adds a boot sole to the rail."
    talk:
      - {trait: gloomy, text: "Three came to look, and we make four. They'll find us beautifully kept."}
      - {trait: restless, urges: sprint, text: "It's only soft if you stop, and when have I ever stopped?"}
      - {trait: meek, failed: sprint, text: "I called out to keep going. I may not have said it aloud."}
    ways:
      - id: sprint
        do: Run for it before the crust softens
        like: [dash across the tar, race over while it is hard]
        style: quick
        check: {attribute: vigor, skill: athletics}
        hurried: true
        success: "It is like running on a mattress. #lead# gains the tow truck and tips its tailgate back for a gangway."
        failure: "#lead# slows down for one step. #boiler# keeps a long hook for this, and has a set speech."
      - id: dawn
        do: Wait for dawn and stake out the firm streaks
        like: [cross at first light, mark a firm path in the morning]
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
        success: "#who# rubs in ash and kettle grease, and the tar lets go."
        failure: "#who#'s mixture sticks worse than the tar."
      - job: scrounge
        do: Noose the ducks that took it for water
        check: {attribute: deft, skill: survival, dt: 8}
        success: "This morning's are stuck only by the feet."
        failure: "The near ones have been there since the spring before last."
    search:
      most: 2
      warning: It is past nine, and your heels have begun to leave dents.
      closing: The crust has started to shine. You go ashore in long strides, with strings behind you.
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
        failure: "The wagon stands on end and goes down with your pile. #who# is dragged out by the collar."
        harm: {hp: 2}
      - id: van
        do: Free the van's roof hatch with cooking oil
        behind: wagon
        check: {attribute: acuity, skill: salvage}
        cost: {stores: 1}
        gain: {item: archive-case}
        success: "The keeper's case is on the top shelf. A note on it gives the rate of sinking, and asks you to continue the series."
        failure: "Trapped air was all that held the van up. It leaves through the hatch, and the tar closes over your haul."
        notice: {score: 12, text: "Bubbles rise along the van's low side. The high end will stay up longer."}
    price:
      do: Tear the stuck sacks free by hand
      cost: {hp: 2}
      paid: They come up, and so does the skin of your palms.
      refused: "You pick them loose with a spoon. By then the whole acre is soup, and a hot week is setting in."
    positive: {text: "A slab of clean pitch breaks off at #who#'s feet. Any boatman would want it.", gain: {worth: 1}}
    negative: {text: "A bubble the size of a loaf bursts over #who#'s shin.", cost: {hp: 1}}
    find: {text: "One of the salvagers threw a can of solvent ashore before wading for it.", gain: {item: solvent}}
    ignored: "#boiler# nods, as to the first sensible traveler in some years."

  - id: flood-drift
    kind: site
    title: What the Flood Brought
    teaser: half a village, piled against a railway bridge
    cast:
      searcher: {group: settlements, wants: To bury a husband who went back for the dog., pronoun: she}
    situation: >-
      A dam failed upstream, and half a village is now jammed against this railway bridge: logs, a house, a
      doctor's wagon, a constable's hut. The river goes under the heap with a steady sucking noise.
      #searcher_full# has walked down the bank looking for her husband. On top of everything stands a table,
      still laid.
    goal: A footing on the heap that you can get back from.
    facts:
      - Whatever slips between the logs is carried under, and does not come out.
      - The ladder ends six feet above the roof of the house.
    hazard: {text: The whole heap shifts whenever another tree arrives., unless: [rope, spear]}
    looks:
      around: Mud to the treetops, a slow eddy full of jars, and the bridge standing over it all.
      bridge, railway, span, rails, piers: Sound, and trembling. An inspection ladder hangs from the middle span.
      ladder, rungs: It ends six feet above the roof of the house.
      logs, heap, far, safe, wreckage, village: Twenty yards of loose logs, all turning, and then a middle packed as hard as a street.
      river, water, current, deep, noise, dam: A hen coop goes under the near side while you watch. Nothing comes out of the other.
      house, window, roof: Upright, with its bedroom window at the waterline and its curtains out.
      wagon, hut, doctor, constable: The wagon is wheels up. Of the hut you can see a blue lamp, a long way down.
      table: Four places, and a jug. It has come twenty miles without spilling.
      husband, body, dog, survivors: Nothing calls out. There is a patch of red plaid under some doors, or it may be a blanket.
      searcher, woman, widow: "#searcher# has a spade, and has worn through one shoe."
    asks:
      searcher, woman, widow:
        husband, who, look, wearing, dog: Red coat. He was out, he was safe, he was standing next to me. Then it barked.
        dam, flood, happened, village: A noise like furniture moving. We had about as long as it takes to find your shoes.
        want, need, help: I know he's dead. I only don't want him going on downriver.
        way, logs, heap, bridge, safe: Not over the logs. The railway men used to get at the piers somehow.
        house, wagon, hut, take, table, inside: That's the Averys'. They won't want it. Take what you can use.
        else: Have you come up the bank? Did you see anything red?
    own:
      success: "You stand on the solid middle, with the river humming in your shins. #searcher# calls across to look out for red."
      failure: "The heap turns over a log, like a sleeper, and you scramble for the bank. #searcher# has already walked on."
    talk:
      - {trait: homesick, urges: walkway, text: "At home nobody ate until the drowned were found."}
      - {trait: thrifty, urges: logs, text: "A day's building, for a walkway we'll use twice?"}
      - {trait: gloomy, after: walkway, text: "Found, and with the dog. That's as well as it ever goes."}
    ways:
      - id: logs
        do: Run out across the floating logs
        like: [hop across the logs, jump from log to log]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "Each log sinks as #lead# leaves it. From the solid middle, a long plank reaches back to the bank."
        failure: "A log rolls. The current has #lead# under to the chest before a root comes to hand."
        harm: {hp: 2}
      - id: walkway
        do: Lash a walkway, and search as you build
        like: [build a gangway out to the heap, help her find her husband]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools, harness-spares]
        helps: searcher
        toll: "#searcher# has a body to bury"
        deed: you built out over the flood wreck to find a drowned husband
        success: "He is under the twelfth door you lay, with the dog inside his coat. #searcher# takes them both ashore."
        failure: "The heap turns in the night and draws the whole walkway under. #searcher# starts on down the bank."
      - id: ladder
        do: Climb down onto the heap from the bridge
        opened_by: [ladder, bridge, span, railway, rungs]
        doing: [climb, lower, jump, use, descend]
        opened_with: [double-frame]
        hint: The heap can be reached without crossing the water.
        cost: {fatigue: 1}
        success: "The rungs hum with the weight of the river. #lead# hangs from the last and drops onto shingles."
    beats:
      - job: guard
        do: Watch the water backing up behind the heap
        check: {attribute: acuity, skill: survival}
        success: "#who# sets a stick at the edge, sees it go under, and moves the load uphill."
        failure: "The bank is undercut. A yard of it drops, and your gear is hanging over the current by one strap."
      - job: help
        do: Ask her how the village was built
        check: {attribute: resolve, skill: rapport}
        success: "She knows every wall in the heap, and tells #who# which were oak and whose they were."
        failure: "She has just recognized her own curtains, and does not hear."
      - job: scrounge
        do: Rake the eddy for what floats
        check: {attribute: vigor, skill: salvage, dt: 8}
        success: "A cellar's worth of sealed jars is going slowly round and round."
        failure: "#who# hooks something heavy, sees what it is, and lets it go on."
    rooms:
      - id: house
        do: Go in at the house's bedroom window
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "They had carried the food upstairs, thinking that would be high enough."
        failure: The house rolls onto its side and begins to fill. You get out by the same window, empty-handed, and make for the bank.
      - id: wagon
        do: Reach down into the doctor's wagon
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Working at arm's length under water, #who# unscrews the cabinet and brings up its stoppered bottles."
        failure: "The logs close on #who#'s arm. By the time they open again, everything you had gathered has gone under."
        harm: {hp: 2}
      - id: hut
        do: Spend a day sawing down to the constable's hut
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gain: {item: riot-plate}
        success: "The armor is on its peg. The cell door stands open, so there was time for that."
        failure: "#who# cuts the trunk that held it all. You reach a pier as the village goes on downriver, with your pile on top."
        harm: {hp: 2}
        notice: {score: 12, text: "One trunk is bent like a bow, and weeping sap. Everything else leans on it."}
      - id: table
        do: Climb to the table on top of the heap
        check: {attribute: deft, skill: athletics}
        gain: {worth: 1}
        success: The spoons are the good ones. They had been expecting company.
        failure: "#who# lifts the jug, and that was the balance. The top of the heap goes into the river with all you had set there."
        harm: {hp: 1}
      - id: smokehouse
        do: Follow the smell down behind the house
        behind: house
        check: {attribute: vigor, skill: survival}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: A smokehouse has come down whole, and the top row of hams never got wet.
        failure: It is not a smokehouse. You drop everything and make for clean air.
    price:
      do: Cut loose a bundle of trade goods
      cost: {worth: 2}
      paid: "The bundle goes under the heap, and you do not see it on the other side."
      refused: "You haul until the bank gives way. The river pours round that end, and the heap is an island."
    positive: {text: "#searcher# has asked at every house for twenty miles, and knows which roads are left.", gain: {rumor: true}}
    negative: {text: "A board full of nails turns over under #who#.", cost: {hp: 1}}
    find: {text: "A boar spear stands in the mud where it was used to sound the bottom.", gain: {item: spear}}
    ignored: "You cross by the bridge, and feel it trembling the whole way."

  - id: mirror-house-trailer
    kind: site
    title: Admit One
    teaser: a fairground mirror maze jackknifed in a cut
    cast:
      signaler: {group: keepers, wants: Large unbroken mirrors for a line of signal stations.}
    situation: >-
      A fairground trailer has jackknifed in a road cut, with its mirror maze and its black floor intact. A sick
      courier once hid in it with her whole consignment, and you can see her from the door, sitting down, eight
      times. #signaler_full#, a keeper, has come for the glass and has got one pane out in a week. A plaster
      clown holds out a hand for tickets.
    goal: A sure way through the maze.
    facts:
      - The panes are the last of their size that the keepers know of.
      - Thousands of customers walked the right route, and far fewer walked each wrong one.
    hazard: {text: Any light you carry comes back at you from all sides., unless: [chalk-and-line, rope]}
    looks:
      around: A ticket booth, a candy stall, and one curved pane leaning in the sun.
      floor, paint, ground, footprints, tracks: Steel, painted black. At the door a stripe of it is worn bright, and bears left.
      mirrors, maze, glass, pane, inside, door: Seven feet tall and without a flaw. Your own back is in there, walking away.
      courier, body, woman: She has her boots off and her knees drawn up. All eight look as if they had only stopped to think.
      consignment, satchel, bag: A numbered satchel and a stack of waxed parcels, apparently in every direction.
      clown, tickets, booth, hand: Its hand has been shaken down to the wire. A wren lives in the mouth.
      trailer, roof, walls, back, ceiling, cut: Forty feet of welded steel, wedged from bank to bank. The exit is against the rock.
      signaler, keeper: "#signaler# has a bruise in the middle of the forehead, on top of an older one."
    asks:
      signaler, keeper:
        glass, mirrors, want, need, help, why: Each pane is thirteen miles of signal line. There are no others this size.
        maze, way, through, route, lost: I keep my eyes up and go carefully, and I come out here. Children used to do it in a minute.
        courier, body, consignment, happened: She had something catching, and put herself where nobody could get to her. It's long dead too.
        floor, clown, trailer: I can't say I've looked. It isn't glass.
        else: Sorry, I thought you were over there.
    own:
      success: "You put out a hand and for once there is nothing there. #signaler#, several times over, asks you to remember how you did it."
      failure: "After an hour you see daylight and make for it. It is the door you came in by, and #signaler# offers a wet cloth."
    talk:
      - {trait: superstitious, urges: map, text: "Seven panes at seven years each. I'll not be near you."}
      - {trait: blunt, urges: smash, text: "It's forty feet. Go straight."}
      - {trait: showy, text: "Thirty of me, my dears, and not a bad one among them."}
    ways:
      - id: smash
        do: Go through it in a straight line
        like: [break the mirrors, smash a path through]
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
        do: Map it, dabbing each pane with flour paste
        like: [mark each mirror as we go, draw a plan of the maze]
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
        opened_by: [floor, paint, stripe, footprints, scuffs, worn, ground]
        doing: [follow, crawl, go, use, search]
        hint: There is one surface in there that is not a mirror.
        cost: {fatigue: 1}
        success: "On hands and knees, #lead# follows a stripe of bare steel polished by children long since old."
    beats:
      - job: guard
        do: Shade the salvaged pane from the sun
        check: {attribute: deft, skill: handling}
        success: "It is a curved one. #who# gets a coat over it as the weeds opposite begin to smoke."
        failure: "The pane is a curved one, and it puts a white spot on your load. A sack begins to smoke."
      - job: help
        do: Stand still and be a landmark
        check: {attribute: resolve, skill: nerve}
        success: "#who# keeps one hand raised for an hour, among eight dead couriers."
        failure: "One of the figures moves late. It is a rat, but #who# is outside by then."
      - job: scrounge
        do: Open up the candy stall on the tow bar
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: "A tin of popping corn has stayed dry."
        failure: "The ants finished here before #who# was born."
    search:
      failure: ends
      warning: Eight couriers wait at the center, and seven have glass in front of them.
    rooms:
      - id: courier
        do: Find which courier is real, however long
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: stimulants, stores_a_head: 1, worth: 1}
        success: The seventh is cloth to the touch. She had a month's food in wax, and the pills that would have got her home, and she never broke the seal.
        failure: "#who# lunges for the satchel and goes through a pane. The rest start falling in turn, and you run."
        harm: {hp: 3}
        notice: {score: 11, text: "The number on her satchel reads backward on most of them."}
    price:
      do: Kick a burning food sack into the road
      cost: {stores_a_head: 1}
      paid: "It burns to the last crumb, and #signaler# makes a note about the pane."
      refused: "You beat it out against the trailer, whose tires catch. The smoke is still too thick to enter at dusk."
    positive: {text: "#signaler# flashes a question to the next hill, and gets back the state of the road.", gain: {rumor: true}}
    negative: {text: "#who# walks briskly into a clean pane.", cost: {hp: 1}}
    find: {text: "A corner of mirror, big enough to shave by, lies under the steps.", gain: {worth: 1}}
    ignored: "As you pass the door, a very short and very wide traveler passes it too."
