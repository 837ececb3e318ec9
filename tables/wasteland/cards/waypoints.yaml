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
      pulled the ladder after. The office passes when the key is in the winner's hand, and no resident
      may use force. The charter does not say that the winner has to know what is being handed over.
    goal: The key in the cooper's hand.
    facts:
      - Every noon the cooper lets down a basket for bread, and reaches in without looking.
      - What the cooper really dreads is the dispute about the east drain, now in its ninth year.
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
        do: Settle the east drain, so the job is bearable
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
        check: {attribute: acuity, skill: lore, dt: 8}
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

  - id: town-of-borrowed-ears
    kind: waypoint
    title: Borrowed Ears
    teaser: a deaf town that pays visitors to listen
    groups: [settlements, convoys, marauders]
    cast:
      reeve: {group: settlements, wants: To know what the dogs are staring at.}
      digger: {group: marauders, wants: To get one sack of grain without being seen to ask.}
    situation: >-
      A fever left the founders of #place# deaf, and deaf people have been walking here from all over
      ever since. The corners have mirrors, the doors have flags, and the mill makes a noise that would
      empty any other town. #reeve_full#, the reeve, has a slate for visitors and writes on it slowly,
      out of consideration for your handicap.
    problem: >-
      For a week the dogs have been staring at the granary floor. With the mill stopped you can hear
      why: a spade, and a cough. #digger_full#, a drifter who was offered work at the gate and could not
      understand the offer, has not been seen since. The tunnel is very near a pier that carries the
      roof.
    goal: The digging stopped before the granary comes down.
    facts:
      - The digger rests every hundred strokes, and has no props.
      - Whoever is down there can hear you just as well.
    ways:
      - id: flood
        do: Mark the spot and turn the millrace into it
        style: quick
        check: {attribute: acuity, skill: navigation}
        gear: [compass]
        gain: {stores_a_head: 1}
        wrongs: digger
        toll: "#digger# is half drowned"
        deed: you turned a millrace into an occupied tunnel
        success: "#digger# comes out of a bank beyond the wall, on a jet of mud. Your fee is measured out of the grain you saved."
        failure: "The water finds a side gallery and #digger#'s bedding. After an hour of coughing, the spade starts again."
      - id: meet
        do: Dig down by ear, propping as you go
        style: slow
        check: {attribute: vigor, skill: labor, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [camp-tools]
        gain: {worth: 3}
        helps: reeve
        toll: "#reeve# gets a cellar out of it"
        deed: you lent your ears and your back to save the granary
        success: "The two spades meet. #reeve# pays you in millwright's steel, admires the tunnel, and offers #digger# the same job again."
        failure: "#digger# hears you coming and veers off. Now there are two holes under the granary."
    beats:
      - job: guard
        do: Listen to the roof and signal if it cracks
        check: {attribute: acuity, skill: mechanics}
        success: "#who# hears a beam tick and stamps twice. The floor is empty in a second."
        failure: "#who# hears it go, and shouts. A bin bursts while twenty people look the other way."
      - job: help
        do: Get two hundred people to be quiet
        check: {attribute: resolve, skill: command}
        success: "#who# mimes which things make noise. The town is astonished to learn about chewing."
        failure: "They stand respectfully still, in clogs, on gravel."
      - job: scrounge
        do: Hire out your ears by the household
        check: {attribute: resolve, skill: barter, dt: 8}
        success: "#who# locates a rat, a leak and the reason one baby will not sleep, and is paid in pies."
        failure: "#who#'s sign for pie is a little off, and the door closes."
    price:
      do: Make up the spilled grain from your own
      cost: {stores_a_head: 1}
      paid: "#reeve# writes that it must be hard, having only the one way to get attention."
      refused: "The town concludes that hearing is overrated, and starts the mill again."
    positive: {text: "A woman on the wall reads hands through a spyglass from a post six miles on, and passes you the news.", gain: {rumor: true}}
    negative: {text: "#who# is beside the mill when it is tested, and feels it in the teeth for hours.", cost: {fatigue: 1}}
    find: {text: "A brass bell came here in a trade, and is being used to cover butter. You may have it.", gain: {worth: 2}}
    refusal:
      do: Ask them to stop the mill at night
      text: "They sleep by the feel of it through the bed frames. #reeve# gives you two plugs of wax and a pitying look."
    revisit:
      solved: >-
        The granary at #place# has a dry new cellar, and a pan of water on the floor to show tremors.
        #digger_full# sinks wells for the town and signs with a thick accent. At the gate #reeve_full#
        greets you by the name they have given you, which is a hand cupped behind an ear.
      unsolved: >-
        One corner of the granary at #place# has dropped a yard, and the grain is stored in people's
        beds. The dogs have moved on to staring at the next corner. #reeve_full# meets you at the gate
        with the slate already written.

  - id: town-on-skids
    kind: waypoint
    title: Moving Day
    teaser: a town that drags its houses to a new field every third year
    regions: [valley, flats]
    groups: [settlements, convoys]
    cast:
      captain: {group: settlements, wants: To get the last house off the old ground so it can be plowed.}
      widow: {group: settlements, wants: Not to have the plow go over her husband., pronoun: she}
    situation: >-
      Every house in #place# is built on skids. Each third year the town drags itself half a mile and
      plants where it has been living, and its #crop# fields are the envy of the district. You arrive
      behind the bakery, which is moving and open. #captain_full#, the haul captain, tells you where the
      inn will be by evening.
    problem: >-
      One house is still on the old ground, staked down at the corners. #widow_full# buried her husband
      under the porch, against the rule, and will not have him plowed. She has planted a pear sapling
      on the spot. Out in the older fields, the furrows bend politely around every fruit tree.
    goal: The last house hauled into the new street.
    facts:
      - The town's dead go in a common ground two miles off, and he hated it there.
      - The field law forbids plowing within three yards of any tree entered in the orchard roll.
    ways:
      - id: haul
        do: Draw her stakes and whip up the oxen
        style: quick
        check: {attribute: deft, skill: handling}
        gear: [harness-spares, draft-animal]
        gain: {stores_a_head: 1}
        wrongs: widow
        toll: "#widow# leaves him behind"
        deed: you put oxen to a widow's house with her inside it
        success: "She rides the half mile at her back window, facing the way she came. You draw a hauler's share from the barn."
        failure: "One stake was missed. The house turns around on it, sheds a chimney and stays."
        harm: {hp: 2}
      - id: sledge
        do: Put the grave on skids of its own
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gear: [camp-tools, rope]
        gain: {item: repair-kit}
        helps: captain
        toll: "#captain# is spared a cruelty"
        deed: you dug all night so that a grave could move with its house
        success: "Two tons of earth, boxed and undisturbed, follow the porch up the street. #widow# gives you his repair kit."
        failure: "The box racks as it lifts, and #widow# sees a sleeve. She has you put it all back."
      - id: pear
        do: Have the sapling entered in the orchard roll
        opened_by: [pear, sapling, tree, orchard, fruit, roll, register, furrow]
        hint: There is one thing that the plow here always goes around.
        cost: {worth: 1}
        gain: {stores_a_head: 1}
        success: "You pay the fee, and the twig becomes an orchard of one. #widow# pulls her own stakes and loads you with preserves."
    beats:
      - job: guard
        do: Keep the load out of the way of buildings
        check: {attribute: vigor, skill: handling}
        success: "#who# shifts it twice, once for the school and once for a privy traveling alone."
        failure: "#who# leaves it in an empty field, and the smithy is parked on top."
      - job: help
        do: Sit with the widow
        check: {attribute: resolve, skill: rapport}
        success: "He drove the lead team for thirty years. She finds herself telling #who# how he would have done it."
        failure: "#who# says that he is in a better place. She says he is under the porch."
      - job: scrounge
        do: Glean where the pantries stood
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: "Three years of dropped nuts and forgotten crocks lie about in neat rectangles."
        failure: "The hens have been over it like auditors."
    price:
      do: Stand the haulers a meal to shift the smithy
      cost: {stores_a_head: 1}
      paid: "They move it six feet and the smith says he preferred the view before."
      refused: "You dig the load out yourself, and by then the oxen are unyoked and the hauling is over."
    positive: {text: "#who# rides a stretch in a rocking chair on a moving porch.", gain: {step_up: body}}
    negative: {text: "A tow rope comes taut under #who#.", cost: {hp: 1}}
    find: {text: "Where the store used to be lies a good hatchet, missing since the last move.", gain: {worth: 1}}
    refusal:
      do: Suggest laying a foundation
      text: "A family did once. #captain# points out a chimney standing alone, four miles back."
    revisit:
      solved: >-
        #place# has settled into its new street, and people have almost stopped walking home to the
        wrong field. The old ground is all plowed, and a pear sapling is doing well. #widow_full# has
        her porch facing the sun, and #captain_full# is already pacing out the next move.
      unsolved: >-
        Half a mile from #place#, one house stands in a square of weeds with furrows all around it. Two
        more families have started saying that they liked it where they were. #captain_full# keeps the
        oxen in harness and does not know what to do with them.

  - id: town-of-the-weighbridge
    kind: waypoint
    title: Gross and Tare
    teaser: a freight town where everything is weighed, guests included
    groups: [convoys, settlements, holdfasts]
    cast:
      master: {group: convoys, wants: To have the scale believed again.}
      hauler: {group: convoys, wants: To keep a clean name on the freight roads.}
    situation: >-
      The only road into #place# crosses a truck scale, and every bargain for a hundred miles is struck
      by it. Guests are weighed in and weighed out, and the inn charges on the difference. Babies
      are brought from three days away. #master_full#, the weighmaster, reads out your figure to the
      street and remarks that it could be higher.
    problem: >-
      Since last week the scale has read thirty pounds out, but only by day, and twelve wagons are
      waiting. #hauler_full#, a hauler, was the first to profit and is being looked at. The test weight
      has been lost for years. Beside the pit is a fan of fresh earth, and something has been at the
      inn's eggs.
    goal: Wagons crossing the scale again, and its word taken.
    facts:
      - The drivers would accept a culprit, a fine and thirty pounds off every ticket.
      - Whatever is wrong goes away at dusk and comes back before dawn.
    ways:
      - id: blame
        do: Pin it on the hauler and dock every ticket
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [papers]
        gain: {worth: 3}
        wrongs: hauler
        toll: "#hauler# is named a cheat"
        deed: you called an honest hauler a cheat before the whole yard
        success: "#lead# holds up a bent washer and explains it. The wagons roll, and the informer's share of the fine is yours."
        failure: "#lead# is in full flow when the needle, with nothing on the scale, yawns up two pounds and back."
      - id: strip
        do: Lift the deck and go over every lever
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gear: [tool-roll, lantern]
        gain: {item: double-frame}
        helps: master
        toll: "#master#'s scale is proved honest"
        deed: you took up the whole deck to clear the scale's name
        success: "Under the ninth plate, asleep on the main lever, is thirty pounds of badger. #master# gives you a pack frame from unclaimed freight."
        failure: "You work by night, to spare the traffic, and find nothing wrong at all. In the morning it is thirty pounds out."
      - id: eggs
        do: Lay a trail of eggs away from the pit
        opened_by: [egg, badger, burrow, bait, trap, animal, earth, lure, den]
        hint: What weighs thirty pounds, digs, and sleeps all day?
        cost: {stores: 2}
        gain: {worth: 2}
        success: "At dusk a badger follows the eggs out, and you brick up the hole. The needle stands at zero. The drivers pass a hat."
    beats:
      - job: guard
        do: Hold the line of wagons back
        check: {attribute: resolve, skill: intimidation}
        success: "#who# stands on the ramp and offers to guess the first driver's weight aloud."
        failure: "A driver with a load of fish will wait no longer, and the others are gathering their reins."
      - job: help
        do: Stand on the deck as a known weight
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: "#who# neither eats nor fidgets for five hours, and is chalked with a figure."
        failure: "#who# has lunch partway through and spoils the series."
      - job: scrounge
        do: Buy what will not last the wait
        check: {attribute: acuity, skill: barter}
        success: "#who# can tell to the hour when a cheese becomes negotiable."
        failure: "These people know to the ounce how badly you need it."
    price:
      do: Take the fish off the driver's hands
      cost: {worth: 3}
      paid: "It is past eating. The line stays where it is, a little farther from you."
      refused: "The wagons go around through a bean field, unweighed, and #master# shuts the scale house."
    positive: {text: "#master# can tell the state of the road ahead from the weight of mud on arriving wheels.", gain: {rumor: true}}
    negative: {text: "Your load was weighed in on the bad scale, and the gate takes its cut of the extra.", cost: {stores: 1}}
    find: {text: "A driver who gave up waiting has left a road book on the rail.", gain: {item: road-book}}
    refusal:
      do: Ask the weighmaster to round a figure
      text: "#master# once recorded a dying parent's last weight to the quarter pound, and will not start with you."
    revisit:
      solved: >-
        Wagons are crossing the scale at #place# at one a minute. There is wire mesh around the pit now,
        and a new test weight with its own shed. #master_full# has kept your old figure, and tells
        the street exactly what the road has taken off you since.
      unsolved: >-
        The scale at #place# is now forty-four pounds out, and squeaks. A man has set up across the road
        with a plank and some rocks and is getting most of the trade. #master_full# weighs you in anyway,
        and reads the figure in a whisper.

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
      hundred and ten of them and nine adults, so a girl of twelve inspects your load and the barman
      stands on a box. All of them look up when the gate opens. #matron_full#, who runs the place,
      asks you not to wave.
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
    teaser: a fort whose great gun has kept the peace for thirty years
    groups: [holdfasts, tenders]
    cast:
      colonel: {group: holdfasts, wants: To get through another year without firing the gun.}
      envoy: {group: holdfasts, wants: To bring home a true report on the gun.}
    situation: >-
      The gun at #place# is twenty feet long and can be seen from three valleys, none of which has made
      trouble in thirty years. It is polished daily and has a crew of twelve. Farms crowd up to the
      walls, unfenced. #colonel_full#, who commands here, asks that visitors admire it from behind
      the rope and refrain from tapping.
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
        toll: "#colonel# gets thirty more years"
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
      One of the chiefs has burned a neighbor's mill, so his son #pledge_full#, who is thirty-four and
      grows espaliered apples, is to hang. A rider is coming to see the grave. The treaty would take a
      new millstone instead, but the nearest lies in a quarry nine miles off. #sexton_full#, the sexton,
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
        deed: you went nine miles for a millstone to save a hanging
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
        failure: "He is eating it himself, feeling that he has the right."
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
        failure: "#who# has no rhythm, and gives the doctor hiccups."
    price:
      do: Take over by mouth until the color is back
      cost: {fatigue_all: 1}
      paid: "It is most of an hour. The doctor's first remark concerns one of your back teeth."
      refused: "The apprentices push you aside, clamp the old bellows on again and bar the door."
    positive: {text: "#doctor# spares three words for #who#'s bad shoulder, and they are the right three.", gain: {step_up: body}}
    negative: {text: "The treadle comes down on #who#'s foot, and cannot be stopped to apologize.", cost: {hp: 1}}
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
        failure: "After nine hundred pairs, #grinder# can no longer tell better from worse and has to lie down."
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

  - id: town-that-keeps-the-date
    kind: waypoint
    title: Tuesday, Probably
    teaser: the town that has kept count of the days
    groups: [keepers, convoys, holdfasts]
    cast:
      dater: {group: keepers, wants: To be certain again what day it is.}
      ringer: {group: keepers, wants: To keep a job that has been in the family for three generations.}
    situation: >-
      #place# has kept the date without a break since before the collapse. A peg is moved at dawn before
      two witnesses, and riders come from all over to take the day home for their contracts. Visitors
      are told their true ages, often with distress. #dater_full#, the Calendarer, wishes you good
      morning and, unusually, leaves it at that.
    problem: >-
      Last month the whole town had a fever, and #ringer_full#, the peg keeper, cannot swear whether the
      peg was moved on the worst day. Half the town is now living in Tuesday and half in Wednesday, and
      a large debt falls due between them. Every resident has taken a side, so an outsider
      must settle it.
    goal: One date that the whole town accepts.
    facts:
      - An old almanac gives the night on which a certain star goes behind the moon.
      - Both witnesses were delirious, and the peg keeper will agree to anything if shouted at.
    ways:
      - id: confess
        do: Make the peg keeper swear to a missed day
        style: quick
        check: {attribute: resolve, skill: intimidation}
        gear: [warrant]
        gain: {worth: 2}
        wrongs: ringer
        toll: "#ringer# is disgraced, on a guess"
        deed: you bullied a sick peg keeper for a confession
        success: "#ringer# signs, and hands in the mallet. It is Wednesday. The creditor sends around a present."
        failure: "#ringer# confesses to missing it, and then, being pressed further, to moving it twice. There is now a Monday party."
      - id: star
        do: Sit up with the almanac and time the moon
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        gear: [sextant, binoculars]
        gain: {item: field-manual}
        helps: dater
        toll: "#dater# gets proof"
        deed: you sat up on the roof to fetch the date from the moon
        success: "The star winks out on the very night the peg says. #dater# weeps, and gives you the spare copy of the almanac."
        failure: "A cloud the size of a sheep covers the one minute that matters."
        harm: {fatigue: 1}
    beats:
      - job: guard
        do: Keep both parties away from the peg
        check: {attribute: vigor, skill: melee}
        success: "#who# holds the stairs against eight scholars, who come one at a time in order of seniority."
        failure: "A Wednesday man gets by, pulls the peg out and drops it down the well."
      - job: help
        do: Collate the town's sickbed diaries
        check: {attribute: acuity, skill: lore}
        success: "Thirty people recorded the same thunderclap, and #who# narrows the doubt to one night."
        failure: "#who# relies on a diarist who spent that week believing he was a canal."
      - job: scrounge
        do: Attend both parties' weekly suppers
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# is a convinced Tuesdayite until seven and a convert by eight."
        failure: "At each door #who# is told that it was yesterday, or is tomorrow."
    price:
      do: Go down the well for the peg
      cost: {fatigue_all: 1}
      paid: "It floats, luckily. The hole it came from is the one without dust in it."
      refused: "No date is lawful without the peg. Until a new one has seasoned, it is no day at all."
    positive: {text: "A rider is waiting to take the date back up your road, and has time to describe it.", gain: {rumor: true}}
    negative: {text: "#who# is looked up in the tables, proves four years older than supposed, and feels it.", cost: {fatigue: 1}}
    find: {text: "A diarist has ruined a blank book with one doubtful date, and cannot bear to keep it.", gain: {item: notebook}}
    refusal:
      do: Ask for a paper dated last week
      text: "A warlord once held #dater#'s predecessor over the wall by the ankles for that, and was told the correct date."
    revisit:
      solved: >-
        The date is being called from the tower at #place# in a firm voice. There are three witnesses now,
        one of whom sleeps outside town in case of fever. #dater_full# tells you to the day how long you
        have been gone, and that you are in a footnote.
      unsolved: >-
        A white line runs down the main street of #place#, and it is a day later on the left. Debtors
        have been moving to the right. There are two pegs and two bells, and #dater_full#, whose house is on the
        line, has been sleeping in the hall.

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
        success: "A bishop of some kind has failed to come for his sausages."
        failure: "The owner arrives at the last minute, on foot and in his underwear."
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
