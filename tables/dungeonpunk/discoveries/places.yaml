format: 1
kind: dungeonpunk/discoveries
entries:
  - id: giants-coat
    title: The Giant's Coat
    teaser: an acre of tweed spread over a hillside
    situation: >-
      A giant has left her coat on the hill to dry, out at one elbow, and gone off to wash. One pocket bulges and
      smells of cheese, the buttons are beaten silver, and something in the other pocket is whinnying. You can
      hear her singing two valleys away.
    wants: {the giant: "a dry coat, and she would love it mended, having no needle small enough."}
    facts: [The song has nine verses and she is on the fourth., She picks up ponies the way children pick up snails.]
    quiet: Ask whoever has said least what else is in the lining.
    goal: Be off the hill by the last verse.
    looks:
      around: Tweed to the skyline, steaming gently. Sheep have started on the hem.
      elbow, seam, sleeve, hole: Six feet of seam has split. She has tried to close it with a fir tree, and could not thread it.
      coat, tweed, lining, hill: It is her only one, and has been turned twice.
      pocket, cheese: A corner of something hard and yellow, as big as a shed. The air in there is not fit to breathe.
      buttons, silver, thread: Each is a two-armed load, sewn on with hawser.
      ponies, whinnying, other pocket: Several ponies, and a cabbage leaf that she has put in for them.
      giant, singing, song, long, valleys: It has nine verses, and she is on the fourth. She sounds good-natured, and covers a mile in six steps.
    asks:
      giant:
        else: (She cannot hear you over the chorus.)
    own:
      success: "#who# comes out from under the tweed with something to show for it."
      failure: "The wind lifts a lapel and drops it on #who#."
    acts:
      - {do: Quarry the cheese, stat: con, gain: {rations: 5}, risk: {stress: 2},
         like: [cut off some cheese, raid the cheese pocket],
         done: "#who# goes in with a knife and backs out dragging a crumb the size of a saddle.",
         harm: "The air in the pocket is mostly cheese, and #who# has to lie down afterward."}
      - {do: Saw off a button, stat: str, tool: crowbar, risk: {damage: standard},
         gain: {treasure: {name: silver button, weight: 4, worth: 6}},
         like: [steal a silver button, cut the thread],
         done: "The thread is as thick as a hawser. #who# parts the last strand.",
         harm: "A button swings on its thread and catches #who# across the shins."}
      - {do: Coax the ponies out, stat: wis, tool: rope, gain: {win: mounts}, risk: {damage: standard},
         like: [free the ponies, lead the horses out],
         done: "#who# leads them into the light, blinking and covered in fluff, one for each of you.",
         harm: "The smallest pony has had a bad week and takes it out on #who#."}
    trick: {id: mend, do: Stitch up the elbow and wait for her, loss: {hours: 2},
            gain: {progress: 1},
            opened_by: [seam, elbow, sleeve, hole, tear, coat],
            doing: [mend, sew, stitch, darn, tie],
            stat: dex, risk: {stress: 2},
            harm: "It is like sewing a ship, and #who# goes through one thumb twice.",
            text: "She holds the seam up to the sun and beams. Then she asks where you were going, and puts you down there, or nearly."}

  - id: cloud-wreck
    title: The Wreck in the Treetops
    teaser: an anchor lying in a field, with its chain going up
    situation: >-
      A cloud ship has run aground on a stand of elms, and is still tugging. Her crew climbed down the anchor
      chain and drowned in our thick air, and lie round it in their thin blue jackets. The chart room windows are
      open, and a net of stores hangs from the yard.
    wants: {the ship: "to be let go."}
    facts: [Her charts show the country from above., "Everything aboard is lighter than it looks, and some of it falls upward."]
    quiet: Ask whoever has said least what the youngest sailor has in his hand.
    goal: Take what you can before the elms give way.
    looks:
      around: A hayfield, in the shadow of a hull. It is drizzling, but only under the ship.
      anchor, chain: One fluke is under a root, and a single pin holds the shackle. Nothing else keeps her here.
      crew, sailors, jackets, bodies: Nine, all lying face up, looking at her. You could carry three under one arm.
      ship, hull, figurehead: Built of something like frost. The figurehead is a goose, and leans toward the sky.
      chart, room, windows, compass, inside: Sixty feet up. You can see rolled charts, and a binnacle that crackles.
      net, stores, yard: It hangs upward. A line from it is in reach.
      elms, trees, high, safe: They creak at each tug, and will last the day, perhaps.
    asks:
      ship, figurehead:
        else: (She pulls at the chain, twice, like a dog at a door.)
    own:
      success: "#who# comes down out of the elms with an armful, some of it trying to go back."
      failure: "She swings at her anchor, and takes #who# with her."
    acts:
      - {do: Climb to the chart room, stat: dex, tool: rope, gain: {win: map}, risk: {damage: serious},
         like: [get the charts, go up the chain to the windows],
         done: "#who# comes down with a sheet that shows every path for fifty miles, marked as shoals.",
         harm: "She rolls in a gust, and #who# comes down through the elm a branch at a time."}
      - {do: Winch down the stores, stat: str, gain: {rations: 4}, risk: {stress: 2},
         like: [haul in the net, pull down the supplies],
         done: "#who# hauls the net down hand over hand. It is smoked swift, and a sort of white biscuit.",
         harm: "The net pulls upward the whole time, and #who# spends some of it off the ground."}
      - {do: Unship the compass, stat: int, risk: {damage: standard},
         gain: {treasure: {name: weather compass, weight: 1, worth: 4}},
         like: [take the compass, open the binnacle],
         done: "#who# frees it from the gimbals. It points to tomorrow's wind.",
         harm: "The binnacle was where they kept the lightning, and #who# lets some out."}
    trick: {id: cut, do: Put the crew aboard and cut her loose, loss: {hours: 2},
            gain: {relief: 4, xp: 1, everyone: true},
            opened_by: [anchor, chain, ship, pin, shackle, crew, sailors],
            doing: [cut, release, return, bury, break],
            text: "They weigh no more than coats. She rises without a sound, and a little warm rain falls on you alone."}

  - id: saints-bath
    title: Saint Wenna's Bath
    teaser: steam rising from a roofless chapel
    situation: >-
      A hot spring fills the nave to the second step, and is lapping over by the font. Crutches hang on every
      wall, with a few wooden legs and one wooden head. The saint is in the deep end, a skeleton in a bathing cap,
      and the offerings of six centuries lie on the bottom around her feet.
    wants: {the saint: "the drain seen to. The water has been getting hotter since it blocked."}
    facts: [The nearer the saint the better it works and the more it scalds., The drain is behind the font.]
    quiet: Ask whoever has said least which old injury they would like to be rid of, and which they would keep.
    goal: Come out better than you went in.
    looks:
      around: Steam, ferns and no roof. The old tide mark on the pillars is a foot under water.
      font, drain, grating: Behind it is a grating, furred with offered locks of hair. Nothing is going down.
      saint, skeleton, cap, wenna: She has drawn her knees up, like someone whose bath has got too hot. One finger points at the font.
      water, spring, deep, hot, nave, step, bath: Bearable at the step and scalding by the saint. The hotter it is, the faster a cut closes.
      crutches, legs, walls, head: Hundreds, each with a note of thanks. The head's says "Much better".
      offerings, coins, bottom, feet: Pennies and little tin limbs, each left with an ailment attached.
    asks:
      saint, skeleton, wenna:
        want, help, wrong, hot: (A bubble comes up. Her finger has not moved, but it points harder.)
        else: (She has her cap on, and may not have heard.)
    own:
      success: "#who# gets some good of the place, and the saint raises no objection."
      failure: "#who# finds out where the step ends."
    acts:
      - {do: Fetch water from the deep end, stat: con, gain: {hp: 4, everyone: true}, risk: {stress: 2},
         like: [wade in for healing water, bathe our wounds],
         done: "#who# wades out with a helmet and brings it back full. Cuts close like mouths.",
         harm: "#who# comes out the color of a ham and has to be fanned."}
      - {do: Say the right prayer, stat: wis, gain: {cure: true, relief: 2, everyone: true}, risk: {hours: 1},
         like: [pray to the saint, ask her blessing],
         done: "#who# asks briefly and does not whine. Every knot in every back lets go.",
         harm: "She likes the long version, with the responses."}
      - {do: Fish for the offerings, stat: dex, gain: {coin: 4}, risk: {impair: dex},
         like: [take the coins, dredge up the pennies],
         done: "#who# works along the bottom with a crutch and a blob of wax.",
         harm: "All those cured ailments had to go somewhere. #who# gets a wheelwright's rheumatism."}
    trick: {id: drain, do: Unblock the drain, loss: {hours: 1},
            gain: {hp: 5, relief: 3, cure: true, everyone: true},
            opened_by: [drain, grating, hair, plumbing, blockage, unblock],
            doing: [unblock, clear, pull, mend, wash, open],
            stat: con, risk: {damage: standard, ignores_armor: true},
            harm: "It is an arm's length down, and #who#'s arm comes up cooked.",
            text: "#who# pulls out a fistful of votive hair. The water drops to blood heat, and the saint moves up to make room."}

  - id: last-post-house
    title: The Last Post House
    teaser: a stable with its lamp lit, on a road that has gone
    situation: >-
      The empire fell three hundred years ago, and nobody told this relay station. A brass ostler still mucks out,
      slower and slower, and breeds remounts for any imperial courier. There is a route board on the wall under
      generations of whitewash, and a pigeonhole with one undelivered parcel.
    wants: {the ostler: "a correctly completed docket."}
    facts: [He has never seen a courier and has only a description., His key is running down and he cannot reach it.]
    quiet: Ask whoever has said least to whom the parcel is addressed.
    goal: Be served.
    looks:
      around: A swept yard, a lit lamp and forty feet of perfect road, with heather at both ends.
      ostler, brass, man, back: He stops now and then with the fork in the air. There are scratches all round his shoulder blades, just short of a key.
      key, spring: It is as big as a spade handle, and has about a quarter turn left.
      remounts, horses, stable, ponies: Sixty generations of good breeding. None has ever been ridden anywhere.
      board, route, whitewash, wall: You can just feel the roads under it. His bucket stands ready.
      parcel, pigeonhole: Heavy, for a proconsul, and marked URGENT.
      lamp, station, road, docket, courier: A stack of blank dockets lies under the lamp, with a very large stamp.
    asks:
      ostler, man:
        horses, remounts, courier, docket, price: Couriers only. They are described as. Loud. And in a hurry.
        slow, wrong, want, help, key: It is nothing. The relief ostler. Sees to that. He is. Expected.
        empire, emperor, parcel, road: There have been. Some delays.
        else: Please. Wait. To be served.
    own:
      success: "#who# is served, after a fashion, and has it stamped."
      failure: "The ostler finds a regulation against #who#, and enforces it."
    acts:
      - {do: Pass as imperial couriers, stat: cha, gain: {win: mounts}, risk: {damage: standard},
         like: [pretend to be messengers, bluff him for horses],
         done: "#who# strides in shouting about the emperor's business. He has them saddled in four minutes.",
         harm: "He stamps the docket while #who#'s hand is still on it."}
      - {do: Uncover the route board, stat: int, gain: {win: map}, risk: {hours: 2},
         like: [scrape off the whitewash, copy the map],
         done: "#who# flakes off the whitewash and copies the roads. The towns are gone, but the hills have stayed.",
         harm: "He follows behind with the bucket, whitewashing it again."}
      - {do: Lift the parcel, stat: dex, risk: {damage: standard},
         gain: {treasure: {name: proconsul's dinner service, weight: 4, worth: 7}},
         like: [steal the package, take the parcel],
         done: "#who# slides it out and leaves a brick. It clinks expensively.",
         harm: "Tampering with the mails is a pitchfork offense, and he is quick for his age."}
    trick: {id: wind, do: Wind him up, loss: {stress: 3},
            gain: {win: mounts},
            opened_by: [key, spring, clockwork, wind],
            doing: [wind, turn, start, crank],
            text: "It takes #who# two hundred turns. He stands up straight, and finds that there is a docket for friends of the service."}

  - id: dragon-molt
    title: The Cast Skin
    teaser: a dragon on a ridge that does not move when the birds land
    situation: >-
      It is only the skin, split down the back and snagged on the rocks, ninety feet long and clear as horn. Coins
      from the dragon's bed are stuck in the belly creases, and the breast scales would turn a lance. A trail
      leads off to a cave. The owner will be back to eat it.
    wants: {the dragon: "privacy until the new skin hardens."}
    facts: [The edges cut like broken glass., The eye caps show things as the dragon saw them.]
    quiet: Ask whoever has said least what old wound shows in the skin, and who is said to have dealt it.
    goal: Be gone before it comes back.
    looks:
      around: A bare ridge, scraped barer. The head end is still warm, and something in the cave is trying to breathe quietly.
      cave, trail, dragon, owner, tracks: It is just inside, pink and soft as a prawn. A hood of old skin is stuck over its face, and its new claws bend when it picks at it.
      skin, back, rocks, edges: Whole, but for a piece off the nose. The edges cut like broken glass.
      coins, belly, creases: A hatful, best reached from the inside. None of the kings is recent.
      scales, breast, lance: One has a dent, and a very small piece of a knight.
      head, eye, eyes, throat: The eye caps are like bowls. Through them, everything warm shines.
    asks:
      dragon, owner:
        want, help, face, hood, wrong: I have something in my eye. It is of no consequence. How small are your hands?
        skin, coins, scales: I have counted those.
        else: I am not at home. Do not look at me.
    own:
      success: "#who# gets a good piece of it away, and the cave stays quiet."
      failure: "Ninety feet of skin shifts in the wind, edge first, against #who#."
    acts:
      - {do: Cut out the breast scales, stat: str, tool: crowbar, gain: {item: wyrm-scale}, risk: {damage: standard},
         like: [pry off scales for armor, take a breastplate],
         done: "#who# levers out a piece with two natural armholes.",
         harm: "A scale springs back and lays #who#'s forearm open."}
      - {do: Crawl down the inside for coins, stat: con, gain: {coin: 4}, risk: {damage: standard, ignores_armor: true},
         like: [collect the coins, go in after the gold],
         done: "#who# goes in at the neck and comes out at the vent with a hatful of dead kings.",
         harm: "There is some breath left in the throat, and #who# disturbs it."}
      - {do: Look through the eye, stat: wis, gain: {forward: true, everyone: true}, risk: {stress: 3},
         like: [peer through the eye cap, put on its eyes],
         done: "#who# sees the whole country by its warmth, and every creature lying in wait in it.",
         harm: "For some time afterward #who# sees the rest of you as portions."}
    trick: {id: peel, do: Peel the old skin off its face,
            gain: {coin: 7},
            opened_by: [hood, face, nose, mask],
            doing: [strip, pull, clear, cut, help, release],
            stat: dex, risk: {damage: serious, ignores_armor: true},
            harm: "It tickles. #who# is in front of the sneeze.",
            text: "It comes away like a stocking. The dragon blinks, and pays you never to say what color it was."}

  - id: orchard-of-years
    title: The Orchard of Four Walls
    teaser: blossom and snow blowing over the same wall
    situation: >-
      A walled orchard has a different season along each wall. Pears are dropping on the west side, and on the north
      the gardener's hut is drifted to the eaves. Walking once round takes ten minutes and a year. The gardener went
      round too often looking for his spectacles, and is under the sundial.
    wants: {the wasps: "the autumn wall to themselves."}
    facts: [Going against the sun gives nothing back., Whatever was put up in the hut has had centuries to mature.]
    quiet: Ask whoever has said least which season they linger in.
    goal: Take what is ripe without going all the way round.
    looks:
      around: Blossom to the east, hay to the south, pears to the west and snow to the north. A path runs round, and something glints over the middle.
      sundial, gardener, skeleton, bones, middle, glint: He died at about three hundred, patting his pockets. The spectacles are on top of his head.
      spectacles, glasses: Horn, and pushed well up. The finger bones are still feeling about in the grass.
      pears, west, wasps, autumn, trees: As big as lanterns, and the wasps are in proportion.
      hut, north, snow, winter, eaves: There is a bottle on the sill inside, which has had centuries to mature.
      walls, orchard, path, seasons, spring, blossom, east, summer, south: Each pace is most of a day. You can watch a scratch close, and going backward gives nothing back.
    asks:
      gardener, skeleton:
        spectacles, glasses, want, help: (The hand pats the grass, pats the waistcoat, and starts again.)
        else: (He is busy looking for something.)
    own:
      success: "#who# is back in five minutes, a month older, with full hands."
      failure: "#who# takes a wrong turn into the equinoctial gales."
    acts:
      - {do: Pick pears among the wasps, stat: dex, gain: {rations: 4}, risk: {damage: minor, stress: 1},
         like: [gather fruit, harvest the pears],
         done: "#who# fills a shirt with pears as big as lanterns.",
         harm: "One of the pears is mostly wasp."}
      - {do: Dig through to the hut, stat: con, gain: {item: brandy, coin: 2}, risk: {impair: con},
         like: [shovel the snow, break into the hut],
         done: "#who# tunnels to the door and finds the gardener's savings and one black bottle.",
         harm: "#who# comes back into summer with a February cough."}
      - {do: Lay the hurt along the spring wall, stat: int, gain: {hp: 4, everyone: true}, risk: {hours: 2},
         like: [heal by the spring wall, walk the wounded through spring],
         done: "#who# paces out six weeks exactly, and walks you along them. The scabs drop off.",
         harm: "Everybody needs a haircut and their nails seen to before they can get their boots on."}
    trick: {id: spectacles, do: Pull his spectacles down onto his nose, loss: {hours: 2},
            gain: {rations: 6, xp: 1, everyone: true},
            opened_by: [spectacles, glasses],
            doing: [give, return, put, lower, pull, tell, teach],
            text: "\"There they are,\" says the wind, and he falls to dust. All four walls come into fruit at once, and you pick until your arms ache."}

  - id: long-siege
    title: The Siege
    teaser: a castle and a camp, both with washing out
    draw: {cook: "#dp_she#"}
    situation: >-
      This siege is in its fifty-first year. The two sides have intermarried, and the assault is held on Thursdays.
      Today is one. #cook#, who cooks for both armies, says that they are short of people for the ladders, the
      garrison wants a judge for the insults, and the sappers have struck something.
    wants: {both commanders: "the other to surrender, though not just yet."}
    facts: [The boiling oil is soup., Old soldiers here have foraged every valley for a week's march around.]
    quiet: Ask whoever has said least what the war was about. Nobody here can contradict them.
    goal: Take part and be paid.
    looks:
      around: The siege towers have window boxes. Two old commanders are glaring at each other across the moat, from matching chairs.
      commanders, generals, chairs, surrender: Each has a white flag ready, folded under his cushion, and would use it if he did not have to go first.
      castle, garrison, walls, oil, moat: The gate is on the latch. The boiling oil is leek and potato.
      ladders, assault, camp, armies, sides, soldiers: It is at two, and there is a day's pay in it. Some of the defenders are new and keen.
      sappers, mine, tunnel, something: Old props, and beyond them the corner of an iron chest.
      insults, judge, veterans: Both teams have foraged every valley for a week around, and talk freely when pleased.
      cook, woman: "#cook# has a ladle in each army's colors."
    asks:
      cook, woman:
        war, siege, why, happened: A goat, I think. Or it may have been a duchy.
        commanders, surrender, end, peace, want: They would both give in tomorrow. It is only who says it first. If they could be got to sneeze together we could all go home.
        ladders, insults, sappers, pay, help: Ladders pay best. The sappers never pay, but they do not count what comes out.
        else: Are you stopping for dinner? Which side?
    own:
      success: "#who# is mentioned in both sides' dispatches, and rewarded."
      failure: "#who# gets between the armies at two o'clock."
    acts:
      - {do: Go up a ladder, stat: str, gain: {coin: 2, rations: 2}, risk: {damage: standard},
         like: [join the assault, scale the wall],
         done: "#who# gains the battlements, is given a day's pay and a pie, and goes down by the stairs.",
         harm: "A defender who is new to it pushes the ladder off with #who# on top."}
      - {do: Judge the insults, stat: cha, gain: {win: hearsay}, risk: {stress: 2},
         like: [referee the taunts, umpire the contest],
         done: "#who# awards a draw. Both sides' veterans stand a round and tell you all about the road.",
         harm: "The runner-up does one about #who#, and it is accurate."}
      - {do: See what the sappers hit, stat: int, tool: lantern, risk: {damage: serious},
         gain: {treasure: {name: first siege's pay chest, weight: 4, worth: 7}},
         like: [go down the tunnel, help the sappers],
         done: "#who# identifies it as the mine from a previous siege, and quietly removes what was left there.",
         harm: "The props are fifty years old, and #who# leans on one."}
    trick: {id: truce, do: Have both surrender on a count of three, loss: {hours: 1},
            gain: {coin: 5, rations: 3},
            opened_by: [surrender, flags, commanders, truce, peace],
            doing: [persuade, order, tell, reckon, trade, signal, arrange, together, same time],
            stat: cha, risk: {damage: standard},
            harm: "One of them goes on two, and the first real blow in thirty years lands on #who#.",
            text: "Two flags go up. There is a long hush, and then each army pays you its half of the ransom."}

  - id: god-in-ditch
    title: A Small God
    teaser: a voice in a ditch, asking whether anyone is there
    situation: >-
      The god of this crossroads has been knocked off his plinth by a cart, and has lain face down in the ditch
      for eleven years. He is granite and about the size of a calf. He has very little power left, he says,
      thickly, but he knows where all four roads go, and people used to drop things in his slot.
    wants: {the god: "to be upright, and to be believed in by one person for a minute."}
    facts: [His nose is in the nettles across the road., He can bless only feet.]
    quiet: Ask whoever has said least what they would pray for if it had to be small.
    goal: Leave him better off than you found him.
    looks:
      around: Four roads, an empty plinth and a bed of nettles, with wheel ruts running through the lot.
      god, face, granite, statue: Round the side you can see a mild, mossy face, with a clean break in the middle of it.
      nettles, ruts, cart, nose: They are shoulder high. Deep among them is a wedge of granite with two holes in it.
      plinth, ditch, bank, heavy: It is four feet up a greasy bank. The plinth says that he is good for feet.
      slot, offerings, pennies: It is in the small of his back, and he chinks when he sighs.
      roads, crossroads, signpost: They all look the same. A snail has been trying the north one since spring.
    asks:
      god, statue:
        want, help, need: To be ubright. To be believed id, for a bidute. I do dot like to bention the other thig.
        nose, face, voice, cart, happened, thing: It was a load of turdips. Sobethig flew off, over the road. I have dot sbelled raid sidce.
        roads, way, power, bless: I could show you, if I were facig theb. Otherwise I bostly do feet.
        else: It is dice to hear a voice.
    own:
      success: "#who# does him some good, and he returns it as far as he is able."
      failure: "He tries a miracle to help, and #who# is standing too near it."
    acts:
      - {do: Heave him back on his plinth, stat: str, tool: crowbar, gain: {progress: 1}, risk: {damage: standard, stress: 1},
         like: [lift him out of the ditch, stand the statue up],
         done: "#who# walks him up the bank. He takes one look round and moves the crossroads six miles your way.",
         harm: "He tries to help, and comes down on #who#'s foot."}
      - {do: Believe in him, stat: wis, gain: {relief: 3, everyone: true}, risk: {stress: 2},
         like: [pray to him, worship the god],
         done: "#who# manages it for nearly the whole minute. Every blister in the party goes down.",
         harm: "He has not been listened to for so long that it all comes through at once."}
      - {do: Get at the offering slot, stat: dex, gain: {coin: 3}, risk: {impair: con},
         like: [take the pennies, rob the slot],
         done: "#who# tickles out a string of pennies with a grass stem.",
         harm: "He notices, and curses #who# with a stone in the shoe. It is there with the shoe off."}
    trick: {id: nose, do: Find his nose and stick it on, loss: {damage: minor, ignores_armor: true, stress: 2},
            gain: {forward: true, relief: 2, everyone: true},
            opened_by: [nose, wedge],
            doing: [put, return, mend, search, give, take, tie, carry],
            text: "He breathes in for the first time in years, says that it smells like rain, and blesses all your feet."}

  - id: overdue-library
    title: The Overdue Library
    teaser: a wagon sunk to the axles, with shelves down both sides
    draw: {keeper: "#dp_he#"}
    situation: >-
      A traveling library stuck here in a wet spring, and #keeper# the librarian has stayed with the stock, living
      on cress and whispering. The books have been out in the wild too long: the atlases have gone to roost in a
      thorn tree, and something from Demonology has made a burrow under the back wheel.
    wants: {the librarian: "everything back on its shelf, and he pays for returns."}
    facts: [Atlases come to a rustle of paper., The cookery section has stayed tame and is laying.]
    quiet: Ask whoever has said least what they borrowed as a child and never returned.
    goal: Round up some of the stock.
    looks:
      around: Empty shelves, a desk with a bell on it, and a rustling in every bush.
      desk, bell, notice: The notice says that it is rung ten minutes before closing. When the wind stirs it, books look up all over the hill.
      librarian, man, cress: "#keeper# is green at the lips. He has never made a loud noise in his life, and does not mean to begin."
      atlases, thorn, tree, maps: Five folios with brass corners. They come to a rustle of paper.
      burrow, wheel, demonology, something: Scorched round the edge, with the bones of a hymnal outside.
      books, stock, shelves, library, wagon, memoir: Cookery has stayed tame and is laying. The memoirs will come to anyone who sits still.
    asks:
      librarian, man:
        want, help, books, pay: I should like them all back. I pay for returns.
        bell, closing, desk: They always came in for that. But I could not. It is so loud, and they come so fast.
        burrow, demonology, atlases: Use its full title. And mind the atlases' corners.
        else: Shh.
    own:
      success: "#who# brings one in by the spine, and the librarian is as good as his word."
      failure: "#who# flushes a covey of sermons, and they are heavy going."
    acts:
      - {do: Net an atlas, stat: dex, gain: {win: map}, risk: {damage: standard},
         like: [catch a map book, climb the thorn for an atlas],
         done: "#who# gets a cloak over a county folio. It molts the very page you need.",
         harm: "It has brass corners, and it beats #who# about the head with them."}
      - {do: Draw out the thing in the burrow, stat: int, tool: salt, gain: {item: grimoire, coin: 2}, risk: {stress: 3},
         like: [summon the demon book, call it out of its hole],
         done: "#who# calls it by its full title and edition. The librarian pays the bounty and begs you to keep it.",
         harm: "It falls open at its favorite page, and #who# is a fast reader."}
      - {do: Sit quietly with a good book, stat: wis, gain: {xp: 2}, risk: {hours: 2},
         like: [read a book, keep still and read],
         done: "#who# keeps still until a memoir creeps up, by someone who made all the same mistakes.",
         harm: "#who# has only one more chapter to go, several times."}
    trick: {id: closing, do: Ring for closing time,
            gain: {coin: 4, win: map},
            opened_by: [bell, closing],
            doing: [signal, use, start, tell, attack],
            stat: dex, risk: {damage: serious},
            harm: "#who# is between the encyclopedia and its shelf, for all twenty volumes.",
            text: "Four thousand volumes come in off the hill and shelve themselves. He counts out the bounty, and slips you a road book."}

  - id: barrow-sale
    title: The Barrow Clearance
    teaser: a burial mound with its door open and things set out on the grass
    situation: >-
      After two thousand years Queen Aud has decided that she is not going to need any of it. She sits by the door
      of her barrow, brown and light as a kipper, with a leash in her lap and the grave goods laid out on hides.
      She does not want money. She wants to be entertained, beaten at something, or told what happened next.
    wants: {the queen: "news, and the space."}
    facts: [She was a famous wrestler., Everyone she asks after is dead and most are rivers.]
    quiet: Ask whoever has said least what they would want to be buried with.
    goal: Be given something.
    looks:
      around: A green mound, a chariot in pieces, and everything that a queen could want in a heap. A smaller mound lies outside the ring of stones.
      queen, aud, torc: She has a gold torc and a wrestler's neck. She keeps dropping one hand beside her chair, at about the height of a head.
      leash, lap, collar: Red leather, and much chewed. It is the one thing that she has not put out.
      mound, small mound, stones, ring, dog: The priests would not have it inside the ring. Something in there is thumping its tail.
      goods, hides, sword, mead, cauldron: A sword of star iron, a cauldron, and a jar of mead that has been getting stronger all this time.
      barrow, door, inside, chariot: Swept bare. She is thinking of having a window.
    asks:
      queen, aud, woman:
        want, price, sword, torc, mead: Throw me, outdrink me or tell me some news. I have had enough of being given things.
        leash, dog, mound: Bran. They put him over there, and I cannot cross the stones. I hear him, nights.
        dead, barrow, afterlife, why: It is mostly lying down. You do not use a chariot.
        else: Do you know the Ouse? I was at school with her.
    own:
      success: "#who# makes her laugh, and she waves a hand at the hides."
      failure: "She shows #who# how that was done in her day."
    acts:
      - {do: Wrestle her for the sword, stat: str, gain: {item: star-iron}, risk: {damage: serious},
         like: [challenge her to wrestle, grapple the queen],
         done: "#who# gets both her shoulders on the turf. She laughs out a cloud of moths and hands it over.",
         harm: "She knows a throw that has since been forgotten, and #who# lands on a cauldron."}
      - {do: Tell her the history since, stat: int, risk: {hours: 2},
         gain: {treasure: {name: gold torc, weight: 1, worth: 5}},
         like: [give her the news, say what happened next],
         done: "#who# gets as far as the present dynasty. She says that they were always pig thieves, and takes off her torc.",
         harm: "She keeps stopping you to ask what things are, such as stirrups."}
      - {do: Drink the funeral mead with her, stat: con, gain: {hp: 3, relief: 2, everyone: true}, risk: {impair: wis},
         like: [outdrink her, share the mead],
         done: "#who# keeps up, horn for horn, and is given the jar to pass round. It would put heart into a gatepost.",
         harm: "#who# can see the dead now, all of them, and they are going round and round."}
    trick: {id: hound, do: Dig up her dog and bring him in, loss: {hours: 2},
            gain: {treasure: {name: queen's amber cup, weight: 1, worth: 7}},
            opened_by: [dog, hound, bran, small mound, leash],
            doing: [dig, carry, release, return, open, lead],
            text: "He goes over the grass in a rattle and knocks her flat. She says from underneath to take the cup, take anything."}

  - id: fallen-star
    title: The Fallen Star
    teaser: a new furrow in the hill, glowing at one end
    situation: >-
      A star came down through the birches last night and is lying at the end of its furrow, about as big as a
      sheep and too bright to look at. It is crying. Drops of it have set in the turf, and the heat has roasted a
      covey of partridges where they sat. It says that it only leaned out to look.
    wants: {the star: "to be back before it is missed. Sailors are steering by the gap."}
    facts: [It has watched this country every clear night since the beginning., It weighs nothing and a bent birch would throw it.]
    quiet: Ask whoever has said least what they once wished on this very star.
    goal: Get some good of it before it cools.
    looks:
      around: A quarter mile of scorched hillside, where everything has two shadows.
      birches, birch, trees: It bent one double on the way down. The tree sprang back, and threw a squirrel out of sight.
      star, heavy, hot: "Through your fingers, it has five or six points. It weighs nothing: the breeze keeps rolling it over."
      drops, turf, tears: White and hard outside. Some are still moving inside.
      partridges, covey, birds: Eleven, done to a turn, and rather close to the glare.
      furrow, hill, sky, gap: It points back to a place a little left of north, where there is now nothing.
    asks:
      star:
        want, help, home, back: I must be up by dark. There are ships steering by me. I only need a start.
        road, way, seen, country: I know all of it. I know what everybody does at night.
        happened, fall, why: There was a fair. I wanted to see the pig.
        else: (It sniffs, and a little more of it runs down.)
    own:
      success: "#who# comes away from the glare with something worth the squint."
      failure: "It sobs, and #who# is splashed."
    acts:
      - {do: Pry up the drops, stat: con, tool: crowbar, risk: {damage: standard, ignores_armor: true},
         gain: {treasure: {name: lump of starlight, weight: 2, worth: 6}},
         like: [collect the tears, dig out the starlight],
         done: "#who# juggles the biggest into a wet sock, which shines from then on.",
         harm: "It has set only on the outside, as #who# discovers."}
      - {do: Ask what it has seen of the road, stat: cha, gain: {win: hearsay}, risk: {stress: 2},
         like: [ask it for directions, get it talking about the way],
         done: "#who# gets it talking. It knows every turning, though only from above and in the dark.",
         harm: "It has also seen everything that #who# ever did out of doors at night, and goes into it."}
      - {do: Gather the partridges, stat: wis, gain: {rations: 3}, risk: {impair: wis},
         like: [take the roast birds, eat the partridges],
         done: "#who# finds them by smell, done to a turn.",
         harm: "#who# glances up at the wrong moment, and has a green spot in the middle of everything."}
    trick: {id: launch, do: Bend down a birch and shoot it home, loss: {hours: 1},
            gain: {progress: 1},
            opened_by: [birch, tree, catapult, sapling, sky],
            doing: [throw, launch, catapult, bend, shoot, build, pull, use, return],
            stat: str, risk: {damage: standard},
            harm: "The birch goes off early, with #who# in it.",
            text: "It goes up with a squeak. For the rest of the day one star is out, hanging over a short cut."}

  - id: mimic-nursery
    title: The Nursery
    teaser: a cave mouth with a great many small boxes in it
    situation: >-
      The cave is full of snuffboxes, tea caddies and one very young hatbox, all breathing. They have been weaned
      on a merchant's caravan and have left the hard parts lying about, and it is long past their bedtime. Their
      mother, a sea chest, is out hunting. The hatbox has already started following you.
    wants: {the young mimics: "to be opened, so that they can practice."}
    facts: [They have only milk teeth., Collectors in town pay well for a tame one.]
    quiet: Ask whoever has said least which piece of the party's own luggage has just moved.
    goal: Be out before the sea chest gets home.
    looks:
      around: Boxes on every ledge, yawning at the hinges. At the back they have made a nest on top of something iron.
      nest, iron, strongbox, back: The merchant's strongbox, a real one. They would have to be fast asleep before anyone could slide it out.
      snuffboxes, caddies, boxes, mimics, teeth, young: Milk teeth only. When the wind hums in the cave mouth, all the lids droop together.
      hatbox, ribbon: Striped, and hungry. Collectors in town pay well for a tame one.
      caravan, merchant, parts, purses, kit, pack: Buckles, a full pack and several purses. Some of the purses are breathing too.
      mother, chest, tracks, cave, long: Her tracks are square, and go toward the high road. She could be an hour.
    asks:
      hatbox, boxes, mimics:
        else: (It opens a little, to show you how interesting it might be inside.)
    own:
      success: "#who# backs out with something that is not alive, after checking."
      failure: "#who# sits down for a moment on what seemed to be a stool."
    acts:
      - {do: Tell real purses from young ones, stat: wis, tool: lantern, gain: {coin: 4}, risk: {damage: standard},
         like: [sort out the real purses, search for money],
         done: "#who# holds a feather in front of each, and takes those that do not stir it.",
         harm: "One of them was holding its breath, and has #who# by the thumb."}
      - {do: Tame the hatbox, stat: cha, risk: {rations: 2},
         gain: {treasure: {name: tame hatbox, weight: 2, worth: 5}},
         like: [pet the hatbox, adopt the little one],
         done: "#who# scratches it under the lid until it purrs and lets itself be picked up by the ribbon.",
         harm: "It has to be fed first, and it is all stomach."}
      - {do: Drag out the merchant's kit, stat: str, gain: {item: pack}, risk: {damage: standard},
         like: [take the merchant's pack, pull the gear free],
         done: "#who# wins a tug of war with six tea caddies. It is a real pack, and full.",
         harm: "Something that #who# took for a boulder is the father."}
    trick: {id: lullaby, do: Sing them to sleep,
            gain: {coin: 7},
            opened_by: [lullaby, sleep, bed, bedtime, song, sing, hum],
            doing: [sing, soothe, put, lull, rock],
            stat: cha, risk: {damage: standard},
            harm: "#who# cracks on the high note, and it is like falling into a drawer of mousetraps.",
            text: "One by one the lids click shut. You draw the strongbox out from under them like a tablecloth."}

  - id: lighthouse-inland
    title: The Dry Lighthouse
    teaser: a lighthouse, two hundred miles from any sea
    draw: {keeper: "#dp_she#"}
    situation: >-
      #keeper#'s family has kept this light since a prophet told them that the sea was coming. Everything is ready:
      the boat is tarred, the biscuit is turned monthly, and there are cork jackets for visitors. From the gallery
      you could see three days' march. The stairs fell in her mother's time, and she goes up by the outside.
    wants: {the keeper: "to hear what it is like, from anyone who has seen it."}
    facts: [The biscuit is replaced every seven years and this is the seventh., The great lens has not been turned since the gear stuck.]
    quiet: Ask whoever has said least whether they have seen the sea, and what they tell her.
    goal: Make use of the view and the stores.
    looks:
      around: A white tower in a sea of grass. The boat sits on its slip, pointing at a sheep.
      boat, slip, sail, wheels: Tarred, rigged, and mounted on a launching carriage with four good wheels. The wind is steady, and blows down your road.
      lighthouse, tower, gallery, stairs, rungs, high, outside: Ninety feet, by iron rungs. Most of them are sound.
      light, lamp, lens, gear: It has shone on the same barn since the gear stuck. There are feathers in the works.
      biscuit, jackets, cork, stores: It is replaced every seven years, and this is the seventh. The jackets come in three sizes.
      keeper, woman, family, prophet, sea: "#keeper# has a rolling walk, which she has worked out from books."
    asks:
      keeper, woman:
        sea, prophet, when, why: He did not give a date. Have you seen it? Is it as wet as they say?
        boat, sail, wheels: She has never been tried. I should so like to know how she handles.
        want, help, lamp, gear, biscuit: I would pay to have the lamp go round. And somebody has to eat this biscuit.
        else: You had better put on a jacket, just in case.
    own:
      success: "#who# is entered in the log as a shipwreck, and relieved accordingly."
      failure: "She sounds the fog gun, for practice, just beside #who#."
    acts:
      - {do: Climb up and spy out the way, stat: dex, tool: rope, gain: {progress: 1}, risk: {damage: serious},
         like: [climb the tower, look out from the top],
         done: "#who# sees from the gallery that your road makes a great needless loop, and where to cut across.",
         harm: "One of the iron rungs has been rusting in anticipation, and comes away with #who#."}
      - {do: Describe the sea to her, stat: cha, gain: {rations: 4}, risk: {stress: 2},
         like: [tell her about the ocean, talk of the waves],
         done: "#who# does the noise. She listens with her eyes shut, then gives you all the old biscuit.",
         harm: "She asks whether it seemed to be coming this way, and #who# has to answer."}
      - {do: Free the lamp gear, stat: int, tool: crowbar, gain: {coin: 2, item: lantern}, risk: {hours: 2},
         like: [repair the light, fix the mechanism],
         done: "#who# takes a mummified owl out of the escapement. She pays from the fund for shipwrecked sailors.",
         harm: "There are some parts left over, and it has to be done again."}
    trick: {id: voyage, do: "Take the boat out for trials, on her wheels",
            gain: {progress: 1},
            opened_by: [boat, sail, wheels, carriage],
            doing: [float, ride, use, take, push, borrow],
            stat: wis, risk: {damage: standard},
            harm: "Nobody had told #who# about the boom.",
            text: "She makes nine knots over the downs with the keeper at the tiller, weeping. You are put ashore at a stile."}
