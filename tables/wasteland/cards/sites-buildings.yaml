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
      The bus station has fallen down around its lost property office, where #clerk_full# is the third
      clerk since the buses stopped. Owners and their heirs may go back and search the racks, once they
      have described one item correctly. So far none has. Through the hatch you can see about two
      thousand umbrellas, nearly all alike.
    goal: To be let in among the racks.
    facts:
      - The clerk's predecessors went on taking things in, so some of the stock is recent.
      - Any one item will do, however small, and there is no rule about how common it is.
    ways:
      - id: inspect
        do: Announce an inspection from head office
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
        opened_by: [umbrella, black, brolly, parasol, handle, rain]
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
        failure: "There is a ham, but it has a day still to run."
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
    price:
      do: Sign the sack over as lost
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
    ways:
      - id: fingers
        do: Climb on the bolt holes, one finger in each
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# reaches the first platform with two fingers bleeding, and kicks down a rolled ladder."
        failure: "At twelve feet the plywood crumbles around a finger, and #lead# drops."
        harm: {hp: 2}
      - id: pegs
        do: Whittle pegs for a route all the way up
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
    rooms:
      - id: kitchen
        do: Step over to the kitchen platform
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "No mouse ever got this high. Beans hang in chalk bags, a day's worth in each."
        failure: "The rain tank tips off its beam and sluices the wall bare. You come down with the water and stay down."
        harm: {hp: 1}
      - id: workshop
        do: Traverse the overhang to the workshop
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "All the missing bolts are here, oiled and sorted, with a bucket of steel clips."
        failure: "An anchor pulls, then its neighbors. #who# rides a swinging platform into the wall, and the haul scatters into the dark below."
        harm: {hp: 2}
      - id: beds
        do: Give a day to bringing the family down
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: tent}
        success: "There are four, all still clipped in. When they are buried, #girl# tells you to keep the tent they slept in."
        failure: "#who# unclips the wrong line and they come down all at once. #girl# asks you to put everything back and go."
        notice: {score: 11, text: "Each sleeper has a line of a different color, and the gray one holds the floor."}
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
      A hot spring has kept this glasshouse warm since before the collapse, and the lemon trees have
      grown until they hold the doors shut. Small green birds fly about inside. #glazier_full#, a Tender,
      patches the panes and has never been in. One cold night through a hole would kill everything. The
      spring runs out by a brick culvert.
    goal: Inside, among the trees.
    facts:
      - The Tender hooks a few lemons out through a vent, for scurvy, and would welcome a door.
      - The culvert is two feet high and as warm as blood.
    hazard: {text: Loose panes hang in the branches overhead., unless: [padded-coat, riot-plate]}
    ways:
      - id: smash
        do: Break in through the glass wall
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
        opened_by: [culvert, spring, drain, brick, crawl, swim, tunnel, stream]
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
    rooms:
      - id: bench
        do: Clear the vines off the potting bench
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "The last gardener left a brass sprayer and a note about the watering."
        failure: "There is a hornets' nest in the vines, that no frost has ever checked. You drop everything and get out."
      - id: crown
        do: Climb for the fruit under the dome
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Above the lemons are dates. #who# eats the first one up there, with birds landing on both arms."
        failure: "A bough springs up into the dome. The glass comes down through the leaves for a full minute, and you run from under it."
        harm: {hp: 2}
        notice: {score: 12, text: "The boughs on the south side are pressed hard against the glass. The north ones have room."}
      - id: vault
        do: Dry out the lock of the seed cabinet
        check: {attribute: acuity, skill: mechanics, dt: 16}
        cost: {days: 1}
        gain: {worth: 3}
        success: "Four hundred foil packets, each with a picture of something you have never seen."
        failure: "#who# shifts the cabinet and cracks the main behind it. Scalding water drives you out, and the haul stays in the steam."
        harm: {hp: 2}
    price:
      do: Give up your own metal to splint the rib
      cost: {worth: 3}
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
    ways:
      - id: fence
        do: Open the fence and let the wind dig
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: owner
        toll: "the sand goes to #owner#'s new house"
        deed: you let the dune loose on a second house
        success: "In two hours there is an attic window. There is also a drift across #owner#'s new doorstep."
        failure: "#lead# opens the wrong panel. The sand goes into #owner#'s garden and the chimney disappears again."
      - id: shaft
        do: Sink a shaft beside the chimney and shore it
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
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gain: {item: tool-roll}
        success: "The father's tools are rolled and tied on the bench. He had been making a fence."
        failure: "The ridge beam cracks, twice. You drop what you are carrying, and from outside you watch the chimney lean over and sink."
    price:
      do: Probe for the load and settle for most of it
      cost: {stores_a_head: 1}
      paid: "#owner# says the rest will come out when the barn does."
      refused: "You find every sack by nightfall. By then the wind has turned and covered the house again."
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
    ways:
      - id: jam
        do: Jam the doors open between two buzzers
        style: quick
        check: {attribute: deft, skill: mechanics}
        gear: [tool-roll]
        hurried: true
        success: "#lead# gets a bolt into each track with seconds in hand. The motors strain, and report the doors shut."
        failure: "The second door is running early. It spits the bolt across the hall, by way of #lead#."
        harm: {hp: 2}
      - id: schedule
        do: Sit out the buzzers and chart every door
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
    rooms:
      - id: visiting
        do: Try the lockers in the visiting room
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "Visitors had to leave their belts and keys here. The last ones left in a hurry."
        failure: "A locker is alarmed. Doors start closing from the far end, and you beat the last one by throwing down all you hold."
      - id: kitchen
        do: Strip the kitchen in the lunch opening
        check: {attribute: vigor, skill: salvage}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "Twenty minutes, five trips, running. The cans say only FOOD LOAF, and have not swollen."
        failure: "Lunch is shorter on weekends. #who# gets through the gap sideways, without the sack, and you keep going to the road."
        harm: {hp: 2}
      - id: armory
        do: Be locked in overnight to reach the armory
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: riot-plate}
        success: "#who# sits beside the bones until the night shift's door opens. One suit of armor is left on the pegs."
        failure: "At three the lights go out, and #who# bolts for a drain. Nothing else fits through it, and you do not go back."
        harm: {fatigue: 1}
        notice: {score: 13, text: "Wheel marks shine in the track of one inner door. The others are furred with dust."}
    price:
      do: Feed good steel into the gate's gears
      cost: {worth: 3}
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
      Smugglers used to sew their goods into the animals in this taxidermist's shop, where the arsenic
      keeps off rats. Deputy #watcher_full# has sealed the door and has been watching it from a hide
      across the street for five months. The whole district knows, the smugglers included. One board
      of the shop sign, a leaping trout, is much cleaner than the rest.
    goal: Inside the shop.
    facts:
      - The deputy would overlook a good deal in return for something to report.
      - The smugglers never used the door, and the sign is level with the loft.
    ways:
      - id: seal
        do: Lift the seal during the deputy's short nap
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [lockpicks, loupe]
        hurried: true
        success: "A hot blade takes the wax off whole. #lead# has the door shut again between two snores."
        failure: "The shop bell rings. #watcher# bursts out of the hide, overjoyed, and takes all day to be convinced."
      - id: report
        do: Give a long statement and offer to search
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
        opened_by: [trout, sign, fish, board, loft, signboard, clean]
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
    rooms:
      - id: birds
        do: Heft the birds in the window
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "The owl rattles. It is full of lighter flints."
        failure: "A swan bursts, and the shop fills with arsenic and down. You come out retching and throw away all you touched."
        harm: {hp: 1}
      - id: moose
        do: Unstitch the moose from underneath
        check: {attribute: deft, skill: medicine}
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "#who# finds the newer seam and delivers eighteen sealed tins of sugar, one at a time."
        failure: "The moose kneels, then goes out through the front window. The whole street comes to see, and helps itself to your pile."
        harm: {hp: 2}
      - id: bears
        do: Bait the back room, then search the bears
        check: {attribute: resolve, skill: nerve}
        cost: {stores: 1}
        gain: {item: stolen-medicine}
        success: "One of the three bears gets up and follows the bacon outside. The biggest of the others has a medicine chest for a ribcage."
        failure: "There are three bears, and #who# puts the knife to the one that came in to sleep. You do not stop for the haul."
        harm: {hp: 2}
        notice: {score: 11, text: "Two of the bears in the back room are dusty."}
    price:
      do: Bury everything the dust may have touched
      cost: {stores_a_head: 1.5}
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
    ways:
      - id: wall
        do: Walk through the wall beside the door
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
    rooms:
      - id: study
        do: Tell real from fake in the study
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: "The books are hollow and the fruit is wax. The tenants' lentils are in the globe."
        failure: "#who# pulls a candlestick. The fog machine has had a long time to go bad, and it clears the building for good."
      - id: tomb
        do: Worm through the tunnel to the mummy's tomb
        check: {attribute: deft, skill: athletics}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "The gold is plastic. The place is hung with twenty real padlocks, though, and the answers are on the back."
        failure: "The tunnel was built for ten-year-olds. #who# goes through its floor into the shoe store, and the upstairs follows in pieces."
        harm: {hp: 2}
      - id: lab
        do: Work through the last puzzle in the lab
        check: {attribute: acuity, skill: chemistry}
        cost: {days: 1}
        gain: {item: stolen-medicine}
        success: "The antidote is green water. Behind it the tenants hid a real medicine chest, with a clinic's name scratched off."
        failure: "The tenants improved this puzzle with a jar of lye. You get down the stairs half blind and stay out."
        harm: {hp: 2}
        notice: {score: 12, text: "Four of the flasks are glued to the bench. The fifth has a wire under it."}
    price:
      do: Let the keeper charge you for a hint
      cost: {worth: 3}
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
    ways:
      - id: hinges
        do: Tap out the hinge pins and jump clear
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
      - id: desk
        do: Wade to the linesman's desk
        check: {attribute: vigor, skill: endurance, dt: 8}
        gain: {worth: 1}
        success: "The drawer holds a pair of pliers, and acorns."
        failure: "#who# treads through into the layer where the rattlesnakes winter. You are over the sill at once, and what you dropped can stay there."
      - id: batteries
        do: Burrow through to the battery room
        check: {attribute: acuity, skill: chemistry}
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
      do: Throw the pigs a sack to save the rest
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
      The last patient walked out of this motel a week ago, and #nurse_full#, who nursed sixty here and
      buried twenty, has stacked brush against every door. It burns as soon as the wind is right, with
      everything in it. Anything that comes out must be boiled, and there is no fuel to spare for boiling.
      Behind the laundry stands a barrel of quicklime.
    goal: Inside before the torch, with a way to come out clean.
    facts:
      - The fever lives in cloth. Metal, glass and sealed jars can be made safe.
      - Quicklime dropped in water boils it without any fire.
    hazard: {text: The bedding is still dangerous to brush against., unless: [antiseptic, oilskin]}
    ways:
      - id: window
        do: Slip in by a bathroom window
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: nurse
        toll: "#nurse# can never be sure it ended here"
        deed: you broke the cordon on the fever house
        success: "#lead# is in without a sound. #nurse# finds the moved brush later, and starts a list of the towns you will pass."
        failure: "#nurse# has #lead# by the ankle halfway through, and applies lye soap with a floor brush."
        harm: {hp: 1}
      - id: boil
        do: Cut wood and boil whatever you bring out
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
        opened_by: [quicklime, lime, barrel, slake, laundry, whitewash, disinfect]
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
    rooms:
      - id: office
        do: Take the sealed jars from the front office
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: "Broth and plums, sent for people who could not swallow."
        failure: "#who# backs into the heap of used sheets. All you carried goes on the brush pile, and you are ordered off."
      - id: safe
        do: Force the safe where the patients paid
        check: {attribute: vigor, skill: salvage}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "Knives, buckles and a plane iron. The fees were taken at the door and never once counted."
        failure: "The wind comes right while #who# is still hammering. You get out through the smoke, and the haul burns."
        harm: {hp: 2}
      - id: doctor
        do: Search the doctor's room, then sit out a day
        check: {attribute: resolve, skill: nerve}
        cost: {days: 1}
        gain: {item: surgeons-kit}
        success: "She was the nineteenth of the twenty. Before lying down she cleaned her instruments and sealed them in a jar."
        failure: "#who# comes out flushed and sweating. It is only fright, but the neighbors burn your takings and stone you down the road."
        harm: {hp: 1}
        notice: {score: 11, text: "One door has a path of chalk arrows on the floor inside, drawn for whoever came next."}
    price:
      do: Sit up with the man until he can wait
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
      All his life the man who lived here threw nothing away, and at some point the termites
      finished the house. The roof now rests on newspapers, jars and bicycles, and leans toward the
      stable of #neighbor_full#, a carter. The front door opens on solid magazines. A fat cat keeps
      turning up at different upstairs windows.
    goal: A way into the old man's tunnels.
    facts:
      - He got about by crawlways, and brought things home until the week he died.
      - He went in and out the same way as the cat, which is now sitting by the coal hatch.
    ways:
      - id: pull
        do: Pull a plug of magazines from the doorway
        style: quick
        hurried: true
        check: {attribute: deft, skill: salvage}
        gear: [pry-bar]
        success: "#lead# draws out eight years of a boating monthly. The house thinks about it and stays up."
        failure: "The house sits down four inches, with #lead#'s hand in the door."
        harm: {hp: 2}
      - id: shore
        do: Buy timber and shore the roof as you go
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
        opened_by: [cat, coal, hatch, follow, kitty, flap, lure]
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
        failure: "One hanger is hooked to all the others. You drop the haul and back out as the hall knits itself shut."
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
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1}
        gain: {worth: 3}
        success: "At the center is one bare, swept room with a child's bed in it. Under the bed are new boots in every size she would have needed."
        failure: "#who# moves an atlas. You reach the street as the roof comes down on everything you had set aside."
    price:
      do: Make good what the jars broke
      cost: {worth: 3}
      paid: "#neighbor# accepts, and sweeps a path for the horses."
      refused: "#neighbor# backs a wagon against the house and leaves it there, covering every way in."
    positive: {text: "A road atlas slides off the porch roof, with the old man's corrections.", gain: {rumor: true}}
    negative: {text: "A bowling ball has been on its way down for years, and reaches #who#.", cost: {hp: 2}}
    find: {text: "On the porch is a sack labeled Miscellaneous, Best.", gain: {item: scrap-bag}}
    ignored: "As you pass, something small falls a long way inside it."
