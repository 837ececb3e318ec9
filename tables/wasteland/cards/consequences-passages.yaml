format: 1
kind: wasteland/cards
entries:
  - id: whose-pig
    kind: passage
    title: Whose Pig
    teaser: six hundred disputed pigs on their way to court
    after: wronged
    follows: hog-gates
    situation: >-
      Six hundred pigs fill the road, going to a magistrate to be divided. Eight families walk behind,
      not speaking. #person_full#, gate warden at #where# until you came through, is driving the herd
      alone as a punishment. #person_they.capitalize# knows you at once, and holds out a spare stick.
    goal: Get to the front of the pigs.
    facts:
      - Every family claims the fat ones.
      - "#person# has not yet told the families who left the gates open."
    hazard: {text: There are unfenced gardens on both sides., unless: [rope, spear]}
    ways:
      - id: drive
        do: Take the stick and run down every stray
        style: quick
        burden: true
        check: {attribute: vigor, skill: handling}
        cost: {fatigue: 1}
        gear: [club]
        settles: true
        success: "The herd goes eight miles and #lead# goes twenty. At the pound, #person# shuts the gate and shows you, slowly, how it is done."
        failure: "#lead# heads off one piglet, leaving a gap for two hundred. #person# sits down on the bank."
      - id: own
        do: Own up and pay the court's fee
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        settles: true
        success: "Having you to blame brings the families together wonderfully. They clear you a lane, and #person# is a warden again."
        failure: Each family takes the payment to be its own share, and asks when the other seven are getting theirs.
        harm: {stores: 2}
    beats:
      - job: guard
        do: Keep the load from being carried off in the crush
        check: {attribute: vigor, skill: endurance}
        success: "#who# stands like a bridge pier, and the pigs part."
        failure: Your dinner goes down among the legs and starts moving up the herd.
      - job: help
        do: Find the sow that the others follow
        check: {attribute: acuity, skill: insight}
        success: "She is small, with a torn ear. Once #who# has her on a string, the rest form a line."
        failure: "#who# spends an hour winning over a pig of no influence."
      - job: scrounge
        do: Agree with each family in turn
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# can see the resemblance every time, and is given eight lunches."
        failure: Two of the grandmothers compare notes.
    price:
      do: Let the herd have your dinner
      cost: {stores_a_head: 1}
      paid: One family notes which pigs ate it, and claims those.
      refused: You go back in after it, and come out behind the herd again.
    positive: {text: "The traffic stuck facing you has nothing to do but describe the road.", gain: {rumor: true}}
    negative: {text: "A hog goes between the knees of #who#, who rides it backward into a post.", cost: {hp: 1}}
    find: {text: "One claimant has flung down a side of bacon as evidence and stalked off.", gain: {stores: 2}}
    ignored: "You leave #person# holding both sticks, and wait a good while before using that road."

  - id: scar-cordon
    kind: meeting
    title: Show Your Arm
    teaser: a pox cordon with a familiar face on it
    after: helped
    follows: arm-to-arm
    situation: >-
      Smallpox has come, and a cordon is turning back all traffic. The one town it skipped was done
      from the cowpox you carried out of #where#. #person_full#, the Tender who sent you, is checking
      arms at the barrier. #person_they.capitalize# waves you forward, but stays well back, gloved and sweating.
    goal: Through the cordon with a clean bill.
    facts:
      - The guards will pass anyone the Tender signs for, if the form is filled in properly.
      - "#person# has been on this barrier three weeks, and wears a scarf up to the chin."
    sounding:
      do: Ask why the Tender will not come closer
      check: {attribute: acuity, skill: insight}
      success: "#person# has a fever, and cannot tell if it is the pox or no sleep. The rash would start on the back, and asking a guard to look would start a panic."
      failure: "#person# says that it is a warm day, and drops the pen."
    ways:
      - id: vouch
        do: Have the Tender rush you past the guards
        style: quick
        hurried: true
        check: {attribute: resolve, skill: rapport}
        gear: [papers]
        settles: true
        success: "#person# tells the sergeant whose doing it is that his daughters are alive. He lifts the pole himself."
        failure: "The signature wanders off the line. The sergeant looks at it, then at #person#, and drops the pole."
      - id: smoke
        do: Go through the wash and the waiting pen
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        settles: true
        success: "It should be two weeks. #person# backdates the form, and you are out after one night and a lye bath."
        failure: The lye raises spots, and you are put out on the side you came from.
      - id: examine
        do: Examine the Tender behind the tent
        style: slow
        learned: true
        check: {attribute: acuity, skill: medicine}
        cost: {fatigue: 1}
        gain: {item: medicine-chest}
        gear: [lantern, loupe]
        settles: true
        success: "Flea bites. #person# sleeps six hours while #lead# checks arms, then signs your bill and gives you the spare chest."
        failure: "There are three spots, and #lead# cannot say. #person# closes the barrier to everyone and walks to the pest tent."
    beats:
      - job: guard
        do: Keep the load clear of the waiting crowd
        check: {attribute: vigor, skill: handling}
        success: "#who# holds a yard of empty road on every side."
        failure: A coughing man sits down on your food sack, and a guard sees him do it.
      - job: help
        do: Fill in the form for the Tender
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "#who# knows what goes in the box marked DOB, and the sergeant is impressed."
        failure: "#who# signs in the space for cause of death."
      - job: scrounge
        do: Let the spared town know you are here
        check: {attribute: resolve, skill: barter}
        success: A basket comes over on a long pole, with a child's drawing of a cow.
        failure: Four other crews have already claimed to be you.
    price:
      do: Put the sack on the burning pile
      cost: {stores_a_head: 1}
      paid: It goes on top of a feather bed and a fiddle.
      refused: The sergeant takes back your clean bill. The sack is not going through, so neither are you.
    positive: {text: "Everyone turned back today has told the guards what lies beyond, and they pass it on.", gain: {rumor: true}}
    negative: {text: "A guard with a sprayer gets #who# full in the eyes.", cost: {hp: 1}}
    find: {text: "A heap of boiled belongings has no owners left, and you are told to take something.", gain: {item: cook-kit}}
    ignored: "You wave to #person# from a distance and start the long way round the cordon."
