format: 1
kind: wasteland/cards
entries:
  - id: humming-iron
    kind: passage
    title: Humming Iron
    brief: true
    teaser: bare upland where the lightning comes without rain
    regions: [hills, flats]
    situation: >-
      Dry thunder has circled since noon over ten miles of grass, pylons and split thorn trees, and your pots
      and blades have started to hum. Drovers here bundle their loose iron and send one person far ahead with
      it. A cairn by the road is hung with spoons.
    goal: Ten miles of open ground behind you, and no burns.
    facts:
      - Hair stands on end a few seconds before a strike.
      - The pylons are scorched all over, but the grass between them is untouched.
    looks:
      around: You are the tallest thing for some distance. The air tastes of coins.
      pylons, towers, wire, cable: They run your way, still wearing the top wire. Each is scorched all over, and the grass between them is untouched.
      pots, blades, iron, metal, hum, hair: The ladle has the highest note. The hair on your arms lifts a few seconds before each strike.
      thunder, storm, sky, lightning, often, clouds: Two or three cells, walking about on their own legs. No rain reaches the ground.
      cairn, spoons: One for each drover who went in front. Some are melted.
      trees, thorn, grass, road, ground, hollows, far, shelter: Every tree has been opened like a pea pod. There is a hollow about every two miles.
      drovers, tracks: A herd went through last week. One pair of boots is a long way ahead of it, taking long steps.
    own:
      success: "#lead# comes down off the top, and one by one the pots fall silent."
      failure: The grass goes white just ahead, and you taste it for an hour. You go back down on all fours.
    talk:
      - {trait: superstitious, urges: hollows, text: "Cold iron keeps off everything but this."}
      - {trait: gloomy, urges: bundle, text: "It's quick, they say. And you get a spoon."}
      - {trait: exacting, after: pylons, text: "Properly grounded. Sixty years, and nobody's thanked it."}
    ways:
      - id: bundle
        do: Walk far out in front with all the iron
        like: [send one of us ahead with the metal, carry all the iron myself]
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        success: "Blue fuzz grows on the ladle. #lead# watches it for ten miles and never breaks step."
        failure: "A thorn tree explodes nearby. #lead# throws the bundle one way and runs the other, and you get no farther that day."
        harm: {hp: 2}
      - id: hollows
        do: Move from hollow to hollow between cells
        like: [keep low and dash between the dips, shelter in the ditches]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 1}
        gear: [binoculars]
        success: Five dashes and five long meals in a ditch bring you off the top unmarked.
        failure: Two storms join overhead and keep you face down in the same scrape until morning.
      - id: pylons
        do: Travel under the top wire and let it draw
        opened_by: [pylons, wire, towers, cable, power line, conductor]
        doing: [follow, go, use, hide, run, wait]
        hint: Something out here is already taller than you, and has been hit before.
        cost: {fatigue: 1}
        success: Three bolts hit the wire and go to ground down the towers. You come out deaf on one side and otherwise whole.
    beats:
      - job: guard
        do: Stamp out what the strikes set alight
        check: {attribute: vigor, skill: labor}
        success: "Grass catches twice upwind of the load, and #who# flattens it with a coat."
        failure: A thread of fire gets through the grass and into the bottom of a food sack.
      - job: help
        do: Count from flash to bang
        check: {attribute: acuity, skill: navigation}
        success: "Twelve, fifteen, nineteen. #who# can point to where the worst of it is headed."
        failure: "There are two storms, and #who# has been pairing one's flash with the other's bang."
      - job: scrounge
        do: Butcher a struck antelope
        check: {attribute: deft, skill: survival}
        success: One haunch is cooked already. The other comes off clean.
        failure: "It was struck days ago, and is crawling."
    price:
      do: Throw a smoldering food sack clear
      cost: {stores_a_head: 1}
      paid: "It is burning well by the time it lands."
      refused: You unpack everything to find the ember, and the storm chases you back down the way you came.
    positive: {text: "One flash lights the country for twenty miles, and #who# is facing the right way.", gain: {rumor: true}}
    negative: {text: "A spark jumps from a buckle and blisters #who# across the wrist.", cost: {hp: 1}}
    find: {text: "An old strike has fused the sand into a glass root as long as an arm. Keepers collect them.", gain: {worth: 1}}
    ignored: You stay in the low ground until the sky has worn itself out.

  - id: blade-ice
    kind: passage
    title: Blade Ice
    brief: true
    teaser: wind turbines that throw ice across the road
    regions: [hills, flats, coast]
    seasons: [winter]
    situation: >-
      Freezing rain has coated the old wind farm, and now the sun is out. Six turbines along the road still
      freewheel on their towers, flinging slabs as big as doors. A snowman stands among the craters, untouched.
    goal: Past the sixth tower with nothing broken.
    facts:
      - A blade creaks about two turns before it lets go.
      - The ice stays put after dark.
      - A lever in each tower's head locks the rotor.
    hazard: {text: The low sun is directly behind the blades., unless: [binoculars, sextant]}
    looks:
      around: Everything glitters. There is a swish, a long quiet, and a sound like a dropped dresser.
      towers, foot, base, hatch, door: Each has a hatch at its foot, on the side away from the ice. The nearest is ajar.
      inside, ladder, brake, lever: "A dry ladder, and a stenciled arrow pointing up: ROTOR BRAKE."
      turbines, blades, rotors, often, pattern: A loaded blade limps, and creaks about two turns before it lets go.
      ice, slabs, craters, road, far, safe: They land on edge and stay standing, for a mile. None of the older ones fell at night.
      snowman: It has a saucepan on. Whoever built it had nerve, or was very young.
      sun, sky, rain, weather: Low, bright and just warm enough. It will freeze again at dusk.
    own:
      success: "#lead# passes the sixth tower. A last slab lands well behind, and when you look the snowman is still there."
      failure: A slab stands up in the road a yard ahead, humming. You go back faster than the ice allows.
    talk:
      - {trait: restless, urges: spot, text: "It creaks, we run, it's practically polite, let's not wait for dark."}
      - {trait: meek, urges: night, text: "I'm not very good at being shouted when. Sorry."}
      - {trait: gloomy, text: "They even land upright. It only wants the lettering."}
    ways:
      - id: spot
        do: Watch the blades and call every dash
        like: [time our runs between the throws, dodge the falling ice]
        style: quick
        burden: true
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [riot-plate]
        success: "By the third tower #lead# can tell a loaded blade by its limp. Everything lands where you just were."
        failure: "The fourth turbine turns the opposite way from the rest. #lead# learns this from a piece the size of a loaf."
        harm: {hp: 2}
      - id: night
        do: Wait for the frost and go through at night
        like: [go after dark when it freezes, wait until the sun sets]
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [lantern]
        success: After a cold supper you thread between slabs standing upright in the road, with the blades swishing harmlessly overhead.
        failure: The night turns mild. You get as far as the first tower, hear dripping, and go back.
      - id: brake
        do: Climb the towers and lock the rotors
        opened_by: [brake, hatch, ladder, lever, rotors, turbines, towers]
        doing: [climb, stop, pull, block, enter, lock, use, open]
        opened_with: [tool-roll]
        hint: The people who built them had a way to make them hold still.
        cost: {fatigue: 1}
        success: Each lever takes both boots. One by one the rotors groan to rest, and the ice slides straight down.
    beats:
      - job: guard
        do: Keep the load upright on the glaze
        check: {attribute: deft, skill: handling}
        success: "With sacking tied over both boots, #who# finds grip where there is none to see."
        failure: A crate gets away and skates eighty yards, stopping in the middle of the craters.
      - job: help
        do: Stand close and listen for the creak
        check: {attribute: resolve, skill: nerve}
        success: "#who# stays near enough to learn which towers have shed and which are still loaded."
        failure: "After one near miss, everything sounds like a creak to #who#."
      - job: scrounge
        do: Gather the geese the blades brought down
        check: {attribute: acuity, skill: survival, dt: 8}
        success: Two lie by the fence, frozen and barely dented.
        failure: A fox has been working this road for years, and rises earlier.
    price:
      do: Abandon a crate of food to the ice
      cost: {stores_a_head: 1}
      paid: "A slab lands on it while you watch."
      refused: You fish for it with a pole until the weather closes in again.
    positive: {text: "A fallen slab is the cleanest water you have seen in a month.", gain: {stores: 1}}
    negative: {text: "Both feet go out from under #who#, who lands on an elbow.", cost: {hp: 1}}
    find: {text: "A yard of braided copper has come down inside the ice.", gain: {worth: 2}}
    ignored: You give the towers two miles of room and listen to the thuds all afternoon.

  - id: cottonwood-drifts
    kind: passage
    title: Cottonwood Drifts
    brief: true
    teaser: a road knee-deep in seed fluff
    regions: [valley, ruins]
    seasons: [spring, summer]
    situation: >-
      Five windless days have laid cottonwood fluff knee-deep along a sunken road, between bare, streaked banks.
      The paving is flint, and one boot nail could light the lot. A line of small dents goes down the middle,
      and stops.
    goal: Out of the far end without striking a spark.
    facts:
      - Wet fluff will not catch.
      - The road is empty, and there is no house or crop near it.
    looks:
      around: White, soft and silent, for four miles. There is no house, crop or traveler anywhere along it.
      banks, streaks, black, scorch: Soot, from other years. It burns faster than a horse runs and goes out as fast; the ivy was not even wilted.
      fluff, cottonwood, drifts, seed, deep: A pinch of it weighs nothing. Wet, it goes to gray felt.
      road, flint, paving, far, long: You scuff it at the bare end, and get three sparks.
      dents, line, tracks: A hare, and then the print of two wings.
      boots, nails: You count forty nails a boot, and there is the iron on the load.
      trees, wind, sky, bees: Not a leaf stirs, and more is coming down. Bees have a hollow trunk on the bank.
    own:
      success: "#lead# climbs out at the far end, white to the thighs and unlit."
      failure: Something clicks underfoot. You are up the bank before you know it, and will not go down there again today.
    talk:
      - {trait: thrifty, urges: sweep, text: "Pour drinking water on a road? A broom is free."}
      - {trait: homesick, text: "It's like the day we did the pillows. Mother wore a veil."}
      - {trait: showy, after: burn, text: "Four miles of footlights! And over before I could bow."}
    ways:
      - id: sweep
        do: Go ahead bent double, sweeping a lane
        like: [brush a path clear, push the fluff aside with a branch]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [camp-tools]
        success: "Four miles of bare flint open behind a willow broom. #lead# coughs up white pellets for a week."
        failure: "The broom flicks one stone against another. #lead# comes out backward without eyebrows, and the bank is too hot to pass."
        harm: {hp: 2}
      - id: damp
        do: Sprinkle the road with your drinking water
        like: [wet the fluff down, pour water ahead of us]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        lacking:
          do: Carry ditch water, a hatful at a time
          cost: {fatigue_all: 1}
          success: It is a long way to the ditch, every time. The drifts sink to gray felt, a yard to the hat.
          failure: The water beads and rolls off. Halfway along, the ditch is dry and so is the fluff.
        gear: [water-cans]
        success: A little soap makes it soak in. The drifts sink to gray felt, a yard at a time.
        failure: The water beads and rolls off. Halfway along you have dry fluff and empty bottles.
      - id: burn
        do: Light it yourself, from a good way back
        opened_by: [fluff, cottonwood, drifts, fire, match, spark, burn, ignite, torch]
        doing: [burn, ignite, torch, toss, strike, drop]
        hint: It can only burn once.
        cost: {stores: 1}
        success: A rag soaked in cooking oil does it. The flame goes away round the bend with a sound like a shaken sheet.
    beats:
      - job: guard
        do: Keep the fluff out of the food
        check: {attribute: deft, skill: salvage}
        success: "#who# reties every sack with the neck folded under."
        failure: One lid was loose. The meal under it has grown a coat, and the coat has seeds.
      - job: help
        do: Scout the road from the top of the bank
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "From above, #who# can see where the drifts start and stop, and marks both."
        failure: A sneezing fit cuts the survey short at the first bend.
      - job: scrounge
        do: Reach into a bee tree on the bank, unsmoked
        check: {attribute: resolve, skill: nerve}
        success: "Moving very slowly, #who# draws out a forearm's length of comb."
        failure: "The bees come out all together, and #who# leaves the comb."
    price:
      do: Tip out meal that is full of fluff
      cost: {stores: 2}
      paid: "You shake it out on the bank, and go on lighter."
      refused: You sit picking it clean until a breeze gets up and fills the road again.
    positive: {text: "A sack of the clean stuff will sell as quilt stuffing.", gain: {worth: 1}}
    negative: {text: "#who# breathes in at the wrong moment and coughs until something pulls.", cost: {hp: 1}}
    find: {text: "On the bank sits a lantern, put out and abandoned by a careful traveler.", gain: {item: lantern}}
    ignored: You eat cold in a field and wait for rain to lay it.

  - id: bag-wind
    kind: passage
    title: The Bag Wind
    teaser: a gale blowing out of an old landfill
    regions: [ruins, flats, coast]
    cast:
      netter: {group: settlements, wants: To catch a year's plastic for ropemaking in one good blow.}
    situation: >-
      A gale has taken the lid off a landfill, and sixty-year-old plastic is coming down the road at
      head height. It wraps faces and stays there. #netter_full#, a ropemaker, has strung nets upwind
      of a side lane and is catching a year's living.
    goal: Upwind of the dump, still breathing.
    facts:
      - The air behind the nets is clear, but their guy lines close the lane.
      - Among the bags fly lids, slats and the occasional tray.
    hazard: {text: Grit comes with it and gets under the eyelids., unless: [oilskin, tent]}
    looks:
      around: Every hedge is in full plastic leaf. The noise is like applause.
      plastic, bags, lids, trash: Most of it thanks you for shopping. Among the soft things fly lids, slats and a tray.
      landfill, dump, far, upwind: A hill, a mile on, unraveling from the top.
      nets, lines, guys, lane: Five, bellied tight. The air behind them is clear, but their guy lines lace the lane shut, each on a slipknot.
      gale, wind, gusts, long: Each gust shows white as it leaves the dump. It has two days in it yet.
      road, walls, banks, shelter: A cow stands in the road, wrapped, breathing through a gap. Field walls go off sideways, with calm behind them.
      netter, ropemaker, pickers: "#netter# wears a birdcage over the head, and looks perfectly happy."
    asks:
      netter, ropemaker:
        nets, lane, lines, through, untie: Not the lane. Slip one line and I've lost the year.
        plastic, rope, bags, want, need, help: Sixty bags to the yard, and it never rots. Sing out if you see blue.
        way, around, road, safe, cross: Behind the walls, if you've time. If one gets your face, bite. Don't pull.
        wind, gale, wait, long: Two days, please God.
        else: Lovely weather!
    own:
      success: "#lead# gets past the dump, and the wind is suddenly only wind. #netter#'s nets are still filling."
      failure: "Something large and flowered wraps you all together. #netter# cuts you out where you began, and keeps it."
    talk:
      - {trait: restless, urges: lane, text: "There's a lane, it's clear, it's five little knots, come on."}
      - {trait: thrifty, urges: tack, text: "That's nine hundred yards of rope in those nets. Hands off."}
      - {trait: showy, after: front, text: "Don't unwrap it all. The blue is rather good on you."}
    ways:
      - id: front
        do: Take the front and catch what comes
        like: [push straight into the wind, go first and shield the rest]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [padded-coat, riot-plate]
        success: "#lead# arrives twice the usual width and has to be cut open like a parcel. The nicks underneath are from lids."
        failure: "A shower curtain takes #lead# round the head and knees, and bowls back over most of the morning's progress."
      - id: tack
        do: Work along the lee of walls and banks
        like: [keep behind the walls, zigzag from shelter to shelter]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        lacking:
          do: Work along the lee of walls, unfed
          cost: {fatigue_all: 1}
          success: It is three miles sideways for one ahead. The stuff streams over you like starlings.
        success: It is three miles sideways for one ahead, and two meals behind walls. The stuff streams over you like starlings.
        failure: Your last wall ends at the eddy where it all comes down, chest-deep and rustling.
      - id: lane
        do: Slip the guy lines as you go up the lane
        like: [untie the nets, take the side lane]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: netter
        toll: "#netter# loses the nets and the catch"
        deed: you let the nets go in the one big wind of the year
        success: "Each net shelters you until you untie it. #netter# is last seen running after the third."
        failure: The first line takes all the rest with it, and the whole catch comes down the lane at you.
    beats:
      - job: guard
        do: Hold the cover down on the load
        check: {attribute: vigor, skill: handling}
        success: "#who# lies across it with a corner in each fist."
        failure: The cover lifts for a moment, and your dried food sets off downwind.
      - job: help
        do: Call the gusts as they leave the dump
        check: {attribute: acuity, skill: survival}
        success: "Every gust shows white a quarter mile off. #who# gives ten seconds' warning."
        failure: "#who# opens wide to shout and gets a bread bag."
      - job: scrounge
        do: Trade for lunch with the ropemaker's pickers
        check: {attribute: resolve, skill: barter}
        success: They will give a cheese for any bag that is still blue, and you are wearing several.
        failure: They have scarves over their ears and take you for competition.
    price:
      do: Chase the load from fence to fence
      cost: {fatigue_all: 1}
      paid: You get it all back, and a good deal that was never yours.
      refused: You wait for a lull to go and fetch it, and no lull comes.
    positive: {text: "A laminated road map slaps #who# in the chest, the right sheet.", gain: {rumor: true}}
    negative: {text: "The lid of a paint can arrives edge first and cuts #who#'s cheek to the bone.", cost: {hp: 2}}
    find: {text: "A coil of bright plaited rope has blown into the ditch.", gain: {item: rope}}
    ignored: You sit it out in a culvert while both ends slowly paper over.

  - id: lamp-post-organ
    kind: passage
    title: The Organ Road
    brief: true
    teaser: a highway that howls in a north wind
    situation: >-
      Past a wayside shrine and a heap of abandoned harmonicas, every lamp post on this highway has lost its
      head, and the north wind blows across them like bottles. It is one chord, slightly sour, for two days'
      walk. People have turned back weeping.
    goal: Reach the last post in your right mind.
    facts:
      - The chord is easier to bear with a tune laid over it.
      - The stubs are beeswax, and each has had two pinches taken out.
    looks:
      around: Rabbits graze with their backs to you. The puddles have a pattern standing on them.
      shrine, offerings, inside: A saint with his hands to the sides of his head, some biscuits, and a great many candle stubs.
      candles, stubs, wax: Beeswax, and never lit. Each has had two pinches taken out.
      posts, lamps, heads, climb, high: Thirty feet, and hollow. About one in twenty has been bent, and those are the flat ones.
      chord, sound, noise, wind: It keeps seeming about to resolve. Humming over it helps, for as long as you hum.
      harmonicas, heap: People have thought that they could join in.
      highway, road, far, long, people, tracks: The tracks go in straight, and some come back wandering.
    own:
      success: "#lead# passes the last post. The quiet rings for a day, on the same chord."
      failure: Toward evening you find you are all shouting about a spoon. You leave the road before it gets worse.
    talk:
      - {trait: showy, urges: sing, text: "Two days, with full accompaniment? Stand back, my dears."}
      - {trait: exacting, urges: cap, text: "It's a quarter tone flat. I can't walk past that. I can't."}
      - {trait: blunt, after: wax, text: "Best two days we've had."}
    ways:
      - id: sing
        do: Sing over it, every waking mile
        like: [drown it out with a song, hum along as we walk]
        style: quick
        burden: true
        check: {attribute: resolve, skill: command}
        cost: {fatigue: 1}
        success: "#lead# finds a hauling song that nearly fits, and makes up ninety verses. You will hate it for life."
        failure: "The voice gives out at dusk. By midnight #lead# is kicking a lamp post, and by dawn you have left the road."
      - id: cap
        do: Shin up and stuff the worst posts with sod
        like: [climb up and block the posts, cap the tops with turf]
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [rope]
        success: Only about one post in twenty is flat. With those gagged, what remains is almost churchlike.
        failure: "You gag the wrong posts. What is left is so sour that you cannot stay on the road."
        harm: {hp: 2}
      - id: wax
        do: Stop your ears with wax from the shrine
        opened_by: [wax, candles, stubs, beeswax, ears, earplugs]
        doing: [block, put, fill, stop, cover, build, use, wear, take]
        hint: Travelers have not been leaving those candles to be lit.
        cost: {stores: 1}
        success: You leave a biscuit for the wax, as others have. Two days pass to the sound of your own chewing.
    beats:
      - job: guard
        do: Check what the drone is shaking loose
        check: {attribute: acuity, skill: mechanics}
        success: "Stoppers and buckles creep undone by themselves. #who# makes the rounds every hour."
        failure: A stopper walks out of a water bottle, and the leak makes no sound that can be heard here.
      - job: help
        do: Get some hand signs agreed
        check: {attribute: resolve, skill: insight, dt: 8}
        success: "#who# settles on four: stop, go, water and sorry."
        failure: "#who# invents too many, and at the first need you cannot remember any."
      - job: scrounge
        do: Walk up on rabbits that cannot hear you
        check: {attribute: deft, skill: stealth}
        success: "#who# picks two up from behind, like dropped hats."
        failure: "They cannot hear, but they feel #who#'s footsteps and are gone."
    price:
      do: Go on without the spilled water
      cost: {stores_a_head: 1}
      paid: A dark dotted line runs back to the horizon.
      refused: You go back to the last well, and cannot face the same miles twice.
    positive: {text: "The wind drops for one minute at sunset, and #who# has never heard anything so good.", gain: {step_up: spirit}}
    negative: {text: "It comes up through the ground at night, into the teeth. #who# does not sleep.", cost: {fatigue: 1}}
    find: {text: "A Keeper's tuning fork has been driven into the verge up to its stem.", gain: {worth: 1}}
    ignored: You take to the back lanes, where it is only a noise like a distant cow.

  - id: stopped-shivering
    kind: passage
    title: He Says He Is Warm
    teaser: cold rain on open ground, and no roof for eight miles
    cast:
      boy: {group: convoys, pronoun: he, wants: To be left to sleep for a minute.}
    situation: >-
      Cold rain has blown flat across this common since dawn, and the next roof is eight miles on. Between an
      empty cattle pen and its dung heap, a drover's boy, #boy_full#, sits in the road with his coat off. He has
      stopped shivering and says he is warm. Your own fingers no longer close.
    goal: Off the common alive, and the boy too.
    facts:
      - He has about two hours, and you have perhaps five.
      - A yard inside, the heap is as hot as a bath.
    hazard: {text: Everything you wear is soaked through., unless: [oilskin, tent]}
    looks:
      around: Heather, rain, and nothing higher than a hurdle. A wren has found somewhere to be, on the heap.
      heap, dung, manure, steam, wren: It is as big as a hut, and the rain does not lie on it. A thread of steam blows off the top.
      boy, drover, lips, hurt, long: Gray, slow and smiling. He has about two hours.
      coat, hat, clothes: He has folded it. His hat is farther off, downwind.
      pen, hurdles, cattle, wood, shelter: No roof. The hurdles would make a windbreak, and the insides of the posts may be dry.
      rain, sky, weather, wind: There is no edge to it anywhere.
      road, common, roof, far, tracks: Eight miles, all open. The herd went on without noticing.
      fingers, hands: White to the second joint. You have perhaps five hours yourself.
    asks:
      boy, drover:
        cold, warm, coat, feel, hurt: It's gone off lovely. You can have the coat.
        happened, cattle, herd, people, family: I went back for the heifer. They'll be just there. They were just there.
        want, need, help, come, walk: In a minute. I'll just have a minute.
        else: Is it Sunday?
    own:
      success: "#boy# begins to shake, and then to swear. #lead# gets him off the common in his coat."
      failure: "It is not enough. Drovers come back for #boy# at dusk, find him just breathing, and cart you all the way you came."
    talk:
      - {trait: gentle, urges: camp, text: "Look at his ears. Get something round him, now, here."}
      - {trait: traveled, urges: carry, text: "I saw this on Crow Fell. Eight miles can be done. Sitting can't."}
      - {trait: homesick, after: heap, text: "We put a lamb in the midden once. It lived to be a nuisance."}
    ways:
      - id: carry
        do: Carry him to the roof, against your skin
        like: [take the boy on my back, hurry him to the next house]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [padded-coat]
        success: "It is like carrying wet clay. In the sixth mile he starts to shake again, and #lead# has never been so glad of anything."
        failure: "#lead#'s legs stop in the third mile. His people find you in a ditch at dusk, both barely breathing, and cart you back."
        harm: {hp: 2}
      - id: camp
        do: Build a windbreak and get a fire lit
        like: [make a shelter and warm him, light a fire in the pen]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {days: 1}
        gear: [cook-kit, bedroll]
        helps: boy
        toll: "#boy# keeps his fingers"
        deed: you stopped in the rain and built a fire for a freezing boy
        success: "The last dry shaving catches. You warm him slowly, chest first, and toward morning he asks where the cattle are."
        failure: "Nothing will light. You lie on him all night, and he lives, but in the morning you can only stagger back downwind."
      - id: heap
        do: Dig into the dung heap and lie up in it
        opened_by: [dung, heap, manure, muck, midden, compost]
        doing: [dig, enter, bury, put, cover, hide, heat, use, rest, crawl, climb]
        hint: One thing out here is giving off heat.
        cost: {stores: 1}
        success: "You bury him to the chin and get in alongside, and feed him. By the time the rain thins, he is crying with the pain in his feet."
    beats:
      - job: guard
        do: Keep the food tied shut with dead fingers
        check: {attribute: deft, skill: handling}
        success: "#who# draws each knot tight by the teeth."
        failure: "A knot slips, and #who# cannot feel it go. A bag is lying somewhere back in the rain."
      - job: help
        do: Keep the boy talking
        check: {attribute: resolve, skill: rapport}
        success: "#who# has him name every cow in the herd, and then their mothers."
        failure: "He answers politely, more and more slowly, and calls #who# by his sister's name."
      - job: scrounge
        do: Look for the things he threw off
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "His hat, his coat and his dinner bag lie in a line downwind. He has no use for the dinner."
        failure: "Twenty steps out, #who# loses sight of the road and dares go no farther."
    price:
      do: Lose a food bag in the rain
      cost: {stores_a_head: 1}
      paid: There is no warmth to spare for looking.
      refused: You go back for it, and the cold gets into you too. Drovers bring you in on the side you started from.
    positive: {text: "The boy mumbles the whole drove road, stage by stage, the way he was taught it.", gain: {rumor: true}}
    negative: {text: "Two of #who#'s toes go white and stay so.", cost: {hp: 1}}
    find: {text: "A brass cowbell lies in the heather, its strap rotted through.", gain: {worth: 1}}
    ignored: You put his coat back on him and turn for the low road. You tell the first people you meet, four hours later.

  - id: low-candle
    kind: passage
    title: The Low Candle
    brief: true
    teaser: a dead calm, and bad air in the dips
    regions: [hills, ruins]
    situation: >-
      The old shafts are breathing out, as they do before a storm. With no wind to shift
      it, dead air lies in every dip of the road, invisible and level as a pond. In the first dip are
      a fox, and the crows that came for it.
    goal: Over seven dips, awake at the end.
    facts:
      - A flame goes out in it well before a person does.
      - It is safe to wade while it stays below the chin. Bending down is what kills.
    hazard: {text: A bare flame is hard to see by daylight., unless: [lantern]}
    looks:
      around: Slag heaps, winding wheels and a yellow sky. There are crickets on the rises and none between.
      dips, hollows, road, deep, many, far: Seven. Each has a tide line, with live beetles above it.
      air, gas, smell, safe: Nothing to see or smell. A match, lowered, goes out at your belt as if pinched.
      fox, crows, bodies, dead: Not a mark on them, and not a fly. A tall heron has walked through, and left tracks.
      shafts, mine: Square holes in the bracken. The ferns at their lips bend steadily outward.
      rim, slag, brambles: High ground goes round most of them, the long way, through every bramble in the district.
      sky, storm, wind, weather: A feather, dropped, lands on your boot. The storm may be a day off.
    own:
      success: "#lead# comes up out of the seventh dip, and the crickets are deafening."
      failure: It all begins to seem very easy. You come to on the first rise, with grit in your teeth.
    talk:
      - {trait: superstitious, urges: rim, text: "When a candle goes out by itself, somebody's been sent for."}
      - {trait: hungry, text: "All that game, laid out cold, and I mustn't bend over."}
      - {trait: upright, urges: candle, text: "Chins up, and nobody is to pick anything up. That is an order."}
    ways:
      - id: candle
        do: Wade in first with a candle on a string
        like: [test the air with a flame, walk through upright with a light held low]
        style: quick
        burden: true
        check: {attribute: acuity, skill: chemistry}
        cost: {hp: 2}
        gear: [chalk-and-line]
        success: "#lead# plumbs each dip and finds a line no deeper than the ribs. The headache lasts until the next night."
        failure: "In the fifth dip #lead# stoops to relight the candle, and remembers nothing of the crawl back."
      - id: rim
        do: Haul round the rim of every dip
        like: [stay on the high ground, go around the hollows]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, double-frame]
        success: You keep to wherever there are live beetles. It is all slag and brambles, and every breath is good.
        failure: The fourth dip runs off to both horizons, with no rim to be had.
    beats:
      - job: guard
        do: Lash everything so nothing can drop
        check: {attribute: deft, skill: handling}
        success: "#who# ties on even the spoons."
        failure: "A food bag works loose, rolls to the bottom of a dip, and lies there in plain view."
      - job: help
        do: Ask sums aloud, to catch the first dizziness
        check: {attribute: resolve, skill: insight}
        success: "When seven eights come to fifty, #who# calls a halt on high ground until they improve."
        failure: "The answers get very funny, and #who# laughs along."
      - job: scrounge
        do: Hook out game that died this morning
        check: {attribute: acuity, skill: survival}
        success: Three partridges come up on a forked stick, unmarked and free of flies.
        failure: Nothing rots down there, so there is no telling this morning's hare from last month's.
    price:
      do: Give up a food bag to the bad air
      cost: {stores_a_head: 1}
      paid: "It would kill the next hungry traveler, so you put up a warning."
      refused: "You cast for it with a noose while the bad air rises, until the last dip is over your head."
    positive: {text: "Miners cut a list on the rock here: every bad place for three days onward.", gain: {rumor: true}}
    negative: {text: "#who# kneels to tie a boot and wakes with a split lip.", cost: {hp: 2}}
    find: {text: "A brass canary cage hangs from a post, its door wired open.", gain: {worth: 1}}
    ignored: You camp on a spoil heap and watch a feather on a thread until it moves.

  - id: locust-road
    kind: passage
    title: The Last Green Field
    teaser: a locust swarm that has come down on the road
    regions: [valley, hills]
    seasons: [summer, autumn]
    cast:
      farmer: {group: settlements, wants: To bring one field through and not have to send the children away.}
    situation: >-
      Locusts have settled on five miles of road, ankle-deep, and they eat cloth and leather once the
      leaves are gone. Smoke would lift them. Downwind lies the only green left in sight, a bean field,
      where #farmer_full# and three children are digging a trench to stop the ones that crawl.
    goal: Beyond the swarm with your sacks and straps whole.
    facts:
      - The swarm will not fly before tomorrow noon unless it is driven.
      - A finished trench would drain the road of them as well.
    looks:
      around: Bare sticks where the hedges were, and a sound like light rain. A fork handle has been eaten to a waist.
      locusts, swarm, insects, many: Finger-long and three deep. Most are too young to fly far, and all face the beans.
      road, far, long, miles: Five miles, and the whole surface is moving slowly sideways.
      field, beans, green: Half an acre, in flower. It can be seen from a very long way.
      trench, ditch: Waist-deep and two-thirds done. Where it is finished, they pour in and cannot climb out.
      farmer: "#farmer# is digging with a rag round each hand, and does not look up."
      children, kids: One has a spade, one a pan, and the smallest a spoon.
      smoke, wind, fire, straw: There is damp straw in the ditch. The wind blows straight from you to the field.
      cloth, leather, straps, sacks: Six have already started on your bootlace.
    asks:
      farmer:
        trench, help, want, need, dig: Sixty yards by dark. It'd draw them off your road too. There's a spare shovel.
        smoke, fire, drive: Look which way the wind is. Then do as you think right.
        locusts, swarm, wait, long, way, around: They'll fly tomorrow noon. It's tonight they walk.
        beans, field, children: If it goes, the two eldest go to my sister, and she doesn't want them.
        else: Talk and dig, or don't talk.
      children, child, kids:
        else: I've killed four hundred and six.
    own:
      success: "#lead# shakes the last of them out of a sleeve. Looking back, you can still see one green square."
      failure: "They close over your knees and start on the straps. You back out, and #farmer# has not stopped digging."
    talk:
      - {trait: gloomy, urges: smoke, text: "They'll have the beans by morning anyhow. We'd only be the date."}
      - {trait: meek, urges: trench, text: "The little one's using a spoon. I could do better than a spoon."}
      - {trait: hungry, after: smoke, text: "Those were broad beans. They were a week off. I can't look."}
    ways:
      - id: flail
        do: Go first and beat a lane through them
        like: [wade through swatting them, clear a path with a branch]
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        gear: [oilskin]
        success: "They get into sleeves, ears and mouth. #lead# keeps the branch swinging, and the lane stays open just long enough."
        failure: "The road is greased with them. #lead# falls, is covered in a moment, and has to crawl back out."
        harm: {hp: 2}
      - id: trench
        do: Stay and help finish the trench
        like: [dig with the family, help save the bean field]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        gear: [camp-tools]
        helps: farmer
        toll: "#farmer# keeps the beans"
        deed: you dug beside three children to save a bean field from locusts
        success: "All night they pour off the road into the trench, and you shovel earth on them. At sunrise the beans are standing."
        failure: "The trench fills, and the rest walk over on their backs. You can hear the field being eaten in the dark."
      - id: smoke
        do: Light a smoke fire and drive them downwind
        like: [smoke the locusts off the road, burn damp straw]
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: farmer
        toll: "#farmer# loses the year's food"
        deed: you smoked a locust swarm onto a family's last field
        success: "The road clears in minutes. The children run up and down the rows flapping their shirts, until #farmer# tells them to stop."
        failure: "Half the swarm lifts and takes the beans. The other half stays on the road."
    beats:
      - job: guard
        do: Keep them from chewing into the food
        check: {attribute: deft, skill: handling}
        success: "#who# plasters every seam with mud, and they leave it alone."
        failure: They have eaten through the neck of a bag and are a hand deep inside.
      - job: help
        do: Find where the swarm lies thinnest
        check: {attribute: acuity, skill: navigation}
        success: "From a stripped tree #who# can see the whole brown sheet, and the holes in it."
        failure: "Every landmark is the same moving brown, and #who# loses the line of the road."
      - job: scrounge
        do: Gather locusts and roast them
        check: {attribute: vigor, skill: survival, dt: 8}
        success: With the legs pulled off they are oily and filling. The whole district will be living on them soon.
        failure: These have been feeding on milkweed, and will not stay down.
    price:
      do: Sit up all night picking the load clean
      cost: {fatigue_all: 1}
      paid: There are eleven hundred. The last one is in the salt.
      refused: You carry them along, and they start on the straps. You have to drag the load back to bare ground.
    positive: {text: "A rider who has followed the swarm for a week tells #who# what it left of the country beyond.", gain: {rumor: true}}
    negative: {text: "#who# hears the chewing all night, long after it has stopped.", cost: {fatigue: 1}}
    find: {text: "A scarecrow has been eaten down to its oilskin, which they would not touch.", gain: {item: oilskin}}
    ignored: You go a long way round. Next day the swarm passes over, and for an hour you walk in shade.

  - id: following-gale
    kind: passage
    title: A Following Gale
    brief: true
    teaser: a straight road with the wind dead behind
    needs: [cart]
    situation: >-
      The wind is dead astern and strong enough to lean on. Your load cover has filled like a sail, and
      the wheels have begun turning without being asked. Ahead lie twenty straight miles, with a wreck
      in the ditch at each slight bend.
    goal: Twenty miles on, with the wheels still underneath.
    facts:
      - Every one of the wrecks has a mast.
      - A dragged log will hold the wheels to a walk.
    hazard: {text: The cover's lashings are chafed half through., unless: [rope, harness-spares]}
    looks:
      around: Everything loose in the county is going your way. A hen passes, sitting down.
      wind, gale, gusts, long: Steady, with lumps in it. You can see the lumps coming in the grass.
      cover, sail, load, lashings: Tight as a drum. The lashings are chafed half through.
      wheels, cart, hubs, brake: They were made for three miles an hour, and seem eager to try more.
      wrecks, ditch, mast: Every one has a mast. The farthest has two.
      road, bends, far, straight, miles: Smooth and slightly downhill. The bends are hardly bends at all, at a walk.
      log, chain, drag: One lies by the verge with a chain scar round it, worn flat on one side.
    own:
      success: "The road turns uphill at last, and #lead# lets it stop you. The hubs tick as they cool."
      failure: The load gets to the first bend before you do. It takes until dark to gather.
    talk:
      - {trait: restless, urges: mast, text: "A day in an hour, a whole day, oh please, I'll be the mast."}
      - {trait: exacting, urges: drag, text: "Those are plain bearings. At that speed they're candles."}
      - {trait: traveled, after: mast, text: "Twenty miles, and I didn't see one of them. Marvelous."}
    ways:
      - id: spill
        do: Hold the cover's corner and spill the gusts
        like: [steer by the corner of the tarp, let the wind out when it gusts]
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {hp: 2}
        success: "The bends go by one after another. The line takes the skin off both palms, and #lead# holds on."
        failure: The second bend arrives early. You park between two of the wrecks, on your side.
        harm: {stores: 2}
      - id: drag
        do: Chain a log behind and creep
        like: [drag something heavy as a brake, slow the cart with a log]
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {stores_a_head: 0.5}
        gear: [repair-kit]
        success: You plow a furrow down the county at a walk, eating grit with your lunch, overtaken by bushes.
        failure: The log snags a culvert and stays there, along with the tailboard.
      - id: mast
        do: Step a mast and carry full sail
        like: [rig a proper sail, sail the cart down the road]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: nerve, dt: 16}
        gain: {days: 1}
        success: "The hubs smoke and a hawk falls behind. You are making a day's distance in an hour."
        failure: "The wheels leave the road at the first bend, and the mast comes down on #lead#."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Throw your weight on whichever side lifts
        check: {attribute: vigor, skill: handling}
        success: "#who# hangs off the high side by one arm until it comes down again."
        failure: A wheel lifts and lands hard, and two spokes crack.
      - job: help
        do: Read the gusts in the grass behind
        check: {attribute: acuity, skill: survival}
        success: "Facing backward with streaming eyes, #who# calls each one before it lands."
        failure: The wind carries every warning off down the road ahead of you.
      - job: scrounge
        do: Snatch what you can from the wrecks
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: "#who# comes away with a good pulley block."
        failure: "#who# grabs at a pulley that is still bolted down, and is nearly pulled off."
    price:
      do: Splint a cracked wheel with salvage
      cost: {worth: 2}
      paid: It ticks now, once a turn, but it is round.
      refused: The wheel folds within the mile, and you whittle spokes until dark.
    positive: {text: "A carter beating upwind shouts the news as you pass, and you catch most of it.", gain: {rumor: true}}
    negative: {text: "The wind tears a food bag out of #who#'s hand.", cost: {stores: 1}}
    find: {text: "One wreck's sail turns out to be a perfectly sound tarpaulin.", gain: {worth: 2}}
    ignored: You chock the wheels behind a wall and let a free ride blow itself out.

  - id: hail-mats
    kind: passage
    title: Green Sky
    teaser: hail on a road with no roof along it
    seasons: [spring, summer]
    cast:
      grower: {group: tenders, wants: To bring the district's only poppies through to seed.}
    situation: >-
      The sky has gone green, and the first hailstone dents a milepost. There is no roof for miles.
      By the road, #grower_full#, who grows poppies for the surgeons, is dragging thick straw mats over
      the beds. A car hood lies in the ditch.
    goal: Through the storm with skulls and jars whole.
    facts:
      - The hood would cover the load, but not the knuckles holding it.
      - There are just enough mats for the beds, and too few hands.
    looks:
      around: The birds have stopped. A white wall is coming across the fields, with a noise like carts.
      sky, hail, storm, hailstone, long, cloud: The first is as big as an egg, and ringed inside like an onion. You have five minutes.
      mats, straw: Four inches thick, and just as many as there are beds.
      poppies, beds, flowers: Gray-green heads on stalks like string. Each has a number tied to it.
      hood, car, ditch: Sound steel, and wide enough for you and the load. There is nowhere to hold it but the edges.
      grower, tender: "#grower# is running, with a mat in each hand and nothing on #grower_their# head."
      road, milepost, roof, shelter, far: The dent would hold a plum. The last culvert was two miles back.
    asks:
      grower, tender:
        poppies, surgeons, why, beds: It's every leg that comes off in this district next year. With these, or without.
        mats, borrow, take, spare, buy: There aren't any spare! There's one to a bed!
        help, want, need: Windward edge first, and stones on it! Drop your things, there's no room for them under!
        shelter, roof, hail, long, way: Ten minutes of it, and nothing for miles. There's that hood.
        else: Not now!
    own:
      success: "It stops like a tap. #lead# stands up in a white, steaming field, and #grower# lifts a corner of a mat and looks a long time."
      failure: The hail finds you halfway through. You spend it in the ditch, arms over your heads, and limp back to the culvert.
    talk:
      - {trait: blunt, urges: take, text: "Skulls first. Flowers second."}
      - {trait: upright, urges: beds, text: "Any of us may be on that table next year."}
      - {trait: superstitious, after: take, text: "Now one of us will lose a leg. That's how it's done."}
    ways:
      - id: hood
        do: Carry the car hood overhead as a roof
        like: [shelter under the car hood, hold the bonnet over our heads]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "It is like walking inside a bell. #lead# sets it down in sunshine, with eight black fingernails."
        failure: "A gust tears the hood away, and the hail beats you into the ditch."
      - id: beds
        do: Leave your food out and help with the mats
        like: [help cover the poppies, give the grower a hand]
        style: slow
        check: {attribute: acuity, skill: survival, dt: 8}
        cost: {stores_a_head: 1.5}
        lacking:
          do: Help with the mats, and stay out yourselves
          cost: {hp: 2}
          success: "You weight the windward edges first. There is no room under the last mat, and #lead# takes the storm across the back."
        helps: grower
        toll: "#grower# keeps the crop"
        deed: you covered the poppy beds before you covered your own
        success: "You weight the windward edges first. Then you lie in a furrow with #grower#, listening to your jars go."
        failure: The wind gets under the first mat and peels off all the rest.
      - id: take
        do: Take the mats and wear them down the road
        like: [grab the mats for ourselves, steal the straw covers]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        gear: [club, long-knife]
        wrongs: grower
        toll: "#grower# loses the poppies"
        deed: you pulled the mats off the surgeons' poppies as the hail began
        success: "You leave thatched to the knees. Behind you #grower# lies down across as much of one bed as a body covers."
        failure: "#grower# hangs on until the binding parts. The hail falls on you, the poppies and a lot of loose straw."
    beats:
      - job: guard
        do: Bury the water jugs in something soft
        check: {attribute: acuity, skill: salvage}
        success: "#who# gets them into the middle of the bedding with seconds in hand."
        failure: One jug is left with its shoulder showing, and takes a crack from neck to foot.
      - job: help
        do: Watch the white edge of it come
        check: {attribute: resolve, skill: nerve}
        success: "#who# stands in the open and counts it in, so you know exactly how long you have."
        failure: "#who# shouts that it is here, twice, before it is."
      - job: scrounge
        do: Scoop up hail for the bottles
        check: {attribute: deft, skill: survival, dt: 8}
        success: It lies ankle-deep in the ruts, and makes the first cold drink of the year.
        failure: Each stone has a pellet of yellow grit at its heart, and the melt stinks.
    price:
      do: Drink what you can from a cracked jug
      cost: {stores_a_head: 1}
      paid: "You drink until it hurts, and are thirsty again by evening."
      refused: You try patching it with pitch, and are still at it when the melt floods the road.
    positive: {text: "#who# picks up #fowl.a# that the hail has killed.", gain: {stores: 1}}
    negative: {text: "One the size of an apple bounces, and catches #who# under the jaw.", cost: {hp: 2}}
    find: {text: "The hail has stripped a bush and uncovered a Tender's lost satchel, with one bottle unbroken.", gain: {item: antiseptic}}
    ignored: You run back to the last culvert, and stay until the road has thawed.
