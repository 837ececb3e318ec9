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
    ways:
      - id: blanket
        do: Drag a blanket ahead and pick it clean
        style: quick
        burden: true
        check: {attribute: deft, skill: labor}
        cost: {hp: 2}
        gear: [bedroll]
        success: "#lead# picks the blanket a hundred times, and for some days afterward holds a cup between both wrists."
        failure: By the second mile the blanket is bald and gathers nothing. You learn this through your feet.
      - id: clogs
        do: Shoe everything with cut-up road signs
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {stores_a_head: 1}
        gear: [repair-kit, tool-roll]
        helps: shepherd
        toll: "#shepherd# can follow on the flattened strip"
        deed: you stamped a path through the goatheads that a flock could follow
        success: "You clank along on pieces of YIELD, crushing a strip that the ewes can use after you."
        failure: "The wire ties wear through three miles in, with burrs ahead and behind."
        harm: {hp: 2}
      - id: ewes
        do: Drive the ewes down the road ahead of you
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
      do: Write off the punctured skin
      cost: {stores_a_head: 1}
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
      The road dissolves into thousands of copies of one house, on streets that all curve. Cloud hides
      the sun. You have passed Willow Court, Willow Close and what may be Willow Court again. Every
      gable wears a small gray dish, tilted at the sky.
    goal: Out of the south side before the water runs low.
    facts:
      - House numbers rise toward the dead ends.
      - However a house is turned, its dish faces the same way as all the others.
    hazard: {text: Earlier travelers have left arrows pointing in every direction., unless: [chalk-and-line]}
    ways:
      - id: tally
        do: Hold every turn in your head until dark
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [notebook, road-book]
        success: "After eighty-three turns there is a field. #lead# is still muttering lefts and rights at breakfast."
        failure: Toward evening you come on a fresh campfire and feel sorry for whoever it was, until you see your own spoon.
      - id: fences
        do: Break a straight line through the backyards
        style: slow
        check: {attribute: vigor, skill: navigation}
        cost: {fatigue_all: 1}
        gear: [pry-bar, camp-tools]
        success: You sight back through each hole to aim the next. It is a hundred and six fences, and now there is a road.
        failure: Going round the swimming pools puts a slow bend in your line, and it meets itself.
      - id: dishes
        do: Steer by the dishes
        opened_by: [dish, satellite, gable, antenna, aerial, south, compass]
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
    ways:
      - id: read
        do: Walk in front and read out every name
        style: quick
        burden: true
        check: {attribute: resolve, skill: rapport}
        cost: {fatigue: 1}
        success: "#lead# gives the last of two thousand the same care as the first. Here and there a listener nods and goes home."
        failure: "Seven small slabs in a row have the same surname. #lead# cannot get past the fifth, and the women close the road."
      - id: ditch
        do: Drag the load along the ditch instead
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
      do: Make good the jar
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
    teaser: a road lying under a few inches of still water
    situation: >-
      A sheet of water has spread over the low ground, so still that the clouds lie in it and there is no
      horizon. The road runs on a few inches under, for four miles, between pits that would drown you.
      You cannot see it for the sky. Far out, white herons stand in a long, bending line.
    goal: The far shore, without stepping off the road.
    facts:
      - The pits were dug for the roadbed, and their sides are sheer.
      - A heron will not stand in water above its knees.
    ways:
      - id: feel
        do: Go first, barefoot, feeling for the edge
        style: quick
        burden: true
        check: {attribute: acuity, skill: survival}
        cost: {fatigue: 1}
        success: "#lead# keeps one numb foot on the broken edge all afternoon. At sunset you are walking through the middle of a red globe."
        failure: "The road bends and #lead# does not. It is a long way up to the light, and the next edge cannot be found at all."
      - id: stakes
        do: Cut poles, then sound and stake every yard
        style: slow
        check: {attribute: deft, skill: navigation, dt: 8}
        cost: {days: 2}
        gear: [long-knife, spear]
        success: You work on by night, with stars above and below. Other travelers will use those stakes for years.
        failure: In the third mile a culvert has washed out, and your longest pole finds no bottom.
      - id: herons
        do: Steer from one heron to the next
        opened_by: [heron, bird, egret, line, follow, wader, white]
        hint: Those birds are standing on something.
        cost: {fatigue: 1}
        success: Each waits until you are almost on it, then rises with its reflection and settles farther up the road.
    beats:
      - job: guard
        do: Keep your balance and the load's
        check: {attribute: resolve, skill: nerve}
        success: "With clouds moving underfoot, #who# looks only at the straps and stays upright."
        failure: "#who# looks down into the sky and sways. A bundle of food slides off and sinks, turning over, in plain view."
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
      do: Let the bundle sink
      cost: {stores_a_head: 1}
      paid: The water closes, and the clouds come back together.
      refused: You dive for it until a wind gets up. In the chop you can find only the way you came.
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
    ways:
      - id: knots
        do: Learn each gate, and go back to retie it
        style: quick
        burden: true
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [notebook]
        success: "#lead# copies the last knot at dusk, watched closely by a sow, and that night ties both boots to the kettle while asleep."
        failure: "Was the thirtieth open or shut? #lead# goes back to look, which means doing the thirty-first again, and the light runs out."
      - id: over
        do: Touch no latch and lift everything over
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
      do: Concede the sack to the boar
      cost: {stores_a_head: 1}
      paid: "He drags it into the wallow, and you get by while he is busy."
      refused: You dispute it, and spend the rest of the day on the roof of a sty.
    positive: {text: "A hog buyer is leaning on the middle gate, and has leaned on every gate for three days ahead.", gain: {rumor: true}}
    negative: {text: "A gate hung to shut itself does so on #who#.", cost: {hp: 1}}
    find: {text: "The pigs have rooted up a drawer's worth of steel forks.", gain: {worth: 1}}
    ignored: You go round the outside of the common, upwind where possible.

  - id: standing-dead
    kind: passage
    title: The Standing Dead
    teaser: a dead forest that is coming down a tree at a time
    regions: [hills, ruins]
    situation: >-
      Beetles killed these pines years ago, and the roots have rotted. Now they fall, one every few
      minutes, with no crack to warn you. The road runs under them for four miles, past a wagon with a
      trunk across its seat. Below, along a creek, beavers have felled everything within reach of the water.
    goal: Out from under the last dead tree.
    facts:
      - A top begins to move about three seconds before the trunk lands.
      - The air is still for an hour or so at dawn, and little falls then.
    hazard: {text: Dead limbs come down even when the trunks hold., unless: [riot-plate, padded-coat]}
    ways:
      - id: tops
        do: Walk in front, watching the treetops
        style: quick
        burden: true
        check: {attribute: acuity, skill: survival}
        cost: {hp: 2}
        gear: [binoculars]
        success: "Never looking down, #lead# falls over every snag in the road. Twice the shout comes in time, and the ground jumps where you stood."
        failure: "One takes three more with it. When the dust thins, the road is blocked twice your height and #lead# is bleeding from the scalp."
      - id: dawn
        do: Camp, and run it in the calm at dawn
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [frame-pack]
        success: You lie listening to them come down all night. At first light nothing stirs, and you run until there are leaves overhead.
        failure: There are too many trunks to climb. The breeze finds you a mile in, and you get back out on your hands and knees.
      - id: creek
        do: Wade the creek, where nothing is left standing
        opened_by: [creek, beaver, water, stream, wade, pond, dam]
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
      do: Cut the pinned bag loose and keep going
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
    ways:
      - id: lift
        do: Crawl ahead, moving eggs and putting them back
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "Every clutch goes back in its own scrape. #lead# stands up at the end with blood running into both ears."
        failure: "#lead# loses track of which eggs go where. The parents do not, and #egger# calls you off before it spreads."
      - id: mud
        do: Find a way over the mud alongside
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
      do: Throw out the spattered biscuit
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
    ways:
      - id: carry
        do: Carry Number 212 for seven miles
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        success: "It drops into its hole and sits flush. #lead# cannot straighten either arm until evening."
        failure: "#lead# sets it down at the top of the only hill, just for a moment. It gets back to the pile before you do."
        harm: {hp: 2}
      - id: patch
        do: Leave the stone and patch its hole with tar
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
      do: Pay the warden for the scratch
      cost: {worth: 3}
      paid: He writes a receipt and starts on the mark with a brush.
      refused: You are shown to the old road, which runs alongside and has never been mended at all.
    positive: {text: "Carriers chalk news on the backs of the mileposts, and some is from this week.", gain: {rumor: true}}
    negative: {text: "Unused to level ground, #who# trips over nothing and lands hard.", cost: {hp: 1}}
    find: {text: "A stone carrier has shed a full larder bag to save weight.", gain: {stores: 2}}
    ignored: You walk in the field beside the beautiful road.

  - id: out-of-plumb
    kind: passage
    title: Out of Plumb
    teaser: a hillside where everything leans the same way
    regions: [hills, coast]
    situation: >-
      This whole hillside slid in one piece, and its road, pines and poles all lean alike. Your eyes
      believe them and your stomach does not. Travelers drift toward the cliff, sure they are climbing.
      A roadside gutter of rainwater appears to be running uphill.
    goal: Across the slip, and no nearer the edge than you began.
    facts:
      - A weight on a string tells the truth, but it has to be stared at.
      - The gutter was laid by the people who resettled here, and comes out at their gate.
    ways:
      - id: bob
        do: Steer by a plumb line against your own eyes
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [chalk-and-line, sextant]
        success: "The string hangs at a ridiculous angle all day. #lead# obeys it, is sick twice, and brings you out on the level."
        failure: "#lead# decides that the string must be wrong. You stop when the pines ahead turn out to be treetops."
      - id: stakes
        do: Rope along from trunk to trunk
        style: slow
        check: {attribute: vigor, skill: athletics}
        cost: {stores_a_head: 1}
        gear: [rope]
        success: You are never untied from something, and it takes until the next noon. Level ground feels steep afterward.
        failure: The roots were all sheared in the slide. The fifth pine you tie to comes along.
        harm: {hp: 2}
      - id: gutter
        do: Shut your eyes and follow the gutter
        opened_by: [gutter, water, rainwater, stream, channel, blindfold, drain, flow]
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
      do: Let the cliff have the tin
      cost: {stores: 2}
      paid: It rocks a little, and goes. You count four before you hear it.
      refused: You inch out and get it, and are then unable to stand up until the next morning.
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
      The farmers have plowed up the road and sown it. By local law it stays a road if one traveler a year
      walks its line, and the year ends tonight. They line the route through the rye, arms folded, hoping
      you will go round. Their magistrate, who must stay neutral, is fishing nearby.
    goal: Two miles of standing rye, crossed lawfully.
    facts:
      - They may say anything they like, but may not touch a walker who keeps to the line.
      - The magistrate is bound to walk the line with anyone who asks, and is never asked.
    hazard: {text: The marker stones have been quietly moved., unless: [road-book, compass]}
    ways:
      - id: line
        do: Tread down the crop while they watch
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
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools, long-knife]
        success: They keep the grain and the world keeps the road. Toward the end one of them corrects your grip.
        failure: "At midnight you are three hundred yards short, and the road has lapsed."
      - id: magistrate
        do: Ask the magistrate to walk it with you
        opened_by: [magistrate, judge, law, fishing, ask, escort, official, angler]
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
      do: Pay for the flattened yard
      cost: {worth: 3}
      paid: "They take it without a word, and share it out on the spot."
      refused: "They call a hearing on the spot, and rule that your walk did not count."
    positive: {text: "A carter waiting at the far end to see who won pays you in news.", gain: {rumor: true}}
    negative: {text: "A harrow has been left in the crop, teeth up, where #who# will tread.", cost: {hp: 2}}
    find: {text: "The plow has turned up a row of glass road studs.", gain: {worth: 1}}
    ignored: You go round by the headlands. Behind you a cheer goes up at midnight.
