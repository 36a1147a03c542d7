seed: 2
players: 4
opening:
  - "41 grunts came out of the fog: 9 north, 12 east, 9 south, 11 west."
  - "The survivors rolled 5 and the zombies 6: the zombies begin."
  - "30 grunts came out of the fog: 5 north, 9 east, 5 south, 11 west."
orders:
  - "zombies: hunt D pickers":
      - Horde D was set on pickers.
  - "zombies: hunt C wardens":
      - Horde C was set on wardens.
  - "zombies: hunt F fishers":
      - Horde F was set on fishers.
  - "zombies: end":
      - Hordes D, F, C, H, B, E, A and G shambled closer.
      - "8 units fired overwatch at horde D: fishers slew 1, gunners slew 4, keepers slew 1, strider slew 1 and tinkers slew 1. The noise draws 25 grunts."
      - Horde D charged pickers, needing 11 (rolled 5, 6).
      - Horde C failed to charge wardens, needing 11 (rolled 6, 3, 1).
      - "1 unit fired overwatch at horde F: none slain. The noise draws 3 grunts."
      - Horde F failed to charge fishers, needing 10 (rolled 2, 5, 4).
      - Horde H charged pickers, needing 10 (rolled 3, 4, 6, 5).
      - Horde B failed to charge fishers, needing 10 (rolled 1, 2, 2, 2).
      - Pickers fought in fear, at WS 1 (5+5 against 7).
      - "Pickers made 30 attacks: horde H lost 1 model and horde D lost 1 model. Horde H and horde D made 24 attacks: pickers lost 2 models."
      - None of the fallen rose.
      - D joined horde H, now 12 strong.
  - "player-3: shoot tinkers B":
      - "Tinkers fired at horde B: 2 hits, none slain. The noise draws 3 grunts to the north edge."
  - "player-1: barricade dockers":
      - Dockers put up wall1 on w31 (rolled 4, 6, 1, 4, 4, 5, 5, 1, 1, 3, 5, 1).
  - "player-1: barricade fishers":
      - Fishers failed to put up a barricade (rolled 1, 1, 3, 1, 1, 3, 5, 5, 5, 3, 5, 5).
  - "player-2: barricade wardens":
      - Wardens failed to put up a barricade (rolled 2, 4, 4, 5, 5, 2).
  - "player-2: barricade keepers":
      - Keepers put up wall2 on w18 and wall3 on ab18 (rolled 3, 6, 3, 3, 2, 6).
  - "player-3: move boss w24":
      - Boss moved 1″ to w24 (rolled 3, 4).
  - "player-2: shoot strider F":
      - "Strider fired at horde F: 5 hits, none slain. The noise draws 1 grunt to the south edge."
  - "player-2: end":
      []
  - "player-1: shoot gunners F":
      - "Gunners fired at horde F: 12 hits, 2 slain (1 Lethal Blow). The noise draws 4 grunts to the east edge."
  - "player-3: move pickers y26":
      - Pickers disengaged 5″ to w26 (rolled 6, 6).
  - "player-3: end":
      []
  - "player-1: end":
      - "89 grunts came out of the fog: 23 north, 31 east, 20 south, 15 west. Noise had drawn 36."
      - E joined horde I, now 28 strong.
  - "zombies: hunt J wall3":
      - Horde J was set on wall3.
  - "zombies: hunt I wall1":
      - Horde I was set on wall1.
  - "zombies: hunt K wall2":
      - Horde K was set on wall2.
  - "zombies: hold B":
      - Horde B was held back.
  - "zombies: hunt L wall2":
      - Horde L was set on wall2.
  - "zombies: hunt H wreckers":
      - Horde H was set on wreckers.
  - "zombies: hunt A wall1":
      - Horde A was set on wall1.
  - "zombies: hunt C wall2":
      - Horde C was set on wall2.
  - "zombies: move C s7":
      - Horde C moved 2″ to w9 (rolled 1, 2).
  - "zombies: hunt F fishers":
      - Horde F was set on fishers.
  - "zombies: hunt G wall3":
      - Horde G was set on wall3.
  - "zombies: end":
      - Hordes H, F, I, A, G, J, K and L shambled closer.
      - B joined horde J, now 43 strong.
      - "11 units fired overwatch at horde H: wreckers slew 1, dockers slew 1, fishers slew 2, gunners slew 2, wardens slew 2, strider slew 3 and pickers slew 1. The noise draws 27 grunts."
      - Horde H perished.
      - "1 unit fired overwatch at horde F: tinkers slew 3. The noise draws 2 grunts."
      - Horde F charged fishers, needing 4 (rolled 1, 2, 6, 5).
      - Horde A charged wall1, needing 8 (rolled 5, 6).
      - Horde C charged wall2, needing 7 (rolled 5, 6).
      - Horde J charged wall3, needing 10 (rolled 4, 2, 6, 6).
      - Horde I failed to charge wall1, needing 9 (rolled 2, 3, 1, 5).
      - Dockers faced the dead without fear (5+1 against 8).
      - "Dockers made 25 attacks: horde A lost 2 models. Horde A made 14 attacks: dockers lost 1 model and wall1 lost 5 hull points."
      - The sergeant rose as a Brute.
      - Fishers fought in fear, at WS 1 (3+6 against 8).
      - "Fishers made 25 attacks: horde F lost 3 models. Horde F made 2 attacks: fishers lost 1 wound."
      - "Horde C made 7 attacks: wall2 lost 6 hull points."
      - Wall2 came down.
      - "Horde J made 14 attacks: wall3 lost 6 hull points."
      - Wall3 came down.
  - "player-1: move dockers x24":
      - Dockers disengaged 4″ to z27 (rolled 3, 4).
  - "player-3: attach boss prior":
      - Boss joined prior.
  - "player-3: barricade wreckers":
      - Wreckers put up wall4 on r21 (rolled 4, 5, 3, 3, 6, 4, 2, 1, 2, 4).
  - "player-3: barricade pickers":
      - Pickers put up wall5 on u28 and wall6 on ab29 (rolled 4, 5, 2, 3, 2, 6, 6, 3).
  - "player-3: shoot tinkers A":
      - "Tinkers fired at horde A: 5 hits, 2 slain. The noise draws 3 grunts to the north edge."
  - "player-2: move prior w24":
      - Prior moved 1″ to x24 (rolled 1, 6).
  - "player-2: attach prior dockers":
      - Prior joined dockers.
  - "player-3: end":
      []
  - "player-2: barricade wardens":
      - Wardens failed to put up a barricade (rolled 2, 3, 4, 5, 2, 2).
  - "player-1: move fishers x23":
      - Fishers disengaged 2″ to ac26 (rolled 2, 1).
  - "player-2: barricade keepers":
      - Keepers put up wall7 on w18 (rolled 5, 6, 3, 2, 4, 3).
  - "player-1: charge gunners J":
      - Gunners charged horde J, needing 3 (rolled 4, 5).
  - "player-1: barricade dockers":
      - Dockers put up wall8 on ac32, wall9 on z23 and wall10 on x30 (rolled 6, 1, 6, 1, 6, 3, 2, 1, 1, 1, 3).
  - "player-2: shoot strider C":
      - "Strider fired at horde C: 4 hits, none slain. The noise draws 2 grunts to the south edge."
  - "player-2: end":
      []
  - "player-1: barricade fishers":
      - Fishers put up wall11 on af27 (rolled 4, 3, 1, 4, 4, 5, 3, 6, 5, 1, 1, 3).
  - "player-1: move captain ab28":
      - Captain moved 4″ to ab28 (rolled 1, 6).
  - "player-1: shoot captain A":
      - "Captain fired at horde A: 0 hits, none slain."
  - "player-1: end":
      - Gunners fought in fear, at WS 1 (5+4 against 7).
      - "Gunners made 9 attacks: no harm done. Horde J made 16 attacks: gunners lost 3 models."
      - Gunners perished.
      - The gun-crew rose as a Brute.
      - "97 grunts came out of the fog: 29 north, 22 east, 22 south, 24 west. Noise had drawn 34."
  - "zombies: hunt M wall8":
      - Horde M was set on wall8.
  - "zombies: hunt I wall8":
      - Horde I was set on wall8.
  - "zombies: hold O":
      - Horde O was held back.
  - "zombies: hunt P wall4":
      - Horde P was set on wall4.
  - "zombies: hunt K wall4":
      - Horde K was set on wall4.
  - "zombies: hunt L wall4":
      - Horde L was set on wall4.
  - "zombies: hunt C dockers":
      - Horde C was set on dockers.
  - "zombies: hold A":
      - Horde A was held back.
  - "zombies: hunt G wall7":
      - Horde G was set on wall7.
  - "zombies: hunt F dockers":
      - Horde F was set on dockers.
  - "zombies: end":
      - Hordes I, F, C, K, L, M, G, P and N shambled closer.
      - I joined horde M, now 57 strong.
      - L and K joined horde P, now 59 strong.
      - "8 units fired overwatch at horde C: fishers slew 1, keepers slew 1 and wreckers slew 1. The noise draws 23 grunts."
      - Horde C failed to charge dockers, needing 10 (rolled 6, 1, 3).
      - Horde F failed to charge dockers, needing 8 (rolled 4, 3, 3).
      - Horde P charged wall4, needing 4 (rolled 5, 6).
      - Horde M charged wall8, needing 2 (rolled 2, 6).
      - Wardens faced the dead without fear (1+6 against 10).
      - "Wardens made 6 attacks: horde J lost 1 wound. Horde J made 88 attacks: wardens lost 1 model."
      - The warden rose as a Brute.
      - Wreckers fought in fear, at WS 1 (5+3 against 7).
      - "Wreckers made 30 attacks: horde P lost 3 models. Horde P made 71 attacks: wreckers lost 4 models and wall4 lost 6 hull points."
      - Wall4 came down.
      - Wreckers broke (5+4 against 5).
      - Wreckers fell back 6″ to o25 (rolled 2, 4).
      - 2 of the fallen rose as Brutes.
      - "Horde M made 11 attacks: wall8 lost 6 hull points."
      - Wall8 came down.
      - A joined horde M, now 63 strong.
      - Wreckers failed to regroup (5+3 against 7).
      - Wreckers fell back 10″ to e25 (rolled 4, 6).
  - "player-3: barricade pickers":
      - Pickers failed to put up a barricade (rolled 3, 5, 4, 2, 3, 4, 1, 2).
  - "player-2: attach keepers dockers":
      - Keepers joined dockers.
  - "player-1: move captain y25":
      - Captain moved 4″ to y25 (rolled 4, 5).
  - "player-2: move wardens w23":
      - Wardens disengaged 6″ to w20 (rolled 5, 6).
  - "player-1: move dockers w24":
      - Dockers moved 6″ to x24 (rolled 4, 6).
  - "player-3: shoot tinkers M":
      - "Tinkers fired at horde M: 2 hits, none slain. The noise draws 1 grunt to the north edge."
  - "player-1: attach dockers wardens":
      - Dockers joined wardens.
  - "player-2: barricade wardens":
      - Wardens put up wall12 on r21 and wall13 on r27 (rolled 4, 3, 6, 6, 1, 4, 4, 4, 4, 1, 2, 4, 5, 1, 1, 6, 1, 1, 4, 5, 6, 2).
  - "player-3: end":
      []
  - "player-1: shoot captain J":
      - "Captain fired at horde J: 1 hit, none slain."
  - "player-2: shoot strider P":
      - "Strider fired at horde P: 6 hits, 2 slain (1 Lethal Blow)."
  - "player-1: barricade fishers ag30":
      - Fishers put up wall14 on ag30 (rolled 4, 5, 1, 3, 2, 1, 5, 1, 3, 1, 1, 6).
  - "player-2: end":
      []
  - "player-1: end":
      - C joined horde J, now 51 strong.
      - "91 grunts came out of the fog: 28 north, 25 east, 21 south, 17 west. Noise had drawn 24."
      - S joined horde O, now 43 strong.
  - "zombies: hunt M fishers":
      - Horde M was set on fishers.
  - "zombies: hunt P wardens":
      - Horde P was set on wardens.
  - "zombies: hunt G wall5":
      - Horde G was set on wall5.
  - "zombies: hunt J wardens":
      - Horde J was set on wardens.
  - "zombies: hunt O wall7":
      - Horde O was set on wall7.
  - "zombies: hunt Q wall14":
      - Horde Q was set on wall14.
  - "zombies: hunt R wall14":
      - Horde R was set on wall14.
  - "zombies: move O ad4":
      - Horde O moved 7″ to ab3.
  - "zombies: hunt N wall11":
      - Horde N was set on wall11.
  - "zombies: hunt T wreckers":
      - Horde T was set on wreckers.
  - "zombies: hunt F wardens":
      - Horde F was set on wardens.
  - "zombies: end":
      - Hordes P, J, T, F, M, R, N, Q and G shambled closer.
      - Q joined horde M, now 91 strong.
      - G joined horde N, now 27 strong.
      - "1 unit fired overwatch at horde F: wardens slew 1. The noise draws 13 grunts."
      - Horde F perished.
      - "5 units fired overwatch at horde J: captain slew 1, fishers slew 1, strider slew 1 and pickers slew 2. The noise draws 12 grunts."
      - Horde J charged wardens, needing 3 (rolled 4, 6).
      - Horde P charged wardens, needing 3 (rolled 3, 2).
      - Horde T charged wreckers, needing 2 (rolled 6, 4).
      - Wreckers regrouped (4+1 against 7).
      - Horde M charged fishers, needing 6 (rolled 5, 4).
      - Horde R failed to charge fishers, needing 7 (rolled 1, 2, 3, 2).
      - Horde N charged wall11, needing 7 (rolled 4, 3).
      - Fishers faced the dead without fear (1+1 against 8).
      - Wardens faced the dead without fear (3+5 against 10).
      - "Wardens, strider and fishers made 69 attacks: horde J lost 5 models and horde P lost 1 model. Horde M, horde J and horde P made 326 attacks: fishers lost 12 models and wardens lost 5 models."
      - Fishers perished.
      - 7 of the fallen rose as Brutes.
      - Horde M consolidated 4″ to ah31 (rolled 4).
      - Wreckers faced the dead without fear (1+4 against 7).
      - "Wreckers made 18 attacks: horde T lost 1 model. Horde T made 32 attacks: wreckers lost 1 wound."
      - "Horde N made 8 attacks: wall11 lost 4 hull points."
      - R and N joined horde M, now 145 strong.
      - J joined horde P, now 101 strong.
  - "player-3: demolish pickers wall11 charge":
      - Pickers charged wall11, needing 9 (rolled 4, 6).
  - "player-3: shoot tinkers O":
      - "Tinkers fired at horde O: 2 hits, none slain. The noise draws 3 grunts to the north edge."
  - "player-2: move strider x26":
      - Strider disengaged 5″ to x26 (rolled 4, 6).
  - "player-3: end":
      []
  - "player-2: shoot strider O":
      - "Strider fired at horde O: 5 hits, 2 slain (1 Lethal Blow). The noise draws 1 grunt to the north edge."
  - "player-2: end":
      []
  - "player-1: end":
      - Wardens faced the dead without fear (4+5 against 10).
      - Pickers fought in fear, at WS 1 (6+4 against 7).
      - "Wardens and pickers made 49 attacks: horde P lost 3 models. Horde P and horde M made 285 attacks: wardens lost 5 models and pickers lost 8 models."
      - Pickers perished.
      - 8 of the fallen rose as Brutes.
      - Horde M consolidated 1″ to ai29 (rolled 1).
      - Wreckers fought in fear, at WS 1 (5+3 against 7).
      - "Wreckers made 18 attacks: horde T lost 3 models. Horde T made 26 attacks: wreckers lost 5 models."
      - Wreckers broke (2+6 against 3).
      - Wreckers fell back 8″ to a28 (rolled 4, 6).
      - Wreckers fled the table.
      - 3 of the fallen rose as Brutes.
      - Horde T consolidated 3″ to h25 (rolled 3).
      - "120 grunts came out of the fog: 34 north, 28 east, 38 south, 20 west. Noise had drawn 29."
      - T joined horde X, now 36 strong.
  - "zombies: hunt M wardens":
      - Horde M was set on wardens.
  - "zombies: hunt O wardens":
      - Horde O was set on wardens.
  - "zombies: hunt W wall7":
      - Horde W was set on wall7.
  - "zombies: move V ap25":
      - Horde V moved 7″ to ar27.
  - "zombies: hunt X wardens":
      - Horde X was set on wardens.
  - "zombies: hunt U wall1":
      - Horde U was set on wall1.
  - "zombies: hunt V wall14":
      - Horde V was set on wall14.
  - "zombies: end":
      - Hordes M, X, U, W and O shambled closer.
      - V joined horde M, now 173 strong.
      - "3 units fired overwatch at horde M: tinkers slew 2. The noise draws 2 grunts."
      - Horde M charged wardens, needing 10 (rolled 1, 3, 6, 4).
      - Horde X failed to charge wardens, needing 11 (rolled 4, 6, 3).
      - Horde W failed to charge wall7, needing 10 (rolled 4, 4, 1, 6).
      - Wardens faced the dead without fear (2+6 against 10).
      - "Wardens and strider made 23 attacks: horde M lost 2 models and horde P lost 3 models. Horde P and horde M made 380 attacks: wardens lost 14 models."
      - Wardens perished.
      - The prior, warlord of Last Vigil, has fallen.
      - The boss, warlord of Rust Road Crew, has fallen.
      - 5 of the fallen rose as Brutes.
      - Horde M consolidated 6″ to ai25 (rolled 6).
  - "player-2: run strider x27":
      - Strider ran 1″ to x27 (rolled 2).
  - "player-1: move captain w29":
      - Captain disengaged 4″ to w29 (rolled 1, 5).
  - "player-2: end":
      []
  - "player-3: shoot tinkers P":
      - "Tinkers fired at horde P: 4 hits, 2 slain (1 Lethal Blow). The noise draws 2 grunts to the north edge."
  - "player-3: end":
      []
  - "player-1: repair captain wall10":
      - Captain made 2 repairs to wall10 (rolled 6).
  - "player-1: end":
      - P and X joined horde M, now 311 strong.
      - "114 grunts came out of the fog: 29 north, 29 east, 27 south, 29 west. Noise had drawn 4."
      - Y joined horde U, now 63 strong.
  - "zombies: hunt M captain":
      - Horde M was set on captain.
  - "zombies: hunt U wall1":
      - Horde U was set on wall1.
  - "zombies: hunt O wall7":
      - Horde O was set on wall7.
  - "zombies: end":
      - Hordes M, O, U, W, AB, Z and AA shambled closer.
      - Z, O, AB, W and AA joined horde M, now 475 strong.
      - "3 units fired overwatch at horde M: strider slew 1 and tinkers slew 1. The noise draws 5 grunts."
      - Horde M charged captain, needing 5 (rolled 2, 6).
      - Horde U charged wall1, needing 8 (rolled 2, 3, 4, 5).
      - Captain faced the dead without fear (1+3 against 9).
      - Tinkers faced the dead without fear (1+4 against 7).
      - "Captain and tinkers made 7 attacks: no harm done. Horde M made 108 attacks: captain lost 1 model and tinkers lost 2 models."
      - Captain perished.
      - The captain, warlord of Harbour Watch, has fallen.
      - Tinkers perished.
      - 2 of the fallen rose as Brutes.
      - "Horde U made 1 attack: wall1 lost 1 hull point."
      - Wall1 came down.
outcome:
  winners:
    - zombies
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
    - { seat: player-1, army: Harbour Watch, alliance: battle-brothers, elites: [ bs, reroll-wounds ], trait: master-of-defence, barricades: 6, quarters: 3 }
    - { seat: player-2, army: Last Vigil, alliance: battle-brothers, elites: [ wound, attack ], trait: inspiring-presence, barricades: 3, quarters: 3 }
    - { seat: player-3, army: Rust Road Crew, alliance: battle-brothers, elites: [ bs, wound ], trait: immovable-object, barricades: 5, quarters: 0 }
  zombiePlayer: true
  spawning: true
  first: zombies
  turn: 10
  awaited:
    []
  terrain:
    - { kind: building, from: 1685, to: 1785 }
    - { kind: ruin, from: 680, to: 781 }
    - { kind: wood, from: 259, to: 406 }
    - { kind: building, from: 754, to: 949 }
    - { kind: ruin, from: 1838, to: 2034 }
    - { kind: wood, from: 1802, to: 1997 }
    - { kind: building, from: 1810, to: 1959 }
    - { kind: wood, from: 322, to: 469 }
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
    - { name: prior, type: infantry, slot: hq, points: 75, ws: 6, bs: 5, s: 4, t: 4, w: 4, i: 5, a: 3, ld: 10, save: 3, invulnerable: 4, feelNoPain: 5, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, fearless, assault-grenades ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: longsword, type: melee, range: 0, strength: 0, wielder: 1, ap: 3, shots: 1, rules: [], price: 6, bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: prior, outfit: { model: prior, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain ] }, warlord: true }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 6, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: wardens, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] } }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 4, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 6, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: survivor, seat: player-2, columns: 1, rows: 1, home: keepers, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] } }
    - { name: strider, type: walker, slot: heavy-support, points: 88, ws: 4, bs: 4, s: 6, t: 0, w: 4, i: 4, a: 3, ld: 0, save: 7, invulnerable: 5, feelNoPain: 7, mastery: 0, armour: [ 12, 12, 10 ], capacity: 0, firePoints: 0, rules: [ relentless, hammer-of-wrath ], weapons: [ { name: rotary-gun, type: heavy, range: 24, strength: 6, wielder: 0, ap: 4, shots: 4, rules: [ rending, silenced ], price: 20, bought: false }, { name: maul, type: melee, range: 0, strength: 0, wielder: 2, ap: 2, shots: 1, rules: [ unwieldy, two-handed ], price: 12, bought: false } ], nature: survivor, seat: player-2, columns: 2, rows: 2, home: strider, outfit: { model: strider, take: [], sell: [], upgrades: [ silencer, invulnerable ] } }
    - { name: boss, type: infantry, slot: hq, points: 55, ws: 6, bs: 3, s: 4, t: 5, w: 4, i: 4, a: 4, ld: 9, save: 3, invulnerable: 5, feelNoPain: 5, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, furious-charge, fearless ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: saw-blade, type: melee, range: 0, strength: 2, wielder: 1, ap: 5, shots: 1, rules: [ shred, two-handed ], price: 6, bought: false } ], nature: survivor, seat: player-3, columns: 1, rows: 1, home: boss, outfit: { model: boss, take: [], sell: [], upgrades: [ silencer, wound, armour, invulnerable, feel-no-pain, ws ] }, warlord: true }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 2, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: survivor, seat: player-3, columns: 1, rows: 1, home: wreckers, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] } }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 2, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: survivor, seat: player-3, columns: 1, rows: 1, home: pickers, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] } }
    - { name: tinker, type: infantry, slot: elites, points: 14, ws: 3, bs: 4, s: 3, t: 4, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 7, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, repairer ], weapons: [ { name: nail-gun, type: assault, range: 18, strength: 4, wielder: 0, ap: 6, shots: 2, rules: [ silenced ], price: 2, bought: false }, { name: scrap-cannon, type: heavy, range: 30, strength: 7, wielder: 0, ap: 5, shots: 3, rules: [ silenced ], price: 12, bought: true } ], nature: survivor, seat: player-3, columns: 1, rows: 1, home: tinkers, outfit: { model: tinker, take: [ scrap-cannon ], sell: [], upgrades: [ silencer, armour, weapon-strength scrap-cannon ] } }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] }, risenFrom: 5 }
    - { name: gun-crew, type: infantry, slot: heavy-support, points: 22, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 2, ld: 7, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ bulky, relentless, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: machine-gun, type: heavy, range: 36, strength: 5, wielder: 0, ap: 4, shots: 3, rules: [ silenced ], price: 10, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: gun-crew, take: [], sell: [], upgrades: [ silencer, bs ] }, risenFrom: 9 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 11 }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] }, risenFrom: 15 }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] }, risenFrom: 7 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 8 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 6 }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] }, risenFrom: 16 }
    - { name: prior, type: infantry, slot: hq, points: 75, ws: 6, bs: 0, s: 4, t: 4, w: 4, i: 5, a: 3, ld: 10, save: 3, invulnerable: 4, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, fearless, assault-grenades, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: longsword, type: melee, range: 0, strength: 0, wielder: 1, ap: 3, shots: 1, rules: [], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: prior, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain ] }, risenFrom: 10 }
    - { name: boss, type: infantry, slot: hq, points: 55, ws: 6, bs: 0, s: 4, t: 5, w: 4, i: 4, a: 4, ld: 9, save: 3, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, furious-charge, fearless, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: saw-blade, type: melee, range: 0, strength: 2, wielder: 1, ap: 5, shots: 1, rules: [ shred, two-handed ], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: boss, take: [], sell: [], upgrades: [ silencer, wound, armour, invulnerable, feel-no-pain, ws ] }, risenFrom: 14 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 12 }
    - { name: captain, type: infantry, slot: hq, points: 40, ws: 5, bs: 0, s: 3, t: 3, w: 4, i: 3, a: 3, ld: 9, save: 4, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: sabre, type: melee, range: 0, strength: 1, wielder: 1, ap: 4, shots: 1, rules: [], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: captain, take: [], sell: [], upgrades: [ silencer, wound, ws, feel-no-pain ] }, risenFrom: 4 }
    - { name: tinker, type: infantry, slot: elites, points: 14, ws: 3, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, repairer, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: nail-gun, type: assault, range: 18, strength: 4, wielder: 0, ap: 6, shots: 2, rules: [ silenced ], price: 2, bought: false }, { name: scrap-cannon, type: heavy, range: 30, strength: 7, wielder: 0, ap: 5, shots: 3, rules: [ silenced ], price: 12, bought: true } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: tinker, take: [ scrap-cannon ], sell: [], upgrades: [ silencer, armour, weapon-strength scrap-cannon ] }, risenFrom: 17 }
  units:
    - { name: strider, seat: player-2, models: [ { kind: 13, at: 1271 } ], size: 1, did: { firedOverwatch: true }, until: {} }
    - { name: wall5, seat: nobody, models: [ { kind: 3, at: 1220, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall6, seat: nobody, models: [ { kind: 2, at: 1369, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall7, seat: nobody, models: [ { kind: 2, at: 836, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall9, seat: nobody, models: [ { kind: 2, at: 1079, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall10, seat: nobody, models: [ { kind: 2, at: 1413, lost: 4 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall11, seat: nobody, models: [ { kind: 3, at: 1183, lost: 10 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: M, seat: zombies, models: [ { kind: 0, at: 990 }, { kind: 0, at: 940 }, { kind: 0, at: 1526 }, { kind: 0, at: 941 }, { kind: 0, at: 1088 }, { kind: 0, at: 1326 }, { kind: 0, at: 1042 }, { kind: 0, at: 845 }, { kind: 0, at: 793 }, { kind: 0, at: 1232 }, { kind: 0, at: 844 }, { kind: 0, at: 697 }, { kind: 0, at: 1479 }, { kind: 0, at: 1288 }, { kind: 0, at: 1234 }, { kind: 0, at: 1233 }, { kind: 0, at: 991 }, { kind: 0, at: 895 }, { kind: 0, at: 989 }, { kind: 0, at: 1087 }, { kind: 0, at: 1184 }, { kind: 0, at: 749 }, { kind: 0, at: 1334 }, { kind: 0, at: 1374 }, { kind: 0, at: 995 }, { kind: 0, at: 744 }, { kind: 0, at: 1431 }, { kind: 0, at: 1036 }, { kind: 0, at: 1078 }, { kind: 0, at: 1237 }, { kind: 0, at: 1182 }, { kind: 0, at: 1329 }, { kind: 0, at: 1235 }, { kind: 0, at: 1140 }, { kind: 0, at: 1041 }, { kind: 0, at: 1090 }, { kind: 0, at: 1473 }, { kind: 0, at: 1283 }, { kind: 0, at: 1133 }, { kind: 0, at: 1477 }, { kind: 0, at: 1522 }, { kind: 0, at: 796 }, { kind: 0, at: 1383 }, { kind: 0, at: 925 }, { kind: 0, at: 1044 }, { kind: 0, at: 698 }, { kind: 0, at: 994 }, { kind: 0, at: 1286 }, { kind: 0, at: 1040 }, { kind: 0, at: 1430 }, { kind: 0, at: 1091 }, { kind: 0, at: 1281 }, { kind: 0, at: 893 }, { kind: 0, at: 942 }, { kind: 0, at: 747 }, { kind: 0, at: 1138 }, { kind: 0, at: 1332 }, { kind: 0, at: 1089 }, { kind: 0, at: 745 }, { kind: 0, at: 992 }, { kind: 0, at: 943, lost: 1 }, { kind: 18, at: 1185 }, { kind: 0, at: 1380 }, { kind: 0, at: 1238 }, { kind: 0, at: 1524 }, { kind: 0, at: 1523 }, { kind: 0, at: 1478 }, { kind: 0, at: 1190 }, { kind: 0, at: 1331 }, { kind: 0, at: 1239 }, { kind: 0, at: 1333 }, { kind: 0, at: 1381 }, { kind: 0, at: 1378 }, { kind: 0, at: 1335 }, { kind: 0, at: 1096 }, { kind: 0, at: 1571 }, { kind: 0, at: 1476 }, { kind: 0, at: 1285 }, { kind: 0, at: 1427 }, { kind: 0, at: 993 }, { kind: 0, at: 748 }, { kind: 0, at: 1572 }, { kind: 0, at: 1474 }, { kind: 0, at: 1284 }, { kind: 0, at: 1475 }, { kind: 0, at: 1382 }, { kind: 0, at: 944 }, { kind: 0, at: 1521 }, { kind: 0, at: 1570 }, { kind: 23, at: 1085 }, { kind: 0, at: 1236 }, { kind: 0, at: 945 }, { kind: 0, at: 1141 }, { kind: 0, at: 1093 }, { kind: 0, at: 1376 }, { kind: 0, at: 1139 }, { kind: 0, at: 843 }, { kind: 0, at: 1377 }, { kind: 0, at: 1045 }, { kind: 0, at: 1282 }, { kind: 0, at: 1092 }, { kind: 0, at: 846 }, { kind: 0, at: 797 }, { kind: 0, at: 1188 }, { kind: 0, at: 997 }, { kind: 0, at: 1186 }, { kind: 0, at: 1287 }, { kind: 0, at: 1328 }, { kind: 0, at: 1330 }, { kind: 0, at: 1094 }, { kind: 0, at: 1046 }, { kind: 0, at: 894 }, { kind: 0, at: 1429 }, { kind: 0, at: 896 }, { kind: 0, at: 1280 }, { kind: 0, at: 892 }, { kind: 0, at: 1137 }, { kind: 0, at: 939 }, { kind: 0, at: 1136 }, { kind: 0, at: 987 }, { kind: 0, at: 1170 }, { kind: 0, at: 746 }, { kind: 0, at: 928 }, { kind: 0, at: 739 }, { kind: 0, at: 1230 }, { kind: 0, at: 791 }, { kind: 0, at: 1274 }, { kind: 0, at: 699 }, { kind: 0, at: 841 }, { kind: 0, at: 891 }, { kind: 0, at: 1030 }, { kind: 0, at: 842 }, { kind: 0, at: 927 }, { kind: 0, at: 1278 }, { kind: 0, at: 792 }, { kind: 0, at: 1039 }, { kind: 0, at: 788 }, { kind: 0, at: 786 }, { kind: 0, at: 1135 }, { kind: 0, at: 795 }, { kind: 0, at: 1191 }, { kind: 0, at: 1048 }, { kind: 0, at: 998 }, { kind: 0, at: 704 }, { kind: 0, at: 1095 }, { kind: 0, at: 1144 }, { kind: 0, at: 902 }, { kind: 0, at: 1000 }, { kind: 0, at: 1192 }, { kind: 0, at: 950 }, { kind: 0, at: 903 }, { kind: 0, at: 1047 }, { kind: 0, at: 1143 }, { kind: 0, at: 1240 }, { kind: 0, at: 1145 }, { kind: 0, at: 1379 }, { kind: 0, at: 952 }, { kind: 0, at: 1142 }, { kind: 0, at: 951 }, { kind: 0, at: 1097 }, { kind: 0, at: 999 }, { kind: 0, at: 1043 }, { kind: 0, at: 1525 }, { kind: 0, at: 1187 }, { kind: 0, at: 1189 }, { kind: 0, at: 1049 }, { kind: 0, at: 1428 }, { kind: 0, at: 996 }, { kind: 0, at: 787 }, { kind: 0, at: 1120 }, { kind: 0, at: 834 }, { kind: 0, at: 932 }, { kind: 0, at: 1071 }, { kind: 0, at: 882 }, { kind: 0, at: 835 }, { kind: 0, at: 934 }, { kind: 0, at: 832 }, { kind: 0, at: 1166 }, { kind: 0, at: 930 }, { kind: 0, at: 1167 }, { kind: 0, at: 980 }, { kind: 0, at: 975 }, { kind: 0, at: 1116 }, { kind: 0, at: 1020 }, { kind: 0, at: 1218 }, { kind: 0, at: 1022 }, { kind: 0, at: 979 }, { kind: 0, at: 1165 }, { kind: 0, at: 1176 }, { kind: 0, at: 1072 }, { kind: 0, at: 1216 }, { kind: 0, at: 1215 }, { kind: 0, at: 1127 }, { kind: 0, at: 794 }, { kind: 0, at: 1168 }, { kind: 0, at: 1172 }, { kind: 0, at: 1122 }, { kind: 0, at: 1077 }, { kind: 0, at: 1074 }, { kind: 0, at: 1027 }, { kind: 0, at: 981 }, { kind: 0, at: 1123 }, { kind: 0, at: 1219 }, { kind: 0, at: 935 }, { kind: 0, at: 1029 }, { kind: 0, at: 983 }, { kind: 0, at: 1269, lost: 1 }, { kind: 0, at: 1075 }, { kind: 0, at: 1217 }, { kind: 0, at: 931 }, { kind: 0, at: 1169 }, { kind: 0, at: 1126 }, { kind: 0, at: 884 }, { kind: 21, at: 1173 }, { kind: 21, at: 1317 }, { kind: 0, at: 1033 }, { kind: 0, at: 985, lost: 1 }, { kind: 0, at: 1037 }, { kind: 0, at: 937 }, { kind: 0, at: 933 }, { kind: 0, at: 1028 }, { kind: 0, at: 984 }, { kind: 0, at: 1226 }, { kind: 0, at: 1277 }, { kind: 0, at: 1229 }, { kind: 0, at: 988 }, { kind: 0, at: 886 }, { kind: 0, at: 1180 }, { kind: 0, at: 1121, lost: 1 }, { kind: 0, at: 1038 }, { kind: 0, at: 885 }, { kind: 0, at: 1179 }, { kind: 0, at: 1086 }, { kind: 0, at: 1325 }, { kind: 0, at: 887 }, { kind: 0, at: 1323 }, { kind: 0, at: 1276 }, { kind: 0, at: 1227 }, { kind: 0, at: 1181 }, { kind: 0, at: 888 }, { kind: 0, at: 1324 }, { kind: 0, at: 1228 }, { kind: 0, at: 986 }, { kind: 0, at: 1035 }, { kind: 0, at: 1084 }, { kind: 0, at: 1034 }, { kind: 0, at: 1178 }, { kind: 0, at: 890 }, { kind: 0, at: 938 }, { kind: 19, at: 978 }, { kind: 0, at: 1134 }, { kind: 0, at: 1171 }, { kind: 0, at: 1031 }, { kind: 0, at: 1275 }, { kind: 0, at: 936 }, { kind: 0, at: 1032, lost: 1 }, { kind: 22, at: 1131 }, { kind: 23, at: 1129 }, { kind: 23, at: 1130 }, { kind: 20, at: 982 }, { kind: 20, at: 1365 }, { kind: 20, at: 1026 }, { kind: 24, at: 1125 }, { kind: 25, at: 889 }, { kind: 25, at: 1322 }, { kind: 25, at: 1132 }, { kind: 25, at: 1177 }, { kind: 25, at: 1174 }, { kind: 24, at: 1128 }, { kind: 24, at: 1076 }, { kind: 26, at: 1175, chargesIn: 9 }, { kind: 27, at: 1221, chargesIn: 9 }, { kind: 28, at: 1124 }, { kind: 0, at: 1163 }, { kind: 0, at: 1212 }, { kind: 0, at: 973 }, { kind: 0, at: 1311 }, { kind: 0, at: 880 }, { kind: 0, at: 1115 }, { kind: 0, at: 1021 }, { kind: 0, at: 1067 }, { kind: 0, at: 1309 }, { kind: 0, at: 1068 }, { kind: 0, at: 1308 }, { kind: 0, at: 1357 }, { kind: 0, at: 1358 }, { kind: 0, at: 1211 }, { kind: 0, at: 1359 }, { kind: 0, at: 1310 }, { kind: 0, at: 1260 }, { kind: 0, at: 785 }, { kind: 0, at: 926 }, { kind: 0, at: 972 }, { kind: 0, at: 1069 }, { kind: 0, at: 1261 }, { kind: 0, at: 1117 }, { kind: 0, at: 883 }, { kind: 0, at: 1024 }, { kind: 0, at: 1118 }, { kind: 0, at: 833 }, { kind: 0, at: 1070 }, { kind: 0, at: 976 }, { kind: 0, at: 974 }, { kind: 0, at: 1164 }, { kind: 0, at: 1214 }, { kind: 0, at: 1213 }, { kind: 21, at: 1262 }, { kind: 21, at: 1023 }, { kind: 21, at: 1119 }, { kind: 0, at: 1622 }, { kind: 0, at: 1576 }, { kind: 0, at: 1480 }, { kind: 0, at: 1577 }, { kind: 0, at: 1529 }, { kind: 0, at: 1573 }, { kind: 0, at: 1481 }, { kind: 0, at: 1621 }, { kind: 0, at: 1625 }, { kind: 0, at: 1575 }, { kind: 0, at: 1624 }, { kind: 0, at: 1432 }, { kind: 0, at: 1433 }, { kind: 0, at: 1623 }, { kind: 0, at: 1530 }, { kind: 0, at: 1528 }, { kind: 0, at: 1671 }, { kind: 0, at: 1384 }, { kind: 0, at: 1337 }, { kind: 0, at: 1670 }, { kind: 0, at: 1578 }, { kind: 0, at: 1574 }, { kind: 0, at: 1626 }, { kind: 0, at: 1527 }, { kind: 0, at: 1385 }, { kind: 0, at: 1672 }, { kind: 0, at: 1673 }, { kind: 0, at: 1336 }, { kind: 0, at: 1674 }, { kind: 0, at: 456 }, { kind: 0, at: 458 }, { kind: 0, at: 554 }, { kind: 0, at: 506 }, { kind: 0, at: 553 }, { kind: 0, at: 602 }, { kind: 0, at: 457 }, { kind: 0, at: 460 }, { kind: 0, at: 743 }, { kind: 0, at: 550 }, { kind: 0, at: 459 }, { kind: 0, at: 694 }, { kind: 0, at: 693 }, { kind: 0, at: 504 }, { kind: 0, at: 599 }, { kind: 0, at: 605 }, { kind: 0, at: 647 }, { kind: 0, at: 648 }, { kind: 0, at: 645 }, { kind: 0, at: 552 }, { kind: 0, at: 598 }, { kind: 0, at: 649 }, { kind: 0, at: 696 }, { kind: 0, at: 507 }, { kind: 0, at: 695 }, { kind: 0, at: 505 }, { kind: 0, at: 654 }, { kind: 0, at: 650 }, { kind: 0, at: 601 }, { kind: 0, at: 508 }, { kind: 0, at: 600 }, { kind: 0, at: 603 }, { kind: 0, at: 646 }, { kind: 0, at: 556 }, { kind: 0, at: 653 }, { kind: 0, at: 651 }, { kind: 0, at: 701 }, { kind: 0, at: 700 }, { kind: 0, at: 652 }, { kind: 0, at: 604 }, { kind: 0, at: 555 }, { kind: 0, at: 969 }, { kind: 0, at: 1112 }, { kind: 0, at: 1063 }, { kind: 0, at: 1161 }, { kind: 0, at: 1065 }, { kind: 0, at: 920 }, { kind: 0, at: 970 }, { kind: 0, at: 1111 }, { kind: 0, at: 971 }, { kind: 0, at: 1064 }, { kind: 0, at: 1017 }, { kind: 0, at: 1015 }, { kind: 0, at: 923 }, { kind: 0, at: 968 }, { kind: 0, at: 1114 }, { kind: 0, at: 874 }, { kind: 0, at: 1113 }, { kind: 0, at: 778 }, { kind: 0, at: 875 }, { kind: 0, at: 1016 }, { kind: 0, at: 1162 }, { kind: 0, at: 921 }, { kind: 0, at: 1018 }, { kind: 0, at: 825 }, { kind: 0, at: 922 }, { kind: 0, at: 1160 }, { kind: 0, at: 1019 }, { kind: 0, at: 873 }, { kind: 0, at: 1066 }, { kind: 0, at: 545 }, { kind: 0, at: 497 }, { kind: 0, at: 498 }, { kind: 0, at: 547 }, { kind: 0, at: 592 }, { kind: 0, at: 640 }, { kind: 0, at: 496 }, { kind: 0, at: 546 }, { kind: 0, at: 641 }, { kind: 0, at: 544 }, { kind: 0, at: 595 }, { kind: 0, at: 639 }, { kind: 0, at: 688 }, { kind: 0, at: 638 }, { kind: 0, at: 689 }, { kind: 0, at: 450 }, { kind: 0, at: 593 }, { kind: 0, at: 543 }, { kind: 0, at: 687 }, { kind: 0, at: 591 }, { kind: 0, at: 735 }, { kind: 0, at: 495 }, { kind: 0, at: 594 }, { kind: 0, at: 542 }, { kind: 0, at: 642 }, { kind: 0, at: 590 }, { kind: 0, at: 736 }, { kind: 0, at: 494 }, { kind: 0, at: 596 }, { kind: 0, at: 541 }, { kind: 0, at: 643 }, { kind: 0, at: 589 }, { kind: 0, at: 737 }, { kind: 0, at: 493 }, { kind: 0, at: 499 }, { kind: 0, at: 540 }, { kind: 0, at: 690 }, { kind: 0, at: 588 }, { kind: 0, at: 393 }, { kind: 0, at: 392 }, { kind: 0, at: 344 }, { kind: 0, at: 441 }, { kind: 0, at: 297 }, { kind: 0, at: 346 }, { kind: 0, at: 391 }, { kind: 0, at: 485 }, { kind: 0, at: 442 }, { kind: 0, at: 343 }, { kind: 0, at: 345 }, { kind: 0, at: 296 }, { kind: 0, at: 394 }, { kind: 0, at: 295 }, { kind: 0, at: 299 }, { kind: 0, at: 490 }, { kind: 0, at: 395 }, { kind: 0, at: 347 }, { kind: 0, at: 491 }, { kind: 0, at: 443 }, { kind: 0, at: 348 }, { kind: 0, at: 492 }, { kind: 0, at: 444 }, { kind: 0, at: 396 }, { kind: 0, at: 539 }, { kind: 0, at: 445 }, { kind: 0, at: 397 }, { kind: 29, at: 1366, chargesIn: 11 }, { kind: 30, at: 1270 } ], size: 29, did: { prey: captain, step: charge, casualties: 2, charged: disordered, hampered: true }, until: {} }
    - { name: wall12, seat: nobody, models: [ { kind: 3, at: 881, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall13, seat: nobody, models: [ { kind: 2, at: 1263, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall14, seat: nobody, models: [ { kind: 2, at: 1422, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: U, seat: zombies, models: [ { kind: 0, at: 1465 }, { kind: 0, at: 1560 }, { kind: 0, at: 1559 }, { kind: 0, at: 1466 }, { kind: 0, at: 1558 }, { kind: 0, at: 1608 }, { kind: 0, at: 1561 }, { kind: 0, at: 1609 }, { kind: 0, at: 1657 }, { kind: 0, at: 1562 }, { kind: 0, at: 1563 }, { kind: 0, at: 1611 }, { kind: 0, at: 1656 }, { kind: 0, at: 1607 }, { kind: 0, at: 1564 }, { kind: 0, at: 1510 }, { kind: 0, at: 1610 }, { kind: 0, at: 1514 }, { kind: 0, at: 1516 }, { kind: 0, at: 1515 }, { kind: 0, at: 1612 }, { kind: 0, at: 1513 }, { kind: 0, at: 1467 }, { kind: 0, at: 1509 }, { kind: 0, at: 1468 }, { kind: 0, at: 1556 }, { kind: 0, at: 1517 }, { kind: 0, at: 1512 }, { kind: 0, at: 1658 }, { kind: 0, at: 1508 }, { kind: 0, at: 1659 }, { kind: 0, at: 1605 }, { kind: 0, at: 1705 }, { kind: 0, at: 1511 }, { kind: 0, at: 1555 }, { kind: 0, at: 1458 }, { kind: 0, at: 1507 }, { kind: 0, at: 1505 }, { kind: 0, at: 1651 }, { kind: 0, at: 1604 }, { kind: 0, at: 1603 }, { kind: 0, at: 1459 }, { kind: 0, at: 1649 }, { kind: 0, at: 1652 }, { kind: 0, at: 1606 }, { kind: 0, at: 1699 }, { kind: 0, at: 1653 }, { kind: 0, at: 1552 }, { kind: 0, at: 1655 }, { kind: 0, at: 1602 }, { kind: 0, at: 1557 }, { kind: 0, at: 1504 }, { kind: 0, at: 1654 }, { kind: 0, at: 1700 }, { kind: 0, at: 1703 }, { kind: 0, at: 1601 }, { kind: 0, at: 1506 }, { kind: 0, at: 1600 }, { kind: 0, at: 1553 }, { kind: 0, at: 1698 }, { kind: 0, at: 1702 }, { kind: 0, at: 1650 }, { kind: 0, at: 1554 } ], size: 34, did: { prey: wall1, step: charge, charged: ordered, hampered: false }, until: {} }
  coming:
    north: 5
    east: 0
    south: 0
    west: 0
  warpDice:
    survivors: 0
    zombies: 0
  hordesNamed: 28
  barricadesNamed: 14
  firstZombieToCome: false
