format: 1
kind: wasteland/cards
entries:
  - id: pursuit-question-night
    kind: crossing
    title: Question Night
    teaser: a radio mast where anyone may ask one thing
    themes: [person, place, debt, thing, truth]
    cast:
      operator: {group: keepers, wants: To keep the station on the air with other people's legs.}
    situation: >-
      Tomorrow night, as on every new moon, seventeen radio stations put travelers' questions to one another.
      #operator_full#, who runs this one, sells a minute of air for six hours on the pedal generator.
      But the convoy that would see you through the dog country leaves now. #owner# has the minute worded already: "#pursuit#".
    goal: Through the dog country, today or after the broadcast.
    facts:
      - Between them the stations hear from six hundred miles of road.
      - A slate by the door takes questions for any air left over. The answers are never forwarded.
    hazard: {text: Thunder is walking about and has the dogs and the aerial on edge., unless: [radio, tent]}
    ways:
      - id: convoy
        do: Run and catch the convoy
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: "You catch the tailboard. The next night #owner# sits apart from the fire, facing the mast, for about a minute."
        failure: "The convoy does not slow, and dogs turn you off the road. #owner# has given up the minute for nothing, and says so once."
        harm: {hp: 2}
      - id: pedal
        do: Stay, pedal, and put the question out
        style: slow
        detour: true
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1, fatigue_all: 1}
        gear: [repair-kit, radio]
        success: "Fifteen stations say no. The sixteenth asks #owner# to repeat that, then gives the name of a woman who came in about the same thing."
        failure: "A far voice says \"Yes, we know about that,\" and the belt snaps. #owner# has its call sign, and no idea where it is."
      - id: slate
        do: Chalk it on the slate and take the mast track
        opened_by: [slate, chalk, write, note, message, leave, door]
        hint: Not every question needs its asker present.
        cost: {stores: 2}
        success: "For a meal, #operator# shows you a fenced track past the dogs. #owner#'s question is ninth on the slate, and will be answered to an empty room."
    beats:
      - job: guard
        do: Keep the dogs from the provisions
        check: {attribute: resolve, skill: nerve}
        success: "#who# stares down the yellow one, and the others take her word for it."
        failure: A yellow dog has come in under the wire and is backing out with a sack.
      - job: help
        do: Climb the mast and see how things lie
        check: {attribute: deft, skill: athletics}
        success: "From the top #who# sights the convoy, the dogs and a loose aerial clamp, and fixes the clamp."
        failure: "#who# touches the wrong wire and comes down with nothing to report."
      - job: scrounge
        do: Trade news with the other askers
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: One has walked nine days to ask about a bridge you crossed. He pays in cheese and goes home.
        failure: They are all rehearsing, and will not be interrupted.
    price:
      do: Let the dog have it
      cost: {stores_a_head: 1}
      paid: The whole pack stays behind to discuss it.
      refused: You get the sack back, and the pack's full attention. They keep you inside the wire until you give up on that road.
    positive: {text: Last month's road reports are pinned up in the porch., gain: {rumor: true}}
    negative: {text: "#who# walks into a guy wire at throat height.", cost: {hp: 1}}
    find: {text: A length of copper braid has blown down from the mast., gain: {worth: 1}}
    ignored: "You take a third road, with no convoy and no mast. #owner# watches the moon for the rest of the week."

  - id: pursuit-story-toll
    kind: crossing
    title: Good in the Mornings
    teaser: an old gatekeeper who has heard everybody's business
    themes: [person, place, debt, thing, truth]
    cast:
      elder: {group: settlements, pronoun: she, wants: To be asked something she knows.}
      son: {group: settlements, pronoun: he, wants: To get one night's sleep.}
    situation: >-
      For fifty years the toll at this gate was your business, told in full to #elder_full#, who forgot
      none of it. Now she is clear only at dawn, and her son #son_full# is locking up for the day. #owner# pays the old
      way: "#pursuit#". She frowns. "Oh, that. Now who was it..." Then she asks for her doll.
    goal: Through the gate and along the cliff road behind it.
    facts:
      - She wanders at night, and has to be sat up with.
      - Her son does not think she has another month of mornings.
    ways:
      - id: press
        do: Lean on the son to open up now
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: son
        toll: "#son# has a terrified mother to settle"
        deed: you shouted at a gate until a sick old woman hid under the table
        success: "He unlocks it to stop the noise. Behind you she calls out \"I nearly had it,\" and #owner# misses a step."
        failure: "She starts screaming, and he takes her in and the key with her. #owner# stands looking at the shutter."
      - id: vigil
        do: Sit up with her until first light
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [lantern, stimulants]
        helps: son
        toll: "#son# gets a night's sleep"
        deed: you sat up with a wandering mother so that her son could sleep
        success: "At dawn she gives #owner# a carter's name, a year and his exact words. One detail is something #owner# never told her."
        failure: "You doze, and it takes all morning to find her. She grips #owner#'s wrist and says, \"Ask the one with the burned hand.\""
        harm: {fatigue: 1}
    beats:
      - job: guard
        do: Keep her out of your baggage, kindly
        check: {attribute: acuity, skill: insight}
        success: "#who# sees that she wants something to sort, and gives her the tent pegs and spoons."
        failure: She has put your provisions away somewhere safe.
      - job: help
        do: Ease the gate's dropped hinge
        check: {attribute: vigor, skill: labor, dt: 8}
        success: "#who# lifts it back on its pin. #son# has been meaning to since the year before last."
        failure: The hinge shrieks, and she thinks it is the raid again.
      - job: scrounge
        do: Ask about the meals she will not eat
        check: {attribute: resolve, skill: rapport}
        success: The neighbors keep bringing custards. He is glad to see some go.
        failure: He has been living on them himself.
    price:
      do: Stop looking for the provisions
      cost: {stores_a_head: 1}
      paid: "#son# says they will turn up, by the smell."
      refused: You turn out her cupboards while she cries. Her son gives you the sack and tells you to find another gate.
    positive: {text: "Out of nowhere she tells #who# about the road ahead. Her son says that much is still true.", gain: {rumor: true}}
    negative: {text: "She takes #who# for a man who cheated her, and she still has a good arm.", cost: {hp: 1}}
    find: {text: Some tongue-tied traveler once paid with a magnifier. The son has no use for it., gain: {item: loupe}}
    ignored: "You turn down to the low road. For days #owner# tries different endings on her sentence."

  - id: pursuit-other-asker
    kind: crossing
    title: You're the Second
    teaser: a fork where a stranger has been asking familiar questions
    themes: [person, place, debt, thing, truth]
    cast:
      seller: {group: convoys, wants: To sell the rest of the water before dark.}
    situation: >-
      At the fork #owner# tries the usual words on #seller_full#, a water seller: "#pursuit#".
      #seller_they.capitalize# laughs. A man in a green hat was asking about the very same business yesterday,
      and had notes. He took the left road, over the slag heaps. Yours is the right, through a cutting that is barred at sundown.
    goal: Back on your own road, beyond the cutting.
    facts:
      - The left road rejoins yours after twenty bad miles.
      - The stranger left his cracked bottle to be mended, and will be back for it some day.
    hazard: {text: Slag grit blows across both roads and hides the marks., unless: [compass, road-book]}
    ways:
      - id: cutting
        do: Make the cutting before the bar drops
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        success: "You duck under with a minute in hand. From now on #owner# turns to look at every hat."
        failure: "The bar is down. You camp against it, and across the heaps #owner# can see one small fire."
        harm: {fatigue: 1}
      - id: track
        do: Track the green hat over the slag
        style: slow
        detour: true
        check: {attribute: acuity, skill: survival}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [binoculars]
        success: "He will not say why he cares. But he trades notes with #owner# page for page, and has crossed off three leads and circled one."
        failure: "He hears you coming and runs, leaving you lost. In his fire #owner# finds half a list of names, with #owner#'s own at the bottom."
      - id: bottle
        do: Leave a letter in the stranger's bottle
        opened_by: [bottle, letter, note, message, write, leave, seller]
        opened_with: [papers]
        hint: There is one spot the stranger is sure to come back to.
        cost: {stores: 2}
        success: "#seller# charges for postage, and throws in the password for the bar. #owner# writes four drafts and sends the shortest."
    beats:
      - job: guard
        do: Keep the load off the sharp slag
        check: {attribute: deft, skill: handling}
        success: "#who# pads every corner with rag, and only the rag gets shredded."
        failure: A glassy edge has slit the bottom bag, and you have been sowing meal for a mile.
      - job: help
        do: Get the distances out of the seller
        check: {attribute: resolve, skill: barter}
        success: "Each cup buys one answer. #who# drinks five and has both roads by heart."
        failure: "#who# pays to learn more about the hat."
      - job: scrounge
        do: Find where the seller fills up
        check: {attribute: acuity, skill: navigation}
        success: The wheel marks lead behind the first heap to a perfectly free spring.
        failure: The wheel marks go in a circle, on purpose.
    price:
      do: Write off the spilled meal
      cost: {stores_a_head: 1}
      paid: A line of sparrows marks the way you came.
      refused: You go back along the trail with a spoon, and nightfall finds you at the fork again.
    positive: {text: "The stranger dropped a page of road notes, and #who# steps on it.", gain: {rumor: true}}
    negative: {text: "A blade of slag comes up through #who#'s sole.", cost: {hp: 1}}
    find: {text: A run of clean metal has set in a crack of the heap., gain: {worth: 2}}
    ignored: "You camp short of the fork and go round by the farms. #owner# had thought the business was private."

  - id: pursuit-pulp-mill
    kind: crossing
    title: Pulp
    teaser: a paper mill that is boiling down a district's records
    themes: [person, place, debt, thing, truth]
    cast:
      pulper: {group: tenders, wants: To keep the vat fed.}
    situation: >-
      The road crosses a paper mill's yard, where #pulper_full#, the vat hand, is forking in a dead
      district's mail and ledgers. A torn corner blows against #owner#'s leg. It has five words on it, and two
      of them belong to this: "#pursuit#". The rest is in one of thirty bales. The yard's drawbridge is going up.
    goal: Over the mill race, with or without the rest of the page.
    facts:
      - The bridge stays up while the wheel runs, and the wheel runs until the bales are gone.
      - The vat takes a bale every half hour.
    ways:
      - id: jump
        do: Take the drawbridge as it lifts
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "You land in a heap on the far side. #owner# keeps the corner, and reads it until the ink wears off."
        failure: "You slide back into the yard and then the race. Your bread is paste, and the corner in #owner#'s pocket is a gray pill."
        harm: {stores: 2}
      - id: sort
        do: Go through the bales ahead of the fork
        style: slow
        detour: true
        check: {attribute: acuity, skill: lore}
        cost: {fatigue_all: 1}
        gear: [loupe, archive-case]
        success: "In the twenty-second bale the torn edges meet. #owner# has a date, a signature, and a reference to an earlier letter that was sent elsewhere."
        failure: "The page goes by on the fork. #owner# reads the letterhead as it sinks, and so knows which office kept the copy."
    beats:
      - job: guard
        do: Keep your own sacks from the rag pickers
        check: {attribute: resolve, skill: command}
        success: "#who# makes it understood that these rags are still in use."
        failure: Good cloth is good paper. A picker has tossed one of your sacks on the hoist, contents and all.
      - job: help
        do: Slow the mill's gearing a little
        check: {attribute: acuity, skill: mechanics}
        success: "#who# backs off one wedge, and bridge, fork and wheel all take their time."
        failure: "#who# moves the belt to the other pulley. Everything goes faster."
      - job: scrounge
        do: Shake out the undelivered parcels
        check: {attribute: deft, skill: salvage, dt: 8}
        success: A jar of honey, posted to a sick niece long ago, is as good as ever.
        failure: It is seed catalogs, all the way down.
    price:
      do: Let the sack go in the vat
      cost: {stores_a_head: 1}
      paid: "#pulper# says the next batch will have a nice speckle."
      refused: You jam the hoist to reach it. The mill stops with the bridge in the air, and stays so.
    positive: {text: "#who# turns up a carrier's complaint about the very road you are taking.", gain: {rumor: true}}
    negative: {text: "The vat slops lye over #who#'s wrist.", cost: {hp: 1}}
    find: {text: A spoiled batch has been sewn into blank books and left for anyone., gain: {item: notebook}}
    ignored: "You wade the race below the mill. The water is gray with pulp, and #owner# keeps looking into it."

  - id: pursuit-silhouettes
    kind: crossing
    title: The Offcuts
    teaser: a profile cutter who keeps every scrap
    themes: [person]
    cast:
      cutter: {group: convoys, wants: To get the van back up onto the road.}
    situation: >-
      #cutter_full# cuts travelers' profiles from black paper and keeps the offcuts, each a dated hole in
      the shape of a face. #cutter_their.capitalize# van has gone down the bank, and thousands are blowing
      about the slope. One tumbles past #owner#, and the chin stirs everything up again: "#pursuit#". Only the van's tow rope spans the washout.
    goal: Across the washout that wrecked the van.
    facts:
      - The back of each offcut says where the sitter was bound.
      - The rope is also what keeps the van from sliding the rest of the way.
    hazard: {text: The wind is getting up., unless: [oilskin, tent]}
    ways:
      - id: rope
        do: Cut the tow rope loose and swing across
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: cutter
        toll: "#cutter# loses the van"
        deed: you cut the rope that held a profile cutter's van on the hillside
        success: "The van goes, and a black cloud comes up out of it. By night #owner# can no longer call that chin to mind at all."
        failure: "The van goes and takes the rope along. #owner# snatches at scraps as they pass, and gets three strangers."
        harm: {hp: 2}
      - id: gather
        do: Work down the slope, gathering every face
        style: slow
        detour: true
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1, stores_a_head: 0.5}
        helps: cutter
        toll: "#cutter# gets a life's work back"
        deed: you picked three thousand paper faces off a hillside
        success: "It is in a bramble at the very bottom. #owner# holds it to the sky, and it could be. The back gives a date and a road."
        failure: "Dark strands you in the gully without it. But #cutter# cuts the face again from #owner#'s description, and says, \"I have done this one before.\""
    beats:
      - job: guard
        do: Hold the load on the crumbling edge
        check: {attribute: vigor, skill: labor}
        success: "#who# digs both heels in and feels the tar sag, and stop."
        failure: Another yard of road lets go, and your cooking gear rides it down.
      - job: help
        do: Read how the gusts cross the gap
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "With so much paper in it, the wind can be seen. #who# calls every lull and eddy."
        failure: "#who# looks up to check, and gets a stranger's profile flat across the eyes."
      - job: scrounge
        do: Ask for whatever fell out of the van
        check: {attribute: resolve, skill: barter}
        success: "Sitters pay in turnips, and #cutter# is not going to chase those too."
        failure: The only thing in the larder was paste.
    price:
      do: Leave the gear under the slip
      cost: {worth: 3}
      paid: One handle sticks out, well beyond reach.
      refused: You dig for it until the edge has crumbled so far back that there is no crossing here at all.
    positive: {text: "The newest offcuts are of people who came from up ahead, with their remarks on the back.", gain: {rumor: true}}
    negative: {text: "#who# finds the spare scissors by sitting down.", cost: {hp: 1}}
    find: {text: A small gilt frame has rolled clear of the wreck., gain: {worth: 1}}
    ignored: "You go back to the last turning. A scrap is stuck to #owner#'s boot for a mile, and it is only an ear."

  - id: pursuit-starling
    kind: crossing
    title: What the Starling Said
    teaser: a tunnel guide with a talking bird
    themes: [person, place]
    cast:
      guide: {group: marauders, wants: To get today's party through and be paid.}
    situation: >-
      #guide_full#, who leads parties through the storm drains, has a starling. It coughs like an old man, does a
      squeaking pump, and then says a name that stops #owner# dead, for this reason: "#pursuit#". The bird came from a trapper
      up on the top path, a day out of your way. The drain party is leaving.
    goal: The other side of the embankment, under it or over it.
    facts:
      - A starling only learns what it hears every day.
      - The guide is sick of the cough and would part with the bird.
    ways:
      - id: drains
        do: Keep up with the party in the drains
        style: quick
        hurried: true
        check: {attribute: resolve, skill: nerve}
        gear: [lantern]
        success: "The bird says it twice more in the dark, with an echo. #owner# comes out the far end and wants no supper."
        failure: "At a junction #owner# follows the name instead of the lamp. It was the echo, and you grope your way back to the start."
        harm: {fatigue: 1}
      - id: trapper
        do: Climb to the trapper and listen for that pump
        style: slow
        detour: true
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [compass]
        success: "The pump squeaks and the old man coughs. He had a lodger who said that name every night, and he shows #owner# the forwarding address."
        failure: "You never find the house. But at dusk a whole wild roost says the name, and #owner# marks the direction they flew in from."
      - id: buy
        do: Buy the bird and let it call the turns
        opened_by: [bird, starling, buy, cage, trade, purchase, barter]
        hint: It has been through the drains three hundred times, and it repeats everything.
        cost: {worth: 1}
        success: "It says \"left here, mind your head\" all the way through. At the far end it flies off, taking the name, and #owner# is left holding the cage."
    beats:
      - job: guard
        do: Keep the food dry at the drain mouth
        check: {attribute: vigor, skill: athletics}
        success: "#who# hears the outfall gulp, and has everything up the ladder before it spews."
        failure: The outfall clears its throat over your lowest sack.
      - job: help
        do: Coax the rest of the repertoire
        check: {attribute: resolve, skill: handling}
        success: "For a crumb, #who# gets all it knows: the trapper calling his dog home, and the guide counting junctions."
        failure: "It learns #who#'s \"come on, then\" and will say nothing else."
      - job: scrounge
        do: Turn stones for crayfish
        check: {attribute: deft, skill: survival, dt: 8}
        success: They are white and blind, and boil up like any others.
        failure: Something under the third stone turns it back.
    price:
      do: Throw out what got wet
      cost: {stores_a_head: 1}
      paid: The starling has your exact words by the time you are done.
      refused: You spread it out to dry, eat some, and are in no state to go under or over anything.
    positive: {text: "In a carter's voice, the bird warns #who# about the next stretch.", gain: {rumor: true}}
    negative: {text: "#who# puts an eye too near the cage.", cost: {hp: 1}}
    find: {text: The outfall grating has been straining out lost things for years., gain: {worth: 1}}
    ignored: "You follow the embankment to its end. #owner# stops under every tree that has starlings in it."

  - id: pursuit-floor-map
    kind: passage
    title: Under the Sheep
    teaser: a sheepfold with a remarkable floor
    themes: [place]
    situation: >-
      The drove road runs through an old rail concourse, now a sheepfold. Where a hoof has scraped, there is
      brass in the floor: the whole country is inlaid here, every lane and spring, under two feet of dung.
      #owner# paces out where one spot would fall, with the old thought going round: "#pursuit#". The flock comes in at dusk.
    goal: Out by the far doors before the flock fills the hall.
    facts:
      - The map is a yard to ten miles and shows roads that have since been forgotten.
      - Packed dung cuts like peat, and burns like it.
    hazard: {text: The fumes make your eyes run., unless: [oilskin, solvent]}
    ways:
      - id: wade
        do: Haul everything across the muck by dusk
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [frame-pack, double-frame]
        success: "It takes ninety steps. On the sixty-first #owner# is standing on the place, nearer than in a long while, and then takes the sixty-second."
        failure: "The flock meets you halfway and carries you back. #owner# watches a ewe lie down on the very spot."
      - id: dig
        do: Dig a trench from here to there
        style: slow
        detour: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue_all: 1}
        gear: [camp-tools, chalk-and-line]
        success: "You follow one brass road all night on your knees. #owner# takes a rubbing of the end, where a second way in is marked."
        failure: "The tile you want has been pried out, and sheep have sealed the doors. #owner# copies the names of the three towns around the hole."
    beats:
      - job: guard
        do: Keep the resident ram off the load
        check: {attribute: deft, skill: handling}
        success: "#who# steps aside at the right moment, and he takes it up with a ticket machine."
        failure: The ram has put his head through a sack and is wearing it away toward the platforms.
      - job: help
        do: Find where the floor lies shallowest
        check: {attribute: acuity, skill: survival}
        success: "Sheep avoid the draft. #who# follows it along a strip that is barely ankle deep."
        failure: "#who# finds the fountain, which is level with the rest."
      - job: scrounge
        do: Talk the shepherd's boy out of some fuel
        check: {attribute: resolve, skill: barter, dt: 8}
        success: He has a wall of it cut and dried, and adds a ewe's-milk cheese for the conversation.
        failure: He says it is all spoken for, all four hundred tons.
    price:
      do: Let the ram keep it
      cost: {stores_a_head: 1}
      paid: He leaves by platform six, shedding beans.
      refused: You corner him at last. By then the flock is in, wall to wall, and the only door you can reach is the one you came by.
    positive: {text: "#who#'s boot uncovers tomorrow's road, in brass.", gain: {rumor: true}}
    negative: {text: "#who# barks a shin on a buried bench.", cost: {hp: 1}}
    find: {text: A small brass county has worked loose., gain: {worth: 1}}
    ignored: "You go round by the freight yards. #owner# tries a window, but it is too dirty to see through."

  - id: pursuit-crate-on-the-ledge
    kind: crossing
    title: The Stencil
    teaser: a wrecked freight wagon halfway down a quarry face
    themes: [thing, place]
    situation: >-
      The road is a shelf along a quarry wall, and stones have begun to tick down from above. Sixty feet
      below, a freight wagon has lodged in a birch. #owner# can read half the stencil on one crate, and half
      is enough to bring this to mind: "#pursuit#". The quarry's old derrick leans over the drop.
    goal: Off the shelf before the face comes down.
    facts:
      - Freight wagons carry their waybills in a tin under the seat.
      - The derrick's bucket will swing clear across the bad stretch, though it no longer lowers.
    hazard: {text: The rock comes away in the hand., unless: [rope]}
    ways:
      - id: shelf
        do: Get along the shelf while there is one
        style: quick
        hurried: true
        check: {attribute: acuity, skill: survival}
        success: "The face lets go behind you and takes the birch with it. #owner# spends the evening listing other words that end that way."
        failure: "#owner# stops for one more look, and the shelf ahead goes while you wait. Neither fact is mentioned afterward."
        harm: {hp: 2}
      - id: descend
        do: Lower everything and go by the wreck
        style: slow
        detour: true
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [pry-bar]
        success: "The crate holds only straw, but the stencil says what #owner# thought. The waybill names the shipper, the route and who signed."
        failure: "The wagon drops as you reach it, and you are a night getting out of the pit. #owner# keeps one slat, with a depot's brand on it."
        harm: {hp: 2}
      - id: derrick
        do: Ride the derrick bucket over the bad stretch
        opened_by: [derrick, bucket, crane, swing, boom, hoist, winch]
        opened_with: [tool-roll]
        hint: The quarry had its own way of moving things past this wall.
        cost: {fatigue: 1}
        success: "It takes a lot of cranking. The bucket passes straight over the crate, and #owner# gets one more letter."
    beats:
      - job: guard
        do: Watch the face and call the falls
        check: {attribute: acuity, skill: insight}
        success: "#who# notices that the jackdaws leave each ledge just before it does."
        failure: A block the size of a stove arrives unannounced, on the strap of your food bag.
      - job: help
        do: Lever off the worst loose slab
        check: {attribute: vigor, skill: labor}
        success: "#who# sends it down early, and the wall is quiet for a while."
        failure: That slab was holding up several others.
      - job: scrounge
        do: Reach for what the wagon spilled
        check: {attribute: resolve, skill: nerve}
        success: "#who# hangs over the edge to the hips and comes up with a net of onions."
        failure: "#who# looks down first."
    price:
      do: Cut the strap and go
      cost: {stores_a_head: 1.5}
      paid: A second block lands where you were kneeling.
      refused: You work it free, and by then the only direction not falling is back.
    positive: {text: The driver's route card has blown up onto the road., gain: {rumor: true}}
    negative: {text: "A stone no bigger than an egg finds #who#'s collarbone.", cost: {hp: 2}}
    find: {text: Spare traces are hanging on the broken guardrail., gain: {item: harness-spares}}
    ignored: "You go back and over the top. #owner# hears the face come down, about noon, and does not turn around."

  - id: pursuit-ring-day
    kind: crossing
    title: Ring Day
    teaser: a fair where debts are laid end to end and canceled
    themes: [debt]
    cast:
      reckoner: {group: keepers, wants: To close the longest ring on record.}
    situation: >-
      Once a year the district brings its obligations to this crossroads, and #reckoner_full#, the reckoner,
      joins them with string. Any that form a ring are canceled. #owner# is asked, like everyone, what
      is outstanding: "#pursuit#". #reckoner# follows a string across the field. Part of that might close, given one day's ditching for a stranger.
    goal: Across a field strung knee-high with other people's debts.
    facts:
      - Favors, injuries and promises are all accepted, at rates the reckoner sets.
      - A broken string puts everyone on it back a year.
    hazard: {text: There are nine miles of string in four acres., unless: [chalk-and-line, long-knife]}
    ways:
      - id: through
        do: Push straight through the strings
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: reckoner
        toll: "#reckoner# loses a year's figuring"
        deed: you walked through a year's reckoning and dragged it down the road
        success: "You come out trailing a dozen families' affairs. #owner# picks one piece off a boot, and pockets it instead of dropping it."
        failure: "You bring down half the field and are wound up in it. The string that was #owner#'s now leads nowhere."
      - id: ditch
        do: Dig the stranger's ditch and close the ring
        style: slow
        detour: true
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        success: "Fourteen people drop their string at once. #owner# gets a notched stick for the part now settled, and word of who holds the rest."
        failure: "The ditch hits rock and the ring stays open. Still, #owner# has walked its length, and met the neighbor of the other party."
    beats:
      - job: guard
        do: Avoid incurring anything
        check: {attribute: resolve, skill: barter}
        success: "#who# declines a stool, a light and a sip of beer, and owes nothing at the end of it."
        failure: "#who# lets a man hold the gate. There is a string on your baggage already."
      - job: help
        do: Make sense of the colors
        check: {attribute: acuity, skill: lore}
        success: "White is work, blue is goods and red is blood. #who# sees how the field is laid out, and where the gaps are."
        failure: "#who# traces one line for half an hour, and it is holding up the beer tent."
      - job: scrounge
        do: Stand near people who have just been cleared
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: A woman has brought a ham that she no longer owes, and does not want to carry it home.
        failure: Today of all days, they know better than to give anything away.
    price:
      do: Pay off the gate holder
      cost: {stores_a_head: 1}
      paid: With interest since this morning, it comes to a surprising amount.
      refused: An unpaid string may not leave the field. You are kept until the fair breaks up, and put out by the same gate.
    positive: {text: "A string turns out to end at #who#, for a kindness long forgotten. It is paid in eggs.", gain: {stores: 1}}
    negative: {text: "#who# goes full length over a disputed dowry.", cost: {hp: 1}}
    find: {text: A pledge from a canceled ring has been left lying in the grass., gain: {worth: 1}}
    ignored: "You go around by the lanes. A cheer comes over the hedge as some other ring closes, and #owner# walks faster."

  - id: pursuit-borrowed-name
    kind: meeting
    title: Already Here
    teaser: a chain ferry run by someone with a familiar name
    themes: [person, debt, truth]
    cast:
      double: {group: marauders, wants: To go on being anyone else.}
    situation: >-
      The name over the ferry hut is #owner#'s. So is the one the ferry hand answers to, though
      #double_they# was born #double_full# and picked this one up in a tavern. Lately, #double_they# whispers,
      callers have been coming to see #owner#, and leaving puzzled. One is due back tomorrow. #owner# can think of one reason: "#pursuit#".
    goal: Over the water.
    facts:
      - The ferry belongs to the village, which hired the name on its reputation.
      - The caller will not come near if the hut looks any different from usual.
    sounding:
      do: Ask what was wrong with the old name
      check: {attribute: acuity, skill: insight}
      success: "It is on a warrant. #double# would give yours up tonight for another one, with a past that could stand some questions."
      failure: "#who# gets a long and moving childhood instead, also borrowed."
    ways:
      - id: expose
        do: Denounce the fraud and take the boat
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: double
        toll: "#double# is run out of the village"
        deed: you told a village who its ferry hand really was
        success: "The village rows you over and pulls down the sign. From the far bank #owner# watches the only address that caller had go on the fire."
        failure: "They throw out both claimants, to be safe. Tomorrow the caller will be told that #owner# was a fraud and has gone."
      - id: wait
        do: Work the ferry until the caller comes
        style: slow
        detour: true
        check: {attribute: vigor, skill: handling}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [rope, repair-kit]
        success: "She boards at noon, and in midstream says, \"That's more like it.\" She was paid to tell #owner# one thing: ask at #settlement#, and soon."
        failure: "The chain jumps and strands you. A woman waits on the far bank, then hangs up a board for #owner#: two initials and a date."
        harm: {fatigue: 1}
      - id: rename
        do: Invent the ferry hand a better past
        learned: true
        style: slow
        check: {attribute: acuity, skill: deception}
        cost: {worth: 1}
        gear: [papers]
        success: "A dead beekeeper's name, with a keepsake to prove it, buys your passage. #owner# is the only #owner# again, and tomorrow's caller will find no one."
        failure: "#double# cannot keep the new birthday straight, panics, and padlocks the boat. #owner# is asked to stop hanging around the hut."
    beats:
      - job: guard
        do: Fend off the ferry hand's creditors
        check: {attribute: resolve, skill: barter}
        success: "#who# gets the baker to admit that he lent to a face, whatever it was called."
        failure: The name has run up a bill at the baker's, and he does not care whose flour he takes back.
      - job: help
        do: Look over the chain and the winch
        check: {attribute: acuity, skill: mechanics, dt: 8}
        success: "#who# finds the pawl in backward. The ferry hand's references were borrowed too."
        failure: "#who# asks the ferry hand how it works, and believes the answer."
      - job: scrounge
        do: Lift the night lines under the landing
        check: {attribute: deft, skill: survival}
        success: Two catfish, on hooks marked with a name you have some right to.
        failure: They have been baited with string.
    price:
      do: Settle the baker's bill
      cost: {stores_a_head: 1}
      paid: It was mostly buns.
      refused: The baker sits on the ferry committee, and no boat moves for anyone of that name.
    positive: {text: "A waiting passenger tells #who# why she left the other side.", gain: {rumor: true}}
    negative: {text: "The slack of the chain comes up under #who#'s ankle.", cost: {hp: 1}}
    find: {text: A lantern left by an earlier caller is still under the bench., gain: {item: lantern}}
    ignored: "You go upstream to look for a bridge. #owner# hears that name hailed across the water, and another voice answer."

  - id: pursuit-basket-dam
    kind: crossing
    title: Basket Thirty-One
    teaser: a causeway built out of a dead dealer's stock
    themes: [thing]
    cast:
      warden: {group: holdfasts, wants: To see the causeway capped and finished.}
    situation: >-
      A junk dealer died, and the town has packed his whole stock into wire baskets to make a causeway.
      #warden_full#, the works warden, has posted the inventory. #owner# reads every list, on principle:
      "#pursuit#". One line under basket thirty-one is very close. Clay is going on now, and the causeway closes until it sets.
    goal: The far end of the causeway.
    facts:
      - Thirty-one is in the bottom course, and whoever opens a basket rebuilds it.
      - The dealer's widow sits by the works, and remembers most of what he bought.
    ways:
      - id: cross
        do: Get over ahead of the clay carts
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#owner# counts baskets underfoot, and cannot help knowing which one it is. The clay is on it before you reach the end."
        failure: "The carts cut you off at basket twenty. #owner# has to stand on the bank and watch it done."
        harm: {fatigue: 1}
      - id: unpack
        do: Dig down to thirty-one and rebuild after
        style: slow
        detour: true
        check: {attribute: acuity, skill: salvage, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [pry-bar]
        success: "Under the toasters is a wrapping with the right shape pressed into it. The dealer's ticket tells #owner# who bought the contents, and when."
        failure: "The basket bursts and takes a length of causeway with it. #owner# saves a sodden ticket that says \"one of two.\""
      - id: widow
        do: Sit with the widow and borrow her punt
        opened_by: [widow, wife, dealer, ask, talk, punt, boat]
        hint: One person here knew the stock before it was a list.
        cost: {stores: 2}
        success: "Over your food she tells #owner# that he called a lot of things that. Then she poles you across, well clear of thirty-one."
    beats:
      - job: guard
        do: Keep the load from being used as fill
        check: {attribute: resolve, skill: command}
        success: "#who# heads off three separate volunteers with barrows."
        failure: Your spare gear looked like all the rest. It is in basket fifty, and the lid is being wired down.
      - job: help
        do: Match the inventory to the baskets
        check: {attribute: acuity, skill: lore}
        success: "#who# works out which are solid ironware and which are lampshades."
        failure: "They are numbered from the other bank, as #who# learns by stepping into the lampshades."
      - job: scrounge
        do: Fall in with the work gang's dinner line
        check: {attribute: deft, skill: stealth}
        success: With enough clay on, anyone is a volunteer.
        failure: "#warden# counts the bowls."
    price:
      do: Donate it to the works
      cost: {worth: 3}
      paid: "#warden# adds it to the inventory, under Sundries."
      refused: "You cut a finished basket open. #warden# bars you from the causeway, wet or dry."
    positive: {text: A clay carter has been hauling along your road all week and is full of it., gain: {rumor: true}}
    negative: {text: "An egg whisk, end on, goes into #who#'s calf.", cost: {hp: 1}}
    find: {text: A nest of good pans was left out for being the wrong shape., gain: {item: cook-kit}}
    ignored: "You walk around the mire. #owner# has copied the line from the inventory, spelling mistake and all."

  - id: pursuit-two-clerks
    kind: crossing
    title: Not on Speaking Terms
    teaser: two old clerks with a ravine between them
    themes: [truth, debt]
    cast:
      near: {group: keepers, pronoun: she, wants: To be told that she was right.}
      far: {group: keepers, pronoun: he, wants: To hear her admit one error.}
    situation: >-
      Two retired clerks of the circuit court live on opposite lips of a ravine, and do not speak.
      #near_full# took down the questions and #far_full# the answers. #owner# mentions a private matter: "#pursuit#".
      #near# thinks it came up once, and finds a page of very interesting questions. A washing line still joins the two houses.
    goal: The far lip of the ravine.
    facts:
      - Neither will let a book out of the house, or read the other's shorthand.
      - The path is six hundred steps down and six hundred up.
      - The washing line runs on pulleys, and is made of elevator cable.
    hazard: {text: Neither clerk will mend the steps on the other's account., unless: [rope, frame-pack]}
    ways:
      - id: once
        do: Cross once, while the light lasts
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#far# offers the answers: yes, no, about six, and yes. #owner# spends the next ten miles trying to remember the order of the questions."
        failure: "Dusk turns you back at the bottom. #near# has gone to bed, and #owner# lies awake under her window, a yard from the book."
        harm: {hp: 2}
      - id: shuttle
        do: Carry it to and fro, a line at a time
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [notebook]
        success: "Seven crossings make one page. A witness said something under oath that #owner# has never heard before, and gave an address."
        failure: "Your legs quit on the wrong side, with one pair matched. Asked if that was the whole story, the witness said no. #owner# has the witness's name."
        harm: {fatigue: 1}
      - id: pulley
        do: Ride over in the laundry basket
        opened_by: [washing, laundry, clothesline, pulley, cable, basket, zip]
        hint: They must have got on once, to have shared that.
        cost: {worth: 1}
        success: "#near# charges for the wear. #far# will not open his door to anything that came by her basket, so #owner# leaves without the answers."
    beats:
      - job: guard
        do: Nurse the load over the edge
        check: {attribute: vigor, skill: handling}
        success: "#who# takes the weight on a turn of strap around the gatepost."
        failure: One bag gets away and lodges in a pine, exactly halfway between the two properties.
      - job: help
        do: Agree with each about the other
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# is shocked to hear about the inkwell, and is told which steps are loose."
        failure: "#who# suggests there was fault on both sides. It carries clearly, and two doors slam."
      - job: scrounge
        do: Pick the disputed walnut tree's leavings
        check: {attribute: acuity, skill: survival}
        success: Neither will touch them until the ownership is settled. They lie inches deep.
        failure: The squirrels have not waited for a ruling.
    price:
      do: Leave the bag in the pine
      cost: {stores_a_head: 1}
      paid: Both clerks have come out to make a note of it.
      refused: Each forbids you to climb a tree claimed by the other. The hearing lasts until dark, on the near side.
    positive: {text: "The court's old circuit was your road, and #who# is given its itinerary, annotated.", gain: {rumor: true}}
    negative: {text: "A clod meant for the other clerk falls short, on #who#.", cost: {hp: 1}}
    find: {text: A pewter inkwell lies in the ferns. It has plainly been thrown., gain: {worth: 1}}
    ignored: "You follow the ravine until it closes. #owner# tries answering the questions, and does not like how that comes out."
