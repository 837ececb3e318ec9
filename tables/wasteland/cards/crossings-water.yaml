format: 1
kind: wasteland/cards
entries:
  - id: caulked-coffin
    kind: crossing
    title: The Only Boat
    teaser: a deep river, and a joiner who swears there is no boat
    cast:
      joiner: {group: settlements, wants: To be buried in the best thing the shop ever turned out.}
    situation: >-
      The river is too deep to wade. In a yard on this bank, between the woodpile and a hog-scalding trough,
      stands a coffin on trestles: walnut, dovetailed, not yet varnished. #joiner_full#, a joiner with a bad
      cough, has spent three years on it, and swears there is no boat. It has a little window in the lid.
    goal: The load over the river and still dry.
    facts:
      - One soaking would warp the walnut for good.
      - The woodpile is mostly green poplar, and floats low.
      - The trough is six feet of riveted tin and has not lost a drop.
    looks:
      around: Shavings, a glue pot, a ham hanging in the shop door. It rained last week, and has not since.
      coffin, walnut, dovetails, trestles, varnish: You could not get a hair into the joints. It would float like a duck, once.
      window, lid: It is glazed, and has a curtain on the inside.
      trough, tin, rain: Six feet of riveted tin, brim full of last week's rain. The ground under it is dry.
      woodpile, poplar: Green poplar, heavy as cheese. It would take the whole pile to hold you up.
      river, far bank, deep, wide, boat: Sixty yards, slow and brown, and over your head two steps out. Nothing is moored on either side.
      joiner, cough: "#joiner# has sawdust in both eyebrows, and turns away from the walnut to cough."
    asks:
      joiner, carpenter:
        boat, cross, river, bridge: There is no boat. I would know. I would have been asked to make it.
        coffin, walnut, borrow, window: One wetting and it would never shut again. The window is so I can see who came.
        trough, hog: That? Tinker's work. Never leaked, I'll give it that, but look at the rivets.
        cough, health, dying, want, need: The Tenders gave me until spring. That was two hams ago. I only want to get the varnish on.
        else: Mind the shavings. And don't lean on anything.
    own:
      success: "#lead# gets the last sack up the far bank dry. Across the water #joiner# has gone back to sanding."
      failure: "You end up wet to the neck on the bank where you began. #joiner# drags the trestles a little farther from the river."
    talk:
      - {trait: exacting, urges: raft, text: "Those are hand-cut dovetails. You do not put that in a river."}
      - {trait: sly, urges: coffin, text: "Two hams past the deadline? #joiner# is bluffing."}
      - {trait: showy, after: coffin, text: "My dears, I always hoped to be seen through that little window."}
    ways:
      - id: coffin
        do: Launch the coffin and paddle with the lid
        like: [use the coffin as a boat, row across in the casket]
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: joiner
        toll: "#joiner#'s coffin is ruined"
        deed: you paddled a walnut coffin into the river
        success: "It handles beautifully. #joiner# shouts from the bank that of course it does, and by evening the lid no longer fits."
        failure: "It rolls in midstream and comes ashore below the shop, sprung at every corner. #joiner# empties it with a cup."
      - id: raft
        do: Buy the woodpile and lash up a raft
        like: [build a raft from the logs, pay for the firewood]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {worth: 1}
        gear: [rope, camp-tools]
        success: "#joiner# finds fault with every lashing. The raft crosses an inch under water, with the load on a stack of kindling."
        failure: "The logs part company ten feet out, then close again on #lead#'s shin."
        harm: {hp: 2}
      - id: trough
        do: Tip out the hog trough and ferry in that
        opened_by: [trough, tub, tin, scalder]
        doing: [float, ride, enter, empty, go, use, borrow]
        hint: What keeps water in will keep it out.
        cost: {fatigue: 1}
        success: "It spins like a leaf and takes an hour of sculling. #joiner#, who is not proud of the trough, waves you off."
    beats:
      - job: guard
        do: Hold the load on the landing
        check: {attribute: vigor, skill: endurance}
        success: "The bank starts to slump. #who# has everything on the grass before it goes."
        failure: A yard of bank drops away, and the meal bag is left circling in an eddy with its neck in the air.
      - job: help
        do: Find where the current sets across
        check: {attribute: acuity, skill: navigation}
        success: "A handful of shavings, thrown in, shows #who# just where a boat would fetch up."
        failure: "#who# picks a stretch of smooth water. It is an eddy, and goes nowhere."
      - job: scrounge
        do: Ask about the ham hung up for the funeral
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "#joiner# has outlived two hams already and cuts you the end of the third."
        failure: "It is for the mourners. #joiner# has a list, and you are not on it."
    price:
      do: Lose the meal bag to the river
      cost: {stores_a_head: 1}
      paid: It sinks at the bend, and the carp come up for it.
      refused: You chase it three miles and land it on the wrong side of the river.
    positive: {text: "#joiner# has made coffins for every village on your way, and says what the people died of.", gain: {rumor: true}}
    negative: {text: "#who# steps on a plank with a nail in it.", cost: {hp: 1}}
    find: {text: "A set of brass handles lies in the weeds, rejected as showy.", gain: {worth: 1}}
    ignored: You go upriver in search of shallows. The sound of sanding follows you a long way.

  - id: treadwheel-ferry
    kind: crossing
    title: Six Trips a Day
    teaser: a ferry worked by one very old ox
    cast:
      ferrier: {group: convoys, wants: To get one more year out of the ox and then not eat him.}
    situation: >-
      The ferry rides on an overhead wire, trailing weed from a leeboard at its stern, and an ox drives it by
      walking in a wheel. He makes six trips a day, counts them himself, and has just lain down.
      #ferrier_full#, who owns him, says a seventh would finish his knees. Somebody has gilded his horns.
    goal: The ferry on the other side, with you aboard.
    facts:
      - The ox will get up for a goad, or for a loud enough voice.
      - The wheel takes a person, at about a fifth of the speed.
      - Before the ox, the ferry was slanted against the current and crossed by itself.
    hazard: {text: "Drift logs are coming down on the current.", unless: [spear, binoculars]}
    looks:
      around: A landing, a bell, and a fare board with three sets of prices painted out. The current tugs hard at everything.
      ox, knees: His knees are the size of turnips. He knows what you want, and is looking at the river.
      horns, gilt, gold: Radiator paint. The left one has been done twice.
      wheel, treadwheel: It is newer than the hull, and bolted on crooked. A person could stand up in it.
      leeboard, board, stern, weed: It is as big as a door, and hangs on a pivot, rusted in the up position. It is made to go down at a slant.
      ferry, wire, deck: The wire is good. The ferry hangs from it by two bridles, and one can be let out longer than the other.
      river, wide, deep, logs: Ninety yards, and fast. A log goes by at a trot.
      ferrier, owner: "#ferrier# has an arm over the ox's neck, and is standing between him and you."
    asks:
      ferrier, ferryman, ferrywoman, owner:
        ox, knees, seventh, trip, horns: Nineteen years, and he has never miscounted. The horns were for his birthday.
        leeboard, stern, before, history, ferry: My grandmother ran it with no ox at all. I never asked how. She mostly sat.
        tomorrow, wait, fare, cross: Tomorrow's six are spoken for. So are the next day's.
        want, need, help, wheel: Anyone is welcome to the wheel. People generally get out again.
        else: Six is six. You can take it up with him.
    own:
      success: "#lead# is first up the far ramp. The ox has not had to get up, and #ferrier# looks at you with something like respect."
      failure: "You finish where you started, at the landing. The ox sighs, and #ferrier# says that it is still six."
    talk:
      - {trait: gentle, urges: tread, text: "Oh, he's counted. He's done his six, poor old man."}
      - {trait: restless, urges: goad, text: "It's ninety yards, he's lying down, I could have been there and back."}
      - {trait: homesick, after: goad, text: "We had an ox at home. I'm glad my mother won't hear of this."}
    ways:
      - id: goad
        do: Drive the ox to a seventh trip
        like: [force the ox to get up, make him do one more crossing, whip the ox]
        style: quick
        check: {attribute: resolve, skill: command}
        gear: [club]
        wrongs: ferrier
        toll: "#ferrier#'s ox goes lame"
        deed: you drove an old ox until he went lame
        success: "He gets up because he always has. On the far side he stands on three legs while #ferrier# feels the fourth."
        failure: "He manages four steps and goes down hard in the wheel. #ferrier# sits and holds his head."
      - id: tread
        do: Get in the wheel and walk it yourself
        like: [turn the wheel ourselves, take the ox's place]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        helps: ferrier
        toll: "#ferrier# gets a trip for nothing"
        deed: you walked the ferry wheel so the ox could rest
        success: "It is two miles of walking to go ninety yards. The ox watches #lead# the whole way, chewing."
        failure: "The current takes charge and runs the wheel backward with #lead# in it."
        harm: {hp: 2}
      - id: leeboard
        do: Drop the leeboard and let the river push
        opened_by: [leeboard, board, rudder, keel, current, bridle]
        doing: [lower, turn, release, mend, clear, smear, use, push us, carry us]
        opened_with: [field-manual]
        hint: The ferry is a good deal older than the ox.
        cost: {stores: 1}
        success: A pound of your lard frees the pivot. The ferry leans on the current and slides across by itself. The ox sleeps through it.
    beats:
      - job: guard
        do: Stow the load where it will stay put
        check: {attribute: deft, skill: handling}
        success: "#who# wedges it amidships, well out of reach of the ox."
        failure: "#who# stows it beside the ox, who has his head in the oats to the ears."
      - job: help
        do: Look over the ferry's ironwork
        check: {attribute: acuity, skill: mechanics}
        success: "A brake shoe has been dragging for years. #who# kicks it loose."
        failure: "#who# pulls a pin to see what it does. The ramp falls off."
      - job: scrounge
        do: Sweep up after the grain convoys
        check: {attribute: acuity, skill: salvage}
        success: The cracks in the deck give up a hatful of good wheat.
        failure: What lies between the planks has been through the ox.
    price:
      do: Stand the ox a sack of your oats
      cost: {stores_a_head: 1}
      paid: He eats the oats and then, without hurrying, the sack.
      refused: "You haul on his ear to get the sack back. #ferrier# will not have him handled, and you end the day on the bank where you boarded."
    positive: {text: "#ferrier# lists the day's six fares and what each was getting away from.", gain: {rumor: true}}
    negative: {text: "The ox shifts his weight onto #who#'s foot and thinks about something else.", cost: {hp: 2}}
    find: {text: "A lantern left by some night passenger hangs under the ramp.", gain: {item: lantern}}
    ignored: You take the bank road. Tomorrow's six trips are already spoken for.

  - id: breathing-spillway
    kind: crossing
    title: The Dam That Breathes
    teaser: a spillway that is dry one minute and full the next
    situation: >-
      The road crosses the concrete apron below a dam. Every few minutes the old siphon gulps, a vent whistles
      through a swallow's nest on its hood, and the apron goes from dry to chest-deep. The gaps are never the
      same length. A heron fishes there and always leaves in time.
    goal: Across two hundred yards of apron between one flood and the next.
    facts:
      - A heron fishes the apron and always leaves just in time.
      - Iron rungs go up the dam and down again, a hundred and six each way.
      - A siphon stops if air gets in at the top.
    hazard: {text: "Spray hides the far side.", unless: [compass, oilskin]}
    looks:
      around: Two hundred yards of wet concrete, with the dam on one hand and a drop on the other. Iron rungs go up to the hood.
      vent, nest, whistle, hood: The vent is a fist wide and packed with old mud and straw. It whistles inward, and only while the water runs.
      swallow: There is no swallow. There has not been one since last year.
      siphon, dam, rungs: A concrete throat, bent over the top of the dam. Once it has a mouthful it pulls until it loses its grip.
      heron: It goes up about four seconds before the water comes. You would need forty.
      gaps, flood, rhythm, pattern, long, often, timing: You count ninety, then seventy, then two hundred. There may be a pattern, but it would take a day to be sure.
      apron, concrete, road, deep, far: It is green with slime and has nothing on it to hold. The last flood left a tree.
    own:
      success: "#lead# is on the far ramp when the dam next gulps. The heron comes down again behind you."
      failure: The heron leaves. You get back up the near ramp with the flood at your belts.
    talk:
      - {trait: superstitious, urges: dash, text: "Never count a thing's breaths. It notices, and holds one."}
      - {trait: gloomy, urges: tally, text: "That tree was in a hurry too."}
      - {trait: blunt, after: vent, text: "All that. For a bird's nest."}
    ways:
      - id: dash
        do: Go on the heels of the next flood
        like: [run for it right after the surge, sprint across while it is dry]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: "The dam gulps with thirty yards to go. #lead# is on the far ramp when the water goes by, carrying a tree."
        failure: "It comes early. #lead# is rolled the length of the apron and left on the side you started from."
        harm: {hp: 2}
      - id: tally
        do: Sit a day and work out its rhythm
        like: [time the gaps, wait and learn the pattern]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gear: [notebook, chalk-and-line]
        success: "Short, short, middling, short, long. #lead# waits for the pattern to come around twice more, and the long gap is long enough."
        failure: "By dawn #lead# has the pattern. Then it rains upstream, and the gaps close altogether."
      - id: vent
        do: Climb up and let air into the siphon
        opened_by: [vent, nest, hood, air, siphon, suction, hole, pipe, blockage, unblock, unplug]
        doing: [clear, open, break, stop, burn, let in, let into]
        hint: That whistle is air trying to get in.
        cost: {fatigue: 1}
        success: The nest is last year's. You poke it out, the siphon sucks air, and the flood shrinks to a sheet that barely wets your laces.
    beats:
      - job: guard
        do: Keep the load above the flood mark
        check: {attribute: acuity, skill: survival}
        success: "#who# spots a line of dried weed higher than the rest, and stacks above that."
        failure: A big flood comes up the ramp and washes your bag of scrap onto the drain grating.
      - job: help
        do: Stand at the edge and watch the heron
        check: {attribute: resolve, skill: nerve}
        success: "#who# stays put with the concrete humming underfoot, and learns how much warning the bird gives."
        failure: "#who# yells at every ruffled feather, until a yell means nothing."
      - job: scrounge
        do: Snatch stranded fish off the concrete
        check: {attribute: deft, skill: survival, dt: 8}
        success: "#who# comes back at a run with a shirtful of perch."
        failure: The heron has been doing this longer.
    price:
      do: Lose a bag of scrap down the drain
      cost: {worth: 2}
      paid: The next flood takes it through. You can hear it clanking down there.
      refused: You go back and work at the drain between floods, until the lake rises and there are no more gaps.
    positive: {text: "A flood shakes the whole road and leaves a live pike at your feet.", gain: {stores: 1}}
    negative: {text: "The spray has been getting into the biscuit all this while.", cost: {stores: 1}}
    find: {text: "A bronze gauge plate has worked loose from the wall.", gain: {worth: 2}}
    ignored: You go around by the head of the lake, and hear the dam clear its throat all night.

  - id: retting-creek
    kind: crossing
    title: Flax in the Ford
    teaser: a ford you can smell from a mile off
    regions: [valley, hills, coast]
    seasons: [summer, autumn]
    cast:
      weaver: {group: settlements, wants: To lift the flax on the right day and clothe the household.}
    situation: >-
      #weaver_full#, a weaver, has dammed the ford to soak the year's flax, and the road now goes under
      four feet of black, stinking water. The bundles lie sunk in it beneath stones. They must come out
      today or rot, but #weaver# has put #weaver_their# back out and is lying on the bank.
    goal: Through the ford without bathing the food in it.
    facts:
      - Heaped in a line, the bundles would make a causeway, and be good for nothing after.
      - Once the flax is lifted the dam can come out.
    looks:
      around: A mown meadow stands ready, with nothing laid out on it. Three children are watching from upwind.
      flax, bundles, stones: About two hundred bundles. You bend a stalk, and the fiber slips off it like a sock. It is ready now.
      ford, pool, road, deep, stink: Chest-deep and faintly fizzing. Nothing that went through it could be eaten afterward.
      dam: Turf and hurdles. It would come out in ten minutes, and take the flax downstream with it.
      weaver, back, bank: "#weaver# is flat on a hurdle with both knees up, and can see only sky."
      children: The biggest could lift about a third of a bundle.
    asks:
      weaver:
        flax, bundles, rot, today: Yesterday it was string. Tomorrow it will be soup. That is eight shirts and a shroud in there.
        back, hurt, happened: I bent for the first bundle. I had not even picked it up.
        dam, ford, cross, around: The dam comes out when the flax does. Or there's the spring, if you have a day to waste.
        want, need, help: Lift it and spread it, butts to the south. I can shout.
        else: Who is that? Come round where I can see you.
    own:
      success: "#lead# gets the food across without a drop on it. #weaver# asks the sky whether the flax is still there, and it is."
      failure: "You come out on the near side, black to the ribs. #weaver# can tell how it went by the smell."
    talk:
      - {trait: thrifty, urges: trample, text: "Two hundred bundles, and ruined by tomorrow anyhow. Use them."}
      - {trait: homesick, urges: lift, text: "Flax day, the whole lane turned out. You didn't wait to be asked."}
      - {trait: hungry, after: lift, text: "I don't want supper. I have never said that before."}
    ways:
      - id: trample
        do: Heap the bundles and cross on top
        like: [make a causeway of the flax, walk over the bundles]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: weaver
        toll: "#weaver# loses a year's linen"
        deed: you trod a year's flax into the mud
        success: "It is like walking on a wet mattress. #weaver# cannot turn to look, and keeps asking what that noise is."
        failure: The heap squirts out from under you in both directions. What was going to be shirts floats up as soup.
      - id: lift
        do: Lift the whole crop, then pull the dam
        like: [help get the flax out, haul out the bundles for the weaver]
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [oilskin]
        helps: weaver
        toll: "#weaver#'s flax is saved"
        deed: you lifted the flax on the day it was ready
        success: "By dusk the meadow is striped with flax and the ford is ankle-deep. #weaver# thanks you, and asks you to stand downwind."
        failure: "The stink drops #lead# at the eightieth bundle. The rest stay under, and the dam stays in."
    beats:
      - job: guard
        do: Keep the water off the food
        check: {attribute: deft, skill: handling}
        success: "Each sack is wrapped twice, and #who# ties the necks over."
        failure: One sack trails a corner, and the black creeps up it like oil up a wick.
      - job: help
        do: Get the lie of the pool from the weaver
        check: {attribute: resolve, skill: insight}
        success: "#weaver# points left while saying right. #who# goes by the hand, and finds the shallows."
        failure: "#who# gets the whole history of the back, beginning in childhood."
      - job: scrounge
        do: Comb the waste heap for linseed
        check: {attribute: acuity, skill: survival}
        success: The threshing was careless. There is enough for several days of slippery porridge.
        failure: Finches have been over it seed by seed.
    price:
      do: Throw out a sack the water has touched
      cost: {stores_a_head: 1}
      paid: A crow walks up to it, and walks away.
      refused: You go back up the creek to find clean water, and are still rinsing beans when the light fails.
    positive: {text: "#weaver#'s smallest child hands #who# a hank of linen thread and runs off.", gain: {worth: 1}}
    negative: {text: "A scratch on #who#'s wrist gets wet, and is hot by evening.", cost: {hp: 1}}
    find: {text: "One of the sinking stones turns out to be a lead ingot.", gain: {worth: 2}}
    ignored: You leave the road and go around by the spring. The smell comes with you.

  - id: ruled-ice
    kind: crossing
    title: The Swept Ice
    teaser: a frozen reservoir, ruled into squares
    regions: [valley, hills, ruins]
    seasons: [winter]
    cast:
      cutter: {group: tenders, wants: Enough clean ice to keep the fever ward cool through August.}
    situation: >-
      Only one strip of the reservoir has frozen thick, because #cutter_full# has swept the snow off
      it every night for a month. #cutter_they.capitalize# cuts ice for the Tenders' fever ward, and
      has it scored into blocks. It is too slick to haul a load over without ashes. Everywhere else
      the snow lies gray and wet.
    goal: The far shore, with nothing gone through.
    facts:
      - Ashes soak up the sun, and rot ice to the bottom in two days.
      - Along the reeds the water is only waist-deep, if it comes to that.
    hazard: {text: "The glare makes thick ice and thin look alike.", unless: [spear, pry-bar]}
    looks:
      around: A hut with a stovepipe, an ash heap, and a mile of white. Reeds run around the north shore.
      strip, ice, blocks, scoring, thick: Black, clear and a foot thick. The scoring goes a third of the way down.
      snow, reservoir, gray, thin: You toss a stone on it. The stone sits a moment, and then there is a wet ring.
      ashes, heap, hut: A cinder that blew onto the ice this morning has already sunk an inch.
      reeds, shore: The long way. If you went through there it would be only to the waist.
      cutter, broom: "#cutter# has worn a broom down to the binding, and is asleep on both feet."
    asks:
      cutter, sweeper:
        ice, ward, fever, tenders, want: Last August we ran out on the ninth. I can tell you who died on the tenth.
        ashes, slick, strip: Not one pinch. It would be lace in two days.
        cross, way, reeds, snow, safe: Go by the reeds and listen. Good ice rings. And watch for muskrats.
        else: Two hundred and six, two hundred and seven. What?
    own:
      success: "#lead# steps off onto frozen mud, and everything else follows. The strip is as clean as #cutter# left it."
      failure: "The ice lets out a long groan, and you go back the way you came on all fours. #cutter# sweeps up after you."
    talk:
      - {trait: sly, urges: ashes, text: "It rots in two days. We're gone in one. I like those odds."}
      - {trait: upright, urges: reeds, text: "That ice is spoken for, by people who are not yet ill."}
      - {trait: gloomy, after: ashes, text: "I'll think of this in August. I'll probably have the fever."}
    ways:
      - id: ashes
        do: Strew ashes and cross the swept strip
        like: [spread ash for grip, grit the thick ice]
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: cutter
        toll: "#cutter#'s ward has no ice next summer"
        deed: you spread ashes over the fever ward's ice
        success: "You never slip once. The ash will rot the ice in two days, and #cutter# is on both knees, trying to brush it off."
        failure: The strip cracks along its scoring, as it was meant to. You scramble back over a raft of filthy blocks.
        harm: {fatigue: 1}
      - id: reeds
        do: Sound a path around by the reeds
        like: [go around by the shore, test the ice along the edge]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 1}
        lacking:
          do: Sound a path by the reeds, on no dinner
          cost: {fatigue_all: 1}
          success: "#lead# goes by the note the ice gives back. It takes until moonrise, with nothing hot at the end."
        gear: [rope, chalk-and-line]
        success: "#lead# goes by the note the ice gives back. It takes until moonrise and two hot meals."
        failure: "Muskrats have kept a channel open under the snow, and #lead# finds it."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Ease the load down the boat ramp
        check: {attribute: deft, skill: handling}
        success: "#who# takes it down sitting, heels first."
        failure: A crate gets away, glides sixty yards, and stops on the grayest patch in sight.
      - job: help
        do: Ask where the springs come up
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "#cutter# has been through at each of them, and points them out in order."
        failure: "#cutter# is counting blocks, loses the count, and starts again with #cutter_their# back to you."
      - job: scrounge
        do: Jig a line in the test hole
        check: {attribute: vigor, skill: endurance}
        success: "#who# outlasts the cold, and the smelt come up two at a time."
        failure: The hole freezes around the line.
    price:
      do: Go through the ice fetching a crate
      cost: {hp: 2}
      paid: The crate is shoved to safety. Its rescuer comes out later, blue, and leaves a neat black hole.
      refused: You wait for the night frost to firm the patch. A thaw wind comes instead, and shuts the whole reservoir.
    positive: {text: "#cutter#'s hut has a stove in it, and the door is never barred.", gain: {step_up: body}}
    negative: {text: "#who# picks up the iron tongs barehanded and leaves some skin on them.", cost: {hp: 1}}
    find: {text: "A brace of ducks is frozen into the margin by the feet.", gain: {stores: 2}}
    ignored: You keep to the shore road, up every inlet and down it again.

  - id: copper-creek
    kind: crossing
    title: The Creek That Eats Nails
    teaser: an orange creek with nothing alive in it
    regions: [hills, flats, ruins]
    cast:
      leacher: {group: tenders, wants: To deliver the copper that was paid for in advance.}
    situation: >-
      The creek across the road comes out of a mine, bright orange, past a shack and a drift of old plastic
      barrels. It will take the nails from a boot and the skin from a foot. #leacher_full# gets copper from
      it, in a plank flume that spans the bed and holds half a year's yield. On the limestone bank stands a
      pair of boots, with nobody in them.
    goal: Over the creek with your boots and buckles whole.
    facts:
      - Emptied, the flume would bear you. It holds half a year's copper mud.
      - A bank of white limestone rubble lies a quarter mile back.
      - The barrels have been in and out of the creek for years and still have their lettering.
    looks:
      around: Nothing grows within ten yards of the water. Rusty bedsprings are stacked by the shack, waiting their turn.
      creek, orange, acid, deep, wide: Knee-deep and eight paces wide. A dropped tack fizzes, turns pink and is gone.
      barrels, plastic, drift: Blue, waist-high and empty. Some have lain in the creek for years, and you can still read the labels.
      flume, planks, copper, yield: It is full to the brim with red mud, and sags. It would bear the mud or you.
      limestone, bank: Where a lump has rolled in, the water foams and runs clear for a foot or so.
      boots, nails: They have no soles. They are there as a notice.
      mine, shack: The mine breathes out cold vinegar. The shack is held together with pegs.
      leacher: "#leacher# has orange cuffs and no fingerprints."
    asks:
      leacher, miner:
        copper, flume, yield, want: It is paid for, and I have eaten the pay. It goes out next month or I do.
        creek, cross, acid, safe: It eats iron, leather, wool and dog. I go round by the top, myself.
        barrels, plastic: Take all you like. I can't get rid of them. I have tried putting them in the creek.
        boots: He said he would be quick.
        else: Got any iron? Don't put it down there.
    own:
      success: "#lead# counts boots and buckles on the far bank, and they are all there. #leacher# makes a note of how it was done."
      failure: "Something starts to fizz, and you get back to the near bank in a hurry. #leacher# points to the rinsing bucket without looking up."
    talk:
      - {trait: blunt, urges: flume, text: "It's mud. Tip it. Keep your feet."}
      - {trait: meek, urges: lime, text: "It's paid for, though, the mud. I only mention it."}
      - {trait: thrifty, after: barrels, text: "A bridge out of stock nobody could give away. I could weep."}
    ways:
      - id: flume
        do: Dump the flume and use it as a bridge
        like: [walk across the flume, empty out the copper]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [pry-bar]
        wrongs: leacher
        toll: "#leacher# loses half a year's copper"
        deed: you tipped half a year's copper into the creek
        success: "The copper mud goes over the side in one slab, and the planks bear you. #leacher# follows it down the bank with a bucket."
        failure: It empties, and then it folds. The creek had been at those nails too.
      - id: lime
        do: Sweeten a ford with limestone
        like: [neutralize the acid with the rocks, throw limestone in the creek]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [solvent, field-manual]
        success: "The water foams and curdles for most of a day. #lead# dips a finger, tastes it, and waves you in."
        failure: "The stones crust over and quit working. #lead# learns this in the middle, from the ankles up."
        harm: {hp: 2}
      - id: barrels
        do: Sink the barrels for stepping stones
        opened_by: [barrels, plastic, stepping stones]
        doing: [lower, put, fill, build, float, ride, jump, push, throw, wear, go, use]
        hint: One thing here has never been eaten.
        cost: {fatigue: 1}
        success: "Filled with gravel and decked with slabs, they make a row of blue piers. #leacher# asks you to leave them in."
    beats:
      - job: guard
        do: Wrap everything iron
        check: {attribute: acuity, skill: salvage}
        success: "Even the needles are wrapped. #who# has seen what happened to the last traveler's."
        failure: A bundle of spare parts gets left in a puddle, and is hissing when you find it.
      - job: help
        do: Turn some of the flow down the old race
        check: {attribute: vigor, skill: endurance}
        success: "#who# holds a sheet of slate in the stream, eyes running, and the level drops a hand."
        failure: The fumes win. What was dammed up comes down all together.
      - job: scrounge
        do: Trade rusty scrap for groceries
        check: {attribute: resolve, skill: barter}
        success: "#leacher# is the one person alive who wants old bedsprings, and pays in beans."
        failure: "#leacher# needs iron, and yours is mostly aluminum."
    price:
      do: Write off spare parts eaten by the creek
      cost: {worth: 2}
      paid: By morning they will crumble in the hand.
      refused: You carry them back to the last clean spring and scrub. You save them, a long way from where you meant to be.
    positive: {text: "#who# pulls a fork out of the shallows, turned to copper all through.", gain: {worth: 1}}
    negative: {text: "A splash has eaten the stitching out of the bean sack.", cost: {stores: 1}}
    find: {text: "A mine surveyor's lens lies in the gravel with its rim dissolved.", gain: {item: loupe}}
    ignored: You climb around above the mine mouth, where the creek is not yet a creek.

  - id: bus-roof-tideway
    kind: crossing
    title: The Number Nine
    teaser: a tidal road with a bus for a refuge
    regions: [coast, valley]
    cast:
      guide: {group: convoys, wants: To finish staking the new line before it kills a customer.}
    situation: >-
      Three miles of estuary sand lie bare until the tide turns. Halfway over, a double-decker bus is
      sunk to its upper windows, and people caught out sit on the roof. Last week the channel moved.
      #guide_full#, the sand pilot, is out with an armful of birch tops, and has staked only the
      first half mile.
    goal: The other shore before the water.
    facts:
      - Rippled sand is firm. Sand that shines is not.
      - The roof of the bus stays dry on all but the biggest tides.
    hazard: {text: "A fog is rubbing out the far shore.", unless: [compass, sextant]}
    looks:
      around: Flat, shining and very wide. The far shore is a pencil line, and a fog is starting on one end of it.
      sand, estuary, quicksand, firm: Some of it is rippled and takes your heel. Some of it shines, and shivers when you stamp.
      bus, roof, windows, people: It is a number nine. The weed stops a foot short of the roof, on most sides.
      tide, time, long, turn: It is still going out. You have three hours, for a walk of two.
      channel: It used to pass left of the bus. The old stakes march straight into it.
      stakes, birch, tops: One every twenty paces, each with its leaves on. Then none.
      guide, pilot: "#guide# is barefoot, gray to the thighs, and tries every step before believing it."
    asks:
      guide, pilot:
        tide, time, long: Three hours. It does not come in from the sea, mind. It comes up from behind you.
        channel, sand, way, cross, safe: Ripples will bear you. Past my last stake I know no more than you do.
        stakes, birch, help, want: Four hundred more. With someone to carry, I would be done in two tides.
        bus, roof: Take something to sit on, and something to scratch your name with.
        else: Keep your feet moving while you talk.
    own:
      success: "#lead# walks up through the wrack line with the water still a mile off. Far behind, #guide# plants another birch."
      failure: "The gullies start to fill, and #guide# whistles you back along the stakes to the shore you left."
    talk:
      - {trait: traveled, urges: race, text: "Gull Sands is eight miles, and has no bus. This is a stroll."}
      - {trait: upright, urges: stake, text: "Others will follow those stakes, and find that they stop."}
      - {trait: showy, failed: race, text: "Six hours on the top deck, and not a soul came for the fares."}
    ways:
      - id: race
        do: Strike out now and read the sand as you go
        like: [hurry across before the tide turns, run for the bus]
        style: quick
        hurried: true
        check: {attribute: acuity, skill: navigation}
        gear: [road-book]
        success: "#lead# zigzags from ripple to ripple. The tide comes in behind you at the pace of a trotting dog."
        failure: You spend six hours on top of the bus, reading the names scratched there, and wade back the way you came.
        harm: {fatigue: 1}
      - id: stake
        do: Help the pilot stake the rest
        like: [carry birch for the guide, help mark the route]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        helps: guide
        toll: "#guide# gets the line finished"
        deed: you carried birch across the sands for two tides
        success: "It takes two tides and four hundred birch tops. #guide# lets #lead# plant the last one."
        failure: "#lead# goes in to the hips under a full bundle, and the digging out uses up the ebb."
    beats:
      - job: guard
        do: Never let the load stand still
        check: {attribute: vigor, skill: handling}
        success: "#who# keeps it shuffling even at the halts."
        failure: It rests for one minute, and the sand has the bottom of the load by the straps.
      - job: help
        do: Go in front with a pole
        check: {attribute: resolve, skill: navigation}
        success: "The ground wobbles for ten yards around. #who# marks the place and steps calmly off it."
        failure: "#who# feels the sand quake once, and afterward prods the same safe yard over and over."
      - job: scrounge
        do: Tread for flounder in the gullies
        check: {attribute: deft, skill: survival}
        success: "#who# stands on three, and keeps standing on them."
        failure: "What #who# treads on is a crab."
    price:
      do: Heave the load out of the quicksand
      cost: {fatigue_all: 1}
      paid: It comes up with a long kiss. The sand closes, and smooths itself.
      refused: You unpack it a piece at a time instead, and the tide chases you to the shore you left.
    positive: {text: "#guide# hears everything that crosses, and passes on the latest.", gain: {rumor: true}}
    negative: {text: "A razor shell opens #who#'s heel.", cost: {hp: 1}}
    find: {text: "The new channel has uncovered a drowned peddler's pack.", gain: {worth: 2}}
    ignored: You walk inland to the first bridge, with the place you want in sight all day.
