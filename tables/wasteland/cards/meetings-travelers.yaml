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
      The wells ahead have failed, all but one. #driver_full#, a convoy driver, has just walked out of that
      country with split lips and two canteens, and knows which. #driver_they.capitalize# says the wagon
      overturned and the other driver was killed outright, and will not talk about the road at all. A paper rose
      is still pinned to #driver_their# hat.
    goal: Learn which well still has water.
    facts:
      - The second canteen has another name scratched on it.
      - The driver sits facing the way back, and starts at every bird call.
    sounding:
      do: Ask whose the second canteen is
      check: {attribute: resolve, skill: insight}
      success: "The other driver was pinned by the legs, and asleep, when #driver# took the water and left. That was yesterday. He may be alive."
      failure: "\"He had no more use for it,\" says #driver#, and moves it to the other shoulder."
    looks:
      around: The last shade for two days, and a signpost with six wells on it. Five have been scratched out, and then the sixth.
      canteens, canteen, water, name: Convoy issue, both dry. One has another name scratched on it, and its strap has been cut.
      rose, hat: Pink crepe, from a dance at the last depot. It has stood the trip better than its owner.
      country, road, wells, ahead, far, signpost: White, and shaking with heat. The wells are a morning apart, and you could carry enough to guess wrong once.
      tracks, trail, prints: One set, coming out. They are not as straight as thirst would account for.
      wagon, birds, sky, body: Too far to see. Some specks are turning over one spot, high up, and staying high.
      driver, lips, hands: "#driver# sits facing the way back and starts at every bird call. The nails of both hands are broken off short."
    asks:
      driver:
        well, wells, water, which, road, way: I can't think about the road. Ask me something else.
        wagon, happened, overturned, accident: A wheel dropped in a rut. It's a ton and a half, loaded. Nobody could lift that alone. Could they?
        other driver, partner, killed, dead, body, canteen: Outright. He never felt it. He never said a thing.
        want, need, help, hurt: Nothing. I'm all right. What time is it? How hot does it get, by noon?
        rose, hat: He won it. It didn't suit him.
        else: Did you hear that? No. It's a bird.
    own:
      success: "#driver# holds up four fingers at last, for the fourth well, and goes on staring at the way back."
      failure: "#driver# pulls the hat down and stops answering. There are still six wells on the signpost."
    talk:
      - {trait: blunt, urges: press, text: "Six wells. One number. Ask harder."}
      - {trait: gentle, urges: nurse, text: "Look at those fingers. That's somebody who tried."}
      - {trait: meek, after: back, text: "I don't think he believes that. I think he's being kind."}
    ways:
      - id: press
        do: Stand over the driver and demand the well
        like: [bully the driver into telling, force the answer out]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        hurried: true
        success: "\"The fourth. Keep left of the wagon,\" says #driver#. \"Well left. If you hear anything, it's the wind.\""
        failure: "#driver# names three different wells, then covers #driver_their# ears."
      - id: nurse
        do: Nurse the driver through the night
        like: [tend the driver until morning, give water and first aid]
        style: slow
        check: {attribute: acuity, skill: medicine}
        cost: {fatigue_all: 1}
        success: "Toward morning #driver# draws you a map. It goes a long way around one spot, for no reason that the ground gives."
        failure: "You doze, and #driver# is gone. Both canteens have been left beside you, empty."
      - id: back
        do: Go back with water, and lift the wagon
        like: [go back for the other driver, rescue the man under the wagon]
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
        lacking: {do: "Go back dry, and lift the wagon", cost: {fatigue_all: 1}, success: "He is alive. You wring the radiator into his mouth, and he says he knew #driver# had only gone for help. Then he tells you where the well is."}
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
      do: Lose your water and march thirsty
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
    looks:
      around: Ribbons in the hedges, and a smell of roast pig. A small girl has been posted on a gate to report on him.
      barn, benches, inside, wedding, guests: Both doors are open, and the lane runs in at one and out at the other. One side is packed. The other has been dusted.
      shirt, shirts: Not a mark on it. He is sitting on two more, with the pins still in.
      uncles, many: Seven, in order of width, with a flower each.
      bride: She is at the loft door in her veil, eating an apple. She does not look worried.
      fiddles, fiddlers, music: Three. They are paid by the day, and have been tuning since ten.
      lane, fields, way round, pig: Standing barley on both sides, and it all belongs to uncles.
      groom, greaser: "#groom# has scrubbed his hands raw. He is learning a list of names off his cuff, and they are all in his own ink."
    asks:
      groom, greaser, bridegroom:
        shirt, wrong, why, wait: It's the collar. Anyone can see it's the collar.
        bride, love, marry, wedding, afraid: Oh, it's not her. She's the only part I'm sure of.
        family, guests, mother, cousins, list, names: They're in shipping, mostly. It's a busy time for shipping.
        want, need, help: Another hour. Something in blue. How many of you are there, by the way?
        else: Does it look as if they've started without me?
      uncles, uncle:
        lane, pass, through, way, wait: After the vows. We're not having a load of scrap go through the middle of it.
        else: Bride's side or groom's?
      bride:
        else: Tell him I've counted the benches too, and he's to come in.
    own:
      success: "The fiddles strike up at last, and by dusk the uncles have moved the benches. #groom# waves you through with cake in his hand."
      failure: "#groom# takes off the shirt and starts on another. The uncles have sent for chairs."
    talk:
      - {trait: restless, urges: march, text: "It's one mile, it's two words, I'll carry him, who's got his feet?"}
      - {trait: homesick, urges: shirt, text: "My brother was the same. With him it was socks."}
      - {trait: showy, after: kin, text: "I was Aunt Lavinia's favorite. I miss her already."}
    ways:
      - id: march
        do: March him to the barn by the collar
        like: [drag the groom to the wedding, frogmarch him in]
        style: quick
        check: {attribute: vigor, skill: intimidation}
        hurried: true
        success: He is married in five minutes, with not one guest on his side of the barn. Once it is done he looks almost grateful.
        failure: The collar comes off. He is last seen crossing a ditch, and the uncles blame you.
        harm: {hp: 2}
      - id: shirt
        do: Cut him a shirt from your best cloth
        like: [sew him a new shirt, give him something better to wear]
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {worth: 1}
        gear: [repair-kit]
        success: It fits so well that he runs out of objections. He walks in alone, very straight.
        failure: One sleeve comes out longer. He seizes on it gratefully and sits back down.
      - id: kin
        do: Go in as his family, bearing gifts
        like: [pretend to be his cousins, sit on the groom's side]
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
      do: Dance with every aunt to get a sack back
      cost: {fatigue_all: 1}
      paid: There are nine aunts. The sack is struck out of the family book, between a churn and a quilt.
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
      The depot ahead admits no strangers unless a carrier vouches for them. #carrier_full#, a carrier with a
      stained and empty barrow, will do it if you rob #carrier_them#. Eight sacks of meal are missing and must
      be accounted for. One black eye should do, and a torn coat. #carrier_they.capitalize# has marked the place
      to tear with chalk.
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
    looks:
      around: A hedge, a gatepost, and a dip where the road goes through a creek. The depot's flag shows over the rise.
      barrow, stain, line: A wavy line runs round it halfway up, from some old wetting. The depot has chalked beside it "Passed, no charge."
      creek, ford, water, dip, deep: Knee deep today. There is straw in the branches well above your head.
      bead, handle: A child's clay bead, tied on with grass. The grass is still green.
      coat, chalk: Along the seam, where it can be sewn up again.
      depot, flag, gate, riders: A wall, a weighbridge and a rack of pitch torches. A rider goes out and back every hour.
      sacks, meal, tracks: Not a grain spilled. They were lifted out with care, by many hands.
      carrier, eye: "#carrier# has the eyes shut already, and opens one to see why you are waiting."
    asks:
      carrier:
        sacks, meal, missing, happened, where, bead: Robbers. I've just told you. It's going to have been robbers.
        depot, rules, charge, punishment, lost: We pay for what we lose, barring robbers, fire and flood. And they go and get their sacks back.
        barrow, stain, creek, flood: That was two springs ago. Lost the lot, and they never said a word.
        want, need, help, rob, hit, vouch: The left, if it's all the same. Not the teeth.
        else: Don't tell me when it's coming.
    own:
      success: "The clerk writes off eight sacks and blots the line. #carrier# vouches for you, a little too warmly, and the gate opens."
      failure: "The clerk listens to the end and asks to hear it again. #carrier# is taken inside, and you are not."
    talk:
      - {trait: blunt, urges: punch, text: "Asked nicely. Hold still."}
      - {trait: exacting, urges: ambush, text: "One eye and no footprints? That wouldn't hold a day."}
      - {trait: sly, after: flood, text: "No witnesses, and the culprit's gone out to sea. Beautiful."}
    ways:
      - id: punch
        do: Oblige, with one good punch
        like: [give the carrier a black eye, rob the carrier as asked]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: melee}
        success: "The eye closes beautifully. #carrier# tells the depot of six tall robbers who went the other way, and you are thanked for the rescue."
        failure: "#carrier# ducks, twice, apologizing. The third swing hits the barrow as a depot rider tops the rise."
        harm: {hp: 2}
      - id: ambush
        do: Lay out a whole ambush to be found
        like: [stage a robbery, fake the tracks of bandits]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 0.5}
        gear: [reground-knife, club]
        success: You spill your own meal and tread a dozen robbers into it. The depot's tracker follows them to bare rock and gives up.
        failure: The tracker asks why all twelve robbers had the same hole in the left boot.
      - id: buyer
        do: Sign as the buyer and haggle the bill down
        like: [say that we bought the sacks, pay for the missing meal]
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
        opened_by: [flood, creek, river, ford, stream, water, waterline, soak, dunk]
        doing: [wet, lower, lie, tell, push, put, blame, sink, use, soak, dunk]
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
      do: Buy an eavesdropper's silence with food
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
    looks:
      around: A milestone, a small fire, and two pairs of socks drying on one stick.
      chain, wrist, lock, cuffs, key: A yard long, and padded at both ends with the same knitting. The key is round his neck, for safety.
      orders, hat, papers: She keeps them in her hat, and has read them soft.
      club, weapons: He has whittled a duck's head on the handle.
      drops, bottle, medicine: For her heart. He has marked the doses on the label.
      lockups, jail, road, bird: Five stamps on a card, each saying FULL. The evidence was eaten at the second.
      constable: "#constable# is gray with want of sleep, and salutes with the wrong hand to save jerking him."
      thief, prisoner: "#thief# has the look of a man who has been walking on the left for a long time."
    asks:
      constable, officer:
        service, discharge, want, need, help, sleep: Hold the prisoner until I wake, and I'll stamp you out. Don't let him do the dishes.
        chain, unlock, free, release, sentence, days, long: It's not for me to say when it's served. I wish to heaven it were for somebody.
        lockups, jail, feed, why: Nobody wants another mouth. Very sorry, try the next town.
        thief, prisoner, crime, steal, drops: A hardened case. He knits.
        else: That will be taken down, when I find the pencil.
      thief, prisoner:
        escape, run, key, chain, free: And leave her to explain it? At her age?
        crime, steal, bird, happened, why: It followed me. I did have it by the neck.
        want, need, sleep: I used to sleep on my left side. I think about it most nights.
        else: Not so loud. She's nearly off.
    own:
      success: "#constable# stamps your discharge against #thief#'s back, and he blows on it to dry it."
      failure: "#constable# finds that irregular, and says that you are still pressed. #thief# makes a face of sympathy."
    talk:
      - {trait: sly, urges: forge, text: "One snore, one stamp. I've done it with the owner awake."}
      - {trait: upright, urges: watch, text: "It is a lawful order, and she has not slept since spring."}
      - {trait: traveled, after: plead, text: "I'll try that at Garrow. I'm still wanted there, eighty miles off."}
    ways:
      - id: forge
        do: Forge your discharge at her first snore
        like: [steal her stamp while she sleeps, fake the discharge papers]
        style: quick
        check: {attribute: deft, skill: stealth}
        hurried: true
        success: "#lead# gets the stamp out of her pocket and back. #thief# corrects your spelling, then spreads his coat over her."
        failure: "It is #thief# who raises the alarm. He is sorry, but she would get in trouble."
      - id: watch
        do: Feed them both, and stand the watch
        like: [guard the prisoner while she sleeps, hold him as she asks]
        style: slow
        check: {attribute: vigor, skill: endurance, dt: 8}
        cost: {fatigue_all: 1, stores_a_head: 0.5}
        success: She sleeps fifteen hours, signs your discharge, and asks the way to the sixth lockup.
        failure: "You wake at noon. #thief# has stood the watch himself, and she will sign nothing."
      - id: plead
        do: Hold court and plead that the chain is a jail
        like: [argue that he has served his time, hold a trial]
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
      do: Make a gift of what the thief takes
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
    looks:
      around: A farm too big for two, with a river behind it. The gate at the foot of the lane has been kept oiled.
      coat, red: Cut for a boy of nineteen. It has been brushed so often that the shoulders are pink.
      window, upstairs, husband, old man: The bed has been dragged up against the glass. A shape on the pillows faces the lane.
      lane, dusk, far: Two hundred yards, between limes. At dusk the sun would be behind you.
      bridge, key, river, gate: An iron gate, spiked, over fast water. The key is on the same string as her scissors.
      watch: Silver, and going. It is set ten minutes fast, as he always had it.
      apron, pocket, letters: A bundle, tied with wool. None has been opened.
      wife, woman: "#wife# looks at your shoulders and the length of your arms, and hardly at your face."
    asks:
      wife, woman, mother:
        son, boy, quarrel, happened, why: Daniel. It was about a ditch. They both had the right of it, and I took his father's part.
        husband, dying, sick, see, long: Days. He can tell colors still, and he hears a mouse change its mind.
        letters, apron, wrote, pocket: Seed bills.
        want, need, help, coat, wave: Only to the second tree, and put your hand up. He carried one shoulder low.
        key, bridge, cross, watch: Afterward. I've asked six people, and I've stopped handing it over first.
        else: Stand up straight a moment. No, he never did either.
    own:
      success: "#wife# unpicks the key from her string and goes in. Upstairs somebody has drawn the curtain, gently."
      failure: "#wife# says that you were too short in any case. She folds the coat over her arm and looks past you down the road."
    talk:
      - {trait: restless, urges: wave, text: "Dusk is six hours off, red's red, give me the coat."}
      - {trait: showy, urges: walk, text: "By daylight? Unrehearsed? It is the man's last play, my dears."}
      - {trait: homesick, after: letters, text: "I'm going to write home tonight. Don't let me put it off."}
    ways:
      - id: wave
        do: Put on the coat now, in broad daylight
        like: [wear the coat and wave right away, pretend to be the son now]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: deception}
        gain: {worth: 1}
        success: "A hand comes up behind the glass and stays there. #lead# waves until #wife# says that is enough."
        failure: "The window opens. \"Who is that in Daniel's coat?\" He tries to come down, and you are hurt catching him."
        harm: {hp: 2}
      - id: walk
        do: Share your supper, and learn the son's walk
        like: [wait until dusk and play the son, practice how the boy walked]
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {stores_a_head: 1}
        gain: {worth: 1}
        gear: [lantern]
        success: "#lead# comes up the lane with one shoulder low, slapping the gatepost. It is #wife# who cries out."
        failure: Dusk comes, and he is asleep. She asks you to try tomorrow, and the day after, and keeps the key.
      - id: letters
        do: Read the letters aloud to them both
        like: [open the letters, read the old man what his son wrote]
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
      do: Lose trade goods down the cistern
      cost: {worth: 2}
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
      Since her stroke, #elder_full# has only the language she had as a child. She lets go of the locket at her
      neck, grips your sleeve and says seven words, then waits. Her grandson #grandson_full#, whose wagon is
      stopped across the road until she will get back in, thinks she is asking for soup.
    goal: The old woman back aboard and the wagon moving.
    facts:
      - She says it the same way each time, with a beat in it, and holds up her palms.
      - The player was her mother's. It winds by hand, but the grandson takes it for a locket.
    sounding:
      do: Listen to the shape of the words
      check: {attribute: acuity, skill: lore, dt: 16}
      success: It is the first line of a clapping game. She is waiting for the second, and has been asking the whole road for it.
      failure: One of the words might be "onion."
    looks:
      around: A narrow road, two oxen, and a row of soup bowls along the verge.
      locket, neck, necklace, player: Too flat for a locket, and it has a ring of pinholes on one face. A tiny handle is folded into the side.
      words, language, listen, seven: The same seven each time, with a beat in them. The last goes up, like a foot feeling for a stair.
      wagon, oxen, road, freight: It fills the road from hedge to hedge. An armchair is roped on top of the freight.
      soup, bowls: Leek, barley, leek again. Each has had one polite spoonful taken.
      tattoo, wrist, sleeve, hands: She holds up both palms to you. There is a blue anchor on one wrist, which the family has never had explained.
      elder, old woman, grandmother, stroke: "Half of #elder#'s face has slipped. The other half is perfectly sharp, and running out of patience."
      grandson: "#grandson# has a ladle in his belt, and has been crying at some point."
    asks:
      grandson, driver:
        words, language, say, mean, soup: It's from over the water. Nobody has it now. It sounds like soup, doesn't it? The middle part?
        locket, neck, player, handle: That was her mother's. It doesn't open. She used to hold it to her ear when I was small.
        stroke, happened, long, grandmother: Three weeks ago. She gets down whenever she sees a new face.
        wagon, move, road, want, need, help: I can't shift till she's in. She'd only get under the wheels.
        else: I've tried leek.
      elder, old woman, grandmother:
        else: (She listens closely, shakes her head, and says the seven words again, slower, as if to a fool.)
    own:
      success: "#elder# looks you over, says something new and short, and climbs up to her armchair. #grandson# gets the oxen going before she can reconsider."
      failure: "#elder# lets go of your sleeve and sits down on the verge. #grandson# starts peeling an onion."
    talk:
      - {trait: hungry, urges: soup, text: "If there's the least chance that it's soup, we should make soup."}
      - {trait: traveled, urges: lift, text: "They talk like that at Port Ennis, I think. She won't get there sitting."}
      - {trait: gentle, after: lift, text: "She's stopped. Oh, I wish she'd say it again."}
    ways:
      - id: lift
        do: Pick her up and put her in the wagon
        like: [carry the old woman to the wagon, load her aboard by force]
        style: quick
        check: {attribute: vigor, skill: labor}
        wrongs: elder
        toll: "#elder# stops asking"
        deed: you laid hands on an old woman who was trying to tell you something
        success: She weighs no more than a saddle. She says it once more from the tailgate, quietly, and then not again.
        failure: She has a hand through the wheel spokes and eighty years of milking behind it.
      - id: soup
        do: Make her soup
        like: [cook her some broth, give her a bowl of soup]
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {stores_a_head: 0.5}
        gear: [cook-kit]
        success: It is her fourth today. She finishes it out of manners, falls asleep, and is tucked in among the freight.
        failure: She looks at the bowl, then at her grandson, and pours it on his foot.
      - id: clap
        do: Let her teach you the other half
        like: [play the clapping game with her, learn the next line]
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
        opened_by: [player, locket, handle, necklace, music box, recording, crank]
        doing: [start, turn, mend, use, sing, open, wind]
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
      do: Dig his wagon out of the ditch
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
      Hounds are baying on the road behind you, and a drover's flock is holding up the road in front.
      #runner_full#, a tannery hand by the stained arms, comes out of the hedge and wants you to have
      #runner_their# sheepskin coat. There is nothing to pay. You need only wear it, starting now, and keep
      going. It has horn buttons.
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
    looks:
      around: Dusk, wet hedges, a culvert, and an old cistern in a field. A line of lanterns is bobbing a mile back.
      coat, sheepskin, smell: Thick, well cut and warm from running. It smells more of sheep than of anybody.
      buttons, horn: Each is carved with a different bird. It was somebody's winter of evenings.
      flock, sheep, ewes: Two hundred, filing off through a gap toward the high pasture. They will walk all night. Some are newly shorn, and shivering.
      drover, shepherd: He is taking great care to have seen nothing.
      hounds, dogs, baying, lanterns, handlers, far, many: Six or so, and they neither gain nor lose. They are on leashes, with men behind.
      hedge, road, cistern: Blackthorn, with a hole in it the size of a person in a hurry.
      runner, arms, stranger, hand: "#runner# is brown to the elbows with bark liquor, and holds one cuff down."
    asks:
      runner, stranger, tanner:
        coat, why, free, price, catch: I'm too warm. It's a shame to see it wasted on somebody who's too warm.
        hounds, dogs, chase, after, happened, who: Are there dogs? It'll be a fox. They only go by the nose, you know. They'd follow a thing anywhere.
        tannery, work, arms, debt: Twelve years. I'm having an evening off.
        want, need, help, where: Just try it on. Just for a mile or two.
        else: Could we talk while you do up the buttons?
      drover, shepherd:
        else: High pasture, no stops. I don't count them till I get there.
    own:
      success: "The baying swells, wavers and goes off at a slant across the fields. When you look round, #runner# is no longer there."
      failure: The lanterns come round the bend with you still in the road. You are held and smelled, and sent back the way you came.
    talk:
      - {trait: thrifty, urges: point, text: "A free coat with six hounds on it is not free. There'll be a reward."}
      - {trait: gentle, urges: wear, text: "Those teeth are chattering, and it isn't the cold. I'll wear it."}
      - {trait: superstitious, after: flock, text: "Wool goes back to wool. That's luck, that is."}
    ways:
      - id: point
        do: Hail the dog handlers and point
        like: [turn the runner in, call the hunters over]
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
        like: [take the coat and run, lead the hounds away ourselves]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gain: {item: padded-coat}
        success: At dawn the handlers get near enough to see the wrong face, curse, and turn back. It really is a good coat.
        failure: The lead hound takes you by the hem at midnight. The handlers keep the coat and question you until morning.
        harm: {hp: 2}
      - id: drown
        do: Scrub the runner and fake a drowning
        like: [fake the runner's death, wash off the scent and sink the coat]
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
        opened_by: [sheep, flock, ewe, ram, herd, lamb]
        doing: [put, wear, tie, cover, give, lure, throw, button]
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
      do: Throw away a sack that has the scent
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
    looks:
      around: A tidy camp for one, well off the road. He has dug a long hole behind it, and squared the corners.
      spring, water, pool: Clear and cold, a yard across. He has camped right on top of it.
      cup: Tin, with a rabbit on it. He swallows each time as if listening for something.
      dog, tracks: No dog, no bowl, and no paw marks. The tree he has picked would hold a bull.
      tree, notches, rope, knot: Fifteen notches, the last cut today. He has tried a few knots in straw, and undone them all too easily.
      billhook, weapons, hole, grave: He keeps the billhook between himself and you, handle toward you.
      doll, straw: A corn dolly on the tent pole, and two more half made. They are very good.
      father, thatcher, man, arm: "#father# looks perfectly well. His left forearm is wrapped, and the wrapping is old."
    asks:
      father, thatcher, man:
        dog, where, rope, knot, tie: It's not here yet. It'll be about my weight. It may be clever with its hands.
        cup, water, drink, why: I like to know I still can.
        spring, fill, cans, back, closer: Not while I'm loose. Not while the dog's loose.
        arm, bandage, hurt, notches, sick, happened: It's nothing. It's healed lovely. They do, I'm told.
        family, home, children, dolls, want, need, help: Three girls. They think I'm doing a barn. Just the rope, thanks.
        else: That's near enough!
    own:
      success: "#father# stands off by his tree with his hands behind him while you fill the cans. He asks you to rinse them twice."
      failure: "#father# backs up to the water with the billhook, shouting that it is for your own good. The cans stay empty."
    talk:
      - {trait: gloomy, urges: stones, text: "He's dug it already, and dug it well. I'd not get close."}
      - {trait: meek, urges: tether, text: "He did only ask for rope. We could just not ask why?"}
      - {trait: homesick, after: farm, text: "He'll be in by supper. Think of those girls hearing the gate."}
    ways:
      - id: stones
        do: Drive him off the spring with stones
        like: [throw rocks at him, chase him away from the water]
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
        do: Plait him a tether from your trade cord
        like: [give him a rope, teach him a knot]
        style: slow
        check: {attribute: vigor, skill: handling}
        cost: {worth: 1}
        gear: [rope, harness-spares]
        success: He ties it around his own waist, tests it hard, and tells you the spring is just out of his reach.
        failure: He throws his whole weight against it and it parts. After that he will not let you within fifty yards.
      - id: farm
        do: Find the farm and bring back the dog
        like: [go and check on the dog, look for the dog that bit him]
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
      do: Burn a food bag that he has touched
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
      #raider_full# robbed this district for twenty years and is now taking it all back, house by house. One
      mantel clock remains, and #raider_they# asks you to carry it up the lane, past the milk stand and the
      scarecrow, to that farm. The farm has seen you talking together, and has a crossbow covering the road.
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
    looks:
      around: Open pasture, with no cover but a hedge and a stump. The cows are starting to drift toward the gate.
      clock, mantel, dent: Black slate, with pillars, and heavy. It has been kept wound. One corner is dented.
      milk, stand, churns: A plank at the lane's end. Small boot prints go down to it and back, deeper on the way back, a set for every evening.
      scarecrow: "It is dressed as #raider#, and has been used for practice."
      farm, house, porch, hatch: Shutters with slits in them, all put up about twenty years ago.
      crossbow, window, range, many: One, upstairs, made from a truck spring. It follows whoever is talking.
      lane, road, far, hedge: Three hundred yards, uphill and straight.
      list, sack: Ninety lines, all crossed out but one, which has been gone over until it shines.
      raider, bruises: "#raider# has bruises in every stage of ripeness, one from each door."
    asks:
      raider, robber:
        why, return, returning, sorry, robbed: I woke up one night and couldn't get to the door for other people's things.
        clock, dent, farm, happened, yourself, last: It's just a clock. It's just a house. It's my knees.
        milk, stand, girl, evening: A girl comes down at six and takes up whatever's on it. I've watched four nights.
        crossbow, shoot, safe: Pulls left. They're within their rights.
        want, need, help: Hand it in. And notice who's about the place. Any men, say thirty or so.
        else: Keep it level, or it strikes.
      farmer, farm, woman:
        else: (The crossbow moves an inch, to show that you have been heard.)
    own:
      success: "The clock is indoors, and the crossbow is drawn in after it. #raider# looks at the last line of the list and does not cross it out."
      failure: "A bolt stands humming in the lane. #raider# takes the clock back on #raider_their# knees and winds it."
    talk:
      - {trait: restless, urges: dash, text: "It's one crossbow, it takes ages to wind, I'll be back before it's wound."}
      - {trait: upright, urges: parley, text: "Stolen goods go back by the front door, at a walk."}
      - {trait: exacting, after: stand, text: "Four minutes slow. It will bother me all the way."}
    ways:
      - id: dash
        do: Run it up to the porch and run back
        like: [sprint to the door with the clock, drop it on the porch and flee]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: The first bolt misses, and by the second they have seen what it is. The crossbow is lowered slowly.
        failure: You are running at a farm with a ticking box. They do not miss by enough.
        harm: {hp: 2}
      - id: parley
        do: Go up openly with a gift of food
        like: [walk up with our hands raised, bring the farm a gift and explain]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {stores_a_head: 0.5}
        gear: [letter-of-welcome]
        success: "A woman takes it through a hatch and waves you on. #raider# asks who else you saw, and you saw no one."
        failure: They keep the food, leave the clock in the mud, and wind the crossbow tighter.
      - id: hire
        do: Do a day's work there and look for the boy
        like: [ask the farm for work, find out what became of the boy]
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
        opened_by: [milk, milk stand, churn, girl, plank]
        doing: [put, give, return, lower, hide, use, leave]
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
      do: Fetch a sack from under the crossbow
      cost: {hp: 2}
      paid: You get the sack, and the second bolt gets some of you. The farm seems to feel better for it.
      refused: You wait for dark to creep out, which looks exactly like a raid. The farm rings its bell, and you leave across country.
    positive: {text: "#raider# knows every spot for miles where a person could lie in wait.", gain: {rumor: true}}
    negative: {text: "#who# taps #raider# on the shoulder from behind, and is at once on the ground.", cost: {hp: 2}}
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
      A hauler with a snapped axle blocks the cutting below a farmyard, its engine still running. Quilts are
      piled on the hood, with something under them. The driver, #driver_full#, begs for anything that will burn
      in it, and will not winch it aside until the tank is fed. A plaster saint nods on the dashboard.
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
    looks:
      around: Blue fumes between two clay banks. Over the farm fence, something else is sending up a thinner, whiter smoke.
      farmyard, farm, fence, smoke, steam, muck, heap: Nobody home. The muck heap is steaming, and a cat is asleep on top. An arm's length in, it is blood warm.
      quilts, hood, under: "Three, tucked in at the corners. Every so often #driver# reaches under and turns several things over."
      hauler, truck, axle, freight: The axle has sheared clean. It is going nowhere, and has no reason to be running.
      engine, tank, fuel, gauge: An inch left. It would burn lard, and has.
      winch, cable: Sound, and driven off the engine. It would drink that inch in five minutes.
      saint, dashboard, cab: The patron of something, with a spring for a neck. He agrees with everybody.
      cutting, banks, road: Twelve feet deep, and one hauler wide.
      driver: "#driver# is red-eyed, in shirtsleeves, and keeps testing the hood with the inside of a wrist."
    asks:
      driver:
        engine, running, why, off, stop: It mustn't get cold. The battery, I mean. It's the warmth that matters, steady, about like an armpit.
        quilts, under, hood, cargo: Laundry.
        fuel, want, need, help, burn, long: Fat, oil, hair tonic. One more day would do it. They're very close. It is.
        winch, move, pass, axle, happened: I'll winch when I can spare it, and not before.
        else: Don't slam anything.
    own:
      success: "The hauler grinds over against the bank and leaves you a yard. #driver# has both arms under the quilts, and says goodbye with a nod."
      failure: "The hauler stays where it is, idling. #driver# has started looking at the floorboards as if they might burn."
    talk:
      - {trait: blunt, urges: winch, text: "There's a winch. There's a road."}
      - {trait: hungry, urges: fuel, text: "Our good lard, in an engine. Well, something under there needs it."}
      - {trait: showy, after: brood, text: "Twenty-seven admirers, and not one of them has eyes for me."}
    ways:
      - id: winch
        do: Take the winch and drag it aside yourself
        like: [winch the truck out of the way, haul it aside ourselves]
        style: quick
        check: {attribute: vigor, skill: handling}
        wrongs: driver
        toll: "#driver# loses what the quilts hide"
        deed: you stalled an engine that was keeping eggs alive
        success: The winch stalls the engine, and the hauler tilts into the bank. Broken goose eggs slide out from under the quilts, nearly ready to hatch.
        failure: "The cable jams and the engine dies. #driver# lies down across the cooling hood, over three dozen goose eggs, and will not speak."
      - id: fuel
        do: Render your cooking fat into fuel
        like: [give the driver fuel, pour our lard in the tank]
        style: slow
        check: {attribute: acuity, skill: chemistry}
        cost: {stores_a_head: 1}
        gear: [solvent, cook-kit]
        success: "The exhaust smells of breakfast. #driver# winches over an inch at a time, one hand on the quilts."
        failure: "It clogs the filter. #driver# nurses the last clean quart and has none to spare for winching."
      - id: brood
        do: Hatch the eggs inside your shirt
        like: [keep the eggs warm with body heat, sit on the eggs]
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
        opened_by: [muck, heap, dung, manure, compost, midden]
        doing: [put, bury, heat, use, dig, carry, tell, persuade, give]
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
      do: Lose the beans under a slipped jack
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
    looks:
      around: A dry stretch of road, loud with frogs. People have been leaving replies under a stone.
      gates, gate, password, wall: Iron, a mile on, with a speaking tube. Nobody has ever been seen behind them.
      culvert, frogs: The moss is worn off one spot. Two days' rations lie beside it, still wrapped.
      list, messages, mail, recital, voices: A harrow, a birth, the price of salt, a proposal. Each comes out in its own voice, coughs and all.
      twenty-three, gap, number, twenty-two, twenty-four: After twenty-two the mouth opens, and a woman's voice draws a breath. Then it is twenty-four.
      satchel, bag, hat: The satchel is empty, and carried so that dogs will know what to bite. The hat comes off for deliveries.
      post, messenger: "#post# has a runner's calves and a face like a swept room."
    asks:
      post, messenger, courier:
        twenty-three, gap, missing, skip, number: There are thirty. I have said thirty. Did I not say thirty?
        password, gates, word, want, need, help: Hear me through, and it's yours. I can't go in with a fault in the bag.
        mail, messages, job, deliver, rules: We don't listen, we only carry. It's hat off, full name, and stay till they've eaten. Then it's gone from you.
        sitting, days, why, wrong, happened: My legs stopped. There's nothing the matter with them.
        family, home, mother, sister: I'm due leave in the fall. Mother does a goose.
        else: Is that for sending? It's a spoon of salt the ten words.
    own:
      success: "#post# gets up, one leg at a time, and says the password close to your ear. It is in somebody else's voice."
      failure: "#post# thanks you, settles on the culvert, and begins again at number one."
    talk:
      - {trait: restless, urges: order, text: "Thirty messages, in voices, twice? Just say the word, one word."}
      - {trait: exacting, urges: check, text: "It skips at the same tooth every time. Run it till we find why."}
      - {trait: gloomy, after: deliver, text: "That was nicely done. I'd like to be told like that."}
    ways:
      - id: order
        do: Order the mail back on the road
        like: [command the messenger to get up, tell the courier to do the job]
        style: quick
        hurried: true
        check: {attribute: resolve, skill: command}
        gear: [warrant]
        success: "Training gets #post# upright. You are given the password, flatly, and whatever number twenty-three was stays unsaid."
        failure: "#post# answers in the voice of a man complaining about a borrowed harrow, and cannot be got out of it."
      - id: check
        do: Hear the list until it runs smooth
        like: [listen to all the messages, sit through the recital]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [notebook]
        success: "On the eighth pass, near dawn, the gap has closed so neatly you cannot hear it. #post# gives you the password, dry-eyed."
        failure: You nod off in a recipe. When you wake, the recital is going from twenty-two to twenty-four.
      - id: deliver
        do: Learn twenty-three and deliver it properly
        like: [give the messenger the missing message, break the news]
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
      do: Pay damages on a stale message
      cost: {worth: 2}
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
      #sister_full#, a traveling farrier, calls your animal Deacon, and it walks straight to her and has its
      mane scratched. She says it was her brother's, that it came home without him three years ago and was
      wrongly sold, and that she will have it back. She has the bridle already. Her anvil is painted with
      forget-me-nots.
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
    looks:
      around: A crossroads, a portable forge, and dry hills in every direction. She has camped where she can see all four roads.
      animal, deacon, mule: It has its forehead against her chest. You did not know that it could make that noise.
      mane, neck, brand, mark: "Under the hair is a small neat burn: a gavel, and a date. It is the mark of a strays auction."
      bridle, rope, lead: She has it by the very end, and is not pulling.
      anvil, forge, flowers: Her brother painted it. They are not very like.
      mules, team: Two, both better than yours. She has no use for a third.
      hills, roads, tracks: Her own wheel marks go up each road and come back.
      sister, farrier, woman: "#sister# has a smith's arms, and a man's hat that is too big for her."
    asks:
      sister, farrier, woman:
        brother, happened, missing, dead, where: He went out with a load of nails. The saddle came back under its belly. That's all anybody knows.
        sold, sale, auction, brand, law, proof: The pound had it while I was out looking. If they'd put it through the auction I'd have no claim, but I never heard they did.
        deacon, animal, mule, name: He's called that for how he looks at you when you swear.
        want, need, help, price, why: I want what's ours. It was there. It was there the whole time.
        else: Who's been trimming these feet?
    own:
      success: "#sister# hangs the bridle over its neck and steps back. She tells you that it likes a turnip, and does not watch you go."
      failure: "#sister# ties it up beside her own two. It takes the rest of the day and a passing magistrate to get it back."
    talk:
      - {trait: sly, urges: grab, text: "Any mule will come to a pocket with sugar in it. Old trick."}
      - {trait: homesick, urges: buy, text: "She's somebody's sister. We can't go off leaving her nothing."}
      - {trait: superstitious, after: follow, text: "Beasts always know the spot. Spit, and don't look back at it."}
    ways:
      - id: grab
        do: Take the bridle back and go
        like: [snatch the reins and leave, pull our mule away from her]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        success: She runs alongside for a hundred yards, talking to it. For the rest of the day it keeps looking round.
        failure: She shoes mules for a living. You get it back that evening, after she has told two camps you are thieves.
        harm: {hp: 2}
      - id: buy
        do: Buy out her claim with provisions
        like: [pay her for the mule, offer her food to drop the claim]
        style: slow
        check: {attribute: resolve, skill: barter, dt: 8}
        cost: {stores_a_head: 1.5}
        success: She signs without looking at what you have piled up, and asks if it ever pulls toward any particular turning.
        failure: She lets you finish stacking it, says it was never a matter of price, and follows you shouting thief.
      - id: follow
        do: Give it its head and follow
        like: [let the mule lead us, help her look for her brother]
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
        opened_by: [brand, mark, auction, burn, gavel]
        doing: [teach, tell, persuade, show, point, use, prove]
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
      do: Pay her to reset a kicked shoe
      cost: {worth: 2}
      paid: The old nails are her own. She keeps one.
      refused: She will not see it walked lame. She comes after you and impounds it under farrier's right, and the day goes in getting it back.
    positive: {text: "She shows #who# the whistle it was raised on, and it comes like a dog.", gain: {step_up: spirit}}
    negative: {text: "The animal, pulled two ways, comes down on #who#'s foot.", cost: {hp: 1}}
    find: {text: She still has its old harness and cannot stand to carry it farther., gain: {item: harness-spares}}
    ignored: You keep walking and she lets go. For a week it answers to nothing you call it.
