# Small things that improvised Legs roll for. They suit any setting, and a pack may replace each by name.
format: 1
kind: grammars
rules:
  leg_food: [hard biscuit, dried meat, cold dumplings, smoked sausage, flatbread, pickled roots, rind of cheese]
  leg_keepsake: [a child's shoe, a wedding photograph, a brass whistle, a plait of gray hair, a school prize, a door knocker]
  leg_salvage: [a coil of copper wire, a good hinge, a box of unbent nails, a brass tap, a whole pane of glass, a file with teeth left]
  leg_manner:
    - keeps looking past you to see who else is coming
    - has been awake for about two days
    - counts under the breath while other people talk
    - has a coat cut down from a much better one
    - stands a little too close, being deaf on one side
    - has looked at your boots and priced them
    - wears two wedding rings on one finger
    - has a fresh haircut, self-inflicted
    - chews on a nail, the iron kind
    - smiles at the wrong moments, from nerves
