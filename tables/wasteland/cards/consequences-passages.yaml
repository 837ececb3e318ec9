format: 1
kind: wasteland/cards
entries:
  - id: whose-pig
    kind: passage
    title: Whose Pig
    teaser: six hundred disputed pigs on their way to court
    brief: true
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
    looks:
      around: Backs, from hedge to hedge, and cabbage gardens with nothing around them.
      pigs, herd, sow, many: Some wear three families' paint. Wherever a small sow with a torn ear goes, the rest go.
      families, people: They walk in eight files, each with its own lawyer's lunch.
      stick: Hazel, newly peeled. It has your name cut in it, so this was hoped for.
      road, gardens, magistrate, far, front, court: Eight miles to the pound, and no verge to pass on.
      person, warden: "#person# has a pale patch where the badge was, and no voice left."
    asks:
      person, warden:
        happened, gates, punishment, why, blame: They think I left them open. I haven't said otherwise. Yet.
        want, need, help, stick, way, pass: You take the left.
        pigs, families, magistrate, court, fee: Everybody's were the fat ones. Whoever's at fault pays the court.
        else: Pig. Behind you. Pig.
      families, family, farmer:
        else: That one's ours. And that one. You can tell by the expression.
    own:
      success: "You come out ahead of the first snout, smelling of it. Far back, #person# raises a stick, in one sense or another."
      failure: "The herd closes up and puts you out at the rear, next to #person#, who holds out the stick again."
    talk:
      - {trait: upright, urges: own, text: "We left those gates. Somebody else has been wearing it."}
      - {trait: thrifty, urges: drive, text: "The stick is free. Eight families and a court are not."}
      - {trait: hungry, text: "Twelve hundred hams, and every one before the courts."}
    ways:
      - id: drive
        do: Take the stick and run down every stray
        like: [herd the pigs, help drive the herd]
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
        like: [confess to the families, admit we left the gates open]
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
      do: Lose your dinner to the herd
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
    looks:
      around: A pole across the road, a wash tent, a pen, and a bonfire of other people's bedding.
      cordon, barrier, pole, guards, sergeant: Ten guards with rags over their mouths. The sergeant has two small ribbons tied to his belt.
      traffic, crowd, arms, smallpox, pox: Two hundred people with one sleeve rolled. There is a gap around anyone who coughs.
      town, cowpox: You can see it from here. It is the one with washing out.
      pen, tent, wash, form: A lye bath and two weeks behind hurdles, unless the form says otherwise.
      person, tender, gloves, scarf, sweat: "#person# has a scarf up to the chin on a warm day, and keeps rubbing one shoulder on the tent pole."
    asks:
      person, tender:
        town, cowpox, thanks, worked: Four hundred people and not a spot. That was your arm.
        pass, way, through, form, bill, cordon: I can sign for you. Or there's the wash, and I'll see to the date.
        sweating, gloves, sick, fever, well, want, need, help: It's the scarf. Stay there, would you? I can see from here.
        smallpox, pox, happened, long: Three weeks. It starts with a fever, and then on the back, where you can't look.
        else: Sleeve, please. Sorry. Habit.
      sergeant, guard, guards:
        else: If the Tender signs, you go. I've two girls in that town.
    own:
      success: "The pole goes up. #person# holds out your clean bill in a pair of tongs, and nearly smiles."
      failure: "The sergeant has heard it already today. #person# starts to speak up for you, and has to sit down."
    talk:
      - {trait: traveled, urges: vouch, text: "I did the pen at Low Ferry. Fourteen days, and not a yard gained."}
      - {trait: superstitious, urges: smoke, text: "Wash, and wash three times. It follows those who skip."}
      - {trait: gentle, after: examine, text: "Fleas! Oh, and all that time alone with it."}
    ways:
      - id: vouch
        do: Have the Tender rush you past the guards
        like: [get the Tender to sign for us, have the Tender speak to the guards]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: rapport}
        gear: [papers]
        settles: true
        success: "#person# tells the sergeant whose doing it is that his daughters are alive. He lifts the pole himself."
        failure: "The signature wanders off the line. The sergeant looks at it, then at #person#, and drops the pole."
      - id: smoke
        do: Go through the wash and the waiting pen
        like: [wait in quarantine, take the lye bath]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        settles: true
        success: "It should be two weeks. #person# backdates the form, and you are out after one night and a lye bath."
        failure: The lye raises spots, and you are put out on the side you came from.
      - id: examine
        do: Examine the Tender behind the tent
        like: [check the Tender for a rash, look over the Tender's back]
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
      do: Put a food sack on the burning pile
      cost: {stores_a_head: 1}
      paid: It goes on top of a feather bed and a fiddle.
      refused: The sergeant takes back your clean bill. The sack is not going through, so neither are you.
    positive: {text: "Everyone turned back today has told the guards what lies beyond, and they pass it on.", gain: {rumor: true}}
    negative: {text: "A guard with a sprayer gets #who# full in the eyes.", cost: {hp: 1}}
    find: {text: "A heap of boiled belongings has no owners left, and you are told to take something.", gain: {item: cook-kit}}
    ignored: "You wave to #person# from a distance and start the long way round the cordon."
