format: 1
kind: wasteland/improvised-troubles
entries:
  - id: wedged
    where: narrow
    who: carrier
    words: {since: [since dawn, for two hours, longer than seems possible], prop: [a dead man's crutch, an old tent pole, a length of handrail]}
    card:
      title: "The #rig.capitalize# in the #spot.capitalizeAll#"
      teaser: "a tight place, and somebody stuck in it"
      situation: >-
        A #rig# of #goods# has broken its back at the tightest point, and corks it. #local_full#, #sort#, has
        been holding up the low side #since#, and cannot unload without letting go. Underfoot are
        some rags and #prop#.
      goal: "The load on the other side of the #rig#."
      facts: ["The load is #due#.", One good shove would clear the way.]
      looks:
        break, back, side, frame, stuck: The main beam has cracked halfway. It would hold if there were something stiff alongside it.
        "#prop#, pole, rags": It is straight and sound, and about as long as the broken beam.
      asks:
        local:
          happened, stuck, long, why: "I heard it go, and I got my knee under it. That was as far as the plan went."
          past, way, move, shove: "The load is #due#. You can get by me when I can."
      own:
        success: "#lead# gets everything to the far side. #local# sits down for the first time in a long while."
        failure: "The #rig# settles another inch, and now nothing will pass it. You go back the way you came."
      ways:
        - id: shove
          do: "Heave the #rig# over and walk on"
          like: [tip it over, push it out of the way]
          style: quick
          check: {attribute: vigor, skill: athletics}
          wrongs: local
          toll: "#local# loses the #goods#"
          deed: "you tipped over a #rig# of #goods# to get by"
          success: "It goes over in one piece and lands in a great many. #local# is left holding up nothing."
          failure: "It goes halfway and jams for good, with the #goods# underneath."
        - id: unload
          do: Unload it piece by piece, and mend it
          like: [help carry the load out, fix it for them]
          style: slow
          check: {attribute: deft, skill: mechanics}
          cost: {days: 1}
          gear: [repair-kit, tool-roll]
          helps: local
          toll: "#local# saves the load"
          deed: "you stopped a day to mend a stranger's #rig#"
          success: "It takes until dark. #local#'s arms stay bent for an hour after there is nothing in them."
          failure: "#lead#'s mend holds until the load is back on it."
        - id: splint
          do: "Splint the beam with what is lying there"
          opened_by: [crutch, pole, handrail, rags, splint]
          doing: [tie, mend, lift, put, use, splint]
          hint: It is a broken bone, more or less.
          cost: {fatigue: 1}
          success: "#lead# binds it on from underneath. The #rig# limps out ahead of you, and #local# limps after it."
      beats:
        - {job: guard, do: Keep your own load out of the jam, check: {attribute: vigor, skill: handling}, success: "#who# backs everything off to where there is elbow room.", failure: "Your food bag is drawn in under the #rig#, and takes its share of the weight."}
        - {job: help, do: See where the weight is bearing, check: {attribute: acuity, skill: mechanics}, success: "#who# finds the one lashing that everything hangs on.", failure: "#who# unties something, and #local# says a short word."}
      price: {do: Leave a food bag under the wreck, cost: {stores_a_head: 1}, paid: It is doing more good there than it would in you., refused: "You drag it out, and the whole heap comes down across the #spot#."}
      ignored: "You go back and around. #local# says that it is quite all right."

  - id: oncoming
    where: narrow
    who: herder
    words: {behind: [a washed-out camp, men who want a toll, a dispute about grazing]}
    card:
      title: Right of Way
      teaser: "a narrow stretch, with #herd# coming the other way"
      situation: >-
        Halfway along you meet #herd#, filling the way, with #local_full#, #sort#, at the back. They cannot be
        turned without a panic, and they are getting away from #behind#. The #beast# in front has begun licking the
        sweat from your pack straps.
      goal: "Out at the far end of the #spot#."
      facts: [A shout would send them all back at a run., "They follow the #beast# in front."]
      looks:
        "#beast#, front, straps, sweat, lick": She would follow salt anywhere, and the rest would follow her, one at a time.
      asks:
        local:
          back, turn, way, past: "They do not have a reverse. If they run, I will be finding them for a week."
      own:
        success: "#lead# comes out at the far end smelling of #herd#. #local# counts them, and nods."
        failure: "You are carried gently backward to where you came in."
      ways:
        - id: stampede
          do: Shout, and drive them back before you
          like: [scare them off, stampede the herd]
          style: quick
          check: {attribute: resolve, skill: intimidation}
          wrongs: local
          toll: "#local#'s #herd# are scattered"
          deed: "you stampeded the #herd# down the #spot#"
          success: "They go like water down a drain. You pass #local#, getting up, and then several who will not."
          failure: "They panic, and the way that they choose is forward."
          harm: {hp: 2}
        - id: yield
          do: Back all the way out, and start again
          like: [give way, let them go first]
          style: slow
          check: {attribute: vigor, skill: endurance}
          cost: {fatigue_all: 1}
          helps: local
          toll: "#local# gets through whole"
          deed: "you gave up the road to the #herd#"
          success: "You walk it three times in all, once backward. #local# touches a hat brim in passing."
          failure: "When you start in again there is a second lot coming."
        - id: salt
          do: Lead them by in single file with a salty strap
          opened_by: [salt, sweat, strap, straps]
          doing: [lure, lead, feed, give, use]
          hint: "That #beast# wants something that you have plenty of."
          cost: {fatigue: 1}
          success: "#lead# trails a strap along one side, and the whole herd draws out behind it like a thread."
      beats:
        - {job: guard, do: Hold the food above their heads, check: {attribute: vigor, skill: endurance}, success: "#who# stands like a hat rack until it is over.", failure: "A bag dips, and goes away through the herd from mouth to mouth."}
        - {job: help, do: Get word to the back of the herd, check: {attribute: resolve, skill: command}, success: "#who# makes #local# understand, mostly by pointing.", failure: "#local# takes it for a signal to push."}
      price: {do: Throw the herd a food bag, cost: {stores_a_head: 1}, paid: They eat the bag as well., refused: "You go in after it, and come out at the wrong end of the #spot#."}
      ignored: "You back out and look for another way. The #herd# take an hour to go by."

  - id: slipped
    where: slope
    who: dweller
    words: {when: [last night, on Monday, under the last traveler]}
    card:
      title: The Only Firm Ground
      teaser: a climb where the path has slid away
      situation: >-
        Near the top, fifty yards of it slid away #when#. The only firm ground left is a shelf where
        #local_full#, #sort#, has #works# standing edge to edge. A basket creaks up past you on a line, with
        #local#'s dinner in it.
      goal: The load at the top.
      facts: ["Nobody with a pack can get between the #works#.", The slide is loose but could be stepped.]
      hazard: {text: The ground is still moving a little., unless: [rope, spear]}
      looks:
        slide, shelf, ground, path: Raw and loose, and it trickles when you speak. Steps could be cut, one at a time.
        basket, line, dinner, pulley: The line runs to a wheel at the very top. It was put in to lift building stone.
      asks:
        local:
          way, past, through, shelf: "A person can just get through sideways. A person with a pack would have the lot down."
          basket, line, hoist: That old thing? It only gets my dinner to lift now.
      own:
        success: "#lead# gets the last bundle to the top. Below you the #works# are all still standing."
        failure: Another yard lets go, and delivers you to the bottom.
      ways:
        - id: through
          do: "Go straight through the #works#"
          like: [cross the shelf, push through]
          style: quick
          check: {attribute: vigor, skill: athletics}
          wrongs: local
          toll: "#local# loses the #yield#"
          deed: "you walked through the #works# with your packs on"
          success: "Each one takes the next with it. #local# watches the #yield# go down the slide."
          failure: "#lead# brings down the first three and is tied up in them."
        - id: steps
          do: Cut steps across the slide
          like: [dig a new path, make a stair]
          style: slow
          check: {attribute: vigor, skill: labor}
          cost: {days: 1}
          gear: [camp-tools]
          helps: local
          toll: "#local# has a path again"
          deed: you cut a new path across the slide
          success: "It takes a hundred and six. #local# tries them, and comes back to try them again."
          failure: The first forty have filled in by the time you cut the last.
        - id: hoist
          do: Send the packs up in the dinner basket
          opened_by: [basket, line, hoist, pulley, wheel]
          doing: [lift, pull, put, fill, use, send]
          hint: It is the packs that will not fit, and not you.
          cost: {fatigue: 1}
          success: "The load goes up in nine dinners. You follow it between the #works#, sideways, breathing in."
      beats:
        - {job: guard, do: Keep the load from sliding, check: {attribute: vigor, skill: handling}, success: "#who# sits on it with both heels dug in.", failure: "A sack sets off downhill, slowly at first."}
        - {job: help, do: Watch the ground above, check: {attribute: acuity, skill: survival}, success: "#who# calls each fall a moment before it comes.", failure: "#who# shouts a warning, and the shout does it."}
      price: {do: Climb down and up again for a sack, cost: {fatigue_all: 1}, paid: It has gone all the way to the bottom., refused: "You wait for it to be handed up, and meanwhile the rest of the path goes."}
      ignored: You go down again and around the foot.

  - id: holding-on
    where: slope
    who: carrier
    words: {failed: [brake has snapped, hauling strap has parted, hired boy has run off]}
    card:
      title: "#goods.capitalizeAll#, Descending"
      teaser: a steep climb, and somebody shouting above
      situation: >-
        Straight above you is a loaded #rig#, and under it, heels dug in, is #local_full#, #trade.a#. The
        #failed#. It is all coming down the track at about a foot a minute, #goods# and owner together, and
        there is no room to let it by.
      goal: "Above the #rig#, with nothing broken of yours."
      facts: ["The load is #due#.", "Turned a little, it would go over the side and miss you."]
      looks:
        heels, furrows, track, side: Two furrows go up a long way. Just beside them is a slab the shape of a wedge of cheese.
        slab, wedge: Loose, and about as much as one person can lift.
      asks:
        local:
          happened, hold, long, help: "I am all right for a minute or two. I said that an hour ago."
          go, drop, side: "I cannot. The load is #due#."
      own:
        success: "#lead# ends up on the high side, and the #rig# has stopped. #local# goes on pushing for a bit."
        failure: "You give ground a foot at a time, and you all reach the bottom together."
      ways:
        - id: aside
          do: "Wrench the #rig# over the side"
          like: [make them let go, push it off the track]
          style: quick
          check: {attribute: deft, skill: handling}
          wrongs: local
          toll: "#local# loses the #goods#"
          deed: "you sent a #rig# of #goods# down the #spot#"
          success: "It can be heard for a long time. #local# had been holding it for three hours, and mentions that."
          failure: "It goes over the side by way of #lead#."
          harm: {hp: 2}
        - id: push
          do: Get under it and push it to the top
          like: [help push, haul it up]
          style: slow
          check: {attribute: vigor, skill: endurance}
          cost: {fatigue_all: 1}
          gear: [rope]
          helps: local
          toll: "#local# gets to the top"
          deed: "you put your backs under a runaway #rig#"
          success: "Nobody has breath to speak until the top, where #local# shakes hands and cannot let go."
          failure: You gain thirty yards and lose forty.
        - id: chock
          do: Chock it with the slab
          opened_by: [slab, wedge, chock, stone, rock]
          doing: [block, put, lift, use, chock]
          hint: It need not go up. It need only stop.
          cost: {fatigue: 1}
          success: "The #rig# sits down on it with a grunt. You climb over the top, and leave #local# unloading at leisure."
      beats:
        - {job: guard, do: Get your load out of the line of fall, check: {attribute: deft, skill: athletics}, success: "#who# hangs it all on a spike of rock.", failure: "#who# sets the food down on the one smooth place."}
        - {job: help, do: Keep the owner talking, check: {attribute: resolve, skill: rapport}, success: "#who# asks about the family, and the heels bite a little deeper.", failure: "#who# says something funny, and it costs a yard."}
      price: {do: Watch a sack roll to the bottom, cost: {stores_a_head: 1}, paid: It bursts on the last bounce., refused: "You go down after it, and have no legs left for a second climb."}
      ignored: You get off the track and go around by the foot. There is no crash while you are in earshot.

  - id: knows-the-way
    where: open
    who: herder
    words: {murk: [Fog, A white haze, Low cloud]}
    card:
      title: The One with the Bell
      teaser: open ground, and no seeing across it
      situation: >-
        #murk# comes down, and there are holes here that would take you whole. You walk into #local_full#, #sort#,
        sitting it out among the #herd#. The old #beast# with the bell knows the safe line blind, and the
        rest are lost without her. They have just come from where you are going.
      goal: "The far side of the #spot#."
      facts: ["The belled #beast# would lead anyone who held her collar.", It may not lift until tomorrow.]
      hazard: {text: You cannot see your own feet., unless: [compass, lantern]}
      looks:
        "#beast#, bell, collar": Gray in the face, and she has crossed here every year of her life.
        ground, holes, tracks, droppings, fog, haze, cloud: You can see about a yard. In that yard are droppings, still warm, and a yard farther on there are more.
      asks:
        local:
          borrow, lend, bell, way, guide: "She would take you. She would not come back, and then I have no herd, only a lot of #herd#."
      own:
        success: "#lead# walks out into clear air on the right side. The bell is a long way behind."
        failure: "After four hours you hear a bell ahead, and #local# says hello again."
      ways:
        - id: take
          do: "Walk off with the belled #beast#"
          like: [steal the lead animal, make her guide us]
          style: quick
          check: {attribute: deft, skill: stealth}
          wrongs: local
          toll: "#local# loses the herd's leader"
          deed: "you led away the #beast# that the others followed"
          success: "She takes you over without a wrong step, and keeps going. Behind you a voice is calling names, in several directions."
          failure: "The rag falls out of the bell. She bolts, and they all go after her into the white."
        - id: probe
          do: Feel your way across with a stick
          like: [go slowly and test the ground, probe ahead]
          style: slow
          check: {attribute: acuity, skill: navigation}
          cost: {days: 1}
          gear: [spear, chalk-and-line]
          success: "#lead# taps out the whole distance. Twice the stick meets nothing at all."
          failure: "#lead# finds a hole with the foot that was not being careful."
          harm: {hp: 2}
        - id: dung
          do: Follow their droppings back the way they came
          opened_by: [droppings, dung, tracks, trail, prints]
          doing: [follow, go, use]
          hint: She has already walked the safe line once today, with company.
          cost: {fatigue: 1}
          success: "You cross bent double, from one to the next. It is the best-marked road you have had all year."
      beats:
        - {job: guard, do: Keep everything on one string, check: {attribute: acuity, skill: handling}, success: "#who# counts the bundles by touch, and then again.", failure: "#who# sets a bag down for a moment and takes one step."}
        - {job: help, do: Keep a bearing by the wind, check: {attribute: acuity, skill: survival}, success: "#who# keeps it on the left cheek.", failure: "The wind goes around, and #who# goes with it."}
      price: {do: Give up a bag to the murk, cost: {stores_a_head: 1}, paid: It is probably six feet away., refused: "You find the bag, and have no idea now which way you were facing."}
      ignored: You follow your own prints back, and go around by the edge.

  - id: nothing-to-burn
    where: open
    who: carrier
    seasons: [autumn, winter, spring]
    words: {sign: [The water skins have begun to creak, Your breath is freezing on your collar, The stars are very large]}
    card:
      title: The Only Wood
      teaser: a bitter night with no shelter in it
      situation: >-
        Night catches you there, and the cold is the kind that kills sleepers. #sign#. #local_full#, #sort#,
        has been caught too, and is walking in circles around a #rig# of #goods#. It is the only wood for ten miles.
      goal: Everybody able to walk in the morning.
      facts: ["The load is #due#, and cannot be carried by hand.", Anyone who keeps moving will live.]
      hazard: {text: Your fingers have stopped reporting., unless: [tent, bedroll, padded-coat]}
      looks:
        wood, fire, burn: Dry, seasoned and about a night's worth.
        "#cover#, dip, hollow, shelter, cover, sheet": "There is #cover#, out of the wind and about the size of a bed. The sheet over the load would just roof it."
      asks:
        local:
          burn, fire, wood, cold: "I have thought of it. I have thought of nothing else. But the load is #due#."
      own:
        success: "The sun comes up on #lead#, #local# and the #rig#, all whole."
        failure: You live, and it is noon before anybody can do up a buckle.
      ways:
        - id: burn
          do: "Break up the #rig# and burn it"
          like: [make a fire of it, use it for firewood]
          style: quick
          check: {attribute: resolve, skill: intimidation}
          wrongs: local
          toll: "#local# is stranded with the load"
          deed: "you burned a #rig# to get through one night"
          success: "It is a lovely fire. #local# holds out for an hour before coming to sit at it, and you leave #local_them# there at dawn beside the #goods#."
          failure: "#local# fights you for it. By the end it is kindling, and nobody's hands can strike a light."
        - id: walk
          do: Keep everyone walking until dawn
          like: [march all night, stay awake and moving]
          style: slow
          check: {attribute: vigor, skill: endurance}
          cost: {fatigue_all: 1}
          helps: local
          toll: "#local# is kept awake too"
          deed: you walked a stranger up and down all night in the frost
          success: "You go through every song that anybody knows. Twice #lead# goes back for #local#, who had only sat down for a moment."
          failure: "Toward four everybody agrees to a short rest. It is luck that #lead# has a cramp."
          harm: {hp: 2}
        - id: huddle
          do: Roof a hollow with the sheet, and all get in
          opened_by: [sheet, hollow, dip, shelter, huddle, drain, hags]
          doing: [cover, build, enter, hide, rest, use, huddle]
          hint: You are each a small stove, and are heating the sky.
          cost: {stores: 1}
          success: "You lie like spoons and eat all night to stay warm. #local# snores."
      beats:
        - {job: guard, do: Keep the water from freezing, check: {attribute: vigor, skill: survival}, success: "#who# wears it, next to the skin.", failure: "A skin is left out, and goes as hard as a ham."}
        - {job: help, do: Watch faces for white patches, check: {attribute: acuity, skill: medicine}, success: "#who# catches a nose in time.", failure: "#who# rubs the wrong person's ear, hard."}
      price: {do: Throw away a split water skin, cost: {stores_a_head: 1}, paid: The water stands there by itself in the shape of the skin., refused: You spend the morning thawing it against your stomachs.}
      ignored: You turn your backs to the wind and let it take you off the open ground, miles out of your way.

  - id: one-seep
    where: open
    who: herder
    regions: [flats, hills, ruins, coast, valley]
    seasons: [summer]
    words: {seep: [one seep, a crack in a pipe, a wet place under a stone], dry: [two days, three days, most of a week]}
    card:
      title: A Bucket an Hour
      teaser: a dry stage with one wet place in it
      situation: >-
        The heat has dried up everything but #seep#, which gives a bucket an hour. #local_full#, #sort#, got there just
        ahead of you with #herd# that have not drunk for #dry#. They will need it all night. A few yards off,
        bees are walking about on a patch of bare ground.
      goal: Enough water to go on with.
      facts: [The weakest of the herd will not last the afternoon., You need three buckets.]
      hazard: {text: The sun is like a hand on the neck., unless: [water-cans]}
      looks:
        seep, pipe, crack, stone, bucket, water: It comes a drop at a time. Everyone present is watching the same drop.
        bees, patch, ground: They have their tongues in the dirt, which is a shade darker there.
      asks:
        local:
          water, turn, wait, share, first: "I am doing them in order of who is nearest dead. You do not look it yet."
      own:
        success: "#lead# stoppers the last skin. #local# has not lost one so far."
        failure: You go on with your tongues like felt, and have to turn aside to look for a well.
      ways:
        - id: first
          do: Take the next three buckets
          like: [push in, drink first]
          style: quick
          check: {attribute: resolve, skill: intimidation}
          wrongs: local
          toll: "#local# loses the weakest"
          deed: "you took the water ahead of the dying #herd#"
          success: "It is only three hours. #local# spends them sitting with one #beast# after another."
          failure: "The #herd# smell the bucket and rush it, and the seep is trodden shut."
        - id: queue
          do: Carry buckets, and wait your turn
          like: [wait in line, help water the herd]
          style: slow
          check: {attribute: vigor, skill: endurance}
          cost: {days: 1}
          helps: local
          toll: "#local# saves them all"
          deed: "you watered the #herd# before yourselves"
          success: "Your turn comes at sunrise. It tastes of #beast#, and nobody has had better."
          failure: Your turn comes, and the seep has had enough.
        - id: dig
          do: Dig where the bees are drinking
          opened_by: [bees, patch, well]
          doing: [dig, follow]
          hint: The bees are not waiting in line.
          cost: {fatigue: 1}
          success: "At arm's length the hole begins to shine. #local# brings over the other half of the herd."
      beats:
        - {job: guard, do: Keep them off what water you have, check: {attribute: vigor, skill: handling}, success: "#who# sits on the skins and fends with both feet.", failure: "One #beast# has your last skin by the neck."}
        - {job: help, do: Rig some shade, check: {attribute: deft, skill: survival}, success: "#who# gets a blanket up, and tempers improve under it.", failure: "#who# rigs it for where the sun was."}
      price: {do: Hand over the last skin, cost: {stores_a_head: 1}, paid: Most of it goes on the ground., refused: "You win the tug of war, and the seep is trampled in the course of it."}
      ignored: You turn aside toward a line of trees, which takes all day to get any nearer.
