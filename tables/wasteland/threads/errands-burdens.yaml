# Errands with something awkward to carry. Each has the id of its Party Pursuit.
format: 1
kind: wasteland/threads
entries:
  - id: drivers-leg
    role: errand
    title: The Rest of Him
    facts:
      jar: [spirits, vinegar, dry]
      visits: [unexplained, invited, toe]
      burial: [whole, apart, waked]
    cast:
      drover: {group: convoys, pronoun: he, wants: To be told that it was pork.}
      landlady: {group: settlements, pronoun: she, wants: Some of him.}
    scenes:
      - id: the-level
        when: {half: first}
        text: >-
          You shared a fire last night with a drover, #drover_full#, who took to singing after you had gone to sleep.
          This morning the jar is lighter, and the leg is standing in two inches of plum brandy. He comes over, holding
          his head, and asks what you call that stuff, and what gives it the body.
        looks:
          jar, leg, brandy: A left, to just above the knee, with half a mermaid on it. It will not keep three days like this.
        asks:
          drover:
            drink, brandy, taste: I did it in the dark, with a straw. I'll pay for it, of course.
            else: Why have you got a cloth over it?
        talk:
          - {trait: hungry, after: vinegar, text: "I wish you hadn't put in the dill."}
          - {trait: blunt, urges: show, text: "Lift the cloth. He'll pay."}
        choices:
          - id: show
            do: Take the cloth off
            like: [show him the leg, tell him]
            text: He looks at the mermaid, and the mermaid looks at him. Then he tops up the jar from his own keg, since he will never be needing it again.
          - id: vinegar
            do: Spare him, and top it up with vinegar at the next farm
            like: [say nothing, refill the jar]
            cost: {stores: 1}
            helps: drover
            deed: you never told him what he had been drinking
            then: {jar: vinegar}
            text: You say that it is an old family recipe. The farm has only the kind with spices in.
          - id: sell
            do: Sell him what is left, and pack the leg in salt
            like: [sell the brandy]
            gain: {worth: 2}
            then: {jar: dry}
            text: He means to have it copied. By evening the leg has gone down two sizes.
      - id: the-shelf
        when: {half: second}
        text: >-
          A woman has followed you from #origin# in her slippers. She is #landlady_full#, on whose shelf the jar stood. "Did
          you think that a man comes sixty miles, every month for thirty years, to look at a leg? His family has had all the
          rest. That was the part that stayed."
        lines:
          - {when: {jar: vinegar}, text: She asks why he smells of dill.}
          - {when: {jar: dry}, text: She has seen what the salt has done. She used to dust him.}
        looks:
          slippers, feet: They are a man's, and both for the right foot.
        asks:
          landlady, woman:
            family, child, know, wife: They sent it a card every New Year. I had to answer.
            else: He'd say, How's it been? And I'd say, No trouble. And then he would take off his hat.
        talk:
          - {trait: gentle, urges: invite, text: "She's walked all this way in those."}
        choices:
          - id: invite
            do: Ask her to come to the funeral, as the leg's next of kin
            like: [bring her along, invite her]
            cost: {stores: 1}
            helps: landlady
            deed: you brought her to his funeral
            then: {visits: invited}
            text: She carries the jar from there on, on her hip, and tells it when there is a view.
          - id: toe
            do: Look the other way while she takes a toe
            like: [give her a piece, let her keep some]
            then: {visits: toe}
            text: She has brought her own scissors, and a mustard pot.
      - id: the-icehouse
        at: arrival
        text: >-
          #contact# has saved the other boot all these years, and has it ready, greased. "He always said that he was not
          himself at home. He said that part of him was in #origin#. I thought that if I could once get him all in one place."
        lines:
          - {when: {door: open}, text: The old man is lying on the last of the ice.}
          - {when: {door: shut}, text: "The ice ran out, and the grave is closed. It could be opened."}
          - {when: {visits: invited}, text: "#landlady# has stopped at the gate, with the jar."}
          - {when: {visits: toe}, text: "#contact_they.capitalize# has not counted yet."}
        asks:
          contact, child:
            father, driver, him: He was always just back or just going. He was very nice about it.
            else: I swore, you see. He was asleep, but I swore.
        choices:
          - id: wake
            do: Call in the drivers first, and ask each where they knew him
            like: [hold a wake, drink to him]
            cost: {stores_a_head: 0.5}
            then: {burial: waked}
            text: He turns out to have left a finger at one ford, an ear at another, and teeth over most of the district.
          - id: whole
            do: Help get the boot on
            like: [hand over the leg, bury him whole]
            then: {burial: whole}
            text: "You hold the leg and #contact# pushes, and afterward ties a double knot."
          - id: apart
            do: Say whom he was visiting, and ask for the leg to go home with her
            when: {visits: not unexplained}
            like: [tell about the landlady, give her the leg]
            then: {burial: apart}
            text: '"A person," says #contact#. "Oh, thank heaven. I thought that he liked the leg better than us."'
    knows:
      - {when: {jar: spirits}, text: "The leg is in its jar, well covered."}
      - {when: {jar: vinegar}, text: The leg is in spiced vinegar.}
      - {when: {jar: dry}, text: "The leg is in salt, and shrinking."}
      - {when: {visits: not unexplained}, text: "It was #landlady# that he came to see, all those years."}
    ending:
      - {when: {burial: whole, door: open}, text: "A mile of wagons follows the coffin, and the drivers drink to the first time that he was ever all in one place."}
      - {when: {burial: whole, door: shut}, text: "You dig a narrow grave beside the other. #contact# cuts a second marker with the earlier date and WENT ON AHEAD, and laughs, and has to sit down."}
      - {when: {burial: waked}, text: "#contact# gives up the idea of all of him, and puts the leg with the rest under a stone that says MOST OF. The drivers take off their hats at a number of places now."}
      - {when: {burial: apart}, text: "He has an empty boot for company, and the leg goes back to its shelf. #contact# has taken to visiting it once a month."}
      - {when: {burial: not apart, jar: dry}, text: "The boot had to be packed with two socks."}
      - {when: {burial: not apart, jar: vinegar}, text: "Dill comes up on the spot."}
      - {when: {burial: not apart, visits: invited}, text: "#landlady# stands at the back, and is taken for somebody from the pickling trade."}
      - {when: {burial: whole, visits: toe}, text: "#contact# did count, and put it down to the original accident."}
      - {when: {ending: short}, text: "The crows had been at it on your worst day, and #contact# whittled the missing bones before anything was said about pay."}
    abandoned:
      - text: "They bury what they have. The jar goes back on its shelf at #origin#, where the ring in the dust has been kept for it."
    since:
      - {when: {burial: apart}, text: "#contact# is away at #origin#, and has left a note that it is about the leg."}
      - {when: {burial: not apart}, text: "Drivers touch the old man's stone with the left foot, for luck. It is wearing hollow."}

  - id: borrowed-saw
    role: errand
    title: With Thanks for the Loan
    facts:
      blade: [rusty, bright, kinked]
      loan: [unquestioned, stub, burned]
      return: [read, sawn, asked]
    cast:
      sawyer: {group: settlements, pronoun: she, wants: The road open.}
      runner: {group: convoys, pronoun: he, wants: To have it off his chest.}
    scenes:
      - id: the-trunk
        when: {half: first}
        text: >-
          A dead poplar five feet thick has come down across the cutting, and eight wagons are waiting while
          #sawyer_full# goes at it with a bread knife and a hatchet. The drivers all turn and look at what you are
          carrying. "Could we borrow that?" she says. "We'd bring it right back."
        looks:
          saw, blade, teeth: Seven feet, and brown as a kipper. Somebody has painted a sunset on one side.
          poplar, tree, trunk: There is old fence wire going into the bark, and not coming out.
        asks:
          sawyer, woman:
            else: An hour at most. A day. Call it a week, to be safe.
        talk:
          - {trait: superstitious, urges: climb, text: "That's just what was said the first time. Spit, quick."}
        choices:
          - id: cut
            do: Keep hold of one handle, and cut it with her
            like: [saw the tree, help them, lend the saw]
            check: {attribute: vigor, skill: labor}
            helps: sawyer
            deed: you opened the road with another town's saw
            then: {blade: bright}
            otherwise: {blade: kinked}
            text: "The saw goes in brown and comes out bright as a trout. #who# has not let go of it for an instant."
            failure: It is going beautifully when it finds the wire.
          - id: climb
            do: Say that it is not yours to lend, and climb over
            like: [refuse, say no]
            text: You carry seven feet of saw over the one thing that it was made for. Eight wagons have nothing else to look at.
      - id: the-errand-boy
        when: {half: second}
        text: >-
          #runner_full#, a stout grandfather, sees the saw go by his gate and comes after you without his hat. He was the boy
          sent to take it back, on the seventh day. #contact# told him to keep it: it was a present to the new town. He got a
          note to that effect, and went swimming, and was afraid to say. He still has the note.
        lines:
          - {when: {blade: kinked}, text: He asks if it was always that shape.}
        looks:
          note, paper: It has been wet. It says, Yours, and welcome. Come and see us when you are settled.
        asks:
          runner, grandfather, man:
            quarrel, feud, why, angry: It was never the saw. They gave it, and nobody ever came to say thank you.
            else: It was a very hot day.
        talk:
          - {trait: meek, urges: burn, text: "I can see how it would get harder to mention. Sorry."}
        choices:
          - id: take
            do: Take the note along, with his name on it
            like: [keep the note, bring the note]
            then: {loan: stub}
            text: He says that it is a weight off. Then he thinks of two towns reading it, and goes in to start packing.
          - id: burn
            do: Read it, and let him put it in the stove
            like: [burn the note, keep his secret]
            helps: runner
            deed: you let him burn the note that he never delivered
            then: {loan: burned}
            text: It has been dry for twenty-six years, and goes at once.
      - id: the-porch
        at: arrival
        text: >-
          #contact# is on the porch in a blanket, with all #destination# standing behind with its arms folded. There is a log on
          the sawhorse in the yard that has been there so long that it has ferns. You have four pages.
        lines:
          - {when: {door: open}, text: '"That''s my saw," #contact_they# says. It is a good day.'}
          - {when: {door: shut}, text: '"That''s a nice saw," #contact_they# says. "I had one like it."'}
        looks:
          pages, apology: The word sorry is on page four, in a quotation.
          log, sawhorse, ferns: It has a cut in it one inch deep. It takes two to work that saw.
        asks:
          contact, lender:
            else: Are you from the new town? Are they settled yet?
        choices:
          - id: log
            do: Set the saw in the old cut, and hold out the other handle
            like: [saw the log, cut wood together]
            then: {return: sawn}
            text: "The blanket slides off. #contact#'s arms know all about it, and tell #who# not to push."
          - id: read
            do: Read the four pages
            like: [apologize, read the apology]
            then: {return: read}
            text: You have reached the second Whereas when it starts to get dark.
          - id: thank
            do: Say thank you for the present, and that the town is settled now
            when: {loan: not unquestioned}
            like: [say thanks, invite them to visit]
            then: {return: asked}
            text: '"Well, it took you long enough," says #contact#, and tells somebody to put the kettle on. Behind, arms come unfolded.'
    knows:
      - {when: {blade: rusty}, text: "You have the saw, rust and all, and four pages."}
      - {when: {blade: bright}, text: The saw has been through a tree and is bright again.}
      - {when: {blade: kinked}, text: The saw is kinked and nine teeth short.}
      - {when: {loan: not unquestioned}, text: "The saw was a present. What #destination# has been waiting for is a thank-you."}
    ending:
      - {when: {return: read, door: open}, text: "#contact# stops you on page three, and says that it could have been said in one. That is taken for peace."}
      - {when: {return: read, door: shut}, text: "#contact# listens kindly to the end, and offers to lend you the saw. The family opens the market one day a month, on trial."}
      - {when: {return: sawn}, text: "The round drops off, and #contact# says, There, that's done. The family decides that this referred to the quarrel."}
      - {when: {return: asked}, text: "The saw is not taken back, being a present. Half of #origin# walks over that month with cakes, to say how it has been getting on."}
      - {when: {ending: well}, text: "By evening three couples who have been meeting in a barn for years have told their parents."}
      - {when: {ending: short}, text: "But #destination# has seen what sort of embassy was thought good enough, and the ban on marriages stands."}
      - {when: {blade: kinked, return: not asked}, text: "The saw is hung in the meeting hall, where children are brought to look at the kink."}
      - {when: {blade: bright}, text: "It is remarked that at least they kept it clean."}
      - {when: {loan: stub}, text: "The note gets about, and the two towns do their first thing together, which is to call on #runner#."}
    abandoned:
      - text: "The council hangs the saw up again, and resolves to return it next week. #contact# dies with the matter open."
    since:
      - {when: {ending: not short}, text: "#destination# has borrowed a ladder from #origin#, and is taking its time."}
      - {when: {ending: short}, text: "There is a new plank across the stream behind the barn, and neither council knows anything about it."}

  - id: warm-pot
    role: errand
    title: The Warm Pot
    facts:
      lid: [tight, lifted]
      use: [unheard, lent, refused]
      rest: [dropped, rhyme, kept]
    cast:
      child: {group: settlements, pronoun: she, wants: To be warm.}
      doctor: {group: tenders, wants: Four minutes of it.}
    scenes:
      - id: something-warm
        when: {half: first}
        text: >-
          You left the pot fifty paces off for the night, as you were told. At first light there is a goose girl asleep
          around it, with her cheek on the lead, because it is warm. She wakes, says that she is #child_full#, and asks
          what is in it. She has her fingernails under the lid.
        looks:
          pot, lid, wire, lead: The wire is off. She is good with knots.
          girl, cheek, geese: One cheek is pinker than the other. It may only be from lying on it.
        asks:
          child, girl:
            long, night, when: Only since the moon went down. Is it soup?
            else: If it was bad you wouldn't carry it so carefully.
        talk:
          - {trait: gentle, urges: coax, text: "Don't shout. She'll jump, and it'll come up with her."}
        choices:
          - id: coax
            do: Ask her, very quietly, to come and hold something for you
            like: [talk to her calmly, distract her, call her over]
            check: {attribute: resolve, skill: rapport}
            otherwise: {lid: lifted}
            text: "She comes. #who# gives her a spoon to hold, and then has to sit down."
            failure: '"In a minute," she says, and looks. "It''s only a thimble." She puts the lid back crooked.'
          - id: blanket
            do: Trade her your blanket and your breakfast for it
            like: [bribe her, give her food]
            cost: {stores: 2}
            helps: child
            deed: you gave her a blanket to get her away from the pot
            text: She thinks that you are simple, and goes off quickly before you can change your mind.
          - id: rush
            do: Run in and sit on the lid
            like: [grab her, slam the lid]
            cost: {hp: 2}
            text: "It had come up a finger's width, on the side toward #who#. There is nothing to feel until the next day."
      - id: what-it-was-for
        when: {half: second}
        text: >-
          #doctor_full# has read the same old manual as the Tenders, and one chapter further. The thimble was made to burn out
          growths. #doctor_they.capitalize# has a carter with one in the neck, a lead pipe, and a table of minutes copied by
          hand. "It is the last one that there will ever be, and you are going to drop it down a hole."
        lines:
          - {when: {lid: lifted}, text: "#doctor_they.capitalize# has also seen a goose girl lately, about her hand."}
        looks:
          manual, table, minutes, pipe: A mouse has had the corner with the decimal points.
        asks:
          doctor:
            safe, sure, work, risk: No. But he is sure to die the other way, and he has asked me.
            else: Somebody made this on purpose, to be kind. I can't get over that.
        talk:
          - {trait: gloomy, urges: refuse, text: "It has had one leg. Now it would like a neck."}
        choices:
          - id: lend
            do: Hold the lid for four minutes
            like: [let the doctor use it, treat the carter]
            cost: {fatigue: 1}
            helps: doctor
            deed: you held the lid open for four minutes
            then: {use: lent}
            text: "Nothing shines or hums. The carter asks when it is going to start. #who# is sick for one night, and the carter for three."
          - id: refuse
            do: Pick up the pole
            like: [refuse, walk on]
            then: {use: refused}
            text: The carter, who has been listening, gets up and holds the gate for you.
      - id: the-shaft
        at: arrival
        text: >-
          #contact# has you set it down a good way off. It will be deadly for longer than anybody will speak this language,
          and #contact_they# has been lying awake over what to put on the lid. Everything that says Keep Out also says Treasure.
        lines:
          - {when: {door: open}, text: "The cement is mixed. A dropped stone takes a count of nine."}
          - {when: {door: shut}, text: "The shaft is plugged, so it will have to be a side gallery, and a wall that a pick could open."}
        looks:
          shaft, mine, drawings: "#contact# has tried skulls on the local children, and they went and got spades."
        choices:
          - id: rhyme
            do: Leave no mark, and make up a skipping rhyme about the place
            like: [teach the children, make a song]
            then: {rest: rhyme}
            text: "#who# has four lines by noon, with a leg falling off in the last. The children have improved it by supper."
          - id: dull
            do: Mark it as a cesspit
            like: [write a warning, disguise it]
            then: {rest: dropped}
            text: "#contact# looks at you with respect, and adds the word FULL."
          - id: keep
            do: Bury an empty pot, and send word to the doctor
            when: {use: not unheard}
            like: [keep it for the doctor, save it]
            helps: doctor
            toll: it stays in the world
            deed: you kept the thimble above ground for the sick
            then: {rest: kept}
            text: "#contact# hears you out, says that it is the stupidest thing that #contact_they# ever heard, and knows of a dry cellar."
    knows:
      - {when: {lid: tight}, text: "The pot is shut, and on its pole."}
      - {when: {lid: lifted}, text: "A goose girl has looked inside the pot, and the lid has not sat right since."}
      - {when: {use: not unheard}, text: "The thimble was made to cure growths, and #doctor# thinks that it still could."}
    ending:
      - {when: {rest: not kept, door: open}, text: "You count nine before you hear it land, and #contact# pours the plug."}
      - {when: {rest: not kept, door: shut}, text: "You spend two days walling it into the gallery. It is safe for as long as nobody is curious."}
      - {when: {rest: rhyme}, text: "Within the year they are skipping to it in three towns, and no child will go up that hill for money."}
      - {when: {rest: dropped}, text: "The notice works so well that people claim to smell it."}
      - {when: {rest: kept}, text: "#doctor# moves to #destination#, and treats ten people in a cellar. Seven get better. #doctor_they.capitalize# has started wearing gloves at meals."}
      - {when: {use: lent, rest: not kept}, text: "The carter's growth goes down like a boil. He is the last person in the world to be cured that way."}
      - {when: {use: refused, rest: not kept}, text: "The carter lasts until the next quarter day, and sends to say that he quite saw your point."}
      - {when: {lid: lifted}, text: "#child# keeps the hand, all but two fingers."}
      - {when: {ending: short}, text: "You had dropped it more often than you can remember where, and #contact# sets off up your road to put a fence round each place that you camped."}
    abandoned:
      - text: "#origin# will not have it back inside the walls. It is in a field, with a scarecrow, and the snow never lies there."
    since:
      - {when: {rest: kept}, text: "People with scarves round their necks are lodging all over town, and waiting their turn at a cellar."}
      - {when: {rest: rhyme}, text: "Some girls are skipping to your rhyme. They tell you that it is hundreds of years old."}
      - {when: {rest: dropped}, text: "Somebody has taken the notice at its word, and the way to the old mine is now unpleasant in fact."}

  - id: decoy-box
    role: errand
    title: The Heavy Box
    facts:
      act: [believed, doubted]
      bricks: [solid, read, unread]
      books: [shown, sunk, published]
    cast:
      lookout: {group: marauders, pronoun: he, wants: Something to report.}
    scenes:
      - id: losing-him
        when: {half: first}
        text: >-
          You have not seen your lookout since yesterday. Going back, you find him in a ditch with a turned ankle: #lookout_full#,
          about fifteen, trying to look like a bush. If he loses you he will be beaten, and the gang will start watching the
          back road. If you help him, he may wonder why.
        looks:
          ankle, lookout, boy, bush: He has tied the twigs on with his bootlaces, which is how it happened.
          box: Iron, with three padlocks. You have been taking care to carry it as if it were interesting.
        asks:
          lookout, boy:
            gang, books, box: I don't know what you mean. I am gathering berries.
            else: Could you not go so fast on the hills?
        talk:
          - {trait: showy, urges: limp, text: "One never walks out on an audience of one."}
        choices:
          - id: limp
            do: Fail to see him, and develop a limp of your own
            like: [pretend to be hurt, slow down, act]
            check: {attribute: acuity, skill: deception}
            otherwise: {act: doubted}
            text: "#who# falls over a root, loudly, and you go on at just his pace. You forget half a loaf on a stone."
            failure: "#who# limps all afternoon, and after supper limps on the other leg. The bush makes a note."
          - id: camp
            do: Camp here for a day, and quarrel about the box
            like: [wait for him, rest]
            cost: {days: 1}
            text: You give him plenty to report, and by morning he can stand.
          - id: bind
            do: Bind up his ankle
            like: [help him, treat the ankle]
            helps: lookout
            toll: he will wonder
            deed: you bound the ankle of the boy who was spying on you
            then: {act: doubted}
            text: He thanks you. He has noticed that you left the most valuable box in the district lying in the road to do it.
      - id: the-bricks
        when: {half: second}
        text: >-
          You set the box down too hard, and a corner of brick comes out through the hinge, with paper inside it. The bricks
          are hollow. These are the real books. #contact# has reasoned that the gang would smell a decoy, and so the one
          safe place was in it, with people who could not give it away.
        lines:
          - {when: {act: believed}, text: And you have spent a week convincing them.}
          - {when: {act: doubted}, text: "It is only because you were so bad at it that you have not been killed."}
        looks:
          paper, books, bricks: Very small, very neat. The page that shows is headed Paid To, and the first name is a judge.
        talk:
          - {trait: sly, text: "I've been the mark. All this way. Oh, that's lovely work."}
        choices:
          - id: read
            do: Sit up and read them
            like: [open the bricks, look at the books]
            then: {bricks: read}
            text: "The gang's dues are the small half. The large half is who takes a cut, and it includes the watch at #destination#."
          - id: mud
            do: Stop the hole with mud, and go on not knowing
            like: [hide it, put it back]
            then: {bricks: unread}
            text: You pick it up again. It is remarkable how hard it is to walk like somebody pretending.
      - id: the-front-gate
        at: arrival
        text: >-
          Every lookout in the district has turned out to see you carry it in, and the gang's chief is sitting on the
          edge of the millpond with a crowbar. You have the whole square's attention, and can spend it once.
        lines:
          - {when: {door: open}, text: "Behind them a convoy is loading fleeces, five of which have feet. It needs ten minutes."}
          - {when: {door: shut}, text: "The convoy has gone, with the children. #contact# stayed so that the story would hold, and is at an upstairs window."}
          - {when: {act: doubted}, text: "#lookout# has told them that it is probably bricks, and some are already looking around."}
        looks:
          chief, crowbar, gang: A small, tired person who has not been able to find out who owes what for a month.
        choices:
          - id: open
            do: Lose the keys one at a time, and then show them two bricks
            like: [stall, open the box, play for time]
            then: {books: shown}
            text: "#who# makes the third padlock last a quarter of an hour. The chief looks in, and throws the bricks over a wall."
          - id: sink
            do: Run for it, and heave it into the millpond
            like: [throw it in the water, sink the box]
            cost: {fatigue: 1}
            then: {books: sunk}
            text: Fourteen grown criminals go in after it. It is thirty feet deep by the wheel.
          - id: aloud
            do: Break a brick, and read it out
            when: {bricks: read}
            like: [read the books aloud, name the judge]
            check: {attribute: resolve, skill: command}
            harm: {hp: 3}
            then: {books: published}
            otherwise: {books: sunk}
            text: "#who# starts with the watch, who are present. By page two the gang has found out who has been cheating it."
            failure: "#who# gets out one name, and its owner is standing close. The rest goes into the pond, and so does #who#."
    knows:
      - {when: {act: believed}, text: The lookouts believe in the box.}
      - {when: {act: doubted}, text: "#lookout#, who is following you, has doubts about the box."}
      - {when: {bricks: not solid}, text: "The real books are inside the bricks."}
    ending:
      - {when: {door: open, act: believed}, text: "Not a head turns as five people leave by the back, under fleeces."}
      - {when: {door: open, act: doubted}, text: "One head turns as the fleeces go out by the back. It is #lookout#'s, and after a moment he turns it back again."}
      - {when: {door: shut}, text: "In the noise #contact# gets down a drainpipe, and starts after the children on foot, alone."}
      - {when: {books: shown}, text: "A friend is waiting behind that wall with a basket. The books were in the bricks, and for as long as they exist the family will not be touched."}
      - {when: {books: sunk}, text: "The real books were in the bricks, and are pulp. Nobody owes the gang anything now, and #contact# has nothing to hold over it, and will have to keep moving."}
      - {when: {books: published}, text: "By dark the gang is three gangs and the town has no watch. Nobody has leisure to hunt a bookkeeper."}
      - {when: {ending: short}, text: "But you had been so easy to count on the road that two lookouts were spared for the house, and the family has only what it stood up in."}
    abandoned:
      - text: "The lookouts watch you turn round, and then they all go to look at the back road. #contact# is keeping the books again, on a chain."
    since:
      - {when: {books: shown}, text: "People here say a box of bricks for anything much looked forward to."}
      - {when: {books: sunk}, text: "There is still usually somebody in the millpond."}
      - {when: {books: published}, text: "#destination# has a new judge and a new watch, who are thought to be cheaper."}

  - id: queen-and-court
    role: errand
    title: A Royal Progress
    facts:
      court: [twelve, five]
      feathers: [unmet, hired, passed]
      crowning: [slow, bare-handed, split]
    cast:
      forewoman: {group: settlements, pronoun: she, wants: Another season's work.}
    scenes:
      - id: the-swarm
        when: {half: first}
        text: >-
          A wild swarm has lost its own queen and smelled yours. It arrives at breakfast with a noise like a sawmill, and settles
          on the shirt that she is in, to a depth of four inches. They are perfectly friendly. They are also crawling with
          mites, and have begun chewing at the cork.
        looks:
          swarm, bees, mites, shirt: About six pounds of them, and hot as a loaf. Every tenth bee wears a little red button.
          cork, queen, attendants: The attendants have backed into the air holes, with their jaws out.
        talk:
          - {trait: restless, text: "Don't move, how long is don't move, is it minutes, is it all day?"}
        choices:
          - id: slide
            do: Come out of the shirt very slowly, with the cork in your mouth
            like: [take off the shirt, keep still]
            check: {attribute: resolve, skill: nerve}
            harm: {hp: 1}
            otherwise: {court: five}
            text: "It takes #who# an hour. The shirt is left standing in the road, humming, with its arms out."
            failure: "#who# is nearly out when one walks up a nostril. Seven of the attendants die at the air holes."
          - id: smoke
            do: Stand in the smoke of a green fire until they go
            like: [smoke them off, light a fire]
            cost: {fatigue: 1}
            text: "They leave toward noon, a cupful at a time. #who# will keep all winter."
      - id: the-feather-gang
        when: {half: second}
        text: >-
          You overtake thirty people with ladders, and feathers on sticks. They have set the fruit at #destination# by
          hand since the bees failed, and it is the first steady work that they ever had. #forewoman_full# shares her
          fire with you, and then asks what that is, piping in your shirt.
        lines:
          - {when: {court: five}, text: "It is a thin sound, with so few to keep her warm. A cold night would do it, and nobody need be blamed."}
        looks:
          feathers, ladders, sticks, children: The children do the top branches. They all have shoes, and all the shoes are new.
        asks:
          forewoman, woman:
            work, bees, pay: Five thousand blossoms a day, and a bee does it for nothing. How is a person to compete?
            else: I've nothing against her personally.
        talk:
          - {trait: thrifty, text: "Thirty wages against one insect. I see both sides, and I hate it."}
        choices:
          - id: teach
            do: Show her the queen, and all that the beekeeper told you
            like: [teach them beekeeping, tell the truth]
            helps: forewoman
            deed: you showed her how queens are raised
            then: {feathers: hired}
            text: It seems that grubs are moved into queen cups with the tip of a feather, and that hardly anybody has the hands for it.
          - id: stomach
            do: Say that it is your stomach, and leave before dawn
            like: [lie, hide the queen, slip away]
            then: {feathers: passed}
            text: She gives you some peppermint for it.
      - id: the-hive
        at: arrival
        text: >-
          The orchards make no sound at all. The beekeeper, #contact#, takes the cork in both hands, which shake too much to
          do anything with it, and gives it back. Strange bees may take a queen, or may gather round and cook her.
        lines:
          - {when: {door: open}, text: "The last strong colony is whining like a dog behind a door."}
          - {when: {door: shut}, text: "The big colony is past saving. There is a cupful of young bees, in a teapot."}
          - {when: {court: five}, text: She has five attendants left to speak for her.}
        asks:
          contact, beekeeper:
            how, best, way: My mother did it with her fingers, and honey. My mother had bees to spare.
            else: I told them that she was coming. You have to tell bees things.
        choices:
          - id: candy
            do: Plug the cork with candy, and sit up while they eat their way to her
            like: [wait, let her in slowly]
            cost: {fatigue: 1}
            then: {crowning: slow}
            text: It takes three nights. By the time that they meet, they have all been eating the same thing and cannot remember the quarrel.
          - id: walk
            do: Dab her with honey, and let her walk in off a finger
            like: [put her in by hand, release her]
            check: {attribute: deft, skill: handling}
            then: {crowning: bare-handed}
            otherwise: {crowning: split}
            text: "She goes down #who#'s finger like a dowager leaving a boat. They turn to face her, in a ring."
            failure: "She stops on #who#'s knuckle, has a look at the sky, and goes up into it."
    knows:
      - {when: {court: twelve}, text: "The queen is warm, and has all twelve attendants."}
      - {when: {court: five}, text: The queen has five attendants left.}
      - {when: {feathers: not unmet}, text: "Thirty people live by doing the bees' work, and the queen will put an end to it."}
    ending:
      - {when: {crowning: not split, ending: well}, text: "#contact# makes you listen at the lid as the whine drops to a hum, and opens the last jar of honey."}
      - {when: {crowning: not split, ending: late}, text: "She lays, in the teapot. It will be three more years of the feather, and then it will be over."}
      - {when: {crowning: not split, ending: short}, text: "They take her, but she was chilled too often on the road, and lays mostly drones. #contact# carries them to the woods, in the hope that some wild queen will meet one."}
      - {when: {crowning: split}, text: "The bees pour out after her, and they all move into the chapel roof. The fruit will be set, but #contact# will never have the honey, except what comes through the ceiling."}
      - {when: {crowning: split, ending: short}, text: "After the road that she had, you cannot blame her."}
      - {when: {feathers: hired}, text: "#forewoman# has begged a comb with eggs in it, and has the whole gang in a shed learning to make queens."}
      - {when: {feathers: passed}, text: "The feather gang comes in behind you, and is told what you brought. #forewoman# asks after your stomach."}
    abandoned:
      - text: "The queen is put back among her sisters, who kill her. At #destination# they have started keeping hens, for the feathers."
    since:
      - {when: {feathers: hired}, text: "Every carrier leaving #destination# walks stiffly, with a hand over one shirt pocket."}
      - {when: {feathers: not hired}, text: "You are stung at the gate, and a passerby congratulates you. There are thirty ladders for sale."}
