game: apocalypse
round: 3
spawning: false
zombies: player
pieces:
  - { kind: wood, at: n34, to: r38 }
  - { kind: wood, at: am18, to: aq22 }
  - { kind: ruin, at: ae33, to: ah36 }
  - { kind: ruin, at: l10, to: p14 }
  - { kind: building, at: g24, to: k28 }
  - { kind: building, at: ag8, to: ak12 }
  - { kind: survivor, model: captain, at: x25, warlord: true }
  - { kind: survivor, model: sergeant, unit: dockers, at: w30 }
  - { kind: survivor, model: volunteer, unit: dockers, at: v29, count: 7 }
  - { kind: survivor, model: sergeant, unit: fishers, at: ad29 }
  - { kind: survivor, model: volunteer, unit: fishers, at: ac28, count: 6 }
  - { kind: survivor, model: marksman, unit: marksmen, at: v25, count: 3 }
  - { kind: survivor, model: lorry, unit: lorry, at: z23 }
  - { kind: barricade, at: s31, seat: player-1 }
  - { kind: barricade, at: r26, upright: true, seat: player-1 }
  - { kind: barricade, at: ae25, upright: true, seat: player-1 }
  - { kind: grunt, at: z34, count: 16, horde: A }
  - { kind: brute, model: volunteer, at: x32, horde: A }
  - { kind: grunt, at: ah29, count: 7, horde: B }
  - { kind: grunt, at: h40, count: 24, horde: C }
  - { kind: grunt, at: u6, count: 30, horde: D }
  - { kind: grunt, at: ar38, count: 18, horde: E }
  - { kind: grunt, at: f17, count: 14, horde: F }
orders: move captain y28; shoot marksmen A; shoot fishers B
dice: [6, 5, 6, 4, 6, 5, 6, 2, 5, 6, 4, 5, 6, 1, 5, 6, 4, 2, 5, 6, 5, 4, 1, 2, 6, 5, 1, 4, 2, 2, 1, 3, 2, 1, 2, 3, 1, 2, 2, 1, 3, 2, 1, 2, 2, 1, 1, 2, 2, 1, 2, 1, 2, 2, 1, 2, 1, 2, 2, 1]
