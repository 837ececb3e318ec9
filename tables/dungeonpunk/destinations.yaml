format: 1
kind: dungeonpunk/destinations
entries:
  - id: drowned-bell
    title: Sallow Minster
    sought: the bell of a drowned minster
    progress: 5
    days: 3
    start_with: hearsay
    draw: {sexton: "#dp_she#"}
    situation: >-
      Once in seven years the lake at Sallow draws back and leaves the minster standing in mud. Its hand bell wakes
      anyone, from anything. #sexton# the sexton has a ward of sleepers who lay down last harvest, and she has
      collected every tale of the way. The water returns in three days.
    landmarks:
      - You pass the last farm, where the cattle are asleep on their feet with moss on their backs.
      - A pilgrim road joins yours. The shrines along it have tide marks.
      - Fish are lying in the heather, still fresh, all pointing the same way.
      - From the pass you see the lake bed, brown and shining, with a spire in the middle like a pin.
    arrival: >-
      You wade up the nave. The bell is on the altar, and the choir stalls are full of drowned canons, sound asleep,
      whom it was put here to keep within reach of waking.
    late: The lake is already at the windows, and the bell has cracked in the cold. It has a few rings left in it.
    choices:
      - {id: carry, do: Muffle it and carry it to the sexton, gain: {coin: 8},
         text: "You stuff it with a sock and tiptoe out. The canons sleep on, now for good.",
         legacy: "The sleepers in #sexton#'s ward got up and asked who had brought the harvest in."}
      - {id: ring, do: Ring it here first, gain: {coin: 4, xp: 2, everyone: true},
         text: "Sixty canons cough up the lake and ask the date. They let you borrow the bell, against a deposit.",
         legacy: "The canons of Sallow hold services on the shore now, four centuries behind with the saints' days."}
  - id: own-words
    title: The Far Marches
    own_words: true
    sought: what you named
    progress: 5
    days: 3
    start_with: hearsay
    draw: {rival: "#dp_name#"}
    situation: >-
      You put it about that you are looking for #sought#. A tinker has heard where to go, and tells you for the
      price of his dinner. Then he mentions that he told #rival# the Younger the same thing yesterday, and that
      a party of twelve is being fitted out.
    landmarks:
      - You find the split oak that the tinker spoke of, with his initials in it.
      - A shepherd has heard of what you want. She points with her chin and takes her flock the other way.
      - You pass your rival's camp, still warm, with a folding bath left behind to save weight.
      - The last ridge has a path worn up it by people who wanted the same thing. Fewer prints come down.
    arrival: "It is where the tinker said. After all the talk, here in front of you is the end of the search for #sought#."
    late: "#rival# got here first and has had the pick of it, but lost too many porters to carry off the rest."
    choices:
      - {id: profit, do: Make what you can of it, gain: {coin: 8},
         text: "You take what can be carried and the measurements of what cannot. Both will find buyers.",
         legacy: "You went looking for #sought#, and were paid for finding the way."}
      - {id: secret, do: Keep the place to yourselves, gain: {coin: 2, xp: 3, everyone: true},
         text: "You stay as long as the food allows, and brush out your tracks as you leave.",
         legacy: "You went looking for #sought#, and have never told anyone how it came out."}
