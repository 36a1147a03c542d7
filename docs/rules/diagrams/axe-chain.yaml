game: axe
turn: madmen
round: 2
pieces:
  - { kind: madman, at: s24 }
  - { kind: zombie, at: s21 }
  - { kind: zombie, at: w21 }
  - { kind: zombie, at: w19 }
  - { kind: zombie, at: x19 }
  - { kind: pack, at: l12 }
orders: kill s24 s21 w21 w19
