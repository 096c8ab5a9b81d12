// The name filter's English, in the classes that NameLists describes. Model-labelled.

export const ANYWHERE = `
  arsehole asshole bitch blowjob buttplug cocksuck cumshot cunt cvnt deepthroat dildo ejaculat faggot fck fcuk
  fellatio fuck fvck gangbang handjob hitler jigaboo jizz masterbat masturbat nigga nigger orgasm paedophil pedophil
  phuck pussy rimjob vagina wetback`;

export const ROOTS = `
  bastard biatch bollock boob btch clit fagot hentai incest kike milf nazi niglet piss porn porno rapist retard shit
  slut tranny turd twat wank whore`;

export const WORDS = `
  abeed anal anus arabush arse ass asses asshore assman azz ballsack beaner beatoff bellend bestiality bigbutt
  bluegum bollick boner boobies boonga bootlip bufter bugger buggery bumboy byatch chav chink chinky chode clogwog
  cock cocknob coolie coon coondog cracka crap crapper crappy cuck cuckold cum cumfest cumm cummer cunn dammit
  damnit darkie dck dego dick dyke fack fag fagging fatso felch felcher feltch fister fisting fubar fuc fugly fuk
  fuker fuking fukker fukking fuq fux gaysex goddamn gook gookeye gookies gooky gringo groid gwailo gweilo gyp gyped
  gypo gypped gyppie gypsies gypsy hardon heeb hindoo hoes honky hookers horney hussy idiot ikeymo insest jackass
  jackoff jerkoff jewess jigga jiggabo jiz jizm kaffer kaffre katsap khokhol kigger kkk klan knobend knobhead koon
  kuffar kunt kyke lesbin lezbo lezzo livesex lubejob macaca mofo moron mulatto negress negro negroid negros nibba
  nig nigette nigg niggor nigguh niggur nigr nigra nlgger nlggor nobhead nutsack orgasim orgies orgy pecker penis
  penises perv phuked phuking phukked phuq pimp pindick pnis poof poofta poofter prick puntang pussie pussies pusy
  queef rape raped raper raping redneck redskin rimming scat scrotum semen sex sexy shhit shitola shylock skank
  skanky slanty slopey slutt smut sodomy spastic spic spooge squaw stfu suckme suckoff tarbaby tiddies tit tities
  titjob tittie titties titty tosser trany upskirt whigger wog wop wtf zigabo`;

export const COMPANIONS = `
  bag balls bandit basher bear big biter boi boy brain breath bucket butt cheese clown dirty dumb dump eat eater
  eating face fan fat filthy finger fist gas girl gobbler god guzzler hairy hard hat hate hater head heil hole horny
  hot huge juice kick kill killer kiss kisser lick licker licking limp lord love lover massive master monkey munch
  muncher my nasty nice pest pic poopy probe queen rider sack slap slave slayer smart sniffer stain stupid suck
  sucker sucking tiny ugly wad weed wet wipe you your`;

/** Titles and the letters that gamers wrap a name in. */
export const PADDING = "x mr the lil";

export const ENDINGS = "ed er es ing y ted ter ting ty at in is it me of on up ur mega neo";
