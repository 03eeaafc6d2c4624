## double-decker

double-decker-play-these-cards = ¿Juegas primero estas cartas, o las cambias a ciegas por tu otro montón?
double-decker-twins-tied-whoever = Han empatado unas gemelas. Quien gane la baza siguiente se lleva { $lying }.
two-piles-each = Dos montones para cada uno
double-decker-two-packs-shuffled = Se barajan juntas dos barajas, y cada cual recibe dos montones de trece. Mira uno, y quédatelo, o déjalo a un lado y toma el otro a ciegas. Después puedes mirar los dos. Se subastan y se juegan los montones elegidos, y luego los otros.
double-decker-dealer-moves-each = El dador cambia en cada una de las dos manos, y una primera mano en la que todos pasan se retira sin jugar.
double-decker-rubber-ends-first = Si el rubber acaba en una primera mano y seguís jugando, los montones que sobran abren el siguiente.
double-decker-pile-follows-player = El montón sigue a su jugador al nuevo asiento.
double-decker-whoever-comes-takes = Quien entra toma el montón de quien sale.
twins = Gemelas
double-decker-two-highest-cards = Si las dos cartas más altas de una baza son gemelas, la baza se queda en la mesa, y vuelve a salir el mismo jugador. Quien gane la siguiente se lleva todas las que haya.
double-decker-thirteenth-trick-twin = En la decimotercera baza gana la gemela que se jugó antes. Para los honores, las gemelas cuentan una vez.
double-decker-wrights-advice-double = Consejos de Wright para Dos Barajas
double-decker-first-hand-guesswork = La primera mano se juega a tientas, así que fíjate bien: quien recuerde sus cartas sabrá cuáles hay en la segunda.

## kwai

kwai-highest-total-own = Ten el total propio más alto cuando alguien gane su segunda manga.
kwai-everybody-deals-in-turn = Todos dan por turno
five-players = Cinco jugadores
kwai-one-five-sits = En cada mano descansa uno de los cinco, y en quince manos se dan todas las parejas con cada uno descansando.
kwai-fourth-hand-pairs = La cuarta mano repite las parejas de la primera.
kwai-new-partners-score = Compañeros nuevos, y cada cual sus puntos
kwai-partners-change-after = Las parejas cambian tras cada mano. { $rotation } Cada jugador tiene sus propios puntos, parcial, mangas y vulnerabilidad, así que los compañeros pueden querer cosas distintas.
kwai-each-player-deals = Cada jugador da una vez cada cinco manos, y entonces el orden de los descansos corre un puesto.
kwai-partners-get-equal = Los compañeros reciben los mismos puntos por una mano, pero los honores son solo de quien los tiene, y el premio del rubber solo de quien gana su segunda manga. Un contrato incumplido cuesta la multa de vulnerable si lo es cualquiera de los dos, y se la anota cada defensor.
kwai-slams-doubled-overtricks = Los slams y las sobrebazas dobladas usan esa misma vulnerabilidad.
kwai-game-wipes-part = Una manga borra los parciales de quien la gana, y los de los dos rivales de esa mano.
kwai-second-game-ends = Una segunda manga termina el rubber para todos. Vale 700 si ninguno de los rivales de esa mano es vulnerable, y si no 500.
kwai-wrights-advice-on-kwai = Consejos de Wright para el Kwai
kwai-sabotage-tempting-when = El sabotaje tienta cuando tu compañero es vulnerable y tú no. Basta una multa, pues más invitan a un doblo, que os cuesta a los dos. Subasta con honradez hasta saber quién será el declarante: los defensores siempre quieren lo mismo.
kwai-game-would-win = Una manga daría a { $ahead } el premio del rubber, y dejaría sin él a su pareja, { $behind }.
kwai-needs-game-but = { $ahead } necesita { $own } para la manga, pero su pareja, { $behind }, necesita { $theirs }.

## rubber

rubber-highest-total-when = Ten el total más alto cuando un bando haya ganado dos mangas.
hands-at-most = Máximo de manos
rubber-games-and-the-rubber = Las mangas y el rubber
rubber-contract-made-scores = Un contrato cumplido anota bajo la línea por cada baza declarada: 20 a ♣ o ♦, 30 a ♥ o ♠, y sin triunfo 40 la primera y 30 las demás. El doblo lo duplica, y el redoblo lo duplica otra vez. Cien puntos ahí, de una mano o de varias, hacen una manga, y ambos bandos empiezan de cero. El bando que tiene una manga es vulnerable. Su segunda manga termina el rubber, y vale 700, o 500 si los rivales también son vulnerables.
above-the-line = Sobre la línea
rubber-all-other-points = Los demás puntos solo cuentan para el total. Una baza de más vale como una declarada; doblada vale 100, o 200 si se es vulnerable. Cumplir un contrato doblado da 50. Un slam de doce bazas, declarado y cumplido, da 500, o 750 si se es vulnerable, y uno de trece, el doble. Cuatro de los cinco triunfos más altos en una mano dan 100; los cinco, o los cuatro ases sin triunfo, dan 150.
rubber-each-trick-which = Por cada baza que le falte a un contrato, los defensores anotan 50, o 100 si el declarante es vulnerable. Doblado, anotan 100, 200, 200 y luego 300 por baza, o 200 y luego 300 si el declarante es vulnerable. El redoblo duplica todo lo que da el doblo.
rubber-rubber-called-off = El rubber se suspende tras { $hands } { $hands ->
        [one] mano
       *[other] manos
    }. Una manga vale entonces 300 y un parcial 100, salvo que todos tengan uno.
rubber-rubber-against-vulnerable = El rubber, contra rivales vulnerables
rubber-rubber-against-opponents = El rubber, contra rivales sin manga
rubber-game-unfinished-rubber = Una manga en un rubber sin terminar
rubber-part-score-unfinished = Un parcial en una manga sin terminar

## suspension

right = Derecha
suspension-both = Ambos
by-turns = Por turno
partner = Pareja
pool = Pozo
cards-to-pass = Cartas que se pasan
suspension-which-way-they-go = Hacia dónde van
a-card = una carta
another-card = otra carta
suspension-choose-card-pass = Elige { $card } para pasar { $way }{ $name }.
suspension-player-passed-list = { $player } pasó { $list } a { $map_or }.
the-middle = la mesa
suspension-hand-pass = En esta mano se pasa { $whither }.
one-card = una carta
two-cards = dos cartas
suspension-player-right = al jugador de su derecha
suspension-right-left = a la derecha, y { $cards } a la izquierda
suspension-right-next-hand = a la derecha; en la mano siguiente a la izquierda, luego al compañero, y vuelta a empezar
to-their-partner = a su compañero
suspension-into-middle-these = al centro. Esas cartas se barajan y se reparten de nuevo
suspension-after-auction-everyone = Tras la subasta, cada cual pasa { $cards }, boca abajo y todos a la vez, { $way }. Luego se juega como siempre.
the-pass = El pase
suspension-honours-count-held = Los honores cuentan según se tengan tras el pase.
suspension-hand-passed-out = Una mano en la que todos pasan cuenta como mano.
into-the-middle = al centro
to-the-left = a la izquierda
to-partner = al compañero
to-the-right = a la derecha

## ruleset

ruleset-hands = manos
ruleset-hand-hand = mano { $hand }
