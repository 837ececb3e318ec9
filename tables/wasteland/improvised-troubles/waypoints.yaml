format: 1
kind: wasteland/improvised-troubles
entries:
  - id: impounded
    where: town
    who: carrier
    words: {rule: [arriving on a holiday, entering by the exit, having no lamp in daylight]}
    card:
      kind: waypoint
      title: Lot Nine
      teaser: a town with a great many bylaws
      groups: [settlements, convoys]
      situation: >-
        The bylaws are posted at the gate, and go on around the corner. Just inside, #local_full#, #sort#, is
        sitting beside a chained-up #rig# of #goods#, reading them from the beginning.
      problem: >-
        The load was seized for #rule#, and is to be auctioned tonight. It is #due#. The clerk will pay for a
        stranger to swear to the offense, since no neighbor will. Somewhere in the bylaws there is bound to be an exception.
      goal: The case closed, one way or the other.
      facts: [The clerk gets a tenth of every sale., No bylaw has ever been repealed.]
      looks:
        bylaws, rules, clerk: There are six hundred. Each was a good idea on some particular afternoon.
      asks:
        local:
          happened, seized, chain, why, bylaws: "It was for #rule#. I asked how I was to know, and that was another one."
      own: {success: "The clerk blots the page, and #local# is given the key.", failure: The case is put over until after the auction.}
      ways:
        - {id: swear, do: Swear that you saw it, style: quick, check: {attribute: resolve, skill: deception}, gain: {worth: 2}, wrongs: local, toll: "#local# loses the #goods#", deed: you swore to an offense that you never saw, success: "#lead# adds a detail about the weather. The clerk pays you out of the takings, while #local# watches the bidding.", failure: "#lead# gets the day wrong. The sale goes ahead, and you are not paid."}
        - {id: read, do: Read the bylaws to the end, style: slow, check: {attribute: acuity, skill: lore}, cost: {days: 1}, gain: {worth: 2}, gear: [loupe, notebook], helps: local, toll: "#local# gets the load back", deed: you read six hundred bylaws for a stranger, success: "Number 588 forbids chains. The clerk has to fine the clerk, and half goes to the informer.", failure: "#lead# finds three more that #local# has broken."}
      beats:
        - {job: guard, do: Avoid committing any offenses, check: {attribute: acuity, skill: insight}, success: "#who# does just what the oldest inhabitant does.", failure: "#who# has been whistling in a designated area."}
        - {job: help, do: Get on the right side of the clerk, check: {attribute: resolve, skill: rapport}, success: "#who# admires the handwriting.", failure: "#who# uses the clerk's pen."}
      price: {do: Pay a small fine in trade goods, cost: {worth: 2}, paid: There is a fee for the receipt., refused: Persons with unpaid fines may not address the court.}
      revisit:
        solved: "The bylaws at #place# now go around a second corner. The newest is about strangers who interest themselves in cases, and is known by your name."
        unsolved: "#local_full# is still at #place#, working off the storage charges, and has become the leading authority on the bylaws."
      refusal: {do: Propose repealing something, text: There is a bylaw against that.}

  - id: ate-the-seed
    where: town
    who: herder
    words: {idle: [Nobody is at work, The gate has been left unwatched, Dinners are going cold on the tables], ate: [the seed store, the only copy of the town's accounts, the wedding feast]}
    card:
      kind: waypoint
      title: Damages
      teaser: a town in a temper
      groups: [settlements, tenders]
      situation: >-
        #idle#. Everybody is standing around a pen of #herd#, some with knives, and #local_full#, #sort#, is
        standing in the gate of it with both arms out.
      problem: >-
        Last night the #herd# got loose and ate #ate#. The town means to eat them in return, and wants an
        outsider to judge. #local# swears that the pen was latched. Nobody has looked into who else was out last night.
      goal: A judgment that the town will accept.
      facts: [The judge gets a share of any fine., The latch is too high for an animal.]
      looks:
        pen, latch, gate, knives: The latch is five feet up, and has a thread of good red wool caught in it.
      asks:
        local:
          happened, latch, night, loose: I latched it and I tried it. I heard giggling, about midnight, and I thought nothing of it.
      own: {success: The knives go back in the drawers., failure: The town decides to do without a judge.}
      ways:
        - {id: condemn, do: Find for the town, style: quick, check: {attribute: resolve, skill: command}, gain: {stores_a_head: 2}, wrongs: local, toll: "#local# loses half the #herd#", deed: "you gave the #herd# to the knives without a hearing", success: "It is a popular verdict, and the judge's portion is generous. #local# is made to choose which.", failure: "They start before #lead# has finished, and forget the judge's share."}
        - {id: inquire, do: Go from door to door about that latch, style: slow, check: {attribute: acuity, skill: insight}, cost: {days: 1}, gain: {worth: 2}, helps: local, toll: "#local# is cleared", deed: you found out who lifted the latch, success: "It was the mayor's daughter, meeting somebody. The mayor pays the damages, and something to you for not saying whom.", failure: "Everybody was asleep, and everybody saw #local# do it."}
      beats:
        - {job: guard, do: Keep the knives out of the pen, check: {attribute: resolve, skill: intimidation}, success: "#who# takes the gate, and #local# lets both arms down.", failure: "There is a scuffle, and somebody's stall goes over with #who# on it."}
        - {job: help, do: Put a figure on the damage, check: {attribute: acuity, skill: barter}, success: "#who# gets it down to what was really there.", failure: "It grows each time #who# asks."}
      price: {do: Pay for a broken stall, cost: {worth: 2}, paid: It turns out to have been an heirloom., refused: The town will not be judged by vandals.}
      revisit:
        solved: "Every pen in #place# has two latches now. The affair of the #herd# is being made into a play, and you are asked not to attend."
        unsolved: "#place# has split into those who ate the #herd# and those who would not, and they use different gates."
      refusal: {do: Laugh, text: It will be funny in about ten years. You are not served for the rest of the day.}

  - id: against-the-wall
    where: town
    who: dweller
    words: {scare: [Raiders were seen last month, A neighboring town was burned in the spring]}
    card:
      kind: waypoint
      title: A Clear Field
      teaser: a town getting ready for something
      groups: [holdfasts, settlements]
      situation: >-
        #scare#, and everything within a bowshot has been leveled, except for the #works# of #local_full#,
        #sort#, who is sitting under them with a packed lunch.
      problem: >-
        The watch says that the #works# would hide twenty men, and it is right. Nobody who has to go on living
        here will pull them down, so there is a purse for strangers. They could be moved whole, by enough backs, to the far side.
      goal: Nothing standing within bowshot.
      facts: ["#local# has nothing else to live on.", The purse is paid for a clear field.]
      looks:
        watch, field, bowshot, purse: "The captain was taught to read by #local#, and is keeping out of sight."
      asks:
        local:
          move, watch, raiders, leave: They are to save the town by starving me. I asked which of them would do it, and they all had colds.
      own: {success: "The field is clear, and #local# still has a living.", failure: "The #works# are still there at sunset, and so is #local#."}
      ways:
        - {id: fell, do: Pull them down, style: quick, check: {attribute: vigor, skill: athletics}, gain: {worth: 2}, wrongs: local, toll: "#local# loses the #yield#", deed: "you pulled down the #works# for a purse", success: "It takes ten minutes. The purse is let down on a string, so that nobody has to have handed it to you.", failure: "They come half down, with #local# inside, and make better cover than before."}
        - {id: move, do: Carry them whole to safer ground, style: slow, check: {attribute: vigor, skill: labor}, cost: {fatigue_all: 1}, gain: {worth: 2}, gear: [rope], helps: local, toll: "#local# keeps a living", deed: "you carried the #works# to new ground on your backs", success: "By the third trip the watch has come down to take a corner. #local# rides on the last one.", failure: "The first one racks and jams in the open, and #local# forbids a second."}
      beats:
        - {job: guard, do: Keep a nervous sentry informed, check: {attribute: resolve, skill: command}, success: "#who# calls out friend every minute or so.", failure: "The watch changes, and the new one sees figures among the #works#."}
        - {job: help, do: Find how they are footed, check: {attribute: acuity, skill: mechanics}, success: "#who# finds that they are only standing in sockets.", failure: "#who# asks #local#, who lies."}
      price: {do: Take a sentry's arrow, cost: {hp: 2}, paid: He is very sorry and would like it back., refused: You lie flat until dark.}
      revisit:
        solved: "The raiders never came to #place#. The town puts this down to the clear field, and has begun to play ball on it."
        unsolved: "The #works# are still standing outside #place#. The watch has moved its post into them, since they give such good cover."
      refusal: {do: Say that the raiders are not coming, text: They have cut down their own orchard. The raiders had better be coming.}

  - id: brought-it-with-them
    where: town
    who: carrier
    words: {ill: [a flux, a spotted fever, the shakes]}
    card:
      kind: waypoint
      title: Since the Stranger Came
      teaser: a town with sickness in one street
      groups: [tenders, keepers, settlements]
      situation: >-
        One row of households is down with #ill#. #local_full#, #sort#, arrived the day that it began, and has
        been put in a shed, with the #goods# stacked outside on a pile of kindling.
      problem: >-
        The town will pay somebody with no family here to light the pile, and will then feel that something has been
        done. The load is #due#. All of the sick draw from the same cistern, which nobody has been down in years.
      goal: The town satisfied that it is over.
      facts: ["#local# is perfectly well.", The cistern's lid has been off since a storm.]
      looks:
        cistern, lid, water, sick: The water is clear, and has a faint sweetness that people are rather proud of.
        shed, kindling, pile: Food is pushed in on a shovel. It has been laid for two days, and nobody has had a match.
      asks:
        local:
          sick, fever, blame, shed: I never went down that row. I have not been offered so much as a drink of water.
      own: {success: "The shed is unbarred, and the kindling goes back indoors.", failure: "Two more fall ill, and you are looked at."}
      ways:
        - {id: burn, do: Light the pile, style: quick, check: {attribute: resolve, skill: nerve}, gain: {worth: 2}, wrongs: local, toll: "#local# loses the #goods#", deed: "you burned a load of #goods# to comfort a town", success: "Everybody feels better at once, except the sick. #local# watches through a knothole.", failure: "It catches the shed as well. #local# is got out, and nobody mentions a fee."}
        - {id: cistern, do: Drain the cistern and go down it, style: slow, check: {attribute: vigor, skill: endurance}, cost: {days: 1}, gain: {item: water-filter}, gear: [rope, lantern], helps: local, toll: "#local# is let out", deed: you went down a cistern to clear a stranger's name, success: "#lead# sends it up in a bucket, in three parts. It had a collar. The town gives you the filter that it had been saving for an emergency.", failure: "The air at the bottom puts out the lamp, and nearly #lead#."}
      beats:
        - {job: guard, do: Keep your own water apart, check: {attribute: acuity, skill: medicine}, success: "#who# declines every kind offer of a drink.", failure: "Somebody has hospitably topped up your skins."}
        - {job: help, do: Mark the sick houses on a plan, check: {attribute: acuity, skill: lore}, success: "#who#'s dots make a ring, and people go quiet over it.", failure: "#who# chalks the doors themselves, and starts a panic."}
      price: {do: Pour away all your water, cost: {stores_a_head: 1}, paid: You scald the skins twice., refused: You spend the next day in a shed of your own.}
      revisit:
        solved: "The sickness has left #place#, and there are two schools of thought about why. Strangers are given a drink at the gate, and watched."
        unsolved: "#place# has burned three more loads and a hat. One row of households stands empty, and the shed has been enlarged."
      refusal: {do: Visit the sick, text: You are strangers too. It has been noticed.}
