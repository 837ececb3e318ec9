format: 1
kind: wasteland/cards
entries:
  - id: two-canteens
    kind: meeting
    title: Two Canteens
    teaser: a driver walking out of dry country alone
    cast:
      driver: {group: convoys, wants: "To be made to go back, and not to go alone."}
    situation: >-
      The wells ahead have failed, all but one. #driver_full#, a convoy driver, has just walked out
      of that country with split lips, and knows which. #driver_they.capitalize# says the wagon
      overturned and the other driver was killed outright, and will not talk about the road at all. Two canteens hang from #driver_their# shoulder.
    goal: Learn which well still has water.
    facts:
      - The second canteen has another name scratched on it.
      - The driver sits facing the way back, and starts at every bird call.
    sounding:
      do: Ask whose the second canteen is
      check: {attribute: resolve, skill: insight}
      success: "The other driver was pinned by the legs, and asleep, when #driver# took the water and left. That was yesterday. He may be alive."
      failure: "\"He had no more use for it,\" says #driver#, and moves it to the other shoulder."
    ways:
      - id: press
        do: Stand over the driver and demand the well
        style: quick
        check: {attribute: resolve, skill: intimidation}
        hurried: true
        success: "\"The fourth. Keep left of the wagon,\" says #driver#. \"Well left. If you hear anything, it's the wind.\""
        failure: "#driver# names three different wells, then covers #driver_their# ears."
      - id: nurse
        do: Nurse the driver through the night
        style: slow
        check: {attribute: acuity, skill: medicine}
        cost: {fatigue_all: 1}
        success: "Toward morning #driver# draws you a map. It goes a long way around one spot, for no reason that the ground gives."
        failure: "You doze, and #driver# is gone. Both canteens have been left beside you, empty."
      - id: back
        do: Take the driver back to lift the wagon
        style: slow
        learned: true
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 1}
        gear: [pry-bar, rope]
        gain: {rumor: true}
        helps: driver
        toll: "#driver# gets to undo it"
        deed: you went back for a man who had been left under a wagon
        success: "He is alive. He drinks, and says he knew #driver# had only gone for help. Then he tells you where the well is."
        failure: "You raise the wagon an hour too late. He had scratched something on the boards, and after reading it #driver# cannot speak."
    beats:
      - job: guard
        do: Ration what the driver drinks
        check: {attribute: resolve, skill: command}
        success: "A spoonful, a count of sixty, another spoonful. #who# does not give in."
        failure: "#driver# gets hold of your water, gulps, and drops it unstoppered."
      - job: help
        do: Read the driver's back trail
        check: {attribute: acuity, skill: navigation}
        success: "The prints stop and turn around five times in one mile. #who# gets a bearing from them."
        failure: The wind has had them.
      - job: scrounge
        do: Gather what was dropped on the way out
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: A bag of biscuit lies in the road, too dry to swallow without water.
        failure: You find a hat, a coat and a boot, in that order.
    price:
      do: Go on short of water
      cost: {fatigue_all: 1}
      paid: You put a pebble under your tongue and do not talk.
      refused: You go back to the last stream to fill up. By then the one good well has been drunk dry.
    positive: {text: "The wagon's waybill is in #driver#'s hat, with notes on every stop.", gain: {rumor: true}}
    negative: {text: "#driver# wakes from a doze fighting, and splits #who#'s lip.", cost: {hp: 1}}
    find: {text: A reading glass lies where the driver tried to light a signal fire., gain: {item: loupe}}
    ignored: You take the long road, by the river. Far out over the dry country, birds are circling and have not come down.

  - id: groom-without-cousins
    kind: meeting
    title: The Groom's Side
    teaser: a bridegroom stalled a mile short of his wedding
    regions: [valley, hills, coast]
    seasons: [summer, autumn]
    cast:
      groom: {group: convoys, pronoun: he, wants: One relative to stand on his side of the barn.}
    situation: >-
      Fiddles are tuning in a barn that stands square across the only lane. A mile short of it sits
      the groom, #groom_full#, a wagon greaser, who says he cannot go in without a better shirt. His
      own is spotless. The bride's uncles will let nothing through until the wedding is over.
    goal: The wedding done and the lane open.
    facts:
      - He has already bought two shirts today, and is sitting on them.
      - Half the benches in the barn are packed. The other half have been dusted and left empty.
    hazard: {text: "You are filthy from the road, and the uncles have noticed.", unless: [letter-of-welcome, water-cans]}
    sounding:
      do: Ask who is coming on his side
      check: {attribute: resolve, skill: rapport, dt: 8}
      success: He was found in a feed box. While courting he invented a large, respectable family, and benches have been set out for it.
      failure: He says they are held up, and asks if you have anything in blue.
    ways:
      - id: march
        do: March him to the barn by the collar
        style: quick
        check: {attribute: vigor, skill: intimidation}
        hurried: true
        success: He is married in five minutes, with not one guest on his side of the barn. Once it is done he looks almost grateful.
        failure: The collar comes off. He is last seen crossing a ditch, and the uncles blame you.
        harm: {hp: 2}
      - id: shirt
        do: Cut him a shirt from your best cloth
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {worth: 1}
        gear: [repair-kit]
        success: It fits so well that he runs out of objections. He walks in alone, very straight.
        failure: One sleeve comes out longer. He seizes on it gratefully and sits back down.
      - id: kin
        do: Go in as his family, bearing gifts
        style: slow
        learned: true
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 1}
        helps: groom
        toll: "#groom# gets relations"
        deed: you sat on the groom's side and answered to cousin
        success: "#lead# tells a story about him as a baby. The bride, who has known all along, kisses her new cousin on both cheeks."
        failure: You bring warm wishes from his mother. He had told them she drowned.
    beats:
      - job: guard
        do: Keep the load off the gift table
        check: {attribute: acuity, skill: insight}
        success: "#who# spots an aunt coming up the lane with ribbon, and sits on the sacks."
        failure: An aunt has carried off one of your sacks, and it is being admired.
      - job: help
        do: Get the axle grease out of his hair
        check: {attribute: acuity, skill: chemistry}
        success: Wood ash and vinegar do it. Underneath, he is fair-haired.
        failure: The mixture foams, and he will smell of pickles for a week.
      - job: scrounge
        do: Turn the spit for the cooks
        check: {attribute: vigor, skill: labor}
        success: They have roasted enough for twice the company, and wrap you a shoulder.
        failure: The pig goes into the coals and you are asked to leave the yard.
    price:
      do: Let the sack stand as a present
      cost: {stores_a_head: 1}
      paid: It is entered in the family book between a churn and a quilt.
      refused: You take a gift back off a wedding table. The uncles close the lane again, with you on the near side.
    positive: {text: A hired fiddler walked in this morning from the way you are going., gain: {rumor: true}}
    negative: {text: "A passing grandmother makes #who# dance, and she leads.", cost: {fatigue: 1}}
    find: {text: "He lets you have one of the rejected shirts. It is real cotton.", gain: {worth: 1}}
    ignored: You go around by the field edges. The fiddles are still tuning when you lose the sound.

  - id: carrier-wants-robbing
    kind: meeting
    title: Not the Teeth
    teaser: a carrier who is asking to be robbed
    cast:
      carrier: {group: convoys, wants: To account for the missing meal without naming who ate it.}
    situation: >-
      The depot ahead admits no strangers unless a carrier vouches for them. #carrier_full#, a carrier
      with an empty barrow, will do it if you rob #carrier_them#. Eight sacks of meal are missing and
      must be accounted for. One black eye should do, and a torn coat. Water has left a line halfway up
      the barrow's side.
    goal: A story the depot will accept, and your own way through it.
    facts:
      - The depot burns out any camp caught with its sacks.
      - A carrier is not charged for loss by robbers, or for loss by flood if the barrow shows it.
      - A child's clay bead is tied to the barrow handle.
    sounding:
      do: Work out where eight sacks went
      check: {attribute: acuity, skill: insight}
      success: "#carrier# gave them to a starving camp two days back. The sacks are stenciled, and the depot must be given no reason to go looking."
      failure: Cards or drink, you decide. It is usually one of them.
    ways:
      - id: punch
        do: Oblige, with one good punch
        style: quick
        hurried: true
        check: {attribute: vigor, skill: melee}
        success: "The eye closes beautifully. #carrier# tells the depot of six tall robbers who went the other way, and you are thanked for the rescue."
        failure: "#carrier# ducks, twice, apologizing. The third swing hits the barrow as a depot rider tops the rise."
        harm: {hp: 2}
      - id: ambush
        do: Lay out a whole ambush to be found
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [reground-knife, club]
        success: You spill your own meal and tread a dozen robbers into it. The depot's tracker follows them to bare rock and gives up.
        failure: The tracker asks why all twelve robbers had the same hole in the left boot.
      - id: buyer
        do: Sign as the buyer and haggle the bill down
        style: slow
        learned: true
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        gear: [papers, road-book]
        helps: carrier
        toll: the camp is never searched
        deed: you put your name to eight sacks that a hungry camp had eaten
        success: "#lead# complains so bitterly of weevils that the clerk settles for a quarter. Sold goods are not searched for."
        failure: The clerk keeps your deposit and asks to see one of the sacks.
      - id: flood
        do: Sink the barrow and blame the creek
        opened_by: [water, flood, creek, river, ford, stream, soak, sink, wet, waterline]
        hint: That barrow has been in a creek before, and creeks cannot be questioned.
        cost: {fatigue: 1}
        success: You hold barrow and carrier under until both are convincing. The clerk writes "flood" without looking up.
    beats:
      - job: guard
        do: Keep a straight face for passing riders
        check: {attribute: resolve, skill: nerve}
        success: "A depot boy trots by. #who# asks him about the weather until he is glad to leave."
        failure: A depot boy has heard the whole plan from behind the hedge, and has his hand out.
      - job: help
        do: Drill the carrier in what to say
        check: {attribute: resolve, skill: deception}
        success: "#who# cuts it to two sentences and forbids any more."
        failure: The story gains a detail with every rehearsal. There is now a pony in it.
      - job: scrounge
        do: Sweep out the barrow's seams
        check: {attribute: deft, skill: salvage, dt: 8}
        success: Years of meal have sifted under the false floor, and the top inch is good.
        failure: What comes out is more weevil than meal.
    price:
      do: Buy the depot boy's silence
      cost: {stores_a_head: 1}
      paid: He counts it, and agrees that he heard nothing.
      refused: The boy tells what he heard. The depot turns you out and shuts its gate.
    positive: {text: "#carrier# knows this route by the pothole, and talks when nervous.", gain: {rumor: true}}
    negative: {text: "The barrow tips, and its handle catches #who# under the chin.", cost: {hp: 1}}
    find: {text: "#carrier# had thrown a lantern in the ditch for the look of the thing, and does not want it back.", gain: {item: lantern}}
    ignored: "When you look back, #carrier# is sizing up a gatepost."

  - id: ninety-days-on-the-chain
    kind: meeting
    title: Ninety Days
    teaser: a constable and a prisoner on one chain
    cast:
      constable: {group: holdfasts, pronoun: she, wants: A lawful reason to unlock the chain.}
      thief: {group: marauders, pronoun: he, wants: To sleep on his left side.}
    draw: {bird: "#fowl#"}
    situation: >-
      #constable_full#, a constable, is chained at the wrist to #thief_full#, who got ninety days for
      stealing #bird.a#. Five lockups have refused to feed him. She has the right to press any
      traveler into service, and presses you to hold him while she sleeps. He is carrying her
      club for her, and reminds her to take her drops.
    goal: A discharge from the constable's service.
    facts:
      - She keeps her orders in her hat and has worn them soft with reading.
      - The chain is padded at both ends with the same knitting.
    hazard: {text: The chain is a yard long and gets into everything., unless: [lockpicks, pry-bar]}
    sounding:
      do: Ask to read her orders
      check: {attribute: acuity, skill: lore}
      success: They have walked a hundred and six days, but the sentence only runs "in a place of confinement." She is longing for an argument that it has.
      failure: It is in Holdfast law hand, and you may have had it upside down.
    ways:
      - id: forge
        do: Forge your discharge at her first snore
        style: quick
        check: {attribute: deft, skill: stealth}
        hurried: true
        success: "#lead# gets the stamp out of her pocket and back. #thief# corrects your spelling, then spreads his coat over her."
        failure: "It is #thief# who raises the alarm. He is sorry, but she would get in trouble."
      - id: watch
        do: Stand the watch until she wakes
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        success: She sleeps fifteen hours, signs your discharge, and asks the way to the sixth lockup.
        failure: "You wake at noon. #thief# has stood the watch himself, and she will sign nothing."
      - id: plead
        do: Hold court and plead that the chain is a jail
        style: slow
        learned: true
        check: {attribute: resolve, skill: command}
        cost: {days: 1}
        gear: [warrant, papers]
        helps: constable
        toll: both of them go free
        deed: you argued that a yard of chain is a place of confinement
        success: Three passing turnip sellers find that he is sixteen days overdue. Unlocked, the pair walk off a yard apart.
        failure: Your jury of passersby rules that a jail needs a roof, and adds a week for the fuss.
    beats:
      - job: guard
        do: Watch the prisoner's free hand
        check: {attribute: acuity, skill: insight}
        success: "#who# takes back a spoon, a candle and the same spoon."
        failure: Some of your supper is inside his shirt. The constable finds it, and now it is evidence.
      - job: help
        do: Dress the two chafed wrists
        check: {attribute: deft, skill: medicine, dt: 8}
        success: Grease and clean rag put the law in a better temper.
        failure: "#who# bandages them to each other."
      - job: scrounge
        do: Have the prisoner teach you to catch a bird
        check: {attribute: deft, skill: survival}
        success: "#thief# talks #who# through it from where he sits. The bird is wild, he tells the constable."
        failure: His method makes a great noise. You recall, too late, that he was caught.
    price:
      do: Say the food was a gift
      cost: {stores_a_head: 1}
      paid: He thanks you with his mouth full. No charge is brought.
      refused: That makes it a fresh theft, with you as witness. She holds you half a day for a statement and withholds your discharge.
    positive: {text: "Between them they have been turned away from every door ahead, and describe each.", gain: {rumor: true}}
    negative: {text: "The pair walk by on either side of #who#, with the chain at shin height.", cost: {hp: 1}}
    find: {text: "#thief# slips you a pry bar that he has been meaning to mention to her.", gain: {item: pry-bar}}
    ignored: She orders you to halt. He points out that they cannot run, and she lets it go.

  - id: up-the-lane-at-dusk
    kind: meeting
    title: Up the Lane at Dusk
    teaser: a farm wife who stops travelers to look at their height
    cast:
      wife: {group: settlements, pronoun: she, wants: To tell her husband what she did with the letters.}
    situation: >-
      #wife_full# keeps the key to the only bridge, and her husband is dying at an upstairs window.
      Their son left after a quarrel, twenty years ago. She holds out the boy's red coat. Put it on,
      walk up the lane at dusk and wave, and you may have the key and the old man's watch.
    goal: The key to the bridge gate.
    facts:
      - The old man can still make out colors, and his hearing is perfect.
      - A bundle of letters shows in her apron pocket. The top one is years old.
    sounding:
      do: Ask whether the son ever wrote
      check: {attribute: acuity, skill: insight, dt: 8}
      success: He wrote every year, until he died. She was still angry, and hid the letters. She cannot read, and has never known what they say.
      failure: She says the mail is very bad here, and brushes the coat.
    ways:
      - id: wave
        do: Put on the coat now, in broad daylight
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gain: {worth: 1}
        success: "A hand comes up behind the glass and stays there. #lead# waves until #wife# says that is enough."
        failure: "The window opens. \"Who is that in Daniel's coat?\" He tries to come down, and you are hurt catching him."
        harm: {hp: 2}
      - id: walk
        do: Stay for dusk, and learn the son's walk
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 1}
        gain: {worth: 1}
        gear: [lantern]
        success: "#lead# comes up the lane with one shoulder low, slapping the gatepost. It is #wife# who cries out."
        failure: Dusk comes, and he is asleep. She asks you to try tomorrow, and the day after, and keeps the key.
      - id: letters
        do: Read the letters aloud to them both
        style: slow
        learned: true
        check: {attribute: resolve, skill: rapport}
        cost: {fatigue_all: 1}
        gain: {worth: 1}
        gear: [loupe, lantern]
        helps: wife
        toll: "#wife# is done with hiding them"
        deed: you read a dead son's letters aloud to his father
        success: They are mostly about weather and a granddaughter. Near dawn he asks for the third one again, and moves over so that she can sit.
        failure: He stops you at the first date, and turns his face to the wall. She forgets that you are there, and the key too.
    beats:
      - job: guard
        do: Get the load out of sight of the window
        check: {attribute: vigor, skill: labor}
        success: "It is all behind the barn before the curtain moves. #who# sweeps out the tracks."
        failure: Shoved in haste behind the barn, your trade goods go through the cover of the old cistern.
      - job: help
        do: Ease the old man's breathing
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: "A bolster and a steaming kettle, sent up on #who#'s advice, buy him a clear evening."
        failure: The dose only makes him wander. He asks if the school has let out.
      - job: scrounge
        do: Bring in what she has had no time to pick
        check: {attribute: deft, skill: survival}
        success: She tells you to keep it. She has been cooking for two and throwing half away.
        failure: It has all rotted where it grew.
    price:
      do: Leave your goods in the cistern
      cost: {worth: 3}
      paid: You lay the boards back quietly.
      refused: The noise of grappling for them carries upstairs. She takes back the key and asks you to go.
    positive: {text: "She feeds #who# at the son's place, and it is a long time since anyone fussed so.", gain: {step_up: body}}
    negative: {text: "The farm dog is not deceived for a moment, and gets #who# by the wrist.", cost: {hp: 1}}
    find: {text: "She has kept a razor for the son's first beard, and wants it out of the house.", gain: {worth: 1}}
    ignored: You go downstream to look for a ford. She folds the coat and stays by the road.

  - id: half-a-rhyme
    kind: meeting
    title: What Grandmother Says
    teaser: an old woman who says the same thing to every traveler
    cast:
      elder: {group: settlements, pronoun: she, wants: To hear one answer in the language she was born to.}
      grandson: {group: convoys, pronoun: he, wants: To get her moving again.}
    situation: >-
      Since her stroke, #elder_full# has only the language she had as a child. She grips your sleeve
      and says seven words, then waits. Her grandson #grandson_full#, whose wagon is stopped across
      the road until she will get back in, thinks she is asking for soup. A small flat music player
      hangs at her neck, its handle folded.
    goal: The old woman back aboard and the wagon moving.
    facts:
      - She says it the same way each time, with a beat in it, and holds up her palms.
      - The player was her mother's. It winds by hand, but the grandson takes it for a locket.
    sounding:
      do: Listen to the shape of the words
      check: {attribute: acuity, skill: lore, dt: 16}
      success: It is the first line of a clapping game. She is waiting for the second, and has been asking the whole road for it.
      failure: One of the words might be "onion."
    ways:
      - id: lift
        do: Pick her up and put her in the wagon
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: elder
        toll: "#elder# stops asking"
        deed: you laid hands on an old woman who was trying to tell you something
        success: She weighs no more than a saddle. She says it once more from the tailgate, quietly, and then not again.
        failure: She has a hand through the wheel spokes and eighty years of milking behind it.
      - id: soup
        do: Make her soup
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 0.5}
        gear: [cook-kit]
        success: It is her fourth today. She finishes it out of manners, falls asleep, and is tucked in among the freight.
        failure: She looks at the bowl, then at her grandson, and pours it on his foot.
      - id: clap
        do: Let her teach you the other half
        style: slow
        learned: true
        check: {attribute: deft, skill: rapport}
        cost: {days: 1}
        gain: {step_up: spirit}
        helps: elder
        toll: "#elder# gets an answer"
        deed: you learned the second line of the clapping game
        success: "By dusk #lead# has the words and the crossed hands, and has passed them to #grandson#. You hear the wagon clapping a long way off."
        failure: You get the hands and never the vowels. She pats your cheek and looks past you for the next traveler.
      - id: player
        do: Get the little player going
        opened_by: [music, player, handle, wind, crank, locket, necklace, neck, recording, song]
        opened_with: [tool-roll, radio]
        hint: What hangs at her neck came from the same place as the words.
        cost: {fatigue: 1}
        success: "After an hour's winding, a young woman sings out of it in the same language. #elder# answers her, and climbs aboard to listen out of the wind."
    beats:
      - job: guard
        do: Hold the wagon's oxen
        check: {attribute: vigor, skill: handling}
        success: Scratched behind the horns, the near ox goes into a trance.
        failure: The oxen lean toward some clover and put a wheel in the ditch.
      - job: help
        do: Get the grandson to stop interpreting
        check: {attribute: resolve, skill: command}
        success: He is sent to look at the axle, and she breathes easier.
        failure: He repeats everything you say to her, louder.
      - job: scrounge
        do: Ask the grandson for the uneaten soup
        check: {attribute: resolve, skill: barter, dt: 8}
        success: Kind travelers have been leaving it all week. Some is in sealed jars.
        failure: He may need it. She might ask again.
    price:
      do: Dig the wheel out of the ditch
      cost: {fatigue_all: 1}
      paid: She directs the work from above, and needs no translating.
      refused: The wagon stays in the ditch, slewed across the road, and you backtrack to the last turning.
    positive: {text: "#grandson# is so glad of a conversation that he tells you the whole road.", gain: {rumor: true}}
    negative: {text: An ox gets its tongue into your oats., cost: {stores: 1}}
    find: {text: She presses a thimble on you and folds your fingers over it. It is silver., gain: {worth: 1}}
    ignored: You squeeze by through the hedge. She says it to your back, and waits.

  - id: good-coat-free
    kind: meeting
    title: A Good Coat, Free
    teaser: a stranger giving away a sheepskin coat
    cast:
      runner: {group: settlements, wants: To be rid of the scent that the hounds were given.}
    situation: >-
      Hounds are baying on the road behind you. #runner_full#, a tannery hand by the stained arms, comes
      out of the hedge and wants you to have #runner_their# sheepskin coat. There is nothing to pay. You
      need only wear it, starting now, and keep going. Across the road a drover's flock is filing
      through a gap.
    goal: Be out of this before whatever is baying arrives.
    facts:
      - The baying has not gained or lost much in ten minutes. The dogs are on leashes.
      - The flock is bound for distant pasture and smells very like the coat.
    hazard: {text: It is nearly dark and the dogs do not need to see., unless: [lantern, binoculars]}
    sounding:
      do: Ask who the hounds are after
      check: {attribute: resolve, skill: insight}
      success: "There is a bond number under the cuff. #runner# has run from a dead father's debt, and hates putting the hounds on you."
      failure: It is just a coat, you are told, by a person whose teeth are chattering.
    ways:
      - id: point
        do: Hail the dog handlers and point
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: runner
        gain: {stores: 2}
        toll: "#runner# is run down"
        deed: you called the hounds in and pointed
        success: They pay in dog biscuit, good quality. It is over in the next field and you hear all of it.
        failure: "They take #runner#, then decide you were in on it and slip one dog to make the point."
        harm: {hp: 2}
      - id: wear
        do: Put it on and keep ahead all night
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gain: {item: padded-coat}
        success: At dawn the handlers get near enough to see the wrong face, curse, and turn back. It really is a good coat.
        failure: The lead hound takes you by the hem at midnight. The handlers keep the coat and question you until morning.
        harm: {hp: 2}
      - id: drown
        do: Scrub the runner and fake a drowning
        style: slow
        learned: true
        check: {attribute: acuity, skill: chemistry}
        cost: {worth: 1, stores: 1}
        gear: [solvent, antiseptic]
        helps: runner
        toll: "#runner# is written off as dead"
        deed: you floated a coat in a cistern so that a debt would die
        success: "Lye, lard and your spare clothes. The hounds sit down by a flooded cistern with a coat in it, and #runner# walks past them."
        failure: Twelve years of tan pit will not wash out. The hounds ignore the coat, and everyone scatters.
      - id: flock
        do: Button the coat onto a sheep
        opened_by: [sheep, flock, drover, ewe, ram, herd, shepherd, lamb]
        hint: The coat needs to keep walking. It does not need to be on a person.
        cost: {stores: 1}
        success: The drover accepts a loaf and sees nothing. The hunt swings off toward the high pasture after a warm, puzzled ewe.
    beats:
      - job: guard
        do: Keep the scent off your own gear
        check: {attribute: deft, skill: survival}
        success: "#who# shifts everything upwind with a forked stick."
        failure: The coat has been lying on your food sack the whole time.
      - job: help
        do: Judge how long you have
        check: {attribute: acuity, skill: navigation}
        success: "The baying goes hollow. #who# remembers that culvert, and makes it half an hour."
        failure: "#who# times the echo by mistake, and gives you an hour you do not have."
      - job: scrounge
        do: Buy food from the drover
        check: {attribute: resolve, skill: barter}
        success: He has heard the dogs too, and sells without stopping to argue.
        failure: He wants nothing from anyone on your side of the road.
    price:
      do: Throw the tainted sack in a ditch
      cost: {stores_a_head: 1.5}
      paid: Later you hear them find it, and the fight over it.
      refused: A stray couple of hounds follows the sack. You spend the night on a shed roof, far off your road.
    positive: {text: "#runner# studied this road for years through a fence, and whispers what comes next.", gain: {rumor: true}}
    negative: {text: "#who# backs into old barbed wire and dares not yell.", cost: {hp: 2}}
    find: {text: "A fleshing knife lies where #runner# dropped it, still sharp.", gain: {item: reground-knife}}
    ignored: The dogs pass you within the hour, heads down, towing four men.

  - id: rope-for-no-dog
    kind: meeting
    title: Rope for a Dog
    teaser: a man camped alone who wants to buy rope
    cast:
      father: {group: settlements, pronoun: he, wants: To know whether it is safe to go home to his children.}
    situation: >-
      A thatcher named #father_full# is camped at the only spring for miles and shouts at you to
      stay back. He wants something strong to tie up a dog, and a knot that fingers cannot undo.
      You see no dog. He keeps filling a cup, drinking it, and looking at the cup.
    goal: Fill your cans at the spring.
    facts:
      - There are fifteen notches in the tree he has chosen, and a billhook beside it.
      - His left forearm is wrapped, and the wrapping is old.
    sounding:
      do: Ask about the arm, and the water
      check: {attribute: acuity, skill: medicine}
      success: A farm dog bit him and he is waiting to go mad, well away from his daughters. If that dog still lives, he is clean.
      failure: He caught it on a nail, he says, and picks up the billhook.
    ways:
      - id: stones
        do: Drive him off the spring with stones
        style: quick
        check: {attribute: deft, skill: marksmanship}
        wrongs: father
        gear: [bow]
        toll: "#father# loses his camp and his water"
        deed: you stoned a frightened man away from a spring
        success: He goes without his blanket. You notice that he runs away from the houses.
        failure: He stands and takes it, then comes at you roaring, to make you keep your distance.
        harm: {hp: 2}
      - id: tether
        do: Plait him a tether and show him the knot
        style: slow
        check: {attribute: vigor, skill: handling}
        cost: {worth: 1}
        gear: [rope, harness-spares]
        success: He ties it around his own waist, tests it hard, and tells you the spring is just out of his reach.
        failure: He throws his whole weight against it and it parts. After that he will not let you within fifty yards.
      - id: farm
        do: Find the farm and bring back the dog
        style: slow
        learned: true
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        gear: [compass, road-book]
        helps: father
        toll: "#father# can go home"
        deed: you went half a day out of your road to look at a dog
        success: It is fat, healthy and bites everyone. He looks at it for a long time, then starts packing, crying too hard to fold anything.
        failure: You find three farms and no yellow dog. He nods, cuts another notch, and asks you to leave.
    beats:
      - job: guard
        do: Stand still when he shouts
        check: {attribute: resolve, skill: nerve}
        success: "#who# sits down on the grass with both hands showing, and stays there."
        failure: "#who# jumps back and drops the food bag. He picks it up before he thinks, then stares at his hands."
      - job: help
        do: Keep him talking about thatch
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: Reed against straw takes a quarter of an hour, and the billhook sinks to his side.
        failure: "#who# asks whose roof he did last. It was his own."
      - job: scrounge
        do: Pick cress below the spring
        check: {attribute: acuity, skill: survival}
        success: The runoff is choked with it, and there are crayfish underneath.
        failure: It grows mixed with something that numbs the lips.
    price:
      do: Let him burn the bag he touched
      cost: {stores_a_head: 1}
      paid: He thinks he carries a sickness, and will not be talked out of it. He burns the stick he pushed it in with.
      refused: You snatch it back, and he panics and kicks the spring full of mud.
    positive: {text: "He has snared more rabbits than he expects to need, and throws you one.", gain: {stores: 1}}
    negative: {text: "#who# finds one of his snares by the ankle.", cost: {hp: 1}}
    find: {text: His thatching needles hang on a bush with a note saying to take them., gain: {worth: 1}}
    ignored: You go on thirsty. Behind you the cup dips again.

  - id: raider-returning-things
    kind: meeting
    title: Returns
    teaser: an old raider giving everything back
    cast:
      raider: {group: marauders, wants: To find out whether the boy on the stairs lived.}
    situation: >-
      #raider_full# robbed this district for twenty years and is now taking it all back, house by house.
      One mantel clock remains, and #raider_they# asks you to carry it up to that farm. The farm has
      seen you talking together, and has a crossbow covering the road. A milk stand waits at the lane's
      end.
    goal: The clock delivered and the crossbow put away.
    facts:
      - "#raider# went to all the other doors in person, and has the bruises."
      - The farm sends a girl down to the milk stand each evening, and takes in whatever is on it.
    hazard: {text: The clock strikes whenever it is tilted., unless: [bedroll, frame-pack]}
    sounding:
      do: Ask why this house was left until last
      check: {attribute: resolve, skill: insight}
      success: "A boy came down the stairs that night and #raider# hit him with the clock. #raider_they.capitalize# needs to know if he got up."
      failure: Bad knees, you are told, and it is a steep lane.
    ways:
      - id: dash
        do: Run it up to the porch and run back
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: The first bolt misses, and by the second they have seen what it is. The crossbow is lowered slowly.
        failure: You are running at a farm with a ticking box. They do not miss by enough.
        harm: {hp: 2}
      - id: parley
        do: Go up openly with a peace offering
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {stores_a_head: 0.5}
        gear: [letter-of-welcome]
        success: "A woman takes it through a hatch and waves you on. #raider# asks who else you saw, and you saw no one."
        failure: They keep the food, leave the clock in the mud, and wind the crossbow tighter.
      - id: hire
        do: Do a day's work there and look for the boy
        style: slow
        learned: true
        check: {attribute: vigor, skill: endurance}
        cost: {days: 1}
        gain: {stores: 2}
        helps: raider
        toll: "#raider# gets an answer"
        deed: you hired on at a farm to learn what became of a boy
        success: "He is thirty, deaf on one side, and has twins. #raider# makes you say it again, then burns the list."
        failure: You ask one question too many about the stairs and are walked to the gate, none the wiser.
      - id: stand
        do: Leave it out with the milk
        opened_by: [milk, stand, churn, girl, evening, dairy, lane]
        hint: One thing goes up that lane every day without being shot at.
        cost: {stores: 1}
        success: You eat supper behind a hedge. The girl carries it up between two churns, and later you hear it strike indoors.
    beats:
      - job: guard
        do: Keep the load out of crossbow range
        check: {attribute: acuity, skill: marksmanship}
        success: "#who# judges the carry of the thing and stacks everything five paces past it."
        failure: A ranging shot pins your flour sack to a stump, in full view of the gate.
      - job: help
        do: Get the clock fit to hand over
        check: {attribute: deft, skill: mechanics}
        success: "#who# straightens the pendulum. There is an old dent in one corner of the case."
        failure: "#who# puts the clock together again and has a wheel left over."
      - job: scrounge
        do: Go through what had no owner left
        check: {attribute: acuity, skill: salvage}
        gain: {worth: 1}
        success: Some of the robbed houses are only chimneys now. You may have their spoons.
        failure: What remains is single boots.
    price:
      do: Leave the sack pinned where it is
      cost: {stores_a_head: 1}
      paid: It drains quietly down the stump.
      refused: Creeping out to the stump looks exactly like a raid. The farm rings its bell, and you leave across country.
    positive: {text: "#raider# knows every spot for miles where a person could lie in wait.", gain: {rumor: true}}
    negative: {text: "#who# taps #raider# on the shoulder from behind, and is on the ground before either has thought.", cost: {hp: 2}}
    find: {text: "#raider# has no more use for a roll of picks, and leaves it on your pack.", gain: {item: lockpicks}}
    ignored: You swing wide of the farm. The clock strikes seven behind you, in the middle of the day.

  - id: eggs-on-the-manifold
    kind: meeting
    title: Keep It Running
    teaser: a broken hauler with its engine still running
    seasons: [spring, summer]
    cast:
      driver: {group: convoys, wants: To keep three dozen smuggled goose eggs warm for one more day.}
    situation: >-
      A hauler with a snapped axle blocks the cutting, its engine still running. The driver,
      #driver_full#, begs for anything that will burn in it, and will not winch it aside until the tank
      is fed. Quilts are piled on the hood, with something under them. Over the fence, a farm's muck
      heap steams.
    goal: The hauler winched out of your way.
    facts:
      - "#driver# says it is the warmth that matters, and then says it is for the battery."
      - The muck heap is blood warm an arm's length in, and stays so for weeks.
    hazard: {text: The cutting is full of exhaust., unless: [stimulants, medicine-chest]}
    sounding:
      do: Listen under the engine noise
      check: {attribute: acuity, skill: mechanics}
      success: "That squeak is no belt. Three dozen goose eggs, on no manifest, are starting to hatch on the manifold, and they are all #driver# owns."
      failure: All you can hear is an engine that needs new rings.
    ways:
      - id: winch
        do: Take the winch and drag it aside yourself
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: driver
        toll: "#driver# loses what is under the quilts"
        deed: you stalled an engine that was keeping eggs alive
        success: The winch stalls the engine, and the hauler tilts into the bank. Broken goose eggs slide out from under the quilts, nearly ready to hatch.
        failure: "The cable jams and the engine dies. #driver# lies down across the cooling hood, over three dozen goose eggs, and will not speak."
      - id: fuel
        do: Render your cooking fat into fuel
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [solvent, cook-kit]
        success: "The exhaust smells of breakfast. #driver# winches over an inch at a time, one hand on the quilts."
        failure: "It clogs the filter. #driver# nurses the last clean quart and has none to spare for winching."
      - id: brood
        do: Hatch the eggs inside your shirt
        style: slow
        learned: true
        check: {attribute: deft, skill: handling}
        cost: {days: 1}
        gear: [bedroll, padded-coat]
        helps: driver
        toll: "#driver# gets a flock"
        deed: you lay still for a day with goose eggs in your shirt
        success: "Twenty-seven hatch, and the first thing they see is #lead#. The last of the fuel runs the winch."
        failure: Some time before dawn you turn over in your sleep.
      - id: muck
        do: Offer the muck heap's heat instead
        opened_by: [muck, heap, dung, manure, compost, steam, midden, bury]
        hint: If it is only warmth that is wanted, there is some going free over the fence.
        cost: {fatigue: 1}
        success: "You dig a hole. #driver# beds a quilted bundle in it, very tenderly, and spends the last fuel on the winch."
    beats:
      - job: guard
        do: Steady the jack under the broken axle
        check: {attribute: vigor, skill: mechanics}
        success: "The idle shakes it loose every minute, and every minute #who# kicks it back."
        failure: The jack shivers out, and the hauler settles on a corner of your load.
      - job: help
        do: Pipe the fumes away from the work
        check: {attribute: deft, skill: salvage}
        success: Two lengths of gutter and a boot make a chimney.
        failure: The pipe now ends in the cab.
      - job: scrounge
        do: Make an offer on the spoiling freight
        check: {attribute: resolve, skill: barter, dt: 8}
        success: The cabbages will never make the depot, and can be written off as fallen.
        failure: Every crate is sealed and counted.
    price:
      do: Cut away what is under the hauler
      cost: {stores_a_head: 1}
      paid: It was most of your beans.
      refused: Levering it free rolls the hauler square across the cutting, and you go around after all.
    positive: {text: The cab is warm and has a real seat that tips back., gain: {rest: true}}
    negative: {text: "#who# leans on the exhaust stack.", cost: {hp: 1}}
    find: {text: A bearing from the snapped axle has rolled into the weeds unharmed., gain: {worth: 1}}
    ignored: You climb out of the cutting and go along the top. Below, the engine coughs and catches.

  - id: message-for-the-messenger
    kind: meeting
    title: Number Twenty-Three
    teaser: a messenger who carries the mail by heart
    cast:
      post: {group: keepers, wants: To have the twenty-third message delivered like anyone else's.}
    situation: >-
      The gates ahead open only to the Keepers' password. #post_full#, who carries the mail by heart,
      will give it to you for hearing the list through as a check: thirty messages, in the senders' own
      voices. #post_they.capitalize# has been sitting on this culvert for two days. Each time, the
      recital goes from twenty-two to twenty-four.
    goal: The mail moving again, and the gate word in your ear.
    facts:
      - A messenger is trained not to listen, and may not put a message down until it is delivered.
      - Delivery means hat off, the full name, and staying until the hearer has eaten something.
    sounding:
      do: Ask who twenty-three is addressed to
      check: {attribute: resolve, skill: rapport, dt: 16}
      success: "It is for #post#, from a sister, passed along by a relay who never checked. It begins \"Mother went on Tuesday.\" It has to be delivered."
      failure: The mail is private, says a stranger's voice, out of the messenger's mouth.
    ways:
      - id: order
        do: Order the mail back on the road
        style: quick
        hurried: true
        check: {attribute: resolve, skill: command}
        gear: [warrant]
        success: "Training gets #post# upright. You are given the password, flatly, and whatever number twenty-three was stays unsaid."
        failure: "#post# answers in the voice of a man complaining about a borrowed harrow, and cannot be got out of it."
      - id: check
        do: Hear the list until it runs smooth
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [notebook]
        success: "On the eighth pass, near dawn, the gap has closed so neatly you cannot hear it. #post# gives you the password, dry-eyed."
        failure: You nod off in a recipe. When you wake, the recital is going from twenty-two to twenty-four.
      - id: deliver
        do: Learn twenty-three and deliver it properly
        style: slow
        learned: true
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        helps: post
        toll: "#post# gets to hear it"
        deed: you took your hat off and told a messenger the news from home
        success: "#lead# walks off, comes back, and asks for #post_full#. Afterward you cook, and stay until some of it is eaten."
        failure: "You get the day wrong. #post# corrects you, as a professional, and it is still undelivered."
    beats:
      - job: guard
        do: Turn away people wanting their mail
        check: {attribute: resolve, skill: intimidation}
        success: "#who# tells a pig dealer that the post is shut, and he believes it."
        failure: A pig dealer pushes in, finds his offer is two days stale, and holds you responsible.
      - job: help
        do: Keep count on a knotted string
        check: {attribute: deft, skill: lore, dt: 8}
        success: "#who# uses the Keepers' own knots, and the messenger steadies at the sight."
        failure: The string says there are thirty-four.
      - job: scrounge
        do: Gig frogs in the culvert
        check: {attribute: deft, skill: marksmanship}
        success: Two days of steady talk overhead have made them careless.
        failure: "#who# comes out green to the thighs with one small leg."
    price:
      do: Square the pig dealer
      cost: {worth: 3}
      paid: He leaves, after dictating a thirty-first message about it.
      refused: He lodges a complaint against you with the mail itself, which is bound to repeat it at every gate.
    positive: {text: Number twelve is a carter's warning about the road you are on., gain: {rumor: true}}
    negative: {text: "Number six is a jingle for a feed store, and it keeps #who# awake all night.", cost: {fatigue: 1}}
    find: {text: A parcel of dried pears has outlived its addressee., gain: {stores: 2}}
    ignored: Behind you, an old man's voice asks a daughter to come home, and a girl's wants to know the price of salt.

  - id: mule-knows-the-place
    kind: meeting
    title: Answers to Deacon
    teaser: a woman who looks in every mule's mouth
    regions: [hills, flats]
    needs: [animal]
    cast:
      sister: {group: tenders, pronoun: she, wants: To be shown where her brother stopped.}
    situation: >-
      #sister_full#, a traveling farrier, calls your animal Deacon, and it walks straight to her. She
      says it was her brother's, that it came home without him three years ago and was wrongly sold,
      and that she will have it back. She has the bridle already. Under the mane there is a
      sale brand.
    goal: Go on with the animal, and with no cry of theft behind you.
    facts:
      - She has two good mules of her own and no use for a third.
      - A strays auction burns in its mark and the date, and a sale under that mark cannot be undone.
    hazard: {text: The animal is plainly on her side., unless: [harness-spares, rope]}
    sounding:
      do: Watch what she does with the lead rope
      check: {attribute: acuity, skill: handling}
      success: She lets it hang slack, to see which way the animal turns. Her brother was never found, and this is the only witness.
      failure: She handles it better than you do. That is all you learn.
    ways:
      - id: grab
        do: Take the bridle back and go
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: She runs alongside for a hundred yards, talking to it. For the rest of the day it keeps looking round.
        failure: She shoes mules for a living. You get it back that evening, after she has told two camps you are thieves.
        harm: {hp: 2}
      - id: buy
        do: Buy out her claim
        style: slow
        check: {attribute: resolve, skill: barter, dt: 8}
        cost: {stores_a_head: 1.5}
        success: She signs without looking at what you have piled up, and asks if it ever pulls toward any particular turning.
        failure: She lets you finish stacking it, says it was never a matter of price, and follows you shouting thief.
      - id: follow
        do: Give it its head and follow
        style: slow
        learned: true
        check: {attribute: acuity, skill: survival}
        cost: {days: 1}
        gear: [compass, binoculars]
        helps: sister
        toll: "#sister# finds her brother"
        deed: you let a mule lead the way to where its master fell
        success: "It stops above a dry wash and will not go on. #lead# sees the belt buckle first. She hands you the rope and climbs down."
        failure: It leads you with great certainty to a place where there was once a haystack.
      - id: brand
        do: Show her the auction's mark
        opened_by: [brand, mane, mark, auction, sale, sold, date, burn]
        opened_with: [road-book, papers]
        hint: Whoever sold the animal left a receipt on it.
        cost: {stores: 1}
        success: The sale was good, and she knows it. She asks to give it one feed, from your sack, and takes a long time.
    beats:
      - job: guard
        do: Keep her two mules away from yours
        check: {attribute: deft, skill: handling}
        success: "#who# ducks between three sets of heels and ties everybody short."
        failure: The reunion turns to kicking, and yours comes out of it with a shoe hanging.
      - job: help
        do: Ask what the brother was like
        check: {attribute: resolve, skill: rapport}
        success: He sang, badly, and was never on time. Her grip loosens as she tells it.
        failure: "#who# says he must have been a good man. She has not started speaking of him in the past."
      - job: scrounge
        do: Pump her bellows for a share of dinner
        check: {attribute: vigor, skill: endurance, dt: 8}
        success: She bakes in the forge, and there is a spare loaf with a nail print in it.
        failure: One stroke too many, and dinner is charcoal.
    price:
      do: Pay her to reset the shoe
      cost: {worth: 3}
      paid: The old nails are her own. She keeps one.
      refused: She will not see it walked lame. She comes after you and impounds it under farrier's right, and the day goes in getting it back.
    positive: {text: "She shows #who# the whistle it was raised on, and it comes like a dog.", gain: {step_up: spirit}}
    negative: {text: "The animal, pulled two ways, comes down on #who#'s foot.", cost: {hp: 1}}
    find: {text: She still has its old harness and cannot stand to carry it farther., gain: {item: harness-spares}}
    ignored: You keep walking and she lets go. For a week it answers to nothing you call it.
