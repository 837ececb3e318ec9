# What a sketched Leg is given. Each must be true whatever the sketch says is going on.
# `#matter#` is the sketch by name, and each situation is told after the sketch's own.
format: 1
kind: wasteland/dressings
entries:
  - id: dress-passage
    who: carrier
    card:
      title: A Passage
      situation: "#local_full#, #sort#, has been stopped by the same thing, with a #rig# of #goods#."
      goal: "The load beyond #matter#."
      asks:
        local:
          way, past, through, happened: "I have been looking at it since morning. I would go if somebody went with me. The load is #due#."
      own: {success: "#lead# gets you clear of #matter#. #local# is studying how it was done.", failure: "You end up back beside #local#, who moves over to make room."}
      ways:
        - {id: direct, do: "Send #local# ahead to find the bad places", like: [make the carrier go first], style: quick, check: {attribute: resolve, skill: deception}, wrongs: local, toll: "#local# loses the #goods#", deed: you said that it was safe and let somebody else go first, success: "#lead# says that it looks fine. You go wherever the #rig# did not come to grief, and pass #local# picking up the #goods#.", failure: "#local# comes to grief at once, right across the best line."}
        - {id: careful, do: "Work through it together, a stage at a time", like: [go slowly, help each other through], style: slow, check: {attribute: vigor, skill: endurance}, cost: {days: 1}, helps: local, toll: "#local# gets through too", deed: "you brought a stranger's #rig# through with your own load", success: "It takes both loads all day. On the far side of #matter#, #local# shares out some #leg_food#.", failure: "By dark you have moved both loads to a worse place."}
      beats:
        - {job: guard, do: Keep the two loads apart, check: {attribute: vigor, skill: handling}, success: "#who# has a hand on yours the whole way.", failure: "A food bag has been left at the last stop, in the worst of it."}
        - {job: help, do: Pick out a line, check: {attribute: acuity, skill: navigation}, success: "#who# sees where the last people went, and where they stopped.", failure: "#who# picks a line that is excellent for ten yards."}
      price: {do: Go on without a food bag, cost: {stores_a_head: 1}, paid: "It belongs to #matter# now.", refused: "You go back for it, and cannot do the thing twice."}
      ignored: "You go around, and leave #local# still looking at it."

  - id: dress-crossing
    who: carrier
    card:
      kind: crossing
      title: A Crossing
      situation: "#local_full#, #sort#, is here before you with a #rig# of #goods#, and has rigged a line that may be good for one load."
      goal: "The load on the far side of #matter#."
      looks: {"line, rope": Three kinds of cord and a pair of braces. It was two days' work.}
      asks:
        local:
          line, rope, cross, first: "It will take one load, and I know whose. Mine is #due#."
      own: {success: "#lead# counts it all on the far side. #local#'s line has not been touched.", failure: "You are still on this side, and #local# has moved closer to the line."}
      ways:
        - {id: direct, do: "Use #local#'s line first", like: [take the rope, push in], style: quick, check: {attribute: deft, skill: athletics}, wrongs: local, toll: "#local# is left on this side", deed: you used up a line that somebody else had rigged, success: "It parts as your last bundle lands. #local# begins pulling in what is left.", failure: "It was not good for even one.", harm: {hp: 2}}
        - {id: careful, do: Rig something that will take you both, like: [build a proper crossing], style: slow, check: {attribute: vigor, skill: labor}, cost: {days: 1}, gear: [rope], helps: local, toll: "#local# crosses too", deed: you rigged a crossing for a stranger's load as well as your own, success: "Everything goes over a piece at a time, and the #rig# last, upside down.", failure: "#lead# tests it with a rock, and is glad that it was a rock."}
      beats:
        - {job: guard, do: Hold the load at the edge, check: {attribute: vigor, skill: handling}, success: "#who# lets nothing go until it is called for.", failure: "A sack starts across by itself, and stops halfway."}
        - {job: help, do: Try every knot, check: {attribute: deft, skill: mechanics}, success: "#who# finds the one that was only a bow.", failure: "#who# improves a knot that was fine."}
      price: {do: Give up a sack halfway over, cost: {stores_a_head: 1}, paid: It can be seen from both sides., refused: "You fetch it back, and undo the day's work doing it."}
      ignored: "You look for another place. #local# is glad to see you go."

  - id: dress-meeting
    who: carrier
    card:
      kind: meeting
      title: A Meeting
      situation: "#local_full#, #sort#, has been held up here too, with #goods# worth more than anything of yours."
      goal: Leave to go on.
      asks:
        local:
          happened, want, wait, them: "I have said that I am carrying nothing much. I would be obliged if you said the same."
      own: {success: "#lead# brings it to an end, and you are free to go. #local# slips off in your wake.", failure: "It ends worse than it began, and #local# pretends not to know you."}
      ways:
        - {id: direct, do: "Turn the talk to #local#'s load", like: [point at the carrier, offer them the goods], style: quick, check: {attribute: resolve, skill: barter}, wrongs: local, toll: "#local# pays for everybody", deed: "you bought your way on with somebody else's #goods#", success: "Attention moves to the #rig#, and stays there. Nobody sees you leave but #local#.", failure: "Notice is taken of the #goods#, and of the sort of person who would mention it."}
        - {id: careful, do: "Hear it all out, and look for terms", like: [negotiate, talk it through], style: slow, check: {attribute: resolve, skill: rapport}, cost: {stores_a_head: 1}, helps: local, toll: "#local# is included in the terms", deed: you spoke for a stranger as well as yourselves, success: "It takes a shared meal, out of your packs. #lead# finds the thing that everybody can say yes to.", failure: "The meal is eaten, and everybody is where they were."}
      beats:
        - {job: guard, do: Watch the packs during the talk, check: {attribute: acuity, skill: insight}, success: "#who# listens with one ear and sits on the load.", failure: "One of your bags has somehow become part of the bargain."}
        - {job: help, do: "Get what #local# has learned", check: {attribute: resolve, skill: rapport}, success: "#local# tells #who# which subject to keep off.", failure: "#who# gets it backward, and brings the subject up."}
      price: {do: Throw a food bag into the bargain, cost: {stores_a_head: 1}, paid: It is taken as no more than was due., refused: "You take it back, and everything else is taken back too."}
      ignored: You keep your eyes down and go the long way.

  - id: dress-site
    who: carrier
    card:
      kind: site
      title: A Site
      situation: "#local_full#, #sort#, got here first, has found a way in, and has parked a #rig# of #goods# across it."
      goal: "Into #matter#."
      asks:
        local:
          inside, way, share, claim: I am only getting my courage up. It is mine in the meantime.
      own: {success: "#lead# is in, and #local#'s claim is as good as it was.", failure: "You are still outside, and #local# has stopped worrying about you."}
      ways:
        - {id: direct, do: "Shove the #rig# aside and go in first", like: [jump the claim], style: quick, check: {attribute: vigor, skill: athletics}, wrongs: local, toll: "#local# loses the find", deed: you pushed in ahead of the one who found the way, success: "The #rig# goes over, and you go in. #local# is too busy with the #goods# to follow.", failure: "It goes over into the opening, and stops it for everybody."}
        - {id: careful, do: Find a way in of your own, like: [look for another entrance], style: slow, check: {attribute: acuity, skill: salvage}, cost: {days: 1}, success: "#lead# goes around #matter# a yard at a time, and the last yard has it.", failure: "#local# has found the only one."}
      rooms:
        - {id: near, do: Search what is nearest, check: {attribute: acuity, skill: salvage, dt: 8}, gain: {worth: 1}, success: "#who# turns up #leg_salvage#.", failure: "Something shifts, and you all find that you are outside."}
        - {id: far, do: Go in as far as it goes, check: {attribute: resolve, skill: nerve}, gain: {stores_a_head: 1.5}, harm: {hp: 2}, success: "Somebody laid in food at the very back, and never came for it.", failure: "#who# comes out a good deal faster, with nothing, and so does everybody."}
      beats:
        - {job: guard, do: Stay outside with the packs, check: {attribute: acuity, skill: insight}, success: "#who# and #local# watch each other all afternoon.", failure: "#who# comes to look, and something gets at the food."}
        - {job: help, do: Work out how the place lies, check: {attribute: acuity, skill: mechanics}, success: "#who# draws it on the ground, nearly right.", failure: "#who# draws it backward."}
      price: {do: Write off a gnawed bag, cost: {stores_a_head: 1}, paid: Whatever it was has good teeth., refused: "You hunt the thief until it is too dark to go in."}
      ignored: "You leave it to #local#."

  - id: dress-trouble
    who: carrier
    card:
      kind: trouble
      title: Trouble
      situation: "#local_full#, #sort#, is caught in it with you, and is much slower, having a #rig# of #goods#."
      goal: "Clear of #matter#."
      asks: {local: {else: You will not leave me. You do not look like people who would.}}
      threat: {adversary: roadman, opening: It comes to a fight., won: "The road is yours, and #local# comes out from under the #rig#.", lost: You get away as best you can.}
      own: {success: "#lead# gets you clear, and #local# is not far behind.", failure: There is no more time for ideas.}
      ways:
        - {id: direct, do: "Run, and let #local# be the one caught", like: [run for it, leave the carrier], style: quick, check: {attribute: deft, skill: athletics}, wrongs: local, toll: "#local# is left to it", deed: you ran and left the slowest behind, success: "You do not have to be fast, only faster. You hear the #rig# go over.", failure: "#local# lets go of the #rig# and passes you."}
        - {id: careful, do: "Get everybody out of sight, and wait", like: [hide, lie low], style: slow, check: {attribute: deft, skill: stealth}, cost: {days: 1}, helps: local, toll: "#local# is hidden too", deed: you stopped to hide a stranger when you could have run, success: "You lie with #local#'s boot in your ear until it has all gone by.", failure: "One handle of the #rig# is sticking out."}
      beats:
        - {job: guard, do: Keep the load quiet and together, check: {attribute: resolve, skill: nerve}, success: "#who# holds everything that could rattle.", failure: "A food bag is dropped in plain view."}
        - {job: help, do: Pick the moment, check: {attribute: acuity, skill: insight}, success: "#who# says now, and it is.", failure: "#who# says now, loudly."}
      price: {do: Leave a dropped bag, cost: {stores_a_head: 1}, paid: It buys you a minute., refused: "You go back for it, and are driven off the road."}
