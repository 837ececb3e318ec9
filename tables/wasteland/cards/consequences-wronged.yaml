format: 1
kind: wasteland/cards
entries:
  - id: wronged-name-sign
    kind: meeting
    after: wronged
    title: Your Name in Their Hands
    teaser: a stamp mill where all the talking is done by hand
    situation: >-
      The road runs through a stamp mill whose people have all gone deaf. Travelers get one interpreter,
      and today it is #person_full#, who learned signing from an aunt. #person_they.capitalize# shows the
      gate crew a short, ugly gesture. That is your name here. It means that #deed#.
    goal: Leave to pass through the mill yard.
    facts:
      - A name stands until whoever gave it gives another.
      - The interpreter flinches each time the stamps drop.
    hazard: {text: You cannot hear yourself think or check a word of what is said for you., unless: [notebook, field-manual]}
    sounding:
      do: Watch the interpreter's face and skip the hands
      check: {attribute: acuity, skill: insight}
      success: "#person# keeps snapping a finger beside one ear. #person_they.capitalize# is starting to go deaf too, and is terrified."
      failure: "#who# nods along politely, and has apparently agreed to something about a pig."
    looks:
      around: Dust jumping on every ledge. A dozen people are chatting across the yard without a sound.
      mill, stamps, belts, noise: Ten iron stamps, each the weight of a cow. You feel them in your fillings.
      gesture, name, sign, hands: It takes one hand and a twist. The children have it already.
      gate, crew, people, yard, road: Four big men, who look only at the interpreter's hands.
      hopper, shovel, work: It is fed by shovel, and they are a shift short.
      person, interpreter, aunt: "#person# has a wisp of rag in each ear, and flinches whenever the stamps drop."
    asks:
      person, interpreter:
        name, gesture, sign, means, change: It's very exact. It stands until I give you another.
        pass, way, gate, through, tell: I'll tell them whatever you say. More or less.
        want, need, help, sorry, amends: A double shift at the hopper, in my name. Then we'll see what you're called.
        ears, deaf, noise, aunt, mill: What? No. It takes years. My aunt had years.
        else: Say it again, facing me.
    own:
      success: "The gate crew confer with their fingers and stand aside. #person# makes your name at your back, but smaller."
      failure: "#person# translates. It takes one sign, and the gate crew fold their arms."
    talk:
      - {trait: sly, urges: mime, text: "Only one player can see the cards here. Discredit the dealer."}
      - {trait: upright, urges: shift, text: "The name is accurate. I propose that we earn another."}
      - {trait: showy, after: mime, text: "A vile thing to do, and so beautifully mimed."}
    ways:
      - id: mime
        do: Mime that the interpreter is a cheat
        like: [accuse the interpreter by gestures, act out a bribe]
        style: quick
        check: {attribute: deft, skill: deception}
        wrongs: person
        toll: "#person# loses the post"
        deed: you told a whole mill that its interpreter was on the take
        success: "#lead# acts out a bribe going into a pocket. The gate opens, and #person# is handed a shovel."
        failure: "They search #person# and take back the interpreter's apron. Then, having no way to talk to you, they shut the gate."
      - id: shift
        do: Feed the stamps for a new name
        like: [work a shift at the mill, shovel ore]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        settles: true
        toll: "#person# draws your wages"
        success: "A double shift, all of it credited to #person#. Your new name is a hand pressed to the small of the back."
        failure: "#lead# jams the hopper with a shovel and stops the mill. You now have two names."
        harm: {hp: 2}
      - id: muffs
        do: Stitch the interpreter a pair of ear muffs
        like: [make ear protection, sew earmuffs]
        learned: true
        style: slow
        check: {attribute: deft, skill: medicine}
        cost: {worth: 1}
        success: "Felt, wax and two jar lids. #person# puts them on and translates you accurately, name included."
        failure: "They leak at the jaw. #person# hands them back and goes on the midday break."
    beats:
      - job: guard
        do: Keep the load clear of the drive belts
        check: {attribute: deft, skill: handling}
        success: "#who# tucks in every strap. A belt slaps past a hand's width away."
        failure: A belt takes a loose strap and carries one of your bags up to the roof shaft.
      - job: help
        do: Pick up a few signs
        check: {attribute: acuity, skill: lore}
        success: "By watching the children, #who# learns please, road and sorry."
        failure: "Sorry and turnip differ by one finger. #who# says turnip, with great feeling, several times."
      - job: scrounge
        do: Haggle on your fingers at the canteen
        check: {attribute: resolve, skill: barter, dt: 8}
        success: Numbers are the same in any language. You get a stack of gritty flatbread.
        failure: The cook is shown your name sign, and lowers the hatch.
    price:
      do: Lose a food bag to the drive belts
      cost: {stores_a_head: 1}
      paid: It bursts on the fifth turn, and oatmeal comes down over the whole yard.
      refused: You throw the clutch to get it back. The stamps stop, and you are carried out the way you came in.
    positive: {text: "A carter maps the next stretch for #who# in the air, hills and all.", gain: {rumor: true}}
    negative: {text: "A chip flies from the stamps and opens #who#'s eyebrow.", cost: {hp: 1}}
    find: {text: Beads of copper have collected under the tailings chute., gain: {worth: 1}}
    ignored: You climb around by the spoil heaps. A child at the top makes the gesture at you, so it has spread.

  - id: wronged-louse-barber
    kind: crossing
    after: wronged
    title: A Close Shave
    teaser: a louse cordon, and a barber you may have met
    situation: >-
      Louse fever has closed the district, and travelers go in shaved and stamped. The yard is all hair, blankets and
      yellow smoke. You are already lathered when you see that the barber is #person_full#. "#where#," #person_they#
      says, stropping. That is where #deed#. "Chin up."
    goal: A cordon stamp on every wrist.
    facts:
      - The barber has a quota, and is far behind it.
      - Whatever comes out of the sulfur hut gets stamped without a second look.
    looks:
      around: A rope, a burn pile, a smoking hut, and a woman buying hair by the pound.
      hut, smoke, sulfur, blankets: Bundles go in on this side of the rope and come out on the other, where a boy stamps them without looking.
      razor, strop, blade, lather: It was sharp enough some time ago.
      stamp, ink, wrist: A potato-sized block, on the shelf by the barber's elbow.
      yard, rope, cordon, warden, district, travelers: Thirty yards of soapy flagstones, and a warden who docks pay for everything.
      hair, lice, fever: Ankle deep, in every color. Parts of it are moving.
      person, barber: "#person# has a steady hand, and a quota chalked up behind that is nowhere near met."
    asks:
      person, barber:
        want, need, sorry, amends, pay, price: I'm going to tell you how it was for me. Then I'll name a figure. Don't nod.
        razor, safe, cut, hurt: I've not slipped yet. I've not had a reason.
        stamp, way, pass, fever, quota: No stamp, no district. Everything with hair comes through me.
        hut, smoke, blankets: That's bedding. Not my department.
        else: I wouldn't move your jaw just here.
    own:
      success: "You are over the rope with purple on your wrists. #person# wipes the razor and shouts for the next, rather hard."
      failure: "The warden puts you out the way you came, with half a shave. #person# says the other half will keep."
    talk:
      - {trait: restless, urges: bolt, text: "Stamp's there, rope's there, and I am not sitting under that."}
      - {trait: meek, urges: sit, text: "I think we should let #person# finish. It did happen."}
      - {trait: gloomy, text: "At least we'll be laid out clean-shaven."}
    ways:
      - id: bolt
        do: Grab the stamp and run in your lather
        like: [steal the stamp, snatch the stamp and flee]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# answers for the breach"
        deed: you snatched a barber's stamp and bolted for the fever cordon
        success: "#lead# stamps every wrist in reach and clears the rope. Behind you the warden is asking #person# who let it happen."
        failure: "The yard is all soap. You go down in it, and the warden docks #person# a week for the cracked stamp."
        harm: {hp: 2}
      - id: sit
        do: Sit still, hear it out, and pay in goods
        like: [take the shave and apologize, listen and pay compensation]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        settles: true
        success: "#person# goes through the whole grievance with the blade under #lead#'s jaw, names a figure, and finishes without a nick."
        failure: "#lead# starts to explain at the wrong moment. The cordon does not admit open cuts."
        harm: {hp: 2}
      - id: sulfur
        do: Go through the sulfur hut with the blankets
        opened_by: [sulfur, sulphur, hut, blanket, bundles, fumigate]
        doing: [go, enter, hide, sneak, use, cover, crawl, fumigate]
        hint: Blankets get into the district without meeting the barber.
        cost: {fatigue: 1}
        success: "You breathe through the floorboards and come out yellow, retching and stamped. #person# keeps the razor for next time."
    beats:
      - job: guard
        do: Keep your baggage off the burn pile
        check: {attribute: resolve, skill: command}
        success: "#who# has the orderlies check each seam before they condemn it. They get bored and move on."
        failure: An orderly finds something with legs in your meal sacks and drags them toward the fire.
      - job: help
        do: Comb out anything incriminating
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "Every collar gets #who#'s thumbnail along the seam. There were three lice."
        failure: "#who# gets to thinking about lice, and scratches in full view of the warden."
      - job: scrounge
        do: Sell your hair to the rope maker
        check: {attribute: resolve, skill: barter}
        success: She buys it on the head, in advance, for dried peas.
        failure: The rope maker rubs a lock between her fingers and says it is too starved to spin.
    price:
      do: Give up a lousy meal sack to the fire
      cost: {stores_a_head: 1}
      paid: It goes up with the bedding, and smells better than it ever tasted.
      refused: You go back and pull them out of the fire, and the warden puts you outside the rope with them.
    positive: {text: A freshly bald drover has just come the way you are going., gain: {rumor: true}}
    negative: {text: Lye soap has dripped into the top of a food bag., cost: {stores: 1}}
    find: {text: An unopened bottle has rolled under the duckboards., gain: {item: antiseptic}}
    ignored: You wipe off the lather and walk the long way around the rope, itching.

  - id: wronged-liars-board
    kind: crossing
    after: wronged
    title: The Liar's Board
    teaser: a town that has shut its gates to try a beggar
    situation: >-
      The gates of #place# stay shut while its court sits, and the only road goes through. On trial for
      lying is #person_full#, who got a week's charity here by claiming that #deed#. The penalty is a
      year wearing a board marked LIAR. Asked to produce one witness, #person_they# looks up and sees
      you.
    goal: A verdict, so that the gates open.
    facts:
      - A proven liar wears a board saying so for a year.
      - If the story is true, whoever did it repays the charity.
    looks:
      around: A market square with benches in it, and the whole town eating lunch at the trial.
      board, liar, penalty: Oak, with a neck strap worn soft. It has been sized already.
      gates, walls, road, town: Barred at both ends. The gatekeepers are on the jury.
      court, judge, jury, bailiff: Twelve people who each gave a dinner, and a judge who gave a pair of boots.
      witness, stool, charity, list: The stool is empty. Beside it is a list of a week's meals, to be repaid by whoever is to blame.
      person, accused, beggar: "#person# is wearing the judge's boots, and has stopped in the middle of a word."
    asks:
      person, accused:
        want, need, help, say, sorry: Just say it happened. You needn't be sorry. Just say it happened.
        trial, why, charity, happened, story: They said nobody would do such a thing.
        board, penalty: A year. I've started to wonder myself if I made it up.
        else: Tell them, not me.
      judge, bailiff, court:
        true, penalty, confess, repay, pay: If it is true, whoever did it owes this town twenty-one dinners.
        else: The gates open on a verdict. Do you know this person or not?
    own:
      success: "The judge finds that there is nothing left to try, and the bars come off the gates. #person# watches you all the way out."
      failure: "The judge rules it out of order and adjourns for tea, with the gates shut. #person# has not stopped looking at you."
    talk:
      - {trait: thrifty, urges: deny, text: "Twenty-one dinners, against four words. I only give the figures."}
      - {trait: upright, urges: confess, text: "It is true. If nobody else will say so, I shall."}
      - {trait: gentle, after: deny, text: "#person# bent down for the strap. Didn't even have to be told."}
    ways:
      - id: deny
        do: Swear you have never met
        like: [deny everything, say the story is a lie]
        style: quick
        check: {attribute: resolve, skill: deception}
        gear: [papers, letter-of-welcome]
        wrongs: person
        toll: "#person# wears the board"
        deed: you swore in open court that a true story was a lie
        success: "The foreman apologizes for troubling you. They have the board ready, and #person# lowers #person_their# head for the strap."
        failure: "#lead# denies a detail that had not been mentioned. #person# gets the board regardless, and you are held for a second trial."
        harm: {fatigue: 1}
      - id: confess
        do: Testify to it all and repay the town's food
        like: [tell the truth, admit what we did]
        style: slow
        check: {attribute: acuity, skill: lore, dt: 8}
        cost: {stores_a_head: 1.5}
        settles: true
        success: "#lead# gives the day, the weather and the order of events. #person# says only \"There,\" and sits down, shaking."
        failure: Your version differs in two particulars. The court keeps your food, suspects a conspiracy, and adjourns with the gates shut.
    beats:
      - job: guard
        do: Watch what the bailiff writes down
        check: {attribute: acuity, skill: insight}
        success: "#who# reads upside down, and objects just as your belongings are being listed as exhibits."
        failure: Your best trade goods now have numbered tags on them and are sitting on the judge's table.
      - job: help
        do: Shoulder a path to the witness stool
        check: {attribute: vigor, skill: athletics, dt: 8}
        success: "#who# gets you to the front while the jury is still awake."
        failure: "#who# tips over a bench with the judge's mother on it."
      - job: scrounge
        do: Work the gallery's lunch baskets
        check: {attribute: resolve, skill: barter}
        success: Hints about what you might say are worth a pie and some boiled eggs.
        failure: They have fed one stranger with a story this month already.
    price:
      do: Wait a day to get your goods out of evidence
      cost: {days: 1}
      paid: They come back in the morning, each with a number on it that will not wash off.
      refused: You take them off the judge's table. That is a new case, and the gates are barred again for it.
    positive: {text: "A juror who hauls gravel tells #who# all about the road out.", gain: {rumor: true}}
    negative: {text: "#who# is fined a loaf for leaning on the rail.", cost: {stores: 1}}
    find: {text: The clerk has thrown out a record book with half its pages blank., gain: {item: notebook}}
    ignored: You back out and take the ditch around the walls. From the far side you can hear a board being nailed together.

  - id: wronged-only-door
    kind: meeting
    after: wronged
    title: The Only Door
    teaser: one road hut on a long bare stretch
    situation: >-
      Night and a killing wind catch you on open ground, with one road hut in ten miles. You knock. The
      shutter opens on #person_full#, who has the job of keeping it now, and who has not forgotten that
      #deed#. You can feel the stove from here. Then the shutter closes, and it begins to rain.
    goal: A night under the roof, so that you can go on in the morning.
    facts:
      - The door is barred with one plank, and the hinges are leather.
      - There is smoke from the chimney, but no smell of cooking.
    sounding:
      do: Talk through the shutter, and listen
      check: {attribute: resolve, skill: rapport}
      success: "The supply cart has not come for three weeks. #person# is boiling harness, and would sooner you froze than saw it."
      failure: "\"I asked you nicely too,\" says #person#, \"at #where#.\""
    looks:
      around: Bare moor, a woodpile, a dug-over garden. Rabbit runs cross the grass.
      hut, roof, eaves, walls: Stone, one room, with about a yard of dry ground under the eaves.
      door, hinges, bar, lock: One plank across it, and leather hinges. It would not go back on.
      shutter, window, inside, crack: Through the crack, bare hooks, and a pot with a buckle hanging over the side.
      stove, chimney, smoke: Plenty of smoke, and no smell of supper.
      wind, rain, night, road, ground, tracks: It will be sleet in an hour. No wheel has marked the road for weeks.
      person, keeper: "You saw #person# for a moment only. The collar was a good deal too big."
    asks:
      person, keeper:
        open, door, enter, shelter, please, night: We're full.
        sorry, want, need, amends, help: Say what it was, then. All of it. I've a chair here.
        food, pot, cooking, hungry, cart, supplies: I have everything I need. Get away from that shutter.
        else: I can't hear you for the stove.
    own:
      success: "The plank scrapes. #person# points to the corner farthest from the stove, and stands in front of the pot."
      failure: The light goes out behind the shutter. You start back the way you came, to keep your blood moving.
    talk:
      - {trait: blunt, urges: force, text: "Leather hinges. We'll die out here."}
      - {trait: homesick, urges: own, text: "You don't come to a door empty-handed. Not this door."}
      - {trait: meek, after: force, text: "I could hold my coat over the gap. If that's any use. No."}
    ways:
      - id: force
        do: Break the door in
        like: [kick the door down, force our way inside]
        style: quick
        check: {attribute: vigor, skill: athletics}
        gear: [pry-bar, club]
        wrongs: person
        toll: "#person# is left with no door"
        deed: you broke down the door of a road hut on a freezing night
        success: "You sleep by the stove. #person# sits up in the corner in a blanket, with the rain blowing in."
        failure: "The door splits, and #person# is behind it with the poker. You walk back the way you came, all night, to stay alive."
        harm: {hp: 2}
      - id: own
        do: Say what you did, and pass food in
        like: [apologize and share our food, admit it through the shutter]
        style: slow
        check: {attribute: resolve, skill: nerve}
        cost: {stores_a_head: 1}
        settles: true
        success: "#lead# says all of it, in the rain, with no excuses. There is a long quiet, and then the sound of the plank."
        failure: "#lead# gets as far as \"but.\" The food stays in and you stay out, and by midnight you have to turn back."
      - id: snares
        do: Snare a supper, and ask only to cook it
        like: [catch rabbits for supper, hunt something to share]
        learned: true
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue: 1}
        gear: [camp-tools]
        success: "You say that four rabbits are more than you can use. #person# takes the other pot off the stove before you can see into it."
        failure: Nothing is moving in this weather. You give up when your fingers will not close, and turn back.
    beats:
      - job: guard
        do: Get the load under the eaves
        check: {attribute: vigor, skill: labor}
        success: "There is one dry yard of ground, and #who# gives it to the flour."
        failure: The gutter lets go over your biggest sack.
      - job: help
        do: Build a windbreak against the wall
        check: {attribute: acuity, skill: survival, dt: 8}
        success: "Behind #who#'s wall of turf it is possible to think, and to be heard."
        failure: "The wind takes it apart as fast as #who# can stack it."
      - job: scrounge
        do: Feel through the hut's old garden
        check: {attribute: deft, skill: survival}
        success: An earlier tenant planted parsnips behind the woodpile, and they have gone wild.
        failure: It has been dug over twice already, by hand.
    price:
      do: Give up a rain-soaked food sack
      cost: {stores_a_head: 1}
      paid: "In the morning #person# is spreading it on the roof to dry."
      refused: Saving it means a dry barn and a day's turning, and the nearest barn is behind you.
    positive: {text: "Travelers have cut the state of the road into the doorpost, and #who# reads it by touch.", gain: {rumor: true}}
    negative: {text: "Two of #who#'s toes go white, and hurt badly coming back.", cost: {hp: 1}}
    find: {text: A long knife has been left in the chopping block., gain: {item: long-knife}}
    ignored: You turn around and walk until morning. The light in the shutter shows for the first two miles.

  - id: wronged-bandaged-eyes
    kind: passage
    after: wronged
    title: A Kind Stranger
    teaser: a lime burner who needs walking to the doctor
    situation: >-
      A lime kiln has spat in a new hand's face, and the burners will show you their road if you take
      the casualty down it to a doctor. Under the bandages is #person_full#, who cannot see you.
      To pass the time, #person_they# starts on the story of #where#, where #deed#.
    goal: Down the burners' road to the doctor's door.
    facts:
      - The eyes may be saved if they are rinsed often or treated soon.
      - So far your voice has not been placed.
    hazard: {text: Quicklime blows off the road at every step., unless: [oilskin, water-cans]}
    looks:
      around: White ground, white trees, and burners with white eyelashes.
      kiln, lime, burners: It is still spitting. The burners have already gone back to it.
      bandages, eyes, face, casualty: A shirt tail, put on dry. There is lime under it yet, and it wants water.
      road, doctor, far, fork: Eight miles down, with forks that only the burners and the patient know.
      water, skins: There is none at a kiln. Whatever is used will be yours.
      person, patient: "#person# has hold of your sleeve, quite trustingly."
    asks:
      person, patient:
        eyes, hurt, kiln, happened, see: I looked in to see if it was drawing. I can tell light from dark, I think.
        story, who, them, forgive: I'd know them anywhere. I'd know the voice. Have you a cold?
        way, road, doctor, far: Left at the goats. I'll tell you as we go.
        want, need, help, water: It's easier when it's wet. You're very kind.
        else: Say that again? You put me in mind of somebody.
    own:
      success: "The doctor takes #person# in by the elbow. On the step #person_they# turns, and asks the air whether you have met."
      failure: "#person# stops in the road, lets go of your sleeve, and asks to be taken back to the kiln."
    talk:
      - {trait: sly, urges: carry, text: "Not a word, anyone. We'll never be dealt this hand again."}
      - {trait: gentle, urges: tell, text: "Those eyes need water now, and we can't do it without talking."}
      - {trait: gloomy, after: carry, text: "Decent people. I'll be hearing that on my deathbed."}
    ways:
      - id: carry
        do: Carry the patient at a trot, in silence
        like: [carry the patient without speaking, piggyback to the doctor]
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        gear: [frame-pack]
        success: "#lead# hears the whole story from two inches away. At the door, #person# says it is good to know there are decent people."
        failure: "#lead# stumbles and swears, and #person# knows the voice. #person_they.capitalize# climbs down and will not say which fork is the doctor's."
      - id: tell
        do: Say who you are, and rinse the eyes hourly
        like: [confess and wash the eyes, tell the truth and treat the burns]
        style: slow
        check: {attribute: acuity, skill: medicine}
        cost: {stores_a_head: 1}
        gear: [water-filter, medicine-chest]
        settles: true
        success: "It takes most of your water and five miles of silence. Near the end #person# makes out #lead#'s face, and says it will do."
        failure: "#person# will not hold still for you now. The water runs into the dust, and you lead #person_them# back to the kiln."
    beats:
      - job: guard
        do: Keep the lime out of the provisions
        check: {attribute: deft, skill: handling}
        success: "#who# turns every bag mouth downwind and ties it twice."
        failure: Lime has sifted into a damp sack, and the sack is getting warm.
      - job: help
        do: Follow a blind passenger's directions
        check: {attribute: acuity, skill: navigation}
        success: "Left at the smell of goats, right where the echo stops. #who# finds both."
        failure: "The directions are for coming up, and #who# forgets to reverse them."
      - job: scrounge
        do: Ask the burners for the patient's rations
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They rake a dozen potatoes out of the kiln ash.
        failure: They say the shift was not finished.
    price:
      do: Throw away a food sack full of lime
      cost: {stores_a_head: 1}
      paid: "It lies steaming in the ditch. #person# asks what is cooking."
      refused: You turn back to the kiln for water to save it. The burners close their road to you for the delay.
    positive: {text: "Between chapters, #person# mentions what the lime carts have met farther on.", gain: {rumor: true}}
    negative: {text: "Sweat and lime meet inside #who#'s collar.", cost: {hp: 1}}
    find: {text: A pair of unscratched goggles hangs on a marker post., gain: {worth: 1}}
    ignored: "You shake your head, so as not to be heard, and go by the old road. #person# calls a thank-you after you anyway."

  - id: wronged-sold-up
    kind: passage
    after: wronged
    title: Sold Up
    teaser: a long narrow grade with something slow on it
    situation: >-
      The grade is six miles long, with a ditch full of junk, and too narrow for passing. Ahead of you
      #person_full# is dragging a door, with a stove, a mattress and an old aunt roped on top. Nothing has gone
      right since #deed#, and this is what is left. The aunt is holding a clock.
    goal: The top of the grade.
    facts:
      - There are cousins over the hill who may take them in.
      - The stove is the one thing they could sell, and most of the weight.
      - Some of the carts still have wheels that turn.
    looks:
      around: Rock on one side and a drop on the other. A long scrape runs up the middle of the road.
      ditch, junk, carts, wheels: Bedsprings, an anvil, and a tangle of shopping carts. One caster is turning in the wind.
      door, rope, mattress: It still has its knocker. The leading edge is worn to a bevel.
      stove: Cast iron, in nine bolted pieces, and most of the weight. It is the one thing that would sell.
      aunt, woman: She sits very straight, trying to be light.
      clock: She keeps it wound. It strikes on the bumps.
      grade, hill, top, far, road: Four miles more. The top has looked close for the last two.
      person: "#person# has a folded sock under the rope, and does not turn around."
    asks:
      person:
        happened, why, sorry, home: One thing, and then the next thing. You were the one thing.
        want, need, help, pass, way: You can wait, or you can pull.
        stove, sell, leave, where, cousins, going: There's cousins over the hill. They'll take us if we come with a stove.
        else: I haven't the breath.
      aunt, woman:
        else: We're only going for a visit. Are you friends of the family?
    own:
      success: "At the top the road widens, and you can pass. The aunt thanks you nicely. #person# is looking at the other side of the hill."
      failure: "The door slews across the road and sticks. #person# sits down on it, and you can neither pass nor think what to say."
    talk:
      - {trait: exacting, urges: relay, text: "Nine bolts. Nobody should drag what comes apart."}
      - {trait: traveled, urges: drag, text: "It's four miles. I pulled a boat farther at Dry Sarn."}
      - {trait: homesick, text: "They brought the door. You would. You'd want your own door."}
    ways:
      - id: drag
        do: Take the rope and drag it to the top
        like: [pull the door for them, haul the load uphill]
        style: quick
        burden: true
        hurried: true
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue: 1}
        success: "The rope is already dark where it crosses the shoulder. At the top #person# takes it back, and does not thank #lead#."
        failure: "#lead# slips, and the door runs back into the ditch. The stove cracks across, and blocks the road."
        harm: {hp: 2}
      - id: relay
        do: Take the stove apart and carry it all up
        like: [dismantle the stove, carry it up in pieces]
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gear: [pry-bar, tool-roll]
        settles: true
        success: "You put it together again at the summit, and light it. #person# makes tea, thinks, and gets out another cup."
        failure: "It will not go back together. #person# sits down among the pieces, and you have not the face to step over them."
      - id: wheels
        do: Put wheels under the door
        opened_by: [shopping, cart, wheel, caster, trolley]
        doing: [put, build, tie, use, take, mend, fill, fit]
        opened_with: [repair-kit]
        hint: It would be no weight at all if it rolled.
        cost: {stores: 1}
        success: "Eight casters and your lard do it. The aunt asks who these kind people are, and #person# says, \"Just some people.\""
    beats:
      - job: guard
        do: Hold your own load on the slope
        check: {attribute: vigor, skill: endurance}
        success: "At every halt #who# has a stone behind it before it can think of moving."
        failure: At one of the halts your trade goods slide off and go bounding down the hillside.
      - job: help
        do: Walk beside the old woman
        check: {attribute: resolve, skill: rapport}
        success: "She lets #who# carry the clock, and stops trying to climb off to lighten the load."
        failure: "She asks #who# when they will be going home."
      - job: scrounge
        do: Knock over a bird on the bank
        check: {attribute: deft, skill: marksmanship}
        success: At this pace the quail take you for part of the hill.
        failure: "#person# has been ahead of you all the way, and hungrier."
    price:
      do: Climb down the hill after your trade goods
      cost: {fatigue_all: 1}
      paid: "When you get back, #person# has gained sixty yards. \"That is how it starts,\" #person_they# says."
      refused: You stand looking after them until the light goes, and have no heart for the grade again.
    positive: {text: "The old woman was born over the hill, and tells #who# every turn of that road.", gain: {rumor: true}}
    negative: {text: "The door slides back a foot, onto #who#'s instep.", cost: {hp: 1}}
    find: {text: An iron bar lies where it was thrown off to save weight., gain: {item: pry-bar}}
    ignored: You go back down and take another road. The scraping can be heard from the bottom.

  - id: wronged-grudge-buyer
    kind: crossing
    after: wronged
    title: Sold On
    teaser: a collector who buys up other people's grudges
    cast:
      buyer: {group: marauders, wants: To clear a tenfold profit on every grudge.}
    situation: >-
      #buyer_full# buys grudges and collects on them, and has parked a wagon and three large nephews across the
      road. The paper, closely printed on both sides, says that #deed#. It was bought for one bowl of soup from
      #person_full#, who is kept on the tailboard to point you out, and must pay it if mistaken.
    goal: Past the wagon, with the nephews still sitting down.
    facts:
      - The seller must ride with the wagon, unpaid, until the claim is collected.
      - A seller who names the wrong party owes the whole claim.
      - By the small print, the seller may cancel by returning the soup.
    hazard: {text: The nephews have spread out to either side of you., unless: [spear, cut-down-gun, password]}
    looks:
      around: A narrow place, well chosen. The wagon says NO SLIGHT TOO SMALL.
      paper, print, back, contract, clause: "Interest, mileage, and a last line under the buyer's thumb: void on return of the consideration."
      wagon, strongbox, tailboard, road: Pigeonholes to the roof, labeled Fences, Wills and Remarks.
      nephews, weapons: They have one neck size and no weapons. The middle one is making a daisy chain.
      soup, bowl: It is entered as Barley, one bowl, medium thick.
      buyer, collector: "#buyer# has never been angry with anyone, and looks well on it."
      person, seller: "#person# has been on that tailboard for weeks, and points without enthusiasm."
    asks:
      buyer, collector:
        price, pay, owe, want, claim: With interest and mileage? I'm always open to an offer.
        paper, print, back, cancel, soup: The usual terms. I wouldn't strain your eyes.
        mistake, wrong, seller: Then the seller owes it. I collect either way.
        else: Nothing personal. It was, but I bought that.
      person, seller:
        soup, why, sold, happened: I was hungry. I'd give it back if I had it.
        want, need, help: I want to get down. And I'd like my grudge back. I miss it.
        else: That's them. There, I've said it.
    own:
      success: "#buyer# writes something in the margin and has the nephews lift the wagon aside. #person# watches you go by."
      failure: "#buyer# hears you out and adds it to the bill. The nephews stand up, in order of age."
    talk:
      - {trait: sly, urges: mistake, text: "One witness, paid in soup. I'd call that bet."}
      - {trait: meek, urges: buy, text: "It was us, though. Sorry. I only mean #person# would have to pay."}
      - {trait: thrifty, after: soup, text: "The whole claim retired for two bowls. I could frame it."}
    ways:
      - id: mistake
        do: Insist they have the wrong party
        like: [say it was not us, claim mistaken identity]
        style: quick
        check: {attribute: resolve, skill: deception}
        wrongs: person
        toll: "#person# owes the whole claim"
        deed: you told a debt collector that an honest witness was mistaken
        success: "#buyer# begs your pardon, turns the paper around, and writes #person#'s name where yours was."
        failure: "#buyer# cannot tell who is lying and decides to collect from both. A nephew starts with #lead#."
        harm: {hp: 2}
      - id: buy
        do: Beat the claim down and buy it out
        like: [haggle over the debt, pay off the claim]
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {worth: 2}
        gear: [loupe]
        settles: true
        success: "#lead# strikes out the interest and the mileage, pays the rest, and gives #person# the paper. #person_they.capitalize# lights a pipe with it."
        failure: "#buyer# accepts your goods as the fee for opening talks, and the wagon stays where it is."
      - id: soup
        do: Cook the seller a bowl of soup to give back
        opened_by: [soup, bowl, broth, clause, consideration]
        doing: [heat, give, return, build, feed, use, cancel]
        opened_with: [cook-kit]
        hint: "#buyer# keeps a thumb over the last line on the back."
        cost: {stores: 2}
        success: "#buyer# disputes the thickness, and you make it again. Then the sale is void, and #person# walks off owning the grudge outright."
    beats:
      - job: guard
        do: Stop the nephews taking a deposit
        check: {attribute: vigor, skill: intimidation}
        success: "#who# sits on the baggage and asks which of them is the eldest. They fall to arguing."
        failure: The middle nephew lifts your food out from under you, against costs.
      - job: help
        do: Find out what the last debtor paid
        check: {attribute: deft, skill: stealth}
        success: "#who# gets a look in the strongbox. It holds one boot, and #buyer# badly needs a win."
        failure: "#who# is found under the wagon and added to the bill."
      - job: scrounge
        do: Sell a small grudge of your own
        check: {attribute: resolve, skill: barter}
        success: "#who# parts with an old slight about a borrowed ladder, and gets bacon for it."
        failure: "#buyer# listens to the end and says you were in the wrong."
    price:
      do: Forfeit a deposit of food to the nephews
      cost: {stores_a_head: 1}
      paid: The nephews eat it standing up, before it can be entered in the book.
      refused: "You take it back. #buyer# starts a fresh sheet, and the nephews walk you a mile the way you came."
    positive: {text: "The wagon's list of calls says who lives along your way, and what they did.", gain: {rumor: true}}
    negative: {text: "The youngest nephew shakes #who#'s hand until something clicks.", cost: {hp: 1}}
    find: {text: Some earlier debtor threw a ring in the ditch sooner than hand it over., gain: {worth: 1}}
    ignored: "You leave the road and lose them among the side tracks. #person# stays on the tailboard until you are found."

  - id: wronged-foot-on-the-plate
    kind: crossing
    after: wronged
    title: Something Clicked
    teaser: a cleared lane through an old minefield
    situation: >-
      One pegged lane crosses the old minefield, strewn with what a work gang dropped when it ran. #person_full#, lately
      hired to widen it, is standing in the middle, very still. Something clicked at dawn. Last time, #deed#. "I was
      hoping," #person_they# says, barely moving #person_their# lips, "for anyone else."
    goal: The far end of the lane.
    facts:
      - Two in three of these are dead with age.
      - The plate needs a person's weight on it, and does not care what kind.
    hazard: {text: Half the lane pegs were kicked out in the rush., unless: [chalk-and-line, field-manual]}
    looks:
      around: Larks, long grass, and down the lane a litter of spades, dinner pails and sandbags.
      sandbags, bags, gang, spades, dropped: Six small sandbags, filled and tied. Together they would about make a person.
      mine, plate, foot, boot, click: A rusty plate as wide as a pie, with room around the boot. It wants weight, and does not care whose.
      lane, pegs, wide, middle: A yard wide. You could get by, if you both breathed in.
      minefield, field, grass, safe, around: Yellow patches in a zigzag, and the front half of a cow.
      pails, larks, butterfly: A butterfly has been on the same knee for some time.
      person: "One of #person#'s legs has begun to jump, and #person_they# is holding it down by the trouser."
    asks:
      person:
        mine, click, plate, live, dud, safe: Two in three are dead. I've been going over that.
        want, need, help, way, pin: There's a hole in the side for a nail. Or it just needs to go on thinking I'm here.
        gang, happened, long, dawn: They've gone for help. They took their coats.
        weigh, weight, heavy: A hundred and forty. Less by now.
        else: Don't make me turn my head.
    own:
      success: You are at the last peg, and nothing has gone off. It is a mile before anybody wants to talk.
      failure: "Something ticks under the boot. #person# asks you, very softly, to go back the way you came."
    talk:
      - {trait: gloomy, urges: edge, text: "Two in three. Better odds than I've ever given us."}
      - {trait: exacting, urges: pin, text: "It's a spring and a pin. It can be done properly, lying down."}
      - {trait: superstitious, after: pin, text: "Keep that nail. Don't ever use it for anything."}
    ways:
      - id: edge
        do: Edge past and promise to send help
        like: [squeeze past and leave, go by and say we will fetch someone]
        style: quick
        check: {attribute: deft, skill: athletics}
        wrongs: person
        toll: "#person# is left standing"
        deed: you found a person standing on a mine and only asked for room to pass
        success: "You pass close enough to feel #person#'s leg trembling. You listen all afternoon, and hear nothing either way."
        failure: "#lead# kicks a stone off the lane and the verge goes up. You crawl back. #person# has not moved."
        harm: {hp: 2}
      - id: pin
        do: Dig in under the boot and pin the striker
        like: [disarm the mine, defuse it with a nail]
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {fatigue_all: 1}
        gear: [tool-roll, lockpicks]
        settles: true
        success: "Three hours with a spoon and a bent nail. #person# lifts the foot, sits down in the lane, and says that covers #where#."
        failure: "The nail slips and you both dive. It fires late and takes the lane with it, and #person# limps off without a word."
        harm: {hp: 2}
      - id: sandbags
        do: Trade sandbags for the foot, pound by pound
        opened_by: [sandbag, sand, weight, ballast]
        doing: [put, trade, fill, use, mend, hold, swap, replace, stack]
        hint: The gang left about one person's weight of something.
        cost: {stores: 2}
        success: "You are a few pounds short and make it up in beans. #person# walks out barefoot, and says it does not make you friends."
    beats:
      - job: guard
        do: Walk the load exactly in the footprints
        check: {attribute: resolve, skill: navigation}
        success: "#who# takes it one print at a time, breathing through the nose."
        failure: "#who# flinches at a grasshopper. A bag rolls four feet outside the pegs."
      - job: help
        do: Read the ground for the sowing pattern
        check: {attribute: acuity, skill: survival}
        success: "The grass is yellower over each one. #who# points out a tidy zigzag."
        failure: "Half of what #who# marks are molehills, and there is no telling which half."
      - job: scrounge
        do: Find where the gang left its lunch
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: Four dinner pails stand in a row by the first peg.
        failure: The dinner pails are in plain sight, six feet outside the pegs.
    price:
      do: Abandon a food bag outside the pegs
      cost: {stores_a_head: 1}
      paid: It lies in plain view, nearly in reach. Other travelers' bags lie farther out.
      refused: You go back and hook it with a pole. The blast drops a stretch of the lane into a hole, with you on the near side.
    positive: {text: "#who# finds afterward that both hands are perfectly steady.", gain: {step_up: spirit}}
    negative: {text: "#who# kneels on a sliver of old casing.", cost: {hp: 1}}
    find: {text: The gang's marking line lies where it was dropped., gain: {item: chalk-and-line}}
    ignored: You go around by the boundary fence. For most of the way you can see one upright figure in the field.

  - id: wronged-told-every-night
    kind: meeting
    after: wronged
    title: Told Every Night
    teaser: a child on a footbridge, asking travelers their names
    situation: >-
      A boy of ten holds the footbridge with a wound crossbow, and he knows your name. He is the nephew of
      #person_full#, and has heard every night at supper how #deed#. #person# comes running from the
      house and stops dead, ten feet behind him. The boy's finger is already tight.
    goal: Over the bridge, with nobody shot.
    facts:
      - The bow is too heavy for him, and his arms have begun to shake.
      - He thinks this is what is wanted of him.
    sounding:
      do: Look past the boy, at the face behind him
      check: {attribute: acuity, skill: insight}
      success: "#person# has made the story worse with each telling, and is sick with fright. The boy would stop if he heard the true size of it."
      failure: "#who# glances away from the bolt, and the boy screams to look at him."
    looks:
      around: A stream, a low house, and a nest of blankets at the bridge end where somebody has been sleeping.
      boy, nephew, child, finger: He has a man's belt on, twice around. His arms have begun to shake.
      crossbow, bow, bolt, weapon: A real one, wound with a crank. The bolt has your name on it, misspelled.
      footbridge, bridge, stream, deep, far: Two planks, and six strides from you to him. It is a long drop onto stones.
      house, supper: The door is open and a pan is burning.
      person, face: "#person# has one hand out, and no color at all."
    asks:
      boy, nephew, sam:
        why, story, happened, heard, know: You did it and you laughed. And you had a necklace of teeth.
        want, need, sorry, pay, pass: You have to make it right. I don't know how. You just have to.
        bow, crossbow, down, name: I'm Sam and I'm not tired.
        else: Stay there! I can hear you from there.
      person:
        story, teeth, told, happened, true: It was only talk. It was only something to say at supper.
        else: Don't frighten him. Please. Whatever you want.
    own:
      success: "The bow comes down by inches. #person# gets both arms around the boy from behind, and you cross without a word."
      failure: The boy screams at you to get back, and his finger whitens. You get back.
    talk:
      - {trait: blunt, urges: rush, text: "Six strides. His arms are going. Now."}
      - {trait: gentle, urges: amends, text: "He's ten. Look, he's tied his own shoes wrong."}
      - {trait: showy, after: truth, text: "I was sorry to lose the necklace of teeth."}
    ways:
      - id: rush
        do: Rush him and take the bow
        like: [tackle the boy, grab the crossbow]
        style: quick
        check: {attribute: vigor, skill: melee}
        gear: [riot-plate, padded-coat]
        wrongs: person
        toll: "#person#'s nephew gets hurt"
        deed: you broke a boy's arm to take a crossbow from him
        success: "The bolt goes into the planks, and his arm breaks under #lead#'s knee. He does not cry. He is looking at you, to remember."
        failure: "He shoots, and is knocked off the bridge onto the stones. #person# gets to him first, and you back away bleeding."
        harm: {hp: 2}
      - id: amends
        do: Kneel, and pay for it where he can see
        like: [kneel and offer goods, make amends in front of the boy]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        gear: [letter-of-welcome]
        settles: true
        success: "The boy asks if it is enough. \"Yes,\" says #person#. \"Yes. It's plenty.\" He lets the bow down and is sick over the rail."
        failure: "#lead# reaches into the pack too quickly. The bolt goes by your ear, and you leave the goods and run while he winds."
      - id: truth
        do: Sit, eat, and ask for the story as it happened
        like: [ask for the true story, get the real version told]
        learned: true
        style: slow
        check: {attribute: resolve, skill: rapport}
        cost: {stores: 2}
        success: "#person# takes back the added parts, one at a time. What is left is bad, but the boy can see it is not a killing matter."
        failure: "#person# cannot say it in front of him. The boy holds the bridge until dark, and you withdraw."
    beats:
      - job: guard
        do: Set the load down very slowly
        check: {attribute: deft, skill: handling}
        success: "It takes #who# a full minute, and nothing so much as clinks."
        failure: "A bundle slips. The bow swings to the noise, and #who# has to let your trade goods roll into the stream."
      - job: help
        do: Get him talking
        check: {attribute: resolve, skill: insight}
        success: "His name is Sam, and he has been here since breakfast. Answering #who#, he eases his finger."
        failure: "#who# calls him sonny."
      - job: scrounge
        do: Lift a fish trap from under the bank
        check: {attribute: deft, skill: stealth, dt: 8}
        success: It has not been emptied for days. The boy has had other things on his mind.
        failure: A twig cracks, and you think better of it.
    price:
      do: Watch your trade goods go downstream
      cost: {worth: 2}
      paid: They go under the bridge and over the weir.
      refused: You go down the bank after them. When you climb back, the planks have been taken up.
    positive: {text: "The boy has questioned every traveler for a month, and blurts out what they told him.", gain: {rumor: true}}
    negative: {text: "He has strewn the approach with nails, and #who# finds one.", cost: {hp: 1}}
    find: {text: He had laid in bread and apples for a long siege., gain: {stores: 2}}
    ignored: "You back away to look for a ford. The boy turns around, proud, and sees #person#'s face."

  - id: wronged-milestones
    kind: crossing
    after: wronged
    title: Fresh Paint
    teaser: a road with unusually informative milestones
    situation: >-
      Every milestone since morning has been freshly stenciled with the distance, a fair likeness of you, and
      the news that #deed#. Farms have been chaining their wells. At the fourteenth stone you catch up with the
      new road painter, #person_full#, who is doing the borders. There is a little wreath of ivy around each.
    goal: Through the district, with water.
    facts:
      - The painter is paid by the stone, and buys the paint.
      - The assistant cannot read, and paints whatever stencil is on top.
    hazard: {text: You have had no fresh water since the third stone., unless: [water-cans, water-filter]}
    looks:
      around: Dry pasture, a paint barrow, and a bicycle track going on ahead.
      milestone, stone, likeness, face, paint: Still tacky. The face is cut from one stencil, and it is all the farms have to go by.
      stencils, barrow, assistant, bicycle, track: The barrow's stencil rack is empty. An assistant has gone ahead with them, and holds them upside down as often as not.
      farms, wells, chains, water: New padlocks. At each window somebody looks at you, then at the stone.
      ivy, wreath, borders: Freehand, in two greens. It is not in the contract.
      person, painter: "#person# has paint to the elbows, and looks happier than you have ever seen #person_them#."
    asks:
      person, painter:
        why, stones, paint, stop, many: The contract says distance and other useful information. There are forty stones.
        want, need, pay, sorry, amends: I buy the paint myself. Make that good, and the rest, and there's room for a line underneath.
        assistant, stencils, ahead: He can't read. He paints whatever's on top, and stops for anyone with a lunch.
        water, wells, way: Somewhere past where he's got to, I should think.
        else: Hold still. I've had the ear wrong all morning.
    own:
      success: "A farmer looks from you to the stone, shrugs, and unlocks the well. Behind you #person# starts on another wreath."
      failure: "The next well is chained, and the next. #person# passes you with the barrow, and wishes you good afternoon."
    talk:
      - {trait: showy, urges: addendum, text: "Forty portraits! One doesn't flee a retrospective."}
      - {trait: traveled, urges: outrun, text: "Six miles to clean stones. I've gone drier, at Alkali Wells."}
      - {trait: thrifty, text: "Two greens, at that painter's own expense. That's real hatred."}
    ways:
      - id: outrun
        do: Outrun the paint to an open well
        like: [run ahead of the painter, race to the next well]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: endurance}
        gear: [road-book]
        success: You pass the assistant at the nineteenth stone, and are drinking at the twentieth farm when he comes up to letter it.
        failure: The assistant has a bicycle. Every stone you reach is still wet.
        harm: {fatigue: 1}
      - id: addendum
        do: Pay the painter, and add PAID to each stone
        like: [pay compensation, make it up to the painter]
        style: slow
        check: {attribute: deft, skill: barter}
        cost: {stores_a_head: 0.5, worth: 1}
        gear: [chalk-and-line]
        settles: true
        success: "#person# counts your goods, eats your lunch and hands over the small brush. You add SINCE PAID to each stone, and the chains start coming off."
        failure: "#lead#'s lettering runs. From the road it seems to say SO THERE, and the wells stay chained."
      - id: stencil
        do: Catch the assistant and recut the likeness
        opened_by: [stencil, assistant, likeness, portrait, disguise]
        doing: [cut, mark, mend, trade, steal, wear, catch, feed, alter, change, disguise]
        hint: The farms ahead will only know the face on the stencil.
        cost: {stores: 2}
        success: While the assistant eats your lunch, you give the portrait tusks. Farmers draw you water and warn you about it.
    beats:
      - job: guard
        do: Keep the farm boys off the baggage
        check: {attribute: resolve, skill: intimidation}
        success: "#who# lets them think the milestones left out the worst part."
        failure: Boys who have read about you put a slingshot stone through your water.
      - job: help
        do: Count the miles to the district line
        check: {attribute: acuity, skill: navigation, dt: 8}
        success: "The distances are as accurate as the rest. #who# works out exactly how far your fame extends."
        failure: "#who# keeps stopping to study the portrait, and loses count."
      - job: scrounge
        do: Find a spring without a padlock
        check: {attribute: acuity, skill: survival}
        success: Bees lead you to a seep behind a culvert, with cress in it.
        failure: The one open trough is where the brushes get rinsed.
    price:
      do: Walk on with a holed waterskin
      cost: {stores_a_head: 1}
      paid: You leave a dotted line down the road for two miles.
      refused: You go to the boys' mother about it. She reads you the nearest milestone and sends for the neighbors, who turn you back.
    positive: {text: "On the backs of the stones, #who# finds the painter's own notes on the district.", gain: {rumor: true}}
    negative: {text: "#who# sets the bread down on a wet milestone.", cost: {stores: 1}}
    find: {text: A sealed tin of red lead has fallen off the painter's barrow., gain: {worth: 1}}
    ignored: You cut across country to an unpainted road. The lettering is good work, and should last twenty years.

  - id: wronged-moved-markers
    kind: crossing
    after: wronged
    title: Meant for You
    teaser: a bog road marked with white posts
    situation: >-
      #person_full# heard you were coming and, because #deed#, moved the posts that mark the bog road, from the
      fallen billboard on. A tinker's family came along first. They are fifty yards out, on top of a sinking
      cart, and #person# is running toward you, mud to the chest, begging.
    goal: The far side of the bog.
    facts:
      - The old post holes still show the true road.
      - The cart has about an hour. People hang here for moving the posts.
      - The billboard is made of long tin sheets.
    hazard: {text: The light is going., unless: [lantern, compass]}
    looks:
      around: Heather, bright green moss, and a line of white posts curving confidently the wrong way.
      billboard, sheets, tin, sign: Long tin sheets, held by a few rusty nails. It is lying on the softest ground in sight, quite dry.
      posts, holes, road, markers: The old holes still show, going left. People hang here for less.
      cart, long, sinking, pans: Down to the bed, with the pans floating off their hooks. It has about an hour.
      family, tinker, children, many: Two grown and three small. The father is passing the children up onto the highest box.
      bog, mud, moss, deep, far: A post pushed into the green goes in all the way, and stays.
      person: "#person# has been in twice already, and has white paint on both hands."
    asks:
      person:
        why, posts, happened, meant: You'd have lost your boots. That's all. It was only meant to be you. I never thought who else uses a road.
        want, need, help: Anything. Hang me after. There's a baby.
        way, road, reach, bog, safe: The holes are the road. But you can't get to them from it. I go straight through, I'm too narrow.
        else: There isn't time!
      tinker, family, father:
        else: We followed the posts! We kept right by the posts!
    own:
      success: "The last of the family is on the heather when the cart goes under, and you find the true road by its holes. #person# is counting them over and over."
      failure: "The bog takes you to the armpits, and it is #person# who drags you back. Out on the cart they have stopped calling."
    talk:
      - {trait: gloomy, urges: holes, text: "We'll only make it more to dig for."}
      - {trait: gentle, urges: haul, text: "There's a baby. Why are we standing here? There's a baby."}
      - {trait: upright, after: haul, text: "Cattle. I heard it said, and I shall not correct it."}
    ways:
      - id: holes
        do: Go by the old post holes, and send back the law
        like: [follow the true road and leave them, report it to the law]
        style: quick
        check: {attribute: acuity, skill: navigation}
        gear: [road-book]
        wrongs: person
        toll: "#person# is left to it, and outlawed"
        deed: you walked past a sinking cart and left one person to save a family
        success: "The true road is firm. Behind you #person# goes in again, alone, and comes out with one child. You do not see the rest."
        failure: "You lose the holes and crawl back, half drowned. The cart is gone. #person# is sitting on the bank with one child."
        harm: {hp: 2}
      - id: haul
        do: Go in on your belly and bring them out
        like: [crawl out and rescue the family, pull them out of the bog]
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        gear: [rope]
        settles: true
        success: "All five come out, and you feed them. The tinker asks who could have moved the posts. #lead# says it was probably cattle."
        failure: You get the children out, and not their father. There is no more thought of crossing.
      - id: sheets
        do: Lay the billboard's sheets out to the cart
        opened_by: [billboard, sheet, tin, sign, panel]
        doing: [put, build, use, carry, pull, throw, float, break, crawl]
        hint: Something wide and flat would not sink.
        cost: {stores: 2}
        success: "They walk ashore over the tin, and you give them supper. #person# puts every post back, and cannot look at you."
    beats:
      - job: guard
        do: Find footing for the load
        check: {attribute: acuity, skill: survival}
        success: "Heather means firm and bright green means nothing at all. #who# stays on the heather."
        failure: The ground under one sack opens without a sound.
      - job: help
        do: Make the family keep still
        check: {attribute: resolve, skill: command}
        success: "#who# gets them lying flat and singing, and the cart sinks more slowly."
        failure: The father jumps for a tussock, and the cart tilts.
      - job: scrounge
        do: Hook in what has floated off the cart
        check: {attribute: deft, skill: salvage, dt: 8}
        success: A string of onions comes ashore, and nobody is going to ask for it.
        failure: It is a doll.
    price:
      do: Lose a food sack to the bog
      cost: {stores_a_head: 1}
      paid: The moss closes over it, as green as before.
      refused: You go back and dig for it until dark, when no posts can be seen, true or false.
    positive: {text: "#person# has scouted your whole route, for the worst of reasons, and gabbles it out.", gain: {rumor: true}}
    negative: {text: "A drowned fence takes #who# across the thigh.", cost: {hp: 2}}
    find: {text: A quilted coat lies on the bank where it was thrown off., gain: {item: padded-coat}}
    ignored: You take the high road around. The shouting carries a long way over flat ground.

  - id: wronged-weighbridge
    kind: meeting
    after: wronged
    title: It Will Hold
    teaser: a rotten viaduct where every load is weighed first
    situation: >-
      The viaduct is so rotten that every load is weighed, and only the weigher knows what each span will
      bear. The weigher is #person_full#. #person_they.capitalize# asks whether you recall #where#, and how
      #deed#. Then #person_they# slides the poise along, covers the figure with a thumb, and smiles. "It'll hold."
    goal: All of you on the far abutment.
    facts:
      - The drop is ninety feet, and there is wreckage at the bottom.
      - A weigher who is made to walk with a load has been called a liar, and is dismissed.
    hazard: {text: A crosswind keeps the whole deck creaking., unless: [rope]}
    sounding:
      do: Work out what the smile means
      check: {attribute: resolve, skill: insight}
      success: "The figure is honest. #person# only wants to watch you cross without knowing that, and has been looking forward to it."
      failure: "#who# asks if #person_they# is sure. \"Fairly,\" says #person#."
    looks:
      around: A scale house, a heap of things people decided they did not need, and a great deal of air.
      viaduct, bridge, span, deck, safe, long: Seven spans of lace. The rivet lines are sound, and there is fresh dung all the way across.
      scale, poise, figure, thumb, load: You can see that it ends in a five.
      drop, wreckage, bottom, deep, high: Ninety feet. A birch has grown up through the wreckage.
      book, master, keys: The weigh book is shut. The bridge master watches from the far end, with a spyglass.
      person, weigher, smile: "#person# has not enjoyed anything so much in months."
    asks:
      person, weigher:
        hold, safe, sure, figure, weight, thumb: I've said it'll hold. Why, is there some reason I'd lie to you?
        want, need, sorry, amends, pay: You could always lighten the load. There's room on my side.
        walk, first, cross, come: A weigher who's made to walk is a weigher dismissed.
        wreckage, fell, happened: I expect they were told it would hold.
        else: Take your time. It's not getting any stronger.
    own:
      success: "You step off onto the far abutment with your knees gone. It never so much as creaked. #person# waves the thumb."
      failure: "Ten yards out something pings, and you are back at the scale house with no memory of turning. #person# offers to weigh you again."
    talk:
      - {trait: blunt, urges: hostage, text: "Says it holds. Can go first, then."}
      - {trait: superstitious, urges: lighten, text: "Never cross water or air with a grudge behind you."}
      - {trait: sly, after: grovel, text: "Best bluff I ever saw, and holding the honest figure all along."}
    ways:
      - id: hostage
        do: Make the weigher walk in front
        like: [force the weigher to go first, drag the weigher along]
        style: quick
        check: {attribute: vigor, skill: intimidation}
        gear: [long-knife, cut-down-gun]
        wrongs: person
        toll: "#person# is dismissed"
        deed: you marched an honest weigher out onto a bridge by the collar
        success: "It holds, with plenty to spare. The bridge master has seen it all, and meets #person# with a hand out for the keys."
        failure: "#person# sits down on the first span and will not budge. The bridge master dismisses #person_them# and closes for the day."
      - id: lighten
        do: Leave food on the scale as amends
        like: [give the weigher food, lighten the load as an apology]
        style: slow
        check: {attribute: acuity, skill: barter}
        cost: {stores_a_head: 1}
        settles: true
        success: "#lead# moves food to #person#'s side until the smile turns into an ordinary face. The thumb lifts. You were always well under."
        failure: "#lead# stops one bag short. #person# says it will very likely hold now, and you cannot make your feet go."
      - id: grovel
        do: Give the weigher a good show of terror
        like: [act terrified, crawl across begging]
        learned: true
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {fatigue: 1}
        success: "#lead# crosses on hands and knees, calling on dead relatives. #person# has brought out a chair."
        failure: "#lead# overacts. Offended, #person# finds a fault in the scale and drops the bar."
    beats:
      - job: guard
        do: Keep the weight over the girders
        check: {attribute: acuity, skill: mechanics}
        success: "#who# follows the rivet heads and trusts nothing between them."
        failure: A deck plate folds, and one bundle is left hanging through the hole by its strap.
      - job: help
        do: Climb down for a look at the first pier
        check: {attribute: deft, skill: navigation}
        success: "#who# reports sound steel under the rust, and that all the wreckage is very old."
        failure: "#who# comes back holding a piece of it."
      - job: scrounge
        do: Pick over what heavier loads left behind
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: Behind the scale house is a crock of pickled beets, four pounds over somebody's limit.
        failure: People leave anvils, mostly.
    price:
      do: Cut loose a bundle of trade goods
      cost: {worth: 2}
      paid: You have time to regret it before you hear it land.
      refused: You go back to haul it up, and two more plates fall. The bridge is closed for repairs, with you on the near side.
    positive: {text: "The weigh book shows who has come the other way, and what they were short of.", gain: {rumor: true}}
    negative: {text: "#who# grips the handrail, and a flake of it goes into the palm.", cost: {hp: 1}}
    find: {text: A brass ten-pound weight is propping a door that has rotted away., gain: {worth: 1}}
    ignored: You climb down one side and up the other. From the bottom you watch a loaded brick wagon cross.
