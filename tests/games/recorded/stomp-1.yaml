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
      - The zombie on f8 shambled to f4.
      - The zombie on a8 shambled to b5.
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
  - "survivor-3: move f1 g2":
      - Cal ran from f1 to g2.
  - "survivor-3: end":
      []
  - "zombies: move g8 f8":
      - The zombie on g8 shambled to f8.
  - "zombies: horde":
      - "The zombie on f3 went for Ann, who rolled 2: bitten, 1 of 3."
      - "The zombie on f3 went for Ann, who rolled 3: bitten, 2 of 3."
      - The zombie on b5 shambled to b2.
      - The zombie on c5 shambled to a3.
      - The zombie on d5 shambled to d1.
      - The zombie on f4 shambled to d2.
      - The zombie on f8 shambled to f5.
  - "zombies: spawn g8":
      - A new zombie came in on g8.
  - "zombies: end":
      []
  - "survivor-1: shove g3 f3":
      - "Ann broke free and shoved the zombie on f3 into a tree: stunned."
  - "survivor-1: end":
      []
  - "survivor-2: shove a2 a3":
      - Ben shoved the zombie on a3 back to a5.
  - "survivor-2: move a2 b4":
      - Ben ran from a2 to b4.
  - "survivor-2: end":
      []
  - "survivor-3: end":
      []
  - "zombies: bite f3 g3":
      - The zombie on f3 went for Ann, who rolled 6 and dodged.
  - "zombies: horde":
      - "The zombie on f3 went for Ann, who rolled 1: bitten, 3 of 3."
      - Ann turned into a zombie on g3.
      - The zombie on b2 shambled to b3.
      - The zombie on b3 went for Ben, who rolled 6 and dodged.
      - The zombie on a5 shambled to b5.
      - The zombie on b5 went for Ben, who rolled 4 and dodged.
      - The zombie on d1 shambled to g1.
      - The zombie on d2 shambled to c4.
      - The zombie on f5 shambled to c6.
      - The zombie on g8 shambled to f5.
  - "zombies: spawn b8":
      - A new zombie came in on b8.
  - "zombies: end":
      []
  - "survivor-1: bite g3 g2":
      - Zombie Ann on g3 went for Cal, who rolled 4 and dodged.
  - "survivor-1: bite g3 g2":
      - "Zombie Ann on g3 went for Cal, who rolled 1: bitten, 1 of 3."
  - "survivor-1: end":
      []
  - "survivor-2: move b4 a8":
      - Ben ran from b4 to a8.
  - "survivor-2: end":
      []
  - "survivor-3: shove g2 g3":
      - "Cal broke free and shoved Zombie Ann on g3 into a tree: stunned."
  - "survivor-3: shove g2 g1":
      - Cal shoved the zombie on g1, who had nowhere to go.
  - "survivor-3: move g2 h2":
      - Cal ran from g2 to h2.
  - "survivor-3: end":
      []
  - "zombies: horde":
      - "The zombie on b8 went for Ben, who rolled 3: bitten, 1 of 3."
      - The zombie on b8 went for Ben, who rolled 4 and dodged.
      - The zombie on g1 shambled to g2.
      - "The zombie on g2 went for Cal, who rolled 3: bitten, 2 of 3."
      - The zombie on b5 shambled to a7.
      - The zombie on b3 shambled to e2.
      - The zombie on c4 shambled to d1.
      - The zombie on c6 shambled to b7.
      - The zombie on f5 shambled to f4.
  - "zombies: spawn d8":
      - A new zombie came in on d8.
  - "zombies: end":
      []
  - "survivor-1: end":
      []
  - "survivor-2: shove a8 b8":
      - "Ben broke free and shoved the zombie on b8 into a tree: stunned."
  - "survivor-2: escape a8":
      - Ben escaped from a8!
  - "survivor-3: shove h2 g2":
      - "Cal broke free and shoved the zombie on g2 into a tree: stunned."
  - "survivor-3: end":
      []
  - "zombies: horde":
      - The zombie on g2 went for Cal, who rolled 5 and dodged.
      - The zombie on g2 went for Cal, who rolled 6 and dodged.
      - The zombie on e2 shambled to h1.
      - The zombie on d1 shambled to g1.
      - The zombie on d8 shambled to f6.
      - The zombie on b7 shambled to e6.
      - The zombie on a7 shambled to d6.
  - "zombies: spawn h8":
      - A new zombie came in on h8.
  - "zombies: end":
      []
  - "survivor-1: move g3 h3":
      - Zombie Ann on g3 shambled to h3.
  - "survivor-1: end":
      []
  - "survivor-3: shove h2 h3":
      - "Cal shoved Zombie Ann on h3 back to h4, into a tree: stunned."
  - "survivor-3: shove h2 g2":
      - "Cal shoved the zombie on g2 into a tree: stunned."
  - "survivor-3: move h2 h3":
      - Cal ran from h2 to h3.
  - "survivor-3: end":
      []
  - "zombies: end":
      []
  - "survivor-1: bite h4 h3":
      - "Zombie Ann on h4 went for Cal, who rolled 1: bitten, 3 of 3."
      - Cal turned into a zombie on h3.
outcome:
  winners:
    - survivor-2
  ending: somebody escaped
  summary: Ben reached the helicopter. Honours to Ann, who turned and then drew blood.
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
  turn: survivor-1
  turnNumber: 33
  opener: zombies
  round: 6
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
    - { id: 1, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: h1 }
    - { id: 2, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: f3 }
    - { id: 3, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: d6 }
    - { id: 4, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: g2 }
    - { id: 5, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: g1 }
    - { id: 6, kind: zombie, seat: survivor-1, name: Ann, points: 2, bites: 0, stun: 1, heldBy: [], at: h4 }
    - { id: 8, kind: zombie, seat: survivor-3, name: Cal, points: 0, bites: 0, stun: 0, heldBy: [], at: h3 }
    - { id: 9, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: e6 }
    - { id: 10, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: f4 }
    - { id: 11, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: b8 }
    - { id: 12, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: f6 }
    - { id: 13, kind: zombie, seat: zombies, points: 0, bites: 0, stun: 0, heldBy: [], at: h8 }
  unplaced:
    []
  nextId: 14
  added:
    []
  escaped:
    - { seat: survivor-2, name: Ben }
  honoured:
    - survivor-1
