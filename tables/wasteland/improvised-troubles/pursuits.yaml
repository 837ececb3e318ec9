# Legs about a character's Pursuit, which may be any sentence at all.
format: 1
kind: wasteland/improvised-troubles
entries:
  - id: packing-paper
    where: halt
    who: carrier
    words: {paper: [old letters, pages of a gate register, somebody's diary]}
    card:
      kind: meeting
      title: Packing
      teaser: a load wrapped in interesting paper
      themes: [person, place, debt, thing, truth]
      situation: >-
        #local_full#, #sort#, has the #goods# packed in #paper#. On one scrap #owner# reads half a line that
        bears on this: "#pursuit#." The other half is somewhere inside the load, which took two days to pack.
        #local# knows the road ahead, and is just leaving.
      goal: Directions for the road, and perhaps the rest of the line.
      facts: ["The load is #due#.", There are about four hundred scraps.]
      looks:
        paper, scrap, letters, register, diary, line: It is torn just where it was about to be useful.
      asks:
        local:
          paper, scrap, letters, where, unpack: I buy it by the sack. You can have it all when I get there, but I am not going your way.
      own: {success: "You part on good terms, with the road explained. #owner# keeps the scrap.", failure: "#local# leaves, rustling, and #owner# watches it go."}
      ways:
        - {id: rip, do: "Pull out what paper you can, and go", style: quick, check: {attribute: deft, skill: salvage}, wrongs: local, toll: "#local#'s load is left unpacked", deed: "you tore the packing out of a load of #goods#", success: "The load settles with a bad noise. #owner# has an armful about other people, and a map of the next ten miles.", failure: "The whole load comes out with it, and the wind takes the paper."}
        - {id: repack, do: "Unpack it all, read it, and pack it again", style: slow, detour: true, check: {attribute: acuity, skill: lore}, cost: {days: 1}, gear: [loupe, notebook], success: "It is around the very last piece. #owner# fits the halves together, and has word of #clue#.", failure: "The other half has been wet. It takes #owner# until dark to make out word of #clue#."}
      beats:
        - {job: guard, do: Keep the paper from blowing away, check: {attribute: deft, skill: athletics}, success: "#who# lies on it.", failure: "#who# weights it with your food, and the food gets packed."}
        - {job: help, do: Sort the scraps by handwriting, check: {attribute: acuity, skill: lore}, success: "#who# finds that only one hand in five matters.", failure: "#who# gets interested in somebody's divorce."}
      price: {do: Wave off some food with the load, cost: {stores_a_head: 1}, paid: It will be a surprise for somebody., refused: "You ask for it back, and #local# has had enough of you."}
      ignored: "#owner# folds the scrap small, and does not throw it away."

  - id: wall-of-messages
    where: building
    who: dweller
    words: {over: [whitewash, tar, a coat of clay]}
    card:
      kind: passage
      title: Under the Top Coat
      teaser: a wall where travelers used to leave word
      themes: [person, place, debt, thing, truth]
      situation: >-
        Travelers used to write on its wall: warnings, directions, who had gone where. #local_full#, #sort#, has
        sealed it with #over# to keep the damp from the #yield#. You need the directions. #owner# has found the edge of
        something else, and thinks: "#pursuit#."
      goal: The directions, off the wall.
      facts: [The directions are by the door., The other message runs the whole length of the wall.]
      looks:
        wall, writing, message, whitewash, tar, clay: Forty years of people, one over another. It shows through best when the light is low.
      asks:
        local:
          wall, message, writing, remember: I never read it. It was like living in somebody's mail.
      own: {success: "#lead# has the directions by heart. #owner# is last to come away.", failure: The wall keeps it all.}
      ways:
        - {id: hack, do: Hack the coat off by the door, style: quick, check: {attribute: vigor, skill: labor}, wrongs: local, toll: "the damp gets #local#'s #yield#", deed: you hacked open a wall that kept the damp out, success: "It comes away in a sheet, and there are your directions. The crack runs on through #owner#'s message, and that falls as dust.", failure: The writing comes off with it.}
        - {id: peel, do: "Lift it all gently, and seal it again", style: slow, detour: true, check: {attribute: deft, skill: chemistry}, cost: {days: 1}, gear: [solvent], success: "It was left by somebody on the same search, and gives word of #clue#. #owner# adds a line before the wall is closed.", failure: "Only the end survives. It gives #owner# word of #clue#."}
      beats:
        - {job: guard, do: Keep the dust out of the food, check: {attribute: acuity, skill: handling}, success: "#who# moves it all upwind.", failure: "The meal sack was open, and is now a good deal fuller."}
        - {job: help, do: Hold a light low to the wall, check: {attribute: deft, skill: salvage}, success: "The letters stand up in #who#'s light like veins.", failure: "#who# adds a long smear of soot."}
      price: {do: Throw out the gritty meal, cost: {stores_a_head: 1}, paid: It sets where it lands., refused: You sieve it through a sock until the light has gone.}
      ignored: "#owner# puts a hand flat on the wall, and then catches up."

  - id: saw-it-once
    where: slope
    who: carrier
    words: {ago: [two summers ago, only last month, years back]}
    card:
      kind: passage
      title: Going the Other Way
      teaser: somebody coming down who has been everywhere
      themes: [person, place, debt, thing, truth]
      situation: >-
        #local_full#, #sort#, is easing a #rig# down as you go up, and there is room for only one. In the course
        of the argument #owner# lets fall: "#pursuit#." #local# ran into that very matter #ago#. It is a long
        story, and a #rig# cannot be stopped on a slope.
      goal: The top of the climb.
      facts: [The story would last about to the bottom., "The load is #due#."]
      looks:
        room, edge, story: One of you will have to go off the track, or both the same way.
      asks:
        local:
          story, matter, know, where, tell: It will make no sense unless I start with the man who sold me the boots.
      own: {success: "You pass each other somehow. #owner# has had the first sentence, and chews on it.", failure: "You end at the bottom, with the story no further than the boots."}
      ways:
        - {id: force, do: "Hold the track, and make them give way", style: quick, check: {attribute: resolve, skill: intimidation}, wrongs: local, toll: "#local#'s #rig# goes over", deed: "you forced a loaded #rig# off the track", success: "It leaves the track and turns over. #owner# asks about the story, and is told where to put it.", failure: "#local# could not give way if #local_they# wanted to. You all go down together."}
        - {id: down, do: "Help it down, listen, and climb again", style: slow, detour: true, check: {attribute: vigor, skill: endurance}, cost: {fatigue_all: 1}, helps: local, toll: "#local# gets down safely", deed: you walked back down a hill to hear a story, success: "The boots do turn out to matter. #owner# climbs the second time without noticing it, with word of #clue#.", failure: "#owner# gets the whole story, which ends in word of #clue#. Nobody has the legs to go up again."}
      beats:
        - {job: guard, do: Keep the two loads from tangling, check: {attribute: deft, skill: handling}, success: "#who# lifts a strap clear at the last moment.", failure: "One of your bags has hooked on the #rig#, and is going down."}
        - {job: help, do: Find a passing place, check: {attribute: acuity, skill: navigation}, success: "#who# kicks out a foot of extra ledge.", failure: "#who# stands in the only one."}
      price: {do: Send a bag down with the other load, cost: {stores_a_head: 1}, paid: "#local# calls back that it will not be wasted.", refused: You follow it to the bottom.}
      ignored: "You get off the track and go around. #owner# can hear the story starting, to nobody."

  - id: same-name
    where: gap
    who: dweller
    words: {left: [a sealed tin, a satchel, a parcel in oilcloth]}
    card:
      kind: crossing
      title: To Be Called For
      teaser: a drawbridge, and a parcel that has been waiting
      themes: [person, place, debt, thing, truth]
      situation: >-
        #local_full#, #sort#, keeps a plank here, and holds things for travelers. Somebody left #left# for whoever
        should come by saying what #owner# has just said: "#pursuit#." There is a day's work owing for its
        keep, and the plank stays up until the account is settled.
      goal: Over the plank.
      facts: ["The plank's rope is made fast to the #works#.", "#local# has never opened it."]
      looks:
        plank, rope, drawbridge: "It stands on end. Cut the rope, and it would fall across, and so would the #works#."
        tin, satchel, parcel: Light, and something slides inside. It has been dusted weekly.
      asks:
        local:
          parcel, tin, satchel, who, left: Tall, or on a step. It was dark. They said you would know what it was.
      own: {success: "The plank comes down, and #lead# is first over. #owner# looks back once.", failure: "The plank stays up, and #local# puts the thing back on its shelf."}
      ways:
        - {id: cut, do: Cut the rope and cross without it, style: quick, check: {attribute: deft, skill: melee}, wrongs: local, toll: "#local# loses the #yield#", deed: "you dropped the #works# to get a plank down", success: "Down comes the plank, and everything else. #local# throws the parcel into the #spot#, where #owner# can see it go.", failure: The plank bounces once and goes in.}
        - {id: work, do: Work off the storage, style: slow, detour: true, check: {attribute: vigor, skill: labor}, cost: {days: 1}, helps: local, toll: "#local# is paid at last", deed: you paid for the keep of a parcel, success: "#owner# opens it alone, on the far side. It holds #leg_keepsake# and word of #clue#.", failure: "The work is judged worth the parcel, and not the plank. #owner# reads it all the long way around: word of #clue#."}
      beats:
        - {job: guard, do: Keep your load out of the left luggage, check: {attribute: acuity, skill: barter}, success: "#who# never lets it touch the ground.", failure: "A bag has been put down for a minute, and has a ticket on it."}
        - {job: help, do: Go over the account, check: {attribute: acuity, skill: lore}, success: "#who# gets the leap years struck off.", failure: "#who# points out a year that had been missed."}
      price: {do: Pay storage in trade goods, cost: {worth: 1}, paid: It is the minimum charge., refused: "#local# adds it to the account, and the plank stays up."}
      ignored: "#owner# says that it was probably for somebody else, several times."
