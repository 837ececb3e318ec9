# Errands that end before a clerk or a judge. Each has the id of its Party Pursuit.
format: 1
kind: wasteland/threads
entries:
  - id: absent-votes
    role: errand
    title: Thirty-Eight Beans
    facts:
      gourd: [sealed, damp, opened]
      agent: [unmet, refused, paid]
      beans: [honest, two-more, sold]
      told: [unsaid, confessed, brazened, handed-in]
    cast:
      buyer: {group: holdfasts, wants: The common.}
    scenes:
      - id: rattle
        when: {half: first}
        text: >-
          It rained into the load all night, and this morning the gourd has stopped rattling. A damp bean sprouts,
          and a sprouted bean is no vote. A broken seal is a matter for the clerk.
        looks:
          gourd, seal, wax, bean: The wax has thirty-eight thumbprints in it. The gourd is faintly warm.
        choices:
          - id: open
            do: Break the seal and dry the beans
            like: [open the gourd, dry them by the fire]
            then: {gourd: opened}
            text: >-
              #who# lays them on a hot stone, and sorts them by color without meaning to. Twenty-two white to keep the
              common, and sixteen black. #contact# said that it needed a lead of seven.
          - id: warm
            do: Carry it inside a shirt until it rattles
            like: [keep it warm, dry it without opening it]
            check: {attribute: vigor, skill: endurance}
            otherwise: {gourd: damp}
            text: "#who# goes about like somebody expecting, and is offered a seat on a cart. On the second evening it rattles."
            failure: "#who# keeps it beautifully warm. By evening it smells of gardens."
      - id: bean-row
        when: {half: second, gourd: opened}
        text: >-
          You camp beside a row of white beans, dry on the vine. The common is lost by one, the seal is broken already,
          and nobody on earth knows how many diggers there were but you. You can hear the pods rattling all night.
        choices:
          - id: let-be
            do: Leave the count as it is
            text: Sixteen of the diggers voted to sell, and they have a right to win. You say so several times, with your back to the vine.
          - id: add
            do: Drop in two white beans
            like: [rig the vote, add beans, cheat]
            then: {beans: two-more}
            text: They are a little bigger than the others, and you will never be able to look at anything else.
      - id: the-buyer
        when: {half: second, gourd: not opened}
        text: >-
          #buyer_full#, who means to buy the common, overtakes you in a gig. "I have been to the diggings. Half of them
          voted to sell, you know. They are sick of digging." Nobody can tell what is in the gourd, and so it is worth
          something to #buyer_them# to have it lost.
        choices:
          - id: refuse
            do: Say that it goes in, whichever way it falls
            like: [refuse the bribe, say no]
            then: {agent: refused}
            text: '"How tiring," says #buyer#, and drives on ahead to hire a lawyer.'
          - id: sell
            do: Take the money, and swap in black beans
            like: [take the bribe, sell the gourd]
            gain: {worth: 4}
            wrongs: contact
            toll: "#contact# is talking for nothing"
            deed: you sold the diggers' votes on the road
            then: {agent: paid, beans: sold}
            text: "#buyer# happens to have another gourd, ready sealed. It is a better gourd."
      - id: the-hall
        at: arrival
        text: You put the gourd on the clerk's table, and she asks whether it is just as it was given to you.
        lines:
          - {when: {door: open}, text: "Behind her #contact# is whispering the history of drainage, and has seen you."}
          - {when: {door: shut}, text: "#contact# is asleep under a coat. The common was sold on Tuesday, but the council itself is next on the paper."}
          - {when: {gourd: opened}, text: She has her thumb on the broken seal.}
          - {when: {gourd: damp}, text: A green shoot is looking out of the stopper.}
        choices:
          - id: all
            do: Tell her everything that has happened to it
            then: {told: confessed}
            text: You begin with the rain. She has been taking down the same speech for three weeks, and asks you to go slowly, so that it will last.
          - id: swear
            do: Swear that it is untouched
            check: {attribute: resolve, skill: nerve}
            then: {told: brazened}
            otherwise: {told: confessed}
            text: "#who# swears on the minute book. The clerk looks at the gourd, and at the clock, and decides to have heard it."
            failure: "#who# swears, and then explains, and goes on explaining."
          - id: floor
            do: Say nothing, and take the floor so the diggers can come themselves
            when: {door: open}
            cost: {fatigue_all: 1}
            helps: contact
            deed: you took the floor and talked for six days
            then: {told: handed-in}
            text: "A guest may speak. You send a boy for the diggers, and #who# begins with everything that you have had to eat since #origin#."
    knows:
      - {when: {gourd: sealed}, text: The gourd is sealed and dry.}
      - {when: {gourd: damp}, text: The beans in the gourd are sprouting.}
      - {when: {gourd: opened, beans: honest}, text: "You have opened the gourd, and the common is lost by one."}
      - {when: {beans: two-more}, text: You have added two white beans.}
      - {when: {beans: sold}, text: "The gourd is #buyer#'s now, and full of black beans."}
    ending:
      - when: {told: handed-in}
        text: >-
          The diggers walk in on the sixth day, and see the common with the hawthorn out, and three of them change their
          minds. It is saved by two, on a show of hands. Nobody ever opens the gourd.
      - when: {told: not handed-in, door: shut}
        text: >-
          It is too late for the common. But whatever is in the gourd, the town has had a week to look at the buyer's
          fence posts, and it puts the whole council out and #contact# in the chair.
      - when: {told: [unsaid, brazened], door: open, beans: two-more}
        text: "The common is saved by one bean. #contact# is carried home across it. The clerk counted forty, and has not said so."
      - when: {told: confessed, door: open, beans: [two-more, sold]}
        text: >-
          The clerk strikes out the gourd, and with it the meeting. It is all to do again next year, and #contact#, who
          has no voice left, writes down what #contact_they# thinks of you.
      - when: {told: [unsaid, brazened], door: open, beans: sold}
        text: "Thirty-eight black beans roll out. #contact# looks at them, and then at you, and sits down."
      - when: {told: not handed-in, door: open, beans: honest, gourd: [sealed, opened]}
        text: >-
          The count is honest, and the common is lost by one. Then the oldest man in town, who voted to sell, says that
          he will not have it on his head alone, and takes his bean back. They run a wall down the middle.
      - when: {told: not handed-in, door: open, beans: honest, gourd: damp}
        text: >-
          The clerk disallows every bean that has sprouted, and the common is sold. #contact# plants the spoiled votes
          along the buyer's new fence, and they pull it down by August.
      - when: {ending: short}
        text: You came in so ragged that the diggers' fee goes to the doctor, and the losing side will always say that it was your doing.
    abandoned:
      - text: "#contact# talks for twenty-three days, and stops in the middle of a word. You give the diggers their beans back, and they make soup."
    since:
      - {when: {told: handed-in}, text: "There are geese on the common, and a new rule that no guest may speak for more than an hour."}
      - {when: {told: not handed-in}, text: "#destination# votes by show of hands now. #contact# has most of a voice back, and is still asked about the beans."}

  - id: legally-dead
    role: errand
    title: Reports of a Death
    facts:
      standing: [disinterested, heir]
      widow: [unmet, warned, promised]
      oath: [whole-page, one-line, caught, stays-dead]
    cast:
      notary: {group: keepers, wants: To hand over a cheese.}
      pensioner: {group: settlements, pronoun: she, wants: One more winter of her husband.}
    scenes:
      - id: the-legacy
        when: {half: first}
        text: >-
          A notary, #notary_full#, is coming up behind you with a cheese. The heirs have found a codicil, in quite fresh
          ink, by which the late #contact# leaves it to whoever may be walking from #origin# this week. It is yours in law
          the moment that it touches you, and the court hears nobody who inherits.
        looks:
          cheese, legacy, rind: A whole wheel, cloth-bound, with a blue vein. The heirs have not been mean.
          codicil, will, ink, paper: It is dated two days after the death.
        asks:
          notary, lawyer:
            heirs, who, sent, paid: Three nephews. They have already had the good chair re-covered.
            else: I have only to touch you with it. I was a runner at school.
        talk:
          - {trait: hungry, urges: accept, text: "How much does a witness need to be believed, really?"}
          - {trait: upright, urges: run, text: "I will not be bequeathed to against my will."}
        choices:
          - id: run
            do: Keep out of reach until the notary tires
            like: [run away, dodge the cheese, outrun the notary]
            check: {attribute: deft, skill: athletics}
            otherwise: {standing: heir}
            text: "It lasts three miles. #notary# bowls it at the end, and #who# jumps."
            failure: "#notary# stops, seems to give up, and bowls it. It takes #who# on the ankle, before a witness."
          - id: renounce
            do: Sit down and renounce it in proper form
            like: [sign a waiver, refuse it in writing]
            cost: {days: 1}
            text: "It must be done three times, at sunset, midnight and dawn. #notary# eats most of the estate."
          - id: accept
            do: Take the cheese, and worry about the court later
            like: [eat the cheese, inherit it]
            gain: {stores: 2}
            then: {standing: heir}
            text: It is the best thing that anybody has ever left you.
      - id: the-next-line
        when: {half: second}
        text: >-
          You get a bed from #pensioner_full#, and know the surname. It is on the next line of the true page. Her husband is
          the one who died, and since the copyist's slip his dike pension has gone on coming. She has four grandchildren on
          it. "I put his boots out on pay day," she says. "What takes you to #destination#?"
        lines:
          - {when: {standing: heir}, text: She has made your cheese go round all five of them.}
        looks:
          boots, husband, step: Somebody muddies them once a week.
        asks:
          pensioner, widow, woman:
            pension, money, pay: Six measures of meal a month. He never brought home that much alive.
            else: He was a quiet man. It has made very little difference.
        talk:
          - {trait: gentle, urges: promise, text: "The smallest one thinks he's just out."}
        choices:
          - id: warn
            do: Tell her what you are going to swear
            like: [tell her the truth, warn her]
            then: {widow: warned}
            text: She nods, and brings the boots in. By morning she has put the eldest down for the brickyard.
          - id: promise
            do: Promise to leave her husband out of it
            like: [keep her secret, say nothing about him in court]
            then: {widow: promised}
            text: She asks how you will bring one back without sending the other. You say that you will think of something.
      - id: the-court
        at: arrival
        text: >-
          #contact# catches you on the courthouse stairs, looking ten years younger than you were told. "No taxes, no
          nephews, and I have been fishing. But it is my mill." Inside, the judge will ask what was on the page, and who
          is dead if the miller is not.
        lines:
          - {when: {door: shut}, text: The estate was divided this week. Only the life is left to argue over.}
          - {when: {standing: heir}, text: The nephews' lawyer has a receipt for one cheese.}
        asks:
          contact, miller:
            dead, death, fishing, want: People say such nice things. I went to the funeral twice.
            else: Speak up in there. They are not allowed to hear me.
        choices:
          - id: page
            do: Swear to the whole page, the dead man too
            like: [tell the truth, recite the page]
            then: {oath: whole-page}
            text: You give it line by line. The clerk dips his pen twice, once for each of them.
          - id: line
            do: Swear to the miller's line, and forget the next
            like: [lie, say I don't remember]
            check: {attribute: resolve, skill: deception}
            then: {oath: one-line}
            otherwise: {oath: caught}
            text: '"A blot," says #who#. The judge has met the copyist, and believes it.'
            failure: "#who# says that the next line was a blot, and, asked what kind, spells it."
          - id: dead
            do: Ask the miller to stay dead, for the widow's sake
            when: {widow: not unmet}
            like: [tell the miller about the widow, don't testify]
            cost: {worth: 1}
            then: {oath: stays-dead}
            text: "#contact# hears about the boots, and is quiet for a flight of stairs. You pay the court for its wasted morning."
    knows:
      - {when: {standing: disinterested}, text: "You have the true page by heart, and stand to inherit nothing."}
      - {when: {standing: heir}, text: "You have inherited a cheese from #contact#, and the court will hear of it."}
      - {when: {widow: not unmet}, text: "The one who really died is #pensioner#'s husband, and she lives on his pension."}
    ending:
      - when: {oath: not stays-dead, ending: well, standing: disinterested}
        text: "The judge rules that the person shouting from the gallery exists. #contact# walks home and lifts a nephew out of the good chair."
      - when: {oath: not stays-dead, ending: well, standing: heir}
        text: "The judge holds that a witness who is swearing away a cheese must mean it. #contact# gets back the life and the mill, and you get a bill for the cheese."
      - when: {oath: not stays-dead, ending: late}
        text: "The court restores #contact# to life and to nothing else. #contact_they.capitalize# starts at the mill as a hired hand, and does not mention the crack in the runner stone."
      - when: {oath: not stays-dead, ending: short}
        text: "You are so worn that you have given two different dates. The court finds #contact# to be missing, an improvement on dead, and orders #contact_them# to help with the search."
      - when: {oath: stays-dead}
        text: "#contact# remains deceased, and takes to standing in the mill yard at dusk with flour on. The nephews will not last the year. #pensioner# goes on putting out the boots."
      - {when: {oath: stays-dead, ending: short}, text: "In the state you arrived in, the town supposes that you were not fit to be heard, and you cannot tell it otherwise."}
      - {when: {oath: one-line}, text: "For the first time in the district's history, a month goes down with nobody dead in it. One pension goes on being paid."}
      - {when: {oath: [whole-page, caught], widow: unmet}, text: "The death is moved down a line, to an old dike hand whom nobody in court has heard of."}
      - {when: {oath: [whole-page, caught], widow: warned}, text: "The pension stops. #pensioner# has the funeral at last, and the brickyard gives the eldest the morning off."}
      - {when: {oath: [whole-page, caught], widow: promised}, text: "The pension stops. #pensioner# finds out on pay day, standing beside the boots."}
    abandoned:
      - text: "The estate is divided. #contact# lodges in the family vault, on which nobody has the heart to charge rent."
    since:
      - {when: {oath: stays-dead}, text: "The mill is said to be haunted, and the ghost gives very fair weight."}
      - {when: {oath: not stays-dead}, text: "#contact# calls at the registry every morning, and waits while they check."}

  - id: amnesty-knives
    role: errand
    title: Coming In
    facts:
      crimes: [by-heart, written, jumbled]
      killer: [unasked, known, unknown]
      plea: [both, cook, nobody]
    cast:
      host: {group: settlements, wants: A quiet house.}
      sister: {group: convoys, pronoun: she, wants: To know where he is.}
    scenes:
      - id: in-your-sleep
        when: {half: first}
        text: >-
          You have been saying the confessions over every night, and now you say them asleep. You wake in a hayloft to
          find that its owner, #host_full#, has taken away the ladder. #host_they.capitalize# has heard you rob fifteen
          wagons, and has found the nine knives. A child has been sent for the neighbors.
        looks:
          knives, knife, roll: Eight are worn thin as willow leaves, mostly by potatoes. The ninth has hardly been used.
          ladder, loft, drop, down, window: Fourteen feet, onto a harrow.
        asks:
          host, farmer, owner:
            heard, said, sleep: You did the voices.
            else: I have a fork here, and I have been up all night.
        talk:
          - {trait: sly, urges: dates, text: "Give the dates. It's the first alibi I ever had that was true."}
        choices:
          - id: dates
            do: Go through it all again, with the dates
            like: [explain, tell the truth, reason with the farmer]
            check: {attribute: acuity, skill: rapport}
            otherwise: {crimes: jumbled}
            text: "#host# counts on both hands, looks at #who#, and brings the ladder. At the time of the first wagon you would have been four."
            failure: The neighbors come, and cross-examine until noon. They let you go, but you no longer know which of them robbed the dentist.
          - id: write
            do: Offer to put it in writing and sign as the messenger
            like: [write it down, dictate the confessions]
            cost: {worth: 1}
            then: {crimes: written}
            text: "#host# sells you the paper. The gang made you swear that there would be none, but you sleep like a stone."
      - id: the-toll-boy
        when: {half: second}
        text: >-
          There is one killing in all the nine: a toll boy, thirty years ago. Going over it, you notice that you have it
          twice. The cook says that she did it alone, and so does her husband, and a false confession gets no pardon. This is
          the very tollhouse. #sister_full#, who lifts the bar, had a brother.
        lines:
          - {when: {crimes: written}, text: "On paper the two accounts match word for word, like something rehearsed in bed."}
          - {when: {crimes: jumbled}, text: It is the one part that you are still sure of.}
        looks:
          tollhouse, bar, window, house: There is a boy's cap on the peg inside the door.
        asks:
          sister, keeper, woman:
            brother, boy, killing, cap: I was under the counter. Nobody has ever asked me, because I was six.
            else: Two coppers, or one if you are sorry for something.
        talk:
          - {trait: meek, urges: pass, text: "Only, once we know, we'll know, won't we?"}
        choices:
          - id: ask
            do: Tell her where he is buried, and ask what she saw
            like: [tell her about her brother, ask who did it]
            helps: sister
            deed: you told her where her brother was buried
            then: {killer: known}
            text: '"A skirt," she says. "The man was outside with the horses, being sick." She goes to find a spade.'
          - id: pass
            do: Pay the toll, and carry both stories as they were given
            like: [say nothing, walk on]
            then: {killer: unknown}
            text: She says to mind the rut by the third thorn tree. You know what is under the third thorn tree.
      - id: the-bench
        at: arrival
        text: >-
          It takes you a day and a half to confess to everything, and #contact# lays a knife aside as each is finished. Two
          are left. "I have the toll boy from both the cook and her husband. One of them is lying to me, and I cannot pardon
          that one. Have you anything to add?"
        lines:
          - {when: {door: shut}, text: "This is in a kitchen. #contact# is out of office, and will have to argue it all before the new bench."}
          - {when: {crimes: jumbled}, text: "The robbery of the dentist has been shared out equally."}
        asks:
          contact, magistrate, judge:
            pardon, rule, lie, law: The whole truth, for anything at all. I was proud of that when I wrote it.
            else: Take your time. They have.
        choices:
          - id: both
            do: Say that they have been one person for thirty years
            like: [plead for both, stand by both confessions]
            then: {plea: both}
            text: "#contact# says that this is not law, and sits looking at the two knives, which have worn to the same curve."
          - id: cook
            do: Say that it was the cook, and that her husband held the horses
            when: {killer: known}
            like: [name the cook, tell what the sister saw]
            then: {plea: cook}
            text: So the one who killed is pardoned, and the one who did not is a perjurer. It is read back to you.
          - id: nobody
            do: Take the two knives back off the table
            like: [withdraw the confessions, keep the knives]
            then: {plea: nobody}
            text: "#contact# looks out of the window for as long as it takes, and changes a nine to a seven."
    knows:
      - {when: {crimes: by-heart}, text: You have nine knives and nine confessions by heart.}
      - {when: {crimes: written}, text: "The confessions are on paper, which you swore they would not be."}
      - {when: {crimes: jumbled}, text: You have muddled who did what.}
      - {when: {killer: unknown}, text: The cook and her husband have each confessed to killing the same toll boy.}
      - {when: {killer: known}, text: "The cook killed the toll boy. Her husband says that he did."}
    ending:
      - {when: {ending: well}, text: "Seven pardons are signed before supper, and seven old robbers come down and complain about the stairs."}
      - {when: {ending: late}, text: "#contact# argues for a week before a judge who has ordered rope, and wins seven pardons, on condition that they are never seen in the front street."}
      - {when: {ending: short}, text: "You were too worn to get it all straight, and of the first seven only four are pardoned. They come down by turns for the others' medicine."}
      - {when: {plea: both, door: open}, text: "The last two get one pardon between them, made out to both names. They may live indoors on alternate days, and have taken a house with a porch."}
      - {when: {plea: both, door: shut}, text: "The new bench offers a pardon to whichever of the last two will call the other a liar. It is still waiting."}
      - {when: {plea: cook}, text: "The cook is pardoned and her husband is not. She carries the paper back up to the woods and lights the stove with it."}
      - {when: {plea: nobody}, text: "The cook and her husband send word that they never cared for roofs. The toll boy stays on the books as missing."}
      - {when: {crimes: written}, text: "A copy of what you wrote in the hayloft is selling well, and none of the nine will speak to you."}
    abandoned:
      - text: "You leave the knives on the stump where you found them. The gang says that it knew all along, and starts getting in wood."
    since:
      - {when: {ending: not short}, text: "Some very old people sit outside the courthouse all day, and cannot help watching the wagons."}
      - {when: {ending: short}, text: "There is still one smoke in the woods. #contact# walks up now and then with liniment."}

  - id: headgate-key
    role: errand
    title: The Turn of the Gate
    facts:
      key: [straight, bent]
      seep: [unseen, seen, copied]
      gate: [seated, pebble, entered]
    cast:
      carter: {group: convoys, pronoun: he, wants: His leg.}
      squatter: {group: settlements, wants: The leak.}
    scenes:
      - id: the-lever
        when: {half: first}
        text: >-
          A stone cart has lost a wheel and sat down on its driver's leg. He gives his name, #carter_full#, very politely.
          There is not a tree or a fence post for miles, and he has noticed that you are carrying a yard of iron.
        looks:
          key, iron, ward: It was made to be turned. There is a bean tendril still wound round the thin part.
          cart, stone, wheel, load: Two tons of doorsteps.
        asks:
          carter, driver, man:
            leg, hurt, pain: It has stopped hurting, which I understand is bad.
            else: I would not ask. It is only that it's the very thing.
        talk:
          - {trait: exacting, urges: unload, text: "That's wrought for torsion. Put it in bending and it stays bent."}
          - {trait: blunt, urges: lever, text: "It's a leg. That's a key. Lift."}
        choices:
          - id: lever
            do: Put the key under the axle and heave
            like: [use the key as a lever, lift the cart]
            helps: carter
            toll: the key will bend
            deed: you bent a town's key to get a cart off his leg
            then: {key: bent}
            text: The cart comes up an inch and he comes out like a cork. The key now looks round a corner.
          - id: unload
            do: Unload the cart by hand
            like: [take the stones off, empty the cart]
            cost: {fatigue_all: 1}
            text: It takes five hours, and he apologizes for each doorstep. He will keep the leg, but not the use of it.
      - id: the-green-mile
        when: {half: second}
        text: >-
          The canal bank is dust until you come to a mile of gardens that is on no map. #squatter_full# explains. Seven years
          ago somebody from #origin# shut the gate crooked, and it has leaked down the old spillway ever since. Sixty people
          live on the leak. Turn that gate properly, and it will seat.
        lines:
          - {when: {key: bent}, text: "Their smith has seen the bend in your key, and could take it out. He would have to make a mold."}
          - {when: {key: straight}, text: "Their smith would like to borrow the key for an hour, and some clay."}
        looks:
          gardens, trees, leak, spillway: The pear trees are six years old. This would be their first crop.
        asks:
          squatter, gardener:
            water, much, share: One bucket in twelve. You never missed it, because you never looked.
            else: We have named the place Oversight.
        talk:
          - {trait: thrifty, urges: keep, text: "A twelfth, for seven years, unbilled. I feel faint."}
        choices:
          - id: keep
            do: Keep hold of the key, and promise nothing
            like: [refuse, walk on]
            then: {seep: seen}
            text: "They give you dinner anyway: cucumber, melon and lettuce. Nobody has to point out what it is made of."
          - id: mold
            do: Let the smith take a mold
            like: [lend the key, let them copy it, have it straightened]
            helps: squatter
            toll: "#origin# will not have the only key"
            deed: you let the gardeners copy a town's key
            then: {seep: copied, key: straight}
            text: It comes back true, with a little clay in the wards. Behind the forge somebody is already melting down a bedstead.
      - id: the-screw
        at: arrival
        text: >-
          #contact# leads you out along the headgate and pulls a bird's nest from the socket. The gate must go all the way
          up and come down again. At the bottom corner a thread of water is slipping off toward the old spillway. "That wants
          seating," #contact_they# says, and looks hard at the sky.
        lines:
          - {when: {door: shut}, text: "A melon grower has bought the share, and is here because no other key fits."}
          - {when: {seep: unseen}, text: "It seems that #squatter_full# and sixty others grow pears on that leak, at a place called Oversight."}
          - {when: {key: bent}, text: The key goes in at the third try.}
        looks:
          gate, corner, leak, water, pebble: There is a groove in the sill where something the size of an egg has been wearing away.
        choices:
          - id: enter
            do: Have the leak written into the book, out of the town's share
            like: [make it legal, give them a share]
            cost: {worth: 1}
            then: {gate: entered}
            text: "Whoever holds the key speaks for the town. #contact# takes the fee, and asks how you spell Oversight."
          - id: pebble
            do: Drop a stone on the sill as it comes down
            like: [leave it crooked, let it leak]
            then: {gate: pebble}
            text: "#contact# happens to have one of the right size, and is still looking at the sky."
          - id: seat
            do: Seat it tight, as you were sent to
            like: [shut it properly, stop the leak]
            gain: {worth: 2}
            wrongs: squatter
            toll: the gardens on the spillway dry
            deed: you shut off the leak that sixty people lived on
            then: {gate: seated}
            text: "The thread thins, beads, and stops. #origin# pays a bounty on water saved."
    knows:
      - {when: {key: straight}, text: "You have the key, the whole yard of it."}
      - {when: {key: bent}, text: The key is bent.}
      - {when: {seep: not unseen}, text: "Sixty people live on a leak in the gate, and turning it properly will stop the leak."}
      - {when: {seep: copied}, text: They have a mold of the key.}
    ending:
      - {when: {ending: well, key: straight}, text: "#contact# writes seven more years in the book. You drop in a painted cork, which will be in #origin# with the news long before you could be."}
      - {when: {ending: well, key: bent}, text: "#contact# writes seven more years in the book. The bent key will not come out again, so that at least it cannot be mislaid."}
      - {when: {ending: late}, text: "The share is the melon grower's, but you bargain the key against the night water. #origin# will drink, and irrigate by lantern."}
      - {when: {ending: short}, text: "You had not the strength to wind it past a third, and a third is the most that #origin# can now claim. They will draw lots there for which gardens to let go."}
      - {when: {gate: entered}, text: "One bucket in twelve belongs to the spillway forever. The water board calls you a number of things, and is sent pears."}
      - {when: {gate: pebble}, text: "The gate is recorded as tight. The stone should last about seven years."}
      - {when: {gate: seated, seep: not copied}, text: "Down the spillway they carry water to the pear trees by hand for a month, and then take the doors off the houses and go."}
      - {when: {gate: seated, seep: copied}, text: "It stays tight for one night. #contact# hears the screw groan at about two, and turns over."}
    abandoned:
      - text: "The share goes to a melon grower. #origin# buys its own water back by the barrel, and the key returns to the beans."
    since:
      - {when: {gate: seated, seep: not copied}, text: "Somebody is selling pear wood in the market, in very thin logs."}
      - {when: {gate: seated, seep: copied}, text: "#contact# has given up wondering who oils the headgate."}
      - {when: {gate: not seated}, text: "There is a stall from Oversight in the market, and it will not take your money."}

  - id: put-it-back
    role: errand
    title: A Burglary in Reverse
    facts:
      seal: [perfect, nicked]
      passes: [unknown, one-more, no-more]
      way-in: [loaf, noticed, jackdaw, soap]
    cast:
      searcher: {group: holdfasts, wants: Something to find.}
      father: {group: convoys, pronoun: he, wants: A fifth pass.}
    scenes:
      - id: the-search
        when: {half: first}
        text: >-
          There is a rope across the road, and #searcher_full# is going through everybody's bags for untaxed salt, slowly,
          like a person reading. The seal is brass, the size of a pear, and says #destination# on it backward. There are
          two people ahead of you, one of them shelling walnuts.
        looks:
          seal, brass: A beaver holding a pair of scales. The forger has cleaned it better than it ever was.
          walnuts, nuts, line, people: He has a sackful, and is doing them with his teeth.
        asks:
          searcher, guard, officer:
            else: Everybody has something. It is only a matter of being interested in people.
        talk:
          - {trait: sly, urges: nuts, text: "Never hide the ace. Use it to stir your tea."}
        choices:
          - id: nuts
            do: Sit down and crack walnuts with it
            like: [use it as a nutcracker, hide it in plain sight]
            then: {seal: nicked}
            text: "#searcher# searches everything you own, and borrows it to do a hard one. The beaver loses a tooth."
          - id: palm
            do: Keep moving it into whatever has just been searched
            like: [hide the seal, sleight of hand]
            check: {attribute: deft, skill: stealth}
            harm: {worth: 1}
            text: "It spends a moment in #searcher#'s own hat. #who# is thanked for being so patient."
            failure: "It drops on #searcher#'s foot. #searcher_they.capitalize# reads it in a puddle, and names a figure."
      - id: what-it-was-for
        when: {half: second}
        text: >-
          You had supposed deeds, or banknotes. But at a camp of burned-out farmers everybody has a pass to live in
          #destination#, two hundred of them, all with the beaver on. #father_full# has four, and since last week five in the
          family. The forger told him who might be coming by.
        lines:
          - {when: {seal: nicked}, text: "Their beavers all have both teeth. Once yours is back in its case, anybody who compares will know which passes are false."}
        looks:
          passes, pass, papers, baby: The fifth is written out already. The space for distinguishing marks says None yet.
        asks:
          father, farmer, man:
            gate, town, pass, baby: They count heads at the gate. They counted a woman's goose.
            else: I have the wax warm. I don't mean anything by it.
        talk:
          - {trait: upright, urges: refuse, text: "Until now we have only been returning property."}
        choices:
          - id: stamp
            do: Stamp the fifth pass
            like: [help him, forge it, use the seal]
            helps: father
            deed: you forged a pass for a child a week old
            then: {passes: one-more}
            text: It takes a second, and makes a small kissing noise. You see how a person gets started.
          - id: refuse
            do: Say that it has been used for the last time
            like: [refuse, say no]
            then: {passes: no-more}
            text: He says that he quite understands, and starts measuring the baby against a coffee pot.
      - id: the-pantry-window
        at: arrival
        text: >-
          #contact# meets you behind the town hall, gray with not sleeping. There is the pantry window, and there is a
          jackdaw's nest in the clock. "Or I could lose it down the well," #contact_they# says, "and let them cut a new
          one from the soap. It is a very good likeness."
        lines:
          - {when: {door: open}, text: Charter day has not come. They are putting up the bunting.}
          - {when: {door: shut}, text: "The soap has foamed before the whole town, but the mayor has kept it, as evidence, in the same case."}
          - {when: {seal: nicked, passes: not unknown}, text: The soap has both its teeth.}
        asks:
          contact, clerk:
            child, medicine: Running about. Eating like a horse. I would do it again, and I wish I were dead.
            else: Not so loud.
        choices:
          - id: loaf
            do: Go in by the pantry window, with the seal in a loaf
            like: [break in, sneak in, put it back]
            check: {attribute: deft, skill: stealth}
            then: {way-in: loaf}
            otherwise: {way-in: noticed}
            text: "#who# is in and out in four minutes, and from habit very nearly takes the spoons."
            failure: "#who# gets it into the case, and leaves by way of a shelf of preserves."
          - id: nest
            do: Let it be found in the jackdaw's nest
            like: [blame the bird, put it in the clock]
            then: {way-in: jackdaw}
            text: It weighs three times what the jackdaw does. You add a spoon and some foil, for context.
          - id: well
            do: Drop it down the well
            like: [get rid of it, throw it away]
            then: {way-in: soap}
            text: "You have carried it all this way, and it is gone in two seconds. #contact# listens for the splash like somebody at a concert."
    knows:
      - {when: {seal: perfect}, text: "The seal is in a sock, without a mark on it."}
      - {when: {seal: nicked}, text: The beaver on the seal has lost a tooth.}
      - {when: {passes: not unknown}, text: "It was used on two hundred passes for burned-out farmers, which must go on matching it."}
    ending:
      - {when: {way-in: loaf, door: open}, text: "On charter day the mayor remarks how well it has been polished. #contact# goes home and washes the child with the evidence."}
      - {when: {way-in: loaf, door: shut}, text: "The mayor opens the case to show the inquiry the soap, and it is brass. The inquiry turns to the question of the mayor."}
      - {when: {way-in: noticed}, text: "The watch follows the jam as far as the case, and finds the seal in it. #contact# is dismissed over the window, but keeps both hands."}
      - {when: {way-in: jackdaw}, text: "The jackdaw is tried in its absence. Nobody asks who taught it to carve soap, and #contact# is only moved to days."}
      - {when: {way-in: soap}, text: "#contact# reports the seal stolen, and is fined a year's wages. A new one is cast from the soap's best side, and matches every paper that the forger ever made."}
      - {when: {way-in: not soap, seal: nicked}, text: "Then a sharp boy at the gate starts counting the beaver's teeth, and two hundred passes that the forger made for burned-out farmers are called in."}
      - {when: {passes: one-more, seal: perfect}, text: "#father# comes through the gate with five."}
      - {when: {passes: no-more}, text: "#father# is last seen in the line for the gate, carrying a coffee pot with great care."}
      - {when: {ending: short}, text: "You left such a trail across the country that the watch walks back along it, and the forger has to leave #origin# by a roof."}
    abandoned:
      - text: "The soap foams before the whole town. #contact# names nobody, and is learning to write left-handed."
    since:
      - {when: {way-in: not soap, seal: nicked}, text: "There is a camp outside the gate, and it has begun issuing its own passes."}
      - {when: {way-in: not soap, seal: perfect}, text: "The seal is on a chain now. There is a new street, full of people who have always lived here."}
      - {when: {way-in: soap}, text: "The well water has a brassy taste, and is thought to be good for the nerves."}
