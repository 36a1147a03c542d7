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
      - Horde D charged pickers, needing 11 (rolled 5+6).
      - Horde C failed to charge wardens, needing 11 (rolled 6+3, and re-rolled the lower for 6+1).
      - "1 unit fired overwatch at horde F: none slain. The noise draws 3 grunts."
      - Horde F failed to charge fishers, needing 10 (rolled 2+5, and re-rolled the lower for 5+4).
      - Horde H charged pickers, needing 10 (rolled 3+4, and re-rolled both for 6+5).
      - Horde B failed to charge fishers, needing 10 (rolled 1+2, and re-rolled both for 2+2).
      - Pickers fought in fear, at WS 1 (rolled 5+5, needing 7 or less).
      - "Pickers made 30 attacks: horde H lost 1 model and horde D lost 1 model. Horde H and horde D made 24 attacks: pickers lost 2 models."
      - None of the fallen rose.
      - Horde D joined horde H, now 12 strong.
  - "player-3: shoot tinkers B nail-gun scrap-cannon":
      - "Tinkers fired at horde B: 2 hits, none slain. The noise draws 3 grunts to the north edge."
  - "player-2: barricade wardens":
      - Wardens put up wall1 on w18 (rolled 4, 6, 1, 4, 4, 5, needing 6s).
  - "player-2: barricade keepers":
      - Keepers failed to put up a barricade (rolled 5, 1, 1, 3, 5, 1, needing 6s).
  - "player-3: move boss z25":
      - "Boss stayed put (difficult terrain: the best of 1, 1)."
  - "player-1: barricade dockers":
      - Dockers failed to put up a barricade (rolled 3, 1, 1, 3, 5, 5, 5, 3, 5, 5, 2, 4, needing 6s).
  - "player-1: shoot gunners A 2 twin":
      - "Gunners fired at horde A: 6 hits, none slain. The noise draws 3 grunts to the east edge."
  - "player-2: shoot strider F":
      - "Strider fired at horde F: 4 hits, 1 slain. The noise draws 1 grunt to the south edge."
  - "player-3: move pickers y26":
      - "Pickers disengaged 5″ to w26 (difficult terrain: the best of 5, 2)."
  - "player-1: barricade fishers":
      - Fishers put up wall2 on x31, wall3 on ac31 and wall4 on ae28 (rolled 6, 2, 1, 6, 4, 2, 4, 1, 4, 4, 3, 6, needing 6s).
  - "player-1: end":
      []
  - "player-3: run pickers ab22":
      - Pickers ran 3″ to x24 (rolled 3).
  - "player-2: shoot prior H":
      - "Prior fired at horde H: 1 hit, none slain."
  - "player-3: shoot boss H":
      - "Boss fired at horde H: no hit."
  - "player-2: end":
      []
  - "player-3: barricade wreckers":
      - Wreckers put up wall5 on r21 and wall6 on u30 (rolled 6, 4, 1, 2, 1, 3, 3, 2, 5, 6, needing 6s).
  - "player-3: charge wreckers H":
      - Wreckers charged horde H, needing 3 (rolled 3+5).
  - "player-3: end":
      - Pickers went 8″, and the noise draws 4 grunts to the south edge.
      - Wreckers fought in fear, at WS 1 (rolled 6+5, needing 7 or less).
      - "Wreckers made 40 attacks: horde H lost 4 models. Horde H made 16 attacks: wreckers lost 1 model."
      - The scrapper rose as a Brute.
      - "83 grunts came out of the fog: 26 north, 22 east, 23 south, 12 west. Noise and the wait for room had added 39."
      - Horde G joined horde J, now 27 strong.
  - "zombies: hunt I wall3":
      - Horde I was set on wall3.
  - "zombies: hunt K wall1":
      - Horde K was set on wall1.
  - "zombies: hunt B wall3":
      - Horde B was set on wall3.
  - "zombies: hunt L wall2":
      - Horde L was set on wall2.
  - "zombies: hunt A wall3":
      - Horde A was set on wall3.
  - "zombies: hunt C wardens":
      - Horde C was set on wardens.
  - "zombies: hunt F fishers":
      - Horde F was set on fishers.
  - "zombies: hunt E wall6":
      - Horde E was set on wall6.
  - "zombies: end":
      - Hordes B, C, F, A, E, K, I, L and J shambled closer.
      - Horde A joined horde B, now 21 strong.
      - "10 units fired overwatch at horde C: wardens slew 1, dockers slew 1, fishers slew 1, gunners slew 1 and keepers slew 1. The noise draws 26 grunts."
      - Horde C charged wardens, needing 6 (rolled 4+4).
      - "1 unit fired overwatch at horde F: none slain. The noise draws 3 grunts."
      - Horde F charged fishers, needing 3 (rolled 5+5).
      - Horde B charged wall3, needing 2 (rolled 2+4).
      - Horde E charged wall6, needing 6 (rolled 1+6).
      - Horde L charged wreckers, needing 9 (rolled 1+3, and re-rolled both for 4+5).
      - Fishers faced the dead without fear (rolled 3+1, needing 8 or less).
      - Gunners faced the dead without fear (rolled 4+1, needing 7 or less).
      - "Fishers and gunners made 34 attacks: horde F lost 5 models. Horde F made 6 attacks: fishers lost 1 wound."
      - Wardens faced the dead without fear (rolled 2+1, needing 10 or less).
      - Keepers faced the dead without fear (rolled 5+1, needing 10 or less).
      - "Wardens and keepers made 12 attacks: horde C lost 2 models. Horde C made 4 attacks: no harm done."
      - Wreckers fought in fear, at WS 1 (rolled 6+5, needing 7 or less).
      - "Wreckers made 27 attacks: horde H lost 1 model. Horde H and horde L made 41 attacks: wreckers lost 4 models."
      - Wreckers broke (rolled 3+3, needing 2 or less).
      - Wreckers fell back 6″ to s20 (rolled 2+4).
      - 4 of the fallen rose as Brutes.
      - Horde H consolidated 4″ to s25 (rolled 4).
      - Horde L consolidated 4″ to s29 (rolled 4).
      - "Horde B made 10 attacks: wall3 lost 6 hull points."
      - Wall3 came down.
      - "Horde E made 10 attacks: wall6 lost 6 hull points."
      - Wall6 came down.
      - Horde L joined horde H, now 24 strong.
      - Wreckers failed to regroup (rolled 2+6, needing 7 or less).
      - Wreckers fell back 5″ to p18 (rolled 4+1).
  - "player-1: move fishers x23":
      - "Fishers disengaged 5″ to aa23 (difficult terrain: the best of 5, 4)."
  - "player-1: shoot captain F":
      - "Captain fired at horde F: 1 hit, 1 wound, none slain. The noise draws 1 grunt to the north edge."
  - "player-1: barricade dockers":
      - Dockers put up wall7 on ac31, wall8 on u30, wall9 on v25 and wall10 on x30 (rolled 6, 3, 1, 6, 1, 1, 5, 3, 6, 6, 5, 5, needing 6s).
  - "player-3: shoot boss H":
      - "Boss fired at horde H: 1 hit, none slain."
  - "player-3: barricade pickers u21":
      - Pickers put up wall11 on u21 (rolled 1, 6, 5, 4, 3, 4, 2, 5, needing 6s).
  - "player-1: shoot gunners F":
      - "Gunners fired at horde F: 13 hits (1 Lethal Blow), 2 slain. The noise draws 3 grunts to the east edge."
  - "player-2: move wardens x22":
      - "Wardens disengaged 5″ to x22 (difficult terrain: the best of 6, 2)."
  - "player-3: shoot tinkers H":
      - "Tinkers fired at horde H: 5 hits (1 Lethal Blow), 2 slain. The noise draws 2 grunts to the north edge."
  - "player-1: end":
      []
  - "player-2: attach wardens gunners":
      - Wardens joined gunners.
  - "player-2: move keepers w25":
      - "Keepers disengaged 3″ to y21 (difficult terrain: the best of 2, 4)."
  - "player-2: shoot prior F":
      - "Prior fired at horde F: 1 hit (1 Lethal Blow), 1 slain."
      - Horde F perished.
  - "player-3: end":
      []
  - "player-2: barricade keepers":
      - Keepers put up wall12 on ab18 (rolled 4, 2, 4, 3, 1, 6, needing 6s).
  - "player-2: detach wardens":
      - Wardens left gunners.
  - "player-2: shoot strider H":
      - "Strider fired at horde H: 6 hits, none slain. The noise draws 1 grunt to the south edge."
  - "player-2: end":
      - "99 grunts came out of the fog: 32 north, 28 east, 26 south, 13 west. Noise and the wait for room had added 36."
      - Horde I joined horde N, now 54 strong.
      - Horde O joined horde J, now 53 strong.
  - "zombies: hunt N wall7":
      - Horde N was set on wall7.
  - "zombies: hunt J wall12":
      - Horde J was set on wall12.
  - "zombies: move E s32":
      - Horde E moved 5″ to s32.
  - "zombies: hunt M wall8":
      - Horde M was set on wall8.
  - "zombies: hunt K wreckers":
      - Horde K was set on wreckers.
  - "zombies: hunt H wreckers":
      - Horde H was set on wreckers.
  - "zombies: hunt B gunners":
      - Horde B was set on gunners.
  - "zombies: end":
      - Hordes H, B, N, K, J, M and P shambled closer.
      - "9 units fired overwatch at horde B: dockers slew 2, fishers slew 1, keepers slew 1, pickers slew 1 and wardens slew 2. The noise draws 24 grunts."
      - Horde B charged gunners, needing 2 (rolled 3+5).
      - "1 unit fired overwatch at horde C: strider slew 2. The noise draws 1 grunt."
      - Horde C perished.
      - Horde H charged wreckers, needing 2 (rolled 4+5).
      - Wreckers failed to regroup (rolled 6+5, needing 7 or less).
      - Wreckers perished in flight.
      - Horde N charged wall7, needing 4 (rolled 1+4).
      - Horde M charged wall8, needing 8 (rolled 5+4).
      - Fishers faced the dead without fear (rolled 2+5, needing 8 or less).
      - Gunners faced the dead without fear (rolled 2+5, needing 7 or less).
      - "Fishers and gunners made 34 attacks: horde B lost 3 models. Horde B made 22 attacks: fishers lost 1 wound and gunners lost 1 model."
      - None of the fallen rose.
      - "Horde M made 12 attacks: wall8 lost 6 hull points."
      - Wall8 came down.
      - "Horde N made 11 attacks: wall7 lost 6 hull points."
      - Wall7 came down.
      - Horde E joined horde M, now 37 strong.
  - "player-2: move prior w25":
      - "Prior moved 2″ to w25 (difficult terrain: the best of 5, 3)."
  - "player-2: shoot prior M":
      - "Prior fired at horde M: 1 hit, none slain."
  - "player-3: shoot boss M":
      - "Boss fired at horde M: 1 hit, none slain. The noise draws 1 grunt to the north edge."
  - "player-1: move captain w26":
      - "Captain moved 2″ to w26 (difficult terrain: the best of 3, 4)."
  - "player-3: attach tinkers pickers":
      - Tinkers joined pickers.
  - "player-1: move fishers x23":
      - "Fishers disengaged 2″ to aa23 (difficult terrain: the best of 1, 2)."
  - "player-3: shoot pickers M":
      - "Pickers fired at horde M: 4 hits (1 Lethal Blow), 1 slain. The noise draws 3 grunts to the north edge."
  - "player-2: barricade keepers":
      - Keepers failed to put up a barricade (rolled 4, 4, 4, 1, 2, 4, needing 6s).
  - "player-3: end":
      []
  - "player-1: run fishers x23":
      - Fishers ran 4″ to z23 (rolled 5).
  - "player-1: shoot captain M":
      - "Captain fired at horde M: no hit."
  - "player-2: shoot strider H":
      - "Strider fired at horde H: 5 hits, 1 slain. The noise draws 1 grunt to the south edge."
  - "player-1: barricade dockers":
      - Dockers put up wall13 on ac31 and wall14 on u30 (rolled 1, 2, 2, 5, 4, 5, 6, 5, 3, 2, 6, 2, needing 6s).
  - "player-1: end":
      []
  - "player-2: barricade wardens ac21":
      - Wardens failed to put up a barricade (rolled 4, 5, 1, 3, 2, 1, needing 6s).
  - "player-2: end":
      - Fishers went 6″, and the noise draws 6 grunts to the east edge.
      - Gunners faced the dead without fear (rolled 5+1, needing 7 or less).
      - "Gunners made 4 attacks: no harm done. Horde B made 22 attacks: gunners lost 1 model."
      - Gunners broke (rolled 4+3, needing 4 or less).
      - Gunners found no way out, and perished.
      - None of the fallen rose.
      - Horde B consolidated 1″ to ae23 (rolled 1).
      - "111 grunts came out of the fog: 31 north, 34 east, 31 south, 15 west. Noise and the wait for room had added 36."
      - Horde P joined horde T, now 28 strong.
  - "zombies: hunt N wardens":
      - Horde N was set on wardens.
  - "zombies: hunt J wall12":
      - Horde J was set on wall12.
  - "zombies: hunt M wall2":
      - Horde M was set on wall2.
  - "zombies: end":
      - Hordes M, B, N, J, H, K, R, S, Q and T shambled closer.
      - Horde B joined horde N, now 65 strong.
      - Horde K joined horde S, now 54 strong.
      - Horde H charged keepers, needing 11 (rolled 1+5, and re-rolled the lower for 5+6).
      - "8 units fired overwatch at horde N: fishers slew 3, strider slew 1 and pickers slew 1. The noise draws 21 grunts."
      - Horde N charged wardens, needing 3 (rolled 5+6).
      - Horde M charged wall2, needing 2 (rolled 2+4).
      - Horde S charged keepers, needing 3 (rolled 6+1).
      - Horde H joined horde S, now 75 strong.
      - Horde J failed to charge wall12, needing 12 (rolled 5+3, and re-rolled both for 4+4).
      - Fishers faced the dead without fear (rolled 3+1, needing 8 or less).
      - Keepers faced the dead without fear (rolled 4+6, needing 10 or less).
      - Wardens faced the dead without fear (rolled 1+5, needing 10 or less).
      - "Keepers, wardens and fishers made 37 attacks: horde N lost 4 models. Horde N and horde S made 267 attacks: fishers lost 4 models and keepers lost 4 models."
      - Fishers broke (rolled 5+5, needing 2 or less).
      - Fishers found no way out, and perished.
      - 3 of the fallen rose as Brutes.
      - Horde S consolidated 3″ to aa14 (rolled 3).
      - "Horde M made 10 attacks: wall2 lost 6 hull points."
      - Wall2 came down.
  - "player-1: shoot captain S":
      - "Captain fired at horde S: no hit."
  - "player-1: shoot dockers M":
      - "Dockers fired at horde M: 11 hits, 1 wound, none slain. The noise draws 6 grunts to the north edge."
  - "player-2: move keepers y24":
      - "Keepers disengaged 4″ to y25 (difficult terrain: the best of 5, 6)."
  - "player-1: end":
      []
  - "player-3: attach pickers keepers":
      - Pickers joined keepers.
  - "player-2: move wardens w23":
      - Wardens could not get clear, and stayed (rolled 5, 2).
  - "player-3: shoot boss S":
      - "Boss fired at horde S: no hit."
  - "player-2: shoot prior S":
      - "Prior fired at horde S: 1 hit (1 Lethal Blow), 1 slain."
  - "player-2: shoot keepers M":
      - "Keepers fired at horde M: 13 hits (1 Lethal Blow), 3 slain. The noise draws 5 grunts to the north edge."
  - "player-2: shoot strider M":
      - "Strider fired at horde M: 6 hits, none slain. The noise draws 1 grunt to the south edge."
  - "player-3: end":
      []
  - "player-2: end":
      - Wardens faced the dead without fear (rolled 4+4, needing 10 or less).
      - "Wardens made 6 attacks: no harm done. Horde N made 116 attacks: wardens lost 1 model."
      - The warden rose as a Brute.
      - "110 grunts came out of the fog: 43 north, 23 east, 25 south, 19 west. Noise and the wait for room had added 33."
      - Hordes X and Q joined horde U, now 93 strong.
  - "zombies: hunt U wall14":
      - Horde U was set on wall14.
  - "zombies: hunt S wardens":
      - Horde S was set on wardens.
  - "zombies: hold T":
      - Horde T was held back.
  - "zombies: hunt J wardens":
      - Horde J was set on wardens.
  - "zombies: hunt R wall13":
      - Horde R was set on wall13.
  - "zombies: hunt M wall13":
      - Horde M was set on wall13.
  - "zombies: hunt W wall1":
      - Horde W was set on wall1.
  - "zombies: hold V":
      - Horde V was held back.
  - "zombies: end":
      - Hordes M, S, U, J, R and W shambled closer.
      - Horde T joined horde U, now 121 strong.
      - Horde J joined horde S, now 127 strong.
      - Horde M charged wall13, needing 2 (rolled 6+5).
      - "6 units fired overwatch at horde S: dockers slew 1, keepers slew 1 and strider slew 2. The noise draws 12 grunts."
      - Horde S charged wardens, needing 6 (rolled 6+5).
      - Horde R charged wardens, needing 5 (rolled 5+3).
      - Horde R joined horde N, now 94 strong.
      - Horde U charged wall14, needing 4 (rolled 6+6).
      - Keepers faced the dead without fear (rolled 1+5, needing 10 or less).
      - Strider faced the dead without fear (rolled 6+4, needing 10 or less).
      - Wardens faced the dead without fear (rolled 5+4, needing 10 or less).
      - "Keepers, strider and wardens made 36 attacks: horde S lost 4 models and horde N lost 1 wound. Horde S made 207 attacks: wardens lost 5 models."
      - Wardens perished.
      - 2 of the fallen rose as Brutes.
      - Horde N stayed put (rolled 2).
      - "Horde M made 11 attacks: wall13 lost 6 hull points."
      - Wall13 came down.
      - "Horde U made 9 attacks: wall14 lost 6 hull points."
      - Wall14 came down.
      - Hordes M and N joined horde U, now 248 strong.
  - "player-2: shoot prior U":
      - "Prior fired at horde U: 1 hit, none slain."
  - "player-2: end":
      []
  - "player-1: shoot captain U":
      - "Captain fired at horde U: 1 hit (1 Lethal Blow), 1 slain. The noise draws 1 grunt to the north edge."
  - "player-1: end":
      []
  - "player-3: shoot boss U":
      - "Boss fired at horde U: no hit."
  - "player-3: end":
      - Keepers faced the dead without fear (rolled 2+3, needing 10 or less).
      - Strider faced the dead without fear (rolled 5+1, needing 10 or less).
      - "Keepers and strider made 31 attacks: horde S lost 3 models. Horde S made 236 attacks: keepers lost 9 models."
      - Keepers broke (rolled 5+2, needing 2 or less).
      - Keepers fell back 3″ to w28 (rolled 4+1).
      - 4 of the fallen rose as Brutes.
      - "113 grunts came out of the fog: 36 north, 27 east, 26 south, 24 west. Noise and the wait for room had added 13."
  - "zombies: hunt U boss":
      - Horde U was set on boss.
  - "zombies: hunt Y wall10":
      - Horde Y was set on wall10.
  - "zombies: end":
      - Hordes Y, Z, AB, V, AA and W shambled closer.
      - "2 units fired overwatch at horde U: none slain."
      - Horde U charged boss, needing 4 (rolled 4+5).
      - Keepers failed to regroup (rolled 3+1, needing 2 or less).
      - Keepers perished in flight.
      - Horde W charged strider, needing 8 (rolled 6+2).
      - Horde W joined horde S, now 147 strong.
      - Horde AB failed to charge strider, needing 12 (rolled 6+1, and re-rolled the lower for 6+2).
      - Captain faced the dead without fear (rolled 1+1, needing 9 or less).
      - Dockers faced the dead without fear (rolled 1+4, needing 8 or less).
      - Prior faced the dead without fear (rolled 4+4, needing 10 or less).
      - Boss faced the dead without fear (rolled 3+2, needing 9 or less).
      - Strider fought in fear, at WS 1 (rolled 5+6, needing 10 or less).
      - Strider was stunned (4 on the damage table).
      - Strider was immobilised (6 on the damage table).
      - "Prior, boss, strider, captain and dockers made 29 attacks: horde U lost 2 models. Horde U and horde S made 224 attacks: dockers lost 12 models and strider lost 4 hull points."
      - Strider was wrecked.
      - Dockers perished.
      - Captain broke (rolled 4+4, needing 2 or less).
      - Captain found no way out, and perished.
      - The captain, warlord of Harbour Watch, has fallen.
      - The captain rose as a Brute.
      - 6 of the fallen rose as Brutes.
      - Horde S joined horde U, now 399 strong.
  - "player-3: end":
      []
  - "player-2: end":
      - Prior faced the dead without fear (rolled 3+4, needing 10 or less).
      - Boss faced the dead without fear (rolled 1+4, needing 9 or less).
      - "Prior and boss made 8 attacks: horde U lost 2 models. Horde U made 146 attacks: prior lost 1 model and boss lost 1 model."
      - Prior perished.
      - The prior, warlord of Last Vigil, has fallen.
      - Boss perished.
      - The boss, warlord of Rust Road Crew, has fallen.
      - 2 of the fallen rose as Brutes.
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
    - { seat: player-1, army: Harbour Watch, alliance: battle-brothers, elites: [ bs, reroll-wounds ], trait: master-of-defence, quarters: 1 }
    - { seat: player-2, army: Last Vigil, alliance: battle-brothers, elites: [ wound, attack ], trait: inspiring-presence, quarters: 3 }
    - { seat: player-3, army: Rust Road Crew, alliance: battle-brothers, elites: [ bs, wound ], trait: immovable-object, quarters: 1 }
  zombiePlayer: true
  spawning: true
  first: zombies
  turn: 11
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
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] }, risenFrom: 15 }
    - { name: sergeant, type: infantry, slot: troops, points: 11, ws: 4, bs: 0, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, save: 5, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: sergeant, take: [], sell: [], upgrades: [ silencer, ws ] }, risenFrom: 7 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 8 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 12 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 11 }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] }, risenFrom: 16 }
    - { name: captain, type: infantry, slot: hq, points: 40, ws: 5, bs: 0, s: 3, t: 3, w: 4, i: 3, a: 3, ld: 9, save: 4, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: sidearm, type: pistol, range: 12, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: sabre, type: melee, range: 0, strength: 1, wielder: 1, ap: 4, shots: 1, rules: [], price: 4, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: captain, take: [], sell: [], upgrades: [ silencer, wound, ws, feel-no-pain ] }, risenFrom: 4 }
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 6 }
    - { name: prior, type: infantry, slot: hq, points: 75, ws: 6, bs: 0, s: 4, t: 4, w: 4, i: 5, a: 3, ld: 10, save: 3, invulnerable: 4, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, fearless, assault-grenades, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: longsword, type: melee, range: 0, strength: 0, wielder: 1, ap: 3, shots: 1, rules: [], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: prior, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain ] }, risenFrom: 10 }
    - { name: boss, type: infantry, slot: hq, points: 55, ws: 6, bs: 0, s: 4, t: 5, w: 4, i: 4, a: 4, ld: 9, save: 3, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, furious-charge, fearless, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: saw-blade, type: melee, range: 0, strength: 2, wielder: 1, ap: 5, shots: 1, rules: [ shred, two-handed ], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: boss, take: [], sell: [], upgrades: [ silencer, wound, armour, invulnerable, feel-no-pain, ws ] }, risenFrom: 14 }
  units:
    - { name: wall1, seat: nobody, models: [ { kind: 2, at: 836, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall4, seat: nobody, models: [ { kind: 3, at: 1230, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall5, seat: nobody, models: [ { kind: 3, at: 881, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall9, seat: nobody, models: [ { kind: 3, at: 1077, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall10, seat: nobody, models: [ { kind: 2, at: 1413, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall11, seat: nobody, models: [ { kind: 3, at: 884, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall12, seat: nobody, models: [ { kind: 2, at: 841, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: U, seat: zombies, models: [ { kind: 0, at: 1464 }, { kind: 0, at: 1408 }, { kind: 0, at: 1512 }, { kind: 0, at: 1411 }, { kind: 0, at: 1459 }, { kind: 0, at: 1504 }, { kind: 0, at: 1516 }, { kind: 0, at: 1602 }, { kind: 0, at: 1407 }, { kind: 0, at: 1653 }, { kind: 0, at: 1469 }, { kind: 0, at: 1600 }, { kind: 0, at: 1564 }, { kind: 0, at: 1649 }, { kind: 0, at: 1609 }, { kind: 0, at: 1654 }, { kind: 0, at: 1612 }, { kind: 0, at: 1601 }, { kind: 0, at: 1456 }, { kind: 0, at: 1748 }, { kind: 0, at: 1607 }, { kind: 0, at: 1551 }, { kind: 0, at: 1605 }, { kind: 0, at: 1406 }, { kind: 0, at: 1706 }, { kind: 0, at: 1358 }, { kind: 0, at: 1455 }, { kind: 0, at: 1697 }, { kind: 0, at: 1660 }, { kind: 0, at: 1405 }, { kind: 0, at: 1505 }, { kind: 0, at: 1648 }, { kind: 0, at: 1652 }, { kind: 0, at: 1263 }, { kind: 0, at: 1560 }, { kind: 0, at: 1311 }, { kind: 0, at: 1657 }, { kind: 0, at: 1359 }, { kind: 0, at: 1659 }, { kind: 0, at: 1608 }, { kind: 0, at: 1509 }, { kind: 0, at: 1603 }, { kind: 0, at: 1313 }, { kind: 0, at: 1700 }, { kind: 0, at: 1651 }, { kind: 0, at: 1552 }, { kind: 0, at: 1553 }, { kind: 0, at: 1699 }, { kind: 0, at: 1503 }, { kind: 0, at: 1360 }, { kind: 0, at: 1215 }, { kind: 0, at: 1705 }, { kind: 0, at: 1606 }, { kind: 0, at: 1599 }, { kind: 0, at: 1265 }, { kind: 0, at: 1310 }, { kind: 0, at: 1502 }, { kind: 0, at: 1698 }, { kind: 0, at: 1312 }, { kind: 0, at: 1454 }, { kind: 0, at: 1216 }, { kind: 0, at: 1264 }, { kind: 0, at: 1511 }, { kind: 0, at: 1271 }, { kind: 0, at: 1410 }, { kind: 0, at: 1409 }, { kind: 0, at: 1362 }, { kind: 0, at: 1366 }, { kind: 0, at: 1367 }, { kind: 0, at: 1557 }, { kind: 0, at: 1462 }, { kind: 0, at: 1604 }, { kind: 0, at: 1266 }, { kind: 0, at: 1317 }, { kind: 0, at: 1510 }, { kind: 0, at: 1270, lost: 1 }, { kind: 0, at: 1461 }, { kind: 0, at: 1559 }, { kind: 0, at: 1467 }, { kind: 0, at: 1460 }, { kind: 0, at: 1364 }, { kind: 0, at: 1506 }, { kind: 0, at: 1463 }, { kind: 0, at: 1650 }, { kind: 0, at: 1658 }, { kind: 0, at: 1554 }, { kind: 0, at: 1315 }, { kind: 0, at: 1556 }, { kind: 0, at: 1507 }, { kind: 0, at: 1561 }, { kind: 0, at: 1468 }, { kind: 0, at: 1565 }, { kind: 0, at: 1318 }, { kind: 0, at: 1701 }, { kind: 0, at: 1219 }, { kind: 0, at: 1218 }, { kind: 0, at: 1217 }, { kind: 0, at: 1171 }, { kind: 0, at: 1123 }, { kind: 0, at: 1170 }, { kind: 0, at: 1124 }, { kind: 0, at: 1704 }, { kind: 0, at: 1172 }, { kind: 0, at: 1220 }, { kind: 0, at: 1655 }, { kind: 0, at: 1747 }, { kind: 0, at: 1363 }, { kind: 0, at: 1656 }, { kind: 0, at: 1555 }, { kind: 0, at: 1457 }, { kind: 0, at: 1316 }, { kind: 0, at: 1508 }, { kind: 0, at: 1314 }, { kind: 0, at: 1361 }, { kind: 0, at: 1365 }, { kind: 0, at: 1267 }, { kind: 0, at: 1558 }, { kind: 0, at: 1412 }, { kind: 0, at: 1268 }, { kind: 0, at: 1458 }, { kind: 0, at: 1418 }, { kind: 0, at: 1465 }, { kind: 0, at: 1185 }, { kind: 0, at: 1372 }, { kind: 0, at: 1420 }, { kind: 0, at: 1329 }, { kind: 0, at: 1419 }, { kind: 0, at: 1370 }, { kind: 0, at: 1471 }, { kind: 0, at: 1513 }, { kind: 0, at: 1517 }, { kind: 0, at: 1376 }, { kind: 0, at: 1421 }, { kind: 0, at: 1275, lost: 1 }, { kind: 0, at: 1276 }, { kind: 0, at: 1466 }, { kind: 0, at: 1369 }, { kind: 0, at: 1373 }, { kind: 0, at: 1281 }, { kind: 0, at: 1371 }, { kind: 0, at: 1184 }, { kind: 0, at: 1470 }, { kind: 0, at: 1324 }, { kind: 0, at: 1562 }, { kind: 0, at: 1377 }, { kind: 0, at: 1327 }, { kind: 0, at: 1518 }, { kind: 0, at: 1514 }, { kind: 0, at: 1515 }, { kind: 0, at: 1520 }, { kind: 0, at: 1325 }, { kind: 0, at: 1280 }, { kind: 0, at: 1611 }, { kind: 0, at: 982 }, { kind: 0, at: 1084 }, { kind: 0, at: 1038 }, { kind: 0, at: 1181 }, { kind: 0, at: 1225, lost: 1 }, { kind: 0, at: 1133 }, { kind: 0, at: 988 }, { kind: 0, at: 1180 }, { kind: 0, at: 1227 }, { kind: 0, at: 1322 }, { kind: 0, at: 1130 }, { kind: 0, at: 989 }, { kind: 0, at: 1039 }, { kind: 0, at: 938 }, { kind: 0, at: 1085 }, { kind: 0, at: 894 }, { kind: 0, at: 939 }, { kind: 0, at: 1036 }, { kind: 0, at: 1037 }, { kind: 0, at: 1178 }, { kind: 0, at: 1135 }, { kind: 0, at: 986 }, { kind: 0, at: 941 }, { kind: 0, at: 1083 }, { kind: 0, at: 1279 }, { kind: 0, at: 1321 }, { kind: 0, at: 1182 }, { kind: 0, at: 940 }, { kind: 0, at: 936 }, { kind: 0, at: 1086 }, { kind: 0, at: 1136 }, { kind: 0, at: 987 }, { kind: 0, at: 1231 }, { kind: 0, at: 1129 }, { kind: 0, at: 937 }, { kind: 0, at: 890 }, { kind: 0, at: 1228 }, { kind: 0, at: 1273 }, { kind: 0, at: 990 }, { kind: 0, at: 1134 }, { kind: 0, at: 1232 }, { kind: 0, at: 1224 }, { kind: 0, at: 1323 }, { kind: 0, at: 1131 }, { kind: 0, at: 1229 }, { kind: 0, at: 1179 }, { kind: 0, at: 1082 }, { kind: 0, at: 1034 }, { kind: 0, at: 1223, lost: 1 }, { kind: 0, at: 985 }, { kind: 0, at: 1035 }, { kind: 0, at: 1177 }, { kind: 19, at: 1128 }, { kind: 20, at: 1132 }, { kind: 21, at: 1030 }, { kind: 22, at: 984 }, { kind: 0, at: 1566 }, { kind: 0, at: 1473 }, { kind: 0, at: 1472 }, { kind: 0, at: 1089 }, { kind: 0, at: 1330 }, { kind: 0, at: 1424 }, { kind: 0, at: 1425 }, { kind: 0, at: 1423 }, { kind: 0, at: 1567 }, { kind: 0, at: 1378 }, { kind: 0, at: 1233 }, { kind: 0, at: 1090 }, { kind: 0, at: 1235 }, { kind: 0, at: 1519 }, { kind: 0, at: 1614 }, { kind: 0, at: 1521 }, { kind: 0, at: 1282 }, { kind: 0, at: 1568 }, { kind: 0, at: 1613 }, { kind: 0, at: 1137 }, { kind: 0, at: 1474 }, { kind: 0, at: 1375 }, { kind: 0, at: 1610 }, { kind: 0, at: 942 }, { kind: 0, at: 1661 }, { kind: 0, at: 1183 }, { kind: 0, at: 1615 }, { kind: 0, at: 1234 }, { kind: 0, at: 1088 }, { kind: 0, at: 943 }, { kind: 0, at: 1040 }, { kind: 0, at: 1563 }, { kind: 0, at: 1328 }, { kind: 0, at: 1087 }, { kind: 24, at: 1222, chargesIn: 11 }, { kind: 25, at: 1272 }, { kind: 25, at: 1319 }, { kind: 25, at: 1320 }, { kind: 25, at: 1274 }, { kind: 25, at: 1226 }, { kind: 25, at: 1368 }, { kind: 0, at: 749 }, { kind: 0, at: 701 }, { kind: 0, at: 801 }, { kind: 0, at: 652 }, { kind: 0, at: 753 }, { kind: 0, at: 795 }, { kind: 0, at: 700 }, { kind: 0, at: 607 }, { kind: 0, at: 703 }, { kind: 0, at: 654 }, { kind: 0, at: 705 }, { kind: 0, at: 699 }, { kind: 0, at: 748 }, { kind: 0, at: 651 }, { kind: 0, at: 746 }, { kind: 0, at: 794 }, { kind: 0, at: 747 }, { kind: 0, at: 653 }, { kind: 0, at: 704 }, { kind: 0, at: 605 }, { kind: 0, at: 606 }, { kind: 0, at: 698 }, { kind: 0, at: 752 }, { kind: 0, at: 604 }, { kind: 0, at: 799 }, { kind: 0, at: 793 }, { kind: 0, at: 657 }, { kind: 0, at: 655 }, { kind: 0, at: 750 }, { kind: 0, at: 991 }, { kind: 0, at: 896 }, { kind: 0, at: 796 }, { kind: 0, at: 888 }, { kind: 0, at: 846 }, { kind: 0, at: 1186 }, { kind: 0, at: 895 }, { kind: 0, at: 934 }, { kind: 0, at: 889 }, { kind: 0, at: 945 }, { kind: 0, at: 800 }, { kind: 0, at: 993 }, { kind: 0, at: 891 }, { kind: 0, at: 848 }, { kind: 0, at: 1138 }, { kind: 0, at: 798 }, { kind: 0, at: 892 }, { kind: 0, at: 849 }, { kind: 0, at: 933 }, { kind: 0, at: 944 }, { kind: 0, at: 992 }, { kind: 0, at: 751 }, { kind: 0, at: 886 }, { kind: 0, at: 1080 }, { kind: 0, at: 1029 }, { kind: 0, at: 1031, lost: 1 }, { kind: 18, at: 935 }, { kind: 0, at: 1277 }, { kind: 0, at: 1081 }, { kind: 0, at: 983 }, { kind: 0, at: 1033 }, { kind: 0, at: 893 }, { kind: 0, at: 1041 }, { kind: 0, at: 847 }, { kind: 0, at: 887 }, { kind: 0, at: 649 }, { kind: 0, at: 1043 }, { kind: 0, at: 1187 }, { kind: 0, at: 697 }, { kind: 0, at: 707 }, { kind: 0, at: 557 }, { kind: 0, at: 1042 }, { kind: 0, at: 558 }, { kind: 0, at: 1139 }, { kind: 0, at: 1091 }, { kind: 0, at: 603 }, { kind: 0, at: 608 }, { kind: 0, at: 556 }, { kind: 0, at: 897 }, { kind: 0, at: 1283 }, { kind: 0, at: 659 }, { kind: 0, at: 656 }, { kind: 0, at: 559 }, { kind: 0, at: 560 }, { kind: 0, at: 994 }, { kind: 0, at: 1140 }, { kind: 0, at: 611 }, { kind: 0, at: 650 }, { kind: 0, at: 702 }, { kind: 0, at: 706 }, { kind: 0, at: 797 }, { kind: 0, at: 658 }, { kind: 0, at: 563 }, { kind: 0, at: 463 }, { kind: 0, at: 710 }, { kind: 0, at: 1044 }, { kind: 0, at: 709 }, { kind: 0, at: 998 }, { kind: 0, at: 509 }, { kind: 0, at: 661 }, { kind: 0, at: 561 }, { kind: 0, at: 1188 }, { kind: 0, at: 1092 }, { kind: 0, at: 995 }, { kind: 0, at: 510 }, { kind: 0, at: 513 }, { kind: 0, at: 612 }, { kind: 0, at: 464 }, { kind: 0, at: 745 }, { kind: 0, at: 708 }, { kind: 0, at: 562 }, { kind: 0, at: 508 }, { kind: 0, at: 660 }, { kind: 0, at: 512 }, { kind: 0, at: 462 }, { kind: 0, at: 511 }, { kind: 0, at: 609 }, { kind: 0, at: 610 }, { kind: 22, at: 1032 }, { kind: 21, at: 1078 }, { kind: 23, at: 981 }, { kind: 23, at: 1079 }, { kind: 23, at: 1176 }, { kind: 0, at: 789 }, { kind: 0, at: 741 }, { kind: 0, at: 788 }, { kind: 0, at: 507 }, { kind: 0, at: 740 }, { kind: 0, at: 883 }, { kind: 0, at: 931 }, { kind: 0, at: 743 }, { kind: 0, at: 696 }, { kind: 0, at: 739 }, { kind: 0, at: 791 }, { kind: 0, at: 834 }, { kind: 0, at: 744 }, { kind: 0, at: 648 }, { kind: 0, at: 601 }, { kind: 0, at: 787 }, { kind: 0, at: 554 }, { kind: 0, at: 786 }, { kind: 0, at: 792 }, { kind: 0, at: 553 }, { kind: 0, at: 461 }, { kind: 0, at: 835 }, { kind: 0, at: 602 }, { kind: 0, at: 695 }, { kind: 0, at: 555 }, { kind: 26, at: 1174, chargesIn: 12 }, { kind: 27, at: 1175, chargesIn: 12 } ], size: 43, did: { casualties: 2 }, until: {} }
    - { name: V, seat: zombies, models: [ { kind: 0, at: 763 }, { kind: 0, at: 714 }, { kind: 0, at: 811 }, { kind: 0, at: 812 }, { kind: 0, at: 859 }, { kind: 0, at: 713 }, { kind: 0, at: 715 }, { kind: 0, at: 810 }, { kind: 0, at: 762 }, { kind: 0, at: 716 }, { kind: 0, at: 809 }, { kind: 0, at: 567 }, { kind: 0, at: 667 }, { kind: 0, at: 857 }, { kind: 0, at: 761 }, { kind: 0, at: 668 }, { kind: 0, at: 906 }, { kind: 0, at: 519 }, { kind: 0, at: 669 }, { kind: 0, at: 856 }, { kind: 0, at: 858 }, { kind: 0, at: 472 }, { kind: 0, at: 905 } ], size: 23, did: {}, until: {} }
    - { name: Y, seat: zombies, models: [ { kind: 0, at: 2171 }, { kind: 0, at: 2123 }, { kind: 0, at: 2170 }, { kind: 0, at: 2172 }, { kind: 0, at: 2122 }, { kind: 0, at: 2124 }, { kind: 0, at: 2075 }, { kind: 0, at: 2169 }, { kind: 0, at: 2173 }, { kind: 0, at: 2074 }, { kind: 0, at: 2076 }, { kind: 0, at: 2121 }, { kind: 0, at: 2125 }, { kind: 0, at: 2073 }, { kind: 0, at: 2077 }, { kind: 0, at: 2217 }, { kind: 0, at: 2174 }, { kind: 0, at: 2120 }, { kind: 0, at: 2126 }, { kind: 0, at: 2072 }, { kind: 0, at: 2078 }, { kind: 0, at: 2167 }, { kind: 0, at: 2175 }, { kind: 0, at: 2168 }, { kind: 0, at: 2127 }, { kind: 0, at: 2071 }, { kind: 0, at: 2079 }, { kind: 0, at: 2215 }, { kind: 0, at: 2176 }, { kind: 0, at: 2118 }, { kind: 0, at: 2128 }, { kind: 0, at: 2119 }, { kind: 0, at: 2080 }, { kind: 0, at: 2165 }, { kind: 0, at: 2177 }, { kind: 0, at: 2166 } ], size: 36, did: {}, until: {} }
    - { name: Z, seat: zombies, models: [ { kind: 0, at: 1624 }, { kind: 0, at: 1671 }, { kind: 0, at: 1720 }, { kind: 0, at: 1719 }, { kind: 0, at: 1672 }, { kind: 0, at: 1673 }, { kind: 0, at: 1575 }, { kind: 0, at: 1721 }, { kind: 0, at: 1767 }, { kind: 0, at: 1576 }, { kind: 0, at: 1625 }, { kind: 0, at: 1674 }, { kind: 0, at: 1816 }, { kind: 0, at: 1577 }, { kind: 0, at: 1817 }, { kind: 0, at: 1527 }, { kind: 0, at: 1768 }, { kind: 0, at: 1528 }, { kind: 0, at: 1722 }, { kind: 0, at: 1529 }, { kind: 0, at: 1865 }, { kind: 0, at: 1479 }, { kind: 0, at: 1769 }, { kind: 0, at: 1623 }, { kind: 0, at: 1770 }, { kind: 0, at: 1481 }, { kind: 0, at: 1818 } ], size: 27, did: {}, until: {} }
    - { name: AA, seat: zombies, models: [ { kind: 0, at: 83 }, { kind: 0, at: 82 }, { kind: 0, at: 84 }, { kind: 0, at: 131 }, { kind: 0, at: 130 }, { kind: 0, at: 132 }, { kind: 0, at: 81 }, { kind: 0, at: 85 }, { kind: 0, at: 179 }, { kind: 0, at: 129 }, { kind: 0, at: 133 }, { kind: 0, at: 178 }, { kind: 0, at: 180 }, { kind: 0, at: 177 }, { kind: 0, at: 181 }, { kind: 0, at: 80 }, { kind: 0, at: 86 }, { kind: 0, at: 128 }, { kind: 0, at: 134 }, { kind: 0, at: 176 }, { kind: 0, at: 182 }, { kind: 0, at: 79 }, { kind: 0, at: 87 }, { kind: 0, at: 127 }, { kind: 0, at: 135 }, { kind: 0, at: 175 } ], size: 26, did: {}, until: {} }
    - { name: AB, seat: zombies, models: [ { kind: 0, at: 1015 }, { kind: 0, at: 919 }, { kind: 0, at: 1014 }, { kind: 0, at: 968 }, { kind: 0, at: 1063 }, { kind: 0, at: 918 }, { kind: 0, at: 920 }, { kind: 0, at: 1062 }, { kind: 0, at: 1064 }, { kind: 0, at: 966 }, { kind: 0, at: 1111 }, { kind: 0, at: 870 }, { kind: 0, at: 967 }, { kind: 0, at: 1110 }, { kind: 0, at: 1112 }, { kind: 0, at: 871 }, { kind: 0, at: 1016 }, { kind: 0, at: 917 }, { kind: 0, at: 872 }, { kind: 0, at: 1158 }, { kind: 0, at: 1017 }, { kind: 0, at: 823 }, { kind: 0, at: 1207 }, { kind: 0, at: 822 } ], size: 24, did: {}, until: {} }
  coming:
    north: 0
    east: 0
    south: 0
    west: 0
  warpDice:
    survivors: 0
    zombies: 0
  hordesNamed: 28
  barricadesNamed: 14
  firstZombieToCome: false
