format: 1
kind: wasteland/cards
entries:
  - id: the-stranger-did-it
    kind: meeting
    title: The Stranger Did It
    teaser: a village that hires travelers to take the blame
    cast:
      reeve: {group: settlements, wants: "To own up to the last item, and live here afterward."}
    situation: >-
      Once a year, #place# has a stranger confess to everything unsolved, and chases the culprit out with soft
      vegetables. The far gate opens for nothing else today. #reeve_full#, the reeve, reads you this year's
      list: a stolen ladder, a gate left open the night a horse died (this very fast), a rude drawing, two
      pregnant goats.
    goal: Leave by the far gate, with the year closed.
    facts:
      - The chase is done with soft vegetables, by custom.
      - The horse's owner has not spoken to either neighbor since, and does not think a stranger will help.
    sounding:
      do: Have the last item read again
      check: {attribute: resolve, skill: insight}
      success: "#reeve# left that gate open. Once a stranger confesses it can never be raised again, and #reeve_they# is hoping you will refuse."
      failure: It is read again, faster.
    looks:
      around: Bunting, a pump, and every window on the main street boarded for the day.
      village, villagers, crowd, people: Sixty people on a wall, in clothes that will wash. Two neighbors sit as far from a third as the wall allows.
      list, items, paper, confession: Four items in a fair round hand. The one about the horse has been rubbed out and put back.
      vegetables, baskets, tomatoes: Marrows mostly, and well past it. An official is going along the row, squeezing.
      far gate, far, exit, pump: Two hundred yards off, past the pump. The cobbles are stained in a stripe all the way there.
      drawing, artist: It is on the side of the granary. The likeness is not in dispute.
      ladder, shed: It had fourteen rungs. Several people's gutters are remarkably clean.
      goats: They have been brought to hear it, and are both enormous.
      horse, owner, paddock, night: Its owner has brought its collar, and holds it on his knees.
      reeve: "#reeve# wears a chain of office made of bottle tops, and has not slept."
    asks:
      reeve, official:
        custom, why, stranger, confess, blame: We have to go on living next to each other. You don't.
        horse, gate, died, happened, who: A latch, a dark night, a clover field. It could have been anybody. Shall we get on?
        ladder, drawing, goats: The ladder you sold. The drawing was spite. How you managed the goats is up to you.
        chase, vegetables, hurt, safe, punishment: Nothing harder than a plum. We had a bad year once with turnips.
        want, need, help, pass, refuse, way: Say you did it, and run. A stranger can refuse an item, of course. It's allowed. I only mention it.
        else: Save it for the confession.
      owner, villager, villagers, neighbor:
        else: I know it wasn't you. I'll throw, but I know.
    own:
      success: "The year is declared closed. You go out by the far gate with pulp down your necks, and #reeve# folds the list very small."
      failure: The village confers and finds you unconvincing. The baskets are covered up for the next stranger.
    talk:
      - {trait: restless, urges: run, text: "We did it, all of it, goats included, can we go?"}
      - {trait: showy, urges: confess, text: "Rush it? My dears, I have waited all my life for those goats."}
      - {trait: upright, after: confess, text: "For the record, I have never seen that ladder."}
    ways:
      - id: run
        do: Shout "All of it!" and run
        like: [admit everything and flee, make a dash for the far gate]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        gear: [oilskin]
        success: You are through the far gate before they have their baskets up. It is thought a poor show, but legal.
        failure: You are tackled at the pump by a child. A caught stranger does not count, and is put out the way it came.
        harm: {hp: 2}
      - id: confess
        do: Confess to each item, with details
        like: [take the blame for the whole list, play along and make up a story]
        style: slow
        check: {attribute: acuity, skill: deception}
        cost: {days: 1}
        gain: {stores: 2}
        success: "It takes until dark. #lead# is so good on the goats that old enemies hold each other up. Only the reeve throws nothing."
        failure: You put the ladder in the wrong shed. Its owner says he knew it was Cousin Abel, and the year is open again.
      - id: second
        do: Confess to all but the horse, and wait
        like: [refuse to admit to the horse, let the reeve own up]
        style: slow
        learned: true
        check: {attribute: resolve, skill: nerve}
        cost: {worth: 2}
        helps: reeve
        toll: "#reeve# gets to say it"
        deed: you took a village's blame for everything but a dead horse
        success: "Into the silence, #reeve# owns up. You lay down the first share toward a foal, and are chased out side by side."
        failure: "You put down your share toward a foal and wait. #reeve# studies the list, and the village concludes you really did it."
    beats:
      - job: guard
        do: Get the load to the far gate early
        check: {attribute: deft, skill: stealth}
        success: "#who# takes it round behind the privies while the baskets are being filled."
        failure: A man finds your kettle and swears it is the one he lost. It is added to the list.
      - job: help
        do: Learn who suspects whom
        check: {attribute: resolve, skill: rapport, dt: 8}
        success: Five minutes at the pump is plenty.
        failure: "#who# asks the artist about the drawing."
      - job: scrounge
        do: Glean from the throwing baskets
        check: {attribute: acuity, skill: survival}
        success: The bottom of each basket is barely bruised.
        failure: They have been saving it for months.
    price:
      do: Hand over a kettle you never stole
      cost: {worth: 1, stores: 1}
      paid: It had your dinner in it. He says he remembers that too.
      refused: A stranger who denies things is no use to them. You are fetched back, and the confession is struck out.
    positive: {text: "Last year's stranger married in, and tells you what lies beyond the far gate.", gain: {rumor: true}}
    negative: {text: "A boy practicing his throw hits #who# with a beet that is not soft.", cost: {hp: 1}}
    find: {text: "A coil of rope is pushed into your hands, since you stole it anyway.", gain: {item: rope}}
    ignored: You take the path around. They settle back on the wall with their baskets.

  - id: baby-without-a-name
    kind: meeting
    title: The First Name Past the Door
    teaser: a house that asks every traveler's name
    cast:
      mother: {group: settlements, pronoun: she, wants: A reason to believe that this one will live.}
    situation: >-
      Here a baby takes the name of the first traveler past the door, and no traveler goes on until the mother
      accepts or declines. #mother_full#, a weaver, has kept a tinker and two drovers waiting a week. The baby
      clicks as it feeds, and something is bawling out back. She asks your name, and what sort of people have
      had it.
    goal: The mother's yes or no, so that you can go.
    facts:
      - Three small boards stand behind the house, each with a traveler's name on it.
      - The baby is thin and falls off the breast. The goat is in milk, and a drover has a spare glove.
    hazard: {text: The baby screams through everything you say., unless: [goat, medicine-chest]}
    sounding:
      do: Ask to hold the baby
      check: {attribute: acuity, skill: medicine}
      success: She has named three and buried them, and will not name a fourth to bury. This one is only tongue-tied, and that can be cut.
      failure: It is handed over, goes purple, and is handed back.
    looks:
      around: A cottage hard against the road, with a bench outside for those waiting.
      house, door, cradle: A loom, a cradle worn by more than one baby, and three men's washing on the fence.
      baby, child, clicks, mouth, sick: It is thin, and ravenous. It takes hold, clicks, slides off and screams.
      back, yard, bawling, noise, goat, nanny: A nanny goat whose kid was sold. Her bag is so tight that she walks around it. Beyond her stand three small boards.
      boards, graves: Each has a name on it, and none is a local name.
      loom, cloth, weaving: A blue and yellow check, very fine. The pattern is her grandmother's, mistake and all.
      drovers, glove, travelers: They are playing knucklebones for the same button. One has a soft kid glove stuck in his belt.
      tinker: His name is Gomer, and he does not blame her.
      mother, weaver: "#mother# holds the baby well, and does not look at its face."
    asks:
      mother, weaver:
        name, custom, why, wait, decide, decline: A name wants thinking about. Were yours strong people? Did they winter well?
        baby, feeding, clicks, sick, wrong, milk: I've milk enough. It goes everywhere but in.
        boards, graves, children, father, husband: He's off with the shearers. He doesn't like to be here for this part.
        goat, bawling, noise, back: That's only the goat. She wants milking and I haven't the hands.
        want, need, help, go, pass: Another day or two. Just to see how it goes on.
        else: Tell me again how old your grandmother got.
      tinker, drovers, drover:
        baby, name, wait, week: She won't say yes and she won't say no. I've mended every pan in the house twice.
        else: There's a line, you know.
    own:
      success: "#mother# gives her answer at last, to the top of the baby's head. The tinker is out of the yard before she has finished."
      failure: "#mother# says that she will sleep on it. The drovers move up to make room on the bench."
    talk:
      - {trait: blunt, urges: name, text: "It needs a name. We have some."}
      - {trait: gentle, urges: pedigree, text: "Don't hurry her. She hasn't dared look at it yet."}
      - {trait: superstitious, after: name, text: "A name put on by force never sits. I'd hang iron on that cradle."}
    ways:
      - id: name
        do: Say the name over the cradle yourself
        like: [name the baby ourselves, announce the name to the witnesses]
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: mother
        toll: "#mother# is not asked"
        deed: you named a child over its mother's head
        success: Said aloud before witnesses, the name sticks. The drovers cheer and pack. She goes out back, where three small graves already have travelers' names.
        failure: She covers the baby's ears in time. You are put at the end of the line, behind the tinker.
      - id: pedigree
        do: Recite every long life that bore your name
        like: [tell her about our long-lived ancestors, give her the history of my name]
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        gear: [notebook, archive-case]
        success: It takes three meals. She asks how old each was at the end, then declines, kindly, and you are free.
        failure: She asks what became of the last one, and you answer before you think.
      - id: snip
        do: Cut the tie and stay to see it feed
        like: [snip the tongue tie, operate on the baby's tongue]
        style: slow
        learned: true
        check: {attribute: deft, skill: medicine}
        cost: {days: 1}
        gear: [surgeons-kit, antiseptic, loupe]
        helps: mother
        toll: "#mother# dares to name it"
        deed: you saw why the baby could not feed
        success: "One drop of blood, then a long, busy quiet. By morning there are two people in the world called #lead#."
        failure: Your hand will not hold still enough, and you put the blade down. She says she will think about names another week.
      - id: glove
        do: Feed it goat's milk through a glove
        opened_by: [goat, nanny, goat milk, glove, bottle, teat, udder]
        doing: [feed, give, use, fill, milk, bring]
        hint: The baby is hungry, and there is a second mother on the place.
        cost: {fatigue: 1}
        success: You are up all night with a pricked glove, and it takes a cupful. She names it for the goat and lets everyone go.
    beats:
      - job: guard
        do: Keep the stranded drovers civil
        check: {attribute: resolve, skill: command}
        success: "#who# sets them to splitting her firewood."
        failure: A week of waiting has emptied their bags, and they have started on yours.
      - job: help
        do: Take a turn at the loom so she can sit
        check: {attribute: deft, skill: labor}
        success: "#mother# watches six rows, then leans her head against the wall and sleeps."
        failure: She will be unpicking that until midnight.
      - job: scrounge
        do: Trade with the bored tinker
        check: {attribute: resolve, skill: barter, dt: 8}
        success: He would give up his bacon just to hear a new voice haggle.
        failure: He has had a week to think about his prices.
    price:
      do: Feed the drovers and call it a feast
      cost: {stores_a_head: 1.5}
      paid: The drovers drink the baby's health in your vinegar.
      refused: The scuffle knocks against the cradle. She bars the door on everybody, and takes back anything she said.
    positive: {text: "The drovers have had a week to draw their whole route in the dust of the yard.", gain: {rumor: true}}
    negative: {text: "#who# is handed the baby, and walks it up and down for two hours.", cost: {fatigue: 1}}
    find: {text: She gives you a small blanket that she wove for one of the others., gain: {worth: 1}}
    ignored: You go by behind the hedge with your name to yourself. The tinker watches with hatred.

  - id: schoolhouse-warning
    kind: meeting
    title: A Talk on the Dangers of Travel
    teaser: a school that stops travelers for a lesson
    seasons: [autumn, winter]
    cast:
      teacher: {group: keepers, wants: To get the best pupil out of here and into an archive.}
      pupil: {group: settlements, pronoun: she, wants: A book she has not read.}
    situation: >-
      The parents of #place# want their children told how terrible the road is, and will open the
      stock gate to anyone who does it well. #teacher_full#, who keeps the school, asks you to spare
      nothing. Be exact, #teacher_they# says: which turnings, how many days, where a girl of
      fifteen would most dangerously find lodging.
    goal: The parents satisfied and the stock gate open.
    facts:
      - The parents sit along the back wall with their arms folded.
      - "#pupil_full#, fifteen, has read all fourteen of the school's books and corrected two."
    sounding:
      do: Notice who the questions are for
      check: {attribute: acuity, skill: insight, dt: 8}
      success: "#pupil_full#, in the front row, has a place waiting at an archive and parents who burned the letter. #teacher# wants her given directions."
      failure: It seems a very thorough school.
    looks:
      around: Sleet on the windows, wet coats steaming, and a sum left half done on the blackboard.
      school, schoolhouse, classroom, room: One room and a stove. A stuffed otter presides from the top of the cupboard.
      parents, father: They line the back wall with their arms folded. None has been past the second milestone.
      children, pupils, infants, boys: Twenty-two, sorted by size. The boys are hoping for blood.
      pupil, girl, pencil: "#pupil_full# is too tall for her desk. She has ruled a page into three columns and sharpened both ends of her pencil."
      gate, stock gate, fence: Five bars and a padlock. The key is on the belt of the largest father.
      books, map, blackboard, road: Fourteen books, two with corrections. The wall map has one route worn pale by a finger.
      otter: It is used for teaching both nature and subtraction.
      teacher: "#teacher# has chalk on both cuffs, and stands where the parents cannot see #teacher_their# face."
    asks:
      teacher, schoolmaster, keeper:
        talk, lesson, want, need, say, help: The full horror, please. With distances.
        girl, pupil, fifteen, lodging, why, exact: A figure of speech. Any girl. Any unusually able girl.
        parents, gate, key, pass: They lost five to the road in one summer. Frighten them properly and they'll carry your bags.
        else: A little louder, for the front row.
      pupil, girl, student:
        books, want, read, archive, leave: Have you any books with you? Any at all? A label would do.
        else: Is that the dangerous left turn before the bridge, or after?
      parents, father, parent:
        else: Tell them about the feet. The last one had lost some toes.
    own:
      success: "The parents unfold their arms, and the gate is unlocked. #pupil# is still writing when you leave the room."
      failure: "The parents have heard worse about the next village. #teacher# sets the class to sums, and the key stays on its belt."
    talk:
      - {trait: gloomy, urges: terrify, text: "I'd only have to tell them about last week."}
      - {trait: meek, urges: drill, text: "The tall one looks so hopeful. Couldn't we just tire them?"}
      - {trait: traveled, after: route, text: "She'll want the second inn at Marl. Sixty miles. I envy her."}
    ways:
      - id: terrify
        do: Show your scars and terrify them
        like: [scare the children with horror stories, frighten the class]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: teacher
        toll: "#teacher# loses a year's coaxing"
        deed: you frightened a whole school off the road
        success: Two infants have to be carried out. A tall girl in front slowly puts down her pencil, and the parents shake your hand.
        failure: The boys think it the finest thing they ever heard, and three run away that night. The girl in front is put off for good.
      - id: drill
        do: March them round the yard under full packs
        like: [make the kids carry our packs, give them a taste of marching]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, double-frame]
        success: Sixty laps in sleet, and road biscuit to finish. The whole school resolves to farm.
        failure: They are farm children. You drop out first.
        harm: {fatigue: 1}
      - id: route
        do: Hide the whole route inside the warning
        like: [slip the girl directions, tell her the way to the archive]
        style: slow
        learned: true
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        gear: [road-book, compass]
        helps: teacher
        toll: "#pupil# gets directions and food"
        deed: you told a girl exactly which road she must never take
        success: "Never, says #lead#, turn left at the water tower. Never look in the woodshed, where a week's food has been left. #pupil# writes it down."
        failure: At the third landmark her father stands up. He finds the food you hid, too.
    beats:
      - job: guard
        do: Keep the infants out of the packs
        check: {attribute: deft, skill: handling}
        success: "#who# pens them behind a bench, as with lambs."
        failure: Something sharp and valuable of yours has gone down the row from hand to hand, and vanished.
      - job: help
        do: Draw the horrors on the blackboard
        check: {attribute: acuity, skill: lore}
        success: "#who# draws a grayback to scale, with the schoolhouse beside it."
        failure: "#who# draws a grayback. They ask if the nice sheep has a name."
      - job: scrounge
        do: Look hungry, as an example
        check: {attribute: resolve, skill: deception, dt: 8}
        success: Lunch pails open all over the room.
        failure: "#who# is told to stop making that face."
    price:
      do: Lose trade goods to the infants
      cost: {worth: 2}
      paid: One small boy walks home with a stiff leg.
      refused: You have the children turn out their pockets in front of their parents. The gate stays shut.
    positive: {text: The wall map carries penciled notes from every traveler who has given this talk., gain: {rumor: true}}
    negative: {text: "#who# is sneezed on by the entire second row.", cost: {fatigue: 1}}
    find: {text: The confiscation drawer is opened for you to take your pick., gain: {item: chalk-and-line}}
    ignored: You go the long way round the fence. One face stays at the school window.

  - id: well-that-must-not-finish
    kind: meeting
    title: Nearly There
    teaser: a well that has been four years in the digging
    regions: [flats, hills]
    cast:
      digger: {group: tenders, pronoun: he, wants: To go on living in the one place that ever gave him a bed.}
    situation: >-
      Your cans are empty, and #place# has no water to spare until its well is done. The village boards the
      digger until then, and #digger_full# has been at it four years, to judge by the spoil heap. He calls up
      from the shaft to ask, quietly, if you have tallow or pitch to trade for some of his own ration.
    goal: Leave with your cans full.
    facts:
      - He has a room, a place at table, and a child who calls him uncle.
      - Nothing else green grows within a mile. The ferns are thickest where a buried pipe comes out.
    hazard: {text: The shaft ladder is missing every third rung., unless: [rope]}
    sounding:
      do: Think what a dry well wants with pitch
      check: {attribute: acuity, skill: survival}
      success: He struck water the first year and has been plugging it ever since. Diggers are sent on when a well is finished.
      failure: For the bucket, he says. It does have a hole in it.
    looks:
      around: Flat, white and hot. A mile of new irrigation ditch runs out to the fields, and has lizards in it.
      village, houses: Dust, shut doors and a rain barrel with a lock. A weathercock shaped like a fish points at the spoil heap, or away.
      spoil, heap, gravel: Gravel, higher than the houses. One side of it, low down, has come up in ferns.
      ferns, green, plants: Hart's-tongue, glossy and a foot high. Nothing else green grows within a mile.
      well, shaft, deep, ladder, bottom, windlass: Sixty feet, and beautifully lined. He has hung a blanket across it near the bottom.
      water, ration, cans, barrel: The village gets a jug a day from a cart, warm. His own jug is sweating.
      weathercock, fish: It was put up to encourage the rain.
      digger, tallow, pitch: "#digger# is the only plump man in the village. Somebody has darned his jersey with a heart."
    asks:
      digger:
        well, water, long, finish, deep, years: Nearly there. Another season, maybe two. You can't rush rock.
        tallow, pitch, why, trade, want, need, help: General purposes. Keep your voice down.
        village, board, home, family, after: I've the room over the bakehouse. There's a little girl calls me uncle. It's only till it's done.
        ferns, heap, spoil, pipe: Dew. Very heavy dews we get. Don't go poking about there.
        else: Stand back from the edge, you're in my light.
      elders, elder, villagers, villager:
        else: Such a worker. Down there all hours, and comes up wet through with sweat.
    own:
      success: "You leave with the cans full and cold against your backs. Down the shaft #digger# takes up his tapping again."
      failure: "The cans ring as empty as they came. #digger# has pulled the ladder down after him."
    talk:
      - {trait: thrifty, urges: report, text: "Four years' board is four thousand dinners. They should be told."}
      - {trait: homesick, urges: caulk, text: "He has a place at somebody's table. You don't take that off a man."}
      - {trait: exacting, after: pump, text: "Five of those valves do nothing. I feel ill. It's lovely."}
    ways:
      - id: report
        do: Tell the elders to look down their well
        like: [inform on the digger, tell the village he is hiding water]
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: digger
        toll: "#digger# is turned out"
        deed: you told a village that its well digger was hiding the water
        success: The elders pull a wad of blankets out of the bottom, and water bursts in. You get the first bucket. He gets until sundown.
        failure: They find the water, put him on the road, and decide that it is too precious to give to informers.
      - id: caulk
        do: Take your tallow down and work as told
        like: [trade him tallow for water, climb down and help him]
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 0.5}
        gear: [camp-tools]
        success: You ram the tallow into a wet seam in the dark, and ask nothing. His ration is enormous, and very cold.
        failure: Something spurts. He sits on it and tells you to get out.
        harm: {hp: 2}
      - id: pump
        do: Build a pump that only he can keep running
        like: [rig a complicated pump, give him a job tending the well]
        style: slow
        learned: true
        check: {attribute: acuity, skill: mechanics}
        cost: {worth: 2}
        gear: [tool-roll, repair-kit]
        helps: digger
        toll: "#digger# stays and the village drinks"
        deed: you built a pump that needed a man to live beside it
        success: It has seven valves and needs two. Water is struck that evening, and the elders beg him to stay on and tend it.
        failure: It is so simple and sound that a child could run it. He hides it and asks you to go.
      - id: ferns
        do: Dig under the ferns
        opened_by: [fern, spoil, heap, pipe, seep, overflow]
        doing: [dig, search, probe, pull, fill, follow, clear]
        hint: Ferns do not grow on four years of dry gravel.
        cost: {fatigue: 1}
        success: A foot down, a hidden overflow pipe is running like a tap. You fill everything and put the ferns back.
    beats:
      - job: guard
        do: Mind the windlass
        check: {attribute: vigor, skill: handling}
        success: "The catch is worn out, so #who# holds the handle the whole time."
        failure: The handle spins free and flings your water cans down the shaft.
      - job: help
        do: Test the air with a candle
        check: {attribute: acuity, skill: chemistry, dt: 8}
        success: It burns clear to the bottom, and shows where the footholds are.
        failure: "#who# drops the candle on the digger."
      - job: scrounge
        do: Get asked to the digger's dinner
        check: {attribute: resolve, skill: barter}
        success: His landlady always makes too much. She does hope he is not nearly done.
        failure: The village is feeding one stranger already.
    price:
      do: Spend a day fishing your cans out
      cost: {days: 1}
      paid: They come up one at a time on a bent nail. He could have handed them to you.
      refused: You have nothing left to carry water in but your hats, and go back for the cans after all.
    positive: {text: "The shaft breathes cool air, and #who# sits at the lip until the headache goes.", gain: {step_up: mind}}
    negative: {text: "A curbstone shifts onto #who#'s foot.", cost: {hp: 2}}
    find: {text: "He dug through an old cellar at twelve feet, and the spoil has copper in it.", gain: {worth: 1}}
    ignored: You go on dry. From the shaft comes the sound of a man hitting a rock now and then.

  - id: guide-losing-the-path
    kind: meeting
    title: After You
    teaser: the only guide through a mined pasture
    regions: [valley, hills, flats]
    cast:
      guide: {group: holdfasts, pronoun: she, wants: To get the path out of her head while some of it is left.}
    situation: >-
      For fifty years #guide_full#, a Holdfast pensioner, has led travelers through the mined pasture, among the
      craters and the wild ponies. Today she asks that you go in front, as her hip is bad, and she will call the
      turns. She asks your business, and a little later asks again. A red kite is caught in the thorn tree.
    goal: The far fence, with everybody's feet.
    facts:
      - The path has never been marked, because a marked path needs no guide.
      - The ponies cross to water every evening in single file, and their dung shows where.
    hazard: {text: The grass is knee high and hides the ground., unless: [spear, chalk-and-line]}
    sounding:
      do: Have her say the turns through twice
      check: {attribute: acuity, skill: medicine}
      success: The two lists differ. Her memory is going, she knows what made the new crater, and she wants the path staked while mornings are still good.
      failure: She snaps that she was walking it before your mother was born.
    looks:
      around: Larks, a hut with a pension certificate in the window, and a sign with the skull weathered off.
      pasture, field, grass, wide, far, fence: Half a mile of the best grass you ever saw. The far fence has a stile in it, and a pond beyond.
      ponies, herd, horses: Fifteen, some gray with age, and all with four legs. They go down to the pond in single file.
      tracks, dung, path, ground, hoofprints: Nothing marks her path. A line of dung wanders out from the near corner, old and new on top of each other.
      craters, crater, new: Most have buttercups in them. One has not had time.
      mines, mine, many: One has worked up by the gatepost, the size of a pie and still green.
      kite, thorn, tree: A child's, and nobody has gone to get it.
      guide, pensioner, hip: "#guide# has left and right inked on the backs of her hands. She stepped over the ditch without a limp."
    asks:
      guide, pensioner:
        path, way, turns, cross, mines, safe, map: Forty to the thorn, then left. Or the thorn, then forty. It comes to me as I go.
        hip, front, first, why: It's the damp. This one. No, this one.
        crater, new, happened, died: That was always there.
        ponies, horses, dung: Never lost one. They had it from their mothers, and they never paid me a penny.
        want, need, help, memory, forget: I want nothing. I've a pension. What was your business, again?
        else: And what's your business, if I may ask?
    own:
      success: "#lead# gets a hand on the far stile, and you count feet. #guide# calls across to ask if you will be wanting a guide."
      failure: "Something clicks, and does nothing more. You go back in your own footprints to where #guide# is waiting to meet you."
    talk:
      - {trait: sly, urges: first, text: "When the dealer won't cut her own deck, I don't play."}
      - {trait: gentle, urges: probe, text: "She's got left and right written on her hands. Poor old soul."}
      - {trait: gloomy, after: probe, text: "Not today, then. It was a pretty spot for it."}
    ways:
      - id: first
        do: Make her walk ahead, as she is paid to
        like: [send the guide in front, force her to lead]
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: guide
        toll: "#guide# is shamed and frightened"
        deed: you made an old woman walk first into the mines
        success: Her feet remember. At the far fence she is sick, and then has to go back across alone.
        failure: Thirty yards in she stops, and asks you whose field this is. You back out in your own footprints.
      - id: probe
        do: Go first on your belly, probing every foot
        like: [crawl ahead and prod for mines, feel the way with a knife]
        style: slow
        check: {attribute: deft, skill: nerve, dt: 8}
        cost: {days: 2}
        gear: [long-knife, reground-knife]
        success: "It is two days to the far fence. Twice she calls left, and #lead#'s blade ticks on metal there. Neither of you mentions it."
        failure: On the second day a clod you toss aside goes off. When your ears clear, you are back at the near fence.
        harm: {hp: 2}
      - id: stake
        do: Walk it with her at dawn and stake it out
        like: [mark the path with stakes, write down her route in the morning]
        style: slow
        learned: true
        check: {attribute: acuity, skill: navigation}
        cost: {days: 1}
        gear: [compass, notebook]
        helps: guide
        toll: "#guide# can safely forget"
        deed: you staked the path through the mines before it was forgotten
        success: She has it best as a song. Two hundred stakes later she looks back and asks who put those there, and says it is good work.
        failure: It is a bad morning. She gets as far as the thorn tree three times, and you pull up the stakes.
      - id: ponies
        do: Cross on the ponies' track
        opened_by: [pony, ponies, horse, herd, dung, hoofprint, droppings, mare]
        doing: [follow, go, copy, use, wait, step]
        opened_with: [binoculars]
        hint: Those ponies weigh more than you, and some of them are old.
        cost: {fatigue: 1}
        success: You wait for evening and follow the last mare, stepping from one dropping to the next.
    beats:
      - job: guard
        do: Strap everything so that nothing can drop
        check: {attribute: deft, skill: handling}
        success: "#who# ties down even the spoons."
        failure: The bread bag gets loose and rolls eight feet into the long grass.
      - job: help
        do: Work out how the army laid its rows
        check: {attribute: acuity, skill: navigation}
        success: "The craters fall on a slant, five paces apart. #who# can guess at the rest."
        failure: "#who# finds a pattern, and then a second one that fits as well."
      - job: scrounge
        do: Pick mushrooms from the fence, at full stretch
        check: {attribute: vigor, skill: survival}
        success: The mushrooms have not been picked in two generations, and are as wide as hats.
        failure: "The post leans. #who# hangs over the grass a while, and loses interest."
    price:
      do: Lose the bread bag in the long grass
      cost: {stores_a_head: 1}
      paid: You can see it perfectly well for a long way.
      refused: You go back and throw a hook at it. The blast takes out the path, with you on the near side.
    positive: {text: "#guide# has a clear minute, and gives you the country beyond the pasture in perfect detail.", gain: {rumor: true}}
    negative: {text: "A partridge goes up from under #who#, who shakes for an hour.", cost: {fatigue: 1}}
    find: {text: The new crater threw a good brass buckle as far as the fence., gain: {worth: 1}}
    ignored: You go round by the ridge. She asks your business as you leave.

  - id: free-dinner-from-cans
    kind: meeting
    title: Travelers Eat Free
    teaser: a house where travelers are fed for nothing
    cast:
      host: {group: marauders, wants: To learn which cans are safe to give the children.}
    situation: >-
      You need food, and #host_full#, who digs out old cellars, has plenty. Each guest is served from a
      different can with no label, stays the night, and may take a crate along in the morning. You are asked to
      put your boots with the others. The family does not sit down. Four thin children watch from the stairs,
      and one has a slate.
    goal: Leave on your feet, with the crate.
    facts:
      - Each can has a number scratched on its lid. Some numbers on the slate are crossed out.
      - There are three pairs of boots by the door that would fit none of the family.
    sounding:
      do: Get a look at the slate
      check: {attribute: deft, skill: stealth, dt: 16}
      success: "Lot numbers, and how each guest was in the morning. #host# has two thousand cans, no other food, and no other way to tell."
      failure: The child wipes it with a sleeve and says to enjoy your meal.
    looks:
      around: A clean house with no dog and no cat. Behind it is a hill of empty cans.
      house, table, room, guests: One place laid for each of you, with a napkin. A bucket stands by every chair.
      cans, can, label, lid, food, dinner, plate, safe: Each has a number scratched on the lid. Yours is 212, and rocks a little on its base.
      boots, others, door: Three pairs, good for many miles yet. They would fit none of the family.
      children, family, stairs: They follow each spoonful from the plate to the mouth, and then watch your eyes.
      slate, numbers: It is held against a small chest, writing inward.
      crate, cellar, many: Crates go down the cellar steps and out of sight. It is a lot of food for such a thin house.
      napkins, bed: Ironed, with a swan in the corner. The guest bed has a rubber sheet.
      host: "#host# has a digger's forearms, and cannot look at you and smile at the same time."
    asks:
      host, digger:
        cans, food, safe, inside, dinner, poison, numbers: It's a surprise. That's half the fun. It's generally peaches.
        boots, guests, others, happened: People go off early and forget things.
        family, children, eat, thin, sit, slate: We had ours before. The little one's just practicing her figures.
        free, why, want, need, price, crate, help: Only your company. And to hear how you slept.
        else: Don't let it get cold.
      children, child, kids:
        else: Can you feel your lips?
    own:
      success: "You are upright in the morning, and in your own boots. #host# carries the crate to the gate, and a small hand makes a tick."
      failure: "You leave in the dark without the crate. Behind you #host# is wiping the plates for the next traveler."
    talk:
      - {trait: sly, urges: swap, text: "I never play a hand the house won't touch."}
      - {trait: hungry, urges: eat, text: "It might be peaches. I've risked more for less than peaches."}
      - {trait: exacting, after: sort, text: "Tap, look, boil. Three people, for want of a procedure."}
    ways:
      - id: swap
        do: Switch plates and toast your host
        like: [trade plates with the host, make the host taste it first]
        style: quick
        check: {attribute: deft, skill: deception}
        wrongs: host
        gain: {stores: 2}
        toll: "#host# eats what was meant for you"
        deed: you slid your own dinner onto your host's fork
        success: "#host# swallows a taste, sees the number on the lid, and runs for the yard. You pick a crate from the lots already ticked."
        failure: "The child with the slate announces it, one mouthful late. #host# shows you out with a shovel."
        harm: {hp: 2}
      - id: eat
        do: Eat it, and see how the night goes
        like: [accept the meal and stay the night, sit down to dinner]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gain: {stores: 3}
        gear: [medicine-chest, stolen-medicine]
        success: It may have been peaches. You are looked in on hourly, and at sunrise, since you are alive, the children get the rest.
        failure: By midnight there are two of everything. You crawl out at dawn, and a number is crossed off.
        harm: {hp: 2}
      - id: sort
        do: Sort the cellar and teach them the signs
        like: [show them how to test the cans, pick out the bad cans]
        style: slow
        learned: true
        check: {attribute: acuity, skill: chemistry}
        cost: {days: 1}
        gain: {stores: 3}
        gear: [field-manual, cook-kit]
        helps: host
        toll: no more guests are needed
        deed: you showed a family how to test a can without a guest
        success: "Bulged, bubbling or dull to a tap goes in the pit, and the rest gets boiled hard. #host# goes out and buries the boots."
        failure: A can you have just passed bursts by itself on the shelf. The table is laid for the next traveler.
    beats:
      - job: guard
        do: Keep your own food apart from theirs
        check: {attribute: acuity, skill: salvage}
        success: "#who# catches the eldest helpfully topping up your sack, and hands each can back."
        failure: A helpful child has stirred something from the kitchen into your meal sack.
      - job: help
        do: Make table conversation
        check: {attribute: resolve, skill: nerve}
        success: "#who# asks whose boots those are, and lets the pause run. #host# cannot look up after that."
        failure: "#who# asks for seconds, out of nerves."
      - job: scrounge
        do: Look over the midden for sprouts
        check: {attribute: acuity, skill: survival, dt: 8}
        success: Sunchokes have taken over behind the can heap. The family thought they were weeds.
        failure: Even the rats have stayed off it.
    price:
      do: Dump whatever their cans have touched
      cost: {stores_a_head: 1.5}
      paid: The child asks if you would mind trying a little first.
      refused: You pick out what you can and eat the rest. The next two days are spent behind a wall.
    positive: {text: "A guest who recovered left a note under the plate, about where he had come from.", gain: {rumor: true}}
    negative: {text: "A lid lays #who#'s thumb open, and the child makes a note.", cost: {hp: 1}}
    find: {text: "A pack hangs behind the door. Its owner, you are told, went on without it.", gain: {item: frame-pack}}
    ignored: You say you have eaten. The children turn back to watching the road.

  - id: champion-of-the-green
    kind: meeting
    title: Undefeated
    teaser: a champion who must wrestle all comers
    cast:
      champion: {group: holdfasts, wants: To lose honestly and be done with it.}
    situation: >-
      The road through #place# is barred to anyone who has not met its champion in the ring and made a good
      showing. The judges sit under a post with the rules on it. #champion_full# has held the wrestling belt for
      twenty-six years, is fifty-eight, and mentions twice, loudly, that the left knee is as sound as ever.
    goal: A showing good enough to lift the bar.
    facts:
      - The champion is first out of the gate at every raid, and the judges can spot a thrown match.
      - The rules on the post give the challenger the choice of contest. It has been years since one read them.
    hazard: {text: The ring is wet clay., unless: [padded-coat, oilskin]}
    sounding:
      do: Wonder why you were told about the knee
      check: {attribute: acuity, skill: insight, dt: 8}
      success: "#champion# is worn out and dreads the next raid. The belt only passes on a true fall, and no one local has the heart to try."
      failure: Boasting, you suppose. You make a note to stay away from that leg.
    looks:
      around: The whole village has turned out, without much suspense.
      green, village: Benches, a pie seller, a bell. Behind the ring, two iron pegs stand forty feet apart in the nettles.
      rules, post, print: Nineteen, in small print. No biting, no lard, contest to be of the challenger's naming, no dogs.
      pegs, nettles, horseshoes, pitch: A horseshoe pitch. The shoes still hang on the fence, rusted to their nail.
      ring, clay: Wet clay, with the shapes of several backs in it.
      knee, leg: It is strapped in three colors of rag, and is being held out toward you.
      belt, buckle: A truck's hubcap on a strap. Twenty-six notches, and no room for another.
      judges, bar, road, bell: Three old men with a rope to the bar across the road. They know a dive when they see one.
      champion, wrestler: "#champion# is built like a chimney, and gets up from the stool in stages."
    asks:
      champion, wrestler:
        knee, leg, hurt, weakness: Sound as a bell. The left. You'd be wasting your time going for it low, from the outside.
        belt, years, retire, want, need, lose, raid: First out of the gate at every raid, the champion is. It's a great honor. Every single raid.
        rules, contest, horseshoes, game: Never read them. They all come in with their sleeves rolled, so we wrestle.
        else: Whenever you're ready. No hurry at all.
      judges, judge:
        rules, showing, pass, contest, way, bar: It's all on the post. We go by the post, every word.
        else: No talking to the judges.
    own:
      success: "The judges put their heads together and call it a showing. The bar goes up, and #champion# sits down again in stages."
      failure: "The judges find nothing on the post to cover it. It goes down as one more win, and #champion# looks wretched."
    talk:
      - {trait: blunt, urges: rush, text: "Get in. Get thrown. Get on."}
      - {trait: showy, urges: forfeit, text: "I have a limp that has made magistrates weep."}
      - {trait: homesick, after: win, text: "Runner beans, I hope. We always had runners by the back door."}
    ways:
      - id: rush
        do: Rush in before the bell
        like: [charge the champion, wrestle right now]
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# lasts a count of twelve before the sky goes by. The judges lift the bar, and the champion sighs."
        failure: You are caught, turned over and set down like a chair. The judges do not call that a showing.
        harm: {hp: 2}
      - id: forfeit
        do: Plead unfit and stand the judges dinner
        like: [fake an injury, bribe the judges with a meal]
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 1}
        gear: [bandages, splint-kit]
        success: Your bad back is accepted over the second helping. It goes down as the champion's six hundredth win.
        failure: You plead a bad back, then bend for a dropped fork. The judges finish the dinner and leave the bar down.
      - id: win
        do: Go for the knee, and really win
        like: [attack the left knee, beat the champion honestly]
        style: slow
        learned: true
        check: {attribute: vigor, skill: melee}
        cost: {hp: 2, fatigue: 1}
        gain: {worth: 1}
        helps: champion
        toll: "#champion# retires"
        deed: you fought an old champion as hard as you could
        success: "It takes an hour. #lead# keeps the buckle and leaves the belt to the young. #champion# lies in the clay, planning a bean patch."
        failure: "#champion# tries to let it happen, but the body knows its job. You are folded in half, with a whispered apology."
      - id: shoes
        do: Name horseshoes as the contest
        opened_by: [horseshoe, horseshoes, pegs, quoits, another contest, different contest, other game, different game, rules]
        doing: [challenge, throw, choose, name, pick, persuade, use, invoke]
        hint: The small print lets the challenger choose the contest.
        cost: {stores: 1}
        success: You stake a loaf and lose by one ringer. The judges have to allow it, and the champion asks if you would go again.
    beats:
      - job: guard
        do: Stay out of the betting
        check: {attribute: resolve, skill: barter}
        success: "#who# declines six wagers, one of them disguised as a handshake."
        failure: "#who# scratches an ear, and by local custom has bet an evening's digging on a draw."
      - job: help
        do: Find out what the judges like
        check: {attribute: acuity, skill: lore}
        success: "They are sticklers for the old bow and the old words, and #who# knows both."
        failure: The old man you consult is the champion's father.
      - job: scrounge
        do: Carry benches for the pie seller
        check: {attribute: vigor, skill: labor, dt: 8}
        success: The pay is all the broken pies.
        failure: "#who# sets a bench down on the stock."
    price:
      do: Work off a bet you did not know you made
      cost: {fatigue_all: 1}
      paid: There has never been a draw. They thank you for keeping the custom alive.
      refused: A welsher's match is void, and the bar comes back down.
    positive: {text: "The champion's trainer puts something back in #who#'s spine with one thumb.", gain: {step_up: body}}
    negative: {text: "#champion# shakes hands with #who#, and a knuckle cracks.", cost: {hp: 1}}
    find: {text: Years of challengers' pocket goods have been trodden into the clay., gain: {worth: 1}}
    ignored: You take the cowards' path, which is signposted and well worn.

  - id: ransom-going-up
    kind: meeting
    title: The Fourth Ransom Note
    teaser: kidnappers looking for a go-between
    cast:
      chief: {group: marauders, wants: For the family to say no once and for all.}
      hostage: {group: settlements, pronoun: he, wants: To stay where he is listened to.}
    situation: >-
      #chief_full# holds this road with a gang of half-grown orphans, and will let you by if you
      carry a ransom note to the next farm. They took old #hostage_full# two years ago. Each time his
      sons nearly have the ransom, it doubles. The hostage looks out of the cookhouse and tells a
      sentry to put on a hat.
    goal: Safe conduct through the gang's stretch of road.
    facts:
      - The note is in the hostage's handwriting, as none of the gang could write when he came.
      - The sons have sold a field. They kept him in a lean-to, but it looks bad to leave him.
    sounding:
      do: Ask what happens if the sons pay
      check: {attribute: resolve, skill: barter}
      success: "#chief# goes white. The old man is the only grandfather they have had, he likes it here, and they need the sons to stop trying."
      failure: Then business is business, you are told, with a great deal of spitting.
    looks:
      around: Smoke, small footprints, and a swing made from a wagon tailgate.
      camp, road, wall: A stockade with heads on the poles, all turnips. There is a line of washing, graded by size.
      note, ransom, letter: The threats are in a fine old copperplate, with the sum left blank and filled in in crayon.
      gang, orphans, bandits, weapons, many: Fourteen, with sharpened garden tools. Every one has clean ears.
      sentry, hat: He has put on the hat.
      cookhouse, beans: Beans are on. The alphabet runs round the wall in soot, as far as R.
      farm, sons, far: Six miles off. You can see a good stone house, and a lean-to.
      hostage, old man, rope: "#hostage# is tied by one ankle with a length of wool. The other end is in his pocket."
      chief, leader: "#chief# is seventeen at most, and has a scar touched up with berry juice."
    asks:
      chief, leader, kidnapper:
        ransom, note, doubles, why, price: Costs have gone up. He eats a lot. Tell them it's hopeless, tell them we're animals.
        hostage, old man, release, free: He's suffering horribly. Don't keep him talking, it's time for his rest.
        want, need, pass, road, help, farm, sons: Take the note, bring the answer, and nobody gets hurt. Please. Thank you.
        else: We ask the questions. We have been doing question marks.
      hostage, old man, grandfather, prisoner:
        sons, home, farm, rescue, escape, want: They're good boys. They gave me the whole lean-to. I shouldn't like them to go to any expense.
        gang, orphans, treated, children: Desperate characters. That one couldn't do up a button when I came.
        else: Help, help. Have you eaten?
    own:
      success: "You are given a safe conduct with two words misspelled. #hostage# calls it back and has it done again."
      failure: "#chief# says that the road is shut, and looks round at the cookhouse to see if that was right."
    talk:
      - {trait: thrifty, urges: snatch, text: "There's a reward on that man, and he's tied up with wool."}
      - {trait: meek, urges: carry, text: "Has anyone asked if he'd like rescuing? Sorry. It's just the beans."}
      - {trait: sly, after: terms, text: "Both sides folded and both think they won. I could frame it."}
    ways:
      - id: snatch
        do: Snatch the old man and take him home
        like: [rescue the hostage, sneak the old man out]
        style: quick
        check: {attribute: deft, skill: stealth}
        wrongs: chief
        gain: {worth: 1}
        toll: the gang loses its grandfather
        deed: you came over the wall for the old man
        success: He complains the whole way that he left beans on. His sons tip you and move some rakes out of the lean-to.
        failure: The hostage hits you with a ladle and calls the guard, by their first names.
        harm: {hp: 2}
      - id: carry
        do: Carry the note and bring the answer
        like: [deliver the ransom note, take the letter to the farm]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 0.5}
        success: Twelve miles, there and back, on your own rations. The sons need another year, and the gang can hardly hide its joy.
        failure: The sons take you for part of the gang and chase you well past your turning.
      - id: terms
        do: Draw up terms that let the sons off
        like: [negotiate a treaty with the sons, arrange for him to stay]
        style: slow
        learned: true
        check: {attribute: acuity, skill: barter}
        cost: {days: 1}
        gear: [papers, notebook]
        helps: chief
        toll: "#hostage# stays kidnapped"
        deed: you drew up a treaty for keeping an old man
        success: He is to be held for life, in spite of heroic efforts, with visits on holidays. Both sides sign with indecent speed.
        failure: One clause suggests that the sons do not want him. Stung, they go out to sell the cow.
    beats:
      - job: guard
        do: Face down the smallest bandits
        check: {attribute: resolve, skill: intimidation}
        success: "#who# asks whether the old man knows they are out of bed."
        failure: A bandit of about seven has robbed you at fork point, and it is her first.
      - job: help
        do: Get the lie of the camp and the farm
        check: {attribute: acuity, skill: navigation}
        success: "A path runs between the two, and #who# finds the gap in the wall where it starts."
        failure: The sentry's directions depend on knowing left from right, and that is next week's lesson.
      - job: scrounge
        do: Peel potatoes for the hostage
        check: {attribute: deft, skill: survival, dt: 8}
        success: He says you are too thin and fills your hat with dumplings.
        failure: He holds up your peelings to the gang as an example of waste.
    price:
      do: Be robbed by the smallest bandit
      cost: {stores_a_head: 1}
      paid: She is made to come back and say thank you.
      refused: She howls. The whole gang turns out, and your safe conduct is torn up.
    positive: {text: The lookouts recite what they have seen on the road as a grammar exercise., gain: {rumor: true}}
    negative: {text: "#who# steps in a pit trap. It is only knee deep, but well made.", cost: {hp: 2}}
    find: {text: "The old man has confiscated a knife, and wants it out of the camp.", gain: {item: long-knife}}
    ignored: You go round by the back lanes. Far off, a cracked voice is calling bandits in to wash.

  - id: horse-down-in-the-lane
    kind: meeting
    title: Down in the Lane
    teaser: a plow horse lying across a sunken lane
    regions: [valley, ruins, coast]
    cast:
      plowman: {group: settlements, pronoun: he, wants: Some way to feed the house that is not the mare.}
      girl: {group: settlements, pronoun: she, wants: The mare on her feet.}
    situation: >-
      A plow mare is down in the sunken lane, filling it, right under the gable of the barn. #plowman_full# says
      her leg is broken, and offers a share of the meat if you will do what he cannot. His daughter #girl#
      lies across the mare's neck. Both of them are very thin. The mare has ribbons in her tail.
    goal: The lane clear.
    facts:
      - Without the mare there will be no plowing next year.
      - She has lain too long to rise by herself, but she is drawing up all four legs.
    hazard: {text: She thrashes whenever a stranger comes near., unless: [rope, harness-spares]}
    sounding:
      do: Ask to feel the broken leg
      check: {attribute: acuity, skill: handling}
      success: The leg is sound. They have had nothing but nettles for nine days, and he needs it to be broken so that his daughter will eat.
      failure: He stands between you and the leg, and says he knows his own horse.
    looks:
      around: A farm with no hens, no dog and no smoke.
      lane, banks, hedge, way round: Banks ten feet high and a cart wide. The hedge on top has been stripped of everything a person could chew.
      mare, horse: She gathers herself, gets halfway, and has no room to roll. She has been down since yesterday.
      leg, legs, broken: He keeps in front of it. She draws up all four when she tries.
      barn, gable, loft, overhead, above, hoist, pulley: Swept bare. A beam juts from the loft, over the lane, with the hay hoist and its canvas still rove.
      ribbons, tail: Second prize, from a fair six years ago. They are put in fresh on Sundays.
      plow, knife, meat, spade, house: The plow is greased for next year. The knife on the bank has been sharpened nearly to a wire.
      plowman, father, farmer: "#plowman# has made three new holes in his belt."
      girl, daughter: "#girl# has both hands wound in the mane, and her eyes are open."
    asks:
      plowman, father, farmer:
        leg, broken, happened, mare, horse: She went down and it snapped. I heard it. I'm nearly sure I heard it.
        food, thin, hungry, harvest, meat: We had the blight. We're managing. There's four hundred pounds on her.
        want, need, help, kill: Just be quick. I had her from a foal.
        barn, hoist, hay, lift: It took half a ton of hay at a pull, when there was hay.
        else: Don't let the child hear.
      girl, daughter:
        mare, horse, leg, happened, name: Her name's Duchess. She's only stuck. If she was stood up she'd stay up.
        else: I'm not hungry. Tell him I'm not.
    own:
      success: "The lane is clear by evening. #plowman# sits on the bank with his hands hanging, and #girl# picks the ribbons out of the mud."
      failure: "The mare lies where she lay. #girl# has not moved either, and #plowman# asks you to go back the way you came."
    talk:
      - {trait: blunt, urges: kill, text: "They're starving. It's meat. Look away."}
      - {trait: gentle, urges: send, text: "Not with her holding on. Oh, not with her hands in its mane."}
      - {trait: hungry, after: kill, text: "I don't want any. I never said that before."}
    ways:
      - id: kill
        do: Pull the girl off and do it now
        like: [slaughter the mare, put the horse down at once]
        style: quick
        check: {attribute: vigor, skill: melee}
        wrongs: girl
        gain: {stores: 2}
        gear: [long-knife]
        toll: "#girl# sees it done"
        deed: you dragged a girl off her horse and killed it in front of her
        success: It takes one blow. Jointing the legs, you find all four are whole, and so does she.
        failure: It takes five blows. Afterward her father comes at you with the spade, and you leave by the way you came.
      - id: send
        do: Pay to send the girl away, and do it gently
        like: [send the daughter on an errand first, get the girl out of the way kindly]
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        gain: {stores: 2}
        gear: [medicine-chest]
        success: She runs to the village with your goods, to buy liniment. He holds the mare's head and talks about furrows until it is over.
        failure: She gets as far as the gate, looks at her father, and comes back. She will not be moved again.
      - id: forage
        do: Find them something else to eat
        like: [forage food for the family, dig roots so they can keep the mare]
        style: slow
        learned: true
        check: {attribute: vigor, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores: 3}
        gear: [camp-tools, bow]
        helps: plowman
        toll: "#plowman# keeps the mare"
        deed: you dug all night so that a family need not eat its horse
        success: The pond has a month of cattail root in it. He looks at the heap, feels the leg again, and says he may have been mistaken. She gets up.
        failure: You dig until dawn for one hatful. He thanks you, and goes to sharpen the knife himself, and takes all day about it.
        harm: {hp: 2}
      - id: hoist
        do: Sling her from the hay hoist
        opened_by: [hoist, pulley, sling, winch, beam, canvas, tackle]
        doing: [lift, use, tie, pull, build, lower, start]
        opened_with: [repair-kit, tool-roll]
        hint: A horse that cannot get up can sometimes stand, if it is put on its feet.
        cost: {stores: 1}
        gain: {stores: 2}
        success: She comes up, takes your oats, and stands on four good legs. The girl shows you a plum tree for thanks. Her father has gone indoors.
    beats:
      - job: guard
        do: Keep the food out of the children's sight
        check: {attribute: deft, skill: stealth}
        success: "It is under the bedding before they have smelled it. #who# feels no better for that."
        failure: A small boy has found your meal sack, and is eating it raw with both hands.
      - job: help
        do: Quiet the mare
        check: {attribute: resolve, skill: handling}
        success: "With #who#'s coat over her eyes, she sighs and lies still."
        failure: She cuts her head open on the bank, trying to get away.
      - job: scrounge
        do: Search the far hedges
        check: {attribute: acuity, skill: survival}
        success: "Farther out than hungry children can walk, #who# finds a rabbit run."
        failure: Everything within a mile of the house has been eaten, down to the snails.
    price:
      do: Give up a sack to a starving child
      cost: {stores_a_head: 1.5}
      paid: "#girl# takes it from him and measures out one cup."
      refused: You take it out of the child's hands. The neighbors have seen, and they bar the far end of the lane.
    positive: {text: "#plowman# has been to every farm for miles to borrow, and tells you about each.", gain: {rumor: true}}
    negative: {text: "A hind hoof catches #who# on the shin.", cost: {hp: 1}}
    find: {text: "He had bagged up her spare shoes and buckles to sell, and found no buyer.", gain: {item: scrap-bag}}
    ignored: You back out of the lane. The girl is plaiting the mare's forelock.

  - id: wake-in-its-third-week
    kind: meeting
    title: The Nineteenth Day of the Wake
    teaser: a wake that has gone on for weeks
    cast:
      widow: {group: settlements, pronoun: she, wants: Her house empty while there is still seed corn in it.}
    situation: >-
      Mourners' carts have choked the road outside a farmhouse with a smoky chimney and crepe on its beehives.
      The widow, #widow_full#, begs you to come in, eat, and stay as long as you like. A wake here lasts until a
      guest leaves, and the first to go is the one who loved him least. It is the nineteenth day.
    goal: The carts moved and the road clear.
    facts:
      - He has been buried for a fortnight. His two brothers sit nearest the door, watching each other.
      - Every window is shut, and the roof is an easy climb from the rain barrel.
    sounding:
      do: Look at what she is serving
      check: {attribute: acuity, skill: survival}
      success: The porridge is next year's seed. She may not ask them to go, and is praying for a guest shameless enough to leave first.
      failure: It is porridge, and there is a ladleful for you before you can speak.
    looks:
      around: A trampled garden, a line for the privy, and a hymn going on indoors.
      farmhouse, house, windows, door: One door, and every window shut for mourning. The woodshed is empty and they have started on the fence.
      carts, road, horses: A dozen, hub to hub, with grass growing through the spokes.
      chimney, smoke, fire, flue: It barely draws. When a jackdaw sat on it just now, the whole room started coughing and looked at the door.
      roof, barrel: Low thatch, an easy step from the rain barrel.
      beehives, bees, crepe: The bees were told of the death, as is proper, and have gone back to work.
      mourners, guests, wake, inside, brothers, many: Thirty, gray with grief and porridge. His two brothers sit nearest the door, each watching the other's feet.
      dead man, body, coffin, husband, grave: He was buried a fortnight ago. His hat is on the table in his place.
      widow, food, porridge: "#widow# smiles without stopping. She scrapes the pot with great care."
    asks:
      widow:
        wake, custom, leave, long, guests, why: As long as they like. It's such a comfort. Nobody could go first, but nobody need.
        husband, dead, died, happened: A chill. It took him four days. He never could stand company.
        carts, road, move, pass: You'd have to ask them, and they'd have to step outside.
        want, need, help, food: Not a thing. There's plenty. There's plenty till Thursday.
        chimney, smoke: He always meant to sweep it. One wet leaf and we'd all be out in the yard.
        else: You'll have a bowl. Everybody has a bowl.
      brothers, brother, mourners, mourner, guests:
        else: I've hay rotting in the field. But I was fonder of him than some.
    own:
      success: "A gap opens in the carts, a load wide. #widow# watches you go through it, the first thing to leave in nineteen days."
      failure: The carts stay as they are. Somebody moves along a bench for you, and the hymn comes round again.
    talk:
      - {trait: restless, urges: shove, text: "Nineteen days, sitting, indoors, don't take the bowl, nobody take it."}
      - {trait: homesick, urges: mourn, text: "You don't pass a house with a death in it and not bring a dish."}
      - {trait: gloomy, after: chimney, text: "A pity. That was the best wake I ever saw."}
    ways:
      - id: shove
        do: Shunt the carts before you are made a guest
        like: [push the carts off the road, move the wagons ourselves]
        style: quick
        hurried: true
        check: {attribute: vigor, skill: handling}
        success: You run a dozen carts into the ditch, nose to tail. Their owners watch from the windows, unable to come out and object.
        failure: The third cart locks wheels with the fourth. While you are heaving at it, a bowl is put in your hands.
      - id: mourn
        do: Bring a dish and ask each to shift a cart
        like: [join the wake with some food, ask the mourners to move their carts]
        style: slow
        check: {attribute: resolve, skill: barter, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [cook-kit]
        success: They agree that stepping out to move a cart is not leaving, if all do it together. Your dish will keep them two more days.
        failure: They eat it. Each will be glad to move once the brothers have.
      - id: yawn
        do: Mourn hardest of all, then walk out first
        like: [be the first guest to leave, pay our respects and leave first]
        style: slow
        learned: true
        check: {attribute: resolve, skill: deception}
        cost: {days: 1}
        helps: widow
        toll: "#widow# keeps her seed"
        deed: you were the one who loved her husband least
        success: "All night #lead# is the dead man's oldest friend, and at breakfast yawns and goes. The rest pour out behind, disgusted and free."
        failure: You call him by the wrong name. It is ruled that you were never a guest, so your going counts for nothing.
      - id: chimney
        do: Lay a wet sack over the chimney
        opened_by: [chimney, smoke, flue, smoke out]
        doing: [block, cover, stop, smoke out, put, wet, fill, use]
        hint: If they all went through the door at once, none of them would be first.
        cost: {fatigue: 1}
        success: Thirty people come out in one coughing lump. The brothers agree it was a tie, and go to find their carts.
    beats:
      - job: guard
        do: Keep the mourners' horses off the load
        check: {attribute: vigor, skill: handling}
        success: "They ate the hedge last week, but #who# gives no ground."
        failure: A gray mare has got her head into your oats, and the other horses are coming.
      - job: help
        do: Find out something about the dead man
        check: {attribute: acuity, skill: insight}
        success: "He kept ferrets and was not much liked. #who# also learns whose cart is whose."
        failure: Everyone says he was one of a kind, and looks at the door.
      - job: scrounge
        do: Search the carts for forgotten gifts
        check: {attribute: deft, skill: stealth}
        success: One brother has been holding back a ham.
        failure: An uncle is asleep under the first tarp, and wakes.
    price:
      do: Lose your oats to the mourners' horses
      cost: {stores_a_head: 1}
      paid: They are the only ones here who thank you.
      refused: You fight the mare for the sack. She bolts, and lays her cart on its side across the gap.
    positive: {text: "A cousin has run out of things to say about the deceased, and describes his journey.", gain: {rumor: true}}
    negative: {text: "A passing mourner takes #who#'s lunch for a contribution.", cost: {stores: 1}}
    find: {text: The widow hands you his raincoat before a brother can grow into it., gain: {item: oilskin}}
    ignored: You climb around through the fields. Indoors they are starting the hymn again.

  - id: earth-by-the-basket
    kind: meeting
    title: Earth, by the Basket
    teaser: a tower dweller who pays for plain dirt
    regions: [ruins, coast]
    cast:
      tenant: {group: keepers, wants: To bury a husband without leaving him or the tower.}
    situation: >-
      The street is flooded, and the footbridge is worked from a glass tower with no stairs. A basket comes down
      nine floors with a note. #tenant_full#, who keeps the weather record up there, will lower the bridge in
      return for dirt, enough for a garden bed six feet by two. Crows line the balcony, under a whirling wind
      gauge.
    goal: The footbridge lowered across the flooded street.
    facts:
      - The note says "we," and the word has been changed to "I."
      - The cradle's hand winch is under a cover, and it would lift half a ton at a time.
    hazard: {text: Glass lets go from the upper floors in every gust., unless: [riot-plate, padded-coat]}
    sounding:
      do: Send up a note asking what will be planted
      check: {attribute: resolve, skill: insight}
      success: "The basket is a long time coming. \"My husband. Four days now. I cannot lift him and I do not know the words.\""
      failure: "The answer says \"Beans,\" and the pencil has gone through the paper."
    looks:
      around: Drowned shopfronts, and the sky in ten thousand broken panes. Something creaks high up.
      street, flood, water, deep, wide: A street's width of black water, with the tops of bus shelters in it. On the tower wall something boxy creaks.
      tower, wall, glass, floors, stairs, windows: The stairs fell in long ago. Two cables run down the glass from the roof to a window washer's cradle at the second floor.
      cradle, cables, winch, box: As long as a bed, with a hand winch under a cover. A plate says 500 KG.
      basket, cord: It would hold a cabbage. You make it seventy trips.
      note: It begins "We would be obliged," and the first word has been changed to "I."
      bridge, footbridge: A fire ladder with planks on, hauled upright. Its rope goes in at the ninth floor.
      crows, balcony, garden, bed: A dozen, all facing in. Now and then a towel flaps at them.
      gauge, wind, weather: Four soup ladles on a bicycle hub, freshly oiled.
      dirt, earth, soil: The street is paved, but leaves have been blowing into the lobbies for sixty years.
      tenant, keeper: A gray head, very small, that looks over and is taken in again.
    asks:
      tenant, keeper:
        dirt, garden, bed, why, want, need, help: (The note comes down. Two feet deep, if you can. Soon would be best, in this warmth.)
        bridge, cross, lower, price: (Dirt first, says the note. I am sorry. I have been promised things before.)
        weather, record, long, alone, crows: (Thirty-one years without a gap, says the note. One reads and one writes down.)
        up, stairs, cradle, climb, down: (We have not been down since the stairs went. The window man used to manage.)
        else: (The basket comes back with tomorrow's forecast.)
    own:
      success: The footbridge comes down in jerks, as if worked by somebody used to having help. The basket is drawn up for good.
      failure: The basket goes up and stays up, and so does the bridge. The crows move a little closer along the rail.
    talk:
      - {trait: thrifty, urges: rubble, text: "Seventy baskets of soil, or ten and some brick. Same bridge."}
      - {trait: exacting, urges: dig, text: "Six by two is a specification. You fill it with what was ordered."}
      - {trait: superstitious, after: rubble, text: "Twelve crows saw that, and they'll each tell three."}
    ways:
      - id: rubble
        do: Send up rubble under a skin of soil
        like: [cheat with bricks and a bit of dirt, fill the basket with rubble]
        style: quick
        check: {attribute: deft, skill: deception}
        wrongs: tenant
        toll: "#tenant# gets broken brick"
        deed: you sent up broken brick for a grave
        success: The bridge is down before the baskets are emptied. You are across when you hear the first one tipped out, and then the second.
        failure: The first basket comes back down much faster than it went up.
        harm: {hp: 2}
      - id: dig
        do: Dig and hoist until the bed is full
        like: [fill the basket with earth, send up the dirt]
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [camp-tools]
        success: Seventy baskets. The bridge comes down with no note, and the crows lift off the rail and go elsewhere.
        failure: The cord parts on the thirtieth basket, and there is no longer any way to ask or answer.
      - id: climb
        do: Climb up and help with the burial
        like: [scale the tower to help, go up and bury the husband]
        style: slow
        learned: true
        check: {attribute: deft, skill: athletics}
        cost: {days: 1}
        gear: [rope]
        helps: tenant
        toll: "#tenant# does not do it alone"
        deed: you climbed nine floors to take a dead man's feet
        success: "#lead# hauls the earth, takes the feet, and says what is usually said. #tenant# enters it in the record: wind west, dry."
        failure: The elevator shaft is blocked at the seventh floor. You call the words up it, and cannot tell if they arrive.
        harm: {hp: 2}
      - id: cradle
        do: Send it all up in the washer's cradle
        opened_by: [cradle, winch, platform, scaffold, gondola, cables]
        doing: [use, lift, fill, ride, start, turn, put, lower, carry]
        hint: Something much bigger than a basket was built to go up that wall.
        cost: {fatigue: 1}
        success: It goes up in two loads, squealing. The note that comes back says "Enough, thank you," and the bridge drops.
    beats:
      - job: guard
        do: Watch the wall above and call the falls
        check: {attribute: acuity, skill: survival}
        success: "#who# learns that the crows flinch first, and shouts when they do."
        failure: A whole pane sails down and bursts over the open food sack.
      - job: help
        do: Find real soil in a paved street
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: The bank's lobby had planters, and sixty years of leaves have blown in on top.
        failure: What looked like loam is a rotted carpet.
      - job: scrounge
        do: Knock pigeons off the low ledges
        check: {attribute: deft, skill: marksmanship}
        success: They are used to being fed from above and do not look down.
        failure: "#who# hits one, and it drops on a ledge out of reach."
    price:
      do: Pick glass out of the flour by hand
      cost: {hp: 2}
      paid: You save the flour. It is pink in places.
      refused: You go back for a sieve. The bridge goes up at dusk, by rule, with you still sifting.
    positive: {text: A spare note in the basket says what can be seen of your road from up there., gain: {rumor: true}}
    negative: {text: "The cord runs through #who#'s bare hand.", cost: {hp: 1}}
    find: {text: "A man's razor comes down in the basket, labeled \"Not needed.\"", gain: {worth: 1}}
    ignored: You wade the long way round. The basket stays at the bottom, turning.

  - id: one-barrel-of-cabbage
    kind: meeting
    title: One Barrel
    teaser: a border post that passes only carts with local freight
    needs: [cart]
    cast:
      cooper: {group: settlements, pronoun: she, wants: Her son over the border before his twelfth birthday.}
    situation: >-
      The Holdfast's post lets no cart out unless it carries local freight. #cooper_full#, a cooper, has one
      barrel of cabbage to send. With her hand flat on the lid, she asks you to keep it upright and out of the
      sun. At the post, a sergeant is measuring boys for the garrison and sticking a spike into loads. His dog
      wears a corporal's stripes.
    goal: Through the post, with your cart.
    facts:
      - The garrison takes every boy at twelve, for fifteen years.
      - The sergeant will also pass anyone who reports a hidden one.
    hazard: {text: The sergeant's dog goes over every cart., unless: [warrant, antiseptic]}
    sounding:
      do: Look closely at how the barrel is made
      check: {attribute: acuity, skill: salvage}
      success: There are air holes under the top hoop. Her son is inside, and will be twelve tomorrow. She had not heard about the spike until today.
      failure: It is beautiful work, far too good for cabbage.
    looks:
      around: A cooper's shop with its shutters up at midday. A boy's jacket has been taken off the line, and the pegs left.
      post, border, pole, guards, many, line: A striped pole, six guards and a line of carts. There are ditches either side, and a field track a long way back.
      barrel, cabbage, lid, freight, inside: New oak, sanded inside the rim where nobody would see. It does not smell of cabbage.
      spike, loads: Four feet of sharpened rod, wiped on a rag after each load.
      boys, garrison, measuring: Five stand against a marked plank with their knees bent.
      sergeant: He has a list of birthdays, and a shoulder that he keeps rubbing.
      dog, stripes: It was a sergeant too, until an incident with a goose.
      cart, floor: There is a hand's depth of nothing between your boards and your axle.
      cooper, hand: "#cooper#'s fingers tap the lid, twice, and stop as if for an answer."
    asks:
      cooper:
        barrel, cabbage, inside, upright, sun, why: It's an early kind. It bruises. It's never been away from home.
        spike, sergeant, search, post: He never used to have that. When did he get that?
        boys, garrison, son, children, family: They take them at twelve, for fifteen years. Mine's at his aunt's. He will be.
        want, need, help, where, deliver, pay: My sister's, the first farm over. Open it as soon as you're out of sight.
        else: Gently over the ruts, that's all.
      sergeant, guards, guard:
        boys, garrison, spike, reward, why: I'm one short of my list. Show me him, and you can go through empty.
        else: Local freight or turn around.
    own:
      success: "The pole comes down behind your cart. On the far side of it #cooper# stands with her hand still out flat, resting on nothing."
      failure: "The sergeant waves you out of the line and back. #cooper# walks her barrel home on its rim, very slowly."
    talk:
      - {trait: gloomy, urges: report, text: "That spike will find whatever it is. Better said than stabbed."}
      - {trait: upright, urges: haul, text: "We were asked to carry cabbage. I intend to believe in it."}
      - {trait: showy, after: floor, text: "Not one soul may ever hear of this. It is agony."}
    ways:
      - id: report
        do: Tell the sergeant to open that barrel
        like: [inform on the cooper, turn the barrel in]
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: cooper
        toll: "#cooper# loses what is in it"
        deed: you showed a sergeant the barrel that a boy was hidden in
        success: A boy is lifted out by the collar, holding a packed lunch. He will be twenty-seven when she sees him next. The pole goes up.
        failure: They find a boy inside, and take him. Then the sergeant decides that you lost your nerve, and turns you back as a smuggler.
      - id: haul
        do: Haul it, and stand the guards their dinner
        like: [take the barrel through the post, carry her freight and feed the guards]
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 0.5}
        gear: [papers]
        success: The sergeant eats, and spikes it once for form's sake. Past the pole a boy climbs out, with a hole through his sleeve. He had made no sound.
        failure: The spike comes out red. There is a boy inside, hurt in the thigh, and you carry him back to his mother.
      - id: floor
        do: Build the boy a hiding place under your cart
        like: [make a false bottom in the cart, hide the boy under the boards]
        style: slow
        learned: true
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue_all: 1}
        gain: {worth: 1}
        gear: [harness-spares, tool-roll]
        helps: cooper
        toll: "#cooper#'s son gets away"
        deed: you carried a boy past the garrison under the floor of a cart
        success: You saw and nail all night, and the spike goes six times through real cabbage. She has paid you with her best adze, and she does not wave, because they are watching.
        failure: In sight of the post a board sags, and a foot shows. You turn the cart around before the sergeant does.
    beats:
      - job: guard
        do: Give the guards nothing to look at
        check: {attribute: resolve, skill: nerve}
        success: "A guard strolls down the line of carts. #who# yawns at him, and he catches it."
        failure: "#who# is sweating. A guard goes through your trade goods and declares them military stores."
      - job: help
        do: Watch how the loads are searched
        check: {attribute: acuity, skill: insight, dt: 8}
        success: "The sergeant has a bad shoulder, #who# sees, and always strikes high on the left."
        failure: He never does it the same way twice.
      - job: scrounge
        do: Buy from carters who have been turned back
        check: {attribute: resolve, skill: barter}
        success: One has a load of pears that will not stand another day.
        failure: They take you for an informer, and cover their loads.
    price:
      do: Have trade goods seized at the post
      cost: {worth: 2}
      paid: It is the only thing the guard remembers about you.
      refused: You argue, and the cart is ordered back through the post to be stripped to the boards.
    positive: {text: "#cooper# has learned the whole road to her sister's by heart, and makes #who# repeat it.", gain: {rumor: true}}
    negative: {text: "The sergeant's dog takes #who# by the hand.", cost: {hp: 1}}
    find: {text: A good iron hoop has rolled into the nettles behind her shop., gain: {worth: 1}}
    ignored: You turn back to look for a field track. She stays by the barrel, talking quietly, with her face to the road.
