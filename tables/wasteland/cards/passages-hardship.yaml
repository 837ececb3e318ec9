format: 1
kind: wasteland/cards
entries:
  - id: arm-to-arm
    kind: passage
    title: Arm to Arm
    teaser: a vaccine that has to travel in something alive
    cast:
      vaccinator: {group: tenders, wants: To get live cowpox to the next clinic before the strain dies out.}
      orphan: {group: settlements, wants: To stay in one place long enough to be kept.}
    situation: >-
      Cowpox vaccine keeps only in something alive. #vaccinator_full#, a Tender, needs it taken to a
      clinic on your road, and can scratch it into an arm or a bad-tempered calf. The third choice is
      #orphan_full#, twelve, an orphan whom a family here has just offered to keep.
    goal: One ripe, unbroken blister delivered to the clinic.
    facts:
      - A grown arm means three days of fever, on foot.
      - Children take it lightly, and the clinic never sends them back.
    ways:
      - id: arm
        do: Take the scratch and walk through the fever
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [bandages, medicine-chest]
        helps: vaccinator
        toll: "#vaccinator# keeps the strain alive"
        deed: you carried the cowpox to the clinic in a living arm
        success: "#lead# arrives shivering, with one perfect blister. Sixty children are lined up to be done from it."
        failure: "On the last night #lead# dreams of ants, and wakes with the blister under five fingernails."
      - id: calf
        do: Lead the calf, and feed it
        style: slow
        check: {attribute: acuity, skill: handling}
        cost: {stores_a_head: 1}
        gear: [rope]
        helps: vaccinator
        toll: "#vaccinator# keeps the strain alive"
        deed: you fed a poxed calf all the way to the clinic
        success: It will walk only behind a pan of your oatmeal. The clinic gets a whole flank of vaccine.
        failure: The calf finds a gatepost and has a long, thorough, satisfying rub.
      - id: child
        do: Tell the child it is only for a few days
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: orphan
        toll: "#orphan# loses the new home"
        deed: you talked an orphan out of a home to carry your cowpox
        success: "#orphan# chatters the whole way about having a bed. At the clinic they are already asking where the arm goes next."
        failure: "#orphan# works it out on the second night, too far along to find the way back, and bites the blister off."
    beats:
      - job: guard
        do: Keep flies and dust off the scratch
        check: {attribute: deft, skill: medicine}
        success: "#who# straps half a walnut shell over it, with air holes."
        failure: Dirt gets under the dressing, and a red line starts to creep out from it.
      - job: help
        do: Time the walk to the ripening
        check: {attribute: acuity, skill: navigation}
        success: "#who# sets the stages so that you will arrive on the morning it is fullest."
        failure: "#who# has counted the first day twice."
      - job: scrounge
        do: Show the Tender's chit at farms
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: A woman with a pitted face reads it and empties her bread crock.
        failure: They get as far as the word pox.
    price:
      do: Use up salt and spirits cleaning it
      cost: {stores_a_head: 1}
      paid: There is a good deal of noise, and by morning the red line has gone.
      refused: It festers. The clinic takes one look and will not put that into anyone.
    positive: {text: "A Tender's rider falls in with you for a mile, and has just come from where you are going.", gain: {rumor: true}}
    negative: {text: "#who# changes the dressing with a cut thumb, and gets a small dose for free.", cost: {hp: 1}}
    find: {text: "The Tender has packed a spare roll of boiled linen in with your things.", gain: {item: bandages}}
    ignored: "You say you are not going that way. #vaccinator# goes back to watching the road."

  - id: whole-pane
    kind: passage
    title: The Pane
    teaser: a sheet of window glass, going your way
    cast:
      glazier: {group: convoys, wants: To have the pane arrive after two years on the road.}
    situation: >-
      A flawless sheet of glass, five feet by three, has been two years on its way to a schoolhouse.
      #glazier_full#, the carrier, has broken a wrist twelve miles short. It cannot ride on wheels over
      this surface. Help, and you travel on the carrier's toll pass.
    goal: The pane at the schoolhouse in one piece.
    facts:
      - Its edges have never been ground.
      - It catches the wind like a door, and people walk into it.
    hazard: {text: A gusty crosswind has got up., unless: [double-frame, frame-pack]}
    ways:
      - id: back
        do: Carry the pane on your back, edge to the wind
        style: quick
        burden: true
        check: {attribute: deft, skill: athletics}
        cost: {hp: 2}
        gear: [padded-coat]
        helps: glazier
        toll: "#glazier# finishes a two-year job"
        deed: you carried the schoolhouse pane its last twelve miles
        success: "#lead# goes twelve miles sideways, bleeding a little from both hands. The children take turns looking through it at the yard."
        failure: "In sight of the school #lead# sneezes. They will have a number of small windows."
      - id: crate
        do: Bed it in your meal and carry it as a litter
        style: slow
        check: {attribute: acuity, skill: salvage, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [repair-kit]
        helps: glazier
        toll: "#glazier# finishes a two-year job"
        deed: you packed the schoolhouse pane in your own meal
        success: "Two doors and most of your oatmeal make a case that sifts a trail all the way. #glazier# unpacks it one-handed, whole."
        failure: There was one dried pea in the meal, and the crack starts from there.
    beats:
      - job: guard
        do: Clear the road of dogs and onlookers
        check: {attribute: resolve, skill: command}
        success: "#who# bawls GLASS at every bend, and a funeral pulls over for you."
        failure: A boy on a gate flicks one pebble. A crack an inch long appears at the corner.
      - job: help
        do: Call out every rut and stone
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "Walking backward, #who# describes twelve miles of road one step at a time."
        failure: "#who# says left, meaning the other left."
      - job: scrounge
        do: Charge people to see their reflections
        check: {attribute: resolve, skill: barter}
        success: With a dark coat held behind it, the rate is an egg a look.
        failure: The first customer had not known about the ears, and wants the egg back.
    price:
      do: Pay a tinker to drill the crack and stop it
      cost: {worth: 3}
      paid: It takes an hour with a bow and wet sand. The hole will be hidden by the putty.
      refused: The crack grows a little with every step, and you can hear it.
    positive: {text: "#glazier# has had two years to study this country slowly, and tells you what comes next.", gain: {rumor: true}}
    negative: {text: "#who# points at something on the other side of it.", cost: {hp: 1}}
    find: {text: "#glazier# has a spare glass cutter, and no wish ever to see it again.", gain: {worth: 2}}
    ignored: "You leave #glazier# sitting beside it, throwing a hat at birds."

  - id: salt-gnawers
    kind: passage
    title: The Gnawers
    teaser: woods where porcupines eat anything sweated on
    regions: [hills, valley]
    situation: >-
      These woods are three nights wide and full of porcupines, frantic for salt. They eat whatever has
      been sweated on: straps, handles, boots with the feet still in them. Last night cost you half a
      belt. In your own stores is a lump of pickling brine, dried hard.
    goal: Out of the woods with straps enough to carry the load.
    facts:
      - They climb well, ignore fire and cannot be hurried.
      - They go to the saltiest thing in reach, and stay until it is gone.
    hazard: {text: There is no moon and they are the color of the ground., unless: [lantern]}
    ways:
      - id: shovel
        do: Sit up three nights, shoveling them away
        style: quick
        burden: true
        check: {attribute: vigor, skill: melee}
        cost: {fatigue: 1}
        gear: [camp-tools, club]
        success: "Each one takes a quarter of an hour to walk back. #lead# gets to know them, and has named five by the end."
        failure: "#lead# nods off on the second night, wakes to chewing, and puts out a hand."
        harm: {hp: 2}
      - id: scrub
        do: Stop and boil the sweat out of everything
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {days: 1}
        gear: [cook-kit, solvent]
        success: Wood ash and three rinses leave nothing worth tasting. They inspect the camp at midnight and go away offended.
        failure: The boiled straps shrink by a third, and the porcupines like them soft.
      - id: decoy
        do: Salt a stump well away from camp
        opened_by: [salt, brine, lump, decoy, bait, lure, stump, pickle]
        hint: You are carrying something they would like better than boots.
        cost: {stores: 2}
        success: You salt one stump each night. By morning it is a hole, ringed with sleeping porcupines.
    beats:
      - job: guard
        do: Hang the food bags where they cannot climb
        check: {attribute: deft, skill: athletics}
        success: "#who# slings them from a wire, with a pot lid threaded on either side."
        failure: The hoisting line has been through a lot of sweaty hands. It lasts until about two.
      - job: help
        do: Choose camps away from their dens
        check: {attribute: acuity, skill: survival}
        success: "Wherever the bark is stripped, #who# insists on another half mile."
        failure: "#who# picks a dry, sheltered ledge, which they also think highly of."
      - job: scrounge
        do: Get one into the pot
        check: {attribute: resolve, skill: nerve}
        success: Turned over, it is just a fat animal. It tastes of pine.
        failure: "It turns its back and rattles, and #who# remembers having eaten recently."
    price:
      do: Let them have the fallen bag
      cost: {stores_a_head: 1}
      paid: They eat the bacon, then the bag.
      refused: You wade in after it, and spend the next day with pliers.
    positive: {text: "Shed quills lie all round the camp, and needle makers buy them by the bundle.", gain: {worth: 1}}
    negative: {text: "#who# puts on a boot without shaking it.", cost: {hp: 2}}
    find: {text: "All that remains of another party's harness is the brass, neatly laid out.", gain: {worth: 1}}
    ignored: You skirt the woods, holding your trousers up.

  - id: bell-mare
    kind: passage
    title: The Bell Mare
    teaser: a place where a mule train was sold up
    needs: [animal]
    situation: >-
      Your animal was raised in a pack string, and has just found its old bell mare dead by the road.
      It stands over her and will not be led, pushed or fed. The bell is still round her neck.
      A stray goat has been hanging about since morning.
    goal: The animal walking again, and eating.
    facts:
      - It followed that bell for six years, and never much looked at what was under it.
      - The goat is lonely too, and going your way.
    ways:
      - id: wear
        do: Wear the bell and be the mare
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {fatigue: 1}
        success: "It has to be her gait, with the hitch in it, and she must be heard grazing at night. #lead# is nuzzled for twenty miles."
        failure: "After a mile the animal takes a proper look at #lead#, bites once, and goes back."
        harm: {hp: 2}
      - id: wait
        do: Unload and sit with it until it is done
        style: slow
        check: {attribute: resolve, skill: insight}
        cost: {days: 1}
        gear: [tent, bedroll]
        success: At dawn it blows into her ear, waits, and then walks over and stands by the harness.
        failure: You judge it finished an hour too soon, and it lies down beside her.
      - id: goat
        do: Hang the bell on a goat
        opened_by: [goat, stray, nanny, companion, friend, kid]
        opened_with: [goat]
        hint: The bell needs a neck, and it does not have to be yours.
        cost: {stores: 1}
        success: The goat leads for as long as the biscuit lasts. By then the animal has got back into the habit of walking.
    beats:
      - job: guard
        do: Get the load clear before it rolls
        check: {attribute: vigor, skill: labor}
        success: "#who# sees the knees start to fold, and has everything off in time."
        failure: It goes down against the load, and something in there bursts.
      - job: help
        do: Tempt it with a warm mash
        check: {attribute: acuity, skill: medicine}
        success: "#who# adds salt and a little apple. One ear comes forward."
        failure: "It sighs into the bucket, and #who# wears the mash."
      - job: scrounge
        do: Go through the mare's panniers, quietly
        check: {attribute: deft, skill: stealth, dt: 8}
        success: Her owner could not carry the oats, and they are still dry.
        failure: "#who# brushes the bell. The animal's head comes up with such hope that the search ends there."
    price:
      do: Leave the burst sacks for the crows
      cost: {stores_a_head: 1}
      paid: It keeps them off the mare for an afternoon.
      refused: You sweep up and repack at such length that the animal settles in again.
    positive: {text: "The string's waybill is tucked under her collar, with notes on the next stage.", gain: {rumor: true}}
    negative: {text: "The animal leans its whole grief on #who#, beginning with one foot.", cost: {hp: 1}}
    find: {text: "Her harness is better than yours, and much the same size.", gain: {item: harness-spares}}
    ignored: You carry the load on in relays. Next morning the animal turns up, and will not look at you.

  - id: carrying-noon
    kind: passage
    title: Carrying Noon
    teaser: a town whose clock has stopped
    cast:
      winder: {group: keepers, wants: To have both towns agree on when the sluices change.}
    situation: >-
      Two towns share a canal by the hour, and the farther one's clock has stopped. #winder_full#, the
      clock Keeper here, hands you a half-hour sandglass, started at noon, and a pass for the towpath.
      It is thirty hours' walk. The sky is clear, and their square has a flagpole.
    goal: Give the far town the right time before they come to blows.
    facts:
      - The glass must be turned as the last grain falls, sixty times.
      - Both towns lie on the same north road, and have the same noon.
    hazard: {text: Half the turns will fall in the dark., unless: [lantern]}
    ways:
      - id: glass
        do: Stay awake and turn the glass sixty times
        style: quick
        burden: true
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [stimulants, notebook]
        success: "#lead# walks into the square, says ten past six, and is asleep before they have moved the hands."
        failure: "At some point in the night #lead# looks down, and the top is empty, and there is no telling for how long."
      - id: push
        do: March it straight through, with no camp
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        helps: winder
        toll: "#winder# gets it right to the minute"
        deed: you marched the right time to a town with a stopped clock
        success: With no camp made there is no chance to doze. You arrive on stumps, and the two towns open their sluices on the same stroke.
        failure: Marching jolts the sand through faster. You bring them midnight at sunset, and they are not grateful.
      - id: shadow
        do: Sleep well and take noon from the flagpole
        opened_by: [flagpole, shadow, sun, sundial, pole, sky, stars, sextant]
        opened_with: [sextant]
        hint: They get a noon of their own there, every day.
        cost: {stores_a_head: 0.5}
        success: You wait over a morning and peg the shadow at its shortest. Then you produce the sandglass, so that they will believe you.
    beats:
      - job: guard
        do: Keep the damp out of the sandglass
        check: {attribute: deft, skill: salvage}
        success: "#who# seals both ends with candle wax and puts it in a sock."
        failure: Canal mist gets in at the cork, and the sand begins to fall in lumps.
      - job: help
        do: Fend off people who want it to be later
        check: {attribute: resolve, skill: intimidation}
        success: "A farmer whose water starts at seven offers to hold the glass. #who# asks him to repeat that."
        failure: "Friendly strangers keep telling #who# the time, each a different one."
      - job: scrounge
        do: Trail a line in the canal as you walk
        check: {attribute: acuity, skill: survival}
        success: Two perch hook themselves without slowing you.
        failure: The hook takes hold of a shopping cart and stays with it.
    price:
      do: Burn your fuel to bake the sand dry
      cost: {stores_a_head: 1}
      paid: You count seconds aloud while it is in the pan, and it runs like new.
      refused: The far town sees a glass that has to be slapped, and will take no time from you at all.
    positive: {text: "A lock keeper trades the news from up the road for the correct time.", gain: {rumor: true}}
    negative: {text: "With both eyes on the sand, #who# walks into a mooring post.", cost: {hp: 1}}
    find: {text: "A dead wristwatch lies on the towpath, with all its jewels.", gain: {worth: 2}}
    ignored: You hand back the glass and take the hill road. Later you hear shouting from the canal.

  - id: purging-springs
    kind: passage
    title: The Health Resort
    teaser: a country of springs, most of them purgative
    regions: [flats, hills]
    situation: >-
      There is a spring every mile here, each with a ruined bathhouse, and people once traveled a long
      way for what the water does. About one in six is fit to drink. The rest look the same and act
      within the hour. You need to fill up twice.
    goal: Out of the spa country with more water in you than you lost.
    facts:
      - The bad ones are faintly bitter at the very back of the tongue.
      - Boiling makes them stronger, but the steam is sweet.
    hazard: {text: After three springs everything tastes bitter., unless: [water-filter, field-manual]}
    ways:
      - id: taste
        do: Taste every spring and report
        style: quick
        burden: true
        check: {attribute: acuity, skill: chemistry}
        cost: {hp: 2}
        gear: [medicine-chest]
        success: "The fourth and the thirteenth are good. #lead# delivers both verdicts from behind a wall."
        failure: "#lead# passes the ninth as excellent, and you drink deep. It is the slow one that the place was famous for."
        harm: {stores: 2}
      - id: dry
        do: Touch none of it and live on what you carry
        style: slow
        check: {attribute: resolve, skill: command}
        cost: {stores_a_head: 1}
        gear: [water-cans]
        success: You walk past twenty sparkling fountains with a pebble in each cheek.
        failure: The last one has a marble nymph and looks so cold. You are there for two days.
    beats:
      - job: guard
        do: Keep the clean bottles apart from the rest
        check: {attribute: acuity, skill: survival}
        success: "#who# ties a knot on the neck of everything that has been near a spring."
        failure: A bottle gets rinsed in a fountain and put back, and now it could be any of four.
      - job: help
        do: Read the old advertisements for warnings
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "#who# works out that invigorating is bad and gentle is much worse."
        failure: "#who# takes regularity to be a promise about the flow."
      - job: scrounge
        do: Scrape salts off the basins for the Tenders
        check: {attribute: vigor, skill: salvage}
        gain: {worth: 1}
        success: An hour's chipping fills a sock with white crystals.
        failure: Most of what comes off is basin.
    price:
      do: Pour out all four bottles
      cost: {stores_a_head: 1}
      paid: It was probably three bottles of good water.
      refused: You find out which it was on an open stretch, and go no farther that day.
    positive: {text: "One pool is warm and has steps. Taken externally, it does #who# a world of good.", gain: {step_up: body}}
    negative: {text: "#who# absently soaks the beans in it.", cost: {stores: 1}}
    find: {text: "A silver drinking cup is still chained to one fountain, by a rusted chain.", gain: {worth: 2}}
    ignored: You turn back to the last honest well and take the road that has no bathhouses.

  - id: hen-blind
    kind: passage
    title: Hen-Blind
    teaser: a stretch that can only be walked at night
    situation: >-
      Weeks of meal and biscuit have taken your night sight, and you learn it on a road that biting
      flies close from dawn to dusk. After sunset you cannot see your feet. A trapper at the last
      halt is skinning his catch and throwing the livers to his dog.
    goal: Two nights' walk, without leaving the road.
    facts:
      - Old paving holds the day's warmth and sounds different from the verge.
      - The trapper and his dog both see perfectly well in the dark.
    ways:
      - id: listen
        do: Tap out the road by ear, all night
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [spear]
        success: "Asphalt ticks, gravel hisses and a missing culvert says nothing at all. #lead# stops for each silence in time."
        failure: "#lead# follows excellent paving for hours. Dawn shows it to be a parking lot."
      - id: flies
        do: Wrap up and go by day, through the flies
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [oilskin, padded-coat]
        success: You sweat through it in every stitch you own, peering out between two fingers.
        failure: They find the wrists, then the eyelids. By noon you cannot see in daylight either.
        harm: {hp: 2}
      - id: liver
        do: Trade for the livers and eat them
        opened_by: [liver, trapper, offal, dog, vitamin, eat, diet, meat]
        opened_with: [field-manual, medicine-chest]
        hint: The dog is getting the cure.
        cost: {worth: 1}
        success: They taste of rust. On the second evening the stars come back, a few at a time.
    beats:
      - job: guard
        do: Count the load by touch at every halt
        check: {attribute: deft, skill: handling}
        success: "#who# ties a different knot on each bundle and reads them like a list."
        failure: One of the bundles counted was a tussock. The real one is some way back.
      - job: help
        do: Put a name to the noises
        check: {attribute: resolve, skill: nerve}
        success: "#who# says hedgehog every time, with total conviction."
        failure: "#who# asks whether anyone else heard that, about once a minute."
      - job: scrounge
        do: Find wild onions by smell
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "#who# crawls into a whole bank of them, and can be located easily thereafter."
        failure: It is a skunk, some time ago.
    price:
      do: Go on without the missing bundle
      cost: {stores_a_head: 1}
      paid: It was more biscuit, at least.
      refused: You pat your way back along the verge until you no longer know which way is on.
    positive: {text: "A night carter slows beside you and talks for a mile. You never learn what he looks like.", gain: {rumor: true}}
    negative: {text: "#who# finds a fallen road sign with both shins.", cost: {hp: 1}}
    find: {text: "What you tripped over is a jar of bottled carrots.", gain: {stores: 2}}
    ignored: You lie up in a smoky shed until a wind comes and takes the flies off.

  - id: dead-mans-boots
    kind: passage
    title: Walking the Boots Home
    teaser: a dead man's boots, on their way back to his mother
    cast:
      mother: {group: settlements, pronoun: she, wants: To hear that it was quick and that he was not alone.}
    situation: >-
      A pair of boots hangs on the milepost, with a tag: drowned drunk, owed everybody. Custom says the
      next traveler walks them home, stopping at each house to tell it. His mother, #mother_full#,
      lives in the last of fourteen, and the neighbors will be following by then.
    goal: The boots on their own doorstep, and the road open beyond it.
    facts:
      - Each house must be told something true and something good, and no two the same.
      - A burial with a marker, paid for by the finder, does instead.
    ways:
      - id: tell
        do: Carry the boots and tell it at every door
        style: quick
        burden: true
        check: {attribute: resolve, skill: insight}
        cost: {fatigue: 1}
        success: "#lead# learns a little at each house to use at the next. By the last there is enough of him to give #mother#."
        failure: "The good things run out at the sixth door. #lead# tells his mother that he had small feet, and the village walks you back out."
      - id: bury
        do: Bury them properly and cut a marker
        style: slow
        check: {attribute: deft, skill: labor}
        cost: {worth: 2}
        gear: [camp-tools, tool-roll]
        helps: mother
        toll: "#mother# gets a grave to visit"
        deed: you gave her son's boots a grave and a marker
        success: "You leave the tag off the marker. #mother# comes out alone at dusk, and reads it with her thumb."
        failure: The slab splits through his name. That counts as no burial, and the first house bars the road.
    beats:
      - job: guard
        do: Keep his creditors off your load
        check: {attribute: resolve, skill: barter}
        success: "#who# offers to split the estate fairly, a lace each, and they drift away."
        failure: The miller holds that whoever handles the boots inherits the debts, and takes hold of a sack.
      - job: help
        do: Read what you can from the boots
        check: {attribute: acuity, skill: salvage}
        success: "They are worn on the toes from kneeling. #who# finds a twist of flower seed in one, labeled Ma."
        failure: "#who# finds a flask pocket in each."
      - job: scrounge
        do: Get to the funeral baking early
        check: {attribute: deft, skill: stealth, dt: 8}
        success: The village has been expecting this for years, and has pies ready.
        failure: An aunt has counted them.
    price:
      do: Settle with the miller
      cost: {stores_a_head: 1}
      paid: He strikes out the line in his book, and then, unexpectedly, cries.
      refused: He sits down on the road in front of you, and the other creditors join him.
    positive: {text: "The tag is written on the back of a waybill for the road ahead.", gain: {rumor: true}}
    negative: {text: "The dead man's dog knows the boots, and holds #who# responsible.", cost: {hp: 2}}
    find: {text: "Down one boot is a knife that none of his creditors knew about.", gain: {item: reground-knife}}
    ignored: You look hard at the other side of the road until the milepost is behind you.

  - id: yellow-rag
    kind: passage
    title: The Yellow Rag
    teaser: a district that fears anything like a rash
    cast:
      host: {group: settlements, wants: To keep the only inn on this road open.}
    situation: >-
      You slept in poison ivy, and in this district any rash is plague until it clears. The law wants
      a yellow rag carried out front, and sickness cried, for twenty miles. #host_full#, an
      innkeeper, is nearsighted and has a back road through the yard.
    goal: Over the district line without being penned.
    facts:
      - People throw things at the rag, to keep it moving.
      - Any house that has sheltered a rash is shut for a season.
    hazard: {text: The itch makes it hard to think or stand still., unless: [antiseptic, medicine-chest]}
    ways:
      - id: rag
        do: Carry the rag and cry sickness
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        success: "Mothers snatch up children, and a man burns the gate you touched. #lead# keeps calling it, and has never had a road so clear."
        failure: "#lead# tries telling one kind-looking woman that it is only ivy, and steps toward her. She rings the bell."
        harm: {hp: 2}
      - id: poultice
        do: Lie up in a thicket and poultice it
        style: slow
        check: {attribute: acuity, skill: medicine, dt: 8}
        cost: {days: 2}
        gear: [bandages]
        success: Two days under cold clay bring it down to something that passes for sunburn.
        failure: The thicket is also poison ivy.
      - id: inn
        do: Muffle up and slip through by the inn
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: host
        toll: "#host# has the inn shut"
        deed: you brought a rash through the inn and got it boarded up
        success: "A stable boy sees your wrists as you leave. From the ridge you can hear them nailing up the door on #host#."
        failure: "A scarf slips in the taproom. They run you back down the road, and carry out every bed #host# owns to burn."
    beats:
      - job: guard
        do: Stop the wardens from smoking the load
        check: {attribute: acuity, skill: lore}
        success: "#who# quotes their own ordinance, which exempts anything in a closed sack."
        failure: They hook out a food sack with a long pole and hold it over burning sulfur.
      - job: help
        do: Wash the oil out of the bedding
        check: {attribute: vigor, skill: labor}
        success: "#who# beats it all with sand and lye, and no new patches come up."
        failure: "#who# succeeds in spreading it evenly."
      - job: scrounge
        do: Linger near a farm, scratching
        check: {attribute: resolve, skill: intimidation, dt: 8}
        success: A loaf comes over the wall, then a second, thrown farther down the road.
        failure: This farm keeps a bucket of quicklime for callers.
    price:
      do: Let them finish, and bury the sack
      cost: {stores_a_head: 1}
      paid: It is certainly free of plague.
      refused: You snatch it back, touching a warden, and share a pen with him until morning.
    positive: {text: "A pock-marked old man walks beside you, afraid of nothing, and talks about the next district.", gain: {rumor: true}}
    negative: {text: "#who# scratches while asleep, down to the quick.", cost: {hp: 1}}
    find: {text: "A peddler fled at the sight of you and left his dinner on the fire.", gain: {stores: 2}}
    ignored: You keep to the waste ground outside the district, scratching freely.

  - id: last-chapter
    kind: passage
    title: The Last Chapter
    teaser: a long dull stretch with one book to get you through it
    needs: [company]
    situation: >-
      A murder story, read aloud as you walk, has got you through six days of nothing. Now the detective
      has gathered everyone in the library, and the remaining pages have been used to light a fire.
      The crew sits down. A stamp inside the cover names a Keepers' reading room.
    goal: Everyone back on their feet and on speaking terms.
    facts:
      - There are wagers on it, and each of you is sure of a different suspect.
      - The reading room is a hut, two miles off the road.
    ways:
      - id: invent
        do: Claim to know the ending, and make it last
        style: quick
        burden: true
        check: {attribute: resolve, skill: deception}
        cost: {fatigue: 1}
        success: "#lead# lies awake plotting, and doles it out a mile at a time. It was the vicar, and it is better than the real one."
        failure: "#lead# pins it on a man who died in chapter three. The rest of the day is walked a hundred yards apart."
      - id: trial
        do: Camp, and try the case from the evidence
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        gear: [notebook, loupe]
        success: You lay out the house in stones and eat through two sittings. Once it is settled what a telephone did, the niece has no alibi.
        failure: The jury is hung, and things are said about who lit that fire.
      - id: library
        do: Send a runner to ask the Keepers
        opened_by: [stamp, keeper, library, librarian, room, copy, hut, cover]
        hint: The book came from somewhere, and was probably read there.
        cost: {fatigue: 1}
        success: The Keeper knows it by heart and tells it through the hatch, with voices. She also notes that it is overdue.
    beats:
      - job: guard
        do: Keep sulkers out of the rations
        check: {attribute: vigor, skill: endurance}
        success: "#who# sits on the food box all day, and is not to be shifted."
        failure: "#who# leaves the box for five minutes. The dried plums are gone, and now there are two mysteries."
      - job: help
        do: Go back through the book for clues
        check: {attribute: acuity, skill: insight}
        success: "#who# notices that the clock in chapter two was wrong, and interest revives."
        failure: "#who# reads out a long passage about the garden."
      - job: scrounge
        do: Set snares while the argument runs
        check: {attribute: deft, skill: survival, dt: 8}
        success: "By the time they get to the will, #who# has a rabbit."
        failure: Raised voices have cleared the country for a mile around.
    price:
      do: Declare an amnesty on the plums
      cost: {stores_a_head: 1}
      paid: You issue a round to the innocent as well, and ask no questions.
      refused: Everyone is gathered together and questioned in turn, and it takes the rest of the day.
    positive: {text: "#who# does the detective's accent, and gets the first laugh in a week.", gain: {step_up: spirit}}
    negative: {text: "Showing how the blow could have been struck left-handed, #who# proves it.", cost: {hp: 1}}
    find: {text: "Flattened in the spine is an old bookmark, a steel sewing needle.", gain: {worth: 1}}
    ignored: The book goes under the kettle with its ending, and you walk on in silence.
