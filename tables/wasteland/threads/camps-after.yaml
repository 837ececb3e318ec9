# Camps cast by how somebody is, and by what has just happened.
format: 1
kind: wasteland/threads
entries:
  - id: camps-after
    scenes:
      - id: going-over-it
        title: Going Over It
        when: {last_leg: failed}
        crew: {a: {is: last-lead}, b: {}}
        text: >-
          #a# has laid out today in pebbles and is running it again, for the sixth time, to see where it went wrong.
          #b# was there, and knows exactly where. #a# looks up and asks.
        choices:
          - {id: luck, do: "#b# says that it was bad luck", bonds: {a-b: 1},
             text: "Neither believes it. #a# lets #b# have the pebbles, and #b# throws them one at a time into the dark."}
          - {id: point, do: "#b# moves one pebble", gain: {rumor: true}, bonds: {a-b: -1},
             text: "It is the right pebble. They get a good plan for the road ahead out of it, and do not say good night."}

      - id: the-blame
        title: Whose Idea
        when: {last_leg: failed}
        crew: {a: {is: last-lead}, b: {}, c: {}}
        text: >-
          #b# has not said a word about today, and has been not saying it with the pans. At last it comes out, and it
          is all about #a#. Some of it is fair. #c# is sitting between them, holding the ladle.
        choices:
          - {id: defend, do: "#c# asks where #b# was at the time", bonds: {a-c: 1, b-c: -1},
             text: "Well to the rear, as #c# remembers it. #a# gets the thick end of the soup."}
          - {id: agree, do: "#c# says that it needed saying", bonds: {b-c: 1, a-c: -1},
             text: "#a# nods, thanks you both, and goes to see about some firewood that you do not need."}
          - {id: serve, do: "#c# serves seconds until it stops", cost: {stores: 2},
             text: "It is hard to keep up a grievance with your mouth full. It takes three bowls."}

      - id: the-credit
        title: A Crown of Sorrel
        when: {last_leg: passed}
        crew: {a: {is: last-lead}, b: {}}
        text: >-
          Today went well, and #a# has been toasted twice in tea. Only #a# knows that it was about to go very badly,
          and that #b# put out a hand at the right moment, and has not mentioned it. A speech is called for.
        choices:
          - {id: bow, do: "#a# takes the bow", by: a, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "It is a good speech, and has only one person in it. #b# claps with the rest, using the hand in question."}
          - {id: share, do: "#a# tells them about the hand", bonds: {a-b: 1},
             text: "#b# claims to have been swatting a wasp, and goes red to the ears."}

      - id: walking-back
        title: Boots On
        when: {last_deed: wronged}
        crew: {a: {trait: [gentle, upright, homesick, meek, superstitious]}, b: {}}
        text: >-
          On watch, #b# sees #a# get up, take some food from the common sack, and start back down the road. It is six
          miles to the people you left worse off today. A parcel on a doorstep will not mend it.
        choices:
          - {id: stop, do: "#b# says that it is everybody's food", bonds: {a-b: -1},
             text: "So it is. #a# puts it back, item by item, and lies down facing the other way."}
          - {id: along, do: "#b# goes along to carry it", by: b, cost: {stores: 1, fatigue: 1}, bonds: {a-b: 2},
             text: "A dog barks, and they run like thieves. It mends nothing. They are back by dawn, with a secret."}

      - id: doing-the-voice
        title: Doing the Voice
        when: {last_deed: wronged}
        crew: {a: {trait: [sly, showy, restless, blunt, hungry, gloomy]}, b: {}}
        text: >-
          #a# is doing the person who paid for today: the walk, the hands, the way the face went. It is very like.
          #a# has done it three times now, and has not touched supper, and keeps looking at #b# for the laugh.
        choices:
          - {id: laugh, do: "#b# laughs", by: b, gain: {step_up: spirit},
             text: "It helps, like scratching. There is a fourth performance."}
          - {id: quiet, do: "#b# says, \"I know. Me too.\"", by: b, check: {attribute: resolve, skill: insight}, bonds: {a-b: 1},
             text: "#a# stops with one hand still in the air, and sits down, and after a while eats.",
             failure: "#a# has no idea what that means, and does #b# next."}

      - id: cost-of-kindness
        title: The Coat
        when: {last_deed: helped}
        crew: {a: {trait: [thrifty, hungry, blunt, sly, restless, traveled, not gentle]}, b: {}}
        text: >-
          #a# has been pointing out since noon what today's good turn cost you. So it is odd that #a# is going to bed
          without a coat, and #b# remembers seeing one very like it, as you left, folded on a stranger's bundle.
        choices:
          - {id: lend, do: "#b# complains of the heat, and sheds a blanket", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "#a# says that it is a shame to waste it. There is frost on the bucket in the morning."}
          - {id: tell, do: "#b# asks loudly after the coat", by: b, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "#a# says that it had moths, and is called Saint for a week."}

      - id: after-the-noise
        title: The Shakes
        when: {last_leg: trouble}
        crew: {a: {}, b: {}}
        text: >-
          #a# has been perfectly steady since today's trouble, and now cannot get a cup to #a_their# mouth. It is
          rattling against #a_their# teeth. So far only #b# has noticed.
        choices:
          - {id: spill, do: "#b# knocks over the pot, as a diversion", cost: {stores: 1}, bonds: {a-b: 1},
             text: "There is a good deal of shouting. By the end of it #a# is steady enough to join in."}
          - {id: bed, do: "#b# says out loud that #a# needs to lie down", by: a, gain: {step_up: mind}, bonds: {a-b: -1},
             text: "There is a blanket, and a lowered voice. It does #a# good, and is not going to be forgiven."}

      - id: the-pocket
        title: Finders
        when: {last_leg: site}
        crew: {a: {}, b: {}}
        text: >-
          Something small came out of that place today in #a#'s pocket, and has not been declared. #b# sees it by
          the fire: a child's silver spoon, with an initial on it. It is #a_their# initial, by chance.
        choices:
          - {id: pool, do: "#b# reminds #a# that finds are shared", gain: {worth: 1}, bonds: {a-b: -1},
             text: "It goes in the bag with the hinges. #a# says it was only that nobody ever gave #a_them# one."}
          - {id: blind, do: "#b# sees nothing, and passes the porridge", bonds: {a-b: 1},
             text: "It takes a long time to eat porridge with a spoon that size."}

      - id: an-offer
        title: An Offer
        when: {last_leg: waypoint}
        crew: {a: {}, b: {}}
        text: >-
          A mile out of town, #a# mentions having been offered a place there: a room with a stove, and work indoors.
          It is open until the spring. #a# has not answered, and wonders idly what #b# thinks.
        choices:
          - {id: take, do: "#b# says that anybody would be a fool not to", by: a, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "#a# agrees, and goes along warmed by the thought of that stove. It would have been nice to be asked to stay."}
          - {id: stay, do: "#b# says, \"Don't.\"", by: b, check: {attribute: resolve, skill: rapport, dt: 10}, bonds: {a-b: 1},
             text: "#a# says that the stove smoked anyway, and lights the fire with the address.",
             failure: "It comes out as a question about who would carry the tent. #a# says that the tent is certainly a consideration."}

      - id: one-dry-blanket
        title: One Dry Blanket
        when: {last_leg: crossing}
        crew: {a: {}, b: {is: tired}, c: {}}
        text: >-
          The dew has got into everything but one blanket, which is #a#'s own. #b# is gray with tiredness. #c# has
          a cough, and has been demonstrating it.
        choices:
          - {id: tired, do: "#a# gives it to #b#", bonds: {a-b: 1, a-c: -1},
             text: "The cough goes on all night, with an edge to it. #b# hears none of it."}
          - {id: cough, do: "#a# gives it to #c#", bonds: {a-c: 1, a-b: -1},
             text: "The cough clears up the moment the blanket touches it. #b# lies in the wet, listening to it not happen."}
          - {id: cut, do: "#a# cuts it in three", cost: {worth: 1},
             text: "Each of you has one warm part, and can choose which."}

      - id: short-weight
        title: Already Eaten
        when: {stores: [none, low]}
        crew: {a: {}, b: {}}
        text: >-
          #a# has been dishing out the short rations, and eating last, and round the back. Tonight #b# follows, and
          finds #a# scraping a spoon about in a clean bowl, for the sound.
        choices:
          - {id: half, do: "#b# tips half a share into it", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "They push the last bean back and forth until it is not fit to eat, and then halve it."}
          - {id: away, do: "#b# goes quietly back to the fire", gain: {stores: 1}, bonds: {a-b: -1},
             text: "The food does go further. #a# heard the footsteps come, and heard them go."}

      - id: feet
        title: The Boot
        crew: {a: {body: [frayed, broken]}, b: {}}
        text: >-
          #a# has not had #a_their# left boot off for five days, and says that there is no need. #b# has been walking
          behind it, and has seen what it leaves on the stones.
        choices:
          - {id: force, do: "#b# sits on #a# and gets it off", by: a, gain: {step_up: body}, bonds: {a-b: -1},
             text: "It is as bad as expected, and is washed and bound. Things are said about #b#'s parents."}
          - {id: carry, do: "#b# takes #a#'s pack tomorrow, unasked", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "Two nights later #a# says gruffly that somebody might have a look at this boot."}

      - id: counting-heads
        title: The Same Question
        crew: {a: {mind: [frayed, broken]}, b: {}}
        text: >-
          #a# asks #b# whether the water has been seen to. It has. A little later #a# asks whether the water has been
          seen to. That makes four times, and this time #a# saw #b#'s face.
        choices:
          - {id: patient, do: "#b# answers as if it were the first", bonds: {a-b: 1},
             text: "And the fifth, and the sixth. The seventh time, #a# says, \"I know. I just like how you say it.\""}
          - {id: list, do: "#b# takes over #a#'s jobs, and says why", by: a, gain: {step_up: mind}, bonds: {a-b: -1},
             text: "#a# sleeps ten hours and wakes clear, with nothing to do and a good memory of who arranged that."}

      - id: outside-the-light
        title: Outside the Light
        crew: {a: {spirit: [frayed, broken]}, b: {}}
        text: >-
          #a# has taken to eating a little way off, and each night it is a little farther. Tonight you can only hear
          the spoon. #b# has a bowl in one hand and is still standing up.
        choices:
          - {id: sit, do: "#b# goes and sits out there", by: b, check: {attribute: resolve, skill: rapport, dt: 10},
             bonds: {a-b: 1}, harm: {fatigue: 1},
             text: "Nothing is said about it. They find that they both dislike the same star.",
             failure: "#a# moves up politely to make room, and keeps moving. #b# sits on in the cold, not to look hurt."}
          - {id: fire, do: "#b# builds up the fire until it reaches", by: a, cost: {worth: 1}, gain: {step_up: spirit},
             text: "It takes all the wood and a crate that you could have sold. #a# is found to be sitting in the circle."}

      - id: the-dressing
        title: Changing the Dressing
        crew: {a: {is: wounded}, b: {}}
        text: >-
          #a# cannot reach the place, and #b# has the rag and the hot water. Under the new wound there is an old mark,
          square, put there on purpose. Some towns do that to thieves. #a# has gone very still.
        choices:
          - {id: wash, do: "#b# washes round it, and talks about the weather", bonds: {a-b: 1},
             text: "When it is tied off, #a# says, \"It was a ham.\" #b# says that it had better have been a good one."}
          - {id: inquire, do: "#b# asks what else the crew should know", gain: {rumor: true}, bonds: {a-b: -1},
             text: "A fair amount about the back ways of this country, as it happens. #a# does the next dressing alone, with a stick."}

      - id: leave-me
        title: The Sensible Thing
        priority: 1
        crew: {a: {state: broken}, b: {state: not broken}}
        text: >-
          #a# has been working it out, and explains it to #b# quite calmly: how much faster you would go, and how the
          food would divide. #a# has already picked a wall to sit against, and has put #a_their# boots with the stores.
        choices:
          - {id: boots, do: "#b# puts the boots back on #a#, and laces them", by: b, cost: {fatigue: 1}, bonds: {a-b: 2},
             text: "Double knots. #b# sleeps with the ends wound round one fist."}
          - {id: halt, do: "#b# calls a day's halt, and blames the weather", cost: {days: 1}, gain: {rest: true}, bonds: {a-b: 1},
             text: "There is not a cloud. Everybody agrees that it looks threatening."}
          - {id: sharp, do: "#b# says not to be so stupid", bonds: {a-b: -1},
             text: "#a# is walking again in the morning, out of spite. It is a kind of fuel."}
