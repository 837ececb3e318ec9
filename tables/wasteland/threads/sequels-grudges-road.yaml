format: 1
kind: wasteland/threads
entries:
  - id: road-grudges
    scenes:
      - id: where-you-are
        title: Whereabouts
        after: wronged
        follows: pursuit-finder-on-the-ledge:shelf
        text: >-
          #person_full# got off that ledge alone, in four days, and the leg has set like a dog's. A finder who cannot
          climb needs a smaller subject, and has taken up you. Here at the roadside is a stall, with a map, and a pin
          in it at this very spot. Anybody may learn where you are for an egg. There is quite a heap of eggs.
        looks:
          around: A stool, a crutch, and a board with your last twelve camps on it, all correct.
          map, pin, eggs: There is a second pin, where you will be tomorrow. You had not decided that yet.
        asks:
          person, finder:
            who, customers, buys: I never ask. One had a wreath with him, to save a trip.
            ledge, leg, climb: I ate a nest. I thought about you the whole way up, and it was a great help.
            else: To you it's the same price as anybody.
        talk:
          - {trait: sly, urges: buy, text: "When the house has your cards, you buy the house."}
        choices:
          - id: buy
            do: Buy the sole rights, and say you are sorry
            like: [pay the finder, apologize]
            cost: {worth: 2}
            settles: true
            text: "#person# pulls out the pin and hands it to you. The apology is turned over and over, like something long mislaid that was not where it should have been."
          - id: crutch
            do: Take the map, and the crutch
            like: [smash the stall, kick over the stall, rob the finder]
            gain: {stores: 2}
            wrongs: person
            toll: "#person# is left to crawl again"
            deed: you left a lame finder on the ground for the second time
            text: "You take the eggs too. #person# does not shout this time, but only watches which way you go."
          - id: pin
            do: Walk on, and camp somewhere else
            like: [ignore it, leave]
            text: You pick the place by shutting your eyes. There is an eggshell there.

      - id: found
        title: Found
        after: wronged
        follows: road-grudges/where-you-are:crutch
        priority: 1
        text: >-
          The verge gives way, and you are at the bottom of a dry cistern with your load on top of you. After a while
          #person_full# looks over the edge. The finder did not dig it or cover it, but only knew where it was, and
          where you would step. There is a rope up there. "I can help with that," says #person#, and settles down, and
          peels an egg.
        looks:
          around: Twelve feet of old brick, and a circle of sky with a head in it.
          wall, brick, cistern, rope: It could be climbed, by somebody willing to leave some skin on it.
        asks:
          person, finder:
            want, rope, price, help: I'd like to hear it asked for. I remember just how it goes, if you need prompting.
            else: Speak up. It's surprising how it doesn't carry.
        talk:
          - {trait: gloomy, text: "Dry, brick-lined and the right depth. We could do worse than stay."}
        choices:
          - id: beg
            do: "Call for help until #person# has had enough"
            like: [beg for the rope, ask nicely]
            cost: {fatigue_all: 1}
            settles: true
            text: "It is dark before the rope comes. #person# had meant to walk on past, had got as far as the bend, and is furious to have found that it cannot be done."
          - id: climb
            do: Climb out by yourself
            like: [scale the wall, refuse the rope]
            check: {attribute: vigor, skill: athletics}
            harm: {hp: 2}
            text: "By the time #who# has an elbow over the edge there is nobody there. A pin has been stuck in the ground."
            failure: "It takes five tries, and four of them end at the bottom. #person# stays for all five, and has gone when you look."

      - id: the-one-new-thing
        title: The Latest News
        after: wronged
        follows: pursuit-story-toll:press
        text: >-
          #person_full# has left his mother with a neighbor and come after you. She has not kept hold of anything new in
          six years, but she has kept you, shouting at her gate. She tells it every morning, and while she is angry she
          knows who he is. Now it is wearing off. He can hardly look at you. He wants something else that you might
          have said.
        looks:
          around: He has brought a slate, and has not slept.
          slate, son: It is headed THEY ALSO SAID. He has tried some himself, and rubbed them out.
        asks:
          person, son:
            mother, table, angry: She was under that table two hours. And then she said, did you hear that, and used my name.
            else: I've tried being rude to her myself. She can tell my heart's not in it.
        talk:
          - {trait: gentle, urges: sorry, text: "I can't. Not about an old lady. Not even to help."}
        choices:
          - id: insult
            do: Give him a month's worth of insolence
            like: [insult her gate, say something rude]
            check: {attribute: resolve, skill: intimidation}
            settles: true
            text: "#who# does the gate, the hinges and her way of keeping hens. He goes white, and says that she will be livid, and wrings your hand."
            failure: It comes out sheepish. He reads it over and says that she had worse from the goat.
          - id: sorry
            do: Send her a present, with an apology
            like: [apologize, send food]
            cost: {stores: 2}
            settles: true
            text: He is disappointed, until he thinks how she will despise it. He asks if you could make the apology a bit more crawling.

      - id: not-in-it
        title: Nothing in the Sieve
        after: wronged
        follows: sifted-slide:prop
        text: >-
          #person_full# still has the sieve. The landslide that you sent down the ravine lay spread out thin, and a
          search that should have lasted a lifetime took a month. Every bucket has been through. There was a mule, and a
          stranger's boot. The digger's son was never under it. He must have got past that day, and gone on, and not
          written. "I had a dead boy who loved me," says #person#.
        looks:
          around: The digger has been stopping everybody, and has a likeness drawn on a shingle.
          likeness, shingle, sieve: A young man with a cowlick. You have seen a hundred like him, and one at a cooper's.
        asks:
          person, digger:
            son, quarrel, why: We'd had words about a gate. It was nothing. I've been through that too, bucket by bucket.
            else: I could have made that heap last my life.
        talk:
          - {trait: restless, urges: ask, text: "He's alive, that's good, isn't it, that's the good one, go and look!"}
        choices:
          - id: ask
            do: Take the likeness around the next few fires
            like: [help search, ask about the son]
            cost: {fatigue: 1}
            helps: person
            deed: you asked at every fire until somebody knew a digger's son
            text: "At the fifth, a drover says that it is the cooper's man, to the life, only fatter. #person# asks you to hold the sieve a moment, and sits down."
          - id: welcome
            do: Say that it is better to know
            like: [walk on, say we did a favor]
            text: "#person# asks who told you that, and whether they had tried both."

      - id: outside-the-coopers
        title: Across the Street
        after: helped
        follows: road-grudges/not-in-it:ask
        priority: 1
        text: >-
          #person_full# is living under a cart opposite a cooper's shop, and has swept the street to the bedrock. The son
          is in there. He has a wife and a baby. He has nodded twice to the old tramp over the way, who keeps a hat
          pulled down. #person# means to go across as soon as the gutter is quite clear.
        looks:
          around: You have never seen such a gutter.
          shop, son, cooper, window: A stout young man is shaving the same stave he was shaving when you came. He keeps looking over.
        asks:
          person, digger:
            across, when, knock: It wants shoring first. You can't just go in at a thing.
            else: It's got my ears, that baby.
          son, cooper: {else: I've known since the first day. I don't know how to start. I never mended the gate.}
        talk:
          - {trait: blunt, urges: prop, text: "One prop holding this up. Same as last time."}
        choices:
          - id: prop
            do: Knock the hat off
            like: [shout to the son, push the digger across]
            gain: {step_up: spirit}
            text: "The hat rolls across the street, and the son is out of the door before it stops. Over his shoulder, #person# tells you that knocking things down is your only idea."
          - id: order
            do: Take the sieve in to have a new hoop put on
            like: [go into the shop, talk to the son]
            gain: {item: water-cans}
            text: He knows it at once. He says that it will have to be delivered, gives you two kegs for nothing, and takes off his apron.

      - id: one-in-ten
        title: One in Ten
        after: wronged
        follows: tithe-short-measure:run
        text: >-
          #person_full# was with the convoy that paid its toll in sand, and knows who led the beast down its ruts. The
          Tithe came in the night, and was perfectly fair. It took one sack in ten, one mule in ten, and then, there
          being only seven carters, went on to fingers. #person# has been exact in all dealings ever since, and has
          worked out your share of the blame. It is a tenth.
        looks:
          around: One wagon, with a pair of scales hung on the tailboard.
          hand, fingers, scales: It was done very neatly. The carter counts on them still, and has to carry one.
        asks:
          person, carter:
            blame, tenth, sand: Nine parts ours. It was my own idea, the sand. I don't ask for more than the one.
            tithe, beast: It waited while we woke the cook, so as to have everybody.
            else: I can show you the working.
        talk:
          - {trait: thrifty, urges: pay, text: "I've checked it, and I'm sorry to say it's right."}
        choices:
          - id: pay
            do: Have a tenth of your food weighed out
            like: [pay the share, give the carter food]
            cost: {stores_a_head: 0.5}
            settles: true
            text: "It comes out a little over, and #person# runs after you with five beans."
          - id: knots
            do: Redo the lashings that the hand cannot
            like: [work it off, help with the wagon]
            cost: {fatigue: 1}
            settles: true
            text: "#person# stops #who# partway through a knot, because that is the tenth."
          - id: owe
            do: Dispute the figure
            like: [refuse to pay, walk on]
            text: "#person# does not argue, and chalks it on the tailboard. It can wait, the carter says. That was the other thing they learned."

      - id: red-scarf
        title: The Elder of the Name
        after: wronged
        follows: baby-without-a-name:name
        text: >-
          #person_full#, the weaver, has walked here with the baby on her back. You said your name over that cradle, and
          she has counted it as given. The child is alive, and she has worked out why: when death comes asking for that
          name, it will be sent to the elder. She has woven you a scarf, so that there can be no mistake. It is very red.
        looks:
          around: She has kept the baby's hood up, and it is dressed entirely in mud color.
          scarf: Your name is worked in it, a foot high, with an arrow.
          baby, child: Thin, cross and determined. It has found a way of feeding out of the side of its mouth.
        asks:
          person, weaver, mother:
            death, name, others: The other three were named for careful people, who stayed indoors. I hear you go into all sorts of places.
            else: I don't wish you harm. I only wish you first.
        talk:
          - {trait: superstitious, urges: refuse, text: "That's no scarf, that's an address. Don't let it touch you."}
        choices:
          - id: wear
            do: Put it on, and promise to be conspicuous
            like: [wear the scarf, accept it]
            settles: true
            text: She ties it herself, with a double knot. Then she puts back the hood, and for the first time you hear her call the child something.
          - id: refuse
            do: Tell her that the baby can take its chance
            like: [refuse the scarf, give it back]
            wrongs: person
            toll: "#person# goes home afraid"
            deed: you gave a child your name and would not stand in front of it
            text: She folds the scarf with the name inside. She goes home by the ditches, keeping low.

      - id: clean-shirt
        title: The Clean Shirt
        after: wronged
        follows: pursuit-night-before:lever
        text: >-
          #person_full# still has the shirt over her arm. She had been promised until dawn to decide whether to forgive
          a thief, and you pulled the lever while she was ironing. She has made up her mind since, and it is no use to
          anyone. She has tried saying it to the grave. She says that it needs a face, and that you are about the size.
        looks:
          around: She has picked a place with a gate in it, for the bars.
          shirt: It has been washed and ironed so many times that you can see her arm through it.
        asks:
          person, sister:
            decide, forgive, say: You'll hear when you have it on.
            else: You took one night off me. I've come for an hour of it.
        talk:
          - {trait: meek, urges: shirt, text: "I'd do it, if nobody else wants. I'm used to being told things."}
        choices:
          - id: shirt
            do: Put on the shirt, and stand behind the gate
            like: [wear it, listen to her]
            settles: true
            text: "She does not forgive. She goes through it all, from a doll onward, and then does up #who#'s top button, and says there, that's how it should have looked."
          - id: day
            do: Tell her that it was only a day
            like: [refuse, walk on]
            wrongs: person
            toll: "#person# goes on carrying it"
            deed: you hanged a thief early and would not spare the sister an hour
            text: She says that she knows what it was. When you look back she is picking a thread off the collar.

      - id: last-crop
        title: A Heavy Crop
        after: wronged
        follows: lemon-house:smash
        text: >-
          You smell #person_full# before you see the barrow. A lemon tree that has had its death will put everything into
          fruit, and after you broke the glass they bore until the boughs split. These are the last there will be. The
          Tender is giving them out to anybody with loose teeth, has cured a whole garrison, and stands over each person
          until the pips are handed back.
        looks:
          around: Yellow, more of it than you have ever seen in one place.
          pips, lemons, barrow, shirt: The pips go into a wet sock, inside the Tender's shirt. They need glass over them by the first frost.
        asks:
          person, tender, glazier:
            trees, garrison, cured: All my life I kept them perfect and they never did anybody any good. Don't think that I'm thanking you.
            else: Fifteen years from a pip. I am sixty-one.
        talk:
          - {trait: hungry, urges: eat, text: "The last lemon in the world, and us with no fish."}
        choices:
          - id: glass
            do: Give trade goods toward a cold frame
            like: [pay for glass, buy panes]
            cost: {worth: 2}
            settles: true
            text: "#person# reckons it at four panes, out of the sixty. Then the Tender opens the sock and shows you one that has split, with a white thread coming out."
          - id: eat
            do: Eat one, and hand back the pips
            like: [take a lemon, taste it]
            text: "#person# makes #who# eat all of it, with the peel, and watches with some satisfaction. There are six pips. You are told that it is a start."

      - id: tapping
        title: Load-Bearing
        after: wronged
        follows: escape-room-scholar:wall
        text: >-
          #person_full# is going along the road with a hatpin, sticking it into things. Since you pulled the granite off
          twelve years' work, the scholar has taken nothing on trust, and has found that a holdfast's cannon are drainpipe
          and a famous relic is soap. There is a price on the scholar's head in two districts. The pin is tried on you.
        looks:
          around: Every tree for some way back has a small hole in it.
          pin, hatpin, notes, list: There are two lists, REAL and FOAM. The first has a cow on it, and a toothache.
        asks:
          person, scholar, keeper:
            want, need, real: I went to see my sister, and stood there with the pin in my pocket. I did not dare.
            else: You appear to be solid. I am sorry to find it.
        talk:
          - {trait: exacting, urges: notes, text: "Wrong wall, but the method was sound. Somebody ought to say so."}
        choices:
          - id: notes
            do: Sit down and ask about the twelve years
            like: [read the notes, apologize]
            cost: {fatigue: 1}
            settles: true
            text: It takes most of a night. Along the way the scholar had taught a dozen children to read, to help with the index. At dawn the children are entered under REAL.
          - id: use
            do: Ask what is hollow on the road ahead
            like: [ask for information, ask what is fake]
            gain: {rumor: true}
            text: "#person# tells you, without interest, and walks off toward a mountain with the pin held out."

      - id: ahead-of-the-fever
        title: Carriers
        after: wronged
        follows: pest-house-burning:window
        text: >-
          #person_full# has been to every town on your road since you broke the cordon, telling them to boil their water and
          burn their straw because you are coming. You have given nobody the fever. But in those towns the summer flux has
          stopped, and babies are living who would not have. The nurse has come to ask you, with loathing, to go on being
          infected.
        looks:
          around: The nurse stands upwind, from habit, beside a bucket of something yellow.
          bucket, list, yellow: It is onion skins. The list has sixteen towns on it, with a figure by each that keeps going down.
        asks:
          person, nurse:
            fever, infected, well: You're as sound as a bell. It was pure luck, and I'd still like to see you flogged.
            else: Twenty years I asked them nicely to boil it.
        talk:
          - {trait: showy, urges: plague, text: "A touring part, with a cough! I accept."}
        choices:
          - id: plague
            do: Be dyed yellow, and cough through a village
            like: [pretend to be sick, play along]
            helps: person
            deed: you went yellow and coughing through a village to make it boil its water
            text: "Shutters bang all down the street. Behind you, one chimney after another begins to smoke. #person# says that the stagger was too much."
          - id: clean
            do: Demand a clean bill of health
            like: [refuse, make the nurse tell the truth]
            gain: {item: papers}
            wrongs: person
            toll: Sixteen towns stop boiling
            deed: you made a nurse take back the only warning that ever worked
            text: "It is true, so #person# signs it. The nurse asks you not to show it in the towns with wells."

      - id: the-yellow-walker
        title: The Yellow Walker
        after: helped
        follows: road-grudges/ahead-of-the-fever:plague
        priority: 1
        text: >-
          A straw figure is hanging over a village well, painted yellow, in a hat like yours. Children are told that it
          comes for those who do not wash. Under it sits #person_full#, with nothing to do. The nurse says you can stop now,
          as the thing goes by itself, and that people have been leaving offerings to keep you away, which are strictly yours.
        looks:
          around: Every house has a kettle on. A small boy is scrubbing his hands and watching the road.
          figure, straw, offerings, hat: It has more teeth than you. The offerings are mostly soap and boiled eggs.
        asks:
          person, nurse:
            children, village, fever: I buried nobody last month. I didn't know what to do with the Sundays.
            else: I still say you should have used the door.
        talk:
          - {trait: superstitious, urges: eggs, text: "If it's left for you and you don't take it, you have to come back."}
        choices:
          - id: eggs
            do: Collect the offerings
            like: [take the eggs, accept the food]
            gain: {stores: 3}
            text: In the morning they will find the dish empty, and it will be good for another generation.
          - id: boy
            do: Tell the small boy that he has done enough
            like: [talk to the child, inspect his hands]
            gain: {step_up: spirit}
            text: "#who# looks at both sides, and says that the Walker will pass this house. He will be telling it when he is eighty."
