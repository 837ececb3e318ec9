format: 1
kind: dungeonpunk/dangers
entries:
  - id: wood-on-the-move
    title: The Wood Goes South
    teaser: a forest that is not where it was this morning
    situation: >-
      An oak wood is migrating across your road at the pace of a cow, and it is nine miles long. A big oak
      keeps turning back toward an old well, where a sapling has stopped. Roots heave up, reach and stamp
      down. One tree is carrying a treehouse, with the washing still out.
    wants: {the oaks: "to reach the river with all of the young."}
    facts: [They step round anything that carries a sapling., Each tree lifts its north roots first.]
    quiet: Ask whoever has said least what is still hanging in one of the trees from where it last stood.
    goal: Cross the herd from side to side.
    looks:
      around: The old trees walk on the outside and the young in the middle. Not one root comes down near a young one.
      sapling, well, taproot: Its taproot has gone down the well and jammed. It is about as much as one person could shoulder.
      big oak, mother: It goes ten yards with the rest, stops, and comes back. It has nothing to pull with.
      roots, gait, gaps, pattern: Each tree lifts its north roots first. They come down like dropped carts.
      wood, oaks, trees, herd, road, long: It is a quarter mile through, and will be two days going by.
      treehouse, washing: Three shirts and a stocking. A face at the window looks resigned.
    asks:
      oaks, trees, wood:
        sapling, young, well, want: (The big oak leans toward the well until it creaks.)
        else: (A long rustle goes down the herd. It is not about you.)
    own: {success: "#who# gains forty yards among the trunks, and the oaks hardly notice.", failure: "A root comes up under #who#, on its way south."}
    acts:
      - {do: Dodge between the roots, stat: dex, risk: {damage: serious},
         like: [run through the gaps, weave between the trunks],
         done: "#who# goes through in short dashes, like a cat crossing a market, and marks the line.",
         harm: "Four tons of oak sets its foot down partly on #who#."}
      - {do: Learn their gait, stat: wis, risk: {hours: 2},
         like: [work out the pattern, time their steps],
         done: "#who# sees that a lane opens behind each of the old ones, for a count of twelve.",
         harm: "The next old one is a long time coming."}
      - {do: Swing across by the boughs, stat: str, tool: rope, risk: {damage: standard},
         like: [climb through the branches, go over the treetops],
         done: "#who# goes from crown to crown and hauls the packs over after.",
         harm: "An oak feels something crawling on it, and swats #who# with a neighbor."}
      - {do: Show them an axe, stat: cha, risk: {damage: standard},
         like: [threaten the trees, scare them with an axe],
         done: "#who# walks forward whistling like a shipwright, and the trees shy away on both sides.",
         harm: "One old bull of a tree stands its ground and drops a dead limb on #who#."}
    trick: {id: sapling, do: Free the sapling and carry it in, loss: {stress: 1},
            opened_by: [sapling, taproot, well, stuck tree],
            doing: [release, carry, lift, pull, dig, clear, help, return],
            stat: str, risk: {damage: standard}, harm: "The sapling squeals at the first tug, and the big oak misunderstands #who#.",
            text: "#who# works the root loose and shoulders it. The wood opens an aisle for you, and closes it gently behind."}
    worse: The hollies are coming up now, in the rear, close together.
    won: You come out on the far side with acorns in your hoods. The road behind you has been plowed.
    lost: You are carried along with the herd, and put down a long way south of where you meant to be.
    toll: {progress: 1, hours: 1}

  - id: falling-tower
    title: The Tower That Is Falling
    teaser: a cloud of masonry hanging over the pass
    draw: {wizard: "#dp_he#"}
    situation: >-
      When his tower blew up, the wizard #wizard# slowed time to save himself. That was eighty years ago, and
      the pieces now hang all across the pass with the fire still on them: slates, stairs, a mattress, most of
      a bath. Whatever you touch remembers its speed. He is up there too, in a nightshirt, mouthing something.
    wants: {the wizard: "someone to move the mattress four feet to the left. He has been mouthing it since midsummer."}
    facts: [A stone wakes only if it is touched from the side or below., The stairs come down again beyond the wreck.]
    quiet: Ask whoever has said least what small household thing is hanging in front of their face.
    goal: Get through the pass without waking the explosion.
    looks:
      around: The wreck fills the pass from wall to wall, mostly at head height. A bird has nested on top of a flying brick, and come to no harm.
      stairs, flight: One whole flight, rising from a rock on this side. It passes over everything and comes down beyond.
      pieces, stones, slates, tower, rubble, brick, speed: You flick a crumb of mortar from the side, and it goes through a tree. One pressed from above only settles.
      fire: It stands in stiff orange leaves. It is not hot yet.
      wizard, nightshirt: He is forty feet up, head downward, and has been getting to the end of a word since midsummer.
      mattress, bath: The mattress will land about four feet to the right of him. The bath will not miss.
    asks:
      wizard:
        mattress, want, help: (His eyes are on the mattress. The word may be going to be "left".)
        else: (He will have heard you by spring.)
    own: {success: "#who# gets you past the worst of the chimney, and nothing wakes.", failure: "A doorknob remembers where it was going, by way of #who#."}
    acts:
      - {do: Thread the gaps, stat: dex, risk: {damage: serious},
         like: [squeeze between the stones, crawl under the pieces],
         done: "#who# goes through bent like a hairpin and leaves a thread to follow.",
         harm: "A roof slate brushes #who#'s hood and resumes its journey."}
      - {do: Work out where it is all going, stat: int, tool: grimoire, risk: {stress: 2},
         like: [calculate the trajectories, find a safe path],
         done: "#who# traces every piece back to the study and finds the shadow of the chimney breast, where nothing flew.",
         harm: "#who# stands in a slow patch to think, and has one thought for what feels like a week."}
      - {do: Set off a lane with a long pole, stat: str, risk: {damage: standard},
         like: [poke the stones with a stick, throw things to clear a path],
         done: "#who# prods a lintel. It leaves, and takes a corridor of rubble with it.",
         harm: "The pole is whipped round into #who#'s ribs."}
      - {do: Walk through the standing fire, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [go through the flames, brave the fire],
         done: "#who# parts the flames like a bead curtain and holds them back for the others.",
         harm: "The heat arrives a few steps later, all at once, on #who#."}
    trick: {id: stairs, do: Tiptoe over by the staircase, loss: {hours: 1},
            opened_by: [stairs, flight],
            doing: [climb, go, crawl, sneak, run, use],
            stat: dex, risk: {damage: serious}, harm: "#who# stubs a toe on a riser, and that step leaves at once.",
            text: "It bears you, since down is the way that it was going anyhow. You pass the wizard at eye level, and nod."}
    worse: The woken stones are waking others. There is a noise beginning, very low.
    won: From the top of the pass it looks like a dandelion clock. He has perhaps six years to go.
    lost: A quarter of the tower finishes falling, and you dig each other out on the near side.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: early-echo
    title: The Early Echo
    teaser: a gorge from which you can hear yourselves shouting
    situation: >-
      In this gorge the echo comes first. It has never been wrong, though it says nothing of why people
      scream. You are hardly inside when you hear a long roar of falling rock, and then your own voices
      screaming. That gives you about a quarter of an hour, and the walls are loose all the way up.
    wants: {the gorge: "every sound that it has made to be accounted for."}
    facts: [Any rockfall and any screaming will do., A heap of scree is balanced above a side gully where nobody need stand.]
    quiet: Ask whoever has said least what they heard their own voice shout.
    goal: Be alive when the noise has been made.
    looks:
      around: The gorge is a mile long, with no cover. A side gully opens on the left, with nothing in it.
      gully, scree, heap: A heap of scree is balanced over it. One kick would do, and nobody need be underneath.
      walls, rock, gorge, overhang, loose: Rotten slate, with one bad overhang halfway along.
      echo, roar, time: You hear a cough. A while later you try not to, and do. It wants only the sound.
      screams, voices: They are certainly yours. On reflection they are rather even, like people doing it on a count of three.
    own: {success: "#who# gets you a long way down the gorge, and the walls are still up.", failure: "The first stone arrives, and #who# makes a noise that you have all heard before."}
    acts:
      - {do: Run the gorge before it happens, stat: con, risk: {damage: standard, stress: 1},
         like: [sprint for the far end, hurry through],
         done: "#who# sets a pace that gets the baggage to the far bend with minutes in hand.",
         harm: "#who# turns an ankle and yells, and recognizes the yell."}
      - {do: Hear where the rocks will land, stat: wis, risk: {damage: serious},
         like: [find a safe spot, take cover from the rocks],
         done: "#who# sorts the crashes into left and right, and stands you all in the one quiet place.",
         harm: "There was one late boulder, which #who# had taken for a cough."}
      - {do: Prop the overhang, stat: str, tool: crowbar, risk: {damage: serious},
         like: [brace the walls, shore up the rock],
         done: "#who# walks a pine trunk under the worst of it and kicks it tight.",
         harm: "So that is what started it. #who# is directly underneath."}
      - {do: Reason about what must be so, stat: int, risk: {stress: 3},
         like: [think it through, keep calm],
         done: "#who# notes that the screams went on after the rocks had stopped, and so you live. It steadies everyone.",
         harm: "#who# also counts the voices, twice, and gets one fewer the second time."}
    trick: {id: stage, do: Start a slide yourselves and scream at it, loss: {stress: 2, everyone: true},
            opened_by: [scree, gully, rockfall, slide, rocks, echo, noise, scream, purpose, ourselves],
            doing: [scream, shout, yell, lie, start, push, throw, copy, cause, kick, make],
            text: "#who# kicks the scree down the empty gully while you all stand well back and shriek. It matches to the note."}
    worse: Now you hear a second fall, bigger, and somebody saying a short word.
    won: It comes down behind you, in perfect silence. You scream anyway, for the look of the thing.
    lost: It all happens just as you heard it, and afterward the gorge is blocked.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: salt-stair
    title: The Salt Stair
    teaser: a white cliff with steps cut in it, and rain coming
    situation: >-
      Dwarves cut these nine hundred steps in a cliff of rock salt, with a carved king at every landing, and
      roofed them. The roof has been stolen for the lead. You are halfway up when the rain starts, and the
      treads begin to lose their corners. Something with a great many legs is sealed in the salt beside you.
    wants: {the dwarves: "to be written to about the roof. Their address is on every landing."}
    facts: [The inner edge of each tread lasts longest., Dwarves never build a stair without a service tunnel.]
    quiet: Ask whoever has said least what the masons left sealed in the clear salt.
    goal: Everyone at the top before the stair is a slope.
    looks:
      around: Four hundred and fifty steps either way. It is oddly cold on this landing, on one side of your face.
      king, carving, mouth, landing, draft: This king is shouting. His mouth is a yard across, and a cold, dry draft comes out of it.
      steps, treads, salt, cliff, top: The outer edges are going first. The inner ones may last half an hour.
      roof, lead, rafters: Only the rafter holes are left, a cloak's width apart.
      rain: It has set in for the day.
      legs, something, creature: It has been there since this was a sea. It looks as if it could wait a little longer.
      dwarves, address, notice: Each landing has an address for complaints, and a reminder that staff use the other way up.
    own: {success: "#who# gets you up another hundred steps while they are still steps.", failure: "The tread under #who# turns to brine."}
    acts:
      - {do: Sprint ahead and fix a line, stat: dex, tool: rope, risk: {damage: serious},
         like: [run up with a rope, race to the top],
         done: "#who# takes four hundred steps on the toes and makes fast to a thorn tree.",
         harm: "A tread goes like wet sugar, and #who# descends two flights without using them."}
      - {do: Cut fresh steps, stat: str, tool: crowbar, risk: {damage: standard},
         like: [hack new footholds, carve handholds],
         done: "#who# hacks them out a little faster than the rain takes them away.",
         harm: "Brine gets into every blister that #who# has, and opens some more."}
      - {do: Come last with all the packs, stat: con, risk: {stress: 3},
         like: [carry the baggage, take the load],
         done: "#who# plods up under the whole load, so that the others can use their hands.",
         harm: "The packs drink brine all the way, and weigh double by the top."}
      - {do: Roof the worst flight with cloaks, stat: int, risk: {rations: 3},
         like: [cover the steps, keep the rain off with a tarp],
         done: "#who# pegs cloaks into the old rafter holes, and thirty steps stay dry.",
         harm: "The cloaks were what kept the rain off the bread."}
    trick: {id: king, do: "Climb in at the king's mouth", loss: {hours: 3},
            opened_by: [king, mouth, draft, tunnel, carving],
            doing: [enter, crawl, climb, follow, hide, go, use],
            text: "Behind the teeth is a dry ramp with a gentle grade, and a notice asking visitors to use the stairs."}
    worse: The stair is a white chute now, with a stream down the middle.
    won: You lie on the turf at the top, stiffening as you dry. Deer come and lick you.
    lost: You go down it sitting, all the way, and look for the goat track.
    toll: {damage: standard, everyone: true, hours: 3}

  - id: burning-moor
    title: The Warm Moor
    teaser: a moor where the puddles steam
    situation: >-
      A dragon died under this peat and has been smoldering ever since. The moor is all heather, fat ewes and
      steaming puddles, and looks the same everywhere, but in places the crust is an inch thick over a room
      full of embers. Your soles are getting soft. One horn sticks up in the distance, with a kettle hung on
      it.
    wants: {the ewes: "the early grass on the far side, as every day."}
    facts: [The ribs run under the peat like joists., The sheep have lived here for forty generations and none is singed.]
    quiet: Ask whoever has said least what they see through the first hole.
    goal: Reach cold ground.
    looks:
      around: A mile of it to cold ground. Nothing moves but the steam and, farther up, the sheep.
      ewes: They are crossing in single file, with a great many odd turns. Not one of them is singed.
      crust, peat, ground, moor, heather, embers: It sounds like a drum in some places and a floor in others.
      dragon, ribs, bones: The ribs must run under the peat like joists, if you knew which way it lay.
      puddles, steam: One has a boiled frog in it. The next is stone cold.
      horn, kettle: The kettle boiled dry years ago. Somebody went to fetch cups.
      soles, boots: They smell like a farrier's.
    asks:
      ewes: {else: "(The last one looks round, chewing, and then steps carefully over nothing.)"}
    own: {success: "#who# finds a stretch that holds, and the ground is cooler at the end of it.", failure: "The crust lets go of #who#'s foot, and the dragon is still warm."}
    acts:
      - {do: Go first and sound the crust, stat: wis, risk: {damage: serious, ignores_armor: true},
         like: [probe the ground with a stick, test each step],
         done: "#who# thumps ahead with a staff, and steers by where it sounds least like a drum.",
         harm: "#who# goes in to the hip, and the hole breathes out."}
      - {do: Work out how the skeleton lies, stat: int, risk: {hours: 2},
         like: [walk along the bones, follow the spine],
         done: "#who# finds a knuckle, then a hip, and leads you up the spine.",
         harm: "It died curled up. The first promising bone brings you round in a circle."}
      - {do: Lay a causeway of turves, stat: str, risk: {stress: 3},
         like: [build a path of wet sods, put down planks],
         done: "#who# tears up wet sods and slaps them down ahead, and they hiss but hold.",
         harm: "It is like digging in a bakehouse, and #who# has stopped sweating."}
      - {do: Carry the others through the fumes, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [hold our breath and run, piggyback the others],
         done: "#who# takes one breath and makes three trips through the yellow hollow.",
         harm: "#who# needs a second breath, and takes it."}
    trick: {id: sheep, do: Fall in behind the ewes, loss: {hours: 1},
            opened_by: [ewes],
            doing: [follow, copy, lead],
            stat: wis, risk: {damage: standard, ignores_armor: true}, harm: "#who# cuts one corner that the ewes did not.",
            text: "You copy every turn, including one that seems to be just for a scratch. The ground is cool all the way."}
    worse: Your holes have let the air in, and the whole moor is starting to draw.
    won: You stand in a cold stream until your boots stop ticking.
    lost: The crust goes in a long crack, and you run back along the edge of it with your cuffs alight.
    toll: {damage: standard, ignores_armor: true, hours: 3}

  - id: river-turns
    title: The River Goes Back
    teaser: a wide dry riverbed with fish flapping in it
    situation: >-
      This river has quarreled with the sea, and every so often it turns round and goes home to the mountains.
      You are in the middle of the empty bed, among stranded fish, a barge and its owner, when you hear it
      changing its mind. All the weed is slowly lying down the other way.
    wants: {the river: "an apology.", the bargeman: "a crew. His ran for the bank an hour ago."}
    facts: [The far bank is three hundred yards of weed., The first wave carries whole trees.]
    quiet: Ask whoever has said least what the water has left uncovered at their feet.
    goal: Be on the far bank when the water arrives.
    looks:
      around: Three hundred yards of slippery stones to the willows. The stump of a bridge pier stands about halfway.
      barge, poles: It is sound, and will be afloat very shortly. There are four poles aboard and one man.
      owner, bargeman: He is sitting in the stern with his arms folded, not looking at some footprints that lead to the bank.
      river, wave, sound, time: It is two bends off, muttering, with whole trees in it.
      weed, bed, stones, bank: It is like running on wet soap.
      fish: They have been through this before, and are all facing upstream.
      sea, mountains: Neither is in sight. It is said to have been about salt.
    asks:
      bargeman, owner, boatman, man:
        barge, crew, want, help, ride: I don't take passengers. I had a crew, an hour ago. I could use one of those.
        river, sea, quarrel, wave: It only wants somebody to say it was right. I won't, on principle.
        else: I would not stand just there.
    own: {success: "#who# gets you a hundred yards nearer the willows.", failure: "The first of the river arrives, and takes it out on #who#."}
    acts:
      - {do: Run ahead over the weed, stat: dex, tool: rope, risk: {damage: standard},
         like: [sprint for the bank, make a dash for it],
         done: "#who# skates from stone to stone and throws a line back from the willows.",
         harm: "#who# treads on a pike, and both of them resent it."}
      - {do: Anchor the rest against the wave, stat: str, risk: {damage: serious},
         like: [hold on to each other, brace for the water],
         done: "#who# hugs a bridge pier with one arm and everybody with the other.",
         harm: "The river has brought an elm back with it, and #who# is in the way."}
      - {do: Take the river's side, stat: cha, risk: {rations: 3},
         like: [apologize to the river, tell the river it was right],
         done: "#who# shouts that the sea never deserved it. The wave stands still to hear more.",
         harm: "It comes and sobs on you, up to the neck, and the food is in the bottom of the packs."}
      - {do: Dive for what gets dropped, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [swim for it, save the packs],
         done: "#who# goes under three times and comes up with a bag, a boot and a colleague.",
         harm: "#who# is rolled along the bottom for longer than one breath lasts."}
    trick: {id: barge, do: "Sign on as the barge's crew", loss: {stress: 1, everyone: true},
            opened_by: [barge, bargeman, aboard, owner, poles],
            doing: [enter, ride, float, help, climb, jump, trade, crew, use],
            stat: str, risk: {rations: 3}, harm: "#who#'s pole sticks, the barge spins, and the food goes over the side.",
            text: "The wave picks you up like a tray. You pole for your lives, and he lands you on the right bank without a word."}
    worse: The main body of the river comes round the bend, with a mill on it.
    won: You watch it go by from the willows, brown and talking to itself.
    lost: It takes you along, and you hear its whole side of the story before it lets you out.
    toll: {progress: 1, rations: 1}

  - id: shadows-strike
    title: The Shadows Stop Work
    teaser: a chalk plain with no shade on it anywhere
    situation: >-
      At noon on the white plain, as you stop to retie your blankets, your shadows come off and stand in a
      group. They have been dragged over every stone since town, and they are not going on. Without them the
      sun goes straight through you, and you are starting to feel thin. One of them has made a placard.
    wants: {the shadows: "to ride for once."}
    facts: [A person lasts about an hour without one., They would come quietly if they were carried on something soft.]
    quiet: Ask whoever has said least what their shadow is complaining of in particular.
    goal: Everyone attached to a shadow, preferably their own.
    looks:
      around: Chalk and flints to the horizon, and not so much as a thistle to stand behind.
      shadows, group: They are frayed all down the back. They keep glancing at the tops of your packs.
      blankets, packs: Rolled on top, thick and soft. Nothing up there ever touches the ground.
      placard: It is the shadow of a placard. You cannot read it.
      sun, noon, thin, ourselves, hands: You can see the plain through your hand. You might last an hour.
      plain, stones, flints: Every one has an edge. You had not thought about it from underneath.
    asks:
      shadows:
        want, demands, terms, grievance: (One mimes a person lying back in a carriage, and waving.)
        stones, dragged, hurt: (They all turn round and show you.)
        else: (They fold their arms. You feel your own try to.)
    own: {success: "#who# gets one shadow to break ranks, and the others start to look at their feet.", failure: "The shadows take a vote, and #who# fades a little more."}
    acts:
      - {do: Stamp on yours and pin it, stat: dex, risk: {damage: standard, ignores_armor: true},
         like: [grab my shadow, sew them back on],
         done: "#who# gets a heel on it and tacks it to the boot with a thorn.",
         harm: "It pulls until something tears, and #who# feels where."}
      - {do: Hear their grievances, stat: cha, risk: {hours: 2},
         like: [negotiate with the shadows, apologize to them],
         done: "#who# agrees to fewer puddles and no more hand rabbits.",
         harm: "It is all done in mime, and they go back to when you were children."}
      - {do: Threaten them with a second light, stat: int, tool: lantern, risk: {impair: wis},
         like: [light a lantern, make new shadows],
         done: "#who# strikes a light and starts casting replacements. The old ones hurry back.",
         harm: "#who# ends up with two, and they point different ways."}
      - {do: Walk on without one, stat: con, risk: {damage: serious, ignores_armor: true},
         like: [leave them behind, go on without them],
         done: "#who# marches off alone, nearly transparent. They have never been left before, and come running.",
         harm: "For some way the wind blows through #who# without slowing down."}
    trick: {id: carry, do: Let them ride on the blankets, loss: {stress: 2, everyone: true},
            opened_by: [blankets, packs, shoulders, backs, ride, carry, piggyback],
            doing: [carry, ride, put, give, lift, cover],
            text: "They climb up and lie along the bedrolls with their hands behind their heads. They weigh more than you would think."}
    worse: The shadow of a passing hawk has come down to address the meeting.
    won: They fall in at your heels, a little behind the beat.
    lost: They come back toward evening, when they are long enough to feel important. You have lain under the packs until then.
    toll: {hours: 4, damage: minor, everyone: true}

  - id: flour-mill
    title: The Mill in the Cleft
    teaser: a mill built right across the ravine, still turning
    situation: >-
      The only way up the ravine is through the mill, by a gate with a child's jacket on it. The miller is
      long gone, but the brownie was never dismissed and has kept every wheel running. He is naked, furious
      and very small. Inside it is dark, the air is solid flour, and one spark would lift the roof.
    wants: {the brownie: "to be given clothes, which would end his service. He is not allowed to ask."}
    facts: [No flame can be carried inside., He treats whatever comes in at the door as grain.]
    quiet: Ask whoever has said least what he has been grinding since the wheat ran out.
    goal: Come out at the top door unground.
    looks:
      around: The mill fills the ravine from wall to wall. There is a door at the bottom, and another four floors up.
      jacket, gate: Red wool, about two feet long. The path inside the gate is worn bare by somebody going to look at it.
      brownie: He has been on his feet for sixty years. He is careful never to be seen looking at the gate.
      wheels, mill, cogs, hoist, stones: Everything is turning, and whatever comes in at the door goes to the stones. A sack hoist runs to the top.
      flour, air, dark, inside, spark, roof: You cannot see your hand. Even a nailed boot would be a risk.
      ravine, miller: The walls overhang. The miller went up them anyway, it is said, owing money.
    asks:
      brownie:
        want, need, help, dismissed, angry: Not allowed to say. Not allowed to ask. Cold, isn't it? For the time of year?
        jacket, clothes, naked: What jacket? It isn't mine. Nobody has said it was mine.
        miller, stop, wheels: Keep her going till I'm back, he said.
        else: Wheat or barley? You look like barley.
    own: {success: "#who# gets you up a floor, white and whole, while the brownie is seeing to a belt.", failure: "The brownie takes #who# for a sack, and deals with it accordingly."}
    acts:
      - {do: Jam the pit wheel, stat: str, tool: crowbar, risk: {damage: serious},
         like: [stop the machinery, wedge the gears],
         done: "#who# feeds a beam into the cogs, and the whole building stops with a groan.",
         harm: "The cogs take #who#'s sleeve, and then some of what is in it."}
      - {do: Ride the sack hoist, stat: dex, risk: {damage: standard},
         like: [go up on the chain, climb the hoist],
         done: "#who# goes up through three trapdoors with the chain, and lets it down again for the rest.",
         harm: "The trapdoors are opened by the top of the sack, or in this case of #who#."}
      - {do: Feel the way by the drafts, stat: wis, risk: {impair: con},
         like: [grope through the dark, follow the fresh air],
         done: "#who# follows a thread of cold air between the shafts to a ladder.",
         harm: "#who# has breathed about a loaf."}
      - {do: Pose as the guild inspector, stat: cha, risk: {rations: 3},
         like: [pretend to be the miller, bluff the brownie],
         done: "#who# runs a finger along a ledge and tuts. He stops the stones to fetch a duster.",
         harm: "He insists on showing what he can do, and your provisions come back as a fine powder."}
    trick: {id: jacket, do: Give him the jacket, gain: {rations: 2},
            opened_by: [jacket, dress, clothe],
            doing: [give, wear, put, throw, cover],
            stat: cha, risk: {damage: standard}, harm: "#who# makes it sound like wages, and is hit with a scoop.",
            text: "He does up every button, says a word that he has been saving, and walks out. The wheels run down. One sack is real flour."}
    worse: He opens the sluice all the way, and a bearing somewhere begins to smell hot.
    won: You come out at the top, white from head to foot, and frighten a shepherd.
    lost: The bearing catches. You are blown out by the door you came in at, and climb the ravine the hard way.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: sleeping-meadow
    title: The Meadow of Good Reasons
    teaser: a sunny meadow with people sitting about in it
    situation: >-
      Whoever walks into this meadow, with its buttercups, its nettles and its one fine elm, thinks of an
      excellent reason to sit down. Dozens have, and the grass has grown up through the older ones. The one
      traveler who got across is on the far wall, swearing. Your own reasons are arriving now.
    wants: {the grass: "feeding, and is in no hurry."}
    facts: [It has no hold on anybody who is uncomfortable., The nettles run in a strip from one wall to the other.]
    quiet: Ask whoever has said least what their reason is.
    goal: Everyone over the far wall.
    looks:
      around: Three hundred yards, and every one of them the perfect spot. People are sitting everywhere except down the left side.
      nettles: Waist-high, in a strip from one wall to the other. Somebody has lately trampled through them.
      traveler, wall: His trousers are rolled, and he is rubbing both legs with a dock leaf.
      people, sitters, dozens, older ones: They all look very comfortable. One has a boot half off, and a daisy in the eye.
      grass, meadow, buttercups: It is soft, dry and slightly warm, and leans toward your ankles.
      elm: It has the best shade that you ever saw. There are eleven under it.
      reasons: There is a stone in your boot, and you really ought to look at the map.
    asks:
      traveler, man:
        how, across, legs, swearing: Sit down? I may never sit down again!
        else: (He shouts something, and goes on scratching.)
      sitters, people: {else: In a minute. I am just getting my breath.}
    own: {success: "#who# keeps everyone upright as far as the elm, and past it.", failure: "#who# stops to think it over, and the grass is very soft."}
    acts:
      - {do: Keep walking regardless, stat: con, risk: {stress: 3},
         like: [push on without stopping, run straight across],
         done: "#who# puts one foot in front of the other like a person wading upstairs, and makes a track.",
         harm: "Every step is the hardest thing that #who# has ever been asked to do."}
      - {do: Refute the reasons, stat: int, risk: {hours: 3},
         like: [argue with the reasons, think of reasons to stand],
         done: "#who# finds the flaw: each of them assumes that you will get up again.",
         harm: "It is an interesting question, and #who# sits down to do it justice."}
      - {do: Pull up whoever has sat, stat: str, risk: {damage: standard, ignores_armor: true},
         like: [drag the others along, carry whoever sits],
         done: "#who# takes a friend under the arms and heaves. It sounds like lifting turf.",
         harm: "#who# kneels for a better grip, and the roots are in before the second heave."}
      - {do: Start a quarrel, stat: cha, risk: {damage: standard},
         like: [pick a fight, make each other angry],
         done: "#who# brings up the matter of who snores. You are chased the whole way across.",
         harm: "#who# goes one remark too far, and is hit by a friend."}
    trick: {id: nettles, do: Go by way of the nettles, loss: {damage: minor, ignores_armor: true, stress: 1, everyone: true},
            opened_by: [nettles, sting, pain, uncomfortable],
            doing: [go, run, swim, enter, follow, smear, take, put, hold, push, sting, use],
            text: "You roll up your trousers and wade in. Nobody has the least wish to sit down, then or at supper."}
    worse: The sun comes out, and there is a lark.
    won: From the wall it looks like any field with a lot of bones in it.
    lost: A cold shower wakes you. You tear yourselves up and crawl back the way you came.
    toll: {hours: 4, damage: minor, ignores_armor: true, everyone: true}
