# Nothing grows in ash, so a crew is sent out with more.
format: 1
kind: wasteland/gm
settings:
  between: {stores_a_head: 5, stores_a_head_on_time: 8}
