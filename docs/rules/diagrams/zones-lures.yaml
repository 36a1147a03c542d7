game: zones
map: { rows: [".....", "##.##", "....."] }
pieces:
  - { kind: survivor, name: Ann, at: a1 }
  - { kind: survivor, name: Bob, at: e3 }
  - { kind: survivor, name: Cat, at: e3 }
  - { kind: walker, at: d1 }
  - { kind: walker, at: c2, count: 3 }
orders: end
