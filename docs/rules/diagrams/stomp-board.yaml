game: stomp
turn: zombies
round: 4
pieces:
  - { kind: survivor, seat: survivor-1, at: c5, bites: 1 }
  - { kind: survivor, seat: survivor-2, at: g6 }
  - { kind: survivor, seat: survivor-3, at: e3, bites: 1 }
  - { kind: zombie, at: b7 }
  - { kind: zombie, at: f8 }
  - { kind: zombie, at: g2 }
  - { kind: zombie, at: e6, stunned: true }
  - { kind: zombie, at: a2 }
  - { kind: tree, at: a6 }
  - { kind: tree, at: d6 }
  - { kind: tree, at: e7 }
  - { kind: tree, at: g4 }
  - { kind: tree, at: c3 }
  - { kind: tree, at: h3 }
  - { kind: tree, at: d1 }
dice: [1, 6, 6, 6]
orders: move b7 c6; bite c6 c5; move g2 f3; bite f3 e3; move f8 g7; move a2 b3
