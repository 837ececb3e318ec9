# More threads for a Pursuit's theme, so that two of a crew need not tell one story. They keep to the notes at the head
# of pursuits-themes.yaml. Those with `suits` are for what its threads would get wrong.
# A theme's threads share their choices' ids, so that a GM's record replays whichever of them is dealt.
format: 1
kind: wasteland/threads
entries:
  - id: pursuit-of-the-sea
    role: pursuit
    theme: place
    suits: [sea, ocean, coast, shore, beach]
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, waded, bottled, sat]
      town: [none, away, here]
      tale: [nearer, lamp, ships]
    drawn: [tale]
    cast:
      salter: {group: convoys, pronoun: he}
      pilot: {group: keepers, pronoun: she}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "a fish salter, #salter_full#, whose barrels come from farther off than he has been"}
      - {when: {part: trace}, text: "a harbor pilot, #pilot_full#, who has moved as far inland as she could get"}
      - {when: {part: turn, town: none}, text: "a lane with sand in the ruts, where the trees all lean one way"}
    scenes:
      - id: trace
        at: detour
        title: This Side Up
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #salter_full# does not believe in the sea, but admits that the herring must come from somewhere. He lets #a#
          go through the empties. At the bottom of the ninth barrel, under the salt, there is something that is not a
          fish.
        finds: trace
        clues:
          - {when: {tale: nearer}, text: "A street sign, with barnacles on it. On the old maps that street is ninety miles from the water."}
          - {when: {tale: lamp}, text: "A note, asking whoever finds it to send lamp oil to the end of the coast road. It is numbered four hundred and six."}
          - {when: {tale: ships}, text: "A coin with a hole in it and writing that nobody can read. It is new."}
      - id: turn
        at: detour
        title: High Water
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #pilot_full# keeps goats on a dry hill, and still gets up for the tides. #a# tells her what was in the barrel:
          "#trace#" She says that it is only water and has had two of her husbands. Then she lays out the whole coast in
          spoons.
        finds: turn
        clues:
          - {when: {tale: nearer}, text: "The sea has been coming inland for forty years, a field at a time. All this while it has been on its way to meet me."}
          - {when: {tale: lamp}, text: "One family still lights the lighthouse every night. No ship has passed since the grandmother was a girl."}
          - {when: {tale: ships}, text: "Every few years a sail stands in, and leaves something on a rock, and waits a day. Nobody has dared to row out."}
      - id: answer
        at: detour
        title: The Edge
        when: {outcome: unsettled}
        then: {part: answer}
        text: "For an hour you have taken the noise for wind, and the gray band ahead for weather. Then #a# notices that the top of it is level."
        lines:
          - {when: {part: turn}, text: "The pilot had the spoons right: \"#turn#\""}
          - {when: {part: trace}, text: "All this way on the strength of a barrel: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: nearer}, text: "There it is. The road goes straight down into it, white line and all, and there are seals on the gas station."}
          - {when: {tale: lamp}, text: "There it is, with a lighthouse, and a child on the gallery cleaning the glass. Nobody told me that it never stops moving."}
          - {when: {tale: ships}, text: "There it is, and a long way out there is a sail. I had thought of it as the end of everything, and it has another side."}
        talk:
          - {trait: restless, urges: work, text: "It's right there, it's wet, why has anybody still got boots on?"}
          - {trait: thrifty, urges: map, text: "That is salt, lying about with nobody minding it."}
          - {trait: gloomy, urges: keep, text: "Well, there's plenty of it. I shouldn't go any closer."}
          - {trait: superstitious, urges: keep, text: "Never turn your back on it, and never take it home."}
        choices:
          - id: work
            do: Walk in, as you are
            by: a
            cost: {fatigue: 1}
            then: {outcome: waded}
            text: "It knocks #a# down at once, and again on being given the chance. Nobody has heard that laugh before."
          - id: keep
            do: Sit until it has gone out and come back
            then: {outcome: sat}
            text: "There is some alarm when it leaves. #a# says that it will be back, and is insufferable when it is."
          - id: map
            do: Fill every bottle, to sell inland
            gain: {worth: 3}
            then: {outcome: bottled}
            text: "It goes by the spoonful, for the chest. #a# holds the last bottle to the light, and it is not even gray."
    knows: &knows
      - {when: {part: [trace, turn]}, text: "\"#trace#\""}
      - {when: {part: turn}, text: "\"#turn#\""}
      - {when: {part: answer}, text: "It is finished. \"#answer#\""}
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and got as near as a herring barrel. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and will lay out the coast in spoons for anybody. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and stood at the edge of it. \"#answer#\""}
      - {when: {outcome: waded}, text: "The boots have a white line round them, and are never cleaned."}
      - {when: {outcome: sat}, text: "Twice a day, wherever it may be, #a# remarks that it will be turning about now."}
      - {when: {outcome: bottled}, text: "One bottle was kept. It has dried to a pinch of salt, which is being saved for an egg."}

  - id: pursuit-of-a-town
    role: pursuit
    theme: place
    suits: [town, city]
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, entered, stranger, sold]
      town: [none, away, here]
      tale: [namesake, rolled, kept]
    drawn: [tale]
    cast:
      peddler: {group: convoys, pronoun: she}
      exile: {group: marauders, pronoun: he}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "a peddler, #peddler_full#, who wraps her goods in other towns' notices"}
      - {when: {part: trace}, text: "a man, #exile_full#, who was put out of the very place and talks of nothing else"}
      - {when: {part: turn, town: none}, text: "a milestone with the right name on it, and a small number"}
    scenes:
      - id: trace
        at: detour
        title: Wrapping Paper
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #peddler_full# cannot read, and takes down notices wherever she goes because they are good stiff paper. She will
          not have her stock unwrapped for nothing, so #a# asks to see every cake of soap in turn, and finds fault with
          it. The thirty-first is the one.
        finds: trace
        clues:
          - {when: {tale: namesake}, text: "It is from the town, and it has my name on it. It thanks me for the new pump."}
          - {when: {tale: rolled}, text: "It is from the town. It asks every household to bring a rope on Saturday, and to take the crockery off the shelves."}
          - {when: {tale: kept}, text: "It is from the town: a list of whose turn it is to air the spare house. It goes on for eleven years."}
      - id: turn
        at: detour
        title: Within Sight of the Smoke
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #exile_full# was banished over a hen, and would not go back if they begged. He has built the main street out of
          bottle tops. #a# tells him what was round the soap: "#trace#" He says that it is just like them, and moves one
          of the bottle tops, and explains.
        finds: turn
        clues:
          - {when: {tale: namesake}, text: "Somebody came there years ago with a coat of mine, and my name in the collar, and has been a credit to it ever since."}
          - {when: {tale: rolled}, text: "The ground went bad, so they put the whole town on rollers and moved it a mile. They could not agree on the order."}
          - {when: {tale: kept}, text: "They once shut the gate on a traveler, and found the body in the spring. Ever since, they have kept a house ready for the next who asks."}
      - id: answer
        at: detour
        title: The Main Street
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#a# walks up the main street and down it again, touching things. People who have lived here all their lives keep going by with buckets, as if it were anywhere."
        lines:
          - {when: {part: turn}, text: "The man with the bottle tops had it right: \"#turn#\""}
          - {when: {part: trace}, text: "The notice was some warning: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: namesake}, text: "Here I am, and so is a stranger who goes by my name and is better liked. We have been introduced."}
          - {when: {tale: rolled}, text: "It is all here, every house, but they have moved it and nothing is next to what it should be. What I came for is behind the pigs."}
          - {when: {tale: kept}, text: "They keep a house for whoever comes asking, and I am the first. There is bread in the crock, and it is today's."}
        talk:
          - {trait: homesick, urges: work, text: "Put your name down. You can always be away from somewhere, once you're from it."}
          - {trait: traveled, urges: keep, text: "They're all best on the first day. Leave while it is."}
          - {trait: sly, urges: map, text: "A place on the roll is worth money, and they never look at the face."}
        choices:
          - id: work
            do: "Do a day's work on the wall, and go on the town roll"
            by: a
            cost: {fatigue: 1}
            then: {outcome: entered}
            text: "The clerk writes #a# in at the bottom, blots it, and adds, \"Away at present.\""
          - id: keep
            do: "Drink at the pump, and tell nobody why you came"
            then: {outcome: stranger}
            text: "It tastes of iron. A woman asks if #a# is looking for somewhere, and #a# says not any more."
          - id: map
            do: "Claim a place on the roll, and sell it"
            gain: {worth: 3}
            then: {outcome: sold}
            text: "A family camped under the wall has the money ready, in a sock. #a# shows them where the pump is."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and has a paper that still smells of soap. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and knows every street of it, in bottle tops. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and walked up its main street. \"#answer#\""}
      - {when: {outcome: entered}, text: "A demand for wall money finds #a# every spring, and is shown to everybody."}
      - {when: {outcome: stranger}, text: "No other water has tasted quite right since."}
      - {when: {outcome: sold}, text: "There are five of that name in the town now, and none is any relation."}

  - id: pursuit-of-an-animal
    role: pursuit
    theme: thing
    suits: [mule, horse, pony, donkey, mare, goat, cow, ox, dog, hound, cat]
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, earned, left, taken]
      town: [none, away, here]
      tale: [homing, guide, alarm]
    drawn: [tale]
    cast:
      pounder: {group: holdfasts, pronoun: he}
      doctor: {group: tenders, pronoun: she}
      holder: {group: settlements, pronoun: she, wants: To keep what she has fed.}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "a pound keeper, #pounder_full#, who remembers every animal that has bitten him"}
      - {when: {part: trace}, text: "a beast doctor, #doctor_full#, who sat up two nights with the very animal"}
      - {when: {part: turn, town: none}, text: "the yard where #holder_full# lives, and calls something in at dusk"}
    scenes:
      - id: trace
        at: detour
        title: The Left Forearm
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #pounder_full# keeps no books. He hears #a#'s description, rolls up his sleeves, and goes down one arm and up
          the other, giving dates. Just below the left elbow #a# would know those teeth anywhere.
        finds: trace
        clues:
          - {when: {tale: homing}, text: "Alive last spring, and in the pound three times. Each time it was for getting out, and setting off toward where I used to live."}
          - {when: {tale: guide}, text: "Alive last spring. The fine was paid in buttons, by a blind girl who had walked nine miles to do it."}
          - {when: {tale: alarm}, text: "Alive last spring, and locked up for making a noise at night. Next day the whole village came to apologize."}
      - id: turn
        at: detour
        title: Two Nights
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #doctor_full# has an arm inside a cow, and says to talk anyway. #a# tells her what the pound keeper knew:
          "#trace#" She remembers the patient very well, and has heard a good deal about #a#, if she understood it
          rightly.
        finds: turn
        clues:
          - {when: {tale: homing}, text: "The poor beast wore itself lame, looking for me. #holder_full# found it in a ditch, and sold her stove to pay the doctor."}
          - {when: {tale: guide}, text: "#holder_full# has a blind daughter, who goes everywhere now with one hand on the animal's neck. Before that she had never left the yard."}
          - {when: {tale: alarm}, text: "The creature woke a village on the night of the flood, and nearly drowned doing so. It boards with #holder_full#, at the public expense."}
      - id: answer
        at: detour
        title: Called In
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#holder_full# is at the gate with a bucket, calling a perfectly ridiculous name. #a# says the old one, not loudly. Behind the shed something falls over."
        lines:
          - {when: {part: turn}, text: "It was simpler before the doctor spoke: \"#turn#\""}
          - {when: {part: trace}, text: "So the pound keeper was right: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: homing}, text: "Gray in the face, and too lame for the road, and came across that yard to me on three legs."}
          - {when: {tale: guide}, text: "Knew me at once, and started toward me, and then stopped and went back for a blind girl who had been left standing."}
          - {when: {tale: alarm}, text: "Fat as a bishop, with a medal from the village. I was recognized, and then searched for food."}
        talk:
          - {trait: gentle, urges: spare, text: "She's knitted it something. Oh, look, it has sleeves."}
          - {trait: upright, urges: earn, text: "There is board owing. That comes first."}
          - {trait: sly, urges: take, text: "It's no theft if the gate is open and one happens to be whistling."}
          - {trait: blunt, urges: take, text: "Yours. Knows it, too."}
        choices:
          - id: earn
            do: Work off what she has spent on its keep
            by: a
            cost: {fatigue: 1}
            then: {outcome: earned}
            text: "It comes to most of a fence. She agrees that the animal is #a#'s, and is to board with her until the traveling is over. #a# sleeps in the shed."
          - id: spare
            do: Say that you mistook it for another
            helps: holder
            toll: "#holder# keeps the animal"
            deed: you were known by your own animal and said that it was a mistake
            then: {outcome: left}
            text: "It is hard to say while being leaned on. #a# mentions that ones of that sort like to be scratched just there."
          - id: take
            do: Come back after dark, and whistle
            wrongs: holder
            toll: "#holder# finds the shed empty"
            deed: you came in the night for the animal that she had fed
            then: {outcome: taken}
            text: "Once is enough. #a# sends it ahead with a drover, to be called for. At dusk, miles off, you think that you can hear the bucket."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and still looks over the wall of every pound. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and knows which yard, and has not gone. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and came to the right gate. \"#answer#\""}
      - {when: {outcome: earned}, text: "The animal answers to both names now, and has two dinners."}
      - {when: {outcome: left}, text: "#a# passes that way oftener than any road requires."}
      - {when: {outcome: taken}, text: "They are never apart. Every dusk it lifts its head and listens for somebody else."}

  - id: pursuit-of-a-wanderer
    role: pursuit
    theme: person
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, met, beside, left]
      town: [none, away, here]
      tale: [grave, bound, story]
    drawn: [tale]
    cast:
      barber: {group: settlements, pronoun: he}
      cook: {group: convoys, pronoun: she}
    draw: {aim: it, trace: it, turn: it, answer: it,
           sought: them, sought_they: they, sought_them: them, sought_their: their}
    leads:
      - {when: {part: none}, text: "a barber, #barber_full#, who forgets faces but never the back of a head"}
      - {when: {part: trace}, text: "a convoy cook, #cook_full#, who fed the very person for a year"}
      - {when: {part: turn, town: none}, text: "a ferry landing, where the person can be found on any working day"}
    scenes:
      - id: trace
        at: detour
        title: A Double Crown
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #barber_full# can only talk to somebody who is in the chair. #a# describes the face, which is no use, and then
          the ears. The scissors stop. By the time he has told all he knows, #a# has very little hair left on one side.
        finds: trace
        clues:
          - {when: {tale: grave}, text: "#sought_they.capitalize# sat in this chair two years ago, and wanted to look decent for a funeral. It was mine."}
          - {when: {tale: bound}, text: "#sought_they.capitalize# came in with a guard, to be cropped like the other bond hands, and seemed quite cheerful about it."}
          - {when: {tale: story}, text: "#sought_they.capitalize# talked about me the whole time. He remembers it all, and hardly any of it is how it happened."}
      - id: turn
        at: detour
        title: Seconds
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #cook_full# has sixty to feed, and anybody who wants to talk can peel. #a# tells her what the barber said:
          "#trace#" She knows who that is: no turnip, and always last to leave the fire. The rest takes half a sack.
        finds: turn
        clues:
          - {when: {tale: grave}, text: "Somebody was found on the road in my old coat. #sought_they.capitalize# paid for the stone, and went back every month to weed it."}
          - {when: {tale: bound}, text: "#sought_they.capitalize# signed for seven years' labor in place of a boy who would not have lasted one. Nobody asked #sought_them# to."}
          - {when: {tale: story}, text: "#sought_they.capitalize# told the story of us at every fire, for coins. At first I was the villain. Lately I have been coming out better."}
      - id: answer
        at: detour
        title: The Rope
        when: {outcome: unsettled}
        then: {part: answer}
        text: "Six people are hauling on a rope, with their backs to you. #a# looks along the row, and stops at the fourth pair of ears."
        lines:
          - {when: {part: turn}, text: "The cook's story has been going round all morning: \"#turn#\""}
          - {when: {part: trace}, text: "There was only a barber's word for it: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: grave}, text: "It is #sought#, with a black band on one sleeve, for me. I have been dead two years, and it has just begun to get easier."}
          - {when: {tale: bound}, text: "It is #sought#, cropped and brown, with three years of a bond still to work. I have never seen #sought_them# look so well."}
          - {when: {tale: story}, text: "It is #sought#, telling the others a story about me. I have come in just before the part where I leave."}
        talk:
          - {trait: showy, urges: knock, text: "You will never get a better entrance. From the diaphragm."}
          - {trait: meek, urges: write, text: "You could just be there, and let it be noticed."}
          - {trait: gloomy, urges: go, text: "People get over you. It's cruel to undo the work."}
          - {trait: blunt, urges: knock, text: "Found. Now speak."}
        choices:
          - id: knock
            do: "Call out, and say what you came to say"
            then: {outcome: met}
            text: "One pair of hands lets go, and five people sit down in the mud. The rest of it is said behind a shed, at length, and not all of it quietly."
          - id: write
            do: Take hold of the rope, next in line
            then: {outcome: beside}
            text: "It goes on for an hour. Then a voice in front says, without turning round, that #a# never did pull straight."
          - id: go
            do: Watch until the job is done, and go
            then: {outcome: left}
            text: "The rope is coiled, and they all go in to dinner. #a# waits to see that there is enough of it."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and got as far as a barber's chair. \"#trace#\" The hair grew back."}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and has a cook's word to go on with: \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and came within a rope's length. \"#answer#\""}
      - {when: {outcome: met}, text: "It was not all settled that day. They take it up again each summer, where they left off."}
      - {when: {outcome: beside}, text: "The matter has still not been mentioned. They have shifted a good many heavy things together."}
      - {when: {outcome: left}, text: "#a# walks behind people in crowds, out of habit, looking at their ears."}

  - id: pursuit-of-a-witness
    role: pursuit
    theme: truth
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, told, lodged, buried]
      town: [none, away, here]
      tale: [child, lot, message]
    drawn: [tale]
    cast:
      skipper: {group: settlements, pronoun: she}
      confessor: {group: tenders, pronoun: he}
      author: {group: convoys, pronoun: he, wants: To stop listening for the gate.}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "a schoolteacher, #skipper_full#, whose children have a skipping rhyme about it"}
      - {when: {part: trace}, text: "a night nurse, #confessor_full#, who has heard the last words of nearly everybody concerned"}
      - {when: {part: turn, town: none}, text: "the wheel shop of #author_full#, who is the last one left that knows"}
    scenes:
      - id: trace
        at: detour
        title: Out Goes You
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #skipper_full# has forbidden the rhyme, so they all know it. It has the whole affair in it, with a verse that
          #a# never heard from any grown person. They cannot say it without the rope, and #a# has to keep jumping until
          they get there.
        finds: trace
        clues:
          - {when: {tale: child}, text: "The rhyme counts everybody who was there that day, and comes to one more than I was ever told. The last one is under the table."}
          - {when: {tale: lot}, text: "In the rhyme it begins with seven straws and a hat. Nobody has ever mentioned straws to me."}
          - {when: {tale: message}, text: "The rhyme has a rider in it, with a warning in his boot, who stops to pick cherries. I never heard of any warning."}
      - id: turn
        at: detour
        title: The Small Hours
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #confessor_full# does not repeat what the dying tell him. #a# gives him the children's version: "#trace#" He goes
          on rolling bandages. He supposes that there is no harm in saying where a rhyme is wrong, and then that it is
          not wrong anywhere.
        finds: turn
        clues:
          - {when: {tale: child}, text: "Three people have each confessed to it on their deathbeds, and each did it alone. All three had the raising of #author_full#."}
          - {when: {tale: lot}, text: "Seven people agreed that it had to be, and drew for who would see to it. Six have died asking whether #author_full# forgives them."}
          - {when: {tale: message}, text: "A warning was sent in good time, and would have changed everything. It was given to #author_full# to carry."}
      - id: answer
        at: detour
        title: Out of True
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#author_full# has a wheel on the stand, and keeps it turning while #a# talks. When it runs down he does not start it again. He has always thought that it would be somebody older."
        lines:
          - {when: {part: turn}, text: "He hears what the nurse let out: \"#turn#\" He had not known that."}
          - {when: {part: trace}, text: "He hears about the rhyme: \"#trace#\" He knows the tune."}
        finds: answer
        clues:
          - {when: {tale: child}, text: "It all began with him. He was a child, and touched what he had been told not to, and every lie since was to keep him from knowing."}
          - {when: {tale: lot}, text: "Seven of them decided it, for fear of something worse, and he drew the short straw. The worse thing never came."}
          - {when: {tale: message}, text: "He had the warning that would have stopped it, and it was a fine day, and he was an hour late. That is all there ever was to it."}
        talk:
          - {trait: upright, urges: tell, text: "Other people have been blamed for this. They are owed it."}
          - {trait: gentle, urges: bury, text: "He's had it every night for years. What would we be adding?"}
          - {trait: exacting, urges: lodge, text: "Dates, names and order of events. While he is willing."}
          - {trait: gloomy, text: "I'd hoped for a villain. You can do something with a villain."}
        choices:
          - id: lodge
            do: Have him write it out for the Keepers
            then: {outcome: lodged}
            text: "It takes him until dark, and comes to half a page. He asks if it should be longer."
          - id: tell
            do: Take him to the square, to say it there
            wrongs: author
            toll: "#author# must go on living here"
            deed: you stood him in the square to say what he had told you
            then: {outcome: told}
            text: "He takes off his apron first. It is market day, and he has to begin twice."
          - id: bury
            do: Ask what he charges for a wheel
            helps: author
            toll: nobody else will ever know
            deed: you heard what he had done and asked the price of a wheel
            then: {outcome: buried}
            text: "He tells you. #a# says that it seems fair, and shuts the gate on the way out."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and is sometimes heard humming a skipping rhyme. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and got a name from a night nurse. \"#turn#\" The wheel shop is still open."}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and had it from the last who knew. \"#answer#\""}
      - {when: {outcome: told}, text: "#author# has less trade now, and sleeps. The rhyme has a new verse."}
      - {when: {outcome: lodged}, text: "The half page is on a Keeper's shelf, where anybody may ask for it. Nobody has."}
      - {when: {outcome: buried}, text: "A wheel arrived the next spring, with no bill. #a# has nothing to put it on."}

  - id: pursuit-of-a-score
    role: pursuit
    theme: debt
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, paid, struck, open]
      town: [none, away, here]
      tale: [proxy, feast, forgot]
    drawn: [tale]
    cast:
      crier: {group: holdfasts, pronoun: she}
      broker: {group: convoys, pronoun: he}
    draw: {aim: it, trace: it, turn: it, answer: it, proxy: "#name_she# #surname#"}
    leads:
      - {when: {part: none}, text: "a town crier, #crier_full#, who was once paid to cry the whole affair"}
      - {when: {part: trace}, text: "a go-between, #broker_full#, who has sat at the other side's table"}
      - {when: {part: turn, town: none}, text: "a footbridge, where the other side is willing to come halfway"}
    scenes:
      - id: trace
        at: detour
        title: Oyez
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #crier_full# has every notice by heart, but only at the one volume. #a# asks her to step into a shed. So the
          most private business of #a#'s life is gone through at arm's length, with the bell, and it has an ending that
          is new.
        finds: trace
        clues:
          - {when: {tale: proxy}, text: "It was cried as settled, years ago, by somebody acting for me. I never sent anybody."}
          - {when: {tale: feast}, text: "The other side has it cried every year on the same day, with my name, and afterward there is cake."}
          - {when: {tale: forgot}, text: "The other side has offered a reward to anybody who can tell them what it was about."}
      - id: turn
        at: detour
        title: Without Prejudice
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #broker_full# has carried words between enemies for so long that he walks down the exact middle of a room. #a#
          tells him what the crier had: "#trace#" He can neither confirm nor deny it. He can describe a case that is
          similar in every respect.
        finds: turn
        clues:
          - {when: {tale: proxy}, text: "#proxy#, whom I once gave a lift, went and settled it in my name. It cost her all she had, and she thinks that we are even."}
          - {when: {tale: feast}, text: "What happened between us was the making of them. They had to move, and struck water, and they date everything from it."}
          - {when: {tale: forgot}, text: "There is one of them left, whose mind is going. All that remains is my name, and a feeling that something should be done."}
      - id: answer
        at: detour
        title: Halfway
        when: {outcome: unsettled}
        then: {part: answer}
        text: "It is done on a footbridge, so that nobody has to be the guest. #a# has had the first sentence ready for years, and has to stand aside in the middle of it for a woman with a pig."
        lines:
          - {when: {part: turn}, text: "The go-between's similar case is hard to forget: \"#turn#\""}
          - {when: {part: trace}, text: "The crier had it word for word: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: proxy}, text: "They have nothing against me and want nothing from me. The account is with #proxy# now, who settled it unasked and lives in a culvert."}
          - {when: {tale: feast}, text: "They have brought the children to look at me. It is the worst thing in my life, and they want to thank me for it."}
          - {when: {tale: forgot}, text: "One old man came, in his best coat, and asked me which of us was to blame. He will believe whatever I say."}
        talk:
          - {trait: upright, urges: settle, text: "What became of it since is not the point. It happened."}
          - {trait: traveled, urges: strike, text: "That river's at the coast in a week. I've seen it take bigger."}
          - {trait: thrifty, urges: open, text: "You've put years into this. I wouldn't throw it out."}
        choices:
          - id: settle
            do: "Say how it really was, and make it square"
            by: a
            cost: {fatigue: 1}
            then: {outcome: paid}
            text: "It is not what anybody came to hear, and putting it right takes #a# all night and both shoulders. In the morning there is nothing to think about."
          - id: strike
            do: Drop it in the river
            then: {outcome: struck}
            text: "There is nothing to drop, so #a# uses a stick. Everybody crosses to the other rail to see it come out."
          - id: open
            do: Agree to meet here again next year
            then: {outcome: open}
            text: "Nothing is admitted on either side. #a# is to bring the chairs."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and is still a little deaf from asking. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, until a go-between described a similar case. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and went halfway over a bridge for it. \"#answer#\""}
      - {when: {outcome: paid}, text: "It is square. #a# has had to take up whittling."}
      - {when: {outcome: struck}, text: "The stick caught in some reeds, forty yards down. #a# has never gone to look."}
      - {when: {outcome: open}, text: "They meet every year, and it has grown to include a band."}
