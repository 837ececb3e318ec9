# The shapes of an errand in the player's own words. #what# is the thing or person that they named and #waiting# is
# whoever waits. Either may be one or many, so neither has a pronoun, or a verb that would show which. Nobody is
# recorded as wronging or helping whoever waits, who could not come back by name.
# `threat` and `turn` are drawn, so that a shape is new the second time.
format: 1
kind: wasteland/threads
entries:
  - id: own-carry
    role: errand
    title: What You Carry
    shape:
      label: To carry something there
      asks: What do you carry?
      subject: the parcel
      verbs: [carry, deliver, bring, take, return, haul, give, smuggle, transport, sell, send, trade, hand, drive, move, bury,
              scatter, plant, get ... to, get ... across, get ... through, get ... home]
    facts:
      threat: [ledge, pound]
      turn: [claim, before]
      load: [whole, knocked, split]
      claim: [unheard, shared, refused]
      first: [unmet, brought, left]
      handed: [given, priced, owned-up]
    drawn: [threat, turn]
    cast:
      assessor: {group: holdfasts, wants: A heading to put it under.}
      carrier: {group: convoys, wants: To have arrived.}
      claimant: {group: settlements, wants: What was promised before.}
    draw: {what: the parcel, waiting: whoever is waiting}
    scenes:
      - id: the-ledge
        when: {half: first, threat: ledge}
        text: >-
          A strap parts on a bank, and the pack with #what# in it goes down a long slope of scree and stops on a ledge,
          beside a sack of your food. The ledge is already moving. There will be time to bring up one of them gently.
        looks:
          ledge, scree, pack, sack: A stone leaves it every few seconds, like a clock.
        talk:
          - {trait: hungry, urges: both, text: "The bacon is in that sack. I only mention it."}
        choices:
          - id: errand
            like: [climb down, save the pack]
            do: "Go down for #what#, and let the food go"
            cost: {stores_a_head: 0.5}
            text: "#who# gets #what# up a foot at a time, and the sack goes on to the bottom alone."
          - id: both
            do: Throw a line around both and haul
            like: [use a rope, save both]
            check: {attribute: deft, skill: handling}
            otherwise: {load: knocked}
            text: "They come up together, turning slowly. #who# looks #what# over twice, and finds no harm."
            failure: "They come up together and hit every rock. You look #what# over, and agree that it may not show."
      - id: the-tariff
        when: {half: first, threat: pound}
        text: >-
          At a boundary post #assessor_full# goes down the tariff twice with a ruler, and cannot find #what#. Whatever is not
          on the list must stay in the shed until the list is revised. Through the shed door you can see a harp, a
          beehive, and a wedding cake with a tree growing out of it.
        looks:
          tariff, list, ruler: Pigs, pitch, plums, relics, remains. The duty on rubbish is nothing.
          shed, harp, cake: The roof has been down for revision too.
        asks:
          assessor, officer:
            revised, when, long: There was talk of it in my father's time.
            else: I don't make the list. Nobody does. That is the trouble.
        talk:
          - {trait: showy, urges: relic, text: "I will not have come all this way with rubbish."}
        choices:
          - id: rubbish
            do: "Declare #what# as rubbish"
            like: [call it worthless, bluff]
            check: {attribute: acuity, skill: deception}
            otherwise: {load: knocked}
            text: "#who# holds the pack at arm's length, and asks if there is a pit. You are told to take it over the line at once."
            failure: '"Then you will not mind," says #assessor#, and throws the pack across the boundary for you.'
          - id: relic
            do: Pay the duty on relics
            like: [pay, bribe the officer]
            cost: {worth: 1}
            text: "#assessor# stamps the paper, and then, to be on the safe side, kneels."
      - id: the-one-before
        when: {half: second, turn: before}
        text: >-
          #carrier_full#, who keeps a tea stall a few days short of #destination#, knows your errand without being told.
          #carrier_they.capitalize# set out with the very same nine years ago, lost it in a river, and has never been able to go
          on or go back. "They think that I sold it. They have asked nobody for anything since, until you."
        looks:
          stall, tea, pack: The stall has grown up round a pack frame, which is still leaning where it was put down.
        asks:
          carrier:
            river, lost, happened: I had it over my head. Then I had my hands over my head.
            else: I am only stopping until I think what to say.
        talk:
          - {trait: gloomy, text: "It's a nice little stall. There's room for another beside it."}
        choices:
          - id: bring
            do: "Give #carrier# the carrying of #what# for the last stretch"
            like: [bring the carrier along, share the load]
            cost: {stores: 1}
            helps: carrier
            deed: you let a failed carrier finish the road
            then: {first: brought}
            text: "#carrier_they.capitalize# leaves the kettle boiling. At every puddle you have to wait."
          - id: tea
            do: Drink your tea, and keep hold of the strap
            like: [walk on, refuse]
            then: {first: left}
            text: There is no charge. You are asked not to say that you saw anybody.
      - id: the-other-claim
        when: {half: second, turn: claim}
        text: >-
          #claimant_full# has been waiting at a crossroads for two days, for you. #claimant_they.capitalize# has a letter,
          older than your errand and plainly real, that promises #what# to #claimant_them#. "I expect that they have
          need at #destination#," #claimant_they# says. "Come and look at mine." You go and look. It is as great.
        looks:
          letter, promise: It has been folded so often that it is mostly thread.
        asks:
          claimant:
            else: I would not have stopped you for less. I have let three carriers go by.
        choices:
          - id: share
            do: "Leave #claimant# a share, or the worth of one"
            helps: claimant
            toll: "less reaches #destination#"
            deed: you honored an old letter that you could have ignored
            then: {claim: shared, load: split}
            text: "Now there is not enough at either place. #claimant# knows it, and thanks you as if there were."
          - id: refuse
            do: Say that you gave your word to somebody else
            wrongs: claimant
            toll: "#claimant# goes without"
            deed: you read the letter and walked on
            then: {claim: refused}
            text: "#claimant# asks you to take the letter along, so that it is at least read by the right person."
      - id: handing-over
        at: arrival
        text: "You are shown in to #waiting#, and a space is cleared on the table for #what#."
        lines:
          - {when: {door: shut}, text: It has plainly been cleared before and filled up again.}
          - {when: {load: knocked}, text: The light in here is unluckily good.}
          - {when: {claim: not unheard}, text: "You have not said anything yet about #claimant#."}
          - {when: {first: brought}, text: "#carrier# has got as far as the doormat."}
        choices:
          - id: tell
            do: "Hand over #what#, and tell the whole road"
            then: {handed: owned-up}
            text: You leave in the parts that do you no credit. The tea goes cold, and nobody has yet touched the wrappings.
          - id: give
            do: "Hand over #what#, and say nothing"
            then: {handed: given}
            text: You are asked if it was a hard road, and say not very. You are thanked with both hands, and have to stand there for it.
          - id: price
            do: Mention what it cost you before you let go
            gain: {worth: 2}
            toll: it will not be forgotten
            then: {handed: priced}
            text: There is a short silence. The money is found for you, out of a jar with a child's name on it.
    knows:
      - {when: {load: whole}, text: "You have #what# safe."}
      - {when: {load: knocked}, text: "You have #what#, somewhat the worse for a fall."}
      - {when: {claim: shared}, text: "You left a share of #what# with #claimant#, who had an older claim."}
      - {when: {claim: refused}, text: "You refused #claimant#, who had an older claim on #what#."}
      - {when: {first: not unmet}, text: "#carrier# set out on the same errand nine years ago, and never arrived."}
    ending:
      - {when: {ending: well, load: whole}, text: "You have brought #what# whole and in time. By evening it is as if there had never been any doubt, which is what you walked for."}
      - {when: {ending: well, load: not whole}, text: "You have brought #what# in time, if not quite as promised. It is made to do."}
      - {when: {ending: late}, text: "The day for #what# has been and gone. Another use is thought of, with some effort, so that you shall not have come for nothing."}
      - {when: {ending: short}, text: "The road has had more out of #what# than you knew until now. You sit in the kitchen while they work out what can still be done."}
      - {when: {claim: refused, handed: owned-up}, text: "The old letter is read twice. In the morning a rider goes back up the road to #claimant#, with something under one arm."}
      - {when: {claim: refused, handed: not owned-up}, text: The old letter is still in your pocket. You find it again at every washing.}
      - {when: {claim: shared, handed: owned-up}, text: "About #claimant#, you are told that you did right, and that it was not yours to do."}
      - {when: {claim: shared, handed: not owned-up}, text: "The shortfall is put down to the sender, who will be hearing about it."}
      - {when: {first: brought}, text: '#carrier# says, "Sorry I''m late," and after a dreadful pause is passed the bread.'}
      - {when: {first: left, handed: owned-up}, text: "Nine years of hard words have to be taken back. Somebody is going up the road tomorrow, for a cup of tea."}
      - {when: {first: left, handed: not owned-up}, text: "You are told how different you are from the last one."}
      - {when: {handed: priced}, text: "The jar is left on the table, empty, for as long as you stay."}
    abandoned:
      - text: "You bring #what# back to where you started, and nobody knows where to put the pack down."
    since:
      - text: "At #destination# they still tell of the coming of #what#, and the road has grown by several rivers."

  - id: own-escort
    role: errand
    title: In Your Keeping
    shape:
      label: To see somebody safely there
      asks: Who goes with you?
      subject: the passenger
      verbs: [escort, guide, lead, protect, guard, accompany, shepherd, herd, evacuate, walk ... to, walk ... home, see ... safely,
              see ... home, help ... reach, help ... get, help ... escape, keep ... safe, take, bring, carry, deliver, return, smuggle,
              drive, move, get ... to, get ... across, get ... through, get ... home]
      people: [mother, father, mom, mum, dad, parent, sister, brother, son, daughter, child, children, kid, baby, boy, girl, wife, husband,
               bride, groom, grandmother, grandfather, grandma, grandpa, granny, aunt, uncle, cousin, niece, nephew, family, friend, man, men,
               woman, women, people, orphan, refugee, pilgrim, prisoner, witness, doctor, midwife, priest, teacher, widow, twin, survivor,
               prince, princess, engineer, stranger, dog, horse, goat, sheep, cattle, cow]
    facts:
      threat: [feet, asking]
      turn: [way-back, the-room]
      going: [fresh, footsore, followed]
      mind: [unspoken, humored, hurried]
      parting: [stayed, gate, chosen]
    drawn: [threat, turn]
    cast:
      asker: {group: marauders, wants: The reward.}
      carpenter: {group: settlements, wants: To be paid for the bolt.}
    draw: {what: the passenger, waiting: whoever is waiting}
    scenes:
      - id: not-a-word
        when: {half: first, threat: feet}
        text: >-
          You have had no complaint from #what# since you set out, and have been rather pleased with your pace. This morning
          you happen to be last out of camp, and see the footprints. Every other one has a red spot in it.
        looks:
          footprints, feet, blood, spot: They go back as far as you can see, and keep up with yours the whole way.
        talk:
          - {trait: gentle, urges: carry, text: "And never said. All yesterday, and never said."}
        choices:
          - id: dress
            do: Say that your own feet hurt, and see to everybody's
            like: [bandage the feet, treat the wound]
            check: {attribute: acuity, skill: medicine}
            otherwise: {going: footsore}
            text: "It is a thorn as long as a tack. #who# shows it to #what#, and is leaned on for a moment."
            failure: "#who# gets half of the thorn. The pace is set by #what# from now on."
          - id: carry
            do: "Rig a litter, and drag #what# for a day"
            like: [carry them, make a stretcher]
            cost: {fatigue_all: 1}
            text: You have never been looked at with such outrage, or for so many miles. It heals.
      - id: somebody-asking
        when: {half: first, threat: asking}
        text: >-
          You have left #what# behind a wall while you get water. At the well, #asker_full#
          is showing a drawing round the well. It is not good, but you know who it is, and somebody
          has written a price under it. "You've come from #origin#," #asker_they# says. "You will have passed them." Something sneezes behind the wall.
        looks:
          drawing, figure, price, reward: It was done by somebody who had looked for a long time, and not kindly.
        asks:
          asker, hunter:
            who, why, pays, wanted, done, crime: I never ask. It only makes you take sides.
            else: Bless you.
        talk:
          - {trait: sly, urges: sneeze, text: "Sneeze. Now. And keep it up."}
        choices:
          - id: sneeze
            do: Sneeze, and describe the fever that you saw them dying of
            like: [lie, bluff, pretend to be ill, say they went another way, say they went north, send them the wrong way]
            check: {attribute: resolve, skill: deception}
            otherwise: {going: followed}
            text: "#who# offers to show the place, and the rash. #asker# leaves the drawing, and the bucket."
            failure: "#asker# thanks #who# warmly. From then on there is always a speck on the road behind you."
          - id: buy
            do: Buy the drawing
            like: [pay, bribe]
            cost: {worth: 2}
            text: "It is the only copy. You show it to #what#, and it is not well received."
      - id: the-way-back
        when: {half: second, turn: way-back}
        text: >-
          You wake, and there is a flat place in the grass where you left #what#. The tracks go back the way you came. They
          end a mile off, on a rise, where you find #what# looking toward #origin#, and not running away, only looking. It
          comes to you that everybody has had a say in this journey but #what#.
        lines:
          - {when: {going: footsore}, text: "A mile, on that foot."}
        looks:
          rise, view, tracks: "It is the last place on the road from which you can see the hills behind #origin#."
        talk:
          - {trait: homesick, urges: sit, text: "Leave it a while. I know what that is."}
        choices:
          - id: sit
            do: Sit down, and look too
            like: [wait, talk, ask what is wrong, ask if they want to go home]
            cost: {fatigue: 1}
            then: {mind: humored}
            text: "#who# is there until sunrise. It is left to #what# to get up first."
          - id: fetch
            do: Say that it is a long way tomorrow
            like: [bring them back, hurry]
            then: {mind: hurried}
            text: "You have no more trouble with #what#, of any kind, and find that you miss it."
      - id: the-room
        when: {half: second, turn: the-room}
        text: >-
          #carpenter_full# is walking home from a job at #destination#, getting a place ready for #what#. It is a lovely job:
          south-facing, and everything new. #carpenter_they.capitalize# was only surprised to be asked to put the bolt on
          the outside. You look round, and see #what# within earshot.
        lines:
          - {when: {going: followed}, text: "It might be meant against such people as #asker#. It might not."}
        looks:
          tools, bag, screwdriver: There are four screws of the same kind still in the bag.
        asks:
          carpenter:
            bolt, why, who: For safety, I was told. They did seem fond. It's generally the fond ones.
            else: I only do the woodwork.
        talk:
          - {trait: exacting, urges: driver, text: "Four screws. I could have that off in a minute, and never mark the paint."}
        choices:
          - id: driver
            do: "Buy the screwdriver, and let #what# see you do it"
            like: [promise to help, take the bolt off]
            cost: {worth: 1}
            then: {mind: humored}
            text: "That night, for the first time, you hear #what# snore."
          - id: reason
            do: Say loudly that there is sure to be a good reason
            like: [ignore it, reassure them]
            then: {mind: hurried}
            text: "You think of several in the course of the afternoon, and try them on #what#, one after another."
      - id: the-threshold
        at: arrival
        text: "Across the last fifty yards you can see #waiting#. You have walked on ten of them before you notice that you have left #what# standing in the road."
        lines:
          - {when: {door: shut}, text: "There is a garland over the door, and it has turned brown."}
          - {when: {going: followed}, text: "#asker# has come over the hill behind, and is not hurrying."}
        looks:
          door, house, road: The road goes on past the door, and out at the other end of town.
        choices:
          - id: choose
            do: "Stand aside, and let #what# choose"
            like: [wait, ask what they want]
            then: {parting: chosen}
            text: You sit on a wall and take an interest in your boot. It is about a quarter of an hour.
          - id: stay
            do: Go in together, and stay until it is less strange
            like: [stay a while, go with them]
            cost: {stores_a_head: 0.5}
            then: {parting: stayed}
            text: You are in everybody's way for three days, on purpose, and go over the house from top to bottom.
          - id: gate
            do: Make it quick, and do not look round
            like: [say goodbye, hand them over]
            then: {parting: gate}
            text: You look round.
    knows:
      - {when: {going: fresh}, text: "You have #what# with you, and in good order."}
      - {when: {going: footsore}, text: "You have #what# with you, and limping."}
      - {when: {going: followed}, text: "#asker# is following you, for the price on #what#."}
      - {when: {mind: not unspoken}, text: "You are no longer sure that #what# would choose to arrive."}
    ending:
      - {when: {ending: well}, text: "You have brought #what# the whole way, and in time."}
      - {when: {ending: late}, text: "You have brought #what# the whole way, to a welcome that has been warmed up several times."}
      - {when: {ending: short}, text: "You have brought #what# the whole way, but so thin and so startled by noises that you are not thanked."}
      - {when: {parting: chosen, mind: not hurried}, text: "The last forty yards were not your doing, and everybody who was watching knows it. That will be worth something on bad days."}
      - {when: {parting: chosen, mind: hurried}, text: "Given the choice at last, #what# went straight past the door and had to be visited at the inn. It is being taken slowly."}
      - {when: {parting: stayed}, text: "On the fourth morning you get up to go, and have to look for #what# to say so. That is how you know that it is all right."}
      - {when: {parting: gate}, text: "For days afterward you slow down at rough places, and wait for nobody."}
      - {when: {turn: the-room, mind: humored}, text: "You leave town with a bolt in your pocket."}
      - {when: {going: followed}, text: "#asker# has taken a room across the street, and somebody will always have to be awake."}
    abandoned:
      - text: "You bring #what# back to #origin#, where the goodbyes have all been said, and everybody is a little embarrassed."
    since:
      - {when: {parting: not gate}, text: "You are knocked nearly flat in the street by #what#, looking ten pounds heavier."}
      - {when: {parting: gate}, text: "You see #what# across the square. It takes a moment, on both sides."}
