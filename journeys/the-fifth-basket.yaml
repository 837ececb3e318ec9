format: 1
kind: wasteland/journey
title: The Fifth Basket
origin: Seckel Landing
destination: High Warden
region: valley
season: spring
goal: to carry a live hive of bees to the head of the valley
waiting: Dilys Amory, the reeve of High Warden
brief: >-
  The Ammer valley lives on pears, and has had no bees since the Clean Year, when the Growers sprayed
  for moth with everything left in the sheds. For fifty springs, gangs called dusters have climbed
  every tree and touched each flower with a feather. Their wage is the fifth basket. Two winters ago
  High Warden was afraid of famine and kept it back, and nine dusters starved on the road down. No
  gang has gone up since, and now the famine is real. Dilys Amory, the reeve, has sold the town bell
  for one straw hive off a coasting boat. It rides on a person's back, and it will feed two hundred
  people. In ten years its daughters will have put six hundred dusters out of work.
door: >-
  The bloom is climbing the valley ahead of you. Once the petals drop at High Warden, nothing can set
  this year's fruit.
endings:
  well: >-
    You pull the plug under trees in full flower, and by noon people are standing in the rows with
    their heads back, listening. Dilys Amory has the harvest figured by dark. She has ruled five
    columns, from habit, and has written nothing at the top of the fifth. You have met the people it
    used to belong to, she says. She dips the pen and asks what they are owed.
  late: >-
    The hive arrives strong, over ground white with petals. The bees find one cold north slope still
    in flower, and the dandelions. There will be pears for one house in three, and for everyone the year
    after. Dilys Amory takes the list of the town's children and starts down the valley on foot, to
    ask the dusters how many of them the gangs would feed until then, and on what terms.
  short: >-
    What you set down at High Warden is a queen and two handfuls of bees, too few to spare any for
    the trees. Dilys Amory thanks you and puts them by her own stove. Then she has the hens plucked
    and the loft ladders brought out. As you leave, the town is up in the branches, badly, trying
    to find a flower that is still open. The first of them has already fallen.
deal: 7
count: 5
pinned: [ammer-telling-the-bees]
pressures:
  - id: bud
    text: A cool spring is holding the blossom back, and the Landing has food to spare for you.
    deal: 6
    count: 4
    spare_days: 3
    stores_a_head: 8
  - id: bloom
    text: The trees are on time, the boat was not, and every gang in the valley knows what it carried.
    deal: 7
    count: 5
    spare_days: 2
    stores_a_head: 7
  - id: petalfall
    text: A hot wind has opened the whole valley at once, and the bell barely paid for the bees.
    deal: 8
    count: 6
    spare_days: 1
    stores_a_head: 6

deck:
  # Passages

  - id: ammer-soft-wax
    kind: passage
    title: Soft Wax
    teaser: a long black grade with no shade on it
    place: Icehouse Grade
    cast:
      icekeeper: {group: tenders, name: Nessa Okoro, pronoun: she, wants: To keep the pollen alive until the late trees open.}
    situation: >-
      The first hot day of the year catches you on five miles of bare blacktop. Shut in, the bees are roaring, and
      the comb has begun to sag. #icekeeper_full#, who stores the dusters' pollen, has left her cellar on the latch.
      The jars stand around one last block of ice.
    goal: Reach the top with the comb still hanging.
    facts:
      - Wet cloth will cool a hive for as long as it is kept wet and moving.
      - Warm pollen is dead in a day, and looks no different.
    hazard: {text: The tar is soft enough to take a boot off., unless: [water-cans, tent]}
    looks:
      around: Blacktop, a guardrail, and one strip of very green grass below the cellar wall.
      grass, green, drain, wall, drip, meltwater: A drain comes out here. What runs from it makes your finger bones ache.
      ice, block: The size of a pillow, and dripping steadily into a hole in the floor.
      jars, pollen, cellar, latch, inside: Sixty jars, labeled by gang. Warm pollen is dead in a day, and looks no different.
      hive, bees, comb, wax: A row of them stands at the mesh, fanning. The straw is too warm to keep a cheek against.
      road, blacktop, grade, tar, far, top, shade, guardrail: Five miles without a tree. A tortoise has stuck fast, and is being philosophical.
      icekeeper, woman: "#icekeeper# is down the road with her back to you, sawing up a quilt for lagging."
    asks:
      icekeeper, woman:
        ice, borrow, buy, spare, piece: It has nine days in it, and I need ten.
        pollen, jars, cellar, want, need: That's three gangs' whole spring. It only has to stay cold and be left alone.
        water, drain, melt, cool: Once it's water I take no further interest.
        else: Shut that door, if you've had it open.
    own:
      success: There is a breeze at the top. You set the hive in it, and hear the roar come down a note at a time.
      failure: Something slumps inside the straw. You get it into the ditch, in your own shadows, and stay there until sundown.
    talk:
      - {trait: thrifty, urges: ice, text: "Two hundred people fed, for one block. It's melting either way."}
      - {trait: exacting, urges: drip, text: "Wet cloth and moving air. It's a cooler. We needn't rob anybody."}
      - {trait: gentle, after: melt, text: "Oh, listen. They've stopped shouting."}
    ways:
      - id: trot
        do: Run it to the top under a wet shirt
        like: [run for the summit, hurry it up the hill]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        success: "#lead# makes a breeze for five miles, uphill and bare-backed. The roar drops to a mutter."
        failure: The shirt is dry in a mile. A comb lets go inside, and honey runs down into both boots.
      - id: drip
        do: Rig a shade and drip your water over it
        like: [make a canopy for the hive, sprinkle it from our canteens]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 1}
        gear: [water-cans, oilskin]
        success: The hive goes up the grade like a bishop, under a dripping canopy. You go up with your tongues stuck to your teeth.
        failure: The wet straw swells shut and steams them. At the top you rake out dead bees by the cupful.
      - id: ice
        do: Take the ice from the pollen cellar
        like: [steal the ice block, grab her ice]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: icekeeper
        toll: "#icekeeper# loses the season's pollen"
        deed: you took the last ice from the pollen cellar
        success: It lasts exactly to the summit. Next week three gangs will climb all day with dead pollen, and be blamed for the crop.
        failure: "The block shoots out of #lead#'s arms and bursts on the road. #icekeeper# comes running and picks up pieces in her apron."
      - id: melt
        do: Soak the bedding in the meltwater
        opened_by: [drain, meltwater, runoff, trickle, puddle, outflow, drip]
        doing: [wet, cool, use, take, catch, fill, cover, put]
        hint: What has already melted is no use to her, and is very nearly as cold.
        cost: {fatigue: 1}
        success: "#lead# wraps the hive in a freezing, sodden blanket, doubling its weight. #icekeeper# sees you do it, and afterward buys a lock."
    beats:
      - job: guard
        do: Keep the hive dead level
        check: {attribute: deft, skill: handling}
        success: "#who# hangs a pebble on a thread from the rim, and never lets it swing."
        failure: One lurch, and warm honey is leaking into the food sack, with the bees that drowned in it.
      - job: help
        do: Judge the heat by their note
        check: {attribute: acuity, skill: insight}
        success: "#who# learns the pitch that means trouble, and calls it a minute early each time."
        failure: "They go quiet, and #who# reports this as good news."
      - job: scrounge
        do: Cut asparagus along the old fence
        check: {attribute: acuity, skill: survival, dt: 8}
        success: The heat has brought it up six inches since morning.
        failure: It has all bolted, and chews like a broom.
    price:
      do: Dump the fouled food
      cost: {stores_a_head: 1}
      paid: Every crumb has a sting in it. You leave it to the ants.
      refused: You stop in full sun to pick it over, and hear another comb fall.
    positive: {text: "A water carrier, coasting down empty, shouts what is over the top.", gain: {rumor: true}}
    negative: {text: "#who# puts a hand down on the guardrail and leaves some skin there.", cost: {hp: 1}}
    find: {text: A pair of ice tongs has sunk to the hinge in the tar., gain: {worth: 1}}
    ignored: You sit in a culvert until dark with the hive between your knees, and climb by feel.

  - id: ammer-smudge-night
    kind: passage
    title: Smudge Night
    teaser: a frost hollow where they burn pots until dawn
    place: Brannock's Hollow
    cast:
      widow: {group: settlements, name: Hedy Brannock, pronoun: she, wants: To get her trees through one more night.}
    situation: >-
      Frost is coming down, and the lane through the hollow, between the ditch and an old irrigation pipe, is roofed
      with oily smoke. A few minutes of it would smother the hive. #widow_full#, who farms here alone, has lit
      ninety pots to save her blossom and has fallen asleep on her feet against a tree.
    goal: Get the bees through the hollow breathing.
    facts:
      - The smoke lies in a flat sheet at chest height, with clear air beneath it.
      - An empty irrigation pipe, a yard across, runs the length of the lane.
    looks:
      around: Ninety small red lights, and a scarecrow in a wedding dress.
      smoke, lane, hollow, high, far, air, long: It lies in a flat sheet at chest height for a mile, with clear air and frozen gravel beneath.
      pots, lids, oil: Each has its lid hanging beside it. Half are badly trimmed, and making more soot than heat.
      pipe, irrigation, ditch: A yard across, and dry since the pumps stopped. A cobweb in its mouth is blowing outward.
      blossom, trees, frost: Wide open. Ten minutes without the pots would do for all of it.
      scarecrow, dress: She has run out of other things to put on it.
      hive, bees: They have drawn into a ball. One has come to the mesh, and gone back.
      widow, woman: "#widow# has the oil can in her hand, still pouring a little."
    asks:
      widow, woman:
        pots, smoke, lids, frost, out: Till sunup. Third night. Not one of them goes out.
        want, need, help, sleep, alone: It was a job for two. I do his rows first.
        pipe, way, through, around: The dog used to go through that pipe to visit the neighbors.
        else: I'm awake. I was looking at the bark.
    own:
      success: You climb out of the hollow with black nostrils and a humming hive. Below, the ninety lights are all where they were.
      failure: "The hum thins, and you back out the way you came. #widow# has not moved, and the oil can is empty."
    talk:
      - {trait: blunt, urges: lids, text: "One orchard. Or a whole town's. Lids."}
      - {trait: homesick, urges: tend, text: "Frost nights at home, the neighbors came. Nobody had to be asked."}
      - {trait: hungry, after: crawl, text: "Kippered. I keep smelling us and wanting toast."}
    ways:
      - id: crawl
        do: Crawl a mile with the hive under the smoke
        like: [stay low under the smoke, go on hands and knees]
        style: quick
        burden: true
        check: {attribute: vigor, skill: athletics}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "#lead# goes through on frozen gravel, nudging the hive ahead a foot at a time. The trousers end at the knee now."
        failure: Halfway along, the lane rises into the smoke. You back out with the bees ticking feebly on the floor of the hive.
      - id: tend
        do: Work the pots with her and cross at sunup
        like: [help her with the pots until dawn, take over so she can sleep]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {fatigue_all: 1}
        gear: [lantern, solvent]
        helps: widow
        toll: "#widow# gets four hours' sleep"
        deed: you kept the smudge pots burning through the frost
        success: "#lead# trims the drafts until the oil burns hot and clean. At dawn #widow# slits a flower with her thumbnail, and it is green inside."
        failure: Trimmed wrong, the pots smoke twice as hard. It hangs in the hollow long after sunup, and the bees get a lungful after all.
      - id: lids
        do: Put the lids on and walk through
        like: [put out the smudge pots, snuff the fires]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: widow
        toll: "#widow# loses the year's crop"
        deed: you put out the smudge pots on the night of the frost
        success: The stars come out overhead, very sharp. She is still asleep when you pass, with rime forming on her shawl.
        failure: "The last lid clangs. #widow# runs to relight the pots around you, too late for the blossom and too soon for the bees."
      - id: pipe
        do: Draw the hive through the irrigation pipe
        opened_by: [pipe, irrigation, tube, culvert, tunnel, conduit]
        doing: [crawl, enter, go, pull, push, carry, put, use, follow]
        hint: One end of that pipe is breathing out cold, clean air.
        cost: {fatigue: 1}
        success: "#lead# tows it through on a coat. The pipe carries the hum so well that dogs bark at the far end long before you get there."
    beats:
      - job: guard
        do: Keep the load clear of the burning oil
        check: {attribute: acuity, skill: navigation}
        success: "#who# paces the gap between two pots, and after that can miss them blind."
        failure: "A pot spits, and the straw of the hive starts to glow at the rim."
      - job: help
        do: Keep the hive warm
        check: {attribute: resolve, skill: nerve}
        success: "#who# buttons a coat around it, while still in the coat."
        failure: "#who# feels one walk in at the collar, and lets go of everything."
      - job: scrounge
        do: Roast last year's culls on a pot
        check: {attribute: deft, skill: survival, dt: 8}
        success: Pears too hard for the pig come out soft and only slightly black.
        failure: They taste of crankcase, and so does the next meal.
    price:
      do: Pinch out the burning straw bare-handed
      cost: {hp: 2}
      paid: The bees, who do not understand, sting the same hand.
      refused: You beat it out, and raise a cloud that drives you back to the mouth of the hollow.
    positive: {text: "The frost crier rides by, and has been through every place ahead since dusk.", gain: {rumor: true}}
    negative: {text: "#who# coughs black until noon.", cost: {fatigue: 1}}
    find: {text: A storm lantern has hung in one fork so long that the bark holds it., gain: {item: lantern}}
    ignored: You camp on the rim. Below, a small figure wakes and goes from pot to pot until it is light.

  - id: ammer-something-humming
    kind: passage
    title: Something Is Humming
    teaser: a sunken lane full of dusters changing orchards
    place: Hirelings' Lane
    cast:
      henwife: {group: convoys, name: Sefa Marlow, pronoun: she, wants: To sell her feathers while feathers are wanted.}
    situation: >-
      Three gangs are changing orchards, and the sunken lane has swept you in among them, four miles
      from the next gate. They are discussing what they would do to a hive. Yours is under a blanket,
      and audible. Just ahead walks #henwife_full#, who supplies their feathers, with a round covered
      basket much the same size.
    goal: Reach the gate with the blanket still on.
    facts:
      - No duster under fifty has heard a bee. They are going by description.
      - The basket holds a year's down, graded, and the day is breezy.
    looks:
      around: Banks higher than your head, and two hundred ladders going along like a fence on the move.
      gangs, dusters, crowd, many, ladders, weapons: Yellow to the elbows, with a feather behind each ear. None under fifty has heard a bee.
      hive, blanket, bees, hum: It sounds like a distant sawmill. The man beside you keeps putting a finger in his ear.
      basket, feathers, down: A year's down, graded, under one cloth. A wisp gets out and goes straight up.
      lane, gate, banks, far, way: Four miles, and the banks are wet clay with a hedge on top.
      henwife, woman: "#henwife# walks with her arms round her basket, and tells people not to jog it."
    asks:
      henwife, woman:
        basket, feathers, hens, want: Breast down for the early sorts, and hackle for the late. It's all I have in the world, so mind your elbow.
        bees, hive, hum, noise: I hear they're the size of mice. If they come, I don't know who'll want a feather.
        else: Keep up, or you'll get a ladder in the neck.
      duster, dusters, gang, man:
        bees, hive, do: I say drown it. My wife says burn it. We've not had a cross word otherwise.
        song, sing, gate, far: Four miles. It goes quicker with the counting song, but nobody has the heart to start.
        else: Can you hear something?
    own:
      success: The gate comes at last, and you fall out through it. Several people wish you a good season.
      failure: A corner of the blanket lifts, and the talk stops from the middle outward. You go up the bank on your chins.
    talk:
      - {trait: sly, urges: point, text: "One look at that basket, that's all. They'll deal it themselves."}
      - {trait: showy, urges: dinner, text: "Drown it in a chorus, my dears. I have hidden worse under one."}
      - {trait: meek, after: drone, text: "Sorry, you can stop now. Sorry. We're through the gate."}
    ways:
      - id: drone
        do: Hum the same note for four miles
        like: [hum to cover the noise, pretend the buzzing is me]
        style: quick
        burden: true
        check: {attribute: resolve, skill: deception}
        cost: {fatigue: 1}
        success: "#lead# is taken for simple, and treated with great kindness all the way to the gate."
        failure: "#lead# has to breathe. The hum goes on, and you leave by the bank in a rain of clods."
      - id: dinner
        do: Hand food around and start them singing
        like: [start a song, share our bread with the dusters]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        gear: [cook-kit]
        success: "#lead# asks for the counting song, with a verse for every rung. They eat your bread and tell you their children's names."
        failure: "#lead# asks for the one about the nine. It is followed by a minute of perfect silence, or nearly perfect."
      - id: point
        do: Stare at her basket until others do
        like: [blame the feather basket, say the bees are in her basket]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: henwife
        toll: "#henwife# loses a year's feathers"
        deed: you let a crowd think the bees were in the feather basket
        success: "They stamp it flat. You slip ahead through a white blizzard, with #henwife# in the middle of it asking what she did."
        failure: They burst the basket and stand spitting down. Then they turn to see who was edging away, and you take to the fields.
    beats:
      - job: guard
        do: Fend ladder ends off the blanket
        check: {attribute: vigor, skill: handling}
        success: "#who# takes on the shoulder several blows that were headed for the hive."
        failure: A ladder hooks the blanket half off. A boy has seen, and is holding out his hand.
      - job: help
        do: Pass for one of the trade
        check: {attribute: resolve, skill: rapport}
        success: "#who# complains about a Grower picked at random, and is agreed with for a mile."
        failure: "#who# is asked which gang, and has clean cuffs."
      - job: scrounge
        do: Swap with the gang cooks on the march
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They are so sick of dried pear that they give three for one of anything.
        failure: The cooks have nothing to swap before harvest, and show you the pot.
    price:
      do: Fill the boy's hand, and his hat
      cost: {stores_a_head: 1}
      paid: He straightens the blanket for you, and takes it all to a smaller boy.
      refused: He has a carrying voice. You get out through a hedge, on the wrong side of the valley.
    positive: {text: One of these gangs has just come from where you are going., gain: {rumor: true}}
    negative: {text: "#who# is stung in the armpit and has to go on smiling.", cost: {hp: 1}}
    find: {text: A coil of ladder lashing has been trodden into the lane., gain: {item: rope}}
    ignored: You sit down on the bank as if lame, and stay there until the last ladder has gone by.

  - id: ammer-nine-jars
    kind: passage
    title: Nine Jars
    teaser: the stretch where the unpaid dusters died
    place: the Nine Stones
    cast:
      father: {group: convoys, name: Anselm Roake, pronoun: he, wants: That his daughter should have something to eat.}
    situation: >-
      After days of cold rain the bees are dragging out their own young. They need sugar by tonight. Between the
      road and a ditch of box elders stand nine stones, each where a duster sat down on the way from High Warden.
      #father_full#, father of the seventh, keeps a full jar of pear syrup on every one.
    goal: Feed the bees and keep walking.
    facts:
      - He goes without to fill the jars, and counts them every evening.
      - The last stone is in sight of a farm.
      - Box elders grow along the ditch, and a broken twig on one is dripping.
    hazard: {text: The rain has got into the kindling and your fingers., unless: [oilskin, tent]}
    looks:
      around: Rain, nine stones at longer and longer intervals, and chimney smoke on the hills.
      stones, graves, nine, seventh, road, names: The first three are a mile apart. The last is in sight of a farm.
      jars, syrup: Full to the neck, and wiped. Each lid has a pebble on it against the wind.
      elders, box, trees, ditch, twig: Weedy things. A broken twig is dripping faster than the rain, and there are ants at it.
      hive, bees, young, sugar: You can lift it with two fingers. There is a row of white grubs on the doorstep.
      farms, hills, smoke, chimney, far, rain: Seven or eight, a long climb apart. All have their backs to this road.
      father, man: "#father# has made new holes in his belt, twice."
    asks:
      father, man:
        jars, syrup, why, spare, borrow, buy: So that there's something to eat, this time. I count them at dusk.
        stones, nine, seventh, son, daughter, happened: She was carrying the eighth, or she'd have got farther.
        bees, hive, sugar, want, help: I wish them no harm. I wouldn't wish that on a fly, what they're doing now.
        else: (He dries a lid with his cuff.)
    own:
      success: "By dark the hive has a voice again. #father# comes along counting, and touches his hat to it."
      failure: Night comes with nothing sweet in it. In the morning the doorstep of the hive has to be swept.
    talk:
      - {trait: gloomy, urges: jars, text: "When I'm under a stone, you may have my syrup."}
      - {trait: superstitious, urges: beg, text: "You don't take food from the dead. They come for it back."}
      - {trait: upright, failed: beg, text: "That is the second time those doors have been asked."}
    ways:
      - id: beg
        do: Go round the hill farms begging spoonfuls
        like: [ask at the farms for sugar, go door to door]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        success: "#lead# walks twelve extra miles and brings back a pint. These doors were shut two winters ago, and open very fast now."
        failure: "#lead# knocks at seven farms. At each one the lamp goes out."
      - id: boil
        do: Boil your own rations down for syrup
        like: [make syrup from our own food, feed them our dried fruit]
        style: slow
        check: {attribute: acuity, skill: chemistry, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [cook-kit]
        success: Everything sweet you own makes one bowl. They drink it dry, and you pass the last stones with some idea of how it was.
        failure: It catches on the bottom. Burnt sugar sickens them, and you cannot eat it either.
      - id: jars
        do: Empty the jars into the hive
        like: [take the syrup off the stones, feed the bees from the jars]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: father
        toll: "#father# finds the jars empty"
        deed: you fed High Warden's bees from the graves of the nine
        success: "By the fifth stone the hum is back. #lead# puts each jar down where it was, with the lid on."
        failure: "#father# is sitting behind the seventh stone, out of the rain. #lead# drops the lot on the road."
      - id: sap
        do: Tap the box elders
        opened_by: [sap, elder, elders, twig, tree, maple, tap]
        doing: [tap, cut, heat, take, catch, feed, use, empty]
        opened_with: [tool-roll, field-manual]
        hint: A box elder is a kind of maple.
        cost: {fatigue: 1}
        success: "#lead# is up all night turning a bucket of sap into a cup of syrup. That winter the same trees were frozen, and gave nothing."
    beats:
      - job: guard
        do: Keep the wet out of the hive
        check: {attribute: deft, skill: labor}
        success: "#who# thatches it with rushes, and the drip falls clear."
        failure: Water is standing in the hive. The only dry thing left to pack it with is your meal.
      - job: help
        do: Float straws so they can drink safely
        check: {attribute: acuity, skill: handling, dt: 8}
        success: "#who# builds a raft for the feeding dish, and tries it with water. Not one drowns."
        failure: "#who# leaves the plug out while measuring, and the strongest fly off into the rain."
      - job: scrounge
        do: Dig cattail root in the ditch
        check: {attribute: vigor, skill: survival}
        success: There is plenty, a foot down, in ground that is soft at this time of year.
        failure: This bank has been dug before, shallowly, with a spoon.
    price:
      do: Soak it up with your oatmeal
      cost: {stores_a_head: 1}
      paid: The bees dry out. What you scrape from under them is gray and has legs in it.
      refused: By morning the outer comb is chilled, and you sweep a fistful of dead off the floor.
    positive: {text: "The stones give distances as well as names, and say what shelter there would have been.", gain: {rumor: true}}
    negative: {text: "#who# works out the ages from the dates, and does not sleep.", cost: {fatigue: 1}}
    find: {text: A pruning knife lies where it was thrown away to save weight., gain: {item: long-knife}}
    ignored: You pass all nine with your hood up. The bees get through the night on their own young.

  # Crossings

  - id: ammer-six-ladders
    kind: crossing
    title: Six New Ladders
    teaser: a washed-out gully beside the ladder maker's yard
    place: Thrale's Gully
    cast:
      maker: {group: tenders, name: Gideon Thrale, pronoun: he, wants: Never to hear that a ladder of his broke.}
    situation: >-
      The thaw has cut a gully across the road, narrow and very deep. On this side #maker_full#, the ladder maker,
      sits on his steam box and oils the last of six new ladders for a gang to collect. Laid flat they would bridge
      it, and be strained in ways that do not show.
    goal: The hive and the load on the far side.
    facts:
      - He will burn any ladder that has been walked on flat, and has no more seasoned spruce.
      - The gully can be climbed, by way of a great deal of wet clay.
    looks:
      around: Shavings, a cold boiler, and a stuffed owl for keeping woodpeckers off the stock.
      gully, gap, deep, wide, clay, side: Fourteen feet across and forty down, in wet clay the color of liver.
      ladders, spruce, rungs: Eighteen feet, and light enough to lift with a finger. Each has its owner's weight burned on the foot.
      steam, box, trough, boiler, rollers: An iron trough, on rollers. A whole ladder goes in with room at both ends.
      owl: A woodpecker has been at it.
      hive, bees: They have taken an interest in the linseed oil.
      maker, man: "#maker# taps each rung and listens, like a doctor."
    asks:
      maker, man:
        ladders, borrow, flat, bridge, strain: Walk on one flat and I burn it. It might hold for years, and then one day it's somebody's girl.
        gully, cross, way, around, want, help: It wants steps. I'd cut them myself, but I'd get particular.
        steam, box, trough: Half a ton of boiler plate. You could drive a cow along it. I don't need it until June.
        bees, hive: How high do they work? And on what?
        else: That's the last seasoned spruce in the valley you're dripping on.
    own:
      success: "You are over, hive and all. #maker# looks at how it was done, and says that he would not put his name on it."
      failure: "The edge goes, and you scramble back with clay to the hips. #maker# moves his ladders farther off."
    talk:
      - {trait: restless, urges: ladders, text: "Six ladders, one gap, why are we still on this side of it?"}
      - {trait: exacting, urges: steps, text: "A ladder takes load along the rail. Across it, you've made a trap."}
      - {trait: traveled, after: trough, text: "Better than the bridge at Cray, and that's a two-mile detour."}
    ways:
      - id: ladders
        do: Lay his new ladders across
        like: [bridge it with the ladders, walk over on a ladder]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: maker
        toll: "#maker# must burn a winter's work"
        deed: you used six new ladders for a bridge
        success: "They hardly creak. From the far side you watch #maker# flex each one, listen, and carry it to the fire."
        failure: "The ends skate on the clay, and all six go down the gully. #lead# is left hanging from a root."
        harm: {hp: 2}
      - id: steps
        do: Cut steps down one side and up the other
        like: [dig a stair in the clay, climb down and up again]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools, rope]
        helps: maker
        toll: "#maker#'s customers can reach him again"
        deed: you cut a stair through the gully to the ladder yard
        success: "#maker# comes to look, and cannot bear the spacing. With his corrections it is the best stair in the valley."
        failure: "The far wall slumps at dusk and takes the day's work with it."
      - id: trough
        do: Roll the steam box over the gap
        opened_by: [steam, box, trough, iron, rollers]
        doing: [push, pull, put, use, go, build, trade, lower, bridge]
        hint: Whatever he steams a ladder in must be longer than a ladder.
        cost: {worth: 1}
        success: "#maker# rents it out, and asks what a hive needs by way of woodwork. He writes the answer down."
    beats:
      - job: guard
        do: Keep a line on the hive
        check: {attribute: vigor, skill: handling}
        success: "The lip crumbles once. #who# is already sitting down with both heels dug in."
        failure: "The lip gives way, and the hive's carrying frame drops to a shelf far below."
      - job: help
        do: Find where the banks are firm
        check: {attribute: acuity, skill: navigation}
        success: "#who# traces the old roadbed under the mud, and stakes it."
        failure: "#who# picks a fine flat spot with nothing underneath."
      - job: scrounge
        do: See what the washout uncovered
        check: {attribute: acuity, skill: salvage}
        success: The corner of a buried pantry sticks out of the wall, with two jars whole.
        failure: It is the outflow of the ladder maker's privy.
    price:
      do: Haul the carrying frame out of the gully
      cost: {fatigue_all: 1}
      paid: It comes up with its own weight in clay, and so does everybody.
      refused: You try the hive in your arms, and have to put it down again on the side you came from.
    positive: {text: "Ladders come here for mending from all over, each with a story about the road.", gain: {rumor: true}}
    negative: {text: "#who# kneels on a drawknife hidden in the shavings.", cost: {hp: 2}}
    find: {text: A jar of copper rivets has rolled to the brink and stopped., gain: {worth: 1}}
    ignored: You follow the gully uphill until it is narrow enough to step over, and well out of your way.

  - id: ammer-the-husbands
    kind: crossing
    title: The Husbands
    teaser: a wall of thorn pears that has closed the road
    place: Husbands' Row
    cast:
      icekeeper: {group: tenders, name: Nessa Okoro, pronoun: she, wants: To strip every flower on the row before it sheds.}
    situation: >-
      A pear will not set from its own kind, so the valley's pollen all comes from one thicket of wild
      thorn pears, known as the Husbands. They have knit across the road, cliff to river.
      #icekeeper_full#, who gathers for the gangs, begs you to spare the thin place. The tree there is
      the only one that flowers early.
    goal: Through the thicket with the straw unpunctured.
    facts:
      - The thorns are as long as a finger, and go septic.
      - Every tree has a name. The early one is Prompt William.
    hazard: {text: The pollen is so thick that your eyes are swelling shut., unless: [medicine-chest, water-cans]}
    looks:
      around: White blossom from cliff to river, and a smell like a fish market. Pear flowers do not smell as they look.
      thicket, trees, husbands, pears, names, branches: Each has a tin label. You can read Old Faithful, the Lodger and Slow Dennis.
      thin, place, early, tree, william: One slender trunk with daylight behind it. The label says Prompt William.
      thorns, safe: As long as a finger. There is a mouse on one, put by for later by a shrike.
      cliff, river, road, around, way, far: The cliff overhangs and the river is in flood. It is sixty yards through.
      pollen, hive, bees: It lies on your sleeves like mustard. The bees are throwing themselves at the mesh.
      icekeeper, woman: "#icekeeper# wears a leather apron and one leather sleeve, and is scratched everywhere else."
    asks:
      icekeeper, woman:
        william, thin, early, tree, cut, spare: He's a week ahead of the rest. Without him the whole lower valley flowers for nothing.
        way, through, cross, want, help: They'll bend, if you take them one at a time. I've never had the string.
        husbands, pollen, names, why: They're ugly, they're no use in the house, and you can't get fruit without them.
        bees, hive: They'd like it here. I'm trying not to hold that against them.
        else: Don't rub your eyes.
    own:
      success: "You come out on the far side, sneezing and yellow. #icekeeper# goes to see that William is all right."
      failure: "The Husbands keep a sleeve and some hair, and hand you back. #icekeeper# has a jar of something for the scratches."
    talk:
      - {trait: blunt, urges: fell, text: "It's a tree. It has no opinion."}
      - {trait: gentle, urges: thread, text: "But he's got a name. Somebody made him a little label."}
      - {trait: showy, after: thread, text: "I have been through a good many husbands, my dears, but never sixty yards."}
    ways:
      - id: fell
        do: Chop through at the thin place
        like: [cut down the early tree, hack through the gap]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [camp-tools, long-knife]
        wrongs: icekeeper
        toll: "#icekeeper# loses her only early tree"
        deed: you took an axe to Prompt William
        success: "It takes twelve strokes. #icekeeper# kneels and starts picking the flowers off him, since they are still good today."
        failure: Cut clean through, he goes on standing, held up by his neighbors. He will be dead by June and is still in the way.
      - id: thread
        do: Tie back the branches one at a time
        like: [bend the thorns aside, make a tunnel with string]
        style: slow
        check: {attribute: deft, skill: survival}
        cost: {fatigue_all: 1}
        gear: [rope, padded-coat]
        helps: icekeeper
        toll: "#icekeeper# can reach the inner trees"
        deed: you opened a way into the Husbands without cutting one
        success: "A day's knots make a tunnel. #icekeeper# follows you in, and meets several trees she has known only by smell."
        failure: "A knot slips, and so do all those behind it. Getting #lead# out is the rest of the day's work."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep the bees in, with all this in flower
        check: {attribute: acuity, skill: handling}
        success: "#who# spots where they are chewing through, and plasters it with mud."
        failure: They have chewed a second door. A quarter of the hive is out in the blossom and delighted.
      - job: help
        do: Stand between the thorns and the straw
        check: {attribute: vigor, skill: endurance}
        success: "#who# goes backward, arms out, and collects what was meant for the hive."
        failure: "#who# sneezes, lets go of a branch, and it finds everyone."
      - job: scrounge
        do: Rob the pigeon nests
        check: {attribute: deft, skill: athletics}
        success: No cat has ever got in here, and the birds nest at knee height.
        failure: "#who# reaches the eggs, and cannot withdraw a closed hand."
    price:
      do: Go into the thorns after the swarm
      cost: {hp: 2}
      paid: They come back in a hat, yellow to the knees. Getting the thorns out takes longer.
      refused: You wait for them to come home by themselves. By then it is too dark to move among thorns.
    positive: {text: "A gang's runner comes for pollen, and says what she ran through to get here.", gain: {rumor: true}}
    negative: {text: "A thorn breaks off in the ball of #who#'s thumb.", cost: {hp: 1}}
    find: {text: "A brass sieve, fine as silk, has been lifted out of reach by ten years' growth.", gain: {worth: 2}}
    ignored: You go back to the last path up the cliff, and smell the Husbands for most of the way round.

  - id: ammer-the-rinse
    kind: crossing
    title: The Rinse
    teaser: the white flat where the spray tanks were washed out
    place: the Rinse
    cast:
      mixer: {group: keepers, name: Barnaby Quist, pronoun: he, wants: To see one frog here before he dies.}
    situation: >-
      The spray tanks were washed out here in the Clean Year, and the road runs past a dead tractor into half a mile
      of white dust that still kills whatever lands on it. Opening the ditch gate would wet it down. The runoff
      would go through the reed beds that old #mixer_full# has been planting for half his life.
    goal: Across, with no dust in the hive.
    facts:
      - He has had tadpoles this spring, for the first time.
      - The wind drops and the dew lays the dust for an hour before dawn.
      - A spray tractor stands at the edge, its glass cab and door seals whole.
    hazard: {text: Small whirlwinds are wandering over the flat., unless: [oilskin, tent]}
    looks:
      around: A white flat with a neat black hem, which is flies.
      dust, flat, road, far, wind, whirlwinds, safe: Fine as face powder. It gets up at a breath, and lies down only for the dew.
      tractor, cab, glass, sprayer: The tires have gone, but the cab is whole, rubber seals and all. There is not a speck on the seat.
      tanks, spray: Six, on legs. Somebody has gone over each label with a nail until it cannot be read.
      gate, ditch, runoff, water: One wheel, well greased. The ground slopes from it straight to the reeds.
      reeds, beds, tadpoles: Eleven beds, each a little greener than the one above. In the last there are tadpoles.
      hive, bees: One grain on one bee would go home to all of them.
      mixer, man: "#mixer# has no fingernails, and keeps his hands behind him."
    asks:
      mixer, man:
        reeds, tadpoles, gate, flood, want: Thirty-one years, and this spring there's something alive in it. I'd be obliged if you didn't.
        dust, cross, way, dew, wind: There's an hour before dawn when it lies quiet. I'll wake you.
        tractor, cab: Tight as a jar. The driver lived to be ninety.
        spray, clean, year, tanks, happened: I was about the place, at the time.
        else: Don't lick your lips.
    own:
      success: "You reach grass, and listen at the straw for a long time. Across the flat #mixer# is still holding his hat."
      failure: "A whirlwind turns toward you, and you run back with a coat over the hive. #mixer# has the buckets ready."
    talk:
      - {trait: restless, urges: flood, text: "One wheel, ten minutes, they're tadpoles, there'll be more."}
      - {trait: meek, urges: dew, text: "It's only that it took him thirty years. I don't mind getting up early."}
      - {trait: exacting, after: cab, text: "Sixty years, and that gasket still seats. Somebody cared about it."}
    ways:
      - id: flood
        do: Open the ditch gate and cross on the wet
        like: [wet down the dust, turn the wheel on the sluice]
        style: quick
        check: {attribute: vigor, skill: mechanics}
        gear: [pry-bar]
        wrongs: mixer
        toll: "#mixer# loses the reeds and the tadpoles"
        deed: you washed the poison down into the reed beds
        success: "You cross without raising a speck. Below, #mixer# is wading about in milky water with a jam jar, saving what he can."
        failure: The whole ditch goes down one rut, straight to the reeds. The road stays dry.
      - id: dew
        do: Wait for the dew and cross in the dark
        like: [cross before dawn, wait until the dust is damp]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        gear: [compass, lantern]
        success: "#lead# holds a line on one star. On the far side #mixer# washes your boots for you, and buries the water."
        failure: "#lead# bends left in the dark. The sun finds you in the middle, with the ground drying."
        harm: {fatigue: 1}
      - id: cab
        do: Shut the hive in the tractor cab and drag it
        opened_by: [tractor, cab, glass, cabin, sprayer]
        doing: [put, enter, pull, push, use, block, stop, carry, ride, hide]
        opened_with: [tool-roll, repair-kit]
        hint: The man who drove the sprayer did not care to breathe it.
        cost: {fatigue: 1}
        success: "Four bolts free the cab, and it slides well on its roof. #mixer# knows which four without looking."
    beats:
      - job: guard
        do: Keep the food wrapped tight
        check: {attribute: deft, skill: survival}
        success: "#who# doubles every cover and turns the seams downwind."
        failure: One sack has gaped. There is white on top that might be flour.
      - job: help
        do: Tell the bad ground from the worse
        check: {attribute: acuity, skill: chemistry}
        success: "#who# marks the yellow crusts by their garlic smell, and steers you wide."
        failure: "#who# tests it on the tongue, and is no use for an hour."
      - job: scrounge
        do: Ask the old man what is safe to eat
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: He grows potatoes in bathtubs, in soil carried from the ridge, and is glad to be asked.
        failure: Nothing, he says, and goes through it species by species.
    price:
      do: Bury the doubtful sack
      cost: {stores_a_head: 1}
      paid: A crow digs it up behind you. It was not flour.
      refused: You sift it, too near the hive. Bees spin on their backs at the entrance all evening.
    positive: {text: "#mixer# has sampled every ditch in the valley, and his map shows the road as well.", gain: {rumor: true}}
    negative: {text: "Dust gets into a blister, and #who#'s leg twitches all night.", cost: {fatigue: 1}}
    find: {text: "A pair of rubber gauntlets lies on the verge. Nothing here has been able to rot them.", gain: {worth: 1}}
    ignored: You go round by the ridge. From above it is the shape of a spilled cup.

  - id: ammer-the-feather-line
    kind: crossing
    title: The Line
    teaser: a bridge closed by a piece of string
    place: Picket Bridge
    cast:
      picket: {group: convoys, name: Pim Teal, pronoun: he, wants: To be trusted with something again.}
    situation: >-
      A string of feathers is tied across the bridge. Nothing bound for High Warden has passed it in two
      years. With every grown duster up a tree, the picket is #picket_full#, aged ten, whose father was
      one of the nine. A picket who lets anything by is put off the gang. He asks where you are going.
    goal: The other bank of the Ammer.
    facts:
      - The line covers the bridge only. The river is snowmelt, and chest deep.
      - He has a whistle, and the nearest gang is two fields off.
    looks:
      around: A stone bridge, orchards on both banks, and legs showing in most of the trees.
      string, feathers, line, nine: A sneeze would break it. Nine of the feathers have been dipped in soot.
      bridge: Grass has come up on it. The line covers the bridge and nothing else.
      river, water, deep, cold, wide, ford: Snowmelt, chest deep, and thirty steps across.
      gang, dusters, trees, legs, far: Two fields off. They would hear a whistle, and be here in three minutes.
      hive, bees: It could be a cheese, at a pinch, if cheese hummed.
      picket, boy, whistle: "#picket# has a whistle in his fist and a man's hat, packed with grass to fit."
    asks:
      picket, boy:
        line, string, picket, pass, why, rule: Nothing for High Warden over the bridge. If it gets by me I'm off the gang, and I've only just got on.
        river, wade, way, around, cross: I haven't been told anything about the river.
        father, nine, feathers, happened: He's the third one along. I did the soot myself.
        grandmother, want, need, help: Gran's forewoman. She says I'm to be treated like anybody.
        else: You have to say where you're going. I asked first.
    own:
      success: "You are on the High Warden side. #picket# goes along his string, checking the knots, and finds nothing to report."
      failure: The whistle is louder than you would think. You are back round the bend before the first ladder comes down.
    talk:
      - {trait: sly, urges: lie, text: "Ten years old, and never been dealt a bad card. It's almost a shame."}
      - {trait: upright, urges: wade, text: "He is doing his job. I will not be the first person to lie to him."}
      - {trait: homesick, after: lie, text: "He said she likes cheese. I wish he hadn't said that."}
    ways:
      - id: lie
        do: Tell him it is a cheese for his grandmother
        like: [lie about where we are going, say it is only a cheese]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: picket
        toll: "#picket# is put off the gang"
        deed: you talked a child picket into untying the line
        success: He unties the string, and ties it again behind you with a special knot. He says she likes cheese.
        failure: He has the string down when the cheese stings him. The gang arrives to find it lying in the road, and runs you off.
      - id: wade
        do: Respect the line and wade the river
        like: [ford the river, go through the water instead]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 0.5}
        gear: [rope, frame-pack]
        helps: picket
        toll: "#picket# can report that the line held"
        deed: you waded the Ammer sooner than cross the line
        success: "The hive crosses on #lead#'s head, and the bread goes under. #picket# walks level with you along the parapet, pointing out holes."
        failure: "#lead#'s legs quit in midstream. The hive floats, it turns out, and comes ashore on the side it left."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Watch the orchard for grown dusters
        check: {attribute: acuity, skill: stealth}
        success: "#who# counts the legs showing under the trees, and keeps you still when any come down."
        failure: A woman has come down for more pollen, and is looking hard at what you carry.
      - job: help
        do: Keep his mind off the whistle
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "#who# asks how high he has been. He shows you, on a poplar, and the wrist that he broke."
        failure: "#who# asks whether there is a grown-up to talk to. The whistle goes into his mouth and stays there."
      - job: scrounge
        do: Tickle trout below the pier
        check: {attribute: deft, skill: survival}
        success: Two years without traffic have made them careless.
        failure: "#who# cannot feel the fish, or the hand."
    price:
      do: Give her something for the gang's pot
      cost: {stores_a_head: 1.5}
      paid: She weighs it in her hand for a long moment, and goes back up her ladder.
      refused: She calls once. Both banks are lined with dusters until dark, none of them saying anything.
    positive: {text: "The picket's book lists everyone turned back, and what they said about the road.", gain: {rumor: true}}
    negative: {text: "#who# goes down the bank sitting, over broken concrete.", cost: {hp: 1}}
    find: {text: A crate that was turned back last year is still in the nettles., gain: {stores: 2}}
    ignored: You turn back and look for a ford upstream. He writes this down, with his tongue out.

  # Meetings

  - id: ammer-the-hiring
    kind: meeting
    title: The Eighth Basket
    teaser: a hiring fair where the wage is not yet fixed
    place: Bosc Cross
    cast:
      factor: {group: holdfasts, name: Lucan Pryor, pronoun: he, wants: Thumbs on a contract by sundown.}
      forewoman: {group: convoys, name: Orsolya Teal, pronoun: she, wants: The same wage as her mother had.}
    situation: >-
      The Growers own the next ten miles of road, and their factor, #factor_full#, has the key. He asks
      one small favor. Across the yard #forewoman_full#, who leads the gangs, is holding out for the
      fifth basket. He would like the hive to stand on the table while he offers the eighth. You need
      not say anything.
    goal: The key to the Growers' road.
    facts:
      - A family can winter on the fifth basket. On the eighth it cannot keep its old people.
      - The toll for strangers is posted, and is meant to be refused.
      - He keeps looking at the trees behind the yard, and then at his watch.
    sounding:
      do: Ask why it has to be today
      check: {attribute: acuity, skill: insight}
      success: "#factor# has pledged his own house that the trees will be dusted. They opened this morning. He would sign anything he could call a victory."
      failure: "#factor# says that there is no hurry at all, and offers you a chair."
    looks:
      around: A yard, a table, and six hundred people sitting on their ladders with their arms folded.
      table, paper, contract, basket, fifth, eighth: A family can winter on the fifth basket. On the eighth it cannot keep its old people.
      road, gate, key, toll: "The toll for strangers is posted: one ditch, cleaned. It is meant to be refused."
      trees, yard, blossom, watch: The orchard behind the yard was green at breakfast. It is going white as you look.
      hive, bees: He has had a doily put out for it.
      forewoman, woman, gangs, dusters: "#forewoman# is eating an onion, slowly, to show how much time she has."
      factor, man: "#factor# has a silk waistcoat, and has wound his watch three times since you came."
    asks:
      factor, man:
        favor, hive, table, want, why: Merely to stand there. I shall not say that there are more coming. I shall glance at it.
        key, road, toll, pass, way: For friends of the Growers there is no toll. For others there is a ditch.
        basket, eighth, fifth, offer, trees, watch: The Growers are in no hurry whatever. What time do you make it?
        else: I am sure that we understand each other.
      forewoman, woman:
        fifth, eighth, basket, want, need: It was the fifth for my mother. I can wait until the petals drop, and he knows who's poorer then.
        bees, hive, years: It's not this year I'm afraid of. It's the tenth.
        else: Whose side of the yard are you on?
    own:
      success: "#factor# finds the key, without looking at you. Behind you the two of them have started again from the top."
      failure: The key goes back in the waistcoat. For the first time today, both sides of the yard agree about something.
    talk:
      - {trait: thrifty, urges: table, text: "Ten miles of road, for putting a thing down. I've never had it cheaper."}
      - {trait: upright, urges: toll, text: "It would be a lie, even with our mouths shut. I prefer the ditch."}
      - {trait: sly, after: term, text: "She lost that hand beautifully. I'd never sit down with her."}
    ways:
      - id: table
        do: Stand the hive on the table
        like: [do the factor his favor, show them the hive]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: forewoman
        toll: "#forewoman#'s gangs take the eighth"
        deed: you stood the hive on the table while the wage was cut
        then: {what-is-owed.wage: eighth}
        success: "The yard goes quiet enough to hear it. #forewoman# listens for a minute or so, and asks where to put her thumb."
        failure: "The gangs sign, and then the benches start flying. #factor# leaves by the back, with the key."
      - id: toll
        do: Keep it covered, and work off the toll
        like: [refuse and clean the ditch, pay the toll instead]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools]
        success: "The toll is one ditch, cleaned. #factor# inspects it sourly, having had to give the fifth."
        failure: "#factor# walks the ditch with a level, and finds that it does not meet the standard."
      - id: term
        do: Propose the sixth, fixed for twenty years
        like: [suggest a compromise, offer a long contract at the sixth]
        learned: true
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {worth: 1}
        gear: [notebook, papers]
        helps: forewoman
        toll: "#forewoman#'s gangs are paid, bees or no bees"
        deed: you got the gangs twenty years in writing
        then: {what-is-owed.wage: sixth}
        success: "You pay the clerk. #factor# announces a cut, and #forewoman#, who can count further ahead, takes care to look beaten."
        failure: "You pay the clerk, who reads it aloud too slowly. At the words \"bees or no bees\" #factor# puts the cap back on his pen."
    beats:
      - job: guard
        do: Keep the Growers' hands off the hive
        check: {attribute: resolve, skill: intimidation}
        success: "#who# mentions what they do to the eyes, and a space clears."
        failure: A bailiff has chalked the hive as livestock, on which there is a duty.
      - job: help
        do: Read the small print on the gate
        check: {attribute: acuity, skill: lore}
        success: "#who# finds that the road is only leased, and says so where #factor# can hear."
        failure: "#who# reads out a clause that doubles everything, and that had been forgotten."
      - job: scrounge
        do: Visit the Growers' lunch table
        check: {attribute: deft, skill: stealth}
        success: There is a ham, set upwind of the dusters as part of the negotiation.
        failure: The ham is wood. It comes out every year.
    price:
      do: Pay the livestock duty in trade goods
      cost: {worth: 2}
      paid: He begins by charging per head, and settles for a round figure.
      refused: The hive is impounded until the bailiff has counted it. You get it back after the gate is locked.
    positive: {text: "Gangs have walked in from every orchard ahead, and are comparing blisters.", gain: {rumor: true}}
    negative: {text: "An old duster looks at #who#'s supper until it is handed over.", cost: {stores: 1}}
    find: {text: A brass hiring token from the first year has worked up out of the yard., gain: {worth: 1}}
    ignored: You take the public road, twice as long, and never hear what was signed.

  - id: ammer-the-kettle
    kind: meeting
    title: The Kettle
    teaser: the leader of the gangs, waiting for you with tea
    place: Ladder Rest
    cast:
      forewoman: {group: convoys, name: Orsolya Teal, pronoun: she, wants: That no more children should be sent up trees.}
    situation: >-
      #forewoman_full#, who leads the gangs, has made a fire in the middle of the road, and twenty
      dusters sit along the banks. Her son was the first of the nine. She asks you to put the hive down
      beside her, and to tell her why High Warden should get out of its debt. The kettle is much too big
      for tea.
    goal: Leave with the hive unscalded.
    facts:
      - One kettle of boiling water, poured in at the top, would do it.
      - She lifts her cup with both hands, and has a girl to do her buttons.
      - A gang follows only a leader who still climbs.
    hazard: {text: They have been sitting here since dawn with the bloom going to waste., unless: [letter-of-welcome]}
    sounding:
      do: Let her listen to the hive
      check: {attribute: resolve, skill: rapport}
      success: "#forewoman# asks, very low, whether they ever fall. She has sent up children for thirty years, and would stop tomorrow if there were other work."
      failure: "#forewoman# says that it sounds like a great many people working for nothing."
    looks:
      around: A fire, twenty pairs of boots along the banks, and orchards in full flower with nobody in them.
      kettle, fire, water, tea: Four gallons, and just beginning to tick. Poured in at the top, it would take about a second.
      dusters, gang, banks, many, weapons: They have been here since dawn. The youngest has her arm in a sling.
      hive, bees: It is warm by the fire, and they sound contented.
      road, orchards, bloom, way, around: The banks are steep, and sat on. A day's wages is dropping off the trees.
      cup, hands, buttons, girl: She lifts her cup with both hands. A girl has done up her buttons.
      forewoman, woman: "#forewoman# has a notched stick across her knees, and a face like a shut door."
    asks:
      forewoman, woman:
        son, nine, happened: He gave his share to the little ones and said he'd eaten. So he was first.
        debt, owed, warden, want, stick: Three hundred baskets. I don't expect them. I'd like to hear somebody say the number.
        kettle, tea, water: It might be tea. I haven't decided.
        hands, climb, cup: It's a cold morning.
        else: That's not what I asked you.
      duster, dusters, girl, gang:
        else: She'll say when.
    own:
      success: "#forewoman# looks at the hive a while longer, and then asks who has the tea. The boots draw in to let you by."
      failure: "#forewoman# says that she has heard better, and nods toward the kettle. You take the hive and go back the way you came."
    talk:
      - {trait: blunt, urges: hands, text: "Look at her hands. She's finished. Say it."}
      - {trait: homesick, urges: owed, text: "You don't come to a bereaved house with empty arms. Not at home."}
      - {trait: gloomy, after: owed, text: "Two hundred and ninety-nine to go. I like a debt that will outlive me."}
    ways:
      - id: hands
        do: Tell the gang that she can no longer climb
        like: [expose her bad hands, say she cannot climb any more]
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: forewoman
        toll: "#forewoman# is shamed before her gang"
        deed: you showed the gang that their leader's hands had gone
        success: "#lead# invites her to lift the kettle. She tries twice. While they are all looking elsewhere, you pick up the hive."
        failure: They have known for two years, and have taken turns doing her trees. She had not known that. You are chased a mile.
      - id: owed
        do: Measure out something on High Warden's debt
        like: [pay part of the debt, give her some of our food]
        style: slow
        check: {attribute: acuity, skill: barter, dt: 8}
        cost: {stores_a_head: 1.5}
        helps: forewoman
        toll: "#forewoman# gets the first of what is owed"
        deed: you paid on High Warden's debt from your own food
        success: "It comes to one basket of the three hundred. #forewoman# cuts a notch for it, and makes the tea."
        failure: "#lead# says that this should cover it. She asks which of the nine it covers, and you go back the way you came."
      - id: teach
        do: Teach her people to handle bees
        like: [show them how to keep bees, offer them work as beekeepers]
        learned: true
        style: slow
        check: {attribute: deft, skill: handling}
        cost: {fatigue_all: 1}
        gear: [field-manual]
        helps: forewoman
        toll: "#forewoman# will know how to take a swarm"
        deed: you taught the dusters how to take a swarm
        then: {what-is-owed.gangs: taught}
        success: "You go through it all night. Swarms fly downhill, settle in treetops and belong to whoever gets them. #forewoman# looks at her ladders."
        failure: The lesson ends with six dusters in the horse pond. The road stays shut, and you creep off across the fields.
    beats:
      - job: guard
        do: Sit between the kettle and the hive
        check: {attribute: vigor, skill: endurance}
        success: "#who# stays there while one sleeve scorches, and does not shift."
        failure: "#who# flinches from a spark. A young man has the kettle off the fire, and is holding it over the straw."
      - job: help
        do: Get the nine names right
        check: {attribute: acuity, skill: lore}
        success: "#who# says them in order. Along the bank, some hats come off."
        failure: "#who# gets eight."
      - job: scrounge
        do: Accept what a guest is due
        check: {attribute: resolve, skill: insight, dt: 8}
        success: Dusters feed anyone who sits at their fire. They have been particular about it lately.
        failure: "#who# sees how little is in the pot, and claims to have eaten."
    price:
      do: Offer him your food to put it down
      cost: {stores_a_head: 1.5}
      paid: He has two children. He needs both hands for the sack, and hates you for knowing it.
      refused: He pours, and you snatch the hive from under most of it. You run with a third of the bees cooked.
    positive: {text: "#forewoman# corrects your idea of the road ahead, being unable to leave a mistake alone.", gain: {rumor: true}}
    negative: {text: "The kettle boils over, on #who#'s ankle.", cost: {hp: 2}}
    find: {text: "A dead man's blanket is left beside your load. It is not explained.", gain: {item: bedroll}}
    ignored: You see the smoke in time and go round by the fields. She keeps the kettle hot until dark.

  - id: ammer-tibbs-bees
    kind: meeting
    title: The Other Bees
    teaser: a village that says it has bees already
    place: Nether Anjou
    cast:
      beeman: {group: marauders, name: Florian Tibb, pronoun: he, wants: One night's sleep in blossom time.}
    situation: >-
      #place# has had bees for six years, thanks to #beeman_full#, who is kept in comfort for tending
      them. His are hoverflies. Yours are plainly the wrong kind, being brown and bad-tempered, and the
      village has arrested you for fraud. Called as the expert, he can barely stay awake. Oddly, the
      trees here do bear.
    goal: Get out of court with the hive.
    facts:
      - His bees have never stung or made honey. He puts it down to breeding.
      - There is yellow dust in his eyebrows, and a rung-shaped dent in each shin.
      - The village turned off its dusters the year he came.
    sounding:
      do: Ask him, aside, why he is so tired
      check: {attribute: acuity, skill: medicine}
      success: "#beeman# meant to run after the first payment, but they were so pleased. Every spring since, he has dusted three hundred trees alone, at night."
      failure: "#beeman# says that he sits up with the queen, and nods off against your shoulder."
    looks:
      around: A court in a cider barn, with a bee painted over the door. It has two wings and a kind face.
      hoverflies, flies, his, hives: Striped, gentle, and hanging in the air like commas. His hive has curtains.
      hive, bees, ours, evidence: Exhibit A. A juror has tapped it, and been spoken to sharply from inside.
      trees, blossom, orchard, bear, fruit: Well set, right to the top. There are pairs of small square holes in the turf under each.
      judge, jury, court, village, villagers: The judge is also the cooper. Everybody here is proud of the bees, and has a mug with one on.
      beeman, man, expert, eyebrows, shins: "#beeman# has yellow dust in his eyebrows, and a rung-shaped dent in each shin."
    asks:
      beeman, man, expert:
        bees, hoverflies, honey, sting, kind: It is all in the breeding. I have bred out the sting, and unfortunately the honey went with it.
        tired, sleep, night, dust, awake: I sit up with them. They're very demanding in the spring.
        trees, fruit, dusters, ladder: Three hundred trees. Three hundred and four, since the Pollards planted. I don't know why they had to.
        want, need, help, testify: Are those real? Could I just listen?
        else: (His chin has gone down on his chest.)
      judge, jury, villagers:
        charge, fraud, fine, arrest, why: Passing off. There's a fine if you own up, and if you don't we keep the basket.
        else: We know a bee when we see one, here.
    own:
      success: "The case is dismissed, with advice about where to buy bees in future. #beeman# sleeps through the verdict."
      failure: The court finds that they are some kind of wasp, and has you put out at the end of the village you came in by.
    talk:
      - {trait: exacting, urges: sting, text: "Two wings. A bee has four. I can't sit here and listen to it."}
      - {trait: showy, urges: plead, text: "Six years in one part, my dears. I won't be the one to close him."}
      - {trait: gentle, after: night, text: "Look at him, he's got a crease from the pillow."}
    ways:
      - id: sting
        do: Have one of each sting the judge
        like: [prove ours are real by a sting, let a bee sting the judge]
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: beeman
        toll: "#beeman# is run out of the village"
        deed: you proved in court that the village bees were flies
        success: "The judge finds for you at the top of her voice. #beeman# is put out on the road, and this year's blossom goes untouched."
        failure: "Under the judge's glass, #beeman#'s turn out to be flies. Yours gets down her collar, and both parties are thrown out, by the gate you came in at."
      - id: plead
        do: Plead guilty and bargain over the fine
        like: [admit to fraud and pay, pay the fine]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        helps: beeman
        toll: "#beeman# keeps his place"
        deed: you swore that real bees were false to spare a fraud
        success: "#lead# confesses to painting some ants. #beeman# asks the court for mercy, and cannot look at you."
        failure: The court takes the fine and orders the fakes burned. You get them out by a window, facing the wrong way.
      - id: night
        do: Do his trees tonight, for his testimony
        like: [dust the trees for him, take his night shift]
        learned: true
        style: slow
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [lantern, rope]
        helps: beeman
        toll: "#beeman# sleeps"
        deed: you dusted a fraud's trees by night so that he could sleep
        success: "After ten hours in bed, #beeman# testifies that yours are a coarse foreign sort, but bees."
        failure: "#lead# comes down through the judge's henhouse, and is further charged with annoying the bees."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Mind the exhibits
        check: {attribute: resolve, skill: command}
        success: "#who# makes the constable sign for each item, and he decides that he needs none of them."
        failure: Your provisions have been entered as evidence, and the jury is examining them with a spoon.
      - job: help
        do: Learn what the village believes about bees
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "They winter underwater and are fond of fiddle music. #who# takes care to contradict none of it."
        failure: "#who# mentions honey, and is laughed at for believing in it."
      - job: scrounge
        do: Claim the prisoners' dinner
        check: {attribute: vigor, skill: endurance}
        success: "They have never had a prisoner, and every house sends a dish. #who# finishes what will not travel."
        failure: "It is six kinds of pickled pear, and #who# is unable to go on."
    price:
      do: Forfeit your provisions to the jury
      cost: {stores_a_head: 1}
      paid: They are much less interested in the case afterward.
      refused: Your objection is upheld, and the trial starts over. You leave by night, by the back lanes.
    positive: {text: "#beeman# has an escape route worked out to the last detail, and has never used it.", gain: {rumor: true}}
    negative: {text: "#who# is fined a loaf for swatting one of the village bees.", cost: {stores: 1}}
    find: {text: "A real bee smoker is in use at the courthouse as a doorstop.", gain: {worth: 2}}
    ignored: You decline to plead, and are marched back to the boundary. In the night a ladder goes by, yawning.

  - id: ammer-telling-the-bees
    kind: meeting
    title: Telling the Bees
    teaser: a line of people with something to say to the hive
    place: Quince Chapel
    themes: [person, place, debt, thing, truth]
    cast:
      mixer: {group: keepers, name: Barnaby Quist, pronoun: he, wants: To say it to them once.}
      midwife: {group: tenders, name: Oriel Banks, pronoun: she, wants: A strong arm to see her home over the ridge.}
    situation: >-
      Bees must be told all news, and the valley is fifty years behind. Eighty people have lined up to
      whisper at the hive, old #mixer_full# last. To start them off, #owner# bends and says,
      "#pursuit#". #midwife_full#, a midwife, overhears. She has something about that in her daybooks, at
      home, over the ridge.
    goal: Get the hive away from the chapel with the valley's goodwill.
    facts:
      - Most are reporting deaths. It takes about five minutes a family.
      - The midwife has written down whatever people said in their fevers since she was twenty.
      - The old man has given up his place three times.
    sounding:
      do: Ask the old man why he hangs back
      check: {attribute: resolve, skill: insight}
      success: "At nineteen #mixer# mixed the spray, and read the label first. He cannot say it in front of the neighbors, and they are staying to hear."
      failure: "#mixer# says that it is nothing urgent, and that it has kept this long."
    looks:
      around: A chapel with no roof, a quince in the pulpit, and a line that goes twice round the graves.
      line, people, families, long, many: Five minutes a family. Most have brought a list, and some have brought the baby.
      hive, bees: Somebody has tied a black ribbon on it, and somebody else a white one.
      chapel, quince, pulpit, graves: The stones from the Clean Year are small, and all in one row.
      daybooks, ridge, home, far: Her house is a day there and back. She has forty years of fevers on one shelf.
      midwife: "#midwife# has a pencil on a string, and keeps glancing at the sun."
      mixer, man, paper, hat: "#mixer# has given up his place three times. He has a paper in his hat, worn soft as cloth."
    asks:
      mixer, man:
        paper, news, say, tell, wait, last: It's nothing that can't wait. It has done.
        want, need, help, neighbors: I thought they'd all go home after their turn. They seem to be staying.
        else: After you.
      midwife:
        daybooks, pursuit, know, fever, heard: Somebody said it in a fever, and I wrote it down. I couldn't tell you the words without the book.
        custom, bees, news, why: If they aren't told, they leave. We've always wondered if that was it.
        else: I start home at four, with you or without.
    own:
      success: The last of the news is told, and the ribbons are taken off. The bees seem to be bearing up.
      failure: Word has got round, and forty more are coming over the fields. You spend the night in the chapel, listening to deaths.
    talk:
      - {trait: restless, urges: cut, text: "Eighty people, five minutes each, and they're bees, they don't know who Edna was."}
      - {trait: superstitious, urges: ridge, text: "Every word, or they'll leave. I have one or two things for them myself."}
      - {trait: meek, after: along, text: "I didn't hear any of it. Well, I tried not to."}
    ways:
      - id: cut
        do: Say that the bees have heard enough
        like: [send everybody home, cut the line short]
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: mixer
        toll: "#mixer# never gets his turn"
        deed: you carried the hive off before the last man had spoken
        success: "The line breaks up politely. #mixer# puts a worn paper back in his hat, and #owner# watches the midwife start up the ridge alone."
        failure: "The young ones shove forward, #mixer# is knocked down and goes home, and the rest keep you until dark. The midwife does not wait."
      - id: ridge
        do: Hear them all, then see the midwife home
        like: [go with the midwife, wait and then read the daybooks]
        style: slow
        detour: true
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [lantern, compass]
        success: "It is in the sixth daybook: a traveler with a fever, three lines, a place name. #owner# copies it out, and later tells the bees."
        failure: "You lose the path, and then the road. Mice have had the page, all but a date and half a name, and #owner# keeps that."
      - id: along
        do: Carry the old man with you for a mile
        like: [let him talk to the bees in private, take the old man along]
        learned: true
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        helps: mixer
        toll: "#mixer# says it in private"
        deed: you gave an old man a mile alone with the bees
        success: "He talks into the straw the whole way, is stung on the lip, and thanks them. #owner# looks back at the ridge only once."
        failure: "The whole line follows to hear what he has to say. He says it is a fine day. #owner# has lost the midwife for that."
    beats:
      - job: guard
        do: Stop them knocking on the hive
        check: {attribute: deft, skill: handling}
        success: "Custom calls for three raps with a door key. #who# gets a hand under every one."
        failure: A smith announces his mother with the forge key. The bees come out and clear the churchyard.
      - job: help
        do: Sort the news by household
        check: {attribute: acuity, skill: lore}
        success: "#who# finds that a dozen of them are reporting the same aunt."
        failure: "#who# puts a man next to the wife he has come to tell the bees about."
      - job: scrounge
        do: Take charge of the funeral cake
        check: {attribute: resolve, skill: barter, dt: 8}
        success: A slice is left at the hive for each death. The bees do not want it.
        failure: Some of the slices were put by at the time.
    price:
      do: Stay a day and poultice the stung
      cost: {days: 1}
      paid: It takes every onion in the parish. The older ones are rather proud of their lumps.
      refused: It is agreed that the bees have refused the news. You are asked to leave by the way you came.
    positive: {text: "One man's news is all about the road ahead, and he is a little deaf.", gain: {rumor: true}}
    negative: {text: "#who# cannot help hearing what a girl tells them, and lies awake with it.", cost: {fatigue: 1}}
    find: {text: A mourning ring has been pushed into the straw., gain: {worth: 1}}
    ignored: "You go by behind the chapel. The line is still waiting when you lose sight of it, and #owner# has gone quiet."

  # Sites

  - id: ammer-the-founder
    kind: site
    title: The Founder
    teaser: the hangar of the plane that sprayed the valley
    place: Co-op Field
    cast:
      sexton: {group: keepers, name: Wilmot Oke, pronoun: he, wants: To keep every duster's seasons in order.}
    situation: >-
      The gangs took their name from the yellow plane that killed the bees. It is still in its hangar, under a rag
      of windsock, and they bring it presents. Across the doors #sexton_full#, their tally keeper, has strung a cord
      for each duster, knotted once a season. Twenty knots earn a bed in old age.
    goal: A way into the hangar.
    facts:
      - The cords are the only record, and are told apart by where they hang.
      - A windsock mast, with rungs, leans against the eaves.
    search: {failure: spoils, most: 2, warning: "The air in here is sweetish, and good for about two tries.", closing: "Your lips have begun to tingle, and it is time to go."}
    looks:
      around: A mown airstrip, a fence, and a row of skulls that turn out to be turnips, drying.
      plane, yellow, inside, word, name: Through the crack you can read CROP DUSTER. It is heaped to the wheels with little parcels.
      presents, parcels: They lie thickest in the middle of the floor, under a square of daylight.
      windsock, mast, roof, vent, hangar, eaves: The mast leans on the eaves, by a vent. Its rungs are polished bright.
      cords, knots, doors, tally: Six hundred, with no names. They are told apart by where they hang.
      fence, airstrip, turnips: The fence is about as long as the doors. They mow the strip in case it should want to go.
      hive, bees: They have gone very quiet, or you think so.
      sexton, man, keeper: "#sexton# runs a cord through his fingers without looking, and says somebody's name."
    asks:
      sexton, man, keeper:
        cords, knots, doors, open, move, want: They could be moved, one by one, by somebody who didn't chatter.
        plane, presents, why: It gave us all a living. You needn't like a founder.
        inside, in, way, vent, roof: I've not had those doors open in my time. The children take the presents up.
        else: Four hundred and six. Now you've made me lose my place.
    own:
      success: "You stand under the yellow wing. Outside, #sexton# is going along the cords to see that they are all still somebody."
      failure: "The hangar stays shut. #sexton# says that it has never cared for visitors."
    talk:
      - {trait: thrifty, urges: doors, text: "Three meals, to move some string? The doors are on wheels."}
      - {trait: exacting, urges: restring, text: "That's a filing system. You don't open a door through it."}
      - {trait: superstitious, after: vent, text: "We came in as presents. I hope it doesn't think it can keep us."}
    ways:
      - id: doors
        do: Run the doors back through the cords
        like: [slide the hangar open, cut the cords]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar]
        wrongs: sexton
        toll: "#sexton# loses six hundred work records"
        deed: you tore down the cords that proved each duster's seasons
        success: "The doors roll beautifully. #sexton# picks one cord out of the heap, with nineteen knots in it, and asks if you saw whose it was."
        failure: The doors move a hand's width, enough to snap every cord, and come off their track.
      - id: restring
        do: Move the cords to the fence, in order
        like: [rehang the cords on the fence, help him shift the tally]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        gear: [notebook, chalk-and-line]
        helps: sexton
        toll: "#sexton# gets the tally checked"
        deed: you moved six hundred cords without muddling one
        success: "It takes three meals, and #sexton# shares them. #lead# turns up a woman who has been owed her bed since last year."
        failure: "#lead# skips one in the second row. #sexton# has you put them all back."
      - id: vent
        do: Go in the way the presents do
        opened_by: [vent, roof, mast, windsock, eaves, skylight]
        doing: [climb, enter, go, lower, crawl, use, jump]
        opened_with: [binoculars]
        hint: The presents get in without touching the doors.
        cost: {fatigue: 1}
        success: "#lead# drops onto the upper wing, and from there into a drift of little straw ladders. The side door unbolts from within."
    beats:
      - job: guard
        do: Keep the hive well upwind
        check: {attribute: acuity, skill: survival}
        success: "#who# watches the rag of the windsock, and moves the hive twice."
        failure: The wind swings. Bees are crawling on a damp stain by the hangar wall, and starting for home.
      - job: help
        do: Pay the plane the proper respects
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "The form is to thank it and then spit. #who# does both, and #sexton# becomes talkative."
        failure: "#who# only thanks it."
      - job: scrounge
        do: Course rabbits on the runway
        check: {attribute: deft, skill: marksmanship}
        success: They run straight down the center line.
        failure: They have burrows under every slab.
    rooms:
      - id: presents
        do: Sort through the heap of presents
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: This year's are on top, and eatable. One is labeled "Please do it again."
        failure: "The heap slides, with the rats in it, and #who# loses interest in presents."
        harm: {hp: 1}
      - id: bench
        do: Reach the mechanic's bench behind the drums
        check: {attribute: vigor, skill: chemistry}
        cost: {fatigue: 1}
        gain: {worth: 2}
        success: "On one breath #who# gets there and back with a box of brass nozzles. Every drum has a picture of a bee on it, crossed out."
        failure: "A drum folds under #who#'s hand. What comes out of it covers the bench, and some skin."
        harm: {hp: 2}
      - id: cockpit
        do: Walk the rotten wing to the cockpit
        check: {attribute: deft, skill: athletics, dt: 16}
        gain: {item: binoculars}
        success: "The pilot's glasses lie on the log. Last entry: \"Told them about the bees. They say people will do it cheaper.\""
        failure: "#who# goes through the wing, and the hopper empties itself over the cockpit."
        harm: {hp: 2}
        notice: {score: 13, text: A double row of rivets shows where the spar runs under the fabric.}
    price:
      do: Draw the strays off with stewed fruit
      cost: {stores_a_head: 1}
      paid: They settle on it short of the hive, and you put the pot lid on them.
      refused: They carry it home on their feet. You spend the visit picking out the dying.
    positive: {text: "The spraying map is painted on the outside wall, with every lane in the valley.", gain: {rumor: true}}
    negative: {text: "#who# finds a tie-down stake in the long grass, with a shin.", cost: {hp: 1}}
    find: {text: A blue runway lamp is still whole under the clover., gain: {worth: 1}}
    ignored: You keep to the far hedge. The cords tick against the doors for some way behind you.

  - id: ammer-what-was-kept
    kind: site
    title: What Was Kept
    teaser: a cold store with High Warden's seal on the door
    place: Number Four Store
    cast:
      brother: {group: settlements, name: Corin Amory, pronoun: he, wants: That neither side should learn it is still here.}
    situation: >-
      In a quarry off the road, #brother_full#, the reeve's brother, lives beside a sealed cold store.
      This is where High Warden hid the fifth basket. Spring came early that year, and it was never
      opened. Now he cannot get it home past the pickets, or give it back without saying so. A gang is
      working within earshot.
    goal: A way into the store.
    facts:
      - The dusters believe that High Warden ate it to live, and some have half forgiven that.
      - The steel door would ring like a bell. He dropped the key down the well.
    hazard: {text: The air that leaks around the door puts out a match., unless: [lantern, field-manual]}
    looks:
      around: A quarry, a well, a hut, and a steel door that somebody sweeps in front of every day.
      door, steel, store, lock, air: It would ring like a bell. The air that leaks around it puts out a match.
      well, key, deep, water: Twelve feet of water, and a glint. The rope is worn from being let down and thought better of.
      hut, home: A cot, and a sack of acorn meal. He has not touched a pear in two years.
      gang, dusters, earshot, far, pickets: One field away. You can hear what they are having for lunch.
      quarry, basket, fifth, inside, ruts: Old ruts go in at the door, deep ones. None come out.
      hive, bees: They can smell something, and are all on one side.
      brother, man: "#brother# has his sister's chin, and flinches at the sound of ladders."
    asks:
      brother, man:
        basket, store, inside, happened, why: They think we ate it to live. Some have half forgiven that. And then it was such an early spring.
        key, well, door, open: I dropped it. I was holding it over the well at the time.
        sister, dilys, reeve: She sends me socks. There's never a note.
        want, need, help, give, back: I'd like them to have it, and not to know. I've been two years on the second part.
        else: Could you say that more quietly?
    own:
      success: "The door stands open, and a cold sweet breath comes out. #brother# stays outside, facing the other way."
      failure: "The door holds. In the next field the talk stops, and #brother# does not breathe until it starts again."
    talk:
      - {trait: blunt, urges: sledge, text: "They should know. Hit it."}
      - {trait: meek, urges: well, text: "He does know what he did. Sorry. I think he knows all day."}
      - {trait: hungry, text: "Two years beside all that, eating acorns. That's a man who's sorry."}
    ways:
      - id: sledge
        do: Sledge the door, whoever hears
        like: [break the door down, smash the lock]
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [pry-bar, club]
        wrongs: brother
        toll: "#brother# has to face the gang"
        deed: you let the dusters hear where their wages were
        then: {what-is-owed.store: heard}
        otherwise: {what-is-owed.store: heard}
        success: "The bolt goes at the sixth blow. Ladders are coming down all along the hill, and #brother# walks out to meet them, buttoning his coat."
        failure: "The door holds, and tolls. The gang reads the seal, and takes #brother# away to explain it."
      - id: well
        do: Bail the well and grope for the key
        like: [fish the key out of the well, dive for the key]
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {fatigue_all: 1}
        gear: [rope, water-cans]
        helps: brother
        toll: "#brother# can return it by night, unsigned"
        deed: you fished up the key and told no one
        then: {what-is-owed.store: opened}
        success: "#lead# finds it with a toe. #brother# thinks he might leave a basket at some camp each night, and works out how long that would take."
        failure: "The well fills as fast as you bail. #brother# seems relieved."
    beats:
      - job: guard
        do: Keep the bees from the smell of fruit
        check: {attribute: acuity, skill: handling}
        success: "#who# parks the hive behind a rank bed of wild garlic."
        failure: They have found the ferment oozing under the wall. Several hundred are lying beside it, drunk.
      - job: help
        do: Get him to say how it is laid out
        check: {attribute: resolve, skill: rapport}
        success: He stacked it himself, and goes over it most nights.
        failure: "#who# asks how far off the nine were when they died. He knows to the yard, and goes indoors."
      - job: scrounge
        do: Lift his snares along the quarry rim
        check: {attribute: deft, skill: survival, dt: 8}
        success: He lives on squirrel, ten feet from the door, and can spare one.
        failure: He has stopped setting them.
    rooms:
      - id: baskets
        do: Go through the nearest baskets
        check: {attribute: acuity, skill: survival, dt: 8}
        gain: {stores: 2}
        success: Under an inch of mold the dried pears are sound. Each basket is tagged with the family it was weighed out for.
        failure: "The stack comes down in a green cloud, and drives you out with nothing."
        harm: {fatigue: 1}
      - id: desk
        do: Force the weighmaster's desk
        check: {attribute: deft, skill: mechanics}
        gain: {worth: 2}
        success: A set of brass weights, and the minutes. The vote to keep it was fifty-three to one, and the one was Dilys Amory.
        failure: "The desk is holding up the racks. You get out ahead of them, empty-handed."
        harm: {hp: 2}
        notice: {score: 12, text: "The lock is stout, but the back of the drawer is only tacked on."}
      - id: vault
        do: Hold your breath for the inner room
        check: {attribute: vigor, skill: endurance, dt: 16}
        cost: {fatigue: 1}
        gain: {stores_a_head: 2}
        success: "Pear cheese in wax, by the brick, perfect. #who# brings out an armload, about what it would have taken to get nine people home."
        failure: "#who# breathes in, sits down, and only just crawls out. Whatever you had gathered stays in the bad air."
        harm: {hp: 2}
    price:
      do: Pick up the drunken bees one by one
      cost: {fatigue_all: 1}
      paid: You post them back in at the entrance, where the sentries are severe with them.
      refused: The sentries throw the drunks out, the drunks fight back, and you have to carry the riot away from the smell.
    positive: {text: "#brother# has planned the way home many times, and knows what is on every mile.", gain: {rumor: true}}
    negative: {text: "#who# takes a breath too near the wall, and has a headache until morning.", cost: {fatigue: 1}}
    find: {text: The carrying frame that brought the last load is still in the brambles., gain: {item: frame-pack}}
    ignored: "You say that you saw nothing. #brother# nods, and sits down again with his back against the door."

  # Troubles

  - id: ammer-by-subscription
    kind: trouble
    title: By Subscription
    teaser: a professional, hired with very small contributions
    place: Scion Cutting
    signs: At every dusters' camp a hat has been going round. It stops when you come near.
    cast:
      killer: {group: marauders, name: Cobb Hanratty, pronoun: he, wants: Something to show the subscribers.}
      maker: {group: tenders, name: Gideon Thrale, pronoun: he, wants: To keep his name off the Growers' desk.}
    situation: >-
      #killer_full#, a hired killer, has been engaged to do away with one insect. He shows you the list,
      to prove it is nothing personal: five pages of thumbprints, a spoon or a sock from each, got up by
      #maker_full#, the ladder maker. He must bring back the queen's body. He understands that she is
      the big one.
    goal: Out of the cutting with the queen alive.
    facts:
      - The Growers would evict everyone on that list, starting at the top.
      - The hive throws out a few dead drones every morning. They are twice the size of a worker.
      - He has a sulfur candle, and has never seen a bee.
    threat:
      adversary: marauder
      size: few
      opening: "#killer# lights the candle, tucks his trousers into his socks, and comes on."
      won: You tread out the candle. The fee has spilled across the road, and a good deal of it is children's things.
      lost: He gets the candle under the hive before the bees get under his mail. The queen lives, with far fewer subjects.
    looks:
      around: A cutting, nursery rows in wet mulch, and the roof of the Growers' lodge within shouting distance.
      list, maker, pages, thumbprints, names, spoon, sock: Some of the prints are very small. The Growers would evict everyone on it, starting at the top.
      hive, bees, doorstep, drones, dead: This morning's dead drones are on the doorstep, as usual. They are twice the size of a worker.
      queen: She is somewhere in the middle, and not much to look at.
      nursery, rows, mulch, lodge: The rows are waist high and very close. At the lodge a window is ajar.
      killer, man, weapons, candle: "#killer# has a sulfur candle, a matchbox lined with velvet, and a pair of sugar tongs."
    asks:
      killer, man:
        queen, body, big, know, look, bee: I have not had the pleasure. I am told that there is no mistaking her.
        list, who, hired, pay, price: Two hundred spoons and a quantity of hosiery. I have never had so many employers, or so little.
        want, pass, way, spare: One body, to show. The rest of the household may go.
        else: I find it best not to get to know the family.
    own:
      success: "#killer# puts away his tongs and takes the road down. He is rehearsing what to say to five pages of people."
      failure: "#killer# says that he is sorry it has come to this, and lights the candle."
    talk:
      - {trait: sly, urges: threaten, text: "He's shown us his whole hand. Five pages of it. Read it out."}
      - {trait: gentle, urges: hide, text: "Somebody gave a sock. Oh, don't get them turned out."}
      - {trait: showy, after: drone, text: "I thought I was rather fine at the graveside."}
    ways:
      - id: threaten
        do: Shout the names toward the Growers' lodge
        like: [read the list aloud, threaten to tell the Growers]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: maker
        toll: "#maker# loses his lease"
        deed: you shouted the first name on the list to the Growers
        success: "#lead# gets no further than #maker#. A window opens at the lodge, and #killer# withdraws to protect his other clients."
        failure: "A window opens at the lodge, and the name is taken down. #killer# now has a reason to hurry."
      - id: hide
        do: Bolt into the nursery rows and lie flat
        like: [hide among the saplings, lie low in the mulch]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue_all: 1}
        success: You lie in wet mulch until morning, around the hive, to muffle it. He goes off after a bluebottle.
        failure: He stands still, shuts his eyes, and walks straight toward the hum.
      - id: pay
        do: Outbid the subscribers
        like: [offer him more, buy him off]
        style: slow
        cost: {worth: 3}
        success: It is embarrassingly easy. He says he will return the spoons, and asks if you know whose sock this is.
        lacking: {do: Work off his fee, cost: {days: 1, fatigue_all: 1}, success: You spend a day taking two hundred spoons back to their owners for him. Nobody thanks you.}
      - id: drone
        do: Surrender a dead drone, with reluctance
        opened_by: [drone, drones, corpse, dead bee, male, decoy, big bee, fake queen]
        doing: [give, lie, teach, use, trade, take, put, surrender]
        hint: He is going by size.
        cost: {stores: 2}
        success: "You lay it out in a matchbox, and give a funeral lunch. #killer# bares his head. There will be dancing in the camps tonight."
    beats:
      - job: guard
        do: Keep the hive from the candle's reach
        check: {attribute: vigor, skill: athletics}
        success: "#who# keeps uphill and upwind of him, whichever way he turns."
        failure: He has tossed a twist of lit sulfur, and it has lodged in the food, right under the hive.
      - job: help
        do: Describe what stings do
        check: {attribute: acuity, skill: medicine}
        success: "#who# dwells on the tongue, and sees him check his collar."
        failure: "#who# lets slip that each bee can do it only once."
      - job: scrounge
        do: Get at the eatable part of his fee
        check: {attribute: deft, skill: stealth}
        success: It is in a pillowcase behind a rock, and includes one boiled egg with a face drawn on it.
        failure: The bag that comes to hand is all socks.
    price:
      do: Throw the smoking sack down the bank
      cost: {stores_a_head: 1}
      paid: It burns blue, and kills a patch of nettles.
      refused: You dig for the sulfur with your fingers while the fumes go up through the straw. The floor of the hive is thick with dead.
    positive: {text: "#killer# mentions where else he thought of waiting for you, and why he did not.", gain: {rumor: true}}
    negative: {text: "The bees do not know whose side #who# is on.", cost: {hp: 1}}
    find: {text: A christening spoon has dropped out of the fee., gain: {worth: 1}}

  - id: ammer-sweet-tooth
    kind: trouble
    title: Sweet Tooth
    teaser: something large that has never smelled honey before
    place: Marlow's Culvert
    signs: Wherever you set the hive down yesterday, the ground has been licked to a depth of several inches.
    cast:
      henwife: {group: convoys, name: Sefa Marlow, pronoun: she, wants: To keep the only flock with down fine enough for dusting.}
    situation: >-
      The grayback in this culvert, where the millrace runs under the road, has left travelers alone for years. Now
      it stands in your way at dusk, drooling to the ground. The hive's carrying cloth is stiff with leaked honey.
      Just over the wall #henwife_full#, the feather seller, has shut up her silk hens.
    goal: Past the culvert with the hive whole.
    facts:
      - It will follow the smell, and go through whatever the smell is on.
      - Its nose is bare, pink and wet.
      - The millrace beside the road runs fast, and away from you.
    hazard: {text: It can see in this light and you cannot., unless: [lantern]}
    threat:
      adversary: grayback
      size: few
      opening: It walks forward, quite gently, as if you were long grass.
      won: It lies down across the white line. A few bees come out and take the honey back off its chin.
      lost: It bites a piece from the hive as if from an apple, and stands chewing, stung and amazed. You get away with the rest.
    looks:
      around: A wall, a tar barrel left by road menders, and a sign that says PLEASE DO NOT THANK THE ANIMAL.
      grayback, beast, animal, nose, eyes, big: Its eyes are nearly shut. It is doing everything with its nose, which is bare, pink and wet.
      cloth, honey, hive, bees: The hive itself smells mostly of straw. You move the cloth a foot, and the great head moves a foot.
      millrace, race, stream, water, culvert: Fast and smooth, and going away from you. A leaf is out of sight in a count of ten.
      hens, henhouse, wall: Forty, like powder puffs, behind half an inch of board.
      tar, barrel: Half full. It makes your eyes water from here.
      sign: Nobody now living knows.
      henwife, woman: "#henwife# has gone in, and is singing to herself over the dishes."
    asks:
      henwife, woman:
        grayback, beast, help, honey, way: Him? He's no trouble. He went through the side of the chapel once, after a toffee.
        else: Not so loud, they've just gone off.
      grayback, beast:
        else: (A rope of drool reaches the road, and coils.)
    own:
      success: You are past the culvert, with the hive in your arms. Behind you something is licking the road.
      failure: The nose comes round, and stops. Then the rest of it starts toward you.
    talk:
      - {trait: blunt, urges: run, text: "Hens or us. Hens."}
      - {trait: gloomy, urges: hide, text: "Tarred, and then eaten. I expect we'll disagree with it."}
      - {trait: traveled, after: race, text: "That comes out at Seckel Landing. Forty miles. It'll enjoy the walk."}
    ways:
      - id: run
        do: Fling the cloth on the henhouse and run
        like: [throw the cloth to the hens, set it on the henhouse]
        style: quick
        check: {attribute: deft, skill: marksmanship}
        wrongs: henwife
        toll: "#henwife# loses her breeding flock"
        deed: you turned a grayback onto the silk hens
        success: It takes the roof off to get the cloth, and then notices the hens. You can hear it for half a mile.
        failure: It flattens the henhouse, swallows the cloth, and is back in the road before you have got up speed.
      - id: hide
        do: Smear everything with tar and sit tight
        like: [mask the smell with tar, keep still]
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {stores_a_head: 1}
        gear: [solvent, oilskin]
        success: "It breathes on #lead#'s face for some time, and goes home puzzled. The tar has got into a good deal of the food."
        failure: "#lead# has missed a dab of honey behind one ear."
      - id: pay
        do: Wring the cloth over your food and leave it
        like: [leave it our food, feed it the rations]
        style: slow
        cost: {stores_a_head: 1.5}
        success: It eats the food, the sacks and the top layer of the road, with its eyes shut.
        lacking: {do: Break off a comb for it bare-handed, cost: {hp: 2}, success: "#lead# reaches in, and is stung to the shoulder. It takes the comb into the culvert, to be alone with it."}
      - id: race
        do: Send the cloth down the millrace
        opened_by: [millrace, race, stream, water, current, river]
        doing: [throw, float, put, lower, release, lure, send, use]
        hint: The smell could be made to leave without you.
        cost: {stores: 2}
        success: Tied around a loaf, it sails off at a good trot. The grayback follows along the bank, toward the sea.
    beats:
      - job: guard
        do: Hold the hive and do not flinch
        check: {attribute: resolve, skill: handling}
        success: "#who# holds it as if it were a sleeping child, and the bees stay quiet."
        failure: "#who# backs into the wall, and honey slops over the sack underneath. The nose swings round."
      - job: help
        do: Call the wind
        check: {attribute: acuity, skill: survival}
        success: "#who# watches which way the petals drift, and puts you on the right side of it."
        failure: "#who# wets a finger that has honey on it, and holds it up."
      - job: scrounge
        do: Feel along the wall for stray eggs
        check: {attribute: deft, skill: stealth, dt: 8}
        success: One hen has been laying away from home for a week.
        failure: The only egg is china.
    price:
      do: Drop the sticky sack
      cost: {stores_a_head: 1}
      paid: It is gone in one swallow, buckle and all.
      refused: You keep it, and are followed all night in the wrong direction by a sound of licking.
    positive: {text: "From the top of the wall, reached faster than intended, #who# has a good view of the road.", gain: {rumor: true}}
    negative: {text: "The wall has glass along the top, as #who# finds.", cost: {hp: 2}}
    find: {text: A boar spear lies in the ditch with tooth marks in the shaft., gain: {item: spear}}

  # Waypoints

  - id: ammer-windfall
    kind: waypoint
    title: Windfall
    teaser: the town where dusters go after they fall
    place: Windfall
    groups: [convoys, tenders, settlements]
    cast:
      matron: {group: tenders, name: Agathe Sorley, pronoun: she, wants: To know who will feed this place in ten years.}
      girl: {group: convoys, name: Junie Thrale, pronoun: she, wants: To finish her first orchard and get her first knot.}
    situation: >-
      #place# has no stairs, and every latch is at the height of a chair. Dusters who fall are brought
      here, and the gangs keep them out of the fifth basket. #matron_full#, the bonesetter, knows what
      you are carrying. She finds it a dry corner, and asks you not to show it to the children's ward.
    problem: >-
      The town's own twelve trees are in full flower, and no resident can climb. They have hired
      #girl_full#, aged twelve, for her first wage. She has frozen at the top of the first ladder, and
      rain is due tomorrow. Your bees could do all twelve by supper, with the whole town watching.
    goal: Twelve trees dusted before the rain.
    facts:
      - A duster who does not finish her first orchard is not hired again.
      - Sixty experts are watching from wheeled chairs.
      - The ward has a stack of long cane poles, for closing the skylights.
    looks:
      around: Ramps, rails, and a long low ward with a stack of canes by the door. Everything is beautifully mended.
      canes, poles, skylights, ward, stack: Fifteen feet long and light as straw, for closing the skylights. The patients are very deft with them.
      residents, chairs, experts, town, people, dusters: Sixty of the best there ever were, in wheeled chairs. Their wrists are moving in their laps.
      trees, twelve, flower, high, rain: Old, low and wide. The cloud in the west will be here by morning.
      ladder, latch, stairs: It is the only one in town, and is kept under a sheet.
      children: Seven beds. They have been told that you are carrying a cheese.
      hive, bees: They can smell the twelve trees, and are asking to be let out.
      girl: "#girl# has both arms through the rungs. From up there she can see everybody who ever fell."
      matron, bonesetter: "#matron# looks at each of you as if you had already landed."
    asks:
      matron, bonesetter:
        trees, girl, want, need, help: If she comes down with it unfinished, she's never hired again. If she comes down any other way, she's mine.
        bees, hive, ward, children: It would empty my beds, and stop what feeds them. I've tried wanting one or the other.
        else: Wipe your feet. People's hands go there.
      girl:
        else: I'm just having a rest. Don't touch the ladder.
      resident, residents, experts:
        else: I could do that tree from here, if my arm were four yards long.
    own:
      success: "The twelfth tree is done as the first drops fall. #girl# is on the ground, and #matron# puts away a splint she had ready."
      failure: "The rain comes early. #girl# is lifted down, and sixty people watch the petals go along the gutter."
    talk:
      - {trait: thrifty, after: loose, text: "Three hours, no wages, and no splints. It's what they're for."}
      - {trait: homesick, text: "Keep it covered. At home you didn't eat in front of the hungry."}
      - {trait: exacting, after: poles, text: "Look at that wrist. Fifteen feet of cane, and not a petal bruised."}
    ways:
      - id: loose
        do: Open the hive under the trees
        like: [let the bees out, have the bees pollinate the trees]
        style: quick
        check: {attribute: acuity, skill: handling}
        gain: {stores_a_head: 1}
        wrongs: girl
        toll: "#girl# loses her wage and her trade"
        deed: you gave a girl's first orchard to the bees
        success: "It takes three hours. A man with no use of his legs asks if that is all there is to it. You are given #girl#'s wage."
        failure: "#girl# is fetched down and dismissed. The bees take one look at the pears and go to the dandelions."
      - id: climb
        do: Go up beside her and do it by hand
        like: [climb up and help the girl, dust the trees ourselves]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [rope]
        gain: {item: splint-kit}
        helps: girl
        toll: "#girl# gets her first knot"
        deed: you went up the ladder beside a frightened girl
        success: "#lead# is so bad at it that #girl# forgets herself and takes over. #matron# gives you splints, having seen you climb."
        failure: "#lead# steps on a rung that sixty people are shouting about. The rain arrives with seven trees to do."
        harm: {hp: 2}
      - id: poles
        do: Tie feathers to the skylight poles
        opened_by: [pole, poles, cane, canes, stick]
        doing: [tie, use, give, take, build, put, lift, reach]
        hint: The best dusters in the valley are all here, and only lack reach.
        cost: {stores: 2}
        gain: {worth: 1}
        success: "You wheel them from tree to tree and stand them lunch. #girl# does the low boughs, and it is ruled to count. They tip you."
    beats:
      - job: guard
        do: Keep the chairs from rolling on the slope
        check: {attribute: vigor, skill: labor}
        success: "#who# wedges the whole front row with firewood."
        failure: A veteran leans out to give advice, and sets off downhill through the town's dinner table.
      - job: help
        do: Talk the girl into opening her eyes
        check: {attribute: resolve, skill: rapport}
        success: "#who# asks what she can see from there. It turns out she can see her father's yard."
        failure: "#who# says that people hardly ever fall, and is corrected from all sides."
      - job: scrounge
        do: Fetch things down from high shelves
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: The top of every cupboard in town has something on it, left by a tall visitor.
        failure: It is mostly boots, in good condition.
    price:
      do: Replace the dinner
      cost: {stores_a_head: 1}
      paid: He is unhurt, and asks to be pushed up again.
      refused: "#matron# calls everyone in to salvage the soup, and the trees are left to the rain."
    positive: {text: "Between them the residents have fallen in every orchard ahead, and remember the ground.", gain: {rumor: true}}
    negative: {text: "Every lintel in town is five feet high. #who# finds most of them.", cost: {hp: 1}}
    find: {text: "#matron# is throwing out dressings that have been boiled only twice.", gain: {item: bandages}}
    refusal:
      do: Ask them to say that bees will be better
      text: "#matron# has set two thousand bones, and knows it. She will not say so until she is told who feeds the owners."
    revisit:
      solved: >-
        There are pears on all twelve trees at #place#. The residents have taken to plaiting straw, work
        that can be done sitting, and a row of empty hives stands along the ward wall. #matron_full# says
        that they are wastebaskets.
      unsolved: >-
        The twelve trees at #place# are all leaf. The gangs have sent less this year, and the residents
        eat in two sittings, on alternate days. #matron_full# asks after the bees, correctly, as one asks
        after a relative in prison.

  - id: ammer-comice
    kind: waypoint
    title: The Bonfire at Comice
    teaser: the Growers' town, celebrating early
    place: Comice
    groups: [holdfasts, settlements, keepers]
    cast:
      factor: {group: holdfasts, name: Lucan Pryor, pronoun: he, wants: To have ladders before the Growers sober up.}
      father: {group: convoys, name: Anselm Roake, pronoun: he, wants: A roof over the gangs' children.}
    situation: >-
      The Growers' town is hung all round with yellow and black bunting. Word came that bees were on the road, and
      last night #place# burned all its ladders in the square. #factor_full#, the Growers' factor, meets you at the
      gate with a speech. Partway through it he learns that there is one hive, and whose.
    problem: >-
      The trees open tomorrow, and #factor# will pay well for thirty ladders. He suggests the
      long, dry timber in the roof of the dusters' bunkhouse, where #father_full#, the caretaker, minds their
      children. Otherwise there are green poplars across the river.
    goal: Thirty ladders by morning.
    facts:
      - The Growers own the bunkhouse, and do not expect to need it many more years.
      - The decorations go all the way around the square, twenty feet up.
    hazard: {text: Every carpenter in town is too ill to bear hammering., unless: [tool-roll, medicine-chest]}
    looks:
      around: A square with a black ring in it, a cake in the shape of a hive, and people walking carefully.
      bunting, flags, decorations, poles, square: It goes right round the square, twenty feet up, on sixty new spruce poles.
      ladders, ashes, ring, fire: Ankle-deep ash, and a great many nails.
      bunkhouse, roof, rafters, timber, children: Long, dry and straight. Under it are thirty cots, and a line of very small washing.
      poplars, river, trees, far: A row of them across the ford, so full of sap that they sweat.
      cake, speech, carpenters: It was to be cut after the speech. The carpenters are lying behind it with their eyes covered.
      hive, bees: Somebody is looking behind it for the others.
      father, caretaker: "#father# has a child on each foot."
      factor, gate: "#factor# has nine pages left, and is using them as a fan."
    asks:
      factor:
        ladders, burned, why, happened: It was felt to be a gesture. I believe that I may have carried the torch.
        want, need, pay, help, bunkhouse, timber: Thirty by sunrise, and I do not ask where from. The bunkhouse is ours, and it is hardly ever wet in May.
        bunting, flags, poles: No expense was spared. I wish that it had been.
        else: One hive. You are quite sure?
      father, caretaker:
        roof, bunkhouse, children, rafters: It's their roof. They've every right. The littlest has a chest, that's all.
        else: Come in, if you can find a bit of floor.
    own:
      success: "Thirty ladders stand in the square at sunrise. #factor# counts them, and then has the cake cut after all."
      failure: "The trees open on time. The Growers of #place# are out under them, on chairs, on barrels and on each other."
    talk:
      - {trait: restless, text: "He's got nine more pages, I can see them, somebody tell him again."}
      - {trait: upright, after: rafters, text: "For the record, it was not the children who burned the ladders."}
      - {trait: sly, after: bunting, text: "Sold a man his own flagpoles. I may retire."}
    ways:
      - id: rafters
        do: Strip the rafters from the bunkhouse
        like: [take the bunkhouse roof, use the roof timber]
        style: quick
        check: {attribute: deft, skill: salvage}
        gear: [pry-bar, tool-roll]
        gain: {worth: 3}
        wrongs: father
        toll: "#father# and the children sleep in the open"
        deed: you took the roof off the dusters' children
        success: "They make excellent ladders. #father# moves the smallest children under the table, and tells them it is a boat."
        failure: "The roof is off before #lead# puts a thumb into a rafter. The Growers have never spent anything on this building."
      - id: poplars
        do: Fell poplars and split them all night
        like: [cut down the poplars, make ladders from green wood]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools]
        gain: {worth: 2}
        helps: father
        toll: "#father# keeps the roof"
        deed: you split poplars all night to spare the bunkhouse roof
        success: "They weigh double, and some will come into leaf. #factor# docks you for that. #father# brings out soup."
        failure: By sunrise the green rails have twisted like barley sugar. You have made thirty spiral stairs.
      - id: bunting
        do: Take down the bunting and use what held it
        opened_by: [bunting, pole, poles, flagpole, flagpoles, decorations, spruce]
        doing: [take, use, build, lower, cut, pull, strip, take down]
        opened_with: [tool-roll]
        hint: The town put up a good deal of straight, dry spruce in your honor.
        cost: {fatigue: 1}
        gain: {worth: 1}
        success: "The ladders come out striped yellow and black. #factor# pays for labor only, and the dusters are never going to let it drop."
    beats:
      - job: guard
        do: Keep the town from borrowing the hive
        check: {attribute: resolve, skill: nerve}
        success: "#who# sits beside it with one finger on the plug, looking absent-minded."
        failure: The hive has been carried into the Growers' hall for safekeeping, and the porter cannot find his key.
      - job: help
        do: Rake the ironwork out of the ashes
        check: {attribute: acuity, skill: mechanics}
        success: "#who# saves a bucket of hooks and shoes, and tempers them in the horse trough."
        failure: "#who# learns that the middle of the heap is still alight."
      - job: scrounge
        do: Clear up after the banquet
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: A cake in the shape of a bee has been left, all but the head.
        failure: The children from the bunkhouse have been over it, and were thorough.
    price:
      do: Tip the porter in trade goods
      cost: {worth: 2}
      paid: The key was in his hand.
      refused: You spend the night taking a door off its hinges, and no ladders get finished.
    positive: {text: "The Growers' riders have been scouting your road for a week, and one is still drunk.", gain: {rumor: true}}
    negative: {text: "#who# is charged for a share of the bunting.", cost: {stores: 1}}
    find: {text: A silver loving cup has been left in a flower bed., gain: {worth: 2}}
    refusal:
      do: Ask them to send food to High Warden
      text: "#factor# is sorry. If High Warden fails, its trees will be going cheap, and he has a duty to his members."
    revisit:
      solved: >-
        #place# has had its crop, and chains its ladders to a rail on feast days. The bunting has been
        folded away with camphor. #factor_full# asks how many swarms a hive throws in a year, and does the
        sum on his cuff.
      unsolved: >-
        The trees of #place# bore only as high as an arm can reach. The scorch in the square has been
        paved over. #factor_full# has moved to a smaller house, and the dusters now get their wage from
        him in advance.

consequences:
  - id: ammer-off-the-gang
    kind: meeting
    title: Off the Gang
    teaser: a small figure keeping a field behind you
    place: Culls Corner
    after: wronged
    follows: ammer-the-feather-line
    situation: >-
      #person_full#, the picket from #where#, has had his feather broken and his name taken off the pot.
      He has nowhere to be, so he has brought the string. Each time you get ahead, he runs past and ties
      it across the road again. He has not eaten since the bridge, and the noise is drawing people.
    goal: Go on without a picket.
    facts:
      - His grandmother leads the gangs, and could make no exception.
      - A gang may take back a picket who was overpowered. Being fooled is final.
    sounding:
      do: Ask what he would do if you stopped
      check: {attribute: resolve, skill: insight}
      success: "#person# has not thought that far. He has been looking at the hive a good deal, and asks whether the small ones have to work too."
      failure: "#person# says that pickets do not converse."
    looks:
      around: A road, a heap of culled pears, and a farm wife who has stopped pegging out.
      string, line, knot: The same string, with more knots in it. He has been losing feathers along the way.
      feather, hat: Snapped, and still behind his ear. They took back the hat.
      people, noise, wife, farm: Five or six so far. They are looking at his wrists, and then at your sacks.
      hive, bees: He always ties the string a little nearer to it than he needs to.
      road, way, pears: You could walk round the string. He would only have to run again.
      person, boy, picket: He has been crying, and has stopped in order to keep up.
    asks:
      person, boy, picket:
        gang, pot, back, happened, rule: If you'd hit me I could go back. Overpowered is all right. It's only fooled that's final.
        grandmother, gran, cheese: She broke it herself. She said it had to be her. There wasn't any cheese.
        want, need, hungry, eat, sorry: I don't want anything off you. What's in that sack?
        bees, hive: Do they get put off, if they do it wrong?
        else: You can't come past.
    own:
      success: "#person# winds the string round his hand and stands aside. When you look back he is sitting on the bank, with the farm wife bearing down on him."
      failure: He runs ahead and ties it again. By now there is a crowd behind the string, and it is a real picket.
    talk:
      - {trait: blunt, urges: snap, text: "It's string. Step over or take it."}
      - {trait: upright, urges: swear, text: "I do not care to perjure myself. I care for this less."}
      - {trait: gentle, after: prentice, text: "He held his breath so as not to blow on her."}
    ways:
      - id: snap
        do: Take his string away
        like: [cut the string, confiscate his line]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# has nothing left to do"
        deed: you broke the string that was all a boy had left
        success: He stands in the road with his arms out instead. You walk around him.
        failure: It parts, and he screams as only a child can. Every farm in hearing turns out, and you leave across country.
      - id: swear
        do: Take him back and swear you used force
        like: [tell the gang we overpowered him, walk him home and take the blame]
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {days: 1}
        settles: true
        success: "#lead# shows the gang a bite mark, made that morning by arrangement. They put #person#'s name back on the pot."
        failure: "#person# listens to the whole story, and is too honest. He follows you out of the camp again."
      - id: prentice
        do: Feed him and show him the queen
        like: [teach him about the bees, give him a meal and open the hive]
        learned: true
        style: slow
        check: {attribute: acuity, skill: handling}
        cost: {stores_a_head: 0.5}
        settles: true
        success: "He finds her before #lead# does. He goes off to tell his grandmother that there is a job you can do on the ground."
        failure: He eats, is stung on the eyelid, and takes it for another trick. The string goes up again.
    beats:
      - job: guard
        do: Answer the people who have gathered
        check: {attribute: resolve, skill: rapport}
        success: "#who# admits to all of it, and they are left with nothing to shout."
        failure: A farm wife has felt his ribs, and is unloading your food for him.
      - job: help
        do: See to his feet
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "He allows it, without prejudice to the dispute. #who# takes out a piece of glass."
        failure: "#who# reaches for him too quickly, and he is thirty feet up a tree."
      - job: scrounge
        do: Gather morels under the dead trees
        check: {attribute: deft, skill: survival}
        success: There is a hatful. He watches to see which kind you take.
        failure: He lets you fill a bag before saying that those are the false ones.
    price:
      do: Give up what food she thinks right
      cost: {stores_a_head: 1.5}
      paid: She thinks that he will be hungry for some time.
      refused: The neighbors line up behind the string, and now it is a real picket.
    positive: {text: "In running ahead so often, #person# has seen the next mile, and cannot help reporting.", gain: {rumor: true}}
    negative: {text: "He has tied it at ankle height this time, and #who# was not looking.", cost: {hp: 1}}
    find: {text: His tin whistle lies in the road. He says that he is not entitled to it., gain: {worth: 1}}
    ignored: You step over the string fourteen more times. After that it is not there, and you keep looking for it.

  - id: ammer-black-hearts
    kind: crossing
    title: Black at the Heart
    teaser: a narrow bridge with smoke lying on it
    place: Perry Narrows
    after: wronged
    follows: ammer-smudge-night
    situation: >-
      Every flower at #where# went black in the middle, and #person_full# has no more use for her smudge pots. She
      has carted them here and lit all ninety on the only bridge, a half-painted iron one. She hands you a dead
      sprig and a bill. The dusters had done her trees, and she owes them a fifth of a crop regardless.
    goal: Over the bridge with the bees breathing.
    facts:
      - The pots and the oil are all that she has left to sell.
      - The gangs would take labor in place of pears.
      - A painters' catwalk hangs under the deck, below the smoke.
    hazard: {text: The planks are slick with spilled oil., unless: [rope]}
    looks:
      around: A gorge, a cart with a wedding dress on it, and a wall of smoke with a road going in.
      bridge, iron, paint, under, catwalk, painters: The paint stops halfway. The painters' catwalk still hangs under the deck, with a brush on it.
      pots, oil, smoke, lids: They are all that she has left to sell. The smoke goes straight up, and the lids are in her cart.
      sprig, flower: Perfect, until you look in the middle.
      bill, debt: Forty baskets, in pencil. There is no charge for the three nights.
      river, gorge, deep, water: A long way down, and wearing rainbows.
      hive, bees: They remember this smell.
      person, woman, widow: She has had plenty of sleep since, and it has done her no good.
    asks:
      person, woman, widow:
        bill, debt, owe, dusters, want, pay: They did the work. They'd take it in ladder carrying, but I haven't the back.
        pots, smoke, lids, long, pass: I've oil for a week. You'll know how to put them out.
        sorry, orchard, frost: I woke up and thought, how lovely and clear it is.
        else: Read the bill.
    own:
      success: "You are over, and the hive is breathing. #person# goes along the bridge with her can, topping up."
      failure: "The smoke turns you back. #person# takes the bill out of your hand, adds the oil, and returns it."
    talk:
      - {trait: gloomy, urges: kick, text: "She'll hate us either way, I expect. She may as well do it in clean air."}
      - {trait: homesick, urges: debt, text: "You pay a widow. My mother would get up out of her chair."}
      - {trait: meek, after: catwalk, text: "I've still got her bill. I don't like to put it down anywhere."}
    ways:
      - id: kick
        do: Kick the pots into the river
        like: [knock the pots off the bridge, throw the pots in the water]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# loses the pots as well"
        deed: you kicked a ruined grower's smudge pots into the river
        success: "They go off downstream, still burning. #person# adds a line to the bill, and tucks it into your load as you pass."
        failure: The first one tips the wrong way and lights the rest. By evening she has no pots and you have no bridge.
        harm: {hp: 2}
      - id: debt
        do: Work off what she owes the dusters
        like: [pay her bill with labor, work for the dusters in her place]
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {days: 1, stores_a_head: 0.5}
        settles: true
        success: "You carry ladders for a day and bring back the receipt. #person# reads it twice, and hands you a stack of lids."
        failure: "#lead# drops a jar of pollen, and the gang calls it even with where you started. The pots burn on."
      - id: catwalk
        do: Cross underneath, by the catwalk
        opened_by: [catwalk, underneath, beneath, under the bridge, walkway]
        doing: [go, climb, crawl, use, sneak, carry, follow, take]
        hint: Warm smoke goes up.
        cost: {fatigue: 1}
        success: Hot oil drips through the planks all the way. She goes on feeding the pots, for a bridge with nothing on it.
    beats:
      - job: guard
        do: Keep wet cloth over the entrance
        check: {attribute: acuity, skill: survival}
        success: "#who# changes it each time it turns brown."
        failure: The cloth has dried, and the hum is sinking. Only your drinking water is within reach.
      - job: help
        do: Stand there and hear her out
        check: {attribute: resolve, skill: nerve}
        success: "She goes through it tree by tree. #who# does not interrupt, and meanwhile a dozen pots burn low."
        failure: "#who# explains about the two hundred people. She asks how many it has to be."
      - job: scrounge
        do: Pick up what the smoke has brought down
        check: {attribute: deft, skill: salvage}
        success: The pigeons that roost in the trusses are lying about stupefied, and partly cured.
        failure: They come round in the bag.
    price:
      do: Empty your water over the hive
      cost: {stores_a_head: 1}
      paid: The note climbs again. The river is too oily to refill from.
      refused: You run them back to clean air, and it is the next day before they stir.
    positive: {text: The carters held up on the far side are shouting their news across., gain: {rumor: true}}
    negative: {text: "#who# picks up a lid by the wrong part.", cost: {hp: 1}}
    find: {text: "A copper oil can has been dropped by the road, empty.", gain: {worth: 1}}
    ignored: You go looking for a ford. The smoke stands behind you for two days, and then the oil runs out.

  - id: ammer-hand-to-hand
    kind: crossing
    title: Hand to Hand
    teaser: a fallen road, and ladders standing against the scar
    place: the Slipped Terraces
    after: helped
    follows: ammer-the-kettle
    situation: >-
      The road has slid off the hill, leaving seven terraces of wet wall. #person_full# is at the bottom
      with her gang, and has not forgotten #where#. She says that she is airing her ladders. If she gives
      the order they will pass the hive up, and the other gangs will hear that she carried for High Warden.
    goal: The hive on the road above.
    facts:
      - She will give the order if you ask. She hopes that you will not.
      - A ladder left standing may be used by anyone, at their own risk.
    looks:
      around: A raw brown hillside, with a piece of road halfway down it still carrying a milestone.
      terraces, walls, high, hill, slide: Seven, each twice your height, and running with water.
      ladders: One against each wall, footed and tied off. They are getting a very thorough airing.
      road, top, milestone, around, far: It carries on at the top as if nothing had happened. The way round is by the next valley.
      gang, dusters: They have spaced themselves up the hill, an arm's length apart, by coincidence.
      hive, bees: Two of the younger ones have come to listen to it, and been called back.
      person, woman, forewoman: She has her hands in her armpits, and is not looking at you with all her might.
    asks:
      person, woman, forewoman:
        order, help, carry, ask, pass: If you ask me, I'll do it. I'm telling you so that you'll know what you're asking.
        ladders, airing, borrow, climb: A ladder left standing is anybody's, at their own risk. That's old law.
        gangs, hear, trouble, want: They'd take my feather. I've been thinking of giving it up, but I'd like it to be my idea.
        else: Fine day for it.
    own:
      success: The hive is on the upper road. Below you, twenty people discover that their ladders are aired.
      failure: You come down faster than you went up, and somebody who was just passing catches the hive.
    talk:
      - {trait: restless, urges: ask, text: "Four minutes, she's offered, she as good as offered, just ask."}
      - {trait: showy, urges: alone, text: "One never calls in a favor at its full value, my dears."}
      - {trait: traveled, after: alone, text: "Eighty feet, and I've had worse directions from people who were talking to me."}
    ways:
      - id: ask
        do: Ask her to give the order
        like: [have the gang pass it up, ask for her help]
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: person
        toll: "#person# will answer to the other gangs"
        deed: you asked the dusters to carry the hive that would replace them
        success: It goes up seven walls in four minutes, without a tremor. It is the best work you ever saw, and none of them will look at her.
        failure: "She gives it, and for the first time ever they stay where they are. Then they take their ladders and go."
      - id: alone
        do: Let them look away, and climb it yourself
        like: [climb the ladders ourselves, use the ladders without asking]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [rope, frame-pack]
        gain: {stores: 2}
        settles: true
        success: "Twenty people study the view and remark to each other where a person's left foot should go. At the top, a lunch has been forgotten."
        failure: "At the fourth wall #lead# looks down. You are lowered to the bottom by people who deny doing it."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Foot the ladders in the mud
        check: {attribute: vigor, skill: labor}
        success: "#who# sinks to the calf, and makes a very steady post."
        failure: "One leg goes down into a drain. The ladder will stand only with a shoulder under it."
      - job: help
        do: Pick the walls that will hold
        check: {attribute: acuity, skill: navigation}
        success: "#who# keeps to the ones with trees rooted behind them."
        failure: "#who# chooses the neatest, and it is neat because it has no backing."
      - job: scrounge
        do: Search the gardens that came down
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: A whole row of leeks has arrived at the bottom, still in line.
        failure: The rhubarb is all under the road.
    price:
      do: Take the ladder on a shoulder
      cost: {hp: 2}
      paid: Everything you own goes up by way of one collarbone.
      refused: "The ladder swings out and back. #person# will not have it climbed like that by anyone, and takes it down."
    positive: {text: "#person# tells a nearby tree what to watch for on the road ahead.", gain: {rumor: true}}
    negative: {text: "A coping stone comes down on #who#'s knuckles.", cost: {hp: 1}}
    find: {text: The slide has turned up a surveyor's plumb and line., gain: {item: chalk-and-line}}
    ignored: You thank her and go the long way. She has the ladders down before you reach the bend.

  - id: ammer-the-decoy
    kind: passage
    title: A Convincing Hive
    teaser: riders searching the road for a straw hive
    place: Bailiffs' Mile
    after: helped
    follows: ammer-tibbs-bees
    situation: >-
      The Growers have voted to buy your hive whether or not it is for sale, and their riders are working
      down the road with pick handles. #person_full# has run from #where# to warn you. He has brought his
      own hive, full of flies, and offers to be caught with it. He is shaking, and has put on two coats.
    goal: Get past the riders with the right hive.
    facts:
      - The riders will open whatever they take, and will be annoyed.
      - Horses cannot follow through the old trellis blocks, where the wires are down.
    looks:
      around: A hedge, a cider barn, and acres of fallen trellis. Dust is rising down the road.
      riders, horses, many, weapons, handles, far: Eight, a mile off. They are opening everything, and have just done a churn.
      flies, decoy, his: It has curtains. He has taken them down for the occasion.
      hive, bees, ours: Side by side, you could not tell them apart without putting a finger in.
      trellis, wire, wires, hedge, way: Knee-high rust in every direction. No horse would put a foot in it.
      barn, straw, road: Full of thatching straw. Some market women are resting in its shade, with nothing to carry home.
      person, man, coats: The top coat is buttoned wrong. He has put a pie dish down the back.
    asks:
      person, man:
        caught, beaten, plan, offer, sure, afraid: I have been a fraud for six years, and it has never been any use to anyone. Do they go for the face?
        riders, growers, vote: They'll leave a receipt. They were very clear that it's a purchase.
        flies, hive, plait, straw: I can run one up in ten minutes. It's the only part of the business I'm sound on.
        else: Tell me quickly, while I'm still offering.
    own:
      success: "The riders go by, and the right hive is behind them. #person# takes off one coat."
      failure: The riders turn in at the gate. You spend the day under the cider press, with two hives and a man whose teeth are chattering.
    talk:
      - {trait: sly, urges: bait, text: "He's asking to be the mark. It's rude to refuse a man his one good hand."}
      - {trait: gentle, urges: market, text: "He's put on two coats. Oh, we can't."}
      - {trait: hungry, after: bait, text: "I find I don't want any supper."}
    ways:
      - id: wires
        do: Carry the hive through the trellis wire
        like: [go through the trellis, cut across where horses cannot follow]
        style: quick
        burden: true
        check: {attribute: deft, skill: athletics}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "#lead# comes out striped with rust and blood. #person# goes home unbeaten, and a little let down."
        failure: "One wire twangs, and the whole block passes it on. The riders wait at the far side until you turn back."
      - id: market
        do: Plait a dozen hives and hire carriers
        like: [make lots of fake hives, send decoys down the road]
        style: slow
        check: {attribute: acuity, skill: deception}
        cost: {stores_a_head: 1}
        settles: true
        success: "#person# puts a few flies in each, and directs. By the ninth hive the riders are waving them through, and yours is the tenth."
        failure: The carriers take your food and set off in one group, chatting. The riders need only look for the hive that is by itself.
      - id: bait
        do: Let him be caught
        like: [use him as the decoy, accept his offer]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: person
        toll: "#person# takes the beating"
        deed: you let a friend be beaten for a hive of flies
        success: He defends it so well that they never doubt him. You walk by behind the hedge while the two coats are tested.
        failure: "At the third blow #lead# makes a noise. They finish with him and come looking, and you run the wrong way."
    beats:
      - job: guard
        do: Leave no tracks on the verge
        check: {attribute: acuity, skill: stealth}
        success: "#who# comes last, sweeping petals over every print."
        failure: "A rider's dog has your trail, and is about to say so."
      - job: help
        do: Keep track of which hive is which
        check: {attribute: resolve, skill: handling, dt: 8}
        success: "#who# puts a finger in each, and is in no doubt."
        failure: "You have gone some way before #who# remarks how good-natured they are today."
      - job: scrounge
        do: Get at the riders' saddlebags
        check: {attribute: vigor, skill: handling}
        success: The spare horse is tied by itself, and carries the lunch.
        failure: It bites.
    price:
      do: Lose the dog by wading up a stream
      cost: {fatigue_all: 1}
      paid: It is two miles, and snowmelt. The dog goes back and reports a duck.
      refused: It gives tongue. You spend the night in a cider vat, and the riders hold the road.
    positive: {text: "#person# has talked to everyone on the road, from professional habit.", gain: {rumor: true}}
    negative: {text: "#who# lies very still in what turn out to be nettles.", cost: {hp: 1}}
    find: {text: "A rider has dropped his pick handle, with the Growers' brand on it.", gain: {item: club}}
    ignored: "You lie up in a barn until the riders go home. #person# talks all night about how he would have played it."

threads:
  - id: what-is-owed
    role: errand
    title: What They Are Owed
    facts:
      wage: [fifth, sixth, eighth]
      gangs: [untaught, taught]
      store: [sealed, opened, heard]
      owed: [unasked, basket, swarms, kept, nothing]
    cast:
      contact: {group: settlements, name: Dilys Amory, pronoun: she}
    scenes:
      - id: the-ledger
        at: arrival
        title: What They Are Owed
        cast:
          forewoman: {group: convoys, name: Orsolya Teal, pronoun: she}
        text: >-
          Dilys Amory has you set the hive on her table, beside the harvest book. She has ruled five columns, from
          habit, and has written nothing at the top of the fifth. You have met the people it used to belong to, she
          says. She dips the pen and asks what they are owed.
        lines:
          - {when: {ending: late}, text: Petals are blowing in under the door.}
          - {when: {ending: short}, text: The hive is so quiet that she has already lifted it to feel the weight.}
          - {when: {store: heard}, text: She has heard about the quarry. So has everybody.}
        looks:
          around: A cold kitchen, and through the window a belfry with sky in it.
          book, columns, ledger, pen: Two winters back, the fifth column has been scraped with a knife.
          dilys, reeve: She has given away her own ration so often that her ring is tied on.
          hive, bees, table: They have found the plug, and are chewing it.
        asks:
          contact, dilys, reeve:
            vote, nine, winter, happened, brother: I voted against, and then I wrote it down in my best hand. I don't count that as much.
            afford, town, want, owed, think: Whatever you say, I'll have to read it out to hungry people. Say it anyway.
            else: The ink is drying.
        choices:
          - id: basket
            do: The fifth basket, whoever does the work
            like: [keep paying the dusters, give them their share]
            then: {owed: basket}
            text: She asks for how long. You say until the last of them who fell off a ladder is dead, and she writes that.
          - id: swarms
            do: Every swarm that the hive throws
            like: [give them bees, make the dusters beekeepers]
            then: {owed: swarms}
            text: She says that the town sold its bell to be the only place with bees. Then she writes it down.
          - id: kept
            do: What is in the quarry, carried down by hand
            like: [give back what was kept, return the baskets in the store]
            when: {store: not sealed}
            cost: {fatigue_all: 1}
            helps: forewoman
            deed: you made High Warden carry back the baskets that it hid
            then: {owed: kept}
            text: She shuts her eyes. "Fifty-three of us can carry," she says, "and you can show us how it is done."
          - id: nothing
            do: Nothing, and take a carrier's share yourselves
            like: [they are owed nothing, ask for it ourselves]
            gain: {worth: 3}
            wrongs: forewoman
            toll: The dusters are written out
            deed: you told High Warden that it owed the dusters nothing
            then: {owed: nothing}
            text: She looks at you until the pen drips. Then she rules the column through, and pays you in spoons.
    knows:
      - {when: {wage: eighth}, text: The gangs have signed for the eighth basket.}
      - {when: {wage: sixth}, text: The gangs have the sixth basket for twenty years.}
      - {when: {gangs: taught}, text: Orsolya Teal's gang knows how to take a swarm.}
      - {when: {store: not sealed}, text: High Warden never ate the basket that it kept back.}
    ending:
      - when: {ending: well}
        text: >-
          You pull the plug under trees in full flower, and by noon people are standing in the rows with their heads
          back, listening.
      - when: {ending: late}
        text: >-
          The bees find one cold north slope still in flower. There will be pears for one house in three, and for
          everyone the year after.
      - when: {ending: short}
        text: >-
          There is a queen and two handfuls of bees, too few for the trees. They are put by the stove for another year,
          and the town goes up its loft ladders with hen feathers, badly.
      - when: {owed: basket}
        text: >-
          In autumn a fifth of what there is goes down the valley. It stands at the picket line for two days, and on the
          third somebody unties the string.
      - when: {owed: swarms, gangs: taught}
        text: >-
          When the first swarm comes off, Orsolya Teal's gang is under the tree with a ladder. In ten years they are
          hiring out hives by the cartload, for the fifth basket, and nobody has fallen in six.
      - when: {owed: swarms, gangs: untaught}
        text: >-
          Nobody has shown the dusters what to do with a swarm, and they burn the first. The second is taken by a boy,
          in a hat. It will be a trade for his children.
      - when: {owed: kept}
        text: >-
          The town carries three hundred baskets past the nine stones, and sets them down without a speech. It is not
          forgiven. But next spring one gang comes up, to see to the trees that the bees have missed.
      - when: {owed: nothing}
        text: In ten years there are bees in every orchard, and very good ladders can be had for firewood.
      - {when: {wage: eighth}, text: "Down the valley they are wintering on the eighth basket, and the old people have begun going for long walks."}
      - {when: {wage: sixth}, text: "The Growers have their bees in the end, and go on paying the sixth basket for twenty years. The factor cannot think how it happened."}
    abandoned:
      - {text: "The bloom comes to High Warden, and stands for nine days in perfect silence, and drops."}
