- name: "the source's chain: X1 then X2"
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: s24 }
      - { kind: zombie, at: s22 }
      - { kind: zombie, at: s20 }
      - { kind: zombie, at: t20 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: ad30 }
    orders: kill s24 s22 s20
  expect:
    refused: null
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: s20 }
      - { kind: zombie, at: t20 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: ad30 }

- name: "the source's chain: X3 is adjacent to X2"
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: s24 }
      - { kind: zombie, at: s22 }
      - { kind: zombie, at: s20 }
      - { kind: zombie, at: t20 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: ad30 }
    orders: kill s24 s22 s20 t20
  expect:
    refused: 0
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: s24 }
      - { kind: zombie, at: s22 }
      - { kind: zombie, at: s20 }
      - { kind: zombie, at: t20 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: ad30 }

- name: Campbells are safe from madmen while three packs stand
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: s24 }
      - { kind: campbell, at: s20 }
      - { kind: pack, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: pack, at: l30 }
    orders: kill s24 s20
  expect:
    refused: 0
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: s24 }
      - { kind: campbell, at: s20 }
      - { kind: pack, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: pack, at: l30 }

- name: a chain may clear the room and then take its pack
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: n16 }
      - { kind: zombie, at: n12 }
      - { kind: pack, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: campbell, at: u21 }
    orders: kill n16 n12 l12
  expect:
    refused: null
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: campbell, at: u21 }

- name: a guarded pack is no victim
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: n12 }
      - { kind: zombie, at: p16 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }
    orders: kill n12 l12
  expect:
    refused: 0
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: n12 }
      - { kind: zombie, at: p16 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }

- name: a madman who thins the room lives
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: n20 }
      - { kind: zombie, at: n16 }
      - { kind: zombie, at: k11 }
      - { kind: zombie, at: k13 }
      - { kind: zombie, at: q11 }
      - { kind: zombie, at: q17 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }
    orders: kill n20 n16
  expect:
    refused: null
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: n16 }
      - { kind: zombie, at: k11 }
      - { kind: zombie, at: k13 }
      - { kind: zombie, at: q11 }
      - { kind: zombie, at: q17 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }

- name: a madman who does not, dies
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: n20 }
      - { kind: zombie, at: m17 }
      - { kind: zombie, at: k11 }
      - { kind: zombie, at: k13 }
      - { kind: zombie, at: q11 }
      - { kind: zombie, at: q17 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }
    orders: move n20 n16
  expect:
    refused: null
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: zombie, at: m17 }
      - { kind: zombie, at: k11 }
      - { kind: zombie, at: k13 }
      - { kind: zombie, at: q11 }
      - { kind: zombie, at: q17 }
      - { kind: pack, at: l12 }
      - { kind: campbell, at: u21 }

- name: a blast takes the whole cluster, but not diagonals
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: s19 }
      - { kind: zombie, at: s22 }
      - { kind: zombie, at: t22 }
      - { kind: zombie, at: t23 }
      - { kind: zombie, at: u24 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: shoot s19 north
  expect:
    refused: null
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: s19 }
      - { kind: zombie, at: u24 }
      - { kind: pack, at: l12 }

- name: a point-blank shot kills the shooter
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: s19 }
      - { kind: campbell, at: w19 }
      - { kind: zombie, at: s20 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: shoot s19 north
  expect:
    refused: null
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: w19 }
      - { kind: pack, at: l12 }

- name: a pack neither dies with its guard nor conducts
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: l17 }
      - { kind: zombie, at: l13 }
      - { kind: zombie, at: l11 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: shoot l17 south
  expect:
    refused: null
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: l17 }
      - { kind: zombie, at: l11 }
      - { kind: pack, at: l12 }

- name: a window reaches that side only
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: r31 }
      - { kind: campbell, at: s31 }
      - { kind: zombie, at: t35 }
      - { kind: zombie, at: u35 }
      - { kind: zombie, at: af21 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: window r31 u35; window s31 af21
  expect:
    refused: 1
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: r31 }
      - { kind: campbell, at: s31 }
      - { kind: zombie, at: af21 }
      - { kind: pack, at: l12 }

- name: the overrun outside is closed
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: u31 }
      - { kind: zombie, at: u5 }
      - { kind: zombie, at: u6 }
      - { kind: zombie, at: u7 }
      - { kind: zombie, at: u8 }
      - { kind: zombie, at: u9 }
      - { kind: zombie, at: t9 }
      - { kind: pack, at: l12 }
    dice: [ 6, 6, 6 ]
    orders: move u31 u32
  expect:
    refused: 0
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: u31 }
      - { kind: zombie, at: u5 }
      - { kind: zombie, at: u6 }
      - { kind: zombie, at: u7 }
      - { kind: zombie, at: u8 }
      - { kind: zombie, at: u9 }
      - { kind: zombie, at: t9 }
      - { kind: pack, at: l12 }

- name: eleven steps from the door to safety
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: u31 }
      - { kind: pack, at: l12 }
    dice: [ 6, 4, 1 ]
    orders: move u31 u41; escape u41
  expect:
    refused: null
    turn: null
    winners: [ campbells ]
    diceLeft: 0
    pieces:
      - { kind: pack, at: l12 }

- name: the sixth zombie kills, and the body is a pack
  scenario:
    round: 2
    turn: zombies
    pieces:
      - { kind: campbell, at: u21 }
      - { kind: campbell, at: ad30 }
      - { kind: zombie, at: r18 }
      - { kind: zombie, at: s18 }
      - { kind: zombie, at: w18 }
      - { kind: zombie, at: x18 }
      - { kind: zombie, at: x24 }
      - { kind: zombie, at: q21 }
      - { kind: pack, at: l12 }
    orders: move q21 r21
  expect:
    refused: null
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: pack, at: u21 }
      - { kind: campbell, at: ad30 }
      - { kind: zombie, at: r18 }
      - { kind: zombie, at: s18 }
      - { kind: zombie, at: w18 }
      - { kind: zombie, at: x18 }
      - { kind: zombie, at: x24 }
      - { kind: zombie, at: r21 }
      - { kind: pack, at: l12 }

- name: a madman stops a pack spawning
  scenario:
    round: 2
    turn: zombies
    pieces:
      - { kind: pack, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: madman, at: l13 }
      - { kind: campbell, at: u21 }
    dice: [ 1, 1, 1 ]
    orders: end
  expect:
    refused: null
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: pack, at: l12 }
      - { kind: pack, at: ad12 }
      - { kind: madman, at: l13 }
      - { kind: campbell, at: u21 }
      - { kind: zombie, at: ad13 }

- name: no shooting the madmen before they have moved
  scenario:
    round: 1
    turn: campbells
    pieces:
      - { kind: campbell, at: u20 }
      - { kind: madman, at: u24 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: shoot u20 north
  expect:
    refused: 0
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: u20 }
      - { kind: madman, at: u24 }
      - { kind: pack, at: l12 }

- name: a Campbell ends the chain
  scenario:
    round: 2
    turn: madmen
    pieces:
      - { kind: madman, at: s24 }
      - { kind: campbell, at: s22 }
      - { kind: campbell, at: ad30 }
      - { kind: zombie, at: s19 }
      - { kind: pack, at: l12 }
    orders: kill s24 s22 s19
  expect:
    refused: 0
    turn: madmen
    winners: null
    diceLeft: 0
    pieces:
      - { kind: madman, at: s24 }
      - { kind: campbell, at: s22 }
      - { kind: campbell, at: ad30 }
      - { kind: zombie, at: s19 }
      - { kind: pack, at: l12 }

- name: a madman stops an ordered spawn too
  scenario:
    round: 2
    turn: zombies
    pieces:
      - { kind: pack, at: l12 }
      - { kind: madman, at: l13 }
      - { kind: campbell, at: u21 }
    orders: spawn l12 m12
  expect:
    refused: 0
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: pack, at: l12 }
      - { kind: madman, at: l13 }
      - { kind: campbell, at: u21 }

- name: a shot that kills nothing is refused
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: l17 }
      - { kind: zombie, at: l11 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: shoot l17 south
  expect:
    refused: 0
    turn: campbells
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: l17 }
      - { kind: zombie, at: l11 }
      - { kind: pack, at: l12 }

- name: a built wall stops a zombie
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: u24 }
      - { kind: zombie, at: u26 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: wall u24 north; move u24 u23; end; move u26 u24
  expect:
    refused: 3
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: u23 }
      - { kind: zombie, at: u26 }
      - { kind: pack, at: l12 }

- name: cut off, with no madman to help
  scenario:
    round: 2
    turn: campbells
    pieces:
      - { kind: campbell, at: ad30 }
      - { kind: campbell, at: n21 }
      - { kind: zombie, at: r25 }
      - { kind: zombie, at: s25 }
      - { kind: zombie, at: w25 }
      - { kind: zombie, at: x25 }
      - { kind: zombie, at: r31 }
      - { kind: zombie, at: s31 }
      - { kind: zombie, at: y18 }
      - { kind: zombie, at: z18 }
      - { kind: zombie, at: ad18 }
      - { kind: zombie, at: ae18 }
      - { kind: zombie, at: y24 }
      - { kind: zombie, at: z24 }
      - { kind: pack, at: l12 }
    dice: [ 1, 1, 1 ]
    orders: end
  expect:
    refused: null
    turn: zombies
    winners: null
    diceLeft: 0
    pieces:
      - { kind: campbell, at: n21 }
      - { kind: zombie, at: r25 }
      - { kind: zombie, at: s25 }
      - { kind: zombie, at: w25 }
      - { kind: zombie, at: x25 }
      - { kind: zombie, at: r31 }
      - { kind: zombie, at: s31 }
      - { kind: zombie, at: y18 }
      - { kind: zombie, at: z18 }
      - { kind: zombie, at: ad18 }
      - { kind: zombie, at: ae18 }
      - { kind: zombie, at: y24 }
      - { kind: zombie, at: z24 }
      - { kind: pack, at: l12 }
