# Any other Pursuit, by its theme. `tale` picks three clues that agree, and the player may reword each.
# The clues are in the seeker's own voice, and each must be clear even if the one before was reworded.
# `sought` is whoever the Pursuit's words name, and its verbs must suit "she" and "they" alike.
# One that names a town on the map is answered there and nowhere else.
format: 1
kind: wasteland/threads
entries:
  - id: pursuit-of-a-person
    role: pursuit
    theme: person
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, met, written, left]
      town: [none, away, here]
      tale: [name, hand, behind]
    drawn: [tale]
    cast:
      keeper: {group: settlements, pronoun: she}
      friend: {group: convoys, pronoun: he}
    draw: {aim: it, trace: it, turn: it, answer: it, alias: "#surname#",
           sought: them, sought_they: they, sought_them: them, sought_their: their}
    leads:
      - {when: {part: none}, text: "a landlady, #keeper_full#, who keeps whatever her lodgers leave behind"}
      - {when: {part: trace}, text: "a drover, #friend_full#, who shared a winter with the very person"}
      - {when: {part: turn, town: none}, text: "a house with a blue water butt, where the person is living now"}
    scenes:
      - id: trace
        at: detour
        title: Left Behind
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #keeper_full# has a lifetime of other people's things, on shelves, with labels. She listens to #a#'s
          description with her eyes shut, and goes straight up the ladder. "Room four," she says, and hands down a box.
          "Left in a hurry, and made the bed."
        finds: trace
        clues:
          - {when: {tale: name}, text: "I know the writing in this laundry book, but it is signed #alias#. So that is #sought_their# name now."}
          - {when: {tale: hand}, text: "A right glove, never worn, and a bonesetter's bill for taking off three fingers. #sought_they.capitalize# lived to pay it."}
          - {when: {tale: behind}, text: "A list of towns with dates, and every one is a town I had just left. #sought_they.capitalize# must have been following me."}
      - id: turn
        at: detour
        title: One Winter
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #friend_full# goes on paring a hoof until #a# tells him what was in the box: "#trace#" Then he puts the knife
          down. They were snowed in together for ten weeks, he says, and people talk. He promised not to repeat it to
          anybody but the one who came asking.
        finds: turn
        clues:
          - {when: {tale: name}, text: "Somebody called #alias# died on the road, leaving two orphans. To draw their rations #sought_they# took the name, and kept all three."}
          - {when: {tale: hand}, text: "Two men came asking where I was, and shut #sought_their# hand in a gate. #sought_they.capitalize# never told."}
          - {when: {tale: behind}, text: "Twice #sought_they# got as far as my fire, and stood in the dark, and could not think how to begin."}
      - id: answer
        at: detour
        title: The Door
        when: {outcome: unsettled}
        then: {part: answer}
        text: "There is smoke from the chimney, and somebody crosses the window with a pan. #a# stops at the gate, and gets a long, plain look."
        lines:
          - {when: {part: turn}, text: "All the way here it has been the drover's story, over and over: \"#turn#\""}
          - {when: {part: trace}, text: "Until now there was only this to go on: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: name}, text: "It is #sought#, gray and well. Two children call #sought_them# #alias#, and I am the only one living who could say otherwise."}
          - {when: {tale: hand}, text: "It is #sought#, cutting bread left-handed. It is a quiet life, and trouble has only ever come to it on my account."}
          - {when: {tale: behind}, text: "It is #sought#, and too ill to travel any more. The chair has been turned to face the road."}
        talk:
          - {trait: restless, urges: knock, text: "It's a door, it's eight feet away, we've come four hundred miles, knock on it."}
          - {trait: meek, urges: write, text: "A note gives people time to do their face. I'd want a note."}
          - {trait: gloomy, urges: go, text: "It'll never be better than it is from the gate."}
          - {trait: homesick, urges: knock, text: "There's a pan on. You can say anything, once there's a pan on."}
        choices:
          - id: knock
            do: "Knock, and say what you came to say"
            then: {outcome: met}
            text: "The pan is put down. The rest of the world waits in the lane until the lamp has been lit and has burned low, and then #a# comes out, hoarse, and walking like somebody with no pack on."
          - id: write
            do: "Put it in a letter, under the door"
            then: {outcome: written}
            text: "It takes #a# the back of one label. From the corner you see the door open, and somebody stand reading for much longer than there is to read."
          - id: go
            do: "It is enough to know. Shut the gate"
            then: {outcome: left}
            text: "#a# lifts the latch back into place so that it makes no noise."
    knows: &knows
      - {when: {part: [trace, turn]}, text: "\"#trace#\""}
      - {when: {part: turn}, text: "\"#turn#\""}
      - {when: {part: answer}, text: "It is finished. \"#answer#\""}
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and got as far as a box from a lodging house. \"#trace#\" The box goes everywhere."}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and never reached the door, but has a drover's word to go on with: \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and came to the very gate. \"#answer#\""}
      - {when: {outcome: met}, text: "What was said indoors has never been repeated, but #a# knows where the cups are kept."}
      - {when: {outcome: written}, text: "A reply came after fourteen months. It was four lines long, and has worn through at the folds."}
      - {when: {outcome: left}, text: "#sought_they.capitalize# never knew that anybody had been there."}

  - id: pursuit-of-a-place
    role: pursuit
    theme: place
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, worked, mapped, kept]
      town: [none, away, here]
      tale: [drowned, struck, tended]
    drawn: [tale]
    cast:
      painter: {group: convoys, pronoun: he}
      carrier: {group: keepers, pronoun: she}
    draw: {aim: it, trace: it, turn: it, answer: it, hermit: "#name_she#"}
    leads:
      - {when: {part: none}, text: "a sign painter, #painter_full#, who has sketched every place he ever slept"}
      - {when: {part: trace}, text: "an old mail carrier, #carrier_full#, whose round took in places that are off the map now"}
      - {when: {part: turn, town: none}, text: "a turning behind a fallen billboard, which is the last mile of the way"}
    scenes:
      - id: trace
        at: detour
        title: Thirty Sketchbooks
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #painter_full# never wrote down where anything was, so there is nothing for it but to turn pages. Somewhere
          in the twenty-sixth book, between a cow and a study of his own foot, #a# says, "Go back one."
        finds: trace
        clues:
          - {when: {tale: drowned}, text: "That is the place, just as I think of it. But he drew it from a boat, and there are survey pegs up the hill behind."}
          - {when: {tale: struck}, text: "That is the place, under a hill with two notches. The signpost in front has had one arm sawn off."}
          - {when: {tale: tended}, text: "That is the place, years after everyone left. But the path is swept, and there is one shirt on a line."}
      - id: turn
        at: detour
        title: Return to Sender
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #carrier_full# has lost her sight, so #a# has to tell her the picture: "#trace#" Her feet have begun to move
          under the blanket. She walks the whole round aloud, gate by gate, and when she gets there she says what
          happened to it.
        finds: turn
        clues:
          - {when: {tale: drowned}, text: "A holdfast dammed the valley, and it went under. But the dam has cracked, and the water drops a yard a year."}
          - {when: {tale: struck}, text: "The people there took it off the maps themselves, after a traveler praised it in a tavern and raiders came."}
          - {when: {tale: tended}, text: "A woman called #hermit# stayed on alone, to keep it ready. She asked every week if anybody was coming."}
      - id: answer
        at: detour
        title: There
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#a# gets ahead of you on the last rise, and then stands so still that a bird comes down nearby. It is smaller than it has been all these years."
        lines:
          - {when: {part: turn}, text: "The carrier had it right: \"#turn#\""}
          - {when: {part: trace}, text: "The sketch was some warning: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: drowned}, text: "This is it, just out of the floodwater and gray with silt. Everything I came for is here, under a foot of mud."}
          - {when: {tale: struck}, text: "This is it, and it is all I hoped. It has stayed so because nobody who finds it tells."}
          - {when: {tale: tended}, text: "This is it, kept in order by one old woman, #hermit#. She has handed me the keys and gone to lie down."}
        talk:
          - {trait: traveled, urges: map, text: "A place that's on no road isn't anywhere. Let me put it down."}
          - {trait: exacting, urges: work, text: "It's sound underneath. It only wants somebody to start."}
          - {trait: superstitious, urges: keep, text: "Don't say its name out loud. That's how they get found."}
          - {trait: thrifty, urges: map, text: "The Keepers pay by the mile for a new road. I only mention it."}
        choices:
          - id: work
            do: "Put one corner right, to come back to"
            by: a
            cost: {fatigue: 1}
            then: {outcome: worked}
            text: "#a# works until it is too dark to see, on about four square yards, and leaves a coat hanging there."
          - id: keep
            do: "Look your fill, and hide the way in"
            then: {outcome: kept}
            text: "You go out backward, with a branch. #a# takes one small stone."
          - id: map
            do: "Write out the way, and sell it"
            gain: {worth: 3}
            then: {outcome: mapped}
            text: "It comes to six lines, and the first carter you meet buys a copy. It had seemed farther than six lines."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say. There is a page from a sketchbook over the bed. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and can recite the way, gate by gate, and what is at the end of it. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and got there. \"#answer#\""}
      - {when: {outcome: worked}, text: The coat was still on its nail. The four square yards are nearly an acre now.}
      - {when: {outcome: kept}, text: "Nobody else has been told the way, and the stone has worn a hole in three pockets."}
      - {when: {outcome: mapped}, text: "It has a toll gate now, and a stall that sells pies. A great many people have been glad of it."}

  - id: pursuit-of-a-debt
    role: pursuit
    theme: debt
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, paid, struck, open]
      town: [none, away, here]
      tale: [heir, bought, both]
    drawn: [tale]
    cast:
      tally: {group: keepers, pronoun: he}
      witness: {group: tenders, pronoun: she}
    draw: {aim: it, trace: it, turn: it, answer: it, heir: "#name_she#", buyer: "#name_he# #surname#"}
    leads:
      - {when: {part: none}, text: "a tallyman, #tally_full#, who has the whole account written down"}
      - {when: {part: trace}, text: "a midwife, #witness_full#, who saw what came of it afterward"}
      - {when: {part: turn, town: none}, text: "a kitchen where the last person with any say in the matter is at home on Sundays"}
    scenes:
      - id: trace
        at: detour
        title: Brought Forward
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #tally_full# writes down what is owed in this district, in money, work or blood, whether or not he is asked
          to. #a# has carried the matter so long that it is a shock to see it take up one line. There is a note
          against it, in newer ink, and he moves his thumb.
        finds: trace
        clues:
          - {when: {tale: heir}, text: "Everyone else in the account is dead. It has all come down to one girl, #heir#, who is twelve."}
          - {when: {tale: bought}, text: "A stranger, #buyer#, has bought up the whole account, and paid more than it was worth."}
          - {when: {tale: both}, text: "It is in the book twice. The other side came in years ago, and swore to it the opposite way round."}
      - id: turn
        at: detour
        title: What Came of It
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #a# repeats what was in the tallyman's book: "#trace#" #witness_full# says that this is just like him, to
          get the figures right. She was in and out of all those houses that year. She gives #a# a bowl of peas to
          shell, so as to have somewhere to look, and tells the rest.
        finds: turn
        clues:
          - {when: {tale: heir}, text: "The child it has come down to, #heir#, has been raised on it. She says my name every night after her prayers, and has never been told why."}
          - {when: {tale: bought}, text: "#buyer#, who holds the account now, caused the whole thing, and let it fall on the rest of us. He is buying up everyone who could say so."}
          - {when: {tale: both}, text: "We each came away believing we had ruined the other. They have gone without meat for years, saving up to face me."}
      - id: answer
        at: detour
        title: The Reckoning
        when: {outcome: unsettled}
        then: {part: answer}
        text: "The table has been cleared and wiped. #a# is given the chair facing the window, and for a while the only sound is a kettle. Then it is all gone through, from the beginning."
        lines:
          - {when: {part: turn}, text: "It would be simpler without what the midwife said: \"#turn#\""}
          - {when: {part: trace}, text: "The tallyman's note is read out: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: heir}, text: "It has all come down to #heir#, a child. She does not care who pays. She wants to be told what happened, and whether she can stop now."}
          - {when: {tale: bought}, text: "#buyer#, who holds the account, admits that he began it. He is old and frightened, and will sign whatever I put in front of him."}
          - {when: {tale: both}, text: "They have pushed a jar of coins across the table at me. Each of us has been the other's bad conscience all this time."}
        talk:
          - {trait: upright, urges: settle, text: "An account is closed by being paid. There is no other way that stays closed."}
          - {trait: gentle, urges: strike, text: "Oh, everybody's so tired. Couldn't it just be over?"}
          - {trait: sly, urges: open, text: "Never settle up. It's the only reason anyone asks you back."}
          - {trait: blunt, urges: settle, text: "Count it. Close it."}
        choices:
          - id: settle
            do: "Settle it in full, whoever is out of pocket"
            by: a
            cost: {fatigue: 1}
            then: {outcome: paid}
            text: "It takes all night, and some of it has to be said rather than counted. At dawn there is a receipt. #a# keeps patting for the weight, like somebody who has left a pack at an inn."
          - id: strike
            do: "Strike it out, on both sides"
            then: {outcome: struck}
            text: "The page goes in the stove. It is not justice, and it boils the kettle."
          - id: open
            do: "Keep it open: a little each year, in person"
            then: {outcome: open}
            text: "At that rate it will take two hundred years. A day is fixed, and #a# is asked about any foods that disagree."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say. It is still one line in a tallyman's book, with a note. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, until a midwife made it harder. \"#turn#\" It is still owing."}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and sat down to it at last. \"#answer#\""}
      - {when: {outcome: paid}, text: "It was settled to the last coin, and the receipt is to go in the coffin."}
      - {when: {outcome: struck}, text: "Nothing was paid and nothing is owed. Some nights that seems too easy, but fewer each year."}
      - {when: {outcome: open}, text: "An installment falls due each autumn, and there is generally a goose."}

  - id: pursuit-of-a-thing
    role: pursuit
    theme: thing
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, earned, left, taken]
      town: [none, away, here]
      tale: [school, luck, grave]
    drawn: [tale]
    cast:
      caller: {group: convoys, pronoun: she}
      porter: {group: settlements, pronoun: he}
      holder: {group: settlements, pronoun: she, wants: To keep what she came by honestly.}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "an auctioneer, #caller_full#, who has never forgotten a lot"}
      - {when: {part: trace}, text: "a porter, #porter_full#, who delivered the very thing and has not been easy since"}
      - {when: {part: turn, town: none}, text: "the lane where #holder_full# lives, and has it still"}
    scenes:
      - id: trace
        at: detour
        title: Lot Ninety
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          #caller_full# can only remember at full speed. She has #a# describe what is wanted, takes up a spoon for a
          hammer, and goes through a wet Tuesday two years ago, with all the bids. At lot ninety #a# says, "That,"
          and she finishes the lot before she can stop.
        finds: trace
        clues:
          - {when: {tale: school}, text: "It came through here, in good order. A whole village clubbed together for it, and paid in eggs and small coin."}
          - {when: {tale: luck}, text: "She has sold it three times in one year. Each owner brought it back within the month, and would not say why."}
          - {when: {tale: grave}, text: "It went for five times its worth, to a woman in black who never lowered her hand."}
      - id: turn
        at: detour
        title: Signed For
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #porter_full# says that he delivers a lot of things. #a# tells him what the auctioneer remembered: "#trace#"
          He sits down on his barrow. He does not usually see what becomes of them, he says, but that time it came on
          to rain and he was asked in.
        finds: turn
        clues:
          - {when: {tale: school}, text: "A village has it, and it is the one fine thing there. The children are taken to see it when they have been good."}
          - {when: {tale: luck}, text: "A man has been going after it, and burning out whoever has it. The last buyer knew that, and took it to draw him off her neighbors."}
          - {when: {tale: grave}, text: "The buyer's son had it with him when he died. She thinks it was always his, and she talks to it."}
      - id: answer
        at: detour
        title: Within Reach
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#holder_full# does not pretend not to have it. She takes #a# round the back, and stands a little in the way, and then stands aside."
        lines:
          - {when: {part: turn}, text: "It was easier to want before the porter spoke: \"#turn#\""}
          - {when: {part: trace}, text: "So the auctioneer was right: \"#trace#\""}
        finds: answer
        clues:
          - {when: {tale: school}, text: "Here it is, better cared for than it would have been with me. The whole village has a share in it, and they have all come to watch."}
          - {when: {tale: luck}, text: "Here it is, a little scorched. She fought off the man who came for it, and it cost her a barn and an eye."}
          - {when: {tale: grave}, text: "Here it is, beside her dead son's boots. I could prove in a minute that it was never his."}
        talk:
          - {trait: sly, urges: take, text: "That latch is a bent nail. I merely pass it on."}
          - {trait: gentle, urges: spare, text: "Look how she's holding her apron."}
          - {trait: upright, urges: earn, text: "She came by it honestly. So must we."}
          - {trait: blunt, urges: take, text: "You came for it. There it is."}
        choices:
          - id: earn
            do: "Ask her price, and work it off"
            by: a
            cost: {fatigue: 1}
            then: {outcome: earned}
            text: "She names a roof, a ditch and an evening of being listened to. When all three are done, she says that it is #a#'s, and that she will mind it until the traveling is over."
          - id: spare
            do: "Say that it is not the one"
            helps: holder
            toll: "#holder# keeps it"
            deed: you looked at what you had come for and said that it was not the one
            then: {outcome: left}
            text: "#a# takes a good long look, and says that it is very like. She is not fooled, and walks you all the way to the road."
          - id: take
            do: Come back for it after dark
            wrongs: holder
            toll: "#holder# finds it gone"
            deed: you were shown it in good faith and came back in the night
            then: {outcome: taken}
            text: "It is no trouble at all. #a# sends it on by carrier, to be called for. She had left the door on the latch, perhaps to see."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and still goes to every auction, on the strength of one. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and knows pretty well where to go, and has not gone. \"#turn#\""}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and ran it to ground. \"#answer#\""}
      - {when: {outcome: earned}, text: "It has been fetched home now, and #holder# comes to visit it."}
      - {when: {outcome: left}, text: "#holder# has it yet, and has put a name in her will that her family does not know."}
      - {when: {outcome: taken}, text: "It is just as it was remembered, and is kept where it need not be looked at."}

  - id: pursuit-of-the-truth
    role: pursuit
    theme: truth
    facts:
      part: [none, trace, turn, answer]
      outcome: [unsettled, told, lodged, buried]
      town: [none, away, here]
      tale: [mercy, blunder, bought]
    drawn: [tale]
    cast:
      copyist: {group: keepers, pronoun: she}
      watchman: {group: holdfasts, pronoun: he}
      author: {group: settlements, pronoun: she, wants: To be asked by somebody who has the right.}
    draw: {aim: it, trace: it, turn: it, answer: it}
    leads:
      - {when: {part: none}, text: "a copyist, #copyist_full#, who keeps the drafts that she is told to burn"}
      - {when: {part: trace}, text: "a night watchman, #watchman_full#, who was pensioned off the week it happened"}
      - {when: {part: turn, town: none}, text: "the orchard where #author_full#, who knows the whole of it, has gone to keep bees"}
    scenes:
      - id: trace
        at: detour
        title: The Rough Draft
        priority: 1
        when: {part: none, town: not here}
        then: {part: trace}
        text: >-
          Paper is too good to burn, so #copyist_full# has lined her house with it. She hears what #a# is after,
          thinks, and moves the dresser. What you want is at about knee height, upside down, and #a# reads it lying
          on the floor.
        finds: trace
        clues:
          - {when: {tale: mercy}, text: "The story everybody tells was written out here, with corrections, two days before it is supposed to have happened."}
          - {when: {tale: blunder}, text: "There was a first account, with one figure different: a seven where the fair copy has a one."}
          - {when: {tale: bought}, text: "Five people gave their accounts of it in the very same words, and each was sent a winter's flour that day."}
      - id: turn
        at: detour
        title: Nothing to Report
        priority: 1
        when: {part: trace, town: not here}
        then: {part: turn}
        text: >-
          #watchman_full# saw nothing, and has a cottage to show for it. #a# tells him what is behind the copyist's
          dresser: "#trace#" He looks almost grateful. If it is known already, he says, then he is not telling it, and
          he shuts the window and does not tell it for an hour.
        finds: turn
        clues:
          - {when: {tale: mercy}, text: "It was staged. He held the lantern while #author_full# loaded a wagon with people who were meant to be dead by morning."}
          - {when: {tale: blunder}, text: "There was no plot. He saw #author_full# find the mistake, and be sick in the yard, and then go in and change the book."}
          - {when: {tale: bought}, text: "#author_full# paid for the silence, out of the town's own granary. Everyone I ever asked there had eaten some."}
      - id: answer
        at: detour
        title: The Whole of It
        when: {outcome: unsettled}
        then: {part: answer}
        text: "#author_full# takes off her bee veil, so that #a# can see who is talking. She has had the answer ready for years, and it has got quite short."
        lines:
          - {when: {part: turn}, text: "First she hears what the watchman let out: \"#turn#\" She corrects one detail."}
          - {when: {part: trace}, text: "First she hears what the copyist kept: \"#trace#\" She nods."}
        finds: answer
        clues:
          - {when: {tale: mercy}, text: "It was all a cover, to get nine people away from a holdfast. They are alive, and the holdfast is still looking."}
          - {when: {tale: blunder}, text: "She misread one figure, at the end of a long day, and hid it. Everything else followed from that. Nobody meant any of it."}
          - {when: {tale: bought}, text: "Her town did it, and did well out of it, and she paid them all to forget. Their children have no idea."}
        talk:
          - {trait: upright, urges: tell, text: "It is true, and it is not ours to keep."}
          - {trait: meek, urges: bury, text: "You know now. Does everybody have to?"}
          - {trait: exacting, urges: lodge, text: "Get it written and signed. Then decide what load to put on it."}
          - {trait: showy, urges: tell, text: "One does not sit on a last act."}
        choices:
          - id: lodge
            do: "Have her sign it, to be opened at her death"
            then: {outcome: lodged}
            text: "She reads it over and puts in a comma. She says that she is in excellent health, and is sorry about that."
          - id: tell
            do: Tell it in every town you come to
            wrongs: author
            toll: "#author# must live with its being known"
            deed: you told the whole country what she had told you
            then: {outcome: told}
            text: "She asks for a week, to find somebody for the bees. #a# tells it first to a man mending a wall, and it takes four minutes."
          - id: bury
            do: "Thank her, and let it end here"
            helps: author
            toll: nobody else will ever know
            deed: you heard the whole of it and told nobody
            then: {outcome: buried}
            text: "She gives #a# a piece of comb, on a leaf. It is strange to walk along with no question."
    knows: *knows
    ending:
      - {when: {part: trace}, text: "\"#aim#,\" #a# used to say, and has one fact to show for it, off a copyist's wall. \"#trace#\""}
      - {when: {part: turn}, text: "\"#aim#,\" #a# used to say, and has a watchman's half of it. \"#turn#\" The other half keeps bees somewhere."}
      - {when: {part: answer}, text: "\"#aim#,\" #a# used to say, and got to the bottom of it. \"#answer#\""}
      - {when: {outcome: told}, text: "Everybody knows that now, and a few have paid for it. There is a song, which has it wrong."}
      - {when: {outcome: lodged}, text: "It lies sealed on a Keeper's shelf. #author# sends honey every year, with a note of apology for being alive."}
      - {when: {outcome: buried}, text: "When the subject comes up, #a# says that we shall probably never know."}
