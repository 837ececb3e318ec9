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
      Once a year, #place# has a stranger confess to everything unsolved, and chases the culprit out
      with soft vegetables. The far gate opens for nothing else today. #reeve_full#, the reeve, reads
      you this year's list: a stolen ladder, a rude drawing, two pregnant goats. The last item, a gate
      left open the night a horse died, is read very fast.
    goal: Leave by the far gate, with the year closed.
    facts:
      - The chase is done with soft vegetables, by custom.
      - The horse's owner has not spoken to either neighbor since, and does not think a stranger will help.
    sounding:
      do: Have the last item read again
      check: {attribute: resolve, skill: insight}
      success: "#reeve# left that gate open. Once a stranger confesses it can never be raised again, and #reeve_they# is hoping you will refuse."
      failure: It is read again, faster.
    ways:
      - id: run
        do: Shout "All of it!" and run
        style: quick
        hurried: true
        check: {attribute: vigor, skill: athletics}
        gear: [oilskin]
        success: You are through the far gate before they have their baskets up. It is thought a poor show, but legal.
        failure: You are tackled at the pump by a child. A caught stranger does not count, and is put out the way it came.
        harm: {hp: 2}
      - id: confess
        do: Confess to each item, with details
        style: slow
        check: {attribute: acuity, skill: deception}
        cost: {days: 1}
        gain: {stores: 2}
        success: "#lead# is so good on the goats that old enemies hold each other up. Only the reeve throws nothing."
        failure: You put the ladder in the wrong shed. Its owner says he knew it was Cousin Abel, and the year is open again.
      - id: second
        do: Confess to all but the horse, and wait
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
      do: Let him have his kettle back
      cost: {worth: 2, stores: 1}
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
      Here a baby takes the name of the first traveler past the door, and no traveler goes on until
      the mother accepts or declines. #mother_full#, a weaver, has kept a tinker and two drovers
      waiting a week. She asks your name, and what sort of people have had it. The baby clicks as it
      feeds. A nanny goat bawls out back.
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
    ways:
      - id: name
        do: Say the name over the cradle yourself
        style: quick
        check: {attribute: resolve, skill: command}
        wrongs: mother
        toll: "#mother# is not asked"
        deed: you named a child over its mother's head
        success: Said aloud before witnesses, the name sticks. The drovers cheer and pack. She goes out back, where three small graves already have travelers' names.
        failure: She covers the baby's ears in time. You are put at the end of the line, behind the tinker.
      - id: pedigree
        do: Recite every long life that bore your name
        style: slow
        check: {attribute: acuity, skill: lore}
        cost: {stores_a_head: 1}
        gear: [notebook, archive-case]
        success: It takes three meals. She asks how old each was at the end, then declines, kindly, and you are free.
        failure: She asks what became of the last one, and you answer before you think.
      - id: snip
        do: Cut the tie and stay to see it feed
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
        opened_by: [goat, nanny, milk, glove, bottle, teat, spoon, nipple]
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
      do: Call it a naming feast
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
    ways:
      - id: terrify
        do: Show your scars and terrify them
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: teacher
        toll: "#teacher# loses a year's coaxing"
        deed: you frightened a whole school off the road
        success: Two infants have to be carried out. A tall girl in front slowly puts down her pencil, and the parents shake your hand.
        failure: The boys think it the finest thing they ever heard, and three run away that night. The girl in front is put off for good.
      - id: drill
        do: March them round the yard under full packs
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, double-frame]
        success: Sixty laps in sleet, and road biscuit to finish. The whole school resolves to farm.
        failure: They are farm children. You drop out first.
        harm: {fatigue: 1}
      - id: route
        do: Hide the whole route inside the warning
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
      do: Let the little thief keep it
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
      Your cans are empty, and #place# has no water to spare until its well is done. The village boards
      the digger until then, and #digger_full# has been at it four years. He calls up from the shaft to
      ask, quietly, if you have tallow or pitch to trade for some of his own ration. Ferns are growing
      from the spoil heap.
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
    ways:
      - id: report
        do: Tell the elders to look down their well
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: digger
        toll: "#digger# is turned out"
        deed: you told a village that its well digger was hiding the water
        success: The elders pull a wad of blankets out of the bottom, and water bursts in. You get the first bucket. He gets until sundown.
        failure: They find the water, put him on the road, and decide that it is too precious to give to informers.
      - id: caulk
        do: Take your tallow down and work as told
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {stores_a_head: 0.5}
        gear: [camp-tools]
        success: You ram the tallow into a wet seam in the dark, and ask nothing. His ration is enormous, and very cold.
        failure: Something spurts. He sits on it and tells you to get out.
        harm: {hp: 2}
      - id: pump
        do: Build a pump that only he can keep running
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
        opened_by: [fern, spoil, heap, pipe, green, plant, seep, drain]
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
      do: Buy cans off the village
      cost: {worth: 3}
      paid: They have plenty of empty ones.
      refused: You fish for your own with a hook until dark, and bring them up too split to hold anything.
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
      For fifty years #guide_full#, a Holdfast pensioner, has led travelers through the mined pasture.
      Today she asks that you go in front, as her hip is bad, and she will call the turns. She asks
      your business, and a little later asks again. Out among the craters, wild ponies are grazing.
      One crater is new.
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
    ways:
      - id: first
        do: Make her walk ahead, as she is paid to
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: guide
        toll: "#guide# is shamed and frightened"
        deed: you made an old woman walk first into the mines
        success: Her feet remember. At the far fence she is sick, and then has to go back across alone.
        failure: Thirty yards in she stops, and asks you whose field this is. You back out in your own footprints.
      - id: probe
        do: Go first on your belly, probing every foot
        style: slow
        check: {attribute: deft, skill: nerve, dt: 8}
        cost: {days: 2}
        gear: [long-knife, reground-knife]
        success: "Twice she calls left, and #lead#'s blade ticks on metal there. Neither of you mentions it."
        failure: A clod you toss aside goes off. When your ears clear, you are back at the near fence.
        harm: {hp: 2}
      - id: stake
        do: Walk it with her at dawn and stake it out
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
        opened_by: [pony, ponies, horse, herd, dung, hoofprint, hoof, droppings, graze, animals]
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
      do: Leave the food in the grass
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
      different can with no label, stays the night, and may take a crate along in the morning. The
      family does not sit down with you. Four thin children watch from the stairs, and one has a slate.
      Three pairs of strangers' boots stand by the door.
    goal: Leave on your feet, with the crate.
    facts:
      - Each can has a number scratched on its lid. Some numbers on the slate are crossed out.
      - There are three pairs of boots by the door that would fit none of the family.
    sounding:
      do: Get a look at the slate
      check: {attribute: deft, skill: stealth, dt: 16}
      success: "Lot numbers, and how each guest was in the morning. #host# has two thousand cans, no other food, and no other way to tell."
      failure: The child wipes it with a sleeve and says to enjoy your meal.
    ways:
      - id: swap
        do: Switch plates and toast your host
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
      do: Dump the doubtful meal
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
      The road through #place# is barred to anyone who has not wrestled its champion and made a good
      showing. The rules are on a post, in small print. #champion_full# has held the belt for twenty-six
      years, is fifty-eight, and mentions twice, loudly, that the left knee is as sound as ever. A
      horseshoe pitch lies overgrown nearby.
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
    ways:
      - id: rush
        do: Rush in before the bell
        style: quick
        hurried: true
        check: {attribute: deft, skill: athletics}
        success: "#lead# lasts a count of twelve before the sky goes by. The judges lift the bar, and the champion sighs."
        failure: You are caught, turned over and set down like a chair. The judges do not call that a showing.
        harm: {hp: 2}
      - id: forfeit
        do: Plead unfit and stand the judges dinner
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 1}
        gear: [bandages, splint-kit]
        success: Your bad back is accepted over the second helping. It goes down as the champion's six hundredth win.
        failure: You plead a bad back, then bend for a dropped fork. The judges finish the dinner and leave the bar down.
      - id: win
        do: Go for the knee, and really win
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
        opened_by: [horseshoe, pitch, rules, read, contest, choose, choice, quoits, game]
        hint: The small print lets the challenger choose the contest.
        cost: {stores: 1}
        success: You stake a loaf and lose by one ringer. The judges have to allow it, and the champion asks if you would go again.
    beats:
      - job: guard
        do: Stay out of the betting
        check: {attribute: resolve, skill: barter}
        success: "#who# declines six wagers, one of them disguised as a handshake."
        failure: "#who# scratches an ear, and by local custom has bet your food on a draw."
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
      do: Pay up on the bet
      cost: {stores_a_head: 1}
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
    ways:
      - id: snatch
        do: Snatch the old man and take him home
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
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 0.5}
        success: Twelve miles, there and back. The sons need another year, and the gang can hardly hide its joy.
        failure: The sons take you for part of the gang and chase you well past your turning.
      - id: terms
        do: Draw up terms that let the sons off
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
      do: Let her keep her first haul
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
      A plow mare is down in the sunken lane, filling it. #plowman_full# says her leg is broken, and offers
      a share of the meat if you will do what he cannot. His daughter #girl_full# lies across the mare's
      neck. Both of them are very thin. Overhead, a hay hoist juts from the barn.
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
    ways:
      - id: kill
        do: Pull the girl off and do it now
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
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        gain: {stores: 2}
        gear: [medicine-chest]
        success: She runs to the village with your goods, to buy liniment. He holds the mare's head and talks about furrows until it is over.
        failure: She gets as far as the gate, looks at her father, and comes back. She will not be moved again.
      - id: forage
        do: Find them something else to eat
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
        opened_by: [hoist, hay, barn, sling, lift, raise, pulley, winch]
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
      do: Give the boy the sack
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
      Mourners' carts have choked the road outside a farmhouse. The widow, #widow_full#, begs you to
      come in, eat, and stay as long as you like. A wake here lasts until a guest leaves, and the first
      to go is the one who loved him least. It is the nineteenth day. Smoke leaks from a badly
      drawing chimney.
    goal: The carts moved and the road clear.
    facts:
      - He has been buried for a fortnight. His two brothers sit nearest the door, watching each other.
      - Every window is shut, and the roof is an easy climb from the rain barrel.
    sounding:
      do: Look at what she is serving
      check: {attribute: acuity, skill: survival}
      success: The porridge is next year's seed. She may not ask them to go, and is praying for a guest shameless enough to leave first.
      failure: It is porridge, and there is a ladleful for you before you can speak.
    ways:
      - id: shove
        do: Shunt the carts before you are made a guest
        style: quick
        hurried: true
        check: {attribute: vigor, skill: handling}
        success: You run a dozen carts into the ditch, nose to tail. Their owners watch from the windows, unable to come out and object.
        failure: The third cart locks wheels with the fourth. While you are heaving at it, a bowl is put in your hands.
      - id: mourn
        do: Bring a dish and ask each to shift a cart
        style: slow
        check: {attribute: resolve, skill: barter, dt: 8}
        cost: {stores_a_head: 1.5}
        gear: [cook-kit]
        success: They agree that stepping out to move a cart is not leaving, if all do it together. Your dish will keep them two more days.
        failure: They eat it. Each will be glad to move once the brothers have.
      - id: yawn
        do: Mourn hardest of all, then walk out first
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
        opened_by: [chimney, smoke, roof, flue, fire, barrel, smother]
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
      do: Let the horses finish
      cost: {stores_a_head: 1}
      paid: They are the only ones here who thank you.
      refused: You fight the mare for the sack. She bolts, and lays her cart on its side across the gap.
    positive: {text: "A cousin from up the road has run out of things to say about the deceased, and describes his journey.", gain: {rumor: true}}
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
      The street is flooded, and the footbridge is worked from a tower with no stairs. A basket comes
      down nine floors with a note. #tenant_full#, who keeps the weather record up there, will lower the
      bridge in return for dirt, enough for a garden bed six feet by two. Crows line the balcony. A
      window washer's cradle hangs at the second floor.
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
    ways:
      - id: rubble
        do: Send up rubble under a skin of soil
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
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [camp-tools]
        success: Seventy baskets. The bridge comes down with no note, and the crows lift off the rail and go elsewhere.
        failure: The cord parts on the thirtieth basket, and there is no longer any way to ask or answer.
      - id: climb
        do: Climb up and help with the burial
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
        opened_by: [cradle, washer, winch, platform, window, scaffold, gondola, crank]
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
      do: Throw out everything with glass in it
      cost: {stores_a_head: 1.5}
      paid: It glitters all the way down through the flour.
      refused: You go back and sift it a pinch at a time. The bridge goes up at dusk, by rule, with you still sifting.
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
      The Holdfast's post lets no cart out unless it carries local freight. #cooper_full#, a cooper, has
      one barrel of cabbage to send, and asks you to keep it upright and out of the sun. At the post,
      a sergeant is measuring boys for the garrison and sticking a spike into loads. She keeps her hand flat on the lid.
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
    ways:
      - id: report
        do: Tell the sergeant to open that barrel
        style: quick
        check: {attribute: resolve, skill: barter}
        wrongs: cooper
        toll: "#cooper# loses what is in it"
        deed: you showed a sergeant the barrel that a boy was hidden in
        success: A boy is lifted out by the collar, holding a packed lunch. He will be twenty-seven when she sees him next. The pole goes up.
        failure: They find a boy inside, and take him. Then the sergeant decides that you lost your nerve, and turns you back as a smuggler.
      - id: haul
        do: Haul it, and stand the guards their dinner
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 0.5}
        gear: [papers]
        success: The sergeant eats, and spikes it once for form's sake. Past the pole a boy climbs out, with a hole through his sleeve. He had made no sound.
        failure: The spike comes out red. There is a boy inside, hurt in the thigh, and you carry him back to his mother.
      - id: floor
        do: Build the boy a hiding place under your cart
        style: slow
        learned: true
        check: {attribute: deft, skill: mechanics}
        cost: {fatigue_all: 1}
        gain: {worth: 1}
        gear: [harness-spares, tool-roll]
        helps: cooper
        toll: "#cooper#'s son gets away"
        deed: you carried a boy past the garrison under the floor of a cart
        success: The spike goes six times through real cabbage. She has paid you with her best adze, and she does not wave, because they are watching.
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
      do: Give up the goods without a word
      cost: {worth: 3}
      paid: It is the only thing the guard remembers about you.
      refused: You argue, and the cart is ordered back through the post to be stripped to the boards.
    positive: {text: "#cooper# has learned the whole road to her sister's by heart, and makes #who# repeat it.", gain: {rumor: true}}
    negative: {text: "The sergeant's dog takes #who# by the hand.", cost: {hp: 1}}
    find: {text: A good iron hoop has rolled into the nettles behind her shop., gain: {worth: 1}}
    ignored: You turn back to look for a field track. She stays by the barrel, talking quietly, with her face to the road.
