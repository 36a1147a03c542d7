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
  - "player-1: run fishers y25":
      - Fishers ran 5″ to z23 (rolled 5).
  - "player-1: shoot captain M":
      - "Captain fired at horde M: no hit."
  - "player-2: shoot strider H":
      - "Strider fired at horde H: 5 hits, 1 slain. The noise draws 1 grunt to the south edge."
  - "player-1: barricade dockers":
      - Dockers put up wall13 on ac31 and wall14 on u30 (rolled 1, 2, 2, 5, 4, 5, 6, 5, 3, 2, 6, 2, needing 6s).
  - "player-1: end":
      []
  - "player-2: barricade wardens z17":
      - Wardens failed to put up a barricade (rolled 4, 5, 1, 3, 2, 1, needing 6s).
  - "player-2: end":
      - Fishers went 7″, and the noise draws 6 grunts to the east edge.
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
      - "8 units fired overwatch at horde N: fishers slew 3, prior slew 1, strider slew 1 and pickers slew 1. The noise draws 21 grunts."
      - Horde N charged wardens, needing 3 (rolled 5+6).
      - Horde M charged wall2, needing 2 (rolled 2+4).
      - Horde S charged keepers, needing 3 (rolled 6+1).
      - Horde H joined horde S, now 75 strong.
      - Horde J failed to charge wall12, needing 12 (rolled 5+3, and re-rolled both for 4+4).
      - Fishers faced the dead without fear (rolled 3+1, needing 8 or less).
      - Keepers faced the dead without fear (rolled 4+6, needing 10 or less).
      - Wardens faced the dead without fear (rolled 1+5, needing 10 or less).
      - "Keepers, wardens and fishers made 37 attacks: horde N lost 4 models. Horde N and horde S made 265 attacks: fishers lost 3 models and keepers lost 4 models."
      - Fishers broke (rolled 5+5, needing 2 or less).
      - Fishers found no way out, and perished.
      - 3 of the fallen rose as Brutes.
      - Horde S consolidated 1″ to z13 (rolled 1).
      - "Horde M made 11 attacks: wall2 lost 6 hull points."
      - Wall2 came down.
  - "player-1: shoot captain S":
      - "Captain fired at horde S: no hit."
  - "player-1: shoot dockers M":
      - "Dockers fired at horde M: 11 hits, 1 wound, none slain. The noise draws 6 grunts to the north edge."
  - "player-2: move keepers w23":
      - "Keepers disengaged 3″ to x23 (difficult terrain: the best of 5, 6)."
  - "player-1: end":
      []
  - "player-3: attach pickers keepers":
      - Pickers joined keepers.
  - "player-2: shoot prior S":
      - "Prior fired at horde S: 1 hit, none slain."
  - "player-3: shoot boss S":
      - "Boss fired at horde S: no hit."
  - "player-2: shoot keepers M":
      - "Keepers fired at horde M: 13 hits (2 Lethal Blows), 4 slain. The noise draws 6 grunts to the south edge."
  - "player-2: shoot strider T":
      - "Strider fired at horde T: 5 hits, 1 slain. The noise draws 1 grunt to the south edge."
  - "player-2: move wardens ac30":
      - Wardens could not get clear, and stayed (rolled 1, 2).
  - "player-3: end":
      []
  - "player-2: end":
      - Wardens faced the dead without fear (rolled 2+4, needing 10 or less).
      - "Wardens made 6 attacks: no harm done. Horde N made 113 attacks: wardens lost 1 model."
      - None of the fallen rose.
      - "118 grunts came out of the fog: 40 north, 26 east, 34 south, 18 west. Noise and the wait for room had added 34."
  - "zombies: hunt S wardens":
      - Horde S was set on wardens.
  - "zombies: hunt J wardens":
      - Horde J was set on wardens.
  - "zombies: hold T":
      - Horde T was held back.
  - "zombies: hunt U wall13":
      - Horde U was set on wall13.
  - "zombies: hunt R wall13":
      - Horde R was set on wall13.
  - "zombies: hunt W wall12":
      - Horde W was set on wall12.
  - "zombies: hunt M wall13":
      - Horde M was set on wall13.
  - "zombies: hold Q":
      - Horde Q was held back.
  - "zombies: hunt V wall12":
      - Horde V was set on wall12.
  - "zombies: end":
      - Hordes M, S, J, R, W, U, V and X shambled closer.
      - Hordes J, V and W joined horde S, now 188 strong.
      - Horde R joined horde U, now 74 strong.
      - Horde X joined horde T, now 45 strong.
      - Horde M charged wall13, needing 2 (rolled 1+1).
      - "6 units fired overwatch at horde S: dockers slew 2, keepers slew 2 and strider slew 2. The noise draws 13 grunts."
      - Horde S failed to charge wardens, needing 9 (rolled 2+2, and re-rolled both for 3+2).
      - Horde U charged wardens, needing 4 (rolled 2+6).
      - Horde N joined horde U, now 132 strong.
      - Wardens faced the dead without fear (rolled 2+1, needing 10 or less).
      - "Wardens made 5 attacks: no harm done. Horde U made 176 attacks: wardens lost 5 models."
      - Wardens perished.
      - 3 of the fallen rose as Brutes.
      - "Horde M made 20 attacks: wall13 lost 6 hull points."
      - Wall13 came down.
  - "player-2: move keepers w27":
      - "Keepers disengaged 4″ to x26 (difficult terrain: the best of 1, 4)."
  - "player-2: shoot prior M":
      - "Prior fired at horde M: 1 hit, none slain. The noise draws 1 grunt to the west edge."
  - "player-2: end":
      []
  - "player-1: move dockers y27":
      - "Dockers disengaged 5″ to y28 (difficult terrain: the best of 1, 6)."
  - "player-1: shoot captain U":
      - "Captain fired at horde U: 1 hit, none slain."
  - "player-1: shoot dockers M":
      - "Dockers fired at horde M: 12 hits, 1 slain. The noise draws 7 grunts to the north edge."
  - "player-3: shoot boss M":
      - "Boss fired at horde M: 1 hit, none slain."
  - "player-3: charge boss M":
      - Boss failed to charge horde M, needing 9 (rolled 1+6).
  - "player-3: end":
      []
  - "player-1: end":
      - Hordes U and M joined horde S, now 348 strong.
      - "125 grunts came out of the fog: 40 north, 24 east, 35 south, 26 west. Noise and the wait for room had added 21."
      - Horde AA joined horde S, now 383 strong.
      - Hordes Y, AB and Q joined horde T, now 142 strong.
  - "zombies: hunt S boss":
      - Horde S was set on boss.
  - "zombies: hunt T wall14":
      - Horde T was set on wall14.
  - "zombies: move S ah35":
      - "Horde S moved 6″ to ah21 (difficult terrain: the best of 6, 2)."
  - "zombies: hunt Z wall4":
      - Horde Z was set on wall4.
  - "zombies: end":
      - Hordes T and Z shambled closer.
      - Horde Z joined horde S, now 407 strong.
      - "6 units fired overwatch at horde S: captain slew 1, dockers slew 1, prior slew 1 and keepers slew 1. The noise draws 13 grunts."
      - Horde S charged boss, needing 5 (rolled 3+2).
      - Horde T charged wall14, needing 4 (rolled 5+2).
      - Keepers fought in fear, at WS 1 (rolled 6+6, needing 10 or less).
      - Boss faced the dead without fear (rolled 2+4, needing 9 or less).
      - "Keepers and boss made 32 attacks: horde S lost 2 models. Horde S made 190 attacks: keepers lost 12 models."
      - Keepers perished.
      - 6 of the fallen rose as Brutes.
      - "Horde T made 11 attacks: wall14 lost 6 hull points."
      - Wall14 came down.
  - "player-3: move boss w28":
      - "Boss disengaged 3″ to w28 (difficult terrain: the best of 1, 6)."
  - "player-3: shoot boss T":
      - "Boss fired at horde T: no hit."
  - "player-3: charge boss T":
      - Boss charged horde T, needing 4 (rolled 2+4).
  - "player-2: move prior w28":
      - "Prior disengaged 3″ to w28 (difficult terrain: the best of 1, 6)."
  - "player-3: end":
      []
  - "player-2: move strider v20":
      - "Strider disengaged 1″ to v20 (difficult terrain: the best of 1, 5)."
  - "player-2: end":
      []
  - "player-1: move captain v28":
      - "Captain moved 2″ to v28 (difficult terrain: the best of 2, 4)."
  - "player-1: move dockers w26":
      - "Dockers disengaged 4″ to y28 (difficult terrain: the best of 4, 3)."
  - "player-1: shoot captain S":
      - "Captain fired at horde S: 1 hit, none slain."
  - "player-1: shoot dockers S":
      - "Dockers fired at horde S: 12 hits (1 Lethal Blow), 1 slain. The noise draws 5 grunts to the north edge."
  - "player-1: end":
      - Boss faced the dead without fear (rolled 2+2, needing 9 or less).
      - "Boss made 5 attacks: horde T lost 4 models. Horde T made 92 attacks: boss lost 1 model."
      - Boss perished.
      - The boss, warlord of Rust Road Crew, has fallen.
      - The boss rose as a Brute.
      - The rescue came for Harbour Watch and Last Vigil.
outcome:
  winners:
    - player-1
    - player-2
  ending: somebody was extracted
  summary: Harbour Watch and Last Vigil held out for 6 rounds, and got away.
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
    ladders: steps
    zone: 12
  players:
    - { seat: player-1, army: Harbour Watch, alliance: battle-brothers, elites: [ bs, reroll-wounds ], trait: master-of-defence, quarters: 3 }
    - { seat: player-2, army: Last Vigil, alliance: battle-brothers, elites: [ wound, attack ], trait: inspiring-presence, quarters: 2 }
    - { seat: player-3, army: Rust Road Crew, alliance: battle-brothers, elites: [ bs, wound ], trait: immovable-object, quarters: 3 }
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
    - { name: volunteer, type: infantry, slot: troops, points: 6, ws: 3, bs: 0, s: 3, t: 3, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: rifle, type: rapid-fire, range: 24, strength: 3, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: volunteer, take: [], sell: [], upgrades: [ silencer, wound, armour ] }, risenFrom: 8 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 12 }
    - { name: warden, type: infantry, slot: troops, points: 14, ws: 4, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 1, ld: 8, save: 3, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ assault-grenades, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: carbine, type: rapid-fire, range: 24, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false }, { name: hand-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 5, shots: 1, rules: [ silenced ], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: warden, take: [], sell: [], upgrades: [ silencer, wound, feel-no-pain-step ] }, risenFrom: 11 }
    - { name: scrapper, type: infantry, slot: troops, points: 7, ws: 4, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 2, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: cleaver, type: melee, range: 0, strength: 0, wielder: 1, ap: 7, shots: 1, rules: [], bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: scrapper, take: [], sell: [], upgrades: [ silencer, wound, armour, armour ] }, risenFrom: 16 }
    - { name: tinker, type: infantry, slot: elites, points: 14, ws: 3, bs: 0, s: 3, t: 4, w: 2, i: 3, a: 1, ld: 7, save: 4, invulnerable: 7, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ character, repairer, armourbane, fearless, fleet, slow-and-purposeful ], weapons: [ { name: nail-gun, type: assault, range: 18, strength: 4, wielder: 0, ap: 6, shots: 2, rules: [ silenced ], price: 2, bought: false }, { name: scrap-cannon, type: heavy, range: 30, strength: 7, wielder: 0, ap: 5, shots: 3, rules: [ silenced ], price: 12, bought: true } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: tinker, take: [ scrap-cannon ], sell: [], upgrades: [ silencer, armour, weapon-strength scrap-cannon ] }, risenFrom: 17 }
    - { name: boss, type: infantry, slot: hq, points: 55, ws: 6, bs: 0, s: 4, t: 5, w: 4, i: 4, a: 4, ld: 9, save: 3, invulnerable: 5, feelNoPain: 4, mastery: 0, capacity: 0, firePoints: 0, rules: [ independent-character, furious-charge, fearless, armourbane, fleet, slow-and-purposeful ], weapons: [ { name: zip-gun, type: pistol, range: 12, strength: 4, wielder: 0, ap: 7, shots: 1, rules: [ silenced ], bought: false }, { name: saw-blade, type: melee, range: 0, strength: 2, wielder: 1, ap: 5, shots: 1, rules: [ shred, two-handed ], price: 6, bought: false } ], nature: brute, seat: zombies, columns: 1, rows: 1, outfit: { model: boss, take: [], sell: [], upgrades: [ silencer, wound, armour, invulnerable, feel-no-pain, ws ] }, risenFrom: 14 }
  units:
    - { name: captain, seat: player-1, models: [ { kind: 4, at: 1317 } ], size: 1, did: { step: shoot, moved: 2.23606797749979, jumped: false, shotAt: S }, until: {} }
    - { name: dockers, seat: player-1, models: [ { kind: 5, at: 1321, stoodIn: 11 }, { kind: 6, at: 1366, stoodIn: 9 }, { kind: 6, at: 1319, stoodIn: 9 }, { kind: 6, at: 1369, stoodIn: 9 }, { kind: 6, at: 1274, stoodIn: 9 }, { kind: 6, at: 1222, stoodIn: 9 }, { kind: 6, at: 1368, stoodIn: 9 }, { kind: 6, at: 1365, stoodIn: 9 }, { kind: 6, at: 1322, stoodIn: 9 }, { kind: 6, at: 1367, stoodIn: 11 }, { kind: 6, at: 1270, stoodIn: 9 }, { kind: 6, at: 1320 } ], size: 12, did: { step: shoot, moved: 3.605551275463989, jumped: false, shotAt: S, noCharge: it fired its rifle }, until: {} }
    - { name: prior, seat: player-2, models: [ { kind: 10, at: 1318 } ], size: 1, did: { step: move, moved: 3, jumped: false }, until: {} }
    - { name: strider, seat: player-2, models: [ { kind: 13, at: 933 } ], size: 1, did: { step: move, moved: 1, jumped: false }, until: {} }
    - { name: wall1, seat: nobody, models: [ { kind: 2, at: 836, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: wall4, seat: nobody, models: [ { kind: 3, at: 1230, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall5, seat: nobody, models: [ { kind: 3, at: 881, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall9, seat: nobody, models: [ { kind: 3, at: 1077, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall10, seat: nobody, models: [ { kind: 2, at: 1413, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-1 }
    - { name: wall11, seat: nobody, models: [ { kind: 3, at: 884, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-3 }
    - { name: wall12, seat: nobody, models: [ { kind: 2, at: 841, lost: 6 } ], size: 1, did: {}, until: {}, builder: player-2 }
    - { name: S, seat: zombies, models: [ { kind: 0, at: 700 }, { kind: 0, at: 703 }, { kind: 0, at: 602 }, { kind: 0, at: 698 }, { kind: 0, at: 747 }, { kind: 0, at: 697 }, { kind: 0, at: 648 }, { kind: 0, at: 745 }, { kind: 0, at: 705 }, { kind: 0, at: 649 }, { kind: 0, at: 605 }, { kind: 0, at: 557 }, { kind: 0, at: 793 }, { kind: 0, at: 792 }, { kind: 0, at: 650 }, { kind: 0, at: 554 }, { kind: 0, at: 651 }, { kind: 0, at: 744 }, { kind: 0, at: 699 }, { kind: 0, at: 696 }, { kind: 0, at: 794 }, { kind: 0, at: 553 }, { kind: 0, at: 654 }, { kind: 0, at: 555 }, { kind: 0, at: 746 }, { kind: 0, at: 556 }, { kind: 0, at: 795 }, { kind: 0, at: 743 }, { kind: 0, at: 799 }, { kind: 0, at: 791 }, { kind: 0, at: 704 }, { kind: 0, at: 753 }, { kind: 0, at: 894 }, { kind: 0, at: 895 }, { kind: 0, at: 751 }, { kind: 0, at: 797 }, { kind: 0, at: 796 }, { kind: 0, at: 984 }, { kind: 0, at: 748 }, { kind: 0, at: 749 }, { kind: 0, at: 849 }, { kind: 0, at: 702 }, { kind: 0, at: 945 }, { kind: 0, at: 752 }, { kind: 0, at: 750 }, { kind: 0, at: 893 }, { kind: 0, at: 801 }, { kind: 0, at: 848 }, { kind: 0, at: 701 }, { kind: 0, at: 1088 }, { kind: 0, at: 889 }, { kind: 0, at: 1086 }, { kind: 0, at: 1182 }, { kind: 0, at: 1131 }, { kind: 18, at: 1132 }, { kind: 18, at: 944 }, { kind: 18, at: 1085 }, { kind: 18, at: 1033 }, { kind: 0, at: 1089 }, { kind: 0, at: 941 }, { kind: 0, at: 986 }, { kind: 0, at: 1041 }, { kind: 0, at: 938 }, { kind: 0, at: 897 }, { kind: 0, at: 985 }, { kind: 0, at: 936 }, { kind: 0, at: 890 }, { kind: 0, at: 997 }, { kind: 0, at: 1090 }, { kind: 0, at: 1044 }, { kind: 0, at: 996 }, { kind: 0, at: 846 }, { kind: 0, at: 706 }, { kind: 0, at: 1138 }, { kind: 0, at: 800 }, { kind: 0, at: 995 }, { kind: 0, at: 1045 }, { kind: 0, at: 892 }, { kind: 0, at: 950 }, { kind: 0, at: 999 }, { kind: 0, at: 1037 }, { kind: 0, at: 1043 }, { kind: 0, at: 951 }, { kind: 0, at: 896 }, { kind: 0, at: 855 }, { kind: 0, at: 1046 }, { kind: 0, at: 991 }, { kind: 0, at: 798 }, { kind: 0, at: 710 }, { kind: 0, at: 847 }, { kind: 0, at: 942 }, { kind: 0, at: 888 }, { kind: 0, at: 891 }, { kind: 0, at: 939 }, { kind: 0, at: 563 }, { kind: 0, at: 807 }, { kind: 0, at: 758 }, { kind: 0, at: 709 }, { kind: 0, at: 660 }, { kind: 0, at: 857 }, { kind: 0, at: 512 }, { kind: 0, at: 708 }, { kind: 0, at: 856 }, { kind: 0, at: 904 }, { kind: 0, at: 711 }, { kind: 0, at: 564 }, { kind: 0, at: 614 }, { kind: 0, at: 559 }, { kind: 0, at: 610 }, { kind: 0, at: 511 }, { kind: 0, at: 658 }, { kind: 0, at: 653 }, { kind: 0, at: 661 }, { kind: 0, at: 611 }, { kind: 0, at: 657 }, { kind: 0, at: 659 }, { kind: 0, at: 707 }, { kind: 0, at: 613 }, { kind: 0, at: 558 }, { kind: 0, at: 606 }, { kind: 0, at: 809 }, { kind: 0, at: 760 }, { kind: 0, at: 1047 }, { kind: 0, at: 905 }, { kind: 0, at: 567 }, { kind: 0, at: 1001 }, { kind: 0, at: 712 }, { kind: 0, at: 952 }, { kind: 0, at: 1095 }, { kind: 0, at: 514 }, { kind: 0, at: 565 }, { kind: 0, at: 806 }, { kind: 0, at: 1000 }, { kind: 0, at: 953 }, { kind: 0, at: 903 }, { kind: 0, at: 713 }, { kind: 0, at: 1094 }, { kind: 0, at: 854 }, { kind: 0, at: 902 }, { kind: 0, at: 662 }, { kind: 0, at: 998 }, { kind: 0, at: 664 }, { kind: 0, at: 1093 }, { kind: 0, at: 517 }, { kind: 0, at: 1092 }, { kind: 0, at: 858 }, { kind: 0, at: 604 }, { kind: 0, at: 462 }, { kind: 0, at: 656 }, { kind: 0, at: 516 }, { kind: 0, at: 609 }, { kind: 0, at: 663 }, { kind: 0, at: 415 }, { kind: 0, at: 607 }, { kind: 0, at: 759 }, { kind: 0, at: 461 }, { kind: 0, at: 561 }, { kind: 0, at: 463 }, { kind: 0, at: 615 }, { kind: 0, at: 515 }, { kind: 0, at: 418 }, { kind: 0, at: 652 }, { kind: 0, at: 562 }, { kind: 0, at: 608 }, { kind: 0, at: 417 }, { kind: 0, at: 560 }, { kind: 0, at: 566 }, { kind: 0, at: 655 }, { kind: 0, at: 808 }, { kind: 0, at: 509 }, { kind: 0, at: 469 }, { kind: 0, at: 601 }, { kind: 0, at: 464 }, { kind: 0, at: 510 }, { kind: 0, at: 513 }, { kind: 0, at: 603 }, { kind: 0, at: 416 }, { kind: 0, at: 508 }, { kind: 0, at: 616 }, { kind: 0, at: 612 }, { kind: 0, at: 1474, stoodIn: 10 }, { kind: 0, at: 1429 }, { kind: 0, at: 1427 }, { kind: 0, at: 1570 }, { kind: 0, at: 1711 }, { kind: 0, at: 1430 }, { kind: 0, at: 1381 }, { kind: 0, at: 1664 }, { kind: 0, at: 1665 }, { kind: 0, at: 1519, stoodIn: 10 }, { kind: 0, at: 1475 }, { kind: 0, at: 1660 }, { kind: 0, at: 1525 }, { kind: 0, at: 1472 }, { kind: 0, at: 1758 }, { kind: 0, at: 1757 }, { kind: 0, at: 1712 }, { kind: 0, at: 1139 }, { kind: 0, at: 1759 }, { kind: 0, at: 1476, stoodIn: 10 }, { kind: 0, at: 1571 }, { kind: 0, at: 1426, stoodIn: 10 }, { kind: 0, at: 1618 }, { kind: 0, at: 1661, stoodIn: 10 }, { kind: 0, at: 1524 }, { kind: 0, at: 1523 }, { kind: 0, at: 1477 }, { kind: 0, at: 1425 }, { kind: 0, at: 1235, stoodIn: 10 }, { kind: 0, at: 1522, stoodIn: 10 }, { kind: 0, at: 1613, stoodIn: 10 }, { kind: 0, at: 1333 }, { kind: 0, at: 1663, stoodIn: 10 }, { kind: 0, at: 1521, stoodIn: 10 }, { kind: 0, at: 1709 }, { kind: 0, at: 1615, stoodIn: 10 }, { kind: 0, at: 1379 }, { kind: 0, at: 1568 }, { kind: 0, at: 1513 }, { kind: 0, at: 1616 }, { kind: 0, at: 1332 }, { kind: 0, at: 1518 }, { kind: 0, at: 1236 }, { kind: 0, at: 1515 }, { kind: 0, at: 1329 }, { kind: 0, at: 1237 }, { kind: 0, at: 1428 }, { kind: 0, at: 1285 }, { kind: 0, at: 1423, stoodIn: 10 }, { kind: 0, at: 1284 }, { kind: 0, at: 1141 }, { kind: 0, at: 1569 }, { kind: 0, at: 1473 }, { kind: 0, at: 1378 }, { kind: 0, at: 1286 }, { kind: 0, at: 1517 }, { kind: 0, at: 1234 }, { kind: 0, at: 1282 }, { kind: 0, at: 1376 }, { kind: 0, at: 1421 }, { kind: 0, at: 1567 }, { kind: 0, at: 1042 }, { kind: 0, at: 1382 }, { kind: 0, at: 1471 }, { kind: 0, at: 1424 }, { kind: 0, at: 1233 }, { kind: 0, at: 1380 }, { kind: 0, at: 1377 }, { kind: 0, at: 1140 }, { kind: 0, at: 1470 }, { kind: 0, at: 1189 }, { kind: 0, at: 1188 }, { kind: 0, at: 1331 }, { kind: 0, at: 1136 }, { kind: 0, at: 1232 }, { kind: 0, at: 1325 }, { kind: 0, at: 1040 }, { kind: 0, at: 1228 }, { kind: 0, at: 1035 }, { kind: 0, at: 1128 }, { kind: 0, at: 989 }, { kind: 0, at: 1133 }, { kind: 0, at: 1327 }, { kind: 0, at: 937 }, { kind: 0, at: 1280 }, { kind: 0, at: 1034 }, { kind: 0, at: 1184 }, { kind: 0, at: 1279 }, { kind: 0, at: 1137 }, { kind: 0, at: 1186 }, { kind: 0, at: 1130 }, { kind: 0, at: 1038 }, { kind: 0, at: 1178, lost: 1 }, { kind: 0, at: 943 }, { kind: 0, at: 1036 }, { kind: 0, at: 1375 }, { kind: 0, at: 1129, lost: 1 }, { kind: 0, at: 994 }, { kind: 0, at: 1032 }, { kind: 0, at: 1324 }, { kind: 0, at: 992 }, { kind: 0, at: 1328 }, { kind: 0, at: 1087 }, { kind: 0, at: 993 }, { kind: 0, at: 1468 }, { kind: 0, at: 1183 }, { kind: 0, at: 1187 }, { kind: 0, at: 1330 }, { kind: 0, at: 1091 }, { kind: 0, at: 990 }, { kind: 0, at: 1283 }, { kind: 0, at: 1229 }, { kind: 0, at: 1181 }, { kind: 0, at: 1281 }, { kind: 0, at: 1134 }, { kind: 0, at: 1231 }, { kind: 0, at: 1135 }, { kind: 0, at: 988 }, { kind: 0, at: 1185 }, { kind: 0, at: 1277 }, { kind: 0, at: 1180 }, { kind: 0, at: 1039 }, { kind: 0, at: 1082 }, { kind: 0, at: 1084 }, { kind: 0, at: 1179 }, { kind: 0, at: 1083 }, { kind: 19, at: 1276 }, { kind: 19, at: 987 }, { kind: 20, at: 1080 }, { kind: 21, at: 940 }, { kind: 21, at: 1081 }, { kind: 0, at: 1756 }, { kind: 0, at: 1469 }, { kind: 0, at: 1662 }, { kind: 0, at: 1561 }, { kind: 0, at: 1420 }, { kind: 0, at: 1708 }, { kind: 0, at: 1467 }, { kind: 0, at: 1465 }, { kind: 0, at: 1466 }, { kind: 0, at: 1609 }, { kind: 0, at: 1707 }, { kind: 0, at: 1520 }, { kind: 0, at: 1612, lost: 1 }, { kind: 0, at: 1710 }, { kind: 0, at: 1565 }, { kind: 0, at: 1659 }, { kind: 0, at: 1658 }, { kind: 0, at: 1610 }, { kind: 0, at: 1516 }, { kind: 0, at: 1614 }, { kind: 0, at: 1512 }, { kind: 0, at: 1611 }, { kind: 0, at: 1617 }, { kind: 0, at: 1373, lost: 1 }, { kind: 0, at: 1563 }, { kind: 0, at: 1372 }, { kind: 0, at: 1564 }, { kind: 0, at: 1514 }, { kind: 0, at: 1566 }, { kind: 0, at: 1562 }, { kind: 0, at: 371 }, { kind: 0, at: 319 }, { kind: 0, at: 421 }, { kind: 0, at: 470 }, { kind: 0, at: 419 }, { kind: 0, at: 471 }, { kind: 0, at: 370 }, { kind: 0, at: 372 }, { kind: 0, at: 369 }, { kind: 0, at: 468 }, { kind: 0, at: 568 }, { kind: 0, at: 518 }, { kind: 0, at: 519 }, { kind: 0, at: 467 }, { kind: 0, at: 420 }, { kind: 0, at: 318 }, { kind: 0, at: 569 }, { kind: 0, at: 367 }, { kind: 0, at: 617 }, { kind: 0, at: 466 }, { kind: 0, at: 665 }, { kind: 0, at: 365 }, { kind: 0, at: 373 }, { kind: 0, at: 413 }, { kind: 0, at: 422 }, { kind: 0, at: 414 }, { kind: 0, at: 520 }, { kind: 0, at: 368 }, { kind: 0, at: 521 }, { kind: 0, at: 366 }, { kind: 0, at: 423 }, { kind: 0, at: 460 }, { kind: 0, at: 666 }, { kind: 0, at: 465 }, { kind: 0, at: 472 }, { kind: 0, at: 1624 }, { kind: 0, at: 1670 }, { kind: 0, at: 1669 }, { kind: 0, at: 1718 }, { kind: 0, at: 1575 }, { kind: 0, at: 1622 }, { kind: 0, at: 1621 }, { kind: 0, at: 1620 }, { kind: 0, at: 1719 }, { kind: 0, at: 1574 }, { kind: 0, at: 1667 }, { kind: 0, at: 1623 }, { kind: 0, at: 1672 }, { kind: 0, at: 1666 }, { kind: 0, at: 1671 }, { kind: 0, at: 1527 }, { kind: 0, at: 1721 }, { kind: 0, at: 1526 }, { kind: 0, at: 1720 }, { kind: 0, at: 1572 }, { kind: 0, at: 1673 }, { kind: 0, at: 1573 }, { kind: 0, at: 1722 }, { kind: 0, at: 1478 }, { kind: 22, at: 1176 }, { kind: 22, at: 1079 }, { kind: 22, at: 1127 }, { kind: 22, at: 1224 }, { kind: 22, at: 1177 }, { kind: 23, at: 1126 } ], size: 31, did: { casualties: 1 }, until: {} }
    - { name: T, seat: zombies, models: [ { kind: 0, at: 1359 }, { kind: 0, at: 1409 }, { kind: 0, at: 1457 }, { kind: 0, at: 1599 }, { kind: 0, at: 1651 }, { kind: 0, at: 1407 }, { kind: 0, at: 1408 }, { kind: 0, at: 1361 }, { kind: 0, at: 1455 }, { kind: 0, at: 1360 }, { kind: 0, at: 1554 }, { kind: 0, at: 1600 }, { kind: 0, at: 1551 }, { kind: 0, at: 1503 }, { kind: 0, at: 1456 }, { kind: 0, at: 1362 }, { kind: 0, at: 1505 }, { kind: 0, at: 1506 }, { kind: 0, at: 1411 }, { kind: 0, at: 1410 }, { kind: 0, at: 1459 }, { kind: 0, at: 1461 }, { kind: 0, at: 1458 }, { kind: 0, at: 1453 }, { kind: 0, at: 1549 }, { kind: 0, at: 1742 }, { kind: 0, at: 1793 }, { kind: 0, at: 1745 }, { kind: 0, at: 1405 }, { kind: 0, at: 1454 }, { kind: 0, at: 1744 }, { kind: 0, at: 1598 }, { kind: 0, at: 1597 }, { kind: 0, at: 1550 }, { kind: 0, at: 1406 }, { kind: 0, at: 1694 }, { kind: 0, at: 1646 }, { kind: 0, at: 1700 }, { kind: 0, at: 1502 }, { kind: 0, at: 1647 }, { kind: 0, at: 1698 }, { kind: 0, at: 1843 }, { kind: 0, at: 1693 }, { kind: 0, at: 1842 }, { kind: 0, at: 1751 }, { kind: 0, at: 1798 }, { kind: 0, at: 1696 }, { kind: 0, at: 1749 }, { kind: 0, at: 1743 }, { kind: 0, at: 1797 }, { kind: 0, at: 1794 }, { kind: 0, at: 1747 }, { kind: 0, at: 1792 }, { kind: 0, at: 1746 }, { kind: 0, at: 1452 }, { kind: 0, at: 1697 }, { kind: 0, at: 1790 }, { kind: 0, at: 1796 }, { kind: 0, at: 1841 }, { kind: 0, at: 1695 }, { kind: 0, at: 1645 }, { kind: 0, at: 1701 }, { kind: 0, at: 1839 }, { kind: 0, at: 1741 }, { kind: 0, at: 1791 }, { kind: 0, at: 1559 }, { kind: 0, at: 1644 }, { kind: 0, at: 1703 }, { kind: 0, at: 1499 }, { kind: 0, at: 1500 }, { kind: 0, at: 1840 }, { kind: 0, at: 1750 }, { kind: 0, at: 1740 }, { kind: 0, at: 1702 }, { kind: 0, at: 1548 }, { kind: 0, at: 1788 }, { kind: 0, at: 1656 }, { kind: 0, at: 1789 }, { kind: 0, at: 1655 }, { kind: 0, at: 1692 }, { kind: 0, at: 1511 }, { kind: 0, at: 1838 }, { kind: 0, at: 1643 }, { kind: 0, at: 1739 }, { kind: 0, at: 1594 }, { kind: 0, at: 1837 }, { kind: 0, at: 1691 }, { kind: 0, at: 1547 }, { kind: 0, at: 1886 }, { kind: 0, at: 1888 }, { kind: 0, at: 1887 }, { kind: 0, at: 1832 }, { kind: 0, at: 1596 }, { kind: 0, at: 1890 }, { kind: 0, at: 1880 }, { kind: 0, at: 1881 }, { kind: 0, at: 1834 }, { kind: 0, at: 1929 }, { kind: 0, at: 1595 }, { kind: 0, at: 1936 }, { kind: 0, at: 1928 }, { kind: 0, at: 1978 }, { kind: 0, at: 1786 }, { kind: 0, at: 1451 }, { kind: 0, at: 1787 }, { kind: 0, at: 1450 }, { kind: 0, at: 1501 }, { kind: 0, at: 1463 }, { kind: 0, at: 1504 }, { kind: 0, at: 1313 }, { kind: 0, at: 1652 }, { kind: 0, at: 1650 }, { kind: 0, at: 1557 }, { kind: 0, at: 1510 }, { kind: 0, at: 1648 }, { kind: 0, at: 1602 }, { kind: 0, at: 1601 }, { kind: 0, at: 1460 }, { kind: 0, at: 1653 }, { kind: 0, at: 1556 }, { kind: 0, at: 1604 }, { kind: 0, at: 1508 }, { kind: 0, at: 1607 }, { kind: 0, at: 1605 }, { kind: 0, at: 1552 }, { kind: 0, at: 1553 }, { kind: 0, at: 1603 }, { kind: 0, at: 1509 }, { kind: 0, at: 1649 }, { kind: 0, at: 1606 }, { kind: 0, at: 1699 }, { kind: 0, at: 1507 }, { kind: 0, at: 1654 }, { kind: 0, at: 1555 }, { kind: 0, at: 1795 }, { kind: 0, at: 1462 }, { kind: 0, at: 1748 }, { kind: 0, at: 1558 }, { kind: 24, at: 1316, chargesIn: 12 } ], size: 15, did: { wasCharged: true, casualties: 4 }, until: {} }
  coming:
    north: 17
    east: 0
    south: 1
    west: 0
  warpDice:
    survivors: 0
    zombies: 0
  hordesNamed: 28
  barricadesNamed: 14
  firstZombieToCome: false
