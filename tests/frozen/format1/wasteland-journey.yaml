format: 1
kind: wasteland/journey
title: Thirty-Eight Beans
origin: Fair Weight
destination: Second Try
goal: to bring home the votes of a town's absent workers
waiting: Ragna Chaudry, who is talking to delay the vote
region: ruins
count: 3
expanded: true
brief: >-
  With its young people away digging drains at Fair Weight, Second Try has called a sudden vote on selling
  the common. The diggers have each put a bean in a sealed gourd. By the rules no count can begin while
  a member is speaking, and Ragna has the floor, with breaks for sleep.
door: The count begins when that voice gives out.
endings:
  well: >-
    Ragna is whispering the history of the turnip when you put the gourd on the table. The common is saved
    by five beans, and she is carried home across it and does not speak for a month.
  late: >-
    The common is sold. But the gourd is good for the next item of business, and thirty-eight beans put
    out the whole council and put Ragna in the chair, with the buyer's fence still to be approved.
  short: >-
    Damp has got into the gourd, and the clerk disallows every bean that has sprouted. The vote is tied.
    They run a wall down the middle of the common, and the buyer gets the half with the pond.

legs:
  # 1
  - id: lost-property-office
    kind: site
    title: Describe the Item
    situation: >-
      The bus station has fallen down around its lost property office, where Otto Coyle is the third clerk
      since the buses stopped. Owners and their heirs may go back and search the racks, once they have described
      one item correctly. So far none has. Through the hatch you can see about two thousand umbrellas, nearly
      all alike.
    teaser: a lost property office that is still open
    place: Widow's Turn
    cast:
      clerk:
        group: keepers
        wants: To return one thing to its owner before retiring.
        name: Otto Coyle
        pronoun: he
    goal: To be let in among the racks.
    facts:
      - >-
        The clerk's predecessors went on taking things in, so some of the stock is recent.
      - >-
        Any one item will do, however small, and there is no rule about how common it is.
    ways:
      - id: inspect
        do: Announce an inspection from head office
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [papers, notebook]
        wrongs: clerk
        toll: Otto will believe there is a head office
        deed: you let a clerk hope that head office still existed
        success: >-
          Otto has the reports ready, all fifty years of them, and asks whether the others are well.
        failure: >-
          Otto lights up, and asks after the director by name. #lead# says he is fine. It was a woman.
      - id: forms
        do: File claims until one of them matches
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        helps: clerk
        toll: Otto closes a case at last
        deed: you filled in every form properly
        success: >-
          On the twelfth form #lead# tries a child's left mitten, red. Otto has to hunt for the stamp, which
          has never been used.
        failure: >-
          You eat three meals on the bench. The last claim fails on the color of a strap.
      - id: umbrella
        do: Say that your grandmother lost an umbrella
        cost: {stores: 2}
        opened_by: [umbrella, black, brolly, parasol, handle, rain]
        hint: You could hardly describe one of those wrongly.
        success: >-
          Black, says #lead#, with a curved handle. Otto grips the counter, collects the storage fee in
          food, and lifts the flap.
    beats:
      - job: guard
        do: Never leave the load unattended
        check: {attribute: vigor, skill: endurance}
        success: "#who# keeps a hand on it throughout. Otto watches, with a tag ready."
        failure: >-
          #who# steps away to stretch. The biggest sack now has a tag on it and a shelf number.
      - job: help
        do: Watch the clerk's face for what will pass
        check: {attribute: resolve, skill: insight, dt: 8}
        success: >-
          Otto badly wants this to go well, and mouths the answers without knowing it.
        failure: >-
          Otto winces at a guess, and #who# takes it for a hint. It is a toothache.
      - job: scrounge
        do: Ask about perishables held past thirty days
        check: {attribute: resolve, skill: barter}
        success: A drover's cheese came of age this morning, and must be disposed of.
        failure: There is a ham, but it has a day still to run.
    rooms:
      - id: coats
        do: Go through the pockets on the coat rail
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        success: >-
          Three hundred coats yield a folding knife and a pair of reading glasses.
        failure: >-
          #who# is seen claiming coats in four sizes. Otto takes everything back and pulls down the shutter.
      - id: recent
        do: Climb to the top rack, marked Recent
        check: {attribute: vigor, skill: athletics}
        gain: {stores_a_head: 1}
        cost: {fatigue: 1}
        harm: {hp: 2}
        success: >-
          Here are the provisions of every traveler who ever turned around to read the timetable.
        failure: >-
          The rack leans on the next, and that on the next. Your haul is somewhere under two thousand umbrellas.
      - id: cage
        do: Trace the valuables through the old ledgers
        check: {attribute: acuity, skill: lore}
        gain: {item: surgeons-kit}
        cost: {days: 1}
        notice:
          score: 12
          text: >-
            The first clerk put a small star beside anything too good for the open racks.
        success: Entry 8,114 is a doctor's bag, left on the last bus to the hospital.
        failure: >-
          #who# turns a page and it crumbles, with a whole year on it. The office closes for stocktaking,
          and all claims are void.
    price:
      do: Sign the sack over as lost
      cost: {stores_a_head: 1}
      paid: You may apply for it in thirty days.
      refused: >-
        You snatch it back without describing it, and are barred from the premises.
    positive:
      text: Otto knows what gets lost on each stretch of the road ahead, and how.
      gain: {rumor: true}
    negative:
      text: "An umbrella opens by itself in #who#'s face."
      cost: {hp: 1}
    find:
      text: A bedroll lies under the bench outside, not yet handed in.
      gain: {item: bedroll}
    ignored: Otto calls after you to be sure you have all your belongings.

  # 2
  - id: pursuit-pulp-mill
    kind: crossing
    title: Pulp
    situation: >-
      The road crosses a paper mill's yard, where Lupe Delacroix is forking a dead district's mail and ledgers
      into the vat. A torn corner blows against #owner#'s leg, and the few words on it bear on this: "#pursuit#".
      The rest of the page is somewhere in two dozen bales. The drawbridge out of the yard is going up.
    teaser: a paper mill that is boiling down a district's records
    place: Voss's Cut
    themes: [person, place, debt, thing, truth]
    cast:
      pulper:
        group: tenders
        wants: To keep the vat fed.
        name: Lupe Delacroix
        pronoun: she
    goal: Over the mill race, with or without the rest of the page.
    facts:
      - >-
        The bridge stays up while the wheel runs, and the wheel runs until the bales are gone.
      - The vat takes a bale every half hour.
    ways:
      - id: jump
        do: Take the drawbridge as it lifts
        style: quick
        check: {attribute: deft, skill: athletics}
        hurried: true
        harm: {stores: 2}
        success: >-
          You get a hand over the lip and hang on. #owner# keeps the corner, and reads it until the ink
          wears off.
        failure: >-
          You slide back into the yard and then the race. Your bread is paste, and the corner in #owner#'s
          pocket is a gray pill.
      - id: sort
        do: Go through the bales ahead of the fork
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {fatigue_all: 1}
        gear: [loupe, archive-case]
        detour: true
        success: >-
          In the last bale but one, the torn edges meet. The page gives #owner# a place to try, and a name
          to ask for there.
        failure: >-
          The page goes by on the fork. #owner# reads the letterhead as it sinks, and so knows which office
          kept the copy.
    beats:
      - job: guard
        do: Keep your own sacks from the rag pickers
        check: {attribute: resolve, skill: command}
        success: "#who# makes it understood that these rags are still in use."
        failure: >-
          Good cloth is good paper. A picker has tossed one of your sacks on the hoist, contents and all.
      - job: help
        do: Slow the mill's gearing a little
        check: {attribute: acuity, skill: mechanics}
        success: >-
          #who# backs off one wedge, and bridge, fork and wheel all take their time.
        failure: "#who# moves the belt to the other pulley. Everything goes faster."
      - job: scrounge
        do: Shake out the undelivered parcels
        check: {attribute: deft, skill: salvage, dt: 8}
        success: A jar of honey, posted to a sick niece long ago, is as good as ever.
        failure: The parcels were all slit open long ago.
    price:
      do: Let the sack go in the vat
      cost: {stores_a_head: 1}
      paid: It goes under the paddles, food and all.
      refused: >-
        You jam the hoist to reach it. The mill stops with the bridge in the air, and stays so.
    positive:
      text: >-
        #who# turns up a carrier's complaint about the very road you are taking.
      gain: {rumor: true}
    negative:
      text: "The vat slops lye over #who#'s wrist."
      cost: {hp: 1}
    find:
      text: A spoiled batch has been sewn into blank books and left for anyone.
      gain: {item: notebook}
    ignored: >-
      You wade the race below the mill. The water is gray with pulp, and #owner# keeps looking into it.

  # 3
  - id: town-of-second-owners
    kind: waypoint
    title: First Refusal
    situation: >-
      Whatever is stolen within a week's ride turns up at Haruna's Wells, where its owner gets three days'
      first refusal. Victims and robbers share the one inn, and compare impressions. Inside the wall there
      has never been a theft, and the doors have no latches. Nkechi Eastlake, who founded the market, greets
      you from behind a scarf, indistinctly.
    teaser: a thieves' market where nothing is ever stolen
    place: Haruna's Wells
    cast:
      fence:
        group: marauders
        wants: To keep the truce and to chew again.
        name: Nkechi Eastlake
        pronoun: she
      dip:
        group: marauders
        wants: To be believed about having retired.
        name: Linus Skerry
        pronoun: he
    goal: The matter closed and the truce standing.
    facts:
      - >-
        One culprit, thrown out, would satisfy the rule whether or not the teeth turn up.
      - >-
        The founder ate pork crackling in bed that night and did not rinse them.
    groups: [marauders, convoys, tenders]
    problem: >-
      The founder's gold teeth have gone from a bedside cup. If they were stolen, the truce is void, and
      three hundred professionals are standing very near their own stalls. An outsider must look into it.
      Opinion favors Linus Skerry, a retired pickpocket. The founder's elderly bulldog has been keeping
      under the porch, and looks pleased about something.
    refusal:
      do: Ask who brought in a certain item
      text: >-
        Everything in the market was found in a ditch. Nkechi can show you the ditch, which is kept for
        the purpose.
    ways:
      - id: accuse
        do: Name the pickpocket and make it stick
        style: quick
        check: {attribute: resolve, skill: command}
        gain: {worth: 3}
        gear: [warrant, password]
        wrongs: dip
        toll: Linus is put out of the gate
        deed: you named a retired pickpocket on no evidence
        success: >-
          The market is glad to believe it. Linus is walked to the gate, and you are paid out of the vacant
          stall.
        failure: >-
          Linus holds up two hands knotted with arthritis and asks to be shown how. The crowd turns to look
          at #lead#.
      - id: search
        do: Search every stall and drain in the market
        style: slow
        check: {attribute: acuity, skill: salvage}
        cost: {days: 1}
        gain: {item: password}
        gear: [lantern, loupe]
        helps: fence
        toll: Nkechi gets the teeth and the truce
        deed: you searched a whole thieves' market and pocketed nothing
        success: >-
          The last place left is the dog's blanket. Nkechi rinses them, puts them in, and tells you a certain
          word, very clearly.
        failure: >-
          You turn up nineteen sets of teeth, all lawfully stolen elsewhere. Nkechi tries each.
      - id: dog
        do: Offer the bulldog a trade
        cost: {stores: 2}
        gain: {worth: 2}
        opened_by: [dog, bulldog, porch, hound, pet, bone, bacon]
        hint: One resident never agreed to the truce.
        success: >-
          He comes out grinning gold and settles for your bacon. The market rules that he was only holding
          them, and votes you a fee.
    beats:
      - job: guard
        do: Mind your pockets while the truce is in doubt
        check: {attribute: deft, skill: stealth}
        success: >-
          #who# moves everything to different pockets, and meets another hand on the way. It apologizes.
        failure: >-
          Part of your load has been set aside, pending the verdict, and already has a price on it.
      - job: help
        do: Take alibis
        check: {attribute: resolve, skill: insight}
        success: >-
          They were all out robbing people that night, and the victims at the inn confirm it.
        failure: "#who# collects three hundred alibis, every one perfect."
      - job: scrounge
        do: Bid on food whose three days are up
        check: {attribute: acuity, skill: barter, dt: 8}
        success: A butcher has failed to come for his sausages.
        failure: The owner arrives at the last minute, on foot, and pays what is asked.
    price:
      do: Exercise first refusal on your own goods
      cost: {worth: 3}
      paid: You have to admit that they have been nicely displayed.
      refused: >-
        You take them back without paying, inside the wall. That disqualifies you from the inquiry.
    positive:
      text: >-
        A man at the inn was robbed on your road yesterday, and the robber helps him with the details.
      gain: {rumor: true}
    negative:
      text: >-
        #who# reaches into a coat too quickly, and is sat on by several people.
      cost: {hp: 1}
    find:
      text: A burglar who is giving it up for his knees leaves you his picks.
      gain: {item: lockpicks}

  # 4
  - id: hog-gates
    kind: passage
    title: As You Found Them
    situation: >-
      The road crosses a hog common, and has fifty-two gates in six miles. Petra Birch, the gate warden,
      keeps eight families' pigs apart with them. Some stand open on purpose, and each shut one has its
      own knot, because the sows learn. Leave them all as you found them.
    teaser: a road through hog pastures, all gates
    place: Black Dog Mile
    cast:
      warden:
        group: settlements
        wants: To give eight families back the same pigs they turned out.
        name: Petra Birch
        pronoun: she
    goal: Out of the last gate with every pig where it belongs.
    facts:
      - >-
        The ground between is rooted to porridge, and the open gates must be shifted to get by.
      - The pigs are not marked. Which field they are in is the only record.
    hazard:
      text: The knots are wet, black and chewed.
      unless: [loupe, rope]
    ways:
      - id: knots
        do: Learn each gate, and go back to retie it
        style: quick
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue: 1}
        gear: [notebook]
        burden: true
        success: >-
          #lead# copies the last knot at dusk, watched closely by a sow, and that night ties both boots
          to the kettle while asleep.
        failure: >-
          Was the thirtieth open or shut? #lead# goes back to look, which means doing the thirty-first again,
          and the light runs out.
      - id: over
        do: Touch no latch and lift everything over
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [double-frame]
        helps: warden
        toll: Petra gets a day without walking the gates
        deed: you climbed fifty-two gates sooner than muddle the pigs
        success: >-
          Planks go up one side and down the other, through two mealtimes. Petra follows for a mile, then
          goes home to bed.
        failure: >-
          A top rail breaks under you, and you have to stand in the gap all night to keep the herds apart.
      - id: open
        do: Cut the cords and do not look back
        style: quick
        check: {attribute: resolve, skill: nerve}
        gear: [long-knife, reground-knife]
        wrongs: warden
        toll: Petra answers for six hundred mixed pigs
        deed: you left every gate on the hog common open
        success: >-
          It takes a second a gate. Behind you eight herds run together, and Petra runs after them.
        failure: >-
          All the pigs come along, then get ahead, and pack the last lane from hedge to hedge.
    beats:
      - job: guard
        do: Face down the boar that follows the load
        check: {attribute: resolve, skill: intimidation}
        success: >-
          Each field has one. #who# walks backward, holding its eye and a short plank.
        failure: He takes a sack off the back in passing, and stands on it.
      - job: help
        do: Pick out the road under the wallows
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: >-
          Pigs cannot root asphalt, so #who# steers for wherever they have given up.
        failure: "#who# steps onto what looks like a firm gray hump, and it gets up."
      - job: scrounge
        do: Get to a truffle before its finder does
        check: {attribute: deft, skill: survival}
        success: >-
          #who# waits until the digging is done and throws an acorn the other way.
        failure: The pig gets there first, and swallows.
    price:
      do: Concede the sack to the boar
      cost: {stores_a_head: 1}
      paid: He drags it into the wallow, and you get by while he is busy.
      refused: You dispute it, and spend the rest of the day on the roof of a sty.
    positive:
      text: >-
        A hog buyer is leaning on the middle gate, and has leaned on every gate for three days ahead.
      gain: {rumor: true}
    negative:
      text: "A gate hung to shut itself does so on #who#."
      cost: {hp: 1}
    find:
      text: The pigs have rooted up a drawer's worth of steel forks.
      gain: {worth: 1}
    ignored: You go round the outside of the common, upwind where possible.

  # 5
  - id: marauder-kite
    kind: trouble
    title: The Child in the Kite
    situation: >-
      A child is slung under a big kite overhead, with two signal flags, and both are pointing at you. Half
      a mile off, Nestor Varga's marauders get up from their lunch and start to spread out. Whichever way
      you turn, a flag turns too. The kite line comes down to an unattended winch behind the next wall.
    teaser: a kite that stays up all day
    place: Peddler's Mile
    cast:
      chief:
        group: marauders
        wants: To take one good load before the lookout gets too heavy to fly.
        name: Nestor Varga
        pronoun: he
    goal: Out from under the flags.
    facts:
      - >-
        The marauders go wherever the flags say, and hardly look for themselves.
      - The child cannot see through smoke, or straight down.
      - It is cold up there, and lunch was not sent up.
    hazard:
      text: There is no cover taller than your knee.
      unless: [tent, oilskin]
    signs: >-
      A big box kite has hung over the road ahead since morning. Once, something on it waved.
    threat:
      adversary: marauder
      opening: >-
        Both flags drop. Nestor comes over the wall with mail clinking, in no hurry at all.
      won: >-
        You wind the child down before you go. She is six or so, and her hands will not open from the flags.
      lost: >-
        They go through your load while the flags, overhead, point out the things you hid.
    ways:
      - id: run
        do: Run for the blind spot right under it
        style: quick
        check: {attribute: acuity, skill: navigation}
        hurried: true
        gear: [compass, sextant]
        success: >-
          Straight under the kite the child cannot see you. #lead# slips off downwind from there. The flags
          droop, then guess.
        failure: >-
          The wind backs a point, the kite slides over, and a small face looks straight into yours.
      - id: hide
        do: Fire the verge and lie up in the smoke
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 1}
        gear: [water-cans, bandages]
        success: >-
          Your cooking oil makes a fine black roof. You breathe through wet cloth until they have to land
          the child for the night.
        failure: >-
          #lead# holds a cough for as long as it can be held. Boots stop, and turn.
      - id: pay
        do: Lay out goods where the child can count them
        style: slow
        cost: {worth: 4}
        success: >-
          The flags say more. You add a little. The flags say that will do, and point you on your way.
      - id: winch
        do: Wind the child down to lunch
        cost: {stores: 2}
        opened_by: [winch, line, string, reel, wind, kettle, crank, tether, lower, cut]
        opened_with: [binoculars]
        hint: They all went, and left the other end of the string.
        success: >-
          The child lands blue-lipped and is bought with hot food. Sent up again, it flags the whole band
          off toward a swamp.
    beats:
      - job: guard
        do: Cover whatever shines
        check: {attribute: deft, skill: stealth}
        success: >-
          #who# muds every buckle, and from above you look hardly worth the walk.
        failure: Your bundle of copper splits open, and flashes in the sun.
      - job: help
        do: Break the flag code
        check: {attribute: acuity, skill: lore}
        success: >-
          It is the old naval alphabet, badly spelled. #who# reads their orders before they do.
        failure: "#who# works out one whole message. It is about needing to pee."
      - job: scrounge
        do: Crawl to the lunch they left
        check: {attribute: resolve, skill: nerve}
        success: >-
          #who# goes toward the danger and comes back with most of a roast pigeon.
        failure: >-
          A crossbow bolt thumps into the ground by #who#'s hand. One of them has stayed behind.
    price:
      do: Drop the shiny bundle
      cost: {worth: 3}
      paid: The flags swing toward it, and so do the marauders.
      refused: >-
        You keep it, and are herded twinkling across the country until dark, far off your road.
    positive:
      text: >-
        A slate dropped from the kite lands by #who#, with the whole country sketched on it.
      gain: {rumor: true}
    negative:
      text: "The child has also been given stones. One finds #who#."
      cost: {hp: 2}
    find:
      text: A spare hank of kite line lies in the grass.
      gain: {item: rope}

spare:
  # 6
  - id: caulked-coffin
    kind: crossing
    title: The Only Boat
    situation: >-
      The river is too deep to wade, and one thing on this bank would float. Delphine Inchley, a joiner
      with a bad cough, has spent three years on her own coffin: walnut, dovetailed, not yet varnished.
      It stands on trestles in the yard, between the woodpile and a hog-scalding trough full of rain.
    teaser: a deep river, and a joiner who swears there is no boat
    place: Ibarra's Mile
    cast:
      joiner:
        group: settlements
        wants: To be buried in the best thing the shop ever turned out.
        name: Delphine Inchley
        pronoun: she
    goal: The load over the river and still dry.
    facts:
      - One soaking would warp the walnut for good.
      - The woodpile is mostly green poplar, and floats low.
      - The trough is six feet of riveted tin and has not lost a drop.
    ways:
      - id: coffin
        do: Launch the coffin and paddle with the lid
        style: quick
        check: {attribute: deft, skill: handling}
        wrongs: joiner
        toll: Delphine's coffin is ruined
        deed: you paddled a walnut coffin into the river
        success: >-
          It handles beautifully. Delphine shouts from the bank that of course it does, and by evening the
          lid no longer fits.
        failure: >-
          It rolls in midstream and comes ashore below the shop, sprung at every corner. Delphine empties
          it with a cup.
      - id: raft
        do: Buy the woodpile and lash up a raft
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {worth: 1}
        harm: {hp: 2}
        gear: [rope, camp-tools]
        success: >-
          Delphine finds fault with every lashing. The raft crosses an inch under water, with the load on
          a stack of kindling.
        failure: "The logs part company ten feet out, then close again on #lead#'s shin."
      - id: trough
        do: Tip out the hog trough and ferry in that
        cost: {fatigue: 1}
        opened_by: [trough, tub, hog, pig, scald, tin, basin, bath]
        hint: What keeps water in will keep it out.
        success: >-
          It spins like a leaf and takes an hour of sculling. Delphine, who is not proud of the trough,
          waves you off.
    beats:
      - job: guard
        do: Hold the load on the landing
        check: {attribute: vigor, skill: athletics}
        success: >-
          The bank starts to slump. #who# has everything on the grass before it goes.
        failure: >-
          A yard of bank drops away, and the meal bag sails off downstream with its neck in the air.
      - job: help
        do: Find where the current sets across
        check: {attribute: acuity, skill: navigation}
        success: >-
          A handful of shavings, thrown in, shows #who# just where a boat would fetch up.
        failure: >-
          #who# picks a stretch of smooth water. It is an eddy, and goes nowhere.
      - job: scrounge
        do: Ask about the ham hung up for the funeral
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: >-
          Delphine has outlived two hams already and cuts you the end of the third.
        failure: It is for the mourners. Delphine has a list, and you are not on it.
    price:
      do: Let the meal bag go
      cost: {stores_a_head: 1}
      paid: It sinks at the bend, and the carp come up for it.
      refused: You chase it three miles and land it on the wrong side of the river.
    positive:
      text: >-
        Delphine has made coffins for every village on your way, and says what the people died of.
      gain: {rumor: true}
    negative:
      text: "#who# steps on a plank with a nail in it."
      cost: {hp: 1}
    find:
      text: A set of brass handles lies in the weeds, rejected as showy.
      gain: {worth: 1}
    ignored: >-
      You go upriver in search of shallows. The sound of sanding follows you a long way.

consequences:
  - id: wronged-milestones
    kind: crossing
    title: Fresh Paint
    situation: >-
      Every milestone since morning has been freshly lettered with the distance, a fair likeness of you,
      and the news that you let a clerk hope that head office still existed. Farms have been chaining their
      wells. At the fourteenth stone you catch up with the new road painter, Otto Coyle, whose assistant
      has gone ahead with the rest of the stencils.
    teaser: a road with unusually informative milestones
    place: White Horse Rise
    after: wronged
    follows: lost-property-office
    goal: Through the district, with water.
    facts:
      - The painter is paid by the stone, and buys the paint.
      - The assistant cannot read, and paints whatever stencil is on top.
    hazard:
      text: You have had no fresh water since the third stone.
      unless: [water-cans, water-filter]
    ways:
      - id: outrun
        do: Outrun the paint to an open well
        style: quick
        check: {attribute: vigor, skill: endurance}
        hurried: true
        harm: {fatigue: 1}
        gear: [road-book]
        success: >-
          You pass the assistant at the nineteenth stone, and are drinking at the twentieth farm when he
          comes up to letter it.
        failure: The assistant has a bicycle. Every stone you reach is still wet.
      - id: addendum
        do: Pay the painter, and add PAID to each stone
        style: slow
        check: {attribute: deft, skill: labor}
        cost: {stores_a_head: 0.5, worth: 1}
        gear: [chalk-and-line]
        settles: true
        success: >-
          Otto counts your goods and hands over the small brush. You add SINCE PAID to each stone, and the
          chains start coming off.
        failure: >-
          #lead#'s lettering runs. From the road it seems to say SO THERE, and the wells stay chained.
      - id: stencil
        do: Catch the assistant and recut the likeness
        cost: {stores: 2}
        opened_by: [stencil, assistant, likeness, beard, disguise, recut, alter, face]
        hint: The farms ahead will only know the face on the stencil.
        success: >-
          While the assistant eats your lunch, you give the portrait tusks. Farmers draw you water and warn
          you about it.
    beats:
      - job: guard
        do: Keep the farm boys off the baggage
        check: {attribute: resolve, skill: intimidation}
        success: "#who# lets them think the milestones left out the worst part."
        failure: Boys who have read about you put a slingshot stone through your water.
      - job: help
        do: Count the miles to the district line
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: >-
          The distances are as accurate as the rest. #who# works out exactly how far your fame extends.
        failure: "#who# keeps stopping to study the portrait, and loses count."
      - job: scrounge
        do: Find a spring without a padlock
        check: {attribute: acuity, skill: survival}
        success: Bees lead you to a seep behind a culvert, with cress in it.
        failure: The one open trough is where the brushes get rinsed.
    price:
      do: Walk on and let it leak
      cost: {stores_a_head: 1.5}
      paid: You leave a dotted line down the road for two miles.
      refused: >-
        You go to the boys' mother about it. She reads you the nearest milestone and sends for the neighbors,
        who turn you back.
    positive:
      text: >-
        On the backs of the stones, #who# finds the painter's own notes on the district.
      gain: {rumor: true}
    negative:
      text: "#who# sets the bread down on a wet milestone."
      cost: {stores: 1}
    find:
      text: A sealed tin of red lead has fallen off the painter's barrow.
      gain: {worth: 1}
    ignored: >-
      You cut across country to an unpainted road. The lettering is good work, and should last twenty years.

  - id: helped-too-much-dinner
    kind: meeting
    title: Everything in the House
    situation: >-
      Otto Coyle has taken up a roadside claim, and runs out to stop you. Since the day you filled in every
      form properly, he has been planning this dinner. There is a whole hen, and a sack packed for you to
      take. Through the door you can see bare shelves, and a coop built for one hen.
    teaser: a new homestead where they will not let you pass unfed
    place: Hatch's Bottom
    after: helped
    follows: lost-property-office
    goal: To get away from the table without an insult.
    facts:
      - The sack holds what was meant for planting.
      - The neighbors have come to the fence to watch.
    sounding:
      do: Help with the dishes and listen
      check: {attribute: resolve, skill: rapport}
      success: >-
        The neighbors call Otto a charity case and will lend nothing. He needs to be seen giving, more than
        you need to get.
      failure: Guests do not wash dishes. There is only the one dish.
    ways:
      - id: accept
        do: Eat everything and take the sack
        style: quick
        check: {attribute: vigor, skill: endurance}
        gain: {stores_a_head: 1.5}
        harm: {fatigue: 1}
        wrongs: person
        toll: Otto has nothing left to plant
        deed: you ate a poor friend's only hen and helped yourself to the seed
        success: >-
          #lead# manages third helpings. Otto ties the sack shut for you, smiling. It is the seed for next
          year.
        failure: >-
          The hen was nine years old. #lead# is ill on the seed sack, and you are put to bed until morning.
      - id: dig
        do: Take half, and dig the plot for it
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        gear: [camp-tools]
        helps: person
        toll: Otto gets a drained field
        deed: you got up from your own feast to drain the host's field
        success: >-
          #lead# finds where the water wants to go. On drained ground, half the seed will do what all of
          it would have.
        failure: >-
          The trench drains the field into the house. Otto says it is no trouble, and you bail until dark.
      - id: show
        do: Take the sack grandly and sneak most back
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue: 1}
        gain: {stores: 3}
        learned: true
        success: >-
          #lead# staggers past the fence under it, then doubles back by the ditch. A neighbor is already
          offering Otto a plow.
        failure: >-
          The neighbors watch #lead# push the sack in at the back window. Otto makes you sit down and start
          again.
    beats:
      - job: guard
        do: Keep your own food out of sight
        check: {attribute: deft, skill: deception}
        success: "#who# drapes a coat over it and looks hungry."
        failure: >-
          Otto has invited the neighbors in, and they have taken your bags for the second course.
      - job: help
        do: Propose the host's health
        check: {attribute: resolve, skill: command, dt: 8}
        success: "#who# pitches it to carry. One of the neighbors takes off his hat."
        failure: "#who# says it is wonderful what can be done with so little."
      - job: scrounge
        do: Look over the unbroken end of the claim
        check: {attribute: acuity, skill: survival}
        success: >-
          What Otto took for weeds is a quarter acre of sunchokes. There are plenty for both of you.
        failure: It is clear why this claim was free.
    price:
      do: Let the neighbors eat
      cost: {stores_a_head: 1}
      paid: They all tell Otto what a fine table he keeps.
      refused: >-
        You take the bread out of their hands. Otto goes indoors for shame, and the neighbors hold you there
        to hear what they think.
    positive:
      text: You are given the only bed for the afternoon and not allowed to argue.
      gain: {rest: true}
    negative:
      text: "The guest's chair was built this morning, and comes apart under #who#."
      cost: {hp: 1}
    find:
      text: The last claimant left a roll of fence wire in the long grass.
      gain: {worth: 1}
    ignored: >-
      You call out that you cannot stop. Otto stands in the road with the carving knife, getting smaller.

  - id: wronged-moved-markers
    kind: crossing
    title: Meant for You
    situation: >-
      Linus Skerry heard you were coming and, because you named a retired pickpocket on no evidence, moved
      the posts that mark the bog road. A tinker's family came along first. They are fifty yards out, on
      top of a sinking cart, and Linus is running toward you, mud to the chest, begging. A billboard lies
      flat in the heather.
    teaser: a bog road marked with white posts
    place: Mbeki's Bend
    after: wronged
    follows: town-of-second-owners
    goal: The far side of the bog.
    facts:
      - The old post holes still show the true road.
      - The cart has about an hour. People hang here for moving the posts.
      - The billboard is made of long tin sheets.
    hazard:
      text: The light is going.
      unless: [lantern, compass]
    ways:
      - id: holes
        do: Go by the old post holes, and send back the law
        style: quick
        check: {attribute: acuity, skill: navigation}
        harm: {hp: 2}
        gear: [road-book]
        wrongs: person
        toll: Linus is left to it, and outlawed
        deed: you walked past a sinking cart and left one person to save a family
        success: >-
          The true road is firm. Behind you Linus goes in again, alone, and comes out with one child. You
          do not see the rest.
        failure: >-
          You lose the holes and crawl back, half drowned. The cart is gone. Linus is sitting on the bank
          with one child.
      - id: haul
        do: Go in on your belly and bring them out
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {stores_a_head: 0.5, fatigue_all: 1}
        gear: [rope]
        settles: true
        success: >-
          All five come out, and you feed them. The tinker asks who could have moved the posts. #lead# says
          it was probably cattle.
        failure: >-
          You get the children out, and not their father. There is no more thought of crossing.
      - id: sheets
        do: Lay the billboard's sheets out to the cart
        cost: {stores: 2}
        opened_by: [billboard, sheet, tin, sign, board, heather, plank, panel]
        hint: Something wide and flat would not sink.
        success: >-
          They walk ashore over the tin, and you give them supper. Linus puts every post back, and cannot
          look at you.
    beats:
      - job: guard
        do: Find footing for the load
        check: {attribute: acuity, skill: survival}
        success: >-
          Heather means firm and bright green means nothing at all. #who# stays on the heather.
        failure: The ground under one sack opens without a sound.
      - job: help
        do: Make the family keep still
        check: {attribute: resolve, skill: command}
        success: >-
          #who# gets them lying flat and singing, and the cart sinks more slowly.
        failure: The father jumps for a tussock, and the cart tilts.
      - job: scrounge
        do: Hook in what has floated off the cart
        check: {attribute: deft, skill: salvage, dt: 8}
        success: A string of onions comes ashore, and nobody is going to ask for it.
        failure: It is a doll.
    price:
      do: Let the bog have the sack
      cost: {stores_a_head: 1}
      paid: The moss closes over it, as green as before.
      refused: >-
        You go back and dig for it until dark, when no posts can be seen, true or false.
    positive:
      text: >-
        Linus has scouted your whole route, for the worst of reasons, and gabbles it out.
      gain: {rumor: true}
    negative:
      text: "A drowned fence takes #who# across the thigh."
      cost: {hp: 2}
    find:
      text: A quilted coat lies on the bank where it was thrown off.
      gain: {item: padded-coat}
    ignored: >-
      You take the high road around. The shouting carries a long way over flat ground.

  - id: helped-dead-wagon
    kind: crossing
    title: Room in the Back
    situation: >-
      The line for the Holdfast checkpoint is two days long, and they take a fifth of everything. A bell
      comes up behind you, and the line scatters. It is the wagon that collects the dead, which is never
      searched, and Nkechi Eastlake is driving. "Seeing as you searched a whole thieves' market and pocketed
      nothing," she says, "there's only three under the sheet today."
    teaser: a checkpoint that waves only one wagon through
    place: Dead Pylon Stretch
    after: helped
    follows: town-of-second-owners
    goal: Past the checkpoint, untaxed.
    facts:
      - The guards do not lift the sheet, though one of them pokes it.
      - >-
        The dead travel with food for the journey, which is the driver's to keep or give.
      - Mourners may follow on foot, if they can sing the whole lament.
    ways:
      - id: lie
        do: Get under the sheet as you are
        style: quick
        check: {attribute: deft, skill: stealth}
        hurried: true
        gain: {days: 1}
        harm: {stores: 2}
        gear: [bedroll]
        success: >-
          The guard's stick finds #lead#'s ribs and gets no answer. You are a day ahead, and would like
          a wash.
        failure: >-
          #lead#'s stomach growls at the barrier. Nkechi cries out that it is a miracle, but you are fined
          and sent back.
      - id: mourn
        do: Learn a lament and follow as mourners
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        success: >-
          It is twenty-six verses, barefoot. The guards take off their hats, and Nkechi slips you the funeral
          loaves.
        failure: >-
          The sergeant buried his father last week and knows the words. He stops #lead# in the ninth verse.
    beats:
      - job: guard
        do: Pass the load off as grave goods
        check: {attribute: resolve, skill: deception}
        success: >-
          #who# ties a black rag to everything, and the guards will not touch it.
        failure: >-
          A guard wonders what the dead want with so much cooking oil, and rests a hand on it.
      - job: help
        do: Make the wagon smell worse
        check: {attribute: acuity, skill: chemistry, dt: 8}
        success: >-
          With one old egg and some wet ashes, #who# moves the inspection ten feet farther off.
        failure: "#who#'s mixture comes out like baked apples, and draws a crowd."
      - job: scrounge
        do: Buy from people about to be taxed
        check: {attribute: resolve, skill: barter}
        success: A farmer would sooner you had his spare sack than the Holdfast did.
        failure: >-
          They saw you touch the wagon, and will not take anything from your hand.
    price:
      do: Let the guard have his share
      cost: {stores_a_head: 1}
      paid: He says the departed would have wanted it, and winks at the sheet.
      refused: >-
        The guard rides after the wagon and has you brought back. Nkechi swears to never having seen you.
    positive:
      text: >-
        Nkechi collects from all along your road, and tells #who# what people there are dying of.
      gain: {rumor: true}
    negative:
      text: Something has leaked onto one of your bags. You do not investigate.
      cost: {stores: 1}
    find:
      text: An unclaimed passenger left a lantern under the seat.
      gain: {item: lantern}
    ignored: >-
      You thank her and take the goat paths. For an hour you can hear the bell, making excellent time.

  - id: whose-pig
    kind: passage
    title: Whose Pig
    situation: >-
      Six hundred pigs fill the road, going to a magistrate to be divided. Eight families walk behind, not
      speaking. Petra Birch, gate warden at Black Dog Mile until you came through, is driving the herd alone
      as a punishment. She knows you at once, and holds out a spare stick.
    teaser: six hundred disputed pigs on their way to court
    place: Three Poles Corner
    after: wronged
    follows: hog-gates
    goal: Get to the front of the pigs.
    facts:
      - Every family claims the fat ones.
      - Petra has not yet told the families who left the gates open.
    hazard:
      text: There are unfenced gardens on both sides.
      unless: [rope, spear]
    ways:
      - id: drive
        do: Take the stick and run down every stray
        style: quick
        check: {attribute: vigor, skill: handling}
        cost: {fatigue: 1}
        gear: [club]
        settles: true
        burden: true
        success: >-
          The herd goes eight miles and #lead# goes twenty. At the pound, Petra shuts the gate and shows
          you, slowly, how it is done.
        failure: >-
          #lead# heads off one piglet, leaving a gap for two hundred. Petra sits down on the bank.
      - id: own
        do: Own up and pay the court's fee
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        harm: {stores: 2}
        settles: true
        success: >-
          Having you to blame brings the families together wonderfully. They clear you a lane, and Petra
          is a warden again.
        failure: >-
          Each family takes the payment to be its own share, and asks when the other seven are getting theirs.
    beats:
      - job: guard
        do: Keep the load from being carried off in the crush
        check: {attribute: vigor, skill: endurance}
        success: "#who# stands like a bridge pier, and the pigs part."
        failure: Your dinner goes down among the legs and starts moving up the herd.
      - job: help
        do: Find the sow that the others follow
        check: {attribute: acuity, skill: insight}
        success: >-
          She is small, with a torn ear. Once #who# has her on a string, the rest form a line.
        failure: "#who# spends an hour winning over a pig of no influence."
      - job: scrounge
        do: Agree with each family in turn
        check: {attribute: resolve, skill: deception, dt: 8}
        success: "#who# can see the resemblance every time, and is given eight lunches."
        failure: Two of the grandmothers compare notes.
    price:
      do: Let the herd have your dinner
      cost: {stores_a_head: 1}
      paid: One family notes which pigs ate it, and claims those.
      refused: You go back in after it, and come out behind the herd again.
    positive:
      text: The traffic stuck facing you has nothing to do but describe the road.
      gain: {rumor: true}
    negative:
      text: >-
        A hog goes between the knees of #who#, who rides it backward into a post.
      cost: {hp: 1}
    find:
      text: >-
        One claimant has flung down a side of bacon as evidence and stalked off.
      gain: {stores: 2}
    ignored: >-
      You leave Petra holding both sticks, and wait a good while before using that road.

  - id: helped-hotel-coming-down
    kind: crossing
    title: Before It Comes Down
    situation: >-
      Wreckers have undermined an old hotel and set fire to the props. In twenty minutes it will lie across
      the road for a month. The stop flag is held by Petra Birch, who remembers that you climbed fifty-two
      gates sooner than muddle the pigs, and will look the other way. The kitchens, she adds, were never
      cleared. A ramp marked Parking goes underground.
    teaser: a hotel that wreckers are about to drop across the road
    place: Lost Boot Cut
    after: helped
    follows: hog-gates
    goal: Past the hotel while it is still standing.
    facts:
      - The props are lit, and good for about twenty minutes.
      - The wrecking boss is at lunch, and can be talked to.
      - The garage runs under the street, and has an exit on the next block.
    hazard:
      text: Smoke from the props fills the ground floor and the street.
      unless: [lantern, oilskin]
    ways:
      - id: kitchens
        do: Run through by way of the kitchens
        style: quick
        check: {attribute: deft, skill: salvage}
        hurried: true
        gain: {worth: 2}
        harm: {hp: 2}
        gear: [scrap-bag]
        success: >-
          #lead# comes out of the far door hung with copper pans. Behind you the props are burned nearly
          through.
        failure: >-
          The swing doors lead to more swing doors. You get out on the side you went in, just ahead of the
          ballroom.
      - id: douse
        do: Have the fires doused for an inspection
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 0.5}
        gain: {worth: 2}
        gear: [papers, warrant]
        success: >-
          Petra introduces #lead# as the inspector, and you stand the gang drinks. You condemn a crate of
          spoons and remove it personally.
        failure: >-
          The boss finishes your drink, asks who would be inspecting what for whom, and puts on more wood.
      - id: garage
        do: Go under the street by the parking ramp
        cost: {fatigue: 1}
        gain: {worth: 1}
        opened_by: [ramp, parking, garage, underground, basement, cellar, under, tunnel]
        opened_with: [compass]
        hint: The cars that drove in there had some way of driving out.
        success: >-
          Petra holds the flag up until you are down. The hotel lands overhead, and you surface a block
          on, deaf, with a good car jack.
    beats:
      - job: guard
        do: Get the load out from under the frontage
        check: {attribute: acuity, skill: mechanics}
        success: >-
          #who# sees which way the cracks are running, and picks the other gutter.
        failure: >-
          The letter H comes off the roof and pins your biggest sack to the street.
      - job: help
        do: Wet down the nearest prop
        check: {attribute: vigor, skill: labor}
        success: >-
          Six buckets from #who# buy a few minutes that the boss does not know about.
        failure: "#who# grabs the wrong bucket. It is the one they lit the props with."
      - job: scrounge
        do: Catch the tenants as they leave
        check: {attribute: deft, skill: marksmanship, dt: 8}
        success: Pigeons are pouring from every window. It would be hard to miss.
        failure: The pigeons left yesterday, and what is leaving now is rats.
    price:
      do: Leave the sack under the H
      cost: {stores_a_head: 1}
      paid: Nine floors are shortly added to it.
      refused: >-
        You go back and lever it free, and have to run for the near end of the street. The hotel comes down
        between you and the road.
    positive:
      text: "Petra slips #who# the boss's second sandwich."
      gain: {stores: 1}
    negative:
      text: "A pane lets go six floors up, and part of it finds #who#."
      cost: {hp: 2}
    find:
      text: A drawer of brass room keys has been shaken out into the street.
      gain: {worth: 1}
    ignored: >-
      You stay behind the flag, watch it fall, and go around by the back lanes, gray from head to foot.

  - id: joiner-too-cross-to-die
    kind: meeting
    title: Too Cross to Die
    situation: >-
      Delphine Inchley, the joiner from Ibarra's Mile, has come all this way with the coffin on a barrow.
      It has dried into the shape of a bean pod. She shows it to everyone on the road, with your description,
      and every door around here is now shut to you. You notice that the cough has gone.
    teaser: an old joiner pushing something long on a barrow
    place: Baptiste's End
    after: wronged
    follows: caulked-coffin
    goal: An end to the exhibition.
    facts:
      - >-
        The joiner has pushed ninety pounds of walnut farther than most people walk in a year.
      - A sawyer nearby has seasoned planks, and knows who needs them.
    sounding:
      do: Ask after the cough
      check: {attribute: acuity, skill: medicine}
      success: >-
        It was the walnut dust. Delphine has twenty years left, gave away the shop to be tidy, and has nothing
        to do but hate you.
      failure: Delphine coughs at you, on purpose, and not very well.
    ways:
      - id: scoff
        do: Tell the crowd it was badly made
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: person
        toll: Delphine loses a good name too
        deed: you told a crowd the coffin had been badly made
        success: >-
          #lead# observes that good work would not have warped. People nod, and Delphine puts a sack over
          it.
        failure: >-
          A cooper steps out of the crowd, looks at the dovetails, and takes off his hat. Then he looks
          at you.
      - id: planks
        do: Buy planks and saw out a new one
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {worth: 2}
        gear: [tool-roll, camp-tools]
        settles: true
        success: >-
          #lead# takes the bottom of the saw pit. Delphine lies down on the boards, says they will do, and
          gets up quite briskly.
        failure: The cut wanders. Delphine adds the spoiled plank to the exhibition.
      - id: boats
        do: Point out that it made a good shape for a boat
        style: slow
        check: {attribute: acuity, skill: insight}
        cost: {stores_a_head: 0.5}
        settles: true
        learned: true
        success: >-
          Over your supper Delphine starts drawing on the lid. That river needs a ferry, and this time it
          will be oak.
        failure: >-
          Delphine eats your supper, says that it is a coffin, and wheels it on to the next village.
    beats:
      - job: guard
        do: Keep the onlookers off the load
        check: {attribute: resolve, skill: command}
        success: "#who# asks who wants to be next in the box, and gets some room."
        failure: >-
          The crowd has voted the joiner damages, and is carrying them off your load.
      - job: help
        do: Find something true to praise
        check: {attribute: acuity, skill: salvage}
        success: >-
          #who# finds the secret miter that was never meant to be noticed. The crowd leans in, and Delphine
          loses the thread.
        failure: "#who# admires the handles, the only part that was bought."
      - job: scrounge
        do: Catch what is being thrown
        check: {attribute: deft, skill: athletics, dt: 8}
        success: Several of the turnips are perfectly sound.
        failure: They have moved on to eggs.
    price:
      do: Let the damages stand
      cost: {stores_a_head: 1.5}
      paid: They are loaded into the coffin, and the lid is tied on.
      refused: You take your sacks back, and the story gains a second half.
    positive:
      text: >-
        Delphine has asked for you at every gate in the district, and lets fall what was there.
      gain: {rumor: true}
    negative:
      text: "The barrow is run over #who#'s foot, and then reversed."
      cost: {hp: 1}
    find:
      text: A boxwood rule has slid out through one of the sprung corners.
      gain: {worth: 1}
    ignored: >-
      You walk on. For the rest of the day a wheel squeaks, about a quarter mile behind.
