# Its Legs are in cards/saga-good-letters.yaml, and its last Journey is in party-pursuits.yaml.
format: 1
kind: wasteland/threads
entries:
  - id: good-letters
    role: saga
    title: The Good Letters
    teaser: people go to a better place and write home about it, and nobody has ever come back
    facts:
      truth: [pit, ward, ship]
      outcome: [unsettled, opened, fetched, told, carried]
      # How the crew stands with the usher.
      terms: [unmet, civil, trusted, crossed]
      freight: [unseen, seen, searched]
      letters: [unread, read]
      stray: [unmet, heard, safe, returned]
      guess: [none, pit, ward, ship]
      answer: [none, right, wrong]
      backing: [none, some]
      name: [good, blackened]
      time: [unknown, before, after]
    drawn: [truth]
    cast:
      mother: {group: settlements, pronoun: she, wants: To be told something that he would really have said.}
      son: {group: settlements, pronoun: he}
      girl: {group: settlements, pronoun: she}
      usher: {group: keepers, pronoun: he, wants: For them to go gladly.}
      stray: {group: settlements, pronoun: she, wants: Not to be taken back.}
    draw: {home: "#settlement#", far: Welcome}
    secret:
      - text: "#usher_full# chooses who goes to #far#, and sees to it that the letters are happy and that nobody follows."
      - when: {truth: pit}
        text: >-
          It is a coal pit, worked by people who cannot leave. The letters are dictated. He was sent down himself at nine,
          and for every twenty that he brings, one child is let up.
      - when: {truth: ward}
        text: >-
          It is a leper town, and a good one. He can see the disease years early, and takes people before their neighbors
          find out and burn the house. They write the letters freely, and bake them.
      - when: {truth: ship}
        text: >-
          It is a slipway. Each party builds a ship and sails for a coast that he once heard on the radio, having written
          years of letters in advance. No ship has ever sent word.
    scenes:
      - id: the-eighth-letter
        at: start
        title: The Eighth Letter
        when: {journey: 1}
        text: >-
          #mother_full#, who takes in washing at #home#, cannot read, and asks you to do it. Two years ago her son #son#
          was chosen for #far#, where there is work and fruit for everybody. He writes each season, as they all do. He
          is well, and wants for nothing. "That is eight times he has been well," she says. "He was never well in his
          life. He complained in his sleep. Find out what they have done with him."
        looks:
          letter, paper, writing, hand: It is his own hand, she says. It asks her not to visit, as the road is bad.
          mother: She has gone on folding sheets throughout.
        asks:
          mother:
            where, welcome, far, road: Nobody knows but the usher. He comes round with a wagon and picks.
            usher, chosen, pick, why: He looked at the boy's hands a long while, and asked if he was happy here.
            else: Ask anybody. They have all got a drawer full, and they are all so pleased.
        talk:
          - {trait: homesick, text: "Eight letters, and he's never once asked her to send socks."}
          - {trait: traveled, text: "I know every town for four hundred miles, and I don't know that one."}
        choices:
          - id: take
            do: Ask to borrow the letters
            like: [take the letters, agree to find him]
            text: >-
              She irons them first. Her other child, a girl of fifteen called #girl#, has them by heart anyway, and means to be
              chosen as soon as she can.
          - id: cheer
            do: Say that he may simply be happy
            like: [reassure her, perhaps he is fine]
            text: >-
              "Then you can tell me that," she says. Her other child, a girl of fifteen called #girl#, says that of course he
              is, and that she is going too.

      - id: he-calls
        at: between
        when: {journey: 1, terms: unmet}
        priority: 1
        then: {terms: civil}
        text: >-
          A soft-spoken man in gloves has paid for your supper. He is #usher_full#, the usher of #far#, and he hears that you
          have been asking the way. "Everybody who needs to find it does," he says. "I should be so sorry if you did."
      - id: a-basket
        at: between
        when: {journey: 1, terms: civil, seen: the-leaving-party}
        priority: 2
        text: >-
          The usher, #usher#, has been to #home#. He sat an hour with #mother#, and turned her mangle, and left a basket of
          pears. He asked who her friends on the road were, and how old the girl was now.
      - id: the-post-bag
        at: between
        when: {journey: 1, terms: trusted}
        priority: 2
        text: >-
          The usher, #usher#, has left a bag of letters for you to hand out here, since you were so helpful. People run down
          the street for them. One old man asks you, aside, whether you have seen the place yourself.
        choices:
          - id: honest
            do: Say that you have not, and that you wonder
            like: [tell the truth, admit we have not seen it, no]
            then: {terms: civil}
            text: "\"So do I,\" he says. The usher does not leave you another bag."
          - id: lovely
            do: Say that it is lovely
            like: [lie, reassure him, yes]
            gain: {worth: 2}
            text: He cries, and presses something on you. He says that he can let his grandson go now.
      - id: no-letters
        at: between
        when: {journey: 1, terms: crossed}
        priority: 2
        text: >-
          The usher, #usher#, regrets that while certain people are harassing his parties, the post from #far# must be
          suspended here. Seven households have had no letter, and know whom to thank.
        choices:
          - id: bear
            do: Tell them to ask why he should mind questions
            like: [stand firm, argue with them, blame the usher]
            text: One of them looks thoughtful. The other six have brought slop pails.
          - id: amends
            do: Send him an apology, and something for the wagon
            like: [apologize, pay him, make amends]
            cost: {worth: 2}
            helps: usher
            deed: you begged his pardon for the sake of the post
            then: {terms: civil}
            text: The letters come the next day, so they cannot have been far off. Everybody is well.

      - id: the-girl-writes
        when: {journey: 2, half: first}
        text: >-
          A note from #girl#, the washerwoman's daughter, who does the writing now. Her mother wants to know if there is any
          news. Under that, smaller: "Please do not spoil it. It is the only place there is. If it is not true then there is
          just here."
        choices:
          - id: promise
            do: Promise to tell her whatever you find
            like: [write back, promise her the truth]
            text: She writes back that this is not what she asked.
          - id: here
            do: Send her something from the road, to show that there is more
            like: [send a present, send a gift]
            cost: {worth: 1}
            helps: girl
            deed: you sent her a present from somewhere that was not home
            text: You send the map of a bus route. You hear that she has learned the stops.

      - id: the-ninth-letter
        at: between
        when: {journey: 2}
        priority: 2
        text: >-
          The washerwoman sends on a new letter from her son #son#. It is in his own hand, and has come out of season.
          "I hear that somebody has been asking after me. Please make them stop. It could spoil things for everybody. I
          am well."
        lines:
          - {when: {truth: ship}, text: It does not say who has been asking. The fold has nearly worn through.}
          - {when: {freight: searched}, text: "Since you met that dray, the freight for #far# goes only by night."}
      - id: what-to-tell-her
        at: between
        title: What Do You Think?
        when: {journey: 2}
        text: >-
          #mother# can slip one question into her next letter to #son#, put so that only family would see it. She asks
          what you think has become of him, so that she will know what to ask.
        choices: &questions
          - id: wait
            do: Say that you do not know yet
            like: [no idea, not sure, wait]
            text: She sends the usual, about the damp.
            lines: [{when: {journey: 3}, text: "At the bottom she has it put that his sister is coming, and that he is to look out for her."}]
          - id: pit
            do: "He is a prisoner, and is being worked"
            like: [he is a slave, it is a mine, forced labor]
            cost: {worth: 1}
            then: {guess: pit}
            text: She will ask if he is as comfortable as his father was at the quarry. His father was there in irons.
          - id: ward
            do: "He is sick, and is being hidden"
            like: [he is ill, it is a leper colony, it is a hospital]
            cost: {worth: 1}
            then: {guess: ward}
            text: She will say that she nursed his aunt to the end and was never once afraid, and that he is to remember it.
          - id: ship
            do: "He is not there at all, and wrote them beforehand"
            like: [he is dead, he has sailed away, the letters were written in advance]
            cost: {worth: 1}
            then: {guess: ship}
            text: She will tell him that his sister is dead, and see what he says. The sister will not write it, and the priest has to.

      - id: the-reader
        when: {journey: 3, half: first}
        then: {letters: read}
        text: "A Keeper who mends old books shares your fire. She has a nephew at #far#, and lays his letters out in order."
        lines:
          - when: {truth: pit}
            text: >-
              They answer her news, so he is alive. But she has seen other people's, and the same sentence about the fruit is
              in all of them, in the same season. She runs a needle down one fold, and shows you the black on it. "He was
              six feet tall," she says. "The usher felt his arms."
          - when: {truth: ward}
            text: >-
              They answer her news, so he is alive. Every one is a little brown and brittle, as if it had been in an oven.
              His writing has grown larger each year, and the last looks as if the pen were tied on. "He never felt the
              cold, that boy," she says. "He once stood on a coal."
          - when: {truth: ship}
            text: >-
              She fits the torn edges together, and four years of letters make one notebook. The ink runs low toward the
              end. He still asks after a dog that she told him was dead. "He was a carpenter," she says. "The usher asked
              if he was ever sick in a cart."
        looks:
          around, fire, book: A small fire, well away from a large pack of books.
          keeper, woman: She handles the letters by the edges, as she would anything that was going to be evidence.
          letter, paper, fold: Sixteen, on a clean cloth. He is well in all of them.
        asks:
          keeper, woman:
            nephew, boy, happened, think: I only know what the paper says. It does not agree with the words.
            usher, family, families, other: I have thirty addresses. I have not had the courage to spoil thirty breakfasts.
            else: Mind the sparks.
        talk:
          - {trait: exacting, urges: circulate, text: "One sample is a flaw. Thirty is a pattern. Get thirty."}
          - {trait: meek, urges: comfort, text: "They're happy, though, the families. Is it ours to stop?"}
        choices:
          - id: comfort
            do: Say that it may mean nothing
            like: [comfort her, reassure her]
            text: She says that in her trade it generally means something.
          - id: circulate
            do: Stay a day, and help her write to the other families
            like: [write to the families, spread the word, warn the others]
            cost: {days: 1}
            then: {backing: some}
            text: You make thirty copies. It asks them only to lay their letters side by side, and look.
      - id: the-choosing
        when: {journey: 3, half: second}
        text: >-
          You come on a market where the usher, #usher#, is choosing. Two hundred have come in their best. He goes
          slowly down the line, and takes six.
        lines:
          - {when: {truth: pit}, text: "They are the six broadest there. He passes over a child who is begging to go, and is sharp with her."}
          - {when: {truth: ward}, text: "One is seventy, and one had only come to sell eggs. He strokes each cheek with a feather, and asks them to say when."}
          - {when: {truth: ship}, text: "They are a cooper, a ropemaker, two sawyers, a midwife, and a man who can name the stars."}
        looks:
          around, market, crowd, line: The stalls have been left to mind themselves. Somebody has blacked an old man's hair for him.
          usher, glove: He says something kind to each one that he passes over, and nothing at all to those he takes.
          six, chosen, wagon: They are being kissed by people who did not use to speak to them.
        asks:
          usher: {else: "Not now, please. I have to be so careful."}
        talk:
          - {trait: showy, urges: heckle, text: "Two hundred in the house, and I know just the line to stop the play."}
          - {trait: gentle, urges: watch, text: "They've all washed their necks. Not in front of them."}
        choices:
          - id: watch
            do: Watch, and say nothing
            like: [keep quiet, stay in the crowd]
            text: Afterward you see him behind the wagon, with his forehead against the wheel.
          - id: heckle
            do: Ask him, before them all, to produce one who has come back
            like: [challenge him, confront the usher, heckle]
            check: {attribute: resolve, skill: nerve}
            wrongs: usher
            toll: he will not forget it
            deed: you shamed him in front of a whole market
            then: {terms: crossed, backing: some}
            otherwise: {terms: crossed}
            text: "He has no answer. One of the six gets down, and several people come afterward to ask #who# where to write."
            failure: "\"Why would they?\" he says, and the whole market laughs at #who#."

      - id: he-chooses-her
        at: between
        when: {journey: 3}
        priority: 2
        title: The Usher's Offer
        text: >-
          #usher#, the usher, is sitting on the step of your lodging. He has been to #home#, and has chosen #girl#, the
          washerwoman's daughter. "I did not want to. I should like you to believe that. If you will stop, and tell her
          mother that all is well, I can leave it until the last wagon of the year."
        lines:
          - {when: {terms: crossed}, text: He says that it has nothing to do with the trouble that you have made. He says it twice.}
        looks:
          usher, glove, hand: He looks as if he had been carrying something upstairs all his life.
        asks:
          usher:
            why, girl, choose: Because she is suited. I wish that she were not.
            son, brother, alive, well: He wrote that he was well. I was there when he wrote it.
            else: If I could tell you, do you think I would go about in this ridiculous wagon?
        talk:
          - {trait: thrifty, urges: agree, text: "Months more at home, for one sheet of paper. I've paid more for less."}
          - {trait: homesick, text: "You can't fool a mother by post. I have tried."}
        choices:
          - id: refuse
            do: Say that you will not lie to her mother
            like: [refuse, say no, turn him down]
            then: {terms: civil}
            when: {terms: not crossed}
            text: '"No," he says. "It is very tiring." He gets up in stages.'
          - id: shut
            do: Shut the door on him
            like: [refuse, say no, send him away]
            when: {terms: crossed}
            text: You can see his hat through the fanlight until the lamps are lit.
          - id: agree
            do: Write to her mother that all is well
            like: [agree, accept, lie to her mother]
            wrongs: mother
            toll: the girl has longer at home
            deed: you wrote to her that all was well
            then: {terms: trusted}
            text: It comes easily. You find that you have put in something about the fruit.
      - id: the-question-again
        at: between
        title: What Do You Think?
        when: {journey: 3, guess: none}
        text: "There is time for one more letter to #son#, and its answer, before his sister goes. His mother wants to know what you think has become of him."
        lines: [{when: {terms: trusted}, text: She has had enough good letters to know one when she hears it.}]
        choices: *questions

      - id: right-pit
        when: {journey: [3, 4], half: second, guess: pit, truth: pit}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          #son# has answered his mother. "I am every bit as comfortable as Father was, and there are three hundred of us who
          feel the same. We think of him most on Sundays, when there are only four to look after us." She has had it read
          to every family on the river, and they are sharpening things.
      - id: right-ward
        when: {journey: [3, 4], half: second, guess: ward, truth: ward}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          #son# has answered his mother, on four sides. His feet are bad, the soup is thin, and the man in the next bed
          hums. He has lost two fingers, and was afraid that she would not want him. She has had it read to her until it
          tore. "That is my boy," she says, and she has begun talking to the other mothers.
      - id: right-ship
        when: {journey: [3, 4], half: second, guess: ship, truth: ship}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          #son# has answered the news of his sister's death. He is well, the pears are in, and he hopes that she is minding
          her lessons. His mother sat for a day. Then she went to the other families, and they have each killed off
          somebody by return of post, and now they all know.
      - id: wrong
        when: {journey: [3, 4], half: second, guess: not none, answer: none}
        then: {answer: wrong}
        text: "The washerwoman has had her son's answer to your question."
        lines:
          - {when: {guess: pit}, text: "There is nothing in it about his father, and no sign that he is held. She had lain awake three months, thinking of irons."}
          - {when: {guess: ward}, text: "There is nothing in it about sickness. But the neighbors heard what she was asking, and have taken their washing elsewhere."}
          - {when: {guess: ship}, text: "It came by the next wagon, and he is out of his mind with grief for his sister. She has had to tell him that it was a test."}

      - id: the-last-wagon
        at: between
        when: {journey: 4}
        title: The Last Wagon
        text: >-
          #girl#, the washerwoman's daughter, has gone. She went out by the window, with her boots in her hand, and the
          usher's wagon was waiting at the bridge. Her mother has sold the mangle, and sends you what it fetched. The
          wagon was seen to turn toward the moors, which is more than anybody has known before.
        lines:
          - {when: {stray: safe}, text: "#stray#, who came back, says that she will go with you as far as she can stand."}
          - {when: {terms: trusted}, text: "The usher left it as late as he could, out of regard for you."}
          - {when: {terms: crossed}, text: The usher is taking down the signposts behind him.}

      # The last Journey.
      - id: somebody-else-s
        when: {journey: 5}
        cast: {friend: {recall: helped}}
        text: >-
          #friend_full# is waiting at a ford with a bundle of letters, and has come to you because #friend_deed#. "I
          have a sister at #far#. She is very well." #friend_they.capitalize# knows of a dozen others who have begun to
          dread the post.
        choices:
          - id: gather
            do: Wait while they are fetched
            like: [wait for the others, bring the families, gather them]
            cost: {days: 1}
            then: {backing: some}
            text: They come in ones and twos, each with a bundle, and fall in behind you without much talk.
          - id: ask-after
            do: Promise to ask after her, and press on
            like: [go on alone, keep going, promise to look for the sister]
            gain: {stores_a_head: 1}
            text: You are given her name, a description, and a cake.
      - id: a-new-recruit
        when: {journey: 5, half: second}
        cast: {enemy: {recall: wronged}}
        text: >-
          The usher has left somebody at the last inn to warn people against you. It is #enemy_full#, who has been
          promised a place on the next wagon, and has only to tell each traveler that #enemy_deed#.
        choices:
          - id: warn
            do: "Tell #enemy_them# what you know of #far#"
            like: [warn about the wagon, tell the truth]
            check: {attribute: resolve, skill: rapport}
            otherwise: {name: blackened}
            settles: true
            text: "#enemy# would give a lot not to believe #who#, of all people. The usher's ticket goes in the fire."
            failure: "\"You would take that from me too,\" says #enemy#, and the whole room hears."
          - id: repay
            do: "Give #enemy_them# something to stay for"
            like: [pay, make amends]
            cost: {worth: 3}
            settles: true
            text: It is enough to start again on. The usher's ticket is left under the mug.
          - id: past
            do: Go by without stopping
            like: [ignore it, keep walking]
            then: {name: blackened}
            text: Shutters close ahead of you for the rest of the day.

      - id: in-time
        at: arrival
        when: {journey: 5, door: open}
        priority: 2
        then: {time: before}
        text: "There really are pear trees. The usher's wagon is standing under them, and #girl# has not yet got down."
      - id: behind-time
        at: arrival
        when: {journey: 5, door: shut}
        priority: 2
        then: {time: after}
        text: "There really are pear trees. The usher's wagon is standing under them, with leaves on the seat. #girl# went in days ago."
      - id: over-the-rise
        at: arrival
        role: arrival
        title: The Pear Trees
        when: {journey: 5, time: not unknown}
        text: "#usher#, the usher, takes off his gloves, and walks you to the top of the rise."
        lines:
          - when: {truth: pit}
            text: >-
              Below is a wheel, a fence, and a black hill. Three hundred go down, and the coal keeps a city warm. "I went
              down at nine," he says. "For every twenty that I bring, they let a child up. I have got out thirty-one."
              One of the stooped men at the gate is #son#.
          - when: {truth: ward}
            text: >-
              Below is a clean white town of lepers, where everybody walks carefully. His own hands have no fingertips.
              "I can see it three years before the neighbors do. They burned my mother in her house. #girl# has a patch
              behind the ear." A man on two sticks is complaining to a gardener, and it is #son#.
          - when: {truth: ship}
            text: >-
              Below is the sea, a slipway with a hull on it, and a shed full of letters filed by date, with one drawer
              marked If Anybody Asks. "I heard a voice on the radio once, from over there. It said that they had plenty.
              I have sent fourteen ships." None has sent word. #son# sailed in the twelfth.
        looks:
          around, rise, pear, tree, orchard: The orchard stops just short of the top, so that it is all you see from the road.
          usher, glove, hand: He has folded the gloves together and does not seem to know where to put them.
          wagon, curtain: The horse has been taken out. There is a pear core on every seat.
        asks:
          usher:
            why, letter, lie, secret: Somebody at home is happy four times a year. I could not think what else to save.
            girl, sister, daughter: She sang the whole way. She knew verses that I had forgotten.
            want, need, help, stop: I am sixty-four, and there is nobody to take the wagon. I had wondered about you.
            else: Look as long as you like. I never can.
        talk:
          - {trait: blunt, urges: fetch, text: "We came for one girl. Get her."}
          - {trait: upright, urges: tell, text: "Six hundred households have been lied to. They are owed a correction."}
        choices:
          - id: open
            do: Bring up the families, and end the secret together
            like: [open the gate, lead the families in, free everybody]
            when: {stray: safe, backing: some, ending: not short}
            toll: nothing will be as it was
            then: {outcome: opened}
            text: "#stray# goes down first, since she knows the way, and they all go after her with their bundles of letters."
            lines:
              - {when: {truth: pit}, text: "It is a Sunday. The usher looks at them for a moment, and takes a key from around his neck."}
              - {when: {truth: ward}, text: "They stop at the wall. Then somebody's father says, \"Oh, for heaven's sake,\" and opens the gate."}
              - {when: {truth: ship}, text: "They sit down on the slipway, under the hull, and say that it will go when it is built to come back."}
          - id: fetch
            do: "Take #girl# home, and leave the rest"
            like: [rescue the girl, bring her back to her mother]
            toll: the wagon goes on as before
            then: {outcome: fetched}
            text: The usher does not prevent it.
            lines:
              - {when: {time: before}, text: "You lift her down from the wagon, and she does not speak to you for sixty miles."}
              - {when: {time: after}, text: "He goes in for her himself, and it takes until dark. She does not speak to you for sixty miles."}
          - id: carry
            do: Let it go on, and carry the letters for him
            like: [keep the secret, help the usher, deliver the post]
            when: {terms: not crossed}
            toll: you will have to say that they are well
            then: {outcome: carried}
            text: He hands you the satchel, and shows you where the strap rubs. Before you have it on he is asleep in the grass.
          - id: tell
            do: Go back and tell every town what you have seen
            like: [expose him, tell the truth, spread the word]
            when: {name: good}
            wrongs: usher
            toll: "#far# takes what comes"
            deed: "you told the whole country what was over the rise"
            then: {outcome: told}
            text: '"Yes," he says. "I should, in your place." He asks only that you get it right.'
    knows:
      - text: "#mother# wants to know what has become of her son #son#, who writes from #far# that he is well."
      - {when: {terms: not unmet}, text: "#usher_full#, the usher, chooses who goes, and does not want to be followed."}
      - {when: {terms: trusted}, text: The usher trusts you.}
      - {when: {terms: crossed}, text: The usher counts you an enemy.}
      - {when: {freight: not unseen, truth: pit}, text: "#far# buys lamp oil and rope."}
      - {when: {freight: not unseen, truth: ward}, text: "#far# buys lamp oil and linen."}
      - {when: {freight: not unseen, truth: ship}, text: "#far# buys linen and rope."}
      - {when: {freight: searched, truth: pit}, text: Its dray comes away more heavily loaded than it went.}
      - {when: {freight: searched, truth: ward}, text: The carter is paid in coins left in a bowl of vinegar.}
      - {when: {freight: searched, truth: ship}, text: "It takes no more food than it did ten years ago, for all who have gone there."}
      - {when: {letters: read, truth: pit}, text: "The letters share whole sentences, and have black dust in their folds."}
      - {when: {letters: read, truth: ward}, text: "The letters have been baked, and the writing in them grows clumsier."}
      - {when: {letters: read, truth: ship}, text: "Years of one man's letters came out of one notebook, and take no notice of news."}
      - {when: {seen: good-letters/he-chooses-her}, text: "The usher has chosen #son#'s sister, #girl#."}
      - {when: {stray: not unmet, truth: pit}, text: "#stray#, who came back, cannot bear daylight and coughs black."}
      - {when: {stray: not unmet, truth: ward}, text: "#stray#, who came back, will not be touched and cannot feel her feet."}
      - {when: {stray: not unmet, truth: ship}, text: "#stray#, who came back, lost her nerve on the last morning and watched the others go."}
      - {when: {guess: not none, answer: none}, text: "#mother# has put your question to her son."}
      - {when: {answer: right}, text: "#son#'s answer bore you out."}
      - {when: {answer: wrong, guess: pit}, text: "#son# is not a prisoner."}
      - {when: {answer: wrong, guess: ward}, text: "#son# is not sick."}
      - {when: {answer: wrong, guess: ship}, text: "#son# is there, and reads his letters."}
    ending:
      - when: {outcome: unsettled}
        text: "You never saw over the rise at #far#. #mother# still gets her letters each season. She has stopped having them read."
      - when: {outcome: opened, truth: pit}
        text: >-
          Three hundred came up at #far#, and lay in the orchard with wet cloths on their eyes. Some have gone back down since,
          for wages, and the city pays what coal costs. The usher stood his trial, and thirty-one young people came to speak for
          him. #son# is home, and says that the bed is lumpy.
      - when: {outcome: opened, truth: ward}
        text: >-
          There is a visiting day at #far# now, and a signpost. It turns out to be very hard to catch. Two houses were burned in the
          first year, and none since. #mother# does the town's washing, and has both of her children to complain of it.
      - when: {outcome: opened, truth: ship}
        text: >-
          The fifteenth ship had a keel, and orders to turn around. It was gone three years. It came back with #girl# at the
          masthead, a cargo of oranges, and word of five of the fourteen. #son#'s was one. He says that the oranges are sour.
      - {when: {outcome: fetched, truth: pit}, text: "#girl# is alive, and in the sun, and married to a dull man. Her brother's letters went on for six more years, and you had to be there when some of them were read."}
      - {when: {outcome: fetched, truth: ward}, text: "#girl# had three years at home before it showed. Her mother hid her in the drying loft for a fourth, and then walked her to #far# herself, by night, with the smoke of the house behind them."}
      - {when: {outcome: fetched, truth: ship}, text: "#girl# takes in washing at #home#. When there is a wind she stops, with the sheet in her hands. Her brother's letters ran out last spring, at the end of the notebook."}
      - {when: {outcome: carried, truth: pit}, text: "Your price was #son# and #girl#, both sent home. You have brought the post ever since, and nobody is better liked on the road."}
      - {when: {outcome: carried, truth: ward}, text: "You took the post around for years, and learned what to look for behind an ear. #mother# asked you once, and you said that he complained of the soup, and she never asked again."}
      - {when: {outcome: carried, truth: ship}, text: "#girl# wrote ten years of letters, and sailed. You deliver one each season. Some nights you go up to the shed and try the radio."}
      - {when: {outcome: told, truth: pit}, text: "Nobody got on the wagon again. The pit worked those that it had for as long as they lasted, and it took the towns four years to agree on a rescue. #son# lasted three."}
      - {when: {outcome: told, truth: ward}, text: "Every family with a drawer of letters was known by nightfall, and some were burned out. #far# took them in too. It has a wall now, and a gun, and nobody there has to say that they are well."}
      - {when: {outcome: told, truth: ship}, text: "The families came and took all of the letters at once, and read to the end, sitting on the beach. The usher launched the last hull by himself. Some people went with him, knowing."}
      - {when: {outcome: [opened, fetched, carried], truth: pit, time: after}, text: "#girl# had been some days underground by the time you came, and has slept with the door open ever since."}
      - {when: {outcome: told, truth: pit, time: before}, text: "#girl# never went down. She came away with you, and did most of the telling."}
      - {when: {outcome: told, truth: pit, time: after}, text: "#girl# was already below when you came. She was carried up at the end of it, alive, and taken for a woman of fifty."}
      - {when: {outcome: not unsettled, truth: ward, time: after}, text: "You had come too late to be with #girl# when she was told what she had. She heard it from a stranger, in a very clean room."}
      - {when: {outcome: [opened, fetched], truth: ship, time: after}, text: "By the time you came, #girl# had already written three years of being well. Her mother lights the boiler with them."}
      - {when: {outcome: told, truth: ship, time: before}, text: "#girl# watched from the sand, holding her mother's sleeve."}
      - {when: {outcome: told, truth: ship, time: after}, text: "#girl# was one. She had written her letters before you came, and did not like to waste them."}
