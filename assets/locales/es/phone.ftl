### What the host sends to a phone. The page's own words are in page.ftl.

## Joining

# Describes a network address.
phone-address-local = solo este ordenador
phone-cannot-listen = no se puede atender a los móviles en { $address }: { $cause }
phone-browser-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o abre el enlace en otro.
phone-wrong-code = Aquí no hay asiento. Escanea el código de la pantalla grande o escribe su dirección entera.
phone-too-many-codes = Se han probado demasiados códigos erróneos. Espera un minuto o escanea el código.

## Any game

phone-between-games = Entre partidas
phone-keep-page-open = Deja abierta esta página. Se activará cuando empiece la próxima partida.
phone-confirm-next-game = ¿Empezar la próxima partida para todos?
phone-confirm-replay = ¿Empezar otra partida con estas cartas? La que dejas queda guardada.
phone-confirm-resign = ¿Abandonar y perder la partida?
phone-ask-to-undo = Pedir deshacer mi jugada
phone-claim-draw = Reclamar tablas por { $reason }
phone-game-not-saved = La mesa no puede guardar la partida por ahora. Lo sigue intentando.

## Why a phone's command is refused

phone-bad-command = Eso no es una orden. Escríbela como {"{"}"seq": 7, "act": "e2e4"{"}"}.
phone-stale-command = La partida ha avanzado desde entonces.
phone-no-seat = No tienes asiento en esta partida.
phone-game-not-over = La partida aún no ha terminado.

## What a screen reader says of a square, in a list with commas

square-piece = { $piece } de las { $side }
square-promoted = pieza coronada
# A captured piece that stays as an obstacle.
square-stone = piedra
square-hidden = tras el biombo
square-goal = meta
square-in-danger = en peligro
square-in-check = en jaque
square-may-move = puede mover
square-picked-up = elegida
square-move-here = mover aquí
square-capture-here = capturar aquí
square-hop-here = saltar aquí
square-support-here = apoyar aquí

## Beside the chess board

phone-rack-of-side = Reserva de las { $side }
phone-half-used-card = { $card }, a medio usar

## Bridge

phone-hand-of-player = Cartas de { $player }
phone-dummy-hand = El muerto: cartas de { $player }
phone-call-by-player = { $player }: { $call }
phone-call-means-nothing = Esta voz no tiene un significado convenido.
phone-player-played-card = { $player } jugó { AGREE($card, "el", "la") } { $card }
phone-claim = Reclamar { $share }
phone-concede = Conceder el resto

## The host of an evening

cli-host-one-game = indica un solo juego, o añade --evening para jugar varios
cli-evening-resumed = la velada sigue donde estaba; --afresh empieza otra
