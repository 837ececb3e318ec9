format: 1
kind: wasteland/record
crew: "crew.yaml"
journeys:
  - road: "week1.yaml"
    title: "Thirty-Eight Beans"
    legs:
      "schoolhouse-warning": {way: "terrify", result: "passed"}
      "pursuit-night-before": {way: "lever", result: "failed"}
      "town-of-the-short-straw": {way: "fetch", result: "passed", wronged: "Osk Brenner", deed: "you sank his ferry"}
      "low-candle": {way: "candle", result: "passed"}
      "dogs-at-suppertime": {way: "run", result: "passed"}
    scenes:
      "absent-votes/rattle": {choice: "open"}
    stores: 8
    days_lost: 1
    crew:
      "Oda": {body: frayed, energy: 2, wounds: 1}
