game: stomp
turn: survivor-1
pieces:
  - { kind: survivor, at: d4 }
  - { kind: zombie, at: d5 }
  - { kind: zombie, at: e4 }
  - { kind: tree, at: d7 }
orders: shove d4 e4; shove d4 d5
