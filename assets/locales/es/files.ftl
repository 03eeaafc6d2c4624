### Why a file, a deal or a variant cannot be read or written, and how a recorded game is described. A fault
### is a clause with no capital and no full stop, since it is often the $cause of another message.

## Any file

file-cannot-open = no se puede leer { $path }: { $cause }
file-unreadable = no se puede leer: { $cause }
file-cannot-write = no se puede escribir { $path }: { $cause }
file-read-only = es de solo lectura
file-not-overwritten = { $path } se deja como está, porque { $cause }
file-too-large = pasa de { $megabytes } MB, el límite para un archivo así
file-has-no-game = { $path } no contiene ninguna partida
file-version-zero = no hay versión 0; la más cercana es la 1
file-version-too-new = la versión { $version } necesita una edición más reciente de Diversions; esta lee la versión { $newest }
# Stands for the file's name when a game is read from a web address.
file-the-link = el enlace

## The syntax of RON, in which settings, saved games and variants are written

ron-damaged = está dañado en la línea { $line }, columna { $column }: { $cause }
ron-too-deep = está anidado a más de { $limit } niveles
ron-expected-string = se esperaba texto entre comillas dobles rectas
ron-expected-name = se esperaba un nombre, sin comillas
ron-expected-opening = se esperaba un `(` de apertura
ron-expected-closing = se esperaba una coma o un `)` de cierre
ron-typographic-quote = { $quote } es una comilla tipográfica; usa una recta "

## The syntax of PGN, PBN and LIN

syntax-too-many-words = tiene más de { $limit } palabras, el límite de una partida, así que no se sigue leyendo el archivo
syntax-too-long = pasa de 16 MB, el límite de una partida, así que no se sigue leyendo el archivo
syntax-unclosed-comment = se abre un comentario con {"{"} y nunca se cierra
syntax-unclosed-tag = la etiqueta { $tag } no termina en "] en su línea
syntax-contradictory-tags = tiene dos etiquetas { $tag } distintas; borra la errónea
syntax-unclosed-variation = se abre una variante con ( y nunca se cierra
syntax-too-deep = sus variantes se anidan a más de { $limit } niveles
syntax-irregularity = { $text } señala una irregularidad, que aquí no se puede jugar
syntax-unknown-lin-key = { $text } no es una clave de LIN
syntax-hand-without-suit = la mano { $text } no empieza por un palo

## A recorded game

# $players is empty, or a space and the names in brackets.
record-fault-in-game = partida { $number }{ $players }: { $cause }
# A board is one deal of bridge.
record-fault-in-board = tablilla { $board }: { $cause }
record-unknown-variant = Diversions no juega la variante { $variant }
record-damaged-tag = la etiqueta { $tag } está dañada: { $cause }
record-faulty-variant = su variante tiene un error: { $cause }
record-unplayable-position = la posición no se puede jugar: { $cause }
record-too-many-actions = una partida puede tener { $limit } acciones como mucho
record-action-refused = se rechaza la acción { $number }, { $action }: { $cause }
record-variation-refused = se rechaza una jugada de una variante: { $cause }
record-wrong-player-count = tiene { $found } jugadores, y el juego es para { $wanted }
record-impossible-clock = un reloj marca un tiempo imposible
record-stray-variation = una variante de nivel { $depth } no parte de ninguna línea

## A move in PGN. "It" is the move.

pgn-move-refused = se rechaza la jugada { $number } { $written }: { $cause }
pgn-game-over = la partida ya ha terminado, por { $reason }
pgn-ambiguous-move = es ambigua: podría ser { $moves }
pgn-impossible-move = { AGREE($piece, "ningún", "ninguna") } { $piece } de las { $side } puede hacer eso
# The $piece of the message above, when its kind is not known.
pgn-any-piece = pieza
    .gender = feminine
pgn-unreadable-move = no se puede leer como una jugada
pgn-no-castling = aquí no se puede enrocar
pgn-ambiguous-language = su idioma es ambiguo: una jugada es { $moves } en { $languages } y { $other_moves } en { $other_languages }. Escribe las piezas como K, Q, R, B y N, y los peones sin letra

## Languages whose piece letters a PGN file may use, as they are written within a sentence

pgn-language-english = inglés
pgn-language-dutch = neerlandés
pgn-language-french = francés
pgn-language-german = alemán
pgn-language-spanish-or-italian = español o italiano

## The notation of bridge. The examples stay as they are.

bridge-notation-bad-card = `{ $text }` no es una carta: escríbela como SA o HT
bridge-notation-bad-call = `{ $text }` no es una voz: escribe de 1C a 7N, pass, double o redouble
bridge-notation-bad-seat = `{ $text }` no es un asiento: escribe N, E, S o W
bridge-notation-bad-action = esto no es una acción de bridge; escríbela como card:SA, 1C, pass, SA o give:SA
bridge-notation-bad-contract = { $text } no es un contrato
bridge-notation-bad-vulnerability = `{ $text }` no dice quién es vulnerable: escribe None, NS, EW o All
bridge-notation-bad-hand-number = delante del reparto solo puede ir el número de la mano, desde 1
bridge-notation-no-first-seat = un reparto empieza por un asiento y dos puntos, como N:
bridge-notation-hand-count = un reparto tiene cuatro manos, y este tiene { $count }
bridge-notation-two-unknown-hands = se desconocen las manos de { $seat } y de { $other_seat }
bridge-notation-fault-in-hand = en la mano de { $seat }, { $cause }
bridge-notation-suit-count = hay { $count } palos, en vez de cuatro separados por puntos
bridge-notation-bad-rank = `{ $text }`, en { $suit }, no es una carta
bridge-notation-card-thrice = { AGREE($card, "el", "la") } { $card } ({ $notation }) aparece tres veces
bridge-notation-card-dealt-too-often = { AGREE($card, "el", "la") } { $card } ({ $notation }) se reparte demasiadas veces: a { $seats }
bridge-notation-hand-size = { $seat } tiene { $count } cartas
bridge-notation-missing-card = { $seat } tiene { $count } cartas, y nadie tiene { AGREE($card, "el", "la") } { $card } ({ $notation })

## A board in PBN or LIN. Deal, Declarer, Contract and Pass are words of the format, and stay in English.

pbn-no-deal = le falta la etiqueta Deal
pbn-wrong-dealer = el dador es { $dealer }, pero tras sus guiones la subasta empieza por { $caller }
pbn-wrong-declarer = su Declarer es { $stated }, pero según la subasta declara { $declarer }
pbn-hand-over = la mano ya ha terminado
pbn-misplaced-dash = un guion solo va delante del dador; para pasar, escribe Pass
pbn-impossible-contract = la subasta no puede llevar a su Contract y su Declarer
pbn-call-refused = se rechaza la voz { $number }, { $call }: { $cause }
pbn-action-refused = se rechaza { $action }: { $cause }
pbn-card-refused = en la baza { $trick } se rechaza { $card }: { $cause }

## What a format cannot hold

format-bridge-in-pgn = PGN no admite bridge
format-bridge-to-pgn = PGN no admite bridge; escríbelo en un archivo .pbn
format-chess-in-bridge-file = un archivo de bridge no admite ajedrez
format-chess-to-bridge-file = { $format } no admite ajedrez; escríbelo en un archivo .pgn
format-variant-to-lin = LIN solo admite bridge normal; escribe esta partida en un archivo .pbn
format-vulnerable-alone = en LIN no puede ser vulnerable un solo compañero
format-nothing-dealt = aún no se ha repartido ninguna mano
format-several-games = un archivo de partida guardada solo admite una, y aquí hay varias; elige una con --game
format-too-large = pasaría de { $megabytes } MB, el límite de una partida guardada
# $parts is a list of the messages that follow.
omitted-by-format = { $format } no tiene sitio para esto, así que se omite: { $parts }
omitted-tag = la etiqueta { $tag }
omitted-glyphs = las marcas como ! y ?
omitted-clocks = los relojes
omitted-undone = lo que se deshizo
omitted-secret-choices = las decisiones secretas que esperan a las de otro jugador
omitted-rubber-score = la puntuación acumulada del rubber
omitted-ending = cómo terminó el rubber

## A recorded game in a list

# One deal of bridge.
summary-board = Tablilla { $number }
summary-round = Ronda { $number }
# $score is like 1–0.
summary-win = { $score }: ganan las { $side }
summary-draw = { $score }: tablas
summary-passed-out = Paso general
summary-computer-player = Ordenador ({ $seat })

## A variants file. Words in `backticks`, and the names of rules, stay as they are.

variant-fault-at = línea { $line }, columna { $column }: { $cause }
variant-fault-in-entry = en `{ $id }`, { $cause }
variant-fault-in-game = en este juego, { $cause }
variant-fault-in-option = en { $rule }({ $option }: …), { $cause }
variant-file-empty = el archivo está vacío; debería decir (version: { $version }, variants: [ … ])
variant-file-too-large = pasa de { $megabytes } MB, el límite para las variantes
variant-bad-id = `{ $id }` no puede ser un id: usa letras, cifras y guiones
variant-duplicate-id = el id `{ $id }` ya se usa en la línea { $line }
variant-id-taken = ya hay allí otro juego con el id `{ $id }`; cambia uno de los dos
variant-too-many-practices = tiene más de { $limit } entradas de práctica
variant-would-lose-comments = `{ $id }` ya está allí, con comentarios que se perderían; elige otro nombre
variant-too-many-ancestors = una variante puede heredar de otras { $limit } como mucho
variant-inheritance-loop = la herencia forma un bucle: { $ids }
variant-expected-rule = se esperaba el nombre de una regla sin comillas, como Cannibal o Hand(size: 8)
variant-duplicate-rule = esta variante nombra dos veces la regla `{ $rule }`
variant-without-absent-rule = la base no tiene una regla `{ $rule }` de la que prescindir
variant-rule-needs-another = la regla { $rule } necesita la regla { $needed }
variant-no-way-to-win = ninguna regla dice cómo se gana; añade Checkmate, KingCapture o Rubber, o indica una `base`
variant-no-start = no hay posición inicial; indica un `start` o una `base`
variant-unplayable-start = la posición inicial no se puede jugar: { $cause }
variant-over-at-start = la partida ya ha terminado, por { $reason }
variant-not-chess = `{ $id }` no es un juego de ajedrez
variant-not-bridge = `{ $id }` no es un juego de bridge
variant-out-of-range = { $number } está fuera de rango: va de { $least } a { $most }, así que lo más cercano es { $nearest }

## A name that is unknown, missing or repeated. $kind is one of the nouns at the end.

name-unknown = no existe { AGREE($kind, "el", "la") } { $kind } { $name }; lo más parecido es `{ $nearest }`
name-unknown-none-exist = no existe { AGREE($kind, "el", "la") } { $kind } { $name }, ni { AGREE($kind, "ningún otro", "ninguna otra") }
name-missing = falta { AGREE($kind, "el", "la") } { $kind } `{ $name }`
name-repeated = { AGREE($kind, "el", "la") } { $kind } `{ $name }` aparece dos veces
name-kind-variant = variante
    .gender = feminine
name-kind-rule = regla
    .gender = feminine
name-kind-option = opción
    .gender = feminine
name-kind-field = campo
# One of the values that an option may have.
name-kind-choice = valor

## Two parts of a mix that clash

clash-between = { $one } y { $other } son incompatibles, porque deciden lo mismo: { $question }
# These two are a $one or an $other. $part is a rule or an option.
clash-part-of-game = { $part } de `{ $game }`
clash-start-of-game = el comienzo de `{ $game }`
# These three are a $question.
clash-question-start = dónde están las piezas
clash-question-option = la opción `{ $option }`
clash-question-family = si el juego es ajedrez o bridge
clash-question-scoring = cómo se puntúan las manos
