/** Refused in names, and never suggested. Model-labelled. */
export const RUDE = `
  arsch arschfick arschficker arschgeige arschgesicht arschkriecher arschlecker arschloch arschlöcher beschissen
  bumsen drecksack drecksau dreckschwein drecksfotze dreckshure drecksjude dreckskerl drecksschlampe fick fickdich
  ficke ficken ficker fickfresse fickst fickt flittchen fotze fotzen gefickt gevögelt gewichst heilhitler hitler
  hure huren hurenbock hurenkind hurensohn hurensöhne hurentochter itaker judensau judenschwein kackbratze kacke
  kacken kameltreiber kampflesbe kanacke kanacken kanake kanaken kinderficker kinderschänder krüppel kümmeltürke
  missgeburt missgeburten mistkerl miststück mongoloid muschi mutterficker möse mösen nazi nazis neger negerin
  negern nigger nutte nutten nuttensohn pimmel pisse pissen pisser polacke polacken porno saujude scheiss scheisse
  scheissen scheisskerl scheiß scheißdreck scheiße scheißen scheißkerl schlampe schlampen schlitzauge schlitzaugen
  schwanzlutscher schwanzlutscherin schwuchtel schwuchteln siegheil spacko spaghettifresser spast spasti spastis
  sperma titte titten transe transen tunte tunten untermensch untermenschen verfickt verfickte verfickter
  vergewaltiger vergewaltigung vollidiot votze votzen wichse wichsen wichser wixen wixer wixxer ziegenficker
  zigeuner zigeunerin ärsche`;
