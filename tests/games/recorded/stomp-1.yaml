seed: 1
players: 4
options:
  stamina: 5
opening:
  - The coin fell for the zombies, who begin.
orders:
  - "zombies: horde":
      - The zombie on f7 shambled to f3.
      - The zombie on e8 shambled to d5.
      - The zombie on b8 shambled to c5.
      - The zombie on a8 shambled to b5.
      - The zombie on g8 shambled to f5.
  - "zombies: spawn g8":
      - A new zombie came in on g8.
  - "zombies: end":
      []
  - "survivor-1: move g1 g3":
      - Ann ran from g1 to g3.
  - "survivor-1: end":
      []
  - "survivor-2: move e1 a2":
      - Ben ran from e1 to a2.
  - "survivor-2: end":
      []
  - "survivor-3: move f1 d4":
      - Cal ran from f1 to d4.
  - "survivor-3: end":
      []
  - "zombies: move c5 c1":
      - The zombie on c5 shambled to c1.
  - "zombies: horde":
      - "The zombie on f3 went for Ann, who rolled 2: bitten, 1 of 3."
      - "The zombie on f3 went for Ann, who rolled 3: bitten, 2 of 3."
      - The zombie on d5 went for Cal, who rolled 6 and dodged.
      - "The zombie on d5 went for Cal, who rolled 1: bitten, 1 of 3."
      - The zombie on b5 shambled to c4.
      - The zombie on c4 went for Cal, who rolled 6 and dodged.
      - The zombie on f5 shambled to e4.
      - The zombie on e4 went for Cal, who rolled 4 and dodged.
      - The zombie on g8 shambled to e6.
  - "zombies: spawn d8":
      - A new zombie came in on d8.
  - "zombies: end":
      []
  - "survivor-1: end":
      []
  - "survivor-2: move a2 a6":
      - Ben ran from a2 to a6.
  - "survivor-2: move a6 a7":
      - Ben ran from a6 to a7.
  - "survivor-2: end":
      []
  - "survivor-3: shove d4 d5":
      - "Cal broke free and shoved the zombie on d5 back to d6, into a tree: stunned."
  - "survivor-3: move d4 b5":
      - Cal ran from d4 to b5.
  - "survivor-3: end":
      []
  - "zombies: horde":
      - The zombie on f3 went for Ann, who rolled 4 and dodged.
      - "The zombie on f3 went for Ann, who rolled 1: bitten, 3 of 3."
      - Ann turned into a zombie on g3.
      - The zombie on c4 shambled to c5.
      - "The zombie on c5 went for Cal, who rolled 3: bitten, 2 of 3."
      - The zombie on e4 shambled to b4.
      - The zombie on c1 shambled to a3.
      - The zombie on d8 shambled to e7.
  - "zombies: spawn a8":
      - A new zombie came in on a8.
  - "zombies: end":
      []
  - "survivor-1: end":
      []
  - "survivor-2: shove a7 a8":
      - Ben shoved the zombie on a8, who had nowhere to go.
  - "survivor-2: move a7 b8":
      - Ben ran from a7 to b8.
  - "survivor-2: escape b8":
      - Ben escaped from b8!
  - "survivor-3: shove b5 c5":
      - "Cal broke free and shoved the zombie on c5 back to d5, into a tree: stunned."
  - "survivor-3: move b5 b8":
      - Cal ran from b5 to b8.
  - "survivor-3: end":
      []
  - "zombies: horde":
      - The zombie on a8 went for Cal, who rolled 4 and dodged.
      - "The zombie on a8 went for Cal, who rolled 3: bitten, 3 of 3."
      - Cal turned into a zombie on b8.
outcome:
  winners:
    - survivor-2
  ending: somebody escaped
  summary: Ben reached the helicopter.
position:
  options:
    setup: random
    survivors: 1
    bites: 3
    stamina: 5
    spawns: 1
    rounds: 30
  seats:
    - zombies
    - survivor-1
    - survivor-2
    - survivor-3
  stage: over
  turn: zombies
  turnNumber: 25
  opener: zombies
  round: 4
  trees:
    - h5
    - d7
    - f2
    - c8
    - e5
    - g7
    - g4
    - e3
  pieces:
    - { id: 1, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 1, heldBy: [], at: d5 }
    - { id: 2, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: f3 }
    - { id: 3, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: a3 }
    - { id: 4, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: d6 }
    - { id: 5, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: b4 }
    - { id: 6, kind: zombie, seat: survivor-1, name: Ann, points: 0, bites: 0, stun: 0, heldBy: [], at: g3 }
    - { id: 8, kind: zombie, seat: survivor-3, name: Cal, points: 0, bites: 0, stun: 0, heldBy: [], at: b8 }
    - { id: 9, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: e6 }
    - { id: 10, kind: zombie, seat: zombies, points: 4, bites: 0, stun: 0, heldBy: [], at: e7 }
    - { id: 11, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: a8 }
  unplaced:
    []
  nextId: 12
  added:
    []
  escaped:
    - { seat: survivor-2, name: Ben }
  lastFallen: survivor-3
