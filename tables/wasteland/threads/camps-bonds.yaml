# Camps for two who already stand well or badly with each other, and for those who have lost a friend.
format: 1
kind: wasteland/threads
entries:
  - id: camps-bonds
    scenes:
      - id: tell-them
        title: Please Tell My Colleague
        crew: {a: {bond: [sore, feuding]}, b: {}, c: {}}
        text: >-
          #a# asks #c# to ask #b# for the salt. #b# asks #c# to say that some people might reach for it. All three are
          sitting on the same log. This is the third evening.
        choices:
          - {id: improve, do: "#c# improves the messages in transit", by: c, check: {attribute: resolve, skill: deception, dt: 10},
             bonds: {a-b: 1}, harm: {fatigue: 1},
             text: "By the time it has crossed the log, it is nearly an apology. Each heard the original, and prefers to answer the translation.",
             failure: "Both can hear the originals perfectly well, and they take turns correcting #c# until midnight."}
          - {id: resign, do: "#c# throws the salt in the river", bonds: {a-b: 1, a-c: -1},
             text: "There is a shocked silence. #a# turns to #b# and says, \"Did you see that?\""}

      - id: have-it-out
        title: Behind the Rocks
        priority: 1
        crew: {a: {bond: feuding}, b: {}}
        text: >-
          It was about a tent peg, and now #a# and #b# are both on their feet. A coat has been taken off and folded.
          There is a flat place behind the rocks, and about twenty minutes of light.
        choices:
          - {id: sorry, do: "#a# tries apologizing", by: a, check: {attribute: resolve, skill: nerve}, bonds: {a-b: 1},
             text: "It comes up like a fish bone. #b#, with no idea what to do now, unfolds the coat.",
             failure: "#a# is sorry that #b# feels that way. The tent peg is thrown."}
          - {id: rocks, do: "#a# goes behind the rocks", by: a, cost: {hp: 2}, bonds: {a-b: 2},
             text: "Neither is any good at it. They come back holding each other up, looking for a tooth."}

      - id: one-rope
        title: The Well
        crew: {a: {bond: [sore, feuding]}, b: {}}
        text: >-
          The well at this camp has lost its bucket, and there is something tinned on a ledge twenty feet down. #a# is
          the right size to be lowered. The only one free to hold the rope is #b#, who says nothing, and holds it out.
        choices:
          - {id: down, do: "#a# goes down", by: b, check: {attribute: vigor, skill: labor, dt: 10}, gain: {stores: 2},
             bonds: {a-b: 1}, harm: {hp: 1},
             text: "#a# comes up with four cans, and sees #b#'s palms, and opens the first can for #b#.",
             failure: "The rope takes the skin off #b#'s hands. #a# is got out wet, and will never be sure that it slipped."}
          - {id: decline, do: "#a# is not that hungry", bonds: {a-b: -1},
             text: "#b# understands perfectly. The rope has never been so well coiled."}

      - id: talks-in-sleep
        title: Overheard
        crew: {a: {bond: sore}, b: {}}
        text: >-
          #b# is asleep and talking, and #a# has the watch. It is an apology. It is a handsome one, with particulars,
          and it is addressed to #a#. Awake, #b# has not given an inch.
        choices:
          - {id: accept, do: "#a# accepts it, in a whisper", bonds: {a-b: 1},
             text: "#b# cannot think why #a# is so pleasant at breakfast, and is pleasant back, warily."}
          - {id: quote, do: "#a# gets it by heart, for breakfast", by: a, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "It is recited over the porridge, with the pauses. #b# has nothing to say, and takes to sleeping with a mouthful of blanket."}

      - id: private-language
        title: Buckets
        crew: {a: {bond: [close, sworn]}, b: {}, c: {bond: [civil, sore]}}
        text: >-
          #a# has only to say "buckets" now, and #b# has to lie down. #c# has laughed along for a week, and tonight
          asks, in a small voice, what it is about buckets. It began as something that #c# did.
        choices:
          - {id: explain, do: "#a# explains, and kills the joke", bonds: {a-c: 1, a-b: -1},
             text: "#c# thinks it over and does the thing with the buckets again, on purpose. It is not the same, and #b# misses it."}
          - {id: there, do: "#a# says that you had to be there", bonds: {a-b: 1, a-c: -1},
             text: "#c# laughs, and says of course. About midnight, #c# remembers having been there."}

      - id: if-it-comes
        title: In the Event
        crew: {a: {bond: close}, b: {}}
        text: >-
          #a# wants #b# to learn a name and a street, in a town a long way from any road of yours. There is somebody
          there who should be told, if it comes to that, and told in person. It would be a month's walk.
        choices:
          - {id: swear, do: "#b# learns it, and gives one in return", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "They hear each other's lessons until the fire is out. It is the green door, not the one with the knocker."}
          - {id: refuse, do: "#b# says, \"Tell them yourself.\"", by: a, gain: {step_up: spirit},
             text: "#a# had not thought of surviving as an order. It is oddly bracing."}

      - id: haircut
        title: A Little off the Back
        crew: {a: {bond: [close, sworn]}, b: {}}
        text: >-
          #b# has trusted #a# with the shears, and has been talking happily for ten minutes. A moment ago there was a
          sneeze. There is no mirror nearer than #destination#.
        choices:
          - {id: match, do: "#a# hands over the shears, and turns round", bonds: {a-b: 1}, cost: {worth: 1},
             text: "#b# feels the place, and makes an exact copy. Two hats have to be bought from the next carrier."}
          - {id: fine, do: "#a# says that it suits #b#", by: a, check: {attribute: resolve, skill: deception, dt: 10},
             harm: {hp: 1},
             text: "#b# goes about with a new confidence. Strangers ask in low voices how long ago the fever was.",
             failure: "There is a puddle. #a# gets a fair start, but #b# has the better wind."}

      - id: two-acres
        title: Two Acres
        crew: {a: {bond: sworn}, b: {}, c: {}}
        text: >-
          #a# and #b# have a place planned for afterward. It has been going on for weeks, and has got as far as where
          the hens go. Tonight #c#, mending a strap and not looking up, says that hens want a south wall.
        choices:
          - {id: room, do: "#a# draws another room on the plan", bonds: {a-c: 2, a-b: -1},
             text: "It has to go where #b# had the pear tree. #c# says that it need only be small, and keeps the drawing."}
          - {id: visit, do: "#a# says that #c# must come and visit", by: a, gain: {step_up: spirit},
             text: "#c# would like that. With the hens moved, the place is now perfect."}

      - id: spare-bowl
        title: The Spare Bowl
        priority: 2
        crew: {a: {is: bereaved}, b: {}}
        text: >-
          #a# has laid out a bowl for #a_lost# again, and filled it, and only now sees. Nobody moves. #b# is nearest.
        choices:
          - {id: stand, do: "#b# lets it stand, and says a word to it", cost: {stores: 1}, bonds: {a-b: 1},
             text: "It is mostly the day's news. #a# corrects one or two points, and then tells the rest."}
          - {id: wash, do: "#b# pours it back, and packs the bowl away", by: a, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "Somebody had to. #a# cries at last, properly, and cannot quite forgive the one who did it."}

      - id: the-coat
        title: A Good Coat
        when: {has: graves}
        priority: 1
        crew: {a: {}, b: {}}
        text: >-
          It has turned cold, and there is a good coat at the bottom of the load that nobody has worn since the
          burial. #a# sees someone in it across the fire, from behind, and starts up with a glad noise. It is #b#.
        choices:
          - {id: collar, do: "#a# shows #b# the trick of the top button", bonds: {a-b: 1},
             text: "It always did stick. They leave the half biscuit in the pocket."}
          - {id: sell, do: "#a# asks for it to be sold", gain: {worth: 1}, bonds: {a-b: -1},
             text: "#b# takes it off at once, and is cold, and does not say so, for days."}
