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
      Tomorrow night a chain of radio stations will put travelers' questions to one another.
      #operator_full#, who runs this one, sells a minute of air for six hours on the pedals. #owner# would
      ask for any news that bears on this: "#pursuit#." But the convoy that would see you through the dog
      country leaves now. Askers crowd the porch.
    goal: Through the dog country, today or after the broadcast.
    facts:
      - Between them the stations hear from six hundred miles of road.
      - A slate by the door takes questions for any air left over. The answers are never forwarded.
    hazard: {text: Thunder is walking about and has the dogs and the aerial on edge., unless: [radio, tent]}
    looks:
      around: A mast, a shed, a bicycle with no wheels, and a porch full of people moving their lips.
      porch, door, askers, people, slate: A slate hangs there, half full of questions in different hands. The chalk is on a string.
      mast, minute, chain, aerial, radio, station, pedals, air: Ninety feet of drainpipe. A doll has been tied on near the top, facing north.
      convoy, wagons, road, far: Nine wagons with spiked hubs, already rolling.
      dogs, country, many, safe: About thirty, sitting in a row beyond the wire. They know what time the convoy goes.
      operator: "#operator# has enormous calves and a very small voice."
    asks:
      operator:
        slate, leave, message, question: If there is air left over, I read out the slate. Nobody is ever here for the answers.
        dogs, way, cross, around: There is my own track, but that is for customers.
        doll, want, need: The doll improves reception. I need legs.
        else: Keep it short. I think in minutes.
    own: {success: "#lead# gets you through the dog country. Behind you the mast starts to hum, without #owner#.", failure: "The dogs walk you back to the wire, quite politely."}
    talk:
      - {trait: traveled, urges: convoy, text: "That's eighteen miles of dog. I did it alone once, from tree to tree."}
      - {trait: showy, urges: pedal, text: "Six hundred miles of audience, and you want to catch a wagon?"}
      - {trait: exacting, after: pedal, text: "That saddle was an inch too low. I'll feel it until spring."}
    ways:
      - id: convoy
        do: Run and catch the convoy
        like: [hurry after the wagons, leave with the convoy now]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: "You catch the tailboard. The next night #owner# sits apart from the fire, facing the mast, for about a minute."
        failure: "The convoy does not slow, and dogs turn you off the road. #owner# has given up the minute for nothing, and says so once."
        harm: {hp: 2}
      - id: pedal
        do: Stay, pedal, and put the question out
        like: [wait for the broadcast, work the pedals for a minute of air]
        style: slow
        detour: true
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1, fatigue_all: 1}
        gear: [repair-kit, radio]
        success: "Fifteen stations have nothing. The sixteenth asks #owner# to say it again, and comes back with word of #clue#."
        failure: "The belt snaps, and you are all night mending it while the dogs close the road. But a far voice had got out one sentence first: word of #clue#."
      - id: slate
        do: Chalk it on the slate and take the mast track
        opened_by: [slate, chalk, note, message]
        doing: [write, leave, use, put, mark, chalk]
        hint: Not every question needs its asker present.
        cost: {stores: 2}
        success: "For a meal, #operator# shows you a fenced track past the dogs. #owner#'s question is last on the slate, and will be answered to an empty room."
    beats:
      - job: guard
        do: Keep the dogs from the provisions
        check: {attribute: resolve, skill: nerve}
        success: "#who# stares down the yellow one, and the others take her word for it."
        failure: A yellow dog has come in under the wire and is backing out with a sack.
      - job: help
        do: Climb the mast and see how things lie
        check: {attribute: deft, skill: navigation}
        success: "From the top #who# sights the convoy, the dogs and a loose aerial clamp, and fixes the clamp."
        failure: "#who# touches the wrong wire and comes down with nothing to report."
      - job: scrounge
        do: Trade news with the other askers
        check: {attribute: resolve, skill: barter, dt: 8}
        success: One has walked a week to ask about a bridge you crossed. He pays in bread and goes home.
        failure: They are all rehearsing, and will not be interrupted.
    price:
      do: Give up a sack to the dogs
      cost: {stores_a_head: 1}
      paid: "The pack closes on it, and lets you alone."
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
      For fifty years every traveler at this gate had to tell their business to #elder_full#, and she
      forgot none of it. Now her mind is clear only at dawn, and her son #son# is locking up for the
      night. #owner# tells her anyway: "#pursuit#." She frowns. "I heard something about that. Now who was
      it..." Then she asks for her doll.
    goal: Through the gate and along the cliff road behind it.
    facts:
      - She wanders at night, and has to be sat up with.
      - Her son does not think she has another month of mornings.
    looks:
      around: A gatehouse with every knife put up high, and a chair worn to one person's shape.
      gate, lock, key, cliff, road: Oak, and the key is round the son's neck. There is no way by but the sea.
      doll: A wooden spoon in a bonnet. She tells it who has gone through.
      elder, mother, woman: "#elder# looks at your boots, and you can see her very nearly place them."
      son: "#son# has a string tied to his wrist, with a bell at her end."
    asks:
      elder, mother, woman: {else: "Name and business? No, don't tell me. You were a little boy."}
      son:
        gate, open, way, through: At sunup. If it is open at night, she is over the cliff.
        mother, dawn, morning, mind: She has about twenty minutes. I used to keep them for myself.
        want, need, help, sleep: I would like to take off my boots.
        else: Lower your voice.
    own: {success: "#lead# has you through, and the gate is locked again. #owner# can hear her still trying names.", failure: "The lamp goes out in the gatehouse, and you are on the wrong side of it."}
    talk:
      - {trait: restless, urges: press, text: "Dawn, maybe, if she remembers, and there's a key right there on a string."}
      - {trait: homesick, urges: vigil, text: "We sat up with my gran two years. You take it in turns, and there's tea."}
      - {trait: gentle, after: press, text: "She nearly had it. She was so pleased."}
    ways:
      - id: press
        do: Lean on the son to open up now
        like: [threaten the son, make him unlock the gate]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: son
        toll: "#son# has a terrified mother to settle"
        deed: you shouted at a gate until a sick old woman hid under the table
        success: "He unlocks it to stop the noise. Behind you she calls out \"I nearly had it,\" and #owner# misses a step."
        failure: "She starts screaming, and he takes her in and the key with her. #owner# stands looking at the shutter."
      - id: vigil
        do: Sit up with her until first light
        like: [stay the night with her, wait for dawn]
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [lantern, stimulants]
        helps: son
        toll: "#son# gets a night's sleep"
        deed: you sat up with a wandering mother so that her son could sleep
        success: "At dawn she is all there. In a carter's own voice she gives #owner# word of #clue#. By breakfast she has lost it again."
        failure: "You doze, and it takes all morning to find her. Wet to the knees, she grips #owner#'s wrist and gets it out: word of #clue#."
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
        do: Ask for the meals she leaves uneaten
        check: {attribute: resolve, skill: barter}
        success: The neighbors keep bringing custards. He is glad to see some go.
        failure: "#son# has no time to cook, and has been living on them himself."
    price:
      do: Give the hidden provisions up for lost
      cost: {stores_a_head: 1}
      paid: "#son# says he is sorry. She has hidden his dead father's boots as well."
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
      At a fork #owner# asks #seller_full#, a water seller, for anything that would help with this:
      "#pursuit#." #seller_they.capitalize# stares. A man in a green hat came by yesterday, asking after
      #owner# and that same business. He went left, over the slag heaps. Your road goes right, through a
      cutting that is barred at sundown.
    goal: Back on your own road, beyond the cutting.
    facts:
      - The left road rejoins yours after twenty bad miles.
      - The stranger left his cracked bottle to be mended, and will be back for it some day.
    hazard: {text: Slag grit blows across both roads and hides the marks., unless: [compass, road-book]}
    looks:
      around: Two roads, one barrel on wheels, and slag to the skyline.
      barrel, water, stall, bottle: Among the tin cups is one good bottle, cracked, with a ticket tied to its neck.
      slag, heaps, left, tracks, hat, man: One line of prints goes up it. He has a stone in his left shoe, and has not stopped for it.
      cutting, bar, right, road, far, fork: Three miles, and the sun is two hands up.
      seller: "#seller# is the only person for miles with wet sleeves, and keeps them on show."
    asks:
      seller:
        man, hat, stranger, who: Thin. Polite. He left his bottle to be mended, so he means to come back.
        bar, cutting, way, password: It drops at sundown, except for friends of mine.
        else: Talking is dry work, I always find.
    own: {success: "#lead# brings you out on your own road. #owner# never does see the hat.", failure: "Dark finds you at the fork, and the price of water has gone up."}
    talk:
      - {trait: sly, urges: cutting, text: "A green hat, so you'll be sure to follow it. That's bait."}
      - {trait: superstitious, urges: track, text: "Somebody's carrying your name about. You get that back before dark."}
      - {trait: meek, after: cutting, text: "I thought I saw it again just now. No. Sorry. It's a bush."}
    ways:
      - id: cutting
        do: Make the cutting before the bar drops
        like: [hurry to the cutting, go right before sundown]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        success: "You reach the bar with a minute in hand. From now on #owner# turns to look at every hat."
        failure: "The bar is down. You camp against it, and across the heaps #owner# can see one small fire."
        harm: {fatigue: 1}
      - id: track
        do: Track the green hat over the slag
        like: [follow the man in the hat, go left after the stranger]
        style: slow
        detour: true
        check: {attribute: acuity, skill: survival}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [binoculars]
        success: "He was only hoping to sell #owner# the answer, and is too footsore to haggle. His notes have word of #clue#."
        failure: "He hears you coming and runs, leaving you lost. In his fire #owner# finds half a page, with word of #clue#."
      - id: bottle
        do: Leave a letter in the stranger's bottle
        opened_by: [bottle, flask, letter, note, message]
        doing: [write, leave, put, hide, give, use]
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
        failure: "#who# buys three cups and learns only about the hat."
      - job: scrounge
        do: Find where the seller fills up
        check: {attribute: acuity, skill: navigation}
        success: The wheel marks lead behind the first heap to a perfectly free spring.
        failure: The wheel marks go in a circle, on purpose.
    price:
      do: Write off a sack of spilled meal
      cost: {stores_a_head: 1}
      paid: A line of sparrows marks the way you came.
      refused: "You go back along the trail, scraping it up, and nightfall finds you at the fork again."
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
      The road crosses a paper mill's yard, where #pulper_full# is forking a dead district's mail and
      ledgers into the vat. A torn corner blows against #owner#'s leg, and the few words on it bear on
      this: "#pursuit#." The rest of the page is somewhere in two dozen bales. The drawbridge out of the
      yard is going up.
    goal: Over the mill race, with or without the rest of the page.
    facts:
      - The bridge stays up while the wheel runs, and the wheel runs until the bales are gone.
      - The vat takes a bale every half hour.
    looks:
      around: A yard ankle deep in other people's business, and a smell of boiled string.
      bales, yard, mail, ledgers, paper, many: Two dozen, in no order. One is all wedding invitations, to the same wedding.
      corner, page, words, scrap: Blue ink, a clerk's hand, and a tear that goes through the verb.
      vat, fork, mill, wheel: It takes a bale every half hour, and turns it the color of porridge.
      drawbridge, bridge, race, wide, deep: A yard up and rising, over twelve feet of fast water.
      pulper: "#pulper# works with eyes half shut, so as not to start reading."
    asks:
      pulper:
        stop, wait, bales, page: Look all you like, but keep ahead of the fork.
        bridge, cross, way: It is on the same shaft as the wheel. Down when I am done.
        else: I read one once. It put me back a week.
    own: {success: "#lead# gets you over the race. #owner# still has the corner, and only the corner.", failure: "The bridge stands straight up, and the fork goes on."}
    talk:
      - {trait: blunt, urges: jump, text: "Two dozen bales. One bridge. Jump."}
      - {trait: exacting, urges: sort, text: "A tear fits one other edge in the world. We'd know it when we had it."}
      - {trait: gloomy, after: sort, text: "All those people, writing to say they were well."}
    ways:
      - id: jump
        do: Take the drawbridge as it lifts
        like: [run for the bridge, leap the gap]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "You get a hand over the lip and hang on. #owner# keeps the corner, and reads it until the ink wears off."
        failure: "You slide back into the yard and then the race. Your bread is paste, and the corner in #owner#'s pocket is a gray pill."
        harm: {stores: 2}
      - id: sort
        do: Go through the bales ahead of the fork
        like: [search the bales, look for the rest of the page]
        style: slow
        detour: true
        check: {attribute: acuity, skill: lore}
        cost: {fatigue_all: 1}
        gear: [loupe, archive-case]
        success: "In the last bale but one, the torn edges meet. The whole page gives #owner# word of #clue#."
        failure: "The page goes by on the fork, and you jam the wheel going after it. #owner# reads it as it sinks: word of #clue#."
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
        failure: "The parcels were all slit open long ago."
    price:
      do: Lose a sack to the vat
      cost: {stores_a_head: 1}
      paid: "It goes under the paddles, food and all."
      refused: You jam the hoist to reach it. The mill stops with the bridge in the air, and stays so.
    positive: {text: "#who# turns up a carrier's complaint about the very road you are taking.", gain: {rumor: true}}
    negative: {text: "The vat slops lye over #who#'s wrist.", cost: {hp: 1}}
    find: {text: A spoiled batch has been sewn into blank books and left for anyone., gain: {item: notebook}}
    ignored: "You wade the race below the mill. The water is gray with pulp, and #owner# keeps looking into it."

  - id: pursuit-the-levy
    kind: crossing
    title: People from Everywhere
    teaser: a labor camp filled from every road in the country
    themes: [person]
    cast:
      runaway: {group: convoys, wants: To stay in the ditch until dark and then go home.}
    situation: >-
      A holdfast is walling this gap with six hundred people seized off every road in the country.
      Somebody among them will have news for #owner#: "#pursuit#." To pass, you must work a day
      inside or hand in a runaway. One of those, #runaway_full#, is looking up at you from the ditch.
    goal: Through the gap, and not kept.
    facts:
      - Day workers get a clay token, and whoever loses it stays.
      - Talk is forbidden, except on the ramp, where the overseers cannot hear.
    hazard: {text: The overseers are short of hands and looking for a reason to keep you., unless: [warrant, papers, letter-of-welcome]}
    looks:
      around: Dust, ropes, and six hundred people making no noise but work.
      wall, gap, gate, high, holdfast: Twenty feet and rising. There is nothing on the other side that anybody has seen fit to attack.
      ramp, people, workers, talk: Halfway up it the wind is loud, and everybody's lips are moving.
      overseers, guards, weapons, many, token: Thirty, with straps. One hands out clay tokens, and counts them back at dusk.
      runaway, ditch: "#runaway# has covered both legs with weeds, and has run out of weeds."
    asks:
      runaway:
        want, need, help, home: Look at something else. Please. Until it is dark.
        wall, work, way, token, inside: Keep the token in your mouth. They bump you, to make you drop it.
        else: I only went out for lamp oil.
    own: {success: "#lead# gets you through the gap uncounted. #owner# has asked nobody anything.", failure: "An overseer starts measuring you by eye, and you go back the way you came."}
    talk:
      - {trait: thrifty, urges: point, text: "A day's labor from each of us, or one word. I only give the figures."}
      - {trait: upright, urges: work, text: "I see nobody in that ditch, and I shall carry stone until it is true."}
      - {trait: showy, after: point, text: "I have never had so large a house look at me like that."}
    ways:
      - id: point
        do: Hand in the runaway
        like: [turn the runaway in, call the guards]
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: runaway
        toll: "#runaway# goes back on the wall"
        deed: you handed a runaway back to the wall gang
        success: "They sign your pass while #runaway# is being tied. Six hundred faces turn to look, and #owner# cannot ask them anything now."
        failure: "They take #runaway#, say they had seen that one already, and beat you back from the gate. #owner# never gets within earshot of the wall."
        harm: {hp: 2}
      - id: work
        do: Work a day on the wall, asking everyone
        like: [carry stone for a day, join the work gang]
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1, stores_a_head: 0.5}
        helps: runaway
        toll: "#runaway# gets away at dark"
        deed: you carried stone for a day sooner than give up a runaway
        success: "The question goes up the ramp from mouth to mouth. At dusk it comes down again to #owner#, with word of #clue#."
        failure: "You are caught talking, and put out on the side you came from. A woman is struck for calling after #owner#, with word of #clue#."
    beats:
      - job: guard
        do: Keep the quartermaster out of your load
        check: {attribute: resolve, skill: command}
        success: "#who# asks for his name and his officer's, and he moves on."
        failure: He has found your trade goods, and says that the wall needs them.
      - job: help
        do: Learn which overseer can be dealt with
        check: {attribute: acuity, skill: insight, dt: 8}
        success: "One has old rope scars on his own wrists. #who# steers you to his table."
        failure: "#who# picks the one who smiles, and learns why the workers do not."
      - job: scrounge
        do: Get at the overseers' cook tent
        check: {attribute: deft, skill: stealth}
        success: "#who# comes away with two loaves, and drops one in the ditch."
        failure: It is the best-guarded place in the camp.
    price:
      do: Hand over trade goods for the wall
      cost: {worth: 3}
      paid: He hands them to a man who has been digging with a plate.
      refused: He tears up your pass and calls for irons. You get away, back the way you came.
    positive: {text: "A man seized on your road last week whispers to #who# where it happened.", gain: {rumor: true}}
    negative: {text: "An overseer takes #who# for one of his own, and uses the strap.", cost: {hp: 1}}
    find: {text: "A ring has been pushed into the mortar, by an owner who did not expect to need it.", gain: {worth: 1}}
    ignored: "You go round by the goat paths. From above, #owner# looks along the line of bent backs until the light goes."

  - id: pursuit-starling
    kind: crossing
    title: What the Starling Said
    teaser: a tunnel guide with a talking bird
    themes: [person, place]
    cast:
      guide: {group: marauders, wants: To get today's party through and be paid.}
    situation: >-
      #guide_full#, who leads parties through the drains under this embankment, keeps a starling. It
      coughs like an old man, squeaks like a pump, and then says a few words that bear straight on
      #owner#'s business: "#pursuit#." It learned them at a trapper's house on the top path, a day out of
      your way. The drain party is leaving now.
    goal: The other side of the embankment, under it or over it.
    facts:
      - A starling only learns what it hears every day.
      - The guide is sick of the cough and would part with the bird.
    looks:
      around: A green bank as high as a church, with a round black hole in the foot of it.
      starling, bird, cage: It mutters when it thinks nobody is listening. "Second left," it says. "Mind your head."
      drains, embankment, hole, party, dark, long: Four people with a rope round their waists, and forty junctions ahead of them.
      path, top, house, trapper, pump, far: It goes up through brambles, toward one thread of smoke.
      guide: "#guide# has wool in the ear on the bird's side."
    asks:
      guide:
        bird, starling, cough, sell, price: Three hundred trips it has made with me, coughing. Make me an offer.
        trapper, words, house: He takes in lodgers. It picks up all sorts.
        else: Rope on or stand clear.
    own: {success: "#lead# brings you out on the far side. The bird has gone on ahead, with the rest of the sentence.", failure: "You come out into daylight, and it is the same daylight."}
    talk:
      - {trait: sly, urges: drains, text: "I had a jackdaw that knew six people's business. It paid for a coat."}
      - {trait: superstitious, urges: trapper, text: "A bird has spoken to you. I don't know what more you want."}
      - {trait: hungry, after: buy, text: "There goes a Worth, and about two mouthfuls."}
    ways:
      - id: drains
        do: Keep up with the party in the drains
        like: [go with the guide, take the tunnel]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: navigation}
        gear: [lantern]
        success: "The bird says the words twice more in the dark, with an echo. #owner# comes out the far end and wants no supper."
        failure: "At a junction #owner# follows the voice instead of the lamp. It was the echo, and you grope your way back to the start."
        harm: {fatigue: 1}
      - id: trapper
        do: Climb to the trapper and listen for that pump
        like: [take the top path, find the trapper's house]
        style: slow
        detour: true
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [compass]
        success: "The pump squeaks and the old man coughs. The words were a lodger's, and he gives #owner# the rest of them: word of #clue#."
        failure: "You never find the house. But at dusk a whole wild roost says the rest of it, over and over, and #owner# has word of #clue#."
      - id: buy
        do: Buy the bird and let it call the turns
        opened_by: [bird, starling, cage]
        doing: [buy, pay, trade, borrow, take, follow, use]
        hint: It has been through the drains three hundred times, and it repeats everything.
        cost: {worth: 1}
        success: "It says \"left here, mind your head\" all the way through. At the far end it flies off with all it knows, and #owner# is left holding the cage."
    beats:
      - job: guard
        do: Keep the food dry at the drain mouth
        check: {attribute: vigor, skill: endurance}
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
        failure: "The outfall has killed everything under them."
    price:
      do: Throw out a wet sack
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
      The drove road runs through an old rail concourse, now a sheepfold. A hoof has scraped down to
      brass: the whole country is inlaid in the floor, every lane and spring, under two feet of dung. Such
      a map could save #owner# years: "#pursuit#." But at dusk the flock comes in and blocks the far
      doors.
    goal: Out by the far doors before the flock fills the hall.
    facts:
      - The map is a yard to ten miles and shows roads that have since been forgotten.
      - Packed dung cuts like peat, and burns like it.
    hazard: {text: The fumes make your eyes run., unless: [oilskin, solvent]}
    looks:
      around: Pillars, a stopped clock, and a board that says everything is delayed.
      map, brass, floor, hoof, country: The bare patch is a lake, with its name spelled the old way.
      dung, muck, deep: Two feet, in yearly layers. It cuts like cake.
      doors, far, sheepfold, concourse, hall: Ninety steps off. They open inward, which is the trouble.
      flock, sheep, ram, shepherd, many: Eight hundred, on their way down the hill. The ram is already here, in the ticket office.
    own: {success: "#lead# has you out ahead of the flock. #owner# has seen one lake.", failure: "The flock comes in like a tide, and you go out with it."}
    talk:
      - {trait: restless, urges: wade, text: "It's a whole country, with a spade, we'd be quicker walking the real one."}
      - {trait: homesick, urges: dig, text: "It's only mucking out. I used to do this before breakfast."}
      - {trait: traveled, after: dig, text: "They've put Cutter's Gap two miles too far east. In brass."}
    ways:
      - id: wade
        do: Haul everything across the muck by dusk
        like: [carry the load across, hurry to the far doors]
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [frame-pack, double-frame]
        success: "It takes ninety steps. #owner# walks over the whole country without seeing a mile of it."
        failure: "The flock meets you halfway and carries you back. #owner# watches a ewe lie down on the one patch of brass."
      - id: dig
        do: Dig out the map as you cross
        like: [shovel the floor clear, uncover the map]
        style: slow
        detour: true
        check: {attribute: acuity, skill: navigation}
        cost: {fatigue_all: 1}
        gear: [camp-tools, chalk-and-line]
        success: "You clear brass roads all night on your knees. A shepherd, asked about one that #owner# has never seen, gives word of #clue#."
        failure: "The sheep come in and seal the doors. But #owner# has bared one brass lane, and the shepherd says where it goes: word of #clue#."
    beats:
      - job: guard
        do: Keep the resident ram off the load
        check: {attribute: deft, skill: handling}
        success: "#who# steps aside at the right moment, and the ram stuns himself on a pillar."
        failure: The ram has put his head through a sack and is wearing it away toward the platforms.
      - job: help
        do: Find where the floor lies shallowest
        check: {attribute: acuity, skill: survival}
        success: "Sheep avoid the draft. #who# follows it along a strip that is barely ankle deep."
        failure: "#who# steps into the old fountain, which is level with the rest and waist-deep."
      - job: scrounge
        do: Talk the shepherd's boy out of some food
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "He has not spoken to anyone in a week, and gives you a ewe's-milk cheese for the conversation."
        failure: "He has one crust to last until the flock is in."
    price:
      do: Lose a sack to the ram
      cost: {stores_a_head: 1}
      paid: He leaves by platform six, shedding beans.
      refused: You corner him at last. By then the flock is in, wall to wall, and the only door you can reach is the one you came by.
    positive: {text: "#who#'s boot uncovers tomorrow's road, in brass.", gain: {rumor: true}}
    negative: {text: "#who# barks a shin on a buried bench.", cost: {hp: 1}}
    find: {text: A small brass county has worked loose., gain: {worth: 1}}
    ignored: "You go round by the freight yards. #owner# tries a window, but it is too dirty to see through."

  - id: pursuit-finder-on-the-ledge
    kind: crossing
    title: The Finder
    teaser: a quarry road, and a voice from below it
    themes: [thing, place]
    cast:
      finder: {group: marauders, wants: To be got off the ledge before the face comes down.}
    situation: >-
      The road is a shelf along a quarry wall, and stones have begun to fall on it. On a ledge below lies
      #finder_full#, leg broken, who has spent a life learning where things are, for a fee. #owner# calls
      down: "#pursuit#." "I can help with that," says #finder#. "Up there." The old workings are all around.
    goal: Off the shelf before the face comes down.
    facts:
      - The finder has been there two nights, and two other parties have gone by.
      - The derrick's bucket will swing clear across the bad stretch, though it no longer lowers.
    hazard: {text: The rock comes away in the hand., unless: [rope]}
    looks:
      around: A half-carved angel, a derrick, a powder hut with no roof, and a great deal of down.
      workings, derrick, bucket: The winch is rusted solid, but the boom moves a little in the wind. It is longer than the bad stretch.
      angel, hut, quarry: They had got as far as the knees. Somebody has left it a sandwich.
      shelf, road, wall, stones, face, safe: A fall comes about every two hundred breaths, and they are getting larger.
      finder, ledge, leg, drop, deep: "#finder# is thirty feet down, and has splinted the leg with a map case."
    asks:
      finder:
        know, tell, where, help: Up there. I have been paid in promises before.
        happened, leg, long, others: Two nights. Two parties went by, and one waved.
        else: I can hear you perfectly well. It is the distance I object to.
    own: {success: "#lead# gets you off the shelf, and shouts for the quarrymen. #owner# has had no answer.", failure: "The road ahead slides into the pit, with a long sigh."}
    talk:
      - {trait: gloomy, urges: shelf, text: "We'll all be on that ledge, I expect, and a fourth party going by."}
      - {trait: gentle, urges: descend, text: "Two nights. Oh, I'd go down if the poor soul knew nothing at all."}
      - {trait: meek, after: shelf, text: "Has it stopped? The shouting. I can't tell if it's stopped."}
    ways:
      - id: shelf
        do: Get along the shelf while there is one
        like: [hurry along the road, leave the finder and go]
        style: quick
        check: {attribute: acuity, skill: survival}
        wrongs: finder
        toll: "#finder# is left to crawl out or die"
        deed: you walked on past a ledge where a traveler lay with a broken leg
        success: "You time it between two falls. #finder# shouts half of what #owner# wanted, as a sample, and then just shouts."
        failure: "The shelf drops away ahead of you. You have to go back past the ledge, and #owner# does not look down."
        harm: {hp: 2}
      - id: descend
        do: Climb down and bring the finder up
        like: [rescue the finder, go down on a rope]
        style: slow
        detour: true
        check: {attribute: deft, skill: athletics}
        cost: {fatigue_all: 1}
        gear: [splint-kit]
        helps: finder
        toll: "#finder# is carried out"
        deed: you climbed down a falling quarry face for a stranger with a broken leg
        success: "It takes three hours, under falling stone. Gray with pain, #finder# waives the fee, and gives #owner# word of #clue#."
        failure: "The only way off the ledge is down, and you are all night in the pit. Before the fever starts, #finder# gives #owner# word of #clue#."
        harm: {hp: 2}
      - id: derrick
        do: Swing across in the derrick's bucket
        opened_by: [derrick, bucket, crane, boom, hoist, winch]
        doing: [swing, ride, enter, climb, use, turn]
        opened_with: [tool-roll]
        hint: The quarry had its own way of moving things past this wall.
        cost: {fatigue: 1}
        success: "It will swing but not lower. Quarrymen on the far side go back for #finder#, who has fainted, and #owner# gets no answer."
    beats:
      - job: guard
        do: Watch the face and call the falls
        check: {attribute: acuity, skill: insight}
        success: "#who# notices that the jackdaws leave each ledge just before it goes."
        failure: A block lands without warning on the strap of your food bag, and pins it.
      - job: help
        do: Lever off the worst loose slab
        check: {attribute: vigor, skill: labor}
        success: "#who# sends it down well wide of the ledge, and the wall is quiet for a while."
        failure: That slab was holding up several others.
      - job: scrounge
        do: Reach for what the finder's pack spilled
        check: {attribute: resolve, skill: nerve}
        success: "#who# hangs over the edge to the hips and comes up with a net of onions."
        failure: "#who# looks down first, and cannot make either hand let go."
    price:
      do: Cut loose the pinned food bag
      cost: {stores_a_head: 1.5}
      paid: A second block lands where you were kneeling.
      refused: You go back and work it free, and the shelf falls between you and the way on.
    positive: {text: "A page of the finder's road notes has blown up onto the shelf.", gain: {rumor: true}}
    negative: {text: "A falling stone cracks #who# on the collarbone.", cost: {hp: 2}}
    find: {text: Spare traces are hanging on the broken guardrail., gain: {item: harness-spares}}
    ignored: "You go back and over the top. About noon #owner# hears the face come down, and does not turn around."

  - id: pursuit-ring-day
    kind: crossing
    title: Ring Day
    teaser: a fair where debts are laid end to end and canceled
    themes: [debt]
    cast:
      reckoner: {group: keepers, wants: To close the longest ring on record.}
    situation: >-
      Once a year the district brings its debts to this crossroads, and #reckoner_full# links them with
      string. Any that form a ring are canceled. The strings cover the road. Asked what is outstanding,
      #owner# says: "#pursuit#." #reckoner# traces it across the field. Part of that could be squared
      today, if you dug a ditch for a stranger.
    goal: Across a field strung knee-high with other people's debts.
    facts:
      - Favors, injuries and promises are all accepted, at rates the reckoner sets.
      - A broken string puts everyone on it back a year.
    hazard: {text: There are six miles of string in four acres., unless: [chalk-and-line, long-knife]}
    looks:
      around: Four acres of cat's cradle, a beer tent, and people lifting their feet very high.
      strings, string, ring, field, road, debts: White, blue and red. One runs out of the gate and over the hill, and is said to be about a pig.
      ditch, stranger, long: Sixty yards, pegged out. The man who is owed it has brought a chair.
      reckoner: "#reckoner# has a knot tied round every finger, and cannot shake hands until evening."
    asks:
      reckoner:
        ring, ditch, work, why: You dig for him, he forgives a calf, the calf cancels a wedding. It comes back to you in fourteen.
        cross, way, around, break: Break one and everybody on it goes back a year.
        else: Do not do me any favors. I have no string left.
    own: {success: "#lead# gets you over without a twang. #owner#'s string stays where it was.", failure: "Something parts behind your knee, and the whole field turns to look."}
    talk:
      - {trait: blunt, urges: through, text: "It's string. Walk."}
      - {trait: exacting, urges: ditch, text: "Fourteen joints and it closes? I'd dig just to see it take the load."}
      - {trait: thrifty, after: ditch, text: "Fourteen debts, and not a coin moved. I need to sit down."}
    ways:
      - id: through
        do: Push straight through the strings
        like: [walk through the strings, cut across the field]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: reckoner
        toll: "#reckoner# loses a year's figuring"
        deed: you walked through a year's reckoning and dragged it down the road
        success: "You come out trailing a dozen families' affairs. #owner# picks one piece off a boot, and pockets it instead of dropping it."
        failure: "You bring down half the field and are wound up in it. The string that was #owner#'s now leads nowhere."
      - id: ditch
        do: Dig the stranger's ditch and close the ring
        like: [dig the ditch, help close the ring]
        style: slow
        detour: true
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        success: "Fourteen people drop their string at once. One end is left over, and #reckoner# follows it for #owner#, to word of #clue#."
        failure: "The ditch hits rock and the ring stays open. Still, #owner# has walked its length, and the last debtor on it has word of #clue#."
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
      do: Pay off whoever held the gate
      cost: {stores_a_head: 1}
      paid: With interest since this morning, it comes to a surprising amount.
      refused: An unpaid string may not leave the field. You are kept until the fair breaks up, and put out by the same gate.
    positive: {text: "A string turns out to end at #who#, for a kindness long forgotten. It is paid in eggs.", gain: {stores: 1}}
    negative: {text: "#who# goes full length over a disputed dowry.", cost: {hp: 1}}
    find: {text: A pledge from a canceled ring has been left lying in the grass., gain: {worth: 1}}
    ignored: "You go around by the lanes. A cheer comes over the hedge as some other ring closes, and #owner# walks faster."

  - id: pursuit-night-before
    kind: meeting
    title: The Night Before
    teaser: a town that has shut its bridge for a hanging
    themes: [person, debt, truth]
    cast:
      prisoner: {group: marauders, wants: To be spoken to once more by a sister.}
      sister: {group: settlements, pronoun: she, wants: To have one more night to make up her mind.}
    situation: >-
      The bridge is shut until #prisoner_full#, a road thief, has been hanged at dawn tomorrow. The
      constable would do it now if a stranger pulled the lever. Through the cell grating, #prisoner#
      overhears #owner#'s business: "#pursuit#." "I read a lot of stolen mail," says the thief. "Sit up
      with me and I'll tell you something."
    goal: Over the bridge.
    facts:
      - The thief killed a mail carrier, and does not deny it.
      - A woman has come to the end of the street three times today and gone away again.
    sounding:
      do: Ask who the thief keeps looking for
      check: {attribute: acuity, skill: insight}
      success: "A sister, #sister_full#, keeps the boat here and has not come. #prisoner# would give up your company gladly for five minutes of hers."
      failure: "#prisoner# says it is only the weather, and goes on watching the end of the street."
    looks:
      around: A shut bridge, a new gallows, and a town that has done its shopping early.
      gallows, lever, rope: The carpenter has chamfered the edges. It is his first.
      bridge, river, boat, way: Chained at both ends. One boat is tied up below, very clean.
      street, woman, town: A woman with something white over her arm comes as far as the pump, and goes back.
      prisoner, thief, cell, grating: "#prisoner# talks to you, and looks past you."
      constable: He has not slept, and keeps wiping his right hand.
    asks:
      prisoner, thief:
        letter, mail, know, tell: At dawn. If I tell you now you will go to bed.
        kill, carrier, why, guilty: He would not let go of the bag. It was seed catalogs.
        else: Go on talking. Anything.
      sister, woman: {else: I am only going to the pump.}
      constable: {else: "Dawn, unless somebody from away would care to. We all knew the mother."}
    own: {success: "#lead# gets you over the water before dark. What the thief knew stays in the cell.", failure: "The chain stays on, and the constable asks you to move along."}
    talk:
      - {trait: sly, urges: lever, text: "I'd know something too, between us, the night before."}
      - {trait: gentle, urges: vigil, text: "It's one night. Oh, it's the only one there is."}
      - {trait: upright, after: lever, text: "The sentence said dawn. Those hours were not ours."}
    ways:
      - id: lever
        do: Pull the lever today
        like: [hang the thief now, do the hanging]
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: sister
        toll: "the thief's sister comes too late"
        deed: you hanged a thief a day early to get a bridge opened
        success: "It is quick. Whatever #prisoner# knew, #owner# will not hear it. A woman is coming up the street with a clean shirt over her arm."
        failure: "#lead# pulls too gently, and it is not quick. The town shuts its doors on you, and #owner# has lost the answer for nothing."
      - id: vigil
        do: Sit up at the grating until dawn
        like: [keep the thief company, stay the night by the cell]
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1, stores_a_head: 0.5}
        gear: [lantern, stimulants]
        success: "#prisoner# talks about a dog, mostly. When the sky grays, #owner# is told what was in one stolen letter: word of #clue#."
        failure: "You sleep, and wake to the drop, and are held as the thief's friends. Scratched on the sill for #owner# is word of #clue#."
        harm: {fatigue: 1}
      - id: fetch
        do: Pay the sister's visiting fee and fetch her
        like: [bring the sister, pay for her visit]
        learned: true
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        helps: sister
        toll: "#sister# says goodbye"
        deed: you brought a sister to the cell on the night before a hanging
        success: "She lends you her boat and kneels down at the grating. #prisoner# has no more time for #owner#, who does not ask for any."
        failure: "She gets as far as the corner. After that #prisoner# will speak to no one, and #owner# is moved along with the crowd."
    beats:
      - job: guard
        do: Keep the crowd from turning on you
        check: {attribute: resolve, skill: command}
        success: "#who# says plainly that you never saw the thief before today, and is believed."
        failure: The dead carrier's family has seen you at the grating, and wants to know what you are to the thief.
      - job: help
        do: Find out whether the thief can really read
        check: {attribute: acuity, skill: lore, dt: 8}
        success: "#who# holds up the notice of execution. #prisoner# reads it off without a stumble."
        failure: "#who# cannot tell. A person might say anything, tonight."
      - job: scrounge
        do: Ask after the last meal
        check: {attribute: deft, skill: barter}
        success: "#prisoner# ordered a great deal and cannot swallow, and passes it out through the bars."
        failure: The constable has eaten it.
    price:
      do: Give food to the dead carrier's children
      cost: {stores_a_head: 1}
      paid: The eldest takes it. She is wearing his mailbag, and it reaches her shins.
      refused: The family stands along the water, and the town will not let you cross against their wishes.
    positive: {text: "The thief's confession is nailed up by the bridge, and says where on your road the rest of the gang waits.", gain: {rumor: true}}
    negative: {text: "A stone meant for the grating hits #who#.", cost: {hp: 1}}
    find: {text: The thief's lantern is on the heap of things to be given away., gain: {item: lantern}}
    ignored: "You go upstream to look for a ford. #owner# is awake at dawn, and knows what time it is."

  - id: pursuit-basket-dam
    kind: crossing
    title: Basket Thirty-One
    teaser: a causeway built out of a dead dealer's stock
    themes: [thing]
    cast:
      warden: {group: holdfasts, wants: To see the causeway capped and finished.}
    situation: >-
      A traveling dealer died, leaving a widow, and the town has packed his stock into wire baskets to make
      a causeway. #warden_full#, the works warden, says basket thirty-one holds his notebooks: who had what,
      for two hundred miles. #owner# needs those: "#pursuit#." Clay is going on now, and the causeway closes
      until it sets.
    goal: The far end of the causeway.
    facts:
      - Thirty-one is in the bottom course, and whoever opens a basket rebuilds it.
      - The dealer's widow sits by the works, and remembers most of what he bought.
    looks:
      around: A mire, and a road across it made of kettles, skates and clock faces.
      baskets, basket, dealer, causeway, notebooks, stock, wire: Thirty-one is in the bottom course. A stuffed pike looks out of thirty-two.
      clay, carts, long: Six carts, tipping from the near end. It takes a week to set.
      widow, punt, mire, reeds: She sits out among the reeds in a punt, naming things as they go under. She has not brought any lunch.
      warden: "#warden# has numbered everything, including the pencil."
    asks:
      warden:
        basket, notebooks, open: Whoever opens one rebuilds it, and the two on top.
        cross, way, around: Now, or in a week.
        else: Is it fill? If not, I am busy.
      widow, wife: {else: "All our married life I asked him what it was all for. Well, now we know."}
    own: {success: "#lead# has you on the far bank. The clay closes over thirty-one while #owner# watches.", failure: "The causeway is shut, with you at the wrong end of it."}
    talk:
      - {trait: restless, urges: cross, text: "They're tipping, look, they're tipping now, it's a road for ten more minutes."}
      - {trait: meek, urges: unpack, text: "I'm quite good at putting things back. If that's any use."}
      - {trait: thrifty, after: unpack, text: "Eleven toasters. We have just reburied eleven toasters."}
    ways:
      - id: cross
        do: Get over ahead of the clay carts
        like: [run across now, beat the clay carts]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#owner# counts baskets underfoot, and cannot help knowing which one it is. The clay is on it before you reach the end."
        failure: "The carts cut you off at basket twenty. #owner# has to stand on the bank and watch it done."
        harm: {fatigue: 1}
      - id: unpack
        do: Dig down to thirty-one and rebuild after
        like: [open basket thirty-one, dig out the notebooks]
        style: slow
        detour: true
        check: {attribute: acuity, skill: salvage, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [pry-bar]
        success: "The notebooks are under the toasters, barely damp. #owner# reads while you rebuild, and finds word of #clue#."
        failure: "The basket bursts and takes a length of causeway with it. #owner# saves one sodden page, with word of #clue#."
      - id: widow
        do: Sit with the widow and borrow her punt
        opened_by: [widow, wife, punt, boat]
        doing: [ask, borrow, float, ride, pay, persuade, sit, use]
        hint: One person here knew the stock before it was a list.
        cost: {stores: 2}
        success: "Over your food she tells #owner# that she never could read his writing. Then she poles you across, well clear of thirty-one."
    beats:
      - job: guard
        do: Keep the load from being used as fill
        check: {attribute: resolve, skill: command}
        success: "#who# heads off three separate volunteers with barrows."
        failure: Your trade goods looked like all the rest. They are in basket fifty, and the lid is being wired down.
      - job: help
        do: Work out which baskets will bear weight
        check: {attribute: acuity, skill: lore}
        success: "#who# works out which are solid ironware and which are lampshades."
        failure: "They are numbered from the other bank, as #who# learns by stepping into the lampshades."
      - job: scrounge
        do: Fall in with the work gang's dinner line
        check: {attribute: deft, skill: stealth}
        success: With enough clay on, anyone is a volunteer.
        failure: "#warden# counts the bowls."
    price:
      do: Lose some trade goods to the fill
      cost: {worth: 3}
      paid: "#warden# adds it to the inventory, under Sundries."
      refused: "You cut a finished basket open. #warden# bars you from the causeway, wet or dry."
    positive: {text: A clay carter has been hauling along your road all week and is full of it., gain: {rumor: true}}
    negative: {text: "An egg whisk, end on, goes into #who#'s calf.", cost: {hp: 1}}
    find: {text: A nest of good pans was left out for being the wrong shape., gain: {item: cook-kit}}
    ignored: "You walk around the mire. #owner# keeps looking back, until the clay has covered the bottom course."

  - id: pursuit-two-clerks
    kind: crossing
    title: Not on Speaking Terms
    teaser: two old clerks with a ravine between them
    themes: [truth, debt]
    cast:
      near: {group: keepers, pronoun: she, wants: To be told that she was right.}
      far: {group: keepers, pronoun: he, wants: To hear her admit one error.}
    situation: >-
      Your road crosses a ravine, and on each lip lives a retired court clerk. They do not speak.
      #near_full# took down the questions and #far_full# the answers. #owner# mentions a private matter:
      "#pursuit#." #near# finds a hearing that touched on it, but has only her half, and lends nothing. It
      is wash day.
    goal: The far lip of the ravine.
    facts:
      - Neither will let a book out of the house, or read the other's shorthand.
      - The path is six hundred steps down and six hundred up.
      - The washing line runs on pulleys, and is made of elevator cable.
    hazard: {text: Neither clerk will mend the steps on the other's account., unless: [rope, frame-pack]}
    looks:
      around: Two neat houses with their backs to each other, and a long way down between.
      wash, washing, line, laundry, houses: Her sheets and his shirts hang on one line, right across. It is elevator cable, and the basket would hold a calf.
      ravine, steps, path, deep, lip, road: Six hundred steps down and six hundred up. Each has swept exactly half of the bottom.
      book, hearing, questions, answers, shorthand: Hers is all hooks. Every line ends in a question mark.
      near, woman: "#near# has her chair placed so as not to see him, which has taken some measuring."
      far, man: "#far# is looking at you through the wrong end of something."
    asks:
      near, clerk, woman:
        quarrel, why, speak, him: He took down "bough" for "bow". A man was fined.
        book, lend, hearing, copy: It does not leave the house. You may memorize.
        else: Would you repeat that, for the record?
      far, man: {else: "(He cups an ear, and then takes it down.)"}
    own: {success: "#lead# gets you to the far lip. #owner# has half a hearing, and it is the wrong half.", failure: "Night finds you on the near side, being taken down in shorthand."}
    talk:
      - {trait: traveled, urges: once, text: "Seven crossings is the Ketter Pass twice, and you end where you began."}
      - {trait: upright, urges: shuttle, text: "It is sworn testimony. It ought to be put back together."}
      - {trait: hungry, failed: shuttle, text: "My legs have gone to custard, and not in a good way."}
    ways:
      - id: once
        do: Cross once, while the light lasts
        like: [take the steps across, go straight over]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#far# offers the answers: yes, no, about six, and yes. #owner# cannot remember the order of the questions."
        failure: "Dusk turns you back at the bottom. #near# has gone to bed, and #owner# lies awake under her window, a yard from the book."
        harm: {hp: 2}
      - id: shuttle
        do: Go to and fro, matching question to answer
        like: [carry the questions across and back, match up the two books]
        style: slow
        detour: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [notebook]
        success: "Seven crossings make one page. Under oath, and never followed up, a witness gave word of #clue#. #owner# reads it twice."
        failure: "Your legs quit on the wrong side, with one pair matched. Asked who else would know, the witness gave word of #clue#."
        harm: {fatigue: 1}
      - id: pulley
        do: Ride over in the laundry basket
        opened_by: [washing, laundry, clothesline, line, pulley, cable, basket]
        doing: [ride, climb, enter, swing, go, use, slide]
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
        success: "#who# takes each one's side in turn, and is told which steps are loose."
        failure: "#who# suggests there was fault on both sides. It carries clearly, and two doors slam."
      - job: scrounge
        do: Pick the disputed walnut tree's leavings
        check: {attribute: acuity, skill: survival}
        success: Neither will touch them until the ownership is settled. They lie inches deep.
        failure: The squirrels have not waited for a ruling.
    price:
      do: Lose a bag down the ravine
      cost: {stores_a_head: 1}
      paid: Both clerks have come out to make a note of it.
      refused: Each forbids you to climb a tree claimed by the other. The hearing lasts until dark, on the near side.
    positive: {text: "The court's old circuit was your road, and #who# is given its itinerary, annotated.", gain: {rumor: true}}
    negative: {text: "A clod meant for the other clerk falls short, on #who#.", cost: {hp: 1}}
    find: {text: A pewter inkwell lies in the ferns. It has plainly been thrown., gain: {worth: 1}}
    ignored: "You follow the ravine until it closes. #owner# tries answering the questions, and does not like how that comes out."
