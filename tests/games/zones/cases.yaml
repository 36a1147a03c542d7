- name: leaving a zombie costs one more
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: a1, count: 1 }
    orders: move Ann b1
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: b1, actionsLeft: 1 }
      - { kind: walker, at: a1, count: 1 }

- name: three zombies pin three actions
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: a1, count: 3 }
    orders: move Ann b1
  expect:
    refused: 0
    diceLeft: 0

- name: zombies end a move
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: b1, count: 1 }
    orders: move Ann c1
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: b1, actionsLeft: 2 }
      - { kind: walker, at: b1, count: 1 }

- name: every zombie in the zone spends its attack
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: survivor, name: Bob, at: a1 }
      - { kind: survivor, name: Cat, at: e1 }
      - { kind: walker, at: a1, count: 5 }
    orders: end
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Cat, at: e1 }
      - { kind: walker, at: a1, count: 5 }

- name: a runner steps in and bites; the wound costs a card
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1, hands: [axe], reserve: [pan] }
      - { kind: runner, at: b1, count: 1 }
    orders: end
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1, wounds: 1, hands: [axe], reserve: [] }
      - { kind: runner, at: a1, count: 1 }

- name: a split adds no figures
  scenario:
    map: { rows: [..., .#., ...] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: c3 }
      - { kind: walker, at: a1, count: 4 }
      - { kind: fat, at: a1, count: 1 }
      - { kind: runner, at: a1, count: 3 }
    orders: end
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: c3 }
      - { kind: walker, at: a2, count: 2 }
      - { kind: fat, at: a2, count: 1 }
      - { kind: walker, at: b1, count: 2 }
      - { kind: runner, at: a3, count: 2 }
      - { kind: runner, at: c1, count: 1 }

- name: a seen survivor beats louder noise
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: c1, count: 1 }
      - { kind: noise, at: e1, count: 5 }
    orders: end
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: b1, count: 1 }

- name: with everyone sealed in, zombies wait at the door
  scenario:
    map: { rows: [AA###, .....], doors: [{ between: [a1, a2], open: false }] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: b2 }
      - { kind: walker, at: a1, count: 1 }
      - { kind: walker, at: c1, count: 1 }
    orders: end
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: b2 }
      - { kind: walker, at: a1, count: 1 }
      - { kind: walker, at: b1, count: 1 }

- name: a friend takes the first hit
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1, hands: [shotgun] }
      - { kind: survivor, name: Bob, at: b1 }
      - { kind: walker, at: b1, count: 1 }
    dice: [4, 3]
    orders: shoot Ann shotgun b1
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: b1, count: 1 }
      - { kind: noise, at: a1, count: 1 }

- name: a fat zombie screens the runner; two pistols, one noise
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1, hands: [pistol, pistol] }
      - { kind: walker, at: b1, count: 1 }
      - { kind: fat, at: b1, count: 1 }
      - { kind: runner, at: b1, count: 1 }
    dice: [4, 6]
    orders: shoot Ann pistol b1
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1, xp: 1, actionsLeft: 2 }
      - { kind: fat, at: b1, count: 1 }
      - { kind: runner, at: b1, count: 1 }
      - { kind: noise, at: a1, count: 1 }

- name: yellow brings the fourth action at once
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1, xp: 6, hands: [axe] }
      - { kind: fat, at: a1, count: 1 }
    dice: [4]
    orders: melee Ann axe
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1, xp: 7, actionsLeft: 3 }

- name: a first door fills every room
  scenario:
    map: { rows: [AA###, .....], doors: [{ between: [a1, a2], open: false }] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1, hands: [crowbar] }
    orders: open Ann a2
    spawnDeck:
      - { walker: 1 }
      - { walker: 1 }
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: walker, at: a2, count: 1 }
      - { kind: walker, at: b2, count: 1 }

- name: one search a turn
  scenario:
    map: { rows: [AA###, .....], doors: [{ between: [a1, a2], open: true }] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a2 }
    orders: search Ann; search Ann
    searchDeck: [axe, pistol]
  expect:
    refused: 1
    diceLeft: 0

- name: a car mows down all that one damage kills
  scenario:
    map: { rows: [.....] }
    turn: player-1
    pieces:
      - { kind: survivor, name: Ann, at: a1 }
      - { kind: car, at: a1, seats: [Ann] }
      - { kind: walker, at: b1, count: 2 }
      - { kind: fat, at: b1, count: 1 }
      - { kind: runner, at: c1, count: 1 }
    orders: drive Ann b1 c1
  expect:
    refused: null
    diceLeft: 0
    pieces:
      - { kind: survivor, name: Ann, at: c1, xp: 3, wounds: 0 }
      - { kind: car, at: c1 }
      - { kind: fat, at: b1, count: 1 }
