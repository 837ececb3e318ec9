# Each has the id of its Party Pursuit.
format: 1
kind: wasteland/threads
entries:
  - id: absent-votes
    role: errand
    title: Thirty-Eight Beans
    facts:
      gourd: [sealed, damp, opened]
      agent: [unmet, refused, paid]
      beans: [honest, two-more, sold]
      told: [unsaid, confessed, brazened, handed-in]
    cast:
      buyer: {group: holdfasts, wants: The common.}
    scenes:
      - id: rattle
        when: {half: first}
        text: >-
          It rained into the load all night, and this morning the gourd has stopped rattling. A damp bean sprouts,
          and a sprouted bean is no vote. A broken seal is a matter for the clerk.
        looks:
          gourd, seal, wax, bean: The wax has thirty-eight thumbprints in it. The gourd is faintly warm.
        choices:
          - id: open
            do: Break the seal and dry the beans
            like: [open the gourd, dry them by the fire]
            then: {gourd: opened}
            text: >-
              #who# lays them on a hot stone, and sorts them by color without meaning to. Twenty-two white to keep the
              common, and sixteen black. #contact# said that it needed a lead of seven.
          - id: warm
            do: Carry it inside a shirt until it rattles
            like: [keep it warm, dry it without opening it]
            check: {attribute: vigor, skill: endurance}
            otherwise: {gourd: damp}
            text: "#who# goes about like somebody expecting, and on the second evening it rattles."
            failure: "#who# keeps it beautifully warm. By evening it smells of gardens."
      - id: bean-row
        when: {half: second, gourd: opened}
        text: >-
          You camp beside a row of white beans, dry on the vine. The common is lost by one, the seal is broken
          already, and nobody on earth knows how many diggers there were but you. Nobody sleeps much.
        choices:
          - id: let-be
            do: Leave the count as it is
            text: Sixteen people in a ditch want the money. You try to think of that as a reason.
          - id: add
            do: Drop in two white beans
            like: [rig the vote, add beans, cheat]
            then: {beans: two-more}
            text: They are a little bigger than the others, and you will never be able to look at anything else.
      - id: the-buyer
        when: {half: second, gourd: not opened}
        text: >-
          #buyer_full#, who means to buy the common, overtakes you in a gig. "I have been to the diggings. Half of them
          voted to sell, you know. They are sick of digging." Nobody can tell what is in the gourd, and so it is worth
          something to #buyer_them# to have it lost.
        choices:
          - id: refuse
            do: Say that it goes in, whichever way it falls
            like: [refuse the bribe, say no]
            then: {agent: refused}
            text: '"How tiring," says #buyer#, and drives on ahead to hire a lawyer.'
          - id: sell
            do: Take the money, and swap in black beans
            like: [take the bribe, sell the gourd]
            gain: {worth: 4}
            wrongs: contact
            toll: "#contact# is talking for nothing"
            deed: you sold the diggers' votes on the road
            then: {agent: paid, beans: sold}
            text: "#buyer# happens to have another gourd, ready sealed. It is a better gourd."
      - id: the-hall
        at: arrival
        text: You put the gourd on the clerk's table, and she asks whether it is just as it was given to you.
        lines:
          - {when: {door: open}, text: "Behind her #contact# is whispering the history of the turnip, and has seen you."}
          - {when: {door: shut}, text: "#contact# is asleep under a coat. The common was sold on Tuesday, but the council itself is next on the paper."}
          - {when: {gourd: opened}, text: She has her thumb on the broken seal.}
          - {when: {gourd: damp}, text: A green shoot is looking out of the stopper.}
        choices:
          - id: all
            do: Tell her everything that has happened to it
            then: {told: confessed}
            text: She writes it all down. It is the first thing that she has enjoyed in three weeks.
          - id: swear
            do: Swear that it is untouched
            check: {attribute: resolve, skill: nerve}
            then: {told: brazened}
            otherwise: {told: confessed}
            text: "#who# swears on the minute book, in a clear voice."
            failure: "#who# swears, and then explains, and goes on explaining."
          - id: floor
            do: Say nothing, and take the floor so the diggers can come themselves
            when: {door: open}
            cost: {fatigue_all: 1}
            helps: contact
            deed: you took the floor and talked for six days
            then: {told: handed-in}
            text: "A guest may speak. You send a boy for the diggers, and #who# begins with everything that you have had to eat since #origin#."
    knows:
      - {when: {gourd: sealed}, text: The gourd is sealed and dry.}
      - {when: {gourd: damp}, text: The beans in the gourd are sprouting.}
      - {when: {gourd: opened, beans: honest}, text: "You have opened the gourd, and the common is lost by one."}
      - {when: {beans: two-more}, text: You have added two white beans.}
      - {when: {beans: sold}, text: "The gourd is #buyer#'s now, and full of black beans."}
    ending:
      - when: {told: handed-in}
        text: >-
          The diggers walk in on the sixth day, and see the common with the hawthorn out, and three of them change their
          minds. It is saved by two, on a show of hands. Nobody ever opens the gourd.
      - when: {told: not handed-in, door: shut}
        text: >-
          It is too late for the common. But whatever is in the gourd, the town has had a week to look at the buyer's
          fence posts, and it puts the whole council out and #contact# in the chair.
      - when: {told: brazened, door: open, beans: two-more}
        text: "The common is saved by one bean. #contact# is carried home across it. The clerk counted forty, and has not said so."
      - when: {told: confessed, door: open, beans: [two-more, sold]}
        text: >-
          The clerk strikes out the gourd, and with it the meeting. It is all to do again next year, and #contact#, who
          has no voice left, writes down what #contact_they# thinks of you.
      - when: {told: brazened, door: open, beans: sold}
        text: "Thirty-eight black beans roll out. #contact# looks at them, and then at you, and sits down."
      - when: {told: not handed-in, door: open, beans: honest, gourd: [sealed, opened]}
        text: >-
          The count is honest, and the common is lost by one. Then the oldest man in town, who voted to sell, says that
          he will not have it on his head alone, and takes his bean back. They run a wall down the middle.
      - when: {told: not handed-in, door: open, beans: honest, gourd: damp}
        text: >-
          The clerk disallows every bean that has sprouted, and the common is sold. #contact# plants the spoiled votes
          along the buyer's new fence, and they pull it down by August.
      - when: {ending: short}
        text: You came in so ragged that the diggers' fee goes to the doctor, and the losing side will always say that it was your doing.
    abandoned:
      - text: "#contact# talks for nineteen days, and stops in the middle of a word. You give the diggers their beans back, and they make soup."
    since:
      - {when: {told: handed-in}, text: "There are geese on the common, and a new rule that no guest may speak for more than an hour."}
      - {when: {told: not handed-in}, text: "#destination# votes by show of hands now. #contact# has most of a voice back, and is still asked about the beans."}
