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
          been there for four days, and #a# is looking very hard at the fire.
        choices:
          - {id: keep, do: "#b# asks what its name is", cost: {stores: 1}, bonds: {a-b: 1},
             text: "Its name is Mrs. Abbott. It rides in #b#'s hat until the leg mends, and leaves without a word."}
          - {id: evict, do: "#b# puts it out in the ditch", bonds: {a-b: -1},
             text: "It is a perfectly good ditch. #a# goes back to check on it twice in the night."}

      - id: repacked
        title: Done Properly
        crew: {a: {trait: exacting}, b: {}}
        text: >-
          In the night #a# has unpacked #b#'s bundle, mended three things in it, and packed it again
          by weight. A bit of broken comb has been thrown out. It was the only thing in there that mattered.
        choices:
          - {id: tell, do: "#b# says whose comb it was", by: a, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "#a# goes through the ashes on both knees until dawn. The comb comes back in one piece, with a brass rivet in it."}
          - {id: thank, do: "#b# says thank you, and nothing else", bonds: {a-b: -1},
             text: "The bundle rides much better. #b# sleeps with an arm through the strap from now on."}

      - id: matches
        title: Playing for Matches
        crew: {a: {trait: sly}, b: {trait: not sly}}
        text: >-
          #b# has lost at cards to #a# every night for a month, and owes four thousand matches. Tonight, reaching for
          the kettle, #b# kneels on a second queen of spades.
        choices:
          - {id: palm, do: "#b# keeps it, and plays it next hand", by: b, check: {attribute: resolve, skill: deception},
             bonds: {a-b: 1}, harm: {worth: 1},
             text: "#a# looks at the two queens for a long time, with wet eyes, like a parent at a wedding.",
             failure: "It falls out of #b#'s sleeve. #a# is shocked, and collects the fine for cheating."}
          - {id: expose, do: "#b# holds it up, and wants everything back", gain: {worth: 1}, bonds: {a-b: -1},
             text: "It all comes out of #a#'s left boot, with some things that other people had missed. Nobody suggests cards again."}

      - id: epitaph
        title: Some Suitable Words
        crew: {a: {trait: gloomy}, b: {}}
        text: >-
          #a# has been carving a grave marker in the evenings, to save trouble later, and has got as far as the name.
          It is a lovely piece of oak. The name is #b#. It is meant as a present.
        choices:
          - {id: accept, do: "#b# admires it, and carries it", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "It weighs as much as a week's flour. The two of them spend some happy evenings on the wording."}
          - {id: burn, do: "#b# puts it on the fire", by: b, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "It burns all night, and #b# has seldom felt so alive. #a# says that people never like to plan."}

      - id: the-long-way
        title: Finishing a Sentence
        crew: {a: {trait: meek}, b: {}, c: {}}
        text: >-
          #a# has begun the same sentence four times since supper, and each time #b# has talked across it. It seems
          to be about tomorrow's road. #c# has been counting.
        choices:
          - {id: hush, do: "#c# tells #b# to be quiet and listen", gain: {rumor: true}, bonds: {a-c: 1, b-c: -1},
             text: "It takes #a# a while to believe the silence. The sentence has a washed-out bridge in it, and #b# does not enjoy that."}
          - {id: later, do: "#c# sits up, and asks #a# afterward", by: c, cost: {fatigue: 1}, bonds: {a-c: 1},
             text: "#a# has forgotten what it was. But there were years of others waiting behind it."}
          - {id: pass, do: "#c# goes on counting", text: "The fifth try gets as far as the verb."}

      - id: letter-home
        title: Dear Mother
        crew: {a: {trait: homesick}, b: {}}
        text: >-
          #a# is dictating a letter home, and #b# is writing it down. So far the weather has been fine, the food
          plentiful and everybody civil. It is the ninth such letter. #b# has seen the other eight, unsent, in a sock.
        choices:
          - {id: write, do: "#b# writes it as told, and adds a kiss", text: "It goes in the sock. #a# says that the post is very slow just now."}
          - {id: inquire, do: "#b# asks who is there to read it", by: b, check: {attribute: resolve, skill: rapport},
             bonds: {a-b: 2}, harm: {fatigue: 1},
             text: "Nobody, since the fever year. They write a tenth, with the truth in it, and send it up the smoke.",
             failure: "#a# says what a question, and describes the whole household, by name, until three in the morning."}

      - id: second-watch
        title: The Second Watch
        crew: {a: {trait: restless}, b: {}}
        text: >-
          #b# wakes at dawn, rested, and works out why. #a# has been standing both their watches for a week, and has
          used the time to sort the nails. There is a twitch in #a_their# eyelid that you could set a clock by.
        choices:
          - {id: sit, do: "#b# takes both watches tonight, and hides the nails", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "#a# explains for an hour why it will not work, and falls asleep in the middle of the word insomnia."}
          - {id: sleep, do: "#b# goes on not noticing", gain: {rest: true}, bonds: {a-b: -1},
             text: "Everybody else has never slept better. #a# had been hoping, a little, to be caught."}

      - id: the-anecdote
        title: As It Was Told
        crew: {a: {trait: showy}, b: {}}
        cast: {drover: {group: convoys}}
        text: >-
          A drover shares your fire, and #a# tells the story of last week. It has improved. #a# now does everything
          that #b# did, and #b# holds the coats. The drover, much moved, is unwrapping a cheese, and asks if it is all true.
        choices:
          - {id: swear, do: "#b# swears to every word", bonds: {a-b: 1}, cost: {worth: 1},
             text: "The drover is too much moved to go on with the cheese, and has to be revived from your own bottle. #a# puts #b# back in the story next day, as a duke."}
          - {id: correct, do: "#b# says who did what", gain: {stores: 2}, bonds: {a-b: -1},
             text: "#drover# gives the whole cheese to #b#. #a# is gracious about it, at a volume that carries."}

      - id: two-maps
        title: Harl Bridge
        crew: {a: {trait: traveled}, b: {}}
        text: >-
          #a# is drawing the road to Harl Bridge in the ashes, with the inn, the limes and the second-best pump, and
          means to retire there. #b# came through Harl Bridge two years ago. It is a reservoir.
        choices:
          - {id: tell, do: "#b# says so", gain: {rumor: true}, bonds: {a-b: -1},
             text: "#a# rubs it out with a palm and draws tomorrow's road instead, very accurately, without speaking."}
          - {id: limes, do: "#b# asks to hear more about the limes", bonds: {a-b: 1},
             text: "There are twenty-two. At the last of them #a# says that their tops still show in a dry summer, and that it was kind of #b# not to say."}

      - id: eleven-words
        title: A Speech
        crew: {a: {trait: blunt}, b: {trait: not blunt}}
        text: >-
          #a# sits down by #b#, drops a good knife in #b_their# lap, and says, "Yours is bad." It is #a#'s only
          knife. There seems to be more coming, and after ten minutes it still seems so.
        choices:
          - {id: wait, do: "#b# says nothing, for as long as it takes", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "Toward four, #a# says, \"Good talk,\" and goes to bed."}
          - {id: swap, do: "#b# hands over the bad knife, and turns in", text: "#a# grunts. By morning it is a good knife too."}
          - {id: thank, do: "#b# makes a speech of thanks, and sells the knife", gain: {worth: 1}, bonds: {a-b: -1},
             text: "#a# could have forgiven the selling."}

      - id: the-account-book
        title: Carried Forward
        crew: {a: {trait: thrifty}, b: {}}
        text: >-
          #a# has left the account book open. There is a page for everyone. #b# is down for two bootlaces, a third of
          an onion and one life, saved, with the date. The life has not been priced yet.
        choices:
          - {id: settle, do: "#b# pays up, to the onion", gain: {worth: 1}, bonds: {a-b: -1},
             text: "It goes into the common purse. #a# rules off the page, and looks at it as if somebody had moved away."}
          - {id: borrow, do: "#b# borrows something else", cost: {stores: 1}, bonds: {a-b: 1},
             text: "#a# complains bitterly, sharpens the pencil, and starts #b# a second page."}

      - id: last-peaches
        title: The Peaches
        crew: {a: {trait: hungry}, b: {}}
        text: >-
          #a# has carried one can of peaches for three years, against a special occasion, and takes it out at night to
          read. This evening #b# moved it, and it was light. There is a rust hole in the bottom. #a# does not know.
        choices:
          - {id: fill, do: "#b# fills it with water and solders it", by: b, check: {attribute: deft, skill: mechanics},
             bonds: {a-b: 1}, harm: {hp: 1},
             text: "It sloshes just as it used to. #a#, who has known for a year, sees the new solder and has to go and look at the view.",
             failure: "#a# wakes to find #b# with a burned thumb and the can. There is a short funeral."}
          - {id: feast, do: "#b# breaks the news over a proper supper", cost: {stores: 2}, bonds: {a-b: 1},
             text: "#a# takes it bravely, with dumplings."}
          - {id: back, do: "#b# puts it back", text: "That night #a# reads out the part about the syrup."}

      - id: the-inquiry
        title: The Matter of the Sugar
        crew: {a: {trait: upright}, b: {}, c: {}}
        text: >-
          The sugar is gone, and #a# has opened an inquiry, with a crate for a bench. #b# is the first witness. #b#
          saw who it was, and #c#, who has sticky cuffs, knows that #b# saw.
        choices:
          - {id: ants, do: "#b# testifies that it was ants", bonds: {b-c: 1, a-b: -1},
             text: "#a# asks how the ants retied the string. The court finds that it was ants, and does not take its eyes off #b# while saying so."}
          - {id: truth, do: "#b# tells the whole truth", bonds: {a-b: 1, b-c: -1},
             text: "#c# is sentenced to the pots for a week, and washes #b#'s bowl last, in the cold water."}

      - id: thirteenth
        title: Not Here
        crew: {a: {trait: superstitious}, b: {trait: not superstitious}}
        text: >-
          The fire is lit and everybody's boots are off when #a# finds that you have camped under an elder tree. #a#
          will not sleep here, and is standing out in the dark with a blanket, thirty yards off, being rained on.
        choices:
          - {id: stay, do: "#b# calls good night", gain: {rest: true}, bonds: {a-b: -1},
             text: "It is the driest night in weeks. Nothing happens at all, which #a# says is how it starts."}
          - {id: join, do: "#b# goes out and gets rained on too", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "At midnight a small dead branch falls where #b# would have been. It would hardly have left a mark. #a# keeps it, to show people."}

      - id: heron
        title: Supper, Standing
        crew: {a: {trait: gentle}, b: {trait: [hungry, blunt, thrifty, restless, sly]}}
        text: >-
          #b# has caught a goose, alive, and gone for the hatchet. In the minute that this takes, the goose has put
          its head inside #a#'s coat and gone to sleep. #b# is back.
        choices:
          - {id: hand, do: "#a# hands it over", gain: {stores: 2}, bonds: {a-b: -1},
             text: "It is a very good goose. #a# has bread."}
          - {id: lose, do: "#b# finds that the hatchet is blunt", bonds: {a-b: 1},
             text: "It would take till morning to put an edge on, and by morning somebody has left the coat open."}

      - id: music-box
        title: The Missing Tooth
        crew: {a: {trait: exacting}, b: {}}
        text: >-
          #b# has a music box that skips one note, and has played it every night of the road. #a# has borne this for
          as long as anybody could, and has filed a new tooth out of a needle. It only wants fitting.
        choices:
          - {id: fit, do: "#b# lets it be mended", bonds: {a-b: 1}, toll: "it will not be the same tune",
             text: "It is perfect. #b# listens once, says so, and afterward hums it with the gap in."}
          - {id: keep, do: "#b# says that the gap is where somebody used to cough", by: b, gain: {step_up: spirit},
             text: "#a# puts the tooth away in a twist of paper, labeled, in case of a change of heart."}

      - id: shell-game
        title: A Second Pair of Hands
        crew: {a: {trait: sly}, b: {}}
        cast: {peddler: {group: convoys, wants: To get home with the season's takings.}}
        text: >-
          A peddler, #peddler_full#, has camped alongside with a full purse and a belief in being good at cards. #a#
          needs only somebody to sit behind #peddler_them# and scratch an ear now and then, and is looking at #b#.
        choices:
          - {id: front, do: "#b# sits somewhere else", bonds: {a-b: -1},
             text: "#a# is obliged to play honestly, breaks even, and feels soiled."}
          - {id: scratch, do: "#b# develops an itch", gain: {worth: 2}, bonds: {a-b: 1}, wrongs: peddler,
             toll: "#peddler# loses the takings", deed: you signaled every card across a friendly fire,
             text: "It is over before the kettle boils. Halfway home, #peddler# will stop in the road and think about that ear."}

      - id: understudy
        title: The Old Notice
        crew: {a: {trait: showy}, b: {}}
        text: >-
          The clipping that #a# always quotes from has blown out of #a_their# hat, and #b# has caught it. It does say
          "unforgettable." For twenty years the next words have been folded under, and they are "try as one may."
        choices:
          - {id: fold, do: "#b# hands it back, folded", bonds: {a-b: 1},
             text: "#a# asks lightly whether the print is still legible. #b# says that the light was bad."}
          - {id: read, do: "#b# reads it out, with gestures", by: b, gain: {step_up: spirit}, bonds: {a-b: -1},
             text: "Nobody has laughed so much since setting out. #a# laughs longest, and stops very exactly."}

      - id: whose-turn
        title: It Is Always My Turn
        crew: {a: {trait: meek}, b: {trait: not meek}}
        text: >-
          #a# is scouring the pot. It comes to #b# that #a# scoured it last night too, and that there was once a rota.
          The rota is lining #b#'s left boot.
        choices:
          - {id: scour, do: "#b# takes the pot, and the next twenty", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "#a# does not know what to do with #a_their# hands, and in the end is seen whittling something rude."}
          - {id: goad, do: "#b# leaves it until #a# complains", by: a, check: {attribute: resolve, skill: nerve}, bonds: {a-b: 2},
             text: "The pot clears the tents. #a# says seven things, apologizes for three, and is embraced.",
             failure: "#a# takes a deep breath, and asks if anybody has anything else that wants doing."}

      - id: good-news
        title: A Fine Evening
        crew: {a: {trait: gloomy}, b: {trait: not gloomy}}
        text: >-
          There is dry wood, sweet water and a sunset. #b#, coming back from the stream, catches #a# alone on a rock,
          swinging one foot and unmistakably humming. #a# has gone white.
        choices:
          - {id: rain, do: "#b# remarks that it looks like rain", bonds: {a-b: 1},
             text: "#a# says gratefully that it will be hail, and moves up to make room on the rock."}
          - {id: hum, do: "#b# hums the tune all through supper", gain: {rest: true}, bonds: {a-b: -1},
             text: "It is a good tune, and a good night. But #a# had a reputation, and had been years building it."}

      - id: seed-from-home
        title: A Pinch of the Top Field
        crew: {a: {trait: homesick}, b: {}}
        text: >-
          #b# has banked the fire with a bag of dirt that was taking up room in the load. #a# is now going through the
          load for the second time, saying that it is only a small bag, and blue, and it is just some dirt from home.
        choices:
          - {id: own, do: "#b# owns up, and sifts the ashes", by: b, cost: {fatigue: 1}, bonds: {a-b: 1},
             text: "They get back about half, with some of here mixed in. #a# says that ash is good for it."}
          - {id: refill, do: "#b# refills it from the ditch, and finds it", by: b, check: {attribute: resolve, skill: deception},
             harm: {stores: 1},
             text: "#a# breathes it in with shut eyes, and says that there is no other soil like it.",
             failure: "Home is chalk. #a# says nothing, and burns the supper for the first time ever."}

      - id: shortcut
        title: Two Opinions
        crew: {a: {trait: [traveled, restless]}, b: {trait: [exacting, upright, superstitious, gloomy, homesick]}, c: {}}
        text: >-
          There is a moon, and #a# wants to strike camp and walk by it. #b# has just got the blankets as they should
          be. Each has now said, separately and in confidence, that #c# is the only sensible one here.
        choices:
          - {id: bed, do: "#c# lies down", bonds: {b-c: 1, a-c: -1},
             text: "#a# spends the night fully dressed, sitting on the baggage, sighing at the moon."}
          - {id: walk, do: "#c# starts packing", cost: {fatigue_all: 1}, gain: {days: 1}, bonds: {a-c: 1, b-c: -1},
             text: "The road is white and empty and goes by like a dream. #b# names each thing as it is tripped over."}
