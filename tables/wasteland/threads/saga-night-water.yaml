# Its Legs are in cards/saga-night-water.yaml, and its last Journey is in party-pursuits.yaml.
format: 1
kind: wasteland/threads
entries:
  - id: night-water
    role: saga
    title: The Night of the Water
    teaser: a village was drowned, and the man who is to hang for it will not say a word
    facts:
      truth: [daughter, mayor, pins]
      outcome: [unsettled, pardoned, judged, hanged, fled, misnamed]
      # How the crew stands with the headman.
      terms: [unmet, civil, sworn, crossed]
      dam: [unseen, seen, searched]
      rumor: [unheard, heard]
      eeler: [unmet, heard, coming]
      guess: [none, daughter, mayor, pins]
      answer: [none, right, wrong]
      proof: [none, some]
      jury: [fair, turned]
      named: [nobody, daughter, mayor, pins]
    drawn: [truth]
    cast:
      clerk: {group: keepers, pronoun: she, wants: To have done the thing properly.}
      keeper: {group: settlements, pronoun: he}
      headman: {group: settlements, pronoun: he, wants: For it to be somebody's fault and then to be over.}
      daughter: {group: settlements, pronoun: she}
      mayor: {group: settlements, pronoun: she}
      eeler: {group: marauders, pronoun: he, wants: Not to have been there.}
    draw: {home: "#settlement#", vale: "Nether #town_first##town_last#"}
    secret:
      - text: "#keeper_full# did not open the sluice that drowned #vale#, and means to hang for it. #headman_full# means that he shall."
      - when: {truth: daughter}
        text: >-
          His daughter #daughter# opened it, to free the headman's son, who was caught in the eel grate. She could not
          shut it again, and the boy drowned anyway.
      - when: {truth: mayor}
        text: >-
          The dam was about to burst on #home# and its eight hundred. #mayor_full#, the mayor, turned the water on the
          sixty at #vale# instead. The keeper thinks that she was right, and that the town needs her.
      - when: {truth: pins}
        text: >-
          Nobody opened it. In the hungry year the headman sold its bronze pins for seed and put in oak, and the keeper
          passed the work. He cannot bear to tell the man that he drowned his own children.
    scenes:
      - id: the-brief
        at: start
        title: The Prisoner
        when: {journey: 1}
        text: >-
          Last year the side sluice of #home#'s dam opened in the night, and drowned forty-one people at #vale#.
          #keeper_full#, who kept it, will be heard five seasons from now, and hanged. #clerk_full# has been told to
          defend him, because she is the youngest. "He has not said one word about it," she says. "Guilty men never stop
          talking. There were three keys, you know. You travel. Ask about that night."
        looks:
          keeper, prisoner, cell: Through the grating you can see a large, clean old man, mending the jailer's sock.
          clerk, paper, brief: Her whole case is one sheet, and most of that is the heading.
        asks:
          clerk:
            key, who, suspect, family: "There were three keys. His, the mayor's, and one at #vale#, for repairs. His daughter kept house for him."
            daughter: Seventeen. She has not been seen since, and he does not ask after her.
            night, weather, rain, happened: Everybody remembers it differently now. That is the trouble with a thing like this.
            else: I have never defended anybody. I do boundaries.
        talk:
          - {trait: exacting, text: "A sluice doesn't just open. Something turned, or something sheared."}
          - {trait: gloomy, text: "Tried and then hanged. It's nice to have things in order."}
        choices:
          - id: visit
            do: Go down and see him first
            like: [visit the prisoner, talk to the keeper, go to the cell]
            text: >-
              He hears why you have come, and shakes his head, kindly, as if you had offered to carry something that
              was not heavy. On the stairs you pass #mayor_full#, the mayor, who brings his dinner herself.
          - id: names
            do: Read the list of the dead first
            like: [read the names, look through the victims]
            text: >-
              Five have the same surname, which is the headman's. The list was drawn up by #mayor_full#, the mayor, and
              she has got every age right.

      - id: he-calls
        at: between
        when: {journey: 1, terms: unmet}
        priority: 1
        then: {terms: civil}
        text: >-
          #headman_full#, who was headman of #vale#, has walked two days to look at you. He had a wife and four children.
          "I hear that you are asking questions for the sluice keeper," he says. "I have one year left in me, and I mean
          to spend it seeing him hang. Do not make it longer."
      - id: the-ribbon
        at: between
        when: {journey: 1, terms: [civil, sworn], seen: the-long-grave}
        priority: 2
        text: >-
          A parcel comes from #headman#, the headman. It holds a slate, with a child's sums on it, the last one not
          finished. He would like you to have it by you while you ask your questions.
        choices:
          - id: keep
            do: Pack it where it will not be rubbed
            like: [keep the slate, carry it]
            text: The answer is fifty-six. You had worked it out before you could stop.
          - id: back
            do: Send it back; it is too much to carry
            like: [return the slate, refuse it]
            then: {terms: civil}
            text: You hear that he took it without a word, and looked to see whether you had finished the sum.
            lines: [{when: {terms: sworn}, text: He considers that your oath came back with it.}]
      - id: the-shunning
        at: between
        when: {journey: 1, terms: crossed}
        priority: 2
        text: >-
          #headman#, the headman, has sent the survivors of #vale# out along the roads. One is here before you, and stands
          outside wherever you eat, in the clothes that she was pulled out in, saying nothing.
        choices:
          - id: bear
            do: Eat somewhere else
            like: [ignore her, move to another inn]
            text: She is outside that window too, by the time the soup comes.
          - id: amends
            do: Send him something for the gravestone, and your regrets
            like: [apologize, pay for the stone, make amends]
            cost: {worth: 2}
            helps: headman
            deed: you sent money for the stone and said you were sorry
            then: {terms: civil}
            text: In the morning there is only a damp place where she stood.

      - id: the-town-remembers
        when: {journey: 2, half: first}
        text: >-
          #clerk#, the defender, writes. She has asked sixty people in #home# about the weather that night, and has a
          storm, a calm, and a comet. The keeper has knitted her a pair of mittens. "Yesterday he wanted to know who had
          set people asking questions. When I said that I had, he said, 'Oh, my dear, don't.'"
        choices:
          - id: go-on
            do: Write back that she must go on
            like: [encourage her, tell her to keep asking]
            text: You do not feel as sure as it looks on paper.
          - id: ask
            do: Ask whether he has a right to be let alone
            like: [suggest leaving him alone, ask if we should stop]
            text: >-
              Her answer catches you up in a week. "I looked it up. He has not. If he did not do it, then it can
              happen again."

      - id: gatehouse-down
        at: between
        when: {journey: 2, dam: searched}
        priority: 2
        text: >-
          #headman#, the headman, has heard that you were inside the gatehouse. He has had it pulled down and the works
          tipped into the deep water, so that nobody need look at it again. Whatever you saw there is now only your word.
      - id: timber
        at: between
        when: {journey: 2, dam: not searched}
        priority: 2
        text: >-
          #headman#, the headman, has been here buying timber for a scaffold, and would take nothing but seasoned ash.
          He has also been asking after #eeler_full#, who used to poach eels under the dam, and has not been seen since
          the flood.
      - id: one-summons
        at: between
        title: What Do You Think?
        when: {journey: 2}
        text: >-
          The court allows #clerk#, the defender, one summons before the hearing, and the whole country will know on whom it
          was served. She asks if you are ready to spend it.
        asks:
          clerk, defender:
            think, who, suspect, cover, protect, silent: He is keeping quiet for somebody. There were three keys, and his daughter could reach his.
            wait, wrong, happen, later: A wrong guess will hurt somebody. It will keep for one more season.
            else: I may only serve it. You have to say on whom.
        choices: &summonses
          - id: wait
            do: Say that you have no name for her
            like: [no idea, not sure, wait, save it]
            text: She does not reproach you.
            lines:
              - {when: {journey: 2}, text: "She has the summons under her pillow, and says that it crackles."}
              - {when: {journey: 3}, text: "On the quarter day she writes VOID across it, and has the back for her notes."}
          - id: daughter
            do: "His daughter did it: have her found"
            like: [summon the daughter, it was the girl]
            cost: {worth: 1}
            then: {guess: daughter}
            text: You are setting the law on a girl of seventeen. You pay the crier, and do not stay to hear it cried.
          - id: mayor
            do: "The mayor did it: call for the town's books"
            like: [summon the mayor, it was the mayor]
            cost: {worth: 1}
            then: {guess: mayor}
            text: "#clerk# will have to serve it on the woman who pays her wages, across the desk that they share."
          - id: pins
            do: "It broke: find out who last repaired it"
            like: [it was an accident, the gate failed, it was the headman]
            cost: {worth: 1}
            then: {guess: pins}
            text: The repairs were the drowned village's to do. You are asking whether they brought it on themselves.

      - id: the-inn-talk
        when: {journey: 3, half: first}
        then: {rumor: heard}
        text: "At a drovers' inn you mention #vale#, and a woman puts down her spoon."
        lines:
          - when: {truth: daughter}
            text: >-
              She camped above the dam on the night, and the pool was so low and still that she washed her hair in it.
              She saw the headman's eldest go along the wall with an eel spear, and somebody smaller after him,
              laughing, with a lantern. The boy's body was not with the others, down in the village. It was at the
              grate.
          - when: {truth: mayor}
            text: >-
              She was in #home# that night, and could not sleep for a noise in the big wall, like a cow in a cellar. Water
              was coming up between the cobbles. About two, somebody went by toward the dam in good shoes, not hurrying.
              Soon after that the noise stopped, and she slept beautifully.
          - when: {truth: pins}
            text: >-
              She danced with the keeper's daughter that night, at a wedding nine miles off, and the mayor made the
              speech. What she chiefly remembers of #vale# is the hungry year, when every other place ate its seed. That
              one village sowed every field. Nobody ever knew what the headman had found to sell.
        looks:
          around, inn, drover: Wet dogs, one long table, and a silence spreading down it.
          woman, spoon: A drover's cook, with a burn on each wrist. She has been waiting a long time to be asked.
        asks:
          woman, cook:
            keeper, sluice, gate: I never saw him at all. That is why nobody wanted me.
            court, swear, magistrate, sure: I would say it to anybody. I cannot write it.
            else: I have told you what I saw. What it comes to is your business.
        talk:
          - {trait: sly, urges: swear, text: "Inn talk is matchsticks. Get it signed and it's money."}
          - {trait: meek, urges: thank, text: "She only came in for her supper. I just thought I'd say."}
        choices:
          - id: thank
            do: Buy her supper, and leave her out of it
            like: [thank her, let her be]
            text: She says that she has never told anybody, because people only ever asked her about the keeper.
          - id: swear
            do: Take her back a day to a magistrate, to swear to it
            like: [get a statement, have her testify, write it down]
            cost: {days: 1}
            then: {proof: some}
            text: She signs with a drawing of a spoon. It goes to the defender by the next post.

      - id: the-reading
        at: between
        when: {journey: 3}
        priority: 2
        title: The Reading of the Names
        text: >-
          It is the anniversary, and #headman#, the headman, has brought the survivors to where you are. He reads the forty-one
          names in the square, and needs no paper. Then he holds out a spade. "Swear on this that whatever you find out,
          you will bring it to me first."
        lines:
          - {when: {terms: crossed}, text: He has not forgiven you. He is asking anyway.}
          - {when: {terms: sworn}, text: "You have sworn once, but he has been lying awake."}
        looks:
          headman: He has had the same shirt on since you first heard of him, and has washed it every night.
          spade: Worn to half its length. He dug them all.
        asks:
          headman:
            why, first, keeper, sure: Because if it was not him I do not know what I shall do. I should like some warning.
            else: You have heard the names. That is all I have to say.
        talk:
          - {trait: upright, text: "We are the court's witnesses. We cannot also be his."}
          - {trait: gentle, urges: swear, text: "He only wants not to hear it in front of everybody."}
        choices:
          - id: refuse
            do: Say that it must go to the court
            like: [refuse, say no, decline to swear]
            when: {terms: not sworn}
            text: He nods. The survivors turn their backs, one at a time, in the order of the list.
          - id: recant
            do: Take back your oath, to his face
            like: [refuse, break the oath, withdraw the promise]
            when: {terms: sworn}
            then: {terms: civil}
            text: '"That is honest," he says. "I had rather it were not."'
          - id: swear
            do: Put your hands on the spade
            like: [swear, promise, agree]
            toll: he will expect to hear it first
            then: {terms: sworn}
            text: It is still cold from wherever he keeps it. He thanks you, and wipes it with his sleeve.
      - id: the-summons-again
        at: between
        title: What Do You Think?
        when: {journey: 3, guess: none}
        text: "#clerk#, the defender, writes that her one summons lapses at the quarter day. It is now or not at all."
        choices: *summonses

      - id: right-daughter
        when: {journey: [3, 4], half: second, guess: daughter, truth: daughter}
        priority: 1
        then: {answer: right, proof: some}
        text: >-
          #clerk#, the defender, writes that nobody had to look. #daughter#, the keeper's girl, heard the summons cried
          and walked in by herself, with the palms of both hands scarred white. She had been told that her father would
          only be fined. "I have her in my attic. She has asked me to teach her how to say it."
      - id: right-mayor
        when: {journey: [3, 4], half: second, guess: mayor, truth: mayor}
        priority: 1
        then: {answer: right, proof: some}
        text: >-
          #clerk#, the defender, writes that the mayor read the summons, and took the book out of her own drawer. It has
          the height of the water every quarter hour, and two figures: eight hundred, and sixty. "She said, 'I wanted to
          get the new wall finished first.' Then she asked if I had had lunch."
      - id: right-pins
        when: {journey: [3, 4], half: second, guess: pins, truth: pins}
        priority: 1
        then: {answer: right, proof: some}
        text: >-
          #clerk#, the defender, has found a bell founder who bought six bronze pins in the hungry year, each as thick
          as a wrist. He still has the receipt. "I have seen the signature before, at the top of the petition to have my
          client hanged. I do not think the headman has ever put the two things together. I was sick in the lane."
      - id: wrong
        when: {journey: [3, 4], half: second, guess: not none, answer: none}
        then: {answer: wrong}
        text: "#clerk#, the defender, has served her summons."
        lines:
          - when: {guess: daughter}
            text: >-
              They found the keeper's girl in service under another name, and thirty people can swear that she was at a
              wedding. She has lost her place, and somebody has cut off her hair.
          - when: {guess: mayor}
            text: >-
              The town's books show the pool low and the wall sound, and the mayor away at a wedding. She has been very
              nice about it, and the defender now works in the cellar.
          - when: {guess: pins}
            text: >-
              Divers have brought up the gate, and every pin is sound. It was wound open by hand. The survivors have
              heard what you suggested, and have broken the defender's windows.
          - {text: '"That is one thing fewer to wonder about," her letter ends.'}

      - id: the-scaffold
        at: between
        when: {journey: 4}
        title: The Hearing Is Called
        text: >-
          The judge is on the road to #home#. #headman#, the headman, has the scaffold up already, and has let it be
          known that if the court is slow he will not be. The keeper has given away his knitting needles. A defender may
          not accuse anybody, whatever she knows. That takes a witness, and #clerk# has only you.
        lines:
          - {when: {eeler: coming}, text: "#eeler#, the poacher, has sent word that he has borrowed a collar."}
          - {when: {terms: crossed}, text: The headman has posted people along the way to see that you are late.}

      # The last Journey.
      - id: a-character
        when: {journey: 5}
        cast: {friend: {recall: helped}}
        text: >-
          #friend_full# catches you up, out of breath, in a borrowed coat. "They will say that people off the road would
          swear to anything. You will want somebody to speak for you." #friend_they.capitalize# means to tell the court
          how #friend_deed#.
        choices:
          - id: come
            do: "Bring #friend_them# along"
            like: [accept, come with us, yes]
            cost: {stores: 2}
            then: {proof: some}
            text: "#friend# rehearses it all the way, and you improve at every mile."
          - id: home
            do: "Send #friend_them# home; the survivors are not gentle"
            like: [decline, no thanks, go home]
            gain: {stores_a_head: 1}
            text: You are made to take the sandwiches.
      - id: a-juror
        when: {journey: 5, half: second}
        cast: {enemy: {recall: wronged}}
        text: >-
          The jury has been drawn from distant parts, for fairness, and you overtake its foreman on the road. It is
          #enemy_full#. The headman has already been by, to ask whether it is true that #enemy_deed#.
        choices:
          - id: plead
            do: Ask to be judged for that, and the keeper for this
            like: [plead, ask for a fair hearing, talk to the foreman]
            check: {attribute: resolve, skill: rapport}
            otherwise: {jury: turned}
            text: "#enemy# walks a mile in silence, and says that it will be a strain, but that #enemy_they# can dislike you and listen."
            failure: "#enemy# says that #who# talks very nicely, and that it is noted."
          - id: repay
            do: Make good what you did, and ask for nothing
            like: [pay, make amends]
            cost: {worth: 3}
            settles: true
            text: "#enemy# makes you wait for a witness, so that it cannot be called a bribe, and then it is done."
          - id: past
            do: Pass on the other side
            like: [ignore the foreman, keep walking]
            then: {jury: turned}
            text: You can feel it between your shoulders all the way to the next bend.

      - id: the-hearing
        at: arrival
        role: arrival
        title: The Hearing
        when: {journey: 5, named: nobody, outcome: unsettled}
        text: >-
          They are holding it in the grain hall. The mayor sits by the judge, the headman in front with his spade, and at
          the very back is a girl with a shawl over her head. #keeper#, the keeper, looks at you, and very slightly shakes
          his head. The judge asks whether you can say who opened the sluice.
        lines:
          - {when: {door: shut}, text: "You are days late, and the headman did not wait. The rope broke. There is a mark on the old man's neck."}
        looks:
          around, hall, grain, jury, window: Twelve jurors on a row of sacks. The scaffold has been placed where it can be seen from the window.
          keeper, prisoner: He has shaved, and brought nothing with him.
          mayor: She has a pencil, and is keeping it perfectly in line with the edge of the table.
          headman, spade: He has the spade across his knees. His lips are going through the names.
          daughter, girl, shawl: She has taken the seat nearest the door, and keeps her hands under the shawl.
        asks:
          clerk, defender:
            who, think, name, say: I may not prompt you. I looked it up.
            wrong, proof, jury, happen: You get one name. If it is the wrong one, they will not hear a second.
            else: Stand up straight, and do not look at him.
          keeper, prisoner: {else: (He shakes his head again.)}
        talk:
          - {trait: showy, text: "A full house, and I would give anything not to go on."}
          - {trait: blunt, text: "One name. Be right."}
        choices:
          - id: silent
            do: Say that you cannot, as the keeper wishes
            like: [say nothing, stay silent, we do not know]
            then: {outcome: hanged}
            text: He lets out a long breath, and smiles at you. It is the worst thanks that you have ever had.
          - id: daughter
            do: "Say that it was his daughter"
            like: [accuse the daughter, it was the girl, it was the daughter, the daughter did it]
            then: {named: daughter}
            text: "#who# has to say it twice, because the first time it is too quiet. The benches creak as everybody turns around."
          - id: mayor
            do: "Say that it was #mayor#, the mayor"
            like: [accuse the mayor, name the mayor, it was the mayor, the mayor did it]
            then: {named: mayor}
            text: "Somebody laughs. #who# goes on giving reasons until the laughing stops."
          - id: pins
            do: "Say that it broke, through the headman's doing"
            like: [accuse the headman, it was an accident, the pins failed, it was the headman]
            then: {named: pins}
            text: "#who# says it to the judge, so as not to have to say it to the front row."
          - id: flee
            do: Ask for a night to think, and break the keeper out
            like: [jailbreak, help him escape, rescue the keeper]
            check: {attribute: deft, skill: stealth}
            wrongs: headman
            toll: nobody will ever know
            deed: you stole the man he had stayed alive to see hanged
            then: {outcome: fled}
            otherwise: {outcome: hanged}
            text: "He will not come, so #who# carries him out in his blanket, apologizing to the jailer."
            failure: "#who# gets the door open. He looks at it, and then calls the guard himself."
      - id: it-was-the-girl
        at: arrival
        role: arrival
        when: {named: daughter, truth: daughter}
        priority: 1
        text: >-
          "No," says the keeper, his first word in court, and nobody who hears how he says it has any more doubt.
          His daughter #daughter# takes off the shawl. The headman's eldest had his arm through the eel grate, with the water rising
          on him, and she wound the gate up to get him free. It ran away with her. She hung on the wheel until it took
          the skin off her hands.
        choices: &verdicts
          - id: pardon
            do: Ask the headman to say what shall be done
            like: [ask for mercy, let the headman decide, ask him to forgive]
            when: {proof: some, terms: not crossed, jury: fair, ending: not short}
            toll: it is his to forgive or not
            then: {outcome: pardoned}
            text: You give him everything that you have, in order, and sit down by him. It is a long time before he lays the spade on the floor.
          - id: judge
            do: Leave it to the court
            like: [let the jury decide, let the law take its course]
            then: {outcome: judged}
            text: The jury is out for as long as it takes to walk to the end of the yard and back.
          - id: withdraw
            do: Say that you were mistaken, as the keeper is begging you to
            like: [take it back, withdraw, retract]
            then: {outcome: hanged}
            text: The judge is relieved, and has it struck out. Everybody in the hall knows, and they all agree not to.
      - id: it-was-the-mayor
        at: arrival
        role: arrival
        when: {named: mayor, truth: mayor}
        priority: 1
        text: >-
          "Sit down, ma'am," says the keeper, his first words in court, but #mayor# is already standing. The big wall
          had an hour in it. There were eight hundred below it and sixty below the sluice, and no time to wake either.
          He would not do it, so she did. She has been going to say so as soon as the new wall was finished, and it has
          been finished for four months.
        choices: *verdicts
      - id: it-was-the-pins
        at: arrival
        role: arrival
        when: {named: pins, truth: pins}
        priority: 1
        text: >-
          "It was good oak," says the keeper, his first words in court. "I passed it. It was good oak, #headman#." The
          headman has half risen to object. In the hungry year he sold six bronze pins for seed, and fed his village, and
          whittled new ones himself. You watch him remember. It goes through him slowly, like cold through a wall.
        choices: *verdicts
      - id: it-was-not
        at: arrival
        role: arrival
        when: {named: not nobody, outcome: unsettled}
        then: {outcome: misnamed}
        text: >-
          The keeper's shoulders come down, and you know that you are wrong. It takes the court a quarter of an hour to
          show that it cannot have been so. After that nobody will hear another word from you.
    knows:
      - text: "#keeper_full# is to hang for drowning #vale#, and will not speak. #clerk#, his defender, has asked you to find out about that night."
      - text: "There were three keys: the keeper's, the mayor's, and one at #vale#. His daughter kept house for him."
      - {when: {terms: not unmet}, text: "#headman_full#, who lost five, means to see him hang."}
      - {when: {terms: sworn}, text: You have sworn to bring the headman whatever you find.}
      - {when: {terms: crossed}, text: The headman counts you an enemy.}
      - {when: {dam: not unseen, truth: daughter}, text: The padlock on the sluice wheel was opened with a key.}
      - {when: {dam: not unseen, truth: mayor}, text: The keeper's daughter was nine miles off that night.}
      - {when: {dam: not unseen, truth: pins}, text: The pool was low that night and the big wall in no danger.}
      - {when: {dam: searched, truth: daughter}, text: Somebody tried very hard to shut the gate again.}
      - {when: {dam: searched, truth: mayor}, text: Two people sat up in the gatehouse that night.}
      - {when: {dam: searched, truth: pins}, text: The keeper has torn out one page of his log from years before.}
      - {when: {rumor: heard, truth: daughter}, text: "The headman's eldest was on the wall that night, and somebody smaller with him."}
      - {when: {rumor: heard, truth: mayor}, text: "The big wall was groaning, until somebody in good shoes went up to the dam."}
      - {when: {rumor: heard, truth: pins}, text: "The daughter and the mayor were both at a wedding. #vale# had seed in the hungry year, when nobody else did."}
      - {when: {eeler: not unmet, truth: daughter}, text: "A poacher heard a boy screaming at the grate, and light feet running for the wheel."}
      - {when: {eeler: not unmet, truth: mayor}, text: "A poacher heard the keeper refuse, and a woman say that she would do it."}
      - {when: {eeler: not unmet, truth: pins}, text: "A poacher saw the gate go with nobody near it, and found a sheared peg of oak."}
      - {when: {guess: not none, answer: none}, text: The one summons has been served on your word.}
      - {when: {answer: right, truth: daughter}, text: "The summons brought in the daughter, with both palms scarred."}
      - {when: {answer: right, truth: mayor}, text: "The summons found the mayor's own log of the rising water, and two figures: eight hundred, and sixty."}
      - {when: {answer: right, truth: pins}, text: The summons found that the headman sold the gate's bronze pins.}
      - {when: {answer: wrong, guess: daughter}, text: It was not the daughter.}
      - {when: {answer: wrong, guess: mayor}, text: It was not the mayor.}
      - {when: {answer: wrong, guess: pins}, text: The gate did not break.}
    ending:
      - when: {outcome: unsettled}
        text: >-
          You were not at the hearing. #clerk# spoke for two hours on one sheet of paper, and #keeper_full# thanked her, and
          was hanged on the Monday. She has gone back to boundaries.
      - {when: {outcome: hanged}, text: "#keeper_full# was hanged on the Monday, and tested the knot himself. The headman outlived him by a week."}
      - {when: {outcome: misnamed}, text: "#keeper_full# was hanged on the Monday. The one whom you named has never got clear of it, for there are always some who heard only the first half."}
      - {when: {outcome: fled}, text: "#keeper_full# keeps a millpond a long way off, under another name, and has not forgiven you. The headman is still on the roads, with the spade, looking into old men's faces."}
      - {when: {outcome: [hanged, misnamed], truth: daughter}, text: "Every year his daughter, whose hands are scarred, leaves forty-two flowers at #vale#. People tell her that she has miscounted."}
      - {when: {outcome: fled, truth: daughter}, text: "A young woman with scarred hands does the keeper's washing. Neither of them can sleep when it rains."}
      - {when: {outcome: [hanged, misnamed, fled], truth: mayor}, text: "#mayor# was mayor for twenty years more, and the best that they ever had. She left a letter, which the council burned."}
      - {when: {outcome: [hanged, misnamed, fled], truth: pins}, text: "The sluice was rebuilt to the old pattern, copied from the wreck, with six pins of good oak."}
      - when: {outcome: judged, truth: daughter}
        text: >-
          #daughter# was given fourteen years at the lime works, and has served six. Her father has a room across the road
          from the gate. He is civil when you meet, and it costs him something.
      - when: {outcome: judged, truth: mayor}
        text: >-
          Eight hundred people who were alive because of her hanged #mayor_full#, and she told them that it was correct. The
          keeper went back to his sluice. #home# has been badly run ever since, and seems to feel that it should be.
      - when: {outcome: judged, truth: pins}
        text: >-
          The court found that nobody was to blame, and read it out in front of everybody. That night #headman# walked
          into the pool with his pockets full. The keeper had known that he would, which is why he had kept quiet.
      - when: {outcome: pardoned, truth: daughter}
        text: >-
          The headman asked #daughter# only whether the boy had said anything, and he had. She keeps house for two old
          men now, at new #vale#, up the hill. Some evenings he has her say it again.
      - when: {outcome: pardoned, truth: mayor}
        text: >-
          The headman's sentence was that #mayor# should rebuild #vale# with her hands, and live there, and be told about
          each of them. There is a bell now, between the dam and the village. She rings it every night at two, to be sure
          that it works.
      - when: {outcome: pardoned, truth: pins}
        text: >-
          The headman asked to be hanged, and the survivors would not have it: they had all eaten the bread. He and the
          keeper go from dam to dam now, two old men with a lantern, looking at pins. They have found four.
      - {when: {outcome: [pardoned, judged], answer: right}, text: "#clerk# is a judge herself these days, and is known for allowing more than one summons."}
