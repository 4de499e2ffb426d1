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
        <source>This is free software under the MIT licence. The word lists come from SCOWL, by Kevin Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. The fonts are Inter and Comic Neue (SIL Open Font License). The music is played on Frank Wen’s Fluid sound font (MIT).</source>
        <translation>Es software libre con licencia MIT. Las listas de palabras vienen de SCOWL, de Kevin Atkinson y otros, y casi todos los significados, de WordNet 3.0, de la Universidad de Princeton. Las fuentes son Inter y Comic Neue (SIL Open Font License). La música suena con el banco de sonidos Fluid, de Frank Wen (MIT).</translation>
    </message>
    <message>
        <source>We are not affiliated with the makers of Countdown or Crashword, or with the television programme. The names belong to their owners.</source>
        <translation>No tenemos relación con los fabricantes de Countdown o Crashword, ni con el programa de televisión. Los nombres pertenecen a sus propietarios.</translation>
    </message>
    <message>
        <source>Your games and settings are kept in {folder}</source>
        <translation>Tus partidas y ajustes se guardan en {folder}</translation>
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
        <source>Each for themselves</source>
        <translation>Cada cual por su cuenta</translation>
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
        <source>Every class</source>
        <translation>Todas las clases</translation>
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
        <source>Move someone: it takes two teams to play.</source>
        <translation>Mueve a alguien: hacen falta dos equipos.</translation>
    </message>
    <message>
        <source>Move to {team}</source>
        <translation>Mover a {team}</translation>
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
        <source>No, others</source>
        <comment>no, they are different people</comment>
        <translation>No, son otras</translation>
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
        <source>Played here before: {names}. Does the list mean the same people?</source>
        <translation>Ya han jugado aquí: {names}. ¿Son las mismas personas de la lista?</translation>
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
        <source>Tap a name to move it to another team.</source>
        <translation>Toca un nombre para cambiarlo de equipo.</translation>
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
        <source>Teams of</source>
        <comment>a number of people follows</comment>
        <translation>Equipos de</translation>
    </message>
    <message>
        <source>The pasted names</source>
        <translation>Los nombres pegados</translation>
    </message>
    <message>
        <source>The people on this laptop</source>
        <translation>Las personas de este portátil</translation>
    </message>
    <message>
        <source>Tick a grade, and that pupil’s puzzle sheets are printed at it.</source>
        <translation>Marca una dificultad, y las hojas de retos de esa persona se imprimirán con ella.</translation>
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
    <message>
        <source>Yes, the same people</source>
        <translation>Sí, son las mismas</translation>
    </message>
    <message>
        <source>You can use these teams today, but they cannot be kept: {cause}</source>
        <translation>Puedes usar estos equipos hoy, pero no se pueden guardar: {cause}</translation>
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
        <source>For {name}: {tip}</source>
        <translation>Para {name}: {tip}</translation>
    </message>
    <message>
        <source>Look up its meaning</source>
        <translation>Buscar su significado</translation>
    </message>
    <message>
        <source>Show a rare word</source>
        <translation>Ver una palabra rara</translation>
    </message>
    <message numerus="yes">
        <source>Show a rare word of %n letter(s)</source>
        <translation>
            <numerusform>Ver una rara de %n letra</numerusform>
            <numerusform>Ver una rara de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>The children’s target: {sum} = {value}</source>
        <translation>Objetivo de los peques: {sum} = {value}</translation>
    </message>
    <message>
        <source>a gentle one</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>a hard one</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>a medium one</source>
        <comment>how hard the target was</comment>
        <translation>normal</translation>
    </message>
    <message>
        <source>a tricky one</source>
        <translation>con truco</translation>
    </message>
    <message>
        <source>a very hard one</source>
        <translation>muy difícil</translation>
    </message>
    <message>
        <source>impossible: the closest is {value}</source>
        <translation>imposible: lo más cerca es {value}</translation>
    </message>
    <message>
        <source>no word was found</source>
        <translation>no se encontró ninguna palabra</translation>
    </message>
    <message>
        <source>the longest is a rare word</source>
        <translation>la más larga es una palabra rara</translation>
    </message>
    <message>
        <source>there may be longer words</source>
        <translation>puede haber palabras más largas</translation>
    </message>
    <message numerus="yes">
        <source>we found %n letter(s)</source>
        <translation>
            <numerusform>hay una de %n letra</numerusform>
            <numerusform>hay una de %n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>we found nothing longer</source>
        <translation>no vimos otra más larga</translation>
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
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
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
        <source>( ) bonus points</source>
        <comment>the brackets mark them</comment>
        <translation>( ) puntos de bonus</translation>
    </message>
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>letters that a fair game adds</comment>
        <translation>
            <numerusform>+ %n extra</numerusform>
            <numerusform>+ %n extra</numerusform>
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
        <source>Allow it</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>An extra letter</source>
        <translation>Una letra extra</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Otra respuesta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Ask everyone in turn</source>
        <translation>Preguntar a todos</translation>
    </message>
    <message>
        <source>Ask only for the best</source>
        <translation>Pedir solo la mejor</translation>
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
        <source>Change it</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Check the sum on paper, and enter the number</source>
        <translation>Revisa la cuenta en papel y pon el número</translation>
    </message>
    <message>
        <source>Checked on paper</source>
        <translation>Visto en papel</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Peques</translation>
    </message>
    <message>
        <source>Children may make {number} instead, from the same cards</source>
        <translation>Los peques pueden buscar {number} con las mismas cartas</translation>
    </message>
    <message>
        <source>Choose below, or tap the cards one by one</source>
        <translation>Elige abajo, o toca las cartas una a una</translation>
    </message>
    <message>
        <source>Clear the names</source>
        <translation>Quitar nombres</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Consonante</translation>
    </message>
    <message>
        <source>Conundrums</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Correct an answer</source>
        <translation>Corregir una respuesta</translation>
    </message>
    <message>
        <source>Correct or add an answer…</source>
        <translation>Corregir o añadir respuesta…</translation>
    </message>
    <message>
        <source>Count {name}’s {number}</source>
        <translation>Aceptar el {number} de {name}</translation>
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
        <source>Did you have it too? Press your key as well</source>
        <translation>¿Tú también la tenías? Pulsa tu tecla</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Do not count {name}’s {number}</source>
        <translation>Rechazar el {number} de {name}</translation>
    </message>
    <message>
        <source>Done, pass it on</source>
        <translation>Listo, lo paso</translation>
    </message>
    <message>
        <source>Each player’s sheet</source>
        <translation>La hoja de cada cual</translation>
    </message>
    <message>
        <source>Enter the letters as they come</source>
        <translation>Pon las letras según salgan</translation>
    </message>
    <message>
        <source>Enter the number, or tap or type the sum</source>
        <translation>Pon el número, o toca o escribe la cuenta</translation>
    </message>
    <message>
        <source>Enter the six cards as they come</source>
        <translation>Pon las seis cartas según salgan</translation>
    </message>
    <message>
        <source>Enter the target</source>
        <translation>Pon el objetivo</translation>
    </message>
    <message>
        <source>Enter the word first. Then say whose it is</source>
        <translation>Pon la palabra. Luego di de quién es</translation>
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
        <source>Everyone can buzz now!</source>
        <translation>¡Ya pueden pulsar todos!</translation>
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
        <source>For {name}</source>
        <translation>Para {name}</translation>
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
        <source>Grown-ups, count to {number} before you buzz</source>
        <translation>Los mayores cuentan hasta {number} antes de pulsar</translation>
    </message>
    <message>
        <source>Has anyone else got it?</source>
        <translation>¿Alguien más la tiene?</translation>
    </message>
    <message>
        <source>Have your word in mind, then look. Keep the answer to yourself</source>
        <translation>Piensa tu palabra y luego mira. No digas la solución</translation>
    </message>
    <message>
        <source>Here is the answer</source>
        <translation>Esta es la solución</translation>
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
        <source>How many large cards?</source>
        <translation>¿Cuántos números grandes?</translation>
    </message>
    <message>
        <source>I meant {sum}</source>
        <translation>Quería decir {sum}</translation>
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
        <source>It is {name}’s turn to give a word</source>
        <translation>Le toca a {name} decir su palabra</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to beat it</source>
        <translation>
            <numerusform>Para ganar hace falta %n letra</numerusform>
            <numerusform>Para ganar hacen falta %n letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>Con %n letra se empata, y con {beat} se gana</numerusform>
            <numerusform>Con %n letras se empata, y con {beat} se gana</numerusform>
        </translation>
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
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Forma la palabra más larga que puedas. Usa cada carta solo una vez.</translation>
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
        <source>Next card</source>
        <translation>Otra carta</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>No need to type it: you can all say who is right</source>
        <translation>No hace falta escribirla: la mesa dice quién acierta</translation>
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
        <source>No points this time</source>
        <translation>Esta vez no hay puntos</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Sin palabra</translation>
    </message>
    <message>
        <source>No, play on</source>
        <translation>No, seguir</translation>
    </message>
    <message>
        <source>Nobody else</source>
        <comment>a button: nobody else has an answer as good</comment>
        <translation>Nadie más</translation>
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
        <comment>a button: nobody has an answer</comment>
        <translation>Nadie tiene</translation>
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
        <source>Only children can buzz until the clock shows {number}</source>
        <translation>Solo pulsan los peques hasta que el reloj marque {number}</translation>
    </message>
    <message>
        <source>Only the target</source>
        <comment>a button: type the target, and not the cards</comment>
        <translation>Solo el objetivo</translation>
    </message>
    <message>
        <source>Only {name} can buzz until the clock shows {number}</source>
        <translation>Solo pulsa {name} hasta que el reloj marque {number}</translation>
    </message>
    <message>
        <source>Order of rounds</source>
        <translation>Orden de las rondas</translation>
    </message>
    <message>
        <source>Paused. Carry on when you are ready</source>
        <translation>Pausa. Sigue cuando quieras</translation>
    </message>
    <message>
        <source>Pencils ready!</source>
        <translation>¡Lápices listos!</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Elige %n carta más</numerusform>
            <numerusform>Elige %n cartas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick one for me</source>
        <translation>Elige por mí</translation>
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
        <source>Press your key, or tap your name</source>
        <translation>Pulsa tu tecla o tu nombre</translation>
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
        <comment>whether the word is allowed</comment>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>SCORE SHEET</source>
        <translation>HOJA DE PUNTOS</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>El mismo</translation>
    </message>
    <message>
        <source>Same word</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>Say your words aloud. Then tap or type the best</source>
        <translation>Cada cual dice su palabra. Toca o escribe la mejor</translation>
    </message>
    <message>
        <source>Score for {names}</source>
        <translation>Puntos para {names}</translation>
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
        <source>See your score</source>
        <translation>Ver tus puntos</translation>
    </message>
    <message>
        <source>Set the target</source>
        <translation>Fijar el objetivo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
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
        <source>Start again</source>
        <translation>De nuevo</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Start without them</source>
        <translation>Empezar sin ellas</translation>
    </message>
    <message>
        <source>Stop with {word}</source>
        <comment>a button: stop looking, and keep this word</comment>
        <translation>Dejar {word}</translation>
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
        <source>Take one back</source>
        <translation>Quitar una</translation>
    </message>
    <message>
        <source>Tap a card, a sign and another card, or type the sum</source>
        <translation>Toca una carta, un signo y otra carta, o escribe la cuenta</translation>
    </message>
    <message>
        <source>Tap each card, or type it and press Space</source>
        <translation>Toca cada carta, o escríbela y pulsa Espacio</translation>
    </message>
    <message>
        <source>Tap the cards, or type</source>
        <translation>Toca las cartas o escribe</translation>
    </message>
    <message>
        <source>Tap the letters, or type</source>
        <translation>Toca las letras o escribe</translation>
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
        <source>The conundrum! Start the clock as the card turns</source>
        <translation>¡El enigma! Inicia el reloj al girar la carta</translation>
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
        <source>The letters are one word, jumbled up. Buzz when you see it. If you are wrong, you are out.</source>
        <translation>Las letras son una palabra desordenada. Pulsa cuando la veas. Si fallas, quedas fuera.</translation>
    </message>
    <message>
        <source>The letters are one word, jumbled up. Find it to score.</source>
        <translation>Las letras son una palabra desordenada. Encuéntrala para puntuar.</translation>
    </message>
    <message>
        <source>The round is open again</source>
        <translation>La ronda se abre de nuevo</translation>
    </message>
    <message>
        <source>The target is hidden</source>
        <translation>El objetivo está oculto</translation>
    </message>
    <message>
        <source>The totals change too, and the score sheet shows it.</source>
        <translation>Los totales también cambian, y se ve en la hoja de puntos.</translation>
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
    <message numerus="yes">
        <source>Too early! Whoever pressed waits %n second(s) longer</source>
        <translation>
            <numerusform>¡Muy pronto! Quien pulsó espera %n segundo más</numerusform>
            <numerusform>¡Muy pronto! Quien pulsó espera %n segundos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too early, {name}! You wait %n second(s) longer</source>
        <translation>
            <numerusform>¡Muy pronto, {name}! Espera %n segundo más</numerusform>
            <numerusform>¡Muy pronto, {name}! Espera %n segundos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Type the letters, or tap them</source>
        <translation>Escribe las letras o tócalas</translation>
    </message>
    <message>
        <source>Typed it wrong? Fix it now</source>
        <translation>¿Mal escrita? Arréglala ahora</translation>
    </message>
    <message>
        <source>Vowel or consonant?</source>
        <translation>¿Vocal o consonante?</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Vocal</translation>
    </message>
    <message>
        <source>Wait for {number}</source>
        <translation>Espera al {number}</translation>
    </message>
    <message>
        <source>Was {name} right?</source>
        <translation>¿Ha acertado {name}?</translation>
    </message>
    <message>
        <source>What is the closest number?</source>
        <translation>¿Qué número se acerca más?</translation>
    </message>
    <message>
        <source>What is the longest word?</source>
        <translation>¿Cuál es la palabra más larga?</translation>
    </message>
    <message>
        <source>What is the word?</source>
        <translation>¿Cuál es la palabra?</translation>
    </message>
    <message>
        <source>Who buzzed?</source>
        <translation>¿Quién ha pulsado?</translation>
    </message>
    <message>
        <source>Who has a word?</source>
        <translation>¿Quién tiene una palabra?</translation>
    </message>
    <message>
        <source>Whose is {answer}?</source>
        <translation>¿De quién es {answer}?</translation>
    </message>
    <message>
        <source>Without the cards, sums are checked on paper</source>
        <translation>Sin las cartas, las cuentas se revisan en papel</translation>
    </message>
    <message>
        <source>Without them, the app only checks that a word is real</source>
        <translation>Sin ellas, la app solo mira si la palabra existe</translation>
    </message>
    <message>
        <source>Write it on your sheet  ·  Space pauses the clock</source>
        <translation>Apúntalo en tu hoja  ·  Espacio pausa el reloj</translation>
    </message>
    <message>
        <source>Yes, give the points</source>
        <translation>Sí, dar los puntos</translation>
    </message>
    <message>
        <source>Your words count longer this round</source>
        <translation>En esta ronda tienes letras extra</translation>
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
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>has the laptop</source>
        <translation>con el portátil</translation>
    </message>
    <message>
        <source>is answering</source>
        <translation>responde</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>not playing</source>
        <comment>on the sheet of a seat that missed a round</comment>
        <translation>no juega</translation>
    </message>
    <message>
        <source>out of {maximum} so far</source>
        <translation>de {maximum} posibles</translation>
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
        <source>started with {points}</source>
        <translation>empezó con {points}</translation>
    </message>
    <message>
        <source>these cards cannot make it</source>
        <translation>no sale con estas cartas</translation>
    </message>
    <message>
        <source>waits</source>
        <comment>under a player's name, while another answers</comment>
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
        <source>you all decided</source>
        <translation>decidió la mesa</translation>
    </message>
    <message numerus="yes">
        <source>{letters} and %n extra</source>
        <translation>
            <numerusform>{letters} y %n extra</numerusform>
            <numerusform>{letters} y %n extra</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} chooses. Enter the letters as they come</source>
        <translation>{name} elige. Pon las letras según salgan</translation>
    </message>
    <message>
        <source>{name} chooses. Enter the six cards as they come</source>
        <translation>{name} elige. Pon las seis cartas según salgan</translation>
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
        <source>{name} has {answer}</source>
        <translation>{name} tiene {answer}</translation>
    </message>
    <message>
        <source>{name} have {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} tienen {answer}</translation>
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
        <source>{name} may make {number} instead, from the same cards</source>
        <translation>{name} puede buscar {number} con las mismas cartas</translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to beat it</source>
        <translation>
            <numerusform>{name} necesita %n letra para ganar</numerusform>
            <numerusform>{name} necesita %n letras para ganar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} needs %n letter(s) to tie, and {beat} to beat it</source>
        <translation>
            <numerusform>{name} empata con %n letra y gana con {beat}</numerusform>
            <numerusform>{name} empata con %n letras y gana con {beat}</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} score {points}</source>
        <comment>several players, or a team</comment>
        <translation>{name} suman {points}</translation>
    </message>
    <message>
        <source>{name} score {points} with {answer}</source>
        <comment>several players, or a team</comment>
        <translation>{name} suman {points} con {answer}</translation>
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
        <source>{name} tried {answer}</source>
        <translation>{name} probó {answer}</translation>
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
        <source>{name}, say the word!</source>
        <translation>¡{name}, di la palabra!</translation>
    </message>
    <message>
        <source>{name}, set a secret target from {low} to {high}</source>
        <translation>{name}, fija un objetivo secreto de {low} a {high}</translation>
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
        <source>{name}, start the clock</source>
        <translation>{name}, inicia el reloj</translation>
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
        <source>{name}, what is your word?</source>
        <translation>{name}, ¿cuál es tu palabra?</translation>
    </message>
    <message numerus="yes">
        <source>{name}, your word counts %n letter(s) longer this round</source>
        <translation>
            <numerusform>{name}, en esta ronda tu palabra vale %n letra más</numerusform>
            <numerusform>{name}, en esta ronda tu palabra vale %n letras más</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}’s score sheet</source>
        <translation>Hoja de {name}</translation>
    </message>
    <message>
        <source>{reason}, aiming for {target}</source>
        <translation>{reason}, buscaba {target}</translation>
    </message>
    <message>
        <source>× and ÷ come before + and −</source>
        <translation>× y ÷ van antes que + y −</translation>
    </message>
</context>
<context>
    <name>crashword</name>
    <message numerus="yes">
        <source>%n extra point(s)</source>
        <translation>
            <numerusform>%n punto extra</numerusform>
            <numerusform>%n puntos extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) for {name}’s word</source>
        <translation>
            <numerusform>%n punto extra por la palabra de {name}</numerusform>
            <numerusform>%n puntos extra por la palabra de {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) for {name}</source>
        <translation>
            <numerusform>%n punto para {name}</numerusform>
            <numerusform>%n puntos para {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wild(s) for {name}</source>
        <translation>
            <numerusform>%n comodín para {name}</numerusform>
            <numerusform>%n comodines para {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>A die that was not entered</source>
        <translation>Un dado sin anotar</translation>
    </message>
    <message>
        <source>A hand! {name}, choose a word to mime</source>
        <translation>¡Una mano! {name}, elige una palabra para la mímica</translation>
    </message>
    <message>
        <source>A star or a hand? Tap it first</source>
        <translation>¿Estrella o mano? Tócala primero</translation>
    </message>
    <message>
        <source>A star! Flip the timer, then everyone plays</source>
        <translation>¡Estrella! Inicia el reloj y juegan todos</translation>
    </message>
    <message>
        <source>All four show someone else’s colour</source>
        <translation>Los cuatro son del color de otra persona</translation>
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
        <source>CRASHWORD wins it for {name}!</source>
        <translation>¡{name} gana con CRASHWORD!</translation>
    </message>
    <message>
        <source>Call {length}</source>
        <comment>a player's key: say that I have a word this long</comment>
        <translation>Apostar {length}</translation>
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
        <source>Done, {points} + {extra}</source>
        <translation>Listo, {points} + {extra}</translation>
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
        <source>Extra points count in your call</source>
        <translation>Los puntos extra cuentan al apostar</translation>
    </message>
    <message>
        <source>First to go: {name}</source>
        <translation>Empieza {name}</translation>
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
        <source>Four of one colour! Whose is it?</source>
        <translation>¡Cuatro de un color! ¿De quién es?</translation>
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
        <source>How many show the {colour}?</source>
        <translation>¿Cuántos con {colour}?</translation>
    </message>
    <message>
        <source>If it is nobody’s, roll it again</source>
        <translation>Si no es de nadie, tira otra vez</translation>
    </message>
    <message>
        <source>Is {word} a word? You all decide</source>
        <translation>¿Existe {word}? Decide la mesa</translation>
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
        <source>Look at the real dice. The timer waits</source>
        <translation>Mira los dados de verdad. El reloj espera</translation>
    </message>
    <message>
        <source>Make one word from the dice and your wilds: a point a letter. See a skull? The first to press their key steals the turn!</source>
        <translation>Forma una palabra con los dados y tus comodines: un punto por letra. ¿Ves una calavera? ¡Quien pulse antes su tecla roba el turno!</translation>
    </message>
    <message>
        <source>Make your word with the real dice, then type it</source>
        <translation>Forma tu palabra con tus dados y escríbela</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Siguiente turno</translation>
    </message>
    <message>
        <source>No more calls</source>
        <translation>No más apuestas</translation>
    </message>
    <message>
        <source>No skull</source>
        <translation>No hay calavera</translation>
    </message>
    <message>
        <source>No typing yet: press your own key to call, then + or −</source>
        <translation>Aún no escribas: apuesta con tu tecla, y luego + o −</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Sin palabra</translation>
    </message>
    <message numerus="yes">
        <source>No {colour}, but %n free wild(s) for {name}</source>
        <translation>
            <numerusform>Sin {colour}, pero %n comodín gratis para {name}</numerusform>
            <numerusform>Sin {colour}, pero %n comodines gratis para {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>No {colour}, so no wild for {name}</source>
        <translation>Sin {colour}, no hay comodín para {name}</translation>
    </message>
    <message>
        <source>Nobody has one</source>
        <comment>a button: nobody has an answer</comment>
        <translation>Nadie tiene</translation>
    </message>
    <message>
        <source>Nobody shouted? Press Undo</source>
        <translation>¿Nadie gritó? Pulsa Deshacer</translation>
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
        <source>Pass the jokers to {name}</source>
        <translation>Pasa los dados de color a {name}</translation>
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
        <source>Press to call higher</source>
        <translation>Pulsa para apostar más</translation>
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
        <source>Roll one joker. Whose colour is it?</source>
        <translation>Tira un dado de color. ¿De quién es?</translation>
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
        <source>See who won</source>
        <translation>¿Quién ha ganado?</translation>
    </message>
    <message>
        <source>Spell your word</source>
        <translation>Forma tu palabra</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Iniciar el reloj</translation>
    </message>
    <message>
        <source>Start with {letter}</source>
        <translation>Empieza por {letter}</translation>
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
    <message>
        <source>That’s the roll</source>
        <translation>Esa es la tirada</translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>Gana quien llegue antes a %n punto</numerusform>
            <numerusform>Gana quien llegue antes a %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>The jokers for {name}…</source>
        <translation>Los colores de {name}…</translation>
    </message>
    <message>
        <source>The letters for {name}…</source>
        <translation>Las letras de {name}…</translation>
    </message>
    <message>
        <source>The turn goes to them, with four wilds</source>
        <translation>Se lleva el turno, con cuatro comodines</translation>
    </message>
    <message>
        <source>Then call how long your word is. The longest goes first</source>
        <translation>Luego apuesta tus letras. Empieza la palabra más larga</translation>
    </message>
    <message>
        <source>There is no word to suggest here</source>
        <translation>Aquí no hay ninguna palabra que sugerir</translation>
    </message>
    <message>
        <source>Time’s up! {name}, finish your word</source>
        <translation>¡Tiempo! {name}, acaba tu palabra</translation>
    </message>
    <message>
        <source>Time’s up! {name}, type your word</source>
        <translation>¡Tiempo! {name}, escribe tu palabra</translation>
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
        <source>Type the dice, or leave them out</source>
        <translation>Escribe los dados, o sigue sin ellos</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Usarla igualmente</translation>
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
        <source>Watch {name}. Who can guess the word?</source>
        <translation>Mira a {name}. ¿Quién adivina la palabra?</translation>
    </message>
    <message>
        <source>Well guessed, {name}!</source>
        <translation>¡Bien adivinado, {name}!</translation>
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
        <source>Who will start?</source>
        <translation>¿Quién empieza?</translation>
    </message>
    <message>
        <source>Wilds</source>
        <translation>Comodín</translation>
    </message>
    <message>
        <source>Yes, a skull</source>
        <translation>Sí, calavera</translation>
    </message>
    <message>
        <source>You keep the same wilds</source>
        <translation>Sigues con los mismos comodines</translation>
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
        <source>bonus</source>
        <comment>points that the players gave or took</comment>
        <translation>bonus</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>mano</translation>
    </message>
    <message>
        <source>keep quiet</source>
        <comment>this player may not shout CRASH for now</comment>
        <translation>silencio</translation>
    </message>
    <message>
        <source>mimed</source>
        <translation>mímica</translation>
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
        <source>{caller} called {length}. Who can beat it?</source>
        <translation>{caller} apuesta {length}. ¿Quién da más?</translation>
    </message>
    <message numerus="yes">
        <source>{first} + {second} extra = %n point(s) for {name}</source>
        <translation>
            <numerusform>{first} + {second} extra = %n punto para {name}</numerusform>
            <numerusform>{first} + {second} extra = %n puntos para {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} for {name}, and {second} for {other}</source>
        <translation>{first} para {name} y {second} para {other}</translation>
    </message>
    <message>
        <source>{letter}, in the word</source>
        <translation>{letter}, en la palabra</translation>
    </message>
    <message>
        <source>{name} called {length}</source>
        <translation>{name} apostó {length}</translation>
    </message>
    <message>
        <source>{name} is making a word</source>
        <translation>{name} forma una palabra</translation>
    </message>
    <message>
        <source>{name} mimed {word}</source>
        <translation>{name} representó {word}</translation>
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
        <source>{name} spelled {word}</source>
        <translation>{name} formó {word}</translation>
    </message>
    <message>
        <source>{name} spells a word of {length} letters</source>
        <translation>{name} forma una palabra de {length} letras</translation>
    </message>
    <message>
        <source>{name} stole the turn!</source>
        <translation>¡{name} roba el turno!</translation>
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
        <source>{name}, spell your word of {length} letters</source>
        <translation>{name}, forma tu palabra de {length} letras</translation>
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
        <source>{news}. No CRASH on the next roll</source>
        <translation>{news}. Sin CRASH en la próxima tirada</translation>
    </message>
    <message>
        <source>{news}. No points lost, but no CRASH on the next roll</source>
        <translation>{news}. No resta, pero sin CRASH en la próxima tirada</translation>
    </message>
    <message>
        <source>{shouter} shouted CRASH! Is there a skull?</source>
        <translation>¡{shouter} gritó CRASH! ¿Hay calavera?</translation>
    </message>
    <message>
        <source>{winner} reached the finish!</source>
        <translation>¡{winner} llegó a la meta!</translation>
    </message>
    <message>
        <source>{winner} spelled CRASHWORD!</source>
        <translation>¡{winner} formó CRASHWORD!</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día de racha</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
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
        <source>Counting your stars…</source>
        <translation>Contando tus estrellas…</translation>
    </message>
    <message>
        <source>First tap your name.</source>
        <translation>Toca primero tu nombre.</translation>
    </message>
    <message>
        <source>Good try, {name}! Come back tomorrow</source>
        <translation>¡Buen intento, {name}! Vuelve mañana</translation>
    </message>
    <message>
        <source>Last four weeks. Days played: {days}. Stars: {stars}.</source>
        <translation>Últimas cuatro semanas. Días jugados: {days}. Estrellas: {stars}.</translation>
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
        <source>Next player</source>
        <translation>Siguiente persona</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>One try each, for up to nine stars. Children have a puzzle of their own.</source>
        <translation>Un intento cada cual, hasta nueve estrellas. Los peques tienen su propio reto.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>See your stars</source>
        <translation>Ver tus estrellas</translation>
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
        <source>Your first answer counts.</source>
        <translation>Cuenta tu primera respuesta.</translation>
    </message>
    <message>
        <source>after the bell</source>
        <translation>tras el timbre</translation>
    </message>
    <message>
        <source>child’s puzzle</source>
        <translation>reto infantil</translation>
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
    <message numerus="yes">
        <source>{name} has %n star(s) today</source>
        <translation>
            <numerusform>{name} tiene %n estrella hoy</numerusform>
            <numerusform>{name} tiene %n estrellas hoy</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is playing today’s puzzle</source>
        <translation>{name} juega el reto del día</translation>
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
        <source>%n of you share the win!</source>
        <translation>
            <numerusform>¡Gana %n persona!</numerusform>
            <numerusform>¡%n comparten la victoria!</numerusform>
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
        <source>A big gap! In a fair game, anyone can win.</source>
        <translation>¡Qué diferencia! En una partida justa gana cualquiera.</translation>
    </message>
    <message>
        <source>A good sport</source>
        <translation>Jugó con ganas</translation>
    </message>
    <message>
        <source>A good sport for</source>
        <comment>a number of rounds or turns follows</comment>
        <translation>Jugó con ganas</translation>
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
        <source>Climb the ladder</source>
        <translation>Subir la escalera</translation>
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
        <comment>a word follows</comment>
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
        <source>Play a fair game</source>
        <translation>Partida justa</translation>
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
        <source>Robot ladder</source>
        <translation>Escalera de robots</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Hojas de puntos</translation>
    </message>
    <message>
        <source>Scored in one go</source>
        <comment>points follow</comment>
        <translation>Sumó de golpe</translation>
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
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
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
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Today so far</source>
        <translation>Así va el día</translation>
    </message>
    <message>
        <source>Used every letter</source>
        <translation>Usó todas las letras</translation>
    </message>
    <message>
        <source>Was in the lead by</source>
        <comment>points follow</comment>
        <translation>Fue en cabeza por</translation>
    </message>
    <message>
        <source>Won a star with</source>
        <comment>Crashword's star die; a word follows</comment>
        <translation>Ganó una estrella con</translation>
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
        <source>{names} are getting better, and need less help next time.</source>
        <translation>{names} están mejorando y tendrán menos ayuda.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message>
        <source>{name} is getting better, and needs less help: {extra} next time.</source>
        <translation>{name} está mejorando y tendrá menos ayuda: {extra}.</translation>
    </message>
    <message>
        <source>{name} scores {points}</source>
        <translation>{name} suma {points}</translation>
    </message>
    <message>
        <source>{name} scores {points} out of {maximum}</source>
        <translation>{name} suma {points} de {maximum}</translation>
    </message>
    <message>
        <source>{name} win by {points}!</source>
        <comment>a team; such as: by two points</comment>
        <translation>¡{name} ganan por {points}!</translation>
    </message>
    <message>
        <source>{name} win!</source>
        <comment>a team</comment>
        <translation>¡Ganan {name}!</translation>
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
    <message>
        <source>% of maximum</source>
        <translation>% del máximo</translation>
    </message>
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
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>what a fair game adds</comment>
        <translation>
            <numerusform>+ %n extra</numerusform>
            <numerusform>+ %n extra</numerusform>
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
        <source>How near the best possible, game by game</source>
        <translation>Lo cerca que quedó del máximo, partida a partida</translation>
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
        <comment>a button: look through a past game</comment>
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
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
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
        <source>Played alone</source>
        <translation>En solitario</translation>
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
        <source>Remember them</source>
        <comment>a button: remember this one person</comment>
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
        <source>Save as a spreadsheet</source>
        <translation>Guardar hoja de cálculo</translation>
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
        <source>See each round</source>
        <translation>Ver cada ronda</translation>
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
        <source>Show % of maximum</source>
        <translation>Ver % del máximo</translation>
    </message>
    <message>
        <source>Show the points</source>
        <translation>Ver los puntos</translation>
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
        <source>Target: {number}</source>
        <translation>Objetivo: {number}</translation>
    </message>
    <message>
        <source>The best possible score is not known for these games.</source>
        <translation>No se conoce el máximo posible de estas partidas.</translation>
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
        <source>The cards or dice were not entered, so the best answer is not known.</source>
        <translation>No se anotaron las cartas o los dados, así que no se conoce la mejor respuesta.</translation>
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
        <source>Times scored</source>
        <comment>how often the player scored</comment>
        <translation>Aciertos</translation>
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
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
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
        <comment>no answer was typed in for this player</comment>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>own target: {number}</source>
        <translation>su objetivo: {number}</translation>
    </message>
    <message>
        <source>sat out</source>
        <translation>descansó</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>letra arreglada</translation>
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
        <source>{name} is back.</source>
        <translation>{name} ha vuelto.</translation>
    </message>
    <message>
        <source>{name} will be there to choose for every game.</source>
        <translation>Podrás elegir a {name} en todas las partidas.</translation>
    </message>
    <message>
        <source>{points} bonus</source>
        <translation>{points} de bonus</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value} %</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n more to finish…</source>
        <comment>games</comment>
        <translation>
            <numerusform>%n más sin terminar…</numerusform>
            <numerusform>%n más sin terminar…</numerusform>
        </translation>
    </message>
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
        <source>Everyone has played today</source>
        <translation>Hoy ya han jugado todos</translation>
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
        <source>Letters, numbers and a conundrum, for 1 to 12</source>
        <translation>Letras, números y un enigma, para 1 a 12</translation>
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
        <source>Played today: {count} of {total}</source>
        <translation>Hoy: {count} de {total}</translation>
    </message>
    <message>
        <source>Played today: {names}</source>
        <translation>Hoy: {names}</translation>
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
        <source>Same players again</source>
        <translation>Otra con los mismos</translation>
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
        <source>After any false CRASH, keep quiet for a roll</source>
        <translation>Tras todo CRASH falso, callar una tirada</translation>
    </message>
    <message>
        <source>Always play a fair game</source>
        <translation>Jugar siempre una partida justa</translation>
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
        <source>Cards and dice</source>
        <translation>Cartas y dados</translation>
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
        <source>Every good answer scores, not just the best</source>
        <translation>Puntúa toda respuesta buena, no solo la mejor</translation>
    </message>
    <message>
        <source>Every round</source>
        <translation>En cada ronda</translation>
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
        <source>In turn for each kind of round</source>
        <translation>Por turnos en cada tipo de ronda</translation>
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
        <source>Players may give or take points</source>
        <translation>Se pueden dar o quitar puntos</translation>
    </message>
    <message>
        <source>Players may stop the clock early</source>
        <translation>Se puede parar el reloj antes</translation>
    </message>
    <message>
        <source>Points a letter for a word that uses every card</source>
        <translation>Puntos por letra si la palabra usa todas las cartas</translation>
    </message>
    <message>
        <source>Points for a conundrum</source>
        <translation>Puntos por un enigma</translation>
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
        <source>Seconds for a conundrum (0 for no clock)</source>
        <translation>Segundos para un enigma (0: sin reloj)</translation>
    </message>
    <message>
        <source>Seconds for a numbers round (0 for no clock)</source>
        <translation>Segundos para una ronda de números (0: sin reloj)</translation>
    </message>
    <message>
        <source>Seconds on the clock (0 for no clock)</source>
        <translation>Segundos del reloj (0: sin reloj)</translation>
    </message>
    <message>
        <source>Seconds to type an answer after a buzz or call</source>
        <translation>Segundos para escribir tras pulsar o apostar</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Compartir la victoria</translation>
    </message>
    <message>
        <source>Sums may use fractions</source>
        <translation>Las cuentas pueden usar fracciones</translation>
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
        <source>The app deals and rolls</source>
        <translation>La app reparte y tira</translation>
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
        <source>The first to buzz</source>
        <translation>Quien pulsa primero</translation>
    </message>
    <message>
        <source>The four large cards</source>
        <translation>Los cuatro números grandes</translation>
    </message>
    <message>
        <source>The next player chooses</source>
        <translation>Elige el siguiente jugador</translation>
    </message>
    <message>
        <source>The player who places the cards</source>
        <translation>Quien coloca las cartas</translation>
    </message>
    <message>
        <source>We use real ones</source>
        <translation>Usamos los de verdad</translation>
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
        <source>With real cards and dice</source>
        <translation>Con cartas y dados de verdad</translation>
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
        <source>A child always has a wild, and never loses points.</source>
        <translation>Los peques siempre tienen un comodín y nunca pierden puntos.</translation>
    </message>
    <message>
        <source>A child has an easier target of their own, with the same six cards.</source>
        <translation>Los peques tienen un objetivo más fácil, con las mismas seis cartas.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Una partida justa</translation>
    </message>
    <message>
        <source>A hint, for a player who has that help</source>
        <translation>Una pista, para quien tenga esa ayuda</translation>
    </message>
    <message>
        <source>A tie at the end? The leaders play conundrums until one wins.</source>
        <translation>¿Empate al final? Quienes empatan juegan enigmas hasta que alguien gane.</translation>
    </message>
    <message>
        <source>A tie at the end? You share the win.</source>
        <translation>¿Empate al final? Se comparte la victoria.</translation>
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
        <source>Add, take away, multiply or divide. Use each card only once.</source>
        <translation>Suma, resta, multiplica o divide. Usa cada carta solo una vez.</translation>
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
        <source>Another answer, or the same one; more time; peek at a word to mime</source>
        <translation>Otra respuesta, o la misma; más tiempo; mirar la palabra de la mímica</translation>
    </message>
    <message>
        <source>Any real word that uses all the letters is right.</source>
        <translation>Vale cualquier palabra real que use todas las letras.</translation>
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
        <source>Build one word: a point for each letter. First to {points} wins.</source>
        <translation>Forma una palabra: un punto por letra. Gana quien llegue a {points}.</translation>
    </message>
    <message>
        <source>CHOCOLATE</source>
        <comment>any easy word of nine letters</comment>
        <translation>CHOCOLATE</translation>
    </message>
    <message>
        <source>CRASH on a skull after the bell is too late, but costs nothing.</source>
        <translation>Un CRASH con calavera tras el timbre llega tarde, pero no resta.</translation>
    </message>
    <message>
        <source>Choose how many of the six cards are large</source>
        <translation>Elegir cuántos de los seis números son grandes</translation>
    </message>
    <message numerus="yes">
        <source>Collect the most points in %n round(s).</source>
        <translation>
            <numerusform>Consigue más puntos que nadie en %n ronda.</numerusform>
            <numerusform>Consigue más puntos que nadie en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Conundrum</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Correct an answer</source>
        <translation>Corregir una respuesta</translation>
    </message>
    <message>
        <source>Deal a new puzzle</source>
        <translation>Repartir otro reto</translation>
    </message>
    <message>
        <source>Do what it says by your name: “It’s mine”, “Buzz”, “Call”, “Guessed it” or “CRASH”</source>
        <translation>Hacer lo que pone junto a tu nombre: «Es mía», «Pulsar», «Apostar», «¡La sé!» o «CRASH»</translation>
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
        <source>Everyone who is close enough scores.</source>
        <translation>Puntúa todo el que se acerque lo bastante.</translation>
    </message>
    <message>
        <source>Fill the board with letters</source>
        <translation>Llenar el tablero de letras</translation>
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
        <source>Get close to the target with + − × ÷. Use each card only once.</source>
        <translation>Acércate al objetivo con + − × ÷. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Give or take points, if the house rules allow it</source>
        <translation>Dar o quitar puntos, si las reglas de casa lo permiten</translation>
    </message>
    <message>
        <source>Hand: mime a word. You and the first to guess it both score.</source>
        <translation>Mano: haz mímica de una palabra. Sumas tú y quien la adivine antes.</translation>
    </message>
    <message>
        <source>Hand: mime a word. You get a point for each consonant, and the guesser for each vowel.</source>
        <translation>Mano: haz mímica de una palabra. Ganas un punto por consonante, y quien la adivina, uno por vocal.</translation>
    </message>
    <message>
        <source>Hit the target for {exact} points. Close to it scores too.</source>
        <translation>Llega al objetivo y gana {exact} puntos. Quedar cerca también suma.</translation>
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
        <source>If two call the same, the earlier one spells. If they cannot, the next one tries.</source>
        <translation>Si dos apuestan lo mismo, juega quien apostó antes. Si no puede, prueba el siguiente.</translation>
    </message>
    <message>
        <source>If you all agree, you can overrule the dictionary.</source>
        <translation>Si todos están de acuerdo, la mesa manda sobre el diccionario.</translation>
    </message>
    <message>
        <source>In some rounds your word counts a letter or two longer than it is.</source>
        <translation>En algunas rondas tu palabra vale una o dos letras más de las que tiene.</translation>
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
        <source>Let the app pick the target</source>
        <translation>Dejar que la app elija el objetivo</translation>
    </message>
    <message>
        <source>Letters round</source>
        <translation>Ronda de letras</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Buscar una palabra</translation>
    </message>
    <message>
        <source>Make the longest word you can. Use each card only once.</source>
        <translation>Forma la palabra más larga que puedas. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Mistakes cost no points.</source>
        <translation>Los fallos no restan puntos.</translation>
    </message>
    <message>
        <source>More than one showing? CRASH on a skull comes first, then a star, then a hand.</source>
        <translation>¿Sale más de una? Primero va el CRASH con calavera, luego la estrella y luego la mano.</translation>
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
        <source>No talking!</source>
        <translation>¡Sin hablar!</translation>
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
        <source>Numbers round</source>
        <translation>Ronda de números</translation>
    </message>
    <message>
        <source>On a star, call a longer or a shorter word</source>
        <translation>Con estrella, apostar más o menos letras</translation>
    </message>
    <message>
        <source>Once the calls or the mime begin, it is too late for the skull.</source>
        <translation>Cuando empiezan las apuestas o la mímica, ya es tarde para la calavera.</translation>
    </message>
    <message>
        <source>One word has been jumbled. It uses all the letters.</source>
        <translation>Hay una palabra desordenada. Usa todas las letras.</translation>
    </message>
    <message>
        <source>Only the closest players score.</source>
        <translation>Solo puntúan quienes más se acercan.</translation>
    </message>
    <message>
        <source>Only the longest words score: a point a letter.</source>
        <translation>Solo puntúan las palabras más largas: un punto por letra.</translation>
    </message>
    <message>
        <source>Or peek at the answer through the red filter, and say if you were right.</source>
        <translation>O mira la solución por el filtro rojo y di si has acertado.</translation>
    </message>
    <message>
        <source>PLANET</source>
        <comment>any easy word of six letters</comment>
        <translation>CAMINO</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Penalizaciones</translation>
    </message>
    <message>
        <source>Pick a large or a small card</source>
        <translation>Elegir un número grande o pequeño</translation>
    </message>
    <message>
        <source>Pick a vowel or a consonant</source>
        <translation>Elegir vocal o consonante</translation>
    </message>
    <message>
        <source>Pick six cards. Then you see the target.</source>
        <translation>Elige seis cartas. Luego verás el objetivo.</translation>
    </message>
    <message>
        <source>Pick vowels and consonants until the board is full.</source>
        <translation>Elige vocales y consonantes hasta llenar el tablero.</translation>
    </message>
    <message>
        <source>Points: {exact} for the target, {near} within {close} of it, {far} within {wide}.</source>
        <translation>Puntos: {exact} por el objetivo, {near} si quedas a {close} o menos, {far} si quedas a {wide} o menos.</translation>
    </message>
    <message>
        <source>Press the gold button</source>
        <translation>Pulsar el botón dorado</translation>
    </message>
    <message>
        <source>Press your key to call the number by your name. + and − change your call.</source>
        <translation>Pulsa tu tecla para apostar el número junto a tu nombre. + y − cambian tu apuesta.</translation>
    </message>
    <message>
        <source>Pressing your key too soon on a star or a hand costs no points.</source>
        <translation>Pulsar tu tecla antes de tiempo con estrella o mano no resta puntos.</translation>
    </message>
    <message numerus="yes">
        <source>Race your pegs to %n point(s).</source>
        <translation>
            <numerusform>Lleva tus fichas hasta %n punto antes que nadie.</numerusform>
            <numerusform>Lleva tus fichas hasta %n puntos antes que nadie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read all the rules</source>
        <translation>Leer todas las reglas</translation>
    </message>
    <message numerus="yes">
        <source>Right: you get %n point(s).</source>
        <translation>
            <numerusform>Si aciertas, ganas %n punto.</numerusform>
            <numerusform>Si aciertas, ganas %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the four jokers. Each in your colour can be any letter.</source>
        <translation>Tira los cuatro dados de color. Los de tu color son cualquier letra.</translation>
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
        <source>Roll the letter dice. The sand starts to run.</source>
        <translation>Tira los dados de letras. Empieza a caer la arena.</translation>
    </message>
    <message>
        <source>See the other score sheets</source>
        <translation>Ver las otras hojas de puntos</translation>
    </message>
    <message>
        <source>Seen it? Be first to press your key, then type the word.</source>
        <translation>¿La ves? Pulsa tu tecla antes que nadie y escribe la palabra.</translation>
    </message>
    <message>
        <source>Shuffle the letters, in practice</source>
        <translation>Mezclar las letras, al practicar</translation>
    </message>
    <message>
        <source>Skull: be first to press your key, and you steal the turn.</source>
        <translation>Calavera: pulsa tu tecla antes que nadie y robas el turno.</translation>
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
        <source>So does a caller with no word, or the roller if nobody calls. Scores stop at 0.</source>
        <translation>También pierde quien apuesta sin palabra, o quien tiró si nadie apuesta. Nadie baja de 0.</translation>
    </message>
    <message>
        <source>Star, hand and skull</source>
        <translation>Estrella, mano y calavera</translation>
    </message>
    <message>
        <source>Star: anyone may call out how long their word is. Whoever calls highest spells theirs.</source>
        <translation>Estrella: cualquiera puede apostar cuántas letras tiene su palabra. Quien más apuesta forma la suya.</translation>
    </message>
    <message>
        <source>Star: everyone plays. Call how long your word is. The longest goes first.</source>
        <translation>Estrella: juegan todos. Apuesta tus letras. Empieza la palabra más larga.</translation>
    </message>
    <message>
        <source>Start or pause the clock; roll the dice</source>
        <translation>Iniciar o pausar el reloj; tirar los dados</translation>
    </message>
    <message>
        <source>Start the clock. Write down the longest word that you can make.</source>
        <translation>Inicia el reloj. Apunta la palabra más larga que puedas formar.</translation>
    </message>
    <message>
        <source>TIGER</source>
        <comment>any easy word of five letters</comment>
        <translation>TIGRE</translation>
    </message>
    <message>
        <source>That’s my number</source>
        <translation>Mi resultado</translation>
    </message>
    <message>
        <source>The app picks a target that can be reached, {low} to {high}.</source>
        <translation>La app elige un objetivo al que se puede llegar, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The app picks a target, {low} to {high}.</source>
        <translation>La app elige un objetivo, de {low} a {high}.</translation>
    </message>
    <message>
        <source>The better you get, the less help you have. You can turn it off before you start.</source>
        <translation>Cuanto más mejoras, menos ayuda tienes. Puedes quitarla antes de empezar.</translation>
    </message>
    <message>
        <source>The chooser picks six cards, then starts the clock.</source>
        <translation>Quien elige toma seis cartas y luego inicia el reloj.</translation>
    </message>
    <message>
        <source>The chooser picks {cards} vowels and consonants in all, then starts the clock.</source>
        <translation>Quien elige toma {cards} cartas, entre vocales y consonantes, y luego inicia el reloj.</translation>
    </message>
    <message>
        <source>The clock always runs to the end.</source>
        <translation>El reloj siempre corre hasta el final.</translation>
    </message>
    <message>
        <source>The conundrum is an easy one, and children may buzz first.</source>
        <translation>El enigma es fácil, y los peques pueden pulsar antes.</translation>
    </message>
    <message>
        <source>The dice must spell the word that you mime.</source>
        <translation>La palabra de tu mímica debe salir de los dados.</translation>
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
    <message numerus="yes">
        <source>The right word gets %n point(s).</source>
        <translation>
            <numerusform>La palabra correcta da %n punto.</numerusform>
            <numerusform>La palabra correcta da %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!</source>
        <translation>La palabra CRASH da 5 puntos y otro turno. ¡CRASHWORD gana la partida!</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Take turns for each kind of round.</source>
        <translation>Elige primero la persona más joven. Luego, por turnos en cada tipo de ronda.</translation>
    </message>
    <message>
        <source>The youngest chooses the cards first. Then take turns, a round each.</source>
        <translation>Elige primero la persona más joven. Luego, por turnos, una ronda cada cual.</translation>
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
        <source>Type the best answer. Then everyone who had it presses their own key.</source>
        <translation>Escribe la mejor respuesta. Luego, quienes la tenían pulsan su tecla.</translation>
    </message>
    <message>
        <source>Type the longest word. It gets a point for each letter.</source>
        <translation>Escribe la palabra más larga. Da un punto por letra.</translation>
    </message>
    <message>
        <source>Type your word. Every real word gets a point for each letter.</source>
        <translation>Escribe tu palabra. Toda palabra real da un punto por letra.</translation>
    </message>
    <message>
        <source>Typed one letter wrong? You may fix it until the round is scored.</source>
        <translation>¿Has escrito mal una letra? Puedes arreglarla hasta que se puntúe la ronda.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>When a child plays a grown-up, the app helps so that anyone may win.</source>
        <translation>Si juegan peques con mayores, la app ayuda para que pueda ganar cualquiera.</translation>
    </message>
    <message>
        <source>Wilds can help to spell both. CRASHWORD scores 9.</source>
        <translation>Los comodines valen para las dos. CRASHWORD suma 9.</translation>
    </message>
    <message>
        <source>Write it down before the bell.</source>
        <translation>Apúntala antes del timbre.</translation>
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
        <source>You may mime any real word, whatever the dice show.</source>
        <translation>Puedes hacer mímica de cualquier palabra real, salga lo que salga en los dados.</translation>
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
        <source>Your own key</source>
        <translation>Tu tecla</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Your words may earn extra points.</source>
        <translation>Tus palabras pueden dar puntos extra.</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>dado de color</translation>
    </message>
    <message>
        <source>{mark} The box does not say, so this is the app’s choice.</source>
        <translation>{mark} La caja no lo dice, así que lo decide la app.</translation>
    </message>
    <message>
        <source>{rule}: {value} (in the box: {box})</source>
        <translation>{rule}: {value} (en la caja: {box})</translation>
    </message>
    <message>
        <source>{rule}: {value} (usually: {box})</source>
        <translation>{rule}: {value} (lo normal: {box})</translation>
    </message>
</context>
<context>
    <name>importing</name>
    <message>
        <source>After the first word</source>
        <translation>Tras la primera palabra</translation>
    </message>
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
        <source>Please check the ticks: {doubt}.</source>
        <translation>Revisa las marcas: {doubt}.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Sheet</source>
        <comment>of a spreadsheet</comment>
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
        <source>Tick the rows and columns to take. Whatever is crossed out is left out.</source>
        <translation>Marca las filas y columnas que quieras. Lo tachado se deja fuera.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Comma</source>
        <comment>a key; very short</comment>
        <translation>Coma</translation>
    </message>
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
        <source>Full stop</source>
        <comment>a key; very short</comment>
        <translation>Punto</translation>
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
        <source>Right click</source>
        <comment>the mouse's right button, shown as a key; very short</comment>
        <translation>Clic dcho.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
</context>
<context>
    <name>ladder</name>
    <message>
        <source>A guest has no ladder. Tap your name, or add a new person.</source>
        <translation>Los invitados no tienen escalera. Toca tu nombre o añade a alguien.</translation>
    </message>
    <message>
        <source>A robot</source>
        <translation>Un robot</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Mirando tus partidas…</translation>
    </message>
    <message>
        <source>Play {robot}</source>
        <translation>Retar a {robot}</translation>
    </message>
    <message>
        <source>Robot ladder</source>
        <translation>Escalera de robots</translation>
    </message>
    <message>
        <source>Win a short game against a robot to climb a step.</source>
        <translation>Gana una partida corta a un robot para subir un escalón.</translation>
    </message>
    <message>
        <source>{name}, can you beat {robot}?</source>
        <translation>{name}, ¿puedes ganar a {robot}?</translation>
    </message>
    <message>
        <source>{name}, you have reached the top!</source>
        <translation>¡{name}, has llegado a la cima!</translation>
    </message>
    <message>
        <source>✓ Beaten</source>
        <translation>✓ Superado</translation>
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
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tie(s)</source>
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
        <source>Against {name}: {ahead} ahead, {level} tied, {behind} behind</source>
        <translation>Contra {name}: {ahead} delante, {level} en empate, {behind} detrás</translation>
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
        <source>Each game gives you 1 point for playing, and 1 for everyone you beat.</source>
        <translation>Cada partida te da 1 punto por jugar y 1 por cada persona a la que ganas.</translation>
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
        <source>Most improved</source>
        <translation>Quien más mejora</translation>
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
        <source>No games yet today</source>
        <translation>Hoy aún no hay partidas</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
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
        <source>Tied</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Today’s champion: {names}</source>
        <translation>Hoy gana {names}</translation>
    </message>
    <message>
        <source>Today’s champions: {names}</source>
        <comment>a team, or several people</comment>
        <translation>Hoy ganan {names}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>latest places</source>
        <comment>1st, 2nd and so on in the latest games</comment>
        <translation>últimos resultados</translation>
    </message>
    <message>
        <source>point</source>
        <comment>under a 1</comment>
        <translation>punto</translation>
    </message>
    <message>
        <source>points</source>
        <comment>under a figure</comment>
        <translation>puntos</translation>
    </message>
    <message>
        <source>{name}, head to head</source>
        <translation>{name}, cara a cara</translation>
    </message>
    <message>
        <source>{name}: words in {game} have grown from {before} to {after} letters</source>
        <translation>{name}: sus palabras en {game} han pasado de {before} a {after} letras</translation>
    </message>
    <message>
        <source>{period}: {name} is top</source>
        <translation>{period}: {name} va en cabeza</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Adjust, then multiply</source>
        <translation>Ajusta y multiplica</translation>
    </message>
    <message>
        <source>Change the large card before you multiply: six 52s are 12 more than six 50s.</source>
        <translation>Cambia el número grande antes de multiplicar: 6 por 52 da 12 más que 6 por 50.</translation>
    </message>
    <message numerus="yes">
        <source>Each has one idea and %n puzzle(s), with no clock.</source>
        <translation>
            <numerusform>Cada una tiene una idea y %n reto, sin reloj.</numerusform>
            <numerusform>Cada una tiene una idea y %n retos, sin reloj.</numerusform>
        </translation>
    </message>
    <message>
        <source>Four 25s make 100, so count in 25s to get near: 100, 125, 150, 175, 200.</source>
        <translation>4 por 25 son 100. Cuenta de 25 en 25 para acercarte: 100, 125, 150, 175, 200.</translation>
    </message>
    <message>
        <source>Get near with a large card</source>
        <translation>Acércate con uno grande</translation>
    </message>
    <message>
        <source>Have another go!</source>
        <translation>¡Prueba otra vez!</translation>
    </message>
    <message>
        <source>Letters in pairs</source>
        <translation>Parejas de letras</translation>
    </message>
    <message>
        <source>Look for pairs like {letters}, and build a word round one, as in {word}.</source>
        <translation>Busca parejas como {letters} y forma una palabra con una, como {word}.</translation>
    </message>
    <message>
        <source>Multiply the large card to get near, then add or take away a small one.</source>
        <translation>Multiplica el número grande para acercarte, y suma o resta uno pequeño.</translation>
    </message>
    <message>
        <source>Multiply two cards to get near, then add or take away another.</source>
        <translation>Multiplica dos cartas para acercarte, y suma o resta otra.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Reto {number} de {count}</translation>
    </message>
    <message>
        <source>Save {letters} for the end, and find a word to go before it, as in {word}.</source>
        <translation>Guarda {letters} para el final y busca qué poner delante, como en {word}.</translation>
    </message>
    <message>
        <source>Solved: {count} of {total}</source>
        <translation>Resueltos: {count} de {total}</translation>
    </message>
    <message>
        <source>Start with the large card, then add or take away two small ones.</source>
        <translation>Empieza por el número grande, y suma o resta dos pequeños.</translation>
    </message>
    <message>
        <source>Start with {letters}, and find a word to go after it, as in {word}.</source>
        <translation>Empieza por {letters} y busca qué poner detrás, como en {word}.</translation>
    </message>
    <message>
        <source>The 25 times table</source>
        <translation>La tabla del 25</translation>
    </message>
    <message>
        <source>The 75 times table</source>
        <translation>La tabla del 75</translation>
    </message>
    <message>
        <source>The beginning {letters}-</source>
        <translation>Empieza por {letters}-</translation>
    </message>
    <message>
        <source>The ending -{letters}</source>
        <translation>Acaba en -{letters}</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Las tablas</translation>
    </message>
    <message>
        <source>Two 75s make 150, so count in 75s to get near: 150, 225, 300, 375, 450.</source>
        <translation>2 por 75 son 150. Cuenta de 75 en 75 para acercarte: 150, 225, 300, 375, 450.</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Sube y baja</translation>
    </message>
    <message>
        <source>{lesson}: {stars}!</source>
        <translation>{lesson}: ¡{stars}!</translation>
    </message>
    <message>
        <source>{name}, pick a lesson</source>
        <translation>{name}, elige una lección</translation>
    </message>
</context>
<context>
    <name>look_up</name>
    <message>
        <source>A word you always allow</source>
        <translation>Una palabra que siempre aceptas</translation>
    </message>
    <message>
        <source>A word you never allow</source>
        <translation>Una palabra que nunca aceptas</translation>
    </message>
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
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>{reason}; it has {words}</source>
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason}; sí hay {words}</translation>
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
        <source>&amp;Board for the room</source>
        <translation>Pi&amp;zarra de clase</translation>
    </message>
    <message>
        <source>&amp;Deal a new puzzle…</source>
        <translation>&amp;Repartir otro reto…</translation>
    </message>
    <message>
        <source>&amp;Enter cards by hand</source>
        <translation>Poner cartas a &amp;mano</translation>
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
        <source>&amp;Give or take points…</source>
        <translation>Dar o quitar &amp;puntos…</translation>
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
        <source>Change who gets &amp;help…</source>
        <translation>Cambiar quién tiene &amp;ayuda…</translation>
    </message>
    <message>
        <source>Correct an &amp;answer…</source>
        <translation>&amp;Corregir una respuesta…</translation>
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
        <source>--code applies only to puzzles and conundrums, and not with --rules, --game or --count</source>
        <translation>--code solo se aplica a puzzles y conundrums, y no con --rules, --game ni --count</translation>
    </message>
    <message>
        <source>--columns applies only to the file of --names</source>
        <translation>--columns solo se aplica al archivo de --names</translation>
    </message>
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
        <source>Mix the {letter} into {word} to make {longer}.</source>
        <translation>Mezcla la {letter} con {word} y sale {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} after {word} to make {longer}.</source>
        <translation>Pon {letters} detrás de {word} y sale {longer}.</translation>
    </message>
    <message>
        <source>Put {letters} in front of {word} to make {longer}.</source>
        <translation>Pon {letters} delante de {word} y sale {longer}.</translation>
    </message>
    <message>
        <source>Start with {start}. That is {gap} too many.</source>
        <translation>Empieza con {start}. Te pasas por {gap}.</translation>
    </message>
    <message>
        <source>Start with {start}. You need {gap} more.</source>
        <translation>Empieza con {start}. Necesitas {gap} más.</translation>
    </message>
    <message>
        <source>The ending -{ending} leads to {longer}.</source>
        <translation>Con el final -{ending} sale {longer}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then add {gap}.</source>
        <translation>Convierte {start} en {adjusted}: {product} da {near}. Luego suma {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {near}. Then take away {gap}.</source>
        <translation>Convierte {start} en {adjusted}: {product} da {near}. Luego resta {gap}.</translation>
    </message>
    <message>
        <source>Turn {start} into {adjusted} first: {product} is {value}.</source>
        <translation>Convierte {start} en {adjusted}: {product} da {value}.</translation>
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
        <source>a clue can have at most {longest} printable characters</source>
        <translation>una pista puede tener como mucho {longest} caracteres imprimibles</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>a computer is playing, so it needs the cards</source>
        <translation>juega un ordenador, y necesita las cartas</translation>
    </message>
    <message>
        <source>a die shows a letter, a star, a hand or a skull</source>
        <translation>un dado muestra una letra, una estrella, una mano o una calavera</translation>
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
        <source>a meaning or label</source>
        <translation>significado o etiqueta</translation>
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
        <source>a sum can have at most {longest} characters</source>
        <translation>una cuenta puede tener como mucho {longest} caracteres</translation>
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
        <source>all the dice are in the tray</source>
        <translation>todos los dados están en la bandeja</translation>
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
        <source>clues</source>
        <translation>pistas</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more names, or something else</source>
        <translation>la columna {column} («{text}») puede tener más nombres, u otra cosa</translation>
    </message>
    <message>
        <source>column {column} (“{text}”) could hold more words, or their meanings</source>
        <translation>la columna {column} («{text}») puede tener más palabras, o sus significados</translation>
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
        <source>every player needs a name</source>
        <translation>todos necesitan un nombre</translation>
    </message>
    <message>
        <source>extra letters and extra points go from 0 to {most}</source>
        <translation>las letras y los puntos extra van de 0 a {most}</translation>
    </message>
    <message>
        <source>extra points for {name}</source>
        <translation>puntos extra para {name}</translation>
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
        <source>give or take from 1 to {most} points at a time</source>
        <translation>da o quita de 1 a {most} puntos cada vez</translation>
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
        <source>hidden in the spreadsheet</source>
        <translation>oculto en la hoja de cálculo</translation>
    </message>
    <message>
        <source>in the dictionary</source>
        <translation>está en el diccionario</translation>
    </message>
    <message>
        <source>in {path}, {doubt}; say which columns to take, as in --columns 1 or --columns all</source>
        <translation>en {path}, {doubt}; di qué columnas usar, como --columns 1 o --columns all</translation>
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
        <source>line {line}: {cause}</source>
        <translation>línea {line}: {cause}</translation>
    </message>
    <message>
        <source>more words would be left out ({left}) than taken ({taken}): {note}</source>
        <translation>quedarían fuera más palabras ({left}) de las que entran ({taken}): {note}</translation>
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
        <source>nobody had a word for {name}’s star</source>
        <translation>nadie tuvo palabra para la estrella de {name}</translation>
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
        <source>nothing with the code {name} was printed from this computer</source>
        <translation>en este ordenador no se imprimió nada con el código {name}</translation>
    </message>
    <message>
        <source>on target</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>only {most} can play: tap someone to take them out</source>
        <translation>solo pueden jugar {most}: toca a alguien para quitarlo</translation>
    </message>
    <message>
        <source>other cells left out: {count}</source>
        <translation>otras celdas que se dejan fuera: {count}</translation>
    </message>
    <message>
        <source>part of a column with no tick</source>
        <translation>parte de una columna sin marcar</translation>
    </message>
    <message>
        <source>part of a row with no tick</source>
        <translation>parte de una fila sin marcar</translation>
    </message>
    <message>
        <source>part of another class</source>
        <translation>parte de otra clase</translation>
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
        <source>that has too many columns, or more than {most} lines; import it instead</source>
        <translation>tiene demasiadas columnas, o más de {most} líneas; mejor impórtalo</translation>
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
        <source>the cards were left out, so check the sum on paper and type only the number</source>
        <translation>no se anotaron las cartas: revisa la cuenta en papel y escribe solo el número</translation>
    </message>
    <message>
        <source>the clue has the answer, {answer}, in it</source>
        <translation>la pista contiene la solución, {answer}</translation>
    </message>
    <message>
        <source>the code will not bring these pages back: {cause}</source>
        <translation>el código no servirá para recuperar estas páginas: {cause}</translation>
    </message>
    <message>
        <source>the dice cannot land like that</source>
        <translation>los dados no pueden caer así</translation>
    </message>
    <message>
        <source>the dictionary does not have {answer}; check its spelling</source>
        <translation>el diccionario no tiene {answer}; mira cómo se escribe</translation>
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
        <source>the house rules are one page, so leave out --count</source>
        <translation>las reglas de casa ocupan una página, así que quita --count</translation>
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
        <source>the pack is used up, so this one has come round again</source>
        <translation>el mazo se ha acabado, así que este se repite</translation>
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
        <source>the sum makes {value}</source>
        <translation>la cuenta da {value}</translation>
    </message>
    <message>
        <source>the sum makes {value}, not a whole number</source>
        <translation>la cuenta da {value}, que no es entero</translation>
    </message>
    <message>
        <source>the sum makes {value}, not {declared}</source>
        <translation>la cuenta da {value}, no {declared}</translation>
    </message>
    <message>
        <source>the sum makes {value}, which is {away} away from {target}</source>
        <translation>la cuenta da {value}, a {away} de {target}</translation>
    </message>
    <message>
        <source>the sum was wrong</source>
        <translation>la cuenta estaba mal</translation>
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
        <source>the word to mime must come from the dice and wilds</source>
        <translation>la palabra de la mímica debe salir de los dados y comodines</translation>
    </message>
    <message>
        <source>there are no saved house rules called {name}</source>
        <translation>no hay reglas guardadas con el nombre {name}</translation>
    </message>
    <message>
        <source>there are not enough dice and wilds for that word</source>
        <translation>faltan dados y comodines para esa palabra</translation>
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
        <source>there is no such player</source>
        <translation>ese jugador no existe</translation>
    </message>
    <message>
        <source>there is no such round</source>
        <translation>esa ronda no existe</translation>
    </message>
    <message>
        <source>there is no sum</source>
        <translation>no hay ninguna cuenta</translation>
    </message>
    <message>
        <source>there is no text on the clipboard; copy the list in the other program first</source>
        <translation>no hay texto en el portapapeles; copia antes la lista en el otro programa</translation>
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
        <source>this dictionary has too few words for that lesson</source>
        <translation>este diccionario tiene muy pocas palabras para esa lección</translation>
    </message>
    <message>
        <source>this game needs {fewest} to {most} players</source>
        <translation>este juego necesita de {fewest} a {most} jugadores</translation>
    </message>
    <message>
        <source>this one may be too easy or too hard</source>
        <translation>este puede ser muy fácil o muy difícil</translation>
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
        <source>too long for a clue</source>
        <translation>demasiado largo para una pista</translation>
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
        <source>type at least one answer</source>
        <translation>escribe al menos una solución</translation>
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
        <source>write one rule a line, as in clock_seconds = 45, and start a note with #</source>
        <translation>escribe una regla por línea, como clock_seconds = 45, y empieza las notas con #</translation>
    </message>
    <message>
        <source>you all allowed it</source>
        <translation>la mesa la aceptó</translation>
    </message>
    <message>
        <source>you called {length}, so the word must be that long</source>
        <translation>apostaste {length}, y la palabra debe tener esas letras</translation>
    </message>
    <message>
        <source>you can fix only one letter, and not make the word longer</source>
        <translation>solo puedes arreglar una letra, sin alargar la palabra</translation>
    </message>
    <message>
        <source>you can overrule the dictionary, but not the cards</source>
        <translation>la mesa manda sobre el diccionario, pero no sobre las cartas</translation>
    </message>
    <message>
        <source>you can rule only on the last word, until the next roll</source>
        <translation>solo puedes decidir sobre la última palabra, hasta la próxima tirada</translation>
    </message>
    <message>
        <source>you did not allow it</source>
        <translation>la mesa la rechazó</translation>
    </message>
    <message>
        <source>your key cannot be a letter, because letters are for typing words</source>
        <translation>tu tecla no puede ser una letra, porque las letras son para escribir</translation>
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
        <source>{away} away, which is too far to score</source>
        <translation>a {away}: muy lejos para puntuar</translation>
    </message>
    <message>
        <source>{name} and {other} have played each other, so they cannot be one player</source>
        <translation>{name} y {other} han jugado entre sí, así que no son la misma persona</translation>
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
        <source>{name} does not have that many points</source>
        <translation>{name} no tiene tantos puntos</translation>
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
        <source>{name} had no word that long</source>
        <translation>{name} no tenía una palabra tan larga</translation>
    </message>
    <message>
        <source>{name} has more than {most} cards; change its file and import that again</source>
        <translation>{name} tiene más de {most} cartas; cambia su archivo e impórtalo de nuevo</translation>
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
        <source>{name} pressed too soon</source>
        <translation>{name} pulsó muy pronto</translation>
    </message>
    <message>
        <source>{name} rolled no wild</source>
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
        <source>{number} was one step away: {sum} = {target}.</source>
        <translation>Con {number} faltaba un paso: {sum} = {target}.</translation>
    </message>
    <message>
        <source>{number} was two steps away: {sum} = {target}.</source>
        <translation>Con {number} faltaban dos pasos: {sum} = {target}.</translation>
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
        <source>{path} has no column {column}; its last is {count}</source>
        <translation>{path} no tiene columna {column}; la última es la {count}</translation>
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
        <source>{product} gets you to {near}. The other cards make {gap}.</source>
        <translation>{product} te lleva a {near}. Las otras cartas dan {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. The other cards take away {gap}.</source>
        <translation>{product} te lleva a {near}. Las otras cartas restan {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then add the {gap}.</source>
        <translation>{product} te lleva a {near}. Luego suma el {gap}.</translation>
    </message>
    <message>
        <source>{product} gets you to {near}. Then take away the {gap}.</source>
        <translation>{product} te lleva a {near}. Luego resta el {gap}.</translation>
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
        <source>{rule}: give a whole number from {low} to {high}, or "same" to follow the clock</source>
        <translation>{rule}: pon un número entero de {low} a {high}, o "same" para seguir al reloj</translation>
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
        <source>{start} makes {number}, and then {sum} = {target}.</source>
        <translation>{start} da {number}, y luego {sum} = {target}.</translation>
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
        <source>{value} is on a card already.</source>
        <translation>{value} ya está en una carta.</translation>
    </message>
    <message>
        <source>{value} is {product}, straight from the cards.</source>
        <translation>{value} es {product}, tal cual en las cartas.</translation>
    </message>
    <message>
        <source>{value} is {product}. Make those numbers first.</source>
        <translation>{value} es {product}. Saca antes esos números.</translation>
    </message>
    <message>
        <source>{word} had the {letter} to spare: {longer}.</source>
        <translation>A {word} le cabía la {letter}: {longer}.</translation>
    </message>
    <message>
        <source>{word} was hiding inside {longer}.</source>
        <translation>{word} se escondía en {longer}.</translation>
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
    <name>pack_editor</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Clue, if you like</source>
        <translation>Pista, si quieres</translation>
    </message>
    <message>
        <source>Keep typing</source>
        <translation>Seguir escribiendo</translation>
    </message>
    <message>
        <source>Pack of conundrums</source>
        <translation>Mazo de enigmas</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Throw away what you have typed?</source>
        <translation>¿Descartar lo que has escrito?</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Type an answer of {fewest} to {most} letters, then Enter for the next, or Tab for its clue. The app scrambles it for you.</source>
        <translation>Escribe una solución de {fewest} a {most} letras y pulsa Intro para la siguiente, o Tab para su pista. La app la mezcla por ti.</translation>
    </message>
    <message>
        <source>Your own scramble</source>
        <translation>Tu propia mezcla</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>Add someone</source>
        <translation>Añadir a alguien</translation>
    </message>
    <message>
        <source>Change the name, token, key or help</source>
        <translation>Cambiar nombre, símbolo, tecla o ayuda</translation>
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
        <source>Help in the fair game</source>
        <translation>Ayuda en la partida justa</translation>
    </message>
    <message>
        <source>I am a child</source>
        <translation>Soy peque</translation>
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
        <source>No, somebody else</source>
        <translation>No, es otra persona</translation>
    </message>
    <message>
        <source>Somebody called {name} has played here before. Is this the same {name}?</source>
        <translation>Aquí ya ha jugado alguien que se llama {name}. ¿Es {name} la misma persona?</translation>
    </message>
    <message>
        <source>The changes to people are not saved. {why}</source>
        <translation>No se han guardado los cambios en las personas. {why}</translation>
    </message>
    <message>
        <source>Working out who needs help…</source>
        <translation>Mirando quién necesita ayuda…</translation>
    </message>
    <message>
        <source>Yes, the same person</source>
        <translation>Sí, es la misma</translation>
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
        <source>player {number}</source>
        <translation>jugador {number}</translation>
    </message>
</context>
<context>
    <name>practice</name>
    <message numerus="yes">
        <source>%n letter(s) ✓ Now try {next}!</source>
        <translation>
            <numerusform>%n letra ✓ ¡Ahora {next}!</numerusform>
            <numerusform>%n letras ✓ ¡Ahora {next}!</numerusform>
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
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to practice</source>
        <translation>Volver a practicar</translation>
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
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>¡Meta lograda!</translation>
    </message>
    <message>
        <source>Goals reached</source>
        <translation>Metas logradas</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>How {name} is getting on</source>
        <translation>Así va {name}</translation>
    </message>
    <message>
        <source>I pick the cards</source>
        <translation>Yo elijo las cartas</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Level {level}</source>
        <translation>Nivel {level}</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>My progress</source>
        <translation>Mi progreso</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Otro reto</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Practice and the daily puzzle both count. Stars from lessons: {count}</source>
        <translation>Cuentan la práctica y el reto del día. Estrellas de lecciones: {count}</translation>
    </message>
    <message>
        <source>Practise a few rounds, and watch your level grow here.</source>
        <translation>Practica unas rondas y mira aquí cómo sube tu nivel.</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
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
    <message numerus="yes">
        <source>Three stars for a word of %n letter(s).</source>
        <translation>
            <numerusform>Tres estrellas por una palabra de %n letra.</numerusform>
            <numerusform>Tres estrellas por una palabra de %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars for the target, two within 5, and one within 10.</source>
        <translation>Tres estrellas si es exacto, dos a 5 o menos, una a 10 o menos.</translation>
    </message>
    <message>
        <source>Three stars for the word, or two with a hint.</source>
        <translation>Tres estrellas por la palabra, o dos con pista.</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>¿Quién practica?</translation>
    </message>
    <message>
        <source>Your level, day by day</source>
        <translation>Tu nivel, día a día</translation>
    </message>
    <message>
        <source>{count} of {total}</source>
        <translation>{count} de {total}</translation>
    </message>
    <message>
        <source>{kind}: from level {first} to level {last}.</source>
        <translation>{kind}: del nivel {first} al nivel {last}.</translation>
    </message>
    <message>
        <source>{points} of {maximum} possible</source>
        <translation>{points} de {maximum} posibles</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>a new best!</source>
        <translation>¡nuevo récord!</translation>
    </message>
    <message>
        <source>as close as it gets!</source>
        <translation>¡más cerca, imposible!</translation>
    </message>
    <message>
        <source>as long as the Corner’s!</source>
        <translation>¡iguala al Rincón!</translation>
    </message>
    <message>
        <source>longer than the Corner’s!</source>
        <translation>¡supera al Rincón!</translation>
    </message>
    <message>
        <source>one letter behind the Corner!</source>
        <translation>¡a una letra del Rincón!</translation>
    </message>
    <message>
        <source>one short of the longest!</source>
        <translation>¡a una de la más larga!</translation>
    </message>
    <message numerus="yes">
        <source>only %n away!</source>
        <translation>
            <numerusform>¡a solo %n!</numerusform>
            <numerusform>¡a solo %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>spot on!</source>
        <translation>¡exacto!</translation>
    </message>
    <message>
        <source>the longest there is!</source>
        <translation>¡la más larga que hay!</translation>
    </message>
    <message>
        <source>their best this game!</source>
        <translation>¡su mejor de la partida!</translation>
    </message>
</context>
<context>
    <name>printing</name>
    <message numerus="yes">
        <source>%n letter(s) or more</source>
        <translation>
            <numerusform>%n letra o más</numerusform>
            <numerusform>%n letras o más</numerusform>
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
    <message numerus="yes">
        <source>+ %n extra</source>
        <comment>what a fair game adds</comment>
        <translation>
            <numerusform>+ %n extra</numerusform>
            <numerusform>+ %n extra</numerusform>
        </translation>
    </message>
    <message>
        <source>A mime: a point a consonant to the mimer, a point a vowel to the guesser.</source>
        <translation>Mímica: un punto por consonante a quien actúa, uno por vocal a quien adivina.</translation>
    </message>
    <message>
        <source>A penalty costs {points}. The first to {score} wins.</source>
        <translation>Una penalización resta {points}. Gana quien llegue antes a {score}.</translation>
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
        <comment>easy, medium or hard</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Black and white, with answers</source>
        <translation>Blanco y negro, con soluciones</translation>
    </message>
    <message>
        <source>Blank sheets to write on while you play.</source>
        <translation>Hojas en blanco para escribir mientras juegas.</translation>
    </message>
    <message>
        <source>Bonus: {points}</source>
        <translation>Bonus: {points}</translation>
    </message>
    <message numerus="yes">
        <source>Can you use %n letter(s) or more?</source>
        <translation>
            <numerusform>¿Puedes usar %n letra o más?</numerusform>
            <numerusform>¿Puedes usar %n letras o más?</numerusform>
        </translation>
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
        <source>Conundrum. Clue:</source>
        <translation>Enigma. Pista:</translation>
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
        <source>Cut along the dashes. The answers are on the answer key.</source>
        <translation>Recorta por las rayas. Las soluciones van en su propia hoja.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Dice: {letters}</source>
        <translation>Dados: {letters}</translation>
    </message>
    <message>
        <source>Each pupil at their own grade</source>
        <translation>Cada cual con su dificultad</translation>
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
        <source>Every real word: a point a letter, {points} for all {letters}.</source>
        <translation>Toda palabra real: un punto por letra, {points} con las {letters}.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Total final</translation>
    </message>
    <message>
        <source>For {names}</source>
        <translation>Para {names}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>easy, medium or hard; not a school year or a mark</comment>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Harder, and also right: {words}</source>
        <translation>Más difíciles, y también valen: {words}</translation>
    </message>
    <message>
        <source>Head start: {points}</source>
        <translation>Ventaja: {points}</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de casa</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Its own</source>
        <comment>under “The box has”: its own letters or dice</comment>
        <translation>Lo suyo</translation>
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
        <source>Letters: make a long word. Use each card only once.</source>
        <translation>Letras: forma una palabra larga. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>Longest of these: {word}</source>
        <translation>La más larga de estas: {word}</translation>
    </message>
    <message>
        <source>Longest word: a point a letter, {points} for all {letters}.</source>
        <translation>Palabra más larga: un punto por letra, {points} con las {letters}.</translation>
    </message>
    <message>
        <source>Longest: {word}</source>
        <translation>La más larga: {word}</translation>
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
        <source>My number</source>
        <translation>Mi resultado</translation>
    </message>
    <message>
        <source>My sums</source>
        <translation>Mis cuentas</translation>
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
        <source>Nowhere: we play by the box.</source>
        <translation>Nada: jugamos como dice la caja.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Numbers: get as close to the target as you can. Use each card only once.</source>
        <translation>Números: acércate al objetivo todo lo que puedas. Usa cada carta solo una vez.</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Una página</translation>
    </message>
    <message>
        <source>One page, to keep in the box or pin on the wall.</source>
        <translation>Una página, para guardar en la caja o colgar en la pared.</translation>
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
        <source>Print again</source>
        <translation>Reimprimir</translation>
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
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Reglas: {name}</translation>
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
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Show the grade on the sheet</source>
        <translation>Mostrar la dificultad en la hoja</translation>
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
        <source>The box has</source>
        <translation>En la caja</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Las cartas</translation>
    </message>
    <message>
        <source>The code on the page</source>
        <translation>El código de la página</translation>
    </message>
    <message>
        <source>The order of rounds</source>
        <translation>El orden de las rondas</translation>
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
        <source>The rules in use</source>
        <translation>Las reglas en uso</translation>
    </message>
    <message>
        <source>The scores so far</source>
        <translation>Los puntos hasta ahora</translation>
    </message>
    <message>
        <source>The words are in English</source>
        <translation>Las palabras están en inglés</translation>
    </message>
    <message>
        <source>The words are in French</source>
        <translation>Las palabras están en francés</translation>
    </message>
    <message>
        <source>The words are in German</source>
        <translation>Las palabras están en alemán</translation>
    </message>
    <message>
        <source>The words are in Spanish</source>
        <translation>Las palabras están en español</translation>
    </message>
    <message>
        <source>These are everyday words. A rarer word may be right too.</source>
        <translation>Son palabras de todos los días. También puede valer una más rara.</translation>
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
        <source>We play</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>Where we differ from the box</source>
        <translation>Qué cambiamos de la caja</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Página entera</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corregida</translation>
    </message>
    <message>
        <source>my number</source>
        <translation>mi resultado</translation>
    </message>
    <message>
        <source>my sums</source>
        <translation>mis cuentas</translation>
    </message>
    <message>
        <source>not entered</source>
        <comment>no answer was typed in for this player</comment>
        <translation>sin anotar</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>no juega</translation>
    </message>
    <message>
        <source>own target</source>
        <translation>su objetivo</translation>
    </message>
    <message>
        <source>spelling fixed</source>
        <translation>letra arreglada</translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>you all decided</source>
        <translation>decidió la mesa</translation>
    </message>
    <message>
        <source>{award}: {detail}</source>
        <translation>{award}: {detail}</translation>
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
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>A child who plays a grown-up gets extra letters or points.</source>
        <translation>Los peques que juegan con mayores tienen letras o puntos extra.</translation>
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
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Inglés americano</translation>
    </message>
    <message>
        <source>Any length</source>
        <translation>Cualquier longitud</translation>
    </message>
    <message>
        <source>As in the box</source>
        <translation>Como en la caja</translation>
    </message>
    <message>
        <source>Back to the main rules</source>
        <translation>Volver a las reglas básicas</translation>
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
    <message>
        <source>Clock: {time}</source>
        <translation>Reloj: {time}</translation>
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
    <message numerus="yes">
        <source>Countdown has %n round(s). Crashword is a race to {points}.</source>
        <translation>
            <numerusform>Countdown tiene %n ronda. Crashword es una carrera hasta {points}.</numerusform>
            <numerusform>Countdown tiene %n rondas. Crashword es una carrera hasta {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary: {dictionary}. Only the words change.</source>
        <translation>Diccionario: {dictionary}. Solo cambian las palabras.</translation>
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
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Every good answer</source>
        <translation>Toda respuesta buena</translation>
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
        <source>Fair game</source>
        <translation>Partida justa</translation>
    </message>
    <message>
        <source>French</source>
        <translation>Francés</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completa</translation>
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
        <source>In Countdown a short word still scores, so nobody goes without.</source>
        <translation>En Countdown también puntúa una palabra corta, así que todos suman.</translation>
    </message>
    <message>
        <source>In Countdown only the longest word, or the closest number, scores.</source>
        <translation>En Countdown solo puntúa la palabra más larga o el número más cercano.</translation>
    </message>
    <message>
        <source>In the box: {value}</source>
        <translation>En la caja: {value}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Left as you had it: {rules}.</source>
        <translation>Se deja como estaba: {rules}.</translation>
    </message>
    <message>
        <source>Length of a game</source>
        <translation>Duración de la partida</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
    <message numerus="yes">
        <source>More rules (%n changed)</source>
        <translation>
            <numerusform>Más reglas (%n cambiada)</numerusform>
            <numerusform>Más reglas (%n cambiadas)</numerusform>
        </translation>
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
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Our own rules</source>
        <comment>the name of the family's house rules</comment>
        <translation>Nuestras reglas</translation>
    </message>
    <message>
        <source>Our rules {number}</source>
        <translation>Nuestras reglas {number}</translation>
    </message>
    <message>
        <source>Parts of the games</source>
        <translation>Partes de los juegos</translation>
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
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Same as the clock</source>
        <translation>Igual que el reloj</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Seconds on the clock</source>
        <translation>Segundos del reloj</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corta</translation>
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
        <source>Tap a face and type a letter, or {star} for a star, {hand} for a hand, {skull} for a skull.</source>
        <translation>Toca una cara y escribe una letra, o {star} para estrella, {hand} para mano y {skull} para calavera.</translation>
    </message>
    <message>
        <source>The best answer</source>
        <translation>La mejor respuesta</translation>
    </message>
    <message>
        <source>The box does not say, so this is the app’s choice</source>
        <translation>La caja no lo dice, así que lo decide la app</translation>
    </message>
    <message>
        <source>The box does not say. Usually: {value}</source>
        <translation>La caja no lo dice. Lo normal: {value}</translation>
    </message>
    <message>
        <source>The game in play keeps the rules it began with. Changes are for the next game.</source>
        <translation>La partida en curso mantiene sus reglas. Los cambios son para la siguiente.</translation>
    </message>
    <message>
        <source>The standard conundrums are in English.</source>
        <translation>Los enigmas estándar están en inglés.</translation>
    </message>
    <message>
        <source>Think for as long as you like, and say when you are ready.</source>
        <translation>Piensa todo lo que quieras y avisa al terminar.</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Descartarlas</translation>
    </message>
    <message numerus="yes">
        <source>Vowel pile: %n card(s)</source>
        <translation>
            <numerusform>Montón de vocales: %n carta</numerusform>
            <numerusform>Montón de vocales: %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Weaker players get extra letters or points, so anyone may win.</source>
        <translation>Quien lo necesita tiene letras o puntos extra, y así puede ganar cualquiera.</translation>
    </message>
    <message>
        <source>When a child plays</source>
        <translation>Si juegan peques</translation>
    </message>
    <message>
        <source>Who scores</source>
        <translation>Quién puntúa</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message numerus="yes">
        <source>You have %n second(s) to find your answer.</source>
        <translation>
            <numerusform>Tienes %n segundo para encontrar tu respuesta.</numerusform>
            <numerusform>Tienes %n segundos para encontrar tu respuesta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your own rules cannot be kept.</source>
        <translation>Tus reglas no se pueden guardar.</translation>
    </message>
    <message>
        <source>Your rules are kept in the list as “{name}”.</source>
        <translation>Tus reglas se guardan en la lista como «{name}».</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} a {high}</translation>
    </message>
    <message>
        <source>{name} (built in)</source>
        <translation>{name} (de serie)</translation>
    </message>
    <message>
        <source>{name} (not on this computer)</source>
        <translation>{name} (no está en este ordenador)</translation>
    </message>
    <message>
        <source>{round}: {time}</source>
        <translation>{round}: {time}</translation>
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
        <source>An AI model translated the French, German and Spanish. To play with words in another language, choose its dictionary in the house rules.</source>
        <translation>Un modelo de IA tradujo el francés, el alemán y el español. Para jugar con palabras de otro idioma, elige su diccionario en las reglas de casa.</translation>
    </message>
    <message>
        <source>Explain each kind of round again</source>
        <translation>Explicar de nuevo cada tipo de ronda</translation>
    </message>
    <message>
        <source>Hello! I will read the game aloud.</source>
        <translation>¡Hola! Voy a leer la partida en voz alta.</translation>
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
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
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
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>El de este ordenador</translation>
    </message>
    <message>
        <source>This computer has no English voice.</source>
        <comment>name your own language</comment>
        <translation>Este ordenador no tiene voz en español.</translation>
    </message>
    <message>
        <source>This computer has no voice. Add one in its speech settings.</source>
        <translation>Este ordenador no tiene voz. Añade una en sus ajustes de voz.</translation>
    </message>
    <message>
        <source>This computer has no voice. Install speech-dispatcher and espeak-ng.</source>
        <translation>Este ordenador no tiene voz. Instala speech-dispatcher y espeak-ng.</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tictac</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>While the clock runs</source>
        <translation>Mientras corre el reloj</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message numerus="yes">
        <source>%n extra letter(s) a round</source>
        <translation>
            <numerusform>%n letra extra por ronda</numerusform>
            <numerusform>%n letras extra por ronda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extra point(s) a word</source>
        <translation>
            <numerusform>%n punto extra por palabra</numerusform>
            <numerusform>%n puntos extra por palabra</numerusform>
        </translation>
    </message>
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
        <source>%n player(s) get help, so that anyone can win.</source>
        <translation>
            <numerusform>%n persona tiene ayuda: puede ganar cualquiera.</numerusform>
            <numerusform>%n personas tienen ayuda: puede ganar cualquiera.</numerusform>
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
        <source>A child</source>
        <translation>Peque</translation>
    </message>
    <message>
        <source>A child has hints, and gets help in games with grown-ups, so that anyone can win.</source>
        <translation>Los peques tienen pistas, y ayuda si juegan con mayores: así puede ganar cualquiera.</translation>
    </message>
    <message>
        <source>A grown-up</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>A larger head start</source>
        <translation>Más ventaja</translation>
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
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Buzzer key</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>Change the help…</source>
        <translation>Cambiar la ayuda…</translation>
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
        <source>Every good answer scores</source>
        <translation>Todo acierto puntúa</translation>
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
        <source>Fair game</source>
        <translation>Partida justa</translation>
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
        <source>In order: {names}. Tap a card to join or leave. Press your key to try it.</source>
        <translation>En orden: {names}. Toca una tarjeta para entrar o salir. Prueba tu tecla.</translation>
    </message>
    <message>
        <source>It takes two to play. Tap someone, or add a guest or a computer.</source>
        <translation>Hacen falta dos. Toca a alguien, o añade un invitado o un ordenador.</translation>
    </message>
    <message>
        <source>Join in</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Júnior</translation>
    </message>
    <message>
        <source>More kinds of help…</source>
        <translation>Más ayudas…</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Persona nueva</translation>
    </message>
    <message>
        <source>No children</source>
        <translation>No hay peques</translation>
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
        <source>Off. Turn it on to help whoever needs it, so that anyone can win.</source>
        <translation>No. Actívala para ayudar a quien lo necesite: así puede ganar cualquiera.</translation>
    </message>
    <message>
        <source>On. It learns from your games who needs help.</source>
        <translation>Sí. Aprende de tus partidas quién necesita ayuda.</translation>
    </message>
    <message>
        <source>Only a guest</source>
        <translation>Solo de visita</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Jugar a solas</translation>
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
        <source>Playing: {names}</source>
        <translation>Juegan: {names}</translation>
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
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Tap each child.</source>
        <translation>Toca a cada peque.</translation>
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
        <source>Tap whoever is playing.</source>
        <translation>Toca a quien juegue.</translation>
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
        <source>That is {name}’s key.</source>
        <translation>Esa tecla es de {name}.</translation>
    </message>
    <message>
        <source>The dictionary, the cards, the dice and the conundrums all change. House rules can undo it.</source>
        <translation>Cambian el diccionario, las cartas, los dados y los enigmas. Se puede deshacer en las reglas de casa.</translation>
    </message>
    <message>
        <source>The next game starts with this help. After that it follows how everyone plays.</source>
        <translation>La próxima partida empieza con esta ayuda. Luego cambia según juegue cada cual.</translation>
    </message>
    <message>
        <source>The right mouse button</source>
        <translation>El botón derecho del ratón</translation>
    </message>
    <message>
        <source>This game does not have that token, so it will lend you another.</source>
        <translation>Este juego no tiene ese símbolo, así que te prestará otro.</translation>
    </message>
    <message>
        <source>Token</source>
        <comment>a player's coloured shape</comment>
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
        <source>Who is a child?</source>
        <translation>¿Quién es peque?</translation>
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
        <source>against the best possible</source>
        <translation>contra el máximo posible</translation>
    </message>
    <message>
        <source>an extra letter in some rounds</source>
        <translation>una letra extra en algunas rondas</translation>
    </message>
    <message>
        <source>an extra point for some words</source>
        <translation>un punto extra en algunas palabras</translation>
    </message>
    <message>
        <source>change anything</source>
        <comment>under the button for house rules</comment>
        <translation>a tu gusto</translation>
    </message>
    <message>
        <source>child</source>
        <translation>peque</translation>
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
        <source>grown-up</source>
        <translation>mayor</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invitado</translation>
    </message>
    <message>
        <source>hints, a head start and more</source>
        <translation>pistas, ventaja y más</translation>
    </message>
    <message>
        <source>level {number}: {level}</source>
        <translation>nivel {number}: {level}</translation>
    </message>
    <message>
        <source>no extra letters</source>
        <translation>sin letras extra</translation>
    </message>
    <message>
        <source>no extra points</source>
        <translation>sin puntos extra</translation>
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
        <source>of a class or a family</source>
        <translation>de clase o de familia</translation>
    </message>
    <message>
        <source>team</source>
        <translation>equipo</translation>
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
        <source>{fewest} or {most} extra letters a round</source>
        <translation>{fewest} o {most} letras extra por ronda</translation>
    </message>
    <message>
        <source>{fewest} or {most} extra points a word</source>
        <translation>{fewest} o {most} puntos extra por palabra</translation>
    </message>
    <message>
        <source>{names} get help, so that anyone can win.</source>
        <translation>{names} tienen ayuda: puede ganar cualquiera.</translation>
    </message>
    <message>
        <source>{name} gets {extra}.</source>
        <translation>{name} tiene {extra}.</translation>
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
        <source>Any card</source>
        <comment>a conundrum of any difficulty</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Checked so far</source>
        <translation>Ya comprobadas</translation>
    </message>
    <message>
        <source>Class picks</source>
        <comment>the pupils pick the cards</comment>
        <translation>Elige la clase</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>Repartiendo…</translation>
    </message>
    <message>
        <source>Enter cards</source>
        <translation>Poner cartas</translation>
    </message>
    <message>
        <source>Enter the cards first. After the clock, you can check answers.</source>
        <translation>Pon primero las cartas. Al acabar el tiempo podrás comprobar respuestas.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Ver las soluciones</translation>
    </message>
    <message>
        <source>Type or tap anyone’s answer, to check it against the board.</source>
        <translation>Escribe o toca una respuesta para comprobarla con el tablero.</translation>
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
        <source>%n point(s), the same as last place</source>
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
        <source>Allow {word}</source>
        <translation>Aceptar {word}</translation>
    </message>
    <message>
        <source>Always allow {word}</source>
        <translation>Aceptar siempre {word}</translation>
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
        <source>Change a ruling</source>
        <translation>Cambiar una decisión</translation>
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
        <source>Deal again</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Do not allow it</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Do not allow {word}</source>
        <translation>Rechazar {word}</translation>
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
        <source>From now on, {name} gets {extra}</source>
        <translation>Desde ahora, {name} tiene {extra}</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Give or take points</source>
        <translation>Dar o quitar puntos</translation>
    </message>
    <message>
        <source>Guessed it</source>
        <comment>what a seat's key does; very short</comment>
        <translation>¡La sé!</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <comment>what a seat's key does; very short</comment>
        <translation>Es mía</translation>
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
        <comment>a button: I meant this word, and mistyped it</comment>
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
        <source>Never allow {word}</source>
        <translation>Rechazar siempre {word}</translation>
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
        <source>Points</source>
        <translation>Puntos</translation>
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
        <source>Take away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The game will show here</source>
        <translation>La partida se verá aquí</translation>
    </message>
    <message>
        <source>The help has been changed</source>
        <translation>La ayuda ha cambiado</translation>
    </message>
    <message>
        <source>The new help starts now, or after this clock if one is running. Undo takes it back.</source>
        <translation>La nueva ayuda empieza ya, o al acabar el reloj si está en marcha. Se puede deshacer.</translation>
    </message>
    <message>
        <source>The score sheet shows these points, and Undo takes them back.</source>
        <translation>Estos puntos se ven en la hoja de puntos, y se pueden deshacer.</translation>
    </message>
    <message>
        <source>This game is not being saved: {cause}. You can play on.</source>
        <translation>Esta partida no se está guardando: {cause}. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>This is a child</source>
        <translation>Es peque</translation>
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
        <source>a word you never allow</source>
        <translation>una palabra que nunca aceptas</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordenador</translation>
    </message>
    <message>
        <source>joins soon</source>
        <translation>entra luego</translation>
    </message>
    <message>
        <source>sits out next</source>
        <translation>descansará</translation>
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
    <message>
        <source>{name} has {total}</source>
        <comment>a seat's score, read aloud</comment>
        <translation>{name} tiene {total}</translation>
    </message>
    <message numerus="yes">
        <source>{name} is given %n point(s)</source>
        <translation>
            <numerusform>{name} recibe %n punto</numerusform>
            <numerusform>{name} recibe %n puntos</numerusform>
        </translation>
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
        <source>{name} take the lead!</source>
        <comment>a team</comment>
        <translation>¡{name} se ponen en cabeza!</translation>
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
        <comment>it: the dictionary, which has these similar words</comment>
        <translation>{reason}; sí hay {words}</translation>
    </message>
</context>
<context>
    <name>words_dialog</name>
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
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Getting the dictionary ready. This is done only once…</source>
        <translation>Preparando el diccionario. Solo se hace una vez…</translation>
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
        <source>Make conundrums of this week’s spellings, or of any words of {fewest} to {most} letters. Each can have a clue. The app scrambles them for you.</source>
        <translation>Crea enigmas con las palabras de la semana, o con cualquiera de {fewest} a {most} letras. Cada uno puede llevar pista. La app los mezcla por ti.</translation>
    </message>
    <message>
        <source>My pack {number}</source>
        <translation>Mi mazo {number}</translation>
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
        <source>Pasted list {number}</source>
        <translation>Lista pegada {number}</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message numerus="yes">
        <source>Saved “{name}”, with %n card(s).</source>
        <translation>
            <numerusform>Guardado «{name}», con %n carta.</numerusform>
            <numerusform>Guardado «{name}», con %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scrambling…</source>
        <translation>Mezclando…</translation>
    </message>
    <message>
        <source>These words overrule the dictionary, in both games, from now on.</source>
        <translation>Desde ahora, estas palabras mandan sobre el diccionario en ambos juegos.</translation>
    </message>
    <message>
        <source>Type a new pack…</source>
        <translation>Escribir un mazo…</translation>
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
    <message>
        <source>Your own words</source>
        <translation>Tus propias palabras</translation>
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
