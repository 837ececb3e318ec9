format: 1
kind: wasteland/improvised-troubles
entries:
  - id: one-more-load
    where: gap
    who: carrier
    words: {bridge: [plank bridge, trestle bridge, bridge of old doors]}
    card:
      kind: crossing
      title: One More Load
      teaser: a bridge with about one crossing left in it
      situation: >-
        The #bridge# has one more load in it, by the sound. #local_full#, #sort#, was here first with a #rig# of
        #goods#, and has been getting up the nerve since morning. A lost hat is lying out in the middle, and a
        boy's footprints go over and back.
      goal: "The load on the far side of the #spot#."
      facts: ["The load is #due#.", It is weight that the bridge minds.]
      looks:
        bridge, planks, trestle, doors, sound: One of its two bearers has cracked. It ticks under a person, and would scream under a pack.
        hat, footprints, boy: Somebody light has been running across for fun. It has not minded a hundred small crossings.
      asks:
        local:
          first, turn, cross, bridge, wait: "I was first. I am just going. Any minute now I am going."
      own:
        success: "#lead# counts everything on the far side. The bridge is still there, and so is #local#'s chance."
        failure: "Something lets go with a twang, and you are all still on the near side."
      ways:
        - id: first
          do: Walk past and use the last crossing
          like: [go first, jump the line]
          style: quick
          check: {attribute: deft, skill: athletics}
          wrongs: local
          toll: "#local# is left with no bridge"
          deed: you pushed in and used up the bridge
          success: "It falls as your heel leaves it. #local# is still standing there with both hands on the #rig#."
          failure: "It goes when #lead# is one step out, which is the good news."
          harm: {hp: 2}
        - id: shore
          do: Shore it up to carry you both
          like: [repair the bridge, strengthen it]
          style: slow
          check: {attribute: acuity, skill: mechanics}
          cost: {days: 1}
          gear: [rope, tool-roll]
          helps: local
          toll: "#local# gets across too"
          deed: you mended a bridge and let a stranger go first
          success: "#local# crosses with both eyes shut, and has to be told when to stop."
          failure: "#lead# takes out the bad piece, which turns out to have been holding the rest."
        - id: handfuls
          do: Carry it all over a hatful at a time
          opened_by: [hatful, handful, trips, pieces, little, light, hat]
          doing: [carry, go, split, divide, unpack]
          hint: The bridge has nothing against small loads.
          cost: {fatigue_all: 1}
          success: "It takes sixty trips, on tiptoe. When you look back, #local# has begun unpacking."
      beats:
        - {job: guard, do: Keep the load off the bridgehead, check: {attribute: acuity, skill: handling}, success: "#who# sees the anchor post lean, and moves everything back.", failure: "The ground by the post opens, and a sack is hanging over the #spot# by its string."}
        - {job: help, do: Listen to the bearers, check: {attribute: acuity, skill: mechanics}, success: "#who# says to keep left, and left is the quiet side.", failure: "#who# tests it with a good stamp."}
      price: {do: Cut loose a dangling sack, cost: {stores_a_head: 1}, paid: "The #spot# takes it without remark.", refused: "You haul it up against the post, and the post comes out."}
      ignored: "You go along the #spot# to look for another. #local# is still just going."

  - id: long-poles
    where: gap
    who: dweller
    words: {gone: [has been burned, was carried off for firewood, fell so long ago that the path has healed]}
    card:
      kind: crossing
      title: Timber
      teaser: a missing bridge, and a neighbor with poles
      situation: >-
        The bridge #gone#. The only poles long enough to span its narrowest place are holding up the #works# of
        #local_full#, #sort#, who has seen you measuring them by eye. #local# lives on this side and has a
        washing line on the other.
      goal: "The load across the #spot#."
      facts: [Four poles would do it., "Shorter stuff can be found, a long way back."]
      looks:
        bridge, span: Two stumps on this side, and two on that.
        washing, line, shirts: "The shirts are wet, so #local# was over there this morning. A worn path goes from the door into #cover#."
        "#cover#, path": The path ends at a knotted cable, low down, where it cannot be seen from the road.
      asks:
        local:
          poles, borrow, lend, timber: "Everybody wants to borrow them. Take out four and the #yield# is on the ground."
          washing, shirts, cross, way: I never go over. Those are somebody else's shirts.
      own:
        success: "#lead# stands on the far side among the washing. The #works# have not been touched."
        failure: "You are still on this side at dusk. #local# has been sitting against a pole all day."
      ways:
        - id: poles
          do: "Pull four poles out of the #works#"
          like: [take the poles, use the timber]
          style: quick
          check: {attribute: vigor, skill: labor}
          wrongs: local
          toll: "#local# loses the #yield#"
          deed: "you pulled down the #works# to make a bridge"
          success: "They make a good bridge. Behind you the #works# kneel down one after another."
          failure: "They are a foot short, as you learn when the #spot# has all four."
        - id: scraps
          do: Fetch short stuff and splice a span
          like: [build a bridge from scraps, go back for wood]
          style: slow
          check: {attribute: deft, skill: salvage}
          cost: {days: 1}
          gear: [rope, camp-tools]
          success: "It has nineteen joints and a sag. #local# comes to look, and offers you a nail."
          failure: It folds in the middle like a rule.
        - id: cable
          do: Cross where the washing does
          opened_by: [washing, shirts, path, cable]
          doing: [follow, go, climb, use]
          hint: Somebody hung out those shirts this morning.
          cost: {fatigue: 1}
          success: "It is hand over hand, with the load on a loop. #local# asks you not to tell anybody."
      beats:
        - {job: guard, do: Mind the load at the brink, check: {attribute: vigor, skill: handling}, success: "#who# stacks it well back and stands in front.", failure: "Somebody turns around with a pole on one shoulder, and the cook pot bag is on the very edge."}
        - {job: help, do: Find the narrowest place, check: {attribute: acuity, skill: navigation}, success: "#who# paces it out and saves you a yard.", failure: "#who# finds a place that looks narrower from here."}
      price: {do: Drop some trade goods over the side, cost: {worth: 2}, paid: You hear each piece arrive., refused: "You save them with both hands, which had been holding the span."}
      ignored: "You follow the #spot# until it can be got over. #local# watches you out of sight."

  - id: lying-down
    where: gap
    who: herder
    words: {why: [has looked down, has caught sight of the drop, has felt it sway]}
    card:
      kind: crossing
      title: "The #beast.capitalize# on the Bridge"
      teaser: "a footbridge full of #herd#"
      situation: >-
        There is a footbridge, one plank wide. In the middle of it a #beast# #why# and lain down, with the
        rest of the #herd# jammed behind her. #local_full#, #sort#, has been reasoning with her for three hours. She
        is calm whenever she shuts her eyes.
      goal: Over the footbridge.
      facts: [The rest would walk on if she were gone., "She is the best that #local# has."]
      looks:
        "#beast#, eyes": She opens them, looks down, and shuts them again. It is only the looking that is wrong.
        footbridge, bridge, plank: Sound enough, with gaps that you could post a loaf through.
      asks:
        local:
          move, push, way, past, wait: "I have tried food, and I have tried her mother. She is worth any five of the others."
      own:
        success: "The bridge empties, and #lead# follows the last tail across. #local# is too hoarse to say anything."
        failure: Now two of them are lying down.
      ways:
        - id: tip
          do: Tip her off the bridge
          like: [push her over, throw the animal off]
          style: quick
          check: {attribute: vigor, skill: athletics}
          wrongs: local
          toll: "#local# loses the best #beast#"
          deed: "you tipped a #beast# into the #spot#"
          success: "The others walk on at once. #local# stays in the middle, looking down, and you have to edge around."
          failure: "She goes, and takes a length of the plank with her."
        - id: carry
          do: Drag them off one at a time, from the back
          like: [lift them off, help get the herd back]
          style: slow
          check: {attribute: vigor, skill: handling}
          cost: {fatigue_all: 1}
          helps: local
          toll: "#local# loses none"
          deed: "you got the #herd# off a bridge one at a time"
          success: "She comes last, upside down, in #lead#'s arms. On firm ground she bites."
          failure: "Each one that you put down walks back on."
        - id: blindfold
          do: Put a shirt over her head
          opened_by: [eyes, blindfold, shirt, head, sack, hood]
          doing: [cover, tie, put, blindfold]
          hint: It is not the bridge that she objects to, but the view.
          cost: {fatigue: 1}
          success: "#lead# crawls out over their backs with it. She gets up at once, and strolls across in the dark."
      beats:
        - {job: guard, do: Keep the back of the herd off the load, check: {attribute: resolve, skill: handling}, success: "#who# holds a line with a hat.", failure: "Those at the back have got bored, and found your provisions."}
        - {job: help, do: Steady the plank, check: {attribute: vigor, skill: labor}, success: "#who# sits on the end, and the bounce goes out of it.", failure: "#who# gets off to scratch."}
      price: {do: Let the herd finish a sack, cost: {stores_a_head: 1}, paid: "#local# calls it the first thing that has gone right today.", refused: "You chase them off it, and onto the bridge."}
      ignored: "You look for another crossing. The voice goes on behind you, low and reasonable."

  - id: halfway-basket
    where: gap
    who: carrier
    words: {snag: [a sleeve, a knot of old flags, somebody's scarf]}
    card:
      kind: crossing
      title: Halfway Over
      teaser: a cable car that has stopped in the middle
      situation: >-
        People cross in a basket on a cable. It is stuck in the middle now, with #snag# wound into the pulley and
        all of #local_full#'s #goods# aboard. A cord from this side trips the bottom open. Empty, the basket would
        ride up over the snag.
      goal: The basket back, and you across in it.
      facts: ["The load is #due#.", The pulley jammed going forward.]
      hazard: {text: The cable is greased., unless: [rope, harness-spares]}
      looks:
        basket, cable, cord: The cord was for delivering gravel. It has a red handle, and is hard not to look at.
        pulley, snag, sleeve, flags, scarf, winch, crank: It was wound in by cranking forward, and everybody since has cranked forward harder.
      asks:
        local:
          cord, handle, dump, empty: "Please stand farther from that. The load is #due#."
          happened, stuck, crank: It stiffened, so I cranked harder. Then I got a longer handle.
      own:
        success: "The basket comes in, and #lead# rides it over. #local# is counting the #goods#."
        failure: The basket is now stuck in the middle at an angle.
      ways:
        - id: dump
          do: Pull the cord, and haul it in empty
          like: [dump the load, open the basket]
          style: quick
          check: {attribute: vigor, skill: labor}
          wrongs: local
          toll: "#local# loses the #goods#"
          deed: "you dropped the #goods# into the #spot#"
          success: "It works just as it should. #local# declines a place in the basket, having no reason now to cross."
          failure: "The load goes, the basket leaps, and the pulley jumps the cable."
        - id: out
          do: Go out along the cable with a knife
          like: [climb out and cut it free, free the pulley]
          style: slow
          check: {attribute: deft, skill: athletics}
          cost: {fatigue: 2}
          gear: [long-knife]
          helps: local
          toll: "#local# gets the load back"
          deed: "you hung over the #spot# to free a stranger's load"
          success: "#lead# picks it out thread by thread, hanging by the knees, and rides in on top of the #goods#."
          failure: "#lead# gets two thirds of the way, and comes back with no skin on either hand."
          harm: {hp: 2}
        - id: reverse
          do: Crank it backward
          opened_by: [backward, backwards, reverse, crank, winch, unwind]
          doing: [turn, reverse, unwind, pull]
          hint: What was wound in can be wound out.
          cost: {fatigue: 1}
          success: "It unwinds like a bandage. #local# looks at the sky for some time."
      beats:
        - {job: guard, do: Hold the winch against the strain, check: {attribute: vigor, skill: endurance}, success: "#who# lies on the handle.", failure: "The handle gets away and whirls, with your pack strap on it."}
        - {job: help, do: Call the swing of the basket, check: {attribute: acuity, skill: mechanics}, success: "#who# finds the still moment in each swing.", failure: "#who# says now, and then says no, now."}
      price: {do: Stop the winch handle with an arm, cost: {hp: 2}, paid: It stops., refused: "It runs until the rope is off the drum, and the end goes over the edge."}
      ignored: "You walk along the #spot#. The basket is in sight for most of the day."

  - id: sleepers-raft
    where: water
    who: carrier
    words: {floats: [oil drums, doors, plastic bottles in a net]}
    card:
      kind: crossing
      title: Four Days' Work
      teaser: deep water, and a raft that is not yours
      situation: >-
        A new raft of #floats# is tied up at the edge. #local_full#, #sort#, has spent four days on it, and has
        fallen asleep beside the #goods# with the last knot half tied. Whoever takes it over will have no way to send
        it back. There is a great deal of string left.
      goal: "The load across the #spot#."
      facts: [The raft carries one party., "The load is #due#."]
      looks:
        raft, drums, doors, bottles, knot: It will carry your load or the other, and not both.
        string, ball: "A ball as big as a head. It would reach over the #spot# and back."
      asks:
        local:
          raft, borrow, share, cross: "(#local# mutters that it only wants one more knot, and turns over.)"
      own:
        success: "#lead# wrings out a sock on the far bank. #local# still has a raft to wake up to."
        failure: "You get thoroughly wet, and end on the bank where you began."
      ways:
        - id: steal
          do: Take the raft without waking anybody
          like: [steal the raft, borrow it quietly]
          style: quick
          check: {attribute: deft, skill: stealth}
          wrongs: local
          toll: "#local# must begin again"
          deed: you took a raft while its builder slept
          success: "It is a very good raft. From the far bank you see #local# sit up and feel about for the knot."
          failure: "The half-tied knot was an important one. The raft leaves in several directions."
        - id: build
          do: Build another from the leavings
          like: [make our own raft, copy it]
          style: slow
          check: {attribute: vigor, skill: salvage}
          cost: {days: 1}
          gear: [rope, camp-tools]
          success: "Yours is worse, and floats. #local# wakes in time to say what you have done wrong."
          failure: "There was a reason why those pieces were left."
        - id: string
          do: Go over with a string on it, to be pulled back
          opened_by: [string, ball, line, tether]
          doing: [tie, pull, return, use]
          hint: It could be sent back, if it were on the end of something.
          cost: {fatigue: 1}
          success: "You tie the other end to #local#'s ankle, with a note, and finish the knot by way of fare."
      beats:
        - {job: guard, do: Keep the food out of the wet, check: {attribute: deft, skill: handling}, success: "#who# wears it as a hat.", failure: "The meal bag has been sitting in an inch of water, drinking."}
        - {job: help, do: Read the current, check: {attribute: acuity, skill: navigation}, success: "#who# picks a launching place well upstream.", failure: "#who# judges it by a duck, which was paddling."}
      price: {do: Throw out the wet meal, cost: {stores_a_head: 1}, paid: It goes downstream as a long cloud., refused: "You spread it out to dry, and lose the daylight."}
      ignored: You tiptoe off along the bank.
