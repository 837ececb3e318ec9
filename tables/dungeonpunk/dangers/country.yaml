format: 1
kind: dungeonpunk/dangers
entries:
  - id: wood-on-the-move
    title: The Wood Goes South
    teaser: a forest that is not where it was this morning
    situation: >-
      An oak wood is migrating across your road at the pace of a cow, and it is nine miles long. Roots heave up,
      reach and stamp down. The saplings travel in the middle. One of them has caught its taproot in an old well
      and is being left behind, and a big oak keeps turning back.
    wants: {the oaks: "to reach the river with all of the young."}
    facts: [They step round anything that carries a sapling., Each tree lifts its north roots first.]
    quiet: Ask whoever has said least what is still hanging in one of the trees from where it last stood.
    goal: Cross the herd from side to side.
    acts:
      - {do: Dodge between the roots, stat: dex, risk: {damage: serious},
         done: "#who# goes through in short dashes, like a cat crossing a market, and marks the line.",
         harm: "Four tons of oak sets its foot down partly on #who#."}
      - {do: Learn their gait, stat: wis, risk: {hours: 2},
         done: "#who# sees that a lane opens behind each of the old ones, for a count of twelve.",
         harm: "The next old one is a long time coming."}
      - {do: Swing across by the boughs, stat: str, tool: rope, risk: {damage: standard},
         done: "#who# goes from crown to crown and hauls the packs over after.",
         harm: "An oak feels something crawling on it, and swats #who# with a neighbor."}
      - {do: Show them an axe, stat: cha, risk: {damage: standard},
         done: "#who# walks forward whistling like a shipwright, and the trees shy away on both sides.",
         harm: "One old bull of a tree stands its ground and drops a dead limb on #who#."}
    trick: {id: sapling, do: Free the sapling and carry it in, loss: {stress: 2}, opened_by: [sapling, well, taproot, free, young],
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
      When his tower blew up, the wizard #wizard# slowed time to save himself. That was eighty years ago, and the
      pieces now hang at head height all across the pass, with the fire still on them. Whatever you touch remembers
      its speed. A flight of stairs hangs whole above the rest, rising from a rock.
    wants: {the wizard: "someone to move the mattress four feet to the left. He has been mouthing it since midsummer."}
    facts: [A stone wakes only if it is touched from the side or below., The stairs come down again beyond the wreck.]
    quiet: Ask whoever has said least what small household thing is hanging in front of their face.
    goal: Get through the pass without waking the explosion.
    acts:
      - {do: Thread the gaps, stat: dex, risk: {damage: serious},
         done: "#who# goes through bent like a hairpin and leaves a thread to follow.",
         harm: "A roof slate brushes #who#'s hood and resumes its journey."}
      - {do: Work out where it is all going, stat: int, tool: grimoire, risk: {stress: 2},
         done: "#who# traces every piece back to the study and finds the shadow of the chimney breast, where nothing flew.",
         harm: "#who# stands in a slow patch to think, and has one thought for what feels like a week."}
      - {do: Set off a lane with a long pole, stat: str, risk: {damage: standard},
         done: "#who# prods a lintel. It leaves, and takes a corridor of rubble with it.",
         harm: "The pole is whipped round into #who#'s ribs."}
      - {do: Walk through the standing fire, stat: con, risk: {damage: standard, ignores_armor: true},
         done: "#who# parts the flames like a bead curtain and holds them back for the others.",
         harm: "The heat arrives a few steps later, all at once, on #who#."}
    trick: {id: stairs, do: Tiptoe over by the staircase, loss: {hours: 1}, opened_by: [stair, staircase, flight, above, over],
            text: "It bears you, since down is the way that it was going anyhow. You pass the wizard at eye level, and nod."}
    worse: The woken stones are waking others. There is a noise beginning, very low.
    won: From the top of the pass it looks like a dandelion clock. He has perhaps six years to go.
    lost: A quarter of the tower finishes falling, and you dig each other out on the near side.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: early-echo
    title: The Early Echo
    teaser: a gorge from which you can hear yourselves shouting
    situation: >-
      In this gorge the echo comes first. You are hardly inside when you hear a long roar of falling rock, and then
      your own voices screaming. That gives you about a quarter of an hour. The walls are loose all the way up. The
      echo has never been wrong, though it says nothing of why people scream.
    wants: {the gorge: "every sound that it has made to be accounted for."}
    facts: [Any rockfall and any screaming will do., A heap of scree is balanced above a side gully where nobody need stand.]
    quiet: Ask whoever has said least what they heard their own voice shout.
    goal: Be alive when the noise has been made.
    acts:
      - {do: Run the gorge before it happens, stat: con, risk: {damage: standard, stress: 1},
         done: "#who# sets a pace that gets the baggage to the far bend with minutes in hand.",
         harm: "#who# turns an ankle and yells, and recognizes the yell."}
      - {do: Hear where the rocks will land, stat: wis, risk: {damage: serious},
         done: "#who# sorts the crashes into left and right, and stands you all in the one quiet place.",
         harm: "There was one late boulder, which #who# had taken for a cough."}
      - {do: Prop the overhang, stat: str, tool: crowbar, risk: {damage: serious},
         done: "#who# walks a pine trunk under the worst of it and kicks it tight.",
         harm: "So that is what started it. #who# is directly underneath."}
      - {do: Reason about what must be so, stat: int, risk: {stress: 3},
         done: "#who# notes that the screams went on after the rocks had stopped, and so you live. It steadies everyone.",
         harm: "#who# also counts the voices, twice, and gets one fewer the second time."}
    trick: {id: stage, do: Start a slide yourselves and scream at it, loss: {stress: 1, everyone: true},
            opened_by: [scream, shout, fake, stage, scree, gully, ourselves],
            text: "#who# kicks the scree down the empty gully while you all stand well back and shriek. It matches to the note."}
    worse: Now you hear a second fall, bigger, and somebody saying a short word.
    won: It comes down behind you, in perfect silence. You scream anyway, for the look of the thing.
    lost: It all happens just as you heard it, and afterward the gorge is blocked.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: salt-stair
    title: The Salt Stair
    teaser: a white cliff with steps cut in it, and rain coming
    situation: >-
      Dwarves cut these nine hundred steps in a cliff of rock salt, and roofed them. The roof has been stolen for the
      lead. You are halfway up when the rain starts, and the treads begin to lose their corners. The stone handrail
      is hollow, and a cold draft blows from the mouth of a carved king.
    wants: {the dwarves: "to be written to about the roof. Their address is on every landing."}
    facts: [The inner edge of each tread lasts longest., Dwarves never build a stair without a service tunnel.]
    quiet: Ask whoever has said least what the masons left sealed in the clear salt.
    goal: Everyone at the top before the stair is a slope.
    acts:
      - {do: Sprint ahead and fix a line, stat: dex, tool: rope, risk: {damage: serious},
         done: "#who# takes four hundred steps on the toes and makes fast to a thorn tree.",
         harm: "A tread goes like wet sugar, and #who# descends two flights without using them."}
      - {do: Cut fresh steps, stat: str, tool: crowbar, risk: {damage: standard},
         done: "#who# hacks them out a little faster than the rain takes them away.",
         harm: "Brine gets into every blister that #who# has, and opens some more."}
      - {do: Come last with all the packs, stat: con, risk: {stress: 3},
         done: "#who# plods up under the whole load, so that the others can use their hands.",
         harm: "The packs drink brine all the way, and weigh double by the top."}
      - {do: Roof the worst flight with cloaks, stat: int, risk: {rations: 3},
         done: "#who# pegs cloaks into the old rafter holes, and thirty steps stay dry.",
         harm: "The cloaks were what kept the rain off the bread."}
    trick: {id: king, do: Climb in at the king's mouth, loss: {hours: 1}, opened_by: [king, mouth, draft, tunnel, carving, carved],
            text: "Behind the teeth is a dry ramp with a gentle grade, and a notice asking visitors to use the stairs."}
    worse: The stair is a white chute now, with a stream down the middle.
    won: You lie on the turf at the top, stiffening as you dry. Deer come and lick you.
    lost: You go down it sitting, all the way, and look for the goat track.
    toll: {damage: standard, everyone: true, hours: 3}

  - id: burning-moor
    title: The Warm Moor
    teaser: a moor where the puddles steam
    situation: >-
      A dragon died under this peat and has been smoldering ever since. The crust looks the same everywhere, but in
      places it is an inch thick over a room full of embers. Your soles are getting soft. A line of fat ewes is
      crossing farther up, in single file, taking a great many odd turns.
    wants: {the ewes: "the early grass on the far side, as every day."}
    facts: [The ribs run under the peat like joists., The sheep have lived here for forty generations and none is singed.]
    quiet: Ask whoever has said least what they see through the first hole.
    goal: Reach cold ground.
    acts:
      - {do: Go first and sound the crust, stat: wis, risk: {damage: serious, ignores_armor: true},
         done: "#who# thumps ahead with a staff, and steers by where it sounds least like a drum.",
         harm: "#who# goes in to the hip, and the hole breathes out."}
      - {do: Work out how the skeleton lies, stat: int, risk: {hours: 2},
         done: "#who# finds a knuckle, then a hip, and leads you up the spine.",
         harm: "It died curled up. The first promising bone brings you round in a circle."}
      - {do: Lay a causeway of turves, stat: str, risk: {stress: 3},
         done: "#who# tears up wet sods and slaps them down ahead, and they hiss but hold.",
         harm: "It is like digging in a bakehouse, and #who# has stopped sweating."}
      - {do: Carry the others through the fumes, stat: con, risk: {damage: standard, ignores_armor: true},
         done: "#who# takes one breath and makes three trips through the yellow hollow.",
         harm: "#who# needs a second breath, and takes it."}
    trick: {id: sheep, do: Fall in behind the ewes, loss: {hours: 1}, opened_by: [sheep, ewe, follow, flock],
            text: "You copy every turn, including one that seems to be just for a scratch. The ground is cool all the way."}
    worse: Your holes have let the air in, and the whole moor is starting to draw.
    won: You stand in a cold stream until your boots stop ticking.
    lost: The crust goes in a long crack, and you run back along the edge of it with your cuffs alight.
    toll: {damage: standard, ignores_armor: true, hours: 3}

  - id: river-turns
    title: The River Goes Back
    teaser: a wide dry riverbed with fish flapping in it
    situation: >-
      This river has quarreled with the sea, and every so often it turns round and goes home to the mountains. You
      are in the middle of the empty bed when you hear it changing its mind. A barge lies on the stones near you, high
      and dry, and its owner is sitting in it with his arms folded.
    wants: {the river: "an apology.", the bargeman: "a crew. His ran for the bank an hour ago."}
    facts: [The far bank is three hundred yards of weed., The first wave carries whole trees.]
    quiet: Ask whoever has said least what the water has left uncovered at their feet.
    goal: Be on the far bank when the water arrives.
    acts:
      - {do: Run ahead over the weed, stat: dex, tool: rope, risk: {damage: standard},
         done: "#who# skates from stone to stone and throws a line back from the willows.",
         harm: "#who# treads on a pike, and both of them resent it."}
      - {do: Anchor the rest against the wave, stat: str, risk: {damage: serious},
         done: "#who# hugs a bridge pier with one arm and everybody with the other.",
         harm: "The river has brought an elm back with it, and #who# is in the way."}
      - {do: Take the river's side, stat: cha, risk: {rations: 3},
         done: "#who# shouts that the sea never deserved it. The wave stands still to hear more.",
         harm: "It comes and sobs on you, up to the neck, and the food is in the bottom of the packs."}
      - {do: Dive for what gets dropped, stat: con, risk: {damage: standard, ignores_armor: true},
         done: "#who# goes under three times and comes up with a bag, a boot and a colleague.",
         harm: "#who# is rolled along the bottom for longer than one breath lasts."}
    trick: {id: barge, do: Sign on as the barge's crew, loss: {stress: 1, everyone: true}, opened_by: [barge, boat, bargeman, aboard, board],
            text: "The wave picks you up like a tray. You pole for your lives, and he lands you on the right bank without a word."}
    worse: The main body of the river comes round the bend, with a mill on it.
    won: You watch it go by from the willows, brown and talking to itself.
    lost: It takes you along, and you hear its whole side of the story before it lets you out.
    toll: {progress: 1, rations: 1}

  - id: shadows-strike
    title: The Shadows Stop Work
    teaser: a chalk plain with no shade on it anywhere
    situation: >-
      At noon on the white plain your shadows come off and stand in a group. They have been dragged over every stone
      since town, and they are not going on. Without them the sun goes straight through you, and you are starting
      to feel thin. They keep glancing at the blankets rolled on top of your packs.
    wants: {the shadows: "to ride for once."}
    facts: [A person lasts about an hour without one., They would come quietly if they were carried on something soft.]
    quiet: Ask whoever has said least what their shadow is complaining of in particular.
    goal: Everyone attached to a shadow, preferably their own.
    acts:
      - {do: Stamp on yours and pin it, stat: dex, risk: {damage: standard, ignores_armor: true},
         done: "#who# gets a heel on it and tacks it to the boot with a thorn.",
         harm: "It pulls until something tears, and #who# feels where."}
      - {do: Hear their grievances, stat: cha, risk: {hours: 2},
         done: "#who# agrees to fewer puddles and no more hand rabbits.",
         harm: "It is all done in mime, and they go back to when you were children."}
      - {do: Threaten them with a second light, stat: int, tool: lantern, risk: {impair: wis},
         done: "#who# strikes a light and starts casting replacements. The old ones hurry back.",
         harm: "#who# ends up with two, and they point different ways."}
      - {do: Walk on without one, stat: con, risk: {damage: serious, ignores_armor: true},
         done: "#who# marches off alone, nearly transparent. They have never been left before, and come running.",
         harm: "For some way the wind blows through #who# without slowing down."}
    trick: {id: carry, do: Let them ride on the blankets, loss: {stress: 1, everyone: true}, opened_by: [blanket, ride, carry, piggyback, bedroll],
            text: "They climb up and lie along the bedrolls with their hands behind their heads. They weigh more than you would think."}
    worse: The shadow of a passing hawk has come down to address the meeting.
    won: They fall in at your heels, a little behind the beat.
    lost: They come back toward evening, when they are long enough to feel important. You have lain under the packs until then.
    toll: {hours: 4, damage: minor, everyone: true}

  - id: flour-mill
    title: The Mill in the Cleft
    teaser: a mill built right across the ravine, still turning
    situation: >-
      The only way up the ravine is through the mill. The miller is long gone, but the brownie was never dismissed
      and has kept every wheel running. Inside it is dark, the air is solid flour, and one spark would lift the roof.
      He is naked, furious and very small. A child's jacket hangs on the gate.
    wants: {the brownie: "to be given clothes, which would end his service. He is not allowed to ask."}
    facts: [No flame can be carried inside., He treats whatever comes in at the door as grain.]
    quiet: Ask whoever has said least what he has been grinding since the wheat ran out.
    goal: Come out at the top door unground.
    acts:
      - {do: Jam the pit wheel, stat: str, tool: crowbar, risk: {damage: serious},
         done: "#who# feeds a beam into the cogs, and the whole building stops with a groan.",
         harm: "The cogs take #who#'s sleeve, and then some of what is in it."}
      - {do: Ride the sack hoist, stat: dex, risk: {damage: standard},
         done: "#who# goes up through three trapdoors with the chain, and lets it down again for the rest.",
         harm: "The trapdoors are opened by the top of the sack, or in this case of #who#."}
      - {do: Feel the way by the drafts, stat: wis, risk: {impair: con},
         done: "#who# follows a thread of cold air between the shafts to a ladder.",
         harm: "#who# has breathed about a loaf."}
      - {do: Pose as the guild inspector, stat: cha, risk: {rations: 3},
         done: "#who# runs a finger along a ledge and tuts. He stops the stones to fetch a duster.",
         harm: "He insists on showing what he can do, and your provisions come back as a fine powder."}
    trick: {id: jacket, do: Give him the jacket, gain: {rations: 2}, opened_by: [jacket, clothes, coat, dress, clothe],
            text: "He does up every button, says a word that he has been saving, and walks out. The wheels run down. One sack is real flour."}
    worse: He opens the sluice all the way, and a bearing somewhere begins to smell hot.
    won: You come out at the top, white from head to foot, and frighten a shepherd.
    lost: The bearing catches. You are blown out by the door you came in at, and climb the ravine the hard way.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: sleeping-meadow
    title: The Meadow of Good Reasons
    teaser: a sunny meadow with people sitting about in it
    situation: >-
      Whoever walks into this meadow thinks of an excellent reason to sit down. Dozens have, and the grass has grown
      up through the older ones. Your own reasons are arriving now. The one traveler who got across is still in
      sight on the far wall, swearing and picking at his legs, beside a broad bed of nettles.
    wants: {the grass: "feeding, and is in no hurry."}
    facts: [It has no hold on anybody who is uncomfortable., The nettles run in a strip from one wall to the other.]
    quiet: Ask whoever has said least what their reason is.
    goal: Everyone over the far wall.
    acts:
      - {do: Keep walking regardless, stat: con, risk: {stress: 3},
         done: "#who# puts one foot in front of the other like a person wading upstairs, and makes a track.",
         harm: "Every step is the hardest thing that #who# has ever been asked to do."}
      - {do: Refute the reasons, stat: int, risk: {hours: 3},
         done: "#who# finds the flaw: each of them assumes that you will get up again.",
         harm: "It is an interesting question, and #who# sits down to do it justice."}
      - {do: Pull up whoever has sat, stat: str, risk: {damage: standard, ignores_armor: true},
         done: "#who# takes a friend under the arms and heaves. It sounds like lifting turf.",
         harm: "#who# kneels for a better grip, and the roots are in before the second heave."}
      - {do: Start a quarrel, stat: cha, risk: {damage: standard},
         done: "#who# brings up the matter of who snores. You are chased the whole way across.",
         harm: "#who# goes one remark too far, and is hit by a friend."}
    trick: {id: nettles, do: Go by way of the nettles, loss: {damage: minor, ignores_armor: true, everyone: true},
            opened_by: [nettle, sting, pain, uncomfortable],
            text: "You roll up your trousers and wade in. Nobody has the least wish to sit down, then or at supper."}
    worse: The sun comes out, and there is a lark.
    won: From the wall it looks like any field with a lot of bones in it.
    lost: A cold shower wakes you. You tear yourselves up and crawl back the way you came.
    toll: {hours: 4, damage: minor, ignores_armor: true, everyone: true}
