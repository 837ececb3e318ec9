# Camps cast by trait. docs/story.md describes `crew`, `by` and `bonds`.
format: 1
kind: wasteland/threads
entries:
  - id: camps-temper
    scenes:
      - id: hedgehog
        title: The Passenger
        crew: {a: {trait: gentle}, b: {trait: not gentle}}
        text: >-
          #b# reaches into the meal sack and is bitten. There is a hedgehog in it, with a splint on its leg. It has
          been there for four days, and #a# is looking very hard at the fire. What does #b# do?
        choices:
          - {id: keep, do: Ask what its name is, cost: {stores: 1}, bonds: {a-b: 1},
             text: "Its name is Mrs. Abbott. She rides in #b_their# hat until the leg mends, and leaves without a word."}
          - {id: evict, do: "Put it out in the ditch, and sieve the meal", bonds: {a-b: -1},
             text: "It is a perfectly good ditch. #a# goes back to check on it twice in the night."}

      - id: repacked
        title: Done Properly
        crew: {a: {trait: exacting}, b: {}}
        text: >-
          #b# wakes to find that #a# has unpacked #b_their# bundle, mended three things in it, and packed it again
          by weight. A bit of broken comb has been thrown out. It was the only thing in there that mattered.
        choices:
          - {id: tell, do: "#b# says whose comb it was", by: a, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "#a# goes through the ashes on both knees until dawn. It comes back with a brass rivet in it."}
          - {id: thank, do: "#b# says thank you, and nothing else", bonds: {a-b: -1},
             text: "The bundle rides much better. #b# sleeps with an arm through the strap from now on."}

      - id: matches
        title: Playing for Matches
        crew: {a: {trait: sly}, b: {trait: not sly}}
        text: >-
          #b# has lost at cards to #a# every night for a month, and owes nine hundred matches. Tonight, reaching for
          the kettle, #b# kneels on a second queen of spades.
        choices:
          - {id: palm, do: "#b# keeps it, and plays it next hand", by: b, check: {attribute: resolve, skill: deception},
             bonds: {a-b: 1}, harm: {worth: 1},
             text: "#a# looks at the two queens for a long time, with wet eyes, like a parent at a wedding.",
             failure: "It falls out of #b_their# sleeve. #a# is shocked, and collects the fine for cheating."}
          - {id: show, do: "#b# holds it up, and wants everything back", gain: {worth: 1}, bonds: {a-b: -1},
             text: "It all comes out of #a_their# left boot, with some things that other people had missed. Nobody suggests cards again."}

      - id: epitaph
        title: Some Suitable Words
        crew: {a: {trait: gloomy}, b: {}}
        text: >-
          #a# has been carving a grave marker in the evenings, to save trouble later, and has got as far as the name.
          It is a lovely piece of oak. The name is #b#. It is meant as a present.
        choices:
          - {id: accept, do: "#b# admires it, and carries it", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "It weighs eleven pounds. The two of them spend some happy evenings on the wording."}
          - {id: burn, do: "#b# puts it on the fire", by: b, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "It burns all night, and #b# has seldom felt so alive. #a# says that people never like to plan."}

      - id: the-long-way
        title: Finishing a Sentence
        crew: {a: {trait: meek}, b: {}, c: {}}
        text: >-
          #a# has begun the same sentence four times since supper, and each time #b# has talked across it. It seems
          to be about tomorrow's road. #c# has been counting. What does #c# do?
        choices:
          - {id: hush, do: "Tell #b# to be quiet and listen", gain: {rumor: true}, bonds: {a-c: 1, b-c: -1},
             text: "It takes #a# a while to believe the silence. The sentence turns out to be worth hearing, and #b# does not enjoy that."}
          - {id: later, do: "Sit up, and ask #a# afterward", by: c, cost: {fatigue: 1}, bonds: {a-c: 1},
             text: "#a# has forgotten what it was. But there were a good many others waiting behind it."}
          - {id: pass, do: Let it go, text: "The fifth try gets as far as the verb."}
