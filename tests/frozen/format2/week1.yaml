format: 1
kind: wasteland/journey
title: Until Relieved
origin: Crowyard
destination: Fair Weight
goal: to relieve a sentry the garrison forgot
waiting: Obed Birch, who was told to hold the post
region: flats
count: 4
expanded: true
pursuit_of: Nadia
pursuit: To find the apprentice I drove off, and ask at every workshop
saga: night-water
truth: daughter
secrets:
  - >-
    Lem Yoon did not open the sluice that drowned Nether Cindergate, and means to hang for it. Zeb Lacey
    means that he shall.
  - >-
    His daughter Kit opened it, to free the headman's son, who was caught in the eel grate. She could
    not shut it again, and the boy drowned anyway.
brief: >-
  Moving a cabinet, the garrison at Crowyard has found the report that Obed sent from Fair Weight fourteen
  years ago, asking how much longer. The war ended that same month. You carry the discharge, the back
  pay in boot leather, and the password of the day.
door: >-
  The town has lost patience with being challenged at its own bridge, and has hired men to clear the post.
endings:
  well: >-
    You give the password, and there is a long quiet behind the sandbags. Obed hands over one blanket,
    five cartridges and a log with no day missing, then crosses the bridge to see what is on the other
    side.
  late: >-
    The post is ashes and Obed is in the lockup with a broken arm, giving name and number. You read the
    discharge through the bars. He asks you to record that it was never surrendered.
  short: >-
    The paper is pulp and you get the password wrong. Obed will go as far as a truce, and lets the town
    use the bridge in daylight, pending orders.

legs:
  # 1
  - id: stopped-shivering
    kind: passage
    title: He Says He Is Warm
    situation: >-
      Cold rain has blown flat across this common since dawn, and the next roof is eight miles on. Between
      an empty cattle pen and its dung heap, a drover's boy, Joss Prewitt, sits in the road with his coat
      off. He has stopped shivering and says he is warm. Your own fingers no longer close.
    teaser: cold rain on open ground, and no roof for eight miles
    place: White Horse Mile
    cast:
      boy:
        group: convoys
        wants: To be left to sleep for a minute.
        name: Joss Prewitt
        pronoun: he
    goal: Off the common alive, and the boy too.
    facts:
      - He has about two hours, and you have perhaps five.
      - A yard inside, the heap is as hot as a bath.
    hazard:
      text: Everything you wear is soaked through.
      unless: [oilskin, tent]
    ways:
      - id: carry
        do: Carry him to the roof, against your skin
        style: quick
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        harm: {hp: 2}
        gear: [padded-coat]
        burden: true
        like:
          - take the boy on my back
          - hurry him to the next house
        success: >-
          It is like carrying wet clay. In the sixth mile he starts to shake again, and #lead# has never
          been so glad of anything.
        failure: >-
          #lead#'s legs stop in the third mile. His people find you in a ditch at dusk, both barely breathing,
          and cart you back.
      - id: camp
        do: Build a windbreak and get a fire lit
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {days: 1}
        gear: [cook-kit, bedroll]
        helps: boy
        toll: Joss keeps his fingers
        deed: you stopped in the rain and built a fire for a freezing boy
        like:
          - make a shelter and warm him
          - light a fire in the pen
        success: >-
          The last dry shaving catches. You warm him slowly, chest first, and toward morning he asks where
          the cattle are.
        failure: >-
          Nothing will light. You lie on him all night, and he lives, but in the morning you can only stagger
          back downwind.
      - id: heap
        do: Dig into the dung heap and lie up in it
        cost: {stores: 1}
        opened_by: [dung, heap, manure, muck, midden, compost]
        doing: [dig, enter, bury, put, cover, hide, heat, use, rest, crawl, climb]
        hint: One thing out here is giving off heat.
        success: >-
          You bury him to the chin and get in alongside, and feed him. By the time the rain thins, he is
          crying with the pain in his feet.
    beats:
      - job: guard
        do: Keep the food tied shut with dead fingers
        check: {attribute: deft, skill: handling}
        success: "#who# draws each knot tight by the teeth."
        failure: >-
          A knot slips, and #who# cannot feel it go. A bag is lying somewhere back in the rain.
      - job: help
        do: Keep the boy talking
        check: {attribute: resolve, skill: rapport}
        success: "#who# has him name every cow in the herd, and then their mothers."
        failure: >-
          He answers politely, more and more slowly, and calls #who# by his sister's name.
      - job: scrounge
        do: Look for the things he threw off
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: >-
          His hat, his coat and his dinner bag lie in a line downwind. He has no use for the dinner.
        failure: >-
          Twenty steps out, #who# loses sight of the road and dares go no farther.
    price:
      do: Lose a food bag in the rain
      cost: {stores_a_head: 1}
      paid: There is no warmth to spare for looking.
      refused: >-
        You go back for it, and the cold gets into you too. Drovers bring you in on the side you started
        from.
    positive:
      text: >-
        The boy mumbles the whole drove road, stage by stage, the way he was taught it.
      gain: {rumor: true}
    negative:
      text: "Two of #who#'s toes go white and stay so."
      cost: {hp: 1}
    find:
      text: A brass cowbell lies in the heather, its strap rotted through.
      gain: {worth: 1}
    ignored: >-
      You put his coat back on him and turn for the low road. You tell the first people you meet, four hours
      later.
    looks:
      around: >-
        Heather, rain, and nothing higher than a hurdle. A wren has found somewhere to be, on the heap.
      heap, dung, manure, steam, wren: >-
        It is as big as a hut, and the rain does not lie on it. A thread of steam blows off the top.
      boy, drover, lips, hurt, long: Gray, slow and smiling. He has about two hours.
      coat, hat, clothes: He has folded it. His hat is farther off, downwind.
      pen, hurdles, cattle, wood, shelter: >-
        No roof. The hurdles would make a windbreak, and the insides of the posts may be dry.
      rain, sky, weather, wind: There is no edge to it anywhere.
      road, common, roof, far, tracks: Eight miles, all open. The herd went on without noticing.
      fingers, hands: White to the second joint. You have perhaps five hours yourself.
    asks:
      boy, drover:
        cold, warm, coat, feel, hurt: It's gone off lovely. You can have the coat.
        happened, cattle, herd, people, family: >-
          I went back for the heifer. They'll be just there. They were just there.
        want, need, help, come, walk: In a minute. I'll just have a minute.
        else: Is it Sunday?
    own:
      success: >-
        Joss begins to shake, and then to swear. #lead# gets him off the common in his coat.
      failure: >-
        It is not enough. Drovers come back for Joss at dusk, find him just breathing, and cart you all
        the way you came.
    talk:
      - trait: gentle
        text: Look at his ears. Get something round him, now, here.
        urges: camp
      - trait: traveled
        text: I saw this on Crow Fell. Eight miles can be done. Sitting can't.
        urges: carry
      - trait: homesick
        text: We put a lamb in the midden once. It lived to be a nuisance.
        after: heap

  # 2
  - id: pursuit-two-clerks
    kind: crossing
    title: Not on Speaking Terms
    situation: >-
      Your road crosses a ravine, and on each lip lives a retired court clerk. They do not speak. Yuki Crake
      took down the questions and Arlo Garza the answers. #owner# mentions a private matter: "#pursuit#".
      Yuki finds a hearing that touched on it, but has only her half, and lends nothing. It is wash day.
    teaser: two old clerks with a ravine between them
    place: Haruna's Stretch
    themes: [truth, debt]
    cast:
      near:
        group: keepers
        wants: To be told that she was right.
        name: Yuki Crake
        pronoun: she
      far:
        group: keepers
        wants: To hear her admit one error.
        name: Arlo Garza
        pronoun: he
    goal: The far lip of the ravine.
    facts:
      - >-
        Neither will let a book out of the house, or read the other's shorthand.
      - The path is six hundred steps down and six hundred up.
      - The washing line runs on pulleys, and is made of elevator cable.
    hazard:
      text: Neither clerk will mend the steps on the other's account.
      unless: [rope, frame-pack]
    ways:
      - id: once
        do: Cross once, while the light lasts
        style: quick
        check: {attribute: deft, skill: athletics}
        hurried: true
        harm: {hp: 2}
        like:
          - take the steps across
          - go straight over
        success: >-
          Arlo offers the answers: yes, no, about six, and yes. #owner# cannot remember the order of the
          questions.
        failure: >-
          Dusk turns you back at the bottom. Yuki has gone to bed, and #owner# lies awake under her window,
          a yard from the book.
      - id: shuttle
        do: Go to and fro, matching question to answer
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 0.5, fatigue_all: 1}
        harm: {fatigue: 1}
        gear: [notebook]
        detour: true
        like:
          - carry the questions across and back
          - match up the two books
        success: >-
          Seven crossings make one page. Under oath, and never followed up, a witness gave word of Fenna
          Skerry, who kept the gate book at Rushyard that year and tore one page out. #owner# reads it twice.
        failure: >-
          Your legs quit on the wrong side, with one pair matched. Asked who else would know, the witness
          gave word of Corrie Varga of Limewall, who asked the same question last spring and got an answer.
      - id: pulley
        do: Ride over in the laundry basket
        cost: {worth: 1}
        opened_by: [washing, laundry, clothesline, line, pulley, cable, basket]
        doing: [ride, climb, enter, swing, go, use, slide]
        hint: They must have got on once, to have shared that.
        success: >-
          Yuki charges for the wear. Arlo will not open his door to anything that came by her basket, so
          #owner# leaves without the answers.
    beats:
      - job: guard
        do: Nurse the load over the edge
        check: {attribute: vigor, skill: handling}
        success: "#who# takes the weight on a turn of strap around the gatepost."
        failure: >-
          One bag gets away and lodges in a pine, exactly halfway between the two properties.
      - job: help
        do: Agree with each about the other
        check: {attribute: resolve, skill: deception, dt: 8}
        success: >-
          #who# takes each one's side in turn, and is told which steps are loose.
        failure: >-
          #who# suggests there was fault on both sides. It carries clearly, and two doors slam.
      - job: scrounge
        do: Pick the disputed walnut tree's leavings
        check: {attribute: acuity, skill: survival}
        success: >-
          Neither will touch them until the ownership is settled. They lie inches deep.
        failure: The squirrels have not waited for a ruling.
    price:
      do: Lose a bag down the ravine
      cost: {stores_a_head: 1}
      paid: Both clerks have come out to make a note of it.
      refused: >-
        Each forbids you to climb a tree claimed by the other. The hearing lasts until dark, on the near
        side.
    positive:
      text: >-
        The court's old circuit was your road, and #who# is given its itinerary, annotated.
      gain: {rumor: true}
    negative:
      text: "A clod meant for the other clerk falls short, on #who#."
      cost: {hp: 1}
    find:
      text: A pewter inkwell lies in the ferns. It has plainly been thrown.
      gain: {worth: 1}
    ignored: >-
      You follow the ravine until it closes. #owner# tries answering the questions, and does not like how
      that comes out.
    looks:
      around: >-
        Two neat houses with their backs to each other, and a long way down between.
      wash, washing, line, laundry, houses: >-
        Her sheets and his shirts hang on one line, right across. It is elevator cable, and the basket would
        hold a calf.
      ravine, steps, path, deep, lip, road: >-
        Six hundred steps down and six hundred up. Each has swept exactly half of the bottom.
      book, hearing, questions, answers, shorthand: Hers is all hooks. Every line ends in a question mark.
      near, woman: >-
        Yuki has her chair placed so as not to see him, which has taken some measuring.
      far, man: Arlo is looking at you through the wrong end of something.
    asks:
      near, clerk, woman:
        quarrel, why, speak, him: He took down "bough" for "bow". A man was fined.
        book, lend, hearing, copy: It does not leave the house. You may memorize.
        else: Would you repeat that, for the record?
      far, man:
        else: (He cups an ear, and then takes it down.)
    own:
      success: >-
        #lead# gets you to the far lip. #owner# has half a hearing, and it is the wrong half.
      failure: Night finds you on the near side, being taken down in shorthand.
    talk:
      - trait: traveled
        text: Seven crossings is the Ketter Pass twice, and you end where you began.
        urges: once
      - trait: upright
        text: It is sworn testimony. It ought to be put back together.
        urges: shuttle
      - trait: hungry
        text: My legs have gone to custard, and not in a good way.
        failed: shuttle

  # 3
  - id: improvised--ate-the-seed--dug-in--shepherd
    kind: waypoint
    title: Damages
    situation: >-
      Last Exit is dug into the ground, and shows only as a double row of chimneys and a gate. Nobody is
      at work. Everybody is standing around a pen of sheep, some with knives, and Odile Jessop, a cobbler
      turned shepherd, is standing in the gate of it with both arms out.
    teaser: a town in a temper
    place: Last Exit
    cast:
      local:
        group: settlements
        wants: To bring a dead brother's flock home whole.
        name: Odile Jessop
        pronoun: she
    goal: A judgment that the town will accept.
    facts:
      - The judge gets a share of any fine.
      - The latch is too high for an animal.
    groups: [settlements, tenders]
    problem: >-
      Last night the sheep got loose and ate the only copy of the town's accounts. The town means to eat
      them in return, and wants an outsider to judge. Odile swears that the pen was latched. Nobody has
      looked into who else was out last night.
    refusal:
      do: Laugh
      text: >-
        It will be funny in about ten years. You are not served for the rest of the day.
    ways:
      - id: condemn
        do: Find for the town
        style: quick
        check: {attribute: resolve, skill: command}
        gain: {stores_a_head: 2}
        wrongs: local
        toll: Odile loses half the sheep
        deed: you gave the sheep to the knives without a hearing
        success: >-
          It is a popular verdict, and the judge's portion is generous. Odile is made to choose which.
        failure: "They start before #lead# has finished, and forget the judge's share."
      - id: inquire
        do: Go from door to door about that latch
        style: slow
        check: {attribute: acuity, skill: insight}
        cost: {days: 1}
        gain: {worth: 2}
        helps: local
        toll: Odile is cleared
        deed: you found out who lifted the latch
        success: >-
          It was the mayor's daughter, meeting somebody. The mayor pays the damages, and something to you
          for not saying whom.
        failure: Everybody was asleep, and everybody saw Odile do it.
    beats:
      - job: guard
        do: Keep the knives out of the pen
        check: {attribute: resolve, skill: intimidation}
        success: "#who# takes the gate, and Odile lets both arms down."
        failure: "There is a scuffle, and somebody's stall goes over with #who# on it."
      - job: help
        do: Put a figure on the damage
        check: {attribute: acuity, skill: barter}
        success: "#who# gets it down to what was really there."
        failure: "It grows each time #who# asks."
      - job: scrounge
        do: Cast about for food
        check: {attribute: acuity, skill: survival}
        success: "#who# finds a little."
        failure: "#who# finds none."
    price:
      do: Pay for a broken stall
      cost: {worth: 2}
      paid: It turns out to have been an heirloom.
      refused: The town will not be judged by vandals.
    positive:
      text: Odile has the brother's bedroll, and cannot bear to use it.
      gain: {item: bedroll}
    negative:
      text: "#who# steps through a skylight and into a meal."
      cost: {hp: 1}
    find:
      text: >-
        The town's sweepings are put out by the gate, and include a whole pane of glass.
      gain: {worth: 1}
    looks:
      pen, latch, gate, knives: >-
        The latch is five feet up, and has a thread of good red wool caught in it.
      local, shepherd: >-
        Odile holds the crook like something borrowed, and keeps looking past you to see who else is coming.
      sheep, herd, flock, many: >-
        Sixty or so, marked with blue. They keep looking around for somebody else.
      around: You are standing on somebody's roof, and they have started knocking.
      chimneys, gate, town: Each chimney has a name on it. People call down them.
    asks:
      local, shepherd:
        happened, latch, night, loose: >-
          I latched it and I tried it. I heard giggling, about midnight, and I thought nothing of it.
        sheep, herd, flock, want, need: They were my brother's. He had a noise he made, and I cannot do
          it.
        else: I was a cobbler until March.
    own:
      success: The knives go back in the drawers.
      failure: The town decides to do without a judge.

  # 4
  - id: marauder-wrong-description
    kind: trouble
    title: Of Middling Height
    situation: >-
      Wyatt Hallam and a band of hired hunters have been five weeks after a poisoner, and have decided that
      you will do. He holds up the notice and recites it: middling height, tired look, travels by road.
      The client pays the same for a head. One of them has brought a hatbox.
    teaser: hired hunters with a very loose description
    place: Lost Boot Gap
    cast:
      hunter:
        group: marauders
        wants: To hand in anybody at all and be paid.
        name: Wyatt Hallam
        pronoun: he
    goal: To go on not being a poisoner.
    facts:
      - The client pays the same for a head, and a head cannot argue.
      - The Holdfast line is three miles off, and hired hunters hang there.
      - None of the band can read.
    signs: >-
      Two travelers pass you going the other way. Each has been let go with an apology, and each is missing
      some hair.
    threat:
      adversary: marauder
      opening: >-
        "That's just what a poisoner would do," says Wyatt, and thumbs back the hammer.
      won: >-
        The client's advance is folded inside the notice. The poisoner sounds nothing like you.
      lost: >-
        They take your goods and a hank of hair. The hair is going to be handed in as proof.
      leader: hunter
      names:
        - Bald Hunter
        - Hunter with the Sack
        - Footsore Hunter
        - Youngest Hunter
      prize: {worth: 2}
      routed: >-
        It is agreed among them that a real poisoner would have been less trouble.
      fled: >-
        You make for the Holdfast line, three miles out of your way, and wait behind the gallows until dark.
      ploys:
        - id: notice
          do: Shout out the rest of the notice
          check: {attribute: acuity, skill: lore}
          effect: ends
          success: >-
            #who# reads it upside down, dodging. "Eighty years old! One leg!" There is a pause, and some
            counting.
          failure: "#who# gets as far as \"will deny it,\" which does not help."
        - id: poison
          do: Fling road dust, and call it poison
          check: {attribute: resolve, skill: deception, dt: 8}
          effect: stalls
          success: >-
            #who# lets fly and says not to breathe. They are all spitting and feeling their pulses.
          failure: "They watched #who# pick it up."
    ways:
      - id: threaten
        do: Say you are, and have poisoned their water
        style: quick
        check: {attribute: resolve, skill: deception}
        hurried: true
        gear: [antiseptic, solvent, sealed-ampoules]
        like:
          - bluff that we poisoned them
          - claim to be the poisoner
        success: >-
          #lead# asks if the tingling has started, and they begin to feel it. You trade a pinch of salt,
          as antidote, for the road.
        failure: >-
          Wyatt has drunk nothing but plum brandy for a month, and thanks you for the confession.
      - id: run
        do: Race for Holdfast land, where they would hang
        style: slow
        check: {attribute: vigor, skill: athletics, dt: 8}
        cost: {stores_a_head: 0.5, fatigue_all: 1}
        like:
          - flee to the boundary
          - run for the Holdfast line
        success: >-
          Scrap mail is no thing to run three miles in. Wyatt pulls up at the boundary gallows and starts
          eyeing a passing tinker.
        failure: >-
          The boundary has been moved back since you last heard. There is only the hole where the post was.
      - id: pay
        do: Match the bounty
        style: slow
        cost: {worth: 4}
        like:
          - pay them off
          - bribe the hunters
        lacking:
          cost: {days: 1}
          do: Go along quietly and be shown to the client
          success: >-
            It is a day's walk, roped. The client looks at you, and then for much longer at Wyatt.
        success: Wyatt weighs it, looks again, and sees that you are much too tall.
      - id: notice
        do: Offer to read them the rest of the notice
        cost: {stores: 2}
        opened_by:
          - notice
          - paper
          - poster
          - description
          - aloud
          - read out
        doing: [aloud, read, tell, teach, turn, recite, offer, persuade]
        opened_with: [papers, warrant]
        hint: They have only ever had the first line read to them.
        success: >-
          The poisoner is eighty and has one leg. Wyatt helped her over a stile last week, and needs a meal
          and a sit-down.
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
        success: >-
          #who# sniffs their ham and says a long word. It is thrown into the bushes, where you can find
          it.
        failure: "They make #who# taste it, and then take it back."
    price:
      do: Give up your flour as evidence
      cost: {stores_a_head: 1}
      paid: It is carried off at arm's length.
      refused: >-
        You eat a handful to prove the point, and are held under observation until the day is gone.
    positive:
      text: >-
        Wyatt has searched the next stretch twice, and complains about every mile.
      gain: {rumor: true}
    negative:
      text: "A sample of #who#'s hair is taken, with some scalp."
      cost: {hp: 1}
    find:
      text: The last suspect's knife lies where it was told to be dropped.
      gain: {item: reground-knife}
    looks:
      around: >-
        An open road, and a stile. Three miles off stands the Holdfast's boundary gallows, with a vacancy.
      notice, paper, poster, description: >-
        It is upside down. It has twelve lines on it, and Wyatt has recited one, with eyes elsewhere.
      band, hunters, many, weapons: >-
        Scrap mail, one gun, and five weeks of blisters. Every one of them is of middling height.
      poisoner, client, bounty: >-
        Nobody here has seen either. The client is a seal at the bottom of the notice, which is the top.
      hatbox, box, head: >-
        Striped, with a ribbon, and half full of salt. They have been eyeing your collar size.
      water, canteens, food, ham: They all drink from one keg, and have grown nervous about it.
      gallows, boundary, holdfast, road, far: >-
        Hired hunters hang on the other side of it. It is a long way to run in mail.
      hunter, leader: Wyatt has the tiredest look that you ever saw, and smells of plums.
    asks:
      hunter, leader:
        notice, paper, read, rest, description: I had it read to me. I got the gist. The rest is just more
          writing.
        poisoner, who, crime, happened, client: >-
          Did a whole christening, with a trifle. The client's the one who doesn't like trifle.
        proof, innocent, why, us, mistake: Are you tired? Is this a road? Well, then.
        want, need, bounty, pay, price, help: I want to go home. I don't care whose money it is.
        else: That's what a poisoner would ask.
    own:
      success: >-
        Wyatt looks at you, and at the notice, and allows that you might be a shade over middling. The hatbox
        is tied up again.
      failure: Wyatt says that clinches it. Somebody takes the lid off the hatbox.
    talk:
      - trait: sly
        text: If they've dealt us the poisoner, I say we play her.
        urges: threaten
      - trait: gloomy
        text: It's about my size, that box. I'd as soon be tired somewhere else.
        urges: run
      - trait: upright
        text: One leg. I should like an apology, and I should like it in writing.
        after: notice

  # 5
  - id: the-long-grave
    kind: meeting
    title: The Long Grave
    situation: >-
      The flood left the dead of Nether Cindergate along this bend, and they were buried where they lay,
      in the road. Zeb Lacey, who was their headman, lets nobody tread on them. A great blank stone lies
      on rollers halfway up the bank. He had a wife and four children, and he has heard that you are asking
      questions for the sluice keeper.
    teaser: a stretch of road that has been weeded
    place: Nakamura's Rise
    cast:
      headman:
        group: settlements
        wants: For it to be somebody's fault and then to be over.
        name: Zeb Lacey
        pronoun: he
    goal: Past the grave, on whatever terms.
    facts:
      - There is a way around through the reeds, and it takes a day.
      - He has moved that stone about a yard a week, alone.
    sounding:
      do: Walk the length of it with him
      check: {attribute: resolve, skill: insight}
      success: >-
        He does not hate the keeper. They used to fish. He is afraid of what there will be to do when he
        stops.
      failure: He tells you their ages, and nothing else.
    ways:
      - id: carry
        do: Carry everything around through the reeds
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        like:
          - go around
          - take the marsh
          - unload and walk
        success: >-
          He is waiting at the far end with a rag for #lead#'s boots. "That was decent," he says. "It changes
          nothing."
        failure: >-
          The reeds close behind you, and at dusk you come out where you went in.
      - id: cross
        do: Go straight over while he is at his dinner
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: headman
        toll: it will show
        deed: you went over the grave of his children
        like:
          - drive over the grave
          - sneak across
          - ignore him and cross
        then: {terms: crossed}
        otherwise: {terms: crossed}
        success: >-
          The ground is softer than a road should be. When you look back he is on his knees, patting out
          your tracks.
        failure: >-
          You sink to the shin at the ninth marker, and he has to help you out backward.
      - id: swear
        do: Promise to bring him whatever you learn, first
        style: quick
        check: {attribute: resolve, skill: rapport}
        learned: true
        like:
          - give him your word
          - offer to report to him
        then: {terms: sworn}
        success: >-
          He has #lead# say it with a hand on the spade. Then he lays planks, and leads you over himself.
        failure: '"You would say that to anybody with a road," he says.'
      - id: stone
        do: Help him up the bank with his stone
        cost: {fatigue_all: 1}
        helps: headman
        toll: he can begin on the names
        deed: you helped him raise the stone
        opened_by: [stone, roller, headstone, monument, slab]
        doing: [lift, push, pull, help, move, raise, carry]
        hint: A yard a week, and thirty yards to go.
        success: >-
          It is up by sunset. He lays the rollers side by side for a bridge, and has begun the first letter
          before you are over.
    beats:
      - job: guard
        do: Keep the load out of the silt
        check: {attribute: vigor, skill: handling}
        success: "#who# finds the old curb under the mud, and keeps to it."
        failure: The crust gives, and a sack begins to go down.
      - job: help
        do: Talk to the other survivors
        check: {attribute: resolve, skill: rapport}
        success: >-
          They would like to move away, and cannot while he stays. They tell #who# how to speak to him.
        failure: "#who# remarks that the soil looks rich."
      - job: scrounge
        do: Glean what has seeded itself downstream
        check: {attribute: acuity, skill: survival}
        success: >-
          Every garden in the village has come up again, a mile from where it was.
        failure: "#who# pulls at something, and puts it back."
    price:
      do: Lose a sack to the silt
      cost: {stores_a_head: 1}
      paid: It goes down quietly, among everything else.
      refused: You begin digging for it, and he asks you, terribly, not to dig here.
    positive:
      text: >-
        A survivor is leaving at last, and tells #who# what she has heard of the road.
      gain: {rumor: true}
    negative:
      text: "#who# reads one of the markers, and does the subtraction."
      cost: {fatigue: 1}
    find:
      text: There is a copper pan in a treetop, and nobody wants it.
      gain: {worth: 1}
    ignored: You go back to the last fork. He watches until he is sure.
    thread: night-water
    then: {terms: civil}
    looks:
      around: >-
        Silt in the forks of the trees, higher than you can reach. Somebody's clock.
      headman, man, spade: >-
        A small, exact man. He carries a spade the way that other people carry a stick.
      grave, road, dead, long, mound: >-
        Sixty paces, weeded. Five of the markers have a jar of something in front.
      stone, roller, bank, blank: >-
        Two tons. He has ruled it for forty-one lines, and cannot begin until it is up.
      reed, marsh, way, clock: The reeds are passable. The clock says ten past two.
    asks:
      headman, man:
        night, happened, flood, water: I was away buying a ram. I still have the ram.
        keeper, why, hang, sure: It was his gate. If it was not him, let him say so.
        want, need, help, stone: I want it finished. All of it.
        key, repair, sluice: We had a key, for the repairs. It is under there with the rest.
        else: Not on the grass, please.
    own:
      success: >-
        Zeb stands aside for #lead#, and tells you the name of each as you pass.
      failure: >-
        Zeb does not raise his voice. You find that you are going back the way you came.
    talk:
      - trait: gentle
        text: He's weeded it. We can't walk on that.
        urges: carry
      - trait: blunt
        text: They're dead. It's a road.
        urges: cross
      - trait: sly
        text: We've just signed for a hand we haven't seen.
        after: swear
      - trait: restless
        text: It's sixty paces, I'll be sorry the whole way, it's sixty paces.
        urges: cross
      - trait: showy
        text: Nobody is to speak to me until tomorrow.
        after: cross

spare:
  # 6
  - id: copper-creek
    kind: crossing
    title: The Creek That Eats Nails
    situation: >-
      The creek across the road comes out of a mine, bright orange, past a shack and a drift of old plastic
      barrels. It will take the nails from a boot and the skin from a foot. Caleb Bellweather gets copper
      from it, in a plank flume that spans the bed and holds half a year's yield. On the limestone bank
      stands a pair of boots, with nobody in them.
    teaser: an orange creek with nothing alive in it
    place: Three Poles Corner
    cast:
      leacher:
        group: tenders
        wants: To deliver the copper that was paid for in advance.
        name: Caleb Bellweather
        pronoun: he
    goal: Over the creek with your boots and buckles whole.
    facts:
      - Emptied, the flume would bear you. It holds half a year's copper mud.
      - A bank of white limestone rubble lies a quarter mile back.
      - >-
        The barrels have been in and out of the creek for years and still have their lettering.
    ways:
      - id: flume
        do: Dump the flume and use it as a bridge
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar]
        wrongs: leacher
        toll: Caleb loses half a year's copper
        deed: you tipped half a year's copper into the creek
        like:
          - walk across the flume
          - empty out the copper
        success: >-
          The copper mud goes over the side in one slab, and the planks bear you. Caleb follows it down
          the bank with a bucket.
        failure: It empties, and then it folds. The creek had been at those nails too.
      - id: lime
        do: Sweeten a ford with limestone
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        harm: {hp: 2}
        gear: [solvent, field-manual]
        like:
          - neutralize the acid with the rocks
          - throw limestone in the creek
        success: >-
          The water foams and curdles for most of a day. #lead# dips a finger, tastes it, and waves you
          in.
        failure: >-
          The stones crust over and quit working. #lead# learns this in the middle, from the ankles up.
      - id: barrels
        do: Sink the barrels for stepping stones
        cost: {fatigue: 1}
        opened_by:
          - barrels
          - plastic
          - stepping stones
        doing: [lower, put, fill, build, float, ride, jump, push, throw, wear, go, use]
        hint: One thing here has never been eaten.
        success: >-
          Filled with gravel and decked with slabs, they make a row of blue piers. Caleb asks you to leave
          them in.
    beats:
      - job: guard
        do: Wrap everything iron
        check: {attribute: acuity, skill: salvage}
        success: >-
          Even the needles are wrapped. #who# has seen what happened to the last traveler's.
        failure: >-
          A bundle of spare parts gets left in a puddle, and is hissing when you find it.
      - job: help
        do: Turn some of the flow down the old race
        check: {attribute: vigor, skill: endurance}
        success: >-
          #who# holds a sheet of slate in the stream, eyes running, and the level drops a hand.
        failure: The fumes win. What was dammed up comes down all together.
      - job: scrounge
        do: Trade rusty scrap for groceries
        check: {attribute: resolve, skill: barter}
        success: >-
          Caleb is the one person alive who wants old bedsprings, and pays in beans.
        failure: Caleb needs iron, and yours is mostly aluminum.
    price:
      do: Write off spare parts eaten by the creek
      cost: {worth: 2}
      paid: By morning they will crumble in the hand.
      refused: >-
        You carry them back to the last clean spring and scrub. You save them, a long way from where you
        meant to be.
    positive:
      text: "#who# pulls a fork out of the shallows, turned to copper all through."
      gain: {worth: 1}
    negative:
      text: A splash has eaten the stitching out of the bean sack.
      cost: {stores: 1}
    find:
      text: A mine surveyor's lens lies in the gravel with its rim dissolved.
      gain: {item: loupe}
    ignored: >-
      You climb around above the mine mouth, where the creek is not yet a creek.
    looks:
      around: >-
        Nothing grows within ten yards of the water. Rusty bedsprings are stacked by the shack, waiting
        their turn.
      creek, orange, acid, deep, wide: >-
        Knee-deep and eight paces wide. A dropped tack fizzes, turns pink and is gone.
      barrels, plastic, drift: >-
        Blue, waist-high and empty. Some have lain in the creek for years, and you can still read the labels.
      flume, planks, copper, yield: >-
        It is full to the brim with red mud, and sags. It would bear the mud or you.
      limestone, bank: >-
        Where a lump has rolled in, the water foams and runs clear for a foot or so.
      boots, nails: They have no soles. They are there as a notice.
      mine, shack: >-
        The mine breathes out cold vinegar. The shack is held together with pegs.
      leacher: Caleb has orange cuffs and no fingerprints.
    asks:
      leacher, miner:
        copper, flume, yield, want: >-
          It is paid for, and I have eaten the pay. It goes out next month or I do.
        creek, cross, acid, safe: It eats iron, leather, wool and dog. I go round by the top, myself.
        barrels, plastic: >-
          Take all you like. I can't get rid of them. I have tried putting them in the creek.
        boots: He said he would be quick.
        else: Got any iron? Don't put it down there.
    own:
      success: >-
        #lead# counts boots and buckles on the far bank, and they are all there. Caleb makes a note of how
        it was done.
      failure: >-
        Something starts to fizz, and you get back to the near bank in a hurry. Caleb points to the rinsing
        bucket without looking up.
    talk:
      - trait: blunt
        text: It's mud. Tip it. Keep your feet.
        urges: flume
      - trait: meek
        text: It's paid for, though, the mud. I only mention it.
        urges: lime
      - trait: thrifty
        text: A bridge out of stock nobody could give away. I could weep.
        after: barrels

consequences:
  - id: helped-mirror-tower
    kind: crossing
    title: One Flash for Left
    situation: >-
      Old mine workings have left the next six miles a crust, with an abandoned freight sled halfway over.
      The sound ground shows only from above. Up the signal tower, among kites and flags, is Joss Prewitt,
      who remembers that you stopped in the rain and built a fire for a freezing boy, and offers to steer
      you across by mirror flashes. A single sheep is grazing far out.
    teaser: sinking ground, and a signal tower that overlooks it
    place: Cold Supper Reach
    after: helped
    follows: stopped-shivering
    goal: Firm ground on the far side of the workings.
    facts:
      - One flash is left, two is right, and a steady glare is stop.
      - A freight sled lies abandoned halfway, well off the straight line.
      - The kite has a mile of cord and was built to lift a watcher.
    hazard:
      text: Clouds keep crossing the sun.
      unless: [binoculars, compass]
    ways:
      - id: dash
        do: Go straight over, fast, by the flashes
        style: quick
        check: {attribute: acuity, skill: navigation}
        hurried: true
        gain: {days: 1}
        harm: {hp: 2}
        like:
          - follow the mirror signals
          - cross by the flashes
        success: >-
          Left, left, right, stop, left. The ground booms and holds. At the end comes one long flash that
          is not in the code.
        failure: >-
          Joss has to break off for an official message, and #lead# takes it for directions. The ground
          opens to the armpits.
      - id: sled
        do: Be steered out to the abandoned freight
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {stores_a_head: 0.5}
        gain: {worth: 3}
        gear: [pry-bar, scrap-bag]
        like:
          - salvage the sled
          - go out for the freight
        success: >-
          Joss walks you up to it a yard at a time. It is window glass, packed in straw, and half of it
          is whole.
        failure: >-
          The sled was all that held that patch together. It goes down as #lead# touches it, and you retrace
          every step.
      - id: kite
        do: Go up on the kite and map the green yourself
        cost: {fatigue: 1}
        gain: {rumor: true}
        opened_by: [kite, cord, winch]
        doing: [ride, climb, use, lift, start, tie, fly]
        hint: The tower is not the only way to get above it.
        success: >-
          Joss works the winch. Ten sickening minutes give you every safe yard of the crossing, and a good
          look at what comes after.
    beats:
      - job: guard
        do: Spread the weight of the load
        check: {attribute: vigor, skill: handling}
        success: >-
          #who# drags it in small lots on a long line. The turf booms, and holds.
        failure: >-
          A tabletop of turf sinks six feet, quite gently, with your food in the middle of it.
      - job: help
        do: Get the code by heart
        check: {attribute: acuity, skill: lore, dt: 8}
        success: >-
          One flash means left. #who# thinks to ask whose left, and it is the tower's.
        failure: "One flash means left. #who# does not think to ask whose."
      - job: scrounge
        do: Pick along the lips of the holes
        check: {attribute: resolve, skill: navigation}
        success: >-
          Warm air from the shafts grows mushrooms like dinner plates. #who# leans out and gets them.
        failure: >-
          #who# drops a pebble in, waits to hear it land, and loses interest in food.
    price:
      do: Climb down a sinkhole for your food
      cost: {fatigue_all: 1}
      paid: >-
        You hand it up in a chain. A minute later the turf drops the rest of the way, and the tower flashes
        something sympathetic.
      refused: >-
        You stand arguing at the edge. Then the sun is off the mirror, and you creep out along your first
        tracks.
    positive:
      text: Joss asks the next tower what is on your road, and passes it on.
      gain: {rumor: true}
    negative:
      text: "One of #who#'s legs goes through, as far as an old pit prop."
      cost: {hp: 1}
    find:
      text: A surveyor's compass lies at the very edge of a hole.
      gain: {item: compass}
    ignored: >-
      You take the rim road. A spot of light follows you along it for a while, hopefully.
    looks:
      around: >-
        Smooth green turf with round black holes in it. Your footsteps have an echo.
      kite, kites, flags, cord, winch: >-
        One kite is a surveyor's, twelve feet across, with a mile of cord and a canvas seat.
      ground, crust, workings, holes, mine, deep, safe: >-
        From here it is all one green. From the tower, the sound parts are darker.
      sled, freight: >-
        Well off the straight line, with straw sticking out. Something in it glints.
      tower, stairs, mirror, code, flashes: >-
        Ninety steps and a shaving mirror. One flash is left, two is right, and a glare is stop.
      sheep: >-
        It has been on the same quarter acre for three years, and has not been shorn.
      person, signaler: Joss is sunburned on one side of the face.
    asks:
      person, signaler:
        code, flashes, way, cross, safe: >-
          One left, two right. If it's a long glare, stop with the foot in the air.
        sled, freight: Glass, they say. The driver got off to look at something.
        kite, flags: The survey left it. They used to send the lightest one up.
        want, need, help, why, sheep: I watch people go around all day. I've been longing to steer somebody.
        else: One moment, Hob's Hill is saying something. No, it's a bucket.
    own:
      success: >-
        The ground stops booming and is only ground. Six miles back, a spark on the tower jigs up and down.
      failure: >-
        The turf sags ahead of you like a hammock. The tower glares and glares, until you have backed all
        the way out.
    talk:
      - trait: restless
        text: Left, right, I've got it, the sun's out now, it won't stay out.
        urges: dash
      - trait: thrifty
        text: A whole sled, and the owner's claim lapsed by forty fathoms.
        urges: sled
      - trait: exacting
        text: Spruce spars, silk whipping. I hardly minded being terrified.
        after: kite

  - id: wronged-told-every-night
    kind: meeting
    title: Told Every Night
    situation: >-
      A boy of ten holds the footbridge with a wound crossbow, and he knows your name. He is the nephew
      of Odile Jessop, and has heard every night at supper how you gave the sheep to the knives without
      a hearing. Odile comes running from the house and stops dead, ten feet behind him. The boy's finger
      is already tight.
    teaser: a child on a footbridge, asking travelers their names
    place: Tinker's Mile
    after: wronged
    follows: improvised--ate-the-seed--dug-in--shepherd
    goal: Over the bridge, with nobody shot.
    facts:
      - The bow is too heavy for him, and his arms have begun to shake.
      - He thinks this is what is wanted of him.
    sounding:
      do: Look past the boy, at the face behind him
      check: {attribute: acuity, skill: insight}
      success: >-
        Odile has made the story worse with each telling, and is sick with fright. The boy would stop if
        he heard the true size of it.
      failure: "#who# glances away from the bolt, and the boy screams to look at him."
    ways:
      - id: rush
        do: Rush him and take the bow
        style: quick
        check: {attribute: vigor, skill: melee}
        harm: {hp: 2}
        gear: [riot-plate, padded-coat]
        wrongs: person
        toll: Odile's nephew gets hurt
        deed: you broke a boy's arm to take a crossbow from him
        like:
          - tackle the boy
          - grab the crossbow
        success: >-
          The bolt goes into the planks, and his arm breaks under #lead#'s knee. He does not cry. He is
          looking at you, to remember.
        failure: >-
          He shoots, and is knocked off the bridge onto the stones. Odile gets to him first, and you back
          away bleeding.
      - id: amends
        do: Kneel, and pay for it where he can see
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        gear: [letter-of-welcome]
        settles: true
        like:
          - kneel and offer goods
          - make amends in front of the boy
        success: >-
          The boy asks if it is enough. "Yes," says Odile. "Yes. It's plenty." He lets the bow down and
          is sick over the rail.
        failure: >-
          #lead# reaches into the pack too quickly. The bolt goes by your ear, and you leave the goods and
          run while he winds.
      - id: truth
        do: Sit, eat, and ask for the story as it happened
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {stores: 2}
        learned: true
        like:
          - ask for the true story
          - get the real version told
        success: >-
          Odile takes back the added parts, one at a time. What is left is bad, but the boy can see it is
          not a killing matter.
        failure: >-
          Odile cannot say it in front of him. The boy holds the bridge until dark, and you withdraw.
    beats:
      - job: guard
        do: Set the load down very slowly
        check: {attribute: deft, skill: handling}
        success: "It takes #who# a full minute, and nothing so much as clinks."
        failure: >-
          A bundle slips. The bow swings to the noise, and #who# has to let your trade goods roll into the
          stream.
      - job: help
        do: Get him talking
        check: {attribute: resolve, skill: insight}
        success: >-
          His name is Sam, and he has been here since breakfast. Answering #who#, he eases his finger.
        failure: "#who# calls him sonny."
      - job: scrounge
        do: Lift a fish trap from under the bank
        check: {attribute: deft, skill: stealth, dt: 8}
        success: >-
          It has not been emptied for days. The boy has had other things on his mind.
        failure: A twig cracks, and you think better of it.
    price:
      do: Watch your trade goods go downstream
      cost: {worth: 2}
      paid: They go under the bridge and over the weir.
      refused: >-
        You go down the bank after them. When you climb back, the planks have been taken up.
    positive:
      text: >-
        The boy has questioned every traveler for a month, and blurts out what they told him.
      gain: {rumor: true}
    negative:
      text: "He has strewn the approach with nails, and #who# finds one."
      cost: {hp: 1}
    find:
      text: He had laid in bread and apples for a long siege.
      gain: {stores: 2}
    ignored: >-
      You back away to look for a ford. The boy turns around, proud, and sees Odile's face.
    looks:
      around: >-
        A stream, a low house, and a nest of blankets at the bridge end where somebody has been sleeping.
      boy, nephew, child, finger: He has a man's belt on, twice around. His arms have begun to shake.
      crossbow, bow, bolt, weapon: >-
        A real one, wound with a crank. The bolt has your name on it, misspelled.
      footbridge, bridge, stream, deep, far: >-
        Two planks, and six strides from you to him. It is a long drop onto stones.
      house, supper: The door is open and a pan is burning.
      person, face: Odile has one hand out, and no color at all.
    asks:
      boy, nephew, sam:
        why, story, happened, heard, know: You did it and you laughed. And you had a necklace of teeth.
        want, need, sorry, pay, pass: You have to make it right. I don't know how. You just have to.
        bow, crossbow, down, name: I'm Sam and I'm not tired.
        else: Stay there! I can hear you from there.
      person:
        story, teeth, told, happened, true: It was only talk. It was only something to say at supper.
        else: Don't frighten him. Please. Whatever you want.
    own:
      success: >-
        The bow comes down by inches. Odile gets both arms around the boy from behind, and you cross without
        a word.
      failure: >-
        The boy screams at you to get back, and his finger whitens. You get back.
    talk:
      - trait: blunt
        text: Six strides. His arms are going. Now.
        urges: rush
      - trait: gentle
        text: He's ten. Look, he's tied his own shoes wrong.
        urges: amends
      - trait: showy
        text: I was sorry to lose the necklace of teeth.
        after: truth

  - id: helped-too-much-dinner
    kind: meeting
    title: Everything in the House
    situation: >-
      Odile Jessop has taken up a roadside claim, and runs out to stop you. Since the day you found out
      who lifted the latch, she has been planning this dinner. There is a whole hen, and a sack packed for
      you to take. Through the door you can see bare shelves, and a coop built for one hen.
    teaser: a new homestead where they will not let you pass unfed
    place: Red Post Stretch
    after: helped
    follows: improvised--ate-the-seed--dug-in--shepherd
    goal: To get away from the table without an insult.
    facts:
      - The sack holds what was meant for planting.
      - The neighbors have come to the fence to watch.
    sounding:
      do: Help with the dishes and listen
      check: {attribute: resolve, skill: rapport}
      success: >-
        The neighbors call Odile a charity case and will lend nothing. She needs to be seen giving, more
        than you need to get.
      failure: Guests do not wash dishes. There is only the one dish.
    ways:
      - id: accept
        do: Eat everything and take the sack
        style: quick
        check: {attribute: vigor, skill: endurance}
        gain: {stores_a_head: 1.5}
        harm: {fatigue: 1}
        wrongs: person
        toll: Odile has nothing left to plant
        deed: you ate a poor friend's only hen and helped yourself to the seed
        like:
          - eat the hen
          - accept the gift
        success: >-
          #lead# manages third helpings. Odile ties the sack shut for you, smiling. It is the seed for next
          year.
        failure: >-
          The hen was nine years old. #lead# is ill on the seed sack, and you are put to bed until morning.
      - id: dig
        do: Take half, and dig the plot for it
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        gear: [camp-tools]
        helps: person
        toll: Odile gets a drained field
        deed: you got up from your own feast to drain the host's field
        like:
          - drain the field
          - work the land in return
        success: >-
          #lead# finds where the water wants to go. On drained ground, half the seed will do what all of
          it would have.
        failure: >-
          The trench drains the field into the house. Odile says it is no trouble, and you bail until dark.
      - id: show
        do: Take the sack grandly and sneak most back
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue: 1}
        gain: {stores: 3}
        learned: true
        like:
          - secretly return the seed
          - make a show of taking the sack
        success: >-
          #lead# staggers past the fence under it, then doubles back by the ditch. A neighbor is already
          offering Odile a plow.
        failure: >-
          The neighbors watch #lead# push the sack in at the back window. Odile makes you sit down and start
          again.
    beats:
      - job: guard
        do: Keep your own food out of sight
        check: {attribute: deft, skill: deception}
        success: "#who# drapes a coat over it and looks hungry."
        failure: >-
          Odile has invited the neighbors in, and they have taken your bags for the second course.
      - job: help
        do: Propose the host's health
        check: {attribute: resolve, skill: command, dt: 8}
        success: "#who# pitches it to carry. One of the neighbors takes off his hat."
        failure: "#who# says it is wonderful what can be done with so little."
      - job: scrounge
        do: Look over the unbroken end of the claim
        check: {attribute: acuity, skill: survival}
        success: >-
          What Odile took for weeds is a quarter acre of sunchokes. There are plenty for both of you.
        failure: It is clear why this claim was free.
    price:
      do: Feed the neighbors from your own bags
      cost: {stores_a_head: 1}
      paid: They all tell Odile what a fine table she keeps.
      refused: >-
        You take the bread out of their hands. Odile goes indoors for shame, and the neighbors hold you
        there to hear what they think.
    positive:
      text: You are given the only bed for the afternoon and not allowed to argue.
      gain: {rest: true}
    negative:
      text: "The guest's chair was built this morning, and comes apart under #who#."
      cost: {hp: 1}
    find:
      text: The last claimant left a roll of fence wire in the long grass.
      gain: {worth: 1}
    ignored: >-
      You call out that you cannot stop. Odile stands in the road with the carving knife, getting smaller.
    looks:
      around: >-
        A sod house, a wet field, and a table carried outdoors where it can be seen.
      hen, dinner, table, coop: Roasted with great care. The coop has a name painted over the door.
      sack, seed: >-
        Every grain is plump, and has been picked over by hand. Nobody does that for porridge.
      shelves, door, house, inside: One dish, one bed, and clean rings where the jars were this morning.
      claim, field, plot, road: Rushes grow in the low half. The water has nowhere to go.
      neighbors, fence: >-
        Five of them, with a plow they are not using. They are counting the dishes.
      person, host: Odile has set no second plate, and claims to have eaten.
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
      success: >-
        You get as far as the road with everybody smiling. Odile calls after you, for the fence to hear,
        that it was only potluck.
      failure: >-
        Odile goes very red, says that you must be tired, and puts you back in the chair.
    talk:
      - trait: hungry
        text: The hen's dead either way. It'd be rude to let her get cold.
        urges: accept
      - trait: homesick
        text: That's seed corn. My mother would rise up out of the ground.
        urges: dig
      - trait: sly
        text: First time I ever palmed something back in.
        after: show

  - id: wronged-sold-up
    kind: passage
    title: Sold Up
    situation: >-
      The grade is six miles long, with a ditch full of junk, and too narrow for passing. Ahead of you Zeb
      Lacey is dragging a door, with a stove, a mattress and an old aunt roped on top. Nothing has gone
      right since you went over the grave of his children, and this is what is left. The aunt is holding
      a clock.
    teaser: a long narrow grade with something slow on it
    place: Broken Axle End
    after: wronged
    follows: the-long-grave
    goal: The top of the grade.
    facts:
      - There are cousins over the hill who may take them in.
      - The stove is the one thing they could sell, and most of the weight.
      - Some of the carts still have wheels that turn.
    ways:
      - id: drag
        do: Take the rope and drag it to the top
        style: quick
        check: {attribute: vigor, skill: endurance}
        hurried: true
        cost: {fatigue: 1}
        harm: {hp: 2}
        burden: true
        like:
          - pull the door for them
          - haul the load uphill
        success: >-
          The rope is already dark where it crosses the shoulder. At the top Zeb takes it back, and does
          not thank #lead#.
        failure: >-
          #lead# slips, and the door runs back into the ditch. The stove cracks across, and blocks the road.
      - id: relay
        do: Take the stove apart and carry it all up
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gear: [pry-bar, tool-roll]
        settles: true
        like:
          - dismantle the stove
          - carry it up in pieces
        success: >-
          You put it together again at the summit, and light it. Zeb makes tea, thinks, and gets out another
          cup.
        failure: >-
          It will not go back together. Zeb sits down among the pieces, and you have not the face to step
          over them.
      - id: wheels
        do: Put wheels under the door
        cost: {stores: 1}
        opened_by: [shopping, cart, wheel, caster, trolley]
        doing: [put, build, tie, use, take, mend, fill, fit]
        opened_with: [repair-kit]
        hint: It would be no weight at all if it rolled.
        success: >-
          Eight casters and your lard do it. The aunt asks who these kind people are, and Zeb says, "Just
          some people."
    beats:
      - job: guard
        do: Hold your own load on the slope
        check: {attribute: vigor, skill: endurance}
        success: >-
          At every halt #who# has a stone behind it before it can think of moving.
        failure: >-
          At one of the halts your trade goods slide off and go bounding down the hillside.
      - job: help
        do: Walk beside the old woman
        check: {attribute: resolve, skill: rapport}
        success: >-
          She lets #who# carry the clock, and stops trying to climb off to lighten the load.
        failure: "She asks #who# when they will be going home."
      - job: scrounge
        do: Knock over a bird on the bank
        check: {attribute: deft, skill: marksmanship}
        success: At this pace the quail take you for part of the hill.
        failure: Zeb has been ahead of you all the way, and hungrier.
    price:
      do: Climb down the hill after your trade goods
      cost: {fatigue_all: 1}
      paid: >-
        When you get back, Zeb has gained sixty yards. "That is how it starts," he says.
      refused: >-
        You stand looking after them until the light goes, and have no heart for the grade again.
    positive:
      text: >-
        The old woman was born over the hill, and tells #who# every turn of that road.
      gain: {rumor: true}
    negative:
      text: "The door slides back a foot, onto #who#'s instep."
      cost: {hp: 1}
    find:
      text: An iron bar lies where it was thrown off to save weight.
      gain: {item: pry-bar}
    ignored: >-
      You go back down and take another road. The scraping can be heard from the bottom.
    looks:
      around: >-
        Rock on one side and a drop on the other. A long scrape runs up the middle of the road.
      ditch, junk, carts, wheels: >-
        Bedsprings, an anvil, and a tangle of shopping carts. One caster is turning in the wind.
      door, rope, mattress: It still has its knocker. The leading edge is worn to a bevel.
      stove: >-
        Cast iron, in nine bolted pieces, and most of the weight. It is the one thing that would sell.
      aunt, woman: She sits very straight, trying to be light.
      clock: She keeps it wound. It strikes on the bumps.
      grade, hill, top, far, road: Four miles more. The top has looked close for the last two.
      person: Zeb has a folded sock under the rope, and does not turn around.
    asks:
      person:
        happened, why, sorry, home: One thing, and then the next thing. You were the one thing.
        want, need, help, pass, way: You can wait, or you can pull.
        stove, sell, leave, where, cousins, going: >-
          There's cousins over the hill. They'll take us if we come with a stove.
        else: I haven't the breath.
      aunt, woman:
        else: We're only going for a visit. Are you friends of the family?
    own:
      success: >-
        At the top the road widens, and you can pass. The aunt thanks you nicely. Zeb is looking at the
        other side of the hill.
      failure: >-
        The door slews across the road and sticks. Zeb sits down on it, and you can neither pass nor think
        what to say.
    talk:
      - trait: exacting
        text: Nine bolts. Nobody should drag what comes apart.
        urges: relay
      - trait: traveled
        text: It's four miles. I pulled a boat farther at Dry Sarn.
        urges: drag
      - trait: homesick
        text: They brought the door. You would. You'd want your own door.

  - id: helped-road-gang
    kind: meeting
    title: Third on the Chain
    situation: >-
      A convict gang has the road up, and the overseer says come back in a week. Third on the chain is Zeb
      Lacey, who does not look at you. Instead he starts a new verse of the hammer song, about how you helped
      him raise the stone. The next verse is about a culvert that runs past the works, where the overseer
      hides stolen rations.
    teaser: a convict gang mending the road, and a song with new words
    place: Burnt Bus End
    after: helped
    follows: the-long-grave
    goal: Past the roadworks, by way of the culvert's contents.
    facts:
      - The overseer skims the gang's rations and stores them under the road.
      - He has never once listened to the words.
    hazard:
      text: The overseer's dog has taken an interest in you.
      unless: [goat, bow]
    sounding:
      do: Hum along, and put a question in the chorus
      check: {attribute: acuity, skill: lore}
      success: >-
        The answer takes three verses. Zeb has only twelve days left to serve, and wants the overseer's
        private tally to reach the magistrate.
      failure: "#who# comes in on the wrong beat, and a convict hits his own foot."
    ways:
      - id: culvert
        do: Crawl the culvert while they sing loud
        style: quick
        check: {attribute: deft, skill: stealth}
        hurried: true
        gain: {stores_a_head: 1}
        harm: {hp: 2}
        like:
          - sneak through the culvert
          - go for the hidden rations
        success: >-
          Thirty hammers come down whenever #lead# scrapes. You come out beyond the works, pushing a side
          of bacon.
        failure: >-
          The song ends a bar before #lead# expects. Everyone hears the crock go over, and you back out
          fast.
      - id: hammer
        do: Take a hammer and finish one lane
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        like:
          - join the work gang
          - help break stone
        success: >-
          The gang quietly gives you the soft stone. At dusk you pass, and Zeb sings you to the culvert's
          far end.
        failure: >-
          The overseer is so pleased with the extra help that he has another fifty yards dug up.
      - id: tally
        do: Copy the tally and let the overseer see you
        style: slow
        check: {attribute: resolve, skill: intimidation}
        cost: {stores: 1}
        gain: {worth: 2}
        gear: [notebook]
        helps: person
        toll: Zeb and the gang get fed
        deed: you frightened an overseer into feeding his convicts
        learned: true
        like:
          - blackmail the overseer
          - copy out his book
        success: >-
          He opens the road and buys the copy. You made two, and a carter takes the other to the magistrate
          for a loaf.
        failure: He eats the copy, and the loaf you had it wrapped around.
    beats:
      - job: guard
        do: Keep the overseer out of your bags
        check: {attribute: resolve, skill: command}
        success: >-
          #who# asks for his name and the spelling, and he remembers something he has to do.
        failure: He discovers a road-mending levy, and that it comes to one sack.
      - job: help
        do: Count off the culverts against the song
        check: {attribute: acuity, skill: navigation}
        success: >-
          The third from the dead oak. #who# notices that its weeds have been combed.
        failure: "#who# makes it the fourth, where the wasps live."
      - job: scrounge
        do: Sell tobacco ends to the guards
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They pay in biscuit, and do not ask what the leaf is.
        failure: One of them knows dock leaf when he smokes it.
    price:
      do: Pay the overseer's levy in food
      cost: {stores_a_head: 1}
      paid: >-
        Before you are out of earshot it is in the song, with the place he put it.
      refused: >-
        He sends guards after you, and you are walked back to the barrier. The song changes to a slow one.
    positive:
      text: >-
        The gang built the next twenty miles and has a verse for every bad one.
      gain: {rumor: true}
    negative:
      text: "A splinter of road metal takes #who# in the cheek."
      cost: {hp: 1}
    find:
      text: A file is lying in the spoil where some convict gave up on it.
      gain: {worth: 1}
    ignored: >-
      You turn off across the fields. The verse about the culvert is repeated twice, louder, and then dropped.
    looks:
      around: >-
        A quarter mile of broken stone, a dead oak, and a row of culverts under the bank.
      gang, convicts, chain, hammers: Thirty, on one chain. The irons have all been taken in a notch.
      overseer, weapons: Stout, with a shotgun and a little book that is not the official one.
      culvert, rations, inside, weeds: There are five. Ants are going in and out of one of them.
      road, works, barrier, lane: >-
        Up from ditch to ditch. One lane could be done by dusk, with another hammer or two.
      song, verse, words: >-
        It has a chorus anyone could put a line into. Your verse rhymes better than it happened.
      dog: The only other fat thing here.
      person, third: >-
        Zeb swings on the beat, and has twelve scratches on the hammer's handle.
    asks:
      person, convict, convicts:
        culvert, rations, where, way: >-
          Oh, it's third from the oak where the bacon lies, and mind your head, my darling.
        want, need, help, escape, free, long: >-
          Oh, I wouldn't run if you gave me wings, so leave the chain, my darling.
        overseer, dog, book, safe: >-
          Oh, he's never heard a word we've sung, but the dog has ears, my darling.
        else: (The hammers come down. You will have to put it to the tune.)
      overseer, boss:
        pass, road, way, week, open: A week. Sooner if they'd work, but they're forever singing.
        else: No talking to the stock.
    own:
      success: >-
        You are on whole road again. Behind you Zeb is already fitting it into a verse.
      failure: >-
        The overseer walks you back to the barrier. The gang sings something short about people who cannot
        take a hint.
    talk:
      - trait: upright
        text: That bacon is the convicts'. I would sooner earn the road.
        urges: hammer
      - trait: blunt
        text: They sang us the address. Use it.
        urges: culvert
      - trait: showy
        text: A song about us, my dears, with a percussion section!

  - id: wronged-name-sign
    kind: meeting
    title: Your Name in Their Hands
    situation: >-
      The road runs through a stamp mill whose people have all gone deaf. Travelers get one interpreter,
      and today it is Caleb Bellweather, who learned signing from an aunt. He shows the gate crew a short,
      ugly gesture. That is your name here. It means that you tipped half a year's copper into the creek.
    teaser: a stamp mill where all the talking is done by hand
    place: Three Poles End
    after: wronged
    follows: copper-creek
    goal: Leave to pass through the mill yard.
    facts:
      - A name stands until whoever gave it gives another.
      - The interpreter flinches each time the stamps drop.
    hazard:
      text: >-
        You cannot hear yourself think or check a word of what is said for you.
      unless: [notebook, field-manual]
    sounding:
      do: Watch the interpreter's face and skip the hands
      check: {attribute: acuity, skill: insight}
      success: >-
        Caleb keeps snapping a finger beside one ear. He is starting to go deaf too, and is terrified.
      failure: >-
        #who# nods along politely, and has apparently agreed to something about a pig.
    ways:
      - id: mime
        do: Mime that the interpreter is a cheat
        style: quick
        check: {attribute: deft, skill: deception}
        wrongs: person
        toll: Caleb loses the post
        deed: you told a whole mill that its interpreter was on the take
        like:
          - accuse the interpreter by gestures
          - act out a bribe
        success: >-
          #lead# acts out a bribe going into a pocket. The gate opens, and Caleb is handed a shovel.
        failure: >-
          They search Caleb and take back the interpreter's apron. Then, having no way to talk to you, they
          shut the gate.
      - id: shift
        do: Feed the stamps for a new name
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        harm: {hp: 2}
        toll: Caleb draws your wages
        settles: true
        like:
          - work a shift at the mill
          - shovel ore
        success: >-
          A double shift, all of it credited to Caleb. Your new name is a hand pressed to the small of the
          back.
        failure: >-
          #lead# jams the hopper with a shovel and stops the mill. You now have two names.
      - id: muffs
        do: Stitch the interpreter a pair of ear muffs
        style: slow
        check: {attribute: deft, skill: medicine}
        cost: {worth: 1}
        learned: true
        like:
          - make ear protection
          - sew earmuffs
        success: >-
          Felt, wax and two jar lids. Caleb puts them on and translates you accurately, name included.
        failure: >-
          They leak at the jaw. Caleb hands them back and goes on the midday break.
    beats:
      - job: guard
        do: Keep the load clear of the drive belts
        check: {attribute: deft, skill: handling}
        success: "#who# tucks in every strap. A belt slaps past a hand's width away."
        failure: >-
          A belt takes a loose strap and carries one of your bags up to the roof shaft.
      - job: help
        do: Pick up a few signs
        check: {attribute: acuity, skill: lore}
        success: "By watching the children, #who# learns please, road and sorry."
        failure: >-
          Sorry and turnip differ by one finger. #who# says turnip, with great feeling, several times.
      - job: scrounge
        do: Haggle on your fingers at the canteen
        check: {attribute: resolve, skill: barter, dt: 8}
        success: >-
          Numbers are the same in any language. You get a stack of gritty flatbread.
        failure: The cook is shown your name sign, and lowers the hatch.
    price:
      do: Lose a food bag to the drive belts
      cost: {stores_a_head: 1}
      paid: >-
        It bursts on the fifth turn, and oatmeal comes down over the whole yard.
      refused: >-
        You throw the clutch to get it back. The stamps stop, and you are carried out the way you came in.
    positive:
      text: "A carter maps the next stretch for #who# in the air, hills and all."
      gain: {rumor: true}
    negative:
      text: "A chip flies from the stamps and opens #who#'s eyebrow."
      cost: {hp: 1}
    find:
      text: Beads of copper have collected under the tailings chute.
      gain: {worth: 1}
    ignored: >-
      You climb around by the spoil heaps. A child at the top makes the gesture at you, so it has spread.
    looks:
      around: >-
        Dust jumping on every ledge. A dozen people are chatting across the yard without a sound.
      mill, stamps, belts, noise: >-
        Ten iron stamps, each the weight of a cow. You feel them in your fillings.
      gesture, name, sign, hands: It takes one hand and a twist. The children have it already.
      gate, crew, people, yard, road: Four big men, who look only at the interpreter's hands.
      hopper, shovel, work: It is fed by shovel, and they are a shift short.
      person, interpreter, aunt: >-
        Caleb has a wisp of rag in each ear, and flinches whenever the stamps drop.
    asks:
      person, interpreter:
        name, gesture, sign, means, change: It's very exact. It stands until I give you another.
        pass, way, gate, through, tell: I'll tell them whatever you say. More or less.
        want, need, help, sorry, amends: >-
          A double shift at the hopper, in my name. Then we'll see what you're called.
        ears, deaf, noise, aunt, mill: What? No. It takes years. My aunt had years.
        else: Say it again, facing me.
    own:
      success: >-
        The gate crew confer with their fingers and stand aside. Caleb makes your name at your back, but
        smaller.
      failure: >-
        Caleb translates. It takes one sign, and the gate crew fold their arms.
    talk:
      - trait: sly
        text: Only one player can see the cards here. Discredit the dealer.
        urges: mime
      - trait: upright
        text: The name is accurate. I propose that we earn another.
        urges: shift
      - trait: showy
        text: A vile thing to do, and so beautifully mimed.
        after: mime

threads:
  - id: forgotten-sentry
    title: Until Relieved
    role: errand
    facts:
      pay: [whole, cut]
      letters: [unknown, brought, left]
      order: [relieved, posted, inspected]
    cast:
      contact:
        group: holdfasts
        name: Obed Birch
        pronoun: he
      veteran:
        group: holdfasts
        wants: Soles.
        name: Nils Abara
        pronoun: he
      baker:
        group: settlements
        wants: Nothing to change.
        name: Zelda Pike
        pronoun: she
    scenes:
      - id: same-war
        text: >-
          Fourteen years' back pay is a roll of boot leather as fat as a calf, and it is stamped. Nils Abara
          knows the stamp. He and five others were in the same war, and were paid off with a speech. They
          are standing across the road with their feet tied up in sacking. "That one at least had a roof,"
          he says.
        when: {half: first}
        place: Cold Supper Stretch
        choices:
          - id: cut
            do: Cut them twelve soles from the roll
            text: It comes to two years and a month. They insist on signing for it.
            then: {pay: cut}
            toll: the sentry is two years short
            helps: veteran
            deed: you cut him soles out of another soldier's pay
            like:
              - give them leather
              - share the pay
          - id: drill
            do: Give the password of the day, and dismiss them
            text: >-
              They have turned to the right and gone three paces before they can stop it. #who# does not
              look back.
            check: {attribute: resolve, skill: command}
            otherwise: {pay: cut}
            like:
              - give an order
              - pull rank
            failure: '"Heard it," says Nils. They take twelve soles, and leave a receipt.'
        looks:
          feet, sacking, men, veterans: They have fallen in by height, without noticing.
          leather, pay, roll: It is notched along the edge, a notch to the month.
        asks:
          veteran, soldier:
            sentry, post, bridge: We thought that somebody else had gone to say. We all thought that.
            else: We are not robbers. We have talked about it.
        talk:
          - trait: upright
            text: It is not ours to be generous with.
            urges: drill
          - trait: gentle
            text: But look at their feet.
            urges: cut
      - id: headquarters
        text: >-
          Zelda Pike has come out from #destination# to head you off. For twelve years she has been headquarters.
          She writes the orders, and leaves them in a loaf: hold on, eat more greens, well done. "It was
          only to get the poor thing through one winter. If you come with a real one, the writing won't
          match."
        when: {half: second}
        place: Kettle's End
        lines:
          - text: >-
              She looks at the gap in the roll. Headquarters has always paid in full.
            when: {pay: cut}
        choices:
          - id: bring
            do: Tell her that headquarters had better come in person
            text: She says that she could not possibly, and asks what a general wears.
            then: {letters: brought}
            like:
              - bring her along
              - make her tell
          - id: copy
            do: Have her copy out the discharge in the usual hand
            text: She does it on her knee, and spoils two, because they get wet.
            then: {letters: left}
            like:
              - keep her secret
              - let her write it
        looks:
          orders, letters, loaf, basket: >-
            She has kept the replies, in a flour bag. The later ones are not very military.
        asks:
          baker, woman:
            love, why, replies, meet: We have never spoken. I am challenged, and I put down the bread.
            else: I made the poor thing a corporal. I hope that's all right.
        talk:
          - trait: homesick
            text: That's not orders, that's courting. My father did it by seed catalog.
            urges: bring
      - id: the-bridge
        text: >-
          "Who goes there?" says Obed, and you give the password. There is a long quiet. "That is very good,"
          the voice says. "What happens to me now?"
        at: arrival
        place: Three Poles Cut
        lines:
          - text: >-
              Beans have been trained up the sandbags. The hired men are at the inn, finishing their dinner.
            when: {door: open}
          - text: >-
              The post is ashes, and this is through the bars of the lockup. One arm is in a sling.
            when: {door: shut}
          - text: Zelda is behind you, in a hat.
            when: {letters: brought}
        choices:
          - id: inspect
            do: Inspect the log first, all fourteen years
            text: >-
              #who# reads until morning, initials the last page, and says that it is in order. Then you
              read the discharge.
            then: {order: inspected}
            cost: {fatigue: 1}
            helps: contact
            deed: you read all fourteen years of the log
            like:
              - read the log
              - take the report
          - id: relieve
            do: Read out the discharge
            text: It is three lines long, and has the name spelled wrong.
            then: {order: relieved}
            like:
              - say the war is over
              - relieve the sentry
          - id: post
            do: Pocket it, and give new orders, to see people safely over the bridge
            text: '"Toward the town or away?" You say both. Obed lets out a breath.'
            then: {order: posted}
            like:
              - make up an order
              - give a new post
        looks:
          log, post, sandbags, book: The log has no day missing. Most of them say Ducks.
        asks:
          contact, sentry, soldier:
            war, won, home: Don't tell me who won. I would only have a feeling about it.
            else: Advance one, and be recognized. I should like to be.
    knows:
      - text: You have the discharge, the password, and all of the back pay.
        when: {pay: whole}
      - text: The back pay is twelve soles short.
        when: {pay: cut}
      - text: Zelda, a baker, has been writing the sentry's orders for twelve years.
        when:
          letters: not unknown
    ending:
      - text: >-
          Obed hands over one blanket and five cartridges, and stands on the bridge all afternoon, not knowing
          which end to leave by.
        when: {order: relieved, door: open}
      - text: >-
          Obed salutes, hands over one blanket and five cartridges, and crosses the bridge to see what is
          on the other side.
        when: {order: inspected, door: open}
      - text: >-
          The town lets Obed out, as a civilian. You are asked to record that the post was never surrendered.
        when:
          order: not posted
          door: shut
      - text: >-
          The town agrees to try it. Obed now shouts Who goes there, and then carries their basket.
        when: {order: posted}
      - text: >-
          The road has left the garrison's paper in such a state that the paymaster will not honor it, so
          there will be no pension.
        when: {ending: short}
      - text: The back pay is counted to the last notch.
        when:
          ending: not short
          pay: whole
      - text: >-
          Obed reads the six names on the receipt for the missing leather, and had thought that they were
          all dead.
        when:
          ending: not short
          pay: cut
      - text: >-
          Headquarters takes off her hat. Obed has known since the second year, because of the flour.
        when: {letters: brought}
      - text: >-
          There is no more call for a loaf at the bridge. Zelda goes on baking one too many.
        when:
          letters: left
          order: not posted
      - text: The new orders are confirmed next morning, in a loaf.
        when: {letters: left, order: posted}
    abandoned:
      - text: >-
          The discharge goes back behind the cabinet. The hired men clear the bridge, and one of them, afterward,
          sends the garrison the log.
    since:
      - text: >-
          There are two at the bakery now, and you have to give a password to get a bun.
        when: {letters: brought}
      - text: You are challenged at the bridge, and helped over it.
        when:
          letters: not brought
          order: posted
      - text: Nobody stops you at the bridge. The townspeople still slow down there.
        when:
          letters: not brought
          order: not posted

  - id: night-water
    title: The Night of the Water
    teaser: >-
      a village was drowned, and the man who is to hang for it will not say a word
    role: saga
    facts:
      truth: [daughter, mayor, pins]
      outcome: [unsettled, pardoned, judged, hanged, fled, misnamed]
      terms: [unmet, civil, sworn, crossed]
      dam: [unseen, seen, searched]
      rumor: [unheard, heard]
      eeler: [unmet, heard, coming]
      guess: [none, daughter, mayor, pins]
      answer: [none, right, wrong]
      proof: [none, some]
      jury: [fair, turned]
      named: [nobody, daughter, mayor, pins]
    cast:
      clerk:
        group: keepers
        wants: To have done the thing properly.
        name: Dorrit Ibarra
        pronoun: she
      keeper:
        group: settlements
        name: Lem Yoon
        pronoun: he
      headman:
        group: settlements
        wants: For it to be somebody's fault and then to be over.
        name: Zeb Lacey
        pronoun: he
      daughter:
        group: settlements
        name: Kit Novak
        pronoun: she
      mayor:
        group: settlements
        name: Junia Rudd
        pronoun: she
      eeler:
        group: marauders
        wants: Not to have been there.
        name: Idris Fallow
        pronoun: he
    draw:
      home: Crowyard
      vale: Nether Cindergate
    scenes:
      - id: the-brief
        text: >-
          Last year the side sluice of Crowyard's dam opened in the night, and drowned forty-one people
          at Nether Cindergate. Lem Yoon, who kept it, will be heard five seasons from now, and hanged.
          Dorrit Ibarra has been told to defend him, because she is the youngest. "He has not said one word
          about it," she says. "Guilty men never stop talking. You travel. Ask about that night."
        title: The Prisoner
        at: start
        place: Peddler's Stretch
        choices:
          - id: visit
            do: Go down and see him first
            text: >-
              He hears why you have come, and shakes his head, kindly, as if you had offered to carry something
              that was not heavy. On the stairs you pass Junia Rudd, the mayor, who brings his dinner herself.
            like:
              - visit the prisoner
              - talk to the keeper
              - go to the cell
          - id: names
            do: Read the list of the dead first
            text: >-
              Five have the same surname, which is the headman's. The list was drawn up by Junia Rudd, the
              mayor, and she has got every age right.
            like:
              - read the names
              - look through the victims
        looks:
          keeper, prisoner, cell: >-
            Through the grating you can see a large, clean old man, mending the jailer's sock.
          clerk, paper, brief: Her whole case is one sheet, and most of that is the heading.
        asks:
          clerk:
            key, who, suspect, family: >-
              There were three keys. His, the mayor's, and one at Nether Cindergate, for repairs. His daughter
              kept house for him.
            daughter: Seventeen. She has not been seen since, and he does not ask after her.
            night, weather, rain, happened: >-
              Everybody remembers it differently now. That is the trouble with a thing like this.
            else: I have never defended anybody. I do boundaries.
        talk:
          - trait: exacting
            text: A sluice doesn't just open. Something turned, or something sheared.
          - trait: gloomy
            text: Tried and then hanged. It's nice to have things in order.
      - id: he-calls
        text: >-
          Zeb Lacey, who was headman of Nether Cindergate, has walked two days to look at you. He had a
          wife and four children. "I hear that you are asking questions for the sluice keeper," he says.
          "I have one year left in me, and I mean to spend it seeing him hang. Do not make it longer."
        at: between
        when: {terms: unmet}
        priority: 1
        place: Blue Barrel Turn
        then: {terms: civil}
      - id: the-ribbon
        text: >-
          A parcel comes from Zeb, the headman. It holds a slate, with a child's sums on it, the last one
          not finished. He would like you to have it by you while you ask your questions.
        at: between
        when:
          terms: [civil, sworn]
          seen: the-long-grave
        priority: 2
        place: Black Dog Bottom
        choices:
          - id: keep
            do: Pack it where it will not be rubbed
            text: The answer is fifty-six. You had worked it out before you could stop.
            like:
              - keep the slate
              - carry it
          - id: back
            do: Send it back; it is too much to carry
            text: >-
              You hear that he took it without a word, and looked to see whether you had finished the sum.
            lines:
              - text: He considers that your oath came back with it.
                when: {terms: sworn}
            then: {terms: civil}
            like:
              - return the slate
              - refuse it
      - id: the-shunning
        text: >-
          Zeb, the headman, has sent the survivors of Nether Cindergate out along the roads. One is here
          before you, and stands outside wherever you eat, in the clothes that she was pulled out in, saying
          nothing.
        at: between
        when: {terms: crossed}
        priority: 2
        place: Split Elm Bottom
        choices:
          - id: bear
            do: Eat somewhere else
            text: She is outside that window too, by the time the soup comes.
            like:
              - ignore her
              - move to another inn
          - id: amends
            do: Send him something for the gravestone, and your regrets
            text: In the morning there is only a damp place where she stood.
            then: {terms: civil}
            cost: {worth: 2}
            helps: headman
            deed: you sent money for the stone and said you were sorry
            like:
              - apologize
              - pay for the stone
              - make amends
    knows:
      - text: >-
          Lem Yoon is to hang for drowning Nether Cindergate, and will not speak. Dorrit, his defender,
          has asked you to find out about that night.
      - text: Zeb Lacey, who lost five, means to see him hang.
        when:
          terms: not unmet
      - text: You have sworn to bring the headman whatever you find.
        when: {terms: sworn}
      - text: The headman counts you an enemy.
        when: {terms: crossed}
    ending:
      - text: >-
          You were not at the hearing. Dorrit spoke for two hours on one sheet of paper, and Lem Yoon thanked
          her, and was hanged on the Monday. She has gone back to boundaries.
    secret:
      - text: >-
          Lem Yoon did not open the sluice that drowned Nether Cindergate, and means to hang for it. Zeb
          Lacey means that he shall.
      - text: >-
          His daughter Kit opened it, to free the headman's son, who was caught in the eel grate. She could
          not shut it again, and the boy drowned anyway.
