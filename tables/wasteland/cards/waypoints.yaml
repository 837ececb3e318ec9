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
      You smell #place# an hour before you see it. Its founders put a pot on in their first week and it
      has not been off the boil since; every household adds what it has, and ages are reckoned from
      the year of the turnips or the year of the horse. #ladle_full#, who holds the ladle, hands you a
      bowl before asking your name.
    problem: >-
      The pot has cracked, and is losing a quart an hour into its own fire. The only other vessel big
      enough belongs to #dyer_full#, the dyer, and has a month's indigo ripening in it. A patch would
      have to be riveted on from underneath, with the soup still boiling.
    goal: The soup in something sound, without its going off the boil.
    facts:
      - By the town's rule, it is the same soup as long as it never stops bubbling.
      - The crack is as long as a hand, and gains a little every time the pot is stirred.
    ways:
      - id: vat
        do: Tip out the dye and run the soup across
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
      do: Put your own lard on the fire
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
        which you are taller. #ladle_full# fills your bowl from the bottom, where the good bits are.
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
      This year's straw fell to #heir_full#, the cooper, who went up the silo with a sack of food and
      pulled the ladder after. The cooper dreads an old dispute about a drain, and lets down a basket for
      bread each noon. The office passes when the key touches the winner's hand, knowingly or not, and no
      resident may use force.
    goal: The key in the cooper's hand.
    facts:
      - Every noon the cooper lets down a basket for bread, and reaches in without looking.
      - What the cooper really dreads is the dispute about the east drain, now in its seventh year.
    ways:
      - id: fetch
        do: Climb the silo before the cooper wakes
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
        opened_by: [bread, loaf, basket, bake, lunch, food, trick, sack]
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
      do: Pay the fine for declining office
      cost: {worth: 3}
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
    ways:
      - id: wall
        do: Get him over the wall tonight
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
        do: Work her fields, and bring her round to asking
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
      do: Feed the brothers and send them home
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
      The river is a foot from the top and rising. The old remedy is to cut the far bank, but newcomers
      have built there, and #squatter_full# says they have nowhere else to go. Otherwise it means
      sandbags all night. Upstream, a bricked-up arch in the dike faces a worked-out quarry.
    goal: The crest gone by, and the town dry.
    facts:
      - The newcomers would have time to get out, with what they could carry.
      - The quarry is deep enough to take the top two feet off the flood.
    ways:
      - id: cut
        do: Row over and cut the far bank
        style: quick
        check: {attribute: deft, skill: handling}
        gear: [camp-tools, pry-bar]
        gain: {stores_a_head: 1}
        wrongs: squatter
        toll: "#squatter# and twenty families lose their homes"
        deed: you turned a river onto the newcomers' houses
        success: "A spade's width is enough. The newcomers stand on the dike and count their roofs going. The town pays you without a word."
        failure: "The cut floods the huts, then chokes on their timbers. The river goes on rising, and takes the boat from under #lead#."
        harm: {hp: 2}
      - id: bags
        do: Carry sandbags until the crest has passed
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
        opened_by: [quarry, arch, brick, upstream, spillway, divert, pit, sluice]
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
      do: Plug the leak with your own full sacks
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
      A driver is five days late in the broken country, and her son #ringer_full# will not give up the
      bell rope. By rule no convoy leaves while it rings, and loads are spoiling. Her mare came in alone,
      dripping milk, and is kicking the stable down. The foal was riding in the wagon.
    goal: The bell stopped and the convoys moving.
    facts:
      - The bell stops when the driver is found, or when her next of kin rubs out the chalk.
      - She carried water for six days.
    ways:
      - id: chalk
        do: Tell the son that you passed her grave
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [road-book]
        gain: {worth: 3}
        wrongs: ringer
        toll: "#ringer# gives up on a living woman, perhaps"
        deed: you told a boy that his missing mother was dead, to stop a bell
        success: "He asks if it had a marker. Then he wipes the wall with his sleeve. The shippers pay you, and will not meet your eye."
        failure: "He asks what color her wagon was, and #lead# guesses wrong. He ties the rope to his wrist."
      - id: search
        do: Go out and search the gullies one by one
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
        opened_by: [mare, foal, horse, stable, milk, loose, follow, release]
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
      do: Buy the rotting load to get him down
      cost: {worth: 3}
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
    ways:
      - id: question
        do: Question both boys until one slips
        style: quick
        check: {attribute: resolve, skill: insight}
        gear: [loupe]
        gain: {worth: 2}
        wrongs: boy
        toll: "#boy# is shown up before the whole yard"
        deed: you picked an orphan's story apart in front of everyone
        success: "#boy# remembers her singing, and she has never sung. She pays you. He goes and makes the other boy's bed."
        failure: "#lead# reduces #boy# to tears, at which the other boy swears that he is the forger himself."
      - id: books
        do: Go through seven years of intake books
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
      do: Stay up and talk her out of it kindly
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
        die these days. #matron_full# shows you a letter from #driver_full#'s convoy, in a boy's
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
      The gun at #place# is twenty feet long and can be seen from three valleys, none of which has made
      trouble in a generation. It is polished daily and has a crew of twelve. Farms crowd up to the walls,
      unfenced. #colonel_full#, who commands here, asks that visitors admire it from behind the rope and
      refrain from tapping.
    problem: >-
      In private, the colonel tells you that it is a sewer pipe. #envoy_full#, sent by a rival fort, has
      asked to see it fired at a barn on the far ridge, and the garrison is too closely watched to
      arrange anything. There are four kegs of real powder. The storeroom also holds a very elaborate
      treaty, which forbids warlike acts on holidays.
    goal: The envoy sent home with nothing to say against the gun.
    facts:
      - A blank charge would make the right noise, once.
      - The treaty lets either side name its own holidays, provided that a feast is actually held.
    ways:
      - id: spy
        do: Plant gun drawings on the envoy and cry spy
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
        opened_by: [treaty, holiday, feast, festival, celebrate, holy, party]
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
      do: Buy the servant's silence
      cost: {worth: 3}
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
      One of the chiefs has burned a neighbor's mill, so his son #pledge_full#, who is thirty-two and
      grows espaliered apples, is to hang. A rider is coming to see the grave. The treaty would take a
      new millstone instead, but the nearest lies in a quarry twelve miles off. #sexton_full#, the sexton,
      will not write a false burial.
    goal: The rider satisfied and the hostage alive.
    facts:
      - The rider has never seen the hostage, and will go by the register.
      - The father has been told, and has sent word that he has other sons.
    ways:
      - id: forge
        do: Forge the entry in the sexton's hand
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
      do: Keep the rider at table and away from windows
      cost: {stores_a_head: 1.5}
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
        The swing is back on the gallows at #place#. A man very like #pledge_full# is tying in the apple
        trees, and the town does not discuss how that comes to be. #warden_full# has been sleeping
        again, and has rejoined the basses.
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
      The best doctor in the country has lain in an iron lung at #place# for nineteen years. A treadle
      works the bellows, every resident takes a turn, and the whole town walks, saws and talks at
      fourteen beats to the minute. #doctor_full# looks you over in a tilted mirror and has two
      diagnoses before you have put anything down.
    problem: >-
      The bellows leather has cracked along a fold, and the doctor is down to three words a breath.
      New leather must be pared thin and stitched, and the town's hands shake too much on this job to do it.
      The only ready-made bellows is in the accordion of #player_full#, who plays for the night shift.
    goal: A sound bellows on the lung, with the doctor still alive.
    facts:
      - While the bellows is off, the doctor has to be kept breathing by hand.
      - The accordion would have to be cut in half, and there is no other.
    ways:
      - id: accordion
        do: Take the accordion and plumb it in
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
      do: Take over by mouth until the color is back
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
      A charity once collected two million pairs of used eyeglasses, and #place# has grown up around the
      warehouse. People are led in from great distances and try on pairs until they shout. The windows
      are made of the rejects, and the whole street swims. #grinder_full#, the master lens grinder,
      welcomes a post just to your left.
    problem: >-
      The master's own pair, the only one that ever suited, was put down on a sorting table and given
      out by mistake. It went to #girl_full#, a goose girl, who has been sitting under a tree ever since,
      looking at it. No lenses can be ground meanwhile. A christening portrait over the bench shows the
      master's twin, buried here in glasses.
    goal: The lens grinder able to see.
    facts:
      - The unsorted bins run to about a mile, and the strongest lenses sink to the bottom.
      - The twins could always wear each other's, and the family vault has a door.
    ways:
      - id: reclaim
        do: Get the glasses back from the goose girl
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
        opened_by: [twin, portrait, grave, vault, tomb, buried, exhume, coffin, sibling]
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
      do: Pay for the broken lenses
      cost: {worth: 3}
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
        minutes. #grinder_full# wears the glasses on a chain, with a padlock. #girl_full# has been taken
        on as a sorter, and gets first try of anything thick.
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
      The old paper is turning to crumbs, and all #place# is copying it. People write at every window
      while the light lasts, and children grind ink in the street. They save about one book in five.
      Each evening #librarian_full#, the librarian, reads out the titles that fell apart that day, and the
      town stands to hear them.
    problem: >-
      A gutter has burst over the medical shelves, and the books will be mold by morning unless they are
      dried. The only dry fuel is in the next room: sacks of letters from the last weeks of the mail, never
      delivered. #reader_full# has given a life to reading them, and is a third of the way through.
    goal: The medical books dry by morning.
    facts:
      - Most of the letters say the same few things, and none is of any practical use.
      - Pages can also be dried against the body, a few at a time.
    ways:
      - id: burn
        do: Burn the letters to heat the drying room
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
      do: Bail the loft until the water stops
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
      Whatever is stolen within a week's ride turns up at #place#, where its owner gets three days'
      first refusal. Victims and robbers share the one inn, and compare impressions. Inside the wall there
      has never been a theft, and the doors have no latches. #fence_full#, who founded the market,
      greets you from behind a scarf, indistinctly.
    problem: >-
      The founder's gold teeth have gone from a bedside cup. If they were stolen, the truce is void, and
      three hundred professionals are standing very near their own stalls. An outsider must look into it.
      Opinion favors #dip_full#, a retired pickpocket. The founder's elderly bulldog has been
      keeping under the porch, and looks pleased about something.
    goal: The matter closed and the truce standing.
    facts:
      - One culprit, thrown out, would satisfy the rule whether or not the teeth turn up.
      - The founder ate pork crackling in bed that night and did not rinse them.
    ways:
      - id: accuse
        do: Name the pickpocket and make it stick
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
        opened_by: [dog, bulldog, porch, hound, pet, bone, bacon]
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
      do: Exercise first refusal on your own goods
      cost: {worth: 3}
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
        there, with a little fence around it. #fence_full# has teeth again and is eating an apple
        where everyone can see. The bulldog follows each bite with his eyes.
      unsolved: >-
        A locksmith has opened in #place#, and has a line. Stallholders sleep on their stock and the
        victims have stopped coming, since they can be robbed at home. #fence_full# is living on
        gruel and has not given up on an inquiry.
