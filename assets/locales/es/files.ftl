## errors

errors-no-card-write = `{ $text }` no es una carta: escríbela como SA o HT
errors-no-call-write = `{ $text }` no es una voz: escribe de 1C a 7N, pass, double o redouble
errors-no-seat-write = `{ $text }` no es un asiento: escribe N, E, S o W
errors-no-action-bridge = esto no es una acción de bridge; escríbela como card:SA, 1C, pass, SA o give:SA
errors-text-is-no-contract = { $text } no es un contrato
errors-does-not-say = `{ $text }` no dice quién es vulnerable: escribe None, NS, EW o All
errors-only-number-hand = delante del reparto solo puede ir el número de la mano, desde 1
errors-deal-begins-seat = un reparto empieza por un asiento y dos puntos, como N:
errors-deal-four-hands = un reparto tiene cuatro manos, y este tiene { $value }
errors-hands-both-unknown = se desconocen las manos de { $name } y de { $other_name }
errors-in-name-hand-value = en la mano de { $name }, { $value }
errors-there-suits-not = hay { $value } palos, y no cuatro separados por puntos
errors-among-no-card = `{ $text }`, en { $name }, no es una carta
errors-written-three-times = { AGREE($name, "el", "la") } { $name } ({ $value }) aparece tres veces
errors-dealt-too-often = { AGREE($name, "el", "la") } { $name } ({ $value }) se reparte demasiadas veces: a { $list }
errors-seat-size-cards = { $seat } tiene { $size } cartas{ $clue }
errors-and-nobody-has-the = , y nadie tiene { AGREE($other_card, "el", "la") } { $other_card } ({ $card })
errors-it-has-no-deal = le falta la etiqueta Deal
errors-dealer-but-after = el dador es { $dealer }, pero tras sus guiones la subasta empieza por { $caller }
board-wrong-declarer = su Declarer es { $stated }, pero según la subasta declara { $declarer }
errors-hand-already-over = la mano ya ha terminado
errors-dash-stands-only = un guion solo va delante del dador; para pasar, escribe Pass
errors-auction-cannot-lead = la subasta no puede llevar a su Contract y su Declarer
errors-call-number-text = se rechaza la voz { $number }, { $text }: { $cause }
errors-text-is-refused-cause = se rechaza { $text }: { $cause }
errors-in-trick-is-refused = en la baza { $trick } se rechaza { $text }: { $cause }
errors-game-already-over = la partida ya ha terminado, por { $value }
errors-ambiguous-could = es ambigua: podría ser { $list }
errors-no-can-do = { AGREE($piece, "ningún", "ninguna") } { $piece } de las { $name } puede hacer eso
piece = pieza
    .gender = feminine
errors-cannot-read-move = no se puede leer como una jugada
errors-castling-not-allowed = aquí no se puede enrocar
errors-move-number-text = se rechaza la jugada { $number } { $text }: { $cause }
errors-language-ambiguous-one = su idioma es ambiguo: una jugada es { $moves } en { $languages } y { $other_moves } en { $other_languages }. Escribe las piezas como K, Q, R, B y N, y los peones sin letra
errors-more-than-words = tiene más de { $most_tokens } palabras, el límite de una partida, así que no se sigue leyendo el archivo
errors-longer-than-mb = pasa de 16 MB, el límite de una partida, así que no se sigue leyendo el archivo
errors-comment-opened-never = se abre un comentario con {"{"} y nunca se cierra
errors-tag-does-not = la etiqueta { $value } no termina en "] en su línea
file-tags-contradict = tiene dos etiquetas { $tag } distintas; borra la errónea
errors-variation-opened-never = se abre una variante con ( y nunca se cierra
errors-variations-nested-more = sus variantes se anidan a más de { $deepest } niveles
errors-marks-irregularity-which = { $text } señala una irregularidad, que aquí no se puede jugar
errors-no-key-lin = { $text } no es una clave de LIN
errors-hand-does-not = la mano { $text } no empieza por un palo
errors-game-number-players-cause = partida { $number }{ $players }: { $cause }
errors-board-name-cause = tablilla { $name }: { $cause }
errors-path-holds-no-game = { $path } no contiene ninguna partida
file-the-link = el enlace
errors-left-because = { $path } se deja como está, porque { $cause }
errors-cannot-write-path-cause = no se puede escribir { $path }: { $cause }
errors-variant-not-one = Diversions no juega la variante { $text }
errors-the-tag-is-damaged = la etiqueta { $rules } está dañada: { $value }
errors-its-variant-is-faulty = su variante es defectuosa: { $value }
errors-position-cannot-played = la posición no se puede jugar: { $value }
errors-game-actions-most = una partida puede tener { $most_actions } acciones como mucho
errors-variation-move-refused = una variante tiene una jugada que se rechaza: { $value }
errors-seats-players-game = sienta a { $found } jugadores, en un juego para { $wanted }
errors-clock-shows-time = un reloj marca un tiempo imposible
errors-variation-depth-no = una variante a profundidad { $value } no tiene línea de la que salir
errors-pgn-cannot-hold-bridge = PGN no admite bridge
errors-pgn-cannot-hold = PGN no admite bridge; escríbelo en un archivo .pbn
errors-file-bridge-cannot = un archivo de bridge no admite ajedrez
errors-cannot-hold-chess = { $value } no admite ajedrez; escríbelo en un archivo .pgn
errors-lin-holds-only = LIN solo admite bridge normal; escribe esta partida en un archivo .pbn
errors-lin-cannot-make = en LIN no puede ser vulnerable un solo compañero
errors-no-hand-been = aún no se ha repartido ninguna mano
errors-saved-game-holds = una partida guardada contiene una sola, y aquí hay más; elige una con --game
errors-would-larger-than = pasaría de { $most_megabytes } MB, el límite de una partida guardada

## atomic

atomic-it-is-read-only = es de solo lectura

## headline

headline-board-number = Tablilla { $number }
headline-round-number = Ronda { $number }
headline-score-side-wins = { $score }: ganan las { $side }
headline-score-a-draw = { $score }: tablas
passed-out = Paso general
headline-by-seat = {" "}de { $seat }

## record

# Like a name, with no article, since it may stand anywhere in a sentence.
record-the-computer-place = Ordenador ({ $place })

## text

text-cannot-read-path-cause = no se puede leer { $path }: { $cause }
text-it-cannot-be-read = no se puede leer: { $value }
text-larger-than-mb = pasa de { $value } MB, el límite para un archivo así
text-there-no-version = no hay versión 0; la más cercana es la 1
text-version-needs-newer = la versión { $version } necesita un Diversions más nuevo; este lee la versión { $newest }
text-damaged-line-column = está dañado en la línea { $line }, columna { $col }: { $complaint }
text-nested-more-than = está anidado a más de { $deepest } niveles
text-expected-text-straight = se esperaba texto entre comillas dobles rectas
text-expected-name-without = se esperaba un nombre, sin comillas
expected-an-opening = se esperaba un `(` de apertura
text-expected-comma-closing = se esperaba una coma o un `)` de cierre
text-typographic-quote-use = { $quote } es una comilla tipográfica; usa una recta "

## catalogue

catalogue-id-already-used = el id `{ $value }` ya se usa en la línea { $line }
variant = variante
    .gender = feminine
catalogue-variant-inherit-others = una variante puede heredar de otras { $most_ancestors } como mucho
catalogue-inheritance-runs-loop = la herencia forma un bucle: { $list }
catalogue-base-no-rule = la base no tiene una regla `{ $value }` de la que prescindir
catalogue-in-value-error = en `{ $value }`, { $error }
catalogue-start-position-cannot = la posición inicial no se puede jugar: { $cause }
catalogue-game-already-over = la partida ya ha terminado, por { $reason }

## combine

combine-and-clash-both-decide = { $value } y { $other_value } chocan: ambas deciden { $third_value }
combine-rule-needs-rule = la regla { $value } necesita la regla { $other_value }
combine-no-rule-says = ninguna regla dice cómo se gana; añade Checkmate, KingCapture o Rubber, o da una `base`
combine-there-no-start = no hay posición inicial; da un `start` o una `base`
of-it = {" "}de `it`
combine-this-game = este juego
combine-larger-than-mb = pasa de { $most_megabytes } MB, el límite para las variantes
combine-another-game-there = otro juego de allí tiene el id `{ $value }`; cambia uno de los dos
combine-there-already-comments = `{ $value }` ya está allí, con comentarios que se perderían; elige otro nombre
combine-the-start = la posición inicial
combine-where-the-pieces-stand = dónde están las piezas
combine-the-option-option = la opción `{ $option }`
combine-part-of-value = { $part } de `{ $value }`

## entry

option = opción
    .gender = feminine
entry-file-empty-should = el archivo está vacío; debería decir (version: { $version }, variants: [ … ])
entry-cannot-id-use = `{ $text }` no puede ser un id: usa letras, cifras y guiones
entry-variant-names-rule = esta variante nombra dos veces la regla `{ $name }`
entry-expected-rules-name = se esperaba el nombre de una regla sin comillas, como Cannibal o Hand(size: 8)
rule = regla
    .gender = feminine
entry-in-name-option-cause = en { $name }({ $option }: …), { $cause }
options-like-size = opciones, como (size: 8)

## family

family-whether-game-chess = si el juego es ajedrez o bridge

## fault

fault-line-line-column = línea { $line }, columna { $col }: { $cause }
fault-there-no-nearest = no existe { AGREE($thing, "el", "la") } { $thing } { $found }; lo más parecido es `{ $nearest }`
fault-there-no-nor = no existe { AGREE($thing, "el", "la") } { $thing } { $found }, ni { AGREE($thing, "ningún otro", "ninguna otra") }
choice = valor
fault-field-name-missing = falta { AGREE($field, "el", "la") } { $field } `{ $name }`
fault-the-is-given-twice = { AGREE($field, "el", "la") } { $field } `{ $name }` aparece dos veces

## variants

variants-is-no-chess-game = `{ $value }` no es un juego de ajedrez
variants-is-no-bridge-game = `{ $value }` no es un juego de bridge
variants-invented-by-list = Inventado por { $list }.

## source

field = campo

## What a format leaves out

omitted-by-format = { $format } no tiene sitio para esto, así que se omite: { $parts }
omitted-tag = la etiqueta { $tag }
omitted-glyphs = las marcas como ! y ?
omitted-clocks = los relojes
omitted-undone = lo que se deshizo
omitted-secret-choices = las decisiones secretas que esperan a las de otro jugador
omitted-rubber-score = la puntuación acumulada del rubber
omitted-ending = cómo terminó el rubber
