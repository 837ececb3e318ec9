format: 1
kind: wasteland/cards
entries:
  - id: dogs-that-herd
    kind: trouble
    title: Come By
    teaser: dogs that keep to one side of you and never bark
    signs: Black-and-white dogs have been lying in the grass at every side road. Each time, you took the other way.
    situation: >-
      These dogs come of sheepdog stock, and they eat what they herd. They have been steering you since
      noon, bellies low, and now you see where: past a full sheep dip, to a stockyard pen with the gate
      open and a floor of bones. On the gatepost, on a bootlace, hangs a flat tin whistle.
    goal: Anywhere but the pen.
    facts:
      - They give way to anything that faces them and stamps, as they would to a ram.
      - A sheep dip, still full, runs along the fence.
      - The oldest has a collar grown into its neck.
    threat:
      adversary: dog
      size: many
      opening: The old dog drops its head, and the flanks come in together.
      won: What is left of the pack draws off and lies down at a distance, from habit.
      lost: You get out over the rails. They let you go, and settle to what you dropped.
    ways:
      - id: threaten
        do: Turn, stamp and walk straight at them
        style: quick
        hurried: true
        check: {attribute: resolve, skill: intimidation}
        gear: [club, spear]
        success: "#lead# outstares the old dog at four feet. It looks aside, and a lane opens."
        failure: "#lead# takes one step backward to get set. It is all they needed to see."
      - id: hide
        do: Lie in the sheep dip until they lose you
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        success: You soak to the nostrils until moonrise, and come out smelling of nothing a dog would eat.
        failure: "#lead#'s teeth start to chatter. A long nose comes over the edge."
      - id: pay
        do: Throw your meat into the pen
        style: slow
        cost: {stores_a_head: 1.5}
        success: They file in after it, and you swing the gate shut on them with shaking hands.
      - id: whistle
        do: Blow the shepherd's whistle
        opened_by: [whistle, blow, gatepost, bootlace, shepherd, tin, call, signal]
        hint: The old one keeps glancing at the gatepost.
        cost: {stores: 2}
        success: At one long note the old dog drops flat, and the rest copy it. You feed it, as is owed, and leave it waiting for the next order.
    beats:
      - job: guard
        do: Keep anything from being cut out
        check: {attribute: deft, skill: handling}
        success: "#who# bunches everything tight and leaves them no straggler."
        failure: One slips in at the heel and neatly separates you from a sack.
      - job: help
        do: Pick out the dog the rest obey
        check: {attribute: acuity, skill: insight}
        success: "None of them moves until the gray muzzle has, and #who# sees it."
        failure: "#who# watches the biggest dog. The orders are coming from another."
      - job: scrounge
        do: Dig up what they have buried
        check: {attribute: acuity, skill: survival}
        success: They bury cans along with the rest, having no way in.
        failure: It is a boot, and it is not empty.
    price:
      do: Let them have the stray sack
      cost: {stores_a_head: 1}
      paid: They drive it into the pen between them.
      refused: You go back for it, and they run you three miles the wrong way.
    positive: {text: "A drover has penciled the state of the road on a fence rail, and #who# reads it in passing.", gain: {rumor: true}}
    negative: {text: "#who# is nipped on the heel for dawdling.", cost: {hp: 1}}
    find: {text: "A drover's brass-shod staff lies along the fence.", gain: {item: club}}

  - id: dogs-at-suppertime
    kind: trouble
    title: Five O'Clock
    teaser: a cottage with a great many bowls outside
    signs: Paw prints join the road from both sides, all headed one way, along paths worn as deep as gutters.
    situation: >-
      You stop at a cottage for water and find rows of bowls in the yard, licked bright. The old woman
      who kept the district safe by filling them is in her chair indoors, about a week dead. Her clock
      is still going. As it strikes five, dogs come out of the scrub and sit, each behind a bowl.
    goal: Out of the yard before they give up on supper.
    facts:
      - They have waited politely for seven evenings, and their ribs show.
      - The root cellar has a bolt on the inside.
      - They will not leave their places while they think food is coming.
    hazard: {text: "Everything you own smells of food.", unless: [solvent, antiseptic]}
    threat:
      adversary: dog
      size: many
      opening: One of them stands up and steps over its bowl.
      won: The rest go back into the scrub. You shut the old woman's door properly before you leave.
      lost: You get away down the lane. Behind you they are carrying your food to the bowls.
    ways:
      - id: run
        do: Bang her pot, fling it and bolt
        style: quick
        hurried: true
        check: {attribute: deft, skill: marksmanship}
        gear: [cook-kit]
        success: The pot clears the henhouse with the whole pack after it. You are over the wall before they find that it is empty.
        failure: "It hits the washing line and drops at #lead#'s feet, visibly empty."
      - id: hide
        do: Bolt yourself in her cellar until morning
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        gear: [lantern, bedroll]
        success: You hear them get into the house, and what they do there. In the morning they are asleep, and you step between them.
        failure: "Toward midnight the digging starts. #lead# cannot listen to it any longer, and draws the bolt."
      - id: pay
        do: Put on her apron and fill the bowls
        style: slow
        cost: {stores_a_head: 1.5}
        success: They wait until the last bowl is filled. One leans against your leg, and you think about whoever stops here tomorrow.
    beats:
      - job: guard
        do: Stand between the bowls and the load
        check: {attribute: resolve, skill: command}
        success: "#who# says \"Wait\" the way she must have, and a rising haunch goes down again."
        failure: A small one with no bowl of its own has hold of your string of sausages, and the others are noticing.
      - job: help
        do: Read her list of the dogs' names
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "The list is pinned by the door. #who# learns that Bishop is deaf, and that the brindle starts the fights."
        failure: It describes every one of them as a good boy.
      - job: scrounge
        do: Reach past her to the shelf
        check: {attribute: deft, skill: stealth}
        success: "She had kept back one jar of plums for herself. #who# gets it without rocking the chair."
        failure: The shelves are bare. She had been giving them hers.
    price:
      do: Let go of your end of the sausage
      cost: {stores_a_head: 1}
      paid: It pays out link by link under the fence.
      refused: You keep the sausages, and the pack follows the smell until you give up the road and take to a creek.
    positive: {text: "Travelers have left her thank-you notes, and the top one says what they had come through.", gain: {rumor: true}}
    negative: {text: "#who# treads on the rim of an iron bowl and takes it on the shin.", cost: {hp: 1}}
    find: {text: "Her ladle and kettles hang by the pump, scoured.", gain: {item: cook-kit}}

  - id: dogs-at-the-shallow-end
    kind: trouble
    title: The Deep End
    teaser: good rainwater in an old swimming pool
    signs: Every puddle for miles has been drunk dry, and the mud around each is solid with paw prints.
    situation: >-
      The only water today is a green yard of it at the bottom of a drained swimming pool. You have
      carried everything down and begun to fill up when you notice the bones. Dogs are walking in at
      the shallow end, abreast. The tiled walls are twice your height. Low in one is a steel hatch, rusted at the bolts.
    goal: Out of the pool.
    facts:
      - The ladder has lost its bottom half. A good jump would reach what is left.
      - Dogs cannot keep their feet on the wet slope, and know it.
      - The hatch leads to the pump room, which has stairs.
    threat:
      adversary: dog
      size: many
      opening: The first one lets itself slide down the slope, and the rest come after it.
      won: The last of them claws its way up the tiles. You fill your cans after all, from the clean side.
      lost: You get up the ladder, bleeding. Below, they are tearing open what you could not lift.
    ways:
      - id: run
        do: Jump for the broken ladder
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "The rung bends and holds. #lead# hauls up whatever is in reach, with teeth closing just under it."
        failure: "The rung comes out of the wall, and #lead# lands flat in front of them."
        harm: {hp: 2}
      - id: threaten
        do: Grease the slope and hold the bottom
        style: slow
        check: {attribute: vigor, skill: melee}
        cost: {stores_a_head: 0.5}
        gear: [club, spear]
        success: "Your lard goes on the tiles. Two dogs come down on their sides and #lead# meets them. By dusk the others have gone."
        failure: They lick the lard off the slope, a foot at a time, working toward you.
      - id: pay
        do: Throw your meat up over the side
        style: slow
        cost: {stores_a_head: 1.5}
        success: They go for it by ones and twos. The last stays until you have thrown the last piece.
      - id: hatch
        do: Force the hatch and crawl through
        opened_by: [hatch, bolts, steel, pump, pipe, drain, crawl, door]
        opened_with: [tool-roll, solvent]
        hint: The water used to go somewhere.
        cost: {hp: 1}
        success: It opens far enough, at the cost of some skin. You drag it shut behind you and feel them hit it.
    beats:
      - job: guard
        do: Drag the load into the corner
        check: {attribute: vigor, skill: handling}
        success: "With a wall on two sides, #who# has only the front to watch."
        failure: A thin yellow one darts in, takes your trade bag for food, and backs off up the slope with it.
      - job: help
        do: Shout them to a halt
        check: {attribute: resolve, skill: command}
        success: "The tiles make #who# sound like ten people. The line stops to think."
        failure: The echo brings two more to the edge overhead.
      - job: scrounge
        do: Snatch up what the last traveler dropped
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: The pack is in shreds, but they could not open the jars.
        failure: There is a belt, still buckled.
    price:
      do: Give up the trade bag
      cost: {worth: 3}
      paid: You hear it being shaken to pieces behind the changing rooms.
      refused: You follow the bag into the weeds, and the pack follows you. It is dark before you lose them, miles off your road.
    positive: {text: "A traveler who got out has scratched the next safe water on the tiles.", gain: {rumor: true}}
    negative: {text: "#who# goes down on the slime and splits an elbow.", cost: {hp: 1}}
    find: {text: "A mule died here in its harness, and the buckles are sound.", gain: {item: harness-spares}}

  - id: roadman-lesson
    kind: trouble
    title: The Practical
    teaser: an old road robber who takes pupils
    cast:
      tutor: {group: marauders, wants: To leave the stretch in capable hands.}
    signs: A scarecrow stands in the road with its arms tied over its head. It has been clubbed a good deal, mostly in the wrong places.
    situation: >-
      "Stand and, um," says a large youth with a club. "From the chest," says #tutor_full#, who robbed
      this stretch for thirty years and now teaches robbery from a kitchen chair on the bank. The class
      has you surrounded. It is badly frightened, and has been told that whoever lets you by does not
      eat.
    goal: Past the chair with your goods.
    facts:
      - A frightened pupil hits much harder than a professional would.
      - They have covered stopping people. Chasing them is next month.
    threat:
      adversary: roadman
      size: many
      opening: "\"Well, go on,\" says #tutor#, and the youth shuts both eyes and swings."
      won: "#tutor# asks the groaning road what it thinks it did wrong."
      lost: "You are robbed slowly, with corrections. #tutor# has one of your sacks put back and taken again properly."
    ways:
      - id: threaten
        do: Show them how a threat is really made
        style: quick
        hurried: true
        check: {attribute: resolve, skill: intimidation}
        gear: [cut-down-gun, long-knife]
        success: "#lead# says six quiet words, and the youth hands over the club. \"Did everyone see that?\" says #tutor#."
        failure: "#lead#'s voice cracks. The youth has never met anyone more nervous, and takes heart."
      - id: run
        do: Leave the road and outlast them
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack]
        success: They set off much too fast. After four miles you can hear only the teacher, being carried, saying so.
        failure: "They are twenty years old. #lead# remembers this on the second hill."
      - id: pay
        do: Put your hands up and be robbed nicely
        style: slow
        cost: {worth: 4}
        success: "The youth says thank you, and is marked down for it. #tutor# tells you that you were very natural."
    beats:
      - job: guard
        do: Watch for the part they have rehearsed
        check: {attribute: acuity, skill: insight, dt: 8}
        success: "#who# sees lips counting to three, and moves the food bag on two."
        failure: The stammering was the distraction. The teacher's crook has lifted a bag off your load.
      - job: help
        do: Dispute a point of technique
        check: {attribute: resolve, skill: deception}
        success: "#who# says that in #settlement# they hold a club by the other end. The youth looks, and wonders."
        failure: "#tutor# invented that trick, and names the year."
      - job: scrounge
        do: Lift the school lunch
        check: {attribute: deft, skill: stealth}
        success: "It is under the chair. #tutor# sees it go, and is too much the artist to interrupt."
        failure: The lunch is tied to a bell, for just this lesson.
    price:
      do: Leave the bag as tuition
      cost: {stores_a_head: 1}
      paid: "#tutor# holds it up and explains how it was done."
      refused: "You go back to argue. #tutor# keeps you talking while the class fells a tree across the road."
    positive: {text: "#tutor# lets slip, with contempt, how the next stretch is run.", gain: {rumor: true}}
    negative: {text: "A club slips out of a wet hand and gets #who# by pure accident.", cost: {hp: 2}}
    find: {text: "A practice purse in the ditch has been filled with real brass for the weight.", gain: {worth: 1}}

  - id: roadman-black-rye
    kind: trouble
    title: Black Rye
    teaser: a village with full barns and nothing to eat
    cast:
      farmer: {group: settlements, wants: Anything to give the children that is not the rye.}
    signs: You pass a field of rye left standing to rot, and then three new graves, all short.
    situation: >-
      Farmers close the road ahead and behind, with flails. #farmer_full# does the talking. Their rye
      came up full of black spurs, and those who ate it went mad or lost their feet. They will have
      your food now. Sacks of the bad grain are stacked by a cattle trough, next to a block of salt.
    goal: Past the village with enough left to live on.
    facts:
      - They have never robbed anyone, and have not the strength to run far.
      - Most of each sack is sound. The spurs are lighter than the grain.
      - The children have been shut indoors so as not to see this.
    threat:
      adversary: roadman
      size: many
      opening: "\"I am sorry,\" says #farmer#, and swings as if it were threshing."
      won: They lie where they fell, too tired to crawl off. A door opens a crack, and is pulled shut.
      lost: They are eating before you are out of sight. One of them slaps the others' hands and carries the rest indoors.
    ways:
      - id: run
        do: Break through the weakest of them
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: "The man #lead# shoulders aside weighs no more than a coat. They follow for fifty yards and have to sit down."
        failure: A woman goes down under your feet and holds on to them.
      - id: threaten
        do: Show steel, and offer goods they can sell
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        gear: [rifle, spear]
        success: "#lead# lays it out: this much for nothing, or the rest for two or three lives. #farmer# picks it up and starts for market."
        failure: "\"The market is four days off,\" says #farmer#. \"She hasn't got four days.\""
      - id: pay
        do: Hand over the food
        style: slow
        cost: {stores_a_head: 1.5}
        success: "#farmer# writes down the amount and your name, and says it will be repaid. You both look at the fields."
      - id: brine
        do: Float the spurs off the rye in brine
        opened_by: [salt, brine, trough, float, rye, grain, spur, ergot, sort, wash]
        opened_with: [field-manual, medicine-chest]
        hint: Sound grain sinks in salt water. Not everything does.
        cost: {fatigue_all: 1}
        success: You skim the trough all night, and eat the first bowl yourself while they watch. At noon you are still well, and they light the ovens.
    beats:
      - job: guard
        do: Hold on to the sacks
        check: {attribute: resolve, skill: nerve}
        success: "An old woman kneels and asks by name for each thing she can smell. #who# does not let go."
        failure: A girl has slipped out of a house and has her arms around your meal sack.
      - job: help
        do: Tend the one who is twitching
        check: {attribute: acuity, skill: medicine}
        success: "#who# gets him on his side and rubs the blood back into his hands. His brother lowers a flail."
        failure: "He screams that #who# is on fire, and the rest close up."
      - job: scrounge
        do: Look for food they do not know is food
        check: {attribute: deft, skill: survival}
        success: "The ditch is full of burdock. #who# pulls some, and lets them see how."
        failure: They have peeled the very elms.
    price:
      do: Let the girl have the sack
      cost: {stores_a_head: 1}
      paid: She cannot lift it, and drags it home by the neck.
      refused: You go back and pry her fingers off it. The whole village comes out, and that road is closed to you.
    positive: {text: "#farmer# has begged at every gate for two days' walk, and says what is behind each.", gain: {rumor: true}}
    negative: {text: "A flail, swung wild, breaks the skin over #who#'s ear.", cost: {hp: 1}}
    find: {text: "A family's silver lies in the road, where the last traveler would not take it for bread.", gain: {worth: 2}}

  - id: roadman-passing-it-on
    kind: trouble
    title: Passing It On
    teaser: robbery victims who have had an idea
    cast:
      drover: {group: convoys, wants: To get home with trousers on.}
    signs: Bare footprints mill about in the dust. Farther on, a feed store has been broken into and only the empty sacks taken.
    situation: >-
      #drover_full#, a carter, was robbed here yesterday of everything, boots included. Now
      #drover_they# and the other victims bar the road in feed sacks, holding fence rails, and mean to
      rob you in turn. That is how their own robbers got started. Behind them, high in a dead
      cottonwood, a crow is pulling at something with a sleeve.
    goal: To leave with your clothes on.
    facts:
      - There is not a shoe among them.
      - They have not eaten since it happened.
      - Yesterday's robbers kept the best and threw the rest where it would not be followed.
    hazard: {text: "They have had all night to choose the spot.", unless: [road-book, binoculars]}
    threat:
      adversary: roadman
      size: many
      opening: "\"I begged too,\" says #drover#, and lifts the rail."
      won: "You leave them the spot. #drover# is already looking up the road for the next party."
      lost: They dress in your spare things and hurry off with your food. The fence rail is left for you, leaning handily.
    ways:
      - id: run
        do: Run where bare feet cannot follow
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        success: "#lead# picks a line through an old bottle dump. The pursuit goes up on its toes and stops."
        failure: "#lead# makes for a patch of broken glass. It gives out after ten yards, and the rest is soft grass."
      - id: threaten
        do: Sit down, eat, and outwait them
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [rifle, bow, spear]
        success: "#lead# chews slowly with a weapon in reach, and mentions how cold the nights get. By dusk they have gone to find a haystack."
        failure: It is the smell of the onions that decides them.
      - id: pay
        do: Outfit them from your own goods
        style: slow
        cost: {worth: 4}
        success: "#drover# does up the last button and is at once a respectable person, shocked at the state of the roads."
      - id: tree
        do: Fetch their clothes down from the tree
        opened_by: [tree, cottonwood, crow, sleeve, climb, clothes, branch, bird]
        hint: They have spent the whole time looking down the road, and never up.
        cost: {fatigue: 1}
        success: There is a week of other people's trousers up there. You throw them down until everyone is suited, and the custom ends.
    beats:
      - job: guard
        do: Hang on to the spare boots
        check: {attribute: vigor, skill: melee}
        success: "#who# raps each set of knuckles as it arrives."
        failure: One of them has got into your spare boots, and runs.
      - job: help
        do: Get the name of the carter's outfit
        check: {attribute: resolve, skill: rapport}
        success: "#who# once traveled with that outfit's cook. It is harder to club someone who asks after your friends."
        failure: "#who# tries hard not to look at the feed sack, and laughs."
      - job: scrounge
        do: Check the ditch for what a week has dropped
        check: {attribute: acuity, skill: salvage}
        success: Each party hid its food just before being robbed. One forgot where.
        failure: There are only buttons.
    price:
      do: Give up the boots
      cost: {worth: 3}
      paid: He is over the hill already, and does not stop for the others.
      refused: You run them down two miles back, and find the road held against you when you return.
    positive: {text: "#drover# came from the way you are going, and cannot help warning you about it.", gain: {rumor: true}}
    negative: {text: "A hungry hand gets into the bread and comes out with all it can hold.", cost: {stores: 1}}
    find: {text: "A bedroll has hung in the thorn hedge since the first robbery of the series.", gain: {item: bedroll}}

  - id: marauder-kite
    kind: trouble
    title: The Child in the Kite
    teaser: a kite that stays up all day
    cast:
      chief: {group: marauders, wants: To take one good load before the lookout gets too heavy to fly.}
    signs: A big box kite has hung over the road ahead since morning. Once, something on it waved.
    situation: >-
      A child is slung under a big kite overhead, with two signal flags, and both are pointing at you.
      Half a mile off, #chief_full#'s marauders get up from their lunch and start to spread out.
      Whichever way you turn, a flag turns too. The kite line comes down to an unattended winch behind
      the next wall.
    goal: Out from under the flags.
    facts:
      - The marauders go wherever the flags say, and hardly look for themselves.
      - The child cannot see through smoke, or straight down.
      - It is cold up there, and lunch was not sent up.
    hazard: {text: "There is no cover taller than your knee.", unless: [tent, oilskin]}
    threat:
      adversary: marauder
      size: few
      opening: "Both flags drop. #chief# comes over the wall with mail clinking, in no hurry at all."
      won: You wind the child down before you go. She is six or so, and her hands will not open from the flags.
      lost: They go through your load while the flags, overhead, point out the things you hid.
    ways:
      - id: run
        do: Run for the blind spot right under it
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [compass, sextant]
        success: "Straight under the kite the child cannot see you. #lead# slips off downwind from there. The flags droop, then guess."
        failure: The wind backs a point, the kite slides over, and a small face looks straight into yours.
      - id: hide
        do: Fire the verge and lie up in the smoke
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [water-cans, bandages]
        success: Your cooking oil makes a fine black roof. You breathe through wet cloth until they have to land the child for the night.
        failure: "#lead# holds a cough for as long as it can be held. Boots stop, and turn."
      - id: pay
        do: Lay out goods where the child can count them
        style: slow
        cost: {worth: 4}
        success: The flags say more. You add a little. The flags say that will do, and point you on your way.
      - id: winch
        do: Wind the child down to lunch
        opened_by: [winch, line, string, reel, wind, kettle, crank, tether, lower, cut]
        opened_with: [binoculars]
        hint: They all went, and left the other end of the string.
        cost: {stores: 2}
        success: The child lands blue-lipped and is bought with hot food. Sent up again, it flags the whole band off toward a swamp.
    beats:
      - job: guard
        do: Cover whatever shines
        check: {attribute: deft, skill: stealth}
        success: "#who# muds every buckle, and from above you look hardly worth the walk."
        failure: Your bundle of copper splits open, and flashes in the sun.
      - job: help
        do: Break the flag code
        check: {attribute: acuity, skill: lore}
        success: "It is the old naval alphabet, badly spelled. #who# reads their orders before they do."
        failure: "#who# works out one whole message. It is about needing to pee."
      - job: scrounge
        do: Crawl to the lunch they left
        check: {attribute: resolve, skill: nerve}
        success: "#who# goes toward the danger and comes back with most of a roast #fowl#."
        failure: "A crossbow bolt thumps into the ground by #who#'s hand. One of them has stayed behind."
    price:
      do: Drop the shiny bundle
      cost: {worth: 3}
      paid: The flags swing toward it, and so do the marauders.
      refused: You keep it, and are herded twinkling across the country until dark, far off your road.
    positive: {text: "A slate dropped from the kite lands by #who#, with the whole country sketched on it.", gain: {rumor: true}}
    negative: {text: "The child has also been given stones. One finds #who#.", cost: {hp: 2}}
    find: {text: "A spare hank of kite line lies in the grass.", gain: {item: rope}}

  - id: marauder-wrong-description
    kind: trouble
    title: Of Middling Height
    teaser: hired hunters with a very loose description
    cast:
      hunter: {group: marauders, wants: To hand in anybody at all and be paid.}
    signs: Two travelers pass you going the other way. Each has been let go with an apology, and each is missing some hair.
    situation: >-
      #hunter_full# and a band of hired hunters have been five weeks after a poisoner, and have decided
      that you will do. The client pays the same for a head. #hunter_they.capitalize# holds up the
      notice and recites it from memory: middling height, tired look, travels by road. The paper is
      upside down, and has much more written on it than that.
    goal: To go on not being a poisoner.
    facts:
      - The client pays the same for a head, and a head cannot argue.
      - The Holdfast line is three miles off, and hired hunters hang there.
      - None of the band can read.
    threat:
      adversary: marauder
      size: few
      opening: "\"That's just what a poisoner would do,\" says #hunter#, and shoulders the crossbow."
      won: You keep the notice and light the evening fire with it. The poisoner sounds nothing like you.
      lost: You get clear, less some goods and a hank of hair. The hair is going to be handed in as proof.
    ways:
      - id: threaten
        do: Say you are, and have poisoned their water
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gear: [antiseptic, solvent, sealed-ampoules]
        success: "#lead# asks if the tingling has started, and they begin to feel it. You trade a pinch of salt, as antidote, for the road."
        failure: "#hunter# has drunk nothing but plum brandy for a month, and thanks you for the confession."
      - id: run
        do: Race for Holdfast land, where they would hang
        style: slow
        check: {attribute: vigor, skill: athletics, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        success: "Scrap mail is no thing to run three miles in. #hunter# pulls up at the boundary gallows and starts eyeing a passing tinker."
        failure: The boundary has been moved back since you last heard. There is only the hole where the post was.
      - id: pay
        do: Match the bounty
        style: slow
        cost: {worth: 4}
        success: "#hunter# weighs it, looks again, and sees that you are much too tall."
      - id: notice
        do: Offer to read them the rest of the notice
        opened_by: [read, notice, paper, written, poster, description, upside, aloud]
        opened_with: [papers, warrant]
        hint: They have only ever had the first line read to them.
        cost: {stores: 2}
        success: "The poisoner is eighty and has one leg. #hunter# helped her over a stile last week, and needs a meal and a sit-down."
    beats:
      - job: guard
        do: Stop them searching the load for poison
        check: {attribute: vigor, skill: melee}
        success: "#who# sits on the food box and cannot be pried off."
        failure: They find white powder, a whole sack of it, and impound your flour.
      - job: help
        do: Look less like the description
        check: {attribute: deft, skill: deception}
        success: "#who# stands in a rut and looks wide awake. Doubt spreads."
        failure: "#who# puts on a limp, and is told the poisoner very likely would."
      - job: scrounge
        do: Hint that their own food is poisoned
        check: {attribute: acuity, skill: chemistry}
        success: "#who# sniffs their ham and says a long word. It is thrown into the bushes, where you can find it."
        failure: "They make #who# taste it, and then take it back."
    price:
      do: Give up the flour as evidence
      cost: {stores_a_head: 1.5}
      paid: It is carried off at arm's length.
      refused: You eat a handful to prove the point, and are held under observation until the day is gone.
    positive: {text: "#hunter# has searched the next stretch twice, and complains about every mile.", gain: {rumor: true}}
    negative: {text: "A sample of #who#'s hair is taken, with some scalp.", cost: {hp: 1}}
    find: {text: "The last suspect's knife lies where it was told to be dropped.", gain: {item: reground-knife}}

  - id: marauder-bare-faces
    kind: trouble
    title: Bare Faces
    teaser: smoke from a farm that has a watch to protect it
    cast:
      captain: {group: marauders, wants: To go home tonight and still be captain of the watch.}
    signs: The farms here pay a night watch against raiders, and are raided all the same. One man tells you he has stopped paying.
    situation: >-
      You come around a burning barn and find the raiders resting, with their masks off. They wear the
      armbands of the district watch. The farmer lies by the pump. #captain_full#, their captain, who
      gave you directions this morning, looks at you for some time. "I wish you had taken the other
      road," #captain_they# says.
    goal: To leave alive, having seen them.
    facts:
      - They have homes and children nearby, and would all hang.
      - The smoke lies thick over the drainage ditch.
      - They would trust a witness who had something to hide as well.
    hazard: {text: "The smoke has you coughing.", unless: [bandages, water-cans]}
    threat:
      adversary: marauder
      size: many
      opening: "#captain# pulls the mask back up, though there is no point in it now."
      won: You take an armband to nail to the next town's gate, and close the farmer's eyes.
      lost: They leave you in the ditch for dead. By morning the watch is asking after strangers who burned a farm.
    ways:
      - id: threaten
        do: Say a rider has already gone with their names
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gear: [radio, notebook]
        success: "#lead# gives the rider a name and a gray horse. One raider runs for home, and then they all do."
        failure: "\"There's one set of tracks on that road,\" says #captain#. \"I looked.\""
      - id: hide
        do: Dive into the smoke and lie in the ditch
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        gear: [oilskin, bedroll]
        success: They walk the ditch until dawn, prodding with hay forks and talking about their children. Then they have to go on duty.
        failure: "Burning thatch settles on #lead#'s back. It can be borne for only so long."
        harm: {hp: 2}
      - id: pay
        do: Give up your food, and throw a torch yourself
        style: slow
        cost: {stores_a_head: 1.5}
        success: "They watch you fire the farmhouse. \"Now we have all seen something,\" says #captain#, and stands aside."
    beats:
      - job: guard
        do: Stop them getting behind you
        check: {attribute: acuity, skill: insight}
        success: "One has strolled off to the left, to see to a horse. #who# turns with him, and he stops."
        failure: One of them is behind you already, with a hand on your food.
      - job: help
        do: Let the stock out of the burning barn
        check: {attribute: vigor, skill: handling}
        success: "Six terrified cows go through the middle of the watch, with #who#'s blessing."
        failure: "The bar is too hot to lift. #who# will go on hearing them."
      - job: scrounge
        do: Take from the heap of plunder
        check: {attribute: deft, skill: stealth}
        success: The loaf is from this morning's baking, and has a child's thumbprint in it.
        failure: "A boot comes down beside #who#'s fingers."
    price:
      do: Leave your food with the plunder
      cost: {stores_a_head: 1.5}
      paid: It will be handed out in town as relief for the raided.
      refused: You go back for it. They ride you off the road, and you spend two days in the woods.
    positive: {text: "A dropped patrol sheet shows which roads the watch means to leave unguarded.", gain: {rumor: true}}
    negative: {text: "The barn's gable falls, and a burning lath catches #who# across the neck.", cost: {hp: 2}}
    find: {text: "The farmer's wife got as far as the gate with the medicine bottle.", gain: {item: antiseptic}}

  - id: grayback-over-her-cub
    kind: trouble
    title: The Cub in the Road
    teaser: a cutting that carters have stopped using
    signs: A hauler passes you with its front stove in and gray hair in the grille. The driver will not stop. That night something calls, over and over.
    situation: >-
      A grayback stands in the cutting over a cub that a hauler killed. She has been there for days,
      turning it with her nose, and charges whatever moves. Now she has your scent, and the way back is
      a long straight run. Behind a fallen grating in the ditch, something small is scratching.
    goal: Out of the cutting, past her.
    facts:
      - She sees poorly, and never goes far from the body.
      - She has not eaten or drunk since it happened.
      - Graybacks bear two at a time.
    threat:
      adversary: grayback
      size: few
      opening: She steps carefully over the cub, and then she comes.
      won: She drags herself back to it before she dies. The scratching in the ditch goes on.
      lost: She drives you out of the cutting and breaks off. When you look back she is licking its ear.
    ways:
      - id: run
        do: Sprint by while her head is down
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: She comes after you for twenty yards, close enough to wet your neck. Then she finds she has left it alone, and turns.
        failure: "She is much faster than she looks. #lead# is thrown against the rock."
        harm: {hp: 2}
      - id: hide
        do: Lie still, and creep by when she sleeps
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [bedroll]
        success: Near dawn she lies down and draws it in against her belly. You pass near enough to see the milk on her fur.
        failure: "She is only lying with her eyes shut. #lead#'s boot turns one stone."
      - id: pay
        do: Heap your food against the far wall
        style: slow
        cost: {stores_a_head: 1.5}
        success: Hunger moves her at last. She carries the first mouthful back and sets it by the cub, and you go by while she waits.
      - id: grating
        do: Lift the grating off the other cub
        opened_by: [grating, grate, ditch, scratch, lift, free, drain, twin, release]
        hint: She keeps turning an ear toward the ditch, but will not leave the one she can see.
        cost: {hp: 1}
        success: It bites you and runs to her. She smells it all over, looks once at the other, and takes it away up the bank.
    beats:
      - job: guard
        do: Get the load against the rock
        check: {attribute: vigor, skill: handling}
        success: "Her first rush goes by a yard from where #who# has put it."
        failure: A food bag rolls out into the road and stops against the cub.
      - job: help
        do: Throw a noise somewhere else
        check: {attribute: deft, skill: marksmanship}
        success: "A stone rings on a road sign, and the great head swings away from #who#."
        failure: The stone falls short, and hits the cub.
      - job: scrounge
        do: Reach into the cart she overturned
        check: {attribute: resolve, skill: nerve}
        success: "The carter ran and left everything. #who# brings out his provisions."
        failure: "A wheel creaks around, and #who# lies under it without breathing."
    price:
      do: Leave the bag beside the cub
      cost: {stores_a_head: 1.5}
      paid: She has already drawn it in with her paw.
      refused: You go back for it, within a foot of the cub. For that she leaves it, and hunts you up the road until dark.
    positive: {text: "Wild onions grow along the foot of the rock, under #who#'s hand.", gain: {stores: 1}}
    negative: {text: "She hits the wall, and a shower of rock comes down on #who#.", cost: {hp: 1}}
    find: {text: "A hunter tried for her yesterday. His spear is still good.", gain: {item: spear}}

  - id: grayback-out-of-the-rain
    kind: trouble
    title: The Warm Wall
    teaser: flooded culverts, and one dry building
    regions: [valley, ruins, coast]
    signs: Rain is coming, and the culverts are already running full. Out of one leads a line of prints like dinner plates.
    situation: >-
      You got into the car wash after dark, out of a cloudburst, and slept well against a warm heap
      of old brushes. At first light the heap breathes out. The grayback was flooded from its den and
      came in for the same reason you did. It lies across the exit, with one forepaw on your pack strap.
    goal: Outside, with your things, before it wants breakfast.
    facts:
      - The way you came in is now under a yard of water.
      - It sleeps through thunder but twitches at small sounds.
      - It will go home when the culverts drain.
    hazard: {text: "The floor is strewn with things that clink.", unless: [lantern, bedroll]}
    threat:
      adversary: grayback
      size: few
      opening: An eye opens, a foot from yours. It stands up, and the roof goes with it.
      won: It dies half out of the door, in the rain. Your side is still warm from it.
      lost: You leave through a wall. It turns around twice on what you left behind, and lies down again.
    ways:
      - id: run
        do: Climb over it on the next thunderclap
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        gear: [frame-pack]
        success: "#lead# counts from the flash and goes over the ribs with the noise. It is like crossing a wet haystack with a pulse."
        failure: The storm has moved off a mile since the last flash. The thunder comes five seconds after the foot.
      - id: hide
        do: Go on being part of the heap
        style: slow
        check: {attribute: resolve, skill: nerve, dt: 8}
        cost: {days: 2}
        success: "It rains for two days. At the end the grayback rises, licks #lead# once along with its own flank, and goes home."
        failure: "On the second evening #lead#'s stomach growls, and something answers it."
      - id: pay
        do: Toss breakfast out into the forecourt
        style: slow
        cost: {stores_a_head: 1.5}
        success: The nose wakes first and tows the rest outside. You leave behind its back, carrying your boots.
    beats:
      - job: guard
        do: Ease the strap from under the paw
        check: {attribute: deft, skill: salvage}
        success: "#who# unpicks the buckle and leaves it the strap."
        failure: It sighs, gathers the whole pack in, and rests its chin on it.
      - job: help
        do: Judge how deeply it is sleeping
        check: {attribute: acuity, skill: medicine}
        success: "#who# counts four breaths a minute, and knows the sleep has a while to run."
        failure: "#who# takes the twitching for a dream. It is a flea, and the scratching starts."
      - job: scrounge
        do: Reach for what the flood washed in
        check: {attribute: vigor, skill: salvage}
        success: "#who# hangs from the spray arm by one hand and lifts a stranded catfish with the other."
        failure: "The spray arm swings out over the grayback with #who# on it, and slowly back."
    price:
      do: Leave it the pack
      cost: {worth: 3}
      paid: It has begun to drool on it anyway.
      refused: You go back and wait on the roof for it to roll off your pack. Meanwhile the flood cuts the road.
    positive: {text: "It was, all the same, the warmest night #who# has had in a month.", gain: {step_up: body}}
    negative: {text: "It stretches, and presses #who# against the wall for one long breath.", cost: {hp: 2}}
    find: {text: "A snare cable with good brass fittings has dropped out of its coat.", gain: {worth: 1}}

  - id: tithe-short-measure
    kind: trouble
    title: Short Measure
    teaser: a stone table where carters leave a share
    signs: A convoy overtakes you, laughing, with a full load and sand on its shovels. That night something a long way off tries a low note.
    situation: >-
      Carters on this road leave one sack in ten on a concrete slab, for the beast they call the Tithe,
      and are let alone. The last convoy left sand. Each sack has been slit once, neatly, and laid back
      in its row. What you took for a wooded knoll behind the slab shifts its weight. It has been
      shorted, and you are next.
    goal: Past the slab, with nobody taken.
    facts:
      - It wants its share, and does not care whose.
      - It watches the road. It has never been known to look under it.
      - The cheats' wheel tracks go on ahead, deep and fresh.
    hazard: {text: "It is making a sound that loosens your knees.", unless: [stimulants, radio]}
    threat:
      adversary: tithe
      size: few
      opening: It steps over the slab and looks along your party, the way a buyer looks along a stall.
      won: It stops, considers the hurt, and walks off through the trees at the height of their tops. It has not been paid.
      lost: It takes its share. It is careful about it, and leaves the rest stacked.
    ways:
      - id: run
        do: Run in the cheats' ruts, and draw it onto them
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        gear: [hauler, draft-animal]
        success: You dive aside at the fork. It pauses, smells the deeper ruts, and follows those. Toward midnight you hear the account settled.
        failure: "#lead# runs as never before. It keeps alongside, walking."
        harm: {fatigue: 1}
      - id: hide
        do: Drag everything through the storm drain
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue_all: 1}
        gear: [lantern, rope]
        success: "It is four hundred yards on your elbows. At one grating the daylight goes out for a while, and #lead# keeps crawling."
        failure: "#lead# stops under a grating and looks up. The grating is lifted off like a pot lid."
      - id: pay
        do: Make up the convoy's share and your own
        style: slow
        cost: {stores_a_head: 1.5}
        success: It slits each sack and looks in. Then it pushes one handful back across the slab, and is a knoll again.
    beats:
      - job: guard
        do: Stand by the load while it is counted
        check: {attribute: resolve, skill: nerve}
        success: "Breath comes down on #who# like a barn door opening. #who# studies the horizon."
        failure: "#who# backs away, and a sack topples against the slab. Anything touching the slab is offered."
      - job: help
        do: Read the carters' rules cut in the slab
        check: {attribute: acuity, skill: lore}
        success: "Never meet its eye, never whistle, go by on the left. #who# gets all three."
        failure: The important word has a claw mark through it.
      - job: scrounge
        do: Glean what spilled from honest years
        check: {attribute: deft, skill: survival}
        success: "Beans have seeded all down the ditch. #who# picks without rustling a leaf."
        failure: "#who# reaches for a pod, and the knoll stops breathing until the hand goes back."
    price:
      do: Let the fallen sack be an offering
      cost: {stores_a_head: 1.5}
      paid: When you look back it has been squared up with the others.
      refused: You go back and take it off the slab. The Tithe lies down across the road, and it is two days around by goat track.
    positive: {text: "#who# has seen it and is still here, and finds that other worries have shrunk.", gain: {step_up: spirit}}
    negative: {text: "The low note gets into #who#'s teeth and stays all night.", cost: {fatigue: 1}}
    find: {text: "It has no use for metal, and years of hoops and buckles lie spat out behind the slab.", gain: {worth: 2}}
