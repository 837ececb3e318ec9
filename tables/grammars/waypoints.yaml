# Lines for Waypoints and for using items. Play fills #place#, #who#, #thing#, #sponsor# and #fixer#.
format: 1
kind: grammars
rules:
  gate_trusted:
    - "The lookout shouts #who#'s name down into the street, and the bar is off before you reach it."
    - "Somebody has kept a mug with #who#'s initial on it. It is handed out through the gate, full."
    - "The gatekeeper waves the rest of the line aside, and wants to know why #who# has not written."
    - "There is a list of questions for strangers. The guard sees #who# and uses it to swat a fly."
    - "A child is sent running to say that #who# has come, and to put more water in the stew."
    - "They open both leaves of the gate for #who#, though one would have done."
    - "The guard says #who# is late for supper, by about two years."
    - "An old dog gets up from under the gate, for the first time that week, and leans on #who#."
    - "#who# starts on the password, and is told not to be silly."
    - "Two households are arguing over who gets #who# before the bar is properly up."
  gate_known:
    - "The guard takes a moment to place #who#, gets the name nearly right, and lifts the bar."
    - "#who# mentions somebody in common, who turns out to be asleep in the gatehouse."
    - "The gate book is leafed back until it yields #who#, with nothing written in the margin."
    - "#who# knows which of the two bells to ring, and that is most of the test."
    - "The watch searches your load with one hand while asking #who# about the road."
    - "#who# is told to wipe those boots, in the tone used for relatives."
    - "The guard remembers #who#'s hat, and is willing to take the rest on faith."
    - "#who# is asked to settle what year the bridge went, and is let in to argue it."
  gate_neutral:
    - "#who# states your business twice, to two people, and a third opens the gate."
    - "They count you in and chalk the number on the gatepost. #who# signs for it."
    - "#who# is asked about coughs, lice and religion, and passes."
    - "You wait behind a load of turnips. #who# answers the same questions the turnips did."
    - "The guard looks #who# over, finds nothing to object to, and seems let down."
    - "#who# is read the rules of #place#. Most of them concern the well."
    - "The guard has #who# read the top line of a notice, and the notice says Come In."
    - "#who# is made to stand in a tray of something purple. Then so are the rest of you."
  gate_vouched:
    - "The guard puts an arm out in front of #who#. #sponsor# says a few quiet words, and it comes down."
    - "#sponsor# signs for #who#, and is told exactly what that signature is now worth."
    - "#who# may come in, provided that #sponsor# is never more than a room away."
    - "Nobody here has forgotten #who#. For #sponsor#'s sake they agree to be bad at faces."
    - "#who# is entered in the gate book as #sponsor#'s luggage."
    - "The guard asks if that is #who#. #sponsor# says it is a relative, much nicer."
  gate_barred:
    - "The gate closes again in front of #who#. There is a ditch, and the guard points out the dry end."
    - "A board by the gate has names burned into it. The guard finds #who# without looking."
    - "A stool is passed out over the wall for #who#. It is the only thing that will be."
    - "They know #who# here. Somebody goes to fetch a cousin, just to look."
    - "A line is scratched in the road for #who#, and a boy is set to watch it."
    - "The guard has a message for #who#, saved up for some years, and delivers all of it."
    - "There is a drawing of #who# in the gatehouse. It has been used for darts."
    - "The guard is very sorry, and has been looking forward to telling #who# so."
  gate_toll:
    - "The toll goes up the wall in a bucket. After some discussion, the gate opens one person wide."
    - "They call it a deposit. Nobody can remember one being returned."
    - "The guard weighs what you hand over, and dislikes you by that much less."
    - "You pay, and are given a wooden tag to wear so that everyone will know you had to."
  gate_talk_1:
    - "#who# admits to most of what they have heard, and corrects the rest. The bar comes up."
    - "#who# keeps talking until the watch changes, and the new one assumes it has been settled."
    - "#who# asks after the guard's bad foot, and knows something for it."
    - "It takes an hour, and a promise to be gone before the council hears. #who# gives it."
  gate_talk_0:
    - "#who# is halfway through a sentence when the hatch slides shut."
    - "#who# names a friend in #place#. It is the wrong friend."
    - "The guard hears #who# out, agrees that it is a shame, and goes to supper."
    - "They send for somebody senior, who remembers #who# better."
  gate_passed_by:
    - "The path around #place# is well worn. You are not the first."
    - "You keep the wall on your left until it ends. Somebody inside is frying onions."
    - "A sentry walks the wall beside you as far as the corner, and then you are on your own."
    - "You can see the lamps of #place# from camp, and sit facing the other way."
  dealing_positive:
    - "Somebody who enjoyed listening to #who# sends over half a cheese."
    - "A bystander has won a bet on #who#, and shares it in dried apples."
    - "#who# is slipped a heel of bacon, and told not to say by whom."
    - "#who# gets a laugh out of them, and a loaf with it."
  dealing_negative:
    - "It is the custom that whoever talks longest stands the meal. #who# learns this afterward."
    - "While #who# has everyone's attention, a dog has the sausage."
    - "#who# offers a taste of your supplies as a courtesy. Nine people take one."
    - "#who# says something that takes a jar of honey to unsay."
  waypoint_night:
    - "You get #waypoint_bed#. #waypoint_dark#"
  waypoint_bed:
    - the loft over the bakehouse, where the floor is warm
    - bunks in a bus with no wheels
    - a mattress that somebody's aunt has lately stopped needing
    - hammocks in the net store
    - the schoolroom, on condition that you are out by eight
    - clean straw and a door with a bolt
    - the cells, which are empty and the driest rooms in town
    - a bank vault with the door taken off
    - the back of the laundry, among other people's sheets
  waypoint_dark:
    - Somebody else is on watch, and it takes an hour to believe it.
    - It rains in the night, on the roof.
    - Boots come off that have not been off in some time.
    - A bell marks the hours, and you hear one of them.
    - Through the wall two people argue gently about a hen.
    - You wake once, reach for the load, and remember.
    - In the morning there is hot water that you did not carry.
  waypoint_another_night:
    - "You stay on. By noon somebody has asked you to hold a ladder."
    - "Another day in #place#. The dogs have stopped announcing you."
    - "You wash everything you own and sit in a blanket watching it dry."
    - "A crew that you passed on the road comes in, eats, and goes on ahead of you."
    - "You sleep until the shadows point the other way, and get up for supper."
  treatment_body:
    - "#who# is steamed, kneaded and told off by a woman with forearms."
    - "Something is taken out of #who#'s heel and passed around."
    - "#who# is put in a trough of hot brine and fed liver."
    - "The farrier does people on slow days. There is a click, and #who# can turn left again."
    - "#who# drinks a pint of something gray, and has a bad hour and then a very good one."
  treatment_mind:
    - "#who# is given a dark room, a wet cloth and nothing to decide."
    - "An old man sets #who# to sorting screws by size until the world has edges again."
    - "They put it down to the water, and dose #who# with charcoal and strong tea."
    - "#who# is lent a book with the ending still in it."
    - "#who# loses eleven games of checkers and sees the twelfth coming."
  treatment_spirit:
    - "#who# tells the whole thing to a person shelling peas, who has heard worse."
    - "#who# gets a haircut, and is talked to throughout as if nothing had ever happened to anyone."
    - "They are a voice short for the evening's singing, and will not hear #who#'s excuses."
    - "Somebody hands #who# a baby and goes off to see about a stove."
    - "There is a wall here for writing names on. #who# is a long time at it."
  waypoint_mending:
    - "The smith asks who last worked on the #thing#, and is sorry to hear that they are alive."
    - "You get the #thing# back with a piece of road sign let in."
    - "A girl of twelve puts the #thing# right while her father explains what she is doing."
    - "Mending the #thing# takes ten minutes, once the right nail has been found."
  waypoint_stores:
    - "It is mostly #crop# meal, and the weevils are thrown in."
    - "They measure it out level, with a stick kept for the purpose."
    - "Smoked #fowl#, hard biscuit, and lamp oil in a bottle that says shampoo."
    - "You are asked to bring the sacks back some day."
    - "The tins have lost their labels, and are sold by the sound they make."
    - "It is last year's, but so is everything."
    - "The storekeeper's thumb is on the scale, and is taken off when you admire it."
    - "It is a cheese, mainly. You are shown which end to start from."
    - "Dried apples by the yard, cut from a string that goes on into the next room."
    - "A cat is lifted off the sack, and put back on the next one."
    - "The biscuit is stamped with a date, and you are advised that it is a lot number."
    - "They count it out aloud, and a child counts after them in case."
  waypoint_leaving:
    - "A dog sees you out as far as the second milestone."
    - "The gate of #place# shuts behind you, and the road is where you left it."
    - "Somebody runs after you with a sock. It is not yours, but you take it."
    - "You are given three messages for people further on, none of them urgent."
    - "The watch rubs your number off the gatepost."
    - "For an hour you can still hear #place# hammering something."
    - "Children follow you to the edge of the fields, and stop there all at once."
    - "Your clothes smell of other people's smoke until evening."
    - "The gatekeeper tells you the weather will hold, and takes in the washing."
    - "Somebody on the wall waves until it is awkward for everyone."
    - "A hen has joined the load, and has to be walked back."
    - "Three people tell you the best way out of #place#, and you take the fourth."
  haggle_1:
    - "#who# finds a flaw in the #thing#, and looks at it sadly until the price moves."
    - "#who# walks away, and is called back at the ninth step."
    - "#who# knows what the last place was asking, or says so well."
    - "#who# lets a silence run. The seller breaks first."
  haggle_0:
    - "The seller agrees with all that #who# says about the #thing#, and names the same price."
    - "#who# walks away, and after a while has to walk back."
    - "#who# is shown the price, which has been painted on."
    - "The seller's mother comes out, and that is the end of it."
  deal_settlements:
    - "Three households have a share in the #thing#, and all three come to see the handover."
    - "They throw in advice on caring for the #thing#, and follow you down the street with more."
    - "The seller spits and shakes, and goes to tell somebody before they hear it elsewhere."
  deal_convoys:
    - "The loadmaster strikes the #thing# off a manifest and writes in: fell off."
    - "It is done over a tailgate, in the time it takes to water a team."
    - "The driver has hauled the #thing# up and down this road for a year, and is glad of the room."
  deal_holdfasts:
    - "The quartermaster has you sign for the #thing# in two ledgers, with a thumb."
    - "You get the #thing# through a hatch, along with a short talk on consequences."
    - "A sergeant watches you pick up the #thing#, and corrects your grip."
  deal_tenders:
    - "You are made to wash before touching the #thing#."
    - "They go over the #thing# with you twice, and have you say it back."
    - "The seller wraps the #thing# in a clean cloth, and would like the cloth returned."
  deal_keepers:
    - "The card for the #thing# is moved from one drawer to another, which takes most of an hour."
    - "They record who had the #thing# before you, and rule a line for who will after."
    - "The clerk calls it a permanent loan, and cannot watch you pack."
  deal_marauders:
    - "You are told where to find the #thing#, and to wait until the seller has left."
    - "You do not ask about the #thing#, and are complimented on your manners."
    - "It is done behind the latrines, by somebody who was never there."
  password_said:
    - "#who# says three words to a man mending a chair. He finishes the chair, and takes you round the back."
    - "#who# tries it on the ostler, who sighs and moves a barrel off a trapdoor."
    - "#who# says it to the soup seller, and is told that it will be different tomorrow."
  fixer_delivers:
    - "By evening you have the #thing#, and a note from #fixer# saying that there is no hurry."
    - "#fixer# delivers the #thing# in person, and asks how each of you spells your name."
    - "You find the #thing# waiting by the gate. #fixer# waves away your thanks, and writes something down."
  fixer_deed:
    - "you had the #thing# on a favor and never paid it back"
    - "you still owe for the #thing#"
  use_bandage:
    - "It takes the whole roll, and #who# is told to stop picking at it."
    - "#who# is wrapped tight, and is for a day the cleanest thing on the road."
    - "The last yard goes round #who# twice and is tied off with teeth."
  use_splint:
    - "#who# is told that it will be on three. It is on two."
    - "The slats go on, and #who# stops making the noise."
    - "It is straight, or straighter. #who# practices getting up."
  use_medicine:
    - "The label says two, or possibly seven. #who# takes two, and sweats it out by morning."
    - "#who# gets the bitter one from the back row, and a spoon of jam after."
    - "There is a brown bottle for it. #who# keeps it down at the second try."
  use_surgery:
    - "Water is boiled, and #who# is given a strap to bite."
    - "The steel is laid out in order on a clean shirt. #who# looks at the sky."
    - "#who# asks whether this has been done before, and is told to hold still."
  use_stimulant:
    - "#who# swallows them dry, and ten minutes later has repacked everything."
    - "#who# feels wonderful, and explains why at length."
    - "The color comes back into #who#, and then rather more color."
  use_ampoule:
    - "The glass snaps at the neck as it was made to. By dawn #who# is asking about breakfast."
    - "It goes in cold. #who# sleeps for eleven hours and wakes up angry at what people used to have."
  use_slaughter:
    - "#who# leads her behind a wall. It was a mistake to have given her a name."
    - "#who# does it quickly, and salts what you cannot eat. The bell goes in a pocket."
    - "She eats one last piece of your bedding. #who# lets her finish."
  use_sort:
    - "#who# tips the bag out on a blanket and starts making piles."
    - "#who# goes through the bag with a magnet and a good deal of spit."
    - "The top of the bag is bottle caps. #who# keeps going."
  use_read:
    - "#who# cuts the wax. Inside are forty years of one person being right, with diagrams."
    - "The case holds nine notebooks and an apology to a wife. #who# reads them all."
  use_listen_standard:
    - "#who# finds two drivers complaining about the road you are on."
    - "Between bursts of static, somebody reads #who# the state of the fords."
    - "A woman gives the road report, then a recipe. #who# takes down both."
  use_listen_positive:
    - "A driver who thinks the channel is private describes a shortcut. #who# has a pencil."
    - "#who# catches a convoy being told which detour is no longer needed."
  use_listen_negative:
    - "After the road report, a voice asks #who# to move a little closer to the fire, where it can see."
    - "#who# gets the news, and then somebody counts the crew aloud, slowly, and gets it right."
