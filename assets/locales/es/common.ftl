### What the window, the phones and the commands share. See "Languages" in docs/architecture.md.

## The language itself

# Its own name for itself.
language-name = Español
decimal-separator = ,
# A noun that no catalogue has, such as a player's name for a piece, is feminine if it ends so.
feminine-ending = a
percentage = { $number } %
quoted = «{ $words }»
# $others is one item, or several with commas between them.
list-with-and = { $others } y { $last }
list-with-or = { $others } o { $last }

## Things that are counted

tricks-counted = { $count } { $count ->
        [one] baza
       *[other] bazas
    }
overtricks-counted = { $count } { $count ->
        [one] sobrebaza
       *[other] sobrebazas
    }
cards-counted = { $count } { $count ->
        [one] carta
       *[other] cartas
    }
games-counted = { $count } { $count ->
        [one] partida
       *[other] partidas
    }

## Single words

close = Cerrar
joker = comodín
north-initial = N
east-initial = E
south-initial = S
west-initial = O

## What fills the gaps <click> and <point at> of a prompt, for each device. Each is an order, which its
## object follows.

gap-click-mouse = haz clic en
gap-point-mouse = señala
gap-click-cursor = elige
gap-point-cursor = señala
gap-click-phone = toca
# What fills <proceed> and <cancel> on a phone.
gap-proceed-phone = el botón dorado
gap-cancel-phone = «Soltar»

## Who can take a seat

occupant-person = Persona
occupant-phone = Persona con móvil
occupant-random = Ordenador: al azar
occupant-skill-1 = Ordenador 1: primera partida
occupant-skill-2 = Ordenador 2: novato
occupant-skill-3 = Ordenador 3: aprendiz
occupant-skill-4 = Ordenador 4: en progreso
occupant-skill-5 = Ordenador 5: constante
occupant-skill-6 = Ordenador 6: aficionado
occupant-skill-7 = Ordenador 7: entusiasta
occupant-skill-8 = Ordenador 8: de club
occupant-skill-9 = Ordenador 9: veterano
occupant-skill-10 = Ordenador 10: fuerte
occupant-skill-11 = Ordenador 11: experto
occupant-skill-12 = Ordenador 12: al máximo

## The result of a game

outcome-one-winner = { AGREE($winner, "Gana", "Gana", "Ganan") } { $winner }
outcome-several-winners = Ganan { $winners }
outcome-draw = Tablas

## Why a player's command is refused

refused-no-such-seat = La partida no tiene ese asiento.
refused-paused = La partida está en pausa.
refused-out-of-turn = Le toca a otro jugador.
refused-unexpected = La partida no espera eso ahora.
refused-dice-rolling = Antes deben pararse los dados.
refused-no-undo = En esta partida no se pueden deshacer jugadas.
refused-no-such-move = Esa jugada no existe.
refused-no-draw = Ahora no se pueden pedir tablas.
refused-off-lesson = Es una jugada válida, pero no la de esta lección. Prueba otra vez.
