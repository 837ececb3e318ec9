format: 1
kind: dungeonpunk/discoveries
entries:
  - id: giants-pocket
    title: The Giant's Coat
    teaser: an acre of tweed spread over a hillside
    situation: >-
      A giant has left her coat on the hill to dry and gone off to wash. You can hear her singing two valleys away.
      One pocket bulges and smells of cheese, the buttons are beaten silver, and something in the other pocket is
      whinnying. A seam at the elbow has split.
    wants: {the giant: "a dry coat, and she would love it mended, having no needle small enough."}
    facts: [The song has nine verses and she is on the fourth., She picks up ponies the way children pick up snails.]
    quiet: Ask whoever has said least what else is in the lining.
    goal: Be off the hill by the last verse.
    acts:
      - {do: Quarry the cheese, stat: con, gain: {rations: 5}, risk: {stress: 2},
         done: "#who# goes in with a knife and backs out dragging a crumb the size of a saddle.",
         harm: "The air in the pocket is mostly cheese, and #who# has to lie down afterward."}
      - {do: Saw off a button, stat: str, tool: crowbar, risk: {damage: standard},
         gain: {treasure: {name: silver button, weight: 4, worth: 6}},
         done: "The thread is as thick as a hawser. #who# parts the last strand.",
         harm: "A button swings on its thread and catches #who# across the shins."}
      - {do: Coax the ponies out, stat: wis, tool: rope, gain: {win: mounts}, risk: {damage: standard},
         done: "#who# leads them into the light, blinking and covered in fluff, one for each of you.",
         harm: "The smallest pony has had a bad week and takes it out on #who#."}
    trick: {id: mend, do: Stitch up the elbow and wait for her, loss: {hours: 2}, gain: {progress: 1},
            opened_by: [mend, sew, stitch, seam, elbow, darn, repair, needle],
            text: "She holds the seam up to the sun and beams. Then she asks where you were going, and puts you down there, or nearly."}
