# The Legs of threads/saga-brown-bottles.yaml, one for each Journey.
format: 1
kind: wasteland/cards
entries:
  - id: the-buyer
    kind: meeting
    thread: brown-bottles
    when: {journey: 1, leg: [not 1, not 2]}
    title: The Buyer
    teaser: a closed wagon at a crossroads, with a line of people beside it
    cast: {factor: {}}
    then: {terms: civil}
    situation: >-
      A closed wagon is drawn across the crossroads, with the horse's head of #far# on its door. It has not come to
      deliver. #factor_full#, that town's factor, sits at a folding table and buys the serum back, at three times the
      price, from people who need shoes. Her outriders have heard what you have been asking, and hold you until she is
      free.
    goal: Past the wagon, on whatever terms.
    facts:
      - The outriders are stable hands, and do not like this work.
      - The wagon's back door has a cheap lock.
    looks:
      around: A table, a cash box, a line of seven people, and a kettle that nobody has had time to put on.
      factor, woman: Gray and tidy. She thanks each seller by name, and does not meet their eyes.
      wagon, door, lock, inside: Sprung like a cradle, with wet sacking over it to keep it cool. The lock came off a trunk.
      outrider, guard, men, weapons, many: Four, with pitchforks cut down. One has a horse's bite on his arm and keeps looking toward home.
      table, box, ledger, money, price: She writes down the town, the color of the wax, and who has had any.
      people, line, seller, shoes, bottle, serum: A midwife, a priest, and several who should not have had a bottle at all.
      horse, team, crossroads: The near horse is standing with one hoof tipped. It has been lame for miles.
    asks:
      factor, woman:
        serum, why, buy, buying, stopped, happened: There has been a delay. We are consolidating stock.
        carrier, driver: He has left our service. If you meet him I should like to know.
        doctor: The doctor does not see visitors. She never did.
        want, need, help, work: I want every bottle there is, and nobody making a noise about it.
        else: I have people waiting.
      outrider, guard: {else: We only do the horses.}
    talk:
      - {trait: upright, urges: civil, text: "We were asked to ask. I propose that we ask."}
      - {trait: sly, urges: pry, text: "Nobody buys back her own cards unless they're marked."}
      - {trait: homesick, after: sell, text: "That sock was somebody's. My mother would have known whose."}
    own:
      success: "#factor# looks at #lead# for a while, and has the wagon drawn aside. She makes a note of you."
      failure: "#factor# has you turned around, politely, and followed until you are well on the wrong road."
    sounding:
      do: Watch her at her work
      check: {attribute: resolve, skill: insight}
      success: She is not getting rich. The cash box has her own earrings in it. She is afraid, and would like to be asked nothing.
      failure: She is a factor. It is like watching a wall do sums.
    ways:
      - id: civil
        do: Wait your turn, and tell her plainly why you ask
        like: [be honest with her, explain about the nurse, wait in line]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {days: 1}
        success: >-
          At the number nineteen she shuts her eyes. "I cannot help him," she tells #lead#, "and I will not hinder
          you today."
        failure: She hears out half of it, and has you shown the long way round.
      - id: pry
        do: Get a look inside the wagon
        like: [pick the lock, break into the wagon, sneak round the back]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: factor
        toll: "#factor# will know who it was"
        deed: you broke the lock on her wagon
        then: {terms: crossed}
        otherwise: {terms: crossed}
        success: >-
          #lead# counts two hundred bottles from thirty towns, and a bedroll on the floor between them. She sleeps in
          there. You are over the hill before the lock is missed.
        failure: The lock comes off in one piece and rings on the step. You leave across a plowed field.
      - id: sell
        do: "Sell her #nurse#'s bottle"
        like: [sell the serum, take her price for ours]
        when: {bottle: carried}
        style: quick
        gain: {worth: 3}
        wrongs: nurse
        toll: "it was #home#'s"
        deed: you sold a bottle that was lent to you
        then: {bottle: sold, terms: hired}
        success: She pays at once, and adds something on account. You are to tell her of any others.
      - id: hire
        do: Offer to keep an eye out for her, and ask nothing
        like: [work for her, take her money]
        learned: true
        style: quick
        check: {attribute: resolve, skill: barter}
        gain: {worth: 1}
        then: {terms: hired}
        success: "\"That would be restful,\" she says, and counts half a retainer into #lead#'s hand."
        failure: She has been offered help before, by people who wanted to see inside the wagon.
      - id: hoof
        do: See to her lame horse
        opened_by: [horse, hoof, shoe, lame, stone]
        doing: [heal, repair, clean, take, help]
        hint: Four stable hands, and all of them too worried to have looked at the team.
        cost: {fatigue: 1}
        success: It is a stone under the shoe. The outriders are so ashamed that they wave you through themselves.
    beats:
      - job: guard
        do: Keep the outriders out of the packs
        check: {attribute: resolve, skill: nerve}
        success: "#who# sits on the load and asks them about horses until they forget."
        failure: They go through everything looking for brown glass, and set aside some food as suspicious.
      - job: help
        do: Talk to the people in the line
        check: {attribute: resolve, skill: rapport}
        success: "#who# learns that no town at all has had a delivery, and that each thought it was the only one."
        failure: "They take #who# for a rival buyer, and close ranks."
      - job: scrounge
        do: Sell something to people who are suddenly rich
        check: {attribute: resolve, skill: barter}
        success: The priest gives a side of bacon for a pair of laces.
        failure: They are all ashamed, and going straight home.
    price:
      do: Forfeit some food to the search
      cost: {stores_a_head: 1}
      paid: They eat it standing up, like people who have been on short rations.
      refused: The argument brings her over, and she sends you back the way you came.
    positive: {text: "An outrider tells #who# what the road is like ahead, for the pleasure of talking about something else.", gain: {rumor: true}}
    negative: {text: "The off horse bites #who#, who was not doing anything.", cost: {hp: 1}}
    find: {text: Somebody has dropped part of the price of a bottle in the grass., gain: {worth: 1}}
    ignored: You back out of the line and take to the fields. She stands up from her table to watch you go.

  - id: relay-stable
    kind: crossing
    thread: brown-bottles
    when: {journey: 2, leg: [not 1, not 2]}
    title: The Change of Horses
    teaser: the stable where the serum carriers used to change horses
    cast:
      hostler: {group: convoys, pronoun: he, wants: To keep his place until the carriers come back.}
    then: {stable: seen}
    situation: >-
      The only bridge for miles runs through the yard of the serum carriers' relay stable, and both gates are chained.
      #hostler_full# has orders to pass nobody, and still mucks out six empty stalls each morning. His daybook hangs
      on a nail in the tack room.
    lines:
      - {when: {truth: tainted}, text: "A year's supply of new glass is stacked in the rain, sent back from #far# unopened."}
      - {when: {truth: sold}, text: "Tacked to the gate is an order for oats for thirty horses, in the doctor's own hand, a month old."}
      - {when: {truth: lost}, text: "He is short of sleep, for sealed crates still come through from #far# by night, bound for #fort#, and do not stop."}
    goal: Through the yard and over the bridge, and a look at the daybook if you can get it.
    facts:
      - "#hostler# has not spoken to anybody in five weeks."
      - The hay hoist swings out over the far wall.
    looks:
      around: A swept yard, a hay hoist, a weathercock in the shape of a syringe.
      hostler, man: He has a currycomb in his belt, and nothing to use it on but the cat.
      gate, chain, lock, wall: New chain on old gates. The wall is ten feet, with glass on it.
      daybook, book, nail, tack, room: You can see it through the window, fat with thirty years of arrivals.
      stall, stable, horse, straw, roof: Fresh straw in all six. The roof over them is letting in the weather.
      hoist, hay, loft, beam, rope: Its beam turns on a post, and reaches well past the wall on either side.
      bridge, river, deep, ford: The river is in a slot, thirty feet down. There is no ford.
      weathercock, syringe, cat: It points at the wind as though about to do it good.
    asks:
      hostler, man:
        carrier, serum, stopped, happened, why: "#carrier# came through like a clock, and then he didn't. I only do the horses."
        factor, orders: She was a laughing girl. You would not think it.
        want, need, help, roof: I want that roof tight before they come back. They will come back.
        cross, gate, bridge, daybook: Nobody through and nobody to read it. She was particular.
        else: Mind the cat.
    talk:
      - {trait: exacting, urges: roof, text: "That ridge has a year left in it. I could give it twenty."}
      - {trait: restless, urges: night, text: "It's one chain, it's right there, the book's right there."}
      - {trait: gentle, after: night, text: "He'll muck them out just the same tomorrow."}
    own:
      success: "You are over the bridge, and behind you #hostler# is sweeping away your tracks."
      failure: "#hostler# is very sorry, and the chain stays on. It is two days to the next bridge."
    ways:
      - id: roof
        do: Mend his roof, and let him talk
        like: [help with the stable, work for him, fix the roof]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {days: 1}
        helps: hostler
        toll: "#hostler#'s stalls stay dry"
        deed: you mended a roof over six empty stalls
        then: {stable: searched}
        success: "At supper he leaves the daybook by #lead#'s plate, and goes to see about the gate."
        lines: &daybook
          - when: {truth: tainted}
            text: "The last entry has the carrier, #carrier_full#, going back the wrong way, unpaid, to a town that he had supplied the month before."
          - when: {truth: sold}
            text: "The last entry has the carrier, #carrier_full#, passing with six riders, and the note, \"Not ours. Would not take their boots off.\""
          - when: {truth: lost}
            text: "The last entry is an order from #factor#: send her anybody who ever worked in the brick house, if only to wash jars."
        failure: A rafter goes, and takes two stalls with it. He asks you to leave before you help any more.
      - id: night
        do: Cut the chain by night, and read the daybook
        like: [steal the book, break the chain, sneak in after dark]
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [pry-bar]
        wrongs: hostler
        toll: "#hostler# answers for it"
        deed: you cut his chain and went through his daybook
        then: {stable: searched}
        success: "#lead# reads it by a shaded match, and hangs it back on the wrong nail."
        lines: *daybook
        failure: The cat screams. He stands in the gate in his nightshirt with a hayfork, crying, and you cannot do it.
      - id: hoist
        do: Swing everything over the yard on the hay hoist
        opened_by: [hoist, beam, loft, pulley, crane]
        doing: [use, lift, climb, turn, ride, swing]
        hint: His orders are about the gates.
        cost: {fatigue: 1}
        success: "#hostler# considers whether this is passing anybody, decides that it is hay, and takes the other rope."
    beats:
      - job: guard
        do: Keep the load off the edge of the gorge
        check: {attribute: vigor, skill: handling}
        success: "#who# finds the one level place, and stays there."
        failure: A sack rolls under the rail and lodges in a thorn tree, twenty feet down.
      - job: help
        do: Learn his rounds
        check: {attribute: acuity, skill: insight}
        success: "He does everything at the hour when the carrier used to come. #who# could set a clock by it."
        failure: "#who# watches a coat on a post for most of an hour."
      - job: scrounge
        do: Sweep under the feed bins
        check: {attribute: acuity, skill: salvage}
        success: Oats are oats.
        failure: The mice have had a year to themselves.
    price:
      do: Lose a sack over the gorge
      cost: {stores_a_head: 1}
      paid: The jackdaws have it open by noon.
      refused: By the time it is fished up he has put a second chain on.
    positive: {text: "The carriers' route is painted on the wall, and #who# copies the next stage.", gain: {rumor: true}}
    negative: {text: "#who# puts a hand on top of the wall, where the glass is.", cost: {hp: 1}}
    find: {text: A good bit and bridle have been left on the outside of the gate., gain: {worth: 1}}
    ignored: You go down the gorge to the next bridge, and hear him sweeping for a surprising distance.

  - id: tollhouse-boy
    kind: meeting
    thread: brown-bottles
    when: {journey: 3, half: second}
    title: The Third Day
    teaser: a tollhouse with a white rag on the bar
    cast:
      mother: {group: settlements, pronoun: she, wants: For him to see the fifth day.}
    then: {boy: met}
    situation: >-
      The toll bar is down, with a white rag on it. Inside, #mother_full#'s boy is on the third day of the gray throat,
      and you can hear him breathe from the road. She had a bottle until last month, and sold it to the factor to mend
      the roof. The factor's wagon went by an hour ago. #mother# will not lift the bar, in case you are somebody who
      could help.
    goal: The bar lifted, and something done for the boy.
    facts:
      - A wagon full of glass goes at a walk, and the road loops around the hill.
      - The membrane can be kept soft with steam, if somebody stays up two nights.
    looks:
      around: A new roof, a cold stove, and a wooden horse put away on a high shelf.
      boy, child, throat, breathe, sick: About five. He is sitting bolt upright, giving it his whole attention.
      mother, woman: She keeps looking up at the roof.
      bar, rag, toll, gate: A child could lift it. She is standing with her hand on it.
      wagon, tracks, road, hill, far: The ruts go off around the hill. A sheep path goes over it.
      stove, kettle, steam, fire: There is a kettle, and she has not dared to leave him to fetch wood.
      goose, quill, pen, ledger, desk: The toll book, and a jar of goose quills, cut and clean and hollow.
    asks:
      mother, woman:
        bottle, sold, factor, wagon: I ran after it. She had the blinds down. I do not think she heard.
        boy, long, happened, sick: Since Sunday. He was cross, and I smacked him.
        want, need, help: You have been places. You must have seen something done.
        else: Listen to him. Is that worse?
    talk:
      - {trait: gentle, text: "Oh, he's trying so hard. Somebody do something."}
      - {trait: traveled, urges: chase, text: "That road loops three miles. The sheep path's one."}
      - {trait: showy, failed: steam, text: "I have nothing to say. Do not look at me."}
      - {trait: exacting, urges: steam, text: "It's a blocked pipe. Wet heat, and don't let up."}
      - {trait: blunt, failed: steam, text: "I'll dig. She shouldn't have to."}
      - {trait: homesick, failed: turn, text: "I'll do her dishes. It's what people did for us."}
      - {trait: restless, failed: chase, text: "If we'd started at five, if we'd only started at five."}
    own:
      success: "Toward morning the boy coughs something up and asks for his horse. #mother# lifts the bar without seeing you."
      failure: "It makes no difference. You go around by the fields, and can still hear him from there."
    sounding:
      do: Look the boy over
      check: {attribute: acuity, skill: medicine}
      success: He has until tomorrow night, and he is strong. Propped forward, and turned every hour, he might do it on steam.
      failure: He will not open his mouth for a stranger, and it costs him a lot of air to say so.
    ways:
      - id: steam
        do: Cut wood, and sit up with the kettle
        like: [nurse him through the night, boil water, treat the boy]
        style: slow
        check: {attribute: acuity, skill: medicine}
        cost: {days: 1}
        helps: mother
        toll: the boy has a chance
        deed: you sat up with her boy until it broke
        then: {boy: nursed}
        success: "On the second night it comes away whole, like the finger of a glove. #lead# has never been so glad of anything so vile."
        failure: You keep the kettle going for an hour after there is any reason to, because she asks you.
      - id: chase
        do: Run over the hill and stop the factor's wagon
        like: [catch the wagon, beg the factor for a bottle, go after her]
        style: quick
        check: {attribute: vigor, skill: athletics}
        cost: {fatigue: 1}
        helps: mother
        toll: the boy gets serum
        deed: you ran down the factor's wagon for her boy
        then: {boy: begged}
        success: "#lead# comes down in front of the horses with just enough breath to say it, and is back by dark with a bottle."
        lines:
          - {when: {truth: tainted}, text: "#factor# had a whole tray of blue at her elbow, and dug to the bottom of the wagon for a red."}
          - {when: {truth: sold}, text: "#factor# counted the crate twice before she gave it, and said, \"Now I am one short,\" and was sick in the ditch."}
          - {when: {truth: lost}, text: "#factor# took it from a tray where the labels were soaking off. There was paste on her cuffs."}
        failure: "#lead# reaches the top of the hill in time to see how far ahead it is."
      - id: dose
        do: "Give him #nurse#'s blue bottle"
        like: [use the serum, give the boy our bottle]
        when: {bottle: carried}
        style: quick
        helps: mother
        toll: "it was #home#'s"
        deed: you gave her boy the only bottle you had
        then: {bottle: spent, boy: dosed}
        success: By morning he is breathing through his nose, and she lifts the bar.
        lines:
          - {when: {truth: tainted}, text: "A week on, a drover tells you that the boy took a turn: fits, and his back bent like a bow. He is expected to live."}
          - {when: {truth: not tainted}, text: "A week on, a drover tells you that a small boy at the tollhouse overcharged him."}
      - id: turn
        do: Prop him forward, and take the night in turns
        like: [sit him up, turn him every hour]
        learned: true
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {fatigue_all: 1}
        helps: mother
        toll: the boy has a chance
        deed: you sat up with her boy until it broke
        then: {boy: nursed}
        success: "#lead# has the watch before dawn, and wakes the house because it has gone quiet. He is asleep."
        failure: He is strong, and so it takes longer.
      - id: quill
        do: Give him a quill to breathe through
        opened_by: [quill, pen, feather, tube, straw, reed, windpipe, airway]
        doing: [cut, use, put, open, make, heal]
        hint: He needs only a very small pipe, and she keeps accounts.
        cost: {fatigue: 1}
        helps: mother
        toll: the boy breathes
        deed: you put a quill in her boy's throat and he lived
        then: {boy: nursed}
        success: It takes a boiled knife and everybody holding him. Then there is a thin, steady whistle, and his color comes back.
    beats:
      - job: guard
        do: Keep the sickness off your own things
        check: {attribute: acuity, skill: survival}
        success: "#who# keeps everything upwind, and scalds the cups."
        failure: She has been wiping his mouth with whatever came to hand, and it was your meal sack.
      - job: help
        do: Get the mother to sit down
        check: {attribute: resolve, skill: rapport}
        success: "#who# gives her something to hold, and she stops getting in the way."
        failure: "#who# says that it is a good roof."
      - job: scrounge
        do: Take the tolls while she cannot
        check: {attribute: resolve, skill: barter}
        success: Two carters pay in onions, and lead their horses by on the grass.
        failure: Everybody sees the rag and turns around.
    price:
      do: Burn a sack that the sickness has touched
      cost: {stores_a_head: 1}
      paid: You do it behind the house, where she will not see.
      refused: You keep it, and the next village sees the stain and sends you back around by the moor.
    positive: {text: "The toll book tells #who# who has come from up ahead, and in what state.", gain: {rumor: true}}
    negative: {text: "#who# goes on hearing it for several nights.", cost: {fatigue: 1}}
    find: {text: She presses the rest of the roof money on you and will not have it back., gain: {worth: 1}}
    ignored: You go around by the fields. It is some way before you cannot hear him.

  - id: last-carrier
    kind: crossing
    thread: brown-bottles
    when: {journey: 4, leg: [not 1, not 2]}
    title: The Last Carrier
    teaser: a ford where riders are looking under every hat
    cast: {carrier: {}}
    then: {runaway: heard}
    situation: >-
      The factor's riders hold the ford, and are looking under every hat. In the willows, among some charcoal burners, a
      man with a driver's hands asks if it was you that #home# sent. He is #carrier_full#, and he has to tell somebody.
    lines:
      - when: {truth: tainted}
        text: >-
          "I buried the big roan myself. Stiff as a gate, he was, and the blue already gone out. I have been back to
          every town I took it to, and asked after the children by name."
      - when: {truth: sold}
        text: >-
          "I drove more last year than ever I did. All to the one gate, with a soldier on the seat. I asked when I was
          to do my towns, and they showed me her boy, at a window."
      - when: {truth: lost}
        text: >-
          "We dug it by night, under the pear tree, and she had me swear. After that it was only old bottles I carried,
          in new paper. And that child up there, trying and trying."
    goal: Across the ford, with him or without him.
    facts:
      - The riders know his face, but have not seen it in a year.
      - There is a second crossing upstream, chest deep.
    looks:
      around: Willows, smoke, a line of carts, and a heron that has seen it all.
      carrier, man, hands: Sixty, and thin. He stands like somebody holding a horse's head.
      rider, guard, hat, men, many, weapons: Six, with a drawing of him. They look hard at clean faces and wave the dirty ones on.
      ford, river, deep, upstream, water: Knee deep here. Upstream it narrows, and is quick and cold.
      charcoal, burner, smoke, soot, sack: They cross every day, black to the eyes, and no two can be told apart.
      willow, heron, cart: The willows would hide a man until about noon.
    asks:
      carrier, man:
        serum, make, how, doctor, horse: Ten years I held their heads for her. I could nearly do it myself.
        factor, why, hunt: She is not wicked. That is what makes her so hard to get away from.
        want, need, help: I want to go back there with somebody beside me.
        else: I should have said all this a year ago.
      rider, guard: {else: "Hat off, please."}
    talk:
      - {trait: meek, urges: upstream, text: "He did trust us. I know he didn't have to. Sorry."}
      - {trait: thrifty, urges: give, text: "We have what he knows. Carrying him is a second expense."}
      - {trait: showy, after: give, text: "I shall be leaving this out when I tell it."}
      - {trait: blunt, urges: give, text: "She has serum. He has a story."}
      - {trait: gentle, after: upstream, text: "He weighed nothing. He's not been eating, all this time."}
    own:
      success: "You are across. When you look back for #carrier#, the willows are empty, and the riders are still waiting."
      failure: "The riders take an interest, and close the ford. #carrier# has gone into the willows like a hare."
    ways:
      - id: upstream
        do: Take him over upstream, after dark
        like: [smuggle him across, wade the river at night, help him escape]
        style: slow
        check: {attribute: vigor, skill: athletics}
        cost: {days: 1}
        gear: [rope]
        helps: carrier
        toll: "#carrier# goes free, and #factor# will know"
        deed: you got him over the river past the riders
        then: {runaway: safe, terms: crossed}
        success: "He goes under once, and #lead# has him by the collar. He will lie up with a cousin until you send for him."
        failure: The river parts you. You see him crawl out on the bank that he started from, and run.
      - id: bluff
        do: Walk him through as one of your own
        like: [lie to the riders, say he is with us]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: nerve}
        helps: carrier
        toll: "#carrier# goes free, and #factor# will know"
        deed: you walked him through the riders as your uncle
        then: {runaway: safe, terms: crossed}
        success: "#lead# scolds him the whole way across for losing a bucket. He will lie up with a cousin until you send for him."
        failure: A horse knows him, and whinnies. He gets away into the willows, and you are held until dark.
      - id: give
        do: Tell the riders where he is
        like: [hand him over, turn him in, betray him]
        style: quick
        gain: {worth: 2}
        wrongs: carrier
        toll: "#carrier# is taken, and #factor# owes you"
        deed: you heard him out and then gave him to the riders
        then: {runaway: given-up, terms: hired}
        success: They are gentle with him. He says that it is all right, that he only wanted to have told somebody.
      - id: soot
        do: Send him over black, with the charcoal burners
        opened_by: [charcoal, burner, soot, disguise, ash]
        doing: [hide, cover, use, wear, rub, blacken, join, disguise]
        hint: The riders look under every hat but a dozen.
        cost: {stores_a_head: 0.5}
        helps: carrier
        toll: "#carrier# goes free, and nobody knows"
        deed: you got him over the river past the riders
        then: {runaway: safe}
        success: It costs the burners' dinner. He crosses under a sack, and will lie up with a cousin until you send for him.
    beats:
      - job: guard
        do: Get the load through the search
        check: {attribute: resolve, skill: nerve}
        success: "#who# unpacks everything before being asked, slowly, until they beg off."
        failure: They probe the sacks with a hayfork, in case he is in one.
      - job: help
        do: Learn when the riders change over
        check: {attribute: acuity, skill: insight}
        success: "#who# notes that they all go to the kettle together."
        failure: "#who# is noticed noticing."
      - job: scrounge
        do: Trade with the carts in the line
        check: {attribute: resolve, skill: barter}
        success: A woman with a load of plums has given up hope of the market.
        failure: Everybody is eating their own stock.
    price:
      do: Write off a sack to their hayforks
      cost: {stores_a_head: 1}
      paid: It feeds the minnows as far as the bend.
      refused: You demand to see whoever is in charge, and are kept on this bank while they look into it.
    positive: {text: "#carrier# has driven every road in the country, and tells #who# about the next.", gain: {rumor: true}}
    negative: {text: "A rider's horse steps back onto #who#'s foot.", cost: {hp: 1}}
    find: {text: The riders have a heap of confiscated hats and do not miss one., gain: {worth: 1}}
    ignored: You tell him that he is mistaken, and go to look for another ford.

  - id: the-cordon
    kind: crossing
    thread: brown-bottles
    when: {journey: 5, half: second}
    title: The Cordon
    teaser: "a wall of hay wagons across the road to #far#"
    cast:
      groom: {group: settlements, wants: To be told that it is over.}
    situation: >-
      The road to #far# is closed with hay wagons, under a plague flag that has been up so long that it has faded.
      The people behind it are grooms and jar washers, and #groom_full# has the only gun. On your side is a camp of
      parents, from everywhere. Some have been here since their children were alive.
    lines:
      - {when: {runaway: safe}, text: "#carrier# pulls his hat down. He taught half of those people to ride."}
      - {when: {terms: hired}, text: "#groom# has a list, and you may be on it."}
    goal: Through the cordon, with nobody shot.
    facts:
      - The hay is dry, and the wind is toward the stables.
      - The horses' water comes in by a leat, under the wagons.
    looks:
      around: Washing lines, small graves, and a man selling pies, who looks as if he wishes he were not.
      groom, gun, guard, weapons, many: "Twenty of them. #groom# holds the gun as you would hold somebody else's baby."
      wagon, hay, wall, cordon: Chained wheel to wheel, from the quarry to the marsh.
      flag, plague: Nobody behind it is sick. It was the only thing they could think of.
      camp, parent, people, grave: About sixty. They have a roster for asking, so that it is somebody different each hour.
      leat, water, ditch, channel, culvert: Stone-lined, and roofed with slabs where it passes the wagons. A dog comes out of it, dry from the belly up.
    asks:
      groom, guard:
        plague, flag, why, happened, serum: I am to say that it is plague.
        factor: She is at the brick house. She does not sleep.
        want, need, help, through, pass: I know some of them. That one is my wife's sister.
        else: Please stay behind the stick.
      parent, camp: {else: They will open it soon. They must.}
    talk:
      - {trait: homesick, urges: talk, text: "They're only neighbors. They've just forgotten how."}
      - {trait: blunt, urges: fire, text: "Hay burns. Children are dying."}
      - {trait: exacting, after: fire, text: "Thirty horses and no fodder. I can do that sum."}
      - {trait: restless, urges: fire, text: "They've asked for a year, asking's been tried, I have a match."}
      - {trait: meek, after: pass, text: "I didn't look at them. I could feel them not minding."}
    own:
      success: "#groom# lowers the gun and seems glad of the reason. The camp watches you go through, and does not make a sound."
      failure: "The gun goes off, into the air. You go round by the marsh, and it takes everything that you have."
    ways:
      - id: talk
        do: Sit down at the line and talk until they give way
        like: [persuade the groom, reason with them, plead]
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {days: 1}
        success: "#lead# goes through the children of #home# by name, with what each is like. At the twelfth, #groom# goes to find the key."
        failure: They have heard it every hour for a year, from people with a better right. You go round by the marsh.
      - id: fire
        do: Set fire to the hay
        like: [burn the wagons, torch the barricade]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: groom
        toll: "#far# loses its winter fodder"
        deed: you fired the hay that was to winter the horses
        then: {terms: crossed}
        otherwise: {terms: crossed}
        success: They all run to save the stables. You walk through the gap breathing through a sleeve.
        failure: It smokes and will not catch, and the camp itself drives you off, for fear of what they will do now.
      - id: pass
        do: Say that you are in the factor's pay
        like: [show the pass, ask to be found on the list]
        when: {terms: hired}
        style: quick
        then: {slander: spread}
        toll: the camp sees whose side you are on
        success: You are on the list. A wagon is rolled back just wide enough, and sixty people watch it rolled shut.
      - id: known
        do: "Let #carrier# take off his hat"
        like: [let the carrier speak, show them the carrier]
        when: {runaway: safe}
        style: quick
        check: {attribute: resolve, skill: nerve}
        then: {backing: some}
        success: "#lead# walks up beside him, into the gun. \"Hello, #groom#,\" he says. They open it for everybody."
        failure: Somebody shouts that he is a traitor, and a stone opens his scalp. You get him away by the marsh.
      - id: leat
        do: Go in along the horses' water
        opened_by: [leat, ditch, channel, culvert, drain]
        doing: [crawl, enter, go, use, sneak, swim, follow]
        hint: Thirty horses drink a great deal, and nobody is carrying it through the wagons.
        cost: {fatigue_all: 1}
        success: It is ninety yards on hands and knees, pushing the load. You come up in a trough, beside a mare.
    beats:
      - job: guard
        do: Keep the camp from rushing the line behind you
        check: {attribute: resolve, skill: nerve}
        success: "#who# asks them for one more day, and is believed."
        failure: They have seen your sacks, and they have been hungry here a long time.
      - job: help
        do: Find out who behind the wagons has family in front
        check: {attribute: acuity, skill: insight}
        success: "#who# sees a parcel go under a wagon, and whose hand takes it."
        failure: "#who# asks the wrong woman about her children."
      - job: scrounge
        do: Set snares along the marsh
        check: {attribute: acuity, skill: survival}
        success: There are duck. The camp has not had the heart.
        failure: Sixty people have been here before you.
    price:
      do: Open your sacks to the camp
      cost: {stores_a_head: 1}
      paid: They form a line. They are good at it.
      refused: There is a scuffle, and the wagons are doubled. You go round by the marsh.
    positive: {text: "An old man in the camp gives #who# his place by the fire, and his blanket.", gain: {step_up: spirit}}
    negative: {text: "A woman asks #who# to hold a pair of small shoes for a moment, and does not come back.", cost: {fatigue: 1}}
    find: {text: The pie man gives you his takings and goes home., gain: {worth: 1}}
    ignored: You go round by the marsh, up to the waist, with the camp's fires on your left all night.
