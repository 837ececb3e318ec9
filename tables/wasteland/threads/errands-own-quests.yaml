# More shapes of an errand in the player's own words, written under the rules at the head of errands-own.yaml.
format: 1
kind: wasteland/threads
entries:
  - id: own-find
    role: errand
    title: What You Are Looking For
    shape:
      label: To find somebody or something
      asks: Who or what are you looking for?
      subject: what was lost
      verbs: [find, seek, search, look for, looking for, hunt, track, locate, recover, retrieve, rescue, save, free, fetch, get, buy, steal,
              see, visit, reach, meet, marry, discover, learn, reunite with, bring back, get back, follow, catch, pay respects to,
              find out what happened to, learn what happened to, find out what became of, learn what became of]
    facts:
      threat: [paper, sightings]
      turn: [keeper, hidden]
      trail: [warm, cold, public]
      other: [unmet, promised, defied]
      found: [claimed, left, shared]
    drawn: [threat, turn]
    cast:
      finder: {group: convoys, wants: A fee for every sighting.}
      holder: {group: settlements, wants: To be let alone.}
    draw: {what: what was lost, waiting: whoever is waiting}
    scenes:
      - id: the-directions
        when: {half: first, threat: paper}
        text: >-
          All that you know about where to find #what# is on one piece of paper, and you put it down for a moment on a
          gatepost. A goat has about half of it inside, and is looking at you over the rest, and chewing with great
          regularity.
        looks:
          paper, directions: You can still read "on no account" and, as you watch, "on no".
          goat, gatepost: It belongs to the inn, where a roomful of people are at dinner who have been everywhere.
        talk:
          - {trait: traveled, urges: ask, text: "I never carry directions. I lost a whole county that way, at Tarn Cross."}
        choices:
          - id: trade
            do: Offer it something better, and pull
            like: [grab the paper, feed the goat]
            check: {attribute: deft, skill: handling}
            otherwise: {trail: cold}
            text: "It lets go for a glove. #who# draws out the other half, a little at a time, and it is legible when dry."
            failure: "#who# is left with a corner, which says \"ask for\"."
          - id: ask
            do: "Let it go, and ask the whole inn about #what#"
            like: [ask around, ask at the inn]
            then: {trail: public}
            text: You get better directions than you had. Three people leave without finishing their dinners.
      - id: sightings
        when: {half: first, threat: sightings}
        text: >-
          #finder_full# has seen #what#, only last week, up a side road, and will take you there for a small sum. It is a
          wonderful moment. It is only afterward that you hear #finder_them# telling a woman the same about her husband, and an
          old man about a parrot.
        looks:
          road, woman, man: They are both getting out their money. The old man has brought the cage.
        asks:
          finder, guide:
            seen, where, really: I see a great deal. I give people a lovely two days.
            else: Can you afford not to look?
        talk:
          - {trait: superstitious, urges: side-road, text: "It's the one you don't follow that's true. It always is."}
        choices:
          - id: test
            do: Add a detail that you have just made up, and see if it is remembered
            like: [test the guide, ask a trick question]
            check: {attribute: acuity, skill: insight}
            otherwise: {trail: public}
            text: "#finder# remembers the green ribbon vividly. #who# says so to the woman and the old man, and is not thanked."
            failure: "#who# gives away far more than is got, and by nightfall it is all for sale up and down the road."
          - id: side-road
            do: Go and look, because you cannot not
            like: [follow the guide, take the side road]
            cost: {days: 1}
            text: It is a shed. You knew that it would be, and your heart goes like a rabbit's while the door is opened. The parrot is in it.
      - id: the-one-who-found
        when: {half: second, turn: keeper}
        text: >-
          #holder_full# has walked out from #destination# to meet you. #holder_they.capitalize# came upon #what# when
          nobody else was looking, and went short on that account, and has had nothing else to get up for since. "Where
          were you then?" #holder_they# says. "I only want to know what you mean to do."
        lines:
          - {when: {trail: public}, text: "Three strangers have been to the house already, thanks to you."}
        looks:
          coat, clothes, hands: The coat has been turned twice. Whatever there was to spend has not gone on that.
        asks:
          holder:
            where, safe, well: Quite safe. I have seen to that. You might say thank you.
            else: I always knew that there would be somebody. I thought that you would be taller.
        choices:
          - id: promise
            do: Promise to do nothing until you have seen how things are
            like: [reassure, promise]
            then: {other: promised}
            text: "#holder# tells you which turning, and then which stair creaks."
          - id: defy
            do: Say that you have not come this far to look
            like: [refuse, demand]
            then: {other: defied}
            text: "#holder# nods, and starts back ahead of you, faster than you would have thought possible."
      - id: not-lost
        when: {half: second, turn: hidden}
        text: >-
          Somebody has been turning the signposts ahead of you, and tonight you catch #holder_full# at it. There was
          never any accident about #what# being hard to find. It has been #holder_their# work for years, and somebody
          begged to have it done. "The last who came looking was as nice as you. The trouble was who followed."
        lines:
          - {when: {trail: public}, text: You think of all the people who know your business.}
        looks:
          signpost, sign, post: The socket has been greased.
        asks:
          holder:
            who, asked, why: Somebody who was frightened, and had a right to be.
            else: You could just have a nice walk, and go home.
        talk:
          - {trait: blunt, urges: onward, text: "Came to find. Not to approve."}
        choices:
          - id: brush
            do: Go back and brush out your own tracks, and swear to tell nobody
            like: [promise, hide the trail]
            cost: {fatigue: 1}
            then: {other: promised}
            text: "#holder# inspects the work, and turns the signpost a quarter round, to where it has not pointed in years."
          - id: onward
            do: Note which way the sign was not pointing, and go there
            like: [keep going, ignore the warning]
            then: {other: defied}
            text: '"Yes, that is how the last one did it," says #holder#.'
      - id: found
        at: arrival
        text: "You had thought that there would be some warning. You come round an ordinary corner in #destination#, thinking about your feet, and you are looking at #what#."
        lines:
          - {when: {trail: cold}, text: It is the ninth corner that you have tried.}
          - {when: {door: shut}, text: "A week ago, you are told, you would have seen #what# very differently."}
          - {when: {other: not unmet}, text: "#holder# is standing a little way off, with nothing in #holder_their# hands."}
        looks:
          around, corner: "Somebody is beating a mat. It is astonishing that people can live so near to #what# and beat mats."
        choices:
          - id: share
            do: "Stay where you are, and send for #waiting#"
            like: [fetch them, share it]
            then: {found: shared}
            text: You give a child a coin and the message, and do not take your eyes away, even to blink, in case.
          - id: claim
            do: Go straight up, and do what you came for
            like: [take it, embrace, claim it]
            then: {found: claimed}
            text: "#who# had something ready to say, and has been polishing it since #origin#. What comes out is, \"There.\""
          - id: let-be
            do: Look for as long as you need, and leave things as they are
            like: [walk away, leave it be]
            then: {found: left}
            text: It takes less time than you expected. What you could not bear was not knowing.
    knows:
      - {when: {trail: warm}, text: "You have a good idea of where to look for #what#."}
      - {when: {trail: cold}, text: "A goat has eaten the directions to #what#."}
      - {when: {trail: public}, text: "The whole road knows that you are looking for #what#."}
      - {when: {other: promised}, text: "#holder# has had the care of #what#, and you have promised to go gently."}
      - {when: {other: defied}, text: "#holder# has had the care of #what#, and is against you."}
    ending:
      - {when: {ending: well}, text: "You have found #what#, and in time. You keep waking in the night to plan the search."}
      - {when: {ending: late}, text: "You have found #what#, too late for what you had in mind. You will have to get to know what there is."}
      - {when: {ending: short}, text: "You have found #what#, and spent so much on the way that you have nothing to offer, and must borrow to eat."}
      - {when: {found: shared}, text: "What you will remember is the face of #waiting#, coming round the same corner."}
      - {when: {found: claimed}, text: "By evening you are telling it all to #waiting#, and interrupting yourself."}
      - {when: {found: left}, text: "You tell #waiting# that you have seen, and that it is all right, and are a long time being forgiven."}
      - {when: {other: promised, found: claimed}, text: '#holder# says only, "You promised," and goes in.'}
      - {when: {other: defied, found: claimed}, text: "#holder# has told the town what you are, and you will not be served at the inn."}
      - {when: {other: not unmet, found: not claimed}, text: "#holder# had been ready for anything but that, and has to be helped to a step."}
      - {when: {trail: public}, text: "The next day the first of the others arrives, asking the way."}
    abandoned:
      - text: "You stop looking for #what#. It is a thing that has to be done again every morning."
    since:
      - {when: {found: not left}, text: "They show visitors the corner where you found #what#. It is the wrong corner."}
      - {when: {found: left}, text: "You go a long way round, so as not to pass a certain corner, and then go back and pass it."}

  - id: own-warn
    role: errand
    title: What You Know
    shape:
      label: To warn them of something
      asks: What must they be warned of?
      subject: the danger
      verbs: [warn, alert, tell, alarm, bring word, carry word, take word, get word, send word, bring news, carry news, spread the word,
              bring a warning, carry a warning, deliver a warning, take a warning, report ..., stop ..., prevent ..., outrun ..., save ... from]
      after: [about, that, from, before, of]
    facts:
      threat: [hushed, rumor]
      turn: [wolf, price]
      word: [plain, marked, swollen]
      proof: [none, witness, alone]
      heeded: [moved, half, vouched]
    drawn: [threat, turn]
    cast:
      dealer: {group: convoys, wants: Three more days of nobody knowing.}
      crier: {group: settlements, wants: To have been right.}
    draw: {what: the danger, waiting: whoever is waiting}
    scenes:
      - id: three-days
        when: {half: first, threat: hushed}
        text: >-
          #dealer_full# stands you supper, and already knows all about #what#. #dealer_they.capitalize# owns a street of
          houses in #destination#, and needs three more days to sell them. Nobody is asking you to be silent, only to
          have a bad knee. You notice that your boots have been taken away to be cleaned.
        looks:
          boots, supper, door: They are on the far side of a large, quiet nephew.
        asks:
          dealer:
            buyers, houses, who: Young couples, mostly. They would only have spent it.
            else: Do try the duck.
        talk:
          - {trait: hungry, text: "We could refuse after the duck."}
        choices:
          - id: table
            do: Stand on the table, and tell the whole room
            like: [shout, expose the dealer]
            check: {attribute: resolve, skill: command}
            otherwise: {word: marked}
            text: "Two of the buyers are dining there. #who# is brought the boots by the nephew, who has a sister in #destination#."
            failure: "#dealer# taps #dealer_their# forehead sadly, and has you put out, boots and all. A rider goes ahead to say that you are cracked."
          - id: window
            do: Leave by the window, and buy boots from the ostler
            like: [sneak out, escape]
            cost: {worth: 1}
            text: They are a dead man's, and he had bunions in other places.
      - id: coming-back
        when: {half: first, threat: rumor}
        text: >-
          You told one ferryman about #what#, in confidence. Today a woman with a mattress on her back tells it to you. It
          has grown a comet and a two-headed calf, and it is traveling toward #destination# faster than you are. By the time
          that you get there, no sensible person will believe a word.
        looks:
          woman, mattress: She is fleeing in the wrong direction, but making good time.
        asks:
          woman: {else: I had it from a man who had it from the very people. They were eight feet tall.}
        talk:
          - {trait: exacting, urges: trim, text: "There was no calf. I want that calf taken out."}
        choices:
          - id: trim
            do: Stop at every door, and take out the comet
            like: [correct the rumor, tell the truth]
            cost: {fatigue_all: 1}
            text: People are sorry to lose it. What is left is smaller, and frightens them far more.
          - id: grow
            do: Let it run, and add that the wells will boil
            like: [exaggerate, let it spread]
            then: {word: swollen}
            text: She thanks you and shifts the mattress. At least they will have heard something.
      - id: the-last-warning
        when: {half: second, turn: wolf}
        text: >-
          #crier_full# lives in a culvert, having warned #destination# of #what# four years ago. They left the crop standing and
          camped on a hill for a month, and nothing came, and six old people died of the hill. "I was only early,"
          #crier_they# says, and takes you up a rise, and shows you the first signs. They are quite plain.
        lines:
          - {when: {word: not plain}, text: '"And I hear that they are laughing at you already."'}
        looks:
          culvert, wall, marks, signs: Four years of observations, in charcoal, with dates. The line goes one way.
        asks:
          crier, hermit:
            town, believe, hill: There is a law now. Whoever says it has to put up a bond.
            else: I have been hoping for it. Think what that does to a person.
        choices:
          - id: bring
            do: "Bring #crier# along, charcoal and all"
            like: [take the hermit, bring a witness]
            helps: crier
            deed: you believed a warning four years old
            then: {proof: witness}
            text: "#crier_they.capitalize# washes, for the first time in a while, and turns out to be about thirty."
          - id: copy
            do: Copy the figures, and keep the name out of it
            like: [go alone, take notes]
            then: {proof: alone}
            text: '"Much wiser," says #crier#, and corrects your sevens.'
      - id: downhill
        when: {half: second, turn: price}
        text: >-
          You have seen it for yourself now, from a ridge, and there is no more doubt about #what#. #crier_full#, from the
          hamlet below, has seen it too. "Tell #destination#, and they will shut the gate and buy up every loaf. They did last
          time. We are thirty people, and we'll be outside it. Give us a start."
        lines:
          - {when: {word: swollen}, text: "#crier_they.capitalize# asks if it is true about the calf."}
        looks:
          hamlet, ridge, houses: Seven roofs. Somebody down there is hanging out washing.
        asks:
          crier:
            gate, last, time: They lowered us some soup. On the ninth day.
            else: I don't say don't tell them. I say tell them second.
        talk:
          - {trait: restless, urges: first, text: "Thirty here, hundreds there, it's sums, I'm sorry, it's only sums."}
        choices:
          - id: along
            do: Help them pack, and bring all thirty with you
            like: [take them along, wait for them]
            cost: {days: 1}
            helps: crier
            deed: you brought a hamlet in before the gate was shut
            then: {proof: witness}
            text: One of them will not leave without the washing, and it is not dry.
          - id: first
            do: Tell them to follow as fast as they can
            like: [go on, refuse to wait]
            then: {proof: alone}
            text: When you look back they are arguing about a stove.
      - id: the-telling
        at: arrival
        text: "You say it first to #waiting#, and then again in the square. It takes under a minute. Somebody asks who will pay for the lost day's work if you are wrong about #what#."
        lines:
          - {when: {door: shut}, text: "The outlying farms have had the news already, at first hand. There are hours left, not days."}
          - {when: {word: marked}, text: "Somebody else taps a forehead."}
          - {when: {word: swollen}, text: "There are calls for the part about the calf."}
          - {when: {proof: witness}, text: "#crier# is beside you, and is being looked at."}
        looks:
          square, crowd, people: The ones at the back, with children, are not laughing.
        choices:
          - id: begin
            do: Argue no more, and start getting one house ready
            like: [set an example, get to work]
            then: {heeded: half}
            text: You begin with the oldest woman that you can see. There is nothing so hard to watch as somebody else packing.
          - id: speak
            do: Tell it again, street by street, with their own names in it
            like: [persuade them, make a speech]
            check: {attribute: resolve, skill: command}
            then: {heeded: moved}
            otherwise: {heeded: half}
            text: "#who# has got as far as the school when a woman walks off, and then runs."
            failure: "#who# gets a street wrong, and they are so pleased that only about half of them hear the rest."
          - id: bond
            do: Say that you will pay, and lay your goods on the pump
            like: [pay, put up a bond]
            cost: {worth: 2}
            then: {heeded: vouched}
            text: It is not a large heap. It is the way that you do not look at it that convinces them.
    knows:
      - {when: {word: plain}, text: "You know about #what#, and #destination# does not."}
      - {when: {word: marked}, text: "#dealer# has sent word to #destination# that you are cracked."}
      - {when: {word: swollen}, text: "A wild version of your news about #what# has gone ahead of you."}
      - {when: {proof: not none}, text: "You have seen the signs yourself, and so has #crier#."}
    ending:
      - {when: {door: open}, text: "For two days nothing happens, and you are not spoken to. On the third, everybody in #destination# finds out about #what# for themselves."}
      - {when: {door: shut}, text: "You are proved right about #what# that same night, with the square still full."}
      - {when: {heeded: not half, door: open}, text: "They are ready. Afterward they count heads, twice, and it comes out the same as before."}
      - {when: {heeded: not half, door: shut}, text: "They save the people, and very little else."}
      - {when: {heeded: half}, text: "Half of the town was ready, and takes in what is left of the other half."}
      - {when: {heeded: vouched}, text: "Your stake is never found, and nor is the pump."}
      - {when: {ending: short}, text: "You were too worn to remember one thing that you had meant to tell them, and it was the thing about the stores."}
      - {when: {proof: witness}, text: "#crier# is given a bed indoors, and lies in it with open eyes."}
      - {when: {proof: alone}, text: "You ask everybody who comes in about #crier#."}
    abandoned:
      - text: "You tell yourself that somebody else will have told them about #what#. So, it turns out, did somebody else."
    since:
      - text: "#destination# keeps a lookout now, on account of #what#. When people see you coming they put down their work and wait to be told."

  - id: own-settle
    role: errand
    title: What Is Owed
    shape:
      label: To settle a debt, a quarrel or a score
      asks: What is it about?
      subject: the old business
      verbs: [settle ..., pay ..., repay ..., collect ..., end ..., resolve ..., avenge ..., kill ..., confront ..., face ..., punish ...,
              claim ..., reclaim ..., take back ..., win ..., clear ..., answer for ..., revenge on ..., revenge, vengeance, take revenge,
              get revenge, take revenge on ..., get revenge on ..., get even, owe,
              apologize, apologise, forgive, reconcile, make peace, make amends, make up, say sorry, say goodbye,
              negotiate, testify, atone, justice, get justice, bring ... to justice, feud, debt, duel]
      after: [about, over, for]
    facts:
      threat: [agent, speech]
      turn: [witness, ledger]
      temper: [hot, cooled, expected]
      share: [unknown, owned, denied]
      terms: [heard, pressed, dropped, muffed]
    drawn: [threat, turn]
    cast:
      broker: {group: keepers, wants: A tenth.}
      bystander: {group: settlements, wants: To have it over.}
    draw: {what: the old business, waiting: whoever is waiting}
    scenes:
      - id: the-broker
        when: {half: first, threat: agent}
        text: >-
          #broker_full# buys up other people's unfinished business, and has heard about #what#. #broker_they.capitalize# will
          take it off your hands today, either side, and pursue it by letter. If you will not sell, #broker_they# will be
          obliged to approach the other party, and mention that you are on the road.
        looks:
          case, files, letters: Two hundred quarrels, in pigeonholes. Some have been bought from both ends and are being kept going for the postage.
        asks:
          broker:
            price, worth, offer: It has been kept warm, I can tell. So many people let them dry out.
            else: You would be surprised how well my clients sleep.
        talk:
          - {trait: thrifty, urges: quiet, text: "A tenth, for saying nothing. I am in the wrong trade."}
        choices:
          - id: message
            do: Say by all means, and that you will be there shortly
            like: [refuse, send a message]
            then: {temper: expected}
            text: "#broker# asks if there is anything to add, and you add it. It is taken down with a small whistle."
          - id: quiet
            do: Pay to be left out of the files
            like: [bribe, pay for silence]
            cost: {worth: 1}
            text: "You get a receipt, stating that nothing is the matter."
      - id: the-speech
        when: {half: first, threat: speech}
        text: >-
          You have been going over what you will say about #what#, aloud, and it is now very fine. Today you finish it
          with a gesture, and there is applause from behind a wall. It is a family, mending it. They would like to hear
          the other side, and a grandmother offers to do it.
        looks:
          wall, people, grandmother: They have sat down in a row. The grandmother has one eye, and is rolling up her sleeves.
        asks:
          grandmother, volunteer: {else: "I don't need the facts, dear. I've been married."}
        talk:
          - {trait: showy, urges: spar, text: "Always try it out in the provinces, my dears."}
        choices:
          - id: spar
            do: Let the grandmother answer you
            like: [argue, rehearse]
            check: {attribute: resolve, skill: nerve}
            harm: {fatigue: 1}
            then: {temper: cooled}
            text: "She is very much better than the real thing could be. #who# comes out with one sentence left, but it is a true one."
            failure: "She has #who# in tears in four minutes, and you lie awake all night thinking of answers."
          - id: stalk
            do: Say that there is no other side
            like: [refuse, walk on]
            text: '"Ah," they all say, and go back to their wall.'
      - id: who-was-there
        when: {half: second, turn: witness}
        text: >-
          #bystander_full# was there at the beginning, and is glad to talk about #what#. It is all just as you have it, for
          a while. Then #bystander_they# comes to a part that is about you, and goes through it quite casually, as a thing that
          everybody knows. You had left that part out for so long that it had healed over.
        lines:
          - {when: {temper: cooled}, text: The grandmother at the wall had guessed it.}
        asks:
          bystander, witness:
            sure, certain, remember: You had on that same look.
            else: I never blamed you. Well, I did, but I was busy.
        talk:
          - {trait: meek, urges: admit, text: "It did seem to have a hole in it, just there."}
        choices:
          - id: admit
            do: Ask to hear that part again
            like: [admit it, listen]
            then: {share: owned}
            text: It is no better the second time. It is about a fifth of the whole, and you shoulder it with the rest.
          - id: deny
            do: Say that that is not how it was
            like: [deny it, argue]
            then: {share: denied}
            text: '"No, I expect not," says #bystander#, and looks at you with a horrible kindness.'
      - id: who-has-paid
        when: {half: second, turn: ledger}
        text: >-
          #bystander_full# gives you a bed, and there is no other furniture. It comes out that #bystander_they# stood surety
          over #what#, being a friend to both sides, and has been paying a little every month to keep it from getting worse.
          Neither side has ever known. You had thought that it was costing only you.
        lines:
          - {when: {temper: expected}, text: "Your message has put the rate up."}
        looks:
          room, furniture, wall, floor: There are pale shapes on the wall, of a clock and a dresser.
        asks:
          bystander, friend:
            why, pay, surety: You were both so upset.
            else: I like the space, really.
        talk:
          - {trait: upright, urges: repay, text: "This is our bill, and it has gone to the wrong house."}
        choices:
          - id: repay
            do: Leave the price of a chair under the pillow
            like: [pay them back, give money]
            cost: {worth: 1}
            helps: bystander
            deed: you bought back one chair
            then: {share: owned}
            text: You lie awake in the only bed, and add up the rest.
          - id: unasked
            do: Point out that nobody asked for that
            like: [refuse, say it is not my fault]
            then: {share: denied}
            text: "#bystander# agrees that nobody did, and gives you the egg."
      - id: across-the-table
        at: arrival
        text: >-
          It is a smaller room than the one that you have been having it out in. Everybody whom it concerns is there, and
          older, and a chair has been found for #waiting#. Somebody says, "Well. About #what#," and then it is your turn.
        lines:
          - {when: {temper: expected}, text: "The other side has had your message, and has brought cousins."}
          - {when: {door: shut}, text: "It was ruled on last week, in your absence. All that is left to settle is how it will be remembered."}
        looks:
          room, table, side: Somebody across the table has a piece of paper too, gone soft with folding.
        choices:
          - id: hear
            do: Let the other side go first
            like: [listen, wait]
            then: {terms: heard}
            text: They have been rehearsing too. It has some of the same sentences.
          - id: press
            do: Have it all out, to the last ounce
            like: [demand, fight, take revenge, pay in full]
            check: {attribute: resolve, skill: intimidation}
            harm: {hp: 2}
            then: {terms: pressed}
            otherwise: {terms: muffed}
            text: "#who# leaves out nothing, and does not have to raise a hand or a voice."
            failure: "#who# is halfway through when the table goes over."
          - id: drop
            do: Say that you came to tell them that it is over
            like: [forgive, let it go]
            then: {terms: dropped}
            text: You had not known that you were going to. It is like putting down a bucket.
    knows:
      - {when: {temper: hot}, text: "You know just what you will say about #what#."}
      - {when: {temper: cooled}, text: "What you have to say about #what# is down to one sentence."}
      - {when: {temper: expected}, text: "The other side knows that you are coming about #what#."}
      - {when: {share: not unknown}, text: "#bystander# has shown you a part of it that is your own doing."}
    ending:
      - {when: {terms: heard, share: owned}, text: "When your turn comes you begin with your own part, and there is not much fight left in anybody. By lamplighting you have heard the last of #what#."}
      - {when: {terms: heard, share: not owned}, text: "They bring up a part that you have never admitted, and it takes until dawn. You end with terms about #what# that both sides think unfair, which is said to be the test."}
      - {when: {terms: pressed}, text: "You have full satisfaction about #what#. You stand in the street afterward, waiting to feel it."}
      - {when: {terms: muffed}, text: "Nothing is agreed about #what#, but everybody has now hit somebody, and there is a feeling that it need not be gone into again."}
      - {when: {terms: dropped}, text: "Nobody will hear from you again about #what#. The other side is furious, having prepared."}
      - {when: {ending: well}, text: "You have supper with #waiting#, and cannot think what you used to talk about."}
      - {when: {ending: late}, text: "The ruling stands, whatever was said in that room, and it is the ruling that goes in the book."}
      - {when: {ending: short}, text: "But the town saw what you looked like coming in, and will always tell it that you came to beg."}
      - {when: {share: denied}, text: "You go home by another road, so as not to pass #bystander#."}
    abandoned:
      - text: "You will see about #what# another year. It has always kept, and it eats very little."
    since:
      - {when: {terms: [heard, dropped]}, text: "Nobody in #destination# mentions #what#, and after a while you realize that it is not tact."}
      - {when: {terms: [pressed, muffed]}, text: "A child in #destination# asks if you are the one about #what#, and says that it will be seeing you when it is bigger."}
