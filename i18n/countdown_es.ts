<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>About Countdown Desktop</source>
        <translation>Acerca de Countdown Desktop</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), and appdirs, charset-normalizer, filelock, python-calamine and wakepy (MIT).</source>
        <translation>Usa Qt y PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), y appdirs, charset-normalizer, filelock, python-calamine y wakepy (MIT).</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>The French words come from Dicollecte and the Spanish from Santiago Bosio and others (MPL 2.0), and the German from the german-wordlist project (CC0). How common they are comes from Robyn Speer’s wordfreq (CC BY-SA 4.0).</source>
        <translation>Las palabras francesas vienen de Dicollecte y las españolas de Santiago Bosio y otros (MPL 2.0), y las alemanas del proyecto german-wordlist (CC0). Su frecuencia viene de wordfreq, de Robyn Speer (CC BY-SA 4.0).</translation>
    </message>
    <message>
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. The fonts are Inter and Comic Neue (SIL Open Font License).</source>
        <translation>Este programa es software libre con licencia MIT. Las listas de palabras inglesas vienen de SCOWL, de Kevin Atkinson y otros, y casi todos los significados de WordNet 3.0, de la Universidad de Princeton. Las fuentes son Inter y Comic Neue (SIL Open Font License).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>No tenemos relación con los fabricantes de Countdown o Crashword, ni con el programa de televisión. Los nombres pertenecen a sus propietarios.</translation>
    </message>
</context>
<context>
    <name>classes</name>
    <message numerus="yes">
        <source>%n name(s)</source>
        <translation>
            <numerusform>%n nombre</numerusform>
            <numerusform>%n nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>A seat each</source>
        <translation>Un sitio cada uno</translation>
    </message>
    <message>
        <source>Badgers</source>
        <translation>Tejones</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listas de clase</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>Listas de clase…</translation>
    </message>
    <message>
        <source>Class {number}</source>
        <translation>Clase {number}</translation>
    </message>
    <message>
        <source>Copy a column of names from your register, then press Paste.</source>
        <translation>Copia una columna de nombres de tu registro y pulsa Pegar.</translation>
    </message>
    <message>
        <source>Dolphins</source>
        <translation>Delfines</translation>
    </message>
    <message>
        <source>Eagles</source>
        <translation>Águilas</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Every cell is a whole name</source>
        <translation>Cada celda es un nombre completo</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Zorros</translation>
    </message>
    <message>
        <source>Here today</source>
        <translation>Hoy están</translation>
    </message>
    <message numerus="yes">
        <source>How should these %n name(s) play?</source>
        <translation>
            <numerusform>¿Cómo juega %n persona?</numerusform>
            <numerusform>¿Cómo juegan estas %n personas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a class list</source>
        <translation>Importar una lista de clase</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>In teams…</source>
        <translation>Por equipos…</translation>
    </message>
    <message>
        <source>Keep this list…</source>
        <translation>Guardar esta lista…</translation>
    </message>
    <message>
        <source>Koalas</source>
        <translation>Koalas</translation>
    </message>
    <message>
        <source>Lions</source>
        <translation>Leones</translation>
    </message>
    <message>
        <source>Name of team {number}</source>
        <translation>Nombre del equipo {number}</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>No list yet</source>
        <translation>Aún no hay lista</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este ordenador</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Nutrias</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Búhos</translation>
    </message>
    <message>
        <source>Pandas</source>
        <translation>Pandas</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Pegar…</translation>
    </message>
    <message>
        <source>Penguins</source>
        <translation>Pingüinos</translation>
    </message>
    <message>
        <source>Press “Class lists…” to paste or import your class.</source>
        <translation>Pulsa «Listas de clase…» para pegar o importar tu clase.</translation>
    </message>
    <message>
        <source>Put one name on each line.</source>
        <translation>Pon un nombre por línea.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>Volver a mezclar</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>The pasted names</source>
        <translation>Los nombres pegados</translation>
    </message>
    <message>
        <source>Tigers</source>
        <translation>Tigres</translation>
    </message>
    <message>
        <source>Type a new list…</source>
        <translation>Escribir una lista…</translation>
    </message>
    <message>
        <source>Use these teams</source>
        <translation>Usar estos equipos</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>Usar esta lista</translation>
    </message>
    <message>
        <source>Who is in it</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Who is in team {number}</source>
        <translation>Miembros del equipo {number}</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Lobos</translation>
    </message>
</context>
<context>
    <name>colours</name>
    <message>
        <source>black diamond</source>
        <translation>rombo negro</translation>
    </message>
    <message>
        <source>blue square</source>
        <translation>cuadrado azul</translation>
    </message>
    <message>
        <source>brown house</source>
        <translation>casa marrón</translation>
    </message>
    <message>
        <source>green cross</source>
        <translation>cruz verde</translation>
    </message>
    <message>
        <source>lime bar</source>
        <translation>barra verde lima</translation>
    </message>
    <message>
        <source>orange hexagon</source>
        <translation>hexágono naranja</translation>
    </message>
    <message>
        <source>pink heart</source>
        <translation>corazón rosa</translation>
    </message>
    <message>
        <source>purple moon</source>
        <translation>luna morada</translation>
    </message>
    <message>
        <source>red triangle</source>
        <translation>triángulo rojo</translation>
    </message>
    <message>
        <source>teal ring</source>
        <translation>anillo turquesa</translation>
    </message>
    <message>
        <source>white hourglass</source>
        <translation>reloj de arena blanco</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>círculo amarillo</translation>
    </message>
</context>
<context>
    <name>corner</name>
    <message>
        <source>Dictionary Corner</source>
        <translation>Rincón del diccionario</translation>
    </message>
    <message>
        <source>It is on a card.</source>
        <translation>Está en una carta.</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Buscar su significado</translation>
    </message>
    <message>
        <source>no word could be made</source>
        <translation>no salía ninguna palabra</translation>
    </message>
    <message>
        <source>no word was found</source>
        <translation>no se encontró ninguna palabra</translation>
    </message>
    <message numerus="yes">
        <source>the longest had %n letter(s)</source>
        <translation>
            <numerusform>la más larga tenía %n letra</numerusform>
            <numerusform>la más larga tenía %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>the simplest way to {value}</source>
        <translation>lo más fácil para llegar a {value}</translation>
    </message>
    <message>
        <source>the target cannot be reached; the closest is {value}</source>
        <translation>el objetivo es imposible; lo más cercano es {value}</translation>
    </message>
    <message>
        <source>there may be longer words</source>
        <translation>puede haber palabras más largas</translation>
    </message>
    <message numerus="yes">
        <source>there was also a rare word of %n letter(s)</source>
        <translation>
            <numerusform>había también una palabra rara de %n letra</numerusform>
            <numerusform>había también una palabra rara de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>there was also the rare {word}</source>
        <translation>también salía {word}, más rara</translation>
    </message>
    <message>
        <source>there was nothing longer</source>
        <translation>no había ninguna más larga</translation>
    </message>
    <message>
        <source>{percent}% of the maximum</source>
        <translation>{percent} % del máximo</translation>
    </message>
</context>
<context>
    <name>countdown</name>
    <message numerus="yes">
        <source>%n large</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n grande</numerusform>
            <numerusform>%n grandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left</source>
        <comment>cards in a pile</comment>
        <translation>
            <numerusform>queda %n</numerusform>
            <numerusform>quedan %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more consonant(s)</source>
        <translation>
            <numerusform>%n consonante</numerusform>
            <numerusform>%n consonantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more vowel(s)</source>
        <translation>
            <numerusform>%n vocal</numerusform>
            <numerusform>%n vocales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) score {points}</source>
        <translation>
            <numerusform>%n jugador suma {points}</numerusform>
            <numerusform>%n jugadores suman {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n small</source>
        <comment>number cards</comment>
        <translation>
            <numerusform>%n pequeño</numerusform>
            <numerusform>%n pequeños</numerusform>
        </translation>
    </message>
    <message>
        <source>Add this step</source>
        <translation>Añadir el paso</translation>
    </message>
    <message>
        <source>All nine!</source>
        <translation>¡Las nueve!</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Corregir una respuesta</translation>
    </message>
    <message>
        <source>Amend {name}’s answer</source>
        <translation>Corregir la respuesta de {name}</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Any slips to put right?</source>
        <translation>¿Algún despiste que arreglar?</translation>
    </message>
    <message>
        <source>Buzz when you see the word</source>
        <translation>Pulsa cuando veas la palabra</translation>
    </message>
    <message>
        <source>CONUNDRUM</source>
        <translation>ENIGMA</translation>
    </message>
    <message numerus="yes">
        <source>Can anyone match or beat %n letter(s)?</source>
        <translation>
            <numerusform>¿Alguien tiene %n letra o más?</numerusform>
            <numerusform>¿Alguien tiene %n letras o más?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can anyone match or beat {number}?</source>
        <translation>¿Alguien iguala o mejora {number}?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Check them</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Visto en papel</translation>
    </message>
    <message>
        <source>Choose below, or tap the cards one by one</source>
        <translation>Elige abajo, o toca las cartas una a una</translation>
    </message>
    <message>
        <source>Compare aloud. Then press your key, or tap your name</source>
        <translation>Se compara en voz alta. Luego pulsa tu tecla o tu nombre</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Consonantes</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Copy them from the television, or from the cards in the box.</source>
        <translation>Cópialas de la televisión o de las cartas de la caja.</translation>
    </message>
    <message>
        <source>Dictionary Corner: these cards cannot make {number}</source>
        <translation>Rincón del diccionario: con estas cartas no sale {number}</translation>
    </message>
    <message>
        <source>Did anyone else make {number}?</source>
        <translation>¿Alguien más ha llegado a {number}?</translation>
    </message>
    <message>
        <source>Done, pass it on</source>
        <translation>Listo, lo paso</translation>
    </message>
    <message>
        <source>Draw one for me</source>
        <translation>Sortear uno</translation>
    </message>
    <message>
        <source>Each player’s sheet</source>
        <translation>La hoja de cada cual</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Poner cartas a mano</translation>
    </message>
    <message>
        <source>Enter goes to the next row  ·  An empty row is no answer</source>
        <translation>Intro: fila siguiente  ·  Fila vacía: sin respuesta</translation>
    </message>
    <message>
        <source>Enter only the best</source>
        <translation>Solo la mejor</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>¡Todas las letras!</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Everyone else, look away</source>
        <translation>Que nadie más mire</translation>
    </message>
    <message>
        <source>Everyone is ready</source>
        <translation>Ya estamos</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>Llenar el tablero</translation>
    </message>
    <message>
        <source>Fill the board with letters. Then make the longest word you can. Use each card only once.</source>
        <translation>Llena el tablero de letras. Luego forma la palabra más larga que puedas. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Find the longest word you can</source>
        <translation>Busca la palabra más larga</translation>
    </message>
    <message>
        <source>Find the word that uses every letter</source>
        <translation>Encuentra la palabra con todas las letras</translation>
    </message>
    <message>
        <source>Finish early? There is time for one last conundrum.</source>
        <translation>¿Terminar antes? Hay tiempo para un último enigma.</translation>
    </message>
    <message>
        <source>First type the number that you made</source>
        <translation>Escribe primero tu resultado</translation>
    </message>
    <message>
        <source>Get as close as you can</source>
        <translation>Acércate todo lo que puedas</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>Go on with the next step, or press “That’s my number”</source>
        <translation>Sigue con otro paso, o pulsa «Mi resultado»</translation>
    </message>
    <message>
        <source>Have your word in mind, then look. Keep the answer to yourself</source>
        <translation>Piensa tu palabra y luego mira. No digas la solución</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint for {name}</source>
        <translation>Pista para {name}</translation>
    </message>
    <message>
        <source>Hint: a good word begins with {hint}</source>
        <translation>Pista: una buena palabra empieza por {hint}</translation>
    </message>
    <message>
        <source>Hint: begin with {hint}</source>
        <translation>Pista: empieza por {hint}</translation>
    </message>
    <message>
        <source>Hint: the word begins with {hint}</source>
        <translation>Pista: la palabra empieza por {hint}</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>I have one</source>
        <translation>Lo tengo</translation>
    </message>
    <message>
        <source>I was right</source>
        <translation>He acertado</translation>
    </message>
    <message>
        <source>I was wrong</source>
        <translation>He fallado</translation>
    </message>
    <message>
        <source>I went wrong</source>
        <translation>Me equivoqué</translation>
    </message>
    <message>
        <source>If nobody can, score the round</source>
        <translation>Si no, puntúa la ronda</translation>
    </message>
    <message>
        <source>It is {name}’s go</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Look away, everyone but {name}!</source>
        <translation>¡Que nadie mire, salvo {name}!</translation>
    </message>
    <message>
        <source>Look through the filter</source>
        <translation>Mirar por el filtro</translation>
    </message>
    <message>
        <source>Make the target from the six cards with + − × ÷. You need not use them all. Closest wins.</source>
        <translation>Llega al objetivo con las seis cartas y + − × ÷. No hace falta usarlas todas. Gana quien más se acerque.</translation>
    </message>
    <message>
        <source>More sheets</source>
        <translation>Más hojas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>No number</source>
        <translation>Sin número</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>¡No mires, {name}!</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Sin palabra</translation>
    </message>
    <message>
        <source>Nobody got it</source>
        <translation>Nadie ha acertado</translation>
    </message>
    <message>
        <source>Nobody had one</source>
        <translation>Nadie tenía nada</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <translation>Nadie tiene nada</translation>
    </message>
    <message>
        <source>Nobody knows</source>
        <translation>Nadie lo sabe</translation>
    </message>
    <message>
        <source>Nobody scores this time</source>
        <translation>Esta vez nadie puntúa</translation>
    </message>
    <message>
        <source>Nobody, just pausing</source>
        <translation>Nadie, solo es una pausa</translation>
    </message>
    <message>
        <source>Not me</source>
        <translation>Yo no</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Orden de las rondas</translation>
    </message>
    <message>
        <source>Paused. Carry on when everyone is ready</source>
        <translation>Pausa. Sigue cuando todos estén listos</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>¡Lápices listos!</translation>
    </message>
    <message>
        <source>Play a last conundrum</source>
        <translation>Un último enigma</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Press your key if you have one</source>
        <translation>Pulsa tu tecla si tienes algo</translation>
    </message>
    <message>
        <source>Press your key, or tap your name</source>
        <translation>Pulsa tu tecla o tu nombre</translation>
    </message>
    <message>
        <source>Read out your words, and type them in</source>
        <translation>Cada cual lee su palabra: escríbelas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>the box for a round's points</comment>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Ronda {number} de {count}</translation>
    </message>
    <message>
        <source>Round {number}: {answer}, {points}, total {total}</source>
        <translation>Ronda {number}: {answer}, {points}, total {total}</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>SCORE SHEET</source>
        <translation>HOJA DE PUNTOS</translation>
    </message>
    <message>
        <source>Same word</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>Same, checked on paper</source>
        <translation>Igual, visto en papel</translation>
    </message>
    <message>
        <source>Say your numbers, and type them in</source>
        <translation>Cada cual dice su resultado: escríbelos</translation>
    </message>
    <message>
        <source>Score the round</source>
        <translation>Puntuar la ronda</translation>
    </message>
    <message numerus="yes">
        <source>Secret target: %n digit(s) typed</source>
        <translation>
            <numerusform>Objetivo secreto: %n cifra escrita</numerusform>
            <numerusform>Objetivo secreto: %n cifras escritas</numerusform>
        </translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>¿Quién ha ganado?</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Fijar el objetivo</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Spot on!</source>
        <translation>¡Exacto!</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Desempate</translation>
    </message>
    <message>
        <source>Sudden death! {name}, start the clock</source>
        <translation>¡Desempate! {name}, inicia el reloj</translation>
    </message>
    <message>
        <source>TARGET</source>
        <translation>OBJETIVO</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card, or type the sum</source>
        <translation>Toca una carta, un signo y otra carta, o escribe la cuenta</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card. Or just type the sum, or the number</source>
        <translation>Toca una carta, un signo y otra carta. O escribe la cuenta o el resultado</translation>
    </message>
    <message>
        <source>Tap the cards, or type</source>
        <translation>Toca las cartas o escribe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Target {target}</source>
        <translation>Objetivo {target}</translation>
    </message>
    <message>
        <source>That’s my answer</source>
        <translation>Es mi respuesta</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mi resultado</translation>
    </message>
    <message>
        <source>The answers are in</source>
        <translation>Ya están las respuestas</translation>
    </message>
    <message>
        <source>The board needs {cards}</source>
        <translation>El tablero aún necesita {cards}</translation>
    </message>
    <message>
        <source>The clock was stopped early</source>
        <translation>El reloj se paró antes</translation>
    </message>
    <message>
        <source>The conundrum card, face down</source>
        <translation>La carta del enigma, boca abajo</translation>
    </message>
    <message>
        <source>The conundrum! {name}, start the clock</source>
        <translation>¡El enigma! {name}, inicia el reloj</translation>
    </message>
    <message>
        <source>The dictionary decides</source>
        <translation>Decide el diccionario</translation>
    </message>
    <message>
        <source>The hidden answer</source>
        <translation>La solución oculta</translation>
    </message>
    <message>
        <source>The letters</source>
        <translation>Las letras</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.</source>
        <translation>Las letras son una palabra desordenada. Pulsa cuando la veas. Si fallas, quedas fuera.</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Find it to score.</source>
        <translation>Las letras son una palabra desordenada. Encuéntrala para puntuar.</translation>
    </message>
    <message>
        <source>The six cards</source>
        <translation>Las seis cartas</translation>
    </message>
    <message>
        <source>The table allows it</source>
        <translation>La mesa la acepta</translation>
    </message>
    <message>
        <source>The table strikes it</source>
        <translation>La mesa la rechaza</translation>
    </message>
    <message>
        <source>The target is hidden</source>
        <translation>El objetivo está oculto</translation>
    </message>
    <message>
        <source>The totals follow, and the sheet marks the change.</source>
        <translation>Los totales se ajustan y la hoja marca el cambio.</translation>
    </message>
    <message>
        <source>This round has not been scored, so its answers will not count.</source>
        <translation>Esta ronda aún no se ha puntuado, así que sus respuestas no contarán.</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Time’s up! How close did you get?</source>
        <translation>¡Tiempo! ¿Cuánto te has acercado?</translation>
    </message>
    <message>
        <source>Time’s up! What is your word?</source>
        <translation>¡Tiempo! ¿Cuál es tu palabra?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Type everyone’s</source>
        <translation>Escribir todas</translation>
    </message>
    <message>
        <source>Type your answer, or press “No answer”</source>
        <translation>Escribe tu respuesta o pulsa «Sin respuesta»</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vocales</translation>
    </message>
    <message>
        <source>Went wrong</source>
        <translation>Está mal</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>¿Quién ha pulsado?</translation>
    </message>
    <message>
        <source>Who else has it?</source>
        <translation>¿Quién más la tiene?</translation>
    </message>
    <message>
        <source>Who has the longest word?</source>
        <translation>¿Quién tiene la palabra más larga?</translation>
    </message>
    <message>
        <source>Who has the next longest word?</source>
        <translation>¿Quién tiene la siguiente más larga?</translation>
    </message>
    <message>
        <source>Who has the word?</source>
        <translation>¿Quién tiene la palabra?</translation>
    </message>
    <message>
        <source>Who is closest?</source>
        <translation>¿Quién se ha acercado más?</translation>
    </message>
    <message>
        <source>Who is next closest?</source>
        <translation>¿Quién es el siguiente más cercano?</translation>
    </message>
    <message>
        <source>Write it on your sheet  ·  Space pauses the clock</source>
        <translation>Apúntalo en tu hoja  ·  Espacio pausa el reloj</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>corregido</translation>
    </message>
    <message>
        <source>buzzed at {seconds} s</source>
        <translation>pulsó a los {seconds} s</translation>
    </message>
    <message>
        <source>chooses</source>
        <translation>elige</translation>
    </message>
    <message>
        <source>chose the cards</source>
        <translation>eligió</translation>
    </message>
    <message>
        <source>has the laptop</source>
        <translation>con el portátil</translation>
    </message>
    <message>
        <source>is spelling</source>
        <translation>deletrea</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>not playing</source>
        <comment>on the sheet of a seat that missed a round</comment>
        <translation>no juega</translation>
    </message>
    <message>
        <source>out this round</source>
        <translation>fuera</translation>
    </message>
    <message>
        <source>placed the cards</source>
        <translation>colocó</translation>
    </message>
    <message>
        <source>places the cards</source>
        <translation>pone las cartas</translation>
    </message>
    <message>
        <source>ruling</source>
        <translation>decisión</translation>
    </message>
    <message>
        <source>shows working</source>
        <translation>enseña sus cuentas</translation>
    </message>
    <message>
        <source>started with {points}</source>
        <translation>empezó con {points}</translation>
    </message>
    <message>
        <source>these cards cannot make it</source>
        <translation>no sale con estas cartas</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>mira</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>{names} score {points}</source>
        <translation>{names} suman {points}</translation>
    </message>
    <message>
        <source>{name} has buzzed</source>
        <translation>{name} ha pulsado</translation>
    </message>
    <message>
        <source>{name} has no answer</source>
        <translation>{name} no tiene respuesta</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} tiene el portátil</translation>
    </message>
    <message>
        <source>{name} is choosing the letters</source>
        <translation>{name} elige las letras</translation>
    </message>
    <message>
        <source>{name} is looking through the filter</source>
        <translation>{name} mira por el filtro</translation>
    </message>
    <message>
        <source>{name} is out of this round</source>
        <translation>{name} queda fuera de esta ronda</translation>
    </message>
    <message>
        <source>{name} is out. Anyone else? Buzz!</source>
        <translation>{name} queda fuera. ¿La sabes? ¡Pulsa!</translation>
    </message>
    <message>
        <source>{name} is picking the cards</source>
        <translation>{name} elige las cartas</translation>
    </message>
    <message>
        <source>{name} is setting a secret target</source>
        <translation>{name} elige un objetivo secreto</translation>
    </message>
    <message>
        <source>{name} lays the card. Fingers on your keys!</source>
        <translation>{name} pone la carta. ¡Dedos en las teclas!</translation>
    </message>
    <message>
        <source>{name} made {number}, which is too far away to score</source>
        <translation>{name} ha llegado a {number}: demasiado lejos para puntuar</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} suma {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} with {answer}</source>
        <translation>{name} suma {points} con {answer}</translation>
    </message>
    <message>
        <source>{name} shows how it made {number}</source>
        <translation>{name} enseña cómo llega a {number}</translation>
    </message>
    <message>
        <source>{name} starts the clock</source>
        <translation>{name} inicia el reloj</translation>
    </message>
    <message>
        <source>{name} went wrong, and scores nothing</source>
        <translation>{name} se equivocó y no suma nada</translation>
    </message>
    <message>
        <source>{name}, how close did you get?</source>
        <translation>{name}, ¿cuánto te has acercado?</translation>
    </message>
    <message>
        <source>{name}, how many large cards?</source>
        <translation>{name}, ¿cuántos números grandes?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, pick %n more card(s)</source>
        <translation>
            <numerusform>{name}, elige %n carta más</numerusform>
            <numerusform>{name}, elige %n cartas más</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, set a secret target from {low} to {high}</source>
        <translation>{name}, fija un objetivo secreto de {low} a {high}</translation>
    </message>
    <message>
        <source>{name}, show how you did it</source>
        <translation>{name}, enseña tus cuentas</translation>
    </message>
    <message>
        <source>{name}, show how you made {number}</source>
        <translation>{name}, enseña cómo llegas a {number}</translation>
    </message>
    <message>
        <source>{name}, spell the word!</source>
        <translation>¡{name}, deletrea la palabra!</translation>
    </message>
    <message>
        <source>{name}, spell your word</source>
        <translation>{name}, deletrea tu palabra</translation>
    </message>
    <message>
        <source>{name}, start the clock</source>
        <translation>{name}, inicia el reloj</translation>
    </message>
    <message>
        <source>{name}, type the number that you made</source>
        <translation>{name}, escribe tu resultado</translation>
    </message>
    <message>
        <source>{name}, type your word</source>
        <translation>{name}, escribe tu palabra</translation>
    </message>
    <message>
        <source>{name}, vowel or consonant?</source>
        <translation>{name}, ¿vocal o consonante?</translation>
    </message>
    <message>
        <source>{name}, were you right?</source>
        <translation>{name}, ¿has acertado?</translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Hoja de {name}</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message>
        <source>A hand! {name}, choose a word to mime</source>
        <translation>¡Una mano! {name}, elige una palabra para la mímica</translation>
    </message>
    <message>
        <source>A star! Everyone plays. Flip the timer</source>
        <translation>¡Una estrella! Juegan todos. Inicia el reloj</translation>
    </message>
    <message>
        <source>Another word</source>
        <translation>Otra palabra</translation>
    </message>
    <message>
        <source>Any real word will do</source>
        <translation>Vale cualquier palabra real</translation>
    </message>
    <message>
        <source>CRASH! Another turn for {name}</source>
        <translation>¡CRASH! {name} repite turno</translation>
    </message>
    <message>
        <source>Calls begin with the timer. The longest call must spell its word</source>
        <translation>Se apuesta con el reloj en marcha. La apuesta más alta forma su palabra</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message numerus="yes">
        <source>Done, %n point(s)</source>
        <translation>
            <numerusform>Listo, %n punto</numerusform>
            <numerusform>Listo, %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>EVERY TURN</source>
        <translation>TODOS LOS TURNOS</translation>
    </message>
    <message>
        <source>Each joker of your colour is a wild: any letter you like</source>
        <translation>Cada dado de tu color es un comodín: la letra que quieras</translation>
    </message>
    <message>
        <source>Earlier turns</source>
        <translation>Turnos anteriores</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>¡Que nadie más mire!</translation>
    </message>
    <message>
        <source>First to {points}</source>
        <translation>Meta: {points}</translation>
    </message>
    <message>
        <source>Flip the timer</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Four wilds for {name}!</source>
        <translation>¡Cuatro comodines para {name}!</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
    <message>
        <source>Guessed it just before the bell? Press your key or name</source>
        <translation>¿Acertaste justo antes del timbre? Pulsa tu tecla o tu nombre</translation>
    </message>
    <message>
        <source>Guessed it? Press your key or name</source>
        <translation>¿La has adivinado? Pulsa tu tecla o tu nombre</translation>
    </message>
    <message>
        <source>Hidden die</source>
        <translation>Dado oculto</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>Is {word} a word? The table decides</source>
        <translation>¿Existe {word}? La mesa decide</translation>
    </message>
    <message>
        <source>It must come from the dice and wilds</source>
        <translation>Debe salir de los dados y comodines</translation>
    </message>
    <message>
        <source>Joker: {colour}</source>
        <translation>Dado de color: {colour}</translation>
    </message>
    <message>
        <source>Last turn: {news}</source>
        <translation>Último turno: {news}</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Turnos siguientes</translation>
    </message>
    <message>
        <source>Make one word from the dice and your wilds: each letter is a point. Everyone, watch for a skull! The first to press their key steals the turn.</source>
        <translation>Forma una palabra con los dados y tus comodines: un punto por letra. ¡Ojo a la calavera! Quien pulse antes su tecla roba el turno.</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>No más apuestas</translation>
    </message>
    <message>
        <source>No typing yet: press your own key to call, then + or −</source>
        <translation>Aún no escribas: apuesta con tu tecla, y luego + o −</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Sin palabra</translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Sin {colour}, no hay comodín para {name}</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <translation>Nadie tiene nada</translation>
    </message>
    <message>
        <source>Not a sound! The first to guess it scores its vowels, and the mimer its consonants.</source>
        <translation>¡Ni un ruido! Quien la adivina suma sus vocales, y quien actúa, sus consonantes.</translation>
    </message>
    <message>
        <source>Not a word</source>
        <translation>No existe</translation>
    </message>
    <message>
        <source>One letter fewer for {name}</source>
        <translation>Una letra menos para {name}</translation>
    </message>
    <message>
        <source>One letter more for {name}</source>
        <translation>Una letra más para {name}</translation>
    </message>
    <message>
        <source>One more wild for {names}</source>
        <translation>Un comodín más para {names}</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Peek at your word while the others look away</source>
        <translation>Mira tu palabra mientras los demás no miran</translation>
    </message>
    <message>
        <source>Press your key or name to call, then + and − to set the length</source>
        <translation>Apuesta con tu tecla o tu nombre, y ajusta las letras con + y −</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Roll the jokers</source>
        <translation>Tirar los colores</translation>
    </message>
    <message>
        <source>Roll the letters</source>
        <translation>Tirar las letras</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <translation>Dame una idea</translation>
    </message>
    <message>
        <source>Tap the dice, or type. A wild can be any letter</source>
        <translation>Toca los dados o escribe. Un comodín es cualquier letra</translation>
    </message>
    <message>
        <source>That’s my word</source>
        <translation>Es mi palabra</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>Gana quien llegue antes a %n punto</numerusform>
            <numerusform>Gana quien llegue antes a %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The wilds go with the turn</source>
        <translation>Los comodines van con el turno</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Aquí no hay ninguna palabra que sugerir</translation>
    </message>
    <message>
        <source>Time! {name}, finish your word</source>
        <translation>¡Tiempo! {name}, termina tu palabra</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Al podio</translation>
    </message>
    <message>
        <source>Try starting with {letter}</source>
        <translation>Prueba a empezar por {letter}</translation>
    </message>
    <message>
        <source>Type a word, or take a suggestion</source>
        <translation>Escribe una palabra o pide una idea</translation>
    </message>
    <message>
        <source>Type my own</source>
        <translation>Escribir la mía</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Usarla igualmente</translation>
    </message>
    <message>
        <source>WILDS</source>
        <translation>COMODINES</translation>
    </message>
    <message>
        <source>Wait for the timer</source>
        <translation>Espera al reloj</translation>
    </message>
    <message>
        <source>Watch the dice as they land, and be ready to shout CRASH</source>
        <translation>Mira cómo caen los dados y prepárate para gritar CRASH</translation>
    </message>
    <message>
        <source>Which letter is the wild?</source>
        <translation>¿Qué letra es el comodín?</translation>
    </message>
    <message>
        <source>Who has a word? Call its length</source>
        <translation>¿Quién tiene una palabra? Apuesta sus letras</translation>
    </message>
    <message>
        <source>Your key calls one more</source>
        <translation>Tu tecla apuesta una más</translation>
    </message>
    <message>
        <source>Your secret word</source>
        <translation>Tu palabra secreta</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>aceptada</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mano</translation>
    </message>
    <message>
        <source>mended</source>
        <translation>arreglada</translation>
    </message>
    <message>
        <source>mimed</source>
        <translation>mímica</translation>
    </message>
    <message>
        <source>must keep quiet</source>
        <translation>debe callar</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>sin palabra</translation>
    </message>
    <message>
        <source>not a word</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>skull</source>
        <translation>calavera</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>wild as {letter}</source>
        <translation>comodín como {letter}</translation>
    </message>
    <message>
        <source>wild: any letter</source>
        <translation>comodín: cualquier letra</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>{caller} calls {length}. Who has a longer word?</source>
        <translation>{caller} apuesta {length}. ¿Quién da más?</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, en la palabra</translation>
    </message>
    <message>
        <source>{name} calls {length}</source>
        <translation>{name} apuesta {length}</translation>
    </message>
    <message>
        <source>{name} goes first</source>
        <translation>Empieza {name}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n wild(s)</source>
        <translation>
            <numerusform>{name} tiene %n comodín</numerusform>
            <numerusform>{name} tiene %n comodines</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} forma una palabra</translation>
    </message>
    <message>
        <source>{name} is miming. Who can guess the word?</source>
        <translation>{name} hace mímica. ¿Quién adivina la palabra?</translation>
    </message>
    <message>
        <source>{name} rolls the jokers</source>
        <translation>{name} tira los dados de color</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice</source>
        <translation>{name} tira los dados de letras</translation>
    </message>
    <message>
        <source>{name} rolls to see who starts</source>
        <translation>{name} tira para ver quién empieza</translation>
    </message>
    <message>
        <source>{name} spells a word of {length}</source>
        <translation>{name} forma una palabra de {length}</translation>
    </message>
    <message>
        <source>{name} steals the turn!</source>
        <translation>¡{name} roba el turno!</translation>
    </message>
    <message>
        <source>{name} wins with CRASHWORD!</source>
        <translation>¡{name} gana con CRASHWORD!</translation>
    </message>
    <message>
        <source>{name}, flip the timer and start to mime</source>
        <translation>{name}, inicia el reloj y empieza la mímica</translation>
    </message>
    <message>
        <source>{name}, make your longest word</source>
        <translation>{name}, forma tu palabra más larga</translation>
    </message>
    <message>
        <source>{name}, roll the jokers</source>
        <translation>{name}, tira los dados de color</translation>
    </message>
    <message>
        <source>{name}, roll the letter dice</source>
        <translation>{name}, tira los dados de letras</translation>
    </message>
    <message>
        <source>{name}, roll to see who starts</source>
        <translation>{name}, tira para ver quién empieza</translation>
    </message>
    <message>
        <source>{name}, spell your word of {length}</source>
        <translation>{name}, forma tu palabra de {length}</translation>
    </message>
    <message>
        <source>{name}’s call</source>
        <translation>Apuesta de {name}</translation>
    </message>
    <message>
        <source>{name}’s pegs: {tens} and {ones}</source>
        <translation>Fichas de {name}: {tens} y {ones}</translation>
    </message>
    <message>
        <source>{news}, and must keep quiet for the next roll too</source>
        <translation>{news}, y debe callar también en la próxima tirada</translation>
    </message>
    <message>
        <source>{winner} has spelled CRASHWORD!</source>
        <translation>¡{winner} ha formado CRASHWORD!</translation>
    </message>
    <message>
        <source>{winner} is past the finish!</source>
        <translation>¡{winner} ha cruzado la meta!</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n more still to play</source>
        <translation>
            <numerusform>Falta %n persona por jugar</numerusform>
            <numerusform>Faltan %n personas por jugar</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>First tap your name.</source>
        <translation>Toca primero tu nombre.</translation>
    </message>
    <message>
        <source>It is level at the top, with {points}</source>
        <translation>Empate en cabeza, con {points}</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>leave, and carry on later</comment>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Forma la palabra más larga que puedas. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Siguiente persona</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>See today’s scores</source>
        <translation>Ver los puntos de hoy</translation>
    </message>
    <message>
        <source>Still to play: {names}</source>
        <translation>Sin jugar aún: {names}</translation>
    </message>
    <message>
        <source>Tap your name. Everyone else, look away!</source>
        <translation>Toca tu nombre. ¡Que nadie más mire!</translation>
    </message>
    <message>
        <source>The cards turn over when the clock starts. Your first answer counts.</source>
        <translation>Las cartas se giran al iniciar el reloj. Cuenta tu primera respuesta.</translation>
    </message>
    <message>
        <source>The same cards for everyone, and one try each. Play to see the others’ scores.</source>
        <translation>Las mismas cartas para todos, y un intento cada uno. Juega para ver los puntos de los demás.</translation>
    </message>
    <message>
        <source>There is a new puzzle tomorrow.</source>
        <translation>Mañana habrá un reto nuevo.</translation>
    </message>
    <message>
        <source>Today’s scores</source>
        <translation>Puntos de hoy</translation>
    </message>
    <message>
        <source>Who is playing today’s puzzle?</source>
        <translation>¿Quién juega el reto del día?</translation>
    </message>
    <message>
        <source>after the bell</source>
        <translation>tras el timbre</translation>
    </message>
    <message>
        <source>has played</source>
        <translation>ya ha jugado</translation>
    </message>
    <message>
        <source>hint</source>
        <comment>the answer was found with one</comment>
        <translation>pista</translation>
    </message>
    <message>
        <source>in {seconds} s</source>
        <translation>en {seconds} s</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>{name} is playing today’s puzzle</source>
        <translation>{name} juega el reto del día</translation>
    </message>
    <message>
        <source>{name} is top today with {points}</source>
        <translation>{name} va hoy en cabeza con {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} today</source>
        <translation>{name} suma hoy {points}</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>That cannot be typed here</source>
        <translation>Eso no se puede escribir aquí</translation>
    </message>
    <message numerus="yes">
        <source>There is room for only %n character(s) here</source>
        <translation>
            <numerusform>Aquí solo cabe %n carácter</numerusform>
            <numerusform>Aquí solo caben %n caracteres</numerusform>
        </translation>
    </message>
    <message>
        <source>This game cannot be saved: {cause}. If you leave now, its latest moves will be lost.</source>
        <translation>No se puede guardar esta partida: {cause}. Si sales ahora, se perderán sus últimas jugadas.</translation>
    </message>
    <message>
        <source>Your game is safe. It is saved as {path}</source>
        <translation>Tu partida está a salvo. Está guardada en {path}</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message numerus="yes">
        <source>%n player(s) share the win!</source>
        <translation>
            <numerusform>¡Gana %n jugador!</numerusform>
            <numerusform>¡%n jugadores comparten la victoria!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>wins by</comment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>A good sport for</source>
        <translation>Juego limpio durante</translation>
    </message>
    <message>
        <source>Best first half</source>
        <translation>Mejor primera mitad</translation>
    </message>
    <message>
        <source>Best game yet</source>
        <translation>Récord personal</translation>
    </message>
    <message>
        <source>Best second half</source>
        <translation>Mejor segunda mitad</translation>
    </message>
    <message>
        <source>Brave mime</source>
        <translation>Mímica valiente</translation>
    </message>
    <message>
        <source>Came to the table</source>
        <translation>Vino a la mesa</translation>
    </message>
    <message>
        <source>Close to the target</source>
        <translation>Cerca del objetivo</translation>
    </message>
    <message>
        <source>First to score</source>
        <translation>Primeros puntos</translation>
    </message>
    <message>
        <source>Found the word</source>
        <translation>Encontró la palabra</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Gran remontada</translation>
    </message>
    <message>
        <source>Great mime</source>
        <translation>Gran mímica</translation>
    </message>
    <message>
        <source>Guessed a mime</source>
        <translation>Adivinó una mímica</translation>
    </message>
    <message>
        <source>Had all four wilds</source>
        <translation>Tuvo cuatro comodines</translation>
    </message>
    <message>
        <source>Hit the target</source>
        <translation>Dio en el objetivo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Longest word</source>
        <translation>Palabra más larga</translation>
    </message>
    <message>
        <source>Longest word yet</source>
        <translation>Su palabra más larga</translation>
    </message>
    <message>
        <source>Picked the letters for</source>
        <translation>Eligió las letras de</translation>
    </message>
    <message numerus="yes">
        <source>Place {place}: {name}, %n point(s)</source>
        <translation>
            <numerusform>Puesto {place}: {name}, %n punto</numerusform>
            <numerusform>Puesto {place}: {name}, %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Quickest buzz</source>
        <translation>Pulsación más rápida</translation>
    </message>
    <message>
        <source>Rarest word</source>
        <translation>Palabra más rara</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Hojas de puntos</translation>
    </message>
    <message>
        <source>Scored in one go</source>
        <translation>De una sola vez</translation>
    </message>
    <message>
        <source>Scoring streak</source>
        <translation>Racha de puntos</translation>
    </message>
    <message>
        <source>Solved a conundrum</source>
        <translation>Resolvió un enigma</translation>
    </message>
    <message>
        <source>Spelled CRASH</source>
        <translation>Formó CRASH</translation>
    </message>
    <message>
        <source>Spotted the skull</source>
        <translation>Vio la calavera</translation>
    </message>
    <message>
        <source>The game ended before the race began.</source>
        <translation>La partida acabó antes de empezar la carrera.</translation>
    </message>
    <message>
        <source>The podium</source>
        <translation>El podio</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>The winning word</source>
        <translation>La palabra ganadora</translation>
    </message>
    <message>
        <source>Used every letter</source>
        <translation>Usó todas las letras</translation>
    </message>
    <message>
        <source>Was in the lead by</source>
        <translation>Llegó a ganar por</translation>
    </message>
    <message>
        <source>Won a star with</source>
        <translation>Ganó la estrella con</translation>
    </message>
    <message>
        <source>eight points</source>
        <comment>wins by</comment>
        <translation>ocho puntos</translation>
    </message>
    <message>
        <source>five points</source>
        <comment>wins by</comment>
        <translation>cinco puntos</translation>
    </message>
    <message>
        <source>four points</source>
        <comment>wins by</comment>
        <translation>cuatro puntos</translation>
    </message>
    <message>
        <source>from {points} behind</source>
        <translation>desde {points} por detrás</translation>
    </message>
    <message>
        <source>good company</source>
        <translation>buena compañía</translation>
    </message>
    <message>
        <source>nine points</source>
        <comment>wins by</comment>
        <translation>nueve puntos</translation>
    </message>
    <message>
        <source>once</source>
        <translation>una vez</translation>
    </message>
    <message>
        <source>one point</source>
        <comment>wins by</comment>
        <translation>un punto</translation>
    </message>
    <message>
        <source>only {distance} away</source>
        <translation>a solo {distance}</translation>
    </message>
    <message>
        <source>seven points</source>
        <comment>wins by</comment>
        <translation>siete puntos</translation>
    </message>
    <message>
        <source>six points</source>
        <comment>wins by</comment>
        <translation>seis puntos</translation>
    </message>
    <message>
        <source>three points</source>
        <comment>wins by</comment>
        <translation>tres puntos</translation>
    </message>
    <message>
        <source>two points</source>
        <comment>wins by</comment>
        <translation>dos puntos</translation>
    </message>
    <message>
        <source>up from {points}</source>
        <translation>antes: {points}</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message>
        <source>{name} wins by {points}!</source>
        <comment>such as: by two points</comment>
        <translation>¡{name} gana por {points}!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>¡Gana {name}!</translation>
    </message>
    <message>
        <source>{name}: {half} half way, {total} at the end</source>
        <translation>{name}: {half} a la mitad, {total} al final</translation>
    </message>
    <message>
        <source>{seconds} seconds</source>
        <translation>{seconds} segundos</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>A game that you delete waits here, in case you want it back.</source>
        <translation>Las partidas que borras esperan aquí, por si las quieres recuperar.</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoria compartida</translation>
    </message>
    <message>
        <source>All of {name}’s games will show the new name.</source>
        <translation>Todas las partidas de {name} mostrarán el nombre nuevo.</translation>
    </message>
    <message>
        <source>Another player is called {other}. Is {name} the same person? Their games would be put together.</source>
        <translation>Ya hay alguien que se llama {other}. ¿Es {name} la misma persona? Sus partidas se juntarían.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Mejor palabra</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Change back to {name}</source>
        <translation>Volver a {name}</translation>
    </message>
    <message>
        <source>Chart the points</source>
        <translation>Ver puntos</translation>
    </message>
    <message>
        <source>Chart the share</source>
        <translation>Ver porcentaje</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Seleccionado</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Countdown history</source>
        <comment>a file's name</comment>
        <translation>Historial de Countdown</translation>
    </message>
    <message>
        <source>Damaged, or cannot be read</source>
        <translation>Dañado o ilegible</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Borrar para siempre</translation>
    </message>
    <message>
        <source>Delete the game of {day} for good? There is no way back from that.</source>
        <translation>¿Borrar para siempre la partida del {day}? No hay vuelta atrás.</translation>
    </message>
    <message>
        <source>Every game you play is kept here, to look back on or carry on.</source>
        <translation>Aquí se guardan todas tus partidas, para repasarlas o seguirlas.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Finish a game to begin this chart.</source>
        <translation>Termina una partida para empezar esta gráfica.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>From a newer version of the app</source>
        <translation>De una versión más nueva de la app</translation>
    </message>
    <message>
        <source>From the first game to the latest: {figures}</source>
        <translation>De la primera partida a la última: {figures}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Mimes</source>
        <translation>Mímicas</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Aún no hay jugadores</translation>
    </message>
    <message>
        <source>No share is known for these games.</source>
        <translation>No se conoce el porcentaje de estas partidas.</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Of maximum</source>
        <translation>Del máximo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Play a game, and everyone’s wins and best words will be here.</source>
        <translation>Juega una partida y aquí saldrán las victorias y mejores palabras de cada cual.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Points each</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Points, game by game</source>
        <translation>Puntos, partida a partida</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Put them together</source>
        <translation>Juntarlas</translation>
    </message>
    <message>
        <source>Reading the games: {percent}%</source>
        <translation>Leyendo las partidas: {percent} %</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Leyendo las partidas…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Recordar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Ronda {number}: {kind}</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Guardado en {path}</translation>
    </message>
    <message numerus="yes">
        <source>Saved as {path}, without %n unreadable game(s)</source>
        <translation>
            <numerusform>Guardado en {path}, sin %n partida ilegible</numerusform>
            <numerusform>Guardado en {path}, sin %n partidas ilegibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Scored in</source>
        <translation>Con puntos</translation>
    </message>
    <message>
        <source>Separate {name} again</source>
        <translation>Separar a {name}</translation>
    </message>
    <message>
        <source>Share of the maximum (%)</source>
        <translation>Parte del máximo (%)</translation>
    </message>
    <message>
        <source>Share of the maximum, game by game</source>
        <translation>Parte del máximo, partida a partida</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Target: {number}</source>
        <translation>Objetivo: {number}</translation>
    </message>
    <message>
        <source>The best words are not known: the dictionary {name} is no longer on this computer.</source>
        <translation>No se conocen las mejores palabras: el diccionario {name} ya no está en este ordenador.</translation>
    </message>
    <message>
        <source>The bin is empty</source>
        <translation>La papelera está vacía</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Partida recuperada.</translation>
    </message>
    <message>
        <source>The game is gone.</source>
        <translation>Partida borrada.</translation>
    </message>
    <message>
        <source>The game is in the bin.</source>
        <translation>La partida está en la papelera.</translation>
    </message>
    <message>
        <source>The name is changed.</source>
        <translation>Nombre cambiado.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>This file</source>
        <translation>Este archivo</translation>
    </message>
    <message>
        <source>This is still being played, so it is hidden.</source>
        <translation>Aún se está jugando, así que está oculto.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Turn {number}: {name} rolled</source>
        <translation>Turno {number}: tiró {name}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>a slip was mended</source>
        <translation>despiste arreglado</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>corregido</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt's pattern letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>had not joined yet</source>
        <translation>aún no jugaba</translation>
    </message>
    <message numerus="yes">
        <source>missed %n round(s)</source>
        <translation>
            <numerusform>se perdió %n ronda</numerusform>
            <numerusform>se perdió %n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>missed %n turn(s)</source>
        <translation>
            <numerusform>se perdió %n turno</numerusform>
            <numerusform>se perdió %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>descansó</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>comodín</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day}, {time}</translation>
    </message>
    <message>
        <source>{name} can now be tapped into a seat.</source>
        <translation>Ahora basta un toque para sentar a {name}.</translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ha vuelto.</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value} %</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Board for the room</source>
        <translation>Pizarra de clase</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Dice, mimes and shouting, for 2 to 6</source>
        <translation>Dados, mímica y gritos, para 2 a 6</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Liga familiar</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de casa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Letters, numbers and a conundrum, for 2 to 12</source>
        <translation>Letras, números y un enigma, para 2 a 12</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Same table, new game</source>
        <translation>Misma mesa, otra partida</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The last game again</source>
        <translation>Repetir la última</translation>
    </message>
    <message>
        <source>Three new rounds every day</source>
        <translation>Tres rondas nuevas cada día</translation>
    </message>
</context>
<context>
    <name>house_rules</name>
    <message>
        <source>A mimed word must come from the dice</source>
        <translation>La palabra de la mímica debe salir de los dados</translation>
    </message>
    <message>
        <source>A roll with no wilds still gets one</source>
        <translation>Una tirada sin comodines recibe uno</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Como en la caja</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Ambos juegos</translation>
    </message>
    <message>
        <source>Cards of each letter</source>
        <translation>Cartas de cada letra</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>En clase</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Countdown: conundrum</source>
        <translation>Countdown: enigma</translation>
    </message>
    <message>
        <source>Countdown: letters</source>
        <translation>Countdown: letras</translation>
    </message>
    <message>
        <source>Countdown: numbers</source>
        <translation>Countdown: números</translation>
    </message>
    <message>
        <source>Crashword</source>
        <translation>Crashword</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Every false CRASH silences for the next roll</source>
        <translation>Todo CRASH falso hace callar en la siguiente tirada</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>En cada ronda</translation>
    </message>
    <message>
        <source>Every valid answer scores, not just the best</source>
        <translation>Puntúa toda respuesta válida, no solo la mejor</translation>
    </message>
    <message>
        <source>Everyone, in writing</source>
        <translation>Todos, por escrito</translation>
    </message>
    <message>
        <source>Faces of the letter dice</source>
        <translation>Caras de los dados de letras</translation>
    </message>
    <message>
        <source>Fewest and most letters in a conundrum</source>
        <translation>Mínimo y máximo de letras de un enigma</translation>
    </message>
    <message>
        <source>Fewest consonants</source>
        <translation>Mínimo de consonantes</translation>
    </message>
    <message>
        <source>Fewest letters in a word</source>
        <translation>Mínimo de letras por palabra</translation>
    </message>
    <message>
        <source>Fewest vowels</source>
        <translation>Mínimo de vocales</translation>
    </message>
    <message>
        <source>Giving answers</source>
        <translation>Cómo se responde</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>How hard the conundrums are</source>
        <translation>Dificultad de los enigmas</translation>
    </message>
    <message>
        <source>How hard the targets are</source>
        <translation>Dificultad de los objetivos</translation>
    </message>
    <message>
        <source>How many large cards may be picked</source>
        <translation>Cuántos números grandes se pueden elegir</translation>
    </message>
    <message>
        <source>If the game is tied</source>
        <translation>Si hay empate</translation>
    </message>
    <message>
        <source>In French</source>
        <translation>En francés</translation>
    </message>
    <message>
        <source>In German</source>
        <translation>En alemán</translation>
    </message>
    <message>
        <source>In Spanish</source>
        <translation>En español</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Júnior</translation>
    </message>
    <message>
        <source>Letters on the board</source>
        <translation>Letras en el tablero</translation>
    </message>
    <message>
        <source>Lowest and highest target</source>
        <translation>Objetivo mínimo y máximo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Orden de las rondas</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Mazo de enigmas</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Pasar el portátil</translation>
    </message>
    <message>
        <source>Play sudden-death conundrums</source>
        <translation>Desempatar con enigmas</translation>
    </message>
    <message>
        <source>Points for a conundrum</source>
        <translation>Puntos por un enigma</translation>
    </message>
    <message>
        <source>Points for each letter of a word that uses them all</source>
        <translation>Puntos por letra si la palabra las usa todas</translation>
    </message>
    <message>
        <source>Points for exact, within 5 and within 10</source>
        <translation>Puntos: exacto, a 5 o menos y a 10 o menos</translation>
    </message>
    <message>
        <source>Points lost for a penalty</source>
        <translation>Puntos que resta una penalización</translation>
    </message>
    <message>
        <source>Points to win</source>
        <translation>Puntos para ganar</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Segundos del reloj (0: sin reloj)</translation>
    </message>
    <message>
        <source>Seconds to enter an answer after claiming it</source>
        <translation>Segundos para escribir una respuesta anunciada</translation>
    </message>
    <message>
        <source>Separately for each kind of round</source>
        <translation>Por separado en cada tipo de ronda</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Compartir la victoria</translation>
    </message>
    <message>
        <source>Television, 14 rounds</source>
        <translation>Televisión, 14 rondas</translation>
    </message>
    <message>
        <source>Television, 15 rounds</source>
        <translation>Televisión, 15 rondas</translation>
    </message>
    <message>
        <source>Television, 9 rounds</source>
        <translation>Televisión, 9 rondas</translation>
    </message>
    <message>
        <source>The app, at random</source>
        <translation>La app, al azar</translation>
    </message>
    <message>
        <source>The app, so that it can always be reached</source>
        <translation>La app, siempre alcanzable</translation>
    </message>
    <message>
        <source>The choice moves left</source>
        <translation>La elección pasa a la izquierda</translation>
    </message>
    <message>
        <source>The first to buzz</source>
        <translation>Quien pulsa primero</translation>
    </message>
    <message>
        <source>The four large cards</source>
        <translation>Los cuatro números grandes</translation>
    </message>
    <message>
        <source>The player who places the cards</source>
        <translation>Quien coloca las cartas</translation>
    </message>
    <message>
        <source>The table may end the clock early</source>
        <translation>La mesa puede parar el reloj antes</translation>
    </message>
    <message>
        <source>Who answers a conundrum</source>
        <translation>Quién responde al enigma</translation>
    </message>
    <message>
        <source>Who sets the target</source>
        <translation>Quién fija el objetivo</translation>
    </message>
    <message>
        <source>Whoever buzzes may look through the filter</source>
        <translation>Quien pulsa puede mirar por el filtro</translation>
    </message>
    <message>
        <source>Working may use fractions</source>
        <translation>Se permiten fracciones</translation>
    </message>
    <message>
        <source>Write on paper, then read out</source>
        <translation>Escribir en papel y leer en voz alta</translation>
    </message>
</context>
<context>
    <name>how_to_play</name>
    <message>
        <source>A CRASH is false if no skull shows, even before the letter dice are rolled.</source>
        <translation>Un CRASH es falso si no hay calavera, incluso antes de tirar las letras.</translation>
    </message>
    <message>
        <source>A called skull beats a star, and a star beats a hand.</source>
        <translation>Una calavera cantada gana a la estrella, y la estrella gana a la mano.</translation>
    </message>
    <message>
        <source>A failed call costs the same. If nobody calls, the roller pays. Scores stop at 0.</source>
        <translation>Una apuesta fallida cuesta lo mismo. Si nadie apuesta, paga quien tiró. Nadie baja de 0.</translation>
    </message>
    <message>
        <source>A hint, for a player who has that help</source>
        <translation>Una pista, para quien tenga esa ayuda</translation>
    </message>
    <message>
        <source>A skull called after the bell is too late, but costs nothing.</source>
        <translation>Cantar la calavera tras el timbre no vale, pero no cuesta nada.</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Una palabra necesita al menos %n letra.</numerusform>
            <numerusform>Una palabra necesita al menos %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A word with every card gets %n point(s).</source>
        <translation>
            <numerusform>Una palabra con todas las cartas da %n punto.</numerusform>
            <numerusform>Una palabra con todas las cartas da %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong word gets nothing, and beats nobody.</source>
        <translation>Una palabra incorrecta no puntúa ni gana a nadie.</translation>
    </message>
    <message>
        <source>After a false CRASH you must keep quiet for this roll and the next.</source>
        <translation>Tras un CRASH falso debes callar en esta tirada y en la siguiente.</translation>
    </message>
    <message>
        <source>After the clock, pass the laptop and type your answers in secret.</source>
        <translation>Al acabar el tiempo, se pasa el portátil: escribe tu respuesta en secreto.</translation>
    </message>
    <message>
        <source>Amend an answer</source>
        <translation>Corregir una respuesta</translation>
    </message>
    <message>
        <source>Any real word of all the letters is right.</source>
        <translation>Vale cualquier palabra real con todas las letras.</translation>
    </message>
    <message>
        <source>Anyone may sit out, come back or join between rounds or turns.</source>
        <translation>Entre rondas o turnos, cualquiera puede descansar, volver o unirse.</translation>
    </message>
    <message numerus="yes">
        <source>At the bell you have %n second(s) to finish typing. Then your word stands as it is.</source>
        <translation>
            <numerusform>Tras el timbre tienes %n segundo para acabar de escribir. Luego tu palabra queda como esté.</numerusform>
            <numerusform>Tras el timbre tienes %n segundos para acabar de escribir. Luego tu palabra queda como esté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call a vowel or a consonant</source>
        <translation>Pedir vocal o consonante</translation>
    </message>
    <message>
        <source>Change a call on a star</source>
        <translation>Cambiar una apuesta en una estrella</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Consigue más puntos que nadie en %n ronda.</numerusform>
            <numerusform>Consigue más puntos que nadie en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum (C)</source>
        <translation>Enigma (C)</translation>
    </message>
    <message>
        <source>Deal this puzzle anew</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Draw a target</source>
        <translation>Sortear un objetivo</translation>
    </message>
    <message>
        <source>Enter cards by hand</source>
        <translation>Poner cartas a mano</translation>
    </message>
    <message>
        <source>Every real word gets a point a letter.</source>
        <translation>Toda palabra real da un punto por letra.</translation>
    </message>
    <message>
        <source>Every step must give a whole number above zero.</source>
        <translation>Cada paso debe dar un número entero mayor que cero.</translation>
    </message>
    <message>
        <source>Everyone who is near enough scores.</source>
        <translation>Puntúa todo el que se acerque lo bastante.</translation>
    </message>
    <message>
        <source>Fill the board with letters</source>
        <translation>Llenar el tablero de letras</translation>
    </message>
    <message>
        <source>Find one long word. No card can be in it twice.</source>
        <translation>Busca una palabra larga. Ninguna carta se usa dos veces.</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Four of one colour? That player takes over, with four wilds.</source>
        <translation>¿Cuatro del mismo color? Juega quien lo tenga, con cuatro comodines.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Get near the target with + − × ÷. No card can be used twice.</source>
        <translation>Acércate al objetivo con + − × ÷. Ninguna carta se usa dos veces.</translation>
    </message>
    <message>
        <source>Hand: act out a word. Its consonants are your points; its vowels go to the guesser.</source>
        <translation>Mano: representa una palabra. Sus consonantes son tus puntos; sus vocales, de quien la adivine.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>If a false CRASH cost you nothing, you must keep quiet for the next roll.</source>
        <translation>Si un CRASH falso no te costó nada, debes callar en la siguiente tirada.</translation>
    </message>
    <message>
        <source>If everyone is ready, you may stop early.</source>
        <translation>Si todos han terminado, se puede parar antes.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Si todos están de acuerdo, la mesa manda sobre el diccionario.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Know it? Press your key to stop the clock.</source>
        <translation>¿La tienes? Pulsa tu tecla para parar el reloj.</translation>
    </message>
    <message>
        <source>Letters round (L)</source>
        <translation>Ronda de letras (L)</translation>
    </message>
    <message>
        <source>Level at the end? The leaders play conundrums until one wins.</source>
        <translation>¿Empate al final? Quienes van en cabeza juegan enigmas hasta que alguien gane.</translation>
    </message>
    <message>
        <source>Level at the end? You share the win.</source>
        <translation>¿Empate al final? Se comparte la victoria.</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Los fallos no restan puntos.</translation>
    </message>
    <message>
        <source>Mistyped? Until the round is scored, you may mend one slip.</source>
        <translation>¿Lo escribiste mal? Hasta que se puntúe la ronda, puedes arreglar un despiste.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>No answer; look through the filter; suggest a word to mime</source>
        <translation>Sin respuesta; mirar por el filtro; pedir una idea para la mímica</translation>
    </message>
    <message>
        <source>None in your colour? It is the next player’s turn.</source>
        <translation>¿Ninguno de tu color? Pasa el turno.</translation>
    </message>
    <message>
        <source>None in your colour? You still get one wild.</source>
        <translation>¿Ninguno de tu color? Aun así tienes un comodín.</translation>
    </message>
    <message>
        <source>Numbers round (N)</source>
        <translation>Ronda de números (N)</translation>
    </message>
    <message>
        <source>Of equal calls, the first goes first. If it fails, the next tries.</source>
        <translation>Entre apuestas iguales, va antes la primera. Si falla, prueba la siguiente.</translation>
    </message>
    <message>
        <source>Once the calls or the mime begin, it is too late for the skull.</source>
        <translation>Cuando empiezan las apuestas o la mímica, ya es tarde para la calavera.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Solo puntúan las palabras más largas: un punto por letra.</translation>
    </message>
    <message>
        <source>Only the nearest players score.</source>
        <translation>Solo puntúa quien más se acerca.</translation>
    </message>
    <message>
        <source>Or look through the filter, and say whether you were right.</source>
        <translation>O mira por el filtro y di si has acertado.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Penalizaciones</translation>
    </message>
    <message>
        <source>Pick a large or a small number</source>
        <translation>Elegir un número grande o pequeño</translation>
    </message>
    <message>
        <source>Pick six numbers, so many of them large</source>
        <translation>Tomar seis números, con esa cantidad de grandes</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Puntos: {exact} por el objetivo, {near} si quedas a {close} o menos, {far} si quedas a {wide} o menos.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Pulsar el botón dorado</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Lleva tus fichas hasta %n punto antes que nadie.</numerusform>
            <numerusform>Lleva tus fichas hasta %n puntos antes que nadie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Si aciertas, ganas %n punto.</numerusform>
            <numerusform>Si aciertas, ganas %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the joker dice. Each one in your colour is a wild: any letter you like.</source>
        <translation>Tira los dados de color. Cada uno de tu color es un comodín: la letra que quieras.</translation>
    </message>
    <message>
        <source>Roll the letter dice and build one word. It gets a point a letter.</source>
        <translation>Tira los dados de letras y forma una palabra. Da un punto por letra.</translation>
    </message>
    <message>
        <source>See the other score sheets</source>
        <translation>Ver las otras hojas de puntos</translation>
    </message>
    <message>
        <source>Skull: be first to shout CRASH with your key, and the turn is yours.</source>
        <translation>Calavera: grita CRASH con tu tecla antes que nadie y el turno es tuyo.</translation>
    </message>
    <message>
        <source>Small cards are 1 to 10. Large cards are {cards}; you may take this many: {counts}.</source>
        <translation>Los números pequeños van del 1 al 10. Los grandes son {cards}; puedes tomar: {counts}.</translation>
    </message>
    <message>
        <source>Star, hand and skull</source>
        <translation>Estrella, mano y calavera</translation>
    </message>
    <message>
        <source>Star: anyone may call the length of a word they can see. The highest call spells it.</source>
        <translation>Estrella: cualquiera puede apostar cuántas letras tiene su palabra. La apuesta más alta la forma.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Iniciar o pausar el reloj; tirar los dados</translation>
    </message>
    <message>
        <source>That’s my number; send everyone’s answers</source>
        <translation>Mi resultado; enviar todas las respuestas</translation>
    </message>
    <message>
        <source>The app draws a target that can be reached, {low} to {high}.</source>
        <translation>La app sortea un objetivo alcanzable, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The app draws a target, {low} to {high}.</source>
        <translation>La app sortea un objetivo, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The chooser calls vowel or consonant for {cards} cards, then starts the clock.</source>
        <translation>Quien elige pide vocal o consonante para {cards} cartas y luego inicia el reloj.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Quien elige toma seis cartas y luego inicia el reloj.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>El reloj siempre corre hasta el final.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you act.</source>
        <translation>Los dados deben formar la palabra que representas.</translation>
    </message>
    <message>
        <source>The dictionary is “{name}”. Plurals count; names and abbreviations do not.</source>
        <translation>El diccionario es «{name}». Valen los plurales, pero no los nombres propios ni las abreviaturas.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>The letters are jumbled. Find the word that uses them all.</source>
        <translation>Las letras están desordenadas. Encuentra la palabra que las usa todas.</translation>
    </message>
    <message>
        <source>The player after the chooser sets a secret target, {low} to {high}.</source>
        <translation>Quien va después de quien elige fija un objetivo secreto, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The same answer; more time; peek at a word to mime</source>
        <translation>La misma respuesta; más tiempo; ver la palabra de la mímica</translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>La palabra CRASH da 5 puntos y otro turno. ¡CRASHWORD gana la partida!</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Each round, it is the next player.</source>
        <translation>Elige primero quien sea más joven. En cada ronda, le toca a quien sigue.</translation>
    </message>
    <message>
        <source>The youngest is the first chooser. Take turns for each kind of round.</source>
        <translation>Elige primero quien sea más joven. Luego, por turnos en cada tipo de ronda.</translation>
    </message>
    <message>
        <source>There is no time limit: go on when everyone is ready.</source>
        <translation>No hay límite de tiempo: se sigue cuando todos estén listos.</translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n consonant(s).</source>
        <translation>
            <numerusform>Debe haber al menos %n consonante.</numerusform>
            <numerusform>Debe haber al menos %n consonantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There must be at least %n vowel(s).</source>
        <translation>
            <numerusform>Debe haber al menos %n vocal.</numerusform>
            <numerusform>Debe haber al menos %n vocales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time and words</source>
        <translation>Tiempo y palabras</translation>
    </message>
    <message>
        <source>To score, show how you did it, or have it checked on paper. A wrong sum gets nothing.</source>
        <translation>Para puntuar, enseña tus cuentas o deja que las revisen en papel. Si están mal, no sumas nada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Whatever your plaque says: claim, buzz, call, guess or CRASH</source>
        <translation>Lo que diga junto a tu nombre: responder, pulsar, apostar, adivinar o CRASH</translation>
    </message>
    <message>
        <source>Whoever has the best presses their key and enters it. Then the others may match or beat it.</source>
        <translation>Quien tenga la mejor pulsa su tecla y la escribe. Luego los demás pueden igualarla o mejorarla.</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Los comodines valen para las dos. CRASHWORD suma 9.</translation>
    </message>
    <message numerus="yes">
        <source>Write it down. Every right answer gets %n point(s).</source>
        <translation>
            <numerusform>Escríbela. Cada acierto da %n punto.</numerusform>
            <numerusform>Escríbela. Cada acierto da %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write your answer on paper. After the bell, compare them aloud.</source>
        <translation>Escribe tu respuesta en papel. Tras el timbre, se comparan en voz alta.</translation>
    </message>
    <message>
        <source>Wrong: you are out of this round, and the others carry on.</source>
        <translation>Si fallas, quedas fuera de esta ronda y los demás siguen.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to think.</source>
        <translation>
            <numerusform>Tienes %n segundo para pensar.</numerusform>
            <numerusform>Tienes %n segundos para pensar.</numerusform>
        </translation>
    </message>
    <message>
        <source>You keep the wilds and roll the letter dice again.</source>
        <translation>Te quedas los comodines y vuelves a tirar los dados de letras.</translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.</source>
        <translation>
            <numerusform>Pierdes %n punto por una palabra incorrecta, ninguna palabra, una mímica fallida o un CRASH falso.</numerusform>
            <numerusform>Pierdes %n puntos por una palabra incorrecta, ninguna palabra, una mímica fallida o un CRASH falso.</numerusform>
        </translation>
    </message>
    <message>
        <source>You may act any real word, whatever the dice show.</source>
        <translation>Puedes representar cualquier palabra real, salga lo que salga en los dados.</translation>
    </message>
    <message>
        <source>You may use fractions on the way.</source>
        <translation>Puedes usar fracciones por el camino.</translation>
    </message>
    <message numerus="yes">
        <source>You then have %n second(s) to type your word.</source>
        <translation>
            <numerusform>Luego tienes %n segundo para escribir tu palabra.</numerusform>
            <numerusform>Luego tienes %n segundos para escribir tu palabra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your house rules</source>
        <translation>Tus reglas de casa</translation>
    </message>
    <message>
        <source>Your key calls one more than the highest call. + and − change it.</source>
        <translation>Tu tecla apuesta una más que la apuesta más alta. + y − la cambian.</translation>
    </message>
    <message>
        <source>Your own key</source>
        <translation>Tu tecla</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>{mark} marks our own ruling, where the box does not say.</source>
        <translation>{mark} señala una decisión nuestra, donde la caja no dice nada.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule}: {value} (en la caja: {box})</translation>
    </message>
    <message>
        <source>{rule}: {value} (our ruling: {box})</source>
        <translation>{rule}: {value} (decisión nuestra: {box})</translation>
    </message>
</context>
<context>
    <name>importing</name>
    <message>
        <source>At colons</source>
        <translation>Por los dos puntos</translation>
    </message>
    <message>
        <source>At commas</source>
        <translation>Por las comas</translation>
    </message>
    <message>
        <source>At dashes</source>
        <translation>Por los guiones</translation>
    </message>
    <message>
        <source>At semicolons</source>
        <translation>Por los puntos y coma</translation>
    </message>
    <message>
        <source>At spaces</source>
        <translation>Por los espacios</translation>
    </message>
    <message>
        <source>At tabs</source>
        <translation>Por los tabuladores</translation>
    </message>
    <message>
        <source>At upright bars</source>
        <translation>Por las barras verticales</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>Do not split</source>
        <translation>No separar</translation>
    </message>
    <message>
        <source>Heading rows</source>
        <translation>Filas de encabezado</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>No se deja nada fuera.</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>Abriendo {name}…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Split into columns</source>
        <translation>Separar en columnas</translation>
    </message>
    <message>
        <source>Text files and spreadsheets (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</source>
        <translation>Archivos de texto y hojas de cálculo (*.txt *.csv *.tsv *.dic *.xlsx *.xls *.ods)</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>There is nothing to import.</source>
        <translation>No hay nada que importar.</translation>
    </message>
    <message>
        <source>Tick the columns to take. Whatever is crossed out will be left out.</source>
        <translation>Marca las columnas que quieres. Lo tachado se dejará fuera.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Intro</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Delete the last one</source>
        <translation>Borrar lo último</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>PgDn</source>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>league</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Against {name}: {ahead} ahead, {level} level, {behind} behind</source>
        <translation>Contra {name}: {ahead} por delante, {level} en empate, {behind} por detrás</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Detrás</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Ambos juegos</translation>
    </message>
    <message>
        <source>Every game that two or more of you finish counts here.</source>
        <translation>Aquí cuenta toda partida que terminen dos o más personas.</translation>
    </message>
    <message>
        <source>Family league</source>
        <translation>Liga familiar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>How often each has finished ahead of the other</source>
        <translation>Cuántas veces ha quedado cada cual por delante</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>No games yet in {period}</source>
        <translation>{period}: aún no hay partidas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>lately</source>
        <translation>últimas</translation>
    </message>
    <message>
        <source>win</source>
        <comment>under a 1</comment>
        <translation>victoria</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>under a figure</comment>
        <translation>victorias</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name}, cara a cara</translation>
    </message>
    <message>
        <source>{period}: {name} is top</source>
        <translation>{period}: {name} va en cabeza</translation>
    </message>
</context>
<context>
    <name>look_up</name>
    <message>
        <source>Dictionary: {name}</source>
        <translation>Diccionario: {name}</translation>
    </message>
    <message>
        <source>Look it up online</source>
        <translation>Buscar en internet</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>One of your allowed words</source>
        <translation>Una palabra de casa que siempre vale</translation>
    </message>
    <message>
        <source>One of your banned words</source>
        <translation>Una palabra de casa que nunca vale</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <translation>{reason}; sí figura: {words}</translation>
    </message>
    <message>
        <source>✓ {word} is allowed</source>
        <translation>✓ {word} vale</translation>
    </message>
    <message>
        <source>✗ {word} is not allowed</source>
        <translation>✗ {word} no vale</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>&amp;Amend an answer…</source>
        <translation>&amp;Corregir una respuesta…</translation>
    </message>
    <message>
        <source>&amp;Board for the room</source>
        <translation>Pi&amp;zarra de clase</translation>
    </message>
    <message>
        <source>&amp;Deal this puzzle anew…</source>
        <translation>&amp;Repartir de nuevo…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand…</source>
        <translation>Poner cartas a &amp;mano…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Finish now…</source>
        <translation>&amp;Terminar ya…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>I&amp;nicio</translation>
    </message>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Reglas de casa…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Join the game…</source>
        <translation>&amp;Unirse a la partida…</translation>
    </message>
    <message>
        <source>&amp;Look up a word…</source>
        <translation>&amp;Buscar una palabra…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>&amp;Abrir una partida…</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Words and conundrums…</source>
        <translation>Palabras y &amp;enigmas…</translation>
    </message>
    <message>
        <source>C&amp;ome back</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>Dail&amp;y puzzle…</source>
        <translation>&amp;Reto del día…</translation>
    </message>
    <message>
        <source>Family &amp;league</source>
        <translation>&amp;Liga familiar</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>New &amp;Countdown…</source>
        <translation>Jugar a &amp;Countdown…</translation>
    </message>
    <message>
        <source>New Crash&amp;word…</source>
        <translation>Jugar a Crash&amp;word…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>P&amp;ractice…</source>
        <translation>&amp;Practicar…</translation>
    </message>
    <message>
        <source>S&amp;it out</source>
        <translation>D&amp;escansar</translation>
    </message>
    <message>
        <source>Saved games (*.json)</source>
        <translation>Partidas guardadas (*.json)</translation>
    </message>
    <message>
        <source>Second window for a &amp;television</source>
        <translation>Segunda ventana para la &amp;tele</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message>
        <source>--count must be from 1 to {most}</source>
        <translation>--count debe ir de 1 a {most}</translation>
    </message>
    <message>
        <source>--names applies only to the pad</source>
        <translation>--names solo se aplica a pad</translation>
    </message>
    <message>
        <source>Enchant cannot open the dictionary {name}</source>
        <translation>no se puede abrir el diccionario {name} con Enchant</translation>
    </message>
    <message>
        <source>a card comes first, and then a sign</source>
        <translation>primero va una carta y luego un signo</translation>
    </message>
    <message>
        <source>a card has one scramble, so {scramble} is used and not {others}</source>
        <translation>una carta tiene una sola mezcla, así que se usa {scramble} y no {others}</translation>
    </message>
    <message>
        <source>a class list can have at most {most} names</source>
        <translation>una lista de clase puede tener como mucho {most} nombres</translation>
    </message>
    <message>
        <source>a closing bracket {bracket} is missing</source>
        <translation>falta un paréntesis de cierre {bracket}</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>a head start goes from 0 to {most} points</source>
        <translation>la ventaja va de 0 a {most} puntos</translation>
    </message>
    <message>
        <source>a line can have at most {longest} characters</source>
        <translation>una línea puede tener como mucho {longest} caracteres</translation>
    </message>
    <message>
        <source>a line has the letters, and then one word or none</source>
        <translation>cada línea lleva las letras y luego una palabra o ninguna</translation>
    </message>
    <message>
        <source>a line is the cards, then the target, then any working after a colon</source>
        <translation>cada línea lleva las cartas, el objetivo y, si las hay, las cuentas tras dos puntos</translation>
    </message>
    <message>
        <source>a name can have at most {longest} characters</source>
        <translation>un nombre puede tener como mucho {longest} caracteres</translation>
    </message>
    <message>
        <source>a name cannot have tabs, line breaks or other unprintable characters</source>
        <translation>un nombre no puede tener tabuladores, saltos de línea ni otros caracteres no imprimibles</translation>
    </message>
    <message>
        <source>a name or abbreviation, by its capitals</source>
        <translation>nombre propio o abreviatura, por sus mayúsculas</translation>
    </message>
    <message>
        <source>a number is missing after {sign}</source>
        <translation>falta un número después de {sign}</translation>
    </message>
    <message>
        <source>a number is missing before {sign}</source>
        <translation>falta un número antes de {sign}</translation>
    </message>
    <message>
        <source>a number is missing between {first} and {second}</source>
        <translation>falta un número entre {first} y {second}</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>a row of totals</source>
        <translation>fila de totales</translation>
    </message>
    <message>
        <source>a seat key cannot be a letter, because letters are for typing words</source>
        <translation>tu tecla no puede ser una letra, porque las letras son para escribir palabras</translation>
    </message>
    <message>
        <source>a sign is missing after {after}</source>
        <translation>falta un signo después de {after}</translation>
    </message>
    <message>
        <source>a spell checker cannot list its words, so there may be longer ones</source>
        <translation>un corrector no puede listar sus palabras, así que puede haber otras más largas</translation>
    </message>
    <message>
        <source>a step needs a number, a sign and another number</source>
        <translation>un paso necesita un número, un signo y otro número</translation>
    </message>
    <message>
        <source>a step needs two different cards</source>
        <translation>un paso necesita dos cartas distintas</translation>
    </message>
    <message>
        <source>a sum is missing in brackets or beside =</source>
        <translation>falta una cuenta entre paréntesis o junto a =</translation>
    </message>
    <message>
        <source>a title can have at most {longest} printable characters</source>
        <translation>un título puede tener como mucho {longest} caracteres imprimibles</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>título o encabezado</translation>
    </message>
    <message>
        <source>a word can be mended by one slip only, and never made longer</source>
        <translation>solo se puede arreglar un despiste por palabra, y nunca alargarla</translation>
    </message>
    <message>
        <source>a word has 1 to {longest} letters of the dictionary’s alphabet</source>
        <translation>una palabra tiene de 1 a {longest} letras del alfabeto del diccionario</translation>
    </message>
    <message>
        <source>a word has only the letters of the dictionary’s alphabet</source>
        <translation>una palabra solo tiene letras del alfabeto del diccionario</translation>
    </message>
    <message>
        <source>a word needs at least {shortest} letters</source>
        <translation>una palabra necesita al menos {shortest} letras</translation>
    </message>
    <message>
        <source>accepted by the table</source>
        <translation>aceptada por la mesa</translation>
    </message>
    <message>
        <source>an answer can have at most {longest} characters</source>
        <translation>una respuesta puede tener como mucho {longest} caracteres</translation>
    </message>
    <message>
        <source>another player is already called {name}</source>
        <translation>ya hay alguien que se llama {name}</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>cannot move or delete {path}: {cause}</source>
        <translation>no se puede mover ni borrar {path}: {cause}</translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>no se puede leer {path}: {cause}</translation>
    </message>
    <message>
        <source>cannot read “{text}”: use numbers, brackets and + − × ÷</source>
        <translation>no se entiende «{text}»: usa números, paréntesis y + − × ÷</translation>
    </message>
    <message>
        <source>cannot write {path}: {cause}</source>
        <translation>no se puede escribir {path}: {cause}</translation>
    </message>
    <message>
        <source>computer levels go from 1 to {levels}</source>
        <translation>los niveles del ordenador van de 1 a {levels}</translation>
    </message>
    <message>
        <source>conundrums: {count}</source>
        <translation>enigmas: {count}</translation>
    </message>
    <message>
        <source>every cell was taken as a name of its own; to take only some columns, head them “name”, or “first name” and “surname”</source>
        <translation>cada celda se tomó como un nombre; para tomar solo algunas columnas, titúlalas «nombre», o «nombre» y «apellidos»</translation>
    </message>
    <message>
        <source>every column was taken; to take only one, give it the heading “word”</source>
        <translation>se tomaron todas las columnas; para tomar solo una, titúlala «palabra»</translation>
    </message>
    <message>
        <source>every player needs a name</source>
        <translation>todos necesitan un nombre</translation>
    </message>
    <message>
        <source>four of a colour: {name} has four wilds</source>
        <translation>cuatro del mismo color: {name} tiene cuatro comodines</translation>
    </message>
    <message>
        <source>garbled (save the file as UTF-8)</source>
        <translation>texto ilegible (guarda el archivo como UTF-8)</translation>
    </message>
    <message>
        <source>getting the {name} word list ready; this is done only once</source>
        <translation>preparando la lista de palabras {name}; solo se hace una vez</translation>
    </message>
    <message>
        <source>give 1 to {most} cards</source>
        <translation>pon de 1 a {most} cartas</translation>
    </message>
    <message>
        <source>give 1 to {most} letters of the dictionary’s alphabet, with ? for a wild</source>
        <translation>pon de 1 a {most} letras del alfabeto del diccionario, con ? para un comodín</translation>
    </message>
    <message>
        <source>give a name of 1 to {longest} printable characters</source>
        <translation>pon un nombre de 1 a {longest} caracteres imprimibles</translation>
    </message>
    <message>
        <source>give the cards and then --target N</source>
        <translation>pon las cartas y luego --target N</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>dificultades</translation>
    </message>
    <message>
        <source>in a column that is not ticked</source>
        <translation>en una columna sin marcar</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>está en el diccionario</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles anidados</translation>
    </message>
    <message>
        <source>left out as {cause} ({count}, from line {line}): {examples}</source>
        <translation>se deja fuera, {cause} ({count}, desde la línea {line}): {examples}</translation>
    </message>
    <message>
        <source>left out in column {column} ({count}, from line {line}): {examples}</source>
        <translation>se deja fuera en la columna {column} ({count}, desde la línea {line}): {examples}</translation>
    </message>
    <message>
        <source>left out in columns {columns} ({count}, from line {line}): {examples}</source>
        <translation>se deja fuera en las columnas {columns} ({count}, desde la línea {line}): {examples}</translation>
    </message>
    <message>
        <source>left out on the sheet “{name}” ({count})</source>
        <translation>se deja fuera en la hoja «{name}» ({count})</translation>
    </message>
    <message>
        <source>line {line} kept, with a warning: {cause}</source>
        <translation>línea {line} conservada, con un aviso: {cause}</translation>
    </message>
    <message>
        <source>line {line} skipped: {cause}</source>
        <translation>línea {line} omitida: {cause}</translation>
    </message>
    <message>
        <source>line {line} was read as a title or heading: “{text}”</source>
        <translation>la línea {line} se leyó como título o encabezado: «{text}»</translation>
    </message>
    <message>
        <source>more than a card needs</source>
        <translation>más de lo que necesita una carta</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>names: {count}</source>
        <translation>nombres: {count}</translation>
    </message>
    <message>
        <source>no column is ticked</source>
        <translation>no hay ninguna columna marcada</translation>
    </message>
    <message>
        <source>no game has been saved yet</source>
        <translation>aún no se ha guardado ninguna partida</translation>
    </message>
    <message>
        <source>no number</source>
        <translation>sin número</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>no existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>no word</source>
        <translation>sin palabra</translation>
    </message>
    <message>
        <source>nobody called on the star that {name} rolled</source>
        <translation>nadie apostó en la estrella de {name}</translation>
    </message>
    <message>
        <source>not a name</source>
        <translation>no es un nombre</translation>
    </message>
    <message>
        <source>not easy, medium or hard</source>
        <translation>no es easy, medium ni hard</translation>
    </message>
    <message>
        <source>not enough wilds for {letters}</source>
        <translation>faltan comodines para {letters}</translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>no está en el diccionario</translation>
    </message>
    <message>
        <source>not one word of the cards' letters</source>
        <translation>no es una sola palabra con las letras de las cartas</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>other cells left out: {count}</source>
        <translation>otras celdas que se dejan fuera: {count}</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>permission denied, or another program has it open</source>
        <translation>permiso denegado, o lo tiene abierto otro programa</translation>
    </message>
    <message>
        <source>scrambles</source>
        <translation>mezclas</translation>
    </message>
    <message>
        <source>show the sum that makes your number</source>
        <translation>enseña la cuenta que da tu resultado</translation>
    </message>
    <message>
        <source>skipped as {cause} ({count}, from line {line}): {examples}</source>
        <translation>se omite, {cause} ({count}, desde la línea {line}): {examples}</translation>
    </message>
    <message>
        <source>skipped: {count}</source>
        <translation>omisiones: {count}</translation>
    </message>
    <message>
        <source>some puzzles could not be dealt at the grade asked for, and show none ({count})</source>
        <translation>algunos retos no salieron con la dificultad pedida y no indican ninguna ({count})</translation>
    </message>
    <message>
        <source>something unfit for children can be read in the scramble {scramble}</source>
        <translation>en la mezcla {scramble} se lee algo no apto para niños</translation>
    </message>
    <message>
        <source>something went wrong in the app ({error}), and the log could not be kept: {cause}</source>
        <translation>algo ha fallado en la app ({error}) y no se pudo guardar el registro: {cause}</translation>
    </message>
    <message>
        <source>something went wrong in the app; the details are in {path}</source>
        <translation>algo ha fallado en la app; los detalles están en {path}</translation>
    </message>
    <message>
        <source>struck out by the table</source>
        <translation>rechazada por la mesa</translation>
    </message>
    <message>
        <source>teams need at least {fewest} people</source>
        <translation>para hacer equipos hacen falta al menos {fewest} personas</translation>
    </message>
    <message>
        <source>that cannot be done now</source>
        <translation>eso no se puede hacer ahora</translation>
    </message>
    <message>
        <source>that die is in use, or shows another letter</source>
        <translation>ese dado ya se usa o muestra otra letra</translation>
    </message>
    <message>
        <source>that would be {pages} pages, and the limit is {most}; ask for fewer copies</source>
        <translation>serían {pages} páginas y el límite es {most}; pide menos copias</translation>
    </message>
    <message>
        <source>the answer on the card</source>
        <translation>la solución de la carta</translation>
    </message>
    <message>
        <source>the answer {answer} may not be fit for children</source>
        <translation>puede que la solución {answer} no sea apta para niños</translation>
    </message>
    <message>
        <source>the board needs exactly {count} letters</source>
        <translation>hacen falta exactamente {count} letras</translation>
    </message>
    <message>
        <source>the board needs {count} numbers, each from 1 to {largest}</source>
        <translation>hacen falta {count} números, cada uno de 1 a {largest}</translation>
    </message>
    <message>
        <source>the bracket {bracket} has no partner</source>
        <translation>el paréntesis {bracket} no tiene pareja</translation>
    </message>
    <message>
        <source>the card needs {fewest} to {most} letters</source>
        <translation>la carta necesita de {fewest} a {most} letras</translation>
    </message>
    <message>
        <source>the cards already picked do not allow {count} large</source>
        <translation>con las cartas ya elegidas, los grandes no pueden ser {count}</translation>
    </message>
    <message>
        <source>the dice cannot land like that</source>
        <translation>los dados no pueden caer así</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>el disco es de solo lectura</translation>
    </message>
    <message>
        <source>the game in {path} is past the limit of {moves} moves, or {actions} with keystrokes</source>
        <translation>la partida de {path} supera el límite de {moves} jugadas, o {actions} con las pulsaciones</translation>
    </message>
    <message>
        <source>the head start for {name} must be below the winning score of {score}</source>
        <translation>la ventaja de {name} debe ser menor que la meta de {score}</translation>
    </message>
    <message>
        <source>the length of {answer} is {length}, not {fewest} to {most} letters</source>
        <translation>la longitud de {answer} es {length}, no de {fewest} a {most} letras</translation>
    </message>
    <message>
        <source>the letters of {answer} also spell {others}</source>
        <translation>las letras de {answer} también forman {others}</translation>
    </message>
    <message>
        <source>the list has no names; put one on each line</source>
        <translation>la lista no tiene nombres; pon uno por línea</translation>
    </message>
    <message>
        <source>the name {name} is already in use</source>
        <translation>el nombre {name} ya está en uso</translation>
    </message>
    <message>
        <source>the name {name} is built in; choose another</source>
        <translation>el nombre {name} está reservado; elige otro</translation>
    </message>
    <message>
        <source>the number of large cards must be {counts}</source>
        <translation>números grandes permitidos: {counts}</translation>
    </message>
    <message>
        <source>the pack is too small, so conundrums repeat (different ones: {count})</source>
        <translation>el mazo es muy pequeño, así que se repiten enigmas (distintos: {count})</translation>
    </message>
    <message>
        <source>the printer did not take the pages; check it, or save them as a PDF</source>
        <translation>la impresora no aceptó las páginas; revísala o guárdalas en PDF</translation>
    </message>
    <message>
        <source>the printer refused the pages ({cause}); check it, or save them as a PDF</source>
        <translation>la impresora rechazó las páginas ({cause}); revísala o guárdalas en PDF</translation>
    </message>
    <message>
        <source>the rest must be consonants, to make at least {fewest}</source>
        <translation>el resto deben ser consonantes, para tener al menos {fewest}</translation>
    </message>
    <message>
        <source>the rest must be vowels, to make at least {fewest}</source>
        <translation>el resto deben ser vocales, para tener al menos {fewest}</translation>
    </message>
    <message>
        <source>the scramble is the same as the answer, {answer}</source>
        <translation>la mezcla es igual que la solución, {answer}</translation>
    </message>
    <message>
        <source>the scramble {scramble} does not have the same letters as {answer}</source>
        <translation>la mezcla {scramble} no tiene las mismas letras que {answer}</translation>
    </message>
    <message>
        <source>the table can overrule the dictionary, but not the cards</source>
        <translation>la mesa manda sobre el diccionario, pero no sobre las cartas</translation>
    </message>
    <message>
        <source>the table can rule only on the last word, until the next roll</source>
        <translation>la mesa solo puede decidir sobre la última palabra, hasta la próxima tirada</translation>
    </message>
    <message>
        <source>the target must be from {low} to {high}</source>
        <translation>el objetivo debe ir de {low} a {high}</translation>
    </message>
    <message>
        <source>the two cells of each row were joined into one name; to put the first name first, head the columns “first name” and “surname”</source>
        <translation>las dos celdas de cada fila se unieron en un nombre; para que el nombre vaya primero, titula las columnas «nombre» y «apellidos»</translation>
    </message>
    <message>
        <source>the version should be {version}</source>
        <translation>la versión debe ser {version}</translation>
    </message>
    <message>
        <source>the window cannot open: {cause}; it needs a screen and Qt's system libraries, which packaging/launch.py installs</source>
        <translation>no se puede abrir la ventana: {cause}; necesita una pantalla y las bibliotecas de sistema de Qt, que instala packaging/launch.py</translation>
    </message>
    <message>
        <source>the word must be as long as the call, which is {length}</source>
        <translation>la palabra debe ser tan larga como la apuesta: {length}</translation>
    </message>
    <message>
        <source>the word to mime must come from the dice and wilds</source>
        <translation>la palabra de la mímica debe salir de los dados y comodines</translation>
    </message>
    <message>
        <source>the working ends on {value}, which is not whole</source>
        <translation>las cuentas acaban en {value}, que no es entero</translation>
    </message>
    <message>
        <source>the working makes {value}</source>
        <translation>las cuentas dan {value}</translation>
    </message>
    <message>
        <source>the working makes {value}, not {declared}</source>
        <translation>las cuentas dan {value}, no {declared}</translation>
    </message>
    <message>
        <source>the working makes {value}, which is {away} away from {target}</source>
        <translation>las cuentas dan {value}, a {away} de {target}</translation>
    </message>
    <message>
        <source>the working was wrong</source>
        <translation>las cuentas estaban mal</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>no hay reglas guardadas con el nombre {name}</translation>
    </message>
    <message>
        <source>there are only {count} cards</source>
        <translation>solo hay {count} cartas</translation>
    </message>
    <message>
        <source>there are only {count} of the letter {letter}</source>
        <translation>la letra {letter} solo está {count} veces</translation>
    </message>
    <message>
        <source>there are only {count} of the number {number}</source>
        <translation>el número {number} solo está {count} veces</translation>
    </message>
    <message>
        <source>there is no answer</source>
        <translation>falta la solución</translation>
    </message>
    <message>
        <source>there is no card in that place</source>
        <translation>ahí no hay ninguna carta</translation>
    </message>
    <message>
        <source>there is no class list called {name}</source>
        <translation>no hay ninguna lista de clase llamada {name}</translation>
    </message>
    <message>
        <source>there is no conundrum pack called {name}</source>
        <translation>no hay ningún mazo de enigmas llamado {name}</translation>
    </message>
    <message>
        <source>there is no dictionary “{name}”; choose from {names}</source>
        <translation>no existe el diccionario «{name}»; elige entre {names}</translation>
    </message>
    <message>
        <source>there is no file {path}</source>
        <translation>no existe el archivo {path}</translation>
    </message>
    <message>
        <source>there is no game called {name}</source>
        <translation>no hay ningún juego llamado {name}</translation>
    </message>
    <message>
        <source>there is no hint to give this time</source>
        <translation>esta vez no hay ninguna pista</translation>
    </message>
    <message>
        <source>there is no house rule {key}; the nearest is {nearest}</source>
        <translation>no existe la regla {key}; la más parecida es {nearest}</translation>
    </message>
    <message>
        <source>there is no imported word list called {name}</source>
        <translation>no hay ninguna lista importada llamada {name}</translation>
    </message>
    <message>
        <source>there is no preset, saved set or file called {name}; the presets are {presets}</source>
        <translation>no hay reglas predefinidas, guardadas ni archivo con el nombre {name}; las predefinidas son {presets}</translation>
    </message>
    <message>
        <source>there is no such card</source>
        <translation>esa carta no existe</translation>
    </message>
    <message>
        <source>there is no such round</source>
        <translation>esa ronda no existe</translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation>ese sitio no existe</translation>
    </message>
    <message>
        <source>there is no text on the clipboard; copy the list in the other program first</source>
        <translation>no hay texto en el portapapeles; copia antes la lista en el otro programa</translation>
    </message>
    <message>
        <source>there is no working</source>
        <translation>faltan las cuentas</translation>
    </message>
    <message>
        <source>there is no {letter}</source>
        <translation>no hay ninguna {letter}</translation>
    </message>
    <message>
        <source>there is no {number}</source>
        <translation>no hay ningún {number}</translation>
    </message>
    <message>
        <source>there is only one {letter}</source>
        <translation>solo hay una {letter}</translation>
    </message>
    <message>
        <source>there is only one {number}</source>
        <translation>solo hay un {number}</translation>
    </message>
    <message>
        <source>these house rules are for a newer version of the app</source>
        <translation>estas reglas son para una versión más nueva de la app</translation>
    </message>
    <message>
        <source>this Hunspell file holds stems, so most plurals and other endings are missing; to have them, install it for Enchant instead</source>
        <translation>este archivo de Hunspell contiene raíces, así que faltan casi todos los plurales y terminaciones; para tenerlos, instálalo para Enchant</translation>
    </message>
    <message>
        <source>this computer has no fonts to print with</source>
        <translation>este ordenador no tiene fuentes para imprimir</translation>
    </message>
    <message>
        <source>this game has only {most} seats: tap someone to free one</source>
        <translation>este juego solo tiene {most} sitios: toca a alguien para liberar uno</translation>
    </message>
    <message>
        <source>this game needs {fewest} to {most} players</source>
        <translation>este juego necesita de {fewest} a {most} jugadores</translation>
    </message>
    <message>
        <source>this version has no such alphabet</source>
        <translation>esta versión no tiene ese alfabeto</translation>
    </message>
    <message>
        <source>those are not the letters on the card</source>
        <translation>esas no son las letras de la carta</translation>
    </message>
    <message>
        <source>time is up: {word} can be finished or shortened, but not begun again</source>
        <translation>se acabó el tiempo: puedes terminar o acortar {word}, pero no empezar otra</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>demasiado largo</translation>
    </message>
    <message>
        <source>two players are called {name}</source>
        <translation>hay dos personas que se llaman {name}</translation>
    </message>
    <message>
        <source>two players have the key {key}</source>
        <translation>hay dos personas con la tecla {key}</translation>
    </message>
    <message>
        <source>type a whole number from 1 to {largest}, or nothing</source>
        <translation>escribe un número entero de 1 a {largest}, o nada</translation>
    </message>
    <message>
        <source>warnings: {count}</source>
        <translation>avisos: {count}</translation>
    </message>
    <message>
        <source>with -, each line gives its own cards, target and working</source>
        <translation>con -, cada línea lleva sus cartas, su objetivo y sus cuentas</translation>
    </message>
    <message>
        <source>with -, each word goes on its line, not in --word</source>
        <translation>con -, cada palabra va en su línea, no en --word</translation>
    </message>
    <message>
        <source>words: {count}</source>
        <translation>palabras: {count}</translation>
    </message>
    <message>
        <source>working can have at most {longest} characters</source>
        <translation>las cuentas pueden tener como mucho {longest} caracteres</translation>
    </message>
    <message>
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>escribe una regla por línea, como clock_seconds = 45, y empieza las notas con #</translation>
    </message>
    <message>
        <source>{answer} is a duplicate of line {first}</source>
        <translation>{answer} ya aparece en la línea {first}</translation>
    </message>
    <message>
        <source>{answer} is not one word of the cards' letters</source>
        <translation>{answer} no es una sola palabra con las letras de las cartas</translation>
    </message>
    <message>
        <source>{away} away</source>
        <translation>a {away} del objetivo</translation>
    </message>
    <message>
        <source>{name} and {other} have sat at the same table, so they cannot be one player</source>
        <translation>{name} y {other} han jugado en la misma mesa, así que no son la misma persona</translation>
    </message>
    <message>
        <source>{name} can call from {fewest} to {most}</source>
        <translation>{name} puede apostar de {fewest} a {most}</translation>
    </message>
    <message>
        <source>{name} cannot be used, because {path} is damaged</source>
        <translation>no se puede usar {name} porque {path} está dañado</translation>
    </message>
    <message>
        <source>{name} cannot call any higher</source>
        <translation>{name} no puede apostar más</translation>
    </message>
    <message>
        <source>{name} cannot guess this mime</source>
        <translation>{name} no puede adivinar esta mímica</translation>
    </message>
    <message>
        <source>{name} could not spell the call</source>
        <translation>{name} no cumplió su apuesta</translation>
    </message>
    <message>
        <source>{name} gave up the mime</source>
        <translation>{name} dejó la mímica</translation>
    </message>
    <message>
        <source>{name} guessed {word}</source>
        <translation>{name} adivinó {word}</translation>
    </message>
    <message>
        <source>{name} is not on this computer any more, so {other} stands in for it</source>
        <translation>{name} ya no está en este ordenador, así que se usa {other}</translation>
    </message>
    <message>
        <source>{name} is on the list more than once, and each is kept</source>
        <translation>{name} está en la lista más de una vez, y se conservan todas</translation>
    </message>
    <message>
        <source>{name} made no word</source>
        <translation>{name} no formó ninguna palabra</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} representó {word}</translation>
    </message>
    <message>
        <source>{name} mimed {word}, but nobody guessed it</source>
        <translation>{name} representó {word}, pero nadie lo adivinó</translation>
    </message>
    <message>
        <source>{name} needs a colour that nobody else has</source>
        <translation>{name} necesita un color que no tenga nadie más</translation>
    </message>
    <message>
        <source>{name} needs a key that is on the keyboard</source>
        <translation>{name} necesita una tecla que esté en el teclado</translation>
    </message>
    <message>
        <source>{name} rolled no joker</source>
        <translation>{name} no sacó comodín</translation>
    </message>
    <message>
        <source>{name} rolled the hand again</source>
        <translation>{name} volvió a sacar la mano</translation>
    </message>
    <message>
        <source>{name} rolls the letter dice again</source>
        <translation>{name} vuelve a tirar los dados de letras</translation>
    </message>
    <message>
        <source>{name} shouted CRASH and stole the turn</source>
        <translation>{name} gritó CRASH y robó el turno</translation>
    </message>
    <message>
        <source>{name} shouted CRASH with no skull</source>
        <translation>{name} gritó CRASH sin calavera</translation>
    </message>
    <message>
        <source>{name} shouted at the wrong time and must keep quiet for now</source>
        <translation>{name} gritó a destiempo y debe callar por ahora</translation>
    </message>
    <message>
        <source>{name} spelled CRASH and has another turn</source>
        <translation>{name} formó CRASH y repite turno</translation>
    </message>
    <message>
        <source>{name} spelled CRASHWORD and wins</source>
        <translation>{name} formó CRASHWORD y gana</translation>
    </message>
    <message>
        <source>{name} spelled {word}</source>
        <translation>{name} formó {word}</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name} empieza</translation>
    </message>
    <message>
        <source>{name} tried {word}: {why}</source>
        <translation>{name} probó {word}: {why}</translation>
    </message>
    <message>
        <source>{name} was damaged and has been started afresh; the old file is kept as {path}</source>
        <translation>{name} estaba dañado y se ha creado de nuevo; el archivo antiguo queda en {path}</translation>
    </message>
    <message>
        <source>{name} was saved by a newer version of the app</source>
        <translation>{name} se guardó con una versión más nueva de la app</translation>
    </message>
    <message>
        <source>{option} does not apply to sheets, which show a game as it was played</source>
        <translation>{option} no se aplica a sheets, que muestra una partida tal como se jugó</translation>
    </message>
    <message>
        <source>{path} comes from a newer version of the app; it has not been changed</source>
        <translation>{path} es de una versión más nueva de la app; no se ha modificado</translation>
    </message>
    <message>
        <source>{path} has been changed by another copy of the app; open it again to carry on from there</source>
        <translation>otra copia de la app ha cambiado {path}; ábrelo de nuevo para seguir desde ahí</translation>
    </message>
    <message>
        <source>{path} has no conundrums; write one answer on each line</source>
        <translation>{path} no tiene enigmas; escribe una solución por línea</translation>
    </message>
    <message>
        <source>{path} has no names; on line {line}, {cause}</source>
        <translation>{path} no tiene nombres; en la línea {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no names; put one on each line</source>
        <translation>{path} no tiene nombres; pon uno por línea</translation>
    </message>
    <message>
        <source>{path} has no usable conundrum; on line {line}, {cause}</source>
        <translation>{path} no tiene ningún enigma válido; en la línea {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; on line {line}, {cause}</source>
        <translation>{path} no tiene palabras que se puedan formar con las cartas; en la línea {line}, {cause}</translation>
    </message>
    <message>
        <source>{path} has no words that the cards can spell; put one word on each line</source>
        <translation>{path} no tiene palabras que se puedan formar con las cartas; pon una palabra por línea</translation>
    </message>
    <message>
        <source>{path} is a try at a daily puzzle, and opens only from there</source>
        <translation>{path} es un intento de un reto del día, y solo se abre desde allí</translation>
    </message>
    <message>
        <source>{path} is another kind of document, has a password, or is damaged; save it as .xlsx, .ods, CSV or plain text</source>
        <translation>{path} es otro tipo de documento, tiene contraseña o está dañado; guárdalo como .xlsx, .ods, CSV o texto sin formato</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not one of this app's files ({cause}); it has not been changed</source>
        <translation>{path} está dañado o no es un archivo de esta app ({cause}); no se ha modificado</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {megabytes} MB</source>
        <translation>{path} supera el límite de {megabytes} MB</translation>
    </message>
    <message>
        <source>{path} is not a text file; save it as plain text or CSV</source>
        <translation>{path} no es un archivo de texto; guárdalo como texto sin formato o CSV</translation>
    </message>
    <message>
        <source>{path} is not a try at that day’s puzzle</source>
        <translation>{path} no es un intento del reto de ese día</translation>
    </message>
    <message>
        <source>{path} is not an ordinary file</source>
        <translation>{path} no es un archivo normal</translation>
    </message>
    <message>
        <source>{path} is open in another copy of the app</source>
        <translation>{path} está abierto en otra copia de la app</translation>
    </message>
    <message>
        <source>{path} is the file being printed from; give the PDF another name</source>
        <translation>{path} es el archivo que se está imprimiendo; pon otro nombre al PDF</translation>
    </message>
    <message>
        <source>{path} is too large to read: a sheet may span {millions} million cells; look for a stray cell far from the rest</source>
        <translation>{path} es demasiado grande: una hoja puede abarcar {millions} millones de celdas; busca una celda suelta lejos de las demás</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {megabytes} MB</source>
        <translation>{path}, una vez descomprimido, supera el límite de {megabytes} MB</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}</source>
        <translation>{path}, línea {line}: {cause}</translation>
    </message>
    <message>
        <source>{path}: {cause}</source>
        <translation>{path}: {cause}</translation>
    </message>
    <message>
        <source>{rule} has more than one value; keep one column of values, or put a list in one cell</source>
        <translation>{rule} tiene más de un valor; deja una sola columna de valores o pon la lista en una celda</translation>
    </message>
    <message>
        <source>{rule} was already given on line {first}</source>
        <translation>{rule} ya aparece en la línea {first}</translation>
    </message>
    <message>
        <source>{rule}: a bracket or a quotation mark is not closed</source>
        <translation>{rule}: falta cerrar un corchete o unas comillas</translation>
    </message>
    <message>
        <source>{rule}: a skull or a hand would show on nearly every roll, so the game might never end</source>
        <translation>{rule}: saldría una calavera o una mano en casi todas las tiradas y la partida podría no acabar nunca</translation>
    </message>
    <message>
        <source>{rule}: a value can have at most {longest} characters</source>
        <translation>{rule}: un valor puede tener como mucho {longest} caracteres</translation>
    </message>
    <message>
        <source>{rule}: a value cannot hold nested lists or tables</source>
        <translation>{rule}: un valor no puede tener listas ni tablas anidadas</translation>
    </message>
    <message>
        <source>{rule}: a word of {shortest} letters does not fit on {spaces} spaces</source>
        <translation>{rule}: una palabra de {shortest} letras no cabe en {spaces} casillas</translation>
    </message>
    <message>
        <source>{rule}: choose one of {choices}</source>
        <translation>{rule}: elige entre {choices}</translation>
    </message>
    <message>
        <source>{rule}: choose true or false</source>
        <translation>{rule}: elige true o false</translation>
    </message>
    <message>
        <source>{rule}: give a name of 1 to {longest} printable characters</source>
        <translation>{rule}: pon un nombre de 1 a {longest} caracteres imprimibles</translation>
    </message>
    <message>
        <source>{rule}: give a whole number from {low} to {high}</source>
        <translation>{rule}: pon un número entero de {low} a {high}</translation>
    </message>
    <message>
        <source>{rule}: give each letter once, with {low} to {high} cards, as in A15 E21 B2</source>
        <translation>{rule}: pon cada letra una vez, con entre {low} y {high} cartas, como A15 E21 B2</translation>
    </message>
    <message>
        <source>{rule}: give one or more different whole numbers from {low} to {high}</source>
        <translation>{rule}: pon uno o más números enteros distintos de {low} a {high}</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first</source>
        <translation>{rule}: pon dos números enteros de {low} a {high}, primero el menor</translation>
    </message>
    <message>
        <source>{rule}: give two whole numbers from {low} to {high}, the lower first, or [] for no limit</source>
        <translation>{rule}: pon dos números enteros de {low} a {high}, primero el menor, o [] para no poner límite</translation>
    </message>
    <message>
        <source>{rule}: give {fewest} to {most} rounds, each L (letters), N (numbers) or C (conundrum)</source>
        <translation>{rule}: pon de {fewest} a {most} rondas, cada una L (letras), N (números) o C (enigma)</translation>
    </message>
    <message>
        <source>{rule}: give {most} dice of {high} faces, each a letter, {star} star, {hand} hand or {skull} skull</source>
        <translation>{rule}: pon {most} dados de {high} caras, cada una una letra, {star} estrella, {hand} mano o {skull} calavera</translation>
    </message>
    <message>
        <source>{rule}: give {most} whole numbers, each from {low} to {high}</source>
        <translation>{rule}: pon {most} números enteros, cada uno de {low} a {high}</translation>
    </message>
    <message>
        <source>{rule}: the consonant pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule}: el montón de consonantes es muy pequeño: tiene {cards} y se pueden pedir {needed}</translation>
    </message>
    <message>
        <source>{rule}: the dice need at least {letters} letters, with {vowels} vowels and {consonants} consonants</source>
        <translation>{rule}: los dados necesitan al menos {letters} letras, con {vowels} vocales y {consonants} consonantes</translation>
    </message>
    <message>
        <source>{rule}: the vowel pile is too small: it has {cards}, and a chooser may call {needed}</source>
        <translation>{rule}: el montón de vocales es muy pequeño: tiene {cards} y se pueden pedir {needed}</translation>
    </message>
    <message>
        <source>{rule}: this dictionary has no letter {letter}</source>
        <translation>{rule}: este diccionario no tiene la letra {letter}</translation>
    </message>
    <message>
        <source>{rule}: {vowels} vowels and {consonants} consonants do not fit on {spaces} spaces</source>
        <translation>{rule}: las vocales ({vowels}) y las consonantes ({consonants}) no caben en {spaces} casillas</translation>
    </message>
    <message>
        <source>{scramble} is a word and {answer} is not; if scrambles come first, add the header scramble,answer</source>
        <translation>{scramble} es una palabra y {answer} no; si las mezclas van primero, añade el encabezado scramble,answer</translation>
    </message>
    <message>
        <source>{step} is below zero</source>
        <translation>{step} da menos de cero</translation>
    </message>
    <message>
        <source>{step} is not whole</source>
        <translation>{step} no da un número entero</translation>
    </message>
    <message>
        <source>{step} is zero, and every step must be above zero</source>
        <translation>{step} da cero, y cada paso debe dar más de cero</translation>
    </message>
    <message>
        <source>{step} is {value}</source>
        <translation>{step} da {value}</translation>
    </message>
    <message>
        <source>“{name}” was taken as a name; if it is a title, put the heading “name” above the names</source>
        <translation>«{name}» se tomó como un nombre; si es un título, pon el encabezado «nombre» encima de los nombres</translation>
    </message>
    <message>
        <source>“{text}” is not a card: a card is a whole number from 1 to {largest}</source>
        <translation>«{text}» no es una carta: una carta es un número entero de 1 a {largest}</translation>
    </message>
    <message>
        <source>“{text}” is not a target: a target is a whole number from 1 to {largest}</source>
        <translation>«{text}» no es un objetivo: un objetivo es un número entero de 1 a {largest}</translation>
    </message>
    <message>
        <source>“{text}” is {cause}</source>
        <translation>«{text}»: {cause}</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add someone</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Change {name}</source>
        <translation>Cambiar a {name}</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Seleccionado</translation>
    </message>
    <message>
        <source>Earlier people</source>
        <translation>Personas anteriores</translation>
    </message>
    <message>
        <source>Finding everyone who has played…</source>
        <translation>Buscando a quienes han jugado…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Guest {number}</source>
        <translation>Invitado {number}</translation>
    </message>
    <message>
        <source>More people</source>
        <translation>Más personas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Robot {number}</source>
        <translation>Robot {number}</translation>
    </message>
    <message>
        <source>casual</source>
        <comment>a computer's level</comment>
        <translation>aficionado</translation>
    </message>
    <message>
        <source>champion</source>
        <comment>a computer's level</comment>
        <translation>campeón</translation>
    </message>
    <message>
        <source>child</source>
        <comment>a computer's level</comment>
        <translation>infantil</translation>
    </message>
    <message>
        <source>expert</source>
        <comment>a computer's level</comment>
        <translation>experto</translation>
    </message>
    <message>
        <source>keen</source>
        <comment>a computer's level</comment>
        <translation>avanzado</translation>
    </message>
    <message>
        <source>key {key}</source>
        <translation>tecla {key}</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>sitio {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best streak: {count}</source>
        <translation>Mejor racha: {count}</translation>
    </message>
    <message>
        <source>Clock: off</source>
        <translation>Reloj: no</translation>
    </message>
    <message>
        <source>Clock: on</source>
        <translation>Reloj: sí</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Find the jumbled word</source>
        <translation>Encuentra la palabra desordenada</translation>
    </message>
    <message>
        <source>Get as close as the cards allow</source>
        <translation>Acércate todo lo posible</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Match the longest everyday word</source>
        <translation>Iguala la palabra común más larga</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Stop practising</source>
        <translation>Dejar de practicar</translation>
    </message>
    <message>
        <source>Streak: {count}</source>
        <translation>Racha: {count}</translation>
    </message>
    <message>
        <source>Tap your name, and then what you would like to practise.</source>
        <translation>Toca tu nombre y luego lo que quieras practicar.</translation>
    </message>
    <message>
        <source>To play along with the television, enter its cards by hand in any round.</source>
        <translation>Para jugar a la vez que la tele, pon sus cartas a mano en cualquier ronda.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>¿Quién practica?</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>practicando</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} de {maximum} posibles</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message>
        <source>(or {words})</source>
        <translation>(o {words})</translation>
    </message>
    <message>
        <source>(the closest possible, {away} away)</source>
        <translation>(lo más cerca posible, a {away})</translation>
    </message>
    <message>
        <source>A mime: a point a consonant to the mimer, a point a vowel to the guesser.</source>
        <translation>Mímica: un punto por consonante a quien actúa, uno por vocal a quien adivina.</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Una penalización resta {points}. Gana quien llegue antes a {score}.</translation>
    </message>
    <message numerus="yes">
        <source>A rare word of %n letter(s) exists</source>
        <translation>
            <numerusform>Hay una palabra rara de %n letra</numerusform>
            <numerusform>Hay una palabra rara de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoria compartida</translation>
    </message>
    <message>
        <source>A word: a point a letter. CRASH: another turn. CRASHWORD wins at once.</source>
        <translation>Palabra: un punto por letra. CRASH: otro turno. CRASHWORD gana al instante.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Answer key only</source>
        <translation>Solo las soluciones</translation>
    </message>
    <message>
        <source>Answer: {word}</source>
        <translation>Solución: {word}</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Black and white, with a key</source>
        <translation>Blanco y negro, con soluciones</translation>
    </message>
    <message>
        <source>Blank sheets to write on while you play. They follow your house rules.</source>
        <translation>Hojas en blanco para escribir mientras juegas. Siguen tus reglas de casa.</translation>
    </message>
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>¿Puedes usar %n letra o más?</numerusform>
            <numerusform>¿Puedes usar %n letras o más?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Cards to cut out, from the pack “{pack}”.</source>
        <translation>Cartas para recortar, del mazo «{pack}».</translation>
    </message>
    <message>
        <source>Cards: {cards}</source>
        <translation>Cartas: {cards}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Closest number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>El más cercano: {exact} si es exacto, {near} si está a {close} o menos, {far} si está a {wide} o menos.</translation>
    </message>
    <message>
        <source>Code {code}</source>
        <translation>Código {code}</translation>
    </message>
    <message>
        <source>Colour, for the red filter</source>
        <translation>Color, para el filtro rojo</translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Conundrum cards</source>
        <translation>Cartas de enigma</translation>
    </message>
    <message>
        <source>Conundrum: find the word that uses all the letters.</source>
        <translation>Enigma: encuentra la palabra que usa todas las letras.</translation>
    </message>
    <message>
        <source>Conundrum: {points}.</source>
        <translation>Enigma: {points}.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Cut along the dashes. The answers are on the key.</source>
        <translation>Recorta por las rayas. Las soluciones van en su propia hoja.</translation>
    </message>
    <message>
        <source>Deal different ones</source>
        <translation>Repartir otros</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Dados: {letters}</translation>
    </message>
    <message>
        <source>Easier: {words}</source>
        <translation>Más fácil: {words}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Every number: {exact} exact, {near} within {close}, {far} within {wide}.</source>
        <translation>Todo número: {exact} si es exacto, {near} si está a {close} o menos, {far} si está a {wide} o menos.</translation>
    </message>
    <message>
        <source>Every valid word: a point a letter, {points} for all {letters}.</source>
        <translation>Toda palabra válida: un punto por letra, {points} con las {letters}.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Total final</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Ventaja: {points}</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message numerus="yes">
        <source>Joined with %n point(s)</source>
        <translation>
            <numerusform>Se unió con %n punto</numerusform>
            <numerusform>Se unió con %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Letters: make the longest word you can. Use each card only once.</source>
        <translation>Letras: forma la palabra más larga que puedas. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Longer, but rare: {word}</source>
        <translation>Más larga, pero rara: {word}</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Palabra más larga: un punto por letra, {points} con las {letters}.</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Creando las páginas…</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Missed round {numbers}</source>
        <translation>Se perdió la ronda {numbers}</translation>
    </message>
    <message>
        <source>Missed rounds {numbers}</source>
        <translation>Se perdió las rondas {numbers}</translation>
    </message>
    <message>
        <source>Missed turn {numbers}</source>
        <translation>Se perdió el turno {numbers}</translation>
    </message>
    <message>
        <source>Missed turns {numbers}</source>
        <translation>Se perdió los turnos {numbers}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Sin nombres</translation>
    </message>
    <message>
        <source>No penalties. The first to {score} wins.</source>
        <translation>Sin penalizaciones. Gana quien llegue antes a {score}.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. A PDF prints from any other.</source>
        <translation>Este ordenador no tiene impresora. Un PDF se imprime desde cualquier otro.</translation>
    </message>
    <message>
        <source>No word was found</source>
        <translation>No se encontró ninguna palabra</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se ha guardado nada.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can with + − × ÷. Use each card only once.</source>
        <translation>Números: acércate al objetivo con + − × ÷. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Una página</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Página {number} de {pages}</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Print in colour and cut along the dashes. A red filter shows each answer.</source>
        <translation>Imprime en color y recorta por las rayas. Un filtro rojo muestra cada solución.</translation>
    </message>
    <message>
        <source>Printed {date}</source>
        <translation>Impreso el {date}</translation>
    </message>
    <message>
        <source>Printing was cancelled.</source>
        <translation>Se canceló la impresión.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Puzzle sheets</source>
        <translation>Hojas de retos</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Puzzles and answer key</source>
        <translation>Retos y soluciones</translation>
    </message>
    <message>
        <source>Puzzles only</source>
        <translation>Solo los retos</translation>
    </message>
    <message>
        <source>Puzzles to hand out, with the answer key on a page of its own.</source>
        <translation>Retos para repartir, con las soluciones en una página aparte.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar en PDF</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar en PDF…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Guardado en {path}</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Guardando {name}…</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Bloc de puntos</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Hojas de puntos</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>Total hasta ahora</translation>
    </message>
    <message>
        <source>Scores so far: the game is not finished</source>
        <translation>Puntos hasta ahora: la partida no ha terminado</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Stopped. Ask for fewer, or press Print or Save to carry on.</source>
        <translation>Detenido. Pide menos, o pulsa Imprimir o Guardar para seguir.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The backs of the cards. Print on both sides, turning on the long edge.</source>
        <translation>El dorso de las cartas. Imprime a doble cara, por el borde largo.</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
    <message>
        <source>The printer is stopped, so the pages wait in its queue.</source>
        <translation>La impresora está detenida, así que las páginas esperan en su cola.</translation>
    </message>
    <message>
        <source>The result, then a sheet for each player with their answers and points.</source>
        <translation>El resultado y una hoja por persona con sus respuestas y puntos.</translation>
    </message>
    <message>
        <source>There may be longer words</source>
        <translation>Puede haber palabras más largas</translation>
    </message>
    <message>
        <source>This game’s score sheets</source>
        <translation>Hojas de esta partida</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Two sheets on a page</source>
        <translation>Dos hojas por página</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Won by {name}</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>amended</source>
        <translation>corregido</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mi resultado</translation>
    </message>
    <message>
        <source>not entered</source>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>no juega</translation>
    </message>
    <message>
        <source>slip mended</source>
        <translation>despiste arreglado</translation>
    </message>
    <message>
        <source>table’s ruling</source>
        <translation>decisión de la mesa</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>working</source>
        <translation>cuentas</translation>
    </message>
    <message>
        <source>{kind}: grade</source>
        <translation>{kind}: dificultad</translation>
    </message>
    <message>
        <source>{target} from {cards}</source>
        <translation>{target} con {cards}</translation>
    </message>
    <message>
        <source>“Countdown” on their backs</source>
        <translation>«Countdown» en el dorso</translation>
    </message>
</context>
<context>
    <name>rule_editor</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a round: {kind}</source>
        <translation>Añadir una ronda: {kind}</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Inglés americano</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Como en la caja</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Inglés británico</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Changed to suit the language: {rules}.</source>
        <translation>Adaptado al idioma: {rules}.</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message numerus="yes">
        <source>Consonant pile: %n card(s)</source>
        <translation>
            <numerusform>Montón de consonantes: %n carta</numerusform>
            <numerusform>Montón de consonantes: %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dado {number}</translation>
    </message>
    <message>
        <source>Die {number}: {short} missing</source>
        <translation>Dado {number}: {short} por poner</translation>
    </message>
    <message>
        <source>Drag a card to move it. Keys: L (letters), N (numbers) and C (conundrum) add one, Space changes it, Delete removes it, Shift and an arrow move it.</source>
        <translation>Arrastra una carta para moverla. Teclas: L (letras), N (números) y C (enigma) añaden una, Espacio la cambia, Supr la quita, Mayús y una flecha la mueven.</translation>
    </message>
    <message>
        <source>Export house rules</source>
        <translation>Exportar reglas de casa</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
    </message>
    <message>
        <source>German</source>
        <translation>Alemán</translation>
    </message>
    <message>
        <source>Give these rules a name, to choose them again another day.</source>
        <translation>Pon nombre a estas reglas para elegirlas otro día.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de casa</translation>
    </message>
    <message>
        <source>House rules (*.toml *.txt *.csv)</source>
        <translation>Reglas de casa (*.toml *.txt *.csv)</translation>
    </message>
    <message>
        <source>House rules (*.toml)</source>
        <translation>Reglas de casa (*.toml)</translation>
    </message>
    <message>
        <source>Import house rules</source>
        <translation>Importar reglas de casa</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>In the box: {value}</source>
        <translation>En la caja: {value}</translation>
    </message>
    <message>
        <source>Left as you had it: {rules}.</source>
        <translation>Se deja como estaba: {rules}.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Our ruling: the box does not say</source>
        <translation>Decisión nuestra: la caja no dice nada</translation>
    </message>
    <message>
        <source>Our ruling: {value}</source>
        <translation>Decisión nuestra: {value}</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Partes de los juegos</translation>
    </message>
    <message>
        <source>Play by</source>
        <translation>Jugar con</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove “{name}” from this computer?</source>
        <translation>¿Quitar «{name}» de este ordenador?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset all to the box</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>Reset: {rule}</source>
        <translation>Restablecer: {rule}</translation>
    </message>
    <message>
        <source>Round {number}: {kind}</source>
        <translation>Ronda {number}: {kind}</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>Spell checker: {name}</source>
        <translation>Corrector: {name}</translation>
    </message>
    <message>
        <source>Standard pack</source>
        <translation>Mazo estándar</translation>
    </message>
    <message>
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>La partida en curso mantiene sus reglas. Los cambios son para la siguiente.</translation>
    </message>
    <message>
        <source>The pack’s own</source>
        <translation>Según el mazo</translation>
    </message>
    <message>
        <source>The standard conundrums are in English.</source>
        <translation>Los enigmas estándar están en inglés.</translation>
    </message>
    <message>
        <source>Type each die’s faces: letters, {star} star, {hand} hand, {skull} skull.</source>
        <translation>Escribe las caras de cada dado: letras, {star} estrella, {hand} mano, {skull} calavera.</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Montón de vocales: %n carta</numerusform>
            <numerusform>Montón de vocales: %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Your own rules (no name yet)</source>
        <translation>Propias (sin nombre)</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{name} (bundled)</source>
        <translation>{name} (incluido)</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (no está en este ordenador)</translation>
    </message>
    <message numerus="yes">
        <source>● %n change(s)</source>
        <translation>
            <numerusform>● %n cambio</numerusform>
            <numerusform>● %n cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>● Changed</source>
        <translation>● Cambiado</translation>
    </message>
    <message>
        <source>● Changed from: {value}</source>
        <translation>● Cambiado, antes: {value}</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Explain each kind of round again</source>
        <translation>Explicar de nuevo cada tipo de ronda</translation>
    </message>
    <message>
        <source>French, German and Spanish are model-translated. The words that you play still come from the dictionary chosen in the house rules.</source>
        <translation>El francés, el alemán y el español los ha traducido un modelo de IA. Las palabras que se juegan siguen saliendo del diccionario elegido en las reglas de casa.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Menos animaciones</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Show Dictionary Corner after each round</source>
        <translation>Mostrar el Rincón del diccionario tras cada ronda</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>El de este ordenador</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message>
        <source>A larger head start</source>
        <translation>Más ventaja</translation>
    </message>
    <message>
        <source>A little help, so that a child can win</source>
        <translation>Un poco de ayuda, para que un niño pueda ganar</translation>
    </message>
    <message>
        <source>A smaller head start</source>
        <translation>Menos ventaja</translation>
    </message>
    <message>
        <source>Add a new person, a guest or a computer.</source>
        <translation>Añade una persona nueva, un invitado o un ordenador.</translation>
    </message>
    <message>
        <source>After the clock, you pass the laptop round and each type your answer in secret.</source>
        <translation>Al acabar el tiempo, se pasa el portátil y cada cual escribe su respuesta en secreto.</translation>
    </message>
    <message>
        <source>An extra wild every turn</source>
        <translation>Un comodín extra en cada turno</translation>
    </message>
    <message>
        <source>Another key: {key}</source>
        <translation>Otra tecla: {key}</translation>
    </message>
    <message>
        <source>Another key…</source>
        <translation>Otra tecla…</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Como en la caja</translation>
    </message>
    <message>
        <source>At the table: {names}</source>
        <translation>En la mesa: {names}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Buzzer key</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>Choose a digit or a sign.</source>
        <translation>Elige una cifra o un signo.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Every valid answer scores</source>
        <translation>Toda respuesta válida puntúa</translation>
    </message>
    <message>
        <source>Everyone needs a pencil and a score sheet, or any scrap of paper.</source>
        <translation>Cada cual necesita un lápiz y una hoja de puntos, o cualquier papel.</translation>
    </message>
    <message>
        <source>Everyone needs to reach their key: it shouts CRASH. A joker die picks who starts.</source>
        <translation>Cada cual debe llegar a su tecla: sirve para gritar CRASH. Un dado de color decide quién empieza.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Head start, in points</source>
        <translation>Ventaja, en puntos</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n point(s)</source>
        <translation>
            <numerusform>Ventaja: %n punto</numerusform>
            <numerusform>Ventaja: %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hints: a first letter, or a first step</source>
        <translation>Pistas: la primera letra o el primer paso</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de casa</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Su nivel</translation>
    </message>
    <message>
        <source>It takes two to play. Tap someone, or add a guest or a computer.</source>
        <translation>Hacen falta dos. Toca a alguien, o añade un invitado o un ordenador.</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Júnior</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Persona nueva</translation>
    </message>
    <message>
        <source>No penalties</source>
        <translation>Sin penalizaciones</translation>
    </message>
    <message>
        <source>No, keep ours</source>
        <translation>No, dejarlas</translation>
    </message>
    <message>
        <source>Only a guest</source>
        <translation>Solo de visita</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <translation>Nuestras reglas</translation>
    </message>
    <message>
        <source>Play with English words?</source>
        <translation>¿Jugar con palabras en inglés?</translation>
    </message>
    <message>
        <source>Play with French words?</source>
        <translation>¿Jugar con palabras en francés?</translation>
    </message>
    <message>
        <source>Play with German words?</source>
        <translation>¿Jugar con palabras en alemán?</translation>
    </message>
    <message>
        <source>Play with Spanish words?</source>
        <translation>¿Jugar con palabras en español?</translation>
    </message>
    <message>
        <source>Press it now</source>
        <translation>Púlsala ahora</translation>
    </message>
    <message>
        <source>Press the key that you want: a digit or a sign. Esc keeps the old one.</source>
        <translation>Pulsa la tecla que quieras: una cifra o un signo. Esc deja la anterior.</translation>
    </message>
    <message>
        <source>Print score sheets</source>
        <translation>Imprimir hojas</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Remember this guest</source>
        <translation>Recordar a esta persona</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove {name} from the people here? Their games stay in the history.</source>
        <translation>¿Quitar a {name} de esta lista? Sus partidas se quedan en el historial.</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Tap people in the order that they sit. Press your key to try it.</source>
        <translation>Toca a las personas en el orden en que se sientan. Pulsa tu tecla para probarla.</translation>
    </message>
    <message numerus="yes">
        <source>Tap people in the order that they sit: %n so far. The arrows show more.</source>
        <translation>
            <numerusform>Toca a las personas en el orden en que se sientan: llevas %n. Las flechas muestran más.</numerusform>
            <numerusform>Toca a las personas en el orden en que se sientan: llevas %n. Las flechas muestran más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>That is everyone</source>
        <translation>Ya estamos todos</translation>
    </message>
    <message>
        <source>That is the key of {name}.</source>
        <translation>Esa es la tecla de {name}.</translation>
    </message>
    <message>
        <source>The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.</source>
        <translation>Cambian el diccionario, las cartas, los dados y los enigmas. Se puede deshacer en las reglas de casa.</translation>
    </message>
    <message>
        <source>This game does not have that token, so it will lend you another.</source>
        <translation>Este juego no tiene ese símbolo, así que te prestará otro.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Type a name and pick a token. The laptop will remember you.</source>
        <translation>Escribe un nombre y elige un símbolo. El portátil te recordará.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Who is next?</source>
        <translation>¿Quién más?</translation>
    </message>
    <message>
        <source>Who is playing {game}?</source>
        <translation>¿Quién juega a {game}?</translation>
    </message>
    <message>
        <source>Yes, change</source>
        <translation>Sí, cambiar</translation>
    </message>
    <message>
        <source>Youngest begins</source>
        <translation>Empieza el más joven</translation>
    </message>
    <message>
        <source>change anything</source>
        <translation>cambia lo que quieras</translation>
    </message>
    <message>
        <source>easier puzzles</source>
        <translation>retos más fáciles</translation>
    </message>
    <message>
        <source>first to {score}</source>
        <translation>hasta {score}</translation>
    </message>
    <message>
        <source>from a class list</source>
        <translation>de una lista de clase</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invitado</translation>
    </message>
    <message>
        <source>level {number}: {level}</source>
        <translation>nivel {number}: {level}</translation>
    </message>
    <message>
        <source>no penalties</source>
        <translation>sin penalizaciones</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>no juega</translation>
    </message>
    <message>
        <source>not remembered</source>
        <translation>no se recuerda</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>youngest</source>
        <translation>más joven</translation>
    </message>
    <message>
        <source>{name} has that key, so you will swap.</source>
        <translation>{name} tiene esa tecla, así que se intercambian.</translation>
    </message>
    <message>
        <source>{name} has that token, so you will swap.</source>
        <translation>{name} tiene ese símbolo, así que se intercambian.</translation>
    </message>
</context>
<context>
    <name>starter</name>
    <message>
        <source>Dealing…</source>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>Did anyone make {value}?</source>
        <translation>¿Alguien ha llegado a {value}?</translation>
    </message>
    <message numerus="yes">
        <source>Did anyone use %n letter(s)?</source>
        <translation>
            <numerusform>¿Alguien ha usado %n letra?</numerusform>
            <numerusform>¿Alguien ha usado %n letras?</numerusform>
        </translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las soluciones</translation>
    </message>
    <message>
        <source>The answer is {word}</source>
        <translation>La solución es {word}</translation>
    </message>
    <message>
        <source>The closest that can be made is {value}</source>
        <translation>Lo más cercano posible es {value}</translation>
    </message>
    <message>
        <source>The pack is used up, so this one has come round again</source>
        <translation>El mazo se ha acabado, así que este se repite</translation>
    </message>
    <message>
        <source>This one could not be dealt at that grade</source>
        <translation>Este reto no salió con esa dificultad</translation>
    </message>
    <message>
        <source>Time is up. Pencils down!</source>
        <translation>Se acabó el tiempo. ¡Lápices abajo!</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), level with the last</source>
        <translation>
            <numerusform>%n punto, como el último puesto</numerusform>
            <numerusform>%n puntos, como el último puesto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>queda %n segundo</numerusform>
            <numerusform>quedan %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>A newcomer plays from the next round or turn.</source>
        <translation>Quien se une juega desde la próxima ronda o turno.</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Aceptar siempre</translation>
    </message>
    <message>
        <source>Always strike</source>
        <translation>Rechazar siempre</translation>
    </message>
    <message>
        <source>Buzz</source>
        <comment>what a seat's key does; one short word</comment>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Call</source>
        <comment>a seat's key calls a longer word; one short word</comment>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Clock switch: on</source>
        <translation>Interruptor del reloj: en marcha</translation>
    </message>
    <message>
        <source>Clock switch: pause</source>
        <translation>Interruptor del reloj: pausa</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Computer {number}: {level}</source>
        <translation>Ordenador {number}: {level}</translation>
    </message>
    <message>
        <source>Countdown Desktop: second window</source>
        <translation>Countdown Desktop: segunda ventana</translation>
    </message>
    <message>
        <source>Deal anew</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Empty space</source>
        <translation>Casilla vacía</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carta boca abajo</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Finish now, and name the winner so far?</source>
        <translation>¿Terminar ya y dar la victoria a quien va en cabeza?</translation>
    </message>
    <message>
        <source>Guessed it</source>
        <comment>what a seat's key does; very short</comment>
        <translation>¡La sé!</translation>
    </message>
    <message>
        <source>I have one</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Lo tengo</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Unirse a la partida</translation>
    </message>
    <message>
        <source>Keep this ruling on {word} for every game? You can change it in Options, under Words and conundrums.</source>
        <translation>¿Mantener esta decisión sobre {word} en todas las partidas? Puedes cambiarla en Opciones, en «Palabras y enigmas».</translation>
    </message>
    <message>
        <source>Meant {word}</source>
        <translation>Era {word}</translation>
    </message>
    <message>
        <source>More for {name}</source>
        <translation>Más opciones para {name}</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Más tiempo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>MARCHA</translation>
    </message>
    <message>
        <source>PAUSE</source>
        <translation>PAUSA</translation>
    </message>
    <message>
        <source>Remember this person</source>
        <translation>Recordar a esta persona</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Sits to the left of</source>
        <translation>Se sienta a la izquierda de</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Alguien nuevo</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>Strike it</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>La partida se verá aquí</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Esta partida no se está guardando: {cause}. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>Throw this puzzle away and deal a new one?</source>
        <translation>¿Descartar este reto y repartir otro?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>in next time</source>
        <translation>entra luego</translation>
    </message>
    <message>
        <source>one of your banned words</source>
        <translation>una palabra de casa que nunca vale</translation>
    </message>
    <message>
        <source>out after this</source>
        <translation>luego descansa</translation>
    </message>
    <message>
        <source>sitting out</source>
        <translation>descansa</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>{card}, used</source>
        <translation>{card}, usada</translation>
    </message>
    <message numerus="yes">
        <source>{name} loses %n point(s)</source>
        <translation>
            <numerusform>{name} pierde %n punto</numerusform>
            <numerusform>{name} pierde %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} sits out</source>
        <translation>{name} descansa</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>¡{name} se pone en cabeza!</translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n point(s)</source>
        <translation>
            <numerusform>{name}: %n punto</numerusform>
            <numerusform>{name}: %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s longest word yet: {word}!</source>
        <translation>¡La palabra más larga de {name} hasta hoy: {word}!</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <translation>{reason}; sí figura: {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
    <message>
        <source>A text file or a spreadsheet of answers, or answers that you have copied, each of {fewest} to {most} letters. We scramble each for you, unless a scramble follows it: {example}</source>
        <translation>Un archivo de texto o una hoja de cálculo con soluciones, o soluciones que hayas copiado, de {fewest} a {most} letras cada una. Las mezclamos por ti, salvo que les siga una mezcla: {example}</translation>
    </message>
    <message>
        <source>A text file or a spreadsheet of words, or words that you have copied. The list takes the place of the dictionary, so only its words count.</source>
        <translation>Un archivo de texto o una hoja de cálculo con palabras, o palabras que hayas copiado. La lista sustituye al diccionario, así que solo valen sus palabras.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add your own</source>
        <translation>Añade los tuyos</translation>
    </message>
    <message>
        <source>After an import, its report shows here.</source>
        <translation>Tras importar, el informe sale aquí.</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Siempre valen</translation>
    </message>
    <message>
        <source>Conundrum packs</source>
        <translation>Mazos de enigmas</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Diccionarios</translation>
    </message>
    <message>
        <source>Getting the dictionary ready. This is done only once…</source>
        <translation>Preparando el diccionario. Solo se hace una vez…</translation>
    </message>
    <message>
        <source>Household words</source>
        <translation>Palabras de casa</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importar un mazo…</translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation>Importar una lista…</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>Importando {name}…</translation>
    </message>
    <message>
        <source>In English or another language</source>
        <translation>En inglés o en otro idioma</translation>
    </message>
    <message>
        <source>Keep words with capitals</source>
        <translation>Conservar palabras con mayúsculas</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>Never allowed</source>
        <translation>Nunca valen</translation>
    </message>
    <message>
        <source>New games will use “{name}”.</source>
        <translation>Las partidas nuevas usarán «{name}».</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este ordenador</translation>
    </message>
    <message>
        <source>Paste from the clipboard…</source>
        <translation>Pegar del portapapeles…</translation>
    </message>
    <message>
        <source>Pasted list {number}</source>
        <translation>Lista pegada {number}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Desde ahora, estas palabras mandan sobre el diccionario en ambos juegos.</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Usar este</translation>
    </message>
    <message>
        <source>Words and conundrums</source>
        <translation>Palabras y enigmas</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more line(s)</source>
        <translation>
            <numerusform>…y %n línea más</numerusform>
            <numerusform>…y %n líneas más</numerusform>
        </translation>
    </message>
    <message>
        <source>✓ In use: {name}</source>
        <translation>✓ En uso: {name}</translation>
    </message>
</context>
</TS>
