format: 1
kind: wasteland/cards
entries:
  - id: dogs-that-herd
    kind: trouble
    title: Come By
    teaser: dogs that keep to one side of you and never bark
    signs: Black-and-white dogs have been lying in the grass at every side road. Each time, you took the other way.
    situation: >-
      These dogs come of sheepdog stock, and they eat what they herd. They have been steering you since noon,
      bellies low, and now you see where: past a full sheep dip and a gatepost hung with a dead shepherd's
      things, to a stockyard pen with the gate open and a floor of bones.
    goal: Anywhere but the pen.
    facts:
      - They give way to anything that faces them and stamps, as they would to a ram.
      - A sheep dip, still full, runs along the fence.
      - The oldest has a collar grown into its neck.
    threat:
      adversary: pack-leader
      names: [Old Dog, Left Flanker, Right Flanker, Young Collie, Wall-Eyed Collie]
      opening: The old dog drops its head, and the flanks come in together.
      won: The pen is quiet. Under the bones you find what the last drovers were carrying.
      prize: {stores_a_head: 1, worth: 1}
      routed: They draw off and lie down at a distance, from habit, and watch you choose your own road.
      fled: You go over the rails. They bring you along at a trot for miles, the wrong way, and are pleased with the work.
      lost: They put you in the pen, and settle to your sacks. Toward morning you crawl out under the bottom rail.
      ploys:
        - id: whistle
          do: Blow the shepherd's whistle
          check: {attribute: acuity, skill: handling}
          effect: ends
          success: "#who# finds the long falling note. The old dog drops flat before it can think."
          failure: "#who# blows two short notes. That one means come faster."
        - id: dip
          do: Put the sheep dip between you
          check: {attribute: deft, skill: athletics, dt: 8}
          effect: covers
          success: "#who# gets you across the plank and kicks it in. Now they must come by way of the dip."
          failure: "The plank turns over, and #who# climbs out on the same side, yellow to the waist."
    looks:
      around: An old stockyard in a fold of the hill. Every gap in it has a dog lying in front.
      dogs, pack, collies, many: Black and white, glossy, and silent. They give a step to anything that stamps, and take it back when it stops.
      old dog, leader, collar, oldest: Gray in the muzzle, with a collar grown into its neck. It keeps glancing at the gatepost, as if for orders.
      gatepost, post, things, shepherd: A cap, a flat tin whistle on a bootlace, a pair of shears and a rosette.
      whistle, bootlace, tin: Bitten nearly through on one side. It has not rusted shut.
      rosette, cap, shears: First in the brace class, three years running. The shears are one lump of rust.
      dip, sheep dip, plank: Chest deep, yellow, and eye-watering. The dogs go a long way round it.
      pen, stockyard, gate, bones, fence, rails: Sheep at the bottom, then deer, then boots. The gate swings easily and latches from outside.
    asks:
      dogs, dog:
        else: (Every ear turns to you. It was not one of the words.)
    own:
      success: The dogs find themselves holding an empty piece of hillside. The old one looks at the others as if somebody will hear about this.
      failure: The dogs give way, flow round, and have you a yard nearer the pen than before. Then they stop being patient.
    talk:
      - {trait: homesick, urges: threaten, text: "It's only our Fly, gone wrong. You stamp, and you say that'll do."}
      - {trait: gloomy, urges: hide, text: "I always thought I'd be dipped before the end."}
      - {trait: exacting, after: whistle, text: "Look at that. Years without a handler, and dead in line."}
    ways:
      - id: threaten
        do: Turn, stamp and walk straight at them
        like: [face the dogs down, stamp and shout at the pack]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: intimidation}
        gear: [club, spear]
        success: "#lead# outstares the old dog at four feet. It looks aside, and a lane opens."
        failure: "#lead# takes one step backward to get set. It is all they needed to see."
      - id: hide
        do: Lie in the sheep dip until they lose you
        like: [get into the dip, hide our scent in the sheep dip]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        success: You soak to the nostrils until moonrise, and come out smelling of nothing a dog would eat.
        failure: "#lead#'s teeth start to chatter. A long nose comes over the edge."
      - id: pay
        do: Throw your meat into the pen
        like: [feed the dogs, lure them into the pen with food]
        style: slow
        cost: {stores_a_head: 1.5}
        success: They file in after it, and you swing the gate shut on them with shaking hands.
      - id: whistle
        do: Blow the shepherd's whistle
        opened_by: [whistle, bootlace]
        doing: [signal, sing, use, take, blow, order]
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
      do: Have a sack cut out of the herd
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
      adversary: pack-leader
      names: [Big Brindle, Deaf Spaniel, Fat Terrier, Thin Hound, Gray Lurcher]
      opening: The big brindle stands up and steps over its bowl.
      won: You shut the old woman's door properly. Her meal bin was never empty, only latched.
      prize: {stores_a_head: 1.5}
      routed: They go back into the scrub, looking round at the bowls. Tomorrow at five they will try again.
      fled: You take to the creek, and stay in it until the baying has gone by on both banks.
      lost: When you can lift your heads, they are carrying your food to the bowls.
      ploys:
        - id: pot
          do: Bang her pot as if supper were coming
          check: {attribute: resolve, skill: deception, dt: 8}
          effect: stalls
          success: "#who# beats the pot and calls in a cracked voice. Every haunch hits the ground."
          failure: "#who# beats the pot. She never beat it like that."
        - id: cellar
          do: Get everyone through the root cellar
          check: {attribute: vigor, skill: labor, dt: 8}
          effect: escapes
          success: "#who# shoots the bolt on a nose. The coal chute lets you out on the road side of the wall."
          failure: "The cellar door has swollen in its frame, and #who# cannot shift it."
    looks:
      around: A whitewashed cottage, a henhouse with no hens, and a washing line with one apron on it.
      bowls, yard, rows: Enamel, china and one hubcap, each with a name on it in nail polish.
      dogs, pack, many, brindle: All sizes, and all ribs. They look at the door, then at you, then at the door. A big brindle has begun to drool.
      old woman, woman, chair, body: She has her shoes on and the ladle in her lap. She had been just about to get up.
      clock: An eight-day clock. This is the eighth.
      cottage, indoors, door, cellar, inside: One room, and steps down to a root cellar with a bolt on the inside.
      pot, apron, ladle, henhouse: The pot is dented all round the rim from being beaten. Every eye follows it if you so much as look.
      scrub, wall, water, pump, road: The pump works. The wall is fifteen paces off, with the road behind it, and dogs between.
      sampler, picture: Over the bed, in wool, a picture of a cat.
    asks:
      dogs, dog:
        else: (Several tails move, once. One dog offers a paw.)
    own:
      success: You get the wall between you and the yard. They are still sitting when you look back, each behind its bowl, facing the door.
      failure: One bowl goes over with a clang. It is the end of table manners.
    talk:
      - {trait: gentle, urges: pay, text: "They're being so good. Seven nights they've been so good."}
      - {trait: thrifty, urges: run, text: "That many bowls is three days of our dinners. The pot's free."}
      - {trait: hungry, after: pay, text: "I know that look. I have that look at five myself."}
    ways:
      - id: run
        do: Bang her pot, fling it and bolt
        like: [throw the pot and run, distract them with the pot]
        style: quick
        hurried: true
        check: {attribute: deft, skill: marksmanship}
        gear: [cook-kit]
        success: The pot clears the henhouse with the whole pack after it. You are over the wall before they find that it is empty.
        failure: "It hits the washing line and drops at #lead#'s feet, visibly empty."
      - id: hide
        do: Bolt yourself in her cellar until morning
        like: [lock ourselves in the root cellar, wait it out underground]
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        gear: [lantern, bedroll]
        success: You hear them get into the house, and what they do there. In the morning they are asleep, and you step between them.
        failure: "Toward midnight the digging starts. #lead# cannot listen to it any longer, and draws the bolt."
      - id: pay
        do: Put on her apron and fill the bowls
        like: [feed the dogs, give them their supper]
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
        success: "#who# learns from the list on the door that Bishop is deaf, and the brindle starts the fights."
        failure: It describes every one of them as a good boy.
      - job: scrounge
        do: Reach past her to the shelf
        check: {attribute: deft, skill: stealth}
        success: "She had kept back one jar of plums for herself. #who# gets it without rocking the chair."
        failure: The shelves are bare. She had been giving them hers.
    price:
      do: Lose a tug of war for the sausages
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
      The only water today is a green yard of it at the bottom of a drained swimming pool. You have carried
      everything down, past a broken ladder and a rusty panel, and begun to fill up when you notice the bones.
      Dogs are walking in at the shallow end, abreast. The walls are twice your height, and tiled with dolphins.
    goal: Out of the pool.
    facts:
      - The ladder has lost its bottom half. A good jump would reach what is left.
      - Dogs cannot keep their feet on the wet slope, and know it.
      - The hatch leads to the pump room, which has stairs.
    threat:
      adversary: dog
      size: many
      opening: The first one lets itself slide down the slope, and the rest come after it.
      won: The pool is yours. You fill your cans after all, from the clean side.
      prize: {stores_a_head: 1}
      routed: They claw their way back up the tiles, and are too embarrassed to try it twice.
      fled: You make a ladder of each other. They hold the road, so it is the long way, through the back gardens.
      lost: They leave you in the corner and tear open the sacks, which do not kick.
      ploys:
        - id: slope
          do: Sluice the slope under their feet
          check: {attribute: vigor, skill: labor, dt: 8}
          effect: stalls
          success: "#who# flings green water by the armful. The whole pack is running hard and staying where it is."
          failure: "The water runs straight back down, and it is #who# who cannot stand."
        - id: hatch
          do: Force the hatch to the pump room
          check: {attribute: vigor, skill: mechanics}
          effect: escapes
          success: "The bolts shear. #who# comes through last and feels them hit the steel. The stairs go up to the road."
          failure: "One bolt turns for #who#. There are six."
    looks:
      around: Blue tile, a square of sky, and a diving board a long way up. Every sound comes back twice.
      dogs, pack, many: Lean, mixed and unhurried. They have done this before, and stop where the slope begins.
      slope, shallow, end, floor, pool: Steep, and slick with green. There are long claw marks down it.
      ladder, rung, high: The bottom half is gone. A good jump would reach what is left, which is held by two screws.
      panel, hatch, bolts, rust, steel: A steel hatch, shoulder wide, with the bolts rusted thin. A draft comes round it that smells of stairs.
      walls, dolphins, tiles, board: The dolphins are smiling. One has been scratched at, about as high as a person can reach.
      water, green: Rain, mostly. It would be fine boiled.
      bones: They are all in the same corner, and so are you.
    asks:
      dogs, dog:
        else: (The tiles say it back to you. The dogs wait for the echo to finish.)
    own:
      success: You roll over the edge onto warm paving. Below, the dogs stand about in the deep end, looking at the dolphins.
      failure: You end up in the corner with the bones. The dogs have reached the top of the slope.
    talk:
      - {trait: restless, urges: run, text: "There's a ladder, half a ladder, half's plenty, go, go."}
      - {trait: exacting, urges: threaten, text: "That ladder's on two screws. The slope I can do something with."}
      - {trait: traveled, after: pay, text: "The baths at Lido Verde were the same. Only there it was pigs."}
    ways:
      - id: run
        do: Jump for the broken ladder
        like: [climb the ladder, leap for the rungs]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "The rung bends and holds. #lead# hauls up whatever is in reach, with teeth closing just under it."
        failure: "The rung comes out of the wall, and #lead# lands flat in front of them."
        harm: {hp: 2}
      - id: threaten
        do: Grease the slope and hold the bottom
        like: [make the slope slippery, smear lard on the tiles and stand our ground]
        style: slow
        check: {attribute: vigor, skill: melee}
        cost: {stores_a_head: 0.5}
        gear: [club, spear]
        success: "Your lard goes on the tiles. Two dogs come down on their sides and #lead# meets them. By dusk the others have gone."
        failure: They lick the lard off the slope, a foot at a time, working toward you.
      - id: pay
        do: Throw your meat up over the side
        like: [toss food out of the pool, feed the dogs]
        style: slow
        cost: {stores_a_head: 1.5}
        success: They go for it by ones and twos. The last stays until you have thrown the last piece.
        lacking: {do: Throw them the old bones until they tire, cost: {fatigue_all: 1}, success: "You pitch what is left of other travelers over the side, one at a time, until dark. The last dog goes after a shin."}
      - id: hatch
        do: Force the hatch and crawl through
        opened_by: [hatch, panel, bolts, pump room, drain]
        doing: [open, break, crawl, enter, lift, pull, push, go, use, run, turn]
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
      do: Lose the trade bag to a dog
      cost: {worth: 2}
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
      adversary: bruiser
      names: [Large Youth, Freckled Pupil, Keen Pupil, Smallest Pupil, Late Pupil]
      opening: "\"Well, go on,\" says #tutor#, and the youth shuts both eyes and charges."
      won: "#tutor# asks the groaning road what it thinks it did wrong, and pays you the demonstrator's fee."
      prize: {worth: 3}
      routed: "The class has dismissed itself. #tutor# takes the roll anyway, and waves you by without looking up."
      fled: "Chasing is next month, but #tutor# knows every path, and you must give the whole district a miss."
      lost: "You are robbed slowly, with corrections. #tutor# has one of your sacks put back and taken again properly."
      ploys:
        - id: chair
          do: Tip the teacher out of the chair
          check: {attribute: deft, skill: athletics}
          effect: ends
          success: "#who# gets up the bank and lifts one chair leg. \"That,\" says #tutor# from the nettles, \"is a hostage. Clubs down.\""
          failure: "#tutor# hooks #who#'s ankle with the crook, and does not stop lecturing."
        - id: grip
          do: Call out corrections to their grip
          check: {attribute: resolve, skill: command, dt: 8}
          effect: exposes
          success: "\"Elbows!\" barks #who#. They all look at their elbows, and go on checking them."
          failure: "#who#'s advice is sound, and they take it."
    looks:
      around: A sunken bend with good cover on both sides. Places to stand have been marked on the road in whitewash.
      youth, club, weapons: He is holding it much too tight, and has STAND AND DELIVER written up his arm.
      class, pupils, students, many: They have you surrounded, with a gap where two of them want to stand together. None is dressed for running.
      chair, bank, lunch: A kitchen chair, with a cushion. The class's lunch is under it, and one back leg is on the very edge.
      scarecrow, blackboard, board: Today's heads are Voice, Stance, and Not Saying Please.
      road, stretch, hills, way out: Open hill on the left, for miles. It would be a matter of wind.
      medal, crook: A long crook, for pointing. The medal is for swimming, and was somebody else's.
      tutor, teacher, robber: "#tutor# has a rug over the knees and a medal on the rug, and has already priced your boots."
    asks:
      tutor, teacher, robber:
        school, teach, why, robbery, class, years: Thirty years, and never hurt a soul I didn't mean to. It's a dying art. Look at them.
        want, need, price, pay, pass, toll: Don't address me, I'm not here. Address the robber.
        pupils, youth, eat, dangerous, hurt: I'd go carefully. I know what I'd do next, but there's no telling with him.
        chase, run: That's next month.
        else: Go on as you would normally. It's better for them.
      youth, pupil, student:
        want, why, name, eat, afraid: Deliver! That's it. Sorry. I wanted to be a cooper.
        else: Can I start again?
    own:
      success: "The class looks to the chair. #tutor# sighs, says that this will be on the test, and motions you by."
      failure: "#tutor# asks who can say what the traveler did wrong. Every club goes up."
    talk:
      - {trait: showy, urges: threaten, text: "From the chest! Oh, let me, my dears, he's murdering it."}
      - {trait: meek, urges: pay, text: "He won't get any dinner otherwise. I wouldn't mind, very much."}
      - {trait: blunt, after: threaten, text: "Class dismissed."}
    ways:
      - id: threaten
        do: Show them how a threat is really made
        like: [intimidate the pupils, scare the youth]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: intimidation}
        gear: [cut-down-gun, long-knife]
        success: "#lead# says six quiet words, and the youth hands over the club. \"Did everyone see that?\" says #tutor#."
        failure: "#lead#'s voice cracks. The youth has never met anyone more nervous, and takes heart."
      - id: run
        do: Leave the road and outlast them
        like: [run for the hills, outrun the class]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack]
        success: They set off much too fast. After four miles you can hear only the teacher, being carried, saying so.
        failure: "They are twenty years old. #lead# remembers this on the second hill."
      - id: pay
        do: Put your hands up and be robbed nicely
        like: [surrender our goods, let them rob us]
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
      do: Lose a food bag to the teacher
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
      Farmers close the road ahead and behind, with flails, between a cattle trough and a stack of grain sacks.
      #farmer_full# does the talking. Their rye came up full of black spurs, and those who ate it went mad or
      lost their feet. They will have your food now. Somebody has put the harvest wreath up anyway.
    goal: Past the village with enough left to live on.
    facts:
      - They have never robbed anyone, and have not the strength to run far.
      - Most of each sack is sound. The spurs are lighter than the grain.
      - The children have been shut indoors so as not to see this.
    threat:
      adversary: roadman
      size: many
      leader: farmer
      names: [Old Thresher, Miller's Widow, Shaking Plowman, Gaunt Carter, Tall Daughter]
      opening: "\"I am sorry,\" says #farmer#, and lifts the flail as if it were threshing."
      won: Nobody else comes out. A door opens a crack, a purse is pushed through so that you will go, and it shuts.
      prize: {worth: 2}
      routed: The flails go back on their pegs. Nobody in the village will ever mention today.
      fled: They have not the strength to follow, but they have the road. You go round by the rotting fields.
      lost: They are eating before you can stand. One of them slaps the others' hands and carries the rest indoors.
      ploys:
        - id: children
          do: Shout for the children to come and look
          check: {attribute: resolve, skill: insight}
          effect: ends
          success: "#who# shouts, and a shutter opens. Not one of them can lift a flail in front of that face."
          failure: "#who# shouts. Indoors, somebody starts the children singing."
        - id: sacks
          do: Burst a sack of the black rye over them
          check: {attribute: vigor, skill: labor, dt: 8}
          effect: stalls
          success: "#who# swings it by the ears. They reel back, spitting and clawing the stuff out of their collars."
          failure: "The sack is damp through, and #who# only gets it to knee height."
    looks:
      around: Full barns, shut doors, and no smoke from the bakehouse. The elms have been peeled as high as an arm goes.
      rye, grain, sacks, spurs: One grain in twenty is a black spur, and the rest are sound. The spurs weigh almost nothing in the hand.
      trough, cattle, salt, water: Full of rain, with a block of salt beside it and no cattle left to lick it. A spilled spur is turning on the surface.
      farmers, flails, weapons, many, feet: They are leaning on the flails more than holding them. One has rags where his feet end.
      wreath, harvest: Plaited from the same rye, with a red bow. It was the best crop anybody remembered.
      children, houses, doors, shutters: They have been shut in so as not to see this. One shutter has an eye at the crack.
      road, ahead, behind, graves: The line is thinnest by the three short graves. Nobody likes to stand there.
      farmer: "#farmer# has put on a collar to do this."
    asks:
      farmer:
        rye, spurs, grain, happened, sick, mad: A wet June. We tried picking them out by hand, and it's a day to a cupful, and you always miss one.
        want, need, food, help, children: All of it. I'm sorry. Mine's four, and she's stopped asking.
        market, buy, sell, neighbors, trade: Four days off. I've been to every gate nearer.
        salt, trough, cattle: We ate the cattle. Salt's the one thing we've plenty of.
        else: Please don't make it take long.
    own:
      success: "The flails sink, one after another, until they are only being leaned on. #farmer# stands out of the road and undoes the collar."
      failure: "#farmer# hears you out, and looks at the shutters. The line shuffles in."
    talk:
      - {trait: blunt, urges: run, text: "They can't run. We can."}
      - {trait: homesick, urges: pay, text: "These are our sort of people. It was a wet June, that's all."}
      - {trait: hungry, after: brine, text: "Boiled rye, no butter, and every one of them watching. Best I ever had."}
    ways:
      - id: run
        do: Break through the weakest of them
        like: [shove past the farmers, charge through the line]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: "The man #lead# shoulders aside weighs no more than a coat. They follow for fifty yards and have to sit down."
        failure: A woman goes down under your feet and holds on to them.
      - id: threaten
        do: Show steel, and offer goods they can sell
        like: [draw weapons and offer salvage instead, bargain with trade goods]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        gear: [rifle, spear]
        success: "#lead# lays it out: this much for nothing, or the rest for two or three lives. #farmer# picks it up and starts for market."
        failure: "\"The market is four days off,\" says #farmer#. \"She hasn't got four days.\""
      - id: pay
        do: Hand over the food
        like: [give them our food, share the rations]
        style: slow
        cost: {stores_a_head: 1.5}
        success: "#farmer# writes down the amount and your name, and says it will be repaid. You both look at the fields."
        lacking: {do: "Turn out your sacks, and dig roots for them", cost: {days: 1}, success: "#farmer# looks into each sack, and begs your pardon. You spend the day in the ditches beside them, digging burdock."}
      - id: brine
        do: Float the spurs off the rye in brine
        opened_by: [salt, brine, trough, salt water, float]
        doing: [float, wet, wash, mix, put, fill, use, separate, sort, skim]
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
      do: Give up a sack to a hungry girl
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
      #drover_full#, a carter, was robbed under this dead cottonwood yesterday of everything, boots included.
      Now #drover_they# and the other victims bar the road in feed sacks, holding fence rails, and mean to rob
      you in turn. That is how their own robbers got started. One has kept his top hat.
    goal: To leave with your clothes on.
    facts:
      - There is not a shoe among them.
      - They have not eaten since it happened.
      - Yesterday's robbers kept the best and threw the rest where it would not be followed.
    hazard: {text: "They have had all night to choose the spot.", unless: [road-book, binoculars]}
    threat:
      adversary: roadman
      size: many
      leader: drover
      names: [Sunburnt Clerk, Barefoot Peddler, Bride's Uncle, Shivering Tinker, Former Dentist]
      opening: "\"I begged too,\" says #drover#, and lifts the rail."
      won: You leave them the spot. Going, you kick over the stone where some earlier victim hid a dinner.
      prize: {stores_a_head: 1}
      routed: They limp off in their sacks, agreeing that it had looked easier from the other side.
      fled: You cut across the thorn flats, where they cannot follow and there is no road either.
      lost: They hurry off with your things. A fence rail is left for you, leaning handily.
      ploys:
        - id: bottles
          do: Smash bottles in front of their bare feet
          check: {attribute: deft, skill: marksmanship, dt: 8}
          effect: covers
          success: "#who# empties the ditch onto the road. From here on they fight on tiptoe, looking down."
          failure: "#who# throws three bottles, and all three bounce."
        - id: tree
          do: Point out their clothes, up the tree
          check: {attribute: resolve, skill: rapport}
          effect: ends
          success: "It is the oldest trick there is, but #who# says it so kindly that one looks. \"My trousers!\""
          failure: "\"Look behind you,\" says #who#. That is how they were caught yesterday."
    looks:
      around: A bend, a thorn hedge and an old bottle dump. A crow is making a fuss somewhere overhead.
      cottonwood, tree, crow, overhead, up, branches: Dead, and easy to climb. Near the top the crow is pulling at something with a sleeve.
      victims, sacks, many, feet: Sunburnt in new places, and without a shoe among them. The sacks say LAYING MASH.
      rails, fence, weapons: Split chestnut, held well away from the body because of splinters.
      hat, top hat: The robbers tried it on in turn and gave it back. He is not wearing it on his head.
      dump, bottles, glass, hedge, road: Half an acre of broken glass, starting at the verge.
      tracks, robbers, boots: Yesterday's robbers left in boots that did not fit, carrying less than they took.
      drover, carter: "#drover# has a respectable face, and a rail."
    asks:
      drover, carter:
        robbed, happened, robbers, who, why: People in sacks. They were very apologetic. They'd been done on Monday, by people in sacks.
        clothes, boots, where, things: They kept what fitted. The rest they threw somewhere, while we had our faces in the dirt. I heard it not come down.
        want, need, help, pass, food: Trousers. Then boots, then lunch. You can have the sacks after, they're not bad.
        else: Don't look at me when you talk. Look at the hedge.
    own:
      success: "The rails go down. #drover# hitches up the sack, wishes you a safe journey, and turns to watch the road for somebody else."
      failure: "#drover# has been looking at your boots the whole time, and has decided that they would fit."
    talk:
      - {trait: sly, urges: run, text: "Never bet barefoot. There's half an acre of glass just there."}
      - {trait: upright, urges: pay, text: "Somebody must be the last to be robbed. I propose ourselves."}
      - {trait: showy, after: tree, text: "The plum velvet was nobody's? Nobody's at all? What a pity."}
    ways:
      - id: run
        do: Run where bare feet cannot follow
        like: [flee across the broken glass, escape over rough ground]
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        success: "#lead# picks a line through an old bottle dump. The pursuit goes up on its toes and stops."
        failure: "#lead# makes for a patch of broken glass. It gives out after ten yards, and the rest is soft grass."
      - id: threaten
        do: Sit down, eat, and outwait them
        like: [wait them out, have lunch in front of them]
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [rifle, bow, spear]
        success: "#lead# chews slowly with a weapon in reach, and mentions how cold the nights get. By dusk they have gone to find a haystack."
        failure: It is the smell of the onions that decides them.
      - id: pay
        do: Outfit them from your own goods
        like: [give them clothes, hand over spare boots and goods]
        style: slow
        cost: {worth: 4}
        success: "#drover# does up the last button and is at once a respectable person, shocked at the state of the roads."
        lacking: {do: Plait them all sandals and grass skirts, cost: {days: 1}, success: "It takes until dark. #drover# rustles a few steps, and finds it impossible to rob anybody dressed like that."}
      - id: tree
        do: Fetch their clothes down from the tree
        opened_by: [tree, cottonwood, sleeve, branch, crow]
        doing: [climb, take, lower, pull, tell, teach, search, shake, point, return]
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
      do: Lose your spare boots
      cost: {worth: 2}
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
      A child is slung under a big kite overhead, with two signal flags, and both are pointing at you. Half a
      mile off, #chief_full#'s marauders get up from their lunch and start to spread out. Whichever way you
      turn, a flag turns too. The kite has eyes painted on it, and its line hums.
    goal: Out from under the flags.
    facts:
      - The marauders go wherever the flags say, and hardly look for themselves.
      - The child cannot see through smoke, or straight down.
      - It is cold up there, and lunch was not sent up.
    hazard: {text: "There is no cover taller than your knee.", unless: [tent, oilskin]}
    threat:
      adversary: marauder
      leader: chief
      names: [Flag Reader, Winch Hand, Band's Cook, Slow Runner]
      opening: "Both flags drop. #chief# comes over the wall with mail clinking, in no hurry at all."
      won: You wind the child down, and finish their lunch with her. Her hands will not open from the flags.
      prize: {stores_a_head: 1}
      routed: They leave without the kite. You wind it in, and a child of six asks whether she is in trouble.
      fled: You run until the flags are too small to read. By then you are on the far side of the wrong hill.
      lost: They go through your load while the flags, overhead, point out the things you hid.
      ploys:
        - id: winch
          do: Get a hand on the kite's winch
          check: {attribute: deft, skill: athletics}
          effect: ends
          success: "#who# lays a hand on the pawl and looks up. \"Leave it,\" says #chief#, in another voice. \"That's my daughter.\""
          failure: "#who# breaks for the wall, and both flags get there first."
        - id: smoke
          do: Fire the verge, and blind the kite
          check: {attribute: acuity, skill: survival, dt: 8}
          effect: exposes
          success: "#who# gets the grass going. With no flags to read they keep looking up, at the worst moments."
          failure: "#who# strikes and strikes. The grass is too green."
    looks:
      around: Flat grass, dry on the verge, and one low wall. Your shadows are the tallest things for miles.
      kite, eyes, tail: A box kite made from a tent. The eyes have lashes.
      child, lookout, girl: About six, in a flour sack harness, with bare blue legs. She cannot see what is straight below.
      flags, signal: Red and yellow. Between messages one of them points at the lunch.
      line, string, rope, wall, winch: It comes down in a long curve behind the next wall, to a winch. The stool beside the winch is empty.
      marauders, band, many, weapons, far: Mail and hatchets, ten minutes off. They walk with their heads back, and one has just fallen in a ditch.
      lunch, grass, verge, cover: They have left a bird on the spit. None of it was sent up.
      chief, leader: "#chief# looks up oftener than the flags require."
    asks:
      chief, leader:
        want, price, pay, pass: (A voice comes down the wind. Lay it out where she can count it.)
        else: (It is too far to hear. The flags pass on what you said, more or less.)
      child, lookout, girl:
        cold, hungry, down, lunch, want: (Both flags stop. Then one of them, slowly, rubs a stomach.)
        else: (A flag waves, remembers itself, and points at you again.)
    own:
      success: The flags point one way, then another, then cross. Far off the marauders stand in a field with their heads back, waiting.
      failure: The flags follow you all the way through it, and add what looks like a comment. The marauders have stopped needing them.
    talk:
      - {trait: traveled, urges: run, text: "They fly them at Windle Gap. Can't see their own feet. Get under."}
      - {trait: superstitious, urges: hide, text: "I won't be looked at by a thing with painted eyes. Light something."}
      - {trait: gentle, after: winch, text: "Her little hands wouldn't close on the spoon."}
    ways:
      - id: run
        do: Run for the blind spot right under it
        like: [get directly beneath the kite, dash to where the child cannot see]
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [compass, sextant]
        success: "Straight under the kite the child cannot see you. #lead# slips off downwind from there. The flags droop, then guess."
        failure: The wind backs a point, the kite slides over, and a small face looks straight into yours.
      - id: hide
        do: Fire the verge and lie up in the smoke
        like: [make a smoke screen, set the grass alight and hide]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [water-cans, bandages]
        success: Your cooking oil makes a fine black roof. You breathe through wet cloth until they have to land the child for the night.
        failure: "#lead# holds a cough for as long as it can be held. Boots stop, and turn."
      - id: pay
        do: Lay out goods where the child can count them
        like: [leave them some goods, pay the marauders off]
        style: slow
        cost: {worth: 4}
        success: The flags say more. You add a little. The flags say that will do, and point you on your way.
        lacking: {do: Spread out all you own to be counted, cost: {days: 1}, success: "The flags ask where the rest is. It takes until sundown to turn every sack inside out, and then they point you on your way, with pity."}
      - id: winch
        do: Wind the child down to lunch
        opened_by: [winch, line, string, reel, tether, kite, wind down, wind in, reel in]
        doing: [pull, lower, turn, start, reel, wind, wind down, wind in, reel in]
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
        failure: "A thrown hatchet thumps into the ground by #who#'s hand. One of them has stayed behind."
    price:
      do: Drop a bundle of copper as a decoy
      cost: {worth: 2}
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
      #hunter_full# and a band of hired hunters have been five weeks after a poisoner, and have decided that you
      will do. #hunter_they.capitalize# holds up the notice and recites it: middling height, tired look, travels
      by road. The client pays the same for a head. One of them has brought a hatbox.
    goal: To go on not being a poisoner.
    facts:
      - The client pays the same for a head, and a head cannot argue.
      - The Holdfast line is three miles off, and hired hunters hang there.
      - None of the band can read.
    threat:
      adversary: marauder
      leader: hunter
      names: [Bald Hunter, Hunter with the Sack, Footsore Hunter, Youngest Hunter]
      opening: "\"That's just what a poisoner would do,\" says #hunter#, and thumbs back the hammer."
      won: The client's advance is folded inside the notice. The poisoner sounds nothing like you.
      prize: {worth: 2}
      routed: It is agreed among them that a real poisoner would have been less trouble.
      fled: You make for the Holdfast line, three miles out of your way, and wait behind the gallows until dark.
      lost: They take your goods and a hank of hair. The hair is going to be handed in as proof.
      ploys:
        - id: notice
          do: Shout out the rest of the notice
          check: {attribute: acuity, skill: lore}
          effect: ends
          success: "#who# reads it upside down, dodging. \"Eighty years old! One leg!\" There is a pause, and some counting."
          failure: "#who# gets as far as \"will deny it,\" which does not help."
        - id: poison
          do: Fling road dust, and call it poison
          check: {attribute: resolve, skill: deception, dt: 8}
          effect: stalls
          success: "#who# lets fly and says not to breathe. They are all spitting and feeling their pulses."
          failure: "They watched #who# pick it up."
    looks:
      around: An open road, and a stile. Three miles off stands the Holdfast's boundary gallows, with a vacancy.
      notice, paper, poster, description: "It is upside down. It has twelve lines on it, and #hunter# has recited one, with eyes elsewhere."
      band, hunters, many, weapons: Scrap mail, one gun, and five weeks of blisters. Every one of them is of middling height.
      poisoner, client, bounty: Nobody here has seen either. The client is a seal at the bottom of the notice, which is the top.
      hatbox, box, head: Striped, with a ribbon, and half full of salt. They have been eyeing your collar size.
      water, canteens, food, ham: They all drink from one keg, and have grown nervous about it.
      gallows, boundary, holdfast, road, far: Hired hunters hang on the other side of it. It is a long way to run in mail.
      hunter, leader: "#hunter# has the tiredest look that you ever saw, and smells of plums."
    asks:
      hunter, leader:
        notice, paper, read, rest, description: I had it read to me. I got the gist. The rest is just more writing.
        poisoner, who, crime, happened, client: Did a whole christening, with a trifle. The client's the one who doesn't like trifle.
        proof, innocent, why, us, mistake: Are you tired? Is this a road? Well, then.
        want, need, bounty, pay, price, help: I want to go home. I don't care whose money it is.
        else: That's what a poisoner would ask.
    own:
      success: "#hunter# looks at you, and at the notice, and allows that you might be a shade over middling. The hatbox is tied up again."
      failure: "#hunter# says that clinches it. Somebody takes the lid off the hatbox."
    talk:
      - {trait: sly, urges: threaten, text: "If they've dealt us the poisoner, I say we play her."}
      - {trait: gloomy, urges: run, text: "It's about my size, that box. I'd as soon be tired somewhere else."}
      - {trait: upright, after: notice, text: "One leg. I should like an apology, and I should like it in writing."}
    ways:
      - id: threaten
        do: Say you are, and have poisoned their water
        like: [bluff that we poisoned them, claim to be the poisoner]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gear: [antiseptic, solvent, sealed-ampoules]
        success: "#lead# asks if the tingling has started, and they begin to feel it. You trade a pinch of salt, as antidote, for the road."
        failure: "#hunter# has drunk nothing but plum brandy for a month, and thanks you for the confession."
      - id: run
        do: Race for Holdfast land, where they would hang
        like: [flee to the boundary, run for the Holdfast line]
        style: slow
        check: {attribute: vigor, skill: athletics, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        success: "Scrap mail is no thing to run three miles in. #hunter# pulls up at the boundary gallows and starts eyeing a passing tinker."
        failure: The boundary has been moved back since you last heard. There is only the hole where the post was.
      - id: pay
        do: Match the bounty
        like: [pay them off, bribe the hunters]
        style: slow
        cost: {worth: 4}
        success: "#hunter# weighs it, looks again, and sees that you are much too tall."
        lacking: {do: Go along quietly and be shown to the client, cost: {days: 1}, success: "It is a day's walk, roped. The client looks at you, and then for much longer at #hunter#."}
      - id: notice
        do: Offer to read them the rest of the notice
        opened_by: [notice, paper, poster, description, aloud, read out]
        doing: [aloud, read, tell, teach, turn, recite, offer, persuade]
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
      do: Give up your flour as evidence
      cost: {stores_a_head: 1}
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
      heir: {group: settlements, pronoun: he, wants: To remember every face in the yard.}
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
      leader: captain
      names: [Watch Sergeant, Night Constable, Gate Warden, New Recruit]
      opening: "#captain# pulls the mask back up, though there is no point in it now."
      won: You take an armband to nail to the next town's gate. The farmer has no more use for the heap by the pump.
      prize: {stores_a_head: 1, worth: 1}
      routed: They scatter toward their homes, to pack. You close the farmer's eyes.
      fled: You get into the smoke and keep going. The watch has every road, so you use none of them.
      lost: They leave you in the ditch for dead. By morning the watch is asking after strangers who burned a farm.
      ploys:
        - id: cattle
          do: Let the cattle out of the burning barn
          check: {attribute: vigor, skill: handling}
          effect: hurts
          success: "#who# throws up the bar and stands behind the door. #captain# is standing in front of it."
          failure: "The bar is too hot for #who# to lift."
        - id: ditch
          do: Fight from the smoke in the ditch
          check: {attribute: vigor, skill: endurance, dt: 8}
          effect: covers
          success: "#who# finds the yard of clear air at the bottom. From above there is nothing to aim at."
          failure: "#who# goes in, takes one breath, and has to come out."
    looks:
      around: Sparks, hens, and a table laid for breakfast, carried out into the yard. Nobody has moved since you came round the corner.
      barn, fire, cattle: The roof is going. The door is barred, and there are cattle behind it.
      raiders, watch, armbands, many, weapons: You know the saddler, and the man who sold you eggs. Their weapons have the district's stamp on them.
      masks: Flour bags, with the eyeholes neatly hemmed. Somebody's wife did those.
      farmer, pump, body: He has the bucket in his hand still. He had stopped paying.
      smoke, ditch, road, way out: It rolls off the barn and lies along the drainage ditch, thick as wool.
      plunder, heap, farmhouse, house, torch: Hams, a clock, a child's chair. The house is not lit yet, and a torch is burning in the rain barrel's bracket.
      heir, son, corn: Out in the standing corn, one patch is not moving with the wind. The farmer had a son.
      captain: "#captain# has a kind, tired face. You thought so this morning."
    asks:
      captain:
        why, raid, farmer, happened, watch: There haven't been real raiders for six years. People were starting to ask what we were for.
        want, need, go, promise, silence, tell, pass: I'd like to take your word. I could, if you had as much to lose by it as we have.
        family, children, home, hang: Two girls. They think I'm very brave.
        road, directions: I did say left at the mill. I said it twice.
        else: Don't. It's harder if we chat.
      heir, son:
        else: (Nothing in the corn answers. To call again would be to point.)
    own:
      success: "#captain# looks at the fire for a while, and when the look comes back you are not there. Nobody is sent after you yet."
      failure: "#captain# nods, as if it had been worth trying. Around the yard they are feeling for their masks."
    talk:
      - {trait: sly, urges: threaten, text: "They've more on the table than we have. Raise them."}
      - {trait: meek, urges: hide, text: "I'm quite good at not being anywhere. Could we do that?"}
      - {trait: upright, after: pay, text: "I held the torch. I shall say so, when I am asked."}
    ways:
      - id: threaten
        do: Say a rider has already gone with their names
        like: [bluff that others know, claim we have sent word to town]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gear: [radio, notebook]
        success: "#lead# gives the rider a name and a gray horse. One raider runs for home, and then they all do."
        failure: "\"There's one set of tracks on that road,\" says #captain#. \"I looked.\""
      - id: hide
        do: Dive into the smoke and lie in the ditch
        like: [hide in the smoke, drop into the ditch]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        gear: [oilskin, bedroll]
        success: They walk the ditch until dawn, prodding with hay forks and talking about their children. Then they have to go on duty.
        failure: "Burning thatch settles on #lead#'s back. It can be borne for only so long."
        harm: {hp: 2}
      - id: pay
        do: Give up your food, and throw a torch
        like: [join in and burn the house, make ourselves accomplices]
        style: slow
        cost: {stores_a_head: 1.5}
        success: "They watch you fire the farmhouse. So does the farmer's son #heir#, from the corn. \"Now we have all seen something,\" says #captain#, and stands aside."
        wrongs: heir
        toll: the farmer's son loses the house
        deed: you put a torch to a murdered farmer's house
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
      do: Add your food to their plunder
      cost: {stores_a_head: 1}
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
      A grayback stands in the cutting, between a ditch and an overturned cart, over a cub that a hauler killed.
      She has been there for days, turning it with her nose, and charges whatever moves. Now she has your scent,
      and the way back is a long straight run. A road sign ticks in the wind.
    goal: Out of the cutting, past her.
    facts:
      - She sees poorly, and never goes far from the body.
      - She has not eaten or drunk since it happened.
      - Graybacks bear two at a time.
    threat:
      adversary: grayback
      opening: She steps carefully over the cub, and then she comes.
      won: She drags herself back to it before she dies. It is a great deal of meat, and you do not talk while you cut it.
      prize: {stores_a_head: 3, worth: 3}
      routed: She looks once at the one in the road, and takes the other away up the bank.
      fled: She drives you out of the cutting and breaks off. There is a way over the top, and it takes until dark.
      lost: She scatters you and your sacks down the cutting. When you look back she is licking its ear.
      ploys:
        - id: grating
          do: Lift the grating off the other cub
          check: {attribute: vigor, skill: labor}
          effect: ends
          success: "#who# heaves, and something the size of a piglet shoots out, squealing. She stops as if roped."
          failure: "#who# gets it up an inch. The squeal from under it does not improve her temper."
        - id: rock
          do: Stand against the rock, and step aside late
          check: {attribute: resolve, skill: nerve, dt: 8}
          effect: hurts
          success: "She sees poorly, and #who# waits until it is almost too late. The whole cutting rings."
          failure: "#who# moves early, and she has time to turn."
    looks:
      around: Sheer rock on both sides, scored at the height of your chest. When the wind drops there is a scratching, low down.
      grayback, mother, beast, bear: The size of a van, and hollow in the flanks. Her eyes are poor. One ear keeps turning toward the ditch.
      cub, body, dead: It has been licked quite clean. She has milk enough for two, and it is running down her legs.
      ditch, scratching, grating, drain, noise, listen: A drain, with its grating fallen across the mouth. Behind the bars is a small gray nose.
      cart, provisions: On its side, with one wheel turning. The carter left his dinner and one shoe.
      sign: It shows a leaping deer, for the next two miles.
      cutting, rock, road, walls, way back, hauler, far: Sixty yards to the far end, and room to pass her by about an arm. The hauler did not brake.
    asks:
      grayback, mother, beast:
        else: (She lifts her head and calls, and it is not to you.)
    own:
      success: You come out at the far end of the cutting. Behind you she has gone back to it, and is trying the other side.
      failure: Her head comes up. She has found where the smell is standing.
    talk:
      - {trait: restless, urges: run, text: "Her head's down, it's down now, it won't be down later."}
      - {trait: gentle, urges: pay, text: "She hasn't eaten. She thinks it's going to get up."}
      - {trait: gloomy, after: grating, text: "One out of two. That's better than most of us do."}
    ways:
      - id: run
        do: Sprint by while her head is down
        like: [dash past her, make a run for it]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: She comes after you for twenty yards, close enough to wet your neck. Then she finds she has left it alone, and turns.
        failure: "She is much faster than she looks. #lead# is thrown against the rock."
        harm: {hp: 2}
      - id: hide
        do: Eat cold, lie still, and creep by at dawn
        like: [wait until she sleeps, sneak past at night]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [bedroll]
        success: Near dawn she lies down and draws it in against her belly. You pass near enough to see the milk on her fur.
        failure: "She is only lying with her eyes shut. #lead#'s boot turns one stone."
      - id: pay
        do: Heap your food against the far wall
        like: [lure her aside with food, feed the grayback]
        style: slow
        cost: {stores_a_head: 1.5}
        success: Hunger moves her at last. She carries the first mouthful back and sets it by the cub, and you go by while she waits.
        lacking: {do: Dig roots to heap against the far wall, cost: {fatigue_all: 1}}
      - id: grating
        do: Lift the grating off the other cub
        opened_by: [grating, grate, bars, drain, other cub, second cub, twin, scratching]
        doing: [lift, open, release, pull, clear, break, help, dig, rescue, return]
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
      do: Lose a food bag beside the cub
      cost: {stores_a_head: 1}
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
      opening: An eye opens, a foot from yours. It stands up, and the roof goes with it.
      won: It dies half out of the door, in the rain. You have meat and a hide, and your side is still warm from it.
      prize: {stores_a_head: 3, worth: 3}
      routed: It shoulders out into the rain, to look for somewhere quieter.
      fled: You leave through a wall, on the flooded side, and spend the day wading back to the road.
      lost: It turns around twice on your sacks, and lies down again. You crawl out past its tail.
      ploys:
        - id: gantry
          do: Drop the brush gantry on it
          check: {attribute: acuity, skill: mechanics, dt: 8}
          effect: hurts
          success: "#who# sees which pin is doing all the work. Half a ton of blue bristle comes down."
          failure: "#who# pulls a pin, and a sign falls off that says WAX."
        - id: door
          do: Draw it off the exit with a small noise
          check: {attribute: deft, skill: stealth}
          effect: escapes
          success: "#who# skims a bolt into the far corner. It goes to kill that, and you walk out onto the road."
          failure: "The bolt hits a pipe and rolls back to #who#'s feet."
    looks:
      around: Gray light, dripping pipes, and a price list. The Deluxe included the underside.
      grayback, heap, beast, bear: Four breaths a minute. It sleeps through the thunder, and twitches when a drip hits a can.
      paw, forepaw, strap, pack: The claws are as long as your fingers, and one is through the buckle.
      exit, door, way out, forecourt: It fills the exit to within two feet of the top. Beyond is the forecourt, and then the road.
      entrance, way in, water, flood, culverts, den: The way you came in is a yard deep and moving. It will be two days going down.
      brushes, gantry, car wash, roof: The real brushes are overhead, half a ton of them, on one pin.
      floor, cans, bolts: Bolts, cans and wheel trims, as if laid out on purpose.
      rain, storm, thunder, cloudburst, lightning: Flash, a count of four, and a crash that shakes the walls. It is moving off.
      tag, ear: A yellow tag in its ear says 7. Somebody once got this close on purpose.
    asks:
      grayback, beast:
        else: (An ear swivels round and stays pointed at you until you stop.)
    own:
      success: You stand in the rain with everything you own. Inside, the grayback feels about for the warm thing that was there, and sighs.
      failure: Something clinks, rolls a long way, and lies down. The breathing has stopped.
    talk:
      - {trait: blunt, urges: run, text: "Next bang. Over the top. No sneezing."}
      - {trait: hungry, urges: hide, text: "It isn't having my breakfast. I can lie still on a full stomach."}
      - {trait: superstitious, after: hide, text: "Licked by a grayback. You'll never drown now, that's known."}
    ways:
      - id: run
        do: Climb over it on the next thunderclap
        like: [climb over the grayback when it thunders, sneak out under cover of the storm]
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        gear: [frame-pack]
        success: "#lead# counts from the flash and goes over the ribs with the noise. It is like crossing a wet haystack with a pulse."
        failure: The storm has moved off a mile since the last flash. The thunder comes five seconds after the foot.
      - id: hide
        do: Go on being part of the heap
        like: [lie still until it leaves, wait for the flood to drop]
        style: slow
        check: {attribute: resolve, skill: nerve, dt: 8}
        cost: {days: 2}
        success: "It rains for two days. At the end the grayback rises, licks #lead# once along with its own flank, and goes home."
        failure: "On the second evening #lead#'s stomach growls, and something answers it."
      - id: pay
        do: Toss breakfast out into the forecourt
        like: [throw food outside, lure it out with breakfast]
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
      do: Abandon the pack of trade goods
      cost: {worth: 2}
      paid: It has begun to drool on it anyway.
      refused: You go back and wait on the roof for it to roll off your pack. Meanwhile the flood cuts the road.
    positive: {text: "It was, all the same, the warmest night #who# has had in a month.", gain: {step_up: body}}
    negative: {text: "It stretches, and presses #who# against the wall for one long breath.", cost: {hp: 2}}
    find: {text: "A snare cable with good brass fittings has dropped out of its coat.", gain: {worth: 1}}

  - id: tithe-short-measure
    kind: trouble
    title: Short Measure
    teaser: a stone table where carters leave a share
    cast: {carter: {group: convoys, wants: To arrive with ten sacks in ten.}}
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
      opening: It steps over the slab and looks along your party, the way a buyer looks along a stall.
      won: It stops, considers the hurt, and walks off through the trees at the height of their tops. It has not been paid.
      routed: It lowers its head to the ruts, and sets off along them at a walk. Toward midnight you hear the account settled.
      lost: It takes its share. It is careful about it, and leaves the rest stacked.
      ploys:
        - id: ruts
          do: Show it the cheats' wheel tracks
          check: {attribute: resolve, skill: nerve, dt: 16}
          effect: ends
          success: "#who# walks out under it with a fistful of their sand, and pours it along the ruts."
          failure: "#who# points down the road. It looks at the hand."
        - id: drain
          do: Get everyone into the storm drain
          check: {attribute: deft, skill: athletics}
          effect: escapes
          success: "#who# has the grating up and the load down it. It has never been known to look under the road."
          failure: "#who# gets the grating up, and a foot is set on it."
    looks:
      around: No birds. The grass is cropped in a neat half circle, as wide as a neck can reach.
      tithe, beast, knoll, trees: There are birches growing on it. An eye the size of a plate has finished counting your sacks.
      slab, concrete, table, rules: Worn hollow by honest years. Rules are cut round the edge, by several hands.
      sacks, sand, row: Six, each with an inch of meal on top. The slits are as straight as a clerk's.
      tracks, ruts, convoy, road, ahead: Deep and fresh, going on to a fork. They smell strongly of the meal that was kept.
      drain, grating, under, ditch: A storm drain runs under the road for four hundred yards. It has never been seen to look there.
      beans, nest, nests: Beans have seeded down the ditch. A wren is nesting on the beast's shoulder, and goes in and out.
      carter, carters, cheats: "They passed you yesterday, laughing. #carter_full# was driving, and had thought of it."
    asks:
      tithe, beast:
        else: (It moves one sack of sand an inch toward you, and waits.)
      carter:
        else: (The convoy is half a day ahead, and feeling clever.)
    own:
      success: The eye follows you to the bend, and closes. You have the feeling of having been carried forward to another page.
      failure: It waits until you have quite finished. Then the birches tilt, and it stands up.
    talk:
      - {trait: thrifty, urges: run, text: "It's their bill. I'm only for forwarding it."}
      - {trait: superstitious, urges: pay, text: "One in ten, and a pinch over. You don't argue with a hill."}
      - {trait: exacting, after: pay, text: "It gave change. I have never been so well dealt with."}
    ways:
      - id: run
        do: Run in the cheats' ruts, and draw it on
        like: [lead it to the convoy, follow the wheel tracks at a run]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        gear: [hauler, draft-animal]
        success: You dive aside at the fork. It pauses, smells the deeper ruts, and follows those. Toward midnight you hear the account settled.
        failure: "#lead# runs as never before. It keeps alongside, walking."
        harm: {fatigue: 1}
        wrongs: carter
        toll: "#carter#'s convoy is collected from"
        deed: you led the Tithe down the road to a sleeping convoy
      - id: hide
        do: Drag everything through the storm drain
        like: [crawl through the drain, go under the road]
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue_all: 1}
        gear: [lantern, rope]
        success: "It is four hundred yards on your elbows. At one grating the daylight goes out for a while, and #lead# keeps crawling."
        failure: "#lead# stops under a grating and looks up. The grating is lifted off like a pot lid."
      - id: pay
        do: Make up the convoy's share and your own
        like: [leave food on the slab, pay the tithe]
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
      do: Forfeit a sack that touches the slab
      cost: {stores_a_head: 1}
      paid: When you look back it has been squared up with the others.
      refused: You go back and take it off the slab. The Tithe lies down across the road, and it is two days around by goat track.
    positive: {text: "#who# has seen it and is still here, and finds that other worries have shrunk.", gain: {step_up: spirit}}
    negative: {text: "The low note gets into #who#'s teeth and stays all night.", cost: {fatigue: 1}}
    find: {text: "It has no use for metal, and years of hoops and buckles lie spat out behind the slab.", gain: {worth: 2}}
