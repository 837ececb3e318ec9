format: 1
kind: oracles
tables:
  old-answers: [No, 010, "1:30"]
  old-loot:
    - {text: "#2d6# nails", weight: 3}
    - "a sack of #old_grain#"
  old-visitors:
    dice: 2d6
    rows:
      2 or less: A bear
      3-11: "Dogs, after #old-loot#"
      12+: A tinker
