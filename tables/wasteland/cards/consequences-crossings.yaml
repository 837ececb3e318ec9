format: 1
kind: wasteland/cards
entries:
  - id: joiner-too-cross-to-die
    kind: meeting
    title: Too Cross to Die
    teaser: an old joiner pushing something long on a barrow
    after: wronged
    follows: caulked-coffin
    situation: >-
      #person_full#, the joiner from #where#, has come all this way with the coffin on a barrow. It has
      dried into the shape of a bean pod. #person_they.capitalize# shows it to everyone on the road,
      with your description, and every door around here is now shut to you. You notice that the cough
      has gone.
    goal: An end to the exhibition.
    facts:
      - The joiner has pushed ninety pounds of walnut farther than most people walk in a year.
      - A sawyer nearby has seasoned planks, and knows who needs them.
    sounding:
      do: Ask after the cough
      check: {attribute: acuity, skill: medicine}
      success: "It was the walnut dust. #person# has twenty years left, gave away the shop to be tidy, and has nothing to do but hate you."
      failure: "#person# coughs at you, on purpose, and not very well."
    looks:
      around: A village green, shut doors, and a sawyer leaning on his planks, waiting to be thought of.
      coffin, walnut, lid, shape, dovetails: Both ends have curled up, and it has a keel. Not one joint has opened.
      barrow, wheel: On its second wheel. Ninety pounds, over all those hills.
      description, road, placard: It is tacked to the lid, and gives your measurements.
      crowd, people, doors, village: Thirty or so, some for the second showing. They have brought turnips.
      planks, sawyer, wood: Seasoned elm. The price has been rubbed out and chalked again since you arrived.
      person, joiner, cough: "#person# has a tan, and calves, and has not drawn a bad breath since you came up."
    asks:
      person, joiner:
        coffin, happened, warped, boat: Three years' work. I'd have to be buried on a curve.
        want, need, help, sorry, amends, pay: I want it flat, and I want it known.
        cough, health, dying, well: I am dying at my own pace, thank you.
        shop, home, far, why: I gave the shop away. I've nowhere to be but wherever you are.
        else: Tell it to the people. They've heard my side.
    own:
      success: "The crowd drifts home and a door or two opens. #person# is left sitting on the lid, at a loss for the afternoon."
      failure: "#person# waits until you have finished, and begins again from the felling of the tree."
    talk:
      - {trait: sly, urges: scoff, text: "A crowd will back whoever spoke last. Let's speak last."}
      - {trait: exacting, urges: planks, text: "Soaked, dried and not a joint sprung. I won't hear it called bad."}
      - {trait: gloomy, after: planks, text: "Elm. It'll be waiting twenty years, poor thing."}
    ways:
      - id: scoff
        do: Tell the crowd it was badly made
        like: [blame the workmanship, say the coffin was shoddy]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: person
        toll: "#person# loses a good name too"
        deed: you told a crowd the coffin had been badly made
        success: "#lead# observes that good work would not have warped. People nod, and #person# puts a sack over it."
        failure: A cooper steps out of the crowd, looks at the dovetails, and takes off his hat. Then he looks at you.
      - id: planks
        do: Buy planks and saw out a new one
        like: [make a new coffin, pay the sawyer for wood]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {worth: 2}
        gear: [tool-roll, camp-tools]
        settles: true
        success: "#lead# takes the bottom of the saw pit. #person# lies down on the boards, says they will do, and gets up quite briskly."
        failure: "The cut wanders. #person# adds the spoiled plank to the exhibition."
      - id: boats
        do: Point out that it made a good shape for a boat
        like: [suggest building boats, tell the joiner to start a ferry]
        learned: true
        style: slow
        check: {attribute: acuity, skill: insight}
        cost: {stores_a_head: 0.5}
        settles: true
        success: "Over your supper #person# starts drawing on the lid. That river needs a ferry, and this time it will be oak."
        failure: "#person# eats your supper, says that it is a coffin, and wheels it on to the next village."
    beats:
      - job: guard
        do: Keep the onlookers off the load
        check: {attribute: resolve, skill: command}
        success: "#who# asks who wants to be next in the box, and gets some room."
        failure: The crowd has voted the joiner damages, and is carrying them off your load.
      - job: help
        do: Find something true to praise
        check: {attribute: acuity, skill: salvage}
        success: "#who# finds the secret miter that was never meant to be noticed. The crowd leans in, and #person# loses the thread."
        failure: "#who# admires the handles, the only part that was bought."
      - job: scrounge
        do: Catch what is being thrown
        check: {attribute: deft, skill: athletics, dt: 8}
        success: Several of the turnips are perfectly sound.
        failure: They have moved on to eggs.
    price:
      do: Pay the crowd's damages in food
      cost: {stores_a_head: 1}
      paid: They are loaded into the coffin, and the lid is tied on.
      refused: You take your sacks back, and the story gains a second half.
    positive: {text: "#person# has asked for you at every gate in the district, and lets fall what was there.", gain: {rumor: true}}
    negative: {text: "The barrow is run over #who#'s foot, and then reversed.", cost: {hp: 1}}
    find: {text: "A boxwood rule has slid out through one of the sprung corners.", gain: {worth: 1}}
    ignored: You walk on. For the rest of the day a wheel squeaks, about a quarter mile behind.

  - id: burglar-returns-the-favor
    kind: crossing
    title: A Professional Courtesy
    teaser: a locked road gate, and a familiar coat
    after: helped
    follows: thief-in-the-wall
    cast:
      porter: {group: holdfasts, wants: To reach a pension without once losing the key.}
    situation: >-
      The Holdfast has shut its road gate for a month. A bush says your name. It is #person_full#, the burglar
      you chipped out of the wall at #where#, who hates owing anything and has come with a satchel to square it.
      #porter_full#, the porter, is asleep by the gate with the key on a neck chain, under the eye of a goose.
    goal: Through the gate, and the burglar's mind at rest.
    facts:
      - A porter who loses the key is turned out without a pension.
      - The lock has nine levers, and needs a second pair of hands to pick.
      - The burglar has brought a satchel of other people's stationery.
    hazard: {text: "The porter's goose is awake.", unless: [scrap-bag, bedroll]}
    looks:
      around: "A wall, a gatehouse, a confiscation bin, and a notice: OFFICIAL BUSINESS ONLY."
      satchel, bag, stationery, picks, paper: Picks, a black sock, and the headed paper of every office that was ever left unlocked.
      gate, lock, wall, high, notice: Twelve feet of oak, with a nine-lever lock. Bearers of a pass are to wake the porter.
      key, chain, neck: It rises and falls on a waistcoat. The clasp is at the back.
      goose: It wears a Holdfast collar, with a corporal's stripe.
      porter: "#porter# sleeps beside a calendar with eleven days left uncrossed."
      person, burglar, bush: "#person# has lost some weight, on professional advice."
    asks:
      person, burglar, thief:
        plan, way, gate, lock, key: Lift the key, two minutes. Or pick it, all night, and you'd have a trade.
        satchel, bag, paper, stationery: Souvenirs. I take a sheet from every desk. I can do most of the signatures.
        owe, want, why, need, help: I can't sleep. It's like having somebody in the house.
        porter, goose, pension: Eleven days off a pension, and never lost the key. The goose is the brains.
        else: Lower. Talk like a bush.
      porter:
        else: (A snore, and one hand closes on the key.)
    own:
      success: "The gate is behind you and #porter# has not missed a breath. #person# insists on having been essential."
      failure: "The goose goes off. You lie in the blackthorn while a lantern goes by, and #person# says this one does not count."
    talk:
      - {trait: restless, urges: key, text: "It's right there, it's on a string, it's going up and down at us."}
      - {trait: upright, urges: pick, text: "Eleven days from a pension. If we must trespass, let it be on the lock."}
      - {trait: showy, after: pass, text: "Inspector of Hinges! I shall keep the title."}
    ways:
      - id: key
        do: Hold the chain still while the key is lifted
        like: [steal the key, take the key off the porter]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: porter
        toll: "#porter# loses a pension"
        deed: you helped steal the gate key off a sleeper's neck
        settles: true
        success: "The gate opens. #person#, being unable to help it, keeps the key. #porter# sleeps on, and will be turned out for this."
        failure: "#porter# wakes and sees your face. #person# is already over the hill, and so is the key."
      - id: pick
        do: Take a night's lesson in picking it
        like: [pick the lock, learn lockpicking from the burglar]
        style: slow
        check: {attribute: acuity, skill: mechanics, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gain: {worth: 1}
        gear: [lockpicks, tool-roll]
        settles: true
        success: "The ninth lever lifts at dawn, under #lead#'s own hand. #person# is moved, and makes you a present of a stranger's watch."
        failure: "#lead# snaps the pick off in the lock. #person# says everyone does that once, and does not say it warmly."
      - id: pass
        do: Have a pass forged from the satchel
        opened_by: [stationery, pass, permit, letter, paper, document, forge]
        doing: [lie, mark, build, use, copy, forge]
        hint: Not everything in a burglar's bag is a tool for locks.
        cost: {stores: 1}
        settles: true
        success: "#person# carves a seal from one of your potatoes. #porter# wakes, reads that you are the Inspector of Hinges, and oils them for you."
    beats:
      - job: guard
        do: Keep count of your own things
        check: {attribute: acuity, skill: insight}
        success: "#who# holds out a hand every few minutes, and #person# puts things back into it."
        failure: "#person# has sold some of your goods to pay for the expedition, meaning it kindly."
      - job: help
        do: Come to terms with the goose
        check: {attribute: resolve, skill: handling}
        success: "#who# is bitten in silence until it gets bored."
        failure: It draws a long breath, and everything has to stop while it is sat on.
      - job: scrounge
        do: Go through the confiscation bin
        check: {attribute: deft, skill: salvage}
        success: "#person# points out the false bottom, where the porter keeps the good cheese."
        failure: It is all pamphlets.
    price:
      do: Write off goods that the burglar has sold
      cost: {worth: 2}
      paid: "#person# offers to steal them back, and you say please do not."
      refused: You go back to find the buyer. When you return the gate is locked again and the guard doubled.
    positive: {text: "#person# has been through the gatehouse mail, and gives you the gist.", gain: {rumor: true}}
    negative: {text: "#who# shares the bush with #person#, and learns that it is a blackthorn.", cost: {hp: 1}}
    find: {text: "Something heavy has been slipped into #who#'s pocket. It is engraved to a retiring judge.", gain: {worth: 2}}
    ignored: You take the long way, to the burglar's distress. That night a ham is left by your head, and taken back by its owner.
