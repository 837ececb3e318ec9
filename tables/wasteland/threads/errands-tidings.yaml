# Errands that bring somebody word. Each has the id of its Party Pursuit.
format: 1
kind: wasteland/threads
entries:
  - id: wrong-keg
    role: errand
    title: The Wrong Keg
    facts:
      drops: [full, half]
      peddler: [unmet, chased, left]
      alarm: [bell, back-door, supper]
    cast:
      cook: {group: settlements, wants: To know about the crock.}
      boy: {group: convoys, pronoun: he, wants: To have done nothing wrong.}
    scenes:
      - id: every-crock
        when: {half: first}
        text: >-
          You mention your errand at a farm, and #cook_full# puts down the spoon. They buy from that chemist. So does
          the whole lane, and within the hour a dozen people are standing in the yard with crocks in their arms. There
          is no reason to think that any of it is bad. The bottle is the size of your thumb.
        looks:
          bottle, drops: About fifty drops, and it takes two to be sure.
          crocks, crock, brine, people: Beans, cabbage, eggs, and one that its owner will only call the mixture.
        asks:
          cook, farmer:
            salt, bought, when: In the spring, in a paper. But it was white.
            else: The little one had a stomach ache on Sunday.
        talk:
          - {trait: gloomy, urges: eat, text: "I'll do it. I have always expected to go this way."}
          - {trait: thrifty, after: test, text: "Twenty-four drops, to learn that cabbage is cabbage."}
        choices:
          - id: eat
            do: Eat something out of every crock, while they watch
            like: [taste it, prove it is safe]
            check: {attribute: vigor, skill: endurance}
            harm: {fatigue: 1}
            text: "#who# gets through all twelve and stands there, living. There is applause."
            failure: "None of it is poison. The mixture is something else, and #who# spends the night behind the barn, calling out that it is nothing."
          - id: test
            do: Test them all
            like: [use the drops, check the crocks]
            helps: cook
            toll: half the bottle
            deed: you spent your drops so that a lane could eat its supper
            then: {drops: half}
            text: Every crock stays clear. They go home a little flat, like people who have dressed for a fire.
      - id: the-short-keg
        when: {half: second}
        text: >-
          #boy_full#, who carted the keg, is on his way home, and asks if there is some trouble about the weight. Then
          he cries. He has been skimming a pound from every delivery since he was seven, and he sold this pound
          yesterday, to a woman who does pickled eggs at fairs. She took the other fork.
        looks:
          fork, road, tracks: One narrow wheel, as of a barrow, going away over the rise.
        asks:
          boy, carter:
            woman, eggs, where: Green shawl. She gave me one. I've been saving it.
            else: Everybody takes a pound. It's allowed for.
        talk:
          - {trait: restless, urges: chase, text: "A barrow, a day's start, we can do that, come on, it's eggs."}
        choices:
          - id: send
            do: Send the boy after her, and keep on for the town
            like: [make him go, go on to the butcher]
            then: {peddler: left}
            text: You take the egg away from him first. He sets off at a run, and at the top of the rise you see him slow down.
          - id: chase
            do: Go after her
            like: [chase the egg woman, take the other fork]
            cost: {days: 1}
            then: {peddler: chased}
            text: She has the lid off and a child's coin in her hand. You kick over the barrow, and explain afterward, from the ground.
      - id: the-shop
        at: arrival
        text: >-
          #contact# has the sleeves up and a line out of the door, and is the only butcher that #destination# has ever
          trusted. Whatever is said in this shop will be all over town by dark, and will be remembered as the butcher's doing.
        lines:
          - {when: {door: open}, text: The keg is open and the scoop is in it. Neighbors have been borrowing cupfuls.}
          - {when: {door: shut}, text: "Sixty hams are in the tubs, though none has reached a table, and neighbors have been borrowing cupfuls."}
        looks:
          keg, powder, scoop: There is a ring of dead flies around it, which has been put down to the weather.
        asks:
          contact, butcher:
            cupfuls, neighbors, lent, who: Oh, eight or nine. I don't write down a cup of salt.
            else: You'll have to wait your turn.
        choices:
          - id: bell
            do: Ring the fire bell, and tell the whole town at once
            like: [shout, warn everybody, raise the alarm]
            then: {alarm: bell}
            text: The line turns round and looks at you, and then turns back and looks at the butcher.
          - id: quiet
            do: Take the butcher aside, and go round the back doors tonight
            like: [tell the butcher quietly, whisper]
            cost: {fatigue_all: 1}
            helps: contact
            deed: you went round the back doors and saved a butcher's name
            then: {alarm: back-door}
            text: "#contact# washes to the shoulder, and starts trying to remember who has been in since Monday."
          - id: show
            do: Put the drops in the brine, and let the butcher say it
            like: [test the brine, show them]
            then: {alarm: supper}
            text: "It turns as yellow as a primrose. #contact# looks for a moment, and then climbs on the block."
    knows:
      - {when: {drops: full}, text: The bottle of drops is full.}
      - {when: {drops: half}, text: Half the drops are gone.}
      - {when: {peddler: left}, text: "A pound of the poison went off with an egg seller, and you sent #boy# after it."}
      - {when: {peddler: chased}, text: "A pound of the poison went off with an egg seller, and you caught her."}
    ending:
      - {when: {door: open}, text: "The keg is buried under a flagstone, and the year's pork waits for honest salt."}
      - {when: {door: shut}, text: "You help burn sixty hams in a pit, and #destination# stands upwind, alive, working out how to live on beans."}
      - {when: {ending: not short, drops: full}, text: "There are drops enough for every doubtful crock, and only five turn yellow."}
      - {when: {ending: not short, drops: half}, text: "The drops give out at the chapel, and everything pickled east of it is poured away on suspicion."}
      - {when: {ending: short}, text: "The bottle had cracked on the road, and one drop was all that was in it. Every crock in town has to be poured away."}
      - {when: {alarm: bell}, text: "Nobody is so much as sick, and nobody buys from #contact# again."}
      - {when: {alarm: back-door}, text: "It is given out as a bad batch of brine. One cupful that #contact# forgot kills the schoolmaster's pig, an hour before his dinner."}
      - {when: {alarm: supper}, text: "They say that it took a good butcher to catch it. You are not mentioned."}
      - {when: {peddler: left}, text: "You ask everybody who comes from the fair, and have not yet met one who had the eggs."}
    abandoned:
      - text: "The chemist takes back the drops, and goes on foot, at seventy. Word comes that it was in time for all but one household."
    since:
      - {when: {alarm: bell}, text: "The butcher's is a candle shop. #contact# makes them out of what used to be the trade."}
      - {when: {alarm: not bell}, text: "#contact# keeps a mouse in a cage on the counter, and it has the first of everything."}

  - id: ahead-of-the-song
    role: errand
    title: Ahead of the Song
    facts:
      song: [behind, ahead, versed]
      brake: [unknown, known]
      telling: [school, everything, sung]
    cast:
      fiddler: {group: convoys, wants: A hit at the fair.}
      mate: {group: convoys, pronoun: she, wants: Not to be the only one who knows.}
    scenes:
      - id: the-fiddler
        when: {half: first}
        text: >-
          You have had the dead brakeman's gloves in your pack and the chorus in your head since #origin#. Now somebody
          is whistling it behind you. It is #fiddler_full#, with a fiddle and very long legs, who is going to
          #destination# early to get a good corner. "Do you know it?" #fiddler_they# says. "You honk on the fourth
          line."
        looks:
          gloves: The palms are burned through. Somebody once sewed his name in them.
          fiddle, legs: A yard to the stride, and no luggage.
        asks:
          fiddler:
            brakeman, boy, real, song: Was he real? I thought that he was put in for the rhyme.
            else: It's the honk that does it. I've had a judge honk.
        talk:
          - {trait: showy, urges: verse, text: "You cannot stop a song. You can only give it notes."}
        choices:
          - id: verse
            do: Tell about the school, and ask for one more verse
            like: [tell the fiddler the truth, change the song]
            check: {attribute: resolve, skill: rapport}
            then: {song: versed}
            otherwise: {song: ahead}
            text: "#fiddler# stops whistling, asks how many children, and sits down on the bank. It will have to be in a minor key, and will take days."
            failure: '"Thirteen children!" says #fiddler#. "Did they honk?" #fiddler_they.capitalize# is soon a speck.'
          - id: hire
            do: Hire the fiddler for a wedding in the other direction
            like: [pay the fiddler, bribe, send away]
            cost: {worth: 1}
            text: You invent a bride, and a village thirty miles back. The long legs go off toward it, and you feel bad about the bride.
      - id: the-other-brakeman
        when: {half: second}
        text: >-
          #mate_full# rode the wagon behind the dead brakeman's, and has quit the convoy and been walking since. She
          knows the gloves. "He did stop it. He did turn it from the school. Did they tell you who left the brake off?
          He'd got down to talk to me."
        lines:
          - {when: {song: ahead}, text: "It is coming out of the inn behind her, with the honk."}
          - {when: {song: versed}, text: "You think of #fiddler#, back there on the bank, making a hero of him."}
        asks:
          mate, woman, girl:
            talk, said, about: Whether I liked pears. He was working up to something.
            else: He ran two hundred yards to catch it. He could have just stood there, like I did.
        talk:
          - {trait: blunt, text: "He started it. He stopped it. Both."}
        choices:
          - id: glove
            do: Give her one of the gloves
            like: [comfort her, give her a glove]
            helps: mate
            toll: there will be one to hand over
            deed: you gave her a dead boy's glove
            then: {brake: known}
            text: She puts it on. It is much too big, and she holds it with the other hand.
          - id: unsay
            do: Tell her never to say that to anybody again
            like: [keep it secret, tell her to be quiet]
            wrongs: mate
            toll: "#mate# carries it alone"
            deed: you told her never to speak of the brake
            then: {brake: known}
            text: She says that the wagon boss told her the same, and shoulders her bundle.
      - id: the-kitchen
        at: arrival
        text: "#contact# has aired the boy's bed, and comes to the door with flour to the elbows."
        lines:
          - {when: {door: open, song: not ahead}, text: "#contact_they.capitalize# looks past you up the road, to see if the boy is behind."}
          - {when: {door: open, song: ahead}, text: "#contact_they.capitalize# is humming. #fiddler# has been on the corner two days, and does not pronounce names clearly."}
          - {when: {door: shut}, text: "The fair is on, and you can hear it from here. #contact_they.capitalize# hummed it for two days before catching the name."}
          - {when: {mate.feeling: helped}, text: "You hold out the one glove."}
          - {when: {mate.feeling: not helped}, text: "You hold out the gloves."}
        looks:
          kitchen, table, bed, pie: There is a pie with his initial on it, in pastry.
        choices:
          - id: school
            do: Begin with the school at the bottom of the hill
            like: [say he was a hero, break it gently]
            then: {telling: school}
            text: "You say that there were thirteen children doing sums, and that they are all well. #contact# knows by then."
          - id: brake
            do: Begin at the top of the hill, with the brake
            when: {brake: known}
            like: [tell the whole truth, tell about the girl]
            then: {telling: everything}
            text: '"He never could shut a gate," says #contact#, and only then believes it.'
          - id: sing
            do: Sing it through slowly, so that it can never be a surprise
            like: [sing the song]
            cost: {fatigue: 1}
            then: {telling: sung}
            text: "#who# takes it at a quarter of the speed, and leaves a silence on the fourth line. At that pace it is a good tune."
    knows:
      - {when: {song: behind}, text: "You have his gloves, and are ahead of the song."}
      - {when: {song: ahead}, text: "#fiddler# has gone ahead of you with the song."}
      - {when: {song: versed}, text: "#fiddler# is writing a verse about the school."}
      - {when: {brake: known}, text: It was the boy himself who left the brake off.}
    ending:
      - {when: {ending: well, song: not ahead}, text: "#contact# has heard it first in the kitchen, sitting down, and has the days before the fair to get ready in."}
      - {when: {ending: well, song: ahead}, text: "#contact# had the tune before the news, and will never get it out. But the neighbors are fetched before they can be asked to honk."}
      - {when: {ending: late}, text: "#contact# has you tell it again, and then again with the neighbors fetched in, who have all been honking and cannot look up."}
      - {when: {ending: short}, text: "You are so tired that the rest comes out in the order of the chorus, and #contact# has to write to the convoy for the day and the place."}
      - {when: {telling: school}, text: "#contact_they.capitalize# learns the names of the thirteen, and sends each of them mittens every year."}
      - {when: {telling: everything}, text: "#contact_they.capitalize# asks for the girl's name, and sends #mate# a basket of pears with no message."}
      - {when: {telling: sung}, text: "#contact_they.capitalize# goes round the fiddlers, and stands in front of each one until it slows down."}
      - {when: {song: versed}, text: "#fiddler# comes in on the last night with the new verse, and the laughing stops as if it had been cut with a wire."}
    abandoned:
      - text: "#contact# hears it at the fair, and has joined in two choruses. The wagon boss keeps the gloves in a drawer that is never opened."
    since:
      - {when: {telling: sung}, text: "They sing the goose song at funerals here, and are puzzled when strangers grin."}
      - {when: {telling: not sung}, text: "Nobody keeps geese in #contact#'s street any more. It was never discussed."}

  - id: eclipse
    role: errand
    title: Dark at Noon
    facts:
      secret: [kept, sold, spoiled]
      sum: [unchecked, mended, vague]
      credit: [keepers, teacher, children]
    cast:
      prophet: {group: marauders, wants: The hour and the minute.}
      reckoner: {group: keepers, pronoun: she, wants: To be told that she is wrong.}
    scenes:
      - id: the-prophet
        when: {half: first}
        text: >-
          #prophet_full# has foretold the end of the world six times, and is down to one disciple and a tent. #prophet_they.capitalize#
          has seen the smoked glass, and knows what it is for. "Only the minute. I would be three towns off. I should so
          like to be right once." The disciple is standing rather near your pack.
        looks:
          glass, box: Three hundred pieces of window, each done over a candle and wrapped in a page of logarithms.
          disciple, tent: He sold a farm for the second one, and cannot afford to stop believing now.
        asks:
          prophet:
            do, why, minute, want: Put out the sun, and bring it back for a consideration. It comes back anyway, so who is hurt?
            else: I was out by only a week on the flood.
        talk:
          - {trait: sly, urges: wrong, text: "You always sell a tip. Just never the right one."}
        choices:
          - id: wrong
            do: Let the disciple steal a look at the wrong day
            like: [lie, give a false date, trick the prophet]
            check: {attribute: acuity, skill: deception}
            then: {secret: spoiled}
            otherwise: {secret: sold}
            text: "#who# leaves a paper sticking out, and goes to admire the tent. It will be the seventh time."
            failure: The disciple has been lied to by an expert for years. He ignores the paper that is sticking out, and reads the other.
          - id: refuse
            do: Sit on the box all night
            like: [refuse, guard the box, keep watch]
            cost: {fatigue: 1}
            text: "#prophet# prophesies against you until about three, without conviction."
          - id: sell
            do: Sell the minute
            like: [tell the prophet, take the money]
            gain: {worth: 2}
            then: {secret: sold}
            text: It is paid for in other people's wedding rings.
      - id: the-carried-one
        when: {half: second}
        text: >-
          #reckoner_full#, who is twelve and weighs wool for her father, reads your prediction upside down while you eat. She
          says that somebody has dropped a one. It will be an hour later than it says. For that hour, the teacher will be
          standing before the whole town under a perfectly ordinary sun.
        lines:
          - {when: {secret: sold}, text: "It occurs to you that #prophet# has the same figure."}
        looks:
          prediction, figures, sum, paper: Four pages, signed by five Keepers. Her finger has left a greasy mark on the third.
        asks:
          reckoner, girl, child:
            sure, wrong, one, how: I can't see how you can't see it. It's like a sheep in with the goats.
            else: What's an eclipse?
        talk:
          - {trait: exacting, urges: trust, text: "Five signatures is five people thinking the others checked."}
        choices:
          - id: trust
            do: Scratch out five Keepers, and write in the girl's hour
            like: [believe her, correct the prediction]
            helps: reckoner
            deed: you took her arithmetic over five Keepers'
            then: {sum: mended}
            text: She initials it. Then she goes pale, and asks to look again, and says no, it's right.
          - id: hedge
            do: Change it to read "about dinnertime"
            like: [make it vague, hedge]
            then: {sum: vague}
            text: It cannot now be wrong. It does not look much like astronomy.
      - id: the-schoolhouse
        at: arrival
        text: "#contact# reads the prediction twice, and asks the thing that you had not thought of: whose name goes on it? Knowing too much is the whole of the charge."
        lines:
          - {when: {door: open}, text: "Somebody has left a dead crow on the school step, quite neatly."}
          - {when: {door: shut}, text: "This is in a hayloft. The sun has been and gone, and so has the schoolhouse, but the last page gives an eclipse of the moon."}
        asks:
          contact, teacher:
            well, sour, blame: I said that it would go bad if they put the privy there. And then it did.
            else: I have nine pupils left, and I think that they are sent to watch me.
        choices:
          - id: children
            do: Have the pupils work the sum, and take it home as their own
            like: [teach the children, let the children tell]
            then: {credit: children}
            text: It takes until dark, with an apple and a candle. Nobody in this town will burn a child for being clever, or not their own.
          - id: keepers
            do: Nail it up under the Keepers' seal, and answer for it
            like: [nail it to the door, take the blame]
            check: {attribute: resolve, skill: command}
            harm: {hp: 2}
            then: {credit: keepers}
            otherwise: {credit: keepers}
            text: "#who# reads it out from the pump, and offers to be tied to it until the time."
            failure: "#who# reads it out from the pump, and gets as far as the word shadow before the first clod."
          - id: teacher
            do: Let the teacher announce it, and be feared
            like: [give the teacher the credit, frighten them]
            then: {credit: teacher}
            text: '"It would be restful," #contact# admits, and goes to find something black.'
    knows:
      - {when: {secret: not sold}, text: "You have the prediction and the smoked glass, and nobody else has the minute."}
      - {when: {secret: sold}, text: "#prophet# has the minute, and means to put out the sun with it."}
      - {when: {sum: mended}, text: "#reckoner# says that the Keepers are an hour out, and you have taken her word."}
      - {when: {sum: vague}, text: "The Keepers may be an hour out, so the prediction now says about dinnertime."}
    ending:
      - {when: {door: open, sum: mended}, text: "The hens go to roost at the very minute that a wool weigher's daughter gave."}
      - {when: {door: open, sum: vague}, text: "It gets dark at about dinnertime, and some say that they could have told you that."}
      - {when: {door: open, sum: unchecked}, text: "It comes an hour behind the Keepers' figure, and it is the longest hour that you ever stood through."}
      - {when: {door: shut}, text: "The moon goes red on the night named. It is not the same, but people begin leaving planks where the school was."}
      - {when: {ending: well}, text: "Three hundred people stand in the road with soot on their noses, counting aloud."}
      - {when: {ending: short}, text: "The glass had come to crumbs, so most of the town waits it out under the bed and has to be told."}
      - {when: {credit: children}, text: "Nine families have a prodigy, and want to know why #contact# has not been pushing them harder."}
      - {when: {credit: keepers}, text: "It is agreed that the Keepers did it, and #contact# is forgiven for the well."}
      - {when: {credit: teacher}, text: "Nobody will ever harm #contact# now, or sit next to #contact_them#."}
      - {when: {secret: sold}, text: "Three towns off, #prophet# commanded the sun an hour early, kept on shouting, and is now a god."}
      - {when: {secret: spoiled}, text: "#prophet# missed it, being indoors, writing a sermon for the day after."}
    abandoned:
      - text: "You watch it from #origin#, through as much glass as you like. There is a smoke toward #destination# when the light comes back."
    since:
      - {when: {credit: children}, text: "The school is short of benches, and the children predict things at you in the street."}
      - {when: {credit: keepers}, text: "The council has written to ask the Keepers for a dry harvest, and enclosed a ham."}
      - {when: {credit: teacher}, text: "There are eggs on #contact#'s step every morning, and nobody is ever seen leaving them."}

  - id: forgotten-sentry
    role: errand
    title: Until Relieved
    facts:
      pay: [whole, cut]
      letters: [unknown, brought, left]
      order: [relieved, posted, inspected]
    cast:
      veteran: {group: holdfasts, pronoun: he, wants: Soles.}
      baker: {group: settlements, pronoun: she, wants: Nothing to change.}
    scenes:
      - id: same-war
        when: {half: first}
        text: >-
          Fourteen years' back pay is a roll of boot leather as fat as a calf, and it is stamped. #veteran_full# knows the
          stamp. He and five others were in the same war, and were paid off with a speech. They are standing across the road
          with their feet tied up in sacking. "That one at least had a roof," he says.
        looks:
          feet, sacking, men, veterans: They have fallen in by height, without noticing.
          leather, pay, roll: It is notched along the edge, a notch to the month.
        asks:
          veteran, soldier:
            sentry, post, bridge: We thought that somebody else had gone to say. We all thought that.
            else: We are not robbers. We have talked about it.
        talk:
          - {trait: upright, urges: drill, text: "It is not ours to be generous with."}
          - {trait: gentle, urges: cut, text: "But look at their feet."}
        choices:
          - id: cut
            do: Cut them twelve soles from the roll
            like: [give them leather, share the pay]
            helps: veteran
            toll: the sentry is two years short
            deed: you cut him soles out of another soldier's pay
            then: {pay: cut}
            text: It comes to two years and a month. They insist on signing for it.
          - id: drill
            do: Give the password of the day, and dismiss them
            like: [give an order, pull rank]
            check: {attribute: resolve, skill: command}
            otherwise: {pay: cut}
            text: "They have turned to the right and gone three paces before they can stop it. #who# does not look back."
            failure: '"Heard it," says #veteran#. They take twelve soles, and leave a receipt.'
      - id: headquarters
        when: {half: second}
        text: >-
          #baker_full# has come out from #destination# to head you off. For twelve years she has been headquarters. She
          writes the orders, and leaves them in a loaf: hold on, eat more greens, well done. "It was only to get the
          poor thing through one winter. If you come with a real one, the writing won't match."
        lines:
          - {when: {pay: cut}, text: She looks at the gap in the roll. Headquarters has always paid in full.}
        looks:
          orders, letters, loaf, basket: She has kept the replies, in a flour bag. The later ones are not very military.
        asks:
          baker, woman:
            love, why, replies, meet: We have never spoken. I am challenged, and I put down the bread.
            else: I made the poor thing a corporal. I hope that's all right.
        talk:
          - {trait: homesick, urges: bring, text: "That's not orders, that's courting. My father did it by seed catalog."}
        choices:
          - id: bring
            do: Tell her that headquarters had better come in person
            like: [bring her along, make her tell]
            then: {letters: brought}
            text: She says that she could not possibly, and asks what a general wears.
          - id: copy
            do: Have her copy out the discharge in the usual hand
            like: [keep her secret, let her write it]
            then: {letters: left}
            text: She does it on her knee, and spoils two, because they get wet.
      - id: the-bridge
        at: arrival
        text: '"Who goes there?" says #contact#, and you give the password. There is a long quiet. "That is very good," the voice says. "What happens to me now?"'
        lines:
          - {when: {door: open}, text: "Beans have been trained up the sandbags. The hired men are at the inn, finishing their dinner."}
          - {when: {door: shut}, text: "The post is ashes, and this is through the bars of the lockup. One arm is in a sling."}
          - {when: {letters: brought}, text: "#baker# is behind you, in a hat."}
        looks:
          log, post, sandbags, book: The log has no day missing. Most of them say Ducks.
        asks:
          contact, sentry, soldier:
            war, won, home: Don't tell me who won. I would only have a feeling about it.
            else: Advance one, and be recognized. I should like to be.
        choices:
          - id: inspect
            do: Inspect the log first, all fourteen years
            like: [read the log, take the report]
            cost: {fatigue: 1}
            helps: contact
            deed: you read all fourteen years of the log
            then: {order: inspected}
            text: "#who# reads until morning, initials the last page, and says that it is in order. Then you read the discharge."
          - id: relieve
            do: Read out the discharge
            like: [say the war is over, relieve the sentry]
            then: {order: relieved}
            text: It is three lines long, and has the name spelled wrong.
          - id: post
            do: Pocket it, and give new orders, to see people safely over the bridge
            like: [make up an order, give a new post]
            then: {order: posted}
            text: '"Toward the town or away?" You say both. #contact# lets out a breath.'
    knows:
      - {when: {pay: whole}, text: "You have the discharge, the password, and all of the back pay."}
      - {when: {pay: cut}, text: The back pay is twelve soles short.}
      - {when: {letters: not unknown}, text: "#baker#, a baker, has been writing the sentry's orders for twelve years."}
    ending:
      - {when: {order: relieved, door: open}, text: "#contact# hands over one blanket and five cartridges, and stands on the bridge all afternoon, not knowing which end to leave by."}
      - {when: {order: inspected, door: open}, text: "#contact# salutes, hands over one blanket and five cartridges, and crosses the bridge to see what is on the other side."}
      - {when: {order: not posted, door: shut}, text: "The town lets #contact# out, as a civilian. You are asked to record that the post was never surrendered."}
      - {when: {order: posted}, text: "The town agrees to try it. #contact# now shouts Who goes there, and then carries their basket."}
      - {when: {ending: short}, text: "The road has left the garrison's paper in such a state that the paymaster will not honor it, so there will be no pension."}
      - {when: {ending: not short, pay: whole}, text: "The back pay is counted to the last notch."}
      - {when: {ending: not short, pay: cut}, text: "#contact# reads the six names on the receipt for the missing leather, and had thought that they were all dead."}
      - {when: {letters: brought}, text: "Headquarters takes off her hat. #contact# has known since the second year, because of the flour."}
      - {when: {letters: left, order: not posted}, text: "There is no more call for a loaf at the bridge. #baker# goes on baking one too many."}
      - {when: {letters: left, order: posted}, text: "The new orders are confirmed next morning, in a loaf."}
    abandoned:
      - text: "The discharge goes back behind the cabinet. The hired men clear the bridge, and one of them, afterward, sends the garrison the log."
    since:
      - {when: {letters: brought}, text: "There are two at the bakery now, and you have to give a password to get a bun."}
      - {when: {letters: not brought, order: posted}, text: "You are challenged at the bridge, and helped over it."}
      - {when: {letters: not brought, order: not posted}, text: "Nobody stops you at the bridge. The townspeople still slow down there."}

  - id: seconds
    role: errand
    title: Satisfaction
    facts:
      form: [afoot, carried]
      remark: [untested, proved, doubted]
      amends: [knelt, stood, horse]
    cast:
      stickler: {group: holdfasts, wants: To see it done properly.}
      groom: {group: holdfasts, wants: The old horse left in peace.}
    scenes:
      - id: on-foot
        when: {half: first}
        text: >-
          #stickler_full#, who has not seen a good duel in years, is following you with a copy of the code. At a wide,
          stinking slough a farmer offers you a lift across on his load. #stickler# gets out a pencil. Seconds must come
          on foot. But you are also to be decently dressed, and these are your only clothes.
        looks:
          slough, mud, water: Waist deep. It is what a tannery has finished with.
          code, book: Ninety articles. The pages about apologies have never been cut.
        asks:
          stickler:
            foot, rule, code, article: Article thirty. Upon their feet, and in continual motion of the same.
            else: I bear nobody any malice. I have simply bought a new hat for it.
        talk:
          - {trait: traveled, urges: tread, text: "At Gallow Ferry they do pilgrimages that way. Two miles, on a raft."}
        choices:
          - id: tread
            do: Ride over, marching on the spot
            like: [walk on the wagon, take the lift and keep walking]
            check: {attribute: deft, skill: athletics}
            otherwise: {form: carried}
            text: "#who# marks time on top of the load all the way across. #stickler# goes through the book twice, and has to wade."
            failure: "A wheel drops in a hole, and #who# sits down. The time is noted."
          - id: wade
            do: Wade
            like: [walk through, refuse the lift]
            cost: {fatigue_all: 1}
            text: You arrive on the far side entirely within the code, and smelling so that the farmer's dog goes home.
      - id: the-horse
        when: {half: second}
        text: >-
          What the captain said was that the famous charge was the horse's idea. You are to call that a wicked lie. And here is
          the horse, at grass, with #groom_full#, who held it that day. "Wasp," #groom_they# says. "Under the tail. The
          commander was trying to get off the whole way."
        looks:
          horse, medal, tail: It is thirty years old, and has the look of one who has never been thanked.
        asks:
          groom:
            commander, knows, charge: Hasn't slept right since they put up the statue. Comes out here and talks to him.
            else: It won the war, mind you. I've nothing against wasps.
        talk:
          - {trait: upright, text: "We are being sent to kneel and say that a true thing is false."}
        choices:
          - id: borrow
            do: Borrow the horse, and lead it along
            like: [take the horse, bring the horse]
            cost: {stores: 1}
            then: {remark: proved}
            text: It comes willingly, and eats like a hero. You are careful not to get on.
          - id: stable-talk
            do: Say that it sounds like stable talk, and leave it there
            like: [walk on, ignore it]
            then: {remark: doubted}
            text: "#groom# agrees that it does. Going out at the gate, you happen to hum, rather like a wasp, and the horse clears the hedge."
      - id: the-yard
        at: arrival
        text: >-
          #contact# receives you under a statue of the famous charge, and puts down a pistol with which
          #contact_they# has been taking the pips out of a playing card. A cushion has been set out.
        lines:
          - {when: {door: shut}, text: "The ground is paced, and the captain sent for. Nothing can stop it now, but the commander will still have to aim."}
          - {when: {form: carried}, text: "#stickler# rises to say that you sat down on a wagon, and that no apology of yours can count."}
          - {when: {remark: proved}, text: "Outside the gate, the horse coughs."}
        looks:
          statue, gallop: The sculptor worked from witnesses. One foot is well out of the stirrup.
        asks:
          contact, commander:
            captain, friend: Thirty years. The only one who was near enough to see my face.
            else: Get on with it, please. I am not enjoying this.
        choices:
          - id: kneel
            do: Kneel, and say all of it as you were taught
            like: [apologize, call it a lie]
            then: {amends: knelt}
            text: "You repeat the insult, as the code requires, and #contact# bears it well. The wince comes when you call it a wicked lie."
          - id: stand
            do: Say that the captain is sorry to have said it at dinner, and no more
            like: [tell the truth, refuse to lie]
            check: {attribute: resolve, skill: nerve}
            then: {amends: stood}
            otherwise: {amends: knelt}
            text: '"At dinner," says #contact# slowly. "Yes. It should have been said years ago, somewhere else."'
            failure: "#who# gets as far as the word dinner, sees the playing card, and finds the cushion."
          - id: horse
            do: Have the horse led in, and apologize to it
            when: {remark: proved}
            like: [bring in the horse, kneel to the horse]
            then: {amends: horse}
            text: "You regret, for the captain, that it has had to wait so long for the credit. #contact# makes a noise that nobody in the garrison has heard before."
    knows:
      - {when: {form: afoot}, text: "You have the apology by heart, and have come every yard on foot."}
      - {when: {form: carried}, text: "#stickler# saw you sit down on a wagon, which may void the apology."}
      - {when: {remark: not untested}, text: "What the captain said is true. The famous charge was the horse's idea."}
    ending:
      - {when: {door: open, form: afoot}, text: "Honor is declared satisfied. The two cartridges are spent on a deer, and half is sent to the captain."}
      - {when: {door: open, form: carried}, text: "The apology is void, so they must meet. But #contact# has the choice of weapons, and names old age."}
      - {when: {door: shut}, text: "The duel goes ahead. At the word #contact# takes long and careful aim, and kills a weathercock."}
      - {when: {amends: knelt}, text: "The two are very civil from then on, and never again dine without company."}
      - {when: {amends: stood}, text: "They sit up all of one night with the door shut, and come out hoarse and friends."}
      - {when: {amends: horse}, text: "A mason is sent for to take the rider off the statue, and #contact# sleeps for fourteen hours."}
      - {when: {ending: short}, text: "But the garrison takes the state of the seconds for a fresh insult, and closes the road to #origin# for a year."}
    abandoned:
      - text: "They meet. The captain fires in the air, and #contact#, trying to miss for the first time ever, has had no practice at it."
    since:
      - {when: {amends: horse}, text: "The statue in the yard is of a horse. If you look under the tail, there is a small bronze wasp."}
      - {when: {amends: not horse}, text: "The code has a ninety-first article, forbidding conversation at dinner."}
