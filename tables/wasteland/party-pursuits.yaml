format: 1
kind: wasteland/party-pursuits
entries:
  - id: legally-dead
    title: Reports of a Death
    goal: to swear in court that a dead miller is alive
    waiting: "#contact_full#, who is officially deceased"
    brief: >-
      A copyist at #origin# skipped a line and entered #contact#, the miller of #destination#, among the dead.
      The heirs have been very quick about it. You have seen the true page, and the court will take that only
      from people with nothing to inherit.
    door: Once the estate is divided, no court will put it back together.
    endings:
      well: >-
        You swear to the page, and the judge rules that the person shouting from the gallery exists. #contact#
        walks home, lifts a nephew out of the good chair, and sends for a pen to make a new will.
      late: >-
        The court restores #contact# to life and to nothing else. #contact_they.capitalize# starts at the mill
        on Monday as a hired hand, and has told the new owners nothing about the crack in the runner stone.
      short: >-
        Worn out, you give two different dates under oath. The court finds #contact# to be missing, an
        improvement on dead, and #contact_they# is ordered to help with the search.
    because:
      well: "#last_contact# has told the Keepers that your word is good, and they need some that is."
      late: "A clerk heard you give #last_contact# the true reasons you were late, and marked you down as witnesses."
      short: "After what you brought #last_contact#, the only work on offer is work with nothing to drop."
    sender: keepers
    leans: mind

  - id: wrong-keg
    title: The Wrong Keg
    goal: to stop a town curing its hams in rat poison
    waiting: "#contact_full#, who thinks it is curing salt"
    brief: >-
      The chemist at #origin# sent out two white powders in the same kind of keg, and has just found the curing
      salt still on the shelf. The other keg went to #contact#, the butcher at #destination#. You carry the
      warning, and a bottle of drops that turn a bad brine yellow.
    door: When the brine tubs are filled, the year's pork goes into them.
    endings:
      well: >-
        The keg is open and the scoop is in it when you come through the door. #contact# watches the drops
        turn yellow, washes to the shoulder, and gives you the first chops off the block.
      late: >-
        The pork is in the tubs, though none has reached a table. You help burn sixty hams in a pit, and
        #destination# stands upwind, alive, working out how to live on beans.
      short: >-
        You arrive with the warning and a cracked, empty bottle. The keg is buried, but #contact# lent cupfuls
        to the neighbors, and without the drops every crock in town has to be poured away.
    because:
      well: "The chemist asked #last_contact# who could be trusted to hurry, and came to you without stopping for a coat."
      late: "#last_contact# says you are slow but you get there. Every quicker crew is already out."
      short: "The chemist heard how you let #last_contact# down, and can bear to confess a mistake to you."
    sender: tenders
    leans: mind
    seasons: [autumn, winter]

  - id: drivers-leg
    title: The Rest of Him
    goal: to bury an old driver's leg with the rest of him
    waiting: "#contact_full#, who promised him all of it"
    brief: >-
      A convoy driver lost a leg at #origin# thirty years ago, had it pickled, and visited it whenever he came
      through. Now he has died at #destination#. His child #contact# swore that he would go into the ground
      complete, and is keeping him in the icehouse until you bring the jar.
    door: When the ice runs out, they will have to bury what they have.
    endings:
      well: >-
        #contact# has saved the other boot all these years, and it still fits. Nine wagons follow the coffin,
        and the drivers drink to the first time he was ever all in one place.
      late: >-
        The grave is closed, so you dig a narrow one beside it. #contact# cuts a second marker with the earlier
        date and the words WENT ON AHEAD, and laughs, and then has to sit down.
      short: >-
        The jar broke on the road, and you hand over what the crows left, in a sock. #contact# counts the bones
        twice and whittles the missing ones before anything more is said to you.
    because:
      well: "The drivers heard from #last_contact# that you keep a promise, and they have an old one outstanding."
      late: "You kept #last_contact# waiting, so the drivers have found you a customer who is past complaining."
      short: "Since the business with #last_contact#, you get the freight that other crews will not sleep beside."
    sender: convoys
    leans: spirit

  - id: mail-race
    title: First Bag on the Counter
    goal: to win the mail route for the people who live on it
    waiting: "#contact_full#, who holds the stakes"
    brief: >-
      The mail between #origin# and #destination# goes for ten years to whoever first lays a sealed bag in front
      of the postmaster, #contact#. A big freight house has entered, and means to drop every stop between.
      The small carriers have pooled what they own and entered you.
    door: The freight house has taken the long paved road, and it never arrives behind its timetable.
    endings:
      well: >-
        Your bag is on the counter and your boots are off when the freight house pulls in. #contact# has their
        driver witness the contract, with all seventeen hamlets read out by name.
      late: >-
        There is a bag on the counter already. But yours is dry and theirs is pulp, so #contact# holds back
        the parcels for the small carriers, and the hamlets will see a post twice a year.
      short: >-
        The seal has come off somewhere, along with half the letters, and #contact# has to strike you from the
        race. You sort what is left yourselves and take it round the doors.
    because:
      well: "The small carriers timed your run to #last_contact#, and have been buying you drinks ever since."
      late: "You were late for #last_contact#, so the odds against you are long, and the small carriers need long odds."
      short: "The freight house had a veto over its rival. It asked #last_contact# about you and raised no objection."
    sender: convoys
    leans: body

  - id: borrowed-saw
    title: With Thanks for the Loan
    goal: to return a saw borrowed twenty-six years ago
    waiting: "#contact_full#, who has not forgotten"
    brief: >-
      #origin# was built with a seven-foot saw borrowed from #destination# for a week. The towns have not traded
      or married since. Now #contact#, who lent it, is failing, and the council wants it back in
      #contact_their# hands with an apology that runs to four pages.
    door: Only the lender can call the matter closed, and the lender is losing names and faces fast.
    endings:
      well: >-
        #contact# sights down the blade, stops you on page one, and says it could have been oiled. That is taken
        for peace. By evening three couples who have been meeting in a barn for years have told their parents.
      late: >-
        #contact# no longer knows the saw, and kindly offers to lend it to you. The family hears all four
        pages and opens the market to #origin# one day a month, on trial.
      short: >-
        It arrives kinked and nine teeth short, and the apology went to light a fire. #destination# hangs the
        saw in the meeting hall, where children are brought to look at what #origin# did to it.
    because:
      well: "#last_contact# praised you in open council, and the council thought at once of its oldest embarrassment."
      late: "Having watched you explain yourselves to #last_contact#, the council thinks you have a gift for lateness."
      short: "You have already faced #last_contact# with a poor excuse. None of the council has the practice."
    sender: settlements
    leans: spirit

  - id: last-needle-maker
    title: The Eye of the Needle
    goal: to fetch the craft of needle making before it is lost
    waiting: "#contact_full#, who never took a pupil"
    brief: >-
      Every needle in #origin# was made by #contact# of #destination#, who has always worked with the shutters
      closed. Now #contact_they# has a tremor, and has sent word that somebody may come and watch. The Keepers
      give you a blank book and a list of ninety questions.
    door: The trick of punching the eye can only be shown, and those hands are nearly done.
    endings:
      well: >-
        It is done with a fishhook, a candle and a held breath. On the third night you make one that takes a
        thread, and #contact# calls it a nail, sews on a button with it, and opens the shutters.
      late: >-
        #contact# cannot hold the punch any more, and talks you through it in a fury. You fill the book. The
        needles it describes will close a sack, though never a wound.
      short: >-
        You have lost the questions and keep dozing at the bench. The book comes away with wire drawing and
        pointing in it, and for the next few years the Keepers turn out excellent pins.
    because:
      well: "The Keepers took down your account of reaching #last_contact#, and liked how much you had noticed."
      late: "You saw with #last_contact# what a few days can cost. The Keepers want people who have learned that."
      short: "#last_contact# advised against giving you anything valuable, so the Keepers are giving you an empty book."
    sender: keepers
    leans: mind

  - id: queen-and-court
    title: A Royal Progress
    goal: to escort a queen bee to a town with silent orchards
    waiting: "#contact_full#, who has thirty dying hives"
    brief: >-
      Mites have been through the hives at #destination#, and #contact# has been setting fruit with a feather on
      a stick. #origin# has bred a queen whose daughters bite mites. She travels with twelve attendants in a
      drilled cork, inside somebody's shirt, and takes a drop of water at dawn.
    door: The last strong colony will accept a queen only until its workers begin to lay.
    endings:
      well: >-
        #contact# hangs the cork between two combs and makes you listen at the lid. The whine drops to a hum.
        In the morning #contact_they# snaps the stick across a knee and opens the last jar of honey.
      late: >-
        The big colony is past saving, so #contact# starts her in a teapot with a cupful of bees. She lays.
        It will be three more years of the feather, and then it will be over.
      short: >-
        She arrives chilled, with two attendants living, and lays nothing but drones. #contact# carries them
        out to the woods, in the hope that some wild queen will meet one.
    because:
      well: "The beekeeper turned down five crews, then had a long talk with #last_contact# and sent for you."
      late: "#last_contact# says you cannot be made to rush. The beekeeper took it for a recommendation."
      short: "#last_contact# would not vouch for you, but everyone else who tried the cork in their shirt screamed."
    sender: settlements
    leans: mind
    regions: [valley, hills]
    seasons: [spring, summer]

  - id: forgotten-sentry
    title: Until Relieved
    goal: to relieve a sentry the garrison forgot
    waiting: "#contact_full#, who was told to hold the post"
    brief: >-
      Moving a cabinet, the garrison at #origin# has found the report that #contact# sent from #destination#
      fourteen years ago, asking how much longer. The war ended that same month. You carry the discharge, the
      back pay in boot leather, and the password of the day.
    door: The town has lost patience with being challenged at its own bridge, and has hired men to clear the post.
    endings:
      well: >-
        You give the password, and there is a long quiet behind the sandbags. #contact# hands over one blanket,
        five cartridges and a log with no day missing, then crosses the bridge to see what is on the other side.
      late: >-
        The post is ashes and #contact# is in the lockup with a broken arm, giving name and number. You read
        the discharge through the bars. #contact_they.capitalize# asks you to record that it was never surrendered.
      short: >-
        The paper is pulp and you get the password wrong. #contact# will go as far as a truce, and lets the
        town use the bridge in daylight, pending orders.
    because:
      well: "The adjutant heard how you served #last_contact#, and wants this done by people from outside the barracks."
      late: "You were days late for #last_contact#. The adjutant says that by garrison standards this is prompt."
      short: "#last_contact# lodged a complaint about you, and it was in filing it that they moved the cabinet."
    sender: holdfasts
    leans: spirit

  - id: put-it-back
    title: A Burglary in Reverse
    goal: to put a stolen seal back before it is missed
    waiting: "#contact_full#, who left the window open"
    brief: >-
      A forger at #origin# has finished with the town seal of #destination#. The night clerk, #contact#, lent it
      out to pay for a child's medicine, and what sits in the case now is carved soap. The forger is sentimental
      about accomplices, and wants it put back.
    door: On charter day the mayor will take out the seal and press it into hot wax.
    endings:
      well: >-
        It goes in through the pantry window in a loaf. On charter day the mayor remarks how well it has been
        polished, and #contact# goes home and washes the child with the evidence.
      late: >-
        The soap has foamed in front of the whole town. You let the real seal be found in a jackdaw's nest,
        and #contact# loses the post but keeps both hands.
      short: >-
        The handle has snapped off on the road, and there is no hiding that. #contact# confesses to dropping it,
        which costs a year's wages, and now the forger's papers are the only ones without a crack in the stamp.
    because:
      well: "Since #last_contact# spoke up for you, gatekeepers have stopped searching your bags. A forger has noticed."
      late: "A stranger heard your excuses to #last_contact#, admired them professionally, and has a proposal."
      short: "Honest work dried up once #last_contact# had told the story. This offer came under the door."
    sender: marauders
    leans: mind

  - id: ahead-of-the-song
    title: Ahead of the Song
    goal: to break the news of a death before a ballad does
    waiting: "#contact_full#, who expects a son home"
    brief: >-
      A young brakeman died at #origin#, stopping a runaway wagon full of geese, and there is already a comic song
      about it. It is very catchy, and it is spreading toward #destination# an inn at a time. The convoy wants
      #contact# to hear first from people who will mention the school at the bottom of the hill.
    door: When the fair opens, every fiddler there will be playing it.
    endings:
      well: >-
        You tell it in the kitchen, in order, and put his gloves on the table. When the fair opens #contact#
        goes round the fiddlers with the names of nineteen children, and the song gets a last verse that stops the laughing.
      late: >-
        #contact# hummed it for two days before catching the name. You tell the part about the school, and
        #contact_they# has you tell it again, and then again with the neighbors fetched in.
      short: >-
        You have lost his gloves, and you are so tired that the words come out in the order of the chorus.
        #contact# thanks you on the step, and writes to the convoy to ask what really happened.
    because:
      well: "#last_contact# says you can be trusted in a person's kitchen, and the wagon boss cannot face this one."
      late: "The wagon boss saw you stand and take it when #last_contact# learned you were too late. This needs the same."
      short: "You brought #last_contact# bad news and did not run from it. That is the whole of the job."
    sender: convoys
    leans: spirit

  - id: warm-pot
    title: The Warm Pot
    goal: to carry a deadly thing to a hole deep enough for it
    waiting: "#contact_full#, who is sealing the deep shaft"
    brief: >-
      Scrappers at #origin# took a steel thimble out of a hospital machine, and the one who pocketed it has lost the
      leg. The Tenders have shut it in a lead pot that weighs as much as a child. #contact# will take it at the
      old mine at #destination#; until then, carry it on a pole and sleep well away from it.
    door: The shaft is being plugged with the last cement in the district, and mixed cement does not wait.
    endings:
      well: >-
        You count nine before you hear it land. #contact# pours the plug, and lets you scratch the warning in the
        wet cement, in three languages and a picture.
      late: >-
        The shaft is shut, so you spend two days walling the pot into a side gallery. It is safe while it is
        remembered, and #contact# begins teaching a rhyme about it to the children.
      short: >-
        The lid has been jarred loose, and you cannot say where. #contact# buries the pot with long tongs, along
        with your blankets, and sets off back up your road to put a fence round each place you camped.
    because:
      well: "The Tenders asked #last_contact# whether you were the kind to open a thing you were told not to."
      late: "#last_contact# found you slow and sound, and the Tenders would sooner have this late than dropped."
      short: "You owe for beds and bandages since you reached #last_contact#, and the Tenders have named their price."
    sender: tenders
    leans: body
    regions: [hills, ruins, flats]

  - id: absent-votes
    title: Thirty-Eight Beans
    goal: to bring home the votes of a town's absent workers
    waiting: "#contact_full#, who is talking to delay the vote"
    brief: >-
      With its young people away digging drains at #origin#, #destination# has called a sudden vote on selling the
      common. The diggers have each put a bean in a sealed gourd. By the rules no count can begin while a member is
      speaking, and #contact# has the floor, with breaks for sleep.
    door: The count begins when that voice gives out.
    endings:
      well: >-
        #contact# is whispering the history of the turnip when you put the gourd on the table. The common is
        saved by five beans, and #contact_they# is carried home across it and does not speak for a month.
      late: >-
        The common is sold. But the gourd is good for the next item of business, and thirty-eight beans put out
        the whole council and put #contact# in the chair, with the buyer's fence still to be approved.
      short: >-
        Damp has got into the gourd, and the clerk disallows every bean that has sprouted. The vote is tied.
        They run a wall down the middle of the common, and the buyer gets the half with the pond.
    because:
      well: "The diggers have no faith in anybody, but one of them is cousin to #last_contact#, who has some in you."
      late: "Late as you were, #last_contact# found nothing tampered with, and that is what the diggers asked about."
      short: "Diggers can afford only a crew whose price has dropped, and #last_contact# has seen to yours."
    sender: settlements
    leans: mind

  - id: seconds
    title: Satisfaction
    goal: to call off a duel between two old friends
    waiting: "#contact_full#, who is much the better shot"
    brief: >-
      The captain at #origin# said something at a dinner about #contact#, who commands at #destination#, and has been
      challenged. Sober, the captain is sorry. The code allows an apology only by word of mouth, through seconds who
      have come on foot and will kneel in the offender's place.
    door: Once the ground has been paced out, the code forbids either side to withdraw.
    endings:
      well: >-
        You kneel in the yard and say all of it, including the part about the horse. #contact# holds out for
        nearly a minute. The two cartridges are spent on a deer, and half is sent to the captain.
      late: >-
        The ground is marked, so the captain is sent for and it goes ahead. But #contact# has heard you out,
        and at the word takes long and careful aim and kills a weathercock.
      short: >-
        You get through the insult, which has to be repeated, and lose your place before the regret. #contact#
        puts the duel off for a year so that a proper apology can be tried, and closes the road until then.
    because:
      well: "The captain sat next to #last_contact# at that dinner, and your name is the last thing remembered clearly."
      late: "The captain overheard your apology to #last_contact#, and would like one just like it."
      short: "No officer will kneel. After the state you reached #last_contact# in, you are thought to have no pride to hurt."
    sender: holdfasts
    leans: spirit

  - id: sea-wall
    title: The Wall Debt
    goal: to stand a town's turn on its neighbor's sea wall
    waiting: "#contact_full#, who has a gap and no hands"
    brief: >-
      #origin# gets its bread from the low fields at #destination#, and owes backs for the sea wall in return. This
      year its own people are down with fever. You are to report to the dike warden, #contact#, with a bale of
      empty sacks and whatever strength the road leaves you.
    door: The highest tide of the year is in the almanac, and the gap is still open.
    endings:
      well: >-
        You lay the last course by lantern and lie on it while the sea comes up to a hand below your faces. Then
        it goes down. #contact# cuts your names into the wall post, among families that have been there sixty years.
      late: >-
        There are crabs in the outer fields. You build the inner bank with #contact# in four days and save the
        village and the seed barn, and both towns will eat smaller loaves until the rain gets the salt out.
      short: >-
        You come with half the sacks and can barely lift a full one. #contact# gives up the gap, draws a new wall
        on the map behind two farms, and sends you to help those families carry out their beds.
    because:
      well: "#last_contact# told the council that you arrived with strength to spare. The council has a use for it."
      late: "While you were making things up to #last_contact#, the fever came, and you are the ones still standing."
      short: "#origin# fed you when you reached #last_contact# with nothing, and here a guest's debts are paid in digging."
    sender: settlements
    leans: body
    regions: [coast]

  - id: boot-trial
    title: Left Foot, Right Foot
    goal: to prove a cobbler's boots by walking in them
    waiting: "#contact_full#, who buys for six hundred feet"
    brief: >-
      A cobbler at #origin# has learned to sole boots with conveyor belt. The quartermaster at #destination#,
      #contact#, will judge them only by wear, so you go with the new make on the left foot and the garrison's
      issue on the right. The laces are sealed with lead.
    door: On muster day the old supplier's contract renews itself for five years.
    endings:
      well: >-
        #contact# cuts the seals and stands the boots on the desk: the left hardly marked, the right mostly string.
        The order is for three hundred pairs. Soldiers who have seen your right feet bring you their own salve.
      late: >-
        The contract has renewed, and #contact# looks at the left boots for a long time. By night the
        soldiers are ordering them privately, out of their own rations, a pair at a time.
      short: >-
        You have been through so much that both makes are ruined, and #contact# can tell them apart only by
        smell. The cobbler gets an order for twelve pairs, and a note asking for more ordinary walkers.
    because:
      well: "The garrison's agent asked #last_contact# for steady walkers who have no relatives in the leather trade."
      late: "You told #last_contact# that your feet had slowed you, and a cobbler in the crowd followed you home."
      short: "Your feet were much discussed after you reached #last_contact#, and it was felt that no harder test could be found."
    sender: holdfasts
    leans: body

  - id: decoy-box
    title: The Heavy Box
    goal: to be seen carrying a box with nothing in it
    waiting: "#contact_full#, who is quitting a gang"
    brief: >-
      #contact# kept the books for a gang, and has slipped away to #destination# to get a family out. Friends at
      #origin# have let it be known that the books are following in an iron box. You carry the box, which holds
      two bricks, and while the gang's lookouts are counting your camps they are not watching the back road.
    door: The convoy that has agreed to hide the family leaves at the dark of the moon.
    endings:
      well: >-
        Every lookout in the district is watching you carry it in at the front gate as five people leave by the
        back, under fleeces. #contact# has left you the key and a note: the bricks are hollow, and that is your tip.
      late: >-
        The children went with the convoy, but #contact# stayed to meet you so that the story would hold. You
        sink the box in the millpond before witnesses, and #contact_they# starts after them on foot, alone.
      short: >-
        The box has burst at one corner, and a trail of brick dust has told the lookouts all they need. The family
        gets away with what it is wearing. #contact# goes back to keeping the books, as the price of that.
    because:
      well: "After your work for #last_contact#, anyone would believe you had been trusted with something precious."
      late: "You took your time reaching #last_contact#, and here is an employer who wants a crew that is easy to follow."
      short: "#last_contact# has told everyone that you cannot keep hold of anything. Certain people find that ideal."
    sender: marauders
    leans: body

  - id: eclipse
    title: Dark at Noon
    goal: to tell a frightened town that the sun will come back
    waiting: "#contact_full#, who will be blamed for it"
    brief: >-
      The Keepers at #origin# have worked out an eclipse, and its path lies over #destination#. The schoolteacher
      there, #contact#, is already suspected of souring a well. You carry the prediction, to be nailed up beforehand,
      and a box of smoked glass.
    door: A prediction that arrives after the eclipse will convince very few.
    endings:
      well: >-
        The hens go to roost at the minute you nailed to the door. Three hundred people stand in the road with soot
        on their noses, counting aloud with #contact#, and next morning the school is short of benches.
      late: >-
        The schoolhouse has been burned, and #contact# is living in a loft. Your tables also give an eclipse of the
        moon, and when that comes on time, people begin leaving planks at the site without knocking.
      short: >-
        The glass is crumbs and rain has taken the figures. What you can remember sounds like a threat. The town
        decides against harming #contact#, in case #contact_they# can do it at will, and keeps its children home.
    because:
      well: "You reached #last_contact# on the day you said you would, and astronomers respect that."
      late: "The Keepers have gone through your delays with #last_contact#, and believe they have corrected for them."
      short: "#last_contact# urged the Keepers to wait for a better crew. They explained why the date cannot be moved."
    sender: keepers
    leans: mind

  - id: headgate-key
    title: The Turn of the Gate
    goal: to open a far sluice before a town's right to it lapses
    waiting: "#contact_full#, who keeps the headgate"
    brief: >-
      #origin# drinks from a canal that starts at #destination#, and holds its share only by turning its own gate
      there once in seven years, with its own key. The key is a yard of solid iron. It has just been found propping
      up a bean row, and the gatekeeper, #contact#, has written to say that others are asking.
    door: When the seventh year runs out, the share goes to auction.
    endings:
      well: >-
        It takes all your weight on the key before the screw groans round. #contact# writes seven more years in the
        book, and you drop in a painted cork, which will be in #origin# with the news long before you could be.
      late: >-
        A melon grower has bought the share. You turn the gate anyway, since no other key fits it, and #contact#
        helps you bargain the key against the night water: #origin# will drink, and irrigate by lantern.
      short: >-
        The key has been used as a lever once too often, and it jams with the gate a third open. #contact# records
        a third of a share. At #origin# they will be drawing lots for which gardens to let go.
    because:
      well: "The water board met for six minutes. #last_contact# said your name, and the rest was finding the key."
      late: "#last_contact# pointed out that you were late. The board, nearly seven years behind, did not feel able to object."
      short: "The board's own runners tried lifting the key. After failing #last_contact#, you are in no position to refuse."
    sender: settlements
    leans: body
    regions: [flats, hills]

  - id: walking-blood
    title: The Right Sort of Blood
    goal: to bring a surgeon the blood in your own veins
    waiting: "#contact_full#, who needs an operation"
    brief: >-
      The midwife at #destination#, #contact#, has a growth that the surgeon dares not cut without blood to put back,
      and matches no one in the town. The Tenders at #origin# have been pricking every traveler's thumb against a
      sample, and yours was the saucer that stayed smooth. It keeps only one way, so you are to walk it there.
    door: Soon the growth will reach the artery, and the surgeon will be able to take only part.
    endings:
      well: >-
        It takes two hours, a rubber tube and two kitchen tables pushed together. #contact# wakes and asks who
        is due. Everyone under thirty in #destination# was delivered by those hands, and they all bring you liver.
      late: >-
        The surgeon takes what can be reached, and says two years. #contact# says that is about sixty babies,
        and has chosen an apprentice before the stitches are out.
      short: >-
        The surgeon looks under your eyelids and will draw only half of what is needed. The operation is cut
        short to match. #contact# lives, and directs births from a chair that two neighbors carry.
    because:
      well: "At the supper #last_contact# gave for you, a Tender came round the table with a pin."
      late: "You were still in town, squaring things with #last_contact#, when the Tenders came through with their saucers."
      short: "The Tenders patched you up after you reached #last_contact#, and tested the bandages while they were at it."
    sender: tenders
    leans: body

  - id: amnesty-knives
    title: Coming In
    goal: to hand in a gang's knives while the amnesty holds
    waiting: "#contact_full#, who staked a career on it"
    brief: >-
      The gang in the woods above #origin# is down to nine people, the youngest fifty-three, and they would like to
      live indoors. The magistrate at #destination#, #contact#, has offered a pardon for each knife handed in with
      a full confession. They think it is a trap, so you are taking the knives, and have the confessions by heart.
    door: The amnesty ends with the magistrate's term, and the successor has ordered rope.
    endings:
      well: >-
        It takes you a day and a half to confess to everything. #contact# signs nine pardons, and an old man
        in the gallery, who has just learned where his brother is buried, shakes your hand and goes to find a spade.
      late: >-
        #contact# is a private citizen now, but takes down every word and argues it before the new bench for
        a week. Seven may come in. The other two send word that they never cared for roofs.
      short: >-
        Four knives are lost, and you have muddled who did what. #contact# can pardon only five. The gang talks
        it over and stays in the woods together, sending the five down by turns for medicine.
    because:
      well: "Someone in the woods watched you keep faith with #last_contact#, and has left nine knives on your step."
      late: "The gang trailed you all the way to #last_contact#. You were the first crew in years they could keep up with."
      short: "The gang distrusts anyone respectable, and was much reassured by what #last_contact# is saying about you."
    sender: marauders
    leans: spirit

  # For a player who typed the goal and who is waiting. #goal# and #waiting# hold any words at all.
  - id: own
    title: Your Own Reasons
    goal: "-"
    waiting: "-"
    brief: >-
      At the gate of #origin# they ask your business, and it goes into the book just as you say
      it: "#goal#." It looks smaller written down. Then they ask who will notice if you never reach #destination#, and you
      name #waiting#.
    door: "Word from #destination# is that the chance will not stay open long."
    endings:
      well: >-
        You come into #destination# while they are still watching the road. What you came for: #goal#. It is done,
        all of it, and you are there to see the face of whoever waited.
      late: >-
        You reach #destination# with the job whole, but after they have stopped watching the road. What you came for:
        #goal#. You do all of it that can still be done, and a place is laid for you anyway.
      short: >-
        You are helped through the gate of #destination#, with much of what you had strewn back toward #origin#.
        What you came for: #goal#. You manage about half, and the rest will take another road.
    because:
      well: "The last road ended well, and #origin# would hire you for anything. This time you choose."
      late: "You reached #origin# too late on the last road, and do not mean to leave this as long."
      short: "After the way you came into #origin#, there are no offers of work. That leaves you free for this."
    sender: settlements
    leans: spirit

  # The last Journeys of the sagas.
  - id: brown-bottles-end
    saga: brown-bottles
    title: The Brick House
    goal: "to bring serum back from #far#, or the reason why not"
    waiting: "#nurse_full#, with nine children and an emptying cupboard"
    brief: >-
      Nobody is paying you for this one. You have asked in every town but the one that knows, and #factor# has had four
      Journeys to get ready for you. A rider will wait outside #far# to take home whatever you come out with.
    door: "The last bottle at #home# will be used on a day that #nurse# has already worked out."
    endings: {}
    sender: tenders
    leans: spirit

  - id: night-water-end
    saga: night-water
    to: home
    title: The Hearing
    goal: "to say in court who drowned #vale#"
    waiting: "#clerk_full#, with one sheet of paper"
    brief: >-
      It is back to #home#, where it began, with what you have heard in four Journeys and whatever you make of it. You will be
      asked for a name, once. Type story to go over what you know.
    door: The headman will wait for the judge until the quarter day, and no longer.
    endings: {}
    sender: keepers
    leans: mind

  - id: good-letters-end
    saga: good-letters
    title: Over the Rise
    goal: "to follow the yellow wagon to #far#"
    waiting: "#mother_full#, who has nobody left to read to her"
    brief: >-
      The wagon has four days' start, and a driver who has never once been followed to the end. You have what the mangle
      fetched, and a message for #son#, which is that he is to stop being well.
    door: "The wagon will set #girl# down at the gate, and after that she is theirs."
    endings: {}
    sender: settlements
    leans: spirit
