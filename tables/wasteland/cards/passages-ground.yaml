format: 1
kind: wasteland/cards
entries:
  - id: goathead-road
    kind: passage
    title: Goatheads
    teaser: six miles of road grown over with burrs
    cast:
      shepherd: {group: settlements, wants: To get the flock to the buyer with sound feet.}
    situation: >-
      Puncture vine has matted the road for six miles, and its burrs go through boot soles, hoofs and
      tires alike. They cling to anything woolly. #shepherd_full#, a shepherd, is asleep beside a pen
      of ewes, waiting for a way round to be cut.
    goal: Reach clean road without going lame.
    facts:
      - A weighted blanket lifts a strip clean, but has to be picked every hundred yards.
      - The pen is shut with a loop of string.
    looks:
      around: Flat green vine with small yellow flowers, very pretty. Road signs lean along the verge, and doves are feeding.
      vine, burrs, goatheads, thorns, spines: However a burr falls, one horn points up. You try one on a boot heel and cannot get it out.
      road, far, long, miles, verge: Matted from ditch to ditch. Every so often there is a place where somebody has sat down, and then another just beyond.
      ewes, sheep, flock, wool: Sixty, in full fleece, with clean pink feet. They would follow a bucket anywhere.
      pen, gate, string: Hurdles, shut with a loop of string.
      signs, metal: Thin aluminum, and plenty of it. A burr bends on it.
      boots, soles, tires, blanket: A blanket corner, trailed for a yard, comes up with thirty.
      shepherd: "#shepherd# sleeps with both feet up on a pail, in bandages."
    asks:
      shepherd:
        way, around, cut, wait, long: My cousin's cutting one. He started at Easter. He's thorough.
        ewes, sheep, borrow, flock, drive: They're sold by the foot, you might say. One limp and the buyer halves it.
        burrs, vine, feet, happened, bandages: I thought I'd just see how bad it was.
        want, need, help: A strip a yard wide. They'd go single file if they saw the point.
        else: Mm? Is it cut?
    own:
      success: "#lead# steps onto bare asphalt and checks both soles twice. Six miles back, #shepherd# is presumably still asleep."
      failure: "You come back on your heels. #shepherd# opens one eye and moves over on the pail."
    talk:
      - {trait: sly, urges: ewes, text: "Sixty brooms and a loop of string, and the dealer's asleep."}
      - {trait: gentle, urges: clogs, text: "They haven't any boots at all. They've only got their feet."}
      - {trait: showy, after: clogs, text: "I have never made so much noise walking. I may keep them."}
    ways:
      - id: blanket
        do: Drag a blanket ahead and pick it clean
        like: [sweep the burrs up with a blanket, pull a cloth along in front]
        style: quick
        burden: true
        check: {attribute: deft, skill: labor}
        cost: {hp: 2}
        gear: [bedroll]
        success: "#lead# picks the blanket a hundred times, and for some days afterward holds a cup between both wrists."
        failure: By the second mile the blanket is bald and gathers nothing. You learn this through your feet.
      - id: clogs
        do: Shoe everything with cut-up road signs
        like: [make metal soles from the signs, armor our boots]
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {stores_a_head: 1}
        gear: [repair-kit, tool-roll]
        helps: shepherd
        toll: "#shepherd# can follow on the flattened strip"
        deed: you stamped a path through the goatheads that a flock could follow
        success: "You clank along on pieces of YIELD, crushing a strip that the ewes can use after you. It takes until supper, and then supper."
        failure: "The wire ties wear through three miles in, with burrs ahead and behind."
        harm: {hp: 2}
      - id: ewes
        do: Drive the ewes down the road ahead of you
        like: [open the pen and send the sheep first, use the flock to pick up the burrs]
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: shepherd
        toll: "#shepherd# gets back a lame flock"
        deed: you swept a road of goatheads with a flock of ewes
        success: "They take up every burr in their feet and fleeces. You leave them grazing on their knees."
        failure: They run fifty yards, fill their feet and lie down across the road, bawling for their owner.
    beats:
      - job: guard
        do: Keep the waterskins off the ground
        check: {attribute: vigor, skill: endurance}
        success: "#who# carries them the whole way without once setting them down."
        failure: One skin rests on the verge for a moment, and comes up spraying like a watering can.
      - job: help
        do: Dig out spines before they fester
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "With a needle and good light, #who# gets every tip out whole."
        failure: "#who# snaps two off below the skin, where they will fester."
      - job: scrounge
        do: Knock over doves feeding on the seed
        check: {attribute: deft, skill: marksmanship}
        success: Three fall near enough to reach with a stick.
        failure: A fine fat one drops twenty feet into the vine, and stays there.
    price:
      do: Write off a punctured waterskin
      cost: {stores_a_head: 1}
      lacking:
        do: Shoulder a load stuck full of burrs
        cost: {hp: 1}
        success: It goes on across your shoulders, and the spines come out that night.
        failure: The load rests on the verge for a moment, and comes up bristling.
      paid: "You drink what is left in it, and go on with less."
      refused: "You stop to patch it, and the rest drains while you work. The nearest well is behind you."
    positive: {text: "A courier sits on a rock, doing his feet, and is glad to talk about anywhere else.", gain: {rumor: true}}
    negative: {text: "One burr travels in a cuff until night, and meets #who# in bed.", cost: {hp: 1}}
    find: {text: "A pack frame stands where its owner gave up and hopped.", gain: {item: frame-pack}}
    ignored: You wait with the shepherd for the way round, and learn a lot about foot rot.

  - id: phase-four
    kind: passage
    title: Phase Four
    brief: true
    teaser: street after street of houses, all the same house
    regions: [ruins, valley]
    situation: >-
      The road dissolves into thousands of copies of one house, each with its porch, its dish and its basketball
      hoop, on streets that all curve. Cloud hides the sun. You have passed Willow Court, Willow Close and what
      may be Willow Court again.
    goal: Out of the south side before the water runs low.
    facts:
      - House numbers rise toward the dead ends.
      - However a house is turned, its dish faces the same way as all the others.
    hazard: {text: Earlier travelers have left arrows pointing in every direction., unless: [chalk-and-line]}
    looks:
      around: Lawns gone to hay, and not one willow. It was much the same an hour ago.
      dishes, satellite, gable, antenna, roof: Small, gray and tilted at the sky. However a house is turned, its dish faces the same way as all the others.
      houses, porch, inside, numbers, doors: Some have the garage on the left. The numbers rise toward the dead ends.
      hoop, basketball: Every one is bent down a little at the front, by the same amount.
      streets, road, signs, willow, court, close, far, map: Each bends just enough that you cannot see its end. The next is Willow Mews.
      cloud, sun, sky: An even gray, no brighter on any side. Moss grows all round the trees.
      arrows, tracks, chalk: Dozens, in all directions. One says NOT THIS WAY, and under it, in the same hand, OR THIS.
      fences, backyards, yards, pools: Six-foot boards, soft with age. There is a swimming pool about every third yard.
    own:
      success: "#lead# comes round one more curve, and there is a cow. You have never seen anything so irregular."
      failure: The next sign says Willow Court. Somebody has hung your own lost sock on it.
    talk:
      - {trait: homesick, text: "All these kitchens, and not a light in one."}
      - {trait: blunt, urges: fences, text: "Streets lie. Go through the fences."}
      - {trait: traveled, failed: tally, text: "I have crossed the Salt Pan without a map. Tell nobody of this."}
    ways:
      - id: tally
        do: Hold every turn in your head until dark
        like: [memorize the turns, keep track of our lefts and rights]
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [notebook, road-book]
        success: "After eighty-three turns there is a field. #lead# is still muttering lefts and rights at breakfast."
        failure: Toward evening you come on a fresh campfire and feel sorry for whoever it was, until you see your own spoon.
      - id: fences
        do: Break a straight line through the backyards
        like: [smash through the fences, cut straight across the gardens]
        style: slow
        check: {attribute: vigor, skill: navigation}
        cost: {fatigue_all: 1}
        gear: [pry-bar, camp-tools]
        success: You sight back through each hole to aim the next. It is a hundred and six fences, and now there is a road.
        failure: Going round the swimming pools puts a slow bend in your line, and it meets itself.
      - id: dishes
        do: Steer by the dishes
        opened_by: [dishes, satellite, antenna, aerial, discs]
        doing: [follow, use, go, reckon, align, point, face, bearing]
        opened_with: [compass]
        hint: They were all listening to the same thing, and it hung in the south.
        cost: {stores: 1}
        success: All the dishes agree on south. You take whichever street comes nearest to it, and are out soon after lunch.
    beats:
      - job: guard
        do: Remember where you set things down
        check: {attribute: acuity, skill: salvage}
        success: "#who# counts the bundles off every porch you rest on."
        failure: "A food bag has been left on a porch, and every porch is the same."
      - job: help
        do: Get up on a roof for a look
        check: {attribute: deft, skill: navigation}
        success: "From a chimney, #who# spots where the roofs stop."
        failure: "#who# goes through the shingles and into a bedroom like all the others."
      - job: scrounge
        do: Go into the houses, one pantry after another
        check: {attribute: resolve, skill: salvage}
        success: "In the twelfth identical kitchen, #who# steps over the family and finds rice sealed in jars."
        failure: "Children's heights are penciled on the same doorframe in every house. #who# stops going in."
    price:
      do: Give up a food bag for lost
      cost: {stores_a_head: 1}
      lacking:
        do: Try porches until the bedding turns up
        cost: {fatigue_all: 1}
        failure: The bedding has been left on a porch, and every porch is the same.
        success: It is on the forty-first, where a cat has already moved in.
      paid: It may save the life of whoever is lost here next.
      refused: You go back for it, and try porches until you have lost the way as well.
    positive: {text: "The sales office has a model of the whole district, with the roads beyond.", gain: {rumor: true}}
    negative: {text: "#who# steps on a lawn that is a pool cover with moss on it, and drops eight feet.", cost: {hp: 2}}
    find: {text: "One garage was never opened, and its pegboard is full.", gain: {worth: 2}}
    ignored: You back out while you can still see the entrance, and follow the outer wall.

  - id: road-of-names
    kind: passage
    title: The Road of Names
    teaser: a highway with the dead buried under it
    situation: >-
      In the bad years the people here buried their dead in the roadbed, where dogs could not dig.
      Each slab is lettered. You may pass over them if you say every name aloud, and old women sit
      along the verge, listening for theirs. It goes on five miles.
    goal: Reach the last slab without giving offense.
    facts:
      - The slabs are in order of death, so the third mile is nearly all children.
      - Whoever will not read may use the ditch.
    hazard: {text: Wheels and weather have worn many of the letters flat., unless: [loupe, chalk-and-line]}
    looks:
      around: Stools, shawls and jam jars, to the horizon. It is very quiet for so many people.
      slabs, names, letters, graves, dead, many: About two thousand, in order of death. The first are well cut. Later the cutter was hurrying, and later it was somebody else.
      road, roadbed, long, far, miles, children: Five miles. In the third, the slabs are laid two abreast and take no more room.
      women, listeners, verge, stools: Each sits by her own, with her good ear to the road. Some stools are empty, and dusted.
      ditch, mud: Shin-deep, with a rut in it. A good many people have preferred it.
      jars, flowers: Hundreds, fresh this morning, and set just where a foot would go.
      dogs: One lies on a slab in the first mile. He is far too young to have known them.
    asks:
      woman, women, listener:
        names, why, read, rule, custom: They're under your feet. It's only manners to say who you're treading on.
        happened, died, years, dead, dogs: The cough, and then the winter. It was the one ground the dogs couldn't open.
        yours, who, son, listening, want: Third mile, on the left. I walk up when I hear somebody good coming.
        ditch, way, around, skip, wrong: There's the ditch, and no shame in it. Only don't start and then mumble.
        else: Hush, now. Somebody's at the Pruitts.
    own:
      success: "The last slab is blank, and #lead# steps over it. The woman nearest nods, and picks up her stool."
      failure: One woman stands, and then the next, all down the road. You go back to the first slab with your hats off.
    talk:
      - {trait: upright, urges: read, text: "Every name, and the middle names. It is little enough."}
      - {trait: gloomy, text: "Five miles, weeded, and visited daily. Some people have all the luck."}
      - {trait: meek, after: read, text: "One of them had my name. I didn't like to say."}
    ways:
      - id: read
        do: Walk in front and read out every name
        like: [say the names aloud, recite each slab]
        style: quick
        burden: true
        check: {attribute: resolve, skill: rapport}
        cost: {fatigue: 1}
        success: "#lead# gives the last of two thousand the same care as the first. Here and there a listener nods and goes home."
        failure: "Seven small slabs in a row have the same surname. #lead# cannot get past the fifth, and the women close the road."
      - id: ditch
        do: Drag the load along the ditch instead
        like: [go by the ditch, stay off the graves and walk in the mud]
        style: slow
        check: {attribute: vigor, skill: handling}
        cost: {fatigue_all: 1}
        gear: [rope, harness-spares]
        success: "You drag through the mud in silence, level with the slabs. The women do not turn their heads."
        failure: The bank gives under you and brings down the corner of a slab. You are made to stay and rebuild it.
    beats:
      - job: guard
        do: Steer clear of the jars of flowers
        check: {attribute: deft, skill: handling}
        success: "There are hundreds, on the slabs and down the bank, and #who# does not rock one."
        failure: A blue jar goes over and breaks. Its owner gets up off her stool.
      - job: help
        do: Make out the worn inscriptions
        check: {attribute: acuity, skill: lore}
        success: "By fingertip #who# recovers a name that had been lost for years, and word of it runs ahead of you."
        failure: "#who# guesses at a worn name and gets it wrong. A woman on the verge says the right one."
      - job: scrounge
        do: Sit a while with one of the listeners
        check: {attribute: resolve, skill: insight, dt: 8}
        success: She still packs lunch for two, and would like to see it eaten.
        failure: "#who# talks across the very name she came to hear."
    price:
      do: Make good a jar from your trade goods
      cost: {worth: 2}
      paid: She puts the flowers in what you give her, and sits down again.
      refused: "She says one word to the next stool. It goes down the line faster than you can, and they close the last mile."
    positive: {text: "#who# comes on a familiar surname, and a woman who can say what became of them.", gain: {step_up: spirit}}
    negative: {text: "All night the names keep coming back to #who#, in order.", cost: {fatigue: 1}}
    find: {text: "The letter cutter has dropped a good chisel, and died since. They tell you to keep it.", gain: {worth: 1}}
    ignored: You go round by the fields, bareheaded.

  - id: two-skies
    kind: passage
    title: Two Skies
    brief: true
    teaser: a road lying under a few inches of still water
    situation: >-
      Still water has spread over the low ground, with clouds in it, a few herons, the top of a signpost and no
      horizon. The road runs on a few inches under, for four miles, between pits that would drown you. You
      cannot see it for the sky.
    goal: The far shore, without stepping off the road.
    facts:
      - The pits were dug for the roadbed, and their sides are sheer.
      - A heron will not stand in water above its knees.
    looks:
      around: Sky above, sky below, and yourself upside down. A carp's back goes by through a cloud.
      herons, birds: There are more than you thought, white ones, in a long, bending line. None is wet above the knee.
      water, clouds, sky, reflection, deep: Ankle-deep here. A pace to the left it looks just the same, and your stick goes in to the hand.
      road, edge, asphalt: You can feel it with a bare foot. It starts off straight and soon has other ideas.
      pits, safe: They were dug for the roadbed, and are sheer. The water over them is colder, and that is all.
      signpost, sign, post: It warns that the road is liable to flooding.
      horizon, shore, far, other side, trees: A row of trees hangs in the middle of the air, joined at the roots to another.
    own:
      success: "#lead# walks up out of the sky onto mud. It takes your wake a quarter of an hour to settle."
      failure: The next step has nothing under it. You splash back to where you began, breaking clouds all the way.
    talk:
      - {trait: superstitious, text: "Don't look your double in the eye. It's the one that drowns."}
      - {trait: restless, urges: feel, text: "Two days planting sticks, no, boots off, I'll hold them, go."}
      - {trait: showy, after: herons, text: "Shown to our seats by ushers in white. I do like a good house."}
    ways:
      - id: feel
        do: Go first, barefoot, feeling for the edge
        like: [feel for the road with our feet, wade ahead with boots off]
        style: quick
        burden: true
        check: {attribute: acuity, skill: survival}
        cost: {fatigue: 1}
        success: "#lead# keeps one numb foot on the broken edge all afternoon. At sunset you are walking through the middle of a red globe."
        failure: "The road bends and #lead# does not. It is a long way up to the light, and the next edge cannot be found at all."
      - id: stakes
        do: Cut poles, then sound and stake every yard
        like: [probe the way with a stick, mark the road with poles]
        style: slow
        check: {attribute: deft, skill: navigation, dt: 8}
        cost: {days: 2}
        gear: [long-knife, spear]
        success: You work on by night, with stars above and below. Other travelers will use those stakes for years.
        failure: In the third mile a culvert has washed out, and your longest pole finds no bottom.
      - id: herons
        do: Steer from one heron to the next
        opened_by: [herons, birds, egrets, waders]
        doing: [follow, go, swim, use, aim]
        hint: Those birds are standing on something.
        cost: {fatigue: 1}
        success: Each waits until you are almost on it, then rises with its reflection and settles farther up the road.
    beats:
      - job: guard
        do: Keep your balance and the load's
        check: {attribute: resolve, skill: nerve}
        success: "With clouds moving underfoot, #who# looks only at the straps and stays upright."
        failure: "#who# looks down into the sky and sways. A bundle of food slides off and floats out over a pit."
      - job: help
        do: Take a bearing on where the road comes out
        check: {attribute: acuity, skill: navigation}
        success: "#who# finds a notch in the far trees, hanging in midair, and holds it."
        failure: "The far shore floats and doubles, and #who# picks a notch that is not there."
      - job: scrounge
        do: Catch the carp that cross the shallows
        check: {attribute: deft, skill: handling}
        success: "They go over with their backs out of the water, and #who# throws a shirt on one."
        failure: "The rings from #who#'s first step spread for half a mile, and every fish is gone."
    price:
      do: Swim out over a pit for a bundle
      cost: {fatigue: 1}
      paid: The cold comes up from a long way down. Behind the swimmer, the clouds come back together.
      refused: You wait for it to drift in, until a wind gets up. In the chop you can find only the way you came.
    positive: {text: "For a while there is no sound at all, and #who# stands in the sky and wants nothing.", gain: {step_up: spirit}}
    negative: {text: "A drowned guardrail opens #who#'s shin.", cost: {hp: 2}}
    find: {text: "A compass hangs by its cord from a sunken signpost. There is no sign of the owner.", gain: {item: compass}}
    ignored: You follow the shore, and keep stopping to look.

  - id: hog-gates
    kind: passage
    title: As You Found Them
    teaser: a road through hog pastures, all gates
    cast:
      warden: {group: settlements, wants: To give eight families back the same pigs they turned out.}
    situation: >-
      The road crosses a hog common, and has fifty-two gates in six miles. #warden_full#, the gate
      warden, keeps eight families' pigs apart with them. Some stand open on purpose, and each shut
      one has its own knot, because the sows learn. Leave them all as you found them.
    goal: Out of the last gate with every pig where it belongs.
    facts:
      - The ground between is rooted to porridge, and the open gates must be shifted to get by.
      - The pigs are not marked. Which field they are in is the only record.
    hazard: {text: "The knots are wet, black and chewed.", unless: [loupe, rope]}
    looks:
      around: Mud, hedges, and gate behind gate like a trick with mirrors. Something is scratching itself on most of them.
      gates, latch, open, shut, many: Five bars each, and no two hung alike. The open ones are open at particular angles.
      knots, cords: Wet, black and chewed. They get harder as you go; the first is a bow.
      pigs, hogs, sows, herds, families: Six hundred, unmarked and identical. One sow is watching your hands.
      boar: There is one to a field, about the size of a sofa.
      road, common, ground, far, long: Six miles, rooted to porridge wherever the asphalt has failed.
      warden: "#warden# has string round both wrists and in both ears, and walks in #warden_their# sleep."
    asks:
      warden, keeper:
        gates, open, why, rule: Nineteen is open so the Dunns' can drink, which is why twenty's shut. It's simple once you're born to it.
        knots, sows, learn: That one there did a bowline on Tuesday. I've had to go to my grandfather's book.
        pigs, mark, mixed, families, happened: They were mixed once, before my time. There are two families where there were three.
        way, around, want, need, help: If you could get through without touching anything, I could have a lie down.
        else: Was that shut when you came to it? Think.
    own:
      success: "#lead# is out of the fifty-second gate. #warden# counts eight fields, twice, and gets the same pigs."
      failure: "A spotted pig is looking at you from the wrong field. #warden# sends you back to the first gate while it is gone into."
    talk:
      - {trait: hungry, urges: open, text: "It all comes out as bacon. I don't see that it matters whose."}
      - {trait: homesick, urges: knots, text: "Shut a gate behind you. I knew that before I knew my name."}
      - {trait: exacting, after: knots, text: "The forty-first was a thing of beauty. I'm keeping that knot."}
    ways:
      - id: knots
        do: Learn each gate, and go back to retie it
        like: [untie and retie every gate, copy the knots as we go]
        style: quick
        burden: true
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [notebook]
        success: "#lead# copies the last knot at dusk, watched closely by a sow, and that night ties both boots to the kettle while asleep."
        failure: "Was the thirtieth open or shut? #lead# goes back to look, which means doing the thirty-first again, and the light runs out."
      - id: over
        do: Touch no latch and lift everything over
        like: [climb the gates, pass the load over without opening them]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [double-frame]
        helps: warden
        toll: "#warden# gets a day without walking the gates"
        deed: you climbed fifty-two gates sooner than muddle the pigs
        success: "Planks go up one side and down the other, through two mealtimes. #warden# follows for a mile, then goes home to bed."
        failure: "A top rail breaks under you, and you have to stand in the gap all night to keep the herds apart."
      - id: open
        do: Cut the cords and do not look back
        like: [slash the knots and leave the gates open, let the pigs mix]
        style: quick
        check: {attribute: resolve, skill: nerve}
        gear: [long-knife, reground-knife]
        wrongs: warden
        toll: "#warden# answers for six hundred mixed pigs"
        deed: you left every gate on the hog common open
        success: "It takes a second a gate. Behind you eight herds run together, and #warden# runs after them."
        failure: All the pigs come along, then get ahead, and pack the last lane from hedge to hedge.
    beats:
      - job: guard
        do: Face down the boar that follows the load
        check: {attribute: resolve, skill: intimidation}
        success: "Each field has one. #who# walks backward, holding its eye and a short plank."
        failure: He takes a sack off the back in passing, and stands on it.
      - job: help
        do: Pick out the road under the wallows
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "Pigs cannot root asphalt, so #who# steers for wherever they have given up."
        failure: "#who# steps onto what looks like a firm gray hump, and it gets up."
      - job: scrounge
        do: Get to a truffle before its finder does
        check: {attribute: deft, skill: survival}
        success: "#who# waits until the digging is done and throws an acorn the other way."
        failure: "The pig gets there first, and swallows."
    price:
      do: Take a sack back from the boar
      cost: {hp: 2}
      paid: He keeps a trouser leg, and some of the lining of the leg.
      refused: You wait for him to get off it. He goes to sleep, across the only gate.
    positive: {text: "A hog buyer is leaning on the middle gate, and has leaned on every gate for three days ahead.", gain: {rumor: true}}
    negative: {text: "A gate hung to shut itself does so on #who#.", cost: {hp: 1}}
    find: {text: "The pigs have rooted up a drawer's worth of steel forks.", gain: {worth: 1}}
    ignored: You go round the outside of the common, upwind where possible.

  - id: standing-dead
    kind: passage
    title: The Standing Dead
    brief: true
    teaser: a dead forest that is coming down a tree at a time
    regions: [hills, ruins]
    situation: >-
      Beetles killed these pines years ago, from the ridge down to the creek, and the roots have rotted. Now
      they fall, one every few minutes, with no crack to warn you. The road runs under them for four miles, past
      a wagon with a trunk across its seat.
    goal: Out from under the last dead tree.
    facts:
      - A top begins to move about three seconds before the trunk lands.
      - The air is still for an hour or so at dawn, and little falls then.
    hazard: {text: Dead limbs come down even when the trunks hold., unless: [riot-plate, padded-coat]}
    looks:
      around: Gray poles, red dust and a woodpecker. A thud comes up through your feet. Down the slope something slaps water.
      creek, stream, water, beavers, slope, pond: It runs your way, dam after dam. Beavers have felled everything within reach of the water.
      pines, trees, trunks, forest, roots, tops, often: They stand by habit. A top starts to move about three seconds before the trunk lands.
      wagon, seat, driver: The brake is set. He had stopped to look up.
      road, far, long, safe, tracks: Crossed by a trunk every fifty yards. Some lie on top of fresh tracks.
      beetles, bark, woodpecker: Long gone. Under the bark they have left what looks like a great deal of handwriting.
      ridge, wind, air, sky: The breeze gets up an hour after dawn, and the whole ridge sways with it.
    own:
      success: "#lead# stops under a live birch and leans on it, hard. It holds. Behind you another pine comes down."
      failure: One lands across the road ahead, and one behind. You climb out over the second.
    talk:
      - {trait: gloomy, text: "Killed by a coffin in the rough. It would save a step."}
      - {trait: exacting, urges: dawn, text: "No roots, all sail. Take the wind away and they'll stand."}
      - {trait: thrifty, after: tops, text: "Four miles of seasoned timber, and we came out with splinters."}
    ways:
      - id: tops
        do: Walk in front, watching the treetops
        like: [keep an eye on the trees and dodge, look up and shout a warning]
        style: quick
        burden: true
        check: {attribute: acuity, skill: survival}
        cost: {hp: 2}
        gear: [binoculars]
        success: "Never looking down, #lead# falls over every snag in the road. Twice the shout comes in time, and the ground jumps where you stood."
        failure: "One takes three more with it. When the dust thins, the road is blocked twice your height and #lead# is bleeding from the scalp."
      - id: dawn
        do: Camp, and run it in the calm at dawn
        like: [wait for the wind to drop, go at first light]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [frame-pack]
        success: You eat, and lie listening to them come down. At first light nothing stirs, and you run until there are leaves overhead.
        failure: There are too many trunks to climb. The breeze finds you a mile in, and you get back out on your hands and knees.
      - id: creek
        do: Wade the creek, where nothing is left standing
        opened_by: [creek, beavers, stream, water, pond, dams]
        doing: [swim, follow, go, float, use, enter]
        hint: One strip of this forest has already been cleared.
        cost: {fatigue: 1}
        success: It is waist-deep and bitterly cold, with open sky the whole way. Up the slope the trees go on falling.
    beats:
      - job: guard
        do: Keep the load moving and out from under
        check: {attribute: vigor, skill: handling}
        success: "A shadow swings across the ground, and #who# hauls everything out of it."
        failure: A trunk comes down across the tail of the load and drives a food bag into the earth.
      - job: help
        do: Sound the trunks and blaze the hollow ones
        check: {attribute: resolve, skill: nerve}
        success: "#who# stands under each in turn, knocks, and learns the look of the worst."
        failure: "The first one #who# touches sways. After that it is done from a distance, by guess."
      - job: scrounge
        do: Search the crushed wagon
        check: {attribute: deft, skill: salvage, dt: 8}
        success: "#who# works a crock of meal out from behind the driver, and covers what shows of him."
        failure: The food box is under the trunk, with the driver.
    price:
      do: Cut loose a food bag pinned by a tree
      cost: {stores_a_head: 1}
      paid: Another falls on the same spot while you can still see it.
      refused: You dig for an hour and the wind rises. Trees come down ahead of you until there is no way on.
    positive: {text: "In a gap where the light gets in, #who# finds raspberries and knee-high green pines.", gain: {stores: 1}}
    negative: {text: "A limb as long as a spear drops without a sound and lays #who#'s shoulder open.", cost: {hp: 2}}
    find: {text: "A woodcutter's saw stands in a half-made cut, still sound.", gain: {worth: 2}}
    ignored: You keep to the bare ridge. The thuds carry up to you all day.

  - id: tern-highway
    kind: passage
    title: Eggs on the Highway
    teaser: a causeway covered in nesting terns
    regions: [coast, flats]
    seasons: [spring]
    cast:
      egger: {group: settlements, wants: To take one egg in three and have the colony come back.}
    situation: >-
      Terns have nested on three miles of causeway, a scrape every two feet, and the eggs look exactly
      like gravel. #egger_full# holds the egging right and takes one in three. If the colony is
      trampled or kept in the air for an hour, it leaves for good.
    goal: Down the causeway to where the gravel is only gravel.
    facts:
      - The birds attack whatever is tallest.
      - An egg can be lifted and put back, if it is still warm.
    looks:
      around: White birds, screaming, as far as the causeway goes. It is raining slightly, and not from a cloud.
      terns, birds, colony, many: Ten thousand, with beaks like awls. They go for whatever is tallest.
      eggs, nests, scrapes, gravel: You study a yard of gravel, and it turns out to be six eggs. They are warm.
      causeway, road, long, far, wide: Three miles, and no place on it as big as a boot.
      mud, alongside, side, shore, deep: Gray and glossy. A streak of broken shell shows in it here and there, going your way.
      egger, hat, basket: "#egger# wears a saucepan, much dented, and pencils a dot on each egg that is to stay."
    asks:
      egger:
        eggs, right, three, buy, price: One for me, one for the gulls, one for next year. My mother's rule.
        colony, terns, leave, happened, why: There was another, at Sandy Bar. A man ran his dog there one afternoon. That's thirty years ago.
        way, cross, around, mud, safe: There's a shell bank under that mud, if you can find it. Or on your knees, and put each one back.
        wait, long, hatch, want, need, help: Five weeks and they're flown. I don't suppose you have five weeks.
        hat, saucepan: You'll see.
        else: What? You'll have to shout.
    own:
      success: "#lead# picks up a piece of gravel, and it is gravel. Behind you the birds settle, and #egger# takes off the saucepan."
      failure: "The near end of the colony goes up like a sheet. #egger# has you off the causeway before the rest can follow."
    talk:
      - {trait: blunt, urges: march, text: "They're birds. They'll lay more."}
      - {trait: gentle, urges: lift, text: "That one's peeping. Inside. Oh, do listen."}
      - {trait: hungry, after: march, text: "Three miles of omelet, and we didn't stop for any."}
    ways:
      - id: lift
        do: Crawl ahead, moving eggs and putting them back
        like: [move the eggs aside one at a time, creep through on hands and knees]
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "Every clutch goes back in its own scrape. #lead# stands up at the end with blood running into both ears."
        failure: "#lead# loses track of which eggs go where. The parents do not, and #egger# calls you off before it spreads."
      - id: mud
        do: Find a way over the mud alongside
        like: [go round by the mudflat, wade beside the causeway]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue_all: 1}
        helps: egger
        toll: "#egger# keeps a quiet colony"
        deed: you took to the mud sooner than disturb the terns
        success: "A buried shell bank runs the whole way, knee-deep. #egger# watches you out of sight and lifts a hand."
        failure: The firm ground curves away from the causeway and then stops being firm.
      - id: march
        do: Hunch down and march straight through
        like: [trample through the nests, just walk over the eggs]
        style: quick
        check: {attribute: resolve, skill: endurance}
        wrongs: egger
        toll: "#egger# loses the colony"
        deed: you marched through the tern colony in nesting time
        success: It crunches for three miles. When you look back, the whole white cloud is moving off along the horizon.
        failure: Ten thousand birds come down at once and drive you back over the eggs you had missed.
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep the food covered from above
        check: {attribute: vigor, skill: labor}
        success: "#who# holds the cover tight, and the droppings run off it."
        failure: "A corner flaps open, and droppings spatter the biscuit."
      - job: help
        do: Carry a hat on a pole to draw them off
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# gives the hat a lifelike bob, and it takes a terrible beating."
        failure: "They ignore the hat and go for the hand that holds the pole."
      - job: scrounge
        do: Pick up the fish they drop
        check: {attribute: acuity, skill: survival}
        success: A bird cannot scream and hold a sprat. You collect a panful.
        failure: "What #who# gathers has mostly been swallowed once."
    price:
      do: Throw out biscuit the birds have hit
      cost: {stores: 2}
      paid: The gulls that hang about the edges are not fussy.
      refused: You stop in the open to scrape it, and the birds beat you back to the landward end.
    positive: {text: "A clutch has rolled into the ditch and been given up, still fresh.", gain: {stores: 1}}
    negative: {text: "One bird takes against #who# personally, and keeps it up for a mile.", cost: {hp: 1}}
    find: {text: "A string of numbered leg bands hangs on a post, good aluminum and older than anyone living.", gain: {worth: 1}}
    ignored: You go round by the landward track, out of earshot by evening.

  - id: stone-apiece
    kind: passage
    title: Take a Stone
    teaser: a good road, kept up by whoever uses it
    situation: >-
      This is the best road you have seen in a year. A sign says why: TAKE A STONE, FILL A HOLE, and the
      far gate opens only to those who have. Stones are numbered to match their holes and must go by hand.
      Earlier travelers have had the small ones. Number 212 is left, as heavy as a calf, for a hole seven
      miles on.
    goal: Leave the road one hole better, as the gate at the far end requires.
    facts:
      - It weighs about as much as a calf, and has no corners to hold.
      - The gatekeeper checks the hole, and cares only that it is filled flush.
    hazard: {text: The stone is river-smooth and slightly damp., unless: [rope, frame-pack, double-frame]}
    looks:
      around: Swept gutters, painted mileposts, and a cottage with a pie on the sill. You feel underdressed.
      stone, number, pile, heavy, rock: Smooth, damp and without a corner anywhere. Several people have scratched remarks on it.
      sign, rule: "In smaller letters: NO WHEELS, NO ROLLING, WE CAN TELL."
      road, surface, far, long, hill: Like a tabletop for seven miles, with one hill. The old road runs beside it, as a warning.
      hole, holes, pothole: A drawing of it is posted with the stone. It is about as deep as a hat, and much wider.
      gate, gatekeeper, warden: A man with a straightedge, by all accounts. He checks that the hole is flush, and nothing else.
      cottage, pie, shed, tar, roofing: Old tar roofing is stacked behind it, going soft in the sun.
    asks:
      warden, gatekeeper, man:
        stone, smaller, other, swap: There'll be small ones again when there are small holes. We're hoping for a frost.
        hole, fill, gate, rule, way, pay: Flush is all I ask. We don't take money. Money never filled anything.
        else: Lovely, isn't it? Pick your feet up.
    own:
      success: "The gatekeeper lays his straightedge across 212 and tries to get a hair under it. #lead# is handed a receipt."
      failure: The gatekeeper looks at 212, and it is still a hole. The gate stays shut.
    talk:
      - {trait: upright, urges: carry, text: "We have had the use of the road. That is our stone."}
      - {trait: sly, urges: patch, text: "It says fill a hole. Read the small print: it never says with what."}
      - {trait: traveled, after: carry, text: "Nine hundred miles I've walked, and now I own a foot of it."}
    ways:
      - id: carry
        do: Carry Number 212 for seven miles
        like: [lug the stone to its hole, shoulder the big rock]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        success: "It drops into its hole and sits flush. #lead# cannot straighten either arm until evening."
        failure: "#lead# sets it down at the top of the only hill, just for a moment. It gets back to the pile before you do."
        harm: {hp: 2}
      - id: patch
        do: Leave the stone and patch its hole with tar
        like: [fill the hole with something else, melt tar into the pothole]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [solvent, cook-kit]
        success: Old roofing, grit and most of your cooking fuel make a patch that the gatekeeper jumps on twice and passes.
        failure: The gatekeeper steps on it and has to be helped out of his shoe.
    beats:
      - job: guard
        do: Keep the load from marking the surface
        check: {attribute: deft, skill: handling, dt: 8}
        success: "#who# picks the grit out of every tread and leaves not a scratch."
        failure: Something has been dragging. A white score follows you for two hundred yards, and so does a road warden.
      - job: help
        do: Work out the numbering and find the hole
        check: {attribute: acuity, skill: navigation}
        success: "They are numbered by date of complaint. #who# grasps this in time to stop you walking past it."
        failure: "#who# finds 211 and 213, three miles apart."
      - job: scrounge
        do: Claim a road mender's meal at a cottage
        check: {attribute: resolve, skill: barter}
        success: "The meal goes by the size of the hole. #who# quotes the number, and they fetch a whole pie."
        failure: "They feed menders on the way back, when the hole has been seen."
    price:
      do: Pay for a scratch in trade goods
      cost: {worth: 2}
      paid: He writes a receipt and starts on the mark with a brush.
      refused: You are shown to the old road, which runs alongside and has never been mended at all.
    positive: {text: "Carriers chalk news on the backs of the mileposts, and some is from this week.", gain: {rumor: true}}
    negative: {text: "Unused to level ground, #who# trips over nothing and lands hard.", cost: {hp: 1}}
    find: {text: "A stone carrier has shed a full larder bag to save weight.", gain: {stores: 2}}
    ignored: You walk in the field beside the beautiful road.

  - id: out-of-plumb
    kind: passage
    title: Out of Plumb
    brief: true
    teaser: a hillside where everything leans the same way
    regions: [hills, coast]
    situation: >-
      This whole hillside slid in one piece, and its road, gutter, pines and poles all lean alike. Your eyes
      believe them and your stomach does not. Travelers drift toward the cliff, sure they are climbing, past a
      privy that somebody has set upright.
    goal: Across the slip, and no nearer the edge than you began.
    facts:
      - A weight on a string tells the truth, but it has to be stared at.
      - The gutter was laid by the people who resettled here, and comes out at their gate.
    looks:
      around: Everything is perfectly straight, and you are standing at a slant. There is a sound of trickling.
      gutter, water, rainwater, trickle: It is newer than the slide, and goes the whole way across. The rainwater in it appears to be running uphill.
      pines, trees, poles, roots: All parallel, and very convincing. The roots were sheared, and one turns in its socket.
      cliff, edge, far, high, tracks, safe: It seems to be well above you. The footprints all curve gently up to it.
      road, hillside, hill, slide, slope: A mile across. The white line is intact, and leads off the edge.
      privy, outhouse: It is the one true thing in sight, and looks about to fall over. The door is nailed shut.
    own:
      success: "#lead# steps off the slip, and falls over on the level. The hill behind you now looks obviously crooked."
      failure: You are climbing nicely when a gull goes by underneath. You crawl back to the start.
    talk:
      - {trait: exacting, urges: bob, text: "Trust the string. The string has no opinions."}
      - {trait: hungry, text: "I can't tell which way my breakfast is going to go."}
      - {trait: meek, failed: bob, text: "I thought the string was right. But it was outnumbered."}
    ways:
      - id: bob
        do: Steer by a plumb line against your own eyes
        like: [hang a weight on a string, use a plumb bob to find level]
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [chalk-and-line, sextant]
        success: "The string hangs at a ridiculous angle all day. #lead# obeys it, is sick twice, and brings you out on the level."
        failure: "#lead# decides that the string must be wrong. You stop when the pines ahead turn out to be treetops."
      - id: stakes
        do: Rope along from trunk to trunk
        like: [tie ourselves to the trees, belay from pine to pine]
        style: slow
        check: {attribute: vigor, skill: athletics}
        cost: {stores_a_head: 1}
        gear: [rope]
        success: You are never untied from something, even for two meals. Level ground feels steep afterward.
        failure: The roots were all sheared in the slide. The fifth pine you tie to comes along.
        harm: {hp: 2}
      - id: gutter
        do: Shut your eyes and follow the gutter
        opened_by: [gutter, water, rainwater, channel, drain, flow, trickle]
        doing: [follow, go, swim, use, probe, trust]
        hint: One thing on this hill cannot be fooled about which way is down.
        cost: {hp: 1}
        success: With one foot in the wet and your eyes closed, it is an ordinary hill. You find one pole with your forehead.
    beats:
      - job: guard
        do: Trim the load to the real slope
        check: {attribute: deft, skill: handling}
        success: "#who# stacks it to look as if it must fall, and it rides perfectly."
        failure: "A food tin gets loose, rolls away uphill, and lodges at the brink."
      - job: help
        do: Say out loud that this is level, and mean it
        check: {attribute: resolve, skill: command}
        success: "#who# sounds so bored by it that your knees stop arguing."
        failure: "#who# says it from all fours, and your stomach is not persuaded."
      - job: scrounge
        do: Work out where the pine nuts have rolled
        check: {attribute: acuity, skill: survival, dt: 8}
        success: The cones are banked along the wrong side of a wall, full and dry.
        failure: "#who# searches the bottom of a hollow that is really a hump."
    price:
      do: Crawl to the brink after a food tin
      cost: {fatigue: 1}
      paid: It is ten feet, uphill all the way to the drop. The shaking lasts until next morning.
      refused: You throw stones to bring it back, and they all go uphill too. By dark you have lost your nerve for the rest.
    positive: {text: "The slide opened a long view, and #who# studies it with head on one side.", gain: {rumor: true}}
    negative: {text: "#who# sets the stew down on what looks like the flat.", cost: {stores: 1}}
    find: {text: "A brass spirit level lies in the ferns, where it was thrown in a temper.", gain: {worth: 2}}
    ignored: You climb above the scar and go round by trees that stand up straight.

  - id: right-of-way
    kind: passage
    title: A Year and a Day
    teaser: a public road that has been sown over
    regions: [valley, hills, coast]
    seasons: [summer, autumn]
    situation: >-
      The farmers have plowed up the road and sown it, from the pond where their magistrate is fishing to a
      scarecrow in a wedding dress. By local law it stays a road if one traveler a year walks its line, and the
      year ends tonight. They line the route through the rye, arms folded, hoping you will go round.
    goal: Two miles of standing rye, crossed lawfully.
    facts:
      - They may say anything they like, but may not touch a walker who keeps to the line.
      - The magistrate is bound to walk the line with anyone who asks, and is never asked.
    hazard: {text: The marker stones have been quietly moved., unless: [road-book, compass]}
    looks:
      around: Two miles of ripe grain with a row of hats in it. A barrel has been set up for midnight.
      rye, crop, grain, field: The best of it is on the road, where the ditches were. It could be cut today.
      farmers, people, hats, many, weapons: Two dozen, empty-handed on purpose. The thinnest children have been put in front.
      road, line, route, stones, markers, far: Marked by white stones, several with damp earth on the wrong side.
      magistrate, judge, angler, pond, rod: He has his back to it all, and no bait. His chain of office and his walking boots are laid out beside him.
      scarecrow, dress: It was called off, and she said somebody might as well get the wear.
      law, notice, barrel: It is posted on the barrel. They may say what they like to a walker on the line, and may not touch.
    asks:
      magistrate, judge, angler:
        law, road, year, midnight, rule: One walker, the whole line, by midnight. I have no view.
        duty, job, neutral, boots, help, want: I may not offer anything. There are things I may not decline. Nobody ever inquires which.
        fish, fishing, pond: There are none. It is a place to face.
        else: I could not possibly comment.
      farmer, farmers:
        road, around, way, why: It's a lovely walk round. You'd be the first through in a year, so who's it for?
        rye, crop, want, need, help: That strip's ten weeks' bread. Tread on it if you've the stomach.
        else: Nice evening for going round.
    own:
      success: "#lead# steps out of the rye with the line walked. The magistrate writes it down, and the barrel is rolled away unopened."
      failure: Two dozen people point at your left foot. It is off the line, and so are you.
    talk:
      - {trait: traveled, urges: line, text: "They lost the Eel Fen road like this. It's thirty miles round now."}
      - {trait: homesick, urges: reap, text: "Tread standing grain? My mother would rise up and slap me."}
      - {trait: sly, after: magistrate, text: "Always ask the house to cut the deck. It has to."}
    ways:
      - id: line
        do: Tread down the crop while they watch
        like: [walk the line through the rye, march through and ignore them]
        style: quick
        burden: true
        check: {attribute: resolve, skill: intimidation}
        cost: {fatigue: 1}
        gear: [warrant]
        success: "They hold up their thinnest children as you pass. #lead# looks straight ahead, and it is a road for another year."
        failure: "A grandfather lies down in the rye. #lead# steps round him, off the line, and is a trespasser at once."
        harm: {hp: 2}
      - id: reap
        do: Reap and stack a lane as you go
        like: [harvest a path, help cut the grain on the road]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools, long-knife]
        success: They keep the grain and the world keeps the road. Toward the end one of them corrects your grip.
        failure: "At midnight you are three hundred yards short, and the road has lapsed."
      - id: magistrate
        do: Ask the magistrate to walk it with you
        opened_by: [magistrate, judge, official, angler, fisherman]
        doing: [persuade, order, lead, follow, invite, escort, accompany, walk with, come with, walk the line, walk it, bring]
        hint: One person here is not allowed to refuse you.
        cost: {stores: 2}
        success: The fee is his dinner. He goes in front with the rod over his shoulder, greeting each farmer by name.
    beats:
      - job: guard
        do: Keep the load inside the lawful width
        check: {attribute: acuity, skill: handling}
        success: "A man follows with a measuring stick, and #who# gives him nothing to do."
        failure: A corner of the load flattens a yard of private rye, and six people point.
      - job: help
        do: Feel for old paving under the soil
        check: {attribute: vigor, skill: salvage}
        success: "#who# drives a stake every few yards and brings up asphalt on the point."
        failure: "The hard thing that #who# has been tracing is a drain."
      - job: scrounge
        do: Argue that what grows on a road is public
        check: {attribute: resolve, skill: barter}
        success: They give you a sack of last year's to stop you saying it so loudly.
        failure: They have an answer ready, with precedents.
    price:
      do: Pay for flattened rye in trade goods
      cost: {worth: 2}
      paid: "They take it without a word, and share it out on the spot."
      refused: "They call a hearing on the spot, and rule that your walk did not count."
    positive: {text: "A carter waiting at the far end to see who won pays you in news.", gain: {rumor: true}}
    negative: {text: "A harrow has been left in the crop, teeth up, where #who# will tread.", cost: {hp: 2}}
    find: {text: "The plow has turned up a row of glass road studs.", gain: {worth: 1}}
    ignored: You go round by the headlands. Behind you a cheer goes up at midnight.
