game: apocalypse
spawning: false
zombies: player
turn: zombies
pieces:
  - { kind: survivor, model: captain, at: x26, warlord: true }
  - { kind: survivor, model: volunteer, unit: dockers, at: x29, count: 8 }
  - { kind: barricade, at: s31, seat: player-1 }
  - { kind: barricade, at: x31, seat: player-1 }
  - { kind: grunt, at: z35, count: 12 }
orders: move A ad30
dice: [6, 6]
