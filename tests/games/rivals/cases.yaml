- name: the source's example 1
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 5, 2, 3, 1 ]
    orders: activate Ana; move Ana e5; push east
  expect:
    refused: null
    diceLeft: 0
    turn: team-1
    pieces:
      - { name: Ana, at: e5, wounds: 0, stepsLeft: 3 }
      - { name: Rex, at: g5, wounds: 0 }

- name: the source's example 2
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5, fightDice: 3 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 5, 1, 1, 4, 2 ]
    orders: activate Ana; move Ana e5; push north
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: e5, wounds: 0, stepsLeft: 3 }
      - { name: Rex, at: e6, wounds: 1 }

- name: the source's example 3
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5, fightDice: 3 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 4, 1, 1, 4, 4 ]
    orders: activate Ana; move Ana e5; step north
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: e6, wounds: 0, stepsLeft: 3 }
      - { name: Rex, at: e5, wounds: 0 }

- name: the source's example 4
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 3, 1, 6, 2 ]
    orders: activate Ana; move Ana e5; push west
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: b5, wounds: 0, stepsLeft: 0 }
      - { name: Rex, at: e5, wounds: 0 }

- name: the source's example 5
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5, fightDice: 3 }
    dice: [ 4, 2, 1, 4, 4, 6 ]
    orders: activate Ana; move Ana e5; push west
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: a5, wounds: 1, stepsLeft: 0 }
      - { name: Rex, at: e5, wounds: 0 }

- name: the winning defender is awaited
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 3, 1, 6, 2 ]
    orders: activate Ana; move Ana e5
  expect:
    refused: null
    diceLeft: 0
    turn: team-2

- name: no push beyond the difference
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
    dice: [ 4, 5, 2, 3, 1 ]
    orders: activate Ana; move Ana e5; push east 3
  expect:
    refused: 2
    diceLeft: 0

- name: a push stops on zombies
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
      - { kind: zombie, at: f5, count: 2 }
    dice: [ 4, 6, 2, 2, 1 ]
    orders: activate Ana; move Ana e5; push east
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: e5, wounds: 0 }
      - { name: Rex, at: f5, wounds: 0, down: true }
      - { kind: zombie, at: f5, count: 2 }

- name: two winning defenders add up
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: e5 }
      - { kind: hero, name: Sue, seat: team-2, at: e5 }
    dice: [ 4, 3, 1, 4, 1, 3, 1, 5, 1 ]
    orders: activate Ana; move Ana e5; defend Rex Sue; push north
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: e8, wounds: 0 }
      - { name: Rex, at: e5, wounds: 0 }
      - { name: Sue, at: e5, wounds: 0 }

- name: a low pair kills a zombie
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5, fightDice: 3 }
      - { kind: hero, name: Rex, seat: team-2, at: a1 }
      - { kind: zombie, at: d5, count: 1 }
    dice: [ 1, 5, 3, 3, 4 ]
    orders: activate Ana; done Ana
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: d5, wounds: 0 }
      - { name: Rex, at: a1, wounds: 0 }

- name: the zombie wins a tie
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5 }
      - { kind: hero, name: Rex, seat: team-2, at: a1 }
      - { kind: zombie, at: d5, count: 1 }
    dice: [ 1, 3, 2, 3 ]
    orders: activate Ana; done Ana
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: d5, wounds: 1 }
      - { name: Rex, at: a1, wounds: 0 }
      - { kind: zombie, at: d5, count: 1 }

- name: a 4 misses a hero
  scenario:
    options: { reactions: ask }
    map: { columns: 9, rows: 9 }
    turn: team-1
    pieces:
      - { kind: hero, name: Ana, seat: team-1, at: d5, items: [ revolver ] }
      - { kind: hero, name: Rex, seat: team-2, at: f5 }
    dice: [ 1, 4 ]
    orders: activate Ana; shoot Ana Rex
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { name: Ana, at: d5, wounds: 0 }
      - { name: Rex, at: f5, wounds: 0 }
