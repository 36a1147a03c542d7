game: apocalypse
spawning: false
pieces:
  - { kind: survivor, model: prior, at: x25, warlord: true }
  - { kind: survivor, model: warden, unit: wardens, at: x29, count: 5 }
  - { kind: grunt, at: x31, horde: A }
  - { kind: grunt, at: x34, count: 19, horde: A }
orders: move prior x26
dice: [3, 3]
