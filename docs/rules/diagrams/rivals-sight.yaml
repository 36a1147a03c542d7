game: rivals
map:
  columns: 7
  rows: 4
  buildings: [{ name: Shed, from: a1, to: c4 }]
  doors: [c4 east]
turn: team-1
pieces:
  - { kind: hero, name: Ana, at: c2, items: [revolver] }
  - { kind: hero, name: Rex, seat: team-2, at: f3, items: [revolver] }
dice: [1, 5]
orders: activate Ana; shoot Rex
