format: 1
kind: wasteland/improvised-troubles
entries:
  - id: built-against
    where: building
    who: dweller
    words: {years: [nine, twenty, six]}
    card:
      kind: site
      title: The Back Wall
      teaser: an unopened building with a neighbor
      situation: >-
        Nobody has ever looted it. #local_full#, #sort#, has lived against it for #years# years and has lashed
        all the #works# to its one door, as the only thing here that will never move. #local# keeps the
        milk cool at a grating behind, where there is a draft.
      goal: "Into the #spot#."
      facts: [The door opens outward., Every lashing could be moved to a stake.]
      looks:
        door, lashings, cords: It is not even locked. Forty cords meet at the handle.
        grating, milk, draft: The air comes out of it, so it goes in somewhere. It is held by two screws.
      asks:
        local:
          door, inside, open: I have never wondered. It is a very good thing to tie things to.
      own:
        success: "#lead# is inside, in the smell of old cardboard. Nothing outdoors has fallen down."
        failure: "The #spot# stays shut, and #local# tightens a cord."
      ways:
        - id: cut
          do: Cut the cords and open the door
          like: [force the door, slash the lashings]
          style: quick
          check: {attribute: deft, skill: melee}
          wrongs: local
          toll: "#local# loses the #yield#"
          deed: "you cut down the #works# to open a door"
          success: "It is like cutting a harp. The #works# lie down, and the door swings open without a sound."
          failure: "The #works# fall toward the door, and bury it."
        - id: stakes
          do: Move each cord to a stake first
          like: [retie the lashings, untie it carefully]
          style: slow
          check: {attribute: deft, skill: labor}
          cost: {days: 1}
          gear: [camp-tools]
          success: "#local# inspects all forty. The door opens at dusk, and #local# does not look in."
          failure: "The stakes creep, and you spend the evening tying it all back."
        - id: grating
          do: Go in behind the milk
          opened_by: [grating, grate, vent, draft, screws]
          doing: [open, enter, crawl, clear, use]
          hint: That draft is coming from indoors.
          cost: {fatigue: 1}
          success: "It is twelve feet on the elbows. #lead# puts the milk back from the inside."
      rooms:
        - {id: desk, do: Go through the front desk, check: {attribute: acuity, skill: salvage, dt: 8}, gain: {worth: 1}, success: "The bottom drawer has #leg_salvage#.", failure: "#who# pulls a drawer, and the ceiling over it comes too. You run for daylight."}
        - {id: shelves, do: Climb the tall shelves, check: {attribute: deft, skill: athletics}, gain: {stores_a_head: 1.5}, harm: {hp: 2}, success: "The top shelf is all cans, with the labels eaten off.", failure: "The shelves go over like dominoes, and you leave ahead of the last."}
      beats:
        - {job: guard, do: Keep the neighbor's children off the load, check: {attribute: acuity, skill: insight}, success: "#who# sets them to guard it from each other.", failure: "They have opened a shop with your food."}
        - {job: help, do: Trace which cord holds what, check: {attribute: acuity, skill: mechanics}, success: "#who# finds six that hold nothing at all.", failure: "#who# plucks one, and something falls over in the distance."}
      price: {do: Sell the children some food at their price, cost: {stores_a_head: 0.5}, paid: You are given change in pebbles., refused: "There are tears, and #local# asks you to leave."}
      ignored: You leave it holding things up.

  - id: used-as-a-fold
    where: building
    who: herder
    words: {fear: [something has been howling, a storm is building, thieves are about]}
    card:
      kind: site
      title: Full House
      teaser: "a building with #herd# in it"
      situation: >-
        #local_full#, #sort#, has shut the #herd# in the front room, because #fear#, and is lying across the doorway. Beyond
        their backs you can see an inner door with its seals still on. Open the front and they will bolt. They
        are packed so tight that a cat is walking about on them.
      goal: Through to the inner door.
      facts: ["#local# will let them out when it is safe, and no sooner.", They are wedged too tight to fall over.]
      looks:
        door, seals, inner: Wire and lead, and a stencil saying that it is not to be issued without authority.
        cat, backs: It strolls from one side to the other. They hardly notice.
      asks:
        local:
          out, open, wait, door, inside: Tomorrow, if it is quiet. It took me until midnight to get the last one in.
      own:
        success: "#lead# breaks the seals. The #herd# are all still indoors, and breathing on you."
        failure: You get as far as the middle, and are passed back to the entrance.
      ways:
        - id: loose
          do: Open up and stand aside
          like: [let them out, drive the herd out]
          style: quick
          check: {attribute: deft, skill: athletics}
          wrongs: local
          toll: "#local#'s #herd# are turned loose"
          deed: "you turned the #herd# out of their shelter"
          success: "They leave like a cork. #local# goes after them with one boot on."
          failure: "#lead# stands aside on the side that they choose."
          harm: {hp: 2}
        - id: watch
          do: Share the watch until they are let out
          like: [wait for morning, keep guard with them]
          style: slow
          check: {attribute: resolve, skill: nerve}
          cost: {days: 1}
          helps: local
          toll: "#local# gets some sleep"
          deed: "you sat up over the #herd#"
          success: "Nothing comes. In the morning #local# leads them out and leaves you the floor, such as it is."
          failure: "#lead# raises two false alarms, and #local# decides to stay in all week."
        - id: over
          do: Crawl across their backs
          opened_by: [backs, cat, top]
          doing: [crawl, climb, go, copy, follow]
          hint: The cat is having no trouble.
          cost: {fatigue: 1}
          success: "It is like crossing a warm, indignant mattress."
      rooms:
        - {id: crates, do: Open the nearest crates, check: {attribute: vigor, skill: labor, dt: 8}, gain: {stores_a_head: 1}, success: "Ration biscuit, as good as it ever was.", failure: "The lid comes off with a bang. The herd goes mad, and you get out with it."}
        - {id: cabinet, do: Pick the white cabinet, check: {attribute: deft, skill: mechanics}, gain: {item: bandages}, success: "Dressings, still in their paper.", failure: "A bottle falls inside, and the fumes put everybody outdoors."}
        - {id: cellar, do: Go down the hatch, check: {attribute: resolve, skill: nerve}, gain: {worth: 3}, harm: {hp: 2}, success: "#who# hands up a whole drum of cable.", failure: "The ladder has rusted to lace. Getting #who# out takes both hands of everybody."}
      beats:
        - {job: guard, do: Mind the packs outside, check: {attribute: acuity, skill: survival}, success: "#who# hangs them from the eaves.", failure: "A neck comes out through a vent, and reaches your food."}
        - {job: help, do: Keep the herd quiet, check: {attribute: resolve, skill: handling}, success: "#who# hums, and the stamping dies down.", failure: "#who# sneezes."}
      price: {do: Lose a bag through the vent, cost: {stores_a_head: 1}, paid: It goes in by inches., refused: "You pull, it pulls, and the noise inside becomes a riot."}
      ignored: The seals have waited this long.

  - id: nine-days-digging
    where: building
    who: dweller
    words: {tool: [a spoon and a chisel, half a shovel, a tire iron]}
    card:
      kind: site
      title: The Last Inch
      teaser: somebody breaking into something, slowly
      situation: >-
        Nobody has ever got the door open. #local_full#, #sort#, has spent nine days going through the wall with #tool#.
        There is about an inch left. #local# is too worn out to lift an arm, and says that whatever is in there
        is spoken for. The camp smoke is being drawn in under the eaves.
      goal: "Into the #spot#."
      facts: [One kick would finish the hole., A second hole would be a day's work for fresh arms.]
      looks:
        hole, wall, inch: Beautifully neat. It rings like a plate at the far end.
        smoke, eaves, fire, roof: It goes in at one corner, where a roof sheet has lifted.
      asks:
        local:
          share, hole, inside, claim: Nine days. I am only resting. You may have any other part of the wall.
      own:
        success: "#lead# is in, and the last inch is still there for #local# to have the pleasure of."
        failure: "You make no impression, and #local# is too tired to laugh."
      ways:
        - id: kick
          do: Kick in the last inch, and go first
          like: [use their hole, jump the claim]
          style: quick
          check: {attribute: vigor, skill: athletics}
          wrongs: local
          toll: "#local# loses nine days' work"
          deed: you went in first through a hole that took nine days
          success: "It takes one kick. #local# tries to get up, and you step over."
          failure: "The inch was holding up the yard above it. The hole closes like a mouth."
          harm: {hp: 2}
        - id: own
          do: Dig your own hole at the other end
          like: [break through elsewhere, make another way in]
          style: slow
          check: {attribute: vigor, skill: labor}
          cost: {days: 1}
          gear: [pry-bar, camp-tools]
          success: "You break through at the same moment, and agree on a chalk line down the middle."
          failure: You have picked the back of the chimney.
        - id: eaves
          do: Follow the smoke in under the roof
          opened_by: [smoke, eaves, roof, sheet]
          doing: [climb, follow, enter, lift, open]
          hint: The smoke has not had to dig.
          cost: {fatigue: 1}
          success: "The sheet lifts like a lid. You agree never to tell #local#, and keep to your own end."
      rooms:
        - {id: lockers, do: Try the lockers, check: {attribute: deft, skill: salvage, dt: 8}, gain: {worth: 1}, success: "One has #leg_keepsake# and #leg_salvage#.", failure: "The row falls on its face, and the dust drives you out."}
        - {id: bench, do: Feel along the workbench, check: {attribute: acuity, skill: salvage}, gain: {item: tool-roll}, harm: {hp: 1}, success: "Somebody put everything away properly on the last day.", failure: "#who# finds a rat trap, still set, and everybody leaves at the noise."}
      beats:
        - {job: guard, do: Prop the wall as you go, check: {attribute: acuity, skill: mechanics}, success: "#who# gets a stone under the crack in time.", failure: "A slab leans out and settles on your packs."}
        - {job: help, do: Sound the wall, check: {attribute: acuity, skill: salvage}, success: "#who# raps along it and learns where the rooms are.", failure: "#who# reports an answering knock, and nobody feels like going in."}
      price: {do: Heave a slab off the packs, cost: {fatigue_all: 1}, paid: Everything is flatter and still yours., refused: "You drag them out from under, and the wall follows."}
      ignored: "You wish #local# luck. The scratching starts again."

  - id: kept-as-a-tomb
    where: building
    who: dweller
    words: {dead: [a wife and two sons, both parents, everybody else who lived here]}
    card:
      kind: site
      title: The Front Room
      teaser: a storehouse that somebody keeps swept
      situation: >-
        #local_full#, #sort#, has laid #dead# just inside the door, there being nobody left to help dig, and
        has plastered it shut. #local# freely says that the rooms behind are full of things. It is only that
        nobody is going to step over the family to get them.
      goal: Into the rooms behind.
      facts: [The plaster is an inch thick., "#local# always meant to build them something better."]
      looks:
        door, plaster, family, dead, tomb: "The names were written in it wet, with a finger. On the step is #leg_keepsake#."
        rooms, behind, back, chute: There is a delivery chute at the back, with a bird's nest in it.
      asks:
        local:
          family, dead, door, inside, move: It was only to be until I had built something. Then it was a year, and then I was used to it.
      own:
        success: "#lead# stands among the shelves. The family has not been disturbed."
        failure: "#local# sits down on the step, and that is the end of it."
      ways:
        - id: break
          do: Break the plaster and step over them
          like: [open the tomb, smash the door]
          style: quick
          check: {attribute: resolve, skill: nerve}
          wrongs: local
          toll: "#local#'s dead are trodden on"
          deed: you broke open a tomb to get at the shelves
          success: "The names come off in one piece, and then in several. There is not quite room to step over."
          failure: "#lead# gets the door open, sees how small one of the blankets is, and cannot."
        - id: vault
          do: Build them a vault, and move them to it
          like: [rebury the dead, make a proper grave]
          style: slow
          check: {attribute: vigor, skill: labor}
          cost: {days: 1}
          helps: local
          toll: "#local# keeps a promise"
          deed: you built the vault that had been put off for years
          success: "#local# carries each of them across, and then holds the door for you."
          failure: "It falls in while it is still empty. #local# says that they are used to where they are."
        - id: chute
          do: Go in by the delivery chute
          opened_by: [chute, nest, back]
          doing: [enter, crawl, climb, go, use]
          hint: The things were not brought in by the front.
          cost: {fatigue: 1}
          success: "#local# has no objection, so long as you keep your voices down."
      rooms:
        - {id: pantry, do: Search the pantry, check: {attribute: acuity, skill: survival, dt: 8}, gain: {stores_a_head: 1}, success: "About one jar in three is still on your side.", failure: "#who# opens a bad jar, and nobody can stay in the building."}
        - {id: store, do: Force the store cage, check: {attribute: vigor, skill: salvage}, gain: {worth: 2}, harm: {hp: 1}, success: "Behind the mops there is #leg_salvage#, and behind that a box of fuses.", failure: "The cage comes down with a noise to wake the family, and you leave ashamed."}
        - {id: sickroom, do: Look in the room where they died, check: {attribute: resolve, skill: medicine}, gain: {item: medicine-chest}, harm: {fatigue: 1}, success: "The right medicine was here all along, under its other name. You do not say so.", failure: "#who# recognizes what they died of, and you drop everything that you have touched."}
      beats:
        - {job: guard, do: Keep your things apart from the sickness, check: {attribute: acuity, skill: medicine}, success: "#who# keeps it all upwind and off the ground.", failure: "The food has been put down on an old mattress."}
        - {job: help, do: Ask how the rooms lie, check: {attribute: resolve, skill: rapport}, success: "#local# draws it for #who#, with who slept where.", failure: "#who# calls it the loot."}
      price: {do: Burn food that touched the bedding, cost: {stores_a_head: 1}, paid: It is probably a waste., refused: "You boil it all instead, which takes the rest of the day."}
      ignored: You lower your voices going by.
