game: axe
turn: campbells
round: 2
pieces:
  - { kind: campbell, at: u24 }
  - { kind: madman, at: s19 }
  - { kind: zombie, at: u27 }
  - { kind: pack, at: l12 }
chopped: [r19 west]
dice: [3, 4, 2]
orders: wall u24 north; move u24 u22
