format: 1
kind: wasteland/journey
title: The Salt Road
origin: Whitepan
destination: Herring Stair
goal: to find out what became of six wagons of salt
waiting: Dorcas Venn, who will not say a word in her own defense
brief: >-
  In spring Dorcas Venn drove six wagons out of Whitepan with the year's salt for Herring Stair, and she arrived
  with none. In twenty years she had never been a pound short. The town has locked her in the net loft, and her
  fellow drivers have hired you to walk her route and find something that can be said for her.
door: When the herring come in and there is nothing to cure them with, the town will pass sentence.
endings:
  well: >-
    You set the gray salt on the court's table and say where there are nine hundred tons more. Every cart in town
    is gone within the hour, the catch is saved, and the question of the casks is never put. Dorcas comes down
    from the loft and asks, very low, how they looked. You tell her they are getting fat.
  late: >-
    The herring have rotted on the quay, and Dorcas has a T burned into her driving hand. Your gray salt buys her
    freedom and the town's next year. She takes the first wagon up to the dome herself, and goes on to Tansy Well,
    where thirty-one people have been arguing over whose turn it is to have her to dinner.
  short: >-
    You bring a dirty lump of salt and a story with holes in it, some of them left on purpose. The town risks two
    carts on your word and cures a third of the catch. Dorcas keeps her skin, loses her wagons, and is sent to
    work off the rest at Whitepan, where she has been seen measuring the casks.
region: flats
season: autumn
count: 6
pinned: [salt-road-last-cask, salt-road-cousins, salt-road-dome]

legs:
  - id: salt-road-shallow-ruts
    kind: passage
    title: Two Fingers Deep
    teaser: a white plain that keeps every track
    place: the Glare
    situation: >-
      Past the last gang of bonded rakers the road is bare crust, too bright to look at, with mud under it. Every
      other load of salt has cut in to the ankle. Dorcas's ruts, still here from spring, are two fingers deep:
      whatever was in her casks, it left Whitepan light.
    goal: Over the crust without going blind or going through.
    facts:
      - One pair of open eyes can lead any number of covered ones.
      - After dark the ruts can be followed by hand.
      - Her wagons stopped every hour, and one set of boots went round to each cask.
    hazard: {text: By midmorning the mirage has put water over everything., unless: [compass, binoculars]}
    brief: true
    looks:
      around: White, and a line of sticks, and a kitchen chair that somebody has left facing nothing.
      ruts, tracks, wagon, deep, casks, load: Her wagons stopped every hour. At each stop, one set of boots goes round to every cask.
      boots, prints, footprints: Square-toed, and in no hurry. At the smallest cask she knelt.
      crust, salt, mud, ground, safe, road: As thick as a plate, and sound only where wagons have packed it. What is under it smells of eggs.
      rakers, gang, people: Twenty of them, with slits of bark over their eyes. The gang is roped for thirty.
      mirage, water, far, sun, bright, sticks: Nine hours to the edge. There is a lake in the way, which keeps backing off.
      chair: It has grown an inch of crystals, and looks like a bride.
    asks:
      raker, rakers, gang:
        dorcas, casks, wagons, spring, missing: We were all looking down that day. We remember it clearly.
        else: (The rakes do not stop.)
    own:
      success: The crust turns gray and then grows a weed. Dorcas's ruts climb out beside you, hardly bending it.
      failure: You lose the ruts in the glare, and an hour later come upon the kitchen chair again.
    talk:
      - {trait: exacting, text: "Two fingers of rut, on those axles? She was hauling a third of the weight."}
      - {trait: traveled, urges: night, text: "At Soda Lake they cross by night. Twenty miles, and they can all still read."}
      - {trait: gloomy, failed: eyes, text: "We'll keep beautifully out here, I expect."}
    ways:
      - id: eyes
        do: Keep both eyes open and follow the ruts
        like: [squint and follow the tracks, one leads and the rest go blindfold]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [road-book]
        success: "#lead# stares at two gray lines for nine hours, and goes on seeing them all night, in green."
        failure: "Streaming eyes pick up the wrong ruts. They end at the roof of a wagon, level with the ground."
      - id: night
        do: Lie up until dark and feel the way
        like: [wait for nightfall, cross in the dark by touch]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        gear: [lantern]
        success: You drink through the day under a blanket, then cross stooping, with a knuckle in the rut.
        failure: A shrinkage crack feels very like a rut. Dawn shows you the chimneys of Whitepan, quite close.
        harm: {fatigue: 1}
    beats:
      - job: guard
        do: Keep the load on the hard line
        check: {attribute: deft, skill: handling}
        success: "#who# hears the crust change its note and draws back in time."
        failure: "One corner of the load breaks through, into mud like black butter."
      - job: help
        do: Cut slit masks out of old harness
        check: {attribute: acuity, skill: survival, dt: 8}
        success: The world shrinks to a bright thread and stops hurting.
        failure: "#who# cuts the slits a thumb too far apart."
      - job: scrounge
        do: Search where the wagons halted
        check: {attribute: acuity, skill: salvage}
        success: Half a flitch of bacon has lain here curing since spring. It was cut in a great many thin slices.
        failure: "#who# finds one bare footprint, a child's, and nothing to eat."
    price:
      do: Dig the load out of the mud
      cost: {fatigue_all: 1}
      paid: The hole has a skin of new salt before you have finished swearing.
      refused: You drag it out sideways, and crawl off the flat at dusk, miles from the wagon line.
    positive: {text: A water carrier coming in tells you what to expect at the edge of the pans., gain: {rumor: true}}
    negative: {text: "#who# falls on a ridge of crystals, and the cut comes ready salted.", cost: {hp: 1}}
    find: {text: "A brace and a half-inch bit lie beside her ruts, with cask oak in the twist.", gain: {worth: 1}}
    ignored: You go round by the shore, where the ground is sound and remembers nothing.

  - id: salt-road-bittern-ditch
    kind: crossing
    title: The Clean Rod
    teaser: a drawbridge where every cask is pierced
    place: Bittern Ditch
    cast:
      gauger: {group: holdfasts, name: Pell Ardry, pronoun: he, wants: Never to be asked about one morning in spring.}
    situation: >-
      A moat of waste brine, with a dead ox in it, keeps Whitepan's rakers in. At the drawbridge Pell Ardry, the
      gauger, drives a steel rod through every cask that leaves. You mention Dorcas, and he glances at his sergeant
      and winds up the bridge. A cask lid lies in the weeds below him.
    goal: Everyone and the load outside the ditch.
    facts:
      - Pell's book shows her casks as rodded and found to be salt.
      - The brine is so thick that nothing will go under. It takes the skin off unless rinsed.
      - A flume crosses on trestles a mile along.
    looks:
      around: A winch, a sentry box with a geranium, and far off a flume on trestles.
      ox, carcass, dead: It rides as high as a cork. Its back is dry, and a lark is sitting on it.
      moat, brine, ditch, water, deep, wide: Ten yards across, and thick as syrup. A thrown stone thinks about it before going down.
      lid, cask, weeds, holes: It has Dorcas's brand, and nine holes bored in it from the inside.
      rod, steel, book: Four feet long, and bright with use. His book shows all her casks as rodded and found to be salt.
      bridge, drawbridge, winch: Up, with the pawl on. The winch is on his side.
      flume, trestles, trough: A mile along. It is a foot wide, and slops.
      geranium, sentry, box: It is watered from somebody's own ration.
      sergeant: He is paring his nails, just within earshot of a raised voice.
      gauger, man: Pell has a clean collar and a badge, and has sweated through both.
    asks:
      gauger, man:
        dorcas, casks, lid, holes, rod, happened: Rodded and found to be salt. It's in the book. Please don't lean on the book.
        bridge, cross, lower, way, open: The bridge is being oiled. It may be being oiled for some time.
        ox, brine, moat, swim: Since June. We can't get it to go down. That stuff has your skin off, unless you rinse.
        want, need, help, sergeant, afraid: I have two boys and nineteen years in. I'd like a quiet day.
        else: I only gauge.
      sergeant:
        else: Ask Ardry. Nothing gets by Ardry.
    own:
      success: You are outside the ditch, with a white line round your boots. Pell enters you in his book as empty.
      failure: You are still inside the ditch, stinging. Pell looks at you miserably, and gives the winch another turn.
    talk:
      - {trait: sly, urges: accuse, text: "He's holding something, and he's a rotten player. Raise him."}
      - {trait: meek, urges: flume, text: "Sorry, but I think he did somebody a kindness. Could we not shout?"}
      - {trait: superstitious, after: float, text: "Water that won't have you is saving you for the rope."}
    ways:
      - id: accuse
        do: Ask him loudly why he spared her casks
        like: [denounce him to the sergeant, shout about the air holes]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: gauger
        toll: Pell's sergeant will hear
        deed: you told the whole guardhouse which casks he had spared
        then: {six-wagons.gauger: exposed}
        success: The bridge comes down fast. "One of them sneezed," Pell whispers as you pass. The sergeant is already reading his book.
        failure: The sergeant hears every word. He marches Pell away, and the key to the winch goes with them.
      - id: flume
        do: Inch the load over on the flume
        like: [cross by the trestles, crawl along the aqueduct]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {stores_a_head: 0.5}
        gear: [rope, frame-pack]
        success: "#lead# straddles the trough and shunts everything across. What gets splashed will never be food again."
        failure: The trestles are more salt than timber. The middle one crumbles, and you scramble back the way you came.
        harm: {hp: 2}
      - id: float
        do: Lie back and float across
        opened_by: [brine, ox, carcass, float, swim, raft, buoyant]
        doing: [float, swim, ride, drift, bob, lie back]
        hint: That ox weighs half a ton and is hardly wet.
        cost: {stores: 2}
        success: You cross sitting up, towing the load, and rinse in drinking water. Pell takes great care to be looking the other way.
    beats:
      - job: guard
        do: Keep the brine out of the water
        check: {attribute: acuity, skill: chemistry}
        success: "#who# tallows every stopper, and the spray dries white on the outside."
        failure: A skin has been set down in a puddle, and one sip from it locks the jaw.
      - job: help
        do: Learn the guardhouse routine
        check: {attribute: deft, skill: stealth}
        success: "#who# listens under the window. They change at noon, and they are still thirty-one rakers short since spring."
        failure: "#who# crunches. The whole bank is crystals."
      - job: scrounge
        do: Bid for rodded goods
        check: {attribute: resolve, skill: barter, dt: 8}
        success: A carter lets a cheese go cheap. It has five holes through it.
        failure: All that is left is a crate of what were eggs.
    price:
      do: Pour away the tainted water
      cost: {stores_a_head: 1}
      paid: It leaves a white ring on the road.
      refused: You drink it, and learn why doctors used to sell it. The day is spent within sight of the bridge.
    positive: {text: The guards have chalked up where they searched for the runaways and what they met there., gain: {rumor: true}}
    negative: {text: "A gust lifts foam off the ditch and lays it across #who#'s lips.", cost: {hp: 1}}
    find: {text: "A spare rod is stuck in the bank, five feet of good steel.", gain: {item: spear}}
    ignored: You wait for the evening water carts and file out behind them, asking no more questions.

  - id: salt-road-last-cask
    kind: meeting
    title: The Thirty-Second Cask
    teaser: an old woman living in a barrel
    place: Cask Corner
    themes: [person, place, debt, thing, truth]
    cast:
      raker: {group: settlements, name: Ibby Sallow, pronoun: she, wants: To know that her granddaughter got there.}
    situation: >-
      Ibby Sallow, an old raker, lives in a cask where the tracks divide. She had Dorcas put her off
      because her cough would have betrayed the rest, and she will not say which way they went. Then she overhears #owner#:
      "#pursuit#". A man in her gang knew about that, she says. He carved it all on his rake.
    goal: Learn where the wagons went.
    facts:
      - Rakers are buried with the rake for a marker, a day off the road.
      - Whitepan's catchers have been here twice, and she played simple.
      - She has knitted six small stockings since spring, each pair a little larger.
    sounding:
      do: Sit down and ask about the knitting
      check: {attribute: resolve, skill: insight}
      success: Her granddaughter was in the next cask. Ibby has been guessing at the size of her feet, and has no one she dares send.
      failure: She says the stockings are for a cat, and coughs until you stop asking.
    looks:
      around: Two tracks, a washing line, and one cask with a stovepipe.
      cask, barrel, home, inside, stovepipe: Dorcas's brand, air holes, and a shelf. On the shelf are some knitting needles.
      stockings, knitting, needles, shelf, washing, line: Six small stockings, never worn. Each pair is a little larger than the last.
      tracks, divide, fork, ruts, way: Both have been swept for a hundred yards, with a broom.
      rake, graves, carving, man, far: The rakers' graveyard is a day off. From here it looks like a field of crosses with teeth.
      raker, woman, cough, hands: Ibby's hands are white to the wrist. She coughs into her elbow, very quietly, from practice.
    asks:
      raker, woman:
        dorcas, casks, wagons, happened, cough: I knocked on the lid and said put me off. She argued. She left me the best cask.
        where, way, went, others, tracks: I'm simple, dear. Ask the catchers, they've been twice.
        rake, man, carved, grave, gang: He had no paper and a great deal on his mind. It's stuck in the top of him now, third row.
        stockings, knitting, child: They're for nobody. How big would you say a nobody's foot was, at seven?
        want, need, help: I have a whole cask to myself. I never had so much.
        else: (She lets her mouth hang open, and watches you over it.)
    own:
      success: Ibby looks at you for a long time, and points up the left-hand track with a needle. "Tansy Well. You never met me."
      failure: Ibby goes simple before your eyes, and pulls the lid shut. You are left with two swept tracks.
    talk:
      - {trait: blunt, urges: catchers, text: "She knows. We need it. Lean on her."}
      - {trait: gentle, urges: graves, text: "Oh, she got out so they'd be safe. She can't weigh anything."}
      - {trait: homesick, after: stockings, text: "She turns a heel just the way my mother does."}
    ways:
      - id: catchers
        do: Say you will fetch the catchers
        like: [threaten to turn her in, say we will tell Whitepan]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: raker
        toll: Ibby believes she has sold them
        deed: you threatened a sick woman with the pans
        success: "She says Tansy Well, and turns her face to the staves. There is no asking about the rake now, and #owner# knows it."
        failure: She holds out her wrists for the rope. You leave without the road or the rake.
      - id: graves
        do: Carry her to the graves and find the rake
        like: [take her to the graveyard, go and read the rake]
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [frame-pack, handcart]
        helps: raker
        toll: Ibby visits her husband
        deed: you carried her a day's walk to the rakers' graves
        success: "The handle gives #owner# a name, a town and a year, all new. Ibby weeds her husband's grave, and then tells you: Tansy Well."
        failure: "There are seven hundred rakes. At dusk #owner# finds it, weathered down to half a name, and Ibby is too ill to talk."
      - id: stockings
        do: Offer to deliver the stockings
        like: [take the socks to her granddaughter, carry her parcel]
        style: slow
        learned: true
        check: {attribute: resolve, skill: rapport}
        cost: {stores_a_head: 0.5}
        helps: raker
        toll: Ibby gets word to the child
        deed: you took three pairs of stockings to her granddaughter
        success: "A parcel needs an address: Tansy Well. You leave her some food, and #owner# leaves the rake where it stands."
        failure: The catchers offered the same. She sits on the stockings until you have gone.
    beats:
      - job: guard
        do: Hide the signs of a visit
        check: {attribute: deft, skill: stealth}
        success: "#who# sweeps out your tracks, and a patrol on the skyline keeps going."
        failure: A Whitepan patrol turns off the road to see who is calling on the madwoman.
      - job: help
        do: Ease her chest
        check: {attribute: acuity, skill: medicine}
        success: "With steam and a rolled blanket, #who# gets her a whole sentence to each breath."
        failure: "#who# recommends a salt gargle."
      - job: scrounge
        do: Cut glasswort along the seep
        check: {attribute: acuity, skill: survival, dt: 8}
        success: It has kept her alive since spring, and there is an acre of it.
        failure: Everything within an old woman's walk has been eaten.
    price:
      do: Give the patrol lunch and a dull story
      cost: {stores_a_head: 1.5}
      paid: Ibby dribbles and sings until they have ridden off.
      refused: They move you along at a trot, and she watches you go off in the company of catchers.
    positive: {text: "Ibby has watched this road for months, and lets slip what turns people back.", gain: {rumor: true}}
    negative: {text: "#who# leans into the cask uninvited and meets a knitting needle.", cost: {hp: 1}}
    find: {text: "Her iron bond collar lies in the weeds, filed through. She has no use for it.", gain: {worth: 1}}
    ignored: "You try each track in turn until one shows wheel marks. #owner# looks twice at every rake you pass."

  - id: salt-road-cousins
    kind: waypoint
    title: Everybody's Cousins
    teaser: a village with a great many relatives staying
    place: Tansy Well
    groups: [settlements, convoys, tenders]
    cast:
      reeve: {group: settlements, name: Marta Oyelaran, pronoun: she, wants: To keep all thirty-one.}
      clerk: {group: keepers, name: Linus Crabb, pronoun: he, wants: To go home with his book and no trouble.}
    situation: >-
      Tansy Well, under its walnut trees, has had thirty-one cousins to stay since spring. They keep their hands
      in their pockets. Marta Oyelaran, the reeve, takes you into the barn and shows you the empty casks. Dorcas
      never meant to rob anyone, she says. She was going to fill up again at an old highway salt dome, farther on.
    problem: >-
      Linus Crabb, Whitepan's bond clerk, has arrived with the book of runaways, and tomorrow he will look at every
      hand in the village. Raking bleaches the skin to the wrist, for life. Somebody has suggested gloves.
    goal: The clerk sent home with no one.
    facts:
      - There is no copy of the book, and a clerk who loses one is bonded for its value.
      - Dorcas cannot explain herself without saying where the cousins are.
    looks:
      around: A well, a weathercock with no head, and walnut trees over everything. The children under them have black fingers.
      walnuts, trees, hulls, nuts, children: Not quite ready. The green hulls stain like tar, and it lasts a month.
      cousins, runaways, hands, pockets, skin, rakers: No two look alike. They still walk in a line, a rope's length apart.
      barn, casks, village: Thirty-one casks, each worn smooth inside at the height of a shoulder. Hens have taken several.
      book, ledger: It goes to bed with him. There is no copy, and a clerk who loses one is bonded for its value.
      gloves: The village has four pairs, and one is for the oven.
      weathercock, well: It was shot at a wedding, and points as well as ever.
      clerk, man: Linus has a cold, and a pair of cuffs that his sister made.
      reeve, woman: Marta is a head shorter than all her cousins, and a different color.
    asks:
      reeve, woman:
        dorcas, salt, happened, casks, silent: If she says what she carried, they'll ask where she set it down. So she won't say.
        dome, highway, where, far: Two days on. She took six picks and came back with the handles.
        cousins, runaways, hands: My mother's side. It was a very large side.
        want, need, help, clerk, book: I want him to look at every hand we have, and go home.
        else: Have you eaten? One more makes no odds now.
      clerk, man:
        book, runaways, hands, want, tomorrow: I look, and I write what I see. Nobody has ever asked me to think about it, and I've been grateful.
        else: I begin at eight.
      cousin, cousins:
        else: We're from away. Lovely to see Auntie.
    own:
      success: Linus shuts his book and takes the Whitepan road. Thirty-one people get their hands out, and do not know where to put them.
      failure: Linus begins at eight. By then the cousins are lying out in the beet field, and he has taken his room for another month.
    talk:
      - {trait: thrifty, after: book, text: "Thirty-one debts for one clerk. I call that cheap."}
      - {trait: upright, text: "If I am asked, they are cousins. Everybody is, at some remove."}
      - {trait: showy, after: walnuts, text: "Black to the wrist, my dears. I shall say they are evening gloves."}
    ways:
      - id: book
        do: Steal the book and drop it down the privy
        like: [destroy the ledger, pinch his list of runaways]
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [lockpicks]
        gain: {worth: 3}
        wrongs: clerk
        toll: Linus will answer for it at the pans
        deed: you went after the book he was bound to keep with his life
        then: {six-wagons.cousins: unlisted}
        success: Thirty-one debts go down the hole, and Marta opens the village chest. Linus sits on the inn step, looking at his own soft hands.
        failure: "He sleeps with it tied to his ankle. #lead# gets the cover and the letter A, and the cousins run for the woods."
      - id: walnuts
        do: Have the whole village hull walnuts tonight
        like: [stain their hands with walnut juice, dye everybody's hands]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools, lantern]
        gain: {stores_a_head: 1}
        helps: reeve
        toll: Marta keeps her cousins
        deed: you blackened every hand in Tansy Well
        then: {six-wagons.cousins: passed}
        success: Linus is shown ninety pairs of black hands. He writes "none found" with some relief, and you are paid in nuts.
        failure: The hulls run out with five people to go. They spend the day down the well, and Linus decides to stay the winter.
        harm: {hp: 1}
    beats:
      - job: guard
        do: Keep the clerk indoors and talking
        check: {attribute: resolve, skill: deception}
        success: "#who# asks how interest is compounded, and is still being told at midnight."
        failure: Linus takes a stroll, and a small girl curtsies to him the way they are taught at the pans.
      - job: help
        do: Drill the cousins in their family tree
        check: {attribute: acuity, skill: lore}
        success: By supper each has a dead aunt and a grievance about her will.
        failure: "#who# leaves one man his own uncle, and he is the talkative one."
      - job: scrounge
        do: Go to dinner with the cousins
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: They all hide bread in their beds still, and press some on anyone who is going to see Dorcas.
        failure: "#who# bangs on the door like an overseer, and the house empties by the back."
    price:
      do: Bribe the clerk with trade goods
      cost: {worth: 2}
      paid: He observes that children will copy anything.
      refused: He sends a rider to Whitepan, and the cousins start packing.
    positive: {text: The man who guided Dorcas onward draws you the way in spilled flour., gain: {rumor: true}}
    negative: {text: "A cousin breaks down at the sight of your full food bag, and #who# cannot close it again.", cost: {stores: 1}}
    find: {text: "One of the casks still holds the quilt that Dorcas lined it with.", gain: {item: bedroll}}
    refusal:
      do: Ask for one cousin to come and testify
      text: Marta says that Dorcas made her swear to refuse, and told her it would be nice people who asked.
    revisit:
      solved: >-
        Tansy Well has a new street, with a cask at each door for the rain. The cousins talk with their hands now.
        Marta Oyelaran is trying to arrange a wedding between two of them, and regrets having made them so closely related.
      unsolved: >-
        Whitepan keeps a man at the inn in Tansy Well the year round. The cousins live in the woods, and
        Marta Oyelaran carries a great deal of swill up there for a woman with one pig.

  - id: salt-road-dome
    kind: site
    title: District Four Winter Maintenance
    teaser: a wooden dome where the old world kept salt for its roads
    place: the Salt Dome
    situation: >-
      The old world kept nine hundred tons of salt here to throw on the ground. It has set like granite in the
      doorway, where deer tracks wander among Dorcas's six broken picks. A summer storm has since opened the roof,
      cut a crack and tumbled out loose blocks. You set one aside for the court.
    goal: Get inside, and see how much there really is.
    facts:
      - Dissolved, strained and boiled, gray salt will cure fish as well as white.
      - A conveyor climbs to a hatch at the top.
      - The deer go in somewhere, and come out thirsty.
    hazard: {text: Slabs hang from the wet rafters and drop without notice., unless: [riot-plate, padded-coat, lantern]}
    search: {failure: ends, warning: "The heap is undercut, and one slip will be the end of searching."}
    looks:
      around: A brown dome like half an egg, a conveyor, and a sign asking you to drive carefully.
      deer, tracks, hoofprints, back, behind: Hundreds, all going round behind a thorn bush. The ones coming away go straight to the stream.
      picks, doorway, door, dorcas: Four days' work, and a hollow you could just keep an egg in.
      salt, blocks, gray: Gritty, with a little blue in it. Dissolved, strained and boiled, it would cure fish as well as white.
      crack, wide, storm, rain: As wide as a person who has breathed out. The sides are like a rasp.
      roof, dome, rafters, slabs, safe: Slabs hang from the wet rafters like washing. One drops while you look.
      conveyor, hatch, top, high: Sixty feet of lace, up to a hatch. Two of its legs no longer reach the ground.
      sign: The deer have licked off everything but CAREFULLY.
    own:
      success: You stand inside, at the foot of a gray hill, with your lips already cracking. It would salt every herring in the sea.
      failure: The dome keeps you out as it kept Dorcas. You have one block, and only your word for the rest.
    talk:
      - {trait: thrifty, text: "They threw it on the road. On the road. I need to sit down."}
      - {trait: restless, urges: crack, text: "There's a hole, it's right there, breathe out and go."}
      - {trait: exacting, after: conveyor, text: "Two props and a wedge. It only wanted asking properly."}
    ways:
      - id: crack
        do: Squeeze up the crack before it rains again
        like: [wriggle through the gap, climb in where the rain got in]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# comes out, skinned, at the foot of a gray hill with a roof over it. Whitepan could rake thirty years and not match it."
        failure: The crack narrows to the width of a head, and water has begun to come down it.
        harm: {hp: 2}
      - id: conveyor
        do: Shore up the conveyor and use the hatch
        like: [prop the belt and climb to the top, go in by the hatch]
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {stores_a_head: 1}
        gear: [tool-roll, rope]
        success: Two meals later it will bear you. From the hatch you look down on enough salt to put Whitepan out of business.
        failure: The frame is rust with paint on it. Each prop you add pushes straight through.
      - id: deer
        do: Follow the deer
        opened_by: [deer, tracks, hoofprints, trail, bush, thorn, back, tunnel]
        doing: [follow, go, detour, crawl, enter, search]
        hint: Sixty years of tongues can do what six picks could not.
        cost: {fatigue: 1}
        success: "Behind a thorn bush they have licked a tunnel, smooth as a throat. Dorcas camped thirty yards from it."
    beats:
      - job: guard
        do: Get the court's block under cover
        check: {attribute: vigor, skill: labor}
        success: "#who# walks it out of the wet on its corners."
        failure: "It slides off the heap with several friends, and they land on top."
      - job: help
        do: Sound the salt for hollows
        check: {attribute: acuity, skill: salvage}
        success: "#who# taps along with a pick head and marks the places that boom."
        failure: "#who# pronounces a ledge solid, and it leaves."
      - job: scrounge
        do: Lie in wait for whatever comes to the salt
        check: {attribute: deft, skill: marksmanship}
        success: A hare, and no difficulty about preserving it.
        failure: "#who# waits upwind, and is watched with interest from the ridge."
    rooms:
      - id: cache
        do: Fish out what Dorcas posted through the vent
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: 'Her spare biscuit, and a note: "Four days, nine pounds. Going on empty. Would do it again."'
        failure: The bag slips down behind the heap, and the heap starts to follow it. You run.
      - id: office
        do: Dig down to the foreman's booth
        check: {attribute: vigor, skill: labor}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: Everything iron has gone to powder. The rubber boots, the brass padlocks and the window are like new.
        failure: The booth's roof folds, and salt pours in to the waist. You haul each other clear, and that is enough of that.
        harm: {hp: 2}
      - id: plow
        do: Crawl under the overhang to the snowplow
        check: {attribute: deft, skill: stealth, dt: 16}
        gain: {item: radio}
        success: The cab was shut tight. On the seat is a radio, bagged with the driver's lunch.
        failure: "#who# coughs. Twenty tons come down on the plow, and the wind of it throws you outside, haul and all."
        harm: {hp: 2}
        notice: {score: 13, text: The overhang drips everywhere except along the left wall.}
    price:
      do: Dig the court's block out by hand
      cost: {fatigue_all: 1}
      paid: It finds every cut that you have, and some you did not know of.
      refused: You go looking for another as good, and then the rain shuts every way in.
    positive: {text: The plow routes are painted on the wall with every bad stretch in red., gain: {rumor: true}}
    negative: {text: "A salt icicle as long as an arm finds #who#'s shoulder.", cost: {hp: 1}}
    find: {text: One of Dorcas's picks needs only a handle., gain: {worth: 1}}
    ignored: You take your block and go. The court will have to take the size of the heap on trust.

  - id: salt-road-melting-evidence
    kind: passage
    title: The Evidence Is Dripping
    teaser: a ridge where the sea fog never lifts
    place: Weeping Ridge
    cast:
      shepherd: {group: settlements, name: Anselm Roe, pronoun: he, wants: To keep a year's wool dry until the buyer comes.}
    situation: >-
      Dorcas's whole defense is a sixty-pound block of gray salt from the highway dome, and between it and the coast
      lie twelve miles of fog. Within the hour its corners have gone round. The only dry thing on the ridge is
      Anselm Roe's wool stack, under a tarpaulin, and Anselm is away with the flock.
    goal: Bring the block over the ridge at a size that will impress a court.
    facts:
      - Salt draws water out of the air, and out of anyone it is held against.
      - Fat would seal it, and you have only what you meant to eat.
    looks:
      around: Fog, a cairn, and somewhere a bell with a sheep on it.
      block, salt, corners, evidence: It is sweating like a cheese. It draws water out of the air, and out of whoever holds it.
      fog, far, long, ridge, coast, weather: Twelve miles, and it is not going to lift. The moss here grows on all sides of things.
      wool, stack: The whole year's clip. One wet night would start it heating, and then it is manure.
      tarpaulin, cover: Tarred, patched and pegged every foot. There is none to spare at any edge.
      cairn, stones: "Somebody has built a bottle into it, with a note: Still foggy."
      shepherd, flock, sheep, bell: You can hear him whistling, first on the left and then on the right.
    asks:
      shepherd:
        else: (You shout. A long way off, a sheep takes the question.)
    own:
      success: You walk out under the fog and smell low tide. The block has lost its edges, but it is still an argument.
      failure: The fog has all day. What you carry down is the size of a loaf, and there is a white trail behind you.
    talk:
      - {trait: restless, urges: tarpaulin, text: "It's melting, it's melting now, he can dry his wool, cut it."}
      - {trait: homesick, urges: lard, text: "That's his whole clip. At home we'd lard it, like a ham."}
      - {trait: hungry, after: lard, text: "That was going to be fried bread. I hope the court appreciates it."}
    ways:
      - id: coat
        do: Give it your coat and carry it in your arms
        like: [wrap it in a jacket, hug it dry under my clothes]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [oilskin, frame-pack]
        success: "The block arrives snug at fifty-five pounds. #lead# is blue, and pickled from wrist to elbow."
        failure: The coat soaks through and becomes a poultice. What you unwrap is the size of a loaf.
      - id: lard
        do: Seal it in your cooking fat
        like: [grease the block, coat the salt in lard]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [cook-kit]
        success: Three coats, put on warm. The fog beads and runs off, and a fox follows you for six miles.
        failure: Damp is sealed in with it. By the summit you are carrying a bag of lard that sloshes, with a lump inside.
      - id: tarpaulin
        do: Cut the tarpaulin off the wool stack
        like: [take the tarp, steal the cover off the wool]
        style: quick
        check: {attribute: deft, skill: salvage}
        wrongs: shepherd
        toll: Anselm's wool will rot
        deed: you left a year's wool open to the fog
        success: It makes a beautiful parcel. Behind you the stack is already turning gray.
        failure: The tarred cloth cracks at every fold and lets in as much as it keeps out. Half the block runs down your legs.
    beats:
      - job: guard
        do: Keep the drip off everything else
        check: {attribute: deft, skill: handling}
        success: "#who# rigs a gutter from a split reed, and it piddles harmlessly behind."
        failure: It has been draining into the oatmeal since the first cairn.
      - job: help
        do: Find each cairn from the last
        check: {attribute: acuity, skill: navigation}
        success: "#who# keeps the wet cheek to the sea and hits every one."
        failure: "#who# steers for a cairn that gets up and walks off, bleating."
      - job: scrounge
        do: Milk the ewes that come to lick
        check: {attribute: resolve, skill: handling, dt: 8}
        success: They will stand for anything while they can reach your sleeve.
        failure: "#who# gets hold of the ram."
    price:
      do: Throw out the salted meal
      cost: {stores_a_head: 1}
      paid: The sheep fight over it.
      refused: You stop to dry it over a fire of wet heather, and the block sits in the fog all night, shrinking.
    positive: {text: "The fog tears open for a moment, and #who# sees the whole road down.", gain: {rumor: true}}
    negative: {text: "Brine finds every blister that #who# has earned since Whitepan.", cost: {hp: 1}}
    find: {text: A lost bellwether's bell is hanging in a thorn., gain: {worth: 1}}
    ignored: You sling it on top and walk. About a third of it gets there.

  - id: salt-road-last-ford
    kind: trouble
    title: Just Put It in the Water
    teaser: Whitepan's hired help, waiting at a stream
    place: Sweetwater Ford
    signs: Fresh boot prints have joined the road ahead of you. Each has dried with a white rim.
    situation: >-
      Whitepan's hired muscle has reached the last stream first. The speaker has a month's wages round his neck, in
      a bag the size of an egg, and a carnation in his hat. His terms are polite: set your sample in the water, sit
      with it until it is gone, and go home unhurt.
    goal: Over the stream with the block dry.
    facts:
      - They have been told to destroy a sample. They have not been told of what.
      - Eel fishers' stepping stones cross upstream, under the alders.
    threat:
      adversary: marauder
      size: few
      opening: A bucket of water comes first, aimed at the block. The knives come after.
      won: The way is open. The little wage bags have burst in the shallows, and are already empty.
      lost: They roll the block in and watch it go. You get away with one corner of it, down a boot.
    looks:
      around: Alders, a ford, and a folding stool set out for you at the water's edge.
      bag, wages, pay, neck: A few white grains have worked through the seam. Whitepan pays in salt.
      speaker, muscle, men, weapons, many: Cudgels, a boathook and cracked lips. They look at your bundle with no idea what is in it.
      stream, ford, water, deep, bank: Chest deep, and sweet. Herring Stair's boundary stone is on the far side.
      alders, stones, upstream: Eel fishers' stepping stones cross under the trees. You would not be seen there after dark.
      carnation, hat, stool: It is made of paper, and he takes it off when it rains.
      sample, block, salt: Still wrapped. It would fill that little bag some three hundred times.
    asks:
      speaker, man, muscle, leader:
        wages, bag, paid, pay: Three ounces a month, and never late. You won't better that.
        sample, what, why, know, block: A sample, they said. Of what, they didn't. I don't like to pry.
        want, terms, pass, way, cross: In the water, please. We've brought you a stool.
        else: It's nothing personal. It's hardly even work.
    own:
      success: You pass the boundary stone with the block dry. Behind you somebody is folding up the stool.
      failure: The speaker sighs, and puts his carnation away in a tin.
    talk:
      - {trait: gloomy, urges: hide, text: "They've brought a stool. Nobody good ever brought me a stool."}
      - {trait: showy, urges: run, text: "Overhead, my dears, like the head of a tyrant!"}
      - {trait: sly, after: wages, text: "Never fight the house. Just tell the dealers what it's holding."}
    ways:
      - id: run
        do: Hoist it overhead and rush the ford
        like: [charge across holding the block up, make a dash through the water]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        gear: [double-frame, frame-pack]
        success: "#lead# goes through chest deep with locked arms. On the far bank begins Herring Stair's ground, and they are not paid enough to follow."
        failure: A stone rolls. You get the block back to the bank, and they are standing over it.
      - id: hide
        do: Wait for night and use the stepping stones
        like: [sneak over upstream after dark, cross by the stones]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {days: 1}
        success: You leave a gray rock by your fire with a blanket over it. They guard it until morning.
        failure: The fourth stone has a sentry sitting on it.
      - id: pay
        do: Outbid Whitepan
        like: [bribe them, offer more than Whitepan does]
        style: slow
        cost: {worth: 2, stores_a_head: 1}
        success: They wet a rock, so as to be able to swear to something, and count your goods while you cross.
        lacking: {do: Work off their month's wages, cost: {days: 1, fatigue_all: 1}, success: "You cut and carry their winter's firewood. They wet a rock, so as to be able to swear to something."}
      - id: wages
        do: Tell them where their wages lie in heaps
        opened_by: [dome, wages, tons, heap, directions, salt]
        doing: [tell, persuade, teach, mark, directions]
        hint: Work out what that block comes to in months.
        cost: {stores: 2}
        success: There is some arithmetic, done aloud. They beg food for the trip and leave uphill, to get there before the price drops.
    beats:
      - job: guard
        do: Stand between the buckets and the load
        check: {attribute: resolve, skill: nerve}
        success: "#who# takes a bucketful in the face without blinking, and the next is not thrown."
        failure: "#who# ducks. The food gets it, and a boathook has the wet sack by the neck."
      - job: help
        do: Read the stream for its shallows
        check: {attribute: acuity, skill: survival}
        success: "#who# sees where a heron is standing only to the knee."
        failure: "#who# recommends the smooth part. It is smooth because it is deep."
      - job: scrounge
        do: Lift the eel fishers' lines
        check: {attribute: deft, skill: salvage, dt: 8}
        success: Two eels, and neither side of the dispute is watching.
        failure: The other side has been here since yesterday, and has had them.
    price:
      do: Surrender a food sack to the boathook
      cost: {stores_a_head: 1.5}
      paid: It will be shown at Whitepan as proof of a hard fight.
      refused: You go back for it, and the block spends ten minutes in the shallows. It comes out the size of a brick.
    positive: {text: "A boy fishing downstream tells #who# how things stand in the town.", gain: {rumor: true}}
    negative: {text: "The bucket is followed by the bucket itself, and #who# stops it.", cost: {hp: 1}}
    find: {text: A knife has been left stuck in the bank beside an apple core., gain: {item: reground-knife}}

  - id: salt-road-six-hundred-steps
    kind: passage
    title: Only a Pinch
    teaser: a town with one street, all of it steps
    place: the Stair
    cast:
      netter: {group: settlements, name: Oona Skerry, pronoun: she, wants: To get her mended net down to the boat.}
    situation: >-
      Herring Stair is six hundred steps with doors on both sides, and the court sits at the bottom. These people
      have had no salt since spring. At the first landing a woman sees what is left of your block and goes in
      for a spoon. Beside you Oona Skerry is loading her net into the cliff hoist.
    goal: Reach the quay with something left to show.
    facts:
      - There are two hundred households, and a spoonful each would finish it.
      - The hoist takes one load a tide.
    hazard: {text: The steps are slick with sixty years of scales., unless: [rope, spear]}
    looks:
      around: Roofs going down like a dropped pack of cards, and at the bottom a great many empty barrels.
      steps, stair, doors, street, far, many, landing: Two hundred households. The doors are opening from the top down, a little faster than you could walk.
      spoon, woman, people, town: She has come back with a teaspoon, and is ashamed of the size of it.
      block, salt, left: A spoonful to each house would just finish it.
      hoist, cliff, net: A basket on a drum, good for one load a tide. The net in it is three months' mending.
      court, quay, bottom, loft, dorcas: A table has been carried out on the quay. Above it is a loft with one barred window.
      netter: Oona has a needle in her teeth, and one eye on the water.
    asks:
      netter:
        hoist, ride, net, tide, wait, borrow: Next tide and welcome. This one has herring in it.
        dorcas, court, trial, sentence: I take her dinner up. She says thank you, and that's more than the court's had.
        salt, town, spoon, way, down: They won't rob you. They'll just ask. I'd sooner be robbed.
        else: Lift your foot, you're on my mesh.
      woman:
        else: It's only for an egg. He won't eat it plain.
    own:
      success: You come out on the quay with something still in the wrappings, and half the town on the steps behind you.
      failure: It goes a pinch at a time, and nobody takes more than is reasonable. You reach the quay with a damp cloth.
    talk:
      - {trait: blunt, urges: hoist, text: "One tide. Or one neck. Tip it."}
      - {trait: meek, urges: feed, text: "I couldn't say no two hundred times. I'm not sure about once."}
      - {trait: gentle, after: refuse, text: "That was a very small thimble."}
    ways:
      - id: refuse
        do: Carry it down and say no at every door
        like: [walk down and refuse everybody, carry it past them all]
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        success: "#lead# says it two hundred times, once to a child holding a thimble. They fall in behind, and the court has never been so full."
        failure: "#lead# makes one exception, for a sickbed. What reaches the quay would fit in an eggcup."
      - id: feed
        do: Hand out your own salt meat instead
        like: [give them our bacon, share out our own rations]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {stores_a_head: 1}
        gear: [long-knife, cook-kit]
        success: A sliver to each spoon lasts exactly to the bottom. Behind you the whole street is quietly sucking bacon.
        failure: The meat gives out halfway, and the lower town has always felt that the upper gets everything. They bring chisels.
      - id: hoist
        do: Tip out the net and ride the hoist
        like: [take the lift down, dump her net and use the basket]
        style: quick
        check: {attribute: deft, skill: mechanics}
        wrongs: netter
        toll: Oona misses the tide
        deed: you threw her net out of the hoist and cost her the tide
        success: You sink past the chimneys and then the net loft, where a gray-haired woman at the bars sees what you have and sits down.
        failure: The brake seizes level with a row of kitchen windows. They open, one after another.
        harm: {hp: 1}
    beats:
      - job: guard
        do: Watch for small hands
        check: {attribute: acuity, skill: insight}
        success: "#who# notices that the boy hugging the load has a rasp."
        failure: Three children have the spare sack away and down an alley, with the biggest chip of salt inside.
      - job: help
        do: Cry the court's business ahead
        check: {attribute: resolve, skill: command}
        success: "#who# bellows for room for a witness, and habit flattens people to the walls."
        failure: "#who# shouts to make way for the salt."
      - job: scrounge
        do: Trade the wrappings for fish
        check: {attribute: deft, skill: barter, dt: 8}
        success: A briny rag, torn in strips, buys more mackerel than you can hold.
        failure: A goat has eaten the wrappings.
    price:
      do: Ransom the chip with your supper
      cost: {stores_a_head: 1}
      paid: It comes back wet, and somewhat smaller.
      refused: You give chase, and leave the rest of the salt alone with the town for five minutes.
    positive: {text: "An old man tastes a crumb, takes off his cap and kisses #who# on both ears.", gain: {step_up: spirit}}
    negative: {text: "#who# takes nine of the steps at once.", cost: {hp: 2}}
    find: {text: A silver spoon has been dropped in the crush., gain: {worth: 1}}
    ignored: You go round by the beach and come in among the boats, where the tide has had a share.

spare:
  - id: salt-road-tumbleweed-cut
    kind: crossing
    title: Thirty-Seven Dippers
    teaser: a road cutting filled to the brim with tumbleweed
    place: Thistle Cut
    cast:
      soaper: {group: tenders, name: Hob Lacey, pronoun: he, wants: To burn the weed slowly for its soda.}
    situation: >-
      Tumbleweed has filled the cutting twenty feet deep, from a sagging fence at the far end right back to Hob
      Lacey's soap kettle. Hob waits all year for this, and burns it by the forkful for the ash. He remembers
      Dorcas: six drivers, and she drew thirty-seven dippers of water.
    goal: Out at the other end of the cutting.
    facts:
      - One spark would clear it in a minute and scatter the ash over three counties.
      - The wind blows straight through the cutting every afternoon.
    looks:
      around: Two rock walls, a shed, and a row of soap cakes carved like swans.
      fence, chain, wire, far, end: Chain-link, bellied out like a sail. It hangs by two hooks, at the downwind end.
      tumbleweed, weed, cutting, deep, long, thorns: A quarter mile, dry as a biscuit. Every stalk is leaning the same way.
      wind, weather: Nothing yet. The grass on the rim has been combed flat by something that comes daily.
      kettle, soap, ash, shed, swans, fork: The swans do not sell. He says people don't like to start on the head.
      dipper, water, well: It hangs by the well, beside a slate with thirty-seven strokes on it.
      soaper, man: Hob has no eyebrows, and is the cleanest man you ever saw.
    asks:
      soaper, man:
        dorcas, dippers, water, drivers: She carried each one behind the wagons. I said, thirsty salt. She said it was the weather.
        wind, afternoon, fence: Three o'clock, straight through. You could set bread by it.
        burn, fire, ash, weed, want, help: Slowly, in the pit. Light it where it lies and my year comes down in three counties.
        way, through, cross, long: It's generally clear by March.
        else: Mind the lye.
    own:
      success: You come out at the far end, picking thorns from each other. Hob waves his fork over the top of the weed.
      failure: The weed gives, and gives, and then gives you back. Hob offers you tweezers.
    talk:
      - {trait: restless, urges: burn, text: "One match, one minute, he can make soap out of something else."}
      - {trait: exacting, urges: fork, text: "That's a man's raw material. You move it, and you stack it."}
      - {trait: traveled, after: fence, text: "Same wind they get at Gannet Gap, sixty miles on, about four."}
    ways:
      - id: burn
        do: Put a match to it
        like: [set fire to the tumbleweed, torch it]
        style: quick
        check: {attribute: acuity, skill: chemistry}
        wrongs: soaper
        toll: Hob loses a year's soda
        deed: you sent a year's soap up in one flame
        success: It goes with a thud. You walk through on warm pavement while Hob runs about with a dustpan.
        failure: It lights the old tar as well, and the road burns until morning.
        harm: {hp: 2}
      - id: fork
        do: Fork a lane through and stack it for Hob
        like: [dig a path through the weed, help Hob pitch it]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools, padded-coat]
        helps: soaper
        toll: Hob gets a week's work done
        deed: you pitched half the cutting into his ash pit
        success: It weighs nothing and every ounce has a thorn. Hob gives you a wash at the end, with his best.
        failure: The lane closes behind you as fast as it opens in front.
      - id: fence
        do: Unhook the fence and let the wind work
        opened_by: [fence, chain, wire, hooks, chainlink]
        doing: [release, open, cut, lower, clear, pull, break, unhook, take down]
        hint: It all rolled in here, and only one thing keeps it from rolling on.
        cost: {stores: 2}
        success: You eat lunch and wait. At three the entire mass gets up and leaves, and fetches up against Hob's shed, handier than before.
    beats:
      - job: guard
        do: Keep the thorns out of the sacks
        check: {attribute: deft, skill: handling}
        success: "#who# turns everything leather side out."
        failure: A meal sack has been combed open and is sowing the road.
      - job: help
        do: Get Hob to say how deep it runs
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: He knows it like a cellar, and shows you where it is thin.
        failure: He talks for an hour about lye.
      - job: scrounge
        do: Net the quail that live in it
        check: {attribute: deft, skill: survival}
        success: "They run out at the first disturbance, into #who#'s shirt."
        failure: "#who# can hear them, a foot away, all day."
    price:
      do: Write off the spilled meal
      cost: {stores_a_head: 1}
      paid: They are at it before you have tied off the sack.
      refused: While you are sweeping it up, the wind delivers another ten feet of weed.
    positive: {text: Hob sells soap all along this road and knows what is wrong with every mile., gain: {rumor: true}}
    negative: {text: "One the size of a calf drops off the rim onto #who#.", cost: {hp: 1}}
    find: {text: A wagon sheet has blown in with the weed., gain: {item: oilskin}}
    ignored: You climb round by the rim, with tumbleweeds overtaking you.

consequences:
  - id: salt-road-gauger-thorough
    kind: crossing
    title: Thorough
    teaser: a one-man checkpoint with a steel rod
    after: wronged
    follows: salt-road-bittern-ditch
    situation: >-
      #person_full# has got ahead of you on a borrowed horse, with his badge cut off. He had a post at #where#
      until #deed#. Whitepan will take him back if he never again lets anything by unpierced. He has put a pole
      across the road between two rocks, and he has sharpened the rod.
    goal: Past the pole without everything you own being run through.
    facts:
      - He has two sons, and if he is dismissed they go to the pans for his debts.
      - The sergeant's only evidence is what you said.
    looks:
      around: Two rocks, a pole, and a road with beans all over it.
      rod, point: He has ground it so fine that the tip cannot be seen end on.
      badge, coat: Four threads and a clean patch. His hand keeps going there.
      horse: It has a plow gall, and must be back by Friday.
      pole, rocks, road, way: A bean pole. You could step over it, if he were not looking at you like that.
      book, beans: He has entered a mattress, two cheeses and a hat. All were found to be what they were.
      person, man, gauger: He has not been to bed, and has shaved anyway.
    asks:
      person, man, gauger:
        sons, boys, family, dismissed, why: Nine and twelve. The pans take them at eight, so there'd be no waiting.
        sergeant, evidence, post, want, help, sorry: He has nothing but what you said. You said it very clearly.
        dorcas, casks, sneeze: I made one exception, and I have been shown where it leads.
        else: Everything on the ground, please, soft things first.
    own:
      success: You are past the pole. Behind you he runs the rod through the place where you were standing, and writes it down.
      failure: The pole stays down. He has found a second page, and is ruling it.
    talk:
      - {trait: blunt, urges: snap, text: "It's one man and a stick."}
      - {trait: upright, urges: recant, text: "We did this to him. I would like that put right, and in writing."}
      - {trait: gloomy, after: submit, text: "Well, now we know how the casks would have felt."}
    ways:
      - id: snap
        do: Take the rod off him and bend it
        like: [grab the rod, disarm him]
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [club, pry-bar]
        wrongs: person
        toll: "#person# loses his last chance"
        deed: you bent the rod that was his last chance of a post
        success: He is no fighter. When you look back he is trying to straighten it between the rocks.
        failure: He has put that point through oak every day for nineteen years, and he keeps you off with ease.
        harm: {hp: 2}
      - id: submit
        do: Lay it all out and let him pierce it
        like: [let him search us, unpack for inspection]
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {stores_a_head: 1}
        success: He does the waterskins last, looking at you. Then he lifts the pole.
        failure: "#lead# flinches toward one bundle, so he starts again from the beginning."
      - id: recant
        do: Write that you lied, and post a bond on it
        like: [sign a retraction, take back what we said]
        style: slow
        check: {attribute: acuity, skill: deception}
        cost: {worth: 2}
        gear: [notebook, papers]
        settles: true
        toll: "#person# gets his bridge back"
        success: You confess to slandering a strict officer out of spite. He reads it twice, and asks whether the one who sneezed got over it.
        failure: It is so warm in his praise that it would hang him. He hands it back.
    beats:
      - job: guard
        do: Keep the water out of his reach
        check: {attribute: deft, skill: stealth}
        success: "#who# hangs the best skin on the far side of his own horse."
        failure: The rod goes out sideways, without his looking, toward your only full waterskin.
      - job: help
        do: Work out what he has been promised
        check: {attribute: resolve, skill: insight}
        success: "#who# sees that he does not believe it either."
        failure: "#who# tells him it was a kind thing he did, and he goes white and checks behind the rocks."
      - job: scrounge
        do: Glean after the last traveler
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: A bean merchant came through this morning and left a trail.
        failure: The last traveler was carrying feathers.
    price:
      do: Step between the rod and the water
      cost: {hp: 2}
      paid: He enters it in his book as a leg, confirmed.
      refused: You knock the rod aside. That is obstruction, and the pole stays down.
    positive: {text: His book lists everyone who has come the other way and what they complained of., gain: {rumor: true}}
    negative: {text: "The rod goes through a bedroll and a little way into #who#.", cost: {hp: 1}}
    find: {text: His brass badge is lying where he threw it., gain: {worth: 1}}
    ignored: You go round the rocks, a long way. He stays at his pole, with nothing coming.

  - id: salt-road-ibby-stopper
    kind: crossing
    title: The Bung
    teaser: a narrow place with a barrel stuck in it
    after: wronged
    follows: salt-road-last-cask
    situation: >-
      The road goes through a slot in the rock, and a cask has been wedged in it. The cask coughs. #person_full#
      has traded her blanket for a night ride from #where#, where #deed#. She takes you for Whitepan's people, and
      means to be in your way for as long as she lasts.
    goal: Through the slot.
    facts:
      - She has knocked in the wedges from her own side, and has food for two days.
      - Beyond the slot the road runs steeply downhill.
    hazard: {text: Loose rock hangs over the slot., unless: [rope, pry-bar]}
    looks:
      around: Red rock, a line of stopped carts, and a smell of ripe plums.
      cask, barrel, bunghole, bung: It fits as if it had grown there. An eye comes to the bunghole, and goes away.
      wedges: Five, driven from her side. She has cut up her shelf to make them.
      slot, rock, top, high, over: Thirty feet, and loose. A goat has got halfway and is thinking.
      road, hill, beyond, downhill, side: It drops away behind her in four bends, with a wall at each.
      carts, carters, plums: They have been here since dawn, and have started to take her side.
      person, woman, cough: The cough is lower than it was. She has no blanket now.
    asks:
      person, woman, ibby:
        why, want, move, out, way: Every hour you stand there is an hour they've got. I have food for two days, and I don't eat much.
        whitepan, catchers, sorry, dorcas: You said catchers. People who aren't don't think of it.
        granddaughter, stockings, others, blanket: You keep her out of your mouth.
        else: (The cask coughs.)
      carter, carters:
        else: What did you do to her?
    own:
      success: You are below the slot, with the cask behind you. It is still calling you names, with rests.
      failure: The cask is where it was. From inside comes the sound of another wedge.
    talk:
      - {trait: sly, urges: shove, text: "She's all in on a pair of wedges. Call it."}
      - {trait: gentle, urges: fare, text: "She sold her blanket. With that chest. Oh, tell her the truth."}
      - {trait: superstitious, after: over, text: "Cursed out of a barrel. I don't even know what you do for that."}
    ways:
      - id: shove
        do: Drive the cask out with her in it
        like: [push the barrel down the hill, knock it out of the gap]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar]
        wrongs: person
        toll: "#person# goes down the hill"
        deed: you rolled her down a hill in the only home she had
        success: It bursts at the second bend. She is sitting up among the staves when you pass, and throws one.
        failure: The hoops spring and the staves spread. It is now tighter than ever, and she is laughing or choking.
      - id: over
        do: Haul everything over the top of the rock
        like: [climb over the rock, go over the top]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [rope]
        success: She calls you catchers all the way up, and all the way down the other side.
        failure: The far side is sheer. You climb back to find that she has added a wedge.
        harm: {hp: 2}
      - id: fare
        do: Own up, and buy her a ride to the others
        like: [apologize and pay her fare, tell her who we really are]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {days: 1, worth: 1}
        settles: true
        toll: "#person# joins her granddaughter"
        success: You talk to a bunghole until dawn before the wedges drop. A carrier takes her, labeled as vinegar, and she may cough all she likes.
        failure: She has been promised things by experts. The carrier keeps the fare.
    beats:
      - job: guard
        do: Keep the load clear of the bunghole
        check: {attribute: acuity, skill: insight}
        success: "#who# wonders why she has gone quiet, and moves the sacks."
        failure: A rake head on a string comes out, and hooks your dinner.
      - job: help
        do: Find which wedge holds the rest
        check: {attribute: acuity, skill: mechanics}
        success: "#who# finds it, and tells her it is good work. She says she knows."
        failure: "#who# puts an eye to the bunghole and gets a thumb in it."
      - job: scrounge
        do: Trade along the line of stopped carts
        check: {attribute: resolve, skill: barter, dt: 8}
        success: A woman with ripe plums has given up hope of the market.
        failure: They have heard from the cask what you are.
    price:
      do: Forfeit your dinner to the cask
      cost: {stores_a_head: 1}
      paid: There is a sound of slow chewing, with few teeth.
      refused: You reach in after it and she ties your sleeve to something. The carters free you at dusk.
    positive: {text: A carter stuck on the far side shouts the news over the rock., gain: {rumor: true}}
    negative: {text: "A hoop springs off and catches #who# across the shin.", cost: {hp: 1}}
    find: {text: The mallet she used has fallen on your side., gain: {item: club}}
    ignored: You turn back and look for another road. She will count it the best day's work she ever did.

threads:
  - id: six-wagons
    role: errand
    title: Six Wagons
    facts:
      gauger: [unsuspected, exposed]
      cousins: [listed, unlisted, passed]
      casks: [unasked, unsaid, rained-on, doubted, told]
    cast:
      contact: {group: convoys, name: Dorcas Venn, pronoun: she}
    scenes:
      - id: the-court
        at: arrival
        title: What Was in the Casks
        text: >-
          You put what is left of the gray salt on the court's table, and say where there is more. The magistrate licks
          a finger and tries it. Then she asks what was in the casks. A man from Whitepan has come to take notes, and
          Dorcas, at the loft window, shakes her head a quarter of an inch.
        lines:
          - {when: {cousins: listed}, text: The man has the book of runaways under his elbow.}
          - {when: {cousins: unlisted}, text: "The man has a new book, with nothing in it."}
          - {when: {cousins: passed}, text: "The man has Linus Crabb's report from Tansy Well, which says that none were found."}
          - {when: {door: shut}, text: "The herring have come and rotted, and Dorcas's driving hand is in a bandage."}
        looks:
          around: Empty barrels, and the whole town sitting on them.
          dorcas, window, loft: She has gone gray since spring, and has mended every net up there.
          man, whitepan, notes, book: He has ruled a column for the name of a village.
          magistrate, court, table, salt: She has tried the salt again, when she thought that nobody was looking.
        asks:
          magistrate, court:
            else: I can forgive a reason. I can't forgive a blank.
          contact, dorcas:
            else: (She looks at the man from Whitepan, and then at you.)
        choices:
          - id: silent
            do: Say that it is for Dorcas to tell
            like: [say nothing, refuse to answer, keep her secret]
            helps: contact
            toll: Dorcas keeps her secret, and the blame
            deed: you would not tell a court what was in the casks
            then: {casks: unsaid}
            text: The magistrate waits. So does Dorcas, who has had more practice.
          - id: rain
            do: Swear that it was salt, and the rain got in
            like: [lie to the court, say the salt melted]
            check: {attribute: resolve, skill: deception}
            then: {casks: rained-on}
            otherwise: {casks: doubted}
            text: "#who# describes the storm so well that several people remember it."
            failure: The man from Whitepan asks how the rain came to bore nine holes in each lid.
          - id: truth
            do: Clear her name, and tell about the thirty-one
            like: [tell the truth, say she was smuggling rakers]
            wrongs: contact
            toll: Whitepan learns where they went
            deed: you told Whitepan what she had kept quiet for half a year
            then: {casks: told}
            text: It takes ten minutes. Hats come off all over the quay, and one pencil keeps moving.
    knows:
      - {when: {gauger: exposed}, text: Pell Ardry's sergeant knows that he spared the casks.}
      - {when: {cousins: unlisted}, text: Whitepan's only list of its runaways is down a privy.}
      - {when: {cousins: passed}, text: Whitepan's own clerk has written that there are no rakers at Tansy Well.}
    ending:
      - {when: {ending: well}, text: "Every cart in town is on the way to the dome within the hour, and the catch is saved."}
      - {when: {ending: late}, text: "The dome will cure next year's catch. Nothing will take the T off Dorcas's hand."}
      - {when: {ending: short}, text: "On so little salt and so patchy a story, the town risks two carts, and no more."}
      - when: {casks: [unsaid, doubted], ending: not short}
        text: >-
          She is let out, and is never trusted with a load again. She asks you, very low, how they looked. You say that
          they are getting fat, and she seems to think that she has been paid.
      - when: {casks: [unsaid, doubted], ending: short}
        text: Dorcas is sent to work off the rest at Whitepan, where she has been seen measuring the casks.
      - {when: {casks: doubted}, text: "The man from Whitepan goes home by way of every village on the road."}
      - when: {casks: rained-on}
        text: >-
          Dorcas gets her wagons back, with a lecture on tarpaulins. After twenty years without a pound lost, she finds
          that harder than the loft. In spring she orders some larger casks.
      - {when: {casks: told}, text: "Dorcas is carried up the Stair shoulder high, and will not look at you."}
      - {when: {casks: told, cousins: listed}, text: "The catchers reach Tansy Well in four days, with the book. Twenty-two of the cousins get away."}
      - {when: {casks: told, cousins: unlisted}, text: "The catchers go to Tansy Well without one name to call out, and are given dinner. She does not forgive you for the luck."}
      - {when: {casks: told, cousins: passed}, text: "Whitepan cannot search Tansy Well again without calling its own clerk a liar. That takes until spring, and by then the cousins have gone to other aunts."}
      - {when: {gauger: exposed}, text: "There is a new gauger at Bittern Ditch, who would not stop for a sneeze."}
      - {when: {gauger: unsuspected}, text: "At Bittern Ditch, Pell Ardry is said to be getting a little deaf."}
    abandoned:
      - {text: "The herring come in, and Dorcas is asked once more whether she has anything to say. She has not."}
