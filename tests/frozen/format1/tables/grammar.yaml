format: 1
kind: grammars
rules:
  old_grain: [spelt]
