# The Legs of threads/saga-night-water.yaml.
format: 1
kind: wasteland/cards
entries:
  - id: the-long-grave
    kind: meeting
    thread: night-water
    when: {journey: 1, leg: [not 1, not 2]}
    title: The Long Grave
    teaser: a stretch of road that has been weeded
    cast: {headman: {}}
    then: {terms: civil}
    situation: >-
      The flood left the dead of #vale# along this bend, and they were buried where they lay, in the road.
      #headman_full#, who was their headman, lets nobody tread on them. A great blank stone lies on rollers halfway up
      the bank. He had a wife and four children, and he has heard that you are asking questions for the sluice keeper.
    goal: Past the grave, on whatever terms.
    facts:
      - There is a way around through the reeds, and it takes a day.
      - He has moved that stone about a yard a week, alone.
    looks:
      around: Silt in the forks of the trees, higher than you can reach. Somebody's clock.
      headman, man, spade: A small, exact man. He carries a spade the way that other people carry a stick.
      grave, road, dead, long, mound: Sixty paces, weeded. Five of the markers have a jar of something in front.
      stone, roller, bank, blank: Two tons. He has ruled it for forty-one lines, and cannot begin until it is up.
      reed, marsh, way, clock: The reeds are passable. The clock says ten past two.
    asks:
      headman, man:
        night, happened, flood, water: I was away buying a ram. I still have the ram.
        keeper, why, hang, sure: It was his gate. If it was not him, let him say so.
        want, need, help, stone: I want it finished. All of it.
        key, repair, sluice: We had a key, for the repairs. It is under there with the rest.
        else: Not on the grass, please.
    talk:
      - {trait: gentle, urges: carry, text: "He's weeded it. We can't walk on that."}
      - {trait: blunt, urges: cross, text: "They're dead. It's a road."}
      - {trait: sly, after: swear, text: "We've just signed for a hand we haven't seen."}
      - {trait: restless, urges: cross, text: "It's sixty paces, I'll be sorry the whole way, it's sixty paces."}
      - {trait: showy, after: cross, text: "Nobody is to speak to me until tomorrow."}
    own:
      success: "#headman# stands aside for #lead#, and tells you the name of each as you pass."
      failure: "#headman# does not raise his voice. You find that you are going back the way you came."
    sounding:
      do: Walk the length of it with him
      check: {attribute: resolve, skill: insight}
      success: He does not hate the keeper. They used to fish. He is afraid of what there will be to do when he stops.
      failure: He tells you their ages, and nothing else.
    ways:
      - id: carry
        do: Carry everything around through the reeds
        like: [go around, take the marsh, unload and walk]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        success: "He is waiting at the far end with a rag for #lead#'s boots. \"That was decent,\" he says. \"It changes nothing.\""
        failure: The reeds close behind you, and at dusk you come out where you went in.
      - id: cross
        do: Go straight over while he is at his dinner
        like: [drive over the grave, sneak across, ignore him and cross]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: headman
        toll: it will show
        deed: you went over the grave of his children
        then: {terms: crossed}
        otherwise: {terms: crossed}
        success: The ground is softer than a road should be. When you look back he is on his knees, patting out your tracks.
        failure: You sink to the shin at the ninth marker, and he has to help you out backward.
      - id: swear
        do: Promise to bring him whatever you learn, first
        like: [give him your word, offer to report to him]
        learned: true
        style: quick
        check: {attribute: resolve, skill: rapport}
        then: {terms: sworn}
        success: "He has #lead# say it with a hand on the spade. Then he lays planks, and leads you over himself."
        failure: '"You would say that to anybody with a road," he says.'
      - id: stone
        do: Help him up the bank with his stone
        opened_by: [stone, roller, headstone, monument, slab]
        doing: [lift, push, pull, help, move, raise, carry]
        hint: A yard a week, and thirty yards to go.
        cost: {fatigue_all: 1}
        helps: headman
        toll: he can begin on the names
        deed: you helped him raise the stone
        success: It is up by sunset. He lays the rollers side by side for a bridge, and has begun the first letter before you are over.
    beats:
      - job: guard
        do: Keep the load out of the silt
        check: {attribute: vigor, skill: handling}
        success: "#who# finds the old curb under the mud, and keeps to it."
        failure: The crust gives, and a sack begins to go down.
      - job: help
        do: Talk to the other survivors
        check: {attribute: resolve, skill: rapport}
        success: "They would like to move away, and cannot while he stays. They tell #who# how to speak to him."
        failure: "#who# remarks that the soil looks rich."
      - job: scrounge
        do: Glean what has seeded itself downstream
        check: {attribute: acuity, skill: survival}
        success: Every garden in the village has come up again, a mile from where it was.
        failure: "#who# pulls at something, and puts it back."
    price:
      do: Lose a sack to the silt
      cost: {stores_a_head: 1}
      paid: It goes down quietly, among everything else.
      refused: You begin digging for it, and he asks you, terribly, not to dig here.
    positive: {text: "A survivor is leaving at last, and tells #who# what she has heard of the road.", gain: {rumor: true}}
    negative: {text: "#who# reads one of the markers, and does the subtraction.", cost: {fatigue: 1}}
    find: {text: "There is a copper pan in a treetop, and nobody wants it.", gain: {worth: 1}}
    ignored: You go back to the last fork. He watches until he is sure.

  - id: the-gatehouse
    kind: crossing
    thread: night-water
    when: {journey: 2, leg: [not 1, not 2]}
    title: The Gatehouse
    teaser: the dam itself, with the court's seal on the only way over
    cast:
      bailiff: {group: holdfasts, wants: To be posted anywhere else.}
    then: {dam: seen}
    situation: >-
      The road crosses the head of the long pool by the sluice that drowned #vale#, and the walk goes through the gatehouse.
      It is sealed for the court. #bailiff_full# has guarded it for a year, in a tent, and will not go in because of the noise
      that the shutter makes.
    lines:
      - {when: {truth: daughter}, text: "The padlock from the wheel hangs on the rail outside. It was not forced."}
      - {when: {truth: mayor}, text: "A wedding favor lies on the step, where the keeper's daughter dropped it. She had been dancing nine miles off until dawn."}
      - {when: {truth: pins}, text: "The gauge still shows that night's scum line, a good yard under the red mark."}
    goal: Across the sluice, and a look inside if you can get it.
    facts:
      - The seal is only wax and string.
      - The keeper's punt is still tied up on the pool side.
    looks:
      around: Flat water on one hand, and on the other a raw gully with a doorstep in it.
      bailiff, guard, tent: "#bailiff# has worn a path around the tent, and jumps at the shutter."
      gatehouse, seal, door, shutter, inside, window: Through the shutter you can see a table, a log book, and the top of a great iron wheel.
      wheel, rim: Iron, and as tall as a man. You would have to be inside to make out more.
      sluice, gate, gully, deep: The gate is somewhere down the gully. Planks have been dropped in its place.
      pool, water: It looks as if it had never done anything.
      favor, wedding, ribbon, padlock, gauge, step, rail: "#bailiff# has let nobody touch anything out here. It is all just as it was that morning."
      punt, boat, reed, pole: Something flat and tarred is lying under the willows, with a year's leaves in it.
    asks:
      bailiff, guard:
        night, happened, keeper: They found him sitting on the step. He had his wrists held out before anybody had thought of it.
        key, keys: Three, they tell me. I was not given one.
        seal, cross, inside, pass: Not without a paper. There is a form, and I can tell you what it says.
        want, need, help, shutter: If that shutter would only stop.
        else: I just mind the string.
    talk:
      - {trait: exacting, urges: paper, text: "That's evidence. You don't open evidence with a thumb."}
      - {trait: restless, urges: seal, text: "It's string, it's a bit of string, we're being stopped by string."}
      - {trait: gloomy, after: punt, text: "Very restful, this water. They must have thought so too."}
    own:
      success: "You are on the far side. Behind you the shutter bangs, and #bailiff# says something to it."
      failure: "#bailiff# gets out the halberd. It is a long way around the pool."
    ways:
      - id: paper
        do: Apply in writing to inspect it for the defense
        like: [fill in the form, ask permission, show the defender's letter]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {days: 1}
        then: {dam: searched}
        success: "#bailiff# considers it overnight, and lets #lead# in with a candle."
        lines: &inside
          - {when: {truth: daughter}, text: "There is old blood all around the rim of the wheel. Somebody tried very hard to wind it back."}
          - {when: {truth: mayor}, text: "Two chairs are drawn up to the window, and there are two cups, both full."}
          - {when: {truth: pins}, text: "The log is perfect from the first page to the last, except for one torn out, from the hungry year."}
        failure: It is refused, for want of a witness to the signature of the witness.
      - id: seal
        do: Break the seal and walk through
        like: [cut the string, force the door, sneak inside]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: bailiff
        toll: "#bailiff# loses a year's pay"
        deed: you broke a seal that had been guarded for a year
        then: {dam: searched}
        success: "#lead# takes a good look on the way through."
        lines: *inside
        failure: The shutter bangs just as the wax gives. Everybody screams, and then there is the halberd.
      - id: punt
        do: Pole around it in the keeper's punt
        opened_by: [punt, boat, skiff]
        doing: [float, ride, use, borrow, take, go]
        hint: A man who keeps a pool must have had some way of getting about on it.
        cost: {fatigue: 1}
        success: It takes three trips, bailing with a boot. You do not see inside, and you are not sorry.
    beats:
      - job: guard
        do: Keep the load off the rotten planks
        check: {attribute: acuity, skill: mechanics}
        success: "#who# knows a temporary repair on sight, and goes wide."
        failure: A plank turns over, and a sack hangs above the gully by its neck.
      - job: help
        do: Get the bailiff talking
        check: {attribute: resolve, skill: rapport}
        success: "It takes one question. #who# is still nodding an hour later."
        failure: "#who# asks whether it is true about the footsteps."
      - job: scrounge
        do: Lift the old eel traps
        check: {attribute: acuity, skill: survival}
        success: Nobody has had the stomach to fish here, and the eels are enormous.
        failure: "#who# thinks about what has fattened them, and lowers the trap again."
    price:
      do: Drop a sack down the gully
      cost: {stores_a_head: 1}
      paid: It lands on the doorstep.
      refused: While you fish for it the bailiff finds a rule against loitering.
    positive: {text: "From the top of the wall #who# can see the whole of the next day's road.", gain: {rumor: true}}
    negative: {text: "The shutter catches #who# on the ear.", cost: {hp: 1}}
    find: {text: The keeper's good oil can is standing where he put it down., gain: {worth: 1}}
    ignored: You go around the pool. It is a long way, and very pretty.

  - id: the-eel-man
    kind: meeting
    thread: night-water
    when: {journey: 4, leg: [not 1, not 2]}
    title: The Man Who Was Not There
    teaser: a man in the stocks, and people from the drowned village on their way
    cast: {eeler: {}}
    then: {eeler: heard}
    situation: >-
      #eeler_full# is in a village's stocks for poaching, and the headman's people are coming to collect him. He was
      under the dam on the night that #vale# drowned, he says, and he tells you about it while you scratch his nose.
    lines:
      - when: {truth: daughter}
        text: >-
          "There was a lad screaming at the grate, with his arm caught. Then feet along the wall, light ones, and the wheel
          going. I heard her shouting 'Dad' for a long time after. He sleeps on his good ear."
      - when: {truth: mayor}
        text: >-
          "The big wall was spitting at every joint. I heard the old man say, 'I can't, ma'am, I know them.' And somebody
          said, 'Then hold my coat.'"
      - when: {truth: pins}
        text: >-
          "There wasn't a soul near it. It gave a crack and lay down. In the morning I picked up half a peg, painted
          yellow to look like metal, and I have used it since for stunning eels."
    goal: On your way, and the witness with you if you can manage it.
    facts:
      - The fine is small, but he owes seven of them.
      - The stocks are not fixed to anything.
    looks:
      around: A green, a pump, a constable shelling peas, and dust on the road behind you.
      eeler, man, poacher, nose: He smells of ditch, and has the look of somebody who has not slept in a year and a half.
      stocks, lock, post, frame: A good lock on a stout frame. They carry it indoors when it rains.
      constable, pea, fine: She has no feeling about him either way.
      dust, road, people, far, many: Eight or nine, on foot. About an hour.
      pump, green, duck: The pump has been dressed with flowers for some reason that nobody recalls.
    asks:
      eeler, man, poacher:
        why, tell, court, witness: It's hanging to fish that pool. I'd be putting my neck in to get his out.
        headman, people: They only want to make sure I never saw anything. I could be brought to agree.
        want, need, help: Left a bit.
        else: I was never there, mind.
      constable: {else: "Pay the fine or mind your business, my love."}
    talk:
      - {trait: upright, urges: fine, text: "He is a witness. He must be got out lawfully or not at all."}
      - {trait: thrifty, urges: sell, text: "We've had the story free. The rest of him is overhead."}
      - {trait: showy, after: stocks, text: "I have made exits, but never with the furniture."}
      - {trait: gentle, urges: fine, text: "He's had that inside him all this while, with nobody to tell."}
      - {trait: blunt, urges: sell, text: "Eight of them. One hour. Leave him."}
    own:
      success: "By the time the headman's people come there is nothing in the stocks, and #eeler# is not to be found by anybody, including you."
      failure: "The headman's people arrive while you are at it, and take #eeler# away with them, and you are kept until dark."
    sounding:
      do: Find out what would get him into court
      check: {attribute: resolve, skill: insight}
      success: He could have run down and woken the village, and he hid his eels first. He wants somebody to know that.
      failure: He names a figure, and then a larger one.
    ways:
      - id: fine
        do: Pay his seven fines in trade goods
        like: [bail him out, pay the constable, buy his freedom]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        helps: eeler
        toll: he will come to the hearing
        deed: you paid seven fines for him
        then: {eeler: coming, proof: some}
        success: "#lead# gets a receipt. He is so unused to being let out by the front that he promises to testify."
        failure: The constable finds an eighth. While you argue, the headman's people come and pay it.
      - id: sell
        do: Leave him for the headman's people, and say so
        like: [hand him over, let them take him]
        style: quick
        gain: {stores_a_head: 1}
        wrongs: eeler
        toll: he will have seen nothing
        deed: you had his story and left him in the stocks
        then: {terms: sworn}
        success: They share their dinner, and have you swear to bring the headman anything else you hear. The poacher is very ill afterward, and remembers nothing.
      - id: shrive
        do: Hear the worst of it, and then pick the lock
        like: [listen to his confession, forgive him]
        learned: true
        style: quick
        check: {attribute: deft, skill: mechanics}
        helps: eeler
        toll: he will come, and the headman will know why
        deed: you heard what he had done and still let him out
        then: {eeler: coming, proof: some, terms: crossed}
        success: "It was four minutes, he thinks. #lead# does not say that it would have made no difference, and he is grateful."
        failure: The pick breaks. He says that it is a judgment, and seems almost comfortable.
      - id: stocks
        do: Carry him off, stocks and all
        opened_by: [stocks, frame, pillory]
        doing: [carry, lift, take, steal, move, load]
        hint: The sentence is three days in the stocks. It does not say where.
        cost: {fatigue_all: 1}
        helps: eeler
        toll: he will come to the hearing
        deed: you carried him off in the stocks
        then: {eeler: coming, proof: some}
        success: The constable reads the bylaw twice, and asks you to send them back. He serves out his time facing backward.
    beats:
      - job: guard
        do: Watch the road for the headman's people
        check: {attribute: acuity, skill: navigation}
        success: "#who# calls the distance every few minutes, which helps everybody to concentrate."
        failure: Two of them have come by the fields, and are already sitting on your load.
      - job: help
        do: Shell peas with the constable
        check: {attribute: deft, skill: labor}
        success: "#who# is quick at it, and the law begins to look friendly."
        failure: "#who# eats too many."
      - job: scrounge
        do: Find what he was caught with
        check: {attribute: acuity, skill: salvage}
        success: The evidence is in a bucket behind the pump, and would not have kept.
        failure: The constable's cat has had the evidence.
    price:
      do: Buy off the first two with a meal
      cost: {stores_a_head: 1}
      paid: They are hungrier than they are angry, and are ashamed of it.
      refused: They sit tight until the rest come up, and then it is out of your hands.
    positive: {text: "He knows every back way in the country, and tells #who# one.", gain: {rumor: true}}
    negative: {text: "A cabbage stalk that was meant for him gets #who#.", cost: {hp: 1}}
    find: {text: "Somebody has thrown a perfectly good horseshoe.", gain: {worth: 1}}
    ignored: You scratch his nose, and walk on. He calls after you that he made it all up.

  - id: the-vigil
    kind: crossing
    thread: night-water
    when: {journey: 5, half: second}
    title: The Vigil
    teaser: "a line of people lying across the bridge to #home#"
    cast:
      widow: {group: settlements, pronoun: she, wants: To be allowed to stop.}
    situation: >-
      The survivors of #vale# are lying across the last bridge, side by side, in the order in which their dead were
      found. They will get up when the keeper is hanged. #widow_full# is nearest, and has been there since yesterday
      with a cough. It is coming on to rain, and the river is rising around the piers.
    lines:
      - {when: {terms: sworn}, text: "The headman is standing at the far end. You swore that he should hear it first."}
      - {when: {eeler: coming}, text: "#eeler#, the poacher, is waiting behind a tree in his collar."}
    goal: Over the bridge, without treading on anybody.
    facts:
      - They are lying about a foot apart.
      - None of them can bear the sound of rising water.
    looks:
      around: Nineteen people, some sacking, and a boy going along with a kettle.
      widow, woman, cough: She has her eyes open, and the rain is going into them.
      survivor, people, line, many: Some look fierce. More of them look as though they could not think how to refuse.
      bridge, parapet, rail, wide: The parapet is a boot wide, and slick.
      river, water, rain, pier, deep, ford: Brown and quick, and a hand higher than when you came. Each time it slaps a pier, they all flinch.
      boy, kettle: He was up a tree that night, for a dare.
    asks:
      widow, woman:
        why, keeper, hang, headman: He dug mine for me. I can't very well not.
        want, need, help: I should like to be dry. I have not felt dry since.
        else: You will have to step over me, dear.
    talk:
      - {trait: homesick, urges: sit, text: "At home you'd not step over a person. You'd put the kettle on."}
      - {trait: restless, urges: tread, text: "There's a foot between them, I have feet, they're hanging him."}
      - {trait: meek, after: shelter, text: "I think they only wanted somebody to say they could."}
      - {trait: exacting, after: sit, text: "A night on wet stone, and I wouldn't have done it any other way."}
    own:
      success: "You are over. Behind you #widow# has sat up, and is wringing out her sleeve."
      failure: Nobody moves. You go miles downstream, and swim for it.
    ways:
      - id: sit
        do: Lie down with them for the night, and then ask
        like: [join the vigil, wait with them, talk to them]
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        helps: widow
        toll: they are heard
        deed: you lay a night on the bridge with them
        success: "Toward morning they tell #lead# things that they have not told each other. Then they draw up their knees."
        failure: They are glad of the company, and do not move. You go downstream, and swim for it.
      - id: tread
        do: Pick your way across between them
        like: [step over them, walk through, push past]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: widow
        toll: the jury will hear of it
        deed: you stepped over her on the bridge
        then: {jury: turned}
        success: "#lead# goes over on tiptoe and touches nobody. They look straight up the whole time."
        failure: Somebody's hand is under the sacking. After that they link arms, and you go downstream.
      - id: first
        do: Keep your oath, and call across to the headman
        like: [tell the headman first, tell him what we know]
        when: {terms: sworn}
        style: quick
        check: {attribute: resolve, skill: nerve}
        then: {proof: some}
        success: "He walks over to #lead#, and you tell him what you have. He says that he will hear it again indoors. They get up."
        failure: He stops you at the second sentence, and walks away with his hands over his ears.
      - id: shelter
        do: Get them in out of the rain, away from the river
        opened_by: [rain, shelter, tent, fire, river, water, blanket]
        doing: [warn, tell, give, build, make, offer, light, cover]
        hint: They are more afraid of the water than they are of the headman.
        cost: {stores_a_head: 0.5}
        helps: widow
        toll: they can stop
        deed: you got her off the bridge and dry
        success: You light a fire well up the bank, and put soup on it, and say that the river is rising. They come one at a time.
    beats:
      - job: guard
        do: Keep the load dry
        check: {attribute: acuity, skill: survival}
        success: "#who# has the sheet over it before the first drop."
        failure: The gutter of the bridge empties into the meal.
      - job: help
        do: Learn their names from the boy
        check: {attribute: resolve, skill: insight}
        success: "#who# can greet each of them, and it is harder to obstruct somebody who does that."
        failure: "#who# gets one of the living mixed up with one of the dead."
      - job: scrounge
        do: Try the crowd that is going to the hanging
        check: {attribute: resolve, skill: barter}
        success: They have all brought too much lunch.
        failure: Prices are up for the occasion.
    price:
      do: Throw out the wet meal
      cost: {stores_a_head: 1}
      paid: The river takes it, and they all turn their heads to watch.
      refused: You stop to dry it, and by then the water is over the approach.
    positive: {text: "The boy with the kettle gives #who# a cup, unasked.", gain: {step_up: spirit}}
    negative: {text: "#who# stands too long in the wet.", cost: {fatigue: 1}}
    find: {text: Somebody on the way to the hanging has dropped a folding stool., gain: {worth: 1}}
    ignored: You go downstream until the river is wide enough to be shallow.
