seed: 1
players: 2
opening:
  - "39 grunts came out of the fog: 6 north, 10 east, 9 south, 14 west."
  - "The survivors rolled 6 and the zombies 5: the survivors begin."
orders:
  - "player-1: barricade dockers":
      - Dockers failed to put up a barricade (rolled 1, 5, 4, 3, 2, 5, 1, 4, 1, 5, 2, 1, needing 6s).
  - "player-1: barricade fishers":
      - Fishers put up wall1 on ae28 (rolled 5, 4, 2, 6, 2, 3, 4, 5, 2, 5, 5, 1, needing 6s).
  - "player-2: barricade wardens":
      - Wardens put up wall2 on u18 (rolled 6, 4, 2, 4, 5, 5, needing 6s).
  - "player-2: barricade keepers":
      - Keepers put up wall3 on r21 (rolled 1, 6, 3, 5, 1, 5, needing 6s).
  - "player-2: move strider w29":
      - "Strider moved 4″ to w29 (difficult terrain: the best of 6, 3)."
  - "player-1: shoot gunners B":
      - "Gunners fired at horde B: 11 hits (1 Lethal Blow), 1 slain. The noise draws 4 grunts to the east edge."
  - "player-2: shoot strider B":
      - "Strider fired at horde B: 4 hits, 1 slain. The noise draws 1 grunt to the north edge."
  - "player-2: end":
      []
  - "player-1: end":
      - "44 grunts came out of the fog: 8 north, 11 east, 11 south, 14 west. Noise and the wait for room had added 5."
      - Horde B joined horde F, now 19 strong.
      - Horde C joined horde G, now 20 strong.
      - Hordes F, D, H, G, E and A shambled closer.
      - Horde H joined horde D, now 28 strong.
  - "player-1: volley":
      - "Dockers fired at horde D: 5 hits (1 Lethal Blow), 1 slain. The noise draws 7 grunts to the north edge."
      - "Fishers fired at horde F: 5 hits, none slain. The noise draws 6 grunts to the east edge."
      - "Gunners fired at horde G: 13 hits (2 Lethal Blows), 3 slain. The noise draws 2 grunts to the east edge."
      - "Marksmen fired at horde G: 2 hits (1 Lethal Blow), 1 slain. The noise draws 1 grunt to the south edge."
  - "player-1: end":
      []
  - "player-2: barricade wardens":
      - Wardens failed to put up a barricade (rolled 4, 5, 3, 2, 3, 1, needing 6s).
  - "player-2: barricade keepers":
      - Keepers put up wall4 on r26 (rolled 1, 6, 1, 5, 3, 4, needing 6s).
  - "player-2: shoot strider D":
      - "Strider fired at horde D: 5 hits (1 Lethal Blow), 2 slain. The noise draws 1 grunt to the north edge."
  - "player-2: move lampbearer w27":
      - "Lampbearer moved 1″ to w27 (difficult terrain: the best of 5, 5)."
  - "player-2: end":
      - "58 grunts came out of the fog: 16 north, 17 east, 11 south, 14 west. Noise and the wait for room had added 17."
      - Horde J joined horde F, now 36 strong.
      - Hordes F, D, I, E, G, K, A and L shambled closer.
      - Horde L joined horde D, now 39 strong.
      - Horde E joined horde I, now 24 strong.
      - "7 units fired overwatch at horde D: strider slew 1, fishers slew 3 and keepers slew 1. The noise draws 16 grunts."
      - Horde D charged strider, needing 9 (rolled 2+6, and re-rolled the lower for 6+4).
      - "3 units fired overwatch at horde F: gunners slew 2, marksmen slew 1 and wardens slew 2. The noise draws 10 grunts."
      - Horde F failed to charge fishers, needing 9 (rolled 3+1, and re-rolled both for 3+2).
      - Strider faced the dead without fear (rolled 4+3, needing 10 or less).
      - Lampbearer faced the dead without fear (rolled 1+2, needing 10 or less).
      - Strider was shaken (2 on the damage table).
      - Strider was stunned (4 on the damage table).
      - Strider was stunned (4 on the damage table).
      - "Strider and lampbearer made 6 attacks: horde D lost 3 models. Horde D made 58 attacks: strider lost 4 hull points and lampbearer lost 1 wound."
      - Strider was wrecked.
  - "player-2: move prior ac22":
      - "Prior moved 4″ to aa22 (difficult terrain: the best of 4, 5)."
  - "player-1: move captain ac22":
      - "Captain moved 3″ to z22 (difficult terrain: the best of 4, 2)."
  - "player-1: barricade dockers":
      - Dockers put up wall5 on ab31 and wall6 on u25 (rolled 2, 1, 2, 6, 4, 1, 5, 2, 4, 4, 5, 6, needing 6s).
  - "player-2: move lampbearer z23":
      - "Lampbearer disengaged 5″ to z23 (difficult terrain: the best of 3, 6)."
  - "player-2: shoot prior D":
      - "Prior fired at horde D: 1 hit, none slain. The noise draws 1 grunt to the east edge."
  - "player-2: end":
      []
  - "player-1: barricade fishers":
      - Fishers put up wall7 on ae23, wall8 on x25 and wall9 on ab30 (rolled 5, 6, 1, 6, 3, 2, 2, 3, 3, 6, 1, 2, needing 6s).
  - "player-1: shoot gunners D":
      - "Gunners fired at horde D: 12 hits (2 Lethal Blows), 2 slain. The noise draws 3 grunts to the east edge."
  - "player-1: volley":
      - "Captain fired at horde D: 1 hit (1 Lethal Blow), 1 slain."
      - "Marksmen fired at horde G: 3 hits, none slain. The noise draws 3 grunts to the south edge."
  - "player-1: end":
      - "71 grunts came out of the fog: 17 north, 21 east, 22 south, 11 west. Noise and the wait for room had added 33."
      - Horde M joined horde I, now 41 strong.
      - Hordes D, K, G, I, F, A, O, N and P shambled closer.
      - "9 units fired overwatch at horde D: captain slew 1, fishers slew 1, gunners slew 3 and wardens slew 2. The noise draws 25 grunts."
      - Horde D charged dockers, needing 3 (rolled 5+5).
      - Horde F charged gunners, needing 12 (rolled 6+6).
      - Horde G failed to charge marksmen, needing 7 (rolled 3+2, and re-rolled both for 1+1).
      - Horde I charged dockers, needing 5 (rolled 1+6).
      - Horde D joined horde I, now 62 strong.
      - Horde K failed to charge wardens, needing 11 (rolled 5+5, and re-rolled the lower for 5+4).
      - Horde A charged dockers, needing 5 (rolled 6+1).
      - Horde A joined horde I, now 68 strong.
      - Dockers faced the dead without fear (rolled 5+3, needing 8 or less).
      - "Dockers made 25 attacks: horde I lost 2 models. Horde I made 132 attacks: dockers lost 10 models."
      - Dockers broke (rolled 2+5, needing 2 or less).
      - Dockers fell back 7″ to y23 (rolled 5+3).
      - 6 of the fallen rose as Brutes.
      - Gunners fought in fear, at WS 1 (rolled 6+6, needing 7 or less).
      - "Gunners made 9 attacks: horde F lost 1 model. Horde F made 24 attacks: gunners lost 3 models."
      - Gunners perished.
      - 3 of the fallen rose as Brutes.
      - Dockers failed to regroup (rolled 4+6, needing 2 or less).
      - Dockers fell back 6″ to w17 (rolled 6+2).
  - "player-1: move captain u19":
      - "Captain moved 4″ to x19 (difficult terrain: the best of 2, 4)."
  - "player-2: move prior v19":
      - "Prior disengaged 6″ to v19 (difficult terrain: the best of 1, 6)."
  - "player-2: shoot prior F":
      - "Prior fired at horde F: 1 hit, none slain. The noise draws 1 grunt to the south edge."
  - "player-2: end":
      []
  - "player-1: move fishers x22":
      - "Fishers disengaged 6″ to z24 (difficult terrain: the best of 6, 1)."
  - "player-1: shoot captain F":
      - "Captain fired at horde F: 1 hit, none slain. The noise draws 1 grunt to the south edge."
  - "player-1: shoot fishers F":
      - "Fishers fired at horde F: 12 hits (1 Lethal Blow), 1 slain. The noise draws 6 grunts to the east edge."
  - "player-1: end":
      - Horde G joined horde F, now 48 strong.
      - "92 grunts came out of the fog: 20 north, 29 east, 24 south, 19 west. Noise and the wait for room had added 33."
      - Hordes F, I, K, O, S, N, T, R, Q and P shambled closer.
      - Hordes O, S and K joined horde F, now 105 strong.
      - Horde N joined horde R, now 50 strong.
      - "7 units fired overwatch at horde F: fishers slew 4, marksmen slew 1 and keepers slew 1. The noise draws 16 grunts."
      - Horde F charged fishers, needing 3 (rolled 2+4).
      - Horde I charged fishers, needing 3 (rolled 6+4).
      - Captain faced the dead without fear (rolled 3+3, needing 9 or less).
      - Fishers faced the dead without fear (rolled 4+4, needing 8 or less).
      - Marksmen fought in fear, at WS 1 (rolled 5+5, needing 8 or less).
      - Lampbearer faced the dead without fear (rolled 6+4, needing 10 or less).
      - "Lampbearer, captain, fishers and marksmen made 39 attacks: horde F lost 4 models and horde I lost 2 models. Horde F and horde I made 216 attacks: captain lost 1 model, fishers lost 9 models and marksmen lost 3 models."
      - Captain perished.
      - The captain, warlord of Harbour Watch, has fallen.
      - Marksmen perished.
      - Fishers broke (rolled 4+6, needing 2 or less).
      - Fishers fell back 1″ to x20 (rolled 2+1).
      - 8 of the fallen rose as Brutes.
      - Horde I joined horde F, now 173 strong.
      - Dockers failed to regroup (rolled 4+3, needing 2 or less).
      - Dockers fell back 6″ to q19 (rolled 2+6).
      - Fishers failed to regroup (rolled 5+6, needing 7 or less).
      - Fishers found no way out, and perished.
  - "player-1: end":
      []
  - "player-2: move prior s21":
      - "Prior moved 4″ to s21 (difficult terrain: the best of 3, 6)."
  - "player-2: move wardens s22":
      - "Wardens disengaged 6″ to s22 (difficult terrain: the best of 1, 6)."
  - "player-2: move lampbearer v22":
      - "Lampbearer disengaged 2″ to x22 (difficult terrain: the best of 3, 1)."
  - "player-2: shoot prior F":
      - "Prior fired at horde F: 1 hit, none slain."
  - "player-2: move keepers t23":
      - "Keepers moved 2″ to u23 (difficult terrain: the best of 2, 6)."
  - "player-2: shoot wardens F":
      - "Wardens fired at horde F: 8 hits (1 Lethal Blow), 1 slain. The noise draws 3 grunts to the west edge."
  - "player-2: shoot keepers F":
      - "Keepers fired at horde F: 8 hits, 1 wound, none slain. The noise draws 4 grunts to the west edge."
  - "player-2: shoot lampbearer F":
      - "Lampbearer fired at horde F: 1 hit, none slain."
  - "player-2: end":
      - "89 grunts came out of the fog: 15 north, 22 east, 26 south, 26 west. Noise and the wait for room had added 23."
      - Horde X joined horde W, now 52 strong.
      - Hordes F, T, P, W, R, Q, U and V shambled closer.
      - Hordes R and Q joined horde F, now 242 strong.
      - "4 units fired overwatch at horde F: wardens slew 1. The noise draws 6 grunts."
      - Horde F charged lampbearer, needing 3 (rolled 5+5).
      - Horde T charged dockers, needing 3 (rolled 3+4).
      - Dockers failed to regroup (rolled 4+6, needing 2 or less).
      - Dockers perished in flight.
      - Horde P charged lampbearer, needing 6 (rolled 3+6).
      - Horde P joined horde F, now 252 strong.
      - Lampbearer fought in fear, at WS 1 (rolled 6+6, needing 10 or less).
      - "Lampbearer made 3 attacks: horde F lost 1 model. Horde F made 3 attacks: lampbearer lost 1 model."
      - Lampbearer perished.
      - The lampbearer rose as a Brute.
      - Horde F consolidated 1″ to aa22 (rolled 1).
  - "player-2: charge wardens F":
      - Wardens charged horde F, needing 3 (rolled 1+4).
  - "player-2: move prior s23":
      - "Prior moved 2″ to s23 (difficult terrain: the best of 1, 3)."
  - "player-2: shoot prior T":
      - "Prior fired at horde T: 1 hit, none slain. The noise draws 1 grunt to the west edge."
  - "player-2: shoot keepers T":
      - "Keepers fired at horde T: 7 hits, 1 wound, none slain. The noise draws 2 grunts to the west edge."
  - "player-2: end":
      - Wardens faced the dead without fear (rolled 3+2, needing 10 or less).
      - "Wardens made 12 attacks: horde F lost 1 model. Horde F made 235 attacks: wardens lost 6 models."
      - Wardens perished.
      - 3 of the fallen rose as Brutes.
      - "87 grunts came out of the fog: 20 north, 20 east, 23 south, 24 west. Noise and the wait for room had added 9."
      - Horde AB joined horde W, now 76 strong.
      - Hordes T, W, V, Z, U, AA and Y shambled closer.
      - Horde T failed to charge keepers, needing 12 (rolled 6+2, and re-rolled the lower for 6+2).
      - "1 unit fired overwatch at horde W: none slain."
      - Horde W charged keepers, needing 9 (rolled 2+6, and re-rolled the lower for 6+6).
      - Horde W joined horde F, now 330 strong.
      - Horde U charged keepers, needing 2 (rolled 4+4).
      - Horde U joined horde F, now 345 strong.
      - Keepers faced the dead without fear (rolled 2+5, needing 10 or less).
      - "Keepers made 6 attacks: no harm done. Horde F made 318 attacks: keepers lost 6 models."
      - Keepers perished.
      - None of the fallen rose.
      - Horde F consolidated 6″ to x20 (rolled 6).
      - Horde T joined horde F, now 364 strong.
      - The rescue came for Last Vigil.
outcome:
  winners:
    - player-2
  ending: somebody was extracted
  summary: Last Vigil held out for 6 rounds, and got away.
position:
  options:
    noise: weapon
    resilience: false
    attackers: 0
    bites: false
    headshots: false
    surge: false
    spawn: original
    firstZombie: false
    units: 0
    firepower: 0
    ladders: steps
    zone: 12
  players:
    - { seat: player-1, army: Harbour Watch, alliance: battle-brothers, elites: [ bs, reroll-wounds ], trait: master-of-defence, quarters: 0 }
    - { seat: player-2, army: Last Vigil, alliance: battle-brothers, elites: [ wound, attack ], trait: inspiring-presence, quarters: 2 }
  zombiePlayer: false
  spawning: true
  first: survivors
  turn: 11
  awaited:
    []
  terrain:
    - { kind: building, from: 1589, to: 1786 }
    - { kind: ruin, from: 212, to: 361 }
    - { kind: wood, from: 1383, to: 1482 }
    - { kind: building, from: 1703, to: 1851 }
    - { kind: ruin, from: 1856, to: 1956 }
    - { kind: wood, from: 441, to: 637 }
    - { kind: building, from: 1064, to: 1261 }
    - { kind: wood, from: 899, to: 1000 }
  kinds:
    - { name: grunt, type: infantry, slot: troops, points: 0, ws: 3, bs: 0, s: 4, t: 3, w: 2, i: 5, a: 2, ld: 7, save: 4, invulnerable: 4, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [], nature: grunt, seat: zombies, columns: 1, rows: 1 }
    - { name: first-zombie, type: infantry, slot: troops, points: 0, ws: 6, bs: 0, s: 6, t: 6, w: 5, i: 5, a: 5, ld: 10, save: 3, invulnerable: 3, feelNoPain: 3, mastery: 0, capacity: 0, firePoints: 0, rules: [ rending, regenerate, eternal-warrior, independent-character ], weapons: [], nature: first-zombie, seat: zombies, columns: 1, rows: 1 }
    - { name: barricade, type: vehicle, slot: troops, points: 0, ws: 1, bs: 0, s: 0, t: 0, w: 12, i: 0, a: 0, ld: 0, save: 7, invulnerable: 7, feelNoPain: 7, mastery: 0, armour: [ 7, 7, 7 ], capacity: 0, firePoints: 0, rules: [], weapons: [], nature: barricade, seat: nobody, columns: 5, rows: 1 }
    - { name: barricade, type: vehicle, slot: troops, points: 0, ws: 1, bs: 0, s: 0, t: 0, w: 12, i: 0, a: 0, ld: 0, save: 7, invulnerable: 7, feelNoPain: 7, mastery: 0, armour: [ 7, 7, 7 ], capacity: 0, firePoints: 0, rules: [], weapons: [], nature: barricade, seat: nobody, columns: 1, rows: 5 }
    - { name: captain, type: infantry, slot: hq, points: 40, ws: 5, bs: 4, s: 3, t: 3, w: 4, i: 3, a: 3, ld: 9, save: 4, invulnerable: 5, feelNoPain: 5, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: sabre, type: melee, range: 0, strength: 1, wielder: 1, ap: 4, shots: 1, rules: [], price: 4, bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: captain, outfit: { model: captain, take: [], sell: [], upgrades: [ silencer, wound, ws, feel-no-pain ] }, warlord: true }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [ character ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: dockers, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] } }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: dockers, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] } }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [ character ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: fishers, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] } }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 3, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: fishers, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] } }
    - { name: gun-crew, type: infantry, slot: heavy-support, points: 22, ws: 3, bs: 4, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, save: 5, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [ bulky, relentless ], weapons: [ { name: machine-gun, type: heavy, range: 36, strength: 5, wielder: 0, ap: 4, shots: 3, rules: [ silenced ], price: 10, bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: gunners, outfit: { model: gun-crew, take: [], sell: [], upgrades: [ silencer, bs ] } }
    - { name: marksman, type: infantry, slot: elites, points: 13, ws: 3, bs: 5, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 8, save: 5, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [ stealth, reroll-wounds ], weapons: [ { name: long-rifle, type: heavy, range: 36, strength: 4, wielder: 0, ap: 6, shots: 1, rules: [ sniper, silenced ], price: 4, bought: false } ], nature: survivor, seat: player-1, columns: 1, rows: 1, home: marksmen, outfit: { model: marksman, take: [], sell: [], upgrades: [ silencer, wound ] } }
    - { name: prior, type: infantry, slot: hq, points: 75, ws: 6, bs: 5, s: 4, t: 4, w: 4, i: 5, a: 3, ld: 10, save: 3, invulnerable: 4, feelNoPain: 5, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, fearless, assault-grenades ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: longsword, type: melee, range: 0, strength: 0, wielder: 1, ap: 3, shots: 1, rules: [], price: 6, bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: prior, outfit: { model: prior, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain ] }, warlord: true }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 6, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: wardens, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] } }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 6, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: keepers, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] } }
    - { name: strider, type: walker, slot: heavy-support, points: 88, ws: 4, bs: 4, s: 6, t: 0, w: 4, i: 4, a: 3, ld: 0, save: 7, invulnerable: 5, feelNoPain: 7, mastery: 0, armour: [ 12, 12, 10 ], capacity: 0, firePoints: 0, rules: [ relentless, hammer-of-wrath ], weapons: [ { name: rotary-gun, type: heavy, range: 24, strength: 6, wielder: 0, ap: 4, shots: 4, rules: [ rending, silenced ], price: 20, bought: false }, { name: maul, type: melee, range: 0, strength: 0, wielder: 2, ap: 2, shots: 1, rules: [ unwieldy, two-handed ], price: 12, bought: false } ], nature: survivor, seat: player-2, columns: 2, rows: 2, home: strider, outfit: { model: strider, take: [], sell: [], upgrades: [ silencer, invulnerable ] } }
    - { name: lampbearer, type: infantry, slot: hq, points: 45, ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, save: 3, invulnerable: 7, feelNoPain: 5, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: staff, type: melee, range: 0, strength: 2, wielder: 1, ap: 4, shots: 1, rules: [], bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: lampbearer, outfit: { model: lampbearer, take: [], sell: [], upgrades: [ silencer, feel-no-pain ] } }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] }, risenFrom: 5 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 6 }
    - { name: gun-crew, type: infantry, slot: heavy-support, points: 22, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ bulky, relentless, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: machine-gun, type: heavy, range: 36, strength: 5, wielder: 0, ap: 4, shots: 3, rules: [ silenced ], price: 10, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: gun-crew, take: [], sell: [], upgrades: [ silencer, bs ] }, risenFrom: 9 }
    - { name: captain, type: infantry, slot: hq, points: 40, ws: 5, bs: 0, s: 3, t: 3, w: 4, i: 3, a: 3, ld: 9, save: 4, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: sabre, type: melee, range: 0, strength: 1, wielder: 1, ap: 4, shots: 1, rules: [], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: captain, take: [], sell: [], upgrades: [ silencer, wound, ws, feel-no-pain ] }, risenFrom: 4 }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] }, risenFrom: 7 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 8 }
    - { name: marksman, type: infantry, slot: elites, points: 13, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ stealth, reroll-wounds, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: long-rifle, type: heavy, range: 36, strength: 4, wielder: 0, ap: 6, shots: 1, rules: [ sniper, silenced ], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: marksman, take: [], sell: [], upgrades: [ silencer, wound ] }, risenFrom: 10 }
    - { name: lampbearer, type: infantry, slot: hq, points: 45, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: staff, type: melee, range: 0, strength: 2, wielder: 1, ap: 4, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: lampbearer, take: [], sell: [], upgrades: [ silencer, feel-no-pain ] }, risenFrom: 15 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 12 }
  units:
    - { name: prior, seat: player-2, models: [ { kind: 11, at: 1074 } ], size: 1, did: { firedOverwatch: true }, until: {} }
    - { name: wall1, seat: nobody, models: [ { kind: 3, at: 1230, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall2, seat: nobody, models: [ { kind: 2, at: 834, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall3, seat: nobody, models: [ { kind: 3, at: 881, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: F, seat: zombies, models: [ { kind: 0, at: 1032 }, { kind: 0, at: 1081 }, { kind: 0, at: 936 }, { kind: 0, at: 1124 }, { kind: 0, at: 982 }, { kind: 0, at: 887 }, { kind: 0, at: 938 }, { kind: 0, at: 884 }, { kind: 0, at: 1128 }, { kind: 0, at: 1029 }, { kind: 0, at: 790 }, { kind: 0, at: 930 }, { kind: 0, at: 1130 }, { kind: 0, at: 891 }, { kind: 0, at: 1126 }, { kind: 0, at: 796 }, { kind: 0, at: 883, lost: 1 }, { kind: 0, at: 1131 }, { kind: 0, at: 1028 }, { kind: 0, at: 746 }, { kind: 0, at: 885 }, { kind: 0, at: 981 }, { kind: 0, at: 932 }, { kind: 0, at: 983 }, { kind: 0, at: 978 }, { kind: 0, at: 882 }, { kind: 0, at: 988 }, { kind: 0, at: 984 }, { kind: 0, at: 793 }, { kind: 0, at: 987 }, { kind: 0, at: 985 }, { kind: 0, at: 1031 }, { kind: 0, at: 791 }, { kind: 0, at: 1129 }, { kind: 0, at: 1179 }, { kind: 0, at: 743 }, { kind: 0, at: 699 }, { kind: 0, at: 742 }, { kind: 0, at: 794 }, { kind: 0, at: 792 }, { kind: 0, at: 940 }, { kind: 0, at: 651 }, { kind: 0, at: 890 }, { kind: 0, at: 747 }, { kind: 0, at: 695 }, { kind: 0, at: 646 }, { kind: 0, at: 939 }, { kind: 0, at: 745 }, { kind: 0, at: 842 }, { kind: 0, at: 844 }, { kind: 0, at: 1034 }, { kind: 0, at: 893 }, { kind: 0, at: 789 }, { kind: 0, at: 846 }, { kind: 0, at: 1125, lost: 1 }, { kind: 0, at: 698 }, { kind: 0, at: 937 }, { kind: 0, at: 692 }, { kind: 0, at: 603 }, { kind: 0, at: 748 }, { kind: 0, at: 652 }, { kind: 0, at: 942 }, { kind: 0, at: 787 }, { kind: 0, at: 943 }, { kind: 0, at: 650 }, { kind: 0, at: 795 }, { kind: 0, at: 551 }, { kind: 0, at: 749 }, { kind: 0, at: 600 }, { kind: 0, at: 697 }, { kind: 0, at: 941 }, { kind: 0, at: 740 }, { kind: 0, at: 892 }, { kind: 0, at: 797 }, { kind: 0, at: 696 }, { kind: 0, at: 599 }, { kind: 0, at: 744 }, { kind: 0, at: 644 }, { kind: 0, at: 694 }, { kind: 0, at: 648 }, { kind: 0, at: 647 }, { kind: 0, at: 986 }, { kind: 0, at: 788 }, { kind: 0, at: 840 }, { kind: 0, at: 843 }, { kind: 0, at: 693 }, { kind: 0, at: 989 }, { kind: 0, at: 839 }, { kind: 0, at: 888 }, { kind: 0, at: 841 }, { kind: 0, at: 741 }, { kind: 0, at: 1036 }, { kind: 19, at: 1078, chargesIn: 8 }, { kind: 21, at: 933 }, { kind: 21, at: 934 }, { kind: 22, at: 1077 }, { kind: 0, at: 1369, lost: 1 }, { kind: 0, at: 1371 }, { kind: 0, at: 1368 }, { kind: 0, at: 1221 }, { kind: 0, at: 1464 }, { kind: 0, at: 1275 }, { kind: 0, at: 1370 }, { kind: 0, at: 1413 }, { kind: 0, at: 1412 }, { kind: 0, at: 1414 }, { kind: 0, at: 1270 }, { kind: 0, at: 1181 }, { kind: 0, at: 1324 }, { kind: 0, at: 1317 }, { kind: 0, at: 1372 }, { kind: 0, at: 1416 }, { kind: 0, at: 1366 }, { kind: 0, at: 1325 }, { kind: 0, at: 1318 }, { kind: 0, at: 1277 }, { kind: 0, at: 1320 }, { kind: 0, at: 1365, lost: 1 }, { kind: 0, at: 1367 }, { kind: 0, at: 1323 }, { kind: 0, at: 1509 }, { kind: 0, at: 1510 }, { kind: 0, at: 1316 }, { kind: 0, at: 1511 }, { kind: 0, at: 1461 }, { kind: 0, at: 1315 }, { kind: 0, at: 1463 }, { kind: 0, at: 1513 }, { kind: 0, at: 1558 }, { kind: 0, at: 1220 }, { kind: 0, at: 1269 }, { kind: 0, at: 1559 }, { kind: 0, at: 1462 }, { kind: 0, at: 1268 }, { kind: 0, at: 1364 }, { kind: 0, at: 1411 }, { kind: 0, at: 1225 }, { kind: 0, at: 1224 }, { kind: 0, at: 1084 }, { kind: 0, at: 1083 }, { kind: 0, at: 1178 }, { kind: 0, at: 1274 }, { kind: 0, at: 1226 }, { kind: 0, at: 1133 }, { kind: 0, at: 1227 }, { kind: 0, at: 1272 }, { kind: 0, at: 1319 }, { kind: 0, at: 1276 }, { kind: 0, at: 1132 }, { kind: 0, at: 1321 }, { kind: 0, at: 1180 }, { kind: 0, at: 1085 }, { kind: 0, at: 1037 }, { kind: 0, at: 1228 }, { kind: 0, at: 1273 }, { kind: 0, at: 1322 }, { kind: 0, at: 1415 }, { kind: 0, at: 1222 }, { kind: 0, at: 1229 }, { kind: 16, at: 889 }, { kind: 17, at: 1176 }, { kind: 17, at: 1035 }, { kind: 17, at: 1033 }, { kind: 17, at: 1177 }, { kind: 17, at: 1082 }, { kind: 20, at: 931 }, { kind: 21, at: 1080 }, { kind: 21, at: 935 }, { kind: 21, at: 886 }, { kind: 0, at: 505 }, { kind: 0, at: 549 }, { kind: 0, at: 992 }, { kind: 0, at: 848 }, { kind: 0, at: 944 }, { kind: 0, at: 554 }, { kind: 0, at: 799 }, { kind: 0, at: 649 }, { kind: 0, at: 507 }, { kind: 0, at: 456 }, { kind: 0, at: 598 }, { kind: 0, at: 552 }, { kind: 0, at: 605 }, { kind: 0, at: 645 }, { kind: 0, at: 654 }, { kind: 0, at: 701 }, { kind: 0, at: 897 }, { kind: 0, at: 1039 }, { kind: 0, at: 606 }, { kind: 0, at: 895 }, { kind: 0, at: 993 }, { kind: 0, at: 700 }, { kind: 0, at: 849 }, { kind: 0, at: 896 }, { kind: 0, at: 553 }, { kind: 0, at: 752 }, { kind: 0, at: 703 }, { kind: 0, at: 556 }, { kind: 0, at: 801 }, { kind: 0, at: 991 }, { kind: 0, at: 653 }, { kind: 0, at: 601 }, { kind: 0, at: 894 }, { kind: 0, at: 751 }, { kind: 0, at: 847 }, { kind: 0, at: 845 }, { kind: 0, at: 557 }, { kind: 0, at: 798 }, { kind: 0, at: 457 }, { kind: 0, at: 550 }, { kind: 0, at: 1087 }, { kind: 0, at: 604 }, { kind: 0, at: 1040 }, { kind: 0, at: 702 }, { kind: 0, at: 1088 }, { kind: 0, at: 750 }, { kind: 0, at: 946 }, { kind: 0, at: 800 }, { kind: 0, at: 655 }, { kind: 0, at: 945 }, { kind: 0, at: 1561 }, { kind: 0, at: 1560 }, { kind: 0, at: 1656 }, { kind: 0, at: 1557 }, { kind: 0, at: 1608 }, { kind: 0, at: 1460 }, { kind: 0, at: 1363 }, { kind: 0, at: 1514 }, { kind: 0, at: 1562 }, { kind: 0, at: 1609 }, { kind: 0, at: 1508 }, { kind: 0, at: 1515 }, { kind: 0, at: 1658 }, { kind: 0, at: 1507 }, { kind: 0, at: 1459 }, { kind: 0, at: 1611 }, { kind: 0, at: 1563 }, { kind: 0, at: 1610 }, { kind: 0, at: 1606 }, { kind: 0, at: 1512 }, { kind: 0, at: 1219 }, { kind: 0, at: 1314 }, { kind: 0, at: 1655 }, { kind: 0, at: 1266 }, { kind: 0, at: 1410 }, { kind: 0, at: 1267 }, { kind: 0, at: 1218 }, { kind: 0, at: 1361 }, { kind: 0, at: 1607 }, { kind: 0, at: 1362 }, { kind: 0, at: 1506 }, { kind: 23, at: 1030, chargesIn: 10 }, { kind: 24, at: 979 }, { kind: 24, at: 1076 }, { kind: 24, at: 980 }, { kind: 0, at: 359 }, { kind: 0, at: 409 }, { kind: 0, at: 454 }, { kind: 0, at: 547 }, { kind: 0, at: 408 }, { kind: 0, at: 555 }, { kind: 0, at: 360 }, { kind: 0, at: 594 }, { kind: 0, at: 546 }, { kind: 0, at: 404 }, { kind: 0, at: 455 }, { kind: 0, at: 499 }, { kind: 0, at: 595 }, { kind: 0, at: 500 }, { kind: 0, at: 642 }, { kind: 0, at: 543 }, { kind: 0, at: 502 }, { kind: 0, at: 830 }, { kind: 0, at: 602 }, { kind: 0, at: 450 }, { kind: 0, at: 503 }, { kind: 0, at: 781 }, { kind: 0, at: 691 }, { kind: 0, at: 357 }, { kind: 0, at: 504 }, { kind: 0, at: 452 }, { kind: 0, at: 405 }, { kind: 0, at: 734 }, { kind: 0, at: 453 }, { kind: 0, at: 498 }, { kind: 0, at: 592 }, { kind: 0, at: 406 }, { kind: 0, at: 496 }, { kind: 0, at: 501 }, { kind: 0, at: 640 }, { kind: 0, at: 458 }, { kind: 0, at: 506 }, { kind: 0, at: 548 }, { kind: 0, at: 596 }, { kind: 0, at: 544 }, { kind: 0, at: 597 }, { kind: 0, at: 410 }, { kind: 0, at: 687 }, { kind: 0, at: 358 }, { kind: 0, at: 641 }, { kind: 0, at: 407 }, { kind: 0, at: 739 }, { kind: 0, at: 495 }, { kind: 0, at: 545 }, { kind: 0, at: 593 }, { kind: 0, at: 877 }, { kind: 0, at: 497 }, { kind: 0, at: 638 }, { kind: 0, at: 447 }, { kind: 0, at: 451 }, { kind: 0, at: 878 }, { kind: 0, at: 542 }, { kind: 0, at: 590 }, { kind: 0, at: 448 }, { kind: 0, at: 733 }, { kind: 0, at: 591 }, { kind: 0, at: 829 }, { kind: 0, at: 494 }, { kind: 0, at: 926 }, { kind: 0, at: 976 }, { kind: 0, at: 403 }, { kind: 0, at: 975 }, { kind: 0, at: 449 }, { kind: 0, at: 686 }, { kind: 0, at: 401 }, { kind: 0, at: 927 }, { kind: 0, at: 402 }, { kind: 0, at: 974 }, { kind: 0, at: 311 }, { kind: 0, at: 639 }, { kind: 0, at: 310 }, { kind: 0, at: 1505 }, { kind: 0, at: 1360 }, { kind: 0, at: 1555 }, { kind: 0, at: 1654 }, { kind: 0, at: 1457 }, { kind: 0, at: 1556 }, { kind: 0, at: 1604 }, { kind: 0, at: 1659 }, { kind: 0, at: 1458 }, { kind: 0, at: 1554 }, { kind: 0, at: 1605 }, { kind: 0, at: 1653 }, { kind: 0, at: 1409 }, { kind: 0, at: 1408 }, { kind: 0, at: 1657 }, { kind: 0, at: 688 }, { kind: 0, at: 690 }, { kind: 0, at: 736 }, { kind: 0, at: 832 }, { kind: 0, at: 689 }, { kind: 0, at: 831 }, { kind: 0, at: 737 }, { kind: 0, at: 786 }, { kind: 0, at: 879 }, { kind: 0, at: 833, lost: 1 }, { kind: 0, at: 738 }, { kind: 0, at: 783 }, { kind: 0, at: 782 }, { kind: 0, at: 784 }, { kind: 0, at: 880 }, { kind: 0, at: 643 }, { kind: 0, at: 928 }, { kind: 0, at: 785 }, { kind: 0, at: 735 } ], size: 11, did: { prey: keepers }, until: {} }
    - { name: wall4, seat: nobody, models: [ { kind: 3, at: 1121, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall5, seat: nobody, models: [ { kind: 2, at: 1465, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall6, seat: nobody, models: [ { kind: 2, at: 1170, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall7, seat: nobody, models: [ { kind: 3, at: 990, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall8, seat: nobody, models: [ { kind: 3, at: 1079, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall9, seat: nobody, models: [ { kind: 2, at: 1417, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: V, seat: zombies, models: [ { kind: 0, at: 1482 }, { kind: 0, at: 1480 }, { kind: 0, at: 1527 }, { kind: 0, at: 1529 }, { kind: 0, at: 1530 }, { kind: 0, at: 1479 }, { kind: 0, at: 1481 }, { kind: 0, at: 1528 }, { kind: 0, at: 1531 }, { kind: 0, at: 1432 }, { kind: 0, at: 1577 }, { kind: 0, at: 1431 }, { kind: 0, at: 1433 }, { kind: 0, at: 1576 }, { kind: 0, at: 1578 }, { kind: 0, at: 1384 }, { kind: 0, at: 1625 }, { kind: 0, at: 1383 }, { kind: 0, at: 1385 }, { kind: 0, at: 1579 }, { kind: 0, at: 1626 }, { kind: 0, at: 1336 } ], size: 22, did: { step: move, prey: prior }, until: {} }
    - { name: Y, seat: zombies, models: [ { kind: 0, at: 2120 }, { kind: 0, at: 2071 }, { kind: 0, at: 2119 }, { kind: 0, at: 2023 }, { kind: 0, at: 2022 }, { kind: 0, at: 2073 }, { kind: 0, at: 1975 }, { kind: 0, at: 2069 }, { kind: 0, at: 2072 }, { kind: 0, at: 1974 }, { kind: 0, at: 1976 }, { kind: 0, at: 2118 }, { kind: 0, at: 2025 }, { kind: 0, at: 2070 }, { kind: 0, at: 1977 }, { kind: 0, at: 2165 }, { kind: 0, at: 2024 }, { kind: 0, at: 2117 }, { kind: 0, at: 2026 }, { kind: 0, at: 2021 } ], size: 20, did: { step: move, prey: prior }, until: {} }
    - { name: Z, seat: zombies, models: [ { kind: 0, at: 952 }, { kind: 0, at: 904 }, { kind: 0, at: 951 }, { kind: 0, at: 953 }, { kind: 0, at: 1000 }, { kind: 0, at: 903 }, { kind: 0, at: 905 }, { kind: 0, at: 999 }, { kind: 0, at: 1001 }, { kind: 0, at: 856 }, { kind: 0, at: 1048 }, { kind: 0, at: 855 }, { kind: 0, at: 857 }, { kind: 0, at: 1047 }, { kind: 0, at: 954 }, { kind: 0, at: 808 }, { kind: 0, at: 1096 }, { kind: 0, at: 807 }, { kind: 0, at: 809 }, { kind: 0, at: 1095 } ], size: 20, did: { step: move, prey: prior }, until: {} }
    - { name: AA, seat: zombies, models: [ { kind: 0, at: 185 }, { kind: 0, at: 184 }, { kind: 0, at: 186 }, { kind: 0, at: 233 }, { kind: 0, at: 232 }, { kind: 0, at: 234 }, { kind: 0, at: 183 }, { kind: 0, at: 281 }, { kind: 0, at: 231 }, { kind: 0, at: 280 }, { kind: 0, at: 282 }, { kind: 0, at: 279 }, { kind: 0, at: 182 }, { kind: 0, at: 230 }, { kind: 0, at: 327 }, { kind: 0, at: 181 }, { kind: 0, at: 278 }, { kind: 0, at: 326 }, { kind: 0, at: 229 }, { kind: 0, at: 277 }, { kind: 0, at: 325 }, { kind: 0, at: 228 }, { kind: 0, at: 276 } ], size: 23, did: { step: move, prey: prior }, until: {} }
  coming:
    north: 0
    east: 0
    south: 0
    west: 0
  warpDice:
    survivors: 0
    zombies: 0
  hordesNamed: 28
  barricadesNamed: 9
  firstZombieToCome: false
