# Somebody comes back, for any deed. These are dealt only where no written card is left to do it.
format: 1
kind: wasteland/improvised-troubles
entries:
  - id: holding-the-narrows
    where: narrow
    words: {pile: [a heap of stones, a stack of barrels]}
    card:
      kind: meeting
      title: Somebody Above
      teaser: a narrow place, and a voice that you know
      after: wronged
      situation: >-
        #person_full# is sitting above it, beside #pile# and a lever, and has been there some days. #person# would
        like to go over what happened at #where#, when #deed#.
      goal: "Through the #spot#."
      facts: ["#person# has rehearsed this.", The lever has not been tried.]
      looks:
        lever, stones, barrels, heap, stack: A great deal of work has gone into it. It would come down about where you are.
        person: "#person# is thinner than before, and #leg_manner#."
      asks:
        person:
          want, sorry, pay, why: I have it written down. There are nine points.
          else: Stay just there, please.
      own: {success: "#lead# brings you out at the far end. The lever has not been pulled.", failure: "#person# leans on the lever, and that is the end of the road."}
      ways:
        - {id: dash, do: Run for it under the lever, style: quick, hurried: true, check: {attribute: deft, skill: athletics}, harm: {hp: 2}, success: "It all comes down behind you. #person# is still on point two.", failure: "It all comes down in front of you, and some of it on #lead#."}
        - {id: amends, do: "Hear it all, and pay what it cost", style: slow, check: {attribute: resolve, skill: rapport}, cost: {worth: 2}, settles: true, success: "By point seven #person# is only tired. You help take the heap apart.", failure: "#lead# disputes point four."}
      beats:
        - {job: guard, do: Edge the load out from under, check: {attribute: deft, skill: stealth}, success: "#who# moves it an inch at each full stop.", failure: "A sample is sent down, and lands on the food."}
        - {job: help, do: Remember it as it really was, check: {attribute: acuity, skill: insight}, success: "#who# admits the worst part before it is brought up.", failure: "#who# has confused it with another time."}
      price: {do: Write off a crushed bag, cost: {stores_a_head: 1}, paid: "#person# seems a little eased by it.", refused: "You stop to dig it out, and the rest comes down."}
      ignored: "You back out and go around. You can hear #person# beginning anyway."

  - id: got-here-first
    where: halt
    words: {told: [with gestures, in verse, twice a day]}
    card:
      kind: meeting
      title: Your Reputation
      teaser: a stopping place where they have heard of you
      after: wronged
      situation: >-
        A dozen people are camped here, and none will sell you water or say which road is open. #person_full# got in
        ahead of you, and has been telling them, #told#, how at #where# #deed#.
      goal: Water, and word of the road.
      facts: [The story has not been exaggerated., They have only one person's word for it.]
      looks:
        people, camp, dozen: A child has been told to come away from you.
        person: "#person# has been given the best seat, and #leg_manner#."
      asks:
        person:
          want, sorry, story, why: I only say what happened. You are welcome to say that it did not.
          else: Here they are now, everybody.
      own: {success: "Somebody fills your skins, not warmly, and points.", failure: You leave dry and by guess.}
      ways:
        - {id: deny, do: Say that you never saw this person before, style: quick, check: {attribute: resolve, skill: deception}, wrongs: person, toll: "#person# is taken for a liar", deed: you called the truth a lie in front of everybody, success: "#lead# is gentle about it, which does the trick. The best seat is wanted for somebody else.", failure: "#person# describes the inside of your packs."}
        - {id: admit, do: "Own to it, and feed the camp", style: slow, check: {attribute: resolve, skill: nerve}, cost: {stores_a_head: 1}, settles: true, success: "It spoils the story completely. #person# takes a second helping, and calls it even.", failure: "#lead# explains why it was reasonable at the time."}
      beats:
        - {job: guard, do: Watch for anybody collecting damages, check: {attribute: acuity, skill: insight}, success: "#who# catches a sympathizer by the wrist.", failure: "Some of your goods have been awarded to the victim."}
        - {job: help, do: Be seen doing something decent, check: {attribute: resolve, skill: rapport}, success: "#who# mends an old man's stool.", failure: "#who# pats the child."}
      price: {do: Make a present of some trade goods, cost: {worth: 2}, paid: It gets a round of applause., refused: "You take them back, and that goes into the story."}
      ignored: You walk on through, being looked at.

  - id: good-turn-waiting
    where: gap
    words: {boat: [a rope and a sling, a plank and a prayer]}
    card:
      kind: crossing
      title: No Charge
      teaser: a crossing run by a friend
      after: helped
      situation: >-
        The crossing is worked, with #boat#, by #person_full#, who has not forgotten that #deed#. There is a day's
        line of paying customers. #person# is waving you to the front of it, and they have seen.
      goal: "Over the #spot#."
      facts: ["#person# has had this job for a week.", The people in the line know the owner.]
      looks:
        line, customers, people: They have numbers chalked on their hats. One is taking notes.
        person: "#person# is delighted, and #leg_manner#."
      asks:
        person:
          job, line, owner, trouble: Never mind them. After what you did? They can dismiss me.
          else: Make way, there. These are friends of mine.
      own: {success: "You are over, and #person# still has a job.", failure: The line closes up like a fist.}
      ways:
        - {id: front, do: Go to the front, style: quick, check: {attribute: resolve, skill: nerve}, settles: true, toll: "#person# will answer for it", success: "You cross to the sound of hissing. #person# waves until the owner arrives.", failure: "The line goes to the front with you, and the crossing is shut for the day."}
        - {id: haul, do: "Haul for the whole line, and go last", style: slow, check: {attribute: vigor, skill: labor}, cost: {fatigue_all: 1}, gain: {stores_a_head: 1}, helps: person, toll: "#person# has a record day", deed: you worked a friend's crossing and went over last, success: "The line is gone by noon, and #person# makes you take the tips, which are in #leg_food#.", failure: "#lead# hauls too well, and something parts."}
      beats:
        - {job: guard, do: Mind the load among the customers, check: {attribute: acuity, skill: handling}, success: "#who# chalks a number on it, and it is respected.", failure: "A bag of yours has gone over with somebody else."}
        - {job: help, do: Sweeten the line, check: {attribute: resolve, skill: rapport}, success: "#who# tells them what you did, and they soften.", failure: "#who# tells them who you are, and they had not asked."}
      price: {do: Watch a bag walk off with a stranger, cost: {stores_a_head: 1}, paid: It is a long way off already., refused: "You shout thief, and the crossing stops while it is gone into."}
      ignored: You wave, and go around, to save embarrassment.
