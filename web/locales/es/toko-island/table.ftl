## Parts of the table

island = La isla
pane = El barco y la colección
ship = El barco
cabinet = La vitrina
mission = La misión
crew = Tripulación
playing = Juega { $name }
memory-aid-on = Ayuda de memoria: las fichas ya vistas muestran su dibujo.

## The island

hole = { $count ->
    [0] { $hole }: nada boca abajo
    [one] { $hole }: { $count } ficha boca abajo ({ $sizes })
   *[other] { $hole }: { $count } fichas boca abajo ({ $sizes })
}
seen-here = Aquí se vio: { $piece }
face-up = { $hole }, ficha destapada: { $piece }
count-detail = Úsala para la carta. Cuesta una excavación.
barred-empty = Este hoyo está vacío.
barred-all_turned = Aquí ya está todo destapado.
barred-no_tool = Elige primero una herramienta del barco.
barred-other_zone = Esta herramienta no excava aquí.
barred-no_actions = No quedan excavaciones. Termina el turno.
barred-busy = Primero hay que ocuparse del tesoro recién hallado.
barred-over = La partida ha terminado.
hand = { $digs ->
    [one] { $tool }: { $left } de { $digs } excavación sin usar
   *[other] { $tool }: { $left } de { $digs } excavaciones sin usar
}
end-turn = Fin de turno
end-turn-detail = Las fichas destapadas vuelven a su sitio: míralas bien antes.
end-turn-wait = Deja que todos las vean primero.

## The ship

bay = { $digs ->
    [one] Herramientas de { $digs } excavación
   *[other] Herramientas de { $digs } excavaciones
}
tool = { $tool } ×{ $digs }
tool-turns-beach = { $digs ->
    [one] Destapa { $digs } ficha en la playa.
   *[other] Destapa { $digs } fichas en la playa.
}
tool-turns-jungle = { $digs ->
    [one] Destapa { $digs } ficha en la selva.
   *[other] Destapa { $digs } fichas en la selva.
}
tool-turns-mountains = { $digs ->
    [one] Destapa { $digs } ficha en la montaña.
   *[other] Destapa { $digs } fichas en la montaña.
}
tool-out = Una herramienta por turno. Termina primero este.
special-detail = Una vez por partida. Elígela y luego elige una herramienta.
special-idle = Se usa con una herramienta, al empezar el turno.
special-useless = Ahora no tendría efecto.

## Cards

card-wanted = Se busca: { $treasures }
card-found = Hallazgos: { $treasures }
card-collected = Carta conseguida: { $treasures }
card-to-find = Falta encontrar: { $treasures }
serve-detail = Asigna el tesoro a esta carta.
collect-card = Llevarse esta carta
collect-card-detail = No cuesta ninguna excavación, pero sus otros tesoros no darán puntos.
pile = { $count ->
    [one] { $count } carta boca abajo
   *[other] { $count } cartas boca abajo
}

## The cabinet

size-scores = { $size ->
    [small] Un tesoro pequeño vale { $points }
    [medium] Un tesoro mediano vale { $points }
   *[large] Un tesoro grande vale { $points }
}
shelf = { $found ->
    [0] { $treasure }: { $found } de { $all } en la vitrina
    [one] { $treasure }: { $found } ficha de { $all } en la vitrina ({ $sizes })
   *[other] { $treasure }: { $found } fichas de { $all } en la vitrina ({ $sizes })
}
space-filled = Fila { $row }, columna { $column }: { $piece }
space-free = { $size ->
    [small] Fila { $row }, columna { $column }: casilla pequeña libre
    [medium] Fila { $row }, columna { $column }: casilla mediana libre
   *[large] Fila { $row }, columna { $column }: casilla grande libre
}
scores-now = { $points ->
    [one] Da { $points } punto ahora.
   *[other] Da { $points } puntos ahora.
}
wrong-size = Esta casilla es para otro tamaño.
line-row = { $full ->
    [true] Fila { $number }, completa: { $points }
   *[false] Fila { $number }: { $points } al completarla
}
line-column = { $full ->
    [true] Columna { $number }, completa: { $points }
   *[false] Columna { $number }: { $points } al completarla
}
set-aside = Tesoro apartado: { $piece }
