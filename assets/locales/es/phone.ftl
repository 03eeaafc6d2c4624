## addresses

this-computer-only = solo este ordenador

## bridge

bridge-not-turn = No es tu turno.
bridge-play-partner-declarer = Juegas por tu compañero, el declarante. { $prompt }
bridge-last-hand-gains = Última mano: { $gains }.
bridge-all-below-line = { $total } en total, { $part_score } bajo la línea
bridge-claims-share = reclama { $share }
bridge-bid-bid = Cantar { $bid }
bridge-say-call = Decir «{ $call }»
bridge-pass-the-card = Pasar { AGREE($card, "el", "la") } { $card }
bridge-play-the-card = Jugar { AGREE($card, "el", "la") } { $card }
bridge-points-for-player = { $points } para { $player }
no-score = sin puntos

## table

concede-the-rest = Conceder el resto
table-claim-share = Reclamar { $share }

## board

board-stone = piedra
board-side-kind = { $kind } de las { $side }
board-behind-the-screen = tras el biombo
goal = meta
in-danger = en peligro
in-check = en jaque
may-move = puede mover
picked-up = elegida
hop-here = saltar aquí
support-here = apoyar aquí
move-here = mover aquí
capture-here = capturar aquí
half-used = , a medio usar

## chess

chess-there-no-such = No hay nada así que elegir.
chess-answer-the-offer-first = Responde antes a la oferta.
chess-say-how-goes = Di cómo va a { $square }.
discard = Descartar
chess-verb-card-name = ¿{ $verb } la carta que muestra { $name }?
chess-verb-it = { $verb }
lost-the-turn = perdió el turno
chess-side-pocket = Reserva de las { $side }
empty = vacía

## guest

guest-no-command-write = Eso no es una orden. Escríbela como {"{"}"seq": 7, "act": "e2e4"{"}"}.
guest-game-moved-since = La partida ha avanzado desde entonces.
guest-no-seat-game = No tienes asiento en esta partida.
guest-game-not-over = La partida aún no ha terminado.

## screen

tap = toca
the-gold-button = el botón dorado
screen-put-back = «Soltar»
between-games = Entre partidas
screen-keep-page-open = Deja abierta esta página. Cobrará vida cuando empiece la próxima partida.
phone-game-not-saved = La mesa no puede guardar la partida por ahora. Lo sigue intentando.
screen-begin-next-game = ¿Empezar la próxima partida para todos?
screen-claim-a-draw-by = Reclamar tablas por { $grounds }
screen-give-up-lose = ¿Abandonar, y perder la partida?
offers-a-draw = ofrece tablas
do-you-agree = ¿Aceptas?
screen-deciding-is-to-answer = { $deciding } { AGREE($deciding, "debe", "debe", "deben") } responder.
the-deal = El reparto
watch-the-table = Mira la mesa.
screen-your-turn-to-verb = Te toca { $verb }
you-are-watching = Estás mirando.
screen-deciding-to-verb = Turno de { $deciding }: { $verb }

## server

server-cannot-listen-phones = no se puede atender a los móviles en { $address }: { $cause }

## routes

routes-there-no-seat = Aquí no hay asiento. Escanea el código de la pantalla grande, o escribe su dirección entera.
routes-too-many-wrong = Se han probado demasiados códigos erróneos. Espera un minuto, o escanea el código.
