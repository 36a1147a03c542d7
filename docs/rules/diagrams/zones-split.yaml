game: zones
map: { rows: ["...", ".#.", "..."] }
pieces:
  - { kind: survivor, name: Ann, at: c3 }
  - { kind: walker, at: a1, count: 5 }
orders: end
