game: zones
map: { rows: [".....", "##.##", "....."] }
pieces:
  - { kind: survivor, name: Ann, at: a1 }
  - { kind: walker, at: d1 }
  - { kind: walker, at: c2, count: 3 }
  - { kind: noise, at: e3, count: 2 }
orders: end
