format: 1
kind: wasteland/journey
title: Thirty-Eight Beans
origin: Two Pumps
destination: Clayhold
goal: to bring home the votes of a town's absent workers
waiting: Emeka Dunmore, who is talking to delay the vote
region: ruins
season: winter
count: 3
expanded: true
pursuit_of: Wick
pursuit: Find my brother
threads:
  - id: absent-votes
    title: Thirty-Eight Beans
    role: errand
    facts:
      gourd: [sealed, damp, opened]
      agent: [unmet, refused, paid]
      beans: [honest, two-more, sold]
      told: [unsaid, confessed, brazened, handed-in]
    cast:
      contact:
        group: settlements
        name: Emeka Dunmore
        pronoun: he
      buyer:
        group: holdfasts
        wants: The common.
        name: Thea Moss
        pronoun: she
    scenes:
      - id: rattle
        text: >-
          It rained into the load all night, and this morning the gourd has stopped rattling. A damp bean
          sprouts, and a sprouted bean is no vote. A broken seal is a matter for the clerk.
        when: {half: first}
        place: Farrier's Reach
        choices:
          - id: open
            do: Break the seal and dry the beans
            text: >-
              #who# lays them on a hot stone, and sorts them by color without meaning to. Twenty-two white
              to keep the common, and sixteen black. Emeka said that it needed a lead of seven.
            then: {gourd: opened}
            like:
              - open the gourd
              - dry them by the fire
          - id: warm
            do: Carry it inside a shirt until it rattles
            text: >-
              #who# goes about like somebody expecting, and on the second evening it rattles.
            check: {attribute: vigor, skill: endurance}
            otherwise: {gourd: damp}
            like:
              - keep it warm
              - dry it without opening it
            failure: "#who# keeps it beautifully warm. By evening it smells of gardens."
        looks:
          gourd, seal, wax, bean: The wax has thirty-eight thumbprints in it. The gourd is faintly warm.
      - id: bean-row
        text: >-
          You camp beside a row of white beans, dry on the vine. The common is lost by one, the seal is
          broken already, and nobody on earth knows how many diggers there were but you. Nobody sleeps
          much.
        when: {half: second, gourd: opened}
        place: Lindqvist's Cut
        choices:
          - id: let-be
            do: Leave the count as it is
            text: >-
              Sixteen people in a ditch want the money. You try to think of that as a reason.
          - id: add
            do: Drop in two white beans
            text: >-
              They are a little bigger than the others, and you will never be able to look at anything
              else.
            then: {beans: two-more}
            like:
              - rig the vote
              - add beans
              - cheat
      - id: the-buyer
        text: >-
          Thea Moss, who means to buy the common, overtakes you in a gig. "I have been to the diggings.
          Half of them voted to sell, you know. They are sick of digging." Nobody can tell what is in
          the gourd, and so it is worth something to her to have it lost.
        when:
          half: second
          gourd: not opened
        place: Three Poles Turn
        choices:
          - id: refuse
            do: Say that it goes in, whichever way it falls
            text: '"How tiring," says Thea, and drives on ahead to hire a lawyer.'
            then: {agent: refused}
            like:
              - refuse the bribe
              - say no
          - id: sell
            do: Take the money, and swap in black beans
            text: >-
              Thea happens to have another gourd, ready sealed. It is a better gourd.
            then: {agent: paid, beans: sold}
            gain: {worth: 4}
            toll: Emeka is talking for nothing
            wrongs: contact
            deed: you sold the diggers' votes on the road
            like:
              - take the bribe
              - sell the gourd
      - id: the-hall
        text: >-
          You put the gourd on the clerk's table, and she asks whether it is just as it was given to you.
        at: arrival
        place: Magpie Reach
        lines:
          - text: >-
              Behind her Emeka is whispering the history of the turnip, and has seen you.
            when: {door: open}
          - text: >-
              Emeka is asleep under a coat. The common was sold on Tuesday, but the council itself is
              next on the paper.
            when: {door: shut}
          - text: She has her thumb on the broken seal.
            when: {gourd: opened}
          - text: A green shoot is looking out of the stopper.
            when: {gourd: damp}
        choices:
          - id: all
            do: Tell her everything that has happened to it
            text: >-
              She writes it all down. It is the first thing that she has enjoyed in three weeks.
            then: {told: confessed}
          - id: swear
            do: Swear that it is untouched
            text: "#who# swears on the minute book, in a clear voice."
            then: {told: brazened}
            check: {attribute: resolve, skill: nerve}
            otherwise: {told: confessed}
            failure: "#who# swears, and then explains, and goes on explaining."
          - id: floor
            do: Say nothing, and take the floor so the diggers can come themselves
            text: >-
              A guest may speak. You send a boy for the diggers, and #who# begins with everything that
              you have had to eat since Two Pumps.
            when: {door: open}
            then: {told: handed-in}
            cost: {fatigue_all: 1}
            helps: contact
            deed: you took the floor and talked for six days
    knows:
      - text: The gourd is sealed and dry.
        when: {gourd: sealed}
      - text: The beans in the gourd are sprouting.
        when: {gourd: damp}
      - text: You have opened the gourd, and the common is lost by one.
        when: {gourd: opened, beans: honest}
      - text: You have added two white beans.
        when: {beans: two-more}
      - text: The gourd is Thea's now, and full of black beans.
        when: {beans: sold}
    ending:
      - text: >-
          The diggers walk in on the sixth day, and see the common with the hawthorn out, and three of
          them change their minds. It is saved by two, on a show of hands. Nobody ever opens the gourd.
        when: {told: handed-in}
      - text: >-
          It is too late for the common. But whatever is in the gourd, the town has had a week to look
          at the buyer's fence posts, and it puts the whole council out and Emeka in the chair.
        when:
          told: not handed-in
          door: shut
      - text: >-
          The common is saved by one bean. Emeka is carried home across it. The clerk counted forty, and
          has not said so.
        when: {told: brazened, beans: two-more, door: open}
      - text: >-
          The clerk strikes out the gourd, and with it the meeting. It is all to do again next year, and
          Emeka, who has no voice left, writes down what he thinks of you.
        when:
          told: confessed
          beans: [two-more, sold]
          door: open
      - text: >-
          Thirty-eight black beans roll out. Emeka looks at them, and then at you, and sits down.
        when: {told: brazened, beans: sold, door: open}
      - text: >-
          The count is honest, and the common is lost by one. Then the oldest man in town, who voted to
          sell, says that he will not have it on his head alone, and takes his bean back. They run a wall
          down the middle.
        when:
          told: not handed-in
          beans: honest
          gourd: [sealed, opened]
          door: open
      - text: >-
          The clerk disallows every bean that has sprouted, and the common is sold. Emeka plants the spoiled
          votes along the buyer's new fence, and they pull it down by August.
        when:
          told: not handed-in
          beans: honest
          gourd: damp
          door: open
      - text: >-
          You came in so ragged that the diggers' fee goes to the doctor, and the losing side will always
          say that it was your doing.
        when: {ending: short}
    abandoned:
      - text: >-
          Emeka talks for nineteen days, and stops in the middle of a word. You give the diggers their
          beans back, and they make soup.
    since:
      - text: >-
          There are geese on the common, and a new rule that no guest may speak for more than an hour.
        when: {told: handed-in}
      - text: >-
          #destination# votes by show of hands now. Emeka has most of a voice back, and is still asked
          about the beans.
        when:
          told: not handed-in
brief: >-
  With its young people away digging drains at Two Pumps, Clayhold has called a sudden vote on selling
  the common. The diggers have each put a bean in a sealed gourd. By the rules no count can begin while
  a member is speaking, and Emeka has the floor, with breaks for sleep.
door: The count begins when that voice gives out.
endings:
  well: >-
    Emeka is whispering the history of the turnip when you put the gourd on the table. The common is saved
    by five beans, and he is carried home across it and does not speak for a month.
  late: >-
    The common is sold. But the gourd is good for the next item of business, and thirty-eight beans put
    out the whole council and put Emeka in the chair, with the buyer's fence still to be approved.
  short: >-
    Damp has got into the gourd, and the clerk disallows every bean that has sprouted. The vote is tied.
    They run a wall down the middle of the common, and the buyer gets the half with the pond.

legs:
  # 1
  - id: schoolhouse-warning
    kind: meeting
    title: A Talk on the Dangers of Travel
    situation: >-
      The parents of Cold Supper Gap want their children told how terrible the road is, and will open the
      stock gate to anyone who does it well. Sabe Rudd, who keeps the school, asks you to spare nothing.
      Be exact, she says: which turnings, how many days, where a girl of fifteen would most dangerously
      find lodging.
    teaser: a school that stops travelers for a lesson
    place: Cold Supper Gap
    cast:
      teacher:
        group: keepers
        wants: To get the best pupil out of here and into an archive.
        name: Sabe Rudd
        pronoun: she
      pupil:
        group: settlements
        wants: A book she has not read.
        name: Fenna Chaudry
        pronoun: she
    goal: The parents satisfied and the stock gate open.
    facts:
      - The parents sit along the back wall with their arms folded.
      - >-
        Fenna Chaudry, fifteen, has read all fourteen of the school's books and corrected two.
    sounding:
      do: Notice who the questions are for
      check: {attribute: acuity, skill: insight, dt: 8}
      success: >-
        Fenna Chaudry, in the front row, has a place waiting at an archive and parents who burned the letter.
        Sabe wants her given directions.
      failure: It seems a very thorough school.
    ways:
      - id: terrify
        do: Show your scars and terrify them
        style: quick
        check: {attribute: resolve, skill: intimidation}
        wrongs: teacher
        toll: Sabe loses a year's coaxing
        deed: you frightened a whole school off the road
        like:
          - scare the children with horror stories
          - frighten the class
        success: >-
          Two infants have to be carried out. A tall girl in front slowly puts down her pencil, and the
          parents shake your hand.
        failure: >-
          The boys think it the finest thing they ever heard, and three run away that night. The girl in
          front is put off for good.
      - id: drill
        do: March them round the yard under full packs
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        harm: {fatigue: 1}
        gear: [frame-pack, double-frame]
        like:
          - make the kids carry our packs
          - give them a taste of marching
        success: >-
          Sixty laps in sleet, and road biscuit to finish. The whole school resolves to farm.
        failure: They are farm children. You drop out first.
      - id: route
        do: Hide the whole route inside the warning
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 1}
        gear: [road-book, compass]
        helps: teacher
        toll: Fenna gets directions and food
        deed: you told a girl exactly which road she must never take
        learned: true
        like:
          - slip the girl directions
          - tell her the way to the archive
        success: >-
          Never, says #lead#, turn left at the water tower. Never look in the woodshed, where a week's food
          has been left. Fenna writes it down.
        failure: >-
          At the third landmark her father stands up. He finds the food you hid, too.
    beats:
      - job: guard
        do: Keep the infants out of the packs
        check: {attribute: deft, skill: handling}
        success: "#who# pens them behind a bench, as with lambs."
        failure: >-
          Something sharp and valuable of yours has gone down the row from hand to hand, and vanished.
      - job: help
        do: Draw the horrors on the blackboard
        check: {attribute: acuity, skill: lore}
        success: "#who# draws a grayback to scale, with the schoolhouse beside it."
        failure: "#who# draws a grayback. They ask if the nice sheep has a name."
      - job: scrounge
        do: Look hungry, as an example
        check: {attribute: resolve, skill: deception, dt: 8}
        success: Lunch pails open all over the room.
        failure: "#who# is told to stop making that face."
    price:
      do: Lose trade goods to the infants
      cost: {worth: 2}
      paid: One small boy walks home with a stiff leg.
      refused: >-
        You have the children turn out their pockets in front of their parents. The gate stays shut.
    positive:
      text: >-
        The wall map carries penciled notes from every traveler who has given this talk.
      gain: {rumor: true}
    negative:
      text: "#who# is sneezed on by the entire second row."
      cost: {fatigue: 1}
    find:
      text: The confiscation drawer is opened for you to take your pick.
      gain: {item: chalk-and-line}
    ignored: >-
      You go the long way round the fence. One face stays at the school window.
    looks:
      around: >-
        Sleet on the windows, wet coats steaming, and a sum left half done on the blackboard.
      school, schoolhouse, classroom, room: >-
        One room and a stove. A stuffed otter presides from the top of the cupboard.
      parents, father: >-
        They line the back wall with their arms folded. None has been past the second milestone.
      children, pupils, infants, boys: Twenty-two, sorted by size. The boys are hoping for blood.
      pupil, girl, pencil: >-
        Fenna Chaudry is too tall for her desk. She has ruled a page into three columns and sharpened both
        ends of her pencil.
      gate, stock gate, fence: Five bars and a padlock. The key is on the belt of the largest father.
      books, map, blackboard, road: >-
        Fourteen books, two with corrections. The wall map has one route worn pale by a finger.
      otter: It is used for teaching both nature and subtraction.
      teacher: >-
        Sabe has chalk on both cuffs, and stands where the parents cannot see her face.
    asks:
      teacher, schoolmaster, keeper:
        talk, lesson, want, need, say, help: The full horror, please. With distances.
        girl, pupil, fifteen, lodging, why, exact: A figure of speech. Any girl. Any unusually able girl.
        parents, gate, key, pass: >-
          They lost five to the road in one summer. Frighten them properly and they'll carry your bags.
        else: A little louder, for the front row.
      pupil, girl, student:
        books, want, read, archive, leave: Have you any books with you? Any at all? A label would do.
        else: Is that the dangerous left turn before the bridge, or after?
      parents, father, parent:
        else: Tell them about the feet. The last one had lost some toes.
    own:
      success: >-
        The parents unfold their arms, and the gate is unlocked. Fenna is still writing when you leave the
        room.
      failure: >-
        The parents have heard worse about the next village. Sabe sets the class to sums, and the key stays
        on its belt.
    talk:
      - trait: gloomy
        text: I'd only have to tell them about last week.
        urges: terrify
      - trait: meek
        text: Sorry, but the tall one looks so hopeful. Couldn't we just tire them?
        urges: drill
      - trait: traveled
        text: She'll want the second inn at Marl. Sixty miles. I envy her.
        after: route

  # 2
  - id: pursuit-night-before
    kind: meeting
    title: The Night Before
    situation: >-
      The bridge is shut until Hob Wainwright, a road thief, has been hanged at dawn tomorrow. The constable
      would do it now if a stranger pulled the lever. Through the cell grating, Hob overhears #owner#'s
      business: "#pursuit#". "I read a lot of stolen mail," says the thief. "Sit up with me and I'll tell
      you something."
    teaser: a town that has shut its bridge for a hanging
    place: White Horse Gap
    themes: [person, debt, truth]
    cast:
      prisoner:
        group: marauders
        wants: To be spoken to once more by a sister.
        name: Hob Wainwright
        pronoun: he
      sister:
        group: settlements
        wants: To have one more night to make up her mind.
        name: Cass Thackeray
        pronoun: she
    goal: Over the bridge.
    facts:
      - The thief killed a mail carrier, and does not deny it.
      - >-
        A woman has come to the end of the street three times today and gone away again.
    sounding:
      do: Ask who the thief keeps looking for
      check: {attribute: acuity, skill: insight}
      success: >-
        A sister, Cass Thackeray, keeps the boat here and has not come. Hob would give up your company gladly
        for five minutes of hers.
      failure: >-
        Hob says it is only the weather, and goes on watching the end of the street.
    ways:
      - id: lever
        do: Pull the lever today
        style: quick
        check: {attribute: resolve, skill: nerve}
        wrongs: sister
        toll: the thief's sister comes too late
        deed: you hanged a thief a day early to get a bridge opened
        success: >-
          It is quick. Whatever Hob knew, #owner# will not hear it. A woman is coming up the street with
          a clean shirt over her arm.
        failure: >-
          #lead# pulls too gently, and it is not quick. The town shuts its doors on you, and #owner# has
          lost the answer for nothing.
      - id: vigil
        do: Sit up at the grating until dawn
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {stores_a_head: 0.5, days: 1}
        harm: {fatigue: 1}
        gear: [lantern, stimulants]
        detour: true
        success: >-
          Hob talks about a dog, mostly. When the sky grays, #owner# gets what was in the letter, who sent
          it, and from where.
        failure: >-
          You sleep, and wake to the drop. You are held as the thief's friends. Scratched on the sill for
          #owner# are the words "Try Tinyard."
      - id: fetch
        do: Pay the sister's visiting fee and fetch her
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 1}
        helps: sister
        toll: Cass says goodbye
        deed: you brought a sister to the cell on the night before a hanging
        learned: true
        success: >-
          She lends you her boat and kneels down at the grating. Hob has no more time for #owner#, who does
          not ask for any.
        failure: >-
          She gets as far as the corner. After that Hob will speak to no one, and #owner# is moved along
          with the crowd.
    beats:
      - job: guard
        do: Keep the crowd from turning on you
        check: {attribute: resolve, skill: command}
        success: >-
          #who# says plainly that you never saw the thief before today, and is believed.
        failure: >-
          The dead carrier's family has seen you at the grating, and wants to know what you are to the thief.
      - job: help
        do: Find out whether the thief can really read
        check: {attribute: acuity, skill: lore, dt: 8}
        success: >-
          #who# holds up the notice of execution. Hob reads it off without a stumble.
        failure: "#who# cannot tell. A person might say anything, tonight."
      - job: scrounge
        do: Ask after the last meal
        check: {attribute: deft, skill: barter}
        success: >-
          Hob ordered a great deal and cannot swallow, and passes it out through the bars.
        failure: The constable has eaten it.
    price:
      do: Give something to the carrier's children
      cost: {stores_a_head: 1}
      paid: >-
        The eldest takes it. She is wearing his mailbag, and it reaches her shins.
      refused: >-
        The family stands along the water, and the town will not let you cross against their wishes.
    positive:
      text: >-
        The thief's confession is nailed up by the bridge, and says where on your road the rest of the gang
        waits.
      gain: {rumor: true}
    negative:
      text: "A stone meant for the grating hits #who#."
      cost: {hp: 1}
    find:
      text: The thief's lantern is on the heap of things to be given away.
      gain: {item: lantern}
    ignored: >-
      You go upstream to look for a ford. #owner# is awake at dawn, and knows what time it is.

  # 3
  - id: town-of-the-short-straw
    kind: waypoint
    title: The Short Straw
    situation: >-
      Once a year Prewitt's Acre draws straws, and the loser is mayor. The mayor eats last, is woken for
      every quarrel, and must wear a gate key the size of a ham. It is the best-run town you have seen in
      months. Uri Larkin, who is wearing the key, has been in office for thirteen months and has a twitch.
    teaser: a town where the mayor is whoever loses
    place: Prewitt's Acre
    cast:
      mayor:
        group: settlements
        wants: To hand over the key and go back to keeping bees.
        name: Uri Larkin
        pronoun: he
      heir:
        group: settlements
        wants: To get through life without deciding anything about drains.
        name: Pascal Lindqvist
        pronoun: he
    goal: The key in the cooper's hand.
    facts:
      - >-
        Every noon the cooper lets down a basket for bread, and reaches in without looking.
      - >-
        What the cooper really dreads is the dispute about the east drain, now in its seventh year.
    groups: [settlements, keepers]
    problem: >-
      This year's straw fell to Pascal Lindqvist, the cooper, who dreads an old dispute about a drain, and
      went up the silo a month ago with a small sack, pulling the ladder after. The office passes when the
      key touches the winner's hand, knowingly or not, and no resident may use force.
    refusal:
      do: Volunteer to be mayor
      text: >-
        Wanting the job is the only thing that disqualifies a person. For the rest of your stay you are
        watched.
    ways:
      - id: fetch
        do: Climb the silo before the cooper wakes
        style: quick
        check: {attribute: vigor, skill: athletics}
        hurried: true
        gain: {worth: 2}
        harm: {hp: 2}
        gear: [rope]
        like:
          - climb up with the key
          - sneak up the silo at night
        success: >-
          Pascal wakes up holding the key, and admits that it was fairly done. The new mayor's first duty
          is to pay you.
        failure: Pascal is a light sleeper, with a month's empty jars and a good arm.
      - id: drain
        do: Settle the drain dispute the cooper dreads
        style: slow
        check: {attribute: resolve, skill: insight}
        cost: {days: 1}
        gain: {item: goat}
        gear: [chalk-and-line, notebook]
        helps: mayor
        toll: Uri leaves with a clear desk
        deed: you sat through both sides of the east drain
        like:
          - judge the drain quarrel
          - hear both sides of the dispute
        success: >-
          It was always about a goat. #lead# awards the goat to the court, both sides are content, and the
          ladder comes down.
        failure: "By evening there is a third party to the dispute, and it is #lead#."
      - id: loaf
        do: Bake the key into the noon bread
        cost: {stores: 2}
        gain: {worth: 2}
        opened_by: [bread, loaf, basket, lunch, bake]
        doing: [put, hide, bake, heat, give, lift, send, sneak, use, tie]
        hint: That sack of food ran out weeks ago, and the cooper is still eating.
        success: >-
          It takes a very long loaf. A cry from the silo opens the new administration, and Uri pays you
          in beeswax.
    beats:
      - job: guard
        do: Keep the old mayor from bolting
        check: {attribute: deft, skill: athletics}
        success: "#who# stays between Uri and the gate all morning, chatting."
        failure: >-
          Uri says hold this a moment, and #who# very nearly does. The clerk rules that a finger touched
          it.
      - job: help
        do: Read the charter for traps
        check: {attribute: acuity, skill: barter, dt: 8}
        success: >-
          Every clause closes off some past mayor's escape. None mentions visitors.
        failure: "#who# is lost among the amendments on feigning death."
      - job: scrounge
        do: Accept gifts from people with petitions
        check: {attribute: resolve, skill: deception}
        success: "#who# hints at having the next mayor's ear, and receives a ham."
        failure: "#who# receives the petitions."
    price:
      do: Pay a fine for touching the key
      cost: {worth: 2}
      paid: >-
        The clerk strikes your name off. It is a fine that residents are not allowed to pay.
      refused: >-
        The question goes to a committee, and until it reports the key stays where it was.
    positive:
      text: >-
        Five former mayors share a bench. #who# sits with them awhile, and has never met happier people.
      gain: {step_up: spirit}
    negative:
      text: >-
        #who# gives an opinion on a fence and is kept up all night by both neighbors.
      cost: {fatigue: 1}
    find:
      text: A past mayor's escape kit is still hidden behind the pump.
      gain: {item: frame-pack}
    looks:
      around: >-
        Swept streets, sound roofs and a clock that is right. Everybody avoids the mayor's eye, out of pity.
      key, gate: Two feet of iron, on a yoke. The gate has not had a lock for years.
      silo, ladder, high, top: >-
        Fifty feet, with a seam to climb by. A cord hangs from the hatch, and there are crumbs at the foot
        of it.
      cord, basket, crumbs, bread, noon: >-
        A basket goes up it at noon with a loaf. A hand comes out of the hatch and gropes in it, unaccompanied
        by a face.
      sack, food, jars: >-
        It would have held a week's food. The empty jars are lined up along the hatch, within throwing reach.
      drain, dispute: >-
        Nine feet long, and running perfectly well. A goat is tethered beside it, to two stakes.
      straws, straw, charter, office: They are kept in a glass case. The short one has tooth marks.
      mayor, twitch: Uri has one shoulder two inches lower, and looks at every passing bee.
      heir, cooper: Only Pascal's eyes show, over the sill, and sink when you look.
    asks:
      mayor:
        key, office, rule, law, force, hand: >-
          It need only touch the hand. Asleep, by accident, anything. We can't lay a finger on a winner,
          but you aren't we.
        cooper, silo, food, eat, happened: >-
          The baker's soft, and sends a loaf up at noon. I'd forbid it, but it's a sound use of bread.
        drain, dispute: >-
          Seven years. I've adjourned it fifty-one times. I don't believe it's about the drain.
        straws, why, custom, town: We tried people who wanted it.
        want, need, help, bees, reward: I had nine hives. They won't know me.
        else: Is that a petition? Please don't let it be a petition.
      heir, cooper:
        drain, down, why, want, mayor, key: I'll come down when that drain is settled, and not by me.
        else: There's nobody up here.
    own:
      success: >-
        The key changes necks at the foot of the silo. Uri walks off toward the hives, listing, and Pascal
        is handed the first petition.
      failure: >-
        The hatch of the silo bangs shut. Uri shifts the key to the other shoulder and goes to see about
        a fence.
    talk:
      - trait: restless
        text: It's a silo, it's got a top, I could be up it by now.
        urges: fetch
      - trait: meek
        text: I'd have gone up there too. Could we perhaps look at the drain?
        urges: drain
      - trait: sly
        text: Dealt off the bottom of a loaf. I shall be using that.
        after: loaf

  # 4
  - id: low-candle
    kind: passage
    title: The Low Candle
    situation: >-
      The old shafts are breathing out, as they do before a storm. With no wind to shift it, dead air lies
      in every dip of the road, invisible and level as a pond. In the first dip are a fox, and the crows
      that came for it.
    teaser: a dead calm, and bad air in the dips
    place: Pardoe's Bend
    goal: Over seven dips, awake at the end.
    facts:
      - A flame goes out in it well before a person does.
      - >-
        It is safe to wade while it stays below the chin. Bending down is what kills.
    hazard:
      text: A bare flame is hard to see by daylight.
      unless: [lantern]
    ways:
      - id: candle
        do: Wade in first with a candle on a string
        style: quick
        check: {attribute: acuity, skill: chemistry}
        cost: {hp: 2}
        gear: [chalk-and-line]
        burden: true
        success: >-
          #lead# plumbs each dip and finds a line no deeper than the ribs. The headache lasts until the
          next night.
        failure: >-
          In the fifth dip #lead# stoops to relight the candle, and remembers nothing of the crawl back.
      - id: rim
        do: Haul round the rim of every dip
        style: slow
        check: {attribute: vigor, skill: endurance}
        cost: {fatigue_all: 1}
        gear: [frame-pack, double-frame]
        success: >-
          You keep to wherever there are live beetles. It is all slag and brambles, and every breath is
          good.
        failure: The fourth dip runs off to both horizons, with no rim to be had.
    beats:
      - job: guard
        do: Lash everything so nothing can drop
        check: {attribute: deft, skill: handling}
        success: "#who# ties on even the spoons."
        failure: >-
          A food bag works loose, rolls to the bottom of a dip, and lies there in plain view.
      - job: help
        do: Ask sums aloud, to catch the first dizziness
        check: {attribute: resolve, skill: insight}
        success: >-
          When seven eights come to fifty, #who# calls a halt on high ground until they improve.
        failure: "The answers get very funny, and #who# laughs along."
      - job: scrounge
        do: Hook out game that died this morning
        check: {attribute: acuity, skill: survival}
        success: >-
          Three partridges come up on a forked stick, unmarked and free of flies.
        failure: >-
          Nothing rots down there, so there is no telling this morning's hare from last month's.
    price:
      do: Leave the bag where it lies
      cost: {stores: 3}
      paid: It would kill the next hungry traveler, so you put up a warning.
      refused: >-
        You cast for it with a noose while the bad air rises, until the last dip is over your head.
    positive:
      text: >-
        Miners cut a list on the rock here: every bad place for three days onward.
      gain: {rumor: true}
    negative:
      text: "#who# kneels to tie a boot and wakes with a split lip."
      cost: {hp: 2}
    find:
      text: A brass canary cage hangs from a post, its door wired open.
      gain: {worth: 1}
    ignored: >-
      You camp on a spoil heap and watch a feather on a thread until it moves.

  # 5
  - id: dogs-at-suppertime
    kind: trouble
    title: Five O'Clock
    situation: >-
      You stop at a cottage for water and find rows of bowls in the yard, licked bright. The old woman who
      kept the district safe by filling them is in her chair indoors, about a week dead. Her clock is still
      going. As it strikes five, dogs come out of the scrub and sit, each behind a bowl.
    teaser: a cottage with a great many bowls outside
    place: Marsh's Stretch
    goal: Out of the yard before they give up on supper.
    facts:
      - They have waited politely for seven evenings, and their ribs show.
      - The root cellar has a bolt on the inside.
      - They will not leave their places while they think food is coming.
    hazard:
      text: Everything you own smells of food.
      unless: [solvent, antiseptic]
    signs: >-
      Paw prints join the road from both sides, all headed one way, along paths worn as deep as gutters.
    threat:
      adversary: pack-leader
      opening: The big brindle stands up and steps over its bowl.
      won: >-
        You shut the old woman's door properly. Her meal bin was never empty, only latched.
      lost: >-
        When you can lift your heads, they are carrying your food to the bowls.
      names:
        - Big Brindle
        - Deaf Spaniel
        - Fat Terrier
        - Thin Hound
        - Gray Lurcher
      prize: {stores_a_head: 1.5}
      routed: >-
        They go back into the scrub, looking round at the bowls. Tomorrow at five they will try again.
      fled: >-
        You take to the creek, and stay in it until the baying has gone by on both banks.
      ploys:
        - id: pot
          do: Bang her pot as if supper were coming
          check: {attribute: resolve, skill: deception, dt: 8}
          effect: stalls
          success: >-
            #who# beats the pot and calls in a cracked voice. Every haunch hits the ground.
          failure: "#who# beats the pot. She never beat it like that."
        - id: cellar
          do: Get everyone through the root cellar
          check: {attribute: vigor, skill: labor, dt: 8}
          effect: escapes
          success: >-
            #who# shoots the bolt on a nose. The coal chute lets you out on the road side of the wall.
          failure: "The cellar door has swollen in its frame, and #who# cannot shift it."
    ways:
      - id: run
        do: Bang her pot, fling it and bolt
        style: quick
        check: {attribute: deft, skill: marksmanship}
        hurried: true
        gear: [cook-kit]
        success: >-
          The pot clears the henhouse with the whole pack after it. You are over the wall before they find
          that it is empty.
        failure: "It hits the washing line and drops at #lead#'s feet, visibly empty."
      - id: hide
        do: Bolt yourself in her cellar until morning
        style: slow
        check: {attribute: resolve, skill: endurance}
        cost: {days: 1}
        gear: [lantern, bedroll]
        success: >-
          You hear them get into the house, and what they do there. In the morning they are asleep, and
          you step between them.
        failure: >-
          Toward midnight the digging starts. #lead# cannot listen to it any longer, and draws the bolt.
      - id: pay
        do: Put on her apron and fill the bowls
        style: slow
        cost: {stores_a_head: 1.5}
        success: >-
          They wait until the last bowl is filled. One leans against your leg, and you think about whoever
          stops here tomorrow.
    beats:
      - job: guard
        do: Stand between the bowls and the load
        check: {attribute: resolve, skill: command}
        success: >-
          #who# says "Wait" the way she must have, and a rising haunch goes down again.
        failure: >-
          A small one with no bowl of its own has hold of your string of sausages, and the others are noticing.
      - job: help
        do: Read her list of the dogs' names
        check: {attribute: acuity, skill: lore, dt: 8}
        success: >-
          The list is pinned by the door. #who# learns that Bishop is deaf, and that the brindle starts
          the fights.
        failure: It describes every one of them as a good boy.
      - job: scrounge
        do: Reach past her to the shelf
        check: {attribute: deft, skill: stealth}
        success: >-
          She had kept back one jar of plums for herself. #who# gets it without rocking the chair.
        failure: The shelves are bare. She had been giving them hers.
    price:
      do: Let go of your end of the sausage
      cost: {stores_a_head: 1}
      paid: It pays out link by link under the fence.
      refused: >-
        You keep the sausages, and the pack follows the smell until you give up the road and take to a creek.
    positive:
      text: >-
        Travelers have left her thank-you notes, and the top one says what they had come through.
      gain: {rumor: true}
    negative:
      text: "#who# treads on the rim of an iron bowl and takes it on the shin."
      cost: {hp: 1}
    find:
      text: Her ladle and kettles hang by the pump, scoured.
      gain: {item: cook-kit}

spare:
  # 6
  - id: mirror-house-trailer
    kind: site
    title: Admit One
    situation: >-
      A fairground trailer has jackknifed in a road cut with its mirror maze intact. A sick courier once
      hid in it with her whole consignment, and you can see her from the door, sitting down, eight times.
      Delphine Barrow, a keeper, has come for the glass and has got one pane out in a week. The steel floor
      is painted black.
    teaser: a fairground mirror maze jackknifed in a cut
    place: Quarrie's Cut
    cast:
      signaler:
        group: keepers
        wants: Large unbroken mirrors for a line of signal stations.
        name: Delphine Barrow
        pronoun: she
    goal: A sure way through the maze.
    facts:
      - The panes are the last of their size that the keepers know of.
      - >-
        Thousands of customers walked the right route, and far fewer walked each wrong one.
    hazard:
      text: Any light you carry comes back at you from all sides.
      unless: [chalk-and-line, rope]
    ways:
      - id: smash
        do: Go through it in a straight line
        style: quick
        check: {attribute: vigor, skill: melee}
        harm: {hp: 2}
        gear: [club, pry-bar]
        wrongs: signaler
        toll: Delphine loses the mirrors
        deed: you broke the mirrors meant for the signal stations
        success: >-
          Seven panes, and a clear aisle. Delphine says that was ninety miles of signal line.
        failure: >-
          The panes were holding up the ceiling, which is also glass. It fills the doorway to the waist.
      - id: map
        do: Map it pane by pane, dabbing each with paste
        style: slow
        check: {attribute: acuity, skill: navigation}
        cost: {stores_a_head: 0.5}
        gear: [notebook, compass]
        helps: signaler
        toll: Delphine gets the plan
        deed: you spent your flour to spare the keepers' mirrors
        success: >-
          Once smeared with flour paste, it is a small room with some partitions. Delphine copies your plan
          twice.
        failure: >-
          The dabs are reflected too. The finished plan shows a trailer a quarter mile long.
      - id: floor
        do: Follow the wear in the floor paint
        cost: {fatigue: 1}
        opened_by: [floor, paint, wear, worn, feet, footprints, scuff, crawl, ground]
        hint: There is one surface in there that is not a mirror.
        success: >-
          On hands and knees, #lead# follows a stripe of bare steel polished by children long since old.
    beats:
      - job: guard
        do: Shade the salvaged pane from the sun
        check: {attribute: deft, skill: handling}
        success: >-
          It is a curved one. #who# gets a coat over it as the weeds opposite begin to smoke.
        failure: >-
          The pane is a curved one, and it puts a white spot on your load. A sack begins to smoke.
      - job: help
        do: Stand still and be a landmark
        check: {attribute: resolve, skill: nerve}
        success: "#who# keeps one hand raised for an hour, among eight dead couriers."
        failure: >-
          One of the figures moves late. It is a rat, but #who# is outside by then.
      - job: scrounge
        do: Open up the candy stall on the tow bar
        check: {attribute: acuity, skill: salvage, dt: 8}
        success: A tin of popping corn has stayed dry.
        failure: "The ants finished here before #who# was born."
    rooms:
      - id: booth
        do: Reach through the broken ticket window
        check: {attribute: deft, skill: salvage, dt: 8}
        gain: {worth: 1}
        cost: {hp: 1}
        success: >-
          A cut wrist, and a coffee can of brass tokens that any smith would melt.
        failure: >-
          The mechanical clown wakes and laughs, and will not stop. Every dog for miles answers, and you
          clear out.
      - id: barrel
        do: Cross the funhouse barrel to her camp
        check: {attribute: deft, skill: athletics}
        gain: {stores_a_head: 1}
        cost: {fatigue: 1}
        harm: {hp: 2}
        success: She laid in food for a month, sealed in wax, and used two days of it.
        failure: >-
          The barrel spins #who# through the trailer wall. The whole frame racks, and you get out ahead
          of the glass, leaving the haul.
      - id: courier
        do: Find which courier is real, however long
        check: {attribute: resolve, skill: nerve}
        gain: {item: stimulants}
        cost: {days: 1}
        harm: {hp: 2}
        notice:
          score: 11
          text: The number on her satchel reads backward on most of them.
        success: >-
          The seventh is cloth to the touch. Her satchel holds the pills that would have got her home, and
          she never broke the seal.
        failure: >-
          #who# lunges for the satchel and goes through a pane. The rest start falling in turn, and you
          drop everything and run.
    price:
      do: Kick the burning sack into the road
      cost: {stores_a_head: 1}
      paid: It burns to the last crumb, and Delphine makes a note about the pane.
      refused: >-
        You beat it out against the trailer, whose tires catch. The smoke is still too thick to enter at
        dusk.
    positive:
      text: >-
        Delphine flashes a question to the next hill, and gets back the state of the road.
      gain: {rumor: true}
    negative:
      text: "#who# walks briskly into a clean pane."
      cost: {hp: 1}
    find:
      text: A corner of mirror, big enough to shave by, lies under the steps.
      gain: {worth: 1}
    ignored: >-
      As you pass the door, a very short and very wide traveler passes it too.

consequences:
  - id: wronged-sold-up
    kind: passage
    title: Sold Up
    situation: >-
      The grade is six miles long and too narrow for passing. Ahead of you Sabe Rudd is dragging a door,
      with a stove, a mattress and an old aunt roped on top. Nothing has gone right since you frightened
      a whole school off the road, and this is what is left. In the ditch lies a tangle of shopping carts.
    teaser: a long narrow grade with something slow on it
    place: Kovac's Rise
    after: wronged
    follows: schoolhouse-warning
    goal: The top of the grade.
    facts:
      - There are cousins over the hill who may take them in.
      - The stove is the one thing they could sell, and most of the weight.
      - Some of the carts still have wheels that turn.
    ways:
      - id: drag
        do: Take the rope and drag it to the top
        style: quick
        check: {attribute: vigor, skill: endurance}
        hurried: true
        cost: {fatigue: 1}
        harm: {hp: 2}
        burden: true
        success: >-
          The rope is already dark where it crosses the shoulder. At the top Sabe takes it back, and does
          not thank #lead#.
        failure: >-
          #lead# slips, and the door runs back into the ditch. The stove cracks across, and blocks the road.
      - id: relay
        do: Take the stove apart and carry it all up
        style: slow
        check: {attribute: acuity, skill: mechanics}
        cost: {days: 1}
        gear: [pry-bar, tool-roll]
        settles: true
        success: >-
          You put it together again at the summit, and light it. Sabe makes tea, thinks, and gets out another
          cup.
        failure: >-
          It will not go back together. Sabe sits down among the pieces, and you have not the face to step
          over them.
      - id: wheels
        do: Put wheels under the door
        cost: {stores: 1}
        opened_by: [shopping, cart, wheel, caster, trolley, axle, ditch, tangle]
        opened_with: [repair-kit]
        hint: It would be no weight at all if it rolled.
        success: >-
          Eight casters and your lard do it. The aunt asks who these kind people are, and Sabe says, "Just
          some people."
    beats:
      - job: guard
        do: Hold your own load on the slope
        check: {attribute: vigor, skill: endurance}
        success: >-
          At every halt #who# has a stone behind it before it can think of moving.
        failure: >-
          At one of the halts your trade goods slide off and go bounding down the hillside.
      - job: help
        do: Walk beside the old woman
        check: {attribute: resolve, skill: rapport}
        success: >-
          She lets #who# carry the clock, and stops trying to climb off to lighten the load.
        failure: "She asks #who# when they will be going home."
      - job: scrounge
        do: Knock over a bird on the bank
        check: {attribute: deft, skill: marksmanship}
        success: At this pace the quail take you for part of the hill.
        failure: Sabe has been ahead of you all the way, and hungrier.
    price:
      do: Go on without the goods
      cost: {worth: 3}
      paid: Sabe watches them go. "That is how it starts," she says.
      refused: >-
        You climb down after them, all the way to the bottom, and have no heart for the grade again.
    positive:
      text: >-
        The old woman was born over the hill, and tells #who# every turn of that road.
      gain: {rumor: true}
    negative:
      text: "The door slides back a foot, onto #who#'s instep."
      cost: {hp: 1}
    find:
      text: An iron bar lies where it was thrown off to save weight.
      gain: {item: pry-bar}
    ignored: >-
      You go back down and take another road. The scraping can be heard from the bottom.

  - id: helped-road-gang
    kind: meeting
    title: Third on the Chain
    situation: >-
      A convict gang has the road up, and the overseer says come back in a week. Third on the chain is Sabe
      Rudd, who does not look at you. Instead she starts a new verse of the hammer song, about how you told
      a girl exactly which road she must never take. The next verse is about a culvert that runs past the
      works, where the overseer hides stolen rations.
    teaser: a convict gang mending the road, and a song with new words
    place: Blue Barrel Bend
    after: helped
    follows: schoolhouse-warning
    goal: Past the roadworks, by way of the culvert's contents.
    facts:
      - The overseer skims the gang's rations and stores them under the road.
      - He has never once listened to the words.
    hazard:
      text: The overseer's dog has taken an interest in you.
      unless: [goat, bow]
    sounding:
      do: Hum along, and put a question in the chorus
      check: {attribute: acuity, skill: lore}
      success: >-
        The answer takes three verses. Sabe has only twelve days left to serve, and wants the overseer's
        private tally to reach the magistrate.
      failure: "#who# comes in on the wrong beat, and a convict hits his own foot."
    ways:
      - id: culvert
        do: Crawl the culvert while they sing loud
        style: quick
        check: {attribute: deft, skill: stealth}
        hurried: true
        gain: {stores_a_head: 1}
        harm: {hp: 2}
        success: >-
          Thirty hammers come down whenever #lead# scrapes. You come out beyond the works, pushing a side
          of bacon.
        failure: >-
          The song ends a bar before #lead# expects. Everyone hears the crock go over, and you back out
          fast.
      - id: hammer
        do: Take a hammer and finish one lane
        style: slow
        check: {attribute: vigor, skill: labor}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        success: >-
          The gang quietly gives you the soft stone. At dusk you pass, and Sabe sings you to the culvert's
          far end.
        failure: >-
          The overseer is so pleased with the extra help that he has another fifty yards dug up.
      - id: tally
        do: Copy the tally and let the overseer see you
        style: slow
        check: {attribute: resolve, skill: intimidation}
        cost: {stores: 1}
        gain: {worth: 2}
        gear: [notebook]
        helps: person
        toll: Sabe and the gang get fed
        deed: you frightened an overseer into feeding his convicts
        learned: true
        success: >-
          He opens the road and buys the copy. You made two, and a carter takes the other to the magistrate
          for a loaf.
        failure: He eats the copy, and the loaf you had it wrapped around.
    beats:
      - job: guard
        do: Keep the overseer out of your bags
        check: {attribute: resolve, skill: command}
        success: >-
          #who# asks for his name and the spelling, and he remembers something he has to do.
        failure: He discovers a road-mending levy, and that it comes to one sack.
      - job: help
        do: Count off the culverts against the song
        check: {attribute: acuity, skill: navigation}
        success: >-
          The third from the dead oak. #who# notices that its weeds have been combed.
        failure: "#who# makes it the fourth, where the wasps live."
      - job: scrounge
        do: Sell tobacco ends to the guards
        check: {attribute: resolve, skill: barter, dt: 8}
        success: They pay in biscuit, and do not ask what the leaf is.
        failure: One of them knows dock leaf when he smokes it.
    price:
      do: Pay the levy
      cost: {stores_a_head: 1}
      paid: >-
        Before you are out of earshot it is in the song, with the place he put it.
      refused: >-
        He sends guards after you, and you are walked back to the barrier. The song changes to a slow one.
    positive:
      text: >-
        The gang built the next twenty miles and has a verse for every bad one.
      gain: {rumor: true}
    negative:
      text: "A splinter of road metal takes #who# in the cheek."
      cost: {hp: 1}
    find:
      text: A file is lying in the spoil where some convict gave up on it.
      gain: {worth: 1}
    ignored: >-
      You turn off across the fields. The verse about the culvert is repeated twice, louder, and then dropped.

  - id: wronged-liars-board
    kind: crossing
    title: The Liar's Board
    situation: >-
      The gates of Sayer's Cut stay shut while its court sits, and the only road goes through. On trial
      for lying is Cass Thackeray, who got a week's charity here by claiming that you hanged a thief a day
      early to get a bridge opened. The penalty is a year wearing a board marked LIAR. Asked to produce
      one witness, she looks up and sees you.
    teaser: a town that has shut its gates to try a beggar
    place: Sayer's Cut
    after: wronged
    follows: pursuit-night-before
    goal: A verdict, so that the gates open.
    facts:
      - A proven liar wears a board saying so for a year.
      - If the story is true, whoever did it repays the charity.
    ways:
      - id: deny
        do: Swear you have never met
        style: quick
        check: {attribute: resolve, skill: deception}
        harm: {fatigue: 1}
        gear: [papers, letter-of-welcome]
        wrongs: person
        toll: Cass wears the board
        deed: you swore in open court that a true story was a lie
        success: >-
          The foreman apologizes for troubling you. They have the board ready, and Cass lowers her head
          for the strap.
        failure: >-
          #lead# denies a detail that had not been mentioned. Cass gets the board regardless, and you are
          held for a second trial.
      - id: confess
        do: Testify to all of it and repay the town
        style: slow
        check: {attribute: acuity, skill: lore, dt: 8}
        cost: {stores_a_head: 1.5}
        settles: true
        success: >-
          #lead# gives the day, the weather and the order of events. Cass says only "There," and sits down,
          shaking.
        failure: >-
          Your version differs in two particulars. The court keeps your food, suspects a conspiracy, and
          adjourns with the gates shut.
    beats:
      - job: guard
        do: Watch what the bailiff writes down
        check: {attribute: acuity, skill: insight}
        success: >-
          #who# reads upside down, and objects just as your belongings are being listed as exhibits.
        failure: >-
          Your best trade goods now have numbered tags on them and are sitting on the judge's table.
      - job: help
        do: Shoulder a path to the witness stool
        check: {attribute: vigor, skill: athletics, dt: 8}
        success: "#who# gets you to the front while the jury is still awake."
        failure: "#who# tips over a bench with the judge's mother on it."
      - job: scrounge
        do: Work the gallery's lunch baskets
        check: {attribute: resolve, skill: barter}
        success: Hints about what you might say are worth a pie and some boiled eggs.
        failure: They have fed one stranger with a story this month already.
    price:
      do: Leave the exhibits with the court
      cost: {worth: 3}
      paid: You get a receipt. Exhibits may be claimed after seven years.
      refused: >-
        You move to have them returned. That is a new case, and the gates are barred again for it.
    positive:
      text: "A juror who hauls gravel tells #who# all about the road out."
      gain: {rumor: true}
    negative:
      text: "#who# is fined a loaf for leaning on the rail."
      cost: {stores: 1}
    find:
      text: The clerk has thrown out a record book with half its pages blank.
      gain: {item: notebook}
    ignored: >-
      You back out and take the ditch around the walls. From the far side you can hear a board being nailed
      together.

  - id: helped-hotel-coming-down
    kind: crossing
    title: Before It Comes Down
    situation: >-
      Wreckers have undermined an old hotel and set fire to the props. In twenty minutes it will lie across
      the road for a month. The stop flag is held by Cass Thackeray, who remembers that you brought a sister
      to the cell on the night before a hanging, and will look the other way. The kitchens, she adds, were
      never cleared. A ramp marked Parking goes underground.
    teaser: a hotel that wreckers are about to drop across the road
    place: Three Poles End
    after: helped
    follows: pursuit-night-before
    goal: Past the hotel while it is still standing.
    facts:
      - The props are lit, and good for about twenty minutes.
      - The wrecking boss is at lunch, and can be talked to.
      - The garage runs under the street, and has an exit on the next block.
    hazard:
      text: Smoke from the props fills the ground floor and the street.
      unless: [lantern, oilskin]
    ways:
      - id: kitchens
        do: Run through by way of the kitchens
        style: quick
        check: {attribute: deft, skill: salvage}
        hurried: true
        gain: {worth: 2}
        harm: {hp: 2}
        gear: [scrap-bag]
        success: >-
          #lead# comes out of the far door hung with copper pans. Behind you the props are burned nearly
          through.
        failure: >-
          The swing doors lead to more swing doors. You get out on the side you went in, just ahead of the
          ballroom.
      - id: douse
        do: Have the fires doused for an inspection
        style: slow
        check: {attribute: resolve, skill: deception}
        cost: {stores_a_head: 0.5}
        gain: {worth: 2}
        gear: [papers, warrant]
        success: >-
          Cass introduces #lead# as the inspector, and you stand the gang drinks. You condemn a crate of
          spoons and remove it personally.
        failure: >-
          The boss finishes your drink, asks who would be inspecting what for whom, and puts on more wood.
      - id: garage
        do: Go under the street by the parking ramp
        cost: {fatigue: 1}
        gain: {worth: 1}
        opened_by: [ramp, parking, garage, underground, basement, cellar, under, tunnel]
        opened_with: [compass]
        hint: The cars that drove in there had some way of driving out.
        success: >-
          Cass holds the flag up until you are down. The hotel lands overhead, and you surface a block on,
          deaf, with a good car jack.
    beats:
      - job: guard
        do: Get the load out from under the frontage
        check: {attribute: acuity, skill: mechanics}
        success: >-
          #who# sees which way the cracks are running, and picks the other gutter.
        failure: >-
          The letter H comes off the roof and pins your biggest sack to the street.
      - job: help
        do: Wet down the nearest prop
        check: {attribute: vigor, skill: labor}
        success: >-
          Six buckets from #who# buy a few minutes that the boss does not know about.
        failure: "#who# grabs the wrong bucket. It is the one they lit the props with."
      - job: scrounge
        do: Catch the tenants as they leave
        check: {attribute: deft, skill: marksmanship, dt: 8}
        success: Pigeons are pouring from every window. It would be hard to miss.
        failure: The pigeons left yesterday, and what is leaving now is rats.
    price:
      do: Leave the sack under the H
      cost: {stores_a_head: 1}
      paid: Nine floors are shortly added to it.
      refused: >-
        You go back and lever it free, and have to run for the near end of the street. The hotel comes down
        between you and the road.
    positive:
      text: "Cass slips #who# the boss's second sandwich."
      gain: {stores: 1}
    negative:
      text: "A pane lets go six floors up, and part of it finds #who#."
      cost: {hp: 2}
    find:
      text: A drawer of brass room keys has been shaken out into the street.
      gain: {worth: 1}
    ignored: >-
      You stay behind the flag, watch it fall, and go around by the back lanes, gray from head to foot.

  - id: helped-too-much-dinner
    kind: meeting
    title: Everything in the House
    situation: >-
      Uri Larkin has taken up a roadside claim, and runs out to stop you. Since the day you sat through
      both sides of the east drain, he has been planning this dinner. There is a whole hen, and a sack packed
      for you to take. Through the door you can see bare shelves, and a coop built for one hen.
    teaser: a new homestead where they will not let you pass unfed
    place: Peddler's End
    after: helped
    follows: town-of-the-short-straw
    goal: To get away from the table without an insult.
    facts:
      - The sack holds what was meant for planting.
      - The neighbors have come to the fence to watch.
    sounding:
      do: Help with the dishes and listen
      check: {attribute: resolve, skill: rapport}
      success: >-
        The neighbors call Uri a charity case and will lend nothing. He needs to be seen giving, more than
        you need to get.
      failure: Guests do not wash dishes. There is only the one dish.
    ways:
      - id: accept
        do: Eat everything and take the sack
        style: quick
        check: {attribute: vigor, skill: endurance}
        gain: {stores_a_head: 1.5}
        harm: {fatigue: 1}
        wrongs: person
        toll: Uri has nothing left to plant
        deed: you ate a poor friend's only hen and helped yourself to the seed
        success: >-
          #lead# manages third helpings. Uri ties the sack shut for you, smiling. It is the seed for next
          year.
        failure: >-
          The hen was nine years old. #lead# is ill on the seed sack, and you are put to bed until morning.
      - id: dig
        do: Take half, and dig the plot for it
        style: slow
        check: {attribute: acuity, skill: survival}
        cost: {fatigue_all: 1}
        gain: {stores_a_head: 1}
        gear: [camp-tools]
        helps: person
        toll: Uri gets a drained field
        deed: you got up from your own feast to drain the host's field
        success: >-
          #lead# finds where the water wants to go. On drained ground, half the seed will do what all of
          it would have.
        failure: >-
          The trench drains the field into the house. Uri says it is no trouble, and you bail until dark.
      - id: show
        do: Take the sack grandly and sneak most back
        style: slow
        check: {attribute: deft, skill: stealth}
        cost: {fatigue: 1}
        gain: {stores: 3}
        learned: true
        success: >-
          #lead# staggers past the fence under it, then doubles back by the ditch. A neighbor is already
          offering Uri a plow.
        failure: >-
          The neighbors watch #lead# push the sack in at the back window. Uri makes you sit down and start
          again.
    beats:
      - job: guard
        do: Keep your own food out of sight
        check: {attribute: deft, skill: deception}
        success: "#who# drapes a coat over it and looks hungry."
        failure: >-
          Uri has invited the neighbors in, and they have taken your bags for the second course.
      - job: help
        do: Propose the host's health
        check: {attribute: resolve, skill: command, dt: 8}
        success: "#who# pitches it to carry. One of the neighbors takes off his hat."
        failure: "#who# says it is wonderful what can be done with so little."
      - job: scrounge
        do: Look over the unbroken end of the claim
        check: {attribute: acuity, skill: survival}
        success: >-
          What Uri took for weeds is a quarter acre of sunchokes. There are plenty for both of you.
        failure: It is clear why this claim was free.
    price:
      do: Let the neighbors eat
      cost: {stores_a_head: 1}
      paid: They all tell Uri what a fine table he keeps.
      refused: >-
        You take the bread out of their hands. Uri goes indoors for shame, and the neighbors hold you there
        to hear what they think.
    positive:
      text: You are given the only bed for the afternoon and not allowed to argue.
      gain: {rest: true}
    negative:
      text: "The guest's chair was built this morning, and comes apart under #who#."
      cost: {hp: 1}
    find:
      text: The last claimant left a roll of fence wire in the long grass.
      gain: {worth: 1}
    ignored: >-
      You call out that you cannot stop. Uri stands in the road with the carving knife, getting smaller.

  - id: wronged-louse-barber
    kind: crossing
    title: A Close Shave
    situation: >-
      Louse fever has closed the district, and travelers go in shaved and stamped. You are already lathered
      when you see that the barber is Delphine Barrow. "Quarrie's Cut," she says, stropping. "Where you
      broke the mirrors meant for the signal stations. Chin up." Across the yard, a sulfur hut is fumigating
      blankets.
    teaser: a louse cordon, and a barber you may have met
    place: Tanner's Reach
    after: wronged
    follows: mirror-house-trailer
    goal: A cordon stamp on every wrist.
    facts:
      - The barber has a quota, and is far behind it.
      - >-
        Whatever comes out of the sulfur hut gets stamped without a second look.
    ways:
      - id: bolt
        do: Grab the stamp and run in your lather
        style: quick
        check: {attribute: deft, skill: athletics}
        harm: {hp: 2}
        wrongs: person
        toll: Delphine answers for the breach
        deed: you snatched a barber's stamp and bolted for the fever cordon
        success: >-
          #lead# stamps every wrist in reach and clears the rope. Behind you the warden is asking Delphine
          who let it happen.
        failure: >-
          The yard is all soap. You go down in it, and the warden docks Delphine a week for the cracked
          stamp.
      - id: sit
        do: Sit still, hear it out, and pay up
        style: slow
        check: {attribute: resolve, skill: barter}
        cost: {worth: 2}
        harm: {hp: 2}
        settles: true
        success: >-
          Delphine goes through the whole grievance with the blade under #lead#'s jaw, names a figure, and
          finishes without a nick.
        failure: >-
          #lead# starts to explain at the wrong moment. The cordon does not admit open cuts.
      - id: sulfur
        do: Go through the sulfur hut with the blankets
        cost: {fatigue: 1}
        opened_by: [sulfur, sulphur, hut, fumigate, blanket, smoke, fumes]
        hint: Blankets get into the district without meeting the barber.
        success: >-
          You breathe through the floorboards and come out yellow, retching and stamped. Delphine keeps
          the razor for next time.
    beats:
      - job: guard
        do: Keep your baggage off the burn pile
        check: {attribute: resolve, skill: command}
        success: >-
          #who# has the orderlies check each seam before they condemn it. They get bored and move on.
        failure: >-
          An orderly finds something with legs in your meal sacks and drags them toward the fire.
      - job: help
        do: Comb out anything incriminating
        check: {attribute: acuity, skill: medicine, dt: 8}
        success: >-
          Every collar gets #who#'s thumbnail along the seam. There were three lice.
        failure: >-
          #who# gets to thinking about lice, and scratches in full view of the warden.
      - job: scrounge
        do: Sell your hair to the rope maker
        check: {attribute: resolve, skill: barter}
        success: She buys it on the head, in advance, for dried peas.
        failure: >-
          The rope maker rubs a lock between her fingers and says it is too starved to spin.
    price:
      do: Let the sacks burn
      cost: {stores_a_head: 1.5}
      paid: A week's meals go up with the lousy bedding.
      refused: >-
        You go back and pull them out of the fire, and the warden puts you outside the rope with them.
    positive:
      text: A freshly bald drover has just come the way you are going.
      gain: {rumor: true}
    negative:
      text: Lye soap has dripped into the top of a food bag.
      cost: {stores: 1}
    find:
      text: An unopened bottle has rolled under the duckboards.
      gain: {item: antiseptic}
    ignored: >-
      You wipe off the lather and walk the long way around the rope, itching.

  - id: helped-mirror-tower
    kind: crossing
    title: One Flash for Left
    situation: >-
      Old mine workings have left the next six miles a crust, with an abandoned freight sled halfway over.
      The sound ground shows only from the signal tower. The signaler is Delphine Barrow, who remembers
      that you spent your flour to spare the keepers' mirrors, and offers to steer you across by mirror
      flashes. A surveyor's kite hangs over the stairs.
    teaser: sinking ground, and a signal tower that overlooks it
    place: Black Dog Corner
    after: helped
    follows: mirror-house-trailer
    goal: Firm ground on the far side of the workings.
    facts:
      - One flash is left, two is right, and a steady glare is stop.
      - A freight sled lies abandoned halfway, well off the straight line.
      - The kite has a mile of cord and was built to lift a watcher.
    hazard:
      text: Clouds keep crossing the sun.
      unless: [binoculars, compass]
    ways:
      - id: dash
        do: Go straight over, fast, by the flashes
        style: quick
        check: {attribute: acuity, skill: navigation}
        hurried: true
        gain: {days: 1}
        harm: {hp: 2}
        success: >-
          Left, left, right, stop, left. The ground booms and holds. At the end comes one long flash that
          is not in the code.
        failure: >-
          Delphine has to break off for an official message, and #lead# takes it for directions. The ground
          opens to the armpits.
      - id: sled
        do: Be steered out to the abandoned freight
        style: slow
        check: {attribute: deft, skill: salvage}
        cost: {stores_a_head: 0.5}
        gain: {worth: 3}
        gear: [pry-bar, scrap-bag]
        success: >-
          Delphine walks you up to it a yard at a time. It is window glass, packed in straw, and half of
          it is whole.
        failure: >-
          The sled was all that held that patch together. It goes down as #lead# touches it, and you retrace
          every step.
      - id: kite
        do: Go up on the kite and map the green yourself
        cost: {fatigue: 1}
        gain: {rumor: true}
        opened_by: [kite, fly, cord, aloft, surveyor, lift, string]
        hint: The tower is not the only way to get above it.
        success: >-
          Delphine works the winch. Ten sickening minutes give you every safe yard of the crossing, and
          a good look at what comes after.
    beats:
      - job: guard
        do: Spread the weight of the load
        check: {attribute: vigor, skill: handling}
        success: >-
          #who# drags it in small lots on a long line. The turf booms, and holds.
        failure: >-
          A tabletop of turf sinks six feet, quite gently, with your food in the middle of it.
      - job: help
        do: Get the code by heart
        check: {attribute: acuity, skill: lore, dt: 8}
        success: >-
          One flash means left. #who# thinks to ask whose left, and it is the tower's.
        failure: "One flash means left. #who# does not think to ask whose."
      - job: scrounge
        do: Pick along the lips of the holes
        check: {attribute: resolve, skill: navigation}
        success: >-
          Warm air from the shafts grows mushrooms like dinner plates. #who# leans out and gets them.
        failure: >-
          #who# drops a pebble in, waits to hear it land, and loses interest in food.
    price:
      do: Leave what has sunk
      cost: {stores_a_head: 1}
      paid: >-
        A minute later it drops the rest of the way. The tower flashes something sympathetic.
      refused: >-
        You go back to fish it up. Then the sun is off the mirror, and you creep out along your first tracks.
    positive:
      text: Delphine asks the next tower what is on your road, and passes it on.
      gain: {rumor: true}
    negative:
      text: "One of #who#'s legs goes through, as far as an old pit prop."
      cost: {hp: 1}
    find:
      text: A surveyor's compass lies at the very edge of a hole.
      gain: {item: compass}
    ignored: >-
      You take the rim road. A spot of light follows you along it for a while, hopefully.
