format: 1
kind: dungeonpunk/hardships
entries:
  - id: one-too-many
    title: One Too Many
    strikes: before
    situation: >-
      #who# counts heads round the fire and gets one more than there should be. Every face is familiar. Whoever it
      is has a bowl out and is waiting politely.
    choices:
      - {id: serve, do: Fill every bowl and count no more, loss: {rations: 2},
         text: "It has seconds. In the morning the count is right, and one bowl has been washed."}
      - {id: question, do: Question each other until it slips, loss: {stress: 2, everyone: true},
         text: "It leaves near midnight, offended. By then you have all said things about each other to prove who you are."}
