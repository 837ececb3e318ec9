# Its Legs are in cards/saga-brown-bottles.yaml, and its last Journey is in party-pursuits.yaml.
format: 1
kind: wasteland/threads
entries:
  - id: brown-bottles
    role: saga
    title: The Brown Bottles
    teaser: a town's medicine has stopped coming, and somebody is buying up what is left
    facts:
      truth: [tainted, sold, lost]
      outcome: [unsettled, shared, kept, told, taken, barred]
      # How the crew stands with the factor.
      terms: [unmet, civil, hired, crossed]
      bottle: [left, carried, spent, sold]
      stable: [unseen, seen, searched]
      boy: [unmet, met, dosed, nursed, begged]
      sign: [unseen, seen]
      runaway: [unmet, heard, safe, given-up]
      guess: [none, tainted, sold, lost]
      answer: [none, right, wrong]
      backing: [none, some]
      slander: [none, spread]
      time: [unknown, soon-enough, too-late]
    drawn: [truth]
    cast:
      nurse: {group: tenders, pronoun: he, wants: To have something in the cupboard when the next child is carried in.}
      factor: {group: convoys, pronoun: she, wants: To keep her town alive by keeping its secret.}
      doctor: {group: tenders, pronoun: she}
      carrier: {group: convoys, pronoun: he, wants: To stop being the only one who knows.}
      child: {group: settlements, pronoun: she}
    draw: {home: "#settlement#", far: "#town_first# Paddocks", fort: "Fort #surname#"}
    secret:
      - text: "#factor_full#, the factor of #far#, is buying up the serum and turning back anybody who asks why none is sent."
      - when: {truth: tainted}
        text: >-
          Last year's batch, in blue wax, came from a horse with lockjaw, and has killed eleven children. #doctor_full#
          will make no more. #factor# is destroying it before anybody works that out and burns #far#.
      - when: {truth: sold}
        text: >-
          The serum is made as well as ever. #fort# has quartered soldiers on #far# and takes every bottle, and holds
          #factor#'s son against a quota that she can meet only by buying back old stock.
      - when: {truth: lost}
        text: >-
          #doctor_full# is dead, and nobody else can make it. #fort# protects #far# only for the serum, so #factor#
          relabels old bottles as new, and forges the doctor's hand.
    scenes:
      - id: nineteen
        at: start
        title: The Cold Cupboard
        when: {journey: 1}
        text: >-
          Before you go, #nurse_full#, who runs the sickroom at #home#, unlocks a cupboard. For thirty years a
          carrier has come from #far# with serum for the gray throat, which kills a child in four days. This year
          nobody came. There are nineteen brown bottles left: seven old ones in red wax, and twelve of last year's
          in blue. "You go about," he says. "Ask."
        looks:
          bottle, wax, label, cupboard, serum, red, blue: "Each is signed by Doctor #doctor_full#, in a hand like barbed wire. He uses the oldest first."
          nurse: He has counted them twice while you have been standing here.
        asks:
          nurse:
            carrier, came, who, why: "A man called #carrier#. Never a day late. I have written four times."
            throat, sickness, child, children: It comes every year or two. Before the serum we lost one in three.
            serum, made, make, doctor, horse: It is drawn from horses, and one old woman knows how.
            else: I know no more than that. It is why I am asking.
        talk:
          - {trait: exacting, urges: carry, text: "You can't trace a part without the part. Bring one."}
          - {trait: gentle, urges: let-be, text: "But that one might be somebody's. Somebody small."}
        choices:
          - id: carry
            do: Take a blue bottle, to show people
            like: [borrow a bottle, bring one along as a sample]
            toll: "#home# has eighteen"
            then: {bottle: carried}
            text: >-
              He rolls it in a sock. A girl of six called #child#, who is supposed to be sweeping, tells you that it
              is not for drinking.
          - id: let-be
            do: Leave all nineteen where they are
            like: [take nothing, let him keep them all]
            text: >-
              He locks the cupboard and looks a little better. A girl of six called #child#, who is supposed to be
              sweeping, draws you a bottle so that you will know one.

      # After the first Journey, the factor answers.
      - id: she-calls
        at: between
        when: {journey: 1, terms: unmet}
        priority: 1
        then: {terms: civil}
        text: >-
          A gray, tidy woman is waiting at your lodging. She is #factor_full#, factor to #far#, and she has heard
          that you are asking about the serum. There has been a delay. Meanwhile she will pay triple for any bottle
          you come across, and she would take it kindly if you stopped asking.
      - id: a-note
        at: between
        when: {journey: 1, terms: civil, seen: [the-buyer, not brown-bottles/the-retainer, not brown-bottles/the-notice]}
        priority: 2
        text: >-
          A note is waiting for you, from #factor#, the factor. "I would sooner ask than have you stopped. Nothing that
          you find out will put one bottle in that cupboard, and it may do harm that you cannot picture. Please walk
          somewhere else."
      - id: the-retainer
        at: between
        when: {journey: 1, terms: hired}
        priority: 2
        text: >-
          The factor's clerk finds you with more money, and a pencil. His mistress would like to know who set you
          asking, and how many bottles he has.
        choices:
          - id: return
            do: Name nobody, and lose her custom
            like: [refuse the money, tell the clerk nothing, quit]
            then: {terms: civil}
            text: The clerk writes that down too.
          - id: name
            do: "Tell her about #nurse#'s cupboard"
            like: [take the money, name the nurse, answer the clerk]
            gain: {worth: 3}
            wrongs: nurse
            toll: "her buyers go to #home#"
            deed: you told the factor what was in the cupboard
            text: >-
              Her buyers are at #home# within the month. #nurse# will not sell, and after the second break-in he
              moves his bed in front of the cupboard.
      - id: the-notice
        at: between
        when: {journey: 1, terms: crossed}
        priority: 2
        text: >-
          There is a notice on the inn door, signed by #factor#, the factor, with a fair description of you. It says that you
          break into medicine wagons. A woman with a baby moves to another table.
        choices:
          - id: let-be
            do: Let it hang
            like: [ignore the notice, leave it up]
            text: It is, as far as it goes, true.
          - id: amends
            do: Send her the price of the lock, and an apology
            like: [apologize, pay for the lock]
            cost: {worth: 2}
            helps: factor
            deed: you owned up to the lock and paid for it
            then: {terms: civil}
            text: The notices come down. She sends a receipt, and under the total she has written, "Stop now."

      - id: first-letter
        when: {journey: 2, half: first}
        text: >-
          A peddler has carried a letter from #nurse#, the nurse at #home#, for three weeks. The throat has been at an outlying farm: four
          children, four red bottles, four alive. "That leaves three of the red. I find I resent them for getting
          well so expensively, and then I go and stand in the yard."
        choices:
          - id: plain
            do: Write back that you know nothing yet
            like: [tell him the truth, reply that there is no news]
            text: It is a short letter. He will read it many times.
          - id: send
            do: Send him something to trade for more
            like: [send money, send a gift]
            cost: {worth: 1}
            helps: nurse
            deed: you sent what you could toward the cupboard
            text: He will find none for sale. But he will have had something to try, which is most of what he wanted.

      - id: stable-shut
        at: between
        when: {journey: 2, stable: searched}
        priority: 2
        text: >-
          Word comes that #factor#, the factor, was at the relay stable two days after you. She read the same daybook,
          burned it, paid off the old hostler for life, and sat a long while in the empty yard. Since then there has
          been a man on the road behind you.
      - id: a-gift
        at: between
        when: {journey: 2, stable: not searched}
        priority: 2
        text: >-
          You hear that #factor#, the factor, has been through here ahead of you. She bought the midwife's last two bottles for
          the price of a cow, and asked after a man named #carrier_full#, who used to drive the serum and has
          gone missing.
      - id: a-theory
        at: between
        title: What Do You Think?
        when: {journey: 2}
        text: >-
          A rider is leaving for #home#, and #nurse#, the nurse, will act on whatever you tell him about the serum. He
          has the strength for one wild goose chase, and no more.
        choices: &theories
          - id: wait
            do: Say that you do not know yet
            like: [no idea, not sure, wait]
            text: The rider had hoped for something more.
            lines:
              - {when: {journey: 2}, text: "He takes a cheese, so as not to arrive with nothing."}
              - {when: {journey: 3}, text: "He says that last time the nurse turned the cheese over, in case there was writing on it."}
          - id: tainted
            do: "The serum went bad: use none of the blue"
            like: [the blue bottles are poisoned, the batch is tainted, it is contaminated]
            cost: {worth: 1}
            then: {guess: tainted}
            text: You are telling a man to lock up most of the medicine that he has. You make the rider say it back twice.
          - id: sold
            do: "It is all going to a buyer: find out who"
            like: [it is being sold, the fort is taking it, somebody is hoarding it]
            cost: {worth: 1}
            then: {guess: sold}
            text: You ask him to write to every sickroom he knows, and learn which of them is not worried.
          - id: lost
            do: "Nobody is left who can make it: learn how"
            like: [the doctor is dead, the recipe is lost, they cannot make it]
            cost: {worth: 1}
            then: {guess: lost}
            text: You ask him to leave his patients for a month, and go through the Keepers' shelves for the method.

      - id: the-sign
        when: {journey: 3, half: first}
        then: {sign: seen}
        text: "You stop for water at a village that #far# used to supply, and ask your question."
        lines:
          - when: {truth: tainted}
            text: >-
              They had their bottles last year, and are grateful. The sexton shows you five short graves dug in one
              week. It was not the throat, he says. They had all been dosed and were mending nicely, and then their jaws
              locked.
          - when: {truth: sold}
            text: >-
              The smith has one bottle, which he had from a deserter for a pair of boots. The wax is green, a color
              that you have not seen, and still soft enough to take a thumbnail. There is a number stenciled on
              it, and the number is over nine hundred.
          - when: {truth: lost}
            text: >-
              The smith has one bottle, which fell off a night wagon, dated this year. In the steam of his kettle the
              label lifts. There is another under it, six years old. The two signatures are very much alike, but
              the new one was drawn slowly.
        looks:
          around, village, well: A well, a forge, and a shelf in the porch of the meeting house, kept clear for the carrier.
        asks:
          villager, sexton, smith:
            carrier, serum, came, due: Second week of spring, always. We still put the kettle on.
            factor, woman, wagon, buy: She has been. She asked what color our wax was before she asked our names.
            else: We thought that it was only us.
        talk:
          - {trait: upright, urges: sworn, text: "What is not written down did not happen. I have a pen."}
          - {trait: restless, urges: quiet, text: "We've seen it, we know it, knowing doesn't take a day."}
        choices:
          - id: quiet
            do: Thank them, and do not say what you think
            like: [say nothing, move on]
            text: They give you the water for nothing, and ask you to send word if you hear when the carrier is due.
          - id: sworn
            do: Stay and get it down in writing, witnessed
            like: [take a statement, write it down, get witnesses]
            cost: {days: 1}
            then: {backing: some}
            text: It takes a day to find two people who can sign. Now it is more than something that you heard.

      - id: her-offer
        at: between
        when: {journey: 3}
        priority: 2
        title: The Factor's Offer
        text: >-
          #factor#, the factor, comes herself, after dark, and she has lost weight. She stands six red bottles on the table. They
          go to #home# tonight, if you will stop asking, and hand over #carrier_full#, the old carrier, should
          you meet him. "He will not be hurt. He will only be somewhere quiet."
        lines:
          - {when: {terms: crossed}, text: She has brought two men this time and left them where you can see them.}
          - {when: {boy: begged}, text: "She asks, not looking up, how the boy at the tollhouse is."}
        looks:
          factor: Her cuffs are clean and her hands are not steady.
          bottle, wax, red: Old stock, from six different towns.
        asks:
          factor:
            why, truth, secret, happened: There are three hundred people in my town. That is why. It is always going to be why.
            carrier: He saw something and ran. I do not blame him.
            else: I came to make an offer and not to talk.
        talk:
          - {trait: sly, urges: accept, text: "Six on the table, against a man we've never met. Take the pot."}
          - {trait: meek, text: "Somewhere quiet is what they said about my uncle. I only mention it."}
        choices:
          - id: refuse
            do: Push the bottles back across the table
            like: [refuse, say no, turn her down]
            when: {terms: not hired}
            text: She packs them one at a time, giving you six chances to change your mind.
          - id: resign
            do: Push them back, and quit her service
            like: [refuse, resign, stop working for her]
            when: {terms: hired}
            then: {terms: civil}
            text: '"I did think you had been cheap," she says, and packs them.'
          - id: accept
            do: Give your word
            like: [accept, agree, take the bottles, promise]
            toll: "six bottles for #home#, and she will hold you to it"
            then: {terms: hired}
            helps: nurse
            deed: you got six more bottles for the cupboard
            text: Her hand is very cold. That is six children, and you count them over more than once in the night.
      - id: a-second-theory
        at: between
        title: What Do You Think?
        when: {journey: 3, guess: none}
        text: "#nurse#, the nurse, has written again, one line: \"Tell me what to do, even if you are not sure.\" A rider is waiting."
        choices: *theories

      - id: right-tainted
        when: {journey: [3, 4], half: second, guess: tainted, truth: tainted}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          A letter from #nurse#, the nurse. He did not believe you, so he gave a drop of the blue to a rabbit. He does not
          describe the rabbit. He has buried the rest, and has walked to four other sickrooms to make them do the
          same. "They will all come, when you want us. I had one uncorked."
      - id: right-sold
        when: {journey: [3, 4], half: second, guess: sold, truth: sold}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          A letter from #nurse#, the nurse. A dozen sickrooms wrote back in despair, and the surgeon at #fort# wrote
          back about the weather. So he went and got her drunk. She has more than she can store, and is ashamed. "She
          will say so to the colonel's face, if anybody else will go first."
      - id: right-lost
        when: {journey: [3, 4], half: second, guess: lost, truth: lost}
        priority: 1
        then: {answer: right, backing: some}
        text: >-
          #nurse#, the nurse, writes in pencil from the Keepers' library. They had a veterinary handbook, propping a
          window, with nearly all of the method in it. Their reader let slip that #factor# came asking for the same book
          last year, in mourning, and was told that there was none. "I need somebody who has seen it done."
      - id: wrong
        when: {journey: [3, 4], half: second, guess: not none, answer: none}
        then: {answer: wrong}
        text: "#nurse#, the nurse, has acted on your guess about the serum, and writes to say how it went."
        lines:
          - when: {guess: tainted}
            text: >-
              He held back the blue, and let a boy go three days on steam and prayer before he broke and used one. It
              worked perfectly. The boy will not have much of a voice.
          - when: {guess: sold}
            text: >-
              He spent the sickroom's firewood money on letters, and called two old friends hoarders. Nobody, anywhere,
              has had a drop that was made this year.
          - when: {guess: lost}
            text: >-
              He spent a month at the Keepers' hunting for the method, until they showed him a letter, one week old,
              from the doctor who makes it. While he was gone, a woman died of something that he could have set right.
          - {text: '"I do not blame you. Please be surer next time."'}

      - id: the-throat
        at: between
        when: {journey: 4}
        title: The Gray Throat
        text: >-
          The throat has come to #home# itself. #nurse# has nine children in the sickroom, and the cupboard will not see
          out the month. Little #child#, who sweeps, carries the water for them, and says that her own throat is only a
          bit dry. There is nobody left to ask but #far#.
        lines:
          - when: {runaway: safe}
            text: "#carrier#, the old carrier, has come out of hiding to show you the road. The factor has closed it."
          - when: {runaway: given-up}
            text: "#factor#, the factor, has sent you a pass, and no message."
          - when: {runaway: [unmet, heard]}
            text: "#factor#, the factor, has gone home ahead of you, and is hiring anybody who can hold a gate."

      # The last Journey.
      - id: an-old-friend
        when: {journey: 5}
        cast: {friend: {recall: helped}}
        text: >-
          Somebody is sitting on a milestone with a packed bag. It is #friend_full#, who has heard where you are going
          and has not forgotten that #friend_deed#. "They can shut a gate on a tramp or two," #friend_they# says. "I
          have been telling people. How many of us would you like?"
        choices:
          - id: come
            do: Ask them all to come, and feed them
            like: [bring everybody, gather a crowd, accept the help]
            cost: {stores_a_head: 1}
            then: {backing: some}
            text: By the next crossroads there are fourteen behind you, from five towns, and every one has a child at home.
          - id: alone
            do: Go without them; a crowd could turn ugly
            like: [send them home, go alone, decline]
            gain: {stores_a_head: 1}
            text: "#friend# argues, and then gives you what was in the bag."
      - id: an-old-enemy
        when: {journey: 5, half: second}
        cast: {enemy: {recall: wronged}}
        text: >-
          The factor has been thorough. In the next village #enemy_full# is standing on a barrel, at her expense, telling
          everybody on the road to #far# that #enemy_deed#. It is told accurately. These are the people whom you will
          need to believe you.
        choices:
          - id: own-it
            do: Get up beside the barrel and say that it is true
            like: [admit it, confess, speak to the crowd]
            check: {attribute: resolve, skill: rapport}
            otherwise: {slander: spread}
            text: "#who# adds a detail that #enemy# had left out, and then says what you have come for. The crowd stays for that."
            failure: "#who# gets as far as the word but, and is pulled down by the coat."
          - id: repay
            do: Make it good, here, in front of them
            like: [pay, make amends]
            cost: {worth: 3}
            settles: true
            text: "#enemy# counts it, and gets down. It is hard to go on with the speech while holding the money."
          - id: past
            do: Turn up your collar, and walk past
            like: [ignore it, keep walking]
            then: {slander: spread}
            text: The story gets to the next village before you do.

      - id: in-time
        at: arrival
        when: {journey: 5, door: open}
        priority: 2
        then: {time: soon-enough}
        text: "#far# is a ring of stables around one brick house. The last rider from #home# said that they were holding on."
      - id: behind-time
        at: arrival
        when: {journey: 5, door: shut}
        priority: 2
        then: {time: too-late}
        text: "#far# is a ring of stables around one brick house. The cupboard at #home# has been empty for days."
      - id: the-brick-house
        at: arrival
        role: arrival
        title: The Brick House
        when: {journey: 5, time: not unknown}
        text: "#factor#, the factor, meets you at the door, and is too tired to lie."
        lines:
          - when: {truth: tainted}
            text: >-
              A week after the blue batch went out, the horse that it was drawn from died of lockjaw. So have eleven
              children. Doctor #doctor_full# sits upstairs with their names, and will not touch a needle, though there
              are thirty clean horses in the yard. "I have got back all but forty bottles," says #factor#. "When it is
              known, they will burn us."
          - when: {truth: sold}
            text: >-
              Behind her the shelves are full to the ceiling, and a sentry is asleep against them. #fort# came to
              protect the place, and stayed. It takes a thousand bottles a year, and trades them for powder. The horses
              can give eight hundred. "They have my son against the difference," she says. "So I buy."
          - when: {truth: lost}
            text: >-
              Doctor #doctor_full# has been under the pear tree for two years, and never wrote down how the serum was
              made. Her last apprentice, who is fifteen, has spoiled ninety batches. #fort# keeps the raiders off for as
              long as crates keep coming, so crates keep coming. "I do her signature better than my own," says #factor#.
          - {when: {slander: spread}, text: "Your name is mud at the gate, and she knows that nobody there would listen to you."}
        looks:
          around, house, brick, door: A boot scraper, a scrubbed passage, and thirty years of thank-you letters, pinned up to the ceiling.
          factor, woman, key: She has the keys on a string, and has already taken it off over her head.
          horse, stable, yard: Each has a shaved patch on its neck, and comes to the rail to see if you have brought anything.
          cellar, hatch, coal, crate: Whatever is fit to use is kept in the cellar. The coal hatch has only a peg in it.
          gate, parent, camp: You can hear them from here. It is somebody's turn to ask.
        asks:
          factor, woman:
            why, secret, lie, hide: It was only going to be for a month. Then there was the month to hide as well.
            want, need, help: I should like somebody else to decide. I did not know that until I saw you on the path.
            serum, bottle, spare, child, children: Five I could lose in the books. For more, I should need something from you.
            else: You have had the worst. The rest is bookkeeping.
        talk:
          - {trait: blunt, urges: take, text: "Nine children. One cellar. Enough talk."}
          - {trait: homesick, text: "Three hundred people live here. They've got washing out."}
        choices:
          - id: share
            do: Have the craft taught to any town that asks
            like: [share the method, teach everybody to make it, let the carrier show them]
            when: {runaway: safe, backing: some, ending: not short}
            toll: "#far# will never be needed again"
            then: {outcome: shared}
            text: "#carrier# held the horses for ten years, and knows more than he thought. He rolls up his sleeves."
            lines:
              - when: {truth: tainted}
                text: The doctor hears him getting it wrong through the floor, and bears it for nearly an hour.
              - when: {truth: sold}
                text: That night thirty horses leave by every road there is, and the sentry is given nothing to report but an empty yard.
              - when: {truth: lost}
                text: He watches the apprentice once, and asks why she is not warming the jars. It was only ever that.
          - id: keep
            do: "Keep her secret, and name #home#'s price"
            like: [make a deal, stay silent, blackmail her]
            when: {terms: not crossed}
            toll: the other towns go without
            then: {outcome: kept}
            text: >-
              She finds thirty good bottles and a fast horse, and promises the same each year. She does not ask you to
              swear. She says that you will find it keeps itself.
          - id: tell
            do: Go out to the gate and tell everybody
            like: [expose her, tell the truth, tell the parents]
            when: {slander: none}
            wrongs: factor
            toll: "#far# takes what comes"
            deed: you told the whole road what she had hidden
            then: {outcome: told}
            text: >-
              She does not try to stop you. While you are speaking she has every good bottle in the house carried out
              and set on the grass, and a rider takes the first armful to #home#.
          - id: take
            do: Take what good serum there is, and run
            like: [steal the serum, rob the cellar]
            check: {attribute: deft, skill: stealth}
            wrongs: factor
            toll: "#far# is left with nothing to bargain with"
            deed: you robbed the brick house
            then: {outcome: taken}
            otherwise: {outcome: barred}
            text: "#who# goes back that night by the coal hatch, and comes out with a crate that does not clink."
            failure: "#who# is on the cellar stairs with a crate when the lamp is lit. You get away with the five bottles that did not break."
          - id: beg
            do: Beg for what she can spare, and go home
            like: [plead, ask for a few bottles]
            then: {outcome: barred}
            text: She can spare five. The gate is barred behind you before you have them wrapped.
    knows:
      - text: "No serum has come to #home# from #far#, and #nurse# has asked you to find out why."
      - {when: {bottle: carried}, text: You carry one of his bottles in blue wax.}
      - {when: {terms: not unmet}, text: "#factor_full#, the factor of #far#, is buying up bottles and wants you to stop asking."}
      - {when: {terms: hired}, text: You are in her pay.}
      - {when: {terms: crossed}, text: The factor counts you an enemy.}
      - {when: {stable: not unseen, truth: tainted}, text: "#far# has sent back a year's new glass unopened."}
      - {when: {stable: not unseen, truth: sold}, text: The doctor was alive last month and ordering oats for thirty horses.}
      - {when: {stable: not unseen, truth: lost}, text: "Sealed crates still leave #far# by night, toward #fort#."}
      - {when: {stable: searched, truth: tainted}, text: The carrier went back unpaid to a town that he had just supplied.}
      - {when: {stable: searched, truth: sold}, text: The last carrier had an escort that he had not asked for.}
      - {when: {stable: searched, truth: lost}, text: The factor is looking for anybody who ever worked for the doctor.}
      - {when: {sign: seen, truth: tainted}, text: Five children who were dosed last year died with their jaws locked.}
      - {when: {sign: seen, truth: sold}, text: A deserter had a numbered bottle in fresh green wax.}
      - {when: {sign: seen, truth: lost}, text: A bottle dated this year had an old label under the new one.}
      - {when: {runaway: not unmet, truth: tainted}, text: "#carrier# buried a horse, and has been asking after the children he supplied."}
      - {when: {runaway: not unmet, truth: sold}, text: "#carrier# was made to drive every load to one gate, under guard."}
      - {when: {runaway: not unmet, truth: lost}, text: "#carrier# dug a grave by night, and afterward carried only old stock."}
      - {when: {guess: not none, answer: none}, text: "You have told #nurse# what you think, and wait to hear."}
      - {when: {answer: right}, text: "You guessed rightly, and #nurse# has acted on it."}
      - {when: {answer: wrong, guess: tainted}, text: You were wrong that the blue bottles are bad.}
      - {when: {answer: wrong, guess: sold}, text: You were wrong that somebody is getting new serum.}
      - {when: {answer: wrong, guess: lost}, text: You were wrong that the doctor is dead.}
    ending:
      - when: {outcome: unsettled}
        text: >-
          You never stood in the brick house at #far#. #nurse# made his bottles last as long as arithmetic allowed, and
          then went back to steam and a sharp knife, as his grandmother had. He saves about two in three.
      - when: {outcome: shared}
        text: >-
          There are serum horses in fifteen towns now, fat and much visited. The first bottles were cloudy, and they
          worked. #far# is a village with too many stables.
      - {when: {outcome: shared, truth: tainted}, text: "Doctor #doctor# rides between them, testing every batch on rabbits, and is never thanked and prefers it."}
      - {when: {outcome: shared, truth: sold}, text: "#fort# found that it could not garrison them all, and sent #factor#'s son home as a useless mouth."}
      - {when: {outcome: shared, truth: lost}, text: "#fort# withdrew its guard, and the raiders came, and found nothing there that could not be had at home. #factor# has put the doctor's name on the pear tree."}
      - when: {outcome: kept}
        text: >-
          A crate comes to #home# every year, by night, and #nurse# has learned not to ask you. Other towns send to him
          to beg, and he has had to learn that too.
      - {when: {outcome: kept, truth: tainted}, text: "#factor# found thirty-seven of the last forty blue bottles. You heard about the other three."}
      - {when: {outcome: kept, truth: sold}, text: "#fort# has plenty of powder. #factor#'s son is a corporal there, and does not write."}
      - {when: {outcome: kept, truth: lost}, text: The apprentice got it right on the two hundred and twelfth try. By then there were towns with no school to open.}
      - when: {outcome: told, truth: tainted}
        text: >-
          Every blue bottle in the country was smashed inside two weeks, and no more children died of it. The parents of
          the eleven came in the fall. They burned the brick house, but let the horses out first, and one of them stayed
          to make the doctor start again. #factor# met them at the gate, and is buried there.
      - when: {outcome: told, truth: sold}
        text: >-
          The towns stopped selling #fort# its bread, and by spring the colonel had discovered a surplus of serum. The
          carriers are out again. #factor#'s son was sent home in the first week of the quarrel, in a cart, and she has
          not spoken your names since.
      - when: {outcome: told, truth: lost}
        text: >-
          #fort# marched its guard away, and #far# was raided twice before the snow. But every healer who had ever
          seen the doctor work came to look at the apprentice's jars, and among them they remembered it. #factor#
          lives over what is left of the stables.
      - when: {outcome: taken}
        text: >-
          The crate held sixty, which will see #home# through ten years if it keeps. #nurse# scraped the labels off
          without being told. #far# did not last the winter that followed, and nobody knows where the horses went.
      - when: {outcome: barred}
        text: >-
          The gate at #far# has not opened since, and those whom you tell about it have troubles of their own. Five
          bottles went back to #home#, and #nurse# had to make a list.
      - when: {outcome: [shared, kept, told, taken], time: soon-enough}
        text: "Little #child# was on her third day when the rider came, and had the first bottle through the door. She sweeps no better than she did."
      - when: {outcome: [shared, kept, told, taken], time: too-late}
        text: "The serum reached #home# three days after #child# could have used it. #nurse# does his own sweeping."
      - when: {outcome: barred}
        text: "#child# was sixth on it."
      - {when: {truth: tainted, answer: right}, text: "Because of your guess, no child at #home# was ever given the blue."}
      - {when: {truth: tainted, answer: not right, outcome: not unsettled}, text: "Before any warning came, #nurse# had given the blue to four children, of whom three lived."}
