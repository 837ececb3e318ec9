format: 1
kind: dungeonpunk/dangers
entries:
  - id: goblin-bailiffs
    title: Distraint
    teaser: a handcart, a roll of paper and eight goblins
    draw: {debtor: "#dp_he#"}
    situation: >-
      Eight goblin bailiffs have a warrant for the goods of one #debtor# the Tall, and all humans are tall. The
      chief waves it at you and straightens his chain of office. The rest have drawn up a handcart, and are
      already chalking lot numbers on your packs.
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
    looks:
      around: A lane with a ditch on each side, and goblins at knee height in all directions.
      warrant, paper, writ: He has it upside down. It is a laundry list, and very old.
      chief, chain, office: The chain is off a well. He watches your eyes move over the paper with something like hunger.
      goblins, bailiffs, billhooks, weapons, many: Seven small ones and one sitting down. The billhooks have corks on, and have been sharpened.
      cart, handcart: It holds a kettle, a leather coat and a door. One wheel is near the ditch.
      packs, chalk, numbers, lot: You are lots four, four and four.
    asks:
      chief, goblin, bailiff:
        warrant, paper, read, says: It says what it says. We have often wondered. Not that we could not, if we had our glasses.
        debt, owe, debtor, tall, who: He is tall, and he has been tall for eleven years. You answer the description.
        want, price, pay, settle: A full cart, and the file closed. Or cheese.
        else: Anything you say will be taken down and sold.
    own:
      success: "#who# gets two packs back, and the bailiffs fall to arguing about procedure."
      failure: "They distrain upon #who#, from several sides."
    acts:
      - {do: Sit on the baggage, stat: con, risk: {damage: standard},
         like: [sit on our packs, hold on to our things],
         done: "#who# sits. Four of them lift, and then four more, and then they hold a meeting.",
         harm: "They try levering #who# off with the billhooks."}
      - {do: Steal things back off the cart, stat: dex, risk: {lose: gear},
         like: [sneak our gear back, pinch it off the cart],
         done: "#who# unloads the far side as fast as they load the near, and the same kettle goes round three times.",
         harm: "While both hands are busy, a very small bailiff goes through #who#'s pockets."}
      - {do: Lodge an appeal, stat: int, risk: {hours: 2},
         like: [argue the law, contest the seizure],
         done: "#who# cites a statute of about the right length. All seizures are stayed.",
         harm: "An appeal has to be heard, and they send to the next valley for a wig."}
      - {do: Tip the cart into the ditch, stat: str, risk: {damage: serious},
         like: [overturn the cart, push the handcart over],
         done: "#who# turns it over with three of them aboard. Without a cart there can be no distraint.",
         harm: "The eighth bailiff turns out to be a bugbear, who was sitting down."}
    price: {id: settle, do: Settle the stranger's debt, loss: {rations: 3},
            like: [pay the debt, give them cheese],
            text: "They take it in cheese and give you a receipt, which is a leaf."}
    trick: {id: recite, do: Offer to read the warrant out for them,
            opened_by: [warrant, paper, writ, aloud],
            doing: [read, read out, read aloud, recite, misread, lie, tell, offer],
            stat: cha, risk: {lose: gear},
            harm: "#who# stumbles over a word, and something is seized while they wait.",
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

  - id: ogress-inn
    title: The Good Pull-Up
    teaser: an inn with smoke in the chimney and no stable yard
    draw: {host: "#dp_she#"}
    situation: >-
      Mother #host# is nine feet tall and has bolted the door against the draft. Over the bar are a prize ribbon,
      a stuffed pike and thirty hats. She serves you dumplings and a slice of cold pie, pinches your arms, and
      goes to see about the big oven.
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
    looks:
      around: A clean, snug room with no windows. There is a settle, a scullery, and a chimney that you could stand up in.
      ribbon, prize: For pastry, second place. It has been crumpled up and ironed flat more than once.
      pie, pastry, crust, slice: "You leave the filling alone. The crust would sole a boot: she has worked it to death, with hot hands."
      dumplings, food: Only flour and suet, and there are always more.
      hats, pike, bar, shelf: All sizes, and dusted. The pike is just a pike.
      door, bolt, hinges, window, way out: The bolt is seven feet up. The hinges would do for a ladder.
      ogress, mother, woman, oven, scullery, chimney: She is measuring the oven with a knotted string, and glancing back at you.
    asks:
      ogress, mother, woman, host:
        ribbon, prize, pastry, pie, want: Second! It was the filling let me down. Everyone who tried it said the crust was lovely. They were most insistent.
        hats, guests, oven: People will leave things behind.
        door, bolt, leave, price: In this weather? Not unless you have something nicer in those bags.
        else: Eat up, dear. There is nothing on you.
    own:
      success: "#who# keeps her out of the room a while longer, and the door is looking possible."
      failure: "She tucks #who# back into a chair, firmly, with a sprig of something."
    acts:
      - {do: Keep asking for more dumplings, stat: con, risk: {impair: dex},
         like: [eat to stall her, order second helpings],
         done: "#who# clears plate after plate. No cook could bring herself to interrupt.",
         harm: "The dumplings set, somewhere under #who#'s ribs."}
      - {do: Climb the door to the bolt, stat: dex, tool: rope, risk: {damage: standard},
         like: [draw the bolt, shin up and unbolt the door],
         done: "#who# goes up the hinges and walks the bolt back with both feet.",
         harm: "She flicks a dishcloth without looking round, and #who# comes off the door like a fly."}
      - {do: Shut her in the scullery, stat: str, risk: {damage: serious},
         like: [lock her in the kitchen, barricade the scullery],
         done: "#who# runs the settle across the scullery door and wedges it under the latch.",
         harm: "An arm comes through the serving hatch with a cleaver at the end of it, and finds #who#."}
      - {do: Mention your diseases, stat: cha, risk: {damage: standard, ignores_armor: true},
         like: [say we are poisonous, claim to have the plague],
         done: "#who# chats about the rash that you have all had. She puts down the parsley.",
         harm: "She says that scalding sees to most things, and starts on #who# with the kettle."}
    price: {id: larder, do: Offer her a better filling, loss: {rations: 4},
            like: [give her our meat, trade rations for our lives],
            text: "She tastes your salt beef, thinks, and draws the bolt. You are to come back when you have put on weight."}
    trick: {id: pastry, do: Tell her the truth about her pastry, loss: {hours: 1},
            gain: {rations: 2},
            opened_by: [pastry, crust, dough, baking, recipe, pie],
            doing: [tell, teach, help, criticize, bake, advise, persuade, improve],
            stat: cha, risk: {damage: serious},
            harm: "Nobody has ever said such a thing, and she has the rolling pin in her hand when #who# does.",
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
      Four deserters took the ballista with them last winter, and have kept off the roads ever since, dragging it
      because they cannot agree whose it is. Their feet are in rags. Corporal #corporal# has it aimed at you over
      a barricade, asks whether you are the provost's men, and wants your food.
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
    looks:
      around: A sunken road, a ditch and a wall of hurdles. On your side of the milestone is a bill, the same one that has been up in every town since spring.
      bill, milestone, notice, poster: It proclaims the peace, and a general pardon. It faces away from them.
      ballista, bolt, engine, weapons, reload: It takes a slow count of sixty to wind, and throws to the right. Four sets of initials are carved on it.
      corporal, deserters, men, soldiers, many: None is over twenty. All four keep touching their necks.
      feet, rags: The rags were a regimental flag.
      barricade, hurdles, ditch, road: It would stop a sheep. The ditch goes right round behind it.
    asks:
      corporal, deserter, men, soldier:
        war, provost, news, army, why: Still going, is it? It must be. They hang you, you know, for what we did.
        want, food, price, home: Three days' food. I would like to go home, but I will take the food.
        ballista, whose, own: Mine. I signed for it. Shut up, Perkin.
        else: Stay where you are. It is very hard to turn.
    own:
      success: "#who# gets them all shouting at each other, and nobody is minding the trigger."
      failure: "Somebody panics, and #who# is what he panics at."
    acts:
      - {do: Draw the shot, stat: dex, risk: {damage: deadly},
         like: [dodge the bolt, make them fire and miss],
         done: "#who# breaks left. The bolt goes through a milestone, and now they have to wind it.",
         harm: "A bolt as long as a rake comes down the road, and #who# is not quite out of its way."}
      - {do: Rush the barricade, stat: str, risk: {damage: standard},
         like: [charge them, storm the hurdles],
         done: "#who# goes through the hurdles and picks up the trail of the thing, so that it points at the ground.",
         harm: "The loader lets go of the windlass, and the handle comes round into #who#."}
      - {do: Ask whose ballista it is, stat: cha, risk: {rations: 2},
         like: [set them arguing, offer to buy the ballista],
         done: "#who# offers to buy it from the owner. All four step forward, and then turn to each other.",
         harm: "They want to see some food on the road first, as a sign of good faith."}
      - {do: Work round by the ditch, stat: wis, risk: {damage: standard},
         like: [flank them, sneak along the ditch],
         done: "#who# finds the dead ground and comes up behind them, beside the only spare bolt.",
         harm: "They also took a sack of caltrops, and #who# finds where they keep it."}
    price: {id: feed, do: Hand over some food, loss: {rations: 3},
            like: [give them rations, feed the deserters],
            text: "They eat it on the spot with their backs to you. One of them says sorry with his mouth full."}
    trick: {id: pardon, do: Tell them about the pardon,
            opened_by: [pardon, war, peace, amnesty, news, bill, notice],
            doing: [tell, persuade, teach, give, signal, promise],
            stat: cha, risk: {damage: serious},
            harm: "It is just what the provost's men would say. The thing goes off, and some of the road hits #who#.",
            text: "#corporal# makes #who# say it twice. They walk off without a word, and leave it standing in the road, loaded."}
    worse: They have found the bolt with the barbs.
    won: Behind you the argument starts again about who is to pull.
    lost: You lie in the ditch until they have finished going through your bags.
    toll: {rations: 4, hours: 1}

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

  - id: parish-culprit
    title: The Annual Culprit
    teaser: a village with bunting up and a new gallows
    draw: {reeve: "#dp_she#"}
    situation: >-
      Once a year this village tries the first stranger for everything that has gone wrong. You came in this
      morning just behind a peddler's gander, and ahead of the rain. Reeve #reeve# nails up the statute and reads
      the list: the blight, a two-headed calf, her own knee. The jury has brought stones.
    wants: {the reeve: "a conviction by dinner, so that the neighbors can go on speaking to each other."}
    facts: [The statute does not say that the culprit must be human., Half the list was done by the miller.]
    quiet: Ask whoever has said least which item on the list they might really have caused.
    goal: Leave the parish acquitted, or at any rate leave it.
    looks:
      around: Bunting, a pond, a new gallows and tables laid for dinner. Everybody is in a good mood.
      statute, law, door, church: The culprit shall be "the first that cometh from outside, upon two legs". That is all it says.
      gander, goose, bird, peddler: It is from three parishes away and has already bitten a child. The peddler has disowned it.
      reeve, knee: "#reeve# has an eye on the dinner. Any conviction would do."
      jury, stones, villagers, many, miller: Twelve, with the stones graded by size. The miller looks at his boots for about half the list.
      list, blight, calf: Sixty-two counts. The calf is in court, looking both ways.
      gallows, pond, bunting, rain: The gallows is for the look of the thing. The pond gets used.
    asks:
      reeve, judge:
        why, trial, want, list: If it was not a stranger, it was one of us, and we have to live here.
        statute, law, culprit, first: First in from outside. I do not make the rules, and I did not see the gate myself.
        fine, price, plead, leave: Two coin, if you plead now, and you can stay for the pudding.
        else: The prisoner will have a chance to speak after the sentence.
      jury, miller, villager:
        else: Nothing personal. Could you stand a bit to the left?
    own:
      success: "#who# gets a dozen counts dropped, and a juror puts down his stone."
      failure: "The jury finds that out of order, and #who# is nearest."
    acts:
      - {do: Conduct the defense, stat: int, risk: {hours: 2},
         like: [plead our case, prove an alibi],
         done: "#who# proves that you were forty miles away for the calf, and the rest begins to wobble.",
         harm: "There are sixty-two counts, and each has a witness who has been looking forward to it."}
      - {do: Spot who really did what, stat: wis, risk: {damage: standard},
         like: [expose the miller, find the real culprit],
         done: "#who# watches who looks at the floor for each item, and then looks hard at the miller.",
         harm: "The miller's sons throw first, and at #who#."}
      - {do: Undergo the ordeal by pond, stat: con, risk: {damage: serious, ignores_armor: true},
         like: [take the ducking, submit to the ordeal],
         done: "#who# sinks like an honest person and stays down until the priest is satisfied.",
         harm: "The man on the end of #who#'s rope is called away about a pig."}
      - {do: Confess to something better, stat: cha, risk: {damage: standard},
         like: [tell them a better story, distract them with a confession],
         done: "#who# confesses to a life of piracy, in installments. They put the stones down to listen.",
         harm: "One juror lost a cousin to pirates, and has a good arm."}
    price: {id: fine, do: Plead guilty and pay the fine, loss: {coin: 2},
            like: [pay the fine, admit it and pay],
            text: "Everyone shakes your hand. Two families who have not spoken since lambing go off arm in arm."}
    trick: {id: gander, do: Turn king's evidence against the gander,
            gain: {rations: 1},
            opened_by: [gander, goose, bird],
            doing: [accuse, blame, frame, denounce, tell, persuade, lie, give, point, testify, try],
            stat: int, risk: {damage: standard},
            harm: "The gander cross-examines #who#, at about thigh height.",
            text: "It conducts its own defense and bites the reeve. Sentence is carried out with sage and onion, and you get a leg."}
    worse: Dinner is spoiling, and the jury has moved up to the larger stones.
    won: You are bound over to keep out of the parish, and they sit down to wait for the next stranger.
    lost: You are found guilty of the weather and stoned as far as the boundary.
    toll: {damage: standard, everyone: true}

  - id: straw-reapers
    title: The Reaping Line
    teaser: a mile-wide wheat field being cut very evenly
    situation: >-
      A wizard set sixty scarecrows to reap this plain and died without saying when to stop. They come on in a
      line from hedge to hedge, among the stooks of last week's work, cutting everything at ankle height: wheat,
      gateposts, a cottage. One of them has his hat.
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
    looks:
      around: A mile of stubble, and a strip of standing wheat with you in it. Nothing else is upright but the stooks.
      stooks, sheaves, straw: Each is about your height, tied round the middle with straw. The line swings wide of every one, even the one with a ladder in it.
      scarecrows, reapers, line, scythes, blades, many: Turnip heads and real scythes, a yard apart. They swing on a count of two.
      hat, wizard: It has stars on it, and a wren's nest. The others take their time from it.
      cottage, gateposts: It is four inches lower than it was. The family has gone upstairs.
      hedge, plain, wheat, field, furrow, boulder, far: The hedges are blackthorn, twelve feet thick. There is a boulder or two, and one stripe of poppies.
    asks:
      scarecrows, reapers:
        stop, want, dinner: (A few heads turn toward the sun, to see whether it is noon.)
        else: (Swish.)
    own:
      success: "#who# puts a kink in the line, and it is beginning to open."
      failure: "The line dresses by the right, and #who# is where it dresses to."
    acts:
      - {do: Jump the blades, stat: dex, risk: {damage: serious},
         like: [leap over the scythes, hop the blades],
         done: "#who# counts the swing like a skipping game, goes over, and pulls out a reaper's pole from behind.",
         harm: "One of them is left-handed, and #who# learns it in midair."}
      - {do: Roll a boulder into the swath, stat: str, tool: crowbar, risk: {damage: standard},
         like: [push a rock at them, break the scythes with a stone],
         done: "#who# trundles a field stone into the line. Three blades shatter and leave a gap.",
         harm: "A foot of broken scythe comes humming back at #who#."}
      - {do: Call the dinner hour, stat: cha, risk: {rations: 2},
         like: [shout that it is lunchtime, tell them to take a break],
         done: "#who# bawls out noon like a farm wife. A dozen of them sit down and face a hedge.",
         harm: "They hold out their gloves, and will not be still until there is bread in them."}
      - {do: Find the furrow that they miss, stat: wis, risk: {damage: standard},
         like: [lie down in the drain, look for a gap in the line],
         done: "#who# sees one stripe of poppies left standing, where a drain runs, and lies down in it.",
         harm: "The drain is an inch shallower than #who#."}
    trick: {id: stook, do: Bind yourselves up as a stook, loss: {hours: 1},
            opened_by: [stook, sheaf, sheaves, straw, bundle],
            doing: [tie, wear, hide, cover, lie, copy, enter, stand],
            stat: con, risk: {damage: serious},
            harm: "Chaff gets up #who#'s nose, and sheaves do not sneeze.",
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
