format: 1
kind: wasteland/threads
entries:
  - id: road-friends
    scenes:
      - id: thursday
        title: The Second Word
        after: helped
        follows: pursuit-the-levy:work
        text: >-
          You meet #person_full#, the runaway you did not hand in. The day you worked on that wall and passed a question
          along it, six hundred prisoners found that a word could be got from one end to the other. The next word was
          Thursday, and on Thursday they all walked off. The song gives the credit to #person#, who slept through it,
          and who is fed everywhere and feels sick.
        looks:
          around: Some children are following at a respectful distance, carrying a pie.
          pie, children: The crust has a little wall on it, with a gap.
        asks:
          person, runaway:
            wall, holdfast, gap: Four feet high and likely to stay so. Sheep like it.
            song, credit, truth: There's a verse where I bare my chest to the rifles. I had a cold.
            else: You were there. You saw me. I had a dock leaf on my head.
        talk:
          - {trait: showy, urges: hero, text: "One never corrects a good notice."}
        choices:
          - id: hero
            do: Say that somebody had to be first out
            like: [keep the story, reassure the runaway]
            gain: {stores: 3}
            text: "#person# tries that over, and finds that it will bear some weight. You are given the pie, which is the fourth today."
          - id: truth
            do: Tell the children how it really was
            like: [tell the truth, correct the song]
            gain: {step_up: spirit}
            text: "They listen politely. By evening there is a new verse, about how modest #person# is, and you are in it as a mule."

      - id: the-lamp
        title: Properly Turned Down
        after: helped
        follows: house-under-the-dune:shaft
        text: >-
          #person_full# is on the road in good clothes. Never having been sure about that lamp, #person_they# once told
          the family that it had been a sister's job, and the two have not spoken since. Now you have been down there,
          and it was out. #person# has a statement written out, and has twice turned back.
        looks:
          around: The footprints go up the road, and down it, and up it.
          statement, paper: One line says that the lamp was out. The apology under it has been scraped thin with redrafting.
        asks:
          person, owner:
            sister, wedding: She was six. She said she couldn't remember being asked, and I let them think that was sly.
            else: It would come better from somebody who has been down there.
        talk:
          - {trait: meek, urges: sign, text: "That's a lot of sorry to get through. I'd start now. If it were me."}
        choices:
          - id: sign
            do: Sign it, and see that it goes the right way
            like: [witness the statement, put my name to it]
            helps: person
            deed: you swore to a lamp, and ended a lifetime's quarrel
            text: "You stand in the road with your arms folded. #person# looks back three times, and you are still there."
          - id: fee
            do: Sign it for a witness's fee
            like: [charge for it, ask for payment]
            gain: {worth: 1}
            text: "It is paid in spoons. #person# says that it is rather late to be setting out today, and sits down."

      - id: who-turned-it-down
        title: Gone On Ahead
        after: helped
        follows: road-friends/the-lamp:sign
        priority: 1
        text: >-
          #person_full# is waiting at a milestone, arm in arm with a gray woman who has the same chin. They have gone
          over that night together, and neither of them touched the lamp. They were carried out. So somebody stayed and
          turned it down. The children were always told that Grandmother, who could not walk, had gone on ahead. They
          want to know if you looked in the back bedroom.
        looks:
          around: They have brought a basket, and neither has eaten from it.
          bedroom, door, house: You remember a door off the kitchen, shut, with a rolled rug laid along the bottom to keep out sand.
        asks:
          person, owner:
            grandmother, father, parents: Father carried the two of us. He had just the two arms. I can count, I only never did.
            else: You needn't make it nice.
          sister: {else: She hated waste. It would have been the oil she was thinking of.}
        talk:
          - {trait: upright, urges: shut, text: "They have asked a plain question. They are owed a plain answer."}
        choices:
          - id: shut
            do: Say that the door was shut, and you left it
            like: [tell the truth, we did not look]
            gain: {step_up: spirit}
            text: The sister says that was right, she never liked being seen before she was up. They ask you to stay and eat, and talk about her until dark.
          - id: empty
            do: Say that the bed was empty, and made
            like: [lie to them, say nobody was there]
            gain: {stores: 3}
            text: They thank you, and press the basket on you. Neither believes it, and each is going to pretend to for the other.

      - id: the-other-mitten
        title: Item 4,406(b)
        after: helped
        follows: lost-property-office:forms
        text: >-
          Somebody is coming along under a great many umbrellas. #person_full# had the retirement speech written, having
          at last returned a red mitten to you, and then, sweeping out, found its mate. A pair is one item. The claim is
          open again until you sign, and the clerk, who has had time to think, asks if it was really yours.
        looks:
          around: The umbrellas have been brought along because they could not be left unattended.
          mitten, umbrellas, form: It would fit a child of four. It has been waiting since before your grandparents were born.
        asks:
          person, clerk:
            retire, speech, after: I had thought of keeping hens. They lose things, I understand.
            else: There is no hurry. It is only that I should like it to have been true.
        talk:
          - {trait: sly, urges: mine, text: "We're in too deep to fold on a mitten."}
        choices:
          - id: guess
            do: Own up that it was a guess, like any umbrella
            like: [confess, admit we made it up]
            helps: person
            deed: you showed a clerk that anybody can describe an umbrella
            text: "#person# is silent a long while. Then the clerk stops a wet-looking tinker, and asks if he has lost something black, with a handle."
          - id: mine
            do: Say that you have missed it every winter
            like: [sign for it, claim the mitten]
            gain: {step_up: spirit}
            text: "It goes on two of #who#'s fingers. #person# stamps the form, closes the book, and gives the speech, there in the road."

      - id: all-claimed
        title: Nothing Outstanding
        after: helped
        follows: road-friends/the-other-mitten:guess
        priority: 1
        text: >-
          Everybody you pass today has an umbrella, including a man plowing. At the end of them sits #person_full#,
          with bare shoulders and an empty ledger. Two thousand owners have been traced. But people have begun
          handing things in, and the clerk has a crutch, a lantern and somebody's uncle, and looks ten years
          younger. You are asked if you have lost anything.
        looks:
          around: A door laid on two barrels, with a bell on it.
          uncle, crutch, lantern: Each has a ticket. The uncle is eating an apple and seems in no hurry.
        asks:
          person, clerk:
            retire, hens: Out of the question, with the backlog.
            else: Think carefully. It might be made of tin, with a wick.
          uncle: {else: They'll notice at harvest.}
        talk:
          - {trait: thrifty, urges: lantern, text: "I believe we have lost a lantern. I feel it keenly."}
        choices:
          - id: lantern
            do: Describe a lantern
            like: [claim the lamp, say we lost a light]
            gain: {item: lantern}
            text: "#who# gets it in one. The stamp is worn nearly smooth."
          - id: way
            do: Say that you have lost your way, a little
            like: [ask for directions, ask about the road]
            gain: {rumor: true}
            text: "One was handed in on Monday, by a drover who had come from there. #person# reads it out, and has you sign."

      - id: line-engaged
        title: The Line Is Engaged
        after: helped
        follows: mirror-house-trailer:map
        text: >-
          #person_full# is sitting by a tripod, with a hand over one eye. The mirrors you spared make ninety miles of
          signal line, built to carry warnings of flood and raiders. The operators at stations three and seven have
          never met, and have fallen in love. Nothing else has got through for days. You are offered the use of the
          line, if you can get a word in.
        looks:
          around: A long way off, a point of light is going on and on.
          mirror, tripod, light, line: There is still flour paste in one corner. The light is describing its childhood.
        asks:
          person, signaler, keeper:
            operators, love, three, seven: Four, five and six have to pass it all along. Five has started improving it.
            else: That was a sigh. They've invented a sign for it.
        talk:
          - {trait: homesick, urges: home, text: "Ninety miles. That's most of the way to our kitchen."}
        choices:
          - id: ahead
            do: Break in and ask about the road
            like: [signal ahead, ask for news]
            gain: {rumor: true}
            text: The answer comes back promptly and in full, and ends by calling you its own dear heart.
          - id: swap
            do: Suggest posting them to the same station
            like: [put the lovers together, transfer one of them]
            gain: {worth: 1}
            text: "#person# says that it seems cruel, but sends the order, and pays you out of the polish money. The light goes out like a dropped cup."
          - id: home
            do: Send a message of your own
            like: [send word home, signal my family]
            cost: {worth: 1}
            gain: {step_up: spirit}
            text: "#who# can think of nothing but AM WELL. Station five, you hear later, makes it rather beautiful."

      - id: ox-on-leave
        title: Six a Day
        after: helped
        follows: treadwheel-ferry:tread
        text: >-
          An ox with gilded horns is taking #person_full# for a walk. Having once seen a passenger work the wheel,
          he has never set foot in it again. Travelers now walk themselves over, and pay extra to be watched by
          him. The ferry has never made so much. But he misses the exercise, so they go six miles every day, and
          he has just lain down.
        looks:
          around: The road is blocked for anything wider than you are.
          ox, horns, knees: The knees are like a calf's. He looks you over, and then at your legs, as a colleague.
        asks:
          person, ferrier:
            ferry, wheel, money: There's a doctor sends people to it now. For the bowels.
            else: He won't do the six back until tomorrow, so we get a little farther from home each week. I've a cousin minding it.
        talk:
          - {trait: gentle, urges: lean, text: "He remembers us. Look, he's moved his tail over."}
        choices:
          - id: share
            do: Accept the inventor's share
            like: [take the money, ask for a cut]
            gain: {worth: 2}
            text: It has been kept apart for you in a nosebag. The ox watches it counted, like a partner who has had to bring in a relation.
          - id: lean
            do: Take your noon rest against the ox
            like: [lie down with him, nap by the ox]
            gain: {step_up: body}
            text: "It is like leaning on a warm hill with a brook in it. #who# gets up with a back that has forgotten the road."

      - id: nurse-eats-alone
        title: The Tin Cup
        after: helped
        follows: pest-house-burning:boil
        text: >-
          #person_full# is camped fifty yards outside a village, behind a line of whitewashed stones. The fever house
          is ash, and thanks to your boiling not one case came out of it. So people have concluded that the fever
          must have gone into the nurse. Food is pushed over on a shovel. Half the village is at the wall, to see
          what you will do.
        looks:
          around: It is the cleanest camp you have ever seen.
          stones, shovel, cup, village: There is one cup. On the wall, a woman holds a child with a bad ear, and keeps not quite calling out.
        asks:
          person, nurse:
            fever, sick, catching: I've never been so well. I could do that ear from here, with a long enough spoon.
            else: I taught them to keep their distance. It's the only thing that ever took.
        talk:
          - {trait: blunt, urges: cup, text: "Step over. Drink the tea."}
        choices:
          - id: cup
            do: Step over the stones and drink from the cup
            like: [share the tea, shake hands with the nurse]
            helps: person
            deed: you drank from a fever nurse's cup with a village looking on
            text: "A groan goes up from the wall. #who# has a second cup and fails to die. After a time, the gate opens about the width of a child."
          - id: parcel
            do: Put something decent on the shovel
            like: [leave food, send over a meal]
            cost: {stores: 1}
            gain: {item: antiseptic}
            text: "A bottle comes back on it. #person# calls across that you are quite right, and would have advised the same."

      - id: nurse-on-rounds
        title: The Cure
        after: helped
        follows: road-friends/nurse-eats-alone:cup
        priority: 1
        text: >-
          #person_full# rides up on a borrowed donkey, with a bag. The nurse has five villages now. Unluckily they all
          know that a stranger drank from the tin cup and walked off in health, and they would rather have the cup than
          the treatment. It is hardly ever out of the boiling water. You are looked over, and told to sit down on that
          bank.
        looks:
          around: The donkey has a red cross on it, and knows the way to all five.
          cup, bag: Somebody has tied ribbons to the handle. They have been boiled white.
        asks:
          person, nurse:
            cup, villages, treatment: I put the medicine in it. I'm not proud.
            else: How long have you been walking on that?
        talk:
          - {trait: superstitious, urges: sit, text: "Ask if we can have it out of the cup. It can't hurt."}
        choices:
          - id: sit
            do: Sit down on the bank
            like: [let the nurse treat me, be examined]
            gain: {step_up: body}
            text: "It stings a great deal, and is done properly. At the end #person# holds on to #who#'s wrist for longer than a pulse takes."
          - id: later
            do: Ask for something to take with you
            like: [ask for medicine, no time to stop]
            gain: {item: splint-kit}
            text: "#person# asks where you are going next and how you mean to get there, hears you out, and gives you splints."

      - id: late-delivery
        title: Late Delivery
        after: helped
        follows: pursuit-night-before:fetch
        text: >-
          #person_full#, whom you fetched to the cell, has a mailbag on her back. She had expected to be asked for
          forgiveness that night, and was told where ten years of stolen letters were buried. She has been delivering
          them. She has broken up two marriages and started one. The next is for that farm, and says that the writer
          will wait at the bridge until Sunday.
        looks:
          around: At the farm a man of fifty is hanging out washing, one shirt and one plate cloth.
          letter, bag, mail: Every one has been opened, and corrected for spelling. This is dated seven years ago.
        asks:
          person, sister:
            thief, hanging, night: We quarreled till dawn, about the directions. It was just like home. I am obliged to you.
            else: I said I would deliver them all. I didn't know what people put in them.
        talk:
          - {trait: gloomy, urges: lose, text: "He's got used to it. I'd not dig him up now."}
        choices:
          - id: carry
            do: Take this one up the path for her
            like: [deliver the letter, give it to the farmer]
            gain: {stores: 2}
            text: He reads it twice. He had thought that she never wrote. He gives you all the eggs in the house, and keeps saying, so she did write.
          - id: lose
            do: Tell her that the mail does lose things
            like: [burn the letter, leave him in peace]
            gain: {rumor: true}
            text: She will not lose it, but she moves it to the very bottom of the bag. Then she tells you about the road ahead, where she has knocked at every door.

      - id: challengers
        title: The Holder
        after: helped
        follows: champion-of-the-green:win
        text: >-
          #person_full# has left the bean patch and come a long way on one knee to warn you. Being unable to bear
          having lost to just anybody, the old champion has told everyone that you are the finest wrestler alive.
          Five large young people have set out to find you. The first is about ten minutes back, doing exercises.
        looks:
          around: Down the road, somebody is lifting a gate off its hinges and putting it back.
          champion, knee, beans: There is a bag of beans on the champion's belt, where the buckle was.
        asks:
          person, champion:
            young, wrestler, challenger, advice: That's the smith's girl. She drops her left. They all do, I taught them.
            else: I may have said that you threw a bull. It had been a long evening.
        talk:
          - {trait: traveled, urges: lose, text: "A man at Stannick held a belt like that. They followed him 300 miles."}
        choices:
          - id: lose
            do: Lose to her quickly, and pass it on
            like: [throw the match, let her win]
            gain: {stores: 2}
            text: "#who# lies down almost before being asked. She goes off radiant, with four people now looking for her. #person# sighs, and leaves you the beans."
          - id: bout
            do: Take ten minutes' coaching, and fight
            like: [wrestle her, accept the challenge]
            check: {attribute: vigor, skill: athletics}
            gain: {worth: 2}
            harm: {hp: 1}
            text: "She drops her left. #person# has had a bet on, splits it with you, and is already saying that it was two bulls."
            failure: "She has stopped dropping her left. #person# tells her, while #who# is being dug out, that you have been ill."

      - id: green-water
        title: The Antidote
        after: helped
        follows: escape-room-scholar:solve
        text: >-
          #person_full# has the Professor's antidote on a cushion, and is taking it to every well in the country,
          one drop each. The scholar tells people that the collapse is now over. Behind, in the villages that have
          been dosed, they have started planting walnuts and mending the school. There is a quarter inch left, and
          two hundred wells to go.
        looks:
          around: A cushion, a dropper, and a map with a very small part crossed off.
          antidote, bottle, flask: It is green water. The bottom of the flask says DO NOT DRINK, PROP.
        asks:
          person, scholar, keeper:
            prop, label, real, works: Short for proprietary. And you have seen the walnuts.
            else: I shall have to choose which villages get a future. I had not expected that of scholarship.
        talk:
          - {trait: upright, urges: enough, text: "I will not be party to forging water."}
        choices:
          - id: refill
            do: Top it up with nettle tea in the night
            like: [refill the bottle, add water]
            helps: person
            deed: you sat up with the antidote on the night it replenished itself
            text: "In the morning #person# looks at the flask, and at #who#'s green thumb, and writes down that the compound is self-renewing."
          - id: enough
            do: Say that a dosed well can dose the next
            like: [use the well water, dilute it]
            gain: {item: notebook}
            text: "#person# works it through, and finds that by that argument the sea is already cured. You are given a notebook, and a footnote."

      - id: nettle-tea
        title: The Formula
        after: helped
        follows: road-friends/green-water:refill
        priority: 1
        text: >-
          You come upon #person_full# behind a hedge, boiling nettles. Neither of you speaks for a moment. The scholar
          has known about the parlor since the second year, and had not been able to think how to come home. Ninety
          wells have been done. At the last, they had heard it was coming, and had gone ahead and mended the school
          beforehand.
        looks:
          around: The cushion is drying on the hedge.
          nettles, pot, flask: The color has been got exactly. It must have taken many trials.
        asks:
          person, scholar, keeper:
            parlor, knew, professor: There was a rate for birthday parties. I am not a fool. I was only committed.
            else: The curious thing is that my figures show it works.
        talk:
          - {trait: exacting, urges: dose, text: "If it bears the load, I don't care what it's made of."}
        choices:
          - id: dose
            do: Ask for a drop yourself
            like: [drink the antidote, take a dose]
            gain: {step_up: spirit}
            text: "#person# does it properly, with the cushion, and tells #who# that it is over now. It is ridiculous how well that goes down."
          - id: pick
            do: Help pick nettles
            like: [gather more, lend a hand]
            gain: {stores: 2}
            text: The tops go in the flask, and the rest makes soup. You are to appear in the history as a colleague.

      - id: masters-mark
        title: Low on the North Side
        after: helped
        follows: green-arch:shore
        text: >-
          #person_full# has passed as a mason, and has a new apron and a hunted look. The examiners found the little
          mark that was cut for you, took it for the master's, and admired your influence throughout. You are in the
          guild roll as the finest teacher in the district. Here is your share of the first job. Also, you have been
          sent a prentice.
        looks:
          around: A boy with a hod is standing a little way off, gazing at you.
          boy, prentice, hod, apron: He has brought his own sandwiches, for seven years.
        asks:
          person, mason:
            examiners, guild, mark, master: My real master was there. He said he had always thought highly of you.
            else: I did start to explain, but they had got the seal warm.
          boy: {else: (He is too much moved to speak.)}
        talk:
          - {trait: restless, urges: assign, text: "No, no, he'll want to stop and look at every wall, give him back."}
        choices:
          - id: assign
            do: "As master, assign the boy to #person#"
            like: [send the boy with the mason, give the prentice back]
            gain: {worth: 2}
            text: "You take your share, and tell him to keep his mortar wet. He writes it down. #person# takes the hod off him, and carries it."
          - id: trial
            do: Try him for an afternoon, on your own load
            like: [let the boy carry, keep the prentice]
            gain: {step_up: body}
            text: "He carries #who#'s pack six miles and asks what it has taught him. #who# says that he will see in time, and sends him home."
