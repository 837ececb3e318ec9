format: 1
kind: wasteland/improvised-troubles
entries:
  - id: short-count
    where: halt
    who: carrier
    words: {share: [a tenth, a quarter, the best part]}
    card:
      kind: meeting
      title: Short Count
      teaser: a stopping place, and a cry of thief
      situation: >-
        You have hardly sat down when #local_full#, #sort#, announces to a dozen travelers that #share# of the
        #goods# is missing and that you have it. They are between you and the road, and have nothing else to do
        today. #local# has not looked in your packs, or asked to.
      goal: On your way, and not as thieves.
      facts: ["The load is #due#.", The crowd would as soon turn on anybody.]
      looks:
        travelers, crowd, dozen, many: Bored, footsore and enjoying themselves. One has found a rope.
        packs, missing, gap: "The empty place on the #rig# has dust in it. It has been empty for days."
      asks:
        local:
          missing, thief, steal, proof, why: It was there and now it is not, and here you are. Somebody has to sign for it.
      sounding:
        do: Ask when it was last counted
        check: {attribute: acuity, skill: insight}
        success: "#local# spoiled it a week ago, by falling asleep. A theft can be reported, and a nap has to be paid for."
        failure: "#local# asks the crowd whether an honest person would want to know that."
      own:
        success: "The crowd loses interest, and #lead# picks up the packs. #local# does not meet your eye."
        failure: You are seen off by the way you came, with stones.
      ways:
        - id: turn
          do: Tell the crowd who the real thief is
          like: [accuse them back, call them a liar]
          style: quick
          check: {attribute: resolve, skill: deception}
          wrongs: local
          toll: "the crowd strips the #rig#"
          deed: "you turned a crowd on a frightened #trade#"
          success: "They are delighted. They search the #rig# so thoroughly that there is nothing left on it."
          failure: "They decide that you are in it together, and go through both loads."
        - id: search
          do: Unpack everything in front of them
          like: [let them search us, prove we are innocent]
          style: slow
          check: {attribute: resolve, skill: nerve}
          cost: {stores_a_head: 0.5}
          success: "Nothing is found, and a certain amount is tasted. #local# says that it must have been some other people."
          failure: "Somebody holds up a thing of yours and says that it looks stolen. It was, long ago."
        - id: witness
          do: Sign a paper that it was lost by mischance
          style: slow
          learned: true
          check: {attribute: acuity, skill: lore}
          cost: {fatigue: 1}
          helps: local
          toll: "#local# is spared the debt"
          deed: you put your names to a kind account of an accident
          success: "#lead# makes it a landslide. #local# tells the crowd that there has been a miscount, and weeps a little."
          failure: "#lead# reads it aloud to check the wording, and the crowd hears."
      beats:
        - {job: guard, do: Keep helpful hands out of the packs, check: {attribute: resolve, skill: intimidation}, success: "#who# remembers each face, visibly.", failure: "A bag is taken away as evidence."}
        - {job: help, do: Find the sensible one in the crowd, check: {attribute: acuity, skill: insight}, success: "#who# gets a grandmother to say hold on, now.", failure: "#who# appeals to the one with the rope."}
      price: {do: Surrender a bag as evidence, cost: {stores_a_head: 1}, paid: The evidence is being fried as you leave., refused: "You snatch it back, which settles the question of your character."}
      ignored: You leave the back way, at a run, and are thieves in these parts for good.

  - id: lonely-toll
    where: halt
    who: dweller
    words: {bar: [a pole, a string of cans, a bedstead], forms: [an interview, a form]}
    card:
      kind: meeting
      title: Anything to Declare
      teaser: a toll that nobody has heard of
      situation: >-
        #local_full#, #sort#, has put #bar# across the way on, tied to the #works# so that lifting it will
        bring them down. There is a toll, and before the toll #forms#, and each answer leads to another question. Two
        cups have been set out. Nobody else lives within a day of here.
      goal: Past the barrier.
      facts: [Nobody authorized the toll., The questions have got as far as your mother's health.]
      looks:
        barrier, pole, cans, bedstead, toll: "The knots are new. It is a poor defense, and a very good way to lose the #yield#."
        cups, ledger, questions: One cup is worn, and the other has been dusted. The last traveler was in the spring.
      asks:
        local:
          toll, price, pay, pass, why: We will come to the amount. Now, where did you say you had been before that?
      sounding:
        do: Ask who the other cup was for
        check: {attribute: resolve, skill: rapport}
        success: "There was a sister. #local# has not heard a voice since she died, and does not want money at all."
        failure: "#local# says that it is for official use, and starts the questions again."
      own:
        success: "The barrier is untied, and #lead# goes through. #local# calls one more question after you."
        failure: "The post closes for the day. #local# hopes that you will try again tomorrow."
      ways:
        - id: lift
          do: Lift the barrier and walk through
          like: [ignore the toll, push past]
          style: quick
          check: {attribute: resolve, skill: nerve}
          wrongs: local
          toll: "#local# loses the #yield#"
          deed: "you pulled down the #works# sooner than stop and talk"
          success: "It all comes down, as promised. #local# stands in the wreck holding the second cup."
          failure: "It all comes down across the road, with #lead# under it."
          harm: {hp: 2}
        - id: answer
          do: Answer every question
          like: [go through the formalities, pay the toll]
          style: slow
          check: {attribute: resolve, skill: endurance}
          cost: {days: 1}
          success: "By nightfall #local# knows more about you than you did. The toll is waived."
          failure: "#lead# is short with question ninety, and the application has to be begun again."
        - id: supper
          do: Ask if you might stay to supper
          style: slow
          learned: true
          check: {attribute: resolve, skill: rapport, dt: 8}
          cost: {stores_a_head: 0.5}
          helps: local
          toll: "#local# has company"
          deed: you sat down and drank from the second cup
          success: "#local# talks for two hours without a breath, and then takes down the barrier to show you a short cut."
          failure: "#lead# sits in the sister's chair."
      beats:
        - {job: guard, do: Keep the load from being inspected, check: {attribute: resolve, skill: deception}, success: "#who# says that it is all sealed, and spits on a thumb and seals it.", failure: "#local# finds an irregularity in your trade goods."}
        - {job: help, do: Keep the answers short, check: {attribute: acuity, skill: insight}, success: "#who# finds replies that lead nowhere.", failure: "#who# mentions having had an interesting childhood."}
      price: {do: Pay duty in trade goods, cost: {worth: 2}, paid: "You get a receipt, with a drawing on it.", refused: "You appeal. The appeal is heard by #local#, at length."}
      ignored: "You go around, over bad ground. #local# puts one cup away."

  - id: adopted
    where: halt
    who: herder
    words: {how: [in step, at a respectful distance, adoringly]}
    card:
      kind: meeting
      title: Followers
      teaser: "some #herd# in search of a leader"
      situation: >-
        You rest here beside some #herd#, and when you get up to leave, so do they. They follow you #how#, and stop when you stop. #local_full#, #sort#,
        is supposed to be taking them the other way, and has called until there is no voice left. Take them along,
        and you will be hanged for it at the next town.
      goal: "Away, without the #herd#."
      facts: ["Thrown stones would scatter them over miles.", They took no notice of you until you opened the packs.]
      looks:
        packs, follow, nose: They are not looking at you, exactly. They are looking at one bag.
      asks:
        local:
          why, follow, happened, call: They have never done this for me. I have sat up nights with them.
      sounding:
        do: Ask what they were raised on
        check: {attribute: acuity, skill: survival}
        success: "They were hand-reared out of a sack just like your meal sack. #local# would give a good deal for that sack."
        failure: "#local# takes it as a criticism."
      own:
        success: "#lead# looks back from the first rise, and nothing is following. It is a little hurtful."
        failure: "You go on with the whole procession, and have to bring it back."
      ways:
        - id: stones
          do: Drive them off with stones
          like: [scare them away, chase them off]
          style: quick
          check: {attribute: deft, skill: marksmanship}
          wrongs: local
          toll: "#local#'s #herd# are scattered"
          deed: "you stoned the #herd# because they liked you"
          success: "They cannot believe it at first. Then they go in every direction, and #local# has to pick one."
          failure: Half of them scatter, and the other half forgive you.
        - id: escort
          do: Lead them to their pen, and slip away
          like: [walk them home, help take them back]
          style: slow
          check: {attribute: deft, skill: stealth}
          cost: {days: 1}
          helps: local
          toll: "#local# gets them penned"
          deed: "you walked the #herd# home, miles out of your way"
          success: "#lead# goes in at the gate and out over the back wall. The crying follows you for a mile."
          failure: They find the way out before you do.
        - id: sack
          do: Hand over the meal sack, with some left in it
          style: slow
          learned: true
          check: {attribute: resolve, skill: handling, dt: 8}
          cost: {stores: 1}
          helps: local
          toll: "#local# is followed at last"
          deed: "you gave away the sack that the #herd# would follow"
          success: "#local# shakes it once, and every head turns. You might never have existed."
          failure: "They rush the handover, and eat the sack."
      beats:
        - {job: guard, do: Keep the admirers out of the packs, check: {attribute: vigor, skill: handling}, success: "#who# walks backward, fending.", failure: "One #beast# is in a bag up to the shoulders."}
        - {job: help, do: Pick out the ringleader, check: {attribute: acuity, skill: insight}, success: "#who# spots the one that the others glance at.", failure: "#who# scratches one behind the ears, and it tells the rest."}
      price: {do: Write off a bag of food, cost: {stores_a_head: 1}, paid: It leaves with the bag still on., refused: "You pull it out by the legs, and they all think that it is a game."}
      ignored: "You sit down again until they sleep, and creep off by the wrong road."

  - id: the-other-handle
    where: halt
    who: carrier
    words: {partner: [partner, father, twin]}
    card:
      kind: meeting
      title: The Other Handle
      teaser: somebody sitting by a long bundle
      situation: >-
        Beyond here the road forks and forks again, and the only one who knows it is #local_full#, #sort#, whose #partner#
        died in the night. The body lies beside the #rig#. #local# will not speak of roads until it is buried,
        and the ground is like iron. Their route book is in the dead hands.
      goal: To know which way to go.
      facts: ["#local# means to bury the book too.", There are loose stones a good way off.]
      looks:
        body, partner, father, twin, hands, book: "Somebody has combed the hair. With the book is #leg_keepsake#."
        ground, grave, iron: "A morning's digging has made a place the size of a dish."
      asks:
        local:
          way, road, book, route: I never looked at it. I pushed, and was told left or right. It goes in with the one who wrote it.
      sounding:
        do: Sit down, and ask about the dead
        check: {attribute: resolve, skill: rapport}
        success: "#local# cannot read, and has never heard what is in the book besides roads. That is what is hard to bury."
        failure: "#who# says that it was probably quick. It was not."
      own:
        success: "#lead# comes away knowing the road. #local# has stood up, which is something."
        failure: "#local# turns away from you. You pick a road by guess, and it is the wrong one."
      ways:
        - id: book
          do: Take the book out of the hands
          like: [steal the route book, grab the book]
          style: quick
          check: {attribute: deft, skill: stealth}
          wrongs: local
          toll: "#local#'s dead is robbed"
          deed: you broke a dead hand open for a route book
          success: "It takes two fingers with it. The directions are excellent, and the margins are full of notes about #local#."
          failure: "The book tears, the body rolls over, and you have the half about where you have been."
        - id: bury
          do: Carry stones for a cairn
          like: [dig the grave, help bury the body]
          style: slow
          check: {attribute: vigor, skill: labor}
          cost: {fatigue_all: 1}
          gear: [camp-tools, pry-bar]
          helps: local
          toll: "#local# gets a proper grave"
          deed: you carried stones for a stranger's grave
          success: "Before the last stone goes on, #local# opens the book at the right page and holds it for you."
          failure: "The stones run out at the knees. #local# thanks you, and sits down again."
        - id: read
          do: Read the book aloud, margins and all
          style: slow
          learned: true
          check: {attribute: acuity, skill: lore, dt: 8}
          cost: {fatigue: 1}
          helps: local
          toll: "#local# hears what was written"
          deed: you read out what the dead had written in the margins
          success: "It says which hills #local# was brave on. Your own road is on page forty."
          failure: "#lead# cannot make out the hand, and is caught inventing."
      beats:
        - {job: guard, do: Keep the scavengers off, check: {attribute: resolve, skill: nerve}, success: "#who# stands over it with a stick, and nothing lands.", failure: "They give up on the body, and try your provisions."}
        - {job: help, do: Find something decent to say, check: {attribute: resolve, skill: lore}, success: "#who# remembers most of the right words.", failure: "What #who# remembers turns out to be for weddings."}
      price: {do: Toss the scavengers a bag, cost: {stores_a_head: 1}, paid: It keeps them from the other thing., refused: "You run about flapping a coat, and #local# asks you to go."}
      ignored: You take off your hats, and guess at the road.

  - id: taken-for-collectors
    where: halt
    who: dweller
    words: {laid: [on a clean cloth, in three neat heaps, on the best chair]}
    card:
      kind: meeting
      title: It Is All There
      teaser: somebody who has been expecting you, wrongly
      situation: >-
        #local_full#, #sort#, comes out with eyes down and lays half a year's #yield# before you #laid#, along
        with the pass for the road ahead. You have been taken for the people who collect. You do need the pass. The
        real ones are due tomorrow, and will expect all of this.
      goal: A pass for the next stretch of road.
      facts: [Nobody travels the next stretch without a tin pass., "#local# has never dared look at a collector's face."]
      looks:
        pass, tin: A tin disk with three holes punched in it. It is changed every season.
        cloth, heaps, chair, tribute: It has been weighed twice, and a little added for luck.
      asks:
        local:
          collectors, who, pass, tomorrow: It is all there, sir. It is a little over. I hope that the others are well.
      sounding:
        do: Ask who makes the passes
        check: {attribute: acuity, skill: insight}
        success: "#local# does, for them, out of old cans. There is a punch in the house, and nobody counts cans."
        failure: "#local# takes it for a test, and adds a blanket to the heap."
      own:
        success: "#lead# leaves with a pass. Tomorrow's heap is still whole."
        failure: "#local# bolts the door, with the pass on the inside."
      ways:
        - id: collect
          do: Be the collectors
          like: [play along, take the tribute]
          style: quick
          check: {attribute: resolve, skill: deception}
          gain: {worth: 1}
          wrongs: local
          toll: "#local# has nothing for tomorrow"
          deed: you took what was laid out for the collectors
          success: "#lead# finds fault with the weight, for realism. #local# thanks you for coming."
          failure: "#lead# says please. #local# looks up, screams, and kicks the heap into the ditch getting away."
        - id: explain
          do: Explain, and pay for a pass
          like: [tell the truth, buy the pass]
          style: slow
          check: {attribute: resolve, skill: barter}
          cost: {worth: 2}
          success: "It takes an hour to be believed. The price is what it will cost #local# to have lost one."
          failure: "#local# is sure that it is a trap, and keeps both the money and the pass to show them."
        - id: punch
          do: Ask for the loan of the punch
          style: slow
          learned: true
          check: {attribute: deft, skill: mechanics, dt: 8}
          cost: {stores: 1}
          helps: local
          toll: "#local# has a new trade"
          deed: you showed that a pass is only a can with holes in it
          success: "You empty a can and make one. #local# looks at it, and then at the road, and then at all the other cans."
          failure: "#lead# punches four holes, which means something insulting."
      beats:
        - {job: guard, do: Watch the road for the real ones, check: {attribute: acuity, skill: survival}, success: "#who# sees only a long way of nobody.", failure: "A boy has been sent ahead by them, and wants paying to have seen nothing."}
        - {job: help, do: Stand as if you had a right to, check: {attribute: resolve, skill: command}, success: "#who# folds both arms, and it steadies everybody.", failure: "#who# helps carry the heap out."}
      price: {do: Buy off a lookout with food, cost: {stores_a_head: 1}, paid: He goes blind at once., refused: "He runs off to tell, and you leave the road in a hurry."}
      ignored: "You say that you will call again, and go by the rough country where no pass is wanted."
