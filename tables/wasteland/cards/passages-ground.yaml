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
        success: You clank across on pieces of YIELD, crushing a strip that the ewes can use after you.
        failure: The wire ties wear through in the exact middle.
        harm: {hp: 2}
      - id: ewes
        do: Drive the ewes down the road ahead of you
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: shepherd
        toll: "#shepherd# gets back a lame flock"
        deed: you swept a road of goatheads with a flock of ewes
        success: They take up every burr. You leave them at the far end, grazing on their knees.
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
        failure: "#who# snaps two off below the skin, and then sits on a third."
      - job: scrounge
        do: Knock over doves feeding on the seed
        check: {attribute: deft, skill: marksmanship}
        success: Three fall near enough to reach with a stick.
        failure: A fine fat one drops twenty feet into the vine, and stays there.
    price:
      do: Write off the punctured skin
      cost: {stores_a_head: 1}
      paid: The vine it waters will do especially well.
      refused: You find and patch fourteen holes. It takes until dark, and there were fifteen.
    positive: {text: "A courier sits on a rock, doing his feet, and is glad to talk about anywhere else.", gain: {rumor: true}}
    negative: {text: "One burr travels in a cuff until night, and meets #who# in bed.", cost: {hp: 1}}
    find: {text: "A pack frame stands where its owner gave up and hopped.", gain: {item: frame-pack}}
    ignored: You wait with the shepherd for the way round, and learn a lot about foot rot.

  - id: phase-four
    kind: passage
    title: Phase Four
    teaser: nine thousand houses, all the same house
    regions: [ruins, valley]
    situation: >-
      The road dissolves into nine thousand copies of one house, on streets that all curve. Cloud hides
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
        check: {attribute: vigor, skill: labor}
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
        success: Nine thousand pointers agree on south. You take whichever street comes nearest to it, and are out soon after lunch.
    beats:
      - job: guard
        do: Remember where you set things down
        check: {attribute: acuity, skill: salvage}
        success: "#who# counts the bundles off every porch you rest on."
        failure: A food bag has been left on a porch. It had two steps and a white post.
      - job: help
        do: Get up on a roof for a look
        check: {attribute: deft, skill: athletics}
        success: "From a chimney, #who# spots where the roofs stop."
        failure: "#who# goes through the shingles and into a bedroom like all the others."
      - job: scrounge
        do: Go into the houses, one pantry after another
        check: {attribute: resolve, skill: nerve}
        success: "In the twelfth identical kitchen, #who# steps over the family and finds rice sealed in jars."
        failure: "Children's heights are penciled on the same doorframe in every house. #who# stops going in."
    price:
      do: Give the bag up for lost
      cost: {stores_a_head: 1}
      paid: It may save the life of whoever is lost here next.
      refused: You go back for it, and try porches until you have lost the way as well.
    positive: {text: "The sales office has a model of the whole district, with the roads beyond.", gain: {rumor: true}}
    negative: {text: "A lawn turns out to be a pool cover with moss on it, and #who# is the one to find out.", cost: {hp: 2}}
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
        success: You do five miles of mud in silence, beside the best paving in the country.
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
        failure: "#who# reads out the maker of a drain cover, reverently."
      - job: scrounge
        do: Sit a while with one of the listeners
        check: {attribute: resolve, skill: insight, dt: 8}
        success: She still packs lunch for two, and would like to see it eaten.
        failure: "#who# talks across the very name she came to hear."
    price:
      do: Make good the jar
      cost: {worth: 2}
      paid: She puts the flowers in what you give her, and sits down again.
      refused: She says one word to the next stool, and it goes down the line faster than you can.
    positive: {text: "#who# comes on a familiar surname, and a woman who can say what became of them.", gain: {step_up: spirit}}
    negative: {text: "All night the names keep coming back to #who#, in order.", cost: {fatigue: 1}}
    find: {text: "The letter cutter has dropped a good chisel, and died since. They tell you to keep it.", gain: {worth: 1}}
    ignored: You go round by the fields, bareheaded.

  - id: cow-range
    kind: passage
    title: Where the Cows Walk
    teaser: an artillery range grazed by wild cattle
    situation: >-
      The road ends at a firing range, four miles of lumpy turf with fins sticking out. Wild cattle
      have grazed it for sixty years, and the survivors are particular about where they step. At dusk
      the herd files across to a salt lick on the far side.
    goal: The far fence, without setting anything off.
    facts:
      - Ground with dung on it has borne half a ton.
      - The cattle pay no attention to anything that smells of cattle.
    ways:
      - id: dung
        do: Go first, stepping only on dung
        style: quick
        burden: true
        check: {attribute: acuity, skill: survival}
        cost: {fatigue: 1}
        success: "#lead# trusts only this week's, and tests them by hand. At the fence, the same hand will not hold a cup still."
        failure: The trail of dung leads confidently to a new crater with a horn in it. You back out in your own prints.
      - id: probe
        do: Probe a lane on your knees
        style: slow
        check: {attribute: deft, skill: salvage, dt: 8}
        cost: {days: 2}
        gear: [long-knife, spear]
        success: You go in at a slant, every two inches, and leave a twig by each of thirty-one hard things.
        failure: Halfway over there is more iron than soil, and no gap as wide as a boot.
      - id: herd
        do: Fall in behind the herd at dusk
        opened_by: [herd, cattle, cow, dusk, follow, lick, file, bull]
        hint: There are guides here who cross every evening.
        cost: {fatigue: 1}
        success: Well smeared, you join the line behind an old cow with one ear. Where she takes a long step, so do you.
    beats:
      - job: guard
        do: Let nothing swing, slip or roll
        check: {attribute: resolve, skill: nerve}
        success: "A horsefly feeds on one eyelid for a full minute, and #who# lets it."
        failure: "A lark goes up underfoot. #who# jumps, and a bundle of food lands ten feet out on smooth green grass."
      - job: help
        do: Tell the live rounds from the practice ones
        check: {attribute: acuity, skill: lore}
        success: "Blue paint means concrete, #who# recalls, and that clears half the field."
        failure: "#who# knows that one color is safe. They have all weathered to brown."
      - job: scrounge
        do: Milk a cow that has lost her calf
        check: {attribute: deft, skill: handling}
        success: She is too sore to be proud, and fills the pot.
        failure: "She walks off ten paces, to a spot where #who# does not care to follow."
    price:
      do: Leave the bundle on the grass
      cost: {stores_a_head: 1}
      paid: That night there is a thump behind you, and one fox fewer.
      refused: You lie on your stomach looking at it until the nerve to go anywhere has drained away.
    positive: {text: "Driving bands off the burst shells lie about like copper bracelets.", gain: {worth: 1}}
    negative: {text: "Something goes off by itself, far away. A hot crumb of it reaches #who#.", cost: {hp: 2}}
    find: {text: "The range warden's hut still has his compass on its nail.", gain: {item: compass}}
    ignored: You follow the fence round, past a skull sign every fifty yards.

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
        failure: A top rail breaks under you, and you spend the night being that part of the gate.
      - id: open
        do: Cut the cords and do not look back
        style: quick
        check: {attribute: resolve, skill: nerve}
        gear: [long-knife, reground-knife]
        wrongs: warden
        toll: "#warden# answers for six hundred mixed pigs"
        deed: you left every gate on the hog common open
        success: You are through by noon. Behind you, eight herds are being introduced.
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
        failure: It is a dead heat, and the pig has the better grip.
    price:
      do: Concede the sack to the boar
      cost: {stores_a_head: 1}
      paid: He eats it with his eyes shut, string and all.
      refused: You dispute it, and spend the rest of the day on the roof of a sty.
    positive: {text: "A hog buyer is leaning on the middle gate, and has leaned on every gate for three days ahead.", gain: {rumor: true}}
    negative: {text: "A gate hung to shut itself does so on #who#.", cost: {hp: 1}}
    find: {text: "The pigs have rooted up a drawer's worth of steel forks.", gain: {worth: 1}}
    ignored: You go round the outside of the common, upwind where possible.

  - id: warm-seam
    kind: passage
    title: The Warm Road
    teaser: a coal seam burning under the road
    regions: [hills, ruins]
    situation: >-
      A coal seam has been burning under this ridge since before the collapse. The road looks sound,
      but in places it is a crust over a furnace, and a boot feels nothing until too late. Off to one
      side a row of old birches is doing well.
    goal: Off the ridge without breaking through.
    facts:
      - A bare foot can tell thick ground from thin.
      - The birches stand on a rib of solid rock that runs the length of the ridge.
    hazard: {text: Sulfur fumes make it hard to stand still and judge., unless: [medicine-chest, stimulants]}
    ways:
      - id: barefoot
        do: Go ahead barefoot, feeling for the heat
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [bandages]
        success: "Where it hurts, #lead# turns. The safe line wanders like a drunk's, and the boots will not go back on until morning."
        failure: "After a mile both soles are past feeling anything. #lead# reports cool ground just before a piece of it drops away, glowing."
      - id: splash
        do: Splash the road and see where it dries
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [water-cans]
        success: You step only where the mark outlasts a count of twenty, and arrive whole and very thirsty.
        failure: You reach a place where it hisses on every side but the one you came from.
      - id: birches
        do: Keep to the line of the birches
        opened_by: [birch, tree, root, rib, rock, trunk, grove]
        hint: Something here has had its feet in the ground for fifty years.
        cost: {fatigue: 1}
        success: It is a squeeze from trunk to trunk, with smoke rising on both hands and cold moss underfoot.
    beats:
      - job: guard
        do: Keep the lard and candles from running
        check: {attribute: acuity, skill: survival}
        success: "#who# moves everything that melts to the top of the load, under wet sacking."
        failure: The lard was at the bottom. It is now in the meal, the tea and the socks.
      - job: help
        do: Get directions from the sulfur gatherers
        check: {attribute: resolve, skill: rapport}
        success: "A yellow-fingered boy shows #who# where the fire has moved since last year."
        failure: They have their own patches to protect, and point three different ways.
      - job: scrounge
        do: Raid the tomatoes that grow by the vents
        check: {attribute: deft, skill: athletics, dt: 8}
        success: They ripen here all year. The low ones come ready stewed.
        failure: "As #who# reaches for it, the whole plant sinks out of sight."
    price:
      do: Scrape out the mess and go on
      cost: {stores_a_head: 1}
      paid: It fries where it lands, and smells wonderful.
      refused: You stop to save it, and the ground you stopped on starts to smoke. You leave by the way you came.
    positive: {text: "At the ridge's end #who# finds a spring at bath heat, with a bench.", gain: {rest: true}}
    negative: {text: "#who# leans on a signpost whose other end is in the fire.", cost: {hp: 2}}
    find: {text: "Pure sulfur has crusted round a drain, in lumps that Tenders will trade for.", gain: {worth: 2}}
    ignored: You go round by the foot of the ridge, and see it glowing in seams after dark.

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
        success: "Every clutch goes back in its own scrape. #lead# stands up at the end with a scalp like a pincushion."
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
        check: {attribute: resolve, skill: nerve}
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
        success: "#who# holds the cover tight. It was brown this morning."
        failure: A corner flaps open over the biscuit, and their aim is very good.
      - job: help
        do: Carry a hat on a pole to draw them off
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# gives the hat a lifelike bob, and it takes a terrible beating."
        failure: They see through the hat.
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
      This is the best road you have seen in a year, and a sign says why: TAKE A STONE, FILL A HOLE.
      Stones are numbered to match their holes and must go by hand. Earlier travelers have had the
      small ones. Number 212 is left, for seven miles on.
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
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        success: "It drops in with a click. For some time afterward both arms rise by themselves whenever #lead# stops thinking about them."
        failure: "#lead# sets it down at the top of the only hill, just for a moment. It gets back to the pile before you do."
        harm: {hp: 2}
      - id: patch
        do: Go empty-handed and cook up a tar patch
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
        do: Claim the stone carrier's bite at a cottage
        check: {attribute: resolve, skill: barter}
        success: "It goes by the weight of the stone. #who# quotes the number, and they fetch a whole pie."
        failure: They have heard people claim 212 before.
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
        failure: A cheese gets out, rolls away uphill, and lodges at the brink.
      - job: help
        do: Say out loud that this is level, and mean it
        check: {attribute: resolve, skill: command}
        success: "#who# sounds so bored by it that your knees stop arguing."
        failure: "It would carry more weight if #who# were not on all fours."
      - job: scrounge
        do: Work out where the pine nuts have rolled
        check: {attribute: acuity, skill: survival, dt: 8}
        success: The cones are banked along the wrong side of a wall, full and dry.
        failure: "#who# searches the bottom of a hollow that is really a hump."
    price:
      do: Let the cliff have the cheese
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
      The farmers have plowed up the road and sown it. By local law it stays a road if one traveler a
      year walks its line, and the year ends tonight. They have lined the route with folded arms.
      Their magistrate, who must stay neutral, is fishing nearby.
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
        failure: Midnight finds you three hundred yards short, standing in what is now a field.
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
      paid: It is evidently the finest yard of rye ever grown.
      refused: They convene a hearing on the spot, and make it last until past midnight.
    positive: {text: "A carter waiting at the far end to see who won pays you in news.", gain: {rumor: true}}
    negative: {text: "A harrow has been left in the crop, teeth up, and #who# finds it.", cost: {hp: 2}}
    find: {text: "The plow has turned up a row of glass road studs.", gain: {worth: 1}}
    ignored: You go round by the headlands. Behind you a cheer goes up at midnight.
