format: 1
kind: wasteland/cards
entries:
  - id: helped-turn-at-the-ford
    kind: crossing
    after: helped
    title: The Run
    teaser: a ford so full of fish that the water is red
    situation: >-
      The fish are running, so thick that the ford below the old weir is red from bank to bank, and bears stand
      about in it. Families wait a year for one turn here with a net. Today's belongs to #person_full#, who
      gives it to you, because #deed#. One of the bears is wearing part of a tire.
    goal: Over the ford, with as much as you can catch on the way.
    facts:
      - The bears are nearly full, and object only to being hurried or surprised.
      - At the top of the fish ladder there is a walkway along the weir.
    hazard: {text: Spray and noise hide one bear from the next., unless: [binoculars, spear]}
    looks:
      around: A smokehouse, drying racks, and the weir upstream, with something stepped at one end.
      weir, upstream, ladder, steps, dam: A concrete fish ladder climbs it, pool by pool, to a walkway. No bear has bothered with it.
      ford, river, water, deep, wide, bank: Thirty yards, thigh deep, and more fish than water.
      fish, salmon, net: Hook-jawed and long as a leg. The net has nine families' knots in it.
      bears, cub, safe, many: Seven, nearly full, each on its own rock. One has a cub somewhere.
      tire: It got its head through as a yearling. The others defer to it.
      person, families: "#person# has the salt and barrels all ready, and is standing in front of them so that you will not see."
    asks:
      person:
        turn, why, net, want, need, help, thanks: There'll be fish next year. Take it before I think.
        bears, safe, tire, night: Don't hurry them and don't surprise them. They go up to bed at dark.
        cross, way, ford, weir, fish: People wade. The fish that have any sense go up the side of the weir.
        else: You'll have to shout. It's the fish.
    own:
      success: "You climb out on the far bank with scales in your hair. #person# waves both arms from the other side."
      failure: "A bear stands up to see you better, and you find you are back by the smokehouse. #person# says it happens to everyone."
    talk:
      - {trait: hungry, urges: wade, text: "It's a river of dinner. The bears will understand."}
      - {trait: meek, urges: night, text: "Could we go when they're in bed? Only if others want to."}
      - {trait: traveled, text: "They get a run at Copper Falls, two hundred miles up. Not like this."}
    ways:
      - id: wade
        do: Wade straight between the bears, netting
        like: [walk through the bears with the net, ford the river now]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: nerve}
        gain: {stores_a_head: 1, worth: 1}
        success: "Fish beat against #lead#'s legs like a pulse. A bear looks up, an arm's length off, and moves over. You land enough to eat and to sell."
        failure: "#lead# comes between a sow and her cub. #person# drives her off with a pan, and drags you back to the bank."
        harm: {hp: 2}
      - id: night
        do: Wait until they sleep, and fish by torchlight
        like: [fish after dark, wait for the bears to leave]
        style: slow
        check: {attribute: deft, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        gear: [rope, lantern]
        success: "The whole river turns to copper under the torch. #person# stops splitting fish to look, and says it is like this every year."
        failure: The torch brings the bears back down. You spend the night on the smokehouse roof, and the turn is over.
      - id: ladder
        do: Climb the fish ladder and cross the weir
        opened_by: [ladder, weir, steps, dam, walkway]
        doing: [climb, go, use, follow, detour]
        hint: The fish have been given a way around. It would do for you.
        cost: {fatigue: 1}
        gain: {stores: 2}
        success: You go up it pool by pool, with fish leaping past your shoulders. Two land in your arms.
    beats:
      - job: guard
        do: Hang the load out of a bear's reach
        check: {attribute: vigor, skill: labor}
        success: "A yearling stands up under it, falls a foot short, and gives #who# a long look."
        failure: A yearling pulls down your trade goods and sits on them.
      - job: help
        do: Learn which bear owns which rock
        check: {attribute: acuity, skill: handling}
        success: "There is a strip between two old males that neither will enter. #who# marks it."
        failure: They all change places at once.
      - job: scrounge
        do: Gather what the bears have dropped
        check: {attribute: deft, skill: stealth, dt: 8}
        success: They are eating only the skins now, and leave the rest clean on the stones.
        failure: The gulls have been quicker.
    price:
      do: Give up your trade goods to a bear
      cost: {worth: 2}
      paid: It has already bitten through most of them.
      refused: You go back and wait for it to move. By then the turn has passed to the next family, and the ford with it.
    positive: {text: "#who# had not known there was still this much of anything in the world.", gain: {step_up: spirit}}
    negative: {text: "A hooked jaw rakes #who#'s wrist.", cost: {hp: 1}}
    find: {text: Last year's net line is still tied to an alder., gain: {item: rope}}
    ignored: "You tell #person# to keep the turn, and go down to the bridge. The river is red there too."

  - id: helped-dead-wagon
    kind: crossing
    after: helped
    title: Room in the Back
    teaser: a checkpoint that waves only one wagon through
    situation: >-
      The line for the Holdfast checkpoint is two days long, and they take a fifth of everything. A bell comes up behind
      you, and the line scatters. It is the wagon that collects the dead, which is never searched, and #person_full# is
      driving. #person_they.capitalize# has not forgotten that #deed#. "There's only three under the sheet today."
    goal: Past the checkpoint, untaxed.
    facts:
      - The guards do not lift the sheet, though one of them pokes it.
      - The dead travel with food for the journey, which is the driver's to keep or give.
      - Mourners may follow on foot, if they can sing the whole lament.
    looks:
      around: Two days of wagons, with washing strung between them, and a wide empty lane where the bell has been.
      checkpoint, guards, barrier, holdfast, stick: They are unpicking a mattress. One has a long stick, kept for the dead.
      line, queue, people, long: A woman near the front has started a garden.
      wagon, bell, horse: Black, and well sprung. The horse has never been asked to hurry.
      sheet, dead, bodies, under, three: Two old men and a drover, each with a loaf. Nothing catching, by the look of them.
      loaves, food, bread: Baked for the journey. They are the driver's, if not called for.
      person, driver: "#person# has the hat for it, and cannot keep the face straight."
    asks:
      person, driver:
        dead, bodies, died, catching, safe, sheet: Age, age and a bull. They're no trouble.
        guards, search, checkpoint, stick, tax: Never lifted it once. One of them pokes. Go slack and think of nothing.
        mourn, lament, way, follow, song: Mourners walk through free, if they know all twenty-six verses.
        job, want, need, help, why: It's steady, and I'm let through everywhere. I'd like the company.
        else: Look sadder. They can see us from here.
    own:
      success: "The barrier comes down behind you with nothing taken. #person# rings the bell all the way to the bend, somewhat gaily."
      failure: "A guard points you to the back of the line. #person# has to drive on, the passengers being expected."
    talk:
      - {trait: gloomy, urges: lie, text: "I've always wondered what it's like. I expect I'll take to it."}
      - {trait: superstitious, urges: mourn, text: "Three under a sheet is finished. A fourth starts a new three."}
      - {trait: showy, after: mourn, text: "I wept real tears by verse twelve. What was his name?"}
    ways:
      - id: lie
        do: Get under the sheet as you are
        like: [hide among the corpses, play dead in the wagon]
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        gain: {days: 1}
        gear: [bedroll]
        success: "The guard's stick finds #lead#'s ribs and gets no answer. You are a day ahead, and would like a wash."
        failure: "#lead#'s stomach growls at the barrier. #person# cries out that it is a miracle, but you are fined a sack and sent back."
        harm: {stores: 2}
      - id: mourn
        do: Learn a lament and follow as mourners
        like: [walk behind singing, pretend to be the bereaved]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        success: "It is twenty-six verses, barefoot. The guards take off their hats, and #person# slips you the funeral loaves."
        failure: "The sergeant buried his father last week and knows the words. He stops #lead# in the ninth verse."
    beats:
      - job: guard
        do: Pass the load off as grave goods
        check: {attribute: resolve, skill: deception}
        success: "#who# ties a black rag to everything, and the guards will not touch it."
        failure: A guard wonders what the dead want with so much cooking oil, and rests a hand on it.
      - job: help
        do: Make the wagon smell worse
        check: {attribute: acuity, skill: chemistry, dt: 8}
        success: "With one old egg and some wet ashes, #who# moves the inspection ten feet farther off."
        failure: "#who#'s mixture comes out like baked apples, and draws a crowd."
      - job: scrounge
        do: Buy from people about to be taxed
        check: {attribute: resolve, skill: barter}
        success: A farmer would sooner you had his spare sack than the Holdfast did.
        failure: They saw you touch the wagon, and will not take anything from your hand.
    price:
      do: Give a guard his share of your food
      cost: {stores_a_head: 1}
      paid: He says the departed would have wanted it, and winks at the sheet.
      refused: "The guard rides after the wagon and has you brought back. #person# swears to never having seen you."
    positive: {text: "#person# collects from all along your road, and tells #who# what people there are dying of.", gain: {rumor: true}}
    negative: {text: Something has leaked onto one of your bags. You do not investigate., cost: {stores: 1}}
    find: {text: An unclaimed passenger left a lantern under the seat., gain: {item: lantern}}
    ignored: "You thank #person_them# and take the goat paths. For an hour you can hear the bell, making excellent time."

  - id: helped-mirror-tower
    kind: crossing
    after: helped
    title: One Flash for Left
    teaser: sinking ground, and a signal tower that overlooks it
    situation: >-
      Old mine workings have left the next six miles a crust, with an abandoned freight sled halfway over. The
      sound ground shows only from above. Up the signal tower, among kites and flags, is #person_full#, who
      remembers that #deed#, and offers to steer you across by mirror flashes. A single sheep is grazing far
      out.
    goal: Firm ground on the far side of the workings.
    facts:
      - One flash is left, two is right, and a steady glare is stop.
      - A freight sled lies abandoned halfway, well off the straight line.
      - The kite has a mile of cord and was built to lift a watcher.
    hazard: {text: Clouds keep crossing the sun., unless: [binoculars, compass]}
    looks:
      around: Smooth green turf with round black holes in it. Your footsteps have an echo.
      kite, kites, flags, cord, winch: One kite is a surveyor's, twelve feet across, with a mile of cord and a canvas seat.
      ground, crust, workings, holes, mine, deep, safe: From here it is all one green. From the tower, the sound parts are darker.
      sled, freight: Well off the straight line, with straw sticking out. Something in it glints.
      tower, stairs, mirror, code, flashes: Ninety steps and a shaving mirror. One flash is left, two is right, and a glare is stop.
      sheep: It has been on the same quarter acre for three years, and has not been shorn.
      person, signaler: "#person# is sunburned on one side of the face."
    asks:
      person, signaler:
        code, flashes, way, cross, safe: One left, two right. If it's a long glare, stop with the foot in the air.
        sled, freight: Glass, they say. The driver got off to look at something.
        kite, flags: The survey left it. They used to send the lightest one up.
        want, need, help, why, sheep: I watch people go around all day. I've been longing to steer somebody.
        else: One moment, Hob's Hill is saying something. No, it's a bucket.
    own:
      success: The ground stops booming and is only ground. Six miles back, a spark on the tower jigs up and down.
      failure: The turf sags ahead of you like a hammock. The tower glares and glares, until you have backed all the way out.
    talk:
      - {trait: restless, urges: dash, text: "Left, right, I've got it, the sun's out now, it won't stay out."}
      - {trait: thrifty, urges: sled, text: "A whole sled, and the owner's claim lapsed by forty fathoms."}
      - {trait: exacting, after: kite, text: "Spruce spars, silk whipping. I hardly minded being terrified."}
    ways:
      - id: dash
        do: Go straight over, fast, by the flashes
        like: [follow the mirror signals, cross by the flashes]
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gain: {days: 1}
        success: Left, left, right, stop, left. The ground booms and holds. At the end comes one long flash that is not in the code.
        failure: "#person# has to break off for an official message, and #lead# takes it for directions. The ground opens to the armpits."
        harm: {hp: 2}
      - id: sled
        do: Be steered out to the abandoned freight
        like: [salvage the sled, go out for the freight]
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {stores_a_head: 0.5}
        gain: {worth: 3}
        gear: [pry-bar, scrap-bag]
        success: "#person# walks you up to it a yard at a time. It is window glass, packed in straw, and half of it is whole."
        failure: "The sled was all that held that patch together. It goes down as #lead# touches it, and you retrace every step."
      - id: kite
        do: Go up on the kite and map the green yourself
        opened_by: [kite, cord, winch]
        doing: [ride, climb, use, lift, start, tie, fly]
        hint: The tower is not the only way to get above it.
        cost: {fatigue: 1}
        gain: {rumor: true}
        success: "#person# works the winch. Ten sickening minutes give you every safe yard of the crossing, and a good look at what comes after."
    beats:
      - job: guard
        do: Spread the weight of the load
        check: {attribute: vigor, skill: handling}
        success: "#who# drags it in small lots on a long line. The turf booms, and holds."
        failure: A tabletop of turf sinks six feet, quite gently, with your food in the middle of it.
      - job: help
        do: Get the code by heart
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "One flash means left. #who# thinks to ask whose left, and it is the tower's."
        failure: "One flash means left. #who# does not think to ask whose."
      - job: scrounge
        do: Pick along the lips of the holes
        check: {attribute: resolve, skill: navigation}
        success: "Warm air from the shafts grows mushrooms like dinner plates. #who# leans out and gets them."
        failure: "#who# drops a pebble in, waits to hear it land, and loses interest in food."
    price:
      do: Climb down a sinkhole for your food
      cost: {fatigue_all: 1}
      paid: You hand it up in a chain. A minute later the turf drops the rest of the way, and the tower flashes something sympathetic.
      refused: You stand arguing at the edge. Then the sun is off the mirror, and you creep out along your first tracks.
    positive: {text: "#person# asks the next tower what is on your road, and passes it on.", gain: {rumor: true}}
    negative: {text: "One of #who#'s legs goes through, as far as an old pit prop.", cost: {hp: 1}}
    find: {text: A surveyor's compass lies at the very edge of a hole., gain: {item: compass}}
    ignored: You take the rim road. A spot of light follows you along it for a while, hopefully.

  - id: helped-hotel-coming-down
    kind: crossing
    after: helped
    title: Before It Comes Down
    teaser: a hotel that wreckers are about to drop across the road
    situation: >-
      Wreckers have undermined an old hotel, from the parking ramp to the corner, and set fire to the props. In
      twenty minutes it will lie across the road for a month. The stop flag is held by #person_full#, who
      remembers that #deed#, and will look the other way. The kitchens, #person_they# adds, were never cleared.
      Somewhere upstairs a piano is rolling.
    goal: Past the hotel while it is still standing.
    facts:
      - The props are lit, and good for about twenty minutes.
      - The wrecking boss is at lunch, and can be talked to.
      - The garage runs under the street, and has an exit on the next block.
    hazard: {text: Smoke from the props fills the ground floor and the street., unless: [lantern, oilskin]}
    looks:
      around: Smoke, pigeons, and a row of wreckers eating lunch with a good view.
      ramp, parking, garage, underground: It goes down under the street, not the hotel. A sign inside says Exit To Canal St.
      hotel, building, floors, road, street, corner: Nine floors, already leaning. The frontage is a hundred yards long.
      props, fire, long: Twenty pit props, burning evenly. There are buckets by the nearest.
      kitchens, door, inside: Through the smoke, a long row of copper, all swinging the same way.
      piano, upstairs: It crosses the ballroom, hits the wall with a chord, and waits.
      wreckers, boss, gang: The boss has a napkin in his collar, and flinches at anyone holding a paper.
      person, flag: "#person# is studying the sky in the other direction, very hard."
    asks:
      person:
        long, time, when, props, safe: Twenty minutes, the boss says. He said that about the bank, and it was six.
        kitchens, inside, valuable: In at the lobby, left at the palm, out by the bins. Copper, all of it.
        boss, stop, fire, wreckers: He's frightened of inspectors. He's never seen one.
        way, ramp, parking, around: I only know cars went in there and never backed out.
        else: I'm not talking to you. I'm watching that cloud.
    own:
      success: You are past, and it comes down behind you with a long chord in the middle. Through the dust, a small flag waves.
      failure: "The boss's whistle goes, and #person# has to see you after all. You watch it fall from the wrong end."
    talk:
      - {trait: hungry, urges: kitchens, text: "A hotel kitchen, never cleared. I'd want to have seen it."}
      - {trait: sly, urges: douse, text: "A boss who's never seen an inspector? Deal me in."}
      - {trait: exacting, text: "Twenty props burning to the same inch. That man's an artist."}
    ways:
      - id: kitchens
        do: Run through by way of the kitchens
        like: [dash through the hotel, grab the pans on the way through]
        style: quick
        hurried: true
        check: {attribute: deft, skill: salvage}
        gain: {worth: 2}
        gear: [scrap-bag]
        success: "#lead# comes out of the far door hung with copper pans. Behind you the props are burned nearly through."
        failure: The swing doors lead to more swing doors. You get out on the side you went in, just ahead of the ballroom.
        harm: {hp: 2}
      - id: douse
        do: Have the fires doused for an inspection
        like: [pose as an inspector, get the boss to put out the fires]
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 0.5}
        gain: {worth: 2}
        gear: [papers, warrant]
        success: "#person# introduces #lead# as the inspector, and you stand the gang drinks. You condemn a crate of spoons and remove it personally."
        failure: The boss finishes your drink, asks who would be inspecting what for whom, and puts on more wood.
      - id: garage
        do: Go under the street by the parking ramp
        opened_by: [ramp, parking, garage, underground, basement]
        doing: [go, enter, use, run, follow, crawl, sneak]
        opened_with: [compass]
        hint: The cars that drove in there had some way of driving out.
        cost: {fatigue: 1}
        gain: {worth: 1}
        success: "#person# holds the flag up until you are down. The hotel lands overhead, and you surface a block on, deaf, with a good car jack."
    beats:
      - job: guard
        do: Get the load out from under the frontage
        check: {attribute: acuity, skill: mechanics}
        success: "#who# sees which way the cracks are running, and picks the other gutter."
        failure: The letter H comes off the roof and pins your biggest sack to the street.
      - job: help
        do: Wet down the nearest prop
        check: {attribute: vigor, skill: labor}
        success: "Six buckets from #who# buy a few minutes that the boss does not know about."
        failure: "#who# grabs the wrong bucket. It is the one they lit the props with."
      - job: scrounge
        do: Catch the tenants as they leave
        check: {attribute: deft, skill: marksmanship, dt: 8}
        success: Pigeons are pouring from every window. It would be hard to miss.
        failure: The pigeons left yesterday, and what is leaving now is rats.
    price:
      do: Abandon a food sack under the frontage
      cost: {stores_a_head: 1}
      paid: Nine floors are shortly added to it.
      refused: You go back and lever it free, and have to run for the near end of the street. The hotel comes down between you and the road.
    positive: {text: "#person# slips #who# the boss's second sandwich.", gain: {stores: 1}}
    negative: {text: "A pane lets go six floors up, and part of it finds #who#.", cost: {hp: 2}}
    find: {text: A drawer of brass room keys has been shaken out into the street., gain: {worth: 1}}
    ignored: You stay behind the flag, watch it fall, and go around by the back lanes, gray from head to foot.

  - id: helped-too-much-dinner
    kind: meeting
    after: helped
    title: Everything in the House
    teaser: a new homestead where they will not let you pass unfed
    situation: >-
      #person_full# has taken up a roadside claim, and runs out to stop you. Since the day #deed#,
      #person_they# has been planning this dinner. There is a whole hen, and a sack packed for you to take.
      Through the door you can see bare shelves, and a coop built for one hen.
    goal: To get away from the table without an insult.
    facts:
      - The sack holds what was meant for planting.
      - The neighbors have come to the fence to watch.
    sounding:
      do: Help with the dishes and listen
      check: {attribute: resolve, skill: rapport}
      success: "The neighbors call #person# a charity case and will lend nothing. #person_they.capitalize# needs to be seen giving, more than you need to get."
      failure: Guests do not wash dishes. There is only the one dish.
    looks:
      around: A sod house, a wet field, and a table carried outdoors where it can be seen.
      hen, dinner, table, coop: Roasted with great care. The coop has a name painted over the door.
      sack, seed: Every grain is plump, and has been picked over by hand. Nobody does that for porridge.
      shelves, door, house, inside: One dish, one bed, and clean rings where the jars were this morning.
      claim, field, plot, road: Rushes grow in the low half. The water has nowhere to go.
      neighbors, fence: Five of them, with a plow they are not using. They are counting the dishes.
      person, host: "#person# has set no second plate, and claims to have eaten."
    asks:
      person, host:
        hen, dinner, coop, food: She'd stopped laying. Nearly. Have the other leg.
        sack, seed, plant, shelves: Oh, that's spare. I've heaps put by, in another place.
        neighbors, fence: Speak up when you say it's good.
        want, need, help, claim, field: Not a thing! It's a little damp at the bottom. Sit down.
        else: You're not eating.
      neighbors, neighbor:
        else: We don't lend to that house. Nothing ever came out of it before today.
    own:
      success: "You get as far as the road with everybody smiling. #person# calls after you, for the fence to hear, that it was only potluck."
      failure: "#person# goes very red, says that you must be tired, and puts you back in the chair."
    talk:
      - {trait: hungry, urges: accept, text: "The hen's dead either way. It'd be rude to let her get cold."}
      - {trait: homesick, urges: dig, text: "That's seed corn. My mother would rise up out of the ground."}
      - {trait: sly, after: show, text: "First time I ever palmed something back in."}
    ways:
      - id: accept
        do: Eat everything and take the sack
        like: [eat the hen, accept the gift]
        style: quick
        check: {attribute: vigor, skill: endurance}
        gain: {stores_a_head: 1.5}
        wrongs: person
        toll: "#person# has nothing left to plant"
        deed: you ate a poor friend's only hen and helped yourself to the seed
        success: "#lead# manages third helpings. #person# ties the sack shut for you, smiling. It is the seed for next year."
        failure: "The hen was nine years old. #lead# is ill on the seed sack, and you are put to bed until morning."
        harm: {fatigue: 1}
      - id: dig
        do: Take half, and dig the plot for it
        like: [drain the field, work the land in return]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        gear: [camp-tools]
        helps: person
        toll: "#person# gets a drained field"
        deed: you got up from your own feast to drain the host's field
        success: "#lead# finds where the water wants to go. On drained ground, half the seed will do what all of it would have."
        failure: "The trench drains the field into the house. #person# says it is no trouble, and you bail until dark."
      - id: show
        do: Take the sack grandly and sneak most back
        like: [secretly return the seed, make a show of taking the sack]
        learned: true
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue: 1}
        gain: {stores: 3}
        success: "#lead# staggers past the fence under it, then doubles back by the ditch. A neighbor is already offering #person# a plow."
        failure: "The neighbors watch #lead# push the sack in at the back window. #person# makes you sit down and start again."
    beats:
      - job: guard
        do: Keep your own food out of sight
        check: {attribute: deft, skill: deception}
        success: "#who# drapes a coat over it and looks hungry."
        failure: "#person# has invited the neighbors in, and they have taken your bags for the second course."
      - job: help
        do: Propose the host's health
        check: {attribute: resolve, skill: command, dt: 8}
        success: "#who# pitches it to carry. One of the neighbors takes off his hat."
        failure: "#who# says it is wonderful what can be done with so little."
      - job: scrounge
        do: Look over the unbroken end of the claim
        check: {attribute: acuity, skill: survival}
        success: "What #person# took for weeds is a quarter acre of sunchokes. There are plenty for both of you."
        failure: It is clear why this claim was free.
    price:
      do: Feed the neighbors from your own bags
      cost: {stores_a_head: 1}
      paid: "They all tell #person# what a fine table #person_they# keeps."
      refused: "You take the bread out of their hands. #person# goes indoors for shame, and the neighbors hold you there to hear what they think."
    positive: {text: You are given the only bed for the afternoon and not allowed to argue., gain: {rest: true}}
    negative: {text: "The guest's chair was built this morning, and comes apart under #who#.", cost: {hp: 1}}
    find: {text: The last claimant left a roll of fence wire in the long grass., gain: {worth: 1}}
    ignored: "You call out that you cannot stop. #person# stands in the road with the carving knife, getting smaller."

  - id: helped-road-gang
    kind: meeting
    after: helped
    title: Third on the Chain
    teaser: a convict gang mending the road, and a song with new words
    situation: >-
      A convict gang has the road up, and the overseer says come back in a week. Third on the chain is
      #person_full#, who does not look at you. Instead #person_they# starts a new verse of the hammer
      song, about how #deed#. The next verse is about a culvert that runs past the works, where the
      overseer hides stolen rations.
    goal: Past the roadworks, by way of the culvert's contents.
    facts:
      - The overseer skims the gang's rations and stores them under the road.
      - He has never once listened to the words.
    hazard: {text: The overseer's dog has taken an interest in you., unless: [goat, bow]}
    sounding:
      do: Hum along, and put a question in the chorus
      check: {attribute: acuity, skill: lore}
      success: "The answer takes three verses. #person# has only twelve days left to serve, and wants the overseer's private tally to reach the magistrate."
      failure: "#who# comes in on the wrong beat, and a convict hits his own foot."
    looks:
      around: A quarter mile of broken stone, a dead oak, and a row of culverts under the bank.
      gang, convicts, chain, hammers: Thirty, on one chain. The irons have all been taken in a notch.
      overseer, weapons: Stout, with a shotgun and a little book that is not the official one.
      culvert, rations, inside, weeds: There are five. Ants are going in and out of one of them.
      road, works, barrier, lane: Up from ditch to ditch. One lane could be done by dusk, with another hammer or two.
      song, verse, words: It has a chorus anyone could put a line into. Your verse rhymes better than it happened.
      dog: The only other fat thing here.
      person, third: "#person# swings on the beat, and has twelve scratches on the hammer's handle."
    asks:
      person, convict, convicts:
        culvert, rations, where, way: Oh, it's third from the oak where the bacon lies, and mind your head, my darling.
        want, need, help, escape, free, long: Oh, I wouldn't run if you gave me wings, so leave the chain, my darling.
        overseer, dog, book, safe: Oh, he's never heard a word we've sung, but the dog has ears, my darling.
        else: (The hammers come down. You will have to put it to the tune.)
      overseer, boss:
        pass, road, way, week, open: A week. Sooner if they'd work, but they're forever singing.
        else: No talking to the stock.
    own:
      success: "You are on whole road again. Behind you #person# is already fitting it into a verse."
      failure: The overseer walks you back to the barrier. The gang sings something short about people who cannot take a hint.
    talk:
      - {trait: upright, urges: hammer, text: "That bacon is the convicts'. I would sooner earn the road."}
      - {trait: blunt, urges: culvert, text: "They sang us the address. Use it."}
      - {trait: showy, text: "A song about us, my dears, with a percussion section!"}
    ways:
      - id: culvert
        do: Crawl the culvert while they sing loud
        like: [sneak through the culvert, go for the hidden rations]
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        gain: {stores_a_head: 1}
        success: "Thirty hammers come down whenever #lead# scrapes. You come out beyond the works, pushing a side of bacon."
        failure: "The song ends a bar before #lead# expects. Everyone hears the crock go over, and you back out fast."
        harm: {hp: 2}
      - id: hammer
        do: Take a hammer and finish one lane
        like: [join the work gang, help break stone]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        success: "The gang quietly gives you the soft stone. At dusk you pass, and #person# sings you to the culvert's far end."
        failure: The overseer is so pleased with the extra help that he has another fifty yards dug up.
      - id: tally
        do: Copy the tally and let the overseer see you
        like: [blackmail the overseer, copy out his book]
        learned: true
        style: slow
        check: {attribute: resolve, skill: intimidation}
        cost: {stores: 1}
        gain: {worth: 2}
        gear: [notebook]
        helps: person
        toll: "#person# and the gang get fed"
        deed: you frightened an overseer into feeding his convicts
        success: He opens the road and buys the copy. You made two, and a carter takes the other to the magistrate for a loaf.
        failure: He eats the copy, and the loaf you had it wrapped around.
    beats:
      - job: guard
        do: Keep the overseer out of your bags
        check: {attribute: resolve, skill: command}
        success: "#who# asks for his name and the spelling, and he remembers something he has to do."
        failure: He discovers a road-mending levy, and that it comes to one sack.
      - job: help
        do: Count off the culverts against the song
        check: {attribute: acuity, skill: navigation}
        success: "The third from the dead oak. #who# notices that its weeds have been combed."
        failure: "#who# makes it the fourth, where the wasps live."
      - job: scrounge
        do: Sell tobacco ends to the guards
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They pay in biscuit, and do not ask what the leaf is.
        failure: One of them knows dock leaf when he smokes it.
    price:
      do: Pay the overseer's levy in food
      cost: {stores_a_head: 1}
      paid: Before you are out of earshot it is in the song, with the place he put it.
      refused: He sends guards after you, and you are walked back to the barrier. The song changes to a slow one.
    positive: {text: "The gang built the next twenty miles and has a verse for every bad one.", gain: {rumor: true}}
    negative: {text: "A splinter of road metal takes #who# in the cheek.", cost: {hp: 1}}
    find: {text: A file is lying in the spoil where some convict gave up on it., gain: {worth: 1}}
    ignored: You turn off across the fields. The verse about the culvert is repeated twice, louder, and then dropped.

  - id: helped-gone-for-water
    kind: meeting
    after: helped
    title: Gone for Water
    teaser: a wooded gap where the birds have stopped
    situation: >-
      #person_full# steps out of the trees with two buckets and a splinted hand. A gang has taken #person_them# on as
      cook, and it is lying in wait for you around the next bend. You get this warning because #deed#. "There's a path
      behind their camp. But if you don't come along soon, they'll know who told."
    goal: Past the ambush, without the cook paying for it.
    facts:
      - The camp is empty while the gang is at the road, and their takings are in it.
      - They would blame bad luck if they saw you turn back for reasons of your own.
      - The cook has two fingers splinted.
    sounding:
      do: Ask what happened to that hand
      check: {attribute: acuity, skill: insight}
      success: "#person# tried to leave. They hunt down anyone who runs, but they would not cross the road to get back a cook who was stolen."
      failure: "#person# says it was the pot lid, and that there is no time."
    looks:
      around: Close trees, no birds, and a thread of smoke well back from the road.
      buckets, water: One is empty. The other has a cloth over it.
      hand, splint, fingers: Two fingers, tied to a spoon. They were broken one at a time.
      gang, ambush, bend, road, many, weapons: Nothing shows at the bend but a bush with a boot. There is room for a good many behind it.
      path, trees, woods: A deer track, going up behind the smoke.
      camp, smoke, takings: Lean-tos and a pot. It looks empty from here.
      person, cook: "#person# is counting under #person_their# breath. It takes six hundred to fetch water."
    asks:
      person, cook:
        gang, many, ambush, weapons, who: Too many, both sides of the road. They've been lying there since breakfast, so they're cross.
        path, camp, way, takings: It's empty while they're out. The purse is under the chief's bed.
        hand, fingers, splint, happened: Never mind that.
        want, need, help, leave, come, run: I can't run. They go after anyone who runs. Just make it look like your own idea.
        else: Quicker. I'm only getting water.
    own:
      success: You rejoin the road a mile past the bend. Behind you somebody is being blamed, and by the sound it is the lookout.
      failure: "A whistle goes up at the bend. #person# snatches up the buckets and runs toward it, and you go the other way."
    talk:
      - {trait: gentle, text: "Look at that hand. That wasn't any pot lid."}
      - {trait: traveled, urges: path, text: "Same dodge as Gallows Gap. The back path saved us six miles."}
      - {trait: sly, after: steal, text: "Stole the cook and the pot. That's the whole table."}
    ways:
      - id: path
        do: Take the path before the cook is missed
        like: [sneak around by the path, slip through their camp]
        style: quick
        hurried: true
        check: {attribute: deft, skill: stealth}
        gain: {worth: 2}
        success: "You go through their camp and lift the takings, leaving plain tracks from the wrong side. #person# is back at the fire in time."
        failure: "A sentry has stayed behind. You drop a sack and run, and #person# has the wit to scream for help."
        harm: {stores: 2}
      - id: decoy
        do: Leave a supper cooking in plain sight, and circle
        like: [make a decoy campfire, distract the gang with a false camp]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 0.5}
        gain: {item: tool-roll}
        success: "They spend the evening creeping up on your fire. #person# meets you on the path with the chief's own tools."
        failure: They send one boy to look, and he sees that the sleepers are brushwood. You have to fall back.
      - id: steal
        do: Raid the camp and carry off the cook
        like: [kidnap the cook, stage an abduction]
        learned: true
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores: 1}
        gain: {worth: 2}
        success: "You leave spilled food, a torn apron and drag marks. A mile on, #person# hands you the gang's purse and starts to shake."
        failure: "They come back too soon. #person# shouts \"Thieves!\" to save you both, and you are chased back down the road."
    beats:
      - job: guard
        do: Get the load off the road unseen
        check: {attribute: vigor, skill: labor}
        success: "It is in the ferns in three trips, and #who# stands the ferns up again."
        failure: One sack is still in the open when their lookout strolls to the bend.
      - job: help
        do: Have the cook draw where each one lies
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "#person# knows exactly, having carried them all their lunch."
        failure: "#person#'s hand is shaking too much to make a map."
      - job: scrounge
        do: Ask what is in the second bucket
        check: {attribute: resolve, skill: rapport}
        success: "Under a cloth is a week of #person#'s own bread, saved for running away."
        failure: It is only a bucket, and it will have to go back full.
    price:
      do: Give up a food sack to their lookout
      cost: {stores_a_head: 1}
      paid: He hides it for himself, and so tells nobody.
      refused: You go back for it and he whistles. The whole gang hunts you the way you came.
    positive: {text: "The gang talks over its supper, and #person# has heard all about the next stretch.", gain: {rumor: true}}
    negative: {text: "A bag snags in the briars and has to be left bleeding meal.", cost: {stores: 1}}
    find: {text: The rope they meant for you is coiled behind a stump., gain: {item: rope}}
    ignored: "You turn back, loudly, complaining of a forgotten kettle. #person# fills the buckets and goes in under the trees."

  - id: helped-moving-house
    kind: passage
    after: helped
    title: The Spare Room
    teaser: a two-story house going your way on rollers
    situation: >-
      A two-story house is going your way on log rollers, behind sixteen oxen, with its porch swing swinging and its
      chimney lit. There is no getting past. #person_full#, hired to mind the contents, leans out of a bedroom. "It's
      you! Come up!" The whole road is told how, at #where#, #deed#. Riders must carry the rollers from back to front.
    goal: Ten miles of road, mostly spent indoors.
    facts:
      - Each roller weighs as much as a calf.
      - The rail runs the full length of the house and would carry more than a swing.
    looks:
      around: Hedges brushed flat on both sides, and a cat following at a distance, appalled.
      porch, swing, rail: The swing hangs from a trolley, on an iron rail that runs the whole length of the house.
      rollers, logs, heavy: Each weighs as much as a calf. One comes out at the back every minute.
      oxen, drivers, road: Eight yoke, doing a mile an hour. The leaders have never seen what they are pulling.
      house, inside, contents, bedroom, windows: Everything is in its place, and chiming. An old lady is knitting in the parlor.
      chimney, fire, smoke: Somebody is making pancakes. They come out oval on the hills.
      person: "#person# has an inventory in one hand and a vase in the other, and has not put either down since Monday."
    asks:
      person:
        house, why, where, moving, owner: The well went dry, and his mother wouldn't leave the house.
        rollers, logs, way, ride, want, need, help: Back to front, that's all. It's the walking with them that kills you.
        swing, porch, rail: It runs down to the far end whenever we tilt. It took the stove-wood with it yesterday.
        bed, food, contents, rest: Feather beds. And the pantry's only weight.
        else: Wipe your feet, I have to sign for the carpet.
    own:
      success: "At the fork you step off the porch, ten miles on. #person# waves from each window in turn."
      failure: "A roller goes astray and the house stops, with a noise of plates. #person# starts down the inventory with a pencil."
    talk:
      - {trait: homesick, text: "There's a kettle on in there. It's going along the road with a kettle on."}
      - {trait: restless, urges: rollers, text: "A mile an hour, I've seen moss go quicker, give me a log."}
      - {trait: exacting, after: swing, text: "Sealed bearings, on a porch swing. Somebody loved that house."}
    ways:
      - id: rollers
        do: Run the rollers alone, at the oxen's pace
        like: [carry the logs to the front, haul the rollers myself]
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gain: {rest: true, stores: 2}
        success: "#lead# gets so far ahead of the work that there is time for a feather bed. #person# brings up pancakes."
        failure: "#lead# is one log late. The house sits down in the road, and every plate in it can be heard."
        harm: {hp: 2}
      - id: turns
        do: Ease the oxen and stop for every meal
        like: [slow the oxen down, take it easy and share the work]
        style: slow
        check: {attribute: deft, skill: handling}
        cost: {days: 1}
        gain: {rest: true, stores_a_head: 1}
        gear: [harness-spares]
        success: "You travel at the speed of a shadow, with a tablecloth. #person# empties the pantry into your bags to save weight."
        failure: At that pace the oxen notice the grass. They take the house into a meadow and it settles.
      - id: swing
        do: Send the logs forward on the porch swing
        opened_by: [swing, rail, trolley, porch]
        doing: [use, put, carry, tie, fill, ride, smear, push, slide, send]
        opened_with: [repair-kit]
        hint: One part of this house already travels from back to front.
        cost: {stores: 1}
        gain: {rest: true}
        success: With the rail greased in your own lard, each log rides to the front sitting down. The drivers take over, to have a turn.
    beats:
      - job: guard
        do: Wedge your things against the tilt
        check: {attribute: deft, skill: handling}
        success: "#who# catches the baggage at the head of the stairs, and a clock with the other hand."
        failure: On a camber your food slides the length of the hall and out by the front door, just ahead of the rollers.
      - job: help
        do: Call the road from the attic
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "#who# sees each pothole and low bough a quarter mile off."
        failure: "#who# allows for the roof and forgets the chimney."
      - job: scrounge
        do: Ask what is not on the inventory
        check: {attribute: resolve, skill: rapport}
        success: "#person# says the onions in the loft were never counted."
        failure: The owner's mother is on the inventory, in the parlor, and she knows every jar.
    price:
      do: Lose a food sack under the rollers
      cost: {stores_a_head: 1}
      paid: It comes out at the back a yard wide and as thin as a playing card.
      refused: You shout whoa and dive for it. The oxen stop, and a house once stopped blocks the whole road until tomorrow.
    positive: {text: "From the upstairs window #who# can see well into tomorrow's road.", gain: {rumor: true}}
    negative: {text: "The house takes a bend, and the kettle crosses the kitchen to #who#.", cost: {hp: 1}}
    find: {text: "The jolting shakes a silver thimble from between the floorboards. #person# sees nothing.", gain: {worth: 1}}
    ignored: You take a footpath instead. All day, whenever you look across, there is a house there.
