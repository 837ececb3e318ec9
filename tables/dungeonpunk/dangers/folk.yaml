format: 1
kind: dungeonpunk/dangers
entries:
  - id: goblin-bailiffs
    title: Distraint
    teaser: a handcart, a roll of paper and eight goblins
    draw: {debtor: "#dp_he#"}
    situation: >-
      Eight goblin bailiffs have a warrant for the goods of one #debtor# the Tall, and all humans are tall. They are
      already chalking lot numbers on your packs. The chief waves the warrant about upside down. None of them can
      read it, and they have been wondering for years what it says.
    wants: {the chief bailiff: "to go back with a full cart and close the file."}
    facts: [They will believe anyone who reads aloud with confidence., Their billhooks are for show but have been sharpened.]
    quiet: Ask whoever has said least what lot number is on their back, and what the estimate is.
    goal: Walk on with your property.
    foe:
      name: the bailiffs
      hp: 9
      harm: "A billhook takes #who# behind the knee, and someone writes down resisting."
      beaten: They scatter, shouting about costs. The cart holds what they took from the last tall person.
      spoils: {coin: 3, item: leathers}
    acts:
      - {do: Sit on the baggage, stat: con, risk: {damage: standard},
         done: "#who# sits. Four of them lift, and then four more, and then they hold a meeting.",
         harm: "They try levering #who# off with the billhooks."}
      - {do: Steal things back off the cart, stat: dex, risk: {lose: gear},
         done: "#who# unloads the far side as fast as they load the near, and the same kettle goes round three times.",
         harm: "While both hands are busy, a very small bailiff goes through #who#'s pockets."}
      - {do: Lodge an appeal, stat: int, risk: {hours: 2},
         done: "#who# cites a statute of about the right length. All seizures are stayed.",
         harm: "An appeal has to be heard, and they send to the next valley for a wig."}
      - {do: Tip the cart into the ditch, stat: str, risk: {damage: serious},
         done: "#who# turns it over with three of them aboard. Without a cart there can be no distraint.",
         harm: "The eighth bailiff turns out to be a bugbear, who was sitting down."}
    price: {id: settle, do: Settle the stranger's debt, loss: {rations: 3},
            text: "They take it in cheese and give you a receipt, which is a leaf."}
    trick: {id: recite, do: Offer to read the warrant out for them, opened_by: [read, warrant, aloud, recite],
            text: "#who# reads that the bearers are granted a month at the seaside. They weep, and leave the cart."}
    worse: The chief adds obstruction to the bill, and they take the corks off the billhooks.
    won: They go off up the road to serve the warrant on a poplar.
    lost: They take what will fit on the cart and leave you a list of it, in scribble.
    toll: {lose: gear, rations: 3}

  - id: dead-recruiter
    title: The King's Shilling
    teaser: a drum beating on an old battlefield
    situation: >-
      The army that lost here is still under strength. Its recruiting sergeant, who has no lower jaw, has set up a
      drum on the path, and his file of pikemen is closing in behind you. He is pressing cold coins into hands. The
      regulations nailed to the drum have a long paragraph on the unfit.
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
    acts:
      - {do: Break through the pike line, stat: str, risk: {damage: serious},
         done: "#who# gathers five pikes under one arm and walks off with the men still attached.",
         harm: "The second rank does what a second rank is for, and #who# is in front of it."}
      - {do: Outrank him, stat: cha, risk: {stress: 3},
         done: "#who# asks who is responsible for the state of these buttons. The whole file comes to attention.",
         harm: "They take #who# for their own colonel, and each one has something to ask about that day."}
      - {do: Palm the coins back onto the drum, stat: dex, risk: {damage: standard, ignores_armor: true},
         done: "#who# takes each shilling in a fold of sleeve and returns it. He keeps enlisting his own drummer.",
         harm: "One coin touches #who#'s wrist, and the arm goes cold to the shoulder."}
      - {do: Read them their discharge, stat: int, tool: salt, risk: {damage: standard},
         done: "#who# gives the date of the peace and the terms. A corporal sits down and comes apart.",
         harm: "The sergeant has a way of dealing with defeatist talk, and uses the butt end on #who#."}
    trick: {id: unfit, do: Fail the medical, loss: {hours: 1}, opened_by: [unfit, cough, sick, ill, limp, fever, regulation, medical],
            text: "You cough, limp and squint. A surgeon with no eyes looks you over and finds you all too warm."}
    worse: The drum changes its beat, and the turf begins to lift as far as the hill.
    won: The drum fades behind you. He has started on a flock of sheep.
    lost: You are drilled until the sun touches the hill, sent up it once, and marked down as killed.
    toll: {hours: 3, damage: standard, everyone: true}

  - id: ogress-inn
    title: The Good Pull-Up
    teaser: an inn with smoke in the chimney and no stable yard
    draw: {host: "#dp_she#"}
    situation: >-
      Mother #host# is nine feet tall and has bolted the door against the draft. She serves you dumplings, pinches
      your arms, and goes to see about the big oven. The shelf over the bar holds thirty hats. A prize ribbon for
      pastry, second place, hangs where the light will catch it.
    wants: {the ogress: "first place this year. She thinks that the filling let her down."}
    facts: [The bolt is seven feet up., "The pastry was the trouble: she overworks it, and nobody has lived to say so."]
    quiet: Ask whoever has said least which of the hats they know.
    goal: Be outside, uncooked.
    foe:
      name: the ogress
      hp: 12
      harm: "She fetches #who# one with the rolling pin, to tenderize."
      beaten: She goes backward into the flour bin and stays there. The larder has a shelf of things that are only vegetables.
      spoils: {rations: 4, coin: 2}
    acts:
      - {do: Keep asking for more dumplings, stat: con, risk: {impair: dex},
         done: "#who# clears plate after plate. No cook could bring herself to interrupt.",
         harm: "The dumplings set, somewhere under #who#'s ribs."}
      - {do: Climb the door to the bolt, stat: dex, tool: rope, risk: {damage: standard},
         done: "#who# goes up the hinges and walks the bolt back with both feet.",
         harm: "She flicks a dishcloth without looking round, and #who# comes off the door like a fly."}
      - {do: Shut her in the scullery, stat: str, risk: {damage: serious},
         done: "#who# runs the settle across the scullery door and wedges it under the latch.",
         harm: "An arm comes through the serving hatch with a cleaver at the end of it, and finds #who#."}
      - {do: Mention your diseases, stat: cha, risk: {damage: standard, ignores_armor: true},
         done: "#who# chats about the rash that you have all had. She puts down the parsley.",
         harm: "She says that scalding sees to most things, and starts on #who# with the kettle."}
    price: {id: larder, do: Offer her a better filling, loss: {rations: 4},
            text: "She tastes your salt beef, thinks, and draws the bolt. You are to come back when you have put on weight."}
    trick: {id: pastry, do: Tell her the truth about her pastry, loss: {hours: 1}, gain: {rations: 2},
            opened_by: [pastry, ribbon, prize, bake, recipe, crust, dough],
            text: "#who# shows her cold hands and a light touch. She makes a leek pie to test it, and forgets all about you."}
    worse: The oven is up to heat, and she has taken off her rings.
    won: She calls from the step that you have not had your pudding.
    lost: You leave by the chimney, one at a time, while it is in use.
    toll: {damage: standard, ignores_armor: true, everyone: true}

  - id: deserters-engine
    title: Four Men and a Ballista
    teaser: a barricade, with something on wheels behind it
    draw: {corporal: "#dp_he#"}
    situation: >-
      Four deserters took the ballista with them, and have been dragging it about ever since because they cannot
      agree whose it is. Corporal #corporal# has it aimed down the road at you and wants your food. Their feet are
      in rags. None of them has heard that the war ended in spring, with a general pardon.
    wants: {the corporal: "to go home, and believes that he would be hanged."}
    facts: [It takes them a slow count of sixty to reload., The skeins are damp and it throws to the right.]
    quiet: Ask whoever has said least where they were when the peace was cried.
    goal: Get past the barricade.
    foe:
      name: the deserters
      hp: 10
      harm: "They are bad soldiers, but there are four of them, and one gets a mallet to #who#."
      beaten: They run in four directions, looking relieved. The bronze sights come off with a twist.
      spoils: {treasure: {name: bronze gunsight, weight: 2, worth: 4}}
    acts:
      - {do: Draw the shot, stat: dex, risk: {damage: deadly},
         done: "#who# breaks left. The bolt goes through a milestone, and now they have to wind it.",
         harm: "A bolt as long as a rake comes down the road, and #who# is not quite out of its way."}
      - {do: Rush the barricade, stat: str, risk: {damage: standard},
         done: "#who# goes through the hurdles and picks up the trail of the thing, so that it points at the ground.",
         harm: "The loader lets go of the windlass, and the handle comes round into #who#."}
      - {do: Ask whose ballista it is, stat: cha, risk: {rations: 2},
         done: "#who# offers to buy it from the owner. All four step forward, and then turn to each other.",
         harm: "They want to see some food on the road first, as a sign of good faith."}
      - {do: Work round by the ditch, stat: wis, risk: {damage: standard},
         done: "#who# finds the dead ground and comes up behind them, beside the only spare bolt.",
         harm: "They also took a sack of caltrops, and #who# finds where they keep it."}
    price: {id: feed, do: Hand over some food, loss: {rations: 3},
            text: "They eat it on the spot with their backs to you. One of them says sorry with his mouth full."}
    trick: {id: pardon, do: Tell them about the pardon, opened_by: [pardon, war, peace, ended, news, amnesty],
            text: "#corporal# makes #who# say it twice. They walk off without a word, and leave it standing in the road, loaded."}
    worse: They have found the bolt with the barbs.
    won: Behind you the argument starts again about who is to pull.
    lost: You lie in the ditch until they have finished going through your bags.
    toll: {rations: 4, hours: 1}

  - id: hill-wedding
    title: Witnesses
    teaser: fiddles playing inside a hill
    situation: >-
      The hill is up on pillars and there is a wedding under it. It needs mortal witnesses, and you are swept in by
      the elbows. The dancing will last a hundred years. The bride, who was a dairymaid last week, keeps looking at
      the door, and the priest is just coming to the part about impediments.
    wants: {the bride: "to go home, but she is too well brought up to say.", the groom: "it all done correctly."}
    facts: [Their law stops everything for an objection., Anyone who eats here forgets the way out.]
    quiet: Ask whoever has said least who asks them to dance.
    goal: Be outside when the hill comes down.
    acts:
      - {do: Dance your partner to a standstill, stat: con, risk: {damage: standard, ignores_armor: true},
         done: "#who# outlasts a duchess with goat's feet and is allowed to sit one out, by the door.",
         harm: "#who#'s boots wear through in the first reel, and the reel goes on."}
      - {do: Make a speech and an exit, stat: cha, tool: fiddle, risk: {hours: 3},
         done: "#who# toasts the couple, the hill and absent friends, walking backward.",
         harm: "It seems a short speech from inside. The sun has jumped when you next see it."}
      - {do: Sign the register falsely, stat: int, tool: grimoire, risk: {impair: cha},
         done: "#who# signs for you all as Nobody, of Nowhere. The ushers can no longer find you on the list.",
         harm: "The pen takes a little of the real name anyway. People's eyes slide off #who#."}
      - {do: Hold up the edge of the hill, stat: str, tool: crowbar, risk: {damage: serious},
         done: "#who# gets a shoulder under the turf as it sinks, and keeps a foot of daylight open.",
         harm: "It is a whole hill, and for a moment #who# has all of it."}
    price: {id: gift, do: Leave a wedding present, loss: {lose: gear},
            text: "They have never seen anything so badly made, and are enchanted. You slip out while it is handed round."}
    trick: {id: object, do: Declare an impediment, loss: {hours: 1}, gain: {xp: 1}, opened_by: [object, objection, impediment, bride, dairymaid],
            text: "#who# says that she is promised to a cowman. The court adjourns in uproar, and she runs out with you, carrying her shoes."}
    worse: The pillars are getting shorter, and they are bringing round the cake.
    won: The hill shuts behind you with a puff of warm air. There is rice in everything.
    lost: You are put out with the empties, footsore, on the wrong side of the hill.
    toll: {hours: 4, stress: 2, everyone: true}

  - id: parish-culprit
    title: The Annual Culprit
    teaser: a village with bunting up and a new gallows
    draw: {reeve: "#dp_she#"}
    situation: >-
      Once a year this village tries the first stranger for everything that has gone wrong. Reeve #reeve# reads the
      list: the blight, a two-headed calf, her own knee. The jury has brought stones. The statute on the church door
      says only that the culprit must have come from outside, and a peddler's gander has followed you in.
    wants: {the reeve: "a conviction by dinner, so that the neighbors can go on speaking to each other."}
    facts: [The statute does not say that the culprit must be human., Half the list was done by the miller.]
    quiet: Ask whoever has said least which item on the list they might really have caused.
    goal: Leave the parish acquitted, or at any rate leave it.
    acts:
      - {do: Conduct the defense, stat: int, risk: {hours: 2},
         done: "#who# proves that you were forty miles away for the calf, and the rest begins to wobble.",
         harm: "There are sixty-two counts, and each has a witness who has been looking forward to it."}
      - {do: Spot who really did what, stat: wis, risk: {damage: standard},
         done: "#who# watches who looks at the floor for each item, and then looks hard at the miller.",
         harm: "The miller's sons throw first, and at #who#."}
      - {do: Undergo the ordeal by pond, stat: con, risk: {damage: serious, ignores_armor: true},
         done: "#who# sinks like an honest person and stays down until the priest is satisfied.",
         harm: "The man on the end of #who#'s rope is called away about a pig."}
      - {do: Confess to something better, stat: cha, risk: {damage: standard},
         done: "#who# confesses to a life of piracy, in installments. They put the stones down to listen.",
         harm: "One juror lost a cousin to pirates, and has a good arm."}
    price: {id: fine, do: Plead guilty and pay the fine, loss: {coin: 2},
            text: "Everyone shakes your hand. Two families who have not spoken since lambing go off arm in arm."}
    trick: {id: gander, do: Turn king's evidence against the gander, gain: {rations: 1}, opened_by: [gander, goose, bird],
            text: "It conducts its own defense and bites the reeve. Sentence is carried out with sage and onion, and you get a leg."}
    worse: Dinner is spoiling, and the jury has moved up to the larger stones.
    won: You are bound over to keep out of the parish, and they sit down to wait for the next stranger.
    lost: You are found guilty of the weather and stoned as far as the boundary.
    toll: {damage: standard, everyone: true}

  - id: straw-reapers
    title: The Reaping Line
    teaser: a mile-wide wheat field being cut very evenly
    situation: >-
      A wizard set sixty scarecrows to reap this plain and died without saying when to stop. They come on in a line
      from hedge to hedge, cutting everything at ankle height: wheat, gateposts, a cottage. They swing wide round one
      thing only, the stooks of sheaves that they have already stood up.
    wants: {the scarecrows: "everything level."}
    facts: [They take their time from the one in the wizard's hat., Anything bound with straw and standing still counts as done.]
    quiet: Ask whoever has said least what song the line is keeping time to.
    goal: Get behind the line.
    foe:
      name: the nearest reapers
      hp: 5
      damage: serious
      harm: "The scythe does not change its stroke at all for #who#."
      beaten: The line closes up and goes on, a few shorter. The hat has something sewn into the band.
      spoils: {coin: 3, rations: 2}
    acts:
      - {do: Jump the blades, stat: dex, risk: {damage: serious},
         done: "#who# counts the swing like a skipping game, goes over, and pulls out a reaper's pole from behind.",
         harm: "One of them is left-handed, and #who# learns it in midair."}
      - {do: Roll a boulder into the swath, stat: str, tool: crowbar, risk: {damage: standard},
         done: "#who# trundles a field stone into the line. Three blades shatter and leave a gap.",
         harm: "A foot of broken scythe comes humming back at #who#."}
      - {do: Call the dinner hour, stat: cha, risk: {rations: 2},
         done: "#who# bawls out noon like a farm wife. A dozen of them sit down and face a hedge.",
         harm: "They hold out their gloves, and will not be still until there is bread in them."}
      - {do: Find the furrow that they miss, stat: wis, risk: {damage: standard},
         done: "#who# sees one stripe of poppies left standing, where a drain runs, and lies down in it.",
         harm: "The drain is an inch shallower than #who#."}
    trick: {id: stook, do: Bind yourselves up as a stook, loss: {hours: 1}, opened_by: [stook, sheaf, sheaves, straw, bind, disguise],
            text: "You lean together with straw round your waists. The line parts, and the last one pats you into shape."}
    worse: The ends of the line are curling in. They always finish a field in the middle, where the hares are.
    won: Behind them the going is wonderfully smooth.
    lost: You run ahead of the blades all the way to the river, and not all of your heels get there.
    toll: {damage: standard, hours: 3}

  - id: jackdaw-parliament
    title: The Jackdaw Exchange
    teaser: a ruined tower, loud with voices and empty of people
    needs: hearsay
    situation: >-
      The jackdaws in this tower steal sayings. What one of them overhears it keeps, and the speaker never thinks of
      it again. They line the path, muttering other people's recipes and prayers, and they can tell that you have the
      directions by heart. They mob the one bird that has got hold of a limerick.
    wants: {the jackdaws: "anything that has been learned by heart. Rhyme is worth most."}
    facts: [They can take only what is said or mouthed., They peck to make people exclaim.]
    quiet: Ask whoever has said least which saying of their mother's they hear from the battlements.
    goal: Pass the tower still knowing the way.
    acts:
      - {do: Walk through without a word, stat: con, risk: {damage: standard},
         done: "#who# goes through with jaw locked, wearing birds like a cloak, and draws off the worst.",
         harm: "They work on #who#'s ears, where the meat is thin."}
      - {do: Feed them false directions, stat: cha, risk: {lose: hearsay},
         done: "#who# confides the way to a made-up place, and they fly off to trade it.",
         harm: "A true turning slips in among the false ones, and a bird leans closer for the rest."}
      - {do: Think in a dead language, stat: int, tool: grimoire, risk: {impair: int},
         done: "#who# runs through the irregular verbs. Birds drop off the wall, bored.",
         harm: "One of them makes off with #who#'s subjunctive."}
      - {do: Climb up and rob the nests, stat: dex, tool: rope, risk: {damage: serious},
         done: "#who# gets in among the nests, and the whole parliament goes home to defend its property.",
         harm: "A bird says Look out in the voice of #who#'s father, and #who# lets go."}
    trick: {id: rhyme, do: Throw them a rhyme to fight over, loss: {stress: 1}, opened_by: [limerick, rhyme, poem, verse, sing, song],
            text: "#who# gives up the one about the bishop of Sark, forever. You leave under cover of the riot."}
    worse: They have begun asking the way, politely, in the voices of lost children.
    won: A mile on you say the directions over in a whisper, and they are all there.
    lost: You stand at the next fork with your mouths open. Overhead something says, left at the split oak.
    toll: {lose: hearsay}
