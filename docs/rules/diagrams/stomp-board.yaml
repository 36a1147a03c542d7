# The README's picture: the zombies close in, Ann is bitten and held, and Cal dodges.
game: stomp
turn: zombies
round: 4
pieces:
  - { kind: survivor, seat: survivor-1, at: c4, bites: 1 }
  - { kind: survivor, seat: survivor-2, at: f6 }
  - { kind: survivor, seat: survivor-3, at: g2, bites: 1 }
  - { kind: zombie, at: a3 }
  - { kind: zombie, at: e1 }
  - { kind: zombie, at: c8 }
  - { kind: zombie, at: e5 }
  - { kind: zombie, at: h8 }
  - { kind: tree, at: a6 }
  - { kind: tree, at: d5 }
  - { kind: tree, at: b7 }
  - { kind: tree, at: e7 }
  - { kind: tree, at: h4 }
  - { kind: tree, at: d2 }
  - { kind: tree, at: f3 }
  - { kind: tree, at: b1 }
dice: [1, 6]
orders: move a3 b4; bite b4 c4; move e1 f2; bite f2 g2; move c8 d6; move h8 g7; spawn h5; end
