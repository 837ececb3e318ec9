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
    looks:
      around: A farmyard, a boiled needle on a saucer, and a family pretending to be busy at the window.
      vaccine, cowpox, blister, needle, scratch: One blister, on the Tender's own arm, and a day past its best. It is all there is in the district.
      calf: It has bitten through its halter and is starting on the post. It stops for oatmeal.
      orphan, child, kid: "#orphan# has been given a pair of socks, and keeps pulling them up."
      family, window, house: They have put a fifth chair at the table. It does not match.
      vaccinator, tender, arm: "#vaccinator# has scars from wrist to shoulder, and has run out of places it will take."
      clinic, road, far, long: Three days on, and straight on your way.
    asks:
      vaccinator, tender:
        vaccine, cowpox, why, bottle, keep, want, need, help: It dies in glass. It has come arm to arm from the coast, and I will not be where it stopped.
        arm, fever, safe, hurt: Three days of feeling like a boiled owl. Then you're proof for life.
        orphan, child, back, return: Children hardly notice it. The clinic always finds a use for them afterward. I'm telling you so that you know.
        calf, clinic, far: Three days. The calf takes it well, and takes everything else badly.
        else: Which sleeve?
      orphan, child, kid:
        family, home, stay, want, socks: They said I could have the bit by the chimney. For keeps, they said.
        go, come, clinic, vaccine: Would it be long? Only they might get somebody else.
        else: I'm very healthy. I don't eat much.
    own:
      success: "#lead# delivers one ripe blister, and the clinic rings its bell. #orphan# has had three nights by the chimney."
      failure: "The scratch dries up clean, with nothing in it. #vaccinator# will have to start again from the coast."
    talk:
      - {trait: thrifty, urges: child, text: "A child takes it lightly and eats half. I only give the figures."}
      - {trait: gentle, urges: arm, text: "Not the little one. Look at those socks."}
      - {trait: upright, after: child, text: "We said a few days. I wish it recorded that we knew."}
    ways:
      - id: arm
        do: Take the scratch and walk through the fever
        like: [get vaccinated and carry it myself, volunteer my own arm]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 2}
        gear: [bandages, medicine-chest]
        helps: vaccinator
        toll: "#vaccinator# keeps the strain alive"
        deed: you carried the cowpox to the clinic in a living arm
        success: "#lead# walks three days in a fever, and the blister rises full and clear. It will do sixty children."
        failure: "On the last night #lead# dreams of ants, and wakes with the blister under five fingernails."
      - id: calf
        do: Lead the calf, and feed it
        like: [put the pox in the calf, take the cow along]
        style: slow
        check: {attribute: acuity, skill: handling}
        cost: {stores_a_head: 1}
        gear: [rope]
        helps: vaccinator
        toll: "#vaccinator# keeps the strain alive"
        deed: you fed a poxed calf all the way to the clinic
        success: "It will walk only behind a pan of your oatmeal. By the third day it has a whole flank of blisters."
        failure: The calf finds a gatepost and has a long, thorough, satisfying rub.
      - id: child
        do: Tell the child it is only for a few days
        like: [lie to the orphan, bring the kid with us]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: orphan
        toll: "#orphan# loses the new home"
        deed: you talked an orphan out of a home to carry your cowpox
        success: "#orphan# chatters the whole way about having a bed of #orphan_their# own, and asks twice how soon you start back."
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
        check: {attribute: resolve, skill: barter, dt: 8}
        success: A woman with a pitted face reads it and empties her bread crock.
        failure: "They read as far as the word pox, and shut the door."
    price:
      do: Halt a day to clean the scratch
      cost: {days: 1}
      paid: It takes hot salt water and a good deal of noise. By morning the red line has gone.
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
    looks:
      around: Ruts, a thrown hat, and a piece of the view with a slightly green edge.
      glass, pane, sheet, window, heavy: Not a bubble in it. It weighs as much as a child, and hums when the wind crosses it.
      edges, sharp: Never ground. The rags it is held by have been cut through and replaced many times.
      glazier, carrier, wrist: "#glazier# fell on that wrist on purpose, with the pane held up in the other hand."
      road, surface, ruts, far, wheels, wind: Twelve miles of broken slab, broadside to the wind. A ruined house nearby still has its doors.
      pass, toll, schoolhouse, school: The pass has ninety stamps, and a child's drawing of a wall with a hole in it.
    asks:
      glazier, carrier:
        glass, pane, from, years, long: Out of a bank, on the coast. The children who ordered it have left school.
        wrist, happened, hurt, heal: A hen. I don't want to go into it.
        carry, how, way, wind, cart, wheels: Edge to the wind and never hurry. Or bed it in something fine, like meal. No wheels.
        want, need, help, pay, pass, toll: To see it in the hole. Then I'd like to carry something soft. Wool, maybe.
        else: You're standing very near it.
    own:
      success: "The pane goes into its hole with a straw's width to spare. #glazier# stands outside, looking at #lead# through it."
      failure: "There is a small, clear tick. #glazier# does not turn round, and asks how many pieces."
    talk:
      - {trait: exacting, urges: crate, text: "Support the whole face. Carry it by the edge and it flexes."}
      - {trait: hungry, urges: back, text: "Our oatmeal? As packing? I'll lick it off the window."}
      - {trait: superstitious, text: "Is it seven years for plain glass? Spit, in case."}
    ways:
      - id: back
        do: Carry the pane on your back, edge to the wind
        like: [carry the glass by hand, strap the sheet to my back]
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {hp: 2}
        gear: [padded-coat]
        helps: glazier
        toll: "#glazier# finishes a two-year job"
        deed: you carried the schoolhouse pane its last twelve miles
        success: "#lead# goes the whole way sideways, bleeding a little from both hands. The children come down the road to meet it."
        failure: "In sight of the school #lead# sneezes. They will have a number of small windows."
      - id: crate
        do: Bed it in your meal and carry it as a litter
        like: [pack it in oatmeal, build a padded case for the glass]
        style: slow
        check: {attribute: acuity, skill: salvage, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [repair-kit]
        helps: glazier
        toll: "#glazier# finishes a two-year job"
        deed: you packed the schoolhouse pane in your own meal
        success: "Two doors and most of your oatmeal make a case that sifts a trail all the way. #glazier# walks beside it with one hand on the lid."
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
        failure: "#who# misses a pothole, and the whole pane flexes and hums."
      - job: scrounge
        do: Charge people to see their reflections
        check: {attribute: resolve, skill: barter}
        success: With a dark coat held behind it, the rate is an egg a look.
        failure: The first customer had not known about the ears, and wants the egg back.
    price:
      do: Pay a tinker in scrap to stop a crack
      cost: {worth: 2}
      paid: It takes an hour with a bow and wet sand. The hole will be hidden by the putty.
      refused: "The crack runs a little farther with each step. At the schoolhouse door the pane falls in two."
    positive: {text: "#glazier# has had two years to study this country slowly, and tells you what comes next.", gain: {rumor: true}}
    negative: {text: "#who# forgets that it is there, and lays a knuckle open on the edge.", cost: {hp: 1}}
    find: {text: "#glazier# has a spare glass cutter, and no wish ever to see it again.", gain: {worth: 2}}
    ignored: "You leave #glazier# sitting beside it, throwing a hat at birds."

  - id: salt-gnawers
    kind: passage
    title: The Gnawers
    brief: true
    teaser: woods where porcupines eat anything sweated on
    regions: [hills, valley]
    situation: >-
      These woods are three nights wide and full of porcupines, frantic for salt. They eat whatever has been
      sweated on: straps, handles, boots with the feet still in them. Last night they had half a belt, and tried
      hard for the old pickle crock.
    goal: Out of the woods with straps enough to carry the load.
    facts:
      - They climb well, ignore fire and cannot be hurried.
      - They go to the saltiest thing in reach, and stay until it is gone.
    hazard: {text: There is no moon and they are the color of the ground., unless: [lantern]}
    looks:
      around: Stumps, stripped bark, and a signpost eaten off at the height where people lean.
      porcupines, animals, quills, many: Nine in sight, asleep in forks. They go to the saltiest thing in reach, and stay until it is gone.
      crock, pickle, stores, salt, brine, lump: The pickles are long gone. The brine has dried in the bottom to a gray lump as big as a fist.
      belt, straps, handles, boots, gear, sweat: Every strap you own has a white tide line. The belt was taken with you in it.
      woods, trees, road, far, long, dens: Hemlock and ledges, all the way. They climb better than you do.
      stumps, signpost, bark: The stumps are soft and take up anything poured on them. The sign now says ILES.
    own:
      success: "#lead# counts straps at the edge of the woods, and there are enough. A last porcupine watches you out of sight."
      failure: You wake to chewing. By morning the load has nothing to be carried by, and you drag it back out.
    talk:
      - {trait: hungry, text: "I do understand them. I've looked at that belt myself."}
      - {trait: gentle, urges: shovel, text: "Only lift them, don't hit. They've such short legs."}
      - {trait: sly, after: decoy, text: "Give the marks a small win somewhere else. Never fails."}
    ways:
      - id: shovel
        do: Sit up three nights, shoveling them away
        like: [keep watch all night, push the porcupines away]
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
        like: [wash the salt out of our gear, boil the straps]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {days: 1}
        gear: [cook-kit, solvent]
        success: Wood ash and three rinses leave nothing worth tasting. They inspect the camp at midnight and go away offended.
        failure: The boiled straps shrink by a third, and the porcupines like them soft.
      - id: decoy
        do: Salt a stump well away from camp
        opened_by: [brine, lump, pickle crock, crock, salt, stump, decoy, salt lick]
        doing: [lure, put, throw, give, feed, smear, wet, use, build]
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
      do: Wade in among the quills for a fallen bag
      cost: {hp: 2}
      paid: The bag is saved. The quills come out one at a time, and each has a barb.
      refused: You wait for them to lose interest. More arrive, and by morning they have the road.
    positive: {text: "Shed quills lie all round the camp, and needle makers buy them by the bundle.", gain: {worth: 1}}
    negative: {text: "#who# puts on a boot without shaking it.", cost: {hp: 2}}
    find: {text: "All that remains of another party's harness is the brass, neatly laid out.", gain: {worth: 1}}
    ignored: "You back out and skirt the woods, mending straps as you go."

  - id: bell-mare
    kind: passage
    title: The Bell Mare
    teaser: an old pack mare lying dead by the road
    needs: [animal]
    situation: >-
      Your animal was raised in a pack string, and has just found its old bell mare dead by the road, with a
      stray goat in her shade and a straw hat still on her ears. It stands over her and will not be led, pushed
      or fed. The bell is round her neck.
    goal: The animal walking again, and eating.
    facts:
      - It followed that bell for six years, and never much looked at what was under it.
      - The goat is lonely too, and going your way.
    looks:
      around: Many hoofprints, going on. One set of boot prints comes back twice.
      mare, body, dead, horse, panniers: Thirty if a day, and not a mark on her. She has been unloaded as far as one person could manage.
      bell, neck, strap, collar: "It unbuckles. At the first clank your animal looks up, and not at her: at the bell."
      animal, mule, donkey: It has its nose an inch from her shoulder, where it walked for six years.
      goat, stray: A nanny, with a worn place on her neck. She keeps starting off down your road and looking back.
      hat, straw, ears: The ear holes have been bound with blue thread.
      road, tracks, string, owner: The string went on two days ago. They had loads to deliver.
    own:
      success: "Your animal takes one step after #lead#, then another. At the bend it stops and calls once, and then comes on."
      failure: Your animal lets you finish, and puts its nose back where it was.
    talk:
      - {trait: gentle, urges: wait, text: "Let it be sad. It's never asked us for anything."}
      - {trait: restless, urges: wear, text: "Somebody put the bell on, I'll say neigh, anything, it's ten o'clock."}
      - {trait: showy, after: wear, text: "I have seen great performances, but the grazing! I wept."}
    ways:
      - id: wear
        do: Wear the bell and be the mare
        like: [put the bell round my own neck, walk ahead ringing the bell]
        style: quick
        burden: true
        check: {attribute: deft, skill: handling}
        cost: {fatigue: 1}
        success: "It has to be her gait, with the hitch in it, and she must be heard grazing at night. #lead# is nuzzled for twenty miles."
        failure: "After a mile the animal takes a proper look at #lead#, bites once, and goes back."
        harm: {hp: 2}
      - id: wait
        do: Unload and sit with it until it is done
        like: [let it grieve, stay the night beside the mare]
        style: slow
        check: {attribute: resolve, skill: insight}
        cost: {days: 1}
        gear: [tent, bedroll]
        success: At dawn it blows into her ear, waits, and then walks over and stands by the harness.
        failure: You judge it finished an hour too soon, and it lies down beside her.
      - id: goat
        do: Hang the bell on a goat
        opened_by: [goat, stray, nanny]
        doing: [tie, put, give, wear, lead, follow, use, hang, bell]
        opened_with: [goat]
        hint: The bell needs a neck, and it does not have to be yours.
        cost: {stores: 1}
        success: The goat leads for as long as the biscuit lasts. By then the animal has got back into the habit of walking.
    beats:
      - job: guard
        do: Get the load clear before it rolls
        check: {attribute: vigor, skill: handling}
        success: "#who# sees the knees start to fold, and has everything off in time."
        failure: It goes down against the load, and something in there bursts.
      - job: help
        do: Tempt it with a warm mash
        check: {attribute: acuity, skill: medicine}
        success: "#who# adds salt and a little apple. One ear comes forward."
        failure: "It smells the bucket and turns its head back to her."
      - job: scrounge
        do: Go through the mare's panniers, quietly
        check: {attribute: deft, skill: stealth, dt: 8}
        success: Her owner could not carry the oats, and they are still dry.
        failure: "#who# brushes the bell. The animal's head comes up with such hope that the search ends there."
    price:
      do: Pour off a burst food sack for the crows
      cost: {stores_a_head: 1}
      paid: It keeps them off the mare for an afternoon.
      refused: You sweep up and repack at such length that the animal settles in again.
    positive: {text: "The string's waybill is tucked under her collar, with notes on the next stage.", gain: {rumor: true}}
    negative: {text: "The animal swings round to keep #who# off her, and a hoof connects.", cost: {hp: 1}}
    find: {text: "Her harness is better than yours, and much the same size.", gain: {item: harness-spares}}
    ignored: You carry the load on in relays. Next morning the animal turns up, and will not look at you.

  - id: carrying-noon
    kind: passage
    title: Carrying Noon
    teaser: a town whose clock has stopped
    cast:
      winder: {group: keepers, wants: To have both towns agree on when the sluices change.}
    situation: >-
      Two towns share a canal by the hour, and the farther one's clock has stopped. #winder_full#, the clock
      Keeper here, hands you a half-hour sandglass, started at noon, a postcard of the other town, and a pass
      for the towpath. It is thirty hours' walk due north, and the glass must never run out.
    goal: Give the far town the right time before they come to blows.
    facts:
      - The glass must be turned as the last grain falls, sixty times.
      - Both towns lie on the same north road, and have the same noon.
    hazard: {text: Half the turns will fall in the dark., unless: [lantern]}
    looks:
      around: Sluices, each with a farmer sitting on it. There is not a cloud, and your shadow is a puddle round your feet.
      sandglass, glass, hourglass, sand: Pink sand and a cork at each end. A quarter has gone while you looked.
      postcard, town, square, flagpole, picture: A bare paved square, with a tall flagpole in the middle and the pole's shadow lying across it.
      clock, tower: It has a tin blacksmith who strikes the hours, and a tin wife who strikes him.
      canal, towpath, road, far, sluices, pass: Dead straight and due north. The water is theirs from six to six, if anybody can say when that is.
      sky, sun, shadow, weather: Clear, and set to stay so.
      winder, keeper: "#winder# has one enormous arm, and is watching the sand and not you."
    asks:
      winder, keeper:
        clock, stopped, happened, why, canal, want, need, help: A jackdaw, in the escapement. Since then they've been opening their sluice when they feel it's six.
        glass, sandglass, turn, sleep, long: Sixty turns, on the last grain. You may sleep for twenty-nine minutes at a time.
        noon, time, set, north, town, postcard: Their noon is our noon, to the second. Where do I get mine? Oh, I step outside.
        else: It's running, you know.
    own:
      success: "#lead# calls out the hour in the far square, and a man on a ladder moves the hands. Both towns open their sluices in peace."
      failure: They ask you the time, and you say about four. The word about goes round the square like a slap.
    talk:
      - {trait: exacting, urges: glass, text: "Two seconds lost a turn is two minutes. Turn it crisply."}
      - {trait: restless, urges: push, text: "No camp, no stopping, thirty hours, finally somebody's talking sense."}
      - {trait: sly, after: shadow, text: "We sold them their own sun. I've never been so proud."}
    ways:
      - id: glass
        do: Stay awake and turn the glass sixty times
        like: [keep flipping the hourglass, sit up all night with the sand]
        style: quick
        burden: true
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [stimulants, notebook]
        success: "#lead# makes the sixtieth turn in sight of the square, and is too tired to say the hour without writing it down."
        failure: "At some point in the night #lead# looks down, and the top is empty, and there is no telling for how long."
      - id: push
        do: March it straight through, with no camp
        like: [walk without stopping, force march up the towpath]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        helps: winder
        toll: "#winder# gets it right to the minute"
        deed: you marched the right time to a town with a stopped clock
        success: "With no camp made there is no chance to doze. You come in sight of the town footsore, with the count unbroken."
        failure: Marching jolts the sand through faster. You bring them midnight at sunset, and they are not grateful.
      - id: shadow
        do: Sleep well and take noon from the flagpole
        opened_by: [flagpole, shadow, sun, sundial, stars, sextant]
        doing: [reckon, use, mark, build, follow, wait, tell, read, take, set, work out]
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
        do: Fend off farmers who would like it wrong
        check: {attribute: resolve, skill: intimidation}
        success: "A farmer who would gain an hour's water offers to hold the glass. #who# sends him off."
        failure: "Friendly strangers keep telling #who# the time, each a different one."
      - job: scrounge
        do: Trail a line in the canal as you walk
        check: {attribute: acuity, skill: survival}
        success: Two perch hook themselves without slowing you.
        failure: "The hook snags on something sunken, and you cannot stop for it."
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
    brief: true
    teaser: a country of springs, most of them purgative
    regions: [flats, hills]
    situation: >-
      There is a spring every mile here, each with a ruined bathhouse. About one in six is fit to drink.
      The rest look the same and are violent purges, which people once came a long way to take. It is two
      days to other water, and you need to fill up twice.
    goal: Out of the spa country with more water in you than you lost.
    facts:
      - The bad ones are faintly bitter at the very back of the tongue.
      - Boiling makes them stronger, but the steam is sweet.
    hazard: {text: After three springs everything tastes bitter., unless: [water-filter, field-manual]}
    looks:
      around: Colonnades, a bandstand, and a remarkable number of small doors in rows.
      springs, water, fountain, drink, safe, taste: Cold, bright and delicious-looking. The bad ones are faintly bitter, at the very back of the tongue.
      bathhouse, ruins, inside, doors: Marble throughout. The path from the pump room to the small doors is worn into a trough.
      advertisements, signs, posters: A man with a mustache is leaping a gate. He owes it all to Number Nine.
      basins, crust, salts: All furred with the same white crystals, good and bad alike.
      tracks, animals, plants, road, far: Two days of it. Deer tracks lead to every spring, and away from most at a run.
      bandstand: The music is still on the stands. It is a short piece.
    own:
      success: "#lead# passes the last bathhouse at an ordinary walk. The bottles are full, and so far so are you."
      failure: It is a fine, clear water with a long finish. You see a good deal of one bathhouse.
    talk:
      - {trait: traveled, urges: taste, text: "I took the waters at Sulphur Wells. Did the next six miles in an hour."}
      - {trait: gloomy, urges: dry, text: "People came here for their health. I notice they're all dead."}
      - {trait: blunt, after: taste, text: "Nobody speaks of this."}
    ways:
      - id: taste
        do: Taste every spring and report
        like: [sip a little from each, test the springs one by one]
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
        like: [ration our own water, drink nothing from the springs]
        style: slow
        check: {attribute: resolve, skill: command}
        cost: {stores_a_head: 1}
        lacking:
          do: Touch none of it, and go thirsty
          cost: {fatigue_all: 1}
        gear: [water-cans]
        success: You walk past twenty sparkling fountains with a pebble in each cheek.
        failure: "Thirst wins at a fountain with a marble nymph. You lie beside it, too weak to go on."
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
      do: Pour out four doubtful bottles
      cost: {stores_a_head: 1}
      paid: "You watch good water soak into the dust with the bad."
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
      A poor diet has taken your night sight, and you learn it on a road that biting flies close from dawn to
      dusk. After sunset you cannot see your feet. At the last halt a trapper in a lady's fur hat is skinning
      his catch, with his dog in attendance. It is two nights' walk.
    goal: Two nights' walk, without leaving the road.
    facts:
      - Old paving holds the day's warmth and sounds different from the verge.
      - The trapper and his dog both see perfectly well in the dark.
    looks:
      around: A smoky shed, pelts on hoops, and beyond the smoke a noise like a saw.
      dog, bowl: Glossy, and bright in the eye. It is thrown every liver, and takes them out of the air in the dark.
      trapper, man, halt, shed: He is working by no light at all, and has all his fingers. He is chewing something.
      catch, pelts, meat, livers, offal: Muskrat and hare. The pelts go on hoops, the meat in the smoke, and the livers mostly to the dog.
      hat, fur: Mink, with a veil. The veil is the point.
      flies, day: They lie on the road like a coat. One gets through the smoke and takes a piece out of you.
      road, paving, far, verge, night, dark: It stays warm after dark, and ticks under a stick. The verge does not.
      eyes, sight, feet, diet: Dry, with a fleck like soap at the corner. It has been meal and biscuit for a long time.
    asks:
      trapper, man:
        sight, blind, eyes, dark, cure, help, diet: Hen-blind? Carters get it, on biscuit. I never have, nor the dog. We eat the same.
        flies, day, hat: Sunup to sundown, till frost. They had a calf last week.
        road, way, guide, far: Two nights. I don't go that way; there's nothing there with fur on.
        catch, buy, price, trade, sell: Pelts are dear. The insides I'd let go for a nail or two.
        else: I'm over here.
    own:
      success: "The second dawn finds #lead# still on the road, with the flies just waking up behind."
      failure: Dawn shows you a smoky shed and a man in a fur hat. He says you went by twice.
    talk:
      - {trait: gloomy, text: "It's good practice, I suppose. The dark."}
      - {trait: superstitious, urges: flies, text: "Walk blind at night and you don't know who's joined the line."}
      - {trait: hungry, after: liver, text: "An onion. That's all it wanted. One onion."}
    ways:
      - id: listen
        do: Tap out the road by ear, all night
        like: [feel the way with a stick, follow the road by sound]
        style: quick
        burden: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue: 1}
        gear: [spear]
        success: "Asphalt ticks, gravel hisses and a missing culvert says nothing at all. #lead# stops for each silence in time."
        failure: "#lead# follows excellent paving for hours. Dawn shows it to be a parking lot."
      - id: flies
        do: Wrap up and go by day, through the flies
        like: [cover up and travel in daylight, put up with the bites]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [oilskin, padded-coat]
        success: You sweat through it in every stitch you own, peering out between two fingers.
        failure: They find the wrists, then the eyelids. By noon you cannot see in daylight either.
        harm: {hp: 2}
      - id: liver
        do: Trade for the livers and eat them
        opened_by: [livers, offal, innards, organs, vitamin]
        doing: [eat, trade, take, heat, use, feed, steal]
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
        do: Hunt for wild onions by smell
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "#who# crawls into a whole bank of them, and can be located easily thereafter."
        failure: "The smell leads #who# into a ditch, and there is nothing in it but slime."
    price:
      do: Grope back along the verge for a bundle
      cost: {fatigue_all: 1}
      paid: It takes half the night on hands and knees. You had passed it twice.
      refused: You sit down to wait for daylight, and with it come the flies.
    positive: {text: "A night carter slows beside you and talks for a mile. You never learn what he looks like.", gain: {rumor: true}}
    negative: {text: "#who# walks into a fallen road sign and gashes both shins.", cost: {hp: 1}}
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
      next traveler walks them home, stopping at each house to say something good of him; until then the
      village bars the road. His mother, #mother_full#, lives in the last of fourteen, and the neighbors
      will be following by then.
    goal: The boots on their own doorstep, and the road open beyond it.
    facts:
      - Each house must be told something true and something good, and no two the same.
      - A burial with a marker, paid for by the finder, does instead.
    looks:
      around: A pole across the road, and one long street. In every window a curtain is slightly to one side.
      boots, pair, inside, laces: Small, and still damp. The heels are worn crooked and the toes are worn through, as if from kneeling.
      tag, milepost, note: "DROWNED DRUNK, OWED EVERYBODY. On the back, fainter: HAD A NICE VOICE."
      houses, village, street, doors, far: Fourteen. Every front garden has the same blue flower in it, planted not very straight.
      neighbors, villagers, people, creditors: They have their coats on already. The miller has brought a book.
      mother: "#mother# is at the far gate, and has been since the boots went up."
      pole, road, bar, grave, marker: It lifts for the boots, or for a burial. There is a stack of blank slates by the wall.
    asks:
      mother:
        son, him, boots, good, name: You tell me. I know what I think. I want to hear it from somebody who needn't.
        drowned, died, happened, want, need: They say it was quick. They would say that.
        else: Not yet. Start at the first house.
      neighbor, neighbors, villager, miller:
        him, man, dead, good, son, flowers: He did my garden. I hadn't asked. It was three in the morning.
        custom, rule, way, around, bury, pass: Something true and something good, and no repeats. Or stand him a stone.
        drowned, debt, owed, happened: In the millrace, owing me for nine sacks.
        else: Well, go on. We're all curious what you'll find.
    own:
      success: "#lead# sets the boots on the last step, side by side. #mother# turns them to face the door, and the pole goes up."
      failure: The curtains close, one after another. The boots are hung back on the milepost for somebody else.
    talk:
      - {trait: showy, urges: tell, text: "Fourteen eulogies, no material, and a following crowd. Heaven."}
      - {trait: gloomy, urges: bury, text: "Give him a stone. It's the first thing he'll have owned outright."}
      - {trait: homesick, after: tell, text: "She'd kept his place laid. They do, you know."}
    ways:
      - id: tell
        do: Carry the boots and speak at every door
        like: [walk the boots home, say something good at each house]
        style: quick
        burden: true
        check: {attribute: resolve, skill: insight}
        cost: {fatigue: 1}
        success: "#lead# learns a little at each house to use at the next. By the last there is enough of him to give #mother#."
        failure: "The good things run out at the sixth door. #lead# tells his mother that he had small feet, and the village walks you back out."
      - id: bury
        do: Bury them properly and cut a marker
        like: [dig a grave for the boots, pay for a headstone]
        style: slow
        check: {attribute: deft, skill: labor}
        cost: {worth: 2}
        gear: [camp-tools, tool-roll]
        helps: mother
        toll: "#mother# gets a grave to visit"
        deed: you gave her son's boots a grave and a marker
        success: "The slate costs you some trade goods, and you leave the tag off it. #mother# comes out alone at dusk, and reads it with her thumb."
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
        failure: "They tell #who# only that he drank and seldom walked straight."
      - job: scrounge
        do: Get to the funeral baking early
        check: {attribute: deft, skill: stealth, dt: 8}
        success: The village has been expecting this for years, and has pies ready.
        failure: An aunt has counted them.
    price:
      do: Settle with the miller in food
      cost: {stores_a_head: 1}
      paid: "He strikes out the line in his book, and says he taught the boy to swim."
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
    looks:
      around: A boundary post, a bell, and a box of yellow rags with tongs beside it.
      rash, skin, ivy, blisters, itch: Both arms and one side of the neck. To be fair, it does look like plague.
      rag, flag, pole, law, notice: It has been hit by a good many things. The law is nailed above it, and has no word for ivy.
      inn, yard, back road, house: Clean, empty and freshly painted. Its back gate opens on a lane with no wardens in it.
      host, innkeeper: "#host# is smiling a welcome at the boundary post, and then finds you."
      district, road, far, wardens, people, pen: Twenty miles, with a pen at every crossroads. The churchyard is bigger than the village.
      thicket, clay, creek: There is cold gray clay in the bank, and cover enough for two days. The leaves are glossy.
    asks:
      host, innkeeper:
        rash, plague, sickness, law, why: We lost one in three. So if it's spots, it's the rag, and any house that had them in is shut till spring.
        road, yard, way, around, back: Guests may use the lane. You sound like clean people.
        inn, want, need, help, room, price: One good season. I've just had the sign done. Is it nice?
        else: Come closer, I can't make you out. No? Shy.
    own:
      success: "#lead# steps over the district line and has a long, open scratch. Nobody has been shut up on your account."
      failure: A bell starts, and another answers it. You are back at the boundary post just ahead of the tongs.
    talk:
      - {trait: sly, urges: inn, text: "A landlord who can't see the cards. It would be rude not to play."}
      - {trait: upright, urges: rag, text: "It is a foolish law, and they came by it honestly."}
      - {trait: meek, after: rag, text: "I rather liked it. Nobody asked me anything for twenty miles."}
    ways:
      - id: rag
        do: Carry the rag and cry sickness
        like: [obey the law and wave the yellow flag, call out that we are sick]
        style: quick
        burden: true
        check: {attribute: resolve, skill: nerve}
        cost: {fatigue: 1}
        success: "Mothers snatch up children, and a man burns the gate you touched. #lead# keeps calling it, and has never had a road so clear."
        failure: "#lead# tries telling one kind-looking woman that it is only ivy, and steps toward her. She rings the bell."
        harm: {hp: 2}
      - id: poultice
        do: Lie up in a thicket and poultice it
        like: [hide until the rash clears, treat it with clay]
        style: slow
        check: {attribute: acuity, skill: medicine, dt: 8}
        cost: {days: 2}
        gear: [bandages]
        success: Two days under cold clay bring it down to something that passes for sunburn.
        failure: The thicket is also poison ivy.
      - id: inn
        do: Muffle up and slip through by the inn
        like: [sneak through the innkeeper's yard, cover the rash and take the back road]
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
        failure: "#who# only spreads it, and by night the rash is on both hands."
      - job: scrounge
        do: Linger near a farm, scratching
        check: {attribute: resolve, skill: intimidation, dt: 8}
        success: A loaf comes over the wall, then a second, thrown farther down the road.
        failure: This farm keeps a bucket of quicklime for callers.
    price:
      do: Wait a day while the wardens smoke it all
      cost: {days: 1}
      paid: They do every sack, and then the pole. Everything tastes of matches for a week.
      refused: You snatch it back, touching a warden, and share a pen with him until morning.
    positive: {text: "A pock-marked old man walks beside you, afraid of nothing, and talks about the next district.", gain: {rumor: true}}
    negative: {text: "#who# scratches while asleep, down to the quick.", cost: {hp: 1}}
    find: {text: "A peddler fled at the sight of you and left his dinner on the fire.", gain: {stores: 2}}
    ignored: You keep to the waste ground outside the district, scratching freely.

  - id: one-mouth-fewer
    kind: passage
    title: One Mouth Fewer
    teaser: a village that asks a service of those who use its hill road
    cast:
      elder: {group: settlements, pronoun: she, wants: To leave her share to the grandchildren.}
      son: {group: settlements, pronoun: he, wants: Not to be the one who carries her.}
    situation: >-
      This village is short of food, and #elder_full#, who is lame, has asked to be left on the hilltop. She
      sits ready by the gatepost and its old notices, in her wedding shawl, keeping her hands busy. Her son
      #son# cannot do it. The hill road is open to you if you will.
    goal: Over the hill road, with the village's leave.
    facts:
      - She is clear in her mind, and has counted the grain herself.
      - The fish camp lies just beyond the hill, and feeds whoever can work sitting down.
    looks:
      around: No dogs, no hens, and no bark on the trees. Everything has been swept.
      elder, woman, mother, hands, net, lap, knots: She is mending a net, without looking, faster than you can follow. It is nobody's; she found it torn.
      gatepost, notices, gate, post, paper: A lost goat, a dance two summers ago, and a fish camp over the hill that wants hands, board found.
      shawl, hip, leg: Red, once. The hip has been out for years, and nothing else is wrong with her.
      son: "#son# has built a carrying chair, very well, and cannot go near it."
      hill, hilltop, road, far, top: An hour's climb, to one thorn tree. Smoke is rising somewhere beyond it.
      village, food, grain, children, people: The bin has a chalk line for each week. The grain stops five lines short.
    asks:
      elder, woman, mother, grandmother:
        why, hill, die, want, sure, stay: I've counted it. Without me the children get to the new barley. It's sums, not sorrow.
        food, grain, need, help: Show me where I've added wrong and I'll take my shawl off.
        net, hands, work, mend, fish, camp: Fifty years on the lake boats. There's no call for it here. I can't sit idle, that's all.
        notice, gatepost: I never learned. Is it the dance?
        else: Mind my left side when you lift.
      son:
        mother, hill, why, carry, want, help: She carried me up there once to see the view. I can't. I got as far as the pump.
        else: Don't ask me. Please.
    own:
      success: "The bar is lifted from the hill road, and #lead# goes under it. #son# has started taking the chair apart, to have something to do."
      failure: "#elder# hears you out, and says that it does not change the sum. The bar stays down."
    talk:
      - {trait: blunt, urges: carry, text: "She counted. She's right. Lift her."}
      - {trait: homesick, urges: share, text: "That's somebody's mother. I'll go without."}
      - {trait: thrifty, after: nets, text: "Fifty years' skill, and they were going to leave it on a hill."}
    ways:
      - id: carry
        do: Carry her up the hill and leave her there
        like: [leave her on the hilltop as she asks, do what the old woman wants]
        style: quick
        burden: true
        check: {attribute: resolve, skill: endurance}
        cost: {fatigue: 1}
        success: "She weighs very little, and points out where she was courted. #lead# sets her facing the village and does not look back."
        failure: "At the top she says, quite softly, that it is colder than she thought. #lead# carries her all the way down again."
      - id: share
        do: Leave food, and talk her into living on it
        like: [give them some of our rations, share our food so she can stay]
        style: slow
        check: {attribute: acuity, skill: insight}
        cost: {stores_a_head: 1}
        lacking:
          do: Forage the far slope, and talk her into it
          cost: {days: 1}
        gear: [notebook, cook-kit]
        helps: son
        toll: "#son# keeps his mother"
        deed: you left your own food so that an old woman need not go up the hill
        success: "#lead# goes through the count with her until it comes out. She unties her shawl. #son# has to go and stand behind the house."
        failure: "She thanks you, gives it to the children, and sits down again by the gate to wait for the next traveler."
      - id: nets
        do: Take her to the fish camp as a net mender
        opened_by: [nets, fish camp, camp, notice, job, mender, fishermen]
        doing: [tell, persuade, carry, lead, take, give, teach, mend, hire, work, send]
        hint: Look at what her hands are doing, and at who is short of hands.
        cost: {fatigue: 1}
        success: She says it is foolishness and brings her needle. The camp's foreman has come up to the gate, and one look at her knots is enough.
    beats:
      - job: guard
        do: Keep hungry people away from the load
        check: {attribute: vigor, skill: endurance}
        success: "They only stand and look at it. #who# stands there too, for as long as they do."
        failure: "A girl of six has got a bag open and is eating dry meal with both hands."
      - job: help
        do: Make the old woman comfortable
        check: {attribute: acuity, skill: medicine}
        success: "#who# pads the bad hip. With the pain eased she is readier to talk."
        failure: "#who# finds a week's crusts sewn into her hem, labeled for the children, and she is angry to be found out."
      - job: scrounge
        do: Set snares higher than the village can climb
        check: {attribute: deft, skill: survival, dt: 8}
        success: "#who# takes a hare, and brings it down under a coat."
        failure: Every run has a snare in it already, and the bark is gone from the trees.
    price:
      do: Give up a bag of meal to a hungry child
      cost: {stores_a_head: 1}
      paid: She drags it indoors. Her mother does not come out to thank you, or to give it back.
      refused: You take it out of her hands with the village watching. They put the bar across the hill road.
    positive: {text: "A villager who went begging along your road tells #who# what is there.", gain: {rumor: true}}
    negative: {text: "#who# cannot eat in front of these people, and hands the bowl to the nearest.", cost: {stores: 1}}
    find: {text: "She has given away her things, and there is a pair of steel scissors left over.", gain: {worth: 1}}
    ignored: You take the long road round the hill. She watches you go, and then looks up the way you came.
