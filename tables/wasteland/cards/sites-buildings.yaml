format: 1
kind: wasteland/cards
entries:
  - id: lost-property-office
    kind: site
    title: Describe the Item
    teaser: a lost property office that is still open
    cast:
      clerk: {group: keepers, wants: To return one thing to its owner before retiring.}
    situation: >-
      The bus station has fallen down around its lost property office. Through the hatch you can see racks of
      umbrellas, coats, a tuba and a wooden leg. #clerk_full#, the third clerk since the buses stopped, lets
      owners and their heirs go back and search, once they have described one item correctly. So far none has.
    goal: To be let in among the racks.
    facts:
      - The clerk's predecessors went on taking things in, so some of the stock is recent.
      - Any one item will do, however small, and there is no rule about how common it is.
    looks:
      around: A bench, a timetable and a pen on a chain. The rubble has been swept into bays.
      umbrellas, brolly: About two thousand, and you could not tell one from the next.
      racks, hatch, inside, items, shelves, property, office: They go back sixty feet, all tagged. The top rack has no dust on it.
      tuba, instrument: It has been handed in on three separate occasions.
      wooden leg, leg: A left one, in a sock. The tag says its owner got off at the racetrack.
      coats, rail, pockets: Hung by the month they were lost in. Nearly all are March.
      station, buses, timetable, bench, rubble, roof, door, back: The 4:10 is marked Delayed. Fallen roof has sealed every side but the counter.
      forms, claims, ledgers, counter, tags, stamp: One item to a form, in triplicate. The stamp marked Returned is still in its wrapper.
      clerk: "#clerk# wears the first clerk's cap, padded with a transfer slip."
    asks:
      clerk, attendant:
        rules, describe, item, claim, search, way, enter, heirs, owners: Any one item, however small. It need not be unusual. People will try for the tuba.
        want, need, help, why, stay, long, job: I should like to hand something back. I have practiced.
        umbrellas, common, most, many: It was a wet decade, and one shop had the whole trade.
        tuba, leg, coats, racks, valuable, inside: I can't describe it to you. That would be the wrong way around.
        head office, buses, clerks, happened, boss: We send a report every quarter. No news is good news, my predecessor said.
        fee, price, pay, buy, sell: Nothing here is mine to sell. There is a storage fee, for owners.
        else: Is it something you've lost?
    own:
      success: "#clerk# can find no regulation against it, looks twice, and lifts the flap in the counter."
      failure: "#clerk# is very sorry, and turns the card in the hatch to Position Closed."
    talk:
      - {trait: upright, urges: forms, text: "There is a procedure, and that clerk has kept it. So shall we."}
      - {trait: sly, urges: inspect, text: "Nobody ever asks an inspector to show his hand."}
      - {trait: gentle, after: inspect, text: "#clerk# is putting out a cup for the director."}
    ways:
      - id: inspect
        do: Announce an inspection from head office
        like: [pretend to be an inspector, say we are from the bus company]
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [papers, notebook]
        wrongs: clerk
        toll: "#clerk# will believe there is a head office"
        deed: you let a clerk hope that head office still existed
        success: "#clerk# has the reports ready, all fifty years of them, and asks whether the others are well."
        failure: "#clerk# lights up, and asks after the director by name. #lead# says he is fine. It was a woman."
      - id: forms
        do: File claims until one of them matches
        like: [fill in the paperwork, keep guessing at items]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        helps: clerk
        toll: "#clerk# closes a case at last"
        deed: you filled in every form properly
        success: "On the twelfth form #lead# tries a child's left mitten, red. #clerk# has to hunt for the stamp, which has never been used."
        failure: "You eat three meals on the bench. The last claim fails on the color of a strap."
      - id: umbrella
        do: Say that your grandmother lost an umbrella
        opened_by: [umbrella, brolly, parasol]
        doing: [tell, lie, persuade, describe, claim, lost]
        hint: You could hardly describe one of those wrongly.
        cost: {stores: 2}
        success: "Black, says #lead#, with a curved handle. #clerk# grips the counter, collects the storage fee in food, and lifts the flap."
    beats:
      - job: guard
        do: Never leave the load unattended
        check: {attribute: vigor, skill: endurance}
        success: "#who# keeps a hand on it throughout. #clerk# watches, with a tag ready."
        failure: "#who# steps away to stretch. The biggest sack now has a tag on it and a shelf number."
      - job: help
        do: Watch the clerk's face for what will pass
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "#clerk# badly wants this to go well, and mouths the answers without knowing it."
        failure: "#clerk# winces at a guess, and #who# takes it for a hint. It is a toothache."
      - job: scrounge
        do: Ask about perishables held past thirty days
        check: {attribute: resolve, skill: barter}
        success: "A drover's cheese came of age this morning, and must be disposed of."
        failure: There is a ham, but it has a day still to run.
    rooms:
      - id: coats
        do: Go through the pockets on the coat rail
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "Three hundred coats yield a folding knife and a pair of reading glasses."
        failure: "#who# is seen claiming coats in four sizes. #clerk# takes everything back and pulls down the shutter."
      - id: recent
        do: Climb to the top rack, marked Recent
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Here are the provisions of every traveler who ever turned around to read the timetable."
        failure: "The rack leans on the next, and that on the next. Your haul is somewhere under two thousand umbrellas."
        harm: {hp: 2}
      - id: cage
        do: Trace the valuables through the old ledgers
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gain: {item: surgeons-kit}
        success: "Entry 8,114 is a doctor's bag, left on the last bus to the hospital."
        failure: "#who# turns a page and it crumbles, with a whole year on it. The office closes for stocktaking, and all claims are void."
        notice: {score: 12, text: "The first clerk put a small star beside anything too good for the open racks."}
      - id: cases
        do: Try the suitcases that were never opened
        behind: coats
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue: 1}
        gain: {worth: 1}
        success: The keys were in the coats. One case holds a salesman's whole line of scissors.
        failure: "A lock snaps. Damage to property voids the claim, and #clerk# reshelves all you had."
      - id: tuba
        do: Find out why the tuba is so heavy
        behind: recent
        check: {attribute: vigor, skill: salvage}
        gain: {stores: 2}
        success: Somebody was taking six cans of peaches past a checkpoint.
        failure: "#who# blows into it. The last of the ceiling comes down, and you leave with your hands over your heads."
        harm: {hp: 1}
    price:
      do: Sign a food sack over as lost
      cost: {stores_a_head: 1}
      paid: "You may apply for it in thirty days."
      refused: "You snatch it back without describing it, and are barred from the premises."
    positive: {text: "#clerk# knows what gets lost on each stretch of the road ahead, and how.", gain: {rumor: true}}
    negative: {text: "An umbrella opens by itself in #who#'s face.", cost: {hp: 1}}
    find: {text: "A bedroll lies under the bench outside, not yet handed in.", gain: {item: bedroll}}
    ignored: "#clerk# calls after you to be sure you have all your belongings."

  - id: climbing-hall-roost
    kind: site
    title: They Took the Holds With Them
    teaser: a climbing hall with a household in its rafters
    cast:
      girl: {group: settlements, wants: To see the ledge she was born on., pronoun: she}
    situation: >-
      A family lived for years on three platforms under the roof of this climbing hall, unscrewing the
      handholds behind them each night. The wall is fifty feet of bare bolt holes. #girl_full#, who was
      lowered out in a basket at four when the fever came, has walked back to look. She wears one yellow
      hold on a string.
    goal: A route up fifty feet of blank wall.
    facts:
      - The wall is plywood, with a bolt hole every hand's breadth.
      - The routes are still marked in colored tape, and the yellow one was for the children.
    hazard: {text: The mats below have rotted to bare concrete., unless: [rope]}
    looks:
      around: A front desk, a bin of tiny shoes, and pigeon droppings in three neat rectangles.
      wall, bolt holes, high, plywood, climb, safe: Fifty feet, leaning out at the top. The holes take one finger, and the upper panels are stained with wet.
      platforms, roof, rafters, family, ledge, top: Doors and pallets, slung from the girders. A child's sock is still pegged out.
      yellow hold, hold, handholds, string, necklace: It is shaped like a turtle, and sucked smooth at one end.
      tape, routes, colors: Strips of colored tape climb the wall. The yellow ones are very close together.
      basket, rope, desk, ladder: The basket was a laundry hamper. A ladder is rolled up on the first platform, where it is no use.
      mats, floor, concrete, hall, fever: The mats are crumbs. Somebody once chalked SICK HERE on the floor, large enough to read from the door.
      girl, woman: "#girl# is about thirty, with long forearms. She has not stopped looking up."
    asks:
      girl, woman:
        family, parents, fever, happened, who: Four of them. They paid out the rope until I touched, and then they dropped their end.
        want, need, help, why: I was born on the middle one. I'd like to see how big it was.
        hold, yellow, string, handholds, basket: It was the first one on my route. They put it in with me so that I could come back.
        climb, way, route, wall, safe: I did it every day in the dark. But there were things to hold.
        platforms, food, take, supplies, top: Kitchen, workshop, beds. Take what's useful. Ask me about the beds.
        else: It echoed more when I was small.
    own:
      success: "#lead# gets an elbow over the first platform and kicks the ladder down. #girl# knows which rung is missing."
      failure: "You finish on the concrete, looking up. #girl# puts the yellow hold back inside her shirt."
    talk:
      - {trait: exacting, urges: pegs, text: "Ash pegs, tapered, driven properly. A finger is not a fastener."}
      - {trait: restless, urges: fingers, text: "It's all holes, it's practically a ladder, come on, up, up."}
      - {trait: homesick, after: pegs, text: "She wiped her feet at the top. Did you see that?"}
    ways:
      - id: fingers
        do: Climb on the bolt holes, one finger in each
        like: [free climb the wall, go up using the holes]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# reaches the first platform with two fingers bleeding, and kicks down a rolled ladder."
        failure: "At twelve feet the plywood crumbles around a finger, and #lead# drops."
        harm: {hp: 2}
      - id: pegs
        do: Whittle pegs for a route all the way up
        like: [carve wooden handholds, hammer sticks into the holes]
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [camp-tools, long-knife]
        helps: girl
        toll: "#girl# can climb it too"
        deed: you cut pegs so that a woman could climb home
        success: "It takes four meals and most of an ash tree. #girl# goes up without looking for the next peg once."
        failure: "The upper panels are wet through, and the pegs sink in as if it were bread."
    beats:
      - job: guard
        do: Call out whatever is about to fall
        check: {attribute: acuity, skill: salvage}
        success: "#who# sees a light fixture start to turn, and has the floor clear when it lands."
        failure: "A sheet of the overhang peels off unannounced and comes down across the load."
      - job: help
        do: Ask her what she remembers of the way up
        check: {attribute: resolve, skill: rapport}
        success: "She has it as a counting rhyme, lefts and rights and all."
        failure: "She remembers the basket, and goes to stand outside."
      - job: scrounge
        do: Knock pigeons off the girders
        check: {attribute: deft, skill: marksmanship}
        success: "There is a bin of small hard shoes to throw, and #who# gets the range."
        failure: "The pigeons move up one girder."
    search:
      failure: ends
      warning: The platforms hang from one another, and all three stir when you step on.
    rooms:
      - id: kitchen
        do: Step over to the kitchen platform
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "No mouse ever got this high. Beans hang in chalk bags, a day's worth in each."
        failure: The rain tank tips off its beam and sluices the wall bare. You come down with the water and stay down.
        harm: {hp: 1}
      - id: workshop
        do: Traverse the overhang to the workshop
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "All the missing bolts are here, oiled and sorted, with a bucket of steel clips."
        failure: "An anchor pulls, then its neighbors. #who# rides a swinging platform into the wall, and you get down while there is a ladder."
        harm: {hp: 2}
      - id: beds
        do: Give a day to bringing the family down
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: tent}
        success: "There are four, all still clipped in. When they are buried, #girl# tells you to keep the tent they slept in."
        failure: "#who# unclips the wrong line, and it runs out through both palms. They come down all at once. #girl# asks you to go."
        notice: {score: 11, text: "Each sleeper has a line of a different color, and the gray one holds the floor."}
        harm: {hp: 1}
    price:
      do: Heave the fallen panel off the load
      cost: {fatigue_all: 1}
      paid: "It is waterlogged, and takes all your strength. Nothing under it is broken."
      refused: "You drag things out by the corners, the panel shifts, and the foot of the wall folds up behind it."
    positive: {text: "#girl# came in by the road you are taking, and has it fresh.", gain: {rumor: true}}
    negative: {text: "A dropped bolt goes through the lid of your best jar.", cost: {stores: 1}}
    find: {text: "The basket is behind the front desk, with its rope still tied on.", gain: {item: rope}}
    ignored: "When you look back through the doors, she is trying the yellow hold in a hole."

  - id: lemon-house
    kind: site
    title: The Lemon House
    teaser: a glasshouse where it has never stopped being summer
    cast:
      glazier: {group: tenders, wants: To keep the only lemon trees in the country alive.}
    situation: >-
      A hot spring has kept this glasshouse warm since before the collapse, and the lemon trees have grown until
      they hold the doors shut. One cold night through a hole would kill everything. #glazier_full#, a Tender,
      patches the panes and has never been in. Small green birds fly about inside.
    goal: Inside, among the trees.
    facts:
      - The Tender hooks a few lemons out through a vent, for scurvy, and would welcome a door.
      - The culvert is two feet high and as warm as blood.
    hazard: {text: Loose panes hang in the branches overhead., unless: [padded-coat, riot-plate]}
    looks:
      around: Putty, ladders, and a strip of lush grass running downhill from the back wall.
      spring, water, grass, back wall, stream, steam: It rises indoors, and leaves by a brick culvert under the back wall.
      culvert, drain, tunnel, wide: Two feet high, not quite full, and as warm as blood. A petal floats out.
      doors, frame, lock, entrance: Unlocked, and opening inward against a solid mat of branches.
      trees, lemons, fruit, inside, branches: Blossom and fruit on the same bough. Windfalls lie ankle deep.
      birds, parrots: Thirty generations indoors. One of them does a telephone.
      panes, glass, glasshouse, roof, wall, hole, patches: Patched with windshields, oven doors and the glass from a wedding picture.
      vent, window, hook: A foot square, beside the door, with a long hook and a quilt hung ready.
      glazier, tender: "#glazier# has putty in every knuckle, and a flat place on the nose from looking in."
    asks:
      glazier, tender, gardener:
        want, need, help, door, way, enter, inside: A door that opens and then shuts. The second part is the one people forget.
        lemons, trees, fruit, scurvy, buy: I hook out nine a week, for bleeding gums. There are no others anywhere that I know of.
        spring, water, warm, culvert: It comes up under the lilies and goes out at the back. I do my washing there.
        glass, panes, cold, hole, break, patch: I can close a hole the size of a plate before dark. Anything bigger, I'd just watch.
        birds: I've named them. I don't suppose they know.
        else: Don't lean on that.
    own:
      success: "You stand in wet green heat with the glass whole behind you. #glazier# taps on a pane and points out the path."
      failure: "A pane ticks and stars. #glazier# has a quilt over it at once, and stands in front of it until you go."
    talk:
      - {trait: hungry, urges: smash, text: "There is fruit rotting in there, behind an eighth of an inch."}
      - {trait: gentle, urges: door, text: "Those little birds have never once been cold."}
      - {trait: showy, after: door, text: "Petals, on cue! I could not have staged it better."}
    ways:
      - id: smash
        do: Break in through the glass wall
        like: [shatter a pane, throw a rock through the glass]
        style: quick
        check: {attribute: deft, skill: salvage}
        gear: [pry-bar]
        wrongs: glazier
        toll: "#glazier# cannot patch a hole that size"
        deed: you broke open the glasshouse that held the last lemon trees
        success: "Warm air rolls out over you, smelling of blossom. The birds follow it, a few at a time, and do not know where to go."
        failure: "A whole bay comes down and fills the gap with blades. #glazier# is already running for blankets."
        harm: {hp: 2}
      - id: door
        do: Prune through the vent until a door will open
        like: [trim the branches back from the door, cut the door free]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 0.5}
        gear: [camp-tools, long-knife]
        helps: glazier
        toll: "#glazier# gets to go in"
        deed: you freed the door of the lemon house without breaking a pane
        success: "It takes until supper, a twig at a time. #glazier# walks in ahead of you and stands with petals falling on both shoulders."
        failure: "Behind the branches is a trunk as thick as a barrel, grown right around the door frame."
      - id: culvert
        do: Crawl up the warm culvert
        opened_by: [culvert, drain, tunnel, outflow, stream, spring, pipe]
        doing: [crawl, swim, enter, follow, go, use, sneak]
        opened_with: [water-filter]
        hint: The water gets out without letting the cold in.
        cost: {fatigue: 1}
        success: "#lead# goes twenty yards with one nostril clear, and comes up among lilies in a green light."
    beats:
      - job: guard
        do: Steady the iron frame where it has rusted
        check: {attribute: vigor, skill: endurance}
        success: "#who# sets a shoulder under the worst rib and holds it until it is propped."
        failure: "A rib sags, and a crack starts across the roof from pane to pane."
      - job: help
        do: Learn the building from the one who patches it
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "#glazier# has looked in through every pane for twelve years, and can draw each path."
        failure: "#glazier# has seen what salvagers do, and tells #who# nothing."
      - job: scrounge
        do: Pick along the warm outside wall
        check: {attribute: acuity, skill: survival}
        success: "A fig has got one branch out under the eaves, and it is bearing."
        failure: "The fruit there is glossy and strange, and blisters #who#'s lip at a touch."
    search:
      failure: spoils
      warning: Every path is grown shut, and the leaves are full of small warm noises.
    rooms:
      - id: bench
        do: Clear the vines off the potting bench
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "The last gardener left a brass sprayer and a note about the watering."
        failure: "There is a hornets' nest in the vines, that no frost has ever checked. #who# sits out the worst in the lily tank."
        harm: {hp: 1}
      - id: crown
        do: Climb for the fruit under the dome
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Above the lemons are dates. #who# eats the first one up there, with birds landing on both arms."
        failure: "A bough rolls over, and #who# comes down through thirty feet of lemon thorns."
        harm: {hp: 2}
        notice: {score: 12, text: "The boughs on the south side are pressed hard against the glass. The north ones have room."}
      - id: vault
        do: Dry out the lock of the seed cabinet
        check: {attribute: acuity, skill: mechanics, dt: 16}
        cost: {days: 1}
        gain: {worth: 3}
        success: "Four hundred foil packets, each with a picture of something you have never seen."
        failure: "#who# shifts the cabinet and cracks the main behind it. The seeds are cooked, and so is a forearm."
        harm: {hp: 2}
      - id: tearoom
        do: Cut through to the visitors' tea room
        behind: bench
        check: {attribute: vigor, skill: survival}
        cost: {fatigue: 1}
        gain: {stores: 2}
        success: Bees have had the urn for years. The honey tastes of lemon blossom.
        failure: "The floor is a mat of roots over the hot tank, and #who# finds the thin place."
        harm: {hp: 1}
    price:
      do: Give up your own metal to splint the rib
      cost: {worth: 2}
      paid: "The crack stops a hand short of the ridge."
      refused: "The crack reaches the ridge, and glass begins dropping along every path. There is no going in under that."
    positive: {text: "People come a long way for a lemon, and #glazier# has heard about the road from all of them.", gain: {rumor: true}}
    negative: {text: "A lemon thorn two inches long goes through #who#'s hand.", cost: {hp: 1}}
    find: {text: "The cord that once worked the roof blinds is coiled under the eaves, still sound.", gain: {item: rope}}
    ignored: "After dark you can see it behind you, steaming under the moon."

  - id: house-under-the-dune
    kind: site
    title: Upstairs First
    teaser: a house coming out from under a dune
    regions: [flats, coast]
    cast:
      owner: {group: settlements, wants: To keep the dune off the new house for a few more years.}
    situation: >-
      A dune walked over this farmhouse a generation ago, and the chimney is just coming out of its
      back. #owner_full# left it as a child, in the middle of dinner, and has built again downwind
      behind a brush fence. You are welcome to anything down there. #owner_they.capitalize# would
      only like to know whether the lamp was left burning.
    goal: A way down into the house.
    facts:
      - The shutters were closed, so the rooms may be hollow.
      - The fence holds up the whole flank of the dune, on the side where the attic window is.
    hazard: {text: Dry sand runs back into any hole you make., unless: [water-cans, camp-tools]}
    looks:
      around: Sand, melon vines, and a row of poplar tops a foot high.
      dune, sand, deep, high, wind: As high as a church, and smoking at the crest. It travels about a room a year.
      chimney, flue: Four feet of brick, scoured pink. The flue is too narrow for a cat, and breathes out cool air.
      farmhouse, house, attic, window, roof, inside, shutters: Stamp beside the chimney and it booms. The attic window must be on the fence side.
      fence, brush, panel: Woven thorn, bellied like a sail. The whole flank of the dune leans on it.
      new house, home, garden, downwind: Eighty yards off, in the dune's path. It is built on skids.
      lamp, light, dinner: No soot has come through the slates that you can see. It proves nothing.
      owner: "#owner# is sixty, with a permanent squint, and stands where the porch used to be."
    asks:
      owner, farmer:
        lamp, burning, why, want, need, help: It was my job. Mother asked me on the road, and I said yes. I've never been sure.
        happened, dinner, child, family, left, dune: We'd been sweeping it out for a year. Then the wall spoke, and Father put down his fork.
        fence, wind, new house: It buys me five years. Open it and I'll have that lot in my bed by Sunday.
        inside, rooms, take, valuable, food, layout: Attic, then the stairs, pantry on the left. Father's shop is beyond. It's all enormous.
        way, dig, chimney, enter, safe: Straight down by the chimney, and board it as you go.
        else: You'll want to keep your mouth shut. For the sand.
    own:
      success: "Slates, laths, and then still air that smells of somebody's coats. #owner# kneels at the edge and does not ask yet."
      failure: "The dune shrugs, and there is less chimney than when you came. #owner# says it has waited this long."
    talk:
      - {trait: blunt, urges: fence, text: "Wind digs for free. Dune's coming anyway."}
      - {trait: homesick, urges: shaft, text: "It was always my job to do the lamp at home. I'd want to know."}
      - {trait: superstitious, after: shaft, text: "A table left laid. Nobody is to sit down at it."}
    ways:
      - id: fence
        do: Open the fence and let the wind dig
        like: [pull down the fence, let the wind blow the sand away]
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: owner
        toll: "the sand goes to #owner#'s new house"
        deed: you let the dune loose on a second house
        success: "In two hours there is an attic window. There is also a drift across #owner#'s new doorstep."
        failure: "#lead# opens the wrong panel. The sand goes into #owner#'s garden and the chimney disappears again."
      - id: shaft
        do: Sink a thirsty shaft beside the chimney
        like: [dig down to the roof, tunnel in by the chimney]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [pry-bar]
        helps: owner
        toll: "#owner# gets an answer about the lamp"
        deed: you dug for a childhood home and spared the fence
        success: "A thirsty dig, then slates, then dark. #lead# calls up that the lamp was turned down properly, and #owner# sits on the sand."
        failure: "Ten feet down the shoring bows, and the shaft closes up to #lead#'s armpits."
        harm: {fatigue: 1}
    beats:
      - job: guard
        do: Keep track of where the load is
        check: {attribute: acuity, skill: navigation}
        success: "#who# ties a rag to a pole and moves the pole up twice."
        failure: "#who# left the load by a bush, and the sand has buried both."
      - job: help
        do: Walk the owner through the house from memory
        check: {attribute: resolve, skill: insight}
        success: "#who# allows for the teller having been three feet tall, and halves every distance."
        failure: "#owner# gets as far as the kitchen, and cannot go on."
      - job: scrounge
        do: Dig where the melon vines go under
        check: {attribute: vigor, skill: survival, dt: 8}
        success: "The buried ones are cool, and the jackrabbits have missed them."
        failure: "#who# follows one vine for twenty feet to a melon like a walnut."
    rooms:
      - id: attic
        do: Crawl through the attic trunks
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "Wool blankets, put away for a cold night, and never a moth."
        failure: "A slate slips, and a thread of sand thickens to a rope. You are out just before the roof is."
      - id: pantry
        do: Tunnel down the stairs to the pantry
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Dinner is on the table, dried hard. Behind it are honey and wheat, in jars labeled by #owner#'s mother."
        failure: "#who# opens a door that had the dune behind it. You swim up the stairs and out, letting go of everything."
        harm: {hp: 2}
        notice: {score: 12, text: "Sand has crept out under two of the doors, and the third is clean."}
      - id: shop
        do: Prop a passage through to the workshop
        behind: pantry
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gain: {item: tool-roll}
        success: "The father's tools are rolled and tied on the bench. He had been making a fence."
        failure: "The ridge beam cracks, twice. You drop what you are carrying, and from outside you watch the chimney lean over and sink."
    price:
      do: Probe all day for the buried load
      cost: {days: 1}
      paid: "You strike it at dusk. #owner# had been about to say it would come out when the barn does."
      refused: You hunt for it with your hands, and give up on the house. The wind has it covered again by then.
    positive: {text: "The wind lays bare a yard of copper gutter.", gain: {worth: 1}}
    negative: {text: "Sand has got into the open flour, in about equal parts.", cost: {stores: 1}}
    find: {text: "The dune has finished with the family's water cans and left them behind it, polished.", gain: {item: water-cans}}
    ignored: "#owner# goes back to weaving brush into the fence."

  - id: jail-on-a-timer
    kind: site
    title: Visiting Hours
    teaser: a jail whose doors still keep their schedule
    cast:
      lodger: {group: marauders, wants: "To go on sleeping in the one place no enemy can get into."}
    situation: >-
      The county jail is empty of staff, but its roof panels work and the doors keep their schedule,
      rolling open and shut all day to a buzzer. Some open daily, and some on holidays.
      #lodger_full#, who has enemies, sleeps in a cell by the gate and is out by six. Bones lie in a
      corridor that looks like any other.
    goal: Inside, and sure of getting out again.
    facts:
      - The outer doors can be jammed. The inner ones would shear a crowbar.
      - The schedule repeats weekly, and the lodger knows only the part about breakfast.
    hazard: {text: The doors do not stop for an arm., unless: [pry-bar, lockpicks]}
    looks:
      around: A yard of long grass, full of rabbits. A loudspeaker thanks you for your patience.
      doors, gate, tracks, bars, often, long: Steel, on greased tracks, and nine seconds from open to shut. The outer ones could be jammed.
      panels, roof, power, wires: Behind three coils of razor wire. Without them, every door would stay as it is for good.
      buzzer, schedule, clock, timer, holidays: One buzz to open and two to close. The schedule was posted by the gate, and the sun has had it.
      bones, corridor, skeleton, body: They lie by a door with a paper turkey taped to it. He scratched off ninety days.
      cell, bed, cot: A made bed, a jar of daisies, and a mirror angled at the road.
      jail, inside, staff, walls, guards, windows: Lights come on in one empty wing after another. Somewhere a floor is being polished.
      lodger, weapons: "#lodger# has a notched ear and a pistol, and the skin of a person who gets nine hours."
    asks:
      lodger, prisoner:
        schedule, doors, buzzer, when, open, way: Out at six, in at nine. It goes by the week. Past breakfast I've never cared to learn.
        enemies, who, why, sleep, want, need, help: Eleven of them, and not one can get at me before six. You never saw me.
        bones, corridor, happened, safe, holidays: He went in after a hat. That one opens at Thanksgiving.
        inside, armory, kitchen, valuable, food: There's a kitchen, and the guards' room past the bones. I've not been tempted.
        panels, power, roof: Touch those and you'll make it twelve.
        else: I don't talk in the yard.
    own:
      success: "The door rolls back and you are on the polished side of it. #lodger# calls through the bars that you are not to use the end cell."
      failure: Two buzzes. You are outside with a torn sleeve, and a calm voice says that visiting is over.
    talk:
      - {trait: gloomy, text: "Dry, quiet, and nobody moves your bones. I've seen worse ends."}
      - {trait: restless, urges: jam, text: "Two days, watching doors, I'd sooner lose the arm, I mean it."}
      - {trait: exacting, after: schedule, text: "Fifty years and not a second out. I could kiss whoever wired it."}
    ways:
      - id: jam
        do: Jam the doors open between two buzzers
        like: [wedge the doors open, block the tracks with a bolt]
        style: quick
        check: {attribute: deft, skill: mechanics}
        gear: [tool-roll]
        hurried: true
        success: "#lead# gets a bolt into each track with seconds in hand. The motors strain, and report the doors shut."
        failure: "The second door is running early. It spits the bolt across the hall, by way of #lead#."
        harm: {hp: 2}
      - id: schedule
        do: Sit out the buzzers and chart every door
        like: [watch and learn the timetable, time the doors]
        style: slow
        check: {attribute: acuity, skill: navigation, dt: 8}
        cost: {days: 2}
        gear: [notebook, chalk-and-line]
        success: "Meals, yard, laundry, chapel. #lead# works out what the place thinks it is doing and walks in with the afternoon visitors."
        failure: "The chart is perfect. On the third morning the jail puts its clocks back an hour."
    beats:
      - job: guard
        do: Get the load through the yard gate in time
        check: {attribute: vigor, skill: handling}
        success: "#who# has the last strap over the sill with the buzzer still going."
        failure: "The gate shuts on the middle of the load, and a red light begins to turn."
      - job: help
        do: Make the lodger say which doors bite
        check: {attribute: resolve, skill: intimidation}
        success: "#who# wonders aloud who might like this address. The list comes promptly."
        failure: "#lodger# is afraid of worse people than #who#, and says nothing."
      - job: scrounge
        do: Corner rabbits in the exercise yard
        check: {attribute: deft, skill: survival, dt: 8}
        success: "They are let in at ten and locked in at a quarter past."
        failure: "The rabbits know the schedule better, and leave with a second to spare."
    search:
      failure: spoils
      most: 2
      warning: A calm voice says that visitors have time for two calls before the count.
      closing: The buzzer goes for the count, and you walk out briskly with your hands showing.
    rooms:
      - id: visiting
        do: Try the lockers in the visiting room
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "Visitors had to leave their belts and keys here. The last ones left in a hurry."
        failure: "A locker is alarmed. A grille comes down over the whole row, and over #who#'s knuckles."
        harm: {hp: 1}
      - id: kitchen
        do: Strip the kitchen in the lunch opening
        check: {attribute: vigor, skill: salvage}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Twenty minutes, five trips, running. The cans say only FOOD LOAF, and have not swollen."
        failure: "Lunch is shorter on weekends. #who# gets through the gap sideways, without the cans."
        harm: {hp: 2}
      - id: armory
        do: Be locked in overnight to reach the armory
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: riot-plate}
        success: "#who# sits beside the bones until the night shift's door opens. One suit of armor is left on the pegs."
        failure: "At three the lights go out. #who# spends the night shift's one opening pressed to the wrong wall, wide awake."
        harm: {fatigue: 1}
        notice: {score: 13, text: "Wheel marks shine in the track of one inner door. The others are furred with dust."}
      - id: property
        do: Match the prisoners' bags to the register
        behind: visiting
        check: {attribute: acuity, skill: lore}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "One watch, one ring, one bolt cutter, to be returned on release. #who# signs for them."
        failure: "The hatch takes #who# for a prisoner, and issues a paper suit and a spray for lice."
        harm: {hp: 1}
    price:
      do: Feed your scrap steel to the gate's gears
      cost: {worth: 2}
      paid: "It chews, backs off a foot, and the red light stops."
      refused: "You wrench the load out backward. A calm voice announces a lockdown of ninety days."
    positive: {text: "#lodger# keeps close track of who is on the road ahead, for personal reasons.", gain: {rumor: true}}
    negative: {text: "Old razor wire lies in the long grass, and #who# wades into it.", cost: {hp: 2}}
    find: {text: "A prisoner's knife is still taped under the yard bench.", gain: {item: reground-knife}}
    ignored: "A mile on, you hear it call everyone in for supper."

  - id: taxidermist-cache
    kind: site
    title: The Stuffed Goods
    teaser: a taxidermist's shop that smugglers once used
    cast:
      watcher: {group: holdfasts, wants: To catch the smugglers and be posted somewhere else.}
    situation: >-
      Smugglers used to sew their goods into the animals in this taxidermist's shop, under the sign of the
      leaping trout, where the arsenic keeps off rats. Deputy #watcher_full# has sealed the door and has been
      watching it from a hide across the street for five months. The whole district knows, the smugglers
      included.
    goal: Inside the shop.
    facts:
      - The deputy would overlook a good deal in return for something to report.
      - The smugglers never used the door, and the sign is level with the loft.
    looks:
      around: A porch, a grimy shop sign, and a bush with a stovepipe. Passersby wish the bush good morning.
      trout, sign, signboard, loft, porch: The sign is black with dirt, except for the trout, which is rubbed clean along one edge. It is level with the loft.
      door, seal, wax, lock, bell: Red wax and tape, with a cobweb across it far older than five months.
      animals, window, inside, shop, goods: A moose, some bears at the back, and six squirrels playing cards. One squirrel is cheating.
      squirrels, cards: It has an ace under its tail. They are too small to have anything sewn in them.
      arsenic, dust, rats, eaves, safe: It sifts from the eaves like flour. The street has no flies.
      hide, bush, street: It has a doormat. The peephole takes in the shop door and nothing above it.
      smugglers, tracks, footprints: No feet have crossed the step. There is boot mud on the side of the porch, some way up.
      watcher, deputy: "#watcher# has twigs sewn to a uniform hat. Some have rooted."
    asks:
      watcher, deputy, officer:
        smugglers, seen, who, goods, happened: Not one has used that door. And yet the moose has changed position twice.
        want, need, help, report, long, why: Twenty-one weekly reports saying Nothing Yet. One incident and I could put in for the coast.
        door, seal, enter, search, way, permission: Only a sworn assistant, in the course of an inquiry. There'd have to be an inquiry.
        animals, arsenic, inside, safe: Don't lick anything. And something in the back room snores.
        sign, trout, loft: My orders concern the door.
        else: You can't see me. Move along.
    own:
      success: "You are in among the glass eyes, with the wax unbroken. Across the street #watcher# writes Nothing Yet."
      failure: "#watcher# blows a whistle that has waited five months, and sees you to the end of the street, beaming."
    talk:
      - {trait: sly, urges: seal, text: "Asleep by two, every day? That's not a guard, that's a tell."}
      - {trait: meek, urges: report, text: "We could just ask. Only it's been five months in a bush."}
      - {trait: showy, after: report, text: "Six pages! And I had barely reached my childhood."}
    ways:
      - id: seal
        do: Lift the seal during the deputy's short nap
        like: [sneak in while the deputy sleeps, peel off the wax]
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [lockpicks, loupe]
        hurried: true
        success: "A hot blade takes the wax off whole. #lead# has the door shut again between two snores."
        failure: "The shop bell rings. #watcher# bursts out of the hide, overjoyed, and takes all day to be convinced."
      - id: report
        do: Give a long statement and offer to search
        like: [offer to help the investigation, give the deputy something to report]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {stores_a_head: 0.5}
        gear: [warrant, letter-of-welcome]
        helps: watcher
        toll: "#watcher# has something to send in"
        deed: you gave a forgotten deputy supper and a statement
        success: "Over your supper it runs to six pages. #watcher# swears you in, and needs only the wrappers for evidence."
        failure: "#watcher# eats your supper and, around page four, begins to like you for the smuggling."
      - id: trout
        do: Go in behind the trout, as the smugglers did
        opened_by: [trout, sign, fish, loft, signboard]
        doing: [climb, enter, open, push, pull, turn, lift, go, use]
        hint: Something keeps rubbing the dirt off that fish.
        cost: {fatigue: 1}
        success: "It is a stiff climb up the blind side of the porch. The trout swings out on oiled hinges."
    beats:
      - job: guard
        do: Keep the white dust away from your food
        check: {attribute: acuity, skill: chemistry}
        success: "#who# sees it sifting from the eaves and moves everything upwind."
        failure: "#who# sets an open sack under the eaves. There is white on the flour, and it might be flour."
      - job: help
        do: Learn the deputy's habits
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "#who# learns that the deputy is lonely until noon, asleep by two, and never looks up."
        failure: "#who# spends an hour studying what proves to be a hat on a stick."
      - job: scrounge
        do: Borrow the shop's decoys and lie in wait
        check: {attribute: deft, skill: marksmanship}
        success: "The stuffed grouse on the porch is so handsome that two live ones come to fight it."
        failure: "#who# stalks and hits a pheasant that has been dead for sixty years."
    search:
      failure: ends
      warning: Glass eyes follow you in, and the floor is soft with white dust.
    rooms:
      - id: moose
        do: Unstitch the moose from underneath
        check: {attribute: deft, skill: medicine, dt: 8}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "#who# finds the newer seam and delivers eighteen sealed tins of sugar, one at a time."
        failure: "The moose kneels on #who#, then goes out through the front window. You leave before the whole street comes to see."
        harm: {hp: 2}
      - id: bears
        do: Bait the back room, then search the bears
        check: {attribute: resolve, skill: nerve}
        cost: {stores: 1}
        gain: {item: stolen-medicine}
        success: One of the three bears gets up and follows your bacon outside. The biggest of the others has a medicine chest for a ribcage.
        failure: "There are three bears, and #who# puts the knife to the one that came in to sleep. You use the door, seal and all."
        harm: {hp: 2}
        notice: {score: 11, text: "Two of the bears in the back room are dusty."}
    price:
      do: Bury the food that the dust has touched
      cost: {stores_a_head: 1}
      paid: "You dig it in deep, on account of dogs."
      refused: "You skim off the top and eat the rest, and spend the next day in a ditch, well away from the shop."
    positive: {text: "#watcher# has logged every traveler for five months, and what each was running from.", gain: {rumor: true}}
    negative: {text: "A rack of antlers drops off the porch wall onto #who#.", cost: {hp: 1}}
    find: {text: "A card of glass eyes lies in the gutter, and several would suit a person.", gain: {worth: 2}}
    ignored: "A bush across the street sighs and writes something down."

  - id: escape-room-scholar
    kind: site
    title: Sixty Minutes to Save the World
    teaser: a secret laboratory above a shoe store
    cast:
      scholar: {group: keepers, wants: To learn what happened in the Professor's last hour.}
    situation: >-
      Over a shoe store is an old puzzle parlor, whose sign says the Professor has hidden the antidote.
      #scholar_full#, a Keeper, believes that the collapse began here, and has given twelve years to the
      lock in its stone wall. Later tenants, who knew the answers, kept their valuables inside. A price
      list gives a rate for birthday parties.
    goal: Through the Professor's door.
    facts:
      - The stone wall is painted foam, and covered in the keeper's numbered labels.
      - The lock takes four letters, and was meant to be solved by children full of cake.
    looks:
      around: A waiting room with a mat, a portrait, and twelve years of notes in shoe boxes.
      lock, door, letters, combination, wheels: "Four wheels of letters. #scholar# is working through them in order, and has reached HEMP."
      stone wall, wall, stone, labels: Every block has a numbered label. It is warm to the touch, and a pin would go in.
      sign, antidote, professor, portrait, cat: CAN YOU FIND IT IN TIME? The Professor is painted with wild hair, and a cat with a name tag.
      price list, list, birthday, parties, rate: Eight players, cake included. Hints are extra.
      notes, boxes, index: Nine thousand cards, beautifully cross-referenced, and all sound except for the first.
      shoe store, store, shoes, stairs, downstairs: Only left shoes were put on display, and only those remain.
      parlor, inside, valuables, tenants, keyhole: "Through the crack: a globe, a mummy case, and a real saucepan."
      scholar, keeper: "#scholar# wears cotton gloves, and has a callus on the dialing thumb."
    asks:
      scholar, keeper:
        professor, antidote, collapse, happened, theory: He had sixty minutes. It says so. And we all know that he failed.
        lock, code, combination, tried, way, door: Four letters. I began with the elements and the moons of Jupiter. It will be nothing trivial.
        birthday, parties, price, game, puzzle: Birthday party was their term for an outbreak. I have a paper on it.
        wall, stone, break: A granite unknown to geology. Please don't breathe on it.
        tenants, valuables, inside: Squatters. They went in and out giggling, and died without publishing.
        want, need, help: A second reader. Nobody at the archive has got past box three.
        else: That is dealt with in the appendix.
    own:
      success: "The door swings in to a recorded fanfare. #scholar# notes the time, and has to sit down on the stairs."
      failure: "A buzzer sounds, and a voice says better luck next time. #scholar# takes it down word for word."
    talk:
      - {trait: blunt, urges: wall, text: "It's foam. Twelve years is enough."}
      - {trait: gentle, urges: solve, text: "Oh, don't. Look how neatly all the little labels are done."}
      - {trait: traveled, text: "There's one at Dunmore, sixty miles east. Theirs was pirates."}
    ways:
      - id: wall
        do: Walk through the wall beside the door
        like: [punch through the foam, break down the fake wall]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar, camp-tools]
        wrongs: scholar
        toll: "#scholar# sees what the wall is made of"
        deed: you showed a scholar that twelve years' work was painted foam
        success: "The granite squeaks and comes away in beads. #scholar# picks up a block with one hand and stands holding it."
        failure: "#lead# tears off the foam in front of #scholar#, and runs into the brick behind."
        harm: {hp: 2}
      - id: solve
        do: Go through the keeper's notes for the answer
        like: [work out the combination, help the scholar solve the puzzle]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gear: [loupe, field-manual]
        helps: scholar
        toll: "#scholar# gets past the first lock"
        deed: you read all twelve years of notes and did not laugh
        success: "It is the name of the cat in the portrait. #lead# steers #scholar# to it and looks astonished."
        failure: "The notes are very persuasive. By morning #lead# also thinks that it has to do with the moons of Jupiter."
    beats:
      - job: guard
        do: Keep the stair door from swinging shut
        check: {attribute: deft, skill: mechanics}
        success: "#who# has the spring off its arm before it can do what it was built for."
        failure: "It clicks shut with the load on the other side, and a recorded voice says that your time starts now."
      - job: help
        do: Keep the keeper off the grand theory
        check: {attribute: resolve, skill: command}
        success: "#who# sets #scholar# to timing things, and there is room to think."
        failure: "#who# asks one polite question and is shown the card index."
      - job: scrounge
        do: Beg from the keeper's research allowance
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "The archive sends food for two assistants, who left years ago."
        failure: "#scholar# forgets to eat, and has forgotten where."
    search:
      failure: spoils
      most: 2
      warning: A red clock over the door lights up, and starts counting down from sixty.
      closing: The clock reaches zero. The world ends, with a sad trombone, and the exit swings open.
    rooms:
      - id: study
        do: Tell real from fake in the study
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "The books are hollow and the fruit is wax. The tenants' lentils are in the globe."
        failure: "#who# pulls a candlestick. The fog machine has had a long time to go bad, and the study is lost in it."
      - id: tomb
        do: Worm through the tunnel to the mummy's tomb
        check: {attribute: deft, skill: athletics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "The gold is plastic. The place is hung with twenty real padlocks, though, and the answers are on the back."
        failure: "The tunnel was built for ten-year-olds. #who# goes through its floor into the shoe store, and comes back by the stairs."
        harm: {hp: 2}
      - id: lab
        do: Work through the last puzzle in the lab
        behind: study
        check: {attribute: acuity, skill: chemistry}
        cost: {fatigue: 1}
        gain: {item: stolen-medicine}
        success: "The antidote is green water. Behind it the tenants hid a real medicine chest, with a clinic's name scratched off."
        failure: "The tenants improved this puzzle with a jar of lye. It takes the skin off #who#'s wrist and fuses the catch."
        harm: {hp: 2}
        notice: {score: 12, text: "Four of the flasks are glued to the bench. The fifth has a wire under it."}
    price:
      do: Pay the keeper in goods for a hint
      cost: {worth: 2}
      paid: "It is on the price list, so #scholar# regards it as binding. The key is under the mat."
      refused: "You leave by a window to get back to the load, and the stair door has no handle on that side."
    positive: {text: "#who# gets a small wooden box open, a bell rings, and it is absurdly satisfying.", gain: {step_up: mind}}
    negative: {text: "A rubber spider drops on #who#, who goes backward down six stairs.", cost: {hp: 1}}
    find: {text: "Among the discarded clues is a compass that really works.", gain: {item: compass}}
    ignored: "Upstairs, four wheels click around to the next combination."

  - id: woodpecker-relay
    kind: site
    title: Signal Lost
    teaser: a relay station that woodpeckers have filled with acorns
    regions: [hills, valley]
    seasons: [autumn, winter]
    cast:
      swineherd: {group: settlements, wants: To have the acorns last the pigs until spring.}
    situation: >-
      Woodpeckers have been posting acorns through a vent in this relay station for fifty autumns, and
      have never got one back. It is full to the eaves and the door bulges. #swineherd_full# draws off a
      bucket a day through the mail slot to winter two dozen pigs. The pigs are lined up now, watching the
      hinges.
    goal: Room to move inside the station.
    facts:
      - The acorns at the top are this year's, and the ones at the bottom are dust.
      - Whatever spills on the ground will be eaten or spoiled within the week.
    hazard: {text: Loose acorns are like ball bearings underfoot., unless: [rope, spear]}
    looks:
      around: A bare hilltop, a mast, and a queue of woodpeckers. Everything downhill of here is a long way down.
      woodpeckers, birds: Each posts its acorn, puts one eye to the vent, and goes for another.
      acorns, nuts, many, inside, eaves: Four tons or so. This year's are on top, and the bottom ones are dust.
      vent, roof, hatch: The vent would pass an egg. The roof hatch beside it would pass a sack.
      door, hinges, pins: Steel, and curved like a belly. The pins are on the outside, and humming.
      mail slot, slot, bucket: Lift the flap and it pays out like a slot machine. Once it gave a fuse.
      pigs, sow: Two dozen, in order of weight. They have plainly thought about those hinges for years.
      station, relay, mast, hut, windows: A concrete hut with a dish on top. The windows are solid brown.
      swineherd: "#swineherd# has a notched stick, with a notch for every day until grass."
    asks:
      swineherd, herder:
        pigs, want, need, help, winter, feed: A bucket a day gets them to April. Spill it and they'll have one wonderful week.
        door, hinges, open, way, enter, roof: Not the door. From the top, if you must, and stack it somewhere dry.
        inside, station, radio, valuable: There was a linesman's desk, Gran said, and a locker. Take anything a pig won't.
        woodpeckers, birds, acorns, why: They think they're rich. I've never had the heart.
        else: Don't stand between them and the slot.
    own:
      success: "There is room to stoop under the ceiling, and the feed is still dry. #swineherd# counts notches and nods."
      failure: The acorns close over the place where you were working. A woodpecker adds one.
    talk:
      - {trait: restless, urges: hinges, text: "Two pins, two, tap tap and it's done, why are we finding sacks?"}
      - {trait: homesick, urges: sack, text: "You don't touch winter feed. My father wouldn't, for a fire."}
      - {trait: thrifty, after: hinges, text: "Four tons, fifty years' saving, spent in nine seconds."}
    ways:
      - id: hinges
        do: Tap out the hinge pins and jump clear
        like: [take the door off, open the door and let them pour out]
        style: quick
        check: {attribute: deft, skill: mechanics}
        gear: [repair-kit]
        wrongs: swineherd
        toll: "#swineherd#'s winter feed goes downhill"
        deed: you spilled a whole winter's pig feed down a hill
        success: "The door leaves first. Four tons go down the hill with a noise like applause, and the pigs after them."
        failure: "Half the acorns get out, over #lead#. Then a steel cabinet rides forward and plugs the doorway."
        harm: {hp: 2}
      - id: sack
        do: Sack them out through the roof
        like: [bag the acorns from the top, shovel them out of the hatch]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, handcart]
        helps: swineherd
        toll: "#swineherd# gets the feed stacked dry"
        deed: you carried acorns by the sack to save them for the pigs
        success: "At the eightieth sack a desk appears. #swineherd# has never seen the whole winter in one stack, and keeps patting it."
        failure: "Hours in, the level has dropped a foot, and the birds have started topping it up."
    beats:
      - job: guard
        do: Hold the pigs back
        check: {attribute: vigor, skill: handling}
        success: "#who# works out which sow the others follow, and scratches her until she falls over."
        failure: "The pigs lose interest in acorns on discovering that you have brought cooked food."
      - job: help
        do: Guess the floor plan from the outside
        check: {attribute: acuity, skill: navigation}
        success: "These huts were all built alike, and #who# has slept in one."
        failure: "#who# describes a hut exactly like this one, the other way around."
      - job: scrounge
        do: Leach a batch of this year's in the creek
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "After five rinses the meal tastes of nothing at all."
        failure: "One mouthful dries #who#'s tongue to felt."
    rooms:
      - id: batteries
        do: Burrow through to the battery room
        check: {attribute: acuity, skill: chemistry, dt: 8}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "#who# can tell the dry cases from the wet ones, and unbolts an armful of copper bar."
        failure: "A case splits and acid runs in among the husks. The fumes drive you off the hilltop and spoil the haul."
        harm: {hp: 2}
      - id: rack
        do: Dig a day down to the emergency locker
        check: {attribute: deft, skill: salvage}
        cost: {days: 1}
        gain: {item: radio}
        success: "Packed in acorns all this while, the spare radio has not a scratch on it."
        failure: "The ceiling tiles give way. There was an attic, also full. You surface outside, and everything else is back under."
        notice: {score: 12, text: "The ceiling sags over the left side, and ticks when a bird lands."}
    price:
      do: Throw the pigs a food sack to save the rest
      cost: {stores_a_head: 1}
      paid: "It holds them long enough to get the rest up a tree."
      refused: "You retreat with the load held overhead, and the pigs escort you to the bottom of the hill."
    positive: {text: "One pig noses up a truffle and is too slow about it.", gain: {stores: 1}}
    negative: {text: "A woodpecker defends the family fortune against #who#'s scalp.", cost: {hp: 1}}
    find: {text: "The linesman's climbing rope is coiled on the mast, under a nest.", gain: {item: rope}}
    ignored: "Behind you there is a tap, a pause, and a very short rattle."

  - id: pest-house-burning
    kind: site
    title: Before It Is Lit
    teaser: a fever house that is due to be burned
    cast:
      nurse: {group: tenders, wants: To burn the place with nothing catching left outside it.}
    situation: >-
      The last patient walked out of this motel a week ago. #nurse_full#, who nursed sixty here and buried
      twenty, has limed the graves and stacked brush against every door. It burns as soon as the wind is right,
      with everything in it. Anything that comes out must be boiled, and there is no fuel to spare for boiling.
      The sign still says Vacancy.
    goal: Inside before the torch, with a way to come out clean.
    facts:
      - The fever lives in cloth. Metal, glass and sealed jars can be made safe.
      - Quicklime dropped in water boils it without any fire.
    hazard: {text: The bedding is still dangerous to brush against., unless: [antiseptic, oilskin]}
    looks:
      around: A rope line, a drained pool, a laundry with a trough. Neighbors wait along the fence.
      graves, lime, quicklime, barrel, laundry: Twenty white mounds by the laundry, and half a barrel of quicklime over. A drip from the eaves hits it and spits.
      motel, rooms, inside, fever, safe, bedding, patients: Sixteen rooms, with the beds stripped into heaps. Jars and metal gleam in the front office.
      brush, doors, fuel, wood, torch: Every dry stick for a mile. What is still standing is green.
      window, bathroom, back: One bathroom window at the back is out of the nurse's sight.
      sign, vacancy, pool: The NO has been taken down and leaned against the post. It was up ten weeks.
      wind, rag, long, neighbors, village: A rag on a pole points at the village. It has begun to lift and think.
      boiler, trough, water, pot: A boiler and a stone trough, both dry.
      nurse, tender: "#nurse# has hands like boiled ham, and keeps listening for a bell."
    asks:
      nurse, tender:
        fever, catching, safe, disease, patients, happened: It lives in cloth. Metal, glass and sealed jars I'd pass, out of boiling water.
        boil, fuel, wood, enter, way, take: I don't care how you get it to boil. You are not having my brush.
        want, need, help: For it to end here. After that, a bath.
        wind, when, burn, long, why: When it blows away from the village. Tonight, I think.
        graves, lime, quicklime, buried: There's half a barrel left. Keep it dry. It took the skin off me when it rained.
        inside, valuable, doctor, medicine: Broth, the fee safe, and the doctor's things. I haven't been in her room.
        else: Behind the rope, please.
    own:
      success: "#nurse# goes over it for a flaw, too tired to hope for one, and drags the brush from one door."
      failure: "#nurse# says no in the voice that kept sixty people in bed, and moves the rope out another yard."
    talk:
      - {trait: upright, urges: boil, text: "A cordon is a promise to the next town. I will not break it."}
      - {trait: sly, urges: window, text: "One window nobody's watching. I'd call that an open table."}
      - {trait: gloomy, text: "Twenty in a row, limed and level. That's lovely work."}
    ways:
      - id: window
        do: Slip in by a bathroom window
        like: [sneak in at the back, climb through a window]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: nurse
        toll: "#nurse# can never be sure it ended here"
        deed: you broke the cordon on the fever house
        success: "#lead# is in without a sound. #nurse# finds the moved brush later, and starts a list of the towns you will pass."
        failure: "#nurse# has #lead# by the ankle halfway through, and applies lye soap with a floor brush."
        harm: {hp: 1}
      - id: boil
        do: Cut wood and boil it all in your own water
        like: [gather firewood for the boiler, chop fuel and heat water]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [camp-tools, cook-kit]
        helps: nurse
        toll: "#nurse# gets a hot bath out of it"
        deed: you cut wood and gave your own water for the boiling
        success: "Your own water fills the boiler. #nurse# passes you in, and then has the first hot wash in ten weeks."
        failure: "The wood is green and the water never gets past warm. #nurse# tries it with an elbow and says no."
      - id: lime
        do: Slake the quicklime for a boiling dip
        opened_by: [quicklime, lime, barrel, slake]
        doing: [mix, wet, heat, wash, use, put, slake]
        opened_with: [solvent]
        hint: There is more than one way to make water boil.
        cost: {stores: 2}
        success: "Two cans of your water go into the trough and it seethes. #nurse# is annoyed not to have thought of it, and clears a door."
    beats:
      - job: guard
        do: Keep the neighbors from lighting it early
        check: {attribute: resolve, skill: command}
        success: "#who# gives each of them a corner to stand at and a signal to wait for."
        failure: "A man who lost two sons here has brought his own torch, and is done waiting."
      - job: help
        do: Read the charts for which rooms were worst
        check: {attribute: acuity, skill: medicine}
        success: "Odd-numbered rooms were for those expected to live. #who# chalks a cross on the others."
        failure: "By the sixth week the handwriting is a wavy line."
      - job: scrounge
        do: Collect what families left at the fence
        check: {attribute: resolve, skill: salvage, dt: 8}
        success: "Some baskets came too late and never crossed the line. #who# does not read the notes."
        failure: "#who# reads one of the notes and puts the basket back."
    search:
      failure: ends
      most: 2
      warning: "The rag on the pole is coming around, and #nurse# has lit the torch."
      closing: "#nurse# calls that the wind is right. You are dipping the last of it when the roof catches."
    rooms:
      - id: office
        do: Take the sealed jars from the front office
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "Broth and plums, sent for people who could not swallow."
        failure: "#who# backs into the heap of used sheets, and is hauled out and scrubbed raw. Nobody is let in again."
        harm: {hp: 1}
      - id: safe
        do: Force the safe where the patients paid
        check: {attribute: vigor, skill: salvage}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Knives, buckles and a plane iron. The fees were taken at the door and never once counted."
        failure: "The wind comes right while #who# is still hammering. You get out through the smoke with your arms full."
        harm: {hp: 2}
      - id: doctor
        do: Go into the doctor's room, and be scalded after
        check: {attribute: resolve, skill: nerve}
        cost: {hp: 1}
        gain: {item: surgeons-kit}
        success: "She was the nineteenth of the twenty. Before lying down she cleaned her instruments and sealed them in a jar."
        failure: "#who# comes out flushed and sweating. It is only fright, but the neighbors stone you down the road."
        harm: {hp: 1}
        notice: {score: 11, text: "One door has a path of chalk arrows on the floor inside, drawn for whoever came next."}
    price:
      do: Sit up all night with a grieving neighbor
      cost: {fatigue_all: 1}
      paid: "He tells you about both of them, from birth. Near dawn he lets the torch go out."
      refused: "He throws it. The place is alight from end to end before you have touched a thing."
    positive: {text: "#nurse# had patients from all along your road, and heard about every mile.", gain: {rumor: true}}
    negative: {text: "Your bread rolls a foot over the line, and #nurse# spears it onto the pile.", cost: {stores: 1}}
    find: {text: "A bottle of antiseptic is still tied to the gatepost for visitors' hands.", gain: {item: antiseptic}}
    ignored: "The smoke goes up behind you that evening, very straight."

  - id: load-bearing-hoard
    kind: site
    title: Load-Bearing
    teaser: a house held up by what is in it
    cast:
      neighbor: {group: convoys, wants: To keep the house next door from falling on the stable.}
    situation: >-
      The man who lived here threw nothing away, and at some point the termites finished the house. A fat cat
      looks out of one upstairs window, then another. The roof now rests on newspapers, jars and bicycles, and
      leans toward the stable of #neighbor_full#, a carter. The front door opens on solid magazines, and eleven
      clocks are ticking.
    goal: A way into the old man's tunnels.
    facts:
      - He got about by crawlways, and brought things home until the week he died.
      - He went in and out the same way as the cat, which is now sitting by the coal hatch.
    looks:
      around: A yard of sinks. The cat, which was upstairs just now, is washing itself by the coal hatch.
      cat, kitty: Somebody's mice are keeping it very well. There is coal dust on its back.
      coal hatch, hatch, cellar, back: The handle is worn bright, and a scrap of carpet is tacked over the sill.
      front door, door, magazines: A boating monthly, packed like slate. It is ninety miles to any water.
      roof, house, walls, termites, safe: The walls are paint and habit. Push one and your finger meets a jar.
      newspapers, jars, bicycles, inside, windows, upstairs, man: Laid in courses, with the joints broken. Here and there is a gap the width of a man's shoulders.
      clocks, ticking: The kind that wind themselves on the weather. No two agree, and none can be reached.
      stable, horses, timber: Four feet from the eaves, and closing. The horses are tied in the lane.
      neighbor, carter: "#neighbor# has hung a plumb line from the gutter, and checks it while talking."
    asks:
      neighbor, carter:
        man, owner, who, happened, why, died: He was tidy enough until the little girl died. Then he thought things might come in useful.
        way, enter, door, inside: That door's not been used in thirty years. He'd go round the back, the two of them together.
        want, need, help, stable, roof, lean: An inch a month. Six props would do it, and I can sell you the timber.
        cat: I don't feed it. It'll do anything for fish, and then it goes home.
        valuable, take, clocks, jars: Have what you like. Only think what's standing on it.
        else: Don't slam anything.
    own:
      success: "You are in a tunnel of newsprint, shoulder wide, with the roof still up. #neighbor# reads the plumb line and breathes out."
      failure: "The house shifts its feet, and the gap you were working at is gone. #neighbor# asks you to stop helping."
    talk:
      - {trait: exacting, urges: shore, text: "That is structural newspaper. You prop it before you read it."}
      - {trait: thrifty, text: "Four thousand jars, with lids. I don't see that he was ill."}
      - {trait: meek, failed: pull, text: "I did think that issue looked important. Sorry."}
    ways:
      - id: pull
        do: Pull a plug of magazines from the doorway
        like: [yank the magazines out, dig in through the front door]
        style: quick
        hurried: true
        check: {attribute: deft, skill: salvage}
        gear: [pry-bar]
        success: "#lead# draws out eight years of a boating monthly. The house thinks about it and stays up."
        failure: "The house sits down four inches, with #lead#'s hand in the door."
        harm: {hp: 2}
      - id: shore
        do: Trade for timber and shore the roof
        like: [prop up the roof, brace the house with beams]
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {worth: 1}
        gear: [chalk-and-line, tool-roll]
        helps: neighbor
        toll: "#neighbor#'s stable is safer for it"
        deed: you bought props for the house that leaned on the stable
        success: "Six props take the weight, and the magazines slide out like a drawer. #neighbor# moves the horses back in."
        failure: "The roof is too rotten to prop. Each timber goes straight up through it."
      - id: cat
        do: Follow the cat
        opened_by: [cat, coal, hatch, kitty, flap, cellar]
        doing: [follow, lure, feed, enter, crawl, open, go, use]
        hint: One resident still gets in and out with no trouble.
        cost: {stores: 1}
        success: "For some of your dried fish, it goes home by the coal hatch. The tunnel behind is carpeted."
    beats:
      - job: guard
        do: Put your back against the leaning wall
        check: {attribute: vigor, skill: endurance}
        success: "#who# can feel every move in the house, and leans harder at each one."
        failure: "The wall bellies over #who#, and a slow landslide of jam jars begins in the stable yard."
      - job: help
        do: Work out his filing system
        check: {attribute: acuity, skill: lore}
        success: "It is by date of finding, so the soundest stacks are the ones from before the collapse."
        failure: "#who# decides that it is by color, on the evidence of two green things."
      - job: scrounge
        do: Offer the carter first pick of the bicycles
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "#neighbor# has had an eye on one wheel for years, and pays in oats."
        failure: "#neighbor# expects to receive all of it soon enough, through the roof."
    rooms:
      - id: hall
        do: Squeeze along the hall past the hangers
        check: {attribute: deft, skill: stealth, dt: 8}
        cost: {hp: 1}
        gain: {worth: 1}
        success: "Well scratched, #who# reaches a box labeled Screws, Good. It is holding up nothing."
        failure: One hanger is hooked to all the others. You drop the haul and back out as the hall knits itself shut.
      - id: kitchen
        do: Swap out the cans that hold up the kitchen
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "For each can that comes out, a phone book goes in. The ceiling never notices."
        failure: "The bathtub arrives from upstairs, full of doorknobs. You get out ahead of the rest of the bathroom and leave it all."
        harm: {hp: 2}
        notice: {score: 12, text: "The cans that carry weight have bulged at the rims. The others will turn in place."}
      - id: nest
        do: Tunnel a day to where he slept
        behind: hall
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1}
        gain: {worth: 3}
        success: "At the center is one bare, swept room with a child's bed in it. Under the bed are new boots in every size she would have needed."
        failure: "#who# moves an atlas. You reach the street as the roof comes down on everything you had set aside."
      - id: stairs
        do: Read the labels on the way up the stairs
        check: {attribute: acuity, skill: lore}
        gain: {worth: 1}
        success: Between String and String, Too Short is a jar marked Fishhooks, Unlucky.
        failure: "#who# takes a jar from the ninth step, and it was the ninth step. You go out with the slide, and your pile stays under it."
        harm: {hp: 1}
    price:
      do: Spend a day clearing the stable yard
      cost: {days: 1}
      paid: "It comes to nineteen barrows of glass. #neighbor# goes over the cobbles afterward with a bare hand."
      refused: "#neighbor# backs a wagon against the house and leaves it there, covering every way in."
    positive: {text: "A road atlas slides off the porch roof, with the old man's corrections.", gain: {rumor: true}}
    negative: {text: "A bowling ball has been on its way down for years, and reaches #who#.", cost: {hp: 2}}
    find: {text: "On the porch is a sack labeled Miscellaneous, Best.", gain: {item: scrap-bag}}
    ignored: "As you pass, something small falls a long way inside it."
