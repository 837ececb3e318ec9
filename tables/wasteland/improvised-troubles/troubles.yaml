format: 1
kind: wasteland/improvised-troubles
entries:
  - id: not-for-you
    where: narrow
    who: carrier
    words: {doing: [playing cards on a drum, sharpening things, eating somebody's lunch]}
    card:
      kind: trouble
      title: Waiting for Somebody Else
      teaser: armed men who are asking after somebody
      signs: "The track of a #rig# runs ahead of you, and stops, and has been brushed out with a coat."
      situation: >-
        Robbers are sitting across the way, #doing#. They are waiting for a load of #goods#, and will make
        do with you. Two minutes ago you passed #local_full#, #sort#, squeezed into #cover# with a finger to the lips. They
        ask whether you have seen anybody.
      goal: Past the robbers.
      facts: [They would much prefer the load that they came for., They have been here two days and are sick of it.]
      looks:
        robbers, men, weapons, many: Clubs and a bad cough. They have brought sacks of just the right size.
      asks:
        local: {else: "(#local# is back there, trying not to breathe.)"}
        robber, robbers, men: {else: "Never mind us. Have you seen anybody, is the question."}
      threat: {adversary: roadman, opening: "The nearest one sighs, and gets up.", won: "When it is quiet, #local# comes out and edges past them with the #rig#.", lost: "They fill their sacks from your packs, complaining that it is not what they ordered."}
      own:
        success: "#lead# gets you by. They are still watching the road, and #local# is still not on it."
        failure: They have stopped listening, and started looking at your packs.
      ways:
        - id: point
          do: Tell them where to look
          like: [give the carrier away, betray them]
          style: quick
          check: {attribute: resolve, skill: barter}
          wrongs: local
          toll: "#local# is robbed instead"
          deed: you told the robbers where to look
          success: "They thank you, and move the drum. You are not quite out of earshot in time."
          failure: "They send one back for #local#, and see no reason not to have both."
        - id: hide
          do: Go back, lie low, and outwait them
          like: [wait until they leave, hide with the carrier]
          style: slow
          check: {attribute: deft, skill: stealth}
          cost: {days: 1}
          helps: local
          toll: "#local# gets through too"
          deed: you said that you had seen nobody
          success: "You say that you have forgotten something, and spend a night in #cover# with #local#'s elbow. At dawn they have gone."
          failure: One of them has followed you back to see what you forgot.
        - id: pay
          do: Say no, and pay your own way
          style: slow
          cost: {stores_a_head: 1.5}
          success: They take it without interest, looking over your shoulders.
      beats:
        - {job: guard, do: Look too poor to bother with, check: {attribute: resolve, skill: deception}, success: "#who# asks them for something to eat.", failure: "Something in your packs clinks expensively."}
        - {job: help, do: Work out who gives the orders, check: {attribute: acuity, skill: insight}, success: "It is the one with the cushion, and #who# speaks only to him.", failure: "#who# glances back down the road."}
      price: {do: Hand over some trade goods, cost: {worth: 2}, paid: They bite it and wave you on., refused: "They all stand up together, and you go back a good deal faster than you came."}

  - id: strays-closing
    where: open
    who: herder
    regions: [valley, hills, flats, ruins, coast]
    words: {light: [The light is going, It has begun to rain, The wind is behind you]}
    card:
      kind: trouble
      title: The Slowest Thing Here
      teaser: a herd with dogs behind it, and not its own
      signs: You pass a place where something was eaten, and a mile on, another.
      situation: >-
        Wild dogs have been following some #herd# for three days, and have now noticed that you are
        slower. #light#. They will stop for the first thing that they bring down. Just ahead of you,
        #local_full#, #sort#, is urging on a lame #beast#.
      goal: Off the open ground with the dogs behind you.
      facts: [One kill would hold them until morning., They will not rush a fire.]
      looks:
        dogs, pack, many: They have spread into a crescent, and are in no hurry.
        "#beast#, lame": "#local# has splinted the leg, and carried her over the worst places."
      asks:
        local:
          dogs, lame, leave, help: They have had four. They are not having her.
      threat: {adversary: dog, opening: The ends of the crescent begin to run., won: "What is left of the pack goes off to think. #local# picks up the lame one.", lost: "They drag your food off into the dusk, and the #herd# get clean away."}
      own:
        success: "The dogs sit down, and get smaller behind you. #local# still has the lame one."
        failure: The crescent closes.
      ways:
        - id: trip
          do: "Trip the lame #beast# and keep walking"
          like: [give them the lame one, sacrifice an animal]
          style: quick
          check: {attribute: deft, skill: handling}
          wrongs: local
          toll: "#local# loses her"
          deed: "you threw a lame #beast# to the dogs"
          success: "It works at once. #local# saw, and you walk the same way for another hour."
          failure: "She goes down, and gets up, and it is #lead# who is left at the back."
        - id: hide
          do: Ring the herd with fires until morning
          like: [light a fire, stand guard all night]
          style: slow
          check: {attribute: vigor, skill: survival}
          cost: {days: 1}
          gear: [lantern, camp-tools]
          helps: local
          toll: "#local# loses no more"
          deed: "you kept the fires up around the #herd#"
          success: You burn everything that grows within a hundred yards. At sunrise the eyes have gone.
          failure: At about three, one of the fires goes out.
        - id: pay
          do: Lay a trail of your own food
          style: slow
          cost: {stores_a_head: 1.5}
          success: They stop to fight over each piece. You have just enough pieces.
      beats:
        - {job: guard, do: "Walk last, facing backward", check: {attribute: resolve, skill: nerve}, success: "#who# holds the leader's eye for a mile.", failure: "One runs in and hangs from a food bag."}
        - {job: help, do: Keep the herd bunched, check: {attribute: vigor, skill: handling}, success: "#who# runs the flank like a collie.", failure: "#who# splits them neatly in two."}
      price: {do: Cut loose a bag with a dog on it, cost: {stores_a_head: 1}, paid: They go off together., refused: "You stop to kick it, and have to run for it in the wrong direction."}

  - id: rent-day
    where: halt
    who: dweller
    words: {hid: [under the hearth, in the cradle, down the privy in a crock]}
    card:
      kind: trouble
      title: Making Up the Weight
      teaser: collectors who have come up short
      signs: Every door along this stretch has a chalk mark on it, and somebody behind it keeping still.
      situation: >-
        Armed collectors have weighed the #yield# owed by #local_full#, #sort#, and want more. They dare not go back short, and
        propose to make it up out of your packs. You came up the back way, and saw #local# hiding the
        difference #hid#.
      goal: Away with your own load.
      facts: [They care only about the weight., "What is hidden is what the household will live on."]
      looks:
        collectors, men, weapons, many: They look underfed themselves. One has a freshly broken nose, from being short last time.
        scales, weight: A beam and a hook. Nobody is looking at what is in the sacks, only at the pointer.
      asks:
        local: {else: It has been a bad year. I have told them that it has been a bad year.}
        collector, collectors, men: {else: Forty pounds. It is nothing to me whose.}
      threat: {adversary: roadman, opening: They put down the scales., won: "#local# is already digging a hole for the scales.", lost: "They weigh out your food exactly, and then take the rest."}
      own:
        success: "The pointer comes level, or they agree that it has. #local# lets out a breath."
        failure: They unhook the sack and start toward your packs.
      ways:
        - id: tell
          do: Mention what you saw
          like: [show them the hiding place, inform]
          style: quick
          check: {attribute: resolve, skill: command}
          wrongs: local
          toll: "#local# loses what was hidden"
          deed: you told the collectors where the rest was hidden
          success: "They take that, and as much again for the lie. You are told that you may go."
          failure: "They find it, and conclude that everybody here is hiding something."
        - id: work
          do: Offer to carry for them instead
          like: [work it off, be their porters]
          style: slow
          check: {attribute: vigor, skill: endurance}
          cost: {days: 1}
          helps: local
          toll: "#local# keeps the secret"
          deed: you saw the hiding place and kept quiet
          success: "You carry their sacks all day, and the shortfall is put down to porterage."
          failure: "#lead# drops a sack, and it bursts. Now they are shorter than ever."
        - id: pay
          do: Make up the weight
          style: slow
          cost: {stores_a_head: 1.5}
          success: "They give you a chalk mark. #local# does not know where to look."
      beats:
        - {job: guard, do: Keep their hands off the packs meanwhile, check: {attribute: resolve, skill: intimidation}, success: "#who# sits on the load and cleans a fingernail with something long.", failure: "One of your bags is already on the hook."}
        - {job: help, do: Check their arithmetic, check: {attribute: acuity, skill: barter}, success: "#who# finds six pounds in the carrying.", failure: "#who# finds a mistake, in their favor."}
      price: {do: Leave one bag on their scales, cost: {stores_a_head: 1}, paid: It is written down as a gift., refused: "You unhook it, and have to leave by the back way, running."}
