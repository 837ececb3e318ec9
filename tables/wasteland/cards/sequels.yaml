format: 1
kind: wasteland/cards
entries:
  - id: cook-and-the-boots
    kind: meeting
    title: The Late Gentlemen
    teaser: a roadside eating house, and a line of creditors
    after: helped
    follows: mixer-strongbox:chip
    cast:
      widow: {group: convoys, pronoun: she, wants: To be paid for a wagon by somebody who is not hanged.}
    situation: >-
      #person_full#, the cook you fed at the mixer, has put four years' wages into an eating house, with a
      slate, a stockpot and a stuffed pike. It is the first thing that gang ever had that could be sued.
      Everybody they robbed is in the road outside, led by #widow_full#, who has a bill for a wagon. They have
      been there for days. You are pulled in at the back door and asked to think.
    goal: The road cleared, and the cook still in business.
    facts:
      - The creditors have eaten three meals a day here, and it has all gone on the slate.
      - The cook never robbed anybody, but did pack the lunches.
    looks:
      around: Six tables, a pump, and thirty people in the road who look better fed than they are used to.
      slate, tab, chalk: Both sides are full, and it goes on along the wall. There is a column for each creditor, and the widow's has reached the floor.
      pike, fish: It has a glass eye and a human one's expression. The gang took it from a judge.
      bill, wagon, creditors, crowd, road, many: The bills come to about nine hundred dinners. Nobody has added up anything else.
      stockpot, pot, kitchen, house, door: Mutton and barley. Thirty bowls have been set out for tonight, without anybody's asking.
      person, cook, wages: "#person# has a clean apron, and keeps the last of the wages in it."
      widow: "#widow# has a folding stool, and gravy on her cuff."
    asks:
      person, cook:
        gang, robbed, guilty: I never asked where the mutton came from. I did ask them to stop bringing it alive.
        feed, meals, food, pay: Well, I can't have people standing outside hungry. I write it down. It's only habit.
        want, need, help: Four years I wanted my own stove. I'd like to have it a month.
        else: Taste that. No, you wouldn't know.
      widow, woman:
        wagon, husband, want, bill: A wagon, two mules and my husband's nerves. Somebody got the good of it.
        food, meals, cook: It's adequate. The dumplings are adequate. Is it dumplings tonight?
        else: I can wait. I'm very comfortable.
    own:
      success: "By dusk the road is clear, and #widow# has gone in to see about a table. #person# tells #lead# that it could have been done quicker."
      failure: "The creditors close up, and #widow# adds the delay to her bill. You leave by the back, through the bins."
    talk:
      - {trait: upright, urges: shares, text: "Both parties were robbed by the same men. That is a partnership."}
      - {trait: sly, urges: forge, text: "Dead men will sign anything. I've had several do it."}
      - {trait: hungry, after: slate, text: "I have never been so moved by arithmetic. Is that barley?"}
    sounding:
      do: Go down the line with the bread basket
      check: {attribute: acuity, skill: insight}
      success: Half of them have nowhere much to go back to. They dread being paid, and they all have their own napkins.
      failure: You are taken for the management, and handed six more bills.
    ways:
      - id: forge
        do: Produce a receipt in the husband's name
        like: [fake a receipt, say she has been paid already]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: widow
        toll: "#widow# is shamed out of her claim"
        deed: you made out that a robbed widow's husband had been paid and drunk it
        success: "#widow# reads it, says that it would be like him, and folds her stool. The rest drift after her. #person# has thirty bowls out."
        failure: "He could not write. #widow# has to say so in front of everybody, and then they all sit down again."
      - id: shares
        do: Bargain the debts into shares of the house
        like: [make them partners, negotiate with the creditors]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        success: "It takes all night. By morning there are thirty owners, all telling travelers to eat here. #person# packs you a lunch, the way the gang liked it."
        failure: "They agree on everything but who gets the pike. #lead# is still hearing claims when the stove goes out."
      - id: slate
        do: Add up the slate and present it
        opened_by: [slate, tab, meals, dinners, chalk]
        doing: [count, show, tell, read, use, charge, add, bill, total]
        hint: The creditors have been eating for days, and somebody has been writing it down.
        cost: {fatigue: 1}
        gain: {stores_a_head: 1}
        success: "It comes out within a dumpling. #widow#, who is slightly in debt, asks if there is any washing up. #person# fills your sacks."
    beats:
      - job: guard
        do: Keep your load out of the inventory
        check: {attribute: acuity, skill: barter}
        success: "#who# peels three claim tickets off it, and sits on the rest."
        failure: A man has recognized your kettle, and is making a pile.
      - job: help
        do: Wait on the tables
        check: {attribute: vigor, skill: endurance}
        success: "#who# keeps the bread coming. Nobody shouts well with a full mouth."
        failure: "#who# gives the widow's dumpling to somebody else."
      - job: scrounge
        do: Scrape the pans
        check: {attribute: deft, skill: salvage}
        success: The burnt part is the best thing you have had this month.
        failure: "#person# has never left anything in a pan."
    price:
      do: Give up what he says is his
      cost: {worth: 2}
      paid: He weeps over the kettle, and says he had forgotten that it was green.
      refused: You take it all back. It goes around the line that you are the rest of the gang.
    positive: {text: "Thirty people who have been robbed on this road tell #who# exactly where.", gain: {rumor: true}}
    negative: {text: "The pike comes off its nail, teeth first, onto #who#.", cost: {hp: 1}}
    find: {text: The gang's own tableware is under the sink. No two crests match., gain: {worth: 1}}
    ignored: You leave by the back door. Behind you a gong goes, and thirty people stop shouting and wash their hands.

  - id: finders-own-road
    kind: crossing
    title: Not for Sale
    teaser: a wall of thorn, and somebody on a crutch
    after: helped
    follows: pursuit-finder-on-the-ledge:descend
    situation: >-
      Blackthorn has swallowed the road for miles. #person_full#, whom you brought up off the ledge, is waiting
      with a crutch, a ball of red wool and one thing that was never sold: a way through. But it was learned at
      six years old, by the feel of a good leg, and the finder has been in three times and come out here.
      Sheep are grazing on both sides.
    goal: Through the thorn, with the finder's name intact.
    facts:
      - The limp pulls the finder a little to the left at every step.
      - The sheep on both sides have the same notch in their ears.
      - The finder was born in a house in the middle, and has never told anyone.
    looks:
      around: Gray thorn twelve feet high, a worn patch of grass, and three sets of tracks going in and curving back.
      thorn, blackthorn, wall, road, far, miles: Two miles through and twenty around. Low down, here and there, it has tufts of white on it.
      sheep, ears, flock, tufts, sides: The far ones have the same ear notch as these. One that was over there a while ago is over here.
      wool, ball, red: It is for a sock. The finder knits while waiting to be paid.
      crutch, leg, tracks, limp: The leg has knit an inch short. Every track bends gently to the left.
      person, finder: "#person# is scratched all over, and will not look at the thorn while you are watching."
    asks:
      person, finder:
        way, through, path, lost: Two hundred steps and bear right at the smell of plums. It has not moved. Somebody has been at the steps.
        sold, why, secret, house: There's a chimney in the middle. I was born under it. One likes to have something not in stock.
        want, need, owe: I don't care to owe. It's like a stone in the boot, and I have only the one good boot.
        else: I know where everything is. I wish that understood.
    own:
      success: "#lead# comes out on the far side with most of a sleeve. #person# says that this was the way, more or less, and makes a note."
      failure: "After three hours you see daylight, and a worn patch of grass, and your own tracks going in."
    talk:
      - {trait: restless, urges: burn, text: "It's a hedge, it's dry, there's a wind, why are we counting steps?"}
      - {trait: exacting, urges: steer, text: "The finder's sound. It's a constant error. You shim for it."}
      - {trait: homesick, after: steer, text: "There was a height marked on that doorpost. We had one of those."}
    ways:
      - id: burn
        do: Fire the thorn and walk through the ash
        like: [burn a path, set the hedge alight]
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: person
        toll: "#person#'s secret is laid bare"
        deed: you burned the one place that a finder had never sold
        success: "It goes up like a haystack. In the middle of the black stands a chimney and a plum tree, where anybody can see them. #person# does not come through."
        failure: "It burns to the middle, takes something there with a slate roof, and goes out. The far half is as thick as ever."
      - id: steer
        do: Follow the finder, and correct for the limp
        like: [let the finder lead, keep bearing right]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue_all: 1}
        gain: {days: 1, stores: 2}
        gear: [compass, chalk-and-line]
        success: "#lead# leans on the finder's left arm at every tenth step. There is a smell of plums, and a doorway. #person# says to take all you can carry, and mind the step."
        failure: "#lead# corrects too much, and you come out where you began, from the other direction. #person# is almost pleased."
      - id: sheep
        do: Go through on all fours, behind a sheep
        opened_by: [sheep, ewe, flock, tufts]
        doing: [follow, go, track, use, drive, crawl]
        hint: It is the same flock on both sides.
        cost: {fatigue: 1}
        gain: {days: 1}
        success: "The tunnel is three feet high. Halfway along #person# cries out that this is it: it was all at this height. The finder leads from there."
    beats:
      - job: guard
        do: Keep the sacks off the thorns
        check: {attribute: deft, skill: handling}
        success: "#who# takes every spike personally, and the sacks take none."
        failure: A sack has snagged behind you, and is hanging by a thread.
      - job: help
        do: Pay out the red wool behind you
        check: {attribute: acuity, skill: navigation}
        success: "#who# calls out whenever you cross it, which saves a lap."
        failure: "#person# has absently been knitting up the other end."
      - job: scrounge
        do: Pick sloes
        check: {attribute: deft, skill: survival}
        success: They take the skin off your teeth, but they are food.
        failure: The birds know this way too.
    price:
      do: Go back into the thorn for the sack
      cost: {hp: 2}
      paid: It comes away, and so does a strip of forearm.
      refused: You stop to cut it free properly, and lose the light, and the count.
    positive: {text: "#person# tells #who# where something is, and forgets to charge.", gain: {rumor: true}}
    negative: {text: "An inch of blackthorn breaks off in #who#'s knee.", cost: {hp: 1}}
    find: {text: A peddler tried this years ago. His pack is still a yard off the ground., gain: {worth: 2}}
    ignored: "You go the twenty miles around. When you look back, #person# is going in again."

  - id: lemons-go-out
    kind: meeting
    title: Forty Pots
    teaser: small trees all over the road, and a clear, still evening
    after: helped
    follows: lemon-house:door
    situation: >-
      When #person_full# got into the lemon house at last, the floor was all seedlings. Forty are on their way to
      other warm springs, in pots, and the dray has broken an axle by a stable's muck heap. The Tender has set
      them out in the road and is going from one to another with a single blanket. A green bird has come along.
      The sky is perfectly clear, and the cold is coming down.
    goal: Forty lemon trees alive at sunrise.
    cast:
      groom: {group: settlements, pronoun: he, wants: To keep a roof over a mare in foal.}
    facts:
      - An hour of frost would kill them all, and it will come before dawn.
      - The stable has one warm stall, with a mare in it who is near her time.
      - The muck heap is as hot as a bath a foot down.
    looks:
      around: Forty pots, a dray on its knees, and a stable with a light in it. Your breath has begun to show.
      pots, trees, seedlings, lemon, blanket, road: Each is a foot high and has a name. The blanket covers three.
      heap, muck, manure: It is the size of a cottage. The stable cat is asleep on top, flat on her back, in a thread of steam.
      bird, green: It has never been outdoors, and keeps looking for the glass.
      dray, axle: Snapped at the hub. It is two days' work for a smith.
      stable, stall, mare, light: One box, tight and warm, and a very wide mare in it.
      sky, cold, frost, long: Not a cloud. It will freeze from about three until sunup, whatever the calendar says.
      person, tender, glazier: "#person# has given the smallest tree a sock, and is going without."
      groom: "#groom_full# stands in the stable door with his arms folded, filling it."
    asks:
      person, tender, glazier:
        why, springs, seedlings, where: While I couldn't get in, there was one place to worry about. Now look what you've done.
        want, need, help, frost: Anything above freezing. They aren't proud.
        else: That one's named for you. It's the one with the scale.
      groom, man:
        stall, stable, mare, room: She's due tonight or tomorrow. I'm not turning her out for a salad.
        heap, muck: Help yourself. It caught fire by itself last summer.
        else: What's a lemon?
    own:
      success: "The sun comes up on forty small trees, all shining. #person# counts them twice, and then counts #lead#."
      failure: "At dawn most of the leaves are black and soft. #person# goes along pinching stems, and puts six pots to one side."
    talk:
      - {trait: blunt, urges: stall, text: "One mare. Forty trees. She has a coat."}
      - {trait: gentle, urges: fires, text: "Not tonight, not with her so near. I'll carry wood."}
      - {trait: traveled, after: heap, text: "They grew melons that way at Dunmow, ninety miles north. You could tell."}
    sounding:
      do: Feel about for the warmest ground
      check: {attribute: acuity, skill: survival}
      success: The cold is pooling in the road, just where the pots are. On the stable side there is a patch where no dew has formed at all.
      failure: Your hands are too cold to tell.
    ways:
      - id: stall
        do: Turn out the mare and take her stall
        like: [put the trees in the stable, force the groom aside]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: groom
        toll: "#groom#'s mare foals in the frost"
        deed: you drove a foaling mare out into a frost to make room for some pots
        success: "The trees have a lovely night. Toward four you hear #groom# out in the paddock, rubbing something with a sack, for a long time."
        failure: "The mare bolts through the pots and off into the dark, with #groom# after her. The door has come off, and the stall is as cold as the road."
      - id: fires
        do: Ring them with fires and stoke all night
        like: [keep them warm with a fire, burn brush until dawn]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gain: {step_up: spirit}
        gear: [camp-tools, bedroll]
        success: "The frost comes up to the ring and stops. At dawn one tree, deceived, has opened a flower, and #person# makes #lead# have the first smell."
        failure: "#lead# shuts one eye at three, and then the other. The trees on the north side are glass by morning."
      - id: heap
        do: Sink the pots in the muck heap
        opened_by: [heap, muck, manure, dung, compost]
        doing: [bury, put, dig, use, cover, carry, plant, sink]
        hint: The cat has found the warmest place for miles.
        cost: {fatigue: 1}
        gain: {step_up: spirit}
        success: "They stand in it up to their necks, steaming, with the bird on top. You sleep against the side. In the morning there is a foal, and #groom# calls it Lemon."
    beats:
      - job: guard
        do: Keep the Tender away from your things
        check: {attribute: resolve, skill: command}
        success: "#who# gives up one scarf, and holds the line there."
        failure: "#person# has emptied your sacks on the ground, to make little coats."
      - job: help
        do: Carry the pots, two at a time
        check: {attribute: deft, skill: handling}
        success: "#who# makes twenty trips, and is introduced to each."
        failure: "#who# drops Margaret."
      - job: scrounge
        do: Look through the straw on the dray
        check: {attribute: acuity, skill: salvage}
        success: "There is a crock of salted lemons, which #person# had meant for you anyway."
        failure: It is more pots.
    price:
      do: Pick your meal out of the road by hand
      cost: {fatigue_all: 1}
      paid: It takes until moonset, and will be gritty for a week.
      refused: You take the sacks back off the trees, one at a time, with the Tender watching.
    positive: {text: "#person# crushes a leaf under #who#'s nose, and the whole day goes out of the legs.", gain: {step_up: body}}
    negative: {text: "Nobody had told #who# that lemon trees have thorns.", cost: {hp: 1}}
    find: {text: The broken axle has a good brass bearing on the other end., gain: {worth: 1}}
    ignored: "You pick your way between the pots. Behind you #person# moves the blanket along to the next three."

  - id: roofs-afloat
    kind: crossing
    title: Nowhere Else
    teaser: a flooded gravel pit, with a village adrift on it
    after: wronged
    follows: town-under-the-river:cut
    situation: >-
      The road runs down into a flooded gravel pit, and there is a village on the water. When you cut the bank,
      the newcomers' roofs floated, and they have made boats of them and hauled them here. Nobody can flood them
      now. They work the only ferry, and #person_full# is on the landing with a pole, a baby and a string of
      onions. "Well, look," #person_they# says. "It's the founder."
    goal: Over the water, by leave of the people you put on it.
    facts:
      - They are better off than they have ever been, and one old man did not get onto a roof.
      - His grave is the only thing they have on land, and the bank is slipping under it.
      - One cable holds the whole village to the shore.
    looks:
      around: Fourteen roofs, upside down and tarred, with washing between them. On the bank there is one mound, with a chair on it.
      mound, grave, chair, bank: The chair faces the water. The waves have eaten to within a foot of its front legs, and there is dry ground just above.
      roofs, village, boats, ferry: The chimneys hang down underneath, for keels. They look well fed, and every child is on a string.
      pit, water, deep, wide, far, road: Half a mile of green water, with sheer sides. The road comes up again opposite.
      cable, landing, pole: One cable holds it all to a stump. The ferry is the end roof, and is only hooked on.
      onions, baby: The onions are grown in a bathtub, which is towed.
      person, squatter: "#person# has filled out, and stands as if the ground were moving."
    asks:
      person, squatter:
        fare, price, cross, ferry: It's an egg for most people. I haven't thought what it is for you. I've been looking forward to it.
        flood, happened, grave, father, chair: My father wouldn't leave his chair. It was the first he'd owned. We found them together.
        want, need, sorry: We swore not to set a spade in the ground again. It's a good oath, but it has its awkward side.
        else: No rent, no reeve, and fish. I'd thank you, if I could get it past my teeth.
    own:
      success: "#lead# has the last of the load up the far ramp. Out on the water, #person# has not stopped watching."
      failure: "You are back on the landing, wet through. Along the roofs, people have brought out their dinners to watch."
    talk:
      - {trait: thrifty, urges: unhook, text: "No rent, and fish. By my figures they owe us the boat."}
      - {trait: meek, urges: tar, text: "I think we should just do whatever they say. For as long as they say."}
      - {trait: gloomy, after: grave, text: "High, dry and a view. I hope somebody drowns me as thoughtfully."}
    ways:
      - id: unhook
        do: Cast off the cable, and take the end roof
        like: [steal the ferry, cut the village loose]
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: person
        toll: The village is set adrift
        deed: you flooded a family out, and then cut the village they had built adrift
        success: "The village swings slowly out into the wind, with all its dogs barking. #lead# poles past. Nobody screams; they have a drill for you now."
        failure: "The village drifts off, and the end roof goes with it. #person# looks back at you from it, getting smaller."
      - id: tar
        do: Work your passage, tarring their bottoms
        like: [work for the fare, help mend the boats]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [tool-roll, repair-kit]
        settles: true
        success: "#lead# does all fourteen, from underneath, and is told who lived in each. #person# poles you over, and at the far side says that it is an egg."
        failure: "#lead# puts a foot through somebody's ceiling, and the family has to be taken off for the second time."
      - id: grave
        do: Move the old man's grave up the bank
        opened_by: [grave, mound, chair, father]
        doing: [dig, move, carry, repair, bury, lift, protect, shore]
        hint: They have one thing on land, and have sworn not to dig.
        cost: {fatigue: 1}
        settles: true
        success: "The whole village comes in close to watch you use a spade. When the chair is level, #person# says that you always could dig, and holds the ferry steady."
    beats:
      - job: guard
        do: Keep the load back from the edge
        check: {attribute: vigor, skill: endurance}
        success: "Some children try to see how you like it. #who# has hold of the other end."
        failure: Some children have pushed a sack off the landing, to see how you like it.
      - job: help
        do: Read the wind on the water
        check: {attribute: acuity, skill: navigation}
        success: "#who# sees the gusts coming, and calls them."
        failure: "#who# remarks that the water is high, and there is a silence."
      - job: scrounge
        do: Drop a line off the landing
        check: {attribute: deft, skill: survival}
        success: The perch here have never been told anything.
        failure: You catch somebody's washing.
    price:
      do: Watch the sack go down
      cost: {stores_a_head: 1}
      lacking: {do: Dive for your own bedding, cost: {fatigue_all: 1}, failure: "Some children have pushed your bedding off the landing.", success: It is three fathoms down. They count the dives aloud.}
      paid: It takes a long time. The children count it, the way they counted the roofs.
      refused: You go in after it, and the landing is drawn up behind you.
    positive: {text: "Everybody crosses here, and an old woman tells #who# what they said.", gain: {rumor: true}}
    negative: {text: "#person# turns around with the pole, and does not see #who# there, at all.", cost: {hp: 1}}
    find: {text: A coil of good line has washed up under the landing., gain: {item: rope}}
    ignored: You go around by the rim. The village weighs anchor and keeps level with you the whole way.

  - id: runaway-with-the-whistle
    kind: meeting
    title: Risen in the World
    teaser: a press gang, with a foreman who knows every ditch
    after: wronged
    follows: pursuit-the-levy:point
    cast:
      lad: {group: settlements, pronoun: he, wants: To be home before his mother finds the goats unmilked.}
    situation: >-
      A press gang has closed the road, and the one with the whistle is #person_full#, whom you handed back to
      the wall. Somebody who has hidden in a ditch knows where to look, and the holdfast has a use for that:
      bring in a hundred and go home. There are boots now, a tally stick and a tame magpie. The count is
      ninety-nine. #lad_full#, a goatherd, is behind you in the hedge, breathing.
    goal: Past the gang, without being the hundredth.
    facts:
      - The order asks for a hundred persons brought to the wall, and does not say who.
      - The first person that the foreman ever came in with was the foreman.
      - The gang would take a substitute's price, and has been known to lose count.
    looks:
      around: A rope across the road, four bored men with staves, and a hedge with a goat looking into it.
      tally, stick, count, notches, order, hundred: Ninety-nine notches, each with a name. The order is wrapped around it, and says every person brought in from the day of recapture, inclusive.
      whistle, boots, wall, holdfast: The boots are very good. Above them the ankles still have rope marks.
      magpie, bird: It says "I can see you" in the foreman's voice, to everything.
      hedge, ditch, lad, goatherd: He is about fifteen, and has hidden everything but his feet.
      gang, men, road, weapons, many: Four, with staves. They were all brought in by the foreman, and bear no grudge that shows.
      person, foreman, runaway: "#person# has seen the feet, and has been looking hard at you instead."
    asks:
      person, foreman, runaway:
        hundred, count, want, home: One more. I always thought I'd like it to be you. Now I'd like it to be nobody, and that's not on offer.
        names, tally, first: I know them all. The first was a woman picking cress. Before her there's only me, the day you pointed.
        price, pay, substitute: There's a fee. It goes to buy some other poor devil, but I don't have to see him.
        else: I learned it from you. You hardly moved your arm.
      lad, goatherd: {else: (The hedge holds its breath.)}
    own:
      success: "The rope is dropped for #lead#. #person# stays sitting on the bank, turning the stick over."
      failure: "The whistle goes. You get away across two fields, and hear the magpie behind you most of the night."
    talk:
      - {trait: sly, urges: hedge, text: "It's him or one of us, and he's already shown his feet."}
      - {trait: upright, urges: fee, text: "We began this with one finger. I will not see it lifted again."}
      - {trait: superstitious, after: tally, text: "One magpie. I said it was for sorrow. I'm glad to be out by one."}
    sounding:
      do: Pass the time with the men on the rope
      check: {attribute: resolve, skill: rapport}
      success: The foreman could have finished a week ago, and keeps finding reasons. The clerk at the wall goes by the exact wording, and by nothing else.
      failure: They feel your arms, and ask if you have ever worked with stone.
    ways:
      - id: hedge
        do: Point at the hedge
        like: [hand over the goatherd, give up the lad]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: lad
        toll: "#lad# goes to the wall"
        deed: you pointed out a goatherd to a press gang
        success: "#person# cuts the notch, takes off the whistle, and hangs it on #lad#, saying that it is a hundred and you get used to it. The goat follows them."
        failure: "#lad# is dragged out, and is found to be under the height. They keep him for carrying water, and #person# still needs one."
      - id: fee
        do: Haggle for a substitute, and pay in goods
        like: [buy the foreman out, pay the fee]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        settles: true
        success: "#lead# gets the men to agree that a fee is a person. #person# cuts the last notch, leaves the boots in the road, and starts home in the ditch, from habit."
        failure: The men take the goods as a deposit on a person, and ask when they may expect the rest.
      - id: tally
        do: Have the foreman count the foreman
        opened_by: [tally, stick, order, notch, count, foreman]
        doing: [count, include, add, tell, persuade, cut]
        hint: The order counts everybody brought in since the day of recapture, that day included.
        cost: {fatigue: 1}
        settles: true
        success: "You walk to the clerk and swear to it, as the one who pointed. It makes a hundred. #person# has been free since the ninety-ninth, and is sick in the hedge, near #lad#."
    beats:
      - job: guard
        do: Keep the gang's hands off the load
        check: {attribute: resolve, skill: command}
        success: "#who# says that it is spoken for by another wall."
        failure: The men have requisitioned your sacks, and are loading them on a hurdle.
      - job: help
        do: Look unfit for work
        check: {attribute: resolve, skill: deception}
        success: "#who# develops a hip, and the men lose interest."
        failure: "#who# is so absorbed in limping as to pick up the whole load with one hand."
      - job: scrounge
        do: Milk the goat
        check: {attribute: deft, skill: handling}
        success: She is overdue, and grateful.
        failure: She will not leave off staring into the hedge.
    price:
      do: Carry stone for them to get it back
      cost: {fatigue_all: 1}
      paid: It is only a cartload. They say that you show promise.
      refused: You snatch the sacks and run, and the whistle goes behind you.
    positive: {text: "#person# knows every hiding place for thirty miles, and mentions one.", gain: {rumor: true}}
    negative: {text: "One of the men tries #who#'s shoulder with a stave, for soundness.", cost: {hp: 1}}
    find: {text: The magpie keeps its savings in the gatepost., gain: {worth: 1}}
    ignored: "You turn back and go by the fields, keeping out of the ditches. #person# lets you get a long way before blowing the whistle."
