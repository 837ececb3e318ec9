# The kinds of country that a road can run through. A pack names its own in pack.yaml.
format: 1
kind: wasteland/regions
entries:
  - {id: valley, phrase: in river country}
  - {id: hills, phrase: in the hills}
  - {id: flats, phrase: on the dry flats}
  - {id: ruins, phrase: in the old suburbs}
  - {id: coast, phrase: on the coast}
