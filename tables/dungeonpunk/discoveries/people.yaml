format: 1
kind: dungeonpunk/discoveries
entries:
  - id: retired-villain
    title: The Dark Lord's Allotment
    teaser: a very orderly vegetable garden with spikes on the fence
    situation: >-
      The old man tying up beans once covered nine kingdoms in shadow, and asks you not to make a thing of it. His
      marrows are enormous, there is a blank form on the shed door, and his scarecrow is wearing the Armor of
      Night. He has slugs, a bad back, and nobody to talk to who was not on the other side.
    wants: {the old man: "to win at the village show without anyone saying that he used powers."}
    facts: [He has marched an army over every road near here., The slugs were his generals.]
    quiet: Ask whoever has said least what he did to their grandparents' town.
    goal: Be good company for an hour.
    looks:
      around: The rows are dressed by the right. Nothing has dared to bolt.
      form, shed, door, show: An entry for the village show. It wants only a witness of good character, to swear that no powers were used.
      marrows, beans, potatoes, garden, bed, powers: You try one with salt and cold iron. It is simply manure and getting up early.
      man, lord, back: Small, in a cardigan. His shadow is still nine feet tall, and holds the string for him.
      scarecrow, armor: It drinks the light. There is a decent mail shirt under it, and a robin in the visor.
      slugs, lettuces: They are advancing in three columns, with a reserve.
    asks:
      man, lord, gardener:
        show, marrows, form, want: Six years disqualified. Nobody will sign for me. One lays waste to a place once.
        road, campaigns, way, kingdoms, war: I have marched over all of it. Sit down, and pass me those potatoes.
        slugs, armor, back, help: My general staff. It seemed a fitting punishment, and I did not think it through.
        else: That is all behind me. Mind the onions, or be destroyed. Sorry.
    own:
      success: "#who# is good company, and he presses something on you at the gate."
      failure: "#who# steps on a seedling, and for a moment the sky goes dark."
    acts:
      - {do: Double-dig the potato bed, stat: con, gain: {rations: 4}, risk: {stress: 2},
         like: [dig the garden, help with the potatoes],
         done: "#who# turns the whole bed, and is loaded with as much marrow as a person can lift.",
         harm: "He cannot help supervising, and #who# has never been so afraid of a crooked row."}
      - {do: Get him onto his campaigns, stat: cha, gain: {win: hearsay}, risk: {hours: 2},
         like: [talk about his wars, listen to his stories],
         done: "#who# asks about supply. He lays out your whole route in seed potatoes, with the places for an ambush.",
         harm: "He goes on to explain why he did not really lose."}
      - {do: Rout the slugs, stat: dex, tool: salt, gain: {item: mail}, risk: {damage: standard},
         like: [kill the slugs, salt the slugs],
         done: "#who# takes them in the flank among the lettuces. He lets you have the scarecrow's undershirt.",
         harm: "They have kept their grasp of tactics, and #who# is lured onto a rake."}
    trick: {id: witness, do: Swear to his marrows before the show committee, loss: {hours: 3},
            gain: {treasure: {name: lesser iron crown, weight: 1, worth: 8}},
            opened_by: [form, witness, show, entry, committee, vouch],
            doing: [promise, mark, vouch, testify, tell, fill],
            text: "The committee takes your word, from under the table. He looks at the stamped form for some time, and gives you a thing that he no longer needs."}

  - id: other-party
    title: The Other Party
    teaser: a camp laid out exactly the way you lay out yours
    situation: >-
      They were as many as you and much the same sort, and they have been dead about a month. There is no mark on
      them. Supper is still in the pot, with a bunch of the wrong mushrooms beside it. The leader's journal lies open,
      and their packs are better than yours.
    wants: {the dead travelers: "someone to tell a woman in town, whose name is inside the journal's cover."}
    facts: [They were on their way back., The one with the best boots did not trust the others and slept on something.]
    quiet: Ask whoever has said least which of them is their counterpart, and how they can tell.
    goal: Learn what they knew and take what they no longer need.
    looks:
      around: The fire is where you would have put it. One of them has slept a little apart, and the ground is soft under the pines.
      journal, cover, leader, name: Damp, and full of maps. Inside the cover is a woman's name, and "If found, tell her we were put somewhere decent."
      bodies, dead, party, mark, them: They lie in their blankets, and the foxes have begun to take an interest. One has your way of folding a coat.
      pot, supper, mushrooms, food: White gills, and a little skirt on the stem. Some of the other food is still under wax.
      packs, gear: Oiled leather, with a pocket for everything. They were on their way back.
      boots, bedroll, apart, buckle, suspicious: He had the best boots and no friends. He is lying on something, and its buckle looks new.
      ground, pines, camp, fire: Leaf mold, four feet deep. They even brought a spade.
    asks:
      dead, leader:
        else: (You find that you have left a pause for the answer, in the right place.)
    own:
      success: "#who# finds what you would have wanted found, where you would have kept it."
      failure: "#who# makes the same mistake that one of them would have."
    acts:
      - {do: Make out the journal, stat: int, gain: {win: map}, risk: {stress: 2},
         like: [read the diary, copy their maps],
         done: "#who# dries the pages one at a time. They mapped every mile, and marked their mistakes.",
         harm: "The last entry says that spirits are high and someone has found mushrooms."}
      - {do: Search the suspicious one, stat: dex, risk: {damage: standard, ignores_armor: true},
         gain: {treasure: {name: jade idol, weight: 2, worth: 5}},
         like: [go through his bedroll, loot the one with the boots],
         done: "#who# slits the bedroll and finds what he had been keeping from his friends.",
         harm: "He had put a needle in the buckle for just this occasion."}
      - {do: Sort the safe food from the rest, stat: wis, gain: {rations: 4}, risk: {impair: con},
         like: [take their rations, salvage the food],
         done: "#who# keeps only what is still under wax.",
         harm: "#who# licks a finger to turn back a wrapper."}
    trick: {id: bury, do: Bury them and take the name, loss: {hours: 3},
            gain: {xp: 2, everyone: true},
            opened_by: [bodies, dead, grave, funeral, corpses, bury],
            doing: [bury, dig, pray, burn],
            text: "You dig one wide grave and put them in the order they slept. For some days you are all more polite to each other."}

  - id: goblin-market
    title: The Closing Market
    teaser: colored lamps in a quarry, going out one by one
    situation: >-
      The goblin market is packing up, with one eye on a rooster, and nobody wants to carry stock home. Coin is no
      use here. The stallholders take sleep, a good memory, or a turn at the strength machine, whose bell has not
      been rung since the man who built it was buried under it.
    wants: {the stallholders: "to be loaded and gone by cockcrow, wherever that is now happening."}
    facts: [The fruit is to be avoided., Every bargain is exactly as stated and should be listened to twice.]
    quiet: Ask whoever has said least what they see on a stall that they lost years ago.
    goal: Come away with more than you leave.
    looks:
      around: Half the lamps are out. There is a gray blanket on one stall, pies on several, and fruit on all the rest.
      rooster, cock, cockcrow: He is on the quarry rim, filling his chest. Whenever he clears his throat, somebody drops a tray and runs a few steps.
      stallholders, goblins, stalls, stock, lamps, market: Whatever is not on the wagons at cockcrow has to be left where it lies.
      machine, bell, weight, prize: First prize is a string of riding goats. There is some small print on the side.
      blanket: Moth silk, and as warm as a cat. The price is one afternoon.
      pies, fruit, plums: The fruit is perfect, and nobody who works here touches it. They line up at one of the pie stalls.
    asks:
      stallholder, goblin:
        price, buy, coin, memory, sleep, blanket: Just a small one. A wet day, something you never look at.
        rooster, cockcrow, closing, hurry: First crow and we are gone, loaded or not. Any crow. We do not stop to check.
        machine, bell, fruit: Perfectly safe, as defined. Have a plum.
        else: Come buy, come buy, or else shift, you are on my rope.
    own:
      success: "#who# closes a bargain, listens to it twice, and still comes out ahead."
      failure: "#who# gets exactly what was stated."
    acts:
      - {do: Haggle for the gray blanket, stat: cha, gain: {item: moth-silk}, risk: {impair: int},
         like: [bargain for the blanket, trade a memory],
         done: "#who# walks away twice and gets it for a wet afternoon from the age of nine.",
         harm: "The stallholder reaches in for the payment, and is careless with what is stacked next to it."}
      - {do: Ring the bell, stat: str, gain: {win: mounts}, risk: {damage: standard},
         like: [try the strength machine, swing the mallet],
         done: "#who# sends the weight through the bell and out of the quarry. First prize is a string of riding goats.",
         harm: "The machine hits back. It does say so, on the side."}
      - {do: Find the one honest pie, stat: wis, gain: {rations: 3}, risk: {stress: 3},
         like: [buy a pie, look for safe food],
         done: "#who# picks the stall where the goblins buy their own dinners.",
         harm: "#who# accepts a free plum, and will want another for the rest of the week, badly."}
    trick: {id: cockcrow, do: Crow like a cock,
            gain: {rations: 3, treasure: {name: tray of bottled dreams, weight: 2, worth: 6}},
            opened_by: [crow, rooster, cock, cockcrow],
            doing: [crow, copy, signal, lie, wake, scare],
            stat: cha, risk: {impair: cha},
            harm: "One old goblin knows poultry, and takes the top off #who#'s voice in passing.",
            text: "The lamps go out together. You are alone in a quarry with everything that was not yet on a wagon."}

  - id: hermit-pillar
    title: The Pillar Saint
    teaser: a man on top of a column, waving a basket
    draw: {hermit: "#dp_he#"}
    situation: >-
      Brother #hermit# went up this column thirty years ago to get away from it all, and it turns out that he can
      see all of it from there. He asks you the date, twice. He knows everybody's business for twenty miles.
      Pilgrims leave him more food than he can eat, and his basket rope has broken.
    wants: {the hermit: "to be told that thirty years is enough."}
    facts: [The pilgrims' food is heaped at the foot and guarded by geese., He has had one great insight and nobody to try it on.]
    quiet: Ask whoever has said least what he has seen them do that morning.
    goal: Get the benefit of his position.
    looks:
      around: One column of a temple, a heap of cheeses and a guard of geese. A footpath winds off toward your hills.
      hermit, brother, man, saint: He has rolled up his mat and put his sandals on. He looks as if he had been ready for some months.
      column, pillar, high, tally: Forty feet, and slippery toward the top. He has kept a tally down one side, and has run out of column.
      food, cheeses, pilgrims, geese, offerings: Enough for a garrison. The geese regard it as holy, and themselves too.
      basket, rope: It parted ten feet from the top. He has been living on what he can catch.
      footpath, path, view, temple: He looks at that path more than at heaven.
    asks:
      hermit, brother, man, saint:
        date, years, long, vow, down, want: I vowed to stay until it was enough. I had thought that somebody would say.
        road, way, business, see: Bring me a rope and I will tell you things about that road that would curl your hair.
        insight, god, why: I have had one. It takes about an hour. Can you hear me at the back?
        else: Speak up! And the miller's wife is at it again.
    own:
      success: "#who# does him a good turn, and he is lavish from above."
      failure: "The geese decide that #who# is a heresy."
    acts:
      - {do: Take a new rope up to him, stat: dex, tool: rope, gain: {win: hearsay}, risk: {damage: standard},
         like: [climb the column, mend his basket rope],
         done: "#who# arrives at the top and is told who lives along your road, what they eat, and whom.",
         harm: "Thirty years of a man living on a column have made the upper part slippery."}
      - {do: Get the offerings from the geese, stat: con, gain: {rations: 4}, risk: {damage: minor, stress: 1},
         like: [take the food, shoo the geese],
         done: "#who# wades in and comes out with cheeses, at the hermit's urging.",
         harm: "They are consecrated geese and fear nothing."}
      - {do: Follow his great insight, stat: int, gain: {xp: 2}, risk: {stress: 3},
         like: [listen to his wisdom, hear his revelation],
         done: "#who# follows it to the end, shouted a clause at a time. It is true, and quite useful.",
         harm: "One consequence of it keeps #who# staring at a pebble."}
    trick: {id: enough, do: Tell him that it is enough, loss: {hours: 1},
            gain: {progress: 1},
            opened_by: [enough, down, vow],
            doing: [tell, persuade, order, release, help, signal],
            stat: wis, risk: {hours: 2},
            harm: "He wants to know on whose authority, and #who# has to go into that.",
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
    looks:
      around: Ponies on every skyline, a ravine, and a thorn bush that has been sworn at until it wilted.
      centaur, woman: "#centaur# is gray with pain and admiring the view. She winces at your boots, which are badly laced: she cannot see a job done wrong."
      hoof, stone, leg, foot: Something blue is wedged by the frog. The leg is cocked, and has a good field of fire.
      herd, ponies, hillside, mare: Thirty, who would follow the mare with the bell.
      ravine, dinner, panniers: Twenty feet down, two panniers, with a loaf sticking out like a bolster.
      boots, apron, tools, pick: She has a farrier's apron with a hoof pick in it. She has taught half the smiths in the county.
    asks:
      centaur, woman:
        hoof, stone, hurt, help, lame: I am resting. I need nothing. If anybody wanted teaching, that would be different.
        ponies, herd, borrow, price: They are grazing to a plan. Anyone who brought them in might have the loan of a few.
        dinner, ravine, fairs, road: I put it there to keep cool. I know every drove road from here to the sea.
        else: Lovely day. Go away.
    own:
      success: "#who# is of use without seeming to be, and she is grateful without seeming to be."
      failure: "#who# is caught helping."
    acts:
      - {do: Get the stone out in passing, stat: dex, risk: {damage: serious},
         gain: {treasure: {name: rough sapphire, weight: 0, worth: 5}},
         like: [pick the stone from her hoof, sneak the stone out],
         done: "#who# drops a glove, stoops, and has it out. It is blue. She says that she never saw it before.",
         harm: "The back half of her has not been told, and lets fly at #who#."}
      - {do: Round up the herd, stat: wis, tool: rope, gain: {win: mounts}, risk: {hours: 2},
         like: [gather the ponies, catch the bell mare],
         done: "#who# catches the bell mare and the rest follow. She says that a few could do with the exercise.",
         harm: "One piebald makes a game of it."}
      - {do: Fetch up her panniers, stat: str, gain: {rations: 4}, risk: {stress: 2},
         like: [climb down for her dinner, haul up her bags],
         done: "#who# hauls them out of the ravine. She has two stomachs to pack for, and gives you a share.",
         harm: "A centaur's lunch weighs as much as a calf."}
    trick: {id: lesson, do: Beg a lesson in picking out hooves, loss: {hours: 1},
            gain: {progress: 1, xp: 1},
            opened_by: [lesson, teach, apprentice, practice, farrier, learn],
            doing: [teach, learn, ask, persuade, lie, practice, beg],
            stat: cha, risk: {damage: standard},
            harm: "She marks #who#'s first attempt in the usual way.",
            text: "She supposes that you could practice on that one. Afterward she happens to be going your way, at a canter, with room on top."}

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
    looks:
      around: Striped poles march in from the horizon and stop one short. The grass has a path worn in it, very lightly.
      surveyor, ghost, man: "#ghost# keeps stooping for the chain, and his fingers go through. Where he brushed your sleeve, your own arm reached for it."
      chain, triangle, measurement, poles: Sixty-six feet of iron, in good order. He would give anything to feel the weight of it.
      stack, rock, station, high: Fifty feet, with a brass stud on top.
      instruments, theodolite: Brass, half sunk in the turf, and worth a small farm.
      book, figures, notebook, arithmetic: Ninety pages of small sevens. Page forty has been rubbed out twice.
      body, bones, pocket, skeleton: He is lying on his field allowance, and steps over himself without looking.
    asks:
      surveyor, ghost, man:
        want, help, triangle, chain: One length. I could tell you how, but it is not the same. If I only had a pair of hands for an hour. Anybody's.
        died, happened, body: I stepped back to get a better angle.
        map, road, way: It will be the finest sheet ever drawn. At present I cannot release it.
        else: Would you mind? You are standing on the meridian.
    own:
      success: "#who# brings the great work a little nearer, and he settles up to the penny."
      failure: "#who# disturbs a pole, and he comes through at some speed to say so."
    acts:
      - {do: Carry the chain up the stack, stat: str, tool: rope, gain: {win: map}, risk: {damage: standard},
         like: [take the last measurement, climb the rock with the chain],
         done: "#who# calls the length from the top. The finished sheet draws itself on the back of your bill from the inn.",
         harm: "Sixty-six feet of iron chain slides off the top, with #who# holding the end."}
      - {do: Check his figures, stat: int, gain: {xp: 1, coin: 2}, risk: {stress: 2},
         like: [correct his sums, go over the notebook],
         done: "#who# finds a seven that should be a one. He is silent, and then tells you which pocket the allowance is in.",
         harm: "He reads over #who#'s shoulder, and partly through it."}
      - {do: Clean up the theodolite, stat: dex, risk: {impair: dex},
         gain: {treasure: {name: brass theodolite, weight: 4, worth: 7}},
         like: [take the instruments, dig out the theodolite],
         done: "#who# eases it out of the turf with the crosshairs whole. He would like it to go to a good home.",
         harm: "He cannot bear to watch, and grabs #who#'s hands. They are numb to the wrist."}
    trick: {id: lend, do: Lend him your body for an hour, loss: {hours: 1},
            gain: {win: map, xp: 3},
            opened_by: [body, hands, possess, possession, arms],
            doing: [possess, give, lend, borrow, let, invite],
            stat: con, risk: {impair: wis},
            harm: "He leaves things in the wrong places, and #who# cannot stop pacing out distances.",
            text: "#who# goes up the stack with a stranger's walk, and comes down alone, knowing trigonometry. The angles add up."}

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
    looks:
      around: A dresser, a bed and a cat in the road. Among the furniture is a doll's house, and the bracken clinks.
      cottage, house, legs, hen: It has fluffed out its thatch. It will not stir until something has hatched, and would follow that anywhere.
      boulder, egg: Granite, and quite warm by now. The road slopes away from it.
      furniture, dresser, doll, dollhouse, bed, cat: The doll's house is a cottage too, about a foot high, with yellow thatch. The cat is not involved.
      jars, bracken, labels: Forty or so. The labels have come off, and some of the contents are looking at you.
      witch, granny, broom, woman: "#witch# could turn it into anything, but it has her good china in it."
      ditch, road, tracks: It stopped once before, a little way back, and looked pleased afterward.
    asks:
      witch, granny, woman:
        cottage, broody, wrong, happened, boulder: It wants a shed. It has no more brains than a hen. It would mother anything with a roof on.
        want, help, sister, ride, way: I want to be there by supper. Get it up and you can ride on the porch.
        jars, labels: The green ones cure. Or else it is the other green ones.
        else: Do not stand there with your mouth open, or I shall put something in it.
    own:
      success: "#who# makes some headway with the removal, and Granny pays on the nail."
      failure: "The cottage pecks #who#, with the porch."
    acts:
      - {do: Roll the boulder out from under, stat: str, tool: crowbar, gain: {progress: 1}, risk: {damage: serious},
         like: [push the rock away, lever out the boulder],
         done: "#who# starts it down the road and the cottage bolts after it. You ride on the porch as far as the turning.",
         harm: "It lashes out with a foot the size of a harrow, and catches #who#."}
      - {do: Tell the jars apart, stat: int, tool: grimoire, gain: {item: herbs, hp: 3}, risk: {impair: cha},
         like: [sort the potions, gather up the jars],
         done: "#who# sorts cures from curses by the smell, and is given a spoonful of one and a bunch for later.",
         harm: "#who# sniffs the wrong one, and for the present croaks."}
      - {do: Look for where it laid last, stat: wis, gain: {rations: 4}, risk: {hours: 1},
         like: [search for eggs, check the ditch],
         done: "#who# finds an egg in the ditch, as big as a barrel, with a little door. It is not fertile.",
         harm: "An egg of that size takes an hour to boil."}
    trick: {id: chick, do: "Slip the doll's house under it, and cheep",
            gain: {progress: 1, item: herbs},
            opened_by: [dollhouse, doll, toy, chick, shed],
            doing: [put, give, lie, lure, trade, teach, use, hide, build, hatch],
            stat: dex, risk: {damage: standard},
            harm: "It settles while #who# is still underneath.",
            text: "The cottage looks beneath itself and is overcome. You carry the chick ahead, and ride in turns behind. Granny throws in some herbs."}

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
    looks:
      around: Two carriages, two paths worn in the turf, and a tablecloth already laid between them.
      lord, dame, duelists, both: Each has a forty-year-old glove tucked next to the heart. Neither has ever married.
      glove, insult, letter, challenge: His has a note in it that she never found. It begins "Will you", and it is not about fighting.
      swords, weapons, code: The code has three hundred articles. One sword looks a shade longer than the other.
      hamper, lunch, carriages, tablecloth: Cold fowl, two glasses, and her favorite mustard, which he brought.
      surgeon, sandwich, seconds: His saws are still in their tissue paper. He looks at your bruises wistfully.
    asks:
      lord, man:
        insult, why, happened, glove: I handed her my glove, with something in it. She said "Dawn, then," and I did not like to correct her.
        else: Do find something wrong. But I never said so.
      dame, woman, lady:
        insult, why, happened, glove, want: He gave me his glove, before everybody. I had been expecting quite a different question.
        else: The light is bad, surely? Say that it is.
      surgeon:
        else: Does that hurt? Would you like it to be looked at? Please?
    own:
      success: "#who# gets it put off for another year, and both are privately generous."
      failure: "#who# is standing between them when they salute."
    acts:
      - {do: Find an irregularity, stat: int, gain: {rations: 3, coin: 1}, risk: {hours: 2},
         like: [object on a technicality, measure the swords],
         done: "#who# measures the swords and finds a quarter inch in it. Both are outraged, and the hamper is opened.",
         harm: "The protest must be drawn up in duplicate."}
      - {do: Stand in as champion and lose well, stat: dex, gain: {coin: 4}, risk: {damage: standard},
         like: [fight in his place, throw the duel],
         done: "#who# is disarmed beautifully by a woman on two sticks, and finds a purse in the hat afterward.",
         harm: "Dame #other# has forgotten that it is arranged, and #who# gets the famous riposte."}
      - {do: Give the surgeon some practice, stat: con, gain: {hp: 3, cure: true, everyone: true}, risk: {stress: 3},
         like: [let the doctor treat us, see the surgeon],
         done: "#who# goes first, to get his hand in. After that he does everybody, humming.",
         harm: "His methods were the latest thing forty years ago, and #who# gets all of them."}
    trick: {id: proposal, do: Explain what was in the glove, loss: {hours: 1},
            gain: {coin: 5, rations: 2},
            opened_by: [glove, note, marry, marriage, love, proposal],
            doing: [tell, persuade, teach, give, marry, propose],
            stat: cha, risk: {damage: standard},
            harm: "Both of them call #who# out for the impertinence, and one connects.",
            text: "She reads it with a lorgnette, and says that he might have spoken up. You are witnesses, and are paid as seconds too."}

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
    looks:
      around: A cone of fresh spoil, a dozen helmets, and a cart track going down to a pond. A single tall pine stands by itself.
      dwarves, shift, eyes, helmets: They have hold of the grass with both hands. One has roped himself to a daisy.
      foreman, woman: "#foreman# is peering between her fingers for a pit prop. She would be a new dwarf if she could see just one."
      pine, tree, prop, cloud, sky, roof: It is dead straight, and its top is in a low cloud. From here you cannot see where it ends.
      cart, ore, hill, pond: Two hundred yards down, on its side, and full of raw silver.
      tunnel, hole, seam, lip, inside: It runs under the next two ridges, the way that you are going. There is a handcar.
    asks:
      foreman, dwarf, dwarves, woman:
        roof, sky, cavern, want, help: Who did the timbering here? Show me one prop. Just one, and I will get them moving.
        cart, ore, silver: It went off toward the far wall. Is there a far wall?
        tunnel, way, ride: Nine miles, true to an inch. You would be welcome, if we ever see it again.
        else: Do not shout. You will bring it all down.
    own:
      success: "#who# gets a few of them to open one eye, and the foreman does not forget it."
      failure: "It begins to rain, they take it for a flooded gallery, and #who# is trampled."
    acts:
      - {do: Talk them back down the hole, stat: cha, gain: {progress: 1}, risk: {hours: 2},
         like: [reassure the dwarves, coax them underground],
         done: "#who# swears that the roof is sound and was inspected last year. They take you under two ridges by handcar.",
         harm: "A bird goes over, and it is all to do again."}
      - {do: Bring back the ore cart, stat: str, risk: {stress: 3},
         gain: {treasure: {name: pig of raw silver, weight: 4, worth: 7}},
         like: [fetch the cart, push the ore uphill],
         done: "#who# pushes it up the hill. The foreman says that the top layer has had weather on it, and you can keep that.",
         harm: "It is a dwarf's idea of a light load."}
      - {do: Rig them a roof, stat: int, tool: rope, gain: {item: mail}, risk: {damage: standard},
         like: [put up a tarp, build a shelter over them],
         done: "#who# props a groundsheet over them on sticks. One is so grateful that he takes off his shirt.",
         harm: "One of them panics and shores up the nearest thing, which is #who#."}
    trick: {id: prop, do: Pass off the pine as a pit prop,
            gain: {progress: 1, coin: 3},
            opened_by: [pine, tree, prop, trunk],
            doing: [teach, tell, lie, persuade, point, use],
            stat: int, risk: {hours: 3},
            harm: "She asks about the load tables, and #who# has to make them all up.",
            text: "She raps it, sights up it, and says that it is lovely work. They march below in step, and take you along with a bonus."}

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
    looks:
      around: A pool, a mangle, a hedge full of feathers and a bush with boots on.
      sisters, eldest, youngest, women: Six are scrubbing. The youngest has wrung the same stocking for ten minutes, and is watching the bush with some interest.
      man, youth, bushes, boots: He is about twenty, and has washed his neck. It has not occurred to him that one could say good morning.
      skins, swan, hedge, feathers: Seven, and nearly dry. The smallest has been hung at the end nearest the bush.
      ring, sack, sandwiches: The ring was his mother's. She left it on the table. The sandwiches are for two.
      pool, mangle, wash, sheets: A year of sheets, and a gray blanket that has shrunk.
    asks:
      man, youth, boy:
        why, father, mother, wife, want: It is how Father did it. They were very happy, until she found it.
        skin, sack, plan, talk: What else would I do? Just go up to her?
        else: Get down, they will see you.
      sister, eldest, youngest, women:
        man, bush, youth: The one with the ears? He was here last year. He never says anything.
        road, way, fly, destination: We go over it twice a year. We might tell a friend.
        else: If you are stopping, you can fold.
    own:
      success: "#who# sees to it that seven skins stay on the hedge, and is thanked."
      failure: "There is a misunderstanding about who was in the bushes, and #who# gets the wet end of it."
    acts:
      - {do: Talk the young man out of it, stat: cha, risk: {stress: 2},
         gain: {treasure: {name: unused wedding ring, weight: 0, worth: 3}, rations: 1},
         like: [dissuade the boy, reason with him],
         done: "#who# asks how it went for his father. After a while he hands over the ring and the sandwiches.",
         harm: "He cries on #who# for some time, and some of it is catching."}
      - {do: Warn the sisters, stat: wis, gain: {win: hearsay}, risk: {damage: standard},
         like: [tell the women about him, raise the alarm],
         done: "#who# coughs from a proper distance, facing away. In return they tell you the road, pond by pond.",
         harm: "The eldest acts first. It is true that they can break a man's arm."}
      - {do: Take a turn at the mangle, stat: str, gain: {item: moth-silk}, risk: {stress: 2},
         like: [help with the laundry, wring the sheets],
         done: "#who# wrings out seven winters' down, and is given a blanket that has shrunk.",
         harm: "They have saved up a year of sheets."}
    trick: {id: introduce, do: March him out and introduce him,
            gain: {progress: 1},
            opened_by: [introduce, youngest, introduction, hello, morning, court, properly],
            doing: [introduce, court, tell, persuade, teach, lead, greet, matchmake],
            stat: cha, risk: {damage: standard},
            harm: "He is still holding the sack, and the eldest holds #who# responsible.",
            text: "He says good morning. The youngest tries a sandwich. The other six, having an hour to kill, fly you over the marsh in a sheet."}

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
    looks:
      around: A willow, a still pond, and a ring of brown grass about the angler. A ditch nearby is jumping with minnows.
      angler, death, person, rod, float: The float has not moved since the world began. Every fish dies as the hook goes in, and the angler has never had a bite.
      pond, fish, ditch, minnows, line, hook: Reeds hang over the place where the line goes in. Somebody could get quite near it, under water.
      scythe, willow: The edge is hard to look at. There is a cork on the point.
      board, game, stakes: The angler has set up the pieces wrong, and has never been told.
      book, appointment, basket, picnic: It gives places as well as times. The ribbon is at this week.
      horse, oats: Pale, and called Biscuit, according to the nosebag.
    asks:
      angler, death, person:
        fish, fishing, bite, want: I am told that there is a sort of tug. I should like to feel that once.
        book, when, die, us, appointment: I never talk shop.
        game, board, stakes: Pennies, against a very little off the far end. You would hardly miss it.
        else: Do sit down. People so seldom do.
    own:
      success: "#who# passes a pleasant while, and the angler is obliged."
      failure: "The angler pats #who# on the shoulder, without thinking."
    acts:
      - {do: Play a game for small stakes, stat: int, gain: {coin: 4}, risk: {max_hp: 1},
         like: [play against death, take up the board],
         done: "#who# wins in nineteen moves and is paid in pennies, two at a time.",
         harm: "#who# loses a pawn along the way, and feels it go."}
      - {do: Peek in the appointment book, stat: dex, gain: {forward: true, everyone: true}, risk: {stress: 3},
         like: [steal a look at the book, sneak a page],
         done: "#who# notes three places on your road where somebody is expected, and you resolve to be elsewhere.",
         harm: "#who# turns over one page too many."}
      - {do: Sit and watch the float, stat: wis, gain: {relief: 3, everyone: true}, risk: {hours: 2},
         like: [keep the angler company, sit down and fish],
         done: "#who# says nothing, and one by one you all sit down. It is the most restful company you have ever kept.",
         harm: "It is very hard to think of a reason to get up."}
    trick: {id: bite, do: Slip into the pond and tug the line,
            gain: {hp: 6, cure: true, xp: 1, everyone: true},
            opened_by: [line, hook, float, bite, fish, minnow],
            doing: [pull, tug, swim, lie, put, tie, give, copy],
            stat: con, risk: {max_hp: 1},
            harm: "The hook just touches #who#'s thumb.",
            text: "The angler plays you for ten minutes, loses you, and says that it was this big. Something is crossed out in the book, in a good mood."}

  - id: beached-whale-hill
    title: The Lodger
    teaser: a whale, on a hill, with a chimney
    draw: {lodger: "#dp_he#"}
    situation: >-
      A roc dropped this whale here in the spring. #lodger#, who had been living inside it for some years, has put
      in a door and sees no reason to move, least of all east. He has everything that it ever swallowed, sorted by
      size. The back rooms are getting unsafe, and he has never been able to shift the lump in the cellar.
    wants: {the lodger: "a hand with the upkeep, and no remarks about prophecy."}
    facts: [The lump is ambergris and he thinks that it is a blockage., He was told to go and warn a city and is still putting it off.]
    quiet: Ask whoever has said least what they are supposed to be doing instead of this.
    goal: Do some odd jobs and be paid in kind.
    looks:
      around: Seventy feet of whale, with a chimney in the blowhole and geraniums along the jaw. The east window is boarded up.
      lodger, man: "#lodger# has a prophet's beard, tucked into his shirt. He starts at every rumble of thunder."
      window, east, city, boards: Through a crack you can see the road to a city. A scroll has been used to stop the draft.
      scroll, message, warning, prophecy: It begins "Go at once and tell them", and is dated nine years ago. It does not say that he must go in person.
      lump, cellar: Gray, waxy and appalling. A perfumer would faint, for two reasons.
      rooms, ribs, back, whale, door, inside, roc: The ribs are spreading. There are claw marks on the roof, and a spare mast.
      shelves, everything, casks, stores, swallowed: From thimbles up to a longboat. The casks are under Large.
    asks:
      lodger, man, prophet:
        east, city, scroll, prophecy, why: I was asked to take a message. I am going to. I have just had a lot on.
        lump, cellar, rooms, help, want: Shift that blockage and you may keep it. Or prop the back, and pick something off a shelf.
        whale, roc, happened: It was damp before. This is a much better position.
        else: Wipe your feet. That is the tongue.
    own:
      success: "#who# does a fair morning's work, and is paid off the shelves."
      failure: "The whale settles, with #who# in a narrow part."
    acts:
      - {do: Clear the lump from the cellar, stat: con, risk: {impair: cha},
         gain: {treasure: {name: lump of ambergris, weight: 2, worth: 6}},
         like: [dig out the blockage, take the ambergris],
         done: "#who# goes down with a rag over the nose and a spade, and kindly offers to take it away.",
         harm: "The smell has gone into #who# like dye."}
      - {do: Prop the ribs in the back room, stat: str, gain: {item: pack}, risk: {damage: standard},
         like: [shore up the roof, brace the ribs],
         done: "#who# wedges a swallowed mast under the ridge, and is told to pick anything from the medium shelf.",
         harm: "A rib lets go and whips #who# through the wall."}
      - {do: Go through the ships' stores, stat: wis, tool: lantern, gain: {rations: 4}, risk: {stress: 2},
         like: [search the casks, look for food in the stores],
         done: "#who# taps along the casks and finds one of raisins that the sea never got into.",
         harm: "One cask holds an admiral, who was being sent home in brandy."}
    trick: {id: warn, do: Offer to pass on his warning, loss: {stress: 3},
            gain: {coin: 5, xp: 1},
            opened_by: [warning, message, prophecy, scroll, city],
            doing: [carry, take, tell, give, promise, warn, deliver],
            text: "He writes it on a label: forty days, and so on. He pays you the postage and looks ten years younger."}
