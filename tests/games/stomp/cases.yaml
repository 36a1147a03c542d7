- name: a shove sends a zombie two squares
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
    orders: shove d4 d5
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d7, seat: zombies, stunned: false }

- name: a tree after one square stuns
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
      - { kind: tree, at: d7 }
    orders: shove d4 d5; end; move d6 c6
  expect:
    refused: 2
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d6, seat: zombies, stunned: true }
      - { kind: tree, at: d7 }

- name: a tree behind the second square does not stun
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
      - { kind: tree, at: d8 }
    orders: shove d4 d5
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d7, seat: zombies, stunned: false }
      - { kind: tree, at: d8 }

- name: no diagonal shove
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: e5 }
    orders: shove d4 e5
  expect:
    refused: 0
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: e5, seat: zombies, stunned: false }

- name: "shoved into a zombie: a free bite"
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d2, seat: survivor-1 }
      - { kind: survivor, at: d3, seat: survivor-2 }
      - { kind: zombie, at: d5 }
    dice: [3]
    orders: shove d2 d3
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d2, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: survivor, at: d4, seat: survivor-2, stunned: false, bites: 1 }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: a 4 dodges and leaves no hold
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
    dice: [4]
    orders: bite d5 d4; end; move d4 a4
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: a4, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: a bitten survivor must shove first
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
    dice: [3]
    orders: bite d5 d4; end; move d4 c4
  expect:
    refused: 2
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, stunned: false, bites: 1 }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: after the shove, two steps are left
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
    dice: [3]
    orders: bite d5 d4; end; shove d4 d5; move d4 b4; move b4 a4
  expect:
    refused: 4
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: b4, seat: survivor-1, stunned: false, bites: 1 }
      - { kind: zombie, at: d7, seat: zombies, stunned: false }

- name: the turned hunt in their own turn
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, bites: 2 }
      - { kind: survivor, at: d2, seat: survivor-2 }
      - { kind: zombie, at: d5 }
    dice: [1, 2]
    orders: bite d5 d4; end; move d4 d3; bite d3 d2
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: zombie, at: d3, seat: survivor-1, stunned: false }
      - { kind: survivor, at: d2, seat: survivor-2, stunned: false, bites: 1 }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: a seat that is turned loses
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1, bites: 2 }
      - { kind: zombie, at: d5 }
    dice: [1]
    orders: bite d5 d4
  expect:
    refused: null
    turn: null
    winners: [zombies]
    diceLeft: 0
    pieces:
      - { kind: zombie, at: d4, seat: survivor-1, stunned: false }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: escape costs the last point
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d5, seat: survivor-1 }
      - { kind: zombie, at: a8 }
    orders: move d5 d8; escape d8
  expect:
    refused: null
    turn: null
    winners: [survivor-1]
    diceLeft: 0
    pieces:
      - { kind: zombie, at: a8, seat: zombies, stunned: false }

- name: four steps leave none to escape
  scenario:
    turn: survivor-1
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: a8 }
    orders: move d4 d8; escape d8
  expect:
    refused: 1
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d8, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: a8, seat: zombies, stunned: false }

- name: spawn no deeper than row 4
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1 }
      - { kind: zombie, at: d8 }
    orders: spawn a3
  expect:
    refused: 0
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d8, seat: zombies, stunned: false }

- name: a new zombie waits a turn
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1 }
      - { kind: zombie, at: d8 }
    orders: spawn a4; move a4 a3
  expect:
    refused: 1
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d8, seat: zombies, stunned: false }
      - { kind: zombie, at: a4, seat: zombies, stunned: false }

- name: a hold ends with the turn
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d4, seat: survivor-1 }
      - { kind: zombie, at: d5 }
    dice: [1]
    orders: bite d5 d4; end; end; end; move d4 c4
  expect:
    refused: null
    turn: survivor-1
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: c4, seat: survivor-1, stunned: false, bites: 1 }
      - { kind: zombie, at: d5, seat: zombies, stunned: false }

- name: one spawn a turn
  scenario:
    turn: zombies
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1 }
      - { kind: zombie, at: d8 }
    orders: spawn a4; spawn h4
  expect:
    refused: 1
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: survivor, at: d1, seat: survivor-1, stunned: false, bites: 0 }
      - { kind: zombie, at: d8, seat: zombies, stunned: false }
      - { kind: zombie, at: a4, seat: zombies, stunned: false }
