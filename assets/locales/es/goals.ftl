## How to win: a sentence for each way. $side is White or Black if only that side can win so.

goal-checkmate =
    { $side ->
        [White] Las Blancas ganan si dan jaque mate al rey negro.
        [Black] Las Negras ganan si dan jaque mate al rey blanco.
       *[both] Da jaque mate al otro rey.
    }
goal-capture-king =
    { $side ->
        [White] Las Blancas ganan si capturan al rey negro.
        [Black] Las Negras ganan si capturan al rey blanco.
       *[both] Captura al otro rey.
    } No hay jaque, así que se puede dejar un rey atacado de farol.
goal-capture-king-at-once =
    { $side ->
        [White] Las Blancas ganan si capturan al rey negro.
        [Black] Las Negras ganan si capturan al rey blanco.
       *[both] Captura al otro rey.
    } No hay jaque, y los dos bandos mueven a la vez.
goal-blow-up-king =
    { $side ->
        [White] Las Blancas también ganan si hacen estallar al rey negro.
        [Black] Las Negras también ganan si hacen estallar al rey blanco.
       *[both] También ganas si haces estallar al otro rey.
    }
goal-count-checks =
    { $side ->
        [White] Las Blancas también ganan si atacan al rey negro
        [Black] Las Negras también ganan si atacan al rey blanco
       *[both] También ganas si atacas al otro rey
    } { $count ->
        [1] una vez.
        [3] tres veces.
       *[other] { $count } veces.
    }
goal-hill =
    { $side ->
        [White] Las Blancas también ganan si llevan su rey a una de las cuatro casillas centrales.
        [Black] Las Negras también ganan si llevan su rey a una de las cuatro casillas centrales.
       *[both] También ganas si llevas tu rey a una de las cuatro casillas centrales.
    }
goal-no-room-for-king =
    { $side ->
        [White] Las Blancas también ganan si no queda casilla segura donde colocar al rey negro.
        [Black] Las Negras también ganan si no queda casilla segura donde colocar al rey blanco.
       *[both] También ganas si no queda casilla segura donde colocar al otro rey.
    }
goal-race = Lleva tu rey a la octava fila antes que el otro.
goal-race-too = También ganas si llevas tu rey a la octava fila antes que el otro.
goal-destroy-horde = Las Negras ganan si lo capturan todo.
goal-put-down-revolution = Las Blancas ganan si lo capturan todo, o con cualquier tipo de tablas.
goal-lose-everything = Pierde todas tus piezas, o quédate sin jugada. El rey es una pieza más.
goal-chess-and-checkers = Un punto por dar mate al rey o saltarlo, y otro por vaciar las casillas oscuras.
goal-chess-and-checkers-from-rack = Un punto por dar mate al rey o saltarlo, y otro por vaciar las casillas oscuras. Un mate mientras se colocan las piezas gana en el acto.
