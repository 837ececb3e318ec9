# A Dungeonpunk expedition for one evening: wanderer play --journey sallow-minster
format: 1
kind: dungeonpunk/journey
destination:
  id: drowned-bell
  title: Sallow Minster
  situation: Once in seven years the lake at Sallow draws back and leaves the minster standing in mud.
    Its hand bell wakes anyone, from anything. Godeleva the sexton has a ward of sleepers who lay down
    last harvest, and she has collected every tale of the way. The water returns in three days.
  sought: the bell of a drowned minster
  progress: 6
  days: 3
  arrival: You wade up the nave. The bell is on the altar, and the choir stalls are full of drowned canons,
    sound asleep, who left it there so that somebody could wake them.
  late: The lake is already at the windows, and the bell has cracked in the cold. It has a few rings left
    in it.
  choices:
  - id: carry
    do: Muffle it and carry it to the sexton
    text: You stuff it with a sock and tiptoe out. The canons sleep on, now for good.
    gain: {coin: 8}
    legacy: The sleepers in Godeleva's ward got up and asked who had brought the harvest in.
  - id: ring
    do: Ring it here first
    text: Sixty canons cough up the lake and ask the date. They let you borrow the bell, against a deposit.
    gain: {xp: 2, everyone: true, coin: 4}
    legacy: The canons of Sallow hold services on the shore now, four centuries behind with the saints'
      days.
  start_with: hearsay
  landmarks: ['You pass the last farm, where the cattle are asleep on their feet with moss on their backs.',
    A pilgrim road joins yours. The shrines along it have tide marks., 'Fish are lying in the heather,
      still fresh, all pointing the same way.', 'From the pass you see the lake bed, brown and shining,
      with a spire in the middle like a pin.']
dangers:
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

  - id: jackdaw-parliament
    title: The Jackdaw Exchange
    teaser: a ruined tower, loud with voices and empty of people
    needs: hearsay
    situation: >-
      The jackdaws in this tower steal sayings. What one of them overhears it keeps, and the speaker never thinks
      of it again. There is a scuffle on the battlements. The rest line the path, muttering other people's recipes
      and prayers, and they can tell that you have the directions by heart.
    wants: {the jackdaws: "anything that has been learned by heart. Rhyme is worth most."}
    facts: [They can take only what is said or mouthed., They peck to make people exclaim.]
    quiet: Ask whoever has said least which saying of their mother's they hear from the battlements.
    goal: Pass the tower still knowing the way.
    looks:
      around: The path goes right under the tower, between two walls of birds. A man sits by it, trying to remember what he came for.
      scuffle, battlements, limerick, fight: One bird has two lines of a limerick, and forty others are trying to kill it for them.
      jackdaws, birds, many, beaks: Five hundred or so. They can take only what is said or mouthed, and peck to make people exclaim.
      recipes, prayers, sayings, muttering: Take six eggs. Deliver us from. It is all prose, and the birds that have it look poor.
      tower, nests, high, inside: Sixty feet and roofless, with nests all the way up. Nobody is minding them.
      path, walls, far, directions, man: Two hundred yards. The man says that it is on the tip of his tongue, and a bird says it for him.
    asks:
      jackdaws, birds:
        want, price, trade, rhyme: There was a young lady of. There was a young lady of. There was a young lady of?
        else: (It says your question back to you, and you wonder what it was.)
    own:
      success: "#who# gets you under the tower with nothing said that matters."
      failure: "A beak goes in, and #who# very nearly says where you are going."
    acts:
      - {do: Walk through without a word, stat: con, risk: {damage: standard},
         like: [keep our mouths shut, pass in silence],
         done: "#who# goes through with jaw locked, wearing birds like a cloak, and draws off the worst.",
         harm: "They work on #who#'s ears, where the meat is thin."}
      - {do: Feed them false directions, stat: cha, risk: {lose: hearsay},
         like: [lie about the route, give them wrong directions],
         done: "#who# confides the way to a made-up place, and they fly off to trade it.",
         harm: "A true turning slips in among the false ones, and a bird leans closer for the rest."}
      - {do: Think in a dead language, stat: int, tool: grimoire, risk: {impair: int},
         like: [recite grammar, think of something dull],
         done: "#who# runs through the irregular verbs. Birds drop off the wall, bored.",
         harm: "One of them makes off with #who#'s subjunctive."}
      - {do: Climb up and rob the nests, stat: dex, tool: rope, risk: {damage: serious},
         like: [raid their nests, climb the tower],
         done: "#who# gets in among the nests, and the whole parliament goes home to defend its property.",
         harm: "A bird says Look out in the voice of #who#'s father, and #who# lets go."}
    trick: {id: rhyme, do: Throw them a rhyme to fight over, loss: {stress: 3},
            opened_by: [limerick, rhyme, poem, verse, song, poetry, ballad, sing],
            doing: [sing, tell, give, throw, trade, lure, build, feed],
            text: "#who# gives up the one about the bishop of Sark, forever. You leave under cover of the riot."}
    worse: They have begun asking the way, politely, in the voices of lost children.
    won: A mile on you say the directions over in a whisper, and they are all there.
    lost: You stand at the next fork with your mouths open. Overhead something says, left at the split oak.
    toll: {lose: hearsay}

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

  - id: hill-wedding
    title: Witnesses
    teaser: fiddles playing inside a hill
    situation: >-
      The hill is up on pillars and there is a wedding under it. The bride was a dairymaid last week, and the
      groom has antlers. It needs mortal witnesses, so you are swept in by the elbows while the priest drones
      through the forms. The dancing will last a hundred years.
    wants: {the bride: "to go home, but she is too well brought up to say.", the groom: "it all done correctly."}
    facts: [Their law stops everything for an objection., Anyone who eats here forgets the way out.]
    quiet: Ask whoever has said least who asks them to dance.
    goal: Be outside when the hill comes down.
    looks:
      around: Glowworms, fiddlers, a register and a cake. Daylight shows all round, between the pillars.
      bride, dairymaid, girl: She keeps looking at the door. On a string round her neck is a ring made from a cow's horn.
      priest, wedding, forms, service, law, register: He leaves nothing out, since one objection stops everything. He is just coming to the part about impediments.
      groom, antlers: Twelve points, with a candle on each. He is following the service in the book.
      pillars, hill, door, way out: They were twenty feet high when you came in, and are now eighteen.
      dancing, guests, fiddlers, ushers, witnesses: The last witnesses are still going round, in the fashions of your great-grandparents.
      cake, food, wine: Whoever has had a slice has stopped looking for the exit.
    asks:
      bride, dairymaid, girl:
        want, happy, help, marry, home: It is a great honor. Everybody says so. I could not possibly be the one to say anything.
        ring, horn, cowman: Oh, that is only from Wat. We had a sort of understanding.
        else: Has anyone done the evening milking, do you know?
      groom, priest, usher:
        leave, way, price, present: Guests who have given a present may of course go. Witnesses stay for the dancing.
        law, impediment, objection: There has never been one. We should all have to go to court.
        else: Hush. It must be done correctly.
    own:
      success: "#who# works you all a few tables nearer to the daylight."
      failure: "#who# is seized for a galliard, and comes back the worse for it."
    acts:
      - {do: Dance your partner to a standstill, stat: con, risk: {damage: standard, ignores_armor: true},
         like: [outdance them, join the reel],
         done: "#who# outlasts a duchess with goat's feet and is allowed to sit one out, by the door.",
         harm: "#who#'s boots wear through in the first reel, and the reel goes on."}
      - {do: Make a speech and an exit, stat: cha, tool: fiddle, risk: {hours: 3},
         like: [give a toast, make our excuses],
         done: "#who# toasts the couple, the hill and absent friends, walking backward.",
         harm: "It seems a short speech from inside. The sun has jumped when you next see it."}
      - {do: Sign the register falsely, stat: int, tool: grimoire, risk: {impair: cha},
         like: [write false names, forge the register],
         done: "#who# signs for you all as Nobody, of Nowhere. The ushers can no longer find you on the list.",
         harm: "The pen takes a little of the real name anyway. People's eyes slide off #who#."}
      - {do: Hold up the edge of the hill, stat: str, tool: crowbar, risk: {damage: serious},
         like: [prop the hill up, brace a pillar],
         done: "#who# gets a shoulder under the turf as it sinks, and keeps a foot of daylight open.",
         harm: "It is a whole hill, and for a moment #who# has all of it."}
    price: {id: gift, do: Leave a wedding present, loss: {lose: gear},
            like: [give them a gift, offer a present],
            text: "They have never seen anything so badly made, and are enchanted. You slip out while it is handed round."}
    trick: {id: object, do: Declare an impediment, loss: {hours: 1},
            gain: {xp: 1},
            opened_by: [impediment, objection, object, wedding, marriage, engaged, betrothed, promised],
            doing: [object, tell, stop, signal, refuse, lie, raise],
            stat: cha, risk: {impair: cha},
            harm: "The groom's mother looks at #who#, once, and the look stays on.",
            text: "#who# says that she is promised to a cowman. The court adjourns in uproar, and she runs out with you, carrying her shoes."}
    worse: The pillars are getting shorter, and they are bringing round the cake.
    won: The hill shuts behind you with a puff of warm air. There is rice in everything.
    lost: You are put out with the empties, footsore, on the wrong side of the hill.
    toll: {hours: 4, stress: 2, everyone: true}

  - id: dead-recruiter
    title: The King's Shilling
    teaser: a drum beating on an old battlefield
    situation: >-
      The army that lost here is still under strength. Its recruiting sergeant, who has no lower jaw, has set up a
      drum on the path with the regulations nailed to it, and is pressing cold coins into hands. The colors are
      flying. His file of pikemen is closing in behind you.
    wants: {the sergeant: "forty more men, and then they can try the hill again."}
    facts: [A recruit is bound only if the coin touches skin., "The regulations refuse anyone with a cough, flat feet or a fever."]
    quiet: Ask whoever has said least which of their ancestors is in the second rank.
    goal: Leave the field as civilians.
    foe:
      name: the press gang
      hp: 12
      harm: "The pikes come down together, by numbers, and #who# is number three."
      beaten: They fall out, in every sense. The bounty chest has real silver under the grave money.
      spoils: {coin: 4}
    looks:
      around: A long slope of lumpy turf, with a hill at the top that nobody ever took. A surgeon waits at a trestle.
      regulations, drum, paragraph, rules: "One line on pay, and a long paragraph on the unfit: no coughs, no flat feet, no fevers."
      sergeant, jaw: He keeps it in his belt, and holds it up to shout. He stiffens at any voice with a title in it.
      coins, shilling: They smoke with cold. He is careful to aim for bare skin.
      pikemen, pikes, file, army, soldiers, many, weapons: Twenty, in two ranks, with about thirty arms. Their buttons are a disgrace.
      colors, flag: Only the pole and the fringe. They are very proud of it.
      surgeon, trestle, hill, field: He has no eyes and a large stamp, and has been longing to use it.
    asks:
      sergeant, recruiter:
        want, army, why, war, hill: Forty more men, and we go up again. We very nearly had it.
        regulations, exempt, unfit, way, leave: I take all sound bodies. The King will not have invalids. They spread things.
        coin, shilling, pay: A shilling down, and nothing to find for food.
        else: You have the look of a corporal. Hold out your hand.
    own:
      success: "#who# throws the file out of step, and you gain the edge of the field."
      failure: "The sergeant has met that sort of recruit before, and has #who# seen to."
    acts:
      - {do: Break through the pike line, stat: str, risk: {damage: serious},
         like: [charge the pikemen, force a way through the ranks],
         done: "#who# gathers five pikes under one arm and walks off with the men still attached.",
         harm: "The second rank does what a second rank is for, and #who# is in front of it."}
      - {do: Outrank him, stat: cha, risk: {stress: 3},
         like: [pretend to be an officer, order them to stand down],
         done: "#who# asks who is responsible for the state of these buttons. The whole file comes to attention.",
         harm: "They take #who# for their own colonel, and each one has something to ask about that day."}
      - {do: Palm the coins back onto the drum, stat: dex, risk: {damage: standard, ignores_armor: true},
         like: [slip the shillings back, take the coin in a sleeve],
         done: "#who# takes each shilling in a fold of sleeve and returns it. He keeps enlisting his own drummer.",
         harm: "One coin touches #who#'s wrist, and the arm goes cold to the shoulder."}
      - {do: Read them their discharge, stat: int, tool: salt, risk: {damage: standard},
         like: [tell them the war is over, dismiss the dead],
         done: "#who# gives the date of the peace and the terms. A corporal sits down and comes apart.",
         harm: "The sergeant has a way of dealing with defeatist talk, and uses the butt end on #who#."}
    trick: {id: unfit, do: Fail the medical, loss: {hours: 1},
            opened_by: [unfit, cough, sick, ill, limp, fever, medical, illness, disease, flat feet, invalid],
            doing: [cough, limp, sneeze, start, lie, tell, copy, fail, act, claim, persuade],
            stat: cha, risk: {damage: standard},
            harm: "The surgeon has a cure for malingering, and tries it on #who#.",
            text: "You cough, limp and squint. A surgeon with no eyes looks you over and finds you all too warm."}
    worse: The drum changes its beat, and the turf begins to lift as far as the hill.
    won: The drum fades behind you. He has started on a flock of sheep.
    lost: You are drilled until the sun touches the hill, sent up it once, and marked down as killed.
    toll: {hours: 3, damage: standard, everyone: true}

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
discoveries:
  - id: last-post-house
    title: The Last Post House
    teaser: a stable with its lamp lit, on a road that has gone
    situation: >-
      The empire fell three hundred years ago, and nobody told this relay station. A brass ostler still mucks out,
      slower and slower, and breeds remounts for any imperial courier. There is a route board on the wall under
      generations of whitewash, and a pigeonhole with one undelivered parcel.
    wants: {the ostler: "a correctly completed docket."}
    facts: [He has never seen a courier and has only a description., His key is running down and he cannot reach it.]
    quiet: Ask whoever has said least to whom the parcel is addressed.
    goal: Be served.
    looks:
      around: A swept yard, a lit lamp and forty feet of perfect road, with heather at both ends.
      ostler, brass, man, back: He stops now and then with the fork in the air. There are scratches all round his shoulder blades, just short of a key.
      key, spring: It is as big as a spade handle, and has about a quarter turn left.
      remounts, horses, stable, ponies: Sixty generations of good breeding. None has ever been ridden anywhere.
      board, route, whitewash, wall: You can just feel the roads under it. His bucket stands ready.
      parcel, pigeonhole: Heavy, for a proconsul, and marked URGENT.
      lamp, station, road, docket, courier: A stack of blank dockets lies under the lamp, with a very large stamp.
    asks:
      ostler, man:
        horses, remounts, courier, docket, price: Couriers only. They are described as. Loud. And in a hurry.
        slow, wrong, want, help, key: It is nothing. The relief ostler. Sees to that. He is. Expected.
        empire, emperor, parcel, road: There have been. Some delays.
        else: Please. Wait. To be served.
    own:
      success: "#who# is served, after a fashion, and has it stamped."
      failure: "The ostler finds a regulation against #who#, and enforces it."
    acts:
      - {do: Pass as imperial couriers, stat: cha, gain: {win: mounts}, risk: {damage: standard},
         like: [pretend to be messengers, bluff him for horses],
         done: "#who# strides in shouting about the emperor's business. He has them saddled in four minutes.",
         harm: "He stamps the docket while #who#'s hand is still on it."}
      - {do: Uncover the route board, stat: int, gain: {win: map}, risk: {hours: 2},
         like: [scrape off the whitewash, copy the map],
         done: "#who# flakes off the whitewash and copies the roads. The towns are gone, but the hills have stayed.",
         harm: "He follows behind with the bucket, whitewashing it again."}
      - {do: Lift the parcel, stat: dex, risk: {damage: standard},
         gain: {treasure: {name: proconsul's dinner service, weight: 4, worth: 7}},
         like: [steal the package, take the parcel],
         done: "#who# slides it out and leaves a brick. It clinks expensively.",
         harm: "Tampering with the mails is a pitchfork offense, and he is quick for his age."}
    trick: {id: wind, do: Wind him up, loss: {stress: 3},
            gain: {win: mounts},
            opened_by: [key, spring, clockwork, wind],
            doing: [wind, turn, start, crank],
            text: "It takes #who# two hundred turns. He stands up straight, and finds that there is a docket for friends of the service."}

  - id: saints-bath
    title: Saint Wenna's Bath
    teaser: steam rising from a roofless chapel
    situation: >-
      A hot spring fills the nave to the second step, and is lapping over by the font. Crutches hang on every
      wall, with a few wooden legs and one wooden head. The saint is in the deep end, a skeleton in a bathing cap,
      and the offerings of six centuries lie on the bottom around her feet.
    wants: {the saint: "the drain seen to. The water has been getting hotter since it blocked."}
    facts: [The nearer the saint the better it works and the more it scalds., The drain is behind the font.]
    quiet: Ask whoever has said least which old injury they would like to be rid of, and which they would keep.
    goal: Come out better than you went in.
    looks:
      around: Steam, ferns and no roof. The old tide mark on the pillars is a foot under water.
      font, drain, grating: Behind it is a grating, furred with offered locks of hair. Nothing is going down.
      saint, skeleton, cap, wenna: She has drawn her knees up, like someone whose bath has got too hot. One finger points at the font.
      water, spring, deep, hot, nave, step, bath: Bearable at the step and scalding by the saint. The hotter it is, the faster a cut closes.
      crutches, legs, walls, head: Hundreds, each with a note of thanks. The head's says "Much better".
      offerings, coins, bottom, feet: Pennies and little tin limbs, each left with an ailment attached.
    asks:
      saint, skeleton, wenna:
        want, help, wrong, hot: (A bubble comes up. Her finger has not moved, but it points harder.)
        else: (She has her cap on, and may not have heard.)
    own:
      success: "#who# gets some good of the place, and the saint raises no objection."
      failure: "#who# finds out where the step ends."
    acts:
      - {do: Fetch water from the deep end, stat: con, gain: {hp: 4, everyone: true}, risk: {stress: 2},
         like: [wade in for healing water, bathe our wounds],
         done: "#who# wades out with a helmet and brings it back full. Cuts close like mouths.",
         harm: "#who# comes out the color of a ham and has to be fanned."}
      - {do: Say the right prayer, stat: wis, gain: {cure: true, relief: 2, everyone: true}, risk: {hours: 1},
         like: [pray to the saint, ask her blessing],
         done: "#who# asks briefly and does not whine. Every knot in every back lets go.",
         harm: "She likes the long version, with the responses."}
      - {do: Fish for the offerings, stat: dex, gain: {coin: 4}, risk: {impair: dex},
         like: [take the coins, dredge up the pennies],
         done: "#who# works along the bottom with a crutch and a blob of wax.",
         harm: "All those cured ailments had to go somewhere. #who# gets a wheelwright's rheumatism."}
    trick: {id: drain, do: Unblock the drain, loss: {hours: 1},
            gain: {hp: 5, relief: 3, cure: true, everyone: true},
            opened_by: [drain, grating, hair, plumbing, blockage, unblock],
            doing: [unblock, clear, pull, mend, wash, open],
            stat: con, risk: {damage: standard, ignores_armor: true},
            harm: "It is an arm's length down, and #who#'s arm comes up cooked.",
            text: "#who# pulls out a fistful of votive hair. The water drops to blood heat, and the saint moves up to make room."}

  - id: god-in-ditch
    title: A Small God
    teaser: a voice in a ditch, asking whether anyone is there
    situation: >-
      The god of this crossroads has been knocked off his plinth by a cart, and has lain face down in the ditch
      for eleven years. He is granite and about the size of a calf. He has very little power left, he says,
      thickly, but he knows where all four roads go, and people used to drop things in his slot.
    wants: {the god: "to be upright, and to be believed in by one person for a minute."}
    facts: [His nose is in the nettles across the road., He can bless only feet.]
    quiet: Ask whoever has said least what they would pray for if it had to be small.
    goal: Leave him better off than you found him.
    looks:
      around: Four roads, an empty plinth and a bed of nettles, with wheel ruts running through the lot.
      god, face, granite, statue: Round the side you can see a mild, mossy face, with a clean break in the middle of it.
      nettles, ruts, cart, nose: They are shoulder high. Deep among them is a wedge of granite with two holes in it.
      plinth, ditch, bank, heavy: It is four feet up a greasy bank. The plinth says that he is good for feet.
      slot, offerings, pennies: It is in the small of his back, and he chinks when he sighs.
      roads, crossroads, signpost: They all look the same. A snail has been trying the north one since spring.
    asks:
      god, statue:
        want, help, need: To be ubright. To be believed id, for a bidute. I do dot like to bention the other thig.
        nose, face, voice, cart, happened, thing: It was a load of turdips. Sobethig flew off, over the road. I have dot sbelled raid sidce.
        roads, way, power, bless: I could show you, if I were facig theb. Otherwise I bostly do feet.
        else: It is dice to hear a voice.
    own:
      success: "#who# does him some good, and he returns it as far as he is able."
      failure: "He tries a miracle to help, and #who# is standing too near it."
    acts:
      - {do: Heave him back on his plinth, stat: str, tool: crowbar, gain: {progress: 1}, risk: {damage: standard, stress: 1},
         like: [lift him out of the ditch, stand the statue up],
         done: "#who# walks him up the bank. He takes one look round and moves the crossroads six miles your way.",
         harm: "He tries to help, and comes down on #who#'s foot."}
      - {do: Believe in him, stat: wis, gain: {relief: 3, everyone: true}, risk: {stress: 2},
         like: [pray to him, worship the god],
         done: "#who# manages it for nearly the whole minute. Every blister in the party goes down.",
         harm: "He has not been listened to for so long that it all comes through at once."}
      - {do: Get at the offering slot, stat: dex, gain: {coin: 3}, risk: {impair: con},
         like: [take the pennies, rob the slot],
         done: "#who# tickles out a string of pennies with a grass stem.",
         harm: "He notices, and curses #who# with a stone in the shoe. It is there with the shoe off."}
    trick: {id: nose, do: Find his nose and stick it on, loss: {damage: minor, ignores_armor: true, stress: 2},
            gain: {forward: true, relief: 2, everyone: true},
            opened_by: [nose, wedge],
            doing: [put, return, mend, search, give, take, tie, carry],
            text: "He breathes in for the first time in years, says that it smells like rain, and blesses all your feet."}

  - id: beached-whale-hill
    title: The Lodger
    teaser: a whale, on a hill, with a chimney
    situation: >-
      A roc dropped this whale here in the spring. Eudo, who had been living inside it for some years, has put
      in a door and sees no reason to move, least of all east. He has everything that it ever swallowed, sorted by
      size. The back rooms are getting unsafe, and he has never been able to shift the lump in the cellar.
    wants: {the lodger: "a hand with the upkeep, and no remarks about prophecy."}
    facts: [The lump is ambergris and he thinks that it is a blockage., He was told to go and warn a city and is still putting it off.]
    quiet: Ask whoever has said least what they are supposed to be doing instead of this.
    goal: Do some odd jobs and be paid in kind.
    looks:
      around: Seventy feet of whale, with a chimney in the blowhole and geraniums along the jaw. The east window is boarded up.
      lodger, man: "Eudo has a prophet's beard, tucked into his shirt. He starts at every rumble of thunder."
      window, east, city, boards: Through a crack you can see the road to a city. A scroll has been used to stop the draft.
      scroll, message, warning, prophecy: It begins "Go at once and tell them", and is dated nine years ago. It does not say that he must go in person.
      lump, cellar: Gray, waxy and appalling. A perfumer would faint, for two reasons.
      rooms, ribs, back, whale, door, inside, roc: The ribs are spreading. There are claw marks on the roof, and a spare mast.
      shelves, everything, casks, stores, swallowed: From thimbles up to a longboat. The casks are under Large.
    asks:
      lodger, man, prophet:
        east, city, scroll, prophecy, why: I was asked to take a message. I am going to. I have just had a lot on.
        lump, cellar, rooms, help, want: Shift that blockage and you may keep it. Or prop the back, and pick something off a shelf.
        whale, roc, happened: It was damp before. This is a much better position.
        else: Wipe your feet. That is the tongue.
    own:
      success: "#who# does a fair morning's work, and is paid off the shelves."
      failure: "The whale settles, with #who# in a narrow part."
    acts:
      - {do: Clear the lump from the cellar, stat: con, risk: {impair: cha},
         gain: {treasure: {name: lump of ambergris, weight: 2, worth: 6}},
         like: [dig out the blockage, take the ambergris],
         done: "#who# goes down with a rag over the nose and a spade, and kindly offers to take it away.",
         harm: "The smell has gone into #who# like dye."}
      - {do: Prop the ribs in the back room, stat: str, gain: {item: pack}, risk: {damage: standard},
         like: [shore up the roof, brace the ribs],
         done: "#who# wedges a swallowed mast under the ridge, and is told to pick anything from the medium shelf.",
         harm: "A rib lets go and whips #who# through the wall."}
      - {do: Go through the ships' stores, stat: wis, tool: lantern, gain: {rations: 4}, risk: {stress: 2},
         like: [search the casks, look for food in the stores],
         done: "#who# taps along the casks and finds one of raisins that the sea never got into.",
         harm: "One cask holds an admiral, who was being sent home in brandy."}
    trick: {id: warn, do: Offer to pass on his warning, loss: {stress: 3},
            gain: {coin: 5, xp: 1},
            opened_by: [warning, message, prophecy, scroll, city],
            doing: [carry, take, tell, give, promise, warn, deliver],
            text: "He writes it on a label: forty days, and so on. He pays you the postage and looks ten years younger."}
hardships:
- id: one-too-many
  title: One Too Many
  situation: '#who# counts heads round the fire and gets one more than there should be. Every face is
    familiar. Whoever it is has a bowl out and is waiting politely.'
  choices:
  - id: serve
    do: Fill every bowl and count no more
    text: It has seconds. In the morning the count is right, and one bowl has been washed.
    loss: {rations: 2}
  - id: question
    do: Question each other until it slips
    text: It leaves near midnight, offended. By then you have all said things about each other to prove
      who you are.
    loss: {stress: 2, everyone: true}
  strikes: before
- id: rain-of-frogs
  title: A Change in the Weather
  situation: It comes on to rain frogs, lightly at first. By the time the pot is on they are the size
    of loaves, and the ones that have landed are making for the food.
  choices:
  - id: shelter
    do: Cover your heads
    text: You sit under the packs until it eases to newts. They have had everything that was open.
    loss: {rations: 3}
  - id: cover
    do: Cover the food
    text: You lie across the provisions and take it on your backs. Toward the end there is a toad.
    loss: {damage: minor, stress: 1, everyone: true}
  strikes: before
- id: lost-child-voice
  title: Someone Calling
  situation: 'On #who#''s watch a child starts calling from the marsh. It calls the same five words in
    the same way each time, with no pause for breath. It is almost certainly not a child.'
  choices:
  - id: search
    do: Go and make sure
    text: 'It is a long pale thing with a child''s voice on the end of a stalk. #who# gets back to the
      fire, and is sure.'
    loss: {damage: serious}
    gain: {xp: 2}
  - id: endure
    do: Lie there and listen
    text: It stops a little before dawn, in the middle of a word. Nobody mentions it at breakfast.
    loss: {stress: 3, everyone: true}
