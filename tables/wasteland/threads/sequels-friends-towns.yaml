format: 1
kind: wasteland/threads
entries:
  - id: town-friends
    scenes:
      - id: headstone
        title: His Own Name
        after: helped
        follows: town-of-the-empty-chair:ask
        text: >-
          #person_full#, the raider who took a dead son's chair, is resting under a slab of slate. Since you
          talked the blind woman into having his family, she has begun calling him by his own name. That
          leaves the other one dead, after twelve years, and in need of a stone. He has never had the courage
          to ask her what the boy was like.
        looks:
          around: A hat, a carrying strap, and a row of places where the slate has been put down.
          slate, slab, stone, headstone: It has a name and one date. Below them is a ruled space with nothing in it.
        asks:
          person, raider:
            boy, son, killed, like: I knew him about four seconds. He had a hoe.
            woman, mother, wife, daughter, family: The three of them are thick as thieves. I get sent on errands.
            else: It has to be cut deep. She'll be reading it with her fingers.
        talk:
          - {trait: gloomy, text: "That's a lovely bit of slate. I'd be glad to lie under that."}
        choices:
          - id: blank
            do: Tell him to take it home blank, and ask her
            like: [let the mother choose the words, he should ask the old woman]
            helps: person
            deed: you sent a killer home to ask what the dead boy was like
            text: He says he was afraid that would be it. He practices the question as far as the bend, and it gets no longer.
          - id: words
            do: Think of something to put on it
            like: [write an epitaph, suggest an inscription]
            gain: {stores: 2}
            text: You settle on HE WAS MISSED, EVENTUALLY, and then take off the last word. He gives you his dinner.

      - id: the-sons-room
        title: What He Was Like
        after: helped
        follows: town-friends/headstone:blank
        priority: 1
        text: >-
          #person_full# has been asking for you along the road. He did ask the blind woman about her son, and
          it took her three nights. The boy was idle, and hit her. She says she has had twelve good years out
          of the exchange and has been ashamed of every one. Then she cleared out his room, and sent you the
          pick of it.
        looks:
          around: He has laid the things out on a sack, squarely, like a stall.
          things, room, coat, sack, ham: A quilted coat that never did a day's work, and a ham from the bed he hid it under.
        asks:
          person, raider:
            stone, slate, words, headstone: It says HER SON. She went over it twice and said that was accurate.
            feel, guilt, better, sorry: I didn't know he was no good when I did it. So it's no help to me.
            else: She says you're to take something, and not be polite.
        talk:
          - {trait: superstitious, urges: ham, text: "Not the coat. It has been waiting twelve years for shoulders."}
        choices:
          - id: coat
            do: Take the dead boy's coat
            like: [wear the jacket, accept the clothes]
            gain: {item: padded-coat}
            text: "He holds it for #who# to get into. He says it is a relief to see it going away."
          - id: ham
            do: Take the ham, and make him stay for some
            like: [share the meat, eat with him]
            gain: {stores: 3}
            text: Out of habit he cuts it all up small, and turns the plate so that the meat is at six o'clock.

      - id: two-days-early
        title: Early
        after: helped
        follows: town-of-the-overdue-bell:search
        text: >-
          A wagon overtakes you at a gallop and pulls up. It is #person_full#, whose mother you found in the
          gullies. He drives her route while the thigh knits, and he will not have that bell rung for him,
          so he has been two days early everywhere. He has not been sleeping. You can count the mare's ribs
          from here.
        looks:
          around: The dust is still arriving.
          mare, horse, ribs: She has gone to sleep in the ten seconds since she stopped.
          wagon, seat: The due dates are chalked on the footboard, where he can see them between his feet.
        asks:
          person, boy, driver:
            mother, thigh, leg: She's got a bed by the window. She can see the road from it. That's the trouble.
            bell, late, early, why: I know what it's like at the other end of the rope.
            else: Can we talk while it's moving?
        talk:
          - {trait: restless, urges: ride, text: "At last, somebody who gets it, budge up, go, go."}
        choices:
          - id: sleep
            do: Unhitch the mare, and watch while he sleeps
            like: [make him rest, let the horse graze]
            cost: {fatigue: 1}
            helps: person
            deed: you kept watch so that a boy and a mare could sleep
            text: He says ten minutes. At dawn he is still going, and once a minute his right hand closes and pulls.
          - id: ride
            do: Take the lift he is offering
            like: [ride with him, climb on the wagon]
            gain: {days: 1}
            text: You see very little of the country. He sets you down a day ahead, and is gone before you have thanked the mare.

      - id: late
        title: Overdue
        after: helped
        follows: town-friends/two-days-early:sleep
        priority: 1
        text: >-
          #person_full# is lying on top of his wagon with his boots off, and the mare has a belly. He was due
          home this morning. His mother is on her feet again, and he has worked out that she will have taken
          the bell rope herself. It is much too far to hear. Once a minute he smiles.
        looks:
          around: Nothing is broken, lame or stuck. He has checked, so as to be sure he has no excuse.
          wagon, load, mare: The load is cheese, which can wait. The mare is eating a hedge.
        asks:
          person, boy, driver:
            bell, mother, late, why: She left me at that yard every month of my life. I only want the one afternoon.
            else: There. That was another.
        talk:
          - {trait: upright, urges: home, text: "A whole yard is being kept awake. I feel bound to mention it."}
        choices:
          - id: listen
            do: Climb up and listen with him
            like: [lie on the wagon, stay a while]
            gain: {step_up: spirit}
            text: "After a quarter of an hour #who# could swear to hearing it. Then he sighs, and looks for his boots."
          - id: home
            do: Remind him that she has a bad leg
            like: [send him home, tell him to get going]
            gain: {stores: 2}
            text: He had not thought of the tower stairs. A cheese falls off as he turns the wagon, and he shouts to keep it.

      - id: page-212
        title: The Missing Page
        after: helped
        follows: town-of-the-copyists:pages
        text: >-
          #person_full#, the librarian, has come after you with a mirror and a folding desk. Of all the wet pages that
          were dried against somebody's skin that night, one came away blank. Everybody in town has been stripped and
          read, and that leaves you. It is page 212, what to do if the baby comes feet first, and that ink does not wash
          off. You are asked to lift your shirt.
        looks:
          around: The desk has been set up in the only patch of good light, which is in full view of the road.
          shirt, skin, back, page, ink, mirror: So that is what it is. You had taken it for a bruise.
        asks:
          person, librarian:
            long, time, copy: Four hours, if you don't breathe. There is a diagram.
            town, books, others: The miller has the whole of breech and twins but this. He is not allowed to swim.
            else: You are overdue, strictly speaking, but we will say no more about it.
        talk:
          - {trait: showy, text: "I always said that one of us would be published."}
        choices:
          - id: stand
            do: Stand still and be copied
            like: [lift my shirt, let the librarian read it]
            cost: {fatigue: 1}
            gain: {item: field-manual}
            text: "The diagram goes around under the arm. #person# pays with a spare manual, and stamps #who# on the wrist as returned."
          - id: gist
            do: Allow ten minutes for the main points
            like: [just a quick look, only the gist]
            text: "It comes down to keeping your hands off and waiting. #person# says that most of the library does."

      - id: millstones
        title: On Account
        after: helped
        follows: town-of-the-pledges:stone
        text: >-
          #person_full#, warden of the hostages, is on the way to the quarry again. Since you showed that a
          millstone will do instead of a son, the six chiefs have been burning each other's mills with a free
          heart. One has paid in advance. There are nine stones in the square, nobody has been hanged, and
          there is not a mill left in the six holdfasts.
        looks:
          around: Rollers, a crowbar, and a warden whose sleeves no longer go down.
          stones, millstones, receipt, book: The receipt book has a column headed Mills and another headed Sons. The second is clean.
        asks:
          person, warden:
            flour, grain, mills, chiefs: They're eating it boiled. It has not improved their tempers.
            town, square, hostages: We've a good stream, and nothing to do but rehearse.
            else: I am grateful. I want that understood. I only wish they stacked.
        talk:
          - {trait: thrifty, urges: mill, text: "Nine stones, free, and six hungry customers. Must I draw it?"}
        choices:
          - id: mill
            do: Point out who now owns all the millstones
            like: [tell the warden to build a mill, the hostages should grind the grain]
            helps: person
            deed: you told a town of hostages to go into milling
            text: "#person# starts to explain why not, and stops, and stands there. Then the warden turns the rollers around."
          - id: roll
            do: Lend a shoulder as far as the fork
            like: [help push, carry the rollers]
            cost: {fatigue: 1}
            gain: {rumor: true}
            text: "#person# has been over every road in the district at a millstone's pace, and knows them uncommonly well."

      - id: the-only-mill
        title: The Peace
        after: helped
        follows: town-friends/millstones:mill
        priority: 1
        text: >-
          You hear four-part harmony, and then a flour wagon comes around the bend with #person_full# on the box.
          The hostages have the only mill in six holdfasts. Any chief who misbehaves goes without bread, and
          two have been made to send their own fathers as security. The first sack off the stones has been
          kept for you.
        looks:
          around: Everybody on the wagon is white to the eyebrows, and in tune.
          sack, flour, wagon: The sacks are stenciled with a gallows and a swing.
        asks:
          person, warden:
            fathers, chiefs, hostages: Dreadful old men. One of them is a natural tenor.
            else: We used the gallows for the sack hoist. It is still in repair, as the treaty requires.
        talk:
          - {trait: hungry, urges: sack, text: "Twenty-six years of politics, and at last it comes to pancakes."}
        choices:
          - id: sack
            do: Take the first sack
            like: [accept the flour]
            gain: {stores_a_head: 1}
            text: There is a little grit in it, from the new stones. You are sung out of sight.
          - id: letter
            do: Ask for a word with the chiefs instead
            like: [ask for a letter, get an introduction]
            gain: {item: letter-of-welcome}
            text: "#person# writes that the bearer is a friend of the mill, and does not trouble to add a threat."

      - id: soup-on-foot
        title: A Cutting
        after: helped
        follows: town-of-the-long-soup:rivet
        text: >-
          #person_full# is walking very smoothly down the road with a brazier on a yoke. The night you patched
          the pot, the town saw that it had all its soup in one place, and a quart is being taken to start
          another. It has not been off the boil since the gate. The cook has burned the spare fuel, a stool
          and a hat, and the bubbles are slowing.
        looks:
          around: There is nothing within sight that would burn for long. The cook has looked.
          soup, quart, can, brazier, bubbles: One comes up about every third breath. Something from the year of the turnips goes by.
        asks:
          person, cook:
            where, far, another, going: My niece's. Over the next rise, I have been saying since Tuesday.
            cold, boil, matter: Then it's only soup.
            else: Don't stand in the draft.
        talk:
          - {trait: homesick, urges: fat, text: "My mother carried her yeast over two counties in her armpit. Give it here."}
        choices:
          - id: fat
            do: Feed the fire with your own lard
            like: [burn some of our food, give fuel]
            cost: {stores: 1}
            gain: {step_up: spirit}
            text: It roars. You are entered as a founder of the second pot, and given the first spoonful, which is sixty years old and needs salt.
          - id: blow
            do: Walk backward in front, blowing
            like: [fan the coals, blow on the fire]
            check: {attribute: vigor, skill: endurance}
            gain: {stores: 2}
            text: "#who# sees stars for a mile, as far as a dead tree. #person# hands over the dumplings that were meant for the ceremony."
            failure: "It stops. For a count of five you both look at it. Then a twig catches, and #person# says that nobody saw anything."

      - id: recall-of-lenses
        title: Recalled
        after: helped
        follows: town-of-spectacles:sort
        text: >-
          There is a flash of rhinestones. The pink pair that you dug out for #person_full# is better than the old one
          ever was, and has shown the master that every lens ground in a working life is slightly wrong. They are all
          being replaced, door to door. The last customer tried the new pair, looked at his farm and his wife, and set
          the dog loose.
        looks:
          around: A case of lenses in numbered socks, and a torn trouser leg.
          glasses, rhinestones, pink, pair: They sweep up at the corners. The master has no idea.
        asks:
          person, grinder, master:
            customer, farm, wife, dog: He said that he had been very happy. I said not optically.
            else: Four hundred and six to go. Stand still, you have a slight squint.
        talk:
          - {trait: exacting, urges: spares, text: "Out of true is out of true. I'd have gone around too."}
        choices:
          - id: ask
            do: Suggest asking people first
            like: [let them keep the old ones, give them the choice]
            gain: {item: loupe}
            text: "It had not occurred to #person#, who thinks it over and gives you a loupe. It is for small things, which seldom disappoint."
          - id: spares
            do: Trade a meal for two of the rejects
            like: [buy the old lenses, swap food for glasses]
            cost: {stores: 2}
            gain: {item: binoculars}
            text: "Fitted in a pair of tubes, the errors cancel. #person# is annoyed about that for the whole of dinner."

      - id: eleven-words
        title: A Second Opinion
        after: helped
        follows: town-of-the-iron-lung:stitch
        text: >-
          A young woman comes along at fourteen steps to the minute, resting between them. She has been working the iron
          lung for #person_full#, and keeps its time. Since you mended the bellows the doctor can finish a sentence, and
          has years of them saved up. She has brought thirty pages, all about what the doctor noticed wrong with you.
        looks:
          around: She has wool in both ears, and has forgotten it.
          pages, letter, remarks: It begins with the way you stand. Page twelve is only the word LIVER, underlined.
        asks:
          apprentice, woman:
            doctor, lung, leather: Very well. Very, very well. We hadn't known about the jokes.
            else: Take your time over it. Take all the time you like.
        talk:
          - {trait: blunt, urges: skip, text: "Thirty pages. Read the last one."}
        choices:
          - id: regimen
            do: Do everything that it says
            like: [follow the advice, take the cure]
            cost: {stores: 1}
            gain: {step_up: body}
            text: "It involves an onion, and a wedge in one boot. A pain that #who# had taken for part of being alive goes away."
          - id: skip
            do: Turn to the last page
            like: [skim it, read the end]
            gain: {item: bandages}
            text: It says that since you will not have read this, here are some bandages.

      - id: returned-with-thanks
        title: Called For
        after: helped
        follows: town-of-left-children:books
        text: >-
          #person_full# is out on the road with a girl of ten. You left the intake books in order, and it can now
          be seen who is overdue, so the matron has taken to delivering. The girl's father is at the next fire,
          six years late and telling a story. He has not seen them. The girl has asked to stop a minute and do
          her hair.
        looks:
          around: A drivers' camp, a kettle, and a man with his back to you, getting laughs.
          girl, hair, tag: She has a tin tag, a bundle and his ears.
        asks:
          person, matron:
            father, man, late: They mostly aren't wicked. They miss one year, and then they're ashamed, and that keeps.
            else: I have done seven. Five stuck.
          girl: {else: I can set a brake. You could mention that.}
        talk:
          - {trait: gentle, urges: ahead, text: "Don't let her see his face before he's got it ready."}
        choices:
          - id: ahead
            do: Go ahead and give him a minute's warning
            like: [talk to the father first, warn the man]
            check: {attribute: resolve, skill: rapport}
            gain: {step_up: spirit}
            text: "He looks at his horse. #who# is standing in front of it. By the time she comes up he has spat on his hand and done his own hair."
            failure: "He thanks #who#, steps behind a wagon, and is heard galloping. You go back and say that it was the wrong man."
          - id: braid
            do: Stay and help with the hair
            like: [braid her hair, wait with the girl]
            text: It takes three tries. She walks up to the fire by herself, and you hear the story stop in the middle.

      - id: trading-on-your-name
        title: A Good Name
        after: helped
        follows: town-of-second-owners:search
        text: >-
          A gold smile comes up the road, with #person_full# behind it. You went through every stall in a thieves'
          market and took nothing, and it made an impression. Three professionals are now traveling as you. To keep
          it up they have had to return purses and mind babies, and none has yet found the moment to cash in.
          You are owed a tenth.
        looks:
          around: A bulldog has come too, and is watching the teeth.
          purse, tenth, teeth: The purse holds a tenth of three small rewards for honesty.
        asks:
          person, fence, founder:
            three, thieves, impostors, professionals: One has been made a churchwarden. He writes to me in despair.
            else: Stolen is stolen, and the owner gets first refusal. It's the rule of the town.
        talk:
          - {trait: sly, urges: tenth, text: "Three shills building our credit for free? Let it ride."}
        choices:
          - id: tenth
            do: Take the tenth and let them carry on
            like: [accept the money, take our cut]
            gain: {worth: 2}
            text: At the next farm you are told that you were here last week, and were taller, and did the gutters.
          - id: back
            do: Claim your name back
            like: [make them stop, refuse the money]
            gain: {item: papers}
            text: "#person# hands over the papers they had made. They are far more convincing than you are."
