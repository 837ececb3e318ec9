format: 1
kind: wasteland/gm
settings:
  road: {legs: 6}
