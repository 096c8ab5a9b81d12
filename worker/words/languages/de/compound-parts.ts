// The everyday things and doings that short compounds are made of. Model-written.

export const STARTS = `
  Alt Arm Bau Bio Bus Eck Ehe Eis Erd Ess Fan Fuß Gas Geh Heu Hof Hör Kuh Mal Näh Not Ohr Ost Rad Rot See Ski Süd Tee
  Tor Tür Zoo Zug Auto Baby Back Bade Bahn Ball Baum Berg Bett Bier Blau Brat Brot Buch Burg Büro Dach Dorf Eier Fahr
  Farb Feld Fell Fest Film Flug Foto Gast Geld Glas Gold Golf Grün Haar Hals Hand Haus Haut Heim Herz Hoch Holz Käse
  Kino Knie Koch Kopf Kühl Lade Land Lauf Lern Lese Luft Mais Meer Mond Müll Mund Netz Nord Nuss Obst Ofen Papp Park
  Pilz Post Putz Reis Reit Renn Roll Saft Salz Sand Sitz Sofa Soja Spül Tanz Taxi Tier Topf Turm Turn Wald Wand Wein
  Weiß West Wild Wind Wohn Woll Zahn Zelt Zimt Apfel Bauch Blech Brief Dusch Feuer Fisch Fluss Grill Gummi Hafer Handy
  Hunde Kakao Leder Licht Mathe Milch Musik Nacht Nudel Oster Regen Reise Schaf Schuh Schul Spiel Sport Stadt Stein
  Stoff Stroh Tisch Vogel Wurst`;

export const ENDS = `
  Amt Arm Axt Bad Bar Bär Box Bus Eis Fan Fee Fuß Hof Hut Kuh Ohr Rad See Tag Tee Tor Tür Uhr Wal Weg Zug Arzt Auto
  Baby Bahn Ball Band Bank Baum Beet Bein Berg Bett Bier Bild Boot Brei Brot Buch Burg Dach Dieb Dorf Dose Ecke Ente
  Fach Feld Fell Fest Film Form Foto Frau Gast Geld Glas Gras Haar Hase Haus Heft Helm Hemd Herd Holz Hose Huhn Hund
  Igel Käse Kind Kino Kohl Kopf Korb Kurs Lied Loch Luft Mann Maus Mehl Müll Nase Nest Netz Nuss Obst Ofen Park Plan
  Rand Raum Reis Ring Rock Sack Saal Saft Salz Seil Sieb Sitz Soße Teil Tier Topf Tour Tuch Turm Tüte Ufer Wald Wand
  Wein Wind Wurm Zahn Zaun Zeit Zelt Zeug Adler Beere Blume Creme Decke Eimer Fahrt Farbe Fisch Folie Fuchs Gerät
  Halle Hütte Jacke Kabel Kanne Karte Kette Kiste Kleid Küche Kugel Lampe Linie Matte Milch Mütze Platz Reise Salat
  Schuh Spiel Stall Stern Stift Stuhl Stück Suppe Tasse Tisch Tonne Torte Vogel Wagen Wurst`;
