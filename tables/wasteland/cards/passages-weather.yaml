format: 1
kind: wasteland/cards
entries:
  - id: humming-iron
    kind: passage
    title: Humming Iron
    teaser: bare upland where the lightning comes without rain
    regions: [hills, flats]
    situation: >-
      Dry thunder has circled since noon, and your pots and blades have started to hum. Drovers here
      bundle their loose iron and send one person far ahead with it. Off to the left a row of pylons
      runs your way, still wearing its top wire.
    goal: Ten miles of open ground behind you, and no burns.
    facts:
      - Hair stands on end a few seconds before a strike.
      - The pylons are scorched all over, but the grass between them is untouched.
    ways:
      - id: bundle
        do: Walk far out in front with all the iron
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        success: "Blue fuzz grows on the ladle. #lead# watches it for ten miles and never breaks step."
        failure: "A thorn tree explodes nearby. #lead# throws the bundle one way and runs the other, and you get no farther that day."
        harm: {hp: 2}
      - id: hollows
        do: Move from hollow to hollow between cells
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 1}
        gear: [binoculars]
        success: Five dashes and five long meals in a ditch bring you off the top unmarked.
        failure: Two storms join overhead and keep you face down in the same scrape until morning.
      - id: pylons
        do: Travel under the top wire and let it draw
        opened_by: [pylon, wire, tower, cable, powerline, mast, conductor]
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
      do: Throw the smoldering sack clear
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
    teaser: wind turbines that throw ice across the road
    regions: [hills, flats, coast]
    seasons: [winter]
    situation: >-
      Freezing rain has coated the old wind farm, and now the sun is out. Six turbines along the road
      still freewheel, flinging slabs as big as doors. Each tower has a hatch at its foot, and a ladder
      up to the brake.
    goal: Past the sixth tower with nothing broken.
    facts:
      - A blade creaks about two turns before it lets go.
      - The ice stays put after dark.
      - A lever in each tower's head locks the rotor.
    hazard: {text: The low sun is directly behind the blades., unless: [binoculars, sextant]}
    ways:
      - id: spot
        do: Watch the blades and call every dash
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
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [lantern]
        success: You thread between slabs standing upright in the road, with the blades swishing harmlessly overhead.
        failure: The night turns mild. You get as far as the first tower, hear dripping, and go back.
      - id: brake
        do: Climb the towers and lock the rotors
        opened_by: [brake, hatch, ladder, climb, lever, lock, rotor, stop]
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
      do: Leave the crate among the craters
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
    teaser: a road knee-deep in seed fluff
    regions: [valley, ruins]
    seasons: [spring, summer]
    situation: >-
      Five windless days have laid cottonwood fluff knee-deep along a sunken road paved with flint.
      One boot nail could light the lot. Black streaks on the bare banks show that it burns faster than
      a horse runs, and goes out as fast.
    goal: Out of the far end without striking a spark.
    facts:
      - Wet fluff will not catch.
      - The road is empty, and there is no house or crop near it.
    ways:
      - id: sweep
        do: Go ahead bent double, sweeping a lane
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
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [water-cans]
        success: A little soap makes it soak in. The drifts sink to gray felt, a yard at a time.
        failure: The water beads and rolls off. Halfway along you have dry fluff and empty bottles.
      - id: burn
        do: Light it yourself, from a good way back
        opened_by: [burn, fire, light, ignite, match, torch, spark, flame]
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
      do: Tip out the furred meal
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
    ways:
      - id: front
        do: Take the front and catch what comes
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [padded-coat, riot-plate]
        success: "#lead# arrives twice the usual width and has to be cut open like a parcel. The nicks underneath are from lids."
        failure: "A shower curtain takes #lead# round the head and knees, and bowls back over most of the morning's progress."
      - id: tack
        do: Work along the lee of walls and banks
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        success: It is three miles sideways for one ahead. The stuff streams over you like starlings.
        failure: Your last wall ends at the eddy where it all comes down, chest-deep and rustling.
      - id: lane
        do: Slip the guy lines as you go up the lane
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
      do: Let the dried food blow away
      cost: {stores_a_head: 1}
      paid: "It goes over the hedge in a brown cloud."
      refused: You chase it from fence to fence, all the way back to last night's camp.
    positive: {text: "A laminated road map slaps #who# in the chest, the right sheet.", gain: {rumor: true}}
    negative: {text: "The lid of a paint can arrives edge first and cuts #who#'s cheek to the bone.", cost: {hp: 2}}
    find: {text: "A coil of bright plaited rope has blown into the ditch.", gain: {item: rope}}
    ignored: You sit it out in a culvert while both ends slowly paper over.

  - id: lamp-post-organ
    kind: passage
    title: The Organ Road
    teaser: a highway that howls in a north wind
    situation: >-
      Every lamp post on this highway has lost its head, and the north wind blows across them like
      bottles. It is one chord, slightly sour, for two days' walk. People have turned back weeping.
      A shrine at the first post is thick with candle stubs.
    goal: Reach the last post in your right mind.
    facts:
      - The chord is easier to bear with a tune laid over it.
      - The stubs are beeswax, and each has had two pinches taken out.
    ways:
      - id: sing
        do: Sing over it, every waking mile
        style: quick
        burden: true
        check: {attribute: resolve, skill: command}
        cost: {fatigue: 1}
        success: "#lead# finds a hauling song that nearly fits, and makes up ninety verses. You will hate it for life."
        failure: "The voice gives out at dusk. By midnight #lead# is kicking a lamp post, and by dawn you have left the road."
      - id: cap
        do: Shin up and stuff the worst posts with sod
        style: slow
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [rope]
        success: Only about one post in twenty is flat. With those gagged, what remains is almost churchlike.
        failure: "You gag the wrong posts. What is left is so sour that you cannot stay on the road."
        harm: {hp: 2}
      - id: wax
        do: Stop your ears with wax from the shrine
        opened_by: [wax, candle, stub, shrine, ear, earplug, beeswax, plug]
        hint: Travelers have not been leaving those candles to be lit.
        cost: {stores: 1}
        success: You leave a biscuit for the wax, as others have. Two days pass to the sound of your own chewing.
    beats:
      - job: guard
        do: Check what the drone is shaking loose
        check: {attribute: acuity, skill: mechanics}
        success: "Stoppers and buckles creep undone by themselves. #who# makes the rounds every hour."
        failure: A stopper walks out of its neck, and the leak makes no sound that can be heard here.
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
      Cold rain has blown flat across this common since dawn, and the next roof is eight miles on. A
      drover's boy, #boy_full#, sits in the road with his coat off. He has stopped shivering and says
      he is warm. Your own fingers no longer close. By an empty cattle pen, a dung heap steams.
    goal: Off the common alive, and the boy too.
    facts:
      - He has about two hours, and you have perhaps five.
      - A yard inside, the heap is as hot as a bath.
    hazard: {text: Everything you wear is soaked through., unless: [oilskin, tent]}
    ways:
      - id: carry
        do: Carry him to the roof, against your skin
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
        opened_by: [dung, heap, manure, muck, steam, midden, compost, burrow]
        hint: One thing out here is giving off heat.
        cost: {stores: 1}
        success: "You bury him to the chin and get in alongside. By the time the rain thins, he is crying with the pain in his feet."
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
      do: Leave the bag out in the rain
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
    ways:
      - id: candle
        do: Wade in first with a candle on a string
        style: quick
        burden: true
        check: {attribute: acuity, skill: chemistry}
        cost: {hp: 2}
        gear: [chalk-and-line]
        success: "#lead# plumbs each dip and finds a line no deeper than the ribs. The headache lasts until the next night."
        failure: "In the fifth dip #lead# stoops to relight the candle, and remembers nothing of the crawl back."
      - id: rim
        do: Haul round the rim of every dip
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
      do: Leave the bag where it lies
      cost: {stores: 3}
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
    ways:
      - id: flail
        do: Go first and beat a lane through them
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
      do: Throw the crawling bag away
      cost: {stores_a_head: 1}
      paid: They follow it into the ditch and leave the rest of the load alone.
      refused: While you pick it clean they start on the straps. You have to drag the load back to bare ground.
    positive: {text: "A rider who has followed the swarm for a week tells #who# what it left of the country beyond.", gain: {rumor: true}}
    negative: {text: "#who# hears the chewing all night, long after it has stopped.", cost: {fatigue: 1}}
    find: {text: "A scarecrow has been eaten down to its oilskin, which they would not touch.", gain: {item: oilskin}}
    ignored: You go a long way round. Next day the swarm passes over, and for an hour you walk in shade.

  - id: following-gale
    kind: passage
    title: A Following Gale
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
    ways:
      - id: spill
        do: Hold the cover's corner and spill the gusts
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {hp: 2}
        success: "The bends go by one after another. The line takes the skin off both palms, and #lead# holds on."
        failure: The second bend arrives early. You park between two of the wrecks, on your side.
        harm: {stores: 2}
      - id: drag
        do: Chain a log behind and creep
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {stores_a_head: 0.5}
        gear: [repair-kit]
        success: You plow a furrow down the county at a walk, overtaken by bushes.
        failure: The log snags a culvert and stays there, along with the tailboard.
      - id: mast
        do: Step a mast and carry full sail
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
      do: Splint the wheel with your salvage
      cost: {worth: 3}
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
    ways:
      - id: hood
        do: Carry the car hood overhead as a roof
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [padded-coat]
        success: "It is like walking inside a bell. #lead# sets it down in sunshine, with eight black fingernails."
        failure: "A gust tears the hood away, and the hail beats you into the ditch."
      - id: beds
        do: Help with the mats and lie under the last
        style: slow
        check: {attribute: acuity, skill: survival, dt: 8}
        cost: {stores_a_head: 1.5}
        helps: grower
        toll: "#grower# keeps the crop; your food stays outside"
        deed: you covered the poppy beds and left your own food out in the hail
        success: "You weight the windward edges first. Then you lie in a furrow with #grower#, listening to your jars go."
        failure: The wind gets under the first mat and peels off all the rest.
      - id: take
        do: Take the mats and wear them down the road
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
      do: Drink what you can and leave the jug
      cost: {stores_a_head: 1}
      paid: "You drink until it hurts, and are thirsty again by evening."
      refused: You try patching it with pitch, and are still at it when the melt floods the road.
    positive: {text: "#who# picks up #fowl.a# that the hail has killed.", gain: {stores: 1}}
    negative: {text: "One the size of an apple bounces, and catches #who# under the jaw.", cost: {hp: 2}}
    find: {text: "The hail has stripped a bush and uncovered a Tender's lost satchel, with one bottle unbroken.", gain: {item: antiseptic}}
    ignored: You run back to the last culvert, and stay until the road has thawed.
