format: 1
kind: wasteland/cards
entries:
  - id: the-low-air
    kind: passage
    title: The Low Air
    teaser: a hollow with dead birds in it
    situation: >-
      The road dips for half a mile, and the bottom is dotted with birds, a fox, and something that came for the fox.
      Bad air lies here like a pond. A line of old smoke stains on the marker posts shows how deep: about to the chin.
    goal: Up the other side, breathing.
    facts: [Nobody can stoop or set anything down., The rim is three times as far.]
    hazard: {text: It has no smell., unless: [lantern]}
    looks:
      around: "#the_mountain#. Nothing down there has been touched by flies."
      posts, stains, air, deep: Each is where somebody lowered a candle until it went out.
      birds, fox: They look comfortable.
    lines:
      - {when: {the-canary.bird: carried}, text: The canary has stopped singing and is looking at you.}
    own: {success: "#lead# comes up out of it with a headache and everything else.", failure: You crawl back out by the way you went in.}
    ways:
      - {id: wade, do: Carry it all through on your head, style: quick, burden: true, check: {attribute: vigor, skill: endurance}, cost: {fatigue: 1}, harm: {hp: 2}, success: "#lead# walks it like a duchess, chin up, and does not look at the fox.", failure: "#lead# stumbles, takes one breath at knee height, and is dragged back by the collar."}
      - {id: rim, do: Go around by the rim, style: slow, check: {attribute: acuity, skill: navigation}, cost: {days: 1}, success: It is all loose cinder and takes until dark. You breathe the whole way., failure: "The rim has a dip in it too."}
    beats:
      - {job: guard, do: See that nothing is dropped, check: {attribute: deft, skill: handling}, success: "#who# catches a strap as it goes.", failure: A sack slips and rolls down among the birds.}
      - {job: help, do: Go ahead with a flame on a stick, check: {attribute: acuity, skill: chemistry}, success: "#who# finds a ridge where it is only waist deep.", failure: "The wind blows it out, and #who# screams."}
      - {job: scrounge, do: Hook out the freshest bird, check: {attribute: deft, skill: survival, dt: 8}, success: "#who# lands a partridge without a mark on it.", failure: "#who# lands the fox."}
    price: {do: Leave a sack down in the bad air, cost: {stores_a_head: 1}, paid: It will keep., refused: You fish for it until the evening air starts to rise.}
    positive: {text: "A warning board at the edge lists the next danger too.", gain: {rumor: true}}
    negative: {text: "#who# bends to tie a lace.", cost: {fatigue: 1}}
    find: {text: A lantern stands on the last post., gain: {item: lantern}}
    ignored: You take the fox's word for it.

  - id: three-day-crust
    kind: crossing
    title: Three Days Old
    teaser: a new flow, and somebody renting out shoes
    cast:
      clogger: {group: convoys, wants: To sell all forty pairs before it cools.}
    situation: >-
      A flow crossed the road three days ago. It has a black skin now, with red showing in the cracks. #clogger_full#
      sells wooden pattens, good for about two hundred steps, and it is a hundred and ninety across. The stock is
      soaking in a trough, unwatched.
    goal: Over the flow.
    facts: [Boots would last forty steps., Tomorrow it will be merely hot.]
    looks:
      around: "#the_mountain#. The air over the flow wobbles."
      flow, skin, cracks, crust: It ticks. A stick pushed into a crack comes out shorter.
      pattens, trough, stock, shoes: Four inches of wet willow, brought from a long way off.
      clogger, seller: "#clogger# has small feet and takes short steps, and measured it personally."
    asks:
      clogger, seller:
        price, pattens, cross, steps: Two hundred steps. Do not stop to admire anything.
        want, need: I borrowed to buy that wood. If it rains I am ruined.
        else: One size, and no returns.
    own: {success: "#lead# steps off the far edge, smoking slightly.", failure: You come back faster than you went.}
    ways:
      - {id: steal, do: Help yourselves from the trough and run, style: quick, check: {attribute: deft, skill: athletics}, wrongs: clogger, toll: "#clogger# loses the profit", deed: you ran off across the lava in stolen pattens, harm: {hp: 2}, success: "#clogger# chases you for three steps. The pattens catch fire at the far side, like a signature.", failure: "#lead# has taken two left ones."}
      - {id: buy, do: Buy pattens with trade goods, style: slow, check: {attribute: resolve, skill: nerve}, cost: {worth: 2}, success: "#lead# counts aloud. You arrive on a hundred and ninety-six, an inch tall.", failure: "At ninety the crust sags, and #lead# spends the other hundred and ten getting back."}
    beats:
      - {job: guard, do: Keep the load high, check: {attribute: vigor, skill: endurance}, success: "#who# lets nothing dangle.", failure: The lowest bag has begun to smell like dinner.}
      - {job: help, do: Pick the dullest black, check: {attribute: acuity, skill: survival}, success: "#who# throws wet rags ahead, and goes where they last.", failure: "#who# picks a shadow."}
      - {job: scrounge, do: Ask after the potatoes at the edge, check: {attribute: resolve, skill: barter, dt: 8}, success: "#clogger# has baked more than one person can eat.", failure: They are charcoal.}
    price: {do: Drop a burning bag, cost: {stores_a_head: 1}, paid: It goes up like a match., refused: "You stop to beat it out, and have only enough wood left to go back."}
    positive: {text: "#clogger# has had news from everybody coming the other way.", gain: {rumor: true}}
    negative: {text: "#who# stands still to think.", cost: {hp: 1}}
    find: {text: The flow has pushed a strongbox ahead of it., gain: {worth: 2}}
    ignored: You walk down to the toe of it, which is walking too.

  - id: one-roof-too-many
    kind: meeting
    title: The Neighbor's Roof
    teaser: somebody sweeping two houses
    cast:
      sweeper: {group: settlements, wants: To be told that it is all right to stop.}
    situation: >-
      The only well for a day is in #sweeper_full#'s kitchen, and the price of a drink is a turn with the broom. Ash is
      falling, and there are two roofs. #sweeper# has kept the second one clear for six years, for neighbors who
      went to see about a cart.
    goal: Full water skins.
    facts: ["#sweeper# cannot leave the roofs while it is falling.", One roof is as much as one person can do.]
    looks:
      around: "#the_mountain#. Two clean roofs stand at the bottom of a gray funnel."
      roof, roofs, house, neighbors: Through the second one's window you can see a table laid.
      well, kitchen, broom: The door is open. The broom has had nineteen heads.
    asks:
      sweeper:
        neighbors, cart, why: They said they would be back by Friday. I said I would keep an eye on it.
        else: Talk while you sweep.
    sounding: {do: Ask which way the neighbors went, check: {attribute: acuity, skill: insight}, success: "They went by the low road, the week it was buried. #sweeper# knows that, and only needs somebody else to say it.", failure: "#sweeper# hands you the broom."}
    own: {success: "#lead# fills the skins. The sweeping goes on overhead.", failure: The kitchen door is bolted.}
    ways:
      - {id: take, do: Take the ladder away and help yourselves, style: quick, check: {attribute: deft, skill: stealth}, wrongs: sweeper, toll: "#sweeper# cannot reach the other roof", deed: you took the ladder and let the second roof fall in, success: "As you stopper the last skin, the neighbors' roof goes in with a cough.", failure: "#sweeper# comes down without a ladder, on #lead#."}
      - {id: sweep, do: Sweep until it stops falling, style: slow, check: {attribute: vigor, skill: labor}, cost: {fatigue_all: 1}, success: "It stops at dusk. #sweeper# goes over your part again, and then draws the water.", failure: "#lead# sweeps one roof onto the other."}
      - {id: say, do: Say that they are not coming, style: slow, learned: true, check: {attribute: resolve, skill: rapport}, cost: {stores: 1}, helps: sweeper, toll: "#sweeper# has one roof", deed: you said that the neighbors were not coming back, success: "You all eat supper at the laid table, and then #sweeper# shuts the door and lets it fall.", failure: "#sweeper# says that it is only Thursday."}
    beats:
      - {job: guard, do: Keep the load from being buried, check: {attribute: acuity, skill: handling}, success: "#who# shakes it off every ten minutes.", failure: "There are several gray humps, and one of them was the food."}
      - {job: help, do: Watch the rafters, check: {attribute: acuity, skill: mechanics}, success: "#who# says which end is groaning.", failure: "#who# goes through to the hip."}
      - {job: scrounge, do: Ask about the neighbors' cupboard, check: {attribute: resolve, skill: barter}, success: "#sweeper# supposes that they would not mind.", failure: They will be wanting that.}
    price: {do: Give up a buried bag, cost: {stores_a_head: 1}, paid: Somebody will be glad of it in a thousand years., refused: You dig up every hump until it is too dark to draw water.}
    positive: {text: From the ridgepole you can see the road ahead., gain: {rumor: true}}
    negative: {text: "#who# breathes in at the wrong moment.", cost: {fatigue: 1}}
    find: {text: The neighbors left a good rope., gain: {item: rope}}
    ignored: You go on dry. The sound of the broom carries a long way.

  - id: down-the-steeple
    kind: site
    title: In at the Belfry
    teaser: a church with only its top showing
    situation: >-
      Six feet of steeple stand out of the drift, with a bell in them. The rope goes down into the dark. The whole
      parish brought its valuables here on the first night, and the ash has not got in.
    goal: Down to the floor of the church.
    facts: [The rope is forty years old., The stair is choked for its first two turns.]
    looks:
      around: "#the_mountain#. The weathercock has been worn thin by people leaning on it."
      bell, rope, steeple, dark: A dropped cinder takes two seconds, and lands on carpet.
      stair, parish: It could be dug out with a hat.
    own: {success: "#lead# stands in the aisle, in air from before.", failure: The church stays where it is.}
    ways:
      - {id: rope, do: Slide down the bell rope, style: quick, hurried: true, check: {attribute: deft, skill: athletics}, gear: [rope], harm: {hp: 2}, success: "#lead# goes down to one enormous stroke of the bell.", failure: "The rope parts, luckily near a beam."}
      - {id: stair, do: Dig out the stair, style: slow, check: {attribute: vigor, skill: labor}, cost: {days: 1}, gear: [camp-tools], success: The last of it falls away ahead of you., failure: It runs in as fast as you throw it out.}
    rooms:
      - {id: pews, do: Go along the pews, check: {attribute: resolve, skill: nerve, dt: 8}, gain: {stores_a_head: 1}, success: Each family brought a hamper., failure: "#who# finds out that the pews are occupied, and everybody leaves."}
      - {id: vestry, do: Force the vestry, check: {attribute: vigor, skill: salvage}, gain: {worth: 3}, harm: {hp: 2}, success: "It is all there, with name tags.", failure: "The door was holding a window, and the window was holding the drift. You beat it to the stair."}
    beats:
      - {job: guard, do: Stay by the bell, check: {attribute: acuity, skill: survival}, success: "#who# keeps the hole open.", failure: "The drift slumps over the packs."}
      - {job: help, do: Lower a light, check: {attribute: deft, skill: handling}, success: "#who# shows you where the floor is.", failure: "#who# sets fire to a banner."}
      - {job: scrounge, do: Look in the louvers for nests, check: {attribute: deft, skill: survival}, success: Every bird for miles has had to nest here., failure: Bats.}
    price: {do: Dig the packs out again, cost: {fatigue_all: 1}, paid: They are deeper than seems possible., refused: "You all rush up to save them, and the hole fills."}
    positive: {text: "It is the first clean place that #who# has been in for a year.", gain: {step_up: spirit}}
    negative: {text: "#who# is under the bell when it speaks.", cost: {fatigue: 1}}
    find: {text: The sexton's tools are on a beam., gain: {item: tool-roll}}
    ignored: You give the bell a push in passing.

  - id: the-claim
    kind: trouble
    title: Trespass
    teaser: a drift with little flags in it
    signs: The ash has been pricked all over with a rod, in rows.
    situation: >-
      The ground opens, and gray men climb out of it. You are standing on a bank that they have been tunneling
      toward since spring, and they do not believe that anybody stands anywhere by accident.
    goal: Off the claim.
    facts: [They can hardly see in daylight., Their tunnels are just under the crust.]
    looks:
      around: "#the_mountain#. The little flags spell out a street."
      men, diggers, weapons, many: Shovels, sharpened by use. Their eyes are running.
      bank, tunnels, flags, ground: It booms under the heel.
    asks: {"digger, diggers, men": {else: "Who told you? Was it Maurice?"}}
    threat: {adversary: roadman, opening: The shovels come up., won: They go back down and pull the hole in after them., lost: They take your food below.}
    own: {success: "#lead# gets you past the last flag.", failure: They think that is just what a claim jumper would do.}
    ways:
      - {id: run, do: Run toward the sun, style: quick, hurried: true, check: {attribute: deft, skill: athletics}, success: "They stand with their arms over their faces, throwing things at the sound.", failure: "#lead# goes through the roof of a tunnel."}
      - {id: dig, do: Work a shift to show good faith, style: slow, check: {attribute: vigor, skill: labor}, cost: {days: 1}, success: "You break into the bank at midnight. It is a laundry. Nobody wants to stop you leaving.", failure: "#lead# digs too well for somebody who was just passing."}
      - {id: pay, do: Pay for the trespass in food, style: slow, cost: {stores_a_head: 1.5}, success: They have been too busy to get any.}
    beats:
      - {job: guard, do: Watch the ground behind you, check: {attribute: acuity, skill: survival}, success: "#who# stands on a lid as it lifts.", failure: A hand comes up and takes a bag by the neck.}
      - {job: help, do: Look as if you had never heard of money, check: {attribute: resolve, skill: deception}, success: "#who# asks what a bank is.", failure: "#who# asks how much is in it."}
      - {job: scrounge, do: Lift a dinner pail, check: {attribute: deft, skill: stealth}, success: It was by the hole., failure: It is on a string.}
    price: {do: Let a bag go underground, cost: {stores_a_head: 1}, paid: It leaves a dimple., refused: "You hold on, and are chased off the way you came."}
    positive: {text: One of them would rather talk about the road than dig., gain: {rumor: true}}
    negative: {text: "#who# is prodded with the rod.", cost: {hp: 1}}
    find: {text: They have thrown out a bar as too short., gain: {item: pry-bar}}

  - id: the-cooling-bath
    kind: waypoint
    title: Two Degrees
    teaser: a town that lives in its bath
    groups: [tenders, settlements, keepers]
    cast:
      attendant: {group: tenders, wants: For somebody else to be the one who says it.}
    situation: >-
      #place# is built around a hot pool, and does its business in it. You are asked to wash before you state yours.
      #attendant_full#, who takes the temperature each morning, has been writing down the same figure for a month.
    problem: >-
      The pool is really two degrees hotter every week, and the regulars have not noticed. #attendant# has been letting
      in cold by night, and the cistern is nearly dry. Either the town is told, or the old overflow is opened.
    goal: Nobody cooked.
    facts: [The overflow is at the bottom of the deep end., The town will blame whoever kept it quiet.]
    looks:
      around: "#the_mountain#. The council is sitting, up to its necks."
      pool, bath, temperature, overflow: Everybody is a fine deep red, and says it is doing them good.
    asks:
      attendant:
        temperature, hot, figure, cistern: It was only one degree at first. It did not seem worth upsetting people.
        else: Towels are on the left.
    own: {success: "#attendant# writes down a true figure.", failure: "#attendant# writes down the usual."}
    ways:
      - {id: tell, do: Show the council the book, style: quick, check: {attribute: resolve, skill: command}, gain: {worth: 2}, wrongs: attendant, toll: "#attendant# is put out of the town", deed: you read out the false figures to the whole bath, success: "They all stand up at once, which is a sight. You are rewarded, and #attendant# is handed a coat.", failure: "They say it feels the same as ever, and dismiss #attendant# for the paperwork."}
      - {id: dive, do: Dive for the overflow by night, style: slow, check: {attribute: vigor, skill: endurance}, cost: {hp: 2}, gain: {item: antiseptic}, helps: attendant, toll: "#attendant# is never found out", deed: you dived in a scalding bath and told nobody why, success: "#lead# comes up like a lobster with the plug. In the morning there are complaints of a chill.", failure: "#lead# gets a hand on it, and cannot keep the hand there."}
    beats:
      - {job: guard, do: Mind the clothes, check: {attribute: acuity, skill: insight}, success: "#who# stays dressed, and is thought odd.", failure: Your packs have been sent to be laundered.}
      - {job: help, do: Get a true reading, check: {attribute: acuity, skill: chemistry}, success: "#who# uses an egg.", failure: "#who# gets in to see, and finds it lovely."}
      - {job: scrounge, do: Visit the cooking end, check: {attribute: resolve, skill: barter, dt: 8}, success: Everything has been coming out overdone and is going cheap., failure: It is for members.}
    price: {do: Pay the laundry in trade goods, cost: {worth: 2}, paid: Even the rope has been starched., refused: You spend the day arguing in a towel.}
    positive: {text: "#who# is clean.", gain: {step_up: body}}
    negative: {text: "#who# stays in too long.", cost: {fatigue: 1}}
    find: {text: The drain has been collecting rings for years., gain: {worth: 1}}
    refusal: {do: Come in without washing, text: You are washed.}
    revisit:
      solved: "At #place# there is a thermometer on the wall now, as tall as a door, and everybody has an opinion on it."
      unsolved: "The people of #place# sit around the edge of their pool, dressed, and do the cooking in it."
