format: 1
kind: wasteland/journey
title: First Steps
origin: Alder Yard
destination: Pike's Mill
goal: to bring a fiddler four new strings
waiting: Noll Avery, who is down to one
brief: >-
  Noll Avery has played every dance at Pike's Mill for fifty years, and for the last two on a single string.
  The gut spinner at Alder Yard has made him a new set. It is a short road and the parcel weighs nothing, so they
  have given it to you.
door: The harvest dance is this week, and Noll says that it will be his last.
endings:
  well: >-
    Noll strings up in the barn door and spends a long time tuning. Then he plays a chord, and children who have
    never heard one stop running. You are made to dance until sunrise, when he announces that next year's will be his last.
  late: >-
    They are sweeping the barn when you come in. Noll strings the fiddle anyway and tries a waltz, and one by one
    the brooms are leaned against the wall.
  short: >-
    The parcel has been wet, and only two of the strings will take a pitch. That makes three. Noll plays every tune
    he knows with a hole in it, and the dancers learn to sing the missing notes.
region: valley
season: autumn
count: 2
spare_days: 3
pinned: [first-steps-donkey, first-steps-wash-day, first-steps-bowling-alley]

legs:
  - id: first-steps-donkey
    kind: crossing
    title: Since Breakfast
    teaser: a narrow bridge with a donkey on it
    place: Plank Bridge
    lesson: >-
      How to play: Looking and asking are free. Try typing: look at the hedge. Then pick a number, or type an idea,
      which is a deed and a thing. The Lead's roll decides the Leg, but the right idea here cannot fail. If the
      Guard's roll fails, passing has a Price, which you see before you say Go.
    cast:
      potter: {group: settlements, name: Edda Finch, pronoun: she, wants: To get her jugs to market whole.}
    situation: >-
      A donkey hung all over with jugs has stopped in the middle of the only bridge, and has been staring back at
      the hedge since breakfast. Edda Finch, the potter, has tried reason and is now sitting down. The stream is
      cold and waist deep.
    goal: Everyone and the load on the far bank.
    facts:
      - The donkey is neither hurt nor frightened. He has missed a meal.
      - The jugs are Edda's whole summer, and are tied on with grass.
    looks:
      around: A plank bridge, a milestone wearing a hat, and a hedge with something feathery growing under it.
      donkey, animal, ears, staring: He is neither hurt nor frightened. His nosebag is flat, and his eyes never leave the hedge.
      hedge, carrots, feathery, growing, plants: A row of carrots has come up wild along the foot of it.
      jugs, pottery, pots, load: Forty of them, tied on with grass. They chime when he breathes.
      bridge, planks, rails, wide, room: One donkey wide, not counting the jugs.
      stream, water, deep, cold, bank, ford, shallow: Waist deep here. Upstream it chatters as if there were gravel.
      milestone, hat: Somebody has left a good hat on it, and a wren has moved in.
      potter, woman: Edda has clay to the elbows, and has taken off her shoes.
    asks:
      potter, woman:
        donkey, stopped, why, happened, wrong, move: We left early, and I thought he could have his breakfast in town. He thought not.
        eat, food, hungry, likes, carrots: Anything orange. He once ate a flowerpot.
        jugs, market, want, need, help: That's my whole summer he's wearing. Do what you like, so long as it's gradual.
        cross, way, around, stream, bridge: You could wade. I'd hold the bread up.
        else: I've said all I have to say today, and I said it to him.
      donkey:
        else: (One ear turns toward you, and turns back.)
    own:
      success: You stand on the far bank and count everything twice. Edda waves a shoe.
      failure: The jugs chime, the donkey sighs, and you are on the bank where you began. Edda moves over to make room.
    talk:
      - {trait: restless, urges: shove, text: "He's had since breakfast, one push, come on, they're only jugs."}
      - {trait: gentle, urges: wade, text: "Oh, don't push him. He's only had a bad morning."}
      - {trait: showy, after: carrot, text: "My dears, I have known leading men got off stage the same way."}
    ways:
      - id: shove
        do: Put a shoulder to him and shove
        like: [push the donkey off the bridge, drag him out of the way]
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: potter
        toll: Edda loses her jugs
        deed: you shoved a donkey loaded with a summer's pottery
        then: {four-strings.jugs: broken}
        otherwise: {four-strings.jugs: broken}
        success: He leaves all at once, touching both rails. You cross on a path of handles.
        failure: He sits. Most of the jugs were at that end.
        harm: {hp: 1}
      - id: wade
        do: Find a shallow place and wade
        like: [ford the stream, walk across through the water]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 0.5}
        gear: [rope]
        success: "#lead# finds gravel all the way, and only the bread gets wet. As you climb out, the donkey strolls off the bridge."
        failure: The gravel ends in midstream. You come ashore a long way down, on the side you started from.
      - id: carrot
        do: Show him a carrot
        opened_by: [carrot, carrots, feed the donkey, feed him, food, treat, vegetable, oats, breakfast, apple]
        doing: [feed the donkey, feed him, give, show, feed, lure, offer, pull, pick, use, tempt, coax, bribe, hold, dangle, wave]
        hint: He keeps looking past you at the hedge.
        cost: {stores: 1}
        success: He follows it off the bridge without a clink. Then he finds your oats, and it seems a bad moment to argue.
    beats:
      - job: guard
        do: Keep the load from going in the stream
        check: {attribute: deft, skill: handling}
        success: "#who# sees the bank start to crumble and swings everything clear."
        failure: A food bag rolls down the bank and hangs by its strap, just over the current.
      - job: help
        do: Ask Edda what she knows
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: She shows you which side he kicks on, and where the stream runs shallow.
        failure: "#who# asks whether she has tried pulling."
      - job: scrounge
        do: Turn over stones for crayfish
        check: {attribute: acuity, skill: survival}
        success: "#who# fills a hat."
        failure: "#who# catches one, or the other way about."
    price:
      do: Lose a food bag to the stream
      cost: {stores_a_head: 0.5}
      paid: It takes the bend nicely.
      refused: You chase it for two miles and lose the rest of the day.
    positive: {text: Edda came through the next town yesterday and tells you about it., gain: {rumor: true}}
    negative: {text: "#who# passes within reach of the front end, and is bitten.", cost: {hp: 1}}
    find: {text: A copper funnel from some earlier standoff is lodged under the bridge., gain: {worth: 1}}
    ignored: You sit down next to Edda. At sunset he moves, for reasons of his own.

  - id: first-steps-wash-day
    kind: waypoint
    title: Three Hundred Shirts
    teaser: a town that does the valley's laundry in a car wash
    place: Suds
    lesson: >-
      How to play: Getting in passes a Waypoint, and its problem is extra. Two passes meet this road's Count. After
      a roll, Body, Mind or Spirit may step up or down. By a standing order I spend Energy to stop the bad steps,
      and a bed restores it. Type orders to see the others, why to have a roll explained, or undo.
    groups: [settlements, tenders, convoys]
    cast:
      laundress: {group: settlements, name: Bruna Kett, pronoun: she, wants: To send every shirt home to its owner.}
      boy: {group: settlements, name: Tip Harlow, pronoun: he, wants: To keep his first job.}
    situation: >-
      Suds has geared a waterwheel to the brushes of an old car wash, and does the laundry for the whole valley.
      Travelers may ride through on the rack after the blankets. Bruna Kett, who runs it, offers the cleanest sheets
      you will ever see, and would be more welcoming on any other day.
    problem: >-
      Three hundred shirts came in for the harvest dance, and Tip Harlow, aged twelve, marked them all with
      washable ink. They are now spotless and anonymous. The owners are lining up at the gate.
    goal: Every customer gone home in a shirt.
    facts:
      - Trades wear a shirt differently. Smiths have spark holes, and clerks go at the right cuff.
      - So far only Bruna knows whose fault it was.
    looks:
      around: Steam, blue brushes taller than a house, and an acre of empty sleeves waving.
      shirts, laundry, collars, cuffs, wear: All white, but one has spark holes, and one is worn through at the right cuff.
      ink, marks, bottle: The label says WASHABLE, and Tip took that for a promise that it could be washed.
      wheel, waterwheel, brushes, car wash, rack, blankets: A grandmother is going through on the rack with her eyes shut. It is her third time today.
      owners, customers, line, gate, crowd, many: Three hundred people with their coats buttoned to the neck.
      sheets, beds: So white and so tight that a cat has given up trying to dent one.
      boy: Tip is folding one shirt over and over. His fingers are blue.
      laundress, woman: Bruna has forearms like loaves, and stands between the boy and the gate.
    asks:
      laundress, woman:
        shirts, happened, ink, fault, who, boy: There has been an error in the marking. It was made by the firm.
        want, need, help, pay, owners: Every back in its own shirt by dark. I pay out of the pocket jar.
        bed, sheets, stay, dance: The beds are aired, whatever else. People go to that dance to be seen in my work.
        else: Is it about a shirt?
      boy:
        ink, happened, shirts, marks, fault: I did them in my best writing.
        else: Is she going to tell my mother?
      customer, owners, crowd:
        else: Mine's the white one.
    own:
      success: The last customer goes off doing up buttons. Bruna lets out her breath, and gives Tip a pencil.
      failure: The line becomes a crowd, and the shirts go home on whoever is nearest. Tip gets into a hamper and pulls down the lid.
    talk:
      - {trait: blunt, after: blame, text: "Boy did it. We said so."}
      - {trait: homesick, text: "That smell. It's Monday at home, and I'm under the table."}
      - {trait: exacting, after: sort, text: "Three hundred parts, and none left over. That's a proper job."}
    ways:
      - id: blame
        do: Name the boy and deal them out by size
        like: [tell them it was Tip, hand the shirts out by size]
        style: quick
        check: {attribute: resolve, skill: command}
        gain: {worth: 2}
        wrongs: boy
        toll: Tip loses his job
        deed: you named him to three hundred angry people
        then: {four-strings.shirts: by-size}
        success: Given a culprit, they take what they are handed. Bruna pays you with Tip's wages.
        failure: The first man gets a smaller shirt than he brought, and the line becomes a scrum.
      - id: sort
        do: Match each shirt to its owner by the wear
        like: [work out whose shirt is whose, check the cuffs and stains]
        style: slow
        check: {attribute: acuity, skill: insight}
        cost: {fatigue_all: 1}
        gear: [loupe, notebook]
        gain: {worth: 3}
        helps: laundress
        toll: Bruna keeps her good name
        deed: you found the owners of three hundred shirts
        then: {four-strings.shirts: sorted}
        success: "By dusk there is one shirt left and one bare farmer. Bruna pays #lead# from the jar of things left in pockets."
        failure: "#lead# gives the miller a shirt darned in the baker's wife's stitch. It is his, too. Sorting is suspended."
    beats:
      - job: guard
        do: Hold the gate against the customers
        check: {attribute: vigor, skill: endurance}
        success: "#who# lets them in by ones, and has the bruises to show for it."
        failure: A dozen push through and start helping themselves from the lines.
      - job: help
        do: Lay the shirts out in order
        check: {attribute: deft, skill: labor, dt: 8}
        success: "#who# covers a whole meadow, smallest to largest."
        failure: "#who# forgets to weight them, and a breeze shuffles the deck."
      - job: scrounge
        do: Hire out blankets to the shirtless
        check: {attribute: resolve, skill: barter}
        success: It is a cool morning, and they pay in sausage.
        failure: They have seen your blankets.
    price:
      do: Buy back the shirts they grabbed
      cost: {worth: 1}
      paid: All twelve come back, one of them still warm.
      refused: Twelve wrong shirts go home, so twelve more must be wrong, and Bruna gives up.
    positive: {text: "A customer from up the road tells #who# what there is to see along it.", gain: {rumor: true}}
    negative: {text: "#who# steps on the rack and receives the full wash, with wax.", cost: {hp: 1}}
    find: {text: The drain trap holds years of buttons., gain: {worth: 1}}
    refusal:
      do: Ask what else turns up in the pockets
      text: Bruna says that the valley has stayed at peace for thirty years because she does not read.
    revisit:
      solved: >-
        The brushes are turning at Suds, and every shirt on the lines has a number sewn into it. Bruna Kett
        has yours off your back before you have finished saying hello.
      unsolved: >-
        Half the lines at Suds are empty. All over the valley people are still stopping each other to look at
        collars, and Bruna Kett has been reduced to taking in horse blankets.

  - id: first-steps-bowling-alley
    kind: site
    title: Behind the Pins
    teaser: a bowling alley with its roof coming down
    place: Starlite Lanes
    lesson: >-
      How to play: Getting in passes a Site. Each room adds to the haul, and here one failure loses it all. Arrive
      with the Count met and everyone gains an ability and a better floor or ceiling for Body, Mind or Spirit. The
      road ends in a scene: one choice, which is not a Leg but decides how the story comes out.
    situation: >-
      Within sight of Pike's Mill stands a bowling alley, unlooted because its roof has been about to fall for
      thirty years. The front doors are bent under the weight. Through the glass you can see a snack counter, a wall
      of shoes and ten pins still standing. Every few minutes something creaks.
    goal: A way in that will still be a way out.
    facts:
      - The door frame is holding up more than it was meant to.
      - Fence posts are stacked in the parking lot, left by a salvager who thought better of it.
    hazard: {text: It is dark past the first few yards., unless: [lantern]}
    looks:
      around: A parking lot gone to thistle, a stack of fence posts, and a tin star with a grapevine on it.
      roof, creak, beams, safe, often, building, alley: It sags like a hammock. The creaks come about as often as you can count two hundred.
      doors, frame, glass, front, gap: Bowed outward, with a gap at the bottom that a quick person would fit.
      counter, snack, popcorn, inside: Something small keeps flying in and out of the popcorn machine.
      shoes, wall: Red and blue, in pigeonholes. The top rows are above the damp.
      pins, lanes, machines: Somebody was about to bowl. The scorecard on the desk has nine strikes on it.
      posts, fence, parking, lot: Cut to the height of the doorway by somebody who then went home.
      sign, star, grapes, vine: STARLITE LANES, with a vine through every letter.
    own:
      success: You are in, on a carpet patterned with planets. The roof creaks, thinks about it, and stays.
      failure: Something long gives way overhead, and the doorway closes like an eye. The ten pins are still standing.
    talk:
      - {trait: sly, urges: duck, text: "Thirty years it's been bluffing. I say we call."}
      - {trait: exacting, urges: prop, text: "That frame is carrying nine times its load. Give it some help."}
      - {trait: meek, after: prop, text: "Sorry, could we all go on whispering anyway?"}
    ways:
      - id: duck
        do: Slip under the doors between creaks
        like: [dash in under the door, crawl through the gap]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# dives through, meets the polished floor, and arrives some way down lane six."
        failure: A heel clips the frame. It drops a foot, and that was the foot you needed.
        harm: {hp: 1}
      - id: prop
        do: Prop the doorway with fence posts
        like: [shore up the entrance, brace the frame with posts]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 0.5}
        gear: [camp-tools, pry-bar]
        success: It takes until after lunch. The creaking stops, and you walk in upright.
        failure: The posts take the weight, consider it, and sink into the ground along with the doorway.
    beats:
      - job: guard
        do: Watch the roof and call the warning
        check: {attribute: resolve, skill: nerve}
        success: "#who# learns which creaks mean nothing, and shouts only for the other kind."
        failure: "#who# shouts at a pigeon. In the stampede a food bag is left under the sagging porch."
      - job: help
        do: Work out which beams are sound
        check: {attribute: acuity, skill: mechanics, dt: 8}
        success: "#who# follows the rust stains and chalks a safe line."
        failure: "#who# slaps a pillar to show how solid it is, and it swings."
      - job: scrounge
        do: Climb for the grapes on the sign
        check: {attribute: deft, skill: survival}
        success: The best bunches are inside the letter R.
        failure: The starlings finished yesterday.
    rooms:
      - id: snacks
        do: Look behind the snack counter
        check: {attribute: acuity, skill: salvage, dt: 8}
        gain: {stores: 2}
        success: Bees have taken over the popcorn machine, and it is full to the lid.
        failure: "#who# opens the freezer. You are outside, empty-handed, before anyone has decided to leave."
      - id: shoes
        do: Climb the wall of shoes for the dry ones
        check: {attribute: deft, skill: salvage}
        gain: {worth: 2}
        success: Nine sound pairs, red and blue, with slick soles. You know of a dance where they will sell.
        failure: The rack tips and brings the ceiling with it. You drop everything and run.
        harm: {hp: 1}
      - id: machines
        do: Crawl in behind the pins
        check: {attribute: vigor, skill: mechanics, dt: 16}
        gain: {item: tool-roll}
        success: The mechanic's tools hang in their roll, oiled on the last night and ready for the morning.
        failure: A spring lets go after sixty years and the machine sweeps the lane. Your haul goes down the back with all ten pins.
        harm: {hp: 2}
        notice: {score: 12, text: Every machine is still cocked except the one on lane three.}
    price:
      do: Abandon a food bag under the porch
      cost: {stores_a_head: 0.5}
      paid: A minute later the porch sits down on it.
      refused: You snatch it out by the strap, and the strap brings the porch down across the doors.
    positive: {text: "#who# finds a ball in the weeds, rolls it at nothing, and feels better than in weeks.", gain: {step_up: spirit}}
    negative: {text: "The star drops off the sign and catches #who# with one of its points.", cost: {hp: 1}}
    find: {text: A trophy is lying in the nettles with its little brass man intact., gain: {worth: 1}}
    ignored: You leave it to the next crew. It is still about to fall.

spare:
  - id: first-steps-windfalls
    kind: passage
    title: Windfalls
    teaser: a mile of fallen pears and drunken wasps
    place: Perry Lane
    lesson: >-
      How to play: A Passage asks who pays. One character takes the whole burden, or everyone shares a slower way.
      This is the extra Leg of a Careful pace: it eats 1 Store a head like any other, and is one more chance to
      pass.
    situation: >-
      Pear trees meet over the lane for a mile, and the whole crop is lying in it, ankle deep and fermenting.
      Every wasp in the valley is here and has been drinking since Sunday. They are too far gone to fly much.
      They can still take offense.
    goal: Reach the end of the trees.
    facts:
      - Whoever goes first gets nearly all the stings.
      - Wasps cannot move in the cold before dawn.
    looks:
      around: A green tunnel with a yellow floor. It smells like the morning after a wedding.
      pears, crop, fruit, ground, deep: Brown, split and fizzing. Each has a hole in it with a tail sticking out.
      wasps, many, nest, sting: Thousands, mostly walking. The ones in the shade have stopped altogether.
      trees, branches, top: Old perry trees. A few hard pears are still up there, and a long leafy branch is down.
      lane, far, long, hedge, end, side: A mile, between hedges. At the far end a pair of boots sticks out from under a tree.
      boots, man: They are snoring.
    own:
      success: You come out into stubble and clean air. One wasp has come along, asleep on a hat.
      failure: The whole floor of the lane changes its note. You leave by the way you came, much faster.
    talk:
      - {trait: hungry, text: "A mile of pears, and not one without meat in it."}
      - {trait: traveled, urges: sweep, text: "It's hornets at Vinegar Hill, and three miles. This is a stroll."}
      - {trait: gentle, after: dawn, text: "Oh, they've all got dew on. Mind your feet."}
    ways:
      - id: sweep
        do: Go in front and sweep a path with a branch
        like: [brush the wasps aside, clear a path through the pears]
        style: quick
        burden: true
        check: {attribute: vigor, skill: endurance}
        cost: {hp: 1}
        gear: [padded-coat, oilskin]
        success: "#lead# clears a yard-wide path, and comes out with one ear twice the size of the other."
        failure: The branch finds the nest. You leave the lane sideways, through a hedge.
      - id: dawn
        do: Camp, and tiptoe through before sunrise
        like: [go through at dawn, wait for the cold of morning, sneak through at night]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 1}
        gear: [lantern]
        success: They lie in rows on the pears with dew on their backs. You step over thousands.
        failure: The smell gives you the best sleep of the year, and you wake at ten.
    beats:
      - job: guard
        do: Keep them out of the food
        check: {attribute: acuity, skill: survival}
        success: "#who# hangs a smoldering rag on the load, and they keep off."
        failure: The bag with the jam in it has begun to hum.
      - job: help
        do: Set a calm, steady pace
        check: {attribute: resolve, skill: nerve}
        success: "#who# lets one walk across an eyelid and off the other side."
        failure: "#who# swats."
      - job: scrounge
        do: Pick what is still on the trees
        check: {attribute: deft, skill: athletics, dt: 8}
        success: The top branches have a few, hard and sober.
        failure: Each is a perfect skin with six wasps in it.
    price:
      do: Give up the bag with the jam in it
      cost: {stores_a_head: 0.5}
      paid: It is still audible at a hundred yards.
      refused: You open it to shake them out, and are chased back to where you started.
    positive: {text: A man asleep under the last tree wakes long enough to tell you the road., gain: {rumor: true}}
    negative: {text: "#who# treads on a pear and sits on several more, all occupied.", cost: {hp: 1}}
    find: {text: A picker has fled and left a good knife in a trunk., gain: {item: long-knife}}
    ignored: You go round by the stubble fields, and smell it the whole way.

threads:
  - id: four-strings
    role: errand
    title: Four Strings
    facts:
      jugs: [whole, broken]
      shirts: [mixed, sorted, by-size]
      fiddle: [unstrung, strung, shared, spared]
    cast:
      contact: {group: settlements, name: Noll Avery, pronoun: he}
    scenes:
      - id: behind-the-barn
        at: arrival
        title: Behind the Barn
        text: >-
          Noll Avery is waiting behind the barn, where a small girl is spying on him, and does not reach for the parcel.
          He shows you his left hand. Two of the fingers have not closed since the winter before last. "On one string,"
          he says, "people blame the string."
        lines:
          - {when: {door: shut}, text: "The dance was last night, but they have kept the floor down to hear him."}
          - {when: {ending: short}, text: "The parcel has been wet, and only two of the four will take a pitch."}
        looks:
          around: Nettles, a water butt, and a girl pretending not to be behind it.
          hand, fingers, noll: The other two are as quick as mice.
          girl, butt: She is about nine. Her left hand is playing something on her sleeve.
          fiddle, string, strings, parcel: The three old strings were not broken. They were taken off.
        asks:
          contact, noll, fiddler:
            girl, who, pupil: That's the miller's Bet. She follows me about. I've had to speak to her.
            hand, fingers, want, strings, help: I never asked for strings. They got up a collection.
            else: Fifty years, and I'd have liked to go out with an excuse.
        choices:
          - id: string
            do: Tell him to string it and play what he can
            like: [give him the strings, hand over the parcel]
            then: {fiddle: strung}
            text: He says that you are hard people, and bites the knot off the parcel.
          - id: pupil
            do: Talk him into borrowing the girl's fingers
            like: [have the girl do the fingering, let the girl play, teach the girl]
            check: {attribute: resolve, skill: rapport, dt: 8}
            then: {fiddle: shared}
            otherwise: {fiddle: strung}
            text: "#who# fetches the miller's Bet from behind the water butt. She already knows all his tunes, mistakes included."
            failure: Noll says that he will make his own mess, thank you, and takes the parcel.
          - id: lost
            do: Tell the town that you lost the strings
            like: [say we lost the parcel, lie for him, hide the strings]
            cost: {stores: 2}
            helps: contact
            toll: Noll keeps his excuse
            deed: you took the blame for losing four strings
            then: {fiddle: spared}
            text: You are called several things, and hand back the food you were advanced. Noll is loudest of all.
    knows:
      - {when: {jugs: broken}, text: Edda Finch has no jugs to sell.}
      - {when: {shirts: sorted}, text: The valley has its own shirts back.}
      - {when: {shirts: by-size}, text: "The valley is in shirts of about the right size, and Tip Harlow is out of work."}
    ending:
      - {when: {door: open, shirts: sorted}, text: "The barn fills with three hundred people, each in the right shirt."}
      - {when: {door: open, shirts: by-size}, text: "The barn fills with people tugging at their cuffs. Tip Harlow watches from the yard."}
      - {when: {door: shut}, text: "There is nobody in the barn but the sweepers, who lean their brooms on the wall."}
      - {when: {jugs: broken}, text: "The cider is being drunk out of hats, there having been no jugs at market."}
      - when: {fiddle: strung}
        text: >-
          Noll spends a long time tuning. Then he plays a chord, and children who have never heard one stop running.
          Every tune has a hole in it where two fingers should be, and by the third the room is singing the missing notes.
      - when: {fiddle: shared}
        text: >-
          Noll bows, and Bet stands on a crate and does the fingering. They quarrel about the speed of everything. It is
          the best music that Pike's Mill has had in ten years.
      - when: {fiddle: spared}
        text: >-
          Noll plays on his one string, and everybody says what he could have done with four. Much later, from the far
          side of the millpond, you hear somebody very softly trying a chord.
      - {when: {ending: well, fiddle: not spared}, text: "At sunrise he announces that next year's will be his last."}
      - {when: {ending: late, fiddle: not spared}, text: "He says that it was not a real dance, and so cannot be his last."}
      - {when: {ending: short, fiddle: not spared}, text: "The damp strings go before midnight, one after the other, and he finishes on the old one."}
    abandoned:
      - {text: "Noll plays the dance on one string. He is told that the new set never came, and bears it very well."}
