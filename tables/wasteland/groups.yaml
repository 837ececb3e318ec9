# What the six groups are called. A pack gives its own names in pack.yaml.
format: 1
kind: wasteland/groups
entries:
  - {id: settlements, name: Settlements}
  - {id: convoys, name: Convoys}
  - {id: holdfasts, name: Holdfasts}
  - {id: tenders, name: Tenders}
  - {id: keepers, name: Keepers}
  - {id: marauders, name: Marauders}
