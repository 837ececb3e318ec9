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
          #mother_full#, who takes in washing at #home#, cannot read, and asks you to do it. Two years ago her son #son_full#
          was chosen for #far#, where there is work and fruit for everybody. He writes each season, as they all do. He is
          well, and wants for nothing. "That is eight times he has been well," she says. "He was never well in his life.
          He complained in his sleep. Find out what they have done with him."
        looks:
          letter, paper, writing, hand: It is his own hand, she says. It asks her not to visit, as the road is bad.
          mother: She has gone on folding sheets throughout.
        asks:
          mother:
            where, welcome, far, road: Nobody knows but the usher. He comes round with a wagon and picks.
            usher, chosen, pick, why: He looked at the boy's hands a long while, and asked if he was happy here.
            else: Ask anybody. They have all got a drawer full, and they are all so pleased.
        choices:
          - id: take
            do: Ask to borrow the letters
            text: >-
              She irons them first. Her other child, a girl of fifteen called #girl#, has them by heart anyway, and means to be
              chosen as soon as she can.
          - id: cheer
            do: Say that he may simply be happy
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
            then: {terms: civil}
            text: "\"So do I,\" he says. It gets back to the usher, and there are no more bags."
          - id: lovely
            do: Say that it is lovely
            gain: {worth: 2}
            text: He cries, and presses something on you. He says that he can let his grandson go now.
      - id: no-letters
        at: between
        when: {journey: 1, terms: crossed}
        priority: 2
        text: >-
          The usher, #usher#, regrets that while certain people are harassing his parties, the post from #far# must be
          suspended here. Eleven households have had no letter, and have been told your names.
        choices:
          - id: bear
            do: Tell them to ask why he should mind questions
            text: One of them looks thoughtful. The other ten have a bucket.
          - id: amends
            do: Send him an apology, and something for the wagon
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
            text: She writes back that this is not what she asked.
          - id: here
            do: Send her something from the road, to show that there is more
            cost: {worth: 1}
            helps: girl
            deed: you sent her a present from somewhere that was not home
            text: You send a map of a bus route. She has it over her bed, you hear, and has learned the stops.

      - id: the-ninth-letter
        at: between
        when: {journey: 2}
        priority: 2
        text: >-
          The usher has answered you. There is a new letter from #son#, in his own hand, and his mother sends it on. "I hear that
          somebody has been asking after me. Please make them stop. It could spoil things for everybody. I am well."
        lines:
          - {when: {freight: searched}, text: "The carter whom you met has been taken off that road, and the freight goes by night now."}
      - id: what-to-tell-her
        at: between
        title: What Do You Think?
        when: {journey: 2}
        text: >-
          His mother can put one question in her next letter, in a family way that the usher would not notice. She asks what
          you think has become of him, so that she will know what to ask.
        choices: &questions
          - id: wait
            do: Say that you do not know yet
            text: She sends the usual, about the damp.
          - id: pit
            do: "He is a prisoner, and is being worked"
            cost: {worth: 1}
            then: {guess: pit}
            text: She will ask if he is as comfortable as his father was at the quarry. His father was there in irons.
          - id: ward
            do: "He is sick, and is being hidden"
            cost: {worth: 1}
            then: {guess: ward}
            text: She will say that she nursed his aunt to the end and was never once afraid, and that he is to remember it.
          - id: ship
            do: "He is not there at all, and wrote them beforehand"
            cost: {worth: 1}
            then: {guess: ship}
            text: She will tell him that his sister is dead, and see what he says. It is a dreadful thing to ask of her.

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
        choices:
          - id: comfort
            do: Say that it may mean nothing
            text: She says that in her trade it generally means something, and puts them away in order.
          - id: circulate
            do: Stay a day, and help her write to the other families
            cost: {days: 1}
            then: {backing: some}
            text: You make thirty copies. It asks them only to lay their letters side by side, and look.
      - id: the-choosing
        when: {journey: 3, half: second}
        text: >-
          You come on a market where the usher, #usher#, is choosing. Two hundred have come in their best. He goes down the line
          without his gloves, and takes six.
        lines:
          - {when: {truth: pit}, text: "They are the six broadest there. He passes over a child who is begging to go, and is sharp with her."}
          - {when: {truth: ward}, text: "One is seventy, and one had only come to sell eggs. He strokes each cheek with a feather, and asks them to say when."}
          - {when: {truth: ship}, text: "They are a cooper, a ropemaker, two sawyers, a midwife, and a man who can name the stars."}
        choices:
          - id: watch
            do: Watch, and say nothing
            text: Afterward you see him behind the wagon, with his forehead against the wheel.
          - id: heckle
            do: Ask him, before them all, to produce one who has come back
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
          #usher#, the usher, is sitting on your doorstep. He has been to #home# again, and has chosen #girl#. She is to go in
          half a year. "I did not want to. I should like you to believe that. If you will stop, and tell her mother that all
          is well, I can leave it until the last wagon."
        lines:
          - {when: {terms: crossed}, text: He says that it has nothing to do with the trouble that you have made. He says it twice.}
        looks:
          usher, glove, hand: He looks as if he had been carrying something upstairs for thirty years.
        asks:
          usher:
            why, girl, choose: Because she is suited. I wish that she were not.
            son, brother, alive, well: He wrote that he was well. I was there when he wrote it.
            else: If I could tell you, do you think I would go about in this ridiculous wagon?
        choices:
          - id: refuse
            do: Say that you will not lie to her mother
            then: {terms: civil}
            when: {terms: not crossed}
            text: '"No," he says. "It is very tiring." He gets up in stages.'
          - id: shut
            do: Shut the door on him
            when: {terms: crossed}
            text: He is there for some time. You can see his hat through the fanlight.
          - id: agree
            do: Write to her mother that all is well
            wrongs: mother
            toll: the girl has longer at home
            deed: you wrote to her that all was well
            then: {terms: trusted}
            text: It comes easily. You find that you have put in something about the fruit.
      - id: the-question-again
        at: between
        title: What Do You Think?
        when: {journey: 3, guess: none}
        text: "There is time for one more letter to #son#, and its answer, before his sister goes. What should it ask?"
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
          #son# has answered his mother, on four sides. His feet are bad, the soup is thin, and the man in the next bed hums.
          He has lost two fingers, and was afraid that she would not want him. She has had it read to her nine times. "That
          is my boy," she says, and she has begun talking to the other mothers.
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
        text: "The washerwoman has put your question to her son, and has had her answer."
        lines:
          - {when: {guess: pit}, text: "There is nothing in it about his father, and no sign that he is held. She had lain awake three months, thinking of irons."}
          - {when: {guess: ward}, text: "There is nothing in it about sickness. But the neighbors heard what she was asking, and have taken their washing elsewhere."}
          - {when: {guess: ship}, text: "It came by the next wagon, and he is out of his mind with grief for his sister. She has had to tell him that it was a test."}

      - id: the-last-wagon
        at: between
        when: {journey: 4}
        title: The Last Wagon
        text: >-
          #girl# has gone. She went out by the window, with her boots in her hand, and the usher's wagon was waiting at the
          bridge. Her mother has sold the mangle, and sends you what it fetched. You know the road now, near enough.
        lines:
          - {when: {stray: safe}, text: "#stray#, who came back, says that she will go with you as far as she can stand."}
          - {when: {terms: trusted}, text: He did leave it until the last wagon.}
          - {when: {terms: crossed}, text: He is taking down the signposts behind him.}

      # The last Journey.
      - id: somebody-else-s
        when: {journey: 5}
        cast: {friend: {recall: helped}}
        text: >-
          #friend_full# is waiting at a ford with a bundle of letters. "I never said, when #friend_deed#. I have a sister there.
          She is very well." #friend_they.capitalize# knows of a dozen others who have begun to dread the post.
        choices:
          - id: gather
            do: Wait while they are fetched
            cost: {days: 1}
            then: {backing: some}
            text: They come in ones and twos, each with a bundle, and fall in behind you without much talk.
          - id: ask-after
            do: Promise to ask after her, and press on
            gain: {stores_a_head: 1}
            text: You are given her name, a description, and a cake.
      - id: a-new-recruit
        when: {journey: 5, half: second}
        cast: {enemy: {recall: wronged}}
        text: >-
          The usher has left somebody at the last inn to warn people against you. It is #enemy_full#, who has been promised a
          place on the next wagon, and who has had nothing to stay for since #enemy_deed#.
        choices:
          - id: warn
            do: "Tell #enemy_them# what you know of #far#"
            check: {attribute: resolve, skill: rapport}
            otherwise: {name: blackened}
            settles: true
            text: "#enemy# does not want to believe #who#, of all people, and is furious at being unable to help it."
            failure: "\"You would take that from me too,\" says #enemy#, and the whole room hears."
          - id: repay
            do: "Give #enemy_them# something to stay for"
            cost: {worth: 3}
            settles: true
            text: It is enough to start again on. The usher's ticket is left under the mug.
          - id: past
            do: Go by without stopping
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
        text: "There really are pear trees. The usher's wagon is standing under them, empty, with leaves on the seat."
      - id: over-the-rise
        at: arrival
        role: arrival
        title: Welcome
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
              Below is a clean white town where everybody walks carefully. His own hands have no fingertips. "I can see it three
              years before the neighbors do. They burned my mother in her house. The girl has a patch behind the ear." A man
              on two sticks is complaining to a gardener, and it is #son#.
          - when: {truth: ship}
            text: >-
              Below is the sea, a slipway with a hull on it, and a shed full of letters filed by date. "I heard a voice on the
              radio once, from over there. It said that they had plenty. I have sent fourteen ships." You ask how many have sent
              word. #son# sailed two years ago, in June.
        choices:
          - id: open
            do: Bring up the families, and end the secret together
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
            toll: the wagon goes on as before
            then: {outcome: fetched}
            text: He does not prevent it. She does not speak to you for the first sixty miles.
          - id: carry
            do: Let it go on, and carry the letters yourselves
            when: {terms: not crossed}
            toll: you will have to say that they are well
            then: {outcome: carried}
            text: He names what he can do in return, and it is not nothing. Then he sits down in the grass, and is asleep at once.
          - id: tell
            do: Go back and tell every town what you have seen
            when: {name: good}
            wrongs: usher
            toll: "#far# takes what comes"
            deed: "you told the whole country what was over the rise"
            then: {outcome: told}
            text: '"Yes," he says. "I should, in your place." He asks only that you get it right.'
    knows:
      - text: "#mother# wants to know what has become of her son #son#, who writes from #far# that he is well."
      - {when: {terms: not unmet}, text: "#usher_full#, the usher, chooses who goes, and does not want to be followed."}
      - {when: {terms: trusted}, text: He trusts you.}
      - {when: {terms: crossed}, text: He counts you an enemy.}
      - {when: {freight: not unseen, truth: pit}, text: "#far# buys lamp oil and rope."}
      - {when: {freight: not unseen, truth: ward}, text: "#far# buys lamp oil and linen."}
      - {when: {freight: not unseen, truth: ship}, text: "#far# buys linen and rope."}
      - {when: {freight: searched, truth: pit}, text: The carter comes away loaded more heavily than he went.}
      - {when: {freight: searched, truth: ward}, text: The carter is paid in coins left in a bowl of vinegar.}
      - {when: {freight: searched, truth: ship}, text: "It takes no more food than it did ten years ago, for all who have gone there."}
      - {when: {letters: read, truth: pit}, text: "The letters share whole sentences, and have black dust in their folds."}
      - {when: {letters: read, truth: ward}, text: "The letters have been baked, and the writing in them grows clumsier."}
      - {when: {letters: read, truth: ship}, text: "Years of one man's letters came out of one notebook, and take no notice of news."}
      - {when: {seen: good-letters/he-chooses-her}, text: "He has chosen her daughter, #girl#."}
      - {when: {stray: not unmet, truth: pit}, text: "#stray#, who came back, cannot bear daylight and coughs black."}
      - {when: {stray: not unmet, truth: ward}, text: "#stray#, who came back, will not be touched and cannot feel her feet."}
      - {when: {stray: not unmet, truth: ship}, text: "#stray#, who came back, lost her nerve on the last morning and watched the others go."}
      - {when: {guess: not none, answer: none}, text: His mother has put your question to him.}
      - {when: {answer: right}, text: His answer bore you out.}
      - {when: {answer: wrong, guess: pit}, text: He is not a prisoner.}
      - {when: {answer: wrong, guess: ward}, text: He is not sick.}
      - {when: {answer: wrong, guess: ship}, text: He is there and reads his letters.}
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
      - {when: {outcome: carried, truth: pit}, text: "His price for your help was #son# and #girl#, both let up. You have brought the post ever since, and nobody is better liked on the road."}
      - {when: {outcome: carried, truth: ward}, text: "You took the post around for years, and learned what to look for behind an ear. #mother# asked you once, and you said that he complained of the soup, and she never asked again."}
      - {when: {outcome: carried, truth: ship}, text: "#girl# wrote forty letters in a week, and sailed. You deliver one each season. Some nights you go up to the shed and try the radio."}
      - {when: {outcome: told, truth: pit}, text: "Nobody got on the wagon again. The pit worked those that it had for as long as they lasted, and it took the towns four years to agree on a rescue. #son# lasted three."}
      - {when: {outcome: told, truth: ward}, text: "Every family with a drawer of letters was known by nightfall, and some were burned out. #far# took them in too. It has a wall now, and a gun, and nobody there has to say that they are well."}
      - {when: {outcome: told, truth: ship}, text: "The families came and took all of the letters at once, and read to the end, sitting on the beach. The usher launched the last hull by himself. Some people went with him, knowing."}
      - {when: {outcome: not unsettled, time: after}, text: "You had come too late to stop #girl# from going in by the gate, and she has never told you about those days."}
