format: 1
kind: dungeonpunk/discoveries
entries:
  - id: giants-coat
    title: The Giant's Coat
    teaser: an acre of tweed spread over a hillside
    situation: >-
      A giant has left her coat on the hill to dry and gone off to wash. You can hear her singing two valleys away.
      One pocket bulges and smells of cheese, the buttons are beaten silver, and something in the other pocket is
      whinnying. A seam at the elbow has split.
    wants: {the giant: "a dry coat, and she would love it mended, having no needle small enough."}
    facts: [The song has nine verses and she is on the fourth., She picks up ponies the way children pick up snails.]
    quiet: Ask whoever has said least what else is in the lining.
    goal: Be off the hill by the last verse.
    acts:
      - {do: Quarry the cheese, stat: con, gain: {rations: 5}, risk: {stress: 2},
         done: "#who# goes in with a knife and backs out dragging a crumb the size of a saddle.",
         harm: "The air in the pocket is mostly cheese, and #who# has to lie down afterward."}
      - {do: Saw off a button, stat: str, tool: crowbar, risk: {damage: standard},
         gain: {treasure: {name: silver button, weight: 4, worth: 6}},
         done: "The thread is as thick as a hawser. #who# parts the last strand.",
         harm: "A button swings on its thread and catches #who# across the shins."}
      - {do: Coax the ponies out, stat: wis, tool: rope, gain: {win: mounts}, risk: {damage: standard},
         done: "#who# leads them into the light, blinking and covered in fluff, one for each of you.",
         harm: "The smallest pony has had a bad week and takes it out on #who#."}
    trick: {id: mend, do: Stitch up the elbow and wait for her, loss: {hours: 2}, gain: {progress: 1},
            opened_by: [mend, sew, stitch, seam, elbow, darn, repair, needle],
            text: "She holds the seam up to the sun and beams. Then she asks where you were going, and puts you down there, or nearly."}

  - id: cloud-wreck
    title: The Wreck in the Treetops
    teaser: an anchor lying in a field, with its chain going up
    situation: >-
      A cloud ship has run aground on a stand of elms. Her crew climbed down the anchor chain and drowned in our
      thick air, and lie round it in their thin blue jackets. She is still tugging. The chart room windows are open,
      and a net of stores hangs from the yard.
    wants: {the ship: "to be let go."}
    facts: [Her charts show the country from above., "Everything aboard is lighter than it looks, and some of it falls upward."]
    quiet: Ask whoever has said least what the youngest sailor has in his hand.
    goal: Take what you can before the elms give way.
    acts:
      - {do: Climb to the chart room, stat: dex, tool: rope, gain: {win: map}, risk: {damage: serious},
         done: "#who# comes down with a sheet that shows every path for fifty miles, marked as shoals.",
         harm: "She rolls in a gust, and #who# comes down through the elm a branch at a time."}
      - {do: Winch down the stores, stat: str, gain: {rations: 4}, risk: {stress: 2},
         done: "#who# hauls the net down hand over hand. It is smoked swift, and a sort of white biscuit.",
         harm: "The net pulls upward the whole time, and #who# spends some of it off the ground."}
      - {do: Unship the compass, stat: int, risk: {damage: standard},
         gain: {treasure: {name: weather compass, weight: 1, worth: 4}},
         done: "#who# frees it from the gimbals. It points to tomorrow's wind.",
         harm: "The binnacle was where they kept the lightning, and #who# lets some out."}
    trick: {id: cut, do: Put the crew aboard and cut her loose, loss: {hours: 1}, gain: {relief: 4, xp: 1, everyone: true},
            opened_by: [cut, loose, release, free, bury, anchor],
            text: "They weigh no more than coats. She rises without a sound, and a little warm rain falls on you alone."}

  - id: saints-bath
    title: Saint Wenna's Bath
    teaser: steam rising from a roofless chapel
    situation: >-
      A hot spring fills the nave to the second step. Crutches hang on every wall, with a few wooden legs and one
      wooden head. The saint is in the deep end, a skeleton in a bathing cap, and the offerings of six centuries
      lie on the bottom around her feet.
    wants: {the saint: "the drain seen to. The water has been getting hotter since it blocked."}
    facts: [The nearer the saint the better it works and the more it scalds., The drain is behind the font.]
    quiet: Ask whoever has said least which old injury they would like to be rid of, and which they would keep.
    goal: Come out better than you went in.
    acts:
      - {do: Fetch water from the deep end, stat: con, gain: {hp: 4, everyone: true}, risk: {stress: 2},
         done: "#who# wades out with a helmet and brings it back full. Cuts close like mouths.",
         harm: "#who# comes out the color of a ham and has to be fanned."}
      - {do: Say the right prayer, stat: wis, gain: {cure: true, relief: 2, everyone: true}, risk: {hours: 1},
         done: "#who# asks briefly and does not whine. Every knot in every back lets go.",
         harm: "She likes the long version, with the responses."}
      - {do: Fish for the offerings, stat: dex, gain: {coin: 4}, risk: {impair: dex},
         done: "#who# works along the bottom with a crutch and a blob of wax.",
         harm: "All those cured ailments had to go somewhere. #who# gets a wheelwright's rheumatism."}
    trick: {id: drain, do: Unblock the drain, loss: {hours: 1}, gain: {hp: 5, relief: 3, cure: true, everyone: true},
            opened_by: [drain, unblock, font, clear, plumbing],
            text: "#who# pulls out a fistful of votive hair. The water drops to blood heat, and the saint moves up to make room."}

  - id: last-post-house
    title: The Last Post House
    teaser: a stable with its lamp lit, on a road that has gone
    situation: >-
      The empire fell three hundred years ago, and nobody told this relay station. A brass ostler still mucks out and
      breeds the remounts. He will release them to any imperial courier. There is a route board on the wall under
      generations of whitewash, and a pigeonhole with one undelivered parcel.
    wants: {the ostler: "a correctly completed docket."}
    facts: [He has never seen a courier and has only a description., His key is running down and he cannot reach it.]
    quiet: Ask whoever has said least to whom the parcel is addressed.
    goal: Be served.
    acts:
      - {do: Pass as imperial couriers, stat: cha, gain: {win: mounts}, risk: {damage: standard},
         done: "#who# strides in shouting about the emperor's business. He has them saddled in four minutes.",
         harm: "He stamps the docket while #who#'s hand is still on it."}
      - {do: Uncover the route board, stat: int, gain: {win: map}, risk: {hours: 2},
         done: "#who# flakes off the whitewash and copies the roads. The towns are gone, but the hills have stayed.",
         harm: "He follows behind with the bucket, whitewashing it again."}
      - {do: Lift the parcel, stat: dex, risk: {damage: standard},
         gain: {treasure: {name: proconsul's dinner service, weight: 4, worth: 7}},
         done: "#who# slides it out and leaves a brick. It clinks expensively.",
         harm: "Tampering with the mails is a pitchfork offense, and he is quick for his age."}
    trick: {id: wind, do: Wind him up, loss: {stress: 1}, gain: {win: mounts}, opened_by: [wind, key, crank],
            text: "It takes #who# two hundred turns. He stands up straight, and finds that there is a docket for friends of the service."}

  - id: dragon-molt
    title: The Cast Skin
    teaser: a dragon on a ridge that does not move when the birds land
    situation: >-
      It is only the skin, split down the back and snagged on the rocks, ninety feet long and clear as horn. Coins
      from the dragon's bed are stuck in the belly creases. The breast scales would turn a lance. It is still warm at
      the head end, and the owner will be back to eat it.
    wants: {the dragon: "privacy until the new skin hardens."}
    facts: [The edges cut like broken glass., The eye caps show things as the dragon saw them.]
    quiet: Ask whoever has said least what old wound shows in the skin, and who is said to have dealt it.
    goal: Be gone before it comes back.
    acts:
      - {do: Cut out the breast scales, stat: str, tool: crowbar, gain: {item: wyrm-scale}, risk: {damage: standard},
         done: "#who# levers out a piece with two natural armholes.",
         harm: "A scale springs back and lays #who#'s forearm open."}
      - {do: Crawl down the inside for coins, stat: con, gain: {coin: 4}, risk: {damage: standard, ignores_armor: true},
         done: "#who# goes in at the neck and comes out at the vent with a hatful of dead kings.",
         harm: "There is some breath left in the throat, and #who# disturbs it."}
      - {do: Look through the eye, stat: wis, gain: {forward: true, everyone: true}, risk: {stress: 3},
         done: "#who# sees the whole country by its warmth, and every creature lying in wait in it.",
         harm: "For some time afterward #who# sees the rest of you as portions."}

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
    acts:
      - {do: Pick pears among the wasps, stat: dex, gain: {rations: 4}, risk: {damage: minor, stress: 1},
         done: "#who# fills a shirt with pears as big as lanterns.",
         harm: "One of the pears is mostly wasp."}
      - {do: Dig through to the hut, stat: con, gain: {item: brandy, coin: 2}, risk: {impair: con},
         done: "#who# tunnels to the door and finds the gardener's savings and one black bottle.",
         harm: "#who# comes back into summer with a February cough."}
      - {do: Lay the hurt along the spring wall, stat: int, gain: {hp: 4, everyone: true}, risk: {hours: 2},
         done: "#who# paces out six weeks exactly, and walks you along them. The scabs drop off.",
         harm: "Everybody needs a haircut and their nails seen to before they can get their boots on."}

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
    acts:
      - {do: Go up a ladder, stat: str, gain: {coin: 2, rations: 2}, risk: {damage: standard},
         done: "#who# gains the battlements, is given a day's pay and a pie, and goes down by the stairs.",
         harm: "A defender who is new to it pushes the ladder off with #who# on top."}
      - {do: Judge the insults, stat: cha, gain: {win: hearsay}, risk: {stress: 2},
         done: "#who# awards a draw. Both sides' veterans stand a round and tell you all about the road.",
         harm: "The runner-up does one about #who#, and it is accurate."}
      - {do: See what the sappers hit, stat: int, tool: lantern, risk: {damage: serious},
         gain: {treasure: {name: first siege's pay chest, weight: 4, worth: 7}},
         done: "#who# identifies it as the mine from a previous siege, and quietly removes what was left there.",
         harm: "The props are fifty years old, and #who# leans on one."}

  - id: god-in-ditch
    title: A Small God
    teaser: a voice in a ditch, asking whether anyone is there
    situation: >-
      The god of this crossroads has been knocked off his plinth by a cart, and has lain face down in the ditch for
      eleven years. He is granite and about the size of a calf. He has very little power left, he says, but he knows
      where all four roads go, and people used to drop things in his slot.
    wants: {the god: "to be upright, and to be believed in by one person for a minute."}
    facts: [His nose is in the nettles across the road., He can bless only feet.]
    quiet: Ask whoever has said least what they would pray for if it had to be small.
    goal: Leave him better off than you found him.
    acts:
      - {do: Heave him back on his plinth, stat: str, tool: crowbar, gain: {progress: 1}, risk: {damage: standard, stress: 1},
         done: "#who# walks him up the bank. He takes one look round and moves the crossroads six miles your way.",
         harm: "He tries to help, and comes down on #who#'s foot."}
      - {do: Believe in him, stat: wis, gain: {relief: 3, everyone: true}, risk: {stress: 2},
         done: "#who# manages it for nearly the whole minute. Every blister in the party goes down.",
         harm: "He has not been listened to for so long that it all comes through at once."}
      - {do: Get at the offering slot, stat: dex, gain: {coin: 3}, risk: {impair: con},
         done: "#who# tickles out a string of pennies with a grass stem.",
         harm: "He notices, and curses #who# with a stone in the shoe. It is there with the shoe off."}
    trick: {id: nose, do: Find his nose and stick it on, gain: {forward: true, relief: 1, everyone: true}, opened_by: [nose, nettle],
            text: "He breathes in for the first time in years, says that it smells like rain, and blesses all your feet."}

  - id: overdue-library
    title: The Overdue Library
    teaser: a wagon sunk to the axles, with shelves down both sides
    draw: {keeper: "#dp_he#"}
    situation: >-
      A traveling library stuck here in a wet spring, and #keeper# the librarian has stayed with the stock. He is
      living on cress. The books have been out in the wild too long: the atlases have gone to roost in a thorn tree,
      and something from Demonology has made a burrow under the back wheel.
    wants: {the librarian: "everything back on its shelf, and he pays for returns."}
    facts: [Atlases come to a rustle of paper., The cookery section has stayed tame and is laying.]
    quiet: Ask whoever has said least what they borrowed as a child and never returned.
    goal: Round up some of the stock.
    acts:
      - {do: Net an atlas, stat: dex, gain: {win: map}, risk: {damage: standard},
         done: "#who# gets a cloak over a county folio. It molts the very page you need.",
         harm: "It has brass corners, and it beats #who# about the head with them."}
      - {do: Draw out the thing in the burrow, stat: int, tool: salt, gain: {item: grimoire, coin: 2}, risk: {stress: 3},
         done: "#who# calls it by its full title and edition. The librarian pays the bounty and begs you to keep it.",
         harm: "It falls open at its favorite page, and #who# is a fast reader."}
      - {do: Sit quietly with a good book, stat: wis, gain: {xp: 2}, risk: {hours: 2},
         done: "#who# keeps still until a memoir creeps up, by someone who made all the same mistakes.",
         harm: "#who# has only one more chapter to go, several times."}

  - id: barrow-sale
    title: The Barrow Clearance
    teaser: a burial mound with its door open and things set out on the grass
    situation: >-
      After two thousand years Queen Aud has decided that she is not going to need any of it. She sits by the door of
      her barrow, brown and light as a kipper, with the grave goods laid out on hides. She does not want money. She
      wants to be entertained, beaten at something, or told what happened next.
    wants: {the queen: "news, and the space."}
    facts: [She was a famous wrestler., Everyone she asks after is dead and most are rivers.]
    quiet: Ask whoever has said least what they would want to be buried with.
    goal: Be given something.
    acts:
      - {do: Wrestle her for the sword, stat: str, gain: {item: star-iron}, risk: {damage: serious},
         done: "#who# gets both her shoulders on the turf. She laughs out a cloud of moths and hands it over.",
         harm: "She knows a throw that has since been forgotten, and #who# lands on a cauldron."}
      - {do: Tell her the history since, stat: int, risk: {hours: 2},
         gain: {treasure: {name: gold torc, weight: 1, worth: 5}},
         done: "#who# gets as far as the present dynasty. She says that they were always pig thieves, and takes off her torc.",
         harm: "She keeps stopping you to ask what things are, such as stirrups."}
      - {do: Drink the funeral mead with her, stat: con, gain: {hp: 3, relief: 2, everyone: true}, risk: {impair: wis},
         done: "#who# keeps up, horn for horn, and is given the jar to pass round. It would put heart into a gatepost.",
         harm: "#who# can see the dead now, all of them, and they are going round and round."}

  - id: fallen-star
    title: The Fallen Star
    teaser: a new furrow in the hill, glowing at one end
    situation: >-
      A star came down last night and is lying at the end of its furrow, about as big as a sheep and too bright to
      look at. It is crying. Drops of it have set in the turf, and the heat has roasted a covey of partridges where
      they sat. It says that it only leaned out to look.
    wants: {the star: "to be back before it is missed. Sailors are steering by the gap."}
    facts: [It has watched this country every clear night since the beginning., It weighs nothing and a bent birch would throw it.]
    quiet: Ask whoever has said least what they once wished on this very star.
    goal: Get some good of it before it cools.
    acts:
      - {do: Pry up the drops, stat: con, tool: crowbar, risk: {damage: standard, ignores_armor: true},
         gain: {treasure: {name: lump of starlight, weight: 2, worth: 6}},
         done: "#who# juggles the biggest into a wet sock, which shines from then on.",
         harm: "It has set only on the outside, as #who# discovers."}
      - {do: Ask what it has seen of the road, stat: cha, gain: {win: hearsay}, risk: {stress: 2},
         done: "#who# gets it talking. It knows every turning, though only from above and in the dark.",
         harm: "It has also seen everything that #who# ever did out of doors at night, and goes into it."}
      - {do: Gather the partridges, stat: wis, gain: {rations: 3}, risk: {impair: wis},
         done: "#who# finds them by smell, done to a turn.",
         harm: "#who# glances up at the wrong moment, and has a green spot in the middle of everything."}
    trick: {id: launch, do: Bend down a birch and shoot it home, loss: {hours: 1}, gain: {progress: 1},
            opened_by: [birch, throw, launch, catapult, sling, bend],
            text: "It goes up with a squeak. For the rest of the day one star is out, hanging over a short cut."}

  - id: mimic-nursery
    title: The Nursery
    teaser: a cave mouth with a great many small boxes in it
    situation: >-
      The cave is full of snuffboxes, tea caddies and one very young hatbox, all breathing. Their mother, a sea
      chest, is out hunting. They have been weaned on the contents of a merchant's caravan and have left the hard
      parts lying about. The hatbox has already started following you.
    wants: {the young mimics: "to be opened, so that they can practice."}
    facts: [They have only milk teeth., Collectors in town pay well for a tame one.]
    quiet: Ask whoever has said least which piece of the party's own luggage has just moved.
    goal: Be out before the sea chest gets home.
    acts:
      - {do: Tell real purses from young ones, stat: wis, tool: lantern, gain: {coin: 4}, risk: {damage: standard},
         done: "#who# holds a feather in front of each, and takes those that do not stir it.",
         harm: "One of them was holding its breath, and has #who# by the thumb."}
      - {do: Tame the hatbox, stat: cha, risk: {rations: 2},
         gain: {treasure: {name: tame hatbox, weight: 2, worth: 5}},
         done: "#who# scratches it under the lid until it purrs and lets itself be picked up by the ribbon.",
         harm: "It has to be fed first, and it is all stomach."}
      - {do: Drag out the merchant's kit, stat: str, gain: {item: pack}, risk: {damage: standard},
         done: "#who# wins a tug of war with six tea caddies. It is a real pack, and full.",
         harm: "Something that #who# took for a boulder is the father."}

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
    acts:
      - {do: Climb up and spy out the way, stat: dex, tool: rope, gain: {progress: 1}, risk: {damage: serious},
         done: "#who# sees from the gallery that your road makes a great needless loop, and where to cut across.",
         harm: "One of the iron rungs has been rusting in anticipation, and comes away with #who#."}
      - {do: Describe the sea to her, stat: cha, gain: {rations: 4}, risk: {stress: 2},
         done: "#who# does the noise. She listens with her eyes shut, then gives you all the old biscuit.",
         harm: "She asks whether it seemed to be coming this way, and #who# has to answer."}
      - {do: Free the lamp gear, stat: int, tool: crowbar, gain: {coin: 2, item: lantern}, risk: {hours: 2},
         done: "#who# takes a mummified owl out of the escapement. She pays from the fund for shipwrecked sailors.",
         harm: "There are some parts left over, and it has to be done again."}
