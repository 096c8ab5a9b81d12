/** Refused in names, and never suggested. Model-labelled. */
export const RUDE = `
  baisable baiseur baiseuse bamboula batarde bougnoul bougnoule bougnoules branlage branler branlette branleur
  branleuse bâtard bâtarde bâtards chiasse chibre chier chieur chieuse chinetoque chinetoques chintok chiotte
  chiottes conasse connard connards connasse connasses connerie conneries connes couille couilles couillon
  couillonne crouille cul ducon emmerde emmerder emmerdeur emmerdeuse enculade encule enculee enculer encules
  enculeur enculé enculée enculés enfoire enfoiré enfoirée enfoirés fdp fellation filsdepute fiotte fiottes foutre
  foutrement garce garces gouinasse gouine gouines grognasse lopette merde merdes merdeuse merdeux merdier merdique
  nazi nazis negre negres negresse niakoue niakoué nichon nichons niquer niquetamere niquetamère niqué ntm nègre
  nègres négresse négrillon partouze pederaste pedophile petasse porno pouffiasse pouffiasses poufiasse putain
  putains putasse putassier pute putes pédophile pédé pédéraste pédés pétasse pétasses radasse roulure salaud
  salauds salopard salopards salope saloperie salopes sodomie sodomiser sucemoi suceur suceuse tafiole tafioles
  tantouse tantouze tarlouse tarlouze tarlouzes teub travelo travelos triso trouduc trouducul violeur youpin youpine
  youpins youtre zob`;
