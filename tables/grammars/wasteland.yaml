# The Wasteland GM's own lines, for moments that no card covers.
format: 1
kind: grammars
rules:
  welcome:
    - The world ended some time ago, and things still have to be delivered. I run the road and you run the crew. Enter takes my suggestion, and help lists what else you can say.
  second_help:
    - Lend a hand wherever one is short
    - Be the second pair of hands
    - Fetch, hold and keep quiet
    - Do whatever is being forgotten
    - Stand by to be shouted for
  second_scrounge:
    - Try farther afield
    - Go off with an empty sack
    - Look where nobody else would
    - See what else is edible
    - Cast about for supper
    - Make a wide circle, eyes down
  second_cadge:
    - Try the back doors
    - Find somebody who is cooking
    - Go round with an empty bowl
    - Ask who has too much of something
  second_snatch:
    - Grab whatever is loose
    - Keep one hand free for finds
    - Pick up what others dropped
  cut_through_1:
    - There is a farm track behind the billboard, exactly where it was said to be, and it saves the whole loop of the river.
    - The old pipeline ran dead straight, and so does its service road.
    - A railway cutting, dry and level, comes out miles further on than it has any right to.
    - The firebreak is still open. It goes over the top while the road goes round.
    - "A line of pylons strides over the ridge, and the goats have kept a path beneath it."
  cut_through_0:
    - The short way is there, and so is the landslip across it. You are back on the road by noon.
    - It was a good track once. There is a forest on it now.
    - The lane goes the right way for two miles and ends in a quarry.
    - "The bridge is on the map. The river has since moved out from under it."
  forage_1:
    - A hedge nobody has cut in fifty years turns out to be mostly plum.
    - There are crayfish under every stone of the culvert.
    - Somebody's garden has outlived the house, and the artichokes have spread.
    - Cattail root, a whole ditch of it. It tastes of ditch and it is food.
    - A wood pigeon roost, and the squabs too fat to fly.
    - "The median strip has gone over to wild onion for a mile."
    - "A hollow signpost is humming, and there is comb all the way up."
    - "Chestnuts lie ankle deep in a parking lot, each in its own space."
    - "A drowned car has become an eel trap, and nobody has been emptying it."
    - "One puffball, the size of a calf's head. It is carried in like a trophy."
  forage_0:
    - Every bush has been stripped to the height of a tall man's reach.
    - The mushrooms are plentiful, handsome and the wrong kind.
    - Pigs have been through, and have been thorough.
    - "The nuts are all there, and each has a small round hole in it."
    - "It is good country for food, in some other month."
    - "A sign says PICK YOUR OWN, and somebody has."
  stalker_gives_up:
    - Whatever has been following you stops where the fields begin, and does not cross them.
    - At the first smell of chimney smoke, the thing behind you turns off into the scrub.
    - "The tracks that have been printed over yours for days stop at the first fence."
  price_too_high:
    - A fuller crew could have shrugged it off. You have to go back, and going back undoes the day.
    - You count what is left twice. It cannot be spared, and saving it takes until dark.
    - You turn out every bag, and it is not enough. What was won has to be given back.
    - With a little in hand you would have walked on. You stop and put it right, and the chance goes by.
    - The hard part is done, and you are beaten by the easy one.
    - It would have been nothing, a week ago.
    - "Everyone looks at whoever packs the food, who looks at the ground."
    - "You offer a boot, a song and a promise. None of them will do."
  offer_made:
    - You will miss it later, and for now it makes the work easier.
    - It goes into the job and does not come out again.
    - Nobody says what else it could have been used for.
    - It was being saved for an emergency. This will have to be one.
    - The pack closes more easily than it has in weeks.
    - You do not count what is left until afterward.
    - It seems a lot, until you look again at what has to be done.
    - That buys a little room for error.
    - "It is easier to part with than it will be to do without."
    - "The load is lighter, and the job looks a size smaller."
  lead_success:
    - "It goes the way #who# said it would, more or less."
    - "Halfway in it looks like a mistake. #who# keeps going, and it stops looking like one."
    - "#who# does it on the second try, and claims the first was a measurement."
    - "Nobody here has seen it done that way. #who# does it, and it works."
    - "It takes longer than #who# promised and leaves marks, but it is done."
    - "It should not work. #who# has the sense not to look surprised."
    - "#who# explains it twice, gives up, and simply does it."
    - "There is a long moment when it could go either way, and then #who# is grinning."
    - "#who# will tell this one for years, and for once will not need to improve it."
    - "The others had a second plan ready. They never mention it to #who#."
  lead_failure:
    - "It is a good idea right up to the part #who# had not thought about."
    - "#who# gets most of the way there, and most is no use."
    - "Three tries, each worse than the last. #who# stops before the fourth."
    - "The plan needed one thing to hold still, and it moves."
    - "It works perfectly, #who# points out, except for the result."
    - "#who# finds out why nobody does it that way."
    - "There is a silence, and #who# says that it was worth a try."
    - "It was clearer in #who#'s head."
  guard_success:
    - "#who# sees the trouble coming and is already standing where it lands."
    - "Nothing goes missing while #who# is on it."
    - "#who# keeps it up for as long as it takes, and everything is still there afterward."
    - "#who# has a dull time of it, which was the whole idea."
  guard_failure:
    - "#who# is busy with the wrong thing when it matters."
    - "#who# cannot be in two places."
    - "It gets past #who#."
    - "#who# looks away once."
  help_success:
    - "#who# gets a shoulder in at the right moment."
    - "#who# notices the thing everyone else has stopped looking at, and says so."
    - "Whatever is needed next, #who# is already holding it out."
    - "#who# takes the dull half of the job, so that the hard half gets done properly."
    - "#who# asks one stupid question, and it turns out to be the right one."
    - "#who# calls the count, and the work falls into step with it."
    - "#who# has seen this go wrong before, and says how."
    - "#who# keeps everyone else out of the way, which is half of it."
  help_failure:
    - "#who# is in the way twice, and apologizes at the worst moment."
    - "#who# gives confident advice, and it is taken."
    - "#who# lets go a second before the word."
    - "Two people now think they are in charge, and one of them is #who#."
    - "#who# fetches the wrong thing from the bottom of the load."
    - "#who# shouts a warning about something that is not happening."
    - "#who# tidies away the one thing that was needed."
    - "#who# starts a story about a time this went badly, and finishes it."
  scrounge_success:
    - "#who# tries further out, and comes back with a full hat."
    - "#who# goes over the same ground on hands and knees, and it pays."
    - "#who# returns late, chewing, with enough to share."
    - "#who# turns up something edible and declines to say what it was."
    - "There is a little more, for anyone as stubborn as #who#."
    - "#who# follows a line of ants to somebody's forgotten cache."
    - "#who# walks a fence line and comes back with snails, a lot of them."
    - "Under a collapsed porch #who# finds potatoes that have been planting themselves for years."
    - "#who# robs a jay of its winter."
    - "#who# digs where the pigs have been digging, only deeper."
    - "Half a mile off the road #who# finds a spring, and cress."
    - "#who# brings in a snake, already skinned, so that there is no discussion."
    - "Another crew's campfire has a whole onion in the ashes, and #who# finds two more."
    - "#who# shakes a dead tree for firewood and gets nuts."
    - "#who# cuts dock and nettle tops until there is a potful."
    - "A ditch has been drying for a week, and #who# lifts the fish out by hand."
  scrounge_failure:
    - "#who# tracks a rabbit to a hole, and waits by the wrong end."
    - "The berries that #who# finds are a month from ripe."
    - "#who# is gone two hours and does not want to talk about it."
    - "There is an orchard where #who# hoped, cut down for the wood."
    - "#who# finds a cellar, and in it the people who thought of it first."
    - "Every stone that #who# turns has been turned before."
    - "#who# gets a hand on a hen, and is left with the tail."
    - "The well that #who# finds has something dead in it."
    - "#who# eats a little of it on the way back, and throws the rest away."
    - "A hawk gets there just ahead of #who#."
    - "#who# ranges wide and finds where others have already looked."
    - "#who# brings back a promising tin. It is paint."
    - "An hour's looking gets #who# a hat full of burrs."
    - "#who# finds a nest, a week after the eggs have flown."
    - "#who# comes back with a very good stick."
    - "What #who# digs up has been food, but not recently."
  cadge_success:
    - "#who# admires somebody's pickles until there is no decent way out of it."
    - "#who# holds a baby for ten minutes and is paid in eggs."
    - "#who# is mistaken for somebody's cousin, and does not clear it up until after the bread."
    - "#who# listens to the whole history of a bad hip, and leaves with a turnip for each year of it."
    - "#who# settles a bet, and the winner is generous."
    - "#who# trades a piece of news for a piece of bacon. Neither is fresh."
    - "Somebody has burned a loaf, and #who# says that is how you like it."
    - "#who# says grace so feelingly over nothing that something is found."
  cadge_failure:
    - "#who# is given a recipe."
    - "Everyone #who# asks has just this minute finished eating."
    - "#who# is sent to a generous aunt, who has been dead a year."
    - "#who# tells a sad story and is told a sadder one, and nearly hands over your lunch."
    - "A lid goes on a pot as #who# comes in sight."
    - "#who# is promised plenty, on the way back."
    - "#who# asks the same person twice, and the second time is remembered."
    - "The only one willing to share with #who# is a dog."
  snatch_success:
    - "#who# stoops for a bundle that the last people through here dropped as they ran."
    - "With one eye on the danger, #who# fills a pocket."
    - "Nobody is looking at #who#, who makes the most of it."
    - "#who# comes away with a sack that had been hidden, badly, in the ditch."
    - "#who# trips over a dinner pail, and has the presence of mind to keep it."
    - "Somebody left in the middle of a meal. #who# takes the other half."
    - "#who# finds afterward that one fist has been holding a string of onions throughout."
    - "#who# goes flat behind a log, and is face to face with a clutch of eggs."
  snatch_failure:
    - "#who# sees something worth having, and how far from cover it is."
    - "#who# has a hand on it when the noise starts, and lets go."
    - "It is no time to be picking things up, as #who# finds out."
    - "#who# grabs a bag in passing. It is full of wet sand."
    - "#who# gets an armful, and needs both arms a moment later."
    - "It is tied to something. #who# does not stay to learn what."
    - "#who# risks a great deal for a jar, and it is buttons."
    - "#who# marks the spot to come back to, and nobody is coming back."
  hardship_body:
    - Every well on this road tastes of pennies, and by the second day it is in your legs.
    - You are told to boil the water twice. The person who tells you has to sit down partway through.
    - The last crew to go this way came back a belt hole thinner, and will not discuss the springs.
  hardship_mind:
    - Something along this road calls all night, never quite regularly enough to sleep through.
    - Carters who work this road are known by their eyes. It takes two on watch, so nobody gets a whole night.
    - The ground ahead ticks after dark, like a stove cooling. People lie awake and count.
  hardship_spirit:
    - Two crews were offered this road before you. Everybody you meet will want to tell you their names.
    - Somebody takes your measurements before you leave, and does not say what for.
    - They ask you to settle your bill before you go, which they have never done before.
  sacrifice_body:
    - "#who# goes back in and does it by main force. Something in the back tears, audibly, and the job is done."
    - "#who# puts a knee where no knee should go and holds it there until it is over. It will never bend the same."
  sacrifice_mind:
    - "#who# stays at it two nights without sleep, and finds the answer. Sleep never quite comes back."
    - "#who# works it through again and again until it gives. The counting goes on afterward, under the breath."
  sacrifice_spirit:
    - "#who# goes back and begs, on both knees, for as long as it takes. It works, and nobody can look at anybody."
    - "#who# swears to something untrue on the one name that was never to be used that way. It is enough."
  sacrifice_thing:
    - "There is one thing left to try, and it costs the #thing#. #who# does not watch it go."
    - "#who# gets out the #thing#, weighs it a moment, and spends it. The second attempt works."
  turning_back:
    - "You turn the load around. In #destination# they will go on watching the road for a while."
    - "Every mile back to #origin# is one you have already paid for. Nobody there asks, which is worse."
  waiting_a_season:
    - You mend fences for your keep, and other crews take the work. Some of them come back.
    - The weather turns while you sit it out. By then there are different people asking.
    - You sleep in a loft for three months and learn everybody's business.

  epilogue_good:
    - For some years, people with something that had to get there asked for you by name.
    - Drivers who never met you claim to have, and give your routes as their own.
  epilogue_mixed:
    - You were not the best crew on those roads. You were the one that kept turning up.
    - Opinion of you varies by town, and every town has its reasons.
  epilogue_poor:
    - The road had the better of it. You were alive at the end, and it is fair to count that.
    - Crews are still told about you, mostly as a warning about how much to pack.
  epilogue_lost:
    - The load was found the next season, with nobody near it. What had already been done stayed done.
    - They kept a lamp lit at the far end for a month, and then they needed the oil.
  epilogue_well:
    - "In #place# they keep the day you came, and have added a pie to it."
    - "#contact# tells the story of your arrival in #place#, and the weather gets worse each time."
    - "A child in #place# is named after one of you, slightly wrong."
    - "There is a bed for you in #place# for as long as #contact# has a roof."
    - "#place# is still on the map, and knows why."
    - "The gate at #place# has your mark on it, repainted every spring."
  epilogue_late:
    - "#place# has what you brought, and has also the week it did without."
    - "#contact# thanked you, and still works out now and then what two days would have changed."
    - "In #place# they say you came, and if pressed they say when."
    - "#place# got by. It is a smaller place than it would have been."
    - "They set an earlier date now in #place#, and tell the crew it is the real one."
  epilogue_short:
    - "You go round #place# when you can."
    - "#contact# never said a word of blame, and never sent for you again."
    - "#place# made do with what was left of the job."
    - "In #place# a half-finished thing is called after you."
    - "The next crew into #place# was paid in advance and searched on arrival."
  epilogue_turned_back:
    - "Once you turned around, and #place# saw you come back in. You have never been sure that you were wrong."
    - "#contact# waited a long time for a crew that had gone back to #place#."
  epilogue_helped:
    - "#person# still tells travelers that #deed#."
    - "Years on, a parcel finds you from #person#, who has not forgotten that #deed#."
    - "When your name comes up, #person# says that #deed#, and that settles it."
  epilogue_wronged:
    - "#person# remembers that #deed#, and has taught it to the children."
    - "You meant to go back and see #person#, since #deed#. It was always out of the way."
    - "There is one door shut to you for good, because #deed#. It is #person#'s."
  epilogue_square:
    - "It is true that #deed#, and #person# will not have it brought up. You came back and made it good."
    - "#person# tells how #deed#, but always goes on to the part where you came back."
    - "There was a time when #deed#. #person# keeps a bed made up for you now, and cannot say just when that began."
  town_since:
    - "#place# has a new gate, and a new person on it, who asks your business."
    - "There has been a fire. The street where you loaded up is a row of fresh yellow planks."
    - "A child you remember has a job now, and pretends not to know you."
    - "They have dug a second well, and the town has already divided over which is better."
  town_since_well:
    - "#contact.capitalize# has told the story so often that strangers correct you on it."
    - "A dog has been named after one of you. They will not say which, or why."
  town_since_late:
    - "They have a saying now about things that come after they are wanted, and stop saying it when you walk in."
    - "They have bought a bell, and a spyglass, and post somebody on the road these days."
  town_since_short:
    - "They have managed without, and are a little proud of it, and a little thinner."
    - "#contact.capitalize# has given up that plan and taken to keeping hens."
  epilogue_grave:
    - "#who# died #cause#, and is buried at #where#."
    - "Carters add a stone at #where#, where #who# died #cause#."
    - "There is a board at #where# with #who# cut into it."
  fate_navigator:
    - "#who# drew it all out on a barn wall, and drivers come to copy it."
    - "#who# settled at a crossroads and gives directions, asked or not."
    - "#who# walks the old routes each spring, repainting the arrows."
  fate_forager:
    - "#who# planted something at every camp, and the route can be followed by its plum trees."
    - "#who# keeps a cellar stocked for eleven years and still eats standing up."
    - "#who# runs a roadside kitchen where it is best not to ask."
  fate_mender:
    - "#who# opened a shop with one bench for people and one for machines."
    - "#who# took an apprentice, who is not allowed to throw anything away."
    - "#who# keeps a town's pump going, and most of its grandparents."
  fate_speaker:
    - "#who# is sent for when two towns have stopped talking."
    - "#who# runs a gate now, and can tell a hard-luck story from a true one. Both get in."
    - "#who# was made mayor of somewhere while trying to leave it."
  fate_drifter:
    - "#who# stayed a whole winter in one place, and left before the thaw."
    - "#who# is reported dead about once a year, and enjoys hearing how."
    - "#who# went out one morning to look at the weather, and sends word now and then."
  # The player's own errand, as it was written down on setting out.
  own_goal_well:
    - 'Word goes back to #origin#, where the gatekeeper finds "#goal#" in the book, and rules it off.'
    - 'The gate book at #origin# says "#goal#." After the next convoy there is a tick beside it.'
  own_goal_late:
    - 'Word goes back to #origin#. The gatekeeper finds "#goal#" in the book, and writes "eventually."'
  own_goal_short:
    - 'The gate book at #origin# still says "#goal#." It is ruled off in pencil.'
  # Where a Pursuit leads, to follow "word of", on a prepared road or where no thread says.
  clue:
    - "#stranger#, who kept the gate book at #settlement# that year and tore one page out"
    - "a trunk left unclaimed at #settlement#, with the right initials burned into the lid"
    - "#stranger#, a ferry hand at #landmark#, who saw it all and was paid to move away"
    - "a letter on that very matter, waiting these two years behind the bar at #settlement#"
    - "#stranger# of #settlement#, who asked the same question last spring and got an answer"
  pursuit_followed:
    - 'The crew once went out of its way for this: "#pursuit#." #who# has never forgotten who agreed.'
    - '"#pursuit#." #who# got nearer to that than anyone expected, and has the detour to thank.'
    - '#who# used to say, "#pursuit#," and says it less now, the way one does about a thing half done.'
    - 'As for "#pursuit#," there was one good lead, and #who# is still following it.'
  pursuit_neglected:
    - '"#pursuit#." There was never a good time.'
    - '#who# still means to see to it: "#pursuit#."'
    - 'Inside the lid of a box is written, "#pursuit#." #who# has not crossed it out.'
    - '"#pursuit#," #who# used to say. The road never went that way, and in time the subject dropped.'
  scar_body:
    - Stairs are a project these days.
    - The road is in the knees for good.
    - Cold mornings take an hour.
    - One shoulder never came back level.
    - The cough stayed.
    - A stick stands by the door, and is said to be for dogs.
  scar_mind:
    - Some days the names will not come.
    - The lamp stays lit all night.
    - Lists help, when they can be found.
    - The flour still gets counted twice a day.
    - Sleep comes in watches of two hours.
    - A straight road brings on the headache.
  scar_spirit:
    - There is one Leg that is never mentioned.
    - Loud rooms are avoided.
    - Friends know not to come up from behind.
    - A bag is kept packed under the bed.
    - Singing stopped somewhere along the way.
    - Strangers at the door are fed, and not looked at.
