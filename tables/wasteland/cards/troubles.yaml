format: 1
kind: wasteland/cards
entries:
  - id: dogs-that-herd
    kind: trouble
    title: Come By
    teaser: dogs that keep to one side of you and never bark
    signs: Black-and-white dogs have been lying in the grass at every side road. Each time, you took the other way.
    situation: >-
      The dogs come of sheepdog stock, and have kept all of it but the last part. They have been
      steering you since noon, bellies low, and now you see where: a stockyard pen with the gate open
      and a floor of bones. On the gatepost, on a bootlace, hangs a flat tin whistle.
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
        success: You soak to the nostrils until moonrise, and come out smelling of nothing a dog would eat. Your lice are gone too.
        failure: "#lead#'s teeth start to chatter. A long nose comes over the edge."
      - id: pay
        do: Throw your meat into the pen
        style: slow
        cost: {stores_a_head: 1.5}
        success: They file in after it. Something has been penned, and they seem to feel the day is complete.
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
        success: "#who# sees that none of them moves until the gray muzzle has."
        failure: "#who# keeps a close watch on the biggest, an idiot."
      - job: scrounge
        do: Dig up what they have buried
        check: {attribute: acuity, skill: survival}
        success: They bury cans along with the rest, having no way in.
        failure: It is a boot, and it is not empty.
    price:
      do: Let them have the stray sack
      cost: {stores_a_head: 1}
      paid: They drive it into the pen between them.
      refused: You go back for it, and are run three miles the wrong way in very good order.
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
        success: The pot clears the henhouse with the whole yard after it. You are over the bridge before they agree that it is empty.
        failure: "It hits the washing line and drops at #lead#'s feet, visibly empty."
      - id: hide
        do: Bolt yourself in her cellar until morning
        style: slow
        check: {attribute: resolve, skill: nerve}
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
        failure: A small one with no bowl of its own has hold of the sausage, and the others are noticing.
      - job: help
        do: Read her list of names and habits
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "It is pinned by the door. #who# learns that Bishop is deaf and Mrs. Ames starts things."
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
      refused: You keep it, and keep the pack too. They follow you until you give up the road and take to a creek.
    positive: {text: "Travelers have left her thank-you notes, and the top one says what they had come through.", gain: {rumor: true}}
    negative: {text: "#who# treads on the rim of an iron bowl and takes it on the shin.", cost: {hp: 1}}
    find: {text: "Her ladle and kettles hang by the pump, scoured.", gain: {item: cook-kit}}

  - id: dogs-in-harness
    kind: trouble
    title: The Mail Is Late
    teaser: a dog team running without a driver
    signs: Narrow wheel tracks wander from ditch to ditch with paw prints between them. Every so often there is a letter.
    situation: >-
      A mail carrier's dog team comes around the bend, still in harness, towing the rig on its side.
      They lost the driver days ago and have been hunting as they are, in file. They have worked out
      how to run the traces around a thing's legs. An iron claw on a chain bounces along behind.
    goal: Clear of the team and its lines.
    facts:
      - They are fast on the straight and cannot turn short.
      - A billboard stands close by, with half a ladder.
      - The claw is how a driver parks.
    threat:
      adversary: dog
      size: few
      opening: The leader swings wide, and the gangline comes at you shin-high.
      won: The harness parts in the struggle. Whatever can still run goes off alone, crookedly, unused to it.
      lost: They go on down the road with your provisions tangled in the rig, making good time.
    ways:
      - id: run
        do: Dodge away through the guardrail posts
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# goes left of a post and the team goes both sides of it. They are still sorting that out when you lose sight of them."
        failure: "A loop of trace takes #lead# by the ankle and tows."
        harm: {hp: 2}
      - id: hide
        do: Haul everything up the billboard and wait
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 0.5}
        gear: [rope, frame-pack]
        success: You dine on the catwalk under an enormous smile. At dusk the leader remembers the schedule, and they leave.
        failure: "The ladder peels off the post and lowers #lead# into the middle of them."
      - id: pay
        do: Feed the whole team
        style: slow
        cost: {stores_a_head: 1.5}
        success: They eat in order, leader first, and fall asleep in a line. You undo the buckles as you go by.
      - id: claw
        do: Stamp the claw into the ground as it passes
        opened_by: [claw, anchor, hook, chain, brake, park, whoa, iron]
        opened_with: [harness-spares, road-book]
        hint: Every rig has some way of being left outside a door.
        cost: {hp: 1}
        success: It skins your ankle and bites. The team feels the jerk, knows it for a stop, and lies down to wait for the driver.
    beats:
      - job: guard
        do: Keep the load out of the traces
        check: {attribute: vigor, skill: handling}
        success: "#who# heaves it clear, and the line hisses underneath."
        failure: The rig sideswipes the load and goes on with your trade bag hooked on its axle.
      - job: help
        do: Shout the wrong turns at them
        check: {attribute: resolve, skill: command}
        success: "#who# bawls \"Haw!\" and they are in the ditch before they can think."
        failure: "Whatever #who# shouted, it means faster."
      - job: scrounge
        do: Grab the parcels as they bounce out
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: "#who# goes for the one with grease spots. It is a birthday cake."
        failure: "#who# risks a hand for a bundle of tax notices."
    price:
      do: Let the bag go with the mail
      cost: {worth: 3}
      paid: It may even be delivered.
      refused: You track the rig back the way you came until the bag drops off, most of a day behind.
    positive: {text: "An open letter blows against #who#'s leg. It complains in detail about the road ahead.", gain: {rumor: true}}
    negative: {text: "A flying buckle splits #who#'s lip.", cost: {hp: 1}}
    find: {text: "The driver's spares have been shaken out along the verge.", gain: {item: harness-spares}}

  - id: roadman-lesson
    kind: trouble
    title: The Practical
    teaser: an old road robber who takes pupils
    cast:
      tutor: {group: marauders, wants: To leave the stretch in capable hands.}
    signs: A scarecrow stands in the road with its arms tied over its head. It has been clubbed a good deal, mostly in the wrong places.
    situation: >-
      "Stand and, um," says a large youth with a club. "From the chest," says #tutor_full#, who robbed
      this stretch for thirty years and now teaches from a kitchen chair on the bank. You are the
      practical examination. The class is badly frightened, and has been told that whoever lets you
      by does not eat.
    goal: Past the chair with your goods.
    facts:
      - A frightened pupil hits much harder than a professional would.
      - They have covered stopping people. Chasing them is next month.
    threat:
      adversary: roadman
      size: few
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
        success: "#who# says that in #settlement# they hold it by the other end. The youth looks, and wonders."
        failure: "#tutor# invented that trick, and names the year."
      - job: scrounge
        do: Lift the school lunch
        check: {attribute: deft, skill: stealth}
        success: "It is under the chair. #tutor# sees it go, and is too much the artist to interrupt."
        failure: It is tied to a bell, for just this lesson.
    price:
      do: Leave the bag as tuition
      cost: {stores_a_head: 1}
      paid: "#tutor# holds it up and explains how it was done."
      refused: "You go back to argue. #tutor# keeps you talking while the class fells a tree across the road."
    positive: {text: "#tutor# lets slip, with contempt, how the next stretch is run.", gain: {rumor: true}}
    negative: {text: "A club slips out of a wet hand and gets #who# by pure accident.", cost: {hp: 2}}
    find: {text: "A practice purse in the ditch has been filled with real brass for the weight.", gain: {worth: 1}}

  - id: roadman-wedding-list
    kind: trouble
    title: The Wedding List
    teaser: a family robbing travelers of very particular things
    cast:
      parent: {group: settlements, wants: To give a daughter a wedding the in-laws cannot sneer at.}
    signs: You meet a peddler who has been held up for his white curtain and six matching cups. They left him everything else.
    situation: >-
      #parent_full#, a farmer whose barn burned, has a daughter marrying at sundown and in-laws who
      count things. The family is out on the road in its good clothes, with flails, working down a
      list. Cups and veil are crossed off. That leaves the dinner, and under it, "guest of quality
      for our side."
    goal: To get by without catering the wedding.
    facts:
      - They are ashamed, and would do nearly anything to have it over with.
      - The clothes are borrowed and must go back clean.
      - The groom's people are bringing a dentist.
    threat:
      adversary: roadman
      size: many
      opening: "#parent# takes the flower out of #parent_their# buttonhole and sets it somewhere safe."
      won: They sit in the road looking at their torn cuffs. Over the hill a fiddle starts tuning.
      lost: They take what the list calls for. A child is sent after you with a sugared almond.
    ways:
      - id: run
        do: Cut across the muddiest ground in sight
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: They pull up at the edge of the hog wallow as if it were a cliff, holding their hems.
        failure: "#lead# throws up one clod, and it lands on a borrowed shirt. Now there is nothing to lose."
      - id: threaten
        do: Send a runner to fetch the in-laws
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        gear: [warrant, notebook]
        success: "You tip a goose boy to stand on the hilltop, ready. #parent# looks at him a long time, and folds up the list."
        failure: The boy you paid is the bride's cousin. He pockets it and sits down to watch.
      - id: pay
        do: Provide the dinner
        style: slow
        cost: {stores_a_head: 1.5}
        success: "#parent# crosses it off, cannot look at you, and asks how long the beans should soak."
      - id: guest
        do: Attend as the guest of quality
        opened_by: [guest, attend, quality, invite, wedding, toast, pose, impersonate, speech]
        opened_with: [papers, letter-of-welcome]
        hint: There are two things left on the list, and you could be the other one.
        cost: {fatigue_all: 1}
        success: You are announced as the Commissioner of Roads and danced with until dawn. The dentist is crushed, and the dinner is never missed.
    beats:
      - job: guard
        do: Keep the grandmother out of the sacks
        check: {attribute: resolve, skill: nerve}
        success: "#who# is called several things last heard before the collapse, and does not budge."
        failure: She has the sugar in her apron, and dares you to lay a hand on her.
      - job: help
        do: Spot whose heart is not in it
        check: {attribute: acuity, skill: insight}
        success: "#who# catches the bride's brother's eye. His flail sinks until it is just a farm tool."
        failure: "#who# appeals to the gentlest face there. It was her idea."
      - job: scrounge
        do: Get at what they have taken already
        check: {attribute: deft, skill: stealth}
        success: "#who# removes the bottom tier of something and closes the gap."
        failure: "#who# puts a hand under the cloth and finds the goose, alive."
    price:
      do: Call the sugar a wedding present
      cost: {stores_a_head: 1}
      paid: She asks what name to put on it.
      refused: You get it back, and she screams. Both families turn out, and that road is closed to you.
    positive: {text: "An uncle who came in by your road tells #who# about his journey, all of it.", gain: {rumor: true}}
    negative: {text: "A hatpin goes into #who# up to the bead.", cost: {hp: 1}}
    find: {text: "A silver cake knife has been dropped in the road.", gain: {worth: 2}}

  - id: roadman-passing-it-on
    kind: trouble
    title: Passing It On
    teaser: robbery victims who have had an idea
    cast:
      drover: {group: convoys, wants: To get home with trousers on.}
    signs: Bare footprints mill about in the dust. Farther on, a feed store has been broken into and only the empty sacks taken.
    situation: >-
      #drover_full#, a carter, was robbed here yesterday of everything, and is wearing a feed sack and
      holding a fence rail. The robbers had been robbed here themselves, the day before. It is
      understood that you may have the spot next. Behind #drover_them#, high in a dead cottonwood,
      a crow is pulling at something with a sleeve.
    goal: To leave with your clothes on.
    facts:
      - There is not a shoe among them.
      - They have not eaten since it happened.
      - Yesterday's robbers kept the best and threw the rest where it would not be followed.
    hazard: {text: "They have had all night to choose the spot.", unless: [road-book, binoculars]}
    threat:
      adversary: roadman
      size: many
      opening: "\"I said that too,\" says #drover#, and lifts the rail."
      won: "You leave them the spot. #drover# is already looking up the road for the next party."
      lost: They dress in your spare things and hurry off with your food. The fence rail is left for you, leaning handily.
    ways:
      - id: run
        do: Make for the thistles and broken glass
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        success: "#lead# picks a line through an old bottle dump. The pursuit goes up on its toes and stops."
        failure: The glass gives out after ten yards. Beyond it is the softest lawn in the territory.
      - id: threaten
        do: Sit down, eat, and outwait them
        style: slow
        check: {attribute: resolve, skill: nerve}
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
        failure: The boots leave with a pair of feet already in them.
      - job: help
        do: Get the name of the carter's outfit
        check: {attribute: resolve, skill: rapport}
        success: "#who# knows someone who knows #drover#'s aunt. It takes a lot of the force out of things."
        failure: "#who# tries hard not to look at the sack, and laughs."
      - job: scrounge
        do: Check the ditch for what a week has dropped
        check: {attribute: acuity, skill: salvage}
        success: Each party hid its food just before being robbed. One forgot where.
        failure: There are only buttons.
    price:
      do: Let the boots walk
      cost: {worth: 3}
      paid: They are on the wrong feet, and going well.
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
      There is a child slung under the kite, with two flags, and both are pointing at you. Half a mile
      off, #chief_full#'s marauders get up from their lunch and start to spread out. Whichever way you
      turn, a flag turns too. The kite line comes down to a winch behind the next wall, where
      an unattended kettle is boiling.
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
      won: You wind the child down before you go. It asks whether you need a lookout.
      lost: They go through your load while the flags, overhead, point out the things you hid.
    ways:
      - id: run
        do: Run for the blind spot right under it
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [compass, sextant]
        success: "#lead# finds the place and leaves it dead downwind, behind the child's back. The flags droop, then guess."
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
        failure: The bundle with the copper in it splits, and flashes like a lighthouse.
      - job: help
        do: Break the flag code
        check: {attribute: acuity, skill: lore}
        success: "It is the old naval alphabet, badly spelled. #who# reads their orders before they do."
        failure: "#who# works out one whole message. It is about needing to pee."
      - job: scrounge
        do: Crawl to their picnic
        check: {attribute: resolve, skill: nerve}
        success: "#who# goes toward the danger and comes back with most of a roast #fowl#."
        failure: "A bolt is standing in the loaf, as a sort of label. #who# leaves it."
    price:
      do: Drop the shiny bundle
      cost: {worth: 3}
      paid: The flags cannot take their eyes off it.
      refused: You keep it, and are herded twinkling across the country until dark, far off your road.
    positive: {text: "A slate dropped from the kite lands by #who#, with the road ahead sketched on it.", gain: {rumor: true}}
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
      #hunter_full# has been hired to bring back a poisoner, has been out five weeks, and has decided
      that you will do. The crossbow is wound. #hunter_they.capitalize# holds up the notice and recites
      it from memory: middling height, tired look, travels by road. The paper is upside down, and
      has a good deal more written on it than that.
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
        do: Admit it, and ask how their water tasted
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gear: [antiseptic, solvent, sealed-ampoules]
        success: "#lead# asks if the tingling has started. It has, now. You trade a pinch of salt, as antidote, for the road."
        failure: "#hunter# has drunk nothing but plum brandy for a month, and thanks you for the confession."
      - id: run
        do: Shed weight and race for the Holdfast line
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
        success: "#who# sits on the lid and cannot be pried off."
        failure: They find white powder, a whole sack of it, and impound your flour.
      - job: help
        do: Look less like the description
        check: {attribute: deft, skill: deception}
        success: "#who# stands in a rut and looks wide awake. Doubt spreads."
        failure: "#who# puts on a limp, and is told the poisoner very likely would."
      - job: scrounge
        do: Cast doubt on their provisions
        check: {attribute: acuity, skill: chemistry}
        success: "#who# sniffs their ham and says a long word. It is thrown into the bushes, where you can find it."
        failure: They make you taste it, and then take it back.
    price:
      do: Give up the flour as evidence
      cost: {stores_a_head: 1.5}
      paid: It is carried off at arm's length.
      refused: You eat a handful to prove the point, and are held under observation until the day is gone.
    positive: {text: "#hunter# has searched the road ahead twice, and complains about every mile.", gain: {rumor: true}}
    negative: {text: "A sample of #who#'s hair is taken, with some scalp.", cost: {hp: 1}}
    find: {text: "The last suspect's knife lies where it was told to be dropped.", gain: {item: reground-knife}}

  - id: marauder-tasters
    kind: trouble
    title: The Tasters
    teaser: marauders who invite everyone to dinner
    cast:
      host: {group: marauders, wants: To learn which drums can be sold as food.}
    signs: There are new graves along the verge, each marked with a drum lid. The lids are numbered, and the numbers are going up.
    situation: >-
      Marauders have dug out a warehouse of sealed drums whose labels have rotted off. Some hold food.
      #host_full#, who leads them, has set a table across the road, with a clean cloth, a ledger, and
      a spoon. Travelers try one drum each and may then go on, if they can. Number thirty-one is open,
      and is pale green.
    goal: Past the table with your mouth shut.
    facts:
      - The ledger has a column of ticks and a column of crosses, about even.
      - Emptied drums are stacked by the hundred along the loading dock.
      - They are more afraid of the drums than you are.
    hazard: {text: "The fumes make your eyes stream.", unless: [bandages, water-filter]}
    threat:
      adversary: marauder
      size: many
      opening: "#host# caps the pen and says that it can also be done with a funnel."
      won: You put the ledger on the table, open, where the next traveler can see which are ticked.
      lost: "You break away, spitting, and lighter by some goods. #host# calls after you to send word how you feel."
    ways:
      - id: threaten
        do: Hold a flame over the open drum
        style: quick
        hurried: true
        check: {attribute: resolve, skill: nerve}
        gear: [lantern, solvent]
        success: "#lead# offers to find out one thing about it right now. They move the table for you."
        failure: The match drops in and goes out. It appears to be some kind of pudding.
      - id: hide
        do: Slip in among the empties until night
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {days: 1}
        gear: [field-manual, loupe]
        success: "#lead# picks drums that held only syrup. You crouch there through two other travelers' dinners, and leave by dark, sticky."
        failure: "This one held lye. #lead# stands it for nearly a minute."
        harm: {hp: 2}
      - id: pay
        do: Give them food that is known to be food
        style: slow
        cost: {stores_a_head: 1.5}
        success: They fall on it. With ten tons of stock behind them, they have been living on nettles.
    beats:
      - job: guard
        do: Keep their samples out of your sacks
        check: {attribute: acuity, skill: insight}
        success: "#who# wonders why the helpful one has a ladle behind his back, and stays between."
        failure: One of them has stirred something into your meal, and asks which way you will be camping.
      - job: help
        do: Start a drum rolling
        check: {attribute: vigor, skill: labor}
        success: "#who# sends number twelve down the ramp, weeping at the seam. It gets everybody's attention."
        failure: It has set solid and weighs as much as a cow.
      - job: scrounge
        do: Dip from a drum with a tick on it
        check: {attribute: deft, skill: salvage}
        success: Number eight is peanut butter. A man called Ossie found that out, and walked away.
        failure: "#who# cannot tell if the mark is a tick or a cross that was interrupted."
    price:
      do: Throw out the doctored meal
      cost: {stores_a_head: 1.5}
      paid: You bury it. Perhaps it was only vanilla.
      refused: It was a purgative. You lose the day within a short run of one hedge.
    positive: {text: "The ledger notes where each guest came from and what they said of the road. #who# reads upside down.", gain: {rumor: true}}
    negative: {text: "A drip lands on #who#'s wrist and keeps going.", cost: {hp: 2}}
    find: {text: "Number nineteen killed its taster, but it is a perfectly good disinfectant.", gain: {item: antiseptic}}

  - id: grayback-and-shoat
    kind: trouble
    title: The Pig Has Chosen You
    teaser: a stretch where the culverts are polished on the inside
    signs: The culvert mouths here are rubbed smooth to shoulder height, with gray hair in the cracks. All the pig tracks are running.
    situation: >-
      You put up a half-grown pig from the ditch, and its squealing has brought a grayback out from
      under the road. The grayback wants only the pig. The pig has decided that the safest place in
      the world is between your feet, and goes wherever you go. It keeps eyeing a drainpipe, just its
      size, blocked with a hubcap.
    goal: To be somewhere the pig is not.
    facts:
      - The grayback charges in straight lines, through whatever is there.
      - It sees poorly and goes by ear.
      - A pig goes quiet when its belly is scratched.
    threat:
      adversary: grayback
      size: few
      opening: It lowers its head at the pig. You are merely on the way.
      won: It goes down across both lanes. The pig walks around it once and trots off without a glance at you.
      lost: It goes through you and the load like a gate. Far off, the pig is still running.
    ways:
      - id: run
        do: Vault the median wall and leave the pig
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: You get everything over, and the pig cannot follow. The chase goes away up the other lane, and the pig has a fair lead.
        failure: Pigs can jump. It lands beside you, and the wall comes in after it.
        harm: {hp: 2}
      - id: hide
        do: Lie in the ditch and keep the pig quiet
        style: slow
        check: {attribute: deft, skill: handling}
        cost: {stores_a_head: 0.5}
        gear: [bedroll]
        success: "#lead# scratches its belly for two hours and feeds it biscuit. Feet like tree stumps go by, come back, and go by."
        failure: "#lead# finds the place where it is ticklish."
      - id: pay
        do: Heap up a better dinner than the pig
        style: slow
        cost: {stores_a_head: 1.5}
        success: The grayback stops at the heap, since it is holding still. The pig has the nerve to take a piece.
      - id: drainpipe
        do: Open the drainpipe for the pig
        opened_by: [drainpipe, pipe, drain, hubcap, unblock, hole, burrow, cap]
        hint: You were the pig's second choice.
        cost: {hp: 1}
        success: The hubcap takes some skin with it. The pig goes in like a cork, and the grayback settles down to dig as you edge away.
    beats:
      - job: guard
        do: Keep the load out of its line
        check: {attribute: vigor, skill: handling}
        success: "#who# drags it two yards left. The first rush takes out a signpost instead."
        failure: The pig dives through the load and comes out wearing your ham bag, which it sheds in the open.
      - job: help
        do: Throw a noise somewhere else
        check: {attribute: deft, skill: marksmanship}
        success: "#who# rings a road sign at fifty yards, and the great head swings away."
        failure: The stone hits the pig.
      - job: scrounge
        do: Look in the den while it is out
        check: {attribute: resolve, skill: nerve}
        success: "It likes its deer aged. #who# finds this morning's, not yet started."
        failure: "Something smaller and also gray yawns in there. #who# withdraws."
    price:
      do: Leave the ham bag in the open
      cost: {stores_a_head: 1.5}
      paid: It goes in one swallow, string and all.
      refused: You snatch it up, and now you smell of pig. It trails you back up the road until dark.
    positive: {text: "The pig had been rooting up wild parsnips, and #who# pockets the ones it left.", gain: {stores: 1}}
    negative: {text: "The pig takes #who# behind the knees at full speed.", cost: {hp: 1}}
    find: {text: "A hunter's spear has been scraped off against the culvert mouth.", gain: {item: spear}}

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
        check: {attribute: vigor, skill: athletics}
        success: "#who# hangs from the spray arm by one hand and lifts a stranded catfish with the other."
        failure: "The spray arm swings out over the grayback with #who# on it, and slowly back."
    price:
      do: Leave it the pillow
      cost: {worth: 3}
      paid: It has begun to drool on it anyway.
      refused: You wait on the roof for it to roll over, and the flood cuts the road meanwhile.
    positive: {text: "It was, all the same, the warmest night #who# has had in a month.", gain: {step_up: body}}
    negative: {text: "It stretches, and presses #who# against the wall for one long breath.", cost: {hp: 2}}
    find: {text: "A snare cable with good brass fittings has dropped out of its coat.", gain: {worth: 1}}

  - id: tithe-short-measure
    kind: trouble
    title: Short Measure
    teaser: a stone table where carters leave a share
    signs: A convoy overtakes you, laughing, with a full load and sand on its shovels. That night something a long way off tries a low note.
    situation: >-
      Carters on this road leave one sack in ten on a concrete slab, and are let alone. The last convoy
      left sand. Each sack has been slit once, neatly, and laid back in its row. What you took for a
      wooded knoll behind the slab shifts its weight. The Tithe has been shorted, and you are next.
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
      refused: You take it off the slab. The Tithe lies down across the road ahead, and you go back and around by two days of goat track.
    positive: {text: "#who# has seen it and is still here, and finds that other worries have shrunk.", gain: {step_up: spirit}}
    negative: {text: "The low note gets into #who#'s teeth and stays all night.", cost: {fatigue: 1}}
    find: {text: "It has no use for metal, and years of hoops and buckles lie spat out behind the slab.", gain: {worth: 2}}
