game: apocalypse
spawning: false
pieces:
  - { kind: survivor, model: prior, at: x27, warlord: true }
  - { kind: survivor, model: warden, unit: wardens, at: x29, count: 5 }
  - { kind: grunt, at: x36, count: 20 }
orders: charge wardens A
dice: [2, 4]
