game: rivals
map:
  columns: 7
  rows: 4
  buildings: [{ name: Shed, from: e1, to: g3 }]
  doors: [e2 west]
turn: team-1
pieces:
  - { kind: hero, name: Ana, at: a3 }
  - { kind: hero, name: Rex, seat: team-2, at: c2 }
  - { kind: zombie, at: f2, count: 2 }
dice: [2, 6, 3, 2, 1]
orders: activate Ana; move c2; push east
