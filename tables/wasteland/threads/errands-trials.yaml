# Errands in which the crew's own legs, backs, eyes or blood are what is wanted. Each has the id of its Party Pursuit.
format: 1
kind: wasteland/threads
entries:
  - id: mail-race
    role: errand
    title: First Bag on the Counter
    facts:
      bag: [sealed, slit]
      rival: [unmet, towed, passed]
      claim: [laid, joined, terms]
    cast:
      granny: {group: settlements, pronoun: she, wants: Her letter.}
      driver: {group: convoys, wants: To keep to the timetable.}
    scenes:
      - id: the-first-hamlet
        when: {half: first}
        text: >-
          At the first of the seventeen hamlets #granny_full# is waiting by the road on a kitchen chair. Her son went under
          the knife a month ago, and there will be a letter. There is. You can read her name through the canvas. The bag is
          to be opened at #destination#, and her letter will be back here in three weeks.
        looks:
          bag, seal, seam, canvas: The seal is on the neck. The bottom is only sewn.
          letter, name, writing: It is addressed in a round, careful hand. You cannot tell whose.
        asks:
          granny, woman:
            son, letter: If it's his writing, he's alive. That's all I need. I can't read the rest anyhow.
            else: I put in two hens toward your entry.
        talk:
          - {trait: homesick, urges: unpick, text: "My mother sits out like that. I've seen the marks of the chair."}
        choices:
          - id: unpick
            do: Unpick the bottom seam, and sew it up after
            like: [open the bag, give her the letter]
            check: {attribute: deft, skill: handling}
            helps: granny
            deed: you got her letter out of a sealed bag
            otherwise: {bag: slit}
            text: "It is his writing. #who# uses the same holes, and she bites off the thread."
            failure: "It is his writing. But the canvas runs, and the only thread in the hamlet is red."
          - id: three-weeks
            do: Tell her three weeks
            like: [refuse, keep it sealed]
            text: She says that of course rules are rules, and does not take the chair in.
      - id: the-freight-wagon
        when: {half: second}
        text: >-
          Where your track crosses the paved road, the freight house's wagon is in the ditch. Its driver, #driver_full#,
          has been digging since yesterday. #driver_they.capitalize# was a small carrier until last year, and has been
          dropping the hamlets' parcels off the tailboard at night, against orders. If this run is lost, the house will
          put on somebody who doesn't.
        lines:
          - {when: {bag: slit}, text: "#driver_they.capitalize# sees the red thread, and knows just whose letter that was."}
        looks:
          wagon, ditch, parcels, wheel: One good heave would do it. Under the seat are a truss, a doll, and a setting of eggs.
        asks:
          driver:
            race, win, carriers: Your people have four mules between them, and one is dying. Could they really do ten years?
            else: Go on. I would.
        talk:
          - {trait: sly, urges: pass, text: "When the house is in the ditch, you don't help it out."}
        choices:
          - id: heave
            do: Put a shoulder to the wheel
            like: [help the driver, pull the wagon out]
            cost: {fatigue_all: 1}
            helps: driver
            deed: you pulled your rival out of a ditch
            then: {rival: towed}
            text: "It comes out with a suck. #driver# looks at your bag, and says that the horses will need resting, oh, until you are well ahead."
          - id: pass
            do: Wish the driver luck, and keep going
            like: [walk on, leave the wagon]
            then: {rival: passed}
            text: You are asked to take the eggs, at least. They are for the ninth hamlet, and will not wait.
      - id: the-counter
        at: arrival
        text: "#contact# has a watch in one hand and the contract in the other, with a blank for the name. The small carriers are looking in at the window, in a row."
        lines:
          - {when: {door: open}, text: The counter is bare.}
          - {when: {door: shut}, text: "There is a bag on the counter already, but it has been in a ditch, and is leaking gray. The parcels are still to be awarded."}
          - {when: {bag: slit}, text: You are holding yours with the red side toward you.}
        asks:
          contact, postmaster:
            rules, contract, name: It says first bag, and it says sealed. It doesn't say a word about the bottom.
            else: I am not allowed to hope.
        choices:
          - id: names
            do: Lay it down, and have all seventeen hamlets written in as stops
            like: [read out the hamlets, put the bag on the counter]
            then: {claim: laid}
            text: It binds your own side to every one of them, in all weathers. There is a groan from the window, and then a cheer.
          - id: join
            do: Claim for the carriers, with the freight house's driver as their foreman
            when: {rival: towed}
            like: [hire the driver, share the route]
            then: {claim: joined}
            text: "#driver# takes off the house's cap, looks inside it, and leaves it on the counter."
          - id: sell
            do: Hold on to the bag, and ask the freight house's agent for an offer
            like: [sell out, throw the race]
            gain: {worth: 4}
            wrongs: contact
            toll: the hamlets lose their post
            deed: you sold the mail race a yard from the counter
            then: {claim: terms}
            text: He has it ready in an envelope, and has had since you left.
    knows:
      - {when: {bag: sealed}, text: The bag is sealed and looks it.}
      - {when: {bag: slit}, text: The bag has been mended in red.}
      - {when: {rival: not unmet}, text: "#driver#, who drives for the freight house, has been serving the hamlets in secret."}
    ending:
      - {when: {claim: terms}, text: "The freight house has it all for ten years. The row of faces at the window goes away one at a time."}
      - {when: {claim: not terms, ending: well}, text: "The small carriers have the route for ten years, and #contact# makes the freight house witness it."}
      - {when: {claim: not terms, ending: late}, text: "The letters go to the freight house. But your bag is dry, so #contact# awards the parcels to the small carriers, and the hamlets learn to wrap a letter round a potato."}
      - {when: {claim: not terms, ending: short}, text: "When it is opened, half of what is in it has been ruined by your road. #contact# can give the small carriers only a year, on trial, and the hamlets that nobody else wants."}
      - {when: {claim: joined}, text: "With #driver# to run them, they are even on time."}
      - {when: {claim: laid, rival: towed}, text: "#driver# is let go for resting the horses, and sends you a card to say that it was worth it."}
      - {when: {claim: not joined, rival: passed}, text: "#driver# is let go over the ditch. The new driver does not slow down for anything."}
      - {when: {claim: not terms, bag: slit}, text: "The house lodges a protest about some red thread. It is sent by post."}
    abandoned:
      - text: "The freight house walks over. The small carriers sell the mules, and one of them still goes round the hamlets on foot, to say that there is nothing."
    since:
      - {when: {claim: terms}, text: "The mail is wonderfully quick now. There are seventeen sacks in the back room, to be called for."}
      - {when: {claim: not terms}, text: "There is a letter waiting for you, from seventeen hamlets. It is mostly signatures, and a pressed flower."}

  - id: boot-trial
    role: errand
    title: Left Foot, Right Foot
    facts:
      laces: [sealed, cut]
      belt: [unknown, known, fiddled]
      verdict: [left, both, right]
    cast:
      stitcher: {group: settlements, wants: To be let make a good boot.}
    scenes:
      - id: the-stone
        when: {half: first}
        text: >-
          There is a stone in the left boot. It got in at the top, an hour ago, and has been all round and chosen the heel.
          The laces are sealed with lead. It is no bigger than a lentil, and you have begun to know its shape, and to feel
          that it has a face.
        looks:
          boot, boots, sole, belt: The left still says DO NOT RIDE ON THE, in yellow. The right has begun to smile.
          seal, laces, lead: The quartermaster's own stamp, with a little eye on it.
        talk:
          - {trait: exacting, urges: invert, text: "It went in by gravity. It can be made to leave the same way."}
          - {trait: blunt, urges: bear, text: "It's a stone. Walk."}
        choices:
          - id: invert
            do: Hang upside down from something, and shake
            like: [stand on my head, shake it out]
            check: {attribute: deft, skill: athletics}
            harm: {hp: 1}
            text: "It comes out by the knee, with everything else that #who# owns. It is much smaller than it said it was."
            failure: "It comes out when #who# lands."
          - id: bear
            do: Walk on it
            like: [endure it, keep going]
            cost: {fatigue: 1}
            text: By the third day the heel has made a place for it. By the fifth you would miss it.
          - id: cut
            do: Cut the seal, and take the boot off
            like: [remove the boot, cut the laces]
            gain: {rest: true}
            then: {laces: cut}
            text: You will be asked about the seal, and do not care. The stone drops out, and you sleep with one foot in the open air, like a king.
      - id: the-old-supplier
        when: {half: second}
        text: >-
          #stitcher_full# looks at your right foot, and says, "That's one of mine. I'm sorry." The old supplier is a
          village of ninety, which makes the soles from pasteboard because that is what the garrison's price will buy.
          #stitcher_they.capitalize# has also seen the cobbler's conveyor. There is enough belt left for about fifty
          pairs.
        lines:
          - {when: {laces: cut}, text: "#stitcher_they.capitalize# notices the cut seal, and happens to own a pair of pliers with a little eye on them."}
        looks:
          village, boots, feet: Everybody here goes about in beautiful boots, handed down.
        asks:
          stitcher, bootmaker:
            price, good, leather: Two coppers more a pair, and they'd be buried in them. We have written.
            else: Does it pinch at the little toe? Yes. That's mine.
        talk:
          - {trait: upright, urges: walk, text: "I am an instrument of measurement. I will not be resoled."}
        choices:
          - id: walk
            do: Take their price list, and go on as you are
            like: [refuse, keep the trial fair]
            then: {belt: known}
            text: The list is printed on the same pasteboard. You work it down into the right boot, where it doubles the sole.
          - id: resole
            do: Let them put a real sole on the right, with your foot still in it
            like: [fix the boot, cheat, let them mend it]
            helps: stitcher
            toll: the trial is rigged
            deed: you let a village resole the boot that it was to be judged by
            then: {belt: fiddled, laces: sealed}
            text: You are shod like a horse, over a knee, and the seals are seen to. For the first time since you set out, you walk in a straight line.
      - id: the-desk
        at: arrival
        text: >-
          #contact# has you stand on the desk, and goes round your boots with a lens. The garrison is drawn up outside,
          some of it with its feet in rags. "Wear tells me half," #contact_they# says. "Which would you go back in?"
        lines:
          - {when: {door: shut}, text: "The old contract has renewed itself, but there is a fund for sundries."}
          - {when: {laces: cut}, text: "The lens has stopped at the cut seal, so that your word is all the evidence there is."}
          - {when: {belt: fiddled}, text: The right boot has astonished everybody.}
        asks:
          contact, quartermaster:
            price, budget, money: It was fixed before I was born, by somebody on a horse.
            else: I have not been able to look a foot in the face for years.
        choices:
          - id: swap
            do: Ask the quartermaster to walk one mile in the garrison's own issue
            like: [make the quartermaster try them, raise the price]
            check: {attribute: resolve, skill: barter}
            then: {verdict: both}
            otherwise: {verdict: left}
            text: "#contact# takes a pair from the store, gets half a mile, and is brought back on a door, asking what a proper boot would cost."
            failure: "#contact# has not walked a mile since being promoted, and puts #who# down as preferring the left."
          - id: left
            do: Say the left, which is the cobbler's
            like: [the cobbler's, the new boot]
            then: {verdict: left}
            text: It is what you were paid to say, and it is also true. The quartermaster has your right boot put in the stove, with tongs.
          - id: right
            do: Say the right, which is the old issue
            like: [the old boot, the garrison's]
            then: {verdict: right}
            text: "You say it standing on the left. A sound comes in at the window, as of three hundred people shifting their weight."
    knows:
      - {when: {laces: sealed}, text: Both boots are on and sealed.}
      - {when: {laces: cut}, text: You have cut the seal on the left boot.}
      - {when: {belt: not unknown}, text: "The cobbler has belt for only fifty pairs, and a village lives by the bad boots."}
      - {when: {belt: fiddled}, text: The right boot has a sole that the garrison never paid for.}
    ending:
      - {when: {verdict: left, door: open}, text: "The cobbler gets an order for three hundred pairs, and has belt for fifty. There is a lottery, and the old supplier's village goes to look for work."}
      - {when: {verdict: left, door: shut}, text: "Fifty pairs are bought as sundries, which uses up the belt. They are passed from each guard to the next, and never get cold."}
      - {when: {verdict: both, door: open}, text: "#contact# finds two coppers a pair by abolishing the band. The old supplier is to make real boots, and the cobbler is to put a heel of belt on each."}
      - {when: {verdict: both, door: shut}, text: "The price is fixed for five years, but #contact# has begun paying the difference under the heading of oats. The cobbler is to do the heels."}
      - {when: {verdict: right, belt: fiddled}, text: "The village keeps its contract, and is told to make them all like the sample. It is doing so, at a loss, with a kind of terrible joy."}
      - {when: {verdict: right, belt: not fiddled}, text: "The pasteboard goes on for five more years, and ninety bootmakers eat. You leave the barracks by the back."}
      - {when: {ending: well, verdict: not right}, text: "Soldiers who have seen your feet bring you their own salve."}
      - {when: {ending: short}, text: "A note goes in the file that the trial was made by people to whom everything happens, and the cobbler is not paid for the samples."}
    abandoned:
      - text: "The contract renews itself. Nobody at #origin# has the authority to cut the seals, and until the laces rot you walk in a slight curve."
    since:
      - {when: {verdict: right}, text: "The sentry looks at your face, and then at your feet, and takes a long time finding the key."}
      - {when: {verdict: not right}, text: "The mud at the gate is printed all over with bits of DO NOT RIDE."}

  - id: sea-wall
    role: errand
    title: The Wall Debt
    facts:
      sacks: [bale, half]
      gap: [unexplained, cutter, secret]
      stand: [held, breached, inner]
    cast:
      mother: {group: settlements, pronoun: she, wants: Something to put them in.}
      eeler: {group: settlements, pronoun: he, wants: His marsh back.}
    scenes:
      - id: the-fever-farm
        when: {half: first}
        text: >-
          The fever has got to this farm ahead of you. #mother_full# has dug the holes herself, and has used the sheets and
          the tablecloth, and there are three more in the house, and the neighbors' after that. She stands well back from
          the road, and asks what you want for the sacks.
        looks:
          sacks, bale: Two hundred, clean, and stenciled RETURN TO WARDEN.
          holes, farm, house: She has made the corners very square.
        asks:
          mother, woman:
            many, need, sacks: Four to a grown one, if I unpick them. There are twenty-five along this lane.
            else: I know that it makes no difference to them. It's the dirt on their faces.
        talk:
          - {trait: blunt, urges: keep, text: "Sacks are for the living."}
          - {trait: gentle, urges: give, text: "She's used the tablecloth."}
        choices:
          - id: mats
            do: Stop and plait reed mats with her instead
            like: [help her bury them, weave shrouds]
            cost: {days: 1}
            helps: mother
            deed: you stayed a day and plaited shrouds with her
            text: You work on opposite sides of the lane, and throw them across. She does the faces last, with the softest.
          - id: give
            do: Cut the bale, and leave her half
            like: [give her sacks]
            helps: mother
            toll: a hundred sacks will not reach the wall
            deed: you gave her the wall's sacks to bury her dead in
            then: {sacks: half}
            text: She turns them inside out, because of the stencil.
          - id: keep
            do: Say that they are spoken for
            like: [refuse, walk on]
            text: She says that she supposed so, and goes to take down the curtains.
      - id: the-eel-man
        when: {half: second}
        text: >-
          #eeler_full# poles you over a creek, sees the stencil, and says that you may save your backs. He made that gap, with
          a spade. The outer fields were his people's marsh, and since they were walled the tide has had nowhere to spread, and
          stands a foot higher on the village every year. He has notched a post to prove it.
        lines:
          - {when: {sacks: half}, text: '"You have not enough for the gap anyhow. You have just enough for the old inner bank."'}
        looks:
          post, notches, creek: Twenty-two notches, going up like a child's. You cannot find anything wrong with it.
        asks:
          eeler, man:
            warden, tell, told: I told the warden. But I smell of eels, and I was shouting.
            else: It wants two farms. Give it two farms and it will lie down.
        talk:
          - {trait: traveled, text: "They walled it all at Sallow Ness. You can row over the church."}
        choices:
          - id: post
            do: Pull up his post, and take it along
            like: [take the evidence, believe him]
            cost: {fatigue: 1}
            then: {gap: secret}
            text: It is ten feet long and covered in barnacles. He asks you to say that you found it.
          - id: name
            do: Ask how he spells his name, for the warden
            like: [report him, turn him in]
            then: {gap: cutter}
            text: He spells it for you, twice, and still poles you to the bank that you wanted.
      - id: the-gap
        at: arrival
        text: >-
          #contact# has fifteen people, most of them over sixty, and has not slept since the new moon. There is the gap
          in the sea wall, with two farms behind it. There is the old inner bank, with the village behind that. "You are
          #origin#," #contact_they# says. "Where do you want to stand?"
        lines:
          - {when: {door: open}, text: The sea is a long way out and looks as if it had never thought of such a thing.}
          - {when: {door: shut}, text: "The great tide has been through once, and there are crabs in the barley. Another comes tonight, nearly as high."}
          - {when: {sacks: half}, text: "#contact_they.capitalize# has counted the sacks twice, and says that doors will have to do for the rest."}
        looks:
          farms, gap, wall: In one of the farms somebody is putting up a shelf.
        choices:
          - id: gap
            do: Stand in the gap, and try to save everything
            like: [fill the gap, hold the wall]
            check: {attribute: vigor, skill: labor}
            harm: {fatigue_all: 1}
            then: {stand: held}
            otherwise: {stand: breached}
            text: "#who# lays the last course by lantern, and lies on it while the sea comes up to a hand below. Then it goes down."
            failure: "It holds until one in the morning, and then #who# feels it breathe. Everybody gets off in time, by about a yard."
          - id: inner
            do: Stand on the inner bank, and let the sea have the farms
            like: [give up the gap, save the village]
            then: {stand: inner}
            text: You spend the afternoon carrying out beds. The tide comes in over the fields quite gently, like a cow.
    knows:
      - {when: {sacks: bale}, text: You have all two hundred sacks.}
      - {when: {sacks: half}, text: Half of the sacks have gone for shrouds.}
      - {when: {gap: not unexplained}, text: "#eeler# cut the wall, and says that the village is safer with it open."}
    ending:
      - {when: {stand: held, door: open}, text: "Not a furrow is wet. #contact# cuts a line for you in the wall post, among families that have been there sixty years."}
      - {when: {stand: held, door: shut}, text: "The fields have had one salting and will not get a second. Both towns will eat smaller loaves until the rain has washed them."}
      - {when: {stand: breached}, text: "The two farms go with everything in them, and the sea stops at the church step. #contact# says that #origin# has stood its turn, and does not say more."}
      - {when: {stand: inner}, text: "It spreads over two farms and has no strength left for the village, where it stands a foot lower than anybody remembers. #origin# will be short of bread."}
      - {when: {gap: secret, stand: held}, text: "#contact# has stood the notched post in the office, and looks at it more than is good for a warden."}
      - {when: {gap: secret, stand: not held}, text: "#contact# measures the notched post against the mark, and asks if whoever you found it from would like a job."}
      - {when: {gap: cutter}, text: "#eeler# is sentenced to carry clay for a year, and tells them with every basket."}
      - {when: {ending: short}, text: "After such a road you have to be nursed for a week, which is set against the debt, and #origin# still owes half a turn."}
    abandoned:
      - text: "Fifteen old people hold the gap until past midnight. #destination# sends no bread that year, and no reproach, only the list."
    since:
      - {when: {stand: held}, text: "The wall is a foot higher than when you left it, and so is the sea."}
      - {when: {stand: not held}, text: "There are curlews where the two farms were, and eel pie at the inn."}

  - id: walking-blood
    role: errand
    title: The Right Sort of Blood
    facts:
      veins: [full, tapped]
      kin: [unguessed, fetched, spared]
      gift: [measure, double, shared]
    cast:
      tender: {group: tenders, wants: A pint.}
      tanner: {group: settlements, pronoun: he, wants: To go on being a foundling.}
    scenes:
      - id: a-pint-on-the-way
        when: {half: first}
        text: >-
          Word of the saucer has gone ahead. #tender_full# stops you outside a barn where a thatcher has fallen on his own
          shears, and has tried your sort against his already, from a rag that you left on a bramble. He needs a pint today.
          It takes six weeks to make one, and the midwife is counting on two.
        looks:
          thatcher, barn, man: He is the color of a candle, and worried about the roof being left open.
        asks:
          tender:
            without, chance, die, live: One in three, with salt water and his feet up. I have seen worse odds walk home.
            else: I know whose it is. I am asking anyway.
        talk:
          - {trait: thrifty, urges: brine, text: "That pint is sold. You can't deliver it twice."}
        choices:
          - id: give
            do: Roll up a sleeve
            like: [give blood, help the thatcher]
            cost: {fatigue: 1}
            helps: tender
            deed: you gave a thatcher blood that was promised elsewhere
            then: {veins: tapped}
            text: "You watch the pink go up him like damp up a wall. #who# stands, says that it was nothing, and is caught."
          - id: brine
            do: Keep it, and help with the salt water
            like: [refuse, treat him another way]
            check: {attribute: acuity, skill: medicine}
            text: "#who# finds the place that is still leaking, and keeps a thumb on it until dawn. He asks if it has rained."
            failure: He dies at about four. You finish his roof, not well, and can feel every pint that you have in you.
      - id: the-other-saucer
        when: {half: second}
        text: >-
          #tanner_full#, a tanner, has the midwife's long jaw, as it was described to you, and keeps his thumbs in his fists. He was
          left on a step thirty years ago, by the person who had just delivered him. "I was out when the Tenders came round. I've
          been out three times. If it matches, everybody will know whose I am, and so will I."
        lines:
          - {when: {veins: tapped}, text: "He looks at your color, and asks how much you have got left."}
        looks:
          thumbs, jaw, tanner: There is a row of thirty small knitted caps on a shelf, each a size larger. They come without a note.
        asks:
          tanner, man:
            midwife, parent, why: Sixty babies a year handed to their mothers, and one put on a step.
            else: I am not angry. I have just arranged things round it.
        talk:
          - {trait: meek, urges: spare, text: "I'd be out too. I'd be out for years."}
        choices:
          - id: fetch
            do: Ask him to walk along with you, and decide at the door
            like: [persuade him, bring him]
            then: {kin: fetched}
            text: He says that he has hides to deliver that way in any case. He does not bring any.
          - id: spare
            do: Tell him that you have enough for the job
            like: [leave him be, keep his secret]
            helps: tanner
            deed: you let him go on being nobody's son
            then: {kin: spared}
            text: He opens his hands and looks at them. He gives you a pound of liver for the road.
      - id: two-tables
        at: arrival
        text: >-
          Two kitchen tables have been pushed together, with a rubber tube between. #contact# is on one, telling the surgeon
          how to boil things, and whichever of you has the best color is on the other. An hour in, the surgeon says quietly that it goes deeper than it looked, and that you have given
          what was agreed.
        lines:
          - {when: {door: shut}, text: "It has reached the artery, and it is only a question of how much time can be bought."}
          - {when: {veins: tapped}, text: "The ceiling has been going round for some while."}
          - {when: {kin: fetched}, text: "#tanner# has been on the step all this time. It is the same step."}
        looks:
          tube, tables, window: Everybody under thirty is in the street outside, not making a sound.
        choices:
          - id: call
            do: Call out that the door is open
            when: {kin: fetched}
            like: [call the tanner, ask the son]
            then: {gift: shared}
            text: He comes in with his sleeve already rolled. Nobody bothers with a saucer.
          - id: more
            do: Tell the surgeon to keep going
            like: [give more, take it all]
            cost: {hp: 3}
            helps: contact
            deed: you gave more blood than was agreed
            then: {gift: double}
            text: "#who# is told afterward about the rest, and about having sung."
          - id: enough
            do: Say nothing, and let the tube be clamped
            like: [stop, that is enough]
            then: {gift: measure}
            text: The surgeon nods, takes what can be had in five more minutes, and sews.
    knows:
      - {when: {veins: full}, text: You have all the blood that you set out with.}
      - {when: {veins: tapped}, text: "You are a pint short, which is in a thatcher."}
      - {when: {kin: not unguessed}, text: "#tanner#, a foundling, is almost surely the midwife's son, and would match."}
    ending:
      - {when: {gift: not measure, door: open}, text: "It all comes out, and is shown round in a basin. #contact# wakes and asks who is due."}
      - {when: {gift: not measure, door: shut}, text: "The surgeon gets all but a thread, and says five years. #contact# says that it comes to three hundred babies."}
      - {when: {gift: measure, veins: full}, text: "The surgeon says two years. #contact# has chosen an apprentice before the stitches are out."}
      - {when: {gift: measure, veins: tapped}, text: "It was a pint too few, and the surgeon says a year. Somewhere a thatcher is going up a ladder with the rest of it."}
      - {when: {ending: short}, text: "What you brought was thin stuff after such a road, and #contact# will direct births from a chair that two neighbors carry."}
      - {when: {ending: well}, text: "Everybody under thirty in #destination# brings you liver."}
      - {when: {gift: shared}, text: "#contact# follows the tube with one eye to see who is on the end of it, and says, You have outgrown that cap."}
      - {when: {kin: fetched, gift: not shared}, text: "When somebody thinks to look on the step, there is only a knitted cap."}
      - {when: {kin: spared}, text: "The first thing that #contact_they# asks for is wool."}
    abandoned:
      - text: "#contact# delivers twenty more, the last from a bed in the same room. You cut a finger that week, and stand looking at it."
    since:
      - {when: {gift: shared}, text: "#tanner# has moved the tannery to #destination#, and only one person there is glad."}
      - {when: {gift: not shared}, text: "Several of the babies in #destination# have been named after you, without regard to sex."}

  - id: last-needle-maker
    role: errand
    title: The Eye of the Needle
    facts:
      book: [blank, begun]
      hands: [unsuspected, told, sworn]
      craft: [fingers, written, hers]
    cast:
      elder: {group: settlements, pronoun: he, wants: To have it taken down.}
      wiredrawer: {group: convoys, wants: To keep a customer.}
    scenes:
      - id: other-last-things
        when: {half: first}
        text: >-
          #elder_full# has heard that you have a blank book. He is the last man who can find water with a goat, and he has
          brought the last woman who knows the long way of turning a heel, and behind them a line is forming. They have all
          put on their good clothes. The book has forty pages, and you have ninety questions.
        looks:
          line, people, clothes: Fourteen of them. One has brought a thing with a handle, and hopes that you can tell him what it is for.
          book, questions, pages: Question one is What is a needle? The Keepers like to be thorough.
        asks:
          elder, man:
            goat, water, how: It isn't any goat. That's the first nine pages.
            else: Nobody has sent for us, you see. We wondered if there was a form.
        talk:
          - {trait: showy, urges: write, text: "But they have dressed! One cannot send them home unwritten."}
        choices:
          - id: write
            do: Give them a page each
            like: [write it down, record them]
            helps: elder
            toll: seventeen pages fewer for needles
            deed: you wrote down what he was the last to know
            then: {book: begun}
            text: Each one, when you blot it, looks lighter and rather at a loss. The goat takes four.
          - id: pair
            do: Round up the village's children, and deal them out
            like: [find them apprentices, make them teach]
            check: {attribute: resolve, skill: command}
            harm: {fatigue: 1}
            text: "#who# tells each child that it is a secret and that they are too young. You leave to the sound of teaching."
            failure: "#who# catches two, and has to learn the long heel personally."
      - id: the-wire
        when: {half: second}
        text: >-
          #wiredrawer_full# sells #contact# the wire, and laughs at your errand. "That tremor is twenty years old. Couldn't
          thread a gate. Who do you think it is that comes to the hatch with burns on her fingers?" There is a hired girl,
          it seems, who is simple, or so it is given out. That is what the shutters are for.
        lines:
          - {when: {book: begun}, text: "You think of your twenty-three pages, and the name that you have already put at the top."}
        looks:
          wire, orders, slate: The orders are signed with a shaky cross. The sums under it are tiny and perfect.
        asks:
          wiredrawer, dealer:
            girl, why, pay: Gets her keep. She's thirty-four now. If it's been sent for, I'd say that she has given notice.
            else: You didn't have it from me.
        talk:
          - {trait: exacting, text: "I knew it. No tremor ever made that eye."}
        choices:
          - id: ask
            do: Ask for her name, and write it down
            like: [find out about the girl, credit her]
            then: {hands: told}
            text: "#wiredrawer# has to think, and is ashamed at how long. It is Tib."
          - id: wire
            do: Take a coil of wire to have heard nothing
            like: [keep quiet, promise not to tell]
            gain: {worth: 1}
            then: {hands: sworn}
            text: It is good wire. It occurs to you that somebody has been paying for this silence for twenty years.
      - id: the-shutters
        at: arrival
        text: >-
          The room is dark but for one candle. #contact# sits at the bench with both hands under it, and lectures. A hired
          woman is there to hold things. It is done with a fishhook and a held breath, and each time that you look down to
          write, there is another needle.
        lines:
          - {when: {door: shut}, text: "The hired woman has her coat on, and a bundle by the door. She stayed a week past her notice, and leaves tonight."}
        looks:
          woman, fingers, hands: She is looking at nothing, with her mouth a little open. Her breath stops whenever yours does.
        asks:
          contact, master:
            show, hands, demonstrate: Presently, presently. First, the theory of the point.
            else: Eyes on your book, please.
        choices:
          - id: shutters
            do: Open the shutters
            like: [let in the light, ask the woman, expose the master]
            toll: "#contact# will be found out"
            then: {craft: hers}
            text: She has the punch in her hand, and does not put it down. "Question one is silly," she says. "Start at twelve."
          - id: learn
            do: Shut the book, and ask to hold things too
            like: [learn by doing, try to make one]
            check: {attribute: deft, skill: mechanics}
            then: {craft: fingers}
            otherwise: {craft: written}
            text: "In the dark somebody moves #who#'s thumb a hair to the left. Toward morning there is one that takes a thread."
            failure: "#who# spoils a yard of wire and a thumb, and goes back to taking dictation."
          - id: write
            do: Keep your eyes on the book, and take down what you are told
            like: [write it down, ask the questions]
            then: {craft: written}
            text: It is beautifully expressed. Once, at a detail, the hired woman coughs.
    knows:
      - {when: {book: blank}, text: "The book is blank, and you have ninety questions."}
      - {when: {book: begun}, text: "Seventeen pages have gone to other dying arts."}
      - {when: {hands: not unsuspected}, text: "For twenty years the needles have been made by the hired girl."}
    ending:
      - {when: {craft: hers, door: open}, text: "The hired woman answers all ninety, and takes three pupils, at a wage. #contact# is kept on to talk to the customers, and has never been so well."}
      - {when: {craft: hers, door: shut}, text: "The hired woman gives you an hour, standing up, and then takes her bundle and the fishhook. The craft is not lost, but nobody knows its address."}
      - {when: {craft: fingers}, text: "#contact# calls it a nail, and sews on a button with it. You could not put it in words, so the Keepers will have to send somebody to sit beside you."}
      - {when: {craft: written}, text: "The book has everything in it but how. For the next few years the Keepers turn out excellent pins."}
      - {when: {craft: not written, hands: told}, text: "You head the page Tib's Method, and the Keepers, who copy exactly, will never call it anything else."}
      - {when: {craft: written, hands: not unsuspected}, text: "The hired woman sees you to the door, and looks at you as one who knew."}
      - {when: {book: begun}, text: "The chapter that everybody borrows is the one about the goat."}
      - {when: {ending: short}, text: "You were nodding with tiredness through the part about tempering, so whatever is made from your account will bend."}
    abandoned:
      - text: "The shutters stay closed, and then one day they are open and the room is to let. In #origin# a needle is now something that you are left in a will."
    since:
      - {when: {craft: hers, door: open}, text: "The needle shop has had a bigger window put in, and a different name over it."}
      - {when: {craft: hers, door: shut}, text: "Very fine needles are coming in from somewhere to the west. #contact# says that they are derivative."}
      - {when: {craft: not hers}, text: "#contact# has retired, and the hired woman has gone. It is thought odd that the needles stopped on her day and not the other."}
