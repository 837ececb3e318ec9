format: 1
kind: dungeonpunk/journey
destination:
  id: winter-in-a-cellar
  title: The Ice House
  situation: >-
    It is nearly the new year and the wasps are still about. Baron Wystan has caught the winter and shut
    it in his ice house, to have sherbet. The farmers need a frost on the fields within two days or the
    blight will live through, and a dismissed footman has drawn you a plan of the estate.
  sought: the winter, which has not come
  progress: 4
  days: 2
  arrival: >-
    The winter is crouched at the back of the ice house with its knees by its ears, white and enormous,
    being chipped at by a kitchen boy. It has three months of weather in it, and it is very angry.
  late: >-
    The blight has got into the seed corn by now, and the farmers can pay only half.
  choices:
    - id: terms
      do: Make it promise to go gently
      text: >-
        It gives its word, through its teeth, and goes out over the fields as a long quiet frost.
      gain: {coin: 5}
      legacy: >-
        The winter came late that year and kept its temper, and the wheat was clean.
    - id: loose
      do: Point out the baron's house and open the door
      text: >-
        All three months fall on one roof. You pick some spoons out of the drift.
      gain: {xp: 1, everyone: true, coin: 3}
      legacy: >-
        There is a glacier in Baron Wystan's park, with a weathercock sticking out of it.
  start_with: map
  landmarks:
    - >-
      You pass a bear sitting up in a ditch, red-eyed, who asks you what month it is.
    - >-
      The baron's park wall is furred with frost on the inside, and the peacocks have chilblains.

dangers:
  # 1
  - id: masterless-hunt
    title: The Masterless Hunt
    situation: >-
      The old earl died in the saddle six years ago and never called off his hounds. They have bred since.
      Forty of them come through the hazels in perfect order, and behind them walks his horse, with most
      of him still on it and the horn still round his neck.
    teaser: hounds giving tongue in a wood with no horn behind them
    acts:
      - do: Run a false line through the brook
        stat: con
        risk: {damage: standard, stress: 1}
        done: >-
          #who# runs a mile in a figure of eight, and half the pack meets the other half.
        harm: >-
          The young hounds are faster than they look, and one gets #who# by the calf.
      - do: Hold the gap in the hedge
        stat: str
        risk: {damage: serious}
        done: >-
          #who# jams a hurdle across the gap and leans on it while it fills up with dogs.
        harm: >-
          They come over the top like water over a weir, and #who# goes down under them.
      - do: Pick out the leader and turn her
        stat: wis
        risk: {damage: standard}
        done: >-
          #who# finds the gray one that the others watch, and says a kennel word in a bored voice.
        harm: "She lets #who# get one hand on her collar before she uses her teeth."
      - do: Drag a bait across their noses
        stat: dex
        risk: {rations: 2}
        done: >-
          #who# sends a rind of bacon sailing over the thicket, and the front rank wheels after it.
        harm: >-
          An old dog who knows that trick goes straight for the bag that the bacon came from.
        tool: bow
    wants:
      the lead bitch: to be told that the day is over.
    facts:
      - They will not cross their own line.
      - The horse is tame, and stops for anyone who holds out a hand.
    quiet: >-
      Ask whoever has said least what they were once taught to do when dogs come.
    goal: The pack is off your scent.
    trick:
      id: horn
      do: Take the earl's horn and blow for home
      text: >-
        #who# wipes the mouthpiece and blows three long notes. Every hound lies down where it is, and sleeps.
      loss: {stress: 1}
      opened_by: [horn, blow, sound, recall]
    worse: >-
      They have your scent properly now, and the old ones go round to wait on the far side.
    won: >-
      The cry swings away north. The horse follows at a walk, and the earl nods to you in passing.
    lost: >-
      You spend the rest of the chase up a holly tree, and are bitten both climbing it and coming down.
    toll: {damage: standard, everyone: true, hours: 2}
    foe:
      name: the pack
      hp: 11
      harm: "Three hounds take #who# by the legs, as they were trained to."
      beaten: >-
        The survivors sit down in a ring and look at the earl. He has no use for his spurs.
      spoils:
        treasure:
          name: pair of gilt spurs
          weight: 1
          worth: 4

  # 2
  - id: nine-spear-boar
    title: The Boar of Nine Spears
    situation: >-
      Nine heroes have put a spear in this boar, and it has kept them all. They rattle as it trots out onto
      the path. Eight have healed in. The ninth, behind the shoulder, is new and festering, and it has been
      trying to rub that one out against every tree in the wood.
    teaser: a beech wood with the bark rubbed off at chest height
    acts:
      - do: Grab the shafts and steer it
        stat: str
        risk: {damage: serious}
        done: >-
          #who# takes a spear in each hand like a plowman and runs it into a bank.
        harm: "It spins on the spot, and #who# meets the tusks coming round."
      - do: Lure it between two trees
        stat: dex
        risk: {damage: serious}
        done: >-
          #who# slips between twin beeches. The boar follows as far as the spears allow.
        harm: >-
          A root takes #who#'s foot, and the boar goes over the top with all four feet.
      - do: Lead the rest round downwind
        stat: wis
        risk: {hours: 2}
        done: >-
          #who# drops a pinch of leaf mold, watches it drift, and picks a line that it cannot smell.
        harm: >-
          The wind shifts, and there is nothing for it but to stand in a pond until it shifts back.
      - do: Raise a din from somewhere else
        stat: cha
        risk: {damage: standard}
        done: >-
          #who# does a whole hunting party, with dogs, from behind a rock. The boar attacks the rock.
        harm: "A spear butt catches #who# across the ear as it thunders by."
        tool: fiddle
    wants:
      the boar: the pain behind its shoulder to stop, and blames whoever is nearest.
    facts:
      - The shafts make it too wide for close-set trees.
      - It charges at noise and is nearly blind.
    quiet: Ask whoever has said least which of the nine pennants they recognize.
    goal: Get through the wood without being followed.
    trick:
      id: draw
      do: Draw out the ninth spear
      text: >-
        It comes out with a pint of matter, and the kick throws #who# into a bush. The boar sighs and goes
        to sleep.
      loss: {damage: standard}
      opened_by: [ninth, pull, draw, festering, wound, heal, remove, extract]
    worse: It has stopped squealing and begun to think.
    won: >-
      You hear it for a mile or so, clattering through the trees like a dropped tray.
    lost: >-
      It runs you out of the wood on the side where you went in, and roots through what you dropped.
    toll: {damage: standard, rations: 2, hours: 2}
    foe:
      name: the boar
      hp: 14
      harm: "It hooks upward, and #who# leaves the ground."
      beaten: >-
        It kneels, rattles once, and is done. One of the nine heroes could afford star iron.
      spoils: {rations: 4, item: star-iron}

  # 3
  - id: wyvern-lesson
    title: The Hunting Lesson
    situation: >-
      A wyvern has picked you out as something easy for her chick to start on. She settles on a tor to watch.
      The chick is the size of a hay wagon, overshoots twice, and is lining up again. It loses interest
      in a hare the moment the hare stops kicking.
    teaser: two winged shapes over the moor, one of them flying badly
    acts:
      - do: Draw it off and sidestep
        stat: dex
        risk: {damage: serious}
        done: >-
          #who# waits until its feet come forward, and steps left. It plows thirty yards of moor.
        harm: >-
          It gets one thing right by accident, and #who# is carried some way before being dropped.
      - do: Foul its wing with a line
        stat: str
        risk: {damage: standard}
        done: >-
          #who# gets a loop over the wing claw and digs in. It flies a half circle into a bog.
        harm: "#who# is towed through a quantity of gorse."
        tool: rope
      - do: Find a gully too narrow for it
        stat: wis
        risk: {hours: 2}
        done: >-
          #who# spots a line of rushes, and under them a peat cut just wider than your shoulders.
        harm: The first gully runs the wrong way, and has to be crawled back along.
      - do: Give it a pack to kill
        stat: int
        risk: {lose: gear}
        done: >-
          #who# rigs a pack with a cloak and a hat. The chick slays it and looks round at its mother.
        harm: >-
          The chick snatches at #who#'s baggage and shakes it until things fly out.
    wants:
      the mother: one clean strike from her chick, so that they can both go home.
      the chick: praise.
    facts:
      - The chick has been fed and leaves dead things alone.
      - It cannot turn in the air, and its sting has not come in.
    quiet: >-
      Ask whoever has said least who taught them their trade, and how patient that person was.
    goal: Reach the tree line with the lesson over.
    trick:
      id: dead
      do: Let it knock you over and lie still
      text: >-
        It bowls you over one by one and stands on #who#, crowing. Its mother takes it home.
      loss: {damage: minor, everyone: true}
      opened_by: [dead, still, lie, pretend, feign, limp, motionless]
    worse: >-
      The mother leaves her rock and flies one pass herself, slowly, to show how it is done.
    won: >-
      She cuffs the chick into the air, and they go off bickering toward the crags.
    lost: >-
      It practices on you until it is tired. By the end it has improved a good deal.
    toll: {damage: standard, everyone: true}
    foe:
      name: the chick
      hp: 5
      harm: "The mother drops off the tor and corrects #who# with her tail."
      beaten: >-
        It flops away squalling, and she goes after it. It has left half its first molt on the heather.
      damage: serious
      spoils: {item: wyrm-scale}

  # 4
  - id: salt-stair
    title: The Salt Stair
    situation: >-
      Dwarves cut these nine hundred steps in a cliff of rock salt, and roofed them. The roof has been stolen
      for the lead. You are halfway up when the rain starts, and the treads begin to lose their corners.
      The stone handrail is hollow, and a cold draft blows from the mouth of a carved king.
    teaser: a white cliff with steps cut in it, and rain coming
    acts:
      - do: Sprint ahead and fix a line
        stat: dex
        risk: {damage: serious}
        done: >-
          #who# takes four hundred steps on the toes and makes fast to a thorn tree.
        harm: >-
          A tread goes like wet sugar, and #who# descends two flights without using them.
        tool: rope
      - do: Cut fresh steps
        stat: str
        risk: {damage: standard}
        done: "#who# hacks them out a little faster than the rain takes them away."
        harm: "Brine gets into every blister that #who# has, and opens some more."
        tool: crowbar
      - do: Come last with all the packs
        stat: con
        risk: {stress: 3}
        done: >-
          #who# plods up under the whole load, so that the others can use their hands.
        harm: The packs drink brine all the way, and weigh double by the top.
      - do: Roof the worst flight with cloaks
        stat: int
        risk: {rations: 3}
        done: >-
          #who# pegs cloaks into the old rafter holes, and thirty steps stay dry.
        harm: The cloaks were what kept the rain off the bread.
    wants:
      the dwarves: to be written to about the roof. Their address is on every landing.
    facts:
      - The inner edge of each tread lasts longest.
      - Dwarves never build a stair without a service tunnel.
    quiet: >-
      Ask whoever has said least what the masons left sealed in the clear salt.
    goal: Everyone at the top before the stair is a slope.
    trick:
      id: king
      do: Climb in at the king's mouth
      text: >-
        Behind the teeth is a dry ramp with a gentle grade, and a notice asking visitors to use the stairs.
      loss: {hours: 1}
      opened_by: [king, mouth, draft, tunnel, carving, carved]
    worse: The stair is a white chute now, with a stream down the middle.
    won: >-
      You lie on the turf at the top, stiffening as you dry. Deer come and lick you.
    lost: You go down it sitting, all the way, and look for the goat track.
    toll: {damage: standard, everyone: true, hours: 3}

discoveries:
  # 5
  - id: cloud-wreck
    title: The Wreck in the Treetops
    situation: >-
      A cloud ship has run aground on a stand of elms. Her crew climbed down the anchor chain and drowned
      in our thick air, and lie round it in their thin blue jackets. She is still tugging. The chart room
      windows are open, and a net of stores hangs from the yard.
    teaser: an anchor lying in a field, with its chain going up
    acts:
      - do: Climb to the chart room
        stat: dex
        risk: {damage: serious}
        done: >-
          #who# comes down with a sheet that shows every path for fifty miles, marked as shoals.
        harm: >-
          She rolls in a gust, and #who# comes down through the elm a branch at a time.
        gain: {win: map}
        tool: rope
      - do: Winch down the stores
        stat: str
        risk: {stress: 2}
        done: >-
          #who# hauls the net down hand over hand. It is smoked swift, and a sort of white biscuit.
        harm: >-
          The net pulls upward the whole time, and #who# spends some of it off the ground.
        gain: {rations: 4}
      - do: Unship the compass
        stat: int
        risk: {damage: standard}
        done: "#who# frees it from the gimbals. It points to tomorrow's wind."
        harm: >-
          The binnacle was where they kept the lightning, and #who# lets some out.
        gain:
          treasure:
            name: weather compass
            weight: 1
            worth: 4
    wants:
      the ship: to be let go.
    facts:
      - Her charts show the country from above.
      - >-
        Everything aboard is lighter than it looks, and some of it falls upward.
    quiet: Ask whoever has said least what the youngest sailor has in his hand.
    goal: Take what you can before the elms give way.
    trick:
      id: cut
      do: Put the crew aboard and cut her loose
      text: >-
        They weigh no more than coats. She rises without a sound, and a little warm rain falls on you alone.
      loss: {hours: 1}
      gain: {relief: 4, xp: 1, everyone: true}
      opened_by: [cut, loose, release, free, bury, anchor]

  # 6
  - id: god-in-ditch
    title: A Small God
    situation: >-
      The god of this crossroads has been knocked off his plinth by a cart, and has lain face down in the
      ditch for eleven years. He is granite and about the size of a calf. He has very little power left,
      he says, but he knows where all four roads go, and people used to drop things in his slot.
    teaser: a voice in a ditch, asking whether anyone is there
    acts:
      - do: Heave him back on his plinth
        stat: str
        risk: {damage: standard, stress: 1}
        done: >-
          #who# walks him up the bank. He takes one look round and moves the crossroads six miles your way.
        harm: "He tries to help, and comes down on #who#'s foot."
        gain: {progress: 1}
        tool: crowbar
      - do: Believe in him
        stat: wis
        risk: {stress: 2}
        done: >-
          #who# manages it for nearly the whole minute. Every blister in the party goes down.
        harm: >-
          He has not been listened to for so long that it all comes through at once.
        gain: {relief: 3, everyone: true}
      - do: Get at the offering slot
        stat: dex
        risk: {impair: con}
        done: "#who# tickles out a string of pennies with a grass stem."
        harm: >-
          He notices, and curses #who# with a stone in the shoe. It is there with the shoe off.
        gain: {coin: 3}
    wants:
      the god: to be upright, and to be believed in by one person for a minute.
    facts:
      - His nose is in the nettles across the road.
      - He can bless only feet.
    quiet: >-
      Ask whoever has said least what they would pray for if it had to be small.
    goal: Leave him better off than you found him.
    trick:
      id: nose
      do: Find his nose and stick it on
      text: >-
        He breathes in for the first time in years, says that it smells like rain, and blesses all your
        feet.
      gain: {relief: 1, forward: true, everyone: true}
      opened_by: [nose, nettle]

hardships:
  # 7
  - id: tooth-fairies
    title: Collectors
    situation: >-
      #who# has gone to sleep with a rolled coat for a pillow and, through restlessness, with head underneath
      it. By the custom of the country that is an offer. They have come with a little cart and very good
      pliers.
    choices:
      - id: sell
        do: Let them have one
        text: They choose a back one with three roots. The coin is real.
        loss: {damage: standard, ignores_armor: true}
        gain: {coin: 1}
      - id: guard
        do: Sit up and fend them off
        text: You pass the night in a ring with your lips pressed shut, swatting.
        loss: {stress: 2, everyone: true}

  # 8
  - id: fire-wants-more
    title: The Fire Speaks
    situation: >-
      The wood that #who# gathered was part of a shrine, and the fire has woken up holy. It wants a sacrifice.
      It is standing six feet high and leaning toward the bedding.
    choices:
      - id: offer
        do: Give it something of value
        text: >-
          It takes what it likes from #who#'s kit, pronounces you its people, and dies down to a good bed
          of coals.
        loss: {lose: gear}
      - id: smother
        do: Put it out
        text: >-
          #who# does it with a wet blanket and both knees. It prophesies until the last ember.
        loss: {damage: standard, ignores_armor: true}
    strikes: before
