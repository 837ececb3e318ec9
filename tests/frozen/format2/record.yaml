format: 1
kind: wasteland/record
crew: crew.yaml
journeys:
- road: week1.yaml
  legs:
    1: {result: passed, way: camp}
    2: {result: failed, way: once}
    3: {result: passed, way: inquire}
    4: {result: passed, way: threaten}
    5: {result: passed, way: cross}
  scenes: {night-water/the-brief: visit}
  stores: 4
  salvage: 2
  days_lost: 1
  crew:
    Nadia: {body: -1, wounds: 1}
  notes: They argued about the map.
