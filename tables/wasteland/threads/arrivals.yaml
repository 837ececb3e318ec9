# For a Journey whose errand has no arrival of its own, such as one from a file.
format: 1
kind: wasteland/threads
entries:
  - id: arrivals
    scenes:
      - id: the-trough
        at: arrival
        role: arrival
        priority: -1
        when: {arrival: untold, ending: well}
        text: >-
          There is a trough outside #destination#, and you have time to see your reflection in it. Nobody inside knows
          yet that you have come. It is the last minute in which the road belongs to you.
        choices:
          - {id: wash, do: "Wash, and walk in as if it were nothing", text: "You are asked if you had a pleasant trip, and say that it was not bad."}
          - {id: dirty, do: Go in as you are and let them see what it took, text: "People come to their doors. Somebody runs ahead, and somebody else puts a kettle on."}
      - id: the-lookout
        at: arrival
        role: arrival
        priority: -1
        when: {arrival: untold, ending: well}
        text: >-
          A child has been posted on a wall outside #destination# to watch for you, and has fallen asleep. There was
          a penny promised for being first with the news.
        choices:
          - {id: cough, do: "Cough, and then walk very slowly", text: The child beats you to the square by a length and is paid.}
          - {id: past, do: Let the child sleep and be your own news, text: "You have been in town an hour when a small voice outside begins shouting that you are coming."}
      - id: given-up
        at: arrival
        role: arrival
        priority: -1
        when: {arrival: untold, ending: late}
        text: >-
          There is a stool at the roadside outside #destination#, with the grass worn in front of it and nobody on it.
          You will be asked what kept you.
        choices:
          - {id: truth, do: "Tell it as it was, every stop", text: It takes an hour. There is one place in the story where your listener looks away.}
          - {id: sorry, do: Say only that you are sorry, text: "You carry the stool in with you, since it is on the way."}
      - id: what-is-left
        at: arrival
        role: arrival
        priority: -1
        when: {arrival: untold, ending: short}
        text: >-
          In sight of #destination# you stop, and lay out on the verge what you still have. It does not take long.
          You could wait for dark.
        choices:
          - {id: daylight, do: Go in by daylight and face them, text: Nobody says anything unkind. You had been counting on somebody to.}
          - {id: dark, do: "Wait, and go in by the back lane", text: "A lamp has been left burning in the back lane, too."}
