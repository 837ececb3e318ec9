# Small threads that any campaign can come across. docs/story.md walks through the first.
format: 1
kind: wasteland/threads
entries:
  - id: fog-bell
    title: The Fog Bell
    facts:
      bell: [hanging, taken, passed-on, rehung]
    cast:
      ringer: {group: keepers, wants: To ring until the last of them is down off the moor.}
    scenes:
      - id: in-the-load
        role: road
        when: {bell: taken}
        text: >-
          Fog comes down after supper. The bell is rolled in two blankets with a sock round its tongue, and
          nobody can stop listening for it. A carrier going back toward the moor has stopped at your fire.
        choices:
          - id: keep
            do: Say nothing, and see the carrier off
            text: It is a good bell. It would be a better one if it were a little less easy to think about.
          - id: send
            do: Pay the carrier to hang it again
            cost: {worth: 1}
            helps: ringer
            toll: "#ringer# gets the bell back"
            deed: you paid to have a stolen bell hung again
            then: {bell: rehung}
            text: The carrier asks no questions, and charges for that too.
    knows:
      - {when: {bell: taken}, text: "You have #ringer#'s fog bell, and the moor has none."}
    ending:
      - when: {bell: taken}
        text: "On the moor, #ringer_full# stands out in every fog and beats a saucepan. It carries about a third as far."
      - when: {bell: passed-on}
        text: "A drover who was lost for two nights has hung #ringer#'s bell again, and tells everyone who took it down."
      - when: {bell: rehung}
        text: "#ringer_full# rings the fog bell still, and has never asked where the sock came from."
