# What it costs to survive a twist on FATE.
format: 1
kind: dungeonpunk/bargains
entries:
  - id: ledger
    offer: "A clerk in gray kneels by #who# with a ledger. The entry can be moved, he says, if some years come off the far end."
    text: "He blots the page. #who# is breathing, and has gone white at the temples."
    loss: {max_hp: 2}
  - id: iron
    offer: "#who# is bleeding faster than cloth can stop it. A hot blade would close the wound, and the arm would be little use after."
    text: "It takes two tries. The sleeve is pinned across #who#'s chest."
    loss: {impair: str, max_hp: 1}
  - id: ferry
    offer: "#who# is standing on a landing stage, next in line. The ferrywoman will overlook one passenger for something she can sell."
    text: "She picks it out herself, bites it, and pushes off with an empty seat."
    loss: {lose: gear, max_hp: 1}
  - id: vigil
    offer: "#who# will last if the wound is held shut by hand, without a pause, until it clots. That will be hours."
    text: "The count is kept aloud. Somewhere past twenty thousand the bleeding stops."
    loss: {hours: 6, impair: con}
  - id: crow
    offer: "A crow lands on #who#'s chest and offers, in a reasonable voice, to settle for one eye."
    text: "It is quick about it. Now and then #who# will see treetops from above."
    loss: {impair: dex, max_hp: 1}
  - id: childhood
    offer: "Something under the ground has hold of #who#. It is curious about childhood, and would take that instead."
    text: "It lets go. #who# will have to be told the name of the village, and who taught the alphabet."
    loss: {impair: int, max_hp: 1}
