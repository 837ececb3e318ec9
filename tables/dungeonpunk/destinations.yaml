format: 1
kind: dungeonpunk/destinations
entries:
  - id: drowned-bell
    title: Sallow Minster
    sought: the bell of a drowned minster
    progress: 6
    days: 3
    start_with: hearsay
    draw: {sexton: "#dp_she#"}
    situation: >-
      Once in seven years the lake at Sallow draws back and leaves the minster standing in mud. Its hand bell wakes
      anyone, from anything. #sexton# the sexton has a ward of sleepers who lay down last harvest, and she has
      collected every tale of the way. The water returns in #days# days.
    landmarks:
      - You pass the last farm, where the cattle are asleep on their feet with moss on their backs.
      - A pilgrim road joins yours. The shrines along it have tide marks.
      - Fish are lying in the heather, still fresh, all pointing the same way.
      - From the pass you see the lake bed, brown and shining, with a spire in the middle like a pin.
    arrival: >-
      You wade up the nave. The bell is on the altar, and the choir stalls are full of drowned canons, sound asleep,
      who left it there so that somebody could wake them.
    late: The lake is already at the windows, and the bell has cracked in the cold. It has a few rings left in it.
    choices:
      - {id: carry, do: Muffle it and carry it to the sexton, gain: {coin: 8},
         text: "You stuff it with a sock and tiptoe out. The canons sleep on, now for good.",
         legacy: "The sleepers in #sexton#'s ward got up and asked who had brought the harvest in."}
      - {id: ring, do: Ring it here first, gain: {coin: 4, xp: 2, everyone: true},
         text: "Sixty canons cough up the lake and ask the date. They let you borrow the bell, against a deposit.",
         legacy: "The canons of Sallow hold services on the shore now, four centuries behind with the saints' days."}

  - id: runaway-well
    title: The Runaway Well
    sought: a village's runaway well
    progress: 4
    days: 2
    start_with: map
    draw: {elder: "#dp_she#"}
    situation: >-
      The well at Nether Cold has left. It went on Tuesday night, bucket and all, and the trench that it made is
      easy enough to draw on a map. #elder# the alewife has #days# days' water in the vats and has taken up a collection.
      She admits that people had been dropping things down it.
    landmarks:
      - The trench goes through a hedge, a duck pond and a hermitage. The hermit has been given a drink.
      - It has been throwing things up as it goes. You pass a cat's skeleton, a wedding dress and a great many bent pins.
    arrival: >-
      It has stopped on a high green shoulder with a view, and is sitting with its little roof tilted to the sun.
      The water has cleared. A fox is drinking from the bucket.
    late: Nether Cold has begun carting water from the river, and has spent half the collection on barrels.
    choices:
      - {id: lead, do: Promise it a lid and lead it home, gain: {coin: 5},
         text: "It follows the rope with a noise like a long swallow, stopping often to look back.",
         legacy: "The well at Nether Cold has a lid now, and a day off at midsummer."}
      - {id: move, do: Tell the village to move here, gain: {coin: 2, xp: 2, everyone: true},
         text: "You pace out a street. The well lets down its bucket and brings you up some of the coins that were wished in it.",
         legacy: "There is a village called Upper Cold, with a fine view, where nobody spits."}

  - id: last-egg
    title: The Chimney of Ash
    sought: the phoenix, before it hatches
    progress: 4
    days: 2
    start_with: hearsay
    draw: {doctor: "#dp_he#"}
    situation: >-
      The phoenix burned on Sunday, on top of the old shot tower, and half the county saw it and can tell you the
      way. Doctor #doctor# will pay for the ashes, which cure most things. They are good only until the bird has
      finished with them, and that takes #days# more days.
    landmarks:
      - Every hedge on this side of the hill has come into flower, and the gateposts are budding.
      - An old woman goes by doing cartwheels. She was downwind on Sunday.
    arrival: >-
      The nest is a cartload of cinnamon, burned white and still ticking. In the middle of the ash a thing like a
      boiled thumb is eating its way outward, a grain at a time.
    late: It has pinfeathers already and has got through most of the heap.
    choices:
      - {id: sweep, do: Take all the ash that is left, gain: {coin: 6},
         text: "You brush it into a jar from round the chick's feet. It watches each stroke.",
         legacy: "Doctor #doctor# cured a whole hospital. The phoenix is the size of a wren this time round."}
      - {id: pinch, do: Take a pinch and feed it the rest, gain: {coin: 2, xp: 2, everyone: true},
         text: "You spoon it in until the bird is too hot to sit near. It looks at each of you as if making a note.",
         legacy: "A phoenix owes you a favor, and has five hundred years in which to remember it."}

  - id: hanged-mans-appeal
    title: Gibbet Law
    sought: a hanged man's testimony
    progress: 4
    days: 2
    start_with: memory
    draw: {accused: "#dp_she#", thief: "#dp_he#"}
    situation: >-
      #accused# the carter hangs in #days# days for a robbery. The only one who can clear her is #thief# Lightfoot, who did
      it, and who is already in the gibbet on Cold Law for something else. The court will hear him if he is brought
      in. One of you has been up there before, to see a relative.
    landmarks:
      - The crows you meet are all flying one way, with the look of people going to work.
      - You climb through the older gibbets, where the tenants call down to ask who is king.
    arrival: >-
      #thief# is in fair condition and glad of the company. He will say whatever is true, but he would like something
      for it. He also mentions that the strongbox was never found.
    late: The sentence has been carried out. She can still be cleared, and then at least she can come down.
    choices:
      - {id: court, do: Carry him to court for the reward, gain: {coin: 5},
         text: "You unhook the cage and sling it on a pole. He sings most of the way.",
         legacy: "#accused# the carter was cleared by a witness who had to be sworn in twice, his hand having come off."}
      - {id: grave, do: Promise him a grave and ask about the box, gain: {treasure: {name: mail coach strongbox, weight: 4, worth: 7}}, loss: {max_hp: 1},
         text: "He has #who# shake on it, and the cold never quite leaves that hand. The box is under the gibbet.",
         legacy: "#accused# was cleared, #thief# Lightfoot has a headstone, and the strongbox is still officially missing."}

  - id: winter-in-a-cellar
    title: The Ice House
    sought: the winter, which has not come
    progress: 4
    days: 2
    start_with: map
    draw: {lord: "#dp_he#"}
    situation: >-
      It is nearly the new year and the wasps are still about. Baron #lord# has caught the winter and shut it in his
      ice house, to have sherbet. The farmers need a frost on the fields within #days# days or the blight will live
      through, and a dismissed footman has drawn you a plan of the estate.
    landmarks:
      - You pass a bear sitting up in a ditch, red-eyed, who asks you what month it is.
      - The baron's park wall is furred with frost on the inside, and the peacocks have chilblains.
    arrival: >-
      The winter is crouched at the back of the ice house with its knees by its ears, white and enormous, being
      chipped at by a kitchen boy. It has three months of weather in it, and it is very angry.
    late: The blight has got into the seed corn by now, and the farmers can pay only half.
    choices:
      - {id: terms, do: Make it promise to go gently, gain: {coin: 5},
         text: "It gives its word, through its teeth, and goes out over the fields as a long quiet frost.",
         legacy: "The winter came late that year and kept its temper, and the wheat was clean."}
      - {id: loose, do: Point out the baron's house and open the door, gain: {coin: 3, xp: 1, everyone: true},
         text: "All three months fall on one roof. You pick some spoons out of the drift.",
         legacy: "There is a glacier in Baron #lord#'s park, with a weathercock sticking out of it."}

  - id: giants-heart
    title: The Island in the Lake
    sought: the egg that holds a giant's heart
    progress: 6
    days: 3
    start_with: hearsay
    draw: {wife: "#dp_she#"}
    situation: >-
      The giant Orm keeps his heart in an egg, in a duck, on an island, as everybody's nurse has told them. Without
      it he cannot be killed and does not care about anything. He comes for the town's rent in #days# days. It is
      his wife, #wife#, who is hiring you, and she has not said what she wants done with it.
    landmarks:
      - You cross one of his footprints by the plank that the locals keep there.
      - A flattened mill lies by the way. He sat on it, they say, and was not even angry.
      - You pass a cliff carved with two sets of initials, forty feet high and very old.
      - There is the lake, and the island, and a great many ducks.
    arrival: >-
      One duck is sitting lower in the water than the rest. The egg is warm and beats about twice a minute. When you
      hold it, you miss someone terribly.
    late: He has been for the rent already, and the town has little left to reward you with.
    choices:
      - {id: smash, do: Break it and claim the town's bounty, gain: {coin: 9},
         text: "A long way off there is a sound like a hill sitting down.",
         legacy: "The giant Orm is a ridge now. His widow paid what she had promised and did not ask you in."}
      - {id: return, do: Have his wife put it in his breakfast, gain: {coin: 4, xp: 2, everyone: true},
         text: "You pack it in moss. She will do it soft-boiled.",
         legacy: "The giant Orm wept for eleven days, and has been rebuilding mills ever since."}

  - id: dragons-audit
    title: The Counting Cave
    sought: a dragon's hoard, to put a cup back
    progress: 6
    days: 3
    start_with: map
    draw: {thief: "#dp_he#"}
    situation: >-
      Old #thief# stole a cup from the dragon sixty years ago and has dined out on it since. Now he has learned that
      she counts her hoard once a century, that she has been at it since spring, and that she will reach the cups in
      #days# days. He gives you the cup and his old map. He wants it put back.
    landmarks:
      - You pass the last town that she found something missing in. It is a sort of glass.
      - The streams run warm here, and the trout come ready poached.
      - You can hear her now, through the ground, a number every few seconds.
      - The back door is where the map says, behind a rowan that was a twig when he drew it.
    arrival: >-
      She lies with her back to you and her spectacles on, moving goblets from one heap to another. There is a ring
      in the dust on a ledge, exactly the size of the cup. Behind her is everything she has already counted.
    late: She has been through the cups once and is going through them again, more slowly. Two farms are already on fire.
    choices:
      - {id: replace, do: Put it back and touch nothing, gain: {coin: 6, xp: 1, everyone: true},
         text: "It settles into its ring. You are on the stairs when you hear her say, Ah.",
         legacy: "The dragon's books balanced, and old #thief# died in a bed that was not alight."}
      - {id: swap, do: Put it back and rob the counted heap, gain: {treasure: {name: emerald crown, weight: 2, worth: 12}},
         loss: {max_hp: 1},
         text: "She will not come round to crowns again for a hundred years. #who# loses a good deal of skin to the hot gold.",
         legacy: "Someone's grandchildren are going to have to put a crown back."}

  - id: walking-city
    title: The Walking City
    sought: a city that passes once in twelve years
    progress: 6
    days: 3
    start_with: memory
    draw: {mother: "#dp_she#", boy: "#dp_he#"}
    situation: >-
      The city of Perambule goes round the world on four hundred legs, and in #days# days it kneels to drink at Long
      Water. Last time, #mother#'s son #boy# went aboard to sell eggs and did not get off in time. He was nine. She wants
      him fetched. One of you was there that day, and remembers the way.
    landmarks:
      - You strike its old track, a double row of ponds running dead straight to the horizon.
      - Peddlers are converging from all sides, pushing twelve years' worth of stock.
      - The water in your cups has begun to shiver, in step.
      - Spires come up over the edge of the moor, swaying slightly, with washing between them.
    arrival: >-
      You go up a leg with the peddlers. #boy# is twenty-one and deputy harbormaster, with a wife and a rolling walk.
      He still has the egg money, in a twist of cloth, and has always meant to bring it home.
    late: The city is already on its feet again, and every minute that you talk is a furlong more to walk back.
    choices:
      - {id: fetch, do: Talk him into coming home, gain: {coin: 8},
         text: "He and his wife come down the ladder with one trunk, and are both landsick at once.",
         legacy: "#boy# came home with the egg money. He sleeps in a hammock and watches the horizon."}
      - {id: letter, do: Take a letter and the egg money, gain: {coin: 3, xp: 3, everyone: true},
         text: "He writes eleven pages while you are shown the wonders of nine countries in the market.",
         legacy: "#mother# read the letter, sold the hens, and is waiting at Long Water with a packed bag."}

  - id: moon-ladder
    title: The Moon's Mooring
    sought: the place where the moon touches
    progress: 8
    days: 4
    start_with: hearsay
    draw: {widow: "#dp_she#"}
    situation: >-
      Everything that is lost ends up on the moon, and in #days# nights it will scrape the top of Mount Harrow, as it
      does when it is very full. The Dowager #widow# lost her wits eight years ago. Her household has saved up to
      have them fetched, and her old nurse knows a skipping rhyme that gives the route.
    landmarks:
      - You pass the stone that the rhyme calls the Parson, and it does look disappointed.
      - The tide is coming in, in a horse trough.
      - Above the last trees, odd stockings go by on the wind, all heading uphill.
      - Your packs are getting lighter, and your hair has begun to stand up.
      - The snow here is scored with long grooves, from other months.
      - It rises beside you, pitted and smelling of cold flint, and fills half the sky.
    arrival: >-
      You step across. Lost things lie in drifts, sorted by kind: keys, tempers, afternoons, whole empires. The wits
      are in stoppered jars with the names on. The dowager's is a large one. Next to it are some small ones with yours.
    late: The moon is already lifting, and you have a few minutes, a rope, and no time to pick and choose.
    choices:
      - {id: dowager, do: Take her jar and fill your pockets, gain: {coin: 14},
         text: "Every coin that ever rolled under a dresser is here. You jump back with the jar in a sock.",
         legacy: "The Dowager #widow# sniffed the jar, looked round, and asked to see the accounts."}
      - {id: ours, do: Take her jar and open your own, gain: {coin: 6, xp: 4, everyone: true},
         text: "You had not known that any was missing. It goes up the nose like mustard.",
         legacy: "The Dowager #widow# has her wits again, and you came back with more sense than to go."}

  - id: kings-sleep
    title: The Hollow Hill
    sought: the king who sleeps until he is needed
    progress: 8
    days: 4
    start_with: map
    draw: {envoy: "#dp_she#"}
    situation: >-
      The old king sleeps under a hill with all his knights until the country's hour of need. The council has voted,
      seven to six, that this is it. #envoy# the clerk gives you a sealed map and a horn. The enemy will be at the
      fords in #days# days, and the six are already packing.
    landmarks:
      - You go against a stream of carts, with clocks and grandmothers tied on top.
      - A beacon is burning on a hill, tended by one boy, who asks if anyone has answered.
      - The map's seal opens by itself at a certain oak, and shows the second half.
      - You pass a smithy that has had a standing order for three hundred horseshoes since before the language changed.
      - The ravens here are fat and formal, and one goes ahead to announce you.
      - The hill is breathing, about once an hour. The grass leans in and out.
    arrival: >-
      They lie in rings with their feet to the middle. The king's beard has grown through the table. They are small
      men, with bronze swords, and he has the face of someone who has only just got off to sleep.
    late: The fords fell yesterday. Whatever you bring back will be for the retreat.
    choices:
      - {id: horn, do: Blow the horn, gain: {coin: 14},
         text: "He asks whether it is really the worst that it will ever be. You say yes. He sighs, and feels for his shoes.",
         legacy: "The old king rode out and it was enough. There is nobody under the hill for next time."}
      - {id: borrow, do: Let him sleep and borrow his banner, gain: {coin: 6, xp: 3, item: star-iron, everyone: true},
         text: "You ease it out from under his arm, and the spare sword with it. He mutters, and turns over.",
         legacy: "The militia saw the old banner coming and fought like heroes. The king is still in reserve."}

  - id: end-of-river
    title: The First Spring
    sought: the source of a river that has stopped
    progress: 8
    days: 4
    start_with: memory
    draw: {miller: "#dp_he#"}
    situation: >-
      The river Ammer stopped on Friday, from the top down, and the last of it went past the town with the ducks
      walking behind. #miller# speaks for eleven mills, which will all be sold up in #days# days. One of you was taken
      to see the source as a child, and remembers an old woman with a jug.
    landmarks:
      - You walk up the riverbed, past everything that the town has ever thrown off the bridge.
      - A nixie sits in the last pool with her knees drawn up, and asks you not to drink.
      - The great falls are a dry staircase, with a rainbow still hanging there from habit.
      - The bed is a yard wide now, and you pass the place where the salmon were going.
      - It is a groove in the turf that you could stop with a boot.
      - There is a hut above the clouds, with a worn place on the doorstep where something has always been poured.
    arrival: >-
      The old woman is sitting on the step with the jug upright in her lap. She has poured the Ammer since the ice went,
      she says, and nobody has once come up to say thank you, and her wrist hurts.
    late: The mills have gone under the hammer, and the new owners feel only half bound by the old ones' promise.
    choices:
      - {id: thank, do: Thank her and promise a yearly visit, gain: {coin: 13},
         text: "She makes you say it again, louder. Then she sniffs and tips the jug, and you race the river home.",
         legacy: "Every August the millers of the Ammer climb a mountain with a cake."}
      - {id: prop, do: Prop up the jug and take her to see the sea, gain: {coin: 6, xp: 4, everyone: true},
         text: "You wedge it with three stones. She has always wondered where it all went.",
         legacy: "The Ammer runs a little to the left these days. An old woman has been seen paddling at its mouth."}

  - id: wizards-will
    title: The Reading of the Will
    sought: a dead wizard's last bequest
    progress: 8
    days: 4
    start_with: map
    draw: {wizard: "#dp_she#", prentice: "#dp_he#"}
    situation: >-
      The archmage #wizard# has left everything to whoever is in her study at sunset #days# days from now. The study is
      on the far side of the waste, and every wizard in the country has set out. #prentice#, who washed her bottles for
      forty years, cannot walk so far. He gives you her laundry map and asks you to stand in for him.
    landmarks:
      - A flying carpet lies in a thorn tree, with a scorch mark and a pair of slippers.
      - You pass two rival enchanters who have turned each other into herons and are still arguing.
      - A mile of the road has been folded up by someone ahead of you. The laundry map goes round.
      - A necromancer's sedan chair has been abandoned, the bearers having been offered better graves.
      - There are no more footprints in front of you, only one set of frog's.
      - The tower stands in a cabbage patch. The front door is a mass of curses, and the map shows the back.
    arrival: >-
      The study is small and needs dusting. Her skull, on the desk, looks you over and asks whether any of you is a
      wizard. On hearing the answer it says, Thank heaven.
    late: The sunset in question is past, and the lawyers have had half. She has kept the rest back by biting.
    choices:
      - {id: proxy, do: Claim it for the bottle washer, gain: {coin: 8, xp: 3, everyone: true},
         text: "She says that she hoped he would have the sense to send someone, and tells you which jar your fee is in.",
         legacy: "#prentice# has a tower now. He keeps the bottles spotless and has never opened one."}
      - {id: keep, do: Claim it for yourselves, gain: {coin: 16}, loss: {max_hp: 1},
         text: "It is perfectly legal, she says. As #who# signs, she adds a short codicil in another language.",
         legacy: "You sold an archmage's library by the yard. #prentice# washes bottles at the inn, and always says good morning."}

  - id: own-words
    title: The Far Marches
    # What is sought may be a person, a place or a thing.
    own_words: true
    sought: what you named
    progress: 6
    days: 3
    start_with: hearsay
    draw: {rival: "#dp_name#"}
    situation: >-
      You put it about that you are looking for #sought#. A tinker has heard where to go, and tells you for the
      price of his dinner. Then he mentions that he told #rival# the Younger the same thing yesterday, and that
      a party of twelve is being fitted out.
    landmarks:
      - You find the split oak that the tinker spoke of, with his initials in it.
      - A shepherd has heard of what you want. She points with her chin and takes her flock the other way.
      - You pass your rival's camp, still warm, with a folding bath left behind to save weight.
      - The last ridge has a path worn up it by people who wanted the same thing. Fewer prints come down.
    arrival: "Over the ridge is a valley with a wall across it, and a door in the wall, and it is only on the latch. The tinker was right. You have found #sought#."
    late: "#rival# got here first and has stripped the place of whatever shone, but walked straight past what you came for."
    choices:
      - {id: profit, do: "Do what you came for, and sell the way here", gain: {coin: 8},
         text: "It takes less time than the walk did. Going back you count your paces, and the first mapmaker you meet buys the total.",
         legacy: "You went looking for #sought#, and were paid for finding the way."}
      - {id: secret, do: "Do what you came for, and tell nobody", gain: {coin: 2, xp: 3, everyone: true},
         text: "You take your time over it. Afterward you shut the door in the wall, and brush out your tracks as far as the ridge.",
         legacy: "You went looking for #sought#, and have never told anyone how it came out."}
