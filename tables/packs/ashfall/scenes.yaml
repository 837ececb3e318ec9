format: 1
kind: wasteland/threads
entries:
  - id: the-canary
    facts:
      bird: [none, carried, freed]
    scenes:
      - id: in-the-attic
        role: road
        when: {bird: none}
        text: A canary is singing under the ash. You dig, and find a skylight, a cage, and nobody else alive.
        choices:
          - {id: carry, do: Take it along to test the air, then: {bird: carried}, text: It rides on top of the load and is watched like a clock.}
          - {id: free, do: Open the cage, then: {bird: freed}, text: It is the only yellow thing for fifty miles. You can see it for a long time.}
    ending:
      - {when: {bird: carried}, text: The canary died of old age. Everybody dropped to the floor.}
      - {when: {bird: freed}, text: "Sledgers report a yellow bird out on the drifts, and are not believed."}
