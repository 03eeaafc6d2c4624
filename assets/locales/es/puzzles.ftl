### Puzzles that the computer finds.

## What a puzzle was about, said once it is solved

idea-mate = El rey no tiene adónde ir: es un mate forzado.
idea-mating-sacrifice = Un sacrificio abre el camino al mate.
idea-win-at-once = Gana en el acto. Es lo primero que hay que buscar.
idea-forced-win = Haga lo que haga el rival, ya no puede evitar la derrota.
idea-loose-piece = Había una pieza sin defensa, lista para capturarla.
idea-defence = Tu rey estaba en peligro, y solo esta respuesta mantiene tus opciones.
idea-sacrifice = Un sacrificio: entregas algo ahora y recibes más a cambio.
idea-fork = Un ataque doble: una pieza ataca a dos, y solo una puede salvarse.
idea-discovery = Un ataque a la descubierta: una pieza se aparta y otra apunta al rey.
idea-promotion = Todo gira en torno a un peón, que se convierte en una pieza mayor.
idea-king-hunt = Apunta al rey, y el rival necesitará suerte para salvarlo.
idea-check = Hay que responder al jaque, y eso te da el tiempo que necesitas.
idea-capture = Esta captura sale a tu favor.
idea-threat = Aún no captura nada, pero crea una amenaza difícil de parar.
idea-rescue = Esa pieza estaba atacada, y esta es su mejor casilla.
idea-quiet = Ni captura ni jaque: simplemente, ese es el sitio de la pieza.
idea-giveaway = Capturar es obligatorio, así que tú eliges lo que el rival debe comer.
idea-ambush = Al conocer sus órdenes, sabes dónde estará cada pieza.
idea-ruff = Un fallo: sin cartas del palo, un triunfo se lleva la baza.
idea-discard = El descarte correcto conserva las cartas que vas a necesitar.
idea-finesse = Juega solo lo bastante alto y guarda la carta mayor para después.
idea-duck = Juega bajo y guarda tu carta alta para un momento mejor.
idea-rise = Juega alto ahora: esta baza no puede esperar.
idea-keep = Esta baza no la puedes ganar, así que guarda la carta que puede ganar otra.
idea-trump-lead = Sal de triunfo mientras tienes la mano.
idea-lead = Decide el orden de los palos, y este va primero.

## The command

cli-unit-puzzles = problemas
cli-puzzles-exhausted = parece que este juego no tiene más problemas; encontrados: { $found }

## At the table

puzzle-about = { $game }: problema de nivel { $rating }
puzzle-about-daily = { $game }: el problema de hoy
puzzle-about-mistake = { $game }: un momento decisivo
puzzle-ask-move = Encuentra la mejor jugada.
puzzle-ask-odds = ¿Qué jugada te da más probabilidades?
puzzle-ask-order = Las flechas muestran todo lo que han ordenado las blancas. Encuentra tu mejor orden, solo una.
puzzle-ask-declarer = { $count ->
        [one] Te falta una baza para cumplir { $contract }.
       *[other] Te faltan { $count } bazas para cumplir { $contract }.
    } ¿Qué carta da más probabilidades?
puzzle-ask-defender = { $count ->
        [one] Te falta una baza para multar { $contract }.
       *[other] Te faltan { $count } bazas para multar { $contract }.
    } ¿Qué carta da más probabilidades?
puzzle-hidden-cards = Quedan ocultas: { $cards }.
puzzle-void = { $seat } no tiene { $suits }.
puzzle-go-on = ¡Correcto! Sigue.
puzzle-wrong = Hay algo mejor. Prueba otra vez.
puzzle-show-answer = Enséñamela
puzzle-follow-answer = La respuesta está señalada en la mesa. Juégala.
puzzle-solved = ¡Resuelto!
puzzle-shown = Esa es la respuesta
puzzle-odds = Tus probabilidades: { $odds }
puzzle-own-rating = Tu nivel en problemas: { $rating } ({ $change })
puzzle-comes-back = Volverá mañana, en Problemas
puzzle-next = Otro problema
puzzle-back-to-review = Volver al repaso
puzzle-none = No se ha podido encontrar ningún problema aquí.
puzzle-search-title = Preparando un problema
puzzle-search = El ordenador juega a { $game } contra sí mismo, hasta que solo sirva una jugada.
puzzle-search-progress = Partidas hasta ahora: { $games }
puzzle-search-stop = Parar
review-retry = Probar

## In the menu

puzzles-title = Problemas
puzzles-daily = El problema de hoy
puzzles-daily-note = { $game }. Es el mismo para todos.
puzzles-daily-streak = { $game }. Llevas { $days } días seguidos.
puzzles-solve = Resolverlo
puzzles-deal = El reparto de hoy
puzzles-deal-note = Una mano de bridge, con las mismas cartas para todos.
puzzles-play-deal = Jugarlo
puzzles-mistakes = Tus propios errores
puzzles-mistakes-none = Prueba un momento decisivo al repasar una partida. Si fallas, volverá aquí.
puzzles-mistakes-later = Hoy no hay ninguno. Volverán otro día.
puzzles-mistakes-due = { $count ->
        [one] Te espera un momento decisivo.
       *[other] Te esperan { $count } momentos decisivos.
    }
puzzles-revise = Probar otra vez
puzzles-any-game = Problemas sin fin, en cualquier juego
puzzles-in = Problemas de { $game }
puzzles-mix-note = Es el juego elegido en el menú. Puede ser una mezcla o uno de los tuyos.
