seed: 2
players: 2
options:
  setup: manual
opening:
  []
orders:
  - "zombies: end":
      - A tree was laid on c2.
  - "survivor-1: end":
      - A tree was laid on g4.
  - "zombies: end":
      - A tree was laid on c3.
  - "survivor-1: end":
      - A tree was laid on f4.
  - "zombies: end":
      - A tree was laid on a7.
  - "survivor-1: end":
      - A tree was laid on f8.
  - "zombies: end":
      - A tree was laid on f6.
  - "survivor-1: end":
      - A tree was laid on e7.
  - "zombies: end":
      - A zombie starts on h7.
      - A zombie starts on b7.
      - A zombie starts on c8.
  - "survivor-1: place c1":
      - Ann starts on c1.
  - "survivor-1: end":
      - The coin fell for the survivors, who begin.
  - "survivor-1: move c1 d4":
      - Ann ran from c1 to d4.
  - "survivor-1: end":
      []
  - "zombies: horde":
      - The zombie on b7 shambled to d5.
      - The zombie on c8 shambled to c4.
      - The zombie on h7 shambled to f5.
  - "zombies: spawn a6":
      - A new zombie came in on a6.
  - "zombies: end":
      []
  - "survivor-1: move d4 e6":
      - Ann ran from d4 to e6.
  - "survivor-1: end":
      []
  - "zombies: horde":
      - The zombie on f5 shambled to e5.
      - The zombie on e5 went for Ann, who rolled 5 and dodged.
      - The zombie on d5 shambled to d6.
      - "The zombie on d6 went for Ann, who rolled 3: bitten, 1 of 3."
      - The zombie on c4 shambled to c6.
      - The zombie on a6 shambled to d7.
  - "zombies: end":
      []
  - "survivor-1: shove e6 d6":
      - Ann broke free and shoved the zombie on d6, who had nowhere to go.
  - "survivor-1: shove e6 e5":
      - Ann shoved the zombie on e5 back to e3.
  - "survivor-1: end":
      []
  - "zombies: horde":
      - "The zombie on d6 went for Ann, who rolled 2: bitten, 2 of 3."
      - The zombie on d6 went for Ann, who rolled 4 and dodged.
      - The zombie on e3 shambled to e5.
      - "The zombie on e5 went for Ann, who rolled 3: bitten, 3 of 3."
      - Ann turned into a zombie on e6.
outcome:
  winners:
    - zombies
  ending: everyone turned
  summary: Nobody made it out of the forest.
position:
  options:
    setup: manual
    survivors: 1
    bites: 3
    stamina: 4
    spawns: 1
    rounds: 30
  seats:
    - zombies
    - survivor-1
  stage: over
  turn: zombies
  turnNumber: 16
  opener: survivor-1
  round: 3
  trees:
    - c2
    - g4
    - c3
    - f4
    - a7
    - f8
    - f6
    - e7
  pieces:
    - { id: 1, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: e5 }
    - { id: 2, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: d6 }
    - { id: 3, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: c6 }
    - { id: 4, kind: zombie, seat: survivor-1, name: Ann, points: 0, bites: 0, stun: 0, heldBy: [], at: e6 }
    - { id: 5, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: d7 }
  unplaced:
    []
  nextId: 6
  added:
    []
  escaped:
    []
  honoured:
    []
