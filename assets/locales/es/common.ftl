### See "Languages" in docs/architecture.md.

## words

tricks-counted = { $count } { $count ->
        [one] baza
       *[other] bazas
    }
cards-counted = { $count } { $count ->
        [one] carta
       *[other] cartas
    }
games-counted = { $count } { $count ->
        [one] partida
       *[other] partidas
    }
overtricks-counted = { $count } { $count ->
        [one] sobrebaza
       *[other] sobrebazas
    }
and = y
or = o

## level

person = Persona
level-person-with-a-phone = Persona con móvil
computer-random = Ordenador: al azar
computer-beginner = Ordenador 1: novato
computer-casual = Ordenador 2: aficionado
computer-club = Ordenador 3: de club
computer-strong = Ordenador 4: fuerte
computer-its-best = Ordenador 5: al máximo

## device

click = haz clic en
point-at = señala

## option-spec

option-spec-out-range-goes = { $number } está fuera de rango: va de { $least } a { $most }, así que lo más cercano es { $nearest }

## replay

replay-action-number-text = se rechaza la acción { $number }, { $text }: { $reason }

## command

command-game-no-such = La partida no tiene ese asiento.
command-the-game-is-paused = La partida está en pausa.
command-another-players-turn = Le toca a otro jugador.
command-not-what-game = Eso no es lo que la partida espera.
command-dice-must-land = Antes deben pararse los dados.
command-game-moves-cannot = En esta partida no se pueden deshacer jugadas.
command-there-no-such = No hay tal jugada a la que ir.
command-there-no-draw = No hay tablas posibles.
command-fair-move-but = Es una jugada válida, pero no la de esta lección. Prueba otra vez.

## family

family-winner-wins = { AGREE($winner, "Gana", "Gana", "Ganan") } { $winner }
family-list-win = Ganan { $list }
family-a-draw = Tablas

## heraldry

joker = comodín

## common

language-name = Español
