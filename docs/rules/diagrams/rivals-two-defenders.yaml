game: rivals
options: { reactions: ask }
map: { columns: 7, rows: 4 }
turn: team-1
pieces:
  - { kind: hero, name: Ana, at: a3 }
  - { kind: hero, name: Rex, seat: team-2, at: c2 }
  - { kind: hero, name: Sue, seat: team-2, at: c2 }
dice: [2, 3, 1, 4, 1, 3, 1, 5, 1]
orders: activate Ana; move c2; defend Rex Sue; push east
