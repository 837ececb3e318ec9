format: 1
kind: pack
name: ashfall
about: Carrying things under a mountain that has been erupting for forty years.
regions:
  drifts: in the ash drifts
  vents: among the hot springs
groups:
  settlements: Sweepers
  convoys: Sledgers
  holdfasts: Wardens
  tenders: Bathers
  keepers: Listeners
  marauders: Diggers
standalone: true
