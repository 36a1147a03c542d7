game: zones
map: { rows: ["..."] }
pieces:
  - { kind: survivor, name: Ann, at: a1, hands: [pistol] }
  - { kind: walker, at: b1 }
  - { kind: fat, at: b1 }
  - { kind: runner, at: b1 }
dice: [5, 6]
orders: shoot Ann pistol b1
