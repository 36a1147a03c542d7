game: axe
turn: campbells
round: 2
pieces:
  - { kind: campbell, at: r31 }
  - { kind: zombie, at: v34 }
  - { kind: zombie, at: w34 }
  - { kind: zombie, at: w33 }
  - { kind: zombie, at: s35 }
  - { kind: pack, at: l30 }
dice: [3, 4, 2]
orders: window r31 v34
