format: 1
kind: dungeonpunk/dangers
entries:
  - id: bridgeless-troll
    title: The Troll Without a Bridge
    teaser: a ford with something large sitting in it
    situation: >-
      A flood took the troll's bridge and left it about the shallows, so he has taken to lying across the ford and
      charging people to walk on him. Halfway over he raises the toll. He has a door knocker through one ear. He
      has your scent now, and is getting up.
    wants: {the troll: "to be a troll with a bridge again, and meanwhile to eat."}
    facts: [He is slow to turn to his left., Both abutments are sound and most of the arch is lying in the river.]
    quiet: Ask whoever has said least what the troll has kept from earlier travelers.
    goal: Everyone on the far bank with the troll behind them.
    foe:
      name: the troll
      hp: 12
      harm: "The troll swings a length of parapet, and #who# is under it."
      beaten: He sits down in the current and slowly goes the color of the other rocks. His takings are in his cheek.
      spoils: {coin: 5}
    looks:
      around: Two stumps of a bridge face each other over the water. Between them are dressed stones, drift logs and troll.
      stones, keystone, shallows, mark, mason: All are green but the keystone. Somebody polishes its mason's mark every day.
      bridge, arch, abutments, stumps, flood: Both abutments are sound, and hardly a stone of the arch has gone downstream. It is a job for one very strong laborer and somebody with fingers.
      troll, back, weapons, big, toll: Eighteen feet, with a path worn up his spine. He is slow to turn to his left.
      knocker, ear: Brass, in the shape of a smaller troll. It is how customers wake him.
      ford, river, water, deep, wide, bank, logs: Chest deep and quick, and about one troll wide. The flood has left whole trees on the gravel.
    asks:
      troll:
        toll, price, cross, pay, want: Food. Then more food, in the middle. It is a different rate for the second half.
        bridge, flood, happened, arch: Single span. Forty-foot rise. I can lift any stone of it, but they will not stay up while I fetch the next.
        keystone, mark, mason, stones: That is my mother's mark. Do not breathe on it.
        else: Are you crossing or are you talking? Talking is extra.
    own:
      success: "#who# gets him looking the wrong way, and the far bank is that much nearer."
      failure: "The troll rolls over to see what #who# is doing, and #who# is on that side."
    acts:
      - {do: Trip him with a drift log, stat: str, tool: crowbar, risk: {damage: serious},
         like: [knock his legs out, topple him with a tree trunk],
         done: "#who# gets the log behind his knees, and the river stops for a moment to go round him.",
         harm: "A hand the size of a door closes on #who# and squeezes."}
      - {do: Run the length of his back, stat: dex, tool: rope, risk: {damage: standard},
         like: [dash over his spine, climb across the troll],
         done: "#who# goes up the spine, over the head and onto the far bank, trailing a line.",
         harm: "He shrugs, and #who# lands on what is left of a pier."}
      - {do: Dispute his right to the toll, stat: int, risk: {hours: 2},
         like: [argue about the charter, question the toll],
         done: "#who# points out that the charter says bridge. He gets it out to check.",
         harm: "He knows the charter by heart, and recites it with the schedules."}
      - {do: Admire the bridge that was, stat: cha, risk: {rations: 2},
         like: [praise his old bridge, flatter the troll],
         done: "#who# asks about the cutwaters. He describes them with both hands, and leaves the ford open.",
         harm: "Grief makes him hungry, and he helps himself from #who#'s bag."}
    price: {id: pay, do: Pay what he asks, loss: {rations: 4},
            like: [pay the toll, give him food],
            text: "He eats it sack and all, lies down again, and asks you to wipe your feet."}
    trick: {id: rebuild, do: Help him set the first stones of a new arch, loss: {hours: 2},
            opened_by: [keystone, stones, arch, bridge, abutment, span],
            doing: [build, mend, lift, put, help, return],
            stat: int, risk: {damage: standard},
            harm: "One stone goes in upside down, and comes out again on #who#.",
            text: "He holds up the whole span while you wedge the keystone. You are its first traffic, and go free."}
    worse: He pulls up a mooring post and tries its weight.
    won: When you look back he is lying down again, practicing being level.
    lost: He throws your supper after you, less the meat, and you go upstream to look for another ford.
    toll: {hours: 3, rations: 2}

  - id: masterless-hunt
    title: The Masterless Hunt
    teaser: hounds giving tongue in a wood with no horn behind them
    situation: >-
      The old earl died in the saddle six years ago and never called off his hounds. His horse still walks behind
      them, with most of him on it and all his tackle. They have bred since. Forty of them come through the hazels
      in perfect order, and they have found your line.
    wants: {the lead bitch: "to be told that the day is over."}
    facts: [They will not cross their own line., "The horse is tame, and stops for anyone who holds out a hand."]
    quiet: Ask whoever has said least what they were once taught to do when dogs come.
    goal: The pack is off your scent.
    foe:
      name: the pack
      hp: 11
      harm: "Three hounds take #who# by the legs, as they were trained to."
      beaten: The survivors sit down in a ring and look at the earl. He has no use for his spurs.
      spoils: {treasure: {name: pair of gilt spurs, weight: 1, worth: 4}}
    looks:
      around: Hazel coppice, a brook, and a thorn hedge with one gap. There has not been a fox here for years.
      earl, tackle, saddle, body, rider: He has kept his seat, his spurs and a horn on a green cord. The jaw went some time ago.
      horn, cord: Silver, with a cobweb in the bell. When it knocks on the saddle, every hound looks round hopefully.
      hounds, dogs, pack, many, leader, bitch: They are worn to ribs and pads. A gray bitch leads, and would give anything to be told to stop.
      horse: Fat and tame. It stops for anyone who holds out a hand, but the pack is between you.
      spurs: Gilt, and a size too large for him now.
      hazels, wood, brook, hedge, gap, trees, line: The brook would break a scent, and one person could stop the gap. Nothing but a holly is worth climbing.
    asks:
      earl, rider:
        else: (He nods. It is the horse that does it.)
      hounds, dogs, bitch:
        want, home, stop, tired: (The gray one looks back at the earl's chest, and whines.)
        else: (They give tongue, all forty, on one note.)
    own:
      success: "#who# puts a good stretch of wood between you and the cry."
      failure: "A straggler that nobody had counted comes out of the hazels at #who#."
    acts:
      - {do: Run a false line through the brook, stat: con, risk: {damage: standard, stress: 1},
         like: [lay a false trail, wade the stream to lose the scent],
         done: "#who# runs a mile in a figure of eight, and half the pack meets the other half.",
         harm: "The young hounds are faster than they look, and one gets #who# by the calf."}
      - {do: Hold the gap in the hedge, stat: str, risk: {damage: serious},
         like: [block the gap, make a stand at the hedge],
         done: "#who# jams a hurdle across the gap and leans on it while it fills up with dogs.",
         harm: "They come over the top like water over a weir, and #who# goes down under them."}
      - {do: Pick out the leader and turn her, stat: wis, risk: {damage: standard},
         like: [calm the lead dog, command the gray bitch],
         done: "#who# finds the gray one that the others watch, and says a kennel word in a bored voice.",
         harm: "She lets #who# get one hand on her collar before she uses her teeth."}
      - {do: Drag a bait across their noses, stat: dex, tool: bow, risk: {rations: 2},
         like: [throw them meat, lure them off with food],
         done: "#who# sends a rind of bacon sailing over the thicket, and the front rank wheels after it.",
         harm: "An old dog who knows that trick goes straight for the bag that the bacon came from."}
    trick: {id: horn, do: Take the earl's horn and blow for home, loss: {stress: 1},
            opened_by: [horn, bugle, recall],
            doing: [signal, sing, take, use, steal],
            stat: dex, risk: {damage: standard},
            harm: "The way to the horse is through the hounds, and several of them have a piece of #who#.",
            text: "#who# wipes the mouthpiece and blows three long notes. Every hound lies down where it is, and sleeps."}
    worse: They have your scent properly now, and the old ones go round to wait on the far side.
    won: The cry swings away north. The horse follows at a walk, and the earl nods to you in passing.
    lost: You spend the rest of the chase up a holly tree, and are bitten both climbing it and coming down.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: wyvern-lesson
    title: The Hunting Lesson
    teaser: two winged shapes over the moor, one of them flying badly
    situation: >-
      A wyvern has picked you out as something easy for her chick to start on, and settles on a tor to watch. The
      chick is the size of a hay wagon. It has been practicing on hares, and still has a piece of shell on its
      head. It overshoots twice, and is lining up again.
    wants: {the mother: "one clean strike from her chick, so that they can both go home.", the chick: "praise."}
    facts: [The chick has been fed and leaves dead things alone., "It cannot turn in the air, and its sting has not come in."]
    quiet: Ask whoever has said least who taught them their trade, and how patient that person was.
    goal: Reach the tree line with the lesson over.
    foe:
      name: the chick
      hp: 5
      damage: serious
      harm: "The mother drops off the tor and corrects #who# with her tail."
      beaten: It flops away squalling, and she goes after it. It has left half its first molt on the heather.
      spoils: {item: wyrm-scale}
    looks:
      around: Open moor, cut by peat gullies, with the tree line half a mile off. Hares lie here and there.
      hares, hare, prey: Not one has been eaten. It drops each the moment it stops kicking, and one of them has just got up and crept off.
      chick, wings, sting, claws: It is well fed, cannot turn in the air, and has no sting yet. After every pass it looks at its mother.
      wyvern, mother, tor, tail: Forty feet, and tired. She wants to see one clean strike and go home.
      shell, head: It is stuck over one eye. She has plainly told it about that.
      moor, gullies, trees, cover, far, heather: There is no cover but the gullies, and some of those run the wrong way.
    asks:
      wyvern, mother:
        want, lesson, chick: (She looks at you, then at the ground, then at you, like someone hinting to a waiter.)
        else: (She yawns. It goes back a long way.)
      chick:
        else: (It squawks, and nearly stalls.)
    own:
      success: "The chick goes for #who# and gets a beakful of moor. You all gain some ground."
      failure: "The chick shuts its eyes for this pass, and so hits #who#."
    acts:
      - {do: Draw it off and sidestep, stat: dex, risk: {damage: serious},
         like: [dodge its dive, jump aside at the last moment],
         done: "#who# waits until its feet come forward, and steps left. It plows thirty yards of moor.",
         harm: "It gets one thing right by accident, and #who# is carried some way before being dropped."}
      - {do: Foul its wing with a line, stat: str, tool: rope, risk: {damage: standard},
         like: [lasso its wing, tangle it in a rope],
         done: "#who# gets a loop over the wing claw and digs in. It flies a half circle into a bog.",
         harm: "#who# is towed through a quantity of gorse."}
      - {do: Find a gully too narrow for it, stat: wis, risk: {hours: 2},
         like: [hide in a ditch, take cover in a peat cut],
         done: "#who# spots a line of rushes, and under them a peat cut just wider than your shoulders.",
         harm: "The first gully runs the wrong way, and has to be crawled back along."}
      - {do: Give it a pack to kill, stat: int, risk: {lose: gear},
         like: [make a dummy, throw it a decoy],
         done: "#who# rigs a pack with a cloak and a hat. The chick slays it and looks round at its mother.",
         harm: "The chick snatches at #who#'s baggage and shakes it until things fly out."}
    trick: {id: dead, do: Let it knock you over and lie still, loss: {damage: minor, everyone: true},
            opened_by: [dead, possum, corpse, still, limp, motionless],
            doing: [lie, rest, wait, copy, play, fall, drop, act, go],
            stat: con, risk: {damage: standard},
            harm: "It treads on #who#, who says something, and has to be killed again.",
            text: "It bowls you over one by one and stands on #who#, crowing. Its mother takes it home."}
    worse: The mother leaves her rock and flies one pass herself, slowly, to show how it is done.
    won: She cuffs the chick into the air, and they go off bickering toward the crags.
    lost: It practices on you until it is tired. By the end it has improved a good deal.
    toll: {damage: standard, everyone: true}

  - id: hive-knight
    title: The Knight of the Gap
    teaser: a man in armor standing in the only pass, humming
    situation: >-
      A knight swore that none should pass here, between the cliff and the bracken, while his armor stood. He has
      been dead for years, but bees have filled the suit and taken on the obligation. Honey runs from the elbows.
      A lady's sleeve is pinned to the helm. It lifts the sword in both gauntlets.
    wants: {the queen: "the suit upright and the brood warm."}
    facts: [The left knee has rusted solid., "The bees go quiet whenever the shepherds burn off the hill."]
    quiet: Ask whoever has said least what they once swore, and who is keeping it now.
    goal: Everyone through the gap.
    foe:
      name: the knight
      hp: 11
      harm: "The sword comes down on #who# with the weight of eighty pounds of honey behind it."
      beaten: The helm rolls off and the swarm leaves by the neck. The rest is comb, down to the toes.
      spoils: {rations: 5}
    looks:
      around: The gap is one knight wide. The hillside has been burned off in patches, and the wind is at your backs.
      bracken, ferns, heaps, patches, hillside, wind: Cut, heaped and damp. It would hardly flame at all. In the burned patches, bees are still sitting about stupefied.
      knight, armor, suit, knee, visor, helm: Good plate, with the left knee rusted solid. All the traffic goes by the visor.
      bees, swarm, queen, many, honey: Sixty thousand or so, with the queen about where his heart was. The honey is heather.
      sword, gauntlets, weapons: Five feet long, and waxed daily.
      sleeve, lady: Yellow silk. She married someone who came home.
      cliff, gap, pass, high, clay: Ninety feet on both sides, with wet clay at the foot. Going over the top would take half a day.
    asks:
      knight, bees, queen:
        pass, way, oath, want: (The hum drops to two notes, which are very nearly "None shall.")
        else: (One bee comes out, looks you over, and goes in to report.)
    own:
      success: "#who# gets the suit turned half round, and there is daylight beside it."
      failure: "The garrison makes a sortie, and #who# is the nearest."
    acts:
      - {do: Topple it by the bad knee, stat: str, tool: crowbar, risk: {damage: serious},
         like: [kick its rusty knee, push the armor over],
         done: "#who# puts a shoulder into it, and it goes over like a dresser full of plates.",
         harm: "They are only bees, but they have kept up his backhand, and #who# walks into it."}
      - {do: Walk through the stings, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [ignore the bees and walk, endure the stings],
         done: "#who# walks past at a funeral pace with eyes shut, taking most of the garrison along.",
         harm: "They find the way in at #who#'s collar."}
      - {do: Stop the visor with clay, stat: dex, risk: {impair: dex},
         like: [plug the helmet with mud, blind it],
         done: "#who# slaps a handful of clay across the slit. It turns round and challenges the cliff.",
         harm: "#who#'s fingers come away stung and already thickening."}
      - {do: Ask for parley in due form, stat: cha, risk: {hours: 2},
         like: [bow and ask to pass, talk to it as a knight],
         done: "#who# names three ancestors and bows. The suit grounds its point, out of habit.",
         harm: "The reply is danced, by one bee at a time, and it would be an insult to leave."}
    trick: {id: smoke, do: Light the bracken and smoke them to sleep, loss: {hours: 1},
            gain: {rations: 1},
            opened_by: [smoke, bracken, fern, smudge, fire],
            doing: [smoke, burn, heat, build, use, start],
            stat: wis, risk: {damage: standard, ignores_armor: true},
            harm: "The first puff only annoys them, and they know that it was #who#.",
            text: "The sword sinks by inches until it is leaning on it. You file past, and #who# breaks off a little comb."}
    worse: The foragers are coming home, thousands of them, and they have heard.
    won: Behind you it sorts itself out and faces down the road again. Nobody has told it that you passed.
    lost: You go over the top of the cliff instead, on hands and knees, with faces like risen dough.
    toll: {hours: 4, stress: 1, everyone: true}

  - id: nine-spear-boar
    title: The Boar of Nine Spears
    teaser: a beech wood with the bark rubbed off at chest height
    situation: >-
      Nine heroes have put a spear in this boar, and it has kept them all, pennants and everything. They rattle as
      it trots out onto the path. It stops to grind one shoulder against a beech, screams, and looks about for
      somebody to blame.
    wants: {the boar: "the pain behind its shoulder to stop, and blames whoever is nearest."}
    facts: [The shafts make it too wide for close-set trees., It charges at noise and is nearly blind.]
    quiet: Ask whoever has said least which of the nine pennants they recognize.
    goal: Get through the wood without being followed.
    foe:
      name: the boar
      hp: 14
      harm: "It hooks upward, and #who# leaves the ground."
      beaten: It kneels, rattles once, and is done. One of the nine heroes could afford star iron.
      spoils: {item: star-iron, rations: 4}
    looks:
      around: Every beech has the bark rubbed off at the same height. There is a pond, a rock, and one pair of trees very close together.
      spears, shafts, ninth, shoulder, wound: Eight have healed in. The ninth, behind the shoulder, is new and festering, and has worked halfway out.
      boar, tusks, eyes, big: It is as high as a pony and nearly blind. It charges at noise.
      pennants, heroes: Three lions, two eagles, and one that says MOTHER. Nobody has come back for any of them.
      beech, trees, bark, wood, path: The rubbed places are smeared with matter. With the shafts on, it could not pass between the closer trunks.
      pond, rock, wind: The wind is from the boar to you, and you could wish otherwise.
    asks:
      boar:
        hurt, pain, wrong, want: (It tries to bite its own shoulder, and goes round twice.)
        else: (Both ears swing toward your voice.)
    own:
      success: "#who# sends it off after the wrong noise, and you make a hundred yards."
      failure: "It arrives where #who# is, broadside, with all nine."
    acts:
      - {do: Grab the shafts and steer it, stat: str, risk: {damage: serious},
         like: [wrestle it by the spears, seize the shafts],
         done: "#who# takes a spear in each hand like a plowman and runs it into a bank.",
         harm: "It spins on the spot, and #who# meets the tusks coming round."}
      - {do: Lure it between two trees, stat: dex, risk: {damage: serious},
         like: [wedge it between trunks, bait it into a narrow gap],
         done: "#who# slips between twin beeches. The boar follows as far as the spears allow.",
         harm: "A root takes #who#'s foot, and the boar goes over the top with all four feet."}
      - {do: Lead the rest round downwind, stat: wis, risk: {hours: 2},
         like: [sneak round it, keep downwind],
         done: "#who# drops a pinch of leaf mold, watches it drift, and picks a line that it cannot smell.",
         harm: "The wind shifts, and there is nothing for it but to stand in a pond until it shifts back."}
      - {do: Raise a din from somewhere else, stat: cha, tool: fiddle, risk: {damage: standard},
         like: [make a noise to distract it, shout from behind the rock],
         done: "#who# does a whole hunting party, with dogs, from behind a rock. The boar attacks the rock.",
         harm: "A spear butt catches #who# across the ear as it thunders by."}
    trick: {id: draw, do: Draw out the ninth spear,
            opened_by: [ninth, spear, wound, shoulder, shaft],
            doing: [pull, clear, heal, release],
            stat: str, risk: {damage: serious},
            harm: "It does not know that this is meant kindly, and the kick throws #who# into a bush.",
            text: "It comes out with a pint of matter. The boar sighs, kneels, and goes to sleep across the path."}
    worse: It has stopped squealing and begun to think.
    won: You hear it for a mile or so, clattering through the trees like a dropped tray.
    lost: It runs you out of the wood on the side where you went in, and roots through what you dropped.
    toll: {damage: standard, rations: 2, hours: 2}

  - id: cockatrice-barley
    title: Something in the Barley
    teaser: a barley field with a great many statues of crows
    draw: {farmer: "#dp_she#"}
    situation: >-
      The path runs from a stile, where the dairy things are drying, through barley shoulder high. Stone crows lie
      all over it, and a stone fox. From the farm roof #farmer# shouts that her old cock has hatched something and
      you are not to look down. The stalks are parting, quite near.
    wants: {the farmer: "her barley in before it sheds.", the cockatrice: "to see what everything is."}
    facts: [It is ten days old and no taller than a boot., It has never seen itself.]
    quiet: Ask whoever has said least what they see with their eyes shut.
    goal: Cross the field unpetrified.
    foe:
      name: the cockatrice
      hp: 4
      damage: serious
      harm: "#who# has to glance down to aim, and feels a rib turn to flint."
      beaten: "It dies looking at a beetle. #farmer# climbs down and pays you out of the egg money."
      spoils: {coin: 2, rations: 2}
    looks:
      around: Ten acres of ripe barley, a farmhouse with a ladder against it, and no birdsong at all.
      dairy, things, stile, pans, copper: A churn, a basket and three copper milk pans, scoured until you could shave in them.
      crows, fox, statues, stone: Very fine work. Each has its head on one side, as if it had just met somebody's eye.
      barley, stalks, field, path, far: Three hundred yards to the far stile. Here and there a stalk has gone gray and snapped.
      cockatrice, something, cock, rustle: You listen instead. It is no taller than a boot, and goes straight up to anything new.
      farmer, roof, farm, woman: "#farmer# has been up there since Tuesday, with a bag on her head."
    asks:
      farmer, woman:
        cockatrice, hatched, happened, cock, thing: Ten days old, and into everything. It has looked at all I own, bar itself.
        want, help, barley: I want that barley in before it sheds, and the reapers will not come.
        way, cross, around, kill: My gran said weasels. Round by the boundary is three hours.
        else: Chin up! Higher than that!
    own:
      success: "#who# gets you another fifty yards, studying the clouds."
      failure: "Something brushes #who#'s ankle, and it is very hard not to look."
    acts:
      - {do: Track it by ear with eyes shut, stat: wis, risk: {impair: wis},
         like: [listen for it, close our eyes and walk],
         done: "#who# hears the small dry feet, and calls out which way to step.",
         harm: "One eyelid flutters. It grits when #who# blinks."}
      - {do: Drop a basket over it, stat: dex, risk: {damage: serious},
         like: [trap it under a bucket, throw a cloak over it],
         done: "#who# drops a bushel basket on the rustle. The basket turns to stone and stays put.",
         harm: "It spurs #who# in the wrist, and gray spreads from the place like frost on a pane."}
      - {do: Trample a lane straight across, stat: con, risk: {damage: standard},
         like: [march straight through, flatten the barley],
         done: "#who# wades ahead, chin up like a bishop, and flattens a road.",
         harm: "A yard of barley turns to stone just as #who# walks into it."}
      - {do: Recall what the bestiary advises, stat: int, tool: grimoire, risk: {stress: 2},
         like: [remember the lore, imitate a weasel],
         done: "#who# remembers that it dreads weasels, and does a fair weasel.",
         harm: "#who# also remembers the illustration."}
    trick: {id: mirror, do: Show it a milk pan,
            gain: {treasure: {name: stone cockatrice, weight: 2, worth: 3}},
            opened_by: [pan, copper, mirror, reflection],
            doing: [reflect, teach, hold, turn, lower, put, use, give],
            stat: dex, risk: {impair: dex},
            harm: "#who# catches the edge of the reflection, and two fingers go gray.",
            text: "#who# lowers the pan into the barley. There is an interested cluck, and a small thud."}
    worse: It has found out how to get up on the gatepost, at about eye level.
    won: "You climb the far stile and count each other's fingers. #farmer# asks you to send a weasel."
    lost: You back out of the field, stiff in several places, and go round by the parish boundary.
    toll: {hours: 3, impair: con}

  - id: extra-pony
    title: The Spare Pony
    teaser: a reedy mere where the animals can drink
    needs: mounts
    situation: >-
      You water the animals at a mere, where the bank is all hoofprints and travelers' litter, and when you gather
      them there is one over. It is black, handsome and dripping, with a water lily in its mane. Whatever touches
      its coat sticks. Yours have already begun to follow it in.
    wants: {the kelpie: "company at the bottom of the mere, and livers."}
    facts: [Its hooves are on backward and have never been shod., Cold iron burns it.]
    quiet: Ask whoever has said least what they have named their mount.
    goal: Every animal back on dry land.
    foe:
      name: the kelpie
      hp: 10
      harm: "Its jaw opens a good deal farther back than a horse's, and shuts on #who#."
      beaten: It slumps into a heap of weed and jelly, with a silver bit in the middle.
      spoils: {treasure: {name: silver bit, weight: 1, worth: 4}}
    looks:
      around: Reeds, alders and flat brown water. A great many hoofprints go in.
      bank, litter, hoofprints, tracks, horseshoe: A bottle, a hat and a cast horseshoe. One set of prints points backward, and makes a wide loop round the horseshoe.
      pony, kelpie, horse, hooves, teeth: Its hooves are on backward and have never been shod. It flinches when a stirrup clinks.
      coat, sticks: A dragonfly, some leaves and a glove are stuck to it. The glove is not empty.
      lily, mane: It is rooted there, and doing well.
      animals, mounts, ours, ropes: In to the knees, with a soppy look. Their lead ropes are trailing in reach.
      mere, water, deep, reeds, alders: It shelves gently for ten feet, and after that does not seem to have a bottom.
    asks:
      pony, kelpie, horse:
        want, ride: (It kneels, invitingly, in two feet of water.)
        else: (It whinnies. It has learned how from a description.)
    own:
      success: "#who# gets one of yours turned round, and the next stops to think."
      failure: "The black pony sidles, the bank gives, and #who# is in the mere."
    acts:
      - {do: Haul back on the lead ropes, stat: str, tool: rope, risk: {damage: standard},
         like: [pull our horses back, grab the reins],
         done: "#who# takes a turn round an alder, and the string of animals stops with a jerk.",
         harm: "The rope runs out through #who#'s hands, and takes the palms with it."}
      - {do: Swim out and turn the leader, stat: con, risk: {damage: serious, ignores_armor: true},
         like: [dive in after them, wade out and turn them],
         done: "#who# comes up under the lead mare's nose and shoves it round toward the bank.",
         harm: "#who# brushes the black flank, sticks, and is taken down to see the bottom."}
      - {do: Call your own beasts by name, stat: cha, risk: {lose: mounts},
         like: [whistle for our mounts, coax them back with oats],
         done: "#who# rattles a nosebag and calls, and one pair of ears after another swings round.",
         harm: "It calls too, in #who#'s voice, and does it better. They wade in to the withers."}
      - {do: Salt the water, stat: int, tool: salt, risk: {rations: 2},
         like: [throw salt at it, scatter salt in the mere],
         done: "#who# sows the shallows with everything salt you own. It dances back as if scalded.",
         harm: "The salt pork goes in with the rest."}
    trick: {id: shoe, do: Throw the horseshoe at it,
            opened_by: [horseshoe, shoe, iron, nail, stirrup],
            doing: [throw, put, attack, use, probe, threaten, push],
            stat: dex, risk: {damage: serious, ignores_armor: true},
            harm: "#who# goes close to make sure, sticks by a cuff, and is shown some of the mere.",
            text: "It sticks, of course. The kelpie goes off across the mere in a line of steam."}
    worse: The bank is softer than it was, and the mere is nearer.
    won: You count them twice. It watches from the middle, with only its eyes above water.
    lost: They follow it down in single file, and the rings spread and settle. You pick up the saddlebags.
    toll: {lose: mounts}

  - id: griffin-tithe
    title: The Griffin's Ledge
    teaser: a cliff path littered with horseshoes
    needs: mounts
    situation: >-
      The path is a yard wide with a drop on the left, and is shared with wild goats and a great many horseshoes.
      Griffins care nothing for people, but this one has smelled your mounts from its nest, and is walking down
      the cliff head first.
    wants: {the griffin: "horse, for three chicks."}
    facts: [It hunts by nose and cannot abide goat., There is a cave two bends ahead.]
    quiet: Ask whoever has said least how their mount behaves when it is afraid.
    goal: Bring the animals past the ledge.
    foe:
      name: the griffin
      hp: 11
      harm: "It puts one foot on #who#, as you might on a parcel, and pulls."
      beaten: It falls a long way with its wings half open. The flight feathers it leaves are a yard long.
      spoils: {treasure: {name: sheaf of griffin quills, weight: 1, worth: 5}}
    looks:
      around: Cliff above, air below, and two bends to go before a cave. The wind is blowing straight up to the nest.
      goats, flock, dung, smell: They graze right under the nest, and not one has a scratch. You can taste them from here.
      griffin, beak, nose, eyes: It comes with its eyes half shut and its nostrils wide. It goes a long way round a goat.
      nest, chicks: Three chicks, in a heap of saddles. A good shot could reach it.
      horseshoes, shoes: They are in sets of four, neatly spat.
      path, drop, cliff, ledge, cave, slab, high: Four hundred feet down, and no room to turn an animal. A loose slab leans out overhead.
      mounts, animals, horses: They have not seen it yet. They are sweating, which does not help.
    asks:
      griffin:
        else: (It looks round you, as one does round a person in front of a shop window.)
    own:
      success: "#who# gets the string round one more bend, all present."
      failure: "The griffin reaches past #who#, and not very carefully."
    acts:
      - {do: Stand between it and the string, stat: con, risk: {damage: serious},
         like: [block its way, guard the horses],
         done: "#who# fills the path, arms out, and is not what it ordered. It hesitates.",
         harm: "It moves #who# aside with its beak."}
      - {do: Blindfold the beasts and lead on, stat: wis, risk: {lose: mounts},
         like: [cover the horses' eyes, lead them on calmly],
         done: "#who# ties a shirt over each head and walks them on, talking about oats.",
         harm: "One smells feathers and screams, and the whole string plunges toward the edge."}
      - {do: Put a shot into the nest, stat: dex, tool: bow, risk: {damage: standard},
         like: [shoot at the nest, threaten its chicks],
         done: "#who# rattles the nest, and three voices call it home at once.",
         harm: "It goes up the cliff in a hurry, and what it dislodges comes down on #who#."}
      - {do: Lever a slab down on it, stat: str, tool: crowbar, risk: {hours: 2},
         like: [drop a rock on it, start a rockfall],
         done: "#who# starts a slab the size of a bed. It has to let go of the cliff.",
         harm: "A length of the path goes too, and must be built again with your hands."}
    trick: {id: goats, do: Rub the animals with goat, loss: {hours: 1},
            opened_by: [goat, dung, smell, scent, stink],
            doing: [smear, wear, cover, hide, use, mix],
            stat: con, risk: {damage: standard},
            harm: "The goat has not been consulted, and the billy takes it up with #who#.",
            text: "It sniffs along the whole string, sneezes, and climbs back up. You will smell like this for a week."}
    worse: Its mate comes round the headland, low down.
    won: The path widens into turf. The animals stand shaking, then begin to eat.
    lost: You cut the string loose to save yourselves. It takes one, and the others do not stop running.
    toll: {lose: mounts}

  - id: spider-ferry
    title: The Silk Bridge
    teaser: a gorge with a new white bridge across it
    situation: >-
      A fine white suspension bridge spans the gorge, with handrails, long stays and a sign that says FREE. You
      are well out on it before you notice that every other plank is sticky. The builder is underneath, keeping
      pace with your footsteps.
    wants: {the spider: "one traveler a week. She learned the sign from one."}
    facts: [The dry planks are the ones she walks on herself., "She is deaf and nearly blind, and knows only what the strands tell her."]
    quiet: Ask whoever has said least what is hanging in the bundle below the third span.
    goal: Everyone on the far side of the gorge.
    foe:
      name: the spider
      hp: 10
      harm: "Two fangs come up between the planks and through #who#'s boot."
      beaten: She folds up like a stool and drops. Her larder has a purse in it, and she has woven something for her eggs.
      spoils: {item: moth-silk, coin: 2}
    looks:
      around: Sixty yards of silk, and you are in the middle. A leaf blows into the rigging, and she is there and back before it stops shaking.
      stays, strands, suspension, rigging, pine, web, silk: One long stay runs off to a dead pine, far down the gorge. It hums at a touch.
      spider, builder, underneath, eyes, fangs: She is the size of a cart, deaf and nearly blind. She keeps a foot on every strand.
      planks, bridge, sticky, handrails, cable: The dry planks have dust on them. The top cable is dry too, and the handrails are not.
      sign, free: It is woven. The R is backward.
      gorge, deep, bundles, below, far: A river like a thread. Five bundles hang over it, one with boots.
    asks:
      spider, builder:
        else: (She does not hear. She felt you draw the breath, though.)
    own:
      success: "#who# gets you ten planks on while she is busy elsewhere."
      failure: "The deck twitches, and she is directly under #who#."
    acts:
      - {do: Pick out the dry planks, stat: wis, tool: lantern, risk: {lose: gear},
         like: [step only on the dry boards, avoid the sticky planks],
         done: "#who# sees which ones have dust on them, and calls the steps like a dance.",
         harm: "#who# leans on the handrail, and has to wriggle out of whatever touched it."}
      - {do: Run the top cable, stat: dex, risk: {damage: serious},
         like: [walk the high rope, go along the top],
         done: "#who# goes along the main cable too lightly to be worth her while, and rigs a line.",
         harm: "She plucks the cable once. #who# falls as far as the next one."}
      - {do: Tear the stuck ones free, stat: str, risk: {damage: standard},
         like: [rip our boots loose, pull each other free],
         done: "#who# rips up boots and planks together, and you clop onward.",
         harm: "All that tugging brings her up through the deck, right beside #who#."}
      - {do: Offer her an arm and keep walking, stat: con, risk: {impair: con, damage: minor},
         like: [let her bite a padded arm, push on past her],
         done: "#who# lets her wrap a well-padded arm, and leaves her the sleeve.",
         harm: "A little of the venom gets through. #who#'s lips go numb."}
    trick: {id: twang, do: Set the far stay shaking, loss: {rations: 1},
            opened_by: [stay, pine, strand, web, rigging, vibration],
            doing: [shake, pluck, twang, vibrate, throw, pull, lure, shoot],
            stat: dex, risk: {damage: standard},
            harm: "The first throw hits the handrail beside #who#, and she is prompt.",
            text: "#who# slings a sausage into the long stay, where it bounces like a fat man. She is off at once."}
    worse: She has started taking up the bridge behind you, and eating it.
    won: From the far side you watch her repair the damage and straighten the sign.
    lost: She cuts the span. You swing into the wall you started from, and climb down to look for a ford.
    toll: {damage: standard, everyone: true, hours: 2}

  - id: paper-moths
    title: Gazetteer Moths
    teaser: a birch hollow full of pale, patterned wings
    needs: map
    situation: >-
      The moths in this hollow, between the oaks and the spring, live on ink. Each has a scrap of coastline or
      half a sermon on its wings, from what it ate as a grub. They have smelled your map, and are coming off the
      birches in a sheet.
    wants: {the moths: "ink, the blacker the better."}
    facts: [Galls and rusty water are what ink is made of., Their dust brings on a heavy sleep.]
    quiet: Ask whoever has said least what they can read on the one that lands on their hand.
    goal: Leave the hollow with a map that still says something.
    looks:
      around: A quarter mile of white birches, with a few oaks. Where something has been trodden into the wet, moths are sitting in a ring.
      oaks, galls, ground, ring: Oak galls lie thick underfoot. One has been crushed in a puddle, and the puddle has gone black.
      spring, water, puddle, rust: It runs orange, and tastes of nails.
      moths, grubs, dust, many: Some tens of thousands. They go to the blackest thing first, and their dust makes you yawn.
      wings, coastline, sermon: One says "and fourthly". Another shows a harbor that you would have liked to know about.
      map: One has got to it already, and a village is missing.
      birches, hollow, trees, far: Even the black marks have been eaten off the bark. The moths do not go beyond the rim.
    asks:
      moths:
        else: (One settles in front of you. It says "herewith".)
    own:
      success: "#who# gets the map a good way toward the rim, with most of its rivers."
      failure: "They close over #who# like a dropped library."
    acts:
      - {do: Run for it with the map, stat: dex, risk: {lose: map},
         like: [sprint out with the map, tuck the map away and dash],
         done: "#who# goes through the birches with the map down one trouser leg.",
         harm: "A dozen get in at the fold, and can be heard chewing."}
      - {do: Learn the route by heart, stat: int, risk: {stress: 3},
         like: [memorize the map, study the route],
         done: "#who# stares at the sheet until it is still there with eyes closed.",
         harm: "Everything on every wing goes in as well. #who# now knows part of a tax roll."}
      - {do: Stand in the thick and flail, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [swat the moths, beat them off with a cloak],
         done: "#who# lays about with a wet cloak until the ground is ankle deep in literature.",
         harm: "#who# breathes a lungful of wing dust and coughs up gray."}
      - {do: Draw them off with a flame, stat: wis, tool: lantern, risk: {damage: standard},
         like: [light a torch, lure them with the lantern],
         done: "#who# sets a light on a stump, and they remember that they are moths.",
         harm: "They catch fire in hundreds and go on flying, mostly at #who#."}
    trick: {id: brew, do: Brew them a puddle of fresh ink, loss: {hours: 2},
            opened_by: [gall, ink, spring, rust, puddle],
            doing: [brew, mix, build, break, heat, feed, lure, put, stamp],
            text: "#who# stamps galls into the spring until it runs black. They settle round it like cattle."}
    worse: The grubs have begun dropping from the branches, and they eat faster.
    won: You unfold it in the open. They have had the compass rose and a sea monster.
    lost: What you carry out of the hollow is a very clean piece of calfskin.
    toll: {lose: map}
