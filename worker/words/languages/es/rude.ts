/** Refused in names, and never suggested. Model-labelled. */
export const RUDE = `
  bollera boluda boludo cabron cabrona cabronazo cabrones cabrón cagada cagar cagón carajo chingada chingadera
  chingado chingados chingar chingatumadre chupapollas chupaverga cojones cojudo comemierda conchatumadre
  conchetumadre conchetumare conchuda conchudo coñazo coño coños culear culera culero culeros culiado culiao culo
  culos follada follado follador follar furcia fóllame gilipolla gilipollas gilipollez hdp hijadeputa hijaputa
  hijodeputa hijoputa hijoputas hijueputa hijueputas huevon huevona huevón joder jodete jodida jodido jodidos joto
  jotos jueputa jódete malparida malparido malparidos mamada mamadas mamaguevo mamagüevo mamahuevo mamaverga maricas
  maricon maricona mariconazo maricones maricón marimacho mierda mierdas mierdoso mongolico mongólico moraco nazi
  nazis negrata negratas ojete pajera pajero pajillero pederasta pedofilo pedófilo pelotuda pelotudo pendeja
  pendejada pendejas pendejo pendejos polla pollas pollón porno puta putada putas putazo puteada putear putero
  putita putitas putito puto putona putos putón ramera soplapollas subnormal subnormales sudaca sudacas tetas tetona
  travelo verga vergas vergazo violador zorra zorras`;
