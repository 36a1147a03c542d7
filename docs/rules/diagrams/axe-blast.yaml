game: axe
turn: campbells
round: 2
pieces:
  - { kind: campbell, at: t19 }
  - { kind: zombie, at: t23 }
  - { kind: zombie, at: u23 }
  - { kind: zombie, at: u24 }
  - { kind: zombie, at: v22 }
  - { kind: zombie, at: r23 }
  - { kind: pack, at: s23 }
dice: [3, 4, 2]
orders: shoot t19 north
