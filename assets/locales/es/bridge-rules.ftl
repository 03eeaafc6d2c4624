### The variants of bridge: their options, prompts and pages of the rule book.

## The length of a game

# The unit in which it is measured.
bridge-length-unit = manos
bridge-progress = mano { $number }

## Rubber scoring

rubber-goal = Ten la mayor puntuación cuando un bando gane su segunda manga.
rubber-option-hands = Máximo de manos
rubber-below-line-title = Las mangas y el rubber
rubber-below-line-text = Un contrato cumplido anota bajo la línea por cada baza declarada: 20 a ♣ o ♦, 30 a ♥ o ♠, y a sin triunfo 40 la primera y 30 las demás. El doblo lo duplica, y el redoblo lo duplica otra vez. Cien puntos ahí, de una mano o de varias, hacen una manga, y ambos bandos empiezan de cero. El bando que tiene una manga es vulnerable. Su segunda manga termina el rubber, y vale 700, o 500 si los rivales también son vulnerables.
rubber-above-line-title = Sobre la línea
rubber-above-line-bonuses = Los demás puntos solo cuentan para el total. Una sobrebaza vale como una declarada; doblada vale 100, o 200 si se es vulnerable. Cumplir un contrato doblado da 50. Un slam de doce bazas, declarado y cumplido, da 500, o 750 si se es vulnerable, y uno de trece, el doble. Cuatro de los cinco triunfos más altos en una mano dan 100; los cinco, o los cuatro ases a sin triunfo, dan 150.
rubber-above-line-penalties = Por cada baza que le falte a un contrato, los defensores anotan 50, o 100 si el declarante es vulnerable. Si está doblado, anotan 100, 200, 200 y luego 300 por baza, o 200 y luego 300 si el declarante es vulnerable. El redoblo duplica todo lo que da el doblo.
rubber-ruling-unfinished = El rubber se suspende tras { $hands } { $hands ->
        [one] mano
       *[other] manos
    }. Una manga vale entonces 300 y un parcial 100, salvo que todos tengan uno.

## What a bonus on the score sheet is for

score-slow-rubber = El rubber, contra rivales vulnerables
score-fast-rubber = El rubber, contra rivales sin manga
score-unfinished-game = Una manga en un rubber sin terminar
score-unfinished-part-score = Un parcial en una manga sin terminar
## Chicago

score-rules-tricks = Un contrato cumplido anota por cada baza subastada: 20 en ♣ o ♦, 30 en ♥ o ♠, y a sin triunfo 40 por la primera y 30 por las demás. El doblo lo duplica, y el redoblo lo vuelve a duplicar.
chicago-goal = Ten la mayor puntuación tras cuatro manos.
chicago-title = Cuatro manos
chicago-text = Cada jugador da una vez. En la primera mano nadie es vulnerable, en la segunda y la tercera lo es el bando del dador, y en la última lo son ambos.
chicago-bonuses = Esos puntos van bajo la línea. Cien, de una mano o de varias, hacen una manga, y ambos bandos empiezan de cero. La manga da 300 al momento, o 500 si se es vulnerable. Un contrato parcial cumplido en la última mano da 100.
chicago-ruling-passed-out = Una mano en la que todos pasan cuenta como una de ellas, y no se repite.
chicago-ruling-own-game = Si las parejas cambian, cada cual conserva su parcial, y el premio es solo para quien completa una manga.
chicago-ruling-five = Con cinco jugadores hay cinco manos, y cada uno descansa una vez. El bando del dador es vulnerable en las tres centrales.

## Duplicate, in which each deal is a board, and a match against another table

duplicate-goal = Ten la mayor puntuación tras la última mano.
duplicate-option-boards = Manos
duplicate-option-other-table = Contra otra mesa
duplicate-title = Puntuación de duplicado
duplicate-text = { $boards ->
        [one] Se juega una mano.
       *[other] Se juegan { $boards } manos.
    } Cada una se puntúa por separado, y su número dice quién es vulnerable: nadie, Norte y Sur, Este y Oeste, y todos, y luego otra vuelta que empieza un paso más allá.
duplicate-bonuses = Si suma 100 es manga, que da 300 más, o 500 si se es vulnerable. Si suma menos, da 50. Una sobrebaza vale como una subastada; doblada vale 100, o 200 si se es vulnerable. Cumplir un contrato doblado da 50. Un slam de doce bazas, subastado y cumplido, da 500, o 750 si se es vulnerable, y uno de trece, el doble. Los honores no cuentan.
match-goal = Gana más IMP, haciéndolo mejor que los ordenadores que llevan tus cartas en la otra mesa.
match-option-level = Nivel de la otra mesa
match-title = La otra mesa
match-text = Tras cada mano, cuatro ordenadores subastan y juegan las mismas cartas. El bando que anota aquí más que sus asientos allí gana la diferencia en puntos internacionales, o IMP: 1 por 20 puntos, 2 por 50, 3 por 90, 6 por 220, 10 por 430, 13 por 750, y 24 como mucho. Así, las buenas cartas solas no ganan nada.
match-ruling-same-cards = La otra mesa juega con las mismas reglas, desde las cartas con que subastasteis. Si se pasan cartas, elige las suyas.
match-ruling-piles = Juega los montones elegidos aquí, y en el segundo no recuerda nada del primero. Si aquí todos pasan en una primera mano, se retira en ambas mesas.

## Double Decker, with two packs. Twins are the two copies of a card. Wright invented the game.

double-decker-prompt-pile = ¿Juegas primero estas cartas, o las cambias a ciegas por tu otro montón?
# $tricks is a number, 2 or more.
double-decker-remark-tie = Dos gemelas han empatado. Quien gane la baza siguiente se lleva { $tricks }.
double-decker-piles-title = Dos montones para cada uno
double-decker-piles-text = Se mezclan dos barajas y cada cual recibe dos montones de trece. Mira uno y quédatelo, o déjalo a un lado y toma el otro a ciegas. Después puedes mirar los dos. Se subastan y se juegan los montones elegidos, y luego los otros.
double-decker-ruling-dealer = El dador cambia en cada una de las dos manos, y una primera mano en la que todos pasan se retira sin jugar.
double-decker-ruling-leftover-piles = Si el rubber acaba en una primera mano y seguís jugando, los montones que sobran abren el siguiente.
double-decker-ruling-new-seat = El montón sigue a su jugador al nuevo asiento.
double-decker-ruling-fifth-player = Quien entra toma el montón de quien sale.
double-decker-twins-title = Gemelas
double-decker-twins-text = Si las dos cartas más altas de una baza son gemelas, la baza se queda en la mesa, y vuelve a salir el mismo jugador. Quien gane la siguiente se lleva todas las que haya.
double-decker-ruling-last-trick = En la decimotercera baza gana la gemela que se jugó antes. Para los honores, las gemelas cuentan una vez.
double-decker-advice-title = Consejos de Wright para Dos Barajas
double-decker-advice-text = La primera mano se juega a tientas, así que fíjate bien: quien recuerde sus cartas sabrá cuáles hay en la segunda.

## Kwai, in which partners change after every hand

kwai-goal = Ten la mayor puntuación individual cuando alguien gane su segunda manga.
kwai-goal-set-hands = Ten la mayor puntuación individual tras la última mano.
kwai-you-are = Eres { $player }, por ahora con { $partner }.
kwai-partners-change = Las parejas cambian en cada mano.
kwai-ruling-set-hands = La vulnerabilidad va con el asiento. Los compañeros anotan lo mismo en cada mano, salvo los honores, si cuentan, que son de quien los tiene.
kwai-option-five-players = Cinco jugadores
kwai-option-deal-in-turn = Todos dan por turno
kwai-remark-games-differ = Una manga daría a { $player } el premio del rubber y dejaría sin él a su compañero, { $partner }.
kwai-remark-part-scores-differ = { $player } necesita { $points } para la manga, pero su compañero, { $partner }, necesita { $partner_points }.
kwai-partners-title = Parejas nuevas y puntuación individual
# $rotation is one of the next two sentences.
kwai-partners-text = Las parejas cambian tras cada mano. { $rotation } Cada jugador tiene sus propios puntos, parcial, mangas y vulnerabilidad, así que los compañeros pueden querer cosas distintas.
kwai-rotation-of-four = La cuarta mano repite las parejas de la primera.
kwai-rotation-of-five = En cada mano descansa uno de los cinco, y en quince manos se dan todas las combinaciones de parejas y descansos.
kwai-dealing-in-turn = Cada jugador da una vez cada cinco manos, y entonces el orden de los descansos corre un puesto.
kwai-scoring-text = Los compañeros reciben los mismos puntos por una mano, pero los honores son solo de quien los tiene, y el premio del rubber solo de quien gana su segunda manga. Un contrato incumplido cuesta la multa de vulnerable si lo es cualquiera de los dos, y se la anota cada defensor.
kwai-ruling-vulnerability = Los slams y las sobrebazas dobladas usan esa misma vulnerabilidad.
kwai-ruling-part-scores = Una manga borra los parciales de quien la gana, y los de los dos rivales de esa mano.
kwai-ruling-rubber-bonus = Una segunda manga termina el rubber para todos. Vale 700 si ninguno de los rivales de esa mano es vulnerable, y 500 en otro caso.
kwai-advice-title = Consejos de Wright para el Kwai
kwai-advice-text = El sabotaje tienta cuando tu compañero es vulnerable y tú no. Basta con caer por una baza, pues caer por más invita a un doblo, que os cuesta a los dos. Subasta con honradez hasta saber quién será el declarante: los defensores siempre quieren lo mismo.

## Suspension, in which cards are passed after the auction: its options

suspension-option-cards = Cartas que se pasan
suspension-option-direction = Hacia dónde van
suspension-direction-right = Derecha
# To the right and to the left.
suspension-direction-both = Ambos
suspension-direction-rotating = Por turnos
suspension-direction-partner = Pareja
suspension-direction-pool = Centro

## Suspension in play. $player is who gets the card.

suspension-prompt-first-card = { $direction ->
       *[right] Elige una carta para pasarla a la derecha, { $player }.
        [left] Elige una carta para pasarla a la izquierda, { $player }.
        [partner] Elige una carta para pasarla al compañero, { $player }.
        [pool] Elige una carta para pasarla al centro.
    }
suspension-prompt-next-card = { $direction ->
       *[right] Elige otra carta para pasarla a la derecha, { $player }.
        [left] Elige otra carta para pasarla a la izquierda, { $player }.
        [partner] Elige otra carta para pasarla al compañero, { $player }.
        [pool] Elige otra carta para pasarla al centro.
    }
suspension-remark-direction = { $direction ->
       *[right] En esta mano las cartas se pasan a la derecha.
        [left] En esta mano las cartas se pasan a la izquierda.
        [partner] En esta mano las cartas se pasan al compañero.
    }

## What was passed. $cards is like "♠A ♥2".

suspension-remark-passed = { $player } pasó { $cards } a { $recipient }.
suspension-remark-passed-to-pool = { $player } pasó { $cards } al centro.

## Suspension in the rule book

suspension-pass-title = El pase
# $cards is the next message.
suspension-pass-text = { $direction ->
       *[right] Tras la subasta, todos pasan a la vez { $cards } boca abajo al jugador de su derecha. Después se juega como siempre.
        [both] Tras la subasta, todos pasan a la vez { $cards } boca abajo a la derecha y { $cards } a la izquierda. Después se juega como siempre.
        [rotating] Tras la subasta, todos pasan a la vez { $cards } boca abajo a la derecha; en la mano siguiente, a la izquierda; luego, al compañero, y vuelta a empezar. Después se juega como siempre.
        [partner] Tras la subasta, todos pasan a la vez { $cards } boca abajo a su compañero. Después se juega como siempre.
        [pool] Tras la subasta, todos pasan a la vez { $cards } boca abajo al centro. Esas cartas se barajan y se reparten de nuevo. Después se juega como siempre.
    }
suspension-pass-size = { $count ->
        [one] una carta
       *[other] dos cartas
    }
suspension-ruling-honours = Cuentan los honores que se tengan tras el pase.
suspension-ruling-passed-out = Una mano en la que todos pasan cuenta como mano.

## Chess with cards and dice

# What decides this turn's move, as opposed to "the dice".
a-card = una carta
# A choice in the option for jokers on the dice.
suspension-both = Ambos
