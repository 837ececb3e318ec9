format: 1
kind: wasteland/cards
entries:
  - id: wronged-name-sign
    kind: meeting
    after: wronged
    title: Your Name in Their Hands
    teaser: a stamp mill where all the talking is done by hand
    situation: >-
      The road runs through a stamp mill whose people have all gone deaf. Travelers get one interpreter,
      and today it is #person_full#, who learned signing from an aunt. #person_they.capitalize# shows the
      gate crew a short, ugly gesture. That is your name here. It means that #deed#.
    goal: Leave to pass through the mill yard.
    facts:
      - A name stands until whoever gave it gives another.
      - The interpreter flinches each time the stamps drop.
    hazard: {text: You cannot hear yourself think or check a word of what is said for you., unless: [notebook, field-manual]}
    sounding:
      do: Watch the interpreter's face and skip the hands
      check: {attribute: acuity, skill: insight}
      success: "#person# keeps snapping a finger beside one ear. #person_they.capitalize# is starting to go deaf too, and is terrified."
      failure: "#who# nods along politely, and has apparently agreed to something about a pig."
    ways:
      - id: mime
        do: Mime that the interpreter is a cheat
        style: quick
        check: {attribute: deft, skill: deception}
        wrongs: person
        toll: "#person# loses the post"
        deed: you told a whole mill that its interpreter was on the take
        success: "#lead# acts out a bribe going into a pocket. The gate opens, and #person# is handed a shovel."
        failure: "They search #person# and take back the interpreter's apron. Then, having no way to talk to you, they shut the gate."
      - id: shift
        do: Feed the stamps for a new name
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        settles: true
        toll: "#person# draws your wages"
        success: "A double shift, all of it credited to #person#. Your new name is a hand pressed to the small of the back."
        failure: "#lead# jams the hopper with a shovel and stops the mill. You now have two names."
        harm: {hp: 2}
      - id: muffs
        do: Stitch the interpreter a pair of ear muffs
        learned: true
        style: slow
        check: {attribute: deft, skill: medicine}
        cost: {worth: 1}
        success: "Felt, wax and two jar lids. #person# puts them on and translates you accurately, name included."
        failure: "They leak at the jaw. #person# hands them back and goes on the midday break."
    beats:
      - job: guard
        do: Keep the load clear of the drive belts
        check: {attribute: deft, skill: handling}
        success: "#who# tucks in every strap. A belt slaps past a hand's width away."
        failure: A belt takes a loose strap and carries one of your bags up to the roof shaft.
      - job: help
        do: Pick up a few signs
        check: {attribute: acuity, skill: lore}
        success: "By watching the children, #who# learns please, road and sorry."
        failure: "Sorry and turnip differ by one finger. #who# says turnip, with great feeling, several times."
      - job: scrounge
        do: Haggle on your fingers at the canteen
        check: {attribute: resolve, skill: barter, dt: 8}
        success: Numbers are the same in any language. You get a stack of gritty flatbread.
        failure: The cook asks your name, is shown it, and lowers the hatch.
    price:
      do: Let the bag go round the shaft
      cost: {stores_a_head: 1}
      paid: It bursts on the fifth turn, and oatmeal comes down over the whole yard.
      refused: You throw the clutch to get it back. The stamps stop, and you are carried out the way you came in.
    positive: {text: "A carter maps the next stretch for #who# in the air, hills and all.", gain: {rumor: true}}
    negative: {text: "A chip flies from the stamps and opens #who#'s eyebrow.", cost: {hp: 1}}
    find: {text: Beads of copper have collected under the tailings chute., gain: {worth: 1}}
    ignored: You climb around by the spoil heaps. A child at the top makes the gesture at you, so it has spread.

  - id: wronged-louse-barber
    kind: crossing
    after: wronged
    title: A Close Shave
    teaser: a louse cordon, and a barber you may have met
    situation: >-
      Louse fever has closed the district, and travelers go in shaved. You are already lathered when the
      barber turns out to be #person_full#. "#where#," #person_they# says, stropping. "Where #deed#.
      Chin up." Across the yard, a sulfur hut is fumigating blankets.
    goal: A cordon stamp on every wrist.
    facts:
      - The barber has a quota, and is far behind it.
      - Whatever comes out of the sulfur hut gets stamped without a second look.
    ways:
      - id: bolt
        do: Grab the stamp and run in your lather
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# answers for the breach"
        deed: you snatched a barber's stamp and bolted for the fever cordon
        success: "#lead# clears the rope trailing a towel. Behind you the warden is asking #person# who held the razor."
        failure: "The yard is all soap. You go down in it, and the warden docks #person# a week for the cracked stamp."
        harm: {hp: 2}
      - id: sit
        do: Sit still, hear it out, and pay up
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {worth: 2}
        settles: true
        success: "#person# goes through the whole grievance with the blade under #lead#'s jaw, names a figure, and finishes without a nick."
        failure: "#lead# starts to explain at the wrong moment. The cordon does not admit open cuts."
        harm: {hp: 2}
      - id: sulfur
        do: Go through the sulfur hut with the blankets
        opened_by: [sulfur, sulphur, hut, fumigate, blanket, smoke, fumes]
        hint: Blankets get into the district without meeting the barber.
        cost: {fatigue: 1}
        success: "You breathe through the floorboards and come out yellow, retching and stamped. #person# keeps the razor for next time."
    beats:
      - job: guard
        do: Keep your baggage off the burn pile
        check: {attribute: resolve, skill: command}
        success: "#who# has the orderlies check each seam before they condemn it. They get bored and move on."
        failure: An orderly finds something with legs in your meal sacks and drags them toward the fire.
      - job: help
        do: Comb out anything incriminating
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "#who# goes over every collar with a thumbnail. There were three."
        failure: "#who# gets to thinking about lice, and scratches in full view of the warden."
      - job: scrounge
        do: Sell your hair to the rope maker
        check: {attribute: resolve, skill: barter}
        success: She buys it on the head, in advance, for dried peas.
        failure: She rubs a lock between her fingers and asks what you have been eating.
    price:
      do: Let the sacks burn
      cost: {stores_a_head: 1.5}
      paid: For a few minutes the whole cordon smells of toast.
      refused: You pull them out of the fire, and the warden puts you back outside the rope with them.
    positive: {text: A freshly bald drover has just come the way you are going., gain: {rumor: true}}
    negative: {text: Lye soap has dripped into the top of a food bag., cost: {stores: 1}}
    find: {text: An unopened bottle has rolled under the duckboards., gain: {item: antiseptic}}
    ignored: You wipe off the lather and walk the long way around the rope, itching.

  - id: wronged-liars-board
    kind: crossing
    after: wronged
    title: The Liar's Board
    teaser: a town that has shut its gates to try a beggar
    situation: >-
      The gates of #place# stay shut while its court sits, and the only road goes through. On trial is
      #person_full#, who got a week's charity here by claiming that #deed#. The town thinks no traveler
      would behave so badly. Asked to produce one, #person_they# looks up and sees you.
    goal: A verdict, so that the gates open.
    facts:
      - A proven liar wears a board saying so for a year.
      - If the story is true, whoever did it repays the charity.
    ways:
      - id: deny
        do: Swear you have never met
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [papers, letter-of-welcome]
        wrongs: person
        toll: "#person# wears the board"
        deed: you swore in open court that a true story was a lie
        success: "The foreman apologizes for troubling you. They have the board ready, and #person# lowers #person_their# head for the strap."
        failure: "#lead# denies a detail that had not been mentioned. #person# gets the board regardless, and you are held for a second trial."
        harm: {fatigue: 1}
      - id: confess
        do: Testify to all of it and repay the town
        style: slow
        check: {attribute: acuity, skill: lore, dt: 8}
        cost: {stores_a_head: 1.5}
        settles: true
        success: "#lead# gives the day, the weather and the order of events. #person# says only \"There,\" and sits down, shaking."
        failure: Your version differs in two particulars. The court keeps your food, suspects a conspiracy, and adjourns with the gates shut.
    beats:
      - job: guard
        do: Watch what the bailiff writes down
        check: {attribute: acuity, skill: insight}
        success: "#who# reads upside down, and objects just as your belongings are being listed as exhibits."
        failure: Your best trade goods now have numbered tags on them and are sitting on the judge's table.
      - job: help
        do: Shoulder a path to the witness stool
        check: {attribute: vigor, skill: athletics, dt: 8}
        success: "#who# gets you to the front while the jury is still awake."
        failure: "#who# tips over a bench with the judge's mother on it."
      - job: scrounge
        do: Work the gallery's lunch baskets
        check: {attribute: resolve, skill: rapport}
        success: Hints about what you might say are worth a pie and some boiled eggs.
        failure: They have fed one stranger with a story this month already.
    price:
      do: Leave the exhibits with the court
      cost: {worth: 3}
      paid: You get a receipt. Exhibits may be claimed after seven years.
      refused: You move to have them returned. That is a new case, and the gates are barred again for it.
    positive: {text: "A juror who hauls gravel tells #who# all about the road out.", gain: {rumor: true}}
    negative: {text: "#who# is fined a loaf for leaning on the rail.", cost: {stores: 1}}
    find: {text: The clerk has thrown out a record book with half its pages blank., gain: {item: notebook}}
    ignored: You back out and take the ditch around the walls. From the far side you can hear a board being nailed together.

  - id: wronged-apt-pupil
    kind: meeting
    after: wronged
    title: The Apt Pupil
    teaser: a new gang, very bad at it so far
    situation: >-
      Five thin people with sharpened curtain rods stop you, led by #person_full#.
      #person_they.capitalize# has thought hard about how #deed#, and how the sky did not fall on you
      afterward, and has decided to live that way too. You are their first customers. One of them says good morning.
    goal: Past the gang, with your own goods.
    facts:
      - They have not eaten for two days.
      - A convoy with real guards uses this road, and they mean to try that next.
    sounding:
      do: Ask how the new trade suits them
      check: {attribute: resolve, skill: rapport}
      success: "#person# has been sick twice since dawn. #person_they.capitalize# wants out, but promised these people supper and cannot go back without it."
      failure: "#person# answers with something you said at #where#, in your accent."
    ways:
      - id: shame
        do: Take the chief's weapon away in public
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [club, spear]
        wrongs: person
        toll: "#person# loses the last people who listened"
        deed: you laid hands on a frightened beginner with the whole gang watching
        success: "#lead# bends the rod double and hands it back. The five drift off by different paths, and #person# stands there holding it."
        failure: "#person# goes down crying, and the five rush you in a panic. You are driven back up the road."
        harm: {hp: 2}
      - id: stake
        do: Own the wrong and stake them to honest work
        style: slow
        check: {attribute: resolve, skill: command}
        cost: {stores_a_head: 1}
        settles: true
        success: "#lead# hands over food for the walk to town, and says what it is owed for. The rods go in the ditch."
        failure: They take the food for loot, and cheer. Encouraged, they hold the road and ask for your boots.
      - id: snares
        do: Show the chief how to snare a supper
        learned: true
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue: 1}
        gear: [camp-tools]
        success: "#person# walks out of the weeds with four rabbits and announces a change of policy. You get no thanks, and the road."
        failure: Six snares catch one vole. The gang looks at it, and then at your baggage.
    beats:
      - job: guard
        do: Mind the one who is not talking
        check: {attribute: acuity, skill: insight}
        success: "#who# picks out the girl with actual talent, and stands on her foot."
        failure: A girl at the back has a gift for this. She is up a tree with your provisions before you see her move.
      - job: help
        do: Look like more than they bargained for
        check: {attribute: vigor, skill: intimidation, dt: 8}
        success: "#who# stretches, at length. Two of the rods go behind backs."
        failure: "Out of habit, #who# says good morning back."
      - job: scrounge
        do: Dig what they have been standing on
        check: {attribute: acuity, skill: survival}
        success: They have been starving on top of a bed of wild parsnip.
        failure: They have tried everything here already, including the bark.
    price:
      do: Let the girl keep it
      cost: {stores_a_head: 1}
      paid: She does not share. You expect to hear of her again in a few years.
      refused: You shake the tree. It gives the gang something to defend, and they close ranks across the road.
    positive: {text: "They have scouted the road ahead very thoroughly, and one is proud to tell #who# about it.", gain: {rumor: true}}
    negative: {text: "One of them turns around too fast and catches #who# with the sharp end.", cost: {hp: 1}}
    find: {text: Their only real weapon is in the grass where they forgot it., gain: {item: long-knife}}
    ignored: You walk back and take another road. They are too new to know that they could follow.

  - id: wronged-bandaged-eyes
    kind: passage
    after: wronged
    title: A Kind Stranger
    teaser: a lime burner who needs walking to the doctor
    situation: >-
      A lime kiln has spat in a new hand's face, and the burners will show you their road if you take
      the casualty down it to a doctor. Under the bandages is #person_full#, who cannot see you.
      To pass the time, #person_they# starts on the story of #where#, where #deed#.
    goal: Down the burners' road to the doctor's door.
    facts:
      - The eyes may be saved if they are rinsed often or treated soon.
      - So far your voice has not been placed.
    hazard: {text: Quicklime blows off the road at every step., unless: [oilskin, water-cans]}
    ways:
      - id: carry
        do: Carry the patient at a trot, in silence
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [frame-pack]
        success: "#lead# hears the whole story from two inches away. At the door, #person# says it is good to know there are decent people."
        failure: "#lead# stumbles and swears, and #person# knows the voice. #person_they.capitalize# climbs down and will not say which fork is the doctor's."
      - id: tell
        do: Say who you are, and rinse the eyes hourly
        style: slow
        check: {attribute: acuity, skill: medicine}
        cost: {stores_a_head: 1}
        gear: [water-filter, medicine-chest]
        settles: true
        success: "It takes most of your water and five miles of silence. Near the end #person# makes out #lead#'s face, and says it will do."
        failure: "#person# will not hold still for you now. The water runs into the dust, and you lead #person_them# back to the kiln."
    beats:
      - job: guard
        do: Keep the lime out of the provisions
        check: {attribute: deft, skill: handling}
        success: "#who# turns every bag mouth downwind and ties it twice."
        failure: Lime has sifted into a damp sack, and the sack is getting warm.
      - job: help
        do: Follow a blind passenger's directions
        check: {attribute: acuity, skill: navigation}
        success: "Left at the smell of goats, right where the echo stops. #who# finds both."
        failure: "The directions are for coming up, and #who# forgets to reverse them."
      - job: scrounge
        do: Ask the burners for the patient's rations
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They rake a dozen potatoes out of the kiln ash.
        failure: They say the shift was not finished.
    price:
      do: Throw the hot sack clear
      cost: {stores_a_head: 1}
      paid: "It lies steaming in the ditch. #person# asks what is cooking."
      refused: You stop to sift it. A burner comes by, takes the patient off you, and takes the directions too.
    positive: {text: "Between chapters, #person# mentions what the lime carts have met farther on.", gain: {rumor: true}}
    negative: {text: "Sweat and lime meet inside #who#'s collar.", cost: {hp: 1}}
    find: {text: A pair of unscratched goggles hangs on a marker post., gain: {worth: 1}}
    ignored: "You shake your head, so as not to be heard, and go by the old road. #person# calls a thank-you after you anyway."

  - id: wronged-handcar
    kind: passage
    after: wronged
    title: The Other Handle
    teaser: nine miles of railway and one handcar
    situation: >-
      Nine miles of rail cross a waste of thorn, and passengers help pump the handcar. The other handle is
      #person_full#. You will be bowing to each other, a yard apart, all the way. "And," #person_they# says
      on each downstroke, "#deed#." A tarpaulin and two poles lie on the deck.
    goal: The far buffers, with everything you boarded with.
    facts:
      - The operator owes the line for the car, and works it off in sleepers laid.
      - The wind blows steadily down the track behind you.
    ways:
      - id: pump
        do: Pump too hard for conversation
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        success: "By the third mile #person# is down to one word a stroke. By the sixth it is only a look."
        failure: "#person# lets go on the long grade and folds #person_their# arms. You roll all the way back."
        harm: {hp: 2}
      - id: sleepers
        do: Stop and lay the sleepers that are owed
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gear: [pry-bar, tool-roll]
        settles: true
        success: "Thirty sleepers, true to gauge, and the car belongs to #person#. The last miles pass with a remark about the weather."
        failure: "Your stretch is an inch wide. The car drops neatly between the rails, and #person# has something new to say."
      - id: sail
        do: Step a mast and let the wind pump
        opened_by: [tarpaulin, tarp, pole, sail, mast, wind, canvas]
        opened_with: [tent]
        hint: The thorn all leans the way you are going.
        cost: {stores: 1}
        success: "A sack goes overboard when the canvas fills. The handle works itself, and you and #person# sit at opposite ends, facing out."
    beats:
      - job: guard
        do: Hold the load on over the rail joints
        check: {attribute: vigor, skill: labor}
        success: "#who# lies across it with a boot hooked under the deck."
        failure: A bad joint bounces one bundle off the back and deep into the thorn.
      - job: help
        do: Take some of the glaring
        check: {attribute: resolve, skill: nerve}
        success: "#who# meets #person#'s eye and agrees with every word, which spoils the rhythm of it."
        failure: "#who# says it was a while ago now. #person# supplies the exact number of days."
      - job: scrounge
        do: Knock over a track-side bird
        check: {attribute: deft, skill: marksmanship}
        success: Quail dust themselves between the rails. Three ballast stones get two.
        failure: "#who# throws away a good deal of the railway."
    price:
      do: Ride on without the bundle
      cost: {worth: 3}
      paid: "#person# takes careful note of the milepost."
      refused: "You get down for it. #person# pumps away alone, and you walk the ties back to where you started."
    positive: {text: "The down-line gossip is chalked on the underside of the seat, where #who# finds it.", gain: {rumor: true}}
    negative: {text: "A thorn branch leans over the track at the height of #who#'s ear.", cost: {hp: 1}}
    find: {text: A platelayer has left a good bar stuck in the ballast., gain: {item: pry-bar}}
    ignored: You skirt the thorn on foot. For a long way you can hear the handle squeaking, in the rhythm of the sentence.

  - id: wronged-grudge-buyer
    kind: crossing
    after: wronged
    title: Sold On
    teaser: a collector who buys up other people's grudges
    cast:
      buyer: {group: marauders, wants: To clear a tenfold profit on every grudge.}
    situation: >-
      #buyer_full# buys grudges and collects on them, and has parked a wagon and three large nephews across
      the road. The paper says that #deed#. It was bought for one bowl of soup from #person_full#, who is
      kept on the tailboard to point you out. There is small print on the back.
    goal: Past the wagon, with the nephews still sitting down.
    facts:
      - The seller must ride with the wagon, unpaid, until the claim is collected.
      - A seller who names the wrong party owes the whole claim.
      - By the small print, the seller may cancel by returning the soup.
    hazard: {text: The nephews have spread out to either side of you., unless: [spear, cut-down-gun, password]}
    ways:
      - id: mistake
        do: Insist they have the wrong party
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: person
        toll: "#person# owes the whole claim"
        deed: you told a debt collector that an honest witness was mistaken
        success: "#buyer# begs your pardon, turns the paper around, and writes #person#'s name where yours was."
        failure: "#buyer# cannot tell who is lying and decides to collect from both. A nephew starts with #lead#."
        harm: {hp: 2}
      - id: buy
        do: Beat the claim down and buy it out
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {worth: 2}
        gear: [loupe]
        settles: true
        success: "#lead# strikes out the interest and the mileage, pays the rest, and gives #person# the paper. #person_they.capitalize# lights a pipe with it."
        failure: "#buyer# accepts your goods as the fee for opening talks, and the wagon stays where it is."
      - id: soup
        do: Cook the seller a bowl of soup to give back
        opened_by: [soup, bowl, print, cancel, cook, clause, read, contract, refund]
        opened_with: [cook-kit]
        hint: "#buyer# keeps a thumb over the last line on the back."
        cost: {stores: 2}
        success: "#buyer# disputes the thickness, and you make it again. Then the sale is void, and #person# walks off owning the grudge outright."
    beats:
      - job: guard
        do: Stop the nephews taking a deposit
        check: {attribute: vigor, skill: intimidation}
        success: "#who# sits on the baggage and asks which of them is the eldest. They fall to arguing."
        failure: The middle nephew lifts your food out from under you, against costs.
      - job: help
        do: Find out what the last debtor paid
        check: {attribute: deft, skill: stealth}
        success: "#who# gets a look in the strongbox. It holds one boot, and #buyer# badly needs a win."
        failure: "#who# is found under the wagon and added to the bill."
      - job: scrounge
        do: Sell a small grudge of your own
        check: {attribute: resolve, skill: barter}
        success: "#who# parts with an old slight about a borrowed ladder, and gets bacon for it."
        failure: "#buyer# listens to the end and says you were in the wrong."
    price:
      do: Forfeit the deposit
      cost: {stores_a_head: 1.5}
      paid: The nephews eat it standing up, before it can be entered in the book.
      refused: "You take it back. #buyer# starts a fresh sheet, and the nephews walk you a mile the way you came."
    positive: {text: The wagon's list of calls says a good deal about who is on the road ahead., gain: {rumor: true}}
    negative: {text: "The youngest nephew shakes #who#'s hand until something clicks.", cost: {hp: 1}}
    find: {text: Some earlier debtor threw a ring in the ditch sooner than hand it over., gain: {worth: 1}}
    ignored: "You leave the road and lose them among the side tracks. #person# stays on the tailboard until you are found."

  - id: wronged-foot-on-the-plate
    kind: crossing
    after: wronged
    title: Something Clicked
    teaser: a cleared lane through an old minefield
    situation: >-
      One pegged lane crosses the old minefield, and #person_full#, lately hired to widen it, is standing
      in the middle, very still. Something clicked at dawn. The rest of the gang ran, leaving their sandbags.
      "Last time," #person_they# says, barely moving #person_their# lips, "#deed#. I was hoping for anyone else."
    goal: The far end of the lane.
    facts:
      - Two in three of these are dead with age.
      - The plate needs a person's weight on it, and does not care what kind.
    hazard: {text: Half the lane pegs were kicked out in the rush., unless: [chalk-and-line, field-manual]}
    ways:
      - id: edge
        do: Edge past and promise to send help
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# is left standing"
        deed: you found a person standing on a mine and only asked for room to pass
        success: "You pass close enough to feel #person#'s leg trembling. You listen all afternoon, and hear nothing either way."
        failure: "#lead# kicks a stone off the lane and the verge goes up. You crawl back. #person# has not moved."
        harm: {hp: 2}
      - id: pin
        do: Dig in under the boot and pin the striker
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue_all: 1}
        gear: [tool-roll, lockpicks]
        settles: true
        success: "Three hours with a spoon and a bent nail. #person# lifts the foot, sits down in the lane, and says that covers #where#."
        failure: "The nail slips and you both dive. It fires late and takes the lane with it, and #person# limps off without a word."
        harm: {hp: 2}
      - id: sandbags
        do: Trade sandbags for the foot, pound by pound
        opened_by: [sandbag, sand, bag, weight, swap, ballast, stack, replace]
        hint: The gang left about one person's weight of something.
        cost: {stores: 2}
        success: "You are a few pounds short and make it up in beans. #person# walks out barefoot, and says it does not make you friends."
    beats:
      - job: guard
        do: Walk the load exactly in the footprints
        check: {attribute: resolve, skill: nerve}
        success: "#who# takes it one print at a time, breathing through the nose."
        failure: "#who# flinches at a grasshopper. A bag rolls four feet outside the pegs."
      - job: help
        do: Read the ground for the sowing pattern
        check: {attribute: acuity, skill: survival}
        success: "The grass is yellower over each one. #who# points out a tidy zigzag."
        failure: "#who# marks nineteen mines, most of them molehills."
      - job: scrounge
        do: Find where the gang left its lunch
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: Four dinner pails stand in a row by the first peg.
        failure: They ran for their lives, and took their lunch.
    price:
      do: Leave the bag outside the pegs
      cost: {stores_a_head: 1}
      paid: It lies in plain view, nearly in reach. Other travelers' bags lie farther out.
      refused: You hook it with a pole. The blast drops a stretch of the lane into a hole, with you on the near side.
    positive: {text: "#who# finds afterward that both hands are perfectly steady.", gain: {step_up: spirit}}
    negative: {text: "#who# kneels on a sliver of old casing.", cost: {hp: 1}}
    find: {text: The gang's marking line lies where it was dropped., gain: {item: chalk-and-line}}
    ignored: You go around by the boundary fence. For most of the way you can see one upright figure in the field.

  - id: wronged-wedding-grudge
    kind: meeting
    after: wronged
    title: Any Impediment
    teaser: a wedding that has been stalled since yesterday
    situation: >-
      In #place# you may not marry while you hold a grudge. Asked at the altar, #person_full# admitted to
      one: that #deed#. That was yesterday. The tables still fill the only street, the roast is turning,
      and sixty in-laws have just worked out who you are.
    goal: The tables moved and the street open.
    facts:
      - A grudge ends when it is paid off or publicly given up.
      - The engagement was arranged in four days, mostly by the other family.
    sounding:
      do: Get a word alone behind the cake
      check: {attribute: acuity, skill: insight}
      success: "#person# could have kept quiet, and chose not to. #person_they.capitalize# wants a month to think, and you are the only excuse going."
      failure: "An aunt comes along to chaperone, and answers all of #who#'s questions herself."
    ways:
      - id: crowd
        do: Get the in-laws chanting for forgiveness
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: person
        toll: "#person# is bullied into it"
        deed: you set a whole wedding party howling for a pardon you had not earned
        success: "#person# holds out for six minutes and then says the words, looking straight at #lead#. The fiddles start."
        failure: "#person# walks out of #person_their# own wedding in tears. The in-laws turn the benches on you."
        harm: {hp: 2}
      - id: amends
        do: Bring a gift and crawl the aisle, by custom
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {worth: 2}
        gear: [padded-coat]
        settles: true
        success: "The aisle is ninety yards of cobble. Halfway along #person# starts laughing, and comes to help #lead# up."
        failure: "#lead# stands up two yards short. By custom the gift is kept and the crawl does not count."
      - id: terms
        do: Haggle out a pardon in slow installments
        learned: true
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {stores: 2}
        success: "You pay a first tenth, and the wedding is put off until the rest comes. #person# tells you under #person_their# breath not to hurry."
        failure: A rich uncle offers to pay the lot for you. The argument over that is still filling the street at dark.
    beats:
      - job: guard
        do: Keep your things off the gift table
        check: {attribute: deft, skill: handling}
        success: "#who# keeps the baggage moving, one step ahead of the ushers."
        failure: Your bundle is on the gift table with a ribbon round it, and has been admired.
      - job: help
        do: Work out which relative is in charge
        check: {attribute: acuity, skill: insight}
        success: "It is the small grandmother by the stove. #who# fetches her a cushion."
        failure: "#who# spends half an hour winning over the hired fiddler."
      - job: scrounge
        do: Offer to take what will not keep
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: The cook loads you with yesterday's dumplings.
        failure: The cook has been up thirty hours on your account, and is holding a ladle.
    price:
      do: Let it be a wedding present
      cost: {worth: 3}
      paid: It is unwrapped to applause. A cousin brought the same thing.
      refused: You take a present back off the table. Now the other family has a grudge, and everyone sits down again.
    positive: {text: "A guest from farther along your road complains to #who# about every mile of it.", gain: {rumor: true}}
    negative: {text: "A flower girl kicks #who# in the shin, on instructions.", cost: {hp: 1}}
    find: {text: A whole cheese has rolled under the tables and been forgotten., gain: {stores: 2}}
    ignored: You leave by the back gardens. Behind you the cook is told to keep it warm another day.

  - id: wronged-milestones
    kind: crossing
    after: wronged
    title: Fresh Paint
    teaser: a road with unusually informative milestones
    situation: >-
      Every milestone since morning has been freshly lettered with the distance, a fair likeness of you,
      and the news that #deed#. Farms have been chaining their wells. At the fourteenth stone you catch
      up with the new road painter, #person_full#, whose assistant has gone ahead with the rest of the stencils.
    goal: Through the district, with water.
    facts:
      - The painter is paid by the stone, and buys the paint.
      - The assistant cannot read, and paints whatever stencil is on top.
    hazard: {text: You have had no fresh water since the third stone., unless: [water-cans, water-filter]}
    ways:
      - id: outrun
        do: Race the paint to the next open well
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        gear: [road-book]
        success: You pass the assistant at the nineteenth stone, and are drinking at the twentieth farm when he comes up to letter it.
        failure: The assistant has a bicycle. Every stone you reach is still wet.
        harm: {fatigue: 1}
      - id: addendum
        do: Make it good, and letter that underneath
        style: slow
        check: {attribute: deft, skill: labor}
        cost: {stores_a_head: 0.5, worth: 1}
        gear: [chalk-and-line]
        settles: true
        success: "#person# counts your goods and hands over the small brush. You add SINCE PAID to each stone, and the chains start coming off."
        failure: "#lead#'s lettering runs. From the road it seems to say SO THERE, and the wells stay chained."
      - id: stencil
        do: Catch the assistant and recut the likeness
        opened_by: [stencil, assistant, likeness, beard, disguise, recut, alter, face]
        hint: The farms ahead will only know the face on the stencil.
        cost: {stores: 2}
        success: While the assistant eats your lunch, you give the portrait tusks. Farmers draw you water and warn you about it.
    beats:
      - job: guard
        do: Keep the farm boys off the baggage
        check: {attribute: resolve, skill: intimidation}
        success: "#who# lets them think the milestones left out the worst part."
        failure: Boys who have read about you put a slingshot stone through your water.
      - job: help
        do: Count the miles to the district line
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "The distances are as accurate as the rest. #who# works out exactly how far your fame extends."
        failure: "#who# keeps stopping to study the portrait, and loses count."
      - job: scrounge
        do: Find a spring without a padlock
        check: {attribute: acuity, skill: survival}
        success: Bees lead you to a seep behind a culvert, with cress in it.
        failure: The one open trough is where the brushes get rinsed.
    price:
      do: Walk on and let it leak
      cost: {stores_a_head: 1.5}
      paid: You leave a dotted line down the road for two miles.
      refused: You go to the boys' mother about it. She reads you the nearest milestone and sends for the neighbors, who turn you back.
    positive: {text: "On the backs of the stones, #who# finds honest notes about the road ahead.", gain: {rumor: true}}
    negative: {text: "#who# sets the bread down on a wet milestone.", cost: {stores: 1}}
    find: {text: A sealed tin of red lead has fallen off the painter's barrow., gain: {worth: 1}}
    ignored: You cut across country to an unpainted road. The lettering is good work, and should last twenty years.

  - id: wronged-trained-geese
    kind: crossing
    after: wronged
    title: The Training Dummy
    teaser: a common where guard geese are schooled
    situation: >-
      #person_full# now trains guard geese, two hundred at a time, on a common that the road crosses. They
      practice on a straw figure, and because #deed#, it is dressed exactly like you. It has no face left.
      By the gate hang a feed pail and the trainer's yellow smock.
    goal: The stile on the far side of the common.
    facts:
      - The geese go by clothes, and nothing else.
      - A buyer comes tomorrow, and pays only for birds that have never been beaten.
    hazard: {text: They strike at the backs of the knees., unless: [padded-coat, patched-mail, riot-plate]}
    ways:
      - id: flail
        do: Go straight through, swinging
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [club]
        wrongs: person
        toll: "#person# cannot sell a beaten flock"
        deed: you lamed a flock of guard geese the day before the buyer came
        success: "#lead# bowls over the head gander and the rest lose heart. #person# is left with two hundred ordinary geese."
        failure: You lame a dozen and the rest close in. They do it in relays, as taught.
        harm: {hp: 2}
      - id: dummy
        do: Stand in for the dummy until you are even
        style: slow
        check: {attribute: resolve, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        settles: true
        success: "You are run down all afternoon, and your own bread is the reward. At last #person# has seen enough, and whistles them off."
        failure: "#lead# climbs a post in the second round and will not come down. #person# says that is no use to anyone."
      - id: smock
        do: Cross in the trainer's smock, scattering feed
        opened_by: [smock, pail, feed, clothes, dress, disguise, yellow, wear, strip, naked]
        hint: They have never seen your face. The dummy lost it on the first day.
        cost: {stores: 2}
        success: "The pail is empty, so you fill it. They escort you to the stile, adoring, and then turn and notice #person# in shirtsleeves."
    beats:
      - job: guard
        do: Keep the sacks above beak height
        check: {attribute: vigor, skill: labor}
        success: "#who# holds everything overhead and is bitten only below the belt."
        failure: One goose unpicks a seam while another creates a diversion.
      - job: help
        do: Learn the trainer's whistles
        check: {attribute: acuity, skill: handling}
        success: "Two short notes mean halt. #who# can get about half of them to believe it."
        failure: "#who# has it note-perfect, and it means go for the ears."
      - job: scrounge
        do: Rob the nests along the hedge
        check: {attribute: deft, skill: stealth, dt: 8}
        success: Every bird is at drill. You get five eggs as big as fists.
        failure: They have posted a sentry.
    price:
      do: Drop the split sack as a decoy
      cost: {stores_a_head: 1}
      paid: It lasts about as long as it takes to climb a stile.
      refused: You bend over to gather it up. It is the position they have practiced for, and you leave by the gate you came in at.
    positive: {text: "#who# comes away with fistfuls of first-rate quills.", gain: {worth: 1}}
    negative: {text: "A wing catches #who# across the wrist like a stick of firewood.", cost: {hp: 2}}
    find: {text: Under its costume the spare dummy wears a sound quilted coat., gain: {item: padded-coat}}
    ignored: You go around outside the hedge. Two hundred geese keep pace on the inside, in step.

  - id: wronged-weighbridge
    kind: meeting
    after: wronged
    title: It Will Hold
    teaser: a rotten viaduct where every load is weighed first
    situation: >-
      The viaduct is so rotten that every load is weighed, and only the weigher knows what each span will
      bear. The weigher is #person_full#. #person_they.capitalize# asks whether you recall #where#, and how
      #deed#. Then #person_they# slides the poise along, covers the figure with a thumb, and smiles. "It'll hold."
    goal: All of you on the far abutment.
    facts:
      - The drop is ninety feet, and there is wreckage at the bottom.
      - A weigher who is made to walk with a load has been called a liar, and is dismissed.
    hazard: {text: A crosswind keeps the whole deck creaking., unless: [rope]}
    sounding:
      do: Work out what the smile means
      check: {attribute: resolve, skill: insight}
      success: "The figure is honest. #person# only wants to watch you cross without knowing that, and has been looking forward to it."
      failure: "#who# asks if #person_they# is sure. \"Fairly,\" says #person#."
    ways:
      - id: hostage
        do: Make the weigher walk in front
        style: quick
        check: {attribute: vigor, skill: intimidation}
        gear: [long-knife, cut-down-gun]
        wrongs: person
        toll: "#person# is dismissed"
        deed: you marched an honest weigher out onto a bridge by the collar
        success: "It holds, with plenty to spare. The bridge master has seen it all, and meets #person# with a hand out for the keys."
        failure: "#person# sits down on the first span and will not budge. The bridge master dismisses #person_them# and closes for the day."
      - id: lighten
        do: Leave what you owe on the scale, and reweigh
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {stores_a_head: 1}
        settles: true
        success: "#lead# moves food to #person#'s side until the smile turns into an ordinary face. The thumb lifts. You were always well under."
        failure: "#lead# stops one bag short. #person# says it will very likely hold now, and you cannot make your feet go."
      - id: grovel
        do: Give the weigher a good show of terror
        learned: true
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {fatigue: 1}
        success: "#lead# crosses on hands and knees, calling on dead relatives. #person# has brought out a chair."
        failure: "#lead# overacts. Offended, #person# finds a fault in the scale and drops the bar."
    beats:
      - job: guard
        do: Keep the weight over the girders
        check: {attribute: acuity, skill: mechanics}
        success: "#who# follows the rivet heads and trusts nothing between them."
        failure: A deck plate folds, and one bundle is left hanging through the hole by its strap.
      - job: help
        do: Climb down for a look at the first pier
        check: {attribute: deft, skill: athletics}
        success: "#who# reports sound steel under the rust, and that all the wreckage is very old."
        failure: "#who# comes back holding a piece of it."
      - job: scrounge
        do: Pick over what heavier loads left behind
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: Behind the scale house is a crock of pickled beets, four pounds over somebody's limit.
        failure: People leave anvils, mostly.
    price:
      do: Cut the strap
      cost: {worth: 3}
      paid: You have time to regret it before you hear it land.
      refused: Hauling it up takes out two more plates. The bridge is closed for repairs, and you are waved back.
    positive: {text: The weigh book shows who has come from ahead and what they were short of., gain: {rumor: true}}
    negative: {text: "#who# grips the handrail, and a flake of it goes into the palm.", cost: {hp: 1}}
    find: {text: A brass ten-pound weight is propping a door that has rotted away., gain: {worth: 1}}
    ignored: You climb down one side and up the other. From the bottom you watch a loaded brick wagon cross.
