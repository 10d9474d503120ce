## The tips of a guided game. $town is "Edo" or "Kyoto".

tip-title-traveler = Elige un viajero
tip-text-traveler = Cada uno tiene su bolsa y una habilidad para todo el viaje.
tip-title-move = Ve a una casilla iluminada
tip-text-move = Avanza hacia { $town }, como mucho hasta la próxima posada. Señala una casilla, o tócala una vez, para ver qué da.
tip-title-order = Le toca al último
tip-text-order = Con pasos cortos tendrás más turnos. Uno largo te asegura una casilla, pero renuncias a las de en medio.
tip-title-again =
    { $named ->
        [true] { $name } otra vez
       *[false] Tú otra vez
    }
tip-text-again = Quien sigue en último lugar vuelve a mover.
tip-title-neutral = Mueve el peón neutral
tip-text-neutral = Cuando va último, lo mueve quien va en cabeza. Bloquea una casilla que le interese a tu rival.
tip-title-purse = Guarda para la cena
tip-text-purse =
    { $power ->
        [cheaper_meals]
            { $named ->
                [true]
                    Una comida en la posada da { $meal ->
                        [one] { $meal } punto
                       *[other] { $meal } puntos
                    }, y { $name } paga 1 moneda menos de lo que marca. Una granja da { $coins }.
               *[false]
                    Una comida en la posada da { $meal ->
                        [one] { $meal } punto
                       *[other] { $meal } puntos
                    }, y pagas 1 moneda menos de lo que marca. Una granja da { $coins }.
            }
       *[other]
            Una comida en la posada da { $meal ->
                [one] { $meal } punto
               *[other] { $meal } puntos
            }, pero hay que pagarla. Una granja da { $coins }.
    }
tip-title-fed = Quizá cenes gratis
tip-text-fed =
    { $named ->
        [true] Al viajero de { $name } le ofrecen un plato gratis en cada posada, pero no puede comer dos veces el mismo.
       *[false] A tu viajero le ofrecen un plato gratis en cada posada, pero no puede comer dos veces el mismo.
    }
tip-title-buy = Reúne tipos distintos
tip-text-buy = Con uno de cada tipo formas una serie: sus cartas dan { $scores } puntos. Marca los que quieras y compra.
tip-title-donate = Dona al templo
tip-text-donate =
    { $power ->
        [extra_gift]
            { $named ->
                [true] Cada moneda da 1 punto, y el banco añade otra en nombre de { $name }. Al final, quien más haya donado suma { $best } más.
               *[false] Cada moneda da 1 punto, y el banco añade otra en tu nombre. Al final, quien más haya donado suma { $best } más.
            }
       *[other] Cada moneda da 1 punto. Al final, quien más haya donado suma { $best } más.
    }
tip-title-eat = Cena en la posada
tip-text-eat =
    { $meal ->
        [one] Cualquier plato da { $meal } punto, cueste lo que cueste. Nadie puede comer dos veces el mismo.
       *[other] Cualquier plato da { $meal } puntos, cueste lo que cueste. Nadie puede comer dos veces el mismo.
    }
tip-title-keep = Dos desconocidos
tip-text-keep = Quédate con uno. Nadie más verá al otro.
tip-title-paint = Un panorama a tu gusto
tip-text-paint = Pinta la siguiente parte del que quieras. Las últimas dan más puntos.
tip-title-offer = Un plato gratis
tip-text-offer =
    { $meal ->
        [one] Cuenta como la comida de esta noche y da { $meal } punto. Recházalo si prefieres pedir del menú.
       *[other] Cuenta como la comida de esta noche y da { $meal } puntos. Recházalo si prefieres pedir del menú.
    }
tip-title-had-offer = No se repite plato
tip-text-had-offer = Recházalo. Después viene el menú.
tip-title-options = Dos opciones por parada
tip-text-options = El emblema pequeño es la segunda. Señala o toca una casilla iluminada y pulsa la opción que quieras.
tip-title-choose = Otra decisión
tip-text-choose = Cada respuesta muestra lo que cuesta y lo que da.
tip-title-legend = Objetos legendarios
tip-text-legend = Compra uno o ninguno. Unos puntúan al instante y otros crecen con tu colección de recuerdos.
tip-title-amulet = Amuletos: un solo uso
tip-text-amulet = Compra uno en secreto. Desde el próximo turno, aparecerá siempre que se pueda usar.
tip-title-calligraphy = La caligrafía puntúa al final
tip-text-calligraphy =
    { $named ->
        [true] Compra una en secreto y juega para cumplirla. El tapete de { $name } muestra cuánto daría por ahora.
       *[false] Compra una en secreto y juega para cumplirla. Tu tapete muestra cuánto daría por ahora.
    }
tip-title-use = ¿Vitalidad o no?
tip-text-use = Se le pregunta a cualquiera que se ponga en cabeza con un amuleto, así que la pregunta no delata nada.
tip-title-amulet-ready = Hay un amuleto listo
tip-text-amulet-ready = Aparece donde sirve: en el camino, entre las opciones de una parada o junto a una tienda o un menú.
tip-title-supply = Las opciones se agotan
tip-text-supply = Cada segunda opción indica cuántas cartas le quedan. Solo vuelven los amuletos, una vez usados.
tip-title-panorama =
    { $named ->
        [true] { $name } empieza a pintar
       *[false] Has empezado a pintar
    }
tip-text-panorama = Cada parte da 1 punto más que la anterior. Quien complete primero el panorama suma { $prize } más.
tip-title-achievements = Premios al final
tip-text-achievements =
    { $named ->
        [true]
            Con cada uno de los cuatro últimos, { $name } sumaría { $prize ->
                [one] { $prize } punto
               *[other] { $prize } puntos
            }. Las marcas huecas indican quién va ganando.
       *[false]
            Con cada uno de los cuatro últimos sumarías { $prize ->
                [one] { $prize } punto
               *[other] { $prize } puntos
            }. Las marcas huecas indican quién va ganando.
    }
tip-title-last = Última etapa hasta { $town }
tip-text-last =
    { $crossroads ->
        [true] Las monedas no puntúan al final, salvo que una caligrafía las cuente.
       *[false] Las monedas no puntúan al final.
    }
last-meal-tip =
    { $power ->
        [offered_meal]
            { $named ->
                [true] La última comida de { $name } es gratis, salvo que el plato esté repetido.
               *[false] Tu última comida es gratis, salvo que el plato esté repetido.
            }
       *[other] Guarda lo justo para una última comida y gasta el resto.
    }

## Why the coach likes a move. "It" is the move.

reason-block = Ahí el peón neutral le estorba a tu rival.
reason-first_to_menu = Eliges del menú antes que nadie.
reason-earlier_to_menu = Eliges plato antes que quienes siguen en el camino.
reason-meal_money = Necesitas monedas para la próxima comida.
reason-spending_money = Te llena la bolsa para tiendas y templos.
reason-save_coins = Así guardas tus monedas para más adelante.
reason-first_to_finish =
    { $view ->
        [paddy] Completas el arrozal antes que nadie y ganas su logro.
        [mountain] Completas la montaña antes que nadie y ganas su logro.
        [sea] Completas el mar antes que nadie y ganas su logro.
       *[other] Completas el panorama «{ $panorama }» antes que nadie y ganas su logro.
    }
reason-panorama_part =
    { $view ->
        [paddy] Añades la parte { $part } a tu panorama del arrozal, y cada parte da más puntos.
        [mountain] Añades la parte { $part } a tu panorama de la montaña, y cada parte da más puntos.
        [sea] Añades la parte { $part } a tu panorama del mar, y cada parte da más puntos.
       *[other] Añades la parte { $part } a tu panorama «{ $panorama }», y cada parte da más puntos.
    }
reason-move_again = Sigues en último lugar, así que vuelves a mover.
reason-contest = Te pone en cabeza, aunque sea con empate, para el logro «{ $achievement }».
reason-sure_points = Te asegura al menos { $points }.
reason-free_gift = Todo encuentro da algo y no cuesta nada.
reason-temple_rank = Puedes ganar puestos en el templo: { $points } más, tal como están las cosas.
reason-gifts_score = Cada moneda que donas da un punto.
reason-shopping = Tienes { $coins } para gastar en recuerdos.
reason-souvenir_sets = Suma { $points } a tus recuerdos.
reason-cheapest_meal = Da { $points }, y no hay plato más barato.
reason-meal = Una comida da { $points }.
reason-cherry = Un cerezo da puntos y dinero a la vez.
reason-gamble = Una buena tirada te llena la bolsa.
reason-legend = Eliges un objeto legendario, que puntúa con tus recuerdos o por sí solo.
reason-amulet = Eliges un amuleto para usarlo cuando más te convenga.
reason-calligraphy = Eliges la caligrafía que mejor le va a tu viaje, para puntuar al final.

## Mistakes that a review finds more than once. Each is a label that stands alone.

habit-no_meal_money = Guardar muy poco para casi cualquier comida
habit-hurried = Saltarse varias paradas libres
habit-thin_purse = Ir de compras con pocas monedas
habit-passed_farm = Dejar pasar una granja
habit-passed_panorama = Dejar pasar un panorama
habit-passed_spring = Dejar pasar unas termas
habit-passed_encounter = Dejar pasar un encuentro
habit-passed_temple = Dejar pasar un templo
habit-passed_village = Dejar pasar una aldea
habit-late_to_inn = Entretenerse cuando convenía ir a la posada
habit-neutral_pawn = No ver un sitio mejor para el peón neutral
habit-skipped_meal = No comer pudiendo pagarlo
habit-dear_meal = Pagar de más por una comida
habit-overspent = Gastar demasiado en recuerdos
habit-underbought = Dejar buenos recuerdos en la tienda
habit-gave_much = Donar demasiado al templo
habit-gave_little = Donar muy poco al templo
habit-wrong_option = Elegir la peor opción de una parada
habit-wrong_card = Elegir la peor carta
habit-amulet_timing = Usar un amuleto a destiempo
