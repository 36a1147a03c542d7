game: axe
turn: zombies
round: 2
pieces:
  - { kind: zombie, at: t26 }
  - { kind: zombie, at: v26 }
  - { kind: zombie, at: u28 }
  - { kind: zombie, at: s28 }
  - { kind: zombie, at: w30 }
  - { kind: zombie, at: r18 }
  - { kind: zombie, at: x19 }
  - { kind: zombie, at: x23 }
  - { kind: campbell, at: u21 }
  - { kind: pack, at: l12 }
orders: horde north centre
