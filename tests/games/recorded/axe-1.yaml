seed: 1
players: 3
opening:
  []
orders:
  - "zombies: move t10 s10":
      - The zombie on t10 shambled to s10.
  - "zombies: move u10 u9":
      - The zombie on u10 shambled to u9.
  - "zombies: move v10 w10":
      - The zombie on v10 shambled to w10.
  - "zombies: move j20 j19":
      - The zombie on j20 shambled to j19.
  - "zombies: horde northwest east":
      - 4 zombies from the northwest room shambled towards the east room.
  - "zombies: move af20 af19":
      - The zombie on af20 shambled to af19.
  - "zombies: move j21 i21":
      - The zombie on j21 shambled to i21.
  - "zombies: move af21 ag21":
      - The zombie on af21 shambled to ag21.
  - "zombies: move j22 j23":
      - The zombie on j22 shambled to j23.
  - "zombies: horde southeast south":
      - 4 zombies from the southeast room shambled towards the south room.
  - "zombies: move af22 af23":
      - The zombie on af22 shambled to af23.
  - "zombies: move t32 s32":
      - The zombie on t32 shambled to s32.
  - "zombies: move u32 u33":
      - The zombie on u32 shambled to u33.
  - "zombies: move v32 w32":
      - The zombie on v32 shambled to w32.
  - "zombies: horde house outside":
      - 8 zombies in the house shambled towards the outside.
  - "zombies: move v6 w6":
      - The zombie on v6 shambled to w6.
  - "zombies: move u7 s7":
      - The zombie on u7 shambled to s7.
  - "zombies: end":
      - 4 new zombies rose, on l13, ad13, l31 and ad31.
      - "The Campbells rolled 4, 4 and 1: 9 steps."
  - "campbells: move t20 u20":
      - Ma ran from t20 to u20.
  - "campbells: shoot t22 east":
      - Bud fired at v22, killing Pa.
  - "campbells: shoot u20 south":
      - Ma fired at u9, killing 1 zombie.
  - "campbells: move v20 y21":
      - Sis ran from v20 to y21 (east).
  - "campbells: shoot y21 east":
      - Sis fired at ag21, killing 1 zombie.
  - "campbells: move y21 ac21":
      - Sis ran from y21 to ac21.
  - "campbells: end":
      []
  - "madmen: move u24 u28":
      - The madman Hob dashed from u24 to u28 (north).
  - "madmen: move r21 o21":
      - The madman Ike dashed from r21 to o21 (west).
  - "madmen: move x21 p21":
      - The madman Jed dashed from x21 to p21 (west).
  - "madmen: end":
      []
  - "zombies: spawn l12 k12":
      - 1 new zombie rose, on k12.
  - "zombies: horde southwest centre":
      - 5 zombies from the southwest room shambled towards the centre room.
  - "zombies: horde south centre":
      - 1 zombie from the south room shambled towards the centre room.
  - "zombies: horde southeast east":
      - 4 zombies from the southeast room shambled towards the east room.
  - "zombies: horde west centre":
      - 1 zombie from the west room shambled towards the centre room.
  - "zombies: move x28 z28":
      - The zombie on x28 shambled to z28 (northeast).
  - "zombies: horde northwest centre":
      - 3 zombies from the northwest room shambled towards the centre room.
  - "zombies: horde north centre":
      - 1 zombie from the north room shambled towards the centre room.
  - "zombies: horde northeast east":
      - 4 zombies from the northeast room shambled towards the east room.
  - "zombies: end":
      - 3 new zombies rose, on ad13, l31 and ad31.
      - "The Campbells rolled 3, 4 and 3: 10 steps."
  - "campbells: shoot t22 north":
      - Bud fired at t29, killing 1 zombie.
  - "campbells: move ac21 ae21":
      - Sis ran from ac21 to ae21.
  - "campbells: window ae21 af19":
      - Sis fired from a window at af19, killing 1 zombie.
  - "campbells: move u20 n21":
      - Ma ran from u20 to n21 (west).
  - "campbells: shoot n21 west":
      - Ma fired at i21, killing 1 zombie.
  - "campbells: end":
      []
  - "madmen: kill u28 z28 s28":
      - The madman Hob cut down 2 zombies, from u28 to s28.
  - "madmen: kill o21 o27 o15 q15 ad15 l15":
      - The madman Ike cut down 5 zombies, from o21 to l15.
  - "madmen: kill p21 p23":
      - The madman Jed cut down 1 zombie, from p21 to p23.
  - "madmen: end":
      []
  - "zombies: move af23 af25":
      - The zombie on af23 shambled to af25.
  - "zombies: horde southwest west":
      - 1 zombie from the southwest room shambled towards the west room.
  - "zombies: horde south centre":
      - 1 zombie from the south room shambled towards the centre room.
  - "zombies: horde southeast east":
      - 4 zombies from the southeast room shambled towards the east room.
  - "zombies: horde west west":
      - 1 zombie made way in the west room.
  - "zombies: end":
      - 4 new zombies rose, on l13, ad13, m30 and ae30.
      - "The Campbells rolled 5, 6 and 1: 12 steps."
  - "campbells: window ae21 af25":
      - Sis fired from a window at af25, killing 1 zombie.
  - "campbells: move t22 u22":
      - Bud ran from t22 to u22.
  - "campbells: shoot u22 north":
      - Bud fired at u33, killing 1 zombie.
  - "campbells: move n21 k21":
      - Ma ran from n21 to k21.
  - "campbells: move u22 p21":
      - Bud ran from u22 to p21 (west).
  - "campbells: window k21 j19":
      - Ma fired from a window at j19, killing 1 zombie.
  - "campbells: move p21 n21":
      - Bud ran from p21 to n21.
  - "campbells: end":
      []
  - "madmen: move s28 n28":
      - The madman Hob dashed from s28 to n28 (northwest).
  - "madmen: end":
      []
  - "zombies: horde southwest west":
      - 3 zombies from the southwest room shambled towards the west room.
  - "zombies: horde south west":
      - 1 zombie from the south room shambled towards the west room.
  - "zombies: horde southeast east":
      - 3 zombies from the southeast room shambled towards the east room.
  - "zombies: horde east east":
      - 1 zombie made way in the east room.
  - "zombies: move af14 ag14":
      - The zombie on af14 shambled to ag14.
  - "zombies: horde northwest west":
      - 3 zombies from the northwest room shambled towards the west room.
  - "zombies: horde northeast east":
      - 6 zombies from the northeast room shambled towards the east room.
  - "zombies: end":
      - 4 new zombies rose, on l13, ad13, l31 and ad31.
      - "The Campbells rolled 6, 3 and 6: 15 steps."
  - "campbells: window k21 j23":
      - Ma fired from a window at j23, killing 1 zombie.
  - "campbells: wall ae21 east":
      - Sis built a wall east of ae21.
  - "campbells: shoot n21 south":
      - Bud fired at n19, killing 2 zombies.
  - "campbells: move k21 m11":
      - Ma ran from k21 to m11 (southwest).
  - "campbells: move n21 n24":
      - Bud ran from n21 to n24.
  - "campbells: end":
      []
  - "madmen: move p23 p20":
      - The madman Jed dashed from p23 to p20.
  - "madmen: kill n28 m28 ab28 ab17 ad17 ad15 ad13 l13":
      - The madman Hob cut down 7 zombies, from n28 to l13.
  - "madmen: kill l15 l14":
      - The madman Ike cut down 1 zombie, from l15 to l14.
  - "madmen: end":
      []
  - "zombies: horde centre west":
      - 1 zombie from the centre room shambled towards the west room.
  - "zombies: end":
      - 3 new zombies rose, on ad13, m30 and ae30.
      - "The Campbells rolled 6, 2 and 6: 14 steps."
  - "campbells: shoot m11 north":
      - Ma fired at m30, killing 3 zombies.
  - "campbells: window ae21 ag24":
      - Sis fired from a window at ag24, killing 1 zombie.
  - "campbells: move n24 l25":
      - Bud ran from n24 to l25 (northwest).
  - "campbells: shoot l25 north":
      - Bud fired at l30, killing 1 pack.
  - "campbells: move l25 k31":
      - Bud ran from l25 to k31.
  - "campbells: end":
      []
  - "madmen: kill l13 ad13":
      - The madman Hob cut down 1 zombie, from l13 to ad13.
  - "madmen: move l14 l13":
      - The madman Ike dashed from l14 to l13.
  - "madmen: move p20 p23":
      - The madman Jed dashed from p20 to p23.
  - "madmen: end":
      []
  - "zombies: horde centre southwest":
      - 1 zombie from the centre room shambled towards the southwest room.
  - "zombies: horde northeast east":
      - 7 zombies from the northeast room shambled towards the east room.
  - "zombies: end":
      - 1 new zombie rose, on ad31.
      - "The Campbells rolled 5, 1 and 5: 11 steps."
  - "campbells: window m11 s10":
      - Ma fired from a window at s10, killing 1 zombie.
  - "campbells: window k31 w32":
      - Bud fired from a window at w32, killing 1 zombie.
  - "campbells: window ae21 ag14":
      - Sis fired from a window at ag14, killing 1 zombie.
  - "campbells: move ae21 ac12":
      - Sis ran from ae21 to ac12 (southeast).
  - "campbells: end":
      []
  - "madmen: kill ad13 ad12":
      - The madman Hob cut down 1 pack, from ad13 to ad12.
  - "madmen: end":
      []
  - "zombies: horde southwest outside":
      - 1 zombie from the southwest room shambled towards the outside.
  - "zombies: horde south outside":
      - 1 zombie from the south room shambled towards the outside.
  - "zombies: horde east outside":
      - 3 zombies from the east room shambled towards the outside.
  - "zombies: horde northwest outside":
      - 1 zombie from the northwest room shambled towards the outside.
  - "zombies: horde house southeast":
      - 7 zombies in the house shambled towards the southeast room.
  - "zombies: end":
      - 1 new zombie rose, on ad31.
      - "The Campbells rolled 4, 3 and 2: 9 steps."
  - "campbells: move ac12 ac11":
      - Sis ran from ac12 to ac11.
  - "campbells: move ac11 ab12":
      - Sis ran from ac11 to ab12.
  - "campbells: move ab12 ab11":
      - Sis ran from ab12 to ab11.
  - "campbells: window k31 s32":
      - Bud fired from a window at s32, killing 1 zombie.
  - "campbells: move ab11 ab12":
      - Sis ran from ab11 to ab12.
  - "campbells: move ab12 ab11":
      - Sis ran from ab12 to ab11.
  - "campbells: move ab11 ab12":
      - Sis ran from ab11 to ab12.
  - "campbells: move ab12 ab11":
      - Sis ran from ab12 to ab11.
  - "campbells: window ab11 ac10":
      - Sis fired from a window at ac10, killing 1 zombie.
  - "campbells: window m11 w10":
      - Ma fired from a window at w10, killing 1 zombie.
  - "campbells: move ab11 aa11":
      - Sis ran from ab11 to aa11.
  - "campbells: end":
      []
  - "madmen: move ad12 ad11":
      - The madman Hob dashed from ad12 to ad11.
  - "madmen: end":
      []
  - "zombies: horde southwest outside":
      - 1 zombie from the southwest room shambled towards the outside.
  - "zombies: horde south outside":
      - 1 zombie from the south room shambled towards the outside.
  - "zombies: horde east outside":
      - 4 zombies from the east room shambled towards the outside.
  - "zombies: horde northwest outside":
      - 1 zombie from the northwest room shambled towards the outside.
  - "zombies: spawn ad30 ac30":
      - 1 new zombie rose, on ac30.
  - "zombies: horde northeast outside":
      - 7 zombies from the northeast room shambled towards the outside.
  - "zombies: end":
      - "The Campbells rolled 5, 1 and 4: 10 steps."
  - "campbells: move aa11 ac18":
      - Sis ran from aa11 to ac18 (east).
  - "campbells: shoot ac18 north":
      - Sis fired at ac23, killing 4 zombies.
  - "campbells: end":
      []
  - "madmen: move ad11 ac11":
      - The madman Hob dashed from ad11 to ac11.
  - "madmen: kill l13 l12":
      - The madman Ike cut down 1 pack, from l13 to l12.
  - "madmen: end":
      []
  - "zombies: horde south outside":
      - 1 zombie from the south room shambled towards the outside.
  - "zombies: spawn ad30 ad31":
      - 1 new zombie rose, on ad31.
  - "zombies: horde west outside":
      - 1 zombie from the west room shambled towards the outside.
  - "zombies: horde east outside":
      - 3 zombies from the east room shambled towards the outside.
  - "zombies: horde north outside":
      - 1 zombie from the north room shambled towards the outside.
  - "zombies: horde northeast outside":
      - 5 zombies from the northeast room shambled towards the outside.
  - "zombies: move w6 v6":
      - The zombie on w6 shambled to v6.
  - "zombies: end":
      - "The Campbells rolled 1, 5 and 2: 8 steps."
  - "campbells: move ac18 ae18":
      - Sis ran from ac18 to ae18.
  - "campbells: move m11 n12":
      - Ma ran from m11 to n12.
  - "campbells: move n12 n11":
      - Ma ran from n12 to n11.
  - "campbells: move n11 k11":
      - Ma ran from n11 to k11.
  - "campbells: window k11 v6":
      - Ma fired from a window at v6, killing 1 zombie.
  - "campbells: window ae18 ag20":
      - Sis fired from a window at ag20, killing 1 zombie.
  - "campbells: end":
      []
  - "madmen: move ac11 ac15":
      - The madman Hob dashed from ac11 to ac15.
  - "madmen: end":
      []
  - "zombies: move ag22 ag23":
      - The zombie on ag22 shambled to ag23.
  - "zombies: horde south outside":
      - 1 zombie from the south room shambled towards the outside.
  - "zombies: horde west outside":
      - 1 zombie from the west room shambled towards the outside.
  - "zombies: horde east outside":
      - 1 zombie from the east room shambled towards the outside.
  - "zombies: spawn ad30 ad29":
      - 1 new zombie rose, on ad29.
  - "zombies: horde north outside":
      - 1 zombie from the north room shambled towards the outside.
  - "zombies: horde northeast outside":
      - 6 zombies from the northeast room shambled towards the outside.
  - "zombies: end":
      - "The Campbells rolled 1, 5 and 4: 10 steps."
  - "campbells: move k11 k15":
      - Ma ran from k11 to k15.
  - "campbells: shoot k15 east":
      - Ma fired at ac15, killing the madman Hob.
  - "campbells: window ae18 ag20":
      - Sis fired from a window at ag20, killing 1 zombie.
  - "campbells: move k31 k29":
      - Bud ran from k31 to k29.
  - "campbells: shoot k29 east":
      - Bud fired at w29, killing 1 zombie.
  - "campbells: move ae18 ae20":
      - Sis ran from ae18 to ae20.
  - "campbells: end":
      []
  - "madmen: move l12 l15":
      - The madman Ike dashed from l12 to l15.
  - "madmen: move p23 k23":
      - The madman Jed dashed from p23 to k23.
  - "madmen: end":
      []
  - "zombies: move t9 s9":
      - The zombie on t9 shambled to s9.
  - "zombies: end":
      - 1 new zombie rose, on ad31.
      - "The Campbells rolled 2, 6 and 2: 10 steps."
  - "campbells: move k15 l17":
      - Ma ran from k15 to l17.
  - "campbells: shoot l17 south":
      - Ma fired at l15, killing the madman Ike.
  - "campbells: window ae20 ag23":
      - Sis fired from a window at ag23, killing 1 zombie.
  - "campbells: shoot k29 east":
      - Bud fired at y29, killing 2 zombies.
  - "campbells: move ae20 ah17":
      - Sis ran from ae20 to ah17 (outside).
  - "campbells: move ah17 ai17":
      - Sis ran from ah17 to ai17.
  - "campbells: end":
      []
  - "madmen: kill k23 k20":
      - The madman Jed cut down 1 zombie, from k23 to k20.
  - "madmen: end":
      []
  - "zombies: spawn ad30 ae30":
      - 1 new zombie rose, on ae30.
  - "zombies: horde east outside":
      - 1 zombie from the east room shambled towards the outside.
  - "zombies: horde north outside":
      - 1 zombie from the north room shambled towards the outside.
  - "zombies: horde northeast outside":
      - 4 zombies from the northeast room shambled towards the outside.
  - "zombies: end":
      - "The Campbells rolled 3, 4 and 5: 12 steps."
  - "campbells: shoot k29 east":
      - Bud fired at ab29, killing 1 zombie.
  - "campbells: move ai17 al17":
      - Sis ran from ai17 to al17.
  - "campbells: escape al17":
      - Sis escaped from al17!
outcome:
  winners:
    - campbells
  ending: a Campbell escaped
  summary: A Campbell got away from 668 Axe Avenue.
position:
  options:
    threshold: 6
    hints: false
    extraPacks: 2
    bloodlust: 2
    truce: 1
    campbells: 4
    shots: 4
    guards: 4
    strays: 6
    dice: 3
    victims: 0
    rounds: 60
  allied: false
  turn: campbells
  round: 12
  steps: 8
  deeds: 1
  escaped: 1
  victims:
    zombies: 1
    madmen: 1
  ending: campbell-escaped
  nextId: 72
  pieces:
    - { id: 31, kind: zombie, at: s9, acted: false }
    - { id: 43, kind: zombie, at: p9, acted: false }
    - { id: 44, kind: zombie, at: s7, acted: false }
    - { id: 48, kind: zombie, at: t33, acted: true }
    - { id: 64, kind: zombie, at: ae23, acted: true }
    - { id: 67, kind: zombie, at: ac24, acted: true }
    - { id: 69, kind: zombie, at: ad27, acted: true }
    - { id: 70, kind: zombie, at: ab31, acted: true }
    - { id: 71, kind: zombie, at: ae30, acted: true }
    - { id: 4, kind: pack, at: ad30, acted: true }
    - { id: 5, kind: campbell, name: Ma, at: l17, acted: false }
    - { id: 8, kind: campbell, name: Bud, at: k29, acted: true }
    - { id: 11, kind: madman, name: Jed, at: k20, acted: true }
  walls:
    - { at: ae21, side: east, change: built }
