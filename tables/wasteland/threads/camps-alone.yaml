# Camps for a crew of one, whose only bond is with the mule.
format: 1
kind: wasteland/threads
entries:
  - id: camps-alone
    scenes:
      - id: last-apple
        title: The Apple
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          There is one apple left, and #a# has taken it round the far side of a rock to eat it quietly. A long face
          has come over the top of the rock.
        choices:
          - {id: halve, do: Go halves, cost: {stores: 1}, bonds: {a-mule: 1},
             text: "The mule takes its half, and then, since you are friends, the other."}
          - {id: eat, do: "Eat it, core and all, keeping eye contact", gain: {step_up: spirit}, bonds: {a-mule: -1},
             text: "It is the best apple of #a_their# life. Nothing is said. It is merely noted."}

      - id: a-name
        title: Nothing You Could Call It
        when: {crew: "1", has: animal}
        crew: {a: {mule: [civil, close]}}
        text: >-
          Whoever lends a mule tells you not to name it. #a# has been careful, and has called it You, and Madam, and
          Your Honor. Tonight a real name came up, unasked, and is sitting just behind #a_their# teeth.
        choices:
          - {id: say, do: Say it, bonds: {a-mule: 1}, cost: {fatigue: 1},
             text: "One ear turns round. #a# lies awake working out what a mule costs."}
          - {id: swallow, do: Keep things on a business footing, gain: {rest: true},
             text: "#a# says good night to nobody in particular. Both parties sleep well, a proper distance apart."}

      - id: will-not-settle
        title: Something the Mule Knows
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          It is a perfect camp, a flat dry creek bed out of the wind, and the mule will not stand in it. It has climbed
          the bank twice, dragging its peg. There is not a cloud, except a long way off, over the hills.
        choices:
          - {id: move, do: Carry everything up the bank, cost: {fatigue: 1}, bonds: {a-mule: 1},
             text: "The water comes through at two, with a whole tree in it. The mule does not even look smug."}
          - {id: stay, do: Drive the peg in deeper, cost: {stores: 1}, bonds: {a-mule: -1},
             text: "At two #a# is woken by wet hair, and gets out with most things. The mule is on the bank, with the peg."}

      - id: stone-in-hoof
        title: The Off Hind
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          The mule has been going short since noon. There is a flint in the off hind, well in, and that is the foot it
          does its talking with. There is nobody to hold its head.
        choices:
          - {id: soak, do: Stand it in a warm mash until the flint draws, cost: {stores: 1},
             text: "The flint comes out by itself. The mule then eats the poultice."}
          - {id: pick, do: "Pick up the foot, and explain", check: {attribute: deft, skill: handling, dt: 10},
             bonds: {a-mule: 1}, harm: {hp: 2},
             text: "It is the size of a tooth. The mule lets out a long breath and leans its whole weight on #a#, as thanks.",
             failure: "The flint flies out on the backswing. So, a moment later, does #a#."}

      - id: not-speaking
        title: Terms
        priority: 1
        when: {crew: "1", has: animal}
        crew: {a: {mule: [sore, feuding]}}
        text: >-
          The mule has stood on #a_their# foot twice today, thoughtfully, and is now standing on the bedroll. It is
          plain that this can go on all the way to #destination#.
        choices:
          - {id: treat, do: Open the oats and negotiate, cost: {stores: 1}, bonds: {a-mule: 2},
             text: "Talks go on late. #a# concedes everything, and is allowed the bedroll."}
          - {id: outlast, do: Sleep on the ground and give no satisfaction, cost: {fatigue: 1}, bonds: {a-mule: -1},
             text: "Neither closes an eye. It is the most attention that anybody has paid #a# in months."}

      - id: warm-side
        title: The Warm Side
        when: {crew: "1", has: animal}
        crew: {a: {mule: [close, sworn]}}
        text: >-
          The frost is coming down hard, and the mule has done what it never does, and lain down by the fire. It has
          left a place along its ribs about the size of #a#. Somebody ought to keep watch.
        choices:
          - {id: sleep, do: Take the place, cost: {stores: 1}, gain: {rest: true}, bonds: {a-mule: 1},
             text: "It is like sleeping against a rumbling stove. A fox has the bacon, and both of you watch it go."}
          - {id: watch, do: Put the blanket over the mule and sit up, cost: {fatigue: 1}, bonds: {a-mule: 1},
             text: "It dreams, and its feet go. #a# had not known that it had anywhere it wanted to get to."}

      - id: an-offer-for-it
        title: A Fair Swap
        when: {crew: "1", has: animal}
        crew: {a: {}}
        cast: {carter: {group: convoys}}
        text: >-
          A carter, #carter_full#, is stuck to the axles a mile back, and will pay for the loan of a mule until
          midnight. #carter# carries a stick with a nail in it, and says that it is only for pointing.
        choices:
          - {id: refuse, do: Say that the mule is off duty, bonds: {a-mule: 1},
             text: "It goes on chewing. But later it rests its chin on the top of #a_their# head."}
          - {id: hire, do: Take the money, gain: {worth: 2}, bonds: {a-mule: -1},
             text: "It is back by one, muddy, with a row of small holes in its rump. It eats its oats facing the other way."}

      - id: gone-at-dawn
        title: An Empty Halter
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          The halter is on the peg, still buckled. Half a mile off, a dozen wild asses are going along the skyline, and
          one of them has a harness gall and is trying to look as if it had always been there.
        choices:
          - {id: fetch, do: Go and fetch it, bonds: {a-mule: -1},
             text: "It comes without a struggle, and looks back only about every ten yards."}
          - {id: wait, do: "Make breakfast, loudly, and wait", cost: {fatigue: 1}, bonds: {a-mule: 1},
             text: "It is noon, and there will be miles to make up, when it strolls in. They had no oats, and no conversation."}

      - id: other-fire
        title: The Other Fire
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          There is another fire across the valley, with one figure at it. #a# has not heard a human voice for three
          days, apart from the usual one. The mule cannot cross the scree in the dark, and hates to be left.
        choices:
          - {id: go, do: Go over, gain: {rumor: true}, bonds: {a-mule: -1},
             text: "They both talk at once for two hours. All that time the mule is calling across the valley, like a rusty pump."}
          - {id: wave, do: "Wave a burning stick, and stay", bonds: {a-mule: 1},
             text: "A stick waves back. #a# tells the mule all the things that would have been said, and it is just as good."}

      - id: reading-aloud
        title: The Last Chapter
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          #a# has been reading the mule a novel, a page a night, and lighting the next fire with it. There are six
          pages left, the governess is on the stairs, and the wood tonight is very wet.
        choices:
          - {id: burn, do: Burn all six and have something hot, gain: {step_up: body}, bonds: {a-mule: -1},
             text: "At the usual hour the mule comes over and stands waiting. #a# makes up an ending, and it can tell."}
          - {id: read, do: "Eat it cold, and read by the moon", cost: {fatigue: 1}, bonds: {a-mule: 1},
             text: "It was the uncle. The mule, who had thought so, eats the page."}

      - id: own-voice
        title: Out Loud
        when: {crew: "1", has: animal}
        crew: {a: {state: [frayed, broken]}}
        text: >-
          #a# has been telling the mule what is wrong with #a#, thoroughly, going back some years, and has got to
          shouting. The mule has backed to the end of its rope. It thinks that it is about the mule.
        choices:
          - {id: finish, do: Get it all said, gain: {step_up: spirit}, bonds: {a-mule: -1},
             text: "It takes until moonset, and leaves #a# as clean and empty as a jar. The rope stays taut."}
          - {id: stop, do: "Stop, and say, \"Not you. You're good.\"", bonds: {a-mule: 1},
             text: "It takes some repeating. After a while it is not clear who is being told."}

      - id: milestone
        title: Was Here
        when: {crew: "1", has: animal}
        crew: {a: {}}
        text: >-
          People who came this way alone have cut their names in the wall of this culvert, each with a stroke for every
          time they passed. Most have one. A tin has been left for the next comer, with a chisel and a twist of sugar.
        choices:
          - {id: both, do: "Cut two names, and give the mule the sugar", cost: {fatigue: 1}, bonds: {a-mule: 1},
             text: "It is hard stone. #a# leaves room after both for a second stroke."}
          - {id: chisel, do: Take the chisel, gain: {worth: 1},
             text: "It is a good chisel. Nobody will ever know who took it, or that #a# was here at all."}

      - id: two-cups
        title: Two Cups
        priority: 2
        when: {crew: "1", has: graves}
        crew: {a: {}}
        text: >-
          #a# has made tea for more people than there are. It is standing about on the stones, steaming, in everybody's
          usual places.
        choices:
          - {id: round, do: "Drink them all, and say something at each", cost: {fatigue: 1}, gain: {step_up: spirit},
             text: "There is more to say than there was at the time. It is a bad night for sleep, but a better morning."}
          - {id: sell, do: Pack the other cups to be sold, gain: {worth: 1},
             text: "They nest inside one another, and take up hardly any room."}
