seed: 1
players: 2
opening:
  - "39 grunts came out of the fog: 6 north, 10 east, 9 south, 14 west."
  - "The survivors rolled 6 and the zombies 5: the survivors begin."
orders:
  - "player-1: barricade dockers":
      - Dockers failed to put up a barricade (rolled 1, 5, 4, 3, 2, 5, 1, 4, 1, 5, 2, 1).
  - "player-1: barricade fishers":
      - Fishers put up wall1 on ae28 (rolled 5, 4, 2, 6, 2, 3, 4, 5, 2, 5, 5, 1).
  - "player-2: barricade wardens":
      - Wardens put up wall2 on u18 (rolled 6, 4, 2, 4, 5, 5).
  - "player-2: barricade keepers":
      - Keepers put up wall3 on r21 (rolled 1, 6, 3, 5, 1, 5).
  - "player-2: move strider w29":
      - Strider moved 4″ to w29 (rolled 6, 3).
  - "player-1: shoot gunners B":
      - "Gunners fired at horde B: 11 hits, 1 slain (1 Lethal Blow). The noise draws 4 grunts to the east edge."
  - "player-2: shoot strider B":
      - "Strider fired at horde B: 4 hits, 1 slain. The noise draws 1 grunt to the north edge."
  - "player-2: end":
      []
  - "player-1: end":
      - "44 grunts came out of the fog: 8 north, 11 east, 11 south, 14 west. Noise had drawn 5."
      - B joined horde F, now 19 strong.
      - C joined horde G, now 20 strong.
      - Hordes F, D, H, G, E and A shambled closer.
      - H joined horde D, now 28 strong.
  - "player-1: volley":
      - "Dockers fired at horde D: 5 hits, 1 slain (1 Lethal Blow). The noise draws 7 grunts to the north edge."
      - "Fishers fired at horde F: 5 hits, none slain. The noise draws 6 grunts to the east edge."
      - "Gunners fired at horde G: 13 hits, 3 slain (2 Lethal Blows). The noise draws 2 grunts to the east edge."
      - "Marksmen fired at horde G: 2 hits, 1 slain (1 Lethal Blow). The noise draws 1 grunt to the south edge."
  - "player-1: end":
      []
  - "player-2: barricade wardens":
      - Wardens failed to put up a barricade (rolled 4, 5, 3, 2, 3, 1).
  - "player-2: barricade keepers":
      - Keepers put up wall4 on r26 (rolled 1, 6, 1, 5, 3, 4).
  - "player-2: shoot strider D":
      - "Strider fired at horde D: 5 hits, 2 slain (1 Lethal Blow). The noise draws 1 grunt to the north edge."
  - "player-2: move lampbearer w27":
      - Lampbearer moved 1″ to w27 (rolled 5, 5).
  - "player-2: end":
      - "58 grunts came out of the fog: 16 north, 17 east, 11 south, 14 west. Noise had drawn 17."
      - J joined horde F, now 36 strong.
      - Hordes F, D, I, E, G, K, A and L shambled closer.
      - L joined horde D, now 39 strong.
      - E joined horde I, now 24 strong.
      - "7 units fired overwatch at horde D: strider slew 1, fishers slew 3 and keepers slew 1. The noise draws 16 grunts."
      - Horde D charged strider, needing 9 (rolled 2, 6, 4).
      - "3 units fired overwatch at horde F: gunners slew 2, marksmen slew 1 and wardens slew 2. The noise draws 10 grunts."
      - Horde F failed to charge fishers, needing 9 (rolled 3, 1, 3, 2).
      - Lampbearer faced the dead without fear (4+3 against 10).
      - Strider was shaken (2 on the damage table).
      - Strider was stunned (4 on the damage table).
      - Strider was stunned (4 on the damage table).
      - "Strider and lampbearer made 6 attacks: horde D lost 2 models. Horde D made 60 attacks: strider lost 4 hull points and lampbearer lost 1 wound."
      - Strider was wrecked.
  - "player-2: move prior ac22":
      - Prior moved 4″ to aa22 (rolled 4, 5).
  - "player-1: move captain ac22":
      - Captain moved 3″ to z22 (rolled 4, 2).
  - "player-1: barricade dockers":
      - Dockers put up wall5 on ab31 and wall6 on u25 (rolled 2, 1, 2, 6, 4, 1, 5, 2, 4, 4, 5, 6).
  - "player-2: move lampbearer z23":
      - Lampbearer disengaged 5″ to z23 (rolled 3, 6).
  - "player-2: end":
      []
  - "player-1: barricade fishers":
      - Fishers put up wall7 on ae23, wall8 on x25 and wall9 on ab30 (rolled 2, 2, 5, 6, 1, 6, 3, 2, 2, 3, 3, 6).
  - "player-1: shoot gunners D":
      - "Gunners fired at horde D: 11 hits, 1 slain (1 Lethal Blow). The noise draws 3 grunts to the east edge."
  - "player-1: end":
      - "87 grunts came out of the fog: 21 north, 29 east, 21 south, 16 west. Noise had drawn 29."
      - Hordes D, K, G, I, F, A, M, O, P and N shambled closer.
      - "9 units fired overwatch at horde D: fishers slew 1, gunners slew 2 and wardens slew 1. The noise draws 26 grunts."
      - Horde D charged dockers, needing 3 (rolled 3, 5).
      - Horde K charged wardens, needing 8 (rolled 5, 4).
      - Horde G charged marksmen, needing 7 (rolled 1, 5, 2).
      - Dockers faced the dead without fear (2+5 against 8).
      - "Dockers made 25 attacks: horde D lost 2 models. Horde D made 50 attacks: dockers lost 5 models."
      - Dockers broke (2+5 against 2).
      - Dockers fell back 6″ to ad23 (rolled 5, 2).
      - 2 of the fallen rose as Brutes.
      - Horde D consolidated 5″ to t30 (rolled 5).
      - Marksmen faced the dead without fear (4+4 against 8).
      - "Marksmen made 6 attacks: no harm done. Horde G made 32 attacks: marksmen lost 1 model."
      - Marksmen stood firm (1+1 against 5).
      - The marksman rose as a Brute.
      - Wardens fought in fear, at WS 1 (6+5 against 10).
      - "Wardens made 6 attacks: horde K lost 1 model. Horde K made 20 attacks: no harm done."
      - K joined horde G, now 27 strong.
      - Dockers regrouped (3+2 against 8).
  - "player-1: attach gunners prior":
      - Gunners joined prior.
  - "player-2: move prior y25":
      - Prior moved 5″ to y25 (rolled 4, 5).
  - "player-2: move wardens z26":
      - Wardens disengaged 6″ to z24 (rolled 6, 6).
  - "player-2: shoot prior D":
      - "Prior fired at horde D: 12 hits, none slain. The noise draws 5 grunts to the north edge."
  - "player-2: shoot wardens D":
      - "Wardens fired at horde D: 8 hits, 2 slain (2 Lethal Blows). The noise draws 3 grunts to the east edge."
  - "player-1: demolish dockers wall4 shoot":
      - "Dockers fired at wall4: 2 hits, 2 hull points lost. The noise draws 4 grunts to the east edge."
  - "player-2: shoot keepers D":
      - "Keepers fired at horde D: 10 hits, 1 slain (1 Lethal Blow). The noise draws 3 grunts to the west edge."
  - "player-1: move captain z27":
      - Captain moved 5″ to z27 (rolled 1, 6).
  - "player-1: move marksmen w24":
      - Marksmen disengaged 4″ to w22 (rolled 2, 4).
  - "player-2: end":
      []
  - "player-1: run marksmen w23":
      - Marksmen stayed put (rolled 3).
  - "player-1: repair fishers wall1":
      - Fishers made 2 repairs to wall1 (rolled 6).
  - "player-1: end":
      - "100 grunts came out of the fog: 25 north, 35 east, 21 south, 19 west. Noise had drawn 41."
      - S joined horde R, now 56 strong.
      - Hordes G, D, I, F, A, O, M, P, R, N, Q and T shambled closer.
      - O joined horde R, now 77 strong.
      - T and P joined horde Q, now 60 strong.
      - I and A joined horde D, now 54 strong.
      - "8 units fired overwatch at horde G: fishers slew 3, prior slew 2 and keepers slew 1. The noise draws 22 grunts."
      - Horde G charged marksmen, needing 3 (rolled 5, 6).
      - Horde D charged captain, needing 3 (rolled 4, 5).
      - Horde F charged dockers, needing 10 (rolled 6, 5).
      - Horde R failed to charge dockers, needing 10 (rolled 4, 2, 1, 1).
      - Horde M failed to charge fishers, needing 12 (rolled 3, 5, 4, 3).
      - Captain faced the dead without fear (3+5 against 9).
      - Fishers faced the dead without fear (1+1 against 8).
      - Prior faced the dead without fear (1+3 against 10).
      - Wardens fought in fear, at WS 1 (5+6 against 10).
      - Marksmen fought in fear, at WS 1 (6+5 against 8).
      - Keepers faced the dead without fear (3+6 against 10).
      - "Prior, wardens, keepers, captain, fishers and marksmen made 59 attacks: horde D lost 7 models and horde G lost 1 model. Horde D and horde G made 121 attacks: captain lost 1 model, fishers lost 1 model, prior lost 1 model, marksmen lost 1 model and wardens lost 1 model."
      - Captain perished.
      - The captain, warlord of Harbour Watch, has fallen.
      - 2 of the fallen rose as Brutes.
      - Dockers fought in fear, at WS 1 (6+5 against 8).
      - "Dockers made 8 attacks: horde F lost 1 model. Horde F made 60 attacks: dockers lost 5 models."
      - Dockers broke (6+5 against 2).
      - Dockers found no way out, and perished.
      - The volunteer rose as a Brute.
      - G joined horde F, now 52 strong.
  - "player-2: move prior y24":
      - Prior disengaged 1″ to z24 (rolled 6, 5).
  - "player-1: move fishers aa25":
      - Fishers disengaged 5″ to ab25 (rolled 3, 6).
  - "player-2: move wardens ad29":
      - Wardens could not get clear, and stayed (rolled 3, 3).
  - "player-2: move keepers w24":
      - Keepers disengaged 2″ to u24 (rolled 5, 6).
  - "player-2: shoot prior M":
      - "Prior fired at horde M: 8 hits, 1 slain (1 Lethal Blow). The noise draws 2 grunts to the east edge."
  - "player-1: move marksmen s23":
      - Marksmen disengaged 4″ to s23 (rolled 3, 6).
  - "player-1: shoot fishers N":
      - "Fishers fired at horde N: 6 hits, 1 wound, none slain. The noise draws 6 grunts to the east edge."
  - "player-1: detach gunners":
      - Gunners left prior.
  - "player-2: shoot keepers Q":
      - "Keepers fired at horde Q: 9 hits, 1 slain. The noise draws 3 grunts to the west edge."
  - "player-2: shoot lampbearer R":
      - "Lampbearer fired at horde R: 0 hits, none slain. The noise draws 1 grunt to the east edge."
  - "player-1: end":
      []
  - "player-2: end":
      - Wardens faced the dead without fear (1+4 against 10).
      - "Wardens made 5 attacks: no harm done. Horde F and horde D made 200 attacks: wardens lost 4 models."
      - 3 of the fallen rose as Brutes.
      - "104 grunts came out of the fog: 20 north, 44 east, 17 south, 23 west. Noise had drawn 34."
      - V joined horde R, now 121 strong.
      - U joined horde N, now 49 strong.
      - Hordes R, M, Q, N, W and X shambled closer.
      - M joined horde Q, now 79 strong.
      - "4 units fired overwatch at horde Q: keepers slew 1. The noise draws 3 grunts."
      - Horde Q failed to charge fishers, needing 10 (rolled 1, 3, 1, 1).
      - Horde R charged fishers, needing 7 (rolled 5, 6).
      - Fishers faced the dead without fear (5+1 against 8).
      - Wardens faced the dead without fear (2+2 against 10).
      - Lampbearer fought in fear, at WS 1 (5+6 against 10).
      - "Wardens, lampbearer and fishers made 16 attacks: horde R lost 1 model and horde D lost 1 model. Horde R and horde F made 175 attacks: fishers lost 11 models and wardens lost 1 model."
      - Fishers perished.
      - Wardens perished.
      - 5 of the fallen rose as Brutes.
      - Horde F consolidated 2″ to aa20 (rolled 2).
  - "player-1: end":
      []
  - "player-2: move lampbearer ad25":
      - Lampbearer could not get clear, and stayed (rolled 4, 1).
  - "player-2: shoot prior F":
      - "Prior fired at horde F: 1 hit, none slain. The noise draws 1 grunt to the east edge."
  - "player-2: shoot keepers F":
      - "Keepers fired at horde F: 7 hits, none slain. The noise draws 3 grunts to the west edge."
  - "player-2: end":
      - Lampbearer faced the dead without fear (2+6 against 10).
      - "Lampbearer made 3 attacks: no harm done. Horde R made 1 attack: lampbearer lost 1 model."
      - Lampbearer perished.
      - The lampbearer rose as a Brute.
      - Gunners faced the dead without fear (3+1 against 7).
      - "Gunners made 4 attacks: no harm done. Horde D made 19 attacks: gunners lost 2 models."
      - Gunners perished.
      - 2 of the fallen rose as Brutes.
      - D joined horde R, now 176 strong.
      - "76 grunts came out of the fog: 15 north, 20 east, 15 south, 26 west. Noise had drawn 7."
      - AA joined horde Z, now 35 strong.
      - Hordes F, Q, N, W, X, AB, Z and Y shambled closer.
      - X and N joined horde Q, now 150 strong.
      - "2 units fired overwatch at horde F: none slain. The noise draws 4 grunts."
      - Horde F charged marksmen, needing 3 (rolled 1, 4).
      - Horde Q charged prior, needing 9 (rolled 6, 4).
      - Marksmen faced the dead without fear (6+2 against 8).
      - Keepers faced the dead without fear (1+1 against 10).
      - "Keepers and marksmen made 7 attacks: no harm done. Horde F made 99 attacks: marksmen lost 1 model and keepers lost 3 models."
      - Marksmen perished.
      - 3 of the fallen rose as Brutes.
      - Prior faced the dead without fear (3+4 against 10).
      - "Prior made 4 attacks: horde R lost 1 model. Horde R made 93 attacks: prior lost 1 model."
      - Prior perished.
      - The prior, warlord of Last Vigil, has fallen.
      - The prior rose as a Brute.
      - Horde R stayed put (rolled 5).
      - Horde Q stayed put (rolled 3).
      - Q joined horde R, now 326 strong.
outcome:
  winners:
    []
  ending: every warlord fell
  summary: The last warlord fell in round 6.
position:
  options:
    noise: weapon
    resilience: false
    attackers: 0
    firstZombie: false
    ladders: steps
    zone: 12
  players:
    - { seat: player-1, army: Harbour Watch, alliance: battle-brothers, elites: [ bs, reroll-wounds ], trait: master-of-defence, barricades: 6, quarters: 1 }
    - { seat: player-2, army: Last Vigil, alliance: battle-brothers, elites: [ wound, attack ], trait: inspiring-presence, barricades: 3, quarters: 1 }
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
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 6 }
    - { name: marksman, type: infantry, slot: elites, points: 13, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ stealth, reroll-wounds, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: long-rifle, type: heavy, range: 36, strength: 4, wielder: 0, ap: 6, shots: 1, rules: [ sniper, silenced ], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: marksman, take: [], sell: [], upgrades: [ silencer, wound ] }, risenFrom: 10 }
    - { name: captain, type: infantry, slot: hq, points: 40, ws: 5, bs: 0, s: 3, t: 3, w: 4, i: 3, a: 3, ld: 9, save: 4, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: sabre, type: melee, range: 0, strength: 1, wielder: 1, ap: 4, shots: 1, rules: [], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: captain, take: [], sell: [], upgrades: [ silencer, wound, ws, feel-no-pain ] }, risenFrom: 4 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 12 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 8 }
    - { name: lampbearer, type: infantry, slot: hq, points: 45, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 10, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: staff, type: melee, range: 0, strength: 2, wielder: 1, ap: 4, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: lampbearer, take: [], sell: [], upgrades: [ silencer, feel-no-pain ] }, risenFrom: 15 }
    - { name: gun-crew, type: infantry, slot: heavy-support, points: 22, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ bulky, relentless, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: machine-gun, type: heavy, range: 36, strength: 5, wielder: 0, ap: 4, shots: 3, rules: [ silenced ], price: 10, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: gun-crew, take: [], sell: [], upgrades: [ silencer, bs ] }, risenFrom: 9 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 13 }
    - { name: prior, type: infantry, slot: hq, points: 75, ws: 6, bs: 0, s: 4, t: 4, w: 4, i: 5, a: 3, ld: 10, save: 3, invulnerable: 4, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, fearless, assault-grenades, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: longsword, type: melee, range: 0, strength: 0, wielder: 1, ap: 3, shots: 1, rules: [], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: prior, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain ] }, risenFrom: 11 }
  units:
    - { name: keepers, seat: player-2, models: [ { kind: 13, at: 1123 }, { kind: 13, at: 1122 }, { kind: 13, at: 1075 } ], size: 6, did: { firedOverwatch: true, wasCharged: true, casualties: 3 }, until: {} }
    - { name: wall1, seat: nobody, models: [ { kind: 3, at: 1230, lost: 4 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall2, seat: nobody, models: [ { kind: 2, at: 834, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall3, seat: nobody, models: [ { kind: 3, at: 881, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: F, seat: zombies, models: [ { kind: 0, at: 887 }, { kind: 0, at: 842 }, { kind: 0, at: 936 }, { kind: 0, at: 982 }, { kind: 0, at: 888 }, { kind: 0, at: 1084 }, { kind: 0, at: 937 }, { kind: 0, at: 940 }, { kind: 0, at: 890 }, { kind: 0, at: 1083 }, { kind: 0, at: 886 }, { kind: 0, at: 983 }, { kind: 0, at: 1036 }, { kind: 0, at: 986 }, { kind: 0, at: 843 }, { kind: 0, at: 988 }, { kind: 0, at: 844 }, { kind: 0, at: 985 }, { kind: 0, at: 1132 }, { kind: 0, at: 938 }, { kind: 0, at: 984 }, { kind: 0, at: 794 }, { kind: 0, at: 841 }, { kind: 0, at: 939 }, { kind: 0, at: 891 }, { kind: 0, at: 1037 }, { kind: 0, at: 889 }, { kind: 0, at: 892 }, { kind: 0, at: 1031 }, { kind: 0, at: 795 }, { kind: 16, at: 1082 }, { kind: 0, at: 1124 }, { kind: 0, at: 978 }, { kind: 0, at: 934 }, { kind: 0, at: 981 }, { kind: 0, at: 1029 }, { kind: 0, at: 932 }, { kind: 0, at: 885 }, { kind: 0, at: 931 }, { kind: 0, at: 930, lost: 1 }, { kind: 0, at: 935 }, { kind: 0, at: 1030 }, { kind: 0, at: 884 }, { kind: 0, at: 1028 }, { kind: 0, at: 882 }, { kind: 0, at: 1027 }, { kind: 0, at: 933 }, { kind: 0, at: 1076, lost: 1 }, { kind: 0, at: 1077 }, { kind: 0, at: 1026 }, { kind: 0, at: 979 }, { kind: 19, at: 883 }, { kind: 19, at: 1078 }, { kind: 19, at: 980 }, { kind: 17, at: 1074 }, { kind: 23, at: 1126 }, { kind: 23, at: 1125 } ], size: 11, did: { step: charge, prey: marksmen, charged: disordered, hampered: true }, until: {} }
    - { name: wall4, seat: nobody, models: [ { kind: 3, at: 1121, lost: 8 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall5, seat: nobody, models: [ { kind: 2, at: 1465, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall6, seat: nobody, models: [ { kind: 2, at: 1170, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall7, seat: nobody, models: [ { kind: 3, at: 990, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall8, seat: nobody, models: [ { kind: 3, at: 1079, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall9, seat: nobody, models: [ { kind: 2, at: 1417, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: R, seat: zombies, models: [ { kind: 0, at: 650 }, { kind: 0, at: 654 }, { kind: 0, at: 704 }, { kind: 0, at: 697 }, { kind: 0, at: 802 }, { kind: 0, at: 851 }, { kind: 0, at: 750 }, { kind: 0, at: 753 }, { kind: 0, at: 653 }, { kind: 0, at: 948 }, { kind: 0, at: 1089 }, { kind: 0, at: 899 }, { kind: 0, at: 752 }, { kind: 0, at: 801 }, { kind: 0, at: 995 }, { kind: 0, at: 700 }, { kind: 0, at: 1041 }, { kind: 0, at: 1137 }, { kind: 0, at: 946 }, { kind: 0, at: 751 }, { kind: 0, at: 994 }, { kind: 0, at: 1135 }, { kind: 0, at: 1042 }, { kind: 0, at: 898 }, { kind: 0, at: 800 }, { kind: 0, at: 849 }, { kind: 0, at: 702 }, { kind: 0, at: 1039 }, { kind: 0, at: 799 }, { kind: 0, at: 743 }, { kind: 0, at: 848 }, { kind: 0, at: 945 }, { kind: 0, at: 1088 }, { kind: 0, at: 847 }, { kind: 0, at: 1087 }, { kind: 0, at: 742 }, { kind: 0, at: 696 }, { kind: 0, at: 789 }, { kind: 0, at: 850 }, { kind: 0, at: 741 }, { kind: 0, at: 699 }, { kind: 0, at: 744 }, { kind: 0, at: 701 }, { kind: 0, at: 798 }, { kind: 0, at: 790 }, { kind: 0, at: 803 }, { kind: 0, at: 749 }, { kind: 0, at: 698 }, { kind: 0, at: 846 }, { kind: 0, at: 703 }, { kind: 0, at: 651 }, { kind: 0, at: 745 }, { kind: 0, at: 747 }, { kind: 0, at: 748 }, { kind: 0, at: 791 }, { kind: 0, at: 792 }, { kind: 0, at: 942 }, { kind: 0, at: 840 }, { kind: 0, at: 893 }, { kind: 0, at: 1040 }, { kind: 0, at: 941 }, { kind: 0, at: 1032 }, { kind: 0, at: 845 }, { kind: 0, at: 746 }, { kind: 0, at: 895 }, { kind: 0, at: 1033 }, { kind: 0, at: 839 }, { kind: 0, at: 896 }, { kind: 0, at: 797 }, { kind: 0, at: 1035 }, { kind: 0, at: 992 }, { kind: 0, at: 944 }, { kind: 0, at: 993 }, { kind: 0, at: 793 }, { kind: 0, at: 796 }, { kind: 0, at: 659 }, { kind: 0, at: 605 }, { kind: 0, at: 853 }, { kind: 0, at: 609 }, { kind: 0, at: 602 }, { kind: 0, at: 805 }, { kind: 0, at: 607 }, { kind: 0, at: 608 }, { kind: 0, at: 606 }, { kind: 0, at: 1044 }, { kind: 0, at: 756 }, { kind: 0, at: 705 }, { kind: 0, at: 603 }, { kind: 0, at: 656 }, { kind: 0, at: 706 }, { kind: 0, at: 657 }, { kind: 0, at: 655 }, { kind: 0, at: 900 }, { kind: 0, at: 755 }, { kind: 0, at: 949 }, { kind: 0, at: 754 }, { kind: 0, at: 804 }, { kind: 0, at: 1043 }, { kind: 0, at: 852 }, { kind: 0, at: 901 }, { kind: 0, at: 649 }, { kind: 0, at: 604 }, { kind: 0, at: 1091 }, { kind: 0, at: 1183 }, { kind: 0, at: 695 }, { kind: 0, at: 1139 }, { kind: 0, at: 996 }, { kind: 0, at: 707 }, { kind: 0, at: 658 }, { kind: 0, at: 652 }, { kind: 0, at: 1138 }, { kind: 0, at: 1090 }, { kind: 0, at: 1187 }, { kind: 0, at: 1136 }, { kind: 0, at: 1185 }, { kind: 0, at: 1186 }, { kind: 0, at: 947 }, { kind: 0, at: 1184 }, { kind: 0, at: 897 }, { kind: 19, at: 1129 }, { kind: 21, at: 1081, chargesIn: 11 }, { kind: 0, at: 1226 }, { kind: 0, at: 1224, lost: 1 }, { kind: 0, at: 1274 }, { kind: 0, at: 1131 }, { kind: 0, at: 1320 }, { kind: 0, at: 1227 }, { kind: 0, at: 1275 }, { kind: 0, at: 1272 }, { kind: 0, at: 1276 }, { kind: 0, at: 1179, lost: 1 }, { kind: 0, at: 1321 }, { kind: 0, at: 1319 }, { kind: 0, at: 1322 }, { kind: 0, at: 1369 }, { kind: 0, at: 1367 }, { kind: 0, at: 1368 }, { kind: 0, at: 1268 }, { kind: 0, at: 1365 }, { kind: 0, at: 1416 }, { kind: 0, at: 1559 }, { kind: 0, at: 1221 }, { kind: 0, at: 1413 }, { kind: 0, at: 1460 }, { kind: 0, at: 1513 }, { kind: 0, at: 1514 }, { kind: 0, at: 1560 }, { kind: 0, at: 1510 }, { kind: 0, at: 1415 }, { kind: 0, at: 1511 }, { kind: 0, at: 1461 }, { kind: 0, at: 1509 }, { kind: 0, at: 1317 }, { kind: 0, at: 1364 }, { kind: 0, at: 1222 }, { kind: 0, at: 1463 }, { kind: 0, at: 1462 }, { kind: 0, at: 1366 }, { kind: 0, at: 1464 }, { kind: 0, at: 1316 }, { kind: 0, at: 1414 }, { kind: 0, at: 1512 }, { kind: 0, at: 1318 }, { kind: 0, at: 1269 }, { kind: 0, at: 1323, lost: 1 }, { kind: 0, at: 1370 }, { kind: 0, at: 1270 }, { kind: 18, at: 1273, chargesIn: 8 }, { kind: 19, at: 1225 }, { kind: 20, at: 1034 }, { kind: 20, at: 1180 }, { kind: 20, at: 1178 }, { kind: 20, at: 1228 }, { kind: 22, at: 1130 }, { kind: 22, at: 1177 }, { kind: 24, at: 1128, chargesIn: 12 }, { kind: 0, at: 1505 }, { kind: 0, at: 1456 }, { kind: 0, at: 1702 }, { kind: 0, at: 1553 }, { kind: 0, at: 1701 }, { kind: 0, at: 1407 }, { kind: 0, at: 1651 }, { kind: 0, at: 1601 }, { kind: 0, at: 1650 }, { kind: 0, at: 1504 }, { kind: 0, at: 1653 }, { kind: 0, at: 1311 }, { kind: 0, at: 1312 }, { kind: 0, at: 1455 }, { kind: 0, at: 1750 }, { kind: 0, at: 1699 }, { kind: 0, at: 1603 }, { kind: 0, at: 1649 }, { kind: 0, at: 1654 }, { kind: 0, at: 1552 }, { kind: 0, at: 1700 }, { kind: 0, at: 1696 }, { kind: 0, at: 1360 }, { kind: 0, at: 1358 }, { kind: 0, at: 1409 }, { kind: 0, at: 1264 }, { kind: 0, at: 1263 }, { kind: 0, at: 1454 }, { kind: 0, at: 1551 }, { kind: 0, at: 1310 }, { kind: 0, at: 1599 }, { kind: 0, at: 1359 }, { kind: 0, at: 1309 }, { kind: 0, at: 1600 }, { kind: 0, at: 1406 }, { kind: 0, at: 1357 }, { kind: 0, at: 1453 }, { kind: 0, at: 1405 }, { kind: 0, at: 1503 }, { kind: 0, at: 1356 }, { kind: 0, at: 1457 }, { kind: 0, at: 1648 }, { kind: 0, at: 1602 }, { kind: 0, at: 1697 }, { kind: 0, at: 1220 }, { kind: 0, at: 1315 }, { kind: 0, at: 1361 }, { kind: 0, at: 1314 }, { kind: 0, at: 1556 }, { kind: 0, at: 1604 }, { kind: 0, at: 1176, lost: 1 }, { kind: 0, at: 1506 }, { kind: 0, at: 1408 }, { kind: 0, at: 1555 }, { kind: 0, at: 1218 }, { kind: 0, at: 1652 }, { kind: 0, at: 1458 }, { kind: 0, at: 1554 }, { kind: 0, at: 1324 }, { kind: 0, at: 1459 }, { kind: 0, at: 1267 }, { kind: 0, at: 1219 }, { kind: 0, at: 1362 }, { kind: 0, at: 1508 }, { kind: 0, at: 1558 }, { kind: 0, at: 1371 }, { kind: 0, at: 1557 }, { kind: 0, at: 1610 }, { kind: 0, at: 1363 }, { kind: 0, at: 1607 }, { kind: 0, at: 1507 }, { kind: 0, at: 1611 }, { kind: 0, at: 1411 }, { kind: 0, at: 1412 }, { kind: 0, at: 1410 }, { kind: 0, at: 1561 }, { kind: 0, at: 1606 }, { kind: 0, at: 1266 }, { kind: 0, at: 1836 }, { kind: 0, at: 1886 }, { kind: 0, at: 1883 }, { kind: 0, at: 1838 }, { kind: 0, at: 1834 }, { kind: 0, at: 1885 }, { kind: 0, at: 1693 }, { kind: 0, at: 1931 }, { kind: 0, at: 1837 }, { kind: 0, at: 1787 }, { kind: 0, at: 1933 }, { kind: 0, at: 1835 }, { kind: 0, at: 1694 }, { kind: 0, at: 1932 }, { kind: 0, at: 1884 }, { kind: 0, at: 1789 }, { kind: 0, at: 1788 }, { kind: 0, at: 1646 }, { kind: 0, at: 1790 }, { kind: 0, at: 1740 }, { kind: 0, at: 1743 }, { kind: 0, at: 1742 }, { kind: 0, at: 1741 }, { kind: 0, at: 1517 }, { kind: 0, at: 1660 }, { kind: 0, at: 1564 }, { kind: 0, at: 1661 }, { kind: 0, at: 1516 }, { kind: 0, at: 1518 }, { kind: 0, at: 1659 }, { kind: 0, at: 1655 }, { kind: 0, at: 1566 }, { kind: 0, at: 1656 }, { kind: 0, at: 1563 }, { kind: 0, at: 1605 }, { kind: 0, at: 1614 }, { kind: 0, at: 1608 }, { kind: 0, at: 1657 }, { kind: 0, at: 989 }, { kind: 0, at: 1756 }, { kind: 0, at: 1609 }, { kind: 0, at: 1662 }, { kind: 0, at: 1515 }, { kind: 0, at: 1709 }, { kind: 0, at: 894 }, { kind: 0, at: 1613 }, { kind: 0, at: 1562 }, { kind: 0, at: 1708 }, { kind: 0, at: 943 }, { kind: 0, at: 1612, lost: 1 }, { kind: 0, at: 1565 }, { kind: 0, at: 1658 }, { kind: 0, at: 1760 }, { kind: 0, at: 1807 }, { kind: 0, at: 1852 }, { kind: 0, at: 1855 }, { kind: 0, at: 1759 }, { kind: 0, at: 1854 }, { kind: 0, at: 1711 }, { kind: 0, at: 1806 }, { kind: 0, at: 1856 }, { kind: 0, at: 1615 }, { kind: 0, at: 1853 }, { kind: 0, at: 1805 }, { kind: 0, at: 1808 }, { kind: 0, at: 1710 }, { kind: 0, at: 1712 }, { kind: 0, at: 1804 }, { kind: 0, at: 1903 }, { kind: 0, at: 1758 }, { kind: 0, at: 1761 }, { kind: 0, at: 1757 } ], size: 35, did: { casualties: 1, prey: prior }, until: {} }
    - { name: W, seat: zombies, models: [ { kind: 0, at: 451 }, { kind: 0, at: 450 }, { kind: 0, at: 498 }, { kind: 0, at: 499 }, { kind: 0, at: 497 }, { kind: 0, at: 547 }, { kind: 0, at: 496 }, { kind: 0, at: 500 }, { kind: 0, at: 594 }, { kind: 0, at: 544 }, { kind: 0, at: 548 }, { kind: 0, at: 546 }, { kind: 0, at: 595 }, { kind: 0, at: 545 }, { kind: 0, at: 596 }, { kind: 0, at: 448 }, { kind: 0, at: 501 } ], size: 17, did: { step: move, prey: prior }, until: {} }
    - { name: Y, seat: zombies, models: [ { kind: 0, at: 2055 }, { kind: 0, at: 2054 }, { kind: 0, at: 2199 }, { kind: 0, at: 2103 }, { kind: 0, at: 2102 }, { kind: 0, at: 2104 }, { kind: 0, at: 2053 }, { kind: 0, at: 2200 }, { kind: 0, at: 2151 }, { kind: 0, at: 2101 }, { kind: 0, at: 2248 }, { kind: 0, at: 2150 }, { kind: 0, at: 2152 }, { kind: 0, at: 2149 }, { kind: 0, at: 2153 } ], size: 15, did: { step: move, prey: prior }, until: {} }
    - { name: Z, seat: zombies, models: [ { kind: 0, at: 235 }, { kind: 0, at: 234 }, { kind: 0, at: 283 }, { kind: 0, at: 282 }, { kind: 0, at: 233 }, { kind: 0, at: 331 }, { kind: 0, at: 281 }, { kind: 0, at: 330 }, { kind: 0, at: 329 }, { kind: 0, at: 379 }, { kind: 0, at: 378 }, { kind: 0, at: 377 }, { kind: 0, at: 427 }, { kind: 0, at: 426 }, { kind: 0, at: 376 }, { kind: 0, at: 475 }, { kind: 0, at: 425 }, { kind: 0, at: 424 }, { kind: 0, at: 474 }, { kind: 0, at: 473 }, { kind: 0, at: 278 }, { kind: 0, at: 230 }, { kind: 0, at: 326 }, { kind: 0, at: 279 }, { kind: 0, at: 375 }, { kind: 0, at: 229 }, { kind: 0, at: 231 }, { kind: 0, at: 374 }, { kind: 0, at: 327 }, { kind: 0, at: 325 }, { kind: 0, at: 280 }, { kind: 0, at: 277 }, { kind: 0, at: 232 }, { kind: 0, at: 373 }, { kind: 0, at: 328 } ], size: 20, did: { prey: prior, step: move }, until: {} }
    - { name: AB, seat: zombies, models: [ { kind: 0, at: 1302 }, { kind: 0, at: 1254 }, { kind: 0, at: 1348 }, { kind: 0, at: 1255 }, { kind: 0, at: 1206 }, { kind: 0, at: 1301 }, { kind: 0, at: 871 }, { kind: 0, at: 1300 }, { kind: 0, at: 1350 }, { kind: 0, at: 870 }, { kind: 0, at: 1205 }, { kind: 0, at: 1253 }, { kind: 0, at: 1349 }, { kind: 0, at: 869 }, { kind: 0, at: 1396 }, { kind: 0, at: 823 }, { kind: 0, at: 1351 }, { kind: 0, at: 822 }, { kind: 0, at: 1398 }, { kind: 0, at: 821 }, { kind: 0, at: 1397 }, { kind: 0, at: 775 }, { kind: 0, at: 1304 }, { kind: 0, at: 774 }, { kind: 0, at: 1303 }, { kind: 0, at: 773 } ], size: 26, did: { step: move, prey: prior }, until: {} }
  coming:
    north: 0
    east: 0
    south: 0
    west: 4
  warpDice:
    survivors: 0
    zombies: 0
  hordesNamed: 28
  barricadesNamed: 9
  firstZombieToCome: false
