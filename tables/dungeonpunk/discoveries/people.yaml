format: 1
kind: dungeonpunk/discoveries
entries:
  - id: retired-villain
    title: The Dark Lord's Allotment
    teaser: a very orderly vegetable garden with spikes on the fence
    situation: >-
      The old man tying up beans once covered nine kingdoms in shadow. He asks you not to make a thing of it. His
      marrows are enormous and his scarecrow is wearing the Armor of Night. He has slugs, a bad back, and nobody to
      talk to who was not on the other side.
    wants: {the old man: "to win at the village show without anyone saying that he used powers."}
    facts: [He has marched an army over every road near here., The slugs were his generals.]
    quiet: Ask whoever has said least what he did to their grandparents' town.
    goal: Be good company for an hour.
    acts:
      - {do: Double-dig the potato bed, stat: con, gain: {rations: 4}, risk: {stress: 2},
         done: "#who# turns the whole bed, and is loaded with as much marrow as a person can lift.",
         harm: "He cannot help supervising, and #who# has never been so afraid of a crooked row."}
      - {do: Get him onto his campaigns, stat: cha, gain: {win: hearsay}, risk: {hours: 2},
         done: "#who# asks about supply. He lays out your whole route in seed potatoes, with the places for an ambush.",
         harm: "He goes on to explain why he did not really lose."}
      - {do: Rout the slugs, stat: dex, tool: salt, gain: {item: mail}, risk: {damage: standard},
         done: "#who# takes them in the flank among the lettuces. He lets you have the scarecrow's undershirt.",
         harm: "They have kept their grasp of tactics, and #who# is lured onto a rake."}

  - id: other-party
    title: The Other Party
    teaser: a camp laid out exactly the way you lay out yours
    situation: >-
      They were as many as you and much the same sort, and they have been dead about a month. There is no mark on
      them. Supper is still in the pot, with a bunch of the wrong mushrooms beside it. The leader's journal lies open,
      and their packs are better than yours.
    wants: {the dead: "someone to tell a woman in town, whose name is inside the journal's cover."}
    facts: [They were on their way back., The one with the best boots did not trust the others and slept on something.]
    quiet: Ask whoever has said least which of them is their counterpart, and how they can tell.
    goal: Learn what they knew and take what they no longer need.
    acts:
      - {do: Make out the journal, stat: int, gain: {win: map}, risk: {stress: 2},
         done: "#who# dries the pages one at a time. They mapped every mile, and marked their mistakes.",
         harm: "The last entry says that spirits are high and someone has found mushrooms."}
      - {do: Search the suspicious one, stat: dex, risk: {damage: standard, ignores_armor: true},
         gain: {treasure: {name: jade idol, weight: 2, worth: 5}},
         done: "#who# slits the bedroll and finds what he had been keeping from his friends.",
         harm: "He had put a needle in the buckle for just this occasion."}
      - {do: Sort the safe food from the rest, stat: wis, gain: {rations: 4}, risk: {impair: con},
         done: "#who# keeps only what is still under wax.",
         harm: "#who# licks a finger to turn back a wrapper."}
    trick: {id: bury, do: Bury them and take the name, loss: {hours: 2}, gain: {xp: 2, everyone: true},
            opened_by: [bury, grave, woman, name, cover, funeral],
            text: "You dig one wide grave and put them in the order they slept. For some days you are all more polite to each other."}

  - id: goblin-market
    title: The Closing Market
    teaser: colored lamps in a quarry, going out one by one
    situation: >-
      The goblin market is packing up, and nobody wants to carry stock home. Coin is no use here. The stallholders
      take sleep, a good memory, or a turn at the strength machine, whose bell has not been rung since the man who
      built it was buried under it.
    wants: {the stallholders: "to be loaded and gone by cockcrow, wherever that is now happening."}
    facts: [The fruit is to be avoided., Every bargain is exactly as stated and should be listened to twice.]
    quiet: Ask whoever has said least what they see on a stall that they lost years ago.
    goal: Come away with more than you leave.
    acts:
      - {do: Haggle for the gray blanket, stat: cha, gain: {item: moth-silk}, risk: {impair: int},
         done: "#who# walks away twice and gets it for a wet afternoon from the age of nine.",
         harm: "The stallholder reaches in for the payment, and is careless with what is stacked next to it."}
      - {do: Ring the bell, stat: str, gain: {win: mounts}, risk: {damage: standard},
         done: "#who# sends the weight through the bell and out of the quarry. First prize is a string of riding goats.",
         harm: "The machine hits back. It does say so, on the side."}
      - {do: Find the one honest pie, stat: wis, gain: {rations: 3}, risk: {stress: 3},
         done: "#who# picks the stall where the goblins buy their own dinners.",
         harm: "#who# accepts a free plum, and will want another for the rest of the week, badly."}

  - id: hermit-pillar
    title: The Pillar Saint
    teaser: a man on top of a column, waving a basket
    draw: {hermit: "#dp_he#"}
    situation: >-
      Brother #hermit# went up this column thirty years ago to get away from it all, and it turns out that he can
      see all of it from there. He knows everybody's business for twenty miles. Pilgrims leave him more food than he
      can eat, and his basket rope has broken. He has lately been wondering about coming down.
    wants: {the hermit: "to be told that thirty years is enough."}
    facts: [The pilgrims' food is heaped at the foot and guarded by geese., He has had one great insight and nobody to try it on.]
    quiet: Ask whoever has said least what he has seen them do that morning.
    goal: Get the benefit of his position.
    acts:
      - {do: Take a new rope up to him, stat: dex, tool: rope, gain: {win: hearsay}, risk: {damage: standard},
         done: "#who# arrives at the top and is told who lives along your road, what they eat, and whom.",
         harm: "Thirty years of a man living on a column have made the upper part slippery."}
      - {do: Get the offerings from the geese, stat: con, gain: {rations: 4}, risk: {damage: minor, stress: 1},
         done: "#who# wades in and comes out with cheeses, at the hermit's urging.",
         harm: "They are consecrated geese and fear nothing."}
      - {do: Follow his great insight, stat: int, gain: {xp: 2}, risk: {stress: 3},
         done: "#who# follows it to the end, shouted a clause at a time. It is true, and quite useful.",
         harm: "One consequence of it keeps #who# staring at a pebble."}
    trick: {id: enough, do: Tell him that it is enough, loss: {hours: 1}, gain: {progress: 1}, opened_by: [enough, descend, ladder, retire],
            text: "He comes down a foot at a time and stands feeling the grass. Then he shows you a path that he has always wanted to try."}

  - id: centaur-farrier
    title: The Lame Centaur
    teaser: hoofprints, one of them dragging, and bad language
    draw: {centaur: "#dp_she#"}
    situation: >-
      #centaur# drives ponies to the autumn fairs, and has had a stone in her off hind hoof for three days. She cannot
      reach it, and would sooner die than ask. Meanwhile her herd has spread over the whole hillside and her dinner
      has rolled into a ravine. She says that she is resting.
    wants: {the centaur: "the stone out, without its being mentioned."}
    facts: [She kicks when embarrassed., She would lend ponies to anyone who got them together again.]
    quiet: Ask whoever has said least what they have been too proud to ask the others for.
    goal: Help her while appearing to do something else.
    acts:
      - {do: Get the stone out in passing, stat: dex, risk: {damage: serious},
         gain: {treasure: {name: rough sapphire, weight: 0, worth: 5}},
         done: "#who# drops a glove, stoops, and has it out. It is blue. She says that she never saw it before.",
         harm: "The back half of her has not been told, and lets fly at #who#."}
      - {do: Round up the herd, stat: wis, tool: rope, gain: {win: mounts}, risk: {hours: 2},
         done: "#who# catches the bell mare and the rest follow. She says that a few could do with the exercise.",
         harm: "One piebald makes a game of it."}
      - {do: Fetch up her panniers, stat: str, gain: {rations: 4}, risk: {stress: 2},
         done: "#who# hauls them out of the ravine. She has two stomachs to pack for, and gives you a share.",
         harm: "A centaur's lunch weighs as much as a calf."}

  - id: ghost-surveyor
    title: The Surveyor's Last Line
    teaser: a row of striped poles, and someone faint beside the last
    draw: {ghost: "#dp_he#"}
    situation: >-
      #ghost# of the Royal Survey died one measurement short of closing his great triangle, and cannot pick up the
      chain. He has been asking passers-by for ninety years. The last station is on top of a rock stack. His
      instruments lie where he dropped them, and so does he.
    wants: {the surveyor: "the angles to add up."}
    facts: [There is a slip in his arithmetic on page forty., He was owed ninety years' field allowance and has it on him.]
    quiet: Ask whoever has said least what they would have to come back and finish.
    goal: Close the triangle.
    acts:
      - {do: Carry the chain up the stack, stat: str, tool: rope, gain: {win: map}, risk: {damage: standard},
         done: "#who# calls the length from the top. The finished sheet draws itself on the back of your bill from the inn.",
         harm: "Sixty-six feet of iron chain slides off the top, with #who# holding the end."}
      - {do: Check his figures, stat: int, gain: {xp: 1, coin: 2}, risk: {stress: 2},
         done: "#who# finds a seven that should be a one. He is silent, and then tells you which pocket the allowance is in.",
         harm: "He reads over #who#'s shoulder, and partly through it."}
      - {do: Clean up the theodolite, stat: dex, risk: {impair: dex},
         gain: {treasure: {name: brass theodolite, weight: 4, worth: 7}},
         done: "#who# eases it out of the turf with the crosshairs whole. He would like it to go to a good home.",
         harm: "He cannot bear to watch, and grabs #who#'s hands. They are numb to the wrist."}

  - id: witch-moving
    title: Moving Day
    teaser: a cottage on hen's legs, sitting down in the road
    draw: {witch: "#dp_she#"}
    situation: >-
      Granny #witch#'s cottage has gone broody halfway to her sister's and will not get up. It is sitting on a
      boulder. She is outside with the furniture that fell out, hitting the wall with a broom. She is going your way,
      if she is going anywhere, and half her jars have rolled into the bracken.
    wants: {the witch: "to be there by supper.", the cottage: "to hatch a shed."}
    facts: [It would follow the boulder if the boulder moved., The labels have come off the jars.]
    quiet: Ask whoever has said least what the witch calls them, and why it stings.
    goal: Get her moving, or get paid for trying.
    acts:
      - {do: Roll the boulder out from under, stat: str, tool: crowbar, gain: {progress: 1}, risk: {damage: serious},
         done: "#who# starts it down the road and the cottage bolts after it. You ride on the porch as far as the turning.",
         harm: "It lashes out with a foot the size of a harrow, and catches #who#."}
      - {do: Tell the jars apart, stat: int, tool: grimoire, gain: {item: herbs, hp: 3}, risk: {impair: cha},
         done: "#who# sorts cures from curses by the smell, and is given a spoonful of one and a bunch for later.",
         harm: "#who# sniffs the wrong one, and for the present croaks."}
      - {do: Look for where it laid last, stat: wis, gain: {rations: 4}, risk: {hours: 1},
         done: "#who# finds an egg in the ditch, as big as a barrel, with a little door. It is not fertile.",
         harm: "An egg of that size takes an hour to boil."}

  - id: duel-seconds
    title: An Affair of Honor
    teaser: two carriages in a clearing and a surgeon eating a sandwich
    draw: {elder: "#dp_he#", other: "#dp_she#"}
    situation: >-
      Lord #elder# and Dame #other# have met here every year for forty years to fight to the death, and each time
      something has been irregular. This year their seconds have died of old age. They are both past eighty and
      have brought a large hamper. Each has privately asked you to find something wrong.
    wants: {both duelists: "to have lunch together, and to come again next year."}
    facts: [The code of honor runs to three hundred articles., The surgeon has had nothing to do for four decades.]
    quiet: Ask whoever has said least what the original insult was.
    goal: See that nobody is killed and nobody is embarrassed.
    acts:
      - {do: Find an irregularity, stat: int, gain: {rations: 3, coin: 1}, risk: {hours: 2},
         done: "#who# measures the swords and finds a quarter inch in it. Both are outraged, and the hamper is opened.",
         harm: "The protest must be drawn up in duplicate."}
      - {do: Stand in as champion and lose well, stat: dex, gain: {coin: 4}, risk: {damage: standard},
         done: "#who# is disarmed beautifully by a woman on two sticks, and finds a purse in the hat afterward.",
         harm: "Dame #other# has forgotten that it is arranged, and #who# gets the famous riposte."}
      - {do: Give the surgeon some practice, stat: con, gain: {hp: 3, cure: true, everyone: true}, risk: {stress: 3},
         done: "#who# goes first, to get his hand in. After that he does everybody, humming.",
         harm: "His methods were the latest thing forty years ago, and #who# gets all of them."}

  - id: dwarf-dig
    title: The Wrong Way Up
    teaser: a fresh molehill the height of a house
    draw: {foreman: "#dp_she#"}
    situation: >-
      A shift of dwarves has broken into the open air by mistake, following a seam, and is huddled at the lip of the
      hole with its eyes covered. Foreman #foreman# has never seen a cavern this size and wants to know what is
      holding the roof up. Their ore cart has run away down the hill. The tunnel behind them is dead straight.
    wants: {the foreman: "her shift back underground before anyone falls into the sky."}
    facts: [The tunnel runs under the next two ridges., They will not let go of the grass.]
    quiet: Ask whoever has said least how they would explain a cloud.
    goal: Get them below again, on good terms.
    acts:
      - {do: Talk them back down the hole, stat: cha, gain: {progress: 1}, risk: {hours: 2},
         done: "#who# swears that the roof is sound and was inspected last year. They take you under two ridges by handcar.",
         harm: "A bird goes over, and it is all to do again."}
      - {do: Bring back the ore cart, stat: str, risk: {stress: 3},
         gain: {treasure: {name: pig of raw silver, weight: 4, worth: 7}},
         done: "#who# pushes it up the hill. The foreman says that the top layer has had weather on it, and you can keep that.",
         harm: "It is a dwarf's idea of a light load."}
      - {do: Rig them a roof, stat: int, tool: rope, gain: {item: mail}, risk: {damage: standard},
         done: "#who# props a groundsheet over them on sticks. One is so grateful that he takes off his shirt.",
         harm: "One of them panics and shores up the nearest thing, which is #who#."}

  - id: swan-laundry
    title: Wash Day
    teaser: seven swans' skins drying on a hedge
    situation: >-
      Seven sisters are doing their yearly wash in a pool, with their swan skins pegged out on the hedge. A young man
      in the bushes means to steal one and get a wife by it, as his father did. He has brought a ring, a sack and
      sandwiches. The eldest sister has forearms like a smith's.
    wants: {the sisters: "to be dry and airborne by evening.", the young man: "not to be lonely, and has had bad advice."}
    facts: [They fly over your destination twice a year., His mother found her skin in the end and has not written.]
    quiet: Ask whoever has said least what bad advice they had from a parent.
    goal: See that all seven fly home.
    acts:
      - {do: Talk the young man out of it, stat: cha, risk: {stress: 2},
         gain: {treasure: {name: unused wedding ring, weight: 0, worth: 3}, rations: 1},
         done: "#who# asks how it went for his father. After a while he hands over the ring and the sandwiches.",
         harm: "He cries on #who# for some time, and some of it is catching."}
      - {do: Warn the sisters, stat: wis, gain: {win: hearsay}, risk: {damage: standard},
         done: "#who# coughs from a proper distance, facing away. In return they tell you the road, pond by pond.",
         harm: "The eldest acts first. It is true that they can break a man's arm."}
      - {do: Take a turn at the mangle, stat: str, gain: {item: moth-silk}, risk: {stress: 2},
         done: "#who# wrings out seven winters' down, and is given a blanket that has shrunk.",
         harm: "They have saved up a year of sheets."}

  - id: knucklebones-death
    title: Death's Day Off
    teaser: a thin person fishing in a pond with no fish
    situation: >-
      The angler has leaned a scythe against the willow and says that this is not a professional call. There is a
      board set up for anyone who would like a game, for small stakes. An appointment book is sticking out of the
      picnic basket, and a pale horse is eating its way toward your oats.
    wants: {the angler: "an hour's talk with someone who is not pleading."}
    facts: [The angler is a poor player and has never been told., The book gives places as well as times.]
    quiet: Ask whoever has said least whom they would like to ask after.
    goal: Part on good terms, for now.
    acts:
      - {do: Play a game for small stakes, stat: int, gain: {coin: 4}, risk: {max_hp: 1},
         done: "#who# wins in nineteen moves and is paid in pennies, two at a time.",
         harm: "#who# loses a pawn along the way, and feels it go."}
      - {do: Peek in the appointment book, stat: dex, gain: {forward: true, everyone: true}, risk: {stress: 3},
         done: "#who# notes three places on your road where somebody is expected, and you resolve to be elsewhere.",
         harm: "#who# turns over one page too many."}
      - {do: Sit and watch the float, stat: wis, gain: {relief: 3, everyone: true}, risk: {hours: 2},
         done: "#who# says nothing, and one by one you all sit down. It is the most restful company you have ever kept.",
         harm: "It is very hard to think of a reason to get up."}

  - id: beached-whale-hill
    title: The Lodger
    teaser: a whale, on a hill, with a chimney
    draw: {lodger: "#dp_he#"}
    situation: >-
      A roc dropped this whale here in the spring. #lodger#, who had been living inside it for some years, has put in a
      door and sees no reason to move. He has everything that it ever swallowed, sorted by size. The back rooms are
      getting unsafe, and he has never been able to shift the lump in the cellar.
    wants: {the lodger: "a hand with the upkeep, and no remarks about prophecy."}
    facts: [The lump is ambergris and he thinks that it is a blockage., He was told to go and warn a city and is still putting it off.]
    quiet: Ask whoever has said least what they are supposed to be doing instead of this.
    goal: Do some odd jobs and be paid in kind.
    acts:
      - {do: Clear the lump from the cellar, stat: con, risk: {impair: cha},
         gain: {treasure: {name: lump of ambergris, weight: 2, worth: 6}},
         done: "#who# goes down with a rag over the nose and a spade, and kindly offers to take it away.",
         harm: "The smell has gone into #who# like dye."}
      - {do: Prop the ribs in the back room, stat: str, gain: {item: pack}, risk: {damage: standard},
         done: "#who# wedges a swallowed mast under the ridge, and is told to pick anything from the medium shelf.",
         harm: "A rib lets go and whips #who# through the wall."}
      - {do: Go through the ships' stores, stat: wis, tool: lantern, gain: {rations: 4}, risk: {stress: 2},
         done: "#who# taps along the casks and finds one of raisins that the sea never got into.",
         harm: "One cask holds an admiral, who was being sent home in brandy."}
    trick: {id: warn, do: Offer to pass on his warning, gain: {coin: 3, xp: 1}, opened_by: [warn, warning, city, message, prophecy],
            text: "He writes it on a label: forty days, and so on. He pays you the postage and looks ten years younger."}
