format: 1
kind: wasteland/cards
entries:
  - id: town-of-the-long-soup
    kind: waypoint
    title: The Long Soup
    teaser: a town whose soup has been on the boil for fifty years
    groups: [settlements, tenders, convoys]
    cast:
      ladle: {group: settlements, wants: Not to be the cook who let it go cold.}
      dyer: {group: tenders, wants: To finish a vat of blue that has taken a month to ripen.}
    situation: >-
      You smell #place# an hour before you see it. Its founders put a pot on in their first week and it has not
      been off the boil since. Every household adds what it has, and ages are reckoned from the year of the
      turnips. #ladle_full#, who holds the ladle, hands you a bowl before asking your name.
    problem: >-
      The pot has cracked, and is losing a quart an hour into its own fire. The only other vessel big
      enough belongs to #dyer_full#, the dyer, and has a month's indigo ripening in it. A patch would
      have to be riveted on from underneath, with the soup still boiling.
    goal: The soup in something sound, without its going off the boil.
    facts:
      - By the town's rule, it is the same soup as long as it never stops bubbling.
      - The crack is as long as a hand, and gains a little every time the pot is stirred.
    looks:
      around: Every street slopes to the square, and the walls nearest it are glazed brown. All the dogs are fat.
      pot, soup, bowl, smell, taste: A brewery copper, taller than you. The soup tastes mainly of barley, and a long way down of horse.
      crack, leak, underneath, patch, rivets: As long as a hand, and gaining. There is room under it for one person, lying down, briefly.
      fire, hearth, ashes: It hisses at every drop. One side is already black and wet.
      vat, vessel, indigo, dye: Across the square, under a quilt. It has a coppery bloom on it, and stinks as it should.
      shelf, founders, bottom: "Things found in the pot, with dates: thirteen spoons, a doorknob, a set of upper teeth."
      town, households, people, crowd: They file past with a carrot or a heel of bread, and each looks underneath before going home.
      ladle, cook: "#ladle# has one arm twice the size of the other, and no eyebrows."
      dyer: "#dyer# is blue to the shoulder, and has sat down on the lid of the vat."
    asks:
      ladle, cook:
        soup, old, years, recipe, turnips, horse, founders: I was born in the second onions. We don't talk about the year of the boots.
        crack, pot, happened, leak, long: Somebody put in a frozen cabbage. We've two days, if nobody stirs.
        boil, cold, stop, why, rule: Then it would be a different soup, and we'd be just some town.
        want, need, help, patch, vat, reward: Anything that keeps it bubbling. I'd sooner it stayed in its own pot, and I'd pay.
        else: Finish that first. Then talk.
      dyer:
        vat, indigo, dye, borrow, wait, want, long: Six more days. I've fed it bran and sat up with it. It's as alive as their soup is.
        else: I put in my onion like everybody else. I don't owe it a vat.
    own:
      success: "The dripping stops and the bubbling does not. #ladle# tastes, thinks, and rules that it is the same soup."
      failure: "The pot goes on ticking into the fire. #ladle# thanks you, and has the level lowered by another hand."
    talk:
      - {trait: hungry, urges: vat, text: "That's fifty years of soup going in the fire. Hang the blue."}
      - {trait: exacting, urges: rivet, text: "Drill the ends of the crack first, then plate it. It's a sound pot."}
      - {trait: homesick, after: rivet, text: "It wants salt. My mother would have said so to their faces."}
    ways:
      - id: vat
        do: Tip out the dye and run the soup across
        like: [move the soup to the dyer's vat, dump the indigo]
        style: quick
        check: {attribute: vigor, skill: labor}
        gear: [water-cans, cook-kit]
        gain: {stores_a_head: 1}
        wrongs: dyer
        toll: "#dyer# loses the indigo"
        deed: you poured a month's indigo down the street
        success: "Ninety buckets cross the square, each still bubbling. This will be the year of the blue, and you get all you can carry."
        failure: "The dye is in the gutter before #lead# finds that the vat is soldered, and will not stand a fire."
      - id: rivet
        do: Lie in the ashes and rivet on a patch
        like: [patch the crack, crawl under and mend the pot]
        style: slow
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue_all: 1}
        gear: [repair-kit, tool-roll]
        gain: {worth: 3}
        helps: ladle
        toll: "#ladle# keeps the founders' pot"
        deed: you worked all night under the boiling pot
        success: "Eight rivets, in turns of a minute each. #ladle# pays you from the shelf of things found at the bottom."
        failure: "The third rivet starts a new crack, directly over #lead#'s neck."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Keep it bubbling, whatever else happens
        check: {attribute: acuity, skill: survival}
        success: "#who# feeds the dry side of the fire with split pine, and the surface never rests."
        failure: "The drip drowns half the fire. The bubbles slow until the crowd is counting them."
      - job: help
        do: Clear the square of advisers
        check: {attribute: resolve, skill: command}
        success: "#who# sends everyone over sixty to look for a particular kind of clay."
        failure: "#who# calls it only soup."
      - job: scrounge
        do: Catch the leak
        check: {attribute: deft, skill: handling, dt: 8}
        success: "What has left the pot is anybody's, and it sets into a jelly that travels well."
        failure: "Six children with cups were there first."
    price:
      do: Feed the fire with your own lard
      cost: {stores_a_head: 1}
      paid: "The flame jumps, a fat bubble breaks, and the whole square breathes out."
      refused: "#ladle# calls off the work and spends the night nursing the fire back with a fan."
    positive: {text: "Every carter on the road stops for a bowl, and the one beside #who# is talkative.", gain: {rumor: true}}
    negative: {text: "A guest who looks into the pot must add to it. #who# has looked.", cost: {stores: 1}}
    find: {text: "The stirring paddle brings up a silver spoon from the year of the wedding.", gain: {worth: 1}}
    refusal:
      do: Ask to see the pot scrubbed
      text: "#ladle# takes your bowl back, and returns it only when you have apologized to the pot."
    revisit:
      solved: >-
        The smell of #place# meets you at the usual milestone. The town has dug a second hearth and is
        casting a spare pot from hubcaps. Children skip to a rhyme about the night of the crack, in
        which you are taller. #ladle_full# is at home today, and fills your bowl from the bottom,
        where the good bits are.
      unsolved: >-
        You are almost at the gate of #place# before you smell it. The pot is kept a third full now, to
        stay below the crack, and bowls go by ticket. Two households have been caught cooking at home.
        #ladle_full# sleeps on the hearth with one hand on the iron.

  - id: town-of-the-short-straw
    kind: waypoint
    title: The Short Straw
    teaser: a town where the mayor is whoever loses
    groups: [settlements, keepers]
    cast:
      mayor: {group: settlements, wants: To hand over the key and go back to keeping bees.}
      heir: {group: settlements, wants: To get through life without deciding anything about drains.}
    situation: >-
      Once a year #place# draws straws, and the loser is mayor. The mayor eats last, is woken for every
      quarrel, and must wear a gate key the size of a ham. It is the best-run town you have seen in
      months. #mayor_full#, who is wearing the key, has been in office for thirteen months and has a
      twitch.
    problem: >-
      This year's straw fell to #heir_full#, the cooper, who dreads an old dispute about a drain, and went up
      the silo a month ago with a small sack, pulling the ladder after. The office passes when the key touches
      the winner's hand, knowingly or not, and no resident may use force.
    goal: The key in the cooper's hand.
    facts:
      - Every noon the cooper lets down a basket for bread, and reaches in without looking.
      - What the cooper really dreads is the dispute about the east drain, now in its seventh year.
    looks:
      around: Swept streets, sound roofs and a clock that is right. Everybody avoids the mayor's eye, out of pity.
      key, gate: Two feet of iron, on a yoke. The gate has not had a lock for years.
      silo, ladder, high, top: Fifty feet, with a seam to climb by. A cord hangs from the hatch, and there are crumbs at the foot of it.
      cord, basket, crumbs, bread, noon: A basket goes up it at noon with a loaf. A hand comes out of the hatch and gropes in it, unaccompanied by a face.
      sack, food, jars: It would have held a week's food. The empty jars are lined up along the hatch, within throwing reach.
      drain, dispute: Nine feet long, and running perfectly well. A goat is tethered beside it, to two stakes.
      straws, straw, charter, office: They are kept in a glass case. The short one has tooth marks.
      mayor, twitch: "#mayor# has one shoulder two inches lower, and looks at every passing bee."
      heir, cooper: "Only #heir#'s eyes show, over the sill, and sink when you look."
    asks:
      mayor:
        key, office, rule, law, force, hand: It need only touch the hand. Asleep, by accident, anything. We can't lay a finger on a winner, but you aren't we.
        cooper, silo, food, eat, happened: The baker's soft, and sends a loaf up at noon. I'd forbid it, but it's a sound use of bread.
        drain, dispute: Seven years. I've adjourned it fifty-one times. I don't believe it's about the drain.
        straws, why, custom, town: We tried people who wanted it.
        want, need, help, bees, reward: I had nine hives. They won't know me.
        else: Is that a petition? Please don't let it be a petition.
      heir, cooper:
        drain, down, why, want, mayor, key: I'll come down when that drain is settled, and not by me.
        else: There's nobody up here.
    own:
      success: "The key changes necks at the foot of the silo. #mayor# walks off toward the hives, listing, and #heir# is handed the first petition."
      failure: "The hatch of the silo bangs shut. #mayor# shifts the key to the other shoulder and goes to see about a fence."
    talk:
      - {trait: restless, urges: fetch, text: "It's a silo, it's got a top, I could be up it by now."}
      - {trait: meek, urges: drain, text: "I'd have gone up there too. Could we perhaps look at the drain?"}
      - {trait: sly, after: loaf, text: "Dealt off the bottom of a loaf. I shall be using that."}
    ways:
      - id: fetch
        do: Climb the silo before the cooper wakes
        like: [climb up with the key, sneak up the silo at night]
        style: quick
        check: {attribute: vigor, skill: athletics}
        gear: [rope]
        gain: {worth: 2}
        hurried: true
        success: "#heir# wakes up holding the key, and admits that it was fairly done. The new mayor's first duty is to pay you."
        failure: "#heir# is a light sleeper, with a month's empty jars and a good arm."
        harm: {hp: 2}
      - id: drain
        do: Settle the drain dispute the cooper dreads
        like: [judge the drain quarrel, hear both sides of the dispute]
        style: slow
        check: {attribute: resolve, skill: insight}
        cost: {days: 1}
        gear: [chalk-and-line, notebook]
        gain: {item: goat}
        helps: mayor
        toll: "#mayor# leaves with a clear desk"
        deed: you sat through both sides of the east drain
        success: "It was always about a goat. #lead# awards the goat to the court, both sides are content, and the ladder comes down."
        failure: "By evening there is a third party to the dispute, and it is #lead#."
      - id: loaf
        do: Bake the key into the noon bread
        opened_by: [bread, loaf, basket, lunch, bake]
        doing: [put, hide, bake, heat, lift, send, sneak, use, tie]
        hint: That sack of food ran out weeks ago, and the cooper is still eating.
        cost: {stores: 2}
        gain: {worth: 2}
        success: "It takes a very long loaf. A cry from the silo opens the new administration, and #mayor# pays you in beeswax."
    beats:
      - job: guard
        do: Keep the old mayor from bolting
        check: {attribute: deft, skill: athletics}
        success: "#who# stays between #mayor# and the gate all morning, chatting."
        failure: "#mayor# says hold this a moment, and #who# very nearly does. The clerk rules that a finger touched it."
      - job: help
        do: Read the charter for traps
        check: {attribute: acuity, skill: barter, dt: 8}
        success: "Every clause closes off some past mayor's escape. None mentions visitors."
        failure: "#who# is lost among the amendments on feigning death."
      - job: scrounge
        do: Accept gifts from people with petitions
        check: {attribute: resolve, skill: deception}
        success: "#who# hints at having the next mayor's ear, and receives a ham."
        failure: "#who# receives the petitions."
    price:
      do: Pay a fine for touching the key
      cost: {worth: 2}
      paid: "The clerk strikes your name off. It is a fine that residents are not allowed to pay."
      refused: "The question goes to a committee, and until it reports the key stays where it was."
    positive: {text: "Five former mayors share a bench. #who# sits with them awhile, and has never met happier people.", gain: {step_up: spirit}}
    negative: {text: "#who# gives an opinion on a fence and is kept up all night by both neighbors.", cost: {fatigue: 1}}
    find: {text: "A past mayor's escape kit is still hidden behind the pump.", gain: {item: frame-pack}}
    refusal:
      do: Volunteer to be mayor
      text: "Wanting the job is the only thing that disqualifies a person. For the rest of your stay you are watched."
    revisit:
      solved: >-
        #place# has new gutters and a shorter market day, and the silo ladder has been bolted on.
        #heir_full# wears the key and proves to be gifted, and furious about it. #mayor_full# still
        greets strangers, from a deck chair among the hives, and has put on weight.
      unsolved: >-
        The silo at #place# has a stovepipe and curtains now. #mayor_full# still wears the key, and has
        taken to ruling badly on purpose in the hope of being overthrown. The latest decree made
        everyone swap houses, and is generally thought to have been a success.

  - id: town-of-the-empty-chair
    kind: waypoint
    title: In His Place
    teaser: a town where a killer takes the place of the killed
    groups: [settlements, convoys, marauders]
    cast:
      reeve: {group: settlements, wants: To keep a law that has ended every feud here.}
      mother: {group: settlements, wants: Not to lose a son twice., pronoun: she}
      raider: {group: marauders, wants: To do right by two households., pronoun: he}
    situation: >-
      There is no gallows at #place#. Whoever kills here takes the dead person's place for life: the
      work, the debts, the chair at table. The baker was once a raider, and so was one of the
      schoolteachers. #reeve_full#, the reeve, explains this at the gate, and then asks whether you
      still want to bring your weapons in.
    problem: >-
      Twelve years ago #raider_full# killed the only son of #mother_full#, and he has farmed for her ever
      since. She is blind now, and he cuts up her food. Yesterday his own wife came to the gate, ill,
      with a daughter he has never seen. The law admits no kin of his unless the old woman asks for them.
    goal: The man and his family on the same side of the wall.
    facts:
      - The old woman has never once called him by a name, her son's or his own.
      - The wife has a little put by, and would give it all to have him out.
    looks:
      around: A quiet, mannerly town. People step well back for one another in doorways, and nobody drinks much.
      gate, weapons, barrel, gallows: The barrel at the gate is full of knives whose owners thought it over. Where a gallows would be there is a pear tree.
      wall, high, way out: Twelve feet of dry stone, and watched only at the gate. It runs along the foot of her bean field.
      chair, table, farm, house: The son's chair is too small for him, and he has never altered it.
      baker, schoolteacher, teacher, bakery: The baker has a skull tattooed on his throat, and answers to Mrs. Abbot's Tom.
      wife, daughter, child, girl, family: They are under a cart sheet outside the gate. The girl is eleven and has his ears. The wife coughs into a rag, and folds it.
      mother, old woman, blind: "#mother# turns her face to wherever he is, like a plant."
      raider, killer, man: "#raider# hoes the row nearest the wall, and has hoed it four times today."
      reeve: "#reeve# has the law by heart, and takes no pleasure in it this week."
    asks:
      reeve:
        law, why, gallows, kill, weapons, feud: A hanging leaves two chairs empty. We've had no feud in my lifetime.
        wife, daughter, kin, admit, exception, help, want, need: He's a dead man's place to fill, and the dead man had no wife. It must be her that asks.
        else: Think about whose chair you could stand to sit in. Then come in.
      mother, old woman:
        son, killed, happened, name, forgive: Mine was twenty. He whistled. This one has never whistled, I'll give him that.
        wife, daughter, family, ask, want: I heard a child at the gate. If he had his own again, what would he want with cutting up my dinner?
        else: Who's that? Is he with you? Where has he got to?
      raider, killer:
        son, killed, happened: It was over a harness. I know now how he liked his eggs.
        wife, daughter, leave, escape, want, help: I can't leave her, she'd fall in the well. And I can't leave them out there. You tell me.
        else: I have to get on. She eats at five.
    own:
      success: "By morning #raider# and his daughter are on one side of the wall, looking at each other's ears. #reeve# writes something short in the book."
      failure: "The cart sheet is still there at dusk, outside the gate. #raider# goes in at five to cut up the dinner."
    talk:
      - {trait: blunt, urges: wall, text: "Twelve years is paid. The wife's dying."}
      - {trait: gentle, urges: ask, text: "She's only frightened of an empty house. Somebody should sit with her."}
      - {trait: upright, after: ask, text: "The law was kept, and so was everybody. I had not thought it possible."}
    ways:
      - id: wall
        do: Get him over the wall tonight
        like: [help him escape, smuggle the man out to his wife]
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [rope]
        gain: {stores_a_head: 1}
        wrongs: mother
        toll: "#mother# is left alone"
        deed: you took away the man who kept a blind woman alive
        success: "He splits a month's wood first. His wife pays you in meal. In the morning you hear #mother# calling across the yard."
        failure: "#mother# knows his step, and is standing at the foot of the wall. She says nothing, and he climbs down."
      - id: ask
        do: Work her fields, and talk her round over meals
        like: [persuade the old woman to take them in, talk to the mother and help on her farm]
        style: slow
        check: {attribute: resolve, skill: rapport, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        gain: {worth: 3}
        helps: raider
        toll: "#raider# keeps both families"
        deed: you got a blind woman to take in the family of her son's killer
        success: "She goes over the child's face with her fingers, and says there is a bed not being used. She gives you her son's tools."
        failure: "She hears #lead# out. Then she says that she had a child too, and shuts the door."
    beats:
      - job: guard
        do: Keep the wife's brothers from the gate
        check: {attribute: resolve, skill: intimidation}
        success: "They are waiting in the trees with axes. #who# tells them whose chairs they would end up in."
        failure: "Her brothers have come out of the trees with axes, and say they will fetch him themselves."
      - job: help
        do: See to the wife's cough
        check: {attribute: acuity, skill: medicine}
        success: "#who# gets her dry and propped up. She could live for years, under a roof."
        failure: "#who# sees the rag she coughs into, and cannot keep it from showing."
      - job: scrounge
        do: Take a shift at the bakery
        check: {attribute: vigor, skill: labor, dt: 8}
        success: "The baker pays in loaves, made to the recipe of the man he killed."
        failure: "The baker will have no help. He says it is his to do."
    price:
      do: Feed the wife's brothers, to calm them
      cost: {stores_a_head: 1}
      paid: "They eat like men who have been giving their share to a sister."
      refused: "They fire a hayrick. The town turns out in arms, takes #raider# in charge, and undoes all you had arranged."
    positive: {text: "The schoolteacher used to rob your road, and tells #who# where it is done.", gain: {rumor: true}}
    negative: {text: "#who# lies awake, going over whose chairs would be owing if the law ran everywhere.", cost: {fatigue: 1}}
    find: {text: "Weapons given up at the gate are sold as scrap, and the reeve lets you pick from the barrel.", gain: {worth: 2}}
    refusal:
      do: Ask which of them were killers
      text: "The baker and the teacher have agreed to be pointed out. The rest, says #reeve#, are who they are now."
    revisit:
      solved: >-
        The weapons barrel still stands at the gate of #place#, and #reeve_full# still gives the warning.
        The law has been amended: a killer's children may now come in by right. #mother_full# has her wood split and stacked every week by #raider_full#, who does more of it than any law asks.
      unsolved: >-
        There is a new grave outside the wall of #place#, and the wife's shawl is on it. Her girl lives in the
        ditch beside it. Every evening #raider_full# lowers half his supper to her on a string, and
        #reeve_full# takes care to be looking elsewhere.

  - id: town-under-the-river
    kind: waypoint
    title: Under the River
    teaser: a town that lies lower than its river
    regions: [valley, flats]
    groups: [settlements, convoys]
    cast:
      captain: {group: settlements, wants: To get through one more flood without cutting the far bank.}
      squatter: {group: settlements, wants: To keep the first roof the family has had in six years.}
    situation: >-
      The river has been banked higher every year, and now it runs above the roofs of #place#. Barges
      pass overhead with their lamps lit, and the #crop# fields below are the richest you have seen.
      Every bed has a shovel beside it. #captain_full#, the dike captain, talks to you with one palm flat
      against the bank.
    problem: >-
      The river is a foot from the top and rising past the old brickwork upstream. The usual remedy is to cut
      the far bank, but newcomers have built there, and #squatter_full# says they have nowhere else to go.
      Otherwise it means sandbags all night.
    goal: The crest gone by, and the town dry.
    facts:
      - The newcomers would have time to get out, with what they could carry.
      - The quarry is deep enough to take the top two feet off the flood.
    looks:
      around: Wet streets, and a green wall where the sky should be. Every house has a boat tied to its chimney.
      river, water, flood, high, deep, crest: It bulges in the middle. A hen house goes by above you, with a hen on it.
      dike, bank, top, leaks: Thirty feet of clay and turf, with headstones set in it. It hums.
      brickwork, arch, upstream, bricks: An arch in the dike, walled up with newer brick. A dry channel leads from it, away from the town, to a quarry.
      quarry, channel, pit: Worked out, ninety feet deep, and empty but for jackdaws.
      far bank, newcomers, huts, houses: Twenty huts with new thatch. One has got as far as a window box.
      sandbags, sand, shovels, beds: Four thousand bags, empty, and a hill of sand a long way from the dike.
      barges, lamps, fields, roofs: A bargeman's dropped pipe lands in the crop beside you. The soil is black as cake.
      captain: "#captain# has a palm gone white and ridged from listening."
      squatter: "#squatter# has rowed over in a door, and will not sit down."
    asks:
      captain:
        river, flood, crest, long, when, rising: Crest at three in the morning, eighteen inches up. We have twelve.
        cut, far bank, newcomers, remedy: My father cut it four times. There was only rushes there then.
        arch, brickwork, quarry, upstream: The quarrymen walled that up, to keep their feet dry. Before my time. There's been no quarrymen for thirty years.
        want, need, help, sandbags: Backs. Or somebody from away to do what I'd rather not.
        else: Hush a moment. No, go on, it was a mole.
      squatter, newcomer:
        home, huts, leave, move, why, want, cut: We asked if the land was anybody's. They said no. They didn't say why.
        else: We'll carry bags. We'll carry them all night. Only ask us.
    own:
      success: "The crest goes by in the dark with a sound like a long breath. At dawn #captain# takes the palm from the bank and looks at it."
      failure: The river comes over at the low street, quite gently. People climb to their chimneys and untie the boats.
    talk:
      - {trait: thrifty, urges: cut, text: "Twenty huts against four hundred houses. I'm sorry, it's a sum."}
      - {trait: homesick, urges: bags, text: "They've put up a window box. I'll carry sand."}
      - {trait: traveled, after: quarry, text: "They've a lake like that at Senn. People go twenty miles to see it."}
    ways:
      - id: cut
        do: Row over and cut the far bank
        like: [breach the other bank, flood the newcomers' side]
        style: quick
        check: {attribute: deft, skill: handling}
        gear: [camp-tools, pry-bar]
        gain: {stores_a_head: 1}
        wrongs: squatter
        toll: twenty families lose their homes
        deed: you turned a river onto the newcomers' houses
        success: "A spade's width is enough. The newcomers stand on the dike and count their roofs going. The town pays you without a word."
        failure: "The cut floods the huts, then chokes on their timbers. The river goes on rising, and takes the boat from under #lead#."
        harm: {hp: 2}
      - id: bags
        do: Carry sandbags until the crest has passed
        like: [raise the dike with sandbags, help fill bags all night]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, handcart]
        gain: {item: repair-kit}
        helps: captain
        toll: "#captain# is spared a cruelty"
        deed: you carried sandbags all night so that no bank need be cut
        success: "The newcomers row over to help. At dawn the water stands level with the last bag, then drops. #captain# gives you a dike repair kit."
        failure: "The bags slide at three in the morning, and the low street is under to the eaves."
      - id: quarry
        do: Open the arch and spill it into the quarry
        opened_by: [quarry, arch, brickwork, brick, channel, spillway, sluice]
        doing: [open, break, dig, clear, empty, release, fill, use, divert, flood, lead, send]
        hint: The people who built the dike left the river somewhere else to go.
        cost: {worth: 1}
        gain: {stores_a_head: 1}
        success: "You ruin good tools on the brick. The quarry roars all night and the river sinks a foot. Both banks send food."
    beats:
      - job: guard
        do: Walk the foot of the dike, looking for leaks
        check: {attribute: acuity, skill: survival}
        success: "#who# finds a spring running muddy in a cabbage bed, and rings it with turf in time."
        failure: "#who# passes a wet patch as dew. An hour later it is a jet as thick as an arm."
      - job: help
        do: Keep the two banks from fighting
        check: {attribute: resolve, skill: command}
        success: "Each side has posted men to watch the other. #who# gets them to put down the billhooks."
        failure: "A stone comes over the water, and a good many go back."
      - job: scrounge
        do: Help carry the cellars upstairs
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: "What will not fit in the attics goes to whoever carried it."
        failure: "The cellars #who# is sent to are already full of water."
    price:
      do: Plug a leak with your own full sacks
      cost: {stores_a_head: 1}
      paid: "The meal swells, and the jet sinks to a dribble."
      refused: "By the time sand is fetched the hole would take a calf. The low street is lost, whatever else you did."
    positive: {text: "A bargeman leans over, far above, and calls down the news from your road.", gain: {rumor: true}}
    negative: {text: "#who# slips on the wet bank and goes down all of it.", cost: {hp: 1}}
    find: {text: "The river has left a copper kettle on top of the dike.", gain: {worth: 1}}
    refusal:
      do: Suggest moving to higher ground
      text: "#captain# shows you the burial plots, all in the dike. The town's dead are part of what holds it."
    revisit:
      solved: >-
        The dike at #place# is a foot higher, and the river is back in its bed, brown and quiet. The
        height of the flood has been cut on a post, with your names under it. #captain_full# has slept
        through a whole night of rain for the first time in years.
      unsolved: >-
        The low street of #place# is a pond with chimneys in it. Its people are living on top of the dike
        under sailcloth, facing the newcomers across the water. #captain_full# has been voted out, and
        still walks the bank every night.

  - id: town-of-the-overdue-bell
    kind: waypoint
    title: Overdue
    teaser: a depot that rings its bell until every wagon is in
    groups: [convoys, settlements, holdfasts]
    cast:
      master: {group: convoys, wants: To stop the bell for the right reason.}
      ringer: {group: convoys, wants: To keep ringing until his mother is in., pronoun: he}
    situation: >-
      At #place# every wagon is chalked on a wall with the day it is due. When one is late, a bell is
      rung once a minute, day and night, for the driver to steer by. You have been hearing it since
      yesterday. #master_full#, the yard master, looks past you up the road before asking your business.
    problem: >-
      A driver is five days late in the broken country. Her mare came in alone and is kicking the stable down,
      and her son #ringer_full# will not give up the bell rope. By rule no convoy leaves while it rings, and
      loads are spoiling.
    goal: The bell stopped and the convoys moving.
    facts:
      - The bell stops when the driver is found, or when her next of kin rubs out the chalk.
      - She carried water for six days.
    looks:
      around: Thirty wagons, loaded and pointing at the gate. All talk here is done in pieces a minute long.
      bell, tower, rope: A ship's bell, with the name of a ship. The rope is dark for a foot above the knot.
      wall, chalk, days: Forty lines ruled through, and one not. It says water for six days, and "mare, foal."
      mare, horse, milk: Her traces are snapped and she is dripping milk. She will not eat, and throws herself at the north wall only.
      stable, foal: There is no foal in it. It was too young to walk, and rode in the wagon.
      country, gullies, road, tracks, wagon, driver: Bare rock to the north, split into a hundred gullies, all alike. It keeps no tracks.
      loads, convoy, drivers, yard: Plums, fish and a crate of wedding flowers. The drivers stand upwind and do not complain aloud.
      ringer, son, boy: "#ringer# is fourteen. He counts sixty with his lips, and sleeps for some of it."
      master: "#master# has chalk in every crease, and a white scar of old sunburn round the eyes."
    asks:
      master, yardmaster:
        bell, rule, stop, why, convoy: It stops when she's found, or when her kin rubs out the chalk. I won't ask him.
        driver, mother, missing, happened, where, water, late: North, by the gullies. She's careful. She has water until tomorrow.
        mare, horse, stable, foal: Came in on Tuesday with her bag bursting. We shut her up before she could bolt straight out again.
        want, need, help, search: I've had ten riders out. There's a hundred gullies, and they've done thirty.
        else: You saw nothing on the road? No. You'd have said.
      ringer, son, boy:
        mother, where, route, dead, stop, want, rest: She said Friday. She said she'd bring me a hat. She can hear this, you know.
        else: Fifty-eight. Fifty-nine. Wait.
    own:
      success: "The minute comes round and nothing strikes it. #master# takes the rope out of #ringer#'s hands, a finger at a time, and the first wagon rolls."
      failure: "The bell strikes, and a minute later strikes. #master# has gone back to looking up the road."
    talk:
      - {trait: gloomy, urges: chalk, text: "Five days. It'll be true by tomorrow."}
      - {trait: upright, urges: search, text: "We passed no grave. She has a day of water, and we have legs."}
      - {trait: superstitious, after: chalk, text: "Name a grave and you dig it. That one's ours now."}
    ways:
      - id: chalk
        do: Tell the son that you passed her grave
        like: [lie that his mother is dead, say we found her body]
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [road-book]
        gain: {worth: 3}
        wrongs: ringer
        toll: "#ringer# gives her up, maybe alive"
        deed: you told a boy that his missing mother was dead, to stop a bell
        success: "He asks if it had a marker. Then he wipes the wall with his sleeve. The shippers pay you, and will not meet your eye."
        failure: "He asks what color her wagon was, and #lead# guesses wrong. He ties the rope to his wrist."
      - id: search
        do: Go out and search the gullies one by one
        like: [look for the missing driver, comb the broken country]
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        gear: [binoculars, lantern]
        gain: {item: double-frame}
        helps: ringer
        toll: "#ringer# gets his mother back"
        deed: you searched the gullies until you found an overdue driver
        success: "She is under the wagon with a broken thigh, and has been counting the strokes. You keep the frame you carry her in on."
        failure: "You find one wheel, and a slope of bare rock that keeps no tracks. The bell guides you back."
      - id: mare
        do: Turn the mare loose and follow her
        opened_by: [mare, horse, foal]
        doing: [release, follow, ride, lead, open, use, loose, track]
        hint: One creature here knows where the wagon is, and wants to go back.
        cost: {stores: 2}
        gain: {worth: 2}
        success: "She goes straight to a gully you would have passed. Driver and foal take all the water you brought. The yard passes a hat."
    beats:
      - job: guard
        do: Keep the waiting drivers off the bell tower
        check: {attribute: resolve, skill: intimidation}
        success: "#who# asks each of them how many days they would want it rung."
        failure: "A driver whose load is rotting has started up the tower with a knife for the rope."
      - job: help
        do: Take the rope so that the son can eat
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: "#who# keeps the stroke. With his mouth full, he tells you which way she meant to come."
        failure: "#who# misses one minute, and he takes the rope back with bleeding hands."
      - job: scrounge
        do: Buy what will not last the wait
        check: {attribute: acuity, skill: barter}
        success: "#who# finds a load of plums with a day left in it."
        failure: "The drivers will not sell. It would look like giving her up."
    price:
      do: Buy a rotting load to quiet its driver
      cost: {worth: 2}
      paid: "He comes down ashamed, and puts the knife away."
      refused: "He cuts it. The yard comes to blows, and #master# shuts the gates on everything until there has been a hearing."
    positive: {text: "The wall shows how long each wagon took over your next stretch, and #master# tells you why.", gain: {rumor: true}}
    negative: {text: "#who# lies awake all night, waiting for each next stroke.", cost: {fatigue: 1}}
    find: {text: "The road books of drivers who never came in are kept in a box, for anyone who will use one.", gain: {item: road-book}}
    refusal:
      do: Ask them to muffle the bell at night
      text: "#master# was once brought in by it on the eighth night, blind with thirst, and does not answer."
    revisit:
      solved: >-
        #place# is so quiet that you nearly miss the turning. Every line on the wall has been crossed
        through, and wagons are leaving on time. #master_full# chalks you up as arrived, and asks which
        day you should be expected at the next place.
      unsolved: >-
        The bell at #place# has cracked, and makes a sound like a dropped pan. The convoys have moved their
        yard a mile off so as to be outside the rule. #ringer_full# is still in the tower, and
        #master_full# carries his meals up.

  - id: town-of-left-children
    kind: waypoint
    title: Left Till Called For
    teaser: the town where the convoys board their children
    groups: [convoys, keepers, settlements]
    cast:
      matron: {group: convoys, wants: To send each child off with the right person.}
      boy: {group: convoys, wants: To be called for by anyone at all., pronoun: he}
      driver: {group: convoys, wants: To take home the son she left at two., pronoun: she}
    situation: >-
      Drivers leave their children at #place# until they are big enough to set a brake. There are a
      hundred and ten of them and eight adults, so a girl of twelve inspects your load and the barman
      stands on a box. All of them look up when the gate opens. #matron_full#, who runs the place, asks
      you not to wave.
    problem: >-
      #driver_full# is back after seven years for a son she left at two, and two boys have come forward
      with the same tag. One is #boy_full#, whose own people are known to be dead. He has been
      studying her walk. The intake books are in the loft, in no order, and her convoy leaves soon.
    goal: The driver leaving with a son, and the matron able to sign for it.
    facts:
      - One of the tags was cut from a can this week, very well.
      - The books record what each parent paid in, and the boys have shared a bunk all their lives.
    looks:
      around: Everything has a second handle, lower down. A row of small faces lines the wall on the side toward the road.
      children, gate, adults, barman, girl: Clean, fed and very competent. Each wears a tin tag, polished by the thumb.
      tag, tags: Both say 340. One has seven years of wear, and so has the other, done with sand.
      boys, two boys, son: Nine years old, and of a height. They share a bunk, and each keeps glancing to see how the other is doing.
      books, loft, intake: Two hundred ledgers in a heap. The loft is also where they play avalanches.
      convoy, wagons, load: It is greasing its axles. Her wagon has a new small hammock in it, and room for another.
      bar, box, map: The bar serves milk, and one other thing, which the barman is not allowed to taste.
      matron: "#matron# has a child on one hip, and may not know it."
      boy, orphan, walk: "#boy# has her limp exactly. She got it last winter."
      driver, mother: "#driver# holds a toy truck, bought for a boy of two."
    asks:
      matron:
        wave, why, children, gate: They think it means you've come for them. It takes days to get over.
        boys, tag, which, son, know, orphan: I came five years ago. I have a notion, but I can't sign for a notion.
        books, loft, records: Every mark and mole is in there, and what was paid. Somewhere.
        want, need, help, both, two: I want it right. She might take two, if she saw it in writing what the other has instead.
        else: Mind your feet, there's generally somebody there.
      boy, orphan:
        mother, remember, tag, parents, truth: I remember her perfectly. She had hair. She used to sing.
        else: I can set a brake. I hardly eat anything.
      driver, mother:
        son, remember, left, why, which, want: It was to be one season. I thought I'd just know. What kind of person doesn't know?
        else: We roll at six. I can't hold them.
    own:
      success: "#matron# signs, and blots it. #driver#'s wagon goes out with the hammock full, and a hundred heads turn to watch the gate shut."
      failure: "#matron# puts the cap back on the pen. Both boys have packed, and are sitting on the one bunk."
    talk:
      - {trait: sly, urges: question, text: "One's bluffing, and he's good. Two questions, and I'll hate it."}
      - {trait: gentle, urges: books, text: "He's learned her limp. Oh, don't ask him in front of people."}
      - {trait: meek, after: books, text: "I waved. I'm sorry. I couldn't help it."}
    ways:
      - id: question
        do: Question both boys until one slips
        like: [interrogate the two boys, catch the liar out]
        style: quick
        check: {attribute: resolve, skill: insight}
        gear: [loupe]
        gain: {worth: 2}
        wrongs: boy
        toll: "#boy# is shamed before the yard"
        deed: you picked an orphan's story apart in front of everyone
        success: "#boy# remembers her singing, and she has never sung. She pays you. He goes and makes the other boy's bed."
        failure: "#lead# reduces #boy# to tears, at which the other boy swears that he is the forger himself."
      - id: books
        do: Go through seven years of intake books
        like: [search the records in the loft, check the ledgers]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {days: 1}
        gear: [notebook, lantern]
        gain: {item: handcart}
        helps: matron
        toll: "#matron# may get both boys placed"
        deed: you searched the loft books for the sake of two boys
        success: "The page names her son. She reads the next entry too, and says there is room for two. You get the handcart they played in."
        failure: "Mice have had that year. #lead# finds it in a nest, in strips."
    beats:
      - job: guard
        do: Keep the small ones out of your load
        check: {attribute: deft, skill: handling}
        success: "#who# lifts out three stowaways, each with a packed lunch."
        failure: "A girl of five has got in among your sacks with her shoes on, and says that you are her people."
      - job: help
        do: Look the boys over for a family likeness
        check: {attribute: acuity, skill: medicine}
        success: "One has her crooked little finger. The other is holding his that way."
        failure: "They have had the same food and the same haircut for seven years."
      - job: scrounge
        do: Tell road stories at supper
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "The rate is a biscuit a story, and two if a parent is in it."
        failure: "They have heard that one, and correct the mileage."
    price:
      do: Sit up all night with a small stowaway
      cost: {fatigue_all: 1}
      paid: "It takes until sunrise. She writes you a tag, in case you change your mind."
      refused: "You lift her out screaming. It sets off the whole dormitory, and #matron# sends all visitors away from the yard."
    positive: {text: "The children track every convoy on a wall map, and know the road better than those who drive it.", gain: {rumor: true}}
    negative: {text: "#who# is seen giving one child a dried apple, and a line forms.", cost: {stores: 1}}
    find: {text: "The harness class turns out more straps than it can use, and presses some on you.", gain: {item: harness-spares}}
    refusal:
      do: Ask to hire one of the older children
      text: "They go with whoever left them, or they go at fifteen by themselves. #matron# has been offered a truck before now."
    revisit:
      solved: >-
        There is a new toddler on the gate at #place#, and a different barman. Tags are stamped with a
        die these days. #matron_full# is in, for once, and shows you a letter from
        #driver_full#'s convoy, in a boy's
        writing, which is almost entirely about axles and has been read to pieces.
      unsolved: >-
        #driver_full# has given up her place in the convoy and is washing dishes at #place#, watching two
        boys eat. Both call her Mother. #matron_full# has had four more forged tags since, and has
        locked up the tin snips.

  - id: town-of-the-great-gun
    kind: waypoint
    title: Old Persuasion
    teaser: a fort whose great gun has kept the peace for a generation
    groups: [holdfasts, tenders]
    cast:
      colonel: {group: holdfasts, wants: To get through another year without firing the gun.}
      envoy: {group: holdfasts, wants: To bring home a true report on the gun.}
    situation: >-
      The gun at #place# is twenty feet long and can be seen from three valleys, none of which has made trouble
      in a generation. A crew of twelve polishes it daily. Farms crowd up to the walls, unfenced.
      #colonel_full#, who commands here, asks that you keep behind the rope and refrain from tapping.
    problem: >-
      In private, over a copy of the treaty, the colonel tells you that it is a sewer pipe. #envoy_full#, sent
      by a rival fort, has asked to see it fired at a barn on the far ridge, and the garrison is too closely
      watched to arrange anything. There are four kegs of real powder.
    goal: The envoy sent home with nothing to say against the gun.
    facts:
      - A blank charge would make the right noise, once.
      - The treaty lets either side name its own holidays, provided that a feast is actually held.
    looks:
      around: A fort with geraniums in the loopholes. The gate has been open so long that a plum tree has grown through it.
      gun, pipe, barrel, rope, cannon: Black, enormous, and slightly flared at one end, as if to take another length.
      crew, garrison, gunners, shell: Twelve picked men, all with cotton in their ears. The shell is carried by four of them, and blows about if put down.
      treaty, copy, clauses, paper: "Ninety clauses: fishing, stray bees, no warlike act on either side's holidays, the width of flags. The list of holidays is left blank."
      barn, ridge, far: Two miles off, and empty. A goat track goes up the back, out of sight of the guest room.
      powder, kegs, storeroom: Dry, and good. It would make the noise, or move the barn, and might be split to do both.
      farms, valleys, walls: Not a fence or a watchdog in sight. This is what there is to lose.
      envoy, servant, luggage: "#envoy# has a notebook, a servant, and a habit of walking past things with one knuckle out."
      colonel: "#colonel# has a magnificent mustache, and has been chewing it."
    asks:
      colonel, commander:
        gun, pipe, fire, fake, secret, tapping: My predecessor told me on his deathbed. I thought he was wandering, and went and looked.
        treaty, holiday, refuse, law: We must demonstrate on request, any working day. I never got to the end of it. There's a part about feasts.
        envoy, rival, long, watched: Stays until Friday, and counts my men at every meal. Nobody is counting you.
        want, need, help, powder, barn: I want that barn to blow up, or a reason why it needn't.
        else: Behind the rope, if you please.
      envoy:
        gun, barn, why, want, report, suspect: I have no opinion. I only notice that no one living has heard it.
        else: Remarkable, how the swallows fly in at one end and out at the other.
    own:
      success: "#envoy# shuts the notebook and rides home with nothing in it. #colonel# orders an extra polish."
      failure: "#envoy# makes a note, underlines it, and asks to keep the room another week. #colonel# starts on the other side of the mustache."
    talk:
      - {trait: sly, urges: spy, text: "When you hold nothing, accuse the other player of cheating."}
      - {trait: showy, urges: barn, text: "A flash, a pause, and a barn in the sky! I beg you, my dears."}
      - {trait: hungry, after: holiday, text: "A fortnight of it, and we're leaving after one dinner?"}
    ways:
      - id: spy
        do: Plant gun drawings on the envoy and cry spy
        like: [frame the envoy as a spy, hide plans in the envoy's luggage]
        style: quick
        check: {attribute: deft, skill: stealth}
        gear: [lockpicks, notebook]
        gain: {worth: 2}
        wrongs: envoy
        toll: "#envoy# goes home in disgrace"
        deed: you slipped false evidence into an envoy's luggage
        success: "#envoy# is expelled by noon, along with drawings of a terrifying breech. You are paid out of the polish fund."
        failure: "#envoy# finds the drawings first, and hands them back to #lead# with the spelling corrected."
      - id: barn
        do: Mine the barn by night and time the fuse
        like: [blow up the barn with the powder, fake the shot]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {fatigue_all: 1}
        gear: [binoculars, solvent]
        gain: {item: rifle}
        helps: colonel
        toll: "#colonel# keeps the peace"
        deed: you carried powder up a ridge for the honor of the gun
        success: "The pipe coughs, and four seconds later the barn ceases to exist. #colonel# gives you a rifle, one of three that work."
        failure: "The fuse dies in the dew. #colonel# has to discover a nesting wren in the muzzle and postpone."
      - id: holiday
        do: Discover that it is a holiday
        opened_by: [holiday, feast, festival, treaty, holy day, celebrate]
        doing: [tell, lie, persuade, order, use, hold, declare, invent, throw, build, celebrate, invoke]
        hint: There are days on which it would be illegal to fire.
        cost: {stores_a_head: 0.5}
        gain: {worth: 2}
        success: "You supply the first feast of Gunners' Fortnight. #envoy# cannot stay that long, and #colonel# slips you some brass."
    beats:
      - job: guard
        do: Keep the envoy's servant away from the gun
        check: {attribute: resolve, skill: deception}
        success: "#who# mentions what the fumes did to the last man's prospects of children."
        failure: "The servant gets under the rope and reads out, from the barrel, the name of a water company."
      - job: help
        do: Drill the gun crew where they can be seen
        check: {attribute: resolve, skill: command}
        success: "Twelve people swab and ram so fiercely that all eyes stay on them."
        failure: "At #who#'s order, two of them pick up the shell, and one does it with a finger."
      - job: scrounge
        do: Help unload this month's tribute
        check: {attribute: vigor, skill: labor, dt: 8}
        success: "Three valleys send more than the fort can eat, and porters keep the split sacks."
        failure: "This month it is gravel."
    price:
      do: Buy a servant's silence with trade goods
      cost: {worth: 2}
      paid: "He confides that the mines around his own fort are saucepan lids."
      refused: "He whispers to #envoy#, who smiles, and decides to extend the visit."
    positive: {text: "The rangefinder is real, and #who# is allowed a long look down the road.", gain: {rumor: true}}
    negative: {text: "#who# is caught leaning on the rope and given two hours of polishing.", cost: {fatigue: 1}}
    find: {text: "A gunner's padded coat has been condemned for a stain, and is yours.", gain: {item: padded-coat}}
    refusal:
      do: Ask to look down the barrel
      text: "It is a military secret. Also, on a clear day, you would see the town through it."
    revisit:
      solved: >-
        A fourth valley has begun sending tribute to #place#, unasked. The gun has a fresh coat of black
        and seems to have grown a yard. #colonel_full# receives you as a stranger, very correctly, and
        has a bottle sent to your table.
      unsolved: >-
        The farms around #place# have started putting up fences, and the tribute came light this month.
        #envoy_full# has taken a room with a view of the gun and asks about it every morning.
        #colonel_full# is running out of things that could be nesting in it.

  - id: town-of-the-pledges
    kind: waypoint
    title: Surety
    teaser: a town where six holdfasts keep each other's hostages
    groups: [holdfasts, keepers, marauders]
    cast:
      warden: {group: holdfasts, wants: Never to carry out the one duty of the post.}
      pledge: {group: holdfasts, wants: To finish pruning and be left in peace., pronoun: he}
      sexton: {group: keepers, wants: To keep a burial register with no lies in it.}
    situation: >-
      Six holdfasts keep the peace by each sending a chief's child to live at #place#. That was
      twenty-six years ago. The hostages have married one another, and there is a glee club. The gallows
      is kept in repair, as the treaty requires, and has a swing on it. #warden_full#, the warden, is
      godparent to half the town.
    problem: >-
      One of the chiefs has burned a neighbor's mill, so his son #pledge_full#, who is thirty-two and grows
      apples, is to hang. A rider is coming to see the grave. The treaty would take a millstone instead, from a
      quarry twelve miles off. #sexton_full#, the sexton, will not write a false burial.
    goal: The rider satisfied and the hostage alive.
    facts:
      - The rider has never seen the hostage, and will go by the register.
      - The father has been told, and has sent word that he has other sons.
    looks:
      around: Six flags over one vegetable garden. Somewhere tenors are going over the same four bars.
      gallows, swing, rope: Tarred every spring. The swing has worn two grooves in the beam.
      hostages, club, town, children: Stout people in their thirties, with children who are heirs to two forts each.
      apples, trees, espalier: Trained flat along the gallows yard wall. He has begun a tier that will take nine years.
      register, grave, burial, book: Sixty years in one small upright hand, without a blot. It lies open in the vestry, beside the pen.
      millstone, quarry, stone, mill, far: Twelve miles, the last of them downhill. It is ready cut and weighs a ton.
      treaty, rider, road, chief: Blood or like for like, it says. The rider is two days off and has never seen the man.
      pledge, son, hostage: "#pledge# has bast round his neck for tying grafts, and people keep asking him to take it off."
      warden: "#warden# has been sick twice since breakfast."
      sexton: "#sexton# is small, inky, and being spoken to by no one."
    asks:
      warden:
        hang, duty, refuse, treaty, why, happened: If I don't, the treaty's void and six forts march. I taught him to ride.
        father, chief, mill, rider: His father sends word that he has other sons. The rider will go by the register.
        want, need, help, millstone: A millstone, or a miracle. Residents can't pass the gate, you see.
        else: We were to have done the spring concert.
      pledge, hostage:
        hang, escape, run, father, want: If I run, it falls on the other five. I only wish it weren't pruning time.
        else: Hold this twig, would you? No, there.
      sexton:
        register, lie, false, why, write, burial: Widows come eighty miles to read that book, because it's so. I'm fond of him too.
        else: I write down who is buried. That is all I do.
    own:
      success: "The rider has a drink at the pump and turns for home. #pledge# goes back up his ladder, and somebody rehangs the swing."
      failure: "It will not do for the rider. #warden# asks for three more days, and #pledge# starts writing labels for the trees."
    talk:
      - {trait: thrifty, urges: forge, text: "One line of ink, or a ton of stone for twelve miles."}
      - {trait: exacting, urges: stone, text: "One false entry and the whole book's out of true. Fetch the stone."}
      - {trait: gloomy, after: forge, text: "It's a handsome mound. Seems a waste, with nobody in it."}
    ways:
      - id: forge
        do: Forge the entry in the sexton's hand
        like: [fake the burial record, write his death in the register]
        style: quick
        check: {attribute: deft, skill: deception}
        gear: [loupe, notebook]
        gain: {worth: 2}
        wrongs: sexton
        toll: "#sexton#'s register is made to lie"
        deed: you put the first lie in the burial register
        success: "The rider reads it, views a mound of compost and leaves. #pledge# has to part with his signet, and gives it to you."
        failure: "#sexton# finds the entry and rules it through in red. The warden can only plead that the rope is away being mended."
      - id: stone
        do: Fetch the millstone from the quarry
        like: [bring back a new millstone, haul the stone from the quarry]
        style: slow
        check: {attribute: vigor, skill: handling, dt: 8}
        cost: {days: 2}
        gear: [wagon, draft-animal, rope]
        gain: {item: riot-plate}
        helps: warden
        toll: "#warden# need neither hang nor lie"
        deed: you went twelve miles for a millstone to save a hanging
        success: "It rolls in on edge with the glee club pulling. #warden# gives you the armor that goes with the hangman's job."
        failure: "It gets away on the last hill and breaks in three. The warden buys a delay by losing the key to the gallows."
        harm: {hp: 2}
    beats:
      - job: guard
        do: Delay the rider on the road
        check: {attribute: acuity, skill: navigation}
        success: "#who# offers a shortcut, and it is a very pretty one."
        failure: "The rider knows the way, arrives early, and asks who that is up the apple tree."
      - job: help
        do: Stop the hostage from being noble
        check: {attribute: resolve, skill: rapport}
        success: "#who# asks who else understands the grafts, and he puts his speech away."
        failure: "He has had twenty-six years to work on his last words, and would like to use them."
      - job: scrounge
        do: Relieve the family of the funeral baking
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "Neighbors have brought nineteen pies, and his wife cannot stand the sight of them."
        failure: "His wife has laid it all out for afterward, and will not have it touched."
    price:
      do: Keep the rider at table, on your food
      cost: {stores_a_head: 1}
      paid: "It takes five courses, all yours. By the last, the man in the tree is agreed to be the gardener."
      refused: "The rider will now accept nothing but the real thing, and goes back for instructions."
    positive: {text: "Six forts try to outdo each other in parcels, and #who# is asked to help with a smoked goose.", gain: {stores: 1}}
    negative: {text: "#who# steps on the gallows trap, which is indeed kept in repair.", cost: {hp: 2}}
    find: {text: "One father sends a bow every birthday to a daughter who keeps rabbits. She has spares.", gain: {item: bow}}
    refusal:
      do: Offer to smuggle a hostage out
      text: "If one goes, the other five are forfeit. They settled that among themselves as children, and have not discussed it since."
    revisit:
      solved: >-
        The swing is back on the gallows at #place#. #pledge_full#, who is on nobody's list now, is tying in
        the apple trees, and the town does not discuss it. #warden_full# sings with the
        basses again, when duty allows.
      unsolved: >-
        They have taken the swing down at #place#. The hanging has been put off three times, on grounds
        that are getting thin, and another rider is due. #pledge_full# has labeled every tree for whoever
        has them next. #warden_full# crosses the street to avoid him.

  - id: town-of-the-iron-lung
    kind: waypoint
    title: Fourteen to the Minute
    teaser: a town that takes turns breathing for its doctor
    groups: [tenders, settlements, keepers]
    cast:
      doctor: {group: tenders, wants: To finish teaching three apprentices.}
      player: {group: settlements, wants: To keep the last accordion in the district playing.}
    situation: >-
      The best doctor in the country has lain in an iron lung at #place# for nineteen years. Everyone takes a
      turn at the treadle, and the whole town walks, saws and talks at fourteen beats to the minute.
      #doctor_full# looks you over in a mirror, and has two diagnoses before you have put anything down.
    problem: >-
      The bellows leather has cracked along a fold, and the doctor is down to three words a breath.
      New leather must be pared thin and stitched, and the town's hands shake too much on this job to do it.
      The only ready-made bellows is in the accordion of #player_full#, who plays for the night shift.
    goal: A sound bellows on the lung, with the doctor still alive.
    facts:
      - While the bellows is off, the doctor has to be kept breathing by hand.
      - The accordion would have to be cut in half, and there is no other.
    looks:
      around: Hammers, brooms and a rocking chair, all in time. You find that you have changed step.
      lung, iron, machine, tank: A green steel drum with portholes. Children's heights are marked up one leg of it.
      bellows, leather, crack, fold: The split is four inches long and sighs at each stroke. A hide is ready on the bench, too thick by half.
      treadle, rota, residents, town, hands: The plank is worn to the shape of a foot. The rota is made up for six years ahead.
      mirror: Tilted to show the door. A second, smaller one has been added, which shows a bird feeder.
      accordion: Red pearl, with forty buttons. Its bellows is just the size, as everybody has noticed.
      apprentices, needle: Three. The eldest has tried to thread the needle since dawn.
      doctor: "#doctor# is a head on a pillow, with a very good haircut and blue lips."
      player, musician: "#player# has the accordion strapped on, and has been sleeping that way."
    asks:
      doctor:
        bellows, leather, mend, want, need, help: Pare it thin. Small stitches. Wash first.
        diagnosis, me, us, health, wrong: That mole. Harmless. The other. Isn't.
        accordion, player: Rather not. Like the waltzes.
        long, lung, happened, die, apprentices: Two days. Need two years. They're slow.
        else: Is this. Worth a breath?
      player, musician:
        accordion, give, bellows, night, want, why: If it comes to it I'll not fight you. But it's what keeps them awake on the treadle at four.
        else: I know sixty tunes, and they're all at fourteen to the minute.
      apprentices, apprentice:
        else: I can take off a leg. But the doctor delivered me, and I can't hold the needle still.
    own:
      success: "The lung draws, holds and lets go without a whisper. #doctor# uses the first long breath on a complaint that has been waiting since Monday."
      failure: The old leather goes back on, and sighs. The treadle picks up a beat to make up for it, and so does the town.
    talk:
      - {trait: blunt, urges: accordion, text: "Doctor or polka. Not hard."}
      - {trait: showy, urges: stitch, text: "Silence the only orchestra? Pass me the needle."}
      - {trait: restless, after: stitch, text: "Can we go now, can we walk at fifteen, just to feel it?"}
    ways:
      - id: accordion
        do: Take the accordion and plumb it in
        like: [use the accordion as a bellows, cut up the squeezebox]
        style: quick
        check: {attribute: acuity, skill: mechanics}
        gear: [repair-kit, tool-roll]
        gain: {worth: 3}
        wrongs: player
        toll: "#player# never plays again"
        deed: you cut the last accordion in half
        success: "It works. One reed was missed, so the doctor breathes in G. You are paid in medicines from the top shelf."
        failure: "Cut open, it proves to be cardboard at the corners. The old leather goes back on, and #player# gathers up the buttons."
      - id: stitch
        do: Pare and stitch new leather, all night
        like: [sew a new bellows, replace the leather]
        style: slow
        check: {attribute: deft, skill: medicine}
        cost: {fatigue_all: 1}
        gear: [surgeons-kit, harness-spares]
        gain: {item: surgeons-kit}
        helps: doctor
        toll: "#doctor# gets whole sentences back"
        deed: you sat up all night stitching leather for the lung
        success: "Six hundred stitches, each criticized. With the first full breath, #doctor# tells you to take the instruments, having no use for them."
        failure: "The seam whistles. #doctor# has the old leather put back, and spends three breaths on saying it was a fair try."
    beats:
      - job: guard
        do: Breathe for the doctor with a hand bag
        check: {attribute: resolve, skill: nerve}
        success: "#who# squeezes and counts, looked at steadily from six inches away."
        failure: "#who# speeds up, then loses the count. The face in the mirror is turning slate blue."
      - job: help
        do: Hold the end of the lung up off its frame
        check: {attribute: vigor, skill: labor}
        success: "#who# takes the weight and is told, between breaths, to lift with the knees."
        failure: "It slips an inch, and every person in the street stops walking."
      - job: scrounge
        do: Take a treadle shift for the ration
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: "The hour after midnight pays double, in bread and dripping."
        failure: "#who# cannot hold the beat, and is taken off the treadle within a minute."
    price:
      do: Breathe for the doctor by mouth, in turns
      cost: {fatigue_all: 1}
      paid: "It is most of an hour. The doctor's first remark concerns one of your back teeth."
      refused: "The apprentices push you aside, clamp the old bellows on again and bar the door."
    positive: {text: "#doctor# spares three words for #who#'s bad shoulder, and they are the right three.", gain: {step_up: body}}
    negative: {text: "The treadle comes down on #who#'s foot, and cannot be stopped.", cost: {hp: 1}}
    find: {text: "The apprentices need a limb to practice on, and let you keep the splints.", gain: {item: splint-kit}}
    refusal:
      do: Offer to rig a motor to the treadle
      text: "They had one, and for two years the doctor had no visitors. #doctor# ordered it broken up."
    revisit:
      solved: >-
        You fall into step a hundred yards outside #place#. The lung has been wheeled to a window, and a
        spare bellows hangs oiled on the wall. The eldest apprentice has taken out her first appendix.
        #doctor_full# tells you about it in long, luxurious sentences.
      unsolved: >-
        Everyone in #place# is walking too fast. The treadle runs at twenty now to make up for the leak,
        and a child sits by the bellows with a thumb on the crack. #doctor_full# has stopped seeing
        patients, and spends every word on the apprentices.

  - id: town-of-spectacles
    kind: waypoint
    title: Better, or Worse
    teaser: a town built on a warehouse of old eyeglasses
    groups: [tenders, keepers, convoys]
    cast:
      grinder: {group: tenders, wants: To see well enough to work again.}
      girl: {group: settlements, wants: To go on seeing leaves., pronoun: she}
    situation: >-
      A charity once collected two million pairs of eyeglasses, and #place# has grown up around the warehouse.
      People are led in from far off and try on pairs until they shout. The windows are made of rejects, and the
      street swims. #grinder_full#, the master lens grinder, welcomes a post just to your left.
    problem: >-
      The master's own pair, the only one that ever suited, was left on the bench under the family portrait and
      given out by mistake. It went to #girl_full#, a goose girl, who has been sitting under a tree ever since,
      looking at it. No lenses can be ground meanwhile.
    goal: The lens grinder able to see.
    facts:
      - The unsorted bins run to about a mile, and the strongest lenses sink to the bottom.
      - The twins could always wear each other's, and the family vault has a door.
    looks:
      around: Everything flashes. There are handrails along the street going in, and none coming out.
      warehouse, bins, eyeglasses, glasses, pairs: A mile of unsorted bins. The thick ones work their way to the bottom.
      windows, street, rejects: Four hundred lenses to a pane. A cat goes by inside, several times, at different sizes.
      portrait, family, picture, twin: Two children on one sofa, with one face, in the same thick glasses. One has a black ribbon over the corner.
      vault, grave, cemetery, tomb: The family vault is behind the warehouse, and has a door. People here are buried in their glasses.
      bench, workshop, wheels, lenses, post: The wheels are still. Thirty orders wait in thirty saucers.
      tree, geese, leaves: An ordinary ash. The geese have formed a ring round her, facing out.
      girl: "#girl#'s eyes are the size of eggs behind them. She had thought that trees were solid."
      grinder, master: "#grinder# has bruises at the height of every table in town."
    asks:
      grinder, master:
        glasses, pair, happened, mistake, spare, grind: I'd grind another, if I could see to. You appreciate the difficulty.
        portrait, family, twin, sibling: My twin. We were forever picking up each other's and never noticing. Six years in the vault, now.
        girl, back, take: I can't ask her. I was nine myself. It was a brick wall, with me, and I stayed two days.
        want, need, help, bins, warehouse: There must be another pair like them in the world. I need only one.
        else: Speak up, I can't see you.
      girl:
        glasses, give, back, tree, want, see: They're all separate. The leaves. Did you know? Does everybody know?
        else: You've got little holes all over your nose.
    own:
      success: "#grinder# blinks, finds your face at the first try, and goes straight to the wheel. The first saucer is empty by dusk."
      failure: "#grinder# thanks the post warmly for trying. The saucers go on gathering dust."
    talk:
      - {trait: thrifty, urges: reclaim, text: "Thirty customers waiting, and the stock's out looking at a tree."}
      - {trait: gentle, urges: sort, text: "She's only just found out about leaves."}
      - {trait: superstitious, after: twin, text: "Dead eyes looked through those last. I'd rinse them in salt."}
    ways:
      - id: reclaim
        do: Get the glasses back from the goose girl
        like: [take the spectacles from the girl, make her give them back]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        gain: {worth: 3}
        wrongs: girl
        toll: "#girl# goes back to the blur"
        deed: you demanded the glasses off a child who had just begun to see
        success: "She asks for one more minute and spends it on a goose. The workshop pays you in burning glasses."
        failure: "She can see you coming now, from a long way off. So can the geese."
        harm: {hp: 1}
      - id: sort
        do: Search the unsorted bins for a match
        like: [look through the warehouse for another pair, try the bins]
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1}
        gear: [loupe, lantern]
        gain: {item: sextant}
        helps: grinder
        toll: "#grinder# sees, and so does the girl"
        deed: you went through a mile of bins to spare a child's glasses
        success: "They are pink, with rhinestones. #grinder# shouts, looks at you with mild disappointment, and gives you a sextant."
        failure: "After five hundred pairs, #grinder# can no longer tell better from worse and has to lie down."
      - id: twin
        do: Borrow the dead twin's pair
        opened_by: [twin, grave, vault, tomb, coffin, sibling, corpse, exhume]
        doing: [take, dig, open, borrow, use, search, steal, enter, exhume]
        hint: One other person had exactly those eyes.
        cost: {worth: 1}
        gain: {item: binoculars}
        success: "The gravedigger wants a fee. #grinder# says they always did share, tries them, and finds you a pair of binoculars."
    beats:
      - job: guard
        do: Steer the grinder around the workshop
        check: {attribute: deft, skill: handling}
        success: "#who# keeps a hand at the master's elbow and moves the acid twice."
        failure: "#grinder# gestures, and a tray of finished lenses goes off the bench on #who#'s side."
      - job: help
        do: Work out the strength that is needed
        check: {attribute: acuity, skill: medicine}
        success: "#who# walks backward holding up fingers, and gets a figure within the first yard."
        failure: "#grinder# has the eye chart by heart and cannot help cheating."
      - job: scrounge
        do: Wait at the door where the cured come out
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: "#who# is the first face a farmer has seen in twenty years, and gets his whole lunch."
        failure: "A man sees his own provisions clearly for the first time, and you do not want them either."
    price:
      do: Pay for a tray of broken lenses
      cost: {worth: 2}
      paid: "An apprentice sweeps them up for windows."
      refused: "The apprentices close the workshop to you, and lead the master off to bed."
    positive: {text: "#who# tries on a pair for a joke, and the hills turn out to have edges.", gain: {step_up: mind}}
    negative: {text: "The sun gets around to a window and burns a neat hole through your flour sack.", cost: {stores: 1}}
    find: {text: "A jeweler's loupe has been thrown out for having only one side.", gain: {item: loupe}}
    refusal:
      do: Ask for a rifle sight
      text: "They ground one, once, and later fitted the widow. #grinder# will sell you anything that takes two eyes."
    revisit:
      solved: >-
        The wheels are turning again at #place#, and there is a shout from the warehouse every few
        minutes. #grinder_full# wears a pair on a chain, with a padlock. Anything thick is
        put by in a box, for #girl_full# to try.
      unsolved: >-
        A camp of people waiting for ground lenses has formed outside #place#, with ropes strung between the
        tents to get about by. #grinder_full# has been working by feel, and the results give headaches.
        #girl_full# has moved on to looking at the moon.

  - id: town-of-the-copyists
    kind: waypoint
    title: Fair Copy
    teaser: a town that copies books faster than they rot, almost
    groups: [keepers, convoys, holdfasts]
    cast:
      librarian: {group: keepers, wants: To lose nothing more this year.}
      reader: {group: keepers, wants: To see the last letters delivered or at least read.}
    situation: >-
      The old paper is turning to crumbs, and all #place# is copying it. People write at every window, and
      children grind ink in the street. They save about one book in five. Each evening #librarian_full#, the
      librarian, reads out the titles that fell apart that day, and the town stands to hear them.
    problem: >-
      A gutter has burst over the medical shelves, and the books will be mold by morning unless they are
      dried. The only dry fuel is in the next room: sacks of letters from the last weeks of the mail, never
      delivered. #reader_full# has given a life to reading them, and is a third of the way through.
    goal: The medical books dry by morning.
    facts:
      - Most of the letters say the same few things, and none is of any practical use.
      - Pages can also be dried against the body, a few at a time.
    looks:
      around: A scratching like mice from every house. Yellow crumbs drift along the gutters, some with a word on them.
      books, shelves, medical, paper, pages: Two hundred volumes, swelling. The one on childbirth has already pushed its neighbors off the shelf.
      gutter, roof, water, rain: Split at the bracket, and still running. A dead pigeon was the cause.
      letters, sacks, mail, room: Ninety sacks, dry as toast. The top one begins "If you get this, we have gone to Ann's."
      fuel, stove, wood, fire: The drying room has a good stove. Every stick in town is out in the same rain.
      ink, children, windows, copyists, people: Oak gall and rust. The children are black to the elbows, and all warm as loaves.
      list, titles: "Yesterday's: a book of knots, a life of somebody, and volume two."
      librarian: "#librarian# turns pages with a feather, and does not breathe out indoors."
      reader: "#reader# has a stool among the sacks, and says each name aloud before opening."
    asks:
      librarian:
        books, medical, mold, dry, long, want, need, help: By morning it's cheese. Heat would do it, or bodies. A page dries in an hour against the ribs.
        letters, burn, fuel, reader: They're of no use whatever. I have been saying so for an hour, and I haven't struck the match.
        copy, choose, titles, list, why: One in five. I choose, and then I read out the other four.
        else: Softly, please. And away from the shelves.
      reader:
        letters, why, read, say, burn, want: Mostly they say where the key is, and I love you. Somebody was meant to read it.
        else: Thirty sacks done. I'm up to the Wednesday.
    own:
      success: "By sunrise the pages are stiff, wavy and legible. #librarian# reads the evening list that night, and there is no medicine on it."
      failure: "By sunrise there is gray fur along the shelf. #librarian# begins taking down the titles, for the evening."
    talk:
      - {trait: blunt, urges: burn, text: "The writers are dead. The patients aren't."}
      - {trait: homesick, urges: pages, text: "One of those is from somebody's mother. I'll take my shirt off."}
      - {trait: traveled, after: burn, text: "One was for Tull Street, Ordway. I've been there. It's a pond."}
    ways:
      - id: burn
        do: Burn the letters to heat the drying room
        like: [use the letters as fuel, light the stove with the mail]
        style: quick
        check: {attribute: resolve, skill: command}
        gear: [warrant]
        gain: {worth: 2}
        wrongs: reader
        toll: "#reader# loses the unread letters"
        deed: you burned the last letters of the dead to dry some books
        success: "They burn very well. #reader# stands by the stove, reading out as many first lines as there is time for. The town pays in ink."
        failure: "The flue is choked by the third sack. The letters burn, and the room fills with wet smoke that dries nothing."
      - id: pages
        do: Unbind the books and dry each page on skin
        like: [dry the pages with body heat, put the pages under our shirts]
        style: slow
        check: {attribute: deft, skill: lore}
        cost: {days: 1}
        gear: [bedroll, archive-case]
        gain: {item: field-manual}
        helps: librarian
        toll: "#librarian# loses neither"
        deed: you wore wet pages against your skin to save the medical books
        success: "The whole town lies down papered, and gets up with childbirth printed backward on its ribs. You are given the first fair copy."
        failure: "The glossy pages have already set into blocks. That evening's list takes half an hour to read."
        harm: {fatigue: 1}
    beats:
      - job: guard
        do: Hold the burst gutter clear of the shelves
        check: {attribute: vigor, skill: endurance}
        success: "#who# stands on the roof with it in both arms until the water slackens."
        failure: "It tears loose, and the water starts along the ceiling toward the finished copies."
      - job: help
        do: Pick out the books that matter most
        check: {attribute: acuity, skill: medicine}
        success: "#who# puts childbirth and fevers first, and leaves whatever needed a machine."
        failure: "#who# cannot tell, and gives the first hour to a book on billing."
      - job: scrounge
        do: Read aloud to the copyists for a ration
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "It is a book about whales. Twelve pens follow #who#'s voice, and supper is brought to the desk."
        failure: "#who# turns a page too briskly, and it goes to powder unread."
    price:
      do: Bail the loft all night
      cost: {fatigue_all: 1}
      paid: "It takes all night. One drip gets through, onto a blank page."
      refused: "Every hand is called away to save the copies, and the medical books are left as they lie."
    positive: {text: "A copyist is halfway through a survey of your road, and lets #who# read over one shoulder.", gain: {rumor: true}}
    negative: {text: "#who# opens one of the letters, and does not sleep.", cost: {fatigue: 1}}
    find: {text: "A blank book has been ruled crooked by a child, and you may have it.", gain: {item: notebook}}
    refusal:
      do: Ask to take an original with you
      text: "#librarian# lifts the corner of one, and it comes away like ash. It would not last to the gate."
    revisit:
      solved: >-
        The library at #place# has a new lead gutter. Three copies of the book on childbirth have gone out
        by convoy, and one has come back with a baby's footprint inside the cover. #librarian_full# reads
        the evening list as before, and it is a little shorter.
      unsolved: >-
        One room of the library at #place# has been bricked up to keep the mold in. The town's oldest
        midwife sits in the square, saying what she remembers to four copyists. #librarian_full# has put her
        name on the list of things not yet finished.

  - id: town-of-second-owners
    kind: waypoint
    title: First Refusal
    teaser: a thieves' market where nothing is ever stolen
    groups: [marauders, convoys, tenders]
    cast:
      fence: {group: marauders, wants: To keep the truce and to chew again.}
      dip: {group: marauders, wants: To be believed about having retired.}
    situation: >-
      Whatever is stolen within a week's ride turns up at #place#, where its owner gets three days' first
      refusal. Victims and robbers share the inn. Inside the wall there has never been a theft, and the doors
      have no latches. #fence_full#, the founder, greets you from behind a scarf, indistinctly.
    problem: >-
      The founder's gold teeth have gone from a cup by the bed, in a house with a dog on the porch. If they were
      stolen, the truce is void, and three hundred professionals are standing very near their own stalls. An
      outsider must look into it. Opinion favors #dip_full#, a retired pickpocket.
    goal: The matter closed and the truce standing.
    facts:
      - One culprit, thrown out, would satisfy the rule whether or not the teeth turn up.
      - The founder ate pork crackling in bed that night and did not rinse them.
    looks:
      around: The politest market you ever saw, gone very quiet. Everybody's hands are where you can see them.
      stalls, market, goods, professionals, wall: Each item is labeled with whose it was and how much trouble it gave. There is a stuffed bear that has been through six times.
      inn, victims, robbers, doors, latches, truce, theft: A man with a bandaged head is buying a drink for the one who did it, and asking about the technique.
      cup, bed, bedroom, house, teeth, clues, tracks: The cup is on a low stool, on its side, and very clean. There are crumbs of pork crackling in the sheets. A purse beside it was not touched.
      dog, bulldog: An elderly bulldog, who has no teeth of his own. He has not barked all day, or opened his mouth.
      porch, under: He has gone under it, as far as the shoulders, and his stump is wagging.
      bear: It is nobody's. It is stolen from the inn, outside the wall, by apprentices.
      fence, founder, scarf: "#fence#'s face has folded up like a purse."
      dip, pickpocket: "#dip# keeps both hands in the armpits, and has had somebody else do up the buttons."
    asks:
      fence, founder:
        teeth, happened, night, last, cup: Had a bit of crackling in bed, put them in the cup, woke up. Didn't rinse them. Didn't hear a thing.
        dog, bark, porch: He'd bark at any stranger. Never made a sound. He's been off his gruel since.
        truce, rule, theft, refusal, market: Thirty years without so much as a spoon. One culprit out of the gate would mend it, teeth or no teeth.
        want, need, help, suspect, who, pickpocket: I'd like it to be nobody. And I'd like an apple.
        else: (You ask to have that repeated, and it is no clearer.)
      dip, pickpocket:
        teeth, alibi, night, retired, hands, steal: In my day I'd have had them out of the mouth, mid-sentence. A cup! It's insulting.
        else: I grow leeks now. Nobody believes it.
    own:
      success: "#fence# declares the matter closed, as far as anyone can make out. Three hundred people step away from their stalls."
      failure: The market hears you out and is not satisfied. Somewhere behind you, somebody is screwing on a latch.
    talk:
      - {trait: restless, urges: accuse, text: "They've picked somebody, everyone's happy, say the name and let's eat."}
      - {trait: upright, urges: search, text: "Opinion is not evidence. I object, even here."}
      - {trait: hungry, after: dog, text: "Crackling. I'd have done the same."}
    ways:
      - id: accuse
        do: Name the pickpocket and make it stick
        like: [blame the pickpocket, accuse the retired thief]
        style: quick
        check: {attribute: resolve, skill: command}
        gear: [warrant, password]
        gain: {worth: 3}
        wrongs: dip
        toll: "#dip# is put out of the gate"
        deed: you named a retired pickpocket on no evidence
        success: "The market is glad to believe it. #dip# is walked to the gate, and you are paid out of the vacant stall."
        failure: "#dip# holds up two hands knotted with arthritis and asks to be shown how. The crowd turns to look at #lead#."
      - id: search
        do: Search every stall and drain in the market
        like: [hunt through the market for the teeth, go over the stalls one by one]
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1}
        gear: [lantern, loupe]
        gain: {item: password}
        helps: fence
        toll: "#fence# gets the teeth and the truce"
        deed: you searched a whole thieves' market and pocketed nothing
        success: "The last place left is the dog's blanket. #fence# rinses them, puts them in, and tells you a certain word, very clearly."
        failure: "You turn up nineteen sets of teeth, all lawfully stolen elsewhere. #fence# tries each."
      - id: dog
        do: Offer the bulldog a trade
        opened_by: [dog, bulldog, porch, hound]
        doing: [trade, give, feed, lure, search, open, take, catch, accuse, blame, crawl, tell]
        hint: One resident never agreed to the truce.
        cost: {stores: 2}
        gain: {worth: 2}
        success: "He comes out grinning gold and settles for your bacon. The market rules that he was only holding them, and votes you a fee."
    beats:
      - job: guard
        do: Mind your pockets while the truce is in doubt
        check: {attribute: deft, skill: stealth}
        success: "#who# moves everything to different pockets, and meets another hand on the way. It apologizes."
        failure: "Part of your load has been set aside, pending the verdict, and already has a price on it."
      - job: help
        do: Take alibis
        check: {attribute: resolve, skill: insight}
        success: "They were all out robbing people that night, and the victims at the inn confirm it."
        failure: "#who# collects three hundred alibis, every one perfect."
      - job: scrounge
        do: Bid on food whose three days are up
        check: {attribute: acuity, skill: barter, dt: 8}
        success: "A butcher has failed to come for his sausages."
        failure: "The owner arrives at the last minute, on foot, and pays what is asked."
    price:
      do: Buy back your own goods
      cost: {worth: 2}
      paid: "You have to admit that they have been nicely displayed."
      refused: "You take them back without paying, inside the wall. That disqualifies you from the inquiry."
    positive: {text: "A man at the inn was robbed on your road yesterday, and the robber helps him with the details.", gain: {rumor: true}}
    negative: {text: "#who# reaches into a coat too quickly, and is sat on by several people.", cost: {hp: 1}}
    find: {text: "A burglar who is giving it up for his knees leaves you his picks.", gain: {item: lockpicks}}
    refusal:
      do: Ask who brought in a certain item
      text: "Everything in the market was found in a ditch. #fence# can show you the ditch, which is kept for the purpose."
    revisit:
      solved: >-
        The doors stand open again at #place#, and a purse dropped in the square last month is still
        there, with a little fence around it. #fence_full# has teeth of some kind and is eating an apple
        where everyone can see. The bulldog follows each bite with his eyes.
      unsolved: >-
        A locksmith has opened in #place#, and has a line. Stallholders sleep on their stock and the
        victims have stopped coming, since they can be robbed at home. #fence_full# is living on
        gruel and has not given up on an inquiry.
