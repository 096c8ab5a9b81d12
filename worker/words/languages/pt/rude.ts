/** Refused in names, and never suggested. Model-labelled. */
export const RUDE = `
  arrombada arrombado arrombados babaca baitola bicha bichas bichona biscate boceta bocetas boiola boiolas boquete
  boqueteira boqueteiro boquetes bosta bostas buceta bucetas bucetinha bucetuda bucetão bunda bunduda bundão caceta
  cacete cagado cagar cagona cagão caralha caralho caralhos chifrudo corno cornos cornudo crioula crioulo crioulos
  cuzinho cuzona cuzão cuzões escrota escroto esporra esporrar estuprador estuprar estupro fdp filhadaputa
  filhodaputa foda fodas fodase fodendo foder fodeu fodida fodido fodidos fudendo fuder fudeu fudida fudido gozada
  hitler karalho krl merda merdas merdinha mongoloide nazi nazista negrada otária otário paneleiro pedofilia
  pedófilo peituda piranhuda piroca pirocas pirocudo pornô porra porras pqp punheta punhetas punheteiro puta putaria
  putas puteiro putinha puto putona putos quenga rameira rapariga retardada retardado sapatona sapatão siririca
  suruba tesuda tesudo tição tnc traveco travecos vadia vadias vagabunda vagabundas veadinho viadagem viadinho viado
  viados viadão vsf vtnc xereca xerecas xota xoxota xoxotas`;
