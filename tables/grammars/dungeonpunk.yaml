format: 1
kind: grammars
rules:
  dp_she: [Aldith, Avice, Berrin, Cateryn, Dunna, Elswyth, Emmot, Gisla, Godeleva, Hawise, Idony, Isaut, Jonet,
    Kenna, Lettice, Maud, Merrial, Nesta, Oriel, Parnel, Rohese, Sabeth, Sidony, Tibby, Ursel, Wilmot]
  dp_he: [Ancel, Baldric, Col, Crispin, Drogo, Eudo, Fulk, Gamel, Hamo, Herrick, Ingram, Jocelin, Ketil, Lambert,
    Madoc, Noll, Osbert, Piers, Ranulf, Serle, Tancred, Udo, Warin, Wystan]
  dp_name: ["#dp_she#", "#dp_he#"]
  dp_town: [Gallowmere, Candlewick, Hobb's Ferry, Lastlamp, Tithe End, Owlgate, Nether Sark, Pennyfast, Saint Orrin's]
  dp_opening:
    - "The king's road stops at #town#, in the yard of an inn. Past the dung heap the maps are guesswork, and people with errands out there come to the taproom to find someone else to send."
    - "#town# has a wall on one side only. You have been lodging against the warm side of it for a month, and the landlady has begun leaving the bill on your pillow."
    - "In #town# they ring a bell at dusk and count who comes in. Work beyond the gate pays well, and the gatekeeper likes to be told beforehand who gets your boots."
  dp_bought_map:
    - The map is on calfskin, by a surveyor's widow who has inked in the place where he stopped writing.
    - A pawnbroker sells you a map that has been pledged four times and redeemed three.
    - The map is copied from a tattoo while its owner sleeps off your money.
  dp_bought_hearsay:
    - By the third jug a charcoal burner is singing you the way, one verse to each turning.
    - Two drovers disagree about the route until closing time. You keep the parts they both shouted.
    - The oldest woman in town tells you what her grandmother told her never to do out there, in order.
  dp_bought_mounts:
    - The dealer has hill ponies, short and unimpressed, and one each is what you can afford.
    - You buy the mules of a disbanded tax office. They stop at every door for the first mile.
  dp_progress:
    - A carter going the other way tells you how far it is. You are glad that you did not ask yesterday.
    - You follow a wall for two hours. It ends in a gate, locked, with nothing on the other side of the post.
    - A shepherd points the way with her whole arm, and then, after some thought, a little to the left.
    - The streams have begun running the way you are going.
    - You cross a county in which it is a holiday, and are given an egg at each end.
    - A giant's footprint has filled with water and ducks. The next one, a mile on, is pointing your way.
    - The birds here have a different accent.
    - You go through a wood where every tree has been numbered, and come out at eleven thousand and six.
    - You pick up a line of cairns, each with a thumb-sized stone on top that points to the next.
    - A paved road comes up out of the turf, carries you four miles, and goes back under.
    - From a bare knoll you can see your morning's start, small enough to cover with a thumb.
    - The stream you have been following turns out to be the right one.
    - You cross a ditch and bank that once kept two kingdoms apart. It takes a minute.
    - Deer have made a path that goes your way, and you keep to it, stooping.
    - A milestone lies on its face. You turn it over and the number is smaller than you feared.
    - You come round the shoulder of a hill and recognize the next one from its description.
  dp_camp:
    - You camp in a sheepfold with three walls left, and have time to gather dry wood.
    - A fallen beech has pulled up a roomful of earth. You settle in the hole, out of the wind.
    - You stop on a gravel spit with water on three sides and dry your socks on sticks.
    - There is a roofless chapel with a swept floor. You light the fire where others have.
    - You pitch camp under a rock ledge, black with the smoke of people who hunted with flint.
    - An abandoned lime kiln holds the heat of a small fire very well.
    - A charcoal burner's hut has lost its burner. Everything you touch in it comes off on you.
    - You camp between the feet of a statue. The rest of it is in the next valley.
    - There is a ring of stones with a ring of smaller stones inside it. You cook in the small one.
    - A hay barge has been left in a field, miles from any water. It is dry, and you draw lots for the cabin.
    - You hang a blanket across the door of a dovecote and sweep out a century of doves.
    - An orchard has gone wild around a well. The bucket comes up with a frog, and the second time with water.
  dp_dark_camp:
    - You walk into a haystack and take that as a decision.
    - You make camp by feel among some low, regular mounds, and agree not to strike a light.
    - The flat place that you find in the dark has ruts in it. Somebody sits up to listen for carts.
    - You count heads by the coughing, get one too many, and count again until it comes out.
    - You stop where the last of you trips, and feel about for somewhere flat.
    - The only wood you can find by touch is wet. You camp around the smoke.
    - You bed down on a slope, heels dug in, with no idea what is at the bottom.
    - It is too dark to see what the place is. It has a wall, and you lie along it.
  dp_dawn:
    - A cock crows somewhere under the ground, and the sun comes up anyway.
    - The boots have frozen in the attitudes they were left in.
    - By daylight there is an inn's signboard in the next tree. There is no other trace of the inn.
    - Spiders have roped the whole camp together overnight, and seem to have had plans for it.
    - The moon is still up at breakfast, looking as if it had been out all night.
    - Morning comes with frost on one side of everything.
    - You wake to rain, the small kind that lasts.
    - At sunrise there are three shadows to every tree. By breakfast they have agreed on one.
    - Geese go over at first light, very high, heading the way you came.
    - The fog lifts as far as your knees and stops.
    - The day starts clear, with a wind that smells of somebody's burnt porridge and no house in sight.
    - Something has walked once round the camp in the night, in a neat circle, and gone away.
    - The moon is still up, a day fuller than it ought to be.
  dp_story:
    - "#teller# tells #listener# about a year spent as a professional mourner, and does the wail."
    - "#teller# admits to #listener# that the scar everyone asks about came from a goose."
    - "#teller# shows #listener# a door key, carried for nine years, to a house that has burned down."
    - "#teller# teaches #listener# a counting rhyme from home. It turns out to be a list of hanged men."
    - "#teller# was once engaged to be married, and tells #listener# how far down the aisle it got."
    - "#teller# describes to #listener# the best meal of a lifetime, which was stolen, and eaten in a culvert."
    - "#teller# tells #listener# where some money is buried, in case. It is a small amount and a long way off."
    - "#teller# cannot swim, and has told nobody but #listener#."
    - "#teller# had a twin until the age of six. #listener# asks what happened, and hears that the fairies took back theirs."
    - "#teller# draws #listener# the plan of an inn in the ashes: eight beds, a pear tree, no adventurers."
    - "#teller# tells #listener# the name that was given at the font, and asks for it never to be used."
    - "#teller# ran from a battle once, and tells #listener# how fine the weather was."
    - "#teller# reads #listener# a letter from home, the same one as always, with the last page left out."
    - "#teller# saw a dragon as a child, far off, scratching itself on a mountain. #listener# is the first to believe it."
    - "#teller# explains to #listener# how to cheat at knucklebones, and then gives back last week's winnings."
    - "#teller# tells #listener# about the dog, and has to stop and see to the fire."
    - "#teller# owes a god a candle for a prayer answered years ago, and asks #listener# whether there is interest."
    - "#teller# points out to #listener# the stars as they are named at home: the Bailiff, the Lesser Bailiff, the Pig."
    - "#teller# once sat three nights with a dying stranger, and tells #listener# the joke he never finished."
    - "#teller# tells #listener# what to say to the family, if it comes to that, and what to leave out."
  # The bond names the listener in the third person, so it is said to something else.
  dp_bond_story:
    - '#teller# tells it to the fire, as if #listener# were not sitting there: "#bond#" The fire burns down a little before there is an answer.'
    - '#teller# informs the night at large, over the washing up: "#bond#" #listener# remembers it differently.'
    - '#teller# confides in a moth: "#bond#" #listener# answers by way of the same moth, and they keep it up until the watch changes.'
  dp_secret:
    - '#teller# waits until the fire is low. "#bond#" #listener# puts another stick on and asks for the rest.'
    - '#teller# says it to the pot: "#bond#" #listener# goes on stirring, and does not pretend not to have heard.'
    - '#listener# is mending a strap when #teller# comes out with it: "#bond#" The strap takes a long time.'
    - '"#bond#" #teller# meant it to sound like a joke. #listener# passes the flask.'
  dp_bond:
    - "#other# pulled me out of a millrace and has not let me forget it."
    - "I owe #other# a horse."
    - "#other# and I were in love with the same tax collector."
    - "I promised #other#'s mother that I would bring back at least the body."
    - "#other# took a flogging that was meant for me."
    - "I have seen #other# cry at a puppet show."
    - "#other# taught me to read, from a wanted poster."
    - "I was hired to spy on #other#, and I still send in the reports."
    - "#other# and I shared a cell, and one blanket."
    - "I think #other# is lucky, and I stand close on purpose."
  dp_home_bond:
    - My mother keeps my place laid at table, as a reproach.
    - There is a child in the city who thinks I am an admiral.
    - The smith who raised me is going blind and has told nobody else.
  dp_lost_bond:
    - My old captain went this way and owes me a year's pay.
    - I buried a friend under the wrong name and mean to put it right.
    - Somebody pays my fines, and I have never found out who.
  dp_burial:
    - "When there is time, you pile stones over #who#, and argue about what should be scratched on the top one."
    - "You will bury #who# with the boots on. It had been talked about, and that was the wish."
    - "For days afterward one portion too many gets cut, and it is #who#'s."
  dp_home:
    - "The way back to #town# is downhill and uneventful. The gatekeeper counts you in and rubs something off his slate."
    - "You reach #town# on a market day and sleep through it, and through the next."
    - "In #town# your room has been let to a cheese merchant. You get it back, with the smell."
    - "The story reaches #town# a day before you do, and by then it has a giant in it."
  dp_home_bereaved:
    - "The gatekeeper at #town# counts you in, and looks up the road, and counts again. He does not ask after #lost#."
    - "You come into #town# by the back lane. The landlady has aired a bed for #lost#, and has to be told."
    - "In #town# there is a slate to settle for #lost#. It is mostly small beer, and you read every line."
  dp_after_str:
    - "#who# takes over the forge in #town#, and bends a poker for any child who asks."
    - "#who# works the ferry for twenty years and is never once argued with about the fare."
  dp_after_con:
    - "#who# outlives three physicians who gave it a month."
    - "#who# walks the winter post out of #town#, in weather that keeps the wolves at home."
  dp_after_dex:
    - "#who# is made gamekeeper, on the principle that it is cheaper."
    - "#who# leaves #town# one night by an upstairs window, and sends a goose every midwinter."
  dp_after_int:
    - "#who# writes it all down. The book is banned in two dioceses and sells steadily."
    - "#who# keeps a school in #town#, where the geography lessons give the pupils nightmares."
  dp_after_wis:
    - "#who# keeps bees outside the wall, and is consulted by everyone who means to go farther."
    - "#who# plants an orchard of a kind that takes thirty years to bear."
  dp_after_cha:
    - "#who# is elected reeve of #town# while out of the room."
    - "#who# buys the inn, and tells the story nightly with a larger part each time."
