format: 1
kind: wasteland/threads
entries:
  - id: town-grudges
    scenes:
      - id: the-masters-hands
        title: The Master
        after: wronged
        follows: town-of-second-owners:accuse
        text: >-
          #person_full#, whom you named for the founder's teeth, is walking fast with five young people behind. The
          story has got about that those swollen hands took a set of gold teeth past a bulldog, and pupils have come
          from all over. Every denial is written down as a lesson. "Eleven years honest," says #person#. "Tell them."
        looks:
          around: The pupils have all bound their knuckles, to get the same stiffness.
          hands, knuckles: They could not pick a plum.
        asks:
          person, pickpocket:
            want, need, retired: I had a bench. People had started leaving their bags on it.
            else: Don't write that down. He's writing that down.
          pupils, pupil: {else: The master says there is no secret. We are working on what that means.}
        talk:
          - {trait: upright, urges: recant, text: "We said it in public. It must be unsaid in the same place."}
        choices:
          - id: recant
            do: Tell them you made it up, and buy their dinners
            like: [confess, admit we lied]
            cost: {stores: 2}
            settles: true
            text: "It takes the whole meal to convince them. They leave in disgust, one by one. #person# sits down on a stump like somebody getting into a bath."
          - id: legend
            do: Describe how it was done, for a fee
            like: [tell them it is true, sell the story]
            gain: {worth: 2}
            wrongs: person
            toll: "#person# will never be rid of them"
            deed: you swore to five young thieves that an honest pickpocket was the best alive
            text: "#who# puts in a skylight and a piece of liver. The youngest, who is about twelve, asks which kind of dog it works on."
          - id: pass
            do: Say that you have never met
            like: [walk on, deny knowing the pickpocket]
            text: The pupils murmur. Even the accomplices are trained, says one.

      - id: the-youngest
        title: Which Kind of Dog
        after: wronged
        follows: town-grudges/the-masters-hands:legend
        priority: 1
        text: >-
          #person_full# has only one pupil now, and is pushing him in a barrow. The youngest tried your method, with
          the liver, on a holdfast mastiff. To get him out of their lockup, #person# lifted the key from a sergeant's
          belt, with those hands, and it was the best piece of work in a lifetime. So that is the eleven years gone.
          The leg needs a surgeon.
        looks:
          around: The barrow has been padded with a good coat.
          boy, leg, barrow: It can be saved, by somebody who charges. He is still taking notes.
        asks:
          person, pickpocket:
            key, sergeant, hands: It was like being twenty. I'll never forgive you for that.
            else: There's a surgeon two villages on. I can pay her your way or mine.
        talk:
          - {trait: gentle, urges: surgeon, text: "He's twelve. He believed us because we were tall."}
        choices:
          - id: surgeon
            do: Pay the surgeon in trade goods
            like: [give them money, pay for the leg]
            cost: {worth: 3}
            settles: true
            text: "#person# counts it, and then, blushing, hands #who# back a pocketknife, a comb and a bootlace. \"Day one,\" says the pickpocket."
          - id: push
            do: Take the barrow as far as her door
            like: [push the boy, carry him]
            cost: {fatigue_all: 1}
            settles: true
            text: "On the way #who# tells the boy what really happened, twice. The surgeon says she will take it out in sweeping."
          - id: theirs
            do: Leave it to the master
            like: [walk on, refuse]
            text: "#person# nods, and looks up the road toward the market, flexing one hand."

      - id: which-grave
        title: Which One
        after: wronged
        follows: town-of-the-overdue-bell:chalk
        text: >-
          A boy is weeding a roadside grave. It is #person_full#, whom you told that you had passed his mother's.
          True or not, it is all the news he has ever had, and you did not say where. So on his days off he does
          every one he can find. He has thirty-one. He stands up, wipes his hands, and asks if this is it.
        looks:
          around: It is the neatest grave you have seen in years, and so is the next one.
          grave, marker, boy: The marker says nothing. He has rope scars across both palms.
        asks:
          person, boy:
            mother, wagon: Green, with a yellow pole. She'd have had her hat on.
            else: I don't mind doing the others. I'd only like to know which to talk to.
        talk:
          - {trait: meek, urges: confess, text: "We could still say. It would be horrible. I think we should."}
        choices:
          - id: confess
            do: Tell him that there never was a grave
            like: [admit the lie, tell the truth]
            cost: {hp: 1}
            settles: true
            text: "He hits #who# with the trowel. Then he says that in that case she is only late, and you see him put the weight back on, gladly."
          - id: this
            do: Tell him that this is the one
            like: [say yes, point to the grave]
            wrongs: person
            toll: "#person# mourns a stranger"
            deed: you gave a boy a stranger's grave to call his mother's
            text: He thanks you. As you go he is sitting down beside it and starting with the mare.
          - id: unsure
            do: Say that you cannot be sure
            like: [i do not remember, walk on]
            text: He says that is all right, and that he will do it anyway. That makes thirty-two.

      - id: two-mourners
        title: The Other Mourner
        after: wronged
        follows: town-grudges/which-grave:this
        priority: 1
        text: >-
          #person_full# is driving a cart, beside an old woman in black. She came to the grave that you gave him and
          found him on it. It is her husband's. They had it out, and he has been living at her place since. He knows
          now what you did, both times. She has told him that he is to say his piece and then not carry it around
          any more.
        looks:
          around: He has been fed, and somebody has let down his sleeves.
          woman, widow, cart: She is holding the whip, though he has the reins.
        asks:
          person, boy:
            mother, grave: I told that man everything. She says he never listened to anybody so long.
            else: I've got it written down. It's four pages.
          woman, widow: {else: "You'll stand there and have it, if you've any raising."}
        talk:
          - {trait: blunt, urges: hear, text: "We earned it. Hats off. Stand still."}
        choices:
          - id: hear
            do: Stand in the road and hear all four pages
            like: [listen to him, apologize]
            settles: true
            text: "Page three is the worst. At the end he asks if there were any gullies that nobody tried, and #who# says honestly that there were."
          - id: credit
            do: Point out that it has turned out well
            like: [take the credit, say he should thank us]
            wrongs: person
            toll: "#person# keeps the four pages"
            deed: you lied to a boy twice about his mother, and asked to be thanked
            text: The old woman looks at you, and then tells him that she was wrong, and he may carry it as long as he likes.

      - id: leaves-by-heart
        title: By Heart
        after: wronged
        follows: town-of-spectacles:reclaim
        text: >-
          Geese are crossing the road, with #person_full# holding the last one's tail. After you came for her glasses
          she knew that she would not keep them long, and she got by heart all she could: one tree, eight geese, a wall.
          The glasses are back on the master's nose now. She knows your voice. She says she has used up the tree, and
          that you owe her something else.
        looks:
          around: An ordinary bit of country. You had not been looking at it.
          girl, geese, eyes: She faces a little to one side of you. Each goose has been named for something about its feathers.
        asks:
          person, girl:
            tree, used: I've gone over it so often it's worn smooth. I think I've been adding leaves.
            else: Not pretty. People always say it's pretty. I want what's there.
        talk:
          - {trait: exacting, urges: tell, text: "She wants a survey, not a poem. Start at the left and go along."}
        choices:
          - id: tell
            do: Tell her exactly what is in front of her
            like: [describe the view, say what we see]
            check: {attribute: acuity, skill: survival}
            settles: true
            text: "It takes #who# an hour to get as far as the hedge. She makes you go back over a thistle. She says that it should last her until spring."
            failure: "#who# says that there is some sky, and a sort of bush. She asks what you wanted with eyes."
          - id: lens
            do: Pay toward a pair ground for her
            like: [buy her glasses, give her money]
            cost: {worth: 2}
            settles: true
            text: She holds each piece an inch from her eye. She says that when she has them she will come and see what you look like.
          - id: wait
            do: Wait for the geese to pass
            like: [say nothing, walk on]
            text: She stands there the whole time with her face turned to where you are. The last goose gets you on the calf.

      - id: the-left-half
        title: The Left Half
        after: wronged
        follows: town-of-the-iron-lung:accordion
        text: >-
          People are dancing in a yard to no music. #person_full# is playing the half of the accordion that you left,
          and they are following the click of the buttons. They all know the tunes. But the small children have never
          heard one, and think that this is what it is. #person# sees you, and goes into something with a great many
          clicks.
        looks:
          around: Feet, breath, and a noise like knitting.
          accordion, buttons, reeds, bellows: The reeds are all there. It wants a square yard of something that will hold air and fold.
        asks:
          person, player:
            doctor, lung: I don't grudge the doctor. I'd have given it, I think. I'll never know now, will I?
            else: This one's about you. Be glad.
        talk:
          - {trait: showy, urges: leather, text: "My dears, they're dancing to a typewriter. Buy the poor soul a goat."}
        choices:
          - id: leather
            do: Buy a kidskin, and sit up pleating it
            like: [mend the accordion, make new bellows]
            cost: {worth: 1, fatigue: 1}
            helps: person
            deed: you made new bellows for the accordion that you had cut
            text: Toward morning it draws a breath and lets out a chord. A child of four screams, hides, and comes back for more.
          - id: sing
            do: "Stand beside #person# and sing the tune"
            like: [hum along, join in]
            check: {attribute: resolve, skill: rapport}
            helps: person
            deed: you stood in for half an accordion until your voice gave out
            text: "#who# is the right hand for a dozen dances, and is kicked when flat. The children stand with their mouths open."
            failure: The dancers lose the step for the first time that evening. You are asked to let them hear the buttons.
          - id: slip
            do: Keep to the far side of the road
            like: [walk on, leave]
            text: You would not have thought that clicking could carry so far.

      - id: your-tune
        title: Your Tune
        after: helped
        follows: town-grudges/the-left-half
        priority: 1
        text: >-
          A wedding is coming down the road behind #person_full# and a whole accordion. The tune is the one that was
          made about you, in anger. It has turned out the best thing #person# ever wrote, and is asked for everywhere.
          In the middle there are eight bars of nothing but buttons, and everybody stops and clicks their tongues.
          You are recognized.
        looks:
          around: Two families, a cake on a door, and a bride in somebody's curtains.
          accordion, bellows, tune: It has new bellows, and the scar has been inlaid with tin.
        asks:
          person, player:
            tune, name, words: It's called The Butcher. I did try changing it, but it won't scan.
            else: I've been happy since, and written nothing. You couldn't break something small?
        talk:
          - {trait: hungry, urges: hat, text: "I'll be any butcher they like if it gets me near that cake."}
        choices:
          - id: dance
            do: Lead off the dance, as the Butcher
            like: [join the wedding, dance]
            gain: {step_up: spirit}
            text: "There are actions. #who# is shown how to saw, is booed heartily, and is kissed by both mothers."
          - id: hat
            do: Go around with the hat
            like: [collect money, ask for cake]
            gain: {stores: 2, worth: 1}
            text: "#person# splits it down the middle, and asks if you would like to do the cutting."

      - id: first-lines
        title: First Lines
        after: wronged
        follows: town-of-the-copyists:burn
        text: >-
          #person_full# caught the tops of some hundreds of letters as you fed them to the stove, and is delivering
          those, from memory. An old man at this gate has just been given his mother's: "Dear Tom, I should have told
          you before, but". He has not moved since. "This is who has the rest," says #person#, and points at you.
        looks:
          around: The old man has taken off his hat, and is holding the gatepost.
          reader, list, letters: The reader's eyebrows have not grown back. The list of first lines is written up one arm.
        asks:
          person, reader:
            rest, letter, usually: I've read sacks of them. It's money, or a baby, or that they were frightened. Mostly the last.
            else: I had been getting to them in order. They had waited very patiently.
          man, tom: {else: I was six. She went to see about a train.}
        talk:
          - {trait: sly, urges: finish, text: "Nobody living can call that bluff. Deal him a good one."}
        choices:
          - id: own
            do: Tell him that you burned it, and walk the round
            like: [confess, help deliver the rest]
            cost: {fatigue_all: 1}
            settles: true
            text: "You say it at six gates. Tom thinks that it was probably about the cat. By the sixth, #person# has stopped pointing."
          - id: finish
            do: Finish the sentence for him
            like: [make up the rest, invent an ending]
            check: {attribute: resolve, skill: deception}
            settles: true
            text: "#who# says: but I did not want to wake you. He nods. Down the lane, #person# says that it was that in about one in five."
            failure: "#who# says that she loved him very much. He says no, that doesn't sound like her, and goes in."

      - id: your-walk
        title: The Family Walk
        after: wronged
        follows: town-of-left-children:question
        text: >-
          Somebody ahead of you on the road has your walk exactly. It is #person_full#, the orphan whose story you
          went at in front of the whole town. He learned from that, and his new one has no holes in it. He is telling
          a wheelwright that he is yours, and that you want him put to a trade. She takes no strays. She is looking
          to you to confirm it.
        looks:
          around: A wheelwright's wagon, with a small bunk in it that nobody is using.
          boy, walk: He has your way of standing, too. You had not known about the elbow.
        asks:
          person, boy:
            story, why, mother: You don't sing, you take no sugar, and you had me at a place called Fenn. Go on, ask me anything.
            else: You needn't keep me. You've only got to have had me.
          wheelwright, woman: {else: I like to know who a boy's people are.}
        talk:
          - {trait: homesick, urges: mine, text: "Everybody should be somebody's. My mother claimed half the lane."}
        choices:
          - id: mine
            do: Say that he is yours, and sign for him
            like: [claim the boy, back up his story]
            helps: person
            deed: you claimed an orphan as your own, and put him to a trade
            text: "#who# tells him to wash his neck. He says, aw, in a way that he must have been saving for years."
          - id: hole
            do: Find the hole in this one too
            like: [expose him, say he is lying]
            gain: {worth: 1}
            wrongs: person
            toll: "#person# loses the bunk"
            deed: you took an orphan's second story away from him too
            text: You swing the left elbow, and he has learned the right. The wheelwright pays you for saving her from a liar. He goes off with no walk at all.

      - id: letter-home
        title: Your Loving Son
        after: helped
        follows: town-grudges/your-walk:mine
        priority: 1
        text: >-
          A carter has been carrying a parcel around for you, from your boy. It takes you a moment. #person_full# writes
          that he has made his first wheel, that it is nearly round, and that he encloses his wages, as the other
          prentices send theirs home. He knows what you are to him, he says, and you need not answer. Then he gives
          the address twice.
        looks:
          around: The carter is in no hurry, and has a pencil behind his ear.
          parcel, letter, wages: A few washers and a spoke, sanded like a piano. The handwriting is getting to be like yours.
        asks:
          carter:
            boy, wheelwright, prentice: Talks about you all day. I'd understood you were taller, and a colonel.
            else: He meets the wagon every time. I'm only saying.
        talk:
          - {trait: thrifty, urges: answer, text: "I never thought I'd say it. Send the money back."}
        choices:
          - id: answer
            do: Write back, and return the wages
            like: [answer the letter, send a reply]
            gain: {step_up: spirit}
            text: "#who# gets as far as the weather, sticks, and puts that he is to keep his chest dry. The carter says that is what they all put."
          - id: keep
            do: Keep the wages, as a parent would
            like: [take the money, send no answer]
            gain: {worth: 2}
            text: You hear later that he complains of it to the other prentices, bitterly and at every chance.

      - id: erratum
        title: Erratum
        after: wronged
        follows: town-of-the-pledges:forge
        text: >-
          #person_full#, the sexton, has the burial register in a baby carriage. You did the handwriting so well that the sexton
          can no longer swear to any of it, and is checking all nine hundred entries with the families. Two have turned
          out to be alive. Both were in the sexton's own hand, and honest mistakes. That has not made you any better
          liked.
        looks:
          around: A baby carriage, a spade for doubtful cases, and a bottle of red ink.
          register, book, entry: There is a slip ready to paste in, beginning I, THE UNDERSIGNED. It would hang the apple grower.
        asks:
          person, sexton:
            slip, pledge, hang, sign: It could be sealed for fifty years. I don't need it read. I need it to be there.
            alive, two: One was a cousin of the same name. I don't know who the other is that we buried.
            else: I used to think that it was perfect. I was very happy.
        talk:
          - {trait: upright, urges: sign, text: "A record may be sealed. It may not be false. Give me the pen."}
        choices:
          - id: sign
            do: Sign a confession, and pay for the sealing
            like: [sign the slip, admit the forgery]
            cost: {worth: 1}
            settles: true
            text: "#who# signs in #person#'s handwriting, from habit, and has to do it again. The wax goes on. The sexton breathes all the way out."
          - id: favor
            do: Observe that you have improved the register
            like: [refuse to sign, say we did a favor]
            text: "#person# asks how your name is spelled, and enters it among the burials, leaving the date blank."

      - id: starting-the-vat
        title: A Contribution
        after: wronged
        follows: town-of-the-long-soup:vat
        text: >-
          #person_full#, the dyer, has set up by the road with a keg and a row of crocks. Since you poured the indigo
          down the street, the whole town has had blue feet for nothing, and nobody will pay for the color. The dyer
          is starting over in green. A new vat is begun with sixty gallons of stale urine, and the neighbors, who
          took your side, are withholding it.
        looks:
          around: A sign says FREE BEER, and in smaller letters, CONDITIONS APPLY.
          keg, crocks, beer, screen: The beer is thin and there is a great deal of it. A screen has been provided.
        asks:
          person, dyer:
            gallons, long, need: I have seven gallons. I had a convoy through, but they were in a hurry and it's no good fresh from fright.
            else: I don't want an apology. You know what I want.
        talk:
          - {trait: traveled, text: "At Tanner's Cross they pay you for it. Fifty miles, and worth holding on."}
        choices:
          - id: drink
            do: Sit down and make amends
            like: [drink the beer, fill the crocks]
            cost: {fatigue: 1}
            settles: true
            text: "It takes all afternoon. #person# holds the last crock up to the light, and says that there is good in everybody."
          - id: order
            do: Pay in advance for a green shirt
            like: [buy some cloth, pay for the dye]
            cost: {worth: 2}
            settles: true
            text: "#person# takes the measurements rather roughly. It will be ready in a year, and you are not to ask what is in it."
          - id: dry
            do: Say that you have just been
            like: [refuse, walk on]
            text: "You have had to stop behind a bush before you are out of sight. #person# watches it go to waste."
